import{$ as A,$a as Da,A as O,Aa as N,Ab as or,B as tt,Ba as Pa,Bb as ar,C as Jt,Ca as ct,Cb as rr,D as j,Da as ve,Db as ce,E as yt,Ea as st,Eb as Ge,F as ga,Fa as Yt,Fb as nr,G as et,Ga as Q,Gb as Ut,H as nt,Ha as Wt,Hb as me,I as D,Ia as at,Ib as sr,J as Pt,Ja as Oa,Jb as ir,K as Xt,Ka as kt,Kb as Ke,L as qt,La as mt,Lb as Ze,M as ya,Ma as Ba,Mb as ke,N as J,Na as Ot,Nb as lr,O as ba,Oa as ee,Ob as cr,P as zt,Pa as We,Pb as mr,Q as C,Qa as xt,Qb as dr,R as M,Ra as Ue,Rb as pr,S as U,Sa as oe,Sb as ur,T as ot,Ta as ae,U as qe,Ua as St,V as ze,Va as Bt,W as Qt,Wa as $t,X as ht,Xa as La,Y as X,Ya as _a,Z as je,Za as Ia,_ as F,_a as Fa,a as Z,aa as jt,ab as qa,b as Nt,ba as bt,bb as za,c as o,ca as b,cb as ja,d as T,da as lt,db as Ya,ea as Ye,eb as re,f as Ie,fa as be,fb as ne,g as W,ga as q,gb as Wa,h as Tt,ha as va,hb as we,i as To,ia as wa,ib as Ua,j as Fe,ja as ka,jb as Ha,k as ge,ka as xa,kb as Lt,l as At,la as Y,lb as Va,m as fa,ma as pt,mb as Rt,n as ye,na as Sa,nb as Ga,o as gt,oa as te,ob as Ka,p as Co,pa as Ra,pb as se,q as _,qa as ft,qb as Za,r as Ct,ra as Ta,rb as Ja,s as i,sa as Ca,sb as Xa,t as Zt,tb as ie,u,ua as Ea,ub as Qa,v as $a,va as Ma,vb as tr,w,wa as vt,wb as He,x as it,xa as wt,xb as Ve,y as De,ya as Na,yb as le,z as k,za as Aa,zb as er}from"./app.js";var Eo={};Z(Eo,{mount:()=>Cn});var hr=({rank:t,player:e,name:a,score:r,race:n,practised:s})=>i`
  <li aria-current=${e===b.player?"true":u}>
    ${j(t)}
    <span>${O(a)} ${s?i`<small class="muted">${o("Had played this deal before")}</small>`:u}</span>
    <strong class="number">${N(r)}</strong>
    ${xt(n,e,a)}
  </li>
`,Tn=(t,{player:e,name:a,score:r})=>i`
  <li class="to-beat">
    <span>${O(a)} <small>${o("The run to beat")}</small></span>
    <strong class="number">${N(r)}</strong>
    ${xt(t,e,a)}
  </li>
`;function fr(t,e,a){let r=Object.assign(document.createElement("section"),{className:"card stack tight challenge-table"});r.hidden=!0;let n,s=p=>M("races/{race}/challenges",{race:t,player:e.player,offset:p},q());async function l(p){let d=await s(p.rows.length),h=d.rows.filter(({player:f})=>!p.rows.some(g=>g.player===f));c({...d,rows:[...p.rows,...h]})}function c(p){let d=p.me,h=d&&!p.rows.some(({player:$})=>$===d.player)?[...p.rows,d]:p.rows,f=i`
      <ol>
        ${h.filter(({beat:$})=>$).map(hr)} ${Tn(t,e)}
        ${h.filter(({beat:$})=>!$).map(hr)}
      </ol>
    `,g=i`
      <h2>${o("Challengers")}</h2>
      ${h.length?f:i`<p>${o("Nobody has tried yet.")}</p>`}
      ${p.more?A(o("Show more challengers"),()=>l(p)):u}
      <p class="small muted">${o("Only your first attempt counts here, even if you leave it.")}</p>
    `;w(g,r)}async function m(){n=b.player,await s(0).then(c,p=>w(D(p,{retry:m}),r)),r.hidden=!1}return lt(()=>n===b.player||m(),a),m(),r}async function $r(t,e,a){let[r,n]=await Promise.all([ot(t),M("daily",{game:t,date:e,player:a})]),{me:s,now:l,total:c}=n,m=e===Wt(l),p=o("{{game}} daily",{game:r.title}),d=s&&W("{{name}} scored {{points}}, and is {{place}} of {{total}}.",{name:O(s.name),points:Jt(T(s.score,"{{count}} point","{{count}} points")),place:ct(s.rank),total:c}),h=l<Ot(e)?o("From {{time}}, your time, this link lets you race their ghost.",{time:Q(Ot(e))}):o("Come back in a few minutes, when the last attempt has ended.");return i`
    <div class="dark-panel stack challenge">
      ${yt(r)}
      <p class="eyebrow">${p} · ${at(e)}</p>
      <h1>${s?W("Can you beat {{name}}?",{name:i`<bdi translate="no">${s.name}</bdi>`}):p}</h1>
      <p class="muted">${d??u} ${h}</p>
      <a class="button primary big" href=${C("daily",{game:t,date:m?e:null})}>
        ${k("hammer")} ${m?o("Play the daily"):o("Today's daily")}
      </a>
    </div>
  `}async function Cn(t,{id:e,query:a,signal:r,setTitle:n}){n(o("Challenge"));let s;try{s=await M("races/{race}",{race:e})}catch(d){let{game:h,date:f}=d instanceof zt&&d.body||{};if(!h||!f)throw d;return w(await $r(h,f,a.get("player")),t)}let l=await Qt(s),c=s.runs.find(({player:d})=>d===(a.get("player")??d));if(!c)throw new Error(o("That player has no run in this race. Ask them for the link again."));if(c.program)throw new Error(o("That run is a program's, so only a program can race it."));n(o("{{game}} challenge",{game:l.title}));let m=i`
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
        ${k("hammer")} ${o("Take the challenge")}
      </button>
      <a href=${C("learn",{game:l.id})}>${o("How to play {{game}}",{game:l.title})}</a>
    </div>
  `,p=fr(e,c,r);w(c.player===b.player?[p,m]:[m,p],t)}var Ao={};Z(Ao,{mount:()=>qn});function gr(t,e){let a=({player:r,name:n})=>i`
    <td>
      <a class="button quiet row-link" href=${e?.(r)} aria-label=${o("Watch {{name}}",{name:n})}>
        ${k("play")}<span>${o("Watch")}</span>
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
              <td class="number"><strong>${N(r.score)}</strong> <span class="detail">${st(r.ms)}</span></td>
              ${e?a(r):u}
            </tr>
          `)}
      </tbody>
    </table>
  `}var ut=t=>t.slice(0,7);function de(t,e){let a=new Date(`${t}-01`);return ut(Wt(a.setUTCMonth(a.getUTCMonth()+e)))}function yr(t){let e=new Date(Date.parse(`${de(t,1)}-01`)-1).getUTCDate();return Array.from({length:e},(a,r)=>`${t}-${String(r+1).padStart(2,"0")}`)}var _t=t=>new Date(`${t}-01`).toLocaleDateString(Nt,{month:"long",year:"numeric",timeZone:"UTC"});function br(t,e){if(!t.length)return u;let a=({month:r,winners:n,score:s})=>i`
    <li class="row apart">
      <a href=${e(r)}>${_t(r)}</a>
      <span class="who">${k("trophy")} ${O(Pa(n.map(({name:l})=>l)))} <span class="muted number">${N(s)}</span></span>
    </li>
  `;return i`
    <section class="card stack tight">
      <h2>${o("Past months")}</h2>
      <ul class="lines">${t.map(a)}</ul>
    </section>
  `}function vr(t,e){if(!t.length)return u;let a=({series:r,at:n,rounds:s,leaders:l})=>i`
    <li>
      <div class="row apart small">
        <span class="muted">${Q(n)} · ${T(s,"{{count}} round","{{count}} rounds")}</span>
        <a class="button quiet small" href="api/series/${r}/results.csv" download>${k("download")} ${o("CSV")}</a>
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
  `}var En=()=>i`<form method="dialog"><button class="button">${o("Close")}</button></form>`;function Mo({code:t}){let e=kt(`c/${t}`),a=i`
    ${Oa(e)?u:i`<img src=${C("api/qr",{url:e})} alt=${o("QR code of the invite")} />`}
    <p class="eyebrow">${o("Club code")}</p>
    <p class="code" translate="no">${t.replace(/^.{5}/,"$&-")}</p>
    <p class="invite-link" translate="no">${e}</p>
  `;return i`
    <div class="club-invitation">
      ${Tt().streamer?i`<p>${k("hidden")} ${o("The code is hidden")}</p>`:a}
      ${mt(o("Copy invite"),e,"primary")}
    </div>
  `}var wr=t=>ht(o("Invite to the club"),()=>[Mo(t),En()]);async function Mn({club:t},{player:e,name:a},r){function n(l){let c=p=>_({type:"rename_member",club:t,player:e,name:p}).then(()=>l()),m=i`
      <button class="button" value="hand_over">${o("Make owner")}</button>
      <button class="button danger" value="remove">${o("Remove")}</button>
    `;return i`
      ${bt({label:o("Name in this club"),verb:o("Rename"),value:a},c)}
      ${A(o("Use their own name"),()=>c(null),{look:"quiet small"})}
      <form method="dialog" class="row">
        ${e===b.player?u:m}
        <button class="button quiet" value="">${o("Close")}</button>
      </form>
    `}let s=await ht(O(a),n);if(s==="remove"){let l=o("They leave the table, and cannot come back until you change the invite.");await X(o("Remove {{name}}?",{name:a}),l,o("Remove"))&&await _({type:"remove_member",club:t,player:e})}else if(s==="hand_over"){let l=o("You stay a member. Only they can give it back.");await X(o("Give the club to {{name}}?",{name:a}),l,o("Make owner"))&&await _({type:"hand_over_club",club:t,player:e})}await r()}function Nn({club:t,name:e},a){async function r(){let l=o("The old link and code stop working. Members stay.");await X(o("Change the invite?"),l,o("Change the invite"))&&(await _({type:"new_club_code",club:t}),await a())}async function n(){let l=o("It is gone for every member, for good. Everybody keeps their own scores.");await X(o("Close {{name}}?",{name:e}),l,o("Close the club"))&&(await _({type:"close_club",club:t}),J("clubs",{replace:!0}))}let s=l=>_({type:"rename_club",club:t,name:l}).then(a);return i`
    ${bt({label:o("The club's name"),verb:o("Rename"),value:e},s)}
    <div class="row">${A(o("Change the invite"),r)} ${A(o("Close the club"),n,{look:"danger"})}</div>
  `}async function An({club:t,name:e,owner:a,members:r}){let n=o("You leave its table. Its invite brings you back, with all your scores.");r.length===1?n=o("You are its last member, so it closes."):a===b.player&&(n=o("The member who has been in it longest becomes its owner.")),await X(o("Leave {{name}}?",{name:e}),n,o("Leave the club"))&&(await _({type:"leave_club",club:t}),J("clubs",{replace:!0}))}function kr(t,e){let a=t.owner===b.player,r=n=>i`
    <li class="who">
      ${O(n.name)} ${tt(n)} ${n.player===t.owner?i`<span class="badge">${o("owner")}</span>`:u}
      ${a?A(o("Manage"),()=>Mn(t,n,e),{look:"quiet small",name:o("Manage {{name}}",{name:n.name})}):u}
    </li>
  `;return i`
    <div class="stack">
      <ul class="lines">${t.members.map(r)}</ul>
      ${a?Nn(t,e):u}
      <div class="row">${A(o("Leave the club"),()=>An(t),{look:"danger"})}</div>
    </div>
  `}function xr({table:t,members:e}){let a=new Set(t.map(({player:r})=>r));return[...t,...e.filter(({player:r,program:n})=>!n&&!a.has(r)).map(r=>({...r,score:0,days:{}}))]}var No=(t,e)=>t.filter(({player:a},r)=>r<e||a===b.player);function Pn(t,e){let a=o("Go to the daily of {{date}}",{date:at(e)});return i`<a href=${C("daily",{game:t,date:e})} aria-label=${a} title=${a}>${k("play")}</a>`}function On({winners:t,counted:e,game:a},r,n){let s=Object.keys(r.days).sort((c,m)=>r.days[m]-r.days[c]).slice(e);function l(c){if(!(c in r.days))return i`<td class="absent">${r.player===b.player?Pn(a,c):"–"}</td>`;let m=N(r.days[c]);return t[c]?.includes(r.player)?i`<td><mark>${m}</mark><span class="visually-hidden"> ${o("won the day")}</span></td>`:i`<td>${s.includes(c)?i`<s>${m}</s>`:m}</td>`}return i`
    <tr class=${r.player===b.player?"mine":""}>
      <th scope="row"><div class="who">${r.rank?j(r.rank):i`<span class="rank"></span>`} ${O(r.name)}</div></th>
      <td class="total">${r.rank?N(r.score):u}</td>
      ${n.map(l)}
    </tr>
  `}function Sr(t,e,a){let r=yr(t.month).filter(l=>l===t.today||l in t.winners).reverse(),n=new Intl.DateTimeFormat(Nt,{day:"numeric",month:"short",timeZone:"UTC"}),s=l=>i`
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
        <tbody>${e.map(l=>On(t,l,r))}</tbody>
      </table>
    </div>
  `}var Bn=6e4;async function Je(t){let e=await fetch(t,{headers:q()}).catch(()=>null);if(!e?.ok)throw new Error(o("The file could not be fetched. Try again in a moment."));let[,a=""]=e.headers.get("Content-Disposition")?.match(/filename="(.+)"/)??[],r=URL.createObjectURL(await e.blob());Object.assign(document.createElement("a"),{href:r,download:a}).click(),setTimeout(()=>URL.revokeObjectURL(r),Bn)}var Rr={least:6e4,forEachMember:1e3},Ln=30,_n=10;async function In(t,e){let a=(await U()).find(f=>f.ranked&&f.id===Tt().game),r=await ot(e.get("game")??a?.id),n=e.get("date"),s={club:t,game:r.id,version:e.get("version")},[l,{months:c},m]=await Promise.all([M("clubs/{club}",{...s,month:n?ut(n):e.get("month")},q()),M("clubs/{club}/months",s,q()),M("clubs/{club}/series",{club:t},q())]),p=n??(l.month===ut(l.today)?l.today:Object.keys(l.winners).at(-1)),[d,{attempt:h}]=await Promise.all([p?M("clubs/{club}/day",{...s,date:p},q()):null,M("daily",{game:r.id,player:b.player})]);return{game:r,club:l,months:c,rooms:m,date:p,day:d,playedToday:h==="done"}}var pe=({club:t,game:e},a)=>C(`clubs/${t.club}`,{game:e.id,...a});function Fn({club:t,game:e,playedToday:a}){let[r]=t.rooms,n=()=>vt({type:"open_club_room",club:t.club,game:e.id});return i`
    <header class="dark-panel stack club-header">
      <div>
        <h1><bdi>${t.name}</bdi></h1>
        <p class="small muted">${T(t.members.length,"{{count}} member","{{count}} members")}</p>
      </div>
      <div class="row">
        ${a?u:i`<a class="button primary" href=${C("daily",{game:e.id})}>${k("hammer")} ${o("Play the daily")}</a>`}
        ${r?i`<a class="button" href="r/${r.room}">${k("play")} ${o("Join the room")}</a>`:u}
        ${A(o("Open a room"),n)} ${A(o("Invite",{context:"verb"}),()=>wr(t))}
      </div>
    </header>
  `}function Dn(t){let{month:e,version:a,versions:r}=t.club;return r.every(n=>n===a)?u:Pt(o("The game's rules changed in this month"),[...new Set([...r,a])].map(n=>({text:o("Version {{version}}",{version:n}),href:pe(t,{month:e,version:n}),current:n===a})))}async function qn(t,{id:e,query:a,signal:r,setTitle:n}){b.player||await Ct(r);let s=(await U()).filter(v=>v.ranked),l=St(r),c={month:!1,day:!1,members:!1},m,p=we({club:e,show:"coming"},r),d=we({club:e,show:"finished"},r);function h(v,R=!0){c[v]=R,S()}let f=(v,R,y)=>R.length<y.length?A(o("Show all {{total}}",{total:y.length}),()=>h(v),{look:"quiet small"}):u;function g(v){let{club:R,game:y}=v,{month:P,version:I}=R,H=xr(R),B=c.month?H:No(H,Ln),V=P<ut(R.today)?pe(v,{month:de(P,1)}):null,K=C(`api/clubs/${e}/table.csv`,{game:y.id,month:P,version:I});return i`
      <section class="card sheet club-month">
        <div class="row apart">
          ${$t("previous",o("Previous month"),pe(v,{month:de(P,-1)}))}
          <h2>${_t(P)}</h2>
          ${$t("next",o("Next month"),V)}
        </div>
        ${Dn(v)} ${Sr(R,B,Ro=>pe(v,{date:Ro}))}
        <div class="row apart">
          <p class="detail">
            ${o("The total is of your best {{most}} dailies. Each day's winner is in gold.",{most:R.counted})}
          </p>
          ${f("month",B,H)}
          ${A(o("CSV"),()=>Je(K),{picture:"download",look:"quiet small"})}
        </div>
      </section>
    `}function $({club:v,game:R,date:y,day:P,playedToday:I}){if(!y||!P)return u;let H=c.day?P.rows:No(P.rows,_n),B=y===v.today&&!I,V=K=>C(`runs/${e}`,{game:R.id,date:y,player:K});return i`
      <section class="card sheet club-day" tabindex="-1">
        <h2>${y===v.today?o("Today"):at(y)}</h2>
        <p class="small muted">${Da(P.rows.length,v.members.filter(({program:K})=>!K).length)}</p>
        ${H.length?gr(H,B?null:V):u} ${f("day",H,P.rows)}
        ${B&&H.length?i`<p class="detail">${o("Finish today's daily to watch their runs.")}</p>`:u}
      </section>
    `}async function x({rooms:v}){let{series:R,more:y}=await M("clubs/{club}/series",{club:e,offset:v.series.length},q());Object.assign(v,{series:[...v.series,...R],more:y}),S()}function S(){if(!m)return;let v=m,{club:R,game:y,months:P,rooms:I}=v;n(R.name);let H=i`
      <section class="card stack">
        <h2>${o("Now invite the others")}</h2>
        ${Mo(R)}
      </section>
    `,B=({target:K})=>h("members",K.open),V=i`
      <div class="stack club">
        ${Fn(v)} ${R.members.length===1?H:u} ${p}
        ${R.owner===b.player?i`<div>${Wa(e)}</div>`:u}
        <div class="filters">${ae(s,y,K=>pe(v,{game:K,month:a.get("month")}))}</div>
        ${g(v)}
        <div class="columns">
          ${$(v)}
          <div class="stack">
            ${d}
            ${br(P,K=>pe(v,{month:K}))}
            ${vr(I.series,I.more?A(o("Show earlier"),()=>x(v),{look:"quiet small"}):u)}
            <details class="card club-members" @toggle=${B}>
              <summary>${o("Members and settings")}</summary>
              ${c.members?kr(R,()=>E()):u}
            </details>
          </div>
        </div>
      </div>
    `;w(V,t)}async function E({quietly:v=!1}={}){let R=l();try{let y=await In(e,a);if(R.aborted)return;v&&y.rooms.series[0]?.series===m?.rooms.series[0]?.series&&m?.rooms.series.length&&(y.rooms=m.rooms),m=y,S()}catch(y){let P=y instanceof zt&&y.status===404;!R.aborted&&(P||!v)&&w(D(y,{heading:o("This club cannot be shown"),retry:()=>E()}),t)}}let z=()=>!document.hidden&&E({quietly:!0});function L(){let v=Math.max(Rr.least,Rr.forEachMember*(m?.club.members.length??0));setTimeout(()=>{r.aborted||(z(),L())},v)}return document.addEventListener("visibilitychange",z,{signal:r}),gt("club_room",({club:v})=>v===e&&z(),r),lt(()=>E(),r),await E(),L(),async v=>{a=v,await E(),t.querySelector(a.has("date")?".club-day":".club-month")?.scrollIntoView({block:"nearest"})}}var Po={};Z(Po,{mount:()=>zn});async function zn(t,{id:e,signal:a,setTitle:r}){let n=decodeURIComponent(e);await Ct(a);let{name:s,size:l,club:c}=await _({type:"preview_club",code:n});if(a.aborted)return;if(c)return J(`clubs/${c}`,{replace:!0});let m=F(async({target:h})=>{let f=h.text?.value.trim();f&&await va(f),J(`clubs/${(await _({type:"join_club",code:n})).club}`,{replace:!0})}),p=i`
    <label class="field">
      ${o("Your name")}
      <input class="input" name="text" dir="auto" autocomplete="nickname" maxlength="200" placeholder=${b.name} />
    </label>
  `;r(s);let d=i`
    <form class="card stack dark-panel club-invite" @submit=${m}>
      <div class="stack tight">
        <p class="eyebrow">${o("You are invited to a club")}</p>
        <h1><bdi>${s}</bdi></h1>
        <p class="muted">${k("people")} ${T(l,"{{count}} member","{{count}} members")}</p>
      </div>
      <p>${o("One puzzle a day, and a table of your own. Members see your name, your daily scores and your runs.")}</p>
      ${b.naming==="generated"?p:i`<p class="small muted">${o("You join as {{name}}.",{name:b.name})}</p>`}
      <p class="problem" role="alert"></p>
      <button class="button primary big">${o("Join the club")}</button>
    </form>
  `;w(d,t)}var Bo={};Z(Bo,{mount:()=>Hn});function Se(t,e){let a=Math.max(1,(e-t)/4),r=10**Math.floor(Math.log10(a)),n=r*([1,2,5].find(m=>m*r>=a)??10),s=Math.floor(t/n)*n,l=Math.max(1,Math.ceil((e-s)/n)),c=Array.from({length:l+1},(m,p)=>s+p*n);return{from:s,to:s+l*n,ticks:c,label:N}}var xe=({from:t,to:e},a)=>Number((100*(a-t)/(e-t||1)).toFixed(2)),Tr=(t,e,a,r)=>i`
  <div class="chart">
    <svg role="img" aria-label=${t}>
      ${a.ticks.map(n=>{let s=`${100-xe(a,n)}%`;return Zt`<line class="chart-rule" x2="100%" y1=${s} y2=${s} /><text class="chart-y" x="-8" y=${s}>${a.label(n)}</text>`})}
      ${e.ticks.map(n=>{let s=xe(e,n);return Zt`<text x="${s}%" y="100%" dy="18" text-anchor=${s<5?"start":s>95?"end":"middle"}>${e.label(n)}</text>`})}
      ${r}
    </svg>
  </div>
`,Cr=t=>i`<svg class="pen-sample" aria-hidden="true"><path class="pen pen-${t}" d="M0 4h24" /></svg>`;function Xe(t,e,a,r){let n=r.map(({points:s,pen:l})=>{let c=s.map(d=>[xe(e,d[0]),100-xe(a,d[1])]),[m,p]=c[c.length-1];return Zt`
      <svg viewBox="0 0 100 100" preserveAspectRatio="none"><path class="pen pen-${l}" d="M${c.join(" ")}" /></svg>
      <circle class="pen-${l}" cx="${m}%" cy="${p}%" r="4" />
    `});return Tr(t,e,a,n)}function Er(t,e,a){let r=[...e.map(({low:p})=>p),e[e.length-1].high+1],n=Math.ceil(e.length/4),s={from:r[0],to:r[e.length],ticks:r.filter((p,d)=>d%n===0),label:N},l=Se(0,Math.max(...e.map(({count:p})=>p))),c=100/e.length,m=e.map(({low:p,high:d,count:h},f)=>{let g=xe(l,h),$=`${(f+.5)*c}%`,x=a!==void 0&&p<=a&&a<=d;return Zt`
      <rect class=${x?"chart-bar chart-mine":"chart-bar"} x="${(f+.08)*c}%" y="${100-g}%" width="${.84*c}%" height="${g}%" rx="2" />
      ${x?Zt`<g class="chart-you"><line x1=${$} x2=${$} y1="-4" y2="${100-g}%" /><text x=${$} y="-8">${o("You")}</text></g>`:""}
    `});return Tr(t,s,l,m)}var jn=280,Oo=({bot:t,player:e,program:a})=>t&&!a?i`<span class="badge">${e==="ghost"?o("ghost"):o("bot")}</span>`:tt({program:a}),Yn=()=>i`${k("bot")}<span class="visually-hidden">${o("program")}</span>`;function Wn(t){for(let[e,{view:a,appended:r={}}]of t.entries())for(let[n,s]of Object.entries(r))a[n]=t[e-1].view[n]+s}var It=class{element=Object.assign(document.createElement("div"),{className:"card replay-lane"});frames=[];#t=Object.assign(document.createElement("div"),{className:"board-root"});#e=new AbortController;#o;#a;constructor(e,a,r){this.replay=e,this.run=a,this.pen=r,this.element.setAttribute("role","group"),this.element.setAttribute("aria-label",a.name),this.#s(),this.#n()}#s(){let{style:e,classList:a}=this.element,r=new ResizeObserver(([{contentRect:n}])=>{let s=Math.min(1,n.width/jn)||1;requestAnimationFrame(()=>{e.setProperty("--lane-width",`${n.width}px`),e.setProperty("--lane-scale",String(s)),a.toggle("cramped",s<.8)})});r.observe(this.element),this.#e.signal.addEventListener("abort",()=>r.disconnect())}async#n(){let{race:e,game:a,onReady:r,headers:n}=this.replay,{signal:s}=this.#e;this.#r(et(o("Playing the run back…")));try{let{frames:l}=await M("races/{race}/replay",{race:e,player:this.run.player,compact:!0},n);Wn(l),this.#o=await Lt(this.#t,a,s),this.frames=l}catch(l){return this.#r(D(l,{retry:()=>this.#n()}))}s.aborted||r()}show(e){if(e===this.#a)return;this.#a=e,this.#r(this.#t);let{at:a}=this.replay,{view:r}=this.frames.at(-1)??e;this.#o?.show({...e,whole:a?{view:r,at:a}:void 0})}moveName(e){return this.#o?.moveName(e)??e}close(){this.#e.abort()}#r(e){let{run:a}=this,{race:r,game:n}=this.replay,{n:s=0,score:l=0,move:c=null}=this.#a??{},m=a.moves?.length??this.frames.at(-1)?.n??0,p=c?i`${o("{{n}} of {{total}}",{n:s,total:m})}<span class="lane-move">: ${this.moveName(c)}</span>`:T(m,"{{count}} move","{{count}} moves"),d=i`
      <div class="who">${Cr(this.pen)} ${O(a.name)} ${a.program?Yn():Oo(a)}</div>
      <p class="lane-tally">
        <strong class="number" ?hidden=${!n.scored}>${N(l)}<span class="visually-hidden"> ${o("points")}</span></strong>
        <span class="small muted number">${p}</span>
      </p>
      <div class="lane-board">${e}</div>
      ${a.moves&&!a.program&&Bt(m,n)?mt(o("Challenge link"),We(r,a.player),"quiet small"):""}
    `;w(d,this.element)}};var Re=class{ms=0;played=0;constructor(e){this.runs=e,this.moves=e.flatMap((a,r)=>a.slice(1).map(({ms:n})=>({ms:n,run:r}))).sort((a,r)=>a.ms-r.ms),this.length=this.moves.at(-1)?.ms??0}get ended(){return this.played===this.moves.length}seek(e){this.ms=Math.min(e,this.length),this.played=this.moves.findLastIndex(a=>a.ms<=e)+1}goTo(e){this.played=Math.min(Math.max(0,e),this.moves.length),this.ms=this.moves[this.played-1]?.ms??0}frames(){let e=this.runs.map(()=>0);for(let{run:a}of this.moves.slice(0,this.played))e[a]++;return this.runs.map((a,r)=>a[e[r]])}};var Qe=[.5,1,2,4,8,16],Un=500;function Ft(t,e,a){let r=document.createElement("div"),n=new Re([]),s=1,l=!1,c=0,m="";function p(){n.ended&&(l=!1),l||(cancelAnimationFrame(c),m=`${st(n.ms)}. ${a(n)}`),w(v(),r),r.querySelector("input").valueAsNumber=n.ms,e(n)}function d(R){c=requestAnimationFrame(()=>{let y=performance.now();d(y),n.seek(n.ms+Math.min(y-R,Un)*s),p()})}function h(){l||(n.ended&&n.goTo(0),l=!0,d(performance.now()),p())}function f(){l=!1,p()}let g=()=>l?f():h();function $(R){n.goTo(n.played+R),f(),r.querySelector("input:focus")||it(m)}function x({target:R}){n.seek(R.valueAsNumber),f()}function S(R){s=Qe[Qe.indexOf(s)+R]??s,p()}let E={" ":g,ArrowLeft:()=>$(-1),ArrowRight:()=>$(1),PageUp:()=>$(10),PageDown:()=>$(-10),Home:()=>$(-1/0),End:()=>$(1/0),ArrowUp:()=>S(1),ArrowDown:()=>S(-1)};function z(R){let{key:y,target:P,altKey:I,ctrlKey:H,metaKey:B}=R;P instanceof HTMLSelectElement||y===" "&&P instanceof HTMLButtonElement||I||H||B||!E[y]||(R.preventDefault(),E[y]())}let L=({target:R})=>S(R.selectedIndex-Qe.indexOf(s)),v=()=>i`
    <div class="playback" dir="ltr" role="group" aria-label=${o("Playback")} @keydown=${z}>
      <input
        type="range"
        max=${n.length}
        aria-label=${T(n.moves.length,"Time, over {{count}} move","Time, over {{count}} moves")}
        aria-valuetext=${m}
        @input=${x}
      />
      <button class="button square" aria-label=${o("Back a move")} title=${o("Back a move")} @click=${()=>$(-1)}>
        ${k("previous")}
      </button>
      <button class="button primary" aria-label=${l?o("Pause"):o("Play",{context:"playback"})} @click=${g}>
        ${k(l?"pause":"play")}
      </button>
      <button class="button square" aria-label=${o("Forward a move")} title=${o("Forward a move")} @click=${()=>$(1)}>
        ${k("next")}
      </button>
      <span class="elapsed number small">${st(n.ms)}</span>
      <select class="input" aria-label=${o("Speed")} @change=${L}>
        ${Qe.map(R=>i`<option value=${R} .selected=${R===s}>${N(R)}×</option>`)}
      </select>
    </div>
  `;return t.addEventListener("abort",()=>cancelAnimationFrame(c)),p(),{element:r,play:h,pause:f,load(R){let{ms:y}=n;n=new Re(R),y&&n.seek(y),p()}}}async function Hn(t,{id:e,query:a,signal:r,setTitle:n}){b.player||await Ct(r);let{id:s}=await ot(a.get("game")),l=a.get("date"),{version:c,rows:m}=await M("clubs/{club}/day",{club:e,game:s,date:l},q()),p=await Qt({game:s,version:c});if(r.aborted)return;let d=m.find(({player:v})=>v===a.get("player"));if(!d)throw new Error(o("That member has no run of this daily."));let h=m.find(v=>v!==d&&[v.player,d.player].includes(b.player)),f=[];function g(v){for(let[R,y]of v.frames().entries())f[R].show(y)}let x=Ft(r,g,v=>v.frames().map(({score:R},y)=>`${f[y].run.name}: ${T(R,"{{count}} point","{{count}} points")}`).join(". "));function S(){f=E.filter(({frames:v})=>v.length),x.load(f.map(({frames:v})=>v))}let E=(h?[d,h]:[d]).map(({race:v,player:R,name:y},P)=>new It({race:v,game:p,onReady:S,headers:q()},{player:R,name:y,bot:!1},P));r.addEventListener("abort",()=>{for(let v of E)v.close()});let z=l?o("{{game}} daily, {{date}}",{game:p.title,date:at(l)}):o("{{game}} daily",{game:p.title});n(z);let L=i`
    <div class="stack replay">
      <header class="row apart">
        <h1>${z}</h1>
        <a href=${C(`clubs/${e}`,{game:s,date:l})}>${k("back")} ${o("Back to the club")}</a>
      </header>
      <div class="stack tight">
        <div class="replay-lanes" data-lanes=${E.length}>${E.map(({element:v})=>v)}</div>
        <div class="card replay-controls">${x.element}</div>
      </div>
    </div>
  `;w(L,t)}var Lo={};Z(Lo,{mount:()=>Kn});var Vn=async t=>J(`clubs/${(await _({type:"create_club",name:t})).club}`);async function Gn(t){let e=Na(t);await _({type:"preview_club",code:e}),J(`c/${e}`)}async function Kn(t,{signal:e,setTitle:a}){a(o("Clubs"));let r=(await U()).filter(l=>l.ranked),n=r.find(({id:l})=>l===Tt().game)??r[0],s=i`
    <div class="stack narrow">
      <h1>${o("Clubs")}</h1>
      <section class="card stack tight own-clubs" hidden></section>
      <section class="card stack">
        <h2>${o("Start a club")}</h2>
        <p class="muted">
          ${o("Your friends, your class or your office in one table: who has played today's daily, and who leads the month. Only members see it.")}
        </p>
        ${bt({label:o("The club's name"),verb:o("Start it")},Vn)}
      </section>
      <section class="card stack">
        <h2>${o("Join a club")}</h2>
        ${bt({label:o("Club code"),verb:o("Join")},Gn)}
      </section>
    </div>
  `;w(s,t),n&&za(De(t,".own-clubs"),n.id,e)}var Yo={};Z(Yo,{mount:()=>Gr});function Mr(t){let e=t.length-1,a=Math.min(10,e),r=Array.from({length:a},(s,l)=>{let[c,m]=[l,l+1].map(p=>Math.round(p*e/a));return(t[m]-t[c])/(m-c)}),n=[...r].sort((s,l)=>s-l)[Math.floor((a-1)/2)];return r.map(s=>s<0?"🟥":s===0?"⬜":s<n?"🟨":"🟩").join("")}var Ht=(t=>(t[t.Border=-1]="Border",t[t.Data=0]="Data",t[t.Function=1]="Function",t[t.Position=2]="Position",t[t.Timing=3]="Timing",t[t.Alignment=4]="Alignment",t))(Ht||{}),Zn=[0,1],Ar=[1,0],Pr=[2,3],Or=[3,2],Jn={L:Zn,M:Ar,Q:Pr,H:Or},Xn=/^\d*$/,Qn=/^[A-Z0-9 $%*+./:-]*$/,_o="0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:",qo=1,zo=40,Nr=3,ts=3,to=40,es=10,Br=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],Lr=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],Io=class{constructor(e,a,r,n){if(this.version=e,this.ecc=a,e<qo||e>zo)throw new RangeError("Version value out of range");if(n<-1||n>7)throw new RangeError("Mask value out of range");this.size=e*4+17;let s=Array.from({length:this.size}).fill(!1);for(let c=0;c<this.size;c++)this.modules.push(s.slice()),this.types.push(s.map(()=>0));this.drawFunctionPatterns();let l=this.addEccAndInterleave(r);if(this.drawCodewords(l),n===-1){let c=1e9;for(let m=0;m<8;m++){this.applyMask(m),this.drawFormatBits(m);let p=this.getPenaltyScore();p<c&&(n=m,c=p),this.applyMask(m)}}this.mask=n,this.applyMask(n),this.drawFormatBits(n)}size;mask;modules=[];types=[];getModule(e,a){return e>=0&&e<this.size&&a>=0&&a<this.size&&this.modules[a][e]}drawFunctionPatterns(){for(let r=0;r<this.size;r++)this.setFunctionModule(6,r,r%2===0,Ht.Timing),this.setFunctionModule(r,6,r%2===0,Ht.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let e=this.getAlignmentPatternPositions(),a=e.length;for(let r=0;r<a;r++)for(let n=0;n<a;n++)r===0&&n===0||r===0&&n===a-1||r===a-1&&n===0||this.drawAlignmentPattern(e[r],e[n]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(e){let a=this.ecc[1]<<3|e,r=a;for(let s=0;s<10;s++)r=r<<1^(r>>>9)*1335;let n=(a<<10|r)^21522;for(let s=0;s<=5;s++)this.setFunctionModule(8,s,Et(n,s));this.setFunctionModule(8,7,Et(n,6)),this.setFunctionModule(8,8,Et(n,7)),this.setFunctionModule(7,8,Et(n,8));for(let s=9;s<15;s++)this.setFunctionModule(14-s,8,Et(n,s));for(let s=0;s<8;s++)this.setFunctionModule(this.size-1-s,8,Et(n,s));for(let s=8;s<15;s++)this.setFunctionModule(8,this.size-15+s,Et(n,s));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let e=this.version;for(let r=0;r<12;r++)e=e<<1^(e>>>11)*7973;let a=this.version<<12|e;for(let r=0;r<18;r++){let n=Et(a,r),s=this.size-11+r%3,l=Math.floor(r/3);this.setFunctionModule(s,l,n),this.setFunctionModule(l,s,n)}}drawFinderPattern(e,a){for(let r=-4;r<=4;r++)for(let n=-4;n<=4;n++){let s=Math.max(Math.abs(n),Math.abs(r)),l=e+n,c=a+r;l>=0&&l<this.size&&c>=0&&c<this.size&&this.setFunctionModule(l,c,s!==2&&s!==4,Ht.Position)}}drawAlignmentPattern(e,a){for(let r=-2;r<=2;r++)for(let n=-2;n<=2;n++)this.setFunctionModule(e+n,a+r,Math.max(Math.abs(n),Math.abs(r))!==1,Ht.Alignment)}setFunctionModule(e,a,r,n=Ht.Function){this.modules[a][e]=r,this.types[a][e]=n}addEccAndInterleave(e){let a=this.version,r=this.ecc;if(e.length!==eo(a,r))throw new RangeError("Invalid argument");let n=Lr[r[0]][a],s=Br[r[0]][a],l=Math.floor(Fo(a)/8),c=n-l%n,m=Math.floor(l/n),p=[],d=ms(s);for(let f=0,g=0;f<n;f++){let $=e.slice(g,g+m-s+(f<c?0:1));g+=$.length;let x=ds($,d);f<c&&$.push(0),p.push($.concat(x))}let h=[];for(let f=0;f<p[0].length;f++)p.forEach((g,$)=>{(f!==m-s||$>=c)&&h.push(g[f])});return h}drawCodewords(e){if(e.length!==Math.floor(Fo(this.version)/8))throw new RangeError("Invalid argument");let a=0;for(let r=this.size-1;r>=1;r-=2){r===6&&(r=5);for(let n=0;n<this.size;n++)for(let s=0;s<2;s++){let l=r-s,m=(r+1&2)===0?this.size-1-n:n;!this.types[m][l]&&a<e.length*8&&(this.modules[m][l]=Et(e[a>>>3],7-(a&7)),a++)}}}applyMask(e){if(e<0||e>7)throw new RangeError("Mask value out of range");for(let a=0;a<this.size;a++)for(let r=0;r<this.size;r++){let n;switch(e){case 0:n=(r+a)%2===0;break;case 1:n=a%2===0;break;case 2:n=r%3===0;break;case 3:n=(r+a)%3===0;break;case 4:n=(Math.floor(r/3)+Math.floor(a/2))%2===0;break;case 5:n=r*a%2+r*a%3===0;break;case 6:n=(r*a%2+r*a%3)%2===0;break;case 7:n=((r+a)%2+r*a%3)%2===0;break;default:throw new Error("Unreachable")}!this.types[a][r]&&n&&(this.modules[a][r]=!this.modules[a][r])}}getPenaltyScore(){let e=0;for(let s=0;s<this.size;s++){let l=!1,c=0,m=[0,0,0,0,0,0,0];for(let p=0;p<this.size;p++)this.modules[s][p]===l?(c++,c===5?e+=Nr:c>5&&e++):(this.finderPenaltyAddHistory(c,m),l||(e+=this.finderPenaltyCountPatterns(m)*to),l=this.modules[s][p],c=1);e+=this.finderPenaltyTerminateAndCount(l,c,m)*to}for(let s=0;s<this.size;s++){let l=!1,c=0,m=[0,0,0,0,0,0,0];for(let p=0;p<this.size;p++)this.modules[p][s]===l?(c++,c===5?e+=Nr:c>5&&e++):(this.finderPenaltyAddHistory(c,m),l||(e+=this.finderPenaltyCountPatterns(m)*to),l=this.modules[p][s],c=1);e+=this.finderPenaltyTerminateAndCount(l,c,m)*to}for(let s=0;s<this.size-1;s++)for(let l=0;l<this.size-1;l++){let c=this.modules[s][l];c===this.modules[s][l+1]&&c===this.modules[s+1][l]&&c===this.modules[s+1][l+1]&&(e+=ts)}let a=0;for(let s of this.modules)a=s.reduce((l,c)=>l+(c?1:0),a);let r=this.size*this.size,n=Math.ceil(Math.abs(a*20-r*10)/r)-1;return e+=n*es,e}getAlignmentPatternPositions(){if(this.version===1)return[];{let e=Math.floor(this.version/7)+2,a=this.version===32?26:Math.ceil((this.version*4+4)/(e*2-2))*2,r=[6];for(let n=this.size-7;r.length<e;n-=a)r.splice(1,0,n);return r}}finderPenaltyCountPatterns(e){let a=e[1],r=a>0&&e[2]===a&&e[3]===a*3&&e[4]===a&&e[5]===a;return(r&&e[0]>=a*4&&e[6]>=a?1:0)+(r&&e[6]>=a*4&&e[0]>=a?1:0)}finderPenaltyTerminateAndCount(e,a,r){return e&&(this.finderPenaltyAddHistory(a,r),a=0),a+=this.size,this.finderPenaltyAddHistory(a,r),this.finderPenaltyCountPatterns(r)}finderPenaltyAddHistory(e,a){a[0]===0&&(e+=this.size),a.pop(),a.unshift(e)}};function Mt(t,e,a){if(e<0||e>31||t>>>e)throw new RangeError("Value out of range");for(let r=e-1;r>=0;r--)a.push(t>>>r&1)}function Et(t,e){return(t>>>e&1)!==0}var Te=class{constructor(e,a,r){if(this.mode=e,this.numChars=a,this.bitData=r,a<0)throw new RangeError("Invalid argument");this.bitData=r.slice()}getData(){return this.bitData.slice()}},os=[1,10,12,14],as=[2,9,11,13],rs=[4,8,16,16];function _r(t,e){return t[Math.floor((e+7)/17)+1]}function Ir(t){let e=[];for(let a of t)Mt(a,8,e);return new Te(rs,t.length,e)}function ns(t){if(!Fr(t))throw new RangeError("String contains non-numeric characters");let e=[];for(let a=0;a<t.length;){let r=Math.min(t.length-a,3);Mt(Number.parseInt(t.substring(a,a+r),10),r*3+1,e),a+=r}return new Te(os,t.length,e)}function ss(t){if(!Dr(t))throw new RangeError("String contains unencodable characters in alphanumeric mode");let e=[],a;for(a=0;a+2<=t.length;a+=2){let r=_o.indexOf(t.charAt(a))*45;r+=_o.indexOf(t.charAt(a+1)),Mt(r,11,e)}return a<t.length&&Mt(_o.indexOf(t.charAt(a)),6,e),new Te(as,t.length,e)}function is(t){return t===""?[]:Fr(t)?[ns(t)]:Dr(t)?[ss(t)]:[Ir(cs(t))]}function Fr(t){return Xn.test(t)}function Dr(t){return Qn.test(t)}function ls(t,e){let a=0;for(let r of t){let n=_r(r.mode,e);if(r.numChars>=1<<n)return Number.POSITIVE_INFINITY;a+=4+n+r.bitData.length}return a}function cs(t){t=encodeURI(t);let e=[];for(let a=0;a<t.length;a++)t.charAt(a)!=="%"?e.push(t.charCodeAt(a)):(e.push(Number.parseInt(t.substring(a+1,a+3),16)),a+=2);return e}function Fo(t){if(t<qo||t>zo)throw new RangeError("Version number out of range");let e=(16*t+128)*t+64;if(t>=2){let a=Math.floor(t/7)+2;e-=(25*a-10)*a-55,t>=7&&(e-=36)}return e}function eo(t,e){return Math.floor(Fo(t)/8)-Br[e[0]][t]*Lr[e[0]][t]}function ms(t){if(t<1||t>255)throw new RangeError("Degree out of range");let e=[];for(let r=0;r<t-1;r++)e.push(0);e.push(1);let a=1;for(let r=0;r<t;r++){for(let n=0;n<e.length;n++)e[n]=Do(e[n],a),n+1<e.length&&(e[n]^=e[n+1]);a=Do(a,2)}return e}function ds(t,e){let a=e.map(r=>0);for(let r of t){let n=r^a.shift();a.push(0),e.forEach((s,l)=>a[l]^=Do(s,n))}return a}function Do(t,e){if(t>>>8||e>>>8)throw new RangeError("Byte out of range");let a=0;for(let r=7;r>=0;r--)a=a<<1^(a>>>7)*285,a^=(e>>>r&1)*t;return a}function ps(t,e,a=1,r=40,n=-1,s=!0){if(!(qo<=a&&a<=r&&r<=zo)||n<-1||n>7)throw new RangeError("Invalid value");let l,c;for(l=a;;l++){let h=eo(l,e)*8,f=ls(t,l);if(f<=h){c=f;break}if(l>=r)throw new RangeError("Data too long")}for(let h of[Ar,Pr,Or])s&&c<=eo(l,h)*8&&(e=h);let m=[];for(let h of t){Mt(h.mode[0],4,m),Mt(h.numChars,_r(h.mode,l),m);for(let f of h.getData())m.push(f)}let p=eo(l,e)*8;Mt(0,Math.min(4,p-m.length),m),Mt(0,(8-m.length%8)%8,m);for(let h=236;m.length<p;h^=253)Mt(h,8,m);let d=Array.from({length:Math.ceil(m.length/8)},()=>0);return m.forEach((h,f)=>d[f>>>3]|=h<<7-(f&7)),new Io(l,e,d,n)}function qr(t,e){let{ecc:a="L",boostEcc:r=!1,minVersion:n=1,maxVersion:s=40,maskPattern:l=-1,border:c=1}=e||{},m=typeof t=="string"?is(t):Array.isArray(t)?[Ir(t)]:void 0;if(!m)throw new Error(`uqr only supports encoding string and binary data, but got: ${typeof t}`);let p=ps(m,Jn[a],n,s,l,r),d=us({version:p.version,maskPattern:p.mask,size:p.size,data:p.modules,types:p.types},c);return e?.invert&&(d.data=d.data.map(h=>h.map(f=>!f))),e?.onEncoded?.(d),d}function us(t,e=1){if(!e)return t;let{size:a}=t,r=a+e*2;t.size=r,t.data.forEach(s=>{for(let l=0;l<e;l++)s.unshift(!1),s.push(!1)});for(let s=0;s<e;s++)t.data.unshift(Array.from({length:r},l=>!1)),t.data.push(Array.from({length:r},l=>!1));let n=Ht.Border;t.types.forEach(s=>{for(let l=0;l<e;l++)s.unshift(n),s.push(n)});for(let s=0;s<e;s++)t.types.unshift(Array.from({length:r},l=>n)),t.types.push(Array.from({length:r},l=>n));return t}var jo="#recover=",zr=3;function hs(t){let{data:e,size:a}=qr(kt(`me${jo}${t}`),{border:3,ecc:"M"}),r=e.flatMap((n,s)=>n.map((l,c)=>l?`M${c} ${s}h1v1h-1z`:""));return i`
    <svg class="recovery-qr" viewBox="0 0 ${a} ${a}" role="img" aria-label=${o("The recovery code as a QR code")}>
      <path d=${r.join("")} />
    </svg>
  `}async function jr(){let t=await wa(),e=hs(t),a=()=>i`
    ${e}
    <p class="recovery-code" translate="no" dir="ltr">${t}</p>
    <p class="small">
      ${o("Scan it with your other device, or enter it on “My page” there. Keep it to yourself: whoever has it can play as you. It is shown only this once.")}
    </p>
    <div class="row">
      ${mt(o("Copy the code"),t,"primary")}
      <form method="dialog"><button class="button">${o("Done")}</button></form>
    </div>
  `;await ht(o("Your recovery code"),a),be({offeredCode:!0})}async function Yr(t){await La()&&(await ka(t.split(jo).at(-1)?.trim()??""),be({offeredCode:!0}),document.querySelector(".recovery")?.querySelector("form")?.reset(),scrollTo(0,0),it(o("Welcome back, {{name}}.",{name:b.name})))}async function Wr(){let{hash:t,pathname:e}=location;if(!t.startsWith(jo))return;history.replaceState(history.state,"",e);let a=o("This link holds a recovery code. Use it only if the code is your own.");await X(o("Bring your player to this device?"),a,o("Recover"))&&await Yr(t)}var Ur=()=>i`
  <section class="card stack recovery">
    <h2>${o("Another device")}</h2>
    <p class="small muted">
      ${o("A recovery code brings your name, streak and history to another browser. A new code replaces the last.")}
    </p>
    <button class="button" @click=${F(jr)}>${o("Get a recovery code")}</button>
    ${bt({label:o("Have a code? Enter it here"),verb:o("Recover")},Yr)}
  </section>
`;function Hr(t){let{races:e=[]}=Ye();e.length<zr&&!e.includes(t)&&be({races:[...e,t]})}var oo=(t=!1)=>!Ye().offeredCode&&(t||Ye().races?.length===zr)?i`
        <section class="card stack tight prompt recovery-offer">
          <h2>${o("Keep your progress")}</h2>
          <p class="small">
            ${o("Only this browser knows who you are. A recovery code brings you back if it forgets, and takes you to another device.")}
          </p>
          <div class="row">
            ${A(o("Get a recovery code"),jr)}
            ${A(o("No thanks"),()=>be({offeredCode:!0}),{look:"quiet"})}
          </div>
        </section>
      `:u;var Vr=t=>i`<small>${t}</small>`;function fs(t,{date:e,total:a,me:r,streak:n,closed:s},l){return[`${qt.name} · ${o("{{game}} daily",{game:t.title})}`,r?`${e} · ${o("{{place}} of {{total}}",{place:ct(r.rank),total:a})}`:e,l,r&&T(r.score,"{{count}} point in {{time}}","{{count}} points in {{time}}",{time:st(r.ms)}),n>1&&!s&&T(n,"{{count}} day in a row","{{count}} days in a row"),kt(C("daily",{game:t.id,date:e}))].filter(Boolean).join(`
`)}var $s=t=>M("races/{race}/replay",{race:t,player:b.player,compact:!0},q()).then(({frames:e})=>Mr(e.map(({score:a})=>a)),()=>"");function gs({spread:t,total:e,me:a,closed:r}){let n=t.filter(c=>c.count).map(({count:c,low:m,high:p})=>T(c,"{{count}} player scored {{low}} to {{high}}","{{count}} players scored {{low}} to {{high}}",{low:m,high:p})),s=o("The day's scores: {{ranges}}.",{ranges:n.join("; ")}),l=a?`${s} ${o("You scored {{score}}.",{score:a.score})}`:s;return i`
    <figure>
      ${Er(l,t,a?.score)}
      <figcaption class="small muted">
        ${r?o("Players by score."):a&&e===1?o("You are the first. Others will show here as they finish."):o("Players by score. Ranks can change until the day ends.")}
      </figcaption>
    </figure>
  `}function ys(t,e,a){let{me:r}=e,n=fs(t,e,a);return i`
    <dl class="stats">
      ${r?i`
              <div>
                <dt>${o("Rank")}</dt>
                <dd>${W("{{place}} <small>of {{total}}</small>",{place:ct(r.rank),total:e.total,small:Vr})}</dd>
              </div>
              <div>
                <dt>${o("Score")}</dt>
                <dd>${N(r.score)}</dd>
              </div>
            `:u}
      <div>
        <dt>${o("Streak")}</dt>
        <dd>${Ie(T(e.streak,"{{count}} <small>day</small>","{{count}} <small>days</small>"),{small:Vr})}</dd>
      </div>
    </dl>
    ${r?u:i`<p class="small muted">${W("Your run is not ranked. <a>Your page</a> says why.",{a:s=>i`<a href="me">${s}</a>`})}</p>`}
    <div class="summary-parts">
      ${e.spread.length?gs(e):u}
      <div class="stack tight">
        <p class="share-text" .textContent=${n}></p>
        ${mt(o("Copy your result"),n,"primary")}
      </div>
    </div>
  `}async function Gr(t,e){let{game:a,date:r,signal:n}=e,s=Object.assign(document.createElement("div"),{className:"stack",hidden:!0});async function l(d){(await Xt("debrief")).mount(s,{race:d,player:b.player,game:a,signal:n})}let c=d=>w(i`<div class="stack">
        ${se()}
        <section class="card stack daily-summary">
          <h2>${o("Your daily")}</h2>
          ${d}
        </section>
        ${Ka()?u:oo(!0)} ${s}
      </div>`,t);Rt(n),c(et(o("Adding up the day's scores…")));let p=await Promise.all([M("daily",{game:a.id,date:r,player:b.player}),Fa(a.id,r)]).then(async([d,h])=>{let f=e.race??d.me?.race;s.hidden=!f,f&&e.race?l(f).catch($=>w(D($),s)):f&&a.rates_moves&&w(A(o("See what cost you most"),()=>l(f),{picture:"flame"}),s);let g=$=>[h.length?qa(h,a.id,r):u,ys(a,d,$)];return n.aborted||c(g("")),g(f?await $s(f):"")},d=>D(d,{retry:()=>Gr(t,e)}));n.aborted||(c(p),lt(()=>c(p),n))}var Uo={};Z(Uo,{mount:()=>Kr});var bs=800,Wo=(t,e)=>i`<section class="card stack debrief">
    <h2>${t.rates_moves?o("What cost you most"):o("A perfect run")}</h2>
    ${e}
  </section>`;async function Kr(t,e){let{race:a,player:r,game:n,signal:s}=e,l=Object.assign(document.createElement("div"),{className:"board-root"});n.rates_moves&&w(Wo(n,et(o("Going over your moves…"))),t);try{let[c,m]=await Promise.all([M("races/{race}/debrief",{race:a,player:r},q()),Lt(l,n,s)]);s.aborted||vs(t,e,c,l,m)}catch(c){w(Wo(n,D(c,{retry:()=>Kr(t,e)})),t)}}function vs(t,{race:e,player:a,game:r,signal:n},{n:s,mistakes:l,solution:c,secret:m},p,d){if(!r.rates_moves&&!c.length)return w(u,t);let h=l[0],f,g=Ft(n,S,B=>B.frames().map(x).join()),$=Object.assign(document.createElement("p"),{className:"small muted number"});function x({n:B,move:V,score:K}){return V?T(K,"Move {{n}}: {{move}}. {{count}} point.","Move {{n}}: {{move}}. {{count}} points.",{n:B,move:d.moveName(V)}):o("The start.")}function S(B){let[V]=B.frames();h||V===f||(f=V,d.show(V),$.textContent=x(V))}function E(B){h=B,f=void 0,H(),B&&d.show({...B,done:!1}),g.pause()}function z(){E(void 0),g.play()}function L({ms:B,played:V,better:K,cost:Ro}){let ha=i`<strong class="move-played">${d.moveName(V)}</strong>`;return i`
      ${B?W("You played {{move}} at {{time}}.",{move:ha,time:st(B)}):W("You played {{move}}.",{move:ha})}<br />
      ${T(Ro,"Better by about {{count}} point:","Better by about {{count}} points:")}
      <strong class="move-better">${d.moveName(K)}</strong>
    `}let v=()=>o("This deal was built around a perfect run: {{moves}} for {{points}}.",{moves:T(c.length-1,"{{count}} move","{{count}} moves"),points:T(c[c.length-1].score,"{{count}} point","{{count}} points")}),R=({n:B})=>i`
    <button class="button primary" @click=${F(()=>vt({type:"challenge",race:e,player:a,n:B}))}>
      ${k("rematch")} ${o("Try again from here")}
    </button>
    <p class="small muted">${o("Unranked, against your own ghost.")}</p>
  `,y=()=>i`<p class="small muted">${o("You can try it again once this daily has closed for everybody.")}</p>`,P=()=>i`
    <div class="tabs" role="group" aria-label=${o("Lessons")}>
      ${l.map(B=>i`
          <button aria-pressed=${B===h} @click=${()=>E(B)}>
            ${o("Move {{n}}",{n:B.n+1})} <small>${o("cost {{points}}",{points:B.cost})}</small>
          </button>
        `)}
      ${c.length?i`<button aria-pressed=${!h} @click=${z}>${W("Watch <small>a perfect run</small>",{small:B=>i`<small>${B}</small>`})}</button>`:u}
    </div>
  `,I=()=>i`<p>${s?o("None of your moves gave points away."):o("You made no move, so there is nothing to go over.")}</p>`;function H(){let B=()=>i`
      <p class="debrief-words" aria-live="polite">${h?L(h):v()}</p>
      ${p}
      <div class="stack tight debrief-foot">${h?m?y():R(h):[g.element,$]}</div>
    `,V=i`
      ${l.length?P():r.rates_moves?I():u}
      ${l.length||c.length?B():u}
    `;w(Wo(r,V),t)}H(),c.length&&g.load([c.map(B=>({...B,ms:B.n*bs}))]),h&&E(h)}var Ho={};Z(Ho,{mount:()=>ks});var ws=t=>new Promise(e=>gt("status",()=>ye!=="connecting"&&e(),t));async function ks(t,{query:e,signal:a,setTitle:r}){let[n,s]=await Promise.all([U(),ot(e.get("game"))]);async function l(){ye==="idle"&&await Promise.race([Ct(a),ws(a)]),await wt(s),Y.room&&m()}async function c(){let d=Tt().embedRoom;if(d){if(await Ct(a),Y.otherSeat?.room!==d)return To({embedRoom:void 0});await Aa(d),m()}}function m(){let d=new AbortController,h=()=>{let{room:g}=Y,$=g&&g.phase!=="finished"?g.room:void 0;$!==Tt().embedRoom&&To({embedRoom:$})};Sa(h,d.signal),h();let f=()=>{d.abort(),p()};ur(t,{games:n,projector:!1,signal:d.signal,setTitle:r,exit:f})}function p(){r(s.title);let d=i`
      <div class="dark-panel embed" data-page="whole-window">
        <div class="stack">
          ${yt(s)}
          <h1>${s.title}</h1>
          <p class="muted">${s.blurb}</p>
          <button class="button primary big" data-focus @click=${F(l)}>${k("hammer")} ${o("Play now")}</button>
          <p class="small">
            <a href=${C("learn",{game:s.id})}>${o("How to play")}</a> · <a href="./">${o("More on {{site}}",{site:qt.name})}</a>
          </p>
        </div>
      </div>
    `;w(d,t)}p(),c().catch(je)}var Jo={};Z(Jo,{mount:()=>Ms});var Ce=10,Vo=t=>Ut(Y.room?.players.find(({player:e})=>e===t.player)??t),dt=(t,e)=>i`<a class="button quiet small" href="api/${e}/results.csv" download>${k("download")} ${t}</a>`,Zr=t=>t.filter(({player:e},a)=>a<Ce||e===b.player);function ue(t){let e=t.find(({player:a})=>a===b.player);return e?t.length===1?e.outcome??o("Results"):e.rank>1?o("You came {{place}} of {{total}}",{place:ct(e.rank),total:t.length}):t[1].rank===1?o("You share first place"):o("You won!"):o("Results")}var xs=t=>Math.max(...t.split(" ").map(e=>e.length)),he=t=>i`
  <ol class="podium" aria-label=${o("Podium")}>
    ${t.slice(0,3).map(e=>i`
        <li class="step-${e.rank}" .style=${`--letters: ${xs(e.name)}`}>
          ${O(e.name)} ${Vo(e)}
          <div class="block">${j(e.rank)}<strong>${N(e.score)}</strong></div>
        </li>
      `)}
  </ol>
`;function ao(t,e){let a=n=>t.some(s=>s!==n&&s.score===n.score),r=e?t:Zr(t);return i`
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
              <td class="number"><strong>${N(n.score)}</strong></td>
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
      ${(e?t:Zr(t)).map(({player:a,name:r,program:n,wins:s,points:l})=>i`
          <tr class=${a===b.player?"mine":""}>
            <td class="wide"><div class="racer">${O(r)} ${Vo({player:a,program:n})}</div></td>
            <td class="number">${s}</td>
            <td class="number"><strong>${N(l)}</strong></td>
          </tr>
        `)}
    </tbody>
  </table>
`;var Go=()=>Intl.DateTimeFormat().resolvedOptions().timeZone;function no(t){let e=new Date(t-new Date(t).getTimezoneOffset()*6e4).toISOString().slice(0,16);return i`
    <label class="field">
      ${o("Start, in the time of {{zone}}",{zone:Go().replaceAll("_"," ")})}
      <input class="input" type="datetime-local" name="start" required value=${e} />
    </label>
  `}var so=t=>new Date(String(t.get("start"))).getTime();function Jr({event:t},{player:e,name:a},r){async function n(){let s=o("Remove {{name}} from the event?",{name:a});await X(s,o("They cannot sign up again."),o("Remove"))&&await _({type:"remove_from_event",event:t,player:e}).then(r)}return A("",n,{picture:"close",look:"quiet small square",name:o("Remove {{name}}",{name:a})})}function Xr({event:t,phase:e,starts_at:a,weekly_in:r,room:n},s){let l=F(({target:h})=>{let f=so(new FormData(h));return _({type:"move_event",event:t,starts_at:f}).then(s)});async function c(){await X(o("Start the event now?"),o("Whoever is not here yet races from a later round."),o("Start now"))&&await _({type:"move_event",event:t}).then(s)}let m=(h,f)=>{async function g(){await X(o("Cancel the event?"),o("This cannot be undone."),h)&&await _({type:"cancel_event",event:t,this_week_only:f}).then(s)}return A(h,g,{look:"danger"})},p=i`
    <form class="stack tight" @submit=${l}>
      ${no(a)}
      ${r?i`<p class="small muted">${o("Later weeks keep the usual time.")}</p>`:u}
      <div class="row">
        <button class="button">${o("Move the start")}</button>
        <button class="button" type="button" @click=${F(c)}>${k("play")} ${o("Start now")}</button>
      </div>
      <p class="problem" role="alert"></p>
    </form>
  `,d=i`
    <div class="row">
      <a class="button" href="r/${n}">${k("people")} ${o("Controls")}</a>
      <a class="button" href=${C(`r/${n}`,{view:"projector"})}>${k("screen")} ${o("Projector")}</a>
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
        <span class="gained" dir="ltr">${n&&p.gained?`+${N(p.gained)}`:u}</span>
        <strong>${N(p.points)}</strong>
      </li>
    `};return i`<ol class="points ${n?"moving":""}" aria-label=${t}>
    ${c.map(m)}
  </ol>`}var Ee=(t,e,a="trophy")=>e.length?i`
        <div class="spotlight ${a} ${e.length>1?"shared":""}">
          ${k(a)}
          <p class="eyebrow">${t}</p>
          ${e.slice(0,Ko).map(r=>i`<p class="winner"><bdi translate="no">${r}</bdi></p>`)}
          ${e.length>Ko?i`<p>+${N(e.length-Ko)}</p>`:u}
        </div>
      `:u,fe=(t,e)=>i`
  <div class="champions">
    ${Ee(o("Champion"),re(t))} ${Ee(o("Winning team"),re(e),"flag")}
  </div>
`,io=({teams:t},e)=>t.length?i`
        <section class="card stack tight">
          <h2>${o("Teams")}</h2>
          ${Dt(o("Teams"),t,{moving:e})}
          <p class="small muted">${o("Each round gives a team the average of its racers' points.")}</p>
        </section>
      `:u;function Qr(t,e){function a({game:r,seconds:n,race:s}){let l=e.find(d=>d.id===r),c=n??l?.seconds,m=qe(e,r),p=s?i`<a href="replay/${s}">${o("Replay")}</a>`:i`<a href=${C("learn",{game:r})}>${o("Learn")}</a>`;return i`<li>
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
  `}function tn(t,e){let{standings:a,teams:r,host:n}=t,s=c=>i`
    <ul class="coming">
      ${c.map(m=>i`
          <li class=${m.player===b.player?"mine":""}>
            ${O(m.name)} ${tt(m)}
            ${n===b.player&&m.player!==n?Jr(t,m,e):u}
          </li>
        `)}
    </ul>
  `;function l({name:c}){let m=a.filter(({team:p})=>p===c);return i`
      <h3><bdi translate="no">${c}</bdi> <span class="badge">${N(m.length)}</span></h3>
      ${s(m)}
    `}return i`
    <section class="card stack tight">
      <h2>
        ${a.length?T(a.length,"{{count}} is coming","{{count}} are coming"):o("Nobody has signed up yet")}
      </h2>
      ${r.length&&a.length?r.map(l):s(a)}
    </section>
  `}var en=({standings:t,series:e})=>i`
  <section class="card stack tight">
    <div class="row apart">
      <h2>${o("Standings")}</h2>
      ${dt(o("Series CSV"),`series/${e}`)}
    </div>
    ${Dt(o("Standings"),t,{moving:!1})}
    <p class="small muted">${o("A point for each race, and one for each racer beaten.")}</p>
  </section>
`;var Vt=({standings:t})=>t.find(({player:e})=>e===b.player),lo=({rounds:t})=>t[0].race!==null;function Me(t,e){let a=Vt(t)?.team;if(!t.teams.length)return u;if(t.deal_teams||a&&lo(t))return a?i`<p>${o("Your team: {{team}}",{team:a})}</p>`:u;let r=n=>F(()=>_({type:"join_event",event:t.event,team:n}).then(e));return i`
    <div class="stack tight">
      <p class="small muted">${a?o("Your team"):o("Or choose your team")}</p>
      <div class="tabs team-choice" role="group" aria-label=${o("Your team")}>
        ${t.teams.map(({name:n})=>i`<button aria-pressed=${n===a} @click=${r(n)}><bdi translate="no">${n}</bdi></button>`)}
      </div>
    </div>
  `}var Ss=15e3,Rs=2e3,Ts=3e5,Zo=new Set,co=({phase:t})=>t==="finished"||t==="cancelled";function Cs(t){let{room:e,otherSeat:a}=Y;return ye!=="online"||Zo.has(t)||Ra()||e?.mode.hosted?!1:!a?.racing&&a?.room!==t}function Es(t,e){let a=t.rounds.filter(({race:r})=>r).length;return t.phase==="finished"?fe(t.standings,t.teams):t.missed?i`<p class="event-state">${o("This event was missed: no race began within an hour of its start.")}</p>`:t.phase==="cancelled"?i`<p class="event-state">${o("The host has cancelled this event.")}</p>`:t.phase==="running"?i`<p class="event-state">${ne(a+1,t.rounds.length)}</p>`:e<=0?i`<p class="event-state">${o("It starts as soon as a racer is here.")}</p>`:i`
    <div>
      <p class="eyebrow">${o("Time until the start")}</p>
      <p class="event-countdown" role="timer">${Ya(e)}</p>
    </div>
  `}async function Ms(t,{id:e,signal:a,setTitle:r}){let n=()=>M("events/{event}",{event:e},q()),[s,l]=await Promise.all([n(),U()]),c=performance.now(),m=NaN,p=()=>kt(`e/${s.event}`);ge(s.now),Y.room&&Zo.add(Y.room.room);async function d(){let L=performance.now();c=L;try{let v=await n();if(L!==c)return;s=v,ge(s.now)}catch{return}E()}function h(L){Zo.add(L),J(`r/${L}`)}async function f(){s.room&&!await Ma()||(await _({type:"join_event",event:s.event}),await g())}async function g(){await d(),s.room&&!a.aborted&&h(s.room)}let $=()=>_({type:"leave_event",event:s.event}).then(d),x=()=>Je(C(`api/events/${s.event}/calendar.ics`,{url:p()}));function S(){if(s.next)return i`<a class="button primary big" href="e/${s.next}">${o("Go to the next one")}</a>`;if(co(s))return u;let{room:L}=s;return Vt(s)?L?jt(o("Go to the room"),()=>h(L)):i`
      <p role="status">${o("You are signed up. Have this page open at the start, and it takes you into the race.")}</p>
      ${Me(s,d)}
    `:i`${jt(L?o("Join the event"):o("Sign up"),f)} ${Me(s,g)}`}function E(){if(a.aborted)return;let{club:L,title:v,starts_at:R,weekly_in:y,phase:P}=s;r(v);let I=lo(s)?i`${io(s,!1)} ${en(s)}`:tn(s,d),H=i`
      <div class="stack event-page">
        <header class="dark-panel event-banner">
          <div class="stack tight">
            <p class="eyebrow">
              ${L?i`<a href="clubs/${L.club}"><bdi translate="no">${L.name}</bdi></a>`:o("Event")}
              ${y?i`<span class="badge">${o("Every week")}</span>`:u}
            </p>
            <h1><bdi translate="no">${v}</bdi></h1>
            <p><time datetime=${new Date(R).toISOString()}>${ja(R)}</time></p>
          </div>
          <div class="stack">${Es(s,R-At())} ${S()}</div>
        </header>
        ${Vt(s)&&!co(s)?se():u}
        <div class="row">
          ${mt(o("Copy link"),p())}
          ${P==="scheduled"?A(o("Add to calendar"),x,{picture:"calendar"}):u}
          ${P==="scheduled"&&Vt(s)?A(o("I cannot come"),$,{look:"quiet"}):u}
          ${s.room&&!Vt(s)?i`<a class="button quiet" href=${C(`r/${s.room}`,{view:"projector"})}>${o("Watch")}</a>`:u}
        </div>
        <div class="columns">
          ${P==="cancelled"&&!lo(s)?u:i`<div class="stack">${I}</div>`}
          <div class="stack">
            ${Qr(s,l)} ${s.host===b.player&&!co(s)?Xr(s,d):u}
          </div>
        </div>
      </div>
    `;w(H,t)}function z(){if(co(s))return;if(s.room&&Vt(s)&&Cs(s.room))return h(s.room);let L=document.hidden?Ts:Ss;performance.now()-c>(!s.room&&At()>=s.opens_at?Rs:L)&&d();let v=Math.ceil((s.starts_at-At())/1e3);v!==m&&!document.hidden&&E(),m=v}E(),Rt(a),fa(z,a),lt(d,a),document.addEventListener("visibilitychange",()=>document.hidden||d(),{signal:a})}var ta={};Z(ta,{mount:()=>Ws});var Gt=25,Ne=1e4,Xo={daily:o("Daily"),month:o("Month"),rating:o("Rating"),week:o("Week"),all:o("All time")},Ns=t=>Object.hasOwn(Xo,t),G=()=>Wt(At()),Kt=(t,e)=>Wt(Date.parse(t)+e*Ba),Ae=t=>Kt(t,-((new Date(t).getUTCDay()+6)%7)),Qo=t=>/^2\d{3}-\d\d-\d\d$/.test(t)&&!Number.isNaN(Date.parse(t))&&Kt(t,0)===t;async function on(t){let e=await ot(t.get("game")),a=t.get("board")||"daily",r=t.get("date")||null;if(!Ns(a))throw new Error(o("There is no such leaderboard. There are daily, week, month, all and rating."));if(r&&!Qo(r))throw new Error(o("The date in this address is not one. Write it as YYYY-MM-DD."));return{game:e,version:t.get("version")||null,period:a,date:r,programs:t.get("bots")==="true",player:t.get("player"),offset:Math.min(Math.max(0,Math.floor(Number(t.get("offset")))||0),Ne)}}var rt=({game:t,version:e,period:a,date:r,programs:n,player:s},l)=>C("leaderboard",{game:t.id,version:e,board:a,date:r,bots:n||null,player:s,...l});function mo(t,e){let a=t.period!=="all"&&t.period!=="rating";return rt(t,{date:a?t.date??G():null,offset:e||null})}function Pe({game:t,period:e,date:a}){return e==="daily"?o("{{game}} daily, {{date}}",{game:t.title,date:at(a??G())}):e==="week"?o("{{game}}, week of {{date}}",{game:t.title,date:at(Ae(a??G()))}):e==="month"?o("{{game}} dailies, {{month}}",{game:t.title,month:_t(ut(a??G()))}):e==="all"?o("{{game}}, all time",{game:t.title}):o("{{game}} ratings",{game:t.title})}function As(t){let e=ut(t.date??G()),a=r=>rt(t,{date:`${de(e,r)}-01`});return i`
    <div class="date-field row apart">
      ${$t("previous",o("Previous month"),a(-1))}
      <strong>${_t(e)}</strong>
      ${$t("next",o("Next month"),e<ut(G())?a(1):null)}
    </div>
  `}function Ps(t){let e=t.date??G(),[a,r,n,s]=t.period==="week"?[7,Ae(e),o("Previous week"),o("Next week")]:[1,e,o("Previous day"),o("Next day")],l=Kt(e,a)<G()?Kt(e,a):null,c=({target:m})=>Qo(m.value)&&J(rt(t,{date:m.value}),{replace:!0});return i`
    <div class="date-field">
      ${$t("previous",n,rt(t,{date:Kt(e,-a)}))}
      <input class="input" type="date" aria-label=${o("Date")} max=${G()} @change=${c} />
      ${$t("next",s,Kt(r,a)>G()?null:rt(t,{date:l}))}
    </div>
  `}function Os(t){let{game:e,period:a}=t;if(!e.earlier.length||a==="daily")return u;let r=({target:s})=>J(rt(t,{version:s.value})),n=(s,l)=>i`<option value=${s} .selected=${s===(t.version??"")}>${l}</option>`;return i`
    <select class="input version-field" aria-label=${o("Rules")} @change=${r}>
      ${n("",o("Latest rules"))}
      ${e.earlier.map(({version:s})=>n(s,o("Earlier rules: version {{version}}",{version:s})))}
    </select>
  `}function an(t,e){let{game:a,period:r}=t,n=Object.entries(Xo).map(([s,l])=>({text:l,href:rt(t,{board:s,date:null,...s==="daily"&&{version:null}}),current:s===r}));return i`
    <div class="filters">
      ${ae(e,a,s=>rt(t,{game:s,version:null}))} ${Pt(o("Period"),n)}
      ${r==="daily"||r==="week"?Ps(t):u}
      ${r==="month"?As(t):u} ${Os(t)}
    </div>
  `}var $e=(t,e,a)=>_({type:"moderate",action:t,target:e,name:a});async function Bs({player:t,name:e}){let a=r=>{async function n(s){let l=await $e("rename",t,s);it(o("Renamed to {{name}}.",{name:l.name??""})),r()}return i`
      <p class="small">${o("The name changes in past races too, and the player cannot change it back.")}</p>
      ${bt({label:o("New name"),verb:o("Rename")},n)}
      <div class="row apart">
        ${A(o("Cancel"),r)} ${A(o("Give a generated name"),n,{look:"primary"})}
      </div>
    `};await ht(o("Rename {{name}}",{name:e}),a)}async function rn(t,e,a){await ht(t,()=>i`
    <form method="dialog" class="row apart">
      <button class="button" value="undo">${o("Undo")}</button>
      <button class="button primary" value="" autofocus>${o("Done")}</button>
    </form>
  `)&&await $e(e,a)}async function Ls({player:t,name:e}){let a=o("They leave every leaderboard and rating, and cannot join quick matches.");await X(o("Ban {{name}}?",{name:e}),a,o("Ban"))&&(await $e("ban",t),await rn(o("{{name}} is banned.",{name:e}),"unban",t))}async function _s(t){let e=o("It then counts for nobody who was in it. Its replay stays.");await X(o("Void this race?"),e,o("Void"))&&(await $e("void",t),await rn(o("The race is void."),"unvoid",t))}async function Is(t){let{player:e,name:a,race:r}=t,n=()=>i`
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
  `,s=await ht(o("Moderate {{name}}",{name:a}),n);return s==="rename"&&await Bs(t),s==="ban"&&await Ls(t),s==="unban"&&await $e(s,e),s==="void"&&r&&await _s(r),s==="unvoid"&&r&&await $e(s,r),!!s}var po=(t,e)=>b.moderator?i`<button
        class="button quiet square moderate"
        aria-label=${o("Moderate {{name}}",{name:t.name})}
        @click=${F(async()=>await Is(t)&&e())}
      >
        ${k("more")}
      </button>`:u;var nn=({period:t,date:e})=>t==="daily"&&At()<Ot(e??G());function Fs(t,{rows:e,me:a,position:r},n){let s=t.period==="rating",l=!s&&t.period!=="month"&&!nn(t),c=a&&!e.some(({player:g})=>g===a.player)?a:null,m=c?[...e,c]:e,p=g=>m.some($=>$!==g&&$.score===g.score),d=g=>i`
    <tr class=${g.player===a?.player?"mine":""}>
      <td>${j(g.rank)}</td>
      <td class="wide">
        <div class="who">
          ${Ue(g)} ${g.player===b.player?i`<span class="badge hot">${o("you")}</span>`:u}
          ${g.provisional?oe:u} ${po(g,n)}
        </div>
      </td>
      <td class="number">
        <strong>${N(g.score)}</strong>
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
  `}function Ds(t,{rows:e,total:a,me:r,position:n}){let s=(t.player??b.player)===b.player;if(!r){let p=s?o("You are not on this leaderboard."):o("That player is not on this leaderboard.");return i`<p class="small muted">${p}</p>`}let l={name:r.name,place:ct(r.rank),total:a},c=Math.max(0,(n??0)-Math.floor(Gt/2)),m=c<=Ne&&!e.some(({player:p})=>p===r.player);return i`
    <p class="row small">
      <strong>${s?o("You are {{place}} of {{total}}.",l):o("{{name}} is {{place}} of {{total}}.",l)}</strong>
      ${m?i`<a href=${mo(t,c)}>${s?o("Show those around me"):o("Show those around them")}</a>`:u}
    </p>
  `}function qs(t,{rows:e,total:a},r){let{offset:n}=t;if(e.length===a)return u;let s=n+Gt<a&&n<Ne;return i`
    <nav class="row apart" aria-label=${o("Pages")}>
      ${$t("previous",o("Previous page"),n?mo(t,Math.max(0,n-Gt)):null)}
      <span class="small muted number">${r?o("Loading…"):o("{{first}}–{{last}} of {{total}}",{first:n+1,last:n+e.length,total:a})}</span>
      ${$t("next",o("Next page"),s?mo(t,Math.min(n+Gt,Ne)):null)}
    </nav>
  `}function sn({period:t}){return t==="daily"?o("One deal for everyone, and one attempt each."):t==="month"?o("The same deals for everyone: the sum of each player's best 20 dailies."):t==="rating"?o("Strength, measured against bots and rivals on the same deal."):o("Each player's best of any number of races, on different deals. Luck and persistence count here.")}function zs(t){if(t.period==="rating")return o("A rating is provisional for about ten quick matches, and stands below the settled ones until then.");if(t.period==="month")return o("On equal totals, the shorter time wins.");let e=o("On equal scores, the earlier last move wins; a full tie shares a rank.");return nn(t)?`${e} ${o("Replays open at {{time}}, when nobody can still play this deal.",{time:Q(Ot(t.date??G()))})}`:e}function js(t,{total:e}){let{game:a,period:r}=t,n=t.date??G();if(e)return nt("trophy",o("The list does not go this far."),i`<a class="button" href=${rt(t,{})}>${o("Back to the top")}</a>`);if(t.programs)return nt("trophy",o("No program is on this leaderboard."));if(t.version)return nt("trophy",o("Nobody is on this leaderboard."));let s={daily:String,week:Ae,month:ut};if(s[r]?.(n)!==s[r]?.(G()))return nt("calendar",o("Nobody has a score for this date."),i`<a class="button" href=${rt(t,{date:null})}>${o("Go to today")}</a>`);if(r==="daily"||r==="month")return nt("trophy",o("Nobody has finished today's daily yet. First place is free."),i`<a class="button primary" href=${C("daily",{game:a.id})}>${o("Play the daily")}</a>`);let l=r==="rating"?o("Nobody has a rating yet. One quick match is enough."):o("Nobody has a ranked race here yet. First place is free.");return nt("trophy",l,i`<button class="button primary" @click=${F(()=>wt(a))}>${o("Race now")}</button>`)}var ln=(t,e,{reload:a,loading:r})=>e.rows.length?i`${Ds(t,e)} ${Fs(t,e,a)} ${qs(t,e,r)}
        <p class="detail">${zs(t)}</p>`:js(t,e);function cn(t,e){let a=St(t),r=[],n="";function s(m="",p=[]){[n,r]=[m,p],e()}async function l(m){m.preventDefault();let[p,d]=[a(),String(new FormData(m.target).get("name")).trim()];if(s(d&&o("Searching…")),!!d)try{let h=await M("players",{name:d});if(p.aborted)return;h.rows.length?s(h.more?o("There are more. Type more of the name."):"",h.rows):s(o("Nobody on a leaderboard has such a name."))}catch(h){p.aborted||s(ga(h))}}let c=(m,p)=>i`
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
  `}function Ys(t){let{game:e,period:a,date:r,programs:n}=t,s=a==="daily"&&r&&r<G();return i`
    <p class="row small">
      ${s?i`<a href=${C("daily",{game:e.id,date:r})}>${o("Play this daily")}</a>`:u}
      <a href=${rt(t,{bots:!n||null,player:null})}>${n?o("People's leaderboard"):o("Programs' leaderboard")}</a>
    </p>
  `}async function Ws(t,{query:e,signal:a,setTitle:r}){let[n,{now:s}]=await Promise.all([U(),M("daily")]);ge(s);let l=n.filter($=>$.ranked),c=St(a),m=()=>{},p=cn(a,()=>m()),d;function h($,x,S=!1){m=()=>h($,x,S);let E=i`
      <div class="stack leaderboard">
        <div class="row apart">
          <h1>${o("Leaderboard")}</h1>
          <a href=${C("scores",{game:$.game.id})}>${o("Recent games")}</a>
        </div>
        ${an($,l)} ${p($)}
        <section class="card sheet" tabindex="-1" aria-busy=${S}>
          <h2>${Pe($)} ${$.programs?i`<span class="badge">${o("programs")}</span>`:u}</h2>
          <p class="small muted">${sn($)}</p>
          ${x}
        </section>
        ${Ys($)}
      </div>
    `;w(E,t);let z=t.querySelector("input[type=date]");z&&z.value!==($.date??G())&&(z.value=$.date??G())}let f=({choice:$,page:x},S)=>h($,ln($,x,{reload:g,loading:S}),S);async function g(){let $=c(),x=await on(e).catch(y=>w(D(y,{heading:o("No such leaderboard")}),t));if(!x||$.aborted)return;let{game:S,version:E,period:z,programs:L,offset:v}=x;if(!S.ranked)return J(C("scores",{game:S.id}),{replace:!0});r(o("Leaderboard: {{which}}",{which:Pe(x)}));let R=`${Pe(x)} ${E} ${L}`;d?.list===R?f(d,!0):h(x,et(o("Fetching the leaderboard…")));try{let y=await M("leaderboard",{game:S.id,version:E,board:z,date:x.date,bots:L||null,offset:v,limit:Gt,player:x.player??b.player});return $.aborted?void 0:(d={list:R,choice:x,page:y},f(d,!1),d)}catch(y){$.aborted||h(x,D(y,{retry:g}))}}return lt(g,a),g(),async $=>{let x=d?.list;e=$;let S=await g();if(!S?.page.rows.length)return;let E=ct(S.page.rows[0].rank);if(it(o("{{which}}, from {{place}} place.",{which:Pe(S.choice),place:E})),S.list!==x)return;(t.querySelector("tbody:not(.off-page) .mine")??t.querySelector("thead"))?.scrollIntoView({block:"center"})}}var ea={};Z(ea,{mount:()=>Us});async function Us(t,{query:e,signal:a,setTitle:r}){let[n,s]=await Promise.all([U(),ot(e.get("game"))]);r(o("How to play {{game}}",{game:s.title}));let l=i`
    <div class="learn" data-page="learn">
      <header class="stack tight">
        <h1>${o("How to play {{game}}",{game:s.title})}</h1>
        <p class="muted">${s.blurb}</p>
      </header>
      <div class="card practice"></div>
      <div class="stack">
        ${jt(o("Play now"),()=>wt(s))}
        ${A(o("Open a room"),()=>vt({type:"create",game:s.id}),{picture:"people"})}
        ${Pt(o("Games"),n.map(({id:c,title:m})=>({text:m,href:C("learn",{game:c}),current:c===s.id})))}
      </div>
    </div>
  `;w(l,t),Va(De(t,".practice"),s,a)}var oa={};Z(oa,{mount:()=>ei});async function Hs(){let t=o("Your name, races, ratings and streak go from every page and leaderboard, on all your devices. This cannot be undone.");await X(o("Erase your name and history?"),t,o("Erase for good"))&&(await xa(),scrollTo(0,0),it(o("Erased. You carry on as a new player.")))}var mn=()=>i`
  <section class="card stack tight">
    <h2>${o("Name")}</h2>
    ${Ga(o("Change"))}
    <div>${_a()}</div>
  </section>
`,dn=()=>i`
  <section class="card stack">
    <h2>${o("Erase")}</h2>
    <p class="small muted">${o("Takes your name and your runs off this server, for good.")}</p>
    <button class="button danger" @click=${F(Hs)}>${o("Erase my name and history")}</button>
  </section>
`;var Vs=({series:t,at:e,rounds:a,racers:r,unlisted:n},s)=>i`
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
`;function pn(t){let e=Object.assign(document.createElement("section"),{className:"card stack tight hosted",hidden:!0}),a=new Map,r=0,n=l=>w(i`
        <h2>${o("Series you hosted")}</h2>
        <ol class="past">
          ${[...a.values()].map(c=>Vs(c,t(c.game)))}
        </ol>
        ${l}
      `,e);async function s(){try{let{rows:l,more:c}=await M("hosted",{offset:r},q());r+=l.length;for(let m of l)a.set(m.series,m);if(!a.size)return;e.hidden=!1,n(c?A(o("Show older series"),s):u)}catch(l){n(D(l,{retry:s}))}}return s(),e}var Gs={private:o("room"),quick:o("quick match"),daily:o("daily"),past_daily:o("past daily"),challenge:o("challenge"),event:o("event")},uo=t=>e=>({...t.find(a=>a.id===e)??{title:e,scored:!0},needed:qe(t,e)}),un=({player:t,program:e},a,r)=>C("leaderboard",{game:a,board:r,bots:e||null,player:t===b.player?null:t}),ho=(t,e)=>i`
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
              <td class="wide"><a href=${un(t,a,"all")}>${e(a).title}</a></td>
              <td class="number"><strong>${N(n)}</strong></td>
              <td class="number">${ct(r)}</td>
              <td>${xt(s,t.player,o("best of {{game}}",{game:e(a).title}))}</td>
            </tr>
          `)}
      </tbody>
    </table>
  </section>
`;function Ks({history:t},e){let a=t.map(([,c])=>c),[r,n,s]=[Math.min(...a),Math.max(...a),a.length-1],l=c=>new Date(t[c][0]).toLocaleDateString(Nt,{dateStyle:"medium"});return Xe(T(a.length,"{{game}} rating over {{count}} race: from {{first}} to {{last}}, lowest {{low}}, highest {{high}}.","{{game}} rating over {{count}} races: from {{first}} to {{last}}, lowest {{low}}, highest {{high}}.",{game:e,first:a[0],last:a[s],low:r,high:n}),{from:0,to:s,ticks:[0,s],label:l},Se(r,n),[{points:a.map((c,m)=>[m,c]),pen:0}])}var fo=(t,e)=>i`
  <section class="card stack ratings">
    <h2>${o("Ratings")}</h2>
    ${t.ratings.length?u:i`<p class="small muted">${o("Play a quick match, and your rating starts here.")}</p>`}
    ${t.ratings.map(a=>i`
        <div>
          <p class="row">
            <a href=${un(t,a.game,"rating")}>${e(a.game).title}</a>
            ${a.provisional?oe:u}
            <strong class="number">${N(a.rating)}</strong>
          </p>
          ${a.history.length>1?Ks(a,e(a.game).title):u}
        </div>
      `)}
  </section>
`;function Zs(t){let{rank:e,total:a}=t.daily??{rank:t.racers>1?t.rank:null,total:t.racers};return e?i`<span class="detail">${o("{{place}} of {{total}}",{place:ct(e),total:a})}</span>`:u}function Js({player:t,program:e},a){return t===b.player?mt(o("Challenge link"),We(a.race,t),"quiet"):a.public&&!e?i`<a class="button quiet" href=${ee(a.race,t)}>${o("Race this run")}</a>`:u}var Xs=(t,e,{title:a,scored:r,needed:n})=>i`
  <li>
    <div>
      <p><strong>${a}</strong> ${Gs[e.kind]}</p>
      <p class="small">${e.outcome}</p>
      ${e.unranked?i`<p class="detail">${o("Not ranked: {{why}}",{why:e.unranked})}</p>`:u}
      ${n?i`<p class="detail">${n}</p>`:u}
      <p class="detail">${Q(e.at)}</p>
    </div>
    <p class="past-score">
      ${r?i`<strong class="number">${N(e.score)}</strong><span class="visually-hidden">${o("points")}</span>`:u}
      ${Zs(e)}
    </p>
    <div class="row past-links">
      ${e.public?xt(e.race,t.player,`${a}, ${Q(e.at)}`):i`<span class="detail">${k("hidden")} ${o("Secret for now")}</span>`}
      ${!n&&Bt(e.n,{scored:r})?Js(t,e):u}
    </div>
  </li>
`;async function Qs(t,e){let{player:a,history:r}=t,{history:n,more:s}=await M("players/{player}",{player:a,offset:r.length},e),l=n.filter(({race:c})=>!r.some(m=>m.race===c));Object.assign(t,{history:[...r,...l],more:s})}function $o(t,e,{root:a,redraw:r,headers:n}){async function s(){let l=t.history.length;await Qs(t,n),r();let c=a.querySelectorAll("section:not(.hosted) .past li")[l];(c?.querySelector("button")??c?.querySelector("a"))?.focus()}return i`
    <ol class="past">
      ${t.history.map(l=>Xs(t,l,e(l.game)))}
    </ol>
    ${t.more?i`<button class="button" @click=${F(s)}>${o("Show older races")}</button>`:u}
  `}var ti=t=>i`
  <a class="streak" href="daily">
    ${k("flame")}
    <span
      ><strong>${t?T(t,"{{count}} day","{{count}} days"):o("No streak yet")}</strong>
      ${t?o("Daily streak"):o("Play the daily to start one")}</span
    >
  </a>
`;async function ei(t,{signal:e,setTitle:a}){a(o("My page"));let r=uo(await U()),n=S=>r(S).title,s=St(e),l,c,m,p,d=we({show:"finished"},e),h=Ia(n,e);async function f(){let S=s();if(m=b.player,l=void 0,p=m?pn(n):u,c=et(m?o("Fetching your races…"):o("Waiting for the server to say who you are…")),$(),!!m){try{let E=await M("players/{player}",{player:m},q());S.aborted||(l=E)}catch(E){S.aborted||(c=D(E,{retry:f}))}$()}}let g=S=>S.history.length?$o(S,r,{root:t,redraw:$,headers:q()}):nt("flag",o("You have not finished a race yet. Each one is kept here, with its replay."),i`<a class="button primary" href="./">${o("Choose a game")}</a>`);function $(){let S=i`
      <div class="stack my-page">
        <header class="dark-panel my-banner">
          <div>
            <p class="eyebrow">${o("My page")}</p>
            <h1><bdi>${b.name||o("A new player")}</bdi></h1>
          </div>
          ${l?ti(l.streak):u}
        </header>
        <div class="columns">
          <div class="stack">
            ${mn()} ${d} ${h} ${p} ${l?.bests.length?ho(l,r):u}
            ${l?fo(l,r):u}
          </div>
          <section class="card stack tight">
            <h2>${o("History")}</h2>
            ${l?g(l):c}
          </section>
        </div>
        <div class="columns">${Ur()} ${dn()}</div>
      </div>
    `;w(S,t)}lt(()=>m===b.player?$():f(),e),f();let x=()=>{Wr().catch(je)};return x(),x}var aa={};Z(aa,{mount:()=>ii});var oi=20,ai=[30,60,120,180,300,600],ri=[10,20,30,60,120,300],ni=20;function si(){let t=new Date;return t.setDate(t.getDate()+1),t.setMinutes(0,0,0)}var hn=(t,e)=>[...new Set(t)].sort((a,r)=>a-r).map(a=>i`<option value=${a} .selected=${a===e}>${Yt(a)}</option>`),Oe=(t,e)=>i`<label class="check"><input type="checkbox" name=${t} />${e}</label>`,fn=({target:t})=>t;async function ii(t,{query:e,setTitle:a}){a(o("Schedule an event"));let r=(await U()).filter(g=>g.ranked),n=e.get("club"),s=g=>({game:g,seconds:g.seconds}),c=r.filter((g,$)=>r.findIndex(({family:x})=>x===g.family)===$).slice(0,3).map(s),m=si();function p(g,$,...x){c.splice(g,$,...x),f()}let d=({game:g,seconds:$},x)=>i`
    <li>
      <select class="input" aria-label=${o("Game of round {{n}}",{n:x+1})}
        @change=${S=>p(x,1,s(r[fn(S).selectedIndex]))}>
        ${r.map(S=>i`<option .selected=${S===g}>${S.title}</option>`)}
      </select>
      <select class="input" aria-label=${o("Time of round {{n}}",{n:x+1})}
        @change=${S=>p(x,1,{game:g,seconds:Number(fn(S).value)})}>
        ${hn([...ai,g.seconds],$)}
      </select>
      <button class="button quiet square" type="button" aria-label=${o("Remove round {{n}}",{n:x+1})}
        ?disabled=${c.length===1} @click=${()=>p(x,1)}>${k("close")}</button>
    </li>
  `,h=F(async({target:g})=>{let $=new FormData(g),{event:x}=await _({type:"create_event",title:String($.get("title")),starts_at:so($),rounds:c.map(({game:S,seconds:E})=>({game:S.id,seconds:E===S.seconds?null:E})),pause:Number($.get("pause")),teams:String($.get("teams")).split(/[,،，、]/).filter(S=>S.trim()),deal_teams:$.has("deal"),club:n,weekly_in:$.has("weekly")?Go():null,unlisted:!$.has("listed"),show_boards:$.has("boards"),allow_programs:$.has("programs")});J(`e/${x}`,{replace:!0})});function f(){let g=i`
      <form class="card stack new-event" @submit=${h}>
        <h1>${o("Schedule an event")}</h1>
        <label class="field">
          ${o("Title")}
          <input class="input" name="title" dir="auto" autocomplete="off" maxlength="200" required />
        </label>
        ${no(m)} ${n?Oe("weekly",o("Repeat every week")):u}
        <div class="stack tight">
          <h2>${o("Rounds")}</h2>
          <ol class="planned-rounds">
            ${c.map(d)}
          </ol>
          <button class="button" type="button" ?disabled=${c.length===oi}
            @click=${()=>p(c.length,0,c[c.length-1])}>${o("Add a round")}</button>
        </div>
        <label class="field">
          ${o("Pause between rounds")}
          <select class="input" name="pause">${hn(ri,ni)}</select>
        </label>
        <label class="field">
          ${o("Teams, if any, with commas between them")}
          <input class="input" name="teams" dir="auto" autocomplete="off" maxlength="400" placeholder=${o("Red, Blue")} />
        </label>
        <div class="stack tight">
          ${Oe("deal",o("Deal the teams evenly, so that nobody chooses"))}
          ${Oe("listed",o("Put its races on the public leaderboards"))}
          ${Oe("boards",o("Show racers' boards live"))}
          <p class="small muted">${Xa()}</p>
          ${Oe("programs",o("Let programs in"))}
        </div>
        <p class="problem" role="alert"></p>
        <button class="button primary big">${k("calendar")} ${o("Schedule it")}</button>
      </form>
    `;w(g,t)}f()}var ra={};Z(ra,{mount:()=>ci});var li=t=>i`
  <p class="streak">
    ${k("flame")}
    <span><strong>${T(t,"{{count}} day","{{count}} days")}</strong> ${o("Daily streak")}</span>
  </p>
`;async function ci(t,{id:e,setTitle:a}){let[r,n]=await Promise.all([U(),M("players/{player}",{player:e})]),s=uo(r);a(n.name);function l(){let c=[n.ratings.length&&fo(n,s),n.bests.length&&ho(n,s)].filter(Boolean),m=i`
      <div class="stack my-page">
        <header class="dark-panel my-banner">
          <div>
            <p class="eyebrow">${o("Player")} ${tt(n)}</p>
            <h1><bdi translate="no">${n.name}</bdi></h1>
          </div>
          ${n.streak?li(n.streak):u}
        </header>
        <div class="columns">
          ${c.length?i`<div class="stack">${c}</div>`:u}
          <section class="card stack tight">
            <h2>${o("History")}</h2>
            ${n.history.length?$o(n,s,{root:t,redraw:l}):nt("flag",o("No public races yet."))}
          </section>
        </div>
      </div>
    `;w(m,t)}l()}var sa={};Z(sa,{mount:()=>di});var na=(t,...e)=>i`
  <section class="card stack tight">
    <h2>${t}</h2>
    <ul>
      ${e.map(a=>i`<li>${a}</li>`)}
    </ul>
  </section>
`;function mi(t){let e=/^[^\s:@]+@[^\s@]+$/.test(t)&&`mailto:${t}`,a=/^(https?:\/\/|mailto:)\S+$/.test(t)?t:e;return a?i`<a href=${a}><bdi>${t}</bdi></a>`:i`<bdi>${t}</bdi>`}function di(t,{setTitle:e}){e(o("Privacy"));let a=i`
    <div class="stack narrow privacy">
      <h1>${o("Privacy")}</h1>
      <p>${o("There is no sign-up, and there are no cookies, adverts or trackers.")}</p>
      ${na(o("What is stored"),o("Your name, a random id, and when you first and last came."),o("Your races, with each move and its time, and the clubs and events that you join."),o("Your time zone when you start a daily, so that your streak goes by your own days."),o("In this browser: a key for each player who has used it, and your settings."),o("Your network address is used to limit abuse. It is not stored with your player, and is logged only if it meets a limit."))}
      ${na(o("What is public"),o("Your name, scores, ratings and streak, and the replays and times of your races. So use a nickname."),o("A race in an unlisted room, such as a class, is on no public list. Whoever has its link can still open it. Every lobby says which kind it is."))}
      ${na(o("How to erase it"),W("On <a>My page</a>, press “Erase my name and history”. Your name and your races go from every page.",{a:r=>i`<a href="me">${r}</a>`}),o("So that your rivals keep their ratings, a race with them keeps your score and rating, unseen and with no name."),o("Files that others have downloaded, and the site's backups, are not changed by that."))}
      ${qt.contact?i`<p>${W("Questions, or something to report: {{contact}}",{contact:mi(qt.contact)})}</p>`:u}
    </div>
  `;w(a,t)}var ia={};Z(ia,{mount:()=>bi});var pi=[1,2,5,10,15,30,60,120,300,600,900],ui=({frames:t})=>t.flatMap(({ms:e,score:a},r)=>[[e,t[r-1]?.score??a],[e,a]]);function hi({run:t,frames:e},a){let r=a.map(n=>o("{{score}} at {{time}}",{score:e.findLast(({ms:s})=>s<=n)?.score??0,time:ve(n)}));return`${t.name}: ${[...r,o("{{score}} in the end",{score:t.score})].join(", ")}.`}function $n(t){let e=t.flatMap(l=>l.frames),a=e.map(({score:l})=>l),r=Math.max(...e.map(({ms:l})=>l)),n=1e3*(pi.find(l=>r<5e3*l)??900),s=Array.from({length:Math.floor(r/n)+1},(l,c)=>c*n);return Xe(`${o("Score over time")}. ${t.map(l=>hi(l,s.slice(1))).join(" ")}`,{from:0,to:r,ticks:s,label:ve},Se(Math.min(...a),Math.max(...a)),t.map(l=>({points:ui(l),pen:l.pen})))}var Be=4,fi=8;function gn({race:t,runs:e},a,{isShown:r,toggle:n,searchText:s,search:l}){let c=({name:d})=>d.toLowerCase().includes(s.trim().toLowerCase()),m=d=>i`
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
        <div ?hidden=${!a.scored}><strong>${N(d.score)}</strong></div>
        <span class="detail run-time">${st(d.moves.at(-1)?.[0]??0)}</span>
      </td>
      <td>
        <a
          class="button quiet row-link"
          href=${ee(t,d.player)}
          ?hidden=${d.program||!Bt(d.moves.length,a)}
          aria-label=${o("Race this run: {{name}}",{name:d.name})}
          title=${o("Race this run")}
        >
          ${k("hammer")}<span>${o("Race",{context:"verb"})}</span>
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
      ${e.length>Be?i`<p class="detail">${o("Tick up to {{n}} to watch. One more takes the place of the first.",{n:Be})}</p>`:u}
      ${e.length>fi?p:u}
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
  `}async function $i({game:t,date:e}){let[{title:a},r]=await Promise.all([ot(t),M("daily",{game:t})]),n=Ot(e);return i`
    <div class="state">
      ${k("hidden")}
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
  `}function gi(t,e){let a=[...new Set(e.get("show")?.split(","))].flatMap(n=>t.filter(({player:s})=>s===n));if(a.length)return a.slice(0,Be);let r=t.find(({player:n})=>n===(e.get("player")??b.player))??t[0];return[r,...t.filter(n=>n!==r).slice(0,1)]}function yn(t){let e=`race-${t}.json`;return i`
    <section class="card stack tight">
      <h2>${o("The record")}</h2>
      <p class="small">
        ${W("It holds the seed and every move. To check the deal and the scores yourself, run {{command}}",{command:i`<code>sameboard verify ${e}</code>`})}
      </p>
      <p class="detail">
        ${W("That command is part of Sameboard, the program that runs this site. To install it, run {{command}} in a copy of its source, which this site's operator has.",{command:i`<code>pip install .</code>`})}
      </p>
      <div class="row">
        <a class="button" href="api/races/${t}" download=${e}>${k("download")} ${o("Download the record")}</a>
        <a class="button quiet" href="api/races/${t}/results.csv" download>${k("download")} ${o("Standings CSV")}</a>
      </div>
    </section>
  `}function yi({race:t,runs:e},a){let r=({rank:n,name:s,score:l})=>i`
    <tr>
      <td class="wide">${n?j(n):u} ${O(s)}</td>
      <td class="number"><strong>${N(l)}</strong></td>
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
        ${yn(t)}
      </div>
    </div>
  `}async function bi(t,{id:e,query:a,signal:r,setTitle:n}){n(o("Replay"));let s;try{s=await M("races/{race}",{race:e})}catch(y){let{game:P,date:I}=y instanceof zt&&y.body||{};if(P&&I)return w(await $i({game:P,date:I}),t);throw y}let l;try{l=await Qt(s)}catch(y){if(!(y instanceof zt&&y.status===404))throw y;return r.aborted?void 0:w(yi(s,y.message),t)}if(r.aborted)return;n(o("{{game}} replay",{game:l.title}));let c=[],m=[],p="",d,h=Object.assign(document.createElement("div"),{className:"replay-plot"}),f=Ft(r,g,$);function g(y){for(let[P,I]of y.frames().entries())m[P].show(I);h.style.setProperty("--played",String(y.ms/(y.length||1)))}function $(y){return y.frames().map(({n:I,move:H,score:B},V)=>{let K={name:m[V].run.name,points:T(B,"{{count}} point","{{count}} points")};return H?o("{{name}}: move {{n}}, {{move}}, {{points}}.",{...K,n:I,move:m[V].moveName(H)}):o("{{name}}: {{points}}.",K)}).join(" ")}function x(){m=c.filter(({frames:y})=>y.length),R(),w(m.length?$n(m):i`<p class="small muted">${o("The racers that you watch are charted here.")}</p>`,h),f.load(m.map(({frames:y})=>y))}function S(y){let P=0;for(;c.some(I=>I.pen===P);)P++;c.push(new It({race:e,game:l,at:s.at,onReady:x},y,P))}function E(y){y.close(),c=c.filter(P=>P!==y)}function z(y){let P=c.find(I=>I.run===y);(P||c.length===Be)&&E(P??c[0]),P||S(y),ba(C(`replay/${e}`,{show:c.map(({run:I})=>I.player).join(",")})),x()}function L(y){p=y,R()}async function v(){let y=await Xt("debrief");d=Object.assign(document.createElement("div"),{tabIndex:-1,className:"replay-debrief"}),y.mount(d,{race:e,player:b.player,game:l,signal:r}),R(),d.focus()}function R(){let y=l.ranked&&l.rates_moves&&s.runs.some(({player:I})=>I===b.player),P=i`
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
            ${d??(y?i`<button class="button" @click=${F(v)}>${k("flame")} ${o("See what cost you most")}</button>`:u)}
          </div>
          <div class="stack">
            ${gn(s,l,{isShown:I=>c.some(H=>H.run===I),toggle:z,searchText:p,search:L})}
            ${yn(e)}
          </div>
        </div>
      </div>
    `;w(P,t)}r.addEventListener("abort",()=>c.forEach(E)),lt(R,r),gi(s.runs,a).forEach(S),x()}var la={};Z(la,{mount:()=>ki});var vi=(t,e)=>i`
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
            <td class="number">${N(c)}</td>
            ${t.scored?i`<td class="number"><strong>${N(l)}</strong></td>`:u}
            <td>${xt(a,n,`${s}, ${Q(r)}`)}</td>
          </tr>
        `)}
    </tbody>
  </table>
  <p class="detail">${o("The newest first. A daily appears once nobody can still play it.")}</p>
`,wi=(t,e)=>nt("flag",e?o("Nobody has reached the goal of {{game}} here lately. Be the first.",{game:t.title}):o("Nobody has finished {{game}} here yet. Be the first.",{game:t.title}),i`<button class="button primary" @click=${F(()=>wt(t))}>${o("Play {{game}}",{game:t.title})}</button>`);async function ki(t,{query:e,signal:a,setTitle:r}){let n=await U(),s=St(a);function l(m,p,d){let h=(g,$)=>C("scores",{game:g,won:$||null}),f=i`
      <div class="stack narrow scores">
        <div class="row apart">
          <h1>${o("Recent games")}</h1>
          ${m.ranked?i`<a href=${C("leaderboard",{game:m.id})}>${o("Leaderboard")}</a>`:u}
        </div>
        <div class="filters">
          ${ae(n,m,g=>h(g,p))}
          ${Pt(o("Outcome"),[!1,!0].map(g=>({text:g?o("Goal reached"):o("All"),href:h(m.id,g),current:g===p})))}
        </div>
        <div class="card sheet">${d}</div>
      </div>
    `;w(f,t)}async function c(){let m=s(),p=await ot(e.get("game")).catch(f=>w(D(f,{heading:o("No games to show")}),t));if(!p||m.aborted)return;let d=e.get("won")==="true";r(o("Recent games of {{game}}",{game:p.title})),l(p,d,et(o("Fetching the latest games…")));let h=await M("recent",{game:p.id,won:d||null}).then(({rows:f})=>f.length?vi(p,f):wi(p,d),f=>D(f,{retry:c}));m.aborted||l(p,d,h)}return c(),m=>{e=m,c()}}var ca={};Z(ca,{mount:()=>xi});async function xi(t,{id:e,setTitle:a}){a(o("Standings"));let[r,{rounds:n,standings:s}]=await Promise.all([U(),M("series/{series}",{series:e})]),l=({race:m,game:p},d)=>i`
    <li class="row">
      <p>
        <strong>${o("Round {{n}}",{n:d+1})}</strong>
        <span class="small muted">${r.find(h=>h.id===p)?.title??p}</span>
      </p>
      <a class="button quiet small" href="replay/${m}">${k("play")} ${o("Replay")}</a>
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
  `;w(c,t)}var Si=3e3,Le,go="";function _e({event:t,played:e}){let a=`${t} ${e}`;return go!==a&&(Le?.event!==t||Le.teams.length)&&(go=a,M("events/{event}",{event:t},q()).then(r=>{go===a&&(Le=r),pt()},()=>setTimeout(ma,Si))),Le?.event===t?Le:void 0}function ma(){go="",pt()}function yo(t){let e=_e(t);return e?.rounds[t.played-1]?.race?e:void 0}function bo(t,e){let a=new Map(e?.standings.map(({player:r,team:n})=>[r,n]));return t.map(r=>({...r,team:a.get(r.player)}))}function vo({played:t,rounds:e,next_at:a,paused:r,waiting:n},s){if(t===e)return u;let l={n:t+1,of:e,game:s.title,time:ve(a-Fe())},c=r?o("The host has paused the event. Next is round {{n}} of {{of}}: {{game}}.",l):n?o("Round {{n}} of {{of}} starts as soon as a racer is here.",l):o("Round {{n}} of {{of}}, {{game}}, starts in {{time}}.",l);return i`<p class="next-round" role="timer">${c}</p>`}function wo({played:t,rounds:e,paused:a}){if(!ft()||t===e)return u;let r=()=>_({type:"pause",paused:!a});return i`
    ${A(a?o("Go on"):o("Pause"),r,{picture:a?"next":"pause"})}
    ${A(o("Start now"),()=>_({type:"start"}),{picture:"play"})}
  `}var Ri=({series:t,standings:e},a)=>i`
  <div class="columns">
    <section class="card stack tight">
      <h2>${o("Standings")}</h2>
      ${Dt(o("Standings"),bo(t,a),{most:Ce})}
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
`;function Ti(t,{games:e,signal:a,setTitle:r,exit:n}){let s=me(),l=!1,c=!1;return ce(a),Rt(a),(m,p)=>{let{schedule:d}=m;if(!d)return;let{results:h}=Y,f=_e(d),g=yo(d),$=d.played===d.rounds,x=f?.title??o("Event");r(x),!c&&!$&&te()&&Ua(p).catch(()=>{}),c=!0;let S=h?.series.some(({player:R})=>R===b.player),E=h?$?ue(h.series):ue(h.standings):x;h&&!l&&it(E),l=!!h;let z=h?$?x:ne(d.played,d.rounds):T(m.count,"{{count}} racer","{{count}} racers"),L=h?$?fe(h.series,g?.teams??[]):he(h.standings):yt(p),v=i`
      <div class="stack results event-room">
        <header class="dark-panel event-room-banner">
          <div class="stack">
            <div>
              <p class="eyebrow"><bdi>${z}</bdi></p>
              <h1><bdi>${E}</bdi></h1>
            </div>
            ${vo(d,p)} ${f&&!$&&!S&&te()?Me(f,ma):u}
            <div class="row">${wo(d)}</div>
          </div>
          ${L}
        </header>
        ${ir(m)?se():u} ${h?Ri(h,g??f):u}
        <div class="row">
          <a class="button" href="e/${d.event}">${k("calendar")} ${o("The event's page")}</a>
          ${h?i`<a class="button" href="replay/${h.race}">${k("play")} ${o("Replay")}</a>`:u}
          ${$?u:i`<a class="button quiet" href=${C("learn",{game:p.id})}>${o("Learn {{game}}",{game:p.title})}</a>`}
        </div>
        <div class="columns">
          <div class="stack">
            <section class="card stack" aria-label=${o("Settings")}>
              ${ie(m)} ${!$&&le(m)?i`<p class="small muted">${le(m)}</p>`:u}
              ${Ke(m,p,e,n)}
            </section>
            ${$?u:Ze(m)}
          </div>
          <section class="card stack">${s(m,!$)}</section>
        </div>
      </div>
    `;w(v,t)}}var bn=2500,Ci=7e3,Ei={lead:"flag",combo:"flame",won:"trophy"};function Mi({kind:t,name:e,points:a,won:r}){let n=O(e);if(r)return W("{{name}}: {{outcome}}",{name:n,outcome:r.outcome});if(t==="lead")return W("{{name}} takes the lead",{name:n});let s=T(a,"{{count}} point","{{count}} points");return W("{{name}} scores {{points}} in one move",{name:n,points:s})}function ko(t){let e=Object.assign(document.createElement("p"),{className:"commentary"}),a=new Map,r=!1,n=0;function s(){let[l]=a.values();if(clearTimeout(n),r=!!l,!l){n=setTimeout(()=>w(u,e),Ci-bn);return}a.delete(l.kind),w(i`<span>${k(Ei[l.kind])}<span>${Mi(l)}</span></span>`,e),n=setTimeout(s,bn)}return gt("progress",({highlights:l=[]})=>{for(let c of l)a.set(c.kind,c);l.length&&!r&&s()},t),t.addEventListener("abort",()=>clearTimeout(n)),e}var Ni=10,Ai=6e3;function vn(){let t="",e=0;return(a,r)=>{let{schedule:n}=a,s=n&&yo(n),l=n&&n.played===n.rounds;if(t!==r.race){let g=n&&!l&&!n.paused?(n.next_at-Fe())/2:1/0;[t,e]=[r.race,performance.now()+Math.min(Ai,g)]}if(performance.now()<e||!n&&a.round<2)return null;let{series:c,standings:m}=r,p=s?.teams??[],d=Ee(o("Winner of round {{n}}",{n:n?.played??a.round}),re(m),"flag"),h=T(a.round,"Winner after {{count}} round","Winner after {{count}} rounds"),f=l?fe(c,p):n?d:i`<div class="champions">${Ee(h,re(c))} ${d}</div>`;return i`
      <div class="projector-series ${p.length>(l?2:4)?"many-teams":""}">
        <div class="stack">${f} ${p.length?Dt(o("Teams"),p):u}</div>
        ${Dt(o("Standings"),bo(c,s),{most:Ni,own:!1})}
      </div>
    `}}var Pi=matchMedia("(prefers-reduced-motion: reduce)");function xo(t){let e=Object.assign(document.createElement("ol"),{className:"ranking"});e.setAttribute("aria-label",o("Live ranking"));let a=[];return r=>{let n=ke(r).sort((m,p)=>m.rank-p.rank).slice(0,t),s=lr(r,n),l=n.map(m=>i`
        <li .style=${`--distance: ${s(m)}`}>
          ${m.score?j(m.rank):i`<span class="rank"></span>`} ${O(m.name)}
          ${Ut(m)} ${mr(m)}
          <strong>${cr(m)}</strong>
        </li>
      `);$a(l,e),n.forEach(({player:m},p)=>{let d=(a.includes(m)?a.indexOf(m):a.length)-p;if(!d||!a.length||Pi.matches)return;let h=e.children[p];h.animate({translate:[`0 ${d*100}%`,"0 0"]},{duration:450,easing:"ease-in-out"}),d>0&&h.animate({zIndex:[1,1],outlineColor:["#ff8f3d","transparent"]},1200)}),a=n.map(({player:m})=>m);let c=(r.field??0)-n.length;return i`${e} ${c>0?i`<p class="muted">${T(c,"and {{count}} more racer","and {{count}} more racers")}</p>`:u}`}}var wn=6e3,Oi=matchMedia("(min-width: 60rem)"),da=class{root=Object.assign(document.createElement("div"),{className:"board-root"});position;#t=new AbortController;#e;constructor(e,a){this.player=e,this.#e=Lt(this.root,a,this.#t.signal).catch(r=>w(D(r),this.root))}async show(e){if(e.n===this.position?.n&&e.done===this.position.done)return;this.position=e;let a=await this.#e;a&&!this.#t.signal.aborted&&a.show(e)}close(){this.#t.abort()}},Bi=(t,e)=>ke(t).filter(({player:a})=>a!==b.player).sort((a,r)=>Number(a.done)-Number(r.done)||a.rank-r.rank).slice(0,e).map(({player:a})=>a);async function Li(){let{racers:t}=await _({type:"list_racers"});t.sort((r,n)=>r.name.localeCompare(n.name,void 0,{numeric:!0}));let e=()=>i`
    <form method="dialog" class="stack">
      <button class="button primary" value="leaders" autofocus>${o("Follow the leaders")}</button>
      <div class="rival-choices">
        ${t.map(({name:r},n)=>i`<button class="button" value=${n}>${O(r)}</button>`)}
      </div>
      <button class="button quiet" value="">${o("Cancel")}</button>
    </form>
  `,a=await ht(o("Whose board?"),e,Ta());return a==="leaders"?null:a?t[Number(a)]:void 0}function _i({player:t,position:e,root:a},r,n,s){let l=ke(r).find(m=>m.player===t),c=l?.name??r.players.find(m=>m.player===t)?.name??s;return i`
    <div class="rival" role="group" aria-label=${c}>
      <p class="rival-name">
        ${l?.score?j(l.rank):u} ${O(c)}
        ${tt({program:r.programs?.includes(t)})}
        ${e&&n.scored?i`<strong>${N(e.score)}</strong>`:u}
      </p>
      ${e?a:et(o("Fetching the board…"))}
    </div>
  `}function So(t,e=2){let a=[],r=null,n=0,s=0,l="";function c(){let[d=null,...h]=a.map(f=>f.player);Co({type:"follow",player:d,also:h})}function m(d,h){let f=d.filter($=>!a.some(x=>x.player===$));if(!f.length&&d.length===a.length&&!l)return;let g=f.map($=>new da($,h));for(let $ of a)d.includes($.player)||$.close();a=a.flatMap($=>d.includes($.player)?[$]:g.splice(0,1)).concat(g),c(),n=performance.now()+wn,clearTimeout(s),s=setTimeout(pt,wn+1)}async function p(){let d=await Li();d!==void 0&&([r,n]=[d,0],pt())}return gt("rival_board",d=>{l="",a.find(({player:h})=>h===d.player)?.show(d),pt()},t),gt("error",({about:d,code:h,message:f})=>{d!=="follow"||h!=="not_allowed"||([l,r]=[f,null],pt())},t),gt("room",({phase:d})=>d==="racing"&&a.length&&c(),t),t.addEventListener("abort",()=>{clearTimeout(s);for(let d of a)d.close();a.length&&Co({type:"follow",player:null})}),(d,h,f=u)=>{if(d.phase==="racing"&&performance.now()>=n&&m(r?[r.player]:Bi(d,Oi.matches?e:1),h),l)return i`<p class="small muted rivals-refused">${l}</p>`;let g=d.board_delay;return i`
      <section class="rivals" aria-label=${o("Live boards")}>
        <div class="rival-row">${a.map($=>_i($,d,h,r?.name??""))}</div>
        <div class="row">
          ${A(o("Choose a racer"),p,{picture:"people",look:"quiet small"})} ${f}
          ${g?i`<p class="small muted">${T(g,"{{count}} second behind","{{count}} seconds behind")}</p>`:u}
        </div>
      </section>
    `}}function Ii({race:t,standings:e},a,r){let n=Ft(r,c=>{for(let[m,p]of c.frames().entries())l[m].show(p)},()=>"");function s(){l.some(({frames:c})=>!c.length)||(n.load(l.map(({frames:c})=>c)),n.play())}let l=e.slice(0,2).map(({player:c,name:m,bot:p},d)=>new It({race:t,game:a,onReady:s},{player:c,name:m,bot:p},d));return r.addEventListener("abort",()=>{for(let c of l)c.close()}),i`
    <div class="top-two">
      <div class="replay-lanes" data-lanes="2">${l.map(({element:c})=>c)}</div>
      <div class="card replay-controls">${n.element}</div>
    </div>
  `}function kn(t){let e;function a(){e?.over.abort(),e=void 0}t.addEventListener("abort",a);function r(n,s){let l=new AbortController;e?a():e={results:n,over:l,view:Ii(n,s,l.signal)},pt()}return(n,s)=>(e?.results!==n&&a(),!n||n.seed===null||n.standings.length<2?{offer:u}:{offer:e?A(o("Back to the result"),()=>r(n,s),{picture:"trophy",look:"small"}):A(o("Replay the top two"),()=>r(n,s),{picture:"play",look:"small"}),view:e?.view})}var xn=10,Fi=18,Di=t=>i`
  <div class="projector-lobby">
    <div class="stack">${er(t)} ${ar(t)}</div>
    <h2>${t.count?T(t.count,"{{count}} racer","{{count}} racers"):o("Waiting for racers")}</h2>
    <ul class="arrivals" aria-label=${o("Newest racers")}>
      ${t.players.slice(-Fi).reverse().map(e=>i`<li>${O(e.name)} ${Ut(e)}</li>`)}
    </ul>
  </div>
`,qi=t=>i`
  <li>
    ${j(t.rank)} ${O(t.name)} ${Ut(t)}
    <strong>${N(t.score)}</strong>
  </li>
`;function zi({standings:t}){let e=t.slice(3,xn).map(qi),a=i`<ol class="ranking" aria-label=${o("Runners-up")}>
    ${e}
  </ol>`;return i`<div class="final-standings">${he(t)} ${e.length?a:u}</div>`}function ji({schedule:t},e,a){return t?a?i`<h1>${e.title} <span class="muted">${ne(t.played+1,t.rounds)}</span></h1>`:i`<h1><bdi translate="no">${_e(t)?.title??o("Event")}</bdi></h1>`:i`<h1>${e.title}</h1>`}function Yi({schedule:t,round:e,seconds:a},r){return t?vo(t,r):i`<p class="muted">${Y.results?o("Round {{n}}",{n:e}):Yt(a)}</p>`}function Wi(t,e){let a=new AbortController;return e.addEventListener("abort",()=>a.abort(),{signal:a.signal}),{race:t,over:a,boards:So(a.signal),news:ko(a.signal)}}function Ui(t,{games:e,signal:a,setTitle:r}){let n=xo(xn),s=nr(),l=vn(),c=kn(a),m,p=!1;return ce(a),(d,h)=>{let{results:f}=Y,g=(f&&ze(e,f))??h,$=d.phase==="countdown"||d.phase==="racing";$?s(d):p&&Ha("finish"),p=$,(d.phase!=="racing"||m?.race!==d.race)&&(m?.over.abort(),m=d.phase==="racing"?Wi(d.race,a):void 0);let x=c(f,g);r(o("{{game}} on the projector",{game:g.title}));let S={lobby:()=>Di(d),countdown:()=>pr(d,g),racing:()=>d.show_boards?i`<div class="projector-live">${m?.boards(d,g)}<div>${n(d)}</div></div>`:n(d),finished:()=>f?x.view??l(d,f)??zi(f):et(o("The race is over. The result is not saved yet."))}[d.phase](),{schedule:E}=d,L=$?Ve():E?wo(E):He(d.phase==="lobby"?o("Start race"):o("Rematch")),v=i`
      <div class="projector dark-panel" data-page="projector whole-window">
        <header>
          ${ji(d,g,$)} ${m?.news} ${x.offer} ${$?Ge(d):Yi(d,h)}
        </header>
        <div class="projector-body">${S}</div>
        <footer class="row">
          <a class="button quiet" href=${Ea(d)}>${k("back")} ${ft()?o("Controls"):o("Room")}</a>
          ${dr()} ${f?.seed?dt(o("Race CSV"),`races/${f.race}`):u}
          ${f&&d.round>1?dt(o("Series CSV"),`series/${d.series}`):u}
          <div class="lead">${d.phase==="lobby"?ie(d):or(d)} ${ft()?L:u}</div>
        </footer>
      </div>
    `;w(v,t)}}var Hi=({before:t,after:e,provisional:a},r)=>i`
  <span class="rating-change">
    <a href=${C("leaderboard",{game:r,board:"rating"})}>${o("Rating")}</a>
    <strong class="number">${N(e)}</strong>
    <bdi class="number ${e>t?"gain":""}">${(e-t).toLocaleString(Nt,{signDisplay:"always"})}</bdi>
    ${a?oe:u}
  </span>
`;function Sn({race:t,game:e}){let a=Object.assign(document.createElement("p"),{className:"row race-changes"});a.setAttribute("role","status");let r=i`<strong class="personal-best">${k("trophy")} ${o("New personal best")}</strong>`;return M("races/{race}/changes",{race:t,player:b.player}).then(n=>w(i`${n.rating?Hi(n.rating,e):u} ${n.best?r:u}`,a),()=>a.classList.remove("race-changes")),a}var pa=({mode:t})=>t.leaderboard==="daily",ua=t=>t.find(({player:e})=>e===b.player);function Vi(t,e){let{openedBy:a}=Y;if(ft())return He(o("Rematch"));if(t.mode.has_next_round)return i`<p class="awaiting">${o("The host starts the next race. Stay here to be in it.")}</p>`;if(t.date&&!pa(t))return i`<a class="button primary big" href=${C("daily",{game:e.id})}>${o("Today's daily")}</a>`;let r=a?.type==="challenge"&&(()=>vt(a));return i`
    ${jt(t.mode.matchmade?o("Play again"):o("Race a new deal"),()=>wt(e))}
    ${r?A(o("Same deal again"),r,{picture:"rematch"}):u}
  `}function Gi(t,e,a,r,n){let s=ua(r),l=r[0]?.score??0,c=e.scored?i`<p class="lone-score">${Ie(T(l,"<b>{{count}}</b> point","<b>{{count}}</b> points"),{b:Jt})}</p>`:yt(e);return i`
    <header class="dark-panel outcome-banner ${r.length>1?"":"alone"}">
      <div class="stack">
        <div>
          <p class="eyebrow">${t.date?i`${o("{{game}} daily",{game:e.title})} · ${at(t.date)}`:e.title}</p>
          <h1>${ue(r)}</h1>
          ${s?.unranked?i`<p class="small muted unranked">${o("Not ranked: {{why}}",{why:s.unranked})}</p>`:u}
          ${n}
        </div>
        <div class="row">${Vi(t,a)}</div>
        ${a.id===e.id?u:i`<p class="small" role="status">${o("Next: {{game}}",{game:a.title})}</p>`}
      </div>
      ${r.length>1?he(r):c}
    </header>
  `}function Ki(t,e,{race:a,seed:r,standings:n}){let s=ua(n),l=s&&Bt(s.n,e)&&r!==null,c=kt(C(`challenge/${a}`,{player:b.player})),{openedBy:m}=Y,p=m?.type==="challenge"&&!m.n&&m,d=s&&ya()==="embed"?{player:b.player}:{},h=t.date?{board:"daily",date:t.date}:{board:t.mode.leaderboard??"week"},[f,g]=e.ranked?[o("Leaderboard"),C("leaderboard",{game:e.id,...h,...d})]:[o("Scores"),C("scores",{game:e.id})];return i`
    <div class="row">
      ${p?i`<a class="button" href=${ee(p.race,p.player)}>${k("people")} ${o("Challengers")}</a>`:u}
      ${l?mt(o("Challenge a friend"),c):u}
      ${r===null?u:i`<a class="button" href=${C(`replay/${a}`,d)}>${k("play")} ${o("Replay")}</a>`}
      <a class="button" href=${g}>${k("trophy")} ${f}</a>
    </div>
  `}function Zi({race:t,seed:e,standings:a},r,n){let s=A(r?o("Show the leaders only"):o("Show all {{n}}",{n:a.length}),n);return i`
    <section class="card stack tight">
      <div class="row apart">
        <h2>${o("Standings")}</h2>
        ${e===null?u:dt(o("Race CSV"),`races/${t}`)}
      </div>
      ${ao(a,r)} ${a.length>Ce?s:u}
    </section>
  `}var Ji=(t,{series:e},a)=>i`
  <section class="card stack tight">
    <div class="row apart">
      <h2>${o("Series of {{n}}",{n:t.round})}</h2>
      ${dt(o("Series CSV"),`series/${t.series}`)}
    </div>
    ${ro(e,a)}
    <p class="small muted">${o("A point for each race, and one for each racer beaten.")}</p>
  </section>
`,Xi=()=>i`
  <div class="state waiting">
    ${k("hammer")}
    <h1>${o("The race is over")}</h1>
    <p role="status">${o("The result is not saved yet. It will be as soon as the server can store it.")}</p>
  </div>
`,Qi=(t,e,a,r)=>i`
  <section class="card stack">
    <h2>${o("Next race")}</h2>
    ${le(t)?i`<p class="small muted">${le(t)}</p>`:u}
    ${ie(t)} ${Ke(t,e,a,r)}
  </section>
`;function Rn(t,e){let a=document.createElement("div");return Xt(t).then(r=>r.mount(a,e)).catch(r=>w(D(r),a)),a}function tl(t,e){let a=Y.position;if(!a)return u;let r=Object.assign(document.createElement("div"),{className:"board-root"}),n,s=()=>n??=Lt(r,t,e).then(l=>l.show(a),l=>w(D(l),r));return i`<details class="card final-board" ?open=${!t.ranked} @toggle=${s}>
    <summary>${o("Your final board")}</summary>
    ${r}
  </details>`}function el(t,{games:e,signal:a,setTitle:r,exit:n}){let s=me();Rt(a);let l=!1,c,m,p,d=()=>{l=!l,pt()};function h(f,g,{race:$,seed:x}){return pa(f)?Rn("daily-summary",{game:g,date:f.date,race:$,signal:a}):g.ranked&&x!==null?Rn("debrief",{race:$,player:b.player,game:g,signal:a}):u}return(f,g)=>{let{results:$}=Y;if(r(o("Results")),!$)return w(Xi(),t);let x=ze(e,$)??g,S=ua($.standings),{has_next_round:E}=f.mode;c||it(`${ue($.standings)}. ${S?T(S.score,"{{count}} point","{{count}} points"):""}`),S&&!c&&queueMicrotask(()=>Hr($.race)),c??=S?h(f,x,$):u,S?.n&&x.ranked&&f.mode.leaderboard==="week"&&(p??=Sn($)),S&&Y.position&&(m??=tl(x,a));let L=[!f.date&&(x.scored||$.standings.length>1)&&Zi($,l,d),f.round>1&&Ji(f,$,l)].filter(Boolean),v=()=>i`
      <div class="columns">
        ${Ze(f)}
        <section class="card stack">${s(f,g.ranked)}</section>
      </div>
    `,R=i`
      <div class="stack results">
        ${Gi(f,x,g,$.standings,p)} ${Ki(f,x,$)}
        <div class="columns ${L.length&&S&&E?"three-cards":""}">
          ${L.length?i`<div class="stack">${L}</div>`:u}
          ${S?i`<div class="stack review">${c} ${m} ${pa(f)?u:oo()}</div>`:u}
          ${E?Qi(f,g,e,n):u}
        </div>
        ${E?v():i`<div>${A(o("Choose another game"),n,{picture:"back"})}</div>`}
      </div>
    `;w(R,t)}}function ol(t,{signal:e,setTitle:a,exit:r}){Rt(e);let n=xo(20),s=me(),l=So(e,Y.spectating?1:2),c=ko(e);return ce(e),(m,p)=>{let{countdown:d}=rr(m),{hosted:h}=m.mode,f=Y.spectating?A(o("My board"),()=>Ca(!1),{picture:"person",look:"quiet small"}):u;a(o("Watching {{game}}",{game:p.title}));let g=i`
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
          ${h?i`${te()?sr():u}
                  <div class="settings">${Za(m)} ${ft()?Ja(m):u}</div>`:u}
          <div class="row">
            ${ft()?i`${Ve()} ${Qa(m)} ${tr()}`:u}
            ${A(o("Leave room"),r,{look:"quiet"})}
          </div>
        </section>
        ${ft()?i`<section class="card stack">${s(m)}</section>`:u}
      </div>
    `;w(g,t)}}var jy={challenge:Eo,club:Ao,"club-invite":Po,"club-runs":Bo,clubs:Lo,"daily-summary":Yo,debrief:Uo,embed:Ho,event:Jo,leaderboard:ta,learn:ea,me:oa,"new-event":aa,player:ra,privacy:sa,replay:ia,scores:la,series:ca};export{Ti as eventRoom,Ui as projector,el as results,jy as screens,ol as watch};
