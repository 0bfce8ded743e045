import{$ as A,$a as Pa,A as O,Aa as P,Ab as Ka,B as gt,Ba as xa,Bb as Za,C as Jt,Ca as st,Cb as ie,D as j,Da as ye,Db as Ve,E as yt,Ea as at,Eb as Ja,F as ca,Fa as jt,Fb as Wt,G as X,Ga as J,Gb as le,H as lt,Ha as Yt,Hb as Xa,I as q,Ia as tt,Ib as Qa,J as At,Ja as Ta,Jb as Ge,K as Xt,Ka as kt,Kb as Ke,L as Dt,La as it,Lb as ve,M as ma,Ma as Ra,Mb as tr,N as V,Na as Pt,Nb as er,O as da,Oa as Ca,Ob as or,P as qt,Pa as je,Pb as ar,Q as M,Qa as St,Qb as rr,R as B,Ra as Ye,Rb as nr,S as U,Sa as We,T as Q,Ta as ee,U as Fe,Ua as xt,V as De,Va as Ot,W as Qt,Wa as ft,X as ut,Xa as Ea,Y as Z,Ya as Ma,Z as qe,Za as Na,_ as D,_a as Aa,a as K,aa as zt,ab as Oa,b as Kt,ba as bt,bb as Ba,c as o,ca as v,cb as La,d as E,da as nt,db as oe,ea as ze,eb as ae,f as Le,fa as ge,fb as _a,g as W,ga as z,gb as be,h as Rt,ha as pa,hb as Ia,i as vo,ia as ua,ib as Fa,j as _e,ja as ha,jb as Bt,k as fe,ka as fa,kb as Da,l as Nt,la as Y,lb as Tt,m as ia,ma as mt,mb as qa,n as $e,na as $a,nb as za,o as $t,oa as te,ob as re,p as wo,pa as ga,pb as ja,q as I,qa as ht,qb as Ya,r as Ct,ra as ya,rb as Wa,s as i,sa as ba,sb as ne,t as Zt,tb as Ua,u,ua as va,ub as Ha,v as la,va as wa,vb as Ue,w as k,wa as vt,wb as He,x as rt,xa as wt,xb as se,y as Ie,ya as ka,yb as Va,z as x,za as Sa,zb as Ga}from"./app.js";var ko={};K(ko,{mount:()=>yn});var sr=({rank:t,player:e,name:a,score:r,race:n,practised:s})=>i`
  <li aria-current=${e===v.player?"true":u}>
    ${j(t)}
    <span>${O(a)} ${s?i`<small class="muted">${o("Had played this deal before")}</small>`:u}</span>
    <strong class="number">${P(r)}</strong>
    ${St(n,e,a)}
  </li>
`,gn=(t,{player:e,name:a,score:r})=>i`
  <li class="to-beat">
    <span>${O(a)} <small>${o("The run to beat")}</small></span>
    <strong class="number">${P(r)}</strong>
    ${St(t,e,a)}
  </li>
`;function ir(t,e,a){let r=Object.assign(document.createElement("section"),{className:"card stack tight challenge-table"});r.hidden=!0;let n,s=p=>B("races/{race}/challenges",{race:t,player:e.player,offset:p},z());async function l(p){let d=await s(p.rows.length),h=d.rows.filter(({player:f})=>!p.rows.some(g=>g.player===f));c({...d,rows:[...p.rows,...h]})}function c(p){let d=p.me,h=d&&!p.rows.some(({player:$})=>$===d.player)?[...p.rows,d]:p.rows,f=i`
      <ol>
        ${h.filter(({beat:$})=>$).map(sr)} ${gn(t,e)}
        ${h.filter(({beat:$})=>!$).map(sr)}
      </ol>
    `,g=i`
      <h2>${o("Challengers")}</h2>
      ${h.length?f:i`<p>${o("Nobody has tried yet.")}</p>`}
      ${p.more?A(o("Show more challengers"),()=>l(p)):u}
      <p class="small muted">${o("Only your first attempt counts here, even if you leave it.")}</p>
    `;k(g,r)}async function m(){n=v.player,await s(0).then(c,p=>k(q(p,{retry:m}),r)),r.hidden=!1}return nt(()=>n===v.player||m(),a),m(),r}async function lr(t,e,a){let[r,n]=await Promise.all([Q(t),B("daily",{game:t,date:e,player:a})]),{me:s,now:l,total:c}=n,m=e===Yt(l),p=o("{{game}} daily",{game:r.title}),d=s&&W("{{name}} scored {{points}}, and is {{place}} of {{total}}.",{name:O(s.name),points:Jt(E(s.score,"{{count}} point","{{count}} points")),place:st(s.rank),total:c}),h=l<Pt(e)?o("From {{time}}, your time, this link lets you race their ghost.",{time:J(Pt(e))}):o("Come back in a few minutes, when the last attempt has ended.");return i`
    <div class="dark-panel stack challenge">
      ${yt(r)}
      <p class="eyebrow">${p} · ${tt(e)}</p>
      <h1>${s?W("Can you beat {{name}}?",{name:i`<bdi translate="no">${s.name}</bdi>`}):p}</h1>
      <p class="muted">${d??u} ${h}</p>
      <a class="button primary big" href=${M("daily",{game:t,date:m?e:null})}>
        ${x("hammer")} ${m?o("Play the same board"):o("Today's daily")}
      </a>
    </div>
  `}async function yn(t,{id:e,query:a,signal:r,setTitle:n}){n(o("Challenge"));let s;try{s=await B("races/{race}",{race:e})}catch(d){let{game:h,date:f}=d instanceof qt&&d.body||{};if(!h||!f)throw d;return k(await lr(h,f,a.get("player")),t)}let l=await Qt(s),c=s.runs.find(({player:d})=>d===(a.get("player")??d));if(!c)throw new Error(o("That player has no run in this race. Ask them for the link again."));if(c.program)throw new Error(o("That run is a program's, so only a program can race it."));n(o("{{game}} challenge",{game:l.title}));let m=i`
    <div class="dark-panel stack challenge">
      ${yt(l)}
      <p class="eyebrow">${o("{{game}} challenge",{game:l.title})}</p>
      <h1>${W("Can you beat {{name}}?",{name:i`<bdi translate="no">${c.name}</bdi>`})}</h1>
      <p class="muted">
        ${W("{{name}} scored {{points}} in {{moves}}.",{name:O(c.name),points:Jt(E(c.score,"{{count}} point","{{count}} points")),moves:E(c.moves.length,"{{count}} move","{{count}} moves")})}
        ${o("You get the very same deal, and their ghost races beside you. It is not ranked.")}
      </p>
      <button
        class="button primary big"
        @click=${D(()=>vt({type:"challenge",race:e,player:c.player}))}
      >
        ${x("hammer")} ${o("Take the challenge")}
      </button>
      <a href=${M("learn",{game:l.id})}>${o("How to play {{game}}",{game:l.title})}</a>
    </div>
  `,p=ir(e,c,r);k(c.player===v.player?[p,m]:[m,p],t)}var To={};K(To,{mount:()=>An});function cr(t,e){let a=({player:r,name:n})=>i`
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
            <tr class=${r.player===v.player?"mine":""}>
              <td>${j(r.rank)}</td>
              <td class="wide">${O(r.name)}</td>
              <td class="number"><strong>${P(r.score)}</strong> <span class="detail">${at(r.ms)}</span></td>
              ${e?a(r):u}
            </tr>
          `)}
      </tbody>
    </table>
  `}var dt=t=>t.slice(0,7);function ce(t,e){let a=new Date(`${t}-01`);return dt(Yt(a.setUTCMonth(a.getUTCMonth()+e)))}function mr(t){let e=new Date(Date.parse(`${ce(t,1)}-01`)-1).getUTCDate();return Array.from({length:e},(a,r)=>`${t}-${String(r+1).padStart(2,"0")}`)}var Lt=t=>new Date(`${t}-01`).toLocaleDateString(Kt,{month:"long",year:"numeric",timeZone:"UTC"});function dr(t,e){if(!t.length)return u;let a=({month:r,winners:n,score:s})=>i`
    <li class="row apart">
      <a href=${e(r)}>${Lt(r)}</a>
      <span class="who">${x("trophy")} ${O(xa(n.map(({name:l})=>l)))} <span class="muted number">${P(s)}</span></span>
    </li>
  `;return i`
    <section class="card stack tight">
      <h2>${o("Past months")}</h2>
      <ul class="lines">${t.map(a)}</ul>
    </section>
  `}function pr(t,e){if(!t.length)return u;let a=({series:r,at:n,rounds:s,leaders:l})=>i`
    <li>
      <div class="row apart small">
        <span class="muted">${J(n)} · ${E(s,"{{count}} round","{{count}} rounds")}</span>
        <a class="button quiet small" href="api/series/${r}/results.csv" download>${x("download")} ${o("CSV")}</a>
      </div>
      ${l.map(({rank:c,name:m,program:p,points:d})=>i`
          <p class="who">${j(c)} ${O(m)} ${gt({program:p})} <span class="muted small">${E(d,"{{count}} point","{{count}} points")}</span></p>
        `)}
    </li>
  `;return i`
    <section class="card stack tight">
      <h2>${o("Races together")}</h2>
      <ul class="lines">${t.map(a)}</ul>
      ${e}
    </section>
  `}var bn=()=>i`<form method="dialog"><button class="button">${o("Close")}</button></form>`;function So({code:t}){let e=kt(`c/${t}`),a=i`
    ${Ta(e)?u:i`<img src=${M("api/qr",{url:e})} alt=${o("QR code of the invite")} />`}
    <p class="eyebrow">${o("Club code")}</p>
    <p class="code" translate="no">${t.replace(/^.{5}/,"$&-")}</p>
    <p class="invite-link" translate="no">${e}</p>
  `;return i`
    <div class="club-invitation">
      ${Rt().streamer?i`<p>${x("hidden")} ${o("The code is hidden")}</p>`:a}
      ${it(o("Copy invite"),e,"primary")}
    </div>
  `}var ur=t=>ut(o("Invite to the club"),()=>[So(t),bn()]);async function vn({club:t},{player:e,name:a},r){function n(l){let c=p=>I({type:"rename_member",club:t,player:e,name:p}).then(()=>l()),m=i`
      <button class="button" value="hand_over">${o("Make owner")}</button>
      <button class="button danger" value="remove">${o("Remove")}</button>
    `;return i`
      ${bt({label:o("Name in this club"),verb:o("Rename"),value:a},c)}
      ${A(o("Use their own name"),()=>c(null),{look:"quiet small"})}
      <form method="dialog" class="row">
        ${e===v.player?u:m}
        <button class="button quiet" value="">${o("Close")}</button>
      </form>
    `}let s=await ut(O(a),n);if(s==="remove"){let l=o("They leave the table, and cannot come back until you change the invite.");await Z(o("Remove {{name}}?",{name:a}),l,o("Remove"))&&await I({type:"remove_member",club:t,player:e})}else if(s==="hand_over"){let l=o("You stay a member. Only they can give it back.");await Z(o("Give the club to {{name}}?",{name:a}),l,o("Make owner"))&&await I({type:"hand_over_club",club:t,player:e})}await r()}function wn({club:t,name:e},a){async function r(){let l=o("The old link and code stop working. Members stay.");await Z(o("Change the invite?"),l,o("Change the invite"))&&(await I({type:"new_club_code",club:t}),await a())}async function n(){let l=o("It is gone for every member, for good. Everybody keeps their own scores.");await Z(o("Close {{name}}?",{name:e}),l,o("Close the club"))&&(await I({type:"close_club",club:t}),V("clubs",{replace:!0}))}let s=l=>I({type:"rename_club",club:t,name:l}).then(a);return i`
    ${bt({label:o("The club's name"),verb:o("Rename"),value:e},s)}
    <div class="row">${A(o("Change the invite"),r)} ${A(o("Close the club"),n,{look:"danger"})}</div>
  `}async function kn({club:t,name:e,owner:a,members:r}){let n=o("You leave its table. Its invite brings you back, with all your scores.");r.length===1?n=o("You are its last member, so it closes."):a===v.player&&(n=o("The member who has been in it longest becomes its owner.")),await Z(o("Leave {{name}}?",{name:e}),n,o("Leave the club"))&&(await I({type:"leave_club",club:t}),V("clubs",{replace:!0}))}function hr(t,e){let a=t.owner===v.player,r=n=>i`
    <li class="who">
      ${O(n.name)} ${gt(n)} ${n.player===t.owner?i`<span class="badge">${o("owner")}</span>`:u}
      ${a?A(o("Manage"),()=>vn(t,n,e),{look:"quiet small",name:o("Manage {{name}}",{name:n.name})}):u}
    </li>
  `;return i`
    <div class="stack">
      <ul class="lines">${t.members.map(r)}</ul>
      ${a?wn(t,e):u}
      <div class="row">${A(o("Leave the club"),()=>kn(t),{look:"danger"})}</div>
    </div>
  `}function fr({table:t,members:e}){let a=new Set(t.map(({player:r})=>r));return[...t,...e.filter(({player:r,program:n})=>!n&&!a.has(r)).map(r=>({...r,score:0,days:{}}))]}var xo=(t,e)=>t.filter(({player:a},r)=>r<e||a===v.player);function Sn(t,e){let a=o("Play the daily of {{date}}",{date:tt(e)});return i`<a href=${M("daily",{game:t,date:e})} aria-label=${a} title=${a}>${x("play")}</a>`}function xn({winners:t,counted:e,game:a},r,n){let s=Object.keys(r.days).sort((c,m)=>r.days[m]-r.days[c]).slice(e);function l(c){if(!(c in r.days))return i`<td class="absent">${r.player===v.player?Sn(a,c):"–"}</td>`;let m=P(r.days[c]);return t[c]?.includes(r.player)?i`<td><mark>${m}</mark><span class="visually-hidden"> ${o("won the day")}</span></td>`:i`<td>${s.includes(c)?i`<s>${m}</s>`:m}</td>`}return i`
    <tr class=${r.player===v.player?"mine":""}>
      <th scope="row"><div class="who">${r.rank?j(r.rank):i`<span class="rank"></span>`} ${O(r.name)}</div></th>
      <td class="total">${r.rank?P(r.score):u}</td>
      ${n.map(l)}
    </tr>
  `}function $r(t,e,a){let r=mr(t.month).filter(l=>l===t.today||l in t.winners).reverse(),n=new Intl.DateTimeFormat(Kt,{day:"numeric",month:"short",timeZone:"UTC"}),s=l=>i`
    <th scope="col"><a href=${a(l)} title=${tt(l)}>${l===t.today?o("Today"):n.format(new Date(l))}</a></th>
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
        <tbody>${e.map(l=>xn(t,l,r))}</tbody>
      </table>
    </div>
  `}var Tn=6e4;async function Ze(t){let e=await fetch(t,{headers:z()}).catch(()=>null);if(!e?.ok)throw new Error(o("The file could not be fetched. Try again in a moment."));let[,a=""]=e.headers.get("Content-Disposition")?.match(/filename="(.+)"/)??[],r=URL.createObjectURL(await e.blob());Object.assign(document.createElement("a"),{href:r,download:a}).click(),setTimeout(()=>URL.revokeObjectURL(r),Tn)}var gr={least:6e4,forEachMember:1e3},Rn=30,Cn=10;async function En(t,e){let a=(await U()).find(f=>f.ranked&&f.id===Rt().game),r=await Q(e.get("game")??a?.id),n=e.get("date"),s={club:t,game:r.id,version:e.get("version")},[l,{months:c},m]=await Promise.all([B("clubs/{club}",{...s,month:n?dt(n):e.get("month")},z()),B("clubs/{club}/months",s,z()),B("clubs/{club}/series",{club:t},z())]),p=n??(l.month===dt(l.today)?l.today:Object.keys(l.winners).at(-1)),[d,{attempt:h}]=await Promise.all([p?B("clubs/{club}/day",{...s,date:p},z()):null,B("daily",{game:r.id,player:v.player})]);return{game:r,club:l,months:c,rooms:m,date:p,day:d,playedToday:h==="done"}}var me=({club:t,game:e},a)=>M(`clubs/${t.club}`,{game:e.id,...a});function Mn({club:t,game:e,playedToday:a}){let[r]=t.rooms,n=()=>vt({type:"open_club_room",club:t.club,game:e.id});return i`
    <header class="dark-panel stack club-header">
      <div>
        <h1><bdi>${t.name}</bdi></h1>
        <p class="small muted">${E(t.members.length,"{{count}} member","{{count}} members")}</p>
      </div>
      <div class="row">
        ${a?u:i`<a class="button primary" href=${M("daily",{game:e.id})}>${x("hammer")} ${o("Play the daily")}</a>`}
        ${r?i`<a class="button" href="r/${r.room}">${x("play")} ${o("Join the room")}</a>`:u}
        ${A(o("Open a room"),n)} ${A(o("Invite",{context:"verb"}),()=>ur(t))}
      </div>
    </header>
  `}function Nn(t){let{month:e,version:a,versions:r}=t.club;return r.every(n=>n===a)?u:At(o("The game's rules changed in this month"),[...new Set([...r,a])].map(n=>({text:o("Version {{version}}",{version:n}),href:me(t,{month:e,version:n}),current:n===a})))}async function An(t,{id:e,query:a,signal:r,setTitle:n}){v.player||await Ct(r);let s=(await U()).filter(b=>b.ranked),l=xt(r),c={month:!1,day:!1,members:!1},m,p=be({club:e,show:"coming"},r),d=be({club:e,show:"finished"},r);function h(b,S=!0){c[b]=S,R()}let f=(b,S,y)=>S.length<y.length?A(o("Show all {{total}}",{total:y.length}),()=>h(b),{look:"quiet small"}):u;function g(b){let{club:S,game:y}=b,{month:N,version:C}=S,F=fr(S),ot=c.month?F:xo(F,Rn),pt=N<dt(S.today)?me(b,{month:ce(N,1)}):null,G=M(`api/clubs/${e}/table.csv`,{game:y.id,month:N,version:C});return i`
      <section class="card sheet club-month">
        <div class="row apart">
          ${ft("previous",o("Previous month"),me(b,{month:ce(N,-1)}))}
          <h2>${Lt(N)}</h2>
          ${ft("next",o("Next month"),pt)}
        </div>
        ${Nn(b)} ${$r(S,ot,$n=>me(b,{date:$n}))}
        <div class="row apart">
          <p class="detail">
            ${o("The total is of your best {{most}} dailies. Each day's winner is in gold.",{most:S.counted})}
          </p>
          ${f("month",ot,F)}
          ${A(o("CSV"),()=>Ze(G),{picture:"download",look:"quiet small"})}
        </div>
      </section>
    `}function $({club:b,game:S,date:y,day:N,playedToday:C}){if(!y||!N)return u;let F=c.day?N.rows:xo(N.rows,Cn),ot=y===b.today&&!C,pt=G=>M(`runs/${e}`,{game:S.id,date:y,player:G});return i`
      <section class="card sheet club-day" tabindex="-1">
        <h2>${y===b.today?o("Today"):tt(y)}</h2>
        <p class="small muted">${Aa(N.rows.length,b.members.filter(({program:G})=>!G).length)}</p>
        ${F.length?cr(F,ot?null:pt):u} ${f("day",F,N.rows)}
        ${ot&&F.length?i`<p class="detail">${o("Finish today's daily to watch their runs.")}</p>`:u}
      </section>
    `}async function w({rooms:b}){let{series:S,more:y}=await B("clubs/{club}/series",{club:e,offset:b.series.length},z());Object.assign(b,{series:[...b.series,...S],more:y}),R()}function R(){if(!m)return;let b=m,{club:S,game:y,months:N,rooms:C}=b;n(S.name);let F=i`
      <section class="card stack">
        <h2>${o("Now invite the others")}</h2>
        ${So(S)}
      </section>
    `,ot=({target:G})=>h("members",G.open),pt=i`
      <div class="stack club">
        ${Mn(b)} ${S.members.length===1?F:u} ${p}
        ${S.owner===v.player?i`<div>${_a(e)}</div>`:u}
        <div class="filters">${ee(s,y,G=>me(b,{game:G,month:a.get("month")}))}</div>
        ${g(b)}
        <div class="columns">
          ${$(b)}
          <div class="stack">
            ${d}
            ${dr(N,G=>me(b,{month:G}))}
            ${pr(C.series,C.more?A(o("Show earlier"),()=>w(b),{look:"quiet small"}):u)}
            <details class="card club-members" @toggle=${ot}>
              <summary>${o("Members and settings")}</summary>
              ${c.members?hr(S,()=>T()):u}
            </details>
          </div>
        </div>
      </div>
    `;k(pt,t)}async function T({quietly:b=!1}={}){let S=l();try{let y=await En(e,a);if(S.aborted)return;b&&y.rooms.series[0]?.series===m?.rooms.series[0]?.series&&m?.rooms.series.length&&(y.rooms=m.rooms),m=y,R()}catch(y){let N=y instanceof qt&&y.status===404;!S.aborted&&(N||!b)&&k(q(y,{heading:o("This club cannot be shown"),retry:()=>T()}),t)}}let L=()=>!document.hidden&&T({quietly:!0});function _(){let b=Math.max(gr.least,gr.forEachMember*(m?.club.members.length??0));setTimeout(()=>{r.aborted||(L(),_())},b)}return document.addEventListener("visibilitychange",L,{signal:r}),$t("club_room",({club:b})=>b===e&&L(),r),nt(()=>T(),r),await T(),_(),async b=>{a=b,await T(),t.querySelector(a.has("date")?".club-day":".club-month")?.scrollIntoView({block:"nearest"})}}var Ro={};K(Ro,{mount:()=>Pn});async function Pn(t,{id:e,signal:a,setTitle:r}){let n=decodeURIComponent(e);await Ct(a);let{name:s,size:l,club:c}=await I({type:"preview_club",code:n});if(a.aborted)return;if(c)return V(`clubs/${c}`,{replace:!0});let m=D(async({target:h})=>{let f=h.text?.value.trim();f&&await pa(f),V(`clubs/${(await I({type:"join_club",code:n})).club}`,{replace:!0})}),p=i`
    <label class="field">
      ${o("Your name")}
      <input class="input" name="text" dir="auto" autocomplete="nickname" maxlength="200" placeholder=${v.name} />
    </label>
  `;r(s);let d=i`
    <form class="card stack dark-panel club-invite" @submit=${m}>
      <div class="stack tight">
        <p class="eyebrow">${o("You are invited to a club")}</p>
        <h1><bdi>${s}</bdi></h1>
        <p class="muted">${x("people")} ${E(l,"{{count}} member","{{count}} members")}</p>
      </div>
      <p>${o("One puzzle a day, and a table of your own. Members see your name, your daily scores and your runs.")}</p>
      ${v.naming==="generated"?p:i`<p class="small muted">${o("You join as {{name}}.",{name:v.name})}</p>`}
      <p class="problem" role="alert"></p>
      <button class="button primary big">${o("Join the club")}</button>
    </form>
  `;k(d,t)}var Eo={};K(Eo,{mount:()=>In});function ke(t,e){let a=Math.max(1,(e-t)/4),r=10**Math.floor(Math.log10(a)),n=r*([1,2,5].find(m=>m*r>=a)??10),s=Math.floor(t/n)*n,l=Math.max(1,Math.ceil((e-s)/n)),c=Array.from({length:l+1},(m,p)=>s+p*n);return{from:s,to:s+l*n,ticks:c,label:P}}var we=({from:t,to:e},a)=>Number((100*(a-t)/(e-t||1)).toFixed(2)),yr=(t,e,a,r)=>i`
  <div class="chart">
    <svg role="img" aria-label=${t}>
      ${a.ticks.map(n=>{let s=`${100-we(a,n)}%`;return Zt`<line class="chart-rule" x2="100%" y1=${s} y2=${s} /><text class="chart-y" x="-8" y=${s}>${a.label(n)}</text>`})}
      ${e.ticks.map(n=>{let s=we(e,n);return Zt`<text x="${s}%" y="100%" dy="18" text-anchor=${s<5?"start":s>95?"end":"middle"}>${e.label(n)}</text>`})}
      ${r}
    </svg>
  </div>
`,br=t=>i`<svg class="pen-sample" aria-hidden="true"><path class="pen pen-${t}" d="M0 4h24" /></svg>`;function Je(t,e,a,r){let n=r.map(({points:s,pen:l})=>{let c=s.map(d=>[we(e,d[0]),100-we(a,d[1])]),[m,p]=c[c.length-1];return Zt`
      <svg viewBox="0 0 100 100" preserveAspectRatio="none"><path class="pen pen-${l}" d="M${c.join(" ")}" /></svg>
      <circle class="pen-${l}" cx="${m}%" cy="${p}%" r="4" />
    `});return yr(t,e,a,n)}function vr(t,e,a){let r=[...e.map(({low:p})=>p),e[e.length-1].high+1],n=Math.ceil(e.length/4),s={from:r[0],to:r[e.length],ticks:r.filter((p,d)=>d%n===0),label:P},l=ke(0,Math.max(...e.map(({count:p})=>p))),c=100/e.length,m=e.map(({low:p,high:d,count:h},f)=>{let g=we(l,h),$=`${(f+.5)*c}%`,w=a!==void 0&&p<=a&&a<=d;return Zt`
      <rect class=${w?"chart-bar chart-mine":"chart-bar"} x="${(f+.08)*c}%" y="${100-g}%" width="${.84*c}%" height="${g}%" rx="2" />
      ${w?Zt`<g class="chart-you"><line x1=${$} x2=${$} y1="-4" y2="${100-g}%" /><text x=${$} y="-8">${o("You")}</text></g>`:""}
    `});return yr(t,s,l,m)}var On=280,Co=({bot:t,player:e,program:a})=>t&&!a?i`<span class="badge">${e==="ghost"?o("ghost"):o("bot")}</span>`:gt({program:a}),Bn=()=>i`${x("bot")}<span class="visually-hidden">${o("program")}</span>`;function Ln(t){for(let[e,{view:a,appended:r={}}]of t.entries())for(let[n,s]of Object.entries(r))a[n]=t[e-1].view[n]+s}var _t=class{element=Object.assign(document.createElement("div"),{className:"card replay-lane"});frames=[];#t=Object.assign(document.createElement("div"),{className:"board-root"});#e=new AbortController;#o;#a;constructor(e,a,r){this.replay=e,this.run=a,this.pen=r,this.element.setAttribute("role","group"),this.element.setAttribute("aria-label",a.name),this.#s(),this.#n()}#s(){let{style:e,classList:a}=this.element,r=new ResizeObserver(([{contentRect:n}])=>{let s=Math.min(1,n.width/On)||1;requestAnimationFrame(()=>{e.setProperty("--lane-width",`${n.width}px`),e.setProperty("--lane-scale",String(s)),a.toggle("cramped",s<.8)})});r.observe(this.element),this.#e.signal.addEventListener("abort",()=>r.disconnect())}async#n(){let{race:e,game:a,onReady:r,headers:n}=this.replay,{signal:s}=this.#e;this.#r(X(o("Playing the run back…")));try{let{frames:l}=await B("races/{race}/replay",{race:e,player:this.run.player,compact:!0},n);Ln(l),this.#o=await Bt(this.#t,a,s),this.frames=l}catch(l){return this.#r(q(l,{retry:()=>this.#n()}))}s.aborted||r()}show(e){if(e===this.#a)return;this.#a=e,this.#r(this.#t);let{at:a}=this.replay,{view:r}=this.frames.at(-1)??e;this.#o?.show({...e,whole:a?{view:r,at:a}:void 0})}moveName(e){return this.#o?.moveName(e)??e}close(){this.#e.abort()}#r(e){let{run:a}=this,{race:r,game:n}=this.replay,{n:s=0,score:l=0,move:c=null}=this.#a??{},m=a.moves?.length??this.frames.at(-1)?.n??0,p=c?i`${o("{{n}} of {{total}}",{n:s,total:m})}<span class="lane-move">: ${this.moveName(c)}</span>`:E(m,"{{count}} move","{{count}} moves"),d=i`
      <div class="who">${br(this.pen)} ${O(a.name)} ${a.program?Bn():Co(a)}</div>
      <p class="lane-tally">
        <strong class="number" ?hidden=${!n.scored}>${P(l)}<span class="visually-hidden"> ${o("points")}</span></strong>
        <span class="small muted number">${p}</span>
      </p>
      <div class="lane-board">${e}</div>
      ${a.moves&&!a.program&&Ot(m,n)?it(o("Challenge link"),je(r,a.player),"quiet small"):""}
    `;k(d,this.element)}};var Se=class{ms=0;played=0;constructor(e){this.runs=e,this.moves=e.flatMap((a,r)=>a.slice(1).map(({ms:n})=>({ms:n,run:r}))).sort((a,r)=>a.ms-r.ms),this.length=this.moves.at(-1)?.ms??0}get ended(){return this.played===this.moves.length}seek(e){this.ms=Math.min(e,this.length),this.played=this.moves.findLastIndex(a=>a.ms<=e)+1}goTo(e){this.played=Math.min(Math.max(0,e),this.moves.length),this.ms=this.moves[this.played-1]?.ms??0}frames(){let e=this.runs.map(()=>0);for(let{run:a}of this.moves.slice(0,this.played))e[a]++;return this.runs.map((a,r)=>a[e[r]])}};var Xe=[.5,1,2,4,8,16],_n=500;function It(t,e,a){let r=document.createElement("div"),n=new Se([]),s=1,l=!1,c=0,m="";function p(){n.ended&&(l=!1),l||(cancelAnimationFrame(c),m=`${at(n.ms)}. ${a(n)}`),k(b(),r),r.querySelector("input").valueAsNumber=n.ms,e(n)}function d(S){c=requestAnimationFrame(()=>{let y=performance.now();d(y),n.seek(n.ms+Math.min(y-S,_n)*s),p()})}function h(){l||(n.ended&&n.goTo(0),l=!0,d(performance.now()),p())}function f(){l=!1,p()}let g=()=>l?f():h();function $(S){n.goTo(n.played+S),f(),r.querySelector("input:focus")||rt(m)}function w({target:S}){n.seek(S.valueAsNumber),f()}function R(S){s=Xe[Xe.indexOf(s)+S]??s,p()}let T={" ":g,ArrowLeft:()=>$(-1),ArrowRight:()=>$(1),PageUp:()=>$(10),PageDown:()=>$(-10),Home:()=>$(-1/0),End:()=>$(1/0),ArrowUp:()=>R(1),ArrowDown:()=>R(-1)};function L(S){let{key:y,target:N,altKey:C,ctrlKey:F,metaKey:ot}=S;N instanceof HTMLSelectElement||y===" "&&N instanceof HTMLButtonElement||C||F||ot||!T[y]||(S.preventDefault(),T[y]())}let _=({target:S})=>R(S.selectedIndex-Xe.indexOf(s)),b=()=>i`
    <div class="playback" dir="ltr" role="group" aria-label=${o("Playback")} @keydown=${L}>
      <input
        type="range"
        max=${n.length}
        aria-label=${E(n.moves.length,"Time, over {{count}} move","Time, over {{count}} moves")}
        aria-valuetext=${m}
        @input=${w}
      />
      <button class="button square" aria-label=${o("Back a move")} title=${o("Back a move")} @click=${()=>$(-1)}>
        ${x("previous")}
      </button>
      <button class="button primary" aria-label=${l?o("Pause"):o("Play",{context:"playback"})} @click=${g}>
        ${x(l?"pause":"play")}
      </button>
      <button class="button square" aria-label=${o("Forward a move")} title=${o("Forward a move")} @click=${()=>$(1)}>
        ${x("next")}
      </button>
      <span class="elapsed number small">${at(n.ms)}</span>
      <select class="input" aria-label=${o("Speed")} @change=${_}>
        ${Xe.map(S=>i`<option value=${S} .selected=${S===s}>${P(S)}×</option>`)}
      </select>
    </div>
  `;return t.addEventListener("abort",()=>cancelAnimationFrame(c)),p(),{element:r,play:h,pause:f,load(S){let{ms:y}=n;n=new Se(S),y&&n.seek(y),p()}}}async function In(t,{id:e,query:a,signal:r,setTitle:n}){v.player||await Ct(r);let{id:s}=await Q(a.get("game")),l=a.get("date"),{version:c,rows:m}=await B("clubs/{club}/day",{club:e,game:s,date:l},z()),p=await Qt({game:s,version:c});if(r.aborted)return;let d=m.find(({player:b})=>b===a.get("player"));if(!d)throw new Error(o("That member has no run of this daily."));let h=m.find(b=>b!==d&&[b.player,d.player].includes(v.player)),f=[];function g(b){for(let[S,y]of b.frames().entries())f[S].show(y)}let w=It(r,g,b=>b.frames().map(({score:S},y)=>`${f[y].run.name}: ${E(S,"{{count}} point","{{count}} points")}`).join(". "));function R(){f=T.filter(({frames:b})=>b.length),w.load(f.map(({frames:b})=>b))}let T=(h?[d,h]:[d]).map(({race:b,player:S,name:y},N)=>new _t({race:b,game:p,onReady:R,headers:z()},{player:S,name:y,bot:!1},N));r.addEventListener("abort",()=>{for(let b of T)b.close()});let L=l?o("{{game}} daily, {{date}}",{game:p.title,date:tt(l)}):o("{{game}} daily",{game:p.title});n(L);let _=i`
    <div class="stack replay">
      <header class="row apart">
        <h1>${L}</h1>
        <a href=${M(`clubs/${e}`,{game:s,date:l})}>${x("back")} ${o("Back to the club")}</a>
      </header>
      <div class="stack tight">
        <div class="replay-lanes" data-lanes=${T.length}>${T.map(({element:b})=>b)}</div>
        <div class="card replay-controls">${w.element}</div>
      </div>
    </div>
  `;k(_,t)}var Mo={};K(Mo,{mount:()=>qn});var Fn=async t=>V(`clubs/${(await I({type:"create_club",name:t})).club}`);async function Dn(t){let e=ka(t);await I({type:"preview_club",code:e}),V(`c/${e}`)}async function qn(t,{signal:e,setTitle:a}){a(o("Clubs"));let r=(await U()).filter(l=>l.ranked),n=r.find(({id:l})=>l===Rt().game)??r[0],s=i`
    <div class="stack narrow">
      <h1>${o("Clubs")}</h1>
      <section class="card stack tight own-clubs" hidden></section>
      <section class="card stack">
        <h2>${o("Start a club")}</h2>
        <p class="muted">
          ${o("Your friends, your class or your office in one table: who has played today's daily, and who leads the month. Only members see it.")}
        </p>
        ${bt({label:o("The club's name"),verb:o("Start it")},Fn)}
      </section>
      <section class="card stack">
        <h2>${o("Join a club")}</h2>
        ${bt({label:o("Club code"),verb:o("Join")},Dn)}
      </section>
    </div>
  `;k(s,t),n&&Oa(Ie(t,".own-clubs"),n.id,e)}var Io={};K(Io,{mount:()=>qr});function wr(t){let e=t.length-1,a=Math.min(10,e),r=t[e]-t[0];return Array.from({length:a},(n,s)=>{let[l,c]=[s,s+1].map(p=>Math.round(p*e/a)),m=t[c]-t[l];return m<=0?m<0?"🟥":"⬜":m*e>=r*(c-l)?"🟩":"🟨"}).join("")}var Ut=(t=>(t[t.Border=-1]="Border",t[t.Data=0]="Data",t[t.Function=1]="Function",t[t.Position=2]="Position",t[t.Timing=3]="Timing",t[t.Alignment=4]="Alignment",t))(Ut||{}),zn=[0,1],Sr=[1,0],xr=[2,3],Tr=[3,2],jn={L:zn,M:Sr,Q:xr,H:Tr},Yn=/^\d*$/,Wn=/^[A-Z0-9 $%*+./:-]*$/,No="0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:",Bo=1,Lo=40,kr=3,Un=3,Qe=40,Hn=10,Rr=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],Cr=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],Ao=class{constructor(e,a,r,n){if(this.version=e,this.ecc=a,e<Bo||e>Lo)throw new RangeError("Version value out of range");if(n<-1||n>7)throw new RangeError("Mask value out of range");this.size=e*4+17;let s=Array.from({length:this.size}).fill(!1);for(let c=0;c<this.size;c++)this.modules.push(s.slice()),this.types.push(s.map(()=>0));this.drawFunctionPatterns();let l=this.addEccAndInterleave(r);if(this.drawCodewords(l),n===-1){let c=1e9;for(let m=0;m<8;m++){this.applyMask(m),this.drawFormatBits(m);let p=this.getPenaltyScore();p<c&&(n=m,c=p),this.applyMask(m)}}this.mask=n,this.applyMask(n),this.drawFormatBits(n)}size;mask;modules=[];types=[];getModule(e,a){return e>=0&&e<this.size&&a>=0&&a<this.size&&this.modules[a][e]}drawFunctionPatterns(){for(let r=0;r<this.size;r++)this.setFunctionModule(6,r,r%2===0,Ut.Timing),this.setFunctionModule(r,6,r%2===0,Ut.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let e=this.getAlignmentPatternPositions(),a=e.length;for(let r=0;r<a;r++)for(let n=0;n<a;n++)r===0&&n===0||r===0&&n===a-1||r===a-1&&n===0||this.drawAlignmentPattern(e[r],e[n]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(e){let a=this.ecc[1]<<3|e,r=a;for(let s=0;s<10;s++)r=r<<1^(r>>>9)*1335;let n=(a<<10|r)^21522;for(let s=0;s<=5;s++)this.setFunctionModule(8,s,Et(n,s));this.setFunctionModule(8,7,Et(n,6)),this.setFunctionModule(8,8,Et(n,7)),this.setFunctionModule(7,8,Et(n,8));for(let s=9;s<15;s++)this.setFunctionModule(14-s,8,Et(n,s));for(let s=0;s<8;s++)this.setFunctionModule(this.size-1-s,8,Et(n,s));for(let s=8;s<15;s++)this.setFunctionModule(8,this.size-15+s,Et(n,s));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let e=this.version;for(let r=0;r<12;r++)e=e<<1^(e>>>11)*7973;let a=this.version<<12|e;for(let r=0;r<18;r++){let n=Et(a,r),s=this.size-11+r%3,l=Math.floor(r/3);this.setFunctionModule(s,l,n),this.setFunctionModule(l,s,n)}}drawFinderPattern(e,a){for(let r=-4;r<=4;r++)for(let n=-4;n<=4;n++){let s=Math.max(Math.abs(n),Math.abs(r)),l=e+n,c=a+r;l>=0&&l<this.size&&c>=0&&c<this.size&&this.setFunctionModule(l,c,s!==2&&s!==4,Ut.Position)}}drawAlignmentPattern(e,a){for(let r=-2;r<=2;r++)for(let n=-2;n<=2;n++)this.setFunctionModule(e+n,a+r,Math.max(Math.abs(n),Math.abs(r))!==1,Ut.Alignment)}setFunctionModule(e,a,r,n=Ut.Function){this.modules[a][e]=r,this.types[a][e]=n}addEccAndInterleave(e){let a=this.version,r=this.ecc;if(e.length!==to(a,r))throw new RangeError("Invalid argument");let n=Cr[r[0]][a],s=Rr[r[0]][a],l=Math.floor(Po(a)/8),c=n-l%n,m=Math.floor(l/n),p=[],d=es(s);for(let f=0,g=0;f<n;f++){let $=e.slice(g,g+m-s+(f<c?0:1));g+=$.length;let w=os($,d);f<c&&$.push(0),p.push($.concat(w))}let h=[];for(let f=0;f<p[0].length;f++)p.forEach((g,$)=>{(f!==m-s||$>=c)&&h.push(g[f])});return h}drawCodewords(e){if(e.length!==Math.floor(Po(this.version)/8))throw new RangeError("Invalid argument");let a=0;for(let r=this.size-1;r>=1;r-=2){r===6&&(r=5);for(let n=0;n<this.size;n++)for(let s=0;s<2;s++){let l=r-s,m=(r+1&2)===0?this.size-1-n:n;!this.types[m][l]&&a<e.length*8&&(this.modules[m][l]=Et(e[a>>>3],7-(a&7)),a++)}}}applyMask(e){if(e<0||e>7)throw new RangeError("Mask value out of range");for(let a=0;a<this.size;a++)for(let r=0;r<this.size;r++){let n;switch(e){case 0:n=(r+a)%2===0;break;case 1:n=a%2===0;break;case 2:n=r%3===0;break;case 3:n=(r+a)%3===0;break;case 4:n=(Math.floor(r/3)+Math.floor(a/2))%2===0;break;case 5:n=r*a%2+r*a%3===0;break;case 6:n=(r*a%2+r*a%3)%2===0;break;case 7:n=((r+a)%2+r*a%3)%2===0;break;default:throw new Error("Unreachable")}!this.types[a][r]&&n&&(this.modules[a][r]=!this.modules[a][r])}}getPenaltyScore(){let e=0;for(let s=0;s<this.size;s++){let l=!1,c=0,m=[0,0,0,0,0,0,0];for(let p=0;p<this.size;p++)this.modules[s][p]===l?(c++,c===5?e+=kr:c>5&&e++):(this.finderPenaltyAddHistory(c,m),l||(e+=this.finderPenaltyCountPatterns(m)*Qe),l=this.modules[s][p],c=1);e+=this.finderPenaltyTerminateAndCount(l,c,m)*Qe}for(let s=0;s<this.size;s++){let l=!1,c=0,m=[0,0,0,0,0,0,0];for(let p=0;p<this.size;p++)this.modules[p][s]===l?(c++,c===5?e+=kr:c>5&&e++):(this.finderPenaltyAddHistory(c,m),l||(e+=this.finderPenaltyCountPatterns(m)*Qe),l=this.modules[p][s],c=1);e+=this.finderPenaltyTerminateAndCount(l,c,m)*Qe}for(let s=0;s<this.size-1;s++)for(let l=0;l<this.size-1;l++){let c=this.modules[s][l];c===this.modules[s][l+1]&&c===this.modules[s+1][l]&&c===this.modules[s+1][l+1]&&(e+=Un)}let a=0;for(let s of this.modules)a=s.reduce((l,c)=>l+(c?1:0),a);let r=this.size*this.size,n=Math.ceil(Math.abs(a*20-r*10)/r)-1;return e+=n*Hn,e}getAlignmentPatternPositions(){if(this.version===1)return[];{let e=Math.floor(this.version/7)+2,a=this.version===32?26:Math.ceil((this.version*4+4)/(e*2-2))*2,r=[6];for(let n=this.size-7;r.length<e;n-=a)r.splice(1,0,n);return r}}finderPenaltyCountPatterns(e){let a=e[1],r=a>0&&e[2]===a&&e[3]===a*3&&e[4]===a&&e[5]===a;return(r&&e[0]>=a*4&&e[6]>=a?1:0)+(r&&e[6]>=a*4&&e[0]>=a?1:0)}finderPenaltyTerminateAndCount(e,a,r){return e&&(this.finderPenaltyAddHistory(a,r),a=0),a+=this.size,this.finderPenaltyAddHistory(a,r),this.finderPenaltyCountPatterns(r)}finderPenaltyAddHistory(e,a){a[0]===0&&(e+=this.size),a.pop(),a.unshift(e)}};function Mt(t,e,a){if(e<0||e>31||t>>>e)throw new RangeError("Value out of range");for(let r=e-1;r>=0;r--)a.push(t>>>r&1)}function Et(t,e){return(t>>>e&1)!==0}var xe=class{constructor(e,a,r){if(this.mode=e,this.numChars=a,this.bitData=r,a<0)throw new RangeError("Invalid argument");this.bitData=r.slice()}getData(){return this.bitData.slice()}},Vn=[1,10,12,14],Gn=[2,9,11,13],Kn=[4,8,16,16];function Er(t,e){return t[Math.floor((e+7)/17)+1]}function Mr(t){let e=[];for(let a of t)Mt(a,8,e);return new xe(Kn,t.length,e)}function Zn(t){if(!Nr(t))throw new RangeError("String contains non-numeric characters");let e=[];for(let a=0;a<t.length;){let r=Math.min(t.length-a,3);Mt(Number.parseInt(t.substring(a,a+r),10),r*3+1,e),a+=r}return new xe(Vn,t.length,e)}function Jn(t){if(!Ar(t))throw new RangeError("String contains unencodable characters in alphanumeric mode");let e=[],a;for(a=0;a+2<=t.length;a+=2){let r=No.indexOf(t.charAt(a))*45;r+=No.indexOf(t.charAt(a+1)),Mt(r,11,e)}return a<t.length&&Mt(No.indexOf(t.charAt(a)),6,e),new xe(Gn,t.length,e)}function Xn(t){return t===""?[]:Nr(t)?[Zn(t)]:Ar(t)?[Jn(t)]:[Mr(ts(t))]}function Nr(t){return Yn.test(t)}function Ar(t){return Wn.test(t)}function Qn(t,e){let a=0;for(let r of t){let n=Er(r.mode,e);if(r.numChars>=1<<n)return Number.POSITIVE_INFINITY;a+=4+n+r.bitData.length}return a}function ts(t){t=encodeURI(t);let e=[];for(let a=0;a<t.length;a++)t.charAt(a)!=="%"?e.push(t.charCodeAt(a)):(e.push(Number.parseInt(t.substring(a+1,a+3),16)),a+=2);return e}function Po(t){if(t<Bo||t>Lo)throw new RangeError("Version number out of range");let e=(16*t+128)*t+64;if(t>=2){let a=Math.floor(t/7)+2;e-=(25*a-10)*a-55,t>=7&&(e-=36)}return e}function to(t,e){return Math.floor(Po(t)/8)-Rr[e[0]][t]*Cr[e[0]][t]}function es(t){if(t<1||t>255)throw new RangeError("Degree out of range");let e=[];for(let r=0;r<t-1;r++)e.push(0);e.push(1);let a=1;for(let r=0;r<t;r++){for(let n=0;n<e.length;n++)e[n]=Oo(e[n],a),n+1<e.length&&(e[n]^=e[n+1]);a=Oo(a,2)}return e}function os(t,e){let a=e.map(r=>0);for(let r of t){let n=r^a.shift();a.push(0),e.forEach((s,l)=>a[l]^=Oo(s,n))}return a}function Oo(t,e){if(t>>>8||e>>>8)throw new RangeError("Byte out of range");let a=0;for(let r=7;r>=0;r--)a=a<<1^(a>>>7)*285,a^=(e>>>r&1)*t;return a}function as(t,e,a=1,r=40,n=-1,s=!0){if(!(Bo<=a&&a<=r&&r<=Lo)||n<-1||n>7)throw new RangeError("Invalid value");let l,c;for(l=a;;l++){let h=to(l,e)*8,f=Qn(t,l);if(f<=h){c=f;break}if(l>=r)throw new RangeError("Data too long")}for(let h of[Sr,xr,Tr])s&&c<=to(l,h)*8&&(e=h);let m=[];for(let h of t){Mt(h.mode[0],4,m),Mt(h.numChars,Er(h.mode,l),m);for(let f of h.getData())m.push(f)}let p=to(l,e)*8;Mt(0,Math.min(4,p-m.length),m),Mt(0,(8-m.length%8)%8,m);for(let h=236;m.length<p;h^=253)Mt(h,8,m);let d=Array.from({length:Math.ceil(m.length/8)},()=>0);return m.forEach((h,f)=>d[f>>>3]|=h<<7-(f&7)),new Ao(l,e,d,n)}function Pr(t,e){let{ecc:a="L",boostEcc:r=!1,minVersion:n=1,maxVersion:s=40,maskPattern:l=-1,border:c=1}=e||{},m=typeof t=="string"?Xn(t):Array.isArray(t)?[Mr(t)]:void 0;if(!m)throw new Error(`uqr only supports encoding string and binary data, but got: ${typeof t}`);let p=as(m,jn[a],n,s,l,r),d=rs({version:p.version,maskPattern:p.mask,size:p.size,data:p.modules,types:p.types},c);return e?.invert&&(d.data=d.data.map(h=>h.map(f=>!f))),e?.onEncoded?.(d),d}function rs(t,e=1){if(!e)return t;let{size:a}=t,r=a+e*2;t.size=r,t.data.forEach(s=>{for(let l=0;l<e;l++)s.unshift(!1),s.push(!1)});for(let s=0;s<e;s++)t.data.unshift(Array.from({length:r},l=>!1)),t.data.push(Array.from({length:r},l=>!1));let n=Ut.Border;t.types.forEach(s=>{for(let l=0;l<e;l++)s.unshift(n),s.push(n)});for(let s=0;s<e;s++)t.types.unshift(Array.from({length:r},l=>n)),t.types.push(Array.from({length:r},l=>n));return t}var _o="#recover=",Or=3;function ns(t){let{data:e,size:a}=Pr(kt(`me${_o}${t}`),{border:3,ecc:"M"}),r=e.flatMap((n,s)=>n.map((l,c)=>l?`M${c} ${s}h1v1h-1z`:""));return i`
    <svg class="recovery-qr" viewBox="0 0 ${a} ${a}" role="img" aria-label=${o("The recovery code as a QR code")}>
      <path d=${r.join("")} />
    </svg>
  `}async function Br(){let t=await ua(),e=ns(t),a=()=>i`
    ${e}
    <p class="recovery-code" translate="no" dir="ltr">${t}</p>
    <p class="small">
      ${o("Scan it with your other device, or enter it on “My page” there. Keep it to yourself: whoever has it can play as you. It is shown only this once.")}
    </p>
    <div class="row">
      ${it(o("Copy the code"),t,"primary")}
      <form method="dialog"><button class="button">${o("Done")}</button></form>
    </div>
  `;await ut(o("Your recovery code"),a),ge({offeredCode:!0})}async function Lr(t){await Ea()&&(await ha(t.split(_o).at(-1)?.trim()??""),ge({offeredCode:!0}),document.querySelector(".recovery")?.querySelector("form")?.reset(),scrollTo(0,0),rt(o("Welcome back, {{name}}.",{name:v.name})))}async function _r(){let{hash:t,pathname:e}=location;if(!t.startsWith(_o))return;history.replaceState(history.state,"",e);let a=o("This link holds a recovery code. Use it only if the code is your own.");await Z(o("Bring your player to this device?"),a,o("Recover"))&&await Lr(t)}var Ir=()=>i`
  <section class="card stack recovery">
    <h2>${o("Another device")}</h2>
    <p class="small muted">
      ${o("A recovery code brings your name, streak and history to another browser. A new code replaces the last.")}
    </p>
    <button class="button" @click=${D(Br)}>${o("Get a recovery code")}</button>
    ${bt({label:o("Have a code? Enter it here"),verb:o("Recover")},Lr)}
  </section>
`;function Fr(t){let{races:e=[]}=ze();e.length<Or&&!e.includes(t)&&ge({races:[...e,t]})}var eo=(t=!1)=>!ze().offeredCode&&(t||ze().races?.length===Or)?i`
        <section class="card stack tight prompt recovery-offer">
          <h2>${o("Keep your progress")}</h2>
          <p class="small">
            ${o("Only this browser knows who you are. A recovery code brings you back if it forgets, and takes you to another device.")}
          </p>
          <div class="row">
            ${A(o("Get a recovery code"),Br)}
            ${A(o("No thanks"),()=>ge({offeredCode:!0}),{look:"quiet"})}
          </div>
        </section>
      `:u;var Dr=t=>i`<small>${t}</small>`;function ss(t,{date:e,total:a,me:r,streak:n,closed:s},l){return[`${Dt.name} · ${o("{{game}} daily",{game:t.title})}`,r?`${e} · ${o("{{place}} of {{total}}",{place:st(r.rank),total:a})}`:e,l,r&&E(r.score,"{{count}} point in {{time}}","{{count}} points in {{time}}",{time:at(r.ms)}),n>1&&!s&&E(n,"{{count}} day in a row","{{count}} days in a row"),kt(M("daily",{game:t.id,date:e}))].filter(Boolean).join(`
`)}var is=t=>B("races/{race}/replay",{race:t,player:v.player,compact:!0},z()).then(({frames:e})=>wr(e.map(({score:a})=>a)),()=>"");function ls({spread:t,total:e,me:a,closed:r}){let n=t.filter(c=>c.count).map(({count:c,low:m,high:p})=>E(c,"{{count}} player scored {{low}} to {{high}}","{{count}} players scored {{low}} to {{high}}",{low:m,high:p})),s=o("The day's scores: {{ranges}}.",{ranges:n.join("; ")}),l=a?`${s} ${o("You scored {{score}}.",{score:a.score})}`:s;return i`
    <figure>
      ${vr(l,t,a?.score)}
      <figcaption class="small muted">
        ${r?o("Players by score."):a&&e===1?o("You are the first. Others will show here as they finish."):o("Players by score. Ranks can change until the day ends.")}
      </figcaption>
    </figure>
  `}function cs(t,e,a){let{me:r}=e,n=ss(t,e,a);return i`
    <dl class="stats">
      ${r?i`
              <div>
                <dt>${o("Rank")}</dt>
                <dd>${W("{{place}} <small>of {{total}}</small>",{place:st(r.rank),total:e.total,small:Dr})}</dd>
              </div>
              <div>
                <dt>${o("Score")}</dt>
                <dd>${P(r.score)}</dd>
              </div>
            `:u}
      <div>
        <dt>${o("Streak")}</dt>
        <dd>${Le(E(e.streak,"{{count}} <small>day</small>","{{count}} <small>days</small>"),{small:Dr})}</dd>
      </div>
    </dl>
    ${r?u:i`<p class="small muted">${W("Your run is not ranked. <a>Your page</a> says why.",{a:s=>i`<a href="me">${s}</a>`})}</p>`}
    <div class="summary-parts">
      ${e.spread.length?ls(e):u}
      <div class="stack tight">
        <p class="share-text" .textContent=${n}></p>
        ${it(o("Copy your result"),n,"primary")}
      </div>
    </div>
  `}async function qr(t,e){let{game:a,date:r,signal:n}=e,s=Object.assign(document.createElement("div"),{className:"stack",hidden:!0});async function l(d){(await Xt("debrief")).mount(s,{race:d,player:v.player,game:a,signal:n})}let c=d=>k(i`<div class="stack">
        ${re()}
        <section class="card stack daily-summary">
          <h2>${o("Your daily")}</h2>
          ${d}
        </section>
        ${za()?u:eo(!0)} ${s}
      </div>`,t);Tt(n),c(X(o("Adding up the day's scores…")));let p=await Promise.all([B("daily",{game:a.id,date:r,player:v.player}),Na(a.id,r)]).then(async([d,h])=>{let f=e.race??d.me?.race;s.hidden=!f,f&&e.race?l(f).catch($=>k(q($),s)):f&&k(A(o("See what cost you most"),()=>l(f),{picture:"flame"}),s);let g=$=>[h.length?Pa(h,a.id,r):u,cs(a,d,$)];return n.aborted||c(g("")),g(f?await is(f):"")},d=>q(d,{retry:()=>qr(t,e)}));n.aborted||(c(p),nt(()=>c(p),n))}var Do={};K(Do,{mount:()=>zr});var ms=800,Fo=t=>i`<section class="card stack debrief">
    <h2>${o("What cost you most")}</h2>
    ${t}
  </section>`;async function zr(t,e){let{race:a,player:r,game:n,signal:s}=e,l=Object.assign(document.createElement("div"),{className:"board-root"});k(Fo(X(o("Going over your moves…"))),t);try{let[c,m]=await Promise.all([B("races/{race}/debrief",{race:a,player:r},z()),Bt(l,n,s)]);s.aborted||ds(t,e,c,l,m)}catch(c){k(Fo(q(c,{retry:()=>zr(t,e)})),t)}}function ds(t,{race:e,player:a,signal:r},{n,mistakes:s,solution:l,secret:c},m,p){let d=s[0],h,f=It(r,w,C=>C.frames().map($).join()),g=Object.assign(document.createElement("p"),{className:"small muted number"});function $({n:C,move:F,score:ot}){return F?E(ot,"Move {{n}}: {{move}}. {{count}} point.","Move {{n}}: {{move}}. {{count}} points.",{n:C,move:p.moveName(F)}):o("The start.")}function w(C){let[F]=C.frames();d||F===h||(h=F,p.show(F),g.textContent=$(F))}function R(C){d=C,h=void 0,N(),C&&p.show({...C,done:!1}),f.pause()}function T(){R(void 0),f.play()}function L({ms:C,played:F,better:ot,cost:pt}){let G=i`<strong class="move-played">${p.moveName(F)}</strong>`;return i`
      ${C?W("You played {{move}} at {{time}}.",{move:G,time:at(C)}):W("You played {{move}}.",{move:G})}<br />
      ${E(pt,"Better by about {{count}} point:","Better by about {{count}} points:")}
      <strong class="move-better">${p.moveName(ot)}</strong>
    `}let _=()=>o("This deal was built around a perfect run: {{moves}} for {{points}}.",{moves:E(l.length-1,"{{count}} move","{{count}} moves"),points:E(l[l.length-1].score,"{{count}} point","{{count}} points")}),b=({n:C})=>i`
    <button class="button primary" @click=${D(()=>vt({type:"challenge",race:e,player:a,n:C}))}>
      ${x("rematch")} ${o("Try again from here")}
    </button>
    <p class="small muted">${o("Unranked, against your own ghost.")}</p>
  `,S=()=>i`<p class="small muted">${o("You can try it again once this daily has closed for everybody.")}</p>`,y=()=>i`
    <div class="tabs" role="group" aria-label=${o("Lessons")}>
      ${s.map(C=>i`
          <button aria-pressed=${C===d} @click=${()=>R(C)}>
            ${o("Move {{n}}",{n:C.n+1})} <small>${o("cost {{points}}",{points:C.cost})}</small>
          </button>
        `)}
      ${l.length?i`<button aria-pressed=${!d} @click=${T}>${W("Watch <small>a perfect run</small>",{small:C=>i`<small>${C}</small>`})}</button>`:u}
    </div>
  `;function N(){let C=()=>i`
      <p class="debrief-words" aria-live="polite">${d?L(d):_()}</p>
      ${m}
      <div class="stack tight debrief-foot">${d?c?S():b(d):[f.element,g]}</div>
    `,F=i`
      ${s.length?y():i`<p>${n?o("None of your moves gave points away."):o("You made no move, so there is nothing to go over.")}</p>`}
      ${s.length||l.length?C():u}
    `;k(Fo(F),t)}N(),l.length&&f.load([l.map(C=>({...C,ms:C.n*ms}))]),d&&R(d)}var qo={};K(qo,{mount:()=>us});var ps=t=>new Promise(e=>$t("status",()=>$e!=="connecting"&&e(),t));async function us(t,{query:e,signal:a,setTitle:r}){let[n,s]=await Promise.all([U(),Q(e.get("game"))]);async function l(){$e==="idle"&&await Promise.race([Ct(a),ps(a)]),await wt(s),Y.room&&m()}async function c(){let d=Rt().embedRoom;if(d){if(await Ct(a),Y.otherSeat?.room!==d)return vo({embedRoom:void 0});await Sa(d),m()}}function m(){let d=new AbortController,h=()=>{let{room:g}=Y,$=g&&g.phase!=="finished"?g.room:void 0;$!==Rt().embedRoom&&vo({embedRoom:$})};$a(h,d.signal),h();let f=()=>{d.abort(),p()};nr(t,{games:n,projector:!1,signal:d.signal,setTitle:r,exit:f})}function p(){r(s.title);let d=i`
      <div class="dark-panel embed" data-page="whole-window">
        <div class="stack">
          ${yt(s)}
          <h1>${s.title}</h1>
          <p class="muted">${s.blurb}</p>
          <button class="button primary big" data-focus @click=${D(l)}>${x("hammer")} ${o("Play now")}</button>
          <p class="small">
            <a href=${M("learn",{game:s.id})}>${o("How to play")}</a> · <a href="./">${o("More on {{site}}",{site:Dt.name})}</a>
          </p>
        </div>
      </div>
    `;k(d,t)}p(),c().catch(qe)}var Uo={};K(Uo,{mount:()=>vs});var Te=10,zo=t=>Wt(Y.room?.players.find(({player:e})=>e===t.player)??t),ct=(t,e)=>i`<a class="button quiet small" href="api/${e}/results.csv" download>${x("download")} ${t}</a>`,jr=t=>t.filter(({player:e},a)=>a<Te||e===v.player);function de(t){let e=t.find(({player:a})=>a===v.player);return e?t.length===1?e.outcome??o("Results"):e.rank>1?o("You came {{place}} of {{total}}",{place:st(e.rank),total:t.length}):t[1].rank===1?o("You share first place"):o("You won!"):o("Results")}var hs=t=>Math.max(...t.split(" ").map(e=>e.length)),pe=t=>i`
  <ol class="podium" aria-label=${o("Podium")}>
    ${t.slice(0,3).map(e=>i`
        <li class="step-${e.rank}" .style=${`--letters: ${hs(e.name)}`}>
          ${O(e.name)} ${zo(e)}
          <div class="block">${j(e.rank)}<strong>${P(e.score)}</strong></div>
        </li>
      `)}
  </ol>
`;function oo(t,e){let a=n=>t.some(s=>s!==n&&s.score===n.score),r=e?t:jr(t);return i`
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
            <tr class=${n.player===v.player?"mine":""}>
              <td>${j(n.rank)}</td>
              <td class="wide">
                <div class="racer">${O(n.name)}</div>
                <div class="racer outcome">${zo(n)}<span>${n.outcome}</span></div>
              </td>
              <td class="number"><strong>${P(n.score)}</strong></td>
              <td class="number small">${at(n.ms,a(n)?3:1)}</td>
            </tr>
          `)}
      </tbody>
    </table>
    ${r.some(a)?i`<p class="small muted">${o("On equal scores, the earlier last move wins.")}</p>`:u}
  `}var ao=(t,e)=>i`
  <table class="table series">
    <thead>
      <tr>
        <th>${o("Racer")}</th>
        <th class="number">${o("Wins")}</th>
        <th class="number">${o("Points")}</th>
      </tr>
    </thead>
    <tbody>
      ${(e?t:jr(t)).map(({player:a,name:r,program:n,wins:s,points:l})=>i`
          <tr class=${a===v.player?"mine":""}>
            <td class="wide"><div class="racer">${O(r)} ${zo({player:a,program:n})}</div></td>
            <td class="number">${s}</td>
            <td class="number"><strong>${P(l)}</strong></td>
          </tr>
        `)}
    </tbody>
  </table>
`;var jo=()=>Intl.DateTimeFormat().resolvedOptions().timeZone;function ro(t){let e=new Date(t-new Date(t).getTimezoneOffset()*6e4).toISOString().slice(0,16);return i`
    <label class="field">
      ${o("Start, in the time of {{zone}}",{zone:jo().replaceAll("_"," ")})}
      <input class="input" type="datetime-local" name="start" required value=${e} />
    </label>
  `}var no=t=>new Date(String(t.get("start"))).getTime();function Yr({event:t},{player:e,name:a},r){async function n(){let s=o("Remove {{name}} from the event?",{name:a});await Z(s,o("They cannot sign up again."),o("Remove"))&&await I({type:"remove_from_event",event:t,player:e}).then(r)}return A("",n,{picture:"close",look:"quiet small square",name:o("Remove {{name}}",{name:a})})}function Wr({event:t,phase:e,starts_at:a,weekly_in:r,room:n},s){let l=D(({target:h})=>{let f=no(new FormData(h));return I({type:"move_event",event:t,starts_at:f}).then(s)});async function c(){await Z(o("Start the event now?"),o("Whoever is not here yet races from a later round."),o("Start now"))&&await I({type:"move_event",event:t}).then(s)}let m=(h,f)=>{async function g(){await Z(o("Cancel the event?"),o("This cannot be undone."),h)&&await I({type:"cancel_event",event:t,this_week_only:f}).then(s)}return A(h,g,{look:"danger"})},p=i`
    <form class="stack tight" @submit=${l}>
      ${ro(a)}
      ${r?i`<p class="small muted">${o("Later weeks keep the usual time.")}</p>`:u}
      <div class="row">
        <button class="button">${o("Move the start")}</button>
        <button class="button" type="button" @click=${D(c)}>${x("play")} ${o("Start now")}</button>
      </div>
      <p class="problem" role="alert"></p>
    </form>
  `,d=i`
    <div class="row">
      <a class="button" href="r/${n}">${x("people")} ${o("Controls")}</a>
      <a class="button" href=${M(`r/${n}`,{view:"projector"})}>${x("screen")} ${o("Projector")}</a>
    </div>
  `;return i`
    <section class="card stack">
      <h2>${o("You are the host")}</h2>
      ${n?d:i`<p class="small muted">${o("The event runs by itself, even if you are not there.")}</p>`}
      ${e==="scheduled"?p:u}
      <div class="row">
        ${r?m(o("Cancel this week"),!0):u}
        ${m(r?o("Cancel all weeks"):o("Cancel the event"),!1)}
      </div>
    </section>
  `}var Yo=3;function Ft(t,e,{most:a=1/0,own:r=!0,moving:n=!0}={}){let s=[...e].sort((p,d)=>d.points-d.gained-(p.points-p.gained)),l=p=>r&&p.player===v.player,c=e.filter((p,d)=>d<a||l(p)),m=(p,d)=>{let h=d<a?Math.min(s.indexOf(p),c.length)-d:0;return i`
      <li class=${l(p)?"mine":""} .style=${`--from: ${h}`}>
        ${j(p.rank)} ${O(p.name)} ${gt(p)}
        ${p.team?i`<bdi class="badge name" translate="no">${p.team}</bdi>`:u}
        <span class="gained" dir="ltr">${n&&p.gained?`+${P(p.gained)}`:u}</span>
        <strong>${P(p.points)}</strong>
      </li>
    `};return i`<ol class="points ${n?"moving":""}" aria-label=${t}>
    ${c.map(m)}
  </ol>`}var Re=(t,e,a="trophy")=>e.length?i`
        <div class="spotlight ${a} ${e.length>1?"shared":""}">
          ${x(a)}
          <p class="eyebrow">${t}</p>
          ${e.slice(0,Yo).map(r=>i`<p class="winner"><bdi translate="no">${r}</bdi></p>`)}
          ${e.length>Yo?i`<p>+${P(e.length-Yo)}</p>`:u}
        </div>
      `:u,ue=(t,e)=>i`
  <div class="champions">
    ${Re(o("Champion"),oe(t))} ${Re(o("Winning team"),oe(e),"flag")}
  </div>
`,so=({teams:t},e)=>t.length?i`
        <section class="card stack tight">
          <h2>${o("Teams")}</h2>
          ${Ft(o("Teams"),t,{moving:e})}
          <p class="small muted">${o("Each round gives a team the average of its racers' points.")}</p>
        </section>
      `:u;function Ur(t,e){function a({game:r,seconds:n,race:s}){let l=e.find(d=>d.id===r),c=n??l?.seconds,m=Fe(e,r),p=s?i`<a href="replay/${s}">${o("Replay")}</a>`:i`<a href=${M("learn",{game:r})}>${o("Learn")}</a>`;return i`<li>
      <div>
        <strong>${l?.title??r}</strong> <span class="small muted">${c?jt(c):u}</span>
        ${m?i`<p class="small">${m}</p>`:u}
      </div>
      ${s||l?p:u}
    </li>`}return i`
    <section class="card stack tight">
      <h2>${E(t.rounds.length,"{{count}} round","{{count}} rounds")}</h2>
      <ol class="event-rounds">
        ${t.rounds.map(a)}
      </ol>
      <p class="small muted">
        ${t.rounds.length>1?o("Between rounds: {{time}}.",{time:jt(t.pause)}):u}
        ${t.unlisted?o("Its races are on no public leaderboard or page."):o("Its races are public, under the racers' names.")}
      </p>
    </section>
  `}function Hr(t,e){let{standings:a,teams:r,host:n}=t,s=c=>i`
    <ul class="coming">
      ${c.map(m=>i`
          <li class=${m.player===v.player?"mine":""}>
            ${O(m.name)} ${gt(m)}
            ${n===v.player&&m.player!==n?Yr(t,m,e):u}
          </li>
        `)}
    </ul>
  `;function l({name:c}){let m=a.filter(({team:p})=>p===c);return i`
      <h3><bdi translate="no">${c}</bdi> <span class="badge">${P(m.length)}</span></h3>
      ${s(m)}
    `}return i`
    <section class="card stack tight">
      <h2>
        ${a.length?E(a.length,"{{count}} is coming","{{count}} are coming"):o("Nobody has signed up yet")}
      </h2>
      ${r.length&&a.length?r.map(l):s(a)}
    </section>
  `}var Vr=({standings:t,series:e})=>i`
  <section class="card stack tight">
    <div class="row apart">
      <h2>${o("Standings")}</h2>
      ${ct(o("Series CSV"),`series/${e}`)}
    </div>
    ${Ft(o("Standings"),t,{moving:!1})}
    <p class="small muted">${o("A point for each race, and one for each racer beaten.")}</p>
  </section>
`;var Ht=({standings:t})=>t.find(({player:e})=>e===v.player),io=({rounds:t})=>t[0].race!==null;function Ce(t,e){let a=Ht(t)?.team;if(!t.teams.length)return u;if(t.deal_teams||a&&io(t))return a?i`<p>${o("Your team: {{team}}",{team:a})}</p>`:u;let r=n=>D(()=>I({type:"join_event",event:t.event,team:n}).then(e));return i`
    <div class="stack tight">
      <p class="small muted">${a?o("Your team"):o("Or choose your team")}</p>
      <div class="tabs team-choice" role="group" aria-label=${o("Your team")}>
        ${t.teams.map(({name:n})=>i`<button aria-pressed=${n===a} @click=${r(n)}><bdi translate="no">${n}</bdi></button>`)}
      </div>
    </div>
  `}var fs=15e3,$s=2e3,gs=3e5,Wo=new Set,lo=({phase:t})=>t==="finished"||t==="cancelled";function ys(t){let{room:e,otherSeat:a}=Y;return $e!=="online"||Wo.has(t)||ga()||e?.mode.hosted?!1:!a?.racing&&a?.room!==t}function bs(t,e){let a=t.rounds.filter(({race:r})=>r).length;return t.phase==="finished"?ue(t.standings,t.teams):t.missed?i`<p class="event-state">${o("This event was missed: no race began within an hour of its start.")}</p>`:t.phase==="cancelled"?i`<p class="event-state">${o("The host has cancelled this event.")}</p>`:t.phase==="running"?i`<p class="event-state">${ae(a+1,t.rounds.length)}</p>`:e<=0?i`<p class="event-state">${o("It starts as soon as a racer is here.")}</p>`:i`
    <div>
      <p class="eyebrow">${o("Time until the start")}</p>
      <p class="event-countdown" role="timer">${La(e)}</p>
    </div>
  `}async function vs(t,{id:e,signal:a,setTitle:r}){let n=()=>B("events/{event}",{event:e},z()),[s,l]=await Promise.all([n(),U()]),c=performance.now(),m=NaN,p=()=>kt(`e/${s.event}`);fe(s.now),Y.room&&Wo.add(Y.room.room);async function d(){let _=performance.now();c=_;try{let b=await n();if(_!==c)return;s=b,fe(s.now)}catch{return}T()}function h(_){Wo.add(_),V(`r/${_}`)}async function f(){s.room&&!await wa()||(await I({type:"join_event",event:s.event}),await g())}async function g(){await d(),s.room&&!a.aborted&&h(s.room)}let $=()=>I({type:"leave_event",event:s.event}).then(d),w=()=>Ze(M(`api/events/${s.event}/calendar.ics`,{url:p()}));function R(){if(s.next)return i`<a class="button primary big" href="e/${s.next}">${o("Go to the next one")}</a>`;if(lo(s))return u;let{room:_}=s;return Ht(s)?_?zt(o("Go to the room"),()=>h(_)):i`
      <p role="status">${o("You are signed up. Have this page open at the start, and it takes you into the race.")}</p>
      ${Ce(s,d)}
    `:i`${zt(_?o("Join the event"):o("Sign up"),f)} ${Ce(s,g)}`}function T(){if(a.aborted)return;let{club:_,title:b,starts_at:S,weekly_in:y,phase:N}=s;r(b);let C=io(s)?i`${so(s,!1)} ${Vr(s)}`:Hr(s,d),F=i`
      <div class="stack event-page">
        <header class="dark-panel event-banner">
          <div class="stack tight">
            <p class="eyebrow">
              ${_?i`<a href="clubs/${_.club}"><bdi translate="no">${_.name}</bdi></a>`:o("Event")}
              ${y?i`<span class="badge">${o("Every week")}</span>`:u}
            </p>
            <h1><bdi translate="no">${b}</bdi></h1>
            <p><time datetime=${new Date(S).toISOString()}>${Ba(S)}</time></p>
          </div>
          <div class="stack">${bs(s,S-Nt())} ${R()}</div>
        </header>
        ${Ht(s)&&!lo(s)?re():u}
        <div class="row">
          ${it(o("Copy link"),p())}
          ${N==="scheduled"?A(o("Add to calendar"),w,{picture:"calendar"}):u}
          ${N==="scheduled"&&Ht(s)?A(o("I cannot come"),$,{look:"quiet"}):u}
          ${s.room&&!Ht(s)?i`<a class="button quiet" href=${M(`r/${s.room}`,{view:"projector"})}>${o("Watch")}</a>`:u}
        </div>
        <div class="columns">
          ${N==="cancelled"&&!io(s)?u:i`<div class="stack">${C}</div>`}
          <div class="stack">
            ${Ur(s,l)} ${s.host===v.player&&!lo(s)?Wr(s,d):u}
          </div>
        </div>
      </div>
    `;k(F,t)}function L(){if(lo(s))return;if(s.room&&Ht(s)&&ys(s.room))return h(s.room);let _=document.hidden?gs:fs;performance.now()-c>(!s.room&&Nt()>=s.opens_at?$s:_)&&d();let b=Math.ceil((s.starts_at-Nt())/1e3);b!==m&&!document.hidden&&T(),m=b}T(),Tt(a),ia(L,a),nt(d,a),document.addEventListener("visibilitychange",()=>document.hidden||d(),{signal:a})}var Go={};K(Go,{mount:()=>Ls});var Vt=25,Ee=1e4,Ho={daily:o("Daily"),month:o("Month"),rating:o("Rating"),week:o("Week"),all:o("All time")},ws=t=>Object.hasOwn(Ho,t),H=()=>Yt(Nt()),Gt=(t,e)=>Yt(Date.parse(t)+e*Ra),Me=t=>Gt(t,-((new Date(t).getUTCDay()+6)%7)),Vo=t=>/^2\d{3}-\d\d-\d\d$/.test(t)&&!Number.isNaN(Date.parse(t))&&Gt(t,0)===t;async function Gr(t){let e=await Q(t.get("game")),a=t.get("board")||"daily",r=t.get("date")||null;if(!ws(a))throw new Error(o("There is no such leaderboard. There are daily, week, month, all and rating."));if(r&&!Vo(r))throw new Error(o("The date in this address is not one. Write it as YYYY-MM-DD."));return{game:e,version:t.get("version")||null,period:a,date:r,programs:t.get("bots")==="true",player:t.get("player"),offset:Math.min(Math.max(0,Math.floor(Number(t.get("offset")))||0),Ee)}}var et=({game:t,version:e,period:a,date:r,programs:n,player:s},l)=>M("leaderboard",{game:t.id,version:e,board:a,date:r,bots:n||null,player:s,...l});function co(t,e){let a=t.period!=="all"&&t.period!=="rating";return et(t,{date:a?t.date??H():null,offset:e||null})}function Ne({game:t,period:e,date:a}){return e==="daily"?o("{{game}} daily, {{date}}",{game:t.title,date:tt(a??H())}):e==="week"?o("{{game}}, week of {{date}}",{game:t.title,date:tt(Me(a??H()))}):e==="month"?o("{{game}} dailies, {{month}}",{game:t.title,month:Lt(dt(a??H()))}):e==="all"?o("{{game}}, all time",{game:t.title}):o("{{game}} ratings",{game:t.title})}function ks(t){let e=dt(t.date??H()),a=r=>et(t,{date:`${ce(e,r)}-01`});return i`
    <div class="date-field row apart">
      ${ft("previous",o("Previous month"),a(-1))}
      <strong>${Lt(e)}</strong>
      ${ft("next",o("Next month"),e<dt(H())?a(1):null)}
    </div>
  `}function Ss(t){let e=t.date??H(),[a,r,n,s]=t.period==="week"?[7,Me(e),o("Previous week"),o("Next week")]:[1,e,o("Previous day"),o("Next day")],l=Gt(e,a)<H()?Gt(e,a):null,c=({target:m})=>Vo(m.value)&&V(et(t,{date:m.value}),{replace:!0});return i`
    <div class="date-field">
      ${ft("previous",n,et(t,{date:Gt(e,-a)}))}
      <input class="input" type="date" aria-label=${o("Date")} max=${H()} @change=${c} />
      ${ft("next",s,Gt(r,a)>H()?null:et(t,{date:l}))}
    </div>
  `}function xs(t){let{game:e,period:a}=t;if(!e.earlier.length||a==="daily")return u;let r=({target:s})=>V(et(t,{version:s.value})),n=(s,l)=>i`<option value=${s} .selected=${s===(t.version??"")}>${l}</option>`;return i`
    <select class="input version-field" aria-label=${o("Rules")} @change=${r}>
      ${n("",o("Latest rules"))}
      ${e.earlier.map(({version:s})=>n(s,o("Earlier rules: version {{version}}",{version:s})))}
    </select>
  `}function Kr(t,e){let{game:a,period:r}=t,n=Object.entries(Ho).map(([s,l])=>({text:l,href:et(t,{board:s,date:null,...s==="daily"&&{version:null}}),current:s===r}));return i`
    <div class="filters">
      ${ee(e,a,s=>et(t,{game:s,version:null}))} ${At(o("Period"),n)}
      ${r==="daily"||r==="week"?Ss(t):u}
      ${r==="month"?ks(t):u} ${xs(t)}
    </div>
  `}var he=(t,e,a)=>I({type:"moderate",action:t,target:e,name:a});async function Ts({player:t,name:e}){let a=r=>{async function n(s){let l=await he("rename",t,s);rt(o("Renamed to {{name}}.",{name:l.name??""})),r()}return i`
      <p class="small">${o("The name changes in past races too, and the player cannot change it back.")}</p>
      ${bt({label:o("New name"),verb:o("Rename")},n)}
      <div class="row apart">
        ${A(o("Cancel"),r)} ${A(o("Give a generated name"),n,{look:"primary"})}
      </div>
    `};await ut(o("Rename {{name}}",{name:e}),a)}async function Zr(t,e,a){await ut(t,()=>i`
    <form method="dialog" class="row apart">
      <button class="button" value="undo">${o("Undo")}</button>
      <button class="button primary" value="" autofocus>${o("Done")}</button>
    </form>
  `)&&await he(e,a)}async function Rs({player:t,name:e}){let a=o("They leave every leaderboard and rating, and cannot join quick matches.");await Z(o("Ban {{name}}?",{name:e}),a,o("Ban"))&&(await he("ban",t),await Zr(o("{{name}} is banned.",{name:e}),"unban",t))}async function Cs(t){let e=o("It then counts for nobody who was in it. Its replay stays.");await Z(o("Void this race?"),e,o("Void"))&&(await he("void",t),await Zr(o("The race is void."),"unvoid",t))}async function Es(t){let{player:e,name:a,race:r}=t,n=()=>i`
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
  `,s=await ut(o("Moderate {{name}}",{name:a}),n);return s==="rename"&&await Ts(t),s==="ban"&&await Rs(t),s==="unban"&&await he(s,e),s==="void"&&r&&await Cs(r),s==="unvoid"&&r&&await he(s,r),!!s}var mo=(t,e)=>v.moderator?i`<button
        class="button quiet square moderate"
        aria-label=${o("Moderate {{name}}",{name:t.name})}
        @click=${D(async()=>await Es(t)&&e())}
      >
        ${x("more")}
      </button>`:u;var Jr=({period:t,date:e})=>t==="daily"&&Nt()<Pt(e??H());function Ms(t,{rows:e,me:a,position:r},n){let s=t.period==="rating",l=!s&&t.period!=="month"&&!Jr(t),c=a&&!e.some(({player:g})=>g===a.player)?a:null,m=c?[...e,c]:e,p=g=>m.some($=>$!==g&&$.score===g.score),d=g=>i`
    <tr class=${g.player===a?.player?"mine":""}>
      <td>${j(g.rank)}</td>
      <td class="wide">
        <div class="who">
          ${Ye(g)} ${g.player===v.player?i`<span class="badge hot">${o("you")}</span>`:u}
          ${g.provisional?We:u} ${mo(g,n)}
        </div>
      </td>
      <td class="number">
        <strong>${P(g.score)}</strong>
        ${s?u:i`<span class="time-taken detail">${at(g.ms,p(g)?3:1)}</span>`}
      </td>
      ${l?i`<td>${St(g.race,g.player,g.name)}</td>`:u}
    </tr>
  `,h=c&&i`<tbody class="off-page">
      ${d(c)}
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
        ${e.map(d)}
      </tbody>
      ${f?u:h}
    </table>
  `}function Ns(t,{rows:e,total:a,me:r,position:n}){let s=(t.player??v.player)===v.player;if(!r){let p=s?o("You are not on this leaderboard."):o("That player is not on this leaderboard.");return i`<p class="small muted">${p}</p>`}let l={name:r.name,place:st(r.rank),total:a},c=Math.max(0,(n??0)-Math.floor(Vt/2)),m=c<=Ee&&!e.some(({player:p})=>p===r.player);return i`
    <p class="row small">
      <strong>${s?o("You are {{place}} of {{total}}.",l):o("{{name}} is {{place}} of {{total}}.",l)}</strong>
      ${m?i`<a href=${co(t,c)}>${s?o("Show those around me"):o("Show those around them")}</a>`:u}
    </p>
  `}function As(t,{rows:e,total:a},r){let{offset:n}=t;if(e.length===a)return u;let s=n+Vt<a&&n<Ee;return i`
    <nav class="row apart" aria-label=${o("Pages")}>
      ${ft("previous",o("Previous page"),n?co(t,Math.max(0,n-Vt)):null)}
      <span class="small muted number">${r?o("Loading…"):o("{{first}}–{{last}} of {{total}}",{first:n+1,last:n+e.length,total:a})}</span>
      ${ft("next",o("Next page"),s?co(t,Math.min(n+Vt,Ee)):null)}
    </nav>
  `}function Xr({period:t}){return t==="daily"?o("One deal for everyone, and one attempt each."):t==="month"?o("The same deals for everyone: the sum of each player's best 20 dailies."):t==="rating"?o("Strength, measured against bots and rivals on the same deal."):o("Each player's best of any number of races, on different deals. Luck and persistence count here.")}function Ps(t){if(t.period==="rating")return o("A rating is provisional for about ten quick matches, and stands below the settled ones until then.");if(t.period==="month")return o("On equal totals, the shorter time wins.");let e=o("On equal scores, the earlier last move wins; a full tie shares a rank.");return Jr(t)?`${e} ${o("Replays open at {{time}}, when nobody can still play this deal.",{time:J(Pt(t.date??H()))})}`:e}function Os(t,{total:e}){let{game:a,period:r}=t,n=t.date??H();if(e)return lt("trophy",o("The list does not go this far."),i`<a class="button" href=${et(t,{})}>${o("Back to the top")}</a>`);if(t.programs)return lt("trophy",o("No program is on this leaderboard."));if(t.version)return lt("trophy",o("Nobody is on this leaderboard."));let s={daily:String,week:Me,month:dt};if(s[r]?.(n)!==s[r]?.(H()))return lt("calendar",o("Nobody has a score for this date."),i`<a class="button" href=${et(t,{date:null})}>${o("Go to today")}</a>`);if(r==="daily"||r==="month")return lt("trophy",o("Nobody has finished today's daily yet. First place is free."),i`<a class="button primary" href=${M("daily",{game:a.id})}>${o("Play the daily")}</a>`);let l=r==="rating"?o("Nobody has a rating yet. One quick match is enough."):o("Nobody has a ranked race here yet. First place is free.");return lt("trophy",l,i`<button class="button primary" @click=${D(()=>wt(a))}>${o("Race now")}</button>`)}var Qr=(t,e,{reload:a,loading:r})=>e.rows.length?i`${Ns(t,e)} ${Ms(t,e,a)} ${As(t,e,r)}
        <p class="detail">${Ps(t)}</p>`:Os(t,e);function tn(t,e){let a=xt(t),r=[],n="";function s(m="",p=[]){[n,r]=[m,p],e()}async function l(m){m.preventDefault();let[p,d]=[a(),String(new FormData(m.target).get("name")).trim()];if(s(d&&o("Searching…")),!!d)try{let h=await B("players",{name:d});if(p.aborted)return;h.rows.length?s(h.more?o("There are more. Type more of the name."):"",h.rows):s(o("Nobody on a leaderboard has such a name."))}catch(h){p.aborted||s(ca(h))}}let c=(m,p)=>i`
    <li class="row apart">
      <span class="who">${Ye(p)} ${p.program?i`<span class="badge">${o("program")}</span>`:u}</span>
      <a class="small" href=${et(m,{player:p.player,bots:p.program||null})} @click=${()=>s()}>${o("Show their place")}</a>
    </li>
  `;return m=>i`
    <form class="name-search" role="search" @submit=${l}>
      <input class="input" type="search" name="name" maxlength="100" dir="auto" aria-label=${o("Find a player")} placeholder=${o("Find a player")} />
      <button class="button">${o("Search")}</button>
      ${r.length?i`<ul class="card">${r.map(p=>c(m,p))}</ul>`:u}
      <p class="small muted" role="status">${n}</p>
    </form>
  `}function Bs(t){let{game:e,period:a,date:r,programs:n}=t,s=a==="daily"&&r&&r<H();return i`
    <p class="row small">
      ${s?i`<a href=${M("daily",{game:e.id,date:r})}>${o("Play this daily")}</a>`:u}
      <a href=${et(t,{bots:!n||null,player:null})}>${n?o("People's leaderboard"):o("Programs' leaderboard")}</a>
    </p>
  `}async function Ls(t,{query:e,signal:a,setTitle:r}){let[n,{now:s}]=await Promise.all([U(),B("daily")]);fe(s);let l=n.filter($=>$.ranked),c=xt(a),m=()=>{},p=tn(a,()=>m()),d;function h($,w,R=!1){m=()=>h($,w,R);let T=i`
      <div class="stack leaderboard">
        <div class="row apart">
          <h1>${o("Leaderboard")}</h1>
          <a href=${M("scores",{game:$.game.id})}>${o("Recent games")}</a>
        </div>
        ${Kr($,l)} ${p($)}
        <section class="card sheet" tabindex="-1" aria-busy=${R}>
          <h2>${Ne($)} ${$.programs?i`<span class="badge">${o("programs")}</span>`:u}</h2>
          <p class="small muted">${Xr($)}</p>
          ${w}
        </section>
        ${Bs($)}
      </div>
    `;k(T,t);let L=t.querySelector("input[type=date]");L&&L.value!==($.date??H())&&(L.value=$.date??H())}let f=({choice:$,page:w},R)=>h($,Qr($,w,{reload:g,loading:R}),R);async function g(){let $=c(),w=await Gr(e).catch(y=>k(q(y,{heading:o("No such leaderboard")}),t));if(!w||$.aborted)return;let{game:R,version:T,period:L,programs:_,offset:b}=w;if(!R.ranked)return V(M("scores",{game:R.id}),{replace:!0});r(o("Leaderboard: {{which}}",{which:Ne(w)}));let S=`${Ne(w)} ${T} ${_}`;d?.list===S?f(d,!0):h(w,X(o("Fetching the leaderboard…")));try{let y=await B("leaderboard",{game:R.id,version:T,board:L,date:w.date,bots:_||null,offset:b,limit:Vt,player:w.player??v.player});return $.aborted?void 0:(d={list:S,choice:w,page:y},f(d,!1),d)}catch(y){$.aborted||h(w,q(y,{retry:g}))}}return nt(g,a),g(),async $=>{let w=d?.list;e=$;let R=await g();if(!R?.page.rows.length)return;let T=st(R.page.rows[0].rank);if(rt(o("{{which}}, from {{place}} place.",{which:Ne(R.choice),place:T})),R.list!==w)return;(t.querySelector("tbody:not(.off-page) .mine")??t.querySelector("thead"))?.scrollIntoView({block:"center"})}}var Ko={};K(Ko,{mount:()=>_s});async function _s(t,{query:e,signal:a,setTitle:r}){let[n,s]=await Promise.all([U(),Q(e.get("game"))]);r(o("How to play {{game}}",{game:s.title}));let l=i`
    <div class="learn" data-page="learn">
      <header class="stack tight">
        <h1>${o("How to play {{game}}",{game:s.title})}</h1>
        <p class="muted">${s.blurb}</p>
      </header>
      <div class="card practice"></div>
      <div class="stack">
        ${zt(o("Play now"),()=>wt(s))}
        ${A(o("Open a room"),()=>vt({type:"create",game:s.id}),{picture:"people"})}
        ${At(o("Games"),n.map(({id:c,title:m})=>({text:m,href:M("learn",{game:c}),current:c===s.id})))}
      </div>
    </div>
  `;k(l,t),Da(Ie(t,".practice"),s,a)}var Zo={};K(Zo,{mount:()=>Hs});async function Is(){let t=o("Your name, races, ratings and streak go from every page and leaderboard, on all your devices. This cannot be undone.");await Z(o("Erase your name and history?"),t,o("Erase for good"))&&(await fa(),scrollTo(0,0),rt(o("Erased. You carry on as a new player.")))}var en=()=>i`
  <section class="card stack tight">
    <h2>${o("Name")}</h2>
    ${qa(o("Change"))}
    <div>${Ma()}</div>
  </section>
`,on=()=>i`
  <section class="card stack">
    <h2>${o("Erase")}</h2>
    <p class="small muted">${o("Takes your name and your runs off this server, for good.")}</p>
    <button class="button danger" @click=${D(Is)}>${o("Erase my name and history")}</button>
  </section>
`;var Fs=({series:t,at:e,rounds:a,racers:r,unlisted:n},s)=>i`
  <li>
    <div>
      <p><strong>${s}</strong> ${n?i`<span class="badge">${o("unlisted")}</span>`:u}</p>
      <p class="small">
        ${E(a,"{{count}} round","{{count}} rounds")} · ${E(r,"{{count}} racer","{{count}} racers")}
      </p>
      <p class="detail">${J(e)}</p>
    </div>
    <div class="row past-links">
      <a class="button quiet small" href="series/${t}">${o("Standings")}</a>
      ${ct(o("Series CSV"),`series/${t}`)}
    </div>
  </li>
`;function an(t){let e=Object.assign(document.createElement("section"),{className:"card stack tight hosted",hidden:!0}),a=new Map,r=0,n=l=>k(i`
        <h2>${o("Series you hosted")}</h2>
        <ol class="past">
          ${[...a.values()].map(c=>Fs(c,t(c.game)))}
        </ol>
        ${l}
      `,e);async function s(){try{let{rows:l,more:c}=await B("hosted",{offset:r},z());r+=l.length;for(let m of l)a.set(m.series,m);if(!a.size)return;e.hidden=!1,n(c?A(o("Show older series"),s):u)}catch(l){n(q(l,{retry:s}))}}return s(),e}var Ds={private:o("room"),quick:o("quick match"),daily:o("daily"),past_daily:o("past daily"),challenge:o("challenge"),event:o("event")},qs=t=>i`
  <a class="streak" href="daily">
    ${x("flame")}
    <span
      ><strong>${t?E(t,"{{count}} day","{{count}} days"):o("No streak yet")}</strong>
      ${t?o("Daily streak"):o("Play the daily to start one")}</span
    >
  </a>
`,zs=(t,e)=>i`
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
              <td class="wide"><a href=${M("leaderboard",{game:a,board:"all"})}>${e(a)}</a></td>
              <td class="number"><strong>${P(n)}</strong></td>
              <td class="number">${st(r)}</td>
              <td>${St(s,v.player,o("your best of {{game}}",{game:e(a)}))}</td>
            </tr>
          `)}
      </tbody>
    </table>
  </section>
`;function js({history:t},e){let a=t.map(([,c])=>c),[r,n,s]=[Math.min(...a),Math.max(...a),a.length-1],l=c=>new Date(t[c][0]).toLocaleDateString(Kt,{dateStyle:"medium"});return Je(E(a.length,"Your {{game}} rating over {{count}} race: from {{first}} to {{last}}, lowest {{low}}, highest {{high}}.","Your {{game}} rating over {{count}} races: from {{first}} to {{last}}, lowest {{low}}, highest {{high}}.",{game:e,first:a[0],last:a[s],low:r,high:n}),{from:0,to:s,ticks:[0,s],label:l},ke(r,n),[{points:a.map((c,m)=>[m,c]),pen:0}])}var Ys=(t,e)=>i`
  <section class="card stack ratings">
    <h2>${o("Ratings")}</h2>
    ${t.length?u:i`<p class="small muted">${o("Race another person in a room or a quick match, and your rating starts here.")}</p>`}
    ${t.map(a=>i`
        <div>
          <p class="row">
            <a href=${M("leaderboard",{game:a.game,board:"rating"})}>${e(a.game)}</a>
            ${a.provisional?We:u}
            <strong class="number">${P(a.rating)}</strong>
          </p>
          ${a.history.length>1?js(a,e(a.game)):u}
        </div>
      `)}
  </section>
`;function Ws(t){let{rank:e,total:a}=t.daily??{rank:t.racers>1?t.rank:null,total:t.racers};return e?i`<span class="detail">${o("{{place}} of {{total}}",{place:st(e),total:a})}</span>`:u}var Us=(t,{title:e,scored:a},r)=>i`
  <li>
    <div>
      <p><strong>${e}</strong> ${Ds[t.kind]}</p>
      <p class="small">${t.outcome}</p>
      ${t.unranked?i`<p class="detail">${o("Not ranked: {{why}}",{why:t.unranked})}</p>`:u}
      ${r?i`<p class="detail">${r}</p>`:u}
      <p class="detail">${J(t.at)}</p>
    </div>
    <p class="past-score">
      ${a?i`<strong class="number">${P(t.score)}</strong><span class="visually-hidden">${o("points")}</span>`:u}
      ${Ws(t)}
    </p>
    <div class="row past-links">
      ${t.public?St(t.race,v.player,`${e}, ${J(t.at)}`):i`<span class="detail">${x("hidden")} ${o("Secret for now")}</span>`}
      ${!r&&Ot(t.n,{scored:a})?it(o("Challenge link"),je(t.race,v.player),"quiet"):u}
    </div>
  </li>
`;async function Hs(t,{signal:e,setTitle:a}){a(o("My page"));let r=await U(),n=T=>r.find(L=>L.id===T)??{title:T,scored:!0},s=T=>n(T).title,l=xt(e),c,m,p,d,h=be({show:"finished"},e);async function f(){let T=l();if(p=v.player,c=void 0,d=p?an(s):u,m=X(p?o("Fetching your races…"):o("Waiting for the server to say who you are…")),w(),!!p){try{let L=await B("players/{player}",{player:p},z());T.aborted||(c=L)}catch(L){T.aborted||(m=q(L,{retry:f}))}w()}}async function g(T){let{history:L,more:_}=await B("players/{player}",{player:p,offset:T.history.length},z()),b=L.filter(({race:y})=>!T.history.some(N=>N.race===y)),S=T.history.length;Object.assign(T,{history:[...T.history,...b],more:_}),w(),t.querySelectorAll("section:not(.hosted) .past li")[S]?.querySelector("button")?.focus()}let $=T=>T.history.length?i`
          <ol class="past">
            ${T.history.map(L=>Us(L,n(L.game),Fe(r,L.game)))}
          </ol>
          ${T.more?i`<button class="button" @click=${D(()=>g(T))}>${o("Show older races")}</button>`:u}
        `:lt("flag",o("You have not finished a race yet. Each one is kept here, with its replay."),i`<a class="button primary" href="./">${o("Choose a game")}</a>`);function w(){let T=i`
      <div class="stack my-page">
        <header class="dark-panel my-banner">
          <div>
            <p class="eyebrow">${o("My page")}</p>
            <h1><bdi>${v.name||o("A new player")}</bdi></h1>
          </div>
          ${c?qs(c.streak):u}
        </header>
        <div class="columns">
          <div class="stack">
            ${en()} ${h} ${d} ${c?.bests.length?zs(c.bests,s):u}
            ${c?Ys(c.ratings,s):u}
          </div>
          <section class="card stack tight">
            <h2>${o("History")}</h2>
            ${c?$(c):m}
          </section>
        </div>
        <div class="columns">${Ir()} ${on()}</div>
      </div>
    `;k(T,t)}nt(()=>p===v.player?w():f(),e),f();let R=()=>{_r().catch(qe)};return R(),R}var Jo={};K(Jo,{mount:()=>Xs});var Vs=20,Gs=[30,60,120,180,300,600],Ks=[10,20,30,60,120,300],Zs=20;function Js(){let t=new Date;return t.setDate(t.getDate()+1),t.setMinutes(0,0,0)}var rn=(t,e)=>[...new Set(t)].sort((a,r)=>a-r).map(a=>i`<option value=${a} .selected=${a===e}>${jt(a)}</option>`),Ae=(t,e)=>i`<label class="check"><input type="checkbox" name=${t} />${e}</label>`,nn=({target:t})=>t;async function Xs(t,{query:e,setTitle:a}){a(o("Schedule an event"));let r=(await U()).filter(g=>g.ranked),n=e.get("club"),s=g=>({game:g,seconds:g.seconds}),c=r.filter((g,$)=>r.findIndex(({family:w})=>w===g.family)===$).slice(0,3).map(s),m=Js();function p(g,$,...w){c.splice(g,$,...w),f()}let d=({game:g,seconds:$},w)=>i`
    <li>
      <select class="input" aria-label=${o("Game of round {{n}}",{n:w+1})}
        @change=${R=>p(w,1,s(r[nn(R).selectedIndex]))}>
        ${r.map(R=>i`<option .selected=${R===g}>${R.title}</option>`)}
      </select>
      <select class="input" aria-label=${o("Time of round {{n}}",{n:w+1})}
        @change=${R=>p(w,1,{game:g,seconds:Number(nn(R).value)})}>
        ${rn([...Gs,g.seconds],$)}
      </select>
      <button class="button quiet square" type="button" aria-label=${o("Remove round {{n}}",{n:w+1})}
        ?disabled=${c.length===1} @click=${()=>p(w,1)}>${x("close")}</button>
    </li>
  `,h=D(async({target:g})=>{let $=new FormData(g),{event:w}=await I({type:"create_event",title:String($.get("title")),starts_at:no($),rounds:c.map(({game:R,seconds:T})=>({game:R.id,seconds:T===R.seconds?null:T})),pause:Number($.get("pause")),teams:String($.get("teams")).split(/[,،，、]/).filter(R=>R.trim()),deal_teams:$.has("deal"),club:n,weekly_in:$.has("weekly")?jo():null,unlisted:!$.has("listed"),show_boards:$.has("boards"),allow_programs:$.has("programs")});V(`e/${w}`,{replace:!0})});function f(){let g=i`
      <form class="card stack new-event" @submit=${h}>
        <h1>${o("Schedule an event")}</h1>
        <label class="field">
          ${o("Title")}
          <input class="input" name="title" dir="auto" autocomplete="off" maxlength="200" required />
        </label>
        ${ro(m)} ${n?Ae("weekly",o("Repeat every week")):u}
        <div class="stack tight">
          <h2>${o("Rounds")}</h2>
          <ol class="planned-rounds">
            ${c.map(d)}
          </ol>
          <button class="button" type="button" ?disabled=${c.length===Vs}
            @click=${()=>p(c.length,0,c[c.length-1])}>${o("Add a round")}</button>
        </div>
        <label class="field">
          ${o("Pause between rounds")}
          <select class="input" name="pause">${rn(Ks,Zs)}</select>
        </label>
        <label class="field">
          ${o("Teams, if any, with commas between them")}
          <input class="input" name="teams" dir="auto" autocomplete="off" maxlength="400" placeholder=${o("Red, Blue")} />
        </label>
        <div class="stack tight">
          ${Ae("deal",o("Deal the teams evenly, so that nobody chooses"))}
          ${Ae("listed",o("Put its races on the public leaderboards"))}
          ${Ae("boards",o("Show racers' boards live"))}
          <p class="small muted">${Wa()}</p>
          ${Ae("programs",o("Let programs in"))}
        </div>
        <p class="problem" role="alert"></p>
        <button class="button primary big">${x("calendar")} ${o("Schedule it")}</button>
      </form>
    `;k(g,t)}f()}var Qo={};K(Qo,{mount:()=>ti});var Xo=(t,...e)=>i`
  <section class="card stack tight">
    <h2>${t}</h2>
    <ul>
      ${e.map(a=>i`<li>${a}</li>`)}
    </ul>
  </section>
`;function Qs(t){let e=/^[^\s:@]+@[^\s@]+$/.test(t)&&`mailto:${t}`,a=/^(https?:\/\/|mailto:)\S+$/.test(t)?t:e;return a?i`<a href=${a}><bdi>${t}</bdi></a>`:i`<bdi>${t}</bdi>`}function ti(t,{setTitle:e}){e(o("Privacy"));let a=i`
    <div class="stack narrow privacy">
      <h1>${o("Privacy")}</h1>
      <p>${o("There is no sign-up, and there are no cookies, adverts or trackers.")}</p>
      ${Xo(o("What is stored"),o("Your name, a random id, and when you first and last came."),o("Your races, with each move and its time, and the clubs and events that you join."),o("Your time zone when you start a daily, so that your streak goes by your own days."),o("In this browser: a key for each player who has used it, and your settings."),o("Your network address is used to limit abuse. It is not stored with your player, and is logged only if it meets a limit."))}
      ${Xo(o("What is public"),o("Your name, scores, ratings and streak, and the replays and times of your races. So use a nickname."),o("A race in an unlisted room, such as a class, is on no public list. Whoever has its link can still open it. Every lobby says which kind it is."))}
      ${Xo(o("How to erase it"),W("On <a>My page</a>, press “Erase my name and history”. Your name and your races go from every page.",{a:r=>i`<a href="me">${r}</a>`}),o("Files that others have downloaded, and the site's backups, are not changed by that."))}
      ${Dt.contact?i`<p>${W("Questions, or something to report: {{contact}}",{contact:Qs(Dt.contact)})}</p>`:u}
    </div>
  `;k(a,t)}var ta={};K(ta,{mount:()=>li});var ei=[1,2,5,10,15,30,60,120,300,600,900],oi=({frames:t})=>t.flatMap(({ms:e,score:a},r)=>[[e,t[r-1]?.score??a],[e,a]]);function ai({run:t,frames:e},a){let r=a.map(n=>o("{{score}} at {{time}}",{score:e.findLast(({ms:s})=>s<=n)?.score??0,time:ye(n)}));return`${t.name}: ${[...r,o("{{score}} in the end",{score:t.score})].join(", ")}.`}function sn(t){let e=t.flatMap(l=>l.frames),a=e.map(({score:l})=>l),r=Math.max(...e.map(({ms:l})=>l)),n=1e3*(ei.find(l=>r<5e3*l)??900),s=Array.from({length:Math.floor(r/n)+1},(l,c)=>c*n);return Je(`${o("Score over time")}. ${t.map(l=>ai(l,s.slice(1))).join(" ")}`,{from:0,to:r,ticks:s,label:ye},ke(Math.min(...a),Math.max(...a)),t.map(l=>({points:oi(l),pen:l.pen})))}var Pe=4,ri=8;function ln({race:t,runs:e},a,{isShown:r,toggle:n,searchText:s,search:l}){let c=({name:d})=>d.toLowerCase().includes(s.trim().toLowerCase()),m=d=>i`
    <tr class=${d.player===v.player?"mine":""} ?hidden=${!c(d)}>
      <td class="wide">
        <label class="check">
          <input type="checkbox" .checked=${r(d)} @change=${()=>n(d)} />
          ${d.rank?j(d.rank):u}
          <span class="racer-text">
            <span class="who">${O(d.name)} ${Co(d)}</span>
            <span class="detail">${d.outcome}</span>
          </span>
        </label>
      </td>
      <td class="number">
        <div ?hidden=${!a.scored}><strong>${P(d.score)}</strong></div>
        <span class="detail run-time">${at(d.moves.at(-1)?.[0]??0)}</span>
      </td>
      <td>
        <a
          class="button quiet row-link"
          href=${Ca(t,d.player)}
          ?hidden=${d.program||!Ot(d.moves.length,a)}
          aria-label=${o("Race this run: {{name}}",{name:d.name})}
          title=${o("Race this run")}
        >
          ${x("hammer")}<span>${o("Race",{context:"verb"})}</span>
        </a>
        ${d.bot&&!d.program?u:mo({...d,race:t},()=>location.reload())}
      </td>
    </tr>
  `,p=i`
    <label class="field">
      ${o("Find a racer")}
      <input
        class="input"
        type="search"
        dir="auto"
        @input=${({target:d})=>l(d.value)}
      />
    </label>
  `;return i`
    <section class="card sheet replay-racers">
      <h2>${o("Racers")}</h2>
      ${e.length>Pe?i`<p class="detail">${o("Tick up to {{n}} to watch. One more takes the place of the first.",{n:Pe})}</p>`:u}
      ${e.length>ri?p:u}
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
  `}async function ni({game:t,date:e}){let[{title:a},r]=await Promise.all([Q(t),B("daily",{game:t})]),n=Pt(e);return i`
    <div class="state">
      ${x("hidden")}
      <h1>${o("This daily is still secret")}</h1>
      <p>
        ${o("Others can still play the {{game}} daily of {{date}}, and a replay would give its deal away.",{game:a,date:tt(e)})}
        ${r.now<n?o("Come back after {{time}}, your time.",{time:J(n)}):o("Come back in a few minutes, when the last attempt has ended.")}
      </p>
      <div class="row centred">
        <a class="button primary" href=${M("daily",{game:t})}>${o("Today's daily")}</a>
        <a class="button" href=${M("leaderboard",{game:t,board:"daily",date:e})}>${o("Its leaderboard")}</a>
      </div>
    </div>
  `}function si(t,e){let a=[...new Set(e.get("show")?.split(","))].flatMap(n=>t.filter(({player:s})=>s===n));if(a.length)return a.slice(0,Pe);let r=t.find(({player:n})=>n===(e.get("player")??v.player))??t[0];return[r,...t.filter(n=>n!==r).slice(0,1)]}function cn(t){let e=`race-${t}.json`;return i`
    <section class="card stack tight">
      <h2>${o("The record")}</h2>
      <p class="small">
        ${W("It holds the seed and every move. To check the deal and the scores yourself, run {{command}}",{command:i`<code>sameboard verify ${e}</code>`})}
      </p>
      <p class="detail">
        ${W("That command is part of Sameboard, the program that runs this site. To install it, run {{command}} in a copy of its source, which this site's operator has.",{command:i`<code>pip install .</code>`})}
      </p>
      <div class="row">
        <a class="button" href="api/races/${t}" download=${e}>${x("download")} ${o("Download the record")}</a>
        <a class="button quiet" href="api/races/${t}/results.csv" download>${x("download")} ${o("Standings CSV")}</a>
      </div>
    </section>
  `}function ii({race:t,runs:e},a){let r=({rank:n,name:s,score:l})=>i`
    <tr>
      <td class="wide">${n?j(n):u} ${O(s)}</td>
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
        ${cn(t)}
      </div>
    </div>
  `}async function li(t,{id:e,query:a,signal:r,setTitle:n}){n(o("Replay"));let s;try{s=await B("races/{race}",{race:e})}catch(y){let{game:N,date:C}=y instanceof qt&&y.body||{};if(N&&C)return k(await ni({game:N,date:C}),t);throw y}let l;try{l=await Qt(s)}catch(y){if(!(y instanceof qt&&y.status===404))throw y;return r.aborted?void 0:k(ii(s,y.message),t)}if(r.aborted)return;n(o("{{game}} replay",{game:l.title}));let c=[],m=[],p="",d,h=Object.assign(document.createElement("div"),{className:"replay-plot"}),f=It(r,g,$);function g(y){for(let[N,C]of y.frames().entries())m[N].show(C);h.style.setProperty("--played",String(y.ms/(y.length||1)))}function $(y){return y.frames().map(({n:C,move:F,score:ot},pt)=>{let G={name:m[pt].run.name,points:E(ot,"{{count}} point","{{count}} points")};return F?o("{{name}}: move {{n}}, {{move}}, {{points}}.",{...G,n:C,move:m[pt].moveName(F)}):o("{{name}}: {{points}}.",G)}).join(" ")}function w(){m=c.filter(({frames:y})=>y.length),S(),k(m.length?sn(m):i`<p class="small muted">${o("The racers that you watch are charted here.")}</p>`,h),f.load(m.map(({frames:y})=>y))}function R(y){let N=0;for(;c.some(C=>C.pen===N);)N++;c.push(new _t({race:e,game:l,at:s.at,onReady:w},y,N))}function T(y){y.close(),c=c.filter(N=>N!==y)}function L(y){let N=c.find(C=>C.run===y);(N||c.length===Pe)&&T(N??c[0]),N||R(y),da(M(`replay/${e}`,{show:c.map(({run:C})=>C.player).join(",")})),w()}function _(y){p=y,S()}async function b(){let y=await Xt("debrief");d=Object.assign(document.createElement("div"),{tabIndex:-1,className:"replay-debrief"}),y.mount(d,{race:e,player:v.player,game:l,signal:r}),S(),d.focus()}function S(){let y=l.ranked&&s.runs.some(({player:C})=>C===v.player),N=i`
      <div class="stack replay">
        <header class="row apart">
          <h1>${s.kind==="daily"?o("{{game}} daily replay",{game:l.title}):o("{{game}} replay",{game:l.title})}</h1>
          <p class="small muted">${s.at?`${J(s.at)} · `:u}${E(s.runs.length,"{{count}} racer","{{count}} racers")}</p>
        </header>
        <div class="stack tight">
          <div class="replay-lanes" data-lanes=${c.length}>
            ${c.length?c.map(({element:C})=>C):lt("people",o("Tick a racer below to watch their run."))}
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
            ${d??(y?i`<button class="button" @click=${D(b)}>${x("flame")} ${o("See what cost you most")}</button>`:u)}
          </div>
          <div class="stack">
            ${ln(s,l,{isShown:C=>c.some(F=>F.run===C),toggle:L,searchText:p,search:_})}
            ${cn(e)}
          </div>
        </div>
      </div>
    `;k(N,t)}r.addEventListener("abort",()=>c.forEach(T)),nt(S,r),si(s.runs,a).forEach(R),w()}var ea={};K(ea,{mount:()=>di});var ci=(t,e)=>i`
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
      ${e.map(({race:a,at:r,player:n,name:s,score:l,n:c,outcome:m,won:p})=>i`
          <tr class=${n===v.player?"mine":""}>
            <td class="wide">
              <div class="who">${O(s)} ${p?i`<span class="badge won">${o("goal reached")}</span>`:u}</div>
              <p class="detail run-outcome">${m}</p>
              <p class="detail">${J(r)}</p>
            </td>
            <td class="number">${P(c)}</td>
            ${t.scored?i`<td class="number"><strong>${P(l)}</strong></td>`:u}
            <td>${St(a,n,`${s}, ${J(r)}`)}</td>
          </tr>
        `)}
    </tbody>
  </table>
  <p class="detail">${o("The newest first. A daily appears once nobody can still play it.")}</p>
`,mi=(t,e)=>lt("flag",e?o("Nobody has reached the goal of {{game}} here lately. Be the first.",{game:t.title}):o("Nobody has finished {{game}} here yet. Be the first.",{game:t.title}),i`<button class="button primary" @click=${D(()=>wt(t))}>${o("Play {{game}}",{game:t.title})}</button>`);async function di(t,{query:e,signal:a,setTitle:r}){let n=await U(),s=xt(a);function l(m,p,d){let h=(g,$)=>M("scores",{game:g,won:$||null}),f=i`
      <div class="stack narrow scores">
        <div class="row apart">
          <h1>${o("Recent games")}</h1>
          ${m.ranked?i`<a href=${M("leaderboard",{game:m.id})}>${o("Leaderboard")}</a>`:u}
        </div>
        <div class="filters">
          ${ee(n,m,g=>h(g,p))}
          ${At(o("Outcome"),[!1,!0].map(g=>({text:g?o("Goal reached"):o("All"),href:h(m.id,g),current:g===p})))}
        </div>
        <div class="card sheet">${d}</div>
      </div>
    `;k(f,t)}async function c(){let m=s(),p=await Q(e.get("game")).catch(f=>k(q(f,{heading:o("No games to show")}),t));if(!p||m.aborted)return;let d=e.get("won")==="true";r(o("Recent games of {{game}}",{game:p.title})),l(p,d,X(o("Fetching the latest games…")));let h=await B("recent",{game:p.id,won:d||null}).then(({rows:f})=>f.length?ci(p,f):mi(p,d),f=>q(f,{retry:c}));m.aborted||l(p,d,h)}return c(),m=>{e=m,c()}}var oa={};K(oa,{mount:()=>pi});async function pi(t,{id:e,setTitle:a}){a(o("Standings"));let[r,{rounds:n,standings:s}]=await Promise.all([U(),B("series/{series}",{series:e})]),l=({race:m,game:p},d)=>i`
    <li class="row">
      <p>
        <strong>${o("Round {{n}}",{n:d+1})}</strong>
        <span class="small muted">${r.find(h=>h.id===p)?.title??p}</span>
      </p>
      <a class="button quiet small" href="replay/${m}">${x("play")} ${o("Replay")}</a>
      ${ct(o("Race CSV"),`races/${m}`)}
    </li>
  `,c=i`
    <div class="stack narrow">
      <header class="row apart">
        <h1>${o("Series of {{n}}",{n:n.length})}</h1>
        ${ct(o("Series CSV"),`series/${e}`)}
      </header>
      <section class="card stack tight">
        ${ao(s,!0)}
        <p class="small muted">${o("A point for each race, and one for each racer beaten.")}</p>
      </section>
      <ol class="card stack tight series-rounds">
        ${n.map(l)}
      </ol>
    </div>
  `;k(c,t)}var ui=3e3,Oe,po="";function Be({event:t,played:e}){let a=`${t} ${e}`;return po!==a&&(Oe?.event!==t||Oe.teams.length)&&(po=a,B("events/{event}",{event:t},z()).then(r=>{po===a&&(Oe=r),mt()},()=>setTimeout(aa,ui))),Oe?.event===t?Oe:void 0}function aa(){po="",mt()}function uo(t){let e=Be(t);return e?.rounds[t.played-1]?.race?e:void 0}function ho(t,e){let a=new Map(e?.standings.map(({player:r,team:n})=>[r,n]));return t.map(r=>({...r,team:a.get(r.player)}))}function fo({played:t,rounds:e,next_at:a,paused:r,waiting:n},s){if(t===e)return u;let l={n:t+1,of:e,game:s.title,time:ye(a-_e())},c=r?o("The host has paused the event. Next is round {{n}} of {{of}}: {{game}}.",l):n?o("Round {{n}} of {{of}} starts as soon as a racer is here.",l):o("Round {{n}} of {{of}}, {{game}}, starts in {{time}}.",l);return i`<p class="next-round" role="timer">${c}</p>`}function $o({played:t,rounds:e,paused:a}){if(!ht()||t===e)return u;let r=()=>I({type:"pause",paused:!a});return i`
    ${A(a?o("Go on"):o("Pause"),r,{picture:a?"next":"pause"})}
    ${A(o("Start now"),()=>I({type:"start"}),{picture:"play"})}
  `}var hi=({series:t,standings:e},a)=>i`
  <div class="columns">
    <section class="card stack tight">
      <h2>${o("Standings")}</h2>
      ${Ft(o("Standings"),ho(t,a),{most:Te})}
      <p class="small muted">${o("A point for each race, and one for each racer beaten.")}</p>
    </section>
    <div class="stack">
      ${a?so(a,!0):u}
      <section class="card stack tight">
        <h2>${o("This round")}</h2>
        ${oo(e,!1)}
      </section>
    </div>
  </div>
`;function fi(t,{games:e,signal:a,setTitle:r,exit:n}){let s=le(),l=!1,c=!1;return ie(a),Tt(a),(m,p)=>{let{schedule:d}=m;if(!d)return;let{results:h}=Y,f=Be(d),g=uo(d),$=d.played===d.rounds,w=f?.title??o("Event");r(w),!c&&!$&&te()&&Ia(p).catch(()=>{}),c=!0;let R=h?.series.some(({player:S})=>S===v.player),T=h?$?de(h.series):de(h.standings):w;h&&!l&&rt(T),l=!!h;let L=h?$?w:ae(d.played,d.rounds):E(m.count,"{{count}} racer","{{count}} racers"),_=h?$?ue(h.series,g?.teams??[]):pe(h.standings):yt(p),b=i`
      <div class="stack results event-room">
        <header class="dark-panel event-room-banner">
          <div class="stack">
            <div>
              <p class="eyebrow"><bdi>${L}</bdi></p>
              <h1><bdi>${T}</bdi></h1>
            </div>
            ${fo(d,p)} ${f&&!$&&!R&&te()?Ce(f,aa):u}
            <div class="row">${$o(d)}</div>
          </div>
          ${_}
        </header>
        ${Qa(m)?re():u} ${h?hi(h,g??f):u}
        <div class="row">
          <a class="button" href="e/${d.event}">${x("calendar")} ${o("The event's page")}</a>
          ${h?i`<a class="button" href="replay/${h.race}">${x("play")} ${o("Replay")}</a>`:u}
          ${$?u:i`<a class="button quiet" href=${M("learn",{game:p.id})}>${o("Learn {{game}}",{game:p.title})}</a>`}
        </div>
        <div class="columns">
          <div class="stack">
            <section class="card stack" aria-label=${o("Settings")}>
              ${ne(m)} ${!$&&se(m)?i`<p class="small muted">${se(m)}</p>`:u}
              ${Ge(m,p,e,n)}
            </section>
            ${$?u:Ke(m)}
          </div>
          <section class="card stack">${s(m,!$)}</section>
        </div>
      </div>
    `;k(b,t)}}var mn=2500,$i=7e3,gi={lead:"flag",combo:"flame",won:"trophy"};function yi({kind:t,name:e,points:a,won:r}){let n=O(e);if(r)return W("{{name}}: {{outcome}}",{name:n,outcome:r.outcome});if(t==="lead")return W("{{name}} takes the lead",{name:n});let s=E(a,"{{count}} point","{{count}} points");return W("{{name}} scores {{points}} in one move",{name:n,points:s})}function go(t){let e=Object.assign(document.createElement("p"),{className:"commentary"}),a=new Map,r=!1,n=0;function s(){let[l]=a.values();if(clearTimeout(n),r=!!l,!l){n=setTimeout(()=>k(u,e),$i-mn);return}a.delete(l.kind),k(i`<span>${x(gi[l.kind])}<span>${yi(l)}</span></span>`,e),n=setTimeout(s,mn)}return $t("progress",({highlights:l=[]})=>{for(let c of l)a.set(c.kind,c);l.length&&!r&&s()},t),t.addEventListener("abort",()=>clearTimeout(n)),e}var bi=10,vi=6e3;function dn(){let t="",e=0;return(a,r)=>{let{schedule:n}=a,s=n&&uo(n),l=n&&n.played===n.rounds;if(t!==r.race){let g=n&&!l&&!n.paused?(n.next_at-_e())/2:1/0;[t,e]=[r.race,performance.now()+Math.min(vi,g)]}if(performance.now()<e||!n&&a.round<2)return null;let{series:c,standings:m}=r,p=s?.teams??[],d=Re(o("Winner of round {{n}}",{n:n?.played??a.round}),oe(m),"flag"),h=E(a.round,"Winner after {{count}} round","Winner after {{count}} rounds"),f=l?ue(c,p):n?d:i`<div class="champions">${Re(h,oe(c))} ${d}</div>`;return i`
      <div class="projector-series ${p.length>(l?2:4)?"many-teams":""}">
        <div class="stack">${f} ${p.length?Ft(o("Teams"),p):u}</div>
        ${Ft(o("Standings"),ho(c,s),{most:bi,own:!1})}
      </div>
    `}}var wi=matchMedia("(prefers-reduced-motion: reduce)");function yo(t){let e=Object.assign(document.createElement("ol"),{className:"ranking"});e.setAttribute("aria-label",o("Live ranking"));let a=[];return r=>{let n=ve(r).sort((m,p)=>m.rank-p.rank).slice(0,t),s=tr(r,n),l=n.map(m=>i`
        <li .style=${`--distance: ${s(m)}`}>
          ${m.score?j(m.rank):i`<span class="rank"></span>`} ${O(m.name)}
          ${Wt(m)} ${or(m)}
          <strong>${er(m)}</strong>
        </li>
      `);la(l,e),n.forEach(({player:m},p)=>{let d=(a.includes(m)?a.indexOf(m):a.length)-p;if(!d||!a.length||wi.matches)return;let h=e.children[p];h.animate({translate:[`0 ${d*100}%`,"0 0"]},{duration:450,easing:"ease-in-out"}),d>0&&h.animate({zIndex:[1,1],outlineColor:["#ff8f3d","transparent"]},1200)}),a=n.map(({player:m})=>m);let c=(r.field??0)-n.length;return i`${e} ${c>0?i`<p class="muted">${E(c,"and {{count}} more racer","and {{count}} more racers")}</p>`:u}`}}var pn=6e3,ki=matchMedia("(min-width: 60rem)"),ra=class{root=Object.assign(document.createElement("div"),{className:"board-root"});position;#t=new AbortController;#e;constructor(e,a){this.player=e,this.#e=Bt(this.root,a,this.#t.signal).catch(r=>k(q(r),this.root))}async show(e){if(e.n===this.position?.n&&e.done===this.position.done)return;this.position=e;let a=await this.#e;a&&!this.#t.signal.aborted&&a.show(e)}close(){this.#t.abort()}},Si=(t,e)=>ve(t).filter(({player:a})=>a!==v.player).sort((a,r)=>Number(a.done)-Number(r.done)||a.rank-r.rank).slice(0,e).map(({player:a})=>a);async function xi(){let{racers:t}=await I({type:"list_racers"});t.sort((r,n)=>r.name.localeCompare(n.name,void 0,{numeric:!0}));let e=()=>i`
    <form method="dialog" class="stack">
      <button class="button primary" value="leaders" autofocus>${o("Follow the leaders")}</button>
      <div class="rival-choices">
        ${t.map(({name:r},n)=>i`<button class="button" value=${n}>${O(r)}</button>`)}
      </div>
      <button class="button quiet" value="">${o("Cancel")}</button>
    </form>
  `,a=await ut(o("Whose board?"),e,ya());return a==="leaders"?null:a?t[Number(a)]:void 0}function Ti({player:t,position:e,root:a},r,n,s){let l=ve(r).find(m=>m.player===t),c=l?.name??r.players.find(m=>m.player===t)?.name??s;return i`
    <div class="rival" role="group" aria-label=${c}>
      <p class="rival-name">
        ${l?.score?j(l.rank):u} ${O(c)}
        ${e&&n.scored?i`<strong>${P(e.score)}</strong>`:u}
      </p>
      ${e?a:X(o("Fetching the board…"))}
    </div>
  `}function bo(t,e=2){let a=[],r=null,n=0,s=0,l="";function c(){let[d=null,...h]=a.map(f=>f.player);wo({type:"follow",player:d,also:h})}function m(d,h){let f=d.filter($=>!a.some(w=>w.player===$));if(!f.length&&d.length===a.length&&!l)return;let g=f.map($=>new ra($,h));for(let $ of a)d.includes($.player)||$.close();a=a.flatMap($=>d.includes($.player)?[$]:g.splice(0,1)).concat(g),c(),n=performance.now()+pn,clearTimeout(s),s=setTimeout(mt,pn+1)}async function p(){let d=await xi();d!==void 0&&([r,n]=[d,0],mt())}return $t("rival_board",d=>{l="",a.find(({player:h})=>h===d.player)?.show(d),mt()},t),$t("error",({about:d,code:h,message:f})=>{d!=="follow"||h!=="not_allowed"||([l,r]=[f,null],mt())},t),$t("room",({phase:d})=>d==="racing"&&a.length&&c(),t),t.addEventListener("abort",()=>{clearTimeout(s);for(let d of a)d.close();a.length&&wo({type:"follow",player:null})}),(d,h,f=u)=>{if(d.phase==="racing"&&performance.now()>=n&&m(r?[r.player]:Si(d,ki.matches?e:1),h),l)return i`<p class="small muted rivals-refused">${l}</p>`;let g=d.board_delay;return i`
      <section class="rivals" aria-label=${o("Live boards")}>
        <div class="rival-row">${a.map($=>Ti($,d,h,r?.name??""))}</div>
        <div class="row">
          ${A(o("Choose a racer"),p,{picture:"people",look:"quiet small"})} ${f}
          ${g?i`<p class="small muted">${E(g,"{{count}} second behind","{{count}} seconds behind")}</p>`:u}
        </div>
      </section>
    `}}function Ri({race:t,standings:e},a,r){let n=It(r,c=>{for(let[m,p]of c.frames().entries())l[m].show(p)},()=>"");function s(){l.some(({frames:c})=>!c.length)||(n.load(l.map(({frames:c})=>c)),n.play())}let l=e.slice(0,2).map(({player:c,name:m,bot:p},d)=>new _t({race:t,game:a,onReady:s},{player:c,name:m,bot:p},d));return r.addEventListener("abort",()=>{for(let c of l)c.close()}),i`
    <div class="top-two">
      <div class="replay-lanes" data-lanes="2">${l.map(({element:c})=>c)}</div>
      <div class="card replay-controls">${n.element}</div>
    </div>
  `}function un(t){let e;function a(){e?.over.abort(),e=void 0}t.addEventListener("abort",a);function r(n,s){let l=new AbortController;e?a():e={results:n,over:l,view:Ri(n,s,l.signal)},mt()}return(n,s)=>(e?.results!==n&&a(),!n||n.seed===null||n.standings.length<2?{offer:u}:{offer:e?A(o("Back to the result"),()=>r(n,s),{picture:"trophy",look:"small"}):A(o("Replay the top two"),()=>r(n,s),{picture:"play",look:"small"}),view:e?.view})}var hn=10,Ci=18,Ei=t=>i`
  <div class="projector-lobby">
    <div class="stack">${Va(t)} ${Ka(t)}</div>
    <h2>${t.count?E(t.count,"{{count}} racer","{{count}} racers"):o("Waiting for racers")}</h2>
    <ul class="arrivals" aria-label=${o("Newest racers")}>
      ${t.players.slice(-Ci).reverse().map(e=>i`<li>${O(e.name)} ${Wt(e)}</li>`)}
    </ul>
  </div>
`,Mi=t=>i`
  <li>
    ${j(t.rank)} ${O(t.name)} ${Wt(t)}
    <strong>${P(t.score)}</strong>
  </li>
`;function Ni({standings:t}){let e=t.slice(3,hn).map(Mi),a=i`<ol class="ranking" aria-label=${o("Runners-up")}>
    ${e}
  </ol>`;return i`<div class="final-standings">${pe(t)} ${e.length?a:u}</div>`}function Ai({schedule:t},e,a){return t?a?i`<h1>${e.title} <span class="muted">${ae(t.played+1,t.rounds)}</span></h1>`:i`<h1><bdi translate="no">${Be(t)?.title??o("Event")}</bdi></h1>`:i`<h1>${e.title}</h1>`}function Pi({schedule:t,round:e,seconds:a},r){return t?fo(t,r):i`<p class="muted">${Y.results?o("Round {{n}}",{n:e}):jt(a)}</p>`}function Oi(t,e){let a=new AbortController;return e.addEventListener("abort",()=>a.abort(),{signal:a.signal}),{race:t,over:a,boards:bo(a.signal),news:go(a.signal)}}function Bi(t,{games:e,signal:a,setTitle:r}){let n=yo(hn),s=Ja(),l=dn(),c=un(a),m,p=!1;return ie(a),(d,h)=>{let{results:f}=Y,g=(f&&De(e,f))??h,$=d.phase==="countdown"||d.phase==="racing";$?s(d):p&&Fa("finish"),p=$,(d.phase!=="racing"||m?.race!==d.race)&&(m?.over.abort(),m=d.phase==="racing"?Oi(d.race,a):void 0);let w=c(f,g);r(o("{{game}} on the projector",{game:g.title}));let R={lobby:()=>Ei(d),countdown:()=>rr(d,g),racing:()=>d.show_boards?i`<div class="projector-live">${m?.boards(d,g)}<div>${n(d)}</div></div>`:n(d),finished:()=>f?w.view??l(d,f)??Ni(f):X(o("The race is over. The result is not saved yet."))}[d.phase](),{schedule:T}=d,_=$?He():T?$o(T):Ue(d.phase==="lobby"?o("Start race"):o("Rematch")),b=i`
      <div class="projector dark-panel" data-page="projector whole-window">
        <header>
          ${Ai(d,g,$)} ${m?.news} ${w.offer} ${$?Ve(d):Pi(d,h)}
        </header>
        <div class="projector-body">${R}</div>
        <footer class="row">
          <a class="button quiet" href=${va(d)}>${x("back")} ${ht()?o("Controls"):o("Room")}</a>
          ${ar()} ${f?.seed?ct(o("Race CSV"),`races/${f.race}`):u}
          ${f&&d.round>1?ct(o("Series CSV"),`series/${d.series}`):u}
          <div class="lead">${d.phase==="lobby"?ne(d):Ga(d)} ${ht()?_:u}</div>
        </footer>
      </div>
    `;k(b,t)}}var na=({mode:t})=>t.leaderboard==="daily",sa=t=>t.find(({player:e})=>e===v.player);function Li(t,e){let{openedBy:a}=Y;if(ht())return Ue(o("Rematch"));if(t.mode.has_next_round)return i`<p class="awaiting">${o("The host starts the next race. Stay here to be in it.")}</p>`;if(t.date&&!na(t))return i`<a class="button primary big" href=${M("daily",{game:e.id})}>${o("Today's daily")}</a>`;let r=a?.type==="challenge"&&(()=>vt(a));return i`
    ${zt(t.mode.matchmade?o("Play again"):o("Race a new deal"),()=>wt(e))}
    ${r?A(o("Same deal again"),r,{picture:"rematch"}):u}
  `}function _i(t,e,a,r){let n=sa(r),s=r[0]?.score??0,l=e.scored?i`<p class="lone-score">${Le(E(s,"<b>{{count}}</b> point","<b>{{count}}</b> points"),{b:Jt})}</p>`:yt(e);return i`
    <header class="dark-panel outcome-banner ${r.length>1?"":"alone"}">
      <div class="stack">
        <div>
          <p class="eyebrow">${t.date?i`${o("{{game}} daily",{game:e.title})} · ${tt(t.date)}`:e.title}</p>
          <h1>${de(r)}</h1>
          ${n?.unranked?i`<p class="small muted unranked">${o("Not ranked: {{why}}",{why:n.unranked})}</p>`:u}
        </div>
        <div class="row">${Li(t,a)}</div>
        ${a.id===e.id?u:i`<p class="small" role="status">${o("Next: {{game}}",{game:a.title})}</p>`}
      </div>
      ${r.length>1?pe(r):l}
    </header>
  `}function Ii(t,e,{race:a,seed:r,standings:n}){let s=sa(n),l=s&&Ot(s.n,e)&&r!==null,c=kt(M(`challenge/${a}`,{player:v.player})),m=s&&ma()==="embed"?{player:v.player}:{},p=t.date?{board:"daily",date:t.date}:{board:t.mode.leaderboard??"week"},[d,h]=e.ranked?[o("Leaderboard"),M("leaderboard",{game:e.id,...p,...m})]:[o("Scores"),M("scores",{game:e.id})];return i`
    <div class="row">
      ${l?it(o("Challenge a friend"),c):u}
      ${r===null?u:i`<a class="button" href=${M(`replay/${a}`,m)}>${x("play")} ${o("Replay")}</a>`}
      <a class="button" href=${h}>${x("trophy")} ${d}</a>
    </div>
  `}function Fi({race:t,seed:e,standings:a},r,n){let s=A(r?o("Show the leaders only"):o("Show all {{n}}",{n:a.length}),n);return i`
    <section class="card stack tight">
      <div class="row apart">
        <h2>${o("Standings")}</h2>
        ${e===null?u:ct(o("Race CSV"),`races/${t}`)}
      </div>
      ${oo(a,r)} ${a.length>Te?s:u}
    </section>
  `}var Di=(t,{series:e},a)=>i`
  <section class="card stack tight">
    <div class="row apart">
      <h2>${o("Series of {{n}}",{n:t.round})}</h2>
      ${ct(o("Series CSV"),`series/${t.series}`)}
    </div>
    ${ao(e,a)}
    <p class="small muted">${o("A point for each race, and one for each racer beaten.")}</p>
  </section>
`,qi=()=>i`
  <div class="state waiting">
    ${x("hammer")}
    <h1>${o("The race is over")}</h1>
    <p role="status">${o("The result is not saved yet. It will be as soon as the server can store it.")}</p>
  </div>
`,zi=(t,e,a,r)=>i`
  <section class="card stack">
    <h2>${o("Next race")}</h2>
    ${se(t)?i`<p class="small muted">${se(t)}</p>`:u}
    ${ne(t)} ${Ge(t,e,a,r)}
  </section>
`;function fn(t,e){let a=document.createElement("div");return Xt(t).then(r=>r.mount(a,e)).catch(r=>k(q(r),a)),a}function ji(t,e){let a=Y.position;if(!a)return u;let r=Object.assign(document.createElement("div"),{className:"board-root"}),n,s=()=>n??=Bt(r,t,e).then(l=>l.show(a),l=>k(q(l),r));return i`<details class="card final-board" ?open=${!t.ranked} @toggle=${s}>
    <summary>${o("Your final board")}</summary>
    ${r}
  </details>`}function Yi(t,{games:e,signal:a,setTitle:r,exit:n}){let s=le();Tt(a);let l=!1,c,m,p=()=>{l=!l,mt()};function d(h,f,{race:g,seed:$}){return na(h)?fn("daily-summary",{game:f,date:h.date,race:g,signal:a}):f.ranked&&$!==null?fn("debrief",{race:g,player:v.player,game:f,signal:a}):u}return(h,f)=>{let{results:g}=Y;if(r(o("Results")),!g)return k(qi(),t);let $=De(e,g)??f,w=sa(g.standings),{has_next_round:R}=h.mode;c||rt(`${de(g.standings)}. ${w?E(w.score,"{{count}} point","{{count}} points"):""}`),w&&!c&&queueMicrotask(()=>Fr(g.race)),c??=w?d(h,$,g):u,w&&Y.position&&(m??=ji($,a));let L=[!h.date&&($.scored||g.standings.length>1)&&Fi(g,l,p),h.round>1&&Di(h,g,l)].filter(Boolean),_=()=>i`
      <div class="columns">
        ${Ke(h)}
        <section class="card stack">${s(h,f.ranked)}</section>
      </div>
    `,b=i`
      <div class="stack results">
        ${_i(h,$,f,g.standings)} ${Ii(h,$,g)}
        <div class="columns ${L.length&&w&&R?"three-cards":""}">
          ${L.length?i`<div class="stack">${L}</div>`:u}
          ${w?i`<div class="stack review">${c} ${m} ${na(h)?u:eo()}</div>`:u}
          ${R?zi(h,f,e,n):u}
        </div>
        ${R?_():i`<div>${A(o("Choose another game"),n,{picture:"back"})}</div>`}
      </div>
    `;k(b,t)}}function Wi(t,{signal:e,setTitle:a,exit:r}){Tt(e);let n=yo(20),s=le(),l=bo(e,Y.spectating?1:2),c=go(e);return ie(e),(m,p)=>{let{countdown:d}=Za(m),{hosted:h}=m.mode,f=Y.spectating?A(o("My board"),()=>ba(!1),{picture:"person",look:"quiet small"}):u;a(o("Watching {{game}}",{game:p.title}));let g=i`
      <div class="stack narrow watching ${m.show_boards?"with-boards":""}">
        <header class="row apart">
          <h1>${p.title}</h1>
          ${d?i`<p class="clock" role="timer">${o("Starts in {{n}}",{n:d})}</p>`:Ve(m)}
        </header>
        <p class="muted" role="status">
          ${te()&&!Y.spectating&&m.mode.has_next_round?o("This race began before you came. You are in the next one."):o("You are watching.")}
        </p>
        ${m.show_boards&&m.phase==="racing"?l(m,p,f):u} ${c} ${n(m)}
        <section class="card stack" aria-label=${o("Settings")}>
          ${h?i`${te()?Xa():u}
                  <div class="settings">${ja(m)} ${ht()?Ya(m):u}</div>`:u}
          <div class="row">
            ${ht()?i`${He()} ${Ua(m)} ${Ha()}`:u}
            ${A(o("Leave room"),r,{look:"quiet"})}
          </div>
        </section>
        ${ht()?i`<section class="card stack">${s(m)}</section>`:u}
      </div>
    `;k(g,t)}}var ay={challenge:ko,club:To,"club-invite":Ro,"club-runs":Eo,clubs:Mo,"daily-summary":Io,debrief:Do,embed:qo,event:Uo,leaderboard:Go,learn:Ko,me:Zo,"new-event":Jo,privacy:Qo,replay:ta,scores:ea,series:oa};export{fi as eventRoom,Bi as projector,Yi as results,ay as screens,Wi as watch};
