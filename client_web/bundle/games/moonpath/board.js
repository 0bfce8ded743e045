var ee=Object.defineProperty;var wt=(t,e)=>{for(var n in e)ee(t,n,{get:e[n],enumerable:!0})};import{html as st,nothing as Ve,render as _e,t as L,typed as We}from"../kit.js";var ht={};wt(ht,{path:()=>me,travel:()=>de});import{html as dt,nothing as mt,t as re}from"../kit.js";import{html as C,nothing as ne,svg as W,t as oe}from"../kit.js";var Q=({id:t})=>t==="moonpath-classic";function it({log:t,places:e},{tokens:n}){let o=e.length,s=t.map(([a,r,l],u)=>({seat:u%o,token:n[a],space:r,covered:l}));return Array.from({length:Math.ceil(s.length/o)},(a,r)=>s.slice(r*o,(r+1)*o))}var D=({coming:t=[],elements:e},{tokens:n})=>(e.length?t:[]).flatMap((o,s)=>o.map(([a,r],l)=>({seat:l+1,token:n[a],space:r,round:s+1})));var S=(t,e,n)=>`M${t-n} ${e}a${n} ${n} 0 1 0 ${2*n} 0a${n} ${n} 0 1 0 ${-2*n} 0`,Mt={new:"","waxing-crescent":"M0-9A9 9 0 0 1 0 9A4 9 0 0 0 0-9","first-quarter":"M0-9A9 9 0 0 1 0 9Z","waxing-gibbous":"M0-9A9 9 0 0 1 0 9A4.5 9 0 0 1 0-9",full:S(0,0,9),"waning-gibbous":"M0-9A9 9 0 0 0 0 9A4.5 9 0 0 0 0-9","last-quarter":"M0-9A9 9 0 0 0 0 9Z","waning-crescent":"M0-9A9 9 0 0 0 0 9A4 9 0 0 1 0-9"},bt="M-9-7q2 0 2 3V6M-7-4c0-4 5-4 5 0V6M-2-4c0-4 5-4 5 0",kt={aries:"M0 9V1C0-12-11-10-8-2M0 1C0-12 11-10 8-2",taurus:`${S(0,3,5.5)}M-8-8C-4-8-5-2.5 0-2.5S4-8 8-8`,gemini:"M-8-8Q0-5 8-8M-8 8Q0 5 8 8M-3.5-6.5V6.5M3.5-6.5V6.5",cancer:`${S(-5.5,-3,3)}M-6.5-5.8Q2-9 9-4${S(5.5,3,3)}M6.5 5.8Q-2 9-9 4`,leo:`${S(-5,2.5,3)}M-2.5 .5C-8-11 8-12 4-1C1 7 4 10 8 7`,virgo:`${bt}V3q0 5 5 6M3-1c7-6 8 6-2 9`,libra:"M-9 7H9M-9 2H-3A5 5 0 1 1 3 2H9",scorpio:`${bt}V3q0 3 3 3h3.5M7.5 3.5 10 6 7.5 8.5`,sagittarius:"M-8 8 8-8M0-8H8V0M-6-1 1 6",capricorn:"M-9-7Q-6-7-5 2Q-3-8 0-8C3-8 0 6 5.5 6a3 3 0 0 0 0-6C1 0 3 8-3 9",aquarius:"M-9-2l4-4 2 4 4-4 2 4 4-4 2 4M-9 6l4-4 2 4 4-4 2 4 4-4 2 4",pisces:"M-7-8Q0 0-7 8M7-8Q0 0 7 8M-7 0H7"},xt={sun:S(0,0,8)+S(0,0,1),moon:"M-5-8A8.3 8.3 0 1 1-5 8A9.5 9.5 0 0 0-5-8Z",mercury:`${S(0,-1.5,4)}M-4-9.5a4 4 0 0 0 8 0M0 2.5V10M-3.5 6.5h7`,venus:`${S(0,-4,5)}M0 1V10M-4 6H4`,mars:`${S(-2.5,2.5,5.5)}M1.5-1.5 8-8M2-8H8V-2`,jupiter:"M-8-5C-5-12 5-6-7 4H8M4-8V9",saturn:"M-4-9V5M-7.5-5.5H0M-4 1C0-6 9-2 4 4Q1 9 6 9",uranus:`${S(0,4,5.5)}M0 4v.1M0-1.5V-9.5M-4-6 0-9.5 4-6`,neptune:"M-7-8C-7 5 7 5 7-8M0-9V10M-4 6H4",pluto:`${S(0,-6,2.8)}M-7-6a7 7 0 0 0 14 0M0 1V10M-4 6H4`},lt={fire:"M0-10Q4-5 3-1Q6-2 7-6C11 3 6 9 0 9S-11 3-7-5Q-6-1-3 0Q-4-5 0-10",water:"M0-10C2-5 6.5-1 6.5 3a6.5 6.5 0 0 1-13 0C-6.5-1-2-5 0-10",air:"M-8-6q4-4 8-1t9-2v4q-5 4-9 1t-8 1.5zM-9 .5q4-4 8-1t9-2v4q-5 4-9 1t-8 1.5zM-8 7q4-4 8-1t9-2v4q-5 4-9 1t-8 1.5z",earth:"M-10 7-3-8 2 1 5-3 10 7Z"};function q(t){return t in Mt?W`<circle class="dark-side" r="9"/><path class="lit-side" d=${Mt[t]}/>`:t in kt?W`<path class="sign" d=${kt[t]}/>`:t in xt?W`<path class="planet" d=${xt[t]}/>`:t in lt?W`<path class="emblem" d=${lt[t]}/>`:ne}var A=t=>C`<svg class="symbol ${t in lt?t:""}" viewBox="-11 -11 22 22" aria-hidden="true">
    ${q(t)}
  </svg>`,se=Array.from({length:150},(t,e)=>{let[n,o]=[e*e*Math.SQRT2%1,e*Math.E%1];return W`<circle cx="${n*100}%" cy="${o*100}%" r=${.5+e%4*.2} opacity=${.15+e%5*.1} />`}),At=C`<svg class="night" aria-hidden="true">${se}</svg>`,St=C`<svg class="crown" viewBox="0 0 20 12" role="img" aria-label=${oe("leads")}>
  <path d="M2 12 0 2 6 6 10 0 14 6 20 2 18 12Z" />
</svg>`,j=C`<svg class="symbol finish" viewBox="-11 -11 22 22" aria-hidden="true">
  <path d="M-7 10V-9H8V3H-7" /><path class="checks" d="M-7-9h5v4h5v-4h5v4h-5v4h5v4h-5v-4h-5v4h-5v-4h5v-4h-5Z" />
</svg>`,Tt=(t,e)=>C`<svg class="piece pawn ${t} ${e===0?"mine":""}" data-seat=${e} viewBox="-15 -15 30 30">
    <circle r="13.5" />${q(t)}
  </svg>`,Z=(t,e)=>C`<svg class="piece ring ${t}" viewBox="-15 -15 30 30" aria-hidden="true">
    <circle r="12" /><text>${e}</text>
  </svg>`,Et=({slot:t,space:e,note:n})=>C`<svg class="piece flag ${n}" data-lands=${e} viewBox="-13 -15 26 30" aria-hidden="true">
    <rect x="-12" y="-13" width="24" height="26" rx="4" /><text>${t+1}</text>
  </svg>`;import{plural as Lt,t as i}from"../kit.js";var ae={new:i("New moon"),"waxing-crescent":i("Waxing crescent"),"first-quarter":i("First quarter"),"waxing-gibbous":i("Waxing gibbous"),full:i("Full moon"),"waning-gibbous":i("Waning gibbous"),"last-quarter":i("Last quarter"),"waning-crescent":i("Waning crescent"),aries:i("Aries"),taurus:i("Taurus"),gemini:i("Gemini"),cancer:i("Cancer"),leo:i("Leo"),virgo:i("Virgo"),libra:i("Libra"),scorpio:i("Scorpio"),sagittarius:i("Sagittarius"),capricorn:i("Capricorn"),aquarius:i("Aquarius"),pisces:i("Pisces"),sun:i("Sun"),moon:i("Moon"),mercury:i("Mercury"),venus:i("Venus"),mars:i("Mars"),jupiter:i("Jupiter"),saturn:i("Saturn"),uranus:i("Uranus"),neptune:i("Neptune"),pluto:i("Pluto"),fire:i("Fire"),water:i("Water"),air:i("Air"),earth:i("Earth"),better:i("Better"),played:i("Played")},d=t=>ae[t],z=(t,e)=>e===0?i("You"):d(t),Ht=({effect:t,space:e})=>({mark:i("Mark {{space}}",{space:e}),cover:i("Cover {{space}}",{space:e}),own:i("Yours: {{space}}",{space:e}),win:i("Win on {{space}}",{space:e}),restart:i("Back to 0")})[t],ct=({rounds_left:t})=>t===1?i("Last round"):Lt(t,"{{count}} round left","{{count}} rounds left");function F({winner:t,elements:e,impact:n}){if(t===null)return i("The pool is spent: a draw.");let o={element:d(e[t]),impact:n[t]};return t===0?i("You win with an impact of {{impact}}.",o):i("{{element}} wins with an impact of {{impact}}.",o)}function pt({impact:t,leaders:e,elements:n}){let[o,...s]=t,a=Math.max(...s);return e.includes(0)?e.length>1?i("Impact {{mine}}, tied for the lead.",{mine:o}):i("Impact {{mine}}, leading by {{lead}}.",{mine:o,lead:o-a}):i("Impact {{mine}}, behind {{element}} with {{best}}.",{mine:o,element:d(n[e[0]]),best:a})}function Ot(t,[e,...n]){let o=e.covered===void 0?"":`, ${i("covering {{element}}",{element:d(t.elements[e.covered])})}`,s=e.space===96&&t.winner!==0?`, ${i("and back to 0")}`:"",a=n.filter(({covered:u})=>u===0).map(({seat:u,space:v})=>i("{{element}} covered your mark on {{space}}.",{element:d(t.elements[u]),space:v})),r=t.legal.length?`${pt(t)} ${ct(t)}.`:F(t);return[`${i("{{token}} to {{space}}",{token:d(e.token),space:e.space})}${o}${s}.`,...a,r].join(" ")}function U({elements:t,places:e}){let n=t.map((o,s)=>i("{{element}} is on {{space}}.",{element:d(o),space:e[s]}));return[i("A path of moons, numbered {{first}} to {{last}}.",{first:0,last:96}),...n].join(" ")}var ut=({elements:t},{seat:e,token:n,space:o,round:s})=>Lt(s,"In {{count}} round, {{element}} plays {{token}} to {{space}}.","In {{count}} rounds, {{element}} plays {{token}} to {{space}}.",{element:d(t[e]),token:d(n),space:o});var ie=200,le=70,ce=Array.from({length:96},(t,e)=>e+1),Pt=({view:t,places:e},n)=>t.elements.flatMap((o,s)=>e[s]===n?[Tt(o,s)]:[]);function pe({tables:{phases:t,full_moons:e}},n){let o=e.find(([s])=>s===n);return dt`<span class="scenery">
    ${o?[A(o[1]),A(o[2])]:A(t[n%t.length])}
  </span>`}function ue(t,e){let{view:n,marks:o,play:s}=t,a=Number(o[e]),r=n.elements[a],l=Pt(t,e),u=t.flags.filter($=>$.space===e),v=t.coming.filter($=>$.space===e),H=l.length+u.length+v.length,T=[r&&`marked ${r}`,a===0&&"mine",a===0&&v.length&&"threatened",u.length&&`landing ${u.map(({note:$})=>$).join(" ")}`,e===96&&"goal"],w=e===96?j:r?A(r):H?mt:pe(t,e);return dt`<div
    class="space ${T.filter(Boolean).join(" ")}"
    data-space=${e}
    @click=${()=>s(u[0]?.slot)}
  >
    <small>${H>1?mt:e}</small>${l.length||H>1?mt:w}${l}
    ${v.map($=>Z(n.elements[$.seat],$.round))}${u.map(Et)}
  </div>`}var me=t=>dt`<div class="calendar" role="img" aria-label=${U(t.view)}>
    <div class="start" data-space=${0}><span>${re("Start",{context:"space"})}</span>${Pt(t,0)}</div>
    <div class="months">${ce.map(e=>ue(t,e))}</div>
  </div>`;function de(t,e,n){let o=t.closest(".calendar")?.querySelector(`[data-space="${n}"]`),[s,a]=[o.getBoundingClientRect(),t.getBoundingClientRect()],r=[`${s.x+(s.width-a.width)/2-a.x}px ${s.y-a.y}px`,"0 0"];return t.animate({translate:r},{duration:ie,delay:e*le,easing:"ease-out",fill:"backwards"})}import{html as B,nothing as he,t as N}from"../kit.js";var fe=t=>B`<span class="covered">${A(t)}<span class="visually-hidden">${N("covering {{element}}",{element:d(t)})}</span></span>`,ge=({token:t,space:e,covered:n},o)=>B`<td title=${d(t)}>
    <div>
      ${A(t)}<span class="called">${d(t)}</span> <span class="visually-hidden">${N("to",{context:"space"})}</span>
      <b>${e}</b> ${n===void 0?he:fe(o[n])}
    </div>
  </td>`;function Ct({elements:t},e){if(!e.length)return B`<p>${N("Each round's moves will be listed here.")}</p>`;let n=e.map((o,s)=>B`<tr>
        <th scope="row">${s+1}</th>
        ${o.map(a=>ge(a,t))}
      </tr>`);return B`<table>
    <caption>
      ${N("Token, space, and any mark covered")}
    </caption>
    <thead>
      <tr>
        <th scope="col"><span class="visually-hidden">${N("Round")}</span></th>
        ${t.map((o,s)=>B`<th scope="col" class=${o}>${z(o,s)}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${n.reverse()}
    </tbody>
  </table>`}import{html as E,nothing as I,t as It}from"../kit.js";function $e({space:t},{view:e,coming:n}){let o=Number(e.marks[t]),s=e.elements[o],a=n.find(r=>r.space===t);return E`<span class="target">
    ${t===96?j:I}
    ${s?E`<span class="held ${s} ${o===0?"mine":""}">${A(s)}</span>`:I}
    ${a?[Z(e.elements[a.seat],a.round),qt(e,a)]:I}
  </span>`}var qt=(t,e)=>E`<span class="visually-hidden">${ut(t,e)}</span>`,ye=({move:t,preview:e,note:n},o,s)=>E`
  <span class="key" aria-hidden="true">${o+1}</span>${A(t)}
  <span class="called">${d(t)}</span>
  <span class="effect">${e?Ht(e):""}</span>
  <span class="points">${e?`+${e.points}`:""}</span>
  ${e?$e(e,s):I}
  ${n?E`<span class="note">${d(n)}</span>`:I}
`;function Rt(t,e,n,o){let{move:s,preview:a,spent:r,note:l}=t;return E`<button
    type="button"
    class="token ${a?.effect??""} ${r?"spent":""} ${l}"
    data-move=${s}
    aria-keyshortcuts=${e+1}
    aria-disabled=${String(r||!o)}
    @click=${()=>n.play(e)}
  >
    ${r?E`<span class="visually-hidden">${It("Drawing",{context:"token"})}</span>`:ye(t,e,n)}
  </button>`}function Bt({view:t,coming:e}){let{elements:n,impact:o,leaders:s}=t,a=r=>E`<span class="step" title=${ut(t,r)}>${A(r.token)}${qt(t,r)}</span>`;return E`<ul class="impact" aria-label=${It("Impact")}>
    ${n.map((r,l)=>{let u=e.filter(v=>v.seat===l);return E`<li class="${r} ${l===0?"mine":""}">
        <span class="player">${z(r,l)}</span>
        <span class="marks-held">
          ${A(r)}<b>${o[l]}</b>${o[l]&&s.includes(l)?St:I}
        </span>
        ${u.length?E`<span class="steps">${u.map(a)}</span>`:I}
      </li>`})}
  </ul>`}function ve(t,e){let n=t.indexOf(e);return n>=0&&t.splice(n,1),n>=0}var K=class{moves=[];#e=new Map;#t=0;tap(e,{n,pending:o=[]}){this.#e.set(n+o.length,e)}update({view:e,n}){let o=e.elements.length?e.hand.map(({token:l})=>l):[...e.legal],s=Array.from({length:Math.max(0,n-this.#t)},(l,u)=>this.#e.get(this.#t+u)),a=n>=this.#t&&!s.includes(void 0)&&o.length===this.moves.length,r=this.moves;if(a){let l=r.map((u,v)=>!s.includes(v)&&ve(o,u));this.moves=r.map((u,v)=>l[v]?u:o.shift())}else this.moves=o,n<this.#t&&this.#e.clear();this.#t=n}spent({n:e,pending:n=[]}){let o=[];for(let[s,a]of n.entries()){let r=this.#e.get(e+s);o.push(r??this.moves.findIndex((l,u)=>l===a&&!o.includes(u)))}return o}};var ft={};wt(ft,{path:()=>Pe,travel:()=>Yt});import{html as xe,svg as nt}from"../kit.js";var X=258,tt=244,we=20,J=8,Me=.76,Wt=(t,e)=>({x:-e*Math.sin(t*2*Math.PI),y:e*Math.cos(t*2*Math.PI)});function Vt(t){let{x:e,y:n}=Wt(t/12,we*J*(t%2?1:Math.sqrt(3)));return{x:e,y:n*Me}}var M=Array.from({length:97},(t,e)=>{let n=Math.floor(e/J),[o,s,a]=[Vt(n),Vt(n+1),e%J/J];return{x:o.x+(s.x-o.x)*a,y:o.y+(s.y-o.y)*a}});function et(t,e,n){let[o,s]=[M[t],M[t+1]],a=Math.hypot(s.x-o.x,s.y-o.y),[r,l]=[(s.x-o.x)/a,(s.y-o.y)/a];return{x:o.x+l*e+r*n,y:o.y-r*e+l*n}}var Y=15,_t=[27,38,52].flatMap(t=>Array.from({length:24},(e,n)=>Wt(n/24,t)));function Ft(t){let e=[...M.map(n=>({...n,room:Y+8,weight:3})),...t.map(n=>({...n,room:Y+10,weight:2}))];return n=>{let o=r=>({x:M[n].x+r.x,y:M[n].y+r.y}),s=_t.map(r=>{let{x:l,y:u}=o(r);return Math.abs(l)>X-Y||Math.abs(u)>tt-Y?1/0:e.reduce((H,T)=>H+T.weight*Math.max(0,T.room-Math.hypot(l-T.x,u-T.y)),0)+Math.hypot(r.x,r.y)+r.y/10}),a=_t[s.indexOf(Math.min(...s))];return e.push({...o(a),room:2*Y,weight:8}),a}}var be=25,Nt=7,ke=110,G=(t,e)=>({translate:`${M[t].x}px ${M[t].y-e}px`});function Yt(t,e,n,o){let s=[G(n,0)],a=Math.sign(o-n);for(let l=n;l!==o;l+=a)s.push(G(l,Nt),G(l+a,0));n===o&&s.push(G(o,2*Nt),G(o,0));let r=Math.abs(o-n)||6;return t.animate(s,{duration:r*be,delay:e*ke,fill:"backwards"})}var Qt="M0-8.8 10-4.4V4.4L0 8.8-10 4.4V-4.4Z",Ae="M-10 4.4V12L0 16.4 10 12V4.4Z",Se=[...Array(96).keys()].sort((t,e)=>M[t].y-M[e].y),Gt={x:0,y:M[96].y+24},V=({x:t,y:e})=>`translate(${t} ${e})`,Te=(t,e,n,o)=>nt`
  <g class="space ${n?`marked ${n}`:""} ${o?"mine":""} ${t===0?"goal":""}"
     data-space=${t} transform=${V(M[t])}>
    <path class="sides" d=${Ae} /><path class="top" d=${Qt} />
    <g transform="scale(.72)">${q(n??e)}</g>
  </g>`;function Ee({x:t,y:e}){let[n,o]=[t/Math.hypot(t,e),e/Math.hypot(t,e)];return`M${n*6} ${o*6} ${t-o*9} ${e+n*9} ${t+o*9} ${e-n*9}Z`}var Le=(t,e,n,o)=>nt`
  <g class="pawn ${t} ${e===0?"mine":""}" data-seat=${e}
     .style=${`translate: ${M[n].x}px ${M[n].y}px`}>
    <path class="stalk" d=${Ee(o)} />
    <g transform="${V(o)} scale(${e===0?1.08:.9})"><circle r="14" />${q(t)}</g>
  </g>`,He=({space:t,slot:e},n,o)=>nt`
  <g class="flag" @click=${()=>o(e)} data-lands=${t} transform=${V(M[t])}>
    <path class="line" d="M${n.x/3.5} ${n.y/3.5} ${n.x} ${n.y}" /><path class="line" d=${Qt} />
    <g transform=${V(n)}><rect x="-12" y="-12" width="24" height="24" rx="5" /><text>${e+1}</text></g>
  </g>`,Oe=t=>nt`<g class="zodiac" transform=${V(t)}><title>${d(t.name)}</title>${q(t.name)}</g>`;function Pe({view:t,tables:{phases:e,full_moons:n},places:o,marks:s,flags:a,play:r}){let l=n.flatMap(([w,$,at])=>{let _=et(w,1,0).y>M[w].y?31:25;return[{name:$,...et(w,_,-12.5)},{name:at,...et(w,_,12.5)}]}),u=Ft([...l,Gt]),{elements:v}=t,H=v.map((w,$)=>Le(w,$,o[$],u(o[$]))),T=[-X,-tt,2*X,2*tt].join(" ");return xe`<svg class="star" viewBox=${T} role="img" aria-label=${U(t)}>
    ${Se.map(w=>{let $=Number(s[w]);return Te(w,e[w%e.length],v[$],$===0)})}
    ${l.map(Oe)}
    <text class="goal-label" transform=${V(Gt)}>${96}</text>
    ${a.map(w=>He(w,u(w.space),r))} ${H.reverse()}
  </svg>`}import{t as g}from"../kit.js";var P=["fire","full","waxing-gibbous","mercury","leo","waning-crescent","last-quarter","waxing-gibbous","first-quarter","waning-gibbous","full","new"],ot=(t,e)=>({from:P.slice(0,t),move:P[t],point:`[data-move="${P[t]}"]`,say:e}),Ce=({points:t},e)=>[ot(0,g("The goal: leave more marks on this path than three rivals do. Every element has the same luck: choose Fire.")),{...ot(1,g("Your tokens are at the bottom. A moon takes you, row by row, to the next moon like it: see its yellow number. Play the full moon.")),point:'[data-move="full"], [data-space="4"]'},{from:P.slice(0,2),say:g("The round pieces show where everyone stands. Each has left a mark. Yours are white, and score {{mark}} while you hold them.",t),point:'[data-space="4"]'},{from:P.slice(0,2),say:g("At the top are each rival's next three tokens. The dashed rings show where they will land, in 1, 2 and 3 rounds."),point:".impact li:not(.mine)"},ot(2,g("A ring on your token warns that a rival will land there and take your mark. Play the framed token, which has none.")),ot(3,g("A sign or planet leaps to its full moon, forwards or back. Play the framed one: covering a rival's mark scores {{cover}} more.",t)),{from:[...P.slice(0,5),"waxing-gibbous","last-quarter"],say:g("Red stripes: a rival is about to cover this mark of yours, and you will lose its {{mark}} points. Follow behind your rivals.",t),point:".threatened"},Dt(e),{from:P.slice(0,11),say:g("The marks you hold are your impact. The highest gets the crown. If only you have it after the last round, you win {{win}} points.",t),point:".impact .mine"},{from:P.slice(0,11),say:g("The last space sends you back to the start, unless you alone wear the crown. You do: play a framed token to win now."),point:".token.win, .goal",until:({done:n})=>n},{from:P,say:g("An early win scores {{win}}, plus {{round_left}} for each round left. A new mark is worth more than that, so it often pays to play on.",t)}],Ie=({points:t},e)=>[{from:[],say:g("Leave more marks on this path than three rivals do. Choose any element: all have the same luck."),point:".hand",until:({n})=>n>0},gt(g("Play a token. Its yellow number shows where you will land. A sign or planet leaps to its full moon, forwards or back.")),gt(g("A moon takes you to the next moon like it. Each mark that you leave scores {{mark}} while you hold it. Play on.",t)),gt(g("Covering a rival's mark scores {{cover}} more, but rivals can cover yours too. Play on.",t)),{say:g("The marks you hold are your impact. The highest gets the crown. If only you have it after the last round, you win {{win}} points.",t),point:".impact"},{say:g("Whoever alone wears the crown wins at once by landing on the golden space. Anyone else goes back to the start."),point:".goal"},Dt(e)],gt=t=>({say:t,point:".token",until:(e,n)=>e.n>n.n}),Dt=t=>({say:t?g("Tap a token, or its yellow number on the path, to play it. “Moves” lists every round so far."):g("Click a token or its yellow number, or press that number. The arrow keys and Enter work too. “Moves” lists every round so far."),point:".log-toggle"});function qe(t,{touch:e}){return(Q(t)||t.version==="1"?Ie:Ce)(t.tables,e)}var Re={win:t=>g("{{token}} wins now, and ends the game. Or play on for more marks, if you trust your lead.",{token:t}),restart:t=>g("{{token}} reaches the goal, but you are not the sole leader: it would send you back to the start.",{token:t}),cover:t=>g("{{token}} would cover a rival's mark: 15 points for you, and one mark less for them.",{token:t})};function Be({view:t},e){if(!t.legal.length)return F(t);let n=D(t,e.tables),o=({space:s})=>!n.some(a=>a.space===s);for(let[s,a]of Object.entries(Re)){let r=t.hand.find(l=>l.effect===s&&o(l));if(r)return a(d(r.token))}return`${pt(t)} ${g("Marks last longest just behind your rivals, and off the full moons.")}`}var Fe=400,Ne=448,jt=(t,e)=>t>1.2*e||t>e&&t>=50,Zt=(t,e)=>Math.min(t,e)>=32,Cn={wide:jt,roomy:Zt,low:(t,e)=>e<27.5,desk:(t,e)=>jt(t,e)&&Zt(t,e)};function In(t,e){let n=e.game.tables,o=Q(e.game),s=new K,a,r=[],l=[],u=!1,v=()=>o&&Math.min(t.clientWidth,t.clientHeight)>=Ne?ft:ht,H=new ResizeObserver(()=>a&&rt());o&&H.observe(t);let T=()=>[...t.querySelectorAll(".token")],w=c=>(a.view.elements.length?a.view.hand:[]).find(({token:p})=>p===c);function $(){let{pending:c=[],better:p,played:m}=a,y=s.spent(a);return s.moves.map((h,k)=>({move:h,preview:c.length?void 0:w(h),spent:y.includes(k),note:h===p?"better":h===m?"played":""}))}function at(){let c=!a.view.elements.length&&!!a.pending?.length;return e.play!==null&&!a.done&&!c}function _(c){let p=o&&a.n+(a.pending?.length??0)>1;e.tap(()=>zt(c),p?void 0:Fe)}function zt(c=-1){let p=$()[c];if(!p)return a.n?L("Play one of your tokens."):L("Choose your element");if(p.spent)return L("Wait for the next token.");s.tap(c,a),e.play?.(p.move)}function Ut(c){if(c.altKey||c.ctrlKey||c.metaKey)return;let p=T(),m=p.indexOf(c.target),[y,h,k]=[m-1,m+1,p.length-1],x={ArrowLeft:y,ArrowUp:y,ArrowRight:h,ArrowDown:h,Home:0,End:k}[c.key],O=Number(We(c));if(m>=0&&x!==void 0)p[x]?.focus();else if(O)_(O-1);else if(c.key==="Escape"&&u)yt();else return;c.preventDefault()}function $t(){let c=T(),p=t.querySelector(".token:focus")??t.querySelector('.token[tabindex="0"]')??c[0];for(let m of c)m.tabIndex=m===p?0:-1}function yt(){u=!u,rt(),t.querySelector(u?".log":".log-toggle").focus()}function Kt(c){let{view:p,pending:m=[]}=a,y=c.flatMap(({preview:x,note:O},te)=>x?[{space:x.space,slot:te,note:O}]:[]),h=w(m[0]);r=p.places.map((x,O)=>h&&O===0?h.space:x);let k=[...p.marks].map((x,O)=>O===h?.space&&O!==96?String(0):x);return{view:p,tables:n,places:r,marks:k,flags:y,coming:D(p,n),play:_}}function rt(){let{view:c}=a,p=$(),m=Kt(p),y=c.elements.length>0,h=t.contains(document.activeElement);_e(st`<div class="moonpath ${u?"log-open":""}" @keydown=${Ut}>
        ${At}
        ${y?Bt(m):st`<p class="choose">${L("Choose your element")}</p>`}
        <div class="sky">${v().path(m)}</div>
        <p class="rounds">${y&&p.length?ct(c):Ve}</p>
        ${p.length?st`<div
                class="hand ${y?"":"elements"}"
                role="toolbar"
                aria-label=${y?L("Your tokens"):L("Choose your element")}
                @focusin=${$t}
              >
                ${p.map((k,x)=>Rt(k,x,m,at()))}
              </div>`:st`<p class="ending" tabindex="-1">${F(c)}</p>`}
        <button type="button" class="log-toggle" aria-expanded=${String(u)} @click=${yt}>
          ${u?L("Close"):L("Moves",{context:"list"})}
        </button>
        <div class="log" role="group" aria-label=${L("The moves so far, latest first")} tabindex="0">
          ${Ct(c,it(c,n))}
        </div>
      </div>`,t),$t(),h&&!t.contains(document.activeElement)&&t.querySelector(".token, .ending").focus({preventScroll:!0})}function Jt(c){let p=[...r.entries()].filter(([m,y])=>y!==c[m]);for(let[m,y]of p){let h=t.querySelector(`[data-seat="${m}"]`);l.push(v().travel(h,m,c[m],y))}}function vt(){for(let c of l.splice(0))c.cancel()}function Xt(c,p,m){let{view:y}=a;if(!p)return e.announce(L("You are {{element}}.",{element:d(y.elements[0])}));e.announce(Ot(y,p)+(m?` ${L("Drew {{token}}.",{token:d(m)})}`:""));let h=c.hand.find(({token:k})=>k===p[0].token)?.effect;e.sound(h==="mark"?"strike":h==="cover"||h==="win"?"combo":"miss")}return{show(c){let[p,m]=[a,r],[y]=p?s.spent(p):[];a=c,s.update(c);let h=p?.n===c.n&&p.view.marks===c.view.marks,k=p?.n===c.n-1;!h&&!k&&vt(),rt();let x=matchMedia("(prefers-reduced-motion: reduce)").matches;(h||k)&&!x&&Jt(m),k&&e.play&&Xt(p.view,it(c.view,n).at(-1),s.moves[y])},outlook:()=>a.view.elements.length?o?"waiting":"clear":"unseen",destroy(){H.disconnect(),vt()}}}export{Be as coach,Cn as layouts,qe as lesson,In as mount,d as moveName};
