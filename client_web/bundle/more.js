import{$ as Lt,$a as Ea,A as ht,Aa as ge,Ab as ja,B as Ht,Ba as ot,Bb as Dt,C as Y,Ca as _t,Cb as re,D as ft,Da as J,Db as Wa,E as ra,Ea as It,Eb as Ua,F as rt,Fa as Q,Fb as He,G as it,Ga as ya,Gb as Ve,H as q,Ha as bt,Hb as Ha,I as Et,Ia as st,Ib as Va,J as Vt,Ja as ba,Jb as Ga,K as Ot,Ka as Mt,Kb as Ka,L as na,La as va,Lb as Za,M as V,Ma as ze,Mb as Ja,N as sa,Na as Ft,Nb as Xa,O as Bt,Oa as qe,P as E,Pa as Ye,Q as A,Qa as Zt,R as j,Ra as vt,S as X,Sa as Nt,T as _e,Ta as ut,U as Ie,Ua as wa,V as Gt,Va as ka,W as St,Wa as xa,X as Z,Xa as Sa,Y as Fe,Ya as Ra,Z as D,Za as Ta,_ as B,_a as Ca,a as K,aa as $t,ab as Jt,b as Wt,ba as v,bb as Xt,c as o,ca as ct,cb as Ma,d as M,da as De,db as ye,ea as fe,eb as Na,f as Pe,fa as z,fb as Aa,g as H,ga as ia,gb as Qt,h as kt,ha as la,hb as Pa,i as go,ia as ca,ib as wt,j as Oe,ja as ma,jb as Oa,k as ue,ka as W,kb as Ba,l as Ct,la as $e,lb as te,m as oa,ma as da,mb as La,n as he,na as Kt,nb as _a,o as Be,oa as pa,ob as ee,p as F,pa as pt,pb as Ia,q as xt,qb as Fa,r as i,ra as ua,rb as je,s as Ut,sa as ha,sb as We,t as u,ta as gt,tb as oe,u as aa,ua as yt,ub as Da,v as S,va as fa,vb as za,w as at,wa as $a,wb as qa,x as Le,xa as P,xb as Ya,y as x,ya as ga,yb as ae,z as _,za as nt,zb as Ue}from"./app.js";var yo={};K(yo,{mount:()=>rn});async function Qa(t,e,a){let[r,s]=await Promise.all([X(t),A("daily",{game:t,date:e,player:a})]),{me:n,now:l,total:m}=s,c=e===It(l),d=o("{{game}} daily",{game:r.title}),p=n&&H("{{name}} scored {{points}}, and is {{place}} of {{total}}.",{name:_(n.name),points:Ht(M(n.score,"{{count}} point","{{count}} points")),place:nt(n.rank),total:m}),h=l<Mt(e)?o("From {{time}}, your time, this link lets you race their ghost.",{time:J(Mt(e))}):o("Come back in a few minutes, when the last attempt has ended.");return i`
    <div class="dark-panel stack challenge">
      ${ft(r)}
      <p class="eyebrow">${d} · ${Q(e)}</p>
      <h1>${n?H("Can you beat {{name}}?",{name:i`<bdi translate="no">${n.name}</bdi>`}):d}</h1>
      <p class="muted">${p??u} ${h}</p>
      <a class="button primary big" href=${E("daily",{game:t,date:c?e:null})}>
        ${x("hammer")} ${c?o("Play the same board"):o("Today's daily")}
      </a>
    </div>
  `}async function rn(t,{id:e,query:a,setTitle:r}){r(o("Challenge"));let s;try{s=await A("races/{race}",{race:e})}catch(c){let{game:d,date:p}=c instanceof Bt&&c.body||{};if(!d||!p)throw c;return S(await Qa(d,p,a.get("player")),t)}let n=await Gt(s),l=s.runs.find(({player:c})=>c===(a.get("player")??c));if(!l)throw new Error(o("That player has no run in this race. Ask them for the link again."));if(l.program)throw new Error(o("That run is a program's, so only a program can race it."));r(o("{{game}} challenge",{game:n.title}));let m=i`
    <div class="dark-panel stack challenge">
      ${ft(n)}
      <p class="eyebrow">${o("{{game}} challenge",{game:n.title})}</p>
      <h1>${H("Can you beat {{name}}?",{name:i`<bdi translate="no">${l.name}</bdi>`})}</h1>
      <p class="muted">
        ${H("{{name}} scored {{points}} in {{moves}}.",{name:_(l.name),points:Ht(M(l.score,"{{count}} point","{{count}} points")),moves:M(l.moves.length,"{{count}} move","{{count}} moves")})}
        ${o("You get the very same deal, and their ghost races beside you. It is not ranked.")}
      </p>
      <button
        class="button primary big"
        @click=${D(()=>gt({type:"challenge",race:e,player:l.player}))}
      >
        ${x("hammer")} ${o("Take the challenge")}
      </button>
      <a href=${E("learn",{game:n.id})}>${o("How to play {{game}}",{game:n.title})}</a>
    </div>
  `;S(m,t)}var wo={};K(wo,{mount:()=>yn});function tr(t,e){let a=({player:r,name:s})=>i`
    <td>
      <a class="button quiet row-link" href=${e?.(r)} aria-label=${o("Watch {{name}}",{name:s})}>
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
            <tr class=${r.player===v.player?"mine":""}>
              <td>${Y(r.rank)}</td>
              <td class="wide">${_(r.name)}</td>
              <td class="number"><strong>${P(r.score)}</strong> <span class="detail">${ot(r.ms)}</span></td>
              ${e?a(r):u}
            </tr>
          `)}
      </tbody>
    </table>
  `}var mt=t=>t.slice(0,7);function ne(t,e){let a=new Date(`${t}-01`);return mt(It(a.setUTCMonth(a.getUTCMonth()+e)))}function er(t){let e=new Date(Date.parse(`${ne(t,1)}-01`)-1).getUTCDate();return Array.from({length:e},(a,r)=>`${t}-${String(r+1).padStart(2,"0")}`)}var At=t=>new Date(`${t}-01`).toLocaleDateString(Wt,{month:"long",year:"numeric",timeZone:"UTC"});function or(t,e){if(!t.length)return u;let a=({month:r,winners:s,score:n})=>i`
    <li class="row apart">
      <a href=${e(r)}>${At(r)}</a>
      <span class="who">${x("trophy")} ${_(ga(s.map(({name:l})=>l)))} <span class="muted number">${P(n)}</span></span>
    </li>
  `;return i`
    <section class="card stack tight">
      <h2>${o("Past months")}</h2>
      <ul class="lines">${t.map(a)}</ul>
    </section>
  `}function ar(t,e){if(!t.length)return u;let a=({series:r,at:s,rounds:n,leaders:l})=>i`
    <li>
      <div class="row apart small">
        <span class="muted">${J(s)} · ${M(n,"{{count}} round","{{count}} rounds")}</span>
        <a class="button quiet small" href="api/series/${r}/results.csv" download>${x("download")} ${o("CSV")}</a>
      </div>
      ${l.map(({rank:m,name:c,program:d,points:p})=>i`
          <p class="who">${Y(m)} ${_(c)} ${ht({program:d})} <span class="muted small">${M(p,"{{count}} point","{{count}} points")}</span></p>
        `)}
    </li>
  `;return i`
    <section class="card stack tight">
      <h2>${o("Races together")}</h2>
      <ul class="lines">${t.map(a)}</ul>
      ${e}
    </section>
  `}var nn=()=>i`<form method="dialog"><button class="button">${o("Close")}</button></form>`;function bo({code:t}){let e=bt(`c/${t}`),a=i`
    ${ya(e)?u:i`<img src=${E("api/qr",{url:e})} alt=${o("QR code of the invite")} />`}
    <p class="eyebrow">${o("Club code")}</p>
    <p class="code" translate="no">${t.replace(/^.{5}/,"$&-")}</p>
    <p class="invite-link" translate="no">${e}</p>
  `;return i`
    <div class="club-invitation">
      ${kt().streamer?i`<p>${x("hidden")} ${o("The code is hidden")}</p>`:a}
      ${st(o("Copy invite"),e,"primary")}
    </div>
  `}var rr=t=>St(o("Invite to the club"),()=>[bo(t),nn()]);async function sn({club:t},{player:e,name:a},r){function s(l){let m=d=>F({type:"rename_member",club:t,player:e,name:d}).then(()=>l()),c=i`
      <button class="button" value="hand_over">${o("Make owner")}</button>
      <button class="button danger" value="remove">${o("Remove")}</button>
    `;return i`
      ${$t({label:o("Name in this club"),verb:o("Rename"),value:a},m)}
      ${B(o("Use their own name"),()=>m(null),{look:"quiet small"})}
      <form method="dialog" class="row">
        ${e===v.player?u:c}
        <button class="button quiet" value="">${o("Close")}</button>
      </form>
    `}let n=await St(_(a),s);if(n==="remove"){let l=o("They leave the table, and cannot come back until you change the invite.");await Z(o("Remove {{name}}?",{name:a}),l,o("Remove"))&&await F({type:"remove_member",club:t,player:e})}else if(n==="hand_over"){let l=o("You stay a member. Only they can give it back.");await Z(o("Give the club to {{name}}?",{name:a}),l,o("Make owner"))&&await F({type:"hand_over_club",club:t,player:e})}await r()}function ln({club:t,name:e},a){async function r(){let l=o("The old link and code stop working. Members stay.");await Z(o("Change the invite?"),l,o("Change the invite"))&&(await F({type:"new_club_code",club:t}),await a())}async function s(){let l=o("It is gone for every member, for good. Everybody keeps their own scores.");await Z(o("Close {{name}}?",{name:e}),l,o("Close the club"))&&(await F({type:"close_club",club:t}),V("clubs",{replace:!0}))}let n=l=>F({type:"rename_club",club:t,name:l}).then(a);return i`
    ${$t({label:o("The club's name"),verb:o("Rename"),value:e},n)}
    <div class="row">${B(o("Change the invite"),r)} ${B(o("Close the club"),s,{look:"danger"})}</div>
  `}async function cn({club:t,name:e,owner:a,members:r}){let s=o("You leave its table. Its invite brings you back, with all your scores.");r.length===1?s=o("You are its last member, so it closes."):a===v.player&&(s=o("The member who has been in it longest becomes its owner.")),await Z(o("Leave {{name}}?",{name:e}),s,o("Leave the club"))&&(await F({type:"leave_club",club:t}),V("clubs",{replace:!0}))}function nr(t,e){let a=t.owner===v.player,r=s=>i`
    <li class="who">
      ${_(s.name)} ${ht(s)} ${s.player===t.owner?i`<span class="badge">${o("owner")}</span>`:u}
      ${a?B(o("Manage"),()=>sn(t,s,e),{look:"quiet small",name:o("Manage {{name}}",{name:s.name})}):u}
    </li>
  `;return i`
    <div class="stack">
      <ul class="lines">${t.members.map(r)}</ul>
      ${a?ln(t,e):u}
      <div class="row">${B(o("Leave the club"),()=>cn(t),{look:"danger"})}</div>
    </div>
  `}function sr({table:t,members:e}){let a=new Set(t.map(({player:r})=>r));return[...t,...e.filter(({player:r,program:s})=>!s&&!a.has(r)).map(r=>({...r,score:0,days:{}}))]}var vo=(t,e)=>t.filter(({player:a},r)=>r<e||a===v.player);function mn(t,e){let a=o("Play the daily of {{date}}",{date:Q(e)});return i`<a href=${E("daily",{game:t,date:e})} aria-label=${a} title=${a}>${x("play")}</a>`}function dn({winners:t,counted:e,game:a},r,s){let n=Object.keys(r.days).sort((m,c)=>r.days[c]-r.days[m]).slice(e);function l(m){if(!(m in r.days))return i`<td class="absent">${r.player===v.player?mn(a,m):"–"}</td>`;let c=P(r.days[m]);return t[m]?.includes(r.player)?i`<td><mark>${c}</mark><span class="visually-hidden"> ${o("won the day")}</span></td>`:i`<td>${n.includes(m)?i`<s>${c}</s>`:c}</td>`}return i`
    <tr class=${r.player===v.player?"mine":""}>
      <th scope="row"><div class="who">${r.rank?Y(r.rank):i`<span class="rank"></span>`} ${_(r.name)}</div></th>
      <td class="total">${r.rank?P(r.score):u}</td>
      ${s.map(l)}
    </tr>
  `}function ir(t,e,a){let r=er(t.month).filter(l=>l===t.today||l in t.winners).reverse(),s=new Intl.DateTimeFormat(Wt,{day:"numeric",month:"short",timeZone:"UTC"}),n=l=>i`
    <th scope="col"><a href=${a(l)} title=${Q(l)}>${l===t.today?o("Today"):s.format(new Date(l))}</a></th>
  `;return i`
    <div class="month-table" role="region" tabindex="0" aria-label=${o("Scores by day")}>
      <table>
        <thead>
          <tr>
            <th scope="col">${o("Member")}</th>
            <th scope="col" class="total">${o("Total")}</th>
            ${r.map(n)}
          </tr>
        </thead>
        <tbody>${e.map(l=>dn(t,l,r))}</tbody>
      </table>
    </div>
  `}var pn=6e4;async function Ge(t){let e=await fetch(t,{headers:z()}).catch(()=>null);if(!e?.ok)throw new Error(o("The file could not be fetched. Try again in a moment."));let[,a=""]=e.headers.get("Content-Disposition")?.match(/filename="(.+)"/)??[],r=URL.createObjectURL(await e.blob());Object.assign(document.createElement("a"),{href:r,download:a}).click(),setTimeout(()=>URL.revokeObjectURL(r),pn)}var lr={least:6e4,forEachMember:1e3},un=30,hn=10;async function fn(t,e){let a=(await j()).find(f=>f.ranked&&f.id===kt().game),r=await X(e.get("game")??a?.id),s=e.get("date"),n={club:t,game:r.id,version:e.get("version")},[l,{months:m},c]=await Promise.all([A("clubs/{club}",{...n,month:s?mt(s):e.get("month")},z()),A("clubs/{club}/months",n,z()),A("clubs/{club}/series",{club:t},z())]),d=s??(l.month===mt(l.today)?l.today:Object.keys(l.winners).at(-1)),[p,{attempt:h}]=await Promise.all([d?A("clubs/{club}/day",{...n,date:d},z()):null,A("daily",{game:r.id,player:v.player})]);return{game:r,club:l,months:m,rooms:c,date:d,day:p,playedToday:h==="done"}}var se=({club:t,game:e},a)=>E(`clubs/${t.club}`,{game:e.id,...a});function $n({club:t,game:e,playedToday:a}){let[r]=t.rooms,s=()=>gt({type:"open_club_room",club:t.club,game:e.id});return i`
    <header class="dark-panel stack club-header">
      <div>
        <h1><bdi>${t.name}</bdi></h1>
        <p class="small muted">${M(t.members.length,"{{count}} member","{{count}} members")}</p>
      </div>
      <div class="row">
        ${a?u:i`<a class="button primary" href=${E("daily",{game:e.id})}>${x("hammer")} ${o("Play the daily")}</a>`}
        ${r?i`<a class="button" href="r/${r.room}">${x("play")} ${o("Join the room")}</a>`:u}
        ${B(o("Open a room"),s)} ${B(o("Invite",{context:"verb"}),()=>rr(t))}
      </div>
    </header>
  `}function gn(t){let{month:e,version:a,versions:r}=t.club;return r.every(s=>s===a)?u:Et(o("The game's rules changed in this month"),[...new Set([...r,a])].map(s=>({text:o("Version {{version}}",{version:s}),href:se(t,{month:e,version:s}),current:s===a})))}async function yn(t,{id:e,query:a,signal:r,setTitle:s}){v.player||await xt(r);let n=(await j()).filter(b=>b.ranked),l=vt(r),m={month:!1,day:!1,members:!1},c,d=ye({club:e,show:"coming"},r),p=ye({club:e,show:"finished"},r);function h(b,k=!0){m[b]=k,T()}let f=(b,k,y)=>k.length<y.length?B(o("Show all {{total}}",{total:y.length}),()=>h(b),{look:"quiet small"}):u;function $(b){let{club:k,game:y}=b,{month:N,version:C}=k,I=sr(k),et=m.month?I:vo(I,un),dt=N<mt(k.today)?se(b,{month:ne(N,1)}):null,G=E(`api/clubs/${e}/table.csv`,{game:y.id,month:N,version:C});return i`
      <section class="card sheet club-month">
        <div class="row apart">
          ${ut("previous",o("Previous month"),se(b,{month:ne(N,-1)}))}
          <h2>${At(N)}</h2>
          ${ut("next",o("Next month"),dt)}
        </div>
        ${gn(b)} ${ir(k,et,an=>se(b,{date:an}))}
        <div class="row apart">
          <p class="detail">
            ${o("The total is of your best {{most}} dailies. Each day's winner is in gold.",{most:k.counted})}
          </p>
          ${f("month",et,I)}
          ${B(o("CSV"),()=>Ge(G),{picture:"download",look:"quiet small"})}
        </div>
      </section>
    `}function g({club:b,game:k,date:y,day:N,playedToday:C}){if(!y||!N)return u;let I=m.day?N.rows:vo(N.rows,hn),et=y===b.today&&!C,dt=G=>E(`runs/${e}`,{game:k.id,date:y,player:G});return i`
      <section class="card sheet club-day" tabindex="-1">
        <h2>${y===b.today?o("Today"):Q(y)}</h2>
        <p class="small muted">${Sa(N.rows.length,b.members.filter(({program:G})=>!G).length)}</p>
        ${I.length?tr(I,et?null:dt):u} ${f("day",I,N.rows)}
        ${et&&I.length?i`<p class="detail">${o("Finish today's daily to watch their runs.")}</p>`:u}
      </section>
    `}async function w({rooms:b}){let{series:k,more:y}=await A("clubs/{club}/series",{club:e,offset:b.series.length},z());Object.assign(b,{series:[...b.series,...k],more:y}),T()}function T(){if(!c)return;let b=c,{club:k,game:y,months:N,rooms:C}=b;s(k.name);let I=i`
      <section class="card stack">
        <h2>${o("Now invite the others")}</h2>
        ${bo(k)}
      </section>
    `,et=({target:G})=>h("members",G.open),dt=i`
      <div class="stack club">
        ${$n(b)} ${k.members.length===1?I:u} ${d}
        ${k.owner===v.player?i`<div>${Ma(e)}</div>`:u}
        <div class="filters">${Zt(n,y,G=>se(b,{game:G,month:a.get("month")}))}</div>
        ${$(b)}
        <div class="columns">
          ${g(b)}
          <div class="stack">
            ${p}
            ${or(N,G=>se(b,{month:G}))}
            ${ar(C.series,C.more?B(o("Show earlier"),()=>w(b),{look:"quiet small"}):u)}
            <details class="card club-members" @toggle=${et}>
              <summary>${o("Members and settings")}</summary>
              ${m.members?nr(k,()=>R()):u}
            </details>
          </div>
        </div>
      </div>
    `;S(dt,t)}async function R({quietly:b=!1}={}){let k=l();try{let y=await fn(e,a);if(k.aborted)return;b&&y.rooms.series[0]?.series===c?.rooms.series[0]?.series&&c?.rooms.series.length&&(y.rooms=c.rooms),c=y,T()}catch(y){let N=y instanceof Bt&&y.status===404;!k.aborted&&(N||!b)&&S(q(y,{heading:o("This club cannot be shown"),retry:()=>R()}),t)}}let O=()=>!document.hidden&&R({quietly:!0});function L(){let b=Math.max(lr.least,lr.forEachMember*(c?.club.members.length??0));setTimeout(()=>{r.aborted||(O(),L())},b)}return document.addEventListener("visibilitychange",O,{signal:r}),Be("club_room",({club:b})=>b===e&&O(),r),ct(()=>R(),r),await R(),L(),async b=>{a=b,await R(),t.querySelector(a.has("date")?".club-day":".club-month")?.scrollIntoView({block:"nearest"})}}var ko={};K(ko,{mount:()=>bn});async function bn(t,{id:e,signal:a,setTitle:r}){let s=decodeURIComponent(e);await xt(a);let{name:n,size:l,club:m}=await F({type:"preview_club",code:s});if(a.aborted)return;if(m)return V(`clubs/${m}`,{replace:!0});let c=D(async({target:h})=>{let f=h.text?.value.trim();f&&await ia(f),V(`clubs/${(await F({type:"join_club",code:s})).club}`,{replace:!0})}),d=i`
    <label class="field">
      ${o("Your name")}
      <input class="input" name="text" dir="auto" autocomplete="nickname" maxlength="200" placeholder=${v.name} />
    </label>
  `;r(n);let p=i`
    <form class="card stack dark-panel club-invite" @submit=${c}>
      <div class="stack tight">
        <p class="eyebrow">${o("You are invited to a club")}</p>
        <h1><bdi>${n}</bdi></h1>
        <p class="muted">${x("people")} ${M(l,"{{count}} member","{{count}} members")}</p>
      </div>
      <p>${o("One puzzle a day, and a table of your own. Members see your name, your daily scores and your runs.")}</p>
      ${v.naming==="generated"?d:i`<p class="small muted">${o("You join as {{name}}.",{name:v.name})}</p>`}
      <p class="problem" role="alert"></p>
      <button class="button primary big">${o("Join the club")}</button>
    </form>
  `;S(p,t)}var So={};K(So,{mount:()=>Sn});function ve(t,e){let a=Math.max(1,(e-t)/4),r=10**Math.floor(Math.log10(a)),s=r*([1,2,5].find(c=>c*r>=a)??10),n=Math.floor(t/s)*s,l=Math.max(1,Math.ceil((e-n)/s)),m=Array.from({length:l+1},(c,d)=>n+d*s);return{from:n,to:n+l*s,ticks:m,label:P}}var be=({from:t,to:e},a)=>Number((100*(a-t)/(e-t||1)).toFixed(2)),cr=(t,e,a,r)=>i`
  <div class="chart">
    <svg role="img" aria-label=${t}>
      ${a.ticks.map(s=>{let n=`${100-be(a,s)}%`;return Ut`<line class="chart-rule" x2="100%" y1=${n} y2=${n} /><text class="chart-y" x="-8" y=${n}>${a.label(s)}</text>`})}
      ${e.ticks.map(s=>{let n=be(e,s);return Ut`<text x="${n}%" y="100%" dy="18" text-anchor=${n<5?"start":n>95?"end":"middle"}>${e.label(s)}</text>`})}
      ${r}
    </svg>
  </div>
`,mr=t=>i`<svg class="pen-sample" aria-hidden="true"><path class="pen pen-${t}" d="M0 4h24" /></svg>`;function Ke(t,e,a,r){let s=r.map(({points:n,pen:l})=>{let m=n.map(p=>[be(e,p[0]),100-be(a,p[1])]),[c,d]=m[m.length-1];return Ut`
      <svg viewBox="0 0 100 100" preserveAspectRatio="none"><path class="pen pen-${l}" d="M${m.join(" ")}" /></svg>
      <circle class="pen-${l}" cx="${c}%" cy="${d}%" r="4" />
    `});return cr(t,e,a,s)}function dr(t,e,a){let r=[...e.map(({low:d})=>d),e[e.length-1].high+1],s=Math.ceil(e.length/4),n={from:r[0],to:r[e.length],ticks:r.filter((d,p)=>p%s===0),label:P},l=ve(0,Math.max(...e.map(({count:d})=>d))),m=100/e.length,c=e.map(({low:d,high:p,count:h},f)=>{let $=be(l,h),g=`${(f+.5)*m}%`,w=a!==void 0&&d<=a&&a<=p;return Ut`
      <rect class=${w?"chart-bar chart-mine":"chart-bar"} x="${(f+.08)*m}%" y="${100-$}%" width="${.84*m}%" height="${$}%" rx="2" />
      ${w?Ut`<g class="chart-you"><line x1=${g} x2=${g} y1="-4" y2="${100-$}%" /><text x=${g} y="-8">${o("You")}</text></g>`:""}
    `});return cr(t,n,l,c)}var vn=280,xo=({bot:t,player:e,program:a})=>t&&!a?i`<span class="badge">${e==="ghost"?o("ghost"):o("bot")}</span>`:ht({program:a}),wn=()=>i`${x("bot")}<span class="visually-hidden">${o("program")}</span>`;function kn(t){for(let[e,{view:a,appended:r={}}]of t.entries())for(let[s,n]of Object.entries(r))a[s]=t[e-1].view[s]+n}var ie=class{element=Object.assign(document.createElement("div"),{className:"card replay-lane"});frames=[];#r=Object.assign(document.createElement("div"),{className:"board-root"});#t=new AbortController;#e;#o;constructor(e,a,r){this.replay=e,this.run=a,this.pen=r,this.element.setAttribute("role","group"),this.element.setAttribute("aria-label",a.name),this.#s(),this.#n()}#s(){let{style:e,classList:a}=this.element,r=new ResizeObserver(([{contentRect:s}])=>{let n=Math.min(1,s.width/vn)||1;requestAnimationFrame(()=>{e.setProperty("--lane-width",`${s.width}px`),e.setProperty("--lane-scale",String(n)),a.toggle("cramped",n<.8)})});r.observe(this.element),this.#t.signal.addEventListener("abort",()=>r.disconnect())}async#n(){let{race:e,game:a,onReady:r,headers:s}=this.replay,{signal:n}=this.#t;this.#a(rt(o("Playing the run back…")));try{let{frames:l}=await A("races/{race}/replay",{race:e,player:this.run.player,compact:!0},s);kn(l),this.#e=await Qt(this.#r,a,n),this.frames=l}catch(l){return this.#a(q(l,{retry:()=>this.#n()}))}n.aborted||r()}show(e){if(e===this.#o)return;this.#o=e,this.#a(this.#r);let{at:a}=this.replay,{view:r}=this.frames.at(-1)??e;this.#e?.show({...e,whole:a?{view:r,at:a}:void 0})}moveName(e){return this.#e?.moveName(e)??e}close(){this.#t.abort()}#a(e){let{run:a}=this,{race:r,game:s}=this.replay,{n=0,score:l=0,move:m=null}=this.#o??{},c=a.moves?.length??this.frames.at(-1)?.n??0,d=m?i`${o("{{n}} of {{total}}",{n,total:c})}<span class="lane-move">: ${this.moveName(m)}</span>`:M(c,"{{count}} move","{{count}} moves"),p=i`
      <div class="who">${mr(this.pen)} ${_(a.name)} ${a.program?wn():xo(a)}</div>
      <p class="lane-tally">
        <strong class="number" ?hidden=${!s.scored}>${P(l)}<span class="visually-hidden"> ${o("points")}</span></strong>
        <span class="small muted number">${d}</span>
      </p>
      <div class="lane-board">${e}</div>
      ${a.moves&&!a.program&&Nt(c,s)?st(o("Challenge link"),ze(r,a.player),"quiet small"):""}
    `;S(p,this.element)}};var we=class{ms=0;played=0;constructor(e){this.runs=e,this.moves=e.flatMap((a,r)=>a.slice(1).map(({ms:s})=>({ms:s,run:r}))).sort((a,r)=>a.ms-r.ms),this.length=this.moves.at(-1)?.ms??0}get ended(){return this.played===this.moves.length}seek(e){this.ms=Math.min(e,this.length),this.played=this.moves.findLastIndex(a=>a.ms<=e)+1}goTo(e){this.played=Math.min(Math.max(0,e),this.moves.length),this.ms=this.moves[this.played-1]?.ms??0}frames(){let e=this.runs.map(()=>0);for(let{run:a}of this.moves.slice(0,this.played))e[a]++;return this.runs.map((a,r)=>a[e[r]])}};var Ze=[.5,1,2,4,8,16],xn=500;function le(t,e,a){let r=document.createElement("div"),s=new we([]),n=1,l=!1,m=0,c="";function d(){s.ended&&(l=!1),l||(cancelAnimationFrame(m),c=`${ot(s.ms)}. ${a(s)}`),S(b(),r),r.querySelector("input").valueAsNumber=s.ms,e(s)}function p(k){m=requestAnimationFrame(()=>{let y=performance.now();p(y),s.seek(s.ms+Math.min(y-k,xn)*n),d()})}function h(){l||(s.ended&&s.goTo(0),l=!0,p(performance.now()),d())}function f(){l=!1,d()}let $=()=>l?f():h();function g(k){s.goTo(s.played+k),f(),r.querySelector("input:focus")||at(c)}function w({target:k}){s.seek(k.valueAsNumber),f()}function T(k){n=Ze[Ze.indexOf(n)+k]??n,d()}let R={" ":$,ArrowLeft:()=>g(-1),ArrowRight:()=>g(1),PageUp:()=>g(10),PageDown:()=>g(-10),Home:()=>g(-1/0),End:()=>g(1/0),ArrowUp:()=>T(1),ArrowDown:()=>T(-1)};function O(k){let{key:y,target:N,altKey:C,ctrlKey:I,metaKey:et}=k;N instanceof HTMLSelectElement||y===" "&&N instanceof HTMLButtonElement||C||I||et||!R[y]||(k.preventDefault(),R[y]())}let L=({target:k})=>T(k.selectedIndex-Ze.indexOf(n)),b=()=>i`
    <div class="playback" dir="ltr" role="group" aria-label=${o("Playback")} @keydown=${O}>
      <input
        type="range"
        max=${s.length}
        aria-label=${M(s.moves.length,"Time, over {{count}} move","Time, over {{count}} moves")}
        aria-valuetext=${c}
        @input=${w}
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
      <span class="elapsed number small">${ot(s.ms)}</span>
      <select class="input" aria-label=${o("Speed")} @change=${L}>
        ${Ze.map(k=>i`<option value=${k} .selected=${k===n}>${P(k)}×</option>`)}
      </select>
    </div>
  `;return t.addEventListener("abort",()=>cancelAnimationFrame(m)),d(),{element:r,play:h,pause:f,load(k){let{ms:y}=s;s=new we(k),y&&s.seek(y),d()}}}async function Sn(t,{id:e,query:a,signal:r,setTitle:s}){v.player||await xt(r);let{id:n}=await X(a.get("game")),l=a.get("date"),{version:m,rows:c}=await A("clubs/{club}/day",{club:e,game:n,date:l},z()),d=await Gt({game:n,version:m});if(r.aborted)return;let p=c.find(({player:b})=>b===a.get("player"));if(!p)throw new Error(o("That member has no run of this daily."));let h=c.find(b=>b!==p&&[b.player,p.player].includes(v.player)),f=[];function $(b){for(let[k,y]of b.frames().entries())f[k].show(y)}let w=le(r,$,b=>b.frames().map(({score:k},y)=>`${f[y].run.name}: ${M(k,"{{count}} point","{{count}} points")}`).join(". "));function T(){f=R.filter(({frames:b})=>b.length),w.load(f.map(({frames:b})=>b))}let R=(h?[p,h]:[p]).map(({race:b,player:k,name:y},N)=>new ie({race:b,game:d,onReady:T,headers:z()},{player:k,name:y,bot:!1},N));r.addEventListener("abort",()=>{for(let b of R)b.close()});let O=l?o("{{game}} daily, {{date}}",{game:d.title,date:Q(l)}):o("{{game}} daily",{game:d.title});s(O);let L=i`
    <div class="stack replay">
      <header class="row apart">
        <h1>${O}</h1>
        <a href=${E(`clubs/${e}`,{game:n,date:l})}>${x("back")} ${o("Back to the club")}</a>
      </header>
      <div class="stack tight">
        <div class="replay-lanes" data-lanes=${R.length}>${R.map(({element:b})=>b)}</div>
        <div class="card replay-controls">${w.element}</div>
      </div>
    </div>
  `;S(L,t)}var Ro={};K(Ro,{mount:()=>Cn});var Rn=async t=>V(`clubs/${(await F({type:"create_club",name:t})).club}`);async function Tn(t){let e=fa(t);await F({type:"preview_club",code:e}),V(`c/${e}`)}async function Cn(t,{signal:e,setTitle:a}){a(o("Clubs"));let r=(await j()).filter(l=>l.ranked),s=r.find(({id:l})=>l===kt().game)??r[0],n=i`
    <div class="stack narrow">
      <h1>${o("Clubs")}</h1>
      <section class="card stack tight own-clubs" hidden></section>
      <section class="card stack">
        <h2>${o("Start a club")}</h2>
        <p class="muted">
          ${o("Your friends, your class or your office in one table: who has played today's daily, and who leads the month. Only members see it.")}
        </p>
        ${$t({label:o("The club's name"),verb:o("Start it")},Rn)}
      </section>
      <section class="card stack">
        <h2>${o("Join a club")}</h2>
        ${$t({label:o("Club code"),verb:o("Join")},Tn)}
      </section>
    </div>
  `;S(n,t),s&&Ta(Le(t,".own-clubs"),s.id,e)}var Oo={};K(Oo,{mount:()=>Ar});function pr(t){let e=t.length-1,a=Math.min(10,e),r=t[e]-t[0];return Array.from({length:a},(s,n)=>{let[l,m]=[n,n+1].map(d=>Math.round(d*e/a)),c=t[m]-t[l];return c<=0?c<0?"🟥":"⬜":c*e>=r*(m-l)?"🟩":"🟨"}).join("")}var zt=(t=>(t[t.Border=-1]="Border",t[t.Data=0]="Data",t[t.Function=1]="Function",t[t.Position=2]="Position",t[t.Timing=3]="Timing",t[t.Alignment=4]="Alignment",t))(zt||{}),En=[0,1],hr=[1,0],fr=[2,3],$r=[3,2],Mn={L:En,M:hr,Q:fr,H:$r},Nn=/^\d*$/,An=/^[A-Z0-9 $%*+./:-]*$/,To="0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:",No=1,Ao=40,ur=3,Pn=3,Je=40,On=10,gr=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],yr=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],Co=class{constructor(e,a,r,s){if(this.version=e,this.ecc=a,e<No||e>Ao)throw new RangeError("Version value out of range");if(s<-1||s>7)throw new RangeError("Mask value out of range");this.size=e*4+17;let n=Array.from({length:this.size}).fill(!1);for(let m=0;m<this.size;m++)this.modules.push(n.slice()),this.types.push(n.map(()=>0));this.drawFunctionPatterns();let l=this.addEccAndInterleave(r);if(this.drawCodewords(l),s===-1){let m=1e9;for(let c=0;c<8;c++){this.applyMask(c),this.drawFormatBits(c);let d=this.getPenaltyScore();d<m&&(s=c,m=d),this.applyMask(c)}}this.mask=s,this.applyMask(s),this.drawFormatBits(s)}size;mask;modules=[];types=[];getModule(e,a){return e>=0&&e<this.size&&a>=0&&a<this.size&&this.modules[a][e]}drawFunctionPatterns(){for(let r=0;r<this.size;r++)this.setFunctionModule(6,r,r%2===0,zt.Timing),this.setFunctionModule(r,6,r%2===0,zt.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let e=this.getAlignmentPatternPositions(),a=e.length;for(let r=0;r<a;r++)for(let s=0;s<a;s++)r===0&&s===0||r===0&&s===a-1||r===a-1&&s===0||this.drawAlignmentPattern(e[r],e[s]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(e){let a=this.ecc[1]<<3|e,r=a;for(let n=0;n<10;n++)r=r<<1^(r>>>9)*1335;let s=(a<<10|r)^21522;for(let n=0;n<=5;n++)this.setFunctionModule(8,n,Rt(s,n));this.setFunctionModule(8,7,Rt(s,6)),this.setFunctionModule(8,8,Rt(s,7)),this.setFunctionModule(7,8,Rt(s,8));for(let n=9;n<15;n++)this.setFunctionModule(14-n,8,Rt(s,n));for(let n=0;n<8;n++)this.setFunctionModule(this.size-1-n,8,Rt(s,n));for(let n=8;n<15;n++)this.setFunctionModule(8,this.size-15+n,Rt(s,n));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let e=this.version;for(let r=0;r<12;r++)e=e<<1^(e>>>11)*7973;let a=this.version<<12|e;for(let r=0;r<18;r++){let s=Rt(a,r),n=this.size-11+r%3,l=Math.floor(r/3);this.setFunctionModule(n,l,s),this.setFunctionModule(l,n,s)}}drawFinderPattern(e,a){for(let r=-4;r<=4;r++)for(let s=-4;s<=4;s++){let n=Math.max(Math.abs(s),Math.abs(r)),l=e+s,m=a+r;l>=0&&l<this.size&&m>=0&&m<this.size&&this.setFunctionModule(l,m,n!==2&&n!==4,zt.Position)}}drawAlignmentPattern(e,a){for(let r=-2;r<=2;r++)for(let s=-2;s<=2;s++)this.setFunctionModule(e+s,a+r,Math.max(Math.abs(s),Math.abs(r))!==1,zt.Alignment)}setFunctionModule(e,a,r,s=zt.Function){this.modules[a][e]=r,this.types[a][e]=s}addEccAndInterleave(e){let a=this.version,r=this.ecc;if(e.length!==Xe(a,r))throw new RangeError("Invalid argument");let s=yr[r[0]][a],n=gr[r[0]][a],l=Math.floor(Eo(a)/8),m=s-l%s,c=Math.floor(l/s),d=[],p=Yn(n);for(let f=0,$=0;f<s;f++){let g=e.slice($,$+c-n+(f<m?0:1));$+=g.length;let w=jn(g,p);f<m&&g.push(0),d.push(g.concat(w))}let h=[];for(let f=0;f<d[0].length;f++)d.forEach(($,g)=>{(f!==c-n||g>=m)&&h.push($[f])});return h}drawCodewords(e){if(e.length!==Math.floor(Eo(this.version)/8))throw new RangeError("Invalid argument");let a=0;for(let r=this.size-1;r>=1;r-=2){r===6&&(r=5);for(let s=0;s<this.size;s++)for(let n=0;n<2;n++){let l=r-n,c=(r+1&2)===0?this.size-1-s:s;!this.types[c][l]&&a<e.length*8&&(this.modules[c][l]=Rt(e[a>>>3],7-(a&7)),a++)}}}applyMask(e){if(e<0||e>7)throw new RangeError("Mask value out of range");for(let a=0;a<this.size;a++)for(let r=0;r<this.size;r++){let s;switch(e){case 0:s=(r+a)%2===0;break;case 1:s=a%2===0;break;case 2:s=r%3===0;break;case 3:s=(r+a)%3===0;break;case 4:s=(Math.floor(r/3)+Math.floor(a/2))%2===0;break;case 5:s=r*a%2+r*a%3===0;break;case 6:s=(r*a%2+r*a%3)%2===0;break;case 7:s=((r+a)%2+r*a%3)%2===0;break;default:throw new Error("Unreachable")}!this.types[a][r]&&s&&(this.modules[a][r]=!this.modules[a][r])}}getPenaltyScore(){let e=0;for(let n=0;n<this.size;n++){let l=!1,m=0,c=[0,0,0,0,0,0,0];for(let d=0;d<this.size;d++)this.modules[n][d]===l?(m++,m===5?e+=ur:m>5&&e++):(this.finderPenaltyAddHistory(m,c),l||(e+=this.finderPenaltyCountPatterns(c)*Je),l=this.modules[n][d],m=1);e+=this.finderPenaltyTerminateAndCount(l,m,c)*Je}for(let n=0;n<this.size;n++){let l=!1,m=0,c=[0,0,0,0,0,0,0];for(let d=0;d<this.size;d++)this.modules[d][n]===l?(m++,m===5?e+=ur:m>5&&e++):(this.finderPenaltyAddHistory(m,c),l||(e+=this.finderPenaltyCountPatterns(c)*Je),l=this.modules[d][n],m=1);e+=this.finderPenaltyTerminateAndCount(l,m,c)*Je}for(let n=0;n<this.size-1;n++)for(let l=0;l<this.size-1;l++){let m=this.modules[n][l];m===this.modules[n][l+1]&&m===this.modules[n+1][l]&&m===this.modules[n+1][l+1]&&(e+=Pn)}let a=0;for(let n of this.modules)a=n.reduce((l,m)=>l+(m?1:0),a);let r=this.size*this.size,s=Math.ceil(Math.abs(a*20-r*10)/r)-1;return e+=s*On,e}getAlignmentPatternPositions(){if(this.version===1)return[];{let e=Math.floor(this.version/7)+2,a=this.version===32?26:Math.ceil((this.version*4+4)/(e*2-2))*2,r=[6];for(let s=this.size-7;r.length<e;s-=a)r.splice(1,0,s);return r}}finderPenaltyCountPatterns(e){let a=e[1],r=a>0&&e[2]===a&&e[3]===a*3&&e[4]===a&&e[5]===a;return(r&&e[0]>=a*4&&e[6]>=a?1:0)+(r&&e[6]>=a*4&&e[0]>=a?1:0)}finderPenaltyTerminateAndCount(e,a,r){return e&&(this.finderPenaltyAddHistory(a,r),a=0),a+=this.size,this.finderPenaltyAddHistory(a,r),this.finderPenaltyCountPatterns(r)}finderPenaltyAddHistory(e,a){a[0]===0&&(e+=this.size),a.pop(),a.unshift(e)}};function Tt(t,e,a){if(e<0||e>31||t>>>e)throw new RangeError("Value out of range");for(let r=e-1;r>=0;r--)a.push(t>>>r&1)}function Rt(t,e){return(t>>>e&1)!==0}var ke=class{constructor(e,a,r){if(this.mode=e,this.numChars=a,this.bitData=r,a<0)throw new RangeError("Invalid argument");this.bitData=r.slice()}getData(){return this.bitData.slice()}},Bn=[1,10,12,14],Ln=[2,9,11,13],_n=[4,8,16,16];function br(t,e){return t[Math.floor((e+7)/17)+1]}function vr(t){let e=[];for(let a of t)Tt(a,8,e);return new ke(_n,t.length,e)}function In(t){if(!wr(t))throw new RangeError("String contains non-numeric characters");let e=[];for(let a=0;a<t.length;){let r=Math.min(t.length-a,3);Tt(Number.parseInt(t.substring(a,a+r),10),r*3+1,e),a+=r}return new ke(Bn,t.length,e)}function Fn(t){if(!kr(t))throw new RangeError("String contains unencodable characters in alphanumeric mode");let e=[],a;for(a=0;a+2<=t.length;a+=2){let r=To.indexOf(t.charAt(a))*45;r+=To.indexOf(t.charAt(a+1)),Tt(r,11,e)}return a<t.length&&Tt(To.indexOf(t.charAt(a)),6,e),new ke(Ln,t.length,e)}function Dn(t){return t===""?[]:wr(t)?[In(t)]:kr(t)?[Fn(t)]:[vr(qn(t))]}function wr(t){return Nn.test(t)}function kr(t){return An.test(t)}function zn(t,e){let a=0;for(let r of t){let s=br(r.mode,e);if(r.numChars>=1<<s)return Number.POSITIVE_INFINITY;a+=4+s+r.bitData.length}return a}function qn(t){t=encodeURI(t);let e=[];for(let a=0;a<t.length;a++)t.charAt(a)!=="%"?e.push(t.charCodeAt(a)):(e.push(Number.parseInt(t.substring(a+1,a+3),16)),a+=2);return e}function Eo(t){if(t<No||t>Ao)throw new RangeError("Version number out of range");let e=(16*t+128)*t+64;if(t>=2){let a=Math.floor(t/7)+2;e-=(25*a-10)*a-55,t>=7&&(e-=36)}return e}function Xe(t,e){return Math.floor(Eo(t)/8)-gr[e[0]][t]*yr[e[0]][t]}function Yn(t){if(t<1||t>255)throw new RangeError("Degree out of range");let e=[];for(let r=0;r<t-1;r++)e.push(0);e.push(1);let a=1;for(let r=0;r<t;r++){for(let s=0;s<e.length;s++)e[s]=Mo(e[s],a),s+1<e.length&&(e[s]^=e[s+1]);a=Mo(a,2)}return e}function jn(t,e){let a=e.map(r=>0);for(let r of t){let s=r^a.shift();a.push(0),e.forEach((n,l)=>a[l]^=Mo(n,s))}return a}function Mo(t,e){if(t>>>8||e>>>8)throw new RangeError("Byte out of range");let a=0;for(let r=7;r>=0;r--)a=a<<1^(a>>>7)*285,a^=(e>>>r&1)*t;return a}function Wn(t,e,a=1,r=40,s=-1,n=!0){if(!(No<=a&&a<=r&&r<=Ao)||s<-1||s>7)throw new RangeError("Invalid value");let l,m;for(l=a;;l++){let h=Xe(l,e)*8,f=zn(t,l);if(f<=h){m=f;break}if(l>=r)throw new RangeError("Data too long")}for(let h of[hr,fr,$r])n&&m<=Xe(l,h)*8&&(e=h);let c=[];for(let h of t){Tt(h.mode[0],4,c),Tt(h.numChars,br(h.mode,l),c);for(let f of h.getData())c.push(f)}let d=Xe(l,e)*8;Tt(0,Math.min(4,d-c.length),c),Tt(0,(8-c.length%8)%8,c);for(let h=236;c.length<d;h^=253)Tt(h,8,c);let p=Array.from({length:Math.ceil(c.length/8)},()=>0);return c.forEach((h,f)=>p[f>>>3]|=h<<7-(f&7)),new Co(l,e,p,s)}function xr(t,e){let{ecc:a="L",boostEcc:r=!1,minVersion:s=1,maxVersion:n=40,maskPattern:l=-1,border:m=1}=e||{},c=typeof t=="string"?Dn(t):Array.isArray(t)?[vr(t)]:void 0;if(!c)throw new Error(`uqr only supports encoding string and binary data, but got: ${typeof t}`);let d=Wn(c,Mn[a],s,n,l,r),p=Un({version:d.version,maskPattern:d.mask,size:d.size,data:d.modules,types:d.types},m);return e?.invert&&(p.data=p.data.map(h=>h.map(f=>!f))),e?.onEncoded?.(p),p}function Un(t,e=1){if(!e)return t;let{size:a}=t,r=a+e*2;t.size=r,t.data.forEach(n=>{for(let l=0;l<e;l++)n.unshift(!1),n.push(!1)});for(let n=0;n<e;n++)t.data.unshift(Array.from({length:r},l=>!1)),t.data.push(Array.from({length:r},l=>!1));let s=zt.Border;t.types.forEach(n=>{for(let l=0;l<e;l++)n.unshift(s),n.push(s)});for(let n=0;n<e;n++)t.types.unshift(Array.from({length:r},l=>s)),t.types.push(Array.from({length:r},l=>s));return t}var Po="#recover=",Sr=3;function Hn(t){let{data:e,size:a}=xr(bt(`me${Po}${t}`),{border:3,ecc:"M"}),r=e.flatMap((s,n)=>s.map((l,m)=>l?`M${m} ${n}h1v1h-1z`:""));return i`
    <svg class="recovery-qr" viewBox="0 0 ${a} ${a}" role="img" aria-label=${o("The recovery code as a QR code")}>
      <path d=${r.join("")} />
    </svg>
  `}async function Rr(){let t=await la(),e=Hn(t),a=()=>i`
    ${e}
    <p class="recovery-code" translate="no" dir="ltr">${t}</p>
    <p class="small">
      ${o("Scan it with your other device, or enter it on “My page” there. Keep it to yourself: whoever has it can play as you. It is shown only this once.")}
    </p>
    <div class="row">
      ${st(o("Copy the code"),t,"primary")}
      <form method="dialog"><button class="button">${o("Done")}</button></form>
    </div>
  `;await St(o("Your recovery code"),a),fe({offeredCode:!0})}async function Tr(t){await wa()&&(await ca(t.split(Po).at(-1)?.trim()??""),fe({offeredCode:!0}),document.querySelector(".recovery")?.querySelector("form")?.reset(),scrollTo(0,0),at(o("Welcome back, {{name}}.",{name:v.name})))}async function Cr(){let{hash:t,pathname:e}=location;if(!t.startsWith(Po))return;history.replaceState(history.state,"",e);let a=o("This link holds a recovery code. Use it only if the code is your own.");await Z(o("Bring your player to this device?"),a,o("Recover"))&&await Tr(t)}var Er=()=>i`
  <section class="card stack recovery">
    <h2>${o("Another device")}</h2>
    <p class="small muted">
      ${o("A recovery code brings your name, streak and history to another browser. A new code replaces the last.")}
    </p>
    <button class="button" @click=${D(Rr)}>${o("Get a recovery code")}</button>
    ${$t({label:o("Have a code? Enter it here"),verb:o("Recover")},Tr)}
  </section>
`;function Mr(t){let{races:e=[]}=De();e.length<Sr&&!e.includes(t)&&fe({races:[...e,t]})}var Qe=(t=!1)=>!De().offeredCode&&(t||De().races?.length===Sr)?i`
        <section class="card stack tight prompt recovery-offer">
          <h2>${o("Keep your progress")}</h2>
          <p class="small">
            ${o("Only this browser knows who you are. A recovery code brings you back if it forgets, and takes you to another device.")}
          </p>
          <div class="row">
            ${B(o("Get a recovery code"),Rr)}
            ${B(o("No thanks"),()=>fe({offeredCode:!0}),{look:"quiet"})}
          </div>
        </section>
      `:u;var Nr=t=>i`<small>${t}</small>`;function Vn(t,{date:e,total:a,me:r,streak:s,closed:n},l){return[`${Ot.name} · ${o("{{game}} daily",{game:t.title})}`,r?`${e} · ${o("{{place}} of {{total}}",{place:nt(r.rank),total:a})}`:e,l,r&&M(r.score,"{{count}} point in {{time}}","{{count}} points in {{time}}",{time:ot(r.ms)}),s>1&&!n&&M(s,"{{count}} day in a row","{{count}} days in a row"),bt(E("daily",{game:t.id,date:e}))].filter(Boolean).join(`
`)}var Gn=t=>A("races/{race}/replay",{race:t,player:v.player,compact:!0},z()).then(({frames:e})=>pr(e.map(({score:a})=>a)),()=>"");function Kn({spread:t,total:e,me:a,closed:r}){let s=t.filter(m=>m.count).map(({count:m,low:c,high:d})=>M(m,"{{count}} player scored {{low}} to {{high}}","{{count}} players scored {{low}} to {{high}}",{low:c,high:d})),n=o("The day's scores: {{ranges}}.",{ranges:s.join("; ")}),l=a?`${n} ${o("You scored {{score}}.",{score:a.score})}`:n;return i`
    <figure>
      ${dr(l,t,a?.score)}
      <figcaption class="small muted">
        ${r?o("Players by score."):a&&e===1?o("You are the first. Others will show here as they finish."):o("Players by score. Ranks can change until the day ends.")}
      </figcaption>
    </figure>
  `}function Zn(t,e,a){let{me:r}=e,s=Vn(t,e,a);return i`
    <dl class="stats">
      ${r?i`
              <div>
                <dt>${o("Rank")}</dt>
                <dd>${H("{{place}} <small>of {{total}}</small>",{place:nt(r.rank),total:e.total,small:Nr})}</dd>
              </div>
              <div>
                <dt>${o("Score")}</dt>
                <dd>${P(r.score)}</dd>
              </div>
            `:u}
      <div>
        <dt>${o("Streak")}</dt>
        <dd>${Pe(M(e.streak,"{{count}} <small>day</small>","{{count}} <small>days</small>"),{small:Nr})}</dd>
      </div>
    </dl>
    ${r?u:i`<p class="small muted">${H("Your run is not ranked. <a>Your page</a> says why.",{a:n=>i`<a href="me">${n}</a>`})}</p>`}
    <div class="summary-parts">
      ${e.spread.length?Kn(e):u}
      <div class="stack tight">
        <p class="share-text" .textContent=${s}></p>
        ${st(o("Copy your result"),s,"primary")}
      </div>
    </div>
  `}async function Ar(t,e){let{game:a,date:r,signal:s}=e,n=Object.assign(document.createElement("div"),{className:"stack",hidden:!0});async function l(p){(await Vt("debrief")).mount(n,{race:p,player:v.player,game:a,signal:s})}let m=p=>S(i`<div class="stack">
        ${te()}
        <section class="card stack daily-summary">
          <h2>${o("Your daily")}</h2>
          ${p}
        </section>
        ${Ba()?u:Qe(!0)} ${n}
      </div>`,t);wt(s),m(rt(o("Adding up the day's scores…")));let d=await Promise.all([A("daily",{game:a.id,date:r,player:v.player}),xa(a.id,r)]).then(async([p,h])=>{let f=e.race??p.me?.race;n.hidden=!f,f&&e.race?l(f).catch(g=>S(q(g),n)):f&&S(B(o("See what cost you most"),()=>l(f),{picture:"flame"}),n);let $=g=>[h.length?Ra(h,a.id,r):u,Zn(a,p,g)];return s.aborted||m($("")),$(f?await Gn(f):"")},p=>q(p,{retry:()=>Ar(t,e)}));s.aborted||(m(d),ct(()=>m(d),s))}var Lo={};K(Lo,{mount:()=>Pr});var Jn=800,Bo=t=>i`<section class="card stack debrief">
    <h2>${o("What cost you most")}</h2>
    ${t}
  </section>`;async function Pr(t,e){let{race:a,player:r,game:s,signal:n}=e,l=Object.assign(document.createElement("div"),{className:"board-root"});S(Bo(rt(o("Going over your moves…"))),t);try{let[m,c]=await Promise.all([A("races/{race}/debrief",{race:a,player:r},z()),Qt(l,s,n)]);n.aborted||Xn(t,e,m,l,c)}catch(m){S(Bo(q(m,{retry:()=>Pr(t,e)})),t)}}function Xn(t,{race:e,player:a,signal:r},{n:s,mistakes:n,solution:l,secret:m},c,d){let p=n[0],h,f=le(r,w,C=>C.frames().map(g).join()),$=Object.assign(document.createElement("p"),{className:"small muted number"});function g({n:C,move:I,score:et}){return I?M(et,"Move {{n}}: {{move}}. {{count}} point.","Move {{n}}: {{move}}. {{count}} points.",{n:C,move:d.moveName(I)}):o("The start.")}function w(C){let[I]=C.frames();p||I===h||(h=I,d.show(I),$.textContent=g(I))}function T(C){p=C,h=void 0,N(),C&&d.show({...C,done:!1}),f.pause()}function R(){T(void 0),f.play()}function O({ms:C,played:I,better:et,cost:dt}){let G=i`<strong class="move-played">${d.moveName(I)}</strong>`;return i`
      ${C?H("You played {{move}} at {{time}}.",{move:G,time:ot(C)}):H("You played {{move}}.",{move:G})}<br />
      ${M(dt,"Better by about {{count}} point:","Better by about {{count}} points:")}
      <strong class="move-better">${d.moveName(et)}</strong>
    `}let L=()=>o("This deal was built around a perfect run: {{moves}} for {{points}}.",{moves:M(l.length-1,"{{count}} move","{{count}} moves"),points:M(l[l.length-1].score,"{{count}} point","{{count}} points")}),b=({n:C})=>i`
    <button class="button primary" @click=${D(()=>gt({type:"challenge",race:e,player:a,n:C}))}>
      ${x("rematch")} ${o("Try again from here")}
    </button>
    <p class="small muted">${o("Unranked, against your own ghost.")}</p>
  `,k=()=>i`<p class="small muted">${o("You can try it again once this daily has closed for everybody.")}</p>`,y=()=>i`
    <div class="tabs" role="group" aria-label=${o("Lessons")}>
      ${n.map(C=>i`
          <button aria-pressed=${C===p} @click=${()=>T(C)}>
            ${o("Move {{n}}",{n:C.n+1})} <small>${o("cost {{points}}",{points:C.cost})}</small>
          </button>
        `)}
      ${l.length?i`<button aria-pressed=${!p} @click=${R}>${H("Watch <small>a perfect run</small>",{small:C=>i`<small>${C}</small>`})}</button>`:u}
    </div>
  `;function N(){let C=()=>i`
      <p class="debrief-words" aria-live="polite">${p?O(p):L()}</p>
      ${c}
      <div class="stack tight debrief-foot">${p?m?k():b(p):[f.element,$]}</div>
    `,I=i`
      ${n.length?y():i`<p>${s?o("None of your moves gave points away."):o("You made no move, so there is nothing to go over.")}</p>`}
      ${n.length||l.length?C():u}
    `;S(Bo(I),t)}N(),l.length&&f.load([l.map(C=>({...C,ms:C.n*Jn}))]),p&&T(p)}var _o={};K(_o,{mount:()=>ts});var Qn=t=>new Promise(e=>Be("status",()=>he!=="connecting"&&e(),t));async function ts(t,{query:e,signal:a,setTitle:r}){let[s,n]=await Promise.all([j(),X(e.get("game"))]);async function l(){he==="idle"&&await Promise.race([xt(a),Qn(a)]),await yt(n),W.room&&c()}async function m(){let p=kt().embedRoom;if(p){if(await xt(a),W.otherSeat?.room!==p)return go({embedRoom:void 0});await $a(p),c()}}function c(){let p=new AbortController,h=()=>{let{room:$}=W,g=$&&$.phase!=="finished"?$.room:void 0;g!==kt().embedRoom&&go({embedRoom:g})};da(h,p.signal),h();let f=()=>{p.abort(),d()};Xa(t,{games:s,projector:!1,signal:p.signal,setTitle:r,exit:f})}function d(){r(n.title);let p=i`
      <div class="dark-panel embed" data-page="whole-window">
        <div class="stack">
          ${ft(n)}
          <h1>${n.title}</h1>
          <p class="muted">${n.blurb}</p>
          <button class="button primary big" data-focus @click=${D(l)}>${x("hammer")} ${o("Play now")}</button>
          <p class="small">
            <a href=${E("learn",{game:n.id})}>${o("How to play")}</a> · <a href="./">${o("More on {{site}}",{site:Ot.name})}</a>
          </p>
        </div>
      </div>
    `;S(p,t)}d(),m().catch(Fe)}var qo={};K(qo,{mount:()=>is});var xe=10,Io=t=>Dt(W.room?.players.find(({player:e})=>e===t.player)??t),lt=(t,e)=>i`<a class="button quiet small" href="api/${e}/results.csv" download>${x("download")} ${t}</a>`,Or=t=>t.filter(({player:e},a)=>a<xe||e===v.player);function ce(t){let e=t.find(({player:a})=>a===v.player);return e?t.length===1?e.outcome??o("Results"):e.rank>1?o("You came {{place}} of {{total}}",{place:nt(e.rank),total:t.length}):t[1].rank===1?o("You share first place"):o("You won!"):o("Results")}var es=t=>Math.max(...t.split(" ").map(e=>e.length)),me=t=>i`
  <ol class="podium" aria-label=${o("Podium")}>
    ${t.slice(0,3).map(e=>i`
        <li class="step-${e.rank}" .style=${`--letters: ${es(e.name)}`}>
          ${_(e.name)} ${Io(e)}
          <div class="block">${Y(e.rank)}<strong>${P(e.score)}</strong></div>
        </li>
      `)}
  </ol>
`;function to(t,e){let a=s=>t.some(n=>n!==s&&n.score===s.score),r=e?t:Or(t);return i`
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
        ${r.map(s=>i`
            <tr class=${s.player===v.player?"mine":""}>
              <td>${Y(s.rank)}</td>
              <td class="wide">
                <div class="racer">${_(s.name)}</div>
                <div class="racer outcome">${Io(s)}<span>${s.outcome}</span></div>
              </td>
              <td class="number"><strong>${P(s.score)}</strong></td>
              <td class="number small">${ot(s.ms,a(s)?3:1)}</td>
            </tr>
          `)}
      </tbody>
    </table>
    ${r.some(a)?i`<p class="small muted">${o("On equal scores, the earlier last move wins.")}</p>`:u}
  `}var eo=(t,e)=>i`
  <table class="table series">
    <thead>
      <tr>
        <th>${o("Racer")}</th>
        <th class="number">${o("Wins")}</th>
        <th class="number">${o("Points")}</th>
      </tr>
    </thead>
    <tbody>
      ${(e?t:Or(t)).map(({player:a,name:r,program:s,wins:n,points:l})=>i`
          <tr class=${a===v.player?"mine":""}>
            <td class="wide"><div class="racer">${_(r)} ${Io({player:a,program:s})}</div></td>
            <td class="number">${n}</td>
            <td class="number"><strong>${P(l)}</strong></td>
          </tr>
        `)}
    </tbody>
  </table>
`;var Fo=()=>Intl.DateTimeFormat().resolvedOptions().timeZone;function oo(t){let e=new Date(t-new Date(t).getTimezoneOffset()*6e4).toISOString().slice(0,16);return i`
    <label class="field">
      ${o("Start, in the time of {{zone}}",{zone:Fo().replaceAll("_"," ")})}
      <input class="input" type="datetime-local" name="start" required value=${e} />
    </label>
  `}var ao=t=>new Date(String(t.get("start"))).getTime();function Br({event:t},{player:e,name:a},r){async function s(){let n=o("Remove {{name}} from the event?",{name:a});await Z(n,o("They cannot sign up again."),o("Remove"))&&await F({type:"remove_from_event",event:t,player:e}).then(r)}return B("",s,{picture:"close",look:"quiet small square",name:o("Remove {{name}}",{name:a})})}function Lr({event:t,phase:e,starts_at:a,weekly_in:r,room:s},n){let l=D(({target:h})=>{let f=ao(new FormData(h));return F({type:"move_event",event:t,starts_at:f}).then(n)});async function m(){await Z(o("Start the event now?"),o("Whoever is not here yet races from a later round."),o("Start now"))&&await F({type:"move_event",event:t}).then(n)}let c=(h,f)=>{async function $(){await Z(o("Cancel the event?"),o("This cannot be undone."),h)&&await F({type:"cancel_event",event:t,this_week_only:f}).then(n)}return B(h,$,{look:"danger"})},d=i`
    <form class="stack tight" @submit=${l}>
      ${oo(a)}
      ${r?i`<p class="small muted">${o("Later weeks keep the usual time.")}</p>`:u}
      <div class="row">
        <button class="button">${o("Move the start")}</button>
        <button class="button" type="button" @click=${D(m)}>${x("play")} ${o("Start now")}</button>
      </div>
      <p class="problem" role="alert"></p>
    </form>
  `,p=i`
    <div class="row">
      <a class="button" href="r/${s}">${x("people")} ${o("Controls")}</a>
      <a class="button" href=${E(`r/${s}`,{view:"projector"})}>${x("screen")} ${o("Projector")}</a>
    </div>
  `;return i`
    <section class="card stack">
      <h2>${o("You are the host")}</h2>
      ${s?p:i`<p class="small muted">${o("The event runs by itself, even if you are not there.")}</p>`}
      ${e==="scheduled"?d:u}
      <div class="row">
        ${r?c(o("Cancel this week"),!0):u}
        ${c(r?o("Cancel all weeks"):o("Cancel the event"),!1)}
      </div>
    </section>
  `}var Do=3;function Pt(t,e,{most:a=1/0,own:r=!0,moving:s=!0}={}){let n=[...e].sort((d,p)=>p.points-p.gained-(d.points-d.gained)),l=d=>r&&d.player===v.player,m=e.filter((d,p)=>p<a||l(d)),c=(d,p)=>{let h=p<a?Math.min(n.indexOf(d),m.length)-p:0;return i`
      <li class=${l(d)?"mine":""} .style=${`--from: ${h}`}>
        ${Y(d.rank)} ${_(d.name)} ${ht(d)}
        ${d.team?i`<bdi class="badge name" translate="no">${d.team}</bdi>`:u}
        <span class="gained" dir="ltr">${s&&d.gained?`+${P(d.gained)}`:u}</span>
        <strong>${P(d.points)}</strong>
      </li>
    `};return i`<ol class="points ${s?"moving":""}" aria-label=${t}>
    ${m.map(c)}
  </ol>`}var Se=(t,e,a="trophy")=>e.length?i`
        <div class="spotlight ${a} ${e.length>1?"shared":""}">
          ${x(a)}
          <p class="eyebrow">${t}</p>
          ${e.slice(0,Do).map(r=>i`<p class="winner"><bdi translate="no">${r}</bdi></p>`)}
          ${e.length>Do?i`<p>+${P(e.length-Do)}</p>`:u}
        </div>
      `:u,de=(t,e)=>i`
  <div class="champions">
    ${Se(o("Champion"),Jt(t))} ${Se(o("Winning team"),Jt(e),"flag")}
  </div>
`,ro=({teams:t},e)=>t.length?i`
        <section class="card stack tight">
          <h2>${o("Teams")}</h2>
          ${Pt(o("Teams"),t,{moving:e})}
          <p class="small muted">${o("Each round gives a team the average of its racers' points.")}</p>
        </section>
      `:u;function _r(t,e){function a({game:r,seconds:s,race:n}){let l=e.find(p=>p.id===r),m=s??l?.seconds,c=_e(e,r),d=n?i`<a href="replay/${n}">${o("Replay")}</a>`:i`<a href=${E("learn",{game:r})}>${o("Learn")}</a>`;return i`<li>
      <div>
        <strong>${l?.title??r}</strong> <span class="small muted">${m?_t(m):u}</span>
        ${c?i`<p class="small">${c}</p>`:u}
      </div>
      ${n||l?d:u}
    </li>`}return i`
    <section class="card stack tight">
      <h2>${M(t.rounds.length,"{{count}} round","{{count}} rounds")}</h2>
      <ol class="event-rounds">
        ${t.rounds.map(a)}
      </ol>
      <p class="small muted">
        ${t.rounds.length>1?o("Between rounds: {{time}}.",{time:_t(t.pause)}):u}
        ${t.unlisted?o("Its races are on no public leaderboard or page."):o("Its races are public, under the racers' names.")}
      </p>
    </section>
  `}function Ir(t,e){let{standings:a,teams:r,host:s}=t,n=m=>i`
    <ul class="coming">
      ${m.map(c=>i`
          <li class=${c.player===v.player?"mine":""}>
            ${_(c.name)} ${ht(c)}
            ${s===v.player&&c.player!==s?Br(t,c,e):u}
          </li>
        `)}
    </ul>
  `;function l({name:m}){let c=a.filter(({team:d})=>d===m);return i`
      <h3><bdi translate="no">${m}</bdi> <span class="badge">${P(c.length)}</span></h3>
      ${n(c)}
    `}return i`
    <section class="card stack tight">
      <h2>
        ${a.length?M(a.length,"{{count}} is coming","{{count}} are coming"):o("Nobody has signed up yet")}
      </h2>
      ${r.length&&a.length?r.map(l):n(a)}
    </section>
  `}var Fr=({standings:t,series:e})=>i`
  <section class="card stack tight">
    <div class="row apart">
      <h2>${o("Standings")}</h2>
      ${lt(o("Series CSV"),`series/${e}`)}
    </div>
    ${Pt(o("Standings"),t,{moving:!1})}
    <p class="small muted">${o("A point for each race, and one for each racer beaten.")}</p>
  </section>
`;var qt=({standings:t})=>t.find(({player:e})=>e===v.player),no=({rounds:t})=>t[0].race!==null;function Re(t,e){let a=qt(t)?.team;if(!t.teams.length)return u;if(t.deal_teams||a&&no(t))return a?i`<p>${o("Your team: {{team}}",{team:a})}</p>`:u;let r=s=>D(()=>F({type:"join_event",event:t.event,team:s}).then(e));return i`
    <div class="stack tight">
      <p class="small muted">${a?o("Your team"):o("Or choose your team")}</p>
      <div class="tabs team-choice" role="group" aria-label=${o("Your team")}>
        ${t.teams.map(({name:s})=>i`<button aria-pressed=${s===a} @click=${r(s)}><bdi translate="no">${s}</bdi></button>`)}
      </div>
    </div>
  `}var os=15e3,as=2e3,rs=3e5,zo=new Set,so=({phase:t})=>t==="finished"||t==="cancelled";function ns(t){let{room:e,otherSeat:a}=W;return he!=="online"||zo.has(t)||pa()||e?.mode.hosted?!1:!a?.racing&&a?.room!==t}function ss(t,e){let a=t.rounds.filter(({race:r})=>r).length;return t.phase==="finished"?de(t.standings,t.teams):t.missed?i`<p class="event-state">${o("This event was missed: no race began within an hour of its start.")}</p>`:t.phase==="cancelled"?i`<p class="event-state">${o("The host has cancelled this event.")}</p>`:t.phase==="running"?i`<p class="event-state">${Xt(a+1,t.rounds.length)}</p>`:e<=0?i`<p class="event-state">${o("It starts as soon as a racer is here.")}</p>`:i`
    <div>
      <p class="eyebrow">${o("Time until the start")}</p>
      <p class="event-countdown" role="timer">${Ea(e)}</p>
    </div>
  `}async function is(t,{id:e,signal:a,setTitle:r}){let s=()=>A("events/{event}",{event:e},z()),[n,l]=await Promise.all([s(),j()]),m=performance.now(),c=NaN,d=()=>bt(`e/${n.event}`);ue(n.now),W.room&&zo.add(W.room.room);async function p(){let L=performance.now();m=L;try{let b=await s();if(L!==m)return;n=b,ue(n.now)}catch{return}R()}function h(L){zo.add(L),V(`r/${L}`)}async function f(){n.room&&!await ha()||(await F({type:"join_event",event:n.event}),await $())}async function $(){await p(),n.room&&!a.aborted&&h(n.room)}let g=()=>F({type:"leave_event",event:n.event}).then(p),w=()=>Ge(E(`api/events/${n.event}/calendar.ics`,{url:d()}));function T(){if(n.next)return i`<a class="button primary big" href="e/${n.next}">${o("Go to the next one")}</a>`;if(so(n))return u;let{room:L}=n;return qt(n)?L?Lt(o("Go to the room"),()=>h(L)):i`
      <p role="status">${o("You are signed up. Have this page open at the start, and it takes you into the race.")}</p>
      ${Re(n,p)}
    `:i`${Lt(L?o("Join the event"):o("Sign up"),f)} ${Re(n,$)}`}function R(){if(a.aborted)return;let{club:L,title:b,starts_at:k,weekly_in:y,phase:N}=n;r(b);let C=no(n)?i`${ro(n,!1)} ${Fr(n)}`:Ir(n,p),I=i`
      <div class="stack event-page">
        <header class="dark-panel event-banner">
          <div class="stack tight">
            <p class="eyebrow">
              ${L?i`<a href="clubs/${L.club}"><bdi translate="no">${L.name}</bdi></a>`:o("Event")}
              ${y?i`<span class="badge">${o("Every week")}</span>`:u}
            </p>
            <h1><bdi translate="no">${b}</bdi></h1>
            <p><time datetime=${new Date(k).toISOString()}>${Ca(k)}</time></p>
          </div>
          <div class="stack">${ss(n,k-Ct())} ${T()}</div>
        </header>
        ${qt(n)&&!so(n)?te():u}
        <div class="row">
          ${st(o("Copy link"),d())}
          ${N==="scheduled"?B(o("Add to calendar"),w,{picture:"calendar"}):u}
          ${N==="scheduled"&&qt(n)?B(o("I cannot come"),g,{look:"quiet"}):u}
          ${n.room&&!qt(n)?i`<a class="button quiet" href=${E(`r/${n.room}`,{view:"projector"})}>${o("Watch")}</a>`:u}
        </div>
        <div class="columns">
          ${N==="cancelled"&&!no(n)?u:i`<div class="stack">${C}</div>`}
          <div class="stack">
            ${_r(n,l)} ${n.host===v.player&&!so(n)?Lr(n,p):u}
          </div>
        </div>
      </div>
    `;S(I,t)}function O(){if(so(n))return;if(n.room&&qt(n)&&ns(n.room))return h(n.room);let L=document.hidden?rs:os;performance.now()-m>(!n.room&&Ct()>=n.opens_at?as:L)&&p();let b=Math.ceil((n.starts_at-Ct())/1e3);b!==c&&!document.hidden&&R(),c=b}R(),wt(a),oa(O,a),ct(p,a),document.addEventListener("visibilitychange",()=>document.hidden||p(),{signal:a})}var Wo={};K(Wo,{mount:()=>ks});var Yt=25,Te=1e4,Yo={daily:o("Daily"),month:o("Month"),rating:o("Rating"),week:o("Week"),all:o("All time")},ls=t=>Object.hasOwn(Yo,t),U=()=>It(Ct()),jt=(t,e)=>It(Date.parse(t)+e*ba),Ce=t=>jt(t,-((new Date(t).getUTCDay()+6)%7)),jo=t=>/^2\d{3}-\d\d-\d\d$/.test(t)&&!Number.isNaN(Date.parse(t))&&jt(t,0)===t;async function Dr(t){let e=await X(t.get("game")),a=t.get("board")||"daily",r=t.get("date")||null;if(!ls(a))throw new Error(o("There is no such leaderboard. There are daily, week, month, all and rating."));if(r&&!jo(r))throw new Error(o("The date in this address is not one. Write it as YYYY-MM-DD."));return{game:e,version:t.get("version")||null,period:a,date:r,programs:t.get("bots")==="true",player:t.get("player"),offset:Math.min(Math.max(0,Math.floor(Number(t.get("offset")))||0),Te)}}var tt=({game:t,version:e,period:a,date:r,programs:s,player:n},l)=>E("leaderboard",{game:t.id,version:e,board:a,date:r,bots:s||null,player:n,...l});function io(t,e){let a=t.period!=="all"&&t.period!=="rating";return tt(t,{date:a?t.date??U():null,offset:e||null})}function Ee({game:t,period:e,date:a}){return e==="daily"?o("{{game}} daily, {{date}}",{game:t.title,date:Q(a??U())}):e==="week"?o("{{game}}, week of {{date}}",{game:t.title,date:Q(Ce(a??U()))}):e==="month"?o("{{game}} dailies, {{month}}",{game:t.title,month:At(mt(a??U()))}):e==="all"?o("{{game}}, all time",{game:t.title}):o("{{game}} ratings",{game:t.title})}function cs(t){let e=mt(t.date??U()),a=r=>tt(t,{date:`${ne(e,r)}-01`});return i`
    <div class="date-field row apart">
      ${ut("previous",o("Previous month"),a(-1))}
      <strong>${At(e)}</strong>
      ${ut("next",o("Next month"),e<mt(U())?a(1):null)}
    </div>
  `}function ms(t){let e=t.date??U(),[a,r,s,n]=t.period==="week"?[7,Ce(e),o("Previous week"),o("Next week")]:[1,e,o("Previous day"),o("Next day")],l=jt(e,a)<U()?jt(e,a):null,m=({target:c})=>jo(c.value)&&V(tt(t,{date:c.value}),{replace:!0});return i`
    <div class="date-field">
      ${ut("previous",s,tt(t,{date:jt(e,-a)}))}
      <input class="input" type="date" aria-label=${o("Date")} max=${U()} @change=${m} />
      ${ut("next",n,jt(r,a)>U()?null:tt(t,{date:l}))}
    </div>
  `}function ds(t){let{game:e,period:a}=t;if(!e.earlier.length||a==="daily")return u;let r=({target:n})=>V(tt(t,{version:n.value})),s=(n,l)=>i`<option value=${n} .selected=${n===(t.version??"")}>${l}</option>`;return i`
    <select class="input version-field" aria-label=${o("Rules")} @change=${r}>
      ${s("",o("Latest rules"))}
      ${e.earlier.map(({version:n})=>s(n,o("Earlier rules: version {{version}}",{version:n})))}
    </select>
  `}function zr(t,e){let{game:a,period:r}=t,s=Object.entries(Yo).map(([n,l])=>({text:l,href:tt(t,{board:n,date:null,...n==="daily"&&{version:null}}),current:n===r}));return i`
    <div class="filters">
      ${Zt(e,a,n=>tt(t,{game:n,version:null}))} ${Et(o("Period"),s)}
      ${r==="daily"||r==="week"?ms(t):u}
      ${r==="month"?cs(t):u} ${ds(t)}
    </div>
  `}var pe=(t,e,a)=>F({type:"moderate",action:t,target:e,name:a});async function ps({player:t,name:e}){let a=r=>{async function s(n){let l=await pe("rename",t,n);at(o("Renamed to {{name}}.",{name:l.name??""})),r()}return i`
      <p class="small">${o("The name changes in past races too, and the player cannot change it back.")}</p>
      ${$t({label:o("New name"),verb:o("Rename")},s)}
      <div class="row apart">
        ${B(o("Cancel"),r)} ${B(o("Give a generated name"),s,{look:"primary"})}
      </div>
    `};await St(o("Rename {{name}}",{name:e}),a)}async function qr(t,e,a){await St(t,()=>i`
    <form method="dialog" class="row apart">
      <button class="button" value="undo">${o("Undo")}</button>
      <button class="button primary" value="" autofocus>${o("Done")}</button>
    </form>
  `)&&await pe(e,a)}async function us({player:t,name:e}){let a=o("They leave every leaderboard and rating, and cannot join quick matches.");await Z(o("Ban {{name}}?",{name:e}),a,o("Ban"))&&(await pe("ban",t),await qr(o("{{name}} is banned.",{name:e}),"unban",t))}async function hs(t){let e=o("It then counts for nobody who was in it. Its replay stays.");await Z(o("Void this race?"),e,o("Void"))&&(await pe("void",t),await qr(o("The race is void."),"unvoid",t))}async function fs(t){let{player:e,name:a,race:r}=t,s=()=>i`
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
  `,n=await St(o("Moderate {{name}}",{name:a}),s);return n==="rename"&&await ps(t),n==="ban"&&await us(t),n==="unban"&&await pe(n,e),n==="void"&&r&&await hs(r),n==="unvoid"&&r&&await pe(n,r),!!n}var lo=(t,e)=>v.moderator?i`<button
        class="button quiet square moderate"
        aria-label=${o("Moderate {{name}}",{name:t.name})}
        @click=${D(async()=>await fs(t)&&e())}
      >
        ${x("more")}
      </button>`:u;var Yr=({period:t,date:e})=>t==="daily"&&Ct()<Mt(e??U());function $s(t,{rows:e,me:a,position:r},s){let n=t.period==="rating",l=!n&&t.period!=="month"&&!Yr(t),m=a&&!e.some(({player:$})=>$===a.player)?a:null,c=m?[...e,m]:e,d=$=>c.some(g=>g!==$&&g.score===$.score),p=$=>i`
    <tr class=${$.player===a?.player?"mine":""}>
      <td>${Y($.rank)}</td>
      <td class="wide">
        <div class="who">
          ${qe($)} ${$.player===v.player?i`<span class="badge hot">${o("you")}</span>`:u}
          ${$.provisional?Ye:u} ${lo($,s)}
        </div>
      </td>
      <td class="number">
        <strong>${P($.score)}</strong>
        ${n?u:i`<span class="time-taken detail">${ot($.ms,d($)?3:1)}</span>`}
      </td>
      ${l?i`<td>${Ft($.race,$.player,$.name)}</td>`:u}
    </tr>
  `,h=m&&i`<tbody class="off-page">
      ${p(m)}
    </tbody>`,f=m&&(r??0)<t.offset;return i`
    <table class="table">
      <thead>
        <tr>
          <th>${o("Rank")}</th>
          <th>${o("Player")}</th>
          <th class="number">${n?o("Rating"):i`${o("Score")} <span class="time-taken">${o("Time")}</span>`}</th>
          ${l?i`<th><span class="visually-hidden">${o("Replay")}</span></th>`:u}
        </tr>
      </thead>
      ${f?h:u}
      <tbody>
        ${e.map(p)}
      </tbody>
      ${f?u:h}
    </table>
  `}function gs(t,{rows:e,total:a,me:r,position:s}){let n=(t.player??v.player)===v.player;if(!r){let d=n?o("You are not on this leaderboard."):o("That player is not on this leaderboard.");return i`<p class="small muted">${d}</p>`}let l={name:r.name,place:nt(r.rank),total:a},m=Math.max(0,(s??0)-Math.floor(Yt/2)),c=m<=Te&&!e.some(({player:d})=>d===r.player);return i`
    <p class="row small">
      <strong>${n?o("You are {{place}} of {{total}}.",l):o("{{name}} is {{place}} of {{total}}.",l)}</strong>
      ${c?i`<a href=${io(t,m)}>${n?o("Show those around me"):o("Show those around them")}</a>`:u}
    </p>
  `}function ys(t,{rows:e,total:a},r){let{offset:s}=t;if(e.length===a)return u;let n=s+Yt<a&&s<Te;return i`
    <nav class="row apart" aria-label=${o("Pages")}>
      ${ut("previous",o("Previous page"),s?io(t,Math.max(0,s-Yt)):null)}
      <span class="small muted number">${r?o("Loading…"):o("{{first}}–{{last}} of {{total}}",{first:s+1,last:s+e.length,total:a})}</span>
      ${ut("next",o("Next page"),n?io(t,Math.min(s+Yt,Te)):null)}
    </nav>
  `}function jr({period:t}){return t==="daily"?o("One deal for everyone, and one attempt each."):t==="month"?o("The same deals for everyone: the sum of each player's best 20 dailies."):t==="rating"?o("Strength, measured against bots and rivals on the same deal."):o("Each player's best of any number of races, on different deals. Luck and persistence count here.")}function bs(t){if(t.period==="rating")return o("A rating is provisional for about ten quick matches, and stands below the settled ones until then.");if(t.period==="month")return o("On equal totals, the shorter time wins.");let e=o("On equal scores, the earlier last move wins; a full tie shares a rank.");return Yr(t)?`${e} ${o("Replays open at {{time}}, when nobody can still play this deal.",{time:J(Mt(t.date??U()))})}`:e}function vs(t,{total:e}){let{game:a,period:r}=t,s=t.date??U();if(e)return it("trophy",o("The list does not go this far."),i`<a class="button" href=${tt(t,{})}>${o("Back to the top")}</a>`);if(t.programs)return it("trophy",o("No program is on this leaderboard."));if(t.version)return it("trophy",o("Nobody is on this leaderboard."));let n={daily:String,week:Ce,month:mt};if(n[r]?.(s)!==n[r]?.(U()))return it("calendar",o("Nobody has a score for this date."),i`<a class="button" href=${tt(t,{date:null})}>${o("Go to today")}</a>`);if(r==="daily"||r==="month")return it("trophy",o("Nobody has finished today's daily yet. First place is free."),i`<a class="button primary" href=${E("daily",{game:a.id})}>${o("Play the daily")}</a>`);let l=r==="rating"?o("Nobody has a rating yet. One quick match is enough."):o("Nobody has a ranked race here yet. First place is free.");return it("trophy",l,i`<button class="button primary" @click=${D(()=>yt(a))}>${o("Race now")}</button>`)}var Wr=(t,e,{reload:a,loading:r})=>e.rows.length?i`${gs(t,e)} ${$s(t,e,a)} ${ys(t,e,r)}
        <p class="detail">${bs(t)}</p>`:vs(t,e);function Ur(t,e){let a=vt(t),r=[],s="";function n(c="",d=[]){[s,r]=[c,d],e()}async function l(c){c.preventDefault();let[d,p]=[a(),String(new FormData(c.target).get("name")).trim()];if(n(p&&o("Searching…")),!!p)try{let h=await A("players",{name:p});if(d.aborted)return;h.rows.length?n(h.more?o("There are more. Type more of the name."):"",h.rows):n(o("Nobody on a leaderboard has such a name."))}catch(h){d.aborted||n(ra(h))}}let m=(c,d)=>i`
    <li class="row apart">
      <span class="who">${qe(d)} ${d.program?i`<span class="badge">${o("program")}</span>`:u}</span>
      <a class="small" href=${tt(c,{player:d.player,bots:d.program||null})} @click=${()=>n()}>${o("Show their place")}</a>
    </li>
  `;return c=>i`
    <form class="name-search" role="search" @submit=${l}>
      <input class="input" type="search" name="name" maxlength="100" dir="auto" aria-label=${o("Find a player")} placeholder=${o("Find a player")} />
      <button class="button">${o("Search")}</button>
      ${r.length?i`<ul class="card">${r.map(d=>m(c,d))}</ul>`:u}
      <p class="small muted" role="status">${s}</p>
    </form>
  `}function ws(t){let{game:e,period:a,date:r,programs:s}=t,n=a==="daily"&&r&&r<U();return i`
    <p class="row small">
      ${n?i`<a href=${E("daily",{game:e.id,date:r})}>${o("Play this daily")}</a>`:u}
      <a href=${tt(t,{bots:!s||null,player:null})}>${s?o("People's leaderboard"):o("Programs' leaderboard")}</a>
    </p>
  `}async function ks(t,{query:e,signal:a,setTitle:r}){let[s,{now:n}]=await Promise.all([j(),A("daily")]);ue(n);let l=s.filter(g=>g.ranked),m=vt(a),c=()=>{},d=Ur(a,()=>c()),p;function h(g,w,T=!1){c=()=>h(g,w,T);let R=i`
      <div class="stack leaderboard">
        <div class="row apart">
          <h1>${o("Leaderboard")}</h1>
          <a href=${E("scores",{game:g.game.id})}>${o("Recent games")}</a>
        </div>
        ${zr(g,l)} ${d(g)}
        <section class="card sheet" tabindex="-1" aria-busy=${T}>
          <h2>${Ee(g)} ${g.programs?i`<span class="badge">${o("programs")}</span>`:u}</h2>
          <p class="small muted">${jr(g)}</p>
          ${w}
        </section>
        ${ws(g)}
      </div>
    `;S(R,t);let O=t.querySelector("input[type=date]");O&&O.value!==(g.date??U())&&(O.value=g.date??U())}let f=({choice:g,page:w},T)=>h(g,Wr(g,w,{reload:$,loading:T}),T);async function $(){let g=m(),w=await Dr(e).catch(y=>S(q(y,{heading:o("No such leaderboard")}),t));if(!w||g.aborted)return;let{game:T,version:R,period:O,programs:L,offset:b}=w;if(!T.ranked)return V(E("scores",{game:T.id}),{replace:!0});r(o("Leaderboard: {{which}}",{which:Ee(w)}));let k=`${Ee(w)} ${R} ${L}`;p?.list===k?f(p,!0):h(w,rt(o("Fetching the leaderboard…")));try{let y=await A("leaderboard",{game:T.id,version:R,board:O,date:w.date,bots:L||null,offset:b,limit:Yt,player:w.player??v.player});return g.aborted?void 0:(p={list:k,choice:w,page:y},f(p,!1),p)}catch(y){g.aborted||h(w,q(y,{retry:$}))}}return ct($,a),$(),async g=>{let w=p?.list;e=g;let T=await $();if(!T?.page.rows.length)return;let R=nt(T.page.rows[0].rank);if(at(o("{{which}}, from {{place}} place.",{which:Ee(T.choice),place:R})),T.list!==w)return;(t.querySelector("tbody:not(.off-page) .mine")??t.querySelector("thead"))?.scrollIntoView({block:"center"})}}var Uo={};K(Uo,{mount:()=>xs});async function xs(t,{query:e,signal:a,setTitle:r}){let[s,n]=await Promise.all([j(),X(e.get("game"))]);r(o("How to play {{game}}",{game:n.title}));let l=i`
    <div class="learn" data-page="learn">
      <header class="stack tight">
        <h1>${o("How to play {{game}}",{game:n.title})}</h1>
        <p class="muted">${n.blurb}</p>
      </header>
      <div class="card practice"></div>
      <div class="stack">
        ${Lt(o("Play now"),()=>yt(n))}
        ${B(o("Open a room"),()=>gt({type:"create",game:n.id}),{picture:"people"})}
        ${Et(o("Games"),s.map(({id:m,title:c})=>({text:c,href:E("learn",{game:m}),current:m===n.id})))}
      </div>
    </div>
  `;S(l,t),Pa(Le(t,".practice"),n,a)}var Ho={};K(Ho,{mount:()=>Os});async function Ss(){let t=o("Your name, races, ratings and streak go from every page and leaderboard, on all your devices. This cannot be undone.");await Z(o("Erase your name and history?"),t,o("Erase for good"))&&(await ma(),scrollTo(0,0),at(o("Erased. You carry on as a new player.")))}var Hr=()=>i`
  <section class="card stack tight">
    <h2>${o("Name")}</h2>
    ${Oa(o("Change"))}
    <div>${ka()}</div>
  </section>
`,Vr=()=>i`
  <section class="card stack">
    <h2>${o("Erase")}</h2>
    <p class="small muted">${o("Takes your name and your runs off this server, for good.")}</p>
    <button class="button danger" @click=${D(Ss)}>${o("Erase my name and history")}</button>
  </section>
`;var Rs=({series:t,at:e,rounds:a,racers:r,unlisted:s},n)=>i`
  <li>
    <div>
      <p><strong>${n}</strong> ${s?i`<span class="badge">${o("unlisted")}</span>`:u}</p>
      <p class="small">
        ${M(a,"{{count}} round","{{count}} rounds")} · ${M(r,"{{count}} racer","{{count}} racers")}
      </p>
      <p class="detail">${J(e)}</p>
    </div>
    <div class="row past-links">
      <a class="button quiet small" href="series/${t}">${o("Standings")}</a>
      ${lt(o("Series CSV"),`series/${t}`)}
    </div>
  </li>
`;function Gr(t){let e=Object.assign(document.createElement("section"),{className:"card stack tight hosted",hidden:!0}),a=new Map,r=0,s=l=>S(i`
        <h2>${o("Series you hosted")}</h2>
        <ol class="past">
          ${[...a.values()].map(m=>Rs(m,t(m.game)))}
        </ol>
        ${l}
      `,e);async function n(){try{let{rows:l,more:m}=await A("hosted",{offset:r},z());r+=l.length;for(let c of l)a.set(c.series,c);if(!a.size)return;e.hidden=!1,s(m?B(o("Show older series"),n):u)}catch(l){s(q(l,{retry:n}))}}return n(),e}var Ts={private:o("room"),quick:o("quick match"),daily:o("daily"),past_daily:o("past daily"),challenge:o("challenge"),event:o("event")},Cs=t=>i`
  <a class="streak" href="daily">
    ${x("flame")}
    <span
      ><strong>${t?M(t,"{{count}} day","{{count}} days"):o("No streak yet")}</strong>
      ${t?o("Daily streak"):o("Play the daily to start one")}</span
    >
  </a>
`,Es=(t,e)=>i`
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
        ${t.map(({game:a,rank:r,score:s,race:n})=>i`
            <tr>
              <td class="wide"><a href=${E("leaderboard",{game:a,board:"all"})}>${e(a)}</a></td>
              <td class="number"><strong>${P(s)}</strong></td>
              <td class="number">${nt(r)}</td>
              <td>${Ft(n,v.player,o("your best of {{game}}",{game:e(a)}))}</td>
            </tr>
          `)}
      </tbody>
    </table>
  </section>
`;function Ms({history:t},e){let a=t.map(([,m])=>m),[r,s,n]=[Math.min(...a),Math.max(...a),a.length-1],l=m=>new Date(t[m][0]).toLocaleDateString(Wt,{dateStyle:"medium"});return Ke(M(a.length,"Your {{game}} rating over {{count}} race: from {{first}} to {{last}}, lowest {{low}}, highest {{high}}.","Your {{game}} rating over {{count}} races: from {{first}} to {{last}}, lowest {{low}}, highest {{high}}.",{game:e,first:a[0],last:a[n],low:r,high:s}),{from:0,to:n,ticks:[0,n],label:l},ve(r,s),[{points:a.map((m,c)=>[c,m]),pen:0}])}var Ns=(t,e)=>i`
  <section class="card stack ratings">
    <h2>${o("Ratings")}</h2>
    ${t.length?u:i`<p class="small muted">${o("Race another person in a room or a quick match, and your rating starts here.")}</p>`}
    ${t.map(a=>i`
        <div>
          <p class="row">
            <a href=${E("leaderboard",{game:a.game,board:"rating"})}>${e(a.game)}</a>
            ${a.provisional?Ye:u}
            <strong class="number">${P(a.rating)}</strong>
          </p>
          ${a.history.length>1?Ms(a,e(a.game)):u}
        </div>
      `)}
  </section>
`;function As(t){let{rank:e,total:a}=t.daily??{rank:t.racers>1?t.rank:null,total:t.racers};return e?i`<span class="detail">${o("{{place}} of {{total}}",{place:nt(e),total:a})}</span>`:u}var Ps=(t,{title:e,scored:a},r)=>i`
  <li>
    <div>
      <p><strong>${e}</strong> ${Ts[t.kind]}</p>
      <p class="small">${t.outcome}</p>
      ${t.unranked?i`<p class="detail">${o("Not ranked: {{why}}",{why:t.unranked})}</p>`:u}
      ${r?i`<p class="detail">${r}</p>`:u}
      <p class="detail">${J(t.at)}</p>
    </div>
    <p class="past-score">
      ${a?i`<strong class="number">${P(t.score)}</strong><span class="visually-hidden">${o("points")}</span>`:u}
      ${As(t)}
    </p>
    <div class="row past-links">
      ${t.public?Ft(t.race,v.player,`${e}, ${J(t.at)}`):i`<span class="detail">${x("hidden")} ${o("Secret for now")}</span>`}
      ${!r&&Nt(t.n,{scored:a})?st(o("Challenge link"),ze(t.race,v.player),"quiet"):u}
    </div>
  </li>
`;async function Os(t,{signal:e,setTitle:a}){a(o("My page"));let r=await j(),s=R=>r.find(O=>O.id===R)??{title:R,scored:!0},n=R=>s(R).title,l=vt(e),m,c,d,p,h=ye({show:"finished"},e);async function f(){let R=l();if(d=v.player,m=void 0,p=d?Gr(n):u,c=rt(d?o("Fetching your races…"):o("Waiting for the server to say who you are…")),w(),!!d){try{let O=await A("players/{player}",{player:d},z());R.aborted||(m=O)}catch(O){R.aborted||(c=q(O,{retry:f}))}w()}}async function $(R){let{history:O,more:L}=await A("players/{player}",{player:d,offset:R.history.length},z()),b=O.filter(({race:y})=>!R.history.some(N=>N.race===y)),k=R.history.length;Object.assign(R,{history:[...R.history,...b],more:L}),w(),t.querySelectorAll("section:not(.hosted) .past li")[k]?.querySelector("button")?.focus()}let g=R=>R.history.length?i`
          <ol class="past">
            ${R.history.map(O=>Ps(O,s(O.game),_e(r,O.game)))}
          </ol>
          ${R.more?i`<button class="button" @click=${D(()=>$(R))}>${o("Show older races")}</button>`:u}
        `:it("flag",o("You have not finished a race yet. Each one is kept here, with its replay."),i`<a class="button primary" href="./">${o("Choose a game")}</a>`);function w(){let R=i`
      <div class="stack my-page">
        <header class="dark-panel my-banner">
          <div>
            <p class="eyebrow">${o("My page")}</p>
            <h1><bdi>${v.name||o("A new player")}</bdi></h1>
          </div>
          ${m?Cs(m.streak):u}
        </header>
        <div class="columns">
          <div class="stack">
            ${Hr()} ${h} ${p} ${m?.bests.length?Es(m.bests,n):u}
            ${m?Ns(m.ratings,n):u}
          </div>
          <section class="card stack tight">
            <h2>${o("History")}</h2>
            ${m?g(m):c}
          </section>
        </div>
        <div class="columns">${Er()} ${Vr()}</div>
      </div>
    `;S(R,t)}ct(()=>d===v.player?w():f(),e),f();let T=()=>{Cr().catch(Fe)};return T(),T}var Vo={};K(Vo,{mount:()=>Ds});var Bs=20,Ls=[30,60,120,180,300,600],_s=[10,20,30,60,120,300],Is=20;function Fs(){let t=new Date;return t.setDate(t.getDate()+1),t.setMinutes(0,0,0)}var Kr=(t,e)=>[...new Set(t)].sort((a,r)=>a-r).map(a=>i`<option value=${a} .selected=${a===e}>${_t(a)}</option>`),co=(t,e)=>i`<label class="check"><input type="checkbox" name=${t} />${e}</label>`,Zr=({target:t})=>t;async function Ds(t,{query:e,setTitle:a}){a(o("Schedule an event"));let r=(await j()).filter($=>$.ranked),s=e.get("club"),n=$=>({game:$,seconds:$.seconds}),m=r.filter(($,g)=>r.findIndex(({family:w})=>w===$.family)===g).slice(0,3).map(n),c=Fs();function d($,g,...w){m.splice($,g,...w),f()}let p=({game:$,seconds:g},w)=>i`
    <li>
      <select class="input" aria-label=${o("Game of round {{n}}",{n:w+1})}
        @change=${T=>d(w,1,n(r[Zr(T).selectedIndex]))}>
        ${r.map(T=>i`<option .selected=${T===$}>${T.title}</option>`)}
      </select>
      <select class="input" aria-label=${o("Time of round {{n}}",{n:w+1})}
        @change=${T=>d(w,1,{game:$,seconds:Number(Zr(T).value)})}>
        ${Kr([...Ls,$.seconds],g)}
      </select>
      <button class="button quiet square" type="button" aria-label=${o("Remove round {{n}}",{n:w+1})}
        ?disabled=${m.length===1} @click=${()=>d(w,1)}>${x("close")}</button>
    </li>
  `,h=D(async({target:$})=>{let g=new FormData($),{event:w}=await F({type:"create_event",title:String(g.get("title")),starts_at:ao(g),rounds:m.map(({game:T,seconds:R})=>({game:T.id,seconds:R===T.seconds?null:R})),pause:Number(g.get("pause")),teams:String(g.get("teams")).split(/[,،，、]/).filter(T=>T.trim()),deal_teams:g.has("deal"),club:s,weekly_in:g.has("weekly")?Fo():null,unlisted:!g.has("listed"),allow_programs:g.has("programs")});V(`e/${w}`,{replace:!0})});function f(){let $=i`
      <form class="card stack new-event" @submit=${h}>
        <h1>${o("Schedule an event")}</h1>
        <label class="field">
          ${o("Title")}
          <input class="input" name="title" dir="auto" autocomplete="off" maxlength="200" required />
        </label>
        ${oo(c)} ${s?co("weekly",o("Repeat every week")):u}
        <div class="stack tight">
          <h2>${o("Rounds")}</h2>
          <ol class="planned-rounds">
            ${m.map(p)}
          </ol>
          <button class="button" type="button" ?disabled=${m.length===Bs}
            @click=${()=>d(m.length,0,m[m.length-1])}>${o("Add a round")}</button>
        </div>
        <label class="field">
          ${o("Pause between rounds")}
          <select class="input" name="pause">${Kr(_s,Is)}</select>
        </label>
        <label class="field">
          ${o("Teams, if any, with commas between them")}
          <input class="input" name="teams" dir="auto" autocomplete="off" maxlength="400" placeholder=${o("Red, Blue")} />
        </label>
        <div class="stack tight">
          ${co("deal",o("Deal the teams evenly, so that nobody chooses"))}
          ${co("listed",o("Put its races on the public leaderboards"))}
          ${co("programs",o("Let programs in"))}
        </div>
        <p class="problem" role="alert"></p>
        <button class="button primary big">${x("calendar")} ${o("Schedule it")}</button>
      </form>
    `;S($,t)}f()}var Ko={};K(Ko,{mount:()=>qs});var Go=(t,...e)=>i`
  <section class="card stack tight">
    <h2>${t}</h2>
    <ul>
      ${e.map(a=>i`<li>${a}</li>`)}
    </ul>
  </section>
`;function zs(t){let e=/^[^\s:@]+@[^\s@]+$/.test(t)&&`mailto:${t}`,a=/^(https?:\/\/|mailto:)\S+$/.test(t)?t:e;return a?i`<a href=${a}><bdi>${t}</bdi></a>`:i`<bdi>${t}</bdi>`}function qs(t,{setTitle:e}){e(o("Privacy"));let a=i`
    <div class="stack narrow privacy">
      <h1>${o("Privacy")}</h1>
      <p>${o("There is no sign-up, and there are no cookies, adverts or trackers.")}</p>
      ${Go(o("What is stored"),o("Your name, a random id, and when you first and last came."),o("Your races, with each move and its time, and the clubs and events that you join."),o("Your time zone when you start a daily, so that your streak goes by your own days."),o("In this browser: a key for each player who has used it, and your settings."),o("Your network address is used to limit abuse. It is not stored with your player, and is logged only if it meets a limit."))}
      ${Go(o("What is public"),o("Your name, scores, ratings and streak, and the replays and times of your races. So use a nickname."),o("A race in an unlisted room, such as a class, is on no public list. Whoever has its link can still open it. Every lobby says which kind it is."))}
      ${Go(o("How to erase it"),H("On <a>My page</a>, press “Erase my name and history”. Your name and your races go from every page.",{a:r=>i`<a href="me">${r}</a>`}),o("Files that others have downloaded, and the site's backups, are not changed by that."))}
      ${Ot.contact?i`<p>${H("Questions, or something to report: {{contact}}",{contact:zs(Ot.contact)})}</p>`:u}
    </div>
  `;S(a,t)}var Zo={};K(Zo,{mount:()=>Ks});var Ys=[1,2,5,10,15,30,60,120,300,600,900],js=({frames:t})=>t.flatMap(({ms:e,score:a},r)=>[[e,t[r-1]?.score??a],[e,a]]);function Ws({run:t,frames:e},a){let r=a.map(s=>o("{{score}} at {{time}}",{score:e.findLast(({ms:n})=>n<=s)?.score??0,time:ge(s)}));return`${t.name}: ${[...r,o("{{score}} in the end",{score:t.score})].join(", ")}.`}function Jr(t){let e=t.flatMap(l=>l.frames),a=e.map(({score:l})=>l),r=Math.max(...e.map(({ms:l})=>l)),s=1e3*(Ys.find(l=>r<5e3*l)??900),n=Array.from({length:Math.floor(r/s)+1},(l,m)=>m*s);return Ke(`${o("Score over time")}. ${t.map(l=>Ws(l,n.slice(1))).join(" ")}`,{from:0,to:r,ticks:n,label:ge},ve(Math.min(...a),Math.max(...a)),t.map(l=>({points:js(l),pen:l.pen})))}var Me=4,Us=8;function Xr({race:t,runs:e},a,{isShown:r,toggle:s,searchText:n,search:l}){let m=({name:p})=>p.toLowerCase().includes(n.trim().toLowerCase()),c=p=>i`
    <tr class=${p.player===v.player?"mine":""} ?hidden=${!m(p)}>
      <td class="wide">
        <label class="check">
          <input type="checkbox" .checked=${r(p)} @change=${()=>s(p)} />
          ${p.rank?Y(p.rank):u}
          <span class="racer-text">
            <span class="who">${_(p.name)} ${xo(p)}</span>
            <span class="detail">${p.outcome}</span>
          </span>
        </label>
      </td>
      <td class="number">
        <div ?hidden=${!a.scored}><strong>${P(p.score)}</strong></div>
        <span class="detail run-time">${ot(p.moves.at(-1)?.[0]??0)}</span>
      </td>
      <td>
        <a
          class="button quiet row-link"
          href=${va(t,p.player)}
          ?hidden=${p.program||!Nt(p.moves.length,a)}
          aria-label=${o("Race this run: {{name}}",{name:p.name})}
          title=${o("Race this run")}
        >
          ${x("hammer")}<span>${o("Race",{context:"verb"})}</span>
        </a>
        ${p.bot&&!p.program?u:lo({...p,race:t},()=>location.reload())}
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
      ${e.length>Me?i`<p class="detail">${o("Tick up to {{n}} to watch. One more takes the place of the first.",{n:Me})}</p>`:u}
      ${e.length>Us?d:u}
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
            ${e.map(c)}
          </tbody>
        </table>
      </div>
      <p class="detail" role="status">${e.some(m)?u:o("No racer's name has that in it.")}</p>
    </section>
  `}async function Hs({game:t,date:e}){let[{title:a},r]=await Promise.all([X(t),A("daily",{game:t})]),s=Mt(e);return i`
    <div class="state">
      ${x("hidden")}
      <h1>${o("This daily is still secret")}</h1>
      <p>
        ${o("Others can still play the {{game}} daily of {{date}}, and a replay would give its deal away.",{game:a,date:Q(e)})}
        ${r.now<s?o("Come back after {{time}}, your time.",{time:J(s)}):o("Come back in a few minutes, when the last attempt has ended.")}
      </p>
      <div class="row centred">
        <a class="button primary" href=${E("daily",{game:t})}>${o("Today's daily")}</a>
        <a class="button" href=${E("leaderboard",{game:t,board:"daily",date:e})}>${o("Its leaderboard")}</a>
      </div>
    </div>
  `}function Vs(t,e){let a=[...new Set(e.get("show")?.split(","))].flatMap(s=>t.filter(({player:n})=>n===s));if(a.length)return a.slice(0,Me);let r=t.find(({player:s})=>s===(e.get("player")??v.player))??t[0];return[r,...t.filter(s=>s!==r).slice(0,1)]}function Qr(t){let e=`race-${t}.json`;return i`
    <section class="card stack tight">
      <h2>${o("The record")}</h2>
      <p class="small">
        ${H("It holds the seed and every move. To check the deal and the scores yourself, run {{command}}",{command:i`<code>sameboard verify ${e}</code>`})}
      </p>
      <p class="detail">
        ${H("That command is part of Sameboard, the program that runs this site. To install it, run {{command}} in a copy of its source, which this site's operator has.",{command:i`<code>pip install .</code>`})}
      </p>
      <div class="row">
        <a class="button" href="api/races/${t}" download=${e}>${x("download")} ${o("Download the record")}</a>
        <a class="button quiet" href="api/races/${t}/results.csv" download>${x("download")} ${o("Standings CSV")}</a>
      </div>
    </section>
  `}function Gs({race:t,runs:e},a){let r=({rank:s,name:n,score:l})=>i`
    <tr>
      <td class="wide">${s?Y(s):u} ${_(n)}</td>
      <td class="number"><strong>${P(l)}</strong></td>
    </tr>
  `;return i`
    <div class="stack">
      <h1>${o("Replay")}</h1>
      <p role="alert">${a}</p>
      <div class="columns">
        <section class="card sheet">
          <h2>${o("Racers")}</h2>
          <table class="table">
            ${e.map(r)}
          </table>
        </section>
        ${Qr(t)}
      </div>
    </div>
  `}async function Ks(t,{id:e,query:a,signal:r,setTitle:s}){s(o("Replay"));let n;try{n=await A("races/{race}",{race:e})}catch(y){let{game:N,date:C}=y instanceof Bt&&y.body||{};if(N&&C)return S(await Hs({game:N,date:C}),t);throw y}let l;try{l=await Gt(n)}catch(y){if(!(y instanceof Bt&&y.status===404))throw y;return r.aborted?void 0:S(Gs(n,y.message),t)}if(r.aborted)return;s(o("{{game}} replay",{game:l.title}));let m=[],c=[],d="",p,h=Object.assign(document.createElement("div"),{className:"replay-plot"}),f=le(r,$,g);function $(y){for(let[N,C]of y.frames().entries())c[N].show(C);h.style.setProperty("--played",String(y.ms/(y.length||1)))}function g(y){return y.frames().map(({n:C,move:I,score:et},dt)=>{let G={name:c[dt].run.name,points:M(et,"{{count}} point","{{count}} points")};return I?o("{{name}}: move {{n}}, {{move}}, {{points}}.",{...G,n:C,move:c[dt].moveName(I)}):o("{{name}}: {{points}}.",G)}).join(" ")}function w(){c=m.filter(({frames:y})=>y.length),k(),S(c.length?Jr(c):i`<p class="small muted">${o("The racers that you watch are charted here.")}</p>`,h),f.load(c.map(({frames:y})=>y))}function T(y){let N=0;for(;m.some(C=>C.pen===N);)N++;m.push(new ie({race:e,game:l,at:n.at,onReady:w},y,N))}function R(y){y.close(),m=m.filter(N=>N!==y)}function O(y){let N=m.find(C=>C.run===y);(N||m.length===Me)&&R(N??m[0]),N||T(y),sa(E(`replay/${e}`,{show:m.map(({run:C})=>C.player).join(",")})),w()}function L(y){d=y,k()}async function b(){let y=await Vt("debrief");p=Object.assign(document.createElement("div"),{tabIndex:-1,className:"replay-debrief"}),y.mount(p,{race:e,player:v.player,game:l,signal:r}),k(),p.focus()}function k(){let y=l.ranked&&n.runs.some(({player:C})=>C===v.player),N=i`
      <div class="stack replay">
        <header class="row apart">
          <h1>${n.kind==="daily"?o("{{game}} daily replay",{game:l.title}):o("{{game}} replay",{game:l.title})}</h1>
          <p class="small muted">${n.at?`${J(n.at)} · `:u}${M(n.runs.length,"{{count}} racer","{{count}} racers")}</p>
        </header>
        <div class="stack tight">
          <div class="replay-lanes" data-lanes=${m.length}>
            ${m.length?m.map(({element:C})=>C):it("people",o("Tick a racer below to watch their run."))}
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
            ${p??(y?i`<button class="button" @click=${D(b)}>${x("flame")} ${o("See what cost you most")}</button>`:u)}
          </div>
          <div class="stack">
            ${Xr(n,l,{isShown:C=>m.some(I=>I.run===C),toggle:O,searchText:d,search:L})}
            ${Qr(e)}
          </div>
        </div>
      </div>
    `;S(N,t)}r.addEventListener("abort",()=>m.forEach(R)),ct(k,r),Vs(n.runs,a).forEach(T),w()}var Jo={};K(Jo,{mount:()=>Xs});var Zs=(t,e)=>i`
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
      ${e.map(({race:a,at:r,player:s,name:n,score:l,n:m,outcome:c,won:d})=>i`
          <tr class=${s===v.player?"mine":""}>
            <td class="wide">
              <div class="who">${_(n)} ${d?i`<span class="badge won">${o("goal reached")}</span>`:u}</div>
              <p class="detail run-outcome">${c}</p>
              <p class="detail">${J(r)}</p>
            </td>
            <td class="number">${P(m)}</td>
            ${t.scored?i`<td class="number"><strong>${P(l)}</strong></td>`:u}
            <td>${Ft(a,s,`${n}, ${J(r)}`)}</td>
          </tr>
        `)}
    </tbody>
  </table>
  <p class="detail">${o("The newest first. A daily appears once nobody can still play it.")}</p>
`,Js=(t,e)=>it("flag",e?o("Nobody has reached the goal of {{game}} here lately. Be the first.",{game:t.title}):o("Nobody has finished {{game}} here yet. Be the first.",{game:t.title}),i`<button class="button primary" @click=${D(()=>yt(t))}>${o("Play {{game}}",{game:t.title})}</button>`);async function Xs(t,{query:e,signal:a,setTitle:r}){let s=await j(),n=vt(a);function l(c,d,p){let h=($,g)=>E("scores",{game:$,won:g||null}),f=i`
      <div class="stack narrow scores">
        <div class="row apart">
          <h1>${o("Recent games")}</h1>
          ${c.ranked?i`<a href=${E("leaderboard",{game:c.id})}>${o("Leaderboard")}</a>`:u}
        </div>
        <div class="filters">
          ${Zt(s,c,$=>h($,d))}
          ${Et(o("Outcome"),[!1,!0].map($=>({text:$?o("Goal reached"):o("All"),href:h(c.id,$),current:$===d})))}
        </div>
        <div class="card sheet">${p}</div>
      </div>
    `;S(f,t)}async function m(){let c=n(),d=await X(e.get("game")).catch(f=>S(q(f,{heading:o("No games to show")}),t));if(!d||c.aborted)return;let p=e.get("won")==="true";r(o("Recent games of {{game}}",{game:d.title})),l(d,p,rt(o("Fetching the latest games…")));let h=await A("recent",{game:d.id,won:p||null}).then(({rows:f})=>f.length?Zs(d,f):Js(d,p),f=>q(f,{retry:m}));c.aborted||l(d,p,h)}return m(),c=>{e=c,m()}}var Xo={};K(Xo,{mount:()=>Qs});async function Qs(t,{id:e,setTitle:a}){a(o("Standings"));let[r,{rounds:s,standings:n}]=await Promise.all([j(),A("series/{series}",{series:e})]),l=({race:c,game:d},p)=>i`
    <li class="row">
      <p>
        <strong>${o("Round {{n}}",{n:p+1})}</strong>
        <span class="small muted">${r.find(h=>h.id===d)?.title??d}</span>
      </p>
      <a class="button quiet small" href="replay/${c}">${x("play")} ${o("Replay")}</a>
      ${lt(o("Race CSV"),`races/${c}`)}
    </li>
  `,m=i`
    <div class="stack narrow">
      <header class="row apart">
        <h1>${o("Series of {{n}}",{n:s.length})}</h1>
        ${lt(o("Series CSV"),`series/${e}`)}
      </header>
      <section class="card stack tight">
        ${eo(n,!0)}
        <p class="small muted">${o("A point for each race, and one for each racer beaten.")}</p>
      </section>
      <ol class="card stack tight series-rounds">
        ${s.map(l)}
      </ol>
    </div>
  `;S(m,t)}var ti=3e3,Ne,mo="";function Ae({event:t,played:e}){let a=`${t} ${e}`;return mo!==a&&(Ne?.event!==t||Ne.teams.length)&&(mo=a,A("events/{event}",{event:t},z()).then(r=>{mo===a&&(Ne=r),$e()},()=>setTimeout(Qo,ti))),Ne?.event===t?Ne:void 0}function Qo(){mo="",$e()}function po(t){let e=Ae(t);return e?.rounds[t.played-1]?.race?e:void 0}function uo(t,e){let a=new Map(e?.standings.map(({player:r,team:s})=>[r,s]));return t.map(r=>({...r,team:a.get(r.player)}))}function ho({played:t,rounds:e,next_at:a,paused:r,waiting:s},n){if(t===e)return u;let l={n:t+1,of:e,game:n.title,time:ge(a-Oe())},m=r?o("The host has paused the event. Next is round {{n}} of {{of}}: {{game}}.",l):s?o("Round {{n}} of {{of}} starts as soon as a racer is here.",l):o("Round {{n}} of {{of}}, {{game}}, starts in {{time}}.",l);return i`<p class="next-round" role="timer">${m}</p>`}function fo({played:t,rounds:e,paused:a}){if(!pt()||t===e)return u;let r=()=>F({type:"pause",paused:!a});return i`
    ${B(a?o("Go on"):o("Pause"),r,{picture:a?"next":"pause"})}
    ${B(o("Start now"),()=>F({type:"start"}),{picture:"play"})}
  `}var ei=({series:t,standings:e},a)=>i`
  <div class="columns">
    <section class="card stack tight">
      <h2>${o("Standings")}</h2>
      ${Pt(o("Standings"),uo(t,a),{most:xe})}
      <p class="small muted">${o("A point for each race, and one for each racer beaten.")}</p>
    </section>
    <div class="stack">
      ${a?ro(a,!0):u}
      <section class="card stack tight">
        <h2>${o("This round")}</h2>
        ${to(e,!1)}
      </section>
    </div>
  </div>
`;function oi(t,{games:e,signal:a,setTitle:r,exit:s}){let n=re(),l=!1,m=!1;return ae(a),wt(a),(c,d)=>{let{schedule:p}=c;if(!p)return;let{results:h}=W,f=Ae(p),$=po(p),g=p.played===p.rounds,w=f?.title??o("Event");r(w),!m&&!g&&Kt()&&Na(d).catch(()=>{}),m=!0;let T=h?.series.some(({player:k})=>k===v.player),R=h?g?ce(h.series):ce(h.standings):w;h&&!l&&at(R),l=!!h;let O=h?g?w:Xt(p.played,p.rounds):M(c.count,"{{count}} racer","{{count}} racers"),L=h?g?de(h.series,$?.teams??[]):me(h.standings):ft(d),b=i`
      <div class="stack results event-room">
        <header class="dark-panel event-room-banner">
          <div class="stack">
            <div>
              <p class="eyebrow"><bdi>${O}</bdi></p>
              <h1><bdi>${R}</bdi></h1>
            </div>
            ${ho(p,d)} ${f&&!g&&!T&&Kt()?Re(f,Qo):u}
            <div class="row">${fo(p)}</div>
          </div>
          ${L}
        </header>
        ${Ua(c)?te():u} ${h?ei(h,$??f):u}
        <div class="row">
          <a class="button" href="e/${p.event}">${x("calendar")} ${o("The event's page")}</a>
          ${h?i`<a class="button" href="replay/${h.race}">${x("play")} ${o("Replay")}</a>`:u}
          ${g?u:i`<a class="button quiet" href=${E("learn",{game:d.id})}>${o("Learn {{game}}",{game:d.title})}</a>`}
        </div>
        <div class="columns">
          <div class="stack">
            <section class="card stack" aria-label=${o("Settings")}>
              ${ee(c)} ${!g&&oe(c)?i`<p class="small muted">${oe(c)}</p>`:u}
              ${He(c,d,e,s)}
            </section>
            ${g?u:Ve(c)}
          </div>
          <section class="card stack">${n(c,!g)}</section>
        </div>
      </div>
    `;S(b,t)}}var ai=10,ri=6e3;function tn(){let t="",e=0;return(a,r)=>{let{schedule:s}=a,n=s&&po(s),l=s&&s.played===s.rounds;if(t!==r.race){let $=s&&!l&&!s.paused?(s.next_at-Oe())/2:1/0;[t,e]=[r.race,performance.now()+Math.min(ri,$)]}if(performance.now()<e||!s&&a.round<2)return null;let{series:m,standings:c}=r,d=n?.teams??[],p=Se(o("Winner of round {{n}}",{n:s?.played??a.round}),Jt(c),"flag"),h=M(a.round,"Winner after {{count}} round","Winner after {{count}} rounds"),f=l?de(m,d):s?p:i`<div class="champions">${Se(h,Jt(m))} ${p}</div>`;return i`
      <div class="projector-series ${d.length>(l?2:4)?"many-teams":""}">
        <div class="stack">${f} ${d.length?Pt(o("Teams"),d):u}</div>
        ${Pt(o("Standings"),uo(m,n),{most:ai,own:!1})}
      </div>
    `}}var ni=matchMedia("(prefers-reduced-motion: reduce)");function $o(t){let e=Object.assign(document.createElement("ol"),{className:"ranking"});e.setAttribute("aria-label",o("Live ranking"));let a=[];return r=>{let s=Ha(r).sort((c,d)=>c.rank-d.rank).slice(0,t),n=Va(r,s),l=s.map(c=>i`
        <li .style=${`--distance: ${n(c)}`}>
          ${c.score?Y(c.rank):i`<span class="rank"></span>`} ${_(c.name)}
          ${Dt(c)} ${Ka(c)}
          <strong>${Ga(c)}</strong>
        </li>
      `);aa(l,e),s.forEach(({player:c},d)=>{let p=(a.includes(c)?a.indexOf(c):a.length)-d;if(!p||!a.length||ni.matches)return;let h=e.children[d];h.animate({translate:[`0 ${p*100}%`,"0 0"]},{duration:450,easing:"ease-in-out"}),p>0&&h.animate({zIndex:[1,1],outlineColor:["#ff8f3d","transparent"]},1200)}),a=s.map(({player:c})=>c);let m=(r.field??0)-s.length;return i`${e} ${m>0?i`<p class="muted">${M(m,"and {{count}} more racer","and {{count}} more racers")}</p>`:u}`}}var en=10,si=18,ii=t=>i`
  <div class="projector-lobby">
    <div class="stack">${Da(t)} ${qa(t)}</div>
    <h2>${t.count?M(t.count,"{{count}} racer","{{count}} racers"):o("Waiting for racers")}</h2>
    <ul class="arrivals" aria-label=${o("Newest racers")}>
      ${t.players.slice(-si).reverse().map(e=>i`<li>${_(e.name)} ${Dt(e)}</li>`)}
    </ul>
  </div>
`,li=t=>i`
  <li>
    ${Y(t.rank)} ${_(t.name)} ${Dt(t)}
    <strong>${P(t.score)}</strong>
  </li>
`;function ci({standings:t}){let e=t.slice(3,en).map(li),a=i`<ol class="ranking" aria-label=${o("Runners-up")}>
    ${e}
  </ol>`;return i`<div class="final-standings">${me(t)} ${e.length?a:u}</div>`}function mi({schedule:t},e,a){return t?a?i`<h1>${e.title} <span class="muted">${Xt(t.played+1,t.rounds)}</span></h1>`:i`<h1><bdi translate="no">${Ae(t)?.title??o("Event")}</bdi></h1>`:i`<h1>${e.title}</h1>`}function di({schedule:t,round:e,seconds:a},r){return t?ho(t,r):i`<p class="muted">${W.results?o("Round {{n}}",{n:e}):_t(a)}</p>`}function pi(t,{games:e,signal:a,setTitle:r}){let s=$o(en),n=ja(),l=tn(),m=!1;return ae(a),(c,d)=>{let{results:p}=W,h=(p&&Ie(e,p))??d,f=c.phase==="countdown"||c.phase==="racing";f?n(c):m&&Aa("finish"),m=f,r(o("{{game}} on the projector",{game:h.title}));let $={lobby:()=>ii(c),countdown:()=>Ja(c,h),racing:()=>s(c),finished:()=>p?l(c,p)??ci(p):rt(o("The race is over. The result is not saved yet."))}[c.phase](),{schedule:g}=c,T=f?We():g?fo(g):je(c.phase==="lobby"?o("Start race"):o("Rematch")),R=i`
      <div class="projector dark-panel" data-page="projector whole-window">
        <header>
          ${mi(c,h,f)} ${f?Ue(c):di(c,d)}
        </header>
        <div class="projector-body">${$}</div>
        <footer class="row">
          <a class="button quiet" href=${ua(c)}>${x("back")} ${pt()?o("Controls"):o("Room")}</a>
          ${Za()} ${p?.seed?lt(o("Race CSV"),`races/${p.race}`):u}
          ${p&&c.round>1?lt(o("Series CSV"),`series/${c.series}`):u}
          <div class="lead">${c.phase==="lobby"?ee(c):za(c)} ${pt()?T:u}</div>
        </footer>
      </div>
    `;S(R,t)}}var ta=({mode:t})=>t.leaderboard==="daily",ea=t=>t.find(({player:e})=>e===v.player);function ui(t,e){let{openedBy:a}=W;if(pt())return je(o("Rematch"));if(t.mode.has_next_round)return i`<p class="awaiting">${o("The host starts the next race. Stay here to be in it.")}</p>`;if(t.date&&!ta(t))return i`<a class="button primary big" href=${E("daily",{game:e.id})}>${o("Today's daily")}</a>`;let r=a?.type==="challenge"&&(()=>gt(a));return i`
    ${Lt(t.mode.matchmade?o("Play again"):o("Race a new deal"),()=>yt(e))}
    ${r?B(o("Same deal again"),r,{picture:"rematch"}):u}
  `}function hi(t,e,a,r){let s=ea(r),n=r[0]?.score??0,l=e.scored?i`<p class="lone-score">${Pe(M(n,"<b>{{count}}</b> point","<b>{{count}}</b> points"),{b:Ht})}</p>`:ft(e);return i`
    <header class="dark-panel outcome-banner ${r.length>1?"":"alone"}">
      <div class="stack">
        <div>
          <p class="eyebrow">${t.date?i`${o("{{game}} daily",{game:e.title})} · ${Q(t.date)}`:e.title}</p>
          <h1>${ce(r)}</h1>
          ${s?.unranked?i`<p class="small muted unranked">${o("Not ranked: {{why}}",{why:s.unranked})}</p>`:u}
        </div>
        <div class="row">${ui(t,a)}</div>
        ${a.id===e.id?u:i`<p class="small" role="status">${o("Next: {{game}}",{game:a.title})}</p>`}
      </div>
      ${r.length>1?me(r):l}
    </header>
  `}function fi(t,e,{race:a,seed:r,standings:s}){let n=ea(s),l=n&&Nt(n.n,e)&&r!==null,m=bt(E(`challenge/${a}`,{player:v.player})),c=n&&na()==="embed"?{player:v.player}:{},d=t.date?{board:"daily",date:t.date}:{board:t.mode.leaderboard??"week"},[p,h]=e.ranked?[o("Leaderboard"),E("leaderboard",{game:e.id,...d,...c})]:[o("Scores"),E("scores",{game:e.id})];return i`
    <div class="row">
      ${l?st(o("Challenge a friend"),m):u}
      ${r===null?u:i`<a class="button" href=${E(`replay/${a}`,c)}>${x("play")} ${o("Replay")}</a>`}
      <a class="button" href=${h}>${x("trophy")} ${p}</a>
    </div>
  `}function $i({race:t,seed:e,standings:a},r,s){let n=B(r?o("Show the leaders only"):o("Show all {{n}}",{n:a.length}),s);return i`
    <section class="card stack tight">
      <div class="row apart">
        <h2>${o("Standings")}</h2>
        ${e===null?u:lt(o("Race CSV"),`races/${t}`)}
      </div>
      ${to(a,r)} ${a.length>xe?n:u}
    </section>
  `}var gi=(t,{series:e},a)=>i`
  <section class="card stack tight">
    <div class="row apart">
      <h2>${o("Series of {{n}}",{n:t.round})}</h2>
      ${lt(o("Series CSV"),`series/${t.series}`)}
    </div>
    ${eo(e,a)}
    <p class="small muted">${o("A point for each race, and one for each racer beaten.")}</p>
  </section>
`,yi=()=>i`
  <div class="state waiting">
    ${x("hammer")}
    <h1>${o("The race is over")}</h1>
    <p role="status">${o("The result is not saved yet. It will be as soon as the server can store it.")}</p>
  </div>
`,bi=(t,e,a,r)=>i`
  <section class="card stack">
    <h2>${o("Next race")}</h2>
    ${oe(t)?i`<p class="small muted">${oe(t)}</p>`:u}
    ${ee(t)} ${He(t,e,a,r)}
  </section>
`;function on(t,e){let a=document.createElement("div");return Vt(t).then(r=>r.mount(a,e)).catch(r=>S(q(r),a)),a}function vi(t,e){let a=W.position;if(!a)return u;let r=Object.assign(document.createElement("div"),{className:"board-root"}),s,n=()=>s??=Qt(r,t,e).then(l=>l.show(a),l=>S(q(l),r));return i`<details class="card final-board" ?open=${!t.ranked} @toggle=${n}>
    <summary>${o("Your final board")}</summary>
    ${r}
  </details>`}function wi(t,{games:e,signal:a,setTitle:r,exit:s}){let n=re();wt(a);let l=!1,m,c,d=()=>{l=!l,$e()};function p(h,f,{race:$,seed:g}){return ta(h)?on("daily-summary",{game:f,date:h.date,race:$,signal:a}):f.ranked&&g!==null?on("debrief",{race:$,player:v.player,game:f,signal:a}):u}return(h,f)=>{let{results:$}=W;if(r(o("Results")),!$)return S(yi(),t);let g=Ie(e,$)??f,w=ea($.standings),{has_next_round:T}=h.mode;m||at(`${ce($.standings)}. ${w?M(w.score,"{{count}} point","{{count}} points"):""}`),w&&!m&&queueMicrotask(()=>Mr($.race)),m??=w?p(h,g,$):u,w&&W.position&&(c??=vi(g,a));let O=[!h.date&&(g.scored||$.standings.length>1)&&$i($,l,d),h.round>1&&gi(h,$,l)].filter(Boolean),L=()=>i`
      <div class="columns">
        ${Ve(h)}
        <section class="card stack">${n(h,f.ranked)}</section>
      </div>
    `,b=i`
      <div class="stack results">
        ${hi(h,g,f,$.standings)} ${fi(h,g,$)}
        <div class="columns ${O.length&&w&&T?"three-cards":""}">
          ${O.length?i`<div class="stack">${O}</div>`:u}
          ${w?i`<div class="stack review">${m} ${c} ${ta(h)?u:Qe()}</div>`:u}
          ${T?bi(h,f,e,s):u}
        </div>
        ${T?L():i`<div>${B(o("Choose another game"),s,{picture:"back"})}</div>`}
      </div>
    `;S(b,t)}}function ki(t,{signal:e,setTitle:a,exit:r}){wt(e);let s=$o(20),n=re();return ae(e),(l,m)=>{let{countdown:c}=Ya(l),{hosted:d}=l.mode;a(o("Watching {{game}}",{game:m.title}));let p=i`
      <div class="stack narrow watching">
        <header class="row apart">
          <h1>${m.title}</h1>
          ${c?i`<p class="clock" role="timer">${o("Starts in {{n}}",{n:c})}</p>`:Ue(l)}
        </header>
        <p class="muted" role="status">
          ${Kt()&&l.mode.has_next_round?o("This race began before you came. You are in the next one."):o("You are watching.")}
        </p>
        ${s(l)}
        <section class="card stack" aria-label=${o("Settings")}>
          ${d?i`${Kt()?Wa():u}
                  <div class="settings">${La(l)} ${pt()?_a(l):u}</div>`:u}
          <div class="row">
            ${pt()?i`${We()} ${Ia(l)} ${Fa()}`:u}
            ${B(o("Leave room"),r,{look:"quiet"})}
          </div>
        </section>
        ${pt()?i`<section class="card stack">${n(l)}</section>`:u}
      </div>
    `;S(p,t)}}var U$={challenge:yo,club:wo,"club-invite":ko,"club-runs":So,clubs:Ro,"daily-summary":Oo,debrief:Lo,embed:_o,event:qo,leaderboard:Wo,learn:Uo,me:Ho,"new-event":Vo,privacy:Ko,replay:Zo,scores:Jo,series:Xo};export{oi as eventRoom,pi as projector,wi as results,U$ as screens,ki as watch};
