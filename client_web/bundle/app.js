var Fs=Object.defineProperty;var co=(e,t)=>{for(var o in t)Fs(e,o,{get:t[o],enumerable:!0})};var B="en",ce=new Map;function wn(e){B=e}function lo(e){for(let[t,o]of Object.entries(e))o&&!ce.has(t)&&ce.set(t,o)}var mo=()=>ce.size>0,qs=/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;function vn(e,t){return typeof e=="number"?e.toLocaleString(B):qs.test(t+e)?`⁨${e??""}⁩`:String(e??"")}var Et=(e,t)=>e.replace(/\{\{(\w+)(?:, (\w+))?\}\}/g,(o,n,s)=>{let a=t[n];return s==="or"?new Intl.ListFormat(B,{type:"disjunction"}).format(`${a}`.split(", ")):vn(s==="quoted"?`“${a}”`:a,e)}),po=(e,{context:t})=>t?`${e}_${t}`:e,r=(e,t={})=>Et(ce.get(po(e,t))??e,t);function R(e,t,o,n={}){let s=ce.get(`${po(o,n)}_${new Intl.PluralRules(B).select(e)}`);return Et(s??(e===1?t:o),{...n,count:e})}function xn(e,t){let o=n=>new Intl.PluralRules(n,{type:"ordinal"}).select(e);return Et(ce.get(`${t.other}_ordinal_${o(B)}`)??t[o("en")],{count:e})}function Ae(e,t={},o=e){let n=typeof t.count=="number"&&new Intl.PluralRules(B).select(t.count),s=ce.get(`${e}_${n}`)??ce.get(e);return s?Et(s,t):o}function Ds(e,t){let o=n=>n.split(/\{\{(\w+)\}\}/).map((s,a)=>a%2===0?s:typeof t[s]=="object"?t[s]:vn(t[s],e));return e.split(/(<\w+>.*?<\/\w+>)/).map(n=>{let[,s,a]=n.match(/^<(\w+)>(.*)<\/\w+>$/)??[],c=t[s];return typeof c=="function"?c(o(a)):o(n)})}var ge=(e,t)=>Ds(ce.get(po(e,t))??e,t);var _e=-1/0,at=1/0,Ys=5e3,kn=new EventTarget;function Sn(e,t=-1/0){let o=e-performance.now(),n=e-t,s=Number.isFinite(_e)&&o-_e>Ys,a=o<=at&&n>=_e;_e=a?Math.max(_e,o):o,at=a?Math.min(at,n):n,s&&kn.dispatchEvent(new Event("jump"))}var An=(e,t)=>kn.addEventListener("jump",e,{signal:t}),le=()=>performance.now()+(at===1/0?_e:(_e+at)/2),_n=0;function Tn(e){_n=e-performance.now()}var uo=()=>performance.now()+_n;function Lt(e,t){if(t.aborted)return;let o=setInterval(e,100);t.addEventListener("abort",()=>clearInterval(o)),document.addEventListener("visibilitychange",e,{signal:t})}var wo=globalThis,Rn=e=>e,Nt=wo.trustedTypes,En=Nt?Nt.createPolicy("lit-html",{createHTML:e=>e}):void 0,Pn="$lit$",$e=`lit$${Math.random().toFixed(9).slice(2)}$`,Bn="?"+$e,Us=`<${Bn}>`,Ee=document,ct=()=>Ee.createComment(""),lt=e=>e===null||typeof e!="object"&&typeof e!="function",vo=Array.isArray,Ws=e=>vo(e)||typeof e?.[Symbol.iterator]=="function",fo=`[ 	
\f\r]`,it=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Ln=/-->/g,Nn=/>/g,Te=RegExp(`>|${fo}(?:([^\\s"'>=/]+)(${fo}*=${fo}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Mn=/'/g,On=/"/g,Hn=/^(?:script|style|textarea|title)$/i,xo=e=>(t,...o)=>({_$litType$:e,strings:t,values:o}),i=xo(1),ic=xo(2),cc=xo(3),mt=Symbol.for("lit-noChange"),u=Symbol.for("lit-nothing"),Cn=new WeakMap,Re=Ee.createTreeWalker(Ee,129);function In(e,t){if(!vo(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return En!==void 0?En.createHTML(t):t}var Vs=(e,t)=>{let o=e.length-1,n=[],s,a=t===2?"<svg>":t===3?"<math>":"",c=it;for(let m=0;m<o;m++){let p=e[m],g,f,d=-1,h=0;for(;h<p.length&&(c.lastIndex=h,f=c.exec(p),f!==null);)h=c.lastIndex,c===it?f[1]==="!--"?c=Ln:f[1]!==void 0?c=Nn:f[2]!==void 0?(Hn.test(f[2])&&(s=RegExp("</"+f[2],"g")),c=Te):f[3]!==void 0&&(c=Te):c===Te?f[0]===">"?(c=s??it,d=-1):f[1]===void 0?d=-2:(d=c.lastIndex-f[2].length,g=f[1],c=f[3]===void 0?Te:f[3]==='"'?On:Mn):c===On||c===Mn?c=Te:c===Ln||c===Nn?c=it:(c=Te,s=void 0);let b=c===Te&&e[m+1].startsWith("/>")?" ":"";a+=c===it?p+Us:d>=0?(n.push(g),p.slice(0,d)+Pn+p.slice(d)+$e+b):p+$e+(d===-2?m:b)}return[In(e,a+(e[o]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),n]},pt=class e{constructor({strings:t,_$litType$:o},n){let s;this.parts=[];let a=0,c=0,m=t.length-1,p=this.parts,[g,f]=Vs(t,o);if(this.el=e.createElement(g,n),Re.currentNode=this.el.content,o===2||o===3){let d=this.el.content.firstChild;d.replaceWith(...d.childNodes)}for(;(s=Re.nextNode())!==null&&p.length<m;){if(s.nodeType===1){if(s.hasAttributes())for(let d of s.getAttributeNames())if(d.endsWith(Pn)){let h=f[c++],b=s.getAttribute(d).split($e),v=/([.?@])?(.*)/.exec(h);p.push({type:1,index:a,name:v[2],strings:b,ctor:v[1]==="."?go:v[1]==="?"?$o:v[1]==="@"?yo:Ve}),s.removeAttribute(d)}else d.startsWith($e)&&(p.push({type:6,index:a}),s.removeAttribute(d));if(Hn.test(s.tagName)){let d=s.textContent.split($e),h=d.length-1;if(h>0){s.textContent=Nt?Nt.emptyScript:"";for(let b=0;b<h;b++)s.append(d[b],ct()),Re.nextNode(),p.push({type:2,index:++a});s.append(d[h],ct())}}}else if(s.nodeType===8)if(s.data===Bn)p.push({type:2,index:a});else{let d=-1;for(;(d=s.data.indexOf($e,d+1))!==-1;)p.push({type:7,index:a}),d+=$e.length-1}a++}}static createElement(t,o){let n=Ee.createElement("template");return n.innerHTML=t,n}};function We(e,t,o=e,n){if(t===mt)return t;let s=n!==void 0?o._$Co?.[n]:o._$Cl,a=lt(t)?void 0:t._$litDirective$;return s?.constructor!==a&&(s?._$AO?.(!1),a===void 0?s=void 0:(s=new a(e),s._$AT(e,o,n)),n!==void 0?(o._$Co??=[])[n]=s:o._$Cl=s),s!==void 0&&(t=We(e,s._$AS(e,t.values),s,n)),t}var ho=class{constructor(t,o){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=o}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:o},parts:n}=this._$AD,s=(t?.creationScope??Ee).importNode(o,!0);Re.currentNode=s;let a=Re.nextNode(),c=0,m=0,p=n[0];for(;p!==void 0;){if(c===p.index){let g;p.type===2?g=new ut(a,a.nextSibling,this,t):p.type===1?g=new p.ctor(a,p.name,p.strings,this,t):p.type===6&&(g=new bo(a,this,t)),this._$AV.push(g),p=n[++m]}c!==p?.index&&(a=Re.nextNode(),c++)}return Re.currentNode=Ee,s}p(t){let o=0;for(let n of this._$AV)n!==void 0&&(n.strings!==void 0?(n._$AI(t,n,o),o+=n.strings.length-2):n._$AI(t[o])),o++}},ut=class e{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,o,n,s){this.type=2,this._$AH=u,this._$AN=void 0,this._$AA=t,this._$AB=o,this._$AM=n,this.options=s,this._$Cv=s?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,o=this._$AM;return o!==void 0&&t?.nodeType===11&&(t=o.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,o=this){t=We(this,t,o),lt(t)?t===u||t==null||t===""?(this._$AH!==u&&this._$AR(),this._$AH=u):t!==this._$AH&&t!==mt&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):Ws(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==u&&lt(this._$AH)?this._$AA.nextSibling.data=t:this.T(Ee.createTextNode(t)),this._$AH=t}$(t){let{values:o,_$litType$:n}=t,s=typeof n=="number"?this._$AC(t):(n.el===void 0&&(n.el=pt.createElement(In(n.h,n.h[0]),this.options)),n);if(this._$AH?._$AD===s)this._$AH.p(o);else{let a=new ho(s,this),c=a.u(this.options);a.p(o),this.T(c),this._$AH=a}}_$AC(t){let o=Cn.get(t.strings);return o===void 0&&Cn.set(t.strings,o=new pt(t)),o}k(t){vo(this._$AH)||(this._$AH=[],this._$AR());let o=this._$AH,n,s=0;for(let a of t)s===o.length?o.push(n=new e(this.O(ct()),this.O(ct()),this,this.options)):n=o[s],n._$AI(a),s++;s<o.length&&(this._$AR(n&&n._$AB.nextSibling,s),o.length=s)}_$AR(t=this._$AA.nextSibling,o){for(this._$AP?.(!1,!0,o);t!==this._$AB;){let n=Rn(t).nextSibling;Rn(t).remove(),t=n}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},Ve=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,o,n,s,a){this.type=1,this._$AH=u,this._$AN=void 0,this.element=t,this.name=o,this._$AM=s,this.options=a,n.length>2||n[0]!==""||n[1]!==""?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=u}_$AI(t,o=this,n,s){let a=this.strings,c=!1;if(a===void 0)t=We(this,t,o,0),c=!lt(t)||t!==this._$AH&&t!==mt,c&&(this._$AH=t);else{let m=t,p,g;for(t=a[0],p=0;p<a.length-1;p++)g=We(this,m[n+p],o,p),g===mt&&(g=this._$AH[p]),c||=!lt(g)||g!==this._$AH[p],g===u?t=u:t!==u&&(t+=(g??"")+a[p+1]),this._$AH[p]=g}c&&!s&&this.j(t)}j(t){t===u?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},go=class extends Ve{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===u?void 0:t}},$o=class extends Ve{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==u)}},yo=class extends Ve{constructor(t,o,n,s,a){super(t,o,n,s,a),this.type=5}_$AI(t,o=this){if((t=We(this,t,o,0)??u)===mt)return;let n=this._$AH,s=t===u&&n!==u||t.capture!==n.capture||t.once!==n.once||t.passive!==n.passive,a=t!==u&&(n===u||s);s&&this.element.removeEventListener(this.name,this,n),a&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},bo=class{constructor(t,o,n){this.element=t,this.type=6,this._$AN=void 0,this._$AM=o,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(t){We(this,t)}};var zs=wo.litHtmlPolyfillSupport;zs?.(pt,ut),(wo.litHtmlVersions??=[]).push("3.3.3");var Mt=(e,t,o)=>{let n=o?.renderBefore??t,s=n._$litPart$;if(s===void 0){let a=o?.renderBefore??null;n._$litPart$=s=new ut(t.insertBefore(ct(),a),a,void 0,o??{})}return s._$AI(e),s};function Ks(){let e=document.querySelector("main [data-page]")?.getAttribute("data-page")??"",{dataset:t}=document.documentElement;t.page!==e&&(t.page=e)}function w(e,t){let o=document.activeElement;if(Mt(e,t),Ks(),!o||o.isConnected&&!o.matches(":disabled"))return;let n=t.querySelector("[data-focus]")??t.closest("[tabindex]")??document.querySelector("main");n instanceof HTMLElement&&n.focus({preventScroll:!0})}function O(e){let t=document.getElementById("announcer");t.append(Object.assign(document.createElement("p"),{textContent:e})),t.childElementCount>3&&t.firstElementChild?.remove()}var H=(e,t)=>e.querySelector(t);var Gs=[300,1e3,3e3],dt=document.documentElement.dataset.version,ae=e=>new URL(`static/${dt}/${e}`,document.baseURI).href,jn=()=>new WebSocket(new URL("ws",document.baseURI).href.replace(/^http/,"ws"));async function Ot(e){for(let t of Gs)try{return await e()}catch{await new Promise(o=>setTimeout(o,t))}return e()}var Zs={alert:"M12 3 2 20h20ZM12 10v4m0 3v.1",back:"M19 12H5m6-6-6 6 6 6",bot:"M5 8h14v11H5Zm7 0V4M9 12v2m6-2v2M2 12v3m20-3v3",calendar:"M4 6h16v14H4Zm0 5h16M8 3v4m8-4v4",check:"m4 13 5 5L20 7",close:"m6 6 12 12M18 6 6 18",copy:"M9 9h11v11H9ZM5 15H4V4h11v1",download:"M12 4v11m-5-5 5 5 5-5M4 20h16",flag:"M5 21V4h14l-3 4.5 3 4.5H5",flame:"M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-2 1-4 3-5 0 2 1 3 2 3-1-4 0-8 2-11Z",ghost:"M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3ZM9.5 10v1m5-1v1",globe:"M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18Zm0 0c-5 5-5 13 0 18 5-5 5-13 0-18Zm-9 9h18",hammer:"m3 21 10-10M9 7l4-4 8 8-4 4Z",hidden:"M3 10c4 6 14 6 18 0M12 15v3m-6-4.5L4 16m14-2.5 2 2.5",link:"m9 15 6-6m-4-3 1-1a5 5 0 0 1 7 7l-1 1m-5 5-1 1a5 5 0 0 1-7-7l1-1",more:"M5 12h.5m6.25 0h.5m6.25 0h.5",muted:"M3 9v6h4l5 4V5L7 9Zm13 0 6 6m0-6-6 6",next:"m9 5 7 7-7 7",pause:"M8 5v14m8-14v14",people:"M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7Zm-7 9c0-7 14-7 14 0m0-15.5c4 1 4 5.5 0 6.5m3 4.5c2 1 3 2.5 3 4.5",person:"M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8Zm-8 9c0-8 16-8 16 0",play:"M7 4v16l13-8Z",previous:"m15 5-7 7 7 7",rematch:"M20 12a8 8 0 1 1-3-6.2L20 8m0-5v5h-5",screen:"M3 4h18v12H3Zm5 17 4-5 4 5",sound:"M3 9v6h4l5 4V5L7 9Zm13 0c1.5 2 1.5 4 0 6m3-9c3 4 3 8 0 12",trophy:"M7 4h10v6a5 5 0 0 1-10 0Zm0 2H3c0 4 2 5 4 5m10-5h4c0 4-2 5-4 5m-5 4v5m-4 0h8"},y=e=>i`<svg class="icon" data-icon=${e} viewBox="0 0 24 24" aria-hidden="true"><path d=${Zs[e]} /></svg>`;var I=e=>i`<bdi class="name" translate="no">${e}</bdi>`,Fn=({program:e})=>e?i`<span class="badge">${r("program")}</span>`:u,bc=e=>i`<strong>${e}</strong>`,wc=e=>i`<span class="rank rank-${e}">${e}</span>`,Le=({family:e})=>i`<img class="picture" src=${ae(`games/${e}/picture.svg`)} alt="" width="320" height="200" />`,z=e=>e instanceof Error?e.message:String(e),J=e=>i`<div class="state waiting" role="status">
    ${y("hammer")}
    <p>${e}</p>
  </div>`,vc=(e,t,o=u)=>i`<div class="state">
    ${y(e)}
    <p>${t}</p>
    ${o}
  </div>`,X=(e,{heading:t,retry:o=()=>location.reload()}={})=>i`
  <div class="state">
    ${y("alert")} ${t?i`<h1>${t}</h1>`:u}
    <p role="alert">${z(e)}</p>
    <div class="row centred">
      ${t?i`<a class="button primary" href="./" data-focus>${r("Home")}</a>`:u}
      <button class="button" @click=${o}>${r("Try again")}</button>
    </div>
  </div>
`,qn=(e,t)=>i`
  <nav class="tabs" aria-label=${e}>
    ${t.map(({text:o,href:n,current:s})=>i`<a href=${n} aria-current=${s}>${o}</a>`)}
  </nav>
`;var ye=Reflect.get(window,"boot"),Dn=document.getElementById("games")?.textContent??"";var Un="sameboard",Wn="sameboard.players";var ze=history.state?.kept;function Yn(e){try{return JSON.parse(localStorage.getItem(e)??"null")}catch{return null}}function L(){if(ze)return ze;let[e,t]=[Yn(Un),Yn(Wn)],o=e?.format===1||e?.format===2?e:{},n=Array.isArray(t)?t.filter(m=>typeof m?.token=="string"):[],{token:s,player:a,name:c=""}=o;return s&&!n.some(m=>m.token===s)&&n.push({token:s,player:a,name:c}),{...o,players:n}}var Vn=e=>addEventListener("storage",e);function W(e){let t={...L(),...e,format:2};try{let{players:o=[],...n}=t;localStorage.setItem(Wn,JSON.stringify(o)),localStorage.setItem(Un,JSON.stringify(n)),ze=void 0}catch{ze=t}(ze||history.state?.kept)&&Ke({kept:ze})}function zn(){L().askedToKeep&&!matchMedia("(display-mode: standalone)").matches||(W({askedToKeep:!0}),navigator.storage?.persist().catch(()=>{}))}function Ke(e){history.replaceState({...history.state,...e},"")}var ko=(document.documentElement.dataset.languages??"en").split(" ");function Ct(e){try{let{language:t,script:o}=new Intl.Locale(e).maximize();return`${t}-${o}`}catch{return e.split("-")[0]}}async function Kn(e,t){return t==="en"?{}:Ot(async()=>{let n=await fetch(ae(`${e}/${t}.json`));return n.status===404?null:n.ok?n.json():Promise.reject(n)}).catch(()=>null)}var Js=["Arab","Hebr","Thaa","Nkoo","Adlm","Syrc"],Ne=ye.language;function Gn(e){W({language:e}),location.reload()}var Zn=async e=>lo(await Kn(e,Ne)??{});lo(ye.texts);var Xs=Js.includes(Ct(Ne).split("-")[1])?"rtl":"ltr";Object.assign(document.documentElement,{lang:Ne,dir:Xs});var Qs=navigator.languages.find(e=>Ct(e)===Ct(Ne))??Ne;wn(new Intl.Locale(Qs,{numberingSystem:"latn"}).toString());function Xn(){history.state?.outdated!==dt&&(Ke({outdated:dt}),location.reload())}function Qn(e){e!==dt&&Xn()}async function ea(){(await fetch(ae("app.js"),{method:"HEAD",cache:"no-store"}).catch(()=>null))?.status===404&&Xn()}var Jn=(e,t)=>document.head.appendChild(Object.assign(document.createElement("link"),{rel:e,href:t}));async function ta(e,t){let[o,n]=[ae(`${e}.js`),Jn("stylesheet",ae(`${e}.css`))];Jn("modulepreload",o);let s=new Promise((a,c)=>Object.assign(n,{onload:a,onerror:c}));try{return await Promise.all([Zn(t),s]),await import(o)}catch(a){throw n.remove(),await ea(),a}}var So=new Map,Ao=0;function _o(e,t){let o=()=>ta(e(Ao?`~${Ao}`:""),t).catch(s=>{throw Ao++,s}),n=So.get(e(""))??Ot(o).catch(s=>{throw So.delete(e("")),new Error(r("Part of the page did not load. Check your connection, then try again."),{cause:s})});return So.set(e(""),n),n}var Pt=()=>_o(e=>`more${e}`,"locales/more"),Bt=async e=>Reflect.get((await Pt()).screens,e);var er=e=>document.querySelector(`meta[${e}]`)?.getAttribute("content")??"",ft={name:er("property='og:site_name'"),contact:er("name=contact")};var tr={"":"home","r/":"room",room:"room",daily:"daily",learn:"learn","challenge/":"challenge",embed:"embed",leaderboard:"leaderboard",scores:"scores","replay/":"replay","series/":"series","e/":"event","new-event":"new-event",me:"me","players/":"player",clubs:"clubs","clubs/":"club","c/":"club-invite","runs/":"club-runs",privacy:"privacy"},or=document.querySelector("main"),nr=new EventTarget,me,rr={},Ro=()=>location.pathname.slice(new URL(document.baseURI).pathname.length);function j(){let e=Ro().replace(/\/$/,"").replace(/\/.+/,"/");return Object.hasOwn(tr,e)?tr[e]:void 0}var sr=e=>nr.addEventListener("change",e);function Q(e,{replace:t=!1}={}){let o=new URL(e,document.baseURI);history[t||o.href===location.href?"replaceState":"pushState"](history.state,"",o),To()}function Ht(e){let t=new URL(e,document.baseURI);t.href!==location.href&&(history.replaceState(history.state,"",t),me&&(me.path=Ro()))}async function To(){let e=Ro(),t=new URLSearchParams(location.search);if(nr.dispatchEvent(new Event("change")),me?.path===e&&me.requery)return me.requery(t);let o=document.createElement("div");or.replaceChildren(o),me&&(me.leaving.abort(),or.focus({preventScroll:!0}),scrollTo(0,0)),me={path:e,leaving:new AbortController};let n=me,{signal:s}=n.leaving,a=c=>{s.aborted||(document.title=`${c} · ${ft.name}`)};w(J(r("Loading…")),o);try{let c=j();if(!c)throw new Error(r("There is no page at this address. Check the link, or start from the home page."));let m=rr[c]??await Bt(c);s.aborted||(n.requery=await m.mount(o,{id:e.split("/")[1]??"",query:t,signal:s,setTitle:a}))}catch(c){a(r("This page cannot be shown")),w(X(c,{heading:r("This page cannot be shown")}),o)}}function oa(e){let t=e.target instanceof Element?e.target.closest("a"):null;if(!(!t||t.target||t.hasAttribute("download")||e.defaultPrevented)&&!(e.button||e.ctrlKey||e.metaKey||e.shiftKey||e.altKey)&&!(!t.href.startsWith(document.baseURI)||t.href.startsWith(`${document.baseURI}api/`))){if(j()==="embed")return t.setAttribute("target","_blank");e.preventDefault(),Q(t.href)}}function ar(e){rr=e,document.addEventListener("click",oa),addEventListener("popstate",To),To()}function na(e){if(e==="Earlier run")return r("Earlier run");let[,t,o]=e.match(/^(\w+) (\w+)$/)??[],n=o==="Bot",s=Ae(`${t}_adjective`,{},"");if(!n)return s&&Ae(`{{adjective}} ${o}`,{adjective:s},"");let a=Ae(`{{adjective}} ${t}`,{adjective:""},"");return a&&r("{{animal}} Bot",{animal:a})}function It(e){if(!mo())return e;let t=e.replace(/ \d+$/,""),o=na(t).replace(/[\u2068\u2069]/g,"").replace(/ +/g," ").trim();return o?o+e.slice(t.length):e}function ra(e,t){if(!t||typeof t!="object"||Array.isArray(t))return t;for(let[o,n]of Object.entries(t)){if(typeof n!="string")continue;let s=t[`${o}_key`];s?t[o]=Ae(s,t[`${o}_params`]??{},n):(o==="message"||o==="error")&&t.reason?t[o]=Ae(t.reason,t.params,n):(o==="title"||o==="blurb")&&t.family?t[o]=Ae(n):o==="name"&&t.player&&(t.name=It(n))}return t}var ht=e=>JSON.parse(e,mo()?ra:void 0);var Ge=class extends Error{constructor(t,o,n){super(t),this.status=o,this.body=n}};function T(e,t={}){let o=Object.entries(t).filter(([,s])=>s!=null&&s!==""),n=new URLSearchParams(o.map(([s,a])=>[s,String(a)])).toString();return n?`${e}?${n}`:e}async function te(e,t,o){let n={...t},s=e.replace(/\{(\w+)\}/g,(p,g)=>{let f=n[g];return delete n[g],String(f)}),a=await fetch(T(`api/${s}`,n),{headers:o}).catch(()=>{throw new Ge(r("The server cannot be reached. Check your connection, then try again."),0)}),c=await a.text().then(ht).catch(()=>null);if(a.ok&&c)return c;let m=c?.error??r("The server answered with status {{status}}. Try again in a moment.",{status:a.status});throw new Ge(m,a.status,c)}var gt=ht(Dn),{limits:Me}=gt,ee=async()=>gt.games;async function ir(e){let t=await ee(),o=e?t.find(n=>n.id===e):t.find(({ranked:n})=>n)??t[0];if(o)return o;throw new Ge(r("This server does not offer the game “{{game}}”. Pick one on the home page.",{game:e?.slice(0,40)}),404)}var Zc=(e,t)=>[...e,...gt.withdrawn].some(({id:o})=>o===t)?"":r("This needs the game “{{game}}”, which is not installed.",{game:t});function jt(e,{game:t,version:o}){let n=[...e,...gt.withdrawn].find(({id:s})=>s===t);return n&&[n,...n.earlier].find(s=>s.version===o)}async function cr(e){jt(await ee(),e)||(gt=await te("games"));let t=jt(await ee(),e);if(t)return t;let o={game:e.game,version:e.version};throw new Ge(r("This needs version {{version}} of the game “{{game}}”, which is not installed.",o),404)}var sa=4e3,mr=6e3,aa=300,ia=5e3,oe=class extends Error{constructor(t,o){super(t),this.code=o}},k="idle",pe=null,pr=0,$t=0,Ze=0,ur=0,Lo=0,yt=0,ca=0,dr=new EventTarget;function _(e,t,o){dr.addEventListener(e,n=>t(n.detail),{signal:o})}var Ft=(e,t)=>dr.dispatchEvent(new CustomEvent(e,{detail:t}));function bt(e){k!==e&&(k=e,Ft("status"))}function V(e){(k==="online"||e.type==="hello")&&pe?.readyState===WebSocket.OPEN&&pe.send(JSON.stringify(e))}function M(e){let t=String(++ca),o=new AbortController;return new Promise((n,s)=>{let a=()=>V({...e,id:t}),c=()=>s(new oe(r("There is no connection to the server. Try again in a moment."),"offline")),m=p=>p.type==="error"?s(new oe(p.message,p.code)):n(p);_("answer",p=>p.id===t&&m(p),o.signal),Oe(),_("status",()=>k==="online"?a():c(),o.signal),k==="online"?a():k!=="connecting"&&c()}).finally(()=>o.abort())}function fr(e){return new Promise(t=>{Oe(),k==="online"?t():_("status",()=>k==="online"&&t(),e)})}function Oe(){(k==="idle"||k==="replaced")&&wt()}function wt(){bt("connecting"),No()}function No(){Mo();let e=ye.socket&&ye.socket.readyState<=WebSocket.OPEN?ye.socket:jn();ye.socket=void 0,pe=e;let t=()=>{$t=0,e.onclose=qt,Ft("open")};e.onopen=t,e.onmessage=({data:o})=>la(ht(o)),e.onclose=lr,yt=setTimeout(()=>e.readyState===WebSocket.OPEN?qt():lr(),2*mr),e.readyState===WebSocket.OPEN&&t()}function Mo(){[ur,Lo,yt].forEach(clearTimeout),Ze=0,pe&&(pe.onopen=pe.onmessage=pe.onclose=null,pe.close(),pe=null)}function qt(){Mo();let e=Math.min(aa*2**pr++,ia);ur=setTimeout(No,e*(.5+Math.random()/2)),bt($t>=2?"blocked":"offline")}async function lr(){qt();let e=await fetch("healthz",{cache:"no-store"}).catch(()=>null);k!=="online"&&($t=e?.ok?$t+1:0,$t>=2&&bt("blocked"))}function Eo(){k!=="online"||Ze||(clearTimeout(Lo),Ze=performance.now(),yt=setTimeout(qt,mr),V({type:"ping"}))}function la(e){if("now"in e&&Sn(e.now,e.type==="pong"&&Ze?Ze:void 0),e.type==="pong"&&(clearTimeout(yt),Ze=0,Lo=setTimeout(Eo,sa)),e.type==="error"&&e.code==="replaced")return Mo(),bt("replaced");Ft(e.type,e),"id"in e&&Ft("answer",e),e.type==="welcome"&&k!=="online"&&(clearTimeout(yt),pr=0,bt("online"),Eo())}function hr(){document.hidden||(k==="offline"||k==="blocked"?No():Eo())}document.addEventListener("visibilitychange",hr);addEventListener("online",hr);var ma=2e3,$={player:L().player??"",name:L().name??"",naming:"chosen",moderator:!1,address:null,notice:""},D=L().token,ne,gr="",$r=0,yr=new EventTarget,Po=()=>{yr.dispatchEvent(new Event("change"))},Y=(e,t)=>yr.addEventListener("change",e,{signal:t});function Dt(e){Object.entries(e).every(([t,o])=>Reflect.get($,t)===o)||(Object.assign($,e),Po())}var Je=()=>L().players??[],Bo=e=>e.token===D||e.player===$.player,br=()=>Je().filter(e=>!Bo(e)),Ce=()=>Je().find(Bo)??{};function Pe(e){W({players:Je().map(t=>Bo(t)?{...t,...e}:t)}),Po()}function vt(e){let t=L().token===e?{token:void 0,player:void 0,name:void 0}:{};W({...t,players:Je().filter(o=>o.token!==e)})}var Oo=!1;function wr(){vt(D),D=void 0;let e=Oo?"":r("Your player has been erased, so you carry on as a new one.");Dt({player:"",name:"",moderator:!1,notice:e})}function Co(){clearTimeout($r);let e=L();ne||(D=e.token??D),V({type:"hello",protocol:1,...ne??{token:D,player:e.player}})}function vr(){let e=L();if(!(!e.token||ne)){if(e.token!==D&&k!=="idle")return wt();e.name&&e.name!==$.name?Dt({name:e.name,naming:"chosen"}):Po()}}_("open",Co);Vn(vr);_("welcome",({player:e,name:t,naming:o,moderator:n,address:s,client:a,...c})=>{let m=!ne&&![void 0,c.token].includes(L().token);if(D=c.token,ne=void 0,m)return void setTimeout(vr);let p=d=>d.token===D||d.player===e,g={token:D,player:e,name:t},f=Je().filter(d=>!p(d));W({...g,players:[{...Je().find(p),...g},...f]}),Dt({player:e,name:t,naming:o,moderator:n,address:s,notice:$.notice===gr?"":$.notice}),Qn(a)});_("erased",()=>{wr(),setTimeout(wt)});_("error",({about:e,code:t,reason:o,message:n})=>{if(e==="hello"){if(ne)t==="bad_token"&&ne.token&&vt(ne.token),ne=void 0;else if(o==="account.erased")wr();else if(t==="bad_token")vt(D),D=void 0,xt(r("This server no longer knows your old player, so you have a new one. A recovery code brings yours back."));else{gr=n,xt(n),(t==="unavailable"||t==="rate_limited")&&($r=setTimeout(Co,ma));return}Co()}});var Xe=()=>D?{Authorization:`Bearer ${D}`}:{},xt=e=>Dt({notice:e}),xr=()=>xt(""),kr=e=>M({type:"rename",name:e}),cl=async()=>(await M({type:"recovery"})).code,ll=e=>Ar({recovery:e}),Sr=e=>Ar({token:e?.token,player:e?.player});function Ar(e){let t=new AbortController;return new Promise((o,n)=>{ne=e,wt(),_("welcome",o,t.signal),_("error",s=>s.about==="hello"&&n(new oe(s.message,s.code)),t.signal),_("status",()=>k!=="online"&&n(new oe(r("There is no connection to the server."),"offline")),t.signal)}).finally(()=>{ne=void 0,t.abort()})}async function ml(){Oo=!0,await M({type:"erase"}).finally(()=>{Oo=!1})}var Io=()=>({room:null,position:null,pending:[],holdMoves:!1,resigning:!1,spectating:!1,moveError:"",progress:new Map,gone:new Map,results:null,openedBy:null,leftReason:"",outage:"",pausedAt:null,otherSeat:null}),l={...Io(),watching:!1,leftSeries:"",ownRoom:""},_r=new EventTarget,S=()=>{_r.dispatchEvent(new Event("change"))},Be=(e,t)=>_r.addEventListener("change",e,{signal:t}),U=()=>l.watching?void 0:l.room?.players.find(({player:e})=>e===$.player),be=()=>["countdown","racing"].includes(l.room?.phase??"")&&!!U()?.racing,C=()=>l.room?.host===$.player,He=()=>C()&&l.room?.owner!==$.player,Ie=()=>C()&&!(He()&&l.room?.unlisted),Yt=()=>l.room?.owner===$.player&&l.room.players.some(({player:e,bot:t})=>!t&&e!==$.player);function kt(){let e=l.room?.race,t=new AbortController;return Be(()=>{(l.room?.race!==e||l.room?.phase==="finished")&&t.abort()},t.signal),t.signal}function Tr(e){l.spectating=e,S()}function Qe(e=""){Object.assign(l,Io(),{leftReason:e}),S()}var Ho=$.player;Y(()=>{Ho&&Ho!==$.player&&Qe(),Ho=$.player});_("welcome",({room:e,racing:t,old_codes:o,hosting:n})=>{l.otherSeat=e?{room:e,racing:t,old_codes:o}:null,l.ownRoom=n??"",S()});_("room",e=>{if(e.series===l.leftSeries)return;let t=l.room;t?.series===e.series&&(e.phase==="finished"?t.round===e.round:t.race===e.race)||Object.assign(l,Io()),Object.assign(l,{room:e,leftReason:"",outage:"",pausedAt:null,otherSeat:null}),e.players.some(({player:n})=>n===$.player)||(l.watching=!0),e.room===l.ownRoom&&(l.ownRoom=""),e.phase==="finished"&&Object.assign(l,{pending:[],moveError:""}),S()});_("roster",({count:e,players:t=[],gone:o=[]})=>{if(!l.room)return;let n=new Map([...l.room.players,...t].map(s=>[s.player,s]));for(let s of o)n.delete(s);l.room={...l.room,count:e,players:[...n.values()]},S()});_("progress",({rows:e,gone:t={}})=>{l.gone=new Map(Object.entries(t).map(([n,s])=>[n,It(s)]));let o=l.progress;l.progress=new Map(e[0]?.length>4?[]:o);for(let[n,s,a,c,m,p]of e){let g=o.get(n)?.name??l.room?.players.find(f=>f.player===n)?.name;l.progress.set(n,{score:s,n:a,done:c,rank:m,name:p?It(p):g})}S()});_("results",e=>{l.room&&Object.assign(l,{results:e,outage:"",pausedAt:null}),S()});_("left",({message:e})=>Qe(e));var pa=1500,ua=4e3,St=0,Rr=0;function jo(e){!l.position||l.position.done||k==="replaced"||(l.holdMoves||V({type:"move",n:l.position.n+l.pending.length,move:e}),l.pending=[...l.pending,e],S())}function Er(){l.resigning=!0,l.holdMoves||V({type:"resign"})}function Lr(){let{position:e}=l;if(!(!e||!l.holdMoves||l.outage||St)){l.holdMoves=!1;for(let[t,o]of l.pending.entries())V({type:"move",n:e.n+t,move:o});l.resigning&&!e.done&&V({type:"resign"})}}function da(){l.position&&(l.holdMoves=!0,St||=setTimeout(()=>{St=0,Lr()},pa))}function fa(e,t){!l.position||l.position.done||l.room?.phase!=="racing"||(l.pending=l.pending.slice(0,Math.max(0,e-l.position.n)),l.moveError=t,S(),clearTimeout(Rr),Rr=setTimeout(()=>{l.moveError="",S()},ua))}_("status",()=>{k!=="online"&&(l.holdMoves=!0,clearTimeout(St),St=0)});_("board",e=>{if(!l.room)return;let t=e.n-(l.position?.n??e.n);l.pending=e.done||t<0?[]:l.pending.slice(t),l.position=e,Lr(),S()});_("error",({id:e,code:t,about:o,message:n,n:s=0})=>{e||(t==="rate_limited"&&[null,"move","resign"].includes(o)?da():o==="move"&&t!=="out_of_order"&&t!=="unavailable"&&fa(s,n))});function ie(e,t,o){let n=Object.assign(document.createElement("dialog"),{className:"card"}),s=document.activeElement;return Mt(i`<div class="stack">
      <h2 id="dialog-title">${e}</h2>
      ${t(a=>n.close(a))}
    </div>`,n),n.setAttribute("aria-labelledby","dialog-title"),H(document,"main").append(n),n.showModal(),o?.addEventListener("abort",()=>n.close("")),new Promise(a=>{n.onclose=()=>{n.remove(),s?.isConnected||H(document,"main").focus(),a(n.returnValue)}})}async function K(e,t,o,n){return await ie(e,()=>i`
    <p>${t}</p>
    <form method="dialog" class="row apart">
      <button class="button" value="">${r("Cancel")}</button>
      <button class="button primary" value="yes">${o}</button>
    </form>
  `,n)==="yes"}function ha(e){let t=()=>i`<p>${z(e)}</p>
      <form method="dialog"><button class="button">${r("Close")}</button></form>`;ie(r("That did not work"),t)}var Fo=new WeakSet,G=e=>async t=>{let o=t.currentTarget;if(t.type==="submit"&&t.preventDefault(),Fo.has(o))return;let n=o.closest("form")?.querySelector(".problem");n&&(n.textContent=""),Fo.add(o);try{await e(t)}catch(s){n?n.textContent=z(s):ha(s)}finally{Fo.delete(o)}},A=(e,t,{picture:o,look:n="",name:s}={})=>i`
  <button class="button ${n}" aria-label=${s??u} @click=${G(()=>t())}>
    ${o?y(o):u} ${e}
  </button>
`,Ut=(e,t)=>A(e,t,{picture:"hammer",look:"primary big"});function we({label:e,verb:t,value:o=""},n){let s=G(({target:a})=>n(a.text.value));return i`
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
  `}var Mr=1500,qo,Wt=0,ue=({room:e,mode:t})=>L().streamer||t?.invitable===!1?"room":`r/${e}`;async function et(){let{room:e,position:t,otherSeat:o}=l;return(e?be()&&!e.mode.resumable&&!t?.done:o?.racing)?K(r("Resign your race?"),r("It is still on. Your score so far stands."),r("Resign and go on")):Or()}var Or=async()=>!Yt()||K(r("Leave your room?"),r("A racer stands in as host while you are away. You are the host again when you come back."),r("Leave for now")),Do=e=>l.otherSeat?.old_codes.includes(e)?l.otherSeat.room:e;async function Cr(e){l.leftSeries="";let t=Yt()?l.room:null,o=await M(e).catch(n=>{throw e.type==="join"&&e.room===l.ownRoom&&n.code==="no_such_room"&&Object.assign(l,{ownRoom:""}),n});return t&&t.series!==o.series&&(l.ownRoom=t.room),qo=(e.type==="join"?e.since:null)??o.now,o}async function je(e){let t=location.href;if(!await et())return!1;let o=await Cr(e);return Object.assign(l,{openedBy:e,watching:e.type==="create"&&!!e.watch}),S(),W({game:o.game}),location.href===t&&j()!=="embed"&&Q(ue(o),{replace:j()==="room"}),!0}async function tt({id:e,ranked:t}){t?await je({type:"quick",game:e}):await je({type:"create",game:e,countdown:1})&&await M({type:"start"})}var Nr=["СНЈКМРТХУЗΗΚΜΡΤΧΥ","CHJKMPTXY3HKMPTXY"];function ga(e){let t=0;for(;new RegExp("\\p{Nd}","u").test(String.fromCodePoint((e.codePointAt(0)??0)-t-1));)t++;return String(t%10)}function Fe(e){let t=e.normalize("NFKC");return((/\/[rc]\/([a-z0-9-]+)/i.exec(t)??/[.:][^\s/]*\/([a-z0-9]{6})\b/i.exec(t))?.[1]??t).toUpperCase().replace(/[^\p{L}\p{N}]/gu,"").replace(new RegExp("\\p{Nd}","gu"),ga).replace(new RegExp("\\p{L}","gu"),n=>Nr[1][Nr[0].indexOf(n)]??n)}async function ve(e,t,o){await Cr({type:"join",room:e,watch:t,since:o}),l.watching=!!t||!l.room?.players.some(({player:n})=>n===$.player),S()}async function Vt(){let e=await(l.room?.phase==="racing"?et():Or());return e&&Pr(),e}function Pr(){Yt()&&(l.ownRoom=l.room?.room??""),V({type:"leave"}),l.leftSeries=l.room?.series??"",Qe()}function Br(){qo=void 0,Oe()}function Hr(){k==="replaced"?(Qe(),Oe()):l.room?.mode.matchmade&&l.room.phase==="lobby"&&Pr()}async function Yo(e){clearTimeout(Wt);let t=l.room?.room;if(!(!t||k!=="online"))try{!e||e===Do(t)?await ve(t,l.watching,qo):await ve(t,!0)}catch(o){if(!(o instanceof oe)||o.code==="offline")return;o.code==="unavailable"||o.code==="rate_limited"?Wt=setTimeout(()=>Yo(e),Mr):Qe(o.message)}}_("status",()=>k==="online"&&Yo(l.otherSeat?.room));_("error",({code:e,about:t,message:o,paused:n})=>{e!=="unavailable"||!l.room||!n&&![null,"move","resign"].includes(t)||(n&&(l.pausedAt??=le()),Object.assign(l,{outage:o,holdMoves:!0}),clearTimeout(Wt),Wt=setTimeout(()=>l.outage&&Yo(),Mr),S())});var de=e=>e.toLocaleString(B);var Uo=e=>new Intl.ListFormat(B).format(e),qe=e=>xn(e,{one:"{{count}}st",two:"{{count}}nd",few:"{{count}}rd",other:"{{count}}th"}),Ir=e=>String(e).padStart(2,"0");function xe(e){let t=Math.max(0,Math.ceil(e/1e3)),o=Math.floor(t/60);return`${o<60?o:`${Math.floor(o/60)}:${Ir(o%60)}`}:${Ir(t%60)}`}var Bl=(e,t=1)=>`${xe(e-e%1e3)}.${String(Math.floor(e%1e3)).padStart(3,"0").slice(0,t)}`,fe=e=>e%60?R(e,"{{count}} second","{{count}} seconds"):R(e/60,"{{count}} minute","{{count}} minutes"),ke=e=>new Date(e).toLocaleString(B,{dateStyle:"medium",timeStyle:"short"}),At=e=>new Date(e).toISOString().slice(0,10),Wo=e=>new Date(e).toLocaleDateString(B,{dateStyle:"long",timeZone:"UTC"});var ot=({family:e})=>_o(t=>`games/${e}${t}/board`,`games/${e}/locales`);var $a={strike:[[0,880,.16]],combo:[[0,880,.2],[.07,1109,.2],[.14,1319,.45]],miss:[[0,147,.22]],countdown:[[0,440,.2]],start:[[0,880,.7]],finish:[[0,523,.4],[.12,659,.4],[.24,784,.4],[.4,1047,1]]},ya=[[1,.12],[2.76,.04],[5.4,.015]],he,nt=()=>L().muted===!0;function jr(){W({muted:!nt()}),Vo()}function Vo(){nt()||(he??=new AudioContext,he.state!=="running"&&he.resume().catch(()=>{}))}function Fr(){for(let e of["click","touchend","keydown"])addEventListener(e,Vo,{capture:!0})}function re(e){if(!(nt()||!he)){if(he.state!=="running")return Vo();for(let[t,o,n]of $a[e])for(let[s,a]of ya){let c=he.currentTime+t,m=new OscillatorNode(he,{frequency:o*s}),p=new GainNode(he,{gain:0});p.gain.setValueAtTime(a,c).exponentialRampToValueAtTime(1e-4,c+n),m.connect(p).connect(he.destination),m.start(c),m.stop(c+n)}}}function qr(e){let t={x:0,y:0,at:Number.NaN,held:!1},o=!1,n=({clientX:c,clientY:m,timeStamp:p})=>{t={x:c,y:m,at:p,held:!1}},s=({target:c})=>{let{x:m,y:p,width:g,height:f}=c.getBoundingClientRect();t={x:m+g/2,y:p+f/2,at:Number.NaN,held:o}},a=c=>{o=c.repeat,s(c)};return e.addEventListener("pointerdown",n,!0),e.addEventListener("pointerup",n,!0),e.addEventListener("keydown",a,!0),e.addEventListener("keyup",a,!0),e.addEventListener("click",c=>c.detail||s(c),!0),()=>t}function zo(e,{x:t,y:o}){let n=Object.assign(document.createElement("div"),{className:e});return n.setAttribute("aria-hidden","true"),n.style.setProperty("--x",`${t}px`),n.style.setProperty("--y",`${o}px`),document.body.appendChild(n)}var Ko=e=>zo("tap-mark",e);function _t(e){let t=zo("tap-mark refused",e);setTimeout(()=>t.remove(),700)}var zt=()=>document.querySelector(".tap-reason")?.remove();function Dr(e,t){zt();let{x:o,y:n,width:s}=e.getBoundingClientRect(),a=zo("tap-reason",{x:o+s/2,y:n});a.textContent=t,a.style.setProperty("--y",`${Math.max(n,a.offsetHeight)}px`),setTimeout(()=>a.remove(),2200)}var ba=170,wa=16,Tt=({n:e,pending:t=[]})=>e+t.length,Kt=class{#e={view:null,n:0,score:0,done:!1};#t=[];#o=[];#n=null;#r=null;#s="";#c;#l;#a;#i;constructor(t,o,n){this.#c=t,this.#l=o,this.#a=()=>this.#e.pending?.length?n():"clear",this.#i=qr(t)}tap(t,o=ba){if(this.#e.done)return;let n={act:t,doubleTapMs:o,press:this.#i()};this.#t.push(n),this.#m(),this.#t.includes(n)&&(n.mark=Ko(n.press))}play(t){if(this.#n){zt(),this.#r=this.#n.press,this.#s=this.#l(t)??"";return}let o=this.#i();this.tap(()=>{let n=Tt(this.#e);this.play(t),Tt(this.#e)>n&&this.#o.push({n,press:o,mark:Ko(o)})})}shown(t){let o=Tt(t)<Tt(this.#e);this.#e={...t,pending:[...t.pending??[]]},this.#o=this.#o.filter(({n,press:s,mark:a})=>n>=t.n&&n<Tt(t)?!0:(a.remove(),n>=t.n&&_t(s),!1)),(o||t.done)&&this.#p(),this.#m()}destroy(){zt();for(let{mark:t}of[...this.#t.splice(0),...this.#o.splice(0)])t?.remove()}#m(){for(;!this.#n&&this.#a()!=="waiting";){let t=this.#t.shift();if(!t)return;t.mark?.remove(),this.#u(t)?_t(t.press):this.#d(t)}}#u({press:t,doubleTapMs:o}){let n=this.#r;if(!n||n===t)return!1;let s=Math.hypot(t.x-n.x,t.y-n.y)<wa;return t.held||s&&t.at-n.at<o}#d(t){let o;this.#n=t,this.#r=null,this.#s="";try{o=this.#a()==="unseen"?r("Wait for the next position."):t.act()||this.#s}finally{this.#n=null}o&&(_t(t.press),Dr(this.#c,o),O(o),re("miss"),this.#p())}#p(){for(let{press:t,mark:o}of this.#t.splice(0))o?.remove(),_t(t)}};function va(e,t,o){let n=new ResizeObserver(([{contentRect:s}])=>{let{width:a,height:c}=s,m=Number.parseFloat(getComputedStyle(document.documentElement).fontSize);for(let[g,f]of Object.entries({bw:a,bh:c,bmin:Math.min(a,c)}))e.style.setProperty(`--${g}`,`${f/100}px`);let p=Object.entries(t??{}).filter(([,g])=>g(a/m,c/m));e.dataset.layout=p.map(([g])=>g).join(" ")});n.observe(e),o.addEventListener("abort",()=>n.disconnect())}async function Gt(e,t,o,n){let s=await ot(t),{mount:a,layouts:c,moveName:m=String}=s,p=s.concessions?.(t)??[];if(o.aborted)return{show(){},moveName:m,concessions:p};va(e,c,o);let g=n&&new Kt(e,n,()=>f.outlook?.()??"clear"),f=a(e,g?{game:t,play:g.play.bind(g),tap:g.tap.bind(g),announce:O,sound:re}:{game:t,play:null,tap(){},announce(){},sound(){}});return o.addEventListener("abort",()=>{g?.destroy(),f.destroy?.()}),{show(d){f.show(d),g?.shown(d)},moveName:m,concessions:p}}var Qo={};co(Qo,{mount:()=>Na});var Zt=e=>/^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(e).hostname);function Jt(e){let t=new URL(e,Zt(document.baseURI)&&$.address||document.baseURI);return t.hostname==="localhost"&&(t.hostname="127.0.0.1"),t.href}async function xa(e){try{return await navigator.clipboard.writeText(e),!0}catch{let t=n=>{n.clipboardData?.setData("text/plain",e),n.preventDefault()};getSelection()?.selectAllChildren(document.activeElement??document.body),document.addEventListener("copy",t);let o=document.execCommand("copy");return document.removeEventListener("copy",t),getSelection()?.removeAllRanges(),o}}function Yr(e,t,o=""){async function n({currentTarget:s}){let a=s;await xa(t)?(O(r("Copied")),a.toggleAttribute("data-copied",!0),setTimeout(()=>a.removeAttribute("data-copied"),2e3)):ie(r("Copy this by hand"),()=>i`
          <textarea class="input" rows="4" readonly aria-label=${e} .value=${t}></textarea>
          <form method="dialog"><button class="button">${r("Close")}</button></form>
        `)}return i`
    <button class="button copy ${o}" @click=${n}>
      <span>${y("copy")} ${e}</span><span aria-hidden="true">${y("check")} ${r("Copied")}</span>
    </button>
  `}var Go=1440*6e4,Zo=e=>Date.parse(e)+Go+Me.daily_seconds*1e3,ka=(e,t)=>T(`challenge/${e}`,{player:t}),dm=(e,t)=>Jt(ka(e,t)),fm=(e,t,o)=>i`
  <a
    class="button quiet row-link"
    href=${T(`replay/${e}`,{player:t})}
    aria-label=${r("Replay: {{which}}",{which:o})}
    title=${r("Replay")}
  >
    ${y("play")}<span>${r("Replay")}</span>
  </a>
`,hm=({player:e,name:t})=>i`<a class="player-link" href=${`players/${e}`}>${I(t)}</a>`,gm=i`<span class="badge">${r("provisional")}</span>`,$m=(e,t,o)=>i`
  <label class="field game-field">
    ${r("Game")}
    <select
      class="input"
      @change=${({target:n})=>Q(o(n.value))}
    >
      ${e.map(({id:n,title:s})=>i`<option value=${n} .selected=${n===t.id}>${s}</option>`)}
    </select>
  </label>
`;function ym(e){let t=new AbortController;return e.addEventListener("abort",()=>t.abort()),()=>(t.abort(),e.aborted||(t=new AbortController),t.signal)}var bm=(e,{scored:t})=>t&&e<=Me.challenge_moves,wm=(e,t,o)=>i`
  <a
    class="button square"
    role="link"
    tabindex="0"
    href=${o??u}
    aria-disabled=${!o}
    aria-label=${t}
    title=${t}
    >${y(e)}</a
  >
`;function Ur(e,{date:t,played:o}){let n=new Intl.DateTimeFormat(B,{day:"numeric",month:"short",timeZone:"UTC"});function s(a){let c=o.includes(At(a));return i`
      <li>
        <a class="button ${c?"quiet":""}" href=${T("daily",{game:e,date:At(a)})}>
          ${y(c?"check":"play")} ${n.format(a)}
          <span class="visually-hidden">${c?r("played"):r("missed")}</span>
        </a>
      </li>
    `}return i`
    <section class="card stack tight earlier-days">
      <h2>${r("Earlier days")}</h2>
      <p class="small muted">${r("Missed one? You can still play it, unranked.")}</p>
      <ul>
        ${Array.from({length:7},(a,c)=>s(Date.parse(t)-(c+1)*Go))}
      </ul>
    </section>
  `}var Sa=async()=>!(be()||l.otherSeat?.racing)||K(r("Leave your race?"),r("Its clock keeps running. Switch back to go on with it."),r("Switch"));async function Aa(e){let t=r("Their results stay on the site, but only their recovery code can bring them back.");await K(r("Remove {{name}} from this device?",{name:e.name}),t,r("Remove"))&&vt(e.token)}async function _a(){let e=br(),t=({name:c},m)=>i`
    <div class="known-player">
      <button class="button" value="play ${m}">${y("person")} ${I(c)}</button>
      <button class="button quiet square" value="forget ${m}" aria-label=${r("Remove {{name}} from this device",{name:c})}>
        ${y("close")}
      </button>
    </div>
  `,o=()=>i`
    <p class="small">${r("{{name}} stays on this device, with every race, and can switch back.",{name:$.name})}</p>
    <form method="dialog" class="stack tight">
      ${e.map(t)}
      <div class="row apart">
        <button class="button" value="">${r("Cancel")}</button>
        <button class="button primary" value="new">${r("New player")}</button>
      </div>
    </form>
  `,[n,s]=(await ie(r("Who is playing?"),o)).split(" "),a=e[Number(s)];if(n==="forget")return Aa(a);!n||!await Sa()||(await Sr(a),O(r("You are now {{name}}.",{name:$.name})))}var Wr=(e="")=>A(r("Switch player"),_a,{picture:"people",look:e});var Xo=({date:e,now:t})=>e===At(t);function Jo(e,{date:t},o){return i`<button class="button primary big" @click=${G(()=>je({type:"daily",game:e.id,date:t,utc_offset:-new Date().getTimezoneOffset()}))}>${y("hammer")} ${o}</button>`}function Ta(e,t){let[o,n]=[Date.parse(t.date),Zo(t.date)];return t.now<o?i`<p>${r("This daily begins on {{time}}, your time.",{time:ke(o)})}</p>`:t.closed?i`
      <p>${r("This daily is over. You can still play it, but it counts for no leaderboard, club or streak.")}</p>
      ${Jo(e,t,r("Play it unranked"))}
    `:t.now<n?i`<p>${r("This daily is over. From {{time}}, your time, you can play it unranked.",{time:ke(n)})}</p>`:i`<p>${r("Come back in a few minutes, when the last attempt has ended.")}</p>`}function Ra(e,t){return t.attempt==="playing"?i`<p>${r("Your attempt is open, and its clock is running.")}</p>
      ${Jo(e,t,r("Resume the daily"))}`:Xo(t)?t.attempt==="done"?i`
      <p>
        <strong>${r("You have played today's board.")}</strong>
        ${r("The next begins on {{time}}, your time.",{time:ke(t.next_at)})}
      </p>
      <p class="row small">${r("Not {{name}}?",{name:$.name})} ${Wr("small")}</p>
    `:i`
    <p>${r("You have one attempt of {{time}}. The clock starts when you do.",{time:fe(Me.daily_seconds)})}</p>
    ${Jo(e,t,r("Start the daily"))}
  `:Ta(e,t)}function Ea(e,t){let o=t.open_attempt===t.date?null:t.open_attempt;return!o&&Xo(t)?u:i`
    <section class="card row apart other-daily">
      <p>${o?r("Your attempt of {{date}} is still open.",{date:Wo(o)}):r("This is not today's board.")}</p>
      <a class="button" href=${T("daily",{game:e.id,date:o})}>${o?r("Go to it"):r("Today's daily")}</a>
    </section>
  `}function La({total:e,closed:t}){return t?R(e,"{{count}} player finished it.","{{count}} players finished it."):e?R(e,"{{count}} player so far.","{{count}} players so far."):r("Nobody has finished it yet.")}async function Na(e,{query:t,signal:o,setTitle:n}){let s=(await ee()).filter(d=>d.ranked),a,c=new AbortController;o.addEventListener("abort",()=>c.abort());async function m(){c.abort(),c=new AbortController;let{signal:d}=c;try{let h=await ir(t.get("game")),b=await te("daily",{game:h.id,date:t.get("date"),player:$.player}),v=b.attempt==="done"?await Bt("daily-summary"):null;if(d.aborted)return;Tn(b.now),n(r("{{game}} daily",{game:h.title})),a={game:h,day:b,summary:v&&document.createElement("div")},v?.mount(a.summary,{game:h,date:b.date,signal:d});let P=Math.min(...[b.next_at,Zo(b.date)].filter(F=>F>b.now));Lt(()=>uo()<P?g():p(h,b),d),g()}catch(h){d.aborted||w(X(h,{heading:r("No daily to show"),retry:m}),e)}}function p(d,{date:h,attempt:b}){b&&(t.set("date",h),Ht(T("daily",{game:d.id,date:h}))),m()}function g(){if(!a)return;let{game:d,day:h,summary:b}=a,v=i`
      <div class="stack daily">
        ${qn(r("Games"),s.map(({id:P,title:F})=>({text:F,href:T("daily",{game:P,date:t.get("date")}),current:P===d.id})))}
        ${Ea(d,h)}
        <header class="dark-panel daily-header ${b?"played":""}">
          <div class="stack">
            <div>
              <p class="eyebrow">${Wo(h.date)}</p>
              <h1>${r("{{game}} daily",{game:d.title})}</h1>
            </div>
            ${Ra(d,h)}
            <p class="small muted">
              ${La(h)}
              ${h.streak&&!b?R(h.streak,"Your streak: {{count}} day.","Your streak: {{count}} days."):u}
              <a href=${T("leaderboard",{game:d.id,board:"daily",date:h.date})}>${Xo(h)?r("Today's leaderboard"):r("Its leaderboard")}</a> ·
              <a href=${T("learn",{game:d.id})}>${r("How to play")}</a>
            </p>
          </div>
          ${Le(d)}
        </header>
        ${b??u}
        <section class="card row apart next-daily">
          <div>
            <h2>${r("Next daily")}</h2>
            <p class="small muted">${r("{{time}}, your time",{time:ke(h.next_at)})}</p>
          </div>
          <p class="number" role="timer">${xe(h.next_at-uo())}</p>
        </section>
        ${h.now<Date.parse(h.date)?u:Ur(d.id,h)}
      </div>
    `;w(v,e)}let{player:f}=$;return Y(()=>{f!==$.player&&m(),f=$.player},o),An(m,o),await m(),d=>{t=d,m()}}var en={};co(en,{mount:()=>Qa});var Ma=e=>te("challenges",{offset:e},Xe());function Oa({name:e,beat:t,score:o,sent_score:n}){let s={name:I(e),score:de(o),yours:de(n)};return t&&o===n?ge("{{name}} got your {{yours}} in less time",s):t?ge("{{name}} beat you, {{score}} to {{yours}}",s):ge("{{name}} tried to beat your {{yours}}, and got {{score}}",s)}var Ca=(e,t,o)=>i`
  <a class="received" ?data-beaten=${e.beat} href=${T(`challenge/${e.sent_race}`,{player:$.player})} @click=${o}>
    ${y(e.beat?"flame":"ghost")}
    <span><span>${Oa(e)}</span><small class="muted">${t}</small></span>
  </a>
`;function Pa(e,t,o){let n=Object.assign(document.createElement("section"),{className:e,hidden:!0}),s="";function a(m){let p=t(m,a);n.hidden=p===u,w(p,n)}async function c(){let m=$.player;if(m===s)return;[s,n.hidden]=[m,!0];let p=m&&await Ma(0).catch(()=>null);p&&m===$.player&&a(p)}return Y(c,o),c(),n}function Ba(e){let t=e.findIndex(({race:o})=>o===Ce().seenAttempt);return e.slice(0,t<0?void 0:t)}var Vr=(e,t)=>Pa("card challenge-notice",(o,n)=>{let s=Ba(o.rows),a=s.find(({beat:f})=>f)??s[0];if(!a)return u;let c=()=>Pe({seenAttempt:o.rows[0].race}),m=()=>{c(),n(o)},p=s.length-1,g=o.more&&s.length===o.rows.length?r("and many more attempts"):p&&R(p,"and {{count}} more attempt","and {{count}} more attempts");return i`
        ${Ca(a,[e(a.game),g].filter(Boolean).join(" · "),c)}
        <button class="button quiet square" aria-label=${r("Close")} @click=${m}>${y("close")}</button>
      `},t);var Ha=async(e,t)=>$.player?(await te("clubs",{game:e,date:t},Xe())).clubs:[],Ia=(e,t)=>R(e,"{{count}} of {{size}} has played","{{count}} of {{size}} have played",{size:t});function ja({size:e,played:t,rank:o,month_rank:n}){let s=o?r("{{place}} of {{played}} in the daily",{place:qe(o),played:t}):Ia(t,e);return n?`${s} · ${r("{{place}} in the month",{place:qe(n)})}`:s}var Fa=(e,t,o)=>i`
  <ul class="club-list">
    ${e.map(n=>i`
        <li>
          <a href=${T(`clubs/${n.club}`,{game:t,date:o})}>
            ${y("people")}
            <span><bdi class="name">${n.name}</bdi><small>${ja(n)}</small></span>
            ${y("next")}
          </a>
          ${n.room?i`<a class="button small" href="r/${n.room}">${r("Join the room")}</a>`:u}
        </li>
      `)}
  </ul>
`;function zr(e,t,o){async function n(){let{player:s}=$,a=await Ha(t).catch(()=>[]);o.aborted||s!==$.player||(e.hidden=!a.length,w(i`<h2>${r("Your clubs")}</h2>${Fa(a,t)}`,e))}Y(n,o),n()}var Kr=864e5,Gr=e=>new Date(e).toLocaleString(B,{weekday:"long",day:"numeric",month:"long",year:new Date(e).getFullYear()===new Date().getFullYear()?void 0:"numeric",hour:"numeric",minute:"2-digit",timeZoneName:"short"});function wp(e){let t=Math.floor(e/Kr);return t<1?xe(e):`${t.toLocaleString(B,{style:"unit",unit:"day",unitDisplay:"long"})} ${xe(e%Kr)}`}var vp=e=>e.filter(({rank:t})=>t===1).map(({name:t,program:o})=>o?r("{{name}} (program)",{name:t}):t),xp=(e,t)=>r("Round {{n}} of {{of}}",{n:e,of:t});var qa=6e4;function Da({phase:e,open:t,signed_up:o}){return e==="running"?i`<span class="badge hot">${r("Under way")}</span>`:t?i`<span class="badge hot">${r("Starting soon")}</span>`:o?i`<span class="badge">${r("Signed up")}</span>`:u}var Ya=e=>i`
  <li>
    ${y("calendar")}
    <div>
      <a href="e/${e.event}"><bdi translate="no">${e.title}</bdi></a>
      <p class="small muted">${Gr(e.starts_at)}</p>
    </div>
    ${Da(e)}
  </li>
`,Ua=({event:e,title:t,starts_at:o,champions:n,winning_teams:s,rank:a,racers:c})=>i`
  <li>
    ${y("trophy")}
    <div>
      <a href="e/${e}"><bdi translate="no">${t}</bdi></a>
      <p class="small muted">${ke(o)}</p>
      ${n.length?i`<p class="small">${r("Champion: {{name}}",{name:Uo(n)})}</p>`:u}
      ${s.length?i`<p class="small">${r("Winning team: {{team}}",{team:Uo(s)})}</p>`:u}
    </div>
    ${a?i`<span class="badge">${r("{{place}} of {{of}}",{place:qe(a),of:c})}</span>`:u}
  </li>
`,Zr=e=>i`<a class="button quiet small" href=${T("new-event",{club:e})}>${y("calendar")} ${r("Schedule an event")}</a>`;function Jr({club:e,show:t},o){let n=Object.assign(document.createElement("section"),{className:"card event-list",hidden:!0}),s={coming:[],finished:[],more:!1},a="",c=f=>te("events",{club:e,offset:f},Xe());async function m(){let{finished:f,more:d}=await c(s.finished.length);s={...s,finished:[...s.finished,...f],more:d},p()}function p(){let f=t==="finished";n.hidden=!s[t].length;let d=i`
      <h2>${f?r("Event results"):r("Coming events")}</h2>
      <ul>
        ${f?s.finished.map(Ua):s.coming.map(Ya)}
      </ul>
      ${f&&s.more?A(r("Show older events"),m):u}
    `;w(d,n)}async function g(){let f=$.player;if(a=f,!f)return;let d=await c(0).catch(()=>null);!d||f!==$.player||(s=d,p())}if(t==="coming"){let f=setInterval(()=>document.hidden||g(),qa);o.addEventListener("abort",()=>clearInterval(f))}return Y(()=>{a!==$.player&&(s={coming:[],finished:[],more:!1},n.hidden=!0,g())},o),g(),n}var Wa=10,Xt=()=>we({label:r("Room code"),verb:r("Join")},async e=>{if(Fe(e).length===Wa)return Q(`c/${Fe(e)}`);!(Fe(e)===(l.room??l.otherSeat)?.room)&&!await et()||(await ve(e),Q(ue({room:Fe(e)})))});var Qt=class{problem="";moves=[];#e={view:null,n:0,score:0,done:!1};#t;#o;constructor(t,o){this.#t=t,this.#o=o}get position(){return{...this.#e,pending:this.moves.slice(this.#e.n)}}#n(t){let o=t.map(n=>n.replace(/[%,]/g,encodeURIComponent)).join(",");return te("lesson",{game:this.#t.id,version:this.#t.version,moves:o})}isAt(t){return this.#e.view!==null&&this.#e.n===t.length&&`${t}`==`${this.moves}`}async setUp(t){this.isAt(t)||(this.#e=await this.#n(t)),this.moves=[...t],this.problem=""}async play(t){let o=this.moves,n=o.push(t);this.problem="",this.#o();try{let s=await this.#n(o);o===this.moves&&s.n>this.#e.n&&(this.#e=s)}catch(s){if(o!==this.moves||n<=this.#e.n)return;this.moves=o.slice(0,this.#e.n),this.problem=z(s)}this.#o()}};var Va=1e3;function za(e,t){let{from:o,move:n}=e[t-1]??{};return e[t].from??(o&&n?[...o,n]:void 0)}function Ka(e,{lesson:t,coach:o}){let n=fe(e.seconds),s=e.scored?r("You are ready. In a race everyone gets the same new deal and {{time}}, and the highest score wins.",{time:n}):r("You are ready. A real game may last {{time}}, and is kept as a replay.",{time:n});return{from:[],say:c=>o&&(c.n||!t)?o(c,e):s}}var Xr=(e,t)=>typeof e=="function"?e(t):e;function Ga(e,t){let o=new Set(t?e.querySelectorAll(t):[]);for(let n of[...e.querySelectorAll("[data-pointed]"),...o])n.toggleAttribute("data-pointed",o.has(n))}var Za=e=>({text:e.scored?r("Race now"):r("Start a game"),action:()=>tt(e)});async function eo(e,t,o,n=Za(t)){let s=Object.assign(document.createElement("div"),{className:"board-root"}),a=new Qt(t,F);w(J(r("Laying out a board…")),e);let c=await Promise.all([ot(t),Gt(s,t,o,P),a.setUp([])]).catch(x=>w(X(x),e));if(!c||o.aborted)return;let[m,p]=c,g={touch:matchMedia("(pointer: coarse)").matches},f=[...m.lesson?.(t,g)??[],Ka(t,m)],d=0,h=a.position,b=!1;async function v(x,N=1,Z=!1){if(b)return;for(;x>0&&f[x].skip?.(a.position);)x+=N;let q=za(f,x);b=!0;try{Z&&q&&!a.isAt(q)&&await new Promise(Se=>setTimeout(Se,Va)),q&&await a.setUp(q),d=x,h=a.position}catch(Se){a.problem=z(Se)}b=!1,E()}function P(x){let N=f[d].move;if(b||N&&a.position.pending?.length)return r("Wait for the next position.");if(N&&x!==N)return r("For now, play the move that is marked.");if(a.moves.length>=Me.lesson_moves)return r("Practice ends here. A real game goes on.");a.play(x)}function F(){E();let{position:x}=a,{move:N,until:Z}=f[d];x.pending?.length||x.n===h.n||(N||Z?.(x,h))&&v(d+1,1,!0)}function E(){if(o.aborted)return;let{position:x}=a,N=f[d],Z=a.moves.length>h.n,q=d===f.length-1,Se=i`
      <div class="lesson">
        <p class="coach" aria-live="polite">${a.problem||Xr(N.say,x)}</p>
        ${s}
        <div class="lesson-bar">
          <button
            class="button quiet square"
            aria-label=${q&&x.n?r("Start again"):r("Back")}
            ?disabled=${!d&&!(q&&x.n)}
            @click=${()=>v(q&&x.n?d:d-1,-1)}
          >
            ${y(q&&x.n?"rematch":"previous")}
          </button>
          <p class="small muted">
            <span>${r("Step {{n}} of {{of}}",{n:d+1,of:f.length})}</span>
            ${t.scored?i`<span>${r("Practice score")} <strong class="number">${de(x.score)}</strong></span>`:u}
          </p>
          ${q?A(n.text,n.action,{look:"primary"}):i`<button class="button ${N.move||N.until?"quiet":""}" data-focus @click=${G(()=>v(d+1))}>
                  ${N.move||N.until?r("Skip"):r("Next")} ${y("next")}
                </button>`}
        </div>
      </div>
    `;w(Se,e),p.show({...x,better:Z?void 0:N.better}),Ga(s,N.move&&Z?"":Xr(N.point,x))}await v(0)}var Ja=e=>i`<button title=${e.blurb} @click=${G(()=>tt(e))}>${e.title}</button>`,Xa=([e,...t])=>i`
  <li class="card game-card">
    ${Le(e)}
    <div class="stack tight">
      <h3>${e.title}</h3>
      <p class="small muted">${e.blurb}</p>
    </div>
    <div class="stack tight">
      <div class="row">
        <button class="button" aria-label=${r("Race {{game}}",{game:e.title})} @click=${G(()=>tt(e))}>
          ${y("play")} ${r("Race",{context:"verb"})}
        </button>
        <a class="button quiet small" aria-label=${r("Learn {{game}}",{game:e.title})} href=${T("learn",{game:e.id})}
          >${r("Learn")}</a
        >
      </div>
      <div class="variants ${t.length?"":"none"}">${t.map(Ja)}</div>
    </div>
  </li>
`;async function Qa(e,{signal:t,setTitle:o}){o(r("Race on the same board"));let n=await ee(),s=n.find(({id:m,ranked:p})=>p&&m===L().game)??n[0],a=[...new Set(n.map(({family:m})=>m))].map(m=>n.filter(({family:p})=>p===m)),c=i`
    <div class="home">
      <header class="hero dark-panel">
        <div class="stack">
          <h1>${ge("Same board. Same clock. <em>Strike best.</em>",{em:m=>i`<em>${m}</em>`})}</h1>
          <p class="muted">
            ${r("Everyone gets the same puzzle, so luck has no favourites. No sign-up: you are racing in seconds.")}
          </p>
          ${Ut(r("Play {{game}} now",{game:s.title}),()=>tt(s))}
        </div>
      </header>
      <div class="stack friends">
        <section class="card stack tight own-clubs" hidden></section>
        ${Jr({show:"coming"},t)}
        ${Vr(m=>n.find(p=>p.id===m)?.title??m,t)}
        <section class="card stack">
          <div class="row apart">
            <h2>${r("Friends")}</h2>
            ${A(r("Open a room"),()=>je({type:"create",game:s.id}),{picture:"people"})}
          </div>
          ${Xt()}
          <div class="row">
            ${A(r("Host a class or event"),()=>je({type:"create",game:s.id,unlisted:!0,watch:!0,allow_programs:!1}),{picture:"screen",look:"quiet small"})}
            <a class="button quiet small" href="clubs">${y("trophy")} ${r("Start a club")}</a>
            ${Zr()}
          </div>
        </section>
      </div>
      <section class="card today" ?hidden=${!n.some(({ranked:m})=>m)}>
        <div>
          <h2>${r("The daily")}</h2>
          <p class="small muted">${r("One board, one try.")}</p>
        </div>
        <a class="button" href=${T("daily",{game:s.ranked?s.id:null})}>${r("Today's daily")}</a>
      </section>
      <section class="card stack tight how">
        <h2>${r("How to play {{game}}",{game:s.title})}</h2>
        <div class="practice"></div>
      </section>
      <section class="stack game-list">
        <h2>${r("Pick your game")}</h2>
        <ul>
          ${a.map(Xa)}
        </ul>
      </section>
    </div>
  `;w(c,e),s.ranked&&zr(H(e,".own-clubs"),s.id,t),eo(H(e,".practice"),s,t)}var gn={};co(gn,{mount:()=>Ui});var to=!1,rt;function tn(){if(!to||rt||document.hidden)return;let e=navigator.wakeLock?.request("screen").then(o=>(o.addEventListener("release",t),o),()=>{t()});function t(){rt===e&&(rt=void 0)}rt=e}document.addEventListener("visibilitychange",tn);document.addEventListener("click",tn,{capture:!0});function on(e){if(e!==to){if(to=e,to)return tn();rt?.then(t=>t?.release()),rt=void 0}}var De="";function ei({target:e}){De=e.value}async function Qr(e){De="",await kr(e),Pe({askedName:!0}),O(r("Your name is now {{name}}.",{name:$.name}))}function es(e){let{player:t}=$;De="",e.addEventListener("abort",()=>{De.trim()&&De!==$.name&&$.player===t&&Qr(De).catch(o=>xt(z(o)))})}var nn=(e,t=$.name)=>$.naming==="fixed"?i`<p class="small muted">${r("Your name here is {{name}}. It cannot be changed.",{name:$.name})}</p>`:i`<div @input=${ei}>${we({label:r("Your name"),verb:e,value:t},Qr)}</div>`,rn=()=>$.naming==="generated"&&!Ce().askedName;function ti(){De="",Pe({askedName:!0})}var ts=()=>rn()?i`
        <section class="card stack tight prompt name-prompt">
          <h2>${r("What should we call you?")}</h2>
          ${nn(r("Save"),"")}
          <div>
            <button class="button small quiet" @click=${ti}>${r("Stay {{name}}",{name:$.name})}</button>
          </div>
        </section>
      `:u;var oi=[30,60,120,180,300,600,900,1800,3600],ni=[3,5,10,30],ri=[5,10,30,60,120],se=e=>M({type:"configure",...e});function oo(e,t,o,n){let s=G(({target:a})=>{let c=a;return n(o[c.selectedIndex][0]).catch(m=>{throw c.value=String(t),m})});return i`
    <label class="field">
      ${e}
      <select class="input" @change=${s}>
        ${o.map(([a,c])=>i`<option value=${a} .selected=${a===t}>${c}</option>`)}
      </select>
    </label>
  `}function st(e,t,o){let n=G(({target:s})=>{let a=s;return o(a.checked).catch(c=>{throw a.checked=t,c})});return i`<label class="check"><input type="checkbox" .checked=${t} @change=${n} />${e}</label>`}var sn=(e,t)=>[...new Set(e)].sort((o,n)=>o-n).map(o=>[o,o===t?r("{{time}} (usual)",{time:fe(o)}):fe(o)]),si=(e,t)=>oo(r("Game"),e.id,t.map(({id:o,title:n})=>[o,n]),o=>se({game:o})),ai=(e,t)=>oo(r("Time"),e.seconds,sn([...oi,t.seconds,e.seconds],t.seconds),o=>se({seconds:o})),ii=({countdown:e})=>oo(r("Countdown"),e,sn([...ni,e]),t=>se({countdown:t})),an=e=>e.code_changed?u:st(r("Watch without racing"),!U(),t=>ve(e.room,t)),cn=e=>Ie()?st(r("Lock the room"),e.locked,t=>se({locked:t,allow_watchers:!t})):u,ci=e=>i`
  ${st(r("Keep results unlisted"),e.unlisted,t=>se({unlisted:t}))}
  ${st(r("Generated names only"),e.generated_names,t=>se({generated_names:t}))}
`,li=e=>st(r("Let programs in"),e.allow_programs,t=>se({allow_programs:t}));function mi({show_boards:e,board_delay:t}){let o=st(r("Show racers' boards live"),e,s=>se({show_boards:s}));if(!e)return o;let n=sn([...ri,t].filter(Boolean));return i`
    ${o} ${oo(r("Delay"),t,[[0,r("No delay")],...n],s=>se({board_delay:s}))}
    <p class="small muted">${pi()}</p>
  `}var pi=()=>r("Everybody has the same deal, so a racer who can see the projector or a watcher's screen is helped by it. Such races are not ranked."),ln=({unlisted:e})=>i`
  <p class="small privacy-note">
    ${y(e?"hidden":"people")}
    ${e?r("Unlisted: names and results appear on no public page."):r("Public: anyone can see the names and results.")}
  </p>
`,os=e=>i`<a class="button" href=${T(ue(e),{view:"projector"})}>${y("screen")} ${r("Projector")}</a>`,ns=()=>Ie()?A(r("New code"),()=>M({type:"new_code"}),{picture:"rematch",look:"quiet small"}):u,rs=e=>Ut(e,()=>M({type:"start"}));async function ui(){let e=l.room?.phase==="countdown"?r("It has not begun, so the round is cancelled."):r("Everybody keeps their score, but the race is not ranked.");await K(r("End the race now?"),e,r("End race"),kt())&&await M({type:"end"})}var ss=()=>A(r("End race"),ui,{picture:"flag",look:"danger"}),as=({unranked:e,unlisted:t,show_boards:o})=>e&&(o||!t)?r("Not ranked: {{why}}",{why:e}):"",is=(e,t,o)=>i`
  ${e.schedule?u:i`<div class="settings menus">${si(t,o)} ${ai(e,t)}</div>`}
  <div class="settings">${an(e)} ${cn(e)} ${He()?u:ci(e)}</div>
  ${He()?i`<p class="small muted">${r("You stand in until the host is back.")}</p>`:mi(e)}
  <details>
    <summary class="small">${r("More settings")}</summary>
    <div class="stack">
      ${we({label:r("Seed: the same text gives the same deal"),verb:r("Use seed")},n=>se({seed:n}))}
      ${e.seeded?A(r("Draw a random seed instead"),()=>se({seed:null})):u}
      ${ii(e)} ${He()?u:li(e)}
    </div>
  </details>
`;var mn=e=>Jt(`r/${e.room}`),di=e=>i`<img class="qr" src=${T("api/qr",{url:e})} alt=${r("QR code of the invite")} />`;function cs(e){if(e.code_changed)return i`<p class="code-hidden">${y("hidden")} ${r("The host has changed the code")}</p>`;if(L().streamer)return i`<p class="code-hidden">${y("hidden")} ${r("The code is hidden")}</p>`;let t=mn(e);return i`
    <div class="invitation">
      <div>
        <p class="eyebrow">${r("Room code")}</p>
        <p class="code" translate="no">${e.room}</p>
        <p class="invite-link" translate="no">${t}</p>
      </div>
      ${Zt(t)?u:di(t)}
    </div>
  `}var qu=e=>L().streamer||e.code_changed||!e.mode.has_next_round?u:i`<p class="small-code">${r("Room code")} <strong translate="no">${e.room}</strong></p>`,ls=e=>Zt(mn(e))?i`<p class="small reach">
        ${ge("This link works only on this computer. To let phones in, start the server with {{option}}.",{option:i`<code>--host 0.0.0.0</code>`})}
      </p>`:u;function ms(e){let{streamer:t}=L(),o=()=>{W({streamer:!t}),S()};return i`
    ${Yr(r("Copy invite"),mn(e))}
    <button class="button quiet small" title=${r("Streamer mode")} @click=${o}>
      ${y("hidden")} ${t?r("Show code"):r("Hide code")}
    </button>
  `}var ps=({id:e})=>Ce().games?.includes(e);function pn(e){ps(e)||Pe({games:[...Ce().games??[],e.id]})}function us(e){let t=null;function o(){t?.over.abort(),t=null}e.addEventListener("abort",o);async function n(s){let a=Object.assign(document.createElement("div"),{className:"card lobby-lesson"});t={game:s,root:a,over:new AbortController};let c=()=>{o(),pn(s),S(),scrollTo(0,0)};S(),await eo(a,s,t.over.signal,{text:r("Ready to race"),action:c}),a.scrollIntoView({block:"nearest"})}return s=>(t&&t.game.id!==s.id&&o(),t?t.root:!U()||ps(s)?u:i`<section class="card row apart" aria-label=${r("How to play")}>
      <p>${r("New to {{game}}?",{game:s.title})}</p>
      ${A(r("Learn while you wait"),()=>n(s),{picture:"play"})}
    </section>`)}var ds=1e4;function Ye({starts_at:e=0,ends_at:t=0,phase:o}){let n=l.pausedAt??le(),s=Math.max(0,t-Math.max(n,e));return{countdown:o==="countdown"?Math.max(0,Math.ceil((e-n)/1e3)):0,left:s,spent:1-s/(t-e||1)}}function no(e){let t=NaN;Lt(()=>{let{room:o}=l,s=(o?.phase==="lobby"||o?.phase==="finished"?o.schedule?.next_at:void 0)??o?.gathers_until??o?.ends_at??0,a=Math.ceil((s-le())/1e3);a!==t&&S(),t=a},e)}function fs(e){let{left:t}=Ye(e);return i`<p class="clock ${t<=ds?"hurry":""}" role="timer" translate="no" aria-label=${r("Time left")}>
    ${xe(t)}
  </p>`}function hs(){let e="";return t=>{let{countdown:o,left:n,spent:s}=Ye(t),a=t.phase==="countdown"?`count ${o}`:n<=ds?"hurry":n<=6e4?"minute":"racing";a===e||t.phase==="finished"||(t.phase==="countdown"?(e||O(R(o,"The race starts in {{count}} second.","The race starts in {{count}} seconds.")),o>=1&&o<=3&&re("countdown")):e.startsWith("count")&&s<1?(O(r("Go!")),re("start")):e&&O(R(Math.ceil(n/1e3),"{{count}} second left.","{{count}} seconds left.")),e=a)}}var fi=async e=>He()||K(r("Give the room to {{name}}?",{name:e}),r("Only they can give it back."),r("Hand over the room")),hi=({player:e,name:t,bot:o,program:n})=>ie(I(t),s=>{let a=h=>M(h).then(()=>s()),c=(h,b,v)=>i`
      <div class="choice">${A(h,v)}<span class="small muted">${b}</span></div>
    `,m=()=>a({type:"remove",player:e});async function p(){s(),await fi(t)&&await M({type:"hand_over",player:e})}let g=l.room?.players.some(h=>h.player===e),f=i`
      ${we({label:r("Name in this room"),verb:r("Rename"),value:t},h=>a({type:"relabel",player:e,name:h}))}
      ${g&&!n?c(r("Make host"),r("You give up the host's controls."),p):u}
      ${c(r("Remove"),r("They can come back, unless the room is locked."),m)}
      ${c(r("Ban"),r("They stay out until you readmit them."),()=>a({type:"ban",player:e}))}
    `,d=c(r("Remove"),r("Frees the bot's seat."),m);return i`${o&&!n?d:f} ${A(r("Close"),s,{look:"quiet"})}`}),un=(e,t)=>i`
  <li>
    <button class="seat" aria-haspopup="dialog" @click=${()=>hi(e)}>${t} ${y("more")}</button>
  </li>
`,gi=({player:e,name:t,banned:o})=>i`
  <li>
    ${I(t)} <span class="badge">${o?r("banned"):r("removed")}</span>
    ${A(r("Readmit"),()=>M({type:"readmit",player:e}),{look:"small",name:r("Readmit {{name}}",{name:t})})}
  </li>
`,$s=e=>i`
  <h3>${r("Removed")}</h3>
  <ul class="removed">
    ${e.put_out.map(gi)}
  </ul>
`;function $i(e){let t=new Map([...e.players,...e.watchers].map(({player:s,name:a})=>[s,a])),o=new Set([$.player,...e.put_out.map(({player:s})=>s)]);return(l.results?.series??[...l.gone].map(([s,a])=>({player:s,name:a}))).filter(({player:s,name:a})=>t.get(s)!==a&&!o.has(s)&&!s.startsWith("bot-"))}var gs=(e,t)=>t.length?i`
        <h3>${e}</h3>
        <ul class="roster long" aria-label=${e}>
          ${t.map(o=>un(o,i`${y("person")} ${I(o.name)}`))}
        </ul>
      `:u,ys=e=>i`
  ${gs(R(e.watchers.length,"{{count}} watcher","{{count}} watchers"),e.watchers)}
  ${gs(r("Other names in the results"),$i(e))}
`;var fn={easy:[r("easy"),r("easy bot"),r("Add easy bot")],medium:[r("medium"),r("medium bot"),r("Add medium bot")],hard:[r("hard"),r("hard bot"),r("Add hard bot")]},yi=({ghost:e,bot:t,strength:o,program:n})=>(e||t)&&!n?i`<span class="badge">${e?r("ghost"):o?fn[o][1]:r("bot")}</span>`:Fn({program:n}),bi=(e,t)=>i`
  ${y(e.bot?"bot":"person")} ${I(e.name)} ${yi(e)}
  ${e.player===$.player?i`<span class="badge hot">${r("you")}</span>`:u}
  ${e.player===t.host?i`<span class="badge">${r("host")}</span>`:u}
  ${e.away?i`<span class="badge">${r("away")}</span>`:u}
`;function wi(e,t){let o=bi(e,t);return e.player!==$.player&&(e.bot&&!e.program?C():Ie())?un(e,o):i`<li><span class="seat">${o}</span></li>`}var dn=e=>A(fn[e][0],()=>M({type:"add_bot",strength:e}),{look:"small",name:fn[e][2]}),vi=()=>i`
  <div class="row"><span class="small muted">${r("Add a bot")}</span> ${dn("easy")} ${dn("medium")} ${dn("hard")}</div>
`;function Rt(){let e="",t=({target:n})=>{e=n.value.trim().toLowerCase(),S()},o=i`
    <label class="field">${r("Find a racer")} <input class="input" type="search" dir="auto" @input=${t} /></label>
  `;return(n,s=!1)=>{let a=C()&&(n.large||e),c=n.players.filter(({name:p})=>!a||p.toLowerCase().includes(e)),m=n.count-n.players.length;return i`
      <div class="row apart">
        <h2>${R(n.count,"{{count}} racer","{{count}} racers")}</h2>
        ${n.locked?i`<span class="badge">${r("locked")}</span>`:u}
      </div>
      ${C()&&s?vi():u} ${a?o:u}
      ${Ie()&&n.put_out.length?$s(n):u}
      <ul class="roster ${C()?"long":""}" aria-label=${r("Racers")}>
        ${c.map(p=>wi(p,n))}
      </ul>
      ${m>0&&n.players.length?i`<p class="muted">${R(m,"and {{count}} other","and {{count}} others")}</p>`:u}
      ${n.count===0?i`<p class="muted">${r("Nobody is here yet. Pass on the code or the invite.")}</p>`:u}
      ${e&&!c.length?i`<p class="muted">${r("Nobody here has that name.")}</p>`:u}
      ${Ie()?ys(n):u}
    `}}var xi=()=>nn(r("Save")),ws=e=>e.phase==="lobby"&&!e.generated_names&&!!U()&&rn(),ki=(e,t,o,n)=>i`
  ${ws(e)?u:xi()} ${C()?is(e,t,o):an(e)}
  <div class="row apart">
    ${C()?os(e):u}${A(r("Leave room"),n,{look:"quiet"})}
  </div>
`,bs=e=>e.code_changed?u:i`
  <section class="card stack invite" aria-label=${r("Invite")}>
    ${cs(e)} ${ls(e)}
    <div class="row">${ms(e)} ${C()?ns():u}</div>
  </section>
`,Si=()=>i`
  <p class="awaiting" role="status">${U()?r("You are in. The host starts the race."):r("You are watching. The host starts the race.")}</p>
`;function vs(e,{games:t,signal:o,setTitle:n,exit:s}){es(o);let a=us(o),c=Rt();return(m,p)=>{n(r("{{game}} lobby",{game:p.title}));let g=i`
      <div class="stack">
        <header class="card lobby-header">
          ${Le(p)}
          <div>
            <h1>${p.title}</h1>
            <p class="muted">${p.blurb}</p>
            <p class="small">
              ${R(m.count,"{{count}} racer, {{time}}.","{{count}} racers, {{time}}.",{time:fe(m.seconds)})}
              ${as(m)}
              <a href=${T("learn",{game:p.id})}>${r("How to play")}</a>
            </p>
            ${ln(m)}
          </div>
          ${C()?rs(r("Start race")):Si()}
        </header>
        <div class="columns">
          <div class="stack">
            ${C()?bs(m):u} ${ws(m)?ts():u} ${a(p)}
            <section class="card stack" aria-label=${r("Settings")}>${ki(m,p,t,s)}</section>
          </div>
          <div class="stack">
            <section class="card stack">${c(m,p.ranked)}</section>
            ${C()?u:bs(m)}
          </div>
        </div>
      </div>
    `;w(g,e)}}function xs(e,{signal:t,setTitle:o,exit:n}){let s=Rt();return no(t),(a,c)=>{let m=Math.max(0,Math.ceil(((a.gathers_until??0)-le())/1e3));o(r("Finding rivals"));let p=i`
      <div class="card stack matchmaking">
        ${Le(c)}
        <h1>${r("Finding rivals…")}</h1>
        <p><strong>${c.title}.</strong> ${c.blurb}</p>
        <p class="muted number" role="timer">
          ${m?R(m,"Bots take the empty seats in {{count}} second.","Bots take the empty seats in {{count}} seconds."):r("Here we go.")}
        </p>
        ${s(a)} ${ln(a)} ${A(r("Cancel"),n,{look:"quiet"})}
      </div>
    `;w(p,e)}}var ks=e=>Math.max(0,Math.ceil((e-(l.pausedAt??le()))/1e3)),Ss=e=>R(ks(e),"Waiting {{count}} second for absent racers","Waiting {{count}} seconds for absent racers");function As(){let e=0;return t=>{if(!t)return u;let o=R(ks(t),"The others are done. Are you there? The race ends in {{count}} second.","The others are done. Are you there? The race ends in {{count}} seconds.");return t!==e&&(O(o),re("countdown")),e=t,i`
      <div class="last-call">
        <p>${o}</p>
        <button class="button primary" @click=${()=>V({type:"still_here"})}>${r("I'm here")}</button>
      </div>
    `}}function _s(e){let{progress:t,gone:o,position:n}=l,s=new Map(e.players.map(m=>[m.player,m])),c=(t.size?[...t.keys()]:e.players.filter(({racing:m})=>m).slice(0,20).map(({player:m})=>m)).map(m=>{let p=s.get(m),{rank:g,name:f,...d}=t.get(m)??{score:0,n:0,done:!1},{score:h,n:b,done:v}=m===$.player&&n||d,P=o.get(m)??p?.name??f??"",F=e.programs?.includes(m);return{...p,program:F,player:m,name:P,gone:o.has(m),score:h,n:b,done:v,rank:g}});return c.map(m=>({...m,rank:m.rank??1+c.filter(({score:p})=>p>m.score).length}))}var Ts=25;function Ai(e,t){let o=Math.max(1,...t.map(({score:a})=>a)),n=Math.max(0,...t.map(({n:a})=>a)),s=1-(1-Ye(e).spent)*Ts/(Ts+n);return({score:a})=>Number((Math.max(0,a)/o*s).toFixed(2))}var _i=({ghost:e,program:t})=>i`${y(e?"ghost":"bot")}<span class="visually-hidden">${e?r("ghost"):t?r("program"):r("bot")}</span>`,Ti=i`${y("flag")}<span class="visually-hidden">${r("finished with")}</span>`,Ri=({done:e,score:t})=>i`${e?Ti:u} ${de(t)}`,Ei=({gone:e})=>e?i`<span class="gone">${r("(left)")}</span>`:u;function Rs(e,t){let o=Ai(e,t),n=e.large?10:t.length,s=n>10?3:n>5?2:1;return i`
    <ul
      class="track columns-${s}"
      aria-label=${r("Racers")}
      .style=${`--lanes: ${n}; --rows: ${Math.ceil(n/s)}`}
    >
      ${t.map(a=>i`
          <li class="lane ${a.player===$.player?"mine":""}" .style=${`--distance: ${o(a)}`}>
            <span class="place">${t.some(({n:c})=>c)?a.rank:""}</span>
            <span class="who">
              ${a.bot||a.program?_i(a):u}
              ${a.player===$.player?r("You"):I(a.name)} ${Ei(a)}
            </span>
            <span class="rail" aria-hidden="true"><span class="bar"></span></span>
            <span class="points">${Ri(a)}</span>
          </li>
        `)}
    </ul>
  `}var ro=(e,t,o,n)=>i`
  <button
    class="button quiet square"
    aria-label=${e}
    title=${e}
    aria-pressed=${n??u}
    @click=${o}
  >
    ${y(t)}
  </button>
`;function Li(){let e=()=>{jr(),S()};return ro(r("Mute"),nt()?"muted":"sound",e,nt())}async function Ni({concessions:e,moveName:t}){let o=()=>i`
    <form method="dialog" class="stack">
      ${e.map(s=>i`<button class="button" value=${s}>${t(s)}</button>`)}
      <button class="button quiet" value="" autofocus>${r("Cancel")}</button>
    </form>
  `,n=await ie(r("End the game?"),o,kt());n&&jo(n)}async function Mi(e){if(e?.concessions.length)return Ni(e);let t=l.position?.score?r("Your run ends here. Your score so far stands."):r("Your run ends here.");await K(r("Resign?"),t,r("Resign"),kt())&&Er()}var Oi=(e,t)=>i`
  <div class="countdown">
    <p class="count" role="timer">${Ye(e).countdown||r("Go")}</p>
    <h2>${t.title}</h2>
    <p class="muted">${t.blurb}</p>
  </div>
`;function Ci(e,t){let o=t.filter(({done:a})=>!a).length,n=e.large?r("Finished. Waiting for the others"):R(o,"Finished. Waiting for {{count}} rival","Finished. Waiting for {{count}} rivals"),s=e.phase==="finished"||!e.large&&t.every(({done:a})=>a);return i`
    <span aria-hidden="true">${s?r("The race is over"):e.last_call?Ss(e.last_call):n}</span>
    <span class="visually-hidden">${r("Your run is over.")}</span>
  `}function Pi(e,t){let o=t.find(({player:s})=>s===$.player),n=e.field??0;return i`
    <p class="score">
      <span class="eyebrow">${o?.n&&n>1?r("{{place}} of {{total}}",{place:qe(o.rank),total:n}):r("Score")}</span>
      <strong translate="no">${de(l.position?.score??0)}</strong>
    </p>
  `}function hn(e,{signal:t,setTitle:o,exit:n}){let s=hs(),a=As(),c=Rt(),m=Object.assign(document.createElement("div"),{className:"board-root"}),p=()=>e.querySelector("dialog"),g=!1,f,d,h={};no(t);function b(E){if(!f||!l.position||h.position===l.position&&h.pending===l.pending)return;let x=!h.position;h={...l},f.show({...l.position,pending:l.pending}),l.position.n===1&&pn(E),x&&document.hasFocus()&&(H(m,'[tabindex="0"]')??H(m,"button"))?.focus({preventScroll:!0})}async function v(E){try{f=await Gt(m,E,t,jo)}catch(x){d=x}S()}function P(){p()?.showModal(),S()}function F(E,x){return d?X(d):f&&l.position?u:E.phase==="countdown"?Oi(E,x):J(r("Fetching the board…"))}return(E,x)=>{g||v(x),g=!0;let N=_s(E),Z=l.position?.done||E.phase==="finished",q=E.field===1,Se=Z&&E.show_boards&&E.phase==="racing"&&!q;m.hidden=!(f&&l.position),o(r("{{game}} race",{game:x.title})),s(E);let js=i`
      <div class="race" data-page="race whole-window" ?data-alone=${q} ?data-scoreless=${!x.scored}>
        <h1 class="visually-hidden">${r("{{game}} race",{game:x.title})}</h1>
        <div class="hud">
          <div class="tools">
            ${Z||!l.position?ro(r("Leave room"),"back",n):ro(r("Resign"),"flag",()=>Mi(f))}
            ${Li()} ${C()?ro(r("Host's controls"),"people",P):u}
          </div>
          ${fs(E)} ${Pi(E,N)}
          <div class="time-bar" .style=${`--spent: ${Ye(E).spent.toFixed(3)}`}></div>
        </div>
        ${q?u:Rs(E,N)}
        <div class="play-area" tabindex="-1">${m} ${F(E,x)}</div>
        <p class="finish-note" role="status">${Z?Ci(E,N):u}</p>
        ${Se?A(r("Watch the others"),()=>Tr(!0),{picture:"screen",look:"primary watch-others"}):u}
        ${Z?u:a(E.last_call)}
        <dialog class="card" aria-label=${r("Host's controls")}>
          <div class="stack">
            <div class="row apart">${A(r("Close"),()=>p()?.close())} ${ss()}</div>
            ${p()?.open?i`${cn(E)} ${c(E)}`:u}
          </div>
        </dialog>
      </div>
    `;w(js,e),b(x)}}var Bi=1e3,so=e=>(t,o)=>{let n;return w(J(r("Loading…")),t),Pt().then(s=>{o.signal.aborted||(n=s[e](t,o),S())},s=>w(X(s),t)),(s,a)=>n?.(s,a)},Ls=so("results"),Hi=so("watch"),Es=so("projector"),Ns=so("eventRoom"),Ii=(e,{setTitle:t})=>()=>{t(r("Open in another tab"));let o=i`
      <div class="state">
        ${y("screen")}
        <h1>${r("This tab has stopped")}</h1>
        <p role="alert">${r("Your seat was taken up in another tab or on another device. Your score goes on there.")}</p>
        <button class="button primary" @click=${Br}>${r("Play here instead")}</button>
      </div>
    `;w(o,e)},ji=(e,t)=>i`
  <div class="state">
    ${y("people")}
    <h1>${r("You are out of the room")}</h1>
    <p role="alert">${l.leftReason||r("You have left it.")}</p>
    <div class="row centred">
      <button class="button primary" @click=${e}>${r("Find another race")}</button>
      ${t?i`<a class="button" href="e/${t}">${r("The event's page")}</a>`:i`<button class="button" @click=${()=>location.reload()}>${r("Try to rejoin")}</button>`}
    </div>
  </div>
`;function Fi({phase:e,mode:t,schedule:o}){return o&&(e==="lobby"||e==="finished")?Ns:e==="lobby"?t.matchmade?xs:vs:e==="finished"?Ls:U()?.racing&&!l.spectating?hn:Hi}var qi=({phase:e,mode:t})=>e!=="finished"||t.has_next_round;function Ms(e,t){let o,n=0,s="",a=l.room?.schedule?.event,c=async()=>{await Vt()&&t.exit()};function m(d,h){o?.over.abort(),clearTimeout(n),n=0;let b=document.createElement("div"),v=new AbortController;return w(b,e),scrollTo(0,0),o={scene:d,round:h,over:v,redraw:d(b,{...t,exit:c,signal:v.signal})},o}async function p(d){let h=`${d.game} ${d.version}`;if(s!==h){s=h,w(J(r("Loading…")),e);try{await cr(d),t.games=await ee(),g()}catch(b){t.signal.aborted||w(X(b),e)}}}function g(d=!0){if(t.signal.aborted)return;let{room:h}=l;h&&(a=h.schedule?.event);let b=h&&jt(t.games,h);if(on(!!(h&&k!=="replaced"&&(t.projector||qi(h)))),!h||!b)return o?.over.abort(),o=void 0,h?p(h):(t.setTitle(r("Out of the room")),w(ji(t.exit,a),e));let v=k==="replaced"?Ii:t.projector?Es:Fi(h),P=`${h.series} ${h.round}`;if((v===Ls||v===Ns)&&o?.scene===hn&&o.round===P&&d)return n||(n=setTimeout(()=>g(!1),Bi),Pt().catch(()=>{}),re("finish"),O(r("The race is over.")),zn()),o.redraw(h,b);let F=o?.scene!==v||o.round!==P&&v!==Es;(F||!o?m(v,P):o).redraw(h,b),F&&document.hasFocus()&&!e.contains(document.activeElement)&&H(document,"main").focus({preventScroll:!0}),h.phase==="lobby"&&U()&&ot(b).catch(()=>{})}let f=()=>g();Be(f,t.signal),Y(f,t.signal),_("status",f,t.signal),t.signal.addEventListener("abort",()=>{o?.over.abort(),on(!1)}),g()}function Di(e){try{return decodeURIComponent(e)}catch{return e}}function Yi(){let{phase:e="",players:t=[]}=l.room??{};return C()&&["lobby","finished"].includes(e)&&t.some(({player:o})=>o===$.player)}async function Ui(e,{id:t,query:o,signal:n,setTitle:s}){let a=o.get("view")==="projector",c=b=>Ht(T(ue(b),{view:a?"projector":null})),m=Fe(Di(t));m&&(m!==history.state?.room&&Ke({room:m,watching:!1}),c({room:m})),s(r("Room")),w(J(r("Finding your place in the room…")),e);let[p]=await Promise.all([ee(),l.room?null:fr(n)]),g=history.state??{},f=m||l.room?.room||(g.watching?g.room:l.otherSeat?.room??g.room);function d(){if(!l.room)return;let{room:b}=l.room,v=!U();(history.state?.room!==b||history.state.watching!==v)&&Ke({room:b,watching:v}),c(l.room)}async function h(b){if(!f)throw new Error(r("You are in no room. Join one by its code, or open your own from the home page."));let v=l.room?.room===f;if((l.room?!v:!b&&l.otherSeat?.room!==Do(f))&&!await et())return Q("room",{replace:!0});let F=l.room?.phase==="lobby"||l.room?.phase==="finished";(!v||a&&F&&U())&&await ve(f,b||void 0),a&&Yi()&&await M({type:"give_up_seat"}),!n.aborted&&(Be(d,n),d(),n.addEventListener("abort",()=>j()!=="room"&&Hr()),Ms(e,{games:p,projector:a,signal:n,setTitle:s,exit:()=>Q("./")}))}await h(a||g.room===f&&g.watching).catch(b=>{let v=b instanceof oe&&["room_full","not_allowed"].includes(b.code),P=i`
      <div class="state">
        ${y("people")}
        <h1>${r("No way into this room")}</h1>
        <p role="alert">${z(b)}</p>
        ${Xt()}
        <div class="row centred">
          ${v?A(r("Watch instead"),()=>h(!0),{look:"primary"}):u}
          ${f?i`<button class="button" @click=${()=>location.reload()}>${r("Try again")}</button>`:u}
          <a class="button" href="./">${r("Home")}</a>
        </div>
      </div>
    `;w(P,e)})}var ao=new WeakMap,yn=new WeakMap,$n=new MutationObserver(Os);function Os(e){for(let{target:t}of e)ao.get(t)?.remove(),ao.delete(t)}var Wi=e=>e?.nodeName==="FONT"&&e.isConnected&&!yn.has(e);function Vi(e,t){Os($n.takeRecords()),yn.set(t,{node:e,text:e.data}),ao.set(e,t),e.data="",$n.takeRecords(),$n.observe(e,{characterData:!0}),t.before(e)}function zi(e){let t=yn.get(e);t&&!e.isConnected&&!t.node.data&&ao.get(t.node)===e&&(t.node.data=t.text)}function Cs(){new MutationObserver(e=>{for(let{removedNodes:t,addedNodes:o,previousSibling:n,nextSibling:s}of e)for(let a of t){let c=[...o,n,s].find(Wi);a instanceof Text&&!a.isConnected&&c?Vi(a,c):zi(a)}}).observe(document.body,{childList:!0,subtree:!0})}function Ki(e){let t=new Intl.DisplayNames(e,{type:"language"}).of(e)??e;return t[0].toLocaleUpperCase(e)+t.slice(1)}var Gi=({target:e})=>Gn(e.value),Ps=()=>ko.length>1?i`<label class="language-switch">
        ${y("globe")}
        <select class="input" translate="no" aria-label=${r("Language")} @change=${Gi}>
          ${ko.map(e=>i`<option value=${e} lang=${e} .selected=${e===Ne}>${Ki(e)}</option>`)}
        </select>
      </label>`:u;var io=e=>j()===e?"page":"false",Zi=()=>i`
  <nav aria-label=${r("Site")}>
    <a class="brand" href="./" aria-current=${io("home")}
      ><img src=${ae("logo.svg")} alt="" width="40" height="40" /><bdi translate="no">${ft.name}</bdi></a
    >
    <a href="daily" aria-current=${io("daily")}>${y("calendar")}<span class="label">${r("Daily")}</span></a>
    <a href="leaderboard" aria-current=${io("leaderboard")}
      >${y("trophy")}<span class="label">${r("Leaderboard")}</span></a
    >
    <a href="me" aria-current=${io("me")}>
      ${y("person")}<span class="label"><span class="visually-hidden">${r("My page:")} </span>${I($.name)}</span>
    </a>
  </nav>
`,Ji=()=>i`
  <a href="privacy">${ft.contact?r("Privacy and contact"):r("Privacy")}</a> ${Ps()}
`;function Bs(){return k==="blocked"?r("The site answers, but its WebSocket is blocked, so you cannot race. Try another network, or ask the site's operator to let WebSockets through the proxy."):k==="offline"?l.position?.done===!1?r("Connection lost. Reconnecting… Your moves are kept."):r("Connection lost. Reconnecting…"):l.outage||l.moveError}function Xi(){let{room:e,otherSeat:t}=l,o=e??t;if(!o||j()==="room"||j()==="embed")return u;if(e?.phase==="finished"&&!e.mode.has_next_round)return u;let n=e?be():t?.racing;return i`
    <div class="banner">
      ${n?r("Your race is on."):r("You are still in a room.")}
      <a class="button small" href=${ue(o)}>${n?r("Back to your race"):r("Return")}</a>
      ${e&&!n?i`<button class="button small quiet" @click=${Vt}>${r("Leave")}</button>`:u}
    </div>
  `}function Qi(){return!l.ownRoom||j()==="embed"||be()?u:i`
    <div class="banner">
      ${r("Your room is still open.")}
      <a class="button small" href="r/${l.ownRoom}">${r("Back to your room")}</a>
    </div>
  `}var Ue,ec=5*6e4;function bn(e){Ue=e,Hs()}function tc(){l.room?.room===Ue?.room&&(Ue=void 0);let e=be()||j()==="embed"||j()==="room"&&l.watching;if(!Ue||e)return u;let t=()=>bn();return i`
    <div class="banner">
      ${r("A room is open in {{club}}.",{club:Ue.name})}
      <a class="button small" href="r/${Ue.room}" @click=${()=>setTimeout(t)}>${r("Join")}</a>
      <button class="button small quiet" @click=${t}>${r("Dismiss")}</button>
    </div>
  `}var oc=()=>i`
  <p class="banner">${$.notice} <button class="button small" @click=${xr}>${r("Dismiss")}</button></p>
`,nc=()=>i`
  <div role="status">
    ${Bs()?i`<p class="banner warning">${Bs()}</p>`:u} ${$.notice?oc():u}
    ${Xi()} ${tc()} ${Qi()}
  </div>
`,Hs=()=>w(nc(),H(document,".banners"));function Is(){H(document,".banners").setAttribute("aria-label",r("Notices")),w(Ji(),H(document,".site-footer"));let e=()=>{w(Zi(),H(document,".masthead")),Hs()};_("club_room",t=>{bn(t),setTimeout(()=>Ue===t&&bn(),ec)}),_("status",e),Y(e),Be(e),sr(e)}document.querySelector("base")?.setAttribute("href",document.baseURI);j()==="embed"?document.body.classList.add("embedded"):Oe();Cs();Fr();Is();ar({daily:Qo,home:en,room:gn});export{co as a,B as b,r as c,R as d,Ae as e,Ds as f,ge as g,L as h,W as i,le as j,Tn as k,uo as l,Lt as m,k as n,_ as o,V as p,M as q,fr as r,i as s,ic as t,u,Mt as v,w,O as x,H as y,y as z,I as A,Fn as B,bc as C,wc as D,Le as E,z as F,J as G,vc as H,X as I,qn as J,Bt as K,ft as L,j as M,Q as N,Ht as O,Ge as P,T as Q,te as R,ee as S,ir as T,Zc as U,jt as V,cr as W,ie as X,K as Y,ha as Z,G as _,A as $,Ut as aa,we as ba,$ as ca,Y as da,Ce as ea,Pe as fa,Xe as ga,kr as ha,cl as ia,ll as ja,ml as ka,l as la,S as ma,Be as na,U as oa,be as pa,C as qa,kt as ra,Tr as sa,jo as ta,ue as ua,et as va,je as wa,tt as xa,Fe as ya,ve as za,de as Aa,Uo as Ba,qe as Ca,xe as Da,Bl as Ea,fe as Fa,ke as Ga,At as Ha,Wo as Ia,Zt as Ja,Jt as Ka,Yr as La,Go as Ma,Zo as Na,ka as Oa,dm as Pa,fm as Qa,hm as Ra,gm as Sa,$m as Ta,ym as Ua,bm as Va,wm as Wa,Sa as Xa,Wr as Ya,Ha as Za,Ia as _a,Fa as $a,zr as ab,Gr as bb,wp as cb,vp as db,xp as eb,Zr as fb,Jr as gb,ot as hb,re as ib,Gt as jb,eo as kb,es as lb,nn as mb,rn as nb,ts as ob,an as pb,cn as qb,pi as rb,ln as sb,os as tb,ns as ub,rs as vb,ss as wb,as as xb,cs as yb,qu as zb,ls as Ab,Ye as Bb,no as Cb,fs as Db,hs as Eb,yi as Fb,Rt as Gb,xi as Hb,ws as Ib,ki as Jb,bs as Kb,_s as Lb,Ai as Mb,Ri as Nb,Ei as Ob,Li as Pb,Oi as Qb,Ms as Rb};
/**
 * @license
 * Copyright 2017 Google LLC
 * SPDX-License-Identifier: BSD-3-Clause
 */
