var gs=Object.defineProperty;var eo=(t,e)=>{for(var o in e)gs(t,o,{get:e[o],enumerable:!0})};var j="en",nt=new Map;function on(t){j=t}function oo(t){for(let[e,o]of Object.entries(t))o&&!nt.has(e)&&nt.set(e,o)}var no=()=>nt.size>0,$s=/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;function nn(t,e){return typeof t=="number"?t.toLocaleString(j):$s.test(e+t)?`⁨${t??""}⁩`:String(t??"")}var xe=(t,e)=>t.replace(/\{\{(\w+)(?:, (\w+))?\}\}/g,(o,n,s)=>{let a=e[n];return s==="or"?new Intl.ListFormat(j,{type:"disjunction"}).format(`${a}`.split(", ")):nn(s==="quoted"?`“${a}”`:a,t)}),ro=(t,{context:e})=>e?`${t}_${e}`:t,r=(t,e={})=>xe(nt.get(ro(t,e))??t,e);function T(t,e,o,n={}){let s=nt.get(`${ro(o,n)}_${new Intl.PluralRules(j).select(t)}`);return xe(s??(t===1?e:o),{...n,count:t})}function rn(t,e){let o=n=>new Intl.PluralRules(n,{type:"ordinal"}).select(t);return xe(nt.get(`${e.other}_ordinal_${o(j)}`)??e[o("en")],{count:t})}function bt(t,e={},o=t){let n=typeof e.count=="number"&&new Intl.PluralRules(j).select(e.count),s=nt.get(`${t}_${n}`)??nt.get(t);return s?xe(s,e):o}function ys(t,e){let o=n=>n.split(/\{\{(\w+)\}\}/).map((s,a)=>a%2===0?s:typeof e[s]=="object"?e[s]:nn(e[s],t));return t.split(/(<\w+>.*?<\/\w+>)/).map(n=>{let[,s,a]=n.match(/^<(\w+)>(.*)<\/\w+>$/)??[],l=e[s];return typeof l=="function"?l(o(a)):o(n)})}var ke=(t,e)=>ys(nt.get(ro(t,e))??t,e);var wt=-1/0,Jt=1/0,bs=5e3,sn=new EventTarget;function an(t,e=-1/0){let o=t-performance.now(),n=t-e,s=Number.isFinite(wt)&&o-wt>bs,a=o<=Jt&&n>=wt;wt=a?Math.max(wt,o):o,Jt=a?Math.min(Jt,n):n,s&&sn.dispatchEvent(new Event("jump"))}var cn=(t,e)=>sn.addEventListener("jump",t,{signal:e}),vt=()=>performance.now()+(Jt===1/0?wt:(wt+Jt)/2),ln=0;function mn(t){ln=t-performance.now()}var so=()=>performance.now()+ln;function Se(t,e){if(e.aborted)return;let o=setInterval(t,100);e.addEventListener("abort",()=>clearInterval(o)),document.addEventListener("visibilitychange",t,{signal:e})}var uo=globalThis,pn=t=>t,_e=uo.trustedTypes,un=_e?_e.createPolicy("lit-html",{createHTML:t=>t}):void 0,yn="$lit$",dt=`lit$${Math.random().toFixed(9).slice(2)}$`,bn="?"+dt,ws=`<${bn}>`,St=document,Qt=()=>St.createComment(""),te=t=>t===null||typeof t!="object"&&typeof t!="function",fo=Array.isArray,vs=t=>fo(t)||typeof t?.[Symbol.iterator]=="function",ao=`[ 	
\f\r]`,Xt=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,dn=/-->/g,fn=/>/g,xt=RegExp(`>|${ao}(?:([^\\s"'>=/]+)(${ao}*=${ao}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),hn=/'/g,gn=/"/g,wn=/^(?:script|style|textarea|title)$/i,ho=t=>(e,...o)=>({_$litType$:t,strings:e,values:o}),i=ho(1),wi=ho(2),vi=ho(3),ee=Symbol.for("lit-noChange"),p=Symbol.for("lit-nothing"),$n=new WeakMap,kt=St.createTreeWalker(St,129);function vn(t,e){if(!fo(t)||!t.hasOwnProperty("raw"))throw Error("invalid template strings array");return un!==void 0?un.createHTML(e):e}var xs=(t,e)=>{let o=t.length-1,n=[],s,a=e===2?"<svg>":e===3?"<math>":"",l=Xt;for(let m=0;m<o;m++){let u=t[m],h,f,d=-1,$=0;for(;$<u.length&&(l.lastIndex=$,f=l.exec(u),f!==null);)$=l.lastIndex,l===Xt?f[1]==="!--"?l=dn:f[1]!==void 0?l=fn:f[2]!==void 0?(wn.test(f[2])&&(s=RegExp("</"+f[2],"g")),l=xt):f[3]!==void 0&&(l=xt):l===xt?f[0]===">"?(l=s??Xt,d=-1):f[1]===void 0?d=-2:(d=l.lastIndex-f[2].length,h=f[1],l=f[3]===void 0?xt:f[3]==='"'?gn:hn):l===gn||l===hn?l=xt:l===dn||l===fn?l=Xt:(l=xt,s=void 0);let b=l===xt&&t[m+1].startsWith("/>")?" ":"";a+=l===Xt?u+ws:d>=0?(n.push(h),u.slice(0,d)+yn+u.slice(d)+dt+b):u+dt+(d===-2?m:b)}return[vn(t,a+(t[o]||"<?>")+(e===2?"</svg>":e===3?"</math>":"")),n]},oe=class t{constructor({strings:e,_$litType$:o},n){let s;this.parts=[];let a=0,l=0,m=e.length-1,u=this.parts,[h,f]=xs(e,o);if(this.el=t.createElement(h,n),kt.currentNode=this.el.content,o===2||o===3){let d=this.el.content.firstChild;d.replaceWith(...d.childNodes)}for(;(s=kt.nextNode())!==null&&u.length<m;){if(s.nodeType===1){if(s.hasAttributes())for(let d of s.getAttributeNames())if(d.endsWith(yn)){let $=f[l++],b=s.getAttribute(d).split(dt),v=/([.?@])?(.*)/.exec($);u.push({type:1,index:a,name:v[2],strings:b,ctor:v[1]==="."?co:v[1]==="?"?lo:v[1]==="@"?mo:jt}),s.removeAttribute(d)}else d.startsWith(dt)&&(u.push({type:6,index:a}),s.removeAttribute(d));if(wn.test(s.tagName)){let d=s.textContent.split(dt),$=d.length-1;if($>0){s.textContent=_e?_e.emptyScript:"";for(let b=0;b<$;b++)s.append(d[b],Qt()),kt.nextNode(),u.push({type:2,index:++a});s.append(d[$],Qt())}}}else if(s.nodeType===8)if(s.data===bn)u.push({type:2,index:a});else{let d=-1;for(;(d=s.data.indexOf(dt,d+1))!==-1;)u.push({type:7,index:a}),d+=dt.length-1}a++}}static createElement(e,o){let n=St.createElement("template");return n.innerHTML=e,n}};function It(t,e,o=t,n){if(e===ee)return e;let s=n!==void 0?o._$Co?.[n]:o._$Cl,a=te(e)?void 0:e._$litDirective$;return s?.constructor!==a&&(s?._$AO?.(!1),a===void 0?s=void 0:(s=new a(t),s._$AT(t,o,n)),n!==void 0?(o._$Co??=[])[n]=s:o._$Cl=s),s!==void 0&&(e=It(t,s._$AS(t,e.values),s,n)),e}var io=class{constructor(e,o){this._$AV=[],this._$AN=void 0,this._$AD=e,this._$AM=o}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(e){let{el:{content:o},parts:n}=this._$AD,s=(e?.creationScope??St).importNode(o,!0);kt.currentNode=s;let a=kt.nextNode(),l=0,m=0,u=n[0];for(;u!==void 0;){if(l===u.index){let h;u.type===2?h=new ne(a,a.nextSibling,this,e):u.type===1?h=new u.ctor(a,u.name,u.strings,this,e):u.type===6&&(h=new po(a,this,e)),this._$AV.push(h),u=n[++m]}l!==u?.index&&(a=kt.nextNode(),l++)}return kt.currentNode=St,s}p(e){let o=0;for(let n of this._$AV)n!==void 0&&(n.strings!==void 0?(n._$AI(e,n,o),o+=n.strings.length-2):n._$AI(e[o])),o++}},ne=class t{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(e,o,n,s){this.type=2,this._$AH=p,this._$AN=void 0,this._$AA=e,this._$AB=o,this._$AM=n,this.options=s,this._$Cv=s?.isConnected??!0}get parentNode(){let e=this._$AA.parentNode,o=this._$AM;return o!==void 0&&e?.nodeType===11&&(e=o.parentNode),e}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(e,o=this){e=It(this,e,o),te(e)?e===p||e==null||e===""?(this._$AH!==p&&this._$AR(),this._$AH=p):e!==this._$AH&&e!==ee&&this._(e):e._$litType$!==void 0?this.$(e):e.nodeType!==void 0?this.T(e):vs(e)?this.k(e):this._(e)}O(e){return this._$AA.parentNode.insertBefore(e,this._$AB)}T(e){this._$AH!==e&&(this._$AR(),this._$AH=this.O(e))}_(e){this._$AH!==p&&te(this._$AH)?this._$AA.nextSibling.data=e:this.T(St.createTextNode(e)),this._$AH=e}$(e){let{values:o,_$litType$:n}=e,s=typeof n=="number"?this._$AC(e):(n.el===void 0&&(n.el=oe.createElement(vn(n.h,n.h[0]),this.options)),n);if(this._$AH?._$AD===s)this._$AH.p(o);else{let a=new io(s,this),l=a.u(this.options);a.p(o),this.T(l),this._$AH=a}}_$AC(e){let o=$n.get(e.strings);return o===void 0&&$n.set(e.strings,o=new oe(e)),o}k(e){fo(this._$AH)||(this._$AH=[],this._$AR());let o=this._$AH,n,s=0;for(let a of e)s===o.length?o.push(n=new t(this.O(Qt()),this.O(Qt()),this,this.options)):n=o[s],n._$AI(a),s++;s<o.length&&(this._$AR(n&&n._$AB.nextSibling,s),o.length=s)}_$AR(e=this._$AA.nextSibling,o){for(this._$AP?.(!1,!0,o);e!==this._$AB;){let n=pn(e).nextSibling;pn(e).remove(),e=n}}setConnected(e){this._$AM===void 0&&(this._$Cv=e,this._$AP?.(e))}},jt=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(e,o,n,s,a){this.type=1,this._$AH=p,this._$AN=void 0,this.element=e,this.name=o,this._$AM=s,this.options=a,n.length>2||n[0]!==""||n[1]!==""?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=p}_$AI(e,o=this,n,s){let a=this.strings,l=!1;if(a===void 0)e=It(this,e,o,0),l=!te(e)||e!==this._$AH&&e!==ee,l&&(this._$AH=e);else{let m=e,u,h;for(e=a[0],u=0;u<a.length-1;u++)h=It(this,m[n+u],o,u),h===ee&&(h=this._$AH[u]),l||=!te(h)||h!==this._$AH[u],h===p?e=p:e!==p&&(e+=(h??"")+a[u+1]),this._$AH[u]=h}l&&!s&&this.j(e)}j(e){e===p?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,e??"")}},co=class extends jt{constructor(){super(...arguments),this.type=3}j(e){this.element[this.name]=e===p?void 0:e}},lo=class extends jt{constructor(){super(...arguments),this.type=4}j(e){this.element.toggleAttribute(this.name,!!e&&e!==p)}},mo=class extends jt{constructor(e,o,n,s,a){super(e,o,n,s,a),this.type=5}_$AI(e,o=this){if((e=It(this,e,o,0)??p)===ee)return;let n=this._$AH,s=e===p&&n!==p||e.capture!==n.capture||e.once!==n.once||e.passive!==n.passive,a=e!==p&&(n===p||s);s&&this.element.removeEventListener(this.name,this,n),a&&this.element.addEventListener(this.name,this,e),this._$AH=e}handleEvent(e){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,e):this._$AH.handleEvent(e)}},po=class{constructor(e,o,n){this.element=e,this.type=6,this._$AN=void 0,this._$AM=o,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(e){It(this,e)}};var ks=uo.litHtmlPolyfillSupport;ks?.(oe,ne),(uo.litHtmlVersions??=[]).push("3.3.3");var Ae=(t,e,o)=>{let n=o?.renderBefore??e,s=n._$litPart$;if(s===void 0){let a=o?.renderBefore??null;n._$litPart$=s=new ne(e.insertBefore(Qt(),a),a,void 0,o??{})}return s._$AI(t),s};Object.defineProperty(Object.getPrototypeOf(document.createElement("font")),"data",{set(t){this.replaceWith(String(t))}});function w(t,e){let o=document.activeElement;if(Ae(t,e),!o||o.isConnected&&!o.matches(":disabled"))return;let n=e.querySelector("[data-focus]")??e.closest("[tabindex]")??document.querySelector("main");n instanceof HTMLElement&&n.focus({preventScroll:!0})}function C(t){let e=document.getElementById("announcer");e.append(Object.assign(document.createElement("p"),{textContent:t})),e.childElementCount>3&&e.firstElementChild?.remove()}var P=(t,e)=>t.querySelector(e);var Ss=[300,1e3,3e3],re=document.documentElement.dataset.version,et=t=>new URL(`static/${re}/${t}`,document.baseURI).href,xn=()=>new WebSocket(new URL("ws",document.baseURI).href.replace(/^http/,"ws"));async function Re(t){for(let e of Ss)try{return await t()}catch{await new Promise(o=>setTimeout(o,e))}return t()}var _s={alert:"M12 3 2 20h20ZM12 10v4m0 3v.1",back:"M19 12H5m6-6-6 6 6 6",bot:"M5 8h14v11H5Zm7 0V4M9 12v2m6-2v2M2 12v3m20-3v3",calendar:"M4 6h16v14H4Zm0 5h16M8 3v4m8-4v4",check:"m4 13 5 5L20 7",close:"m6 6 12 12M18 6 6 18",copy:"M9 9h11v11H9ZM5 15H4V4h11v1",download:"M12 4v11m-5-5 5 5 5-5M4 20h16",flag:"M5 21V4h14l-3 4.5 3 4.5H5",flame:"M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-2 1-4 3-5 0 2 1 3 2 3-1-4 0-8 2-11Z",ghost:"M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3ZM9.5 10v1m5-1v1",globe:"M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18Zm0 0c-5 5-5 13 0 18 5-5 5-13 0-18Zm-9 9h18",hammer:"m3 21 10-10M9 7l4-4 8 8-4 4Z",hidden:"M3 10c4 6 14 6 18 0M12 15v3m-6-4.5L4 16m14-2.5 2 2.5",link:"m9 15 6-6m-4-3 1-1a5 5 0 0 1 7 7l-1 1m-5 5-1 1a5 5 0 0 1-7-7l1-1",more:"M5 12h.5m6.25 0h.5m6.25 0h.5",muted:"M3 9v6h4l5 4V5L7 9Zm13 0 6 6m0-6-6 6",next:"m9 5 7 7-7 7",pause:"M8 5v14m8-14v14",people:"M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7Zm-7 9c0-7 14-7 14 0m0-15.5c4 1 4 5.5 0 6.5m3 4.5c2 1 3 2.5 3 4.5",person:"M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8Zm-8 9c0-8 16-8 16 0",play:"M7 4v16l13-8Z",previous:"m15 5-7 7 7 7",rematch:"M20 12a8 8 0 1 1-3-6.2L20 8m0-5v5h-5",screen:"M3 4h18v12H3Zm5 17 4-5 4 5",sound:"M3 9v6h4l5 4V5L7 9Zm13 0c1.5 2 1.5 4 0 6m3-9c3 4 3 8 0 12",trophy:"M7 4h10v6a5 5 0 0 1-10 0Zm0 2H3c0 4 2 5 4 5m10-5h4c0 4-2 5-4 5m-5 4v5m-4 0h8"},y=t=>i`<svg class="icon" data-icon=${t} viewBox="0 0 24 24" aria-hidden="true"><path d=${_s[t]} /></svg>`;var Y=t=>i`<bdi class="name" translate="no">${t}</bdi>`,kn=({program:t})=>t?i`<span class="badge">${r("program")}</span>`:p,Mi=t=>i`<strong>${t}</strong>`,Oi=t=>i`<span class="rank rank-${t}">${t}</span>`,_t=({family:t})=>i`<img class="picture" src=${et(`games/${t}/picture.svg`)} alt="" width="320" height="200" />`,D=t=>t instanceof Error?t.message:String(t),K=t=>i`<div class="state waiting" role="status">
    ${y("hammer")}
    <p>${t}</p>
  </div>`,Ci=(t,e,o=p)=>i`<div class="state">
    ${y(t)}
    <p>${e}</p>
    ${o}
  </div>`,Z=(t,{heading:e,retry:o=()=>location.reload()}={})=>i`
  <div class="state">
    ${y("alert")} ${e?i`<h1>${e}</h1>`:p}
    <p role="alert">${D(t)}</p>
    <div class="row centred">
      ${e?i`<a class="button primary" href="./" data-focus>${r("Home")}</a>`:p}
      <button class="button" @click=${o}>${r("Try again")}</button>
    </div>
  </div>
`,Sn=(t,e)=>i`
  <nav class="tabs" aria-label=${t}>
    ${e.map(({text:o,href:n,current:s})=>i`<a href=${n} aria-current=${s}>${o}</a>`)}
  </nav>
`;var ft=Reflect.get(window,"boot"),_n=document.getElementById("games")?.textContent??"";var Rn="sameboard",Tn="sameboard.players";var qt=history.state?.kept;function An(t){try{return JSON.parse(localStorage.getItem(t)??"null")}catch{return null}}function E(){if(qt)return qt;let[t,e]=[An(Rn),An(Tn)],o=t?.format===1||t?.format===2?t:{},n=Array.isArray(e)?e.filter(m=>typeof m?.token=="string"):[],{token:s,player:a,name:l=""}=o;return s&&!n.some(m=>m.token===s)&&n.push({token:s,player:a,name:l}),{...o,players:n}}var En=t=>addEventListener("storage",t);function W(t){let e={...E(),...t,format:2};try{let{players:o=[],...n}=e;localStorage.setItem(Tn,JSON.stringify(o)),localStorage.setItem(Rn,JSON.stringify(n)),qt=void 0}catch{qt=e}(qt||history.state?.kept)&&Ft({kept:qt})}function Ft(t){history.replaceState({...history.state,...t},"")}var go=(document.documentElement.dataset.languages??"en").split(" ");function Te(t){try{let{language:e,script:o}=new Intl.Locale(t).maximize();return`${e}-${o}`}catch{return t.split("-")[0]}}async function Ln(t,e){return e==="en"?{}:Re(async()=>{let n=await fetch(et(`${t}/${e}.json`));return n.status===404?null:n.ok?n.json():Promise.reject(n)}).catch(()=>null)}var As=["Arab","Hebr","Thaa","Nkoo","Adlm","Syrc"],At=ft.language;function Nn(t){W({language:t}),location.reload()}var Mn=async t=>oo(await Ln(t,At)??{});oo(ft.texts);var Rs=As.includes(Te(At).split("-")[1])?"rtl":"ltr";Object.assign(document.documentElement,{lang:At,dir:Rs});var Ts=navigator.languages.find(t=>Te(t)===Te(At))??At;on(new Intl.Locale(Ts,{numberingSystem:"latn"}).toString());function Cn(){history.state?.outdated!==re&&(Ft({outdated:re}),location.reload())}function Pn(t){t!==re&&Cn()}async function Es(){(await fetch(et("app.js"),{method:"HEAD",cache:"no-store"}).catch(()=>null))?.status===404&&Cn()}var On=(t,e)=>document.head.appendChild(Object.assign(document.createElement("link"),{rel:t,href:e}));async function Ls(t,e){let[o,n]=[et(`${t}.js`),On("stylesheet",et(`${t}.css`))];On("modulepreload",o);let s=new Promise((a,l)=>Object.assign(n,{onload:a,onerror:l}));try{return await Promise.all([Mn(e),s]),await import(o)}catch(a){throw n.remove(),await Es(),a}}var $o=new Map,yo=0;function bo(t,e){let o=()=>Ls(t(yo?`~${yo}`:""),e).catch(s=>{throw yo++,s}),n=$o.get(t(""))??Re(o).catch(s=>{throw $o.delete(t("")),new Error(r("Part of the page did not load. Check your connection, then try again."),{cause:s})});return $o.set(t(""),n),n}var Ee=()=>bo(t=>`more${t}`,"locales/more"),Le=async t=>Reflect.get((await Ee()).screens,t);var Hn=t=>document.querySelector(`meta[${t}]`)?.getAttribute("content")??"",se={name:Hn("property='og:site_name'"),contact:Hn("name=contact")};var Bn={"":"home","r/":"room",room:"room",daily:"daily",learn:"learn","challenge/":"challenge",embed:"embed",leaderboard:"leaderboard",scores:"scores","replay/":"replay","series/":"series","e/":"event","new-event":"new-event",me:"me",clubs:"clubs","clubs/":"club","c/":"club-invite","runs/":"club-runs",privacy:"privacy"},In=document.querySelector("main"),jn=new EventTarget,rt,qn={},vo=()=>location.pathname.slice(new URL(document.baseURI).pathname.length);function H(){let t=vo().replace(/\/$/,"").replace(/\/.+/,"/");return Object.hasOwn(Bn,t)?Bn[t]:void 0}var Fn=t=>jn.addEventListener("change",t);function st(t,{replace:e=!1}={}){let o=new URL(t,document.baseURI);history[e||o.href===location.href?"replaceState":"pushState"](history.state,"",o),wo()}function Un(t){let e=new URL(t,document.baseURI);e.href!==location.href&&(history.replaceState(history.state,"",e),rt&&(rt.path=vo()))}async function wo(){let t=vo(),e=new URLSearchParams(location.search);if(jn.dispatchEvent(new Event("change")),rt?.path===t&&rt.requery)return rt.requery(e);let o=document.createElement("div");In.replaceChildren(o),rt&&(rt.leaving.abort(),In.focus({preventScroll:!0}),scrollTo(0,0)),rt={path:t,leaving:new AbortController};let n=rt,{signal:s}=n.leaving,a=l=>{s.aborted||(document.title=`${l} · ${se.name}`)};w(K(r("Loading…")),o);try{let l=H();if(!l)throw new Error(r("There is no page at this address. Check the link, or start from the home page."));let m=qn[l]??await Le(l);s.aborted||(n.requery=await m.mount(o,{id:t.split("/")[1]??"",query:e,signal:s,setTitle:a}))}catch(l){a(r("This page cannot be shown")),w(Z(l,{heading:r("This page cannot be shown")}),o)}}function Ns(t){let e=t.target instanceof Element?t.target.closest("a"):null;if(!(!e||e.target||e.hasAttribute("download")||t.defaultPrevented)&&!(t.button||t.ctrlKey||t.metaKey||t.shiftKey||t.altKey)&&!(!e.href.startsWith(document.baseURI)||e.href.startsWith(`${document.baseURI}api/`))){if(H()==="embed")return e.setAttribute("target","_blank");t.preventDefault(),st(e.href)}}function Yn(t){qn=t,document.addEventListener("click",Ns),addEventListener("popstate",wo),wo()}function Ms(t){if(t==="Earlier run")return r("Earlier run");let[,e,o]=t.match(/^(\w+) (\w+)$/)??[],n=o==="Bot",s=bt(`${e}_adjective`,{},"");if(!n)return s&&bt(`{{adjective}} ${o}`,{adjective:s},"");let a=bt(`{{adjective}} ${e}`,{adjective:""},"");return a&&r("{{animal}} Bot",{animal:a})}function Ne(t){if(!no())return t;let e=t.replace(/ \d+$/,""),o=Ms(e).replace(/[\u2068\u2069]/g,"").replace(/ +/g," ").trim();return o?o+t.slice(e.length):t}function Os(t,e){if(!e||typeof e!="object"||Array.isArray(e))return e;for(let[o,n]of Object.entries(e)){if(typeof n!="string")continue;let s=e[`${o}_key`];s?e[o]=bt(s,e[`${o}_params`]??{},n):(o==="message"||o==="error")&&e.reason?e[o]=bt(e.reason,e.params,n):(o==="title"||o==="blurb")&&e.family?e[o]=bt(n):o==="name"&&e.player&&(e.name=Ne(n))}return e}var ae=t=>JSON.parse(t,no()?Os:void 0);var Ut=class extends Error{constructor(e,o,n){super(e),this.status=o,this.body=n}};function L(t,e={}){let o=Object.entries(e).filter(([,s])=>s!=null&&s!==""),n=new URLSearchParams(o.map(([s,a])=>[s,String(a)])).toString();return n?`${t}?${n}`:t}async function at(t,e,o){let n={...e},s=t.replace(/\{(\w+)\}/g,(u,h)=>{let f=n[h];return delete n[h],String(f)}),a=await fetch(L(`api/${s}`,n),{headers:o}).catch(()=>{throw new Ut(r("The server cannot be reached. Check your connection, then try again."),0)}),l=await a.text().then(ae).catch(()=>null);if(a.ok&&l)return l;let m=l?.error??r("The server answered with status {{status}}. Try again in a moment.",{status:a.status});throw new Ut(m,a.status,l)}var Oe=ae(_n),{limits:Ce}=Oe,J=async()=>Oe.games;async function Dn(t){let e=await J(),o=t?e.find(n=>n.id===t):e.find(({ranked:n})=>n)??e[0];if(!o)throw new Ut(r("This server has no such game. Pick one on the home page."),404);return o}function Me(t,{game:e,version:o}){let n=[...t,...Oe.withdrawn].find(({id:s})=>s===e);return n&&[n,...n.earlier].find(s=>s.version===o)}async function Wn(t){Me(await J(),t)||(Oe=await at("games"));let e=Me(await J(),t);if(!e)throw new Ut(r("This server no longer has that version of the game."),404);return e}var Cs=4e3,zn=6e3,Ps=300,Hs=5e3,X=class extends Error{constructor(e,o){super(e),this.code=o}},x="idle",it=null,Gn=0,ie=0,Yt=0,Kn=0,ko=0,ce=0,Bs=0,Zn=new EventTarget;function k(t,e,o){Zn.addEventListener(t,n=>e(n.detail),{signal:o})}var Pe=(t,e)=>Zn.dispatchEvent(new CustomEvent(t,{detail:e}));function le(t){x!==t&&(x=t,Pe("status"))}function Q(t){(x==="online"||t.type==="hello")&&it?.readyState===WebSocket.OPEN&&it.send(JSON.stringify(t))}function N(t){let e=String(++Bs),o=new AbortController;return new Promise((n,s)=>{let a=()=>Q({...t,id:e}),l=()=>s(new X(r("There is no connection to the server. Try again in a moment."),"offline")),m=u=>u.type==="error"?s(new X(u.message,u.code)):n(u);k("answer",u=>u.id===e&&m(u),o.signal),Rt(),k("status",()=>x==="online"?a():l(),o.signal),x==="online"?a():x!=="connecting"&&l()}).finally(()=>o.abort())}function Jn(t){return new Promise(e=>{Rt(),x==="online"?e():k("status",()=>x==="online"&&e(),t)})}function Rt(){(x==="idle"||x==="replaced")&&me()}function me(){le("connecting"),So()}function So(){_o();let t=ft.socket&&ft.socket.readyState<=WebSocket.OPEN?ft.socket:xn();ft.socket=void 0,it=t;let e=()=>{ie=0,t.onclose=He,Pe("open")};t.onopen=e,t.onmessage=({data:o})=>Is(ae(o)),t.onclose=Vn,ce=setTimeout(()=>t.readyState===WebSocket.OPEN?He():Vn(),2*zn),t.readyState===WebSocket.OPEN&&e()}function _o(){[Kn,ko,ce].forEach(clearTimeout),Yt=0,it&&(it.onopen=it.onmessage=it.onclose=null,it.close(),it=null)}function He(){_o();let t=Math.min(Ps*2**Gn++,Hs);Kn=setTimeout(So,t*(.5+Math.random()/2)),le(ie>=2?"blocked":"offline")}async function Vn(){He();let t=await fetch("healthz",{cache:"no-store"}).catch(()=>null);x!=="online"&&(ie=t?.ok?ie+1:0,ie>=2&&le("blocked"))}function xo(){x!=="online"||Yt||(clearTimeout(ko),Yt=performance.now(),ce=setTimeout(He,zn),Q({type:"ping"}))}function Is(t){if("now"in t&&an(t.now,t.type==="pong"&&Yt?Yt:void 0),t.type==="pong"&&(clearTimeout(ce),Yt=0,ko=setTimeout(xo,Cs)),t.type==="error"&&t.code==="replaced")return _o(),le("replaced");Pe(t.type,t),"id"in t&&Pe("answer",t),t.type==="welcome"&&x!=="online"&&(clearTimeout(ce),Gn=0,le("online"),xo())}function Xn(){document.hidden||(x==="offline"||x==="blocked"?So():xo())}document.addEventListener("visibilitychange",Xn);addEventListener("online",Xn);var js=2e3,g={player:E().player??"",name:E().name??"",naming:"chosen",moderator:!1,address:null,notice:""},q=E().token,tt,Qn="",tr=0,er=new EventTarget,To=()=>{er.dispatchEvent(new Event("change"))},V=(t,e)=>er.addEventListener("change",t,{signal:e});function Be(t){Object.entries(t).every(([e,o])=>Reflect.get(g,e)===o)||(Object.assign(g,t),To())}var Dt=()=>E().players??[],Eo=t=>t.token===q||t.player===g.player,or=()=>Dt().filter(t=>!Eo(t)),de=()=>Dt().find(Eo)??{};function fe(t){W({players:Dt().map(e=>Eo(e)?{...e,...t}:e)}),To()}function pe(t){let e=E().token===t?{token:void 0,player:void 0,name:void 0}:{};W({...e,players:Dt().filter(o=>o.token!==t)})}var Ao=!1;function nr(){pe(q),q=void 0;let t=Ao?"":r("Your player has been erased, so you carry on as a new one.");Be({player:"",name:"",moderator:!1,notice:t})}function Ro(){clearTimeout(tr);let t=E();tt||(q=t.token??q),Q({type:"hello",protocol:1,...tt??{token:q,player:t.player}})}function rr(){let t=E();if(!(!t.token||tt)){if(t.token!==q&&x!=="idle")return me();t.name&&t.name!==g.name?Be({name:t.name,naming:"chosen"}):To()}}k("open",Ro);En(rr);k("welcome",({player:t,name:e,naming:o,moderator:n,address:s,client:a,...l})=>{let m=!tt&&![void 0,l.token].includes(E().token);if(q=l.token,tt=void 0,m)return void setTimeout(rr);let u=d=>d.token===q||d.player===t,h={token:q,player:t,name:e},f=Dt().filter(d=>!u(d));W({...h,players:[{...Dt().find(u),...h},...f]}),Be({player:t,name:e,naming:o,moderator:n,address:s,notice:g.notice===Qn?"":g.notice}),Pn(a)});k("erased",()=>{nr(),setTimeout(me)});k("error",({about:t,code:e,reason:o,message:n})=>{if(t==="hello"){if(tt)e==="bad_token"&&tt.token&&pe(tt.token),tt=void 0;else if(o==="account.erased")nr();else if(e==="bad_token")pe(q),q=void 0,ue(r("This server no longer knows your old player, so you have a new one. A recovery code brings yours back."));else{Qn=n,ue(n),(e==="unavailable"||e==="rate_limited")&&(tr=setTimeout(Ro,js));return}Ro()}});var Ie=()=>q?{Authorization:`Bearer ${q}`}:{},ue=t=>Be({notice:t}),sr=()=>ue(""),ar=t=>N({type:"rename",name:t}),wc=async()=>(await N({type:"recovery"})).code,vc=t=>cr({recovery:t}),ir=t=>cr({token:t?.token,player:t?.player});function cr(t){let e=new AbortController;return new Promise((o,n)=>{tt=t,me(),k("welcome",o,e.signal),k("error",s=>s.about==="hello"&&n(new X(s.message,s.code)),e.signal),k("status",()=>x!=="online"&&n(new X(r("There is no connection to the server."),"offline")),e.signal)}).finally(()=>{tt=void 0,e.abort()})}async function xc(){Ao=!0,await N({type:"erase"}).finally(()=>{Ao=!1})}var No=()=>({room:null,position:null,pending:[],holdMoves:!1,resigning:!1,moveError:"",progress:new Map,gone:new Map,results:null,openedBy:null,leftReason:"",outage:"",pausedAt:null,otherSeat:null}),c={...No(),watching:!1,leftSeries:"",ownRoom:""},lr=new EventTarget,S=()=>{lr.dispatchEvent(new Event("change"))},Tt=(t,e)=>lr.addEventListener("change",t,{signal:e}),F=()=>c.watching?void 0:c.room?.players.find(({player:t})=>t===g.player),ht=()=>["countdown","racing"].includes(c.room?.phase??"")&&!!F()?.racing,O=()=>c.room?.host===g.player,Et=()=>O()&&c.room?.owner!==g.player,Lt=()=>O()&&!(Et()&&c.room?.unlisted),je=()=>c.room?.owner===g.player&&c.room.players.some(({player:t,bot:e})=>!e&&t!==g.player);function he(){let t=c.room?.race,e=new AbortController;return Tt(()=>{(c.room?.race!==t||c.room?.phase==="finished")&&e.abort()},e.signal),e.signal}function Wt(t=""){Object.assign(c,No(),{leftReason:t}),S()}var Lo=g.player;V(()=>{Lo&&Lo!==g.player&&Wt(),Lo=g.player});k("welcome",({room:t,racing:e,old_codes:o,hosting:n})=>{c.otherSeat=t?{room:t,racing:e,old_codes:o}:null,c.ownRoom=n??"",S()});k("room",t=>{if(t.series===c.leftSeries)return;let e=c.room;e?.series===t.series&&(t.phase==="finished"?e.round===t.round:e.race===t.race)||Object.assign(c,No()),Object.assign(c,{room:t,leftReason:"",outage:"",pausedAt:null,otherSeat:null}),t.players.some(({player:n})=>n===g.player)||(c.watching=!0),t.room===c.ownRoom&&(c.ownRoom=""),t.phase==="finished"&&Object.assign(c,{pending:[],moveError:""}),S()});k("roster",({count:t,players:e=[],gone:o=[]})=>{if(!c.room)return;let n=new Map([...c.room.players,...e].map(s=>[s.player,s]));for(let s of o)n.delete(s);c.room={...c.room,count:t,players:[...n.values()]},S()});k("progress",({rows:t,gone:e={}})=>{c.gone=new Map(Object.entries(e).map(([n,s])=>[n,Ne(s)]));let o=c.progress;c.progress=new Map(t[0]?.length>4?[]:o);for(let[n,s,a,l,m,u]of t){let h=o.get(n)?.name??c.room?.players.find(f=>f.player===n)?.name;c.progress.set(n,{score:s,n:a,done:l,rank:m,name:u?Ne(u):h})}S()});k("results",t=>{c.room&&Object.assign(c,{results:t,outage:"",pausedAt:null}),S()});k("left",({message:t})=>Wt(t));var qs=1500,Fs=4e3,ge=0,mr=0;function Mo(t){!c.position||c.position.done||x==="replaced"||(c.holdMoves||Q({type:"move",n:c.position.n+c.pending.length,move:t}),c.pending=[...c.pending,t],S())}function pr(){c.resigning=!0,c.holdMoves||Q({type:"resign"})}function ur(){let{position:t}=c;if(!(!t||!c.holdMoves||c.outage||ge)){c.holdMoves=!1;for(let[e,o]of c.pending.entries())Q({type:"move",n:t.n+e,move:o});c.resigning&&!t.done&&Q({type:"resign"})}}function Us(){c.position&&(c.holdMoves=!0,ge||=setTimeout(()=>{ge=0,ur()},qs))}function Ys(t,e){!c.position||c.position.done||c.room?.phase!=="racing"||(c.pending=c.pending.slice(0,Math.max(0,t-c.position.n)),c.moveError=e,S(),clearTimeout(mr),mr=setTimeout(()=>{c.moveError="",S()},Fs))}k("status",()=>{x!=="online"&&(c.holdMoves=!0,clearTimeout(ge),ge=0)});k("board",t=>{if(!c.room)return;let e=t.n-(c.position?.n??t.n);c.pending=t.done||e<0?[]:c.pending.slice(e),c.position=t,ur(),S()});k("error",({id:t,code:e,about:o,message:n,n:s=0})=>{t||(e==="rate_limited"&&[null,"move","resign"].includes(o)?Us():o==="move"&&e!=="out_of_order"&&e!=="unavailable"&&Ys(s,n))});function ot(t,e,o){let n=Object.assign(document.createElement("dialog"),{className:"card"}),s=document.activeElement;return Ae(i`<div class="stack">
      <h2 id="dialog-title">${t}</h2>
      ${e(a=>n.close(a))}
    </div>`,n),n.setAttribute("aria-labelledby","dialog-title"),P(document,"main").append(n),n.showModal(),o?.addEventListener("abort",()=>n.close("")),new Promise(a=>{n.onclose=()=>{n.remove(),s?.isConnected||P(document,"main").focus(),a(n.returnValue)}})}async function z(t,e,o,n){return await ot(t,()=>i`
    <p>${e}</p>
    <form method="dialog" class="row apart">
      <button class="button" value="">${r("Cancel")}</button>
      <button class="button primary" value="yes">${o}</button>
    </form>
  `,n)==="yes"}function Ds(t){let e=()=>i`<p>${D(t)}</p>
      <form method="dialog"><button class="button">${r("Close")}</button></form>`;ot(r("That did not work"),e)}var Oo=new WeakSet,G=t=>async e=>{let o=e.currentTarget;if(e.type==="submit"&&e.preventDefault(),Oo.has(o))return;let n=o.closest("form")?.querySelector(".problem");n&&(n.textContent=""),Oo.add(o);try{await t(e)}catch(s){n?n.textContent=D(s):Ds(s)}finally{Oo.delete(o)}},_=(t,e,{picture:o,look:n="",name:s}={})=>i`
  <button class="button ${n}" aria-label=${s??p} @click=${G(()=>e())}>
    ${o?y(o):p} ${t}
  </button>
`,qe=(t,e)=>_(t,e,{picture:"hammer",look:"primary big"});function gt({label:t,verb:e,value:o=""},n){let s=G(({target:a})=>n(a.text.value));return i`
    <form class="stack tight" @submit=${s}>
      <div class="inline-form">
        <label class="field">
          ${t}
          <input class="input" name="text" dir="auto" autocomplete="off" maxlength="200" required .value=${o} />
        </label>
        <button class="button">${e}</button>
      </div>
      <p class="problem" role="alert"></p>
    </form>
  `}var fr=1500,Co,Fe=0,ct=({room:t,mode:e})=>E().streamer||e?.invitable===!1?"room":`r/${t}`;async function Vt(){let{room:t,position:e,otherSeat:o}=c;return(t?ht()&&!t.mode.resumable&&!e?.done:o?.racing)?z(r("Resign your race?"),r("It is still on. Your score so far stands."),r("Resign and go on")):hr()}var hr=async()=>!je()||z(r("Leave your room?"),r("A racer stands in as host while you are away. You are the host again when you come back."),r("Leave for now")),Po=t=>c.otherSeat?.old_codes.includes(t)?c.otherSeat.room:t;async function gr(t){c.leftSeries="";let e=je()?c.room:null,o=await N(t).catch(n=>{throw t.type==="join"&&t.room===c.ownRoom&&n.code==="no_such_room"&&Object.assign(c,{ownRoom:""}),n});return e&&e.series!==o.series&&(c.ownRoom=e.room),Co=(t.type==="join"?t.since:null)??o.now,o}async function Nt(t){let e=location.href;if(!await Vt())return!1;let o=await gr(t);return Object.assign(c,{openedBy:t,watching:t.type==="create"&&!!t.watch}),S(),W({game:o.game}),location.href===e&&H()!=="embed"&&st(ct(o),{replace:H()==="room"}),!0}async function zt({id:t,ranked:e}){e?await Nt({type:"quick",game:t}):await Nt({type:"create",game:t,countdown:1})&&await N({type:"start"})}var dr=["СНЈКМРТХУЗΗΚΜΡΤΧΥ","CHJKMPTXY3HKMPTXY"];function Ws(t){let e=0;for(;new RegExp("\\p{Nd}","u").test(String.fromCodePoint((t.codePointAt(0)??0)-e-1));)e++;return String(e%10)}function Mt(t){let e=t.normalize("NFKC");return((/\/[rc]\/([a-z0-9-]+)/i.exec(e)??/[.:][^\s/]*\/([a-z0-9]{6})\b/i.exec(e))?.[1]??e).toUpperCase().replace(/[^\p{L}\p{N}]/gu,"").replace(new RegExp("\\p{Nd}","gu"),Ws).replace(new RegExp("\\p{L}","gu"),n=>dr[1][dr[0].indexOf(n)]??n)}async function $t(t,e,o){await gr({type:"join",room:t,watch:e,since:o}),c.watching=!!e||!c.room?.players.some(({player:n})=>n===g.player),S()}async function Ue(){let t=await(c.room?.phase==="racing"?Vt():hr());return t&&$r(),t}function $r(){je()&&(c.ownRoom=c.room?.room??""),Q({type:"leave"}),c.leftSeries=c.room?.series??"",Wt()}function yr(){Co=void 0,Rt()}function br(){x==="replaced"?(Wt(),Rt()):c.room?.mode.matchmade&&c.room.phase==="lobby"&&$r()}async function Ho(t){clearTimeout(Fe);let e=c.room?.room;if(!(!e||x!=="online"))try{!t||t===Po(e)?await $t(e,c.watching,Co):await $t(e,!0)}catch(o){if(!(o instanceof X)||o.code==="offline")return;o.code==="unavailable"||o.code==="rate_limited"?Fe=setTimeout(()=>Ho(t),fr):Wt(o.message)}}k("status",()=>x==="online"&&Ho(c.otherSeat?.room));k("error",({code:t,about:e,message:o,paused:n})=>{t!=="unavailable"||!c.room||!n&&![null,"move","resign"].includes(e)||(n&&(c.pausedAt??=vt()),Object.assign(c,{outage:o,holdMoves:!0}),clearTimeout(Fe),Fe=setTimeout(()=>c.outage&&Ho(),fr),S())});var Gt=t=>t.toLocaleString(j);var Bo=t=>new Intl.ListFormat(j).format(t),Ot=t=>rn(t,{one:"{{count}}st",two:"{{count}}nd",few:"{{count}}rd",other:"{{count}}th"}),wr=t=>String(t).padStart(2,"0");function yt(t){let e=Math.max(0,Math.ceil(t/1e3)),o=Math.floor(e/60);return`${o<60?o:`${Math.floor(o/60)}:${wr(o%60)}`}:${wr(e%60)}`}var Gc=(t,e=1)=>`${yt(t-t%1e3)}.${String(Math.floor(t%1e3)).padStart(3,"0").slice(0,e)}`,lt=t=>t%60?T(t,"{{count}} second","{{count}} seconds"):T(t/60,"{{count}} minute","{{count}} minutes"),Ye=t=>new Date(t).toLocaleString(j,{dateStyle:"medium",timeStyle:"short"}),Kc=t=>new Date(t).toISOString().slice(0,10),vr=t=>new Date(t).toLocaleDateString(j,{dateStyle:"long",timeZone:"UTC"});var Kt=({family:t})=>bo(e=>`games/${t}${e}/board`,`games/${t}/locales`);var Vs={strike:[[0,880,.16]],combo:[[0,880,.2],[.07,1109,.2],[.14,1319,.45]],miss:[[0,147,.22]],countdown:[[0,440,.2]],start:[[0,880,.7]],finish:[[0,523,.4],[.12,659,.4],[.24,784,.4],[.4,1047,1]]},zs=[[1,.12],[2.76,.04],[5.4,.015]],Ct,$e=()=>E().muted===!0,xr=()=>W({muted:!$e()});function mt(t){if(!($e()||navigator.userActivation?.hasBeenActive===!1)){Ct??=new AudioContext,Ct.state==="suspended"&&Ct.resume();for(let[e,o,n]of Vs[t])for(let[s,a]of zs){let l=Ct.currentTime+e,m=new OscillatorNode(Ct,{frequency:o*s}),u=new GainNode(Ct,{gain:0});u.gain.setValueAtTime(a,l).exponentialRampToValueAtTime(1e-4,l+n),m.connect(u).connect(Ct.destination),m.start(l),m.stop(l+n)}}}function kr(t){let e={x:0,y:0,at:Number.NaN,held:!1},o=!1,n=({clientX:l,clientY:m,timeStamp:u})=>{e={x:l,y:m,at:u,held:!1}},s=({target:l})=>{let{x:m,y:u,width:h,height:f}=l.getBoundingClientRect();e={x:m+h/2,y:u+f/2,at:Number.NaN,held:o}},a=l=>{o=l.repeat,s(l)};return t.addEventListener("pointerdown",n,!0),t.addEventListener("pointerup",n,!0),t.addEventListener("keydown",a,!0),t.addEventListener("keyup",a,!0),t.addEventListener("click",l=>l.detail||s(l),!0),()=>e}function Io(t,{x:e,y:o}){let n=Object.assign(document.createElement("div"),{className:t});return n.setAttribute("aria-hidden","true"),n.style.setProperty("--x",`${e}px`),n.style.setProperty("--y",`${o}px`),document.body.appendChild(n)}var jo=t=>Io("tap-mark",t);function ye(t){let e=Io("tap-mark refused",t);setTimeout(()=>e.remove(),700)}var De=()=>document.querySelector(".tap-reason")?.remove();function Sr(t,e){De();let{x:o,y:n,width:s}=t.getBoundingClientRect(),a=Io("tap-reason",{x:o+s/2,y:n});a.textContent=e,a.style.setProperty("--y",`${Math.max(n,a.offsetHeight)}px`),setTimeout(()=>a.remove(),2200)}var Gs=170,Ks=16,be=({n:t,pending:e=[]})=>t+e.length,We=class{#t={view:null,n:0,score:0,done:!1};#e=[];#o=[];#n=null;#r=null;#s="";#c;#l;#a;#i;constructor(e,o,n){this.#c=e,this.#l=o,this.#a=()=>this.#t.pending?.length?n():"clear",this.#i=kr(e)}tap(e,o=Gs){if(this.#t.done)return;let n={act:e,doubleTapMs:o,press:this.#i()};this.#e.push(n),this.#m(),this.#e.includes(n)&&(n.mark=jo(n.press))}play(e){if(this.#n){De(),this.#r=this.#n.press,this.#s=this.#l(e)??"";return}let o=this.#i();this.tap(()=>{let n=be(this.#t);this.play(e),be(this.#t)>n&&this.#o.push({n,press:o,mark:jo(o)})})}shown(e){let o=be(e)<be(this.#t);this.#t={...e,pending:[...e.pending??[]]},this.#o=this.#o.filter(({n,press:s,mark:a})=>n>=e.n&&n<be(e)?!0:(a.remove(),n>=e.n&&ye(s),!1)),(o||e.done)&&this.#p(),this.#m()}destroy(){De();for(let{mark:e}of[...this.#e.splice(0),...this.#o.splice(0)])e?.remove()}#m(){for(;!this.#n&&this.#a()!=="waiting";){let e=this.#e.shift();if(!e)return;e.mark?.remove(),this.#u(e)?ye(e.press):this.#d(e)}}#u({press:e,doubleTapMs:o}){let n=this.#r;if(!n||n===e)return!1;let s=Math.hypot(e.x-n.x,e.y-n.y)<Ks;return e.held||s&&e.at-n.at<o}#d(e){let o;this.#n=e,this.#r=null,this.#s="";try{o=this.#a()==="unseen"?r("Wait for the next position."):e.act()||this.#s}finally{this.#n=null}o&&(ye(e.press),Sr(this.#c,o),C(o),mt("miss"),this.#p())}#p(){for(let{press:e,mark:o}of this.#e.splice(0))o?.remove(),ye(e)}};function Zs(t,e,o){let n=new ResizeObserver(([{contentRect:s}])=>{let{width:a,height:l}=s,m=Number.parseFloat(getComputedStyle(document.documentElement).fontSize);for(let[h,f]of Object.entries({bw:a,bh:l,bmin:Math.min(a,l)}))t.style.setProperty(`--${h}`,`${f/100}px`);let u=Object.entries(e??{}).filter(([,h])=>h(a/m,l/m));t.dataset.layout=u.map(([h])=>h).join(" ")});n.observe(t),o.addEventListener("abort",()=>n.disconnect())}async function Ve(t,e,o,n){let s=await Kt(e),{mount:a,layouts:l,moveName:m=String}=s,u=s.concessions?.(e)??[];if(o.aborted)return{show(){},moveName:m,concessions:u};Zs(t,l,o);let h=n&&new We(t,n,()=>f.outlook?.()??"clear"),f=a(t,h?{game:e,play:h.play.bind(h),tap:h.tap.bind(h),announce:C,sound:mt}:{game:e,play:null,tap(){},announce(){},sound(){}});return o.addEventListener("abort",()=>{h?.destroy(),f.destroy?.()}),{show(d){f.show(d),h?.shown(d)},moveName:m,concessions:u}}var qo={};eo(qo,{mount:()=>ea});var Js=async()=>!(ht()||c.otherSeat?.racing)||z(r("Leave your race?"),r("Its clock keeps running. Switch back to go on with it."),r("Switch"));async function Xs(t){let e=r("Their results stay on the site, but only their recovery code can bring them back.");await z(r("Remove {{name}} from this device?",{name:t.name}),e,r("Remove"))&&pe(t.token)}async function Qs(){let t=or(),e=({name:l},m)=>i`
    <div class="known-player">
      <button class="button" value="play ${m}">${y("person")} ${Y(l)}</button>
      <button class="button quiet square" value="forget ${m}" aria-label=${r("Remove {{name}} from this device",{name:l})}>
        ${y("close")}
      </button>
    </div>
  `,o=()=>i`
    <p class="small">${r("{{name}} stays on this device, with every race, and can switch back.",{name:g.name})}</p>
    <form method="dialog" class="stack tight">
      ${t.map(e)}
      <div class="row apart">
        <button class="button" value="">${r("Cancel")}</button>
        <button class="button primary" value="new">${r("New player")}</button>
      </div>
    </form>
  `,[n,s]=(await ot(r("Who is playing?"),o)).split(" "),a=t[Number(s)];if(n==="forget")return Xs(a);!n||!await Js()||(await ir(a),C(r("You are now {{name}}.",{name:g.name})))}var _r=(t="")=>_(r("Switch player"),Qs,{picture:"people",look:t});function ta(t,e){if(e.attempt==="done")return i`
      <p><strong>${r("You have played today's board.")}</strong></p>
      <p class="row small">${r("Not {{name}}?",{name:g.name})} ${_r("small")}</p>
    `;let o=e.attempt?r("Your attempt is open, and its clock is running."):r("You have one attempt of {{time}}. The clock starts when you do.",{time:lt(Ce.daily_seconds)}),n=G(()=>Nt({type:"daily",game:t.id}));return i`
    <p>${o}</p>
    <button class="button primary big" @click=${n}>
      ${y("hammer")} ${e.attempt?r("Resume the daily"):r("Start the daily")}
    </button>
  `}async function ea(t,{query:e,signal:o,setTitle:n}){let s=(await J()).filter(f=>f.ranked),a,l=new AbortController;o.addEventListener("abort",()=>l.abort());async function m(){l.abort(),l=new AbortController;let{signal:f}=l;try{let d=await Dn(e.get("game")),$=await at("daily",{game:d.id,player:g.player}),b=$.attempt==="done"?await Le("daily-summary"):null;if(f.aborted)return;mn($.now),n(r("{{game}} daily",{game:d.title})),a={game:d,day:$,summary:b&&document.createElement("div")},b?.mount(a.summary,{game:d,date:$.date,signal:f}),Se(()=>so()<$.next_at?u():m(),f),u()}catch(d){f.aborted||w(Z(d,{heading:r("No daily to show"),retry:m}),t)}}function u(){if(!a)return;let{game:f,day:d,summary:$}=a,b=i`
      <div class="stack daily">
        ${Sn(r("Games"),s.map(({id:v,title:I})=>({text:I,href:L("daily",{game:v}),current:v===f.id})))}
        <header class="dark-panel daily-header">
          <div class="stack">
            <div>
              <p class="eyebrow">${vr(d.date)}</p>
              <h1>${r("{{game}} daily",{game:f.title})}</h1>
            </div>
            ${ta(f,d)}
            <p class="small muted">
              ${d.total?T(d.total,"{{count}} player so far.","{{count}} players so far."):r("Nobody has finished it yet.")}
              ${d.streak&&!$?T(d.streak,"Your streak: {{count}} day.","Your streak: {{count}} days."):p}
              <a href=${L("leaderboard",{game:f.id,board:"daily"})}>${r("Today's leaderboard")}</a> ·
              <a href=${L("learn",{game:f.id})}>${r("How to play")}</a>
            </p>
          </div>
          ${_t(f)}
        </header>
        ${$??p}
        <section class="card row apart next-daily">
          <div>
            <h2>${r("Next daily")}</h2>
            <p class="small muted">${r("{{time}}, your time",{time:Ye(d.next_at)})}</p>
          </div>
          <p class="number" role="timer">${yt(d.next_at-so())}</p>
        </section>
      </div>
    `;w(b,t)}let{player:h}=g;return V(()=>{h!==g.player&&m(),h=g.player},o),cn(m,o),await m(),f=>{e=f,m()}}var Fo={};eo(Fo,{mount:()=>ya});var oa=async(t,e)=>g.player?(await at("clubs",{game:t,date:e},Ie())).clubs:[],na=(t,e)=>T(t,"{{count}} of {{size}} has played","{{count}} of {{size}} have played",{size:e});function ra({size:t,played:e,rank:o,month_rank:n}){let s=o?r("{{place}} of {{played}} in the daily",{place:Ot(o),played:e}):na(e,t);return n?`${s} · ${r("{{place}} in the month",{place:Ot(n)})}`:s}var sa=(t,e,o)=>i`
  <ul class="club-list">
    ${t.map(n=>i`
        <li>
          <a href=${L(`clubs/${n.club}`,{game:e,date:o})}>
            ${y("people")}
            <span><bdi class="name">${n.name}</bdi><small>${ra(n)}</small></span>
            ${y("next")}
          </a>
          ${n.room?i`<a class="button small" href="r/${n.room}">${r("Join the room")}</a>`:p}
        </li>
      `)}
  </ul>
`;function Ar(t,e,o){async function n(){let{player:s}=g,a=await oa(e).catch(()=>[]);o.aborted||s!==g.player||(t.hidden=!a.length,w(i`<h2>${r("Your clubs")}</h2>${sa(a,e)}`,t))}V(n,o),n()}var Rr=864e5,Tr=t=>new Date(t).toLocaleString(j,{weekday:"long",day:"numeric",month:"long",year:new Date(t).getFullYear()===new Date().getFullYear()?void 0:"numeric",hour:"numeric",minute:"2-digit",timeZoneName:"short"});function Dl(t){let e=Math.floor(t/Rr);return e<1?yt(t):`${e.toLocaleString(j,{style:"unit",unit:"day",unitDisplay:"long"})} ${yt(t%Rr)}`}var Wl=t=>t.filter(({rank:e})=>e===1).map(({name:e,program:o})=>o?r("{{name}} (program)",{name:e}):e),Vl=(t,e)=>r("Round {{n}} of {{of}}",{n:t,of:e});var aa=6e4;function ia({phase:t,open:e,signed_up:o}){return t==="running"?i`<span class="badge hot">${r("Under way")}</span>`:e?i`<span class="badge hot">${r("Starting soon")}</span>`:o?i`<span class="badge">${r("Signed up")}</span>`:p}var ca=t=>i`
  <li>
    ${y("calendar")}
    <div>
      <a href="e/${t.event}"><bdi translate="no">${t.title}</bdi></a>
      <p class="small muted">${Tr(t.starts_at)}</p>
    </div>
    ${ia(t)}
  </li>
`,la=({event:t,title:e,starts_at:o,champions:n,winning_teams:s,rank:a,racers:l})=>i`
  <li>
    ${y("trophy")}
    <div>
      <a href="e/${t}"><bdi translate="no">${e}</bdi></a>
      <p class="small muted">${Ye(o)}</p>
      ${n.length?i`<p class="small">${r("Champion: {{name}}",{name:Bo(n)})}</p>`:p}
      ${s.length?i`<p class="small">${r("Winning team: {{team}}",{team:Bo(s)})}</p>`:p}
    </div>
    ${a?i`<span class="badge">${r("{{place}} of {{of}}",{place:Ot(a),of:l})}</span>`:p}
  </li>
`,Er=t=>i`<a class="button quiet small" href=${L("new-event",{club:t})}>${y("calendar")} ${r("Schedule an event")}</a>`;function Lr({club:t,show:e},o){let n=Object.assign(document.createElement("section"),{className:"card event-list",hidden:!0}),s={coming:[],finished:[],more:!1},a="",l=f=>at("events",{club:t,offset:f},Ie());async function m(){let{finished:f,more:d}=await l(s.finished.length);s={...s,finished:[...s.finished,...f],more:d},u()}function u(){let f=e==="finished";n.hidden=!s[e].length;let d=i`
      <h2>${f?r("Event results"):r("Coming events")}</h2>
      <ul>
        ${f?s.finished.map(la):s.coming.map(ca)}
      </ul>
      ${f&&s.more?_(r("Show older events"),m):p}
    `;w(d,n)}async function h(){let f=g.player;if(a=f,!f)return;let d=await l(0).catch(()=>null);!d||f!==g.player||(s=d,u())}if(e==="coming"){let f=setInterval(()=>document.hidden||h(),aa);o.addEventListener("abort",()=>clearInterval(f))}return V(()=>{a!==g.player&&(s={coming:[],finished:[],more:!1},n.hidden=!0,h())},o),h(),n}var ma=10,ze=()=>gt({label:r("Room code"),verb:r("Join")},async t=>{if(Mt(t).length===ma)return st(`c/${Mt(t)}`);!(Mt(t)===(c.room??c.otherSeat)?.room)&&!await Vt()||(await $t(t),st(ct({room:Mt(t)})))});var Ge=class{problem="";moves=[];#t={view:null,n:0,score:0,done:!1};#e;#o;constructor(e,o){this.#e=e,this.#o=o}get position(){return{...this.#t,pending:this.moves.slice(this.#t.n)}}#n(e){return at("lesson",{game:this.#e.id,version:this.#e.version,moves:e.join(",")})}isAt(e){return this.#t.view!==null&&this.#t.n===e.length&&`${e}`==`${this.moves}`}async setUp(e){this.isAt(e)||(this.#t=await this.#n(e)),this.moves=[...e],this.problem=""}async play(e){let o=this.moves,n=o.push(e);this.problem="",this.#o();try{let s=await this.#n(o);o===this.moves&&s.n>this.#t.n&&(this.#t=s)}catch(s){if(o!==this.moves||n<=this.#t.n)return;this.moves=o.slice(0,this.#t.n),this.problem=D(s)}this.#o()}};var pa=1e3;function ua(t,e){let{from:o,move:n}=t[e-1]??{};return t[e].from??(o&&n?[...o,n]:void 0)}function da(t,{lesson:e,coach:o}){let n=lt(t.seconds),s=t.scored?r("You are ready. In a race everyone gets the same new deal and {{time}}, and the highest score wins.",{time:n}):r("You are ready. A real game may last {{time}}, and is kept as a replay.",{time:n});return{from:[],say:l=>o&&(l.n||!e)?o(l,t):s}}var Nr=(t,e)=>typeof t=="function"?t(e):t;function fa(t,e){let o=new Set(e?t.querySelectorAll(e):[]);for(let n of[...t.querySelectorAll("[data-pointed]"),...o])n.toggleAttribute("data-pointed",o.has(n))}var ha=t=>({text:t.scored?r("Race now"):r("Start a game"),action:()=>zt(t)});async function Ke(t,e,o,n=ha(e)){let s=Object.assign(document.createElement("div"),{className:"board-root"}),a=new Ge(e,A);w(K(r("Laying out a board…")),t);let l=await Promise.all([Kt(e),Ve(s,e,o,I),a.setUp([])]).catch(R=>w(Z(R),t));if(!l||o.aborted)return;let[m,u]=l,h={touch:matchMedia("(pointer: coarse)").matches},f=[...m.lesson?.(e,h)??[],da(e,m)],d=0,$=a.position,b=!1;async function v(R,M=1,ut=!1){if(b)return;for(;R>0&&f[R].skip?.(a.position);)R+=M;let U=ua(f,R);b=!0;try{ut&&U&&!a.isAt(U)&&await new Promise(Zt=>setTimeout(Zt,pa)),U&&await a.setUp(U),d=R,$=a.position}catch(Zt){a.problem=D(Zt)}b=!1,B()}function I(R){let M=f[d].move;if(b||M&&a.position.pending?.length)return r("Wait for the next position.");if(M&&R!==M)return r("For now, play the move that is marked.");if(a.moves.length>=Ce.lesson_moves)return r("Practice ends here. A real game goes on.");a.play(R)}function A(){B();let{position:R}=a,{move:M,until:ut}=f[d];R.pending?.length||R.n===$.n||(M||ut?.(R,$))&&v(d+1,1,!0)}function B(){if(o.aborted)return;let{position:R}=a,M=f[d],ut=a.moves.length>$.n,U=d===f.length-1,Zt=i`
      <div class="lesson">
        <p class="coach" aria-live="polite">${a.problem||Nr(M.say,R)}</p>
        ${s}
        <div class="lesson-bar">
          <button
            class="button quiet square"
            aria-label=${U&&R.n?r("Start again"):r("Back")}
            ?disabled=${!d&&!(U&&R.n)}
            @click=${()=>v(U&&R.n?d:d-1,-1)}
          >
            ${y(U&&R.n?"rematch":"previous")}
          </button>
          <p class="small muted">
            <span>${r("Step {{n}} of {{of}}",{n:d+1,of:f.length})}</span>
            ${e.scored?i`<span>${r("Practice score")} <strong class="number">${Gt(R.score)}</strong></span>`:p}
          </p>
          ${U?_(n.text,n.action,{look:"primary"}):i`<button class="button ${M.move||M.until?"quiet":""}" data-focus @click=${G(()=>v(d+1))}>
                  ${M.move||M.until?r("Skip"):r("Next")} ${y("next")}
                </button>`}
        </div>
      </div>
    `;w(Zt,t),u.show({...R,better:ut?void 0:M.better}),fa(s,M.move&&ut?"":Nr(M.point,R))}await v(0)}var ga=t=>i`<button title=${t.blurb} @click=${G(()=>zt(t))}>${t.title}</button>`,$a=([t,...e])=>i`
  <li class="card game-card">
    ${_t(t)}
    <div class="stack tight">
      <h3>${t.title}</h3>
      <p class="small muted">${t.blurb}</p>
    </div>
    <div class="stack tight">
      <div class="row">
        <button class="button" aria-label=${r("Race {{game}}",{game:t.title})} @click=${G(()=>zt(t))}>
          ${y("play")} ${r("Race",{context:"verb"})}
        </button>
        <a class="button quiet small" aria-label=${r("Learn {{game}}",{game:t.title})} href=${L("learn",{game:t.id})}
          >${r("Learn")}</a
        >
      </div>
      <div class="variants">${e.map(ga)}</div>
    </div>
  </li>
`;async function ya(t,{signal:e,setTitle:o}){o(r("Race on the same board"));let n=await J(),s=n.find(({id:m,ranked:u})=>u&&m===E().game)??n[0],a=[...new Set(n.map(({family:m})=>m))].map(m=>n.filter(({family:u})=>u===m)),l=i`
    <div class="home">
      <header class="hero dark-panel">
        <div class="stack">
          <h1>${ke("Same board. Same clock. <em>Strike best.</em>",{em:m=>i`<em>${m}</em>`})}</h1>
          <p class="muted">
            ${r("Everyone gets the same puzzle, so luck has no favourites. No sign-up: you are racing in seconds.")}
          </p>
          ${qe(r("Play {{game}} now",{game:s.title}),()=>zt(s))}
        </div>
      </header>
      <div class="stack friends">
        <section class="card stack tight own-clubs" hidden></section>
        ${Lr({show:"coming"},e)}
        <section class="card stack">
          <div class="row apart">
            <h2>${r("Friends")}</h2>
            ${_(r("Open a room"),()=>Nt({type:"create",game:s.id}),{picture:"people"})}
          </div>
          ${ze()}
          <div class="row">
            ${_(r("Host a class or event"),()=>Nt({type:"create",game:s.id,unlisted:!0,watch:!0}),{picture:"screen",look:"quiet small"})}
            <a class="button quiet small" href="clubs">${y("trophy")} ${r("Start a club")}</a>
            ${Er()}
          </div>
        </section>
      </div>
      <section class="card today" ?hidden=${!n.some(({ranked:m})=>m)}>
        <div>
          <h2>${r("The daily")}</h2>
          <p class="small muted">${r("One board, one try.")}</p>
        </div>
        <a class="button" href=${L("daily",{game:s.ranked?s.id:null})}>${r("Today's daily")}</a>
      </section>
      <section class="card stack tight how">
        <h2>${r("How to play {{game}}",{game:s.title})}</h2>
        <div class="practice"></div>
      </section>
      <section class="stack game-list">
        <h2>${r("Pick your game")}</h2>
        <ul>
          ${a.map($a)}
        </ul>
      </section>
    </div>
  `;w(l,t),s.ranked&&Ar(P(t,".own-clubs"),s.id,e),Ke(P(t,".practice"),s,e)}var tn={};eo(tn,{mount:()=>ai});var Pt="";function ba({target:t}){Pt=t.value}async function Mr(t){Pt="",await ar(t),fe({askedName:!0}),C(r("Your name is now {{name}}.",{name:g.name}))}function Or(t){let{player:e}=g;Pt="",t.addEventListener("abort",()=>{Pt.trim()&&Pt!==g.name&&g.player===e&&Mr(Pt).catch(o=>ue(D(o)))})}var Uo=(t,e=g.name)=>g.naming==="fixed"?i`<p class="small muted">${r("Your name here is {{name}}. It cannot be changed.",{name:g.name})}</p>`:i`<div @input=${ba}>${gt({label:r("Your name"),verb:t,value:e},Mr)}</div>`,Yo=()=>g.naming==="generated"&&!de().askedName;function wa(){Pt="",fe({askedName:!0})}var Cr=()=>Yo()?i`
        <section class="card stack tight prompt name-prompt">
          <h2>${r("What should we call you?")}</h2>
          ${Uo(r("Save"),"")}
          <div>
            <button class="button small quiet" @click=${wa}>${r("Stay {{name}}",{name:g.name})}</button>
          </div>
        </section>
      `:p;var va=[30,60,120,180,300,600,900,1800,3600],xa=[3,5,10,30],pt=t=>N({type:"configure",...t});function Do(t,e,o,n){let s=G(({target:a})=>{let l=a;return n(o[l.selectedIndex][0]).catch(m=>{throw l.value=String(e),m})});return i`
    <label class="field">
      ${t}
      <select class="input" @change=${s}>
        ${o.map(([a,l])=>i`<option value=${a} .selected=${a===e}>${l}</option>`)}
      </select>
    </label>
  `}function we(t,e,o){let n=G(({target:s})=>{let a=s;return o(a.checked).catch(l=>{throw a.checked=e,l})});return i`<label class="check"><input type="checkbox" .checked=${e} @change=${n} />${t}</label>`}var Pr=(t,e)=>[...new Set(t)].sort((o,n)=>o-n).map(o=>[o,o===e?r("{{time}} (usual)",{time:lt(o)}):lt(o)]),ka=(t,e)=>Do(r("Game"),t.id,e.map(({id:o,title:n})=>[o,n]),o=>pt({game:o})),Sa=(t,e)=>Do(r("Time"),t.seconds,Pr([...va,e.seconds,t.seconds],e.seconds),o=>pt({seconds:o})),_a=({countdown:t})=>Do(r("Countdown"),t,Pr([...xa,t]),e=>pt({countdown:e})),Wo=t=>t.code_changed?p:we(r("Watch without racing"),!F(),e=>$t(t.room,e)),Vo=t=>Lt()?we(r("Lock the room"),t.locked,e=>pt({locked:e,allow_watchers:!e})):p,Aa=t=>i`
  ${we(r("Keep results unlisted"),t.unlisted,e=>pt({unlisted:e}))}
  ${we(r("Generated names only"),t.generated_names,e=>pt({generated_names:e}))}
`,Ra=t=>we(r("Let programs in"),t.allow_programs,e=>pt({allow_programs:e})),zo=({unlisted:t})=>i`
  <p class="small privacy-note">
    ${y(t?"hidden":"people")}
    ${t?r("Unlisted: names and results appear on no public page."):r("Public: anyone can see the names and results.")}
  </p>
`,Hr=t=>i`<a class="button" href=${L(ct(t),{view:"projector"})}>${y("screen")} ${r("Projector")}</a>`,Br=()=>Lt()?_(r("New code"),()=>N({type:"new_code"}),{picture:"rematch",look:"quiet small"}):p,Ir=t=>qe(t,()=>N({type:"start"}));async function Ta(){let t=c.room?.phase==="countdown"?r("It has not begun, so the round is cancelled."):r("Everybody keeps their score, but the race is not ranked.");await z(r("End the race now?"),t,r("End race"),he())&&await N({type:"end"})}var jr=()=>_(r("End race"),Ta,{picture:"flag",look:"danger"}),qr=({unranked:t,unlisted:e})=>t&&!e?r("Not ranked: {{why}}",{why:t}):"",Fr=(t,e,o)=>i`
  ${t.schedule?p:i`<div class="settings">${ka(e,o)} ${Sa(t,e)}</div>`}
  <div class="settings">${Wo(t)} ${Vo(t)} ${Et()?p:Aa(t)}</div>
  ${Et()?i`<p class="small muted">${r("You stand in until the host is back.")}</p>`:p}
  <details>
    <summary class="small">${r("More settings")}</summary>
    <div class="stack">
      ${gt({label:r("Seed: the same text gives the same deal"),verb:r("Use seed")},n=>pt({seed:n}))}
      ${t.seeded?_(r("Draw a random seed instead"),()=>pt({seed:null})):p}
      ${_a(t)} ${Et()?p:Ra(t)}
    </div>
  </details>
`;var Ze=t=>/^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(t).hostname);function Ur(t){let e=new URL(t,Ze(document.baseURI)&&g.address||document.baseURI);return e.hostname==="localhost"&&(e.hostname="127.0.0.1"),e.href}async function Ea(t){try{return await navigator.clipboard.writeText(t),!0}catch{let e=n=>{n.clipboardData?.setData("text/plain",t),n.preventDefault()};getSelection()?.selectAllChildren(document.activeElement??document.body),document.addEventListener("copy",e);let o=document.execCommand("copy");return document.removeEventListener("copy",e),getSelection()?.removeAllRanges(),o}}function Yr(t,e,o=""){async function n({currentTarget:s}){let a=s;await Ea(e)?(C(r("Copied")),a.toggleAttribute("data-copied",!0),setTimeout(()=>a.removeAttribute("data-copied"),2e3)):ot(r("Copy this by hand"),()=>i`
          <textarea class="input" rows="4" readonly aria-label=${t} .value=${e}></textarea>
          <form method="dialog"><button class="button">${r("Close")}</button></form>
        `)}return i`
    <button class="button copy ${o}" @click=${n}>
      <span>${y("copy")} ${t}</span><span aria-hidden="true">${y("check")} ${r("Copied")}</span>
    </button>
  `}var Go=t=>Ur(`r/${t.room}`),La=t=>i`<img class="qr" src=${L("api/qr",{url:t})} alt=${r("QR code of the invite")} />`;function Dr(t){if(t.code_changed)return i`<p class="code-hidden">${y("hidden")} ${r("The host has changed the code")}</p>`;if(E().streamer)return i`<p class="code-hidden">${y("hidden")} ${r("The code is hidden")}</p>`;let e=Go(t);return i`
    <div class="invitation">
      <div>
        <p class="eyebrow">${r("Room code")}</p>
        <p class="code" translate="no">${t.room}</p>
        <p class="invite-link" translate="no">${e}</p>
      </div>
      ${Ze(e)?p:La(e)}
    </div>
  `}var gp=t=>E().streamer||t.code_changed||!t.mode.has_next_round?p:i`<p class="small-code">${r("Room code")} <strong translate="no">${t.room}</strong></p>`,Wr=t=>Ze(Go(t))?i`<p class="small reach">
        ${ke("This link works only on this computer. To let phones in, start the server with {{option}}.",{option:i`<code>--host 0.0.0.0</code>`})}
      </p>`:p;function Vr(t){let{streamer:e}=E(),o=()=>{W({streamer:!e}),S()};return i`
    ${Yr(r("Copy invite"),Go(t))}
    <button class="button quiet small" title=${r("Streamer mode")} @click=${o}>
      ${y("hidden")} ${e?r("Show code"):r("Hide code")}
    </button>
  `}var zr=({id:t})=>de().games?.includes(t);function Ko(t){zr(t)||fe({games:[...de().games??[],t.id]})}function Gr(t){let e=null;function o(){e?.over.abort(),e=null}t.addEventListener("abort",o);async function n(s){let a=Object.assign(document.createElement("div"),{className:"card lobby-lesson"});e={game:s,root:a,over:new AbortController};let l=()=>{o(),Ko(s),S(),scrollTo(0,0)};S(),await Ke(a,s,e.over.signal,{text:r("Ready to race"),action:l}),a.scrollIntoView({block:"nearest"})}return s=>(e&&e.game.id!==s.id&&o(),e?e.root:!F()||zr(s)?p:i`<section class="card row apart" aria-label=${r("How to play")}>
      <p>${r("New to {{game}}?",{game:s.title})}</p>
      ${_(r("Learn while you wait"),()=>n(s),{picture:"play"})}
    </section>`)}var Kr=1e4;function Ht({starts_at:t=0,ends_at:e=0,phase:o}){let n=c.pausedAt??vt(),s=Math.max(0,e-Math.max(n,t));return{countdown:o==="countdown"?Math.max(0,Math.ceil((t-n)/1e3)):0,left:s,spent:1-s/(e-t||1)}}function Je(t){let e=NaN;Se(()=>{let{room:o}=c,s=(o?.phase==="lobby"||o?.phase==="finished"?o.schedule?.next_at:void 0)??o?.gathers_until??o?.ends_at??0,a=Math.ceil((s-vt())/1e3);a!==e&&S(),e=a},t)}function Zr(t){let{left:e}=Ht(t);return i`<p class="clock ${e<=Kr?"hurry":""}" role="timer" translate="no" aria-label=${r("Time left")}>
    ${yt(e)}
  </p>`}function Jr(){let t="";return e=>{let{countdown:o,left:n,spent:s}=Ht(e),a=e.phase==="countdown"?`count ${o}`:n<=Kr?"hurry":n<=6e4?"minute":"racing";a===t||e.phase==="finished"||(e.phase==="countdown"?(t||C(T(o,"The race starts in {{count}} second.","The race starts in {{count}} seconds.")),o>=1&&o<=3&&mt("countdown")):t.startsWith("count")&&s<1?(C(r("Go!")),mt("start")):t&&C(T(Math.ceil(n/1e3),"{{count}} second left.","{{count}} seconds left.")),t=a)}}var Na=async t=>Et()||z(r("Give the room to {{name}}?",{name:t}),r("Only they can give it back."),r("Hand over the room")),Ma=({player:t,name:e,bot:o,program:n})=>ot(Y(e),s=>{let a=$=>N($).then(()=>s()),l=($,b,v)=>i`
      <div class="choice">${_($,v)}<span class="small muted">${b}</span></div>
    `,m=()=>a({type:"remove",player:t});async function u(){s(),await Na(e)&&await N({type:"hand_over",player:t})}let h=c.room?.players.some($=>$.player===t),f=i`
      ${gt({label:r("Name in this room"),verb:r("Rename"),value:e},$=>a({type:"relabel",player:t,name:$}))}
      ${h&&!n?l(r("Make host"),r("You give up the host's controls."),u):p}
      ${l(r("Remove"),r("They can come back, unless the room is locked."),m)}
      ${l(r("Ban"),r("They stay out until you readmit them."),()=>a({type:"ban",player:t}))}
    `,d=l(r("Remove"),r("Frees the bot's seat."),m);return i`${o&&!n?d:f} ${_(r("Close"),s,{look:"quiet"})}`}),Zo=(t,e)=>i`
  <li>
    <button class="seat" aria-haspopup="dialog" @click=${()=>Ma(t)}>${e} ${y("more")}</button>
  </li>
`,Oa=({player:t,name:e,banned:o})=>i`
  <li>
    ${Y(e)} <span class="badge">${o?r("banned"):r("removed")}</span>
    ${_(r("Readmit"),()=>N({type:"readmit",player:t}),{look:"small",name:r("Readmit {{name}}",{name:e})})}
  </li>
`,Qr=t=>i`
  <h3>${r("Removed")}</h3>
  <ul class="removed">
    ${t.put_out.map(Oa)}
  </ul>
`;function Ca(t){let e=new Map([...t.players,...t.watchers].map(({player:s,name:a})=>[s,a])),o=new Set([g.player,...t.put_out.map(({player:s})=>s)]);return(c.results?.series??[...c.gone].map(([s,a])=>({player:s,name:a}))).filter(({player:s,name:a})=>e.get(s)!==a&&!o.has(s)&&!s.startsWith("bot-"))}var Xr=(t,e)=>e.length?i`
        <h3>${t}</h3>
        <ul class="roster long" aria-label=${t}>
          ${e.map(o=>Zo(o,i`${y("person")} ${Y(o.name)}`))}
        </ul>
      `:p,ts=t=>i`
  ${Xr(T(t.watchers.length,"{{count}} watcher","{{count}} watchers"),t.watchers)}
  ${Xr(r("Other names in the results"),Ca(t))}
`;var Xo={easy:[r("easy"),r("easy bot"),r("Add easy bot")],medium:[r("medium"),r("medium bot"),r("Add medium bot")],hard:[r("hard"),r("hard bot"),r("Add hard bot")]},Pa=({ghost:t,bot:e,strength:o,program:n})=>(t||e)&&!n?i`<span class="badge">${t?r("ghost"):o?Xo[o][1]:r("bot")}</span>`:kn({program:n}),Ha=(t,e)=>i`
  ${y(t.bot?"bot":"person")} ${Y(t.name)} ${Pa(t)}
  ${t.player===g.player?i`<span class="badge hot">${r("you")}</span>`:p}
  ${t.player===e.host?i`<span class="badge">${r("host")}</span>`:p}
  ${t.away?i`<span class="badge">${r("away")}</span>`:p}
`;function Ba(t,e){let o=Ha(t,e);return t.player!==g.player&&(t.bot&&!t.program?O():Lt())?Zo(t,o):i`<li><span class="seat">${o}</span></li>`}var Jo=t=>_(Xo[t][0],()=>N({type:"add_bot",strength:t}),{look:"small",name:Xo[t][2]}),Ia=()=>i`
  <div class="row"><span class="small muted">${r("Add a bot")}</span> ${Jo("easy")} ${Jo("medium")} ${Jo("hard")}</div>
`;function ve(){let t="",e=({target:n})=>{t=n.value.trim().toLowerCase(),S()},o=i`
    <label class="field">${r("Find a racer")} <input class="input" type="search" dir="auto" @input=${e} /></label>
  `;return(n,s=!1)=>{let a=O()&&(n.large||t),l=n.players.filter(({name:u})=>!a||u.toLowerCase().includes(t)),m=n.count-n.players.length;return i`
      <div class="row apart">
        <h2>${T(n.count,"{{count}} racer","{{count}} racers")}</h2>
        ${n.locked?i`<span class="badge">${r("locked")}</span>`:p}
      </div>
      ${O()&&s?Ia():p} ${a?o:p}
      ${Lt()&&n.put_out.length?Qr(n):p}
      <ul class="roster ${O()?"long":""}" aria-label=${r("Racers")}>
        ${l.map(u=>Ba(u,n))}
      </ul>
      ${m>0&&n.players.length?i`<p class="muted">${T(m,"and {{count}} other","and {{count}} others")}</p>`:p}
      ${n.count===0?i`<p class="muted">${r("Nobody is here yet. Pass on the code or the invite.")}</p>`:p}
      ${t&&!l.length?i`<p class="muted">${r("Nobody here has that name.")}</p>`:p}
      ${Lt()?ts(n):p}
    `}}var ja=()=>Uo(r("Save")),os=t=>t.phase==="lobby"&&!t.generated_names&&!!F()&&Yo(),qa=(t,e,o,n)=>i`
  ${os(t)?p:ja()} ${O()?Fr(t,e,o):Wo(t)}
  <div class="row apart">
    ${O()?Hr(t):p}${_(r("Leave room"),n,{look:"quiet"})}
  </div>
`,es=t=>t.code_changed?p:i`
  <section class="card stack invite" aria-label=${r("Invite")}>
    ${Dr(t)} ${Wr(t)}
    <div class="row">${Vr(t)} ${O()?Br():p}</div>
  </section>
`,Fa=()=>i`
  <p class="awaiting" role="status">${F()?r("You are in. The host starts the race."):r("You are watching. The host starts the race.")}</p>
`;function ns(t,{games:e,signal:o,setTitle:n,exit:s}){Or(o);let a=Gr(o),l=ve();return(m,u)=>{n(r("{{game}} lobby",{game:u.title}));let h=i`
      <div class="stack">
        <header class="card lobby-header">
          ${_t(u)}
          <div>
            <h1>${u.title}</h1>
            <p class="muted">${u.blurb}</p>
            <p class="small">
              ${T(m.count,"{{count}} racer, {{time}}.","{{count}} racers, {{time}}.",{time:lt(m.seconds)})}
              ${qr(m)}
              <a href=${L("learn",{game:u.id})}>${r("How to play")}</a>
            </p>
            ${zo(m)}
          </div>
          ${O()?Ir(r("Start race")):Fa()}
        </header>
        <div class="columns">
          <div class="stack">
            ${O()?es(m):p} ${os(m)?Cr():p} ${a(u)}
            <section class="card stack" aria-label=${r("Settings")}>${qa(m,u,e,s)}</section>
          </div>
          <div class="stack">
            <section class="card stack">${l(m,u.ranked)}</section>
            ${O()?p:es(m)}
          </div>
        </div>
      </div>
    `;w(h,t)}}function rs(t,{signal:e,setTitle:o,exit:n}){let s=ve();return Je(e),(a,l)=>{let m=Math.max(0,Math.ceil(((a.gathers_until??0)-vt())/1e3));o(r("Finding rivals"));let u=i`
      <div class="card stack matchmaking">
        ${_t(l)}
        <h1>${r("Finding rivals…")}</h1>
        <p><strong>${l.title}.</strong> ${l.blurb}</p>
        <p class="muted number" role="timer">
          ${m?T(m,"Bots take the empty seats in {{count}} second.","Bots take the empty seats in {{count}} seconds."):r("Here we go.")}
        </p>
        ${s(a)} ${zo(a)} ${_(r("Cancel"),n,{look:"quiet"})}
      </div>
    `;w(u,t)}}function ss(t){let{progress:e,gone:o,position:n}=c,s=new Map(t.players.map(m=>[m.player,m])),l=(e.size?[...e.keys()]:t.players.filter(({racing:m})=>m).slice(0,20).map(({player:m})=>m)).map(m=>{let u=s.get(m),{rank:h,name:f,...d}=e.get(m)??{score:0,n:0,done:!1},{score:$,n:b,done:v}=m===g.player&&n||d,I=o.get(m)??u?.name??f??"",A=t.programs?.includes(m);return{...u,program:A,player:m,name:I,gone:o.has(m),score:$,n:b,done:v,rank:h}});return l.map(m=>({...m,rank:m.rank??1+l.filter(({score:u})=>u>m.score).length}))}var as=25;function Ua(t,e){let o=Math.max(1,...e.map(({score:a})=>a)),n=Math.max(0,...e.map(({n:a})=>a)),s=1-(1-Ht(t).spent)*as/(as+n);return({score:a})=>Number((Math.max(0,a)/o*s).toFixed(2))}var Ya=({ghost:t,program:e})=>i`${y(t?"ghost":"bot")}<span class="visually-hidden">${t?r("ghost"):e?r("program"):r("bot")}</span>`,Da=i`${y("flag")}<span class="visually-hidden">${r("finished with")}</span>`,Wa=({done:t,score:e})=>i`${t?Da:p} ${Gt(e)}`,Va=({gone:t})=>t?i`<span class="gone">${r("(left)")}</span>`:p;function is(t,e){let o=Ua(t,e),n=t.large?10:e.length,s=n>10?3:n>5?2:1;return i`
    <ul
      class="track columns-${s}"
      aria-label=${r("Racers")}
      .style=${`--lanes: ${n}; --rows: ${Math.ceil(n/s)}`}
    >
      ${e.map(a=>i`
          <li class="lane ${a.player===g.player?"mine":""}" .style=${`--distance: ${o(a)}`}>
            <span class="place">${e.some(({n:l})=>l)?a.rank:""}</span>
            <span class="who">
              ${a.bot||a.program?Ya(a):p}
              ${a.player===g.player?r("You"):Y(a.name)} ${Va(a)}
            </span>
            <span class="rail" aria-hidden="true"><span class="bar"></span></span>
            <span class="points">${Wa(a)}</span>
          </li>
        `)}
    </ul>
  `}var Xe=(t,e,o,n)=>i`
  <button
    class="button quiet square"
    aria-label=${t}
    title=${t}
    aria-pressed=${n??p}
    @click=${o}
  >
    ${y(e)}
  </button>
`;function za(){let t=()=>{xr(),S()};return Xe(r("Mute"),$e()?"muted":"sound",t,$e())}async function Ga({concessions:t,moveName:e}){let o=()=>i`
    <form method="dialog" class="stack">
      ${t.map(s=>i`<button class="button" value=${s}>${e(s)}</button>`)}
      <button class="button quiet" value="" autofocus>${r("Cancel")}</button>
    </form>
  `,n=await ot(r("End the game?"),o,he());n&&Mo(n)}async function Ka(t){if(t?.concessions.length)return Ga(t);let e=c.position?.score?r("Your run ends here. Your score so far stands."):r("Your run ends here.");await z(r("Resign?"),e,r("Resign"),he())&&pr()}var Za=(t,e)=>i`
  <div class="countdown">
    <p class="count" role="timer">${Ht(t).countdown||r("Go")}</p>
    <h2>${e.title}</h2>
    <p class="muted">${e.blurb}</p>
  </div>
`;function Ja(t,e){let o=e.filter(({done:a})=>!a).length,n=t.large?r("Finished. Waiting for the others"):T(o,"Finished. Waiting for {{count}} rival","Finished. Waiting for {{count}} rivals"),s=t.phase==="finished"||!t.large&&e.every(({done:a})=>a);return i`
    <span aria-hidden="true">${s?r("The race is over"):n}</span>
    <span class="visually-hidden">${r("Your run is over.")}</span>
  `}function Xa(t,e){let o=e.find(({player:s})=>s===g.player),n=t.field??0;return i`
    <p class="score">
      <span class="eyebrow">${o?.n&&n>1?r("{{place}} of {{total}}",{place:Ot(o.rank),total:n}):r("Score")}</span>
      <strong translate="no">${Gt(c.position?.score??0)}</strong>
    </p>
  `}function Qo(t,{signal:e,setTitle:o,exit:n}){let s=Jr(),a=ve(),l=Object.assign(document.createElement("div"),{className:"board-root"}),m=()=>t.querySelector("dialog"),u=!1,h,f,d={};Je(e);function $(A){if(!h||!c.position||d.position===c.position&&d.pending===c.pending)return;let B=!d.position;d={...c},h.show({...c.position,pending:c.pending}),c.position.n===1&&Ko(A),B&&document.hasFocus()&&(P(l,'[tabindex="0"]')??P(l,"button"))?.focus({preventScroll:!0})}async function b(A){try{h=await Ve(l,A,e,Mo)}catch(B){f=B}S()}function v(){m()?.showModal(),S()}function I(A,B){return f?Z(f):h&&c.position?p:A.phase==="countdown"?Za(A,B):K(r("Fetching the board…"))}return(A,B)=>{u||b(B),u=!0;let R=ss(A),M=c.position?.done||A.phase==="finished",ut=A.field===1;l.hidden=!(h&&c.position),o(r("{{game}} race",{game:B.title})),s(A);let U=i`
      <div class="race whole-window" ?data-scoreless=${!B.scored}>
        <h1 class="visually-hidden">${r("{{game}} race",{game:B.title})}</h1>
        <div class="hud">
          <div class="tools">
            ${M||!c.position?Xe(r("Leave room"),"back",n):Xe(r("Resign"),"flag",()=>Ka(h))}
            ${za()} ${O()?Xe(r("Host's controls"),"people",v):p}
          </div>
          ${Zr(A)} ${Xa(A,R)}
          <div class="time-bar" .style=${`--spent: ${Ht(A).spent.toFixed(3)}`}></div>
        </div>
        ${ut?p:is(A,R)}
        <div class="play-area" tabindex="-1">${l} ${I(A,B)}</div>
        <p class="finish-note" role="status">${M?Ja(A,R):p}</p>
        <dialog class="card" aria-label=${r("Host's controls")}>
          <div class="stack">
            <div class="row apart">${_(r("Close"),()=>m()?.close())} ${jr()}</div>
            ${m()?.open?i`${Vo(A)} ${a(A)}`:p}
          </div>
        </dialog>
      </div>
    `;w(U,t),$(B)}}var Qa=1e3,Qe=t=>(e,o)=>{let n;return w(K(r("Loading…")),e),Ee().then(s=>{o.signal.aborted||(n=s[t](e,o),S())},s=>w(Z(s),e)),(s,a)=>n?.(s,a)},ls=Qe("results"),ti=Qe("watch"),cs=Qe("projector"),ms=Qe("eventRoom"),ei=(t,{setTitle:e})=>()=>{e(r("Open in another tab"));let o=i`
      <div class="state">
        ${y("screen")}
        <h1>${r("This tab has stopped")}</h1>
        <p role="alert">${r("Your seat was taken up in another tab or on another device. Your score goes on there.")}</p>
        <button class="button primary" @click=${yr}>${r("Play here instead")}</button>
      </div>
    `;w(o,t)},oi=(t,e)=>i`
  <div class="state">
    ${y("people")}
    <h1>${r("You are out of the room")}</h1>
    <p role="alert">${c.leftReason||r("You have left it.")}</p>
    <div class="row centred">
      <button class="button primary" @click=${t}>${r("Find another race")}</button>
      ${e?i`<a class="button" href="e/${e}">${r("The event's page")}</a>`:i`<button class="button" @click=${()=>location.reload()}>${r("Try to rejoin")}</button>`}
    </div>
  </div>
`;function ni({phase:t,mode:e,schedule:o}){return o&&(t==="lobby"||t==="finished")?ms:t==="lobby"?e.matchmade?rs:ns:t==="finished"?ls:F()?.racing?Qo:ti}function ps(t,e){let o,n=0,s="",a=c.room?.schedule?.event,l=async()=>{await Ue()&&e.exit()};function m(d,$){o?.over.abort(),clearTimeout(n),n=0;let b=document.createElement("div"),v=new AbortController;return w(b,t),scrollTo(0,0),o={scene:d,round:$,over:v,redraw:d(b,{...e,exit:l,signal:v.signal})},o}async function u(d){let $=`${d.game} ${d.version}`;if(s!==$){s=$,w(K(r("Loading…")),t);try{await Wn(d),e.games=await J(),h()}catch(b){e.signal.aborted||w(Z(b),t)}}}function h(d=!0){if(e.signal.aborted)return;let{room:$}=c;$&&(a=$.schedule?.event);let b=$&&Me(e.games,$);if(!$||!b)return o?.over.abort(),o=void 0,$?u($):(e.setTitle(r("Out of the room")),w(oi(e.exit,a),t));let v=x==="replaced"?ei:e.projector?cs:ni($),I=`${$.series} ${$.round}`;if((v===ls||v===ms)&&o?.scene===Qo&&o.round===I&&d)return n||(n=setTimeout(()=>h(!1),Qa),Ee().catch(()=>{}),mt("finish"),C(r("The race is over."))),o.redraw($,b);let A=o?.scene!==v||o.round!==I&&v!==cs;(A||!o?m(v,I):o).redraw($,b),A&&document.hasFocus()&&!t.contains(document.activeElement)&&P(document,"main").focus({preventScroll:!0}),$.phase==="lobby"&&F()&&Kt(b).catch(()=>{})}let f=()=>h();Tt(f,e.signal),V(f,e.signal),k("status",f,e.signal),e.signal.addEventListener("abort",()=>o?.over.abort()),h()}function ri(t){try{return decodeURIComponent(t)}catch{return t}}function si(){let{phase:t="",players:e=[]}=c.room??{};return O()&&["lobby","finished"].includes(t)&&e.some(({player:o})=>o===g.player)}async function ai(t,{id:e,query:o,signal:n,setTitle:s}){let a=o.get("view")==="projector",l=b=>Un(L(ct(b),{view:a?"projector":null})),m=Mt(ri(e));m&&(m!==history.state?.room&&Ft({room:m,watching:!1}),l({room:m})),s(r("Room")),w(K(r("Finding your place in the room…")),t);let[u]=await Promise.all([J(),c.room?null:Jn(n)]),h=history.state??{},f=m||c.room?.room||(h.watching?h.room:c.otherSeat?.room??h.room);function d(){if(!c.room)return;let{room:b}=c.room,v=!F();(history.state?.room!==b||history.state.watching!==v)&&Ft({room:b,watching:v}),l(c.room)}async function $(b){if(!f)throw new Error(r("You are in no room. Join one by its code, or open your own from the home page."));let v=c.room?.room===f;if((c.room?!v:!b&&c.otherSeat?.room!==Po(f))&&!await Vt())return st("room",{replace:!0});let A=c.room?.phase==="lobby"||c.room?.phase==="finished";(!v||a&&A&&F())&&await $t(f,b||void 0),a&&si()&&await N({type:"give_up_seat"}),!n.aborted&&(Tt(d,n),d(),n.addEventListener("abort",()=>H()!=="room"&&br()),ps(t,{games:u,projector:a,signal:n,setTitle:s,exit:()=>st("./")}))}await $(a||h.room===f&&h.watching).catch(b=>{let v=b instanceof X&&["room_full","not_allowed"].includes(b.code),I=i`
      <div class="state">
        ${y("people")}
        <h1>${r("No way into this room")}</h1>
        <p role="alert">${D(b)}</p>
        ${ze()}
        <div class="row centred">
          ${v?_(r("Watch instead"),()=>$(!0),{look:"primary"}):p}
          ${f?i`<button class="button" @click=${()=>location.reload()}>${r("Try again")}</button>`:p}
          <a class="button" href="./">${r("Home")}</a>
        </div>
      </div>
    `;w(I,t)})}function ii(t){let e=new Intl.DisplayNames(t,{type:"language"}).of(t)??t;return e[0].toLocaleUpperCase(t)+e.slice(1)}var ci=({target:t})=>Nn(t.value),us=()=>go.length>1?i`<label class="language-switch">
        ${y("globe")}
        <select class="input" translate="no" aria-label=${r("Language")} @change=${ci}>
          ${go.map(t=>i`<option value=${t} lang=${t} .selected=${t===At}>${ii(t)}</option>`)}
        </select>
      </label>`:p;var to=t=>H()===t?"page":"false",li=()=>i`
  <nav aria-label=${r("Site")}>
    <a class="brand" href="./" aria-current=${to("home")}
      ><img src=${et("logo.svg")} alt="" width="40" height="40" /><bdi translate="no">${se.name}</bdi></a
    >
    <a href="daily" aria-current=${to("daily")}>${y("calendar")}<span class="label">${r("Daily")}</span></a>
    <a href="leaderboard" aria-current=${to("leaderboard")}
      >${y("trophy")}<span class="label">${r("Leaderboard")}</span></a
    >
    <a href="me" aria-current=${to("me")}>
      ${y("person")}<span class="label"><span class="visually-hidden">${r("My page:")} </span>${Y(g.name)}</span>
    </a>
  </nav>
`,mi=()=>i`
  <a href="privacy">${se.contact?r("Privacy and contact"):r("Privacy")}</a> ${us()}
`;function ds(){return x==="blocked"?r("The site answers, but its WebSocket is blocked, so you cannot race. Try another network, or ask the site's operator to let WebSockets through the proxy."):x==="offline"?c.position?.done===!1?r("Connection lost. Reconnecting… Your moves are kept."):r("Connection lost. Reconnecting…"):c.outage||c.moveError}function pi(){let{room:t,otherSeat:e}=c,o=t??e;if(!o||H()==="room"||H()==="embed")return p;if(t?.phase==="finished"&&!t.mode.has_next_round)return p;let n=t?ht():e?.racing;return i`
    <div class="banner">
      ${n?r("Your race is on."):r("You are still in a room.")}
      <a class="button small" href=${ct(o)}>${n?r("Back to your race"):r("Return")}</a>
      ${t&&!n?i`<button class="button small quiet" @click=${Ue}>${r("Leave")}</button>`:p}
    </div>
  `}function ui(){return!c.ownRoom||H()==="embed"||ht()?p:i`
    <div class="banner">
      ${r("Your room is still open.")}
      <a class="button small" href="r/${c.ownRoom}">${r("Back to your room")}</a>
    </div>
  `}var Bt,di=5*6e4;function en(t){Bt=t,fs()}function fi(){c.room?.room===Bt?.room&&(Bt=void 0);let t=ht()||H()==="embed"||H()==="room"&&c.watching;if(!Bt||t)return p;let e=()=>en();return i`
    <div class="banner">
      ${r("A room is open in {{club}}.",{club:Bt.name})}
      <a class="button small" href="r/${Bt.room}" @click=${()=>setTimeout(e)}>${r("Join")}</a>
      <button class="button small quiet" @click=${e}>${r("Dismiss")}</button>
    </div>
  `}var hi=()=>i`
  <p class="banner">${g.notice} <button class="button small" @click=${sr}>${r("Dismiss")}</button></p>
`,gi=()=>i`
  <div role="status">
    ${ds()?i`<p class="banner warning">${ds()}</p>`:p} ${g.notice?hi():p}
    ${pi()} ${fi()} ${ui()}
  </div>
`,fs=()=>w(gi(),P(document,".banners"));function hs(){P(document,".banners").setAttribute("aria-label",r("Notices")),w(mi(),P(document,".site-footer"));let t=()=>{w(li(),P(document,".masthead")),fs()};k("club_room",e=>{en(e),setTimeout(()=>Bt===e&&en(),di)}),k("status",t),V(t),Tt(t),Fn(t)}document.querySelector("base")?.setAttribute("href",document.baseURI);H()==="embed"?document.body.classList.add("embedded"):Rt();hs();Yn({daily:qo,home:Fo,room:tn});export{eo as a,j as b,r as c,T as d,bt as e,ys as f,ke as g,E as h,W as i,vt as j,mn as k,so as l,Se as m,x as n,k as o,N as p,Jn as q,i as r,wi as s,p as t,Ae as u,w as v,C as w,P as x,y,Y as z,kn as A,Mi as B,Oi as C,_t as D,D as E,K as F,Ci as G,Z as H,Sn as I,Le as J,se as K,H as L,st as M,Un as N,Ut as O,L as P,at as Q,Ce as R,J as S,Dn as T,Me as U,Wn as V,ot as W,z as X,Ds as Y,G as Z,_,qe as $,gt as aa,g as ba,V as ca,de as da,fe as ea,Ie as fa,ar as ga,wc as ha,vc as ia,xc as ja,c as ka,S as la,Tt as ma,F as na,ht as oa,O as pa,Mo as qa,ct as ra,Vt as sa,Nt as ta,zt as ua,Mt as va,$t as wa,Gt as xa,Bo as ya,Ot as za,yt as Aa,Gc as Ba,lt as Ca,Ye as Da,Kc as Ea,vr as Fa,Js as Ga,_r as Ha,oa as Ia,na as Ja,sa as Ka,Ar as La,Tr as Ma,Dl as Na,Wl as Oa,Vl as Pa,Er as Qa,Lr as Ra,Kt as Sa,mt as Ta,Ve as Ua,Ke as Va,Or as Wa,Uo as Xa,Yo as Ya,Cr as Za,Wo as _a,Vo as $a,zo as ab,Hr as bb,Br as cb,Ir as db,jr as eb,qr as fb,Ze as gb,Ur as hb,Yr as ib,Dr as jb,gp as kb,Wr as lb,Ht as mb,Je as nb,Zr as ob,Jr as pb,Pa as qb,ve as rb,ja as sb,os as tb,qa as ub,es as vb,ss as wb,Ua as xb,Wa as yb,Va as zb,za as Ab,Za as Bb,ps as Cb};
/**
 * @license
 * Copyright 2017 Google LLC
 * SPDX-License-Identifier: BSD-3-Clause
 */
