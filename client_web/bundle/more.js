import{$ as w,$a as Aa,A as Ne,Aa as Pt,Ab as Ha,B as U,Ba as J,C as St,Ca as ue,D as tt,Da as dt,E as lt,Ea as ha,F as q,Fa as fa,G as Rt,Ga as $a,H as qt,Ha as ga,I as At,Ia as ba,J as ea,Ja as ya,K as j,Ka as va,L as oa,La as wa,M as zt,Ma as Wt,N as T,Na as Ut,O as B,Oa as ka,P as uo,Pa as he,Q as Y,Qa as xa,R as K,Ra as Sa,S as Pe,Sa as Ht,T as Yt,Ta as Ra,U as wt,Ua as $t,V,Va as Ca,W as Oe,Wa as Ta,X as F,Xa as Vt,Y as P,Ya as Ma,Z as Nt,Za as Ea,_ as ut,_a as Gt,a as H,aa as st,ab as Na,b as Ft,ba as Be,bb as Le,c as o,ca as me,cb as _e,d as M,da as z,db as Kt,ea as aa,eb as Pa,f as Te,fa as ra,fb as it,g as G,ga as na,gb as et,h as yt,ha as sa,hb as Oa,i as po,ia as W,ib as Ba,j as Me,ja as de,jb as La,k as le,ka as ia,kb as _a,l as Et,la as jt,lb as Zt,m as Qo,ma as la,mb as Ie,n as ce,na as ct,nb as Ia,o as Ee,ob as Ot,p as I,pa as ca,pb as Jt,q as vt,qa as ma,qb as Fa,r as i,ra as ht,rb as Da,s as Dt,sa as ft,sb as Fe,t as p,ta as da,tb as De,u as ta,ua as pa,ub as qa,v as S,va as O,vb as za,w as Q,wa as ua,wb as Ya,x as Ae,xa as mt,xb as ja,y as x,ya as pe,yb as Wa,z as L,za as Z,zb as Ua}from"./app.js";var ho={};H(ho,{mount:()=>Hr});async function Hr(t,{id:e,query:a,signal:r,setTitle:n}){n(o("Challenge"));let s;try{s=await B("races/{race}",{race:e})}catch(d){let{game:u,date:h}=d instanceof zt&&d.body||{};if(!h||(await B("daily",{game:u})).date!==h)throw d;r.aborted||j(T("daily",{game:u}),{replace:!0});return}let l=await Yt(s),c=s.runs.find(({player:d})=>d===(a.get("player")??d));if(!c)throw new Error(o("That player has no run in this race. Ask them for the link again."));n(o("{{game}} challenge",{game:l.title}));let m=i`
    <div class="dark-panel stack challenge">
      ${St(l)}
      <p class="eyebrow">${o("{{game}} challenge",{game:l.title})}</p>
      <h1>${G("Can you beat {{name}}?",{name:i`<bdi translate="no">${c.name}</bdi>`})}</h1>
      <p class="muted">
        ${G("{{name}} scored {{points}} in {{moves}}.",{name:L(c.name),points:Ne(M(c.score,"{{count}} point","{{count}} points")),moves:M(c.moves.length,"{{count}} move","{{count}} moves")})}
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
  `;S(m,t)}var yo={};H(yo,{mount:()=>rn});function Va(t,e){let a=({player:r,name:n})=>i`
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
          ${e?i`<th><span class="visually-hidden">${o("Replay")}</span></th>`:p}
        </tr>
      </thead>
      <tbody>
        ${t.map(r=>i`
            <tr class=${r.player===w.player?"mine":""}>
              <td>${U(r.rank)}</td>
              <td class="wide">${L(r.name)}</td>
              <td class="number"><strong>${O(r.score)}</strong> <span class="detail">${Z(r.ms)}</span></td>
              ${e?a(r):p}
            </tr>
          `)}
      </tbody>
    </table>
  `}var gt=t=>t.slice(0,7);function Xt(t,e){let a=new Date(`${t}-01`);return gt(ue(a.setUTCMonth(a.getUTCMonth()+e)))}function Ga(t){let e=new Date(Date.parse(`${Xt(t,1)}-01`)-1).getUTCDate();return Array.from({length:e},(a,r)=>`${t}-${String(r+1).padStart(2,"0")}`)}var Bt=t=>new Date(`${t}-01`).toLocaleDateString(Ft,{month:"long",year:"numeric",timeZone:"UTC"});function Ka(t,e){if(!t.length)return p;let a=({month:r,winners:n,score:s})=>i`
    <li class="row apart">
      <a href=${e(r)}>${Bt(r)}</a>
      <span class="who">${x("trophy")} ${L(ua(n.map(({name:l})=>l)))} <span class="muted number">${O(s)}</span></span>
    </li>
  `;return i`
    <section class="card stack tight">
      <h2>${o("Past months")}</h2>
      <ul class="lines">${t.map(a)}</ul>
    </section>
  `}function Za(t,e){if(!t.length)return p;let a=({series:r,at:n,rounds:s,leaders:l})=>i`
    <li>
      <div class="row apart small">
        <span class="muted">${J(n)} · ${M(s,"{{count}} round","{{count}} rounds")}</span>
        <a class="button quiet small" href="api/series/${r}/results.csv" download>${x("download")} ${o("CSV")}</a>
      </div>
      ${l.map(({rank:c,name:m,points:d})=>i`
          <p class="who">${U(c)} ${L(m)} <span class="muted small">${M(d,"{{count}} point","{{count}} points")}</span></p>
        `)}
    </li>
  `;return i`
    <section class="card stack tight">
      <h2>${o("Races together")}</h2>
      <ul class="lines">${t.map(a)}</ul>
      ${e}
    </section>
  `}var Vr=()=>i`<form method="dialog"><button class="button">${o("Close")}</button></form>`;function fo({code:t}){let e=it(`c/${t}`),a=i`
    ${Pa(e)?p:i`<img src=${T("api/qr",{url:e})} alt=${o("QR code of the invite")} />`}
    <p class="eyebrow">${o("Club code")}</p>
    <p class="code" translate="no">${t.replace(/^.{5}/,"$&-")}</p>
    <p class="invite-link" translate="no">${e}</p>
  `;return i`
    <div class="club-invitation">
      ${yt().streamer?i`<p>${x("hidden")} ${o("The code is hidden")}</p>`:a}
      ${et(o("Copy invite"),e,"primary")}
    </div>
  `}var Ja=t=>wt(o("Invite to the club"),()=>[fo(t),Vr()]);async function Gr({club:t},{player:e,name:a},r){function n(l){let c=d=>I({type:"rename_member",club:t,player:e,name:d}).then(()=>l()),m=i`
      <button class="button" value="hand_over">${o("Make owner")}</button>
      <button class="button danger" value="remove">${o("Remove")}</button>
    `;return i`
      ${ut({label:o("Name in this club"),verb:o("Rename"),value:a},c)}
      ${P(o("Use their own name"),()=>c(null),{look:"quiet small"})}
      <form method="dialog" class="row">
        ${e===w.player?p:m}
        <button class="button quiet" value="">${o("Close")}</button>
      </form>
    `}let s=await wt(L(a),n);if(s==="remove"){let l=o("They leave the table, and cannot come back until you change the invite.");await V(o("Remove {{name}}?",{name:a}),l,o("Remove"))&&await I({type:"remove_member",club:t,player:e})}else if(s==="hand_over"){let l=o("You stay a member. Only they can give it back.");await V(o("Give the club to {{name}}?",{name:a}),l,o("Make owner"))&&await I({type:"hand_over_club",club:t,player:e})}await r()}function Kr({club:t,name:e},a){async function r(){let l=o("The old link and code stop working. Members stay.");await V(o("Change the invite?"),l,o("Change the invite"))&&(await I({type:"new_club_code",club:t}),await a())}async function n(){let l=o("It is gone for every member, for good. Everybody keeps their own scores.");await V(o("Close {{name}}?",{name:e}),l,o("Close the club"))&&(await I({type:"close_club",club:t}),j("clubs",{replace:!0}))}let s=l=>I({type:"rename_club",club:t,name:l}).then(a);return i`
    ${ut({label:o("The club's name"),verb:o("Rename"),value:e},s)}
    <div class="row">${P(o("Change the invite"),r)} ${P(o("Close the club"),n,{look:"danger"})}</div>
  `}async function Zr({club:t,name:e,owner:a,members:r}){let n=o("You leave its table. Its invite brings you back, with all your scores.");r.length===1?n=o("You are its last member, so it closes."):a===w.player&&(n=o("The member who has been in it longest becomes its owner.")),await V(o("Leave {{name}}?",{name:e}),n,o("Leave the club"))&&(await I({type:"leave_club",club:t}),j("clubs",{replace:!0}))}function Xa(t,e){let a=t.owner===w.player,r=n=>i`
    <li class="who">
      ${L(n.name)} ${n.player===t.owner?i`<span class="badge">${o("owner")}</span>`:p}
      ${a?P(o("Manage"),()=>Gr(t,n,e),{look:"quiet small",name:o("Manage {{name}}",{name:n.name})}):p}
    </li>
  `;return i`
    <div class="stack">
      <ul class="lines">${t.members.map(r)}</ul>
      ${a?Kr(t,e):p}
      <div class="row">${P(o("Leave the club"),()=>Zr(t),{look:"danger"})}</div>
    </div>
  `}function Qa({table:t,members:e}){let a=new Set(t.map(({player:r})=>r));return[...t,...e.filter(({player:r})=>!a.has(r)).map(r=>({...r,score:0,days:{}}))]}var $o=(t,e)=>t.filter(({player:a},r)=>r<e||a===w.player);function Jr({winners:t,counted:e},a,r){let n=Object.keys(a.days).sort((l,c)=>a.days[c]-a.days[l]).slice(e);function s(l){if(!(l in a.days))return i`<td class="absent">–</td>`;let c=O(a.days[l]);return t[l]?.includes(a.player)?i`<td><mark>${c}</mark><span class="visually-hidden"> ${o("won the day")}</span></td>`:i`<td>${n.includes(l)?i`<s>${c}</s>`:c}</td>`}return i`
    <tr class=${a.player===w.player?"mine":""}>
      <th scope="row"><div class="who">${a.rank?U(a.rank):i`<span class="rank"></span>`} ${L(a.name)}</div></th>
      <td class="total">${a.rank?O(a.score):p}</td>
      ${r.map(s)}
    </tr>
  `}function tr(t,e,a){let r=Ga(t.month).filter(l=>l===t.today||l in t.winners).reverse(),n=new Intl.DateTimeFormat(Ft,{day:"numeric",month:"short",timeZone:"UTC"}),s=l=>i`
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
        <tbody>${e.map(l=>Jr(t,l,r))}</tbody>
      </table>
    </div>
  `}var Xr=6e4;async function qe(t){let e=await fetch(t,{headers:z()}).catch(()=>null);if(!e?.ok)throw new Error(o("The file could not be fetched. Try again in a moment."));let[,a=""]=e.headers.get("Content-Disposition")?.match(/filename="(.+)"/)??[],r=URL.createObjectURL(await e.blob());Object.assign(document.createElement("a"),{href:r,download:a}).click(),setTimeout(()=>URL.revokeObjectURL(r),Xr)}var go=1440*6e4,fe=t=>Date.parse(t)+go+uo.daily_seconds*1e3,bo=(t,e)=>T(`challenge/${t}`,{player:e}),ze=(t,e)=>it(bo(t,e)),Lt=(t,e,a)=>i`
  <a
    class="button quiet row-link"
    href=${T(`replay/${t}`,{player:e})}
    aria-label=${o("Replay: {{which}}",{which:a})}
    title=${o("Replay")}
  >
    ${x("play")}<span>${o("Replay")}</span>
  </a>
`,Ye=i`<span class="badge">${o("provisional")}</span>`,Qt=(t,e,a)=>i`
  <label class="field game-field">
    ${o("Game")}
    <select
      class="input"
      @change=${({target:r})=>j(a(r.value))}
    >
      ${t.map(({id:r,title:n})=>i`<option value=${r} .selected=${r===e.id}>${n}</option>`)}
    </select>
  </label>
`;function Ct(t){let e=new AbortController;return t.addEventListener("abort",()=>e.abort()),()=>(e.abort(),t.aborted||(e=new AbortController),e.signal)}var Tt=(t,{scored:e})=>e&&t<=uo.challenge_moves,bt=(t,e,a)=>i`
  <a
    class="button square"
    role="link"
    tabindex="0"
    href=${a??p}
    aria-disabled=${!a}
    aria-label=${e}
    title=${e}
    >${x(t)}</a
  >
`;var er={least:6e4,forEachMember:1e3},Qr=30,tn=10;async function en(t,e){let a=(await Y()).find(f=>f.ranked&&f.id===yt().game),r=await K(e.get("game")??a?.id),n=e.get("date"),s={club:t,game:r.id,version:e.get("version")},[l,{months:c},m]=await Promise.all([B("clubs/{club}",{...s,month:n?gt(n):e.get("month")},z()),B("clubs/{club}/months",s,z()),B("clubs/{club}/series",{club:t},z())]),d=n??(l.month===gt(l.today)?l.today:Object.keys(l.winners).at(-1)),[u,{attempt:h}]=await Promise.all([d?B("clubs/{club}/day",{...s,date:d},z()):null,B("daily",{game:r.id,player:w.player})]);return{game:r,club:l,months:c,rooms:m,date:d,day:u,playedToday:h==="done"}}var te=({club:t,game:e},a)=>T(`clubs/${t.club}`,{game:e.id,...a});function on({club:t,game:e,playedToday:a}){let[r]=t.rooms,n=()=>ht({type:"open_club_room",club:t.club,game:e.id});return i`
    <header class="dark-panel stack club-header">
      <div>
        <h1><bdi>${t.name}</bdi></h1>
        <p class="small muted">${M(t.members.length,"{{count}} member","{{count}} members")}</p>
      </div>
      <div class="row">
        ${a?p:i`<a class="button primary" href=${T("daily",{game:e.id})}>${x("hammer")} ${o("Play the daily")}</a>`}
        ${r?i`<a class="button" href="r/${r.room}">${x("play")} ${o("Join the room")}</a>`:p}
        ${P(o("Open a room"),n)} ${P(o("Invite",{context:"verb"}),()=>Ja(t))}
      </div>
    </header>
  `}function an(t){let{month:e,version:a,versions:r}=t.club;return r.every(n=>n===a)?p:Rt(o("The game's rules changed in this month"),[...new Set([...r,a])].map(n=>({text:o("Version {{version}}",{version:n}),href:te(t,{month:e,version:n}),current:n===a})))}async function rn(t,{id:e,query:a,signal:r,setTitle:n}){w.player||await vt(r);let s=(await Y()).filter(b=>b.ranked),l=Ct(r),c={month:!1,day:!1,members:!1},m,d=he({club:e,show:"coming"},r),u=he({club:e,show:"finished"},r);function h(b,k=!0){c[b]=k,E()}let f=(b,k,y)=>k.length<y.length?P(o("Show all {{total}}",{total:y.length}),()=>h(b),{look:"quiet small"}):p;function $(b){let{club:k,game:y}=b,{month:v,version:A}=k,D=Qa(k),ot=c.month?D:$o(D,Qr),rt=v<gt(k.today)?te(b,{month:Xt(v,1)}):null,nt=T(`api/clubs/${e}/table.csv`,{game:y.id,month:v,version:A});return i`
      <section class="card sheet club-month">
        <div class="row apart">
          ${bt("previous",o("Previous month"),te(b,{month:Xt(v,-1)}))}
          <h2>${Bt(v)}</h2>
          ${bt("next",o("Next month"),rt)}
        </div>
        ${an(b)} ${tr(k,ot,Ur=>te(b,{date:Ur}))}
        <div class="row apart">
          <p class="detail">
            ${o("The total is of your best {{most}} dailies. Each day's winner is in gold.",{most:k.counted})}
          </p>
          ${f("month",ot,D)}
          ${P(o("CSV"),()=>qe(nt),{picture:"download",look:"quiet small"})}
        </div>
      </section>
    `}function g({club:b,game:k,date:y,day:v,playedToday:A}){if(!y||!v)return p;let D=c.day?v.rows:$o(v.rows,tn),ot=y===b.today&&!A,rt=nt=>T(`runs/${e}`,{game:k.id,date:y,player:nt});return i`
      <section class="card sheet club-day" tabindex="-1">
        <h2>${y===b.today?o("Today"):dt(y)}</h2>
        <p class="small muted">${ga(v.rows.length,b.members.length)}</p>
        ${D.length?Va(D,ot?null:rt):p} ${f("day",D,v.rows)}
        ${ot&&D.length?i`<p class="detail">${o("Finish today's daily to watch their runs.")}</p>`:p}
      </section>
    `}async function C({rooms:b}){let{series:k,more:y}=await B("clubs/{club}/series",{club:e,offset:b.series.length},z());Object.assign(b,{series:[...b.series,...k],more:y}),E()}function E(){if(!m)return;let b=m,{club:k,game:y,months:v,rooms:A}=b;n(k.name);let D=i`
      <section class="card stack">
        <h2>${o("Now invite the others")}</h2>
        ${fo(k)}
      </section>
    `,ot=({target:nt})=>h("members",nt.open),rt=i`
      <div class="stack club">
        ${on(b)} ${k.members.length===1?D:p} ${d}
        ${k.owner===w.player?i`<div>${ka(e)}</div>`:p}
        <div class="filters">${Qt(s,y,nt=>te(b,{game:nt,month:a.get("month")}))}</div>
        ${$(b)}
        <div class="columns">
          ${g(b)}
          <div class="stack">
            ${u}
            ${Ka(v,nt=>te(b,{month:nt}))}
            ${Za(A.series,A.more?P(o("Show earlier"),()=>C(b),{look:"quiet small"}):p)}
            <details class="card club-members" @toggle=${ot}>
              <summary>${o("Members and settings")}</summary>
              ${c.members?Xa(k,()=>R()):p}
            </details>
          </div>
        </div>
      </div>
    `;S(rt,t)}async function R({quietly:b=!1}={}){let k=l();try{let y=await en(e,a);if(k.aborted)return;b&&y.rooms.series[0]?.series===m?.rooms.series[0]?.series&&m?.rooms.series.length&&(y.rooms=m.rooms),m=y,E()}catch(y){let v=y instanceof zt&&y.status===404;!k.aborted&&(v||!b)&&S(q(y,{heading:o("This club cannot be shown"),retry:()=>R()}),t)}}let N=()=>!document.hidden&&R({quietly:!0});function _(){let b=Math.max(er.least,er.forEachMember*(m?.club.members.length??0));setTimeout(()=>{r.aborted||(N(),_())},b)}return document.addEventListener("visibilitychange",N,{signal:r}),Ee("club_room",({club:b})=>b===e&&N(),r),st(()=>R(),r),await R(),_(),async b=>{a=b,await R(),t.querySelector(a.has("date")?".club-day":".club-month")?.scrollIntoView({block:"nearest"})}}var vo={};H(vo,{mount:()=>nn});async function nn(t,{id:e,signal:a,setTitle:r}){let n=decodeURIComponent(e);await vt(a);let{name:s,size:l,club:c}=await I({type:"preview_club",code:n});if(a.aborted)return;if(c)return j(`clubs/${c}`,{replace:!0});let m=F(async({target:h})=>{let f=h.text?.value.trim();f&&await aa(f),j(`clubs/${(await I({type:"join_club",code:n})).club}`,{replace:!0})}),d=i`
    <label class="field">
      ${o("Your name")}
      <input class="input" name="text" dir="auto" autocomplete="nickname" maxlength="200" placeholder=${w.name} />
    </label>
  `;r(s);let u=i`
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
  `;S(u,t)}var ko={};H(ko,{mount:()=>mn});function ge(t,e){let a=Math.max(1,(e-t)/4),r=10**Math.floor(Math.log10(a)),n=r*([1,2,5].find(m=>m*r>=a)??10),s=Math.floor(t/n)*n,l=Math.max(1,Math.ceil((e-s)/n)),c=Array.from({length:l+1},(m,d)=>s+d*n);return{from:s,to:s+l*n,ticks:c,label:O}}var $e=({from:t,to:e},a)=>Number((100*(a-t)/(e-t||1)).toFixed(2)),or=(t,e,a,r)=>i`
  <div class="chart">
    <svg role="img" aria-label=${t}>
      ${a.ticks.map(n=>{let s=`${100-$e(a,n)}%`;return Dt`<line class="chart-rule" x2="100%" y1=${s} y2=${s} /><text class="chart-y" x="-8" y=${s}>${a.label(n)}</text>`})}
      ${e.ticks.map(n=>{let s=$e(e,n);return Dt`<text x="${s}%" y="100%" dy="18" text-anchor=${s<5?"start":s>95?"end":"middle"}>${e.label(n)}</text>`})}
      ${r}
    </svg>
  </div>
`,ar=t=>i`<svg class="pen-sample" aria-hidden="true"><path class="pen pen-${t}" d="M0 4h24" /></svg>`;function je(t,e,a,r){let n=r.map(({points:s,pen:l})=>{let c=s.map(u=>[$e(e,u[0]),100-$e(a,u[1])]),[m,d]=c[c.length-1];return Dt`
      <svg viewBox="0 0 100 100" preserveAspectRatio="none"><path class="pen pen-${l}" d="M${c.join(" ")}" /></svg>
      <circle class="pen-${l}" cx="${m}%" cy="${d}%" r="4" />
    `});return or(t,e,a,n)}function rr(t,e,a){let r=[...e.map(({low:d})=>d),e[e.length-1].high+1],n=Math.ceil(e.length/4),s={from:r[0],to:r[e.length],ticks:r.filter((d,u)=>u%n===0),label:O},l=ge(0,Math.max(...e.map(({count:d})=>d))),c=100/e.length,m=e.map(({low:d,high:u,count:h},f)=>{let $=$e(l,h),g=`${(f+.5)*c}%`,C=a!==void 0&&d<=a&&a<=u;return Dt`
      <rect class=${C?"chart-bar chart-mine":"chart-bar"} x="${(f+.08)*c}%" y="${100-$}%" width="${.84*c}%" height="${$}%" rx="2" />
      ${C?Dt`<g class="chart-you"><line x1=${g} x2=${g} y1="-4" y2="${100-$}%" /><text x=${g} y="-8">${o("You")}</text></g>`:""}
    `});return or(t,s,l,m)}var sn=280,wo=({bot:t,player:e})=>t?i`<span class="badge">${e==="ghost"?o("ghost"):o("bot")}</span>`:p;function ln(t){for(let[e,{view:a,appended:r={}}]of t.entries())for(let[n,s]of Object.entries(r))a[n]=t[e-1].view[n]+s}var ee=class{element=Object.assign(document.createElement("div"),{className:"card replay-lane",role:"group"});frames=[];#r=Object.assign(document.createElement("div"),{className:"board-root"});#t=new AbortController;#e;#o;constructor(e,a,r){this.replay=e,this.run=a,this.pen=r,this.element.ariaLabel=a.name,this.#s(),this.#n()}#s(){let{style:e,classList:a}=this.element,r=new ResizeObserver(([{contentRect:n}])=>{let s=Math.min(1,n.width/sn)||1;requestAnimationFrame(()=>{e.setProperty("--lane-width",`${n.width}px`),e.setProperty("--lane-scale",String(s)),a.toggle("cramped",s<.8)})});r.observe(this.element),this.#t.signal.addEventListener("abort",()=>r.disconnect())}async#n(){let{race:e,game:a,onReady:r,headers:n}=this.replay,{signal:s}=this.#t;this.#a(tt(o("Playing the run back…")));try{let{frames:l}=await B("races/{race}/replay",{race:e,player:this.run.player,compact:!0},n);ln(l),this.#e=await Ht(this.#r,a,s),this.frames=l}catch(l){return this.#a(q(l,{retry:()=>this.#n()}))}s.aborted||r()}show(e){if(e===this.#o)return;this.#o=e,this.#a(this.#r);let{at:a}=this.replay,{view:r}=this.frames.at(-1)??e;this.#e?.show({...e,whole:a?{view:r,at:a}:void 0})}moveName(e){return this.#e?.moveName(e)??e}close(){this.#t.abort()}#a(e){let{run:a}=this,{race:r,game:n}=this.replay,{n:s=0,score:l=0,move:c=null}=this.#o??{},m=a.moves?.length??this.frames.at(-1)?.n??0,d=c?i`${o("{{n}} of {{total}}",{n:s,total:m})}<span class="lane-move">: ${this.moveName(c)}</span>`:M(m,"{{count}} move","{{count}} moves"),u=i`
      <div class="who">${ar(this.pen)} ${L(a.name)} ${wo(a)}</div>
      <p class="lane-tally">
        <strong class="number" ?hidden=${!n.scored}>${O(l)}<span class="visually-hidden"> ${o("points")}</span></strong>
        <span class="small muted number">${d}</span>
      </p>
      <div class="lane-board">${e}</div>
      ${a.moves&&Tt(m,n)?et(o("Challenge link"),ze(r,a.player),"quiet small"):""}
    `;S(u,this.element)}};var be=class{ms=0;played=0;constructor(e){this.runs=e,this.moves=e.flatMap((a,r)=>a.slice(1).map(({ms:n})=>({ms:n,run:r}))).sort((a,r)=>a.ms-r.ms),this.length=this.moves.at(-1)?.ms??0}get ended(){return this.played===this.moves.length}seek(e){this.ms=Math.min(e,this.length),this.played=this.moves.findLastIndex(a=>a.ms<=e)+1}goTo(e){this.played=Math.min(Math.max(0,e),this.moves.length),this.ms=this.moves[this.played-1]?.ms??0}frames(){let e=this.runs.map(()=>0);for(let{run:a}of this.moves.slice(0,this.played))e[a]++;return this.runs.map((a,r)=>a[e[r]])}};var We=[.5,1,2,4,8,16],cn=500;function oe(t,e,a){let r=document.createElement("div"),n=new be([]),s=1,l=!1,c=0,m="";function d(){n.ended&&(l=!1),l||(cancelAnimationFrame(c),m=`${Z(n.ms)}. ${a(n)}`),S(b(),r),r.querySelector("input").valueAsNumber=n.ms,e(n)}function u(k){c=requestAnimationFrame(()=>{let y=performance.now();u(y),n.seek(n.ms+Math.min(y-k,cn)*s),d()})}function h(){l||(n.ended&&n.goTo(0),l=!0,u(performance.now()),d())}function f(){l=!1,d()}let $=()=>l?f():h();function g(k){n.goTo(n.played+k),f(),r.querySelector("input:focus")||Q(m)}function C({target:k}){n.seek(k.valueAsNumber),f()}function E(k){s=We[We.indexOf(s)+k]??s,d()}let R={" ":$,ArrowLeft:()=>g(-1),ArrowRight:()=>g(1),PageUp:()=>g(10),PageDown:()=>g(-10),Home:()=>g(-1/0),End:()=>g(1/0),ArrowUp:()=>E(1),ArrowDown:()=>E(-1)};function N(k){let{key:y,target:v,altKey:A,ctrlKey:D,metaKey:ot}=k;v instanceof HTMLSelectElement||y===" "&&v instanceof HTMLButtonElement||A||D||ot||!R[y]||(k.preventDefault(),R[y]())}let _=({target:k})=>E(k.selectedIndex-We.indexOf(s)),b=()=>i`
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
        ${We.map(k=>i`<option value=${k} .selected=${k===s}>${O(k)}×</option>`)}
      </select>
    </div>
  `;return t.addEventListener("abort",()=>cancelAnimationFrame(c)),d(),{element:r,play:h,pause:f,load(k){let{ms:y}=n;n=new be(k),y&&n.seek(y),d()}}}async function mn(t,{id:e,query:a,signal:r,setTitle:n}){w.player||await vt(r);let{id:s}=await K(a.get("game")),l=a.get("date"),{version:c,rows:m}=await B("clubs/{club}/day",{club:e,game:s,date:l},z()),d=await Yt({game:s,version:c});if(r.aborted)return;let u=m.find(({player:b})=>b===a.get("player"));if(!u)throw new Error(o("That member has no run of this daily."));let h=m.find(b=>b!==u&&[b.player,u.player].includes(w.player)),f=[];function $(b){for(let[k,y]of b.frames().entries())f[k].show(y)}let C=oe(r,$,b=>b.frames().map(({score:k},y)=>`${f[y].run.name}: ${M(k,"{{count}} point","{{count}} points")}`).join(". "));function E(){f=R.filter(({frames:b})=>b.length),C.load(f.map(({frames:b})=>b))}let R=(h?[u,h]:[u]).map(({race:b,player:k,name:y},v)=>new ee({race:b,game:d,onReady:E,headers:z()},{player:k,name:y,bot:!1},v));r.addEventListener("abort",()=>{for(let b of R)b.close()});let N=l?o("{{game}} daily, {{date}}",{game:d.title,date:dt(l)}):o("{{game}} daily",{game:d.title});n(N);let _=i`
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
  `;S(_,t)}var xo={};H(xo,{mount:()=>un});var dn=async t=>j(`clubs/${(await I({type:"create_club",name:t})).club}`);async function pn(t){let e=da(t);await I({type:"preview_club",code:e}),j(`c/${e}`)}async function un(t,{signal:e,setTitle:a}){a(o("Clubs"));let r=(await Y()).filter(l=>l.ranked),n=r.find(({id:l})=>l===yt().game)??r[0],s=i`
    <div class="stack narrow">
      <h1>${o("Clubs")}</h1>
      <section class="card stack tight own-clubs" hidden></section>
      <section class="card stack">
        <h2>${o("Start a club")}</h2>
        <p class="muted">
          ${o("Your friends, your class or your office in one table: who has played today's daily, and who leads the month. Only members see it.")}
        </p>
        ${ut({label:o("The club's name"),verb:o("Start it")},dn)}
      </section>
      <section class="card stack">
        <h2>${o("Join a club")}</h2>
        ${ut({label:o("Club code"),verb:o("Join")},pn)}
      </section>
    </div>
  `;S(s,t),n&&ya(Ae(t,".own-clubs"),n.id,e)}var No={};H(No,{mount:()=>xr});var _t=(t=>(t[t.Border=-1]="Border",t[t.Data=0]="Data",t[t.Function=1]="Function",t[t.Position=2]="Position",t[t.Timing=3]="Timing",t[t.Alignment=4]="Alignment",t))(_t||{}),hn=[0,1],sr=[1,0],ir=[2,3],lr=[3,2],fn={L:hn,M:sr,Q:ir,H:lr},$n=/^\d*$/,gn=/^[A-Z0-9 $%*+./:-]*$/,So="0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:",Mo=1,Eo=40,nr=3,bn=3,Ue=40,yn=10,cr=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],mr=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],Ro=class{constructor(e,a,r,n){if(this.version=e,this.ecc=a,e<Mo||e>Eo)throw new RangeError("Version value out of range");if(n<-1||n>7)throw new RangeError("Mask value out of range");this.size=e*4+17;let s=Array.from({length:this.size}).fill(!1);for(let c=0;c<this.size;c++)this.modules.push(s.slice()),this.types.push(s.map(()=>0));this.drawFunctionPatterns();let l=this.addEccAndInterleave(r);if(this.drawCodewords(l),n===-1){let c=1e9;for(let m=0;m<8;m++){this.applyMask(m),this.drawFormatBits(m);let d=this.getPenaltyScore();d<c&&(n=m,c=d),this.applyMask(m)}}this.mask=n,this.applyMask(n),this.drawFormatBits(n)}size;mask;modules=[];types=[];getModule(e,a){return e>=0&&e<this.size&&a>=0&&a<this.size&&this.modules[a][e]}drawFunctionPatterns(){for(let r=0;r<this.size;r++)this.setFunctionModule(6,r,r%2===0,_t.Timing),this.setFunctionModule(r,6,r%2===0,_t.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let e=this.getAlignmentPatternPositions(),a=e.length;for(let r=0;r<a;r++)for(let n=0;n<a;n++)r===0&&n===0||r===0&&n===a-1||r===a-1&&n===0||this.drawAlignmentPattern(e[r],e[n]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(e){let a=this.ecc[1]<<3|e,r=a;for(let s=0;s<10;s++)r=r<<1^(r>>>9)*1335;let n=(a<<10|r)^21522;for(let s=0;s<=5;s++)this.setFunctionModule(8,s,kt(n,s));this.setFunctionModule(8,7,kt(n,6)),this.setFunctionModule(8,8,kt(n,7)),this.setFunctionModule(7,8,kt(n,8));for(let s=9;s<15;s++)this.setFunctionModule(14-s,8,kt(n,s));for(let s=0;s<8;s++)this.setFunctionModule(this.size-1-s,8,kt(n,s));for(let s=8;s<15;s++)this.setFunctionModule(8,this.size-15+s,kt(n,s));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let e=this.version;for(let r=0;r<12;r++)e=e<<1^(e>>>11)*7973;let a=this.version<<12|e;for(let r=0;r<18;r++){let n=kt(a,r),s=this.size-11+r%3,l=Math.floor(r/3);this.setFunctionModule(s,l,n),this.setFunctionModule(l,s,n)}}drawFinderPattern(e,a){for(let r=-4;r<=4;r++)for(let n=-4;n<=4;n++){let s=Math.max(Math.abs(n),Math.abs(r)),l=e+n,c=a+r;l>=0&&l<this.size&&c>=0&&c<this.size&&this.setFunctionModule(l,c,s!==2&&s!==4,_t.Position)}}drawAlignmentPattern(e,a){for(let r=-2;r<=2;r++)for(let n=-2;n<=2;n++)this.setFunctionModule(e+n,a+r,Math.max(Math.abs(n),Math.abs(r))!==1,_t.Alignment)}setFunctionModule(e,a,r,n=_t.Function){this.modules[a][e]=r,this.types[a][e]=n}addEccAndInterleave(e){let a=this.version,r=this.ecc;if(e.length!==He(a,r))throw new RangeError("Invalid argument");let n=mr[r[0]][a],s=cr[r[0]][a],l=Math.floor(Co(a)/8),c=n-l%n,m=Math.floor(l/n),d=[],u=Mn(s);for(let f=0,$=0;f<n;f++){let g=e.slice($,$+m-s+(f<c?0:1));$+=g.length;let C=En(g,u);f<c&&g.push(0),d.push(g.concat(C))}let h=[];for(let f=0;f<d[0].length;f++)d.forEach(($,g)=>{(f!==m-s||g>=c)&&h.push($[f])});return h}drawCodewords(e){if(e.length!==Math.floor(Co(this.version)/8))throw new RangeError("Invalid argument");let a=0;for(let r=this.size-1;r>=1;r-=2){r===6&&(r=5);for(let n=0;n<this.size;n++)for(let s=0;s<2;s++){let l=r-s,m=(r+1&2)===0?this.size-1-n:n;!this.types[m][l]&&a<e.length*8&&(this.modules[m][l]=kt(e[a>>>3],7-(a&7)),a++)}}}applyMask(e){if(e<0||e>7)throw new RangeError("Mask value out of range");for(let a=0;a<this.size;a++)for(let r=0;r<this.size;r++){let n;switch(e){case 0:n=(r+a)%2===0;break;case 1:n=a%2===0;break;case 2:n=r%3===0;break;case 3:n=(r+a)%3===0;break;case 4:n=(Math.floor(r/3)+Math.floor(a/2))%2===0;break;case 5:n=r*a%2+r*a%3===0;break;case 6:n=(r*a%2+r*a%3)%2===0;break;case 7:n=((r+a)%2+r*a%3)%2===0;break;default:throw new Error("Unreachable")}!this.types[a][r]&&n&&(this.modules[a][r]=!this.modules[a][r])}}getPenaltyScore(){let e=0;for(let s=0;s<this.size;s++){let l=!1,c=0,m=[0,0,0,0,0,0,0];for(let d=0;d<this.size;d++)this.modules[s][d]===l?(c++,c===5?e+=nr:c>5&&e++):(this.finderPenaltyAddHistory(c,m),l||(e+=this.finderPenaltyCountPatterns(m)*Ue),l=this.modules[s][d],c=1);e+=this.finderPenaltyTerminateAndCount(l,c,m)*Ue}for(let s=0;s<this.size;s++){let l=!1,c=0,m=[0,0,0,0,0,0,0];for(let d=0;d<this.size;d++)this.modules[d][s]===l?(c++,c===5?e+=nr:c>5&&e++):(this.finderPenaltyAddHistory(c,m),l||(e+=this.finderPenaltyCountPatterns(m)*Ue),l=this.modules[d][s],c=1);e+=this.finderPenaltyTerminateAndCount(l,c,m)*Ue}for(let s=0;s<this.size-1;s++)for(let l=0;l<this.size-1;l++){let c=this.modules[s][l];c===this.modules[s][l+1]&&c===this.modules[s+1][l]&&c===this.modules[s+1][l+1]&&(e+=bn)}let a=0;for(let s of this.modules)a=s.reduce((l,c)=>l+(c?1:0),a);let r=this.size*this.size,n=Math.ceil(Math.abs(a*20-r*10)/r)-1;return e+=n*yn,e}getAlignmentPatternPositions(){if(this.version===1)return[];{let e=Math.floor(this.version/7)+2,a=this.version===32?26:Math.ceil((this.version*4+4)/(e*2-2))*2,r=[6];for(let n=this.size-7;r.length<e;n-=a)r.splice(1,0,n);return r}}finderPenaltyCountPatterns(e){let a=e[1],r=a>0&&e[2]===a&&e[3]===a*3&&e[4]===a&&e[5]===a;return(r&&e[0]>=a*4&&e[6]>=a?1:0)+(r&&e[6]>=a*4&&e[0]>=a?1:0)}finderPenaltyTerminateAndCount(e,a,r){return e&&(this.finderPenaltyAddHistory(a,r),a=0),a+=this.size,this.finderPenaltyAddHistory(a,r),this.finderPenaltyCountPatterns(r)}finderPenaltyAddHistory(e,a){a[0]===0&&(e+=this.size),a.pop(),a.unshift(e)}};function xt(t,e,a){if(e<0||e>31||t>>>e)throw new RangeError("Value out of range");for(let r=e-1;r>=0;r--)a.push(t>>>r&1)}function kt(t,e){return(t>>>e&1)!==0}var ye=class{constructor(e,a,r){if(this.mode=e,this.numChars=a,this.bitData=r,a<0)throw new RangeError("Invalid argument");this.bitData=r.slice()}getData(){return this.bitData.slice()}},vn=[1,10,12,14],wn=[2,9,11,13],kn=[4,8,16,16];function dr(t,e){return t[Math.floor((e+7)/17)+1]}function pr(t){let e=[];for(let a of t)xt(a,8,e);return new ye(kn,t.length,e)}function xn(t){if(!ur(t))throw new RangeError("String contains non-numeric characters");let e=[];for(let a=0;a<t.length;){let r=Math.min(t.length-a,3);xt(Number.parseInt(t.substring(a,a+r),10),r*3+1,e),a+=r}return new ye(vn,t.length,e)}function Sn(t){if(!hr(t))throw new RangeError("String contains unencodable characters in alphanumeric mode");let e=[],a;for(a=0;a+2<=t.length;a+=2){let r=So.indexOf(t.charAt(a))*45;r+=So.indexOf(t.charAt(a+1)),xt(r,11,e)}return a<t.length&&xt(So.indexOf(t.charAt(a)),6,e),new ye(wn,t.length,e)}function Rn(t){return t===""?[]:ur(t)?[xn(t)]:hr(t)?[Sn(t)]:[pr(Tn(t))]}function ur(t){return $n.test(t)}function hr(t){return gn.test(t)}function Cn(t,e){let a=0;for(let r of t){let n=dr(r.mode,e);if(r.numChars>=1<<n)return Number.POSITIVE_INFINITY;a+=4+n+r.bitData.length}return a}function Tn(t){t=encodeURI(t);let e=[];for(let a=0;a<t.length;a++)t.charAt(a)!=="%"?e.push(t.charCodeAt(a)):(e.push(Number.parseInt(t.substring(a+1,a+3),16)),a+=2);return e}function Co(t){if(t<Mo||t>Eo)throw new RangeError("Version number out of range");let e=(16*t+128)*t+64;if(t>=2){let a=Math.floor(t/7)+2;e-=(25*a-10)*a-55,t>=7&&(e-=36)}return e}function He(t,e){return Math.floor(Co(t)/8)-cr[e[0]][t]*mr[e[0]][t]}function Mn(t){if(t<1||t>255)throw new RangeError("Degree out of range");let e=[];for(let r=0;r<t-1;r++)e.push(0);e.push(1);let a=1;for(let r=0;r<t;r++){for(let n=0;n<e.length;n++)e[n]=To(e[n],a),n+1<e.length&&(e[n]^=e[n+1]);a=To(a,2)}return e}function En(t,e){let a=e.map(r=>0);for(let r of t){let n=r^a.shift();a.push(0),e.forEach((s,l)=>a[l]^=To(s,n))}return a}function To(t,e){if(t>>>8||e>>>8)throw new RangeError("Byte out of range");let a=0;for(let r=7;r>=0;r--)a=a<<1^(a>>>7)*285,a^=(e>>>r&1)*t;return a}function An(t,e,a=1,r=40,n=-1,s=!0){if(!(Mo<=a&&a<=r&&r<=Eo)||n<-1||n>7)throw new RangeError("Invalid value");let l,c;for(l=a;;l++){let h=He(l,e)*8,f=Cn(t,l);if(f<=h){c=f;break}if(l>=r)throw new RangeError("Data too long")}for(let h of[sr,ir,lr])s&&c<=He(l,h)*8&&(e=h);let m=[];for(let h of t){xt(h.mode[0],4,m),xt(h.numChars,dr(h.mode,l),m);for(let f of h.getData())m.push(f)}let d=He(l,e)*8;xt(0,Math.min(4,d-m.length),m),xt(0,(8-m.length%8)%8,m);for(let h=236;m.length<d;h^=253)xt(h,8,m);let u=Array.from({length:Math.ceil(m.length/8)},()=>0);return m.forEach((h,f)=>u[f>>>3]|=h<<7-(f&7)),new Ro(l,e,u,n)}function fr(t,e){let{ecc:a="L",boostEcc:r=!1,minVersion:n=1,maxVersion:s=40,maskPattern:l=-1,border:c=1}=e||{},m=typeof t=="string"?Rn(t):Array.isArray(t)?[pr(t)]:void 0;if(!m)throw new Error(`uqr only supports encoding string and binary data, but got: ${typeof t}`);let d=An(m,fn[a],n,s,l,r),u=Nn({version:d.version,maskPattern:d.mask,size:d.size,data:d.modules,types:d.types},c);return e?.invert&&(u.data=u.data.map(h=>h.map(f=>!f))),e?.onEncoded?.(u),u}function Nn(t,e=1){if(!e)return t;let{size:a}=t,r=a+e*2;t.size=r,t.data.forEach(s=>{for(let l=0;l<e;l++)s.unshift(!1),s.push(!1)});for(let s=0;s<e;s++)t.data.unshift(Array.from({length:r},l=>!1)),t.data.push(Array.from({length:r},l=>!1));let n=_t.Border;t.types.forEach(s=>{for(let l=0;l<e;l++)s.unshift(n),s.push(n)});for(let s=0;s<e;s++)t.types.unshift(Array.from({length:r},l=>n)),t.types.push(Array.from({length:r},l=>n));return t}var Ao="#recover=",$r=3;function Pn(t){let{data:e,size:a}=fr(it(`me${Ao}${t}`),{border:3,ecc:"M"}),r=e.flatMap((n,s)=>n.map((l,c)=>l?`M${c} ${s}h1v1h-1z`:""));return i`
    <svg class="recovery-qr" viewBox="0 0 ${a} ${a}" role="img" aria-label=${o("The recovery code as a QR code")}>
      <path d=${r.join("")} />
    </svg>
  `}async function gr(){let t=await ra(),e=Pn(t),a=()=>i`
    ${e}
    <p class="recovery-code" translate="no" dir="ltr">${t}</p>
    <p class="small">
      ${o("Scan it with your other device, or enter it on “My page” there. Keep it to yourself: whoever has it can play as you. It is shown only this once.")}
    </p>
    <div class="row">
      ${et(o("Copy the code"),t,"primary")}
      <form method="dialog"><button class="button">${o("Done")}</button></form>
    </div>
  `;await wt(o("Your recovery code"),a),me({offeredCode:!0})}async function br(t){await ha()&&(await na(t.split(Ao).at(-1)?.trim()??""),me({offeredCode:!0}),document.querySelector(".recovery")?.querySelector("form")?.reset(),scrollTo(0,0),Q(o("Welcome back, {{name}}.",{name:w.name})))}async function yr(){let{hash:t,pathname:e}=location;if(!t.startsWith(Ao))return;history.replaceState(history.state,"",e);let a=o("This link holds a recovery code. Use it only if the code is your own.");await V(o("Bring your player to this device?"),a,o("Recover"))&&await br(t)}var vr=()=>i`
  <section class="card stack recovery">
    <h2>${o("Another device")}</h2>
    <p class="small muted">
      ${o("A recovery code brings your name, streak and history to another browser. A new code replaces the last.")}
    </p>
    <button class="button" @click=${F(gr)}>${o("Get a recovery code")}</button>
    ${ut({label:o("Have a code? Enter it here"),verb:o("Recover")},br)}
  </section>
`;function wr(t){let{races:e=[]}=Be();e.length<$r&&!e.includes(t)&&me({races:[...e,t]})}var Ve=(t=!1)=>!Be().offeredCode&&(t||Be().races?.length===$r)?i`
        <section class="card stack tight prompt recovery-offer">
          <h2>${o("Keep your progress")}</h2>
          <p class="small">
            ${o("Only this browser knows who you are. A recovery code brings you back if it forgets, and takes you to another device.")}
          </p>
          <div class="row">
            ${P(o("Get a recovery code"),gr)}
            ${P(o("No thanks"),()=>me({offeredCode:!0}),{look:"quiet"})}
          </div>
        </section>
      `:p;var kr=t=>i`<small>${t}</small>`;function On(t,{date:e,total:a,me:r,streak:n}){return[`${At.name} · ${o("{{game}} daily",{game:t.title})}`,r?`${e} · ${o("{{place}} of {{total}}",{place:mt(r.rank),total:a})}`:e,r&&M(r.score,"{{count}} point in {{time}}","{{count}} points in {{time}}",{time:Z(r.ms)}),n>1&&M(n,"{{count}} day in a row","{{count}} days in a row"),it(T("daily",{game:t.id}))].filter(Boolean).join(`
`)}function Bn({spread:t,total:e,me:a}){let r=t.filter(l=>l.count).map(({count:l,low:c,high:m})=>M(l,"{{count}} player scored {{low}} to {{high}}","{{count}} players scored {{low}} to {{high}}",{low:c,high:m})),n=o("The day's scores: {{ranges}}.",{ranges:r.join("; ")}),s=a?`${n} ${o("You scored {{score}}.",{score:a.score})}`:n;return i`
    <figure>
      ${rr(s,t,a?.score)}
      <figcaption class="small muted">
        ${a&&e===1?o("You are the first. Others will show here as they finish."):o("Players by score. Ranks can change until the day ends.")}
      </figcaption>
    </figure>
  `}function Ln(t,e){let{me:a}=e,r=On(t,e);return i`
    <dl class="stats">
      ${a?i`
              <div>
                <dt>${o("Rank")}</dt>
                <dd>${G("{{place}} <small>of {{total}}</small>",{place:mt(a.rank),total:e.total,small:kr})}</dd>
              </div>
              <div>
                <dt>${o("Score")}</dt>
                <dd>${O(a.score)}</dd>
              </div>
            `:p}
      <div>
        <dt>${o("Streak")}</dt>
        <dd>${Te(M(e.streak,"{{count}} <small>day</small>","{{count}} <small>days</small>"),{small:kr})}</dd>
      </div>
    </dl>
    ${a?p:i`<p class="small muted">${G("Your run is not ranked. <a>Your page</a> says why.",{a:n=>i`<a href="me">${n}</a>`})}</p>`}
    <div class="summary-parts">
      ${e.spread.length?Bn(e):p}
      <div class="stack tight">
        <p class="share-text" .textContent=${r}></p>
        ${et(o("Copy your result"),r,"primary")}
      </div>
    </div>
  `}async function xr(t,e){let{game:a,date:r,signal:n}=e,s=Object.assign(document.createElement("div"),{className:"stack",hidden:!0});async function l(u){(await qt("debrief")).mount(s,{race:u,player:w.player,game:a,signal:n})}let c=u=>S(i`<div class="stack">
        ${Vt()}
        <section class="card stack daily-summary">
          <h2>${o("Your daily")}</h2>
          ${u}
        </section>
        ${Ta()?p:Ve(!0)} ${s}
      </div>`,t);$t(n),c(tt(o("Adding up the day's scores…")));let d=await Promise.all([B("daily",{game:a.id,date:r,player:w.player}),$a(a.id,r)]).then(([u,h])=>{let f=e.race??u.me?.race;return s.hidden=!f,f&&e.race?l(f).catch($=>S(q($),s)):f&&S(P(o("See what cost you most"),()=>l(f),{picture:"flame"}),s),[h.length?ba(h,a.id,r):p,Ln(a,u)]},u=>q(u,{retry:()=>xr(t,e)}));n.aborted||(c(d),st(()=>c(d),n))}var Oo={};H(Oo,{mount:()=>Sr});var _n=800,Po=t=>i`<section class="card stack debrief">
    <h2>${o("What cost you most")}</h2>
    ${t}
  </section>`;async function Sr(t,e){let{race:a,player:r,game:n,signal:s}=e,l=Object.assign(document.createElement("div"),{className:"board-root"});S(Po(tt(o("Going over your moves…"))),t);try{let[c,m]=await Promise.all([B("races/{race}/debrief",{race:a,player:r},z()),Ht(l,n,s)]);s.aborted||In(t,e,c,l,m)}catch(c){S(Po(q(c,{retry:()=>Sr(t,e)})),t)}}function In(t,{race:e,player:a,signal:r},{mistakes:n,solution:s,secret:l},c,m){let d=n[0],u,h=oe(r,g,v=>v.frames().map($).join()),f=Object.assign(document.createElement("p"),{className:"small muted number"});function $({n:v,move:A,score:D}){return A?M(D,"Move {{n}}: {{move}}. {{count}} point.","Move {{n}}: {{move}}. {{count}} points.",{n:v,move:m.moveName(A)}):o("The start.")}function g(v){let[A]=v.frames();d||A===u||(u=A,m.show(A),f.textContent=$(A))}function C(v){d=v,u=void 0,y(),v&&m.show({...v,done:!1}),h.pause()}function E(){C(void 0),h.play()}function R({ms:v,played:A,better:D,cost:ot}){let rt=i`<strong class="move-played">${m.moveName(A)}</strong>`;return i`
      ${v?G("You played {{move}} at {{time}}.",{move:rt,time:Z(v)}):G("You played {{move}}.",{move:rt})}<br />
      ${M(ot,"Better by about {{count}} point:","Better by about {{count}} points:")}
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
      ${s.length?i`<button aria-pressed=${!d} @click=${E}>${G("Watch <small>a perfect run</small>",{small:v=>i`<small>${v}</small>`})}</button>`:p}
    </div>
  `;function y(){let v=()=>i`
      <p class="debrief-words" aria-live="polite">${d?R(d):N()}</p>
      ${c}
      <div class="stack tight debrief-foot">${d?l?b():_(d):[h.element,f]}</div>
    `,A=i`
      ${n.length?k():i`<p>${o("None of your moves gave points away.")}</p>`}
      ${n.length||s.length?v():p}
    `;S(Po(A),t)}y(),s.length&&h.load([s.map(v=>({...v,ms:v.n*_n}))]),d&&C(d)}var Bo={};H(Bo,{mount:()=>Dn});var Fn=t=>new Promise(e=>Ee("status",()=>ce!=="connecting"&&e(),t));async function Dn(t,{query:e,signal:a,setTitle:r}){let[n,s]=await Promise.all([Y(),K(e.get("game"))]);async function l(){ce==="idle"&&await Promise.race([vt(a),Fn(a)]),await ft(s),W.room&&m()}async function c(){let u=yt().embedRoom;if(u){if(await vt(a),W.otherSeat?.room!==u)return po({embedRoom:void 0});await pa(u),m()}}function m(){let u=new AbortController,h=()=>{let{room:$}=W,g=$&&$.phase!=="finished"?$.room:void 0;g!==yt().embedRoom&&po({embedRoom:g})};ia(h,u.signal),h();let f=()=>{u.abort(),d()};Ha(t,{games:n,projector:!1,signal:u.signal,setTitle:r,exit:f})}function d(){r(s.title);let u=i`
      <div class="dark-panel whole-window embed">
        <div class="stack">
          ${St(s)}
          <h1>${s.title}</h1>
          <p class="muted">${s.blurb}</p>
          <button class="button primary big" data-focus @click=${F(l)}>${x("hammer")} ${o("Play now")}</button>
          <p class="small">
            <a href=${T("learn",{game:s.id})}>${o("How to play")}</a> · <a href="./">${o("More on {{site}}",{site:At.name})}</a>
          </p>
        </div>
      </div>
    `;S(u,t)}d(),c().catch(Oe)}var Do={};H(Do,{mount:()=>Hn});var ve=10,Lo=t=>Ot(W.room?.players.find(({player:e})=>e===t.player)??t),at=(t,e)=>i`<a class="button quiet small" href="api/${e}/results.csv" download>${x("download")} ${t}</a>`,Rr=t=>t.filter(({player:e},a)=>a<ve||e===w.player);function ae(t){let e=t.find(({player:a})=>a===w.player);return e?t.length===1?e.outcome??o("Results"):e.rank>1?o("You came {{place}} of {{total}}",{place:mt(e.rank),total:t.length}):t[1].rank===1?o("You share first place"):o("You won!"):o("Results")}var qn=t=>Math.max(...t.split(" ").map(e=>e.length)),re=t=>i`
  <ol class="podium" aria-label=${o("Podium")}>
    ${t.slice(0,3).map(e=>i`
        <li class="step-${e.rank}" .style=${`--letters: ${qn(e.name)}`}>
          ${L(e.name)} ${Lo(e)}
          <div class="block">${U(e.rank)}<strong>${O(e.score)}</strong></div>
        </li>
      `)}
  </ol>
`;function Ge(t,e){let a=n=>t.some(s=>s!==n&&s.score===n.score),r=e?t:Rr(t);return i`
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
                <div class="racer outcome">${Lo(n)}<span>${n.outcome}</span></div>
              </td>
              <td class="number"><strong>${O(n.score)}</strong></td>
              <td class="number small">${Z(n.ms,a(n)?3:1)}</td>
            </tr>
          `)}
      </tbody>
    </table>
    ${r.some(a)?i`<p class="small muted">${o("On equal scores, the earlier last move wins.")}</p>`:p}
  `}var Ke=(t,e)=>i`
  <table class="table series">
    <thead>
      <tr>
        <th>${o("Racer")}</th>
        <th class="number">${o("Wins")}</th>
        <th class="number">${o("Points")}</th>
      </tr>
    </thead>
    <tbody>
      ${(e?t:Rr(t)).map(({player:a,name:r,wins:n,points:s})=>i`
          <tr class=${a===w.player?"mine":""}>
            <td class="wide"><div class="racer">${L(r)} ${Lo({player:a})}</div></td>
            <td class="number">${n}</td>
            <td class="number"><strong>${O(s)}</strong></td>
          </tr>
        `)}
    </tbody>
  </table>
`;var _o=()=>Intl.DateTimeFormat().resolvedOptions().timeZone;function Ze(t){let e=new Date(t-new Date(t).getTimezoneOffset()*6e4).toISOString().slice(0,16);return i`
    <label class="field">
      ${o("Start, in the time of {{zone}}",{zone:_o().replaceAll("_"," ")})}
      <input class="input" type="datetime-local" name="start" required value=${e} />
    </label>
  `}var Je=t=>new Date(String(t.get("start"))).getTime();function Cr({event:t},{player:e,name:a},r){async function n(){let s=o("Remove {{name}} from the event?",{name:a});await V(s,o("They cannot sign up again."),o("Remove"))&&await I({type:"remove_from_event",event:t,player:e}).then(r)}return P("",n,{picture:"close",look:"quiet small square",name:o("Remove {{name}}",{name:a})})}function Tr({event:t,phase:e,starts_at:a,weekly_in:r,room:n},s){let l=F(({target:h})=>{let f=Je(new FormData(h));return I({type:"move_event",event:t,starts_at:f}).then(s)});async function c(){await V(o("Start the event now?"),o("Whoever is not here yet races from a later round."),o("Start now"))&&await I({type:"move_event",event:t}).then(s)}let m=(h,f)=>{async function $(){await V(o("Cancel the event?"),o("This cannot be undone."),h)&&await I({type:"cancel_event",event:t,this_week_only:f}).then(s)}return P(h,$,{look:"danger"})},d=i`
    <form class="stack tight" @submit=${l}>
      ${Ze(a)}
      ${r?i`<p class="small muted">${o("Later weeks keep the usual time.")}</p>`:p}
      <div class="row">
        <button class="button">${o("Move the start")}</button>
        <button class="button" type="button" @click=${F(c)}>${x("play")} ${o("Start now")}</button>
      </div>
      <p class="problem" role="alert"></p>
    </form>
  `,u=i`
    <div class="row">
      <a class="button" href="r/${n}">${x("people")} ${o("Controls")}</a>
      <a class="button" href=${T(`r/${n}`,{view:"projector"})}>${x("screen")} ${o("Projector")}</a>
    </div>
  `;return i`
    <section class="card stack">
      <h2>${o("You are the host")}</h2>
      ${n?u:i`<p class="small muted">${o("The event runs by itself, even if you are not there.")}</p>`}
      ${e==="scheduled"?d:p}
      <div class="row">
        ${r?m(o("Cancel this week"),!0):p}
        ${m(r?o("Cancel all weeks"):o("Cancel the event"),!1)}
      </div>
    </section>
  `}var Io=3;function Mt(t,e,{most:a=1/0,own:r=!0,moving:n=!0}={}){let s=[...e].sort((d,u)=>u.points-u.gained-(d.points-d.gained)),l=d=>r&&d.player===w.player,c=e.filter((d,u)=>u<a||l(d)),m=(d,u)=>{let h=u<a?Math.min(s.indexOf(d),c.length)-u:0;return i`
      <li class=${l(d)?"mine":""} .style=${`--from: ${h}`}>
        ${U(d.rank)} ${L(d.name)}
        ${d.team?i`<bdi class="badge name" translate="no">${d.team}</bdi>`:p}
        <span class="gained" dir="ltr">${n&&d.gained?`+${O(d.gained)}`:p}</span>
        <strong>${O(d.points)}</strong>
      </li>
    `};return i`<ol class="points ${n?"moving":""}" aria-label=${t}>
    ${c.map(m)}
  </ol>`}var we=(t,e,a="trophy")=>e.length?i`
        <div class="spotlight ${a} ${e.length>1?"shared":""}">
          ${x(a)}
          <p class="eyebrow">${t}</p>
          ${e.slice(0,Io).map(r=>i`<p class="winner"><bdi translate="no">${r}</bdi></p>`)}
          ${e.length>Io?i`<p>+${O(e.length-Io)}</p>`:p}
        </div>
      `:p,ne=(t,e)=>i`
  <div class="champions">
    ${we(o("Champion"),Wt(t))} ${we(o("Winning team"),Wt(e),"flag")}
  </div>
`,Xe=({teams:t},e)=>t.length?i`
        <section class="card stack tight">
          <h2>${o("Teams")}</h2>
          ${Mt(o("Teams"),t,{moving:e})}
          <p class="small muted">${o("Each round gives a team the average of its racers' points.")}</p>
        </section>
      `:p;function Mr(t,e){function a({game:r,seconds:n,race:s}){let l=e.find(d=>d.id===r),c=n??l?.seconds,m=s?i`<a href="replay/${s}">${o("Replay")}</a>`:i`<a href=${T("learn",{game:r})}>${o("Learn")}</a>`;return i`<li>
      <div><strong>${l?.title??r}</strong> <span class="small muted">${c?Pt(c):p}</span></div>
      ${m}
    </li>`}return i`
    <section class="card stack tight">
      <h2>${M(t.rounds.length,"{{count}} round","{{count}} rounds")}</h2>
      <ol class="event-rounds">
        ${t.rounds.map(a)}
      </ol>
      <p class="small muted">
        ${t.rounds.length>1?o("Between rounds: {{time}}.",{time:Pt(t.pause)}):p}
        ${t.unlisted?o("Its races are on no public leaderboard or page."):o("Its races are public, under the racers' names.")}
      </p>
    </section>
  `}function Er(t,e){let{standings:a,teams:r,host:n}=t,s=c=>i`
    <ul class="coming">
      ${c.map(m=>i`
          <li class=${m.player===w.player?"mine":""}>
            ${L(m.name)}
            ${n===w.player&&m.player!==n?Cr(t,m,e):p}
          </li>
        `)}
    </ul>
  `;function l({name:c}){let m=a.filter(({team:d})=>d===c);return i`
      <h3><bdi translate="no">${c}</bdi> <span class="badge">${O(m.length)}</span></h3>
      ${s(m)}
    `}return i`
    <section class="card stack tight">
      <h2>
        ${a.length?M(a.length,"{{count}} is coming","{{count}} are coming"):o("Nobody has signed up yet")}
      </h2>
      ${r.length&&a.length?r.map(l):s(a)}
    </section>
  `}var Ar=({standings:t,series:e})=>i`
  <section class="card stack tight">
    <div class="row apart">
      <h2>${o("Standings")}</h2>
      ${at(o("Series CSV"),`series/${e}`)}
    </div>
    ${Mt(o("Standings"),t,{moving:!1})}
    <p class="small muted">${o("A point for each race, and one for each racer beaten.")}</p>
  </section>
`;var It=({standings:t})=>t.find(({player:e})=>e===w.player),Qe=({rounds:t})=>t[0].race!==null;function ke(t,e){let a=It(t)?.team;if(!t.teams.length)return p;if(t.deal_teams||a&&Qe(t))return a?i`<p>${o("Your team: {{team}}",{team:a})}</p>`:p;let r=n=>F(()=>I({type:"join_event",event:t.event,team:n}).then(e));return i`
    <div class="stack tight">
      <p class="small muted">${a?o("Your team"):o("Or choose your team")}</p>
      <div class="tabs team-choice" role="group" aria-label=${o("Your team")}>
        ${t.teams.map(({name:n})=>i`<button aria-pressed=${n===a} @click=${r(n)}><bdi translate="no">${n}</bdi></button>`)}
      </div>
    </div>
  `}var zn=15e3,Yn=2e3,jn=3e5,Fo=new Set,to=({phase:t})=>t==="finished"||t==="cancelled";function Wn(t){let{room:e,otherSeat:a}=W;return ce!=="online"||Fo.has(t)||la()||e?.mode.hosted?!1:!a?.racing&&a?.room!==t}function Un(t,e){let a=t.rounds.filter(({race:r})=>r).length;return t.phase==="finished"?ne(t.standings,t.teams):t.missed?i`<p class="event-state">${o("This event was missed: no race began within an hour of its start.")}</p>`:t.phase==="cancelled"?i`<p class="event-state">${o("The host has cancelled this event.")}</p>`:t.phase==="running"?i`<p class="event-state">${Ut(a+1,t.rounds.length)}</p>`:e<=0?i`<p class="event-state">${o("It starts as soon as a racer is here.")}</p>`:i`
    <div>
      <p class="eyebrow">${o("Time until the start")}</p>
      <p class="event-countdown" role="timer">${wa(e)}</p>
    </div>
  `}async function Hn(t,{id:e,signal:a,setTitle:r}){let n=()=>B("events/{event}",{event:e},z()),[s,l]=await Promise.all([n(),Y()]),c=performance.now(),m=NaN,d=()=>it(`e/${s.event}`);le(s.now),W.room&&Fo.add(W.room.room);async function u(){let _=performance.now();c=_;try{let b=await n();if(_!==c)return;s=b,le(s.now)}catch{return}R()}function h(_){Fo.add(_),j(`r/${_}`)}async function f(){s.room&&!await ma()||(await I({type:"join_event",event:s.event}),await $())}async function $(){await u(),s.room&&!a.aborted&&h(s.room)}let g=()=>I({type:"leave_event",event:s.event}).then(u),C=()=>qe(T(`api/events/${s.event}/calendar.ics`,{url:d()}));function E(){if(s.next)return i`<a class="button primary big" href="e/${s.next}">${o("Go to the next one")}</a>`;if(to(s))return p;let{room:_}=s;return It(s)?_?Nt(o("Go to the room"),()=>h(_)):i`
      <p role="status">${o("You are signed up. Have this page open at the start, and it takes you into the race.")}</p>
      ${ke(s,u)}
    `:i`${Nt(_?o("Join the event"):o("Sign up"),f)} ${ke(s,$)}`}function R(){if(a.aborted)return;let{club:_,title:b,starts_at:k,weekly_in:y,phase:v}=s;r(b);let A=Qe(s)?i`${Xe(s,!1)} ${Ar(s)}`:Er(s,u),D=i`
      <div class="stack event-page">
        <header class="dark-panel event-banner">
          <div class="stack tight">
            <p class="eyebrow">
              ${_?i`<a href="clubs/${_.club}"><bdi translate="no">${_.name}</bdi></a>`:o("Event")}
              ${y?i`<span class="badge">${o("Every week")}</span>`:p}
            </p>
            <h1><bdi translate="no">${b}</bdi></h1>
            <p><time datetime=${new Date(k).toISOString()}>${va(k)}</time></p>
          </div>
          <div class="stack">${Un(s,k-Et())} ${E()}</div>
        </header>
        ${It(s)&&!to(s)?Vt():p}
        <div class="row">
          ${et(o("Copy link"),d())}
          ${v==="scheduled"?P(o("Add to calendar"),C,{picture:"calendar"}):p}
          ${v==="scheduled"&&It(s)?P(o("I cannot come"),g,{look:"quiet"}):p}
          ${s.room&&!It(s)?i`<a class="button quiet" href=${T(`r/${s.room}`,{view:"projector"})}>${o("Watch")}</a>`:p}
        </div>
        <div class="columns">
          ${v==="cancelled"&&!Qe(s)?p:i`<div class="stack">${A}</div>`}
          <div class="stack">
            ${Mr(s,l)} ${s.host===w.player&&!to(s)?Tr(s,u):p}
          </div>
        </div>
      </div>
    `;S(D,t)}function N(){if(to(s))return;if(s.room&&It(s)&&Wn(s.room))return h(s.room);let _=document.hidden?jn:zn;performance.now()-c>(!s.room&&Et()>=s.opens_at?Yn:_)&&u();let b=Math.ceil((s.starts_at-Et())/1e3);b!==m&&!document.hidden&&R(),m=b}R(),$t(a),Qo(N,a),st(u,a),document.addEventListener("visibilitychange",()=>document.hidden||u(),{signal:a})}var zo={};H(zo,{mount:()=>is});var se=(t,e,a)=>I({type:"moderate",action:t,target:e,name:a});async function Vn({player:t,name:e}){let a=r=>{async function n(s){let l=await se("rename",t,s);Q(o("Renamed to {{name}}.",{name:l.name??""})),r()}return i`
      <p class="small">${o("The name changes in past races too, and the player cannot change it back.")}</p>
      ${ut({label:o("New name"),verb:o("Rename")},n)}
      <div class="row apart">
        ${P(o("Cancel"),r)} ${P(o("Give a generated name"),n,{look:"primary"})}
      </div>
    `};await wt(o("Rename {{name}}",{name:e}),a)}async function Nr(t,e,a){await wt(t,()=>i`
    <form method="dialog" class="row apart">
      <button class="button" value="undo">${o("Undo")}</button>
      <button class="button primary" value="" autofocus>${o("Done")}</button>
    </form>
  `)&&await se(e,a)}async function Gn({player:t,name:e}){let a=o("They leave every leaderboard and rating, and cannot join quick matches.");await V(o("Ban {{name}}?",{name:e}),a,o("Ban"))&&(await se("ban",t),await Nr(o("{{name}} is banned.",{name:e}),"unban",t))}async function Kn(t){let e=o("It then counts for nobody who was in it. Its replay stays.");await V(o("Void this race?"),e,o("Void"))&&(await se("void",t),await Nr(o("The race is void."),"unvoid",t))}async function Zn(t){let{player:e,name:a,race:r}=t,n=()=>i`
    <form method="dialog" class="stack tight">
      <button class="button" value="rename">${o("Rename")}</button>
      <button class="button danger" value="ban">${o("Ban")}</button>
      ${r?i`<button class="button danger" value="void">${o("Void")}</button>`:p}
      <div class="row apart">
        <button class="button quiet small" value="unban">${o("Lift a ban")}</button>
        ${r?i`<button class="button quiet small" value="unvoid">${o("Count the race again")}</button>`:p}
      </div>
      <button class="button" value="">${o("Cancel")}</button>
    </form>
  `,s=await wt(o("Moderate {{name}}",{name:a}),n);return s==="rename"&&await Vn(t),s==="ban"&&await Gn(t),s==="unban"&&await se(s,e),s==="void"&&r&&await Kn(r),s==="unvoid"&&r&&await se(s,r),!!s}var eo=(t,e)=>w.moderator?i`<button
        class="button quiet square moderate"
        aria-label=${o("Moderate {{name}}",{name:t.name})}
        @click=${F(async()=>await Zn(t)&&e())}
      >
        ${x("more")}
      </button>`:p;var xe=25,ao=1e4,Pr={daily:o("Daily"),week:o("Week"),month:o("Month"),all:o("All time"),rating:o("Rating")},Jn=t=>Object.hasOwn(Pr,t),X=()=>ue(Et()),ie=(t,e)=>ue(Date.parse(t)+e*go),qo=t=>ie(t,-((new Date(t).getUTCDay()+6)%7)),Or=t=>/^2\d{3}-\d\d-\d\d$/.test(t)&&!Number.isNaN(Date.parse(t))&&ie(t,0)===t;async function Xn(t,e){let a=await K(t.get("game")),r=t.get("board")||"daily",n=t.get("date")||null;if(!Jn(r))throw new Error(o("There is no such leaderboard. There are daily, week, month, all and rating."));if(n&&!Or(n))throw new Error(o("The date in this address is not one. Write it as YYYY-MM-DD."));return{game:a,period:r,date:n,player:t.get("player"),reload:e,offset:Math.min(Math.max(0,Math.floor(Number(t.get("offset")))||0),ao)}}var pt=({game:t,period:e,date:a,player:r},n)=>T("leaderboard",{game:t.id,board:e,date:a,player:r,...n});function Qn(t){let e=gt(t.date??X()),a=r=>pt(t,{date:`${Xt(e,r)}-01`});return i`
    <div class="date-field row apart">
      ${bt("previous",o("Previous month"),a(-1))}
      <strong>${Bt(e)}</strong>
      ${bt("next",o("Next month"),e<gt(X())?a(1):null)}
    </div>
  `}function ts(t){let e=t.date??X(),[a,r,n,s]=t.period==="week"?[7,qo(e),o("Previous week"),o("Next week")]:[1,e,o("Previous day"),o("Next day")],l=ie(e,a)<X()?ie(e,a):null,c=({target:m})=>Or(m.value)&&j(pt(t,{date:m.value}),{replace:!0});return i`
    <div class="date-field">
      ${bt("previous",n,pt(t,{date:ie(e,-a)}))}
      <input class="input" type="date" aria-label=${o("Date")} max=${X()} @change=${c} />
      ${bt("next",s,ie(r,a)>X()?null:pt(t,{date:l}))}
    </div>
  `}function oo({game:t,period:e,date:a}){return e==="daily"?o("{{game}} daily, {{date}}",{game:t.title,date:dt(a??X())}):e==="week"?o("{{game}}, week of {{date}}",{game:t.title,date:dt(qo(a??X()))}):e==="month"?o("{{game}} dailies, {{month}}",{game:t.title,month:Bt(gt(a??X()))}):e==="all"?o("{{game}}, all time",{game:t.title}):o("{{game}} ratings",{game:t.title})}var Br=({period:t,date:e})=>t==="daily"&&Et()<fe(e??X());function es(t,{rows:e,me:a}){let r=t.period==="rating",n=!r&&t.period!=="month"&&!Br(t),s=a&&!e.some(({player:h})=>h===a.player)?a:null,l=s?[...e,s]:e,c=h=>l.some(f=>f!==h&&f.score===h.score),m=h=>i`
    <tr class=${h.player===a?.player?"mine":""}>
      <td>${U(h.rank)}</td>
      <td class="wide">
        <div class="who">
          ${L(h.name)} ${h.player===w.player?i`<span class="badge hot">${o("you")}</span>`:p}
          ${h.provisional?Ye:p} ${eo(h,t.reload)}
        </div>
      </td>
      <td class="number">
        <strong>${O(h.score)}</strong>
        ${r?p:i`<span class="time-taken detail">${Z(h.ms,c(h)?3:1)}</span>`}
      </td>
      ${n?i`<td>${Lt(h.race,h.player,h.name)}</td>`:p}
    </tr>
  `,d=s&&i`<tbody class="off-page">
      ${m(s)}
    </tbody>`,u=s&&s.rank<e[0].rank;return i`
    <table class="table">
      <thead>
        <tr>
          <th>${o("Rank")}</th>
          <th>${o("Player")}</th>
          <th class="number">${r?o("Rating"):i`${o("Score")} <span class="time-taken">${o("Time")}</span>`}</th>
          ${n?i`<th><span class="visually-hidden">${o("Replay")}</span></th>`:p}
        </tr>
      </thead>
      ${u?d:p}
      <tbody>
        ${e.map(m)}
      </tbody>
      ${u?p:d}
    </table>
  `}function os(t,{rows:e,total:a,me:r}){if(!r)return i`<p class="small muted">${o("You are not on this leaderboard.")}</p>`;let n={name:r.name,place:mt(r.rank),total:a},s=Math.max(0,r.rank-Math.ceil(xe/2)),l=s!==t.offset&&s<=ao&&!e.some(({player:c})=>c===r.player);return i`
    <p class="row small">
      <strong>${r.player===w.player?o("You are {{place}} of {{total}}.",n):o("{{name}} is {{place}} of {{total}}.",n)}</strong>
      ${l?i`<a href=${pt(t,{offset:s})}>${o("Show those around me")}</a>`:p}
    </p>
  `}function as(t,{rows:e,total:a}){let{offset:r}=t;if(e.length===a)return p;let n=r+xe<a&&r<ao;return i`
    <nav class="row apart" aria-label=${o("Pages")}>
      ${bt("previous",o("Previous page"),r?pt(t,{offset:Math.max(0,r-xe)||null}):null)}
      <span class="small muted number">${o("{{first}}–{{last}} of {{total}}",{first:r+1,last:r+e.length,total:a})}</span>
      ${bt("next",o("Next page"),n?pt(t,{offset:Math.min(r+xe,ao)}):null)}
    </nav>
  `}function rs(t){if(t.period==="rating")return o("Ratings come from races among people. One is provisional until its player has raced enough for it to settle. Equal ratings share a rank.");let e=o("On equal scores, the earlier last move wins; a full tie shares a rank.");return t.period==="month"?o("The sum of each player's best 20 dailies. On equal totals, the shorter time wins."):t.period!=="daily"?`${o("Each player's best race on a drawn deal, in the game's usual time.")} ${e}`:Br(t)?`${e} ${o("Replays open at {{time}}, when nobody can still play this deal.",{time:J(fe(t.date??X()))})}`:e}function ns(t,{total:e}){let{game:a,period:r}=t,n=t.date??X();if(e)return lt("trophy",o("The list does not go this far."),i`<a class="button" href=${pt(t,{})}>${o("Back to the top")}</a>`);let s={daily:String,week:qo,month:gt};if(s[r]?.(n)!==s[r]?.(X()))return lt("calendar",o("Nobody has a score for this date."),i`<a class="button" href=${pt(t,{date:null})}>${o("Go to today")}</a>`);if(r==="daily"||r==="month")return lt("trophy",o("Nobody has finished today's daily yet. First place is free."),i`<a class="button primary" href=${T("daily",{game:a.id})}>${o("Play the daily")}</a>`);let l=r==="rating"?o("Nobody has a rating yet. It takes a race between two people or more."):o("Nobody has a ranked race here yet. First place is free.");return lt("trophy",l,i`<button class="button primary" @click=${F(()=>ft(a))}>${o("Race now")}</button>`)}var ss=(t,e)=>e.rows.length?i`${os(t,e)} ${es(t,e)} ${as(t,e)}
        <p class="detail">${rs(t)}</p>`:ns(t,e);async function is(t,{query:e,signal:a,setTitle:r}){let[n,{now:s}]=await Promise.all([Y(),B("daily")]);le(s);let l=n.filter(h=>h.ranked),c=Ct(a),m="";function d(h,f){let{game:$,period:g}=h,C=i`
      <div class="stack leaderboard">
        <div class="row apart">
          <h1>${o("Leaderboard")}</h1>
          <a href=${T("scores",{game:$.id})}>${o("Recent games")}</a>
        </div>
        <div class="filters">
          ${Qt(l,$,R=>pt(h,{game:R}))}
          ${Rt(o("Period"),Object.entries(Pr).map(([R,N])=>({text:N,href:pt(h,{board:R}),current:R===g})))}
          ${g==="daily"||g==="week"?ts(h):p}
          ${g==="month"?Qn(h):p}
        </div>
        <section class="card sheet" tabindex="-1">
          <h2>${oo(h)}</h2>
          ${f}
        </section>
      </div>
    `;S(C,t);let E=t.querySelector("input");E&&E.value!==(h.date??X())&&(E.value=h.date??X())}async function u(){let h=c(),f=await Xn(e,u).catch(N=>S(q(N,{heading:o("No such leaderboard")}),t));if(!f||h.aborted)return;let{game:$,period:g,date:C,offset:E}=f;if(!$.ranked)return j(T("scores",{game:$.id}),{replace:!0});r(o("Leaderboard: {{which}}",{which:oo(f)})),m===oo(f)||d(f,tt(o("Fetching the leaderboard…"))),m=oo(f);try{let N=await B("leaderboard",{game:$.id,board:g,date:C,offset:E,limit:xe,player:f.player??w.player});return h.aborted?void 0:(d(f,ss(f,N)),N)}catch(N){h.aborted||d(f,q(N,{retry:u}))}}return st(u,a),u(),async h=>{let f=m;e=h;let $=await u();if(!$?.rows.length||(Q(o("{{which}}, from {{place}} place.",{which:m,place:mt($.rows[0].rank)})),m!==f))return;(t.querySelector("tbody:not(.off-page) .mine")??t.querySelector("thead"))?.scrollIntoView({block:"center"})}}var Yo={};H(Yo,{mount:()=>ls});async function ls(t,{query:e,signal:a,setTitle:r}){let[n,s]=await Promise.all([Y(),K(e.get("game"))]);r(o("How to play {{game}}",{game:s.title}));let l=i`
    <div class="learn">
      <header class="stack tight">
        <h1>${o("How to play {{game}}",{game:s.title})}</h1>
        <p class="muted">${s.blurb}</p>
      </header>
      <div class="card practice"></div>
      <div class="stack">
        ${Nt(o("Play now"),()=>ft(s))}
        ${P(o("Open a room"),()=>ht({type:"create",game:s.id}),{picture:"people"})}
        ${Rt(o("Games"),n.map(({id:c,title:m})=>({text:m,href:T("learn",{game:c}),current:c===s.id})))}
      </div>
    </div>
  `;S(l,t),Ra(Ae(t,".practice"),s,a)}var jo={};H(jo,{mount:()=>gs});async function cs(){let t=o("Your name, races, ratings and streak go from every page and leaderboard, on all your devices. This cannot be undone.");await V(o("Erase your name and history?"),t,o("Erase for good"))&&(await sa(),scrollTo(0,0),Q(o("Erased. You carry on as a new player.")))}var Lr=()=>i`
  <section class="card stack tight">
    <h2>${o("Name")}</h2>
    ${Ca(o("Change"))}
    <div>${fa()}</div>
  </section>
`,_r=()=>i`
  <section class="card stack">
    <h2>${o("Erase")}</h2>
    <p class="small muted">${o("Takes your name and your runs off this server, for good.")}</p>
    <button class="button danger" @click=${F(cs)}>${o("Erase my name and history")}</button>
  </section>
`;var ms=({series:t,at:e,rounds:a,racers:r,unlisted:n},s)=>i`
  <li>
    <div>
      <p><strong>${s}</strong> ${n?i`<span class="badge">${o("unlisted")}</span>`:p}</p>
      <p class="small">
        ${M(a,"{{count}} round","{{count}} rounds")} · ${M(r,"{{count}} racer","{{count}} racers")}
      </p>
      <p class="detail">${J(e)}</p>
    </div>
    <div class="row past-links">
      <a class="button quiet small" href="series/${t}">${o("Standings")}</a>
      ${at(o("Series CSV"),`series/${t}`)}
    </div>
  </li>
`;function Ir(t){let e=Object.assign(document.createElement("section"),{className:"card stack tight hosted",hidden:!0}),a=new Map,r=0,n=l=>S(i`
        <h2>${o("Series you hosted")}</h2>
        <ol class="past">
          ${[...a.values()].map(c=>ms(c,t(c.game)))}
        </ol>
        ${l}
      `,e);async function s(){try{let{rows:l,more:c}=await B("hosted",{offset:r},z());r+=l.length;for(let m of l)a.set(m.series,m);if(!a.size)return;e.hidden=!1,n(c?P(o("Show older series"),s):p)}catch(l){n(q(l,{retry:s}))}}return s(),e}var ds={private:o("room"),quick:o("quick match"),daily:o("daily"),challenge:o("challenge"),event:o("event")},ps=t=>i`
  <a class="streak" href="daily">
    ${x("flame")}
    <span
      ><strong>${t?M(t,"{{count}} day","{{count}} days"):o("No streak yet")}</strong>
      ${t?o("Daily streak"):o("Play the daily to start one")}</span
    >
  </a>
`,us=(t,e)=>i`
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
              <td class="number"><strong>${O(n)}</strong></td>
              <td class="number">${mt(r)}</td>
              <td>${Lt(s,w.player,o("your best of {{game}}",{game:e(a)}))}</td>
            </tr>
          `)}
      </tbody>
    </table>
  </section>
`;function hs({history:t},e){let a=t.map(([,c])=>c),[r,n,s]=[Math.min(...a),Math.max(...a),a.length-1],l=c=>new Date(t[c][0]).toLocaleDateString(Ft,{dateStyle:"medium"});return je(M(a.length,"Your {{game}} rating over {{count}} race: from {{first}} to {{last}}, lowest {{low}}, highest {{high}}.","Your {{game}} rating over {{count}} races: from {{first}} to {{last}}, lowest {{low}}, highest {{high}}.",{game:e,first:a[0],last:a[s],low:r,high:n}),{from:0,to:s,ticks:[0,s],label:l},ge(r,n),[{points:a.map((c,m)=>[m,c]),pen:0}])}var fs=(t,e)=>i`
  <section class="card stack ratings">
    <h2>${o("Ratings")}</h2>
    ${t.length?p:i`<p class="small muted">${o("Race another person in a room or a quick match, and your rating starts here.")}</p>`}
    ${t.map(a=>i`
        <div>
          <p class="row">
            <a href=${T("leaderboard",{game:a.game,board:"rating"})}>${e(a.game)}</a>
            ${a.provisional?Ye:p}
            <strong class="number">${O(a.rating)}</strong>
          </p>
          ${a.history.length>1?hs(a,e(a.game)):p}
        </div>
      `)}
  </section>
`,$s=(t,{title:e,scored:a})=>i`
  <li>
    <div>
      <p><strong>${e}</strong> ${ds[t.kind]}</p>
      <p class="small">${t.outcome}</p>
      ${t.unranked?i`<p class="detail">${o("Not ranked: {{why}}",{why:t.unranked})}</p>`:p}
      <p class="detail">${J(t.at)}</p>
    </div>
    <p class="past-score">
      ${a?i`<strong class="number">${O(t.score)}</strong><span class="visually-hidden">${o("points")}</span>`:p}
      ${t.racers>1?i`<span class="detail">${o("{{place}} of {{total}}",{place:mt(t.rank),total:t.racers})}</span>`:p}
    </p>
    <div class="row past-links">
      ${t.public?Lt(t.race,w.player,`${e}, ${J(t.at)}`):i`<span class="detail">${x("hidden")} ${o("Secret for now")}</span>`}
      ${Tt(t.n,{scored:a})?et(o("Challenge link"),ze(t.race,w.player),"quiet"):p}
    </div>
  </li>
`;async function gs(t,{signal:e,setTitle:a}){a(o("My page"));let r=await Y(),n=R=>r.find(N=>N.id===R)??{title:R,scored:!0},s=R=>n(R).title,l=Ct(e),c,m,d,u,h=he({show:"finished"},e);async function f(){let R=l();if(d=w.player,c=void 0,u=d?Ir(s):p,m=tt(d?o("Fetching your races…"):o("Waiting for the server to say who you are…")),C(),!!d){try{let N=await B("players/{player}",{player:d},z());R.aborted||(c=N)}catch(N){R.aborted||(m=q(N,{retry:f}))}C()}}async function $(R){let{history:N,more:_}=await B("players/{player}",{player:d,offset:R.history.length},z()),b=N.filter(({race:y})=>!R.history.some(v=>v.race===y)),k=R.history.length;Object.assign(R,{history:[...R.history,...b],more:_}),C(),t.querySelectorAll("section:not(.hosted) .past li")[k]?.querySelector("button")?.focus()}let g=R=>R.history.length?i`
          <ol class="past">
            ${R.history.map(N=>$s(N,n(N.game)))}
          </ol>
          ${R.more?i`<button class="button" @click=${F(()=>$(R))}>${o("Show older races")}</button>`:p}
        `:lt("flag",o("You have not finished a race yet. Each one is kept here, with its replay."),i`<a class="button primary" href="./">${o("Choose a game")}</a>`);function C(){let R=i`
      <div class="stack my-page">
        <header class="dark-panel my-banner">
          <div>
            <p class="eyebrow">${o("My page")}</p>
            <h1><bdi>${w.name||o("A new player")}</bdi></h1>
          </div>
          ${c?ps(c.streak):p}
        </header>
        <div class="columns">
          <div class="stack">
            ${Lr()} ${h} ${u} ${c?.bests.length?us(c.bests,s):p}
            ${c?fs(c.ratings,s):p}
          </div>
          <section class="card stack tight">
            <h2>${o("History")}</h2>
            ${c?g(c):m}
          </section>
        </div>
        <div class="columns">${vr()} ${_r()}</div>
      </div>
    `;S(R,t)}st(()=>d===w.player?C():f(),e),f();let E=()=>{yr().catch(Oe)};return E(),E}var Uo={};H(Uo,{mount:()=>xs});var bs=20,ys=[30,60,120,180,300,600],vs=[10,20,30,60,120,300],ws=20;function ks(){let t=new Date;return t.setDate(t.getDate()+1),t.setMinutes(0,0,0)}var Fr=(t,e)=>[...new Set(t)].sort((a,r)=>a-r).map(a=>i`<option value=${a} .selected=${a===e}>${Pt(a)}</option>`),Wo=(t,e)=>i`<label class="check"><input type="checkbox" name=${t} />${e}</label>`,Dr=({target:t})=>t;async function xs(t,{query:e,setTitle:a}){a(o("Schedule an event"));let r=(await Y()).filter($=>$.ranked),n=e.get("club"),s=$=>({game:$,seconds:$.seconds}),c=r.filter(($,g)=>r.findIndex(({family:C})=>C===$.family)===g).slice(0,3).map(s),m=ks();function d($,g,...C){c.splice($,g,...C),f()}let u=({game:$,seconds:g},C)=>i`
    <li>
      <select class="input" aria-label=${o("Game of round {{n}}",{n:C+1})}
        @change=${E=>d(C,1,s(r[Dr(E).selectedIndex]))}>
        ${r.map(E=>i`<option .selected=${E===$}>${E.title}</option>`)}
      </select>
      <select class="input" aria-label=${o("Time of round {{n}}",{n:C+1})}
        @change=${E=>d(C,1,{game:$,seconds:Number(Dr(E).value)})}>
        ${Fr([...ys,$.seconds],g)}
      </select>
      <button class="button quiet square" type="button" aria-label=${o("Remove round {{n}}",{n:C+1})}
        ?disabled=${c.length===1} @click=${()=>d(C,1)}>${x("close")}</button>
    </li>
  `,h=F(async({target:$})=>{let g=new FormData($),{event:C}=await I({type:"create_event",title:String(g.get("title")),starts_at:Je(g),rounds:c.map(({game:E,seconds:R})=>({game:E.id,seconds:R===E.seconds?null:R})),pause:Number(g.get("pause")),teams:String(g.get("teams")).split(/[,،，、]/).filter(E=>E.trim()),deal_teams:g.has("deal"),club:n,weekly_in:g.has("weekly")?_o():null,unlisted:!g.has("listed")});j(`e/${C}`,{replace:!0})});function f(){let $=i`
      <form class="card stack new-event" @submit=${h}>
        <h1>${o("Schedule an event")}</h1>
        <label class="field">
          ${o("Title")}
          <input class="input" name="title" dir="auto" autocomplete="off" maxlength="200" required />
        </label>
        ${Ze(m)} ${n?Wo("weekly",o("Repeat every week")):p}
        <div class="stack tight">
          <h2>${o("Rounds")}</h2>
          <ol class="planned-rounds">
            ${c.map(u)}
          </ol>
          <button class="button" type="button" ?disabled=${c.length===bs}
            @click=${()=>d(c.length,0,c[c.length-1])}>${o("Add a round")}</button>
        </div>
        <label class="field">
          ${o("Pause between rounds")}
          <select class="input" name="pause">${Fr(vs,ws)}</select>
        </label>
        <label class="field">
          ${o("Teams, if any, with commas between them")}
          <input class="input" name="teams" dir="auto" autocomplete="off" maxlength="400" placeholder=${o("Red, Blue")} />
        </label>
        <div class="stack tight">
          ${Wo("deal",o("Deal the teams evenly, so that nobody chooses"))}
          ${Wo("listed",o("Put its races on the public leaderboards"))}
        </div>
        <p class="problem" role="alert"></p>
        <button class="button primary big">${x("calendar")} ${o("Schedule it")}</button>
      </form>
    `;S($,t)}f()}var Vo={};H(Vo,{mount:()=>Rs});var Ho=(t,...e)=>i`
  <section class="card stack tight">
    <h2>${t}</h2>
    <ul>
      ${e.map(a=>i`<li>${a}</li>`)}
    </ul>
  </section>
`;function Ss(t){let e=/^[^\s:@]+@[^\s@]+$/.test(t)&&`mailto:${t}`,a=/^(https?:\/\/|mailto:)\S+$/.test(t)?t:e;return a?i`<a href=${a}><bdi>${t}</bdi></a>`:i`<bdi>${t}</bdi>`}function Rs(t,{setTitle:e}){e(o("Privacy"));let a=i`
    <div class="stack narrow privacy">
      <h1>${o("Privacy")}</h1>
      <p>${o("There is no sign-up, and there are no cookies, adverts or trackers.")}</p>
      ${Ho(o("What is stored"),o("Your name, a random id, and when you first and last came."),o("Your races, with each move and its time, and the clubs and events that you join."),o("In this browser: a key for each player who has used it, and your settings."),o("Your network address is used to limit abuse. It is not stored with your player, and is logged only if it meets a limit."))}
      ${Ho(o("What is public"),o("Your name, scores, ratings and streak, and the replays and times of your races. So use a nickname."),o("A race in an unlisted room, such as a class, is on no public list. Whoever has its link can still open it. Every lobby says which kind it is."))}
      ${Ho(o("How to erase it"),G("On <a>My page</a>, press “Erase my name and history”. Your name and your races go from every page.",{a:r=>i`<a href="me">${r}</a>`}),o("Files that others have downloaded, and the site's backups, are not changed by that."))}
      ${At.contact?i`<p>${G("Questions, or something to report: {{contact}}",{contact:Ss(At.contact)})}</p>`:p}
    </div>
  `;S(a,t)}var Go={};H(Go,{mount:()=>Os});var Cs=[1,2,5,10,15,30,60,120,300,600,900],Ts=({frames:t})=>t.flatMap(({ms:e,score:a},r)=>[[e,t[r-1]?.score??a],[e,a]]);function Ms({run:t,frames:e},a){let r=a.map(n=>o("{{score}} at {{time}}",{score:e.findLast(({ms:s})=>s<=n)?.score??0,time:pe(n)}));return`${t.name}: ${[...r,o("{{score}} in the end",{score:t.score})].join(", ")}.`}function qr(t){let e=t.flatMap(l=>l.frames),a=e.map(({score:l})=>l),r=Math.max(...e.map(({ms:l})=>l)),n=1e3*(Cs.find(l=>r<5e3*l)??900),s=Array.from({length:Math.floor(r/n)+1},(l,c)=>c*n);return je(`${o("Score over time")}. ${t.map(l=>Ms(l,s.slice(1))).join(" ")}`,{from:0,to:r,ticks:s,label:pe},ge(Math.min(...a),Math.max(...a)),t.map(l=>({points:Ts(l),pen:l.pen})))}var Se=4,Es=8;function zr({race:t,runs:e},a,{isShown:r,toggle:n,searchText:s,search:l}){let c=({name:u})=>u.toLowerCase().includes(s.trim().toLowerCase()),m=u=>i`
    <tr class=${u.player===w.player?"mine":""} ?hidden=${!c(u)}>
      <td class="wide">
        <label class="check">
          <input type="checkbox" .checked=${r(u)} @change=${()=>n(u)} />
          ${u.rank?U(u.rank):p}
          <span class="racer-text">
            <span class="who">${L(u.name)} ${wo(u)}</span>
            <span class="detail">${u.outcome}</span>
          </span>
        </label>
      </td>
      <td class="number">
        <div ?hidden=${!a.scored}><strong>${O(u.score)}</strong></div>
        <span class="detail run-time">${Z(u.moves.at(-1)?.[0]??0)}</span>
      </td>
      <td>
        <a
          class="button quiet row-link"
          href=${bo(t,u.player)}
          ?hidden=${!Tt(u.moves.length,a)}
          aria-label=${o("Race this run: {{name}}",{name:u.name})}
          title=${o("Race this run")}
        >
          ${x("hammer")}<span>${o("Race",{context:"verb"})}</span>
        </a>
        ${u.bot?p:eo({...u,race:t},()=>location.reload())}
      </td>
    </tr>
  `,d=i`
    <label class="field">
      ${o("Find a racer")}
      <input
        class="input"
        type="search"
        dir="auto"
        @input=${({target:u})=>l(u.value)}
      />
    </label>
  `;return i`
    <section class="card sheet replay-racers">
      <h2>${o("Racers")}</h2>
      ${e.length>Se?i`<p class="detail">${o("Tick up to {{n}} to watch. One more takes the place of the first.",{n:Se})}</p>`:p}
      ${e.length>Es?d:p}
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
      <p class="detail" role="status">${e.some(c)?p:o("No racer's name has that in it.")}</p>
    </section>
  `}async function As({game:t,date:e}){let[{title:a},r]=await Promise.all([K(t),B("daily",{game:t})]),n=fe(e);return i`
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
  `}function Ns(t,e){let a=[...new Set(e.get("show")?.split(","))].flatMap(n=>t.filter(({player:s})=>s===n));if(a.length)return a.slice(0,Se);let r=t.find(({player:n})=>n===(e.get("player")??w.player))??t[0];return[r,...t.filter(n=>n!==r).slice(0,1)]}function Ps(t){let e=`race-${t}.json`;return i`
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
  `}async function Os(t,{id:e,query:a,signal:r,setTitle:n}){n(o("Replay"));let s;try{s=await B("races/{race}",{race:e})}catch(y){let{game:v,date:A}=y instanceof zt&&y.body||{};if(v&&A)return S(await As({game:v,date:A}),t);throw y}let l=await Yt(s).catch(()=>K(s.game));if(r.aborted)return;n(o("{{game}} replay",{game:l.title}));let c=[],m=[],d="",u,h=Object.assign(document.createElement("div"),{className:"replay-plot"}),f=oe(r,$,g);function $(y){for(let[v,A]of y.frames().entries())m[v].show(A);h.style.setProperty("--played",String(y.ms/(y.length||1)))}function g(y){return y.frames().map(({n:A,move:D,score:ot},rt)=>{let nt={name:m[rt].run.name,points:M(ot,"{{count}} point","{{count}} points")};return D?o("{{name}}: move {{n}}, {{move}}, {{points}}.",{...nt,n:A,move:m[rt].moveName(D)}):o("{{name}}: {{points}}.",nt)}).join(" ")}function C(){m=c.filter(({frames:y})=>y.length),k(),S(m.length?qr(m):i`<p class="small muted">${o("The racers that you watch are charted here.")}</p>`,h),f.load(m.map(({frames:y})=>y))}function E(y){let v=0;for(;c.some(A=>A.pen===v);)v++;c.push(new ee({race:e,game:l,at:s.at,onReady:C},y,v))}function R(y){y.close(),c=c.filter(v=>v!==y)}function N(y){let v=c.find(A=>A.run===y);(v||c.length===Se)&&R(v??c[0]),v||E(y),oa(T(`replay/${e}`,{show:c.map(({run:A})=>A.player).join(",")})),C()}function _(y){d=y,k()}async function b(){let y=await qt("debrief");u=Object.assign(document.createElement("div"),{tabIndex:-1,className:"replay-debrief"}),y.mount(u,{race:e,player:w.player,game:l,signal:r}),k(),u.focus()}function k(){let y=l.ranked&&s.runs.some(({player:A})=>A===w.player),v=i`
      <div class="stack replay">
        <header class="row apart">
          <h1>${s.kind==="daily"?o("{{game}} daily replay",{game:l.title}):o("{{game}} replay",{game:l.title})}</h1>
          <p class="small muted">${s.at?`${J(s.at)} · `:p}${M(s.runs.length,"{{count}} racer","{{count}} racers")}</p>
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
            ${u??(y?i`<button class="button" @click=${F(b)}>${x("flame")} ${o("See what cost you most")}</button>`:p)}
          </div>
          <div class="stack">
            ${zr(s,l,{isShown:A=>c.some(D=>D.run===A),toggle:N,searchText:d,search:_})}
            ${Ps(e)}
          </div>
        </div>
      </div>
    `;S(v,t)}r.addEventListener("abort",()=>c.forEach(R)),st(k,r),Ns(s.runs,a).forEach(E),C()}var Ko={};H(Ko,{mount:()=>_s});var Bs=(t,e)=>i`
  <table class="table">
    <thead>
      <tr>
        <th>${o("Player")}</th>
        <th class="number">${o("Moves")}</th>
        ${t.scored?i`<th class="number">${o("Score")}</th>`:p}
        <th><span class="visually-hidden">${o("Replay")}</span></th>
      </tr>
    </thead>
    <tbody>
      ${e.map(({race:a,at:r,player:n,name:s,score:l,n:c,outcome:m,won:d})=>i`
          <tr class=${n===w.player?"mine":""}>
            <td class="wide">
              <div class="who">${L(s)} ${d?i`<span class="badge won">${o("goal reached")}</span>`:p}</div>
              <p class="detail run-outcome">${m}</p>
              <p class="detail">${J(r)}</p>
            </td>
            <td class="number">${O(c)}</td>
            ${t.scored?i`<td class="number"><strong>${O(l)}</strong></td>`:p}
            <td>${Lt(a,n,`${s}, ${J(r)}`)}</td>
          </tr>
        `)}
    </tbody>
  </table>
  <p class="detail">${o("The newest first. A daily appears once nobody can still play it.")}</p>
`,Ls=(t,e)=>lt("flag",e?o("Nobody has reached the goal of {{game}} here lately. Be the first.",{game:t.title}):o("Nobody has finished {{game}} here yet. Be the first.",{game:t.title}),i`<button class="button primary" @click=${F(()=>ft(t))}>${o("Play {{game}}",{game:t.title})}</button>`);async function _s(t,{query:e,signal:a,setTitle:r}){let n=await Y(),s=Ct(a);function l(m,d,u){let h=($,g)=>T("scores",{game:$,won:g||null}),f=i`
      <div class="stack narrow scores">
        <div class="row apart">
          <h1>${o("Recent games")}</h1>
          ${m.ranked?i`<a href=${T("leaderboard",{game:m.id})}>${o("Leaderboard")}</a>`:p}
        </div>
        <div class="filters">
          ${Qt(n,m,$=>h($,d))}
          ${Rt(o("Outcome"),[!1,!0].map($=>({text:$?o("Goal reached"):o("All"),href:h(m.id,$),current:$===d})))}
        </div>
        <div class="card sheet">${u}</div>
      </div>
    `;S(f,t)}async function c(){let m=s(),d=await K(e.get("game")).catch(f=>S(q(f,{heading:o("No games to show")}),t));if(!d||m.aborted)return;let u=e.get("won")==="true";r(o("Recent games of {{game}}",{game:d.title})),l(d,u,tt(o("Fetching the latest games…")));let h=await B("recent",{game:d.id,won:u||null}).then(({rows:f})=>f.length?Bs(d,f):Ls(d,u),f=>q(f,{retry:c}));m.aborted||l(d,u,h)}return c(),m=>{e=m,c()}}var Zo={};H(Zo,{mount:()=>Is});async function Is(t,{id:e,setTitle:a}){a(o("Standings"));let[r,{rounds:n,standings:s}]=await Promise.all([Y(),B("series/{series}",{series:e})]),l=({race:m,game:d},u)=>i`
    <li class="row">
      <p>
        <strong>${o("Round {{n}}",{n:u+1})}</strong>
        <span class="small muted">${r.find(h=>h.id===d)?.title??d}</span>
      </p>
      <a class="button quiet small" href="replay/${m}">${x("play")} ${o("Replay")}</a>
      ${at(o("Race CSV"),`races/${m}`)}
    </li>
  `,c=i`
    <div class="stack narrow">
      <header class="row apart">
        <h1>${o("Series of {{n}}",{n:n.length})}</h1>
        ${at(o("Series CSV"),`series/${e}`)}
      </header>
      <section class="card stack tight">
        ${Ke(s,!0)}
        <p class="small muted">${o("A point for each race, and one for each racer beaten.")}</p>
      </section>
      <ol class="card stack tight series-rounds">
        ${n.map(l)}
      </ol>
    </div>
  `;S(c,t)}var Fs=3e3,Re,ro="";function Ce({event:t,played:e}){let a=`${t} ${e}`;return ro!==a&&(Re?.event!==t||Re.teams.length)&&(ro=a,B("events/{event}",{event:t},z()).then(r=>{ro===a&&(Re=r),de()},()=>setTimeout(Jo,Fs))),Re?.event===t?Re:void 0}function Jo(){ro="",de()}function no(t){let e=Ce(t);return e?.rounds[t.played-1]?.race?e:void 0}function so(t,e){let a=new Map(e?.standings.map(({player:r,team:n})=>[r,n]));return t.map(r=>({...r,team:a.get(r.player)}))}function io({played:t,rounds:e,next_at:a,paused:r,waiting:n},s){if(t===e)return p;let l={n:t+1,of:e,game:s.title,time:pe(a-Me())},c=r?o("The host has paused the event. Next is round {{n}} of {{of}}: {{game}}.",l):n?o("Round {{n}} of {{of}} starts as soon as a racer is here.",l):o("Round {{n}} of {{of}}, {{game}}, starts in {{time}}.",l);return i`<p class="next-round" role="timer">${c}</p>`}function lo({played:t,rounds:e,paused:a}){if(!ct()||t===e)return p;let r=()=>I({type:"pause",paused:!a});return i`
    ${P(a?o("Go on"):o("Pause"),r,{picture:a?"next":"pause"})}
    ${P(o("Start now"),()=>I({type:"start"}),{picture:"play"})}
  `}var Ds=({series:t,standings:e},a)=>i`
  <div class="columns">
    <section class="card stack tight">
      <h2>${o("Standings")}</h2>
      ${Mt(o("Standings"),so(t,a),{most:ve})}
      <p class="small muted">${o("A point for each race, and one for each racer beaten.")}</p>
    </section>
    <div class="stack">
      ${a?Xe(a,!0):p}
      <section class="card stack tight">
        <h2>${o("This round")}</h2>
        ${Ge(e,!1)}
      </section>
    </div>
  </div>
`;function qs(t,{games:e,signal:a,setTitle:r,exit:n}){let s=Jt(),l=!1,c=!1;return Zt(a),$t(a),(m,d)=>{let{schedule:u}=m;if(!u)return;let{results:h}=W,f=Ce(u),$=no(u),g=u.played===u.rounds,C=f?.title??o("Event");r(C),!c&&!g&&jt()&&xa(d).catch(()=>{}),c=!0;let E=h?.series.some(({player:k})=>k===w.player),R=h?g?ae(h.series):ae(h.standings):C;h&&!l&&Q(R),l=!!h;let N=h?g?C:Ut(u.played,u.rounds):M(m.count,"{{count}} racer","{{count}} racers"),_=h?g?ne(h.series,$?.teams??[]):re(h.standings):St(d),b=i`
      <div class="stack results event-room">
        <header class="dark-panel event-room-banner">
          <div class="stack">
            <div>
              <p class="eyebrow"><bdi>${N}</bdi></p>
              <h1><bdi>${R}</bdi></h1>
            </div>
            ${io(u,d)} ${f&&!g&&!E&&jt()?ke(f,Jo):p}
            <div class="row">${lo(u)}</div>
          </div>
          ${_}
        </header>
        ${Da(m)?Vt():p} ${h?Ds(h,$??f):p}
        <div class="row">
          <a class="button" href="e/${u.event}">${x("calendar")} ${o("The event's page")}</a>
          ${h?i`<a class="button" href="replay/${h.race}">${x("play")} ${o("Replay")}</a>`:p}
          ${g?p:i`<a class="button quiet" href=${T("learn",{game:d.id})}>${o("Learn {{game}}",{game:d.title})}</a>`}
        </div>
        <div class="columns">
          <div class="stack">
            <section class="card stack" aria-label=${o("Settings")}>
              ${Gt(m)} ${!g&&Kt(m)?i`<p class="small muted">${Kt(m)}</p>`:p}
              ${Fe(m,d,e,n)}
            </section>
            ${g?p:De(m)}
          </div>
          <section class="card stack">${s(m,!g)}</section>
        </div>
      </div>
    `;S(b,t)}}var zs=10,Ys=6e3;function Yr(){let t="",e=0;return(a,r)=>{let{schedule:n}=a,s=n&&no(n),l=n&&n.played===n.rounds;if(t!==r.race){let $=n&&!l&&!n.paused?(n.next_at-Me())/2:1/0;[t,e]=[r.race,performance.now()+Math.min(Ys,$)]}if(performance.now()<e||!n&&a.round<2)return null;let{series:c,standings:m}=r,d=s?.teams??[],u=we(o("Winner of round {{n}}",{n:n?.played??a.round}),Wt(m),"flag"),h=M(a.round,"Winner after {{count}} round","Winner after {{count}} rounds"),f=l?ne(c,d):n?u:i`<div class="champions">${we(h,Wt(c))} ${u}</div>`;return i`
      <div class="projector-series ${d.length>(l?2:4)?"many-teams":""}">
        <div class="stack">${f} ${d.length?Mt(o("Teams"),d):p}</div>
        ${Mt(o("Standings"),so(c,s),{most:zs,own:!1})}
      </div>
    `}}var js=matchMedia("(prefers-reduced-motion: reduce)");function co(t){let e=Object.assign(document.createElement("ol"),{className:"ranking",ariaLabel:o("Live ranking")}),a=[];return r=>{let n=qa(r).sort((m,d)=>m.rank-d.rank).slice(0,t),s=za(r,n),l=n.map(m=>i`
        <li .style=${`--distance: ${s(m)}`}>
          ${m.score?U(m.rank):i`<span class="rank"></span>`} ${L(m.name)}
          ${Ot(m)} ${ja(m)}
          <strong>${Ya(m)}</strong>
        </li>
      `);ta(l,e),n.forEach(({player:m},d)=>{let u=(a.includes(m)?a.indexOf(m):a.length)-d;if(!u||!a.length||js.matches)return;let h=e.children[d];h.animate({translate:[`0 ${u*100}%`,"0 0"]},{duration:450,easing:"ease-in-out"}),u>0&&h.animate({zIndex:[1,1],outlineColor:["#ff8f3d","transparent"]},1200)}),a=n.map(({player:m})=>m);let c=(r.field??0)-n.length;return i`${e} ${c>0?i`<p class="muted">${M(c,"and {{count}} more racer","and {{count}} more racers")}</p>`:p}`}}var jr=10,Ws=18,Us=t=>i`
  <div class="projector-lobby">
    <div class="stack">${Oa(t)} ${La(t)}</div>
    <h2>${t.count?M(t.count,"{{count}} racer","{{count}} racers"):o("Waiting for racers")}</h2>
    <ul class="arrivals" aria-label=${o("Newest racers")}>
      ${t.players.slice(-Ws).reverse().map(e=>i`<li>${L(e.name)} ${Ot(e)}</li>`)}
    </ul>
  </div>
`,Hs=t=>i`
  <li>
    ${U(t.rank)} ${L(t.name)} ${Ot(t)}
    <strong>${O(t.score)}</strong>
  </li>
`;function Vs({standings:t}){let e=t.slice(3,jr).map(Hs),a=i`<ol class="ranking" aria-label=${o("Runners-up")}>
    ${e}
  </ol>`;return i`<div class="final-standings">${re(t)} ${e.length?a:p}</div>`}function Gs({schedule:t},e,a){return t?a?i`<h1>${e.title} <span class="muted">${Ut(t.played+1,t.rounds)}</span></h1>`:i`<h1><bdi translate="no">${Ce(t)?.title??o("Event")}</bdi></h1>`:i`<h1>${e.title}</h1>`}function Ks({schedule:t,round:e,seconds:a},r){return t?io(t,r):i`<p class="muted">${W.results?o("Round {{n}}",{n:e}):Pt(a)}</p>`}function Zs(t,{games:e,signal:a,setTitle:r}){let n=co(jr),s=Ia(),l=Yr(),c=!1;return Zt(a),(m,d)=>{let{results:u}=W,h=(u&&Pe(e,u))??d,f=m.phase==="countdown"||m.phase==="racing";f?s(m):c&&Sa("finish"),c=f,r(o("{{game}} on the projector",{game:h.title}));let $={lobby:()=>Us(m),countdown:()=>Ua(m,h),racing:()=>n(m),finished:()=>u?l(m,u)??Vs(u):tt(o("The race is over. The result is not saved yet."))}[m.phase](),{schedule:g}=m,E=f?_e():g?lo(g):Le(m.phase==="lobby"?o("Start race"):o("Rematch")),R=i`
      <div class="projector dark-panel whole-window">
        <header>
          ${Gs(m,h,f)} ${f?Ie(m):Ks(m,d)}
        </header>
        <div class="projector-body">${$}</div>
        <footer class="row">
          <a class="button quiet" href=${ca(m)}>${x("back")} ${ct()?o("Controls"):o("Room")}</a>
          ${Wa()} ${u?.seed?at(o("Race CSV"),`races/${u.race}`):p}
          ${u&&m.round>1?at(o("Series CSV"),`series/${m.series}`):p}
          <div class="lead">${m.phase==="lobby"?Gt(m):Ba(m)} ${ct()?E:p}</div>
        </footer>
      </div>
    `;S(R,t)}}var mo=({mode:t})=>t.leaderboard==="daily",Xo=t=>t.find(({player:e})=>e===w.player);function Js(t,e){let{openedBy:a}=W;if(ct())return Le(o("Rematch"));if(t.mode.has_next_round)return i`<p class="awaiting">${o("The host starts the next race. Stay here to be in it.")}</p>`;let r=a?.type==="challenge"&&(()=>ht(a));return i`
    ${Nt(t.mode.matchmade?o("Play again"):o("Race a new deal"),()=>ft(e))}
    ${r?P(o("Same deal again"),r,{picture:"rematch"}):p}
  `}function Xs(t,e,a,r){let n=Xo(r),s=r[0]?.score??0,l=e.scored?i`<p class="lone-score">${Te(M(s,"<b>{{count}}</b> point","<b>{{count}}</b> points"),{b:Ne})}</p>`:St(e);return i`
    <header class="dark-panel outcome-banner">
      <div class="stack">
        <div>
          <p class="eyebrow">${mo(t)?o("{{game}} daily",{game:e.title}):e.title}</p>
          <h1>${ae(r)}</h1>
          ${n?.unranked?i`<p class="small muted unranked">${o("Not ranked: {{why}}",{why:n.unranked})}</p>`:p}
        </div>
        <div class="row">${Js(t,a)}</div>
        ${a.id===e.id?p:i`<p class="small" role="status">${o("Next: {{game}}",{game:a.title})}</p>`}
      </div>
      ${r.length>1?re(r):l}
    </header>
  `}function Qs(t,e,{race:a,seed:r,standings:n}){let s=Xo(n),l=s&&Tt(s.n,e)&&r!==null,c=it(T(`challenge/${a}`,{player:w.player})),m=s&&ea()==="embed"?{player:w.player}:{},[d,u]=e.ranked?[o("Leaderboard"),T("leaderboard",{game:e.id,board:t.mode.leaderboard??"week",...m})]:[o("Scores"),T("scores",{game:e.id})];return i`
    <div class="row">
      ${l?et(o("Challenge a friend"),c):p}
      ${r===null?p:i`<a class="button" href=${T(`replay/${a}`,m)}>${x("play")} ${o("Replay")}</a>`}
      <a class="button" href=${u}>${x("trophy")} ${d}</a>
    </div>
  `}function ti({race:t,seed:e,standings:a},r,n){let s=P(r?o("Show the leaders only"):o("Show all {{n}}",{n:a.length}),n);return i`
    <section class="card stack tight">
      <div class="row apart">
        <h2>${o("Standings")}</h2>
        ${e===null?p:at(o("Race CSV"),`races/${t}`)}
      </div>
      ${Ge(a,r)} ${a.length>ve?s:p}
    </section>
  `}var ei=(t,{series:e},a)=>i`
  <section class="card stack tight">
    <div class="row apart">
      <h2>${o("Series of {{n}}",{n:t.round})}</h2>
      ${at(o("Series CSV"),`series/${t.series}`)}
    </div>
    ${Ke(e,a)}
    <p class="small muted">${o("A point for each race, and one for each racer beaten.")}</p>
  </section>
`,oi=()=>i`
  <div class="state waiting">
    ${x("hammer")}
    <h1>${o("The race is over")}</h1>
    <p role="status">${o("The result is not saved yet. It will be as soon as the server can store it.")}</p>
  </div>
`,ai=(t,e,a,r)=>i`
  <section class="card stack">
    <h2>${o("Next race")}</h2>
    ${Kt(t)?i`<p class="small muted">${Kt(t)}</p>`:p}
    ${Gt(t)} ${Fe(t,e,a,r)}
  </section>
`;function Wr(t,e){let a=document.createElement("div");return qt(t).then(r=>r.mount(a,e)).catch(r=>S(q(r),a)),a}function ri(t,e){let a=W.position;if(!a)return p;let r=Object.assign(document.createElement("div"),{className:"board-root"}),n,s=()=>n??=Ht(r,t,e).then(l=>l.show(a),l=>S(q(l),r));return i`<details class="card final-board" ?open=${!t.ranked} @toggle=${s}>
    <summary>${o("Your final board")}</summary>
    ${r}
  </details>`}function ni(t,{games:e,signal:a,setTitle:r,exit:n}){let s=Jt();$t(a);let l=!1,c,m,d=()=>{l=!l,de()};function u(h,f,{race:$,seed:g}){return mo(h)?Wr("daily-summary",{game:f,date:h.date,race:$,signal:a}):f.ranked&&g!==null?Wr("debrief",{race:$,player:w.player,game:f,signal:a}):p}return(h,f)=>{let{results:$}=W;if(r(o("Results")),!$)return S(oi(),t);let g=Pe(e,$)??f,C=Xo($.standings),{has_next_round:E}=h.mode;c||Q(`${ae($.standings)}. ${C?M(C.score,"{{count}} point","{{count}} points"):""}`),C&&!c&&queueMicrotask(()=>wr($.race)),c??=C?u(h,g,$):p,C&&W.position&&(m??=ri(g,a));let N=[!mo(h)&&(g.scored||$.standings.length>1)&&ti($,l,d),h.round>1&&ei(h,$,l)].filter(Boolean),_=()=>i`
      <div class="columns">
        ${De(h)}
        <section class="card stack">${s(h,f.ranked)}</section>
      </div>
    `,b=i`
      <div class="stack results">
        ${Xs(h,g,f,$.standings)} ${Qs(h,g,$)}
        <div class="columns">
          ${N.length?i`<div class="stack">${N}</div>`:p}
          ${C?i`<div class="stack review">${c} ${m} ${mo(h)?p:Ve()}</div>`:p}
          ${E?ai(h,f,e,n):p}
        </div>
        ${E?_():i`<div>${P(o("Choose another game"),n,{picture:"back"})}</div>`}
      </div>
    `;S(b,t)}}function si(t,{signal:e,setTitle:a,exit:r}){$t(e);let n=co(20),s=Jt();return Zt(e),(l,c)=>{let{countdown:m}=_a(l),{hosted:d}=l.mode;a(o("Watching {{game}}",{game:c.title}));let u=i`
      <div class="stack narrow watching">
        <header class="row apart">
          <h1>${c.title}</h1>
          ${m?i`<p class="clock" role="timer">${o("Starts in {{n}}",{n:m})}</p>`:Ie(l)}
        </header>
        <p class="muted" role="status">
          ${jt()&&l.mode.has_next_round?o("This race began before you came. You are in the next one."):o("You are watching.")}
        </p>
        ${n(l)}
        <section class="card stack" aria-label=${o("Settings")}>
          ${d?i`${jt()?Fa():p}
                  <div class="settings">${Ma(l)} ${ct()?Ea(l):p}</div>`:p}
          <div class="row">
            ${ct()?i`${_e()} ${Aa(l)} ${Na()}`:p}
            ${P(o("Leave room"),r,{look:"quiet"})}
          </div>
        </section>
        ${ct()?i`<section class="card stack">${s(l)}</section>`:p}
      </div>
    `;S(u,t)}}var qf={challenge:ho,club:yo,"club-invite":vo,"club-runs":ko,clubs:xo,"daily-summary":No,debrief:Oo,embed:Bo,event:Do,leaderboard:zo,learn:Yo,me:jo,"new-event":Uo,privacy:Vo,replay:Go,scores:Ko,series:Zo};export{qs as eventRoom,Zs as projector,ni as results,qf as screens,si as watch};
