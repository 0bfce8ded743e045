var _s=Object.defineProperty;var ro=(t,e)=>{for(var o in e)_s(t,o,{get:e[o],enumerable:!0})};var H="en",at=new Map;function pn(t){H=t}function so(t){for(let[e,o]of Object.entries(t))o&&!at.has(e)&&at.set(e,o)}var ao=()=>at.size>0,As=/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;function un(t,e){return typeof t=="number"?t.toLocaleString(H):As.test(e+t)?`⁨${t??""}⁩`:String(t??"")}var _e=(t,e)=>t.replace(/\{\{(\w+)(?:, (\w+))?\}\}/g,(o,n,s)=>{let a=e[n];return s==="or"?new Intl.ListFormat(H,{type:"disjunction"}).format(`${a}`.split(", ")):un(s==="quoted"?`“${a}”`:a,t)}),io=(t,{context:e})=>e?`${t}_${e}`:t,r=(t,e={})=>_e(at.get(io(t,e))??t,e);function T(t,e,o,n={}){let s=at.get(`${io(o,n)}_${new Intl.PluralRules(H).select(t)}`);return _e(s??(t===1?e:o),{...n,count:t})}function dn(t,e){let o=n=>new Intl.PluralRules(n,{type:"ordinal"}).select(t);return _e(at.get(`${e.other}_ordinal_${o(H)}`)??e[o("en")],{count:t})}function vt(t,e={},o=t){let n=typeof e.count=="number"&&new Intl.PluralRules(H).select(e.count),s=at.get(`${t}_${n}`)??at.get(t);return s?_e(s,e):o}function Rs(t,e){let o=n=>n.split(/\{\{(\w+)\}\}/).map((s,a)=>a%2===0?s:typeof e[s]=="object"?e[s]:un(e[s],t));return t.split(/(<\w+>.*?<\/\w+>)/).map(n=>{let[,s,a]=n.match(/^<(\w+)>(.*)<\/\w+>$/)??[],l=e[s];return typeof l=="function"?l(o(a)):o(n)})}var Ae=(t,e)=>Rs(at.get(io(t,e))??t,e);var xt=-1/0,Qt=1/0,Ts=5e3,fn=new EventTarget;function hn(t,e=-1/0){let o=t-performance.now(),n=t-e,s=Number.isFinite(xt)&&o-xt>Ts,a=o<=Qt&&n>=xt;xt=a?Math.max(xt,o):o,Qt=a?Math.min(Qt,n):n,s&&fn.dispatchEvent(new Event("jump"))}var gn=(t,e)=>fn.addEventListener("jump",t,{signal:e}),it=()=>performance.now()+(Qt===1/0?xt:(xt+Qt)/2),$n=0;function yn(t){$n=t-performance.now()}var co=()=>performance.now()+$n;function Re(t,e){if(e.aborted)return;let o=setInterval(t,100);e.addEventListener("abort",()=>clearInterval(o)),document.addEventListener("visibilitychange",t,{signal:e})}var go=globalThis,bn=t=>t,Te=go.trustedTypes,wn=Te?Te.createPolicy("lit-html",{createHTML:t=>t}):void 0,An="$lit$",ft=`lit$${Math.random().toFixed(9).slice(2)}$`,Rn="?"+ft,Es=`<${Rn}>`,_t=document,ee=()=>_t.createComment(""),oe=t=>t===null||typeof t!="object"&&typeof t!="function",$o=Array.isArray,Ls=t=>$o(t)||typeof t?.[Symbol.iterator]=="function",lo=`[ 	
\f\r]`,te=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,vn=/-->/g,xn=/>/g,kt=RegExp(`>|${lo}(?:([^\\s"'>=/]+)(${lo}*=${lo}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),kn=/'/g,Sn=/"/g,Tn=/^(?:script|style|textarea|title)$/i,yo=t=>(e,...o)=>({_$litType$:t,strings:e,values:o}),i=yo(1),Oi=yo(2),Ci=yo(3),ne=Symbol.for("lit-noChange"),p=Symbol.for("lit-nothing"),_n=new WeakMap,St=_t.createTreeWalker(_t,129);function En(t,e){if(!$o(t)||!t.hasOwnProperty("raw"))throw Error("invalid template strings array");return wn!==void 0?wn.createHTML(e):e}var Ns=(t,e)=>{let o=t.length-1,n=[],s,a=e===2?"<svg>":e===3?"<math>":"",l=te;for(let m=0;m<o;m++){let u=t[m],g,f,d=-1,h=0;for(;h<u.length&&(l.lastIndex=h,f=l.exec(u),f!==null);)h=l.lastIndex,l===te?f[1]==="!--"?l=vn:f[1]!==void 0?l=xn:f[2]!==void 0?(Tn.test(f[2])&&(s=RegExp("</"+f[2],"g")),l=kt):f[3]!==void 0&&(l=kt):l===kt?f[0]===">"?(l=s??te,d=-1):f[1]===void 0?d=-2:(d=l.lastIndex-f[2].length,g=f[1],l=f[3]===void 0?kt:f[3]==='"'?Sn:kn):l===Sn||l===kn?l=kt:l===vn||l===xn?l=te:(l=kt,s=void 0);let b=l===kt&&t[m+1].startsWith("/>")?" ":"";a+=l===te?u+Es:d>=0?(n.push(g),u.slice(0,d)+An+u.slice(d)+ft+b):u+ft+(d===-2?m:b)}return[En(t,a+(t[o]||"<?>")+(e===2?"</svg>":e===3?"</math>":"")),n]},re=class t{constructor({strings:e,_$litType$:o},n){let s;this.parts=[];let a=0,l=0,m=e.length-1,u=this.parts,[g,f]=Ns(e,o);if(this.el=t.createElement(g,n),St.currentNode=this.el.content,o===2||o===3){let d=this.el.content.firstChild;d.replaceWith(...d.childNodes)}for(;(s=St.nextNode())!==null&&u.length<m;){if(s.nodeType===1){if(s.hasAttributes())for(let d of s.getAttributeNames())if(d.endsWith(An)){let h=f[l++],b=s.getAttribute(d).split(ft),w=/([.?@])?(.*)/.exec(h);u.push({type:1,index:a,name:w[2],strings:b,ctor:w[1]==="."?po:w[1]==="?"?uo:w[1]==="@"?fo:Dt}),s.removeAttribute(d)}else d.startsWith(ft)&&(u.push({type:6,index:a}),s.removeAttribute(d));if(Tn.test(s.tagName)){let d=s.textContent.split(ft),h=d.length-1;if(h>0){s.textContent=Te?Te.emptyScript:"";for(let b=0;b<h;b++)s.append(d[b],ee()),St.nextNode(),u.push({type:2,index:++a});s.append(d[h],ee())}}}else if(s.nodeType===8)if(s.data===Rn)u.push({type:2,index:a});else{let d=-1;for(;(d=s.data.indexOf(ft,d+1))!==-1;)u.push({type:7,index:a}),d+=ft.length-1}a++}}static createElement(e,o){let n=_t.createElement("template");return n.innerHTML=e,n}};function qt(t,e,o=t,n){if(e===ne)return e;let s=n!==void 0?o._$Co?.[n]:o._$Cl,a=oe(e)?void 0:e._$litDirective$;return s?.constructor!==a&&(s?._$AO?.(!1),a===void 0?s=void 0:(s=new a(t),s._$AT(t,o,n)),n!==void 0?(o._$Co??=[])[n]=s:o._$Cl=s),s!==void 0&&(e=qt(t,s._$AS(t,e.values),s,n)),e}var mo=class{constructor(e,o){this._$AV=[],this._$AN=void 0,this._$AD=e,this._$AM=o}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(e){let{el:{content:o},parts:n}=this._$AD,s=(e?.creationScope??_t).importNode(o,!0);St.currentNode=s;let a=St.nextNode(),l=0,m=0,u=n[0];for(;u!==void 0;){if(l===u.index){let g;u.type===2?g=new se(a,a.nextSibling,this,e):u.type===1?g=new u.ctor(a,u.name,u.strings,this,e):u.type===6&&(g=new ho(a,this,e)),this._$AV.push(g),u=n[++m]}l!==u?.index&&(a=St.nextNode(),l++)}return St.currentNode=_t,s}p(e){let o=0;for(let n of this._$AV)n!==void 0&&(n.strings!==void 0?(n._$AI(e,n,o),o+=n.strings.length-2):n._$AI(e[o])),o++}},se=class t{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(e,o,n,s){this.type=2,this._$AH=p,this._$AN=void 0,this._$AA=e,this._$AB=o,this._$AM=n,this.options=s,this._$Cv=s?.isConnected??!0}get parentNode(){let e=this._$AA.parentNode,o=this._$AM;return o!==void 0&&e?.nodeType===11&&(e=o.parentNode),e}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(e,o=this){e=qt(this,e,o),oe(e)?e===p||e==null||e===""?(this._$AH!==p&&this._$AR(),this._$AH=p):e!==this._$AH&&e!==ne&&this._(e):e._$litType$!==void 0?this.$(e):e.nodeType!==void 0?this.T(e):Ls(e)?this.k(e):this._(e)}O(e){return this._$AA.parentNode.insertBefore(e,this._$AB)}T(e){this._$AH!==e&&(this._$AR(),this._$AH=this.O(e))}_(e){this._$AH!==p&&oe(this._$AH)?this._$AA.nextSibling.data=e:this.T(_t.createTextNode(e)),this._$AH=e}$(e){let{values:o,_$litType$:n}=e,s=typeof n=="number"?this._$AC(e):(n.el===void 0&&(n.el=re.createElement(En(n.h,n.h[0]),this.options)),n);if(this._$AH?._$AD===s)this._$AH.p(o);else{let a=new mo(s,this),l=a.u(this.options);a.p(o),this.T(l),this._$AH=a}}_$AC(e){let o=_n.get(e.strings);return o===void 0&&_n.set(e.strings,o=new re(e)),o}k(e){$o(this._$AH)||(this._$AH=[],this._$AR());let o=this._$AH,n,s=0;for(let a of e)s===o.length?o.push(n=new t(this.O(ee()),this.O(ee()),this,this.options)):n=o[s],n._$AI(a),s++;s<o.length&&(this._$AR(n&&n._$AB.nextSibling,s),o.length=s)}_$AR(e=this._$AA.nextSibling,o){for(this._$AP?.(!1,!0,o);e!==this._$AB;){let n=bn(e).nextSibling;bn(e).remove(),e=n}}setConnected(e){this._$AM===void 0&&(this._$Cv=e,this._$AP?.(e))}},Dt=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(e,o,n,s,a){this.type=1,this._$AH=p,this._$AN=void 0,this.element=e,this.name=o,this._$AM=s,this.options=a,n.length>2||n[0]!==""||n[1]!==""?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=p}_$AI(e,o=this,n,s){let a=this.strings,l=!1;if(a===void 0)e=qt(this,e,o,0),l=!oe(e)||e!==this._$AH&&e!==ne,l&&(this._$AH=e);else{let m=e,u,g;for(e=a[0],u=0;u<a.length-1;u++)g=qt(this,m[n+u],o,u),g===ne&&(g=this._$AH[u]),l||=!oe(g)||g!==this._$AH[u],g===p?e=p:e!==p&&(e+=(g??"")+a[u+1]),this._$AH[u]=g}l&&!s&&this.j(e)}j(e){e===p?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,e??"")}},po=class extends Dt{constructor(){super(...arguments),this.type=3}j(e){this.element[this.name]=e===p?void 0:e}},uo=class extends Dt{constructor(){super(...arguments),this.type=4}j(e){this.element.toggleAttribute(this.name,!!e&&e!==p)}},fo=class extends Dt{constructor(e,o,n,s,a){super(e,o,n,s,a),this.type=5}_$AI(e,o=this){if((e=qt(this,e,o,0)??p)===ne)return;let n=this._$AH,s=e===p&&n!==p||e.capture!==n.capture||e.once!==n.once||e.passive!==n.passive,a=e!==p&&(n===p||s);s&&this.element.removeEventListener(this.name,this,n),a&&this.element.addEventListener(this.name,this,e),this._$AH=e}handleEvent(e){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,e):this._$AH.handleEvent(e)}},ho=class{constructor(e,o,n){this.element=e,this.type=6,this._$AN=void 0,this._$AM=o,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(e){qt(this,e)}};var Ms=go.litHtmlPolyfillSupport;Ms?.(re,se),(go.litHtmlVersions??=[]).push("3.3.3");var Ee=(t,e,o)=>{let n=o?.renderBefore??e,s=n._$litPart$;if(s===void 0){let a=o?.renderBefore??null;n._$litPart$=s=new se(e.insertBefore(ee(),a),a,void 0,o??{})}return s._$AI(t),s};Object.defineProperty(Object.getPrototypeOf(document.createElement("font")),"data",{set(t){this.replaceWith(String(t))}});function x(t,e){let o=document.activeElement;if(Ee(t,e),!o||o.isConnected&&!o.matches(":disabled"))return;let n=e.querySelector("[data-focus]")??e.closest("[tabindex]")??document.querySelector("main");n instanceof HTMLElement&&n.focus({preventScroll:!0})}function O(t){let e=document.getElementById("announcer");e.append(Object.assign(document.createElement("p"),{textContent:t})),e.childElementCount>3&&e.firstElementChild?.remove()}var B=(t,e)=>t.querySelector(e);var Os=[300,1e3,3e3],ae=document.documentElement.dataset.version,rt=t=>new URL(`static/${ae}/${t}`,document.baseURI).href,Ln=()=>new WebSocket(new URL("ws",document.baseURI).href.replace(/^http/,"ws"));async function Le(t){for(let e of Os)try{return await t()}catch{await new Promise(o=>setTimeout(o,e))}return t()}var Cs={alert:"M12 3 2 20h20ZM12 10v4m0 3v.1",back:"M19 12H5m6-6-6 6 6 6",bot:"M5 8h14v11H5Zm7 0V4M9 12v2m6-2v2M2 12v3m20-3v3",calendar:"M4 6h16v14H4Zm0 5h16M8 3v4m8-4v4",check:"m4 13 5 5L20 7",close:"m6 6 12 12M18 6 6 18",copy:"M9 9h11v11H9ZM5 15H4V4h11v1",download:"M12 4v11m-5-5 5 5 5-5M4 20h16",flag:"M5 21V4h14l-3 4.5 3 4.5H5",flame:"M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-2 1-4 3-5 0 2 1 3 2 3-1-4 0-8 2-11Z",ghost:"M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3ZM9.5 10v1m5-1v1",globe:"M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18Zm0 0c-5 5-5 13 0 18 5-5 5-13 0-18Zm-9 9h18",hammer:"m3 21 10-10M9 7l4-4 8 8-4 4Z",hidden:"M3 10c4 6 14 6 18 0M12 15v3m-6-4.5L4 16m14-2.5 2 2.5",link:"m9 15 6-6m-4-3 1-1a5 5 0 0 1 7 7l-1 1m-5 5-1 1a5 5 0 0 1-7-7l1-1",more:"M5 12h.5m6.25 0h.5m6.25 0h.5",muted:"M3 9v6h4l5 4V5L7 9Zm13 0 6 6m0-6-6 6",next:"m9 5 7 7-7 7",pause:"M8 5v14m8-14v14",people:"M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7Zm-7 9c0-7 14-7 14 0m0-15.5c4 1 4 5.5 0 6.5m3 4.5c2 1 3 2.5 3 4.5",person:"M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8Zm-8 9c0-8 16-8 16 0",play:"M7 4v16l13-8Z",previous:"m15 5-7 7 7 7",rematch:"M20 12a8 8 0 1 1-3-6.2L20 8m0-5v5h-5",screen:"M3 4h18v12H3Zm5 17 4-5 4 5",sound:"M3 9v6h4l5 4V5L7 9Zm13 0c1.5 2 1.5 4 0 6m3-9c3 4 3 8 0 12",trophy:"M7 4h10v6a5 5 0 0 1-10 0Zm0 2H3c0 4 2 5 4 5m10-5h4c0 4-2 5-4 5m-5 4v5m-4 0h8"},y=t=>i`<svg class="icon" data-icon=${t} viewBox="0 0 24 24" aria-hidden="true"><path d=${Cs[t]} /></svg>`;var F=t=>i`<bdi class="name" translate="no">${t}</bdi>`,Nn=({program:t})=>t?i`<span class="badge">${r("program")}</span>`:p,Wi=t=>i`<strong>${t}</strong>`,Vi=t=>i`<span class="rank rank-${t}">${t}</span>`,At=({family:t})=>i`<img class="picture" src=${rt(`games/${t}/picture.svg`)} alt="" width="320" height="200" />`,W=t=>t instanceof Error?t.message:String(t),K=t=>i`<div class="state waiting" role="status">
    ${y("hammer")}
    <p>${t}</p>
  </div>`,zi=(t,e,o=p)=>i`<div class="state">
    ${y(t)}
    <p>${e}</p>
    ${o}
  </div>`,J=(t,{heading:e,retry:o=()=>location.reload()}={})=>i`
  <div class="state">
    ${y("alert")} ${e?i`<h1>${e}</h1>`:p}
    <p role="alert">${W(t)}</p>
    <div class="row centred">
      ${e?i`<a class="button primary" href="./" data-focus>${r("Home")}</a>`:p}
      <button class="button" @click=${o}>${r("Try again")}</button>
    </div>
  </div>
`,Mn=(t,e)=>i`
  <nav class="tabs" aria-label=${t}>
    ${e.map(({text:o,href:n,current:s})=>i`<a href=${n} aria-current=${s}>${o}</a>`)}
  </nav>
`;var ht=Reflect.get(window,"boot"),On=document.getElementById("games")?.textContent??"";var Pn="sameboard",Hn="sameboard.players";var Yt=history.state?.kept;function Cn(t){try{return JSON.parse(localStorage.getItem(t)??"null")}catch{return null}}function L(){if(Yt)return Yt;let[t,e]=[Cn(Pn),Cn(Hn)],o=t?.format===1||t?.format===2?t:{},n=Array.isArray(e)?e.filter(m=>typeof m?.token=="string"):[],{token:s,player:a,name:l=""}=o;return s&&!n.some(m=>m.token===s)&&n.push({token:s,player:a,name:l}),{...o,players:n}}var Bn=t=>addEventListener("storage",t);function V(t){let e={...L(),...t,format:2};try{let{players:o=[],...n}=e;localStorage.setItem(Hn,JSON.stringify(o)),localStorage.setItem(Pn,JSON.stringify(n)),Yt=void 0}catch{Yt=e}(Yt||history.state?.kept)&&Ut({kept:Yt})}function Ut(t){history.replaceState({...history.state,...t},"")}var bo=(document.documentElement.dataset.languages??"en").split(" ");function Ne(t){try{let{language:e,script:o}=new Intl.Locale(t).maximize();return`${e}-${o}`}catch{return t.split("-")[0]}}async function In(t,e){return e==="en"?{}:Le(async()=>{let n=await fetch(rt(`${t}/${e}.json`));return n.status===404?null:n.ok?n.json():Promise.reject(n)}).catch(()=>null)}var Ps=["Arab","Hebr","Thaa","Nkoo","Adlm","Syrc"],Rt=ht.language;function jn(t){V({language:t}),location.reload()}var Fn=async t=>so(await In(t,Rt)??{});so(ht.texts);var Hs=Ps.includes(Ne(Rt).split("-")[1])?"rtl":"ltr";Object.assign(document.documentElement,{lang:Rt,dir:Hs});var Bs=navigator.languages.find(t=>Ne(t)===Ne(Rt))??Rt;pn(new Intl.Locale(Bs,{numberingSystem:"latn"}).toString());function Dn(){history.state?.outdated!==ae&&(Ut({outdated:ae}),location.reload())}function Yn(t){t!==ae&&Dn()}async function Is(){(await fetch(rt("app.js"),{method:"HEAD",cache:"no-store"}).catch(()=>null))?.status===404&&Dn()}var qn=(t,e)=>document.head.appendChild(Object.assign(document.createElement("link"),{rel:t,href:e}));async function js(t,e){let[o,n]=[rt(`${t}.js`),qn("stylesheet",rt(`${t}.css`))];qn("modulepreload",o);let s=new Promise((a,l)=>Object.assign(n,{onload:a,onerror:l}));try{return await Promise.all([Fn(e),s]),await import(o)}catch(a){throw n.remove(),await Is(),a}}var wo=new Map,vo=0;function xo(t,e){let o=()=>js(t(vo?`~${vo}`:""),e).catch(s=>{throw vo++,s}),n=wo.get(t(""))??Le(o).catch(s=>{throw wo.delete(t("")),new Error(r("Part of the page did not load. Check your connection, then try again."),{cause:s})});return wo.set(t(""),n),n}var Me=()=>xo(t=>`more${t}`,"locales/more"),Oe=async t=>Reflect.get((await Me()).screens,t);var Un=t=>document.querySelector(`meta[${t}]`)?.getAttribute("content")??"",ie={name:Un("property='og:site_name'"),contact:Un("name=contact")};var Wn={"":"home","r/":"room",room:"room",daily:"daily",learn:"learn","challenge/":"challenge",embed:"embed",leaderboard:"leaderboard",scores:"scores","replay/":"replay","series/":"series","e/":"event","new-event":"new-event",me:"me",clubs:"clubs","clubs/":"club","c/":"club-invite","runs/":"club-runs",privacy:"privacy"},Vn=document.querySelector("main"),zn=new EventTarget,ct,Gn={},So=()=>location.pathname.slice(new URL(document.baseURI).pathname.length);function I(){let t=So().replace(/\/$/,"").replace(/\/.+/,"/");return Object.hasOwn(Wn,t)?Wn[t]:void 0}var Zn=t=>zn.addEventListener("change",t);function X(t,{replace:e=!1}={}){let o=new URL(t,document.baseURI);history[e||o.href===location.href?"replaceState":"pushState"](history.state,"",o),ko()}function Ce(t){let e=new URL(t,document.baseURI);e.href!==location.href&&(history.replaceState(history.state,"",e),ct&&(ct.path=So()))}async function ko(){let t=So(),e=new URLSearchParams(location.search);if(zn.dispatchEvent(new Event("change")),ct?.path===t&&ct.requery)return ct.requery(e);let o=document.createElement("div");Vn.replaceChildren(o),ct&&(ct.leaving.abort(),Vn.focus({preventScroll:!0}),scrollTo(0,0)),ct={path:t,leaving:new AbortController};let n=ct,{signal:s}=n.leaving,a=l=>{s.aborted||(document.title=`${l} · ${ie.name}`)};x(K(r("Loading…")),o);try{let l=I();if(!l)throw new Error(r("There is no page at this address. Check the link, or start from the home page."));let m=Gn[l]??await Oe(l);s.aborted||(n.requery=await m.mount(o,{id:t.split("/")[1]??"",query:e,signal:s,setTitle:a}))}catch(l){a(r("This page cannot be shown")),x(J(l,{heading:r("This page cannot be shown")}),o)}}function Fs(t){let e=t.target instanceof Element?t.target.closest("a"):null;if(!(!e||e.target||e.hasAttribute("download")||t.defaultPrevented)&&!(t.button||t.ctrlKey||t.metaKey||t.shiftKey||t.altKey)&&!(!e.href.startsWith(document.baseURI)||e.href.startsWith(`${document.baseURI}api/`))){if(I()==="embed")return e.setAttribute("target","_blank");t.preventDefault(),X(e.href)}}function Kn(t){Gn=t,document.addEventListener("click",Fs),addEventListener("popstate",ko),ko()}function qs(t){if(t==="Earlier run")return r("Earlier run");let[,e,o]=t.match(/^(\w+) (\w+)$/)??[],n=o==="Bot",s=vt(`${e}_adjective`,{},"");if(!n)return s&&vt(`{{adjective}} ${o}`,{adjective:s},"");let a=vt(`{{adjective}} ${e}`,{adjective:""},"");return a&&r("{{animal}} Bot",{animal:a})}function Pe(t){if(!ao())return t;let e=t.replace(/ \d+$/,""),o=qs(e).replace(/[\u2068\u2069]/g,"").replace(/ +/g," ").trim();return o?o+t.slice(e.length):t}function Ds(t,e){if(!e||typeof e!="object"||Array.isArray(e))return e;for(let[o,n]of Object.entries(e)){if(typeof n!="string")continue;let s=e[`${o}_key`];s?e[o]=vt(s,e[`${o}_params`]??{},n):(o==="message"||o==="error")&&e.reason?e[o]=vt(e.reason,e.params,n):(o==="title"||o==="blurb")&&e.family?e[o]=vt(n):o==="name"&&e.player&&(e.name=Pe(n))}return e}var ce=t=>JSON.parse(t,ao()?Ds:void 0);var Wt=class extends Error{constructor(e,o,n){super(e),this.status=o,this.body=n}};function R(t,e={}){let o=Object.entries(e).filter(([,s])=>s!=null&&s!==""),n=new URLSearchParams(o.map(([s,a])=>[s,String(a)])).toString();return n?`${t}?${n}`:t}async function lt(t,e,o){let n={...e},s=t.replace(/\{(\w+)\}/g,(u,g)=>{let f=n[g];return delete n[g],String(f)}),a=await fetch(R(`api/${s}`,n),{headers:o}).catch(()=>{throw new Wt(r("The server cannot be reached. Check your connection, then try again."),0)}),l=await a.text().then(ce).catch(()=>null);if(a.ok&&l)return l;let m=l?.error??r("The server answered with status {{status}}. Try again in a moment.",{status:a.status});throw new Wt(m,a.status,l)}var Be=ce(On),{limits:Tt}=Be,Q=async()=>Be.games;async function Jn(t){let e=await Q(),o=t?e.find(n=>n.id===t):e.find(({ranked:n})=>n)??e[0];if(o)return o;throw new Wt(r("This server does not offer the game “{{game}}”. Pick one on the home page.",{game:t?.slice(0,40)}),404)}var xc=(t,e)=>[...t,...withdrawn].some(({id:o})=>o===e)?"":r("This needs the game “{{game}}”, which is not installed.",{game:e});function He(t,{game:e,version:o}){let n=[...t,...Be.withdrawn].find(({id:s})=>s===e);return n&&[n,...n.earlier].find(s=>s.version===o)}async function Xn(t){He(await Q(),t)||(Be=await lt("games"));let e=He(await Q(),t);if(e)return e;let o={game:t.game,version:t.version};throw new Wt(r("This needs version {{version}} of the game “{{game}}”, which is not installed.",o),404)}var Ys=4e3,tr=6e3,Us=300,Ws=5e3,tt=class extends Error{constructor(e,o){super(e),this.code=o}},k="idle",mt=null,er=0,le=0,Vt=0,or=0,Ao=0,me=0,Vs=0,nr=new EventTarget;function S(t,e,o){nr.addEventListener(t,n=>e(n.detail),{signal:o})}var Ie=(t,e)=>nr.dispatchEvent(new CustomEvent(t,{detail:e}));function pe(t){k!==t&&(k=t,Ie("status"))}function Y(t){(k==="online"||t.type==="hello")&&mt?.readyState===WebSocket.OPEN&&mt.send(JSON.stringify(t))}function M(t){let e=String(++Vs),o=new AbortController;return new Promise((n,s)=>{let a=()=>Y({...t,id:e}),l=()=>s(new tt(r("There is no connection to the server. Try again in a moment."),"offline")),m=u=>u.type==="error"?s(new tt(u.message,u.code)):n(u);S("answer",u=>u.id===e&&m(u),o.signal),Et(),S("status",()=>k==="online"?a():l(),o.signal),k==="online"?a():k!=="connecting"&&l()}).finally(()=>o.abort())}function rr(t){return new Promise(e=>{Et(),k==="online"?e():S("status",()=>k==="online"&&e(),t)})}function Et(){(k==="idle"||k==="replaced")&&ue()}function ue(){pe("connecting"),Ro()}function Ro(){To();let t=ht.socket&&ht.socket.readyState<=WebSocket.OPEN?ht.socket:Ln();ht.socket=void 0,mt=t;let e=()=>{le=0,t.onclose=je,Ie("open")};t.onopen=e,t.onmessage=({data:o})=>zs(ce(o)),t.onclose=Qn,me=setTimeout(()=>t.readyState===WebSocket.OPEN?je():Qn(),2*tr),t.readyState===WebSocket.OPEN&&e()}function To(){[or,Ao,me].forEach(clearTimeout),Vt=0,mt&&(mt.onopen=mt.onmessage=mt.onclose=null,mt.close(),mt=null)}function je(){To();let t=Math.min(Us*2**er++,Ws);or=setTimeout(Ro,t*(.5+Math.random()/2)),pe(le>=2?"blocked":"offline")}async function Qn(){je();let t=await fetch("healthz",{cache:"no-store"}).catch(()=>null);k!=="online"&&(le=t?.ok?le+1:0,le>=2&&pe("blocked"))}function _o(){k!=="online"||Vt||(clearTimeout(Ao),Vt=performance.now(),me=setTimeout(je,tr),Y({type:"ping"}))}function zs(t){if("now"in t&&hn(t.now,t.type==="pong"&&Vt?Vt:void 0),t.type==="pong"&&(clearTimeout(me),Vt=0,Ao=setTimeout(_o,Ys)),t.type==="error"&&t.code==="replaced")return To(),pe("replaced");Ie(t.type,t),"id"in t&&Ie("answer",t),t.type==="welcome"&&k!=="online"&&(clearTimeout(me),er=0,pe("online"),_o())}function sr(){document.hidden||(k==="offline"||k==="blocked"?Ro():_o())}document.addEventListener("visibilitychange",sr);addEventListener("online",sr);var Gs=2e3,$={player:L().player??"",name:L().name??"",naming:"chosen",moderator:!1,address:null,notice:""},q=L().token,et,ar="",ir=0,cr=new EventTarget,No=()=>{cr.dispatchEvent(new Event("change"))},z=(t,e)=>cr.addEventListener("change",t,{signal:e});function Fe(t){Object.entries(t).every(([e,o])=>Reflect.get($,e)===o)||(Object.assign($,t),No())}var zt=()=>L().players??[],Mo=t=>t.token===q||t.player===$.player,lr=()=>zt().filter(t=>!Mo(t)),he=()=>zt().find(Mo)??{};function ge(t){V({players:zt().map(e=>Mo(e)?{...e,...t}:e)}),No()}function de(t){let e=L().token===t?{token:void 0,player:void 0,name:void 0}:{};V({...e,players:zt().filter(o=>o.token!==t)})}var Eo=!1;function mr(){de(q),q=void 0;let t=Eo?"":r("Your player has been erased, so you carry on as a new one.");Fe({player:"",name:"",moderator:!1,notice:t})}function Lo(){clearTimeout(ir);let t=L();et||(q=t.token??q),Y({type:"hello",protocol:1,...et??{token:q,player:t.player}})}function pr(){let t=L();if(!(!t.token||et)){if(t.token!==q&&k!=="idle")return ue();t.name&&t.name!==$.name?Fe({name:t.name,naming:"chosen"}):No()}}S("open",Lo);Bn(pr);S("welcome",({player:t,name:e,naming:o,moderator:n,address:s,client:a,...l})=>{let m=!et&&![void 0,l.token].includes(L().token);if(q=l.token,et=void 0,m)return void setTimeout(pr);let u=d=>d.token===q||d.player===t,g={token:q,player:t,name:e},f=zt().filter(d=>!u(d));V({...g,players:[{...zt().find(u),...g},...f]}),Fe({player:t,name:e,naming:o,moderator:n,address:s,notice:$.notice===ar?"":$.notice}),Yn(a)});S("erased",()=>{mr(),setTimeout(ue)});S("error",({about:t,code:e,reason:o,message:n})=>{if(t==="hello"){if(et)e==="bad_token"&&et.token&&de(et.token),et=void 0;else if(o==="account.erased")mr();else if(e==="bad_token")de(q),q=void 0,fe(r("This server no longer knows your old player, so you have a new one. A recovery code brings yours back."));else{ar=n,fe(n),(e==="unavailable"||e==="rate_limited")&&(ir=setTimeout(Lo,Gs));return}Lo()}});var qe=()=>q?{Authorization:`Bearer ${q}`}:{},fe=t=>Fe({notice:t}),ur=()=>fe(""),dr=t=>M({type:"rename",name:t}),Cc=async()=>(await M({type:"recovery"})).code,Pc=t=>hr({recovery:t}),fr=t=>hr({token:t?.token,player:t?.player});function hr(t){let e=new AbortController;return new Promise((o,n)=>{et=t,ue(),S("welcome",o,e.signal),S("error",s=>s.about==="hello"&&n(new tt(s.message,s.code)),e.signal),S("status",()=>k!=="online"&&n(new tt(r("There is no connection to the server."),"offline")),e.signal)}).finally(()=>{et=void 0,e.abort()})}async function Hc(){Eo=!0,await M({type:"erase"}).finally(()=>{Eo=!1})}var Co=()=>({room:null,position:null,pending:[],holdMoves:!1,resigning:!1,moveError:"",progress:new Map,gone:new Map,results:null,openedBy:null,leftReason:"",outage:"",pausedAt:null,otherSeat:null}),c={...Co(),watching:!1,leftSeries:"",ownRoom:""},gr=new EventTarget,_=()=>{gr.dispatchEvent(new Event("change"))},Lt=(t,e)=>gr.addEventListener("change",t,{signal:e}),D=()=>c.watching?void 0:c.room?.players.find(({player:t})=>t===$.player),gt=()=>["countdown","racing"].includes(c.room?.phase??"")&&!!D()?.racing,C=()=>c.room?.host===$.player,Nt=()=>C()&&c.room?.owner!==$.player,Mt=()=>C()&&!(Nt()&&c.room?.unlisted),De=()=>c.room?.owner===$.player&&c.room.players.some(({player:t,bot:e})=>!e&&t!==$.player);function $e(){let t=c.room?.race,e=new AbortController;return Lt(()=>{(c.room?.race!==t||c.room?.phase==="finished")&&e.abort()},e.signal),e.signal}function Gt(t=""){Object.assign(c,Co(),{leftReason:t}),_()}var Oo=$.player;z(()=>{Oo&&Oo!==$.player&&Gt(),Oo=$.player});S("welcome",({room:t,racing:e,old_codes:o,hosting:n})=>{c.otherSeat=t?{room:t,racing:e,old_codes:o}:null,c.ownRoom=n??"",_()});S("room",t=>{if(t.series===c.leftSeries)return;let e=c.room;e?.series===t.series&&(t.phase==="finished"?e.round===t.round:e.race===t.race)||Object.assign(c,Co()),Object.assign(c,{room:t,leftReason:"",outage:"",pausedAt:null,otherSeat:null}),t.players.some(({player:n})=>n===$.player)||(c.watching=!0),t.room===c.ownRoom&&(c.ownRoom=""),t.phase==="finished"&&Object.assign(c,{pending:[],moveError:""}),_()});S("roster",({count:t,players:e=[],gone:o=[]})=>{if(!c.room)return;let n=new Map([...c.room.players,...e].map(s=>[s.player,s]));for(let s of o)n.delete(s);c.room={...c.room,count:t,players:[...n.values()]},_()});S("progress",({rows:t,gone:e={}})=>{c.gone=new Map(Object.entries(e).map(([n,s])=>[n,Pe(s)]));let o=c.progress;c.progress=new Map(t[0]?.length>4?[]:o);for(let[n,s,a,l,m,u]of t){let g=o.get(n)?.name??c.room?.players.find(f=>f.player===n)?.name;c.progress.set(n,{score:s,n:a,done:l,rank:m,name:u?Pe(u):g})}_()});S("results",t=>{c.room&&Object.assign(c,{results:t,outage:"",pausedAt:null}),_()});S("left",({message:t})=>Gt(t));var Zs=1500,Ks=4e3,ye=0,$r=0;function Po(t){!c.position||c.position.done||k==="replaced"||(c.holdMoves||Y({type:"move",n:c.position.n+c.pending.length,move:t}),c.pending=[...c.pending,t],_())}function yr(){c.resigning=!0,c.holdMoves||Y({type:"resign"})}function br(){let{position:t}=c;if(!(!t||!c.holdMoves||c.outage||ye)){c.holdMoves=!1;for(let[e,o]of c.pending.entries())Y({type:"move",n:t.n+e,move:o});c.resigning&&!t.done&&Y({type:"resign"})}}function Js(){c.position&&(c.holdMoves=!0,ye||=setTimeout(()=>{ye=0,br()},Zs))}function Xs(t,e){!c.position||c.position.done||c.room?.phase!=="racing"||(c.pending=c.pending.slice(0,Math.max(0,t-c.position.n)),c.moveError=e,_(),clearTimeout($r),$r=setTimeout(()=>{c.moveError="",_()},Ks))}S("status",()=>{k!=="online"&&(c.holdMoves=!0,clearTimeout(ye),ye=0)});S("board",t=>{if(!c.room)return;let e=t.n-(c.position?.n??t.n);c.pending=t.done||e<0?[]:c.pending.slice(e),c.position=t,br(),_()});S("error",({id:t,code:e,about:o,message:n,n:s=0})=>{t||(e==="rate_limited"&&[null,"move","resign"].includes(o)?Js():o==="move"&&e!=="out_of_order"&&e!=="unavailable"&&Xs(s,n))});function st(t,e,o){let n=Object.assign(document.createElement("dialog"),{className:"card"}),s=document.activeElement;return Ee(i`<div class="stack">
      <h2 id="dialog-title">${t}</h2>
      ${e(a=>n.close(a))}
    </div>`,n),n.setAttribute("aria-labelledby","dialog-title"),B(document,"main").append(n),n.showModal(),o?.addEventListener("abort",()=>n.close("")),new Promise(a=>{n.onclose=()=>{n.remove(),s?.isConnected||B(document,"main").focus(),a(n.returnValue)}})}async function G(t,e,o,n){return await st(t,()=>i`
    <p>${e}</p>
    <form method="dialog" class="row apart">
      <button class="button" value="">${r("Cancel")}</button>
      <button class="button primary" value="yes">${o}</button>
    </form>
  `,n)==="yes"}function Qs(t){let e=()=>i`<p>${W(t)}</p>
      <form method="dialog"><button class="button">${r("Close")}</button></form>`;st(r("That did not work"),e)}var Ho=new WeakSet,Z=t=>async e=>{let o=e.currentTarget;if(e.type==="submit"&&e.preventDefault(),Ho.has(o))return;let n=o.closest("form")?.querySelector(".problem");n&&(n.textContent=""),Ho.add(o);try{await t(e)}catch(s){n?n.textContent=W(s):Qs(s)}finally{Ho.delete(o)}},A=(t,e,{picture:o,look:n="",name:s}={})=>i`
  <button class="button ${n}" aria-label=${s??p} @click=${Z(()=>e())}>
    ${o?y(o):p} ${t}
  </button>
`,Ye=(t,e)=>A(t,e,{picture:"hammer",look:"primary big"});function $t({label:t,verb:e,value:o=""},n){let s=Z(({target:a})=>n(a.text.value));return i`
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
  `}var vr=1500,Bo,Ue=0,pt=({room:t,mode:e})=>L().streamer||e?.invitable===!1?"room":`r/${t}`;async function Zt(){let{room:t,position:e,otherSeat:o}=c;return(t?gt()&&!t.mode.resumable&&!e?.done:o?.racing)?G(r("Resign your race?"),r("It is still on. Your score so far stands."),r("Resign and go on")):xr()}var xr=async()=>!De()||G(r("Leave your room?"),r("A racer stands in as host while you are away. You are the host again when you come back."),r("Leave for now")),Io=t=>c.otherSeat?.old_codes.includes(t)?c.otherSeat.room:t;async function kr(t){c.leftSeries="";let e=De()?c.room:null,o=await M(t).catch(n=>{throw t.type==="join"&&t.room===c.ownRoom&&n.code==="no_such_room"&&Object.assign(c,{ownRoom:""}),n});return e&&e.series!==o.series&&(c.ownRoom=e.room),Bo=(t.type==="join"?t.since:null)??o.now,o}async function Ot(t){let e=location.href;if(!await Zt())return!1;let o=await kr(t);return Object.assign(c,{openedBy:t,watching:t.type==="create"&&!!t.watch}),_(),V({game:o.game}),location.href===e&&I()!=="embed"&&X(pt(o),{replace:I()==="room"}),!0}async function Kt({id:t,ranked:e}){e?await Ot({type:"quick",game:t}):await Ot({type:"create",game:t,countdown:1})&&await M({type:"start"})}var wr=["СНЈКМРТХУЗΗΚΜΡΤΧΥ","CHJKMPTXY3HKMPTXY"];function ta(t){let e=0;for(;new RegExp("\\p{Nd}","u").test(String.fromCodePoint((t.codePointAt(0)??0)-e-1));)e++;return String(e%10)}function Ct(t){let e=t.normalize("NFKC");return((/\/[rc]\/([a-z0-9-]+)/i.exec(e)??/[.:][^\s/]*\/([a-z0-9]{6})\b/i.exec(e))?.[1]??e).toUpperCase().replace(/[^\p{L}\p{N}]/gu,"").replace(new RegExp("\\p{Nd}","gu"),ta).replace(new RegExp("\\p{L}","gu"),n=>wr[1][wr[0].indexOf(n)]??n)}async function yt(t,e,o){await kr({type:"join",room:t,watch:e,since:o}),c.watching=!!e||!c.room?.players.some(({player:n})=>n===$.player),_()}async function We(){let t=await(c.room?.phase==="racing"?Zt():xr());return t&&Sr(),t}function Sr(){De()&&(c.ownRoom=c.room?.room??""),Y({type:"leave"}),c.leftSeries=c.room?.series??"",Gt()}function _r(){Bo=void 0,Et()}function Ar(){k==="replaced"?(Gt(),Et()):c.room?.mode.matchmade&&c.room.phase==="lobby"&&Sr()}async function jo(t){clearTimeout(Ue);let e=c.room?.room;if(!(!e||k!=="online"))try{!t||t===Io(e)?await yt(e,c.watching,Bo):await yt(e,!0)}catch(o){if(!(o instanceof tt)||o.code==="offline")return;o.code==="unavailable"||o.code==="rate_limited"?Ue=setTimeout(()=>jo(t),vr):Gt(o.message)}}S("status",()=>k==="online"&&jo(c.otherSeat?.room));S("error",({code:t,about:e,message:o,paused:n})=>{t!=="unavailable"||!c.room||!n&&![null,"move","resign"].includes(e)||(n&&(c.pausedAt??=it()),Object.assign(c,{outage:o,holdMoves:!0}),clearTimeout(Ue),Ue=setTimeout(()=>c.outage&&jo(),vr),_())});var Jt=t=>t.toLocaleString(H);var Fo=t=>new Intl.ListFormat(H).format(t),Pt=t=>dn(t,{one:"{{count}}st",two:"{{count}}nd",few:"{{count}}rd",other:"{{count}}th"}),Rr=t=>String(t).padStart(2,"0");function bt(t){let e=Math.max(0,Math.ceil(t/1e3)),o=Math.floor(e/60);return`${o<60?o:`${Math.floor(o/60)}:${Rr(o%60)}`}:${Rr(e%60)}`}var cl=(t,e=1)=>`${bt(t-t%1e3)}.${String(Math.floor(t%1e3)).padStart(3,"0").slice(0,e)}`,ut=t=>t%60?T(t,"{{count}} second","{{count}} seconds"):T(t/60,"{{count}} minute","{{count}} minutes"),Ht=t=>new Date(t).toLocaleString(H,{dateStyle:"medium",timeStyle:"short"}),be=t=>new Date(t).toISOString().slice(0,10),qo=t=>new Date(t).toLocaleDateString(H,{dateStyle:"long",timeZone:"UTC"});var Xt=({family:t})=>xo(e=>`games/${t}${e}/board`,`games/${t}/locales`);var ea={strike:[[0,880,.16]],combo:[[0,880,.2],[.07,1109,.2],[.14,1319,.45]],miss:[[0,147,.22]],countdown:[[0,440,.2]],start:[[0,880,.7]],finish:[[0,523,.4],[.12,659,.4],[.24,784,.4],[.4,1047,1]]},oa=[[1,.12],[2.76,.04],[5.4,.015]],Bt,we=()=>L().muted===!0,Tr=()=>V({muted:!we()});function ot(t){if(!(we()||navigator.userActivation?.hasBeenActive===!1)){Bt??=new AudioContext,Bt.state==="suspended"&&Bt.resume();for(let[e,o,n]of ea[t])for(let[s,a]of oa){let l=Bt.currentTime+e,m=new OscillatorNode(Bt,{frequency:o*s}),u=new GainNode(Bt,{gain:0});u.gain.setValueAtTime(a,l).exponentialRampToValueAtTime(1e-4,l+n),m.connect(u).connect(Bt.destination),m.start(l),m.stop(l+n)}}}function Er(t){let e={x:0,y:0,at:Number.NaN,held:!1},o=!1,n=({clientX:l,clientY:m,timeStamp:u})=>{e={x:l,y:m,at:u,held:!1}},s=({target:l})=>{let{x:m,y:u,width:g,height:f}=l.getBoundingClientRect();e={x:m+g/2,y:u+f/2,at:Number.NaN,held:o}},a=l=>{o=l.repeat,s(l)};return t.addEventListener("pointerdown",n,!0),t.addEventListener("pointerup",n,!0),t.addEventListener("keydown",a,!0),t.addEventListener("keyup",a,!0),t.addEventListener("click",l=>l.detail||s(l),!0),()=>e}function Do(t,{x:e,y:o}){let n=Object.assign(document.createElement("div"),{className:t});return n.setAttribute("aria-hidden","true"),n.style.setProperty("--x",`${e}px`),n.style.setProperty("--y",`${o}px`),document.body.appendChild(n)}var Yo=t=>Do("tap-mark",t);function ve(t){let e=Do("tap-mark refused",t);setTimeout(()=>e.remove(),700)}var Ve=()=>document.querySelector(".tap-reason")?.remove();function Lr(t,e){Ve();let{x:o,y:n,width:s}=t.getBoundingClientRect(),a=Do("tap-reason",{x:o+s/2,y:n});a.textContent=e,a.style.setProperty("--y",`${Math.max(n,a.offsetHeight)}px`),setTimeout(()=>a.remove(),2200)}var na=170,ra=16,xe=({n:t,pending:e=[]})=>t+e.length,ze=class{#t={view:null,n:0,score:0,done:!1};#e=[];#o=[];#n=null;#r=null;#s="";#c;#l;#a;#i;constructor(e,o,n){this.#c=e,this.#l=o,this.#a=()=>this.#t.pending?.length?n():"clear",this.#i=Er(e)}tap(e,o=na){if(this.#t.done)return;let n={act:e,doubleTapMs:o,press:this.#i()};this.#e.push(n),this.#m(),this.#e.includes(n)&&(n.mark=Yo(n.press))}play(e){if(this.#n){Ve(),this.#r=this.#n.press,this.#s=this.#l(e)??"";return}let o=this.#i();this.tap(()=>{let n=xe(this.#t);this.play(e),xe(this.#t)>n&&this.#o.push({n,press:o,mark:Yo(o)})})}shown(e){let o=xe(e)<xe(this.#t);this.#t={...e,pending:[...e.pending??[]]},this.#o=this.#o.filter(({n,press:s,mark:a})=>n>=e.n&&n<xe(e)?!0:(a.remove(),n>=e.n&&ve(s),!1)),(o||e.done)&&this.#p(),this.#m()}destroy(){Ve();for(let{mark:e}of[...this.#e.splice(0),...this.#o.splice(0)])e?.remove()}#m(){for(;!this.#n&&this.#a()!=="waiting";){let e=this.#e.shift();if(!e)return;e.mark?.remove(),this.#u(e)?ve(e.press):this.#d(e)}}#u({press:e,doubleTapMs:o}){let n=this.#r;if(!n||n===e)return!1;let s=Math.hypot(e.x-n.x,e.y-n.y)<ra;return e.held||s&&e.at-n.at<o}#d(e){let o;this.#n=e,this.#r=null,this.#s="";try{o=this.#a()==="unseen"?r("Wait for the next position."):e.act()||this.#s}finally{this.#n=null}o&&(ve(e.press),Lr(this.#c,o),O(o),ot("miss"),this.#p())}#p(){for(let{press:e,mark:o}of this.#e.splice(0))o?.remove(),ve(e)}};function sa(t,e,o){let n=new ResizeObserver(([{contentRect:s}])=>{let{width:a,height:l}=s,m=Number.parseFloat(getComputedStyle(document.documentElement).fontSize);for(let[g,f]of Object.entries({bw:a,bh:l,bmin:Math.min(a,l)}))t.style.setProperty(`--${g}`,`${f/100}px`);let u=Object.entries(e??{}).filter(([,g])=>g(a/m,l/m));t.dataset.layout=u.map(([g])=>g).join(" ")});n.observe(t),o.addEventListener("abort",()=>n.disconnect())}async function Ge(t,e,o,n){let s=await Xt(e),{mount:a,layouts:l,moveName:m=String}=s,u=s.concessions?.(e)??[];if(o.aborted)return{show(){},moveName:m,concessions:u};sa(t,l,o);let g=n&&new ze(t,n,()=>f.outlook?.()??"clear"),f=a(t,g?{game:e,play:g.play.bind(g),tap:g.tap.bind(g),announce:O,sound:ot}:{game:e,play:null,tap(){},announce(){},sound(){}});return o.addEventListener("abort",()=>{g?.destroy(),f.destroy?.()}),{show(d){f.show(d),g?.shown(d)},moveName:m,concessions:u}}var Go={};ro(Go,{mount:()=>ha});var Ze=t=>/^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(t).hostname);function Ke(t){let e=new URL(t,Ze(document.baseURI)&&$.address||document.baseURI);return e.hostname==="localhost"&&(e.hostname="127.0.0.1"),e.href}async function aa(t){try{return await navigator.clipboard.writeText(t),!0}catch{let e=n=>{n.clipboardData?.setData("text/plain",t),n.preventDefault()};getSelection()?.selectAllChildren(document.activeElement??document.body),document.addEventListener("copy",e);let o=document.execCommand("copy");return document.removeEventListener("copy",e),getSelection()?.removeAllRanges(),o}}function Nr(t,e,o=""){async function n({currentTarget:s}){let a=s;await aa(e)?(O(r("Copied")),a.toggleAttribute("data-copied",!0),setTimeout(()=>a.removeAttribute("data-copied"),2e3)):st(r("Copy this by hand"),()=>i`
          <textarea class="input" rows="4" readonly aria-label=${t} .value=${e}></textarea>
          <form method="dialog"><button class="button">${r("Close")}</button></form>
        `)}return i`
    <button class="button copy ${o}" @click=${n}>
      <span>${y("copy")} ${t}</span><span aria-hidden="true">${y("check")} ${r("Copied")}</span>
    </button>
  `}var Uo=1440*6e4,Wo=t=>Date.parse(t)+Uo+Tt.daily_seconds*1e3,ia=(t,e)=>R(`challenge/${t}`,{player:e}),jl=(t,e)=>Ke(ia(t,e)),Fl=(t,e,o)=>i`
  <a
    class="button quiet row-link"
    href=${R(`replay/${t}`,{player:e})}
    aria-label=${r("Replay: {{which}}",{which:o})}
    title=${r("Replay")}
  >
    ${y("play")}<span>${r("Replay")}</span>
  </a>
`,ql=({player:t,name:e})=>i`<a class="player-link" href=${`players/${t}`}>${F(e)}</a>`,Dl=i`<span class="badge">${r("provisional")}</span>`,Yl=(t,e,o)=>i`
  <label class="field game-field">
    ${r("Game")}
    <select
      class="input"
      @change=${({target:n})=>X(o(n.value))}
    >
      ${t.map(({id:n,title:s})=>i`<option value=${n} .selected=${n===e.id}>${s}</option>`)}
    </select>
  </label>
`;function Ul(t){let e=new AbortController;return t.addEventListener("abort",()=>e.abort()),()=>(e.abort(),t.aborted||(e=new AbortController),e.signal)}var Wl=(t,{scored:e})=>e&&t<=Tt.challenge_moves,Vl=(t,e,o)=>i`
  <a
    class="button square"
    role="link"
    tabindex="0"
    href=${o??p}
    aria-disabled=${!o}
    aria-label=${e}
    title=${e}
    >${y(t)}</a
  >
`;function Mr(t,{date:e,played:o}){let n=new Intl.DateTimeFormat(H,{day:"numeric",month:"short",timeZone:"UTC"});function s(a){let l=o.includes(be(a));return i`
      <li>
        <a class="button ${l?"quiet":""}" href=${R("daily",{game:t,date:be(a)})}>
          ${y(l?"check":"play")} ${n.format(a)}
          <span class="visually-hidden">${l?r("played"):r("missed")}</span>
        </a>
      </li>
    `}return i`
    <section class="card stack tight earlier-days">
      <h2>${r("Earlier days")}</h2>
      <p class="small muted">${r("Missed one? You can still play it, unranked.")}</p>
      <ul>
        ${Array.from({length:7},(a,l)=>s(Date.parse(e)-(l+1)*Uo))}
      </ul>
    </section>
  `}var ca=async()=>!(gt()||c.otherSeat?.racing)||G(r("Leave your race?"),r("Its clock keeps running. Switch back to go on with it."),r("Switch"));async function la(t){let e=r("Their results stay on the site, but only their recovery code can bring them back.");await G(r("Remove {{name}} from this device?",{name:t.name}),e,r("Remove"))&&de(t.token)}async function ma(){let t=lr(),e=({name:l},m)=>i`
    <div class="known-player">
      <button class="button" value="play ${m}">${y("person")} ${F(l)}</button>
      <button class="button quiet square" value="forget ${m}" aria-label=${r("Remove {{name}} from this device",{name:l})}>
        ${y("close")}
      </button>
    </div>
  `,o=()=>i`
    <p class="small">${r("{{name}} stays on this device, with every race, and can switch back.",{name:$.name})}</p>
    <form method="dialog" class="stack tight">
      ${t.map(e)}
      <div class="row apart">
        <button class="button" value="">${r("Cancel")}</button>
        <button class="button primary" value="new">${r("New player")}</button>
      </div>
    </form>
  `,[n,s]=(await st(r("Who is playing?"),o)).split(" "),a=t[Number(s)];if(n==="forget")return la(a);!n||!await ca()||(await fr(a),O(r("You are now {{name}}.",{name:$.name})))}var Or=(t="")=>A(r("Switch player"),ma,{picture:"people",look:t});var zo=({date:t,now:e})=>t===be(e);function Vo(t,{date:e},o){return i`<button class="button primary big" @click=${Z(()=>Ot({type:"daily",game:t.id,date:e,utc_offset:-new Date().getTimezoneOffset()}))}>${y("hammer")} ${o}</button>`}function pa(t,e){let[o,n]=[Date.parse(e.date),Wo(e.date)];return e.now<o?i`<p>${r("This daily begins on {{time}}, your time.",{time:Ht(o)})}</p>`:e.closed?i`
      <p>${r("This daily is over. You can still play it, but it counts for no leaderboard, club or streak.")}</p>
      ${Vo(t,e,r("Play it unranked"))}
    `:e.now<n?i`<p>${r("This daily is over. From {{time}}, your time, you can play it unranked.",{time:Ht(n)})}</p>`:i`<p>${r("Come back in a few minutes, when the last attempt has ended.")}</p>`}function ua(t,e){return e.attempt==="playing"?i`<p>${r("Your attempt is open, and its clock is running.")}</p>
      ${Vo(t,e,r("Resume the daily"))}`:zo(e)?e.attempt==="done"?i`
      <p>
        <strong>${r("You have played today's board.")}</strong>
        ${r("The next begins on {{time}}, your time.",{time:Ht(e.next_at)})}
      </p>
      <p class="row small">${r("Not {{name}}?",{name:$.name})} ${Or("small")}</p>
    `:i`
    <p>${r("You have one attempt of {{time}}. The clock starts when you do.",{time:ut(Tt.daily_seconds)})}</p>
    ${Vo(t,e,r("Start the daily"))}
  `:pa(t,e)}function da(t,e){let o=e.open_attempt===e.date?null:e.open_attempt;return!o&&zo(e)?p:i`
    <section class="card row apart other-daily">
      <p>${o?r("Your attempt of {{date}} is still open.",{date:qo(o)}):r("This is not today's board.")}</p>
      <a class="button" href=${R("daily",{game:t.id,date:o})}>${o?r("Go to it"):r("Today's daily")}</a>
    </section>
  `}function fa({total:t,closed:e}){return e?T(t,"{{count}} player finished it.","{{count}} players finished it."):t?T(t,"{{count}} player so far.","{{count}} players so far."):r("Nobody has finished it yet.")}async function ha(t,{query:e,signal:o,setTitle:n}){let s=(await Q()).filter(d=>d.ranked),a,l=new AbortController;o.addEventListener("abort",()=>l.abort());async function m(){l.abort(),l=new AbortController;let{signal:d}=l;try{let h=await Jn(e.get("game")),b=await lt("daily",{game:h.id,date:e.get("date"),player:$.player}),w=b.attempt==="done"?await Oe("daily-summary"):null;if(d.aborted)return;yn(b.now),n(r("{{game}} daily",{game:h.title})),a={game:h,day:b,summary:w&&document.createElement("div")},w?.mount(a.summary,{game:h,date:b.date,signal:d});let P=Math.min(...[b.next_at,Wo(b.date)].filter(j=>j>b.now));Re(()=>co()<P?g():u(h,b),d),g()}catch(h){d.aborted||x(J(h,{heading:r("No daily to show"),retry:m}),t)}}function u(d,{date:h,attempt:b}){b&&(e.set("date",h),Ce(R("daily",{game:d.id,date:h}))),m()}function g(){if(!a)return;let{game:d,day:h,summary:b}=a,w=i`
      <div class="stack daily">
        ${Mn(r("Games"),s.map(({id:P,title:j})=>({text:j,href:R("daily",{game:P,date:e.get("date")}),current:P===d.id})))}
        ${da(d,h)}
        <header class="dark-panel daily-header">
          <div class="stack">
            <div>
              <p class="eyebrow">${qo(h.date)}</p>
              <h1>${r("{{game}} daily",{game:d.title})}</h1>
            </div>
            ${ua(d,h)}
            <p class="small muted">
              ${fa(h)}
              ${h.streak&&!b?T(h.streak,"Your streak: {{count}} day.","Your streak: {{count}} days."):p}
              <a href=${R("leaderboard",{game:d.id,board:"daily",date:h.date})}>${zo(h)?r("Today's leaderboard"):r("Its leaderboard")}</a> ·
              <a href=${R("learn",{game:d.id})}>${r("How to play")}</a>
            </p>
          </div>
          ${At(d)}
        </header>
        ${b??p}
        <section class="card row apart next-daily">
          <div>
            <h2>${r("Next daily")}</h2>
            <p class="small muted">${r("{{time}}, your time",{time:Ht(h.next_at)})}</p>
          </div>
          <p class="number" role="timer">${bt(h.next_at-co())}</p>
        </section>
        ${h.now<Date.parse(h.date)?p:Mr(d.id,h)}
      </div>
    `;x(w,t)}let{player:f}=$;return z(()=>{f!==$.player&&m(),f=$.player},o),gn(m,o),await m(),d=>{e=d,m()}}var Zo={};ro(Zo,{mount:()=>Ma});var ga=async(t,e)=>$.player?(await lt("clubs",{game:t,date:e},qe())).clubs:[],$a=(t,e)=>T(t,"{{count}} of {{size}} has played","{{count}} of {{size}} have played",{size:e});function ya({size:t,played:e,rank:o,month_rank:n}){let s=o?r("{{place}} of {{played}} in the daily",{place:Pt(o),played:e}):$a(e,t);return n?`${s} · ${r("{{place}} in the month",{place:Pt(n)})}`:s}var ba=(t,e,o)=>i`
  <ul class="club-list">
    ${t.map(n=>i`
        <li>
          <a href=${R(`clubs/${n.club}`,{game:e,date:o})}>
            ${y("people")}
            <span><bdi class="name">${n.name}</bdi><small>${ya(n)}</small></span>
            ${y("next")}
          </a>
          ${n.room?i`<a class="button small" href="r/${n.room}">${r("Join the room")}</a>`:p}
        </li>
      `)}
  </ul>
`;function Cr(t,e,o){async function n(){let{player:s}=$,a=await ga(e).catch(()=>[]);o.aborted||s!==$.player||(t.hidden=!a.length,x(i`<h2>${r("Your clubs")}</h2>${ba(a,e)}`,t))}z(n,o),n()}var Pr=864e5,Hr=t=>new Date(t).toLocaleString(H,{weekday:"long",day:"numeric",month:"long",year:new Date(t).getFullYear()===new Date().getFullYear()?void 0:"numeric",hour:"numeric",minute:"2-digit",timeZoneName:"short"});function Hm(t){let e=Math.floor(t/Pr);return e<1?bt(t):`${e.toLocaleString(H,{style:"unit",unit:"day",unitDisplay:"long"})} ${bt(t%Pr)}`}var Bm=t=>t.filter(({rank:e})=>e===1).map(({name:e,program:o})=>o?r("{{name}} (program)",{name:e}):e),Im=(t,e)=>r("Round {{n}} of {{of}}",{n:t,of:e});var wa=6e4;function va({phase:t,open:e,signed_up:o}){return t==="running"?i`<span class="badge hot">${r("Under way")}</span>`:e?i`<span class="badge hot">${r("Starting soon")}</span>`:o?i`<span class="badge">${r("Signed up")}</span>`:p}var xa=t=>i`
  <li>
    ${y("calendar")}
    <div>
      <a href="e/${t.event}"><bdi translate="no">${t.title}</bdi></a>
      <p class="small muted">${Hr(t.starts_at)}</p>
    </div>
    ${va(t)}
  </li>
`,ka=({event:t,title:e,starts_at:o,champions:n,winning_teams:s,rank:a,racers:l})=>i`
  <li>
    ${y("trophy")}
    <div>
      <a href="e/${t}"><bdi translate="no">${e}</bdi></a>
      <p class="small muted">${Ht(o)}</p>
      ${n.length?i`<p class="small">${r("Champion: {{name}}",{name:Fo(n)})}</p>`:p}
      ${s.length?i`<p class="small">${r("Winning team: {{team}}",{team:Fo(s)})}</p>`:p}
    </div>
    ${a?i`<span class="badge">${r("{{place}} of {{of}}",{place:Pt(a),of:l})}</span>`:p}
  </li>
`,Br=t=>i`<a class="button quiet small" href=${R("new-event",{club:t})}>${y("calendar")} ${r("Schedule an event")}</a>`;function Ir({club:t,show:e},o){let n=Object.assign(document.createElement("section"),{className:"card event-list",hidden:!0}),s={coming:[],finished:[],more:!1},a="",l=f=>lt("events",{club:t,offset:f},qe());async function m(){let{finished:f,more:d}=await l(s.finished.length);s={...s,finished:[...s.finished,...f],more:d},u()}function u(){let f=e==="finished";n.hidden=!s[e].length;let d=i`
      <h2>${f?r("Event results"):r("Coming events")}</h2>
      <ul>
        ${f?s.finished.map(ka):s.coming.map(xa)}
      </ul>
      ${f&&s.more?A(r("Show older events"),m):p}
    `;x(d,n)}async function g(){let f=$.player;if(a=f,!f)return;let d=await l(0).catch(()=>null);!d||f!==$.player||(s=d,u())}if(e==="coming"){let f=setInterval(()=>document.hidden||g(),wa);o.addEventListener("abort",()=>clearInterval(f))}return z(()=>{a!==$.player&&(s={coming:[],finished:[],more:!1},n.hidden=!0,g())},o),g(),n}var Sa=10,Je=()=>$t({label:r("Room code"),verb:r("Join")},async t=>{if(Ct(t).length===Sa)return X(`c/${Ct(t)}`);!(Ct(t)===(c.room??c.otherSeat)?.room)&&!await Zt()||(await yt(t),X(pt({room:Ct(t)})))});var Xe=class{problem="";moves=[];#t={view:null,n:0,score:0,done:!1};#e;#o;constructor(e,o){this.#e=e,this.#o=o}get position(){return{...this.#t,pending:this.moves.slice(this.#t.n)}}#n(e){let o=e.map(n=>n.replace(/[%,]/g,encodeURIComponent)).join(",");return lt("lesson",{game:this.#e.id,version:this.#e.version,moves:o})}isAt(e){return this.#t.view!==null&&this.#t.n===e.length&&`${e}`==`${this.moves}`}async setUp(e){this.isAt(e)||(this.#t=await this.#n(e)),this.moves=[...e],this.problem=""}async play(e){let o=this.moves,n=o.push(e);this.problem="",this.#o();try{let s=await this.#n(o);o===this.moves&&s.n>this.#t.n&&(this.#t=s)}catch(s){if(o!==this.moves||n<=this.#t.n)return;this.moves=o.slice(0,this.#t.n),this.problem=W(s)}this.#o()}};var _a=1e3;function Aa(t,e){let{from:o,move:n}=t[e-1]??{};return t[e].from??(o&&n?[...o,n]:void 0)}function Ra(t,{lesson:e,coach:o}){let n=ut(t.seconds),s=t.scored?r("You are ready. In a race everyone gets the same new deal and {{time}}, and the highest score wins.",{time:n}):r("You are ready. A real game may last {{time}}, and is kept as a replay.",{time:n});return{from:[],say:l=>o&&(l.n||!e)?o(l,t):s}}var jr=(t,e)=>typeof t=="function"?t(e):t;function Ta(t,e){let o=new Set(e?t.querySelectorAll(e):[]);for(let n of[...t.querySelectorAll("[data-pointed]"),...o])n.toggleAttribute("data-pointed",o.has(n))}var Ea=t=>({text:t.scored?r("Race now"):r("Start a game"),action:()=>Kt(t)});async function Qe(t,e,o,n=Ea(e)){let s=Object.assign(document.createElement("div"),{className:"board-root"}),a=new Xe(e,j);x(K(r("Laying out a board…")),t);let l=await Promise.all([Xt(e),Ge(s,e,o,P),a.setUp([])]).catch(v=>x(J(v),t));if(!l||o.aborted)return;let[m,u]=l,g={touch:matchMedia("(pointer: coarse)").matches},f=[...m.lesson?.(e,g)??[],Ra(e,m)],d=0,h=a.position,b=!1;async function w(v,N=1,nt=!1){if(b)return;for(;v>0&&f[v].skip?.(a.position);)v+=N;let U=Aa(f,v);b=!0;try{nt&&U&&!a.isAt(U)&&await new Promise(wt=>setTimeout(wt,_a)),U&&await a.setUp(U),d=v,h=a.position}catch(wt){a.problem=W(wt)}b=!1,E()}function P(v){let N=f[d].move;if(b||N&&a.position.pending?.length)return r("Wait for the next position.");if(N&&v!==N)return r("For now, play the move that is marked.");if(a.moves.length>=Tt.lesson_moves)return r("Practice ends here. A real game goes on.");a.play(v)}function j(){E();let{position:v}=a,{move:N,until:nt}=f[d];v.pending?.length||v.n===h.n||(N||nt?.(v,h))&&w(d+1,1,!0)}function E(){if(o.aborted)return;let{position:v}=a,N=f[d],nt=a.moves.length>h.n,U=d===f.length-1,wt=i`
      <div class="lesson">
        <p class="coach" aria-live="polite">${a.problem||jr(N.say,v)}</p>
        ${s}
        <div class="lesson-bar">
          <button
            class="button quiet square"
            aria-label=${U&&v.n?r("Start again"):r("Back")}
            ?disabled=${!d&&!(U&&v.n)}
            @click=${()=>w(U&&v.n?d:d-1,-1)}
          >
            ${y(U&&v.n?"rematch":"previous")}
          </button>
          <p class="small muted">
            <span>${r("Step {{n}} of {{of}}",{n:d+1,of:f.length})}</span>
            ${e.scored?i`<span>${r("Practice score")} <strong class="number">${Jt(v.score)}</strong></span>`:p}
          </p>
          ${U?A(n.text,n.action,{look:"primary"}):i`<button class="button ${N.move||N.until?"quiet":""}" data-focus @click=${Z(()=>w(d+1))}>
                  ${N.move||N.until?r("Skip"):r("Next")} ${y("next")}
                </button>`}
        </div>
      </div>
    `;x(wt,t),u.show({...v,better:nt?void 0:N.better}),Ta(s,N.move&&nt?"":jr(N.point,v))}await w(0)}var La=t=>i`<button title=${t.blurb} @click=${Z(()=>Kt(t))}>${t.title}</button>`,Na=([t,...e])=>i`
  <li class="card game-card">
    ${At(t)}
    <div class="stack tight">
      <h3>${t.title}</h3>
      <p class="small muted">${t.blurb}</p>
    </div>
    <div class="stack tight">
      <div class="row">
        <button class="button" aria-label=${r("Race {{game}}",{game:t.title})} @click=${Z(()=>Kt(t))}>
          ${y("play")} ${r("Race",{context:"verb"})}
        </button>
        <a class="button quiet small" aria-label=${r("Learn {{game}}",{game:t.title})} href=${R("learn",{game:t.id})}
          >${r("Learn")}</a
        >
      </div>
      <div class="variants">${e.map(La)}</div>
    </div>
  </li>
`;async function Ma(t,{signal:e,setTitle:o}){o(r("Race on the same board"));let n=await Q(),s=n.find(({id:m,ranked:u})=>u&&m===L().game)??n[0],a=[...new Set(n.map(({family:m})=>m))].map(m=>n.filter(({family:u})=>u===m)),l=i`
    <div class="home">
      <header class="hero dark-panel">
        <div class="stack">
          <h1>${Ae("Same board. Same clock. <em>Strike best.</em>",{em:m=>i`<em>${m}</em>`})}</h1>
          <p class="muted">
            ${r("Everyone gets the same puzzle, so luck has no favourites. No sign-up: you are racing in seconds.")}
          </p>
          ${Ye(r("Play {{game}} now",{game:s.title}),()=>Kt(s))}
        </div>
      </header>
      <div class="stack friends">
        <section class="card stack tight own-clubs" hidden></section>
        ${Ir({show:"coming"},e)}
        <section class="card stack">
          <div class="row apart">
            <h2>${r("Friends")}</h2>
            ${A(r("Open a room"),()=>Ot({type:"create",game:s.id}),{picture:"people"})}
          </div>
          ${Je()}
          <div class="row">
            ${A(r("Host a class or event"),()=>Ot({type:"create",game:s.id,unlisted:!0,watch:!0}),{picture:"screen",look:"quiet small"})}
            <a class="button quiet small" href="clubs">${y("trophy")} ${r("Start a club")}</a>
            ${Br()}
          </div>
        </section>
      </div>
      <section class="card today" ?hidden=${!n.some(({ranked:m})=>m)}>
        <div>
          <h2>${r("The daily")}</h2>
          <p class="small muted">${r("One board, one try.")}</p>
        </div>
        <a class="button" href=${R("daily",{game:s.ranked?s.id:null})}>${r("Today's daily")}</a>
      </section>
      <section class="card stack tight how">
        <h2>${r("How to play {{game}}",{game:s.title})}</h2>
        <div class="practice"></div>
      </section>
      <section class="stack game-list">
        <h2>${r("Pick your game")}</h2>
        <ul>
          ${a.map(Na)}
        </ul>
      </section>
    </div>
  `;x(l,t),s.ranked&&Cr(B(t,".own-clubs"),s.id,e),Qe(B(t,".practice"),s,e)}var ln={};ro(ln,{mount:()=>bi});var It="";function Oa({target:t}){It=t.value}async function Fr(t){It="",await dr(t),ge({askedName:!0}),O(r("Your name is now {{name}}.",{name:$.name}))}function qr(t){let{player:e}=$;It="",t.addEventListener("abort",()=>{It.trim()&&It!==$.name&&$.player===e&&Fr(It).catch(o=>fe(W(o)))})}var Ko=(t,e=$.name)=>$.naming==="fixed"?i`<p class="small muted">${r("Your name here is {{name}}. It cannot be changed.",{name:$.name})}</p>`:i`<div @input=${Oa}>${$t({label:r("Your name"),verb:t,value:e},Fr)}</div>`,Jo=()=>$.naming==="generated"&&!he().askedName;function Ca(){It="",ge({askedName:!0})}var Dr=()=>Jo()?i`
        <section class="card stack tight prompt name-prompt">
          <h2>${r("What should we call you?")}</h2>
          ${Ko(r("Save"),"")}
          <div>
            <button class="button small quiet" @click=${Ca}>${r("Stay {{name}}",{name:$.name})}</button>
          </div>
        </section>
      `:p;var Pa=[30,60,120,180,300,600,900,1800,3600],Ha=[3,5,10,30],dt=t=>M({type:"configure",...t});function Xo(t,e,o,n){let s=Z(({target:a})=>{let l=a;return n(o[l.selectedIndex][0]).catch(m=>{throw l.value=String(e),m})});return i`
    <label class="field">
      ${t}
      <select class="input" @change=${s}>
        ${o.map(([a,l])=>i`<option value=${a} .selected=${a===e}>${l}</option>`)}
      </select>
    </label>
  `}function ke(t,e,o){let n=Z(({target:s})=>{let a=s;return o(a.checked).catch(l=>{throw a.checked=e,l})});return i`<label class="check"><input type="checkbox" .checked=${e} @change=${n} />${t}</label>`}var Yr=(t,e)=>[...new Set(t)].sort((o,n)=>o-n).map(o=>[o,o===e?r("{{time}} (usual)",{time:ut(o)}):ut(o)]),Ba=(t,e)=>Xo(r("Game"),t.id,e.map(({id:o,title:n})=>[o,n]),o=>dt({game:o})),Ia=(t,e)=>Xo(r("Time"),t.seconds,Yr([...Pa,e.seconds,t.seconds],e.seconds),o=>dt({seconds:o})),ja=({countdown:t})=>Xo(r("Countdown"),t,Yr([...Ha,t]),e=>dt({countdown:e})),Qo=t=>t.code_changed?p:ke(r("Watch without racing"),!D(),e=>yt(t.room,e)),tn=t=>Mt()?ke(r("Lock the room"),t.locked,e=>dt({locked:e,allow_watchers:!e})):p,Fa=t=>i`
  ${ke(r("Keep results unlisted"),t.unlisted,e=>dt({unlisted:e}))}
  ${ke(r("Generated names only"),t.generated_names,e=>dt({generated_names:e}))}
`,qa=t=>ke(r("Let programs in"),t.allow_programs,e=>dt({allow_programs:e})),en=({unlisted:t})=>i`
  <p class="small privacy-note">
    ${y(t?"hidden":"people")}
    ${t?r("Unlisted: names and results appear on no public page."):r("Public: anyone can see the names and results.")}
  </p>
`,Ur=t=>i`<a class="button" href=${R(pt(t),{view:"projector"})}>${y("screen")} ${r("Projector")}</a>`,Wr=()=>Mt()?A(r("New code"),()=>M({type:"new_code"}),{picture:"rematch",look:"quiet small"}):p,Vr=t=>Ye(t,()=>M({type:"start"}));async function Da(){let t=c.room?.phase==="countdown"?r("It has not begun, so the round is cancelled."):r("Everybody keeps their score, but the race is not ranked.");await G(r("End the race now?"),t,r("End race"),$e())&&await M({type:"end"})}var zr=()=>A(r("End race"),Da,{picture:"flag",look:"danger"}),Gr=({unranked:t,unlisted:e})=>t&&!e?r("Not ranked: {{why}}",{why:t}):"",Zr=(t,e,o)=>i`
  ${t.schedule?p:i`<div class="settings">${Ba(e,o)} ${Ia(t,e)}</div>`}
  <div class="settings">${Qo(t)} ${tn(t)} ${Nt()?p:Fa(t)}</div>
  ${Nt()?i`<p class="small muted">${r("You stand in until the host is back.")}</p>`:p}
  <details>
    <summary class="small">${r("More settings")}</summary>
    <div class="stack">
      ${$t({label:r("Seed: the same text gives the same deal"),verb:r("Use seed")},n=>dt({seed:n}))}
      ${t.seeded?A(r("Draw a random seed instead"),()=>dt({seed:null})):p}
      ${ja(t)} ${Nt()?p:qa(t)}
    </div>
  </details>
`;var on=t=>Ke(`r/${t.room}`),Ya=t=>i`<img class="qr" src=${R("api/qr",{url:t})} alt=${r("QR code of the invite")} />`;function Kr(t){if(t.code_changed)return i`<p class="code-hidden">${y("hidden")} ${r("The host has changed the code")}</p>`;if(L().streamer)return i`<p class="code-hidden">${y("hidden")} ${r("The code is hidden")}</p>`;let e=on(t);return i`
    <div class="invitation">
      <div>
        <p class="eyebrow">${r("Room code")}</p>
        <p class="code" translate="no">${t.room}</p>
        <p class="invite-link" translate="no">${e}</p>
      </div>
      ${Ze(e)?p:Ya(e)}
    </div>
  `}var eu=t=>L().streamer||t.code_changed||!t.mode.has_next_round?p:i`<p class="small-code">${r("Room code")} <strong translate="no">${t.room}</strong></p>`,Jr=t=>Ze(on(t))?i`<p class="small reach">
        ${Ae("This link works only on this computer. To let phones in, start the server with {{option}}.",{option:i`<code>--host 0.0.0.0</code>`})}
      </p>`:p;function Xr(t){let{streamer:e}=L(),o=()=>{V({streamer:!e}),_()};return i`
    ${Nr(r("Copy invite"),on(t))}
    <button class="button quiet small" title=${r("Streamer mode")} @click=${o}>
      ${y("hidden")} ${e?r("Show code"):r("Hide code")}
    </button>
  `}var Qr=({id:t})=>he().games?.includes(t);function nn(t){Qr(t)||ge({games:[...he().games??[],t.id]})}function ts(t){let e=null;function o(){e?.over.abort(),e=null}t.addEventListener("abort",o);async function n(s){let a=Object.assign(document.createElement("div"),{className:"card lobby-lesson"});e={game:s,root:a,over:new AbortController};let l=()=>{o(),nn(s),_(),scrollTo(0,0)};_(),await Qe(a,s,e.over.signal,{text:r("Ready to race"),action:l}),a.scrollIntoView({block:"nearest"})}return s=>(e&&e.game.id!==s.id&&o(),e?e.root:!D()||Qr(s)?p:i`<section class="card row apart" aria-label=${r("How to play")}>
      <p>${r("New to {{game}}?",{game:s.title})}</p>
      ${A(r("Learn while you wait"),()=>n(s),{picture:"play"})}
    </section>`)}var es=1e4;function jt({starts_at:t=0,ends_at:e=0,phase:o}){let n=c.pausedAt??it(),s=Math.max(0,e-Math.max(n,t));return{countdown:o==="countdown"?Math.max(0,Math.ceil((t-n)/1e3)):0,left:s,spent:1-s/(e-t||1)}}function to(t){let e=NaN;Re(()=>{let{room:o}=c,s=(o?.phase==="lobby"||o?.phase==="finished"?o.schedule?.next_at:void 0)??o?.gathers_until??o?.ends_at??0,a=Math.ceil((s-it())/1e3);a!==e&&_(),e=a},t)}function os(t){let{left:e}=jt(t);return i`<p class="clock ${e<=es?"hurry":""}" role="timer" translate="no" aria-label=${r("Time left")}>
    ${bt(e)}
  </p>`}function ns(){let t="";return e=>{let{countdown:o,left:n,spent:s}=jt(e),a=e.phase==="countdown"?`count ${o}`:n<=es?"hurry":n<=6e4?"minute":"racing";a===t||e.phase==="finished"||(e.phase==="countdown"?(t||O(T(o,"The race starts in {{count}} second.","The race starts in {{count}} seconds.")),o>=1&&o<=3&&ot("countdown")):t.startsWith("count")&&s<1?(O(r("Go!")),ot("start")):t&&O(T(Math.ceil(n/1e3),"{{count}} second left.","{{count}} seconds left.")),t=a)}}var Ua=async t=>Nt()||G(r("Give the room to {{name}}?",{name:t}),r("Only they can give it back."),r("Hand over the room")),Wa=({player:t,name:e,bot:o,program:n})=>st(F(e),s=>{let a=h=>M(h).then(()=>s()),l=(h,b,w)=>i`
      <div class="choice">${A(h,w)}<span class="small muted">${b}</span></div>
    `,m=()=>a({type:"remove",player:t});async function u(){s(),await Ua(e)&&await M({type:"hand_over",player:t})}let g=c.room?.players.some(h=>h.player===t),f=i`
      ${$t({label:r("Name in this room"),verb:r("Rename"),value:e},h=>a({type:"relabel",player:t,name:h}))}
      ${g&&!n?l(r("Make host"),r("You give up the host's controls."),u):p}
      ${l(r("Remove"),r("They can come back, unless the room is locked."),m)}
      ${l(r("Ban"),r("They stay out until you readmit them."),()=>a({type:"ban",player:t}))}
    `,d=l(r("Remove"),r("Frees the bot's seat."),m);return i`${o&&!n?d:f} ${A(r("Close"),s,{look:"quiet"})}`}),rn=(t,e)=>i`
  <li>
    <button class="seat" aria-haspopup="dialog" @click=${()=>Wa(t)}>${e} ${y("more")}</button>
  </li>
`,Va=({player:t,name:e,banned:o})=>i`
  <li>
    ${F(e)} <span class="badge">${o?r("banned"):r("removed")}</span>
    ${A(r("Readmit"),()=>M({type:"readmit",player:t}),{look:"small",name:r("Readmit {{name}}",{name:e})})}
  </li>
`,ss=t=>i`
  <h3>${r("Removed")}</h3>
  <ul class="removed">
    ${t.put_out.map(Va)}
  </ul>
`;function za(t){let e=new Map([...t.players,...t.watchers].map(({player:s,name:a})=>[s,a])),o=new Set([$.player,...t.put_out.map(({player:s})=>s)]);return(c.results?.series??[...c.gone].map(([s,a])=>({player:s,name:a}))).filter(({player:s,name:a})=>e.get(s)!==a&&!o.has(s)&&!s.startsWith("bot-"))}var rs=(t,e)=>e.length?i`
        <h3>${t}</h3>
        <ul class="roster long" aria-label=${t}>
          ${e.map(o=>rn(o,i`${y("person")} ${F(o.name)}`))}
        </ul>
      `:p,as=t=>i`
  ${rs(T(t.watchers.length,"{{count}} watcher","{{count}} watchers"),t.watchers)}
  ${rs(r("Other names in the results"),za(t))}
`;var an={easy:[r("easy"),r("easy bot"),r("Add easy bot")],medium:[r("medium"),r("medium bot"),r("Add medium bot")],hard:[r("hard"),r("hard bot"),r("Add hard bot")]},Ga=({ghost:t,bot:e,strength:o,program:n})=>(t||e)&&!n?i`<span class="badge">${t?r("ghost"):o?an[o][1]:r("bot")}</span>`:Nn({program:n}),Za=(t,e)=>i`
  ${y(t.bot?"bot":"person")} ${F(t.name)} ${Ga(t)}
  ${t.player===$.player?i`<span class="badge hot">${r("you")}</span>`:p}
  ${t.player===e.host?i`<span class="badge">${r("host")}</span>`:p}
  ${t.away?i`<span class="badge">${r("away")}</span>`:p}
`;function Ka(t,e){let o=Za(t,e);return t.player!==$.player&&(t.bot&&!t.program?C():Mt())?rn(t,o):i`<li><span class="seat">${o}</span></li>`}var sn=t=>A(an[t][0],()=>M({type:"add_bot",strength:t}),{look:"small",name:an[t][2]}),Ja=()=>i`
  <div class="row"><span class="small muted">${r("Add a bot")}</span> ${sn("easy")} ${sn("medium")} ${sn("hard")}</div>
`;function Se(){let t="",e=({target:n})=>{t=n.value.trim().toLowerCase(),_()},o=i`
    <label class="field">${r("Find a racer")} <input class="input" type="search" dir="auto" @input=${e} /></label>
  `;return(n,s=!1)=>{let a=C()&&(n.large||t),l=n.players.filter(({name:u})=>!a||u.toLowerCase().includes(t)),m=n.count-n.players.length;return i`
      <div class="row apart">
        <h2>${T(n.count,"{{count}} racer","{{count}} racers")}</h2>
        ${n.locked?i`<span class="badge">${r("locked")}</span>`:p}
      </div>
      ${C()&&s?Ja():p} ${a?o:p}
      ${Mt()&&n.put_out.length?ss(n):p}
      <ul class="roster ${C()?"long":""}" aria-label=${r("Racers")}>
        ${l.map(u=>Ka(u,n))}
      </ul>
      ${m>0&&n.players.length?i`<p class="muted">${T(m,"and {{count}} other","and {{count}} others")}</p>`:p}
      ${n.count===0?i`<p class="muted">${r("Nobody is here yet. Pass on the code or the invite.")}</p>`:p}
      ${t&&!l.length?i`<p class="muted">${r("Nobody here has that name.")}</p>`:p}
      ${Mt()?as(n):p}
    `}}var Xa=()=>Ko(r("Save")),cs=t=>t.phase==="lobby"&&!t.generated_names&&!!D()&&Jo(),Qa=(t,e,o,n)=>i`
  ${cs(t)?p:Xa()} ${C()?Zr(t,e,o):Qo(t)}
  <div class="row apart">
    ${C()?Ur(t):p}${A(r("Leave room"),n,{look:"quiet"})}
  </div>
`,is=t=>t.code_changed?p:i`
  <section class="card stack invite" aria-label=${r("Invite")}>
    ${Kr(t)} ${Jr(t)}
    <div class="row">${Xr(t)} ${C()?Wr():p}</div>
  </section>
`,ti=()=>i`
  <p class="awaiting" role="status">${D()?r("You are in. The host starts the race."):r("You are watching. The host starts the race.")}</p>
`;function ls(t,{games:e,signal:o,setTitle:n,exit:s}){qr(o);let a=ts(o),l=Se();return(m,u)=>{n(r("{{game}} lobby",{game:u.title}));let g=i`
      <div class="stack">
        <header class="card lobby-header">
          ${At(u)}
          <div>
            <h1>${u.title}</h1>
            <p class="muted">${u.blurb}</p>
            <p class="small">
              ${T(m.count,"{{count}} racer, {{time}}.","{{count}} racers, {{time}}.",{time:ut(m.seconds)})}
              ${Gr(m)}
              <a href=${R("learn",{game:u.id})}>${r("How to play")}</a>
            </p>
            ${en(m)}
          </div>
          ${C()?Vr(r("Start race")):ti()}
        </header>
        <div class="columns">
          <div class="stack">
            ${C()?is(m):p} ${cs(m)?Dr():p} ${a(u)}
            <section class="card stack" aria-label=${r("Settings")}>${Qa(m,u,e,s)}</section>
          </div>
          <div class="stack">
            <section class="card stack">${l(m,u.ranked)}</section>
            ${C()?p:is(m)}
          </div>
        </div>
      </div>
    `;x(g,t)}}function ms(t,{signal:e,setTitle:o,exit:n}){let s=Se();return to(e),(a,l)=>{let m=Math.max(0,Math.ceil(((a.gathers_until??0)-it())/1e3));o(r("Finding rivals"));let u=i`
      <div class="card stack matchmaking">
        ${At(l)}
        <h1>${r("Finding rivals…")}</h1>
        <p><strong>${l.title}.</strong> ${l.blurb}</p>
        <p class="muted number" role="timer">
          ${m?T(m,"Bots take the empty seats in {{count}} second.","Bots take the empty seats in {{count}} seconds."):r("Here we go.")}
        </p>
        ${s(a)} ${en(a)} ${A(r("Cancel"),n,{look:"quiet"})}
      </div>
    `;x(u,t)}}var ps=t=>Math.max(0,Math.ceil((t-(c.pausedAt??it()))/1e3)),us=t=>T(ps(t),"Waiting {{count}} second for absent racers","Waiting {{count}} seconds for absent racers");function ds(){let t=0;return e=>{if(!e)return p;let o=T(ps(e),"The others are done. Are you there? The race ends in {{count}} second.","The others are done. Are you there? The race ends in {{count}} seconds.");return e!==t&&(O(o),ot("countdown")),t=e,i`
      <div class="last-call">
        <p>${o}</p>
        <button class="button primary" @click=${()=>Y({type:"still_here"})}>${r("I'm here")}</button>
      </div>
    `}}function fs(t){let{progress:e,gone:o,position:n}=c,s=new Map(t.players.map(m=>[m.player,m])),l=(e.size?[...e.keys()]:t.players.filter(({racing:m})=>m).slice(0,20).map(({player:m})=>m)).map(m=>{let u=s.get(m),{rank:g,name:f,...d}=e.get(m)??{score:0,n:0,done:!1},{score:h,n:b,done:w}=m===$.player&&n||d,P=o.get(m)??u?.name??f??"",j=t.programs?.includes(m);return{...u,program:j,player:m,name:P,gone:o.has(m),score:h,n:b,done:w,rank:g}});return l.map(m=>({...m,rank:m.rank??1+l.filter(({score:u})=>u>m.score).length}))}var hs=25;function ei(t,e){let o=Math.max(1,...e.map(({score:a})=>a)),n=Math.max(0,...e.map(({n:a})=>a)),s=1-(1-jt(t).spent)*hs/(hs+n);return({score:a})=>Number((Math.max(0,a)/o*s).toFixed(2))}var oi=({ghost:t,program:e})=>i`${y(t?"ghost":"bot")}<span class="visually-hidden">${t?r("ghost"):e?r("program"):r("bot")}</span>`,ni=i`${y("flag")}<span class="visually-hidden">${r("finished with")}</span>`,ri=({done:t,score:e})=>i`${t?ni:p} ${Jt(e)}`,si=({gone:t})=>t?i`<span class="gone">${r("(left)")}</span>`:p;function gs(t,e){let o=ei(t,e),n=t.large?10:e.length,s=n>10?3:n>5?2:1;return i`
    <ul
      class="track columns-${s}"
      aria-label=${r("Racers")}
      .style=${`--lanes: ${n}; --rows: ${Math.ceil(n/s)}`}
    >
      ${e.map(a=>i`
          <li class="lane ${a.player===$.player?"mine":""}" .style=${`--distance: ${o(a)}`}>
            <span class="place">${e.some(({n:l})=>l)?a.rank:""}</span>
            <span class="who">
              ${a.bot||a.program?oi(a):p}
              ${a.player===$.player?r("You"):F(a.name)} ${si(a)}
            </span>
            <span class="rail" aria-hidden="true"><span class="bar"></span></span>
            <span class="points">${ri(a)}</span>
          </li>
        `)}
    </ul>
  `}var eo=(t,e,o,n)=>i`
  <button
    class="button quiet square"
    aria-label=${t}
    title=${t}
    aria-pressed=${n??p}
    @click=${o}
  >
    ${y(e)}
  </button>
`;function ai(){let t=()=>{Tr(),_()};return eo(r("Mute"),we()?"muted":"sound",t,we())}async function ii({concessions:t,moveName:e}){let o=()=>i`
    <form method="dialog" class="stack">
      ${t.map(s=>i`<button class="button" value=${s}>${e(s)}</button>`)}
      <button class="button quiet" value="" autofocus>${r("Cancel")}</button>
    </form>
  `,n=await st(r("End the game?"),o,$e());n&&Po(n)}async function ci(t){if(t?.concessions.length)return ii(t);let e=c.position?.score?r("Your run ends here. Your score so far stands."):r("Your run ends here.");await G(r("Resign?"),e,r("Resign"),$e())&&yr()}var li=(t,e)=>i`
  <div class="countdown">
    <p class="count" role="timer">${jt(t).countdown||r("Go")}</p>
    <h2>${e.title}</h2>
    <p class="muted">${e.blurb}</p>
  </div>
`;function mi(t,e){let o=e.filter(({done:a})=>!a).length,n=t.large?r("Finished. Waiting for the others"):T(o,"Finished. Waiting for {{count}} rival","Finished. Waiting for {{count}} rivals"),s=t.phase==="finished"||!t.large&&e.every(({done:a})=>a);return i`
    <span aria-hidden="true">${s?r("The race is over"):t.last_call?us(t.last_call):n}</span>
    <span class="visually-hidden">${r("Your run is over.")}</span>
  `}function pi(t,e){let o=e.find(({player:s})=>s===$.player),n=t.field??0;return i`
    <p class="score">
      <span class="eyebrow">${o?.n&&n>1?r("{{place}} of {{total}}",{place:Pt(o.rank),total:n}):r("Score")}</span>
      <strong translate="no">${Jt(c.position?.score??0)}</strong>
    </p>
  `}function cn(t,{signal:e,setTitle:o,exit:n}){let s=ns(),a=ds(),l=Se(),m=Object.assign(document.createElement("div"),{className:"board-root"}),u=()=>t.querySelector("dialog"),g=!1,f,d,h={};to(e);function b(E){if(!f||!c.position||h.position===c.position&&h.pending===c.pending)return;let v=!h.position;h={...c},f.show({...c.position,pending:c.pending}),c.position.n===1&&nn(E),v&&document.hasFocus()&&(B(m,'[tabindex="0"]')??B(m,"button"))?.focus({preventScroll:!0})}async function w(E){try{f=await Ge(m,E,e,Po)}catch(v){d=v}_()}function P(){u()?.showModal(),_()}function j(E,v){return d?J(d):f&&c.position?p:E.phase==="countdown"?li(E,v):K(r("Fetching the board…"))}return(E,v)=>{g||w(v),g=!0;let N=fs(E),nt=c.position?.done||E.phase==="finished",U=E.field===1;m.hidden=!(f&&c.position),o(r("{{game}} race",{game:v.title})),s(E);let wt=i`
      <div class="race whole-window" ?data-scoreless=${!v.scored}>
        <h1 class="visually-hidden">${r("{{game}} race",{game:v.title})}</h1>
        <div class="hud">
          <div class="tools">
            ${nt||!c.position?eo(r("Leave room"),"back",n):eo(r("Resign"),"flag",()=>ci(f))}
            ${ai()} ${C()?eo(r("Host's controls"),"people",P):p}
          </div>
          ${os(E)} ${pi(E,N)}
          <div class="time-bar" .style=${`--spent: ${jt(E).spent.toFixed(3)}`}></div>
        </div>
        ${U?p:gs(E,N)}
        <div class="play-area" tabindex="-1">${m} ${j(E,v)}</div>
        <p class="finish-note" role="status">${nt?mi(E,N):p}</p>
        ${nt?p:a(E.last_call)}
        <dialog class="card" aria-label=${r("Host's controls")}>
          <div class="stack">
            <div class="row apart">${A(r("Close"),()=>u()?.close())} ${zr()}</div>
            ${u()?.open?i`${tn(E)} ${l(E)}`:p}
          </div>
        </dialog>
      </div>
    `;x(wt,t),b(v)}}var ui=1e3,oo=t=>(e,o)=>{let n;return x(K(r("Loading…")),e),Me().then(s=>{o.signal.aborted||(n=s[t](e,o),_())},s=>x(J(s),e)),(s,a)=>n?.(s,a)},ys=oo("results"),di=oo("watch"),$s=oo("projector"),bs=oo("eventRoom"),fi=(t,{setTitle:e})=>()=>{e(r("Open in another tab"));let o=i`
      <div class="state">
        ${y("screen")}
        <h1>${r("This tab has stopped")}</h1>
        <p role="alert">${r("Your seat was taken up in another tab or on another device. Your score goes on there.")}</p>
        <button class="button primary" @click=${_r}>${r("Play here instead")}</button>
      </div>
    `;x(o,t)},hi=(t,e)=>i`
  <div class="state">
    ${y("people")}
    <h1>${r("You are out of the room")}</h1>
    <p role="alert">${c.leftReason||r("You have left it.")}</p>
    <div class="row centred">
      <button class="button primary" @click=${t}>${r("Find another race")}</button>
      ${e?i`<a class="button" href="e/${e}">${r("The event's page")}</a>`:i`<button class="button" @click=${()=>location.reload()}>${r("Try to rejoin")}</button>`}
    </div>
  </div>
`;function gi({phase:t,mode:e,schedule:o}){return o&&(t==="lobby"||t==="finished")?bs:t==="lobby"?e.matchmade?ms:ls:t==="finished"?ys:D()?.racing?cn:di}function ws(t,e){let o,n=0,s="",a=c.room?.schedule?.event,l=async()=>{await We()&&e.exit()};function m(d,h){o?.over.abort(),clearTimeout(n),n=0;let b=document.createElement("div"),w=new AbortController;return x(b,t),scrollTo(0,0),o={scene:d,round:h,over:w,redraw:d(b,{...e,exit:l,signal:w.signal})},o}async function u(d){let h=`${d.game} ${d.version}`;if(s!==h){s=h,x(K(r("Loading…")),t);try{await Xn(d),e.games=await Q(),g()}catch(b){e.signal.aborted||x(J(b),t)}}}function g(d=!0){if(e.signal.aborted)return;let{room:h}=c;h&&(a=h.schedule?.event);let b=h&&He(e.games,h);if(!h||!b)return o?.over.abort(),o=void 0,h?u(h):(e.setTitle(r("Out of the room")),x(hi(e.exit,a),t));let w=k==="replaced"?fi:e.projector?$s:gi(h),P=`${h.series} ${h.round}`;if((w===ys||w===bs)&&o?.scene===cn&&o.round===P&&d)return n||(n=setTimeout(()=>g(!1),ui),Me().catch(()=>{}),ot("finish"),O(r("The race is over."))),o.redraw(h,b);let j=o?.scene!==w||o.round!==P&&w!==$s;(j||!o?m(w,P):o).redraw(h,b),j&&document.hasFocus()&&!t.contains(document.activeElement)&&B(document,"main").focus({preventScroll:!0}),h.phase==="lobby"&&D()&&Xt(b).catch(()=>{})}let f=()=>g();Lt(f,e.signal),z(f,e.signal),S("status",f,e.signal),e.signal.addEventListener("abort",()=>o?.over.abort()),g()}function $i(t){try{return decodeURIComponent(t)}catch{return t}}function yi(){let{phase:t="",players:e=[]}=c.room??{};return C()&&["lobby","finished"].includes(t)&&e.some(({player:o})=>o===$.player)}async function bi(t,{id:e,query:o,signal:n,setTitle:s}){let a=o.get("view")==="projector",l=b=>Ce(R(pt(b),{view:a?"projector":null})),m=Ct($i(e));m&&(m!==history.state?.room&&Ut({room:m,watching:!1}),l({room:m})),s(r("Room")),x(K(r("Finding your place in the room…")),t);let[u]=await Promise.all([Q(),c.room?null:rr(n)]),g=history.state??{},f=m||c.room?.room||(g.watching?g.room:c.otherSeat?.room??g.room);function d(){if(!c.room)return;let{room:b}=c.room,w=!D();(history.state?.room!==b||history.state.watching!==w)&&Ut({room:b,watching:w}),l(c.room)}async function h(b){if(!f)throw new Error(r("You are in no room. Join one by its code, or open your own from the home page."));let w=c.room?.room===f;if((c.room?!w:!b&&c.otherSeat?.room!==Io(f))&&!await Zt())return X("room",{replace:!0});let j=c.room?.phase==="lobby"||c.room?.phase==="finished";(!w||a&&j&&D())&&await yt(f,b||void 0),a&&yi()&&await M({type:"give_up_seat"}),!n.aborted&&(Lt(d,n),d(),n.addEventListener("abort",()=>I()!=="room"&&Ar()),ws(t,{games:u,projector:a,signal:n,setTitle:s,exit:()=>X("./")}))}await h(a||g.room===f&&g.watching).catch(b=>{let w=b instanceof tt&&["room_full","not_allowed"].includes(b.code),P=i`
      <div class="state">
        ${y("people")}
        <h1>${r("No way into this room")}</h1>
        <p role="alert">${W(b)}</p>
        ${Je()}
        <div class="row centred">
          ${w?A(r("Watch instead"),()=>h(!0),{look:"primary"}):p}
          ${f?i`<button class="button" @click=${()=>location.reload()}>${r("Try again")}</button>`:p}
          <a class="button" href="./">${r("Home")}</a>
        </div>
      </div>
    `;x(P,t)})}function wi(t){let e=new Intl.DisplayNames(t,{type:"language"}).of(t)??t;return e[0].toLocaleUpperCase(t)+e.slice(1)}var vi=({target:t})=>jn(t.value),vs=()=>bo.length>1?i`<label class="language-switch">
        ${y("globe")}
        <select class="input" translate="no" aria-label=${r("Language")} @change=${vi}>
          ${bo.map(t=>i`<option value=${t} lang=${t} .selected=${t===Rt}>${wi(t)}</option>`)}
        </select>
      </label>`:p;var no=t=>I()===t?"page":"false",xi=()=>i`
  <nav aria-label=${r("Site")}>
    <a class="brand" href="./" aria-current=${no("home")}
      ><img src=${rt("logo.svg")} alt="" width="40" height="40" /><bdi translate="no">${ie.name}</bdi></a
    >
    <a href="daily" aria-current=${no("daily")}>${y("calendar")}<span class="label">${r("Daily")}</span></a>
    <a href="leaderboard" aria-current=${no("leaderboard")}
      >${y("trophy")}<span class="label">${r("Leaderboard")}</span></a
    >
    <a href="me" aria-current=${no("me")}>
      ${y("person")}<span class="label"><span class="visually-hidden">${r("My page:")} </span>${F($.name)}</span>
    </a>
  </nav>
`,ki=()=>i`
  <a href="privacy">${ie.contact?r("Privacy and contact"):r("Privacy")}</a> ${vs()}
`;function xs(){return k==="blocked"?r("The site answers, but its WebSocket is blocked, so you cannot race. Try another network, or ask the site's operator to let WebSockets through the proxy."):k==="offline"?c.position?.done===!1?r("Connection lost. Reconnecting… Your moves are kept."):r("Connection lost. Reconnecting…"):c.outage||c.moveError}function Si(){let{room:t,otherSeat:e}=c,o=t??e;if(!o||I()==="room"||I()==="embed")return p;if(t?.phase==="finished"&&!t.mode.has_next_round)return p;let n=t?gt():e?.racing;return i`
    <div class="banner">
      ${n?r("Your race is on."):r("You are still in a room.")}
      <a class="button small" href=${pt(o)}>${n?r("Back to your race"):r("Return")}</a>
      ${t&&!n?i`<button class="button small quiet" @click=${We}>${r("Leave")}</button>`:p}
    </div>
  `}function _i(){return!c.ownRoom||I()==="embed"||gt()?p:i`
    <div class="banner">
      ${r("Your room is still open.")}
      <a class="button small" href="r/${c.ownRoom}">${r("Back to your room")}</a>
    </div>
  `}var Ft,Ai=5*6e4;function mn(t){Ft=t,ks()}function Ri(){c.room?.room===Ft?.room&&(Ft=void 0);let t=gt()||I()==="embed"||I()==="room"&&c.watching;if(!Ft||t)return p;let e=()=>mn();return i`
    <div class="banner">
      ${r("A room is open in {{club}}.",{club:Ft.name})}
      <a class="button small" href="r/${Ft.room}" @click=${()=>setTimeout(e)}>${r("Join")}</a>
      <button class="button small quiet" @click=${e}>${r("Dismiss")}</button>
    </div>
  `}var Ti=()=>i`
  <p class="banner">${$.notice} <button class="button small" @click=${ur}>${r("Dismiss")}</button></p>
`,Ei=()=>i`
  <div role="status">
    ${xs()?i`<p class="banner warning">${xs()}</p>`:p} ${$.notice?Ti():p}
    ${Si()} ${Ri()} ${_i()}
  </div>
`,ks=()=>x(Ei(),B(document,".banners"));function Ss(){B(document,".banners").setAttribute("aria-label",r("Notices")),x(ki(),B(document,".site-footer"));let t=()=>{x(xi(),B(document,".masthead")),ks()};S("club_room",e=>{mn(e),setTimeout(()=>Ft===e&&mn(),Ai)}),S("status",t),z(t),Lt(t),Zn(t)}document.querySelector("base")?.setAttribute("href",document.baseURI);I()==="embed"?document.body.classList.add("embedded"):Et();Ss();Kn({daily:Go,home:Zo,room:ln});export{ro as a,H as b,r as c,T as d,vt as e,Rs as f,Ae as g,L as h,V as i,it as j,yn as k,co as l,Re as m,k as n,S as o,M as p,rr as q,i as r,Oi as s,p as t,Ee as u,x as v,O as w,B as x,y,F as z,Nn as A,Wi as B,Vi as C,At as D,W as E,K as F,zi as G,J as H,Mn as I,Oe as J,ie as K,I as L,X as M,Ce as N,Wt as O,R as P,lt as Q,Q as R,Jn as S,xc as T,He as U,Xn as V,st as W,G as X,Qs as Y,Z,A as _,Ye as $,$t as aa,$ as ba,z as ca,he as da,ge as ea,qe as fa,dr as ga,Cc as ha,Pc as ia,Hc as ja,c as ka,_ as la,Lt as ma,D as na,gt as oa,C as pa,Po as qa,pt as ra,Zt as sa,Ot as ta,Kt as ua,Ct as va,yt as wa,Jt as xa,Fo as ya,Pt as za,bt as Aa,cl as Ba,ut as Ca,Ht as Da,be as Ea,qo as Fa,Ze as Ga,Ke as Ha,Nr as Ia,Uo as Ja,Wo as Ka,ia as La,jl as Ma,Fl as Na,ql as Oa,Dl as Pa,Yl as Qa,Ul as Ra,Wl as Sa,Vl as Ta,ca as Ua,Or as Va,ga as Wa,$a as Xa,ba as Ya,Cr as Za,Hr as _a,Hm as $a,Bm as ab,Im as bb,Br as cb,Ir as db,Xt as eb,ot as fb,Ge as gb,Qe as hb,qr as ib,Ko as jb,Jo as kb,Dr as lb,Qo as mb,tn as nb,en as ob,Ur as pb,Wr as qb,Vr as rb,zr as sb,Gr as tb,Kr as ub,eu as vb,Jr as wb,jt as xb,to as yb,os as zb,ns as Ab,Ga as Bb,Se as Cb,Xa as Db,cs as Eb,Qa as Fb,is as Gb,fs as Hb,ei as Ib,ri as Jb,si as Kb,ai as Lb,li as Mb,ws as Nb};
/**
 * @license
 * Copyright 2017 Google LLC
 * SPDX-License-Identifier: BSD-3-Clause
 */
