var Vs=Object.defineProperty;var co=(e,t)=>{for(var o in t)Vs(e,o,{get:t[o],enumerable:!0})};var B="en",ce=new Map;function xn(e){B=e}function lo(e){for(let[t,o]of Object.entries(e))o&&!ce.has(t)&&ce.set(t,o)}var mo=()=>ce.size>0,zs=/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;function kn(e,t){return typeof e=="number"?e.toLocaleString(B):zs.test(t+e)?`⁨${e??""}⁩`:String(e??"")}var Et=(e,t)=>e.replace(/\{\{(\w+)(?:, (\w+))?\}\}/g,(o,n,s)=>{let a=t[n];return s==="or"?new Intl.ListFormat(B,{type:"disjunction"}).format(`${a}`.split(", ")):kn(s==="quoted"?`“${a}”`:a,e)}),po=(e,{context:t})=>t?`${e}_${t}`:e,r=(e,t={})=>Et(ce.get(po(e,t))??e,t);function E(e,t,o,n={}){let s=ce.get(`${po(o,n)}_${new Intl.PluralRules(B).select(e)}`);return Et(s??(e===1?t:o),{...n,count:e})}function Sn(e,t){let o=n=>new Intl.PluralRules(n,{type:"ordinal"}).select(e);return Et(ce.get(`${t.other}_ordinal_${o(B)}`)??t[o("en")],{count:e})}function _e(e,t={},o=e){let n=typeof t.count=="number"&&new Intl.PluralRules(B).select(t.count),s=ce.get(`${e}_${n}`)??ce.get(e);return s?Et(s,t):o}function Ks(e,t){let o=n=>n.split(/\{\{(\w+)\}\}/).map((s,a)=>a%2===0?s:typeof t[s]=="object"?t[s]:kn(t[s],e));return e.split(/(<\w+>.*?<\/\w+>)/).map(n=>{let[,s,a]=n.match(/^<(\w+)>(.*)<\/\w+>$/)??[],c=t[s];return typeof c=="function"?c(o(a)):o(n)})}var ye=(e,t)=>Ks(ce.get(po(e,t))??e,t);var Ae=-1/0,at=1/0,Gs=5e3,_n=new EventTarget;function An(e,t=-1/0){let o=e-performance.now(),n=e-t,s=Number.isFinite(Ae)&&o-Ae>Gs,a=o<=at&&n>=Ae;Ae=a?Math.max(Ae,o):o,at=a?Math.min(at,n):n,s&&_n.dispatchEvent(new Event("jump"))}var Tn=(e,t)=>_n.addEventListener("jump",e,{signal:t}),le=()=>performance.now()+(at===1/0?Ae:(Ae+at)/2),Rn=0;function En(e){Rn=e-performance.now()}var uo=()=>performance.now()+Rn;function Lt(e,t){if(t.aborted)return;let o=setInterval(e,100);t.addEventListener("abort",()=>clearInterval(o)),document.addEventListener("visibilitychange",e,{signal:t})}var wo=globalThis,Ln=e=>e,Nt=wo.trustedTypes,Nn=Nt?Nt.createPolicy("lit-html",{createHTML:e=>e}):void 0,Hn="$lit$",be=`lit$${Math.random().toFixed(9).slice(2)}$`,In="?"+be,Zs=`<${In}>`,Ee=document,ct=()=>Ee.createComment(""),lt=e=>e===null||typeof e!="object"&&typeof e!="function",vo=Array.isArray,Js=e=>vo(e)||typeof e?.[Symbol.iterator]=="function",fo=`[ 	
\f\r]`,it=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Mn=/-->/g,On=/>/g,Te=RegExp(`>|${fo}(?:([^\\s"'>=/]+)(${fo}*=${fo}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Cn=/'/g,Pn=/"/g,jn=/^(?:script|style|textarea|title)$/i,xo=e=>(t,...o)=>({_$litType$:e,strings:t,values:o}),i=xo(1),fc=xo(2),hc=xo(3),mt=Symbol.for("lit-noChange"),p=Symbol.for("lit-nothing"),Bn=new WeakMap,Re=Ee.createTreeWalker(Ee,129);function Fn(e,t){if(!vo(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return Nn!==void 0?Nn.createHTML(t):t}var Xs=(e,t)=>{let o=e.length-1,n=[],s,a=t===2?"<svg>":t===3?"<math>":"",c=it;for(let m=0;m<o;m++){let u=e[m],d,$,f=-1,h=0;for(;h<u.length&&(c.lastIndex=h,$=c.exec(u),$!==null);)h=c.lastIndex,c===it?$[1]==="!--"?c=Mn:$[1]!==void 0?c=On:$[2]!==void 0?(jn.test($[2])&&(s=RegExp("</"+$[2],"g")),c=Te):$[3]!==void 0&&(c=Te):c===Te?$[0]===">"?(c=s??it,f=-1):$[1]===void 0?f=-2:(f=c.lastIndex-$[2].length,d=$[1],c=$[3]===void 0?Te:$[3]==='"'?Pn:Cn):c===Pn||c===Cn?c=Te:c===Mn||c===On?c=it:(c=Te,s=void 0);let g=c===Te&&e[m+1].startsWith("/>")?" ":"";a+=c===it?u+Zs:f>=0?(n.push(d),u.slice(0,f)+Hn+u.slice(f)+be+g):u+be+(f===-2?m:g)}return[Fn(e,a+(e[o]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),n]},pt=class e{constructor({strings:t,_$litType$:o},n){let s;this.parts=[];let a=0,c=0,m=t.length-1,u=this.parts,[d,$]=Xs(t,o);if(this.el=e.createElement(d,n),Re.currentNode=this.el.content,o===2||o===3){let f=this.el.content.firstChild;f.replaceWith(...f.childNodes)}for(;(s=Re.nextNode())!==null&&u.length<m;){if(s.nodeType===1){if(s.hasAttributes())for(let f of s.getAttributeNames())if(f.endsWith(Hn)){let h=$[c++],g=s.getAttribute(f).split(be),w=/([.?@])?(.*)/.exec(h);u.push({type:1,index:a,name:w[2],strings:g,ctor:w[1]==="."?go:w[1]==="?"?$o:w[1]==="@"?yo:Ve}),s.removeAttribute(f)}else f.startsWith(be)&&(u.push({type:6,index:a}),s.removeAttribute(f));if(jn.test(s.tagName)){let f=s.textContent.split(be),h=f.length-1;if(h>0){s.textContent=Nt?Nt.emptyScript:"";for(let g=0;g<h;g++)s.append(f[g],ct()),Re.nextNode(),u.push({type:2,index:++a});s.append(f[h],ct())}}}else if(s.nodeType===8)if(s.data===In)u.push({type:2,index:a});else{let f=-1;for(;(f=s.data.indexOf(be,f+1))!==-1;)u.push({type:7,index:a}),f+=be.length-1}a++}}static createElement(t,o){let n=Ee.createElement("template");return n.innerHTML=t,n}};function We(e,t,o=e,n){if(t===mt)return t;let s=n!==void 0?o._$Co?.[n]:o._$Cl,a=lt(t)?void 0:t._$litDirective$;return s?.constructor!==a&&(s?._$AO?.(!1),a===void 0?s=void 0:(s=new a(e),s._$AT(e,o,n)),n!==void 0?(o._$Co??=[])[n]=s:o._$Cl=s),s!==void 0&&(t=We(e,s._$AS(e,t.values),s,n)),t}var ho=class{constructor(t,o){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=o}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:o},parts:n}=this._$AD,s=(t?.creationScope??Ee).importNode(o,!0);Re.currentNode=s;let a=Re.nextNode(),c=0,m=0,u=n[0];for(;u!==void 0;){if(c===u.index){let d;u.type===2?d=new ut(a,a.nextSibling,this,t):u.type===1?d=new u.ctor(a,u.name,u.strings,this,t):u.type===6&&(d=new bo(a,this,t)),this._$AV.push(d),u=n[++m]}c!==u?.index&&(a=Re.nextNode(),c++)}return Re.currentNode=Ee,s}p(t){let o=0;for(let n of this._$AV)n!==void 0&&(n.strings!==void 0?(n._$AI(t,n,o),o+=n.strings.length-2):n._$AI(t[o])),o++}},ut=class e{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,o,n,s){this.type=2,this._$AH=p,this._$AN=void 0,this._$AA=t,this._$AB=o,this._$AM=n,this.options=s,this._$Cv=s?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,o=this._$AM;return o!==void 0&&t?.nodeType===11&&(t=o.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,o=this){t=We(this,t,o),lt(t)?t===p||t==null||t===""?(this._$AH!==p&&this._$AR(),this._$AH=p):t!==this._$AH&&t!==mt&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):Js(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==p&&lt(this._$AH)?this._$AA.nextSibling.data=t:this.T(Ee.createTextNode(t)),this._$AH=t}$(t){let{values:o,_$litType$:n}=t,s=typeof n=="number"?this._$AC(t):(n.el===void 0&&(n.el=pt.createElement(Fn(n.h,n.h[0]),this.options)),n);if(this._$AH?._$AD===s)this._$AH.p(o);else{let a=new ho(s,this),c=a.u(this.options);a.p(o),this.T(c),this._$AH=a}}_$AC(t){let o=Bn.get(t.strings);return o===void 0&&Bn.set(t.strings,o=new pt(t)),o}k(t){vo(this._$AH)||(this._$AH=[],this._$AR());let o=this._$AH,n,s=0;for(let a of t)s===o.length?o.push(n=new e(this.O(ct()),this.O(ct()),this,this.options)):n=o[s],n._$AI(a),s++;s<o.length&&(this._$AR(n&&n._$AB.nextSibling,s),o.length=s)}_$AR(t=this._$AA.nextSibling,o){for(this._$AP?.(!1,!0,o);t!==this._$AB;){let n=Ln(t).nextSibling;Ln(t).remove(),t=n}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},Ve=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,o,n,s,a){this.type=1,this._$AH=p,this._$AN=void 0,this.element=t,this.name=o,this._$AM=s,this.options=a,n.length>2||n[0]!==""||n[1]!==""?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=p}_$AI(t,o=this,n,s){let a=this.strings,c=!1;if(a===void 0)t=We(this,t,o,0),c=!lt(t)||t!==this._$AH&&t!==mt,c&&(this._$AH=t);else{let m=t,u,d;for(t=a[0],u=0;u<a.length-1;u++)d=We(this,m[n+u],o,u),d===mt&&(d=this._$AH[u]),c||=!lt(d)||d!==this._$AH[u],d===p?t=p:t!==p&&(t+=(d??"")+a[u+1]),this._$AH[u]=d}c&&!s&&this.j(t)}j(t){t===p?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},go=class extends Ve{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===p?void 0:t}},$o=class extends Ve{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==p)}},yo=class extends Ve{constructor(t,o,n,s,a){super(t,o,n,s,a),this.type=5}_$AI(t,o=this){if((t=We(this,t,o,0)??p)===mt)return;let n=this._$AH,s=t===p&&n!==p||t.capture!==n.capture||t.once!==n.once||t.passive!==n.passive,a=t!==p&&(n===p||s);s&&this.element.removeEventListener(this.name,this,n),a&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},bo=class{constructor(t,o,n){this.element=t,this.type=6,this._$AN=void 0,this._$AM=o,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(t){We(this,t)}};var Qs=wo.litHtmlPolyfillSupport;Qs?.(pt,ut),(wo.litHtmlVersions??=[]).push("3.3.3");var Mt=(e,t,o)=>{let n=o?.renderBefore??t,s=n._$litPart$;if(s===void 0){let a=o?.renderBefore??null;n._$litPart$=s=new ut(t.insertBefore(ct(),a),a,void 0,o??{})}return s._$AI(e),s};function ea(){let e=document.querySelector("main [data-page]")?.getAttribute("data-page")??"",{dataset:t}=document.documentElement;t.page!==e&&(t.page=e)}function v(e,t){let o=document.activeElement;if(Mt(e,t),ea(),!o||o.isConnected&&!o.matches(":disabled"))return;let n=t.querySelector("[data-focus]")??t.closest("[tabindex]")??document.querySelector("main");n instanceof HTMLElement&&n.focus({preventScroll:!0})}function P(e){let t=document.getElementById("announcer");t.append(Object.assign(document.createElement("p"),{textContent:e})),t.childElementCount>3&&t.firstElementChild?.remove()}var H=(e,t)=>e.querySelector(t);var ta=[300,1e3,3e3],dt=document.documentElement.dataset.version,ae=e=>new URL(`static/${dt}/${e}`,document.baseURI).href,qn=()=>new WebSocket(new URL("ws",document.baseURI).href.replace(/^http/,"ws"));async function Ot(e){for(let t of ta)try{return await e()}catch{await new Promise(o=>setTimeout(o,t))}return e()}var oa={alert:"M12 3 2 20h20ZM12 10v4m0 3v.1",back:"M19 12H5m6-6-6 6 6 6",bot:"M5 8h14v11H5Zm7 0V4M9 12v2m6-2v2M2 12v3m20-3v3",calendar:"M4 6h16v14H4Zm0 5h16M8 3v4m8-4v4",check:"m4 13 5 5L20 7",close:"m6 6 12 12M18 6 6 18",copy:"M9 9h11v11H9ZM5 15H4V4h11v1",download:"M12 4v11m-5-5 5 5 5-5M4 20h16",flag:"M5 21V4h14l-3 4.5 3 4.5H5",flame:"M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-2 1-4 3-5 0 2 1 3 2 3-1-4 0-8 2-11Z",ghost:"M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3ZM9.5 10v1m5-1v1",globe:"M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18Zm0 0c-5 5-5 13 0 18 5-5 5-13 0-18Zm-9 9h18",hammer:"m3 21 10-10M9 7l4-4 8 8-4 4Z",hidden:"M3 10c4 6 14 6 18 0M12 15v3m-6-4.5L4 16m14-2.5 2 2.5",link:"m9 15 6-6m-4-3 1-1a5 5 0 0 1 7 7l-1 1m-5 5-1 1a5 5 0 0 1-7-7l1-1",more:"M5 12h.5m6.25 0h.5m6.25 0h.5",muted:"M3 9v6h4l5 4V5L7 9Zm13 0 6 6m0-6-6 6",next:"m9 5 7 7-7 7",pause:"M8 5v14m8-14v14",people:"M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7Zm-7 9c0-7 14-7 14 0m0-15.5c4 1 4 5.5 0 6.5m3 4.5c2 1 3 2.5 3 4.5",person:"M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8Zm-8 9c0-8 16-8 16 0",play:"M7 4v16l13-8Z",previous:"m15 5-7 7 7 7",rematch:"M20 12a8 8 0 1 1-3-6.2L20 8m0-5v5h-5",screen:"M3 4h18v12H3Zm5 17 4-5 4 5",sound:"M3 9v6h4l5 4V5L7 9Zm13 0c1.5 2 1.5 4 0 6m3-9c3 4 3 8 0 12",trophy:"M7 4h10v6a5 5 0 0 1-10 0Zm0 2H3c0 4 2 5 4 5m10-5h4c0 4-2 5-4 5m-5 4v5m-4 0h8"},b=e=>i`<svg class="icon" data-icon=${e} viewBox="0 0 24 24" aria-hidden="true"><path d=${oa[e]} /></svg>`;var I=e=>i`<bdi class="name" translate="no">${e}</bdi>`,Dn=({program:e})=>e?i`<span class="badge">${r("program")}</span>`:p,Ac=e=>i`<strong>${e}</strong>`,Tc=e=>i`<span class="rank rank-${e}">${e}</span>`,Le=({family:e})=>i`<img class="picture" src=${ae(`games/${e}/picture.svg`)} alt="" width="320" height="200" />`,z=e=>e instanceof Error?e.message:String(e),X=e=>i`<div class="state waiting" role="status">
    ${b("hammer")}
    <p>${e}</p>
  </div>`,Rc=(e,t,o=p)=>i`<div class="state">
    ${b(e)}
    <p>${t}</p>
    ${o}
  </div>`,Q=(e,{heading:t,retry:o=()=>location.reload()}={})=>i`
  <div class="state">
    ${b("alert")} ${t?i`<h1>${t}</h1>`:p}
    <p role="alert">${z(e)}</p>
    <div class="row centred">
      ${t?i`<a class="button primary" href="./" data-focus>${r("Home")}</a>`:p}
      <button class="button" @click=${o}>${r("Try again")}</button>
    </div>
  </div>
`,Yn=(e,t)=>i`
  <nav class="tabs" aria-label=${e}>
    ${t.map(({text:o,href:n,current:s})=>i`<a href=${n} aria-current=${s}>${o}</a>`)}
  </nav>
`;var we=Reflect.get(window,"boot"),Un=document.getElementById("games")?.textContent??"";var Vn="sameboard",zn="sameboard.players";var ze=history.state?.kept;function Wn(e){try{return JSON.parse(localStorage.getItem(e)??"null")}catch{return null}}function L(){if(ze)return ze;let[e,t]=[Wn(Vn),Wn(zn)],o=e?.format===1||e?.format===2?e:{},n=Array.isArray(t)?t.filter(m=>typeof m?.token=="string"):[],{token:s,player:a,name:c=""}=o;return s&&!n.some(m=>m.token===s)&&n.push({token:s,player:a,name:c}),{...o,players:n}}var Kn=e=>addEventListener("storage",e);function W(e){let t={...L(),...e,format:2};try{let{players:o=[],...n}=t;localStorage.setItem(zn,JSON.stringify(o)),localStorage.setItem(Vn,JSON.stringify(n)),ze=void 0}catch{ze=t}(ze||history.state?.kept)&&Ke({kept:ze})}function Gn(){L().askedToKeep&&!matchMedia("(display-mode: standalone)").matches||(W({askedToKeep:!0}),navigator.storage?.persist().catch(()=>{}))}function Ke(e){history.replaceState({...history.state,...e},"")}var ko=(document.documentElement.dataset.languages??"en").split(" ");function Ct(e){try{let{language:t,script:o}=new Intl.Locale(e).maximize();return`${t}-${o}`}catch{return e.split("-")[0]}}async function Zn(e,t){return t==="en"?{}:Ot(async()=>{let n=await fetch(ae(`${e}/${t}.json`));return n.status===404?null:n.ok?n.json():Promise.reject(n)}).catch(()=>null)}var na=["Arab","Hebr","Thaa","Nkoo","Adlm","Syrc"],Ne=we.language;function Jn(e){W({language:e}),location.reload()}var Xn=async e=>lo(await Zn(e,Ne)??{});lo(we.texts);var ra=na.includes(Ct(Ne).split("-")[1])?"rtl":"ltr";Object.assign(document.documentElement,{lang:Ne,dir:ra});var sa=navigator.languages.find(e=>Ct(e)===Ct(Ne))??Ne;xn(new Intl.Locale(sa,{numberingSystem:"latn"}).toString());function er(){history.state?.outdated!==dt&&(Ke({outdated:dt}),location.reload())}function tr(e){e!==dt&&er()}async function aa(){(await fetch(ae("app.js"),{method:"HEAD",cache:"no-store"}).catch(()=>null))?.status===404&&er()}var Qn=(e,t)=>document.head.appendChild(Object.assign(document.createElement("link"),{rel:e,href:t}));async function ia(e,t){let[o,n]=[ae(`${e}.js`),Qn("stylesheet",ae(`${e}.css`))];Qn("modulepreload",o);let s=new Promise((a,c)=>Object.assign(n,{onload:a,onerror:c}));try{return await Promise.all([Xn(t),s]),await import(o)}catch(a){throw n.remove(),await aa(),a}}var So=new Map,_o=0;function Ao(e,t){let o=()=>ia(e(_o?`~${_o}`:""),t).catch(s=>{throw _o++,s}),n=So.get(e(""))??Ot(o).catch(s=>{throw So.delete(e("")),console.warn(e(""),s),new Error(r("Part of the page did not load. Check your connection, then try again."),{cause:s})});return So.set(e(""),n),n}var Pt=()=>Ao(e=>`more${e}`,"locales/more"),Bt=async e=>Reflect.get((await Pt()).screens,e);var or=e=>document.querySelector(`meta[${e}]`)?.getAttribute("content")??"",ft={name:or("property='og:site_name'"),contact:or("name=contact")};var nr={"":"home","r/":"room",room:"room",daily:"daily",learn:"learn","challenge/":"challenge",embed:"embed",leaderboard:"leaderboard",scores:"scores","replay/":"replay","series/":"series","e/":"event","new-event":"new-event",me:"me","players/":"player",clubs:"clubs","clubs/":"club","c/":"club-invite","runs/":"club-runs",privacy:"privacy"},rr=document.querySelector("main"),sr=new EventTarget,me,ar={},Ro=()=>location.pathname.slice(new URL(document.baseURI).pathname.length);function j(){let e=Ro().replace(/\/$/,"").replace(/\/.+/,"/");return Object.hasOwn(nr,e)?nr[e]:void 0}var ir=e=>sr.addEventListener("change",e);function ee(e,{replace:t=!1}={}){let o=new URL(e,document.baseURI);history[t||o.href===location.href?"replaceState":"pushState"](history.state,"",o),To()}function Ht(e){let t=new URL(e,document.baseURI);t.href!==location.href&&(history.replaceState(history.state,"",t),me&&(me.path=Ro()))}async function To(){let e=Ro(),t=new URLSearchParams(location.search);if(sr.dispatchEvent(new Event("change")),me?.path===e&&me.requery)return me.requery(t);let o=document.createElement("div");rr.replaceChildren(o),me&&(me.leaving.abort(),rr.focus({preventScroll:!0}),scrollTo(0,0)),me={path:e,leaving:new AbortController};let n=me,{signal:s}=n.leaving,a=c=>{s.aborted||(document.title=`${c} · ${ft.name}`)};v(X(r("Loading…")),o);try{let c=j();if(!c)throw new Error(r("There is no page at this address. Check the link, or start from the home page."));let m=ar[c]??await Bt(c);s.aborted||(n.requery=await m.mount(o,{id:e.split("/")[1]??"",query:t,signal:s,setTitle:a}))}catch(c){a(r("This page cannot be shown")),v(Q(c,{heading:r("This page cannot be shown")}),o)}}function ca(e){let t=e.target instanceof Element?e.target.closest("a"):null;if(!(!t||t.target||t.hasAttribute("download")||e.defaultPrevented)&&!(e.button||e.ctrlKey||e.metaKey||e.shiftKey||e.altKey)&&!(!t.href.startsWith(document.baseURI)||t.href.startsWith(`${document.baseURI}api/`))){if(j()==="embed")return t.setAttribute("target","_blank");e.preventDefault(),ee(t.href)}}function cr(e){ar=e,document.addEventListener("click",ca),addEventListener("popstate",To),To()}function la(e){if(e==="Earlier run")return r("Earlier run");let[,t,o]=e.match(/^(\w+) (\w+)$/)??[],n=o==="Bot",s=_e(`${t}_adjective`,{},"");if(!n)return s&&_e(`{{adjective}} ${o}`,{adjective:s},"");let a=_e(`{{adjective}} ${t}`,{adjective:""},"");return a&&r("{{animal}} Bot",{animal:a})}function It(e){if(!mo())return e;let t=e.replace(/ \d+$/,""),o=la(t).replace(/[\u2068\u2069]/g,"").replace(/ +/g," ").trim();return o?o+e.slice(t.length):e}function ma(e,t){if(!t||typeof t!="object"||Array.isArray(t))return t;for(let[o,n]of Object.entries(t)){if(typeof n!="string")continue;let s=t[`${o}_key`];s?t[o]=_e(s,t[`${o}_params`]??{},n):(o==="message"||o==="error")&&t.reason?t[o]=_e(t.reason,t.params,n):(o==="title"||o==="blurb")&&t.family?t[o]=_e(n):o==="name"&&t.player&&(t.name=It(n))}return t}var ht=e=>JSON.parse(e,mo()?ma:void 0);var Ge=class extends Error{constructor(t,o,n){super(t),this.status=o,this.body=n}};function R(e,t={}){let o=Object.entries(t).filter(([,s])=>s!=null&&s!==""),n=new URLSearchParams(o.map(([s,a])=>[s,String(a)])).toString();return n?`${e}?${n}`:e}async function oe(e,t,o){let n={...t},s=e.replace(/\{(\w+)\}/g,(u,d)=>{let $=n[d];return delete n[d],String($)}),a=await fetch(R(`api/${s}`,n),{headers:o}).catch(()=>{throw new Ge(r("The server cannot be reached. Check your connection, then try again."),0)}),c=await a.text().then(ht).catch(()=>null);if(a.ok&&c)return c;let m=c?.error??r("The server answered with status {{status}}. Try again in a moment.",{status:a.status});throw new Ge(m,a.status,c)}var gt=ht(Un),{limits:Me}=gt,te=async()=>gt.games;async function lr(e){let t=await te(),o=e?t.find(n=>n.id===e):t.find(({ranked:n})=>n)??t[0];if(o)return o;throw new Ge(r("This server does not offer the game “{{game}}”. Pick one on the home page.",{game:e?.slice(0,40)}),404)}var nl=(e,t)=>[...e,...gt.withdrawn].some(({id:o})=>o===t)?"":r("This needs the game “{{game}}”, which is not installed.",{game:t});function jt(e,{game:t,version:o}){let n=[...e,...gt.withdrawn].find(({id:s})=>s===t);return n&&[n,...n.earlier].find(s=>s.version===o)}async function mr(e){jt(await te(),e)||(gt=await oe("games"));let t=jt(await te(),e);if(t)return t;let o={game:e.game,version:e.version};throw new Ge(r("This needs version {{version}} of the game “{{game}}”, which is not installed.",o),404)}var pa=4e3,ur=6e3,ua=300,da=5e3,K=class extends Error{constructor(t,o,n){super(t),this.code=o,this.reason=n}},k="idle",pe=null,dr=0,$t=0,Ze=0,fr=0,Lo=0,yt=0,fa=0,hr=new EventTarget;function A(e,t,o){hr.addEventListener(e,n=>t(n.detail),{signal:o})}var Ft=(e,t)=>hr.dispatchEvent(new CustomEvent(e,{detail:t}));function bt(e){k!==e&&(k=e,Ft("status"))}function V(e){let t=e.type==="hello"||e.type==="join"&&e.keep_race;return pe?.readyState!==WebSocket.OPEN||!(k==="online"||t)?!1:(pe.send(JSON.stringify(e)),!0)}function O(e){let t=String(++fa),o=new AbortController;return new Promise((n,s)=>{let a=!1,c=()=>{a||(a=V({...e,id:t}))},m=()=>s(new K(r("There is no connection to the server. Try again in a moment."),"offline")),u=d=>d.type==="error"?s(new K(d.message,d.code,d.reason)):n(d);A("answer",d=>d.id===t&&u(d),o.signal),Oe(),A("status",()=>k==="online"?c():m(),o.signal),A("open",c,o.signal),k==="online"||k==="connecting"?c():m()}).finally(()=>o.abort())}function No(e){return new Promise(t=>{Oe(),k==="online"?t():A("status",()=>k==="online"&&t(),e)})}function Oe(){(k==="idle"||k==="replaced")&&wt()}function wt(){bt("connecting"),Mo()}function Mo(){Oo();let e=we.socket&&we.socket.readyState<=WebSocket.OPEN?we.socket:qn();we.socket=void 0,pe=e;let t=()=>{$t=0,e.onclose=qt,Ft("open")};e.onopen=t,e.onmessage=({data:o})=>ha(ht(o)),e.onclose=pr,yt=setTimeout(()=>e.readyState===WebSocket.OPEN?qt():pr(),2*ur),e.readyState===WebSocket.OPEN&&t()}function Oo(){[fr,Lo,yt].forEach(clearTimeout),Ze=0,pe&&(pe.onopen=pe.onmessage=pe.onclose=null,pe.close(),pe=null)}function qt(){Oo();let e=Math.min(ua*2**dr++,da);fr=setTimeout(Mo,e*(.5+Math.random()/2)),bt($t>=2?"blocked":"offline")}async function pr(){qt();let e=await fetch("healthz",{cache:"no-store"}).catch(()=>null);k!=="online"&&($t=e?.ok?$t+1:0,$t>=2&&bt("blocked"))}function Eo(){k!=="online"||Ze||(clearTimeout(Lo),Ze=performance.now(),yt=setTimeout(qt,ur),V({type:"ping"}))}function ha(e){if("now"in e&&An(e.now,e.type==="pong"&&Ze?Ze:void 0),e.type==="pong"&&(clearTimeout(yt),Ze=0,Lo=setTimeout(Eo,pa)),e.type==="error"&&e.code==="replaced")return Oo(),bt("replaced");Ft(e.type,e),"id"in e&&Ft("answer",e),e.type==="welcome"&&k!=="online"&&(clearTimeout(yt),dr=0,bt("online"),Eo())}function gr(){document.hidden||(k==="offline"||k==="blocked"?Mo():Eo())}document.addEventListener("visibilitychange",gr);addEventListener("online",gr);var ga=2e3,y={player:L().player??"",name:L().name??"",naming:"chosen",moderator:!1,address:null,notice:""},D=L().token,ne,$r="",yr=0,br=new EventTarget,Bo=()=>{br.dispatchEvent(new Event("change"))},Y=(e,t)=>br.addEventListener("change",e,{signal:t});function Dt(e){Object.entries(e).every(([t,o])=>Reflect.get(y,t)===o)||(Object.assign(y,e),Bo())}var Je=()=>L().players??[],Ho=e=>e.token===D||e.player===y.player,wr=()=>Je().filter(e=>!Ho(e)),Ce=()=>Je().find(Ho)??{};function Pe(e){W({players:Je().map(t=>Ho(t)?{...t,...e}:t)}),Bo()}function vt(e){let t=L().token===e?{token:void 0,player:void 0,name:void 0}:{};W({...t,players:Je().filter(o=>o.token!==e)})}var Co=!1;function vr(){vt(D),D=void 0;let e=Co?"":r("Your player has been erased, so you carry on as a new one.");Dt({player:"",name:"",moderator:!1,notice:e})}function Po(){clearTimeout(yr);let e=L();ne||(D=e.token??D),V({type:"hello",protocol:1,keeps_lists:!0,...ne??{token:D,player:e.player}})}function xr(){let e=L();if(!(!e.token||ne)){if(e.token!==D&&k!=="idle")return wt();e.name&&e.name!==y.name?Dt({name:e.name,naming:"chosen"}):Bo()}}A("open",Po);Kn(xr);A("welcome",({player:e,name:t,naming:o,moderator:n,address:s,client:a,...c})=>{let m=!ne&&![void 0,c.token].includes(L().token);if(D=c.token,ne=void 0,m)return void setTimeout(xr);let u=f=>f.token===D||f.player===e,d={token:D,player:e,name:t},$=Je().filter(f=>!u(f));W({...d,players:[{...Je().find(u),...d},...$]}),Dt({player:e,name:t,naming:o,moderator:n,address:s,notice:y.notice===$r?"":y.notice}),tr(a)});A("erased",()=>{vr(),setTimeout(wt)});A("error",({about:e,code:t,reason:o,message:n})=>{if(e==="hello"){if(ne)t==="bad_token"&&ne.token&&vt(ne.token),ne=void 0;else if(o==="account.erased")vr();else if(t==="bad_token")vt(D),D=void 0,xt(r("This server no longer knows your old player, so you have a new one. A recovery code brings yours back."));else{$r=n,xt(n),(t==="unavailable"||t==="rate_limited")&&(yr=setTimeout(Po,ga));return}Po()}});var Xe=()=>D?{Authorization:`Bearer ${D}`}:{},xt=e=>Dt({notice:e}),kr=()=>xt(""),Sr=e=>O({type:"rename",name:e}),hl=async()=>(await O({type:"recovery"})).code,gl=e=>Ar({recovery:e}),_r=e=>Ar({token:e?.token,player:e?.player});function Ar(e){let t=new AbortController;return new Promise((o,n)=>{ne=e,wt(),A("welcome",o,t.signal),A("error",s=>s.about==="hello"&&n(new K(s.message,s.code)),t.signal),A("status",()=>k!=="online"&&n(new K(r("There is no connection to the server."),"offline")),t.signal)}).finally(()=>{ne=void 0,t.abort()})}async function $l(){Co=!0,await O({type:"erase"}).finally(()=>{Co=!1})}var jo=()=>({room:null,position:null,pending:[],holdMoves:!1,resigning:!1,spectating:!1,moveError:"",progress:new Map,gone:new Map,results:null,openedBy:null,leftReason:"",outage:"",pausedAt:null,otherSeat:null}),l={...jo(),watching:!1,leftSeries:"",ownRoom:""},Rr=new EventTarget,T=()=>{Rr.dispatchEvent(new Event("change"))},Be=(e,t)=>Rr.addEventListener("change",e,{signal:t}),U=()=>l.watching?void 0:l.room?.players.find(({player:e})=>e===y.player),ve=()=>["countdown","racing"].includes(l.room?.phase??"")&&!!U()?.racing,C=()=>l.room?.host===y.player,He=()=>C()&&l.room?.owner!==y.player,Ie=()=>C()&&!(He()&&l.room?.unlisted),Yt=()=>l.room?.owner===y.player&&l.room.players.some(({player:e,bot:t})=>!t&&e!==y.player);function kt(){let e=l.room?.race,t=new AbortController;return Be(()=>{(l.room?.race!==e||l.room?.phase==="finished")&&t.abort()},t.signal),t.signal}function Er(e){l.spectating=e,T()}function Qe(e=""){Object.assign(l,jo(),{leftReason:e}),T()}var Io=y.player;Y(()=>{Io&&Io!==y.player&&Qe(),Io=y.player});A("welcome",({room:e,racing:t,old_codes:o,hosting:n})=>{l.otherSeat=e?{room:e,racing:t,old_codes:o}:null,l.ownRoom=n??"",T()});A("room",e=>{if(e.series===l.leftSeries)return;let t=l.room,o=e.lists_kept&&t?{...e,players:t.players,watchers:t.watchers}:e;t?.series===o.series&&(o.phase==="finished"?t.round===o.round:t.race===o.race)||Object.assign(l,jo()),Object.assign(l,{room:o,leftReason:"",outage:"",pausedAt:null,otherSeat:null}),o.players.some(({player:s})=>s===y.player)||(l.watching=!0),o.room===l.ownRoom&&(l.ownRoom=""),o.phase==="finished"&&Object.assign(l,{pending:[],moveError:""}),T()});function Tr(e,t=[],o=[]){let n=new Map([...e,...t].map(s=>[s.player,s]));for(let s of o)n.delete(s);return[...n.values()]}A("roster",({count:e,players:t,gone:o,watchers:n,watchers_gone:s})=>{let{room:a}=l;a&&(l.room={...a,count:e,players:Tr(a.players,t,o),watchers:Tr(a.watchers,n,s)},T())});A("progress",({rows:e,gone:t={}})=>{l.gone=new Map(Object.entries(t).map(([n,s])=>[n,It(s)]));let o=l.progress;l.progress=new Map(e[0]?.length>4?[]:o);for(let[n,s,a,c,m,u]of e){let d=o.get(n)?.name??l.room?.players.find($=>$.player===n)?.name;l.progress.set(n,{score:s,n:a,done:c,rank:m,name:u?It(u):d})}T()});A("results",e=>{l.room&&Object.assign(l,{results:e,outage:"",pausedAt:null}),T()});A("left",({message:e})=>Qe(e));var $a=1500,ya=4e3,St=0,Lr=0;function Fo(e){!l.position||l.position.done||k==="replaced"||(l.holdMoves||V({type:"move",n:l.position.n+l.pending.length,move:e}),l.pending=[...l.pending,e],T())}function Nr(){l.resigning=!0,l.holdMoves||V({type:"resign"})}function Mr(){let{position:e}=l;if(!(!e||!l.holdMoves||l.outage||St)){l.holdMoves=!1;for(let[t,o]of l.pending.entries())V({type:"move",n:e.n+t,move:o});l.resigning&&!e.done&&V({type:"resign"})}}function ba(){l.position&&(l.holdMoves=!0,St||=setTimeout(()=>{St=0,Mr()},$a))}function wa(e,t){!l.position||l.position.done||l.room?.phase!=="racing"||(l.pending=l.pending.slice(0,Math.max(0,e-l.position.n)),l.moveError=t,T(),clearTimeout(Lr),Lr=setTimeout(()=>{l.moveError="",T()},ya))}A("status",()=>{k!=="online"&&(l.holdMoves=!0,clearTimeout(St),St=0)});A("board",e=>{if(!l.room)return;let t=e.n-(l.position?.n??e.n);l.pending=e.done||t<0?[]:l.pending.slice(t),l.position=e,Mr(),T()});A("error",({id:e,code:t,about:o,message:n,n:s=0})=>{e||(t==="rate_limited"&&[null,"move","resign"].includes(o)?ba():o==="move"&&t!=="out_of_order"&&t!=="unavailable"&&wa(s,n))});function ie(e,t,o){let n=Object.assign(document.createElement("dialog"),{className:"card"}),s=document.activeElement;return Mt(i`<div class="stack">
      <h2 id="dialog-title">${e}</h2>
      ${t(a=>n.close(a))}
    </div>`,n),n.setAttribute("aria-labelledby","dialog-title"),H(document,"main").append(n),n.showModal(),o?.addEventListener("abort",()=>n.close("")),new Promise(a=>{n.onclose=()=>{n.remove(),s?.isConnected||H(document,"main").focus(),a(n.returnValue)}})}async function G(e,t,o,n){return await ie(e,()=>i`
    <p>${t}</p>
    <form method="dialog" class="row apart">
      <button class="button" value="">${r("Cancel")}</button>
      <button class="button primary" value="yes">${o}</button>
    </form>
  `,n)==="yes"}function va(e){let t=()=>i`<p>${z(e)}</p>
      <form method="dialog"><button class="button">${r("Close")}</button></form>`;ie(r("That did not work"),t)}var qo=new WeakSet,Z=e=>async t=>{let o=t.currentTarget;if(t.type==="submit"&&t.preventDefault(),qo.has(o))return;let n=o.closest("form")?.querySelector(".problem");n&&(n.textContent=""),qo.add(o);try{await e(t)}catch(s){n?n.textContent=z(s):va(s)}finally{qo.delete(o)}},S=(e,t,{picture:o,look:n="",name:s}={})=>i`
  <button class="button ${n}" aria-label=${s??p} @click=${Z(()=>t())}>
    ${o?b(o):p} ${e}
  </button>
`,Ut=(e,t)=>S(e,t,{picture:"hammer",look:"primary big"});function xe({label:e,verb:t,value:o=""},n){let s=Z(({target:a})=>n(a.text.value));return i`
    <form class="stack tight" @submit=${s}>
      <div class="inline-form">
        <label class="field">
          ${e}
          <input class="input" name="text" dir="auto" autocomplete="off" maxlength="200" required .value=${o} />
        </label>
        <button class="button">${t}</button>
      </div>
      <p class="problem" role="alert"></p>
    </form>
  `}var Cr=1500,Do,Wt=0,de=({room:e,mode:t})=>L().streamer||t?.invitable===!1?"room":`r/${e}`;async function et(){let{room:e,position:t,otherSeat:o}=l;return(e?ve()&&!e.mode.resumable&&!t?.done:o?.racing)?G(r("Resign your race?"),r("It is still on. Your score so far stands."),r("Resign and go on")):Pr()}var Pr=async()=>!Yt()||G(r("Leave your room?"),r("A racer stands in as host while you are away. You are the host again when you come back."),r("Leave for now")),Yo=e=>l.otherSeat?.old_codes.includes(e)?l.otherSeat.room:e;async function Br(e){l.leftSeries="";let t=Yt()?l.room:null,o=await O(e).catch(n=>{throw e.type==="join"&&e.room===l.ownRoom&&n.code==="no_such_room"&&Object.assign(l,{ownRoom:""}),n});return t&&t.series!==o.series&&(l.ownRoom=t.room),Do=(e.type==="join"?e.since:null)??o.now,o}async function je(e){let t=location.href;if(!await et())return!1;let o=await Br(e);return Object.assign(l,{openedBy:e,watching:e.type==="create"&&!!e.watch}),T(),W({game:o.game}),location.href===t&&j()!=="embed"&&ee(de(o),{replace:j()==="room"}),!0}async function tt({id:e,ranked:t}){t?await je({type:"quick",game:e}):await je({type:"create",game:e,countdown:1})&&await O({type:"start"})}var Or=["СНЈКМРТХУЗΗΚΜΡΤΧΥ","CHJKMPTXY3HKMPTXY"];function xa(e){let t=0;for(;new RegExp("\\p{Nd}","u").test(String.fromCodePoint((e.codePointAt(0)??0)-t-1));)t++;return String(t%10)}function Fe(e){let t=e.normalize("NFKC");return((/\/[rc]\/([a-z0-9-]+)/i.exec(t)??/[.:][^\s/]*\/([a-z0-9]{6})\b/i.exec(t))?.[1]??t).toUpperCase().replace(/[^\p{L}\p{N}]/gu,"").replace(new RegExp("\\p{Nd}","gu"),xa).replace(new RegExp("\\p{L}","gu"),n=>Or[1][Or[0].indexOf(n)]??n)}async function ue(e,t,o){await Br({type:"join",room:e,watch:t,...o}),l.watching=!!t||!l.room?.players.some(({player:n})=>n===y.player),T()}async function Hr(e){if(k!=="connecting"||l.room)return!1;try{return await ue(e,void 0,{keep_race:!0}),!0}catch(t){if(!(t instanceof K))throw t;if(t.code==="offline"||t.reason?.startsWith("session."))return!1;throw t}}async function Vt(){let e=await(l.room?.phase==="racing"?et():Pr());return e&&Ir(),e}function Ir(){Yt()&&(l.ownRoom=l.room?.room??""),V({type:"leave"}),l.leftSeries=l.room?.series??"",Qe()}function jr(){Do=void 0,Oe()}function Fr(){k==="replaced"?(Qe(),Oe()):l.room?.mode.matchmade&&l.room.phase==="lobby"&&Ir()}async function Uo(e){clearTimeout(Wt);let t=l.room?.room;if(!(!t||k!=="online"))try{!e||e===Yo(t)?await ue(t,l.watching,{since:Do}):await ue(t,!0)}catch(o){if(!(o instanceof K)||o.code==="offline")return;o.code==="unavailable"||o.code==="rate_limited"?Wt=setTimeout(()=>Uo(e),Cr):Qe(o.message)}}A("status",()=>k==="online"&&Uo(l.otherSeat?.room));A("error",({code:e,about:t,message:o,paused:n})=>{e!=="unavailable"||!l.room||!n&&![null,"move","resign"].includes(t)||(n&&(l.pausedAt??=le()),Object.assign(l,{outage:o,holdMoves:!0}),clearTimeout(Wt),Wt=setTimeout(()=>l.outage&&Uo(),Cr),T())});var fe=e=>e.toLocaleString(B);var Wo=e=>new Intl.ListFormat(B).format(e),qe=e=>Sn(e,{one:"{{count}}st",two:"{{count}}nd",few:"{{count}}rd",other:"{{count}}th"}),qr=e=>String(e).padStart(2,"0");function ke(e){let t=Math.max(0,Math.ceil(e/1e3)),o=Math.floor(t/60);return`${o<60?o:`${Math.floor(o/60)}:${qr(o%60)}`}:${qr(t%60)}`}var Yl=(e,t=1)=>`${ke(e-e%1e3)}.${String(Math.floor(e%1e3)).padStart(3,"0").slice(0,t)}`,he=e=>e%60?E(e,"{{count}} second","{{count}} seconds"):E(e/60,"{{count}} minute","{{count}} minutes"),ge=e=>new Date(e).toLocaleString(B,{dateStyle:"medium",timeStyle:"short"}),_t=e=>new Date(e).toISOString().slice(0,10),Vo=e=>new Date(e).toLocaleDateString(B,{dateStyle:"long",timeZone:"UTC"});var ot=({family:e})=>Ao(t=>`games/${e}${t}/board`,`games/${e}/locales`);var ka={strike:[[0,880,.16]],combo:[[0,880,.2],[.07,1109,.2],[.14,1319,.45]],miss:[[0,147,.22]],countdown:[[0,440,.2]],start:[[0,880,.7]],finish:[[0,523,.4],[.12,659,.4],[.24,784,.4],[.4,1047,1]]},Sa=[[1,.12],[2.76,.04],[5.4,.015]],$e,nt=()=>L().muted===!0;function Dr(){W({muted:!nt()}),zo()}function zo(){nt()||($e??=new AudioContext,$e.state!=="running"&&$e.resume().catch(()=>{}))}function Yr(){for(let e of["click","touchend","keydown"])addEventListener(e,zo,{capture:!0})}function re(e){if(!(nt()||!$e)){if($e.state!=="running")return zo();for(let[t,o,n]of ka[e])for(let[s,a]of Sa){let c=$e.currentTime+t,m=new OscillatorNode($e,{frequency:o*s}),u=new GainNode($e,{gain:0});u.gain.setValueAtTime(a,c).exponentialRampToValueAtTime(1e-4,c+n),m.connect(u).connect($e.destination),m.start(c),m.stop(c+n)}}}function Ur(e){let t={x:0,y:0,at:Number.NaN,held:!1},o=!1,n=({clientX:c,clientY:m,timeStamp:u})=>{t={x:c,y:m,at:u,held:!1}},s=({target:c})=>{let{x:m,y:u,width:d,height:$}=c.getBoundingClientRect();t={x:m+d/2,y:u+$/2,at:Number.NaN,held:o}},a=c=>{o=c.repeat,s(c)};return e.addEventListener("pointerdown",n,!0),e.addEventListener("pointerup",n,!0),e.addEventListener("keydown",a,!0),e.addEventListener("keyup",a,!0),e.addEventListener("click",c=>c.detail?n(c):s(c),!0),()=>t}function Ko(e,{x:t,y:o}){let n=Object.assign(document.createElement("div"),{className:e});return n.setAttribute("aria-hidden","true"),n.style.setProperty("--x",`${t}px`),n.style.setProperty("--y",`${o}px`),document.body.appendChild(n)}var Go=e=>Ko("tap-mark",e);function At(e){let t=Ko("tap-mark refused",e);setTimeout(()=>t.remove(),700)}var zt=()=>document.querySelector(".tap-reason")?.remove();function Wr(e,t){zt();let{x:o,y:n,width:s}=e.getBoundingClientRect(),a=Ko("tap-reason",{x:o+s/2,y:n});a.textContent=t,a.style.setProperty("--y",`${Math.max(n,a.offsetHeight)}px`),setTimeout(()=>a.remove(),2200)}var _a=170,Aa=16,Tt=({n:e,pending:t=[]})=>e+t.length,Kt=class{#e={view:null,n:0,score:0,done:!1};#t=[];#o=[];#n=null;#r=null;#s="";#c;#l;#a;#i;constructor(t,o,n){this.#c=t,this.#l=o,this.#a=()=>this.#e.pending?.length?n():"clear",this.#i=Ur(t)}tap(t,o=_a){if(this.#e.done)return;let n={act:t,doubleTapMs:o,press:this.#i()};this.#t.push(n),this.#m(),this.#t.includes(n)&&(n.mark=Go(n.press))}play(t){if(this.#n){zt(),this.#r=this.#n.press,this.#s=this.#l(t)??"";return}let o=this.#i();this.tap(()=>{let n=Tt(this.#e);this.play(t),Tt(this.#e)>n&&this.#o.push({n,press:o,mark:Go(o)})})}shown(t){let o=Tt(t)<Tt(this.#e);this.#e={...t,pending:[...t.pending??[]]},this.#o=this.#o.filter(({n,press:s,mark:a})=>n>=t.n&&n<Tt(t)?!0:(a.remove(),n>=t.n&&At(s),!1)),(o||t.done)&&this.#p(),this.#m()}destroy(){zt();for(let{mark:t}of[...this.#t.splice(0),...this.#o.splice(0)])t?.remove()}#m(){for(;!this.#n&&this.#a()!=="waiting";){let t=this.#t.shift();if(!t)return;t.mark?.remove(),this.#u(t)?At(t.press):this.#d(t)}}#u({press:t,doubleTapMs:o}){let n=this.#r;if(!n||n===t)return!1;let s=Math.hypot(t.x-n.x,t.y-n.y)<Aa;return t.held||s&&t.at-n.at<o}#d(t){let o;this.#n=t,this.#r=null,this.#s="";try{o=this.#a()==="unseen"?r("Wait for the next position."):t.act()||this.#s}finally{this.#n=null}o&&(At(t.press),Wr(this.#c,o),P(o),re("miss"),this.#p())}#p(){for(let{press:t,mark:o}of this.#t.splice(0))o?.remove(),At(t)}};function Ta(e,t,o){let n=new ResizeObserver(([{contentRect:s}])=>{let{width:a,height:c}=s,m=Number.parseFloat(getComputedStyle(document.documentElement).fontSize);for(let[d,$]of Object.entries({bw:a,bh:c,bmin:Math.min(a,c)}))e.style.setProperty(`--${d}`,`${$/100}px`);let u=Object.entries(t??{}).filter(([,d])=>d(a/m,c/m));e.dataset.layout=u.map(([d])=>d).join(" ")});n.observe(e),o.addEventListener("abort",()=>n.disconnect())}async function Gt(e,t,o,n){let s=await ot(t),{mount:a,layouts:c,moveName:m=String}=s,u=s.concessions?.(t)??[];if(o.aborted)return{show(){},moveName:m,concessions:u};Ta(e,c,o);let d=n&&new Kt(e,n,()=>$.outlook?.()??"clear"),$=a(e,d?{game:t,play:d.play.bind(d),tap:d.tap.bind(d),announce:P,sound:re}:{game:t,play:null,tap(){},announce(){},sound(){}});return o.addEventListener("abort",()=>{d?.destroy(),$.destroy?.()}),{show(f){$.show(f),d?.shown(f)},moveName:m,concessions:u}}var en={};co(en,{mount:()=>Ha});var Zt=e=>/^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(e).hostname);function Jt(e){let t=new URL(e,Zt(document.baseURI)&&y.address||document.baseURI);return t.hostname==="localhost"&&(t.hostname="127.0.0.1"),t.href}async function Ra(e){try{return await navigator.clipboard.writeText(e),!0}catch{let t=n=>{n.clipboardData?.setData("text/plain",e),n.preventDefault()};getSelection()?.selectAllChildren(document.activeElement??document.body),document.addEventListener("copy",t);let o=document.execCommand("copy");return document.removeEventListener("copy",t),getSelection()?.removeAllRanges(),o}}function Vr(e,t,o=""){async function n({currentTarget:s}){let a=s;await Ra(t)?(P(r("Copied")),a.toggleAttribute("data-copied",!0),setTimeout(()=>a.removeAttribute("data-copied"),2e3)):ie(r("Copy this by hand"),()=>i`
          <textarea class="input" rows="4" readonly aria-label=${e} .value=${t}></textarea>
          <form method="dialog"><button class="button">${r("Close")}</button></form>
        `)}return i`
    <button class="button copy ${o}" @click=${n}>
      <span>${b("copy")} ${e}</span><span aria-hidden="true">${b("check")} ${r("Copied")}</span>
    </button>
  `}var Zo=1440*6e4,Jo=e=>Date.parse(e)+Zo+Me.daily_seconds*1e3,Ea=(e,t)=>R(`challenge/${e}`,{player:t}),wm=(e,t)=>Jt(Ea(e,t)),vm=(e,t,o)=>i`
  <a
    class="button quiet row-link"
    href=${R(`replay/${e}`,{player:t})}
    aria-label=${r("Replay: {{which}}",{which:o})}
    title=${r("Replay")}
  >
    ${b("play")}<span>${r("Replay")}</span>
  </a>
`,xm=({player:e,name:t})=>i`<a class="player-link" href=${`players/${e}`}>${I(t)}</a>`,km=i`<span class="badge">${r("provisional")}</span>`,Sm=(e,t,o)=>i`
  <label class="field game-field">
    ${r("Game")}
    <select
      class="input"
      @change=${({target:n})=>ee(o(n.value))}
    >
      ${e.map(({id:n,title:s})=>i`<option value=${n} .selected=${n===t.id}>${s}</option>`)}
    </select>
  </label>
`;function _m(e){let t=new AbortController;return e.addEventListener("abort",()=>t.abort()),()=>(t.abort(),e.aborted||(t=new AbortController),t.signal)}var Am=(e,{scored:t})=>t&&e<=Me.challenge_moves,Tm=(e,t,o)=>i`
  <a
    class="button square"
    role="link"
    tabindex="0"
    href=${o??p}
    aria-disabled=${!o}
    aria-label=${t}
    title=${t}
    >${b(e)}</a
  >
`;function zr(e,{date:t,played:o}){let n=new Intl.DateTimeFormat(B,{day:"numeric",month:"short",timeZone:"UTC"});function s(a){let c=o.includes(_t(a));return i`
      <li>
        <a class="button ${c?"quiet":""}" href=${R("daily",{game:e,date:_t(a)})}>
          ${b(c?"check":"play")} ${n.format(a)}
          <span class="visually-hidden">${c?r("played"):r("missed")}</span>
        </a>
      </li>
    `}return i`
    <section class="card stack tight earlier-days">
      <h2>${r("Earlier days")}</h2>
      <p class="small muted">${r("Missed one? You can still play it, unranked.")}</p>
      <ul>
        ${Array.from({length:7},(a,c)=>s(Date.parse(t)-(c+1)*Zo))}
      </ul>
    </section>
  `}var La=async()=>!(ve()||l.otherSeat?.racing)||G(r("Leave your race?"),r("Its clock keeps running. Switch back to go on with it."),r("Switch"));async function Na(e){let t=r("Their results stay on the site, but only their recovery code can bring them back.");await G(r("Remove {{name}} from this device?",{name:e.name}),t,r("Remove"))&&vt(e.token)}async function Ma(){let e=wr(),t=({name:c},m)=>i`
    <div class="known-player">
      <button class="button" value="play ${m}">${b("person")} ${I(c)}</button>
      <button class="button quiet square" value="forget ${m}" aria-label=${r("Remove {{name}} from this device",{name:c})}>
        ${b("close")}
      </button>
    </div>
  `,o=()=>i`
    <p class="small">${r("{{name}} stays on this device, with every race, and can switch back.",{name:y.name})}</p>
    <form method="dialog" class="stack tight">
      ${e.map(t)}
      <div class="row apart">
        <button class="button" value="">${r("Cancel")}</button>
        <button class="button primary" value="new">${r("New player")}</button>
      </div>
    </form>
  `,[n,s]=(await ie(r("Who is playing?"),o)).split(" "),a=e[Number(s)];if(n==="forget")return Na(a);!n||!await La()||(await _r(a),P(r("You are now {{name}}.",{name:y.name})))}var Kr=(e="")=>S(r("Switch player"),Ma,{picture:"people",look:e});var Qo=({date:e,now:t})=>e===_t(t);function Xo(e,{date:t},o){return i`<button class="button primary big" @click=${Z(()=>je({type:"daily",game:e.id,date:t,utc_offset:-new Date().getTimezoneOffset()}))}>${b("hammer")} ${o}</button>`}function Oa(e,t){let[o,n]=[Date.parse(t.date),Jo(t.date)];return t.now<o?i`<p>${r("This daily begins on {{time}}, your time.",{time:ge(o)})}</p>`:t.closed?i`
      <p>${r("This daily is over. You can still play it, but it counts for no leaderboard, club or streak.")}</p>
      ${Xo(e,t,r("Play it unranked"))}
    `:t.now<n?i`<p>${r("This daily is over. From {{time}}, your time, you can play it unranked.",{time:ge(n)})}</p>`:i`<p>${r("Come back in a few minutes, when the last attempt has ended.")}</p>`}function Ca(e,t){return t.attempt==="playing"?i`<p>${r("Your attempt is open, and its clock is running.")}</p>
      ${Xo(e,t,r("Resume the daily"))}`:Qo(t)?t.attempt==="done"?i`
      <p>
        <strong>${r("You have played today's board.")}</strong>
        ${r("The next begins on {{time}}, your time.",{time:ge(t.next_at)})}
      </p>
      <p class="row small">${r("Not {{name}}?",{name:y.name})} ${Kr("small")}</p>
    `:i`
    <p>${r("You have one attempt of {{time}}. The clock starts when you do.",{time:he(Me.daily_seconds)})}</p>
    ${Xo(e,t,r("Start the daily"))}
  `:Oa(e,t)}function Pa(e,t){let o=t.open_attempt===t.date?null:t.open_attempt;return!o&&Qo(t)?p:i`
    <section class="card row apart other-daily">
      <p>${o?r("Your attempt of {{date}} is still open.",{date:Vo(o)}):r("This is not today's board.")}</p>
      <a class="button" href=${R("daily",{game:e.id,date:o})}>${o?r("Go to it"):r("Today's daily")}</a>
    </section>
  `}function Ba({total:e,closed:t}){return t?E(e,"{{count}} player finished it.","{{count}} players finished it."):e?E(e,"{{count}} player so far.","{{count}} players so far."):r("Nobody has finished it yet.")}async function Ha(e,{query:t,signal:o,setTitle:n}){let s=(await te()).filter(h=>h.ranked),a,c=new AbortController;o.addEventListener("abort",()=>c.abort());async function m(){c.abort(),c=new AbortController;let{signal:h}=c;try{let g=await lr(t.get("game")),w=await oe("daily",{game:g.id,date:t.get("date"),player:y.player}),N=w.attempt==="done"?await Bt("daily-summary"):null;if(h.aborted)return;En(w.now),n(r("{{game}} daily",{game:g.title})),a={game:g,day:w,summary:N&&document.createElement("div")},N?.mount(a.summary,{game:g,date:w.date,signal:h});let F=Math.min(...[w.next_at,Jo(w.date)].filter(_=>_>w.now));Lt(()=>uo()<F?d():u(g,w),h),d()}catch(g){h.aborted||v(Q(g,{heading:r("No daily to show"),retry:m}),e)}}function u(h,{date:g,attempt:w}){w&&(t.set("date",g),Ht(R("daily",{game:h.id,date:g}))),m()}function d(){if(!a)return;let{game:h,day:g,summary:w}=a,N=i`
      <div class="stack daily">
        ${Yn(r("Games"),s.map(({id:F,title:_})=>({text:_,href:R("daily",{game:F,date:t.get("date")}),current:F===h.id})))}
        ${Pa(h,g)}
        <header class="dark-panel daily-header ${w?"played":""}">
          <div class="stack">
            <div>
              <p class="eyebrow">${Vo(g.date)}</p>
              <h1>${r("{{game}} daily",{game:h.title})}</h1>
            </div>
            ${Ca(h,g)}
            <p class="small muted">
              ${Ba(g)}
              ${g.streak&&!w?E(g.streak,"Your streak: {{count}} day.","Your streak: {{count}} days."):p}
              <a href=${R("leaderboard",{game:h.id,board:"daily",date:g.date})}>${Qo(g)?r("Today's leaderboard"):r("Its leaderboard")}</a> ·
              <a href=${R("learn",{game:h.id})}>${r("How to play")}</a>
            </p>
          </div>
          ${Le(h)}
        </header>
        ${w??p}
        <section class="card row apart next-daily">
          <div>
            <h2>${r("Next daily")}</h2>
            <p class="small muted">${r("{{time}}, your time",{time:ge(g.next_at)})}</p>
          </div>
          <p class="number" role="timer">${ke(g.next_at-uo())}</p>
        </section>
        ${g.now<Date.parse(g.date)?p:zr(h.id,g)}
      </div>
    `;v(N,e)}let{player:$}=y;function f(){$!==y.player&&m(),$=y.player}return Tn(m,o),await m(),Y(f,o),o.aborted||f(),h=>{t=h,m()}}var on={};co(on,{mount:()=>oi});var Gr=e=>oe("challenges",{offset:e},Xe());function Ia({name:e,beat:t,score:o,sent_score:n}){let s={name:I(e),score:fe(o),yours:fe(n)};return t&&o===n?ye("{{name}} got your {{yours}} in less time",s):t?ye("{{name}} beat you, {{score}} to {{yours}}",s):ye("{{name}} tried to beat your {{yours}}, and got {{score}}",s)}var Zr=(e,t,o)=>i`
  <a class="received" ?data-beaten=${e.beat} href=${R(`challenge/${e.sent_race}`,{player:y.player})} @click=${o}>
    ${b(e.beat?"flame":"ghost")}
    <span><span>${Ia(e)}</span><small class="muted">${t}</small></span>
  </a>
`;function Jr(e,t,o){let n=Object.assign(document.createElement("section"),{className:e,hidden:!0}),s="";function a(m){let u=t(m,a);n.hidden=u===p,v(u,n)}async function c(){let m=y.player;if(m===s)return;[s,n.hidden]=[m,!0];let u=m&&await Gr(0).catch(()=>null);u&&m===y.player&&a(u)}return Y(c,o),c(),n}function ja(e){let t=e.findIndex(({race:o})=>o===Ce().seenAttempt);return e.slice(0,t<0?void 0:t)}var Xr=(e,t)=>Jr("card challenge-notice",(o,n)=>{let s=ja(o.rows),a=s.find(({beat:$})=>$)??s[0];if(!a)return p;let c=()=>Pe({seenAttempt:o.rows[0].race}),m=()=>{c(),n(o)},u=s.length-1,d=o.more&&s.length===o.rows.length?r("and many more attempts"):u&&E(u,"and {{count}} more attempt","and {{count}} more attempts");return i`
        ${Zr(a,[e(a.game),d].filter(Boolean).join(" · "),c)}
        <button class="button quiet square" aria-label=${r("Close")} @click=${m}>${b("close")}</button>
      `},t),gp=(e,t)=>Jr("card stack tight received-list",({rows:o,more:n},s)=>{if(!o.length)return p;async function a(){let c=await Gr(o.length),m=c.rows.filter(({race:u})=>!o.some(d=>d.race===u));s({rows:[...o,...m],more:c.more})}return i`
        <h2>${r("Your challenges")}</h2>
        <ul>
          ${o.map(c=>i`<li>${Zr(c,`${e(c.game)} · ${ge(c.at)}`)}</li>`)}
        </ul>
        ${n?S(r("Show older attempts"),a):p}
      `},t);var Fa=async(e,t)=>y.player?(await oe("clubs",{game:e,date:t},Xe())).clubs:[],qa=(e,t)=>E(e,"{{count}} of {{size}} has played","{{count}} of {{size}} have played",{size:t});function Da({size:e,played:t,rank:o,month_rank:n}){let s=o?r("{{place}} of {{played}} in the daily",{place:qe(o),played:t}):qa(t,e);return n?`${s} · ${r("{{place}} in the month",{place:qe(n)})}`:s}var Ya=(e,t,o)=>i`
  <ul class="club-list">
    ${e.map(n=>i`
        <li>
          <a href=${R(`clubs/${n.club}`,{game:t,date:o})}>
            ${b("people")}
            <span><bdi class="name">${n.name}</bdi><small>${Da(n)}</small></span>
            ${b("next")}
          </a>
          ${n.room?i`<a class="button small" href="r/${n.room}">${r("Join the room")}</a>`:p}
        </li>
      `)}
  </ul>
`;function Qr(e,t,o){async function n(){let{player:s}=y,a=await Fa(t).catch(()=>[]);o.aborted||s!==y.player||(e.hidden=!a.length,v(i`<h2>${r("Your clubs")}</h2>${Ya(a,t)}`,e))}Y(n,o),n()}var es=864e5,ts=e=>new Date(e).toLocaleString(B,{weekday:"long",day:"numeric",month:"long",year:new Date(e).getFullYear()===new Date().getFullYear()?void 0:"numeric",hour:"numeric",minute:"2-digit",timeZoneName:"short"});function Rp(e){let t=Math.floor(e/es);return t<1?ke(e):`${t.toLocaleString(B,{style:"unit",unit:"day",unitDisplay:"long"})} ${ke(e%es)}`}var tn=({name:e,program:t})=>t?r("{{name}} (program)",{name:e}):e,Ep=e=>e.filter(({rank:t})=>t===1).map(tn),Lp=(e,t)=>r("Round {{n}} of {{of}}",{n:e,of:t});var Ua=6e4;function Wa({phase:e,open:t,signed_up:o}){return e==="running"?i`<span class="badge hot">${r("Under way")}</span>`:t?i`<span class="badge hot">${r("Starting soon")}</span>`:o?i`<span class="badge">${r("Signed up")}</span>`:p}var Va=e=>i`
  <li>
    ${b("calendar")}
    <div>
      <a href="e/${e.event}"><bdi translate="no">${e.title}</bdi></a>
      <p class="small muted">${ts(e.starts_at)}</p>
    </div>
    ${Wa(e)}
  </li>
`,za=({event:e,title:t,starts_at:o,champions:n,winning_teams:s,rank:a,racers:c})=>i`
  <li>
    ${b("trophy")}
    <div>
      <a href="e/${e}"><bdi translate="no">${t}</bdi></a>
      <p class="small muted">${ge(o)}</p>
      ${n.length?i`<p class="small">${r("Champion: {{name}}",{name:Wo(n.map(tn))})}</p>`:p}
      ${s.length?i`<p class="small">${r("Winning team: {{team}}",{team:Wo(s)})}</p>`:p}
    </div>
    ${a?i`<span class="badge">${r("{{place}} of {{of}}",{place:qe(a),of:c})}</span>`:p}
  </li>
`,os=e=>i`<a class="button quiet small" href=${R("new-event",{club:e})}>${b("calendar")} ${r("Schedule an event")}</a>`;function ns({club:e,player:t,show:o},n){let s=Object.assign(document.createElement("section"),{className:"card event-list",hidden:!0}),a={coming:[],finished:[],more:!1},c="",m=f=>oe("events",{club:e,player:t,offset:f},t?{}:Xe());async function u(){let{finished:f,more:h}=await m(a.finished.length);a={...a,finished:[...a.finished,...f],more:h},d()}function d(){let f=o==="finished";s.hidden=!a[o].length;let h=i`
      <h2>${f?r("Event results"):r("Coming events")}</h2>
      <ul>
        ${f?a.finished.map(za):a.coming.map(Va)}
      </ul>
      ${f&&a.more?S(r("Show older events"),u):p}
    `;v(h,s)}async function $(){let f=y.player;if(c=f,!f&&!t)return;let h=await m(0).catch(()=>null);!h||f!==y.player||(a=h,d())}if(o==="coming"){let f=setInterval(()=>document.hidden||$(),Ua);n.addEventListener("abort",()=>clearInterval(f))}return Y(()=>{c!==y.player&&(a={coming:[],finished:[],more:!1},s.hidden=!0,$())},n),$(),s}var Ka=10,Xt=()=>xe({label:r("Room code"),verb:r("Join")},async e=>{if(Fe(e).length===Ka)return ee(`c/${Fe(e)}`);!(Fe(e)===(l.room??l.otherSeat)?.room)&&!await et()||(await ue(e),ee(de({room:Fe(e)})))});var Qt=class{problem="";moves=[];#e={view:null,n:0,score:0,done:!1};#t;#o;constructor(t,o){this.#t=t,this.#o=o}get position(){return{...this.#e,pending:this.moves.slice(this.#e.n)}}#n(t){let o=t.map(n=>n.replace(/[%,]/g,encodeURIComponent)).join(",");return oe("lesson",{game:this.#t.id,version:this.#t.version,moves:o})}isAt(t){return this.#e.view!==null&&this.#e.n===t.length&&`${t}`==`${this.moves}`}async setUp(t){this.isAt(t)||(this.#e=await this.#n(t)),this.moves=[...t],this.problem=""}async play(t){let o=this.moves,n=o.push(t);this.problem="",this.#o();try{let s=await this.#n(o);o===this.moves&&s.n>this.#e.n&&(this.#e=s)}catch(s){if(o!==this.moves||n<=this.#e.n)return;this.moves=o.slice(0,this.#e.n),this.problem=z(s)}this.#o()}};var Ga=1e3;function Za(e,t){let{from:o,move:n}=e[t-1]??{};return e[t].from??(o&&n?[...o,n]:void 0)}function Ja(e,{lesson:t,coach:o}){let n=he(e.seconds),s=e.scored?r("You are ready. In a race everyone gets the same new deal and {{time}}, and the highest score wins.",{time:n}):r("You are ready. A real game may last {{time}}, and is kept as a replay.",{time:n});return{from:[],say:c=>o&&(c.n||!t)?o(c,e):s}}var rs=(e,t)=>typeof e=="function"?e(t):e;function Xa(e,t){let o=new Set(t?e.querySelectorAll(t):[]);for(let n of[...e.querySelectorAll("[data-pointed]"),...o])n.toggleAttribute("data-pointed",o.has(n))}var Qa=e=>({text:e.scored?r("Race now"):r("Start a game"),action:()=>tt(e)});async function eo(e,t,o,n=Qa(t)){let s=Object.assign(document.createElement("div"),{className:"board-root"}),a=new Qt(t,F);v(X(r("Laying out a board…")),e);let c=await Promise.all([ot(t),Gt(s,t,o,N),a.setUp([])]).catch(x=>v(Q(x),e));if(!c||o.aborted)return;let[m,u]=c,d={touch:matchMedia("(pointer: coarse)").matches},$=[...m.lesson?.(t,d)??[],Ja(t,m)],f=0,h=a.position,g=!1;async function w(x,M=1,J=!1){if(g)return;for(;x>0&&$[x].skip?.(a.position);)x+=M;let q=Za($,x);g=!0;try{J&&q&&!a.isAt(q)&&await new Promise(Se=>setTimeout(Se,Ga)),q&&await a.setUp(q),f=x,h=a.position}catch(Se){a.problem=z(Se)}g=!1,_()}function N(x){let M=$[f].move;if(g||M&&a.position.pending?.length)return r("Wait for the next position.");if(M&&x!==M)return r("For now, play the move that is framed.");if(a.moves.length>=Me.lesson_moves)return r("Practice ends here. A real game goes on.");a.play(x)}function F(){_();let{position:x}=a,{move:M,until:J}=$[f];x.pending?.length||x.n===h.n||(M||J?.(x,h))&&w(f+1,1,!0)}function _(){if(o.aborted)return;let{position:x}=a,M=$[f],J=a.moves.length>h.n,q=f===$.length-1,Se=i`
      <div class="lesson">
        <p class="coach" aria-live="polite">${a.problem||rs(M.say,x)}</p>
        ${s}
        <div class="lesson-bar">
          <button
            class="button quiet square"
            aria-label=${q&&x.n?r("Start again"):r("Back")}
            ?disabled=${!f&&!(q&&x.n)}
            @click=${()=>w(q&&x.n?f:f-1,-1)}
          >
            ${b(q&&x.n?"rematch":"previous")}
          </button>
          <p class="small muted">
            <span>${r("Step {{n}} of {{of}}",{n:f+1,of:$.length})}</span>
            ${t.scored?i`<span>${r("Practice score")} <strong class="number">${fe(x.score)}</strong></span>`:p}
          </p>
          ${q?S(n.text,n.action,{look:"primary"}):i`<button class="button ${M.move||M.until?"quiet":""}" data-focus @click=${Z(()=>w(f+1))}>
                  ${M.move||M.until?r("Skip"):r("Next")} ${b("next")}
                </button>`}
        </div>
      </div>
    `;v(Se,e),u.show({...x,better:J?void 0:M.better}),Xa(s,M.move&&J?"":rs(M.point,x))}await w(0)}var ei=e=>i`<button title=${e.blurb} @click=${Z(()=>tt(e))}>${e.title}</button>`,ti=([e,...t])=>i`
  <li class="card game-card">
    ${Le(e)}
    <div class="stack tight">
      <h3>${e.title}</h3>
      <p class="small muted">${e.blurb}</p>
    </div>
    <div class="stack tight">
      <div class="row">
        <button class="button" aria-label=${r("Race {{game}}",{game:e.title})} @click=${Z(()=>tt(e))}>
          ${b("play")} ${r("Race",{context:"verb"})}
        </button>
        <a class="button quiet small" aria-label=${r("Learn {{game}}",{game:e.title})} href=${R("learn",{game:e.id})}
          >${r("Learn")}</a
        >
      </div>
      <div class="variants ${t.length?"":"none"}">${t.map(ei)}</div>
    </div>
  </li>
`;async function oi(e,{signal:t,setTitle:o}){o(r("Race on the same board"));let n=await te(),s=n.find(({id:m,ranked:u})=>u&&m===L().game)??n[0],a=[...new Set(n.map(({family:m})=>m))].map(m=>n.filter(({family:u})=>u===m)),c=i`
    <div class="home">
      <header class="hero dark-panel">
        <div class="stack">
          <h1>${ye("Same board. Same clock. <em>Strike best.</em>",{em:m=>i`<em>${m}</em>`})}</h1>
          <p class="muted">
            ${r("Everyone gets the same puzzle, so luck has no favourites. No sign-up: you are racing in seconds.")}
          </p>
          ${Ut(r("Play {{game}} now",{game:s.title}),()=>tt(s))}
        </div>
      </header>
      <div class="stack friends">
        <section class="card stack tight own-clubs" hidden></section>
        ${ns({show:"coming"},t)}
        ${Xr(m=>n.find(u=>u.id===m)?.title??m,t)}
        <section class="card stack">
          <div class="row apart">
            <h2>${r("Friends")}</h2>
            ${S(r("Open a room"),()=>je({type:"create",game:s.id}),{picture:"people"})}
          </div>
          ${Xt()}
          <div class="row">
            ${S(r("Host a class or event"),()=>je({type:"create",game:s.id,unlisted:!0,watch:!0,allow_programs:!1}),{picture:"screen",look:"quiet small"})}
            <a class="button quiet small" href="clubs">${b("trophy")} ${r("Start a club")}</a>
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
          ${a.map(ti)}
        </ul>
      </section>
    </div>
  `;v(c,e),s.ranked&&Qr(H(e,".own-clubs"),s.id,t),eo(H(e,".practice"),s,t)}var yn={};co(yn,{mount:()=>Ji});var to=!1,rt;function nn(){if(!to||rt||document.hidden)return;let e=navigator.wakeLock?.request("screen").then(o=>(o.addEventListener("release",t),o),()=>{t()});function t(){rt===e&&(rt=void 0)}rt=e}document.addEventListener("visibilitychange",nn);document.addEventListener("click",nn,{capture:!0});function rn(e){if(e!==to){if(to=e,to)return nn();rt?.then(t=>t?.release()),rt=void 0}}var De="";function ni({target:e}){De=e.value}async function ss(e){De="",await Sr(e),Pe({askedName:!0}),P(r("Your name is now {{name}}.",{name:y.name}))}function as(e){let{player:t}=y;De="",e.addEventListener("abort",()=>{De.trim()&&De!==y.name&&y.player===t&&ss(De).catch(o=>xt(z(o)))})}var sn=(e,t=y.name)=>y.naming==="fixed"?i`<p class="small muted">${r("Your name here is {{name}}. It cannot be changed.",{name:y.name})}</p>`:i`<div @input=${ni}>${xe({label:r("Your name"),verb:e,value:t},ss)}</div>`,an=()=>y.naming==="generated"&&!Ce().askedName;function ri(){De="",Pe({askedName:!0})}var is=()=>an()?i`
        <section class="card stack tight prompt name-prompt">
          <h2>${r("What should we call you?")}</h2>
          ${sn(r("Save"),"")}
          <div>
            <button class="button small quiet" @click=${ri}>${r("Stay {{name}}",{name:y.name})}</button>
          </div>
        </section>
      `:p;var si=[30,60,120,180,300,600,900,1800,3600],ai=[3,5,10,30],ii=[5,10,30,60,120],se=e=>O({type:"configure",...e});function oo(e,t,o,n){let s=Z(({target:a})=>{let c=a;return n(o[c.selectedIndex][0]).catch(m=>{throw c.value=String(t),m})});return i`
    <label class="field">
      ${e}
      <select class="input" @change=${s}>
        ${o.map(([a,c])=>i`<option value=${a} .selected=${a===t}>${c}</option>`)}
      </select>
    </label>
  `}function st(e,t,o){let n=Z(({target:s})=>{let a=s;return o(a.checked).catch(c=>{throw a.checked=t,c})});return i`<label class="check"><input type="checkbox" .checked=${t} @change=${n} />${e}</label>`}var cn=(e,t)=>[...new Set(e)].sort((o,n)=>o-n).map(o=>[o,o===t?r("{{time}} (usual)",{time:he(o)}):he(o)]),ci=(e,t)=>oo(r("Game"),e.id,t.map(({id:o,title:n})=>[o,n]),o=>se({game:o})),li=(e,t)=>oo(r("Time"),e.seconds,cn([...si,t.seconds,e.seconds],t.seconds),o=>se({seconds:o})),mi=({countdown:e})=>oo(r("Countdown"),e,cn([...ai,e]),t=>se({countdown:t})),ln=e=>e.code_changed?p:st(r("Watch without racing"),!U(),t=>ue(e.room,t)),mn=e=>Ie()?st(r("Lock the room"),e.locked,t=>se({locked:t,allow_watchers:!t})):p,pi=e=>i`
  ${st(r("Keep results unlisted"),e.unlisted,t=>se({unlisted:t}))}
  ${st(r("Generated names only"),e.generated_names,t=>se({generated_names:t}))}
`,ui=e=>st(r("Let programs in"),e.allow_programs,t=>se({allow_programs:t})),di=e=>[[0,r("No delay")],...cn([...ii,e].filter(Boolean))];function fi({show_boards:e,board_delay:t}){let o=st(r("Show racers' boards live"),e,n=>se({show_boards:n}));return e?i`
    ${o} ${oo(r("Delay"),t,di(t),n=>se({board_delay:n}))}
    <p class="small muted">${hi()}</p>
  `:o}var hi=()=>r("Everybody has the same deal, so a racer who can see the projector or a watcher's screen is helped by it. Such races are not ranked."),pn=({unlisted:e})=>i`
  <p class="small privacy-note">
    ${b(e?"hidden":"people")}
    ${e?r("Unlisted: names and results appear on no public page."):r("Public: anyone can see the names and results.")}
  </p>
`,cs=e=>i`<a class="button" href=${R(de(e),{view:"projector"})}>${b("screen")} ${r("Projector")}</a>`,ls=()=>Ie()?S(r("New code"),()=>O({type:"new_code"}),{picture:"rematch",look:"quiet small"}):p,ms=e=>Ut(e,()=>O({type:"start"}));async function gi(){let e=l.room?.phase==="countdown"?r("It has not begun, so the round is cancelled."):r("Everybody keeps their score, but the race is not ranked.");await G(r("End the race now?"),e,r("End race"),kt())&&await O({type:"end"})}var ps=()=>S(r("End race"),gi,{picture:"flag",look:"danger"}),us=({unranked:e,unlisted:t,show_boards:o})=>e&&(o||!t)?r("Not ranked: {{why}}",{why:e}):"",ds=(e,t,o)=>i`
  ${e.schedule?p:i`<div class="settings menus">${ci(t,o)} ${li(e,t)}</div>`}
  <div class="settings">${ln(e)} ${mn(e)} ${He()?p:pi(e)}</div>
  ${He()?i`<p class="small muted">${r("You stand in until the host is back.")}</p>`:fi(e)}
  <details>
    <summary class="small">${r("More settings")}</summary>
    <div class="stack">
      ${xe({label:r("Seed: the same text gives the same deal"),verb:r("Use seed")},n=>se({seed:n}))}
      ${e.seeded?S(r("Draw a random seed instead"),()=>se({seed:null})):p}
      ${mi(e)} ${He()?p:ui(e)}
    </div>
  </details>
`;var un=e=>Jt(`r/${e.room}`),$i=e=>i`<img class="qr" src=${R("api/qr",{url:e})} alt=${r("QR code of the invite")} />`;function fs(e){if(e.code_changed)return i`<p class="code-hidden">${b("hidden")} ${r("The host has changed the code")}</p>`;if(L().streamer)return i`<p class="code-hidden">${b("hidden")} ${r("The code is hidden")}</p>`;let t=un(e);return i`
    <div class="invitation">
      <div>
        <p class="eyebrow">${r("Room code")}</p>
        <p class="code" translate="no">${e.room}</p>
        <p class="invite-link" translate="no">${t}</p>
      </div>
      ${Zt(t)?p:$i(t)}
    </div>
  `}var Gu=e=>L().streamer||e.code_changed||!e.mode.has_next_round?p:i`<p class="small-code">${r("Room code")} <strong translate="no">${e.room}</strong></p>`,hs=e=>Zt(un(e))?i`<p class="small reach">
        ${ye("This link works only on this computer. To let phones in, start the server with {{option}}.",{option:i`<code>--host 0.0.0.0</code>`})}
      </p>`:p;function gs(e){let{streamer:t}=L(),o=()=>{W({streamer:!t}),T()};return i`
    ${Vr(r("Copy invite"),un(e))}
    <button class="button quiet small" title=${r("Streamer mode")} @click=${o}>
      ${b("hidden")} ${t?r("Show code"):r("Hide code")}
    </button>
  `}var $s=({id:e})=>Ce().games?.includes(e);function dn(e){$s(e)||Pe({games:[...Ce().games??[],e.id]})}function ys(e){let t=null;function o(){t?.over.abort(),t=null}e.addEventListener("abort",o);async function n(s){let a=Object.assign(document.createElement("div"),{className:"card lobby-lesson"});t={game:s,root:a,over:new AbortController};let c=()=>{o(),dn(s),T(),scrollTo(0,0)};T(),await eo(a,s,t.over.signal,{text:r("Ready to race"),action:c}),a.scrollIntoView({block:"nearest"})}return s=>(t&&t.game.id!==s.id&&o(),t?t.root:!U()||$s(s)?p:i`<section class="card row apart" aria-label=${r("How to play")}>
      <p>${r("New to {{game}}?",{game:s.title})}</p>
      ${S(r("Learn while you wait"),()=>n(s),{picture:"play"})}
    </section>`)}var bs=1e4;function Ye({starts_at:e=0,ends_at:t=0,phase:o}){let n=l.pausedAt??le(),s=Math.max(0,t-Math.max(n,e));return{countdown:o==="countdown"?Math.max(0,Math.ceil((e-n)/1e3)):0,left:s,spent:1-s/(t-e||1)}}function no(e){let t=NaN;Lt(()=>{let{room:o}=l,s=(o?.phase==="lobby"||o?.phase==="finished"?o.schedule?.next_at:void 0)??o?.gathers_until??o?.ends_at??0,a=Math.ceil((s-le())/1e3);a!==t&&T(),t=a},e)}function ws(e){let{left:t}=Ye(e);return i`<p class="clock ${t<=bs?"hurry":""}" role="timer" translate="no" aria-label=${r("Time left")}>
    ${ke(t)}
  </p>`}function vs(){let e="";return t=>{let{countdown:o,left:n,spent:s}=Ye(t),a=t.phase==="countdown"?`count ${o}`:n<=bs?"hurry":n<=6e4?"minute":"racing";a===e||t.phase==="finished"||(t.phase==="countdown"?(e||P(E(o,"The race starts in {{count}} second.","The race starts in {{count}} seconds.")),o>=1&&o<=3&&re("countdown")):e.startsWith("count")&&s<1?(P(r("Go!")),re("start")):e&&P(E(Math.ceil(n/1e3),"{{count}} second left.","{{count}} seconds left.")),e=a)}}var yi=async e=>He()||G(r("Give the room to {{name}}?",{name:e}),r("Only they can give it back."),r("Hand over the room")),bi=({player:e,name:t,bot:o,program:n})=>ie(I(t),s=>{let a=g=>O(g).then(()=>s()),c=(g,w,N)=>i`
      <div class="choice">${S(g,N)}<span class="small muted">${w}</span></div>
    `,m=()=>a({type:"remove",player:e});async function u(){s(),await yi(t)&&await O({type:"hand_over",player:e})}let d=l.room?.players.some(g=>g.player===e),$=l.room?.unlisted?r("They can come back, unless the room is locked, but not under a name of their own."):r("They can come back, unless the room is locked."),f=i`
      ${xe({label:r("Name in this room"),verb:r("Rename"),value:t},g=>a({type:"relabel",player:e,name:g}))}
      ${d&&!n?c(r("Make host"),r("You give up the host's controls."),u):p}
      ${c(r("Remove"),$,m)}
      ${c(r("Ban"),r("They stay out until you readmit them."),()=>a({type:"ban",player:e}))}
    `,h=c(r("Remove"),r("Frees the bot's seat."),m);return i`${o&&!n?h:f} ${S(r("Close"),s,{look:"quiet"})}`}),fn=(e,t)=>i`
  <li>
    <button class="seat" aria-haspopup="dialog" @click=${()=>bi(e)}>${t} ${b("more")}</button>
  </li>
`,wi=({player:e,name:t,banned:o})=>i`
  <li>
    ${I(t)} <span class="badge">${o?r("banned"):r("removed")}</span>
    ${S(r("Readmit"),()=>O({type:"readmit",player:e}),{look:"small",name:r("Readmit {{name}}",{name:t})})}
  </li>
`,ks=e=>i`
  <h3>${r("Removed")}</h3>
  <ul class="removed">
    ${e.put_out.map(wi)}
  </ul>
`;function vi(e){let t=new Map([...e.players,...e.watchers].map(({player:s,name:a})=>[s,a])),o=new Set([y.player,...e.put_out.map(({player:s})=>s)]);return(l.results?.series??[...l.gone].map(([s,a])=>({player:s,name:a}))).filter(({player:s,name:a})=>t.get(s)!==a&&!o.has(s)&&!s.startsWith("bot-"))}var xs=(e,t)=>t.length?i`
        <h3>${e}</h3>
        <ul class="roster long" aria-label=${e}>
          ${t.map(o=>fn(o,i`${b("person")} ${I(o.name)}`))}
        </ul>
      `:p,Ss=e=>i`
  ${xs(E(e.watchers.length,"{{count}} watcher","{{count}} watchers"),e.watchers)}
  ${xs(r("Other names in the results"),vi(e))}
`;var gn={easy:[r("easy"),r("easy bot"),r("Add easy bot")],medium:[r("medium"),r("medium bot"),r("Add medium bot")],hard:[r("hard"),r("hard bot"),r("Add hard bot")]},xi=({ghost:e,bot:t,strength:o,program:n})=>(e||t)&&!n?i`<span class="badge">${e?r("ghost"):o?gn[o][1]:r("bot")}</span>`:Dn({program:n}),ki=(e,t)=>i`
  ${b(e.bot?"bot":"person")} ${I(e.name)} ${xi(e)}
  ${e.player===y.player?i`<span class="badge hot">${r("you")}</span>`:p}
  ${e.player===t.host?i`<span class="badge">${r("host")}</span>`:p}
  ${e.away?i`<span class="badge">${r("away")}</span>`:p}
`;function Si(e,t){let o=ki(e,t);return e.player!==y.player&&(e.bot&&!e.program?C():Ie())?fn(e,o):i`<li><span class="seat">${o}</span></li>`}var hn=e=>S(gn[e][0],()=>O({type:"add_bot",strength:e}),{look:"small",name:gn[e][2]}),_i=()=>i`
  <div class="row"><span class="small muted">${r("Add a bot")}</span> ${hn("easy")} ${hn("medium")} ${hn("hard")}</div>
`;function Rt(){let e="",t=({target:n})=>{e=n.value.trim().toLowerCase(),T()},o=i`
    <label class="field">${r("Find a racer")} <input class="input" type="search" dir="auto" @input=${t} /></label>
  `;return(n,s=!1)=>{let a=C()&&(n.large||e),c=n.players.filter(({name:u})=>!a||u.toLowerCase().includes(e)),m=n.count-n.players.length;return i`
      <div class="row apart">
        <h2>${E(n.count,"{{count}} racer","{{count}} racers")}</h2>
        ${n.locked?i`<span class="badge">${r("locked")}</span>`:p}
      </div>
      ${C()&&s?_i():p} ${a?o:p}
      ${Ie()&&n.put_out.length?ks(n):p}
      <ul class="roster ${C()?"long":""}" aria-label=${r("Racers")}>
        ${c.map(u=>Si(u,n))}
      </ul>
      ${m>0&&n.players.length?i`<p class="muted">${E(m,"and {{count}} other","and {{count}} others")}</p>`:p}
      ${n.count===0?i`<p class="muted">${r("Nobody is here yet. Pass on the code or the invite.")}</p>`:p}
      ${e&&!c.length?i`<p class="muted">${r("Nobody here has that name.")}</p>`:p}
      ${Ie()?Ss(n):p}
    `}}var Ai=()=>sn(r("Save")),As=e=>e.phase==="lobby"&&!e.generated_names&&!!U()&&an(),Ti=(e,t,o,n)=>i`
  ${As(e)?p:Ai()} ${C()?ds(e,t,o):ln(e)}
  <div class="row apart">
    ${C()?cs(e):p}${S(r("Leave room"),n,{look:"quiet"})}
  </div>
`,_s=e=>e.code_changed?p:i`
  <section class="card stack invite" aria-label=${r("Invite")}>
    ${fs(e)} ${hs(e)}
    <div class="row">${gs(e)} ${C()?ls():p}</div>
  </section>
`,Ri=({unlisted:e,count:t})=>C()&&e&&!t,Ei=()=>i`
  <section class="card row apart">
    <p>${r("Is it for another day?")}</p>
    ${os()}
  </section>
`,Li=()=>i`
  <p class="awaiting" role="status">${U()?r("You are in. The host starts the race."):r("You are watching. The host starts the race.")}</p>
`;function Ts(e,{games:t,signal:o,setTitle:n,exit:s}){as(o);let a=ys(o),c=Rt();return(m,u)=>{n(r("{{game}} lobby",{game:u.title}));let d=i`
      <div class="stack">
        <header class="card lobby-header">
          ${Le(u)}
          <div>
            <h1>${u.title}</h1>
            <p class="muted">${u.blurb}</p>
            <p class="small">
              ${E(m.count,"{{count}} racer, {{time}}.","{{count}} racers, {{time}}.",{time:he(m.seconds)})}
              ${us(m)}
              <a href=${R("learn",{game:u.id})}>${r("How to play")}</a>
            </p>
            ${pn(m)}
          </div>
          ${C()?ms(r("Start race")):Li()}
        </header>
        <div class="columns">
          <div class="stack">
            ${Ri(m)?Ei():p}
            ${C()?_s(m):p} ${As(m)?is():p} ${a(u)}
            <section class="card stack" aria-label=${r("Settings")}>${Ti(m,u,t,s)}</section>
          </div>
          <div class="stack">
            <section class="card stack">${c(m,u.ranked)}</section>
            ${C()?p:_s(m)}
          </div>
        </div>
      </div>
    `;v(d,e)}}function Rs(e,{signal:t,setTitle:o,exit:n}){let s=Rt();return no(t),(a,c)=>{let m=Math.max(0,Math.ceil(((a.gathers_until??0)-le())/1e3));o(r("Finding rivals"));let u=i`
      <div class="card stack matchmaking">
        ${Le(c)}
        <h1>${r("Finding rivals…")}</h1>
        <p><strong>${c.title}.</strong> ${c.blurb}</p>
        <p class="muted number" role="timer">
          ${m?E(m,"Bots take the empty seats in {{count}} second.","Bots take the empty seats in {{count}} seconds."):r("Here we go.")}
        </p>
        ${s(a)} ${pn(a)} ${S(r("Cancel"),n,{look:"quiet"})}
      </div>
    `;v(u,e)}}var Es=e=>Math.max(0,Math.ceil((e-(l.pausedAt??le()))/1e3)),Ls=e=>E(Es(e),"Waiting {{count}} second for absent racers","Waiting {{count}} seconds for absent racers");function Ns(){let e=0;return t=>{if(!t)return p;let o=E(Es(t),"The others are done. Are you there? The race ends in {{count}} second.","The others are done. Are you there? The race ends in {{count}} seconds.");return t!==e&&(P(o),re("countdown")),e=t,i`
      <div class="last-call">
        <p>${o}</p>
        <button class="button primary" @click=${()=>V({type:"still_here"})}>${r("I'm here")}</button>
      </div>
    `}}var Ni=e=>!!l.room?.programs?.includes(e);function Ms(e){let{progress:t,gone:o,position:n}=l,s=new Map(e.players.map(m=>[m.player,m])),c=(t.size?[...t.keys()]:e.players.filter(({racing:m})=>m).slice(0,20).map(({player:m})=>m)).map(m=>{let u=s.get(m),{rank:d,name:$,...f}=t.get(m)??{score:0,n:0,done:!1},{score:h,n:g,done:w}=m===y.player&&n||f,N=o.get(m)??u?.name??$??"",F=Ni(m);return{...u,program:F,player:m,name:N,gone:o.has(m),score:h,n:g,done:w,rank:d}});return c.map(m=>({...m,rank:m.rank??1+c.filter(({score:u})=>u>m.score).length}))}var Os=25;function Mi(e,t){let o=Math.max(1,...t.map(({score:a})=>a)),n=Math.max(0,...t.map(({n:a})=>a)),s=1-(1-Ye(e).spent)*Os/(Os+n);return({score:a})=>Number((Math.max(0,a)/o*s).toFixed(2))}var Oi=({ghost:e,program:t})=>i`${b(e?"ghost":"bot")}<span class="visually-hidden">${e?r("ghost"):t?r("program"):r("bot")}</span>`,Ci=i`${b("flag")}<span class="visually-hidden">${r("finished with")}</span>`,Pi=({done:e,score:t})=>i`${e?Ci:p} ${fe(t)}`,Bi=({gone:e})=>e?i`<span class="gone">${r("(left)")}</span>`:p;function Cs(e,t){let o=Mi(e,t),n=e.large?10:t.length,s=n>10?3:n>5?2:1;return i`
    <ul
      class="track columns-${s}"
      aria-label=${r("Racers")}
      .style=${`--lanes: ${n}; --rows: ${Math.ceil(n/s)}`}
    >
      ${t.map(a=>i`
          <li class="lane ${a.player===y.player?"mine":""}" .style=${`--distance: ${o(a)}`}>
            <span class="place">${t.some(({n:c})=>c)?a.rank:""}</span>
            <span class="who">
              ${a.bot||a.program?Oi(a):p}
              ${a.player===y.player?r("You"):I(a.name)} ${Bi(a)}
            </span>
            <span class="rail" aria-hidden="true"><span class="bar"></span></span>
            <span class="points">${Pi(a)}</span>
          </li>
        `)}
    </ul>
  `}var ro=(e,t,o,n)=>i`
  <button
    class="button quiet square"
    aria-label=${e}
    title=${e}
    aria-pressed=${n??p}
    @click=${o}
  >
    ${b(t)}
  </button>
`;function Hi(){let e=()=>{Dr(),T()};return ro(r("Mute"),nt()?"muted":"sound",e,nt())}async function Ii({concessions:e,moveName:t}){let o=()=>i`
    <form method="dialog" class="stack">
      ${e.map(s=>i`<button class="button" value=${s}>${t(s)}</button>`)}
      <button class="button quiet" value="" autofocus>${r("Cancel")}</button>
    </form>
  `,n=await ie(r("End the game?"),o,kt());n&&Fo(n)}async function ji(e){if(e?.concessions.length)return Ii(e);let t=l.position?.score?r("Your run ends here. Your score so far stands."):r("Your run ends here.");await G(r("Resign?"),t,r("Resign"),kt())&&Nr()}var Fi=(e,t)=>i`
  <div class="countdown">
    <p class="count" role="timer">${Ye(e).countdown||r("Go")}</p>
    <h2>${t.title}</h2>
    <p class="muted">${t.blurb}</p>
  </div>
`;function qi(e,t){let o=t.filter(({done:a})=>!a).length,n=e.large?r("Finished. Waiting for the others"):E(o,"Finished. Waiting for {{count}} rival","Finished. Waiting for {{count}} rivals"),s=e.phase==="finished"||!e.large&&t.every(({done:a})=>a);return i`
    <span aria-hidden="true">${s?r("The race is over"):e.last_call?Ls(e.last_call):n}</span>
    <span class="visually-hidden">${r("Your run is over.")}</span>
  `}function Di(e,t){let o=t.find(({player:s})=>s===y.player),n=e.field??0;return i`
    <p class="score">
      <span class="eyebrow">${o?.n&&n>1?r("{{place}} of {{total}}",{place:qe(o.rank),total:n}):r("Score")}</span>
      <strong translate="no">${fe(l.position?.score??0)}</strong>
    </p>
  `}function $n(e,{signal:t,setTitle:o,exit:n}){let s=vs(),a=Ns(),c=Rt(),m=Object.assign(document.createElement("div"),{className:"board-root"}),u=()=>e.querySelector("dialog"),d=!1,$,f,h={};no(t);function g(_){if(!$||!l.position||h.position===l.position&&h.pending===l.pending)return;let x=!h.position;h={...l},$.show({...l.position,pending:l.pending}),l.position.n===1&&dn(_),x&&document.hasFocus()&&(H(m,'[tabindex="0"]')??H(m,"button"))?.focus({preventScroll:!0})}async function w(_){try{$=await Gt(m,_,t,Fo)}catch(x){f=x}T()}function N(){u()?.showModal(),T()}function F(_,x){return f?Q(f):$&&l.position?p:_.phase==="countdown"?Fi(_,x):X(r("Fetching the board…"))}return(_,x)=>{d||w(x),d=!0;let M=Ms(_),J=l.position?.done||_.phase==="finished",q=_.field===1,Se=J&&_.show_boards&&_.phase==="racing"&&!q;m.hidden=!($&&l.position),o(r("{{game}} race",{game:x.title})),s(_);let Ws=i`
      <div class="race" data-page="race whole-window" ?data-alone=${q} ?data-scoreless=${!x.scored}>
        <h1 class="visually-hidden">${r("{{game}} race",{game:x.title})}</h1>
        <div class="hud">
          <div class="tools">
            ${J||!l.position?ro(r("Leave room"),"back",n):ro(r("Resign"),"flag",()=>ji($))}
            ${Hi()} ${C()?ro(r("Host's controls"),"people",N):p}
          </div>
          ${ws(_)} ${Di(_,M)}
          <div class="time-bar" .style=${`--spent: ${Ye(_).spent.toFixed(3)}`}></div>
        </div>
        ${q?p:Cs(_,M)}
        <div class="play-area" tabindex="-1">${m} ${F(_,x)}</div>
        <p class="finish-note" role="status">${J?qi(_,M):p}</p>
        ${Se?S(r("Watch the others"),()=>Er(!0),{picture:"screen",look:"primary watch-others"}):p}
        ${J?p:a(_.last_call)}
        <dialog class="card" aria-label=${r("Host's controls")}>
          <div class="stack">
            <div class="row apart">${S(r("Close"),()=>u()?.close())} ${ps()}</div>
            ${u()?.open?i`${mn(_)} ${c(_)}`:p}
          </div>
        </dialog>
      </div>
    `;v(Ws,e),g(x)}}var Yi=1e3,so=e=>(t,o)=>{let n;return v(X(r("Loading…")),t),Pt().then(s=>{o.signal.aborted||(n=s[e](t,o),T())},s=>v(Q(s),t)),(s,a)=>n?.(s,a)},Bs=so("results"),Ui=so("watch"),Ps=so("projector"),Hs=so("eventRoom"),Wi=(e,{setTitle:t})=>()=>{t(r("Open in another tab"));let o=i`
      <div class="state">
        ${b("screen")}
        <h1>${r("This tab has stopped")}</h1>
        <p role="alert">${r("Your seat was taken up in another tab or on another device. Your score goes on there.")}</p>
        <button class="button primary" @click=${jr}>${r("Play here instead")}</button>
      </div>
    `;v(o,e)},Vi=(e,t)=>i`
  <div class="state">
    ${b("people")}
    <h1>${r("You are out of the room")}</h1>
    <p role="alert">${l.leftReason||r("You have left it.")}</p>
    <div class="row centred">
      <button class="button primary" @click=${e}>${r("Find another race")}</button>
      ${t?i`<a class="button" href="e/${t}">${r("The event's page")}</a>`:i`<button class="button" @click=${()=>location.reload()}>${r("Try to rejoin")}</button>`}
    </div>
  </div>
`;function zi({phase:e,mode:t,schedule:o}){return o&&(e==="lobby"||e==="finished")?Hs:e==="lobby"?t.matchmade?Rs:Ts:e==="finished"?Bs:U()?.racing&&!l.spectating?$n:Ui}var Ki=({phase:e,mode:t})=>e!=="finished"||t.has_next_round;function Is(e,t){let o,n=0,s="",a=l.room?.schedule?.event,c=async()=>{await Vt()&&t.exit()};function m(f,h){o?.over.abort(),clearTimeout(n),n=0;let g=document.createElement("div"),w=new AbortController;return v(g,e),scrollTo(0,0),o={scene:f,round:h,over:w,redraw:f(g,{...t,exit:c,signal:w.signal})},o}async function u(f){let h=`${f.game} ${f.version}`;if(s!==h){s=h,v(X(r("Loading…")),e);try{await mr(f),t.games=await te(),d()}catch(g){t.signal.aborted||v(Q(g),e)}}}function d(f=!0){if(t.signal.aborted)return;let{room:h}=l;h&&(a=h.schedule?.event);let g=h&&jt(t.games,h);if(rn(!!(h&&k!=="replaced"&&(t.projector||Ki(h)))),!h||!g)return o?.over.abort(),o=void 0,h?u(h):(t.setTitle(r("Out of the room")),v(Vi(t.exit,a),e));let w=k==="replaced"?Wi:t.projector?Ps:zi(h),N=`${h.series} ${h.round}`;if((w===Bs||w===Hs)&&o?.scene===$n&&o.round===N&&f)return n||(n=setTimeout(()=>d(!1),Yi),Pt().catch(()=>{}),re("finish"),P(r("The race is over.")),Gn()),o.redraw(h,g);let F=o?.scene!==w||o.round!==N&&w!==Ps;(F||!o?m(w,N):o).redraw(h,g),F&&document.hasFocus()&&!e.contains(document.activeElement)&&H(document,"main").focus({preventScroll:!0}),h.phase==="lobby"&&U()&&ot(g).catch(()=>{})}let $=()=>d();Be($,t.signal),Y($,t.signal),A("status",$,t.signal),t.signal.addEventListener("abort",()=>{o?.over.abort(),rn(!1)}),d()}function Gi(e){try{return decodeURIComponent(e)}catch{return e}}function Zi(){let{phase:e="",players:t=[]}=l.room??{};return C()&&["lobby","finished"].includes(e)&&t.some(({player:o})=>o===y.player)}async function Ji(e,{id:t,query:o,signal:n,setTitle:s}){let a=o.get("view")==="projector",c=g=>Ht(R(de(g),{view:a?"projector":null})),m=Fe(Gi(t));m&&(m!==history.state?.room&&Ke({room:m,watching:!1}),c({room:m})),s(r("Room")),v(X(r("Finding your place in the room…")),e);let[u]=await Promise.all([te(),l.room||m?null:No(n)]),d=history.state??{},$=m||l.room?.room||(d.watching?d.room:l.otherSeat?.room??d.room);function f(){if(!l.room)return;let{room:g}=l.room,w=!U();(history.state?.room!==g||history.state.watching!==w)&&Ke({room:g,watching:w}),c(l.room)}async function h(g){if(!$)throw new Error(r("You are in no room. Join one by its code, or open your own from the home page."));let w=!g&&await Hr($);l.room||await No(n);let N=w||l.room?.room===$;if((l.room?!N:!g&&l.otherSeat?.room!==Yo($))&&!await et())return ee("room",{replace:!0});let _=l.room?.phase==="lobby"||l.room?.phase==="finished";(!N||a&&_&&U())&&await ue($,g||void 0),a&&Zi()&&await O({type:"give_up_seat"}),!n.aborted&&(Be(f,n),f(),n.addEventListener("abort",()=>j()!=="room"&&Fr()),Is(e,{games:u,projector:a,signal:n,setTitle:s,exit:()=>ee("./")}))}await h(a||d.room===$&&d.watching).catch(g=>{let w=g instanceof K&&["room_full","not_allowed"].includes(g.code),N=i`
      <div class="state">
        ${b("people")}
        <h1>${r("No way into this room")}</h1>
        <p role="alert">${z(g)}</p>
        ${Xt()}
        <div class="row centred">
          ${w?S(r("Watch instead"),()=>h(!0),{look:"primary"}):p}
          ${$?i`<button class="button" @click=${()=>location.reload()}>${r("Try again")}</button>`:p}
          <a class="button" href="./">${r("Home")}</a>
        </div>
      </div>
    `;v(N,e)})}var ao=new WeakMap,wn=new WeakMap,bn=new MutationObserver(js);function js(e){for(let{target:t}of e)ao.get(t)?.remove(),ao.delete(t)}var Xi=e=>e?.nodeName==="FONT"&&e.isConnected&&!wn.has(e);function Qi(e,t){js(bn.takeRecords()),wn.set(t,{node:e,text:e.data}),ao.set(e,t),e.data="",bn.takeRecords(),bn.observe(e,{characterData:!0}),t.before(e)}function ec(e){let t=wn.get(e);t&&!e.isConnected&&!t.node.data&&ao.get(t.node)===e&&(t.node.data=t.text)}function Fs(){new MutationObserver(e=>{for(let{removedNodes:t,addedNodes:o,previousSibling:n,nextSibling:s}of e)for(let a of t){let c=[...o,n,s].find(Xi);a instanceof Text&&!a.isConnected&&c?Qi(a,c):ec(a)}}).observe(document.body,{childList:!0,subtree:!0})}function tc(e){let t=new Intl.DisplayNames(e,{type:"language"}).of(e)??e;return t[0].toLocaleUpperCase(e)+t.slice(1)}var oc=({target:e})=>Jn(e.value),qs=()=>ko.length>1?i`<label class="language-switch">
        ${b("globe")}
        <select class="input" translate="no" aria-label=${r("Language")} @change=${oc}>
          ${ko.map(e=>i`<option value=${e} lang=${e} .selected=${e===Ne}>${tc(e)}</option>`)}
        </select>
      </label>`:p;var io=e=>j()===e?"page":"false",nc=()=>i`
  <nav aria-label=${r("Site")}>
    <a class="brand" href="./" aria-current=${io("home")}
      ><img src=${ae("logo.svg")} alt="" width="40" height="40" /><bdi translate="no">${ft.name}</bdi></a
    >
    <a href="daily" aria-current=${io("daily")}>${b("calendar")}<span class="label">${r("Daily")}</span></a>
    <a href="leaderboard" aria-current=${io("leaderboard")}
      >${b("trophy")}<span class="label">${r("Leaderboard")}</span></a
    >
    <a href="me" aria-current=${io("me")}>
      ${b("person")}<span class="label"><span class="visually-hidden">${r("My page:")} </span>${I(y.name)}</span>
    </a>
  </nav>
`,rc=()=>i`
  <a href="privacy">${ft.contact?r("Privacy and contact"):r("Privacy")}</a> ${qs()}
`;function Ds(){return k==="blocked"?r("The site answers, but its WebSocket is blocked, so you cannot race. Try another network, or ask the site's operator to let WebSockets through the proxy."):k==="offline"?l.position?.done===!1?r("Connection lost. Reconnecting… Your moves are kept."):r("Connection lost. Reconnecting…"):l.outage||l.moveError}function sc(){let{room:e,otherSeat:t}=l,o=e??t;if(!o||j()==="room"||j()==="embed")return p;if(e?.phase==="finished"&&!e.mode.has_next_round)return p;let n=e?ve():t?.racing;return i`
    <div class="banner">
      ${n?r("Your race is on."):r("You are still in a room.")}
      <a class="button small" href=${de(o)}>${n?r("Back to your race"):r("Return")}</a>
      ${e&&!n?i`<button class="button small quiet" @click=${Vt}>${r("Leave")}</button>`:p}
    </div>
  `}function ac(){return!l.ownRoom||j()==="embed"||ve()?p:i`
    <div class="banner">
      ${r("Your room is still open.")}
      <a class="button small" href="r/${l.ownRoom}">${r("Back to your room")}</a>
    </div>
  `}var Ue,ic=5*6e4;function vn(e){Ue=e,Ys()}function cc(){l.room?.room===Ue?.room&&(Ue=void 0);let e=ve()||j()==="embed"||j()==="room"&&l.watching;if(!Ue||e)return p;let t=()=>vn();return i`
    <div class="banner">
      ${r("A room is open in {{club}}.",{club:Ue.name})}
      <a class="button small" href="r/${Ue.room}" @click=${()=>setTimeout(t)}>${r("Join")}</a>
      <button class="button small quiet" @click=${t}>${r("Dismiss")}</button>
    </div>
  `}var lc=()=>i`
  <p class="banner">${y.notice} <button class="button small" @click=${kr}>${r("Dismiss")}</button></p>
`,mc=()=>i`
  <div role="status">
    ${Ds()?i`<p class="banner warning">${Ds()}</p>`:p} ${y.notice?lc():p}
    ${sc()} ${cc()} ${ac()}
  </div>
`,Ys=()=>v(mc(),H(document,".banners"));function Us(){H(document,".banners").setAttribute("aria-label",r("Notices")),v(rc(),H(document,".site-footer"));let e=()=>{v(nc(),H(document,".masthead")),Ys()};A("club_room",t=>{vn(t),setTimeout(()=>Ue===t&&vn(),ic)}),A("status",e),Y(e),Be(e),ir(e)}document.querySelector("base")?.setAttribute("href",document.baseURI);j()==="embed"?document.body.classList.add("embedded"):Oe();Fs();Yr();Us();cr({daily:en,home:on,room:yn});export{co as a,B as b,r as c,E as d,_e as e,Ks as f,ye as g,L as h,W as i,le as j,En as k,uo as l,Lt as m,k as n,A as o,V as p,O as q,No as r,i as s,fc as t,p as u,Mt as v,v as w,P as x,H as y,b as z,I as A,Dn as B,Ac as C,Tc as D,Le as E,z as F,X as G,Rc as H,Q as I,Yn as J,Bt as K,ft as L,j as M,ee as N,Ht as O,Ge as P,R as Q,oe as R,te as S,lr as T,nl as U,jt as V,mr as W,ie as X,G as Y,va as Z,Z as _,S as $,Ut as aa,xe as ba,y as ca,Y as da,Ce as ea,Pe as fa,Xe as ga,Sr as ha,hl as ia,gl as ja,$l as ka,l as la,T as ma,Be as na,U as oa,ve as pa,C as qa,kt as ra,Er as sa,Fo as ta,de as ua,et as va,je as wa,tt as xa,Fe as ya,ue as za,fe as Aa,Wo as Ba,qe as Ca,ke as Da,Yl as Ea,he as Fa,ge as Ga,_t as Ha,Vo as Ia,Zt as Ja,Jt as Ka,Vr as La,Zo as Ma,Jo as Na,Ea as Oa,wm as Pa,vm as Qa,xm as Ra,km as Sa,Sm as Ta,_m as Ua,Am as Va,Tm as Wa,La as Xa,Kr as Ya,gp as Za,Fa as _a,qa as $a,Ya as ab,Qr as bb,ts as cb,Rp as db,tn as eb,Ep as fb,Lp as gb,os as hb,ns as ib,ot as jb,re as kb,Gt as lb,eo as mb,as as nb,sn as ob,an as pb,is as qb,ln as rb,mn as sb,di as tb,hi as ub,pn as vb,cs as wb,ls as xb,ms as yb,ps as zb,us as Ab,fs as Bb,Gu as Cb,hs as Db,Ye as Eb,no as Fb,ws as Gb,vs as Hb,xi as Ib,Rt as Jb,Ai as Kb,As as Lb,Ti as Mb,_s as Nb,Ni as Ob,Ms as Pb,Mi as Qb,Pi as Rb,Bi as Sb,Hi as Tb,Fi as Ub,Is as Vb};
/**
 * @license
 * Copyright 2017 Google LLC
 * SPDX-License-Identifier: BSD-3-Clause
 */
