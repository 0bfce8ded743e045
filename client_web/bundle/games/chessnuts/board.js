import{html as ee,render as ne,t as E,typed as wt}from"../kit.js";import{html as U,nothing as L,readingOrder as At,squareIndex as It,squareName as Ct,svg as Wt,t as T}from"../kit.js";import{html as at,svg as B}from"../kit.js";var C=B`<path d="M24 90v-3c0-4 3-7 7-7h38c4 0 7 3 7 7v3z"/>`,Pt={p:B`
    <path d="M43 58c0 13-13 15-14 29v3h42v-3c-1-14-14-16-14-29z"/>
    <path d="M37 43c0 11 6 17 13 17s13-6 13-17z"/>
    <path d="M50 31c0-3 1-5 3-7M34 44c0-8 7-13 16-13s16 5 16 13z"/>`,r:B`
    <path d="M36 42l-3 31h34l-3-31z"/>
    <path d="M28 17h10v9h7v-9h10v9h7v-9h10v18l-8 8H36l-8-8z"/>
    <rect x="29" y="72" width="42" height="8" rx="3"/>
    ${C}
    <path class="cn-cut" d="M33 35h34M39 43h22M35 80h30"/>`,n:B`
    <path d="M31 80c0-14 14-20 17-33-4 4-9 5-14 7l-6 6c-2 2-5 1-6-1-4 0-7-4-5-8 4-8 8-13 11-21 2-4 5-6 8-8l-1-11 11 8c22 0 32 22 26 61z"/>
    ${C}
    <path class="cn-cut" d="M52 27c12 5 15 22 13 45M35 80h30M23 57l4-4"/>
    <circle class="cn-eye" cx="37" cy="34" r="2.8"/>`,b:B`
    <path d="M42 66c0 6-3 10-8 14h32c-5-4-8-8-8-14z"/>
    <path d="M50 19c-11 9-18 18-18 28 0 6 3 11 7 14h22c4-3 7-8 7-14 0-10-7-19-18-28z"/>
    <circle cx="50" cy="15" r="5"/>
    <rect x="34" y="60" width="32" height="7" rx="3.5"/>
    ${C}
    <path class="cn-cut" d="M58 33l-9 14M40 60h20M35 80h30"/>`,q:B`
    <path d="M30 71L16 31l17 21-1-31 13 28 5-33 5 33 13-28-1 31 17-21-14 40z"/>
    <circle cx="15" cy="29" r="4.5"/><circle cx="31.5" cy="19" r="4.5"/><circle cx="50" cy="14" r="4.5"/>
    <circle cx="68.5" cy="19" r="4.5"/><circle cx="85" cy="29" r="4.5"/>
    <rect x="28" y="71" width="44" height="9" rx="3"/>
    ${C}
    <path class="cn-cut" d="M33 64c11-4 23-4 34 0M35 80h30"/>`,k:B`
    <path d="M46.5 8h7v7h7v7h-7v12h-7V22h-7v-7h7z"/>
    <path d="M50 31c-6 0-9 5-9 10l9 16 9-16c0-5-3-10-9-10z"/>
    <path d="M31 71c-4-8-14-13-14-23 0-8 6-12 13-12 9 0 16 7 20 17 4-10 11-17 20-17 7 0 13 4 13 12 0 10-10 15-14 23z"/>
    <rect x="28" y="71" width="44" height="9" rx="3"/>
    ${C}
    <path class="cn-cut" d="M50 55v11M34 71h32M35 80h30"/>`},W=t=>t<"a"?"white":"black",F=t=>at`<svg class="cn-piece" data-side=${W(t)} viewBox="0 0 100 100" aria-hidden="true">
    ${Pt[t.toLowerCase()]}
  </svg>`,J=t=>at`<svg class="cn-tick" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${t?"M5 13l5 5 9-11":"M6 6l12 12M18 6L6 18"} />
  </svg>`;import{squareName as St}from"../kit.js";var k=8,q=t=>"puzzle"in t,O=({fen:t})=>t.split(" ")[1]==="w"?"white":"black",v=t=>t.slice(0,2),b=t=>t.slice(2,4),Nt={e1h1:"e1g1",e1a1:"e1c1",e8h8:"e8g8",e8a8:"e8c8"};function D(t,e,n){let o=Nt[e+n],r=o&&N(t)[e]?.toLowerCase()==="k"?o:e+n;return t.legal.filter(c=>c.slice(0,4)===r)}function N({fen:t}){let n=[...t.split(" ")[0].split("/").reverse().join("").replace(/\d/g,o=>" ".repeat(Number(o)))];return Object.fromEntries(n.flatMap((o,r)=>o===" "?[]:[[St(r,k),o]]))}function st(t,e){let{[v(e)]:n,...o}=t;return n?{...o,[b(e)]:n}:t}import{plural as R,t as i,translated as Tt}from"../kit.js";var tt={k:i("king"),q:i("queen"),r:i("rook"),b:i("bishop"),n:i("knight"),p:i("pawn")},Et={K:i("white king"),Q:i("white queen"),R:i("white rook"),B:i("white bishop"),N:i("white knight"),P:i("white pawn"),k:i("black king"),q:i("black queen"),r:i("black rook"),b:i("black bishop"),n:i("black knight"),p:i("black pawn")},Bt={k:t=>R(t.length,"king {{squares}}","kings {{squares}}",{squares:t.join(", ")}),q:t=>R(t.length,"queen {{squares}}","queens {{squares}}",{squares:t.join(", ")}),r:t=>R(t.length,"rook {{squares}}","rooks {{squares}}",{squares:t.join(", ")}),b:t=>R(t.length,"bishop {{squares}}","bishops {{squares}}",{squares:t.join(", ")}),n:t=>R(t.length,"knight {{squares}}","knights {{squares}}",{squares:t.join(", ")}),p:t=>R(t.length,"pawn {{squares}}","pawns {{squares}}",{squares:t.join(", ")})},Lt={"resign white":i("White resigns"),"resign black":i("Black resigns"),draw:i("Agree a draw")},K=t=>t[0].toUpperCase()+t.slice(1),A=t=>Et[t],H=t=>t==="white"?i("White to move"):i("Black to move"),Z=({text:t})=>Tt(t),I=t=>Lt[t]??`${v(t)}–${b(t)}${t[4]?`, ${tt[t[4]]}`:""}`;function Y(t){return t.check?O(t)==="white"?i("White to move, in check"):i("Black to move, in check"):H(O(t))}function it(t,e){let n=Object.entries(N(t)).filter(([,c])=>W(c)===e),r=Object.entries(Bt).flatMap(([c,u])=>{let a=n.filter(([,l])=>l.toLowerCase()===c).map(([l])=>l);return a.length?[u(a)]:[]}).join("; ");return e==="white"?i("White: {{pieces}}.",{pieces:r}):i("Black: {{pieces}}.",{pieces:r})}var lt=t=>`${Y(t)}. ${it(t,"white")} ${it(t,"black")}`;function ct(t){let e=t.last&&N(t)[b(t.last)];return!t.last||!e?"":i("{{piece}} from {{origin}} to {{target}}.",{piece:K(A(e)),origin:v(t.last),target:b(t.last)})}function pt(t){if(!q(t))return`${ct(t)} ${t.ending?Z(t.ending):Y(t)}.`;let{verdict:e,puzzle:n,puzzles:o,step:r}=t,c=e?e.right?i("Right, plus {{points}}.",{points:e.points}):i("Wrong."):"";return n===o?`${c} ${i("That was the last puzzle.")}`:`${c} ${r?i("Reply:"):i("Puzzle {{n}}.",{n:n+1})} ${ct(t)} ${Y(t)}.`}function jt(t){let{verdict:e,side:n,step:o,streak:r,worth:c}=t;return t.puzzle===t.puzzles?i("That was the top of the ladder. In a race, the highest score wins."):e?e.right?o?i("Right so far, and your opponent has replied. Find the move that finishes the job."):r<3?`${i("Solved! A right move earns 10, and 1 more for each one in a row before it.")} ${n==="white"?i("Now you are White."):i("Now you are Black.")}`:i("{{streak}} in a row, so the next is worth {{worth}}. The puzzles get harder as you climb, and everyone gets the same ones.",{streak:r,worth:c}):i("A wrong move costs 5 points and your streak, and the next puzzle comes. Look at every check and capture first."):n==="white"?i("You are White, and the marked move was a blunder. One answer mates or wins material: pick a piece, then its square."):i("You are Black, and the marked move was a blunder. One answer mates or wins material: pick a piece, then its square.")}function Rt({view:t,n:e}){return q(t)?jt(t):t.ending?`${Z(t.ending)}. ${i("Save the game as PGN to open it in any chess program.")}`:t.check?O(t)==="white"?i("White is in check: move the king, block the attack or take the attacker."):i("Black is in check: move the king, block the attack or take the attacker."):e===0?i("Two people share this board, and White begins. Pick a piece to see its moves, then pick a square, or drag it there."):e===1?i("Now Black. Flip turns the board round."):i("To castle, move the king two squares. Threefold repetition and fifty quiet moves are drawn without a claim.")}function et({sheet:t}){let e=t?t.split(" "):[];return Array.from({length:Math.ceil(e.length/2)},(n,o)=>e.slice(2*o,2*o+2))}function ut(t,e){let n=[e.getFullYear(),e.getMonth()+1,e.getDate()].map(a=>`${a}`.padStart(2,"0")),o=t.ending?.result??"*",r={Event:"ChessNuts table",Site:"Sameboard",Date:n.join("."),Round:"-",White:"?",Black:"?",Result:o},c=Object.entries(r).map(([a,l])=>`[${a} "${l}"]
`),u=[...et(t).map((a,l)=>`${l+1}. ${a.join(" ")}`),o].join(" ");return`${c.join("")}
${u.replace(/(.{1,79})(?: |$)/g,`$1
`)}
`}function _(t,e){let n=It(t,k),[o,r]=[n%k,Math.floor(n/k)];return e?{x:k-1-o,y:r}:{x:o,y:k-1-r}}function Ft(t,e,{position:{view:n,pending:o},flipped:r,live:c,held:u}){let{x:a,y:l}=_(t,r),d=e[t],h=!!u&&D(n,u,t).length>0,$=c&&(o?.length?!!d&&W(d)!==O(n):n.legal.some(P=>v(P)===t)),g=o?.[0]??n.last??"",S=n.check===t&&!o?.length,w=[t,d&&A(d),S&&T("in check"),u===t&&T("chosen"),h&&(d?T("capture"):T("move here"))];return U`<button
    type="button"
    data-square=${t}
    aria-label=${w.filter(Boolean).join(", ")}
    aria-disabled=${$||h?L:"true"}
    data-file=${l===k-1?t[0]:L}
    data-rank=${a===0?t[1]:L}
    ?data-dark=${(a+l)%2===1}
    ?data-last=${v(g)===t||b(g)===t}
    ?data-check=${S}
    ?data-held=${u===t}
    ?data-movable=${$}
  >
    ${d?F(d):L}${h?U`<span class=${d?"cn-capture":"cn-dot"}></span>`:L}
  </button>`}function ht(t,e,n){if(!t)return L;let[o,r]=[_(v(t),n),_(b(t),n)],c=Math.hypot(r.x-o.x,r.y-o.y),u=Math.atan2(r.y-o.y,r.x-o.x)*180/Math.PI,a=c-.45;return Wt`<path class="cn-${e}" transform="translate(${o.x+.5} ${o.y+.5}) rotate(${u})"
    d="M.25-.09H${a}v-.17L${c} 0L${a} .26v-.17H.25z"/>`}function Dt({position:{view:t}},e,n){let o=O(t)==="white";return U`<div
    class="cn-promotion"
    @click=${r=>r.target===r.currentTarget&&n()}
  >
    <div role="group" aria-label=${T("Promote the pawn to")}>
      ${[..."qrbn"].map(r=>U`<button type="button" data-promote=${r} @click=${()=>e(r)}>
            ${F(o?r.toUpperCase():r)}${K(tt[r])}
          </button>`)}
    </div>
  </div>`}function dt(t,e,n){let{position:{view:o,pending:r,better:c,played:u},flipped:a}=t,l=(r??[]).reduce(st,N(o)),d=At(k).map(h=>Ct(a?k*k-1-h:h,k));return U`<div class="cn-frame">
    <div
      class="cn-grid"
      role="group"
      aria-label="${a?T("Chessboard, Black at the bottom."):T("Chessboard, White at the bottom.")} ${T("Type a square to pick it, or P to hear the position.")}"
    >
      ${d.map(h=>Ft(h,l,t))}
    </div>
    <svg class="cn-arrows" viewBox="0 0 8 8" aria-hidden="true">
      ${ht(u===c?void 0:u,"played",a)}${ht(c,"better",a)}
    </svg>
    <div class="cn-flash"></div>
    ${t.promoting?Dt(t,e,n):L}
  </div>`}import{roveFocus as Yt,typed as ft}from"../kit.js";var Kt=6,Ut=500,V=t=>t instanceof Element?t.closest("[data-square]"):null;function mt(t,e){let n=null,o=Number.NEGATIVE_INFINITY,r=null,c="";function u(){n?.button.removeAttribute("data-dragged"),n=r=null}return t.addEventListener("pointerdown",a=>{let l=V(a.target);if(!l||a.button!==0||!a.isPrimary)return;let d=l.dataset.square??"",h=e.held()===d;r=a.pointerType==="touch"&&!l.hasAttribute("data-movable")?l:null,!r&&(h||e.pick(d),l.hasAttribute("data-movable")&&(n={button:l,x:a.clientX,y:a.clientY,again:h,moved:!1},l.setPointerCapture(a.pointerId)))}),t.addEventListener("pointermove",({clientX:a,clientY:l,isPrimary:d})=>{if(!n||!d||(n.moved||=Math.hypot(a-n.x,l-n.y)>Kt,!n.moved))return;let{left:h,top:$,width:g,height:S}=n.button.getBoundingClientRect(),w=t.getBoundingClientRect();n.button.style.setProperty("--x",`${Math.max(w.left,Math.min(w.right,a))-h-g/2}px`),n.button.style.setProperty("--y",`${Math.max(w.top,Math.min(w.bottom,l))-$-S/2}px`),n.button.toggleAttribute("data-dragged",!0)}),t.addEventListener("pointerup",({clientX:a,clientY:l,isPrimary:d,timeStamp:h})=>{if(o=h,!d)return;let $=r,{button:g,again:S}=n??{};if(u(),$&&e.pick($.dataset.square??""),!g)return;let w=V(document.elementFromPoint(a,l)),P=g.dataset.square??"";w!==g?e.drop(P,t.contains(w)&&w?.dataset.square||""):S&&e.pick(P)}),t.addEventListener("pointercancel",u),t.addEventListener("touchend",a=>a.cancelable&&a.preventDefault()),t.addEventListener("click",({target:a,detail:l,timeStamp:d})=>{let h=V(a);h&&(!l||d-o>Ut)&&e.pick(h.dataset.square??"")}),t.addEventListener("keydown",a=>{if(a.key==="Shift")return;let l=c+ft(a);c=ft(a),c==="p"&&e.describe(),/^[a-h][1-8]$/.test(l)&&(V(t.querySelector(`[data-square="${l}"]`))?.focus(),e.pick(l))}),Yt(t,k),u}import{html as M,nothing as _t,t as f}from"../kit.js";var Q=(t,e,n)=>M`<div class="cn-heading">
    <span class="cn-turn">${F(t==="white"?"K":"k")}</span>
    <p><strong>${e}</strong><span>${n}</span></p>
  </div>`;function Gt({view:t,better:e,played:n}){if(e){let a=n&&n!==e?M` <span>${f("not {{move}}",{move:I(n)})}</span>`:_t;return M`<p class="cn-verdict" data-right="true">${J(!0)}<strong>${I(e)}</strong>${a}</p>`}if(!t.verdict)return M`<p class="cn-verdict">${f("Find the one winning move.")}</p>`;let{right:o,san:r,points:c}=t.verdict,u=o?t.step?f("Right, go on"):f("Solved"):f("Wrong");return M`<p class="cn-verdict" data-right=${o}>
    ${J(o)}<strong>${u}</strong> <span translate="no">${r}</span>
    <b>${c>0?`+${c}`:c<0?`−${-c}`:""}</b>
  </p>`}function gt(t){let{view:e}=t,{puzzle:n,puzzles:o,solved:r,side:c,streak:u,worth:a}=e,l=f("{{n}} of {{total}} solved",{n:r.replaceAll("0","").length,total:o}),d=h=>h===n?"now":h>n?"ahead":r[h]==="1"?"right":"wrong";return M`<div class="cn-top">
      ${n<o?Q(c,H(c),f("Puzzle {{n}} of {{total}}",{n:n+1,total:o})):Q(c,f("Ladder climbed"),l)}
      <p class="cn-streak" ?data-hot=${u>=3}><strong>${f("Streak {{n}}",{n:u})}</strong><span>${f("next +{{points}}",{points:a})}</span></p>
    </div>
    <div class="cn-bottom">
      ${Gt(t)}
      <div class="cn-ladder" role="img" aria-label=${l}>
        ${Array.from({length:o},(h,$)=>M`<i data-rung=${d($)}></i>`)}
      </div>
    </div>`}function Ht({view:t,whole:e={view:t,at:Date.now()}}){let n=URL.createObjectURL(new Blob([ut(e.view,new Date(e.at))],{type:"application/x-chess-pgn"}));Object.assign(document.createElement("a"),{href:n,download:"chessnuts.pgn"}).click(),setTimeout(()=>URL.revokeObjectURL(n),6e4)}function kt(t,e){let{view:n}=t,o=et(n),{ending:r}=n,c=r?.result==="0-1"?"black":"white";return M`<div class="cn-top">
      ${r?Q(c,Z(r),r.result.replaceAll("1/2","½").replace("-","–")):Q(O(n),H(O(n)),n.check?f("Check!"):f("Move {{n}}",{context:"chess",n:n.fen.split(" ")[5]}))}
    </div>
    <div class="cn-bottom cn-desk">
      <div class="cn-sheet" role="group" aria-label=${f("Moves so far")} tabindex="0">
        ${o.length?M`<ol translate="no">
                ${o.map(([u,a],l)=>M`<li><i>${l+1}.</i> <span>${u}</span> <span>${a}</span></li>`)}
              </ol>`:M`<p>${f("No moves yet")}</p>`}
      </div>
      <div class="cn-tools">
        <button type="button" class="button small" @click=${e}>${f("Flip")}</button>
        <button type="button" class="button small" @click=${()=>Ht(t)}>${f("Save PGN")}</button>
      </div>
    </div>`}import{t as m}from"../kit.js";var bt=["c4c1","a5b4"],Zt=()=>({say:m("On a keyboard, type a move, such as e2e4, or use the arrow keys and Enter. Escape or a right click puts a piece down.")}),$t=t=>`[data-square="${v(t)}"], [data-square="${b(t)}"]`;function G(t,e){let n=t.split(" "),o=n.pop()??"";return{say:e,from:n,move:o,better:o,point:$t(o)}}function Vt(t){let[e,n]=bt;return[G(e,t?m("Each puzzle has one best move: it mates or wins a piece. You are Black. Tap the rook, then the tip of the arrow, or drag it there."):m("Each puzzle has one best move: it mates or wins a piece. You are Black. Click the rook, then the tip of the arrow, or drag it there.")),{say:m("The next puzzle comes at once. Your side is always at the bottom, and the gold squares show the last move: a blunder. Punish it!"),from:[e],until:()=>!0},{...G(bt.join(" "),m("The right move was {{move}}: the pawn takes the queen. Play it.",{move:I(n)})),skip:({view:o})=>o.solved==="11"}]}var Qt=()=>[{say:m("Each puzzle has one best move. Your side is at the bottom. Pick a piece and then its square, or drag it there."),from:[],until:()=>!0}],Xt=(t,e)=>[...t.id==="chessnuts"?Vt(e):Qt(),{say:m("A right move earns 10, plus your streak, up to 20. You get one try: a wrong move costs 5, and ends the streak and the puzzle."),point:".cn-streak"},{say:m("The puzzles get harder. In some your opponent replies, and you move again.")},{say:m("Pick a piece again to put it down. To castle, put the king on its rook. When a pawn is promoted, you choose the piece.")}],Jt=t=>[G("e2e4",t?m("Two people play chess on this one screen, to checkmate. White begins: tap the pawn, then the tip of the arrow."):m("Two people play chess on this one screen, to checkmate. White begins: click the pawn, then the tip of the arrow.")),G("e2e4 e7e5",m("Now Black. You may also drag a piece. Dots show where it can go; pick it again to put it down.")),G("e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1",m("A few moves later. To castle, move the king two squares, or put it on its rook.")),{say:m("A pawn that reaches the far side is promoted. Take the rook, and choose what the pawn becomes."),from:"e2e4 d7d5 e4d5 c7c6 d5c6 g8f6 c6b7 e7e6".split(" "),better:"b7a8q",point:$t("b7a8"),until:()=>!0},{say:m("Flip turns the board round for the other player. Save PGN downloads the game for any chess program."),point:".cn-tools button"},{say:m("In a real game, the flag button lets either side resign, or both agree a draw. Repetition and fifty quiet moves draw by themselves.")}],te=(t,{touch:e})=>[...t.scored?Xt(t,e):Jt(e),...e?[]:[Zt()]];var Le={short:(t,e)=>e<25,wide:(t,e)=>t/e>1.17,small:t=>t<36},je=({tables:t})=>t.concessions??[],vt=matchMedia("(prefers-reduced-motion: reduce)");function Re(t,e){let n,o="",r="",c=!1,u=()=>{},a=s=>t.querySelector(s),l=s=>a(`[data-square="${s}"]`),d=()=>q(n.view)?n.view.side==="black":c,h=()=>q(n.view)?"unseen":"waiting",$=()=>!!e.play&&!n.done&&!(n.pending?.length&&h()==="unseen");function g(){let{view:s}=n,p={position:n,flipped:d(),live:$(),held:o,promoting:r};ne(ee`<div class="chessnuts ${q(s)?"":"cn-table"}" @keydown=${xt} @contextmenu=${Mt}>
        ${dt(p,ot,X)} ${q(s)?gt({...n,view:s}):kt({...n,view:s},S)}
      </div>`,t)}function S(){c=!c,g()}function w(){r&&a(".cn-promotion").contains(document.activeElement)&&l(r).focus(),o=r=""}function P(){w(),g()}function X(){u(),P()}function nt(s){P(),e.play?.(s)}function ot(s){e.tap(()=>r&&nt(o+r+s))}function yt(s,p){if(o===s){if(p&&D(n.view,s,p).length)return rt(p);if(P(),p)return E("It cannot go to {{square}}.",{square:p})}}function rt(s){if(r)return E("Choose what the pawn becomes.");let{view:p}=n,x=o?D(p,o,s):[];if(x.length===1)return nt(x[0]);if(x.length>1)return r=s,g(),a("[data-promote]").focus();let y=N(p)[s],z=new Set(p.legal.filter(Ot=>v(Ot)===s).map(b));if(z.size&&s!==o)return o=s,e.announce(E("{{piece}} on {{square}} can go to {{targets}}.",{piece:K(A(y)),square:s,targets:[...z].join(", ")})),g();let j=o;return P(),s===j?e.announce(E("Put down.")):j?E("It cannot go to {{square}}.",{square:s}):y?`${E("The {{piece}} on {{square}} cannot move.",{piece:A(y),square:s})} ${Y(p)}.`:E("Pick a piece first.")}function xt(s){s.ctrlKey||s.metaKey||s.altKey||(s.key==="Escape"&&o?(s.preventDefault(),e.announce(E("Put down.")),X()):(r||n.pending?.length)&&/^[qrbn]$/.test(wt(s))&&ot(wt(s)))}function Mt(s){!e.play||!a(".cn-frame").contains(s.target)||(s.preventDefault(),"pointerType"in s&&s.pointerType==="touch"||X())}function zt(s){let[p,x]=[v(s),b(s)].map(j=>_(j,d())),y=`${(p.x-x.x)*100}% ${(p.y-x.y)*100}%`;l(b(s)).querySelector(".cn-piece")?.animate({translate:[y,"0 0"],zIndex:[2,2]},{duration:220,easing:"ease-out"})}function qt(s){let{view:p}=n,x=!q(p)&&s.pending?.length;if(p.last&&p.fen!==s.view.fen&&!x&&!vt.matches&&zt(p.last),e.announce(pt(p)),!q(p))return e.sound(p.ending?"combo":"strike");let y=!!p.verdict?.right;if(e.sound(y?p.step?"strike":"combo":"miss"),vt.matches)return;let z=a(".cn-flash");z.dataset.right=String(y),z.animate({opacity:[1,1,0]},y?450:800),a(".cn-verdict").animate(y?{scale:[.94,1]}:{translate:["0","-6px","6px","-3px","0"]},260)}return{show(s){let p=n;n={...s,pending:[...s.pending??[]]};let x=p?.n!==s.n||p.view.fen!==s.view.fen;if((x||!$())&&w(),$()||u(),g(),x&&t.querySelector(".cn-sheet")?.scrollTo(1e6,1e6),p)s.n===p.n+1&&qt(p);else{let y=()=>e.announce(lt(n.view));u=mt(a(".cn-grid"),{held:()=>o,pick:z=>e.tap(()=>rt(z)),drop:(z,j)=>e.tap(()=>yt(z,j)),describe:y})}},outlook:h}}export{Rt as coach,je as concessions,Le as layouts,te as lesson,Re as mount,I as moveName};
