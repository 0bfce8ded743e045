import{$ as A,$a as Ya,A as B,Aa as N,Ab as sr,B as tt,Ba as _a,Bb as ir,C as Xt,Ca as ct,Cb as lr,D as j,Da as we,Db as me,E as bt,Ea as st,Eb as Ze,F as ka,Fa as Wt,Fb as cr,G as et,Ga as Q,Gb as Ht,H as nt,Ha as Ut,Hb as de,I as D,Ia as at,Ib as mr,J as Bt,Ja as Ia,Jb as dr,K as Qt,Ka as kt,Kb as Je,L as zt,La as mt,Lb as Xe,M as xa,Ma as Fa,Mb as xe,N as X,Na as Ot,Nb as pr,O as Sa,Oa as oe,Ob as ur,P as jt,Pa as He,Pb as hr,Q as R,Qa as xt,Qb as fr,R as M,Ra as Ve,Rb as $r,S as U,Sa as ae,Sb as gr,T as ot,Ta as re,U as ze,Ua as St,V as je,Va as Lt,W as te,Wa as gt,X as ft,Xa as Da,Y as K,Ya as qa,Z as Ye,Za as za,_ as F,_a as ja,a as J,aa as Yt,ab as Wa,b as At,ba as yt,bb as Ua,c as o,ca as v,cb as Ha,d as C,da as lt,db as Va,ea as We,eb as ne,f as Fe,fa as ve,fb as se,g as W,ga as q,gb as Ga,h as Ct,ha as Ta,hb as ke,i as Eo,ia as Ca,ib as Ka,j as De,ja as Ra,jb as Za,k as be,ka as Ea,kb as _t,l as Pt,la as Y,lb as Ja,m as va,ma as dt,mb as Tt,n as ye,na as Ma,nb as Xa,o as ut,oa as ee,ob as Qa,p as Mo,pa as Na,pb as ie,q as _,qa as $t,qb as tr,r as Rt,ra as Aa,rb as er,s as i,sa as Pa,sb as or,t as Jt,tb as le,u,ua as Ba,ub as ar,v as wa,va as Oa,vb as rr,w as k,wa as vt,wb as Ge,x as it,xa as wt,xb as Ke,y as qe,ya as Ue,yb as ce,z as x,za as La,zb as nr}from"./app.js";var No={};J(No,{mount:()=>Pn});var br=({rank:t,player:e,name:a,score:r,race:n,practised:s})=>i`
  <li aria-current=${e===v.player?"true":u}>
    ${j(t)}
    <span>${B(a)} ${s?i`<small class="muted">${o("Had played this deal before")}</small>`:u}</span>
    <strong class="number">${N(r)}</strong>
    ${xt(n,e,a)}
  </li>
`,An=(t,{player:e,name:a,score:r})=>i`
  <li class="to-beat">
    <span>${B(a)} <small>${o("The run to beat")}</small></span>
    <strong class="number">${N(r)}</strong>
    ${xt(t,e,a)}
  </li>
`;function yr(t,e,a){let r=Object.assign(document.createElement("section"),{className:"card stack tight challenge-table"});r.hidden=!0;let n,s=p=>M("races/{race}/challenges",{race:t,player:e.player,offset:p},q());async function l(p){let d=await s(p.rows.length),h=d.rows.filter(({player:f})=>!p.rows.some(g=>g.player===f));c({...d,rows:[...p.rows,...h]})}function c(p){let d=p.me,h=d&&!p.rows.some(({player:$})=>$===d.player)?[...p.rows,d]:p.rows,f=i`
      <ol>
        ${h.filter(({beat:$})=>$).map(br)} ${An(t,e)}
        ${h.filter(({beat:$})=>!$).map(br)}
      </ol>
    `,g=i`
      <h2>${o("Challengers")}</h2>
      ${h.length?f:i`<p>${o("Nobody has tried yet.")}</p>`}
      ${p.more?A(o("Show more challengers"),()=>l(p)):u}
      <p class="small muted">${o("Only your first attempt counts here, even if you leave it.")}</p>
    `;k(g,r)}async function m(){n=v.player,await s(0).then(c,p=>k(D(p,{retry:m}),r)),r.hidden=!1}return lt(()=>n===v.player||m(),a),m(),r}async function vr(t,e,a){let[r,n]=await Promise.all([ot(t),M("daily",{game:t,date:e,player:a})]),{me:s,now:l,total:c}=n,m=e===Ut(l),p=o("{{game}} daily",{game:r.title}),d=s&&W("{{name}} scored {{points}}, and is {{place}} of {{total}}.",{name:B(s.name),points:Xt(C(s.score,"{{count}} point","{{count}} points")),place:ct(s.rank),total:c}),h=l<Ot(e)?o("From {{time}}, your time, this link lets you race their ghost.",{time:Q(Ot(e))}):o("Come back in a few minutes, when the last attempt has ended.");return i`
    <div class="dark-panel stack challenge">
      ${bt(r)}
      <p class="eyebrow">${p} · ${at(e)}</p>
      <h1>${s?W("Can you beat {{name}}?",{name:i`<bdi translate="no">${s.name}</bdi>`}):p}</h1>
      <p class="muted">${d??u} ${h}</p>
      <a class="button primary big" href=${R("daily",{game:t,date:m?e:null})}>
        ${x("hammer")} ${m?o("Play the daily"):o("Today's daily")}
      </a>
    </div>
  `}async function Pn(t,{id:e,query:a,signal:r,setTitle:n}){n(o("Challenge"));let s;try{s=await M("races/{race}",{race:e})}catch(d){let{game:h,date:f}=d instanceof jt&&d.body||{};if(!h||!f)throw d;return k(await vr(h,f,a.get("player")),t)}let l=await te(s),c=s.runs.find(({player:d})=>d===(a.get("player")??d));if(!c)throw new Error(o("That player has no run in this race. Ask them for the link again."));if(c.program)throw new Error(o("That run is a program's, so only a program can race it."));n(o("{{game}} challenge",{game:l.title}));let m=i`
    <div class="dark-panel stack challenge">
      ${bt(l)}
      <p class="eyebrow">${o("{{game}} challenge",{game:l.title})}</p>
      <h1>${W("Can you beat {{name}}?",{name:i`<bdi translate="no">${c.name}</bdi>`})}</h1>
      <p class="muted">
        ${W("{{name}} scored {{points}} in {{moves}}.",{name:B(c.name),points:Xt(C(c.score,"{{count}} point","{{count}} points")),moves:C(c.moves.length,"{{count}} move","{{count}} moves")})}
        ${o("You get the very same deal, and their ghost races beside you. It is not ranked.")}
      </p>
      <button
        class="button primary big"
        @click=${F(()=>vt({type:"challenge",race:e,player:c.player}))}
      >
        ${x("hammer")} ${o("Take the challenge")}
      </button>
      <a href=${R("learn",{game:l.id})}>${o("How to play {{game}}",{game:l.title})}</a>
    </div>
  `,p=yr(e,c,r);k(c.player===v.player?[p,m]:[m,p],t)}var _o={};J(_o,{mount:()=>Zn});function wr(t,e){let a=({player:r,name:n})=>i`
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
              <td class="wide">${B(r.name)}</td>
              <td class="number"><strong>${N(r.score)}</strong> <span class="detail">${st(r.ms)}</span></td>
              ${e?a(r):u}
            </tr>
          `)}
      </tbody>
    </table>
  `}var ht=t=>t.slice(0,7);function pe(t,e){let a=new Date(`${t}-01`);return ht(Ut(a.setUTCMonth(a.getUTCMonth()+e)))}function kr(t){let e=new Date(Date.parse(`${pe(t,1)}-01`)-1).getUTCDate();return Array.from({length:e},(a,r)=>`${t}-${String(r+1).padStart(2,"0")}`)}var It=t=>new Date(`${t}-01`).toLocaleDateString(At,{month:"long",year:"numeric",timeZone:"UTC"});function xr(t,e){if(!t.length)return u;let a=({month:r,winners:n,score:s})=>i`
    <li class="row apart">
      <a href=${e(r)}>${It(r)}</a>
      <span class="who">${x("trophy")} ${B(_a(n.map(({name:l})=>l)))} <span class="muted number">${N(s)}</span></span>
    </li>
  `;return i`
    <section class="card stack tight">
      <h2>${o("Past months")}</h2>
      <ul class="lines">${t.map(a)}</ul>
    </section>
  `}function Sr(t,e){if(!t.length)return u;let a=({series:r,at:n,rounds:s,leaders:l})=>i`
    <li>
      <div class="row apart small">
        <span class="muted">${Q(n)} · ${C(s,"{{count}} round","{{count}} rounds")}</span>
        <a class="button quiet small" href="api/series/${r}/results.csv" download>${x("download")} ${o("CSV")}</a>
      </div>
      ${l.map(({rank:c,name:m,program:p,points:d})=>i`
          <p class="who">${j(c)} ${B(m)} ${tt({program:p})} <span class="muted small">${C(d,"{{count}} point","{{count}} points")}</span></p>
        `)}
    </li>
  `;return i`
    <section class="card stack tight">
      <h2>${o("Races together")}</h2>
      <ul class="lines">${t.map(a)}</ul>
      ${e}
    </section>
  `}var Bn=()=>i`<form method="dialog"><button class="button">${o("Close")}</button></form>`;function Ao({code:t}){let e=kt(`c/${t}`),a=i`
    ${Ia(e)?u:i`<img src=${R("api/qr",{url:e})} alt=${o("QR code of the invite")} />`}
    <p class="eyebrow">${o("Club code")}</p>
    <p class="code" translate="no">${t.replace(/^.{5}/,"$&-")}</p>
    <p class="invite-link" translate="no">${e}</p>
  `;return i`
    <div class="club-invitation">
      ${Ct().streamer?i`<p>${x("hidden")} ${o("The code is hidden")}</p>`:a}
      ${mt(o("Copy invite"),e,"primary")}
    </div>
  `}var Tr=t=>ft(o("Invite to the club"),()=>[Ao(t),Bn()]);async function On({club:t},{player:e,name:a},r){function n(l){let c=p=>_({type:"rename_member",club:t,player:e,name:p}).then(()=>l()),m=i`
      <button class="button" value="hand_over">${o("Make owner")}</button>
      <button class="button danger" value="remove">${o("Remove")}</button>
    `;return i`
      ${yt({label:o("Name in this club"),verb:o("Rename"),value:a},c)}
      ${A(o("Use their own name"),()=>c(null),{look:"quiet small"})}
      <form method="dialog" class="row">
        ${e===v.player?u:m}
        <button class="button quiet" value="">${o("Close")}</button>
      </form>
    `}let s=await ft(B(a),n);if(s==="remove"){let l=o("They leave the table, and cannot come back until you change the invite.");await K(o("Remove {{name}}?",{name:a}),l,o("Remove"))&&await _({type:"remove_member",club:t,player:e})}else if(s==="hand_over"){let l=o("You stay a member. Only they can give it back.");await K(o("Give the club to {{name}}?",{name:a}),l,o("Make owner"))&&await _({type:"hand_over_club",club:t,player:e})}await r()}function Ln({club:t,name:e},a){async function r(){let l=o("The old link and code stop working. Members stay.");await K(o("Change the invite?"),l,o("Change the invite"))&&(await _({type:"new_club_code",club:t}),await a())}async function n(){let l=o("It is gone for every member, for good. Everybody keeps their own scores.");await K(o("Close {{name}}?",{name:e}),l,o("Close the club"))&&(await _({type:"close_club",club:t}),X("clubs",{replace:!0}))}let s=l=>_({type:"rename_club",club:t,name:l}).then(a);return i`
    ${yt({label:o("The club's name"),verb:o("Rename"),value:e},s)}
    <div class="row">${A(o("Change the invite"),r)} ${A(o("Close the club"),n,{look:"danger"})}</div>
  `}async function _n({club:t,name:e,owner:a,members:r}){let n=o("You leave its table. Its invite brings you back, with all your scores.");r.length===1?n=o("You are its last member, so it closes."):a===v.player&&(n=o("The member who has been in it longest becomes its owner.")),await K(o("Leave {{name}}?",{name:e}),n,o("Leave the club"))&&(await _({type:"leave_club",club:t}),X("clubs",{replace:!0}))}function Cr(t,e){let a=t.owner===v.player,r=n=>i`
    <li class="who">
      ${B(n.name)} ${tt(n)} ${n.player===t.owner?i`<span class="badge">${o("owner")}</span>`:u}
      ${a?A(o("Manage"),()=>On(t,n,e),{look:"quiet small",name:o("Manage {{name}}",{name:n.name})}):u}
    </li>
  `;return i`
    <div class="stack">
      <ul class="lines">${t.members.map(r)}</ul>
      ${a?Ln(t,e):u}
      <div class="row">${A(o("Leave the club"),()=>_n(t),{look:"danger"})}</div>
    </div>
  `}function Rr({table:t,members:e}){let a=new Set(t.map(({player:r})=>r));return[...t,...e.filter(({player:r,program:n})=>!n&&!a.has(r)).map(r=>({...r,score:0,days:{}}))]}var Po=(t,e)=>t.filter(({player:a},r)=>r<e||a===v.player);function In(t,e){let a=o("Go to the daily of {{date}}",{date:at(e)});return i`<a href=${R("daily",{game:t,date:e})} aria-label=${a} title=${a}>${x("play")}</a>`}function Fn({winners:t,counted:e,game:a},r,n){let s=Object.keys(r.days).sort((c,m)=>r.days[m]-r.days[c]).slice(e);function l(c){if(!(c in r.days))return i`<td class="absent">${r.player===v.player?In(a,c):"–"}</td>`;let m=N(r.days[c]);return t[c]?.includes(r.player)?i`<td><mark>${m}</mark><span class="visually-hidden"> ${o("won the day")}</span></td>`:i`<td>${s.includes(c)?i`<s>${m}</s>`:m}</td>`}return i`
    <tr class=${r.player===v.player?"mine":""}>
      <th scope="row"><div class="who">${r.rank?j(r.rank):i`<span class="rank"></span>`} ${B(r.name)}</div></th>
      <td class="total">${r.rank?N(r.score):u}</td>
      ${n.map(l)}
    </tr>
  `}function Er(t,e,a){let r=kr(t.month).filter(l=>l===t.today||l in t.winners).reverse(),n=new Intl.DateTimeFormat(At,{day:"numeric",month:"short",timeZone:"UTC"}),s=l=>i`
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
        <tbody>${e.map(l=>Fn(t,l,r))}</tbody>
      </table>
    </div>
  `}var Dn=6e4;async function Qe(t){let e=await fetch(t,{headers:q()}).catch(()=>null);if(!e?.ok)throw new Error(o("The file could not be fetched. Try again in a moment."));let[,a=""]=e.headers.get("Content-Disposition")?.match(/filename="(.+)"/)??[],r=URL.createObjectURL(await e.blob());Object.assign(document.createElement("a"),{href:r,download:a}).click(),setTimeout(()=>URL.revokeObjectURL(r),Dn)}var Et=(t,e,a)=>_({type:"moderate",action:t,target:e,name:a});async function Bo(t,e,a,r){let n=s=>{async function l(c){let m=await Et(t,e,c);it(o("Renamed to {{name}}.",{name:m.name??""})),s()}return i`
      <p class="small">${r}</p>
      ${yt({label:o("New name"),verb:o("Rename")},l)}
      <div class="row apart">
        ${A(o("Cancel"),s)} ${A(o("Give a generated name"),l,{look:"primary"})}
      </div>
    `};await ft(o("Rename {{name}}",{name:a}),n)}async function Mr(t,e,a){await ft(t,()=>i`
    <form method="dialog" class="row apart">
      <button class="button" value="undo">${o("Undo")}</button>
      <button class="button primary" value="" autofocus>${o("Done")}</button>
    </form>
  `)&&await Et(e,a)}async function qn({player:t,name:e}){let a=o("They leave every leaderboard and rating, and cannot join quick matches.");await K(o("Ban {{name}}?",{name:e}),a,o("Ban"))&&(await Et("ban",t),await Mr(o("{{name}} is banned.",{name:e}),"unban",t))}async function zn(t){let e=o("It then counts for nobody who was in it. Its replay stays.");await K(o("Void this race?"),e,o("Void"))&&(await Et("void",t),await Mr(o("The race is void."),"unvoid",t))}var Oo=(t,e)=>ft(o("Moderate {{name}}",{name:t}),()=>i`
      <form method="dialog" class="stack tight">
        <button class="button" value="rename">${o("Rename")}</button>
        ${e}
        <button class="button quiet" value="">${o("Do nothing")}</button>
      </form>
    `);async function jn(t){let{player:e,name:a,race:r}=t,n=i`
    <button class="button danger" value="ban">${o("Ban")}</button>
    ${r?i`<button class="button danger" value="void">${o("Void")}</button>`:u}
    <div class="row apart">
      <button class="button quiet small" value="unban">${o("Lift a ban")}</button>
      ${r?i`<button class="button quiet small" value="unvoid">${o("Count the race again")}</button>`:u}
    </div>
  `,s=await Oo(a,n);return s==="rename"&&await Bo(s,e,a,o("The name changes in past races too, and the player cannot change it back.")),s==="ban"&&await qn(t),s==="unban"&&await Et(s,e),s==="void"&&r&&await zn(r),s==="unvoid"&&r&&await Et(s,r),!!s}async function Yn(t,e){let a=o("Close the club"),r=await Oo(e,i`<button class="button danger" value="close">${a}</button>`);return r==="rename"&&await Bo("rename_club",t,e,o("Its owner cannot change it back.")),r==="close"&&await K(o("Close {{name}}?",{name:e}),o("This cannot be undone."),a)&&await Et("close_club",t),!!r}async function Wn({event:t,title:e,teams:a,phase:r,next:n}){let s=o("Cancel the event"),l=r==="scheduled"||r==="running"||n,c=i`
    ${a.length?i`<button class="button" value="teams">${o("Give the teams generated names")}</button>`:u}
    ${l?i`<button class="button danger" value="cancel">${s}</button>`:u}
  `,m=await Oo(e,c);return m==="rename"&&await Bo("rename_event",t,e,o("Its host cannot change it back.")),m==="teams"&&await Et("rename_teams",t),m==="cancel"&&await K(o("Cancel the event?"),o("This cannot be undone."),s)&&await Et("cancel_event",t),!!m}var Lo=(t,e,a)=>v.moderator?i`<button
        type="button"
        class="button quiet square moderate"
        aria-label=${o("Moderate {{name}}",{name:t})}
        @click=${F(async()=>await e()&&a())}
      >
        ${x("more")}
      </button>`:u,ue=(t,e)=>Lo(t.name,()=>jn(t),e),to=(t,e,a)=>Lo(e,()=>Yn(t,e),a),Nr=(t,e)=>Lo(t.title,()=>Wn(t),e);var Ar={least:6e4,forEachMember:1e3},Un=30,Hn=10;async function Vn(t,e){let a=(await U()).find(f=>f.ranked&&f.id===Ct().game),r=await ot(e.get("game")??a?.id),n=e.get("date"),s={club:t,game:r.id,version:e.get("version")},[l,{months:c},m]=await Promise.all([M("clubs/{club}",{...s,month:n?ht(n):e.get("month")},q()),M("clubs/{club}/months",s,q()),M("clubs/{club}/series",{club:t},q())]),p=n??(l.month===ht(l.today)?l.today:Object.keys(l.winners).at(-1)),[d,{attempt:h}]=await Promise.all([p?M("clubs/{club}/day",{...s,date:p},q()):null,M("daily",{game:r.id,player:v.player})]);return{game:r,club:l,months:c,rooms:m,date:p,day:d,playedToday:h==="done"}}var he=({club:t,game:e},a)=>R(`clubs/${t.club}`,{game:e.id,...a});function Gn({club:t,game:e,playedToday:a}){let[r]=t.rooms,n=()=>vt({type:"open_club_room",club:t.club,game:e.id});return i`
    <header class="dark-panel stack club-header">
      <div>
        <h1><bdi>${t.name}</bdi></h1>
        <p class="small muted">${C(t.members.length,"{{count}} member","{{count}} members")}</p>
      </div>
      <div class="row">
        ${a?u:i`<a class="button primary" href=${R("daily",{game:e.id})}>${x("hammer")} ${o("Play the daily")}</a>`}
        ${r?i`<a class="button" href="r/${r.room}">${x("play")} ${o("Join the room")}</a>`:u}
        ${A(o("Open a room"),n)} ${A(o("Invite",{context:"verb"}),()=>Tr(t))}
        ${to(t.club,t.name,()=>location.reload())}
      </div>
    </header>
  `}function Kn(t){let{month:e,version:a,versions:r}=t.club;return r.every(n=>n===a)?u:Bt(o("The game's rules changed in this month"),[...new Set([...r,a])].map(n=>({text:o("Version {{version}}",{version:n}),href:he(t,{month:e,version:n}),current:n===a})))}async function Zn(t,{id:e,query:a,signal:r,setTitle:n}){v.player||await Rt(r);let s=(await U()).filter(w=>w.ranked),l=St(r),c={month:!1,day:!1,members:!1},m,p=ke({club:e,show:"coming"},r),d=ke({club:e,show:"finished"},r);function h(w,T=!0){c[w]=T,S()}let f=(w,T,y)=>T.length<y.length?A(o("Show all {{total}}",{total:y.length}),()=>h(w),{look:"quiet small"}):u;function g(w){let{club:T,game:y}=w,{month:P,version:I}=T,H=Rr(T),O=c.month?H:Po(H,Un),V=P<ht(T.today)?he(w,{month:pe(P,1)}):null,Z=R(`api/clubs/${e}/table.csv`,{game:y.id,month:P,version:I});return i`
      <section class="card sheet club-month">
        <div class="row apart">
          ${gt("previous",o("Previous month"),he(w,{month:pe(P,-1)}))}
          <h2>${It(P)}</h2>
          ${gt("next",o("Next month"),V)}
        </div>
        ${Kn(w)} ${Er(T,O,Ro=>he(w,{date:Ro}))}
        <div class="row apart">
          <p class="detail">
            ${o("The total is of your best {{most}} dailies. Each day's winner is in gold.",{most:T.counted})}
          </p>
          ${f("month",O,H)}
          ${A(o("CSV"),()=>Qe(Z),{picture:"download",look:"quiet small"})}
        </div>
      </section>
    `}function $({club:w,game:T,date:y,day:P,playedToday:I}){if(!y||!P)return u;let H=c.day?P.rows:Po(P.rows,Hn),O=y===w.today&&!I,V=Z=>R(`runs/${e}`,{game:T.id,date:y,player:Z});return i`
      <section class="card sheet club-day" tabindex="-1">
        <h2>${y===w.today?o("Today"):at(y)}</h2>
        <p class="small muted">${Ya(P.rows.length,w.members.filter(({program:Z})=>!Z).length)}</p>
        ${H.length?wr(H,O?null:V):u} ${f("day",H,P.rows)}
        ${O&&H.length?i`<p class="detail">${o("Finish today's daily to watch their runs.")}</p>`:u}
      </section>
    `}async function b({rooms:w}){let{series:T,more:y}=await M("clubs/{club}/series",{club:e,offset:w.series.length},q());Object.assign(w,{series:[...w.series,...T],more:y}),S()}function S(){if(!m)return;let w=m,{club:T,game:y,months:P,rooms:I}=w;n(T.name);let H=i`
      <section class="card stack">
        <h2>${o("Now invite the others")}</h2>
        ${Ao(T)}
      </section>
    `,O=({target:Z})=>h("members",Z.open),V=i`
      <div class="stack club">
        ${Gn(w)} ${T.members.length===1?H:u} ${p}
        ${T.owner===v.player?i`<div>${Ga(e)}</div>`:u}
        <div class="filters">${re(s,y,Z=>he(w,{game:Z,month:a.get("month")}))}</div>
        ${g(w)}
        <div class="columns">
          ${$(w)}
          <div class="stack">
            ${d}
            ${xr(P,Z=>he(w,{month:Z}))}
            ${Sr(I.series,I.more?A(o("Show earlier"),()=>b(w),{look:"quiet small"}):u)}
            <details class="card club-members" @toggle=${O}>
              <summary>${o("Members and settings")}</summary>
              ${c.members?Cr(T,()=>E()):u}
            </details>
          </div>
        </div>
      </div>
    `;k(V,t)}async function E({quietly:w=!1}={}){let T=l();try{let y=await Vn(e,a);if(T.aborted)return;w&&y.rooms.series[0]?.series===m?.rooms.series[0]?.series&&m?.rooms.series.length&&(y.rooms=m.rooms),m=y,S()}catch(y){let P=y instanceof jt&&y.status===404;!T.aborted&&(P||!w)&&k(D(y,{heading:o("This club cannot be shown"),retry:()=>E()}),t)}}let z=()=>!document.hidden&&E({quietly:!0});function L(){let w=Math.max(Ar.least,Ar.forEachMember*(m?.club.members.length??0));setTimeout(()=>{r.aborted||(z(),L())},w)}return document.addEventListener("visibilitychange",z,{signal:r}),ut("club_room",({club:w})=>w===e&&z(),r),lt(()=>E(),r),await E(),L(),async w=>{a=w,await E(),t.querySelector(a.has("date")?".club-day":".club-month")?.scrollIntoView({block:"nearest"})}}var Io={};J(Io,{mount:()=>Jn});async function Jn(t,{id:e,signal:a,setTitle:r}){let n=decodeURIComponent(e);await Rt(a);let{name:s,size:l,club:c}=await _({type:"preview_club",code:n});if(a.aborted)return;if(c)return X(`clubs/${c}`,{replace:!0});let m=F(async({target:h})=>{let f=h.text?.value.trim();f&&await Ta(f),X(`clubs/${(await _({type:"join_club",code:n})).club}`,{replace:!0})}),p=i`
    <label class="field">
      ${o("Your name")}
      <input class="input" name="text" dir="auto" autocomplete="nickname" maxlength="200" placeholder=${v.name} />
    </label>
  `;r(s);let d=i`
    <form class="card stack dark-panel club-invite" @submit=${m}>
      <div class="stack tight">
        <p class="eyebrow">${o("You are invited to a club")}</p>
        <h1><bdi>${s}</bdi></h1>
        <p class="muted">${x("people")} ${C(l,"{{count}} member","{{count}} members")}</p>
      </div>
      <p>${o("One puzzle a day, and a table of your own. Members see your name, your daily scores and your runs.")}</p>
      ${v.naming==="generated"?p:i`<p class="small muted">${o("You join as {{name}}.",{name:v.name})}</p>`}
      <p class="problem" role="alert"></p>
      <button class="button primary big">${o("Join the club")}</button>
      ${to(Ue(n).toLowerCase(),s,()=>location.reload())}
    </form>
  `;k(d,t)}var Do={};J(Do,{mount:()=>os});function Te(t,e){let a=Math.max(1,(e-t)/4),r=10**Math.floor(Math.log10(a)),n=r*([1,2,5].find(m=>m*r>=a)??10),s=Math.floor(t/n)*n,l=Math.max(1,Math.ceil((e-s)/n)),c=Array.from({length:l+1},(m,p)=>s+p*n);return{from:s,to:s+l*n,ticks:c,label:N}}var Se=({from:t,to:e},a)=>Number((100*(a-t)/(e-t||1)).toFixed(2)),Pr=(t,e,a,r)=>i`
  <div class="chart">
    <svg role="img" aria-label=${t}>
      ${a.ticks.map(n=>{let s=`${100-Se(a,n)}%`;return Jt`<line class="chart-rule" x2="100%" y1=${s} y2=${s} /><text class="chart-y" x="-8" y=${s}>${a.label(n)}</text>`})}
      ${e.ticks.map(n=>{let s=Se(e,n);return Jt`<text x="${s}%" y="100%" dy="18" text-anchor=${s<5?"start":s>95?"end":"middle"}>${e.label(n)}</text>`})}
      ${r}
    </svg>
  </div>
`,Br=t=>i`<svg class="pen-sample" aria-hidden="true"><path class="pen pen-${t}" d="M0 4h24" /></svg>`;function eo(t,e,a,r){let n=r.map(({points:s,pen:l})=>{let c=s.map(d=>[Se(e,d[0]),100-Se(a,d[1])]),[m,p]=c[c.length-1];return Jt`
      <svg viewBox="0 0 100 100" preserveAspectRatio="none"><path class="pen pen-${l}" d="M${c.join(" ")}" /></svg>
      <circle class="pen-${l}" cx="${m}%" cy="${p}%" r="4" />
    `});return Pr(t,e,a,n)}function Or(t,e,a){let r=[...e.map(({low:p})=>p),e[e.length-1].high+1],n=Math.ceil(e.length/4),s={from:r[0],to:r[e.length],ticks:r.filter((p,d)=>d%n===0),label:N},l=Te(0,Math.max(...e.map(({count:p})=>p))),c=100/e.length,m=e.map(({low:p,high:d,count:h},f)=>{let g=Se(l,h),$=`${(f+.5)*c}%`,b=a!==void 0&&p<=a&&a<=d;return Jt`
      <rect class=${b?"chart-bar chart-mine":"chart-bar"} x="${(f+.08)*c}%" y="${100-g}%" width="${.84*c}%" height="${g}%" rx="2" />
      ${b?Jt`<g class="chart-you"><line x1=${$} x2=${$} y1="-4" y2="${100-g}%" /><text x=${$} y="-8">${o("You")}</text></g>`:""}
    `});return Pr(t,s,l,m)}var Xn=280,Fo=({bot:t,player:e,program:a})=>t&&!a?i`<span class="badge">${e==="ghost"?o("ghost"):o("bot")}</span>`:tt({program:a}),Qn=()=>i`${x("bot")}<span class="visually-hidden">${o("program")}</span>`;function ts(t){for(let[e,{view:a,appended:r={}}]of t.entries())for(let[n,s]of Object.entries(r))a[n]=t[e-1].view[n]+s}var Ft=class{element=Object.assign(document.createElement("div"),{className:"card replay-lane"});frames=[];#t=Object.assign(document.createElement("div"),{className:"board-root"});#e=new AbortController;#o;#a;constructor(e,a,r){this.replay=e,this.run=a,this.pen=r,this.element.setAttribute("role","group"),this.element.setAttribute("aria-label",a.name),this.#s(),this.#n()}#s(){let{style:e,classList:a}=this.element,r=new ResizeObserver(([{contentRect:n}])=>{let s=Math.min(1,n.width/Xn)||1;requestAnimationFrame(()=>{e.setProperty("--lane-width",`${n.width}px`),e.setProperty("--lane-scale",String(s)),a.toggle("cramped",s<.8)})});r.observe(this.element),this.#e.signal.addEventListener("abort",()=>r.disconnect())}async#n(){let{race:e,game:a,onReady:r,headers:n}=this.replay,{signal:s}=this.#e;this.#r(et(o("Playing the run back…")));try{let{frames:l}=await M("races/{race}/replay",{race:e,player:this.run.player,compact:!0},n);ts(l),this.#o=await _t(this.#t,a,s),this.frames=l}catch(l){return this.#r(D(l,{retry:()=>this.#n()}))}s.aborted||r()}show(e){if(e===this.#a)return;this.#a=e,this.#r(this.#t);let{at:a}=this.replay,{view:r}=this.frames.at(-1)??e;this.#o?.show({...e,whole:a?{view:r,at:a}:void 0})}moveName(e){return this.#o?.moveName(e)??e}close(){this.#e.abort()}#r(e){let{run:a}=this,{race:r,game:n}=this.replay,{n:s=0,score:l=0,move:c=null}=this.#a??{},m=a.moves?.length??this.frames.at(-1)?.n??0,p=c?i`${o("{{n}} of {{total}}",{n:s,total:m})}<span class="lane-move">: ${this.moveName(c)}</span>`:C(m,"{{count}} move","{{count}} moves"),d=i`
      <div class="who">${Br(this.pen)} ${B(a.name)} ${a.program?Qn():Fo(a)}</div>
      <p class="lane-tally">
        <strong class="number" ?hidden=${!n.scored}>${N(l)}<span class="visually-hidden"> ${o("points")}</span></strong>
        <span class="small muted number">${p}</span>
      </p>
      <div class="lane-board">${e}</div>
      ${a.moves&&!a.program&&Lt(m,n)?mt(o("Challenge link"),He(r,a.player),"quiet small"):""}
    `;k(d,this.element)}};var Ce=class{ms=0;played=0;constructor(e){this.runs=e,this.moves=e.flatMap((a,r)=>a.slice(1).map(({ms:n})=>({ms:n,run:r}))).sort((a,r)=>a.ms-r.ms),this.length=this.moves.at(-1)?.ms??0}get ended(){return this.played===this.moves.length}seek(e){this.ms=Math.min(e,this.length),this.played=this.moves.findLastIndex(a=>a.ms<=e)+1}goTo(e){this.played=Math.min(Math.max(0,e),this.moves.length),this.ms=this.moves[this.played-1]?.ms??0}frames(){let e=this.runs.map(()=>0);for(let{run:a}of this.moves.slice(0,this.played))e[a]++;return this.runs.map((a,r)=>a[e[r]])}};var oo=[.5,1,2,4,8,16],es=500;function Dt(t,e,a){let r=document.createElement("div"),n=new Ce([]),s=1,l=!1,c=0,m="";function p(){n.ended&&(l=!1),l||(cancelAnimationFrame(c),m=`${st(n.ms)}. ${a(n)}`),k(w(),r),r.querySelector("input").valueAsNumber=n.ms,e(n)}function d(T){c=requestAnimationFrame(()=>{let y=performance.now();d(y),n.seek(n.ms+Math.min(y-T,es)*s),p()})}function h(){l||(n.ended&&n.goTo(0),l=!0,d(performance.now()),p())}function f(){l=!1,p()}let g=()=>l?f():h();function $(T){n.goTo(n.played+T),f(),r.querySelector("input:focus")||it(m)}function b({target:T}){n.seek(T.valueAsNumber),f()}function S(T){s=oo[oo.indexOf(s)+T]??s,p()}let E={" ":g,ArrowLeft:()=>$(-1),ArrowRight:()=>$(1),PageUp:()=>$(10),PageDown:()=>$(-10),Home:()=>$(-1/0),End:()=>$(1/0),ArrowUp:()=>S(1),ArrowDown:()=>S(-1)};function z(T){let{key:y,target:P,altKey:I,ctrlKey:H,metaKey:O}=T;P instanceof HTMLSelectElement||y===" "&&P instanceof HTMLButtonElement||I||H||O||!E[y]||(T.preventDefault(),E[y]())}let L=({target:T})=>S(T.selectedIndex-oo.indexOf(s)),w=()=>i`
    <div class="playback" dir="ltr" role="group" aria-label=${o("Playback")} @keydown=${z}>
      <input
        type="range"
        max=${n.length}
        aria-label=${C(n.moves.length,"Time, over {{count}} move","Time, over {{count}} moves")}
        aria-valuetext=${m}
        @input=${b}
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
        ${oo.map(T=>i`<option value=${T} .selected=${T===s}>${N(T)}×</option>`)}
      </select>
    </div>
  `;return t.addEventListener("abort",()=>cancelAnimationFrame(c)),p(),{element:r,play:h,pause:f,load(T){let{ms:y}=n;n=new Ce(T),y&&n.seek(y),p()}}}async function os(t,{id:e,query:a,signal:r,setTitle:n}){v.player||await Rt(r);let{id:s}=await ot(a.get("game")),l=a.get("date"),{version:c,rows:m}=await M("clubs/{club}/day",{club:e,game:s,date:l},q()),p=await te({game:s,version:c});if(r.aborted)return;let d=m.find(({player:w})=>w===a.get("player"));if(!d)throw new Error(o("That member has no run of this daily."));let h=m.find(w=>w!==d&&[w.player,d.player].includes(v.player)),f=[];function g(w){for(let[T,y]of w.frames().entries())f[T].show(y)}let b=Dt(r,g,w=>w.frames().map(({score:T},y)=>`${f[y].run.name}: ${C(T,"{{count}} point","{{count}} points")}`).join(". "));function S(){f=E.filter(({frames:w})=>w.length),b.load(f.map(({frames:w})=>w))}let E=(h?[d,h]:[d]).map(({race:w,player:T,name:y},P)=>new Ft({race:w,game:p,onReady:S,headers:q()},{player:T,name:y,bot:!1},P));r.addEventListener("abort",()=>{for(let w of E)w.close()});let z=l?o("{{game}} daily, {{date}}",{game:p.title,date:at(l)}):o("{{game}} daily",{game:p.title});n(z);let L=i`
    <div class="stack replay">
      <header class="row apart">
        <h1>${z}</h1>
        <a href=${R(`clubs/${e}`,{game:s,date:l})}>${x("back")} ${o("Back to the club")}</a>
      </header>
      <div class="stack tight">
        <div class="replay-lanes" data-lanes=${E.length}>${E.map(({element:w})=>w)}</div>
        <div class="card replay-controls">${b.element}</div>
      </div>
    </div>
  `;k(L,t)}var qo={};J(qo,{mount:()=>ns});var as=async t=>X(`clubs/${(await _({type:"create_club",name:t})).club}`);async function rs(t){let e=Ue(t);await _({type:"preview_club",code:e}),X(`c/${e}`)}async function ns(t,{signal:e,setTitle:a}){a(o("Clubs"));let r=(await U()).filter(l=>l.ranked),n=r.find(({id:l})=>l===Ct().game)??r[0],s=i`
    <div class="stack narrow">
      <h1>${o("Clubs")}</h1>
      <section class="card stack tight own-clubs" hidden></section>
      <section class="card stack">
        <h2>${o("Start a club")}</h2>
        <p class="muted">
          ${o("Your friends, your class or your office in one table: who has played today's daily, and who leads the month. Only members see it.")}
        </p>
        ${yt({label:o("The club's name"),verb:o("Start it")},as)}
      </section>
      <section class="card stack">
        <h2>${o("Join a club")}</h2>
        ${yt({label:o("Club code"),verb:o("Join")},rs)}
      </section>
    </div>
  `;k(s,t),n&&Ua(qe(t,".own-clubs"),n.id,e)}var Go={};J(Go,{mount:()=>tn});function Lr(t){let e=t.length-1,a=Math.min(10,e),r=Array.from({length:a},(s,l)=>{let[c,m]=[l,l+1].map(p=>Math.round(p*e/a));return(t[m]-t[c])/(m-c)}),n=[...r].sort((s,l)=>s-l)[Math.floor((a-1)/2)];return r.map(s=>s<0?"🟥":s===0?"⬜":s<n?"🟨":"🟩").join("")}var Vt=(t=>(t[t.Border=-1]="Border",t[t.Data=0]="Data",t[t.Function=1]="Function",t[t.Position=2]="Position",t[t.Timing=3]="Timing",t[t.Alignment=4]="Alignment",t))(Vt||{}),ss=[0,1],Ir=[1,0],Fr=[2,3],Dr=[3,2],is={L:ss,M:Ir,Q:Fr,H:Dr},ls=/^\d*$/,cs=/^[A-Z0-9 $%*+./:-]*$/,zo="0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:",Uo=1,Ho=40,_r=3,ms=3,ao=40,ds=10,qr=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],zr=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],jo=class{constructor(e,a,r,n){if(this.version=e,this.ecc=a,e<Uo||e>Ho)throw new RangeError("Version value out of range");if(n<-1||n>7)throw new RangeError("Mask value out of range");this.size=e*4+17;let s=Array.from({length:this.size}).fill(!1);for(let c=0;c<this.size;c++)this.modules.push(s.slice()),this.types.push(s.map(()=>0));this.drawFunctionPatterns();let l=this.addEccAndInterleave(r);if(this.drawCodewords(l),n===-1){let c=1e9;for(let m=0;m<8;m++){this.applyMask(m),this.drawFormatBits(m);let p=this.getPenaltyScore();p<c&&(n=m,c=p),this.applyMask(m)}}this.mask=n,this.applyMask(n),this.drawFormatBits(n)}size;mask;modules=[];types=[];getModule(e,a){return e>=0&&e<this.size&&a>=0&&a<this.size&&this.modules[a][e]}drawFunctionPatterns(){for(let r=0;r<this.size;r++)this.setFunctionModule(6,r,r%2===0,Vt.Timing),this.setFunctionModule(r,6,r%2===0,Vt.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let e=this.getAlignmentPatternPositions(),a=e.length;for(let r=0;r<a;r++)for(let n=0;n<a;n++)r===0&&n===0||r===0&&n===a-1||r===a-1&&n===0||this.drawAlignmentPattern(e[r],e[n]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(e){let a=this.ecc[1]<<3|e,r=a;for(let s=0;s<10;s++)r=r<<1^(r>>>9)*1335;let n=(a<<10|r)^21522;for(let s=0;s<=5;s++)this.setFunctionModule(8,s,Mt(n,s));this.setFunctionModule(8,7,Mt(n,6)),this.setFunctionModule(8,8,Mt(n,7)),this.setFunctionModule(7,8,Mt(n,8));for(let s=9;s<15;s++)this.setFunctionModule(14-s,8,Mt(n,s));for(let s=0;s<8;s++)this.setFunctionModule(this.size-1-s,8,Mt(n,s));for(let s=8;s<15;s++)this.setFunctionModule(8,this.size-15+s,Mt(n,s));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let e=this.version;for(let r=0;r<12;r++)e=e<<1^(e>>>11)*7973;let a=this.version<<12|e;for(let r=0;r<18;r++){let n=Mt(a,r),s=this.size-11+r%3,l=Math.floor(r/3);this.setFunctionModule(s,l,n),this.setFunctionModule(l,s,n)}}drawFinderPattern(e,a){for(let r=-4;r<=4;r++)for(let n=-4;n<=4;n++){let s=Math.max(Math.abs(n),Math.abs(r)),l=e+n,c=a+r;l>=0&&l<this.size&&c>=0&&c<this.size&&this.setFunctionModule(l,c,s!==2&&s!==4,Vt.Position)}}drawAlignmentPattern(e,a){for(let r=-2;r<=2;r++)for(let n=-2;n<=2;n++)this.setFunctionModule(e+n,a+r,Math.max(Math.abs(n),Math.abs(r))!==1,Vt.Alignment)}setFunctionModule(e,a,r,n=Vt.Function){this.modules[a][e]=r,this.types[a][e]=n}addEccAndInterleave(e){let a=this.version,r=this.ecc;if(e.length!==ro(a,r))throw new RangeError("Invalid argument");let n=zr[r[0]][a],s=qr[r[0]][a],l=Math.floor(Yo(a)/8),c=n-l%n,m=Math.floor(l/n),p=[],d=vs(s);for(let f=0,g=0;f<n;f++){let $=e.slice(g,g+m-s+(f<c?0:1));g+=$.length;let b=ws($,d);f<c&&$.push(0),p.push($.concat(b))}let h=[];for(let f=0;f<p[0].length;f++)p.forEach((g,$)=>{(f!==m-s||$>=c)&&h.push(g[f])});return h}drawCodewords(e){if(e.length!==Math.floor(Yo(this.version)/8))throw new RangeError("Invalid argument");let a=0;for(let r=this.size-1;r>=1;r-=2){r===6&&(r=5);for(let n=0;n<this.size;n++)for(let s=0;s<2;s++){let l=r-s,m=(r+1&2)===0?this.size-1-n:n;!this.types[m][l]&&a<e.length*8&&(this.modules[m][l]=Mt(e[a>>>3],7-(a&7)),a++)}}}applyMask(e){if(e<0||e>7)throw new RangeError("Mask value out of range");for(let a=0;a<this.size;a++)for(let r=0;r<this.size;r++){let n;switch(e){case 0:n=(r+a)%2===0;break;case 1:n=a%2===0;break;case 2:n=r%3===0;break;case 3:n=(r+a)%3===0;break;case 4:n=(Math.floor(r/3)+Math.floor(a/2))%2===0;break;case 5:n=r*a%2+r*a%3===0;break;case 6:n=(r*a%2+r*a%3)%2===0;break;case 7:n=((r+a)%2+r*a%3)%2===0;break;default:throw new Error("Unreachable")}!this.types[a][r]&&n&&(this.modules[a][r]=!this.modules[a][r])}}getPenaltyScore(){let e=0;for(let s=0;s<this.size;s++){let l=!1,c=0,m=[0,0,0,0,0,0,0];for(let p=0;p<this.size;p++)this.modules[s][p]===l?(c++,c===5?e+=_r:c>5&&e++):(this.finderPenaltyAddHistory(c,m),l||(e+=this.finderPenaltyCountPatterns(m)*ao),l=this.modules[s][p],c=1);e+=this.finderPenaltyTerminateAndCount(l,c,m)*ao}for(let s=0;s<this.size;s++){let l=!1,c=0,m=[0,0,0,0,0,0,0];for(let p=0;p<this.size;p++)this.modules[p][s]===l?(c++,c===5?e+=_r:c>5&&e++):(this.finderPenaltyAddHistory(c,m),l||(e+=this.finderPenaltyCountPatterns(m)*ao),l=this.modules[p][s],c=1);e+=this.finderPenaltyTerminateAndCount(l,c,m)*ao}for(let s=0;s<this.size-1;s++)for(let l=0;l<this.size-1;l++){let c=this.modules[s][l];c===this.modules[s][l+1]&&c===this.modules[s+1][l]&&c===this.modules[s+1][l+1]&&(e+=ms)}let a=0;for(let s of this.modules)a=s.reduce((l,c)=>l+(c?1:0),a);let r=this.size*this.size,n=Math.ceil(Math.abs(a*20-r*10)/r)-1;return e+=n*ds,e}getAlignmentPatternPositions(){if(this.version===1)return[];{let e=Math.floor(this.version/7)+2,a=this.version===32?26:Math.ceil((this.version*4+4)/(e*2-2))*2,r=[6];for(let n=this.size-7;r.length<e;n-=a)r.splice(1,0,n);return r}}finderPenaltyCountPatterns(e){let a=e[1],r=a>0&&e[2]===a&&e[3]===a*3&&e[4]===a&&e[5]===a;return(r&&e[0]>=a*4&&e[6]>=a?1:0)+(r&&e[6]>=a*4&&e[0]>=a?1:0)}finderPenaltyTerminateAndCount(e,a,r){return e&&(this.finderPenaltyAddHistory(a,r),a=0),a+=this.size,this.finderPenaltyAddHistory(a,r),this.finderPenaltyCountPatterns(r)}finderPenaltyAddHistory(e,a){a[0]===0&&(e+=this.size),a.pop(),a.unshift(e)}};function Nt(t,e,a){if(e<0||e>31||t>>>e)throw new RangeError("Value out of range");for(let r=e-1;r>=0;r--)a.push(t>>>r&1)}function Mt(t,e){return(t>>>e&1)!==0}var Re=class{constructor(e,a,r){if(this.mode=e,this.numChars=a,this.bitData=r,a<0)throw new RangeError("Invalid argument");this.bitData=r.slice()}getData(){return this.bitData.slice()}},ps=[1,10,12,14],us=[2,9,11,13],hs=[4,8,16,16];function jr(t,e){return t[Math.floor((e+7)/17)+1]}function Yr(t){let e=[];for(let a of t)Nt(a,8,e);return new Re(hs,t.length,e)}function fs(t){if(!Wr(t))throw new RangeError("String contains non-numeric characters");let e=[];for(let a=0;a<t.length;){let r=Math.min(t.length-a,3);Nt(Number.parseInt(t.substring(a,a+r),10),r*3+1,e),a+=r}return new Re(ps,t.length,e)}function $s(t){if(!Ur(t))throw new RangeError("String contains unencodable characters in alphanumeric mode");let e=[],a;for(a=0;a+2<=t.length;a+=2){let r=zo.indexOf(t.charAt(a))*45;r+=zo.indexOf(t.charAt(a+1)),Nt(r,11,e)}return a<t.length&&Nt(zo.indexOf(t.charAt(a)),6,e),new Re(us,t.length,e)}function gs(t){return t===""?[]:Wr(t)?[fs(t)]:Ur(t)?[$s(t)]:[Yr(ys(t))]}function Wr(t){return ls.test(t)}function Ur(t){return cs.test(t)}function bs(t,e){let a=0;for(let r of t){let n=jr(r.mode,e);if(r.numChars>=1<<n)return Number.POSITIVE_INFINITY;a+=4+n+r.bitData.length}return a}function ys(t){t=encodeURI(t);let e=[];for(let a=0;a<t.length;a++)t.charAt(a)!=="%"?e.push(t.charCodeAt(a)):(e.push(Number.parseInt(t.substring(a+1,a+3),16)),a+=2);return e}function Yo(t){if(t<Uo||t>Ho)throw new RangeError("Version number out of range");let e=(16*t+128)*t+64;if(t>=2){let a=Math.floor(t/7)+2;e-=(25*a-10)*a-55,t>=7&&(e-=36)}return e}function ro(t,e){return Math.floor(Yo(t)/8)-qr[e[0]][t]*zr[e[0]][t]}function vs(t){if(t<1||t>255)throw new RangeError("Degree out of range");let e=[];for(let r=0;r<t-1;r++)e.push(0);e.push(1);let a=1;for(let r=0;r<t;r++){for(let n=0;n<e.length;n++)e[n]=Wo(e[n],a),n+1<e.length&&(e[n]^=e[n+1]);a=Wo(a,2)}return e}function ws(t,e){let a=e.map(r=>0);for(let r of t){let n=r^a.shift();a.push(0),e.forEach((s,l)=>a[l]^=Wo(s,n))}return a}function Wo(t,e){if(t>>>8||e>>>8)throw new RangeError("Byte out of range");let a=0;for(let r=7;r>=0;r--)a=a<<1^(a>>>7)*285,a^=(e>>>r&1)*t;return a}function ks(t,e,a=1,r=40,n=-1,s=!0){if(!(Uo<=a&&a<=r&&r<=Ho)||n<-1||n>7)throw new RangeError("Invalid value");let l,c;for(l=a;;l++){let h=ro(l,e)*8,f=bs(t,l);if(f<=h){c=f;break}if(l>=r)throw new RangeError("Data too long")}for(let h of[Ir,Fr,Dr])s&&c<=ro(l,h)*8&&(e=h);let m=[];for(let h of t){Nt(h.mode[0],4,m),Nt(h.numChars,jr(h.mode,l),m);for(let f of h.getData())m.push(f)}let p=ro(l,e)*8;Nt(0,Math.min(4,p-m.length),m),Nt(0,(8-m.length%8)%8,m);for(let h=236;m.length<p;h^=253)Nt(h,8,m);let d=Array.from({length:Math.ceil(m.length/8)},()=>0);return m.forEach((h,f)=>d[f>>>3]|=h<<7-(f&7)),new jo(l,e,d,n)}function Hr(t,e){let{ecc:a="L",boostEcc:r=!1,minVersion:n=1,maxVersion:s=40,maskPattern:l=-1,border:c=1}=e||{},m=typeof t=="string"?gs(t):Array.isArray(t)?[Yr(t)]:void 0;if(!m)throw new Error(`uqr only supports encoding string and binary data, but got: ${typeof t}`);let p=ks(m,is[a],n,s,l,r),d=xs({version:p.version,maskPattern:p.mask,size:p.size,data:p.modules,types:p.types},c);return e?.invert&&(d.data=d.data.map(h=>h.map(f=>!f))),e?.onEncoded?.(d),d}function xs(t,e=1){if(!e)return t;let{size:a}=t,r=a+e*2;t.size=r,t.data.forEach(s=>{for(let l=0;l<e;l++)s.unshift(!1),s.push(!1)});for(let s=0;s<e;s++)t.data.unshift(Array.from({length:r},l=>!1)),t.data.push(Array.from({length:r},l=>!1));let n=Vt.Border;t.types.forEach(s=>{for(let l=0;l<e;l++)s.unshift(n),s.push(n)});for(let s=0;s<e;s++)t.types.unshift(Array.from({length:r},l=>n)),t.types.push(Array.from({length:r},l=>n));return t}var Vo="#recover=",Vr=3;function Ss(t){let{data:e,size:a}=Hr(kt(`me${Vo}${t}`),{border:3,ecc:"M"}),r=e.flatMap((n,s)=>n.map((l,c)=>l?`M${c} ${s}h1v1h-1z`:""));return i`
    <svg class="recovery-qr" viewBox="0 0 ${a} ${a}" role="img" aria-label=${o("The recovery code as a QR code")}>
      <path d=${r.join("")} />
    </svg>
  `}async function Gr(){let t=await Ca(),e=Ss(t),a=()=>i`
    ${e}
    <p class="recovery-code" translate="no" dir="ltr">${t}</p>
    <p class="small">
      ${o("Scan it with your other device, or enter it on “My page” there. Keep it to yourself: whoever has it can play as you. It is shown only this once.")}
    </p>
    <div class="row">
      ${mt(o("Copy the code"),t,"primary")}
      <form method="dialog"><button class="button">${o("Done")}</button></form>
    </div>
  `;await ft(o("Your recovery code"),a),ve({offeredCode:!0})}async function Kr(t){await Da()&&(await Ra(t.split(Vo).at(-1)?.trim()??""),ve({offeredCode:!0}),document.querySelector(".recovery")?.querySelector("form")?.reset(),scrollTo(0,0),it(o("Welcome back, {{name}}.",{name:v.name})))}async function Zr(){let{hash:t,pathname:e}=location;if(!t.startsWith(Vo))return;history.replaceState(history.state,"",e);let a=o("This link holds a recovery code. Use it only if the code is your own.");await K(o("Bring your player to this device?"),a,o("Recover"))&&await Kr(t)}var Jr=()=>i`
  <section class="card stack recovery">
    <h2>${o("Another device")}</h2>
    <p class="small muted">
      ${o("A recovery code brings your name, streak and history to another browser. A new code replaces the last.")}
    </p>
    <button class="button" @click=${F(Gr)}>${o("Get a recovery code")}</button>
    ${yt({label:o("Have a code? Enter it here"),verb:o("Recover")},Kr)}
  </section>
`;function Xr(t){let{races:e=[]}=We();e.length<Vr&&!e.includes(t)&&ve({races:[...e,t]})}var no=(t=!1)=>!We().offeredCode&&(t||We().races?.length===Vr)?i`
        <section class="card stack tight prompt recovery-offer">
          <h2>${o("Keep your progress")}</h2>
          <p class="small">
            ${o("Only this browser knows who you are. A recovery code brings you back if it forgets, and takes you to another device.")}
          </p>
          <div class="row">
            ${A(o("Get a recovery code"),Gr)}
            ${A(o("No thanks"),()=>ve({offeredCode:!0}),{look:"quiet"})}
          </div>
        </section>
      `:u;var Qr=t=>i`<small>${t}</small>`;function Ts(t,{date:e,total:a,me:r,streak:n,closed:s},l){return[`${zt.name} · ${o("{{game}} daily",{game:t.title})}`,r?`${e} · ${o("{{place}} of {{total}}",{place:ct(r.rank),total:a})}`:e,l,r&&C(r.score,"{{count}} point in {{time}}","{{count}} points in {{time}}",{time:st(r.ms)}),n>1&&!s&&C(n,"{{count}} day in a row","{{count}} days in a row"),kt(R("daily",{game:t.id,date:e}))].filter(Boolean).join(`
`)}var Cs=t=>M("races/{race}/replay",{race:t,player:v.player,compact:!0},q()).then(({frames:e})=>Lr(e.map(({score:a})=>a)),()=>"");function Rs({spread:t,total:e,me:a,closed:r}){let n=t.filter(c=>c.count).map(({count:c,low:m,high:p})=>C(c,"{{count}} player scored {{low}} to {{high}}","{{count}} players scored {{low}} to {{high}}",{low:m,high:p})),s=o("The day's scores: {{ranges}}.",{ranges:n.join("; ")}),l=a?`${s} ${o("You scored {{score}}.",{score:a.score})}`:s;return i`
    <figure>
      ${Or(l,t,a?.score)}
      <figcaption class="small muted">
        ${r?o("Players by score."):a&&e===1?o("You are the first. Others will show here as they finish."):o("Players by score. Ranks can change until the day ends.")}
      </figcaption>
    </figure>
  `}function Es(t,e,a){let{me:r}=e,n=Ts(t,e,a);return i`
    <dl class="stats">
      ${r?i`
              <div>
                <dt>${o("Rank")}</dt>
                <dd>${W("{{place}} <small>of {{total}}</small>",{place:ct(r.rank),total:e.total,small:Qr})}</dd>
              </div>
              <div>
                <dt>${o("Score")}</dt>
                <dd>${N(r.score)}</dd>
              </div>
            `:u}
      <div>
        <dt>${o("Streak")}</dt>
        <dd>${Fe(C(e.streak,"{{count}} <small>day</small>","{{count}} <small>days</small>"),{small:Qr})}</dd>
      </div>
    </dl>
    ${r?u:i`<p class="small muted">${W("Your run is not ranked. <a>Your page</a> says why.",{a:s=>i`<a href="me">${s}</a>`})}</p>`}
    <div class="summary-parts">
      ${e.spread.length?Rs(e):u}
      <div class="stack tight">
        <p class="share-text" .textContent=${n}></p>
        ${mt(o("Copy your result"),n,"primary")}
      </div>
    </div>
  `}async function tn(t,e){let{game:a,date:r,signal:n}=e,s=Object.assign(document.createElement("div"),{className:"stack",hidden:!0});async function l(d){(await Qt("debrief")).mount(s,{race:d,player:v.player,game:a,signal:n})}let c=d=>k(i`<div class="stack">
        ${ie()}
        <section class="card stack daily-summary">
          <h2>${o("Your daily")}</h2>
          ${d}
        </section>
        ${Qa()?u:no(!0)} ${s}
      </div>`,t);Tt(n),c(et(o("Adding up the day's scores…")));let p=await Promise.all([M("daily",{game:a.id,date:r,player:v.player}),ja(a.id,r)]).then(async([d,h])=>{let f=e.race??d.me?.race;s.hidden=!f,f&&e.race?l(f).catch($=>k(D($),s)):f&&a.rates_moves&&k(A(o("See what cost you most"),()=>l(f),{picture:"flame"}),s);let g=$=>[h.length?Wa(h,a.id,r):u,Es(a,d,$)];return n.aborted||c(g("")),g(f?await Cs(f):"")},d=>D(d,{retry:()=>tn(t,e)}));n.aborted||(c(p),lt(()=>c(p),n))}var Zo={};J(Zo,{mount:()=>en});var Ms=800,Ko=(t,e)=>i`<section class="card stack debrief">
    <h2>${t.rates_moves?o("What cost you most"):o("A perfect run")}</h2>
    ${e}
  </section>`;async function en(t,e){let{race:a,player:r,game:n,signal:s}=e,l=Object.assign(document.createElement("div"),{className:"board-root"});n.rates_moves&&k(Ko(n,et(o("Going over your moves…"))),t);try{let[c,m]=await Promise.all([M("races/{race}/debrief",{race:a,player:r},q()),_t(l,n,s)]);s.aborted||Ns(t,e,c,l,m)}catch(c){k(Ko(n,D(c,{retry:()=>en(t,e)})),t)}}function Ns(t,{race:e,player:a,game:r,signal:n},{n:s,mistakes:l,solution:c,secret:m},p,d){if(!r.rates_moves&&!c.length)return k(u,t);let h=l[0],f,g=Dt(n,S,O=>O.frames().map(b).join()),$=Object.assign(document.createElement("p"),{className:"small muted number"});function b({n:O,move:V,score:Z}){return V?C(Z,"Move {{n}}: {{move}}. {{count}} point.","Move {{n}}: {{move}}. {{count}} points.",{n:O,move:d.moveName(V)}):o("The start.")}function S(O){let[V]=O.frames();h||V===f||(f=V,d.show(V),$.textContent=b(V))}function E(O){h=O,f=void 0,H(),O&&d.show({...O,done:!1}),g.pause()}function z(){E(void 0),g.play()}function L({ms:O,played:V,better:Z,cost:Ro}){let ya=i`<strong class="move-played">${d.moveName(V)}</strong>`;return i`
      ${O?W("You played {{move}} at {{time}}.",{move:ya,time:st(O)}):W("You played {{move}}.",{move:ya})}<br />
      ${C(Ro,"Better by about {{count}} point:","Better by about {{count}} points:")}
      <strong class="move-better">${d.moveName(Z)}</strong>
    `}let w=()=>o("This deal was built around a perfect run: {{moves}} for {{points}}.",{moves:C(c.length-1,"{{count}} move","{{count}} moves"),points:C(c[c.length-1].score,"{{count}} point","{{count}} points")}),T=({n:O})=>i`
    <button class="button primary" @click=${F(()=>vt({type:"challenge",race:e,player:a,n:O}))}>
      ${x("rematch")} ${o("Try again from here")}
    </button>
    <p class="small muted">${o("Unranked, against your own ghost.")}</p>
  `,y=()=>i`<p class="small muted">${o("You can try it again once this daily has closed for everybody.")}</p>`,P=()=>i`
    <div class="tabs" role="group" aria-label=${o("Lessons")}>
      ${l.map(O=>i`
          <button aria-pressed=${O===h} @click=${()=>E(O)}>
            ${o("Move {{n}}",{n:O.n+1})} <small>${o("cost {{points}}",{points:O.cost})}</small>
          </button>
        `)}
      ${c.length?i`<button aria-pressed=${!h} @click=${z}>${W("Watch <small>a perfect run</small>",{small:O=>i`<small>${O}</small>`})}</button>`:u}
    </div>
  `,I=()=>i`<p>${s?o("None of your moves gave points away."):o("You made no move, so there is nothing to go over.")}</p>`;function H(){let O=()=>i`
      <p class="debrief-words" aria-live="polite">${h?L(h):w()}</p>
      ${p}
      <div class="stack tight debrief-foot">${h?m?y():T(h):[g.element,$]}</div>
    `,V=i`
      ${l.length?P():r.rates_moves?I():u}
      ${l.length||c.length?O():u}
    `;k(Ko(r,V),t)}H(),c.length&&g.load([c.map(O=>({...O,ms:O.n*Ms}))]),h&&E(h)}var Jo={};J(Jo,{mount:()=>Ps});var As=t=>new Promise(e=>ut("status",()=>ye!=="connecting"&&e(),t));async function Ps(t,{query:e,signal:a,setTitle:r}){let[n,s]=await Promise.all([U(),ot(e.get("game"))]);async function l(){ye==="idle"&&await Promise.race([Rt(a),As(a)]),await wt(s),Y.room&&m()}async function c(){let d=Ct().embedRoom;if(d){if(await Rt(a),Y.otherSeat?.room!==d)return Eo({embedRoom:void 0});await La(d),m()}}function m(){let d=new AbortController,h=()=>{let{room:g}=Y,$=g&&g.phase!=="finished"?g.room:void 0;$!==Ct().embedRoom&&Eo({embedRoom:$})};Ma(h,d.signal),h();let f=()=>{d.abort(),p()};gr(t,{games:n,projector:!1,signal:d.signal,setTitle:r,exit:f})}function p(){r(s.title);let d=i`
      <div class="dark-panel embed" data-page="whole-window">
        <div class="stack">
          ${bt(s)}
          <h1>${s.title}</h1>
          <p class="muted">${s.blurb}</p>
          <button class="button primary big" data-focus @click=${F(l)}>${x("hammer")} ${o("Play now")}</button>
          <p class="small">
            <a href=${R("learn",{game:s.id})}>${o("How to play")}</a> · <a href="./">${o("More on {{site}}",{site:zt.name})}</a>
          </p>
        </div>
      </div>
    `;k(d,t)}p(),c().catch(Ye)}var oa={};J(oa,{mount:()=>Ds});var Ee=10,Xo=t=>Ht(Y.room?.players.find(({player:e})=>e===t.player)??t),pt=(t,e)=>i`<a class="button quiet small" href="api/${e}/results.csv" download>${x("download")} ${t}</a>`,on=t=>t.filter(({player:e},a)=>a<Ee||e===v.player);function fe(t){let e=t.find(({player:a})=>a===v.player);return e?t.length===1?e.outcome??o("Results"):e.rank>1?o("You came {{place}} of {{total}}",{place:ct(e.rank),total:t.length}):t[1].rank===1?o("You share first place"):o("You won!"):o("Results")}var Bs=t=>Math.max(...t.split(" ").map(e=>e.length)),$e=t=>i`
  <ol class="podium" aria-label=${o("Podium")}>
    ${t.slice(0,3).map(e=>i`
        <li class="step-${e.rank}" .style=${`--letters: ${Bs(e.name)}`}>
          ${B(e.name)} ${Xo(e)}
          <div class="block">${j(e.rank)}<strong>${N(e.score)}</strong></div>
        </li>
      `)}
  </ol>
`;function so(t,e){let a=n=>t.some(s=>s!==n&&s.score===n.score),r=e?t:on(t);return i`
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
                <div class="racer">${B(n.name)}</div>
                <div class="racer outcome">${Xo(n)}<span>${n.outcome}</span></div>
              </td>
              <td class="number"><strong>${N(n.score)}</strong></td>
              <td class="number small">${st(n.ms,a(n)?3:1)}</td>
            </tr>
          `)}
      </tbody>
    </table>
    ${r.some(a)?i`<p class="small muted">${o("On equal scores, the earlier last move wins.")}</p>`:u}
  `}var io=(t,e)=>i`
  <table class="table series">
    <thead>
      <tr>
        <th>${o("Racer")}</th>
        <th class="number">${o("Wins")}</th>
        <th class="number">${o("Points")}</th>
      </tr>
    </thead>
    <tbody>
      ${(e?t:on(t)).map(({player:a,name:r,program:n,wins:s,points:l})=>i`
          <tr class=${a===v.player?"mine":""}>
            <td class="wide"><div class="racer">${B(r)} ${Xo({player:a,program:n})}</div></td>
            <td class="number">${s}</td>
            <td class="number"><strong>${N(l)}</strong></td>
          </tr>
        `)}
    </tbody>
  </table>
`;var Qo=()=>Intl.DateTimeFormat().resolvedOptions().timeZone;function lo(t){let e=new Date(t-new Date(t).getTimezoneOffset()*6e4).toISOString().slice(0,16);return i`
    <label class="field">
      ${o("Start, in the time of {{zone}}",{zone:Qo().replaceAll("_"," ")})}
      <input class="input" type="datetime-local" name="start" required value=${e} />
    </label>
  `}var co=t=>new Date(String(t.get("start"))).getTime();function an({event:t},{player:e,name:a},r){async function n(){let s=o("Remove {{name}} from the event?",{name:a});await K(s,o("They cannot sign up again."),o("Remove"))&&await _({type:"remove_from_event",event:t,player:e}).then(r)}return A("",n,{picture:"close",look:"quiet small square",name:o("Remove {{name}}",{name:a})})}function rn({event:t,phase:e,starts_at:a,weekly_in:r,room:n},s){let l=F(({target:h})=>{let f=co(new FormData(h));return _({type:"move_event",event:t,starts_at:f}).then(s)});async function c(){await K(o("Start the event now?"),o("Whoever is not here yet races from a later round."),o("Start now"))&&await _({type:"move_event",event:t}).then(s)}let m=(h,f)=>{async function g(){await K(o("Cancel the event?"),o("This cannot be undone."),h)&&await _({type:"cancel_event",event:t,this_week_only:f}).then(s)}return A(h,g,{look:"danger"})},p=i`
    <form class="stack tight" @submit=${l}>
      ${lo(a)}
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
      <a class="button" href=${R(`r/${n}`,{view:"projector"})}>${x("screen")} ${o("Projector")}</a>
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
  `}var ta=3;function qt(t,e,{most:a=1/0,own:r=!0,moving:n=!0}={}){let s=[...e].sort((p,d)=>d.points-d.gained-(p.points-p.gained)),l=p=>r&&p.player===v.player,c=e.filter((p,d)=>d<a||l(p)),m=(p,d)=>{let h=d<a?Math.min(s.indexOf(p),c.length)-d:0;return i`
      <li class=${l(p)?"mine":""} .style=${`--from: ${h}`}>
        ${j(p.rank)} ${B(p.name)} ${tt(p)}
        ${p.team?i`<bdi class="badge name" translate="no">${p.team}</bdi>`:u}
        <span class="gained" dir="ltr">${n&&p.gained?`+${N(p.gained)}`:u}</span>
        <strong>${N(p.points)}</strong>
      </li>
    `};return i`<ol class="points ${n?"moving":""}" aria-label=${t}>
    ${c.map(m)}
  </ol>`}var Me=(t,e,a="trophy")=>e.length?i`
        <div class="spotlight ${a} ${e.length>1?"shared":""}">
          ${x(a)}
          <p class="eyebrow">${t}</p>
          ${e.slice(0,ta).map(r=>i`<p class="winner"><bdi translate="no">${r}</bdi></p>`)}
          ${e.length>ta?i`<p>+${N(e.length-ta)}</p>`:u}
        </div>
      `:u,ge=(t,e)=>i`
  <div class="champions">
    ${Me(o("Champion"),ne(t))} ${Me(o("Winning team"),ne(e),"flag")}
  </div>
`,mo=({teams:t},e)=>t.length?i`
        <section class="card stack tight">
          <h2>${o("Teams")}</h2>
          ${qt(o("Teams"),t,{moving:e})}
          <p class="small muted">${o("Each round gives a team the average of its racers' points.")}</p>
        </section>
      `:u;function nn(t,e){function a({game:r,seconds:n,race:s}){let l=e.find(d=>d.id===r),c=n??l?.seconds,m=ze(e,r),p=s?i`<a href="replay/${s}">${o("Replay")}</a>`:i`<a href=${R("learn",{game:r})}>${o("Learn")}</a>`;return i`<li>
      <div>
        <strong>${l?.title??r}</strong> <span class="small muted">${c?Wt(c):u}</span>
        ${m?i`<p class="small">${m}</p>`:u}
      </div>
      ${s||l?p:u}
    </li>`}return i`
    <section class="card stack tight">
      <h2>${C(t.rounds.length,"{{count}} round","{{count}} rounds")}</h2>
      <ol class="event-rounds">
        ${t.rounds.map(a)}
      </ol>
      <p class="small muted">
        ${t.rounds.length>1?o("Between rounds: {{time}}.",{time:Wt(t.pause)}):u}
        ${t.unlisted?o("Its races are on no public leaderboard or page."):o("Its races are public, under the racers' names.")}
      </p>
    </section>
  `}function sn(t,e){let{standings:a,teams:r,host:n}=t,s=c=>i`
    <ul class="coming">
      ${c.map(m=>i`
          <li class=${m.player===v.player?"mine":""}>
            ${B(m.name)} ${tt(m)}
            ${n===v.player&&m.player!==n?an(t,m,e):u}
          </li>
        `)}
    </ul>
  `;function l({name:c}){let m=a.filter(({team:p})=>p===c);return i`
      <h3><bdi translate="no">${c}</bdi> <span class="badge">${N(m.length)}</span></h3>
      ${s(m)}
    `}return i`
    <section class="card stack tight">
      <h2>
        ${a.length?C(a.length,"{{count}} is coming","{{count}} are coming"):o("Nobody has signed up yet")}
      </h2>
      ${r.length&&a.length?r.map(l):s(a)}
    </section>
  `}var ln=({standings:t,series:e})=>i`
  <section class="card stack tight">
    <div class="row apart">
      <h2>${o("Standings")}</h2>
      ${pt(o("Series CSV"),`series/${e}`)}
    </div>
    ${qt(o("Standings"),t,{moving:!1})}
    <p class="small muted">${o("A point for each race, and one for each racer beaten.")}</p>
  </section>
`;var Gt=({standings:t})=>t.find(({player:e})=>e===v.player),po=({rounds:t})=>t[0].race!==null;function Ne(t,e){let a=Gt(t)?.team;if(!t.teams.length)return u;if(t.deal_teams||a&&po(t))return a?i`<p>${o("Your team: {{team}}",{team:a})}</p>`:u;let r=n=>F(()=>_({type:"join_event",event:t.event,team:n}).then(e));return i`
    <div class="stack tight">
      <p class="small muted">${a?o("Your team"):o("Or choose your team")}</p>
      <div class="tabs team-choice" role="group" aria-label=${o("Your team")}>
        ${t.teams.map(({name:n})=>i`<button aria-pressed=${n===a} @click=${r(n)}><bdi translate="no">${n}</bdi></button>`)}
      </div>
    </div>
  `}var Os=15e3,Ls=2e3,_s=3e5,ea=new Set,uo=({phase:t})=>t==="finished"||t==="cancelled";function Is(t){let{room:e,otherSeat:a}=Y;return ye!=="online"||ea.has(t)||Na()||e?.mode.hosted?!1:!a?.racing&&a?.room!==t}function Fs(t,e){let a=t.rounds.filter(({race:r})=>r).length;return t.phase==="finished"?ge(t.standings,t.teams):t.missed?i`<p class="event-state">${o("This event was missed: no race began within an hour of its start.")}</p>`:t.phase==="cancelled"?i`<p class="event-state">${o("The host has cancelled this event.")}</p>`:t.phase==="running"?i`<p class="event-state">${se(a+1,t.rounds.length)}</p>`:e<=0?i`<p class="event-state">${o("It starts as soon as a racer is here.")}</p>`:i`
    <div>
      <p class="eyebrow">${o("Time until the start")}</p>
      <p class="event-countdown" role="timer">${Va(e)}</p>
    </div>
  `}async function Ds(t,{id:e,signal:a,setTitle:r}){let n=()=>M("events/{event}",{event:e},q()),[s,l]=await Promise.all([n(),U()]),c=performance.now(),m=NaN,p=()=>kt(`e/${s.event}`);be(s.now),Y.room&&ea.add(Y.room.room);async function d(){let L=performance.now();c=L;try{let w=await n();if(L!==c)return;s=w,be(s.now)}catch{return}E()}function h(L){ea.add(L),X(`r/${L}`)}async function f(){s.room&&!await Oa()||(await _({type:"join_event",event:s.event}),await g())}async function g(){await d(),s.room&&!a.aborted&&h(s.room)}let $=()=>_({type:"leave_event",event:s.event}).then(d),b=()=>Qe(R(`api/events/${s.event}/calendar.ics`,{url:p()}));function S(){if(s.next)return i`<a class="button primary big" href="e/${s.next}">${o("Go to the next one")}</a>`;if(uo(s))return u;let{room:L}=s;return Gt(s)?L?Yt(o("Go to the room"),()=>h(L)):i`
      <p role="status">${o("You are signed up. Have this page open at the start, and it takes you into the race.")}</p>
      ${Ne(s,d)}
    `:i`${Yt(L?o("Join the event"):o("Sign up"),f)} ${Ne(s,g)}`}function E(){if(a.aborted)return;let{club:L,title:w,starts_at:T,weekly_in:y,phase:P}=s;r(w);let I=po(s)?i`${mo(s,!1)} ${ln(s)}`:sn(s,d),H=i`
      <div class="stack event-page">
        <header class="dark-panel event-banner">
          <div class="stack tight">
            <p class="eyebrow">
              ${L?i`<a href="clubs/${L.club}"><bdi translate="no">${L.name}</bdi></a>`:o("Event")}
              ${y?i`<span class="badge">${o("Every week")}</span>`:u}
            </p>
            <h1><bdi translate="no">${w}</bdi></h1>
            <p><time datetime=${new Date(T).toISOString()}>${Ha(T)}</time></p>
          </div>
          <div class="stack">${Fs(s,T-Pt())} ${S()}</div>
        </header>
        ${Gt(s)&&!uo(s)?ie():u}
        <div class="row">
          ${mt(o("Copy link"),p())}
          ${P==="scheduled"?A(o("Add to calendar"),b,{picture:"calendar"}):u}
          ${P==="scheduled"&&Gt(s)?A(o("I cannot come"),$,{look:"quiet"}):u}
          ${s.room&&!Gt(s)?i`<a class="button quiet" href=${R(`r/${s.room}`,{view:"projector"})}>${o("Watch")}</a>`:u}
          ${Nr(s,d)}
        </div>
        <div class="columns">
          ${P==="cancelled"&&!po(s)?u:i`<div class="stack">${I}</div>`}
          <div class="stack">
            ${nn(s,l)} ${s.host===v.player&&!uo(s)?rn(s,d):u}
          </div>
        </div>
      </div>
    `;k(H,t)}function z(){if(uo(s))return;if(s.room&&Gt(s)&&Is(s.room))return h(s.room);let L=document.hidden?_s:Os;performance.now()-c>(!s.room&&Pt()>=s.opens_at?Ls:L)&&d();let w=Math.ceil((s.starts_at-Pt())/1e3);w!==m&&!document.hidden&&E(),m=w}E(),Tt(a),va(z,a),lt(d,a),document.addEventListener("visibilitychange",()=>document.hidden||d(),{signal:a})}var na={};J(na,{mount:()=>Zs});var Kt=25,Ae=1e4,aa={daily:o("Daily"),month:o("Month"),rating:o("Rating"),week:o("Week"),all:o("All time")},qs=t=>Object.hasOwn(aa,t),G=()=>Ut(Pt()),Zt=(t,e)=>Ut(Date.parse(t)+e*Fa),Pe=t=>Zt(t,-((new Date(t).getUTCDay()+6)%7)),ra=t=>/^2\d{3}-\d\d-\d\d$/.test(t)&&!Number.isNaN(Date.parse(t))&&Zt(t,0)===t;async function cn(t){let e=await ot(t.get("game")),a=t.get("board")||"daily",r=t.get("date")||null;if(!qs(a))throw new Error(o("There is no such leaderboard. There are daily, week, month, all and rating."));if(r&&!ra(r))throw new Error(o("The date in this address is not one. Write it as YYYY-MM-DD."));return{game:e,version:t.get("version")||null,period:a,date:r,programs:t.get("bots")==="true",player:t.get("player"),offset:Math.min(Math.max(0,Math.floor(Number(t.get("offset")))||0),Ae)}}var rt=({game:t,version:e,period:a,date:r,programs:n,player:s},l)=>R("leaderboard",{game:t.id,version:e,board:a,date:r,bots:n||null,player:s,...l});function ho(t,e){let a=t.period!=="all"&&t.period!=="rating";return rt(t,{date:a?t.date??G():null,offset:e||null})}function Be({game:t,period:e,date:a}){return e==="daily"?o("{{game}} daily, {{date}}",{game:t.title,date:at(a??G())}):e==="week"?o("{{game}}, week of {{date}}",{game:t.title,date:at(Pe(a??G()))}):e==="month"?o("{{game}} dailies, {{month}}",{game:t.title,month:It(ht(a??G()))}):e==="all"?o("{{game}}, all time",{game:t.title}):o("{{game}} ratings",{game:t.title})}function zs(t){let e=ht(t.date??G()),a=r=>rt(t,{date:`${pe(e,r)}-01`});return i`
    <div class="date-field row apart">
      ${gt("previous",o("Previous month"),a(-1))}
      <strong>${It(e)}</strong>
      ${gt("next",o("Next month"),e<ht(G())?a(1):null)}
    </div>
  `}function js(t){let e=t.date??G(),[a,r,n,s]=t.period==="week"?[7,Pe(e),o("Previous week"),o("Next week")]:[1,e,o("Previous day"),o("Next day")],l=Zt(e,a)<G()?Zt(e,a):null,c=({target:m})=>ra(m.value)&&X(rt(t,{date:m.value}),{replace:!0});return i`
    <div class="date-field">
      ${gt("previous",n,rt(t,{date:Zt(e,-a)}))}
      <input class="input" type="date" aria-label=${o("Date")} max=${G()} @change=${c} />
      ${gt("next",s,Zt(r,a)>G()?null:rt(t,{date:l}))}
    </div>
  `}function Ys(t){let{game:e,period:a}=t;if(!e.earlier.length||a==="daily")return u;let r=({target:s})=>X(rt(t,{version:s.value})),n=(s,l)=>i`<option value=${s} .selected=${s===(t.version??"")}>${l}</option>`;return i`
    <select class="input version-field" aria-label=${o("Rules")} @change=${r}>
      ${n("",o("Latest rules"))}
      ${e.earlier.map(({version:s})=>n(s,o("Earlier rules: version {{version}}",{version:s})))}
    </select>
  `}function mn(t,e){let{game:a,period:r}=t,n=Object.entries(aa).map(([s,l])=>({text:l,href:rt(t,{board:s,date:null,...s==="daily"&&{version:null}}),current:s===r}));return i`
    <div class="filters">
      ${re(e,a,s=>rt(t,{game:s,version:null}))} ${Bt(o("Period"),n)}
      ${r==="daily"||r==="week"?js(t):u}
      ${r==="month"?zs(t):u} ${Ys(t)}
    </div>
  `}var dn=({period:t,date:e})=>t==="daily"&&Pt()<Ot(e??G());function Ws(t,{rows:e,me:a,position:r},n){let s=t.period==="rating",l=!s&&t.period!=="month"&&!dn(t),c=a&&!e.some(({player:g})=>g===a.player)?a:null,m=c?[...e,c]:e,p=g=>m.some($=>$!==g&&$.score===g.score),d=g=>i`
    <tr class=${g.player===a?.player?"mine":""}>
      <td>${j(g.rank)}</td>
      <td class="wide">
        <div class="who">
          ${Ve(g)} ${g.player===v.player?i`<span class="badge hot">${o("you")}</span>`:u}
          ${g.provisional?ae:u} ${ue(g,n)}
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
  `}function Us(t,{rows:e,total:a,me:r,position:n}){let s=(t.player??v.player)===v.player;if(!r){let p=s?o("You are not on this leaderboard."):o("That player is not on this leaderboard.");return i`<p class="small muted">${p}</p>`}let l={name:r.name,place:ct(r.rank),total:a},c=Math.max(0,(n??0)-Math.floor(Kt/2)),m=c<=Ae&&!e.some(({player:p})=>p===r.player);return i`
    <p class="row small">
      <strong>${s?o("You are {{place}} of {{total}}.",l):o("{{name}} is {{place}} of {{total}}.",l)}</strong>
      ${m?i`<a href=${ho(t,c)}>${s?o("Show those around me"):o("Show those around them")}</a>`:u}
    </p>
  `}function Hs(t,{rows:e,total:a},r){let{offset:n}=t;if(e.length===a)return u;let s=n+Kt<a&&n<Ae;return i`
    <nav class="row apart" aria-label=${o("Pages")}>
      ${gt("previous",o("Previous page"),n?ho(t,Math.max(0,n-Kt)):null)}
      <span class="small muted number">${r?o("Loading…"):o("{{first}}–{{last}} of {{total}}",{first:n+1,last:n+e.length,total:a})}</span>
      ${gt("next",o("Next page"),s?ho(t,Math.min(n+Kt,Ae)):null)}
    </nav>
  `}function pn({period:t}){return t==="daily"?o("One deal for everyone, and one attempt each."):t==="month"?o("The same deals for everyone: the sum of each player's best 20 dailies."):t==="rating"?o("Strength, measured against bots and rivals on the same deal."):o("Each player's best of any number of races, on different deals. Luck and persistence count here.")}function Vs(t){if(t.period==="rating")return o("A rating is provisional for about ten quick matches, and stands below the settled ones until then.");if(t.period==="month")return o("On equal totals, the shorter time wins.");let e=o("On equal scores, the earlier last move wins; a full tie shares a rank.");return dn(t)?`${e} ${o("Replays open at {{time}}, when nobody can still play this deal.",{time:Q(Ot(t.date??G()))})}`:e}function Gs(t,{total:e}){let{game:a,period:r}=t,n=t.date??G();if(e)return nt("trophy",o("The list does not go this far."),i`<a class="button" href=${rt(t,{})}>${o("Back to the top")}</a>`);if(t.programs)return nt("trophy",o("No program is on this leaderboard."));if(t.version)return nt("trophy",o("Nobody is on this leaderboard."));let s={daily:String,week:Pe,month:ht};if(s[r]?.(n)!==s[r]?.(G()))return nt("calendar",o("Nobody has a score for this date."),i`<a class="button" href=${rt(t,{date:null})}>${o("Go to today")}</a>`);if(r==="daily"||r==="month")return nt("trophy",o("Nobody has finished today's daily yet. First place is free."),i`<a class="button primary" href=${R("daily",{game:a.id})}>${o("Play the daily")}</a>`);let l=r==="rating"?o("Nobody has a rating yet. One quick match is enough."):o("Nobody has a ranked race here yet. First place is free.");return nt("trophy",l,i`<button class="button primary" @click=${F(()=>wt(a))}>${o("Race now")}</button>`)}var un=(t,e,{reload:a,loading:r})=>e.rows.length?i`${Us(t,e)} ${Ws(t,e,a)} ${Hs(t,e,r)}
        <p class="detail">${Vs(t)}</p>`:Gs(t,e);function hn(t,e){let a=St(t),r=[],n="";function s(m="",p=[]){[n,r]=[m,p],e()}async function l(m){m.preventDefault();let[p,d]=[a(),String(new FormData(m.target).get("name")).trim()];if(s(d&&o("Searching…")),!!d)try{let h=await M("players",{name:d});if(p.aborted)return;h.rows.length?s(h.more?o("There are more. Type more of the name."):"",h.rows):s(o("Nobody on a leaderboard has such a name."))}catch(h){p.aborted||s(ka(h))}}let c=(m,p)=>i`
    <li class="row apart">
      <span class="who">${Ve(p)} ${tt(p)}</span>
      <a class="small" href=${rt(m,{player:p.player,bots:p.program||null})} @click=${()=>s()}>${o("Show their place")}</a>
    </li>
  `;return m=>i`
    <form class="name-search" role="search" @submit=${l}>
      <input class="input" type="search" name="name" maxlength="100" dir="auto" aria-label=${o("Find a player")} placeholder=${o("Find a player")} />
      <button class="button">${o("Search")}</button>
      ${r.length?i`<ul class="card">${r.map(p=>c(m,p))}</ul>`:u}
      <p class="small muted" role="status">${n}</p>
    </form>
  `}function Ks(t){let{game:e,period:a,date:r,programs:n}=t,s=a==="daily"&&r&&r<G();return i`
    <p class="row small">
      ${s?i`<a href=${R("daily",{game:e.id,date:r})}>${o("Play this daily")}</a>`:u}
      <a href=${rt(t,{bots:!n||null,player:null})}>${n?o("People's leaderboard"):o("Programs' leaderboard")}</a>
    </p>
  `}async function Zs(t,{query:e,signal:a,setTitle:r}){let[n,{now:s}]=await Promise.all([U(),M("daily")]);be(s);let l=n.filter($=>$.ranked),c=St(a),m=()=>{},p=hn(a,()=>m()),d;function h($,b,S=!1){m=()=>h($,b,S);let E=i`
      <div class="stack leaderboard">
        <div class="row apart">
          <h1>${o("Leaderboard")}</h1>
          <a href=${R("scores",{game:$.game.id})}>${o("Recent games")}</a>
        </div>
        ${mn($,l)} ${p($)}
        <section class="card sheet" tabindex="-1" aria-busy=${S}>
          <h2>${Be($)} ${$.programs?i`<span class="badge">${o("programs")}</span>`:u}</h2>
          <p class="small muted">${pn($)}</p>
          ${b}
        </section>
        ${Ks($)}
      </div>
    `;k(E,t);let z=t.querySelector("input[type=date]");z&&z.value!==($.date??G())&&(z.value=$.date??G())}let f=({choice:$,page:b},S)=>h($,un($,b,{reload:g,loading:S}),S);async function g(){let $=c(),b=await cn(e).catch(y=>k(D(y,{heading:o("No such leaderboard")}),t));if(!b||$.aborted)return;let{game:S,version:E,period:z,programs:L,offset:w}=b;if(!S.ranked)return X(R("scores",{game:S.id}),{replace:!0});r(o("Leaderboard: {{which}}",{which:Be(b)}));let T=`${Be(b)} ${E} ${L}`;d?.list===T?f(d,!0):h(b,et(o("Fetching the leaderboard…")));try{let y=await M("leaderboard",{game:S.id,version:E,board:z,date:b.date,bots:L||null,offset:w,limit:Kt,player:b.player??v.player});return $.aborted?void 0:(d={list:T,choice:b,page:y},f(d,!1),d)}catch(y){$.aborted||h(b,D(y,{retry:g}))}}return lt(g,a),g(),async $=>{let b=d?.list;e=$;let S=await g();if(!S?.page.rows.length)return;let E=ct(S.page.rows[0].rank);if(it(o("{{which}}, from {{place}} place.",{which:Be(S.choice),place:E})),S.list!==b)return;(t.querySelector("tbody:not(.off-page) .mine")??t.querySelector("thead"))?.scrollIntoView({block:"center"})}}var sa={};J(sa,{mount:()=>Js});async function Js(t,{query:e,signal:a,setTitle:r}){let[n,s]=await Promise.all([U(),ot(e.get("game"))]);r(o("How to play {{game}}",{game:s.title}));let l=i`
    <div class="learn" data-page="learn">
      <header class="stack tight">
        <h1>${o("How to play {{game}}",{game:s.title})}</h1>
        <p class="muted">${s.blurb}</p>
      </header>
      <div class="card practice"></div>
      <div class="stack">
        ${Yt(o("Play now"),()=>wt(s))}
        ${A(o("Open a room"),()=>vt({type:"create",game:s.id}),{picture:"people"})}
        ${Bt(o("Games"),n.map(({id:c,title:m})=>({text:m,href:R("learn",{game:c}),current:c===s.id})))}
      </div>
    </div>
  `;k(l,t),Ja(qe(t,".practice"),s,a)}var ia={};J(ia,{mount:()=>ii});async function Xs(){let t=o("Your name, races, ratings and streak go from every page and leaderboard, on all your devices. This cannot be undone.");await K(o("Erase your name and history?"),t,o("Erase for good"))&&(await Ea(),scrollTo(0,0),it(o("Erased. You carry on as a new player.")))}var fn=()=>i`
  <section class="card stack tight">
    <h2>${o("Name")}</h2>
    ${Xa(o("Change"))}
    <div>${qa()}</div>
  </section>
`,$n=()=>i`
  <section class="card stack">
    <h2>${o("Erase")}</h2>
    <p class="small muted">${o("Takes your name and your runs off this server, for good.")}</p>
    <button class="button danger" @click=${F(Xs)}>${o("Erase my name and history")}</button>
  </section>
`;var Qs=({series:t,at:e,rounds:a,racers:r,unlisted:n},s)=>i`
  <li>
    <div>
      <p><strong>${s}</strong> ${n?i`<span class="badge">${o("unlisted")}</span>`:u}</p>
      <p class="small">
        ${C(a,"{{count}} round","{{count}} rounds")} · ${C(r,"{{count}} racer","{{count}} racers")}
      </p>
      <p class="detail">${Q(e)}</p>
    </div>
    <div class="row past-links">
      <a class="button quiet small" href="series/${t}">${o("Standings")}</a>
      ${pt(o("Series CSV"),`series/${t}`)}
    </div>
  </li>
`;function gn(t){let e=Object.assign(document.createElement("section"),{className:"card stack tight hosted",hidden:!0}),a=new Map,r=0,n=l=>k(i`
        <h2>${o("Series you hosted")}</h2>
        <ol class="past">
          ${[...a.values()].map(c=>Qs(c,t(c.game)))}
        </ol>
        ${l}
      `,e);async function s(){try{let{rows:l,more:c}=await M("hosted",{offset:r},q());r+=l.length;for(let m of l)a.set(m.series,m);if(!a.size)return;e.hidden=!1,n(c?A(o("Show older series"),s):u)}catch(l){n(D(l,{retry:s}))}}return s(),e}var ti={private:o("room"),quick:o("quick match"),daily:o("daily"),past_daily:o("past daily"),challenge:o("challenge"),event:o("event")},fo=t=>e=>({...t.find(a=>a.id===e)??{title:e,scored:!0},needed:ze(t,e)}),bn=({player:t,program:e},a,r)=>R("leaderboard",{game:a,board:r,bots:e||null,player:t===v.player?null:t}),$o=(t,e)=>i`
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
              <td class="wide"><a href=${bn(t,a,"all")}>${e(a).title}</a></td>
              <td class="number"><strong>${N(n)}</strong></td>
              <td class="number">${ct(r)}</td>
              <td>${xt(s,t.player,o("best of {{game}}",{game:e(a).title}))}</td>
            </tr>
          `)}
      </tbody>
    </table>
  </section>
`;function ei({history:t},e){let a=t.map(([,c])=>c),[r,n,s]=[Math.min(...a),Math.max(...a),a.length-1],l=c=>new Date(t[c][0]).toLocaleDateString(At,{dateStyle:"medium"});return eo(C(a.length,"{{game}} rating over {{count}} race: from {{first}} to {{last}}, lowest {{low}}, highest {{high}}.","{{game}} rating over {{count}} races: from {{first}} to {{last}}, lowest {{low}}, highest {{high}}.",{game:e,first:a[0],last:a[s],low:r,high:n}),{from:0,to:s,ticks:[0,s],label:l},Te(r,n),[{points:a.map((c,m)=>[m,c]),pen:0}])}var go=(t,e)=>i`
  <section class="card stack ratings">
    <h2>${o("Ratings")}</h2>
    ${t.ratings.length?u:i`<p class="small muted">${o("Play a quick match, and your rating starts here.")}</p>`}
    ${t.ratings.map(a=>i`
        <div>
          <p class="row">
            <a href=${bn(t,a.game,"rating")}>${e(a.game).title}</a>
            ${a.provisional?ae:u}
            <strong class="number">${N(a.rating)}</strong>
          </p>
          ${a.history.length>1?ei(a,e(a.game).title):u}
        </div>
      `)}
  </section>
`;function oi(t){let{rank:e,total:a}=t.daily??{rank:t.racers>1?t.rank:null,total:t.racers};return e?i`<span class="detail">${o("{{place}} of {{total}}",{place:ct(e),total:a})}</span>`:u}function ai({player:t,program:e},a){return t===v.player?mt(o("Challenge link"),He(a.race,t),"quiet"):a.public&&!e?i`<a class="button quiet" href=${oe(a.race,t)}>${o("Race this run")}</a>`:u}var ri=(t,e,{title:a,scored:r,needed:n})=>i`
  <li>
    <div>
      <p><strong>${a}</strong> ${ti[e.kind]}</p>
      <p class="small">${e.outcome}</p>
      ${e.unranked?i`<p class="detail">${o("Not ranked: {{why}}",{why:e.unranked})}</p>`:u}
      ${n?i`<p class="detail">${n}</p>`:u}
      <p class="detail">${Q(e.at)}</p>
    </div>
    <p class="past-score">
      ${r?i`<strong class="number">${N(e.score)}</strong><span class="visually-hidden">${o("points")}</span>`:u}
      ${oi(e)}
    </p>
    <div class="row past-links">
      ${e.public?xt(e.race,t.player,`${a}, ${Q(e.at)}`):i`<span class="detail">${x("hidden")} ${o("Secret for now")}</span>`}
      ${!n&&Lt(e.n,{scored:r})?ai(t,e):u}
    </div>
  </li>
`;async function ni(t,e){let{player:a,history:r}=t,{history:n,more:s}=await M("players/{player}",{player:a,offset:r.length},e),l=n.filter(({race:c})=>!r.some(m=>m.race===c));Object.assign(t,{history:[...r,...l],more:s})}function bo(t,e,{root:a,redraw:r,headers:n}){async function s(){let l=t.history.length;await ni(t,n),r();let c=a.querySelectorAll("section:not(.hosted) .past li")[l];(c?.querySelector("button")??c?.querySelector("a"))?.focus()}return i`
    <ol class="past">
      ${t.history.map(l=>ri(t,l,e(l.game)))}
    </ol>
    ${t.more?i`<button class="button" @click=${F(s)}>${o("Show older races")}</button>`:u}
  `}var si=t=>i`
  <a class="streak" href="daily">
    ${x("flame")}
    <span
      ><strong>${t?C(t,"{{count}} day","{{count}} days"):o("No streak yet")}</strong>
      ${t?o("Daily streak"):o("Play the daily to start one")}</span
    >
  </a>
`;async function ii(t,{signal:e,setTitle:a}){a(o("My page"));let r=fo(await U()),n=S=>r(S).title,s=St(e),l,c,m,p,d=ke({show:"finished"},e),h=za(n,e);async function f(){let S=s();if(m=v.player,l=void 0,p=m?gn(n):u,c=et(m?o("Fetching your races…"):o("Waiting for the server to say who you are…")),$(),!!m){try{let E=await M("players/{player}",{player:m},q());S.aborted||(l=E)}catch(E){S.aborted||(c=D(E,{retry:f}))}$()}}let g=S=>S.history.length?bo(S,r,{root:t,redraw:$,headers:q()}):nt("flag",o("You have not finished a race yet. Each one is kept here, with its replay."),i`<a class="button primary" href="./">${o("Choose a game")}</a>`);function $(){let S=i`
      <div class="stack my-page">
        <header class="dark-panel my-banner">
          <div>
            <p class="eyebrow">${o("My page")}</p>
            <h1><bdi>${v.name||o("A new player")}</bdi></h1>
          </div>
          ${l?si(l.streak):u}
        </header>
        <div class="columns">
          <div class="stack">
            ${fn()} ${d} ${h} ${p} ${l?.bests.length?$o(l,r):u}
            ${l?go(l,r):u}
          </div>
          <section class="card stack tight">
            <h2>${o("History")}</h2>
            ${l?g(l):c}
          </section>
        </div>
        <div class="columns">${Jr()} ${$n()}</div>
      </div>
    `;k(S,t)}lt(()=>m===v.player?$():f(),e),f();let b=()=>{Zr().catch(Ye)};return b(),b}var la={};J(la,{mount:()=>ui});var li=20,ci=[30,60,120,180,300,600],mi=[10,20,30,60,120,300],di=20;function pi(){let t=new Date;return t.setDate(t.getDate()+1),t.setMinutes(0,0,0)}var yn=(t,e)=>[...new Set(t)].sort((a,r)=>a-r).map(a=>i`<option value=${a} .selected=${a===e}>${Wt(a)}</option>`),Oe=(t,e)=>i`<label class="check"><input type="checkbox" name=${t} />${e}</label>`,vn=({target:t})=>t;async function ui(t,{query:e,setTitle:a}){a(o("Schedule an event"));let r=(await U()).filter(g=>g.ranked),n=e.get("club"),s=g=>({game:g,seconds:g.seconds}),c=r.filter((g,$)=>r.findIndex(({family:b})=>b===g.family)===$).slice(0,3).map(s),m=pi();function p(g,$,...b){c.splice(g,$,...b),f()}let d=({game:g,seconds:$},b)=>i`
    <li>
      <select class="input" aria-label=${o("Game of round {{n}}",{n:b+1})}
        @change=${S=>p(b,1,s(r[vn(S).selectedIndex]))}>
        ${r.map(S=>i`<option .selected=${S===g}>${S.title}</option>`)}
      </select>
      <select class="input" aria-label=${o("Time of round {{n}}",{n:b+1})}
        @change=${S=>p(b,1,{game:g,seconds:Number(vn(S).value)})}>
        ${yn([...ci,g.seconds],$)}
      </select>
      <button class="button quiet square" type="button" aria-label=${o("Remove round {{n}}",{n:b+1})}
        ?disabled=${c.length===1} @click=${()=>p(b,1)}>${x("close")}</button>
    </li>
  `,h=F(async({target:g})=>{let $=new FormData(g),{event:b}=await _({type:"create_event",title:String($.get("title")),starts_at:co($),rounds:c.map(({game:S,seconds:E})=>({game:S.id,seconds:E===S.seconds?null:E})),pause:Number($.get("pause")),teams:String($.get("teams")).split(/[,،，、]/).filter(S=>S.trim()),deal_teams:$.has("deal"),club:n,weekly_in:$.has("weekly")?Qo():null,unlisted:!$.has("listed"),show_boards:$.has("boards"),allow_programs:$.has("programs")});X(`e/${b}`,{replace:!0})});function f(){let g=i`
      <form class="card stack new-event" @submit=${h}>
        <h1>${o("Schedule an event")}</h1>
        <label class="field">
          ${o("Title")}
          <input class="input" name="title" dir="auto" autocomplete="off" maxlength="200" required />
        </label>
        ${lo(m)} ${n?Oe("weekly",o("Repeat every week")):u}
        <div class="stack tight">
          <h2>${o("Rounds")}</h2>
          <ol class="planned-rounds">
            ${c.map(d)}
          </ol>
          <button class="button" type="button" ?disabled=${c.length===li}
            @click=${()=>p(c.length,0,c[c.length-1])}>${o("Add a round")}</button>
        </div>
        <label class="field">
          ${o("Pause between rounds")}
          <select class="input" name="pause">${yn(mi,di)}</select>
        </label>
        <label class="field">
          ${o("Teams, if any, with commas between them")}
          <input class="input" name="teams" dir="auto" autocomplete="off" maxlength="400" placeholder=${o("Red, Blue")} />
        </label>
        <div class="stack tight">
          ${Oe("deal",o("Deal the teams evenly, so that nobody chooses"))}
          ${Oe("listed",o("Put its races on the public leaderboards"))}
          ${Oe("boards",o("Show racers' boards live"))}
          <p class="small muted">${or()}</p>
          ${Oe("programs",o("Let programs in"))}
        </div>
        <p class="problem" role="alert"></p>
        <button class="button primary big">${x("calendar")} ${o("Schedule it")}</button>
      </form>
    `;k(g,t)}f()}var ca={};J(ca,{mount:()=>fi});var hi=t=>i`
  <p class="streak">
    ${x("flame")}
    <span><strong>${C(t,"{{count}} day","{{count}} days")}</strong> ${o("Daily streak")}</span>
  </p>
`;async function fi(t,{id:e,setTitle:a}){let[r,n]=await Promise.all([U(),M("players/{player}",{player:e})]),s=fo(r);a(n.name);function l(){let c=[n.ratings.length&&go(n,s),n.bests.length&&$o(n,s)].filter(Boolean),m=i`
      <div class="stack my-page">
        <header class="dark-panel my-banner">
          <div>
            <p class="eyebrow">${o("Player")} ${tt(n)}</p>
            <h1><bdi translate="no">${n.name}</bdi></h1>
          </div>
          ${n.streak?hi(n.streak):u}
          ${ue({player:e,name:n.name},()=>location.reload())}
        </header>
        <div class="columns">
          ${c.length?i`<div class="stack">${c}</div>`:u}
          <section class="card stack tight">
            <h2>${o("History")}</h2>
            ${n.history.length?bo(n,s,{root:t,redraw:l}):nt("flag",o("No public races yet."))}
          </section>
        </div>
      </div>
    `;k(m,t)}l()}var da={};J(da,{mount:()=>gi});var ma=(t,...e)=>i`
  <section class="card stack tight">
    <h2>${t}</h2>
    <ul>
      ${e.map(a=>i`<li>${a}</li>`)}
    </ul>
  </section>
`;function $i(t){let e=/^[^\s:@]+@[^\s@]+$/.test(t)&&`mailto:${t}`,a=/^(https?:\/\/|mailto:)\S+$/.test(t)?t:e;return a?i`<a href=${a}><bdi>${t}</bdi></a>`:i`<bdi>${t}</bdi>`}function gi(t,{setTitle:e}){e(o("Privacy"));let a=i`
    <div class="stack narrow privacy">
      <h1>${o("Privacy")}</h1>
      <p>${o("There is no sign-up, and there are no cookies, adverts or trackers.")}</p>
      ${ma(o("What is stored"),o("Your name, a random id, and when you first and last came."),o("Your races, with each move and its time, and the clubs and events that you join."),o("Your time zone when you start a daily, so that your streak goes by your own days."),o("In this browser: a key for each player who has used it, and your settings."),o("Your network address is used to limit abuse. It is not stored with your player, and is logged only if it meets a limit."))}
      ${ma(o("What is public"),o("Your name, scores, ratings and streak, and the replays and times of your races. So use a nickname."),o("A race in an unlisted room, such as a class, is on no public list. Whoever has its link can still open it. Every lobby says which kind it is."),o("A club is seen only by its members. Whoever has the link to a challenge, or to an event outside a club, sees who has taken part."))}
      ${ma(o("How to erase it"),W("On <a>My page</a>, press “Erase my name and history”. Your name and your races go from every page.",{a:r=>i`<a href="me">${r}</a>`}),o("So that your rivals keep their ratings, a race with them keeps your score and rating, unseen and with no name."),o("Files that others have downloaded, and the site's backups, are not changed by that."))}
      ${zt.contact?i`<p>${W("Questions, or something to report: {{contact}}",{contact:$i(zt.contact)})}</p>`:u}
    </div>
  `;k(a,t)}var pa={};J(pa,{mount:()=>Ti});var bi=[1,2,5,10,15,30,60,120,300,600,900],yi=({frames:t})=>t.flatMap(({ms:e,score:a},r)=>[[e,t[r-1]?.score??a],[e,a]]);function vi({run:t,frames:e},a){let r=a.map(n=>o("{{score}} at {{time}}",{score:e.findLast(({ms:s})=>s<=n)?.score??0,time:we(n)}));return`${t.name}: ${[...r,o("{{score}} in the end",{score:t.score})].join(", ")}.`}function wn(t){let e=t.flatMap(l=>l.frames),a=e.map(({score:l})=>l),r=Math.max(...e.map(({ms:l})=>l)),n=1e3*(bi.find(l=>r<5e3*l)??900),s=Array.from({length:Math.floor(r/n)+1},(l,c)=>c*n);return eo(`${o("Score over time")}. ${t.map(l=>vi(l,s.slice(1))).join(" ")}`,{from:0,to:r,ticks:s,label:we},Te(Math.min(...a),Math.max(...a)),t.map(l=>({points:yi(l),pen:l.pen})))}var Le=4,wi=8;function kn({race:t,runs:e},a,{isShown:r,toggle:n,searchText:s,search:l}){let c=({name:d})=>d.toLowerCase().includes(s.trim().toLowerCase()),m=d=>i`
    <tr class=${d.player===v.player?"mine":""} ?hidden=${!c(d)}>
      <td class="wide">
        <label class="check">
          <input type="checkbox" .checked=${r(d)} @change=${()=>n(d)} />
          ${d.rank?j(d.rank):u}
          <span class="racer-text">
            <span class="who">${B(d.name)} ${Fo(d)}</span>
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
          href=${oe(t,d.player)}
          ?hidden=${d.program||!Lt(d.moves.length,a)}
          aria-label=${o("Race this run: {{name}}",{name:d.name})}
          title=${o("Race this run")}
        >
          ${x("hammer")}<span>${o("Race",{context:"verb"})}</span>
        </a>
        ${d.bot&&!d.program?u:ue({...d,race:t},()=>location.reload())}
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
      ${e.length>Le?i`<p class="detail">${o("Tick up to {{n}} to watch. One more takes the place of the first.",{n:Le})}</p>`:u}
      ${e.length>wi?p:u}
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
  `}async function ki({game:t,date:e}){let[{title:a},r]=await Promise.all([ot(t),M("daily",{game:t})]),n=Ot(e);return i`
    <div class="state">
      ${x("hidden")}
      <h1>${o("This daily is still secret")}</h1>
      <p>
        ${o("Others can still play the {{game}} daily of {{date}}, and a replay would give its deal away.",{game:a,date:at(e)})}
        ${r.now<n?o("Come back after {{time}}, your time.",{time:Q(n)}):o("Come back in a few minutes, when the last attempt has ended.")}
      </p>
      <div class="row centred">
        <a class="button primary" href=${R("daily",{game:t})}>${o("Today's daily")}</a>
        <a class="button" href=${R("leaderboard",{game:t,board:"daily",date:e})}>${o("Its leaderboard")}</a>
      </div>
    </div>
  `}function xi(t,e){let a=[...new Set(e.get("show")?.split(","))].flatMap(n=>t.filter(({player:s})=>s===n));if(a.length)return a.slice(0,Le);let r=t.find(({player:n})=>n===(e.get("player")??v.player))??t[0];return[r,...t.filter(n=>n!==r).slice(0,1)]}function xn(t){let e=`race-${t}.json`;return i`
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
  `}function Si({race:t,runs:e},a){let r=({rank:n,name:s,score:l})=>i`
    <tr>
      <td class="wide">${n?j(n):u} ${B(s)}</td>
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
        ${xn(t)}
      </div>
    </div>
  `}async function Ti(t,{id:e,query:a,signal:r,setTitle:n}){n(o("Replay"));let s;try{s=await M("races/{race}",{race:e})}catch(y){let{game:P,date:I}=y instanceof jt&&y.body||{};if(P&&I)return k(await ki({game:P,date:I}),t);throw y}let l;try{l=await te(s)}catch(y){if(!(y instanceof jt&&y.status===404))throw y;return r.aborted?void 0:k(Si(s,y.message),t)}if(r.aborted)return;n(o("{{game}} replay",{game:l.title}));let c=[],m=[],p="",d,h=Object.assign(document.createElement("div"),{className:"replay-plot"}),f=Dt(r,g,$);function g(y){for(let[P,I]of y.frames().entries())m[P].show(I);h.style.setProperty("--played",String(y.ms/(y.length||1)))}function $(y){return y.frames().map(({n:I,move:H,score:O},V)=>{let Z={name:m[V].run.name,points:C(O,"{{count}} point","{{count}} points")};return H?o("{{name}}: move {{n}}, {{move}}, {{points}}.",{...Z,n:I,move:m[V].moveName(H)}):o("{{name}}: {{points}}.",Z)}).join(" ")}function b(){m=c.filter(({frames:y})=>y.length),T(),k(m.length?wn(m):i`<p class="small muted">${o("The racers that you watch are charted here.")}</p>`,h),f.load(m.map(({frames:y})=>y))}function S(y){let P=0;for(;c.some(I=>I.pen===P);)P++;c.push(new Ft({race:e,game:l,at:s.at,onReady:b},y,P))}function E(y){y.close(),c=c.filter(P=>P!==y)}function z(y){let P=c.find(I=>I.run===y);(P||c.length===Le)&&E(P??c[0]),P||S(y),Sa(R(`replay/${e}`,{show:c.map(({run:I})=>I.player).join(",")})),b()}function L(y){p=y,T()}async function w(){let y=await Qt("debrief");d=Object.assign(document.createElement("div"),{tabIndex:-1,className:"replay-debrief"}),y.mount(d,{race:e,player:v.player,game:l,signal:r}),T(),d.focus()}function T(){let y=l.ranked&&l.rates_moves&&s.runs.some(({player:I})=>I===v.player),P=i`
      <div class="stack replay">
        <header class="row apart">
          <h1>${s.kind==="daily"?o("{{game}} daily replay",{game:l.title}):o("{{game}} replay",{game:l.title})}</h1>
          <p class="small muted">${s.at?`${Q(s.at)} · `:u}${C(s.runs.length,"{{count}} racer","{{count}} racers")}</p>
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
            ${kn(s,l,{isShown:I=>c.some(H=>H.run===I),toggle:z,searchText:p,search:L})}
            ${xn(e)}
          </div>
        </div>
      </div>
    `;k(P,t)}r.addEventListener("abort",()=>c.forEach(E)),lt(T,r),xi(s.runs,a).forEach(S),b()}var ua={};J(ua,{mount:()=>Ei});var Ci=(t,e)=>i`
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
              <div class="who">${B(s)} ${p?i`<span class="badge won">${o("goal reached")}</span>`:u}</div>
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
`,Ri=(t,e)=>nt("flag",e?o("Nobody has reached the goal of {{game}} here lately. Be the first.",{game:t.title}):o("Nobody has finished {{game}} here yet. Be the first.",{game:t.title}),i`<button class="button primary" @click=${F(()=>wt(t))}>${o("Play {{game}}",{game:t.title})}</button>`);async function Ei(t,{query:e,signal:a,setTitle:r}){let n=await U(),s=St(a);function l(m,p,d){let h=(g,$)=>R("scores",{game:g,won:$||null}),f=i`
      <div class="stack narrow scores">
        <div class="row apart">
          <h1>${o("Recent games")}</h1>
          ${m.ranked?i`<a href=${R("leaderboard",{game:m.id})}>${o("Leaderboard")}</a>`:u}
        </div>
        <div class="filters">
          ${re(n,m,g=>h(g,p))}
          ${Bt(o("Outcome"),[!1,!0].map(g=>({text:g?o("Goal reached"):o("All"),href:h(m.id,g),current:g===p})))}
        </div>
        <div class="card sheet">${d}</div>
      </div>
    `;k(f,t)}async function c(){let m=s(),p=await ot(e.get("game")).catch(f=>k(D(f,{heading:o("No games to show")}),t));if(!p||m.aborted)return;let d=e.get("won")==="true";r(o("Recent games of {{game}}",{game:p.title})),l(p,d,et(o("Fetching the latest games…")));let h=await M("recent",{game:p.id,won:d||null}).then(({rows:f})=>f.length?Ci(p,f):Ri(p,d),f=>D(f,{retry:c}));m.aborted||l(p,d,h)}return c(),m=>{e=m,c()}}var ha={};J(ha,{mount:()=>Mi});async function Mi(t,{id:e,setTitle:a}){a(o("Standings"));let[r,{rounds:n,standings:s}]=await Promise.all([U(),M("series/{series}",{series:e})]),l=({race:m,game:p},d)=>i`
    <li class="row">
      <p>
        <strong>${o("Round {{n}}",{n:d+1})}</strong>
        <span class="small muted">${r.find(h=>h.id===p)?.title??p}</span>
      </p>
      <a class="button quiet small" href="replay/${m}">${x("play")} ${o("Replay")}</a>
      ${pt(o("Race CSV"),`races/${m}`)}
    </li>
  `,c=i`
    <div class="stack narrow">
      <header class="row apart">
        <h1>${o("Series of {{n}}",{n:n.length})}</h1>
        ${pt(o("Series CSV"),`series/${e}`)}
      </header>
      <section class="card stack tight">
        ${io(s,!0)}
        <p class="small muted">${o("A point for each race, and one for each racer beaten.")}</p>
      </section>
      <ol class="card stack tight series-rounds">
        ${n.map(l)}
      </ol>
    </div>
  `;k(c,t)}var Ni=3e3,_e,yo="";function Ie({event:t,played:e}){let a=`${t} ${e}`;return yo!==a&&(_e?.event!==t||_e.teams.length)&&(yo=a,M("events/{event}",{event:t},q()).then(r=>{yo===a&&(_e=r),dt()},()=>setTimeout(fa,Ni))),_e?.event===t?_e:void 0}function fa(){yo="",dt()}function vo(t){let e=Ie(t);return e?.rounds[t.played-1]?.race?e:void 0}function wo(t,e){let a=new Map(e?.standings.map(({player:r,team:n})=>[r,n]));return t.map(r=>({...r,team:a.get(r.player)}))}function ko({played:t,rounds:e,next_at:a,paused:r,waiting:n},s){if(t===e)return u;let l={n:t+1,of:e,game:s.title,time:we(a-De())},c=r?o("The host has paused the event. Next is round {{n}} of {{of}}: {{game}}.",l):n?o("Round {{n}} of {{of}} starts as soon as a racer is here.",l):o("Round {{n}} of {{of}}, {{game}}, starts in {{time}}.",l);return i`<p class="next-round" role="timer">${c}</p>`}function xo({played:t,rounds:e,paused:a}){if(!$t()||t===e)return u;let r=()=>_({type:"pause",paused:!a});return i`
    ${A(a?o("Go on"):o("Pause"),r,{picture:a?"next":"pause"})}
    ${A(o("Start now"),()=>_({type:"start"}),{picture:"play"})}
  `}var Ai=({series:t,standings:e},a)=>i`
  <div class="columns">
    <section class="card stack tight">
      <h2>${o("Standings")}</h2>
      ${qt(o("Standings"),wo(t,a),{most:Ee})}
      <p class="small muted">${o("A point for each race, and one for each racer beaten.")}</p>
    </section>
    <div class="stack">
      ${a?mo(a,!0):u}
      <section class="card stack tight">
        <h2>${o("This round")}</h2>
        ${so(e,!1)}
      </section>
    </div>
  </div>
`;function Pi(t,{games:e,signal:a,setTitle:r,exit:n}){let s=de(),l=!1,c=!1;return me(a),Tt(a),(m,p)=>{let{schedule:d}=m;if(!d)return;let{results:h}=Y,f=Ie(d),g=vo(d),$=d.played===d.rounds,b=f?.title??o("Event");r(b),!c&&!$&&ee()&&Ka(p).catch(()=>{}),c=!0;let S=h?.series.some(({player:T})=>T===v.player),E=h?$?fe(h.series):fe(h.standings):b;h&&!l&&it(E),l=!!h;let z=h?$?b:se(d.played,d.rounds):C(m.count,"{{count}} racer","{{count}} racers"),L=h?$?ge(h.series,g?.teams??[]):$e(h.standings):bt(p),w=i`
      <div class="stack results event-room">
        <header class="dark-panel event-room-banner">
          <div class="stack">
            <div>
              <p class="eyebrow"><bdi>${z}</bdi></p>
              <h1><bdi>${E}</bdi></h1>
            </div>
            ${ko(d,p)} ${f&&!$&&!S&&ee()?Ne(f,fa):u}
            <div class="row">${xo(d)}</div>
          </div>
          ${L}
        </header>
        ${dr(m)?ie():u} ${h?Ai(h,g??f):u}
        <div class="row">
          <a class="button" href="e/${d.event}">${x("calendar")} ${o("The event's page")}</a>
          ${h?i`<a class="button" href="replay/${h.race}">${x("play")} ${o("Replay")}</a>`:u}
          ${$?u:i`<a class="button quiet" href=${R("learn",{game:p.id})}>${o("Learn {{game}}",{game:p.title})}</a>`}
        </div>
        <div class="columns">
          <div class="stack">
            <section class="card stack" aria-label=${o("Settings")}>
              ${le(m)} ${!$&&ce(m)?i`<p class="small muted">${ce(m)}</p>`:u}
              ${Je(m,p,e,n)}
            </section>
            ${$?u:Xe(m)}
          </div>
          <section class="card stack">${s(m,!$)}</section>
        </div>
      </div>
    `;k(w,t)}}var Sn=2500,Bi=7e3,Oi={lead:"flag",combo:"flame",won:"trophy"};function Li({kind:t,name:e,points:a,won:r}){let n=B(e);if(r)return W("{{name}}: {{outcome}}",{name:n,outcome:r.outcome});if(t==="lead")return W("{{name}} takes the lead",{name:n});let s=C(a,"{{count}} point","{{count}} points");return W("{{name}} scores {{points}} in one move",{name:n,points:s})}function So(t){let e=Object.assign(document.createElement("p"),{className:"commentary"}),a=new Map,r=!1,n=0;function s(){let[l]=a.values();if(clearTimeout(n),r=!!l,!l){n=setTimeout(()=>k(u,e),Bi-Sn);return}a.delete(l.kind),k(i`<span>${x(Oi[l.kind])}<span>${Li(l)}</span></span>`,e),n=setTimeout(s,Sn)}return ut("progress",({highlights:l=[]})=>{for(let c of l)a.set(c.kind,c);l.length&&!r&&s()},t),ut("room",()=>{a.clear(),k(u,e)},t),t.addEventListener("abort",()=>clearTimeout(n)),e}var _i=10,Ii=6e3;function Tn(){let t="",e=0;return(a,r)=>{let{schedule:n}=a,s=n&&vo(n),l=n&&n.played===n.rounds;if(t!==r.race){let g=n&&!l&&!n.paused?(n.next_at-De())/2:1/0;[t,e]=[r.race,performance.now()+Math.min(Ii,g)]}if(performance.now()<e||!n&&a.round<2)return null;let{series:c,standings:m}=r,p=s?.teams??[],d=Me(o("Winner of round {{n}}",{n:n?.played??a.round}),ne(m),"flag"),h=C(a.round,"Winner after {{count}} round","Winner after {{count}} rounds"),f=l?ge(c,p):n?d:i`<div class="champions">${Me(h,ne(c))} ${d}</div>`;return i`
      <div class="projector-series ${p.length>(l?2:4)?"many-teams":""}">
        <div class="stack">${f} ${p.length?qt(o("Teams"),p):u}</div>
        ${qt(o("Standings"),wo(c,s),{most:_i,own:!1})}
      </div>
    `}}var Fi=matchMedia("(prefers-reduced-motion: reduce)");function To(t){let e=Object.assign(document.createElement("ol"),{className:"ranking"});e.setAttribute("aria-label",o("Live ranking"));let a=[];return r=>{let n=xe(r).sort((m,p)=>m.rank-p.rank).slice(0,t),s=pr(r,n),l=n.map(m=>i`
        <li .style=${`--distance: ${s(m)}`}>
          ${m.score?j(m.rank):i`<span class="rank"></span>`} ${B(m.name)}
          ${Ht(m)} ${hr(m)}
          <strong>${ur(m)}</strong>
        </li>
      `);wa(l,e),n.forEach(({player:m},p)=>{let d=(a.includes(m)?a.indexOf(m):a.length)-p;if(!d||!a.length||Fi.matches)return;let h=e.children[p];h.animate({translate:[`0 ${d*100}%`,"0 0"]},{duration:450,easing:"ease-in-out"}),d>0&&h.animate({zIndex:[1,1],outlineColor:["#ff8f3d","transparent"]},1200)}),a=n.map(({player:m})=>m);let c=(r.field??0)-n.length;return i`${e} ${c>0?i`<p class="muted">${C(c,"and {{count}} more racer","and {{count}} more racers")}</p>`:u}`}}var Cn=6e3,Di=matchMedia("(min-width: 60rem)"),$a=class{root=Object.assign(document.createElement("div"),{className:"board-root"});position;#t=new AbortController;#e;constructor(e,a){this.player=e,this.#e=_t(this.root,a,this.#t.signal).catch(r=>k(D(r),this.root))}async show(e){if(e.n===this.position?.n&&e.done===this.position.done)return;this.position=e;let a=await this.#e;a&&!this.#t.signal.aborted&&a.show(e)}close(){this.#t.abort()}},qi=(t,e)=>xe(t).filter(({player:a})=>a!==v.player).sort((a,r)=>Number(a.done)-Number(r.done)||a.rank-r.rank).slice(0,e).map(({player:a})=>a);async function zi(){let{racers:t}=await _({type:"list_racers"});t.sort((r,n)=>r.name.localeCompare(n.name,void 0,{numeric:!0}));let e=()=>i`
    <form method="dialog" class="stack">
      <button class="button primary" value="leaders" autofocus>${o("Follow the leaders")}</button>
      <div class="rival-choices">
        ${t.map(({name:r},n)=>i`<button class="button" value=${n}>${B(r)}</button>`)}
      </div>
      <button class="button quiet" value="">${o("Cancel")}</button>
    </form>
  `,a=await ft(o("Whose board?"),e,Aa());return a==="leaders"?null:a?t[Number(a)]:void 0}function ji({player:t,position:e,root:a},r,n,s){let l=xe(r).find(m=>m.player===t),c=l?.name??r.players.find(m=>m.player===t)?.name??s;return i`
    <div class="rival" role="group" aria-label=${c}>
      <p class="rival-name">
        ${l?.score?j(l.rank):u} ${B(c)}
        ${tt({program:r.programs?.includes(t)})}
        ${e&&n.scored?i`<strong>${N(e.score)}</strong>`:u}
      </p>
      ${e?a:et(o("Fetching the board…"))}
    </div>
  `}function Co(t,e=2){let a=[],r=null,n=0,s=0,l="";function c(){let[h=null,...f]=a.map(g=>g.player);Mo({type:"follow",player:h,also:f})}function m(h,f){let g=h.filter(b=>!a.some(S=>S.player===b));if(!g.length&&h.length===a.length&&!l)return;let $=g.map(b=>new $a(b,f));for(let b of a)h.includes(b.player)||b.close();a=a.flatMap(b=>h.includes(b.player)?[b]:$.splice(0,1)).concat($),c(),n=performance.now()+Cn,clearTimeout(s),s=setTimeout(dt,Cn+1)}async function p(){let h=await zi();h!==void 0&&([r,n]=[h,0],dt())}async function d(){let{racers:h}=await _({type:"list_racers"}).catch(()=>({racers:[]}));r=h.find(({player:f})=>f===r?.player)??r,dt()}return ut("room",({phase:h,large:f})=>h==="racing"&&f&&r&&d(),t),ut("rival_board",h=>{l="",a.find(({player:f})=>f===h.player)?.show(h),dt()},t),ut("error",({about:h,code:f,message:g})=>{h!=="follow"||f!=="not_allowed"||([l,r]=[g,null],dt())},t),ut("room",({phase:h})=>h==="racing"&&a.length&&c(),t),t.addEventListener("abort",()=>{clearTimeout(s);for(let h of a)h.close();a.length&&Mo({type:"follow",player:null})}),(h,f,g=u)=>{if(h.phase==="racing"&&performance.now()>=n&&m(r?[r.player]:qi(h,Di.matches?e:1),f),l)return i`<p class="small muted rivals-refused">${l}</p>`;let $=h.board_delay;return i`
      <section class="rivals" aria-label=${o("Live boards")}>
        <div class="rival-row">${a.map(b=>ji(b,h,f,r?.name??""))}</div>
        <div class="row">
          ${A(o("Choose a racer"),p,{picture:"people",look:"quiet small"})} ${g}
          ${$?i`<p class="small muted">${C($,"{{count}} second behind","{{count}} seconds behind")}</p>`:u}
        </div>
      </section>
    `}}function Yi({race:t,standings:e},a,r){let n=Dt(r,c=>{for(let[m,p]of c.frames().entries())l[m].show(p)},()=>"");function s(){l.some(({frames:c})=>!c.length)||(n.load(l.map(({frames:c})=>c)),n.play())}let l=e.slice(0,2).map(({player:c,name:m,bot:p},d)=>new Ft({race:t,game:a,onReady:s},{player:c,name:m,bot:p},d));return r.addEventListener("abort",()=>{for(let c of l)c.close()}),i`
    <div class="top-two">
      <div class="replay-lanes" data-lanes="2">${l.map(({element:c})=>c)}</div>
      <div class="card replay-controls">${n.element}</div>
    </div>
  `}function Rn(t){let e;function a(){e?.over.abort(),e=void 0}t.addEventListener("abort",a);function r(n,s){let l=new AbortController;e?a():e={results:n,over:l,view:Yi(n,s,l.signal)},dt()}return(n,s)=>(e?.results!==n&&a(),!n||n.seed===null||n.standings.length<2?{offer:u}:{offer:e?A(o("Back to the result"),()=>r(n,s),{picture:"trophy",look:"small"}):A(o("Replay the top two"),()=>r(n,s),{picture:"play",look:"small"}),view:e?.view})}var En=10,Wi=18,Ui=t=>i`
  <div class="projector-lobby">
    <div class="stack">${nr(t)} ${ir(t)}</div>
    <h2>${t.count?C(t.count,"{{count}} racer","{{count}} racers"):o("Waiting for racers")}</h2>
    <ul class="arrivals" aria-label=${o("Newest racers")}>
      ${t.players.slice(-Wi).reverse().map(e=>i`<li>${B(e.name)} ${Ht(e)}</li>`)}
    </ul>
  </div>
`,Hi=t=>i`
  <li>
    ${j(t.rank)} ${B(t.name)} ${Ht(t)}
    <strong>${N(t.score)}</strong>
  </li>
`;function Vi({standings:t}){let e=t.slice(3,En).map(Hi),a=i`<ol class="ranking" aria-label=${o("Runners-up")}>
    ${e}
  </ol>`;return i`<div class="final-standings">${$e(t)} ${e.length?a:u}</div>`}function Gi({schedule:t},e,a){return t?a?i`<h1>${e.title} <span class="muted">${se(t.played+1,t.rounds)}</span></h1>`:i`<h1><bdi translate="no">${Ie(t)?.title??o("Event")}</bdi></h1>`:i`<h1>${e.title}</h1>`}function Ki({schedule:t,round:e,seconds:a},r){return t?ko(t,r):i`<p class="muted">${Y.results?o("Round {{n}}",{n:e}):Wt(a)}</p>`}function Zi(t,e){let a=new AbortController;return e.addEventListener("abort",()=>a.abort(),{signal:a.signal}),{race:t,over:a,boards:Co(a.signal),news:So(a.signal)}}function Ji(t,{games:e,signal:a,setTitle:r}){let n=To(En),s=cr(),l=Tn(),c=Rn(a),m,p=!1;return me(a),(d,h)=>{let{results:f}=Y,g=(f&&je(e,f))??h,$=d.phase==="countdown"||d.phase==="racing";$?s(d):p&&Za("finish"),p=$,(d.phase!=="racing"||m?.race!==d.race)&&(m?.over.abort(),m=d.phase==="racing"?Zi(d.race,a):void 0);let b=c(f,g);r(o("{{game}} on the projector",{game:g.title}));let S={lobby:()=>Ui(d),countdown:()=>$r(d,g),racing:()=>d.show_boards?i`<div class="projector-live">${m?.boards(d,g)}<div>${n(d)}</div></div>`:n(d),finished:()=>f?b.view??l(d,f)??Vi(f):et(o("The race is over. The result is not saved yet."))}[d.phase](),{schedule:E}=d,L=$?Ke():E?xo(E):Ge(d.phase==="lobby"?o("Start race"):o("Rematch")),w=i`
      <div class="projector dark-panel" data-page="projector whole-window">
        <header>
          ${Gi(d,g,$)} ${m?.news} ${b.offer} ${$?Ze(d):Ki(d,h)}
        </header>
        <div class="projector-body">${S}</div>
        <footer class="row">
          <a class="button quiet" href=${Ba(d)}>${x("back")} ${$t()?o("Controls"):o("Room")}</a>
          ${fr()} ${f?.seed?pt(o("Race CSV"),`races/${f.race}`):u}
          ${f&&d.round>1?pt(o("Series CSV"),`series/${d.series}`):u}
          <div class="lead">${d.phase==="lobby"?le(d):sr(d)} ${$t()?L:u}</div>
        </footer>
      </div>
    `;k(w,t)}}var Xi=({before:t,after:e,provisional:a},r)=>i`
  <span class="rating-change">
    <a href=${R("leaderboard",{game:r,board:"rating"})}>${o("Rating")}</a>
    <strong class="number">${N(e)}</strong>
    <bdi class="number ${e>t?"gain":""}">${(e-t).toLocaleString(At,{signDisplay:"always"})}</bdi>
    ${a?ae:u}
  </span>
`;function Mn({race:t,game:e}){let a=Object.assign(document.createElement("p"),{className:"row race-changes"});a.setAttribute("role","status");let r=i`<strong class="personal-best">${x("trophy")} ${o("New personal best")}</strong>`;return M("races/{race}/changes",{race:t,player:v.player}).then(n=>k(i`${n.rating?Xi(n.rating,e):u} ${n.best?r:u}`,a),()=>a.classList.remove("race-changes")),a}var ga=({mode:t})=>t.leaderboard==="daily",ba=t=>t.find(({player:e})=>e===v.player);function Qi(t,e){let{openedBy:a}=Y;if($t())return Ge(o("Rematch"));if(t.mode.has_next_round)return i`<p class="awaiting">${o("The host starts the next race. Stay here to be in it.")}</p>`;if(t.date&&!ga(t))return i`<a class="button primary big" href=${R("daily",{game:e.id})}>${o("Today's daily")}</a>`;let r=a?.type==="challenge"&&(()=>vt(a));return i`
    ${Yt(t.mode.matchmade?o("Play again"):o("Race a new deal"),()=>wt(e))}
    ${r?A(o("Same deal again"),r,{picture:"rematch"}):u}
  `}function tl(t,e,a,r,n){let s=ba(r),l=r[0]?.score??0,c=e.scored?i`<p class="lone-score">${Fe(C(l,"<b>{{count}}</b> point","<b>{{count}}</b> points"),{b:Xt})}</p>`:bt(e);return i`
    <header class="dark-panel outcome-banner ${r.length>1?"":"alone"}">
      <div class="stack">
        <div>
          <p class="eyebrow">${t.date?i`${o("{{game}} daily",{game:e.title})} · ${at(t.date)}`:e.title}</p>
          <h1>${fe(r)}</h1>
          ${s?.unranked?i`<p class="small muted unranked">${o("Not ranked: {{why}}",{why:s.unranked})}</p>`:u}
          ${n}
        </div>
        <div class="row">${Qi(t,a)}</div>
        ${a.id===e.id?u:i`<p class="small" role="status">${o("Next: {{game}}",{game:a.title})}</p>`}
      </div>
      ${r.length>1?$e(r):c}
    </header>
  `}function el(t,e,{race:a,seed:r,standings:n}){let s=ba(n),l=s&&Lt(s.n,e)&&r!==null,c=kt(R(`challenge/${a}`,{player:v.player})),{openedBy:m}=Y,p=m?.type==="challenge"&&!m.n&&m,d=s&&xa()==="embed"?{player:v.player}:{},h=t.date?{board:"daily",date:t.date}:{board:t.mode.leaderboard??"week"},[f,g]=e.ranked?[o("Leaderboard"),R("leaderboard",{game:e.id,...h,...d})]:[o("Scores"),R("scores",{game:e.id})];return i`
    <div class="row">
      ${p?i`<a class="button" href=${oe(p.race,p.player)}>${x("people")} ${o("Challengers")}</a>`:u}
      ${l?mt(o("Challenge a friend"),c):u}
      ${r===null?u:i`<a class="button" href=${R(`replay/${a}`,d)}>${x("play")} ${o("Replay")}</a>`}
      <a class="button" href=${g}>${x("trophy")} ${f}</a>
    </div>
  `}function ol({race:t,seed:e,standings:a},r,n){let s=A(r?o("Show the leaders only"):o("Show all {{n}}",{n:a.length}),n);return i`
    <section class="card stack tight">
      <div class="row apart">
        <h2>${o("Standings")}</h2>
        ${e===null?u:pt(o("Race CSV"),`races/${t}`)}
      </div>
      ${so(a,r)} ${a.length>Ee?s:u}
    </section>
  `}var al=(t,{series:e},a)=>i`
  <section class="card stack tight">
    <div class="row apart">
      <h2>${o("Series of {{n}}",{n:t.round})}</h2>
      ${pt(o("Series CSV"),`series/${t.series}`)}
    </div>
    ${io(e,a)}
    <p class="small muted">${o("A point for each race, and one for each racer beaten.")}</p>
  </section>
`,rl=()=>i`
  <div class="state waiting">
    ${x("hammer")}
    <h1>${o("The race is over")}</h1>
    <p role="status">${o("The result is not saved yet. It will be as soon as the server can store it.")}</p>
  </div>
`,nl=(t,e,a,r)=>i`
  <section class="card stack">
    <h2>${o("Next race")}</h2>
    ${ce(t)?i`<p class="small muted">${ce(t)}</p>`:u}
    ${le(t)} ${Je(t,e,a,r)}
  </section>
`;function Nn(t,e){let a=document.createElement("div");return Qt(t).then(r=>r.mount(a,e)).catch(r=>k(D(r),a)),a}function sl(t,e){let a=Y.position;if(!a)return u;let r=Object.assign(document.createElement("div"),{className:"board-root"}),n,s=()=>n??=_t(r,t,e).then(l=>l.show(a),l=>k(D(l),r));return i`<details class="card final-board" ?open=${!t.ranked} @toggle=${s}>
    <summary>${o("Your final board")}</summary>
    ${r}
  </details>`}function il(t,{games:e,signal:a,setTitle:r,exit:n}){let s=de();Tt(a);let l=!1,c,m,p,d=()=>{l=!l,dt()};function h(f,g,{race:$,seed:b}){return ga(f)?Nn("daily-summary",{game:g,date:f.date,race:$,signal:a}):g.ranked&&b!==null?Nn("debrief",{race:$,player:v.player,game:g,signal:a}):u}return(f,g)=>{let{results:$}=Y;if(r(o("Results")),!$)return k(rl(),t);let b=je(e,$)??g,S=ba($.standings),{has_next_round:E}=f.mode;c||it(`${fe($.standings)}. ${S?C(S.score,"{{count}} point","{{count}} points"):""}`),S&&!c&&queueMicrotask(()=>Xr($.race)),c??=S?h(f,b,$):u,S?.n&&b.ranked&&f.mode.leaderboard==="week"&&(p??=Mn($)),S&&Y.position&&(m??=sl(b,a));let L=[!f.date&&(b.scored||$.standings.length>1)&&ol($,l,d),f.round>1&&al(f,$,l)].filter(Boolean),w=()=>i`
      <div class="columns">
        ${Xe(f)}
        <section class="card stack">${s(f,g.ranked)}</section>
      </div>
    `,T=i`
      <div class="stack results">
        ${tl(f,b,g,$.standings,p)} ${el(f,b,$)}
        <div class="columns ${L.length&&S&&E?"three-cards":""}">
          ${L.length?i`<div class="stack">${L}</div>`:u}
          ${S?i`<div class="stack review">${c} ${m} ${ga(f)?u:no()}</div>`:u}
          ${E?nl(f,g,e,n):u}
        </div>
        ${E?w():i`<div>${A(o("Choose another game"),n,{picture:"back"})}</div>`}
      </div>
    `;k(T,t)}}function ll(t,{signal:e,setTitle:a,exit:r}){Tt(e);let n=To(20),s=de(),l=Co(e,Y.spectating?1:2),c=So(e);return me(e),(m,p)=>{let{countdown:d}=lr(m),{hosted:h}=m.mode,f=Y.spectating?A(o("My board"),()=>Pa(!1),{picture:"person",look:"quiet small"}):u;a(o("Watching {{game}}",{game:p.title}));let g=i`
      <div class="stack narrow watching ${m.show_boards?"with-boards":""}">
        <header class="row apart">
          <h1>${p.title}</h1>
          ${d?i`<p class="clock" role="timer">${o("Starts in {{n}}",{n:d})}</p>`:Ze(m)}
        </header>
        <p class="muted" role="status">
          ${ee()&&!Y.spectating&&m.mode.has_next_round?o("This race began before you came. You are in the next one."):o("You are watching.")}
        </p>
        ${m.show_boards&&m.phase==="racing"?l(m,p,f):u} ${c} ${n(m)}
        <section class="card stack" aria-label=${o("Settings")}>
          ${h?i`${ee()?mr():u}
                  <div class="settings">${tr(m)} ${$t()?er(m):u}</div>`:u}
          <div class="row">
            ${$t()?i`${Ke()} ${ar(m)} ${rr()}`:u}
            ${A(o("Leave room"),r,{look:"quiet"})}
          </div>
        </section>
        ${$t()?i`<section class="card stack">${s(m)}</section>`:u}
      </div>
    `;k(g,t)}}var Qb={challenge:No,club:_o,"club-invite":Io,"club-runs":Do,clubs:qo,"daily-summary":Go,debrief:Zo,embed:Jo,event:oa,leaderboard:na,learn:sa,me:ia,"new-event":la,player:ca,privacy:da,replay:pa,scores:ua,series:ha};export{Pi as eventRoom,Ji as projector,il as results,Qb as screens,ll as watch};
