import{$ as ut,$a as Kt,A as St,Aa as Z,Ab as Ha,B as Pe,Ba as Bt,Bb as Va,C as U,Ca as J,D as Rt,Da as he,E as et,Ea as dt,F as lt,Fa as fa,G as q,Ga as $a,H as Ct,Ha as ga,I as zt,Ia as ba,J as Nt,Ja as ya,K as oa,Ka as va,L as j,La as wa,M as aa,Ma as ka,N as Yt,Na as Ut,O as T,Oa as Ht,P as O,Pa as xa,Q as fo,Qa as fe,R as Y,Ra as Sa,S as K,Sa as Ra,T as Be,Ta as Vt,U as jt,Ua as Ca,V as wt,Va as $t,W as V,Wa as Ta,X as Oe,Xa as Ma,Y as F,Ya as Gt,Z as P,Za as Ea,_ as Pt,_a as Aa,a as H,aa as w,ab as Na,b as Dt,ba as st,bb as Pa,c as o,ca as Le,cb as _e,d as M,da as de,db as Ie,ea as z,eb as Zt,f as Me,fa as ra,fb as Ba,g as G,ga as na,gb as it,h as yt,ha as sa,hb as ot,i as ho,ia,ib as Oa,j as Ee,ja as W,jb as La,k as ce,ka as pe,kb as _a,l as At,la,lb as Ia,m as ta,ma as Wt,mb as Jt,n as me,na as ca,nb as Fe,o as Ae,oa as ct,ob as Fa,p as I,pb as Ot,q as vt,qa as ma,qb as Xt,r as i,ra as da,rb as Da,s as qt,sa as ht,sb as qa,t as u,ta as ft,tb as De,u as ea,ua as pa,ub as qe,v as S,va as ua,vb as za,w as tt,wa as B,wb as Ya,x as Ne,xa as ha,xb as ja,y as x,ya as mt,yb as Wa,z as L,za as ue,zb as Ua}from"./app.js";var $o={};H($o,{mount:()=>Vr});async function Vr(t,{id:e,query:a,signal:r,setTitle:n}){n(o("Challenge"));let s;try{s=await O("races/{race}",{race:e})}catch(d){let{game:p,date:h}=d instanceof Yt&&d.body||{};if(!h||(await O("daily",{game:p})).date!==h)throw d;r.aborted||j(T("daily",{game:p}),{replace:!0});return}let l=await jt(s),c=s.runs.find(({player:d})=>d===(a.get("player")??d));if(!c)throw new Error(o("That player has no run in this race. Ask them for the link again."));if(c.program)throw new Error(o("That run is a program's, so only a program can race it."));n(o("{{game}} challenge",{game:l.title}));let m=i`
    <div class="dark-panel stack challenge">
      ${Rt(l)}
      <p class="eyebrow">${o("{{game}} challenge",{game:l.title})}</p>
      <h1>${G("Can you beat {{name}}?",{name:i`<bdi translate="no">${c.name}</bdi>`})}</h1>
      <p class="muted">
        ${G("{{name}} scored {{points}} in {{moves}}.",{name:L(c.name),points:Pe(M(c.score,"{{count}} point","{{count}} points")),moves:M(c.moves.length,"{{count}} move","{{count}} moves")})}
        ${o("You get the very same deal, and their ghost races beside you. It is not ranked.")}
      </p>
      <button
        class="button primary big"
        @click=${F(()=>ht({type:"challenge",race:e,player:c.player}))}
      >
        ${x("hammer")} ${o("Take the challenge")}
      </button>
      <a href=${T("learn",{game:l.id})}>${o("How to play {{game}}",{game:l.title})}</a>
    </div>
  `;S(m,t)}var wo={};H(wo,{mount:()=>nn});function Ga(t,e){let a=({player:r,name:n})=>i`
    <td>
      <a class="button quiet row-link" href=${e?.(r)} aria-label=${o("Watch {{name}}",{name:n})}>
        ${x("play")}<span>${o("Watch")}</span>
      </a>
    </td>
  `;return i`
    <table class="table">
      <thead>
        <tr>
          <th>${o("Rank")}</th>
          <th>${o("Member")}</th>
          <th class="number">${o("Score")}</th>
          ${e?i`<th><span class="visually-hidden">${o("Replay")}</span></th>`:u}
        </tr>
      </thead>
      <tbody>
        ${t.map(r=>i`
            <tr class=${r.player===w.player?"mine":""}>
              <td>${U(r.rank)}</td>
              <td class="wide">${L(r.name)}</td>
              <td class="number"><strong>${B(r.score)}</strong> <span class="detail">${Z(r.ms)}</span></td>
              ${e?a(r):u}
            </tr>
          `)}
      </tbody>
    </table>
  `}var gt=t=>t.slice(0,7);function Qt(t,e){let a=new Date(`${t}-01`);return gt(he(a.setUTCMonth(a.getUTCMonth()+e)))}function Ka(t){let e=new Date(Date.parse(`${Qt(t,1)}-01`)-1).getUTCDate();return Array.from({length:e},(a,r)=>`${t}-${String(r+1).padStart(2,"0")}`)}var Lt=t=>new Date(`${t}-01`).toLocaleDateString(Dt,{month:"long",year:"numeric",timeZone:"UTC"});function Za(t,e){if(!t.length)return u;let a=({month:r,winners:n,score:s})=>i`
    <li class="row apart">
      <a href=${e(r)}>${Lt(r)}</a>
      <span class="who">${x("trophy")} ${L(ha(n.map(({name:l})=>l)))} <span class="muted number">${B(s)}</span></span>
    </li>
  `;return i`
    <section class="card stack tight">
      <h2>${o("Past months")}</h2>
      <ul class="lines">${t.map(a)}</ul>
    </section>
  `}function Ja(t,e){if(!t.length)return u;let a=({series:r,at:n,rounds:s,leaders:l})=>i`
    <li>
      <div class="row apart small">
        <span class="muted">${J(n)} · ${M(s,"{{count}} round","{{count}} rounds")}</span>
        <a class="button quiet small" href="api/series/${r}/results.csv" download>${x("download")} ${o("CSV")}</a>
      </div>
      ${l.map(({rank:c,name:m,program:d,points:p})=>i`
          <p class="who">${U(c)} ${L(m)} ${St({program:d})} <span class="muted small">${M(p,"{{count}} point","{{count}} points")}</span></p>
        `)}
    </li>
  `;return i`
    <section class="card stack tight">
      <h2>${o("Races together")}</h2>
      <ul class="lines">${t.map(a)}</ul>
      ${e}
    </section>
  `}var Gr=()=>i`<form method="dialog"><button class="button">${o("Close")}</button></form>`;function go({code:t}){let e=it(`c/${t}`),a=i`
    ${Ba(e)?u:i`<img src=${T("api/qr",{url:e})} alt=${o("QR code of the invite")} />`}
    <p class="eyebrow">${o("Club code")}</p>
    <p class="code" translate="no">${t.replace(/^.{5}/,"$&-")}</p>
    <p class="invite-link" translate="no">${e}</p>
  `;return i`
    <div class="club-invitation">
      ${yt().streamer?i`<p>${x("hidden")} ${o("The code is hidden")}</p>`:a}
      ${ot(o("Copy invite"),e,"primary")}
    </div>
  `}var Xa=t=>wt(o("Invite to the club"),()=>[go(t),Gr()]);async function Kr({club:t},{player:e,name:a},r){function n(l){let c=d=>I({type:"rename_member",club:t,player:e,name:d}).then(()=>l()),m=i`
      <button class="button" value="hand_over">${o("Make owner")}</button>
      <button class="button danger" value="remove">${o("Remove")}</button>
    `;return i`
      ${ut({label:o("Name in this club"),verb:o("Rename"),value:a},c)}
      ${P(o("Use their own name"),()=>c(null),{look:"quiet small"})}
      <form method="dialog" class="row">
        ${e===w.player?u:m}
        <button class="button quiet" value="">${o("Close")}</button>
      </form>
    `}let s=await wt(L(a),n);if(s==="remove"){let l=o("They leave the table, and cannot come back until you change the invite.");await V(o("Remove {{name}}?",{name:a}),l,o("Remove"))&&await I({type:"remove_member",club:t,player:e})}else if(s==="hand_over"){let l=o("You stay a member. Only they can give it back.");await V(o("Give the club to {{name}}?",{name:a}),l,o("Make owner"))&&await I({type:"hand_over_club",club:t,player:e})}await r()}function Zr({club:t,name:e},a){async function r(){let l=o("The old link and code stop working. Members stay.");await V(o("Change the invite?"),l,o("Change the invite"))&&(await I({type:"new_club_code",club:t}),await a())}async function n(){let l=o("It is gone for every member, for good. Everybody keeps their own scores.");await V(o("Close {{name}}?",{name:e}),l,o("Close the club"))&&(await I({type:"close_club",club:t}),j("clubs",{replace:!0}))}let s=l=>I({type:"rename_club",club:t,name:l}).then(a);return i`
    ${ut({label:o("The club's name"),verb:o("Rename"),value:e},s)}
    <div class="row">${P(o("Change the invite"),r)} ${P(o("Close the club"),n,{look:"danger"})}</div>
  `}async function Jr({club:t,name:e,owner:a,members:r}){let n=o("You leave its table. Its invite brings you back, with all your scores.");r.length===1?n=o("You are its last member, so it closes."):a===w.player&&(n=o("The member who has been in it longest becomes its owner.")),await V(o("Leave {{name}}?",{name:e}),n,o("Leave the club"))&&(await I({type:"leave_club",club:t}),j("clubs",{replace:!0}))}function Qa(t,e){let a=t.owner===w.player,r=n=>i`
    <li class="who">
      ${L(n.name)} ${St(n)} ${n.player===t.owner?i`<span class="badge">${o("owner")}</span>`:u}
      ${a?P(o("Manage"),()=>Kr(t,n,e),{look:"quiet small",name:o("Manage {{name}}",{name:n.name})}):u}
    </li>
  `;return i`
    <div class="stack">
      <ul class="lines">${t.members.map(r)}</ul>
      ${a?Zr(t,e):u}
      <div class="row">${P(o("Leave the club"),()=>Jr(t),{look:"danger"})}</div>
    </div>
  `}function tr({table:t,members:e}){let a=new Set(t.map(({player:r})=>r));return[...t,...e.filter(({player:r,program:n})=>!n&&!a.has(r)).map(r=>({...r,score:0,days:{}}))]}var bo=(t,e)=>t.filter(({player:a},r)=>r<e||a===w.player);function Xr({winners:t,counted:e},a,r){let n=Object.keys(a.days).sort((l,c)=>a.days[c]-a.days[l]).slice(e);function s(l){if(!(l in a.days))return i`<td class="absent">–</td>`;let c=B(a.days[l]);return t[l]?.includes(a.player)?i`<td><mark>${c}</mark><span class="visually-hidden"> ${o("won the day")}</span></td>`:i`<td>${n.includes(l)?i`<s>${c}</s>`:c}</td>`}return i`
    <tr class=${a.player===w.player?"mine":""}>
      <th scope="row"><div class="who">${a.rank?U(a.rank):i`<span class="rank"></span>`} ${L(a.name)}</div></th>
      <td class="total">${a.rank?B(a.score):u}</td>
      ${r.map(s)}
    </tr>
  `}function er(t,e,a){let r=Ka(t.month).filter(l=>l===t.today||l in t.winners).reverse(),n=new Intl.DateTimeFormat(Dt,{day:"numeric",month:"short",timeZone:"UTC"}),s=l=>i`
    <th scope="col"><a href=${a(l)} title=${dt(l)}>${l===t.today?o("Today"):n.format(new Date(l))}</a></th>
  `;return i`
    <div class="month-table" role="region" tabindex="0" aria-label=${o("Scores by day")}>
      <table>
        <thead>
          <tr>
            <th scope="col">${o("Member")}</th>
            <th scope="col" class="total">${o("Total")}</th>
            ${r.map(s)}
          </tr>
        </thead>
        <tbody>${e.map(l=>Xr(t,l,r))}</tbody>
      </table>
    </div>
  `}var Qr=6e4;async function ze(t){let e=await fetch(t,{headers:z()}).catch(()=>null);if(!e?.ok)throw new Error(o("The file could not be fetched. Try again in a moment."));let[,a=""]=e.headers.get("Content-Disposition")?.match(/filename="(.+)"/)??[],r=URL.createObjectURL(await e.blob());Object.assign(document.createElement("a"),{href:r,download:a}).click(),setTimeout(()=>URL.revokeObjectURL(r),Qr)}var yo=1440*6e4,$e=t=>Date.parse(t)+yo+fo.daily_seconds*1e3,vo=(t,e)=>T(`challenge/${t}`,{player:e}),Ye=(t,e)=>it(vo(t,e)),_t=(t,e,a)=>i`
  <a
    class="button quiet row-link"
    href=${T(`replay/${t}`,{player:e})}
    aria-label=${o("Replay: {{which}}",{which:a})}
    title=${o("Replay")}
  >
    ${x("play")}<span>${o("Replay")}</span>
  </a>
`,je=i`<span class="badge">${o("provisional")}</span>`,te=(t,e,a)=>i`
  <label class="field game-field">
    ${o("Game")}
    <select
      class="input"
      @change=${({target:r})=>j(a(r.value))}
    >
      ${t.map(({id:r,title:n})=>i`<option value=${r} .selected=${r===e.id}>${n}</option>`)}
    </select>
  </label>
`;function Tt(t){let e=new AbortController;return t.addEventListener("abort",()=>e.abort()),()=>(e.abort(),t.aborted||(e=new AbortController),e.signal)}var Mt=(t,{scored:e})=>e&&t<=fo.challenge_moves,bt=(t,e,a)=>i`
  <a
    class="button square"
    role="link"
    tabindex="0"
    href=${a??u}
    aria-disabled=${!a}
    aria-label=${e}
    title=${e}
    >${x(t)}</a
  >
`;var or={least:6e4,forEachMember:1e3},tn=30,en=10;async function on(t,e){let a=(await Y()).find(f=>f.ranked&&f.id===yt().game),r=await K(e.get("game")??a?.id),n=e.get("date"),s={club:t,game:r.id,version:e.get("version")},[l,{months:c},m]=await Promise.all([O("clubs/{club}",{...s,month:n?gt(n):e.get("month")},z()),O("clubs/{club}/months",s,z()),O("clubs/{club}/series",{club:t},z())]),d=n??(l.month===gt(l.today)?l.today:Object.keys(l.winners).at(-1)),[p,{attempt:h}]=await Promise.all([d?O("clubs/{club}/day",{...s,date:d},z()):null,O("daily",{game:r.id,player:w.player})]);return{game:r,club:l,months:c,rooms:m,date:d,day:p,playedToday:h==="done"}}var ee=({club:t,game:e},a)=>T(`clubs/${t.club}`,{game:e.id,...a});function an({club:t,game:e,playedToday:a}){let[r]=t.rooms,n=()=>ht({type:"open_club_room",club:t.club,game:e.id});return i`
    <header class="dark-panel stack club-header">
      <div>
        <h1><bdi>${t.name}</bdi></h1>
        <p class="small muted">${M(t.members.length,"{{count}} member","{{count}} members")}</p>
      </div>
      <div class="row">
        ${a?u:i`<a class="button primary" href=${T("daily",{game:e.id})}>${x("hammer")} ${o("Play the daily")}</a>`}
        ${r?i`<a class="button" href="r/${r.room}">${x("play")} ${o("Join the room")}</a>`:u}
        ${P(o("Open a room"),n)} ${P(o("Invite",{context:"verb"}),()=>Xa(t))}
      </div>
    </header>
  `}function rn(t){let{month:e,version:a,versions:r}=t.club;return r.every(n=>n===a)?u:Ct(o("The game's rules changed in this month"),[...new Set([...r,a])].map(n=>({text:o("Version {{version}}",{version:n}),href:ee(t,{month:e,version:n}),current:n===a})))}async function nn(t,{id:e,query:a,signal:r,setTitle:n}){w.player||await vt(r);let s=(await Y()).filter(b=>b.ranked),l=Tt(r),c={month:!1,day:!1,members:!1},m,d=fe({club:e,show:"coming"},r),p=fe({club:e,show:"finished"},r);function h(b,k=!0){c[b]=k,E()}let f=(b,k,y)=>k.length<y.length?P(o("Show all {{total}}",{total:y.length}),()=>h(b),{look:"quiet small"}):u;function $(b){let{club:k,game:y}=b,{month:v,version:A}=k,D=tr(k),at=c.month?D:bo(D,tn),nt=v<gt(k.today)?ee(b,{month:Qt(v,1)}):null,Q=T(`api/clubs/${e}/table.csv`,{game:y.id,month:v,version:A});return i`
      <section class="card sheet club-month">
        <div class="row apart">
          ${bt("previous",o("Previous month"),ee(b,{month:Qt(v,-1)}))}
          <h2>${Lt(v)}</h2>
          ${bt("next",o("Next month"),nt)}
        </div>
        ${rn(b)} ${er(k,at,Hr=>ee(b,{date:Hr}))}
        <div class="row apart">
          <p class="detail">
            ${o("The total is of your best {{most}} dailies. Each day's winner is in gold.",{most:k.counted})}
          </p>
          ${f("month",at,D)}
          ${P(o("CSV"),()=>ze(Q),{picture:"download",look:"quiet small"})}
        </div>
      </section>
    `}function g({club:b,game:k,date:y,day:v,playedToday:A}){if(!y||!v)return u;let D=c.day?v.rows:bo(v.rows,en),at=y===b.today&&!A,nt=Q=>T(`runs/${e}`,{game:k.id,date:y,player:Q});return i`
      <section class="card sheet club-day" tabindex="-1">
        <h2>${y===b.today?o("Today"):dt(y)}</h2>
        <p class="small muted">${ba(v.rows.length,b.members.filter(({program:Q})=>!Q).length)}</p>
        ${D.length?Ga(D,at?null:nt):u} ${f("day",D,v.rows)}
        ${at&&D.length?i`<p class="detail">${o("Finish today's daily to watch their runs.")}</p>`:u}
      </section>
    `}async function C({rooms:b}){let{series:k,more:y}=await O("clubs/{club}/series",{club:e,offset:b.series.length},z());Object.assign(b,{series:[...b.series,...k],more:y}),E()}function E(){if(!m)return;let b=m,{club:k,game:y,months:v,rooms:A}=b;n(k.name);let D=i`
      <section class="card stack">
        <h2>${o("Now invite the others")}</h2>
        ${go(k)}
      </section>
    `,at=({target:Q})=>h("members",Q.open),nt=i`
      <div class="stack club">
        ${an(b)} ${k.members.length===1?D:u} ${d}
        ${k.owner===w.player?i`<div>${xa(e)}</div>`:u}
        <div class="filters">${te(s,y,Q=>ee(b,{game:Q,month:a.get("month")}))}</div>
        ${$(b)}
        <div class="columns">
          ${g(b)}
          <div class="stack">
            ${p}
            ${Za(v,Q=>ee(b,{month:Q}))}
            ${Ja(A.series,A.more?P(o("Show earlier"),()=>C(b),{look:"quiet small"}):u)}
            <details class="card club-members" @toggle=${at}>
              <summary>${o("Members and settings")}</summary>
              ${c.members?Qa(k,()=>R()):u}
            </details>
          </div>
        </div>
      </div>
    `;S(nt,t)}async function R({quietly:b=!1}={}){let k=l();try{let y=await on(e,a);if(k.aborted)return;b&&y.rooms.series[0]?.series===m?.rooms.series[0]?.series&&m?.rooms.series.length&&(y.rooms=m.rooms),m=y,E()}catch(y){let v=y instanceof Yt&&y.status===404;!k.aborted&&(v||!b)&&S(q(y,{heading:o("This club cannot be shown"),retry:()=>R()}),t)}}let N=()=>!document.hidden&&R({quietly:!0});function _(){let b=Math.max(or.least,or.forEachMember*(m?.club.members.length??0));setTimeout(()=>{r.aborted||(N(),_())},b)}return document.addEventListener("visibilitychange",N,{signal:r}),Ae("club_room",({club:b})=>b===e&&N(),r),st(()=>R(),r),await R(),_(),async b=>{a=b,await R(),t.querySelector(a.has("date")?".club-day":".club-month")?.scrollIntoView({block:"nearest"})}}var ko={};H(ko,{mount:()=>sn});async function sn(t,{id:e,signal:a,setTitle:r}){let n=decodeURIComponent(e);await vt(a);let{name:s,size:l,club:c}=await I({type:"preview_club",code:n});if(a.aborted)return;if(c)return j(`clubs/${c}`,{replace:!0});let m=F(async({target:h})=>{let f=h.text?.value.trim();f&&await ra(f),j(`clubs/${(await I({type:"join_club",code:n})).club}`,{replace:!0})}),d=i`
    <label class="field">
      ${o("Your name")}
      <input class="input" name="text" dir="auto" autocomplete="nickname" maxlength="200" placeholder=${w.name} />
    </label>
  `;r(s);let p=i`
    <form class="card stack dark-panel club-invite" @submit=${m}>
      <div class="stack tight">
        <p class="eyebrow">${o("You are invited to a club")}</p>
        <h1><bdi>${s}</bdi></h1>
        <p class="muted">${x("people")} ${M(l,"{{count}} member","{{count}} members")}</p>
      </div>
      <p>${o("One puzzle a day, and a table of your own. Members see your name, your daily scores and your runs.")}</p>
      ${w.naming==="generated"?d:i`<p class="small muted">${o("You join as {{name}}.",{name:w.name})}</p>`}
      <p class="problem" role="alert"></p>
      <button class="button primary big">${o("Join the club")}</button>
    </form>
  `;S(p,t)}var So={};H(So,{mount:()=>dn});function be(t,e){let a=Math.max(1,(e-t)/4),r=10**Math.floor(Math.log10(a)),n=r*([1,2,5].find(m=>m*r>=a)??10),s=Math.floor(t/n)*n,l=Math.max(1,Math.ceil((e-s)/n)),c=Array.from({length:l+1},(m,d)=>s+d*n);return{from:s,to:s+l*n,ticks:c,label:B}}var ge=({from:t,to:e},a)=>Number((100*(a-t)/(e-t||1)).toFixed(2)),ar=(t,e,a,r)=>i`
  <div class="chart">
    <svg role="img" aria-label=${t}>
      ${a.ticks.map(n=>{let s=`${100-ge(a,n)}%`;return qt`<line class="chart-rule" x2="100%" y1=${s} y2=${s} /><text class="chart-y" x="-8" y=${s}>${a.label(n)}</text>`})}
      ${e.ticks.map(n=>{let s=ge(e,n);return qt`<text x="${s}%" y="100%" dy="18" text-anchor=${s<5?"start":s>95?"end":"middle"}>${e.label(n)}</text>`})}
      ${r}
    </svg>
  </div>
`,rr=t=>i`<svg class="pen-sample" aria-hidden="true"><path class="pen pen-${t}" d="M0 4h24" /></svg>`;function We(t,e,a,r){let n=r.map(({points:s,pen:l})=>{let c=s.map(p=>[ge(e,p[0]),100-ge(a,p[1])]),[m,d]=c[c.length-1];return qt`
      <svg viewBox="0 0 100 100" preserveAspectRatio="none"><path class="pen pen-${l}" d="M${c.join(" ")}" /></svg>
      <circle class="pen-${l}" cx="${m}%" cy="${d}%" r="4" />
    `});return ar(t,e,a,n)}function nr(t,e,a){let r=[...e.map(({low:d})=>d),e[e.length-1].high+1],n=Math.ceil(e.length/4),s={from:r[0],to:r[e.length],ticks:r.filter((d,p)=>p%n===0),label:B},l=be(0,Math.max(...e.map(({count:d})=>d))),c=100/e.length,m=e.map(({low:d,high:p,count:h},f)=>{let $=ge(l,h),g=`${(f+.5)*c}%`,C=a!==void 0&&d<=a&&a<=p;return qt`
      <rect class=${C?"chart-bar chart-mine":"chart-bar"} x="${(f+.08)*c}%" y="${100-$}%" width="${.84*c}%" height="${$}%" rx="2" />
      ${C?qt`<g class="chart-you"><line x1=${g} x2=${g} y1="-4" y2="${100-$}%" /><text x=${g} y="-8">${o("You")}</text></g>`:""}
    `});return ar(t,s,l,m)}var ln=280,xo=({bot:t,player:e,program:a})=>t&&!a?i`<span class="badge">${e==="ghost"?o("ghost"):o("bot")}</span>`:St({program:a});function cn(t){for(let[e,{view:a,appended:r={}}]of t.entries())for(let[n,s]of Object.entries(r))a[n]=t[e-1].view[n]+s}var oe=class{element=Object.assign(document.createElement("div"),{className:"card replay-lane",role:"group"});frames=[];#r=Object.assign(document.createElement("div"),{className:"board-root"});#t=new AbortController;#e;#o;constructor(e,a,r){this.replay=e,this.run=a,this.pen=r,this.element.ariaLabel=a.name,this.#s(),this.#n()}#s(){let{style:e,classList:a}=this.element,r=new ResizeObserver(([{contentRect:n}])=>{let s=Math.min(1,n.width/ln)||1;requestAnimationFrame(()=>{e.setProperty("--lane-width",`${n.width}px`),e.setProperty("--lane-scale",String(s)),a.toggle("cramped",s<.8)})});r.observe(this.element),this.#t.signal.addEventListener("abort",()=>r.disconnect())}async#n(){let{race:e,game:a,onReady:r,headers:n}=this.replay,{signal:s}=this.#t;this.#a(et(o("Playing the run back…")));try{let{frames:l}=await O("races/{race}/replay",{race:e,player:this.run.player,compact:!0},n);cn(l),this.#e=await Vt(this.#r,a,s),this.frames=l}catch(l){return this.#a(q(l,{retry:()=>this.#n()}))}s.aborted||r()}show(e){if(e===this.#o)return;this.#o=e,this.#a(this.#r);let{at:a}=this.replay,{view:r}=this.frames.at(-1)??e;this.#e?.show({...e,whole:a?{view:r,at:a}:void 0})}moveName(e){return this.#e?.moveName(e)??e}close(){this.#t.abort()}#a(e){let{run:a}=this,{race:r,game:n}=this.replay,{n:s=0,score:l=0,move:c=null}=this.#o??{},m=a.moves?.length??this.frames.at(-1)?.n??0,d=c?i`${o("{{n}} of {{total}}",{n:s,total:m})}<span class="lane-move">: ${this.moveName(c)}</span>`:M(m,"{{count}} move","{{count}} moves"),p=i`
      <div class="who">${rr(this.pen)} ${L(a.name)} ${xo(a)}</div>
      <p class="lane-tally">
        <strong class="number" ?hidden=${!n.scored}>${B(l)}<span class="visually-hidden"> ${o("points")}</span></strong>
        <span class="small muted number">${d}</span>
      </p>
      <div class="lane-board">${e}</div>
      ${a.moves&&!a.program&&Mt(m,n)?ot(o("Challenge link"),Ye(r,a.player),"quiet small"):""}
    `;S(p,this.element)}};var ye=class{ms=0;played=0;constructor(e){this.runs=e,this.moves=e.flatMap((a,r)=>a.slice(1).map(({ms:n})=>({ms:n,run:r}))).sort((a,r)=>a.ms-r.ms),this.length=this.moves.at(-1)?.ms??0}get ended(){return this.played===this.moves.length}seek(e){this.ms=Math.min(e,this.length),this.played=this.moves.findLastIndex(a=>a.ms<=e)+1}goTo(e){this.played=Math.min(Math.max(0,e),this.moves.length),this.ms=this.moves[this.played-1]?.ms??0}frames(){let e=this.runs.map(()=>0);for(let{run:a}of this.moves.slice(0,this.played))e[a]++;return this.runs.map((a,r)=>a[e[r]])}};var Ue=[.5,1,2,4,8,16],mn=500;function ae(t,e,a){let r=document.createElement("div"),n=new ye([]),s=1,l=!1,c=0,m="";function d(){n.ended&&(l=!1),l||(cancelAnimationFrame(c),m=`${Z(n.ms)}. ${a(n)}`),S(b(),r),r.querySelector("input").valueAsNumber=n.ms,e(n)}function p(k){c=requestAnimationFrame(()=>{let y=performance.now();p(y),n.seek(n.ms+Math.min(y-k,mn)*s),d()})}function h(){l||(n.ended&&n.goTo(0),l=!0,p(performance.now()),d())}function f(){l=!1,d()}let $=()=>l?f():h();function g(k){n.goTo(n.played+k),f(),r.querySelector("input:focus")||tt(m)}function C({target:k}){n.seek(k.valueAsNumber),f()}function E(k){s=Ue[Ue.indexOf(s)+k]??s,d()}let R={" ":$,ArrowLeft:()=>g(-1),ArrowRight:()=>g(1),PageUp:()=>g(10),PageDown:()=>g(-10),Home:()=>g(-1/0),End:()=>g(1/0),ArrowUp:()=>E(1),ArrowDown:()=>E(-1)};function N(k){let{key:y,target:v,altKey:A,ctrlKey:D,metaKey:at}=k;v instanceof HTMLSelectElement||y===" "&&v instanceof HTMLButtonElement||A||D||at||!R[y]||(k.preventDefault(),R[y]())}let _=({target:k})=>E(k.selectedIndex-Ue.indexOf(s)),b=()=>i`
    <div class="playback" dir="ltr" role="group" aria-label=${o("Playback")} @keydown=${N}>
      <input
        type="range"
        max=${n.length}
        aria-label=${M(n.moves.length,"Time, over {{count}} move","Time, over {{count}} moves")}
        aria-valuetext=${m}
        @input=${C}
      />
      <button class="button square" aria-label=${o("Back a move")} title=${o("Back a move")} @click=${()=>g(-1)}>
        ${x("previous")}
      </button>
      <button class="button primary" aria-label=${l?o("Pause"):o("Play",{context:"playback"})} @click=${$}>
        ${x(l?"pause":"play")}
      </button>
      <button class="button square" aria-label=${o("Forward a move")} title=${o("Forward a move")} @click=${()=>g(1)}>
        ${x("next")}
      </button>
      <span class="elapsed number small">${Z(n.ms)}</span>
      <select class="input" aria-label=${o("Speed")} @change=${_}>
        ${Ue.map(k=>i`<option value=${k} .selected=${k===s}>${B(k)}×</option>`)}
      </select>
    </div>
  `;return t.addEventListener("abort",()=>cancelAnimationFrame(c)),d(),{element:r,play:h,pause:f,load(k){let{ms:y}=n;n=new ye(k),y&&n.seek(y),d()}}}async function dn(t,{id:e,query:a,signal:r,setTitle:n}){w.player||await vt(r);let{id:s}=await K(a.get("game")),l=a.get("date"),{version:c,rows:m}=await O("clubs/{club}/day",{club:e,game:s,date:l},z()),d=await jt({game:s,version:c});if(r.aborted)return;let p=m.find(({player:b})=>b===a.get("player"));if(!p)throw new Error(o("That member has no run of this daily."));let h=m.find(b=>b!==p&&[b.player,p.player].includes(w.player)),f=[];function $(b){for(let[k,y]of b.frames().entries())f[k].show(y)}let C=ae(r,$,b=>b.frames().map(({score:k},y)=>`${f[y].run.name}: ${M(k,"{{count}} point","{{count}} points")}`).join(". "));function E(){f=R.filter(({frames:b})=>b.length),C.load(f.map(({frames:b})=>b))}let R=(h?[p,h]:[p]).map(({race:b,player:k,name:y},v)=>new oe({race:b,game:d,onReady:E,headers:z()},{player:k,name:y,bot:!1},v));r.addEventListener("abort",()=>{for(let b of R)b.close()});let N=l?o("{{game}} daily, {{date}}",{game:d.title,date:dt(l)}):o("{{game}} daily",{game:d.title});n(N);let _=i`
    <div class="stack replay">
      <header class="row apart">
        <h1>${N}</h1>
        <a href=${T(`clubs/${e}`,{game:s,date:l})}>${x("back")} ${o("Back to the club")}</a>
      </header>
      <div class="stack tight">
        <div class="replay-lanes" data-lanes=${R.length}>${R.map(({element:b})=>b)}</div>
        <div class="card replay-controls">${C.element}</div>
      </div>
    </div>
  `;S(_,t)}var Ro={};H(Ro,{mount:()=>hn});var pn=async t=>j(`clubs/${(await I({type:"create_club",name:t})).club}`);async function un(t){let e=pa(t);await I({type:"preview_club",code:e}),j(`c/${e}`)}async function hn(t,{signal:e,setTitle:a}){a(o("Clubs"));let r=(await Y()).filter(l=>l.ranked),n=r.find(({id:l})=>l===yt().game)??r[0],s=i`
    <div class="stack narrow">
      <h1>${o("Clubs")}</h1>
      <section class="card stack tight own-clubs" hidden></section>
      <section class="card stack">
        <h2>${o("Start a club")}</h2>
        <p class="muted">
          ${o("Your friends, your class or your office in one table: who has played today's daily, and who leads the month. Only members see it.")}
        </p>
        ${ut({label:o("The club's name"),verb:o("Start it")},pn)}
      </section>
      <section class="card stack">
        <h2>${o("Join a club")}</h2>
        ${ut({label:o("Club code"),verb:o("Join")},un)}
      </section>
    </div>
  `;S(s,t),n&&va(Ne(t,".own-clubs"),n.id,e)}var Bo={};H(Bo,{mount:()=>Sr});var It=(t=>(t[t.Border=-1]="Border",t[t.Data=0]="Data",t[t.Function=1]="Function",t[t.Position=2]="Position",t[t.Timing=3]="Timing",t[t.Alignment=4]="Alignment",t))(It||{}),fn=[0,1],ir=[1,0],lr=[2,3],cr=[3,2],$n={L:fn,M:ir,Q:lr,H:cr},gn=/^\d*$/,bn=/^[A-Z0-9 $%*+./:-]*$/,Co="0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:",Ao=1,No=40,sr=3,yn=3,He=40,vn=10,mr=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],dr=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],To=class{constructor(e,a,r,n){if(this.version=e,this.ecc=a,e<Ao||e>No)throw new RangeError("Version value out of range");if(n<-1||n>7)throw new RangeError("Mask value out of range");this.size=e*4+17;let s=Array.from({length:this.size}).fill(!1);for(let c=0;c<this.size;c++)this.modules.push(s.slice()),this.types.push(s.map(()=>0));this.drawFunctionPatterns();let l=this.addEccAndInterleave(r);if(this.drawCodewords(l),n===-1){let c=1e9;for(let m=0;m<8;m++){this.applyMask(m),this.drawFormatBits(m);let d=this.getPenaltyScore();d<c&&(n=m,c=d),this.applyMask(m)}}this.mask=n,this.applyMask(n),this.drawFormatBits(n)}size;mask;modules=[];types=[];getModule(e,a){return e>=0&&e<this.size&&a>=0&&a<this.size&&this.modules[a][e]}drawFunctionPatterns(){for(let r=0;r<this.size;r++)this.setFunctionModule(6,r,r%2===0,It.Timing),this.setFunctionModule(r,6,r%2===0,It.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let e=this.getAlignmentPatternPositions(),a=e.length;for(let r=0;r<a;r++)for(let n=0;n<a;n++)r===0&&n===0||r===0&&n===a-1||r===a-1&&n===0||this.drawAlignmentPattern(e[r],e[n]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(e){let a=this.ecc[1]<<3|e,r=a;for(let s=0;s<10;s++)r=r<<1^(r>>>9)*1335;let n=(a<<10|r)^21522;for(let s=0;s<=5;s++)this.setFunctionModule(8,s,kt(n,s));this.setFunctionModule(8,7,kt(n,6)),this.setFunctionModule(8,8,kt(n,7)),this.setFunctionModule(7,8,kt(n,8));for(let s=9;s<15;s++)this.setFunctionModule(14-s,8,kt(n,s));for(let s=0;s<8;s++)this.setFunctionModule(this.size-1-s,8,kt(n,s));for(let s=8;s<15;s++)this.setFunctionModule(8,this.size-15+s,kt(n,s));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let e=this.version;for(let r=0;r<12;r++)e=e<<1^(e>>>11)*7973;let a=this.version<<12|e;for(let r=0;r<18;r++){let n=kt(a,r),s=this.size-11+r%3,l=Math.floor(r/3);this.setFunctionModule(s,l,n),this.setFunctionModule(l,s,n)}}drawFinderPattern(e,a){for(let r=-4;r<=4;r++)for(let n=-4;n<=4;n++){let s=Math.max(Math.abs(n),Math.abs(r)),l=e+n,c=a+r;l>=0&&l<this.size&&c>=0&&c<this.size&&this.setFunctionModule(l,c,s!==2&&s!==4,It.Position)}}drawAlignmentPattern(e,a){for(let r=-2;r<=2;r++)for(let n=-2;n<=2;n++)this.setFunctionModule(e+n,a+r,Math.max(Math.abs(n),Math.abs(r))!==1,It.Alignment)}setFunctionModule(e,a,r,n=It.Function){this.modules[a][e]=r,this.types[a][e]=n}addEccAndInterleave(e){let a=this.version,r=this.ecc;if(e.length!==Ve(a,r))throw new RangeError("Invalid argument");let n=dr[r[0]][a],s=mr[r[0]][a],l=Math.floor(Mo(a)/8),c=n-l%n,m=Math.floor(l/n),d=[],p=En(s);for(let f=0,$=0;f<n;f++){let g=e.slice($,$+m-s+(f<c?0:1));$+=g.length;let C=An(g,p);f<c&&g.push(0),d.push(g.concat(C))}let h=[];for(let f=0;f<d[0].length;f++)d.forEach(($,g)=>{(f!==m-s||g>=c)&&h.push($[f])});return h}drawCodewords(e){if(e.length!==Math.floor(Mo(this.version)/8))throw new RangeError("Invalid argument");let a=0;for(let r=this.size-1;r>=1;r-=2){r===6&&(r=5);for(let n=0;n<this.size;n++)for(let s=0;s<2;s++){let l=r-s,m=(r+1&2)===0?this.size-1-n:n;!this.types[m][l]&&a<e.length*8&&(this.modules[m][l]=kt(e[a>>>3],7-(a&7)),a++)}}}applyMask(e){if(e<0||e>7)throw new RangeError("Mask value out of range");for(let a=0;a<this.size;a++)for(let r=0;r<this.size;r++){let n;switch(e){case 0:n=(r+a)%2===0;break;case 1:n=a%2===0;break;case 2:n=r%3===0;break;case 3:n=(r+a)%3===0;break;case 4:n=(Math.floor(r/3)+Math.floor(a/2))%2===0;break;case 5:n=r*a%2+r*a%3===0;break;case 6:n=(r*a%2+r*a%3)%2===0;break;case 7:n=((r+a)%2+r*a%3)%2===0;break;default:throw new Error("Unreachable")}!this.types[a][r]&&n&&(this.modules[a][r]=!this.modules[a][r])}}getPenaltyScore(){let e=0;for(let s=0;s<this.size;s++){let l=!1,c=0,m=[0,0,0,0,0,0,0];for(let d=0;d<this.size;d++)this.modules[s][d]===l?(c++,c===5?e+=sr:c>5&&e++):(this.finderPenaltyAddHistory(c,m),l||(e+=this.finderPenaltyCountPatterns(m)*He),l=this.modules[s][d],c=1);e+=this.finderPenaltyTerminateAndCount(l,c,m)*He}for(let s=0;s<this.size;s++){let l=!1,c=0,m=[0,0,0,0,0,0,0];for(let d=0;d<this.size;d++)this.modules[d][s]===l?(c++,c===5?e+=sr:c>5&&e++):(this.finderPenaltyAddHistory(c,m),l||(e+=this.finderPenaltyCountPatterns(m)*He),l=this.modules[d][s],c=1);e+=this.finderPenaltyTerminateAndCount(l,c,m)*He}for(let s=0;s<this.size-1;s++)for(let l=0;l<this.size-1;l++){let c=this.modules[s][l];c===this.modules[s][l+1]&&c===this.modules[s+1][l]&&c===this.modules[s+1][l+1]&&(e+=yn)}let a=0;for(let s of this.modules)a=s.reduce((l,c)=>l+(c?1:0),a);let r=this.size*this.size,n=Math.ceil(Math.abs(a*20-r*10)/r)-1;return e+=n*vn,e}getAlignmentPatternPositions(){if(this.version===1)return[];{let e=Math.floor(this.version/7)+2,a=this.version===32?26:Math.ceil((this.version*4+4)/(e*2-2))*2,r=[6];for(let n=this.size-7;r.length<e;n-=a)r.splice(1,0,n);return r}}finderPenaltyCountPatterns(e){let a=e[1],r=a>0&&e[2]===a&&e[3]===a*3&&e[4]===a&&e[5]===a;return(r&&e[0]>=a*4&&e[6]>=a?1:0)+(r&&e[6]>=a*4&&e[0]>=a?1:0)}finderPenaltyTerminateAndCount(e,a,r){return e&&(this.finderPenaltyAddHistory(a,r),a=0),a+=this.size,this.finderPenaltyAddHistory(a,r),this.finderPenaltyCountPatterns(r)}finderPenaltyAddHistory(e,a){a[0]===0&&(e+=this.size),a.pop(),a.unshift(e)}};function xt(t,e,a){if(e<0||e>31||t>>>e)throw new RangeError("Value out of range");for(let r=e-1;r>=0;r--)a.push(t>>>r&1)}function kt(t,e){return(t>>>e&1)!==0}var ve=class{constructor(e,a,r){if(this.mode=e,this.numChars=a,this.bitData=r,a<0)throw new RangeError("Invalid argument");this.bitData=r.slice()}getData(){return this.bitData.slice()}},wn=[1,10,12,14],kn=[2,9,11,13],xn=[4,8,16,16];function pr(t,e){return t[Math.floor((e+7)/17)+1]}function ur(t){let e=[];for(let a of t)xt(a,8,e);return new ve(xn,t.length,e)}function Sn(t){if(!hr(t))throw new RangeError("String contains non-numeric characters");let e=[];for(let a=0;a<t.length;){let r=Math.min(t.length-a,3);xt(Number.parseInt(t.substring(a,a+r),10),r*3+1,e),a+=r}return new ve(wn,t.length,e)}function Rn(t){if(!fr(t))throw new RangeError("String contains unencodable characters in alphanumeric mode");let e=[],a;for(a=0;a+2<=t.length;a+=2){let r=Co.indexOf(t.charAt(a))*45;r+=Co.indexOf(t.charAt(a+1)),xt(r,11,e)}return a<t.length&&xt(Co.indexOf(t.charAt(a)),6,e),new ve(kn,t.length,e)}function Cn(t){return t===""?[]:hr(t)?[Sn(t)]:fr(t)?[Rn(t)]:[ur(Mn(t))]}function hr(t){return gn.test(t)}function fr(t){return bn.test(t)}function Tn(t,e){let a=0;for(let r of t){let n=pr(r.mode,e);if(r.numChars>=1<<n)return Number.POSITIVE_INFINITY;a+=4+n+r.bitData.length}return a}function Mn(t){t=encodeURI(t);let e=[];for(let a=0;a<t.length;a++)t.charAt(a)!=="%"?e.push(t.charCodeAt(a)):(e.push(Number.parseInt(t.substring(a+1,a+3),16)),a+=2);return e}function Mo(t){if(t<Ao||t>No)throw new RangeError("Version number out of range");let e=(16*t+128)*t+64;if(t>=2){let a=Math.floor(t/7)+2;e-=(25*a-10)*a-55,t>=7&&(e-=36)}return e}function Ve(t,e){return Math.floor(Mo(t)/8)-mr[e[0]][t]*dr[e[0]][t]}function En(t){if(t<1||t>255)throw new RangeError("Degree out of range");let e=[];for(let r=0;r<t-1;r++)e.push(0);e.push(1);let a=1;for(let r=0;r<t;r++){for(let n=0;n<e.length;n++)e[n]=Eo(e[n],a),n+1<e.length&&(e[n]^=e[n+1]);a=Eo(a,2)}return e}function An(t,e){let a=e.map(r=>0);for(let r of t){let n=r^a.shift();a.push(0),e.forEach((s,l)=>a[l]^=Eo(s,n))}return a}function Eo(t,e){if(t>>>8||e>>>8)throw new RangeError("Byte out of range");let a=0;for(let r=7;r>=0;r--)a=a<<1^(a>>>7)*285,a^=(e>>>r&1)*t;return a}function Nn(t,e,a=1,r=40,n=-1,s=!0){if(!(Ao<=a&&a<=r&&r<=No)||n<-1||n>7)throw new RangeError("Invalid value");let l,c;for(l=a;;l++){let h=Ve(l,e)*8,f=Tn(t,l);if(f<=h){c=f;break}if(l>=r)throw new RangeError("Data too long")}for(let h of[ir,lr,cr])s&&c<=Ve(l,h)*8&&(e=h);let m=[];for(let h of t){xt(h.mode[0],4,m),xt(h.numChars,pr(h.mode,l),m);for(let f of h.getData())m.push(f)}let d=Ve(l,e)*8;xt(0,Math.min(4,d-m.length),m),xt(0,(8-m.length%8)%8,m);for(let h=236;m.length<d;h^=253)xt(h,8,m);let p=Array.from({length:Math.ceil(m.length/8)},()=>0);return m.forEach((h,f)=>p[f>>>3]|=h<<7-(f&7)),new To(l,e,p,n)}function $r(t,e){let{ecc:a="L",boostEcc:r=!1,minVersion:n=1,maxVersion:s=40,maskPattern:l=-1,border:c=1}=e||{},m=typeof t=="string"?Cn(t):Array.isArray(t)?[ur(t)]:void 0;if(!m)throw new Error(`uqr only supports encoding string and binary data, but got: ${typeof t}`);let d=Nn(m,$n[a],n,s,l,r),p=Pn({version:d.version,maskPattern:d.mask,size:d.size,data:d.modules,types:d.types},c);return e?.invert&&(p.data=p.data.map(h=>h.map(f=>!f))),e?.onEncoded?.(p),p}function Pn(t,e=1){if(!e)return t;let{size:a}=t,r=a+e*2;t.size=r,t.data.forEach(s=>{for(let l=0;l<e;l++)s.unshift(!1),s.push(!1)});for(let s=0;s<e;s++)t.data.unshift(Array.from({length:r},l=>!1)),t.data.push(Array.from({length:r},l=>!1));let n=It.Border;t.types.forEach(s=>{for(let l=0;l<e;l++)s.unshift(n),s.push(n)});for(let s=0;s<e;s++)t.types.unshift(Array.from({length:r},l=>n)),t.types.push(Array.from({length:r},l=>n));return t}var Po="#recover=",gr=3;function Bn(t){let{data:e,size:a}=$r(it(`me${Po}${t}`),{border:3,ecc:"M"}),r=e.flatMap((n,s)=>n.map((l,c)=>l?`M${c} ${s}h1v1h-1z`:""));return i`
    <svg class="recovery-qr" viewBox="0 0 ${a} ${a}" role="img" aria-label=${o("The recovery code as a QR code")}>
      <path d=${r.join("")} />
    </svg>
  `}async function br(){let t=await na(),e=Bn(t),a=()=>i`
    ${e}
    <p class="recovery-code" translate="no" dir="ltr">${t}</p>
    <p class="small">
      ${o("Scan it with your other device, or enter it on “My page” there. Keep it to yourself: whoever has it can play as you. It is shown only this once.")}
    </p>
    <div class="row">
      ${ot(o("Copy the code"),t,"primary")}
      <form method="dialog"><button class="button">${o("Done")}</button></form>
    </div>
  `;await wt(o("Your recovery code"),a),de({offeredCode:!0})}async function yr(t){await fa()&&(await sa(t.split(Po).at(-1)?.trim()??""),de({offeredCode:!0}),document.querySelector(".recovery")?.querySelector("form")?.reset(),scrollTo(0,0),tt(o("Welcome back, {{name}}.",{name:w.name})))}async function vr(){let{hash:t,pathname:e}=location;if(!t.startsWith(Po))return;history.replaceState(history.state,"",e);let a=o("This link holds a recovery code. Use it only if the code is your own.");await V(o("Bring your player to this device?"),a,o("Recover"))&&await yr(t)}var wr=()=>i`
  <section class="card stack recovery">
    <h2>${o("Another device")}</h2>
    <p class="small muted">
      ${o("A recovery code brings your name, streak and history to another browser. A new code replaces the last.")}
    </p>
    <button class="button" @click=${F(br)}>${o("Get a recovery code")}</button>
    ${ut({label:o("Have a code? Enter it here"),verb:o("Recover")},yr)}
  </section>
`;function kr(t){let{races:e=[]}=Le();e.length<gr&&!e.includes(t)&&de({races:[...e,t]})}var Ge=(t=!1)=>!Le().offeredCode&&(t||Le().races?.length===gr)?i`
        <section class="card stack tight prompt recovery-offer">
          <h2>${o("Keep your progress")}</h2>
          <p class="small">
            ${o("Only this browser knows who you are. A recovery code brings you back if it forgets, and takes you to another device.")}
          </p>
          <div class="row">
            ${P(o("Get a recovery code"),br)}
            ${P(o("No thanks"),()=>de({offeredCode:!0}),{look:"quiet"})}
          </div>
        </section>
      `:u;var xr=t=>i`<small>${t}</small>`;function On(t,{date:e,total:a,me:r,streak:n}){return[`${Nt.name} · ${o("{{game}} daily",{game:t.title})}`,r?`${e} · ${o("{{place}} of {{total}}",{place:mt(r.rank),total:a})}`:e,r&&M(r.score,"{{count}} point in {{time}}","{{count}} points in {{time}}",{time:Z(r.ms)}),n>1&&M(n,"{{count}} day in a row","{{count}} days in a row"),it(T("daily",{game:t.id}))].filter(Boolean).join(`
`)}function Ln({spread:t,total:e,me:a}){let r=t.filter(l=>l.count).map(({count:l,low:c,high:m})=>M(l,"{{count}} player scored {{low}} to {{high}}","{{count}} players scored {{low}} to {{high}}",{low:c,high:m})),n=o("The day's scores: {{ranges}}.",{ranges:r.join("; ")}),s=a?`${n} ${o("You scored {{score}}.",{score:a.score})}`:n;return i`
    <figure>
      ${nr(s,t,a?.score)}
      <figcaption class="small muted">
        ${a&&e===1?o("You are the first. Others will show here as they finish."):o("Players by score. Ranks can change until the day ends.")}
      </figcaption>
    </figure>
  `}function _n(t,e){let{me:a}=e,r=On(t,e);return i`
    <dl class="stats">
      ${a?i`
              <div>
                <dt>${o("Rank")}</dt>
                <dd>${G("{{place}} <small>of {{total}}</small>",{place:mt(a.rank),total:e.total,small:xr})}</dd>
              </div>
              <div>
                <dt>${o("Score")}</dt>
                <dd>${B(a.score)}</dd>
              </div>
            `:u}
      <div>
        <dt>${o("Streak")}</dt>
        <dd>${Me(M(e.streak,"{{count}} <small>day</small>","{{count}} <small>days</small>"),{small:xr})}</dd>
      </div>
    </dl>
    ${a?u:i`<p class="small muted">${G("Your run is not ranked. <a>Your page</a> says why.",{a:n=>i`<a href="me">${n}</a>`})}</p>`}
    <div class="summary-parts">
      ${e.spread.length?Ln(e):u}
      <div class="stack tight">
        <p class="share-text" .textContent=${r}></p>
        ${ot(o("Copy your result"),r,"primary")}
      </div>
    </div>
  `}async function Sr(t,e){let{game:a,date:r,signal:n}=e,s=Object.assign(document.createElement("div"),{className:"stack",hidden:!0});async function l(p){(await zt("debrief")).mount(s,{race:p,player:w.player,game:a,signal:n})}let c=p=>S(i`<div class="stack">
        ${Gt()}
        <section class="card stack daily-summary">
          <h2>${o("Your daily")}</h2>
          ${p}
        </section>
        ${Ma()?u:Ge(!0)} ${s}
      </div>`,t);$t(n),c(et(o("Adding up the day's scores…")));let d=await Promise.all([O("daily",{game:a.id,date:r,player:w.player}),ga(a.id,r)]).then(([p,h])=>{let f=e.race??p.me?.race;return s.hidden=!f,f&&e.race?l(f).catch($=>S(q($),s)):f&&S(P(o("See what cost you most"),()=>l(f),{picture:"flame"}),s),[h.length?ya(h,a.id,r):u,_n(a,p)]},p=>q(p,{retry:()=>Sr(t,e)}));n.aborted||(c(d),st(()=>c(d),n))}var Lo={};H(Lo,{mount:()=>Rr});var In=800,Oo=t=>i`<section class="card stack debrief">
    <h2>${o("What cost you most")}</h2>
    ${t}
  </section>`;async function Rr(t,e){let{race:a,player:r,game:n,signal:s}=e,l=Object.assign(document.createElement("div"),{className:"board-root"});S(Oo(et(o("Going over your moves…"))),t);try{let[c,m]=await Promise.all([O("races/{race}/debrief",{race:a,player:r},z()),Vt(l,n,s)]);s.aborted||Fn(t,e,c,l,m)}catch(c){S(Oo(q(c,{retry:()=>Rr(t,e)})),t)}}function Fn(t,{race:e,player:a,signal:r},{mistakes:n,solution:s,secret:l},c,m){let d=n[0],p,h=ae(r,g,v=>v.frames().map($).join()),f=Object.assign(document.createElement("p"),{className:"small muted number"});function $({n:v,move:A,score:D}){return A?M(D,"Move {{n}}: {{move}}. {{count}} point.","Move {{n}}: {{move}}. {{count}} points.",{n:v,move:m.moveName(A)}):o("The start.")}function g(v){let[A]=v.frames();d||A===p||(p=A,m.show(A),f.textContent=$(A))}function C(v){d=v,p=void 0,y(),v&&m.show({...v,done:!1}),h.pause()}function E(){C(void 0),h.play()}function R({ms:v,played:A,better:D,cost:at}){let nt=i`<strong class="move-played">${m.moveName(A)}</strong>`;return i`
      ${v?G("You played {{move}} at {{time}}.",{move:nt,time:Z(v)}):G("You played {{move}}.",{move:nt})}<br />
      ${M(at,"Better by about {{count}} point:","Better by about {{count}} points:")}
      <strong class="move-better">${m.moveName(D)}</strong>
    `}let N=()=>o("This deal was built around a perfect run: {{moves}} for {{points}}.",{moves:M(s.length-1,"{{count}} move","{{count}} moves"),points:M(s[s.length-1].score,"{{count}} point","{{count}} points")}),_=({n:v})=>i`
    <button class="button primary" @click=${F(()=>ht({type:"challenge",race:e,player:a,n:v}))}>
      ${x("rematch")} ${o("Try again from here")}
    </button>
    <p class="small muted">${o("Unranked, against your own ghost.")}</p>
  `,b=()=>i`<p class="small muted">${o("You can try it again once this daily has closed for everybody.")}</p>`,k=()=>i`
    <div class="tabs" role="group" aria-label=${o("Lessons")}>
      ${n.map(v=>i`
          <button aria-pressed=${v===d} @click=${()=>C(v)}>
            ${o("Move {{n}}",{n:v.n+1})} <small>${o("cost {{points}}",{points:v.cost})}</small>
          </button>
        `)}
      ${s.length?i`<button aria-pressed=${!d} @click=${E}>${G("Watch <small>a perfect run</small>",{small:v=>i`<small>${v}</small>`})}</button>`:u}
    </div>
  `;function y(){let v=()=>i`
      <p class="debrief-words" aria-live="polite">${d?R(d):N()}</p>
      ${c}
      <div class="stack tight debrief-foot">${d?l?b():_(d):[h.element,f]}</div>
    `,A=i`
      ${n.length?k():i`<p>${o("None of your moves gave points away.")}</p>`}
      ${n.length||s.length?v():u}
    `;S(Oo(A),t)}y(),s.length&&h.load([s.map(v=>({...v,ms:v.n*In}))]),d&&C(d)}var _o={};H(_o,{mount:()=>qn});var Dn=t=>new Promise(e=>Ae("status",()=>me!=="connecting"&&e(),t));async function qn(t,{query:e,signal:a,setTitle:r}){let[n,s]=await Promise.all([Y(),K(e.get("game"))]);async function l(){me==="idle"&&await Promise.race([vt(a),Dn(a)]),await ft(s),W.room&&m()}async function c(){let p=yt().embedRoom;if(p){if(await vt(a),W.otherSeat?.room!==p)return ho({embedRoom:void 0});await ua(p),m()}}function m(){let p=new AbortController,h=()=>{let{room:$}=W,g=$&&$.phase!=="finished"?$.room:void 0;g!==yt().embedRoom&&ho({embedRoom:g})};la(h,p.signal),h();let f=()=>{p.abort(),d()};Va(t,{games:n,projector:!1,signal:p.signal,setTitle:r,exit:f})}function d(){r(s.title);let p=i`
      <div class="dark-panel whole-window embed">
        <div class="stack">
          ${Rt(s)}
          <h1>${s.title}</h1>
          <p class="muted">${s.blurb}</p>
          <button class="button primary big" data-focus @click=${F(l)}>${x("hammer")} ${o("Play now")}</button>
          <p class="small">
            <a href=${T("learn",{game:s.id})}>${o("How to play")}</a> · <a href="./">${o("More on {{site}}",{site:Nt.name})}</a>
          </p>
        </div>
      </div>
    `;S(p,t)}d(),c().catch(Oe)}var zo={};H(zo,{mount:()=>Vn});var we=10,Io=t=>Ot(W.room?.players.find(({player:e})=>e===t.player)??t),rt=(t,e)=>i`<a class="button quiet small" href="api/${e}/results.csv" download>${x("download")} ${t}</a>`,Cr=t=>t.filter(({player:e},a)=>a<we||e===w.player);function re(t){let e=t.find(({player:a})=>a===w.player);return e?t.length===1?e.outcome??o("Results"):e.rank>1?o("You came {{place}} of {{total}}",{place:mt(e.rank),total:t.length}):t[1].rank===1?o("You share first place"):o("You won!"):o("Results")}var zn=t=>Math.max(...t.split(" ").map(e=>e.length)),ne=t=>i`
  <ol class="podium" aria-label=${o("Podium")}>
    ${t.slice(0,3).map(e=>i`
        <li class="step-${e.rank}" .style=${`--letters: ${zn(e.name)}`}>
          ${L(e.name)} ${Io(e)}
          <div class="block">${U(e.rank)}<strong>${B(e.score)}</strong></div>
        </li>
      `)}
  </ol>
`;function Ke(t,e){let a=n=>t.some(s=>s!==n&&s.score===n.score),r=e?t:Cr(t);return i`
    <table class="table standings">
      <thead>
        <tr>
          <th><span class="visually-hidden">${o("Rank")}</span></th>
          <th>${o("Racer")}</th>
          <th class="number">${o("Score")}</th>
          <th class="number">${o("Time")}</th>
        </tr>
      </thead>
      <tbody>
        ${r.map(n=>i`
            <tr class=${n.player===w.player?"mine":""}>
              <td>${U(n.rank)}</td>
              <td class="wide">
                <div class="racer">${L(n.name)}</div>
                <div class="racer outcome">${Io(n)}<span>${n.outcome}</span></div>
              </td>
              <td class="number"><strong>${B(n.score)}</strong></td>
              <td class="number small">${Z(n.ms,a(n)?3:1)}</td>
            </tr>
          `)}
      </tbody>
    </table>
    ${r.some(a)?i`<p class="small muted">${o("On equal scores, the earlier last move wins.")}</p>`:u}
  `}var Ze=(t,e)=>i`
  <table class="table series">
    <thead>
      <tr>
        <th>${o("Racer")}</th>
        <th class="number">${o("Wins")}</th>
        <th class="number">${o("Points")}</th>
      </tr>
    </thead>
    <tbody>
      ${(e?t:Cr(t)).map(({player:a,name:r,program:n,wins:s,points:l})=>i`
          <tr class=${a===w.player?"mine":""}>
            <td class="wide"><div class="racer">${L(r)} ${Io({player:a,program:n})}</div></td>
            <td class="number">${s}</td>
            <td class="number"><strong>${B(l)}</strong></td>
          </tr>
        `)}
    </tbody>
  </table>
`;var Fo=()=>Intl.DateTimeFormat().resolvedOptions().timeZone;function Je(t){let e=new Date(t-new Date(t).getTimezoneOffset()*6e4).toISOString().slice(0,16);return i`
    <label class="field">
      ${o("Start, in the time of {{zone}}",{zone:Fo().replaceAll("_"," ")})}
      <input class="input" type="datetime-local" name="start" required value=${e} />
    </label>
  `}var Xe=t=>new Date(String(t.get("start"))).getTime();function Tr({event:t},{player:e,name:a},r){async function n(){let s=o("Remove {{name}} from the event?",{name:a});await V(s,o("They cannot sign up again."),o("Remove"))&&await I({type:"remove_from_event",event:t,player:e}).then(r)}return P("",n,{picture:"close",look:"quiet small square",name:o("Remove {{name}}",{name:a})})}function Mr({event:t,phase:e,starts_at:a,weekly_in:r,room:n},s){let l=F(({target:h})=>{let f=Xe(new FormData(h));return I({type:"move_event",event:t,starts_at:f}).then(s)});async function c(){await V(o("Start the event now?"),o("Whoever is not here yet races from a later round."),o("Start now"))&&await I({type:"move_event",event:t}).then(s)}let m=(h,f)=>{async function $(){await V(o("Cancel the event?"),o("This cannot be undone."),h)&&await I({type:"cancel_event",event:t,this_week_only:f}).then(s)}return P(h,$,{look:"danger"})},d=i`
    <form class="stack tight" @submit=${l}>
      ${Je(a)}
      ${r?i`<p class="small muted">${o("Later weeks keep the usual time.")}</p>`:u}
      <div class="row">
        <button class="button">${o("Move the start")}</button>
        <button class="button" type="button" @click=${F(c)}>${x("play")} ${o("Start now")}</button>
      </div>
      <p class="problem" role="alert"></p>
    </form>
  `,p=i`
    <div class="row">
      <a class="button" href="r/${n}">${x("people")} ${o("Controls")}</a>
      <a class="button" href=${T(`r/${n}`,{view:"projector"})}>${x("screen")} ${o("Projector")}</a>
    </div>
  `;return i`
    <section class="card stack">
      <h2>${o("You are the host")}</h2>
      ${n?p:i`<p class="small muted">${o("The event runs by itself, even if you are not there.")}</p>`}
      ${e==="scheduled"?d:u}
      <div class="row">
        ${r?m(o("Cancel this week"),!0):u}
        ${m(r?o("Cancel all weeks"):o("Cancel the event"),!1)}
      </div>
    </section>
  `}var Do=3;function Et(t,e,{most:a=1/0,own:r=!0,moving:n=!0}={}){let s=[...e].sort((d,p)=>p.points-p.gained-(d.points-d.gained)),l=d=>r&&d.player===w.player,c=e.filter((d,p)=>p<a||l(d)),m=(d,p)=>{let h=p<a?Math.min(s.indexOf(d),c.length)-p:0;return i`
      <li class=${l(d)?"mine":""} .style=${`--from: ${h}`}>
        ${U(d.rank)} ${L(d.name)} ${St(d)}
        ${d.team?i`<bdi class="badge name" translate="no">${d.team}</bdi>`:u}
        <span class="gained" dir="ltr">${n&&d.gained?`+${B(d.gained)}`:u}</span>
        <strong>${B(d.points)}</strong>
      </li>
    `};return i`<ol class="points ${n?"moving":""}" aria-label=${t}>
    ${c.map(m)}
  </ol>`}var ke=(t,e,a="trophy")=>e.length?i`
        <div class="spotlight ${a} ${e.length>1?"shared":""}">
          ${x(a)}
          <p class="eyebrow">${t}</p>
          ${e.slice(0,Do).map(r=>i`<p class="winner"><bdi translate="no">${r}</bdi></p>`)}
          ${e.length>Do?i`<p>+${B(e.length-Do)}</p>`:u}
        </div>
      `:u,se=(t,e)=>i`
  <div class="champions">
    ${ke(o("Champion"),Ut(t))} ${ke(o("Winning team"),Ut(e),"flag")}
  </div>
`,Qe=({teams:t},e)=>t.length?i`
        <section class="card stack tight">
          <h2>${o("Teams")}</h2>
          ${Et(o("Teams"),t,{moving:e})}
          <p class="small muted">${o("Each round gives a team the average of its racers' points.")}</p>
        </section>
      `:u;function Er(t,e){function a({game:r,seconds:n,race:s}){let l=e.find(d=>d.id===r),c=n??l?.seconds,m=s?i`<a href="replay/${s}">${o("Replay")}</a>`:i`<a href=${T("learn",{game:r})}>${o("Learn")}</a>`;return i`<li>
      <div><strong>${l?.title??r}</strong> <span class="small muted">${c?Bt(c):u}</span></div>
      ${m}
    </li>`}return i`
    <section class="card stack tight">
      <h2>${M(t.rounds.length,"{{count}} round","{{count}} rounds")}</h2>
      <ol class="event-rounds">
        ${t.rounds.map(a)}
      </ol>
      <p class="small muted">
        ${t.rounds.length>1?o("Between rounds: {{time}}.",{time:Bt(t.pause)}):u}
        ${t.unlisted?o("Its races are on no public leaderboard or page."):o("Its races are public, under the racers' names.")}
      </p>
    </section>
  `}function Ar(t,e){let{standings:a,teams:r,host:n}=t,s=c=>i`
    <ul class="coming">
      ${c.map(m=>i`
          <li class=${m.player===w.player?"mine":""}>
            ${L(m.name)}
            ${n===w.player&&m.player!==n?Tr(t,m,e):u}
          </li>
        `)}
    </ul>
  `;function l({name:c}){let m=a.filter(({team:d})=>d===c);return i`
      <h3><bdi translate="no">${c}</bdi> <span class="badge">${B(m.length)}</span></h3>
      ${s(m)}
    `}return i`
    <section class="card stack tight">
      <h2>
        ${a.length?M(a.length,"{{count}} is coming","{{count}} are coming"):o("Nobody has signed up yet")}
      </h2>
      ${r.length&&a.length?r.map(l):s(a)}
    </section>
  `}var Nr=({standings:t,series:e})=>i`
  <section class="card stack tight">
    <div class="row apart">
      <h2>${o("Standings")}</h2>
      ${rt(o("Series CSV"),`series/${e}`)}
    </div>
    ${Et(o("Standings"),t,{moving:!1})}
    <p class="small muted">${o("A point for each race, and one for each racer beaten.")}</p>
  </section>
`;var Ft=({standings:t})=>t.find(({player:e})=>e===w.player),to=({rounds:t})=>t[0].race!==null;function xe(t,e){let a=Ft(t)?.team;if(!t.teams.length)return u;if(t.deal_teams||a&&to(t))return a?i`<p>${o("Your team: {{team}}",{team:a})}</p>`:u;let r=n=>F(()=>I({type:"join_event",event:t.event,team:n}).then(e));return i`
    <div class="stack tight">
      <p class="small muted">${a?o("Your team"):o("Or choose your team")}</p>
      <div class="tabs team-choice" role="group" aria-label=${o("Your team")}>
        ${t.teams.map(({name:n})=>i`<button aria-pressed=${n===a} @click=${r(n)}><bdi translate="no">${n}</bdi></button>`)}
      </div>
    </div>
  `}var Yn=15e3,jn=2e3,Wn=3e5,qo=new Set,eo=({phase:t})=>t==="finished"||t==="cancelled";function Un(t){let{room:e,otherSeat:a}=W;return me!=="online"||qo.has(t)||ca()||e?.mode.hosted?!1:!a?.racing&&a?.room!==t}function Hn(t,e){let a=t.rounds.filter(({race:r})=>r).length;return t.phase==="finished"?se(t.standings,t.teams):t.missed?i`<p class="event-state">${o("This event was missed: no race began within an hour of its start.")}</p>`:t.phase==="cancelled"?i`<p class="event-state">${o("The host has cancelled this event.")}</p>`:t.phase==="running"?i`<p class="event-state">${Ht(a+1,t.rounds.length)}</p>`:e<=0?i`<p class="event-state">${o("It starts as soon as a racer is here.")}</p>`:i`
    <div>
      <p class="eyebrow">${o("Time until the start")}</p>
      <p class="event-countdown" role="timer">${ka(e)}</p>
    </div>
  `}async function Vn(t,{id:e,signal:a,setTitle:r}){let n=()=>O("events/{event}",{event:e},z()),[s,l]=await Promise.all([n(),Y()]),c=performance.now(),m=NaN,d=()=>it(`e/${s.event}`);ce(s.now),W.room&&qo.add(W.room.room);async function p(){let _=performance.now();c=_;try{let b=await n();if(_!==c)return;s=b,ce(s.now)}catch{return}R()}function h(_){qo.add(_),j(`r/${_}`)}async function f(){s.room&&!await da()||(await I({type:"join_event",event:s.event}),await $())}async function $(){await p(),s.room&&!a.aborted&&h(s.room)}let g=()=>I({type:"leave_event",event:s.event}).then(p),C=()=>ze(T(`api/events/${s.event}/calendar.ics`,{url:d()}));function E(){if(s.next)return i`<a class="button primary big" href="e/${s.next}">${o("Go to the next one")}</a>`;if(eo(s))return u;let{room:_}=s;return Ft(s)?_?Pt(o("Go to the room"),()=>h(_)):i`
      <p role="status">${o("You are signed up. Have this page open at the start, and it takes you into the race.")}</p>
      ${xe(s,p)}
    `:i`${Pt(_?o("Join the event"):o("Sign up"),f)} ${xe(s,$)}`}function R(){if(a.aborted)return;let{club:_,title:b,starts_at:k,weekly_in:y,phase:v}=s;r(b);let A=to(s)?i`${Qe(s,!1)} ${Nr(s)}`:Ar(s,p),D=i`
      <div class="stack event-page">
        <header class="dark-panel event-banner">
          <div class="stack tight">
            <p class="eyebrow">
              ${_?i`<a href="clubs/${_.club}"><bdi translate="no">${_.name}</bdi></a>`:o("Event")}
              ${y?i`<span class="badge">${o("Every week")}</span>`:u}
            </p>
            <h1><bdi translate="no">${b}</bdi></h1>
            <p><time datetime=${new Date(k).toISOString()}>${wa(k)}</time></p>
          </div>
          <div class="stack">${Hn(s,k-At())} ${E()}</div>
        </header>
        ${Ft(s)&&!eo(s)?Gt():u}
        <div class="row">
          ${ot(o("Copy link"),d())}
          ${v==="scheduled"?P(o("Add to calendar"),C,{picture:"calendar"}):u}
          ${v==="scheduled"&&Ft(s)?P(o("I cannot come"),g,{look:"quiet"}):u}
          ${s.room&&!Ft(s)?i`<a class="button quiet" href=${T(`r/${s.room}`,{view:"projector"})}>${o("Watch")}</a>`:u}
        </div>
        <div class="columns">
          ${v==="cancelled"&&!to(s)?u:i`<div class="stack">${A}</div>`}
          <div class="stack">
            ${Er(s,l)} ${s.host===w.player&&!eo(s)?Mr(s,p):u}
          </div>
        </div>
      </div>
    `;S(D,t)}function N(){if(eo(s))return;if(s.room&&Ft(s)&&Un(s.room))return h(s.room);let _=document.hidden?Wn:Yn;performance.now()-c>(!s.room&&At()>=s.opens_at?jn:_)&&p();let b=Math.ceil((s.starts_at-At())/1e3);b!==m&&!document.hidden&&R(),m=b}R(),$t(a),ta(N,a),st(p,a),document.addEventListener("visibilitychange",()=>document.hidden||p(),{signal:a})}var jo={};H(jo,{mount:()=>ls});var ie=(t,e,a)=>I({type:"moderate",action:t,target:e,name:a});async function Gn({player:t,name:e}){let a=r=>{async function n(s){let l=await ie("rename",t,s);tt(o("Renamed to {{name}}.",{name:l.name??""})),r()}return i`
      <p class="small">${o("The name changes in past races too, and the player cannot change it back.")}</p>
      ${ut({label:o("New name"),verb:o("Rename")},n)}
      <div class="row apart">
        ${P(o("Cancel"),r)} ${P(o("Give a generated name"),n,{look:"primary"})}
      </div>
    `};await wt(o("Rename {{name}}",{name:e}),a)}async function Pr(t,e,a){await wt(t,()=>i`
    <form method="dialog" class="row apart">
      <button class="button" value="undo">${o("Undo")}</button>
      <button class="button primary" value="" autofocus>${o("Done")}</button>
    </form>
  `)&&await ie(e,a)}async function Kn({player:t,name:e}){let a=o("They leave every leaderboard and rating, and cannot join quick matches.");await V(o("Ban {{name}}?",{name:e}),a,o("Ban"))&&(await ie("ban",t),await Pr(o("{{name}} is banned.",{name:e}),"unban",t))}async function Zn(t){let e=o("It then counts for nobody who was in it. Its replay stays.");await V(o("Void this race?"),e,o("Void"))&&(await ie("void",t),await Pr(o("The race is void."),"unvoid",t))}async function Jn(t){let{player:e,name:a,race:r}=t,n=()=>i`
    <form method="dialog" class="stack tight">
      <button class="button" value="rename">${o("Rename")}</button>
      <button class="button danger" value="ban">${o("Ban")}</button>
      ${r?i`<button class="button danger" value="void">${o("Void")}</button>`:u}
      <div class="row apart">
        <button class="button quiet small" value="unban">${o("Lift a ban")}</button>
        ${r?i`<button class="button quiet small" value="unvoid">${o("Count the race again")}</button>`:u}
      </div>
      <button class="button" value="">${o("Cancel")}</button>
    </form>
  `,s=await wt(o("Moderate {{name}}",{name:a}),n);return s==="rename"&&await Gn(t),s==="ban"&&await Kn(t),s==="unban"&&await ie(s,e),s==="void"&&r&&await Zn(r),s==="unvoid"&&r&&await ie(s,r),!!s}var oo=(t,e)=>w.moderator?i`<button
        class="button quiet square moderate"
        aria-label=${o("Moderate {{name}}",{name:t.name})}
        @click=${F(async()=>await Jn(t)&&e())}
      >
        ${x("more")}
      </button>`:u;var Se=25,ro=1e4,Br={daily:o("Daily"),week:o("Week"),month:o("Month"),all:o("All time"),rating:o("Rating")},Xn=t=>Object.hasOwn(Br,t),X=()=>he(At()),le=(t,e)=>he(Date.parse(t)+e*yo),Yo=t=>le(t,-((new Date(t).getUTCDay()+6)%7)),Or=t=>/^2\d{3}-\d\d-\d\d$/.test(t)&&!Number.isNaN(Date.parse(t))&&le(t,0)===t;async function Qn(t,e){let a=await K(t.get("game")),r=t.get("board")||"daily",n=t.get("date")||null;if(!Xn(r))throw new Error(o("There is no such leaderboard. There are daily, week, month, all and rating."));if(n&&!Or(n))throw new Error(o("The date in this address is not one. Write it as YYYY-MM-DD."));return{game:a,period:r,date:n,player:t.get("player"),reload:e,offset:Math.min(Math.max(0,Math.floor(Number(t.get("offset")))||0),ro)}}var pt=({game:t,period:e,date:a,player:r},n)=>T("leaderboard",{game:t.id,board:e,date:a,player:r,...n});function ts(t){let e=gt(t.date??X()),a=r=>pt(t,{date:`${Qt(e,r)}-01`});return i`
    <div class="date-field row apart">
      ${bt("previous",o("Previous month"),a(-1))}
      <strong>${Lt(e)}</strong>
      ${bt("next",o("Next month"),e<gt(X())?a(1):null)}
    </div>
  `}function es(t){let e=t.date??X(),[a,r,n,s]=t.period==="week"?[7,Yo(e),o("Previous week"),o("Next week")]:[1,e,o("Previous day"),o("Next day")],l=le(e,a)<X()?le(e,a):null,c=({target:m})=>Or(m.value)&&j(pt(t,{date:m.value}),{replace:!0});return i`
    <div class="date-field">
      ${bt("previous",n,pt(t,{date:le(e,-a)}))}
      <input class="input" type="date" aria-label=${o("Date")} max=${X()} @change=${c} />
      ${bt("next",s,le(r,a)>X()?null:pt(t,{date:l}))}
    </div>
  `}function ao({game:t,period:e,date:a}){return e==="daily"?o("{{game}} daily, {{date}}",{game:t.title,date:dt(a??X())}):e==="week"?o("{{game}}, week of {{date}}",{game:t.title,date:dt(Yo(a??X()))}):e==="month"?o("{{game}} dailies, {{month}}",{game:t.title,month:Lt(gt(a??X()))}):e==="all"?o("{{game}}, all time",{game:t.title}):o("{{game}} ratings",{game:t.title})}var Lr=({period:t,date:e})=>t==="daily"&&At()<$e(e??X());function os(t,{rows:e,me:a}){let r=t.period==="rating",n=!r&&t.period!=="month"&&!Lr(t),s=a&&!e.some(({player:h})=>h===a.player)?a:null,l=s?[...e,s]:e,c=h=>l.some(f=>f!==h&&f.score===h.score),m=h=>i`
    <tr class=${h.player===a?.player?"mine":""}>
      <td>${U(h.rank)}</td>
      <td class="wide">
        <div class="who">
          ${L(h.name)} ${h.player===w.player?i`<span class="badge hot">${o("you")}</span>`:u}
          ${h.provisional?je:u} ${oo(h,t.reload)}
        </div>
      </td>
      <td class="number">
        <strong>${B(h.score)}</strong>
        ${r?u:i`<span class="time-taken detail">${Z(h.ms,c(h)?3:1)}</span>`}
      </td>
      ${n?i`<td>${_t(h.race,h.player,h.name)}</td>`:u}
    </tr>
  `,d=s&&i`<tbody class="off-page">
      ${m(s)}
    </tbody>`,p=s&&s.rank<e[0].rank;return i`
    <table class="table">
      <thead>
        <tr>
          <th>${o("Rank")}</th>
          <th>${o("Player")}</th>
          <th class="number">${r?o("Rating"):i`${o("Score")} <span class="time-taken">${o("Time")}</span>`}</th>
          ${n?i`<th><span class="visually-hidden">${o("Replay")}</span></th>`:u}
        </tr>
      </thead>
      ${p?d:u}
      <tbody>
        ${e.map(m)}
      </tbody>
      ${p?u:d}
    </table>
  `}function as(t,{rows:e,total:a,me:r}){if(!r)return i`<p class="small muted">${o("You are not on this leaderboard.")}</p>`;let n={name:r.name,place:mt(r.rank),total:a},s=Math.max(0,r.rank-Math.ceil(Se/2)),l=s!==t.offset&&s<=ro&&!e.some(({player:c})=>c===r.player);return i`
    <p class="row small">
      <strong>${r.player===w.player?o("You are {{place}} of {{total}}.",n):o("{{name}} is {{place}} of {{total}}.",n)}</strong>
      ${l?i`<a href=${pt(t,{offset:s})}>${o("Show those around me")}</a>`:u}
    </p>
  `}function rs(t,{rows:e,total:a}){let{offset:r}=t;if(e.length===a)return u;let n=r+Se<a&&r<ro;return i`
    <nav class="row apart" aria-label=${o("Pages")}>
      ${bt("previous",o("Previous page"),r?pt(t,{offset:Math.max(0,r-Se)||null}):null)}
      <span class="small muted number">${o("{{first}}–{{last}} of {{total}}",{first:r+1,last:r+e.length,total:a})}</span>
      ${bt("next",o("Next page"),n?pt(t,{offset:Math.min(r+Se,ro)}):null)}
    </nav>
  `}function ns(t){if(t.period==="rating")return o("Ratings come from races among people. One is provisional until its player has raced enough for it to settle. Equal ratings share a rank.");let e=o("On equal scores, the earlier last move wins; a full tie shares a rank.");return t.period==="month"?o("The sum of each player's best 20 dailies. On equal totals, the shorter time wins."):t.period!=="daily"?`${o("Each player's best race on a drawn deal, in the game's usual time.")} ${e}`:Lr(t)?`${e} ${o("Replays open at {{time}}, when nobody can still play this deal.",{time:J($e(t.date??X()))})}`:e}function ss(t,{total:e}){let{game:a,period:r}=t,n=t.date??X();if(e)return lt("trophy",o("The list does not go this far."),i`<a class="button" href=${pt(t,{})}>${o("Back to the top")}</a>`);let s={daily:String,week:Yo,month:gt};if(s[r]?.(n)!==s[r]?.(X()))return lt("calendar",o("Nobody has a score for this date."),i`<a class="button" href=${pt(t,{date:null})}>${o("Go to today")}</a>`);if(r==="daily"||r==="month")return lt("trophy",o("Nobody has finished today's daily yet. First place is free."),i`<a class="button primary" href=${T("daily",{game:a.id})}>${o("Play the daily")}</a>`);let l=r==="rating"?o("Nobody has a rating yet. It takes a race between two people or more."):o("Nobody has a ranked race here yet. First place is free.");return lt("trophy",l,i`<button class="button primary" @click=${F(()=>ft(a))}>${o("Race now")}</button>`)}var is=(t,e)=>e.rows.length?i`${as(t,e)} ${os(t,e)} ${rs(t,e)}
        <p class="detail">${ns(t)}</p>`:ss(t,e);async function ls(t,{query:e,signal:a,setTitle:r}){let[n,{now:s}]=await Promise.all([Y(),O("daily")]);ce(s);let l=n.filter(h=>h.ranked),c=Tt(a),m="";function d(h,f){let{game:$,period:g}=h,C=i`
      <div class="stack leaderboard">
        <div class="row apart">
          <h1>${o("Leaderboard")}</h1>
          <a href=${T("scores",{game:$.id})}>${o("Recent games")}</a>
        </div>
        <div class="filters">
          ${te(l,$,R=>pt(h,{game:R}))}
          ${Ct(o("Period"),Object.entries(Br).map(([R,N])=>({text:N,href:pt(h,{board:R}),current:R===g})))}
          ${g==="daily"||g==="week"?es(h):u}
          ${g==="month"?ts(h):u}
        </div>
        <section class="card sheet" tabindex="-1">
          <h2>${ao(h)}</h2>
          ${f}
        </section>
      </div>
    `;S(C,t);let E=t.querySelector("input");E&&E.value!==(h.date??X())&&(E.value=h.date??X())}async function p(){let h=c(),f=await Qn(e,p).catch(N=>S(q(N,{heading:o("No such leaderboard")}),t));if(!f||h.aborted)return;let{game:$,period:g,date:C,offset:E}=f;if(!$.ranked)return j(T("scores",{game:$.id}),{replace:!0});r(o("Leaderboard: {{which}}",{which:ao(f)})),m===ao(f)||d(f,et(o("Fetching the leaderboard…"))),m=ao(f);try{let N=await O("leaderboard",{game:$.id,board:g,date:C,offset:E,limit:Se,player:f.player??w.player});return h.aborted?void 0:(d(f,is(f,N)),N)}catch(N){h.aborted||d(f,q(N,{retry:p}))}}return st(p,a),p(),async h=>{let f=m;e=h;let $=await p();if(!$?.rows.length||(tt(o("{{which}}, from {{place}} place.",{which:m,place:mt($.rows[0].rank)})),m!==f))return;(t.querySelector("tbody:not(.off-page) .mine")??t.querySelector("thead"))?.scrollIntoView({block:"center"})}}var Wo={};H(Wo,{mount:()=>cs});async function cs(t,{query:e,signal:a,setTitle:r}){let[n,s]=await Promise.all([Y(),K(e.get("game"))]);r(o("How to play {{game}}",{game:s.title}));let l=i`
    <div class="learn">
      <header class="stack tight">
        <h1>${o("How to play {{game}}",{game:s.title})}</h1>
        <p class="muted">${s.blurb}</p>
      </header>
      <div class="card practice"></div>
      <div class="stack">
        ${Pt(o("Play now"),()=>ft(s))}
        ${P(o("Open a room"),()=>ht({type:"create",game:s.id}),{picture:"people"})}
        ${Ct(o("Games"),n.map(({id:c,title:m})=>({text:m,href:T("learn",{game:c}),current:c===s.id})))}
      </div>
    </div>
  `;S(l,t),Ca(Ne(t,".practice"),s,a)}var Uo={};H(Uo,{mount:()=>bs});async function ms(){let t=o("Your name, races, ratings and streak go from every page and leaderboard, on all your devices. This cannot be undone.");await V(o("Erase your name and history?"),t,o("Erase for good"))&&(await ia(),scrollTo(0,0),tt(o("Erased. You carry on as a new player.")))}var _r=()=>i`
  <section class="card stack tight">
    <h2>${o("Name")}</h2>
    ${Ta(o("Change"))}
    <div>${$a()}</div>
  </section>
`,Ir=()=>i`
  <section class="card stack">
    <h2>${o("Erase")}</h2>
    <p class="small muted">${o("Takes your name and your runs off this server, for good.")}</p>
    <button class="button danger" @click=${F(ms)}>${o("Erase my name and history")}</button>
  </section>
`;var ds=({series:t,at:e,rounds:a,racers:r,unlisted:n},s)=>i`
  <li>
    <div>
      <p><strong>${s}</strong> ${n?i`<span class="badge">${o("unlisted")}</span>`:u}</p>
      <p class="small">
        ${M(a,"{{count}} round","{{count}} rounds")} · ${M(r,"{{count}} racer","{{count}} racers")}
      </p>
      <p class="detail">${J(e)}</p>
    </div>
    <div class="row past-links">
      <a class="button quiet small" href="series/${t}">${o("Standings")}</a>
      ${rt(o("Series CSV"),`series/${t}`)}
    </div>
  </li>
`;function Fr(t){let e=Object.assign(document.createElement("section"),{className:"card stack tight hosted",hidden:!0}),a=new Map,r=0,n=l=>S(i`
        <h2>${o("Series you hosted")}</h2>
        <ol class="past">
          ${[...a.values()].map(c=>ds(c,t(c.game)))}
        </ol>
        ${l}
      `,e);async function s(){try{let{rows:l,more:c}=await O("hosted",{offset:r},z());r+=l.length;for(let m of l)a.set(m.series,m);if(!a.size)return;e.hidden=!1,n(c?P(o("Show older series"),s):u)}catch(l){n(q(l,{retry:s}))}}return s(),e}var ps={private:o("room"),quick:o("quick match"),daily:o("daily"),challenge:o("challenge"),event:o("event")},us=t=>i`
  <a class="streak" href="daily">
    ${x("flame")}
    <span
      ><strong>${t?M(t,"{{count}} day","{{count}} days"):o("No streak yet")}</strong>
      ${t?o("Daily streak"):o("Play the daily to start one")}</span
    >
  </a>
`,hs=(t,e)=>i`
  <section class="card sheet bests">
    <h2>${o("Bests")}</h2>
    <table class="table">
      <thead>
        <tr>
          <th>${o("Game")}</th>
          <th class="number">${o("Score")}</th>
          <th class="number">${o("Rank")}</th>
          <th><span class="visually-hidden">${o("Replay")}</span></th>
        </tr>
      </thead>
      <tbody>
        ${t.map(({game:a,rank:r,score:n,race:s})=>i`
            <tr>
              <td class="wide"><a href=${T("leaderboard",{game:a,board:"all"})}>${e(a)}</a></td>
              <td class="number"><strong>${B(n)}</strong></td>
              <td class="number">${mt(r)}</td>
              <td>${_t(s,w.player,o("your best of {{game}}",{game:e(a)}))}</td>
            </tr>
          `)}
      </tbody>
    </table>
  </section>
`;function fs({history:t},e){let a=t.map(([,c])=>c),[r,n,s]=[Math.min(...a),Math.max(...a),a.length-1],l=c=>new Date(t[c][0]).toLocaleDateString(Dt,{dateStyle:"medium"});return We(M(a.length,"Your {{game}} rating over {{count}} race: from {{first}} to {{last}}, lowest {{low}}, highest {{high}}.","Your {{game}} rating over {{count}} races: from {{first}} to {{last}}, lowest {{low}}, highest {{high}}.",{game:e,first:a[0],last:a[s],low:r,high:n}),{from:0,to:s,ticks:[0,s],label:l},be(r,n),[{points:a.map((c,m)=>[m,c]),pen:0}])}var $s=(t,e)=>i`
  <section class="card stack ratings">
    <h2>${o("Ratings")}</h2>
    ${t.length?u:i`<p class="small muted">${o("Race another person in a room or a quick match, and your rating starts here.")}</p>`}
    ${t.map(a=>i`
        <div>
          <p class="row">
            <a href=${T("leaderboard",{game:a.game,board:"rating"})}>${e(a.game)}</a>
            ${a.provisional?je:u}
            <strong class="number">${B(a.rating)}</strong>
          </p>
          ${a.history.length>1?fs(a,e(a.game)):u}
        </div>
      `)}
  </section>
`,gs=(t,{title:e,scored:a})=>i`
  <li>
    <div>
      <p><strong>${e}</strong> ${ps[t.kind]}</p>
      <p class="small">${t.outcome}</p>
      ${t.unranked?i`<p class="detail">${o("Not ranked: {{why}}",{why:t.unranked})}</p>`:u}
      <p class="detail">${J(t.at)}</p>
    </div>
    <p class="past-score">
      ${a?i`<strong class="number">${B(t.score)}</strong><span class="visually-hidden">${o("points")}</span>`:u}
      ${t.racers>1?i`<span class="detail">${o("{{place}} of {{total}}",{place:mt(t.rank),total:t.racers})}</span>`:u}
    </p>
    <div class="row past-links">
      ${t.public?_t(t.race,w.player,`${e}, ${J(t.at)}`):i`<span class="detail">${x("hidden")} ${o("Secret for now")}</span>`}
      ${Mt(t.n,{scored:a})?ot(o("Challenge link"),Ye(t.race,w.player),"quiet"):u}
    </div>
  </li>
`;async function bs(t,{signal:e,setTitle:a}){a(o("My page"));let r=await Y(),n=R=>r.find(N=>N.id===R)??{title:R,scored:!0},s=R=>n(R).title,l=Tt(e),c,m,d,p,h=fe({show:"finished"},e);async function f(){let R=l();if(d=w.player,c=void 0,p=d?Fr(s):u,m=et(d?o("Fetching your races…"):o("Waiting for the server to say who you are…")),C(),!!d){try{let N=await O("players/{player}",{player:d},z());R.aborted||(c=N)}catch(N){R.aborted||(m=q(N,{retry:f}))}C()}}async function $(R){let{history:N,more:_}=await O("players/{player}",{player:d,offset:R.history.length},z()),b=N.filter(({race:y})=>!R.history.some(v=>v.race===y)),k=R.history.length;Object.assign(R,{history:[...R.history,...b],more:_}),C(),t.querySelectorAll("section:not(.hosted) .past li")[k]?.querySelector("button")?.focus()}let g=R=>R.history.length?i`
          <ol class="past">
            ${R.history.map(N=>gs(N,n(N.game)))}
          </ol>
          ${R.more?i`<button class="button" @click=${F(()=>$(R))}>${o("Show older races")}</button>`:u}
        `:lt("flag",o("You have not finished a race yet. Each one is kept here, with its replay."),i`<a class="button primary" href="./">${o("Choose a game")}</a>`);function C(){let R=i`
      <div class="stack my-page">
        <header class="dark-panel my-banner">
          <div>
            <p class="eyebrow">${o("My page")}</p>
            <h1><bdi>${w.name||o("A new player")}</bdi></h1>
          </div>
          ${c?us(c.streak):u}
        </header>
        <div class="columns">
          <div class="stack">
            ${_r()} ${h} ${p} ${c?.bests.length?hs(c.bests,s):u}
            ${c?$s(c.ratings,s):u}
          </div>
          <section class="card stack tight">
            <h2>${o("History")}</h2>
            ${c?g(c):m}
          </section>
        </div>
        <div class="columns">${wr()} ${Ir()}</div>
      </div>
    `;S(R,t)}st(()=>d===w.player?C():f(),e),f();let E=()=>{vr().catch(Oe)};return E(),E}var Ho={};H(Ho,{mount:()=>Ss});var ys=20,vs=[30,60,120,180,300,600],ws=[10,20,30,60,120,300],ks=20;function xs(){let t=new Date;return t.setDate(t.getDate()+1),t.setMinutes(0,0,0)}var Dr=(t,e)=>[...new Set(t)].sort((a,r)=>a-r).map(a=>i`<option value=${a} .selected=${a===e}>${Bt(a)}</option>`),no=(t,e)=>i`<label class="check"><input type="checkbox" name=${t} />${e}</label>`,qr=({target:t})=>t;async function Ss(t,{query:e,setTitle:a}){a(o("Schedule an event"));let r=(await Y()).filter($=>$.ranked),n=e.get("club"),s=$=>({game:$,seconds:$.seconds}),c=r.filter(($,g)=>r.findIndex(({family:C})=>C===$.family)===g).slice(0,3).map(s),m=xs();function d($,g,...C){c.splice($,g,...C),f()}let p=({game:$,seconds:g},C)=>i`
    <li>
      <select class="input" aria-label=${o("Game of round {{n}}",{n:C+1})}
        @change=${E=>d(C,1,s(r[qr(E).selectedIndex]))}>
        ${r.map(E=>i`<option .selected=${E===$}>${E.title}</option>`)}
      </select>
      <select class="input" aria-label=${o("Time of round {{n}}",{n:C+1})}
        @change=${E=>d(C,1,{game:$,seconds:Number(qr(E).value)})}>
        ${Dr([...vs,$.seconds],g)}
      </select>
      <button class="button quiet square" type="button" aria-label=${o("Remove round {{n}}",{n:C+1})}
        ?disabled=${c.length===1} @click=${()=>d(C,1)}>${x("close")}</button>
    </li>
  `,h=F(async({target:$})=>{let g=new FormData($),{event:C}=await I({type:"create_event",title:String(g.get("title")),starts_at:Xe(g),rounds:c.map(({game:E,seconds:R})=>({game:E.id,seconds:R===E.seconds?null:R})),pause:Number(g.get("pause")),teams:String(g.get("teams")).split(/[,،，、]/).filter(E=>E.trim()),deal_teams:g.has("deal"),club:n,weekly_in:g.has("weekly")?Fo():null,unlisted:!g.has("listed"),allow_programs:g.has("programs")});j(`e/${C}`,{replace:!0})});function f(){let $=i`
      <form class="card stack new-event" @submit=${h}>
        <h1>${o("Schedule an event")}</h1>
        <label class="field">
          ${o("Title")}
          <input class="input" name="title" dir="auto" autocomplete="off" maxlength="200" required />
        </label>
        ${Je(m)} ${n?no("weekly",o("Repeat every week")):u}
        <div class="stack tight">
          <h2>${o("Rounds")}</h2>
          <ol class="planned-rounds">
            ${c.map(p)}
          </ol>
          <button class="button" type="button" ?disabled=${c.length===ys}
            @click=${()=>d(c.length,0,c[c.length-1])}>${o("Add a round")}</button>
        </div>
        <label class="field">
          ${o("Pause between rounds")}
          <select class="input" name="pause">${Dr(ws,ks)}</select>
        </label>
        <label class="field">
          ${o("Teams, if any, with commas between them")}
          <input class="input" name="teams" dir="auto" autocomplete="off" maxlength="400" placeholder=${o("Red, Blue")} />
        </label>
        <div class="stack tight">
          ${no("deal",o("Deal the teams evenly, so that nobody chooses"))}
          ${no("listed",o("Put its races on the public leaderboards"))}
          ${no("programs",o("Let programs in"))}
        </div>
        <p class="problem" role="alert"></p>
        <button class="button primary big">${x("calendar")} ${o("Schedule it")}</button>
      </form>
    `;S($,t)}f()}var Go={};H(Go,{mount:()=>Cs});var Vo=(t,...e)=>i`
  <section class="card stack tight">
    <h2>${t}</h2>
    <ul>
      ${e.map(a=>i`<li>${a}</li>`)}
    </ul>
  </section>
`;function Rs(t){let e=/^[^\s:@]+@[^\s@]+$/.test(t)&&`mailto:${t}`,a=/^(https?:\/\/|mailto:)\S+$/.test(t)?t:e;return a?i`<a href=${a}><bdi>${t}</bdi></a>`:i`<bdi>${t}</bdi>`}function Cs(t,{setTitle:e}){e(o("Privacy"));let a=i`
    <div class="stack narrow privacy">
      <h1>${o("Privacy")}</h1>
      <p>${o("There is no sign-up, and there are no cookies, adverts or trackers.")}</p>
      ${Vo(o("What is stored"),o("Your name, a random id, and when you first and last came."),o("Your races, with each move and its time, and the clubs and events that you join."),o("In this browser: a key for each player who has used it, and your settings."),o("Your network address is used to limit abuse. It is not stored with your player, and is logged only if it meets a limit."))}
      ${Vo(o("What is public"),o("Your name, scores, ratings and streak, and the replays and times of your races. So use a nickname."),o("A race in an unlisted room, such as a class, is on no public list. Whoever has its link can still open it. Every lobby says which kind it is."))}
      ${Vo(o("How to erase it"),G("On <a>My page</a>, press “Erase my name and history”. Your name and your races go from every page.",{a:r=>i`<a href="me">${r}</a>`}),o("Files that others have downloaded, and the site's backups, are not changed by that."))}
      ${Nt.contact?i`<p>${G("Questions, or something to report: {{contact}}",{contact:Rs(Nt.contact)})}</p>`:u}
    </div>
  `;S(a,t)}var Ko={};H(Ko,{mount:()=>Os});var Ts=[1,2,5,10,15,30,60,120,300,600,900],Ms=({frames:t})=>t.flatMap(({ms:e,score:a},r)=>[[e,t[r-1]?.score??a],[e,a]]);function Es({run:t,frames:e},a){let r=a.map(n=>o("{{score}} at {{time}}",{score:e.findLast(({ms:s})=>s<=n)?.score??0,time:ue(n)}));return`${t.name}: ${[...r,o("{{score}} in the end",{score:t.score})].join(", ")}.`}function zr(t){let e=t.flatMap(l=>l.frames),a=e.map(({score:l})=>l),r=Math.max(...e.map(({ms:l})=>l)),n=1e3*(Ts.find(l=>r<5e3*l)??900),s=Array.from({length:Math.floor(r/n)+1},(l,c)=>c*n);return We(`${o("Score over time")}. ${t.map(l=>Es(l,s.slice(1))).join(" ")}`,{from:0,to:r,ticks:s,label:ue},be(Math.min(...a),Math.max(...a)),t.map(l=>({points:Ms(l),pen:l.pen})))}var Re=4,As=8;function Yr({race:t,runs:e},a,{isShown:r,toggle:n,searchText:s,search:l}){let c=({name:p})=>p.toLowerCase().includes(s.trim().toLowerCase()),m=p=>i`
    <tr class=${p.player===w.player?"mine":""} ?hidden=${!c(p)}>
      <td class="wide">
        <label class="check">
          <input type="checkbox" .checked=${r(p)} @change=${()=>n(p)} />
          ${p.rank?U(p.rank):u}
          <span class="racer-text">
            <span class="who">${L(p.name)} ${xo(p)}</span>
            <span class="detail">${p.outcome}</span>
          </span>
        </label>
      </td>
      <td class="number">
        <div ?hidden=${!a.scored}><strong>${B(p.score)}</strong></div>
        <span class="detail run-time">${Z(p.moves.at(-1)?.[0]??0)}</span>
      </td>
      <td>
        <a
          class="button quiet row-link"
          href=${vo(t,p.player)}
          ?hidden=${p.program||!Mt(p.moves.length,a)}
          aria-label=${o("Race this run: {{name}}",{name:p.name})}
          title=${o("Race this run")}
        >
          ${x("hammer")}<span>${o("Race",{context:"verb"})}</span>
        </a>
        ${p.bot&&!p.program?u:oo({...p,race:t},()=>location.reload())}
      </td>
    </tr>
  `,d=i`
    <label class="field">
      ${o("Find a racer")}
      <input
        class="input"
        type="search"
        dir="auto"
        @input=${({target:p})=>l(p.value)}
      />
    </label>
  `;return i`
    <section class="card sheet replay-racers">
      <h2>${o("Racers")}</h2>
      ${e.length>Re?i`<p class="detail">${o("Tick up to {{n}} to watch. One more takes the place of the first.",{n:Re})}</p>`:u}
      ${e.length>As?d:u}
      <div class="racer-list">
        <table class="table">
          <thead>
            <tr>
              <th>${o("Watch")}</th>
              <th class="number">${o("Score")}</th>
              <th><span class="visually-hidden">${o("Challenge")}</span></th>
            </tr>
          </thead>
          <tbody>
            ${e.map(m)}
          </tbody>
        </table>
      </div>
      <p class="detail" role="status">${e.some(c)?u:o("No racer's name has that in it.")}</p>
    </section>
  `}async function Ns({game:t,date:e}){let[{title:a},r]=await Promise.all([K(t),O("daily",{game:t})]),n=$e(e);return i`
    <div class="state">
      ${x("hidden")}
      <h1>${o("This daily is still secret")}</h1>
      <p>
        ${o("Others can still play the {{game}} daily of {{date}}, and a replay would give its deal away.",{game:a,date:dt(e)})}
        ${r.now<n?o("Come back after {{time}}, your time.",{time:J(n)}):o("Come back in a few minutes, when the last attempt has ended.")}
      </p>
      <div class="row centred">
        <a class="button primary" href=${T("daily",{game:t})}>${o("Today's daily")}</a>
        <a class="button" href=${T("leaderboard",{game:t,board:"daily",date:e})}>${o("Its leaderboard")}</a>
      </div>
    </div>
  `}function Ps(t,e){let a=[...new Set(e.get("show")?.split(","))].flatMap(n=>t.filter(({player:s})=>s===n));if(a.length)return a.slice(0,Re);let r=t.find(({player:n})=>n===(e.get("player")??w.player))??t[0];return[r,...t.filter(n=>n!==r).slice(0,1)]}function Bs(t){let e=`race-${t}.json`;return i`
    <section class="card stack tight">
      <h2>${o("The record")}</h2>
      <p class="small">
        ${G("It holds the seed and every move. To check the deal and the scores yourself, run {{command}}",{command:i`<code>sameboard verify ${e}</code>`})}
      </p>
      <div class="row">
        <a class="button" href="api/races/${t}" download=${e}>${x("download")} ${o("Download the record")}</a>
        <a class="button quiet" href="api/races/${t}/results.csv" download>${x("download")} ${o("Standings CSV")}</a>
      </div>
    </section>
  `}async function Os(t,{id:e,query:a,signal:r,setTitle:n}){n(o("Replay"));let s;try{s=await O("races/{race}",{race:e})}catch(y){let{game:v,date:A}=y instanceof Yt&&y.body||{};if(v&&A)return S(await Ns({game:v,date:A}),t);throw y}let l=await jt(s).catch(()=>K(s.game));if(r.aborted)return;n(o("{{game}} replay",{game:l.title}));let c=[],m=[],d="",p,h=Object.assign(document.createElement("div"),{className:"replay-plot"}),f=ae(r,$,g);function $(y){for(let[v,A]of y.frames().entries())m[v].show(A);h.style.setProperty("--played",String(y.ms/(y.length||1)))}function g(y){return y.frames().map(({n:A,move:D,score:at},nt)=>{let Q={name:m[nt].run.name,points:M(at,"{{count}} point","{{count}} points")};return D?o("{{name}}: move {{n}}, {{move}}, {{points}}.",{...Q,n:A,move:m[nt].moveName(D)}):o("{{name}}: {{points}}.",Q)}).join(" ")}function C(){m=c.filter(({frames:y})=>y.length),k(),S(m.length?zr(m):i`<p class="small muted">${o("The racers that you watch are charted here.")}</p>`,h),f.load(m.map(({frames:y})=>y))}function E(y){let v=0;for(;c.some(A=>A.pen===v);)v++;c.push(new oe({race:e,game:l,at:s.at,onReady:C},y,v))}function R(y){y.close(),c=c.filter(v=>v!==y)}function N(y){let v=c.find(A=>A.run===y);(v||c.length===Re)&&R(v??c[0]),v||E(y),aa(T(`replay/${e}`,{show:c.map(({run:A})=>A.player).join(",")})),C()}function _(y){d=y,k()}async function b(){let y=await zt("debrief");p=Object.assign(document.createElement("div"),{tabIndex:-1,className:"replay-debrief"}),y.mount(p,{race:e,player:w.player,game:l,signal:r}),k(),p.focus()}function k(){let y=l.ranked&&s.runs.some(({player:A})=>A===w.player),v=i`
      <div class="stack replay">
        <header class="row apart">
          <h1>${s.kind==="daily"?o("{{game}} daily replay",{game:l.title}):o("{{game}} replay",{game:l.title})}</h1>
          <p class="small muted">${s.at?`${J(s.at)} · `:u}${M(s.runs.length,"{{count}} racer","{{count}} racers")}</p>
        </header>
        <div class="stack tight">
          <div class="replay-lanes" data-lanes=${c.length}>
            ${c.length?c.map(({element:A})=>A):lt("people",o("Tick a racer below to watch their run."))}
          </div>
          <div class="card replay-controls">${f.element}</div>
          <p class="detail replay-keys">
            ${o("With the focus on the controls: left and right arrows step, up and down set the speed, Home and End jump.")}
          </p>
        </div>
        <div class="columns">
          <div class="stack">
            <section class="card" ?hidden=${!l.scored}>
              <h2>${o("Score over time")}</h2>
              ${h}
            </section>
            ${p??(y?i`<button class="button" @click=${F(b)}>${x("flame")} ${o("See what cost you most")}</button>`:u)}
          </div>
          <div class="stack">
            ${Yr(s,l,{isShown:A=>c.some(D=>D.run===A),toggle:N,searchText:d,search:_})}
            ${Bs(e)}
          </div>
        </div>
      </div>
    `;S(v,t)}r.addEventListener("abort",()=>c.forEach(R)),st(k,r),Ps(s.runs,a).forEach(E),C()}var Zo={};H(Zo,{mount:()=>Is});var Ls=(t,e)=>i`
  <table class="table">
    <thead>
      <tr>
        <th>${o("Player")}</th>
        <th class="number">${o("Moves")}</th>
        ${t.scored?i`<th class="number">${o("Score")}</th>`:u}
        <th><span class="visually-hidden">${o("Replay")}</span></th>
      </tr>
    </thead>
    <tbody>
      ${e.map(({race:a,at:r,player:n,name:s,score:l,n:c,outcome:m,won:d})=>i`
          <tr class=${n===w.player?"mine":""}>
            <td class="wide">
              <div class="who">${L(s)} ${d?i`<span class="badge won">${o("goal reached")}</span>`:u}</div>
              <p class="detail run-outcome">${m}</p>
              <p class="detail">${J(r)}</p>
            </td>
            <td class="number">${B(c)}</td>
            ${t.scored?i`<td class="number"><strong>${B(l)}</strong></td>`:u}
            <td>${_t(a,n,`${s}, ${J(r)}`)}</td>
          </tr>
        `)}
    </tbody>
  </table>
  <p class="detail">${o("The newest first. A daily appears once nobody can still play it.")}</p>
`,_s=(t,e)=>lt("flag",e?o("Nobody has reached the goal of {{game}} here lately. Be the first.",{game:t.title}):o("Nobody has finished {{game}} here yet. Be the first.",{game:t.title}),i`<button class="button primary" @click=${F(()=>ft(t))}>${o("Play {{game}}",{game:t.title})}</button>`);async function Is(t,{query:e,signal:a,setTitle:r}){let n=await Y(),s=Tt(a);function l(m,d,p){let h=($,g)=>T("scores",{game:$,won:g||null}),f=i`
      <div class="stack narrow scores">
        <div class="row apart">
          <h1>${o("Recent games")}</h1>
          ${m.ranked?i`<a href=${T("leaderboard",{game:m.id})}>${o("Leaderboard")}</a>`:u}
        </div>
        <div class="filters">
          ${te(n,m,$=>h($,d))}
          ${Ct(o("Outcome"),[!1,!0].map($=>({text:$?o("Goal reached"):o("All"),href:h(m.id,$),current:$===d})))}
        </div>
        <div class="card sheet">${p}</div>
      </div>
    `;S(f,t)}async function c(){let m=s(),d=await K(e.get("game")).catch(f=>S(q(f,{heading:o("No games to show")}),t));if(!d||m.aborted)return;let p=e.get("won")==="true";r(o("Recent games of {{game}}",{game:d.title})),l(d,p,et(o("Fetching the latest games…")));let h=await O("recent",{game:d.id,won:p||null}).then(({rows:f})=>f.length?Ls(d,f):_s(d,p),f=>q(f,{retry:c}));m.aborted||l(d,p,h)}return c(),m=>{e=m,c()}}var Jo={};H(Jo,{mount:()=>Fs});async function Fs(t,{id:e,setTitle:a}){a(o("Standings"));let[r,{rounds:n,standings:s}]=await Promise.all([Y(),O("series/{series}",{series:e})]),l=({race:m,game:d},p)=>i`
    <li class="row">
      <p>
        <strong>${o("Round {{n}}",{n:p+1})}</strong>
        <span class="small muted">${r.find(h=>h.id===d)?.title??d}</span>
      </p>
      <a class="button quiet small" href="replay/${m}">${x("play")} ${o("Replay")}</a>
      ${rt(o("Race CSV"),`races/${m}`)}
    </li>
  `,c=i`
    <div class="stack narrow">
      <header class="row apart">
        <h1>${o("Series of {{n}}",{n:n.length})}</h1>
        ${rt(o("Series CSV"),`series/${e}`)}
      </header>
      <section class="card stack tight">
        ${Ze(s,!0)}
        <p class="small muted">${o("A point for each race, and one for each racer beaten.")}</p>
      </section>
      <ol class="card stack tight series-rounds">
        ${n.map(l)}
      </ol>
    </div>
  `;S(c,t)}var Ds=3e3,Ce,so="";function Te({event:t,played:e}){let a=`${t} ${e}`;return so!==a&&(Ce?.event!==t||Ce.teams.length)&&(so=a,O("events/{event}",{event:t},z()).then(r=>{so===a&&(Ce=r),pe()},()=>setTimeout(Xo,Ds))),Ce?.event===t?Ce:void 0}function Xo(){so="",pe()}function io(t){let e=Te(t);return e?.rounds[t.played-1]?.race?e:void 0}function lo(t,e){let a=new Map(e?.standings.map(({player:r,team:n})=>[r,n]));return t.map(r=>({...r,team:a.get(r.player)}))}function co({played:t,rounds:e,next_at:a,paused:r,waiting:n},s){if(t===e)return u;let l={n:t+1,of:e,game:s.title,time:ue(a-Ee())},c=r?o("The host has paused the event. Next is round {{n}} of {{of}}: {{game}}.",l):n?o("Round {{n}} of {{of}} starts as soon as a racer is here.",l):o("Round {{n}} of {{of}}, {{game}}, starts in {{time}}.",l);return i`<p class="next-round" role="timer">${c}</p>`}function mo({played:t,rounds:e,paused:a}){if(!ct()||t===e)return u;let r=()=>I({type:"pause",paused:!a});return i`
    ${P(a?o("Go on"):o("Pause"),r,{picture:a?"next":"pause"})}
    ${P(o("Start now"),()=>I({type:"start"}),{picture:"play"})}
  `}var qs=({series:t,standings:e},a)=>i`
  <div class="columns">
    <section class="card stack tight">
      <h2>${o("Standings")}</h2>
      ${Et(o("Standings"),lo(t,a),{most:we})}
      <p class="small muted">${o("A point for each race, and one for each racer beaten.")}</p>
    </section>
    <div class="stack">
      ${a?Qe(a,!0):u}
      <section class="card stack tight">
        <h2>${o("This round")}</h2>
        ${Ke(e,!1)}
      </section>
    </div>
  </div>
`;function zs(t,{games:e,signal:a,setTitle:r,exit:n}){let s=Xt(),l=!1,c=!1;return Jt(a),$t(a),(m,d)=>{let{schedule:p}=m;if(!p)return;let{results:h}=W,f=Te(p),$=io(p),g=p.played===p.rounds,C=f?.title??o("Event");r(C),!c&&!g&&Wt()&&Sa(d).catch(()=>{}),c=!0;let E=h?.series.some(({player:k})=>k===w.player),R=h?g?re(h.series):re(h.standings):C;h&&!l&&tt(R),l=!!h;let N=h?g?C:Ht(p.played,p.rounds):M(m.count,"{{count}} racer","{{count}} racers"),_=h?g?se(h.series,$?.teams??[]):ne(h.standings):Rt(d),b=i`
      <div class="stack results event-room">
        <header class="dark-panel event-room-banner">
          <div class="stack">
            <div>
              <p class="eyebrow"><bdi>${N}</bdi></p>
              <h1><bdi>${R}</bdi></h1>
            </div>
            ${co(p,d)} ${f&&!g&&!E&&Wt()?xe(f,Xo):u}
            <div class="row">${mo(p)}</div>
          </div>
          ${_}
        </header>
        ${qa(m)?Gt():u} ${h?qs(h,$??f):u}
        <div class="row">
          <a class="button" href="e/${p.event}">${x("calendar")} ${o("The event's page")}</a>
          ${h?i`<a class="button" href="replay/${h.race}">${x("play")} ${o("Replay")}</a>`:u}
          ${g?u:i`<a class="button quiet" href=${T("learn",{game:d.id})}>${o("Learn {{game}}",{game:d.title})}</a>`}
        </div>
        <div class="columns">
          <div class="stack">
            <section class="card stack" aria-label=${o("Settings")}>
              ${Kt(m)} ${!g&&Zt(m)?i`<p class="small muted">${Zt(m)}</p>`:u}
              ${De(m,d,e,n)}
            </section>
            ${g?u:qe(m)}
          </div>
          <section class="card stack">${s(m,!g)}</section>
        </div>
      </div>
    `;S(b,t)}}var Ys=10,js=6e3;function jr(){let t="",e=0;return(a,r)=>{let{schedule:n}=a,s=n&&io(n),l=n&&n.played===n.rounds;if(t!==r.race){let $=n&&!l&&!n.paused?(n.next_at-Ee())/2:1/0;[t,e]=[r.race,performance.now()+Math.min(js,$)]}if(performance.now()<e||!n&&a.round<2)return null;let{series:c,standings:m}=r,d=s?.teams??[],p=ke(o("Winner of round {{n}}",{n:n?.played??a.round}),Ut(m),"flag"),h=M(a.round,"Winner after {{count}} round","Winner after {{count}} rounds"),f=l?se(c,d):n?p:i`<div class="champions">${ke(h,Ut(c))} ${p}</div>`;return i`
      <div class="projector-series ${d.length>(l?2:4)?"many-teams":""}">
        <div class="stack">${f} ${d.length?Et(o("Teams"),d):u}</div>
        ${Et(o("Standings"),lo(c,s),{most:Ys,own:!1})}
      </div>
    `}}var Ws=matchMedia("(prefers-reduced-motion: reduce)");function po(t){let e=Object.assign(document.createElement("ol"),{className:"ranking",ariaLabel:o("Live ranking")}),a=[];return r=>{let n=za(r).sort((m,d)=>m.rank-d.rank).slice(0,t),s=Ya(r,n),l=n.map(m=>i`
        <li .style=${`--distance: ${s(m)}`}>
          ${m.score?U(m.rank):i`<span class="rank"></span>`} ${L(m.name)}
          ${Ot(m)} ${Wa(m)}
          <strong>${ja(m)}</strong>
        </li>
      `);ea(l,e),n.forEach(({player:m},d)=>{let p=(a.includes(m)?a.indexOf(m):a.length)-d;if(!p||!a.length||Ws.matches)return;let h=e.children[d];h.animate({translate:[`0 ${p*100}%`,"0 0"]},{duration:450,easing:"ease-in-out"}),p>0&&h.animate({zIndex:[1,1],outlineColor:["#ff8f3d","transparent"]},1200)}),a=n.map(({player:m})=>m);let c=(r.field??0)-n.length;return i`${e} ${c>0?i`<p class="muted">${M(c,"and {{count}} more racer","and {{count}} more racers")}</p>`:u}`}}var Wr=10,Us=18,Hs=t=>i`
  <div class="projector-lobby">
    <div class="stack">${Oa(t)} ${_a(t)}</div>
    <h2>${t.count?M(t.count,"{{count}} racer","{{count}} racers"):o("Waiting for racers")}</h2>
    <ul class="arrivals" aria-label=${o("Newest racers")}>
      ${t.players.slice(-Us).reverse().map(e=>i`<li>${L(e.name)} ${Ot(e)}</li>`)}
    </ul>
  </div>
`,Vs=t=>i`
  <li>
    ${U(t.rank)} ${L(t.name)} ${Ot(t)}
    <strong>${B(t.score)}</strong>
  </li>
`;function Gs({standings:t}){let e=t.slice(3,Wr).map(Vs),a=i`<ol class="ranking" aria-label=${o("Runners-up")}>
    ${e}
  </ol>`;return i`<div class="final-standings">${ne(t)} ${e.length?a:u}</div>`}function Ks({schedule:t},e,a){return t?a?i`<h1>${e.title} <span class="muted">${Ht(t.played+1,t.rounds)}</span></h1>`:i`<h1><bdi translate="no">${Te(t)?.title??o("Event")}</bdi></h1>`:i`<h1>${e.title}</h1>`}function Zs({schedule:t,round:e,seconds:a},r){return t?co(t,r):i`<p class="muted">${W.results?o("Round {{n}}",{n:e}):Bt(a)}</p>`}function Js(t,{games:e,signal:a,setTitle:r}){let n=po(Wr),s=Fa(),l=jr(),c=!1;return Jt(a),(m,d)=>{let{results:p}=W,h=(p&&Be(e,p))??d,f=m.phase==="countdown"||m.phase==="racing";f?s(m):c&&Ra("finish"),c=f,r(o("{{game}} on the projector",{game:h.title}));let $={lobby:()=>Hs(m),countdown:()=>Ha(m,h),racing:()=>n(m),finished:()=>p?l(m,p)??Gs(p):et(o("The race is over. The result is not saved yet."))}[m.phase](),{schedule:g}=m,E=f?Ie():g?mo(g):_e(m.phase==="lobby"?o("Start race"):o("Rematch")),R=i`
      <div class="projector dark-panel whole-window">
        <header>
          ${Ks(m,h,f)} ${f?Fe(m):Zs(m,d)}
        </header>
        <div class="projector-body">${$}</div>
        <footer class="row">
          <a class="button quiet" href=${ma(m)}>${x("back")} ${ct()?o("Controls"):o("Room")}</a>
          ${Ua()} ${p?.seed?rt(o("Race CSV"),`races/${p.race}`):u}
          ${p&&m.round>1?rt(o("Series CSV"),`series/${m.series}`):u}
          <div class="lead">${m.phase==="lobby"?Kt(m):La(m)} ${ct()?E:u}</div>
        </footer>
      </div>
    `;S(R,t)}}var uo=({mode:t})=>t.leaderboard==="daily",Qo=t=>t.find(({player:e})=>e===w.player);function Xs(t,e){let{openedBy:a}=W;if(ct())return _e(o("Rematch"));if(t.mode.has_next_round)return i`<p class="awaiting">${o("The host starts the next race. Stay here to be in it.")}</p>`;let r=a?.type==="challenge"&&(()=>ht(a));return i`
    ${Pt(t.mode.matchmade?o("Play again"):o("Race a new deal"),()=>ft(e))}
    ${r?P(o("Same deal again"),r,{picture:"rematch"}):u}
  `}function Qs(t,e,a,r){let n=Qo(r),s=r[0]?.score??0,l=e.scored?i`<p class="lone-score">${Me(M(s,"<b>{{count}}</b> point","<b>{{count}}</b> points"),{b:Pe})}</p>`:Rt(e);return i`
    <header class="dark-panel outcome-banner">
      <div class="stack">
        <div>
          <p class="eyebrow">${uo(t)?o("{{game}} daily",{game:e.title}):e.title}</p>
          <h1>${re(r)}</h1>
          ${n?.unranked?i`<p class="small muted unranked">${o("Not ranked: {{why}}",{why:n.unranked})}</p>`:u}
        </div>
        <div class="row">${Xs(t,a)}</div>
        ${a.id===e.id?u:i`<p class="small" role="status">${o("Next: {{game}}",{game:a.title})}</p>`}
      </div>
      ${r.length>1?ne(r):l}
    </header>
  `}function ti(t,e,{race:a,seed:r,standings:n}){let s=Qo(n),l=s&&Mt(s.n,e)&&r!==null,c=it(T(`challenge/${a}`,{player:w.player})),m=s&&oa()==="embed"?{player:w.player}:{},[d,p]=e.ranked?[o("Leaderboard"),T("leaderboard",{game:e.id,board:t.mode.leaderboard??"week",...m})]:[o("Scores"),T("scores",{game:e.id})];return i`
    <div class="row">
      ${l?ot(o("Challenge a friend"),c):u}
      ${r===null?u:i`<a class="button" href=${T(`replay/${a}`,m)}>${x("play")} ${o("Replay")}</a>`}
      <a class="button" href=${p}>${x("trophy")} ${d}</a>
    </div>
  `}function ei({race:t,seed:e,standings:a},r,n){let s=P(r?o("Show the leaders only"):o("Show all {{n}}",{n:a.length}),n);return i`
    <section class="card stack tight">
      <div class="row apart">
        <h2>${o("Standings")}</h2>
        ${e===null?u:rt(o("Race CSV"),`races/${t}`)}
      </div>
      ${Ke(a,r)} ${a.length>we?s:u}
    </section>
  `}var oi=(t,{series:e},a)=>i`
  <section class="card stack tight">
    <div class="row apart">
      <h2>${o("Series of {{n}}",{n:t.round})}</h2>
      ${rt(o("Series CSV"),`series/${t.series}`)}
    </div>
    ${Ze(e,a)}
    <p class="small muted">${o("A point for each race, and one for each racer beaten.")}</p>
  </section>
`,ai=()=>i`
  <div class="state waiting">
    ${x("hammer")}
    <h1>${o("The race is over")}</h1>
    <p role="status">${o("The result is not saved yet. It will be as soon as the server can store it.")}</p>
  </div>
`,ri=(t,e,a,r)=>i`
  <section class="card stack">
    <h2>${o("Next race")}</h2>
    ${Zt(t)?i`<p class="small muted">${Zt(t)}</p>`:u}
    ${Kt(t)} ${De(t,e,a,r)}
  </section>
`;function Ur(t,e){let a=document.createElement("div");return zt(t).then(r=>r.mount(a,e)).catch(r=>S(q(r),a)),a}function ni(t,e){let a=W.position;if(!a)return u;let r=Object.assign(document.createElement("div"),{className:"board-root"}),n,s=()=>n??=Vt(r,t,e).then(l=>l.show(a),l=>S(q(l),r));return i`<details class="card final-board" ?open=${!t.ranked} @toggle=${s}>
    <summary>${o("Your final board")}</summary>
    ${r}
  </details>`}function si(t,{games:e,signal:a,setTitle:r,exit:n}){let s=Xt();$t(a);let l=!1,c,m,d=()=>{l=!l,pe()};function p(h,f,{race:$,seed:g}){return uo(h)?Ur("daily-summary",{game:f,date:h.date,race:$,signal:a}):f.ranked&&g!==null?Ur("debrief",{race:$,player:w.player,game:f,signal:a}):u}return(h,f)=>{let{results:$}=W;if(r(o("Results")),!$)return S(ai(),t);let g=Be(e,$)??f,C=Qo($.standings),{has_next_round:E}=h.mode;c||tt(`${re($.standings)}. ${C?M(C.score,"{{count}} point","{{count}} points"):""}`),C&&!c&&queueMicrotask(()=>kr($.race)),c??=C?p(h,g,$):u,C&&W.position&&(m??=ni(g,a));let N=[!uo(h)&&(g.scored||$.standings.length>1)&&ei($,l,d),h.round>1&&oi(h,$,l)].filter(Boolean),_=()=>i`
      <div class="columns">
        ${qe(h)}
        <section class="card stack">${s(h,f.ranked)}</section>
      </div>
    `,b=i`
      <div class="stack results">
        ${Qs(h,g,f,$.standings)} ${ti(h,g,$)}
        <div class="columns">
          ${N.length?i`<div class="stack">${N}</div>`:u}
          ${C?i`<div class="stack review">${c} ${m} ${uo(h)?u:Ge()}</div>`:u}
          ${E?ri(h,f,e,n):u}
        </div>
        ${E?_():i`<div>${P(o("Choose another game"),n,{picture:"back"})}</div>`}
      </div>
    `;S(b,t)}}function ii(t,{signal:e,setTitle:a,exit:r}){$t(e);let n=po(20),s=Xt();return Jt(e),(l,c)=>{let{countdown:m}=Ia(l),{hosted:d}=l.mode;a(o("Watching {{game}}",{game:c.title}));let p=i`
      <div class="stack narrow watching">
        <header class="row apart">
          <h1>${c.title}</h1>
          ${m?i`<p class="clock" role="timer">${o("Starts in {{n}}",{n:m})}</p>`:Fe(l)}
        </header>
        <p class="muted" role="status">
          ${Wt()&&l.mode.has_next_round?o("This race began before you came. You are in the next one."):o("You are watching.")}
        </p>
        ${n(l)}
        <section class="card stack" aria-label=${o("Settings")}>
          ${d?i`${Wt()?Da():u}
                  <div class="settings">${Ea(l)} ${ct()?Aa(l):u}</div>`:u}
          <div class="row">
            ${ct()?i`${Ie()} ${Na(l)} ${Pa()}`:u}
            ${P(o("Leave room"),r,{look:"quiet"})}
          </div>
        </section>
        ${ct()?i`<section class="card stack">${s(l)}</section>`:u}
      </div>
    `;S(p,t)}}var zf={challenge:$o,club:wo,"club-invite":ko,"club-runs":So,clubs:Ro,"daily-summary":Bo,debrief:Lo,embed:_o,event:zo,leaderboard:jo,learn:Wo,me:Uo,"new-event":Ho,privacy:Go,replay:Ko,scores:Zo,series:Jo};export{zs as eventRoom,Js as projector,si as results,zf as screens,ii as watch};
