var ds=Object.defineProperty;var eo=(t,e)=>{for(var o in e)ds(t,o,{get:e[o],enumerable:!0})};var j="en",nt=new Map;function on(t){j=t}function oo(t){for(let[e,o]of Object.entries(t))o&&!nt.has(e)&&nt.set(e,o)}var no=()=>nt.size>0,fs=/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;function nn(t,e){return typeof t=="number"?t.toLocaleString(j):fs.test(e+t)?`⁨${t??""}⁩`:String(t??"")}var ve=(t,e)=>t.replace(/\{\{(\w+)(?:, (\w+))?\}\}/g,(o,n,s)=>{let a=e[n];return s==="or"?new Intl.ListFormat(j,{type:"disjunction"}).format(`${a}`.split(", ")):nn(s==="quoted"?`“${a}”`:a,t)}),ro=(t,{context:e})=>e?`${t}_${e}`:t,r=(t,e={})=>ve(nt.get(ro(t,e))??t,e);function T(t,e,o,n={}){let s=nt.get(`${ro(o,n)}_${new Intl.PluralRules(j).select(t)}`);return ve(s??(t===1?e:o),{...n,count:t})}function rn(t,e){let o=n=>new Intl.PluralRules(n,{type:"ordinal"}).select(t);return ve(nt.get(`${e.other}_ordinal_${o(j)}`)??e[o("en")],{count:t})}function bt(t,e={},o=t){let n=typeof e.count=="number"&&new Intl.PluralRules(j).select(e.count),s=nt.get(`${t}_${n}`)??nt.get(t);return s?ve(s,e):o}function hs(t,e){let o=n=>n.split(/\{\{(\w+)\}\}/).map((s,a)=>a%2===0?s:typeof e[s]=="object"?e[s]:nn(e[s],t));return t.split(/(<\w+>.*?<\/\w+>)/).map(n=>{let[,s,a]=n.match(/^<(\w+)>(.*)<\/\w+>$/)??[],l=e[s];return typeof l=="function"?l(o(a)):o(n)})}var xe=(t,e)=>hs(nt.get(ro(t,e))??t,e);var Zt=-1/0,Jt=1/0;function sn(t,e=-1/0){let o=t-performance.now(),n=t-e,s=o<=Jt&&n>=Zt;Zt=s?Math.max(Zt,o):o,Jt=s?Math.min(Jt,n):n}var wt=()=>performance.now()+(Jt===1/0?Zt:(Zt+Jt)/2),an=0;function cn(t){an=t-performance.now()}var so=()=>performance.now()+an;function ke(t,e){if(e.aborted)return;let o=setInterval(t,100);e.addEventListener("abort",()=>clearInterval(o)),document.addEventListener("visibilitychange",t,{signal:e})}var po=globalThis,ln=t=>t,Se=po.trustedTypes,mn=Se?Se.createPolicy("lit-html",{createHTML:t=>t}):void 0,gn="$lit$",pt=`lit$${Math.random().toFixed(9).slice(2)}$`,$n="?"+pt,gs=`<${$n}>`,kt=document,Qt=()=>kt.createComment(""),te=t=>t===null||typeof t!="object"&&typeof t!="function",fo=Array.isArray,$s=t=>fo(t)||typeof t?.[Symbol.iterator]=="function",ao=`[ 	
\f\r]`,Xt=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,un=/-->/g,pn=/>/g,vt=RegExp(`>|${ao}(?:([^\\s"'>=/]+)(${ao}*=${ao}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),dn=/'/g,fn=/"/g,yn=/^(?:script|style|textarea|title)$/i,ho=t=>(e,...o)=>({_$litType$:t,strings:e,values:o}),i=ho(1),hi=ho(2),gi=ho(3),ee=Symbol.for("lit-noChange"),p=Symbol.for("lit-nothing"),hn=new WeakMap,xt=kt.createTreeWalker(kt,129);function bn(t,e){if(!fo(t)||!t.hasOwnProperty("raw"))throw Error("invalid template strings array");return mn!==void 0?mn.createHTML(e):e}var ys=(t,e)=>{let o=t.length-1,n=[],s,a=e===2?"<svg>":e===3?"<math>":"",l=Xt;for(let m=0;m<o;m++){let u=t[m],h,f,d=-1,y=0;for(;y<u.length&&(l.lastIndex=y,f=l.exec(u),f!==null);)y=l.lastIndex,l===Xt?f[1]==="!--"?l=un:f[1]!==void 0?l=pn:f[2]!==void 0?(yn.test(f[2])&&(s=RegExp("</"+f[2],"g")),l=vt):f[3]!==void 0&&(l=vt):l===vt?f[0]===">"?(l=s??Xt,d=-1):f[1]===void 0?d=-2:(d=l.lastIndex-f[2].length,h=f[1],l=f[3]===void 0?vt:f[3]==='"'?fn:dn):l===fn||l===dn?l=vt:l===un||l===pn?l=Xt:(l=vt,s=void 0);let b=l===vt&&t[m+1].startsWith("/>")?" ":"";a+=l===Xt?u+gs:d>=0?(n.push(h),u.slice(0,d)+gn+u.slice(d)+pt+b):u+pt+(d===-2?m:b)}return[bn(t,a+(t[o]||"<?>")+(e===2?"</svg>":e===3?"</math>":"")),n]},oe=class t{constructor({strings:e,_$litType$:o},n){let s;this.parts=[];let a=0,l=0,m=e.length-1,u=this.parts,[h,f]=ys(e,o);if(this.el=t.createElement(h,n),xt.currentNode=this.el.content,o===2||o===3){let d=this.el.content.firstChild;d.replaceWith(...d.childNodes)}for(;(s=xt.nextNode())!==null&&u.length<m;){if(s.nodeType===1){if(s.hasAttributes())for(let d of s.getAttributeNames())if(d.endsWith(gn)){let y=f[l++],b=s.getAttribute(d).split(pt),v=/([.?@])?(.*)/.exec(y);u.push({type:1,index:a,name:v[2],strings:b,ctor:v[1]==="."?co:v[1]==="?"?lo:v[1]==="@"?mo:It}),s.removeAttribute(d)}else d.startsWith(pt)&&(u.push({type:6,index:a}),s.removeAttribute(d));if(yn.test(s.tagName)){let d=s.textContent.split(pt),y=d.length-1;if(y>0){s.textContent=Se?Se.emptyScript:"";for(let b=0;b<y;b++)s.append(d[b],Qt()),xt.nextNode(),u.push({type:2,index:++a});s.append(d[y],Qt())}}}else if(s.nodeType===8)if(s.data===$n)u.push({type:2,index:a});else{let d=-1;for(;(d=s.data.indexOf(pt,d+1))!==-1;)u.push({type:7,index:a}),d+=pt.length-1}a++}}static createElement(e,o){let n=kt.createElement("template");return n.innerHTML=e,n}};function Ht(t,e,o=t,n){if(e===ee)return e;let s=n!==void 0?o._$Co?.[n]:o._$Cl,a=te(e)?void 0:e._$litDirective$;return s?.constructor!==a&&(s?._$AO?.(!1),a===void 0?s=void 0:(s=new a(t),s._$AT(t,o,n)),n!==void 0?(o._$Co??=[])[n]=s:o._$Cl=s),s!==void 0&&(e=Ht(t,s._$AS(t,e.values),s,n)),e}var io=class{constructor(e,o){this._$AV=[],this._$AN=void 0,this._$AD=e,this._$AM=o}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(e){let{el:{content:o},parts:n}=this._$AD,s=(e?.creationScope??kt).importNode(o,!0);xt.currentNode=s;let a=xt.nextNode(),l=0,m=0,u=n[0];for(;u!==void 0;){if(l===u.index){let h;u.type===2?h=new ne(a,a.nextSibling,this,e):u.type===1?h=new u.ctor(a,u.name,u.strings,this,e):u.type===6&&(h=new uo(a,this,e)),this._$AV.push(h),u=n[++m]}l!==u?.index&&(a=xt.nextNode(),l++)}return xt.currentNode=kt,s}p(e){let o=0;for(let n of this._$AV)n!==void 0&&(n.strings!==void 0?(n._$AI(e,n,o),o+=n.strings.length-2):n._$AI(e[o])),o++}},ne=class t{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(e,o,n,s){this.type=2,this._$AH=p,this._$AN=void 0,this._$AA=e,this._$AB=o,this._$AM=n,this.options=s,this._$Cv=s?.isConnected??!0}get parentNode(){let e=this._$AA.parentNode,o=this._$AM;return o!==void 0&&e?.nodeType===11&&(e=o.parentNode),e}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(e,o=this){e=Ht(this,e,o),te(e)?e===p||e==null||e===""?(this._$AH!==p&&this._$AR(),this._$AH=p):e!==this._$AH&&e!==ee&&this._(e):e._$litType$!==void 0?this.$(e):e.nodeType!==void 0?this.T(e):$s(e)?this.k(e):this._(e)}O(e){return this._$AA.parentNode.insertBefore(e,this._$AB)}T(e){this._$AH!==e&&(this._$AR(),this._$AH=this.O(e))}_(e){this._$AH!==p&&te(this._$AH)?this._$AA.nextSibling.data=e:this.T(kt.createTextNode(e)),this._$AH=e}$(e){let{values:o,_$litType$:n}=e,s=typeof n=="number"?this._$AC(e):(n.el===void 0&&(n.el=oe.createElement(bn(n.h,n.h[0]),this.options)),n);if(this._$AH?._$AD===s)this._$AH.p(o);else{let a=new io(s,this),l=a.u(this.options);a.p(o),this.T(l),this._$AH=a}}_$AC(e){let o=hn.get(e.strings);return o===void 0&&hn.set(e.strings,o=new oe(e)),o}k(e){fo(this._$AH)||(this._$AH=[],this._$AR());let o=this._$AH,n,s=0;for(let a of e)s===o.length?o.push(n=new t(this.O(Qt()),this.O(Qt()),this,this.options)):n=o[s],n._$AI(a),s++;s<o.length&&(this._$AR(n&&n._$AB.nextSibling,s),o.length=s)}_$AR(e=this._$AA.nextSibling,o){for(this._$AP?.(!1,!0,o);e!==this._$AB;){let n=ln(e).nextSibling;ln(e).remove(),e=n}}setConnected(e){this._$AM===void 0&&(this._$Cv=e,this._$AP?.(e))}},It=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(e,o,n,s,a){this.type=1,this._$AH=p,this._$AN=void 0,this.element=e,this.name=o,this._$AM=s,this.options=a,n.length>2||n[0]!==""||n[1]!==""?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=p}_$AI(e,o=this,n,s){let a=this.strings,l=!1;if(a===void 0)e=Ht(this,e,o,0),l=!te(e)||e!==this._$AH&&e!==ee,l&&(this._$AH=e);else{let m=e,u,h;for(e=a[0],u=0;u<a.length-1;u++)h=Ht(this,m[n+u],o,u),h===ee&&(h=this._$AH[u]),l||=!te(h)||h!==this._$AH[u],h===p?e=p:e!==p&&(e+=(h??"")+a[u+1]),this._$AH[u]=h}l&&!s&&this.j(e)}j(e){e===p?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,e??"")}},co=class extends It{constructor(){super(...arguments),this.type=3}j(e){this.element[this.name]=e===p?void 0:e}},lo=class extends It{constructor(){super(...arguments),this.type=4}j(e){this.element.toggleAttribute(this.name,!!e&&e!==p)}},mo=class extends It{constructor(e,o,n,s,a){super(e,o,n,s,a),this.type=5}_$AI(e,o=this){if((e=Ht(this,e,o,0)??p)===ee)return;let n=this._$AH,s=e===p&&n!==p||e.capture!==n.capture||e.once!==n.once||e.passive!==n.passive,a=e!==p&&(n===p||s);s&&this.element.removeEventListener(this.name,this,n),a&&this.element.addEventListener(this.name,this,e),this._$AH=e}handleEvent(e){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,e):this._$AH.handleEvent(e)}},uo=class{constructor(e,o,n){this.element=e,this.type=6,this._$AN=void 0,this._$AM=o,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(e){Ht(this,e)}};var bs=po.litHtmlPolyfillSupport;bs?.(oe,ne),(po.litHtmlVersions??=[]).push("3.3.3");var _e=(t,e,o)=>{let n=o?.renderBefore??e,s=n._$litPart$;if(s===void 0){let a=o?.renderBefore??null;n._$litPart$=s=new ne(e.insertBefore(Qt(),a),a,void 0,o??{})}return s._$AI(t),s};Object.defineProperty(Object.getPrototypeOf(document.createElement("font")),"data",{set(t){this.replaceWith(String(t))}});function w(t,e){let o=document.activeElement;if(_e(t,e),!o||o.isConnected&&!o.matches(":disabled"))return;let n=e.querySelector("[data-focus]")??e.closest("[tabindex]")??document.querySelector("main");n instanceof HTMLElement&&n.focus({preventScroll:!0})}function C(t){let e=document.getElementById("announcer");e.append(Object.assign(document.createElement("p"),{textContent:t})),e.childElementCount>3&&e.firstElementChild?.remove()}var P=(t,e)=>t.querySelector(e);var ws=[300,1e3,3e3],re=document.documentElement.dataset.version,et=t=>new URL(`static/${re}/${t}`,document.baseURI).href,wn=()=>new WebSocket(new URL("ws",document.baseURI).href.replace(/^http/,"ws"));async function Ae(t){for(let e of ws)try{return await t()}catch{await new Promise(o=>setTimeout(o,e))}return t()}var vs={alert:"M12 3 2 20h20ZM12 10v4m0 3v.1",back:"M19 12H5m6-6-6 6 6 6",bot:"M5 8h14v11H5Zm7 0V4M9 12v2m6-2v2M2 12v3m20-3v3",calendar:"M4 6h16v14H4Zm0 5h16M8 3v4m8-4v4",check:"m4 13 5 5L20 7",close:"m6 6 12 12M18 6 6 18",copy:"M9 9h11v11H9ZM5 15H4V4h11v1",download:"M12 4v11m-5-5 5 5 5-5M4 20h16",flag:"M5 21V4h14l-3 4.5 3 4.5H5",flame:"M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-2 1-4 3-5 0 2 1 3 2 3-1-4 0-8 2-11Z",ghost:"M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3ZM9.5 10v1m5-1v1",globe:"M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18Zm0 0c-5 5-5 13 0 18 5-5 5-13 0-18Zm-9 9h18",hammer:"m3 21 10-10M9 7l4-4 8 8-4 4Z",hidden:"M3 10c4 6 14 6 18 0M12 15v3m-6-4.5L4 16m14-2.5 2 2.5",link:"m9 15 6-6m-4-3 1-1a5 5 0 0 1 7 7l-1 1m-5 5-1 1a5 5 0 0 1-7-7l1-1",more:"M5 12h.5m6.25 0h.5m6.25 0h.5",muted:"M3 9v6h4l5 4V5L7 9Zm13 0 6 6m0-6-6 6",next:"m9 5 7 7-7 7",pause:"M8 5v14m8-14v14",people:"M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7Zm-7 9c0-7 14-7 14 0m0-15.5c4 1 4 5.5 0 6.5m3 4.5c2 1 3 2.5 3 4.5",person:"M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8Zm-8 9c0-8 16-8 16 0",play:"M7 4v16l13-8Z",previous:"m15 5-7 7 7 7",rematch:"M20 12a8 8 0 1 1-3-6.2L20 8m0-5v5h-5",screen:"M3 4h18v12H3Zm5 17 4-5 4 5",sound:"M3 9v6h4l5 4V5L7 9Zm13 0c1.5 2 1.5 4 0 6m3-9c3 4 3 8 0 12",trophy:"M7 4h10v6a5 5 0 0 1-10 0Zm0 2H3c0 4 2 5 4 5m10-5h4c0 4-2 5-4 5m-5 4v5m-4 0h8"},$=t=>i`<svg class="icon" data-icon=${t} viewBox="0 0 24 24" aria-hidden="true"><path d=${vs[t]} /></svg>`;var Y=t=>i`<bdi class="name" translate="no">${t}</bdi>`,Ri=t=>i`<strong>${t}</strong>`,Ti=t=>i`<span class="rank rank-${t}">${t}</span>`,St=({family:t})=>i`<img class="picture" src=${et(`games/${t}/picture.svg`)} alt="" width="320" height="200" />`,D=t=>t instanceof Error?t.message:String(t),K=t=>i`<div class="state waiting" role="status">
    ${$("hammer")}
    <p>${t}</p>
  </div>`,Ei=(t,e,o=p)=>i`<div class="state">
    ${$(t)}
    <p>${e}</p>
    ${o}
  </div>`,Z=(t,{heading:e,retry:o=()=>location.reload()}={})=>i`
  <div class="state">
    ${$("alert")} ${e?i`<h1>${e}</h1>`:p}
    <p role="alert">${D(t)}</p>
    <div class="row centred">
      ${e?i`<a class="button primary" href="./" data-focus>${r("Home")}</a>`:p}
      <button class="button" @click=${o}>${r("Try again")}</button>
    </div>
  </div>
`,vn=(t,e)=>i`
  <nav class="tabs" aria-label=${t}>
    ${e.map(({text:o,href:n,current:s})=>i`<a href=${n} aria-current=${s}>${o}</a>`)}
  </nav>
`;var dt=Reflect.get(window,"boot"),xn=document.getElementById("games")?.textContent??"";var Sn="sameboard",_n="sameboard.players";var Bt=history.state?.kept;function kn(t){try{return JSON.parse(localStorage.getItem(t)??"null")}catch{return null}}function E(){if(Bt)return Bt;let[t,e]=[kn(Sn),kn(_n)],o=t?.format===1||t?.format===2?t:{},n=Array.isArray(e)?e.filter(m=>typeof m?.token=="string"):[],{token:s,player:a,name:l=""}=o;return s&&!n.some(m=>m.token===s)&&n.push({token:s,player:a,name:l}),{...o,players:n}}var An=t=>addEventListener("storage",t);function W(t){let e={...E(),...t,format:2};try{let{players:o=[],...n}=e;localStorage.setItem(_n,JSON.stringify(o)),localStorage.setItem(Sn,JSON.stringify(n)),Bt=void 0}catch{Bt=e}(Bt||history.state?.kept)&&jt({kept:Bt})}function jt(t){history.replaceState({...history.state,...t},"")}var go=(document.documentElement.dataset.languages??"en").split(" ");function Re(t){try{let{language:e,script:o}=new Intl.Locale(t).maximize();return`${e}-${o}`}catch{return t.split("-")[0]}}async function Rn(t,e){return e==="en"?{}:Ae(async()=>{let n=await fetch(et(`${t}/${e}.json`));return n.status===404?null:n.ok?n.json():Promise.reject(n)}).catch(()=>null)}var xs=["Arab","Hebr","Thaa","Nkoo","Adlm","Syrc"],_t=dt.language;function Tn(t){W({language:t}),location.reload()}var En=async t=>oo(await Rn(t,_t)??{});oo(dt.texts);var ks=xs.includes(Re(_t).split("-")[1])?"rtl":"ltr";Object.assign(document.documentElement,{lang:_t,dir:ks});var Ss=navigator.languages.find(t=>Re(t)===Re(_t))??_t;on(new Intl.Locale(Ss,{numberingSystem:"latn"}).toString());function Ln(){history.state?.outdated!==re&&(jt({outdated:re}),location.reload())}function Mn(t){t!==re&&Ln()}async function _s(){(await fetch(et("app.js"),{method:"HEAD",cache:"no-store"}).catch(()=>null))?.status===404&&Ln()}var Nn=(t,e)=>document.head.appendChild(Object.assign(document.createElement("link"),{rel:t,href:e}));async function As(t,e){let[o,n]=[et(`${t}.js`),Nn("stylesheet",et(`${t}.css`))];Nn("modulepreload",o);let s=new Promise((a,l)=>Object.assign(n,{onload:a,onerror:l}));try{return await Promise.all([En(e),s]),await import(o)}catch(a){throw n.remove(),await _s(),a}}var $o=new Map,yo=0;function bo(t,e){let o=()=>As(t(yo?`~${yo}`:""),e).catch(s=>{throw yo++,s}),n=$o.get(t(""))??Ae(o).catch(s=>{throw $o.delete(t("")),new Error(r("Part of the page did not load. Check your connection, then try again."),{cause:s})});return $o.set(t(""),n),n}var Te=()=>bo(t=>`more${t}`,"locales/more"),Ee=async t=>Reflect.get((await Te()).screens,t);var On=t=>document.querySelector(`meta[${t}]`)?.getAttribute("content")??"",se={name:On("property='og:site_name'"),contact:On("name=contact")};var Cn={"":"home","r/":"room",room:"room",daily:"daily",learn:"learn","challenge/":"challenge",embed:"embed",leaderboard:"leaderboard",scores:"scores","replay/":"replay","series/":"series","e/":"event","new-event":"new-event",me:"me",clubs:"clubs","clubs/":"club","c/":"club-invite","runs/":"club-runs",privacy:"privacy"},Pn=document.querySelector("main"),Hn=new EventTarget,rt,In={},vo=()=>location.pathname.slice(new URL(document.baseURI).pathname.length);function H(){let t=vo().replace(/\/$/,"").replace(/\/.+/,"/");return Object.hasOwn(Cn,t)?Cn[t]:void 0}var Bn=t=>Hn.addEventListener("change",t);function st(t,{replace:e=!1}={}){let o=new URL(t,document.baseURI);history[e||o.href===location.href?"replaceState":"pushState"](history.state,"",o),wo()}function jn(t){let e=new URL(t,document.baseURI);e.href!==location.href&&(history.replaceState(history.state,"",e),rt&&(rt.path=vo()))}async function wo(){let t=vo(),e=new URLSearchParams(location.search);if(Hn.dispatchEvent(new Event("change")),rt?.path===t&&rt.requery)return rt.requery(e);let o=document.createElement("div");Pn.replaceChildren(o),rt&&(rt.leaving.abort(),Pn.focus({preventScroll:!0}),scrollTo(0,0)),rt={path:t,leaving:new AbortController};let n=rt,{signal:s}=n.leaving,a=l=>{s.aborted||(document.title=`${l} · ${se.name}`)};w(K(r("Loading…")),o);try{let l=H();if(!l)throw new Error(r("There is no page at this address. Check the link, or start from the home page."));let m=In[l]??await Ee(l);s.aborted||(n.requery=await m.mount(o,{id:t.split("/")[1]??"",query:e,signal:s,setTitle:a}))}catch(l){a(r("This page cannot be shown")),w(Z(l,{heading:r("This page cannot be shown")}),o)}}function Rs(t){let e=t.target instanceof Element?t.target.closest("a"):null;if(!(!e||e.target||e.hasAttribute("download")||t.defaultPrevented)&&!(t.button||t.ctrlKey||t.metaKey||t.shiftKey||t.altKey)&&!(!e.href.startsWith(document.baseURI)||e.href.startsWith(`${document.baseURI}api/`))){if(H()==="embed")return e.setAttribute("target","_blank");t.preventDefault(),st(e.href)}}function qn(t){In=t,document.addEventListener("click",Rs),addEventListener("popstate",wo),wo()}function Ts(t){if(t==="Earlier run")return r("Earlier run");let[,e,o]=t.match(/^(\w+) (\w+)$/)??[],n=o==="Bot",s=bt(`${e}_adjective`,{},"");if(!n)return s&&bt(`{{adjective}} ${o}`,{adjective:s},"");let a=bt(`{{adjective}} ${e}`,{adjective:""},"");return a&&r("{{animal}} Bot",{animal:a})}function Ne(t){if(!no())return t;let e=t.replace(/ \d+$/,""),o=Ts(e).replace(/[\u2068\u2069]/g,"").replace(/ +/g," ").trim();return o?o+t.slice(e.length):t}function Es(t,e){if(!e||typeof e!="object"||Array.isArray(e))return e;for(let[o,n]of Object.entries(e)){if(typeof n!="string")continue;let s=e[`${o}_key`];s?e[o]=bt(s,e[`${o}_params`]??{},n):(o==="message"||o==="error")&&e.reason?e[o]=bt(e.reason,e.params,n):(o==="title"||o==="blurb")&&e.family?e[o]=bt(n):o==="name"&&e.player&&(e.name=Ne(n))}return e}var ae=t=>JSON.parse(t,no()?Es:void 0);var qt=class extends Error{constructor(e,o,n){super(e),this.status=o,this.body=n}};function N(t,e={}){let o=Object.entries(e).filter(([,s])=>s!=null&&s!==""),n=new URLSearchParams(o.map(([s,a])=>[s,String(a)])).toString();return n?`${t}?${n}`:t}async function at(t,e,o){let n={...e},s=t.replace(/\{(\w+)\}/g,(u,h)=>{let f=n[h];return delete n[h],String(f)}),a=await fetch(N(`api/${s}`,n),{headers:o}).catch(()=>{throw new qt(r("The server cannot be reached. Check your connection, then try again."),0)}),l=await a.text().then(ae).catch(()=>null);if(a.ok&&l)return l;let m=l?.error??r("The server answered with status {{status}}. Try again in a moment.",{status:a.status});throw new qt(m,a.status,l)}var Me=ae(xn),{limits:Oe}=Me,J=async()=>Me.games;async function Fn(t){let e=await J(),o=t?e.find(n=>n.id===t):e.find(({ranked:n})=>n)??e[0];if(!o)throw new qt(r("This server has no such game. Pick one on the home page."),404);return o}function Le(t,{game:e,version:o}){let n=[...t,...Me.withdrawn].find(({id:s})=>s===e);return n&&[n,...n.earlier].find(s=>s.version===o)}async function Un(t){Le(await J(),t)||(Me=await at("games"));let e=Le(await J(),t);if(!e)throw new qt(r("This server no longer has that version of the game."),404);return e}var Ns=4e3,Dn=6e3,Ls=300,Ms=5e3,X=class extends Error{constructor(e,o){super(e),this.code=o}},x="idle",it=null,Wn=0,ie=0,Ft=0,Vn=0,ko=0,ce=0,Os=0,zn=new EventTarget;function k(t,e,o){zn.addEventListener(t,n=>e(n.detail),{signal:o})}var Ce=(t,e)=>zn.dispatchEvent(new CustomEvent(t,{detail:e}));function le(t){x!==t&&(x=t,Ce("status"))}function Q(t){(x==="online"||t.type==="hello")&&it?.readyState===WebSocket.OPEN&&it.send(JSON.stringify(t))}function L(t){let e=String(++Os),o=new AbortController;return new Promise((n,s)=>{let a=()=>Q({...t,id:e}),l=()=>s(new X(r("There is no connection to the server. Try again in a moment."),"offline")),m=u=>u.type==="error"?s(new X(u.message,u.code)):n(u);k("answer",u=>u.id===e&&m(u),o.signal),At(),k("status",()=>x==="online"?a():l(),o.signal),x==="online"?a():x!=="connecting"&&l()}).finally(()=>o.abort())}function Gn(t){return new Promise(e=>{At(),x==="online"?e():k("status",()=>x==="online"&&e(),t)})}function At(){(x==="idle"||x==="replaced")&&me()}function me(){le("connecting"),So()}function So(){_o();let t=dt.socket&&dt.socket.readyState<=WebSocket.OPEN?dt.socket:wn();dt.socket=void 0,it=t;let e=()=>{ie=0,t.onclose=Pe,Ce("open")};t.onopen=e,t.onmessage=({data:o})=>Cs(ae(o)),t.onclose=Yn,ce=setTimeout(()=>t.readyState===WebSocket.OPEN?Pe():Yn(),2*Dn),t.readyState===WebSocket.OPEN&&e()}function _o(){[Vn,ko,ce].forEach(clearTimeout),Ft=0,it&&(it.onopen=it.onmessage=it.onclose=null,it.close(),it=null)}function Pe(){_o();let t=Math.min(Ls*2**Wn++,Ms);Vn=setTimeout(So,t*(.5+Math.random()/2)),le(ie>=2?"blocked":"offline")}async function Yn(){Pe();let t=await fetch("healthz",{cache:"no-store"}).catch(()=>null);x!=="online"&&(ie=t?.ok?ie+1:0,ie>=2&&le("blocked"))}function xo(){x!=="online"||Ft||(clearTimeout(ko),Ft=performance.now(),ce=setTimeout(Pe,Dn),Q({type:"ping"}))}function Cs(t){if("now"in t&&sn(t.now,t.type==="pong"&&Ft?Ft:void 0),t.type==="pong"&&(clearTimeout(ce),Ft=0,ko=setTimeout(xo,Ns)),t.type==="error"&&t.code==="replaced")return _o(),le("replaced");Ce(t.type,t),"id"in t&&Ce("answer",t),t.type==="welcome"&&x!=="online"&&(clearTimeout(ce),Wn=0,le("online"),xo())}function Kn(){document.hidden||(x==="offline"||x==="blocked"?So():xo())}document.addEventListener("visibilitychange",Kn);addEventListener("online",Kn);var Ps=2e3,g={player:E().player??"",name:E().name??"",naming:"chosen",moderator:!1,address:null,notice:""},q=E().token,tt,Zn="",Jn=0,Xn=new EventTarget,To=()=>{Xn.dispatchEvent(new Event("change"))},V=(t,e)=>Xn.addEventListener("change",t,{signal:e});function He(t){Object.entries(t).every(([e,o])=>Reflect.get(g,e)===o)||(Object.assign(g,t),To())}var Ut=()=>E().players??[],Eo=t=>t.token===q||t.player===g.player,Qn=()=>Ut().filter(t=>!Eo(t)),de=()=>Ut().find(Eo)??{};function fe(t){W({players:Ut().map(e=>Eo(e)?{...e,...t}:e)}),To()}function ue(t){let e=E().token===t?{token:void 0,player:void 0,name:void 0}:{};W({...e,players:Ut().filter(o=>o.token!==t)})}var Ao=!1;function tr(){ue(q),q=void 0;let t=Ao?"":r("Your player has been erased, so you carry on as a new one.");He({player:"",name:"",moderator:!1,notice:t})}function Ro(){clearTimeout(Jn);let t=E();tt||(q=t.token??q),Q({type:"hello",protocol:1,...tt??{token:q,player:t.player}})}function er(){let t=E();if(!(!t.token||tt)){if(t.token!==q&&x!=="idle")return me();t.name&&t.name!==g.name?He({name:t.name,naming:"chosen"}):To()}}k("open",Ro);An(er);k("welcome",({player:t,name:e,naming:o,moderator:n,address:s,client:a,...l})=>{let m=!tt&&![void 0,l.token].includes(E().token);if(q=l.token,tt=void 0,m)return void setTimeout(er);let u=d=>d.token===q||d.player===t,h={token:q,player:t,name:e},f=Ut().filter(d=>!u(d));W({...h,players:[{...Ut().find(u),...h},...f]}),He({player:t,name:e,naming:o,moderator:n,address:s,notice:g.notice===Zn?"":g.notice}),Mn(a)});k("erased",()=>{tr(),setTimeout(me)});k("error",({about:t,code:e,reason:o,message:n})=>{if(t==="hello"){if(tt)e==="bad_token"&&tt.token&&ue(tt.token),tt=void 0;else if(o==="account.erased")tr();else if(e==="bad_token")ue(q),q=void 0,pe(r("This server no longer knows your old player, so you have a new one. A recovery code brings yours back."));else{Zn=n,pe(n),(e==="unavailable"||e==="rate_limited")&&(Jn=setTimeout(Ro,Ps));return}Ro()}});var Ie=()=>q?{Authorization:`Bearer ${q}`}:{},pe=t=>He({notice:t}),or=()=>pe(""),nr=t=>L({type:"rename",name:t}),hc=async()=>(await L({type:"recovery"})).code,gc=t=>sr({recovery:t}),rr=t=>sr({token:t?.token,player:t?.player});function sr(t){let e=new AbortController;return new Promise((o,n)=>{tt=t,me(),k("welcome",o,e.signal),k("error",s=>s.about==="hello"&&n(new X(s.message,s.code)),e.signal),k("status",()=>x!=="online"&&n(new X(r("There is no connection to the server."),"offline")),e.signal)}).finally(()=>{tt=void 0,e.abort()})}async function $c(){Ao=!0,await L({type:"erase"}).finally(()=>{Ao=!1})}var Lo=()=>({room:null,position:null,pending:[],holdMoves:!1,resigning:!1,moveError:"",progress:new Map,gone:new Map,results:null,openedBy:null,leftReason:"",outage:"",pausedAt:null,otherSeat:null}),c={...Lo(),watching:!1,leftSeries:"",ownRoom:""},ar=new EventTarget,S=()=>{ar.dispatchEvent(new Event("change"))},Rt=(t,e)=>ar.addEventListener("change",t,{signal:e}),F=()=>c.watching?void 0:c.room?.players.find(({player:t})=>t===g.player),ft=()=>["countdown","racing"].includes(c.room?.phase??"")&&!!F()?.racing,O=()=>c.room?.host===g.player,Yt=()=>O()&&c.room?.owner!==g.player,Tt=()=>O()&&!(Yt()&&c.room?.unlisted),Be=()=>c.room?.owner===g.player&&c.room.players.some(({player:t,bot:e})=>!e&&t!==g.player);function he(){let t=c.room?.race,e=new AbortController;return Rt(()=>{(c.room?.race!==t||c.room?.phase==="finished")&&e.abort()},e.signal),e.signal}function Dt(t=""){Object.assign(c,Lo(),{leftReason:t}),S()}var No=g.player;V(()=>{No&&No!==g.player&&Dt(),No=g.player});k("welcome",({room:t,racing:e,old_codes:o,hosting:n})=>{c.otherSeat=t?{room:t,racing:e,old_codes:o}:null,c.ownRoom=n??"",S()});k("room",t=>{if(t.series===c.leftSeries)return;let e=c.room;e?.series===t.series&&(t.phase==="finished"?e.round===t.round:e.race===t.race)||Object.assign(c,Lo()),Object.assign(c,{room:t,leftReason:"",outage:"",pausedAt:null,otherSeat:null}),t.players.some(({player:n})=>n===g.player)||(c.watching=!0),t.room===c.ownRoom&&(c.ownRoom=""),t.phase==="finished"&&Object.assign(c,{pending:[],moveError:""}),S()});k("roster",({count:t,players:e=[],gone:o=[]})=>{if(!c.room)return;let n=new Map([...c.room.players,...e].map(s=>[s.player,s]));for(let s of o)n.delete(s);c.room={...c.room,count:t,players:[...n.values()]},S()});k("progress",({rows:t,gone:e={}})=>{c.gone=new Map(Object.entries(e).map(([n,s])=>[n,Ne(s)]));let o=c.progress;c.progress=new Map(t[0]?.length>4?[]:o);for(let[n,s,a,l,m,u]of t){let h=o.get(n)?.name??c.room?.players.find(f=>f.player===n)?.name;c.progress.set(n,{score:s,n:a,done:l,rank:m,name:u?Ne(u):h})}S()});k("results",t=>{c.room&&Object.assign(c,{results:t,outage:"",pausedAt:null}),S()});k("left",({message:t})=>Dt(t));var Hs=1500,Is=4e3,ge=0,ir=0;function Mo(t){!c.position||c.position.done||x==="replaced"||(c.holdMoves||Q({type:"move",n:c.position.n+c.pending.length,move:t}),c.pending=[...c.pending,t],S())}function cr(){c.resigning=!0,c.holdMoves||Q({type:"resign"})}function lr(){let{position:t}=c;if(!(!t||!c.holdMoves||c.outage||ge)){c.holdMoves=!1;for(let[e,o]of c.pending.entries())Q({type:"move",n:t.n+e,move:o});c.resigning&&!t.done&&Q({type:"resign"})}}function Bs(){c.position&&(c.holdMoves=!0,ge||=setTimeout(()=>{ge=0,lr()},Hs))}function js(t,e){!c.position||c.position.done||c.room?.phase!=="racing"||(c.pending=c.pending.slice(0,Math.max(0,t-c.position.n)),c.moveError=e,S(),clearTimeout(ir),ir=setTimeout(()=>{c.moveError="",S()},Is))}k("status",()=>{x!=="online"&&(c.holdMoves=!0,clearTimeout(ge),ge=0)});k("board",t=>{if(!c.room)return;let e=t.n-(c.position?.n??t.n);c.pending=t.done||e<0?[]:c.pending.slice(e),c.position=t,lr(),S()});k("error",({id:t,code:e,about:o,message:n,n:s=0})=>{t||(e==="rate_limited"&&[null,"move","resign"].includes(o)?Bs():o==="move"&&e!=="out_of_order"&&e!=="unavailable"&&js(s,n))});function ot(t,e,o){let n=Object.assign(document.createElement("dialog"),{className:"card"}),s=document.activeElement;return _e(i`<div class="stack">
      <h2 id="dialog-title">${t}</h2>
      ${e(a=>n.close(a))}
    </div>`,n),n.setAttribute("aria-labelledby","dialog-title"),P(document,"main").append(n),n.showModal(),o?.addEventListener("abort",()=>n.close("")),new Promise(a=>{n.onclose=()=>{n.remove(),s?.isConnected||P(document,"main").focus(),a(n.returnValue)}})}async function z(t,e,o,n){return await ot(t,()=>i`
    <p>${e}</p>
    <form method="dialog" class="row apart">
      <button class="button" value="">${r("Cancel")}</button>
      <button class="button primary" value="yes">${o}</button>
    </form>
  `,n)==="yes"}function qs(t){let e=()=>i`<p>${D(t)}</p>
      <form method="dialog"><button class="button">${r("Close")}</button></form>`;ot(r("That did not work"),e)}var Oo=new WeakSet,G=t=>async e=>{let o=e.currentTarget;if(e.type==="submit"&&e.preventDefault(),Oo.has(o))return;let n=o.closest("form")?.querySelector(".problem");n&&(n.textContent=""),Oo.add(o);try{await t(e)}catch(s){n?n.textContent=D(s):qs(s)}finally{Oo.delete(o)}},_=(t,e,{picture:o,look:n="",name:s}={})=>i`
  <button class="button ${n}" aria-label=${s??p} @click=${G(()=>e())}>
    ${o?$(o):p} ${t}
  </button>
`,je=(t,e)=>_(t,e,{picture:"hammer",look:"primary big"});function ht({label:t,verb:e,value:o=""},n){let s=G(({target:a})=>n(a.text.value));return i`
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
  `}var ur=1500,Co,qe=0,ct=({room:t,mode:e})=>E().streamer||e?.invitable===!1?"room":`r/${t}`;async function Wt(){let{room:t,position:e,otherSeat:o}=c;return(t?ft()&&!t.mode.resumable&&!e?.done:o?.racing)?z(r("Resign your race?"),r("It is still on. Your score so far stands."),r("Resign and go on")):pr()}var pr=async()=>!Be()||z(r("Leave your room?"),r("A racer stands in as host while you are away. You are the host again when you come back."),r("Leave for now")),Po=t=>c.otherSeat?.old_codes.includes(t)?c.otherSeat.room:t;async function dr(t){c.leftSeries="";let e=Be()?c.room:null,o=await L(t).catch(n=>{throw t.type==="join"&&t.room===c.ownRoom&&n.code==="no_such_room"&&Object.assign(c,{ownRoom:""}),n});return e&&e.series!==o.series&&(c.ownRoom=e.room),Co=(t.type==="join"?t.since:null)??o.now,o}async function Et(t){let e=location.href;if(!await Wt())return!1;let o=await dr(t);return Object.assign(c,{openedBy:t,watching:t.type==="create"&&!!t.watch}),S(),W({game:o.game}),location.href===e&&H()!=="embed"&&st(ct(o),{replace:H()==="room"}),!0}async function Vt({id:t,ranked:e}){e?await Et({type:"quick",game:t}):await Et({type:"create",game:t,countdown:1})&&await L({type:"start"})}var mr=["СНЈКМРТХУЗΗΚΜΡΤΧΥ","CHJKMPTXY3HKMPTXY"];function Fs(t){let e=0;for(;new RegExp("\\p{Nd}","u").test(String.fromCodePoint((t.codePointAt(0)??0)-e-1));)e++;return String(e%10)}function Nt(t){let e=t.normalize("NFKC");return((/\/[rc]\/([a-z0-9-]+)/i.exec(e)??/[.:][^\s/]*\/([a-z0-9]{6})\b/i.exec(e))?.[1]??e).toUpperCase().replace(/[^\p{L}\p{N}]/gu,"").replace(new RegExp("\\p{Nd}","gu"),Fs).replace(new RegExp("\\p{L}","gu"),n=>mr[1][mr[0].indexOf(n)]??n)}async function gt(t,e,o){await dr({type:"join",room:t,watch:e,since:o}),c.watching=!!e||!c.room?.players.some(({player:n})=>n===g.player),S()}async function Fe(){let t=await(c.room?.phase==="racing"?Wt():pr());return t&&fr(),t}function fr(){Be()&&(c.ownRoom=c.room?.room??""),Q({type:"leave"}),c.leftSeries=c.room?.series??"",Dt()}function hr(){Co=void 0,At()}function gr(){x==="replaced"?(Dt(),At()):c.room?.mode.matchmade&&c.room.phase==="lobby"&&fr()}async function Ho(t){clearTimeout(qe);let e=c.room?.room;if(!(!e||x!=="online"))try{!t||t===Po(e)?await gt(e,c.watching,Co):await gt(e,!0)}catch(o){if(!(o instanceof X)||o.code==="offline")return;o.code==="unavailable"||o.code==="rate_limited"?qe=setTimeout(()=>Ho(t),ur):Dt(o.message)}}k("status",()=>x==="online"&&Ho(c.otherSeat?.room));k("error",({code:t,about:e,message:o,paused:n})=>{t!=="unavailable"||!c.room||!n&&![null,"move","resign"].includes(e)||(n&&(c.pausedAt??=wt()),Object.assign(c,{outage:o,holdMoves:!0}),clearTimeout(qe),qe=setTimeout(()=>c.outage&&Ho(),ur),S())});var zt=t=>t.toLocaleString(j);var Io=t=>new Intl.ListFormat(j).format(t),Lt=t=>rn(t,{one:"{{count}}st",two:"{{count}}nd",few:"{{count}}rd",other:"{{count}}th"}),$r=t=>String(t).padStart(2,"0");function $t(t){let e=Math.max(0,Math.ceil(t/1e3)),o=Math.floor(e/60);return`${o<60?o:`${Math.floor(o/60)}:${$r(o%60)}`}:${$r(e%60)}`}var Yc=(t,e=1)=>`${$t(t-t%1e3)}.${String(Math.floor(t%1e3)).padStart(3,"0").slice(0,e)}`,lt=t=>t%60?T(t,"{{count}} second","{{count}} seconds"):T(t/60,"{{count}} minute","{{count}} minutes"),Ue=t=>new Date(t).toLocaleString(j,{dateStyle:"medium",timeStyle:"short"}),Dc=t=>new Date(t).toISOString().slice(0,10),yr=t=>new Date(t).toLocaleDateString(j,{dateStyle:"long",timeZone:"UTC"});var Gt=({family:t})=>bo(e=>`games/${t}${e}/board`,`games/${t}/locales`);var Us={strike:[[0,880,.16]],combo:[[0,880,.2],[.07,1109,.2],[.14,1319,.45]],miss:[[0,147,.22]],countdown:[[0,440,.2]],start:[[0,880,.7]],finish:[[0,523,.4],[.12,659,.4],[.24,784,.4],[.4,1047,1]]},Ys=[[1,.12],[2.76,.04],[5.4,.015]],Mt,$e=()=>E().muted===!0,br=()=>W({muted:!$e()});function mt(t){if(!($e()||navigator.userActivation?.hasBeenActive===!1)){Mt??=new AudioContext,Mt.state==="suspended"&&Mt.resume();for(let[e,o,n]of Us[t])for(let[s,a]of Ys){let l=Mt.currentTime+e,m=new OscillatorNode(Mt,{frequency:o*s}),u=new GainNode(Mt,{gain:0});u.gain.setValueAtTime(a,l).exponentialRampToValueAtTime(1e-4,l+n),m.connect(u).connect(Mt.destination),m.start(l),m.stop(l+n)}}}function wr(t){let e={x:0,y:0,at:Number.NaN,held:!1},o=!1,n=({clientX:l,clientY:m,timeStamp:u})=>{e={x:l,y:m,at:u,held:!1}},s=({target:l})=>{let{x:m,y:u,width:h,height:f}=l.getBoundingClientRect();e={x:m+h/2,y:u+f/2,at:Number.NaN,held:o}},a=l=>{o=l.repeat,s(l)};return t.addEventListener("pointerdown",n,!0),t.addEventListener("pointerup",n,!0),t.addEventListener("keydown",a,!0),t.addEventListener("keyup",a,!0),t.addEventListener("click",l=>l.detail||s(l),!0),()=>e}function Bo(t,{x:e,y:o}){let n=Object.assign(document.createElement("div"),{className:t});return n.setAttribute("aria-hidden","true"),n.style.setProperty("--x",`${e}px`),n.style.setProperty("--y",`${o}px`),document.body.appendChild(n)}var jo=t=>Bo("tap-mark",t);function ye(t){let e=Bo("tap-mark refused",t);setTimeout(()=>e.remove(),700)}var Ye=()=>document.querySelector(".tap-reason")?.remove();function vr(t,e){Ye();let{x:o,y:n,width:s}=t.getBoundingClientRect(),a=Bo("tap-reason",{x:o+s/2,y:n});a.textContent=e,a.style.setProperty("--y",`${Math.max(n,a.offsetHeight)}px`),setTimeout(()=>a.remove(),2200)}var Ds=170,Ws=16,be=({n:t,pending:e=[]})=>t+e.length,De=class{#t={view:null,n:0,score:0,done:!1};#e=[];#o=[];#n=null;#r=null;#s="";#c;#l;#a;#i;constructor(e,o,n){this.#c=e,this.#l=o,this.#a=()=>this.#t.pending?.length?n():"clear",this.#i=wr(e)}tap(e,o=Ds){if(this.#t.done)return;let n={act:e,doubleTapMs:o,press:this.#i()};this.#e.push(n),this.#m(),this.#e.includes(n)&&(n.mark=jo(n.press))}play(e){if(this.#n){Ye(),this.#r=this.#n.press,this.#s=this.#l(e)??"";return}let o=this.#i();this.tap(()=>{let n=be(this.#t);this.play(e),be(this.#t)>n&&this.#o.push({n,press:o,mark:jo(o)})})}shown(e){let o=be(e)<be(this.#t);this.#t={...e,pending:[...e.pending??[]]},this.#o=this.#o.filter(({n,press:s,mark:a})=>n>=e.n&&n<be(e)?!0:(a.remove(),n>=e.n&&ye(s),!1)),(o||e.done)&&this.#u(),this.#m()}destroy(){Ye();for(let{mark:e}of[...this.#e.splice(0),...this.#o.splice(0)])e?.remove()}#m(){for(;!this.#n&&this.#a()!=="waiting";){let e=this.#e.shift();if(!e)return;e.mark?.remove(),this.#p(e)?ye(e.press):this.#d(e)}}#p({press:e,doubleTapMs:o}){let n=this.#r;if(!n||n===e)return!1;let s=Math.hypot(e.x-n.x,e.y-n.y)<Ws;return e.held||s&&e.at-n.at<o}#d(e){let o;this.#n=e,this.#r=null,this.#s="";try{o=this.#a()==="unseen"?r("Wait for the next position."):e.act()||this.#s}finally{this.#n=null}o&&(ye(e.press),vr(this.#c,o),C(o),mt("miss"),this.#u())}#u(){for(let{press:e,mark:o}of this.#e.splice(0))o?.remove(),ye(e)}};function Vs(t,e,o){let n=new ResizeObserver(([{contentRect:s}])=>{let{width:a,height:l}=s,m=Number.parseFloat(getComputedStyle(document.documentElement).fontSize);for(let[h,f]of Object.entries({bw:a,bh:l,bmin:Math.min(a,l)}))t.style.setProperty(`--${h}`,`${f/100}px`);let u=Object.entries(e??{}).filter(([,h])=>h(a/m,l/m));t.dataset.layout=u.map(([h])=>h).join(" ")});n.observe(t),o.addEventListener("abort",()=>n.disconnect())}async function We(t,e,o,n){let s=await Gt(e),{mount:a,layouts:l,moveName:m=String}=s,u=s.concessions?.(e)??[];if(o.aborted)return{show(){},moveName:m,concessions:u};Vs(t,l,o);let h=n&&new De(t,n,()=>f.outlook?.()??"clear"),f=a(t,h?{game:e,play:h.play.bind(h),tap:h.tap.bind(h),announce:C,sound:mt}:{game:e,play:null,tap(){},announce(){},sound(){}});return o.addEventListener("abort",()=>{h?.destroy(),f.destroy?.()}),{show(d){f.show(d),h?.shown(d)},moveName:m,concessions:u}}var qo={};eo(qo,{mount:()=>Js});var zs=async()=>!(ft()||c.otherSeat?.racing)||z(r("Leave your race?"),r("Its clock keeps running. Switch back to go on with it."),r("Switch"));async function Gs(t){let e=r("Their results stay on the site, but only their recovery code can bring them back.");await z(r("Remove {{name}} from this device?",{name:t.name}),e,r("Remove"))&&ue(t.token)}async function Ks(){let t=Qn(),e=({name:l},m)=>i`
    <div class="known-player">
      <button class="button" value="play ${m}">${$("person")} ${Y(l)}</button>
      <button class="button quiet square" value="forget ${m}" aria-label=${r("Remove {{name}} from this device",{name:l})}>
        ${$("close")}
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
  `,[n,s]=(await ot(r("Who is playing?"),o)).split(" "),a=t[Number(s)];if(n==="forget")return Gs(a);!n||!await zs()||(await rr(a),C(r("You are now {{name}}.",{name:g.name})))}var xr=(t="")=>_(r("Switch player"),Ks,{picture:"people",look:t});function Zs(t,e){if(e.attempt==="done")return i`
      <p><strong>${r("You have played today's board.")}</strong></p>
      <p class="row small">${r("Not {{name}}?",{name:g.name})} ${xr("small")}</p>
    `;let o=e.attempt?r("Your attempt is open, and its clock is running."):r("You have one attempt of {{time}}. The clock starts when you do.",{time:lt(Oe.daily_seconds)}),n=G(()=>Et({type:"daily",game:t.id}));return i`
    <p>${o}</p>
    <button class="button primary big" @click=${n}>
      ${$("hammer")} ${e.attempt?r("Resume the daily"):r("Start the daily")}
    </button>
  `}async function Js(t,{query:e,signal:o,setTitle:n}){let s=(await J()).filter(f=>f.ranked),a,l=new AbortController;o.addEventListener("abort",()=>l.abort());async function m(){l.abort(),l=new AbortController;let{signal:f}=l;try{let d=await Fn(e.get("game")),y=await at("daily",{game:d.id,player:g.player}),b=y.attempt==="done"?await Ee("daily-summary"):null;if(f.aborted)return;cn(y.now),n(r("{{game}} daily",{game:d.title})),a={game:d,day:y,summary:b&&document.createElement("div")},b?.mount(a.summary,{game:d,date:y.date,signal:f}),ke(()=>so()<y.next_at?u():m(),f),u()}catch(d){f.aborted||w(Z(d,{heading:r("No daily to show"),retry:m}),t)}}function u(){if(!a)return;let{game:f,day:d,summary:y}=a,b=i`
      <div class="stack daily">
        ${vn(r("Games"),s.map(({id:v,title:B})=>({text:B,href:N("daily",{game:v}),current:v===f.id})))}
        <header class="dark-panel daily-header">
          <div class="stack">
            <div>
              <p class="eyebrow">${yr(d.date)}</p>
              <h1>${r("{{game}} daily",{game:f.title})}</h1>
            </div>
            ${Zs(f,d)}
            <p class="small muted">
              ${d.total?T(d.total,"{{count}} player so far.","{{count}} players so far."):r("Nobody has finished it yet.")}
              ${d.streak&&!y?T(d.streak,"Your streak: {{count}} day.","Your streak: {{count}} days."):p}
              <a href=${N("leaderboard",{game:f.id,board:"daily"})}>${r("Today's leaderboard")}</a> ·
              <a href=${N("learn",{game:f.id})}>${r("How to play")}</a>
            </p>
          </div>
          ${St(f)}
        </header>
        ${y??p}
        <section class="card row apart next-daily">
          <div>
            <h2>${r("Next daily")}</h2>
            <p class="small muted">${r("{{time}}, your time",{time:Ue(d.next_at)})}</p>
          </div>
          <p class="number" role="timer">${$t(d.next_at-so())}</p>
        </section>
      </div>
    `;w(b,t)}let{player:h}=g;return V(()=>{h!==g.player&&m(),h=g.player},o),await m(),f=>{e=f,m()}}var Fo={};eo(Fo,{mount:()=>fa});var Xs=async(t,e)=>g.player?(await at("clubs",{game:t,date:e},Ie())).clubs:[],Qs=(t,e)=>T(t,"{{count}} of {{size}} has played","{{count}} of {{size}} have played",{size:e});function ta({size:t,played:e,rank:o,month_rank:n}){let s=o?r("{{place}} of {{played}} in the daily",{place:Lt(o),played:e}):Qs(e,t);return n?`${s} · ${r("{{place}} in the month",{place:Lt(n)})}`:s}var ea=(t,e,o)=>i`
  <ul class="club-list">
    ${t.map(n=>i`
        <li>
          <a href=${N(`clubs/${n.club}`,{game:e,date:o})}>
            ${$("people")}
            <span><bdi class="name">${n.name}</bdi><small>${ta(n)}</small></span>
            ${$("next")}
          </a>
          ${n.room?i`<a class="button small" href="r/${n.room}">${r("Join the room")}</a>`:p}
        </li>
      `)}
  </ul>
`;function kr(t,e,o){async function n(){let{player:s}=g,a=await Xs(e).catch(()=>[]);o.aborted||s!==g.player||(t.hidden=!a.length,w(i`<h2>${r("Your clubs")}</h2>${ea(a,e)}`,t))}V(n,o),n()}var Sr=864e5,_r=t=>new Date(t).toLocaleString(j,{weekday:"long",day:"numeric",month:"long",year:new Date(t).getFullYear()===new Date().getFullYear()?void 0:"numeric",hour:"numeric",minute:"2-digit",timeZoneName:"short"});function jl(t){let e=Math.floor(t/Sr);return e<1?$t(t):`${e.toLocaleString(j,{style:"unit",unit:"day",unitDisplay:"long"})} ${$t(t%Sr)}`}var ql=t=>t.filter(({rank:e})=>e===1).map(({name:e})=>e),Fl=(t,e)=>r("Round {{n}} of {{of}}",{n:t,of:e});var oa=6e4;function na({phase:t,open:e,signed_up:o}){return t==="running"?i`<span class="badge hot">${r("Under way")}</span>`:e?i`<span class="badge hot">${r("Starting soon")}</span>`:o?i`<span class="badge">${r("Signed up")}</span>`:p}var ra=t=>i`
  <li>
    ${$("calendar")}
    <div>
      <a href="e/${t.event}"><bdi translate="no">${t.title}</bdi></a>
      <p class="small muted">${_r(t.starts_at)}</p>
    </div>
    ${na(t)}
  </li>
`,sa=({event:t,title:e,starts_at:o,champions:n,winning_teams:s,rank:a,racers:l})=>i`
  <li>
    ${$("trophy")}
    <div>
      <a href="e/${t}"><bdi translate="no">${e}</bdi></a>
      <p class="small muted">${Ue(o)}</p>
      ${n.length?i`<p class="small">${r("Champion: {{name}}",{name:Io(n)})}</p>`:p}
      ${s.length?i`<p class="small">${r("Winning team: {{team}}",{team:Io(s)})}</p>`:p}
    </div>
    ${a?i`<span class="badge">${r("{{place}} of {{of}}",{place:Lt(a),of:l})}</span>`:p}
  </li>
`,Ar=t=>i`<a class="button quiet small" href=${N("new-event",{club:t})}>${$("calendar")} ${r("Schedule an event")}</a>`;function Rr({club:t,show:e},o){let n=Object.assign(document.createElement("section"),{className:"card event-list",hidden:!0}),s={coming:[],finished:[],more:!1},a="",l=f=>at("events",{club:t,offset:f},Ie());async function m(){let{finished:f,more:d}=await l(s.finished.length);s={...s,finished:[...s.finished,...f],more:d},u()}function u(){let f=e==="finished";n.hidden=!s[e].length;let d=i`
      <h2>${f?r("Event results"):r("Coming events")}</h2>
      <ul>
        ${f?s.finished.map(sa):s.coming.map(ra)}
      </ul>
      ${f&&s.more?_(r("Show older events"),m):p}
    `;w(d,n)}async function h(){let f=g.player;if(a=f,!f)return;let d=await l(0).catch(()=>null);!d||f!==g.player||(s=d,u())}if(e==="coming"){let f=setInterval(()=>document.hidden||h(),oa);o.addEventListener("abort",()=>clearInterval(f))}return V(()=>{a!==g.player&&(s={coming:[],finished:[],more:!1},n.hidden=!0,h())},o),h(),n}var aa=10,Ve=()=>ht({label:r("Room code"),verb:r("Join")},async t=>{if(Nt(t).length===aa)return st(`c/${Nt(t)}`);!(Nt(t)===(c.room??c.otherSeat)?.room)&&!await Wt()||(await gt(t),st(ct({room:Nt(t)})))});var ze=class{problem="";moves=[];#t={view:null,n:0,score:0,done:!1};#e;#o;constructor(e,o){this.#e=e,this.#o=o}get position(){return{...this.#t,pending:this.moves.slice(this.#t.n)}}#n(e){return at("lesson",{game:this.#e.id,version:this.#e.version,moves:e.join(",")})}isAt(e){return this.#t.view!==null&&this.#t.n===e.length&&`${e}`==`${this.moves}`}async setUp(e){this.isAt(e)||(this.#t=await this.#n(e)),this.moves=[...e],this.problem=""}async play(e){let o=this.moves,n=o.push(e);this.problem="",this.#o();try{let s=await this.#n(o);o===this.moves&&s.n>this.#t.n&&(this.#t=s)}catch(s){if(o!==this.moves||n<=this.#t.n)return;this.moves=o.slice(0,this.#t.n),this.problem=D(s)}this.#o()}};var ia=1e3;function ca(t,e){let{from:o,move:n}=t[e-1]??{};return t[e].from??(o&&n?[...o,n]:void 0)}function la(t,{lesson:e,coach:o}){let n=lt(t.seconds),s=t.scored?r("You are ready. In a race everyone gets the same new deal and {{time}}, and the highest score wins.",{time:n}):r("You are ready. A real game may last {{time}}, and is kept as a replay.",{time:n});return{from:[],say:l=>o&&(l.n||!e)?o(l,t):s}}var Tr=(t,e)=>typeof t=="function"?t(e):t;function ma(t,e){let o=new Set(e?t.querySelectorAll(e):[]);for(let n of[...t.querySelectorAll("[data-pointed]"),...o])n.toggleAttribute("data-pointed",o.has(n))}var ua=t=>({text:t.scored?r("Race now"):r("Start a game"),action:()=>Vt(t)});async function Ge(t,e,o,n=ua(e)){let s=Object.assign(document.createElement("div"),{className:"board-root"}),a=new ze(e,R);w(K(r("Laying out a board…")),t);let l=await Promise.all([Gt(e),We(s,e,o,B),a.setUp([])]).catch(A=>w(Z(A),t));if(!l||o.aborted)return;let[m,u]=l,h={touch:matchMedia("(pointer: coarse)").matches},f=[...m.lesson?.(e,h)??[],la(e,m)],d=0,y=a.position,b=!1;async function v(A,M=1,ut=!1){if(b)return;for(;A>0&&f[A].skip?.(a.position);)A+=M;let U=ca(f,A);b=!0;try{ut&&U&&!a.isAt(U)&&await new Promise(Kt=>setTimeout(Kt,ia)),U&&await a.setUp(U),d=A,y=a.position}catch(Kt){a.problem=D(Kt)}b=!1,I()}function B(A){let M=f[d].move;if(b||M&&a.position.pending?.length)return r("Wait for the next position.");if(M&&A!==M)return r("For now, play the move that is marked.");if(a.moves.length>=Oe.lesson_moves)return r("Practice ends here. A real game goes on.");a.play(A)}function R(){I();let{position:A}=a,{move:M,until:ut}=f[d];A.pending?.length||A.n===y.n||(M||ut?.(A,y))&&v(d+1,1,!0)}function I(){if(o.aborted)return;let{position:A}=a,M=f[d],ut=a.moves.length>y.n,U=d===f.length-1,Kt=i`
      <div class="lesson">
        <p class="coach" aria-live="polite">${a.problem||Tr(M.say,A)}</p>
        ${s}
        <div class="lesson-bar">
          <button
            class="button quiet square"
            aria-label=${U&&A.n?r("Start again"):r("Back")}
            ?disabled=${!d&&!(U&&A.n)}
            @click=${()=>v(U&&A.n?d:d-1,-1)}
          >
            ${$(U&&A.n?"rematch":"previous")}
          </button>
          <p class="small muted">
            <span>${r("Step {{n}} of {{of}}",{n:d+1,of:f.length})}</span>
            ${e.scored?i`<span>${r("Practice score")} <strong class="number">${zt(A.score)}</strong></span>`:p}
          </p>
          ${U?_(n.text,n.action,{look:"primary"}):i`<button class="button ${M.move||M.until?"quiet":""}" data-focus @click=${G(()=>v(d+1))}>
                  ${M.move||M.until?r("Skip"):r("Next")} ${$("next")}
                </button>`}
        </div>
      </div>
    `;w(Kt,t),u.show({...A,better:ut?void 0:M.better}),ma(s,M.move&&ut?"":Tr(M.point,A))}await v(0)}var pa=t=>i`<button title=${t.blurb} @click=${G(()=>Vt(t))}>${t.title}</button>`,da=([t,...e])=>i`
  <li class="card game-card">
    ${St(t)}
    <div class="stack tight">
      <h3>${t.title}</h3>
      <p class="small muted">${t.blurb}</p>
    </div>
    <div class="stack tight">
      <div class="row">
        <button class="button" aria-label=${r("Race {{game}}",{game:t.title})} @click=${G(()=>Vt(t))}>
          ${$("play")} ${r("Race",{context:"verb"})}
        </button>
        <a class="button quiet small" aria-label=${r("Learn {{game}}",{game:t.title})} href=${N("learn",{game:t.id})}
          >${r("Learn")}</a
        >
      </div>
      <div class="variants">${e.map(pa)}</div>
    </div>
  </li>
`;async function fa(t,{signal:e,setTitle:o}){o(r("Race on the same board"));let n=await J(),s=n.find(({id:m,ranked:u})=>u&&m===E().game)??n[0],a=[...new Set(n.map(({family:m})=>m))].map(m=>n.filter(({family:u})=>u===m)),l=i`
    <div class="home">
      <header class="hero dark-panel">
        <div class="stack">
          <h1>${xe("Same board. Same clock. <em>Strike best.</em>",{em:m=>i`<em>${m}</em>`})}</h1>
          <p class="muted">
            ${r("Everyone gets the same puzzle, so luck has no favourites. No sign-up: you are racing in seconds.")}
          </p>
          ${je(r("Play {{game}} now",{game:s.title}),()=>Vt(s))}
        </div>
      </header>
      <div class="stack friends">
        <section class="card stack tight own-clubs" hidden></section>
        ${Rr({show:"coming"},e)}
        <section class="card stack">
          <div class="row apart">
            <h2>${r("Friends")}</h2>
            ${_(r("Open a room"),()=>Et({type:"create",game:s.id}),{picture:"people"})}
          </div>
          ${Ve()}
          <div class="row">
            ${_(r("Host a class or event"),()=>Et({type:"create",game:s.id,unlisted:!0,watch:!0}),{picture:"screen",look:"quiet small"})}
            <a class="button quiet small" href="clubs">${$("trophy")} ${r("Start a club")}</a>
            ${Ar()}
          </div>
        </section>
      </div>
      <section class="card today" ?hidden=${!n.some(({ranked:m})=>m)}>
        <div>
          <h2>${r("The daily")}</h2>
          <p class="small muted">${r("One board, one try.")}</p>
        </div>
        <a class="button" href=${N("daily",{game:s.ranked?s.id:null})}>${r("Today's daily")}</a>
      </section>
      <section class="card stack tight how">
        <h2>${r("How to play {{game}}",{game:s.title})}</h2>
        <div class="practice"></div>
      </section>
      <section class="stack game-list">
        <h2>${r("Pick your game")}</h2>
        <ul>
          ${a.map(da)}
        </ul>
      </section>
    </div>
  `;w(l,t),s.ranked&&kr(P(t,".own-clubs"),s.id,e),Ge(P(t,".practice"),s,e)}var tn={};eo(tn,{mount:()=>ei});var Ot="";function ha({target:t}){Ot=t.value}async function Er(t){Ot="",await nr(t),fe({askedName:!0}),C(r("Your name is now {{name}}.",{name:g.name}))}function Nr(t){let{player:e}=g;Ot="",t.addEventListener("abort",()=>{Ot.trim()&&Ot!==g.name&&g.player===e&&Er(Ot).catch(o=>pe(D(o)))})}var Uo=(t,e=g.name)=>g.naming==="fixed"?i`<p class="small muted">${r("Your name here is {{name}}. It cannot be changed.",{name:g.name})}</p>`:i`<div @input=${ha}>${ht({label:r("Your name"),verb:t,value:e},Er)}</div>`,Yo=()=>g.naming==="generated"&&!de().askedName;function ga(){Ot="",fe({askedName:!0})}var Lr=()=>Yo()?i`
        <section class="card stack tight prompt name-prompt">
          <h2>${r("What should we call you?")}</h2>
          ${Uo(r("Save"),"")}
          <div>
            <button class="button small quiet" @click=${ga}>${r("Stay {{name}}",{name:g.name})}</button>
          </div>
        </section>
      `:p;var $a=[30,60,120,180,300,600,900,1800,3600],ya=[3,5,10,30],yt=t=>L({type:"configure",...t});function Do(t,e,o,n){let s=G(({target:a})=>{let l=a;return n(o[l.selectedIndex][0]).catch(m=>{throw l.value=String(e),m})});return i`
    <label class="field">
      ${t}
      <select class="input" @change=${s}>
        ${o.map(([a,l])=>i`<option value=${a} .selected=${a===e}>${l}</option>`)}
      </select>
    </label>
  `}function Ke(t,e,o){let n=G(({target:s})=>{let a=s;return o(a.checked).catch(l=>{throw a.checked=e,l})});return i`<label class="check"><input type="checkbox" .checked=${e} @change=${n} />${t}</label>`}var Mr=(t,e)=>[...new Set(t)].sort((o,n)=>o-n).map(o=>[o,o===e?r("{{time}} (usual)",{time:lt(o)}):lt(o)]),ba=(t,e)=>Do(r("Game"),t.id,e.map(({id:o,title:n})=>[o,n]),o=>yt({game:o})),wa=(t,e)=>Do(r("Time"),t.seconds,Mr([...$a,e.seconds,t.seconds],e.seconds),o=>yt({seconds:o})),va=({countdown:t})=>Do(r("Countdown"),t,Mr([...ya,t]),e=>yt({countdown:e})),Wo=t=>t.code_changed?p:Ke(r("Watch without racing"),!F(),e=>gt(t.room,e)),Vo=t=>Tt()?Ke(r("Lock the room"),t.locked,e=>yt({locked:e,allow_watchers:!e})):p,xa=t=>i`
  ${Ke(r("Keep results unlisted"),t.unlisted,e=>yt({unlisted:e}))}
  ${Ke(r("Generated names only"),t.generated_names,e=>yt({generated_names:e}))}
`,zo=({unlisted:t})=>i`
  <p class="small privacy-note">
    ${$(t?"hidden":"people")}
    ${t?r("Unlisted: names and results appear on no public page."):r("Public: anyone can see the names and results.")}
  </p>
`,Or=t=>i`<a class="button" href=${N(ct(t),{view:"projector"})}>${$("screen")} ${r("Projector")}</a>`,Cr=()=>Tt()?_(r("New code"),()=>L({type:"new_code"}),{picture:"rematch",look:"quiet small"}):p,Pr=t=>je(t,()=>L({type:"start"}));async function ka(){let t=c.room?.phase==="countdown"?r("It has not begun, so the round is cancelled."):r("Everybody keeps their score, but the race is not ranked.");await z(r("End the race now?"),t,r("End race"),he())&&await L({type:"end"})}var Hr=()=>_(r("End race"),ka,{picture:"flag",look:"danger"}),Ir=({unranked:t,unlisted:e})=>t&&!e?r("Not ranked: {{why}}",{why:t}):"",Br=(t,e,o)=>i`
  ${t.schedule?p:i`<div class="settings">${ba(e,o)} ${wa(t,e)}</div>`}
  <div class="settings">${Wo(t)} ${Vo(t)} ${Yt()?p:xa(t)}</div>
  ${Yt()?i`<p class="small muted">${r("You stand in until the host is back.")}</p>`:p}
  <details>
    <summary class="small">${r("Seed and countdown")}</summary>
    <div class="stack">
      ${ht({label:r("Seed: the same text gives the same deal"),verb:r("Use seed")},n=>yt({seed:n}))}
      ${t.seeded?_(r("Draw a random seed instead"),()=>yt({seed:null})):p}
      ${va(t)}
    </div>
  </details>
`;var Ze=t=>/^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(t).hostname);function jr(t){let e=new URL(t,Ze(document.baseURI)&&g.address||document.baseURI);return e.hostname==="localhost"&&(e.hostname="127.0.0.1"),e.href}async function Sa(t){try{return await navigator.clipboard.writeText(t),!0}catch{let e=n=>{n.clipboardData?.setData("text/plain",t),n.preventDefault()};getSelection()?.selectAllChildren(document.activeElement??document.body),document.addEventListener("copy",e);let o=document.execCommand("copy");return document.removeEventListener("copy",e),getSelection()?.removeAllRanges(),o}}function qr(t,e,o=""){async function n({currentTarget:s}){let a=s;await Sa(e)?(C(r("Copied")),a.toggleAttribute("data-copied",!0),setTimeout(()=>a.removeAttribute("data-copied"),2e3)):ot(r("Copy this by hand"),()=>i`
          <textarea class="input" rows="4" readonly aria-label=${t} .value=${e}></textarea>
          <form method="dialog"><button class="button">${r("Close")}</button></form>
        `)}return i`
    <button class="button copy ${o}" @click=${n}>
      <span>${$("copy")} ${t}</span><span aria-hidden="true">${$("check")} ${r("Copied")}</span>
    </button>
  `}var Go=t=>jr(`r/${t.room}`),_a=t=>i`<img class="qr" src=${N("api/qr",{url:t})} alt=${r("QR code of the invite")} />`;function Fr(t){if(t.code_changed)return i`<p class="code-hidden">${$("hidden")} ${r("The host has changed the code")}</p>`;if(E().streamer)return i`<p class="code-hidden">${$("hidden")} ${r("The code is hidden")}</p>`;let e=Go(t);return i`
    <div class="invitation">
      <div>
        <p class="eyebrow">${r("Room code")}</p>
        <p class="code" translate="no">${t.room}</p>
        <p class="invite-link" translate="no">${e}</p>
      </div>
      ${Ze(e)?p:_a(e)}
    </div>
  `}var uu=t=>E().streamer||t.code_changed||!t.mode.has_next_round?p:i`<p class="small-code">${r("Room code")} <strong translate="no">${t.room}</strong></p>`,Ur=t=>Ze(Go(t))?i`<p class="small reach">
        ${xe("This link works only on this computer. To let phones in, start the server with {{option}}.",{option:i`<code>--host 0.0.0.0</code>`})}
      </p>`:p;function Yr(t){let{streamer:e}=E(),o=()=>{W({streamer:!e}),S()};return i`
    ${qr(r("Copy invite"),Go(t))}
    <button class="button quiet small" title=${r("Streamer mode")} @click=${o}>
      ${$("hidden")} ${e?r("Show code"):r("Hide code")}
    </button>
  `}var Dr=({id:t})=>de().games?.includes(t);function Ko(t){Dr(t)||fe({games:[...de().games??[],t.id]})}function Wr(t){let e=null;function o(){e?.over.abort(),e=null}t.addEventListener("abort",o);async function n(s){let a=Object.assign(document.createElement("div"),{className:"card lobby-lesson"});e={game:s,root:a,over:new AbortController};let l=()=>{o(),Ko(s),S(),scrollTo(0,0)};S(),await Ge(a,s,e.over.signal,{text:r("Ready to race"),action:l}),a.scrollIntoView({block:"nearest"})}return s=>(e&&e.game.id!==s.id&&o(),e?e.root:!F()||Dr(s)?p:i`<section class="card row apart" aria-label=${r("How to play")}>
      <p>${r("New to {{game}}?",{game:s.title})}</p>
      ${_(r("Learn while you wait"),()=>n(s),{picture:"play"})}
    </section>`)}var Vr=1e4;function Ct({starts_at:t=0,ends_at:e=0,phase:o}){let n=c.pausedAt??wt(),s=Math.max(0,e-Math.max(n,t));return{countdown:o==="countdown"?Math.max(0,Math.ceil((t-n)/1e3)):0,left:s,spent:1-s/(e-t||1)}}function Je(t){let e=NaN;ke(()=>{let{room:o}=c,s=(o?.phase==="lobby"||o?.phase==="finished"?o.schedule?.next_at:void 0)??o?.gathers_until??o?.ends_at??0,a=Math.ceil((s-wt())/1e3);a!==e&&S(),e=a},t)}function zr(t){let{left:e}=Ct(t);return i`<p class="clock ${e<=Vr?"hurry":""}" role="timer" translate="no" aria-label=${r("Time left")}>
    ${$t(e)}
  </p>`}function Gr(){let t="";return e=>{let{countdown:o,left:n,spent:s}=Ct(e),a=e.phase==="countdown"?`count ${o}`:n<=Vr?"hurry":n<=6e4?"minute":"racing";a===t||e.phase==="finished"||(e.phase==="countdown"?(t||C(T(o,"The race starts in {{count}} second.","The race starts in {{count}} seconds.")),o>=1&&o<=3&&mt("countdown")):t.startsWith("count")&&s<1?(C(r("Go!")),mt("start")):t&&C(T(Math.ceil(n/1e3),"{{count}} second left.","{{count}} seconds left.")),t=a)}}var Aa=async t=>Yt()||z(r("Give the room to {{name}}?",{name:t}),r("Only they can give it back."),r("Hand over the room")),Ra=({player:t,name:e,bot:o})=>ot(Y(e),n=>{let s=d=>L(d).then(()=>n()),a=(d,y,b)=>i`
      <div class="choice">${_(d,b)}<span class="small muted">${y}</span></div>
    `,l=()=>s({type:"remove",player:t});async function m(){n(),await Aa(e)&&await L({type:"hand_over",player:t})}let u=c.room?.players.some(d=>d.player===t),h=i`
      ${ht({label:r("Name in this room"),verb:r("Rename"),value:e},d=>s({type:"relabel",player:t,name:d}))}
      ${u?a(r("Make host"),r("You give up the host's controls."),m):p}
      ${a(r("Remove"),r("They can come back, unless the room is locked."),l)}
      ${a(r("Ban"),r("They stay out until you readmit them."),()=>s({type:"ban",player:t}))}
    `,f=a(r("Remove"),r("Frees the bot's seat."),l);return i`${o?f:h} ${_(r("Close"),n,{look:"quiet"})}`}),Zo=(t,e)=>i`
  <li>
    <button class="seat" aria-haspopup="dialog" @click=${()=>Ra(t)}>${e} ${$("more")}</button>
  </li>
`,Ta=({player:t,name:e,banned:o})=>i`
  <li>
    ${Y(e)} <span class="badge">${o?r("banned"):r("removed")}</span>
    ${_(r("Readmit"),()=>L({type:"readmit",player:t}),{look:"small",name:r("Readmit {{name}}",{name:e})})}
  </li>
`,Zr=t=>i`
  <h3>${r("Removed")}</h3>
  <ul class="removed">
    ${t.put_out.map(Ta)}
  </ul>
`;function Ea(t){let e=new Map([...t.players,...t.watchers].map(({player:s,name:a})=>[s,a])),o=new Set([g.player,...t.put_out.map(({player:s})=>s)]);return(c.results?.series??[...c.gone].map(([s,a])=>({player:s,name:a}))).filter(({player:s,name:a})=>e.get(s)!==a&&!o.has(s)&&!s.startsWith("bot-"))}var Kr=(t,e)=>e.length?i`
        <h3>${t}</h3>
        <ul class="roster long" aria-label=${t}>
          ${e.map(o=>Zo(o,i`${$("person")} ${Y(o.name)}`))}
        </ul>
      `:p,Jr=t=>i`
  ${Kr(T(t.watchers.length,"{{count}} watcher","{{count}} watchers"),t.watchers)}
  ${Kr(r("Other names in the results"),Ea(t))}
`;var Xo={easy:[r("easy"),r("easy bot"),r("Add easy bot")],medium:[r("medium"),r("medium bot"),r("Add medium bot")],hard:[r("hard"),r("hard bot"),r("Add hard bot")]},Na=({ghost:t,bot:e,strength:o})=>t||e?i`<span class="badge">${t?r("ghost"):o?Xo[o][1]:r("bot")}</span>`:p,La=(t,e)=>i`
  ${$(t.bot?"bot":"person")} ${Y(t.name)} ${Na(t)}
  ${t.player===g.player?i`<span class="badge hot">${r("you")}</span>`:p}
  ${t.player===e.host?i`<span class="badge">${r("host")}</span>`:p}
  ${t.away?i`<span class="badge">${r("away")}</span>`:p}
`;function Ma(t,e){let o=La(t,e);return t.player!==g.player&&(t.bot?O():Tt())?Zo(t,o):i`<li><span class="seat">${o}</span></li>`}var Jo=t=>_(Xo[t][0],()=>L({type:"add_bot",strength:t}),{look:"small",name:Xo[t][2]}),Oa=()=>i`
  <div class="row"><span class="small muted">${r("Add a bot")}</span> ${Jo("easy")} ${Jo("medium")} ${Jo("hard")}</div>
`;function we(){let t="",e=({target:n})=>{t=n.value.trim().toLowerCase(),S()},o=i`
    <label class="field">${r("Find a racer")} <input class="input" type="search" dir="auto" @input=${e} /></label>
  `;return(n,s=!1)=>{let a=O()&&(n.large||t),l=n.players.filter(({name:u})=>!a||u.toLowerCase().includes(t)),m=n.count-n.players.length;return i`
      <div class="row apart">
        <h2>${T(n.count,"{{count}} racer","{{count}} racers")}</h2>
        ${n.locked?i`<span class="badge">${r("locked")}</span>`:p}
      </div>
      ${O()&&s?Oa():p} ${a?o:p}
      ${Tt()&&n.put_out.length?Zr(n):p}
      <ul class="roster ${O()?"long":""}" aria-label=${r("Racers")}>
        ${l.map(u=>Ma(u,n))}
      </ul>
      ${m>0&&n.players.length?i`<p class="muted">${T(m,"and {{count}} other","and {{count}} others")}</p>`:p}
      ${n.count===0?i`<p class="muted">${r("Nobody is here yet. Pass on the code or the invite.")}</p>`:p}
      ${t&&!l.length?i`<p class="muted">${r("Nobody here has that name.")}</p>`:p}
      ${Tt()?Jr(n):p}
    `}}var Ca=()=>Uo(r("Save")),Qr=t=>t.phase==="lobby"&&!t.generated_names&&!!F()&&Yo(),Pa=(t,e,o,n)=>i`
  ${Qr(t)?p:Ca()} ${O()?Br(t,e,o):Wo(t)}
  <div class="row apart">
    ${O()?Or(t):p}${_(r("Leave room"),n,{look:"quiet"})}
  </div>
`,Xr=t=>t.code_changed?p:i`
  <section class="card stack invite" aria-label=${r("Invite")}>
    ${Fr(t)} ${Ur(t)}
    <div class="row">${Yr(t)} ${O()?Cr():p}</div>
  </section>
`,Ha=()=>i`
  <p class="awaiting" role="status">${F()?r("You are in. The host starts the race."):r("You are watching. The host starts the race.")}</p>
`;function ts(t,{games:e,signal:o,setTitle:n,exit:s}){Nr(o);let a=Wr(o),l=we();return(m,u)=>{n(r("{{game}} lobby",{game:u.title}));let h=i`
      <div class="stack">
        <header class="card lobby-header">
          ${St(u)}
          <div>
            <h1>${u.title}</h1>
            <p class="muted">${u.blurb}</p>
            <p class="small">
              ${T(m.count,"{{count}} racer, {{time}}.","{{count}} racers, {{time}}.",{time:lt(m.seconds)})}
              ${Ir(m)}
              <a href=${N("learn",{game:u.id})}>${r("How to play")}</a>
            </p>
            ${zo(m)}
          </div>
          ${O()?Pr(r("Start race")):Ha()}
        </header>
        <div class="columns">
          <div class="stack">
            ${O()?Xr(m):p} ${Qr(m)?Lr():p} ${a(u)}
            <section class="card stack" aria-label=${r("Settings")}>${Pa(m,u,e,s)}</section>
          </div>
          <div class="stack">
            <section class="card stack">${l(m,u.ranked)}</section>
            ${O()?p:Xr(m)}
          </div>
        </div>
      </div>
    `;w(h,t)}}function es(t,{signal:e,setTitle:o,exit:n}){let s=we();return Je(e),(a,l)=>{let m=Math.max(0,Math.ceil(((a.gathers_until??0)-wt())/1e3));o(r("Finding rivals"));let u=i`
      <div class="card stack matchmaking">
        ${St(l)}
        <h1>${r("Finding rivals…")}</h1>
        <p><strong>${l.title}.</strong> ${l.blurb}</p>
        <p class="muted number" role="timer">
          ${m?T(m,"Bots take the empty seats in {{count}} second.","Bots take the empty seats in {{count}} seconds."):r("Here we go.")}
        </p>
        ${s(a)} ${zo(a)} ${_(r("Cancel"),n,{look:"quiet"})}
      </div>
    `;w(u,t)}}function os(t){let{progress:e,gone:o,position:n}=c,s=new Map(t.players.map(m=>[m.player,m])),l=(e.size?[...e.keys()]:t.players.filter(({racing:m})=>m).slice(0,20).map(({player:m})=>m)).map(m=>{let u=s.get(m),{rank:h,name:f,...d}=e.get(m)??{score:0,n:0,done:!1},{score:y,n:b,done:v}=m===g.player&&n||d,B=o.get(m)??u?.name??f??"";return{...u,player:m,name:B,gone:o.has(m),score:y,n:b,done:v,rank:h}});return l.map(m=>({...m,rank:m.rank??1+l.filter(({score:u})=>u>m.score).length}))}var ns=25;function Ia(t,e){let o=Math.max(1,...e.map(({score:a})=>a)),n=Math.max(0,...e.map(({n:a})=>a)),s=1-(1-Ct(t).spent)*ns/(ns+n);return({score:a})=>Number((Math.max(0,a)/o*s).toFixed(2))}var Ba=t=>i`${$(t)}<span class="visually-hidden">${t==="ghost"?r("ghost"):r("bot")}</span>`,ja=i`${$("flag")}<span class="visually-hidden">${r("finished with")}</span>`,qa=({done:t,score:e})=>i`${t?ja:p} ${zt(e)}`,Fa=({gone:t})=>t?i`<span class="gone">${r("(left)")}</span>`:p;function rs(t,e){let o=Ia(t,e),n=t.large?10:e.length,s=n>10?3:n>5?2:1;return i`
    <ul
      class="track columns-${s}"
      aria-label=${r("Racers")}
      .style=${`--lanes: ${n}; --rows: ${Math.ceil(n/s)}`}
    >
      ${e.map(a=>i`
          <li class="lane ${a.player===g.player?"mine":""}" .style=${`--distance: ${o(a)}`}>
            <span class="place">${e.some(({n:l})=>l)?a.rank:""}</span>
            <span class="who">
              ${a.bot?Ba(a.ghost?"ghost":"bot"):p}
              ${a.player===g.player?r("You"):Y(a.name)} ${Fa(a)}
            </span>
            <span class="rail" aria-hidden="true"><span class="bar"></span></span>
            <span class="points">${qa(a)}</span>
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
    ${$(e)}
  </button>
`;function Ua(){let t=()=>{br(),S()};return Xe(r("Mute"),$e()?"muted":"sound",t,$e())}async function Ya({concessions:t,moveName:e}){let o=()=>i`
    <form method="dialog" class="stack">
      ${t.map(s=>i`<button class="button" value=${s}>${e(s)}</button>`)}
      <button class="button quiet" value="" autofocus>${r("Cancel")}</button>
    </form>
  `,n=await ot(r("End the game?"),o,he());n&&Mo(n)}async function Da(t){if(t?.concessions.length)return Ya(t);let e=c.position?.score?r("Your run ends here. Your score so far stands."):r("Your run ends here.");await z(r("Resign?"),e,r("Resign"),he())&&cr()}var Wa=(t,e)=>i`
  <div class="countdown">
    <p class="count" role="timer">${Ct(t).countdown||r("Go")}</p>
    <h2>${e.title}</h2>
    <p class="muted">${e.blurb}</p>
  </div>
`;function Va(t,e){let o=e.filter(({done:a})=>!a).length,n=t.large?r("Finished. Waiting for the others"):T(o,"Finished. Waiting for {{count}} rival","Finished. Waiting for {{count}} rivals"),s=t.phase==="finished"||!t.large&&e.every(({done:a})=>a);return i`
    <span aria-hidden="true">${s?r("The race is over"):n}</span>
    <span class="visually-hidden">${r("Your run is over.")}</span>
  `}function za(t,e){let o=e.find(({player:s})=>s===g.player),n=t.field??0;return i`
    <p class="score">
      <span class="eyebrow">${o?.n&&n>1?r("{{place}} of {{total}}",{place:Lt(o.rank),total:n}):r("Score")}</span>
      <strong translate="no">${zt(c.position?.score??0)}</strong>
    </p>
  `}function Qo(t,{signal:e,setTitle:o,exit:n}){let s=Gr(),a=we(),l=Object.assign(document.createElement("div"),{className:"board-root"}),m=()=>t.querySelector("dialog"),u=!1,h,f,d={};Je(e);function y(R){if(!h||!c.position||d.position===c.position&&d.pending===c.pending)return;let I=!d.position;d={...c},h.show({...c.position,pending:c.pending}),c.position.n===1&&Ko(R),I&&document.hasFocus()&&(P(l,'[tabindex="0"]')??P(l,"button"))?.focus({preventScroll:!0})}async function b(R){try{h=await We(l,R,e,Mo)}catch(I){f=I}S()}function v(){m()?.showModal(),S()}function B(R,I){return f?Z(f):h&&c.position?p:R.phase==="countdown"?Wa(R,I):K(r("Fetching the board…"))}return(R,I)=>{u||b(I),u=!0;let A=os(R),M=c.position?.done||R.phase==="finished",ut=R.field===1;l.hidden=!(h&&c.position),o(r("{{game}} race",{game:I.title})),s(R);let U=i`
      <div class="race whole-window" ?data-scoreless=${!I.scored}>
        <h1 class="visually-hidden">${r("{{game}} race",{game:I.title})}</h1>
        <div class="hud">
          <div class="tools">
            ${M||!c.position?Xe(r("Leave room"),"back",n):Xe(r("Resign"),"flag",()=>Da(h))}
            ${Ua()} ${O()?Xe(r("Host's controls"),"people",v):p}
          </div>
          ${zr(R)} ${za(R,A)}
          <div class="time-bar" .style=${`--spent: ${Ct(R).spent.toFixed(3)}`}></div>
        </div>
        ${ut?p:rs(R,A)}
        <div class="play-area" tabindex="-1">${l} ${B(R,I)}</div>
        <p class="finish-note" role="status">${M?Va(R,A):p}</p>
        <dialog class="card" aria-label=${r("Host's controls")}>
          <div class="stack">
            <div class="row apart">${_(r("Close"),()=>m()?.close())} ${Hr()}</div>
            ${m()?.open?i`${Vo(R)} ${a(R)}`:p}
          </div>
        </dialog>
      </div>
    `;w(U,t),y(I)}}var Ga=1e3,Qe=t=>(e,o)=>{let n;return w(K(r("Loading…")),e),Te().then(s=>{o.signal.aborted||(n=s[t](e,o),S())},s=>w(Z(s),e)),(s,a)=>n?.(s,a)},as=Qe("results"),Ka=Qe("watch"),ss=Qe("projector"),is=Qe("eventRoom"),Za=(t,{setTitle:e})=>()=>{e(r("Open in another tab"));let o=i`
      <div class="state">
        ${$("screen")}
        <h1>${r("This tab has stopped")}</h1>
        <p role="alert">${r("Your seat was taken up in another tab or on another device. Your score goes on there.")}</p>
        <button class="button primary" @click=${hr}>${r("Play here instead")}</button>
      </div>
    `;w(o,t)},Ja=(t,e)=>i`
  <div class="state">
    ${$("people")}
    <h1>${r("You are out of the room")}</h1>
    <p role="alert">${c.leftReason||r("You have left it.")}</p>
    <div class="row centred">
      <button class="button primary" @click=${t}>${r("Find another race")}</button>
      ${e?i`<a class="button" href="e/${e}">${r("The event's page")}</a>`:i`<button class="button" @click=${()=>location.reload()}>${r("Try to rejoin")}</button>`}
    </div>
  </div>
`;function Xa({phase:t,mode:e,schedule:o}){return o&&(t==="lobby"||t==="finished")?is:t==="lobby"?e.matchmade?es:ts:t==="finished"?as:F()?.racing?Qo:Ka}function cs(t,e){let o,n=0,s="",a=c.room?.schedule?.event,l=async()=>{await Fe()&&e.exit()};function m(d,y){o?.over.abort(),clearTimeout(n),n=0;let b=document.createElement("div"),v=new AbortController;return w(b,t),scrollTo(0,0),o={scene:d,round:y,over:v,redraw:d(b,{...e,exit:l,signal:v.signal})},o}async function u(d){let y=`${d.game} ${d.version}`;if(s!==y){s=y,w(K(r("Loading…")),t);try{await Un(d),e.games=await J(),h()}catch(b){e.signal.aborted||w(Z(b),t)}}}function h(d=!0){if(e.signal.aborted)return;let{room:y}=c;y&&(a=y.schedule?.event);let b=y&&Le(e.games,y);if(!y||!b)return o?.over.abort(),o=void 0,y?u(y):(e.setTitle(r("Out of the room")),w(Ja(e.exit,a),t));let v=x==="replaced"?Za:e.projector?ss:Xa(y),B=`${y.series} ${y.round}`;if((v===as||v===is)&&o?.scene===Qo&&o.round===B&&d)return n||(n=setTimeout(()=>h(!1),Ga),Te().catch(()=>{}),mt("finish"),C(r("The race is over."))),o.redraw(y,b);let R=o?.scene!==v||o.round!==B&&v!==ss;(R||!o?m(v,B):o).redraw(y,b),R&&document.hasFocus()&&!t.contains(document.activeElement)&&P(document,"main").focus({preventScroll:!0}),y.phase==="lobby"&&F()&&Gt(b).catch(()=>{})}let f=()=>h();Rt(f,e.signal),V(f,e.signal),k("status",f,e.signal),e.signal.addEventListener("abort",()=>o?.over.abort()),h()}function Qa(t){try{return decodeURIComponent(t)}catch{return t}}function ti(){let{phase:t="",players:e=[]}=c.room??{};return O()&&["lobby","finished"].includes(t)&&e.some(({player:o})=>o===g.player)}async function ei(t,{id:e,query:o,signal:n,setTitle:s}){let a=o.get("view")==="projector",l=b=>jn(N(ct(b),{view:a?"projector":null})),m=Nt(Qa(e));m&&(m!==history.state?.room&&jt({room:m,watching:!1}),l({room:m})),s(r("Room")),w(K(r("Finding your place in the room…")),t);let[u]=await Promise.all([J(),c.room?null:Gn(n)]),h=history.state??{},f=m||c.room?.room||(h.watching?h.room:c.otherSeat?.room??h.room);function d(){if(!c.room)return;let{room:b}=c.room,v=!F();(history.state?.room!==b||history.state.watching!==v)&&jt({room:b,watching:v}),l(c.room)}async function y(b){if(!f)throw new Error(r("You are in no room. Join one by its code, or open your own from the home page."));let v=c.room?.room===f;if((c.room?!v:!b&&c.otherSeat?.room!==Po(f))&&!await Wt())return st("room",{replace:!0});let R=c.room?.phase==="lobby"||c.room?.phase==="finished";(!v||a&&R&&F())&&await gt(f,b||void 0),a&&ti()&&await L({type:"give_up_seat"}),!n.aborted&&(Rt(d,n),d(),n.addEventListener("abort",()=>H()!=="room"&&gr()),cs(t,{games:u,projector:a,signal:n,setTitle:s,exit:()=>st("./")}))}await y(a||h.room===f&&h.watching).catch(b=>{let v=b instanceof X&&["room_full","not_allowed"].includes(b.code),B=i`
      <div class="state">
        ${$("people")}
        <h1>${r("No way into this room")}</h1>
        <p role="alert">${D(b)}</p>
        ${Ve()}
        <div class="row centred">
          ${v?_(r("Watch instead"),()=>y(!0),{look:"primary"}):p}
          ${f?i`<button class="button" @click=${()=>location.reload()}>${r("Try again")}</button>`:p}
          <a class="button" href="./">${r("Home")}</a>
        </div>
      </div>
    `;w(B,t)})}function oi(t){let e=new Intl.DisplayNames(t,{type:"language"}).of(t)??t;return e[0].toLocaleUpperCase(t)+e.slice(1)}var ni=({target:t})=>Tn(t.value),ls=()=>go.length>1?i`<label class="language-switch">
        ${$("globe")}
        <select class="input" translate="no" aria-label=${r("Language")} @change=${ni}>
          ${go.map(t=>i`<option value=${t} lang=${t} .selected=${t===_t}>${oi(t)}</option>`)}
        </select>
      </label>`:p;var to=t=>H()===t?"page":"false",ri=()=>i`
  <nav aria-label=${r("Site")}>
    <a class="brand" href="./" aria-current=${to("home")}
      ><img src=${et("logo.svg")} alt="" width="40" height="40" /><bdi translate="no">${se.name}</bdi></a
    >
    <a href="daily" aria-current=${to("daily")}>${$("calendar")}<span class="label">${r("Daily")}</span></a>
    <a href="leaderboard" aria-current=${to("leaderboard")}
      >${$("trophy")}<span class="label">${r("Leaderboard")}</span></a
    >
    <a href="me" aria-current=${to("me")}>
      ${$("person")}<span class="label"><span class="visually-hidden">${r("My page:")} </span>${Y(g.name)}</span>
    </a>
  </nav>
`,si=()=>i`
  <a href="privacy">${se.contact?r("Privacy and contact"):r("Privacy")}</a> ${ls()}
`;function ms(){return x==="blocked"?r("The site answers, but its WebSocket is blocked, so you cannot race. Try another network, or ask the site's operator to let WebSockets through the proxy."):x==="offline"?c.position?.done===!1?r("Connection lost. Reconnecting… Your moves are kept."):r("Connection lost. Reconnecting…"):c.outage||c.moveError}function ai(){let{room:t,otherSeat:e}=c,o=t??e;if(!o||H()==="room"||H()==="embed")return p;if(t?.phase==="finished"&&!t.mode.has_next_round)return p;let n=t?ft():e?.racing;return i`
    <div class="banner">
      ${n?r("Your race is on."):r("You are still in a room.")}
      <a class="button small" href=${ct(o)}>${n?r("Back to your race"):r("Return")}</a>
      ${t&&!n?i`<button class="button small quiet" @click=${Fe}>${r("Leave")}</button>`:p}
    </div>
  `}function ii(){return!c.ownRoom||H()==="embed"||ft()?p:i`
    <div class="banner">
      ${r("Your room is still open.")}
      <a class="button small" href="r/${c.ownRoom}">${r("Back to your room")}</a>
    </div>
  `}var Pt,ci=5*6e4;function en(t){Pt=t,us()}function li(){c.room?.room===Pt?.room&&(Pt=void 0);let t=ft()||H()==="embed"||H()==="room"&&c.watching;if(!Pt||t)return p;let e=()=>en();return i`
    <div class="banner">
      ${r("A room is open in {{club}}.",{club:Pt.name})}
      <a class="button small" href="r/${Pt.room}" @click=${()=>setTimeout(e)}>${r("Join")}</a>
      <button class="button small quiet" @click=${e}>${r("Dismiss")}</button>
    </div>
  `}var mi=()=>i`
  <p class="banner">${g.notice} <button class="button small" @click=${or}>${r("Dismiss")}</button></p>
`,ui=()=>i`
  <div role="status">
    ${ms()?i`<p class="banner warning">${ms()}</p>`:p} ${g.notice?mi():p}
    ${ai()} ${li()} ${ii()}
  </div>
`,us=()=>w(ui(),P(document,".banners"));function ps(){P(document,".banners").setAttribute("aria-label",r("Notices")),w(si(),P(document,".site-footer"));let t=()=>{w(ri(),P(document,".masthead")),us()};k("club_room",e=>{en(e),setTimeout(()=>Pt===e&&en(),ci)}),k("status",t),V(t),Rt(t),Bn(t)}document.querySelector("base")?.setAttribute("href",document.baseURI);H()==="embed"?document.body.classList.add("embedded"):At();ps();qn({daily:qo,home:Fo,room:tn});export{eo as a,j as b,r as c,T as d,bt as e,hs as f,xe as g,E as h,W as i,wt as j,cn as k,so as l,ke as m,x as n,k as o,L as p,Gn as q,i as r,hi as s,p as t,_e as u,w as v,C as w,P as x,$ as y,Y as z,Ri as A,Ti as B,St as C,K as D,Ei as E,Z as F,vn as G,Ee as H,se as I,H as J,st as K,jn as L,qt as M,N,at as O,Oe as P,J as Q,Fn as R,Le as S,Un as T,ot as U,z as V,qs as W,G as X,_ as Y,je as Z,ht as _,g as $,V as aa,de as ba,fe as ca,Ie as da,nr as ea,hc as fa,gc as ga,$c as ha,c as ia,S as ja,Rt as ka,F as la,ft as ma,O as na,Mo as oa,ct as pa,Wt as qa,Et as ra,Vt as sa,Nt as ta,gt as ua,zt as va,Io as wa,Lt as xa,$t as ya,Yc as za,lt as Aa,Ue as Ba,Dc as Ca,yr as Da,zs as Ea,xr as Fa,Xs as Ga,Qs as Ha,ea as Ia,kr as Ja,_r as Ka,jl as La,ql as Ma,Fl as Na,Ar as Oa,Rr as Pa,Gt as Qa,mt as Ra,We as Sa,Ge as Ta,Nr as Ua,Uo as Va,Yo as Wa,Lr as Xa,Wo as Ya,Vo as Za,zo as _a,Or as $a,Cr as ab,Pr as bb,Hr as cb,Ir as db,Ze as eb,jr as fb,qr as gb,Fr as hb,uu as ib,Ur as jb,Ct as kb,Je as lb,zr as mb,Gr as nb,Na as ob,we as pb,Ca as qb,Qr as rb,Pa as sb,Xr as tb,os as ub,Ia as vb,qa as wb,Fa as xb,Ua as yb,Wa as zb,cs as Ab};
/**
 * @license
 * Copyright 2017 Google LLC
 * SPDX-License-Identifier: BSD-3-Clause
 */
