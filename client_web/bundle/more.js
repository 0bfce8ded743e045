import{$ as P,$a as Ua,A as B,Aa as A,Ab as ir,B as Q,Ba as Fa,Bb as pe,C as te,Ca as ct,Cb as Je,D as j,Da as ke,Db as lr,E as bt,Ea as st,Eb as Vt,F as Sa,Fa as Wt,Fb as ue,G as et,Ga as tt,Gb as cr,H as nt,Ha as Ut,Hb as mr,I as q,Ia as at,Ib as dr,J as Bt,Ja as Da,Jb as pr,K as ee,Ka as kt,Kb as ur,L as zt,La as mt,Lb as hr,M as Ta,Ma as qa,Mb as Xe,N as X,Na as Ot,Nb as Qe,O as Ca,Oa as re,Ob as xe,P as jt,Pa as He,Pb as Se,Q as E,Qa as xt,Qb as fr,R as N,Ra as Ve,Rb as $r,S as U,Sa as ne,Sb as gr,T as ot,Ta as se,Tb as br,U as ze,Ua as St,Ub as yr,V as je,Va as Lt,Vb as vr,W as oe,Wa as gt,X as ft,Xa as za,Y as K,Ya as ja,Z as Ye,Za as Ya,_ as D,_a as Wa,a as J,aa as Yt,ab as Ha,b as At,ba as yt,bb as Va,c as o,ca as v,cb as Ga,d as R,da as lt,db as Ka,ea as We,eb as Za,f as Fe,fa as we,fb as ie,g as W,ga as z,gb as le,h as Ct,ha as Ra,hb as Ge,i as No,ia as Ea,ib as Ht,j as De,ja as Ma,jb as Ja,k as ye,ka as Na,kb as Xa,l as Pt,la as Y,lb as _t,m as ka,ma as dt,mb as Qa,n as ve,na as Aa,nb as Tt,o as ut,oa as ae,ob as tr,p as Ao,pa as Pa,pb as er,q as I,qa as $t,qb as ce,r as Rt,ra as Ba,rb as me,s as i,sa as Oa,sb as or,t as Qt,tb as ar,u,ua as La,ub as Ke,v as xa,va as _a,vb as Ze,w as x,wa as vt,wb as de,x as it,xa as wt,xb as rr,y as qe,ya as Ue,yb as nr,z as S,za as Ia,zb as sr}from"./app.js";var Po={};J(Po,{mount:()=>_n});var wr=({rank:t,player:e,name:a,score:r,race:n,practised:s})=>i`
  <li aria-current=${e===v.player?"true":u}>
    ${j(t)}
    <span>${B(a)} ${s?i`<small class="muted">${o("Had played this deal before")}</small>`:u}</span>
    <strong class="number">${A(r)}</strong>
    ${xt(n,e,a)}
  </li>
`,Ln=(t,{player:e,name:a,score:r})=>i`
  <li class="to-beat">
    <span>${B(a)} <small>${o("The run to beat")}</small></span>
    <strong class="number">${A(r)}</strong>
    ${xt(t,e,a)}
  </li>
`;function kr(t,e,a){let r=Object.assign(document.createElement("section"),{className:"card stack tight challenge-table"});r.hidden=!0;let n,s=p=>N("races/{race}/challenges",{race:t,player:e.player,offset:p},z());async function l(p){let d=await s(p.rows.length),f=d.rows.filter(({player:h})=>!p.rows.some(g=>g.player===h));c({...d,rows:[...p.rows,...f]})}function c(p){let d=p.me,f=d&&!p.rows.some(({player:$})=>$===d.player)?[...p.rows,d]:p.rows,h=i`
      <ol>
        ${f.filter(({beat:$})=>$).map(wr)} ${Ln(t,e)}
        ${f.filter(({beat:$})=>!$).map(wr)}
      </ol>
    `,g=i`
      <h2>${o("Challengers")}</h2>
      ${f.length?h:i`<p>${o("Nobody has tried yet.")}</p>`}
      ${p.more?P(o("Show more challengers"),()=>l(p)):u}
      <p class="small muted">${o("Only your first attempt counts here, even if you leave it.")}</p>
    `;x(g,r)}async function m(){n=v.player,await s(0).then(c,p=>x(q(p,{retry:m}),r)),r.hidden=!1}return lt(()=>n===v.player||m(),a),m(),r}async function xr(t,e,a){let[r,n]=await Promise.all([ot(t),N("daily",{game:t,date:e,player:a})]),{me:s,now:l,total:c}=n,m=e===Ut(l),p=o("{{game}} daily",{game:r.title}),d=s&&W("{{name}} scored {{points}}, and is {{place}} of {{total}}.",{name:B(s.name),points:te(R(s.score,"{{count}} point","{{count}} points")),place:ct(s.rank),total:c}),f=l<Ot(e)?o("From {{time}}, your time, this link lets you race their ghost.",{time:tt(Ot(e))}):o("Come back in a few minutes, when the last attempt has ended.");return i`
    <div class="dark-panel stack challenge">
      ${bt(r)}
      <p class="eyebrow">${p} · ${at(e)}</p>
      <h1>${s?W("Can you beat {{name}}?",{name:i`<bdi translate="no">${s.name}</bdi>`}):p}</h1>
      <p class="muted">${d??u} ${f}</p>
      <a class="button primary big" href=${E("daily",{game:t,date:m?e:null})}>
        ${S("hammer")} ${m?o("Play the daily"):o("Today's daily")}
      </a>
    </div>
  `}async function _n(t,{id:e,query:a,signal:r,setTitle:n}){n(o("Challenge"));let s;try{s=await N("races/{race}",{race:e})}catch(d){let{game:f,date:h}=d instanceof jt&&d.body||{};if(!f||!h)throw d;return x(await xr(f,h,a.get("player")),t)}let l=await oe(s),c=s.runs.find(({player:d})=>d===(a.get("player")??d));if(!c)throw new Error(o("That player has no run in this race. Ask them for the link again."));if(c.program)throw new Error(o("That run is a program's, so only a program can race it."));n(o("{{game}} challenge",{game:l.title}));let m=i`
    <div class="dark-panel stack challenge">
      ${bt(l)}
      <p class="eyebrow">${o("{{game}} challenge",{game:l.title})}</p>
      <h1>${W("Can you beat {{name}}?",{name:i`<bdi translate="no">${c.name}</bdi>`})}</h1>
      <p class="muted">
        ${W("{{name}} scored {{points}} in {{moves}}.",{name:B(c.name),points:te(R(c.score,"{{count}} point","{{count}} points")),moves:R(c.moves.length,"{{count}} move","{{count}} moves")})}
        ${o("You get the very same deal, and their ghost races beside you. It is not ranked.")}
      </p>
      <button
        class="button primary big"
        @click=${D(()=>vt({type:"challenge",race:e,player:c.player}))}
      >
        ${S("hammer")} ${o("Take the challenge")}
      </button>
      <a href=${E("learn",{game:l.id})}>${o("How to play {{game}}",{game:l.title})}</a>
    </div>
  `,p=kr(e,c,r);x(c.player===v.player?[p,m]:[m,p],t)}var Fo={};J(Fo,{mount:()=>es});function Sr(t,e){let a=({player:r,name:n})=>i`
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
            <tr class=${r.player===v.player?"mine":""}>
              <td>${j(r.rank)}</td>
              <td class="wide">${B(r.name)}</td>
              <td class="number"><strong>${A(r.score)}</strong> <span class="detail">${st(r.ms)}</span></td>
              ${e?a(r):u}
            </tr>
          `)}
      </tbody>
    </table>
  `}var ht=t=>t.slice(0,7);function he(t,e){let a=new Date(`${t}-01`);return ht(Ut(a.setUTCMonth(a.getUTCMonth()+e)))}function Tr(t){let e=new Date(Date.parse(`${he(t,1)}-01`)-1).getUTCDate();return Array.from({length:e},(a,r)=>`${t}-${String(r+1).padStart(2,"0")}`)}var It=t=>new Date(`${t}-01`).toLocaleDateString(At,{month:"long",year:"numeric",timeZone:"UTC"});function Cr(t,e){if(!t.length)return u;let a=({month:r,winners:n,score:s})=>i`
    <li class="row apart">
      <a href=${e(r)}>${It(r)}</a>
      <span class="who">${S("trophy")} ${B(Fa(n.map(({name:l})=>l)))} <span class="muted number">${A(s)}</span></span>
    </li>
  `;return i`
    <section class="card stack tight">
      <h2>${o("Past months")}</h2>
      <ul class="lines">${t.map(a)}</ul>
    </section>
  `}function Rr(t,e){if(!t.length)return u;let a=({series:r,at:n,rounds:s,leaders:l})=>i`
    <li>
      <div class="row apart small">
        <span class="muted">${tt(n)} · ${R(s,"{{count}} round","{{count}} rounds")}</span>
        <a class="button quiet small" href="api/series/${r}/results.csv" download>${S("download")} ${o("CSV")}</a>
      </div>
      ${l.map(({rank:c,name:m,program:p,points:d})=>i`
          <p class="who">${j(c)} ${B(m)} ${Q({program:p})} <span class="muted small">${R(d,"{{count}} point","{{count}} points")}</span></p>
        `)}
    </li>
  `;return i`
    <section class="card stack tight">
      <h2>${o("Races together")}</h2>
      <ul class="lines">${t.map(a)}</ul>
      ${e}
    </section>
  `}var In=()=>i`<form method="dialog"><button class="button">${o("Close")}</button></form>`;function Bo({code:t}){let e=kt(`c/${t}`),a=i`
    ${Da(e)?u:i`<img src=${E("api/qr",{url:e})} alt=${o("QR code of the invite")} />`}
    <p class="eyebrow">${o("Club code")}</p>
    <p class="code" translate="no">${t.replace(/^.{5}/,"$&-")}</p>
    <p class="invite-link" translate="no">${e}</p>
  `;return i`
    <div class="club-invitation">
      ${Ct().streamer?i`<p>${S("hidden")} ${o("The code is hidden")}</p>`:a}
      ${mt(o("Copy invite"),e,"primary")}
    </div>
  `}var Er=t=>ft(o("Invite to the club"),()=>[Bo(t),In()]);async function Fn({club:t},{player:e,name:a},r){function n(l){let c=p=>I({type:"rename_member",club:t,player:e,name:p}).then(()=>l()),m=i`
      <button class="button" value="hand_over">${o("Make owner")}</button>
      <button class="button danger" value="remove">${o("Remove")}</button>
    `;return i`
      ${yt({label:o("Name in this club"),verb:o("Rename"),value:a},c)}
      ${P(o("Use their own name"),()=>c(null),{look:"quiet small"})}
      <form method="dialog" class="row">
        ${e===v.player?u:m}
        <button class="button quiet" value="">${o("Close")}</button>
      </form>
    `}let s=await ft(B(a),n);if(s==="remove"){let l=o("They leave the table, and cannot come back until you change the invite.");await K(o("Remove {{name}}?",{name:a}),l,o("Remove"))&&await I({type:"remove_member",club:t,player:e})}else if(s==="hand_over"){let l=o("You stay a member. Only they can give it back.");await K(o("Give the club to {{name}}?",{name:a}),l,o("Make owner"))&&await I({type:"hand_over_club",club:t,player:e})}await r()}function Dn({club:t,name:e},a){async function r(){let l=o("The old link and code stop working. Members stay.");await K(o("Change the invite?"),l,o("Change the invite"))&&(await I({type:"new_club_code",club:t}),await a())}async function n(){let l=o("It is gone for every member, for good. Everybody keeps their own scores.");await K(o("Close {{name}}?",{name:e}),l,o("Close the club"))&&(await I({type:"close_club",club:t}),X("clubs",{replace:!0}))}let s=l=>I({type:"rename_club",club:t,name:l}).then(a);return i`
    ${yt({label:o("The club's name"),verb:o("Rename"),value:e},s)}
    <div class="row">${P(o("Change the invite"),r)} ${P(o("Close the club"),n,{look:"danger"})}</div>
  `}async function qn({club:t,name:e,owner:a,members:r}){let n=o("You leave its table. Its invite brings you back, with all your scores.");r.length===1?n=o("You are its last member, so it closes."):a===v.player&&(n=o("The member who has been in it longest becomes its owner.")),await K(o("Leave {{name}}?",{name:e}),n,o("Leave the club"))&&(await I({type:"leave_club",club:t}),X("clubs",{replace:!0}))}function Mr(t,e){let a=t.owner===v.player,r=n=>i`
    <li class="who">
      ${B(n.name)} ${Q(n)} ${n.player===t.owner?i`<span class="badge">${o("owner")}</span>`:u}
      ${a?P(o("Manage"),()=>Fn(t,n,e),{look:"quiet small",name:o("Manage {{name}}",{name:n.name})}):u}
    </li>
  `;return i`
    <div class="stack">
      <ul class="lines">${t.members.map(r)}</ul>
      ${a?Dn(t,e):u}
      <div class="row">${P(o("Leave the club"),()=>qn(t),{look:"danger"})}</div>
    </div>
  `}function Nr({table:t,members:e,bots:a}){let r=new Set(t.map(({player:n})=>n));return[...t,...e.filter(({player:n,program:s})=>s===a&&!r.has(n)).map(n=>({...n,score:0,days:{}}))]}var Oo=(t,e)=>t.filter(({player:a},r)=>r<e||a===v.player);function zn(t,e){let a=o("Go to the daily of {{date}}",{date:at(e)});return i`<a href=${E("daily",{game:t,date:e})} aria-label=${a} title=${a}>${S("play")}</a>`}function jn({winners:t,counted:e,game:a},r,n){let s=Object.keys(r.days).sort((c,m)=>r.days[m]-r.days[c]).slice(e);function l(c){if(!(c in r.days))return i`<td class="absent">${r.player===v.player?zn(a,c):"–"}</td>`;let m=A(r.days[c]);return t[c]?.includes(r.player)?i`<td><mark>${m}</mark><span class="visually-hidden"> ${o("won the day")}</span></td>`:i`<td>${s.includes(c)?i`<s>${m}</s>`:m}</td>`}return i`
    <tr class=${r.player===v.player?"mine":""}>
      <th scope="row"><div class="who">${r.rank?j(r.rank):i`<span class="rank"></span>`} ${B(r.name)}</div></th>
      <td class="total">${r.rank?A(r.score):u}</td>
      ${n.map(l)}
    </tr>
  `}function Ar(t,e,a){let r=Tr(t.month).filter(l=>l===t.today||l in t.winners).reverse(),n=new Intl.DateTimeFormat(At,{day:"numeric",month:"short",timeZone:"UTC"}),s=l=>i`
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
        <tbody>${e.map(l=>jn(t,l,r))}</tbody>
      </table>
    </div>
  `}var Yn=6e4;async function to(t){let e=await fetch(t,{headers:z()}).catch(()=>null);if(!e?.ok)throw new Error(o("The file could not be fetched. Try again in a moment."));let[,a=""]=e.headers.get("Content-Disposition")?.match(/filename="(.+)"/)??[],r=URL.createObjectURL(await e.blob());Object.assign(document.createElement("a"),{href:r,download:a}).click(),setTimeout(()=>URL.revokeObjectURL(r),Yn)}var Et=(t,e,a)=>I({type:"moderate",action:t,target:e,name:a});async function Lo(t,e,a,r){let n=s=>{async function l(c){let m=await Et(t,e,c);it(o("Renamed to {{name}}.",{name:m.name??""})),s()}return i`
      <p class="small">${r}</p>
      ${yt({label:o("New name"),verb:o("Rename")},l)}
      <div class="row apart">
        ${P(o("Cancel"),s)} ${P(o("Give a generated name"),l,{look:"primary"})}
      </div>
    `};await ft(o("Rename {{name}}",{name:a}),n)}async function Pr(t,e,a){await ft(t,()=>i`
    <form method="dialog" class="row apart">
      <button class="button" value="undo">${o("Undo")}</button>
      <button class="button primary" value="" autofocus>${o("Done")}</button>
    </form>
  `)&&await Et(e,a)}async function Wn({player:t,name:e}){let a=o("They leave every leaderboard and rating, and cannot join quick matches.");await K(o("Ban {{name}}?",{name:e}),a,o("Ban"))&&(await Et("ban",t),await Pr(o("{{name}} is banned.",{name:e}),"unban",t))}async function Un(t){let e=o("It then counts for nobody who was in it. Its replay stays.");await K(o("Void this race?"),e,o("Void"))&&(await Et("void",t),await Pr(o("The race is void."),"unvoid",t))}var _o=(t,e)=>ft(o("Moderate {{name}}",{name:t}),()=>i`
      <form method="dialog" class="stack tight">
        <button class="button" value="rename">${o("Rename")}</button>
        ${e}
        <button class="button quiet" value="">${o("Do nothing")}</button>
      </form>
    `);async function Hn(t){let{player:e,name:a,race:r}=t,n=i`
    <button class="button danger" value="ban">${o("Ban")}</button>
    ${r?i`<button class="button danger" value="void">${o("Void")}</button>`:u}
    <div class="row apart">
      <button class="button quiet small" value="unban">${o("Lift a ban")}</button>
      ${r?i`<button class="button quiet small" value="unvoid">${o("Count the race again")}</button>`:u}
    </div>
  `,s=await _o(a,n);return s==="rename"&&await Lo(s,e,a,o("The name changes in past races too, and the player cannot change it back.")),s==="ban"&&await Wn(t),s==="unban"&&await Et(s,e),s==="void"&&r&&await Un(r),s==="unvoid"&&r&&await Et(s,r),!!s}async function Vn(t,e){let a=o("Close the club"),r=await _o(e,i`<button class="button danger" value="close">${a}</button>`);return r==="rename"&&await Lo("rename_club",t,e,o("Its owner cannot change it back.")),r==="close"&&await K(o("Close {{name}}?",{name:e}),o("This cannot be undone."),a)&&await Et("close_club",t),!!r}async function Gn({event:t,title:e,teams:a,phase:r,next:n}){let s=o("Cancel the event"),l=r==="scheduled"||r==="running"||n,c=i`
    ${a.length?i`<button class="button" value="teams">${o("Give the teams generated names")}</button>`:u}
    ${l?i`<button class="button danger" value="cancel">${s}</button>`:u}
  `,m=await _o(e,c);return m==="rename"&&await Lo("rename_event",t,e,o("Its host cannot change it back.")),m==="teams"&&await Et("rename_teams",t),m==="cancel"&&await K(o("Cancel the event?"),o("This cannot be undone."),s)&&await Et("cancel_event",t),!!m}var Io=(t,e,a)=>v.moderator?i`<button
        type="button"
        class="button quiet square moderate"
        aria-label=${o("Moderate {{name}}",{name:t})}
        @click=${D(async()=>await e()&&a())}
      >
        ${S("more")}
      </button>`:u,fe=(t,e)=>Io(t.name,()=>Hn(t),e),eo=(t,e,a)=>Io(e,()=>Vn(t,e),a),Br=(t,e)=>Io(t.title,()=>Gn(t),e);var Or={least:6e4,forEachMember:1e3},Kn=30,Zn=10;async function Jn(t,e){let a=(await U()).find(h=>h.ranked&&h.id===Ct().game),r=await ot(e.get("game")??a?.id),n=e.get("date"),s={club:t,game:r.id,version:e.get("version"),bots:e.get("bots")==="true"||null},[l,{months:c},m]=await Promise.all([N("clubs/{club}",{...s,month:n?ht(n):e.get("month")},z()),N("clubs/{club}/months",s,z()),N("clubs/{club}/series",{club:t},z())]),p=n??(l.month===ht(l.today)?l.today:Object.keys(l.winners).at(-1)),[d,{attempt:f}]=await Promise.all([p?N("clubs/{club}/day",{...s,date:p},z()):null,N("daily",{game:r.id,player:v.player})]);return{game:r,club:l,months:c,rooms:m,date:p,day:d,playedToday:f==="done"}}var Gt=({club:t,game:e},a)=>E(`clubs/${t.club}`,{game:e.id,bots:t.bots||null,...a});function Xn({club:t,game:e,playedToday:a}){let[r]=t.rooms,n=()=>vt({type:"open_club_room",club:t.club,game:e.id});return i`
    <header class="dark-panel stack club-header">
      <div>
        <h1><bdi>${t.name}</bdi></h1>
        <p class="small muted">${R(t.members.length,"{{count}} member","{{count}} members")}</p>
      </div>
      <div class="row">
        ${a?u:i`<a class="button primary" href=${E("daily",{game:e.id})}>${S("hammer")} ${o("Play the daily")}</a>`}
        ${r?i`<a class="button" href="r/${r.room}">${S("play")} ${o("Join the room")}</a>`:u}
        ${P(o("Open a room"),n)} ${P(o("Invite",{context:"verb"}),()=>Er(t))}
        ${t.owner===v.player?Ge(t.club):u}
        ${eo(t.club,t.name,()=>location.reload())}
      </div>
    </header>
  `}function Qn(t){let{month:e,version:a,versions:r}=t.club;return r.every(n=>n===a)?u:Bt(o("The game's rules changed in this month"),[...new Set([...r,a])].map(n=>({text:o("Version {{version}}",{version:n}),href:Gt(t,{month:e,version:n}),current:n===a})))}function ts(t){let{bots:e,members:a,month:r}=t.club;if(!e&&!a.some(({program:s})=>s))return u;let n=e?o("People's leaderboard"):o("Programs' leaderboard");return i`<p class="small"><a href=${Gt(t,{month:r,bots:!e||null})}>${n}</a></p>`}async function es(t,{id:e,query:a,signal:r,setTitle:n}){v.player||await Rt(r);let s=(await U()).filter(T=>T.ranked),l=St(r),c={month:!1,day:!1,members:!1},m,p=Ht({club:e,show:"coming"},r),d=Ht({club:e,show:"finished"},r);function f(T,w=!0){c[T]=w,b()}let h=(T,w,y)=>w.length<y.length?P(o("Show all {{total}}",{total:y.length}),()=>f(T),{look:"quiet small"}):u;function g(T){let{club:w,game:y}=T,{month:M,version:F}=w,H=Nr(w),_=c.month?H:Oo(H,Kn),V=M<ht(w.today)?Gt(T,{month:he(M,1)}):null,Z=E(`api/clubs/${e}/table.csv`,{game:y.id,month:M,version:F,bots:w.bots||null});return i`
      <section class="card sheet club-month">
        <div class="row apart">
          ${gt("previous",o("Previous month"),Gt(T,{month:he(M,-1)}))}
          <h2>${It(M)} ${w.bots?i`<span class="badge">${o("programs")}</span>`:u}</h2>
          ${gt("next",o("Next month"),V)}
        </div>
        ${Qn(T)} ${Ar(w,_,Mo=>Gt(T,{date:Mo}))}
        <div class="row apart">
          <p class="detail">
            ${o("The total is of your best {{most}} dailies. Each day's winner is in gold.",{most:w.counted})}
          </p>
          ${h("month",_,H)}
          ${P(o("CSV"),()=>to(Z),{picture:"download",look:"quiet small"})}
        </div>
        ${ts(T)}
      </section>
    `}function $({club:T,game:w,date:y,day:M,playedToday:F}){if(!y||!M)return u;let H=c.day?M.rows:Oo(M.rows,Zn),_=y===T.today&&!F,V=Z=>E(`runs/${e}`,{game:w.id,date:y,player:Z,bots:T.bots||null});return i`
      <section class="card sheet club-day" tabindex="-1">
        <h2>${y===T.today?o("Today"):at(y)}</h2>
        <p class="small muted">${Ua(M.rows.length,T.members.filter(({program:Z})=>Z===T.bots).length)}</p>
        ${H.length?Sr(H,_?null:V):u} ${h("day",H,M.rows)}
        ${_&&H.length?i`<p class="detail">${o("Finish today's daily to watch their runs.")}</p>`:u}
      </section>
    `}async function k({rooms:T}){let{series:w,more:y}=await N("clubs/{club}/series",{club:e,offset:T.series.length},z());Object.assign(T,{series:[...T.series,...w],more:y}),b()}function b(){if(!m)return;let T=m,{club:w,game:y,months:M,rooms:F}=T;n(w.name);let H=i`
      <section class="card stack">
        <h2>${o("Now invite the others")}</h2>
        ${Bo(w)}
      </section>
    `,_=({target:Z})=>f("members",Z.open),V=i`
      <div class="stack club">
        ${Xn(T)} ${w.members.length===1?H:u}
        <div class="filters">${se(s,y,Z=>Gt(T,{game:Z,month:a.get("month")}))}</div>
        ${g(T)} ${p}
        <div class="columns">
          ${$(T)}
          <div class="stack">
            ${d}
            ${Cr(M,Z=>Gt(T,{month:Z}))}
            ${Rr(F.series,F.more?P(o("Show earlier"),()=>k(T),{look:"quiet small"}):u)}
            <details class="card club-members" @toggle=${_}>
              <summary>${o("Members and settings")}</summary>
              ${c.members?Mr(w,()=>C()):u}
            </details>
          </div>
        </div>
      </div>
    `;x(V,t)}async function C({quietly:T=!1}={}){let w=l();try{let y=await Jn(e,a);if(w.aborted)return;T&&y.rooms.series[0]?.series===m?.rooms.series[0]?.series&&m?.rooms.series.length&&(y.rooms=m.rooms),m=y,b()}catch(y){let M=y instanceof jt&&y.status===404;!w.aborted&&(M||!T)&&x(q(y,{heading:o("This club cannot be shown"),retry:()=>C()}),t)}}let L=()=>!document.hidden&&C({quietly:!0});function O(){let T=Math.max(Or.least,Or.forEachMember*(m?.club.members.length??0));setTimeout(()=>{r.aborted||(L(),O())},T)}return document.addEventListener("visibilitychange",L,{signal:r}),ut("club_room",({club:T})=>T===e&&L(),r),lt(()=>C(),r),await C(),O(),async T=>{a=T,await C(),t.querySelector(a.has("date")?".club-day":".club-month")?.scrollIntoView({block:"nearest"})}}var Do={};J(Do,{mount:()=>os});async function os(t,{id:e,signal:a,setTitle:r}){let n=decodeURIComponent(e);await Rt(a);let{name:s,size:l,club:c}=await I({type:"preview_club",code:n});if(a.aborted)return;if(c)return X(`clubs/${c}`,{replace:!0});let m=D(async({target:f})=>{let h=f.text?.value.trim();h&&await Ra(h),X(`clubs/${(await I({type:"join_club",code:n})).club}`,{replace:!0})}),p=i`
    <label class="field">
      ${o("Your name")}
      <input class="input" name="text" dir="auto" autocomplete="nickname" maxlength="200" placeholder=${v.name} />
    </label>
  `;r(s);let d=i`
    <form class="card stack dark-panel club-invite" @submit=${m}>
      <div class="stack tight">
        <p class="eyebrow">${o("You are invited to a club")}</p>
        <h1><bdi>${s}</bdi></h1>
        <p class="muted">${S("people")} ${R(l,"{{count}} member","{{count}} members")}</p>
      </div>
      <p>${o("One puzzle a day, and a table of your own. Members see your name, your daily scores and your runs.")}</p>
      ${v.naming==="generated"?p:i`<p class="small muted">${o("You join as {{name}}.",{name:v.name})}</p>`}
      <p class="problem" role="alert"></p>
      <button class="button primary big">${o("Join the club")}</button>
      ${eo(Ue(n).toLowerCase(),s,()=>location.reload())}
    </form>
  `;x(d,t)}var zo={};J(zo,{mount:()=>is});function Ce(t,e){let a=Math.max(1,(e-t)/4),r=10**Math.floor(Math.log10(a)),n=r*([1,2,5].find(m=>m*r>=a)??10),s=Math.floor(t/n)*n,l=Math.max(1,Math.ceil((e-s)/n)),c=Array.from({length:l+1},(m,p)=>s+p*n);return{from:s,to:s+l*n,ticks:c,label:A}}var Te=({from:t,to:e},a)=>Number((100*(a-t)/(e-t||1)).toFixed(2)),Lr=(t,e,a,r)=>i`
  <div class="chart">
    <svg role="img" aria-label=${t}>
      ${a.ticks.map(n=>{let s=`${100-Te(a,n)}%`;return Qt`<line class="chart-rule" x2="100%" y1=${s} y2=${s} /><text class="chart-y" x="-8" y=${s}>${a.label(n)}</text>`})}
      ${e.ticks.map(n=>{let s=Te(e,n);return Qt`<text x="${s}%" y="100%" dy="18" text-anchor=${s<5?"start":s>95?"end":"middle"}>${e.label(n)}</text>`})}
      ${r}
    </svg>
  </div>
`,_r=t=>i`<svg class="pen-sample" aria-hidden="true"><path class="pen pen-${t}" d="M0 4h24" /></svg>`;function oo(t,e,a,r){let n=r.map(({points:s,pen:l})=>{let c=s.map(d=>[Te(e,d[0]),100-Te(a,d[1])]),[m,p]=c[c.length-1];return Qt`
      <svg viewBox="0 0 100 100" preserveAspectRatio="none"><path class="pen pen-${l}" d="M${c.join(" ")}" /></svg>
      <circle class="pen-${l}" cx="${m}%" cy="${p}%" r="4" />
    `});return Lr(t,e,a,n)}function Ir(t,e,a){let r=[...e.map(({low:p})=>p),e[e.length-1].high+1],n=Math.ceil(e.length/4),s={from:r[0],to:r[e.length],ticks:r.filter((p,d)=>d%n===0),label:A},l=Ce(0,Math.max(...e.map(({count:p})=>p))),c=100/e.length,m=e.map(({low:p,high:d,count:f},h)=>{let g=Te(l,f),$=`${(h+.5)*c}%`,k=a!==void 0&&p<=a&&a<=d;return Qt`
      <rect class=${k?"chart-bar chart-mine":"chart-bar"} x="${(h+.08)*c}%" y="${100-g}%" width="${.84*c}%" height="${g}%" rx="2" />
      ${k?Qt`<g class="chart-you"><line x1=${$} x2=${$} y1="-4" y2="${100-g}%" /><text x=${$} y="-8">${o("You")}</text></g>`:""}
    `});return Lr(t,s,l,m)}var as=280,qo=({bot:t,player:e,program:a})=>t&&!a?i`<span class="badge">${e==="ghost"?o("ghost"):o("bot")}</span>`:Q({program:a}),rs=()=>i`${S("bot")}<span class="visually-hidden">${o("program")}</span>`;function ns(t){for(let[e,{view:a,appended:r={}}]of t.entries())for(let[n,s]of Object.entries(r))a[n]=t[e-1].view[n]+s}var Ft=class{element=Object.assign(document.createElement("div"),{className:"card replay-lane"});frames=[];#t=Object.assign(document.createElement("div"),{className:"board-root"});#e=new AbortController;#o;#a;constructor(e,a,r){this.replay=e,this.run=a,this.pen=r,this.element.setAttribute("role","group"),this.element.setAttribute("aria-label",a.name),this.#s(),this.#n()}#s(){let{style:e,classList:a}=this.element,r=new ResizeObserver(([{contentRect:n}])=>{let s=Math.min(1,n.width/as)||1;requestAnimationFrame(()=>{e.setProperty("--lane-width",`${n.width}px`),e.setProperty("--lane-scale",String(s)),a.toggle("cramped",s<.8)})});r.observe(this.element),this.#e.signal.addEventListener("abort",()=>r.disconnect())}async#n(){let{race:e,game:a,onReady:r,headers:n}=this.replay,{signal:s}=this.#e;this.#r(et(o("Playing the run back…")));try{let{frames:l}=await N("races/{race}/replay",{race:e,player:this.run.player,compact:!0},n);ns(l),this.#o=await _t(this.#t,a,s),this.frames=l}catch(l){return this.#r(q(l,{retry:()=>this.#n()}))}s.aborted||r()}show(e){if(e===this.#a)return;this.#a=e,this.#r(this.#t);let{at:a}=this.replay,{view:r}=this.frames.at(-1)??e;this.#o?.show({...e,whole:a?{view:r,at:a}:void 0})}moveName(e){return this.#o?.moveName(e)??e}close(){this.#e.abort()}#r(e){let{run:a}=this,{race:r,game:n}=this.replay,{n:s=0,score:l=0,move:c=null}=this.#a??{},m=a.moves?.length??this.frames.at(-1)?.n??0,p=c?i`${o("{{n}} of {{total}}",{n:s,total:m})}<span class="lane-move">: ${this.moveName(c)}</span>`:R(m,"{{count}} move","{{count}} moves"),d=i`
      <div class="who">${_r(this.pen)} ${B(a.name)} ${a.program?rs():qo(a)}</div>
      <p class="lane-tally">
        <strong class="number" ?hidden=${!n.scored}>${A(l)}<span class="visually-hidden"> ${o("points")}</span></strong>
        <span class="small muted number">${p}</span>
      </p>
      <div class="lane-board">${e}</div>
      ${a.moves&&!a.program&&Lt(m,n)?mt(o("Challenge link"),He(r,a.player),"quiet small"):""}
    `;x(d,this.element)}};var Re=class{ms=0;played=0;constructor(e){this.runs=e,this.moves=e.flatMap((a,r)=>a.slice(1).map(({ms:n})=>({ms:n,run:r}))).sort((a,r)=>a.ms-r.ms),this.length=this.moves.at(-1)?.ms??0}get ended(){return this.played===this.moves.length}seek(e){this.ms=Math.min(e,this.length),this.played=this.moves.findLastIndex(a=>a.ms<=e)+1}goTo(e){this.played=Math.min(Math.max(0,e),this.moves.length),this.ms=this.moves[this.played-1]?.ms??0}frames(){let e=this.runs.map(()=>0);for(let{run:a}of this.moves.slice(0,this.played))e[a]++;return this.runs.map((a,r)=>a[e[r]])}};var ao=[.5,1,2,4,8,16],ss=500;function Dt(t,e,a){let r=document.createElement("div"),n=new Re([]),s=1,l=!1,c=0,m="";function p(){n.ended&&(l=!1),l||(cancelAnimationFrame(c),m=`${st(n.ms)}. ${a(n)}`),x(T(),r),r.querySelector("input").valueAsNumber=n.ms,e(n)}function d(w){c=requestAnimationFrame(()=>{let y=performance.now();d(y),n.seek(n.ms+Math.min(y-w,ss)*s),p()})}function f(){l||(n.ended&&n.goTo(0),l=!0,d(performance.now()),p())}function h(){l=!1,p()}let g=()=>l?h():f();function $(w){n.goTo(n.played+w),h(),r.querySelector("input:focus")||it(m)}function k({target:w}){n.seek(w.valueAsNumber),h()}function b(w){s=ao[ao.indexOf(s)+w]??s,p()}let C={" ":g,ArrowLeft:()=>$(-1),ArrowRight:()=>$(1),PageUp:()=>$(10),PageDown:()=>$(-10),Home:()=>$(-1/0),End:()=>$(1/0),ArrowUp:()=>b(1),ArrowDown:()=>b(-1)};function L(w){let{key:y,target:M,altKey:F,ctrlKey:H,metaKey:_}=w;M instanceof HTMLSelectElement||y===" "&&M instanceof HTMLButtonElement||F||H||_||!C[y]||(w.preventDefault(),C[y]())}let O=({target:w})=>b(w.selectedIndex-ao.indexOf(s)),T=()=>i`
    <div class="playback" dir="ltr" role="group" aria-label=${o("Playback")} @keydown=${L}>
      <input
        type="range"
        max=${n.length}
        aria-label=${R(n.moves.length,"Time, over {{count}} move","Time, over {{count}} moves")}
        aria-valuetext=${m}
        @input=${k}
      />
      <button class="button square" aria-label=${o("Back a move")} title=${o("Back a move")} @click=${()=>$(-1)}>
        ${S("previous")}
      </button>
      <button class="button primary" aria-label=${l?o("Pause"):o("Play",{context:"playback"})} @click=${g}>
        ${S(l?"pause":"play")}
      </button>
      <button class="button square" aria-label=${o("Forward a move")} title=${o("Forward a move")} @click=${()=>$(1)}>
        ${S("next")}
      </button>
      <span class="elapsed number small">${st(n.ms)}</span>
      <select class="input" aria-label=${o("Speed")} @change=${O}>
        ${ao.map(w=>i`<option value=${w} .selected=${w===s}>${A(w)}×</option>`)}
      </select>
    </div>
  `;return t.addEventListener("abort",()=>cancelAnimationFrame(c)),p(),{element:r,play:f,pause:h,load(w){let{ms:y}=n;n=new Re(w),y&&n.seek(y),p()}}}async function is(t,{id:e,query:a,signal:r,setTitle:n}){v.player||await Rt(r);let{id:s}=await ot(a.get("game")),l=a.get("date"),c=a.get("bots")==="true"||null,{version:m,rows:p}=await N("clubs/{club}/day",{club:e,game:s,date:l,bots:c},z()),d=await oe({game:s,version:m});if(r.aborted)return;let f=p.find(({player:w})=>w===a.get("player"));if(!f)throw new Error(o("That member has no run of this daily."));let h=p.find(w=>w!==f&&[w.player,f.player].includes(v.player)),g=[];function $(w){for(let[y,M]of w.frames().entries())g[y].show(M)}let b=Dt(r,$,w=>w.frames().map(({score:y},M)=>`${g[M].run.name}: ${R(y,"{{count}} point","{{count}} points")}`).join(". "));function C(){g=L.filter(({frames:w})=>w.length),b.load(g.map(({frames:w})=>w))}let L=(h?[f,h]:[f]).map(({race:w,player:y,name:M},F)=>new Ft({race:w,game:d,onReady:C,headers:z()},{player:y,name:M,bot:!!c,program:!!c},F));r.addEventListener("abort",()=>{for(let w of L)w.close()});let O=l?o("{{game}} daily, {{date}}",{game:d.title,date:at(l)}):o("{{game}} daily",{game:d.title});n(O);let T=i`
    <div class="stack replay">
      <header class="row apart">
        <h1>${O}</h1>
        <a href=${E(`clubs/${e}`,{game:s,date:l,bots:c})}>${S("back")} ${o("Back to the club")}</a>
      </header>
      <div class="stack tight">
        <div class="replay-lanes" data-lanes=${L.length}>${L.map(({element:w})=>w)}</div>
        <div class="card replay-controls">${b.element}</div>
      </div>
    </div>
  `;x(T,t)}var jo={};J(jo,{mount:()=>ms});var ls=async t=>X(`clubs/${(await I({type:"create_club",name:t})).club}`);async function cs(t){let e=Ue(t);await I({type:"preview_club",code:e}),X(`c/${e}`)}async function ms(t,{signal:e,setTitle:a}){a(o("Clubs"));let r=(await U()).filter(l=>l.ranked),n=r.find(({id:l})=>l===Ct().game)??r[0],s=i`
    <div class="stack narrow">
      <div class="row apart"><h1>${o("Clubs")}</h1> ${Ge()}</div>
      <section class="card stack tight own-clubs" hidden></section>
      <section class="card stack">
        <h2>${o("Start a club")}</h2>
        <p class="muted">
          ${o("Your friends, your class or your office in one table: who has played today's daily, and who leads the month. Only members see it.")}
        </p>
        ${yt({label:o("The club's name"),verb:o("Start it")},ls)}
      </section>
      <section class="card stack">
        <h2>${o("Join a club")}</h2>
        ${yt({label:o("Club code"),verb:o("Join")},cs)}
      </section>
    </div>
  `;x(s,t),n&&Va(qe(t,".own-clubs"),n.id,e)}var Zo={};J(Zo,{mount:()=>an});function Fr(t){let e=t.length-1,a=Math.min(10,e),r=Array.from({length:a},(s,l)=>{let[c,m]=[l,l+1].map(p=>Math.round(p*e/a));return(t[m]-t[c])/(m-c)}),n=[...r].sort((s,l)=>s-l)[Math.floor((a-1)/2)];return r.map(s=>s<0?"🟥":s===0?"⬜":s<n?"🟨":"🟩").join("")}var Kt=(t=>(t[t.Border=-1]="Border",t[t.Data=0]="Data",t[t.Function=1]="Function",t[t.Position=2]="Position",t[t.Timing=3]="Timing",t[t.Alignment=4]="Alignment",t))(Kt||{}),ds=[0,1],qr=[1,0],zr=[2,3],jr=[3,2],ps={L:ds,M:qr,Q:zr,H:jr},us=/^\d*$/,hs=/^[A-Z0-9 $%*+./:-]*$/,Yo="0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:",Vo=1,Go=40,Dr=3,fs=3,ro=40,$s=10,Yr=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],Wr=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],Wo=class{constructor(e,a,r,n){if(this.version=e,this.ecc=a,e<Vo||e>Go)throw new RangeError("Version value out of range");if(n<-1||n>7)throw new RangeError("Mask value out of range");this.size=e*4+17;let s=Array.from({length:this.size}).fill(!1);for(let c=0;c<this.size;c++)this.modules.push(s.slice()),this.types.push(s.map(()=>0));this.drawFunctionPatterns();let l=this.addEccAndInterleave(r);if(this.drawCodewords(l),n===-1){let c=1e9;for(let m=0;m<8;m++){this.applyMask(m),this.drawFormatBits(m);let p=this.getPenaltyScore();p<c&&(n=m,c=p),this.applyMask(m)}}this.mask=n,this.applyMask(n),this.drawFormatBits(n)}size;mask;modules=[];types=[];getModule(e,a){return e>=0&&e<this.size&&a>=0&&a<this.size&&this.modules[a][e]}drawFunctionPatterns(){for(let r=0;r<this.size;r++)this.setFunctionModule(6,r,r%2===0,Kt.Timing),this.setFunctionModule(r,6,r%2===0,Kt.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let e=this.getAlignmentPatternPositions(),a=e.length;for(let r=0;r<a;r++)for(let n=0;n<a;n++)r===0&&n===0||r===0&&n===a-1||r===a-1&&n===0||this.drawAlignmentPattern(e[r],e[n]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(e){let a=this.ecc[1]<<3|e,r=a;for(let s=0;s<10;s++)r=r<<1^(r>>>9)*1335;let n=(a<<10|r)^21522;for(let s=0;s<=5;s++)this.setFunctionModule(8,s,Mt(n,s));this.setFunctionModule(8,7,Mt(n,6)),this.setFunctionModule(8,8,Mt(n,7)),this.setFunctionModule(7,8,Mt(n,8));for(let s=9;s<15;s++)this.setFunctionModule(14-s,8,Mt(n,s));for(let s=0;s<8;s++)this.setFunctionModule(this.size-1-s,8,Mt(n,s));for(let s=8;s<15;s++)this.setFunctionModule(8,this.size-15+s,Mt(n,s));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let e=this.version;for(let r=0;r<12;r++)e=e<<1^(e>>>11)*7973;let a=this.version<<12|e;for(let r=0;r<18;r++){let n=Mt(a,r),s=this.size-11+r%3,l=Math.floor(r/3);this.setFunctionModule(s,l,n),this.setFunctionModule(l,s,n)}}drawFinderPattern(e,a){for(let r=-4;r<=4;r++)for(let n=-4;n<=4;n++){let s=Math.max(Math.abs(n),Math.abs(r)),l=e+n,c=a+r;l>=0&&l<this.size&&c>=0&&c<this.size&&this.setFunctionModule(l,c,s!==2&&s!==4,Kt.Position)}}drawAlignmentPattern(e,a){for(let r=-2;r<=2;r++)for(let n=-2;n<=2;n++)this.setFunctionModule(e+n,a+r,Math.max(Math.abs(n),Math.abs(r))!==1,Kt.Alignment)}setFunctionModule(e,a,r,n=Kt.Function){this.modules[a][e]=r,this.types[a][e]=n}addEccAndInterleave(e){let a=this.version,r=this.ecc;if(e.length!==no(a,r))throw new RangeError("Invalid argument");let n=Wr[r[0]][a],s=Yr[r[0]][a],l=Math.floor(Uo(a)/8),c=n-l%n,m=Math.floor(l/n),p=[],d=Ts(s);for(let h=0,g=0;h<n;h++){let $=e.slice(g,g+m-s+(h<c?0:1));g+=$.length;let k=Cs($,d);h<c&&$.push(0),p.push($.concat(k))}let f=[];for(let h=0;h<p[0].length;h++)p.forEach((g,$)=>{(h!==m-s||$>=c)&&f.push(g[h])});return f}drawCodewords(e){if(e.length!==Math.floor(Uo(this.version)/8))throw new RangeError("Invalid argument");let a=0;for(let r=this.size-1;r>=1;r-=2){r===6&&(r=5);for(let n=0;n<this.size;n++)for(let s=0;s<2;s++){let l=r-s,m=(r+1&2)===0?this.size-1-n:n;!this.types[m][l]&&a<e.length*8&&(this.modules[m][l]=Mt(e[a>>>3],7-(a&7)),a++)}}}applyMask(e){if(e<0||e>7)throw new RangeError("Mask value out of range");for(let a=0;a<this.size;a++)for(let r=0;r<this.size;r++){let n;switch(e){case 0:n=(r+a)%2===0;break;case 1:n=a%2===0;break;case 2:n=r%3===0;break;case 3:n=(r+a)%3===0;break;case 4:n=(Math.floor(r/3)+Math.floor(a/2))%2===0;break;case 5:n=r*a%2+r*a%3===0;break;case 6:n=(r*a%2+r*a%3)%2===0;break;case 7:n=((r+a)%2+r*a%3)%2===0;break;default:throw new Error("Unreachable")}!this.types[a][r]&&n&&(this.modules[a][r]=!this.modules[a][r])}}getPenaltyScore(){let e=0;for(let s=0;s<this.size;s++){let l=!1,c=0,m=[0,0,0,0,0,0,0];for(let p=0;p<this.size;p++)this.modules[s][p]===l?(c++,c===5?e+=Dr:c>5&&e++):(this.finderPenaltyAddHistory(c,m),l||(e+=this.finderPenaltyCountPatterns(m)*ro),l=this.modules[s][p],c=1);e+=this.finderPenaltyTerminateAndCount(l,c,m)*ro}for(let s=0;s<this.size;s++){let l=!1,c=0,m=[0,0,0,0,0,0,0];for(let p=0;p<this.size;p++)this.modules[p][s]===l?(c++,c===5?e+=Dr:c>5&&e++):(this.finderPenaltyAddHistory(c,m),l||(e+=this.finderPenaltyCountPatterns(m)*ro),l=this.modules[p][s],c=1);e+=this.finderPenaltyTerminateAndCount(l,c,m)*ro}for(let s=0;s<this.size-1;s++)for(let l=0;l<this.size-1;l++){let c=this.modules[s][l];c===this.modules[s][l+1]&&c===this.modules[s+1][l]&&c===this.modules[s+1][l+1]&&(e+=fs)}let a=0;for(let s of this.modules)a=s.reduce((l,c)=>l+(c?1:0),a);let r=this.size*this.size,n=Math.ceil(Math.abs(a*20-r*10)/r)-1;return e+=n*$s,e}getAlignmentPatternPositions(){if(this.version===1)return[];{let e=Math.floor(this.version/7)+2,a=this.version===32?26:Math.ceil((this.version*4+4)/(e*2-2))*2,r=[6];for(let n=this.size-7;r.length<e;n-=a)r.splice(1,0,n);return r}}finderPenaltyCountPatterns(e){let a=e[1],r=a>0&&e[2]===a&&e[3]===a*3&&e[4]===a&&e[5]===a;return(r&&e[0]>=a*4&&e[6]>=a?1:0)+(r&&e[6]>=a*4&&e[0]>=a?1:0)}finderPenaltyTerminateAndCount(e,a,r){return e&&(this.finderPenaltyAddHistory(a,r),a=0),a+=this.size,this.finderPenaltyAddHistory(a,r),this.finderPenaltyCountPatterns(r)}finderPenaltyAddHistory(e,a){a[0]===0&&(e+=this.size),a.pop(),a.unshift(e)}};function Nt(t,e,a){if(e<0||e>31||t>>>e)throw new RangeError("Value out of range");for(let r=e-1;r>=0;r--)a.push(t>>>r&1)}function Mt(t,e){return(t>>>e&1)!==0}var Ee=class{constructor(e,a,r){if(this.mode=e,this.numChars=a,this.bitData=r,a<0)throw new RangeError("Invalid argument");this.bitData=r.slice()}getData(){return this.bitData.slice()}},gs=[1,10,12,14],bs=[2,9,11,13],ys=[4,8,16,16];function Ur(t,e){return t[Math.floor((e+7)/17)+1]}function Hr(t){let e=[];for(let a of t)Nt(a,8,e);return new Ee(ys,t.length,e)}function vs(t){if(!Vr(t))throw new RangeError("String contains non-numeric characters");let e=[];for(let a=0;a<t.length;){let r=Math.min(t.length-a,3);Nt(Number.parseInt(t.substring(a,a+r),10),r*3+1,e),a+=r}return new Ee(gs,t.length,e)}function ws(t){if(!Gr(t))throw new RangeError("String contains unencodable characters in alphanumeric mode");let e=[],a;for(a=0;a+2<=t.length;a+=2){let r=Yo.indexOf(t.charAt(a))*45;r+=Yo.indexOf(t.charAt(a+1)),Nt(r,11,e)}return a<t.length&&Nt(Yo.indexOf(t.charAt(a)),6,e),new Ee(bs,t.length,e)}function ks(t){return t===""?[]:Vr(t)?[vs(t)]:Gr(t)?[ws(t)]:[Hr(Ss(t))]}function Vr(t){return us.test(t)}function Gr(t){return hs.test(t)}function xs(t,e){let a=0;for(let r of t){let n=Ur(r.mode,e);if(r.numChars>=1<<n)return Number.POSITIVE_INFINITY;a+=4+n+r.bitData.length}return a}function Ss(t){t=encodeURI(t);let e=[];for(let a=0;a<t.length;a++)t.charAt(a)!=="%"?e.push(t.charCodeAt(a)):(e.push(Number.parseInt(t.substring(a+1,a+3),16)),a+=2);return e}function Uo(t){if(t<Vo||t>Go)throw new RangeError("Version number out of range");let e=(16*t+128)*t+64;if(t>=2){let a=Math.floor(t/7)+2;e-=(25*a-10)*a-55,t>=7&&(e-=36)}return e}function no(t,e){return Math.floor(Uo(t)/8)-Yr[e[0]][t]*Wr[e[0]][t]}function Ts(t){if(t<1||t>255)throw new RangeError("Degree out of range");let e=[];for(let r=0;r<t-1;r++)e.push(0);e.push(1);let a=1;for(let r=0;r<t;r++){for(let n=0;n<e.length;n++)e[n]=Ho(e[n],a),n+1<e.length&&(e[n]^=e[n+1]);a=Ho(a,2)}return e}function Cs(t,e){let a=e.map(r=>0);for(let r of t){let n=r^a.shift();a.push(0),e.forEach((s,l)=>a[l]^=Ho(s,n))}return a}function Ho(t,e){if(t>>>8||e>>>8)throw new RangeError("Byte out of range");let a=0;for(let r=7;r>=0;r--)a=a<<1^(a>>>7)*285,a^=(e>>>r&1)*t;return a}function Rs(t,e,a=1,r=40,n=-1,s=!0){if(!(Vo<=a&&a<=r&&r<=Go)||n<-1||n>7)throw new RangeError("Invalid value");let l,c;for(l=a;;l++){let f=no(l,e)*8,h=xs(t,l);if(h<=f){c=h;break}if(l>=r)throw new RangeError("Data too long")}for(let f of[qr,zr,jr])s&&c<=no(l,f)*8&&(e=f);let m=[];for(let f of t){Nt(f.mode[0],4,m),Nt(f.numChars,Ur(f.mode,l),m);for(let h of f.getData())m.push(h)}let p=no(l,e)*8;Nt(0,Math.min(4,p-m.length),m),Nt(0,(8-m.length%8)%8,m);for(let f=236;m.length<p;f^=253)Nt(f,8,m);let d=Array.from({length:Math.ceil(m.length/8)},()=>0);return m.forEach((f,h)=>d[h>>>3]|=f<<7-(h&7)),new Wo(l,e,d,n)}function Kr(t,e){let{ecc:a="L",boostEcc:r=!1,minVersion:n=1,maxVersion:s=40,maskPattern:l=-1,border:c=1}=e||{},m=typeof t=="string"?ks(t):Array.isArray(t)?[Hr(t)]:void 0;if(!m)throw new Error(`uqr only supports encoding string and binary data, but got: ${typeof t}`);let p=Rs(m,ps[a],n,s,l,r),d=Es({version:p.version,maskPattern:p.mask,size:p.size,data:p.modules,types:p.types},c);return e?.invert&&(d.data=d.data.map(f=>f.map(h=>!h))),e?.onEncoded?.(d),d}function Es(t,e=1){if(!e)return t;let{size:a}=t,r=a+e*2;t.size=r,t.data.forEach(s=>{for(let l=0;l<e;l++)s.unshift(!1),s.push(!1)});for(let s=0;s<e;s++)t.data.unshift(Array.from({length:r},l=>!1)),t.data.push(Array.from({length:r},l=>!1));let n=Kt.Border;t.types.forEach(s=>{for(let l=0;l<e;l++)s.unshift(n),s.push(n)});for(let s=0;s<e;s++)t.types.unshift(Array.from({length:r},l=>n)),t.types.push(Array.from({length:r},l=>n));return t}var Ko="#recover=",Zr=3;function Ms(t){let{data:e,size:a}=Kr(kt(`me${Ko}${t}`),{border:3,ecc:"M"}),r=e.flatMap((n,s)=>n.map((l,c)=>l?`M${c} ${s}h1v1h-1z`:""));return i`
    <svg class="recovery-qr" viewBox="0 0 ${a} ${a}" role="img" aria-label=${o("The recovery code as a QR code")}>
      <path d=${r.join("")} />
    </svg>
  `}async function Jr(){let t=await Ea(),e=Ms(t),a=()=>i`
    ${e}
    <p class="recovery-code" translate="no" dir="ltr">${t}</p>
    <p class="small">
      ${o("Scan it with your other device, or enter it on “My page” there. Keep it to yourself: whoever has it can play as you. It is shown only this once.")}
    </p>
    <div class="row">
      ${mt(o("Copy the code"),t,"primary")}
      <form method="dialog"><button class="button">${o("Done")}</button></form>
    </div>
  `;await ft(o("Your recovery code"),a),we({offeredCode:!0})}async function Xr(t){await za()&&(await Ma(t.split(Ko).at(-1)?.trim()??""),we({offeredCode:!0}),document.querySelector(".recovery")?.querySelector("form")?.reset(),scrollTo(0,0),it(o("Welcome back, {{name}}.",{name:v.name})))}async function Qr(){let{hash:t,pathname:e}=location;if(!t.startsWith(Ko))return;history.replaceState(history.state,"",e);let a=o("This link holds a recovery code. Use it only if the code is your own.");await K(o("Bring your player to this device?"),a,o("Recover"))&&await Xr(t)}var tn=()=>i`
  <section class="card stack recovery">
    <h2>${o("Another device")}</h2>
    <p class="small muted">
      ${o("A recovery code brings your name, streak and history to another browser. A new code replaces the last.")}
    </p>
    <button class="button" @click=${D(Jr)}>${o("Get a recovery code")}</button>
    ${yt({label:o("Have a code? Enter it here"),verb:o("Recover")},Xr)}
  </section>
`;function en(t){let{races:e=[]}=We();e.length<Zr&&!e.includes(t)&&we({races:[...e,t]})}var so=(t=!1)=>!We().offeredCode&&(t||We().races?.length===Zr)?i`
        <section class="card stack tight prompt recovery-offer">
          <h2>${o("Keep your progress")}</h2>
          <p class="small">
            ${o("Only this browser knows who you are. A recovery code brings you back if it forgets, and takes you to another device.")}
          </p>
          <div class="row">
            ${P(o("Get a recovery code"),Jr)}
            ${P(o("No thanks"),()=>we({offeredCode:!0}),{look:"quiet"})}
          </div>
        </section>
      `:u;var on=t=>i`<small>${t}</small>`;function Ns(t,{date:e,total:a,me:r,streak:n,closed:s},l){return[`${zt.name} · ${o("{{game}} daily",{game:t.title})}`,r?`${e} · ${o("{{place}} of {{total}}",{place:ct(r.rank),total:a})}`:e,l,r&&R(r.score,"{{count}} point in {{time}}","{{count}} points in {{time}}",{time:st(r.ms)}),n>1&&!s&&R(n,"{{count}} day in a row","{{count}} days in a row"),kt(E("daily",{game:t.id,date:e}))].filter(Boolean).join(`
`)}var As=t=>N("races/{race}/replay",{race:t,player:v.player,compact:!0},z()).then(({frames:e})=>Fr(e.map(({score:a})=>a)),()=>"");function Ps({spread:t,total:e,me:a,closed:r}){let n=t.filter(c=>c.count).map(({count:c,low:m,high:p})=>R(c,"{{count}} player scored {{low}} to {{high}}","{{count}} players scored {{low}} to {{high}}",{low:m,high:p})),s=o("The day's scores: {{ranges}}.",{ranges:n.join("; ")}),l=a?`${s} ${o("You scored {{score}}.",{score:a.score})}`:s;return i`
    <figure>
      ${Ir(l,t,a?.score)}
      <figcaption class="small muted">
        ${r?o("Players by score."):a&&e===1?o("You are the first. Others will show here as they finish."):o("Players by score. Ranks can change until the day ends.")}
      </figcaption>
    </figure>
  `}function Bs(t,e,a){let{me:r}=e,n=Ns(t,e,a);return i`
    <dl class="stats">
      ${r?i`
              <div>
                <dt>${o("Rank")}</dt>
                <dd>${W("{{place}} <small>of {{total}}</small>",{place:ct(r.rank),total:e.total,small:on})}</dd>
              </div>
              <div>
                <dt>${o("Score")}</dt>
                <dd>${A(r.score)}</dd>
              </div>
            `:u}
      <div>
        <dt>${o("Streak")}</dt>
        <dd>${Fe(R(e.streak,"{{count}} <small>day</small>","{{count}} <small>days</small>"),{small:on})}</dd>
      </div>
    </dl>
    ${r?u:i`<p class="small muted">${W("Your run is not ranked. <a>Your page</a> says why.",{a:s=>i`<a href="me">${s}</a>`})}</p>`}
    <div class="summary-parts">
      ${e.spread.length?Ps(e):u}
      <div class="stack tight">
        <p class="share-text" .textContent=${n}></p>
        ${mt(o("Copy your result"),n,"primary")}
      </div>
    </div>
  `}async function an(t,e){let{game:a,date:r,signal:n}=e,s=Object.assign(document.createElement("div"),{className:"stack",hidden:!0});async function l(d){(await ee("debrief")).mount(s,{race:d,player:v.player,game:a,signal:n})}let c=d=>x(i`<div class="stack">
        ${ce()}
        <section class="card stack daily-summary">
          <h2>${o("Your daily")}</h2>
          ${d}
        </section>
        ${er()?u:so(!0)} ${s}
      </div>`,t);Tt(n),c(et(o("Adding up the day's scores…")));let p=await Promise.all([N("daily",{game:a.id,date:r,player:v.player}),Wa(a.id,r)]).then(async([d,f])=>{let h=e.race??d.me?.race;s.hidden=!h,h&&e.race?l(h).catch($=>x(q($),s)):h&&a.rates_moves&&x(P(o("See what cost you most"),()=>l(h),{picture:"flame"}),s);let g=$=>[f.length?Ha(f,a.id,r):u,Bs(a,d,$)];return n.aborted||c(g("")),g(h?await As(h):"")},d=>q(d,{retry:()=>an(t,e)}));n.aborted||(c(p),lt(()=>c(p),n))}var Xo={};J(Xo,{mount:()=>rn});var Os=800,Jo=(t,e)=>i`<section class="card stack debrief">
    <h2>${t.rates_moves?o("What cost you most"):o("A perfect run")}</h2>
    ${e}
  </section>`;async function rn(t,e){let{race:a,player:r,game:n,signal:s}=e,l=Object.assign(document.createElement("div"),{className:"board-root"});n.rates_moves&&x(Jo(n,et(o("Going over your moves…"))),t);try{let[c,m]=await Promise.all([N("races/{race}/debrief",{race:a,player:r},z()),_t(l,n,s)]);s.aborted||Ls(t,e,c,l,m)}catch(c){x(Jo(n,q(c,{retry:()=>rn(t,e)})),t)}}function Ls(t,{race:e,player:a,game:r,signal:n},{n:s,mistakes:l,solution:c,secret:m},p,d){if(!r.rates_moves&&!c.length)return x(u,t);let f=l[0],h,g=Dt(n,b,_=>_.frames().map(k).join()),$=Object.assign(document.createElement("p"),{className:"small muted number"});function k({n:_,move:V,score:Z}){return V?R(Z,"Move {{n}}: {{move}}. {{count}} point.","Move {{n}}: {{move}}. {{count}} points.",{n:_,move:d.moveName(V)}):o("The start.")}function b(_){let[V]=_.frames();f||V===h||(h=V,d.show(V),$.textContent=k(V))}function C(_){f=_,h=void 0,H(),_&&d.show({..._,done:!1}),g.pause()}function L(){C(void 0),g.play()}function O({ms:_,played:V,better:Z,cost:Mo}){let wa=i`<strong class="move-played">${d.moveName(V)}</strong>`;return i`
      ${_?W("You played {{move}} at {{time}}.",{move:wa,time:st(_)}):W("You played {{move}}.",{move:wa})}<br />
      ${R(Mo,"Better by about {{count}} point:","Better by about {{count}} points:")}
      <strong class="move-better">${d.moveName(Z)}</strong>
    `}let T=()=>o("This deal was built around a perfect run: {{moves}} for {{points}}.",{moves:R(c.length-1,"{{count}} move","{{count}} moves"),points:R(c[c.length-1].score,"{{count}} point","{{count}} points")}),w=({n:_})=>i`
    <button class="button primary" @click=${D(()=>vt({type:"challenge",race:e,player:a,n:_}))}>
      ${S("rematch")} ${o("Try again from here")}
    </button>
    <p class="small muted">${o("Unranked, against your own ghost.")}</p>
  `,y=()=>i`<p class="small muted">${o("You can try it again once this daily has closed for everybody.")}</p>`,M=()=>i`
    <div class="tabs" role="group" aria-label=${o("Lessons")}>
      ${l.map(_=>i`
          <button aria-pressed=${_===f} @click=${()=>C(_)}>
            ${o("Move {{n}}",{n:_.n+1})} <small>${o("cost {{points}}",{points:_.cost})}</small>
          </button>
        `)}
      ${c.length?i`<button aria-pressed=${!f} @click=${L}>${W("Watch <small>a perfect run</small>",{small:_=>i`<small>${_}</small>`})}</button>`:u}
    </div>
  `,F=()=>i`<p>${s?o("None of your moves gave points away."):o("You made no move, so there is nothing to go over.")}</p>`;function H(){let _=()=>i`
      <p class="debrief-words" aria-live="polite">${f?O(f):T()}</p>
      ${p}
      <div class="stack tight debrief-foot">${f?m?y():w(f):[g.element,$]}</div>
    `,V=i`
      ${l.length?M():r.rates_moves?F():u}
      ${l.length||c.length?_():u}
    `;x(Jo(r,V),t)}H(),c.length&&g.load([c.map(_=>({..._,ms:_.n*Os}))]),f&&C(f)}var Qo={};J(Qo,{mount:()=>Is});var _s=t=>new Promise(e=>ut("status",()=>ve!=="connecting"&&e(),t));async function Is(t,{query:e,signal:a,setTitle:r}){let[n,s]=await Promise.all([U(),ot(e.get("game"))]);async function l(){ve==="idle"&&await Promise.race([Rt(a),_s(a)]),await wt(s),Y.room&&m()}async function c(){let d=Ct().embedRoom;if(d){if(await Rt(a),Y.otherSeat?.room!==d)return No({embedRoom:void 0});await Ia(d),m()}}function m(){let d=new AbortController,f=()=>{let{room:g}=Y,$=g&&g.phase!=="finished"?g.room:void 0;$!==Ct().embedRoom&&No({embedRoom:$})};Aa(f,d.signal),f();let h=()=>{d.abort(),p()};vr(t,{games:n,projector:!1,signal:d.signal,setTitle:r,exit:h})}function p(){r(s.title);let d=i`
      <div class="dark-panel embed" data-page="whole-window">
        <div class="stack">
          ${bt(s)}
          <h1>${s.title}</h1>
          <p class="muted">${s.blurb}</p>
          <button class="button primary big" data-focus @click=${D(l)}>${S("hammer")} ${o("Play now")}</button>
          <p class="small">
            <a href=${E("learn",{game:s.id})}>${o("How to play")}</a> · <a href="./">${o("More on {{site}}",{site:zt.name})}</a>
          </p>
        </div>
      </div>
    `;x(d,t)}p(),c().catch(Ye)}var ra={};J(ra,{mount:()=>Hs});var Me=10,ta=t=>Vt(Y.room?.players.find(({player:e})=>e===t.player)??t),pt=(t,e)=>i`<a class="button quiet small" href="api/${e}/results.csv" download>${S("download")} ${t}</a>`,nn=t=>t.filter(({player:e},a)=>a<Me||e===v.player);function $e(t){let e=t.find(({player:a})=>a===v.player);return e?t.length===1?e.outcome??o("Results"):e.rank>1?o("You came {{place}} of {{total}}",{place:ct(e.rank),total:t.length}):t[1].rank===1?o("You share first place"):o("You won!"):o("Results")}var Fs=/[\u2e80-\ud7af]/g,Ds=t=>Math.max(...t.split(" ").map(e=>e.replace(Fs,"..").length)),ge=t=>i`
  <ol class="podium" aria-label=${o("Podium")}>
    ${t.slice(0,3).map(e=>i`
        <li class="step-${e.rank}" .style=${`--letters: ${Ds(e.name)}`}>
          ${B(e.name)} ${ta(e)}
          <div class="block">${j(e.rank)}<strong>${A(e.score)}</strong></div>
        </li>
      `)}
  </ol>
`;function io(t,e){let a=n=>t.some(s=>s!==n&&s.score===n.score),r=e?t:nn(t);return i`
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
                <div class="racer outcome">${ta(n)}<span>${n.outcome}</span></div>
              </td>
              <td class="number"><strong>${A(n.score)}</strong></td>
              <td class="number small">${st(n.ms,a(n)?3:1)}</td>
            </tr>
          `)}
      </tbody>
    </table>
    ${r.some(a)?i`<p class="small muted">${o("On equal scores, the earlier last move wins.")}</p>`:u}
  `}var lo=(t,e)=>i`
  <table class="table series">
    <thead>
      <tr>
        <th>${o("Racer")}</th>
        <th class="number">${o("Wins")}</th>
        <th class="number">${o("Points")}</th>
      </tr>
    </thead>
    <tbody>
      ${(e?t:nn(t)).map(({player:a,name:r,program:n,wins:s,points:l})=>i`
          <tr class=${a===v.player?"mine":""}>
            <td class="wide"><div class="racer">${B(r)} ${ta({player:a,program:n})}</div></td>
            <td class="number">${s}</td>
            <td class="number"><strong>${A(l)}</strong></td>
          </tr>
        `)}
    </tbody>
  </table>
`;var ea=()=>Intl.DateTimeFormat().resolvedOptions().timeZone;function co(t){let e=new Date(t-new Date(t).getTimezoneOffset()*6e4).toISOString().slice(0,16);return i`
    <label class="field">
      ${o("Start, in the time of {{zone}}",{zone:ea().replaceAll("_"," ")})}
      <input class="input" type="datetime-local" name="start" required value=${e} />
    </label>
  `}var mo=t=>new Date(String(t.get("start"))).getTime();function sn({event:t},{player:e,name:a},r){async function n(){let s=o("Remove {{name}} from the event?",{name:a});await K(s,o("They cannot sign up again."),o("Remove"))&&await I({type:"remove_from_event",event:t,player:e}).then(r)}return P("",n,{picture:"close",look:"quiet small square",name:o("Remove {{name}}",{name:a})})}function ln({event:t,phase:e,starts_at:a,weekly_in:r,room:n},s){let l=D(({target:f})=>{let h=mo(new FormData(f));return I({type:"move_event",event:t,starts_at:h}).then(s)});async function c(){await K(o("Start the event now?"),o("Whoever is not here yet races from a later round."),o("Start now"))&&await I({type:"move_event",event:t}).then(s)}let m=(f,h)=>{async function g(){await K(o("Cancel the event?"),o("This cannot be undone."),f)&&await I({type:"cancel_event",event:t,this_week_only:h}).then(s)}return P(f,g,{look:"danger"})},p=i`
    <form class="stack tight" @submit=${l}>
      ${co(a)}
      ${r?i`<p class="small muted">${o("Later weeks keep the usual time.")}</p>`:u}
      <div class="row">
        <button class="button">${o("Move the start")}</button>
        <button class="button" type="button" @click=${D(c)}>${S("play")} ${o("Start now")}</button>
      </div>
      <p class="problem" role="alert"></p>
    </form>
  `,d=i`
    <div class="row">
      <a class="button" href="r/${n}">${S("people")} ${o("Controls")}</a>
      <a class="button" href=${E(`r/${n}`,{view:"projector"})}>${S("screen")} ${o("Projector")}</a>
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
  `}var oa=3;function qt(t,e,{most:a=1/0,own:r=!0,moving:n=!0}={}){let s=[...e].sort((p,d)=>d.points-d.gained-(p.points-p.gained)),l=p=>r&&p.player===v.player,c=e.filter((p,d)=>d<a||l(p)),m=(p,d)=>{let f=d<a?Math.min(s.indexOf(p),c.length)-d:0;return i`
      <li class=${l(p)?"mine":""} .style=${`--from: ${f}`}>
        ${j(p.rank)} ${B(p.name)} ${Q(p)}
        ${p.team?i`<bdi class="badge name" translate="no">${p.team}</bdi>`:u}
        <span class="gained" dir="ltr">${n&&p.gained?`+${A(p.gained)}`:u}</span>
        <strong>${A(p.points)}</strong>
      </li>
    `};return i`<ol class="points-table ${n?"moving":""}" aria-label=${t}>
    ${c.map(m)}
  </ol>`}var Ne=(t,e,a="trophy")=>e.length?i`
        <div class="spotlight ${a} ${e.length>1?"shared":""}">
          ${S(a)}
          <p class="eyebrow">${t}</p>
          ${e.slice(0,oa).map(r=>i`<p class="winner"><bdi translate="no">${r}</bdi></p>`)}
          ${e.length>oa?i`<p><bdi>+${A(e.length-oa)}</bdi></p>`:u}
        </div>
      `:u,be=(t,e)=>i`
  <div class="champions">
    ${Ne(o("Champion"),ie(t))} ${Ne(o("Winning team"),ie(e),"flag")}
  </div>
`,po=({teams:t},e)=>t.length?i`
        <section class="card stack tight">
          <h2>${o("Teams")}</h2>
          ${qt(o("Teams"),t,{moving:e})}
          <p class="small muted">${o("Each round gives a team the average of its racers' points.")}</p>
        </section>
      `:u;function cn(t,e){function a({game:r,seconds:n,race:s}){let l=e.find(d=>d.id===r),c=n??l?.seconds,m=ze(e,r),p=s?i`<a href="replay/${s}">${o("Replay")}</a>`:i`<a href=${E("learn",{game:r})}>${o("Learn")}</a>`;return i`<li>
      <div>
        <strong><bdi>${l?.title??r}</bdi></strong> <span class="small muted">${c?Wt(c):u}</span>
        ${m?i`<p class="small">${m}</p>`:u}
      </div>
      ${s||l?p:u}
    </li>`}return i`
    <section class="card stack tight">
      <h2>${R(t.rounds.length,"{{count}} round","{{count}} rounds")}</h2>
      <ol class="event-rounds">
        ${t.rounds.map(a)}
      </ol>
      <p class="small muted">
        ${t.rounds.length>1?o("Between rounds: {{time}}.",{time:Wt(t.pause)}):u}
        ${t.unlisted?o("Its races are on no public leaderboard or page."):o("Its races are public, under the racers' names.")}
      </p>
    </section>
  `}var qs=()=>i`<p class="small muted">${o("If some do not come, those who did not choose a team may be moved to keep the teams even.")}</p>`;function mn(t,e){let{standings:a,teams:r,host:n}=t,s=c=>i`
    <ul class="coming">
      ${c.map(m=>i`
          <li class=${m.player===v.player?"mine":""}>
            ${B(m.name)} ${Q(m)}
            ${n===v.player&&m.player!==n?sn(t,m,e):u}
          </li>
        `)}
    </ul>
  `;function l({name:c}){let m=a.filter(({team:p})=>p===c);return i`
      <h3><bdi translate="no">${c}</bdi> <span class="badge">${A(m.length)}</span></h3>
      ${s(m)}
    `}return i`
    <section class="card stack tight">
      <h2>
        ${a.length?R(a.length,"{{count}} is coming","{{count}} are coming"):o("Nobody has signed up yet")}
      </h2>
      ${r.length&&a.length?i`${r.map(l)} ${qs()}`:s(a)}
    </section>
  `}var dn=({standings:t,series:e})=>i`
  <section class="card stack tight">
    <div class="row apart">
      <h2>${o("Standings")}</h2>
      ${pt(o("Series CSV"),`series/${e}`)}
    </div>
    ${qt(o("Standings"),t,{moving:!1})}
    <p class="small muted">${o("A point for each race, and one for each racer beaten.")}</p>
  </section>
`;var Zt=({standings:t})=>t.find(({player:e})=>e===v.player),uo=({rounds:t})=>t[0].race!==null;function Ae(t,e){let a=Zt(t)?.team;if(!t.teams.length)return u;if(t.deal_teams||a&&uo(t))return a?i`<p>${o("Your team: {{team}}",{team:a})}</p>`:u;let r=n=>D(()=>I({type:"join_event",event:t.event,team:n}).then(e));return i`
    <div class="stack tight">
      <p class="small muted">${a?o("Your team"):o("Or choose your team")}</p>
      <div class="tabs team-choice" role="group" aria-label=${o("Your team")}>
        ${t.teams.map(({name:n})=>i`<button aria-pressed=${n===a} @click=${r(n)}><bdi translate="no">${n}</bdi></button>`)}
      </div>
    </div>
  `}var zs=15e3,js=2e3,Ys=3e5,aa=new Set,ho=({phase:t})=>t==="finished"||t==="cancelled";function Ws(t){let{room:e,otherSeat:a}=Y;return ve!=="online"||aa.has(t)||Pa()||e?.mode.hosted?!1:!a?.racing&&a?.room!==t}function Us(t,e){let a=t.rounds.filter(({race:r})=>r).length;return t.phase==="finished"?be(t.standings,t.teams):t.missed?i`<p class="event-state">${o("This event was missed: no race began within an hour of its start.")}</p>`:t.phase==="cancelled"?i`<p class="event-state">${o("The host has cancelled this event.")}</p>`:t.phase==="running"?i`<p class="event-state">${le(a+1,t.rounds.length)}</p>`:e<=0?i`<p class="event-state">${o("It starts as soon as a racer is here.")}</p>`:i`
    <div>
      <p class="eyebrow">${o("Time until the start")}</p>
      <p class="event-countdown" role="timer">${Ka(e)}</p>
    </div>
  `}async function Hs(t,{id:e,signal:a,setTitle:r}){let n=()=>N("events/{event}",{event:e},z()),[s,l]=await Promise.all([n(),U()]),c=performance.now(),m=NaN,p=()=>kt(`e/${s.event}`);ye(s.now),Y.room&&aa.add(Y.room.room);async function d(){let O=performance.now();c=O;try{let T=await n();if(O!==c)return;s=T,ye(s.now)}catch{return}C()}function f(O){aa.add(O),X(`r/${O}`)}async function h(){s.room&&!await _a()||(await I({type:"join_event",event:s.event}),await g())}async function g(){await d(),s.room&&!a.aborted&&f(s.room)}let $=()=>I({type:"leave_event",event:s.event}).then(d),k=()=>to(E(`api/events/${s.event}/calendar.ics`,{url:p()}));function b(){if(s.next)return i`<a class="button primary big" href="e/${s.next}">${o("Go to the next one")}</a>`;if(ho(s))return u;let{room:O}=s;return Zt(s)?O?Yt(o("Go to the room"),()=>f(O)):i`
      <p role="status">${o("You are signed up. Have this page open at the start, and it takes you into the race.")}</p>
      ${Ae(s,d)}
    `:i`${Yt(O?o("Join the event"):o("Sign up"),h)} ${Ae(s,g)}`}function C(){if(a.aborted)return;let{club:O,title:T,starts_at:w,weekly_in:y,phase:M}=s;r(T);let F=uo(s)?i`${po(s,!1)} ${dn(s)}`:mn(s,d),H=i`
      <div class="stack event-page">
        <header class="dark-panel event-banner">
          <div class="stack tight">
            <p class="eyebrow">
              ${O?i`<a href="clubs/${O.club}"><bdi translate="no">${O.name}</bdi></a>`:o("Event")}
              ${y?i`<span class="badge">${o("Every week")}</span>`:u}
            </p>
            <h1><bdi translate="no">${T}</bdi></h1>
            <p><time datetime=${new Date(w).toISOString()}>${Ga(w)}</time></p>
          </div>
          <div class="stack">${Us(s,w-Pt())} ${b()}</div>
        </header>
        ${Zt(s)&&!ho(s)?ce():u}
        <div class="row event-actions">
          ${mt(o("Copy link"),p())}
          ${M==="scheduled"?P(o("Add to calendar"),k,{picture:"calendar"}):u}
          ${M==="scheduled"&&Zt(s)?P(o("I cannot come"),$,{look:"quiet"}):u}
          ${s.room&&!Zt(s)?i`<a class="button quiet" href=${E(`r/${s.room}`,{view:"projector"})}>${o("Watch")}</a>`:u}
          ${Br(s,d)}
        </div>
        <div class="columns">
          ${M==="cancelled"&&!uo(s)?u:i`<div class="stack">${F}</div>`}
          <div class="stack">
            ${cn(s,l)} ${s.host===v.player&&!ho(s)?ln(s,d):u}
          </div>
        </div>
      </div>
    `;x(H,t)}function L(){if(ho(s))return;if(s.room&&Zt(s)&&Ws(s.room))return f(s.room);let O=document.hidden?Ys:zs;performance.now()-c>(!s.room&&Pt()>=s.opens_at?js:O)&&d();let T=Math.ceil((s.starts_at-Pt())/1e3);T!==m&&!document.hidden&&C(),m=T}C(),Tt(a),ka(L,a),lt(d,a),document.addEventListener("visibilitychange",()=>document.hidden||d(),{signal:a})}var ia={};J(ia,{mount:()=>ai});var Jt=25,Pe=1e4,na={daily:o("Daily"),month:o("Month"),rating:o("Rating"),week:o("Week"),all:o("All time")},Vs=t=>Object.hasOwn(na,t),G=()=>Ut(Pt()),Xt=(t,e)=>Ut(Date.parse(t)+e*qa),Be=t=>Xt(t,-((new Date(t).getUTCDay()+6)%7)),sa=t=>/^2\d{3}-\d\d-\d\d$/.test(t)&&!Number.isNaN(Date.parse(t))&&Xt(t,0)===t;async function pn(t){let e=await ot(t.get("game")),a=t.get("board")||"daily",r=t.get("date")||null;if(!Vs(a))throw new Error(o("There is no such leaderboard. There are daily, week, month, all and rating."));if(r&&!sa(r))throw new Error(o("The date in this address is not one. Write it as YYYY-MM-DD."));return{game:e,version:t.get("version")||null,period:a,date:r,programs:t.get("bots")==="true",player:t.get("player"),offset:Math.min(Math.max(0,Math.floor(Number(t.get("offset")))||0),Pe)}}var rt=({game:t,version:e,period:a,date:r,programs:n,player:s},l)=>E("leaderboard",{game:t.id,version:e,board:a,date:r,bots:n||null,player:s,...l});function fo(t,e){let a=t.period!=="all"&&t.period!=="rating";return rt(t,{date:a?t.date??G():null,offset:e||null})}function Oe({game:t,period:e,date:a}){return e==="daily"?o("{{game}} daily, {{date}}",{game:t.title,date:at(a??G())}):e==="week"?o("{{game}}, week of {{date}}",{game:t.title,date:at(Be(a??G()))}):e==="month"?o("{{game}} dailies, {{month}}",{game:t.title,month:It(ht(a??G()))}):e==="all"?o("{{game}}, all time",{game:t.title}):o("{{game}} ratings",{game:t.title})}function Gs(t){let e=ht(t.date??G()),a=r=>rt(t,{date:`${he(e,r)}-01`});return i`
    <div class="date-field row apart">
      ${gt("previous",o("Previous month"),a(-1))}
      <strong>${It(e)}</strong>
      ${gt("next",o("Next month"),e<ht(G())?a(1):null)}
    </div>
  `}function Ks(t){let e=t.date??G(),[a,r,n,s]=t.period==="week"?[7,Be(e),o("Previous week"),o("Next week")]:[1,e,o("Previous day"),o("Next day")],l=Xt(e,a)<G()?Xt(e,a):null,c=({target:m})=>sa(m.value)&&X(rt(t,{date:m.value}),{replace:!0});return i`
    <div class="date-field">
      ${gt("previous",n,rt(t,{date:Xt(e,-a)}))}
      <input class="input" type="date" aria-label=${o("Date")} max=${G()} @change=${c} />
      ${gt("next",s,Xt(r,a)>G()?null:rt(t,{date:l}))}
    </div>
  `}function Zs(t){let{game:e,period:a}=t;if(!e.earlier.length||a==="daily")return u;let r=({target:s})=>X(rt(t,{version:s.value})),n=(s,l)=>i`<option value=${s} .selected=${s===(t.version??"")}>${l}</option>`;return i`
    <select class="input version-field" aria-label=${o("Rules")} @change=${r}>
      ${n("",o("Latest rules"))}
      ${e.earlier.map(({version:s})=>n(s,o("Earlier rules: version {{version}}",{version:s})))}
    </select>
  `}function un(t,e){let{game:a,period:r}=t,n=Object.entries(na).map(([s,l])=>({text:l,href:rt(t,{board:s,date:null,...s==="daily"&&{version:null}}),current:s===r}));return i`
    <div class="filters">
      ${se(e,a,s=>rt(t,{game:s,version:null}))} ${Bt(o("Period"),n)}
      ${r==="daily"||r==="week"?Ks(t):u}
      ${r==="month"?Gs(t):u} ${Zs(t)}
    </div>
  `}var hn=({period:t,date:e})=>t==="daily"&&Pt()<Ot(e??G());function Js(t,{rows:e,me:a,position:r},n){let s=t.period==="rating",l=!s&&t.period!=="month"&&!hn(t),c=a&&!e.some(({player:g})=>g===a.player)?a:null,m=c?[...e,c]:e,p=g=>m.some($=>$!==g&&$.score===g.score),d=g=>i`
    <tr class=${g.player===a?.player?"mine":""}>
      <td>${j(g.rank)}</td>
      <td class="wide">
        <div class="who">
          ${Ve(g)} ${g.player===v.player?i`<span class="badge hot">${o("you")}</span>`:u}
          ${g.provisional?ne:u} ${fe(g,n)}
        </div>
      </td>
      <td class="number">
        <strong>${A(g.score)}</strong>
        ${s?u:i`<span class="time-taken detail">${st(g.ms,p(g)?3:1)}</span>`}
      </td>
      ${l?i`<td>${xt(g.race,g.player,g.name)}</td>`:u}
    </tr>
  `,f=c&&i`<tbody class="off-page">
      ${d(c)}
    </tbody>`,h=c&&(r??0)<t.offset;return i`
    <table class="table">
      <thead>
        <tr>
          <th>${o("Rank")}</th>
          <th>${o("Player")}</th>
          <th class="number">${s?o("Rating"):i`${o("Score")} <span class="time-taken">${o("Time")}</span>`}</th>
          ${l?i`<th><span class="visually-hidden">${o("Replay")}</span></th>`:u}
        </tr>
      </thead>
      ${h?f:u}
      <tbody>
        ${e.map(d)}
      </tbody>
      ${h?u:f}
    </table>
  `}function Xs(t,{rows:e,total:a,me:r,position:n}){let s=(t.player??v.player)===v.player;if(!r){let p=s?o("You are not on this leaderboard."):o("That player is not on this leaderboard.");return i`<p class="small muted">${p}</p>`}let l={name:r.name,place:ct(r.rank),total:a},c=Math.max(0,(n??0)-Math.floor(Jt/2)),m=c<=Pe&&!e.some(({player:p})=>p===r.player);return i`
    <p class="row small">
      <strong>${s?o("You are {{place}} of {{total}}.",l):o("{{name}} is {{place}} of {{total}}.",l)}</strong>
      ${m?i`<a href=${fo(t,c)}>${s?o("Show those around me"):o("Show those around them")}</a>`:u}
    </p>
  `}function Qs(t,{rows:e,total:a},r){let{offset:n}=t;if(e.length===a)return u;let s=n+Jt<a&&n<Pe;return i`
    <nav class="row apart" aria-label=${o("Pages")}>
      ${gt("previous",o("Previous page"),n?fo(t,Math.max(0,n-Jt)):null)}
      <span class="small muted number">${r?o("Loading…"):o("{{first}}–{{last}} of {{total}}",{first:n+1,last:n+e.length,total:a})}</span>
      ${gt("next",o("Next page"),s?fo(t,Math.min(n+Jt,Pe)):null)}
    </nav>
  `}function fn({period:t}){return t==="daily"?o("One deal for everyone, and one attempt each."):t==="month"?o("The same deals for everyone: the sum of each player's best 20 dailies."):t==="rating"?o("Strength, measured against bots and rivals on the same deal."):o("Each player's best of any number of races, on different deals. Luck and persistence count here.")}function ti(t){if(t.period==="rating")return o("A rating is provisional for about ten quick matches, and stands below the settled ones until then.");if(t.period==="month")return o("On equal totals, the shorter time wins.");let e=o("On equal scores, the earlier last move wins; a full tie shares a rank.");return hn(t)?`${e} ${o("Replays open at {{time}}, when nobody can still play this deal.",{time:tt(Ot(t.date??G()))})}`:e}function ei(t,{total:e}){let{game:a,period:r}=t,n=t.date??G();if(e)return nt("trophy",o("The list does not go this far."),i`<a class="button" href=${rt(t,{})}>${o("Back to the top")}</a>`);if(t.programs)return nt("trophy",o("No program is on this leaderboard."));if(t.version)return nt("trophy",o("Nobody is on this leaderboard."));let s={daily:String,week:Be,month:ht};if(s[r]?.(n)!==s[r]?.(G()))return nt("calendar",o("Nobody has a score for this date."),i`<a class="button" href=${rt(t,{date:null})}>${o("Go to today")}</a>`);if(r==="daily"||r==="month")return nt("trophy",o("Nobody has finished today's daily yet. First place is free."),i`<a class="button primary" href=${E("daily",{game:a.id})}>${o("Play the daily")}</a>`);let l=r==="rating"?o("Nobody has a rating yet. One quick match is enough."):o("Nobody has a ranked race here yet. First place is free.");return nt("trophy",l,i`<button class="button primary" @click=${D(()=>wt(a))}>${o("Race now")}</button>`)}var $n=(t,e,{reload:a,loading:r})=>e.rows.length?i`${Xs(t,e)} ${Js(t,e,a)} ${Qs(t,e,r)}
        <p class="detail">${ti(t)}</p>`:ei(t,e);function gn(t,e){let a=St(t),r=[],n="";function s(m="",p=[]){[n,r]=[m,p],e()}async function l(m){m.preventDefault();let[p,d]=[a(),String(new FormData(m.target).get("name")).trim()];if(s(d&&o("Searching…")),!!d)try{let f=await N("players",{name:d});if(p.aborted)return;f.rows.length?s(f.more?o("There are more. Type more of the name."):"",f.rows):s(o("Nobody on a leaderboard has such a name."))}catch(f){p.aborted||s(Sa(f))}}let c=(m,p)=>i`
    <li class="row apart">
      <span class="who">${Ve(p)} ${Q(p)}</span>
      <a class="small" href=${rt(m,{player:p.player,bots:p.program||null})} @click=${()=>s()}>${o("Show their place")}</a>
    </li>
  `;return m=>i`
    <form class="name-search" role="search" @submit=${l}>
      <input class="input" type="search" name="name" maxlength="100" dir="auto" aria-label=${o("Find a player")} placeholder=${o("Find a player")} />
      <button class="button">${o("Search")}</button>
      ${r.length?i`<ul class="card">${r.map(p=>c(m,p))}</ul>`:u}
      <p class="small muted" role="status">${n}</p>
    </form>
  `}function oi(t){let{game:e,period:a,date:r,programs:n}=t,s=a==="daily"&&r&&r<G();return i`
    <p class="row small">
      ${s?i`<a href=${E("daily",{game:e.id,date:r})}>${o("Play this daily")}</a>`:u}
      <a href=${rt(t,{bots:!n||null,player:null})}>${n?o("People's leaderboard"):o("Programs' leaderboard")}</a>
    </p>
  `}async function ai(t,{query:e,signal:a,setTitle:r}){let[n,{now:s}]=await Promise.all([U(),N("daily")]);ye(s);let l=n.filter($=>$.ranked),c=St(a),m=()=>{},p=gn(a,()=>m()),d;function f($,k,b=!1){m=()=>f($,k,b);let C=i`
      <div class="stack leaderboard">
        <div class="row apart">
          <h1>${o("Leaderboard")}</h1>
          <a href=${E("scores",{game:$.game.id})}>${o("Recent games")}</a>
        </div>
        ${un($,l)} ${p($)}
        <section class="card sheet" tabindex="-1" aria-busy=${b}>
          <h2>${Oe($)} ${$.programs?i`<span class="badge">${o("programs")}</span>`:u}</h2>
          <p class="small muted">${fn($)}</p>
          ${k}
        </section>
        ${oi($)}
      </div>
    `;x(C,t);let L=t.querySelector("input[type=date]");L&&L.value!==($.date??G())&&(L.value=$.date??G())}let h=({choice:$,page:k},b)=>f($,$n($,k,{reload:g,loading:b}),b);async function g(){let $=c(),k=await pn(e).catch(y=>x(q(y,{heading:o("No such leaderboard")}),t));if(!k||$.aborted)return;let{game:b,version:C,period:L,programs:O,offset:T}=k;if(!b.ranked)return X(E("scores",{game:b.id}),{replace:!0});r(o("Leaderboard: {{which}}",{which:Oe(k)}));let w=`${Oe(k)} ${C} ${O}`;d?.list===w?h(d,!0):f(k,et(o("Fetching the leaderboard…")));try{let y=await N("leaderboard",{game:b.id,version:C,board:L,date:k.date,bots:O||null,offset:T,limit:Jt,player:k.player??v.player});return $.aborted?void 0:(d={list:w,choice:k,page:y},h(d,!1),d)}catch(y){$.aborted||f(k,q(y,{retry:g}))}}return lt(g,a),g(),async $=>{let k=d?.list;e=$;let b=await g();if(!b?.page.rows.length)return;let C=ct(b.page.rows[0].rank);if(it(o("{{which}}, from {{place}} place.",{which:Oe(b.choice),place:C})),b.list!==k)return;(t.querySelector("tbody:not(.off-page) .mine")??t.querySelector("thead"))?.scrollIntoView({block:"center"})}}var la={};J(la,{mount:()=>ri});async function ri(t,{query:e,signal:a,setTitle:r}){let[n,s]=await Promise.all([U(),ot(e.get("game"))]);r(o("How to play {{game}}",{game:s.title}));let l=i`
    <div class="learn" data-page="learn">
      <header class="stack tight">
        <h1>${o("How to play {{game}}",{game:s.title})}</h1>
        <p class="muted">${s.blurb}</p>
      </header>
      <div class="card practice"></div>
      <div class="stack">
        ${Yt(o("Play now"),()=>wt(s))}
        ${P(o("Open a room"),()=>vt({type:"create",game:s.id}),{picture:"people"})}
        ${Bt(o("Games"),n.map(({id:c,title:m})=>({text:m,href:E("learn",{game:c}),current:c===s.id})))}
      </div>
    </div>
  `;x(l,t),Qa(qe(t,".practice"),s,a)}var ca={};J(ca,{mount:()=>hi});async function ni(){let t=o("Your name, races, ratings and streak go from every page and leaderboard, on all your devices. This cannot be undone.");await K(o("Erase your name and history?"),t,o("Erase for good"))&&(await Na(),scrollTo(0,0),it(o("Erased. You carry on as a new player.")))}var bn=()=>i`
  <section class="card stack tight">
    <h2>${o("Name")}</h2>
    ${tr(o("Change"))}
    <div>${ja()}</div>
  </section>
`,yn=()=>i`
  <section class="card stack">
    <h2>${o("Erase")}</h2>
    <p class="small muted">${o("Takes your name and your runs off this server, for good.")}</p>
    <button class="button danger" @click=${D(ni)}>${o("Erase my name and history")}</button>
  </section>
`;var si=({series:t,at:e,rounds:a,racers:r,unlisted:n},s)=>i`
  <li>
    <div>
      <p><strong>${s}</strong> ${n?i`<span class="badge">${o("unlisted")}</span>`:u}</p>
      <p class="small">
        ${R(a,"{{count}} round","{{count}} rounds")} · ${R(r,"{{count}} racer","{{count}} racers")}
      </p>
      <p class="detail">${tt(e)}</p>
    </div>
    <div class="row past-links">
      <a class="button quiet small" href="series/${t}">${o("Standings")}</a>
      ${pt(o("Series CSV"),`series/${t}`)}
    </div>
  </li>
`;function vn(t){let e=Object.assign(document.createElement("section"),{className:"card stack tight hosted",hidden:!0}),a=new Map,r=0,n=l=>x(i`
        <h2>${o("Series you hosted")}</h2>
        <ol class="past">
          ${[...a.values()].map(c=>si(c,t(c.game)))}
        </ol>
        ${l}
      `,e);async function s(){try{let{rows:l,more:c}=await N("hosted",{offset:r},z());r+=l.length;for(let m of l)a.set(m.series,m);if(!a.size)return;e.hidden=!1,n(c?P(o("Show older series"),s):u)}catch(l){n(q(l,{retry:s}))}}return s(),e}var ii={private:o("room"),quick:o("quick match"),daily:o("daily"),past_daily:o("past daily"),challenge:o("challenge"),event:o("event")},$o=t=>e=>({...t.find(a=>a.id===e)??{title:e,scored:!0},needed:ze(t,e)}),wn=({player:t,program:e},a,r)=>E("leaderboard",{game:a,board:r,bots:e||null,player:t===v.player?null:t}),go=(t,e)=>i`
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
              <td class="wide"><a href=${wn(t,a,"all")}>${e(a).title}</a></td>
              <td class="number"><strong>${A(n)}</strong></td>
              <td class="number">${ct(r)}</td>
              <td>${xt(s,t.player,o("best of {{game}}",{game:e(a).title}))}</td>
            </tr>
          `)}
      </tbody>
    </table>
  </section>
`;function li({history:t},e){let a=t.map(([,c])=>c),[r,n,s]=[Math.min(...a),Math.max(...a),a.length-1],l=c=>new Date(t[c][0]).toLocaleDateString(At,{dateStyle:"medium"});return oo(R(a.length,"{{game}} rating over {{count}} race: from {{first}} to {{last}}, lowest {{low}}, highest {{high}}.","{{game}} rating over {{count}} races: from {{first}} to {{last}}, lowest {{low}}, highest {{high}}.",{game:e,first:a[0],last:a[s],low:r,high:n}),{from:0,to:s,ticks:[0,s],label:l},Ce(r,n),[{points:a.map((c,m)=>[m,c]),pen:0}])}var bo=(t,e)=>i`
  <section class="card stack ratings">
    <h2>${o("Ratings")}</h2>
    ${t.ratings.length?u:i`<p class="small muted">${o("Play a quick match, and your rating starts here.")}</p>`}
    ${t.ratings.map(a=>i`
        <div>
          <p class="row">
            <a href=${wn(t,a.game,"rating")}>${e(a.game).title}</a>
            ${a.provisional?ne:u}
            <strong class="number">${A(a.rating)}</strong>
          </p>
          ${a.history.length>1?li(a,e(a.game).title):u}
        </div>
      `)}
  </section>
`;function ci(t){let{rank:e,total:a}=t.daily??{rank:t.racers>1?t.rank:null,total:t.racers};return e?i`<span class="detail">${o("{{place}} of {{total}}",{place:ct(e),total:a})}</span>`:u}function mi({player:t,program:e},a){return t===v.player?mt(o("Challenge link"),He(a.race,t),"quiet"):a.public&&!e?i`<a class="button quiet" href=${re(a.race,t)}>${o("Race this run")}</a>`:u}var di=(t,e,{title:a,scored:r,needed:n})=>i`
  <li>
    <div>
      <p><strong>${a}</strong> ${ii[e.kind]}</p>
      <p class="small">${e.outcome}</p>
      ${e.unranked?i`<p class="detail">${o("Not ranked: {{why}}",{why:e.unranked})}</p>`:u}
      ${n?i`<p class="detail">${n}</p>`:u}
      <p class="detail">${tt(e.at)}</p>
    </div>
    <p class="past-score">
      ${r?i`<strong class="number">${A(e.score)}</strong><span class="visually-hidden">${o("points")}</span>`:u}
      ${ci(e)}
    </p>
    <div class="row past-links">
      ${e.public?xt(e.race,t.player,`${a}, ${tt(e.at)}`):i`<span class="detail">${S("hidden")} ${o("Secret for now")}</span>`}
      ${!n&&Lt(e.n,{scored:r})?mi(t,e):u}
    </div>
  </li>
`;async function pi(t,e){let{player:a,history:r}=t,{history:n,more:s}=await N("players/{player}",{player:a,offset:r.length},e),l=n.filter(({race:c})=>!r.some(m=>m.race===c));Object.assign(t,{history:[...r,...l],more:s})}function yo(t,e,{root:a,redraw:r,headers:n}){async function s(){let l=t.history.length;await pi(t,n),r();let c=a.querySelectorAll("section:not(.hosted) .past li")[l];(c?.querySelector("button")??c?.querySelector("a"))?.focus()}return i`
    <ol class="past">
      ${t.history.map(l=>di(t,l,e(l.game)))}
    </ol>
    ${t.more?i`<button class="button" @click=${D(s)}>${o("Show older races")}</button>`:u}
  `}var ui=t=>i`
  <a class="streak" href="daily">
    ${S("flame")}
    <span
      ><strong>${t?R(t,"{{count}} day","{{count}} days"):o("No streak yet")}</strong>
      ${t?o("Daily streak"):o("Play the daily to start one")}</span
    >
  </a>
`;async function hi(t,{signal:e,setTitle:a}){a(o("My page"));let r=$o(await U()),n=b=>r(b).title,s=St(e),l,c,m,p,d=Ht({show:"finished"},e),f=Ya(n,e);async function h(){let b=s();if(m=v.player,l=void 0,p=m?vn(n):u,c=et(m?o("Fetching your races…"):o("Waiting for the server to say who you are…")),$(),!!m){try{let C=await N("players/{player}",{player:m},z());b.aborted||(l=C)}catch(C){b.aborted||(c=q(C,{retry:h}))}$()}}let g=b=>b.history.length?yo(b,r,{root:t,redraw:$,headers:z()}):nt("flag",o("You have not finished a race yet. Each one is kept here, with its replay."),i`<a class="button primary" href="./">${o("Choose a game")}</a>`);function $(){let b=i`
      <div class="stack my-page">
        <header class="dark-panel my-banner">
          <div>
            <p class="eyebrow">${o("My page")}</p>
            <h1><bdi>${v.name||o("A new player")}</bdi></h1>
          </div>
          ${l?ui(l.streak):u}
        </header>
        <div class="columns">
          <div class="stack">
            ${bn()} ${d} ${f} ${p} ${l?.bests.length?go(l,r):u}
            ${l?bo(l,r):u}
          </div>
          <section class="card stack tight">
            <h2>${o("History")}</h2>
            ${l?g(l):c}
          </section>
        </div>
        <div class="columns">${tn()} ${yn()}</div>
      </div>
    `;x(b,t)}lt(()=>m===v.player?$():h(),e),h();let k=()=>{Qr().catch(Ye)};return k(),k}var ma={};J(ma,{mount:()=>wi});var fi=20,$i=[30,60,120,180,300,600],gi=[10,20,30,60,120,300],bi=20;function yi(){let t=new Date;return t.setDate(t.getDate()+1),t.setMinutes(0,0,0)}var kn=(t,e)=>[...new Set(t)].sort((a,r)=>a-r).map(a=>i`<option value=${a} .selected=${a===e}>${Wt(a)}</option>`),vo=(t,e)=>i`<label class="check"><input type="checkbox" name=${t} />${e}</label>`,vi=()=>i`
  <label class="field">
    ${o("Delay")}
    <select class="input" name="delay">
      ${dr(0).map(([t,e])=>i`<option value=${t}>${e}</option>`)}
    </select>
  </label>
  <p class="small muted">${pr()}</p>
`,xn=({target:t})=>t;async function wi(t,{query:e,setTitle:a}){a(o("Schedule an event"));let r=(await U()).filter(k=>k.ranked),n=e.get("club"),s=k=>({game:k,seconds:k.seconds}),c=r.filter((k,b)=>r.findIndex(({family:C})=>C===k.family)===b).slice(0,3).map(s),m=yi(),p=!1;function d({target:k}){p=k.checked,$()}function f(k,b,...C){c.splice(k,b,...C),$()}let h=({game:k,seconds:b},C)=>i`
    <li>
      <select class="input" aria-label=${o("Game of round {{n}}",{n:C+1})}
        @change=${L=>f(C,1,s(r[xn(L).selectedIndex]))}>
        ${r.map(L=>i`<option .selected=${L===k}>${L.title}</option>`)}
      </select>
      <select class="input" aria-label=${o("Time of round {{n}}",{n:C+1})}
        @change=${L=>f(C,1,{game:k,seconds:Number(xn(L).value)})}>
        ${kn([...$i,k.seconds],b)}
      </select>
      <button class="button quiet square" type="button" aria-label=${o("Remove round {{n}}",{n:C+1})}
        ?disabled=${c.length===1} @click=${()=>f(C,1)}>${S("close")}</button>
    </li>
  `,g=D(async({target:k})=>{let b=new FormData(k),{event:C}=await I({type:"create_event",title:String(b.get("title")),starts_at:mo(b),rounds:c.map(({game:L,seconds:O})=>({game:L.id,seconds:O===L.seconds?null:O})),pause:Number(b.get("pause")),teams:String(b.get("teams")).split(/[,،，、]/).filter(L=>L.trim()),deal_teams:b.has("deal"),club:n,weekly_in:b.has("weekly")?ea():null,unlisted:!b.has("listed"),show_boards:p,board_delay:Number(b.get("delay")),allow_programs:b.has("programs")});X(`e/${C}`,{replace:!0})});function $(){let k=i`
      <form class="card stack new-event" @submit=${g}>
        <h1>${o("Schedule an event")}</h1>
        <label class="field">
          ${o("Title")}
          <input class="input" name="title" dir="auto" autocomplete="off" maxlength="200" required />
        </label>
        ${co(m)} ${n?vo("weekly",o("Repeat every week")):u}
        <div class="stack tight">
          <h2>${o("Rounds")}</h2>
          <ol class="planned-rounds">
            ${c.map(h)}
          </ol>
          <button class="button" type="button" ?disabled=${c.length===fi}
            @click=${()=>f(c.length,0,c[c.length-1])}>${o("Add a round")}</button>
        </div>
        <label class="field">
          ${o("Pause between rounds")}
          <select class="input" name="pause">${kn(gi,bi)}</select>
        </label>
        <label class="field">
          ${o("Teams, if any, with commas between them")}
          <input class="input" name="teams" dir="auto" autocomplete="off" maxlength="400" placeholder=${o("Red, Blue")} />
        </label>
        <div class="stack tight">
          ${vo("deal",o("Deal the teams evenly, so that nobody chooses"))}
          ${vo("listed",o("Put its races on the public leaderboards"))}
          <label class="check"><input type="checkbox" @change=${d} />${o("Show racers' boards live")}</label>
          ${p?vi():u}
          ${vo("programs",o("Let programs in"))}
        </div>
        <p class="problem" role="alert"></p>
        <button class="button primary big">${S("calendar")} ${o("Schedule it")}</button>
      </form>
    `;x(k,t)}$()}var da={};J(da,{mount:()=>xi});var ki=t=>i`
  <p class="streak">
    ${S("flame")}
    <span><strong>${R(t,"{{count}} day","{{count}} days")}</strong> ${o("Daily streak")}</span>
  </p>
`;async function xi(t,{id:e,signal:a,setTitle:r}){let[n,s]=await Promise.all([U(),N("players/{player}",{player:e})]),l=$o(n),c=Ht({player:e,show:"finished"},a);r(s.name);function m(){let p=[s.ratings.length&&bo(s,l),s.bests.length&&go(s,l)].filter(Boolean),d=i`
      <div class="stack my-page">
        <header class="dark-panel my-banner">
          <div>
            <p class="eyebrow">${o("Player")} ${Q(s)}</p>
            <h1><bdi translate="no">${s.name}</bdi></h1>
          </div>
          ${s.streak?ki(s.streak):u}
          ${fe({player:e,name:s.name},()=>location.reload())}
        </header>
        ${c}
        <div class="columns">
          ${p.length?i`<div class="stack">${p}</div>`:u}
          <section class="card stack tight">
            <h2>${o("History")}</h2>
            ${s.history.length?yo(s,l,{root:t,redraw:m}):nt("flag",o("No public races yet."))}
          </section>
        </div>
      </div>
    `;x(d,t)}m()}var ua={};J(ua,{mount:()=>Ti});var pa=(t,...e)=>i`
  <section class="card stack tight">
    <h2>${t}</h2>
    <ul>
      ${e.map(a=>i`<li>${a}</li>`)}
    </ul>
  </section>
`;function Si(t){let e=/^[^\s:@]+@[^\s@]+$/.test(t)&&`mailto:${t}`,a=/^(https?:\/\/|mailto:)\S+$/.test(t)?t:e;return a?i`<a href=${a}><bdi>${t}</bdi></a>`:i`<bdi>${t}</bdi>`}function Ti(t,{setTitle:e}){e(o("Privacy"));let a=i`
    <div class="stack narrow privacy">
      <h1>${o("Privacy")}</h1>
      <p>${o("There is no sign-up, and there are no cookies, adverts or trackers.")}</p>
      ${pa(o("What is stored"),o("Your name, a random id, and when you first and last came."),o("Your races, with each move and its time, and the clubs and events that you join."),o("Your time zone when you start a daily, so that your streak goes by your own days."),o("In this browser: a key for each player who has used it, and your settings."),o("Your network address is used to limit abuse. It is not stored with your player, and is logged only if it meets a limit."))}
      ${pa(o("What is public"),o("Your name, scores, ratings and streak, and the replays and times of your races. So use a nickname."),o("A race in an unlisted room, such as a class, is on no public list. Whoever has its link can still open it. Every lobby says which kind it is."),o("A club is seen only by its members. Whoever has the link to a challenge, or to an event outside a club, sees who has taken part."))}
      ${pa(o("How to erase it"),W("On <a>My page</a>, press “Erase my name and history”. Your name and your races go from every page.",{a:r=>i`<a href="me">${r}</a>`}),o("So that your rivals keep their ratings, a race with them keeps your score and rating, unseen and with no name."),o("Files that others have downloaded, and the site's backups, are not changed by that."))}
      ${zt.contact?i`<p>${W("Questions, or something to report: {{contact}}",{contact:Si(zt.contact)})}</p>`:u}
    </div>
  `;x(a,t)}var ha={};J(ha,{mount:()=>Bi});var Ci=[1,2,5,10,15,30,60,120,300,600,900],Ri=({frames:t})=>t.flatMap(({ms:e,score:a},r)=>[[e,t[r-1]?.score??a],[e,a]]);function Ei({run:t,frames:e},a){let r=a.map(n=>o("{{score}} at {{time}}",{score:e.findLast(({ms:s})=>s<=n)?.score??0,time:ke(n)}));return`${t.name}: ${[...r,o("{{score}} in the end",{score:t.score})].join(", ")}.`}function Sn(t){let e=t.flatMap(l=>l.frames),a=e.map(({score:l})=>l),r=Math.max(...e.map(({ms:l})=>l)),n=1e3*(Ci.find(l=>r<5e3*l)??900),s=Array.from({length:Math.floor(r/n)+1},(l,c)=>c*n);return oo(`${o("Score over time")}. ${t.map(l=>Ei(l,s.slice(1))).join(" ")}`,{from:0,to:r,ticks:s,label:ke},Ce(Math.min(...a),Math.max(...a)),t.map(l=>({points:Ri(l),pen:l.pen})))}var Le=4,Mi=8;function Tn({race:t,runs:e},a,{isShown:r,toggle:n,searchText:s,search:l}){let c=({name:d})=>d.toLowerCase().includes(s.trim().toLowerCase()),m=d=>i`
    <tr class=${d.player===v.player?"mine":""} ?hidden=${!c(d)}>
      <td class="wide">
        <label class="check">
          <input type="checkbox" .checked=${r(d)} @change=${()=>n(d)} />
          ${d.rank?j(d.rank):u}
          <span class="racer-text">
            <span class="who">${B(d.name)} ${qo(d)}</span>
            <span class="detail">${d.outcome}</span>
          </span>
        </label>
      </td>
      <td class="number">
        <div ?hidden=${!a.scored}><strong>${A(d.score)}</strong></div>
        <span class="detail run-time">${st(d.moves.at(-1)?.[0]??0)}</span>
      </td>
      <td>
        <a
          class="button quiet row-link"
          href=${re(t,d.player)}
          ?hidden=${d.program||!Lt(d.moves.length,a)}
          aria-label=${o("Race this run: {{name}}",{name:d.name})}
          title=${o("Race this run")}
        >
          ${S("hammer")}<span>${o("Race",{context:"verb"})}</span>
        </a>
        ${d.bot&&!d.program?u:fe({...d,race:t},()=>location.reload())}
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
      ${e.length>Mi?p:u}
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
  `}async function Ni({game:t,date:e}){let[{title:a},r]=await Promise.all([ot(t),N("daily",{game:t})]),n=Ot(e);return i`
    <div class="state">
      ${S("hidden")}
      <h1>${o("This daily is still secret")}</h1>
      <p>
        ${o("Others can still play the {{game}} daily of {{date}}, and a replay would give its deal away.",{game:a,date:at(e)})}
        ${r.now<n?o("Come back after {{time}}, your time.",{time:tt(n)}):o("Come back in a few minutes, when the last attempt has ended.")}
      </p>
      <div class="row centred">
        <a class="button primary" href=${E("daily",{game:t})}>${o("Today's daily")}</a>
        <a class="button" href=${E("leaderboard",{game:t,board:"daily",date:e})}>${o("Its leaderboard")}</a>
      </div>
    </div>
  `}function Ai(t,e){let a=[...new Set(e.get("show")?.split(","))].flatMap(n=>t.filter(({player:s})=>s===n));if(a.length)return a.slice(0,Le);let r=t.find(({player:n})=>n===(e.get("player")??v.player))??t[0];return[r,...t.filter(n=>n!==r).slice(0,1)]}function Cn(t){let e=`race-${t}.json`;return i`
    <section class="card stack tight">
      <h2>${o("The record")}</h2>
      <p class="small">
        ${W("It holds the seed and every move. To check the deal and the scores yourself, run {{command}}",{command:i`<code>sameboard verify ${e}</code>`})}
      </p>
      <p class="detail">
        ${W("That command is part of Sameboard, the program that runs this site. To install it, run {{command}} in a copy of its source, which this site's operator has.",{command:i`<code>pip install .</code>`})}
      </p>
      <div class="row">
        <a class="button" href="api/races/${t}" download=${e}>${S("download")} ${o("Download the record")}</a>
        <a class="button quiet" href="api/races/${t}/results.csv" download>${S("download")} ${o("Standings CSV")}</a>
      </div>
    </section>
  `}function Pi({race:t,runs:e},a){let r=({rank:n,name:s,score:l})=>i`
    <tr>
      <td class="wide">${n?j(n):u} ${B(s)}</td>
      <td class="number"><strong>${A(l)}</strong></td>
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
        ${Cn(t)}
      </div>
    </div>
  `}async function Bi(t,{id:e,query:a,signal:r,setTitle:n}){n(o("Replay"));let s;try{s=await N("races/{race}",{race:e})}catch(y){let{game:M,date:F}=y instanceof jt&&y.body||{};if(M&&F)return x(await Ni({game:M,date:F}),t);throw y}let l;try{l=await oe(s)}catch(y){if(!(y instanceof jt&&y.status===404))throw y;return r.aborted?void 0:x(Pi(s,y.message),t)}if(r.aborted)return;n(o("{{game}} replay",{game:l.title}));let c=[],m=[],p="",d,f=Object.assign(document.createElement("div"),{className:"replay-plot"}),h=Dt(r,g,$);function g(y){for(let[M,F]of y.frames().entries())m[M].show(F);f.style.setProperty("--played",String(y.ms/(y.length||1)))}function $(y){return y.frames().map(({n:F,move:H,score:_},V)=>{let Z={name:m[V].run.name,points:R(_,"{{count}} point","{{count}} points")};return H?o("{{name}}: move {{n}}, {{move}}, {{points}}.",{...Z,n:F,move:m[V].moveName(H)}):o("{{name}}: {{points}}.",Z)}).join(" ")}function k(){m=c.filter(({frames:y})=>y.length),w(),x(m.length?Sn(m):i`<p class="small muted">${o("The racers that you watch are charted here.")}</p>`,f),h.load(m.map(({frames:y})=>y))}function b(y){let M=0;for(;c.some(F=>F.pen===M);)M++;c.push(new Ft({race:e,game:l,at:s.at,onReady:k},y,M))}function C(y){y.close(),c=c.filter(M=>M!==y)}function L(y){let M=c.find(F=>F.run===y);(M||c.length===Le)&&C(M??c[0]),M||b(y),Ca(E(`replay/${e}`,{show:c.map(({run:F})=>F.player).join(",")})),k()}function O(y){p=y,w()}async function T(){let y=await ee("debrief");d=Object.assign(document.createElement("div"),{tabIndex:-1,className:"replay-debrief"}),y.mount(d,{race:e,player:v.player,game:l,signal:r}),w(),d.focus()}function w(){let y=l.ranked&&l.rates_moves&&s.runs.some(({player:F})=>F===v.player),M=i`
      <div class="stack replay">
        <header class="row apart">
          <h1>${s.kind==="daily"?o("{{game}} daily replay",{game:l.title}):o("{{game}} replay",{game:l.title})}</h1>
          <p class="small muted">${s.at?`${tt(s.at)} · `:u}${R(s.runs.length,"{{count}} racer","{{count}} racers")}</p>
        </header>
        <div class="stack tight">
          <div class="replay-lanes" data-lanes=${c.length}>
            ${c.length?c.map(({element:F})=>F):nt("people",o("Tick a racer below to watch their run."))}
          </div>
          <div class="card replay-controls">${h.element}</div>
          <p class="detail replay-keys">
            ${o("With the focus on the controls: left and right arrows step, up and down set the speed, Home and End jump.")}
          </p>
        </div>
        <div class="columns">
          <div class="stack">
            <section class="card" ?hidden=${!l.scored}>
              <h2>${o("Score over time")}</h2>
              ${f}
            </section>
            ${d??(y?i`<button class="button" @click=${D(T)}>${S("flame")} ${o("See what cost you most")}</button>`:u)}
          </div>
          <div class="stack">
            ${Tn(s,l,{isShown:F=>c.some(H=>H.run===F),toggle:L,searchText:p,search:O})}
            ${Cn(e)}
          </div>
        </div>
      </div>
    `;x(M,t)}r.addEventListener("abort",()=>c.forEach(C)),lt(w,r),Ai(s.runs,a).forEach(b),k()}var fa={};J(fa,{mount:()=>_i});var Oi=(t,e)=>i`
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
              <p class="detail">${tt(r)}</p>
            </td>
            <td class="number">${A(c)}</td>
            ${t.scored?i`<td class="number"><strong>${A(l)}</strong></td>`:u}
            <td>${xt(a,n,`${s}, ${tt(r)}`)}</td>
          </tr>
        `)}
    </tbody>
  </table>
  <p class="detail">${o("The newest first. A daily appears once nobody can still play it.")}</p>
`,Li=(t,e)=>nt("flag",e?o("Nobody has reached the goal of {{game}} here lately. Be the first.",{game:t.title}):o("Nobody has finished {{game}} here yet. Be the first.",{game:t.title}),i`<button class="button primary" @click=${D(()=>wt(t))}>${o("Play {{game}}",{game:t.title})}</button>`);async function _i(t,{query:e,signal:a,setTitle:r}){let n=await U(),s=St(a);function l(m,p,d){let f=(g,$)=>E("scores",{game:g,won:$||null}),h=i`
      <div class="stack narrow scores">
        <div class="row apart">
          <h1>${o("Recent games")}</h1>
          ${m.ranked?i`<a href=${E("leaderboard",{game:m.id})}>${o("Leaderboard")}</a>`:u}
        </div>
        <div class="filters">
          ${se(n,m,g=>f(g,p))}
          ${Bt(o("Outcome"),[!1,!0].map(g=>({text:g?o("Goal reached"):o("All"),href:f(m.id,g),current:g===p})))}
        </div>
        <div class="card sheet">${d}</div>
      </div>
    `;x(h,t)}async function c(){let m=s(),p=await ot(e.get("game")).catch(h=>x(q(h,{heading:o("No games to show")}),t));if(!p||m.aborted)return;let d=e.get("won")==="true";r(o("Recent games of {{game}}",{game:p.title})),l(p,d,et(o("Fetching the latest games…")));let f=await N("recent",{game:p.id,won:d||null}).then(({rows:h})=>h.length?Oi(p,h):Li(p,d),h=>q(h,{retry:c}));m.aborted||l(p,d,f)}return c(),m=>{e=m,c()}}var $a={};J($a,{mount:()=>Ii});async function Ii(t,{id:e,setTitle:a}){a(o("Standings"));let[r,{rounds:n,standings:s}]=await Promise.all([U(),N("series/{series}",{series:e})]),l=({race:m,game:p},d)=>i`
    <li class="row">
      <p>
        <strong>${o("Round {{n}}",{n:d+1})}</strong>
        <span class="small muted">${r.find(f=>f.id===p)?.title??p}</span>
      </p>
      <div class="row">
        <a class="button quiet small" href="replay/${m}">${S("play")} ${o("Replay")}</a>
        ${pt(o("Race CSV"),`races/${m}`)}
      </div>
    </li>
  `,c=i`
    <div class="stack narrow">
      <header class="row apart">
        <h1>${o("Series of {{n}}",{n:n.length})}</h1>
        ${pt(o("Series CSV"),`series/${e}`)}
      </header>
      <section class="card stack tight">
        ${lo(s,!0)}
        <p class="small muted">${o("A point for each race, and one for each racer beaten.")}</p>
      </section>
      <ol class="card stack tight series-rounds">
        ${n.map(l)}
      </ol>
    </div>
  `;x(c,t)}var Fi=3e3,_e,wo="";function Ie({event:t,played:e}){let a=`${t} ${e}`;return wo!==a&&(_e?.event!==t||_e.teams.length)&&(wo=a,N("events/{event}",{event:t},z()).then(r=>{wo===a&&(_e=r),dt()},()=>setTimeout(ga,Fi))),_e?.event===t?_e:void 0}function ga(){wo="",dt()}function ko(t){let e=Ie(t);return e?.rounds[t.played-1]?.race?e:void 0}function xo(t,e){let a=new Map(e?.standings.map(({player:r,team:n})=>[r,n]));return t.map(r=>({...r,team:a.get(r.player)}))}function So({played:t,rounds:e,next_at:a,paused:r,waiting:n},s){if(t===e)return u;let l={n:t+1,of:e,game:s.title,time:ke(a-De())},c=r?o("The host has paused the event. Next is round {{n}} of {{of}}: {{game}}.",l):n?o("Round {{n}} of {{of}} starts as soon as a racer is here.",l):o("Round {{n}} of {{of}}, {{game}}, starts in {{time}}.",l);return i`<p class="next-round" role="timer">${c}</p>`}function To({played:t,rounds:e,paused:a}){if(!$t()||t===e)return u;let r=()=>I({type:"pause",paused:!a});return i`
    ${P(a?o("Go on"):o("Pause"),r,{picture:a?"next":"pause"})}
    ${P(o("Start now"),()=>I({type:"start"}),{picture:"play"})}
  `}var Di=({series:t,standings:e},a)=>i`
  <div class="columns">
    <section class="card stack tight">
      <h2>${o("Standings")}</h2>
      ${qt(o("Standings"),xo(t,a),{most:Me})}
      <p class="small muted">${o("A point for each race, and one for each racer beaten.")}</p>
    </section>
    <div class="stack">
      ${a?po(a,!0):u}
      <section class="card stack tight">
        <h2>${o("This round")}</h2>
        ${io(e,!1)}
      </section>
    </div>
  </div>
`;function qi(t,{games:e,signal:a,setTitle:r,exit:n}){let s=ue(),l=!1,c=!1;return pe(a),Tt(a),(m,p)=>{let{schedule:d}=m;if(!d)return;let{results:f}=Y,h=Ie(d),g=ko(d),$=d.played===d.rounds,k=h?.title??o("Event");r(k),!c&&!$&&ae()&&Ja(p).catch(()=>{}),c=!0;let b=f?.series.some(({player:w})=>w===v.player),C=f?$?$e(f.series):$e(f.standings):k;f&&!l&&it(C),l=!!f;let L=f?$?k:le(d.played,d.rounds):R(m.count,"{{count}} racer","{{count}} racers"),O=f?$?be(f.series,g?.teams??[]):ge(f.standings):bt(p),T=i`
      <div class="stack results event-room">
        <header class="dark-panel event-room-banner">
          <div class="stack">
            <div>
              <p class="eyebrow"><bdi>${L}</bdi></p>
              <h1><bdi>${C}</bdi></h1>
            </div>
            ${So(d,p)} ${h&&!$&&!b&&ae()?Ae(h,ga):u}
            <div class="row">${To(d)}</div>
          </div>
          ${O}
        </header>
        ${hr(m)?ce():u} ${f?Di(f,g??h):u}
        <div class="row">
          <a class="button" href="e/${d.event}">${S("calendar")} ${o("The event's page")}</a>
          ${f?i`<a class="button" href="replay/${f.race}">${S("play")} ${o("Replay")}</a>`:u}
          ${$?u:i`<a class="button quiet" href=${E("learn",{game:p.id})}>${o("Learn {{game}}",{game:p.title})}</a>`}
        </div>
        <div class="columns">
          <div class="stack">
            <section class="card stack" aria-label=${o("Settings")}>
              ${me(m)} ${!$&&de(m)?i`<p class="small muted">${de(m)}</p>`:u}
              ${Xe(m,p,e,n)}
            </section>
            ${$?u:Qe(m)}
          </div>
          <section class="card stack">${s(m,!$)}</section>
        </div>
      </div>
    `;x(T,t)}}var Rn=2500,zi=7e3,ji={lead:"flag",combo:"flame",won:"trophy"};function Yi({kind:t,player:e,name:a,points:r,won:n}){let s=B(Za({name:a,program:xe(e)}));if(n)return W("{{name}}: {{outcome}}",{name:s,outcome:n.outcome});if(t==="lead")return W("{{name}} takes the lead",{name:s});let l=R(r,"{{count}} point","{{count}} points");return W("{{name}} scores {{points}} in one move",{name:s,points:l})}function Co(t){let e=Object.assign(document.createElement("p"),{className:"commentary"}),a=new Map,r=!1,n=0;function s(){let[l]=a.values();if(clearTimeout(n),r=!!l,!l){n=setTimeout(()=>x(u,e),zi-Rn);return}a.delete(l.kind),x(i`<span>${S(ji[l.kind])}<span>${Yi(l)}</span></span>`,e),n=setTimeout(s,Rn)}return ut("progress",({highlights:l=[]})=>{for(let c of l)a.set(c.kind,c);l.length&&!r&&s()},t),ut("room",()=>{a.clear(),x(u,e)},t),t.addEventListener("abort",()=>clearTimeout(n)),e}var Wi=10,Ui=6e3;function En(){let t="",e=0;return(a,r)=>{let{schedule:n}=a,s=n&&ko(n),l=n&&n.played===n.rounds;if(t!==r.race){let g=n&&!l&&!n.paused?(n.next_at-De())/2:1/0;[t,e]=[r.race,performance.now()+Math.min(Ui,g)]}if(performance.now()<e||!n&&a.round<2)return null;let{series:c,standings:m}=r,p=s?.teams??[],d=Ne(o("Winner of round {{n}}",{n:n?.played??a.round}),ie(m),"flag"),f=R(a.round,"Winner after {{count}} round","Winner after {{count}} rounds"),h=l?be(c,p):n?d:i`<div class="champions">${Ne(f,ie(c))} ${d}</div>`;return i`
      <div class="projector-series ${p.length>(l?2:4)?"many-teams":""}">
        <div class="stack">${h} ${p.length?qt(o("Teams"),p):u}</div>
        ${qt(o("Standings"),xo(c,s),{most:Wi,own:!1})}
      </div>
    `}}var Hi=matchMedia("(prefers-reduced-motion: reduce)");function Ro(t){let e=Object.assign(document.createElement("ol"),{className:"ranking"});e.setAttribute("aria-label",o("Live ranking"));let a=[];return r=>{let n=Se(r).sort((m,p)=>m.rank-p.rank).slice(0,t),s=fr(r,n),l=n.map(m=>i`
        <li .style=${`--distance: ${s(m)}`}>
          ${m.score?j(m.rank):i`<span class="rank"></span>`} ${B(m.name)}
          ${Vt(m)} ${gr(m)}
          <strong>${$r(m)}</strong>
        </li>
      `);xa(l,e),n.forEach(({player:m},p)=>{let d=(a.includes(m)?a.indexOf(m):a.length)-p;if(!d||!a.length||Hi.matches)return;let f=e.children[p];f.animate({translate:[`0 ${d*100}%`,"0 0"]},{duration:450,easing:"ease-in-out"}),d>0&&f.animate({zIndex:[1,1],outlineColor:["#ff8f3d","transparent"]},1200)}),a=n.map(({player:m})=>m);let c=(r.field??0)-n.length;return i`${e} ${c>0?i`<p class="muted">${R(c,"and {{count}} more racer","and {{count}} more racers")}</p>`:u}`}}var Mn=6e3,Nn=matchMedia("(min-width: 60rem)"),ba=class{root=Object.assign(document.createElement("div"),{className:"board-root"});position;#t=new AbortController;#e;constructor(e,a){this.player=e,this.#e=_t(this.root,a,this.#t.signal).catch(r=>x(q(r),this.root))}async show(e){if(e.n===this.position?.n&&e.done===this.position.done)return;this.position=e;let a=await this.#e;a&&!this.#t.signal.aborted&&a.show(e)}close(){this.#t.abort()}},Vi=(t,e)=>Se(t).filter(({player:a})=>a!==v.player).sort((a,r)=>Number(a.done)-Number(r.done)||a.rank-r.rank).slice(0,e).map(({player:a})=>a);async function Gi(){let{racers:t}=await I({type:"list_racers"});t.sort((r,n)=>r.name.localeCompare(n.name,void 0,{numeric:!0}));let e=()=>i`
    <form method="dialog" class="stack">
      <button class="button primary" value="leaders" autofocus>${o("Follow the leaders")}</button>
      <div class="rival-choices">
        ${t.map(({player:r,name:n},s)=>i`<button class="button" value=${s}>${B(n)} ${Q({program:xe(r)})}</button>`)}
      </div>
      <button class="button quiet" value="">${o("Cancel")}</button>
    </form>
  `,a=await ft(o("Whose board?"),e,Ba());return a==="leaders"?null:a?t[Number(a)]:void 0}function Ki({player:t,position:e,root:a},r,n,s){let l=Se(r).find(m=>m.player===t),c=l?.name??r.players.find(m=>m.player===t)?.name??s;return i`
    <div class="rival" role="group" aria-label=${c}>
      <p class="rival-name">
        ${l?.score?j(l.rank):u} ${B(c)}
        ${Q({program:xe(t)})}
        ${e&&n.scored?i`<strong>${A(e.score)}</strong>`:u}
      </p>
      ${e?a:et(o("Fetching the board…"))}
    </div>
  `}function Eo(t,e=2){let a=[],r=null,n=0,s=0,l="";function c(){let[h=null,...g]=a.map($=>$.player);Ao({type:"follow",player:h,also:g})}function m(h,g){let $=h.filter(b=>!a.some(C=>C.player===b));if(!$.length&&h.length===a.length&&!l)return;let k=$.map(b=>new ba(b,g));for(let b of a)h.includes(b.player)||b.close();a=a.flatMap(b=>h.includes(b.player)?[b]:k.splice(0,1)).concat(k),c(),n=performance.now()+Mn,clearTimeout(s),s=setTimeout(dt,Mn+1)}function p(){n=0,dt()}async function d(){let h=await Gi();h!==void 0&&(r=h,p())}async function f(){let{racers:h}=await I({type:"list_racers"}).catch(()=>({racers:[]}));r=h.find(({player:g})=>g===r?.player)??r,dt()}return ut("room",({phase:h,large:g})=>h==="racing"&&g&&r&&f(),t),ut("rival_board",h=>{l="",a.find(({player:g})=>g===h.player)?.show(h),dt()},t),ut("error",({about:h,code:g,message:$})=>{h!=="follow"||g!=="not_allowed"||([l,r]=[$,null],dt())},t),ut("room",({phase:h})=>h==="racing"&&a.length&&c(),t),Nn.addEventListener("change",p,{signal:t}),t.addEventListener("abort",()=>{clearTimeout(s);for(let h of a)h.close();a.length&&Ao({type:"follow",player:null})}),(h,g,$=u)=>{if(h.phase==="racing"&&performance.now()>=n&&m(r?[r.player]:Vi(h,Nn.matches?e:1),g),l)return i`<p class="small muted rivals-refused">${l}</p>`;let k=h.board_delay;return i`
      <section class="rivals" aria-label=${o("Live boards")}>
        <div class="rival-row">${a.map(b=>Ki(b,h,g,r?.name??""))}</div>
        <div class="row">
          ${P(o("Choose a racer"),d,{picture:"people",look:"quiet small"})} ${$}
          ${k?i`<p class="small muted">${R(k,"{{count}} second behind","{{count}} seconds behind")}</p>`:u}
        </div>
      </section>
    `}}function Zi({race:t,standings:e},a,r){let n=Dt(r,c=>{for(let[m,p]of c.frames().entries())l[m].show(p)},()=>"");function s(){l.some(({frames:c})=>!c.length)||(n.load(l.map(({frames:c})=>c)),n.play())}let l=e.slice(0,2).map(({player:c,name:m,bot:p},d)=>new Ft({race:t,game:a,onReady:s},{player:c,name:m,bot:p},d));return r.addEventListener("abort",()=>{for(let c of l)c.close()}),i`
    <div class="top-two">
      <div class="replay-lanes" data-lanes="2">${l.map(({element:c})=>c)}</div>
      <div class="card replay-controls">${n.element}</div>
    </div>
  `}function An(t){let e;function a(){e?.over.abort(),e=void 0}t.addEventListener("abort",a);function r(n,s){let l=new AbortController;e?a():e={results:n,over:l,view:Zi(n,s,l.signal)},dt()}return(n,s)=>(e?.results!==n&&a(),!n||n.seed===null||n.standings.length<2?{offer:u}:{offer:e?P(o("Back to the result"),()=>r(n,s),{picture:"trophy",look:"small"}):P(o("Replay the top two"),()=>r(n,s),{picture:"play",look:"small"}),view:e?.view})}var Pn=10,Ji=18,Xi=t=>i`
  <div class="projector-lobby">
    <div class="stack">${rr(t)} ${sr(t)}</div>
    <h2>${t.count?R(t.count,"{{count}} racer","{{count}} racers"):o("Waiting for racers")}</h2>
    <ul class="arrivals" aria-label=${o("Newest racers")}>
      ${t.players.slice(-Ji).reverse().map(e=>i`<li>${B(e.name)} ${Vt(e)}</li>`)}
    </ul>
  </div>
`,Qi=t=>i`
  <li>
    ${j(t.rank)} ${B(t.name)} ${Vt(t)}
    <strong>${A(t.score)}</strong>
  </li>
`;function tl({standings:t}){let e=t.slice(3,Pn).map(Qi),a=i`<ol class="ranking" aria-label=${o("Runners-up")}>
    ${e}
  </ol>`;return i`<div class="final-standings">${ge(t)} ${e.length?a:u}</div>`}function el({schedule:t},e,a){return t?a?i`<h1>${e.title} <span class="muted">${le(t.played+1,t.rounds)}</span></h1>`:i`<h1><bdi translate="no">${Ie(t)?.title??o("Event")}</bdi></h1>`:i`<h1>${e.title}</h1>`}function ol({schedule:t,round:e,seconds:a},r){return t?So(t,r):i`<p class="muted">${Y.results?o("Round {{n}}",{n:e}):Wt(a)}</p>`}function al(t,e){let a=new AbortController;return e.addEventListener("abort",()=>a.abort(),{signal:a.signal}),{race:t,over:a,boards:Eo(a.signal),news:Co(a.signal)}}function rl(t,{games:e,signal:a,setTitle:r}){let n=Ro(Pn),s=lr(),l=En(),c=An(a),m,p=!1;return pe(a),(d,f)=>{let{results:h}=Y,g=(h&&je(e,h))??f,$=d.phase==="countdown"||d.phase==="racing";$?s(d):p&&Xa("finish"),p=$,(d.phase!=="racing"||m?.race!==d.race)&&(m?.over.abort(),m=d.phase==="racing"?al(d.race,a):void 0);let k=c(h,g);r(o("{{game}} on the projector",{game:g.title}));let b={lobby:()=>Xi(d),countdown:()=>yr(d,g),racing:()=>d.show_boards?i`<div class="projector-live">${m?.boards(d,g)}<div>${n(d)}</div></div>`:n(d),finished:()=>h?k.view??l(d,h)??tl(h):et(o("The race is over. The result is not saved yet."))}[d.phase](),{schedule:C}=d,O=$?Ze():C?To(C):Ke(d.phase==="lobby"?o("Start race"):o("Rematch")),T=i`
      <div class="projector dark-panel" data-page="projector whole-window">
        <header>
          ${el(d,g,$)} ${m?.news} ${$?Je(d):ol(d,f)}
        </header>
        <div class="projector-body">${b}</div>
        <footer class="row">
          <a class="button quiet" href=${La(d)}>${S("back")} ${$t()?o("Controls"):o("Room")}</a>
          ${br()} ${k.offer}
          ${h?.seed?pt(o("Race CSV"),`races/${h.race}`):u}
          ${h&&d.round>1?pt(o("Series CSV"),`series/${d.series}`):u}
          <div class="lead">${d.phase==="lobby"?me(d):nr(d)} ${$t()?O:u}</div>
        </footer>
      </div>
    `;x(T,t)}}var nl=t=>t?i`<bdi class="number ${t>0?"gain":""}">${t.toLocaleString(At,{signDisplay:"always"})}</bdi>`:i`<span class="small muted">${o("unchanged")}</span>`,sl=({before:t,after:e,provisional:a},r)=>i`
  <span class="rating-change">
    <a href=${E("leaderboard",{game:r,board:"rating"})}>${o("Rating")}</a>
    <strong class="number">${A(e)}</strong>
    ${nl(e-t)}
    ${a?ne:u}
  </span>
`;function Bn({race:t,game:e}){let a=Object.assign(document.createElement("p"),{className:"row race-changes"});a.setAttribute("role","status");let r=i`<strong class="personal-best">${S("trophy")} ${o("New personal best")}</strong>`;return N("races/{race}/changes",{race:t,player:v.player}).then(n=>x(i`${n.rating?sl(n.rating,e):u} ${n.best?r:u}`,a),()=>a.classList.remove("race-changes")),a}var ya=({mode:t})=>t.leaderboard==="daily",va=t=>t.find(({player:e})=>e===v.player);function il(t,e){let{openedBy:a}=Y;if($t())return Ke(o("Rematch"));if(t.mode.has_next_round)return i`<p class="awaiting">${o("The host starts the next race. Stay here to be in it.")}</p>`;if(t.date&&!ya(t))return i`<a class="button primary big" href=${E("daily",{game:e.id})}>${o("Today's daily")}</a>`;let r=a?.type==="challenge"&&(()=>vt(a));return i`
    ${Yt(t.mode.matchmade?o("Play again"):o("Race a new deal"),()=>wt(e))}
    ${r?P(o("Same deal again"),r,{picture:"rematch"}):u}
  `}function ll(t,e,a,r,n){let s=va(r),l=r[0]?.score??0,c=e.scored?i`<p class="lone-score">${Fe(R(l,"<b>{{count}}</b> point","<b>{{count}}</b> points"),{b:te})}</p>`:bt(e);return i`
    <header class="dark-panel outcome-banner ${r.length>1?"":"alone"}">
      <div class="stack">
        <div>
          <p class="eyebrow">${t.date?i`${o("{{game}} daily",{game:e.title})} · ${at(t.date)}`:e.title}</p>
          <h1>${$e(r)}</h1>
          ${s?.unranked?i`<p class="small muted unranked">${o("Not ranked: {{why}}",{why:s.unranked})}</p>`:u}
          ${n}
        </div>
        <div class="row">${il(t,a)}</div>
        ${a.id===e.id?u:i`<p class="small" role="status">${o("Next: {{game}}",{game:a.title})}</p>`}
      </div>
      ${r.length>1?ge(r):c}
    </header>
  `}function cl(t,e,{race:a,seed:r,standings:n}){let s=va(n),l=s&&Lt(s.n,e)&&r!==null,c=kt(E(`challenge/${a}`,{player:v.player})),{openedBy:m}=Y,p=m?.type==="challenge"&&!m.n&&m,d=s&&Ta()==="embed"?{player:v.player}:{},f=t.date?{board:"daily",date:t.date}:{board:t.mode.leaderboard??"week"},[h,g]=e.ranked?[o("Leaderboard"),E("leaderboard",{game:e.id,...f,...d})]:[o("Scores"),E("scores",{game:e.id})];return i`
    <div class="row">
      ${p?i`<a class="button" href=${re(p.race,p.player)}>${S("people")} ${o("Challengers")}</a>`:u}
      ${l?mt(o("Challenge a friend"),c):u}
      ${r===null?u:i`<a class="button" href=${E(`replay/${a}`,d)}>${S("play")} ${o("Replay")}</a>`}
      <a class="button" href=${g}>${S("trophy")} ${h}</a>
    </div>
  `}function ml({race:t,seed:e,standings:a},r,n){let s=P(r?o("Show the leaders only"):o("Show all {{n}}",{n:a.length}),n);return i`
    <section class="card stack tight">
      <div class="row apart">
        <h2>${o("Standings")}</h2>
        ${e===null?u:pt(o("Race CSV"),`races/${t}`)}
      </div>
      ${io(a,r)} ${a.length>Me?s:u}
    </section>
  `}var dl=(t,{series:e},a)=>i`
  <section class="card stack tight">
    <div class="row apart">
      <h2>${o("Series of {{n}}",{n:t.round})}</h2>
      ${pt(o("Series CSV"),`series/${t.series}`)}
    </div>
    ${lo(e,a)}
    <p class="small muted">${o("A point for each race, and one for each racer beaten.")}</p>
  </section>
`,pl=()=>i`
  <div class="state waiting">
    ${S("hammer")}
    <h1>${o("The race is over")}</h1>
    <p role="status">${o("The result is not saved yet. It will be as soon as the server can store it.")}</p>
  </div>
`,ul=(t,e,a,r)=>i`
  <section class="card stack">
    <h2>${o("Next race")}</h2>
    ${de(t)?i`<p class="small muted">${de(t)}</p>`:u}
    ${me(t)} ${Xe(t,e,a,r)}
  </section>
`;function On(t,e){let a=document.createElement("div");return ee(t).then(r=>r.mount(a,e)).catch(r=>x(q(r),a)),a}function hl(t,e){let a=Y.position;if(!a)return u;let r=Object.assign(document.createElement("div"),{className:"board-root"}),n,s=()=>n??=_t(r,t,e).then(l=>l.show(a),l=>x(q(l),r));return i`<details class="card final-board" ?open=${!t.ranked} @toggle=${s}>
    <summary>${o("Your final board")}</summary>
    ${r}
  </details>`}function fl(t,{games:e,signal:a,setTitle:r,exit:n}){let s=ue();Tt(a);let l=!1,c,m,p,d=()=>{l=!l,dt()};function f(h,g,{race:$,seed:k}){return ya(h)?On("daily-summary",{game:g,date:h.date,race:$,signal:a}):g.ranked&&k!==null?On("debrief",{race:$,player:v.player,game:g,signal:a}):u}return(h,g)=>{let{results:$}=Y;if(r(o("Results")),!$)return x(pl(),t);let k=je(e,$)??g,b=va($.standings),{has_next_round:C}=h.mode;c||it(`${$e($.standings)}. ${b?R(b.score,"{{count}} point","{{count}} points"):""}`),b&&!c&&queueMicrotask(()=>en($.race)),c??=b?f(h,k,$):u,b?.n&&k.ranked&&h.mode.leaderboard==="week"&&(p??=Bn($)),b&&Y.position&&(m??=hl(k,a));let O=[!h.date&&(k.scored||$.standings.length>1)&&ml($,l,d),h.round>1&&dl(h,$,l)].filter(Boolean),T=()=>i`
      <div class="columns">
        ${Qe(h)}
        <section class="card stack">${s(h,g.ranked)}</section>
      </div>
    `,w=i`
      <div class="stack results">
        ${ll(h,k,g,$.standings,p)} ${cl(h,k,$)}
        <div class="columns ${O.length&&b&&C?"three-cards":""}">
          ${O.length?i`<div class="stack">${O}</div>`:u}
          ${b?i`<div class="stack review">${c} ${m} ${ya(h)?u:so()}</div>`:u}
          ${C?ul(h,g,e,n):u}
        </div>
        ${C?T():i`<div>${P(o("Choose another game"),n,{picture:"back"})}</div>`}
      </div>
    `;x(w,t)}}function $l(t,{signal:e,setTitle:a,exit:r}){Tt(e);let n=Ro(20),s=ue(),l=Eo(e,Y.spectating?1:2),c=Co(e);return pe(e),(m,p)=>{let{countdown:d}=ir(m),{hosted:f}=m.mode,h=m.show_boards&&m.phase==="racing",g=Y.spectating?P(o("My board"),()=>Oa(!1),{picture:"person",look:"quiet small"}):u;a(o("Watching {{game}}",{game:p.title}));let $=i`
      <div class="stack narrow watching ${m.show_boards?"with-boards":""}">
        <header class="row apart">
          <h1>${p.title}</h1>
          ${d?i`<p class="clock" role="timer">${o("Starts in {{n}}",{n:d})}</p>`:Je(m)}
        </header>
        <p class="muted" role="status">
          ${ae()&&!Y.spectating&&m.mode.has_next_round?o("This race began before you came. You are in the next one."):o("You are watching.")}
        </p>
        <div class="stack ${h?"watching-live":""}">
          ${h?l(m,p,g):u}
          <div class="stack tight">${c} ${n(m)}</div>
        </div>
        <section class="card stack" aria-label=${o("Settings")}>
          ${f?i`${ae()?ur():u}
                  <div class="settings">${cr(m)} ${$t()?mr(m):u}</div>`:u}
          <div class="row">
            ${$t()?i`${Ze()} ${or(m)} ${ar()}`:u}
            ${P(o("Leave room"),r,{look:"quiet"})}
          </div>
        </section>
        ${$t()?i`<section class="card stack">${s(m)}</section>`:u}
      </div>
    `;x($,t)}}var py={challenge:Po,club:Fo,"club-invite":Do,"club-runs":zo,clubs:jo,"daily-summary":Zo,debrief:Xo,embed:Qo,event:ra,leaderboard:ia,learn:la,me:ca,"new-event":ma,player:da,privacy:ua,replay:ha,scores:fa,series:$a};export{qi as eventRoom,rl as projector,fl as results,py as screens,$l as watch};
