var ee=Object.defineProperty;var wt=(t,e)=>{for(var n in e)ee(t,n,{get:e[n],enumerable:!0})};import{html as st,nothing as Ve,render as _e,t as H,typed as We}from"../kit.js";var dt={};wt(dt,{path:()=>me,travel:()=>de});import{html as mt,nothing as ut,t as re}from"../kit.js";import{html as C,nothing as ne,svg as W,t as oe}from"../kit.js";var Q=({id:t})=>t==="moonpath-classic";function rt({log:t,places:e},{tokens:n}){let o=e.length,s=t.map(([l,a,r],u)=>({seat:u%o,token:n[l],space:a,covered:r}));return Array.from({length:Math.ceil(s.length/o)},(l,a)=>s.slice(a*o,(a+1)*o))}var D=({coming:t=[],elements:e},{tokens:n})=>(e.length?t:[]).flatMap((o,s)=>o.map(([l,a],r)=>({seat:r+1,token:n[l],space:a,round:s+1})));var T=(t,e,n)=>`M${t-n} ${e}a${n} ${n} 0 1 0 ${2*n} 0a${n} ${n} 0 1 0 ${-2*n} 0`,Mt={new:"","waxing-crescent":"M0-9A9 9 0 0 1 0 9A4 9 0 0 0 0-9","first-quarter":"M0-9A9 9 0 0 1 0 9Z","waxing-gibbous":"M0-9A9 9 0 0 1 0 9A4.5 9 0 0 1 0-9",full:T(0,0,9),"waning-gibbous":"M0-9A9 9 0 0 0 0 9A4.5 9 0 0 0 0-9","last-quarter":"M0-9A9 9 0 0 0 0 9Z","waning-crescent":"M0-9A9 9 0 0 0 0 9A4 9 0 0 1 0-9"},bt="M-9-7q2 0 2 3V6M-7-4c0-4 5-4 5 0V6M-2-4c0-4 5-4 5 0",kt={aries:"M0 9V1C0-12-11-10-8-2M0 1C0-12 11-10 8-2",taurus:`${T(0,3,5.5)}M-8-8C-4-8-5-2.5 0-2.5S4-8 8-8`,gemini:"M-8-8Q0-5 8-8M-8 8Q0 5 8 8M-3.5-6.5V6.5M3.5-6.5V6.5",cancer:`${T(-5.5,-3,3)}M-6.5-5.8Q2-9 9-4${T(5.5,3,3)}M6.5 5.8Q-2 9-9 4`,leo:`${T(-5,2.5,3)}M-2.5 .5C-8-11 8-12 4-1C1 7 4 10 8 7`,virgo:`${bt}V3q0 5 5 6M3-1c7-6 8 6-2 9`,libra:"M-9 7H9M-9 2H-3A5 5 0 1 1 3 2H9",scorpio:`${bt}V3q0 3 3 3h3.5M7.5 3.5 10 6 7.5 8.5`,sagittarius:"M-8 8 8-8M0-8H8V0M-6-1 1 6",capricorn:"M-9-7Q-6-7-5 2Q-3-8 0-8C3-8 0 6 5.5 6a3 3 0 0 0 0-6C1 0 3 8-3 9",aquarius:"M-9-2l4-4 2 4 4-4 2 4 4-4 2 4M-9 6l4-4 2 4 4-4 2 4 4-4 2 4",pisces:"M-7-8Q0 0-7 8M7-8Q0 0 7 8M-7 0H7"},xt={sun:T(0,0,8)+T(0,0,1),moon:"M-5-8A8.3 8.3 0 1 1-5 8A9.5 9.5 0 0 0-5-8Z",mercury:`${T(0,-1.5,4)}M-4-9.5a4 4 0 0 0 8 0M0 2.5V10M-3.5 6.5h7`,venus:`${T(0,-4,5)}M0 1V10M-4 6H4`,mars:`${T(-2.5,2.5,5.5)}M1.5-1.5 8-8M2-8H8V-2`,jupiter:"M-8-5C-5-12 5-6-7 4H8M4-8V9",saturn:"M-4-9V5M-7.5-5.5H0M-4 1C0-6 9-2 4 4Q1 9 6 9",uranus:`${T(0,4,5.5)}M0 4v.1M0-1.5V-9.5M-4-6 0-9.5 4-6`,neptune:"M-7-8C-7 5 7 5 7-8M0-9V10M-4 6H4",pluto:`${T(0,-6,2.8)}M-7-6a7 7 0 0 0 14 0M0 1V10M-4 6H4`},it={fire:"M0-10Q4-5 3-1Q6-2 7-6C11 3 6 9 0 9S-11 3-7-5Q-6-1-3 0Q-4-5 0-10",water:"M0-10C2-5 6.5-1 6.5 3a6.5 6.5 0 0 1-13 0C-6.5-1-2-5 0-10",air:"M-8-6q4-4 8-1t9-2v4q-5 4-9 1t-8 1.5zM-9 .5q4-4 8-1t9-2v4q-5 4-9 1t-8 1.5zM-8 7q4-4 8-1t9-2v4q-5 4-9 1t-8 1.5z",earth:"M-10 7-3-8 2 1 5-3 10 7Z"};function I(t){return t in Mt?W`<circle class="dark-side" r="9"/><path class="lit-side" d=${Mt[t]}/>`:t in kt?W`<path class="sign" d=${kt[t]}/>`:t in xt?W`<path class="planet" d=${xt[t]}/>`:t in it?W`<path class="emblem" d=${it[t]}/>`:ne}var S=t=>C`<svg class="symbol ${t in it?t:""}" viewBox="-11 -11 22 22" aria-hidden="true">
    ${I(t)}
  </svg>`,se=Array.from({length:150},(t,e)=>{let[n,o]=[e*e*Math.SQRT2%1,e*Math.E%1];return W`<circle cx="${n*100}%" cy="${o*100}%" r=${.5+e%4*.2} opacity=${.15+e%5*.1} />`}),At=C`<svg class="night" aria-hidden="true">${se}</svg>`,St=C`<svg class="crown" viewBox="0 0 20 12" role="img" aria-label=${oe("leads")}>
  <path d="M2 12 0 2 6 6 10 0 14 6 20 2 18 12Z" />
</svg>`,j=C`<svg class="symbol finish" viewBox="-11 -11 22 22" aria-hidden="true">
  <path d="M-7 10V-9H8V3H-7" /><path class="checks" d="M-7-9h5v4h5v-4h5v4h-5v4h5v4h-5v-4h-5v4h-5v-4h5v-4h-5Z" />
</svg>`,Tt=(t,e)=>C`<svg class="piece pawn ${t} ${e===0?"mine":""}" data-seat=${e} viewBox="-15 -15 30 30">
    <circle r="13.5" />${I(t)}
  </svg>`,Z=(t,e)=>C`<svg class="piece ring ${t}" viewBox="-15 -15 30 30" aria-hidden="true">
    <circle r="12" /><text>${e}</text>
  </svg>`,Et=({slot:t,space:e,note:n})=>C`<svg class="piece flag ${n}" data-lands=${e} viewBox="-13 -15 26 30" aria-hidden="true">
    <rect x="-12" y="-13" width="24" height="26" rx="4" /><text>${t+1}</text>
  </svg>`;import{plural as Lt,t as i}from"../kit.js";var ae={new:i("New moon"),"waxing-crescent":i("Waxing crescent"),"first-quarter":i("First quarter"),"waxing-gibbous":i("Waxing gibbous"),full:i("Full moon"),"waning-gibbous":i("Waning gibbous"),"last-quarter":i("Last quarter"),"waning-crescent":i("Waning crescent"),aries:i("Aries"),taurus:i("Taurus"),gemini:i("Gemini"),cancer:i("Cancer"),leo:i("Leo"),virgo:i("Virgo"),libra:i("Libra"),scorpio:i("Scorpio"),sagittarius:i("Sagittarius"),capricorn:i("Capricorn"),aquarius:i("Aquarius"),pisces:i("Pisces"),sun:i("Sun"),moon:i("Moon"),mercury:i("Mercury"),venus:i("Venus"),mars:i("Mars"),jupiter:i("Jupiter"),saturn:i("Saturn"),uranus:i("Uranus"),neptune:i("Neptune"),pluto:i("Pluto"),fire:i("Fire"),water:i("Water"),air:i("Air"),earth:i("Earth"),better:i("Better"),played:i("Played")},d=t=>ae[t],z=(t,e)=>e===0?i("You"):d(t),Ht=({effect:t,space:e})=>({mark:i("Mark {{space}}",{space:e}),cover:i("Cover {{space}}",{space:e}),own:i("Yours: {{space}}",{space:e}),win:i("Win on {{space}}",{space:e}),restart:i("Back to 0")})[t],lt=({rounds_left:t})=>t===1?i("Last round"):Lt(t,"{{count}} round left","{{count}} rounds left");function F({winner:t,elements:e,impact:n}){if(t===null)return i("The pool is spent: a draw.");let o={element:d(e[t]),impact:n[t]};return t===0?i("You win with an impact of {{impact}}.",o):i("{{element}} wins with an impact of {{impact}}.",o)}function ct({impact:t,leaders:e,elements:n}){let[o,...s]=t,l=Math.max(...s);return e.includes(0)?e.length>1?i("Impact {{mine}}, tied for the lead.",{mine:o}):i("Impact {{mine}}, leading by {{lead}}.",{mine:o,lead:o-l}):i("Impact {{mine}}, behind {{element}} with {{best}}.",{mine:o,element:d(n[e[0]]),best:l})}function Ot(t,[e,...n]){let o=e.covered===void 0?"":`, ${i("covering {{element}}",{element:d(t.elements[e.covered])})}`,s=e.space===96&&t.winner!==0?`, ${i("and back to 0")}`:"",l=n.filter(({covered:u})=>u===0).map(({seat:u,space:v})=>i("{{element}} covered your mark on {{space}}.",{element:d(t.elements[u]),space:v})),a=t.legal.length?`${ct(t)} ${lt(t)}.`:F(t);return[`${i("{{token}} to {{space}}",{token:d(e.token),space:e.space})}${o}${s}.`,...l,a].join(" ")}function U({elements:t,places:e}){let n=t.map((o,s)=>i("{{element}} is on {{space}}.",{element:d(o),space:e[s]}));return[i("A path of moons, numbered {{first}} to {{last}}.",{first:0,last:96}),...n].join(" ")}var pt=({elements:t},{seat:e,token:n,space:o,round:s})=>Lt(s,"In {{count}} round, {{element}} plays {{token}} to {{space}}.","In {{count}} rounds, {{element}} plays {{token}} to {{space}}.",{element:d(t[e]),token:d(n),space:o});var ie=200,le=70,ce=Array.from({length:96},(t,e)=>e+1),Pt=({view:t,places:e},n)=>t.elements.flatMap((o,s)=>e[s]===n?[Tt(o,s)]:[]);function pe({tables:{phases:t,full_moons:e}},n){let o=e.find(([s])=>s===n);return mt`<span class="scenery">
    ${o?[S(o[1]),S(o[2])]:S(t[n%t.length])}
  </span>`}function ue(t,e){let{view:n,marks:o,play:s}=t,l=Number(o[e]),a=n.elements[l],r=Pt(t,e),u=t.flags.filter($=>$.space===e),v=t.coming.filter($=>$.space===e),k=r.length+u.length+v.length,E=[a&&`marked ${a}`,l===0&&"mine",l===0&&v.length&&"threatened",u.length&&`landing ${u.map(({note:$})=>$).join(" ")}`,e===96&&"goal"],w=e===96?j:a?S(a):k?ut:pe(t,e);return mt`<div
    class="space ${E.filter(Boolean).join(" ")}"
    data-space=${e}
    @click=${()=>s(u[0]?.slot)}
  >
    <small>${k>1?ut:e}</small>${r.length||k>1?ut:w}${r}
    ${v.map($=>Z(n.elements[$.seat],$.round))}${u.map(Et)}
  </div>`}var me=t=>mt`<div class="calendar" role="img" aria-label=${U(t.view)}>
    <div class="start" data-space=${0}><span>${re("Start",{context:"space"})}</span>${Pt(t,0)}</div>
    <div class="months">${ce.map(e=>ue(t,e))}</div>
  </div>`;function de(t,e,n){let o=t.closest(".calendar")?.querySelector(`[data-space="${n}"]`),[s,l]=[o.getBoundingClientRect(),t.getBoundingClientRect()],a=[`${s.x+(s.width-l.width)/2-l.x}px ${s.y-l.y}px`,"0 0"];return t.animate({translate:a},{duration:ie,delay:e*le,easing:"ease-out",fill:"backwards"})}import{html as B,nothing as he,t as N}from"../kit.js";var fe=t=>B`<span class="covered">${S(t)}<span class="visually-hidden">${N("covering {{element}}",{element:d(t)})}</span></span>`,ge=({token:t,space:e,covered:n},o)=>B`<td title=${d(t)}>
    <div>
      ${S(t)}<span class="called">${d(t)}</span> <span class="visually-hidden">${N("to",{context:"space"})}</span>
      <b>${e}</b> ${n===void 0?he:fe(o[n])}
    </div>
  </td>`;function Ct({elements:t},e){if(!e.length)return B`<p>${N("Each round's moves will be listed here.")}</p>`;let n=e.map((o,s)=>B`<tr>
        <th scope="row">${s+1}</th>
        ${o.map(l=>ge(l,t))}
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
  </table>`}import{html as L,nothing as q,t as qt}from"../kit.js";function $e({space:t},{view:e,coming:n}){let o=Number(e.marks[t]),s=e.elements[o],l=n.find(a=>a.space===t);return L`<span class="target">
    ${t===96?j:q}
    ${s?L`<span class="held ${s} ${o===0?"mine":""}">${S(s)}</span>`:q}
    ${l?[Z(e.elements[l.seat],l.round),It(e,l)]:q}
  </span>`}var It=(t,e)=>L`<span class="visually-hidden">${pt(t,e)}</span>`,ye=({move:t,preview:e,note:n},o,s)=>L`
  <span class="key" aria-hidden="true">${o+1}</span>${S(t)}
  <span class="called">${d(t)}</span>
  <span class="effect">${e?Ht(e):""}</span>
  <span class="points">${e?`+${e.points}`:""}</span>
  ${e?$e(e,s):q}
  ${n?L`<span class="note">${d(n)}</span>`:q}
`;function Rt(t,e,n,o){let{move:s,preview:l,spent:a,note:r}=t;return L`<button
    type="button"
    class="token ${l?.effect??""} ${a?"spent":""} ${r}"
    data-move=${s}
    aria-keyshortcuts=${e+1}
    aria-disabled=${String(a||!o)}
    @click=${()=>n.play(e)}
  >
    ${a?L`<span class="visually-hidden">${qt("Drawing",{context:"token"})}</span>`:ye(t,e,n)}
  </button>`}function Bt({view:t,coming:e}){let{elements:n,impact:o,leaders:s}=t,l=a=>L`<span class="step" title=${pt(t,a)}>${S(a.token)}${It(t,a)}</span>`;return L`<ul class="impact" aria-label=${qt("Impact")}>
    ${n.map((a,r)=>{let u=e.filter(v=>v.seat===r);return L`<li class="${a} ${r===0?"mine":""}">
        <span class="player">${z(a,r)}</span>
        <span class="marks-held">
          ${S(a)}<b>${o[r]}</b>${o[r]&&s.includes(r)?St:q}
        </span>
        ${u.length?L`<span class="steps">${u.map(l)}</span>`:q}
      </li>`})}
  </ul>`}function ve(t,e){let n=t.indexOf(e);return n>=0&&t.splice(n,1),n>=0}var K=class{moves=[];#e=new Map;#t=0;tap(e,{n,pending:o=[]}){this.#e.set(n+o.length,e)}update({view:e,n}){let o=e.elements.length?e.hand.map(({token:r})=>r):[...e.legal],s=Array.from({length:Math.max(0,n-this.#t)},(r,u)=>this.#e.get(this.#t+u)),l=n>=this.#t&&!s.includes(void 0)&&o.length===this.moves.length,a=this.moves;if(l){let r=a.map((u,v)=>!s.includes(v)&&ve(o,u));this.moves=a.map((u,v)=>r[v]?u:o.shift())}else this.moves=o,n<this.#t&&this.#e.clear();this.#t=n}spent({n:e,pending:n=[]}){let o=[];for(let[s,l]of n.entries()){let a=this.#e.get(e+s);o.push(a??this.moves.findIndex((r,u)=>r===l&&!o.includes(u)))}return o}};var ht={};wt(ht,{path:()=>Pe,travel:()=>Yt});import{html as xe,svg as nt}from"../kit.js";var X=258,tt=244,we=20,J=8,Me=.76,Wt=(t,e)=>({x:-e*Math.sin(t*2*Math.PI),y:e*Math.cos(t*2*Math.PI)});function Vt(t){let{x:e,y:n}=Wt(t/12,we*J*(t%2?1:Math.sqrt(3)));return{x:e,y:n*Me}}var M=Array.from({length:97},(t,e)=>{let n=Math.floor(e/J),[o,s,l]=[Vt(n),Vt(n+1),e%J/J];return{x:o.x+(s.x-o.x)*l,y:o.y+(s.y-o.y)*l}});function et(t,e,n){let[o,s]=[M[t],M[t+1]],l=Math.hypot(s.x-o.x,s.y-o.y),[a,r]=[(s.x-o.x)/l,(s.y-o.y)/l];return{x:o.x+r*e+a*n,y:o.y-a*e+r*n}}var Y=15,_t=[27,38,52].flatMap(t=>Array.from({length:24},(e,n)=>Wt(n/24,t)));function Ft(t){let e=[...M.map(n=>({...n,room:Y+8,weight:3})),...t.map(n=>({...n,room:Y+10,weight:2}))];return n=>{let o=a=>({x:M[n].x+a.x,y:M[n].y+a.y}),s=_t.map(a=>{let{x:r,y:u}=o(a);return Math.abs(r)>X-Y||Math.abs(u)>tt-Y?1/0:e.reduce((k,E)=>k+E.weight*Math.max(0,E.room-Math.hypot(r-E.x,u-E.y)),0)+Math.hypot(a.x,a.y)+a.y/10}),l=_t[s.indexOf(Math.min(...s))];return e.push({...o(l),room:2*Y,weight:8}),l}}var be=25,Nt=7,ke=110,G=(t,e)=>({translate:`${M[t].x}px ${M[t].y-e}px`});function Yt(t,e,n,o){let s=[G(n,0)],l=Math.sign(o-n);for(let r=n;r!==o;r+=l)s.push(G(r,Nt),G(r+l,0));n===o&&s.push(G(o,2*Nt),G(o,0));let a=Math.abs(o-n)||6;return t.animate(s,{duration:a*be,delay:e*ke,fill:"backwards"})}var Qt="M0-8.8 10-4.4V4.4L0 8.8-10 4.4V-4.4Z",Ae="M-10 4.4V12L0 16.4 10 12V4.4Z",Se=[...Array(96).keys()].sort((t,e)=>M[t].y-M[e].y),Gt={x:0,y:M[96].y+24},V=({x:t,y:e})=>`translate(${t} ${e})`,Te=(t,e,n,o)=>nt`
  <g class="space ${n?`marked ${n}`:""} ${o?"mine":""} ${t===0?"goal":""}"
     data-space=${t} transform=${V(M[t])}>
    <path class="sides" d=${Ae} /><path class="top" d=${Qt} />
    <g transform="scale(.72)">${I(n??e)}</g>
  </g>`;function Ee({x:t,y:e}){let[n,o]=[t/Math.hypot(t,e),e/Math.hypot(t,e)];return`M${n*6} ${o*6} ${t-o*9} ${e+n*9} ${t+o*9} ${e-n*9}Z`}var Le=(t,e,n,o)=>nt`
  <g class="pawn ${t} ${e===0?"mine":""}" data-seat=${e}
     .style=${`translate: ${M[n].x}px ${M[n].y}px`}>
    <path class="stalk" d=${Ee(o)} />
    <g transform="${V(o)} scale(${e===0?1.08:.9})"><circle r="14" />${I(t)}</g>
  </g>`,He=({space:t,slot:e},n,o)=>nt`
  <g class="flag" @click=${()=>o(e)} data-lands=${t} transform=${V(M[t])}>
    <path class="line" d="M${n.x/3.5} ${n.y/3.5} ${n.x} ${n.y}" /><path class="line" d=${Qt} />
    <g transform=${V(n)}><rect x="-12" y="-12" width="24" height="24" rx="5" /><text>${e+1}</text></g>
  </g>`,Oe=t=>nt`<g class="zodiac" transform=${V(t)}><title>${d(t.name)}</title>${I(t.name)}</g>`;function Pe({view:t,tables:{phases:e,full_moons:n},places:o,marks:s,flags:l,play:a}){let r=n.flatMap(([w,$,at])=>{let _=et(w,1,0).y>M[w].y?31:25;return[{name:$,...et(w,_,-12.5)},{name:at,...et(w,_,12.5)}]}),u=Ft([...r,Gt]),{elements:v}=t,k=v.map((w,$)=>Le(w,$,o[$],u(o[$]))),E=[-X,-tt,2*X,2*tt].join(" ");return xe`<svg class="star" viewBox=${E} role="img" aria-label=${U(t)}>
    ${Se.map(w=>{let $=Number(s[w]);return Te(w,e[w%e.length],v[$],$===0)})}
    ${r.map(Oe)}
    <text class="goal-label" transform=${V(Gt)}>${96}</text>
    ${l.map(w=>He(w,u(w.space),a))} ${k.reverse()}
  </svg>`}import{t as g}from"../kit.js";var P=["fire","full","waxing-gibbous","mercury","leo","waning-crescent","last-quarter","waxing-gibbous","first-quarter","waning-gibbous","full","new"],ot=(t,e)=>({from:P.slice(0,t),move:P[t],point:`[data-move="${P[t]}"]`,say:e}),Ce=({points:t},e)=>[ot(0,g("The goal: leave more marks on this path than three rivals do. Every element has the same luck: choose Fire.")),{...ot(1,g("Your tokens are at the bottom. A moon takes you, row by row, to the next moon like it: see its yellow number. Play the full moon.")),point:'[data-move="full"], [data-space="4"]'},{from:P.slice(0,2),say:g("The round pieces show where everyone stands. Each has left a mark. Yours are white, and score {{mark}} while you hold them.",t),point:'[data-space="4"]'},{from:P.slice(0,2),say:g("At the top are each rival's next three tokens. The dashed rings show where they will land, in 1, 2 and 3 rounds."),point:".impact li:not(.mine)"},ot(2,g("A ring on your token warns that a rival will land there and take your mark. Play the framed token, which has none.")),ot(3,g("A sign or planet leaps to its full moon, forwards or back. Play the framed one: covering a rival's mark scores {{cover}} more.",t)),{from:[...P.slice(0,5),"waxing-gibbous","last-quarter"],say:g("Red stripes: a rival is about to cover this mark of yours, and you will lose its {{mark}} points. Follow behind your rivals.",t),point:".threatened"},Dt(e),{from:P.slice(0,11),say:g("The marks you hold are your impact. The highest gets the crown. If only you have it after the last round, you win {{win}} points.",t),point:".impact .mine"},{from:P.slice(0,11),say:g("The last space sends you back to the start, unless you alone wear the crown. You do: play a framed token to win now."),point:".token.win, .goal",until:({done:n})=>n},{from:P,say:g("An early win scores {{win}}, plus {{round_left}} for each round left. A new mark is worth more than that, so it often pays to play on.",t)}],qe=({points:t},e)=>[{from:[],say:g("Leave more marks on this path than three rivals do. Choose any element: all have the same luck."),point:".hand",until:({n})=>n>0},ft(g("Play a token. Its yellow number shows where you will land. A sign or planet leaps to its full moon, forwards or back.")),ft(g("A moon takes you to the next moon like it. Each mark that you leave scores {{mark}} while you hold it. Play on.",t)),ft(g("Covering a rival's mark scores {{cover}} more, but rivals can cover yours too. Play on.",t)),{say:g("The marks you hold are your impact. The highest gets the crown. If only you have it after the last round, you win {{win}} points.",t),point:".impact"},{say:g("Whoever alone wears the crown wins at once by landing on the golden space. Anyone else goes back to the start."),point:".goal"},Dt(e)],ft=t=>({say:t,point:".token",until:(e,n)=>e.n>n.n}),Dt=t=>({say:t?g("Tap a token, or its yellow number on the path, to play it. “Moves” lists every round so far."):g("Click a token or its yellow number, or press that number. The arrow keys and Enter work too. “Moves” lists every round so far."),point:".log-toggle"});function Ie(t,{touch:e}){return(Q(t)||t.version==="1"?qe:Ce)(t.tables,e)}var Re={win:t=>g("{{token}} wins now, and ends the game. Or play on for more marks, if you trust your lead.",{token:t}),restart:t=>g("{{token}} reaches the goal, but you are not the sole leader: it would send you back to the start.",{token:t}),cover:t=>g("{{token}} would cover a rival's mark: 15 points for you, and one mark less for them.",{token:t})};function Be({view:t},e){if(!t.legal.length)return F(t);let n=D(t,e.tables),o=({space:s})=>!n.some(l=>l.space===s);for(let[s,l]of Object.entries(Re)){let a=t.hand.find(r=>r.effect===s&&o(r));if(a)return l(d(a.token))}return`${ct(t)} ${g("Marks last longest just behind your rivals, and off the full moons.")}`}var Fe=400,jt=(t,e)=>t>1.2*e||t>e&&t>=50,Zt=(t,e)=>Math.min(t,e)>=32,Pn={wide:jt,roomy:Zt,low:(t,e)=>e<27.5,desk:(t,e)=>jt(t,e)&&Zt(t,e)};function Cn(t,e){let n=e.game.tables,o=Q(e.game),{path:s,travel:l}=o?ht:dt,a=new K,r,u=[],v=[],k=!1,E=()=>[...t.querySelectorAll(".token")],w=c=>(r.view.elements.length?r.view.hand:[]).find(({token:p})=>p===c);function $(){let{pending:c=[],better:p,played:m}=r,y=a.spent(r);return a.moves.map((h,x)=>({move:h,preview:c.length?void 0:w(h),spent:y.includes(x),note:h===p?"better":h===m?"played":""}))}function at(){let c=!r.view.elements.length&&!!r.pending?.length;return e.play!==null&&!r.done&&!c}function _(c){let p=o&&r.n+(r.pending?.length??0)>1;e.tap(()=>zt(c),p?void 0:Fe)}function zt(c=-1){let p=$()[c];if(!p)return r.n?H("Play one of your tokens."):H("Choose your element");if(p.spent)return H("Wait for the next token.");a.tap(c,r),e.play?.(p.move)}function Ut(c){if(c.altKey||c.ctrlKey||c.metaKey)return;let p=E(),m=p.indexOf(c.target),[y,h,x]=[m-1,m+1,p.length-1],A={ArrowLeft:y,ArrowUp:y,ArrowRight:h,ArrowDown:h,Home:0,End:x}[c.key],O=Number(We(c));if(m>=0&&A!==void 0)p[A]?.focus();else if(O)_(O-1);else if(c.key==="Escape"&&k)$t();else return;c.preventDefault()}function gt(){let c=E(),p=t.querySelector(".token:focus")??t.querySelector('.token[tabindex="0"]')??c[0];for(let m of c)m.tabIndex=m===p?0:-1}function $t(){k=!k,yt(),t.querySelector(k?".log":".log-toggle").focus()}function Kt(c){let{view:p,pending:m=[]}=r,y=c.flatMap(({preview:A,note:O},te)=>A?[{space:A.space,slot:te,note:O}]:[]),h=w(m[0]);u=p.places.map((A,O)=>h&&O===0?h.space:A);let x=[...p.marks].map((A,O)=>O===h?.space&&O!==96?String(0):A);return{view:p,tables:n,places:u,marks:x,flags:y,coming:D(p,n),play:_}}function yt(){let{view:c}=r,p=$(),m=Kt(p),y=c.elements.length>0,h=t.contains(document.activeElement);_e(st`<div class="moonpath ${k?"log-open":""}" @keydown=${Ut}>
        ${At}
        ${y?Bt(m):st`<p class="choose">${H("Choose your element")}</p>`}
        <div class="sky">${s(m)}</div>
        <p class="rounds">${y&&p.length?lt(c):Ve}</p>
        ${p.length?st`<div
                class="hand ${y?"":"elements"}"
                role="toolbar"
                aria-label=${y?H("Your tokens"):H("Choose your element")}
                @focusin=${gt}
              >
                ${p.map((x,A)=>Rt(x,A,m,at()))}
              </div>`:st`<p class="ending" tabindex="-1">${F(c)}</p>`}
        <button type="button" class="log-toggle" aria-expanded=${String(k)} @click=${$t}>
          ${k?H("Close"):H("Moves")}
        </button>
        <div class="log" role="group" aria-label=${H("The moves so far, latest first")} tabindex="0">
          ${Ct(c,rt(c,n))}
        </div>
      </div>`,t),gt(),h&&!t.contains(document.activeElement)&&t.querySelector(".token, .ending").focus({preventScroll:!0})}function Jt(c){let p=[...u.entries()].filter(([m,y])=>y!==c[m]);for(let[m,y]of p){let h=t.querySelector(`[data-seat="${m}"]`);v.push(l(h,m,c[m],y))}}function vt(){for(let c of v.splice(0))c.cancel()}function Xt(c,p,m){let{view:y}=r;if(!p)return e.announce(H("You are {{element}}.",{element:d(y.elements[0])}));e.announce(Ot(y,p)+(m?` ${H("Drew {{token}}.",{token:d(m)})}`:""));let h=c.hand.find(({token:x})=>x===p[0].token)?.effect;e.sound(h==="mark"?"strike":h==="cover"||h==="win"?"combo":"miss")}return{show(c){let[p,m]=[r,u],[y]=p?a.spent(p):[];r=c,a.update(c);let h=p?.n===c.n&&p.view.marks===c.view.marks,x=p?.n===c.n-1;!h&&!x&&vt(),yt();let A=matchMedia("(prefers-reduced-motion: reduce)").matches;(h||x)&&!A&&Jt(m),x&&e.play&&Xt(p.view,rt(c.view,n).at(-1),a.moves[y])},outlook:()=>r.view.elements.length?o?"waiting":"clear":"unseen",destroy:vt}}export{Be as coach,Pn as layouts,Ie as lesson,Cn as mount,d as moveName};
