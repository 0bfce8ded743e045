import{$ as N,$a as Da,A as O,Aa as M,Ab as or,B as tt,Ba as Pa,Bb as ar,C as Jt,Ca as ct,Cb as le,D as j,Da as be,Db as Ge,E as yt,Ea as st,Eb as rr,F as ga,Fa as Yt,Fb as Ut,G as et,Ga as Q,Gb as ce,H as nt,Ha as Wt,Hb as nr,I as D,Ia as at,Ib as sr,J as Pt,Ja as Oa,Jb as Ke,K as Xt,Ka as kt,Kb as Ze,L as qt,La as mt,Lb as we,M as ya,Ma as Ba,Mb as ir,N as J,Na as Ot,Nb as lr,O as ba,Oa as Ye,Ob as cr,P as zt,Pa as We,Pb as mr,Q as C,Qa as xt,Qb as dr,R as E,Ra as Ue,Rb as pr,S as U,Sa as ee,T as ot,Ta as oe,U as De,Ua as St,V as qe,Va as Bt,W as Qt,Wa as $t,X as ht,Xa as La,Y as X,Ya as _a,Z as ze,Za as Ia,_ as F,_a as Fa,a as Z,aa as jt,ab as qa,b as Nt,ba as bt,bb as za,c as o,ca as b,cb as ja,d as T,da as lt,db as ae,ea as je,eb as re,f as _e,fa as ye,fb as Ya,g as W,ga as q,gb as ve,h as Tt,ha as va,hb as Wa,i as To,ia as wa,ib as Ua,j as Ie,ja as ka,jb as Lt,k as $e,ka as xa,kb as Ha,l as At,la as Y,lb as Rt,m as fa,ma as pt,mb as Va,n as ge,na as Sa,nb as Ga,o as gt,oa as te,ob as ne,p as Co,pa as Ra,pb as Ka,q as _,qa as ft,qb as Za,r as Ct,ra as Ta,rb as Ja,s as i,sa as Ca,sb as se,t as Zt,tb as Xa,u,ua as Ea,ub as Qa,v as $a,va as Ma,vb as He,w as k,wa as vt,wb as Ve,x as it,xa as wt,xb as ie,y as Fe,ya as Na,yb as tr,z as x,za as Aa,zb as er}from"./app.js";var Eo={};Z(Eo,{mount:()=>Tn});var ur=({rank:t,player:e,name:a,score:r,race:n,practised:s})=>i`
  <li aria-current=${e===b.player?"true":u}>
    ${j(t)}
    <span>${O(a)} ${s?i`<small class="muted">${o("Had played this deal before")}</small>`:u}</span>
    <strong class="number">${M(r)}</strong>
    ${xt(n,e,a)}
  </li>
`,Rn=(t,{player:e,name:a,score:r})=>i`
  <li class="to-beat">
    <span>${O(a)} <small>${o("The run to beat")}</small></span>
    <strong class="number">${M(r)}</strong>
    ${xt(t,e,a)}
  </li>
`;function hr(t,e,a){let r=Object.assign(document.createElement("section"),{className:"card stack tight challenge-table"});r.hidden=!0;let n,s=p=>E("races/{race}/challenges",{race:t,player:e.player,offset:p},q());async function l(p){let d=await s(p.rows.length),h=d.rows.filter(({player:f})=>!p.rows.some(g=>g.player===f));c({...d,rows:[...p.rows,...h]})}function c(p){let d=p.me,h=d&&!p.rows.some(({player:$})=>$===d.player)?[...p.rows,d]:p.rows,f=i`
      <ol>
        ${h.filter(({beat:$})=>$).map(ur)} ${Rn(t,e)}
        ${h.filter(({beat:$})=>!$).map(ur)}
      </ol>
    `,g=i`
      <h2>${o("Challengers")}</h2>
      ${h.length?f:i`<p>${o("Nobody has tried yet.")}</p>`}
      ${p.more?N(o("Show more challengers"),()=>l(p)):u}
      <p class="small muted">${o("Only your first attempt counts here, even if you leave it.")}</p>
    `;k(g,r)}async function m(){n=b.player,await s(0).then(c,p=>k(D(p,{retry:m}),r)),r.hidden=!1}return lt(()=>n===b.player||m(),a),m(),r}async function fr(t,e,a){let[r,n]=await Promise.all([ot(t),E("daily",{game:t,date:e,player:a})]),{me:s,now:l,total:c}=n,m=e===Wt(l),p=o("{{game}} daily",{game:r.title}),d=s&&W("{{name}} scored {{points}}, and is {{place}} of {{total}}.",{name:O(s.name),points:Jt(T(s.score,"{{count}} point","{{count}} points")),place:ct(s.rank),total:c}),h=l<Ot(e)?o("From {{time}}, your time, this link lets you race their ghost.",{time:Q(Ot(e))}):o("Come back in a few minutes, when the last attempt has ended.");return i`
    <div class="dark-panel stack challenge">
      ${yt(r)}
      <p class="eyebrow">${p} · ${at(e)}</p>
      <h1>${s?W("Can you beat {{name}}?",{name:i`<bdi translate="no">${s.name}</bdi>`}):p}</h1>
      <p class="muted">${d??u} ${h}</p>
      <a class="button primary big" href=${C("daily",{game:t,date:m?e:null})}>
        ${x("hammer")} ${m?o("Play the daily"):o("Today's daily")}
      </a>
    </div>
  `}async function Tn(t,{id:e,query:a,signal:r,setTitle:n}){n(o("Challenge"));let s;try{s=await E("races/{race}",{race:e})}catch(d){let{game:h,date:f}=d instanceof zt&&d.body||{};if(!h||!f)throw d;return k(await fr(h,f,a.get("player")),t)}let l=await Qt(s),c=s.runs.find(({player:d})=>d===(a.get("player")??d));if(!c)throw new Error(o("That player has no run in this race. Ask them for the link again."));if(c.program)throw new Error(o("That run is a program's, so only a program can race it."));n(o("{{game}} challenge",{game:l.title}));let m=i`
    <div class="dark-panel stack challenge">
      ${yt(l)}
      <p class="eyebrow">${o("{{game}} challenge",{game:l.title})}</p>
      <h1>${W("Can you beat {{name}}?",{name:i`<bdi translate="no">${c.name}</bdi>`})}</h1>
      <p class="muted">
        ${W("{{name}} scored {{points}} in {{moves}}.",{name:O(c.name),points:Jt(T(c.score,"{{count}} point","{{count}} points")),moves:T(c.moves.length,"{{count}} move","{{count}} moves")})}
        ${o("You get the very same deal, and their ghost races beside you. It is not ranked.")}
      </p>
      <button
        class="button primary big"
        @click=${F(()=>vt({type:"challenge",race:e,player:c.player}))}
      >
        ${x("hammer")} ${o("Take the challenge")}
      </button>
      <a href=${C("learn",{game:l.id})}>${o("How to play {{game}}",{game:l.title})}</a>
    </div>
  `,p=hr(e,c,r);k(c.player===b.player?[p,m]:[m,p],t)}var Ao={};Z(Ao,{mount:()=>Dn});function $r(t,e){let a=({player:r,name:n})=>i`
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
            <tr class=${r.player===b.player?"mine":""}>
              <td>${j(r.rank)}</td>
              <td class="wide">${O(r.name)}</td>
              <td class="number"><strong>${M(r.score)}</strong> <span class="detail">${st(r.ms)}</span></td>
              ${e?a(r):u}
            </tr>
          `)}
      </tbody>
    </table>
  `}var ut=t=>t.slice(0,7);function me(t,e){let a=new Date(`${t}-01`);return ut(Wt(a.setUTCMonth(a.getUTCMonth()+e)))}function gr(t){let e=new Date(Date.parse(`${me(t,1)}-01`)-1).getUTCDate();return Array.from({length:e},(a,r)=>`${t}-${String(r+1).padStart(2,"0")}`)}var _t=t=>new Date(`${t}-01`).toLocaleDateString(Nt,{month:"long",year:"numeric",timeZone:"UTC"});function yr(t,e){if(!t.length)return u;let a=({month:r,winners:n,score:s})=>i`
    <li class="row apart">
      <a href=${e(r)}>${_t(r)}</a>
      <span class="who">${x("trophy")} ${O(Pa(n.map(({name:l})=>l)))} <span class="muted number">${M(s)}</span></span>
    </li>
  `;return i`
    <section class="card stack tight">
      <h2>${o("Past months")}</h2>
      <ul class="lines">${t.map(a)}</ul>
    </section>
  `}function br(t,e){if(!t.length)return u;let a=({series:r,at:n,rounds:s,leaders:l})=>i`
    <li>
      <div class="row apart small">
        <span class="muted">${Q(n)} · ${T(s,"{{count}} round","{{count}} rounds")}</span>
        <a class="button quiet small" href="api/series/${r}/results.csv" download>${x("download")} ${o("CSV")}</a>
      </div>
      ${l.map(({rank:c,name:m,program:p,points:d})=>i`
          <p class="who">${j(c)} ${O(m)} ${tt({program:p})} <span class="muted small">${T(d,"{{count}} point","{{count}} points")}</span></p>
        `)}
    </li>
  `;return i`
    <section class="card stack tight">
      <h2>${o("Races together")}</h2>
      <ul class="lines">${t.map(a)}</ul>
      ${e}
    </section>
  `}var Cn=()=>i`<form method="dialog"><button class="button">${o("Close")}</button></form>`;function Mo({code:t}){let e=kt(`c/${t}`),a=i`
    ${Oa(e)?u:i`<img src=${C("api/qr",{url:e})} alt=${o("QR code of the invite")} />`}
    <p class="eyebrow">${o("Club code")}</p>
    <p class="code" translate="no">${t.replace(/^.{5}/,"$&-")}</p>
    <p class="invite-link" translate="no">${e}</p>
  `;return i`
    <div class="club-invitation">
      ${Tt().streamer?i`<p>${x("hidden")} ${o("The code is hidden")}</p>`:a}
      ${mt(o("Copy invite"),e,"primary")}
    </div>
  `}var vr=t=>ht(o("Invite to the club"),()=>[Mo(t),Cn()]);async function En({club:t},{player:e,name:a},r){function n(l){let c=p=>_({type:"rename_member",club:t,player:e,name:p}).then(()=>l()),m=i`
      <button class="button" value="hand_over">${o("Make owner")}</button>
      <button class="button danger" value="remove">${o("Remove")}</button>
    `;return i`
      ${bt({label:o("Name in this club"),verb:o("Rename"),value:a},c)}
      ${N(o("Use their own name"),()=>c(null),{look:"quiet small"})}
      <form method="dialog" class="row">
        ${e===b.player?u:m}
        <button class="button quiet" value="">${o("Close")}</button>
      </form>
    `}let s=await ht(O(a),n);if(s==="remove"){let l=o("They leave the table, and cannot come back until you change the invite.");await X(o("Remove {{name}}?",{name:a}),l,o("Remove"))&&await _({type:"remove_member",club:t,player:e})}else if(s==="hand_over"){let l=o("You stay a member. Only they can give it back.");await X(o("Give the club to {{name}}?",{name:a}),l,o("Make owner"))&&await _({type:"hand_over_club",club:t,player:e})}await r()}function Mn({club:t,name:e},a){async function r(){let l=o("The old link and code stop working. Members stay.");await X(o("Change the invite?"),l,o("Change the invite"))&&(await _({type:"new_club_code",club:t}),await a())}async function n(){let l=o("It is gone for every member, for good. Everybody keeps their own scores.");await X(o("Close {{name}}?",{name:e}),l,o("Close the club"))&&(await _({type:"close_club",club:t}),J("clubs",{replace:!0}))}let s=l=>_({type:"rename_club",club:t,name:l}).then(a);return i`
    ${bt({label:o("The club's name"),verb:o("Rename"),value:e},s)}
    <div class="row">${N(o("Change the invite"),r)} ${N(o("Close the club"),n,{look:"danger"})}</div>
  `}async function Nn({club:t,name:e,owner:a,members:r}){let n=o("You leave its table. Its invite brings you back, with all your scores.");r.length===1?n=o("You are its last member, so it closes."):a===b.player&&(n=o("The member who has been in it longest becomes its owner.")),await X(o("Leave {{name}}?",{name:e}),n,o("Leave the club"))&&(await _({type:"leave_club",club:t}),J("clubs",{replace:!0}))}function wr(t,e){let a=t.owner===b.player,r=n=>i`
    <li class="who">
      ${O(n.name)} ${tt(n)} ${n.player===t.owner?i`<span class="badge">${o("owner")}</span>`:u}
      ${a?N(o("Manage"),()=>En(t,n,e),{look:"quiet small",name:o("Manage {{name}}",{name:n.name})}):u}
    </li>
  `;return i`
    <div class="stack">
      <ul class="lines">${t.members.map(r)}</ul>
      ${a?Mn(t,e):u}
      <div class="row">${N(o("Leave the club"),()=>Nn(t),{look:"danger"})}</div>
    </div>
  `}function kr({table:t,members:e}){let a=new Set(t.map(({player:r})=>r));return[...t,...e.filter(({player:r,program:n})=>!n&&!a.has(r)).map(r=>({...r,score:0,days:{}}))]}var No=(t,e)=>t.filter(({player:a},r)=>r<e||a===b.player);function An(t,e){let a=o("Go to the daily of {{date}}",{date:at(e)});return i`<a href=${C("daily",{game:t,date:e})} aria-label=${a} title=${a}>${x("play")}</a>`}function Pn({winners:t,counted:e,game:a},r,n){let s=Object.keys(r.days).sort((c,m)=>r.days[m]-r.days[c]).slice(e);function l(c){if(!(c in r.days))return i`<td class="absent">${r.player===b.player?An(a,c):"–"}</td>`;let m=M(r.days[c]);return t[c]?.includes(r.player)?i`<td><mark>${m}</mark><span class="visually-hidden"> ${o("won the day")}</span></td>`:i`<td>${s.includes(c)?i`<s>${m}</s>`:m}</td>`}return i`
    <tr class=${r.player===b.player?"mine":""}>
      <th scope="row"><div class="who">${r.rank?j(r.rank):i`<span class="rank"></span>`} ${O(r.name)}</div></th>
      <td class="total">${r.rank?M(r.score):u}</td>
      ${n.map(l)}
    </tr>
  `}function xr(t,e,a){let r=gr(t.month).filter(l=>l===t.today||l in t.winners).reverse(),n=new Intl.DateTimeFormat(Nt,{day:"numeric",month:"short",timeZone:"UTC"}),s=l=>i`
    <th scope="col"><a href=${a(l)} title=${at(l)}>${l===t.today?o("Today"):n.format(new Date(l))}</a></th>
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
        <tbody>${e.map(l=>Pn(t,l,r))}</tbody>
      </table>
    </div>
  `}var On=6e4;async function Je(t){let e=await fetch(t,{headers:q()}).catch(()=>null);if(!e?.ok)throw new Error(o("The file could not be fetched. Try again in a moment."));let[,a=""]=e.headers.get("Content-Disposition")?.match(/filename="(.+)"/)??[],r=URL.createObjectURL(await e.blob());Object.assign(document.createElement("a"),{href:r,download:a}).click(),setTimeout(()=>URL.revokeObjectURL(r),On)}var Sr={least:6e4,forEachMember:1e3},Bn=30,Ln=10;async function _n(t,e){let a=(await U()).find(f=>f.ranked&&f.id===Tt().game),r=await ot(e.get("game")??a?.id),n=e.get("date"),s={club:t,game:r.id,version:e.get("version")},[l,{months:c},m]=await Promise.all([E("clubs/{club}",{...s,month:n?ut(n):e.get("month")},q()),E("clubs/{club}/months",s,q()),E("clubs/{club}/series",{club:t},q())]),p=n??(l.month===ut(l.today)?l.today:Object.keys(l.winners).at(-1)),[d,{attempt:h}]=await Promise.all([p?E("clubs/{club}/day",{...s,date:p},q()):null,E("daily",{game:r.id,player:b.player})]);return{game:r,club:l,months:c,rooms:m,date:p,day:d,playedToday:h==="done"}}var de=({club:t,game:e},a)=>C(`clubs/${t.club}`,{game:e.id,...a});function In({club:t,game:e,playedToday:a}){let[r]=t.rooms,n=()=>vt({type:"open_club_room",club:t.club,game:e.id});return i`
    <header class="dark-panel stack club-header">
      <div>
        <h1><bdi>${t.name}</bdi></h1>
        <p class="small muted">${T(t.members.length,"{{count}} member","{{count}} members")}</p>
      </div>
      <div class="row">
        ${a?u:i`<a class="button primary" href=${C("daily",{game:e.id})}>${x("hammer")} ${o("Play the daily")}</a>`}
        ${r?i`<a class="button" href="r/${r.room}">${x("play")} ${o("Join the room")}</a>`:u}
        ${N(o("Open a room"),n)} ${N(o("Invite",{context:"verb"}),()=>vr(t))}
      </div>
    </header>
  `}function Fn(t){let{month:e,version:a,versions:r}=t.club;return r.every(n=>n===a)?u:Pt(o("The game's rules changed in this month"),[...new Set([...r,a])].map(n=>({text:o("Version {{version}}",{version:n}),href:de(t,{month:e,version:n}),current:n===a})))}async function Dn(t,{id:e,query:a,signal:r,setTitle:n}){b.player||await Ct(r);let s=(await U()).filter(w=>w.ranked),l=St(r),c={month:!1,day:!1,members:!1},m,p=ve({club:e,show:"coming"},r),d=ve({club:e,show:"finished"},r);function h(w,S=!0){c[w]=S,R()}let f=(w,S,y)=>S.length<y.length?N(o("Show all {{total}}",{total:y.length}),()=>h(w),{look:"quiet small"}):u;function g(w){let{club:S,game:y}=w,{month:P,version:I}=S,H=kr(S),B=c.month?H:No(H,Bn),V=P<ut(S.today)?de(w,{month:me(P,1)}):null,K=C(`api/clubs/${e}/table.csv`,{game:y.id,month:P,version:I});return i`
      <section class="card sheet club-month">
        <div class="row apart">
          ${$t("previous",o("Previous month"),de(w,{month:me(P,-1)}))}
          <h2>${_t(P)}</h2>
          ${$t("next",o("Next month"),V)}
        </div>
        ${Fn(w)} ${xr(S,B,Ro=>de(w,{date:Ro}))}
        <div class="row apart">
          <p class="detail">
            ${o("The total is of your best {{most}} dailies. Each day's winner is in gold.",{most:S.counted})}
          </p>
          ${f("month",B,H)}
          ${N(o("CSV"),()=>Je(K),{picture:"download",look:"quiet small"})}
        </div>
      </section>
    `}function $({club:w,game:S,date:y,day:P,playedToday:I}){if(!y||!P)return u;let H=c.day?P.rows:No(P.rows,Ln),B=y===w.today&&!I,V=K=>C(`runs/${e}`,{game:S.id,date:y,player:K});return i`
      <section class="card sheet club-day" tabindex="-1">
        <h2>${y===w.today?o("Today"):at(y)}</h2>
        <p class="small muted">${Fa(P.rows.length,w.members.filter(({program:K})=>!K).length)}</p>
        ${H.length?$r(H,B?null:V):u} ${f("day",H,P.rows)}
        ${B&&H.length?i`<p class="detail">${o("Finish today's daily to watch their runs.")}</p>`:u}
      </section>
    `}async function v({rooms:w}){let{series:S,more:y}=await E("clubs/{club}/series",{club:e,offset:w.series.length},q());Object.assign(w,{series:[...w.series,...S],more:y}),R()}function R(){if(!m)return;let w=m,{club:S,game:y,months:P,rooms:I}=w;n(S.name);let H=i`
      <section class="card stack">
        <h2>${o("Now invite the others")}</h2>
        ${Mo(S)}
      </section>
    `,B=({target:K})=>h("members",K.open),V=i`
      <div class="stack club">
        ${In(w)} ${S.members.length===1?H:u} ${p}
        ${S.owner===b.player?i`<div>${Ya(e)}</div>`:u}
        <div class="filters">${oe(s,y,K=>de(w,{game:K,month:a.get("month")}))}</div>
        ${g(w)}
        <div class="columns">
          ${$(w)}
          <div class="stack">
            ${d}
            ${yr(P,K=>de(w,{month:K}))}
            ${br(I.series,I.more?N(o("Show earlier"),()=>v(w),{look:"quiet small"}):u)}
            <details class="card club-members" @toggle=${B}>
              <summary>${o("Members and settings")}</summary>
              ${c.members?wr(S,()=>A()):u}
            </details>
          </div>
        </div>
      </div>
    `;k(V,t)}async function A({quietly:w=!1}={}){let S=l();try{let y=await _n(e,a);if(S.aborted)return;w&&y.rooms.series[0]?.series===m?.rooms.series[0]?.series&&m?.rooms.series.length&&(y.rooms=m.rooms),m=y,R()}catch(y){let P=y instanceof zt&&y.status===404;!S.aborted&&(P||!w)&&k(D(y,{heading:o("This club cannot be shown"),retry:()=>A()}),t)}}let z=()=>!document.hidden&&A({quietly:!0});function L(){let w=Math.max(Sr.least,Sr.forEachMember*(m?.club.members.length??0));setTimeout(()=>{r.aborted||(z(),L())},w)}return document.addEventListener("visibilitychange",z,{signal:r}),gt("club_room",({club:w})=>w===e&&z(),r),lt(()=>A(),r),await A(),L(),async w=>{a=w,await A(),t.querySelector(a.has("date")?".club-day":".club-month")?.scrollIntoView({block:"nearest"})}}var Po={};Z(Po,{mount:()=>qn});async function qn(t,{id:e,signal:a,setTitle:r}){let n=decodeURIComponent(e);await Ct(a);let{name:s,size:l,club:c}=await _({type:"preview_club",code:n});if(a.aborted)return;if(c)return J(`clubs/${c}`,{replace:!0});let m=F(async({target:h})=>{let f=h.text?.value.trim();f&&await va(f),J(`clubs/${(await _({type:"join_club",code:n})).club}`,{replace:!0})}),p=i`
    <label class="field">
      ${o("Your name")}
      <input class="input" name="text" dir="auto" autocomplete="nickname" maxlength="200" placeholder=${b.name} />
    </label>
  `;r(s);let d=i`
    <form class="card stack dark-panel club-invite" @submit=${m}>
      <div class="stack tight">
        <p class="eyebrow">${o("You are invited to a club")}</p>
        <h1><bdi>${s}</bdi></h1>
        <p class="muted">${x("people")} ${T(l,"{{count}} member","{{count}} members")}</p>
      </div>
      <p>${o("One puzzle a day, and a table of your own. Members see your name, your daily scores and your runs.")}</p>
      ${b.naming==="generated"?p:i`<p class="small muted">${o("You join as {{name}}.",{name:b.name})}</p>`}
      <p class="problem" role="alert"></p>
      <button class="button primary big">${o("Join the club")}</button>
    </form>
  `;k(d,t)}var Bo={};Z(Bo,{mount:()=>Un});function xe(t,e){let a=Math.max(1,(e-t)/4),r=10**Math.floor(Math.log10(a)),n=r*([1,2,5].find(m=>m*r>=a)??10),s=Math.floor(t/n)*n,l=Math.max(1,Math.ceil((e-s)/n)),c=Array.from({length:l+1},(m,p)=>s+p*n);return{from:s,to:s+l*n,ticks:c,label:M}}var ke=({from:t,to:e},a)=>Number((100*(a-t)/(e-t||1)).toFixed(2)),Rr=(t,e,a,r)=>i`
  <div class="chart">
    <svg role="img" aria-label=${t}>
      ${a.ticks.map(n=>{let s=`${100-ke(a,n)}%`;return Zt`<line class="chart-rule" x2="100%" y1=${s} y2=${s} /><text class="chart-y" x="-8" y=${s}>${a.label(n)}</text>`})}
      ${e.ticks.map(n=>{let s=ke(e,n);return Zt`<text x="${s}%" y="100%" dy="18" text-anchor=${s<5?"start":s>95?"end":"middle"}>${e.label(n)}</text>`})}
      ${r}
    </svg>
  </div>
`,Tr=t=>i`<svg class="pen-sample" aria-hidden="true"><path class="pen pen-${t}" d="M0 4h24" /></svg>`;function Xe(t,e,a,r){let n=r.map(({points:s,pen:l})=>{let c=s.map(d=>[ke(e,d[0]),100-ke(a,d[1])]),[m,p]=c[c.length-1];return Zt`
      <svg viewBox="0 0 100 100" preserveAspectRatio="none"><path class="pen pen-${l}" d="M${c.join(" ")}" /></svg>
      <circle class="pen-${l}" cx="${m}%" cy="${p}%" r="4" />
    `});return Rr(t,e,a,n)}function Cr(t,e,a){let r=[...e.map(({low:p})=>p),e[e.length-1].high+1],n=Math.ceil(e.length/4),s={from:r[0],to:r[e.length],ticks:r.filter((p,d)=>d%n===0),label:M},l=xe(0,Math.max(...e.map(({count:p})=>p))),c=100/e.length,m=e.map(({low:p,high:d,count:h},f)=>{let g=ke(l,h),$=`${(f+.5)*c}%`,v=a!==void 0&&p<=a&&a<=d;return Zt`
      <rect class=${v?"chart-bar chart-mine":"chart-bar"} x="${(f+.08)*c}%" y="${100-g}%" width="${.84*c}%" height="${g}%" rx="2" />
      ${v?Zt`<g class="chart-you"><line x1=${$} x2=${$} y1="-4" y2="${100-g}%" /><text x=${$} y="-8">${o("You")}</text></g>`:""}
    `});return Rr(t,s,l,m)}var zn=280,Oo=({bot:t,player:e,program:a})=>t&&!a?i`<span class="badge">${e==="ghost"?o("ghost"):o("bot")}</span>`:tt({program:a}),jn=()=>i`${x("bot")}<span class="visually-hidden">${o("program")}</span>`;function Yn(t){for(let[e,{view:a,appended:r={}}]of t.entries())for(let[n,s]of Object.entries(r))a[n]=t[e-1].view[n]+s}var It=class{element=Object.assign(document.createElement("div"),{className:"card replay-lane"});frames=[];#t=Object.assign(document.createElement("div"),{className:"board-root"});#e=new AbortController;#o;#a;constructor(e,a,r){this.replay=e,this.run=a,this.pen=r,this.element.setAttribute("role","group"),this.element.setAttribute("aria-label",a.name),this.#s(),this.#n()}#s(){let{style:e,classList:a}=this.element,r=new ResizeObserver(([{contentRect:n}])=>{let s=Math.min(1,n.width/zn)||1;requestAnimationFrame(()=>{e.setProperty("--lane-width",`${n.width}px`),e.setProperty("--lane-scale",String(s)),a.toggle("cramped",s<.8)})});r.observe(this.element),this.#e.signal.addEventListener("abort",()=>r.disconnect())}async#n(){let{race:e,game:a,onReady:r,headers:n}=this.replay,{signal:s}=this.#e;this.#r(et(o("Playing the run back…")));try{let{frames:l}=await E("races/{race}/replay",{race:e,player:this.run.player,compact:!0},n);Yn(l),this.#o=await Lt(this.#t,a,s),this.frames=l}catch(l){return this.#r(D(l,{retry:()=>this.#n()}))}s.aborted||r()}show(e){if(e===this.#a)return;this.#a=e,this.#r(this.#t);let{at:a}=this.replay,{view:r}=this.frames.at(-1)??e;this.#o?.show({...e,whole:a?{view:r,at:a}:void 0})}moveName(e){return this.#o?.moveName(e)??e}close(){this.#e.abort()}#r(e){let{run:a}=this,{race:r,game:n}=this.replay,{n:s=0,score:l=0,move:c=null}=this.#a??{},m=a.moves?.length??this.frames.at(-1)?.n??0,p=c?i`${o("{{n}} of {{total}}",{n:s,total:m})}<span class="lane-move">: ${this.moveName(c)}</span>`:T(m,"{{count}} move","{{count}} moves"),d=i`
      <div class="who">${Tr(this.pen)} ${O(a.name)} ${a.program?jn():Oo(a)}</div>
      <p class="lane-tally">
        <strong class="number" ?hidden=${!n.scored}>${M(l)}<span class="visually-hidden"> ${o("points")}</span></strong>
        <span class="small muted number">${p}</span>
      </p>
      <div class="lane-board">${e}</div>
      ${a.moves&&!a.program&&Bt(m,n)?mt(o("Challenge link"),We(r,a.player),"quiet small"):""}
    `;k(d,this.element)}};var Se=class{ms=0;played=0;constructor(e){this.runs=e,this.moves=e.flatMap((a,r)=>a.slice(1).map(({ms:n})=>({ms:n,run:r}))).sort((a,r)=>a.ms-r.ms),this.length=this.moves.at(-1)?.ms??0}get ended(){return this.played===this.moves.length}seek(e){this.ms=Math.min(e,this.length),this.played=this.moves.findLastIndex(a=>a.ms<=e)+1}goTo(e){this.played=Math.min(Math.max(0,e),this.moves.length),this.ms=this.moves[this.played-1]?.ms??0}frames(){let e=this.runs.map(()=>0);for(let{run:a}of this.moves.slice(0,this.played))e[a]++;return this.runs.map((a,r)=>a[e[r]])}};var Qe=[.5,1,2,4,8,16],Wn=500;function Ft(t,e,a){let r=document.createElement("div"),n=new Se([]),s=1,l=!1,c=0,m="";function p(){n.ended&&(l=!1),l||(cancelAnimationFrame(c),m=`${st(n.ms)}. ${a(n)}`),k(w(),r),r.querySelector("input").valueAsNumber=n.ms,e(n)}function d(S){c=requestAnimationFrame(()=>{let y=performance.now();d(y),n.seek(n.ms+Math.min(y-S,Wn)*s),p()})}function h(){l||(n.ended&&n.goTo(0),l=!0,d(performance.now()),p())}function f(){l=!1,p()}let g=()=>l?f():h();function $(S){n.goTo(n.played+S),f(),r.querySelector("input:focus")||it(m)}function v({target:S}){n.seek(S.valueAsNumber),f()}function R(S){s=Qe[Qe.indexOf(s)+S]??s,p()}let A={" ":g,ArrowLeft:()=>$(-1),ArrowRight:()=>$(1),PageUp:()=>$(10),PageDown:()=>$(-10),Home:()=>$(-1/0),End:()=>$(1/0),ArrowUp:()=>R(1),ArrowDown:()=>R(-1)};function z(S){let{key:y,target:P,altKey:I,ctrlKey:H,metaKey:B}=S;P instanceof HTMLSelectElement||y===" "&&P instanceof HTMLButtonElement||I||H||B||!A[y]||(S.preventDefault(),A[y]())}let L=({target:S})=>R(S.selectedIndex-Qe.indexOf(s)),w=()=>i`
    <div class="playback" dir="ltr" role="group" aria-label=${o("Playback")} @keydown=${z}>
      <input
        type="range"
        max=${n.length}
        aria-label=${T(n.moves.length,"Time, over {{count}} move","Time, over {{count}} moves")}
        aria-valuetext=${m}
        @input=${v}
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
      <span class="elapsed number small">${st(n.ms)}</span>
      <select class="input" aria-label=${o("Speed")} @change=${L}>
        ${Qe.map(S=>i`<option value=${S} .selected=${S===s}>${M(S)}×</option>`)}
      </select>
    </div>
  `;return t.addEventListener("abort",()=>cancelAnimationFrame(c)),p(),{element:r,play:h,pause:f,load(S){let{ms:y}=n;n=new Se(S),y&&n.seek(y),p()}}}async function Un(t,{id:e,query:a,signal:r,setTitle:n}){b.player||await Ct(r);let{id:s}=await ot(a.get("game")),l=a.get("date"),{version:c,rows:m}=await E("clubs/{club}/day",{club:e,game:s,date:l},q()),p=await Qt({game:s,version:c});if(r.aborted)return;let d=m.find(({player:w})=>w===a.get("player"));if(!d)throw new Error(o("That member has no run of this daily."));let h=m.find(w=>w!==d&&[w.player,d.player].includes(b.player)),f=[];function g(w){for(let[S,y]of w.frames().entries())f[S].show(y)}let v=Ft(r,g,w=>w.frames().map(({score:S},y)=>`${f[y].run.name}: ${T(S,"{{count}} point","{{count}} points")}`).join(". "));function R(){f=A.filter(({frames:w})=>w.length),v.load(f.map(({frames:w})=>w))}let A=(h?[d,h]:[d]).map(({race:w,player:S,name:y},P)=>new It({race:w,game:p,onReady:R,headers:q()},{player:S,name:y,bot:!1},P));r.addEventListener("abort",()=>{for(let w of A)w.close()});let z=l?o("{{game}} daily, {{date}}",{game:p.title,date:at(l)}):o("{{game}} daily",{game:p.title});n(z);let L=i`
    <div class="stack replay">
      <header class="row apart">
        <h1>${z}</h1>
        <a href=${C(`clubs/${e}`,{game:s,date:l})}>${x("back")} ${o("Back to the club")}</a>
      </header>
      <div class="stack tight">
        <div class="replay-lanes" data-lanes=${A.length}>${A.map(({element:w})=>w)}</div>
        <div class="card replay-controls">${v.element}</div>
      </div>
    </div>
  `;k(L,t)}var Lo={};Z(Lo,{mount:()=>Gn});var Hn=async t=>J(`clubs/${(await _({type:"create_club",name:t})).club}`);async function Vn(t){let e=Na(t);await _({type:"preview_club",code:e}),J(`c/${e}`)}async function Gn(t,{signal:e,setTitle:a}){a(o("Clubs"));let r=(await U()).filter(l=>l.ranked),n=r.find(({id:l})=>l===Tt().game)??r[0],s=i`
    <div class="stack narrow">
      <h1>${o("Clubs")}</h1>
      <section class="card stack tight own-clubs" hidden></section>
      <section class="card stack">
        <h2>${o("Start a club")}</h2>
        <p class="muted">
          ${o("Your friends, your class or your office in one table: who has played today's daily, and who leads the month. Only members see it.")}
        </p>
        ${bt({label:o("The club's name"),verb:o("Start it")},Hn)}
      </section>
      <section class="card stack">
        <h2>${o("Join a club")}</h2>
        ${bt({label:o("Club code"),verb:o("Join")},Vn)}
      </section>
    </div>
  `;k(s,t),n&&qa(Fe(t,".own-clubs"),n.id,e)}var Yo={};Z(Yo,{mount:()=>Vr});function Er(t){let e=t.length-1,a=Math.min(10,e),r=Array.from({length:a},(s,l)=>{let[c,m]=[l,l+1].map(p=>Math.round(p*e/a));return(t[m]-t[c])/(m-c)}),n=[...r].sort((s,l)=>s-l)[Math.floor((a-1)/2)];return r.map(s=>s<0?"🟥":s===0?"⬜":s<n?"🟨":"🟩").join("")}var Ht=(t=>(t[t.Border=-1]="Border",t[t.Data=0]="Data",t[t.Function=1]="Function",t[t.Position=2]="Position",t[t.Timing=3]="Timing",t[t.Alignment=4]="Alignment",t))(Ht||{}),Kn=[0,1],Nr=[1,0],Ar=[2,3],Pr=[3,2],Zn={L:Kn,M:Nr,Q:Ar,H:Pr},Jn=/^\d*$/,Xn=/^[A-Z0-9 $%*+./:-]*$/,_o="0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:",qo=1,zo=40,Mr=3,Qn=3,to=40,ts=10,Or=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],Br=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],Io=class{constructor(e,a,r,n){if(this.version=e,this.ecc=a,e<qo||e>zo)throw new RangeError("Version value out of range");if(n<-1||n>7)throw new RangeError("Mask value out of range");this.size=e*4+17;let s=Array.from({length:this.size}).fill(!1);for(let c=0;c<this.size;c++)this.modules.push(s.slice()),this.types.push(s.map(()=>0));this.drawFunctionPatterns();let l=this.addEccAndInterleave(r);if(this.drawCodewords(l),n===-1){let c=1e9;for(let m=0;m<8;m++){this.applyMask(m),this.drawFormatBits(m);let p=this.getPenaltyScore();p<c&&(n=m,c=p),this.applyMask(m)}}this.mask=n,this.applyMask(n),this.drawFormatBits(n)}size;mask;modules=[];types=[];getModule(e,a){return e>=0&&e<this.size&&a>=0&&a<this.size&&this.modules[a][e]}drawFunctionPatterns(){for(let r=0;r<this.size;r++)this.setFunctionModule(6,r,r%2===0,Ht.Timing),this.setFunctionModule(r,6,r%2===0,Ht.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let e=this.getAlignmentPatternPositions(),a=e.length;for(let r=0;r<a;r++)for(let n=0;n<a;n++)r===0&&n===0||r===0&&n===a-1||r===a-1&&n===0||this.drawAlignmentPattern(e[r],e[n]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(e){let a=this.ecc[1]<<3|e,r=a;for(let s=0;s<10;s++)r=r<<1^(r>>>9)*1335;let n=(a<<10|r)^21522;for(let s=0;s<=5;s++)this.setFunctionModule(8,s,Et(n,s));this.setFunctionModule(8,7,Et(n,6)),this.setFunctionModule(8,8,Et(n,7)),this.setFunctionModule(7,8,Et(n,8));for(let s=9;s<15;s++)this.setFunctionModule(14-s,8,Et(n,s));for(let s=0;s<8;s++)this.setFunctionModule(this.size-1-s,8,Et(n,s));for(let s=8;s<15;s++)this.setFunctionModule(8,this.size-15+s,Et(n,s));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let e=this.version;for(let r=0;r<12;r++)e=e<<1^(e>>>11)*7973;let a=this.version<<12|e;for(let r=0;r<18;r++){let n=Et(a,r),s=this.size-11+r%3,l=Math.floor(r/3);this.setFunctionModule(s,l,n),this.setFunctionModule(l,s,n)}}drawFinderPattern(e,a){for(let r=-4;r<=4;r++)for(let n=-4;n<=4;n++){let s=Math.max(Math.abs(n),Math.abs(r)),l=e+n,c=a+r;l>=0&&l<this.size&&c>=0&&c<this.size&&this.setFunctionModule(l,c,s!==2&&s!==4,Ht.Position)}}drawAlignmentPattern(e,a){for(let r=-2;r<=2;r++)for(let n=-2;n<=2;n++)this.setFunctionModule(e+n,a+r,Math.max(Math.abs(n),Math.abs(r))!==1,Ht.Alignment)}setFunctionModule(e,a,r,n=Ht.Function){this.modules[a][e]=r,this.types[a][e]=n}addEccAndInterleave(e){let a=this.version,r=this.ecc;if(e.length!==eo(a,r))throw new RangeError("Invalid argument");let n=Br[r[0]][a],s=Or[r[0]][a],l=Math.floor(Fo(a)/8),c=n-l%n,m=Math.floor(l/n),p=[],d=cs(s);for(let f=0,g=0;f<n;f++){let $=e.slice(g,g+m-s+(f<c?0:1));g+=$.length;let v=ms($,d);f<c&&$.push(0),p.push($.concat(v))}let h=[];for(let f=0;f<p[0].length;f++)p.forEach((g,$)=>{(f!==m-s||$>=c)&&h.push(g[f])});return h}drawCodewords(e){if(e.length!==Math.floor(Fo(this.version)/8))throw new RangeError("Invalid argument");let a=0;for(let r=this.size-1;r>=1;r-=2){r===6&&(r=5);for(let n=0;n<this.size;n++)for(let s=0;s<2;s++){let l=r-s,m=(r+1&2)===0?this.size-1-n:n;!this.types[m][l]&&a<e.length*8&&(this.modules[m][l]=Et(e[a>>>3],7-(a&7)),a++)}}}applyMask(e){if(e<0||e>7)throw new RangeError("Mask value out of range");for(let a=0;a<this.size;a++)for(let r=0;r<this.size;r++){let n;switch(e){case 0:n=(r+a)%2===0;break;case 1:n=a%2===0;break;case 2:n=r%3===0;break;case 3:n=(r+a)%3===0;break;case 4:n=(Math.floor(r/3)+Math.floor(a/2))%2===0;break;case 5:n=r*a%2+r*a%3===0;break;case 6:n=(r*a%2+r*a%3)%2===0;break;case 7:n=((r+a)%2+r*a%3)%2===0;break;default:throw new Error("Unreachable")}!this.types[a][r]&&n&&(this.modules[a][r]=!this.modules[a][r])}}getPenaltyScore(){let e=0;for(let s=0;s<this.size;s++){let l=!1,c=0,m=[0,0,0,0,0,0,0];for(let p=0;p<this.size;p++)this.modules[s][p]===l?(c++,c===5?e+=Mr:c>5&&e++):(this.finderPenaltyAddHistory(c,m),l||(e+=this.finderPenaltyCountPatterns(m)*to),l=this.modules[s][p],c=1);e+=this.finderPenaltyTerminateAndCount(l,c,m)*to}for(let s=0;s<this.size;s++){let l=!1,c=0,m=[0,0,0,0,0,0,0];for(let p=0;p<this.size;p++)this.modules[p][s]===l?(c++,c===5?e+=Mr:c>5&&e++):(this.finderPenaltyAddHistory(c,m),l||(e+=this.finderPenaltyCountPatterns(m)*to),l=this.modules[p][s],c=1);e+=this.finderPenaltyTerminateAndCount(l,c,m)*to}for(let s=0;s<this.size-1;s++)for(let l=0;l<this.size-1;l++){let c=this.modules[s][l];c===this.modules[s][l+1]&&c===this.modules[s+1][l]&&c===this.modules[s+1][l+1]&&(e+=Qn)}let a=0;for(let s of this.modules)a=s.reduce((l,c)=>l+(c?1:0),a);let r=this.size*this.size,n=Math.ceil(Math.abs(a*20-r*10)/r)-1;return e+=n*ts,e}getAlignmentPatternPositions(){if(this.version===1)return[];{let e=Math.floor(this.version/7)+2,a=this.version===32?26:Math.ceil((this.version*4+4)/(e*2-2))*2,r=[6];for(let n=this.size-7;r.length<e;n-=a)r.splice(1,0,n);return r}}finderPenaltyCountPatterns(e){let a=e[1],r=a>0&&e[2]===a&&e[3]===a*3&&e[4]===a&&e[5]===a;return(r&&e[0]>=a*4&&e[6]>=a?1:0)+(r&&e[6]>=a*4&&e[0]>=a?1:0)}finderPenaltyTerminateAndCount(e,a,r){return e&&(this.finderPenaltyAddHistory(a,r),a=0),a+=this.size,this.finderPenaltyAddHistory(a,r),this.finderPenaltyCountPatterns(r)}finderPenaltyAddHistory(e,a){a[0]===0&&(e+=this.size),a.pop(),a.unshift(e)}};function Mt(t,e,a){if(e<0||e>31||t>>>e)throw new RangeError("Value out of range");for(let r=e-1;r>=0;r--)a.push(t>>>r&1)}function Et(t,e){return(t>>>e&1)!==0}var Re=class{constructor(e,a,r){if(this.mode=e,this.numChars=a,this.bitData=r,a<0)throw new RangeError("Invalid argument");this.bitData=r.slice()}getData(){return this.bitData.slice()}},es=[1,10,12,14],os=[2,9,11,13],as=[4,8,16,16];function Lr(t,e){return t[Math.floor((e+7)/17)+1]}function _r(t){let e=[];for(let a of t)Mt(a,8,e);return new Re(as,t.length,e)}function rs(t){if(!Ir(t))throw new RangeError("String contains non-numeric characters");let e=[];for(let a=0;a<t.length;){let r=Math.min(t.length-a,3);Mt(Number.parseInt(t.substring(a,a+r),10),r*3+1,e),a+=r}return new Re(es,t.length,e)}function ns(t){if(!Fr(t))throw new RangeError("String contains unencodable characters in alphanumeric mode");let e=[],a;for(a=0;a+2<=t.length;a+=2){let r=_o.indexOf(t.charAt(a))*45;r+=_o.indexOf(t.charAt(a+1)),Mt(r,11,e)}return a<t.length&&Mt(_o.indexOf(t.charAt(a)),6,e),new Re(os,t.length,e)}function ss(t){return t===""?[]:Ir(t)?[rs(t)]:Fr(t)?[ns(t)]:[_r(ls(t))]}function Ir(t){return Jn.test(t)}function Fr(t){return Xn.test(t)}function is(t,e){let a=0;for(let r of t){let n=Lr(r.mode,e);if(r.numChars>=1<<n)return Number.POSITIVE_INFINITY;a+=4+n+r.bitData.length}return a}function ls(t){t=encodeURI(t);let e=[];for(let a=0;a<t.length;a++)t.charAt(a)!=="%"?e.push(t.charCodeAt(a)):(e.push(Number.parseInt(t.substring(a+1,a+3),16)),a+=2);return e}function Fo(t){if(t<qo||t>zo)throw new RangeError("Version number out of range");let e=(16*t+128)*t+64;if(t>=2){let a=Math.floor(t/7)+2;e-=(25*a-10)*a-55,t>=7&&(e-=36)}return e}function eo(t,e){return Math.floor(Fo(t)/8)-Or[e[0]][t]*Br[e[0]][t]}function cs(t){if(t<1||t>255)throw new RangeError("Degree out of range");let e=[];for(let r=0;r<t-1;r++)e.push(0);e.push(1);let a=1;for(let r=0;r<t;r++){for(let n=0;n<e.length;n++)e[n]=Do(e[n],a),n+1<e.length&&(e[n]^=e[n+1]);a=Do(a,2)}return e}function ms(t,e){let a=e.map(r=>0);for(let r of t){let n=r^a.shift();a.push(0),e.forEach((s,l)=>a[l]^=Do(s,n))}return a}function Do(t,e){if(t>>>8||e>>>8)throw new RangeError("Byte out of range");let a=0;for(let r=7;r>=0;r--)a=a<<1^(a>>>7)*285,a^=(e>>>r&1)*t;return a}function ds(t,e,a=1,r=40,n=-1,s=!0){if(!(qo<=a&&a<=r&&r<=zo)||n<-1||n>7)throw new RangeError("Invalid value");let l,c;for(l=a;;l++){let h=eo(l,e)*8,f=is(t,l);if(f<=h){c=f;break}if(l>=r)throw new RangeError("Data too long")}for(let h of[Nr,Ar,Pr])s&&c<=eo(l,h)*8&&(e=h);let m=[];for(let h of t){Mt(h.mode[0],4,m),Mt(h.numChars,Lr(h.mode,l),m);for(let f of h.getData())m.push(f)}let p=eo(l,e)*8;Mt(0,Math.min(4,p-m.length),m),Mt(0,(8-m.length%8)%8,m);for(let h=236;m.length<p;h^=253)Mt(h,8,m);let d=Array.from({length:Math.ceil(m.length/8)},()=>0);return m.forEach((h,f)=>d[f>>>3]|=h<<7-(f&7)),new Io(l,e,d,n)}function Dr(t,e){let{ecc:a="L",boostEcc:r=!1,minVersion:n=1,maxVersion:s=40,maskPattern:l=-1,border:c=1}=e||{},m=typeof t=="string"?ss(t):Array.isArray(t)?[_r(t)]:void 0;if(!m)throw new Error(`uqr only supports encoding string and binary data, but got: ${typeof t}`);let p=ds(m,Zn[a],n,s,l,r),d=ps({version:p.version,maskPattern:p.mask,size:p.size,data:p.modules,types:p.types},c);return e?.invert&&(d.data=d.data.map(h=>h.map(f=>!f))),e?.onEncoded?.(d),d}function ps(t,e=1){if(!e)return t;let{size:a}=t,r=a+e*2;t.size=r,t.data.forEach(s=>{for(let l=0;l<e;l++)s.unshift(!1),s.push(!1)});for(let s=0;s<e;s++)t.data.unshift(Array.from({length:r},l=>!1)),t.data.push(Array.from({length:r},l=>!1));let n=Ht.Border;t.types.forEach(s=>{for(let l=0;l<e;l++)s.unshift(n),s.push(n)});for(let s=0;s<e;s++)t.types.unshift(Array.from({length:r},l=>n)),t.types.push(Array.from({length:r},l=>n));return t}var jo="#recover=",qr=3;function us(t){let{data:e,size:a}=Dr(kt(`me${jo}${t}`),{border:3,ecc:"M"}),r=e.flatMap((n,s)=>n.map((l,c)=>l?`M${c} ${s}h1v1h-1z`:""));return i`
    <svg class="recovery-qr" viewBox="0 0 ${a} ${a}" role="img" aria-label=${o("The recovery code as a QR code")}>
      <path d=${r.join("")} />
    </svg>
  `}async function zr(){let t=await wa(),e=us(t),a=()=>i`
    ${e}
    <p class="recovery-code" translate="no" dir="ltr">${t}</p>
    <p class="small">
      ${o("Scan it with your other device, or enter it on “My page” there. Keep it to yourself: whoever has it can play as you. It is shown only this once.")}
    </p>
    <div class="row">
      ${mt(o("Copy the code"),t,"primary")}
      <form method="dialog"><button class="button">${o("Done")}</button></form>
    </div>
  `;await ht(o("Your recovery code"),a),ye({offeredCode:!0})}async function jr(t){await La()&&(await ka(t.split(jo).at(-1)?.trim()??""),ye({offeredCode:!0}),document.querySelector(".recovery")?.querySelector("form")?.reset(),scrollTo(0,0),it(o("Welcome back, {{name}}.",{name:b.name})))}async function Yr(){let{hash:t,pathname:e}=location;if(!t.startsWith(jo))return;history.replaceState(history.state,"",e);let a=o("This link holds a recovery code. Use it only if the code is your own.");await X(o("Bring your player to this device?"),a,o("Recover"))&&await jr(t)}var Wr=()=>i`
  <section class="card stack recovery">
    <h2>${o("Another device")}</h2>
    <p class="small muted">
      ${o("A recovery code brings your name, streak and history to another browser. A new code replaces the last.")}
    </p>
    <button class="button" @click=${F(zr)}>${o("Get a recovery code")}</button>
    ${bt({label:o("Have a code? Enter it here"),verb:o("Recover")},jr)}
  </section>
`;function Ur(t){let{races:e=[]}=je();e.length<qr&&!e.includes(t)&&ye({races:[...e,t]})}var oo=(t=!1)=>!je().offeredCode&&(t||je().races?.length===qr)?i`
        <section class="card stack tight prompt recovery-offer">
          <h2>${o("Keep your progress")}</h2>
          <p class="small">
            ${o("Only this browser knows who you are. A recovery code brings you back if it forgets, and takes you to another device.")}
          </p>
          <div class="row">
            ${N(o("Get a recovery code"),zr)}
            ${N(o("No thanks"),()=>ye({offeredCode:!0}),{look:"quiet"})}
          </div>
        </section>
      `:u;var Hr=t=>i`<small>${t}</small>`;function hs(t,{date:e,total:a,me:r,streak:n,closed:s},l){return[`${qt.name} · ${o("{{game}} daily",{game:t.title})}`,r?`${e} · ${o("{{place}} of {{total}}",{place:ct(r.rank),total:a})}`:e,l,r&&T(r.score,"{{count}} point in {{time}}","{{count}} points in {{time}}",{time:st(r.ms)}),n>1&&!s&&T(n,"{{count}} day in a row","{{count}} days in a row"),kt(C("daily",{game:t.id,date:e}))].filter(Boolean).join(`
`)}var fs=t=>E("races/{race}/replay",{race:t,player:b.player,compact:!0},q()).then(({frames:e})=>Er(e.map(({score:a})=>a)),()=>"");function $s({spread:t,total:e,me:a,closed:r}){let n=t.filter(c=>c.count).map(({count:c,low:m,high:p})=>T(c,"{{count}} player scored {{low}} to {{high}}","{{count}} players scored {{low}} to {{high}}",{low:m,high:p})),s=o("The day's scores: {{ranges}}.",{ranges:n.join("; ")}),l=a?`${s} ${o("You scored {{score}}.",{score:a.score})}`:s;return i`
    <figure>
      ${Cr(l,t,a?.score)}
      <figcaption class="small muted">
        ${r?o("Players by score."):a&&e===1?o("You are the first. Others will show here as they finish."):o("Players by score. Ranks can change until the day ends.")}
      </figcaption>
    </figure>
  `}function gs(t,e,a){let{me:r}=e,n=hs(t,e,a);return i`
    <dl class="stats">
      ${r?i`
              <div>
                <dt>${o("Rank")}</dt>
                <dd>${W("{{place}} <small>of {{total}}</small>",{place:ct(r.rank),total:e.total,small:Hr})}</dd>
              </div>
              <div>
                <dt>${o("Score")}</dt>
                <dd>${M(r.score)}</dd>
              </div>
            `:u}
      <div>
        <dt>${o("Streak")}</dt>
        <dd>${_e(T(e.streak,"{{count}} <small>day</small>","{{count}} <small>days</small>"),{small:Hr})}</dd>
      </div>
    </dl>
    ${r?u:i`<p class="small muted">${W("Your run is not ranked. <a>Your page</a> says why.",{a:s=>i`<a href="me">${s}</a>`})}</p>`}
    <div class="summary-parts">
      ${e.spread.length?$s(e):u}
      <div class="stack tight">
        <p class="share-text" .textContent=${n}></p>
        ${mt(o("Copy your result"),n,"primary")}
      </div>
    </div>
  `}async function Vr(t,e){let{game:a,date:r,signal:n}=e,s=Object.assign(document.createElement("div"),{className:"stack",hidden:!0});async function l(d){(await Xt("debrief")).mount(s,{race:d,player:b.player,game:a,signal:n})}let c=d=>k(i`<div class="stack">
        ${ne()}
        <section class="card stack daily-summary">
          <h2>${o("Your daily")}</h2>
          ${d}
        </section>
        ${Ga()?u:oo(!0)} ${s}
      </div>`,t);Rt(n),c(et(o("Adding up the day's scores…")));let p=await Promise.all([E("daily",{game:a.id,date:r,player:b.player}),Ia(a.id,r)]).then(async([d,h])=>{let f=e.race??d.me?.race;s.hidden=!f,f&&e.race?l(f).catch($=>k(D($),s)):f&&a.rates_moves&&k(N(o("See what cost you most"),()=>l(f),{picture:"flame"}),s);let g=$=>[h.length?Da(h,a.id,r):u,gs(a,d,$)];return n.aborted||c(g("")),g(f?await fs(f):"")},d=>D(d,{retry:()=>Vr(t,e)}));n.aborted||(c(p),lt(()=>c(p),n))}var Uo={};Z(Uo,{mount:()=>Gr});var ys=800,Wo=(t,e)=>i`<section class="card stack debrief">
    <h2>${t.rates_moves?o("What cost you most"):o("A perfect run")}</h2>
    ${e}
  </section>`;async function Gr(t,e){let{race:a,player:r,game:n,signal:s}=e,l=Object.assign(document.createElement("div"),{className:"board-root"});n.rates_moves&&k(Wo(n,et(o("Going over your moves…"))),t);try{let[c,m]=await Promise.all([E("races/{race}/debrief",{race:a,player:r},q()),Lt(l,n,s)]);s.aborted||bs(t,e,c,l,m)}catch(c){k(Wo(n,D(c,{retry:()=>Gr(t,e)})),t)}}function bs(t,{race:e,player:a,game:r,signal:n},{n:s,mistakes:l,solution:c,secret:m},p,d){if(!r.rates_moves&&!c.length)return k(u,t);let h=l[0],f,g=Ft(n,R,B=>B.frames().map(v).join()),$=Object.assign(document.createElement("p"),{className:"small muted number"});function v({n:B,move:V,score:K}){return V?T(K,"Move {{n}}: {{move}}. {{count}} point.","Move {{n}}: {{move}}. {{count}} points.",{n:B,move:d.moveName(V)}):o("The start.")}function R(B){let[V]=B.frames();h||V===f||(f=V,d.show(V),$.textContent=v(V))}function A(B){h=B,f=void 0,H(),B&&d.show({...B,done:!1}),g.pause()}function z(){A(void 0),g.play()}function L({ms:B,played:V,better:K,cost:Ro}){let ha=i`<strong class="move-played">${d.moveName(V)}</strong>`;return i`
      ${B?W("You played {{move}} at {{time}}.",{move:ha,time:st(B)}):W("You played {{move}}.",{move:ha})}<br />
      ${T(Ro,"Better by about {{count}} point:","Better by about {{count}} points:")}
      <strong class="move-better">${d.moveName(K)}</strong>
    `}let w=()=>o("This deal was built around a perfect run: {{moves}} for {{points}}.",{moves:T(c.length-1,"{{count}} move","{{count}} moves"),points:T(c[c.length-1].score,"{{count}} point","{{count}} points")}),S=({n:B})=>i`
    <button class="button primary" @click=${F(()=>vt({type:"challenge",race:e,player:a,n:B}))}>
      ${x("rematch")} ${o("Try again from here")}
    </button>
    <p class="small muted">${o("Unranked, against your own ghost.")}</p>
  `,y=()=>i`<p class="small muted">${o("You can try it again once this daily has closed for everybody.")}</p>`,P=()=>i`
    <div class="tabs" role="group" aria-label=${o("Lessons")}>
      ${l.map(B=>i`
          <button aria-pressed=${B===h} @click=${()=>A(B)}>
            ${o("Move {{n}}",{n:B.n+1})} <small>${o("cost {{points}}",{points:B.cost})}</small>
          </button>
        `)}
      ${c.length?i`<button aria-pressed=${!h} @click=${z}>${W("Watch <small>a perfect run</small>",{small:B=>i`<small>${B}</small>`})}</button>`:u}
    </div>
  `,I=()=>i`<p>${s?o("None of your moves gave points away."):o("You made no move, so there is nothing to go over.")}</p>`;function H(){let B=()=>i`
      <p class="debrief-words" aria-live="polite">${h?L(h):w()}</p>
      ${p}
      <div class="stack tight debrief-foot">${h?m?y():S(h):[g.element,$]}</div>
    `,V=i`
      ${l.length?P():r.rates_moves?I():u}
      ${l.length||c.length?B():u}
    `;k(Wo(r,V),t)}H(),c.length&&g.load([c.map(B=>({...B,ms:B.n*ys}))]),h&&A(h)}var Ho={};Z(Ho,{mount:()=>ws});var vs=t=>new Promise(e=>gt("status",()=>ge!=="connecting"&&e(),t));async function ws(t,{query:e,signal:a,setTitle:r}){let[n,s]=await Promise.all([U(),ot(e.get("game"))]);async function l(){ge==="idle"&&await Promise.race([Ct(a),vs(a)]),await wt(s),Y.room&&m()}async function c(){let d=Tt().embedRoom;if(d){if(await Ct(a),Y.otherSeat?.room!==d)return To({embedRoom:void 0});await Aa(d),m()}}function m(){let d=new AbortController,h=()=>{let{room:g}=Y,$=g&&g.phase!=="finished"?g.room:void 0;$!==Tt().embedRoom&&To({embedRoom:$})};Sa(h,d.signal),h();let f=()=>{d.abort(),p()};pr(t,{games:n,projector:!1,signal:d.signal,setTitle:r,exit:f})}function p(){r(s.title);let d=i`
      <div class="dark-panel embed" data-page="whole-window">
        <div class="stack">
          ${yt(s)}
          <h1>${s.title}</h1>
          <p class="muted">${s.blurb}</p>
          <button class="button primary big" data-focus @click=${F(l)}>${x("hammer")} ${o("Play now")}</button>
          <p class="small">
            <a href=${C("learn",{game:s.id})}>${o("How to play")}</a> · <a href="./">${o("More on {{site}}",{site:qt.name})}</a>
          </p>
        </div>
      </div>
    `;k(d,t)}p(),c().catch(ze)}var Jo={};Z(Jo,{mount:()=>Es});var Te=10,Vo=t=>Ut(Y.room?.players.find(({player:e})=>e===t.player)??t),dt=(t,e)=>i`<a class="button quiet small" href="api/${e}/results.csv" download>${x("download")} ${t}</a>`,Kr=t=>t.filter(({player:e},a)=>a<Te||e===b.player);function pe(t){let e=t.find(({player:a})=>a===b.player);return e?t.length===1?e.outcome??o("Results"):e.rank>1?o("You came {{place}} of {{total}}",{place:ct(e.rank),total:t.length}):t[1].rank===1?o("You share first place"):o("You won!"):o("Results")}var ks=t=>Math.max(...t.split(" ").map(e=>e.length)),ue=t=>i`
  <ol class="podium" aria-label=${o("Podium")}>
    ${t.slice(0,3).map(e=>i`
        <li class="step-${e.rank}" .style=${`--letters: ${ks(e.name)}`}>
          ${O(e.name)} ${Vo(e)}
          <div class="block">${j(e.rank)}<strong>${M(e.score)}</strong></div>
        </li>
      `)}
  </ol>
`;function ao(t,e){let a=n=>t.some(s=>s!==n&&s.score===n.score),r=e?t:Kr(t);return i`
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
            <tr class=${n.player===b.player?"mine":""}>
              <td>${j(n.rank)}</td>
              <td class="wide">
                <div class="racer">${O(n.name)}</div>
                <div class="racer outcome">${Vo(n)}<span>${n.outcome}</span></div>
              </td>
              <td class="number"><strong>${M(n.score)}</strong></td>
              <td class="number small">${st(n.ms,a(n)?3:1)}</td>
            </tr>
          `)}
      </tbody>
    </table>
    ${r.some(a)?i`<p class="small muted">${o("On equal scores, the earlier last move wins.")}</p>`:u}
  `}var ro=(t,e)=>i`
  <table class="table series">
    <thead>
      <tr>
        <th>${o("Racer")}</th>
        <th class="number">${o("Wins")}</th>
        <th class="number">${o("Points")}</th>
      </tr>
    </thead>
    <tbody>
      ${(e?t:Kr(t)).map(({player:a,name:r,program:n,wins:s,points:l})=>i`
          <tr class=${a===b.player?"mine":""}>
            <td class="wide"><div class="racer">${O(r)} ${Vo({player:a,program:n})}</div></td>
            <td class="number">${s}</td>
            <td class="number"><strong>${M(l)}</strong></td>
          </tr>
        `)}
    </tbody>
  </table>
`;var Go=()=>Intl.DateTimeFormat().resolvedOptions().timeZone;function no(t){let e=new Date(t-new Date(t).getTimezoneOffset()*6e4).toISOString().slice(0,16);return i`
    <label class="field">
      ${o("Start, in the time of {{zone}}",{zone:Go().replaceAll("_"," ")})}
      <input class="input" type="datetime-local" name="start" required value=${e} />
    </label>
  `}var so=t=>new Date(String(t.get("start"))).getTime();function Zr({event:t},{player:e,name:a},r){async function n(){let s=o("Remove {{name}} from the event?",{name:a});await X(s,o("They cannot sign up again."),o("Remove"))&&await _({type:"remove_from_event",event:t,player:e}).then(r)}return N("",n,{picture:"close",look:"quiet small square",name:o("Remove {{name}}",{name:a})})}function Jr({event:t,phase:e,starts_at:a,weekly_in:r,room:n},s){let l=F(({target:h})=>{let f=so(new FormData(h));return _({type:"move_event",event:t,starts_at:f}).then(s)});async function c(){await X(o("Start the event now?"),o("Whoever is not here yet races from a later round."),o("Start now"))&&await _({type:"move_event",event:t}).then(s)}let m=(h,f)=>{async function g(){await X(o("Cancel the event?"),o("This cannot be undone."),h)&&await _({type:"cancel_event",event:t,this_week_only:f}).then(s)}return N(h,g,{look:"danger"})},p=i`
    <form class="stack tight" @submit=${l}>
      ${no(a)}
      ${r?i`<p class="small muted">${o("Later weeks keep the usual time.")}</p>`:u}
      <div class="row">
        <button class="button">${o("Move the start")}</button>
        <button class="button" type="button" @click=${F(c)}>${x("play")} ${o("Start now")}</button>
      </div>
      <p class="problem" role="alert"></p>
    </form>
  `,d=i`
    <div class="row">
      <a class="button" href="r/${n}">${x("people")} ${o("Controls")}</a>
      <a class="button" href=${C(`r/${n}`,{view:"projector"})}>${x("screen")} ${o("Projector")}</a>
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
  `}var Ko=3;function Dt(t,e,{most:a=1/0,own:r=!0,moving:n=!0}={}){let s=[...e].sort((p,d)=>d.points-d.gained-(p.points-p.gained)),l=p=>r&&p.player===b.player,c=e.filter((p,d)=>d<a||l(p)),m=(p,d)=>{let h=d<a?Math.min(s.indexOf(p),c.length)-d:0;return i`
      <li class=${l(p)?"mine":""} .style=${`--from: ${h}`}>
        ${j(p.rank)} ${O(p.name)} ${tt(p)}
        ${p.team?i`<bdi class="badge name" translate="no">${p.team}</bdi>`:u}
        <span class="gained" dir="ltr">${n&&p.gained?`+${M(p.gained)}`:u}</span>
        <strong>${M(p.points)}</strong>
      </li>
    `};return i`<ol class="points ${n?"moving":""}" aria-label=${t}>
    ${c.map(m)}
  </ol>`}var Ce=(t,e,a="trophy")=>e.length?i`
        <div class="spotlight ${a} ${e.length>1?"shared":""}">
          ${x(a)}
          <p class="eyebrow">${t}</p>
          ${e.slice(0,Ko).map(r=>i`<p class="winner"><bdi translate="no">${r}</bdi></p>`)}
          ${e.length>Ko?i`<p>+${M(e.length-Ko)}</p>`:u}
        </div>
      `:u,he=(t,e)=>i`
  <div class="champions">
    ${Ce(o("Champion"),ae(t))} ${Ce(o("Winning team"),ae(e),"flag")}
  </div>
`,io=({teams:t},e)=>t.length?i`
        <section class="card stack tight">
          <h2>${o("Teams")}</h2>
          ${Dt(o("Teams"),t,{moving:e})}
          <p class="small muted">${o("Each round gives a team the average of its racers' points.")}</p>
        </section>
      `:u;function Xr(t,e){function a({game:r,seconds:n,race:s}){let l=e.find(d=>d.id===r),c=n??l?.seconds,m=De(e,r),p=s?i`<a href="replay/${s}">${o("Replay")}</a>`:i`<a href=${C("learn",{game:r})}>${o("Learn")}</a>`;return i`<li>
      <div>
        <strong>${l?.title??r}</strong> <span class="small muted">${c?Yt(c):u}</span>
        ${m?i`<p class="small">${m}</p>`:u}
      </div>
      ${s||l?p:u}
    </li>`}return i`
    <section class="card stack tight">
      <h2>${T(t.rounds.length,"{{count}} round","{{count}} rounds")}</h2>
      <ol class="event-rounds">
        ${t.rounds.map(a)}
      </ol>
      <p class="small muted">
        ${t.rounds.length>1?o("Between rounds: {{time}}.",{time:Yt(t.pause)}):u}
        ${t.unlisted?o("Its races are on no public leaderboard or page."):o("Its races are public, under the racers' names.")}
      </p>
    </section>
  `}function Qr(t,e){let{standings:a,teams:r,host:n}=t,s=c=>i`
    <ul class="coming">
      ${c.map(m=>i`
          <li class=${m.player===b.player?"mine":""}>
            ${O(m.name)} ${tt(m)}
            ${n===b.player&&m.player!==n?Zr(t,m,e):u}
          </li>
        `)}
    </ul>
  `;function l({name:c}){let m=a.filter(({team:p})=>p===c);return i`
      <h3><bdi translate="no">${c}</bdi> <span class="badge">${M(m.length)}</span></h3>
      ${s(m)}
    `}return i`
    <section class="card stack tight">
      <h2>
        ${a.length?T(a.length,"{{count}} is coming","{{count}} are coming"):o("Nobody has signed up yet")}
      </h2>
      ${r.length&&a.length?r.map(l):s(a)}
    </section>
  `}var tn=({standings:t,series:e})=>i`
  <section class="card stack tight">
    <div class="row apart">
      <h2>${o("Standings")}</h2>
      ${dt(o("Series CSV"),`series/${e}`)}
    </div>
    ${Dt(o("Standings"),t,{moving:!1})}
    <p class="small muted">${o("A point for each race, and one for each racer beaten.")}</p>
  </section>
`;var Vt=({standings:t})=>t.find(({player:e})=>e===b.player),lo=({rounds:t})=>t[0].race!==null;function Ee(t,e){let a=Vt(t)?.team;if(!t.teams.length)return u;if(t.deal_teams||a&&lo(t))return a?i`<p>${o("Your team: {{team}}",{team:a})}</p>`:u;let r=n=>F(()=>_({type:"join_event",event:t.event,team:n}).then(e));return i`
    <div class="stack tight">
      <p class="small muted">${a?o("Your team"):o("Or choose your team")}</p>
      <div class="tabs team-choice" role="group" aria-label=${o("Your team")}>
        ${t.teams.map(({name:n})=>i`<button aria-pressed=${n===a} @click=${r(n)}><bdi translate="no">${n}</bdi></button>`)}
      </div>
    </div>
  `}var xs=15e3,Ss=2e3,Rs=3e5,Zo=new Set,co=({phase:t})=>t==="finished"||t==="cancelled";function Ts(t){let{room:e,otherSeat:a}=Y;return ge!=="online"||Zo.has(t)||Ra()||e?.mode.hosted?!1:!a?.racing&&a?.room!==t}function Cs(t,e){let a=t.rounds.filter(({race:r})=>r).length;return t.phase==="finished"?he(t.standings,t.teams):t.missed?i`<p class="event-state">${o("This event was missed: no race began within an hour of its start.")}</p>`:t.phase==="cancelled"?i`<p class="event-state">${o("The host has cancelled this event.")}</p>`:t.phase==="running"?i`<p class="event-state">${re(a+1,t.rounds.length)}</p>`:e<=0?i`<p class="event-state">${o("It starts as soon as a racer is here.")}</p>`:i`
    <div>
      <p class="eyebrow">${o("Time until the start")}</p>
      <p class="event-countdown" role="timer">${ja(e)}</p>
    </div>
  `}async function Es(t,{id:e,signal:a,setTitle:r}){let n=()=>E("events/{event}",{event:e},q()),[s,l]=await Promise.all([n(),U()]),c=performance.now(),m=NaN,p=()=>kt(`e/${s.event}`);$e(s.now),Y.room&&Zo.add(Y.room.room);async function d(){let L=performance.now();c=L;try{let w=await n();if(L!==c)return;s=w,$e(s.now)}catch{return}A()}function h(L){Zo.add(L),J(`r/${L}`)}async function f(){s.room&&!await Ma()||(await _({type:"join_event",event:s.event}),await g())}async function g(){await d(),s.room&&!a.aborted&&h(s.room)}let $=()=>_({type:"leave_event",event:s.event}).then(d),v=()=>Je(C(`api/events/${s.event}/calendar.ics`,{url:p()}));function R(){if(s.next)return i`<a class="button primary big" href="e/${s.next}">${o("Go to the next one")}</a>`;if(co(s))return u;let{room:L}=s;return Vt(s)?L?jt(o("Go to the room"),()=>h(L)):i`
      <p role="status">${o("You are signed up. Have this page open at the start, and it takes you into the race.")}</p>
      ${Ee(s,d)}
    `:i`${jt(L?o("Join the event"):o("Sign up"),f)} ${Ee(s,g)}`}function A(){if(a.aborted)return;let{club:L,title:w,starts_at:S,weekly_in:y,phase:P}=s;r(w);let I=lo(s)?i`${io(s,!1)} ${tn(s)}`:Qr(s,d),H=i`
      <div class="stack event-page">
        <header class="dark-panel event-banner">
          <div class="stack tight">
            <p class="eyebrow">
              ${L?i`<a href="clubs/${L.club}"><bdi translate="no">${L.name}</bdi></a>`:o("Event")}
              ${y?i`<span class="badge">${o("Every week")}</span>`:u}
            </p>
            <h1><bdi translate="no">${w}</bdi></h1>
            <p><time datetime=${new Date(S).toISOString()}>${za(S)}</time></p>
          </div>
          <div class="stack">${Cs(s,S-At())} ${R()}</div>
        </header>
        ${Vt(s)&&!co(s)?ne():u}
        <div class="row">
          ${mt(o("Copy link"),p())}
          ${P==="scheduled"?N(o("Add to calendar"),v,{picture:"calendar"}):u}
          ${P==="scheduled"&&Vt(s)?N(o("I cannot come"),$,{look:"quiet"}):u}
          ${s.room&&!Vt(s)?i`<a class="button quiet" href=${C(`r/${s.room}`,{view:"projector"})}>${o("Watch")}</a>`:u}
        </div>
        <div class="columns">
          ${P==="cancelled"&&!lo(s)?u:i`<div class="stack">${I}</div>`}
          <div class="stack">
            ${Xr(s,l)} ${s.host===b.player&&!co(s)?Jr(s,d):u}
          </div>
        </div>
      </div>
    `;k(H,t)}function z(){if(co(s))return;if(s.room&&Vt(s)&&Ts(s.room))return h(s.room);let L=document.hidden?Rs:xs;performance.now()-c>(!s.room&&At()>=s.opens_at?Ss:L)&&d();let w=Math.ceil((s.starts_at-At())/1e3);w!==m&&!document.hidden&&A(),m=w}A(),Rt(a),fa(z,a),lt(d,a),document.addEventListener("visibilitychange",()=>document.hidden||d(),{signal:a})}var ta={};Z(ta,{mount:()=>Ys});var Gt=25,Me=1e4,Xo={daily:o("Daily"),month:o("Month"),rating:o("Rating"),week:o("Week"),all:o("All time")},Ms=t=>Object.hasOwn(Xo,t),G=()=>Wt(At()),Kt=(t,e)=>Wt(Date.parse(t)+e*Ba),Ne=t=>Kt(t,-((new Date(t).getUTCDay()+6)%7)),Qo=t=>/^2\d{3}-\d\d-\d\d$/.test(t)&&!Number.isNaN(Date.parse(t))&&Kt(t,0)===t;async function en(t){let e=await ot(t.get("game")),a=t.get("board")||"daily",r=t.get("date")||null;if(!Ms(a))throw new Error(o("There is no such leaderboard. There are daily, week, month, all and rating."));if(r&&!Qo(r))throw new Error(o("The date in this address is not one. Write it as YYYY-MM-DD."));return{game:e,version:t.get("version")||null,period:a,date:r,programs:t.get("bots")==="true",player:t.get("player"),offset:Math.min(Math.max(0,Math.floor(Number(t.get("offset")))||0),Me)}}var rt=({game:t,version:e,period:a,date:r,programs:n,player:s},l)=>C("leaderboard",{game:t.id,version:e,board:a,date:r,bots:n||null,player:s,...l});function mo(t,e){let a=t.period!=="all"&&t.period!=="rating";return rt(t,{date:a?t.date??G():null,offset:e||null})}function Ae({game:t,period:e,date:a}){return e==="daily"?o("{{game}} daily, {{date}}",{game:t.title,date:at(a??G())}):e==="week"?o("{{game}}, week of {{date}}",{game:t.title,date:at(Ne(a??G()))}):e==="month"?o("{{game}} dailies, {{month}}",{game:t.title,month:_t(ut(a??G()))}):e==="all"?o("{{game}}, all time",{game:t.title}):o("{{game}} ratings",{game:t.title})}function Ns(t){let e=ut(t.date??G()),a=r=>rt(t,{date:`${me(e,r)}-01`});return i`
    <div class="date-field row apart">
      ${$t("previous",o("Previous month"),a(-1))}
      <strong>${_t(e)}</strong>
      ${$t("next",o("Next month"),e<ut(G())?a(1):null)}
    </div>
  `}function As(t){let e=t.date??G(),[a,r,n,s]=t.period==="week"?[7,Ne(e),o("Previous week"),o("Next week")]:[1,e,o("Previous day"),o("Next day")],l=Kt(e,a)<G()?Kt(e,a):null,c=({target:m})=>Qo(m.value)&&J(rt(t,{date:m.value}),{replace:!0});return i`
    <div class="date-field">
      ${$t("previous",n,rt(t,{date:Kt(e,-a)}))}
      <input class="input" type="date" aria-label=${o("Date")} max=${G()} @change=${c} />
      ${$t("next",s,Kt(r,a)>G()?null:rt(t,{date:l}))}
    </div>
  `}function Ps(t){let{game:e,period:a}=t;if(!e.earlier.length||a==="daily")return u;let r=({target:s})=>J(rt(t,{version:s.value})),n=(s,l)=>i`<option value=${s} .selected=${s===(t.version??"")}>${l}</option>`;return i`
    <select class="input version-field" aria-label=${o("Rules")} @change=${r}>
      ${n("",o("Latest rules"))}
      ${e.earlier.map(({version:s})=>n(s,o("Earlier rules: version {{version}}",{version:s})))}
    </select>
  `}function on(t,e){let{game:a,period:r}=t,n=Object.entries(Xo).map(([s,l])=>({text:l,href:rt(t,{board:s,date:null,...s==="daily"&&{version:null}}),current:s===r}));return i`
    <div class="filters">
      ${oe(e,a,s=>rt(t,{game:s,version:null}))} ${Pt(o("Period"),n)}
      ${r==="daily"||r==="week"?As(t):u}
      ${r==="month"?Ns(t):u} ${Ps(t)}
    </div>
  `}var fe=(t,e,a)=>_({type:"moderate",action:t,target:e,name:a});async function Os({player:t,name:e}){let a=r=>{async function n(s){let l=await fe("rename",t,s);it(o("Renamed to {{name}}.",{name:l.name??""})),r()}return i`
      <p class="small">${o("The name changes in past races too, and the player cannot change it back.")}</p>
      ${bt({label:o("New name"),verb:o("Rename")},n)}
      <div class="row apart">
        ${N(o("Cancel"),r)} ${N(o("Give a generated name"),n,{look:"primary"})}
      </div>
    `};await ht(o("Rename {{name}}",{name:e}),a)}async function an(t,e,a){await ht(t,()=>i`
    <form method="dialog" class="row apart">
      <button class="button" value="undo">${o("Undo")}</button>
      <button class="button primary" value="" autofocus>${o("Done")}</button>
    </form>
  `)&&await fe(e,a)}async function Bs({player:t,name:e}){let a=o("They leave every leaderboard and rating, and cannot join quick matches.");await X(o("Ban {{name}}?",{name:e}),a,o("Ban"))&&(await fe("ban",t),await an(o("{{name}} is banned.",{name:e}),"unban",t))}async function Ls(t){let e=o("It then counts for nobody who was in it. Its replay stays.");await X(o("Void this race?"),e,o("Void"))&&(await fe("void",t),await an(o("The race is void."),"unvoid",t))}async function _s(t){let{player:e,name:a,race:r}=t,n=()=>i`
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
  `,s=await ht(o("Moderate {{name}}",{name:a}),n);return s==="rename"&&await Os(t),s==="ban"&&await Bs(t),s==="unban"&&await fe(s,e),s==="void"&&r&&await Ls(r),s==="unvoid"&&r&&await fe(s,r),!!s}var po=(t,e)=>b.moderator?i`<button
        class="button quiet square moderate"
        aria-label=${o("Moderate {{name}}",{name:t.name})}
        @click=${F(async()=>await _s(t)&&e())}
      >
        ${x("more")}
      </button>`:u;var rn=({period:t,date:e})=>t==="daily"&&At()<Ot(e??G());function Is(t,{rows:e,me:a,position:r},n){let s=t.period==="rating",l=!s&&t.period!=="month"&&!rn(t),c=a&&!e.some(({player:g})=>g===a.player)?a:null,m=c?[...e,c]:e,p=g=>m.some($=>$!==g&&$.score===g.score),d=g=>i`
    <tr class=${g.player===a?.player?"mine":""}>
      <td>${j(g.rank)}</td>
      <td class="wide">
        <div class="who">
          ${Ue(g)} ${g.player===b.player?i`<span class="badge hot">${o("you")}</span>`:u}
          ${g.provisional?ee:u} ${po(g,n)}
        </div>
      </td>
      <td class="number">
        <strong>${M(g.score)}</strong>
        ${s?u:i`<span class="time-taken detail">${st(g.ms,p(g)?3:1)}</span>`}
      </td>
      ${l?i`<td>${xt(g.race,g.player,g.name)}</td>`:u}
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
  `}function Fs(t,{rows:e,total:a,me:r,position:n}){let s=(t.player??b.player)===b.player;if(!r){let p=s?o("You are not on this leaderboard."):o("That player is not on this leaderboard.");return i`<p class="small muted">${p}</p>`}let l={name:r.name,place:ct(r.rank),total:a},c=Math.max(0,(n??0)-Math.floor(Gt/2)),m=c<=Me&&!e.some(({player:p})=>p===r.player);return i`
    <p class="row small">
      <strong>${s?o("You are {{place}} of {{total}}.",l):o("{{name}} is {{place}} of {{total}}.",l)}</strong>
      ${m?i`<a href=${mo(t,c)}>${s?o("Show those around me"):o("Show those around them")}</a>`:u}
    </p>
  `}function Ds(t,{rows:e,total:a},r){let{offset:n}=t;if(e.length===a)return u;let s=n+Gt<a&&n<Me;return i`
    <nav class="row apart" aria-label=${o("Pages")}>
      ${$t("previous",o("Previous page"),n?mo(t,Math.max(0,n-Gt)):null)}
      <span class="small muted number">${r?o("Loading…"):o("{{first}}–{{last}} of {{total}}",{first:n+1,last:n+e.length,total:a})}</span>
      ${$t("next",o("Next page"),s?mo(t,Math.min(n+Gt,Me)):null)}
    </nav>
  `}function nn({period:t}){return t==="daily"?o("One deal for everyone, and one attempt each."):t==="month"?o("The same deals for everyone: the sum of each player's best 20 dailies."):t==="rating"?o("Strength, measured against bots and rivals on the same deal."):o("Each player's best of any number of races, on different deals. Luck and persistence count here.")}function qs(t){if(t.period==="rating")return o("A rating is provisional for about ten quick matches, and stands below the settled ones until then.");if(t.period==="month")return o("On equal totals, the shorter time wins.");let e=o("On equal scores, the earlier last move wins; a full tie shares a rank.");return rn(t)?`${e} ${o("Replays open at {{time}}, when nobody can still play this deal.",{time:Q(Ot(t.date??G()))})}`:e}function zs(t,{total:e}){let{game:a,period:r}=t,n=t.date??G();if(e)return nt("trophy",o("The list does not go this far."),i`<a class="button" href=${rt(t,{})}>${o("Back to the top")}</a>`);if(t.programs)return nt("trophy",o("No program is on this leaderboard."));if(t.version)return nt("trophy",o("Nobody is on this leaderboard."));let s={daily:String,week:Ne,month:ut};if(s[r]?.(n)!==s[r]?.(G()))return nt("calendar",o("Nobody has a score for this date."),i`<a class="button" href=${rt(t,{date:null})}>${o("Go to today")}</a>`);if(r==="daily"||r==="month")return nt("trophy",o("Nobody has finished today's daily yet. First place is free."),i`<a class="button primary" href=${C("daily",{game:a.id})}>${o("Play the daily")}</a>`);let l=r==="rating"?o("Nobody has a rating yet. One quick match is enough."):o("Nobody has a ranked race here yet. First place is free.");return nt("trophy",l,i`<button class="button primary" @click=${F(()=>wt(a))}>${o("Race now")}</button>`)}var sn=(t,e,{reload:a,loading:r})=>e.rows.length?i`${Fs(t,e)} ${Is(t,e,a)} ${Ds(t,e,r)}
        <p class="detail">${qs(t)}</p>`:zs(t,e);function ln(t,e){let a=St(t),r=[],n="";function s(m="",p=[]){[n,r]=[m,p],e()}async function l(m){m.preventDefault();let[p,d]=[a(),String(new FormData(m.target).get("name")).trim()];if(s(d&&o("Searching…")),!!d)try{let h=await E("players",{name:d});if(p.aborted)return;h.rows.length?s(h.more?o("There are more. Type more of the name."):"",h.rows):s(o("Nobody on a leaderboard has such a name."))}catch(h){p.aborted||s(ga(h))}}let c=(m,p)=>i`
    <li class="row apart">
      <span class="who">${Ue(p)} ${tt(p)}</span>
      <a class="small" href=${rt(m,{player:p.player,bots:p.program||null})} @click=${()=>s()}>${o("Show their place")}</a>
    </li>
  `;return m=>i`
    <form class="name-search" role="search" @submit=${l}>
      <input class="input" type="search" name="name" maxlength="100" dir="auto" aria-label=${o("Find a player")} placeholder=${o("Find a player")} />
      <button class="button">${o("Search")}</button>
      ${r.length?i`<ul class="card">${r.map(p=>c(m,p))}</ul>`:u}
      <p class="small muted" role="status">${n}</p>
    </form>
  `}function js(t){let{game:e,period:a,date:r,programs:n}=t,s=a==="daily"&&r&&r<G();return i`
    <p class="row small">
      ${s?i`<a href=${C("daily",{game:e.id,date:r})}>${o("Play this daily")}</a>`:u}
      <a href=${rt(t,{bots:!n||null,player:null})}>${n?o("People's leaderboard"):o("Programs' leaderboard")}</a>
    </p>
  `}async function Ys(t,{query:e,signal:a,setTitle:r}){let[n,{now:s}]=await Promise.all([U(),E("daily")]);$e(s);let l=n.filter($=>$.ranked),c=St(a),m=()=>{},p=ln(a,()=>m()),d;function h($,v,R=!1){m=()=>h($,v,R);let A=i`
      <div class="stack leaderboard">
        <div class="row apart">
          <h1>${o("Leaderboard")}</h1>
          <a href=${C("scores",{game:$.game.id})}>${o("Recent games")}</a>
        </div>
        ${on($,l)} ${p($)}
        <section class="card sheet" tabindex="-1" aria-busy=${R}>
          <h2>${Ae($)} ${$.programs?i`<span class="badge">${o("programs")}</span>`:u}</h2>
          <p class="small muted">${nn($)}</p>
          ${v}
        </section>
        ${js($)}
      </div>
    `;k(A,t);let z=t.querySelector("input[type=date]");z&&z.value!==($.date??G())&&(z.value=$.date??G())}let f=({choice:$,page:v},R)=>h($,sn($,v,{reload:g,loading:R}),R);async function g(){let $=c(),v=await en(e).catch(y=>k(D(y,{heading:o("No such leaderboard")}),t));if(!v||$.aborted)return;let{game:R,version:A,period:z,programs:L,offset:w}=v;if(!R.ranked)return J(C("scores",{game:R.id}),{replace:!0});r(o("Leaderboard: {{which}}",{which:Ae(v)}));let S=`${Ae(v)} ${A} ${L}`;d?.list===S?f(d,!0):h(v,et(o("Fetching the leaderboard…")));try{let y=await E("leaderboard",{game:R.id,version:A,board:z,date:v.date,bots:L||null,offset:w,limit:Gt,player:v.player??b.player});return $.aborted?void 0:(d={list:S,choice:v,page:y},f(d,!1),d)}catch(y){$.aborted||h(v,D(y,{retry:g}))}}return lt(g,a),g(),async $=>{let v=d?.list;e=$;let R=await g();if(!R?.page.rows.length)return;let A=ct(R.page.rows[0].rank);if(it(o("{{which}}, from {{place}} place.",{which:Ae(R.choice),place:A})),R.list!==v)return;(t.querySelector("tbody:not(.off-page) .mine")??t.querySelector("thead"))?.scrollIntoView({block:"center"})}}var ea={};Z(ea,{mount:()=>Ws});async function Ws(t,{query:e,signal:a,setTitle:r}){let[n,s]=await Promise.all([U(),ot(e.get("game"))]);r(o("How to play {{game}}",{game:s.title}));let l=i`
    <div class="learn" data-page="learn">
      <header class="stack tight">
        <h1>${o("How to play {{game}}",{game:s.title})}</h1>
        <p class="muted">${s.blurb}</p>
      </header>
      <div class="card practice"></div>
      <div class="stack">
        ${jt(o("Play now"),()=>wt(s))}
        ${N(o("Open a room"),()=>vt({type:"create",game:s.id}),{picture:"people"})}
        ${Pt(o("Games"),n.map(({id:c,title:m})=>({text:m,href:C("learn",{game:c}),current:c===s.id})))}
      </div>
    </div>
  `;k(l,t),Ha(Fe(t,".practice"),s,a)}var oa={};Z(oa,{mount:()=>ti});async function Us(){let t=o("Your name, races, ratings and streak go from every page and leaderboard, on all your devices. This cannot be undone.");await X(o("Erase your name and history?"),t,o("Erase for good"))&&(await xa(),scrollTo(0,0),it(o("Erased. You carry on as a new player.")))}var cn=()=>i`
  <section class="card stack tight">
    <h2>${o("Name")}</h2>
    ${Va(o("Change"))}
    <div>${_a()}</div>
  </section>
`,mn=()=>i`
  <section class="card stack">
    <h2>${o("Erase")}</h2>
    <p class="small muted">${o("Takes your name and your runs off this server, for good.")}</p>
    <button class="button danger" @click=${F(Us)}>${o("Erase my name and history")}</button>
  </section>
`;var Hs=({series:t,at:e,rounds:a,racers:r,unlisted:n},s)=>i`
  <li>
    <div>
      <p><strong>${s}</strong> ${n?i`<span class="badge">${o("unlisted")}</span>`:u}</p>
      <p class="small">
        ${T(a,"{{count}} round","{{count}} rounds")} · ${T(r,"{{count}} racer","{{count}} racers")}
      </p>
      <p class="detail">${Q(e)}</p>
    </div>
    <div class="row past-links">
      <a class="button quiet small" href="series/${t}">${o("Standings")}</a>
      ${dt(o("Series CSV"),`series/${t}`)}
    </div>
  </li>
`;function dn(t){let e=Object.assign(document.createElement("section"),{className:"card stack tight hosted",hidden:!0}),a=new Map,r=0,n=l=>k(i`
        <h2>${o("Series you hosted")}</h2>
        <ol class="past">
          ${[...a.values()].map(c=>Hs(c,t(c.game)))}
        </ol>
        ${l}
      `,e);async function s(){try{let{rows:l,more:c}=await E("hosted",{offset:r},q());r+=l.length;for(let m of l)a.set(m.series,m);if(!a.size)return;e.hidden=!1,n(c?N(o("Show older series"),s):u)}catch(l){n(D(l,{retry:s}))}}return s(),e}var Vs={private:o("room"),quick:o("quick match"),daily:o("daily"),past_daily:o("past daily"),challenge:o("challenge"),event:o("event")},uo=t=>e=>({...t.find(a=>a.id===e)??{title:e,scored:!0},needed:De(t,e)}),pn=({player:t,program:e},a,r)=>C("leaderboard",{game:a,board:r,bots:e||null,player:t===b.player?null:t}),ho=(t,e)=>i`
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
        ${t.bests.map(({game:a,rank:r,score:n,race:s})=>i`
            <tr>
              <td class="wide"><a href=${pn(t,a,"all")}>${e(a).title}</a></td>
              <td class="number"><strong>${M(n)}</strong></td>
              <td class="number">${ct(r)}</td>
              <td>${xt(s,t.player,o("best of {{game}}",{game:e(a).title}))}</td>
            </tr>
          `)}
      </tbody>
    </table>
  </section>
`;function Gs({history:t},e){let a=t.map(([,c])=>c),[r,n,s]=[Math.min(...a),Math.max(...a),a.length-1],l=c=>new Date(t[c][0]).toLocaleDateString(Nt,{dateStyle:"medium"});return Xe(T(a.length,"{{game}} rating over {{count}} race: from {{first}} to {{last}}, lowest {{low}}, highest {{high}}.","{{game}} rating over {{count}} races: from {{first}} to {{last}}, lowest {{low}}, highest {{high}}.",{game:e,first:a[0],last:a[s],low:r,high:n}),{from:0,to:s,ticks:[0,s],label:l},xe(r,n),[{points:a.map((c,m)=>[m,c]),pen:0}])}var fo=(t,e)=>i`
  <section class="card stack ratings">
    <h2>${o("Ratings")}</h2>
    ${t.ratings.length?u:i`<p class="small muted">${o("Play a quick match, and your rating starts here.")}</p>`}
    ${t.ratings.map(a=>i`
        <div>
          <p class="row">
            <a href=${pn(t,a.game,"rating")}>${e(a.game).title}</a>
            ${a.provisional?ee:u}
            <strong class="number">${M(a.rating)}</strong>
          </p>
          ${a.history.length>1?Gs(a,e(a.game).title):u}
        </div>
      `)}
  </section>
`;function Ks(t){let{rank:e,total:a}=t.daily??{rank:t.racers>1?t.rank:null,total:t.racers};return e?i`<span class="detail">${o("{{place}} of {{total}}",{place:ct(e),total:a})}</span>`:u}function Zs({player:t,program:e},a){return t===b.player?mt(o("Challenge link"),We(a.race,t),"quiet"):a.public&&!e?i`<a class="button quiet" href=${Ye(a.race,t)}>${o("Race this run")}</a>`:u}var Js=(t,e,{title:a,scored:r,needed:n})=>i`
  <li>
    <div>
      <p><strong>${a}</strong> ${Vs[e.kind]}</p>
      <p class="small">${e.outcome}</p>
      ${e.unranked?i`<p class="detail">${o("Not ranked: {{why}}",{why:e.unranked})}</p>`:u}
      ${n?i`<p class="detail">${n}</p>`:u}
      <p class="detail">${Q(e.at)}</p>
    </div>
    <p class="past-score">
      ${r?i`<strong class="number">${M(e.score)}</strong><span class="visually-hidden">${o("points")}</span>`:u}
      ${Ks(e)}
    </p>
    <div class="row past-links">
      ${e.public?xt(e.race,t.player,`${a}, ${Q(e.at)}`):i`<span class="detail">${x("hidden")} ${o("Secret for now")}</span>`}
      ${!n&&Bt(e.n,{scored:r})?Zs(t,e):u}
    </div>
  </li>
`;async function Xs(t,e){let{player:a,history:r}=t,{history:n,more:s}=await E("players/{player}",{player:a,offset:r.length},e),l=n.filter(({race:c})=>!r.some(m=>m.race===c));Object.assign(t,{history:[...r,...l],more:s})}function $o(t,e,{root:a,redraw:r,headers:n}){async function s(){let l=t.history.length;await Xs(t,n),r();let c=a.querySelectorAll("section:not(.hosted) .past li")[l];(c?.querySelector("button")??c?.querySelector("a"))?.focus()}return i`
    <ol class="past">
      ${t.history.map(l=>Js(t,l,e(l.game)))}
    </ol>
    ${t.more?i`<button class="button" @click=${F(s)}>${o("Show older races")}</button>`:u}
  `}var Qs=t=>i`
  <a class="streak" href="daily">
    ${x("flame")}
    <span
      ><strong>${t?T(t,"{{count}} day","{{count}} days"):o("No streak yet")}</strong>
      ${t?o("Daily streak"):o("Play the daily to start one")}</span
    >
  </a>
`;async function ti(t,{signal:e,setTitle:a}){a(o("My page"));let r=uo(await U()),n=v=>r(v).title,s=St(e),l,c,m,p,d=ve({show:"finished"},e);async function h(){let v=s();if(m=b.player,l=void 0,p=m?dn(n):u,c=et(m?o("Fetching your races…"):o("Waiting for the server to say who you are…")),g(),!!m){try{let R=await E("players/{player}",{player:m},q());v.aborted||(l=R)}catch(R){v.aborted||(c=D(R,{retry:h}))}g()}}let f=v=>v.history.length?$o(v,r,{root:t,redraw:g,headers:q()}):nt("flag",o("You have not finished a race yet. Each one is kept here, with its replay."),i`<a class="button primary" href="./">${o("Choose a game")}</a>`);function g(){let v=i`
      <div class="stack my-page">
        <header class="dark-panel my-banner">
          <div>
            <p class="eyebrow">${o("My page")}</p>
            <h1><bdi>${b.name||o("A new player")}</bdi></h1>
          </div>
          ${l?Qs(l.streak):u}
        </header>
        <div class="columns">
          <div class="stack">
            ${cn()} ${d} ${p} ${l?.bests.length?ho(l,r):u}
            ${l?fo(l,r):u}
          </div>
          <section class="card stack tight">
            <h2>${o("History")}</h2>
            ${l?f(l):c}
          </section>
        </div>
        <div class="columns">${Wr()} ${mn()}</div>
      </div>
    `;k(v,t)}lt(()=>m===b.player?g():h(),e),h();let $=()=>{Yr().catch(ze)};return $(),$}var aa={};Z(aa,{mount:()=>si});var ei=20,oi=[30,60,120,180,300,600],ai=[10,20,30,60,120,300],ri=20;function ni(){let t=new Date;return t.setDate(t.getDate()+1),t.setMinutes(0,0,0)}var un=(t,e)=>[...new Set(t)].sort((a,r)=>a-r).map(a=>i`<option value=${a} .selected=${a===e}>${Yt(a)}</option>`),Pe=(t,e)=>i`<label class="check"><input type="checkbox" name=${t} />${e}</label>`,hn=({target:t})=>t;async function si(t,{query:e,setTitle:a}){a(o("Schedule an event"));let r=(await U()).filter(g=>g.ranked),n=e.get("club"),s=g=>({game:g,seconds:g.seconds}),c=r.filter((g,$)=>r.findIndex(({family:v})=>v===g.family)===$).slice(0,3).map(s),m=ni();function p(g,$,...v){c.splice(g,$,...v),f()}let d=({game:g,seconds:$},v)=>i`
    <li>
      <select class="input" aria-label=${o("Game of round {{n}}",{n:v+1})}
        @change=${R=>p(v,1,s(r[hn(R).selectedIndex]))}>
        ${r.map(R=>i`<option .selected=${R===g}>${R.title}</option>`)}
      </select>
      <select class="input" aria-label=${o("Time of round {{n}}",{n:v+1})}
        @change=${R=>p(v,1,{game:g,seconds:Number(hn(R).value)})}>
        ${un([...oi,g.seconds],$)}
      </select>
      <button class="button quiet square" type="button" aria-label=${o("Remove round {{n}}",{n:v+1})}
        ?disabled=${c.length===1} @click=${()=>p(v,1)}>${x("close")}</button>
    </li>
  `,h=F(async({target:g})=>{let $=new FormData(g),{event:v}=await _({type:"create_event",title:String($.get("title")),starts_at:so($),rounds:c.map(({game:R,seconds:A})=>({game:R.id,seconds:A===R.seconds?null:A})),pause:Number($.get("pause")),teams:String($.get("teams")).split(/[,،，、]/).filter(R=>R.trim()),deal_teams:$.has("deal"),club:n,weekly_in:$.has("weekly")?Go():null,unlisted:!$.has("listed"),show_boards:$.has("boards"),allow_programs:$.has("programs")});J(`e/${v}`,{replace:!0})});function f(){let g=i`
      <form class="card stack new-event" @submit=${h}>
        <h1>${o("Schedule an event")}</h1>
        <label class="field">
          ${o("Title")}
          <input class="input" name="title" dir="auto" autocomplete="off" maxlength="200" required />
        </label>
        ${no(m)} ${n?Pe("weekly",o("Repeat every week")):u}
        <div class="stack tight">
          <h2>${o("Rounds")}</h2>
          <ol class="planned-rounds">
            ${c.map(d)}
          </ol>
          <button class="button" type="button" ?disabled=${c.length===ei}
            @click=${()=>p(c.length,0,c[c.length-1])}>${o("Add a round")}</button>
        </div>
        <label class="field">
          ${o("Pause between rounds")}
          <select class="input" name="pause">${un(ai,ri)}</select>
        </label>
        <label class="field">
          ${o("Teams, if any, with commas between them")}
          <input class="input" name="teams" dir="auto" autocomplete="off" maxlength="400" placeholder=${o("Red, Blue")} />
        </label>
        <div class="stack tight">
          ${Pe("deal",o("Deal the teams evenly, so that nobody chooses"))}
          ${Pe("listed",o("Put its races on the public leaderboards"))}
          ${Pe("boards",o("Show racers' boards live"))}
          <p class="small muted">${Ja()}</p>
          ${Pe("programs",o("Let programs in"))}
        </div>
        <p class="problem" role="alert"></p>
        <button class="button primary big">${x("calendar")} ${o("Schedule it")}</button>
      </form>
    `;k(g,t)}f()}var ra={};Z(ra,{mount:()=>li});var ii=t=>i`
  <p class="streak">
    ${x("flame")}
    <span><strong>${T(t,"{{count}} day","{{count}} days")}</strong> ${o("Daily streak")}</span>
  </p>
`;async function li(t,{id:e,setTitle:a}){let[r,n]=await Promise.all([U(),E("players/{player}",{player:e})]),s=uo(r);a(n.name);function l(){let c=[n.ratings.length&&fo(n,s),n.bests.length&&ho(n,s)].filter(Boolean),m=i`
      <div class="stack my-page">
        <header class="dark-panel my-banner">
          <div>
            <p class="eyebrow">${o("Player")} ${tt(n)}</p>
            <h1><bdi translate="no">${n.name}</bdi></h1>
          </div>
          ${n.streak?ii(n.streak):u}
        </header>
        <div class="columns">
          ${c.length?i`<div class="stack">${c}</div>`:u}
          <section class="card stack tight">
            <h2>${o("History")}</h2>
            ${n.history.length?$o(n,s,{root:t,redraw:l}):nt("flag",o("No public races yet."))}
          </section>
        </div>
      </div>
    `;k(m,t)}l()}var sa={};Z(sa,{mount:()=>mi});var na=(t,...e)=>i`
  <section class="card stack tight">
    <h2>${t}</h2>
    <ul>
      ${e.map(a=>i`<li>${a}</li>`)}
    </ul>
  </section>
`;function ci(t){let e=/^[^\s:@]+@[^\s@]+$/.test(t)&&`mailto:${t}`,a=/^(https?:\/\/|mailto:)\S+$/.test(t)?t:e;return a?i`<a href=${a}><bdi>${t}</bdi></a>`:i`<bdi>${t}</bdi>`}function mi(t,{setTitle:e}){e(o("Privacy"));let a=i`
    <div class="stack narrow privacy">
      <h1>${o("Privacy")}</h1>
      <p>${o("There is no sign-up, and there are no cookies, adverts or trackers.")}</p>
      ${na(o("What is stored"),o("Your name, a random id, and when you first and last came."),o("Your races, with each move and its time, and the clubs and events that you join."),o("Your time zone when you start a daily, so that your streak goes by your own days."),o("In this browser: a key for each player who has used it, and your settings."),o("Your network address is used to limit abuse. It is not stored with your player, and is logged only if it meets a limit."))}
      ${na(o("What is public"),o("Your name, scores, ratings and streak, and the replays and times of your races. So use a nickname."),o("A race in an unlisted room, such as a class, is on no public list. Whoever has its link can still open it. Every lobby says which kind it is."))}
      ${na(o("How to erase it"),W("On <a>My page</a>, press “Erase my name and history”. Your name and your races go from every page.",{a:r=>i`<a href="me">${r}</a>`}),o("So that your rivals keep their ratings, a race with them keeps your score and rating, unseen and with no name."),o("Files that others have downloaded, and the site's backups, are not changed by that."))}
      ${qt.contact?i`<p>${W("Questions, or something to report: {{contact}}",{contact:ci(qt.contact)})}</p>`:u}
    </div>
  `;k(a,t)}var ia={};Z(ia,{mount:()=>yi});var di=[1,2,5,10,15,30,60,120,300,600,900],pi=({frames:t})=>t.flatMap(({ms:e,score:a},r)=>[[e,t[r-1]?.score??a],[e,a]]);function ui({run:t,frames:e},a){let r=a.map(n=>o("{{score}} at {{time}}",{score:e.findLast(({ms:s})=>s<=n)?.score??0,time:be(n)}));return`${t.name}: ${[...r,o("{{score}} in the end",{score:t.score})].join(", ")}.`}function fn(t){let e=t.flatMap(l=>l.frames),a=e.map(({score:l})=>l),r=Math.max(...e.map(({ms:l})=>l)),n=1e3*(di.find(l=>r<5e3*l)??900),s=Array.from({length:Math.floor(r/n)+1},(l,c)=>c*n);return Xe(`${o("Score over time")}. ${t.map(l=>ui(l,s.slice(1))).join(" ")}`,{from:0,to:r,ticks:s,label:be},xe(Math.min(...a),Math.max(...a)),t.map(l=>({points:pi(l),pen:l.pen})))}var Oe=4,hi=8;function $n({race:t,runs:e},a,{isShown:r,toggle:n,searchText:s,search:l}){let c=({name:d})=>d.toLowerCase().includes(s.trim().toLowerCase()),m=d=>i`
    <tr class=${d.player===b.player?"mine":""} ?hidden=${!c(d)}>
      <td class="wide">
        <label class="check">
          <input type="checkbox" .checked=${r(d)} @change=${()=>n(d)} />
          ${d.rank?j(d.rank):u}
          <span class="racer-text">
            <span class="who">${O(d.name)} ${Oo(d)}</span>
            <span class="detail">${d.outcome}</span>
          </span>
        </label>
      </td>
      <td class="number">
        <div ?hidden=${!a.scored}><strong>${M(d.score)}</strong></div>
        <span class="detail run-time">${st(d.moves.at(-1)?.[0]??0)}</span>
      </td>
      <td>
        <a
          class="button quiet row-link"
          href=${Ye(t,d.player)}
          ?hidden=${d.program||!Bt(d.moves.length,a)}
          aria-label=${o("Race this run: {{name}}",{name:d.name})}
          title=${o("Race this run")}
        >
          ${x("hammer")}<span>${o("Race",{context:"verb"})}</span>
        </a>
        ${d.bot&&!d.program?u:po({...d,race:t},()=>location.reload())}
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
      ${e.length>Oe?i`<p class="detail">${o("Tick up to {{n}} to watch. One more takes the place of the first.",{n:Oe})}</p>`:u}
      ${e.length>hi?p:u}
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
  `}async function fi({game:t,date:e}){let[{title:a},r]=await Promise.all([ot(t),E("daily",{game:t})]),n=Ot(e);return i`
    <div class="state">
      ${x("hidden")}
      <h1>${o("This daily is still secret")}</h1>
      <p>
        ${o("Others can still play the {{game}} daily of {{date}}, and a replay would give its deal away.",{game:a,date:at(e)})}
        ${r.now<n?o("Come back after {{time}}, your time.",{time:Q(n)}):o("Come back in a few minutes, when the last attempt has ended.")}
      </p>
      <div class="row centred">
        <a class="button primary" href=${C("daily",{game:t})}>${o("Today's daily")}</a>
        <a class="button" href=${C("leaderboard",{game:t,board:"daily",date:e})}>${o("Its leaderboard")}</a>
      </div>
    </div>
  `}function $i(t,e){let a=[...new Set(e.get("show")?.split(","))].flatMap(n=>t.filter(({player:s})=>s===n));if(a.length)return a.slice(0,Oe);let r=t.find(({player:n})=>n===(e.get("player")??b.player))??t[0];return[r,...t.filter(n=>n!==r).slice(0,1)]}function gn(t){let e=`race-${t}.json`;return i`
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
  `}function gi({race:t,runs:e},a){let r=({rank:n,name:s,score:l})=>i`
    <tr>
      <td class="wide">${n?j(n):u} ${O(s)}</td>
      <td class="number"><strong>${M(l)}</strong></td>
    </tr>
  `;return i`
    <div class="stack">
      <h1>${o("Replay")}</h1>
      <p role="alert">${a}</p>
      <div class="columns">
        <section class="card stack tight">
          <h2>${o("Racers")}</h2>
          <table class="table">
            ${e.map(r)}
          </table>
        </section>
        ${gn(t)}
      </div>
    </div>
  `}async function yi(t,{id:e,query:a,signal:r,setTitle:n}){n(o("Replay"));let s;try{s=await E("races/{race}",{race:e})}catch(y){let{game:P,date:I}=y instanceof zt&&y.body||{};if(P&&I)return k(await fi({game:P,date:I}),t);throw y}let l;try{l=await Qt(s)}catch(y){if(!(y instanceof zt&&y.status===404))throw y;return r.aborted?void 0:k(gi(s,y.message),t)}if(r.aborted)return;n(o("{{game}} replay",{game:l.title}));let c=[],m=[],p="",d,h=Object.assign(document.createElement("div"),{className:"replay-plot"}),f=Ft(r,g,$);function g(y){for(let[P,I]of y.frames().entries())m[P].show(I);h.style.setProperty("--played",String(y.ms/(y.length||1)))}function $(y){return y.frames().map(({n:I,move:H,score:B},V)=>{let K={name:m[V].run.name,points:T(B,"{{count}} point","{{count}} points")};return H?o("{{name}}: move {{n}}, {{move}}, {{points}}.",{...K,n:I,move:m[V].moveName(H)}):o("{{name}}: {{points}}.",K)}).join(" ")}function v(){m=c.filter(({frames:y})=>y.length),S(),k(m.length?fn(m):i`<p class="small muted">${o("The racers that you watch are charted here.")}</p>`,h),f.load(m.map(({frames:y})=>y))}function R(y){let P=0;for(;c.some(I=>I.pen===P);)P++;c.push(new It({race:e,game:l,at:s.at,onReady:v},y,P))}function A(y){y.close(),c=c.filter(P=>P!==y)}function z(y){let P=c.find(I=>I.run===y);(P||c.length===Oe)&&A(P??c[0]),P||R(y),ba(C(`replay/${e}`,{show:c.map(({run:I})=>I.player).join(",")})),v()}function L(y){p=y,S()}async function w(){let y=await Xt("debrief");d=Object.assign(document.createElement("div"),{tabIndex:-1,className:"replay-debrief"}),y.mount(d,{race:e,player:b.player,game:l,signal:r}),S(),d.focus()}function S(){let y=l.ranked&&l.rates_moves&&s.runs.some(({player:I})=>I===b.player),P=i`
      <div class="stack replay">
        <header class="row apart">
          <h1>${s.kind==="daily"?o("{{game}} daily replay",{game:l.title}):o("{{game}} replay",{game:l.title})}</h1>
          <p class="small muted">${s.at?`${Q(s.at)} · `:u}${T(s.runs.length,"{{count}} racer","{{count}} racers")}</p>
        </header>
        <div class="stack tight">
          <div class="replay-lanes" data-lanes=${c.length}>
            ${c.length?c.map(({element:I})=>I):nt("people",o("Tick a racer below to watch their run."))}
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
            ${d??(y?i`<button class="button" @click=${F(w)}>${x("flame")} ${o("See what cost you most")}</button>`:u)}
          </div>
          <div class="stack">
            ${$n(s,l,{isShown:I=>c.some(H=>H.run===I),toggle:z,searchText:p,search:L})}
            ${gn(e)}
          </div>
        </div>
      </div>
    `;k(P,t)}r.addEventListener("abort",()=>c.forEach(A)),lt(S,r),$i(s.runs,a).forEach(R),v()}var la={};Z(la,{mount:()=>wi});var bi=(t,e)=>i`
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
          <tr class=${n===b.player?"mine":""}>
            <td class="wide">
              <div class="who">${O(s)} ${p?i`<span class="badge won">${o("goal reached")}</span>`:u}</div>
              <p class="detail run-outcome">${m}</p>
              <p class="detail">${Q(r)}</p>
            </td>
            <td class="number">${M(c)}</td>
            ${t.scored?i`<td class="number"><strong>${M(l)}</strong></td>`:u}
            <td>${xt(a,n,`${s}, ${Q(r)}`)}</td>
          </tr>
        `)}
    </tbody>
  </table>
  <p class="detail">${o("The newest first. A daily appears once nobody can still play it.")}</p>
`,vi=(t,e)=>nt("flag",e?o("Nobody has reached the goal of {{game}} here lately. Be the first.",{game:t.title}):o("Nobody has finished {{game}} here yet. Be the first.",{game:t.title}),i`<button class="button primary" @click=${F(()=>wt(t))}>${o("Play {{game}}",{game:t.title})}</button>`);async function wi(t,{query:e,signal:a,setTitle:r}){let n=await U(),s=St(a);function l(m,p,d){let h=(g,$)=>C("scores",{game:g,won:$||null}),f=i`
      <div class="stack narrow scores">
        <div class="row apart">
          <h1>${o("Recent games")}</h1>
          ${m.ranked?i`<a href=${C("leaderboard",{game:m.id})}>${o("Leaderboard")}</a>`:u}
        </div>
        <div class="filters">
          ${oe(n,m,g=>h(g,p))}
          ${Pt(o("Outcome"),[!1,!0].map(g=>({text:g?o("Goal reached"):o("All"),href:h(m.id,g),current:g===p})))}
        </div>
        <div class="card sheet">${d}</div>
      </div>
    `;k(f,t)}async function c(){let m=s(),p=await ot(e.get("game")).catch(f=>k(D(f,{heading:o("No games to show")}),t));if(!p||m.aborted)return;let d=e.get("won")==="true";r(o("Recent games of {{game}}",{game:p.title})),l(p,d,et(o("Fetching the latest games…")));let h=await E("recent",{game:p.id,won:d||null}).then(({rows:f})=>f.length?bi(p,f):vi(p,d),f=>D(f,{retry:c}));m.aborted||l(p,d,h)}return c(),m=>{e=m,c()}}var ca={};Z(ca,{mount:()=>ki});async function ki(t,{id:e,setTitle:a}){a(o("Standings"));let[r,{rounds:n,standings:s}]=await Promise.all([U(),E("series/{series}",{series:e})]),l=({race:m,game:p},d)=>i`
    <li class="row">
      <p>
        <strong>${o("Round {{n}}",{n:d+1})}</strong>
        <span class="small muted">${r.find(h=>h.id===p)?.title??p}</span>
      </p>
      <a class="button quiet small" href="replay/${m}">${x("play")} ${o("Replay")}</a>
      ${dt(o("Race CSV"),`races/${m}`)}
    </li>
  `,c=i`
    <div class="stack narrow">
      <header class="row apart">
        <h1>${o("Series of {{n}}",{n:n.length})}</h1>
        ${dt(o("Series CSV"),`series/${e}`)}
      </header>
      <section class="card stack tight">
        ${ro(s,!0)}
        <p class="small muted">${o("A point for each race, and one for each racer beaten.")}</p>
      </section>
      <ol class="card stack tight series-rounds">
        ${n.map(l)}
      </ol>
    </div>
  `;k(c,t)}var xi=3e3,Be,go="";function Le({event:t,played:e}){let a=`${t} ${e}`;return go!==a&&(Be?.event!==t||Be.teams.length)&&(go=a,E("events/{event}",{event:t},q()).then(r=>{go===a&&(Be=r),pt()},()=>setTimeout(ma,xi))),Be?.event===t?Be:void 0}function ma(){go="",pt()}function yo(t){let e=Le(t);return e?.rounds[t.played-1]?.race?e:void 0}function bo(t,e){let a=new Map(e?.standings.map(({player:r,team:n})=>[r,n]));return t.map(r=>({...r,team:a.get(r.player)}))}function vo({played:t,rounds:e,next_at:a,paused:r,waiting:n},s){if(t===e)return u;let l={n:t+1,of:e,game:s.title,time:be(a-Ie())},c=r?o("The host has paused the event. Next is round {{n}} of {{of}}: {{game}}.",l):n?o("Round {{n}} of {{of}} starts as soon as a racer is here.",l):o("Round {{n}} of {{of}}, {{game}}, starts in {{time}}.",l);return i`<p class="next-round" role="timer">${c}</p>`}function wo({played:t,rounds:e,paused:a}){if(!ft()||t===e)return u;let r=()=>_({type:"pause",paused:!a});return i`
    ${N(a?o("Go on"):o("Pause"),r,{picture:a?"next":"pause"})}
    ${N(o("Start now"),()=>_({type:"start"}),{picture:"play"})}
  `}var Si=({series:t,standings:e},a)=>i`
  <div class="columns">
    <section class="card stack tight">
      <h2>${o("Standings")}</h2>
      ${Dt(o("Standings"),bo(t,a),{most:Te})}
      <p class="small muted">${o("A point for each race, and one for each racer beaten.")}</p>
    </section>
    <div class="stack">
      ${a?io(a,!0):u}
      <section class="card stack tight">
        <h2>${o("This round")}</h2>
        ${ao(e,!1)}
      </section>
    </div>
  </div>
`;function Ri(t,{games:e,signal:a,setTitle:r,exit:n}){let s=ce(),l=!1,c=!1;return le(a),Rt(a),(m,p)=>{let{schedule:d}=m;if(!d)return;let{results:h}=Y,f=Le(d),g=yo(d),$=d.played===d.rounds,v=f?.title??o("Event");r(v),!c&&!$&&te()&&Wa(p).catch(()=>{}),c=!0;let R=h?.series.some(({player:S})=>S===b.player),A=h?$?pe(h.series):pe(h.standings):v;h&&!l&&it(A),l=!!h;let z=h?$?v:re(d.played,d.rounds):T(m.count,"{{count}} racer","{{count}} racers"),L=h?$?he(h.series,g?.teams??[]):ue(h.standings):yt(p),w=i`
      <div class="stack results event-room">
        <header class="dark-panel event-room-banner">
          <div class="stack">
            <div>
              <p class="eyebrow"><bdi>${z}</bdi></p>
              <h1><bdi>${A}</bdi></h1>
            </div>
            ${vo(d,p)} ${f&&!$&&!R&&te()?Ee(f,ma):u}
            <div class="row">${wo(d)}</div>
          </div>
          ${L}
        </header>
        ${sr(m)?ne():u} ${h?Si(h,g??f):u}
        <div class="row">
          <a class="button" href="e/${d.event}">${x("calendar")} ${o("The event's page")}</a>
          ${h?i`<a class="button" href="replay/${h.race}">${x("play")} ${o("Replay")}</a>`:u}
          ${$?u:i`<a class="button quiet" href=${C("learn",{game:p.id})}>${o("Learn {{game}}",{game:p.title})}</a>`}
        </div>
        <div class="columns">
          <div class="stack">
            <section class="card stack" aria-label=${o("Settings")}>
              ${se(m)} ${!$&&ie(m)?i`<p class="small muted">${ie(m)}</p>`:u}
              ${Ke(m,p,e,n)}
            </section>
            ${$?u:Ze(m)}
          </div>
          <section class="card stack">${s(m,!$)}</section>
        </div>
      </div>
    `;k(w,t)}}var yn=2500,Ti=7e3,Ci={lead:"flag",combo:"flame",won:"trophy"};function Ei({kind:t,name:e,points:a,won:r}){let n=O(e);if(r)return W("{{name}}: {{outcome}}",{name:n,outcome:r.outcome});if(t==="lead")return W("{{name}} takes the lead",{name:n});let s=T(a,"{{count}} point","{{count}} points");return W("{{name}} scores {{points}} in one move",{name:n,points:s})}function ko(t){let e=Object.assign(document.createElement("p"),{className:"commentary"}),a=new Map,r=!1,n=0;function s(){let[l]=a.values();if(clearTimeout(n),r=!!l,!l){n=setTimeout(()=>k(u,e),Ti-yn);return}a.delete(l.kind),k(i`<span>${x(Ci[l.kind])}<span>${Ei(l)}</span></span>`,e),n=setTimeout(s,yn)}return gt("progress",({highlights:l=[]})=>{for(let c of l)a.set(c.kind,c);l.length&&!r&&s()},t),t.addEventListener("abort",()=>clearTimeout(n)),e}var Mi=10,Ni=6e3;function bn(){let t="",e=0;return(a,r)=>{let{schedule:n}=a,s=n&&yo(n),l=n&&n.played===n.rounds;if(t!==r.race){let g=n&&!l&&!n.paused?(n.next_at-Ie())/2:1/0;[t,e]=[r.race,performance.now()+Math.min(Ni,g)]}if(performance.now()<e||!n&&a.round<2)return null;let{series:c,standings:m}=r,p=s?.teams??[],d=Ce(o("Winner of round {{n}}",{n:n?.played??a.round}),ae(m),"flag"),h=T(a.round,"Winner after {{count}} round","Winner after {{count}} rounds"),f=l?he(c,p):n?d:i`<div class="champions">${Ce(h,ae(c))} ${d}</div>`;return i`
      <div class="projector-series ${p.length>(l?2:4)?"many-teams":""}">
        <div class="stack">${f} ${p.length?Dt(o("Teams"),p):u}</div>
        ${Dt(o("Standings"),bo(c,s),{most:Mi,own:!1})}
      </div>
    `}}var Ai=matchMedia("(prefers-reduced-motion: reduce)");function xo(t){let e=Object.assign(document.createElement("ol"),{className:"ranking"});e.setAttribute("aria-label",o("Live ranking"));let a=[];return r=>{let n=we(r).sort((m,p)=>m.rank-p.rank).slice(0,t),s=ir(r,n),l=n.map(m=>i`
        <li .style=${`--distance: ${s(m)}`}>
          ${m.score?j(m.rank):i`<span class="rank"></span>`} ${O(m.name)}
          ${Ut(m)} ${cr(m)}
          <strong>${lr(m)}</strong>
        </li>
      `);$a(l,e),n.forEach(({player:m},p)=>{let d=(a.includes(m)?a.indexOf(m):a.length)-p;if(!d||!a.length||Ai.matches)return;let h=e.children[p];h.animate({translate:[`0 ${d*100}%`,"0 0"]},{duration:450,easing:"ease-in-out"}),d>0&&h.animate({zIndex:[1,1],outlineColor:["#ff8f3d","transparent"]},1200)}),a=n.map(({player:m})=>m);let c=(r.field??0)-n.length;return i`${e} ${c>0?i`<p class="muted">${T(c,"and {{count}} more racer","and {{count}} more racers")}</p>`:u}`}}var vn=6e3,Pi=matchMedia("(min-width: 60rem)"),da=class{root=Object.assign(document.createElement("div"),{className:"board-root"});position;#t=new AbortController;#e;constructor(e,a){this.player=e,this.#e=Lt(this.root,a,this.#t.signal).catch(r=>k(D(r),this.root))}async show(e){if(e.n===this.position?.n&&e.done===this.position.done)return;this.position=e;let a=await this.#e;a&&!this.#t.signal.aborted&&a.show(e)}close(){this.#t.abort()}},Oi=(t,e)=>we(t).filter(({player:a})=>a!==b.player).sort((a,r)=>Number(a.done)-Number(r.done)||a.rank-r.rank).slice(0,e).map(({player:a})=>a);async function Bi(){let{racers:t}=await _({type:"list_racers"});t.sort((r,n)=>r.name.localeCompare(n.name,void 0,{numeric:!0}));let e=()=>i`
    <form method="dialog" class="stack">
      <button class="button primary" value="leaders" autofocus>${o("Follow the leaders")}</button>
      <div class="rival-choices">
        ${t.map(({name:r},n)=>i`<button class="button" value=${n}>${O(r)}</button>`)}
      </div>
      <button class="button quiet" value="">${o("Cancel")}</button>
    </form>
  `,a=await ht(o("Whose board?"),e,Ta());return a==="leaders"?null:a?t[Number(a)]:void 0}function Li({player:t,position:e,root:a},r,n,s){let l=we(r).find(m=>m.player===t),c=l?.name??r.players.find(m=>m.player===t)?.name??s;return i`
    <div class="rival" role="group" aria-label=${c}>
      <p class="rival-name">
        ${l?.score?j(l.rank):u} ${O(c)}
        ${tt({program:r.programs?.includes(t)})}
        ${e&&n.scored?i`<strong>${M(e.score)}</strong>`:u}
      </p>
      ${e?a:et(o("Fetching the board…"))}
    </div>
  `}function So(t,e=2){let a=[],r=null,n=0,s=0,l="";function c(){let[d=null,...h]=a.map(f=>f.player);Co({type:"follow",player:d,also:h})}function m(d,h){let f=d.filter($=>!a.some(v=>v.player===$));if(!f.length&&d.length===a.length&&!l)return;let g=f.map($=>new da($,h));for(let $ of a)d.includes($.player)||$.close();a=a.flatMap($=>d.includes($.player)?[$]:g.splice(0,1)).concat(g),c(),n=performance.now()+vn,clearTimeout(s),s=setTimeout(pt,vn+1)}async function p(){let d=await Bi();d!==void 0&&([r,n]=[d,0],pt())}return gt("rival_board",d=>{l="",a.find(({player:h})=>h===d.player)?.show(d),pt()},t),gt("error",({about:d,code:h,message:f})=>{d!=="follow"||h!=="not_allowed"||([l,r]=[f,null],pt())},t),gt("room",({phase:d})=>d==="racing"&&a.length&&c(),t),t.addEventListener("abort",()=>{clearTimeout(s);for(let d of a)d.close();a.length&&Co({type:"follow",player:null})}),(d,h,f=u)=>{if(d.phase==="racing"&&performance.now()>=n&&m(r?[r.player]:Oi(d,Pi.matches?e:1),h),l)return i`<p class="small muted rivals-refused">${l}</p>`;let g=d.board_delay;return i`
      <section class="rivals" aria-label=${o("Live boards")}>
        <div class="rival-row">${a.map($=>Li($,d,h,r?.name??""))}</div>
        <div class="row">
          ${N(o("Choose a racer"),p,{picture:"people",look:"quiet small"})} ${f}
          ${g?i`<p class="small muted">${T(g,"{{count}} second behind","{{count}} seconds behind")}</p>`:u}
        </div>
      </section>
    `}}function _i({race:t,standings:e},a,r){let n=Ft(r,c=>{for(let[m,p]of c.frames().entries())l[m].show(p)},()=>"");function s(){l.some(({frames:c})=>!c.length)||(n.load(l.map(({frames:c})=>c)),n.play())}let l=e.slice(0,2).map(({player:c,name:m,bot:p},d)=>new It({race:t,game:a,onReady:s},{player:c,name:m,bot:p},d));return r.addEventListener("abort",()=>{for(let c of l)c.close()}),i`
    <div class="top-two">
      <div class="replay-lanes" data-lanes="2">${l.map(({element:c})=>c)}</div>
      <div class="card replay-controls">${n.element}</div>
    </div>
  `}function wn(t){let e;function a(){e?.over.abort(),e=void 0}t.addEventListener("abort",a);function r(n,s){let l=new AbortController;e?a():e={results:n,over:l,view:_i(n,s,l.signal)},pt()}return(n,s)=>(e?.results!==n&&a(),!n||n.seed===null||n.standings.length<2?{offer:u}:{offer:e?N(o("Back to the result"),()=>r(n,s),{picture:"trophy",look:"small"}):N(o("Replay the top two"),()=>r(n,s),{picture:"play",look:"small"}),view:e?.view})}var kn=10,Ii=18,Fi=t=>i`
  <div class="projector-lobby">
    <div class="stack">${tr(t)} ${or(t)}</div>
    <h2>${t.count?T(t.count,"{{count}} racer","{{count}} racers"):o("Waiting for racers")}</h2>
    <ul class="arrivals" aria-label=${o("Newest racers")}>
      ${t.players.slice(-Ii).reverse().map(e=>i`<li>${O(e.name)} ${Ut(e)}</li>`)}
    </ul>
  </div>
`,Di=t=>i`
  <li>
    ${j(t.rank)} ${O(t.name)} ${Ut(t)}
    <strong>${M(t.score)}</strong>
  </li>
`;function qi({standings:t}){let e=t.slice(3,kn).map(Di),a=i`<ol class="ranking" aria-label=${o("Runners-up")}>
    ${e}
  </ol>`;return i`<div class="final-standings">${ue(t)} ${e.length?a:u}</div>`}function zi({schedule:t},e,a){return t?a?i`<h1>${e.title} <span class="muted">${re(t.played+1,t.rounds)}</span></h1>`:i`<h1><bdi translate="no">${Le(t)?.title??o("Event")}</bdi></h1>`:i`<h1>${e.title}</h1>`}function ji({schedule:t,round:e,seconds:a},r){return t?vo(t,r):i`<p class="muted">${Y.results?o("Round {{n}}",{n:e}):Yt(a)}</p>`}function Yi(t,e){let a=new AbortController;return e.addEventListener("abort",()=>a.abort(),{signal:a.signal}),{race:t,over:a,boards:So(a.signal),news:ko(a.signal)}}function Wi(t,{games:e,signal:a,setTitle:r}){let n=xo(kn),s=rr(),l=bn(),c=wn(a),m,p=!1;return le(a),(d,h)=>{let{results:f}=Y,g=(f&&qe(e,f))??h,$=d.phase==="countdown"||d.phase==="racing";$?s(d):p&&Ua("finish"),p=$,(d.phase!=="racing"||m?.race!==d.race)&&(m?.over.abort(),m=d.phase==="racing"?Yi(d.race,a):void 0);let v=c(f,g);r(o("{{game}} on the projector",{game:g.title}));let R={lobby:()=>Fi(d),countdown:()=>dr(d,g),racing:()=>d.show_boards?i`<div class="projector-live">${m?.boards(d,g)}<div>${n(d)}</div></div>`:n(d),finished:()=>f?v.view??l(d,f)??qi(f):et(o("The race is over. The result is not saved yet."))}[d.phase](),{schedule:A}=d,L=$?Ve():A?wo(A):He(d.phase==="lobby"?o("Start race"):o("Rematch")),w=i`
      <div class="projector dark-panel" data-page="projector whole-window">
        <header>
          ${zi(d,g,$)} ${m?.news} ${v.offer} ${$?Ge(d):ji(d,h)}
        </header>
        <div class="projector-body">${R}</div>
        <footer class="row">
          <a class="button quiet" href=${Ea(d)}>${x("back")} ${ft()?o("Controls"):o("Room")}</a>
          ${mr()} ${f?.seed?dt(o("Race CSV"),`races/${f.race}`):u}
          ${f&&d.round>1?dt(o("Series CSV"),`series/${d.series}`):u}
          <div class="lead">${d.phase==="lobby"?se(d):er(d)} ${ft()?L:u}</div>
        </footer>
      </div>
    `;k(w,t)}}var Ui=({before:t,after:e,provisional:a},r)=>i`
  <span class="rating-change">
    <a href=${C("leaderboard",{game:r,board:"rating"})}>${o("Rating")}</a>
    <strong class="number">${M(e)}</strong>
    <bdi class="number ${e>t?"gain":""}">${(e-t).toLocaleString(Nt,{signDisplay:"always"})}</bdi>
    ${a?ee:u}
  </span>
`;function xn({race:t,game:e}){let a=Object.assign(document.createElement("p"),{className:"row race-changes"});a.setAttribute("role","status");let r=i`<strong class="personal-best">${x("trophy")} ${o("New personal best")}</strong>`;return E("races/{race}/changes",{race:t,player:b.player}).then(n=>k(i`${n.rating?Ui(n.rating,e):u} ${n.best?r:u}`,a),()=>a.classList.remove("race-changes")),a}var pa=({mode:t})=>t.leaderboard==="daily",ua=t=>t.find(({player:e})=>e===b.player);function Hi(t,e){let{openedBy:a}=Y;if(ft())return He(o("Rematch"));if(t.mode.has_next_round)return i`<p class="awaiting">${o("The host starts the next race. Stay here to be in it.")}</p>`;if(t.date&&!pa(t))return i`<a class="button primary big" href=${C("daily",{game:e.id})}>${o("Today's daily")}</a>`;let r=a?.type==="challenge"&&(()=>vt(a));return i`
    ${jt(t.mode.matchmade?o("Play again"):o("Race a new deal"),()=>wt(e))}
    ${r?N(o("Same deal again"),r,{picture:"rematch"}):u}
  `}function Vi(t,e,a,r,n){let s=ua(r),l=r[0]?.score??0,c=e.scored?i`<p class="lone-score">${_e(T(l,"<b>{{count}}</b> point","<b>{{count}}</b> points"),{b:Jt})}</p>`:yt(e);return i`
    <header class="dark-panel outcome-banner ${r.length>1?"":"alone"}">
      <div class="stack">
        <div>
          <p class="eyebrow">${t.date?i`${o("{{game}} daily",{game:e.title})} · ${at(t.date)}`:e.title}</p>
          <h1>${pe(r)}</h1>
          ${s?.unranked?i`<p class="small muted unranked">${o("Not ranked: {{why}}",{why:s.unranked})}</p>`:u}
          ${n}
        </div>
        <div class="row">${Hi(t,a)}</div>
        ${a.id===e.id?u:i`<p class="small" role="status">${o("Next: {{game}}",{game:a.title})}</p>`}
      </div>
      ${r.length>1?ue(r):c}
    </header>
  `}function Gi(t,e,{race:a,seed:r,standings:n}){let s=ua(n),l=s&&Bt(s.n,e)&&r!==null,c=kt(C(`challenge/${a}`,{player:b.player})),m=s&&ya()==="embed"?{player:b.player}:{},p=t.date?{board:"daily",date:t.date}:{board:t.mode.leaderboard??"week"},[d,h]=e.ranked?[o("Leaderboard"),C("leaderboard",{game:e.id,...p,...m})]:[o("Scores"),C("scores",{game:e.id})];return i`
    <div class="row">
      ${l?mt(o("Challenge a friend"),c):u}
      ${r===null?u:i`<a class="button" href=${C(`replay/${a}`,m)}>${x("play")} ${o("Replay")}</a>`}
      <a class="button" href=${h}>${x("trophy")} ${d}</a>
    </div>
  `}function Ki({race:t,seed:e,standings:a},r,n){let s=N(r?o("Show the leaders only"):o("Show all {{n}}",{n:a.length}),n);return i`
    <section class="card stack tight">
      <div class="row apart">
        <h2>${o("Standings")}</h2>
        ${e===null?u:dt(o("Race CSV"),`races/${t}`)}
      </div>
      ${ao(a,r)} ${a.length>Te?s:u}
    </section>
  `}var Zi=(t,{series:e},a)=>i`
  <section class="card stack tight">
    <div class="row apart">
      <h2>${o("Series of {{n}}",{n:t.round})}</h2>
      ${dt(o("Series CSV"),`series/${t.series}`)}
    </div>
    ${ro(e,a)}
    <p class="small muted">${o("A point for each race, and one for each racer beaten.")}</p>
  </section>
`,Ji=()=>i`
  <div class="state waiting">
    ${x("hammer")}
    <h1>${o("The race is over")}</h1>
    <p role="status">${o("The result is not saved yet. It will be as soon as the server can store it.")}</p>
  </div>
`,Xi=(t,e,a,r)=>i`
  <section class="card stack">
    <h2>${o("Next race")}</h2>
    ${ie(t)?i`<p class="small muted">${ie(t)}</p>`:u}
    ${se(t)} ${Ke(t,e,a,r)}
  </section>
`;function Sn(t,e){let a=document.createElement("div");return Xt(t).then(r=>r.mount(a,e)).catch(r=>k(D(r),a)),a}function Qi(t,e){let a=Y.position;if(!a)return u;let r=Object.assign(document.createElement("div"),{className:"board-root"}),n,s=()=>n??=Lt(r,t,e).then(l=>l.show(a),l=>k(D(l),r));return i`<details class="card final-board" ?open=${!t.ranked} @toggle=${s}>
    <summary>${o("Your final board")}</summary>
    ${r}
  </details>`}function tl(t,{games:e,signal:a,setTitle:r,exit:n}){let s=ce();Rt(a);let l=!1,c,m,p,d=()=>{l=!l,pt()};function h(f,g,{race:$,seed:v}){return pa(f)?Sn("daily-summary",{game:g,date:f.date,race:$,signal:a}):g.ranked&&v!==null?Sn("debrief",{race:$,player:b.player,game:g,signal:a}):u}return(f,g)=>{let{results:$}=Y;if(r(o("Results")),!$)return k(Ji(),t);let v=qe(e,$)??g,R=ua($.standings),{has_next_round:A}=f.mode;c||it(`${pe($.standings)}. ${R?T(R.score,"{{count}} point","{{count}} points"):""}`),R&&!c&&queueMicrotask(()=>Ur($.race)),c??=R?h(f,v,$):u,R?.n&&v.ranked&&f.mode.leaderboard==="week"&&(p??=xn($)),R&&Y.position&&(m??=Qi(v,a));let L=[!f.date&&(v.scored||$.standings.length>1)&&Ki($,l,d),f.round>1&&Zi(f,$,l)].filter(Boolean),w=()=>i`
      <div class="columns">
        ${Ze(f)}
        <section class="card stack">${s(f,g.ranked)}</section>
      </div>
    `,S=i`
      <div class="stack results">
        ${Vi(f,v,g,$.standings,p)} ${Gi(f,v,$)}
        <div class="columns ${L.length&&R&&A?"three-cards":""}">
          ${L.length?i`<div class="stack">${L}</div>`:u}
          ${R?i`<div class="stack review">${c} ${m} ${pa(f)?u:oo()}</div>`:u}
          ${A?Xi(f,g,e,n):u}
        </div>
        ${A?w():i`<div>${N(o("Choose another game"),n,{picture:"back"})}</div>`}
      </div>
    `;k(S,t)}}function el(t,{signal:e,setTitle:a,exit:r}){Rt(e);let n=xo(20),s=ce(),l=So(e,Y.spectating?1:2),c=ko(e);return le(e),(m,p)=>{let{countdown:d}=ar(m),{hosted:h}=m.mode,f=Y.spectating?N(o("My board"),()=>Ca(!1),{picture:"person",look:"quiet small"}):u;a(o("Watching {{game}}",{game:p.title}));let g=i`
      <div class="stack narrow watching ${m.show_boards?"with-boards":""}">
        <header class="row apart">
          <h1>${p.title}</h1>
          ${d?i`<p class="clock" role="timer">${o("Starts in {{n}}",{n:d})}</p>`:Ge(m)}
        </header>
        <p class="muted" role="status">
          ${te()&&!Y.spectating&&m.mode.has_next_round?o("This race began before you came. You are in the next one."):o("You are watching.")}
        </p>
        ${m.show_boards&&m.phase==="racing"?l(m,p,f):u} ${c} ${n(m)}
        <section class="card stack" aria-label=${o("Settings")}>
          ${h?i`${te()?nr():u}
                  <div class="settings">${Ka(m)} ${ft()?Za(m):u}</div>`:u}
          <div class="row">
            ${ft()?i`${Ve()} ${Xa(m)} ${Qa()}`:u}
            ${N(o("Leave room"),r,{look:"quiet"})}
          </div>
        </section>
        ${ft()?i`<section class="card stack">${s(m)}</section>`:u}
      </div>
    `;k(g,t)}}var qy={challenge:Eo,club:Ao,"club-invite":Po,"club-runs":Bo,clubs:Lo,"daily-summary":Yo,debrief:Uo,embed:Ho,event:Jo,leaderboard:ta,learn:ea,me:oa,"new-event":aa,player:ra,privacy:sa,replay:ia,scores:la,series:ca};export{Ri as eventRoom,Wi as projector,tl as results,qy as screens,el as watch};
