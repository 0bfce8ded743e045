import{$ as Ot,$a as Ba,A as Tt,Aa as he,Ab as Za,B as Be,Ba as X,Bb as Ja,C as H,Ca as Lt,Cb as Xa,D as Ct,Da as Q,E as sa,Ea as fe,F as ot,Fa as ut,G as nt,Ga as va,H as q,Ha as wa,I as Et,Ia as ka,J as jt,Ja as xa,K as Pt,Ka as Sa,L as ia,La as Ra,M as z,Ma as Ta,N as la,Na as Ca,O as Wt,Oa as Vt,P as E,Pa as Gt,Q as A,Qa as Ea,R as bo,Ra as $e,S as j,Sa as Ma,T as J,Ta as Na,U as _e,Ua as Kt,V as Ut,Va as Aa,W as kt,Wa as bt,X as G,Xa as Pa,Y as Ie,Ya as Oa,Z as F,Za as Zt,_ as P,_a as La,a as V,aa as ft,ab as Jt,b as zt,ba as w,bb as _a,c as o,ca as lt,cb as Ia,d as M,da as Fe,db as De,ea as pe,eb as qe,f as Ae,fa as Y,fb as Xt,g as Z,ga as ca,gb as Fa,h as vt,ha as ma,hb as mt,i as go,ia as da,ib as at,j as Pe,ja as pa,jb as Da,k as me,ka as W,kb as qa,l as Rt,la as ue,lb as za,m as ra,ma as ua,mb as Ya,n as de,na as Ht,nb as Qt,o as Oe,oa as ha,ob as ze,p as I,pa as pt,pb as ja,q as wt,qb as Bt,r as i,ra as fa,rb as te,s as Yt,sa as $a,sb as Wa,t as u,ta as $t,tb as Ua,u as na,ua as gt,ub as Ye,v as T,va as ga,vb as je,w as et,wa as ba,wb as Ha,x as Le,xa as O,xb as Va,y as S,ya,yb as Ga,z as _,za as ct,zb as Ka}from"./app.js";var yo={};V(yo,{mount:()=>en});async function en(t,{id:e,query:a,signal:r,setTitle:n}){n(o("Challenge"));let s;try{s=await A("races/{race}",{race:e})}catch(d){let{game:p,date:h}=d instanceof Wt&&d.body||{};if(!h||(await A("daily",{game:p})).date!==h)throw d;r.aborted||z(E("daily",{game:p}),{replace:!0});return}let l=await Ut(s),c=s.runs.find(({player:d})=>d===(a.get("player")??d));if(!c)throw new Error(o("That player has no run in this race. Ask them for the link again."));if(c.program)throw new Error(o("That run is a program's, so only a program can race it."));n(o("{{game}} challenge",{game:l.title}));let m=i`
    <div class="dark-panel stack challenge">
      ${Ct(l)}
      <p class="eyebrow">${o("{{game}} challenge",{game:l.title})}</p>
      <h1>${Z("Can you beat {{name}}?",{name:i`<bdi translate="no">${c.name}</bdi>`})}</h1>
      <p class="muted">
        ${Z("{{name}} scored {{points}} in {{moves}}.",{name:_(c.name),points:Be(M(c.score,"{{count}} point","{{count}} points")),moves:M(c.moves.length,"{{count}} move","{{count}} moves")})}
        ${o("You get the very same deal, and their ghost races beside you. It is not ranked.")}
      </p>
      <button
        class="button primary big"
        @click=${F(()=>$t({type:"challenge",race:e,player:c.player}))}
      >
        ${S("hammer")} ${o("Take the challenge")}
      </button>
      <a href=${E("learn",{game:l.id})}>${o("How to play {{game}}",{game:l.title})}</a>
    </div>
  `;T(m,t)}var So={};V(So,{mount:()=>hn});function Qa(t,e){let a=({player:r,name:n})=>i`
    <td>
      <a class="button quiet row-link" href=${e?.(r)} aria-label=${o("Watch {{name}}",{name:n})}>
        ${S("play")}<span>${o("Watch")}</span>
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
              <td>${H(r.rank)}</td>
              <td class="wide">${_(r.name)}</td>
              <td class="number"><strong>${O(r.score)}</strong> <span class="detail">${X(r.ms)}</span></td>
              ${e?a(r):u}
            </tr>
          `)}
      </tbody>
    </table>
  `}var dt=t=>t.slice(0,7);function ee(t,e){let a=new Date(`${t}-01`);return dt(fe(a.setUTCMonth(a.getUTCMonth()+e)))}function tr(t){let e=new Date(Date.parse(`${ee(t,1)}-01`)-1).getUTCDate();return Array.from({length:e},(a,r)=>`${t}-${String(r+1).padStart(2,"0")}`)}var Mt=t=>new Date(`${t}-01`).toLocaleDateString(zt,{month:"long",year:"numeric",timeZone:"UTC"});function er(t,e){if(!t.length)return u;let a=({month:r,winners:n,score:s})=>i`
    <li class="row apart">
      <a href=${e(r)}>${Mt(r)}</a>
      <span class="who">${S("trophy")} ${_(ya(n.map(({name:l})=>l)))} <span class="muted number">${O(s)}</span></span>
    </li>
  `;return i`
    <section class="card stack tight">
      <h2>${o("Past months")}</h2>
      <ul class="lines">${t.map(a)}</ul>
    </section>
  `}function or(t,e){if(!t.length)return u;let a=({series:r,at:n,rounds:s,leaders:l})=>i`
    <li>
      <div class="row apart small">
        <span class="muted">${Q(n)} · ${M(s,"{{count}} round","{{count}} rounds")}</span>
        <a class="button quiet small" href="api/series/${r}/results.csv" download>${S("download")} ${o("CSV")}</a>
      </div>
      ${l.map(({rank:c,name:m,program:d,points:p})=>i`
          <p class="who">${H(c)} ${_(m)} ${Tt({program:d})} <span class="muted small">${M(p,"{{count}} point","{{count}} points")}</span></p>
        `)}
    </li>
  `;return i`
    <section class="card stack tight">
      <h2>${o("Races together")}</h2>
      <ul class="lines">${t.map(a)}</ul>
      ${e}
    </section>
  `}var on=()=>i`<form method="dialog"><button class="button">${o("Close")}</button></form>`;function vo({code:t}){let e=mt(`c/${t}`),a=i`
    ${Fa(e)?u:i`<img src=${E("api/qr",{url:e})} alt=${o("QR code of the invite")} />`}
    <p class="eyebrow">${o("Club code")}</p>
    <p class="code" translate="no">${t.replace(/^.{5}/,"$&-")}</p>
    <p class="invite-link" translate="no">${e}</p>
  `;return i`
    <div class="club-invitation">
      ${vt().streamer?i`<p>${S("hidden")} ${o("The code is hidden")}</p>`:a}
      ${at(o("Copy invite"),e,"primary")}
    </div>
  `}var ar=t=>kt(o("Invite to the club"),()=>[vo(t),on()]);async function an({club:t},{player:e,name:a},r){function n(l){let c=d=>I({type:"rename_member",club:t,player:e,name:d}).then(()=>l()),m=i`
      <button class="button" value="hand_over">${o("Make owner")}</button>
      <button class="button danger" value="remove">${o("Remove")}</button>
    `;return i`
      ${ft({label:o("Name in this club"),verb:o("Rename"),value:a},c)}
      ${P(o("Use their own name"),()=>c(null),{look:"quiet small"})}
      <form method="dialog" class="row">
        ${e===w.player?u:m}
        <button class="button quiet" value="">${o("Close")}</button>
      </form>
    `}let s=await kt(_(a),n);if(s==="remove"){let l=o("They leave the table, and cannot come back until you change the invite.");await G(o("Remove {{name}}?",{name:a}),l,o("Remove"))&&await I({type:"remove_member",club:t,player:e})}else if(s==="hand_over"){let l=o("You stay a member. Only they can give it back.");await G(o("Give the club to {{name}}?",{name:a}),l,o("Make owner"))&&await I({type:"hand_over_club",club:t,player:e})}await r()}function rn({club:t,name:e},a){async function r(){let l=o("The old link and code stop working. Members stay.");await G(o("Change the invite?"),l,o("Change the invite"))&&(await I({type:"new_club_code",club:t}),await a())}async function n(){let l=o("It is gone for every member, for good. Everybody keeps their own scores.");await G(o("Close {{name}}?",{name:e}),l,o("Close the club"))&&(await I({type:"close_club",club:t}),z("clubs",{replace:!0}))}let s=l=>I({type:"rename_club",club:t,name:l}).then(a);return i`
    ${ft({label:o("The club's name"),verb:o("Rename"),value:e},s)}
    <div class="row">${P(o("Change the invite"),r)} ${P(o("Close the club"),n,{look:"danger"})}</div>
  `}async function nn({club:t,name:e,owner:a,members:r}){let n=o("You leave its table. Its invite brings you back, with all your scores.");r.length===1?n=o("You are its last member, so it closes."):a===w.player&&(n=o("The member who has been in it longest becomes its owner.")),await G(o("Leave {{name}}?",{name:e}),n,o("Leave the club"))&&(await I({type:"leave_club",club:t}),z("clubs",{replace:!0}))}function rr(t,e){let a=t.owner===w.player,r=n=>i`
    <li class="who">
      ${_(n.name)} ${Tt(n)} ${n.player===t.owner?i`<span class="badge">${o("owner")}</span>`:u}
      ${a?P(o("Manage"),()=>an(t,n,e),{look:"quiet small",name:o("Manage {{name}}",{name:n.name})}):u}
    </li>
  `;return i`
    <div class="stack">
      <ul class="lines">${t.members.map(r)}</ul>
      ${a?rn(t,e):u}
      <div class="row">${P(o("Leave the club"),()=>nn(t),{look:"danger"})}</div>
    </div>
  `}function nr({table:t,members:e}){let a=new Set(t.map(({player:r})=>r));return[...t,...e.filter(({player:r,program:n})=>!n&&!a.has(r)).map(r=>({...r,score:0,days:{}}))]}var wo=(t,e)=>t.filter(({player:a},r)=>r<e||a===w.player);function sn({winners:t,counted:e},a,r){let n=Object.keys(a.days).sort((l,c)=>a.days[c]-a.days[l]).slice(e);function s(l){if(!(l in a.days))return i`<td class="absent">–</td>`;let c=O(a.days[l]);return t[l]?.includes(a.player)?i`<td><mark>${c}</mark><span class="visually-hidden"> ${o("won the day")}</span></td>`:i`<td>${n.includes(l)?i`<s>${c}</s>`:c}</td>`}return i`
    <tr class=${a.player===w.player?"mine":""}>
      <th scope="row"><div class="who">${a.rank?H(a.rank):i`<span class="rank"></span>`} ${_(a.name)}</div></th>
      <td class="total">${a.rank?O(a.score):u}</td>
      ${r.map(s)}
    </tr>
  `}function sr(t,e,a){let r=tr(t.month).filter(l=>l===t.today||l in t.winners).reverse(),n=new Intl.DateTimeFormat(zt,{day:"numeric",month:"short",timeZone:"UTC"}),s=l=>i`
    <th scope="col"><a href=${a(l)} title=${ut(l)}>${l===t.today?o("Today"):n.format(new Date(l))}</a></th>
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
        <tbody>${e.map(l=>sn(t,l,r))}</tbody>
      </table>
    </div>
  `}var ln=6e4;async function We(t){let e=await fetch(t,{headers:Y()}).catch(()=>null);if(!e?.ok)throw new Error(o("The file could not be fetched. Try again in a moment."));let[,a=""]=e.headers.get("Content-Disposition")?.match(/filename="(.+)"/)??[],r=URL.createObjectURL(await e.blob());Object.assign(document.createElement("a"),{href:r,download:a}).click(),setTimeout(()=>URL.revokeObjectURL(r),ln)}var ko=1440*6e4,ge=t=>Date.parse(t)+ko+bo.daily_seconds*1e3,xo=(t,e)=>E(`challenge/${t}`,{player:e}),Ue=(t,e)=>mt(xo(t,e)),_t=(t,e,a)=>i`
  <a
    class="button quiet row-link"
    href=${E(`replay/${t}`,{player:e})}
    aria-label=${o("Replay: {{which}}",{which:a})}
    title=${o("Replay")}
  >
    ${S("play")}<span>${o("Replay")}</span>
  </a>
`,He=({player:t,name:e})=>i`<a class="player-link" href=${`players/${t}`}>${_(e)}</a>`,Ve=i`<span class="badge">${o("provisional")}</span>`,oe=(t,e,a)=>i`
  <label class="field game-field">
    ${o("Game")}
    <select
      class="input"
      @change=${({target:r})=>z(a(r.value))}
    >
      ${t.map(({id:r,title:n})=>i`<option value=${r} .selected=${r===e.id}>${n}</option>`)}
    </select>
  </label>
`;function yt(t){let e=new AbortController;return t.addEventListener("abort",()=>e.abort()),()=>(e.abort(),t.aborted||(e=new AbortController),e.signal)}var Nt=(t,{scored:e})=>e&&t<=bo.challenge_moves,ht=(t,e,a)=>i`
  <a
    class="button square"
    role="link"
    tabindex="0"
    href=${a??u}
    aria-disabled=${!a}
    aria-label=${e}
    title=${e}
    >${S(t)}</a
  >
`;var ir={least:6e4,forEachMember:1e3},cn=30,mn=10;async function dn(t,e){let a=(await j()).find(f=>f.ranked&&f.id===vt().game),r=await J(e.get("game")??a?.id),n=e.get("date"),s={club:t,game:r.id,version:e.get("version")},[l,{months:c},m]=await Promise.all([A("clubs/{club}",{...s,month:n?dt(n):e.get("month")},Y()),A("clubs/{club}/months",s,Y()),A("clubs/{club}/series",{club:t},Y())]),d=n??(l.month===dt(l.today)?l.today:Object.keys(l.winners).at(-1)),[p,{attempt:h}]=await Promise.all([d?A("clubs/{club}/day",{...s,date:d},Y()):null,A("daily",{game:r.id,player:w.player})]);return{game:r,club:l,months:c,rooms:m,date:d,day:p,playedToday:h==="done"}}var ae=({club:t,game:e},a)=>E(`clubs/${t.club}`,{game:e.id,...a});function pn({club:t,game:e,playedToday:a}){let[r]=t.rooms,n=()=>$t({type:"open_club_room",club:t.club,game:e.id});return i`
    <header class="dark-panel stack club-header">
      <div>
        <h1><bdi>${t.name}</bdi></h1>
        <p class="small muted">${M(t.members.length,"{{count}} member","{{count}} members")}</p>
      </div>
      <div class="row">
        ${a?u:i`<a class="button primary" href=${E("daily",{game:e.id})}>${S("hammer")} ${o("Play the daily")}</a>`}
        ${r?i`<a class="button" href="r/${r.room}">${S("play")} ${o("Join the room")}</a>`:u}
        ${P(o("Open a room"),n)} ${P(o("Invite",{context:"verb"}),()=>ar(t))}
      </div>
    </header>
  `}function un(t){let{month:e,version:a,versions:r}=t.club;return r.every(n=>n===a)?u:Et(o("The game's rules changed in this month"),[...new Set([...r,a])].map(n=>({text:o("Version {{version}}",{version:n}),href:ae(t,{month:e,version:n}),current:n===a})))}async function hn(t,{id:e,query:a,signal:r,setTitle:n}){w.player||await wt(r);let s=(await j()).filter(y=>y.ranked),l=yt(r),c={month:!1,day:!1,members:!1},m,d=$e({club:e,show:"coming"},r),p=$e({club:e,show:"finished"},r);function h(y,x=!0){c[y]=x,C()}let f=(y,x,b)=>x.length<b.length?P(o("Show all {{total}}",{total:b.length}),()=>h(y),{look:"quiet small"}):u;function $(y){let{club:x,game:b}=y,{month:v,version:N}=x,D=nr(x),rt=c.month?D:wo(D,cn),it=v<dt(x.today)?ae(y,{month:ee(v,1)}):null,tt=E(`api/clubs/${e}/table.csv`,{game:b.id,month:v,version:N});return i`
      <section class="card sheet club-month">
        <div class="row apart">
          ${ht("previous",o("Previous month"),ae(y,{month:ee(v,-1)}))}
          <h2>${Mt(v)}</h2>
          ${ht("next",o("Next month"),it)}
        </div>
        ${un(y)} ${sr(x,rt,tn=>ae(y,{date:tn}))}
        <div class="row apart">
          <p class="detail">
            ${o("The total is of your best {{most}} dailies. Each day's winner is in gold.",{most:x.counted})}
          </p>
          ${f("month",rt,D)}
          ${P(o("CSV"),()=>We(tt),{picture:"download",look:"quiet small"})}
        </div>
      </section>
    `}function g({club:y,game:x,date:b,day:v,playedToday:N}){if(!b||!v)return u;let D=c.day?v.rows:wo(v.rows,mn),rt=b===y.today&&!N,it=tt=>E(`runs/${e}`,{game:x.id,date:b,player:tt});return i`
      <section class="card sheet club-day" tabindex="-1">
        <h2>${b===y.today?o("Today"):ut(b)}</h2>
        <p class="small muted">${xa(v.rows.length,y.members.filter(({program:tt})=>!tt).length)}</p>
        ${D.length?Qa(D,rt?null:it):u} ${f("day",D,v.rows)}
        ${rt&&D.length?i`<p class="detail">${o("Finish today's daily to watch their runs.")}</p>`:u}
      </section>
    `}async function k({rooms:y}){let{series:x,more:b}=await A("clubs/{club}/series",{club:e,offset:y.series.length},Y());Object.assign(y,{series:[...y.series,...x],more:b}),C()}function C(){if(!m)return;let y=m,{club:x,game:b,months:v,rooms:N}=y;n(x.name);let D=i`
      <section class="card stack">
        <h2>${o("Now invite the others")}</h2>
        ${vo(x)}
      </section>
    `,rt=({target:tt})=>h("members",tt.open),it=i`
      <div class="stack club">
        ${pn(y)} ${x.members.length===1?D:u} ${d}
        ${x.owner===w.player?i`<div>${Ea(e)}</div>`:u}
        <div class="filters">${oe(s,b,tt=>ae(y,{game:tt,month:a.get("month")}))}</div>
        ${$(y)}
        <div class="columns">
          ${g(y)}
          <div class="stack">
            ${p}
            ${er(v,tt=>ae(y,{month:tt}))}
            ${or(N.series,N.more?P(o("Show earlier"),()=>k(y),{look:"quiet small"}):u)}
            <details class="card club-members" @toggle=${rt}>
              <summary>${o("Members and settings")}</summary>
              ${c.members?rr(x,()=>R()):u}
            </details>
          </div>
        </div>
      </div>
    `;T(it,t)}async function R({quietly:y=!1}={}){let x=l();try{let b=await dn(e,a);if(x.aborted)return;y&&b.rooms.series[0]?.series===m?.rooms.series[0]?.series&&m?.rooms.series.length&&(b.rooms=m.rooms),m=b,C()}catch(b){let v=b instanceof Wt&&b.status===404;!x.aborted&&(v||!y)&&T(q(b,{heading:o("This club cannot be shown"),retry:()=>R()}),t)}}let L=()=>!document.hidden&&R({quietly:!0});function B(){let y=Math.max(ir.least,ir.forEachMember*(m?.club.members.length??0));setTimeout(()=>{r.aborted||(L(),B())},y)}return document.addEventListener("visibilitychange",L,{signal:r}),Oe("club_room",({club:y})=>y===e&&L(),r),lt(()=>R(),r),await R(),B(),async y=>{a=y,await R(),t.querySelector(a.has("date")?".club-day":".club-month")?.scrollIntoView({block:"nearest"})}}var Ro={};V(Ro,{mount:()=>fn});async function fn(t,{id:e,signal:a,setTitle:r}){let n=decodeURIComponent(e);await wt(a);let{name:s,size:l,club:c}=await I({type:"preview_club",code:n});if(a.aborted)return;if(c)return z(`clubs/${c}`,{replace:!0});let m=F(async({target:h})=>{let f=h.text?.value.trim();f&&await ca(f),z(`clubs/${(await I({type:"join_club",code:n})).club}`,{replace:!0})}),d=i`
    <label class="field">
      ${o("Your name")}
      <input class="input" name="text" dir="auto" autocomplete="nickname" maxlength="200" placeholder=${w.name} />
    </label>
  `;r(s);let p=i`
    <form class="card stack dark-panel club-invite" @submit=${m}>
      <div class="stack tight">
        <p class="eyebrow">${o("You are invited to a club")}</p>
        <h1><bdi>${s}</bdi></h1>
        <p class="muted">${S("people")} ${M(l,"{{count}} member","{{count}} members")}</p>
      </div>
      <p>${o("One puzzle a day, and a table of your own. Members see your name, your daily scores and your runs.")}</p>
      ${w.naming==="generated"?d:i`<p class="small muted">${o("You join as {{name}}.",{name:w.name})}</p>`}
      <p class="problem" role="alert"></p>
      <button class="button primary big">${o("Join the club")}</button>
    </form>
  `;T(p,t)}var Co={};V(Co,{mount:()=>yn});function ye(t,e){let a=Math.max(1,(e-t)/4),r=10**Math.floor(Math.log10(a)),n=r*([1,2,5].find(m=>m*r>=a)??10),s=Math.floor(t/n)*n,l=Math.max(1,Math.ceil((e-s)/n)),c=Array.from({length:l+1},(m,d)=>s+d*n);return{from:s,to:s+l*n,ticks:c,label:O}}var be=({from:t,to:e},a)=>Number((100*(a-t)/(e-t||1)).toFixed(2)),lr=(t,e,a,r)=>i`
  <div class="chart">
    <svg role="img" aria-label=${t}>
      ${a.ticks.map(n=>{let s=`${100-be(a,n)}%`;return Yt`<line class="chart-rule" x2="100%" y1=${s} y2=${s} /><text class="chart-y" x="-8" y=${s}>${a.label(n)}</text>`})}
      ${e.ticks.map(n=>{let s=be(e,n);return Yt`<text x="${s}%" y="100%" dy="18" text-anchor=${s<5?"start":s>95?"end":"middle"}>${e.label(n)}</text>`})}
      ${r}
    </svg>
  </div>
`,cr=t=>i`<svg class="pen-sample" aria-hidden="true"><path class="pen pen-${t}" d="M0 4h24" /></svg>`;function Ge(t,e,a,r){let n=r.map(({points:s,pen:l})=>{let c=s.map(p=>[be(e,p[0]),100-be(a,p[1])]),[m,d]=c[c.length-1];return Yt`
      <svg viewBox="0 0 100 100" preserveAspectRatio="none"><path class="pen pen-${l}" d="M${c.join(" ")}" /></svg>
      <circle class="pen-${l}" cx="${m}%" cy="${d}%" r="4" />
    `});return lr(t,e,a,n)}function mr(t,e,a){let r=[...e.map(({low:d})=>d),e[e.length-1].high+1],n=Math.ceil(e.length/4),s={from:r[0],to:r[e.length],ticks:r.filter((d,p)=>p%n===0),label:O},l=ye(0,Math.max(...e.map(({count:d})=>d))),c=100/e.length,m=e.map(({low:d,high:p,count:h},f)=>{let $=be(l,h),g=`${(f+.5)*c}%`,k=a!==void 0&&d<=a&&a<=p;return Yt`
      <rect class=${k?"chart-bar chart-mine":"chart-bar"} x="${(f+.08)*c}%" y="${100-$}%" width="${.84*c}%" height="${$}%" rx="2" />
      ${k?Yt`<g class="chart-you"><line x1=${g} x2=${g} y1="-4" y2="${100-$}%" /><text x=${g} y="-8">${o("You")}</text></g>`:""}
    `});return lr(t,s,l,m)}var $n=280,To=({bot:t,player:e,program:a})=>t&&!a?i`<span class="badge">${e==="ghost"?o("ghost"):o("bot")}</span>`:Tt({program:a});function gn(t){for(let[e,{view:a,appended:r={}}]of t.entries())for(let[n,s]of Object.entries(r))a[n]=t[e-1].view[n]+s}var re=class{element=Object.assign(document.createElement("div"),{className:"card replay-lane",role:"group"});frames=[];#r=Object.assign(document.createElement("div"),{className:"board-root"});#t=new AbortController;#e;#o;constructor(e,a,r){this.replay=e,this.run=a,this.pen=r,this.element.ariaLabel=a.name,this.#s(),this.#n()}#s(){let{style:e,classList:a}=this.element,r=new ResizeObserver(([{contentRect:n}])=>{let s=Math.min(1,n.width/$n)||1;requestAnimationFrame(()=>{e.setProperty("--lane-width",`${n.width}px`),e.setProperty("--lane-scale",String(s)),a.toggle("cramped",s<.8)})});r.observe(this.element),this.#t.signal.addEventListener("abort",()=>r.disconnect())}async#n(){let{race:e,game:a,onReady:r,headers:n}=this.replay,{signal:s}=this.#t;this.#a(ot(o("Playing the run back…")));try{let{frames:l}=await A("races/{race}/replay",{race:e,player:this.run.player,compact:!0},n);gn(l),this.#e=await Kt(this.#r,a,s),this.frames=l}catch(l){return this.#a(q(l,{retry:()=>this.#n()}))}s.aborted||r()}show(e){if(e===this.#o)return;this.#o=e,this.#a(this.#r);let{at:a}=this.replay,{view:r}=this.frames.at(-1)??e;this.#e?.show({...e,whole:a?{view:r,at:a}:void 0})}moveName(e){return this.#e?.moveName(e)??e}close(){this.#t.abort()}#a(e){let{run:a}=this,{race:r,game:n}=this.replay,{n:s=0,score:l=0,move:c=null}=this.#o??{},m=a.moves?.length??this.frames.at(-1)?.n??0,d=c?i`${o("{{n}} of {{total}}",{n:s,total:m})}<span class="lane-move">: ${this.moveName(c)}</span>`:M(m,"{{count}} move","{{count}} moves"),p=i`
      <div class="who">${cr(this.pen)} ${_(a.name)} ${To(a)}</div>
      <p class="lane-tally">
        <strong class="number" ?hidden=${!n.scored}>${O(l)}<span class="visually-hidden"> ${o("points")}</span></strong>
        <span class="small muted number">${d}</span>
      </p>
      <div class="lane-board">${e}</div>
      ${a.moves&&!a.program&&Nt(m,n)?at(o("Challenge link"),Ue(r,a.player),"quiet small"):""}
    `;T(p,this.element)}};var ve=class{ms=0;played=0;constructor(e){this.runs=e,this.moves=e.flatMap((a,r)=>a.slice(1).map(({ms:n})=>({ms:n,run:r}))).sort((a,r)=>a.ms-r.ms),this.length=this.moves.at(-1)?.ms??0}get ended(){return this.played===this.moves.length}seek(e){this.ms=Math.min(e,this.length),this.played=this.moves.findLastIndex(a=>a.ms<=e)+1}goTo(e){this.played=Math.min(Math.max(0,e),this.moves.length),this.ms=this.moves[this.played-1]?.ms??0}frames(){let e=this.runs.map(()=>0);for(let{run:a}of this.moves.slice(0,this.played))e[a]++;return this.runs.map((a,r)=>a[e[r]])}};var Ke=[.5,1,2,4,8,16],bn=500;function ne(t,e,a){let r=document.createElement("div"),n=new ve([]),s=1,l=!1,c=0,m="";function d(){n.ended&&(l=!1),l||(cancelAnimationFrame(c),m=`${X(n.ms)}. ${a(n)}`),T(y(),r),r.querySelector("input").valueAsNumber=n.ms,e(n)}function p(x){c=requestAnimationFrame(()=>{let b=performance.now();p(b),n.seek(n.ms+Math.min(b-x,bn)*s),d()})}function h(){l||(n.ended&&n.goTo(0),l=!0,p(performance.now()),d())}function f(){l=!1,d()}let $=()=>l?f():h();function g(x){n.goTo(n.played+x),f(),r.querySelector("input:focus")||et(m)}function k({target:x}){n.seek(x.valueAsNumber),f()}function C(x){s=Ke[Ke.indexOf(s)+x]??s,d()}let R={" ":$,ArrowLeft:()=>g(-1),ArrowRight:()=>g(1),PageUp:()=>g(10),PageDown:()=>g(-10),Home:()=>g(-1/0),End:()=>g(1/0),ArrowUp:()=>C(1),ArrowDown:()=>C(-1)};function L(x){let{key:b,target:v,altKey:N,ctrlKey:D,metaKey:rt}=x;v instanceof HTMLSelectElement||b===" "&&v instanceof HTMLButtonElement||N||D||rt||!R[b]||(x.preventDefault(),R[b]())}let B=({target:x})=>C(x.selectedIndex-Ke.indexOf(s)),y=()=>i`
    <div class="playback" dir="ltr" role="group" aria-label=${o("Playback")} @keydown=${L}>
      <input
        type="range"
        max=${n.length}
        aria-label=${M(n.moves.length,"Time, over {{count}} move","Time, over {{count}} moves")}
        aria-valuetext=${m}
        @input=${k}
      />
      <button class="button square" aria-label=${o("Back a move")} title=${o("Back a move")} @click=${()=>g(-1)}>
        ${S("previous")}
      </button>
      <button class="button primary" aria-label=${l?o("Pause"):o("Play",{context:"playback"})} @click=${$}>
        ${S(l?"pause":"play")}
      </button>
      <button class="button square" aria-label=${o("Forward a move")} title=${o("Forward a move")} @click=${()=>g(1)}>
        ${S("next")}
      </button>
      <span class="elapsed number small">${X(n.ms)}</span>
      <select class="input" aria-label=${o("Speed")} @change=${B}>
        ${Ke.map(x=>i`<option value=${x} .selected=${x===s}>${O(x)}×</option>`)}
      </select>
    </div>
  `;return t.addEventListener("abort",()=>cancelAnimationFrame(c)),d(),{element:r,play:h,pause:f,load(x){let{ms:b}=n;n=new ve(x),b&&n.seek(b),d()}}}async function yn(t,{id:e,query:a,signal:r,setTitle:n}){w.player||await wt(r);let{id:s}=await J(a.get("game")),l=a.get("date"),{version:c,rows:m}=await A("clubs/{club}/day",{club:e,game:s,date:l},Y()),d=await Ut({game:s,version:c});if(r.aborted)return;let p=m.find(({player:y})=>y===a.get("player"));if(!p)throw new Error(o("That member has no run of this daily."));let h=m.find(y=>y!==p&&[y.player,p.player].includes(w.player)),f=[];function $(y){for(let[x,b]of y.frames().entries())f[x].show(b)}let k=ne(r,$,y=>y.frames().map(({score:x},b)=>`${f[b].run.name}: ${M(x,"{{count}} point","{{count}} points")}`).join(". "));function C(){f=R.filter(({frames:y})=>y.length),k.load(f.map(({frames:y})=>y))}let R=(h?[p,h]:[p]).map(({race:y,player:x,name:b},v)=>new re({race:y,game:d,onReady:C,headers:Y()},{player:x,name:b,bot:!1},v));r.addEventListener("abort",()=>{for(let y of R)y.close()});let L=l?o("{{game}} daily, {{date}}",{game:d.title,date:ut(l)}):o("{{game}} daily",{game:d.title});n(L);let B=i`
    <div class="stack replay">
      <header class="row apart">
        <h1>${L}</h1>
        <a href=${E(`clubs/${e}`,{game:s,date:l})}>${S("back")} ${o("Back to the club")}</a>
      </header>
      <div class="stack tight">
        <div class="replay-lanes" data-lanes=${R.length}>${R.map(({element:y})=>y)}</div>
        <div class="card replay-controls">${k.element}</div>
      </div>
    </div>
  `;T(B,t)}var Eo={};V(Eo,{mount:()=>kn});var vn=async t=>z(`clubs/${(await I({type:"create_club",name:t})).club}`);async function wn(t){let e=ga(t);await I({type:"preview_club",code:e}),z(`c/${e}`)}async function kn(t,{signal:e,setTitle:a}){a(o("Clubs"));let r=(await j()).filter(l=>l.ranked),n=r.find(({id:l})=>l===vt().game)??r[0],s=i`
    <div class="stack narrow">
      <h1>${o("Clubs")}</h1>
      <section class="card stack tight own-clubs" hidden></section>
      <section class="card stack">
        <h2>${o("Start a club")}</h2>
        <p class="muted">
          ${o("Your friends, your class or your office in one table: who has played today's daily, and who leads the month. Only members see it.")}
        </p>
        ${ft({label:o("The club's name"),verb:o("Start it")},vn)}
      </section>
      <section class="card stack">
        <h2>${o("Join a club")}</h2>
        ${ft({label:o("Club code"),verb:o("Join")},wn)}
      </section>
    </div>
  `;T(s,t),n&&Ra(Le(t,".own-clubs"),n.id,e)}var _o={};V(_o,{mount:()=>Mr});var It=(t=>(t[t.Border=-1]="Border",t[t.Data=0]="Data",t[t.Function=1]="Function",t[t.Position=2]="Position",t[t.Timing=3]="Timing",t[t.Alignment=4]="Alignment",t))(It||{}),xn=[0,1],pr=[1,0],ur=[2,3],hr=[3,2],Sn={L:xn,M:pr,Q:ur,H:hr},Rn=/^\d*$/,Tn=/^[A-Z0-9 $%*+./:-]*$/,Mo="0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:",Oo=1,Lo=40,dr=3,Cn=3,Ze=40,En=10,fr=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],$r=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],No=class{constructor(e,a,r,n){if(this.version=e,this.ecc=a,e<Oo||e>Lo)throw new RangeError("Version value out of range");if(n<-1||n>7)throw new RangeError("Mask value out of range");this.size=e*4+17;let s=Array.from({length:this.size}).fill(!1);for(let c=0;c<this.size;c++)this.modules.push(s.slice()),this.types.push(s.map(()=>0));this.drawFunctionPatterns();let l=this.addEccAndInterleave(r);if(this.drawCodewords(l),n===-1){let c=1e9;for(let m=0;m<8;m++){this.applyMask(m),this.drawFormatBits(m);let d=this.getPenaltyScore();d<c&&(n=m,c=d),this.applyMask(m)}}this.mask=n,this.applyMask(n),this.drawFormatBits(n)}size;mask;modules=[];types=[];getModule(e,a){return e>=0&&e<this.size&&a>=0&&a<this.size&&this.modules[a][e]}drawFunctionPatterns(){for(let r=0;r<this.size;r++)this.setFunctionModule(6,r,r%2===0,It.Timing),this.setFunctionModule(r,6,r%2===0,It.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let e=this.getAlignmentPatternPositions(),a=e.length;for(let r=0;r<a;r++)for(let n=0;n<a;n++)r===0&&n===0||r===0&&n===a-1||r===a-1&&n===0||this.drawAlignmentPattern(e[r],e[n]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(e){let a=this.ecc[1]<<3|e,r=a;for(let s=0;s<10;s++)r=r<<1^(r>>>9)*1335;let n=(a<<10|r)^21522;for(let s=0;s<=5;s++)this.setFunctionModule(8,s,xt(n,s));this.setFunctionModule(8,7,xt(n,6)),this.setFunctionModule(8,8,xt(n,7)),this.setFunctionModule(7,8,xt(n,8));for(let s=9;s<15;s++)this.setFunctionModule(14-s,8,xt(n,s));for(let s=0;s<8;s++)this.setFunctionModule(this.size-1-s,8,xt(n,s));for(let s=8;s<15;s++)this.setFunctionModule(8,this.size-15+s,xt(n,s));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let e=this.version;for(let r=0;r<12;r++)e=e<<1^(e>>>11)*7973;let a=this.version<<12|e;for(let r=0;r<18;r++){let n=xt(a,r),s=this.size-11+r%3,l=Math.floor(r/3);this.setFunctionModule(s,l,n),this.setFunctionModule(l,s,n)}}drawFinderPattern(e,a){for(let r=-4;r<=4;r++)for(let n=-4;n<=4;n++){let s=Math.max(Math.abs(n),Math.abs(r)),l=e+n,c=a+r;l>=0&&l<this.size&&c>=0&&c<this.size&&this.setFunctionModule(l,c,s!==2&&s!==4,It.Position)}}drawAlignmentPattern(e,a){for(let r=-2;r<=2;r++)for(let n=-2;n<=2;n++)this.setFunctionModule(e+n,a+r,Math.max(Math.abs(n),Math.abs(r))!==1,It.Alignment)}setFunctionModule(e,a,r,n=It.Function){this.modules[a][e]=r,this.types[a][e]=n}addEccAndInterleave(e){let a=this.version,r=this.ecc;if(e.length!==Je(a,r))throw new RangeError("Invalid argument");let n=$r[r[0]][a],s=fr[r[0]][a],l=Math.floor(Ao(a)/8),c=n-l%n,m=Math.floor(l/n),d=[],p=In(s);for(let f=0,$=0;f<n;f++){let g=e.slice($,$+m-s+(f<c?0:1));$+=g.length;let k=Fn(g,p);f<c&&g.push(0),d.push(g.concat(k))}let h=[];for(let f=0;f<d[0].length;f++)d.forEach(($,g)=>{(f!==m-s||g>=c)&&h.push($[f])});return h}drawCodewords(e){if(e.length!==Math.floor(Ao(this.version)/8))throw new RangeError("Invalid argument");let a=0;for(let r=this.size-1;r>=1;r-=2){r===6&&(r=5);for(let n=0;n<this.size;n++)for(let s=0;s<2;s++){let l=r-s,m=(r+1&2)===0?this.size-1-n:n;!this.types[m][l]&&a<e.length*8&&(this.modules[m][l]=xt(e[a>>>3],7-(a&7)),a++)}}}applyMask(e){if(e<0||e>7)throw new RangeError("Mask value out of range");for(let a=0;a<this.size;a++)for(let r=0;r<this.size;r++){let n;switch(e){case 0:n=(r+a)%2===0;break;case 1:n=a%2===0;break;case 2:n=r%3===0;break;case 3:n=(r+a)%3===0;break;case 4:n=(Math.floor(r/3)+Math.floor(a/2))%2===0;break;case 5:n=r*a%2+r*a%3===0;break;case 6:n=(r*a%2+r*a%3)%2===0;break;case 7:n=((r+a)%2+r*a%3)%2===0;break;default:throw new Error("Unreachable")}!this.types[a][r]&&n&&(this.modules[a][r]=!this.modules[a][r])}}getPenaltyScore(){let e=0;for(let s=0;s<this.size;s++){let l=!1,c=0,m=[0,0,0,0,0,0,0];for(let d=0;d<this.size;d++)this.modules[s][d]===l?(c++,c===5?e+=dr:c>5&&e++):(this.finderPenaltyAddHistory(c,m),l||(e+=this.finderPenaltyCountPatterns(m)*Ze),l=this.modules[s][d],c=1);e+=this.finderPenaltyTerminateAndCount(l,c,m)*Ze}for(let s=0;s<this.size;s++){let l=!1,c=0,m=[0,0,0,0,0,0,0];for(let d=0;d<this.size;d++)this.modules[d][s]===l?(c++,c===5?e+=dr:c>5&&e++):(this.finderPenaltyAddHistory(c,m),l||(e+=this.finderPenaltyCountPatterns(m)*Ze),l=this.modules[d][s],c=1);e+=this.finderPenaltyTerminateAndCount(l,c,m)*Ze}for(let s=0;s<this.size-1;s++)for(let l=0;l<this.size-1;l++){let c=this.modules[s][l];c===this.modules[s][l+1]&&c===this.modules[s+1][l]&&c===this.modules[s+1][l+1]&&(e+=Cn)}let a=0;for(let s of this.modules)a=s.reduce((l,c)=>l+(c?1:0),a);let r=this.size*this.size,n=Math.ceil(Math.abs(a*20-r*10)/r)-1;return e+=n*En,e}getAlignmentPatternPositions(){if(this.version===1)return[];{let e=Math.floor(this.version/7)+2,a=this.version===32?26:Math.ceil((this.version*4+4)/(e*2-2))*2,r=[6];for(let n=this.size-7;r.length<e;n-=a)r.splice(1,0,n);return r}}finderPenaltyCountPatterns(e){let a=e[1],r=a>0&&e[2]===a&&e[3]===a*3&&e[4]===a&&e[5]===a;return(r&&e[0]>=a*4&&e[6]>=a?1:0)+(r&&e[6]>=a*4&&e[0]>=a?1:0)}finderPenaltyTerminateAndCount(e,a,r){return e&&(this.finderPenaltyAddHistory(a,r),a=0),a+=this.size,this.finderPenaltyAddHistory(a,r),this.finderPenaltyCountPatterns(r)}finderPenaltyAddHistory(e,a){a[0]===0&&(e+=this.size),a.pop(),a.unshift(e)}};function St(t,e,a){if(e<0||e>31||t>>>e)throw new RangeError("Value out of range");for(let r=e-1;r>=0;r--)a.push(t>>>r&1)}function xt(t,e){return(t>>>e&1)!==0}var we=class{constructor(e,a,r){if(this.mode=e,this.numChars=a,this.bitData=r,a<0)throw new RangeError("Invalid argument");this.bitData=r.slice()}getData(){return this.bitData.slice()}},Mn=[1,10,12,14],Nn=[2,9,11,13],An=[4,8,16,16];function gr(t,e){return t[Math.floor((e+7)/17)+1]}function br(t){let e=[];for(let a of t)St(a,8,e);return new we(An,t.length,e)}function Pn(t){if(!yr(t))throw new RangeError("String contains non-numeric characters");let e=[];for(let a=0;a<t.length;){let r=Math.min(t.length-a,3);St(Number.parseInt(t.substring(a,a+r),10),r*3+1,e),a+=r}return new we(Mn,t.length,e)}function On(t){if(!vr(t))throw new RangeError("String contains unencodable characters in alphanumeric mode");let e=[],a;for(a=0;a+2<=t.length;a+=2){let r=Mo.indexOf(t.charAt(a))*45;r+=Mo.indexOf(t.charAt(a+1)),St(r,11,e)}return a<t.length&&St(Mo.indexOf(t.charAt(a)),6,e),new we(Nn,t.length,e)}function Ln(t){return t===""?[]:yr(t)?[Pn(t)]:vr(t)?[On(t)]:[br(_n(t))]}function yr(t){return Rn.test(t)}function vr(t){return Tn.test(t)}function Bn(t,e){let a=0;for(let r of t){let n=gr(r.mode,e);if(r.numChars>=1<<n)return Number.POSITIVE_INFINITY;a+=4+n+r.bitData.length}return a}function _n(t){t=encodeURI(t);let e=[];for(let a=0;a<t.length;a++)t.charAt(a)!=="%"?e.push(t.charCodeAt(a)):(e.push(Number.parseInt(t.substring(a+1,a+3),16)),a+=2);return e}function Ao(t){if(t<Oo||t>Lo)throw new RangeError("Version number out of range");let e=(16*t+128)*t+64;if(t>=2){let a=Math.floor(t/7)+2;e-=(25*a-10)*a-55,t>=7&&(e-=36)}return e}function Je(t,e){return Math.floor(Ao(t)/8)-fr[e[0]][t]*$r[e[0]][t]}function In(t){if(t<1||t>255)throw new RangeError("Degree out of range");let e=[];for(let r=0;r<t-1;r++)e.push(0);e.push(1);let a=1;for(let r=0;r<t;r++){for(let n=0;n<e.length;n++)e[n]=Po(e[n],a),n+1<e.length&&(e[n]^=e[n+1]);a=Po(a,2)}return e}function Fn(t,e){let a=e.map(r=>0);for(let r of t){let n=r^a.shift();a.push(0),e.forEach((s,l)=>a[l]^=Po(s,n))}return a}function Po(t,e){if(t>>>8||e>>>8)throw new RangeError("Byte out of range");let a=0;for(let r=7;r>=0;r--)a=a<<1^(a>>>7)*285,a^=(e>>>r&1)*t;return a}function Dn(t,e,a=1,r=40,n=-1,s=!0){if(!(Oo<=a&&a<=r&&r<=Lo)||n<-1||n>7)throw new RangeError("Invalid value");let l,c;for(l=a;;l++){let h=Je(l,e)*8,f=Bn(t,l);if(f<=h){c=f;break}if(l>=r)throw new RangeError("Data too long")}for(let h of[pr,ur,hr])s&&c<=Je(l,h)*8&&(e=h);let m=[];for(let h of t){St(h.mode[0],4,m),St(h.numChars,gr(h.mode,l),m);for(let f of h.getData())m.push(f)}let d=Je(l,e)*8;St(0,Math.min(4,d-m.length),m),St(0,(8-m.length%8)%8,m);for(let h=236;m.length<d;h^=253)St(h,8,m);let p=Array.from({length:Math.ceil(m.length/8)},()=>0);return m.forEach((h,f)=>p[f>>>3]|=h<<7-(f&7)),new No(l,e,p,n)}function wr(t,e){let{ecc:a="L",boostEcc:r=!1,minVersion:n=1,maxVersion:s=40,maskPattern:l=-1,border:c=1}=e||{},m=typeof t=="string"?Ln(t):Array.isArray(t)?[br(t)]:void 0;if(!m)throw new Error(`uqr only supports encoding string and binary data, but got: ${typeof t}`);let d=Dn(m,Sn[a],n,s,l,r),p=qn({version:d.version,maskPattern:d.mask,size:d.size,data:d.modules,types:d.types},c);return e?.invert&&(p.data=p.data.map(h=>h.map(f=>!f))),e?.onEncoded?.(p),p}function qn(t,e=1){if(!e)return t;let{size:a}=t,r=a+e*2;t.size=r,t.data.forEach(s=>{for(let l=0;l<e;l++)s.unshift(!1),s.push(!1)});for(let s=0;s<e;s++)t.data.unshift(Array.from({length:r},l=>!1)),t.data.push(Array.from({length:r},l=>!1));let n=It.Border;t.types.forEach(s=>{for(let l=0;l<e;l++)s.unshift(n),s.push(n)});for(let s=0;s<e;s++)t.types.unshift(Array.from({length:r},l=>n)),t.types.push(Array.from({length:r},l=>n));return t}var Bo="#recover=",kr=3;function zn(t){let{data:e,size:a}=wr(mt(`me${Bo}${t}`),{border:3,ecc:"M"}),r=e.flatMap((n,s)=>n.map((l,c)=>l?`M${c} ${s}h1v1h-1z`:""));return i`
    <svg class="recovery-qr" viewBox="0 0 ${a} ${a}" role="img" aria-label=${o("The recovery code as a QR code")}>
      <path d=${r.join("")} />
    </svg>
  `}async function xr(){let t=await ma(),e=zn(t),a=()=>i`
    ${e}
    <p class="recovery-code" translate="no" dir="ltr">${t}</p>
    <p class="small">
      ${o("Scan it with your other device, or enter it on “My page” there. Keep it to yourself: whoever has it can play as you. It is shown only this once.")}
    </p>
    <div class="row">
      ${at(o("Copy the code"),t,"primary")}
      <form method="dialog"><button class="button">${o("Done")}</button></form>
    </div>
  `;await kt(o("Your recovery code"),a),pe({offeredCode:!0})}async function Sr(t){await va()&&(await da(t.split(Bo).at(-1)?.trim()??""),pe({offeredCode:!0}),document.querySelector(".recovery")?.querySelector("form")?.reset(),scrollTo(0,0),et(o("Welcome back, {{name}}.",{name:w.name})))}async function Rr(){let{hash:t,pathname:e}=location;if(!t.startsWith(Bo))return;history.replaceState(history.state,"",e);let a=o("This link holds a recovery code. Use it only if the code is your own.");await G(o("Bring your player to this device?"),a,o("Recover"))&&await Sr(t)}var Tr=()=>i`
  <section class="card stack recovery">
    <h2>${o("Another device")}</h2>
    <p class="small muted">
      ${o("A recovery code brings your name, streak and history to another browser. A new code replaces the last.")}
    </p>
    <button class="button" @click=${F(xr)}>${o("Get a recovery code")}</button>
    ${ft({label:o("Have a code? Enter it here"),verb:o("Recover")},Sr)}
  </section>
`;function Cr(t){let{races:e=[]}=Fe();e.length<kr&&!e.includes(t)&&pe({races:[...e,t]})}var Xe=(t=!1)=>!Fe().offeredCode&&(t||Fe().races?.length===kr)?i`
        <section class="card stack tight prompt recovery-offer">
          <h2>${o("Keep your progress")}</h2>
          <p class="small">
            ${o("Only this browser knows who you are. A recovery code brings you back if it forgets, and takes you to another device.")}
          </p>
          <div class="row">
            ${P(o("Get a recovery code"),xr)}
            ${P(o("No thanks"),()=>pe({offeredCode:!0}),{look:"quiet"})}
          </div>
        </section>
      `:u;var Er=t=>i`<small>${t}</small>`;function Yn(t,{date:e,total:a,me:r,streak:n}){return[`${Pt.name} · ${o("{{game}} daily",{game:t.title})}`,r?`${e} · ${o("{{place}} of {{total}}",{place:ct(r.rank),total:a})}`:e,r&&M(r.score,"{{count}} point in {{time}}","{{count}} points in {{time}}",{time:X(r.ms)}),n>1&&M(n,"{{count}} day in a row","{{count}} days in a row"),mt(E("daily",{game:t.id}))].filter(Boolean).join(`
`)}function jn({spread:t,total:e,me:a}){let r=t.filter(l=>l.count).map(({count:l,low:c,high:m})=>M(l,"{{count}} player scored {{low}} to {{high}}","{{count}} players scored {{low}} to {{high}}",{low:c,high:m})),n=o("The day's scores: {{ranges}}.",{ranges:r.join("; ")}),s=a?`${n} ${o("You scored {{score}}.",{score:a.score})}`:n;return i`
    <figure>
      ${mr(s,t,a?.score)}
      <figcaption class="small muted">
        ${a&&e===1?o("You are the first. Others will show here as they finish."):o("Players by score. Ranks can change until the day ends.")}
      </figcaption>
    </figure>
  `}function Wn(t,e){let{me:a}=e,r=Yn(t,e);return i`
    <dl class="stats">
      ${a?i`
              <div>
                <dt>${o("Rank")}</dt>
                <dd>${Z("{{place}} <small>of {{total}}</small>",{place:ct(a.rank),total:e.total,small:Er})}</dd>
              </div>
              <div>
                <dt>${o("Score")}</dt>
                <dd>${O(a.score)}</dd>
              </div>
            `:u}
      <div>
        <dt>${o("Streak")}</dt>
        <dd>${Ae(M(e.streak,"{{count}} <small>day</small>","{{count}} <small>days</small>"),{small:Er})}</dd>
      </div>
    </dl>
    ${a?u:i`<p class="small muted">${Z("Your run is not ranked. <a>Your page</a> says why.",{a:n=>i`<a href="me">${n}</a>`})}</p>`}
    <div class="summary-parts">
      ${e.spread.length?jn(e):u}
      <div class="stack tight">
        <p class="share-text" .textContent=${r}></p>
        ${at(o("Copy your result"),r,"primary")}
      </div>
    </div>
  `}async function Mr(t,e){let{game:a,date:r,signal:n}=e,s=Object.assign(document.createElement("div"),{className:"stack",hidden:!0});async function l(p){(await jt("debrief")).mount(s,{race:p,player:w.player,game:a,signal:n})}let c=p=>T(i`<div class="stack">
        ${Zt()}
        <section class="card stack daily-summary">
          <h2>${o("Your daily")}</h2>
          ${p}
        </section>
        ${Oa()?u:Xe(!0)} ${s}
      </div>`,t);bt(n),c(ot(o("Adding up the day's scores…")));let d=await Promise.all([A("daily",{game:a.id,date:r,player:w.player}),ka(a.id,r)]).then(([p,h])=>{let f=e.race??p.me?.race;return s.hidden=!f,f&&e.race?l(f).catch($=>T(q($),s)):f&&T(P(o("See what cost you most"),()=>l(f),{picture:"flame"}),s),[h.length?Sa(h,a.id,r):u,Wn(a,p)]},p=>q(p,{retry:()=>Mr(t,e)}));n.aborted||(c(d),lt(()=>c(d),n))}var Fo={};V(Fo,{mount:()=>Nr});var Un=800,Io=t=>i`<section class="card stack debrief">
    <h2>${o("What cost you most")}</h2>
    ${t}
  </section>`;async function Nr(t,e){let{race:a,player:r,game:n,signal:s}=e,l=Object.assign(document.createElement("div"),{className:"board-root"});T(Io(ot(o("Going over your moves…"))),t);try{let[c,m]=await Promise.all([A("races/{race}/debrief",{race:a,player:r},Y()),Kt(l,n,s)]);s.aborted||Hn(t,e,c,l,m)}catch(c){T(Io(q(c,{retry:()=>Nr(t,e)})),t)}}function Hn(t,{race:e,player:a,signal:r},{mistakes:n,solution:s,secret:l},c,m){let d=n[0],p,h=ne(r,g,v=>v.frames().map($).join()),f=Object.assign(document.createElement("p"),{className:"small muted number"});function $({n:v,move:N,score:D}){return N?M(D,"Move {{n}}: {{move}}. {{count}} point.","Move {{n}}: {{move}}. {{count}} points.",{n:v,move:m.moveName(N)}):o("The start.")}function g(v){let[N]=v.frames();d||N===p||(p=N,m.show(N),f.textContent=$(N))}function k(v){d=v,p=void 0,b(),v&&m.show({...v,done:!1}),h.pause()}function C(){k(void 0),h.play()}function R({ms:v,played:N,better:D,cost:rt}){let it=i`<strong class="move-played">${m.moveName(N)}</strong>`;return i`
      ${v?Z("You played {{move}} at {{time}}.",{move:it,time:X(v)}):Z("You played {{move}}.",{move:it})}<br />
      ${M(rt,"Better by about {{count}} point:","Better by about {{count}} points:")}
      <strong class="move-better">${m.moveName(D)}</strong>
    `}let L=()=>o("This deal was built around a perfect run: {{moves}} for {{points}}.",{moves:M(s.length-1,"{{count}} move","{{count}} moves"),points:M(s[s.length-1].score,"{{count}} point","{{count}} points")}),B=({n:v})=>i`
    <button class="button primary" @click=${F(()=>$t({type:"challenge",race:e,player:a,n:v}))}>
      ${S("rematch")} ${o("Try again from here")}
    </button>
    <p class="small muted">${o("Unranked, against your own ghost.")}</p>
  `,y=()=>i`<p class="small muted">${o("You can try it again once this daily has closed for everybody.")}</p>`,x=()=>i`
    <div class="tabs" role="group" aria-label=${o("Lessons")}>
      ${n.map(v=>i`
          <button aria-pressed=${v===d} @click=${()=>k(v)}>
            ${o("Move {{n}}",{n:v.n+1})} <small>${o("cost {{points}}",{points:v.cost})}</small>
          </button>
        `)}
      ${s.length?i`<button aria-pressed=${!d} @click=${C}>${Z("Watch <small>a perfect run</small>",{small:v=>i`<small>${v}</small>`})}</button>`:u}
    </div>
  `;function b(){let v=()=>i`
      <p class="debrief-words" aria-live="polite">${d?R(d):L()}</p>
      ${c}
      <div class="stack tight debrief-foot">${d?l?y():B(d):[h.element,f]}</div>
    `,N=i`
      ${n.length?x():i`<p>${o("None of your moves gave points away.")}</p>`}
      ${n.length||s.length?v():u}
    `;T(Io(N),t)}b(),s.length&&h.load([s.map(v=>({...v,ms:v.n*Un}))]),d&&k(d)}var Do={};V(Do,{mount:()=>Gn});var Vn=t=>new Promise(e=>Oe("status",()=>de!=="connecting"&&e(),t));async function Gn(t,{query:e,signal:a,setTitle:r}){let[n,s]=await Promise.all([j(),J(e.get("game"))]);async function l(){de==="idle"&&await Promise.race([wt(a),Vn(a)]),await gt(s),W.room&&m()}async function c(){let p=vt().embedRoom;if(p){if(await wt(a),W.otherSeat?.room!==p)return go({embedRoom:void 0});await ba(p),m()}}function m(){let p=new AbortController,h=()=>{let{room:$}=W,g=$&&$.phase!=="finished"?$.room:void 0;g!==vt().embedRoom&&go({embedRoom:g})};ua(h,p.signal),h();let f=()=>{p.abort(),d()};Xa(t,{games:n,projector:!1,signal:p.signal,setTitle:r,exit:f})}function d(){r(s.title);let p=i`
      <div class="dark-panel whole-window embed">
        <div class="stack">
          ${Ct(s)}
          <h1>${s.title}</h1>
          <p class="muted">${s.blurb}</p>
          <button class="button primary big" data-focus @click=${F(l)}>${S("hammer")} ${o("Play now")}</button>
          <p class="small">
            <a href=${E("learn",{game:s.id})}>${o("How to play")}</a> · <a href="./">${o("More on {{site}}",{site:Pt.name})}</a>
          </p>
        </div>
      </div>
    `;T(p,t)}d(),c().catch(Ie)}var Wo={};V(Wo,{mount:()=>es});var ke=10,qo=t=>Bt(W.room?.players.find(({player:e})=>e===t.player)??t),st=(t,e)=>i`<a class="button quiet small" href="api/${e}/results.csv" download>${S("download")} ${t}</a>`,Ar=t=>t.filter(({player:e},a)=>a<ke||e===w.player);function se(t){let e=t.find(({player:a})=>a===w.player);return e?t.length===1?e.outcome??o("Results"):e.rank>1?o("You came {{place}} of {{total}}",{place:ct(e.rank),total:t.length}):t[1].rank===1?o("You share first place"):o("You won!"):o("Results")}var Kn=t=>Math.max(...t.split(" ").map(e=>e.length)),ie=t=>i`
  <ol class="podium" aria-label=${o("Podium")}>
    ${t.slice(0,3).map(e=>i`
        <li class="step-${e.rank}" .style=${`--letters: ${Kn(e.name)}`}>
          ${_(e.name)} ${qo(e)}
          <div class="block">${H(e.rank)}<strong>${O(e.score)}</strong></div>
        </li>
      `)}
  </ol>
`;function Qe(t,e){let a=n=>t.some(s=>s!==n&&s.score===n.score),r=e?t:Ar(t);return i`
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
              <td>${H(n.rank)}</td>
              <td class="wide">
                <div class="racer">${_(n.name)}</div>
                <div class="racer outcome">${qo(n)}<span>${n.outcome}</span></div>
              </td>
              <td class="number"><strong>${O(n.score)}</strong></td>
              <td class="number small">${X(n.ms,a(n)?3:1)}</td>
            </tr>
          `)}
      </tbody>
    </table>
    ${r.some(a)?i`<p class="small muted">${o("On equal scores, the earlier last move wins.")}</p>`:u}
  `}var to=(t,e)=>i`
  <table class="table series">
    <thead>
      <tr>
        <th>${o("Racer")}</th>
        <th class="number">${o("Wins")}</th>
        <th class="number">${o("Points")}</th>
      </tr>
    </thead>
    <tbody>
      ${(e?t:Ar(t)).map(({player:a,name:r,program:n,wins:s,points:l})=>i`
          <tr class=${a===w.player?"mine":""}>
            <td class="wide"><div class="racer">${_(r)} ${qo({player:a,program:n})}</div></td>
            <td class="number">${s}</td>
            <td class="number"><strong>${O(l)}</strong></td>
          </tr>
        `)}
    </tbody>
  </table>
`;var zo=()=>Intl.DateTimeFormat().resolvedOptions().timeZone;function eo(t){let e=new Date(t-new Date(t).getTimezoneOffset()*6e4).toISOString().slice(0,16);return i`
    <label class="field">
      ${o("Start, in the time of {{zone}}",{zone:zo().replaceAll("_"," ")})}
      <input class="input" type="datetime-local" name="start" required value=${e} />
    </label>
  `}var oo=t=>new Date(String(t.get("start"))).getTime();function Pr({event:t},{player:e,name:a},r){async function n(){let s=o("Remove {{name}} from the event?",{name:a});await G(s,o("They cannot sign up again."),o("Remove"))&&await I({type:"remove_from_event",event:t,player:e}).then(r)}return P("",n,{picture:"close",look:"quiet small square",name:o("Remove {{name}}",{name:a})})}function Or({event:t,phase:e,starts_at:a,weekly_in:r,room:n},s){let l=F(({target:h})=>{let f=oo(new FormData(h));return I({type:"move_event",event:t,starts_at:f}).then(s)});async function c(){await G(o("Start the event now?"),o("Whoever is not here yet races from a later round."),o("Start now"))&&await I({type:"move_event",event:t}).then(s)}let m=(h,f)=>{async function $(){await G(o("Cancel the event?"),o("This cannot be undone."),h)&&await I({type:"cancel_event",event:t,this_week_only:f}).then(s)}return P(h,$,{look:"danger"})},d=i`
    <form class="stack tight" @submit=${l}>
      ${eo(a)}
      ${r?i`<p class="small muted">${o("Later weeks keep the usual time.")}</p>`:u}
      <div class="row">
        <button class="button">${o("Move the start")}</button>
        <button class="button" type="button" @click=${F(c)}>${S("play")} ${o("Start now")}</button>
      </div>
      <p class="problem" role="alert"></p>
    </form>
  `,p=i`
    <div class="row">
      <a class="button" href="r/${n}">${S("people")} ${o("Controls")}</a>
      <a class="button" href=${E(`r/${n}`,{view:"projector"})}>${S("screen")} ${o("Projector")}</a>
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
  `}var Yo=3;function At(t,e,{most:a=1/0,own:r=!0,moving:n=!0}={}){let s=[...e].sort((d,p)=>p.points-p.gained-(d.points-d.gained)),l=d=>r&&d.player===w.player,c=e.filter((d,p)=>p<a||l(d)),m=(d,p)=>{let h=p<a?Math.min(s.indexOf(d),c.length)-p:0;return i`
      <li class=${l(d)?"mine":""} .style=${`--from: ${h}`}>
        ${H(d.rank)} ${_(d.name)} ${Tt(d)}
        ${d.team?i`<bdi class="badge name" translate="no">${d.team}</bdi>`:u}
        <span class="gained" dir="ltr">${n&&d.gained?`+${O(d.gained)}`:u}</span>
        <strong>${O(d.points)}</strong>
      </li>
    `};return i`<ol class="points ${n?"moving":""}" aria-label=${t}>
    ${c.map(m)}
  </ol>`}var xe=(t,e,a="trophy")=>e.length?i`
        <div class="spotlight ${a} ${e.length>1?"shared":""}">
          ${S(a)}
          <p class="eyebrow">${t}</p>
          ${e.slice(0,Yo).map(r=>i`<p class="winner"><bdi translate="no">${r}</bdi></p>`)}
          ${e.length>Yo?i`<p>+${O(e.length-Yo)}</p>`:u}
        </div>
      `:u,le=(t,e)=>i`
  <div class="champions">
    ${xe(o("Champion"),Vt(t))} ${xe(o("Winning team"),Vt(e),"flag")}
  </div>
`,ao=({teams:t},e)=>t.length?i`
        <section class="card stack tight">
          <h2>${o("Teams")}</h2>
          ${At(o("Teams"),t,{moving:e})}
          <p class="small muted">${o("Each round gives a team the average of its racers' points.")}</p>
        </section>
      `:u;function Lr(t,e){function a({game:r,seconds:n,race:s}){let l=e.find(d=>d.id===r),c=n??l?.seconds,m=s?i`<a href="replay/${s}">${o("Replay")}</a>`:i`<a href=${E("learn",{game:r})}>${o("Learn")}</a>`;return i`<li>
      <div><strong>${l?.title??r}</strong> <span class="small muted">${c?Lt(c):u}</span></div>
      ${m}
    </li>`}return i`
    <section class="card stack tight">
      <h2>${M(t.rounds.length,"{{count}} round","{{count}} rounds")}</h2>
      <ol class="event-rounds">
        ${t.rounds.map(a)}
      </ol>
      <p class="small muted">
        ${t.rounds.length>1?o("Between rounds: {{time}}.",{time:Lt(t.pause)}):u}
        ${t.unlisted?o("Its races are on no public leaderboard or page."):o("Its races are public, under the racers' names.")}
      </p>
    </section>
  `}function Br(t,e){let{standings:a,teams:r,host:n}=t,s=c=>i`
    <ul class="coming">
      ${c.map(m=>i`
          <li class=${m.player===w.player?"mine":""}>
            ${_(m.name)}
            ${n===w.player&&m.player!==n?Pr(t,m,e):u}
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
  `}var _r=({standings:t,series:e})=>i`
  <section class="card stack tight">
    <div class="row apart">
      <h2>${o("Standings")}</h2>
      ${st(o("Series CSV"),`series/${e}`)}
    </div>
    ${At(o("Standings"),t,{moving:!1})}
    <p class="small muted">${o("A point for each race, and one for each racer beaten.")}</p>
  </section>
`;var Ft=({standings:t})=>t.find(({player:e})=>e===w.player),ro=({rounds:t})=>t[0].race!==null;function Se(t,e){let a=Ft(t)?.team;if(!t.teams.length)return u;if(t.deal_teams||a&&ro(t))return a?i`<p>${o("Your team: {{team}}",{team:a})}</p>`:u;let r=n=>F(()=>I({type:"join_event",event:t.event,team:n}).then(e));return i`
    <div class="stack tight">
      <p class="small muted">${a?o("Your team"):o("Or choose your team")}</p>
      <div class="tabs team-choice" role="group" aria-label=${o("Your team")}>
        ${t.teams.map(({name:n})=>i`<button aria-pressed=${n===a} @click=${r(n)}><bdi translate="no">${n}</bdi></button>`)}
      </div>
    </div>
  `}var Zn=15e3,Jn=2e3,Xn=3e5,jo=new Set,no=({phase:t})=>t==="finished"||t==="cancelled";function Qn(t){let{room:e,otherSeat:a}=W;return de!=="online"||jo.has(t)||ha()||e?.mode.hosted?!1:!a?.racing&&a?.room!==t}function ts(t,e){let a=t.rounds.filter(({race:r})=>r).length;return t.phase==="finished"?le(t.standings,t.teams):t.missed?i`<p class="event-state">${o("This event was missed: no race began within an hour of its start.")}</p>`:t.phase==="cancelled"?i`<p class="event-state">${o("The host has cancelled this event.")}</p>`:t.phase==="running"?i`<p class="event-state">${Gt(a+1,t.rounds.length)}</p>`:e<=0?i`<p class="event-state">${o("It starts as soon as a racer is here.")}</p>`:i`
    <div>
      <p class="eyebrow">${o("Time until the start")}</p>
      <p class="event-countdown" role="timer">${Ca(e)}</p>
    </div>
  `}async function es(t,{id:e,signal:a,setTitle:r}){let n=()=>A("events/{event}",{event:e},Y()),[s,l]=await Promise.all([n(),j()]),c=performance.now(),m=NaN,d=()=>mt(`e/${s.event}`);me(s.now),W.room&&jo.add(W.room.room);async function p(){let B=performance.now();c=B;try{let y=await n();if(B!==c)return;s=y,me(s.now)}catch{return}R()}function h(B){jo.add(B),z(`r/${B}`)}async function f(){s.room&&!await $a()||(await I({type:"join_event",event:s.event}),await $())}async function $(){await p(),s.room&&!a.aborted&&h(s.room)}let g=()=>I({type:"leave_event",event:s.event}).then(p),k=()=>We(E(`api/events/${s.event}/calendar.ics`,{url:d()}));function C(){if(s.next)return i`<a class="button primary big" href="e/${s.next}">${o("Go to the next one")}</a>`;if(no(s))return u;let{room:B}=s;return Ft(s)?B?Ot(o("Go to the room"),()=>h(B)):i`
      <p role="status">${o("You are signed up. Have this page open at the start, and it takes you into the race.")}</p>
      ${Se(s,p)}
    `:i`${Ot(B?o("Join the event"):o("Sign up"),f)} ${Se(s,$)}`}function R(){if(a.aborted)return;let{club:B,title:y,starts_at:x,weekly_in:b,phase:v}=s;r(y);let N=ro(s)?i`${ao(s,!1)} ${_r(s)}`:Br(s,p),D=i`
      <div class="stack event-page">
        <header class="dark-panel event-banner">
          <div class="stack tight">
            <p class="eyebrow">
              ${B?i`<a href="clubs/${B.club}"><bdi translate="no">${B.name}</bdi></a>`:o("Event")}
              ${b?i`<span class="badge">${o("Every week")}</span>`:u}
            </p>
            <h1><bdi translate="no">${y}</bdi></h1>
            <p><time datetime=${new Date(x).toISOString()}>${Ta(x)}</time></p>
          </div>
          <div class="stack">${ts(s,x-Rt())} ${C()}</div>
        </header>
        ${Ft(s)&&!no(s)?Zt():u}
        <div class="row">
          ${at(o("Copy link"),d())}
          ${v==="scheduled"?P(o("Add to calendar"),k,{picture:"calendar"}):u}
          ${v==="scheduled"&&Ft(s)?P(o("I cannot come"),g,{look:"quiet"}):u}
          ${s.room&&!Ft(s)?i`<a class="button quiet" href=${E(`r/${s.room}`,{view:"projector"})}>${o("Watch")}</a>`:u}
        </div>
        <div class="columns">
          ${v==="cancelled"&&!ro(s)?u:i`<div class="stack">${N}</div>`}
          <div class="stack">
            ${Lr(s,l)} ${s.host===w.player&&!no(s)?Or(s,p):u}
          </div>
        </div>
      </div>
    `;T(D,t)}function L(){if(no(s))return;if(s.room&&Ft(s)&&Qn(s.room))return h(s.room);let B=document.hidden?Xn:Zn;performance.now()-c>(!s.room&&Rt()>=s.opens_at?Jn:B)&&p();let y=Math.ceil((s.starts_at-Rt())/1e3);y!==m&&!document.hidden&&R(),m=y}R(),bt(a),ra(L,a),lt(p,a),document.addEventListener("visibilitychange",()=>document.hidden||p(),{signal:a})}var Vo={};V(Vo,{mount:()=>$s});var Dt=25,Re=1e4,Uo={daily:o("Daily"),month:o("Month"),rating:o("Rating"),week:o("Week"),all:o("All time")},os=t=>Object.hasOwn(Uo,t),U=()=>fe(Rt()),qt=(t,e)=>fe(Date.parse(t)+e*ko),Te=t=>qt(t,-((new Date(t).getUTCDay()+6)%7)),Ho=t=>/^2\d{3}-\d\d-\d\d$/.test(t)&&!Number.isNaN(Date.parse(t))&&qt(t,0)===t;async function Ir(t){let e=await J(t.get("game")),a=t.get("board")||"daily",r=t.get("date")||null;if(!os(a))throw new Error(o("There is no such leaderboard. There are daily, week, month, all and rating."));if(r&&!Ho(r))throw new Error(o("The date in this address is not one. Write it as YYYY-MM-DD."));return{game:e,version:t.get("version")||null,period:a,date:r,programs:t.get("bots")==="true",player:t.get("player"),offset:Math.min(Math.max(0,Math.floor(Number(t.get("offset")))||0),Re)}}var K=({game:t,version:e,period:a,date:r,programs:n,player:s},l)=>E("leaderboard",{game:t.id,version:e,board:a,date:r,bots:n||null,player:s,...l});function so(t,e){let a=t.period!=="all"&&t.period!=="rating";return K(t,{date:a?t.date??U():null,offset:e||null})}function Ce({game:t,period:e,date:a}){return e==="daily"?o("{{game}} daily, {{date}}",{game:t.title,date:ut(a??U())}):e==="week"?o("{{game}}, week of {{date}}",{game:t.title,date:ut(Te(a??U()))}):e==="month"?o("{{game}} dailies, {{month}}",{game:t.title,month:Mt(dt(a??U()))}):e==="all"?o("{{game}}, all time",{game:t.title}):o("{{game}} ratings",{game:t.title})}function as(t){let e=dt(t.date??U()),a=r=>K(t,{date:`${ee(e,r)}-01`});return i`
    <div class="date-field row apart">
      ${ht("previous",o("Previous month"),a(-1))}
      <strong>${Mt(e)}</strong>
      ${ht("next",o("Next month"),e<dt(U())?a(1):null)}
    </div>
  `}function rs(t){let e=t.date??U(),[a,r,n,s]=t.period==="week"?[7,Te(e),o("Previous week"),o("Next week")]:[1,e,o("Previous day"),o("Next day")],l=qt(e,a)<U()?qt(e,a):null,c=({target:m})=>Ho(m.value)&&z(K(t,{date:m.value}),{replace:!0});return i`
    <div class="date-field">
      ${ht("previous",n,K(t,{date:qt(e,-a)}))}
      <input class="input" type="date" aria-label=${o("Date")} max=${U()} @change=${c} />
      ${ht("next",s,qt(r,a)>U()?null:K(t,{date:l}))}
    </div>
  `}function ns(t){let{game:e,period:a}=t;if(!e.earlier.length||a==="daily")return u;let r=({target:s})=>z(K(t,{version:s.value})),n=(s,l)=>i`<option value=${s} .selected=${s===(t.version??"")}>${l}</option>`;return i`
    <select class="input version-field" aria-label=${o("Rules")} @change=${r}>
      ${n("",o("Latest rules"))}
      ${e.earlier.map(({version:s})=>n(s,o("Earlier rules: version {{version}}",{version:s})))}
    </select>
  `}function Fr(t,e){let{game:a,period:r}=t,n=Object.entries(Uo).map(([s,l])=>({text:l,href:K(t,{board:s,date:null,...s==="daily"&&{version:null}}),current:s===r}));return i`
    <div class="filters">
      ${oe(e,a,s=>K(t,{game:s,version:null}))} ${Et(o("Period"),n)}
      ${r==="daily"||r==="week"?rs(t):u}
      ${r==="month"?as(t):u} ${ns(t)}
    </div>
  `}var ce=(t,e,a)=>I({type:"moderate",action:t,target:e,name:a});async function ss({player:t,name:e}){let a=r=>{async function n(s){let l=await ce("rename",t,s);et(o("Renamed to {{name}}.",{name:l.name??""})),r()}return i`
      <p class="small">${o("The name changes in past races too, and the player cannot change it back.")}</p>
      ${ft({label:o("New name"),verb:o("Rename")},n)}
      <div class="row apart">
        ${P(o("Cancel"),r)} ${P(o("Give a generated name"),n,{look:"primary"})}
      </div>
    `};await kt(o("Rename {{name}}",{name:e}),a)}async function Dr(t,e,a){await kt(t,()=>i`
    <form method="dialog" class="row apart">
      <button class="button" value="undo">${o("Undo")}</button>
      <button class="button primary" value="" autofocus>${o("Done")}</button>
    </form>
  `)&&await ce(e,a)}async function is({player:t,name:e}){let a=o("They leave every leaderboard and rating, and cannot join quick matches.");await G(o("Ban {{name}}?",{name:e}),a,o("Ban"))&&(await ce("ban",t),await Dr(o("{{name}} is banned.",{name:e}),"unban",t))}async function ls(t){let e=o("It then counts for nobody who was in it. Its replay stays.");await G(o("Void this race?"),e,o("Void"))&&(await ce("void",t),await Dr(o("The race is void."),"unvoid",t))}async function cs(t){let{player:e,name:a,race:r}=t,n=()=>i`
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
  `,s=await kt(o("Moderate {{name}}",{name:a}),n);return s==="rename"&&await ss(t),s==="ban"&&await is(t),s==="unban"&&await ce(s,e),s==="void"&&r&&await ls(r),s==="unvoid"&&r&&await ce(s,r),!!s}var io=(t,e)=>w.moderator?i`<button
        class="button quiet square moderate"
        aria-label=${o("Moderate {{name}}",{name:t.name})}
        @click=${F(async()=>await cs(t)&&e())}
      >
        ${S("more")}
      </button>`:u;var qr=({period:t,date:e})=>t==="daily"&&Rt()<ge(e??U());function ms(t,{rows:e,me:a,position:r},n){let s=t.period==="rating",l=!s&&t.period!=="month"&&!qr(t),c=a&&!e.some(({player:$})=>$===a.player)?a:null,m=c?[...e,c]:e,d=$=>m.some(g=>g!==$&&g.score===$.score),p=$=>i`
    <tr class=${$.player===a?.player?"mine":""}>
      <td>${H($.rank)}</td>
      <td class="wide">
        <div class="who">
          ${He($)} ${$.player===w.player?i`<span class="badge hot">${o("you")}</span>`:u}
          ${$.provisional?Ve:u} ${io($,n)}
        </div>
      </td>
      <td class="number">
        <strong>${O($.score)}</strong>
        ${s?u:i`<span class="time-taken detail">${X($.ms,d($)?3:1)}</span>`}
      </td>
      ${l?i`<td>${_t($.race,$.player,$.name)}</td>`:u}
    </tr>
  `,h=c&&i`<tbody class="off-page">
      ${p(c)}
    </tbody>`,f=c&&(r??0)<t.offset;return i`
    <table class="table">
      <thead>
        <tr>
          <th>${o("Rank")}</th>
          <th>${o("Player")}</th>
          <th class="number">${s?o("Rating"):i`${o("Score")} <span class="time-taken">${o("Time")}</span>`}</th>
          ${l?i`<th><span class="visually-hidden">${o("Replay")}</span></th>`:u}
        </tr>
      </thead>
      ${f?h:u}
      <tbody>
        ${e.map(p)}
      </tbody>
      ${f?u:h}
    </table>
  `}function ds(t,{rows:e,total:a,me:r,position:n}){let s=(t.player??w.player)===w.player;if(!r){let d=s?o("You are not on this leaderboard."):o("That player is not on this leaderboard.");return i`<p class="small muted">${d}</p>`}let l={name:r.name,place:ct(r.rank),total:a},c=Math.max(0,(n??0)-Math.floor(Dt/2)),m=c<=Re&&!e.some(({player:d})=>d===r.player);return i`
    <p class="row small">
      <strong>${s?o("You are {{place}} of {{total}}.",l):o("{{name}} is {{place}} of {{total}}.",l)}</strong>
      ${m?i`<a href=${so(t,c)}>${s?o("Show those around me"):o("Show those around them")}</a>`:u}
    </p>
  `}function ps(t,{rows:e,total:a},r){let{offset:n}=t;if(e.length===a)return u;let s=n+Dt<a&&n<Re;return i`
    <nav class="row apart" aria-label=${o("Pages")}>
      ${ht("previous",o("Previous page"),n?so(t,Math.max(0,n-Dt)):null)}
      <span class="small muted number">${r?o("Loading…"):o("{{first}}–{{last}} of {{total}}",{first:n+1,last:n+e.length,total:a})}</span>
      ${ht("next",o("Next page"),s?so(t,Math.min(n+Dt,Re)):null)}
    </nav>
  `}function zr({period:t}){return t==="daily"?o("One deal for everyone, and one attempt each."):t==="month"?o("The same deals for everyone: the sum of each player's best 20 dailies."):t==="rating"?o("Strength, measured against bots and rivals on the same deal."):o("Each player's best of any number of races, on different deals. Luck and persistence count here.")}function us(t){if(t.period==="rating")return o("A rating is provisional for about ten quick matches, and stands below the settled ones until then.");if(t.period==="month")return o("On equal totals, the shorter time wins.");let e=o("On equal scores, the earlier last move wins; a full tie shares a rank.");return qr(t)?`${e} ${o("Replays open at {{time}}, when nobody can still play this deal.",{time:Q(ge(t.date??U()))})}`:e}function hs(t,{total:e}){let{game:a,period:r}=t,n=t.date??U();if(e)return nt("trophy",o("The list does not go this far."),i`<a class="button" href=${K(t,{})}>${o("Back to the top")}</a>`);if(t.programs)return nt("trophy",o("No program is on this leaderboard."));if(t.version)return nt("trophy",o("Nobody is on this leaderboard."));let s={daily:String,week:Te,month:dt};if(s[r]?.(n)!==s[r]?.(U()))return nt("calendar",o("Nobody has a score for this date."),i`<a class="button" href=${K(t,{date:null})}>${o("Go to today")}</a>`);if(r==="daily"||r==="month")return nt("trophy",o("Nobody has finished today's daily yet. First place is free."),i`<a class="button primary" href=${E("daily",{game:a.id})}>${o("Play the daily")}</a>`);let l=r==="rating"?o("Nobody has a rating yet. One quick match is enough."):o("Nobody has a ranked race here yet. First place is free.");return nt("trophy",l,i`<button class="button primary" @click=${F(()=>gt(a))}>${o("Race now")}</button>`)}var Yr=(t,e,{reload:a,loading:r})=>e.rows.length?i`${ds(t,e)} ${ms(t,e,a)} ${ps(t,e,r)}
        <p class="detail">${us(t)}</p>`:hs(t,e);function jr(t,e){let a=yt(t),r=[],n="";function s(m="",d=[]){[n,r]=[m,d],e()}async function l(m){m.preventDefault();let[d,p]=[a(),String(new FormData(m.target).get("name")).trim()];if(s(p&&o("Searching…")),!!p)try{let h=await A("players",{name:p});if(d.aborted)return;h.rows.length?s(h.more?o("There are more. Type more of the name."):"",h.rows):s(o("Nobody on a leaderboard has such a name."))}catch(h){d.aborted||s(sa(h))}}let c=(m,d)=>i`
    <li class="row apart">
      <span class="who">${He(d)} ${d.program?i`<span class="badge">${o("program")}</span>`:u}</span>
      <a class="small" href=${K(m,{player:d.player,bots:d.program||null})} @click=${()=>s()}>${o("Show their place")}</a>
    </li>
  `;return m=>i`
    <form class="name-search" role="search" @submit=${l}>
      <input class="input" type="search" name="name" maxlength="100" dir="auto" aria-label=${o("Find a player")} placeholder=${o("Find a player")} />
      <button class="button">${o("Search")}</button>
      ${r.length?i`<ul class="card">${r.map(d=>c(m,d))}</ul>`:u}
      <p class="small muted" role="status">${n}</p>
    </form>
  `}function fs(t){let{game:e,period:a,date:r,programs:n}=t,s=a==="daily"&&r&&r<U();return i`
    <p class="row small">
      ${s?i`<a href=${E("daily",{game:e.id,date:r})}>${o("Play this daily")}</a>`:u}
      <a href=${K(t,{bots:!n||null,player:null})}>${n?o("People's leaderboard"):o("Programs' leaderboard")}</a>
    </p>
  `}async function $s(t,{query:e,signal:a,setTitle:r}){let[n,{now:s}]=await Promise.all([j(),A("daily")]);me(s);let l=n.filter(g=>g.ranked),c=yt(a),m=()=>{},d=jr(a,()=>m()),p;function h(g,k,C=!1){m=()=>h(g,k,C);let R=i`
      <div class="stack leaderboard">
        <div class="row apart">
          <h1>${o("Leaderboard")}</h1>
          <a href=${E("scores",{game:g.game.id})}>${o("Recent games")}</a>
        </div>
        ${Fr(g,l)} ${d(g)}
        <section class="card sheet" tabindex="-1" aria-busy=${C}>
          <h2>${Ce(g)} ${g.programs?i`<span class="badge">${o("programs")}</span>`:u}</h2>
          <p class="small muted">${zr(g)}</p>
          ${k}
        </section>
        ${fs(g)}
      </div>
    `;T(R,t);let L=t.querySelector("input[type=date]");L&&L.value!==(g.date??U())&&(L.value=g.date??U())}let f=({choice:g,page:k},C)=>h(g,Yr(g,k,{reload:$,loading:C}),C);async function $(){let g=c(),k=await Ir(e).catch(b=>T(q(b,{heading:o("No such leaderboard")}),t));if(!k||g.aborted)return;let{game:C,version:R,period:L,programs:B,offset:y}=k;if(!C.ranked)return z(E("scores",{game:C.id}),{replace:!0});r(o("Leaderboard: {{which}}",{which:Ce(k)}));let x=`${Ce(k)} ${R} ${B}`;p?.list===x?f(p,!0):h(k,ot(o("Fetching the leaderboard…")));try{let b=await A("leaderboard",{game:C.id,version:R,board:L,date:k.date,bots:B||null,offset:y,limit:Dt,player:k.player??w.player});return g.aborted?void 0:(p={list:x,choice:k,page:b},f(p,!1),p)}catch(b){g.aborted||h(k,q(b,{retry:$}))}}return lt($,a),$(),async g=>{let k=p?.list;e=g;let C=await $();if(!C?.page.rows.length)return;let R=ct(C.page.rows[0].rank);if(et(o("{{which}}, from {{place}} place.",{which:Ce(C.choice),place:R})),C.list!==k)return;(t.querySelector("tbody:not(.off-page) .mine")??t.querySelector("thead"))?.scrollIntoView({block:"center"})}}var Go={};V(Go,{mount:()=>gs});async function gs(t,{query:e,signal:a,setTitle:r}){let[n,s]=await Promise.all([j(),J(e.get("game"))]);r(o("How to play {{game}}",{game:s.title}));let l=i`
    <div class="learn">
      <header class="stack tight">
        <h1>${o("How to play {{game}}",{game:s.title})}</h1>
        <p class="muted">${s.blurb}</p>
      </header>
      <div class="card practice"></div>
      <div class="stack">
        ${Ot(o("Play now"),()=>gt(s))}
        ${P(o("Open a room"),()=>$t({type:"create",game:s.id}),{picture:"people"})}
        ${Et(o("Games"),n.map(({id:c,title:m})=>({text:m,href:E("learn",{game:c}),current:c===s.id})))}
      </div>
    </div>
  `;T(l,t),Aa(Le(t,".practice"),s,a)}var Ko={};V(Ko,{mount:()=>Ts});async function bs(){let t=o("Your name, races, ratings and streak go from every page and leaderboard, on all your devices. This cannot be undone.");await G(o("Erase your name and history?"),t,o("Erase for good"))&&(await pa(),scrollTo(0,0),et(o("Erased. You carry on as a new player.")))}var Wr=()=>i`
  <section class="card stack tight">
    <h2>${o("Name")}</h2>
    ${Pa(o("Change"))}
    <div>${wa()}</div>
  </section>
`,Ur=()=>i`
  <section class="card stack">
    <h2>${o("Erase")}</h2>
    <p class="small muted">${o("Takes your name and your runs off this server, for good.")}</p>
    <button class="button danger" @click=${F(bs)}>${o("Erase my name and history")}</button>
  </section>
`;var ys=({series:t,at:e,rounds:a,racers:r,unlisted:n},s)=>i`
  <li>
    <div>
      <p><strong>${s}</strong> ${n?i`<span class="badge">${o("unlisted")}</span>`:u}</p>
      <p class="small">
        ${M(a,"{{count}} round","{{count}} rounds")} · ${M(r,"{{count}} racer","{{count}} racers")}
      </p>
      <p class="detail">${Q(e)}</p>
    </div>
    <div class="row past-links">
      <a class="button quiet small" href="series/${t}">${o("Standings")}</a>
      ${st(o("Series CSV"),`series/${t}`)}
    </div>
  </li>
`;function Hr(t){let e=Object.assign(document.createElement("section"),{className:"card stack tight hosted",hidden:!0}),a=new Map,r=0,n=l=>T(i`
        <h2>${o("Series you hosted")}</h2>
        <ol class="past">
          ${[...a.values()].map(c=>ys(c,t(c.game)))}
        </ol>
        ${l}
      `,e);async function s(){try{let{rows:l,more:c}=await A("hosted",{offset:r},Y());r+=l.length;for(let m of l)a.set(m.series,m);if(!a.size)return;e.hidden=!1,n(c?P(o("Show older series"),s):u)}catch(l){n(q(l,{retry:s}))}}return s(),e}var vs={private:o("room"),quick:o("quick match"),daily:o("daily"),challenge:o("challenge"),event:o("event")},ws=t=>i`
  <a class="streak" href="daily">
    ${S("flame")}
    <span
      ><strong>${t?M(t,"{{count}} day","{{count}} days"):o("No streak yet")}</strong>
      ${t?o("Daily streak"):o("Play the daily to start one")}</span
    >
  </a>
`,ks=(t,e)=>i`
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
              <td class="wide"><a href=${E("leaderboard",{game:a,board:"all"})}>${e(a)}</a></td>
              <td class="number"><strong>${O(n)}</strong></td>
              <td class="number">${ct(r)}</td>
              <td>${_t(s,w.player,o("your best of {{game}}",{game:e(a)}))}</td>
            </tr>
          `)}
      </tbody>
    </table>
  </section>
`;function xs({history:t},e){let a=t.map(([,c])=>c),[r,n,s]=[Math.min(...a),Math.max(...a),a.length-1],l=c=>new Date(t[c][0]).toLocaleDateString(zt,{dateStyle:"medium"});return Ge(M(a.length,"Your {{game}} rating over {{count}} race: from {{first}} to {{last}}, lowest {{low}}, highest {{high}}.","Your {{game}} rating over {{count}} races: from {{first}} to {{last}}, lowest {{low}}, highest {{high}}.",{game:e,first:a[0],last:a[s],low:r,high:n}),{from:0,to:s,ticks:[0,s],label:l},ye(r,n),[{points:a.map((c,m)=>[m,c]),pen:0}])}var Ss=(t,e)=>i`
  <section class="card stack ratings">
    <h2>${o("Ratings")}</h2>
    ${t.length?u:i`<p class="small muted">${o("Race another person in a room or a quick match, and your rating starts here.")}</p>`}
    ${t.map(a=>i`
        <div>
          <p class="row">
            <a href=${E("leaderboard",{game:a.game,board:"rating"})}>${e(a.game)}</a>
            ${a.provisional?Ve:u}
            <strong class="number">${O(a.rating)}</strong>
          </p>
          ${a.history.length>1?xs(a,e(a.game)):u}
        </div>
      `)}
  </section>
`,Rs=(t,{title:e,scored:a})=>i`
  <li>
    <div>
      <p><strong>${e}</strong> ${vs[t.kind]}</p>
      <p class="small">${t.outcome}</p>
      ${t.unranked?i`<p class="detail">${o("Not ranked: {{why}}",{why:t.unranked})}</p>`:u}
      <p class="detail">${Q(t.at)}</p>
    </div>
    <p class="past-score">
      ${a?i`<strong class="number">${O(t.score)}</strong><span class="visually-hidden">${o("points")}</span>`:u}
      ${t.racers>1?i`<span class="detail">${o("{{place}} of {{total}}",{place:ct(t.rank),total:t.racers})}</span>`:u}
    </p>
    <div class="row past-links">
      ${t.public?_t(t.race,w.player,`${e}, ${Q(t.at)}`):i`<span class="detail">${S("hidden")} ${o("Secret for now")}</span>`}
      ${Nt(t.n,{scored:a})?at(o("Challenge link"),Ue(t.race,w.player),"quiet"):u}
    </div>
  </li>
`;async function Ts(t,{signal:e,setTitle:a}){a(o("My page"));let r=await j(),n=R=>r.find(L=>L.id===R)??{title:R,scored:!0},s=R=>n(R).title,l=yt(e),c,m,d,p,h=$e({show:"finished"},e);async function f(){let R=l();if(d=w.player,c=void 0,p=d?Hr(s):u,m=ot(d?o("Fetching your races…"):o("Waiting for the server to say who you are…")),k(),!!d){try{let L=await A("players/{player}",{player:d},Y());R.aborted||(c=L)}catch(L){R.aborted||(m=q(L,{retry:f}))}k()}}async function $(R){let{history:L,more:B}=await A("players/{player}",{player:d,offset:R.history.length},Y()),y=L.filter(({race:b})=>!R.history.some(v=>v.race===b)),x=R.history.length;Object.assign(R,{history:[...R.history,...y],more:B}),k(),t.querySelectorAll("section:not(.hosted) .past li")[x]?.querySelector("button")?.focus()}let g=R=>R.history.length?i`
          <ol class="past">
            ${R.history.map(L=>Rs(L,n(L.game)))}
          </ol>
          ${R.more?i`<button class="button" @click=${F(()=>$(R))}>${o("Show older races")}</button>`:u}
        `:nt("flag",o("You have not finished a race yet. Each one is kept here, with its replay."),i`<a class="button primary" href="./">${o("Choose a game")}</a>`);function k(){let R=i`
      <div class="stack my-page">
        <header class="dark-panel my-banner">
          <div>
            <p class="eyebrow">${o("My page")}</p>
            <h1><bdi>${w.name||o("A new player")}</bdi></h1>
          </div>
          ${c?ws(c.streak):u}
        </header>
        <div class="columns">
          <div class="stack">
            ${Wr()} ${h} ${p} ${c?.bests.length?ks(c.bests,s):u}
            ${c?Ss(c.ratings,s):u}
          </div>
          <section class="card stack tight">
            <h2>${o("History")}</h2>
            ${c?g(c):m}
          </section>
        </div>
        <div class="columns">${Tr()} ${Ur()}</div>
      </div>
    `;T(R,t)}lt(()=>d===w.player?k():f(),e),f();let C=()=>{Rr().catch(Ie)};return C(),C}var Zo={};V(Zo,{mount:()=>Ps});var Cs=20,Es=[30,60,120,180,300,600],Ms=[10,20,30,60,120,300],Ns=20;function As(){let t=new Date;return t.setDate(t.getDate()+1),t.setMinutes(0,0,0)}var Vr=(t,e)=>[...new Set(t)].sort((a,r)=>a-r).map(a=>i`<option value=${a} .selected=${a===e}>${Lt(a)}</option>`),lo=(t,e)=>i`<label class="check"><input type="checkbox" name=${t} />${e}</label>`,Gr=({target:t})=>t;async function Ps(t,{query:e,setTitle:a}){a(o("Schedule an event"));let r=(await j()).filter($=>$.ranked),n=e.get("club"),s=$=>({game:$,seconds:$.seconds}),c=r.filter(($,g)=>r.findIndex(({family:k})=>k===$.family)===g).slice(0,3).map(s),m=As();function d($,g,...k){c.splice($,g,...k),f()}let p=({game:$,seconds:g},k)=>i`
    <li>
      <select class="input" aria-label=${o("Game of round {{n}}",{n:k+1})}
        @change=${C=>d(k,1,s(r[Gr(C).selectedIndex]))}>
        ${r.map(C=>i`<option .selected=${C===$}>${C.title}</option>`)}
      </select>
      <select class="input" aria-label=${o("Time of round {{n}}",{n:k+1})}
        @change=${C=>d(k,1,{game:$,seconds:Number(Gr(C).value)})}>
        ${Vr([...Es,$.seconds],g)}
      </select>
      <button class="button quiet square" type="button" aria-label=${o("Remove round {{n}}",{n:k+1})}
        ?disabled=${c.length===1} @click=${()=>d(k,1)}>${S("close")}</button>
    </li>
  `,h=F(async({target:$})=>{let g=new FormData($),{event:k}=await I({type:"create_event",title:String(g.get("title")),starts_at:oo(g),rounds:c.map(({game:C,seconds:R})=>({game:C.id,seconds:R===C.seconds?null:R})),pause:Number(g.get("pause")),teams:String(g.get("teams")).split(/[,،，、]/).filter(C=>C.trim()),deal_teams:g.has("deal"),club:n,weekly_in:g.has("weekly")?zo():null,unlisted:!g.has("listed"),allow_programs:g.has("programs")});z(`e/${k}`,{replace:!0})});function f(){let $=i`
      <form class="card stack new-event" @submit=${h}>
        <h1>${o("Schedule an event")}</h1>
        <label class="field">
          ${o("Title")}
          <input class="input" name="title" dir="auto" autocomplete="off" maxlength="200" required />
        </label>
        ${eo(m)} ${n?lo("weekly",o("Repeat every week")):u}
        <div class="stack tight">
          <h2>${o("Rounds")}</h2>
          <ol class="planned-rounds">
            ${c.map(p)}
          </ol>
          <button class="button" type="button" ?disabled=${c.length===Cs}
            @click=${()=>d(c.length,0,c[c.length-1])}>${o("Add a round")}</button>
        </div>
        <label class="field">
          ${o("Pause between rounds")}
          <select class="input" name="pause">${Vr(Ms,Ns)}</select>
        </label>
        <label class="field">
          ${o("Teams, if any, with commas between them")}
          <input class="input" name="teams" dir="auto" autocomplete="off" maxlength="400" placeholder=${o("Red, Blue")} />
        </label>
        <div class="stack tight">
          ${lo("deal",o("Deal the teams evenly, so that nobody chooses"))}
          ${lo("listed",o("Put its races on the public leaderboards"))}
          ${lo("programs",o("Let programs in"))}
        </div>
        <p class="problem" role="alert"></p>
        <button class="button primary big">${S("calendar")} ${o("Schedule it")}</button>
      </form>
    `;T($,t)}f()}var Xo={};V(Xo,{mount:()=>Ls});var Jo=(t,...e)=>i`
  <section class="card stack tight">
    <h2>${t}</h2>
    <ul>
      ${e.map(a=>i`<li>${a}</li>`)}
    </ul>
  </section>
`;function Os(t){let e=/^[^\s:@]+@[^\s@]+$/.test(t)&&`mailto:${t}`,a=/^(https?:\/\/|mailto:)\S+$/.test(t)?t:e;return a?i`<a href=${a}><bdi>${t}</bdi></a>`:i`<bdi>${t}</bdi>`}function Ls(t,{setTitle:e}){e(o("Privacy"));let a=i`
    <div class="stack narrow privacy">
      <h1>${o("Privacy")}</h1>
      <p>${o("There is no sign-up, and there are no cookies, adverts or trackers.")}</p>
      ${Jo(o("What is stored"),o("Your name, a random id, and when you first and last came."),o("Your races, with each move and its time, and the clubs and events that you join."),o("In this browser: a key for each player who has used it, and your settings."),o("Your network address is used to limit abuse. It is not stored with your player, and is logged only if it meets a limit."))}
      ${Jo(o("What is public"),o("Your name, scores, ratings and streak, and the replays and times of your races. So use a nickname."),o("A race in an unlisted room, such as a class, is on no public list. Whoever has its link can still open it. Every lobby says which kind it is."))}
      ${Jo(o("How to erase it"),Z("On <a>My page</a>, press “Erase my name and history”. Your name and your races go from every page.",{a:r=>i`<a href="me">${r}</a>`}),o("Files that others have downloaded, and the site's backups, are not changed by that."))}
      ${Pt.contact?i`<p>${Z("Questions, or something to report: {{contact}}",{contact:Os(Pt.contact)})}</p>`:u}
    </div>
  `;T(a,t)}var Qo={};V(Qo,{mount:()=>Ys});var Bs=[1,2,5,10,15,30,60,120,300,600,900],_s=({frames:t})=>t.flatMap(({ms:e,score:a},r)=>[[e,t[r-1]?.score??a],[e,a]]);function Is({run:t,frames:e},a){let r=a.map(n=>o("{{score}} at {{time}}",{score:e.findLast(({ms:s})=>s<=n)?.score??0,time:he(n)}));return`${t.name}: ${[...r,o("{{score}} in the end",{score:t.score})].join(", ")}.`}function Kr(t){let e=t.flatMap(l=>l.frames),a=e.map(({score:l})=>l),r=Math.max(...e.map(({ms:l})=>l)),n=1e3*(Bs.find(l=>r<5e3*l)??900),s=Array.from({length:Math.floor(r/n)+1},(l,c)=>c*n);return Ge(`${o("Score over time")}. ${t.map(l=>Is(l,s.slice(1))).join(" ")}`,{from:0,to:r,ticks:s,label:he},ye(Math.min(...a),Math.max(...a)),t.map(l=>({points:_s(l),pen:l.pen})))}var Ee=4,Fs=8;function Zr({race:t,runs:e},a,{isShown:r,toggle:n,searchText:s,search:l}){let c=({name:p})=>p.toLowerCase().includes(s.trim().toLowerCase()),m=p=>i`
    <tr class=${p.player===w.player?"mine":""} ?hidden=${!c(p)}>
      <td class="wide">
        <label class="check">
          <input type="checkbox" .checked=${r(p)} @change=${()=>n(p)} />
          ${p.rank?H(p.rank):u}
          <span class="racer-text">
            <span class="who">${_(p.name)} ${To(p)}</span>
            <span class="detail">${p.outcome}</span>
          </span>
        </label>
      </td>
      <td class="number">
        <div ?hidden=${!a.scored}><strong>${O(p.score)}</strong></div>
        <span class="detail run-time">${X(p.moves.at(-1)?.[0]??0)}</span>
      </td>
      <td>
        <a
          class="button quiet row-link"
          href=${xo(t,p.player)}
          ?hidden=${p.program||!Nt(p.moves.length,a)}
          aria-label=${o("Race this run: {{name}}",{name:p.name})}
          title=${o("Race this run")}
        >
          ${S("hammer")}<span>${o("Race",{context:"verb"})}</span>
        </a>
        ${p.bot&&!p.program?u:io({...p,race:t},()=>location.reload())}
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
      ${e.length>Ee?i`<p class="detail">${o("Tick up to {{n}} to watch. One more takes the place of the first.",{n:Ee})}</p>`:u}
      ${e.length>Fs?d:u}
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
  `}async function Ds({game:t,date:e}){let[{title:a},r]=await Promise.all([J(t),A("daily",{game:t})]),n=ge(e);return i`
    <div class="state">
      ${S("hidden")}
      <h1>${o("This daily is still secret")}</h1>
      <p>
        ${o("Others can still play the {{game}} daily of {{date}}, and a replay would give its deal away.",{game:a,date:ut(e)})}
        ${r.now<n?o("Come back after {{time}}, your time.",{time:Q(n)}):o("Come back in a few minutes, when the last attempt has ended.")}
      </p>
      <div class="row centred">
        <a class="button primary" href=${E("daily",{game:t})}>${o("Today's daily")}</a>
        <a class="button" href=${E("leaderboard",{game:t,board:"daily",date:e})}>${o("Its leaderboard")}</a>
      </div>
    </div>
  `}function qs(t,e){let a=[...new Set(e.get("show")?.split(","))].flatMap(n=>t.filter(({player:s})=>s===n));if(a.length)return a.slice(0,Ee);let r=t.find(({player:n})=>n===(e.get("player")??w.player))??t[0];return[r,...t.filter(n=>n!==r).slice(0,1)]}function zs(t){let e=`race-${t}.json`;return i`
    <section class="card stack tight">
      <h2>${o("The record")}</h2>
      <p class="small">
        ${Z("It holds the seed and every move. To check the deal and the scores yourself, run {{command}}",{command:i`<code>sameboard verify ${e}</code>`})}
      </p>
      <div class="row">
        <a class="button" href="api/races/${t}" download=${e}>${S("download")} ${o("Download the record")}</a>
        <a class="button quiet" href="api/races/${t}/results.csv" download>${S("download")} ${o("Standings CSV")}</a>
      </div>
    </section>
  `}async function Ys(t,{id:e,query:a,signal:r,setTitle:n}){n(o("Replay"));let s;try{s=await A("races/{race}",{race:e})}catch(b){let{game:v,date:N}=b instanceof Wt&&b.body||{};if(v&&N)return T(await Ds({game:v,date:N}),t);throw b}let l=await Ut(s).catch(()=>J(s.game));if(r.aborted)return;n(o("{{game}} replay",{game:l.title}));let c=[],m=[],d="",p,h=Object.assign(document.createElement("div"),{className:"replay-plot"}),f=ne(r,$,g);function $(b){for(let[v,N]of b.frames().entries())m[v].show(N);h.style.setProperty("--played",String(b.ms/(b.length||1)))}function g(b){return b.frames().map(({n:N,move:D,score:rt},it)=>{let tt={name:m[it].run.name,points:M(rt,"{{count}} point","{{count}} points")};return D?o("{{name}}: move {{n}}, {{move}}, {{points}}.",{...tt,n:N,move:m[it].moveName(D)}):o("{{name}}: {{points}}.",tt)}).join(" ")}function k(){m=c.filter(({frames:b})=>b.length),x(),T(m.length?Kr(m):i`<p class="small muted">${o("The racers that you watch are charted here.")}</p>`,h),f.load(m.map(({frames:b})=>b))}function C(b){let v=0;for(;c.some(N=>N.pen===v);)v++;c.push(new re({race:e,game:l,at:s.at,onReady:k},b,v))}function R(b){b.close(),c=c.filter(v=>v!==b)}function L(b){let v=c.find(N=>N.run===b);(v||c.length===Ee)&&R(v??c[0]),v||C(b),la(E(`replay/${e}`,{show:c.map(({run:N})=>N.player).join(",")})),k()}function B(b){d=b,x()}async function y(){let b=await jt("debrief");p=Object.assign(document.createElement("div"),{tabIndex:-1,className:"replay-debrief"}),b.mount(p,{race:e,player:w.player,game:l,signal:r}),x(),p.focus()}function x(){let b=l.ranked&&s.runs.some(({player:N})=>N===w.player),v=i`
      <div class="stack replay">
        <header class="row apart">
          <h1>${s.kind==="daily"?o("{{game}} daily replay",{game:l.title}):o("{{game}} replay",{game:l.title})}</h1>
          <p class="small muted">${s.at?`${Q(s.at)} · `:u}${M(s.runs.length,"{{count}} racer","{{count}} racers")}</p>
        </header>
        <div class="stack tight">
          <div class="replay-lanes" data-lanes=${c.length}>
            ${c.length?c.map(({element:N})=>N):nt("people",o("Tick a racer below to watch their run."))}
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
            ${p??(b?i`<button class="button" @click=${F(y)}>${S("flame")} ${o("See what cost you most")}</button>`:u)}
          </div>
          <div class="stack">
            ${Zr(s,l,{isShown:N=>c.some(D=>D.run===N),toggle:L,searchText:d,search:B})}
            ${zs(e)}
          </div>
        </div>
      </div>
    `;T(v,t)}r.addEventListener("abort",()=>c.forEach(R)),lt(x,r),qs(s.runs,a).forEach(C),k()}var ta={};V(ta,{mount:()=>Us});var js=(t,e)=>i`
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
              <div class="who">${_(s)} ${d?i`<span class="badge won">${o("goal reached")}</span>`:u}</div>
              <p class="detail run-outcome">${m}</p>
              <p class="detail">${Q(r)}</p>
            </td>
            <td class="number">${O(c)}</td>
            ${t.scored?i`<td class="number"><strong>${O(l)}</strong></td>`:u}
            <td>${_t(a,n,`${s}, ${Q(r)}`)}</td>
          </tr>
        `)}
    </tbody>
  </table>
  <p class="detail">${o("The newest first. A daily appears once nobody can still play it.")}</p>
`,Ws=(t,e)=>nt("flag",e?o("Nobody has reached the goal of {{game}} here lately. Be the first.",{game:t.title}):o("Nobody has finished {{game}} here yet. Be the first.",{game:t.title}),i`<button class="button primary" @click=${F(()=>gt(t))}>${o("Play {{game}}",{game:t.title})}</button>`);async function Us(t,{query:e,signal:a,setTitle:r}){let n=await j(),s=yt(a);function l(m,d,p){let h=($,g)=>E("scores",{game:$,won:g||null}),f=i`
      <div class="stack narrow scores">
        <div class="row apart">
          <h1>${o("Recent games")}</h1>
          ${m.ranked?i`<a href=${E("leaderboard",{game:m.id})}>${o("Leaderboard")}</a>`:u}
        </div>
        <div class="filters">
          ${oe(n,m,$=>h($,d))}
          ${Et(o("Outcome"),[!1,!0].map($=>({text:$?o("Goal reached"):o("All"),href:h(m.id,$),current:$===d})))}
        </div>
        <div class="card sheet">${p}</div>
      </div>
    `;T(f,t)}async function c(){let m=s(),d=await J(e.get("game")).catch(f=>T(q(f,{heading:o("No games to show")}),t));if(!d||m.aborted)return;let p=e.get("won")==="true";r(o("Recent games of {{game}}",{game:d.title})),l(d,p,ot(o("Fetching the latest games…")));let h=await A("recent",{game:d.id,won:p||null}).then(({rows:f})=>f.length?js(d,f):Ws(d,p),f=>q(f,{retry:c}));m.aborted||l(d,p,h)}return c(),m=>{e=m,c()}}var ea={};V(ea,{mount:()=>Hs});async function Hs(t,{id:e,setTitle:a}){a(o("Standings"));let[r,{rounds:n,standings:s}]=await Promise.all([j(),A("series/{series}",{series:e})]),l=({race:m,game:d},p)=>i`
    <li class="row">
      <p>
        <strong>${o("Round {{n}}",{n:p+1})}</strong>
        <span class="small muted">${r.find(h=>h.id===d)?.title??d}</span>
      </p>
      <a class="button quiet small" href="replay/${m}">${S("play")} ${o("Replay")}</a>
      ${st(o("Race CSV"),`races/${m}`)}
    </li>
  `,c=i`
    <div class="stack narrow">
      <header class="row apart">
        <h1>${o("Series of {{n}}",{n:n.length})}</h1>
        ${st(o("Series CSV"),`series/${e}`)}
      </header>
      <section class="card stack tight">
        ${to(s,!0)}
        <p class="small muted">${o("A point for each race, and one for each racer beaten.")}</p>
      </section>
      <ol class="card stack tight series-rounds">
        ${n.map(l)}
      </ol>
    </div>
  `;T(c,t)}var Vs=3e3,Me,co="";function Ne({event:t,played:e}){let a=`${t} ${e}`;return co!==a&&(Me?.event!==t||Me.teams.length)&&(co=a,A("events/{event}",{event:t},Y()).then(r=>{co===a&&(Me=r),ue()},()=>setTimeout(oa,Vs))),Me?.event===t?Me:void 0}function oa(){co="",ue()}function mo(t){let e=Ne(t);return e?.rounds[t.played-1]?.race?e:void 0}function po(t,e){let a=new Map(e?.standings.map(({player:r,team:n})=>[r,n]));return t.map(r=>({...r,team:a.get(r.player)}))}function uo({played:t,rounds:e,next_at:a,paused:r,waiting:n},s){if(t===e)return u;let l={n:t+1,of:e,game:s.title,time:he(a-Pe())},c=r?o("The host has paused the event. Next is round {{n}} of {{of}}: {{game}}.",l):n?o("Round {{n}} of {{of}} starts as soon as a racer is here.",l):o("Round {{n}} of {{of}}, {{game}}, starts in {{time}}.",l);return i`<p class="next-round" role="timer">${c}</p>`}function ho({played:t,rounds:e,paused:a}){if(!pt()||t===e)return u;let r=()=>I({type:"pause",paused:!a});return i`
    ${P(a?o("Go on"):o("Pause"),r,{picture:a?"next":"pause"})}
    ${P(o("Start now"),()=>I({type:"start"}),{picture:"play"})}
  `}var Gs=({series:t,standings:e},a)=>i`
  <div class="columns">
    <section class="card stack tight">
      <h2>${o("Standings")}</h2>
      ${At(o("Standings"),po(t,a),{most:ke})}
      <p class="small muted">${o("A point for each race, and one for each racer beaten.")}</p>
    </section>
    <div class="stack">
      ${a?ao(a,!0):u}
      <section class="card stack tight">
        <h2>${o("This round")}</h2>
        ${Qe(e,!1)}
      </section>
    </div>
  </div>
`;function Ks(t,{games:e,signal:a,setTitle:r,exit:n}){let s=te(),l=!1,c=!1;return Qt(a),bt(a),(m,d)=>{let{schedule:p}=m;if(!p)return;let{results:h}=W,f=Ne(p),$=mo(p),g=p.played===p.rounds,k=f?.title??o("Event");r(k),!c&&!g&&Ht()&&Ma(d).catch(()=>{}),c=!0;let C=h?.series.some(({player:x})=>x===w.player),R=h?g?se(h.series):se(h.standings):k;h&&!l&&et(R),l=!!h;let L=h?g?k:Gt(p.played,p.rounds):M(m.count,"{{count}} racer","{{count}} racers"),B=h?g?le(h.series,$?.teams??[]):ie(h.standings):Ct(d),y=i`
      <div class="stack results event-room">
        <header class="dark-panel event-room-banner">
          <div class="stack">
            <div>
              <p class="eyebrow"><bdi>${L}</bdi></p>
              <h1><bdi>${R}</bdi></h1>
            </div>
            ${uo(p,d)} ${f&&!g&&!C&&Ht()?Se(f,oa):u}
            <div class="row">${ho(p)}</div>
          </div>
          ${B}
        </header>
        ${Ua(m)?Zt():u} ${h?Gs(h,$??f):u}
        <div class="row">
          <a class="button" href="e/${p.event}">${S("calendar")} ${o("The event's page")}</a>
          ${h?i`<a class="button" href="replay/${h.race}">${S("play")} ${o("Replay")}</a>`:u}
          ${g?u:i`<a class="button quiet" href=${E("learn",{game:d.id})}>${o("Learn {{game}}",{game:d.title})}</a>`}
        </div>
        <div class="columns">
          <div class="stack">
            <section class="card stack" aria-label=${o("Settings")}>
              ${Jt(m)} ${!g&&Xt(m)?i`<p class="small muted">${Xt(m)}</p>`:u}
              ${Ye(m,d,e,n)}
            </section>
            ${g?u:je(m)}
          </div>
          <section class="card stack">${s(m,!g)}</section>
        </div>
      </div>
    `;T(y,t)}}var Zs=10,Js=6e3;function Jr(){let t="",e=0;return(a,r)=>{let{schedule:n}=a,s=n&&mo(n),l=n&&n.played===n.rounds;if(t!==r.race){let $=n&&!l&&!n.paused?(n.next_at-Pe())/2:1/0;[t,e]=[r.race,performance.now()+Math.min(Js,$)]}if(performance.now()<e||!n&&a.round<2)return null;let{series:c,standings:m}=r,d=s?.teams??[],p=xe(o("Winner of round {{n}}",{n:n?.played??a.round}),Vt(m),"flag"),h=M(a.round,"Winner after {{count}} round","Winner after {{count}} rounds"),f=l?le(c,d):n?p:i`<div class="champions">${xe(h,Vt(c))} ${p}</div>`;return i`
      <div class="projector-series ${d.length>(l?2:4)?"many-teams":""}">
        <div class="stack">${f} ${d.length?At(o("Teams"),d):u}</div>
        ${At(o("Standings"),po(c,s),{most:Zs,own:!1})}
      </div>
    `}}var Xs=matchMedia("(prefers-reduced-motion: reduce)");function fo(t){let e=Object.assign(document.createElement("ol"),{className:"ranking",ariaLabel:o("Live ranking")}),a=[];return r=>{let n=Ha(r).sort((m,d)=>m.rank-d.rank).slice(0,t),s=Va(r,n),l=n.map(m=>i`
        <li .style=${`--distance: ${s(m)}`}>
          ${m.score?H(m.rank):i`<span class="rank"></span>`} ${_(m.name)}
          ${Bt(m)} ${Ka(m)}
          <strong>${Ga(m)}</strong>
        </li>
      `);na(l,e),n.forEach(({player:m},d)=>{let p=(a.includes(m)?a.indexOf(m):a.length)-d;if(!p||!a.length||Xs.matches)return;let h=e.children[d];h.animate({translate:[`0 ${p*100}%`,"0 0"]},{duration:450,easing:"ease-in-out"}),p>0&&h.animate({zIndex:[1,1],outlineColor:["#ff8f3d","transparent"]},1200)}),a=n.map(({player:m})=>m);let c=(r.field??0)-n.length;return i`${e} ${c>0?i`<p class="muted">${M(c,"and {{count}} more racer","and {{count}} more racers")}</p>`:u}`}}var Xr=10,Qs=18,ti=t=>i`
  <div class="projector-lobby">
    <div class="stack">${Da(t)} ${za(t)}</div>
    <h2>${t.count?M(t.count,"{{count}} racer","{{count}} racers"):o("Waiting for racers")}</h2>
    <ul class="arrivals" aria-label=${o("Newest racers")}>
      ${t.players.slice(-Qs).reverse().map(e=>i`<li>${_(e.name)} ${Bt(e)}</li>`)}
    </ul>
  </div>
`,ei=t=>i`
  <li>
    ${H(t.rank)} ${_(t.name)} ${Bt(t)}
    <strong>${O(t.score)}</strong>
  </li>
`;function oi({standings:t}){let e=t.slice(3,Xr).map(ei),a=i`<ol class="ranking" aria-label=${o("Runners-up")}>
    ${e}
  </ol>`;return i`<div class="final-standings">${ie(t)} ${e.length?a:u}</div>`}function ai({schedule:t},e,a){return t?a?i`<h1>${e.title} <span class="muted">${Gt(t.played+1,t.rounds)}</span></h1>`:i`<h1><bdi translate="no">${Ne(t)?.title??o("Event")}</bdi></h1>`:i`<h1>${e.title}</h1>`}function ri({schedule:t,round:e,seconds:a},r){return t?uo(t,r):i`<p class="muted">${W.results?o("Round {{n}}",{n:e}):Lt(a)}</p>`}function ni(t,{games:e,signal:a,setTitle:r}){let n=fo(Xr),s=ja(),l=Jr(),c=!1;return Qt(a),(m,d)=>{let{results:p}=W,h=(p&&_e(e,p))??d,f=m.phase==="countdown"||m.phase==="racing";f?s(m):c&&Na("finish"),c=f,r(o("{{game}} on the projector",{game:h.title}));let $={lobby:()=>ti(m),countdown:()=>Ja(m,h),racing:()=>n(m),finished:()=>p?l(m,p)??oi(p):ot(o("The race is over. The result is not saved yet."))}[m.phase](),{schedule:g}=m,C=f?qe():g?ho(g):De(m.phase==="lobby"?o("Start race"):o("Rematch")),R=i`
      <div class="projector dark-panel whole-window">
        <header>
          ${ai(m,h,f)} ${f?ze(m):ri(m,d)}
        </header>
        <div class="projector-body">${$}</div>
        <footer class="row">
          <a class="button quiet" href=${fa(m)}>${S("back")} ${pt()?o("Controls"):o("Room")}</a>
          ${Za()} ${p?.seed?st(o("Race CSV"),`races/${p.race}`):u}
          ${p&&m.round>1?st(o("Series CSV"),`series/${m.series}`):u}
          <div class="lead">${m.phase==="lobby"?Jt(m):qa(m)} ${pt()?C:u}</div>
        </footer>
      </div>
    `;T(R,t)}}var $o=({mode:t})=>t.leaderboard==="daily",aa=t=>t.find(({player:e})=>e===w.player);function si(t,e){let{openedBy:a}=W;if(pt())return De(o("Rematch"));if(t.mode.has_next_round)return i`<p class="awaiting">${o("The host starts the next race. Stay here to be in it.")}</p>`;let r=a?.type==="challenge"&&(()=>$t(a));return i`
    ${Ot(t.mode.matchmade?o("Play again"):o("Race a new deal"),()=>gt(e))}
    ${r?P(o("Same deal again"),r,{picture:"rematch"}):u}
  `}function ii(t,e,a,r){let n=aa(r),s=r[0]?.score??0,l=e.scored?i`<p class="lone-score">${Ae(M(s,"<b>{{count}}</b> point","<b>{{count}}</b> points"),{b:Be})}</p>`:Ct(e);return i`
    <header class="dark-panel outcome-banner">
      <div class="stack">
        <div>
          <p class="eyebrow">${$o(t)?o("{{game}} daily",{game:e.title}):e.title}</p>
          <h1>${se(r)}</h1>
          ${n?.unranked?i`<p class="small muted unranked">${o("Not ranked: {{why}}",{why:n.unranked})}</p>`:u}
        </div>
        <div class="row">${si(t,a)}</div>
        ${a.id===e.id?u:i`<p class="small" role="status">${o("Next: {{game}}",{game:a.title})}</p>`}
      </div>
      ${r.length>1?ie(r):l}
    </header>
  `}function li(t,e,{race:a,seed:r,standings:n}){let s=aa(n),l=s&&Nt(s.n,e)&&r!==null,c=mt(E(`challenge/${a}`,{player:w.player})),m=s&&ia()==="embed"?{player:w.player}:{},[d,p]=e.ranked?[o("Leaderboard"),E("leaderboard",{game:e.id,board:t.mode.leaderboard??"week",...m})]:[o("Scores"),E("scores",{game:e.id})];return i`
    <div class="row">
      ${l?at(o("Challenge a friend"),c):u}
      ${r===null?u:i`<a class="button" href=${E(`replay/${a}`,m)}>${S("play")} ${o("Replay")}</a>`}
      <a class="button" href=${p}>${S("trophy")} ${d}</a>
    </div>
  `}function ci({race:t,seed:e,standings:a},r,n){let s=P(r?o("Show the leaders only"):o("Show all {{n}}",{n:a.length}),n);return i`
    <section class="card stack tight">
      <div class="row apart">
        <h2>${o("Standings")}</h2>
        ${e===null?u:st(o("Race CSV"),`races/${t}`)}
      </div>
      ${Qe(a,r)} ${a.length>ke?s:u}
    </section>
  `}var mi=(t,{series:e},a)=>i`
  <section class="card stack tight">
    <div class="row apart">
      <h2>${o("Series of {{n}}",{n:t.round})}</h2>
      ${st(o("Series CSV"),`series/${t.series}`)}
    </div>
    ${to(e,a)}
    <p class="small muted">${o("A point for each race, and one for each racer beaten.")}</p>
  </section>
`,di=()=>i`
  <div class="state waiting">
    ${S("hammer")}
    <h1>${o("The race is over")}</h1>
    <p role="status">${o("The result is not saved yet. It will be as soon as the server can store it.")}</p>
  </div>
`,pi=(t,e,a,r)=>i`
  <section class="card stack">
    <h2>${o("Next race")}</h2>
    ${Xt(t)?i`<p class="small muted">${Xt(t)}</p>`:u}
    ${Jt(t)} ${Ye(t,e,a,r)}
  </section>
`;function Qr(t,e){let a=document.createElement("div");return jt(t).then(r=>r.mount(a,e)).catch(r=>T(q(r),a)),a}function ui(t,e){let a=W.position;if(!a)return u;let r=Object.assign(document.createElement("div"),{className:"board-root"}),n,s=()=>n??=Kt(r,t,e).then(l=>l.show(a),l=>T(q(l),r));return i`<details class="card final-board" ?open=${!t.ranked} @toggle=${s}>
    <summary>${o("Your final board")}</summary>
    ${r}
  </details>`}function hi(t,{games:e,signal:a,setTitle:r,exit:n}){let s=te();bt(a);let l=!1,c,m,d=()=>{l=!l,ue()};function p(h,f,{race:$,seed:g}){return $o(h)?Qr("daily-summary",{game:f,date:h.date,race:$,signal:a}):f.ranked&&g!==null?Qr("debrief",{race:$,player:w.player,game:f,signal:a}):u}return(h,f)=>{let{results:$}=W;if(r(o("Results")),!$)return T(di(),t);let g=_e(e,$)??f,k=aa($.standings),{has_next_round:C}=h.mode;c||et(`${se($.standings)}. ${k?M(k.score,"{{count}} point","{{count}} points"):""}`),k&&!c&&queueMicrotask(()=>Cr($.race)),c??=k?p(h,g,$):u,k&&W.position&&(m??=ui(g,a));let L=[!$o(h)&&(g.scored||$.standings.length>1)&&ci($,l,d),h.round>1&&mi(h,$,l)].filter(Boolean),B=()=>i`
      <div class="columns">
        ${je(h)}
        <section class="card stack">${s(h,f.ranked)}</section>
      </div>
    `,y=i`
      <div class="stack results">
        ${ii(h,g,f,$.standings)} ${li(h,g,$)}
        <div class="columns">
          ${L.length?i`<div class="stack">${L}</div>`:u}
          ${k?i`<div class="stack review">${c} ${m} ${$o(h)?u:Xe()}</div>`:u}
          ${C?pi(h,f,e,n):u}
        </div>
        ${C?B():i`<div>${P(o("Choose another game"),n,{picture:"back"})}</div>`}
      </div>
    `;T(y,t)}}function fi(t,{signal:e,setTitle:a,exit:r}){bt(e);let n=fo(20),s=te();return Qt(e),(l,c)=>{let{countdown:m}=Ya(l),{hosted:d}=l.mode;a(o("Watching {{game}}",{game:c.title}));let p=i`
      <div class="stack narrow watching">
        <header class="row apart">
          <h1>${c.title}</h1>
          ${m?i`<p class="clock" role="timer">${o("Starts in {{n}}",{n:m})}</p>`:ze(l)}
        </header>
        <p class="muted" role="status">
          ${Ht()&&l.mode.has_next_round?o("This race began before you came. You are in the next one."):o("You are watching.")}
        </p>
        ${n(l)}
        <section class="card stack" aria-label=${o("Settings")}>
          ${d?i`${Ht()?Wa():u}
                  <div class="settings">${La(l)} ${pt()?Ba(l):u}</div>`:u}
          <div class="row">
            ${pt()?i`${qe()} ${_a(l)} ${Ia()}`:u}
            ${P(o("Leave room"),r,{look:"quiet"})}
          </div>
        </section>
        ${pt()?i`<section class="card stack">${s(l)}</section>`:u}
      </div>
    `;T(p,t)}}var P$={challenge:yo,club:So,"club-invite":Ro,"club-runs":Co,clubs:Eo,"daily-summary":_o,debrief:Fo,embed:Do,event:Wo,leaderboard:Vo,learn:Go,me:Ko,"new-event":Zo,privacy:Xo,replay:Qo,scores:ta,series:ea};export{Ks as eventRoom,ni as projector,hi as results,P$ as screens,fi as watch};
