import{html as te,render as ee,t as T,typed as wt}from"../kit.js";import{html as U,nothing as N,readingOrder as At,squareIndex as Ct,squareName as It,svg as Wt,t as S}from"../kit.js";import{html as at,svg as B}from"../kit.js";var C=B`<path d="M24 90v-3c0-4 3-7 7-7h38c4 0 7 3 7 7v3z"/>`,Pt={p:B`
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
    <path class="cn-cut" d="M50 55v11M34 71h32M35 80h30"/>`},I=t=>t<"a"?"white":"black",W=t=>at`<svg class="cn-piece" data-side=${I(t)} viewBox="0 0 100 100" aria-hidden="true">
    ${Pt[t.toLowerCase()]}
  </svg>`,J=t=>at`<svg class="cn-tick" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${t?"M5 13l5 5 9-11":"M6 6l12 12M18 6L6 18"} />
  </svg>`;import{squareName as St}from"../kit.js";var k=8,z=t=>"puzzle"in t,q=({fen:t})=>t.split(" ")[1]==="w"?"white":"black",w=t=>t.slice(0,2),b=t=>t.slice(2,4),Tt={e1h1:"e1g1",e1a1:"e1c1",e8h8:"e8g8",e8a8:"e8c8"};function F(t,n,e){let o=Tt[n+e],r=o&&P(t)[n]?.toLowerCase()==="k"?o:n+e;return t.legal.filter(l=>l.slice(0,4)===r)}function P({fen:t}){let e=[...t.split(" ")[0].split("/").reverse().join("").replace(/\d/g,o=>" ".repeat(Number(o)))];return Object.fromEntries(e.flatMap((o,r)=>o===" "?[]:[[St(r,k),o]]))}function st(t,n){let{[w(n)]:e,...o}=t;return e?{...o,[b(n)]:e}:t}import{plural as j,t as i,translated as Bt}from"../kit.js";var tt={k:i("king"),q:i("queen"),r:i("rook"),b:i("bishop"),n:i("knight"),p:i("pawn")},Nt={K:i("white king"),Q:i("white queen"),R:i("white rook"),B:i("white bishop"),N:i("white knight"),P:i("white pawn"),k:i("black king"),q:i("black queen"),r:i("black rook"),b:i("black bishop"),n:i("black knight"),p:i("black pawn")},Et={k:t=>j(t.length,"king {{squares}}","kings {{squares}}",{squares:t.join(", ")}),q:t=>j(t.length,"queen {{squares}}","queens {{squares}}",{squares:t.join(", ")}),r:t=>j(t.length,"rook {{squares}}","rooks {{squares}}",{squares:t.join(", ")}),b:t=>j(t.length,"bishop {{squares}}","bishops {{squares}}",{squares:t.join(", ")}),n:t=>j(t.length,"knight {{squares}}","knights {{squares}}",{squares:t.join(", ")}),p:t=>j(t.length,"pawn {{squares}}","pawns {{squares}}",{squares:t.join(", ")})},Lt={"resign white":i("White resigns"),"resign black":i("Black resigns"),draw:i("Agree a draw")},Y=t=>t[0].toUpperCase()+t.slice(1),R=t=>Nt[t],_=t=>t==="white"?i("White to move"):i("Black to move"),Z=({text:t})=>Bt(t),A=t=>Lt[t]??`${w(t)}–${b(t)}${t[4]?`, ${tt[t[4]]}`:""}`;function D(t){return t.check?q(t)==="white"?i("White to move, in check"):i("Black to move, in check"):_(q(t))}function it(t,n){let e=Object.entries(P(t)).filter(([,l])=>I(l)===n),r=Object.entries(Et).flatMap(([l,c])=>{let s=e.filter(([,h])=>h.toLowerCase()===l).map(([h])=>h);return s.length?[c(s)]:[]}).join("; ");return n==="white"?i("White: {{pieces}}.",{pieces:r}):i("Black: {{pieces}}.",{pieces:r})}var lt=t=>`${D(t)}. ${it(t,"white")} ${it(t,"black")}`;function ct(t){let n=t.last&&P(t)[b(t.last)];return!t.last||!n?"":i("{{piece}} from {{origin}} to {{target}}.",{piece:Y(R(n)),origin:w(t.last),target:b(t.last)})}function pt(t){if(!z(t))return`${ct(t)} ${t.ending?Z(t.ending):D(t)}.`;let{verdict:n,puzzle:e,puzzles:o,step:r}=t,l=n?n.right?i("Right, plus {{points}}.",{points:n.points}):i("Wrong."):"";return e===o?`${l} ${i("That was the last puzzle.")}`:`${l} ${r?i("Reply:"):i("Puzzle {{n}}.",{n:e+1})} ${ct(t)} ${D(t)}.`}function jt(t){let{verdict:n,side:e,step:o,streak:r,worth:l}=t;return t.puzzle===t.puzzles?i("That was the top of the ladder. In a race, the highest score wins."):n?n.right?o?i("Right so far, and your opponent has replied. Find the move that finishes the job."):r<3?`${i("Solved! A right move earns 10, and 1 more for each one in a row before it.")} ${e==="white"?i("Now you are White."):i("Now you are Black.")}`:i("{{streak}} in a row, so the next is worth {{worth}}. The puzzles get harder as you climb, and everyone gets the same ones.",{streak:r,worth:l}):i("A wrong move costs 5 points and your streak, and the next puzzle comes. Look at every check and capture first."):e==="white"?i("You are White, and the marked move was a blunder. One answer mates or wins material: pick a piece, then its square."):i("You are Black, and the marked move was a blunder. One answer mates or wins material: pick a piece, then its square.")}function Rt({view:t,n}){return z(t)?jt(t):t.ending?`${Z(t.ending)}. ${i("Save the game as PGN to open it in any chess program.")}`:t.check?q(t)==="white"?i("White is in check: move the king, block the attack or take the attacker."):i("Black is in check: move the king, block the attack or take the attacker."):n===0?i("Two people share this board, and White begins. Pick a piece to see its moves, then pick a square, or drag it there."):n===1?i("Now Black. Flip turns the board round."):i("To castle, move the king two squares. Threefold repetition and fifty quiet moves are drawn without a claim.")}function et({sheet:t}){let n=t?t.split(" "):[];return Array.from({length:Math.ceil(n.length/2)},(e,o)=>n.slice(2*o,2*o+2))}function ht(t,n){let e=[n.getFullYear(),n.getMonth()+1,n.getDate()].map(s=>`${s}`.padStart(2,"0")),o=t.ending?.result??"*",r={Event:"ChessNuts table",Site:"Sameboard",Date:e.join("."),Round:"-",White:"?",Black:"?",Result:o},l=Object.entries(r).map(([s,h])=>`[${s} "${h}"]
`),c=[...et(t).map((s,h)=>`${h+1}. ${s.join(" ")}`),o].join(" ");return`${l.join("")}
${c.replace(/(.{1,79})(?: |$)/g,`$1
`)}
`}function K(t,n){let e=Ct(t,k),[o,r]=[e%k,Math.floor(e/k)];return n?{x:k-1-o,y:r}:{x:o,y:k-1-r}}function Ft(t,n,{position:{view:e,pending:o},flipped:r,live:l,held:c}){let{x:s,y:h}=K(t,r),u=n[t],d=!!c&&F(e,c,t).length>0,g=l&&(o?.length?!!u&&I(u)!==q(e):e.legal.some(E=>w(E)===t)),$=o?.[0]??e.last??"",O=e.check===t&&!o?.length,H=[t,u&&R(u),O&&S("in check"),c===t&&S("chosen"),d&&(u?S("capture"):S("move here"))];return U`<button
    type="button"
    data-square=${t}
    aria-label=${H.filter(Boolean).join(", ")}
    aria-disabled=${g||d?N:"true"}
    data-file=${h===k-1?t[0]:N}
    data-rank=${s===0?t[1]:N}
    ?data-dark=${(s+h)%2===1}
    ?data-last=${w($)===t||b($)===t}
    ?data-check=${O}
    ?data-held=${c===t}
    ?data-movable=${g}
  >
    ${u?W(u):N}${d?U`<span class=${u?"cn-capture":"cn-dot"}></span>`:N}
  </button>`}function ut(t,n,e){if(!t)return N;let[o,r]=[K(w(t),e),K(b(t),e)],l=Math.hypot(r.x-o.x,r.y-o.y),c=Math.atan2(r.y-o.y,r.x-o.x)*180/Math.PI,s=l-.45;return Wt`<path class="cn-${n}" transform="translate(${o.x+.5} ${o.y+.5}) rotate(${c})"
    d="M.25-.09H${s}v-.17L${l} 0L${s} .26v-.17H.25z"/>`}function Dt({position:{view:t}},n,e){let o=q(t)==="white";return U`<div
    class="cn-promotion"
    @click=${r=>r.target===r.currentTarget&&e()}
  >
    <div role="group" aria-label=${S("Promote the pawn to")}>
      ${[..."qrbn"].map(r=>U`<button type="button" data-promote=${r} @click=${()=>n(r)}>
            ${W(o?r.toUpperCase():r)}${Y(tt[r])}
          </button>`)}
    </div>
  </div>`}function dt(t,n,e){let{position:{view:o,pending:r,better:l,played:c},flipped:s}=t,h=(r??[]).reduce(st,P(o)),u=At(k).map(d=>It(s?k*k-1-d:d,k));return U`<div class="cn-frame">
    <div
      class="cn-grid"
      role="group"
      aria-label="${s?S("Chessboard, Black at the bottom."):S("Chessboard, White at the bottom.")} ${S("Type a square to pick it, or P to hear the position.")}"
    >
      ${u.map(d=>Ft(d,h,t))}
    </div>
    <svg class="cn-arrows" viewBox="0 0 8 8" aria-hidden="true">
      ${ut(c===l?void 0:c,"played",s)}${ut(l,"better",s)}
    </svg>
    <div class="cn-flash"></div>
    ${t.promoting?Dt(t,n,e):N}
  </div>`}import{roveFocus as Yt,typed as ft}from"../kit.js";var Ut=6,Q=t=>t instanceof Element?t.closest("[data-square]"):null;function mt(t,n){let e=null,o=!1,r="";function l(){e?.button.removeAttribute("data-dragged"),e=null}return t.addEventListener("pointerdown",c=>{let s=Q(c.target);if(!s||c.button!==0||!c.isPrimary)return;let h=s.dataset.square??"",u=n.held()===h;o=c.pointerType!=="touch"||s.hasAttribute("data-movable"),o&&(u||n.pick(h),s.hasAttribute("data-movable")&&(e={button:s,x:c.clientX,y:c.clientY,again:u,moved:!1},s.setPointerCapture(c.pointerId)))}),t.addEventListener("pointermove",({clientX:c,clientY:s,isPrimary:h})=>{if(!e||!h||(e.moved||=Math.hypot(c-e.x,s-e.y)>Ut,!e.moved))return;let{left:u,top:d,width:g,height:$}=e.button.getBoundingClientRect(),O=t.getBoundingClientRect();e.button.style.setProperty("--x",`${Math.max(O.left,Math.min(O.right,c))-u-g/2}px`),e.button.style.setProperty("--y",`${Math.max(O.top,Math.min(O.bottom,s))-d-$/2}px`),e.button.toggleAttribute("data-dragged",!0)}),t.addEventListener("pointerup",({clientX:c,clientY:s,isPrimary:h})=>{if(!e||!h)return;let{button:u,again:d}=e;l();let g=Q(document.elementFromPoint(c,s)),$=u.dataset.square??"";g!==u?n.drop($,t.contains(g)&&g?.dataset.square||""):d&&n.pick($)}),t.addEventListener("pointercancel",l),t.addEventListener("click",({target:c,detail:s})=>{let h=Q(c);h&&!(o&&s)&&n.pick(h.dataset.square??""),o=!1}),t.addEventListener("keydown",c=>{if(c.key==="Shift")return;let s=r+ft(c);r=ft(c),r==="p"&&n.describe(),/^[a-h][1-8]$/.test(s)&&(Q(t.querySelector(`[data-square="${s}"]`))?.focus(),n.pick(s))}),Yt(t,k),l}import{html as x,nothing as Kt,t as f}from"../kit.js";var V=(t,n,e)=>x`<div class="cn-heading">
    <span class="cn-turn">${W(t==="white"?"K":"k")}</span>
    <p><strong>${n}</strong><span>${e}</span></p>
  </div>`;function Gt({view:t,better:n,played:e}){if(n){let s=e&&e!==n?x` <span>${f("not {{move}}",{move:A(e)})}</span>`:Kt;return x`<p class="cn-verdict" data-right="true">${J(!0)}<strong>${A(n)}</strong>${s}</p>`}if(!t.verdict)return x`<p class="cn-verdict">${f("Find the one winning move.")}</p>`;let{right:o,san:r,points:l}=t.verdict,c=o?t.step?f("Right, go on"):f("Solved"):f("Wrong");return x`<p class="cn-verdict" data-right=${o}>
    ${J(o)}<strong>${c}</strong> <span translate="no">${r}</span>
    <b>${l>0?`+${l}`:l<0?`−${-l}`:""}</b>
  </p>`}function gt(t){let{view:n}=t,{puzzle:e,puzzles:o,solved:r,side:l,streak:c,worth:s}=n,h=f("{{n}} of {{total}} solved",{n:r.replaceAll("0","").length,total:o}),u=d=>d===e?"now":d>e?"ahead":r[d]==="1"?"right":"wrong";return x`<div class="cn-top">
      ${e<o?V(l,_(l),f("Puzzle {{n}} of {{total}}",{n:e+1,total:o})):V(l,f("Ladder climbed"),h)}
      <p class="cn-streak" ?data-hot=${c>=3}><strong>${f("Streak {{n}}",{n:c})}</strong><span>${f("next +{{points}}",{points:s})}</span></p>
    </div>
    <div class="cn-bottom">
      ${Gt(t)}
      <div class="cn-ladder" role="img" aria-label=${h}>
        ${Array.from({length:o},(d,g)=>x`<i data-rung=${u(g)}></i>`)}
      </div>
    </div>`}function Ht({view:t,whole:n={view:t,at:Date.now()}}){let e=URL.createObjectURL(new Blob([ht(n.view,new Date(n.at))],{type:"application/x-chess-pgn"}));Object.assign(document.createElement("a"),{href:e,download:"chessnuts.pgn"}).click(),setTimeout(()=>URL.revokeObjectURL(e),6e4)}function kt(t,n){let{view:e}=t,o=et(e),{ending:r}=e,l=r?.result==="0-1"?"black":"white";return x`<div class="cn-top">
      ${r?V(l,Z(r),r.result.replaceAll("1/2","½").replace("-","–")):V(q(e),_(q(e)),e.check?f("Check!"):f("Move {{n}}",{n:e.fen.split(" ")[5]}))}
    </div>
    <div class="cn-bottom cn-desk">
      <div class="cn-sheet" role="group" aria-label=${f("Moves so far")} tabindex="0">
        ${o.length?x`<ol translate="no">
                ${o.map(([c,s],h)=>x`<li><i>${h+1}.</i> <span>${c}</span> <span>${s}</span></li>`)}
              </ol>`:x`<p>${f("No moves yet")}</p>`}
      </div>
      <div class="cn-tools">
        <button type="button" class="button small" @click=${n}>${f("Flip")}</button>
        <button type="button" class="button small" @click=${()=>Ht(t)}>${f("Save PGN")}</button>
      </div>
    </div>`}import{t as m}from"../kit.js";var bt=["c4c1","a5b4"],_t=()=>({say:m("On a keyboard, type a move, such as e2e4, or use the arrow keys and Enter. Escape or a right click puts a piece down.")}),$t=t=>`[data-square="${w(t)}"], [data-square="${b(t)}"]`;function G(t,n){let e=t.split(" "),o=e.pop()??"";return{say:n,from:e,move:o,better:o,point:$t(o)}}function Zt(t){let[n,e]=bt;return[G(n,t?m("Each puzzle has one best move: it mates or wins a piece. You are Black. Tap the rook, then the tip of the arrow, or drag it there."):m("Each puzzle has one best move: it mates or wins a piece. You are Black. Click the rook, then the tip of the arrow, or drag it there.")),{say:m("The next puzzle comes at once. Your side is always at the bottom, and the gold squares show the last move: a blunder. Punish it!"),from:[n],until:()=>!0},{...G(bt.join(" "),m("The right move was {{move}}: the pawn takes the queen. Play it.",{move:A(e)})),skip:({view:o})=>o.solved==="11"}]}var Qt=()=>[{say:m("Each puzzle has one best move. Your side is at the bottom. Pick a piece and then its square, or drag it there."),from:[],until:()=>!0}],Vt=(t,n)=>[...t.id==="chessnuts"?Zt(n):Qt(),{say:m("A right move earns 10, plus your streak, up to 20. You get one try: a wrong move costs 5, and ends the streak and the puzzle."),point:".cn-streak"},{say:m("The puzzles get harder. In some your opponent replies, and you move again.")},{say:m("Pick a piece again to put it down. To castle, put the king on its rook. When a pawn is promoted, you choose the piece.")}],Xt=t=>[G("e2e4",t?m("Two people play chess on this one screen, to checkmate. White begins: tap the pawn, then the tip of the arrow."):m("Two people play chess on this one screen, to checkmate. White begins: click the pawn, then the tip of the arrow.")),G("e2e4 e7e5",m("Now Black. You may also drag a piece. Dots show where it can go; pick it again to put it down.")),G("e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1",m("A few moves later. To castle, move the king two squares, or put it on its rook.")),{say:m("A pawn that reaches the far side is promoted. Take the rook, and choose what the pawn becomes."),from:"e2e4 d7d5 e4d5 c7c6 d5c6 g8f6 c6b7 e7e6".split(" "),better:"b7a8q",point:$t("b7a8"),until:()=>!0},{say:m("Flip turns the board round for the other player. Save PGN downloads the game for any chess program."),point:".cn-tools button"},{say:m("In a real game, the flag button lets either side resign, or both agree a draw. Repetition and fifty quiet moves draw by themselves.")}],Jt=(t,{touch:n})=>[...t.scored?Vt(t,n):Xt(n),...n?[]:[_t()]];var Ee={short:(t,n)=>n<25,wide:(t,n)=>t/n>1.17,small:t=>t<36},Le=({tables:t})=>t.concessions??[],vt=matchMedia("(prefers-reduced-motion: reduce)");function je(t,n){let e,o="",r="",l=!1,c=()=>{},s=a=>t.querySelector(a),h=a=>s(`[data-square="${a}"]`),u=()=>z(e.view)?e.view.side==="black":l,d=()=>z(e.view)?"unseen":"waiting",g=()=>!!n.play&&!e.done&&!(e.pending?.length&&d()==="unseen");function $(){let{view:a}=e,p={position:e,flipped:u(),live:g(),held:o,promoting:r};ee(te`<div class="chessnuts ${z(a)?"":"cn-table"}" @keydown=${xt} @contextmenu=${Mt}>
        ${dt(p,ot,X)} ${z(a)?gt({...e,view:a}):kt({...e,view:a},O)}
      </div>`,t)}function O(){l=!l,$()}function H(){r&&s(".cn-promotion").contains(document.activeElement)&&h(r).focus(),o=r=""}function E(){H(),$()}function X(){c(),E()}function nt(a){E(),n.play?.(a)}function ot(a){n.tap(()=>r&&nt(o+r+a))}function yt(a,p){if(o===a){if(p&&F(e.view,a,p).length)return rt(p);if(E(),p)return T("It cannot go to {{square}}.",{square:p})}}function rt(a){if(r)return T("Choose what the pawn becomes.");let{view:p}=e,y=o?F(p,o,a):[];if(y.length===1)return nt(y[0]);if(y.length>1)return r=a,$(),s("[data-promote]").focus();let v=P(p)[a],M=new Set(p.legal.filter(Ot=>w(Ot)===a).map(b));if(M.size&&a!==o)return o=a,n.announce(T("{{piece}} on {{square}} can go to {{targets}}.",{piece:Y(R(v)),square:a,targets:[...M].join(", ")})),$();let L=o;return E(),a===L?n.announce(T("Put down.")):L?T("It cannot go to {{square}}.",{square:a}):v?`${T("The {{piece}} on {{square}} cannot move.",{piece:R(v),square:a})} ${D(p)}.`:T("Pick a piece first.")}function xt(a){a.ctrlKey||a.metaKey||a.altKey||(a.key==="Escape"&&o?(a.preventDefault(),n.announce(T("Put down.")),X()):(r||e.pending?.length)&&/^[qrbn]$/.test(wt(a))&&ot(wt(a)))}function Mt(a){!n.play||!s(".cn-frame").contains(a.target)||(a.preventDefault(),"pointerType"in a&&a.pointerType==="touch"||X())}function zt(a){let[p,y]=[w(a),b(a)].map(L=>K(L,u())),v=`${(p.x-y.x)*100}% ${(p.y-y.y)*100}%`;h(b(a)).querySelector(".cn-piece")?.animate({translate:[v,"0 0"],zIndex:[2,2]},{duration:220,easing:"ease-out"})}function qt(a){let{view:p}=e,y=!z(p)&&a.pending?.length;if(p.last&&p.fen!==a.view.fen&&!y&&!vt.matches&&zt(p.last),n.announce(pt(p)),!z(p))return n.sound(p.ending?"combo":"strike");let v=!!p.verdict?.right;if(n.sound(v?p.step?"strike":"combo":"miss"),vt.matches)return;let M=s(".cn-flash");M.dataset.right=String(v),M.animate({opacity:[1,1,0]},v?450:800),s(".cn-verdict").animate(v?{scale:[.94,1]}:{translate:["0","-6px","6px","-3px","0"]},260)}return{show(a){let p=e;e={...a,pending:[...a.pending??[]]};let y=p?.n!==a.n||p.view.fen!==a.view.fen;if((y||!g())&&H(),g()||c(),$(),y&&t.querySelector(".cn-sheet")?.scrollTo(1e6,1e6),p)a.n===p.n+1&&qt(p);else{let v=()=>n.announce(lt(e.view));c=mt(s(".cn-grid"),{held:()=>o,pick:M=>n.tap(()=>rt(M)),drop:(M,L)=>n.tap(()=>yt(M,L)),describe:v})}},outlook:d}}export{Rt as coach,Le as concessions,Ee as layouts,Jt as lesson,je as mount,A as moveName};
