var Ws=Object.defineProperty;var co=(e,t)=>{for(var o in t)Ws(e,o,{get:t[o],enumerable:!0})};var B="en",ce=new Map;function vn(e){B=e}function lo(e){for(let[t,o]of Object.entries(e))o&&!ce.has(t)&&ce.set(t,o)}var mo=()=>ce.size>0,Vs=/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;function xn(e,t){return typeof e=="number"?e.toLocaleString(B):Vs.test(t+e)?`⁨${e??""}⁩`:String(e??"")}var Et=(e,t)=>e.replace(/\{\{(\w+)(?:, (\w+))?\}\}/g,(o,n,s)=>{let a=t[n];return s==="or"?new Intl.ListFormat(B,{type:"disjunction"}).format(`${a}`.split(", ")):xn(s==="quoted"?`“${a}”`:a,e)}),uo=(e,{context:t})=>t?`${e}_${t}`:e,r=(e,t={})=>Et(ce.get(uo(e,t))??e,t);function E(e,t,o,n={}){let s=ce.get(`${uo(o,n)}_${new Intl.PluralRules(B).select(e)}`);return Et(s??(e===1?t:o),{...n,count:e})}function kn(e,t){let o=n=>new Intl.PluralRules(n,{type:"ordinal"}).select(e);return Et(ce.get(`${t.other}_ordinal_${o(B)}`)??t[o("en")],{count:e})}function _e(e,t={},o=e){let n=typeof t.count=="number"&&new Intl.PluralRules(B).select(t.count),s=ce.get(`${e}_${n}`)??ce.get(e);return s?Et(s,t):o}function zs(e,t){let o=n=>n.split(/\{\{(\w+)\}\}/).map((s,a)=>a%2===0?s:typeof t[s]=="object"?t[s]:xn(t[s],e));return e.split(/(<\w+>.*?<\/\w+>)/).map(n=>{let[,s,a]=n.match(/^<(\w+)>(.*)<\/\w+>$/)??[],c=t[s];return typeof c=="function"?c(o(a)):o(n)})}var ye=(e,t)=>zs(ce.get(uo(e,t))??e,t);var Ae=-1/0,at=1/0,Ks=5e3,Sn=new EventTarget;function _n(e,t=-1/0){let o=e-performance.now(),n=e-t,s=Number.isFinite(Ae)&&o-Ae>Ks,a=o<=at&&n>=Ae;Ae=a?Math.max(Ae,o):o,at=a?Math.min(at,n):n,s&&Sn.dispatchEvent(new Event("jump"))}var An=(e,t)=>Sn.addEventListener("jump",e,{signal:t}),le=()=>performance.now()+(at===1/0?Ae:(Ae+at)/2),Tn=0;function Rn(e){Tn=e-performance.now()}var po=()=>performance.now()+Tn;function Lt(e,t){if(t.aborted)return;let o=setInterval(e,100);t.addEventListener("abort",()=>clearInterval(o)),document.addEventListener("visibilitychange",e,{signal:t})}var wo=globalThis,En=e=>e,Nt=wo.trustedTypes,Ln=Nt?Nt.createPolicy("lit-html",{createHTML:e=>e}):void 0,Bn="$lit$",be=`lit$${Math.random().toFixed(9).slice(2)}$`,Hn="?"+be,Gs=`<${Hn}>`,Ee=document,ct=()=>Ee.createComment(""),lt=e=>e===null||typeof e!="object"&&typeof e!="function",vo=Array.isArray,Zs=e=>vo(e)||typeof e?.[Symbol.iterator]=="function",fo=`[ 	
\f\r]`,it=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Nn=/-->/g,Mn=/>/g,Te=RegExp(`>|${fo}(?:([^\\s"'>=/]+)(${fo}*=${fo}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),On=/'/g,Cn=/"/g,jn=/^(?:script|style|textarea|title)$/i,xo=e=>(t,...o)=>({_$litType$:e,strings:t,values:o}),i=xo(1),lc=xo(2),mc=xo(3),mt=Symbol.for("lit-noChange"),u=Symbol.for("lit-nothing"),Pn=new WeakMap,Re=Ee.createTreeWalker(Ee,129);function In(e,t){if(!vo(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return Ln!==void 0?Ln.createHTML(t):t}var Js=(e,t)=>{let o=e.length-1,n=[],s,a=t===2?"<svg>":t===3?"<math>":"",c=it;for(let m=0;m<o;m++){let p=e[m],d,f,h=-1,y=0;for(;y<p.length&&(c.lastIndex=y,f=c.exec(p),f!==null);)y=c.lastIndex,c===it?f[1]==="!--"?c=Nn:f[1]!==void 0?c=Mn:f[2]!==void 0?(jn.test(f[2])&&(s=RegExp("</"+f[2],"g")),c=Te):f[3]!==void 0&&(c=Te):c===Te?f[0]===">"?(c=s??it,h=-1):f[1]===void 0?h=-2:(h=c.lastIndex-f[2].length,d=f[1],c=f[3]===void 0?Te:f[3]==='"'?Cn:On):c===Cn||c===On?c=Te:c===Nn||c===Mn?c=it:(c=Te,s=void 0);let g=c===Te&&e[m+1].startsWith("/>")?" ":"";a+=c===it?p+Gs:h>=0?(n.push(d),p.slice(0,h)+Bn+p.slice(h)+be+g):p+be+(h===-2?m:g)}return[In(e,a+(e[o]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),n]},ut=class e{constructor({strings:t,_$litType$:o},n){let s;this.parts=[];let a=0,c=0,m=t.length-1,p=this.parts,[d,f]=Js(t,o);if(this.el=e.createElement(d,n),Re.currentNode=this.el.content,o===2||o===3){let h=this.el.content.firstChild;h.replaceWith(...h.childNodes)}for(;(s=Re.nextNode())!==null&&p.length<m;){if(s.nodeType===1){if(s.hasAttributes())for(let h of s.getAttributeNames())if(h.endsWith(Bn)){let y=f[c++],g=s.getAttribute(h).split(be),w=/([.?@])?(.*)/.exec(y);p.push({type:1,index:a,name:w[2],strings:g,ctor:w[1]==="."?go:w[1]==="?"?$o:w[1]==="@"?yo:Ve}),s.removeAttribute(h)}else h.startsWith(be)&&(p.push({type:6,index:a}),s.removeAttribute(h));if(jn.test(s.tagName)){let h=s.textContent.split(be),y=h.length-1;if(y>0){s.textContent=Nt?Nt.emptyScript:"";for(let g=0;g<y;g++)s.append(h[g],ct()),Re.nextNode(),p.push({type:2,index:++a});s.append(h[y],ct())}}}else if(s.nodeType===8)if(s.data===Hn)p.push({type:2,index:a});else{let h=-1;for(;(h=s.data.indexOf(be,h+1))!==-1;)p.push({type:7,index:a}),h+=be.length-1}a++}}static createElement(t,o){let n=Ee.createElement("template");return n.innerHTML=t,n}};function We(e,t,o=e,n){if(t===mt)return t;let s=n!==void 0?o._$Co?.[n]:o._$Cl,a=lt(t)?void 0:t._$litDirective$;return s?.constructor!==a&&(s?._$AO?.(!1),a===void 0?s=void 0:(s=new a(e),s._$AT(e,o,n)),n!==void 0?(o._$Co??=[])[n]=s:o._$Cl=s),s!==void 0&&(t=We(e,s._$AS(e,t.values),s,n)),t}var ho=class{constructor(t,o){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=o}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:o},parts:n}=this._$AD,s=(t?.creationScope??Ee).importNode(o,!0);Re.currentNode=s;let a=Re.nextNode(),c=0,m=0,p=n[0];for(;p!==void 0;){if(c===p.index){let d;p.type===2?d=new pt(a,a.nextSibling,this,t):p.type===1?d=new p.ctor(a,p.name,p.strings,this,t):p.type===6&&(d=new bo(a,this,t)),this._$AV.push(d),p=n[++m]}c!==p?.index&&(a=Re.nextNode(),c++)}return Re.currentNode=Ee,s}p(t){let o=0;for(let n of this._$AV)n!==void 0&&(n.strings!==void 0?(n._$AI(t,n,o),o+=n.strings.length-2):n._$AI(t[o])),o++}},pt=class e{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,o,n,s){this.type=2,this._$AH=u,this._$AN=void 0,this._$AA=t,this._$AB=o,this._$AM=n,this.options=s,this._$Cv=s?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,o=this._$AM;return o!==void 0&&t?.nodeType===11&&(t=o.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,o=this){t=We(this,t,o),lt(t)?t===u||t==null||t===""?(this._$AH!==u&&this._$AR(),this._$AH=u):t!==this._$AH&&t!==mt&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):Zs(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==u&&lt(this._$AH)?this._$AA.nextSibling.data=t:this.T(Ee.createTextNode(t)),this._$AH=t}$(t){let{values:o,_$litType$:n}=t,s=typeof n=="number"?this._$AC(t):(n.el===void 0&&(n.el=ut.createElement(In(n.h,n.h[0]),this.options)),n);if(this._$AH?._$AD===s)this._$AH.p(o);else{let a=new ho(s,this),c=a.u(this.options);a.p(o),this.T(c),this._$AH=a}}_$AC(t){let o=Pn.get(t.strings);return o===void 0&&Pn.set(t.strings,o=new ut(t)),o}k(t){vo(this._$AH)||(this._$AH=[],this._$AR());let o=this._$AH,n,s=0;for(let a of t)s===o.length?o.push(n=new e(this.O(ct()),this.O(ct()),this,this.options)):n=o[s],n._$AI(a),s++;s<o.length&&(this._$AR(n&&n._$AB.nextSibling,s),o.length=s)}_$AR(t=this._$AA.nextSibling,o){for(this._$AP?.(!1,!0,o);t!==this._$AB;){let n=En(t).nextSibling;En(t).remove(),t=n}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},Ve=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,o,n,s,a){this.type=1,this._$AH=u,this._$AN=void 0,this.element=t,this.name=o,this._$AM=s,this.options=a,n.length>2||n[0]!==""||n[1]!==""?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=u}_$AI(t,o=this,n,s){let a=this.strings,c=!1;if(a===void 0)t=We(this,t,o,0),c=!lt(t)||t!==this._$AH&&t!==mt,c&&(this._$AH=t);else{let m=t,p,d;for(t=a[0],p=0;p<a.length-1;p++)d=We(this,m[n+p],o,p),d===mt&&(d=this._$AH[p]),c||=!lt(d)||d!==this._$AH[p],d===u?t=u:t!==u&&(t+=(d??"")+a[p+1]),this._$AH[p]=d}c&&!s&&this.j(t)}j(t){t===u?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},go=class extends Ve{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===u?void 0:t}},$o=class extends Ve{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==u)}},yo=class extends Ve{constructor(t,o,n,s,a){super(t,o,n,s,a),this.type=5}_$AI(t,o=this){if((t=We(this,t,o,0)??u)===mt)return;let n=this._$AH,s=t===u&&n!==u||t.capture!==n.capture||t.once!==n.once||t.passive!==n.passive,a=t!==u&&(n===u||s);s&&this.element.removeEventListener(this.name,this,n),a&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},bo=class{constructor(t,o,n){this.element=t,this.type=6,this._$AN=void 0,this._$AM=o,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(t){We(this,t)}};var Xs=wo.litHtmlPolyfillSupport;Xs?.(ut,pt),(wo.litHtmlVersions??=[]).push("3.3.3");var Mt=(e,t,o)=>{let n=o?.renderBefore??t,s=n._$litPart$;if(s===void 0){let a=o?.renderBefore??null;n._$litPart$=s=new pt(t.insertBefore(ct(),a),a,void 0,o??{})}return s._$AI(e),s};function Qs(){let e=document.querySelector("main [data-page]")?.getAttribute("data-page")??"",{dataset:t}=document.documentElement;t.page!==e&&(t.page=e)}function v(e,t){let o=document.activeElement;if(Mt(e,t),Qs(),!o||o.isConnected&&!o.matches(":disabled"))return;let n=t.querySelector("[data-focus]")??t.closest("[tabindex]")??document.querySelector("main");n instanceof HTMLElement&&n.focus({preventScroll:!0})}function C(e){let t=document.getElementById("announcer");t.append(Object.assign(document.createElement("p"),{textContent:e})),t.childElementCount>3&&t.firstElementChild?.remove()}var H=(e,t)=>e.querySelector(t);var ea=[300,1e3,3e3],dt=document.documentElement.dataset.version,ae=e=>new URL(`static/${dt}/${e}`,document.baseURI).href,Fn=()=>new WebSocket(new URL("ws",document.baseURI).href.replace(/^http/,"ws"));async function Ot(e){for(let t of ea)try{return await e()}catch{await new Promise(o=>setTimeout(o,t))}return e()}var ta={alert:"M12 3 2 20h20ZM12 10v4m0 3v.1",back:"M19 12H5m6-6-6 6 6 6",bot:"M5 8h14v11H5Zm7 0V4M9 12v2m6-2v2M2 12v3m20-3v3",calendar:"M4 6h16v14H4Zm0 5h16M8 3v4m8-4v4",check:"m4 13 5 5L20 7",close:"m6 6 12 12M18 6 6 18",copy:"M9 9h11v11H9ZM5 15H4V4h11v1",download:"M12 4v11m-5-5 5 5 5-5M4 20h16",flag:"M5 21V4h14l-3 4.5 3 4.5H5",flame:"M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-2 1-4 3-5 0 2 1 3 2 3-1-4 0-8 2-11Z",ghost:"M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3ZM9.5 10v1m5-1v1",globe:"M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18Zm0 0c-5 5-5 13 0 18 5-5 5-13 0-18Zm-9 9h18",hammer:"m3 21 10-10M9 7l4-4 8 8-4 4Z",hidden:"M3 10c4 6 14 6 18 0M12 15v3m-6-4.5L4 16m14-2.5 2 2.5",link:"m9 15 6-6m-4-3 1-1a5 5 0 0 1 7 7l-1 1m-5 5-1 1a5 5 0 0 1-7-7l1-1",more:"M5 12h.5m6.25 0h.5m6.25 0h.5",muted:"M3 9v6h4l5 4V5L7 9Zm13 0 6 6m0-6-6 6",next:"m9 5 7 7-7 7",pause:"M8 5v14m8-14v14",people:"M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7Zm-7 9c0-7 14-7 14 0m0-15.5c4 1 4 5.5 0 6.5m3 4.5c2 1 3 2.5 3 4.5",person:"M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8Zm-8 9c0-8 16-8 16 0",play:"M7 4v16l13-8Z",previous:"m15 5-7 7 7 7",rematch:"M20 12a8 8 0 1 1-3-6.2L20 8m0-5v5h-5",screen:"M3 4h18v12H3Zm5 17 4-5 4 5",sound:"M3 9v6h4l5 4V5L7 9Zm13 0c1.5 2 1.5 4 0 6m3-9c3 4 3 8 0 12",trophy:"M7 4h10v6a5 5 0 0 1-10 0Zm0 2H3c0 4 2 5 4 5m10-5h4c0 4-2 5-4 5m-5 4v5m-4 0h8"},b=e=>i`<svg class="icon" data-icon=${e} viewBox="0 0 24 24" aria-hidden="true"><path d=${ta[e]} /></svg>`;var j=e=>i`<bdi class="name" translate="no">${e}</bdi>`,qn=({program:e})=>e?i`<span class="badge">${r("program")}</span>`:u,vc=e=>i`<strong>${e}</strong>`,xc=e=>i`<span class="rank rank-${e}">${e}</span>`,Le=({family:e})=>i`<img class="picture" src=${ae(`games/${e}/picture.svg`)} alt="" width="320" height="200" />`,z=e=>e instanceof Error?e.message:String(e),X=e=>i`<div class="state waiting" role="status">
    ${b("hammer")}
    <p>${e}</p>
  </div>`,kc=(e,t,o=u)=>i`<div class="state">
    ${b(e)}
    <p>${t}</p>
    ${o}
  </div>`,Q=(e,{heading:t,retry:o=()=>location.reload()}={})=>i`
  <div class="state">
    ${b("alert")} ${t?i`<h1>${t}</h1>`:u}
    <p role="alert">${z(e)}</p>
    <div class="row centred">
      ${t?i`<a class="button primary" href="./" data-focus>${r("Home")}</a>`:u}
      <button class="button" @click=${o}>${r("Try again")}</button>
    </div>
  </div>
`,Dn=(e,t)=>i`
  <nav class="tabs" aria-label=${e}>
    ${t.map(({text:o,href:n,current:s})=>i`<a href=${n} aria-current=${s}>${o}</a>`)}
  </nav>
`;var we=Reflect.get(window,"boot"),Yn=document.getElementById("games")?.textContent??"";var Wn="sameboard",Vn="sameboard.players";var ze=history.state?.kept;function Un(e){try{return JSON.parse(localStorage.getItem(e)??"null")}catch{return null}}function L(){if(ze)return ze;let[e,t]=[Un(Wn),Un(Vn)],o=e?.format===1||e?.format===2?e:{},n=Array.isArray(t)?t.filter(m=>typeof m?.token=="string"):[],{token:s,player:a,name:c=""}=o;return s&&!n.some(m=>m.token===s)&&n.push({token:s,player:a,name:c}),{...o,players:n}}var zn=e=>addEventListener("storage",e);function W(e){let t={...L(),...e,format:2};try{let{players:o=[],...n}=t;localStorage.setItem(Vn,JSON.stringify(o)),localStorage.setItem(Wn,JSON.stringify(n)),ze=void 0}catch{ze=t}(ze||history.state?.kept)&&Ke({kept:ze})}function Kn(){L().askedToKeep&&!matchMedia("(display-mode: standalone)").matches||(W({askedToKeep:!0}),navigator.storage?.persist().catch(()=>{}))}function Ke(e){history.replaceState({...history.state,...e},"")}var ko=(document.documentElement.dataset.languages??"en").split(" ");function Ct(e){try{let{language:t,script:o}=new Intl.Locale(e).maximize();return`${t}-${o}`}catch{return e.split("-")[0]}}async function Gn(e,t){return t==="en"?{}:Ot(async()=>{let n=await fetch(ae(`${e}/${t}.json`));return n.status===404?null:n.ok?n.json():Promise.reject(n)}).catch(()=>null)}var oa=["Arab","Hebr","Thaa","Nkoo","Adlm","Syrc"],Ne=we.language;function Zn(e){W({language:e}),location.reload()}var Jn=async e=>lo(await Gn(e,Ne)??{});lo(we.texts);var na=oa.includes(Ct(Ne).split("-")[1])?"rtl":"ltr";Object.assign(document.documentElement,{lang:Ne,dir:na});var ra=navigator.languages.find(e=>Ct(e)===Ct(Ne))??Ne;vn(new Intl.Locale(ra,{numberingSystem:"latn"}).toString());function Qn(){history.state?.outdated!==dt&&(Ke({outdated:dt}),location.reload())}function er(e){e!==dt&&Qn()}async function sa(){(await fetch(ae("app.js"),{method:"HEAD",cache:"no-store"}).catch(()=>null))?.status===404&&Qn()}var Xn=(e,t)=>document.head.appendChild(Object.assign(document.createElement("link"),{rel:e,href:t}));async function aa(e,t){let[o,n]=[ae(`${e}.js`),Xn("stylesheet",ae(`${e}.css`))];Xn("modulepreload",o);let s=new Promise((a,c)=>Object.assign(n,{onload:a,onerror:c}));try{return await Promise.all([Jn(t),s]),await import(o)}catch(a){throw n.remove(),await sa(),a}}var So=new Map,_o=0;function Ao(e,t){let o=()=>aa(e(_o?`~${_o}`:""),t).catch(s=>{throw _o++,s}),n=So.get(e(""))??Ot(o).catch(s=>{throw So.delete(e("")),new Error(r("Part of the page did not load. Check your connection, then try again."),{cause:s})});return So.set(e(""),n),n}var Pt=()=>Ao(e=>`more${e}`,"locales/more"),Bt=async e=>Reflect.get((await Pt()).screens,e);var tr=e=>document.querySelector(`meta[${e}]`)?.getAttribute("content")??"",ft={name:tr("property='og:site_name'"),contact:tr("name=contact")};var or={"":"home","r/":"room",room:"room",daily:"daily",learn:"learn","challenge/":"challenge",embed:"embed",leaderboard:"leaderboard",scores:"scores","replay/":"replay","series/":"series","e/":"event","new-event":"new-event",me:"me","players/":"player",clubs:"clubs","clubs/":"club","c/":"club-invite","runs/":"club-runs",privacy:"privacy"},nr=document.querySelector("main"),rr=new EventTarget,me,sr={},Ro=()=>location.pathname.slice(new URL(document.baseURI).pathname.length);function I(){let e=Ro().replace(/\/$/,"").replace(/\/.+/,"/");return Object.hasOwn(or,e)?or[e]:void 0}var ar=e=>rr.addEventListener("change",e);function ee(e,{replace:t=!1}={}){let o=new URL(e,document.baseURI);history[t||o.href===location.href?"replaceState":"pushState"](history.state,"",o),To()}function Ht(e){let t=new URL(e,document.baseURI);t.href!==location.href&&(history.replaceState(history.state,"",t),me&&(me.path=Ro()))}async function To(){let e=Ro(),t=new URLSearchParams(location.search);if(rr.dispatchEvent(new Event("change")),me?.path===e&&me.requery)return me.requery(t);let o=document.createElement("div");nr.replaceChildren(o),me&&(me.leaving.abort(),nr.focus({preventScroll:!0}),scrollTo(0,0)),me={path:e,leaving:new AbortController};let n=me,{signal:s}=n.leaving,a=c=>{s.aborted||(document.title=`${c} · ${ft.name}`)};v(X(r("Loading…")),o);try{let c=I();if(!c)throw new Error(r("There is no page at this address. Check the link, or start from the home page."));let m=sr[c]??await Bt(c);s.aborted||(n.requery=await m.mount(o,{id:e.split("/")[1]??"",query:t,signal:s,setTitle:a}))}catch(c){a(r("This page cannot be shown")),v(Q(c,{heading:r("This page cannot be shown")}),o)}}function ia(e){let t=e.target instanceof Element?e.target.closest("a"):null;if(!(!t||t.target||t.hasAttribute("download")||e.defaultPrevented)&&!(e.button||e.ctrlKey||e.metaKey||e.shiftKey||e.altKey)&&!(!t.href.startsWith(document.baseURI)||t.href.startsWith(`${document.baseURI}api/`))){if(I()==="embed")return t.setAttribute("target","_blank");e.preventDefault(),ee(t.href)}}function ir(e){sr=e,document.addEventListener("click",ia),addEventListener("popstate",To),To()}function ca(e){if(e==="Earlier run")return r("Earlier run");let[,t,o]=e.match(/^(\w+) (\w+)$/)??[],n=o==="Bot",s=_e(`${t}_adjective`,{},"");if(!n)return s&&_e(`{{adjective}} ${o}`,{adjective:s},"");let a=_e(`{{adjective}} ${t}`,{adjective:""},"");return a&&r("{{animal}} Bot",{animal:a})}function jt(e){if(!mo())return e;let t=e.replace(/ \d+$/,""),o=ca(t).replace(/[\u2068\u2069]/g,"").replace(/ +/g," ").trim();return o?o+e.slice(t.length):e}function la(e,t){if(!t||typeof t!="object"||Array.isArray(t))return t;for(let[o,n]of Object.entries(t)){if(typeof n!="string")continue;let s=t[`${o}_key`];s?t[o]=_e(s,t[`${o}_params`]??{},n):(o==="message"||o==="error")&&t.reason?t[o]=_e(t.reason,t.params,n):(o==="title"||o==="blurb")&&t.family?t[o]=_e(n):o==="name"&&t.player&&(t.name=jt(n))}return t}var ht=e=>JSON.parse(e,mo()?la:void 0);var Ge=class extends Error{constructor(t,o,n){super(t),this.status=o,this.body=n}};function R(e,t={}){let o=Object.entries(t).filter(([,s])=>s!=null&&s!==""),n=new URLSearchParams(o.map(([s,a])=>[s,String(a)])).toString();return n?`${e}?${n}`:e}async function oe(e,t,o){let n={...t},s=e.replace(/\{(\w+)\}/g,(p,d)=>{let f=n[d];return delete n[d],String(f)}),a=await fetch(R(`api/${s}`,n),{headers:o}).catch(()=>{throw new Ge(r("The server cannot be reached. Check your connection, then try again."),0)}),c=await a.text().then(ht).catch(()=>null);if(a.ok&&c)return c;let m=c?.error??r("The server answered with status {{status}}. Try again in a moment.",{status:a.status});throw new Ge(m,a.status,c)}var gt=ht(Yn),{limits:Me}=gt,te=async()=>gt.games;async function cr(e){let t=await te(),o=e?t.find(n=>n.id===e):t.find(({ranked:n})=>n)??t[0];if(o)return o;throw new Ge(r("This server does not offer the game “{{game}}”. Pick one on the home page.",{game:e?.slice(0,40)}),404)}var Xc=(e,t)=>[...e,...gt.withdrawn].some(({id:o})=>o===t)?"":r("This needs the game “{{game}}”, which is not installed.",{game:t});function It(e,{game:t,version:o}){let n=[...e,...gt.withdrawn].find(({id:s})=>s===t);return n&&[n,...n.earlier].find(s=>s.version===o)}async function lr(e){It(await te(),e)||(gt=await oe("games"));let t=It(await te(),e);if(t)return t;let o={game:e.game,version:e.version};throw new Ge(r("This needs version {{version}} of the game “{{game}}”, which is not installed.",o),404)}var ma=4e3,ur=6e3,ua=300,pa=5e3,K=class extends Error{constructor(t,o,n){super(t),this.code=o,this.reason=n}},k="idle",ue=null,pr=0,$t=0,Ze=0,dr=0,Lo=0,yt=0,da=0,fr=new EventTarget;function A(e,t,o){fr.addEventListener(e,n=>t(n.detail),{signal:o})}var Ft=(e,t)=>fr.dispatchEvent(new CustomEvent(e,{detail:t}));function bt(e){k!==e&&(k=e,Ft("status"))}function V(e){let t=e.type==="hello"||e.type==="join"&&e.keep_race;return ue?.readyState!==WebSocket.OPEN||!(k==="online"||t)?!1:(ue.send(JSON.stringify(e)),!0)}function O(e){let t=String(++da),o=new AbortController;return new Promise((n,s)=>{let a=!1,c=()=>{a||(a=V({...e,id:t}))},m=()=>s(new K(r("There is no connection to the server. Try again in a moment."),"offline")),p=d=>d.type==="error"?s(new K(d.message,d.code,d.reason)):n(d);A("answer",d=>d.id===t&&p(d),o.signal),Oe(),A("status",()=>k==="online"?c():m(),o.signal),A("open",c,o.signal),k==="online"||k==="connecting"?c():m()}).finally(()=>o.abort())}function No(e){return new Promise(t=>{Oe(),k==="online"?t():A("status",()=>k==="online"&&t(),e)})}function Oe(){(k==="idle"||k==="replaced")&&wt()}function wt(){bt("connecting"),Mo()}function Mo(){Oo();let e=we.socket&&we.socket.readyState<=WebSocket.OPEN?we.socket:Fn();we.socket=void 0,ue=e;let t=()=>{$t=0,e.onclose=qt,Ft("open")};e.onopen=t,e.onmessage=({data:o})=>fa(ht(o)),e.onclose=mr,yt=setTimeout(()=>e.readyState===WebSocket.OPEN?qt():mr(),2*ur),e.readyState===WebSocket.OPEN&&t()}function Oo(){[dr,Lo,yt].forEach(clearTimeout),Ze=0,ue&&(ue.onopen=ue.onmessage=ue.onclose=null,ue.close(),ue=null)}function qt(){Oo();let e=Math.min(ua*2**pr++,pa);dr=setTimeout(Mo,e*(.5+Math.random()/2)),bt($t>=2?"blocked":"offline")}async function mr(){qt();let e=await fetch("healthz",{cache:"no-store"}).catch(()=>null);k!=="online"&&($t=e?.ok?$t+1:0,$t>=2&&bt("blocked"))}function Eo(){k!=="online"||Ze||(clearTimeout(Lo),Ze=performance.now(),yt=setTimeout(qt,ur),V({type:"ping"}))}function fa(e){if("now"in e&&_n(e.now,e.type==="pong"&&Ze?Ze:void 0),e.type==="pong"&&(clearTimeout(yt),Ze=0,Lo=setTimeout(Eo,ma)),e.type==="error"&&e.code==="replaced")return Oo(),bt("replaced");Ft(e.type,e),"id"in e&&Ft("answer",e),e.type==="welcome"&&k!=="online"&&(clearTimeout(yt),pr=0,bt("online"),Eo())}function hr(){document.hidden||(k==="offline"||k==="blocked"?Mo():Eo())}document.addEventListener("visibilitychange",hr);addEventListener("online",hr);var ha=2e3,$={player:L().player??"",name:L().name??"",naming:"chosen",moderator:!1,address:null,notice:""},D=L().token,ne,gr="",$r=0,yr=new EventTarget,Bo=()=>{yr.dispatchEvent(new Event("change"))},Y=(e,t)=>yr.addEventListener("change",e,{signal:t});function Dt(e){Object.entries(e).every(([t,o])=>Reflect.get($,t)===o)||(Object.assign($,e),Bo())}var Je=()=>L().players??[],Ho=e=>e.token===D||e.player===$.player,br=()=>Je().filter(e=>!Ho(e)),Ce=()=>Je().find(Ho)??{};function Pe(e){W({players:Je().map(t=>Ho(t)?{...t,...e}:t)}),Bo()}function vt(e){let t=L().token===e?{token:void 0,player:void 0,name:void 0}:{};W({...t,players:Je().filter(o=>o.token!==e)})}var Co=!1;function wr(){vt(D),D=void 0;let e=Co?"":r("Your player has been erased, so you carry on as a new one.");Dt({player:"",name:"",moderator:!1,notice:e})}function Po(){clearTimeout($r);let e=L();ne||(D=e.token??D),V({type:"hello",protocol:1,...ne??{token:D,player:e.player}})}function vr(){let e=L();if(!(!e.token||ne)){if(e.token!==D&&k!=="idle")return wt();e.name&&e.name!==$.name?Dt({name:e.name,naming:"chosen"}):Bo()}}A("open",Po);zn(vr);A("welcome",({player:e,name:t,naming:o,moderator:n,address:s,client:a,...c})=>{let m=!ne&&![void 0,c.token].includes(L().token);if(D=c.token,ne=void 0,m)return void setTimeout(vr);let p=h=>h.token===D||h.player===e,d={token:D,player:e,name:t},f=Je().filter(h=>!p(h));W({...d,players:[{...Je().find(p),...d},...f]}),Dt({player:e,name:t,naming:o,moderator:n,address:s,notice:$.notice===gr?"":$.notice}),er(a)});A("erased",()=>{wr(),setTimeout(wt)});A("error",({about:e,code:t,reason:o,message:n})=>{if(e==="hello"){if(ne)t==="bad_token"&&ne.token&&vt(ne.token),ne=void 0;else if(o==="account.erased")wr();else if(t==="bad_token")vt(D),D=void 0,xt(r("This server no longer knows your old player, so you have a new one. A recovery code brings yours back."));else{gr=n,xt(n),(t==="unavailable"||t==="rate_limited")&&($r=setTimeout(Po,ha));return}Po()}});var Xe=()=>D?{Authorization:`Bearer ${D}`}:{},xt=e=>Dt({notice:e}),xr=()=>xt(""),kr=e=>O({type:"rename",name:e}),ml=async()=>(await O({type:"recovery"})).code,ul=e=>_r({recovery:e}),Sr=e=>_r({token:e?.token,player:e?.player});function _r(e){let t=new AbortController;return new Promise((o,n)=>{ne=e,wt(),A("welcome",o,t.signal),A("error",s=>s.about==="hello"&&n(new K(s.message,s.code)),t.signal),A("status",()=>k!=="online"&&n(new K(r("There is no connection to the server."),"offline")),t.signal)}).finally(()=>{ne=void 0,t.abort()})}async function pl(){Co=!0,await O({type:"erase"}).finally(()=>{Co=!1})}var Io=()=>({room:null,position:null,pending:[],holdMoves:!1,resigning:!1,spectating:!1,moveError:"",progress:new Map,gone:new Map,results:null,openedBy:null,leftReason:"",outage:"",pausedAt:null,otherSeat:null}),l={...Io(),watching:!1,leftSeries:"",ownRoom:""},Tr=new EventTarget,T=()=>{Tr.dispatchEvent(new Event("change"))},Be=(e,t)=>Tr.addEventListener("change",e,{signal:t}),U=()=>l.watching?void 0:l.room?.players.find(({player:e})=>e===$.player),ve=()=>["countdown","racing"].includes(l.room?.phase??"")&&!!U()?.racing,P=()=>l.room?.host===$.player,He=()=>P()&&l.room?.owner!==$.player,je=()=>P()&&!(He()&&l.room?.unlisted),Yt=()=>l.room?.owner===$.player&&l.room.players.some(({player:e,bot:t})=>!t&&e!==$.player);function kt(){let e=l.room?.race,t=new AbortController;return Be(()=>{(l.room?.race!==e||l.room?.phase==="finished")&&t.abort()},t.signal),t.signal}function Rr(e){l.spectating=e,T()}function Qe(e=""){Object.assign(l,Io(),{leftReason:e}),T()}var jo=$.player;Y(()=>{jo&&jo!==$.player&&Qe(),jo=$.player});A("welcome",({room:e,racing:t,old_codes:o,hosting:n})=>{l.otherSeat=e?{room:e,racing:t,old_codes:o}:null,l.ownRoom=n??"",T()});A("room",e=>{if(e.series===l.leftSeries)return;let t=l.room;t?.series===e.series&&(e.phase==="finished"?t.round===e.round:t.race===e.race)||Object.assign(l,Io()),Object.assign(l,{room:e,leftReason:"",outage:"",pausedAt:null,otherSeat:null}),e.players.some(({player:n})=>n===$.player)||(l.watching=!0),e.room===l.ownRoom&&(l.ownRoom=""),e.phase==="finished"&&Object.assign(l,{pending:[],moveError:""}),T()});function Ar(e,t=[],o=[]){let n=new Map([...e,...t].map(s=>[s.player,s]));for(let s of o)n.delete(s);return[...n.values()]}A("roster",({count:e,players:t,gone:o,watchers:n,watchers_gone:s})=>{let{room:a}=l;a&&(l.room={...a,count:e,players:Ar(a.players,t,o),watchers:Ar(a.watchers,n,s)},T())});A("progress",({rows:e,gone:t={}})=>{l.gone=new Map(Object.entries(t).map(([n,s])=>[n,jt(s)]));let o=l.progress;l.progress=new Map(e[0]?.length>4?[]:o);for(let[n,s,a,c,m,p]of e){let d=o.get(n)?.name??l.room?.players.find(f=>f.player===n)?.name;l.progress.set(n,{score:s,n:a,done:c,rank:m,name:p?jt(p):d})}T()});A("results",e=>{l.room&&Object.assign(l,{results:e,outage:"",pausedAt:null}),T()});A("left",({message:e})=>Qe(e));var ga=1500,$a=4e3,St=0,Er=0;function Fo(e){!l.position||l.position.done||k==="replaced"||(l.holdMoves||V({type:"move",n:l.position.n+l.pending.length,move:e}),l.pending=[...l.pending,e],T())}function Lr(){l.resigning=!0,l.holdMoves||V({type:"resign"})}function Nr(){let{position:e}=l;if(!(!e||!l.holdMoves||l.outage||St)){l.holdMoves=!1;for(let[t,o]of l.pending.entries())V({type:"move",n:e.n+t,move:o});l.resigning&&!e.done&&V({type:"resign"})}}function ya(){l.position&&(l.holdMoves=!0,St||=setTimeout(()=>{St=0,Nr()},ga))}function ba(e,t){!l.position||l.position.done||l.room?.phase!=="racing"||(l.pending=l.pending.slice(0,Math.max(0,e-l.position.n)),l.moveError=t,T(),clearTimeout(Er),Er=setTimeout(()=>{l.moveError="",T()},$a))}A("status",()=>{k!=="online"&&(l.holdMoves=!0,clearTimeout(St),St=0)});A("board",e=>{if(!l.room)return;let t=e.n-(l.position?.n??e.n);l.pending=e.done||t<0?[]:l.pending.slice(t),l.position=e,Nr(),T()});A("error",({id:e,code:t,about:o,message:n,n:s=0})=>{e||(t==="rate_limited"&&[null,"move","resign"].includes(o)?ya():o==="move"&&t!=="out_of_order"&&t!=="unavailable"&&ba(s,n))});function ie(e,t,o){let n=Object.assign(document.createElement("dialog"),{className:"card"}),s=document.activeElement;return Mt(i`<div class="stack">
      <h2 id="dialog-title">${e}</h2>
      ${t(a=>n.close(a))}
    </div>`,n),n.setAttribute("aria-labelledby","dialog-title"),H(document,"main").append(n),n.showModal(),o?.addEventListener("abort",()=>n.close("")),new Promise(a=>{n.onclose=()=>{n.remove(),s?.isConnected||H(document,"main").focus(),a(n.returnValue)}})}async function G(e,t,o,n){return await ie(e,()=>i`
    <p>${t}</p>
    <form method="dialog" class="row apart">
      <button class="button" value="">${r("Cancel")}</button>
      <button class="button primary" value="yes">${o}</button>
    </form>
  `,n)==="yes"}function wa(e){let t=()=>i`<p>${z(e)}</p>
      <form method="dialog"><button class="button">${r("Close")}</button></form>`;ie(r("That did not work"),t)}var qo=new WeakSet,Z=e=>async t=>{let o=t.currentTarget;if(t.type==="submit"&&t.preventDefault(),qo.has(o))return;let n=o.closest("form")?.querySelector(".problem");n&&(n.textContent=""),qo.add(o);try{await e(t)}catch(s){n?n.textContent=z(s):wa(s)}finally{qo.delete(o)}},S=(e,t,{picture:o,look:n="",name:s}={})=>i`
  <button class="button ${n}" aria-label=${s??u} @click=${Z(()=>t())}>
    ${o?b(o):u} ${e}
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
  `}var Or=1500,Do,Wt=0,de=({room:e,mode:t})=>L().streamer||t?.invitable===!1?"room":`r/${e}`;async function et(){let{room:e,position:t,otherSeat:o}=l;return(e?ve()&&!e.mode.resumable&&!t?.done:o?.racing)?G(r("Resign your race?"),r("It is still on. Your score so far stands."),r("Resign and go on")):Cr()}var Cr=async()=>!Yt()||G(r("Leave your room?"),r("A racer stands in as host while you are away. You are the host again when you come back."),r("Leave for now")),Yo=e=>l.otherSeat?.old_codes.includes(e)?l.otherSeat.room:e;async function Pr(e){l.leftSeries="";let t=Yt()?l.room:null,o=await O(e).catch(n=>{throw e.type==="join"&&e.room===l.ownRoom&&n.code==="no_such_room"&&Object.assign(l,{ownRoom:""}),n});return t&&t.series!==o.series&&(l.ownRoom=t.room),Do=(e.type==="join"?e.since:null)??o.now,o}async function Ie(e){let t=location.href;if(!await et())return!1;let o=await Pr(e);return Object.assign(l,{openedBy:e,watching:e.type==="create"&&!!e.watch}),T(),W({game:o.game}),location.href===t&&I()!=="embed"&&ee(de(o),{replace:I()==="room"}),!0}async function tt({id:e,ranked:t}){t?await Ie({type:"quick",game:e}):await Ie({type:"create",game:e,countdown:1})&&await O({type:"start"})}var Mr=["СНЈКМРТХУЗΗΚΜΡΤΧΥ","CHJKMPTXY3HKMPTXY"];function va(e){let t=0;for(;new RegExp("\\p{Nd}","u").test(String.fromCodePoint((e.codePointAt(0)??0)-t-1));)t++;return String(t%10)}function Fe(e){let t=e.normalize("NFKC");return((/\/[rc]\/([a-z0-9-]+)/i.exec(t)??/[.:][^\s/]*\/([a-z0-9]{6})\b/i.exec(t))?.[1]??t).toUpperCase().replace(/[^\p{L}\p{N}]/gu,"").replace(new RegExp("\\p{Nd}","gu"),va).replace(new RegExp("\\p{L}","gu"),n=>Mr[1][Mr[0].indexOf(n)]??n)}async function pe(e,t,o){await Pr({type:"join",room:e,watch:t,...o}),l.watching=!!t||!l.room?.players.some(({player:n})=>n===$.player),T()}async function Br(e){if(k!=="connecting"||l.room)return!1;try{return await pe(e,void 0,{keep_race:!0}),!0}catch(t){if(!(t instanceof K))throw t;if(t.code==="offline"||t.reason?.startsWith("session."))return!1;throw t}}async function Vt(){let e=await(l.room?.phase==="racing"?et():Cr());return e&&Hr(),e}function Hr(){Yt()&&(l.ownRoom=l.room?.room??""),V({type:"leave"}),l.leftSeries=l.room?.series??"",Qe()}function jr(){Do=void 0,Oe()}function Ir(){k==="replaced"?(Qe(),Oe()):l.room?.mode.matchmade&&l.room.phase==="lobby"&&Hr()}async function Uo(e){clearTimeout(Wt);let t=l.room?.room;if(!(!t||k!=="online"))try{!e||e===Yo(t)?await pe(t,l.watching,{since:Do}):await pe(t,!0)}catch(o){if(!(o instanceof K)||o.code==="offline")return;o.code==="unavailable"||o.code==="rate_limited"?Wt=setTimeout(()=>Uo(e),Or):Qe(o.message)}}A("status",()=>k==="online"&&Uo(l.otherSeat?.room));A("error",({code:e,about:t,message:o,paused:n})=>{e!=="unavailable"||!l.room||!n&&![null,"move","resign"].includes(t)||(n&&(l.pausedAt??=le()),Object.assign(l,{outage:o,holdMoves:!0}),clearTimeout(Wt),Wt=setTimeout(()=>l.outage&&Uo(),Or),T())});var fe=e=>e.toLocaleString(B);var Wo=e=>new Intl.ListFormat(B).format(e),qe=e=>kn(e,{one:"{{count}}st",two:"{{count}}nd",few:"{{count}}rd",other:"{{count}}th"}),Fr=e=>String(e).padStart(2,"0");function ke(e){let t=Math.max(0,Math.ceil(e/1e3)),o=Math.floor(t/60);return`${o<60?o:`${Math.floor(o/60)}:${Fr(o%60)}`}:${Fr(t%60)}`}var jl=(e,t=1)=>`${ke(e-e%1e3)}.${String(Math.floor(e%1e3)).padStart(3,"0").slice(0,t)}`,he=e=>e%60?E(e,"{{count}} second","{{count}} seconds"):E(e/60,"{{count}} minute","{{count}} minutes"),ge=e=>new Date(e).toLocaleString(B,{dateStyle:"medium",timeStyle:"short"}),_t=e=>new Date(e).toISOString().slice(0,10),Vo=e=>new Date(e).toLocaleDateString(B,{dateStyle:"long",timeZone:"UTC"});var ot=({family:e})=>Ao(t=>`games/${e}${t}/board`,`games/${e}/locales`);var xa={strike:[[0,880,.16]],combo:[[0,880,.2],[.07,1109,.2],[.14,1319,.45]],miss:[[0,147,.22]],countdown:[[0,440,.2]],start:[[0,880,.7]],finish:[[0,523,.4],[.12,659,.4],[.24,784,.4],[.4,1047,1]]},ka=[[1,.12],[2.76,.04],[5.4,.015]],$e,nt=()=>L().muted===!0;function qr(){W({muted:!nt()}),zo()}function zo(){nt()||($e??=new AudioContext,$e.state!=="running"&&$e.resume().catch(()=>{}))}function Dr(){for(let e of["click","touchend","keydown"])addEventListener(e,zo,{capture:!0})}function re(e){if(!(nt()||!$e)){if($e.state!=="running")return zo();for(let[t,o,n]of xa[e])for(let[s,a]of ka){let c=$e.currentTime+t,m=new OscillatorNode($e,{frequency:o*s}),p=new GainNode($e,{gain:0});p.gain.setValueAtTime(a,c).exponentialRampToValueAtTime(1e-4,c+n),m.connect(p).connect($e.destination),m.start(c),m.stop(c+n)}}}function Yr(e){let t={x:0,y:0,at:Number.NaN,held:!1},o=!1,n=({clientX:c,clientY:m,timeStamp:p})=>{t={x:c,y:m,at:p,held:!1}},s=({target:c})=>{let{x:m,y:p,width:d,height:f}=c.getBoundingClientRect();t={x:m+d/2,y:p+f/2,at:Number.NaN,held:o}},a=c=>{o=c.repeat,s(c)};return e.addEventListener("pointerdown",n,!0),e.addEventListener("pointerup",n,!0),e.addEventListener("keydown",a,!0),e.addEventListener("keyup",a,!0),e.addEventListener("click",c=>c.detail?n(c):s(c),!0),()=>t}function Ko(e,{x:t,y:o}){let n=Object.assign(document.createElement("div"),{className:e});return n.setAttribute("aria-hidden","true"),n.style.setProperty("--x",`${t}px`),n.style.setProperty("--y",`${o}px`),document.body.appendChild(n)}var Go=e=>Ko("tap-mark",e);function At(e){let t=Ko("tap-mark refused",e);setTimeout(()=>t.remove(),700)}var zt=()=>document.querySelector(".tap-reason")?.remove();function Ur(e,t){zt();let{x:o,y:n,width:s}=e.getBoundingClientRect(),a=Ko("tap-reason",{x:o+s/2,y:n});a.textContent=t,a.style.setProperty("--y",`${Math.max(n,a.offsetHeight)}px`),setTimeout(()=>a.remove(),2200)}var Sa=170,_a=16,Tt=({n:e,pending:t=[]})=>e+t.length,Kt=class{#e={view:null,n:0,score:0,done:!1};#t=[];#o=[];#n=null;#r=null;#s="";#c;#l;#a;#i;constructor(t,o,n){this.#c=t,this.#l=o,this.#a=()=>this.#e.pending?.length?n():"clear",this.#i=Yr(t)}tap(t,o=Sa){if(this.#e.done)return;let n={act:t,doubleTapMs:o,press:this.#i()};this.#t.push(n),this.#m(),this.#t.includes(n)&&(n.mark=Go(n.press))}play(t){if(this.#n){zt(),this.#r=this.#n.press,this.#s=this.#l(t)??"";return}let o=this.#i();this.tap(()=>{let n=Tt(this.#e);this.play(t),Tt(this.#e)>n&&this.#o.push({n,press:o,mark:Go(o)})})}shown(t){let o=Tt(t)<Tt(this.#e);this.#e={...t,pending:[...t.pending??[]]},this.#o=this.#o.filter(({n,press:s,mark:a})=>n>=t.n&&n<Tt(t)?!0:(a.remove(),n>=t.n&&At(s),!1)),(o||t.done)&&this.#u(),this.#m()}destroy(){zt();for(let{mark:t}of[...this.#t.splice(0),...this.#o.splice(0)])t?.remove()}#m(){for(;!this.#n&&this.#a()!=="waiting";){let t=this.#t.shift();if(!t)return;t.mark?.remove(),this.#p(t)?At(t.press):this.#d(t)}}#p({press:t,doubleTapMs:o}){let n=this.#r;if(!n||n===t)return!1;let s=Math.hypot(t.x-n.x,t.y-n.y)<_a;return t.held||s&&t.at-n.at<o}#d(t){let o;this.#n=t,this.#r=null,this.#s="";try{o=this.#a()==="unseen"?r("Wait for the next position."):t.act()||this.#s}finally{this.#n=null}o&&(At(t.press),Ur(this.#c,o),C(o),re("miss"),this.#u())}#u(){for(let{press:t,mark:o}of this.#t.splice(0))o?.remove(),At(t)}};function Aa(e,t,o){let n=new ResizeObserver(([{contentRect:s}])=>{let{width:a,height:c}=s,m=Number.parseFloat(getComputedStyle(document.documentElement).fontSize);for(let[d,f]of Object.entries({bw:a,bh:c,bmin:Math.min(a,c)}))e.style.setProperty(`--${d}`,`${f/100}px`);let p=Object.entries(t??{}).filter(([,d])=>d(a/m,c/m));e.dataset.layout=p.map(([d])=>d).join(" ")});n.observe(e),o.addEventListener("abort",()=>n.disconnect())}async function Gt(e,t,o,n){let s=await ot(t),{mount:a,layouts:c,moveName:m=String}=s,p=s.concessions?.(t)??[];if(o.aborted)return{show(){},moveName:m,concessions:p};Aa(e,c,o);let d=n&&new Kt(e,n,()=>f.outlook?.()??"clear"),f=a(e,d?{game:t,play:d.play.bind(d),tap:d.tap.bind(d),announce:C,sound:re}:{game:t,play:null,tap(){},announce(){},sound(){}});return o.addEventListener("abort",()=>{d?.destroy(),f.destroy?.()}),{show(h){f.show(h),d?.shown(h)},moveName:m,concessions:p}}var en={};co(en,{mount:()=>Ba});var Zt=e=>/^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(e).hostname);function Jt(e){let t=new URL(e,Zt(document.baseURI)&&$.address||document.baseURI);return t.hostname==="localhost"&&(t.hostname="127.0.0.1"),t.href}async function Ta(e){try{return await navigator.clipboard.writeText(e),!0}catch{let t=n=>{n.clipboardData?.setData("text/plain",e),n.preventDefault()};getSelection()?.selectAllChildren(document.activeElement??document.body),document.addEventListener("copy",t);let o=document.execCommand("copy");return document.removeEventListener("copy",t),getSelection()?.removeAllRanges(),o}}function Wr(e,t,o=""){async function n({currentTarget:s}){let a=s;await Ta(t)?(C(r("Copied")),a.toggleAttribute("data-copied",!0),setTimeout(()=>a.removeAttribute("data-copied"),2e3)):ie(r("Copy this by hand"),()=>i`
          <textarea class="input" rows="4" readonly aria-label=${e} .value=${t}></textarea>
          <form method="dialog"><button class="button">${r("Close")}</button></form>
        `)}return i`
    <button class="button copy ${o}" @click=${n}>
      <span>${b("copy")} ${e}</span><span aria-hidden="true">${b("check")} ${r("Copied")}</span>
    </button>
  `}var Zo=1440*6e4,Jo=e=>Date.parse(e)+Zo+Me.daily_seconds*1e3,Ra=(e,t)=>R(`challenge/${e}`,{player:t}),hm=(e,t)=>Jt(Ra(e,t)),gm=(e,t,o)=>i`
  <a
    class="button quiet row-link"
    href=${R(`replay/${e}`,{player:t})}
    aria-label=${r("Replay: {{which}}",{which:o})}
    title=${r("Replay")}
  >
    ${b("play")}<span>${r("Replay")}</span>
  </a>
`,$m=({player:e,name:t})=>i`<a class="player-link" href=${`players/${e}`}>${j(t)}</a>`,ym=i`<span class="badge">${r("provisional")}</span>`,bm=(e,t,o)=>i`
  <label class="field game-field">
    ${r("Game")}
    <select
      class="input"
      @change=${({target:n})=>ee(o(n.value))}
    >
      ${e.map(({id:n,title:s})=>i`<option value=${n} .selected=${n===t.id}>${s}</option>`)}
    </select>
  </label>
`;function wm(e){let t=new AbortController;return e.addEventListener("abort",()=>t.abort()),()=>(t.abort(),e.aborted||(t=new AbortController),t.signal)}var vm=(e,{scored:t})=>t&&e<=Me.challenge_moves,xm=(e,t,o)=>i`
  <a
    class="button square"
    role="link"
    tabindex="0"
    href=${o??u}
    aria-disabled=${!o}
    aria-label=${t}
    title=${t}
    >${b(e)}</a
  >
`;function Vr(e,{date:t,played:o}){let n=new Intl.DateTimeFormat(B,{day:"numeric",month:"short",timeZone:"UTC"});function s(a){let c=o.includes(_t(a));return i`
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
  `}var Ea=async()=>!(ve()||l.otherSeat?.racing)||G(r("Leave your race?"),r("Its clock keeps running. Switch back to go on with it."),r("Switch"));async function La(e){let t=r("Their results stay on the site, but only their recovery code can bring them back.");await G(r("Remove {{name}} from this device?",{name:e.name}),t,r("Remove"))&&vt(e.token)}async function Na(){let e=br(),t=({name:c},m)=>i`
    <div class="known-player">
      <button class="button" value="play ${m}">${b("person")} ${j(c)}</button>
      <button class="button quiet square" value="forget ${m}" aria-label=${r("Remove {{name}} from this device",{name:c})}>
        ${b("close")}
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
  `,[n,s]=(await ie(r("Who is playing?"),o)).split(" "),a=e[Number(s)];if(n==="forget")return La(a);!n||!await Ea()||(await Sr(a),C(r("You are now {{name}}.",{name:$.name})))}var zr=(e="")=>S(r("Switch player"),Na,{picture:"people",look:e});var Qo=({date:e,now:t})=>e===_t(t);function Xo(e,{date:t},o){return i`<button class="button primary big" @click=${Z(()=>Ie({type:"daily",game:e.id,date:t,utc_offset:-new Date().getTimezoneOffset()}))}>${b("hammer")} ${o}</button>`}function Ma(e,t){let[o,n]=[Date.parse(t.date),Jo(t.date)];return t.now<o?i`<p>${r("This daily begins on {{time}}, your time.",{time:ge(o)})}</p>`:t.closed?i`
      <p>${r("This daily is over. You can still play it, but it counts for no leaderboard, club or streak.")}</p>
      ${Xo(e,t,r("Play it unranked"))}
    `:t.now<n?i`<p>${r("This daily is over. From {{time}}, your time, you can play it unranked.",{time:ge(n)})}</p>`:i`<p>${r("Come back in a few minutes, when the last attempt has ended.")}</p>`}function Oa(e,t){return t.attempt==="playing"?i`<p>${r("Your attempt is open, and its clock is running.")}</p>
      ${Xo(e,t,r("Resume the daily"))}`:Qo(t)?t.attempt==="done"?i`
      <p>
        <strong>${r("You have played today's board.")}</strong>
        ${r("The next begins on {{time}}, your time.",{time:ge(t.next_at)})}
      </p>
      <p class="row small">${r("Not {{name}}?",{name:$.name})} ${zr("small")}</p>
    `:i`
    <p>${r("You have one attempt of {{time}}. The clock starts when you do.",{time:he(Me.daily_seconds)})}</p>
    ${Xo(e,t,r("Start the daily"))}
  `:Ma(e,t)}function Ca(e,t){let o=t.open_attempt===t.date?null:t.open_attempt;return!o&&Qo(t)?u:i`
    <section class="card row apart other-daily">
      <p>${o?r("Your attempt of {{date}} is still open.",{date:Vo(o)}):r("This is not today's board.")}</p>
      <a class="button" href=${R("daily",{game:e.id,date:o})}>${o?r("Go to it"):r("Today's daily")}</a>
    </section>
  `}function Pa({total:e,closed:t}){return t?E(e,"{{count}} player finished it.","{{count}} players finished it."):e?E(e,"{{count}} player so far.","{{count}} players so far."):r("Nobody has finished it yet.")}async function Ba(e,{query:t,signal:o,setTitle:n}){let s=(await te()).filter(y=>y.ranked),a,c=new AbortController;o.addEventListener("abort",()=>c.abort());async function m(){c.abort(),c=new AbortController;let{signal:y}=c;try{let g=await cr(t.get("game")),w=await oe("daily",{game:g.id,date:t.get("date"),player:$.player}),N=w.attempt==="done"?await Bt("daily-summary"):null;if(y.aborted)return;Rn(w.now),n(r("{{game}} daily",{game:g.title})),a={game:g,day:w,summary:N&&document.createElement("div")},N?.mount(a.summary,{game:g,date:w.date,signal:y});let F=Math.min(...[w.next_at,Jo(w.date)].filter(_=>_>w.now));Lt(()=>po()<F?d():p(g,w),y),d()}catch(g){y.aborted||v(Q(g,{heading:r("No daily to show"),retry:m}),e)}}function p(y,{date:g,attempt:w}){w&&(t.set("date",g),Ht(R("daily",{game:y.id,date:g}))),m()}function d(){if(!a)return;let{game:y,day:g,summary:w}=a,N=i`
      <div class="stack daily">
        ${Dn(r("Games"),s.map(({id:F,title:_})=>({text:_,href:R("daily",{game:F,date:t.get("date")}),current:F===y.id})))}
        ${Ca(y,g)}
        <header class="dark-panel daily-header ${w?"played":""}">
          <div class="stack">
            <div>
              <p class="eyebrow">${Vo(g.date)}</p>
              <h1>${r("{{game}} daily",{game:y.title})}</h1>
            </div>
            ${Oa(y,g)}
            <p class="small muted">
              ${Pa(g)}
              ${g.streak&&!w?E(g.streak,"Your streak: {{count}} day.","Your streak: {{count}} days."):u}
              <a href=${R("leaderboard",{game:y.id,board:"daily",date:g.date})}>${Qo(g)?r("Today's leaderboard"):r("Its leaderboard")}</a> ·
              <a href=${R("learn",{game:y.id})}>${r("How to play")}</a>
            </p>
          </div>
          ${Le(y)}
        </header>
        ${w??u}
        <section class="card row apart next-daily">
          <div>
            <h2>${r("Next daily")}</h2>
            <p class="small muted">${r("{{time}}, your time",{time:ge(g.next_at)})}</p>
          </div>
          <p class="number" role="timer">${ke(g.next_at-po())}</p>
        </section>
        ${g.now<Date.parse(g.date)?u:Vr(y.id,g)}
      </div>
    `;v(N,e)}let{player:f}=$;function h(){f!==$.player&&m(),f=$.player}return An(m,o),await m(),Y(h,o),o.aborted||h(),y=>{t=y,m()}}var tn={};co(tn,{mount:()=>ti});var Kr=e=>oe("challenges",{offset:e},Xe());function Ha({name:e,beat:t,score:o,sent_score:n}){let s={name:j(e),score:fe(o),yours:fe(n)};return t&&o===n?ye("{{name}} got your {{yours}} in less time",s):t?ye("{{name}} beat you, {{score}} to {{yours}}",s):ye("{{name}} tried to beat your {{yours}}, and got {{score}}",s)}var Gr=(e,t,o)=>i`
  <a class="received" ?data-beaten=${e.beat} href=${R(`challenge/${e.sent_race}`,{player:$.player})} @click=${o}>
    ${b(e.beat?"flame":"ghost")}
    <span><span>${Ha(e)}</span><small class="muted">${t}</small></span>
  </a>
`;function Zr(e,t,o){let n=Object.assign(document.createElement("section"),{className:e,hidden:!0}),s="";function a(m){let p=t(m,a);n.hidden=p===u,v(p,n)}async function c(){let m=$.player;if(m===s)return;[s,n.hidden]=[m,!0];let p=m&&await Kr(0).catch(()=>null);p&&m===$.player&&a(p)}return Y(c,o),c(),n}function ja(e){let t=e.findIndex(({race:o})=>o===Ce().seenAttempt);return e.slice(0,t<0?void 0:t)}var Jr=(e,t)=>Zr("card challenge-notice",(o,n)=>{let s=ja(o.rows),a=s.find(({beat:f})=>f)??s[0];if(!a)return u;let c=()=>Pe({seenAttempt:o.rows[0].race}),m=()=>{c(),n(o)},p=s.length-1,d=o.more&&s.length===o.rows.length?r("and many more attempts"):p&&E(p,"and {{count}} more attempt","and {{count}} more attempts");return i`
        ${Gr(a,[e(a.game),d].filter(Boolean).join(" · "),c)}
        <button class="button quiet square" aria-label=${r("Close")} @click=${m}>${b("close")}</button>
      `},t),uu=(e,t)=>Zr("card stack tight received-list",({rows:o,more:n},s)=>{if(!o.length)return u;async function a(){let c=await Kr(o.length),m=c.rows.filter(({race:p})=>!o.some(d=>d.race===p));s({rows:[...o,...m],more:c.more})}return i`
        <h2>${r("Your challenges")}</h2>
        <ul>
          ${o.map(c=>i`<li>${Gr(c,`${e(c.game)} · ${ge(c.at)}`)}</li>`)}
        </ul>
        ${n?S(r("Show older attempts"),a):u}
      `},t);var Ia=async(e,t)=>$.player?(await oe("clubs",{game:e,date:t},Xe())).clubs:[],Fa=(e,t)=>E(e,"{{count}} of {{size}} has played","{{count}} of {{size}} have played",{size:t});function qa({size:e,played:t,rank:o,month_rank:n}){let s=o?r("{{place}} of {{played}} in the daily",{place:qe(o),played:t}):Fa(t,e);return n?`${s} · ${r("{{place}} in the month",{place:qe(n)})}`:s}var Da=(e,t,o)=>i`
  <ul class="club-list">
    ${e.map(n=>i`
        <li>
          <a href=${R(`clubs/${n.club}`,{game:t,date:o})}>
            ${b("people")}
            <span><bdi class="name">${n.name}</bdi><small>${qa(n)}</small></span>
            ${b("next")}
          </a>
          ${n.room?i`<a class="button small" href="r/${n.room}">${r("Join the room")}</a>`:u}
        </li>
      `)}
  </ul>
`;function Xr(e,t,o){async function n(){let{player:s}=$,a=await Ia(t).catch(()=>[]);o.aborted||s!==$.player||(e.hidden=!a.length,v(i`<h2>${r("Your clubs")}</h2>${Da(a,t)}`,e))}Y(n,o),n()}var Qr=864e5,es=e=>new Date(e).toLocaleString(B,{weekday:"long",day:"numeric",month:"long",year:new Date(e).getFullYear()===new Date().getFullYear()?void 0:"numeric",hour:"numeric",minute:"2-digit",timeZoneName:"short"});function ku(e){let t=Math.floor(e/Qr);return t<1?ke(e):`${t.toLocaleString(B,{style:"unit",unit:"day",unitDisplay:"long"})} ${ke(e%Qr)}`}var Su=e=>e.filter(({rank:t})=>t===1).map(({name:t,program:o})=>o?r("{{name}} (program)",{name:t}):t),_u=(e,t)=>r("Round {{n}} of {{of}}",{n:e,of:t});var Ya=6e4;function Ua({phase:e,open:t,signed_up:o}){return e==="running"?i`<span class="badge hot">${r("Under way")}</span>`:t?i`<span class="badge hot">${r("Starting soon")}</span>`:o?i`<span class="badge">${r("Signed up")}</span>`:u}var Wa=e=>i`
  <li>
    ${b("calendar")}
    <div>
      <a href="e/${e.event}"><bdi translate="no">${e.title}</bdi></a>
      <p class="small muted">${es(e.starts_at)}</p>
    </div>
    ${Ua(e)}
  </li>
`,Va=({event:e,title:t,starts_at:o,champions:n,winning_teams:s,rank:a,racers:c})=>i`
  <li>
    ${b("trophy")}
    <div>
      <a href="e/${e}"><bdi translate="no">${t}</bdi></a>
      <p class="small muted">${ge(o)}</p>
      ${n.length?i`<p class="small">${r("Champion: {{name}}",{name:Wo(n)})}</p>`:u}
      ${s.length?i`<p class="small">${r("Winning team: {{team}}",{team:Wo(s)})}</p>`:u}
    </div>
    ${a?i`<span class="badge">${r("{{place}} of {{of}}",{place:qe(a),of:c})}</span>`:u}
  </li>
`,ts=e=>i`<a class="button quiet small" href=${R("new-event",{club:e})}>${b("calendar")} ${r("Schedule an event")}</a>`;function os({club:e,show:t},o){let n=Object.assign(document.createElement("section"),{className:"card event-list",hidden:!0}),s={coming:[],finished:[],more:!1},a="",c=f=>oe("events",{club:e,offset:f},Xe());async function m(){let{finished:f,more:h}=await c(s.finished.length);s={...s,finished:[...s.finished,...f],more:h},p()}function p(){let f=t==="finished";n.hidden=!s[t].length;let h=i`
      <h2>${f?r("Event results"):r("Coming events")}</h2>
      <ul>
        ${f?s.finished.map(Va):s.coming.map(Wa)}
      </ul>
      ${f&&s.more?S(r("Show older events"),m):u}
    `;v(h,n)}async function d(){let f=$.player;if(a=f,!f)return;let h=await c(0).catch(()=>null);!h||f!==$.player||(s=h,p())}if(t==="coming"){let f=setInterval(()=>document.hidden||d(),Ya);o.addEventListener("abort",()=>clearInterval(f))}return Y(()=>{a!==$.player&&(s={coming:[],finished:[],more:!1},n.hidden=!0,d())},o),d(),n}var za=10,Xt=()=>xe({label:r("Room code"),verb:r("Join")},async e=>{if(Fe(e).length===za)return ee(`c/${Fe(e)}`);!(Fe(e)===(l.room??l.otherSeat)?.room)&&!await et()||(await pe(e),ee(de({room:Fe(e)})))});var Qt=class{problem="";moves=[];#e={view:null,n:0,score:0,done:!1};#t;#o;constructor(t,o){this.#t=t,this.#o=o}get position(){return{...this.#e,pending:this.moves.slice(this.#e.n)}}#n(t){let o=t.map(n=>n.replace(/[%,]/g,encodeURIComponent)).join(",");return oe("lesson",{game:this.#t.id,version:this.#t.version,moves:o})}isAt(t){return this.#e.view!==null&&this.#e.n===t.length&&`${t}`==`${this.moves}`}async setUp(t){this.isAt(t)||(this.#e=await this.#n(t)),this.moves=[...t],this.problem=""}async play(t){let o=this.moves,n=o.push(t);this.problem="",this.#o();try{let s=await this.#n(o);o===this.moves&&s.n>this.#e.n&&(this.#e=s)}catch(s){if(o!==this.moves||n<=this.#e.n)return;this.moves=o.slice(0,this.#e.n),this.problem=z(s)}this.#o()}};var Ka=1e3;function Ga(e,t){let{from:o,move:n}=e[t-1]??{};return e[t].from??(o&&n?[...o,n]:void 0)}function Za(e,{lesson:t,coach:o}){let n=he(e.seconds),s=e.scored?r("You are ready. In a race everyone gets the same new deal and {{time}}, and the highest score wins.",{time:n}):r("You are ready. A real game may last {{time}}, and is kept as a replay.",{time:n});return{from:[],say:c=>o&&(c.n||!t)?o(c,e):s}}var ns=(e,t)=>typeof e=="function"?e(t):e;function Ja(e,t){let o=new Set(t?e.querySelectorAll(t):[]);for(let n of[...e.querySelectorAll("[data-pointed]"),...o])n.toggleAttribute("data-pointed",o.has(n))}var Xa=e=>({text:e.scored?r("Race now"):r("Start a game"),action:()=>tt(e)});async function eo(e,t,o,n=Xa(t)){let s=Object.assign(document.createElement("div"),{className:"board-root"}),a=new Qt(t,F);v(X(r("Laying out a board…")),e);let c=await Promise.all([ot(t),Gt(s,t,o,N),a.setUp([])]).catch(x=>v(Q(x),e));if(!c||o.aborted)return;let[m,p]=c,d={touch:matchMedia("(pointer: coarse)").matches},f=[...m.lesson?.(t,d)??[],Za(t,m)],h=0,y=a.position,g=!1;async function w(x,M=1,J=!1){if(g)return;for(;x>0&&f[x].skip?.(a.position);)x+=M;let q=Ga(f,x);g=!0;try{J&&q&&!a.isAt(q)&&await new Promise(Se=>setTimeout(Se,Ka)),q&&await a.setUp(q),h=x,y=a.position}catch(Se){a.problem=z(Se)}g=!1,_()}function N(x){let M=f[h].move;if(g||M&&a.position.pending?.length)return r("Wait for the next position.");if(M&&x!==M)return r("For now, play the move that is framed.");if(a.moves.length>=Me.lesson_moves)return r("Practice ends here. A real game goes on.");a.play(x)}function F(){_();let{position:x}=a,{move:M,until:J}=f[h];x.pending?.length||x.n===y.n||(M||J?.(x,y))&&w(h+1,1,!0)}function _(){if(o.aborted)return;let{position:x}=a,M=f[h],J=a.moves.length>y.n,q=h===f.length-1,Se=i`
      <div class="lesson">
        <p class="coach" aria-live="polite">${a.problem||ns(M.say,x)}</p>
        ${s}
        <div class="lesson-bar">
          <button
            class="button quiet square"
            aria-label=${q&&x.n?r("Start again"):r("Back")}
            ?disabled=${!h&&!(q&&x.n)}
            @click=${()=>w(q&&x.n?h:h-1,-1)}
          >
            ${b(q&&x.n?"rematch":"previous")}
          </button>
          <p class="small muted">
            <span>${r("Step {{n}} of {{of}}",{n:h+1,of:f.length})}</span>
            ${t.scored?i`<span>${r("Practice score")} <strong class="number">${fe(x.score)}</strong></span>`:u}
          </p>
          ${q?S(n.text,n.action,{look:"primary"}):i`<button class="button ${M.move||M.until?"quiet":""}" data-focus @click=${Z(()=>w(h+1))}>
                  ${M.move||M.until?r("Skip"):r("Next")} ${b("next")}
                </button>`}
        </div>
      </div>
    `;v(Se,e),p.show({...x,better:J?void 0:M.better}),Ja(s,M.move&&J?"":ns(M.point,x))}await w(0)}var Qa=e=>i`<button title=${e.blurb} @click=${Z(()=>tt(e))}>${e.title}</button>`,ei=([e,...t])=>i`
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
      <div class="variants ${t.length?"":"none"}">${t.map(Qa)}</div>
    </div>
  </li>
`;async function ti(e,{signal:t,setTitle:o}){o(r("Race on the same board"));let n=await te(),s=n.find(({id:m,ranked:p})=>p&&m===L().game)??n[0],a=[...new Set(n.map(({family:m})=>m))].map(m=>n.filter(({family:p})=>p===m)),c=i`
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
        ${os({show:"coming"},t)}
        ${Jr(m=>n.find(p=>p.id===m)?.title??m,t)}
        <section class="card stack">
          <div class="row apart">
            <h2>${r("Friends")}</h2>
            ${S(r("Open a room"),()=>Ie({type:"create",game:s.id}),{picture:"people"})}
          </div>
          ${Xt()}
          <div class="row">
            ${S(r("Host a class or event"),()=>Ie({type:"create",game:s.id,unlisted:!0,watch:!0,allow_programs:!1}),{picture:"screen",look:"quiet small"})}
            <a class="button quiet small" href="clubs">${b("trophy")} ${r("Start a club")}</a>
            ${ts()}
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
          ${a.map(ei)}
        </ul>
      </section>
    </div>
  `;v(c,e),s.ranked&&Xr(H(e,".own-clubs"),s.id,t),eo(H(e,".practice"),s,t)}var $n={};co($n,{mount:()=>Vi});var to=!1,rt;function on(){if(!to||rt||document.hidden)return;let e=navigator.wakeLock?.request("screen").then(o=>(o.addEventListener("release",t),o),()=>{t()});function t(){rt===e&&(rt=void 0)}rt=e}document.addEventListener("visibilitychange",on);document.addEventListener("click",on,{capture:!0});function nn(e){if(e!==to){if(to=e,to)return on();rt?.then(t=>t?.release()),rt=void 0}}var De="";function oi({target:e}){De=e.value}async function rs(e){De="",await kr(e),Pe({askedName:!0}),C(r("Your name is now {{name}}.",{name:$.name}))}function ss(e){let{player:t}=$;De="",e.addEventListener("abort",()=>{De.trim()&&De!==$.name&&$.player===t&&rs(De).catch(o=>xt(z(o)))})}var rn=(e,t=$.name)=>$.naming==="fixed"?i`<p class="small muted">${r("Your name here is {{name}}. It cannot be changed.",{name:$.name})}</p>`:i`<div @input=${oi}>${xe({label:r("Your name"),verb:e,value:t},rs)}</div>`,sn=()=>$.naming==="generated"&&!Ce().askedName;function ni(){De="",Pe({askedName:!0})}var as=()=>sn()?i`
        <section class="card stack tight prompt name-prompt">
          <h2>${r("What should we call you?")}</h2>
          ${rn(r("Save"),"")}
          <div>
            <button class="button small quiet" @click=${ni}>${r("Stay {{name}}",{name:$.name})}</button>
          </div>
        </section>
      `:u;var ri=[30,60,120,180,300,600,900,1800,3600],si=[3,5,10,30],ai=[5,10,30,60,120],se=e=>O({type:"configure",...e});function oo(e,t,o,n){let s=Z(({target:a})=>{let c=a;return n(o[c.selectedIndex][0]).catch(m=>{throw c.value=String(t),m})});return i`
    <label class="field">
      ${e}
      <select class="input" @change=${s}>
        ${o.map(([a,c])=>i`<option value=${a} .selected=${a===t}>${c}</option>`)}
      </select>
    </label>
  `}function st(e,t,o){let n=Z(({target:s})=>{let a=s;return o(a.checked).catch(c=>{throw a.checked=t,c})});return i`<label class="check"><input type="checkbox" .checked=${t} @change=${n} />${e}</label>`}var an=(e,t)=>[...new Set(e)].sort((o,n)=>o-n).map(o=>[o,o===t?r("{{time}} (usual)",{time:he(o)}):he(o)]),ii=(e,t)=>oo(r("Game"),e.id,t.map(({id:o,title:n})=>[o,n]),o=>se({game:o})),ci=(e,t)=>oo(r("Time"),e.seconds,an([...ri,t.seconds,e.seconds],t.seconds),o=>se({seconds:o})),li=({countdown:e})=>oo(r("Countdown"),e,an([...si,e]),t=>se({countdown:t})),cn=e=>e.code_changed?u:st(r("Watch without racing"),!U(),t=>pe(e.room,t)),ln=e=>je()?st(r("Lock the room"),e.locked,t=>se({locked:t,allow_watchers:!t})):u,mi=e=>i`
  ${st(r("Keep results unlisted"),e.unlisted,t=>se({unlisted:t}))}
  ${st(r("Generated names only"),e.generated_names,t=>se({generated_names:t}))}
`,ui=e=>st(r("Let programs in"),e.allow_programs,t=>se({allow_programs:t}));function pi({show_boards:e,board_delay:t}){let o=st(r("Show racers' boards live"),e,s=>se({show_boards:s}));if(!e)return o;let n=an([...ai,t].filter(Boolean));return i`
    ${o} ${oo(r("Delay"),t,[[0,r("No delay")],...n],s=>se({board_delay:s}))}
    <p class="small muted">${di()}</p>
  `}var di=()=>r("Everybody has the same deal, so a racer who can see the projector or a watcher's screen is helped by it. Such races are not ranked."),mn=({unlisted:e})=>i`
  <p class="small privacy-note">
    ${b(e?"hidden":"people")}
    ${e?r("Unlisted: names and results appear on no public page."):r("Public: anyone can see the names and results.")}
  </p>
`,is=e=>i`<a class="button" href=${R(de(e),{view:"projector"})}>${b("screen")} ${r("Projector")}</a>`,cs=()=>je()?S(r("New code"),()=>O({type:"new_code"}),{picture:"rematch",look:"quiet small"}):u,ls=e=>Ut(e,()=>O({type:"start"}));async function fi(){let e=l.room?.phase==="countdown"?r("It has not begun, so the round is cancelled."):r("Everybody keeps their score, but the race is not ranked.");await G(r("End the race now?"),e,r("End race"),kt())&&await O({type:"end"})}var ms=()=>S(r("End race"),fi,{picture:"flag",look:"danger"}),us=({unranked:e,unlisted:t,show_boards:o})=>e&&(o||!t)?r("Not ranked: {{why}}",{why:e}):"",ps=(e,t,o)=>i`
  ${e.schedule?u:i`<div class="settings menus">${ii(t,o)} ${ci(e,t)}</div>`}
  <div class="settings">${cn(e)} ${ln(e)} ${He()?u:mi(e)}</div>
  ${He()?i`<p class="small muted">${r("You stand in until the host is back.")}</p>`:pi(e)}
  <details>
    <summary class="small">${r("More settings")}</summary>
    <div class="stack">
      ${xe({label:r("Seed: the same text gives the same deal"),verb:r("Use seed")},n=>se({seed:n}))}
      ${e.seeded?S(r("Draw a random seed instead"),()=>se({seed:null})):u}
      ${li(e)} ${He()?u:ui(e)}
    </div>
  </details>
`;var un=e=>Jt(`r/${e.room}`),hi=e=>i`<img class="qr" src=${R("api/qr",{url:e})} alt=${r("QR code of the invite")} />`;function ds(e){if(e.code_changed)return i`<p class="code-hidden">${b("hidden")} ${r("The host has changed the code")}</p>`;if(L().streamer)return i`<p class="code-hidden">${b("hidden")} ${r("The code is hidden")}</p>`;let t=un(e);return i`
    <div class="invitation">
      <div>
        <p class="eyebrow">${r("Room code")}</p>
        <p class="code" translate="no">${e.room}</p>
        <p class="invite-link" translate="no">${t}</p>
      </div>
      ${Zt(t)?u:hi(t)}
    </div>
  `}var Up=e=>L().streamer||e.code_changed||!e.mode.has_next_round?u:i`<p class="small-code">${r("Room code")} <strong translate="no">${e.room}</strong></p>`,fs=e=>Zt(un(e))?i`<p class="small reach">
        ${ye("This link works only on this computer. To let phones in, start the server with {{option}}.",{option:i`<code>--host 0.0.0.0</code>`})}
      </p>`:u;function hs(e){let{streamer:t}=L(),o=()=>{W({streamer:!t}),T()};return i`
    ${Wr(r("Copy invite"),un(e))}
    <button class="button quiet small" title=${r("Streamer mode")} @click=${o}>
      ${b("hidden")} ${t?r("Show code"):r("Hide code")}
    </button>
  `}var gs=({id:e})=>Ce().games?.includes(e);function pn(e){gs(e)||Pe({games:[...Ce().games??[],e.id]})}function $s(e){let t=null;function o(){t?.over.abort(),t=null}e.addEventListener("abort",o);async function n(s){let a=Object.assign(document.createElement("div"),{className:"card lobby-lesson"});t={game:s,root:a,over:new AbortController};let c=()=>{o(),pn(s),T(),scrollTo(0,0)};T(),await eo(a,s,t.over.signal,{text:r("Ready to race"),action:c}),a.scrollIntoView({block:"nearest"})}return s=>(t&&t.game.id!==s.id&&o(),t?t.root:!U()||gs(s)?u:i`<section class="card row apart" aria-label=${r("How to play")}>
      <p>${r("New to {{game}}?",{game:s.title})}</p>
      ${S(r("Learn while you wait"),()=>n(s),{picture:"play"})}
    </section>`)}var ys=1e4;function Ye({starts_at:e=0,ends_at:t=0,phase:o}){let n=l.pausedAt??le(),s=Math.max(0,t-Math.max(n,e));return{countdown:o==="countdown"?Math.max(0,Math.ceil((e-n)/1e3)):0,left:s,spent:1-s/(t-e||1)}}function no(e){let t=NaN;Lt(()=>{let{room:o}=l,s=(o?.phase==="lobby"||o?.phase==="finished"?o.schedule?.next_at:void 0)??o?.gathers_until??o?.ends_at??0,a=Math.ceil((s-le())/1e3);a!==t&&T(),t=a},e)}function bs(e){let{left:t}=Ye(e);return i`<p class="clock ${t<=ys?"hurry":""}" role="timer" translate="no" aria-label=${r("Time left")}>
    ${ke(t)}
  </p>`}function ws(){let e="";return t=>{let{countdown:o,left:n,spent:s}=Ye(t),a=t.phase==="countdown"?`count ${o}`:n<=ys?"hurry":n<=6e4?"minute":"racing";a===e||t.phase==="finished"||(t.phase==="countdown"?(e||C(E(o,"The race starts in {{count}} second.","The race starts in {{count}} seconds.")),o>=1&&o<=3&&re("countdown")):e.startsWith("count")&&s<1?(C(r("Go!")),re("start")):e&&C(E(Math.ceil(n/1e3),"{{count}} second left.","{{count}} seconds left.")),e=a)}}var gi=async e=>He()||G(r("Give the room to {{name}}?",{name:e}),r("Only they can give it back."),r("Hand over the room")),$i=({player:e,name:t,bot:o,program:n})=>ie(j(t),s=>{let a=g=>O(g).then(()=>s()),c=(g,w,N)=>i`
      <div class="choice">${S(g,N)}<span class="small muted">${w}</span></div>
    `,m=()=>a({type:"remove",player:e});async function p(){s(),await gi(t)&&await O({type:"hand_over",player:e})}let d=l.room?.players.some(g=>g.player===e),f=l.room?.unlisted?r("They can come back, unless the room is locked, but not under a name of their own."):r("They can come back, unless the room is locked."),h=i`
      ${xe({label:r("Name in this room"),verb:r("Rename"),value:t},g=>a({type:"relabel",player:e,name:g}))}
      ${d&&!n?c(r("Make host"),r("You give up the host's controls."),p):u}
      ${c(r("Remove"),f,m)}
      ${c(r("Ban"),r("They stay out until you readmit them."),()=>a({type:"ban",player:e}))}
    `,y=c(r("Remove"),r("Frees the bot's seat."),m);return i`${o&&!n?y:h} ${S(r("Close"),s,{look:"quiet"})}`}),dn=(e,t)=>i`
  <li>
    <button class="seat" aria-haspopup="dialog" @click=${()=>$i(e)}>${t} ${b("more")}</button>
  </li>
`,yi=({player:e,name:t,banned:o})=>i`
  <li>
    ${j(t)} <span class="badge">${o?r("banned"):r("removed")}</span>
    ${S(r("Readmit"),()=>O({type:"readmit",player:e}),{look:"small",name:r("Readmit {{name}}",{name:t})})}
  </li>
`,xs=e=>i`
  <h3>${r("Removed")}</h3>
  <ul class="removed">
    ${e.put_out.map(yi)}
  </ul>
`;function bi(e){let t=new Map([...e.players,...e.watchers].map(({player:s,name:a})=>[s,a])),o=new Set([$.player,...e.put_out.map(({player:s})=>s)]);return(l.results?.series??[...l.gone].map(([s,a])=>({player:s,name:a}))).filter(({player:s,name:a})=>t.get(s)!==a&&!o.has(s)&&!s.startsWith("bot-"))}var vs=(e,t)=>t.length?i`
        <h3>${e}</h3>
        <ul class="roster long" aria-label=${e}>
          ${t.map(o=>dn(o,i`${b("person")} ${j(o.name)}`))}
        </ul>
      `:u,ks=e=>i`
  ${vs(E(e.watchers.length,"{{count}} watcher","{{count}} watchers"),e.watchers)}
  ${vs(r("Other names in the results"),bi(e))}
`;var hn={easy:[r("easy"),r("easy bot"),r("Add easy bot")],medium:[r("medium"),r("medium bot"),r("Add medium bot")],hard:[r("hard"),r("hard bot"),r("Add hard bot")]},wi=({ghost:e,bot:t,strength:o,program:n})=>(e||t)&&!n?i`<span class="badge">${e?r("ghost"):o?hn[o][1]:r("bot")}</span>`:qn({program:n}),vi=(e,t)=>i`
  ${b(e.bot?"bot":"person")} ${j(e.name)} ${wi(e)}
  ${e.player===$.player?i`<span class="badge hot">${r("you")}</span>`:u}
  ${e.player===t.host?i`<span class="badge">${r("host")}</span>`:u}
  ${e.away?i`<span class="badge">${r("away")}</span>`:u}
`;function xi(e,t){let o=vi(e,t);return e.player!==$.player&&(e.bot&&!e.program?P():je())?dn(e,o):i`<li><span class="seat">${o}</span></li>`}var fn=e=>S(hn[e][0],()=>O({type:"add_bot",strength:e}),{look:"small",name:hn[e][2]}),ki=()=>i`
  <div class="row"><span class="small muted">${r("Add a bot")}</span> ${fn("easy")} ${fn("medium")} ${fn("hard")}</div>
`;function Rt(){let e="",t=({target:n})=>{e=n.value.trim().toLowerCase(),T()},o=i`
    <label class="field">${r("Find a racer")} <input class="input" type="search" dir="auto" @input=${t} /></label>
  `;return(n,s=!1)=>{let a=P()&&(n.large||e),c=n.players.filter(({name:p})=>!a||p.toLowerCase().includes(e)),m=n.count-n.players.length;return i`
      <div class="row apart">
        <h2>${E(n.count,"{{count}} racer","{{count}} racers")}</h2>
        ${n.locked?i`<span class="badge">${r("locked")}</span>`:u}
      </div>
      ${P()&&s?ki():u} ${a?o:u}
      ${je()&&n.put_out.length?xs(n):u}
      <ul class="roster ${P()?"long":""}" aria-label=${r("Racers")}>
        ${c.map(p=>xi(p,n))}
      </ul>
      ${m>0&&n.players.length?i`<p class="muted">${E(m,"and {{count}} other","and {{count}} others")}</p>`:u}
      ${n.count===0?i`<p class="muted">${r("Nobody is here yet. Pass on the code or the invite.")}</p>`:u}
      ${e&&!c.length?i`<p class="muted">${r("Nobody here has that name.")}</p>`:u}
      ${je()?ks(n):u}
    `}}var Si=()=>rn(r("Save")),_s=e=>e.phase==="lobby"&&!e.generated_names&&!!U()&&sn(),_i=(e,t,o,n)=>i`
  ${_s(e)?u:Si()} ${P()?ps(e,t,o):cn(e)}
  <div class="row apart">
    ${P()?is(e):u}${S(r("Leave room"),n,{look:"quiet"})}
  </div>
`,Ss=e=>e.code_changed?u:i`
  <section class="card stack invite" aria-label=${r("Invite")}>
    ${ds(e)} ${fs(e)}
    <div class="row">${hs(e)} ${P()?cs():u}</div>
  </section>
`,Ai=()=>i`
  <p class="awaiting" role="status">${U()?r("You are in. The host starts the race."):r("You are watching. The host starts the race.")}</p>
`;function As(e,{games:t,signal:o,setTitle:n,exit:s}){ss(o);let a=$s(o),c=Rt();return(m,p)=>{n(r("{{game}} lobby",{game:p.title}));let d=i`
      <div class="stack">
        <header class="card lobby-header">
          ${Le(p)}
          <div>
            <h1>${p.title}</h1>
            <p class="muted">${p.blurb}</p>
            <p class="small">
              ${E(m.count,"{{count}} racer, {{time}}.","{{count}} racers, {{time}}.",{time:he(m.seconds)})}
              ${us(m)}
              <a href=${R("learn",{game:p.id})}>${r("How to play")}</a>
            </p>
            ${mn(m)}
          </div>
          ${P()?ls(r("Start race")):Ai()}
        </header>
        <div class="columns">
          <div class="stack">
            ${P()?Ss(m):u} ${_s(m)?as():u} ${a(p)}
            <section class="card stack" aria-label=${r("Settings")}>${_i(m,p,t,s)}</section>
          </div>
          <div class="stack">
            <section class="card stack">${c(m,p.ranked)}</section>
            ${P()?u:Ss(m)}
          </div>
        </div>
      </div>
    `;v(d,e)}}function Ts(e,{signal:t,setTitle:o,exit:n}){let s=Rt();return no(t),(a,c)=>{let m=Math.max(0,Math.ceil(((a.gathers_until??0)-le())/1e3));o(r("Finding rivals"));let p=i`
      <div class="card stack matchmaking">
        ${Le(c)}
        <h1>${r("Finding rivals…")}</h1>
        <p><strong>${c.title}.</strong> ${c.blurb}</p>
        <p class="muted number" role="timer">
          ${m?E(m,"Bots take the empty seats in {{count}} second.","Bots take the empty seats in {{count}} seconds."):r("Here we go.")}
        </p>
        ${s(a)} ${mn(a)} ${S(r("Cancel"),n,{look:"quiet"})}
      </div>
    `;v(p,e)}}var Rs=e=>Math.max(0,Math.ceil((e-(l.pausedAt??le()))/1e3)),Es=e=>E(Rs(e),"Waiting {{count}} second for absent racers","Waiting {{count}} seconds for absent racers");function Ls(){let e=0;return t=>{if(!t)return u;let o=E(Rs(t),"The others are done. Are you there? The race ends in {{count}} second.","The others are done. Are you there? The race ends in {{count}} seconds.");return t!==e&&(C(o),re("countdown")),e=t,i`
      <div class="last-call">
        <p>${o}</p>
        <button class="button primary" @click=${()=>V({type:"still_here"})}>${r("I'm here")}</button>
      </div>
    `}}function Ns(e){let{progress:t,gone:o,position:n}=l,s=new Map(e.players.map(m=>[m.player,m])),c=(t.size?[...t.keys()]:e.players.filter(({racing:m})=>m).slice(0,20).map(({player:m})=>m)).map(m=>{let p=s.get(m),{rank:d,name:f,...h}=t.get(m)??{score:0,n:0,done:!1},{score:y,n:g,done:w}=m===$.player&&n||h,N=o.get(m)??p?.name??f??"",F=e.programs?.includes(m);return{...p,program:F,player:m,name:N,gone:o.has(m),score:y,n:g,done:w,rank:d}});return c.map(m=>({...m,rank:m.rank??1+c.filter(({score:p})=>p>m.score).length}))}var Ms=25;function Ti(e,t){let o=Math.max(1,...t.map(({score:a})=>a)),n=Math.max(0,...t.map(({n:a})=>a)),s=1-(1-Ye(e).spent)*Ms/(Ms+n);return({score:a})=>Number((Math.max(0,a)/o*s).toFixed(2))}var Ri=({ghost:e,program:t})=>i`${b(e?"ghost":"bot")}<span class="visually-hidden">${e?r("ghost"):t?r("program"):r("bot")}</span>`,Ei=i`${b("flag")}<span class="visually-hidden">${r("finished with")}</span>`,Li=({done:e,score:t})=>i`${e?Ei:u} ${fe(t)}`,Ni=({gone:e})=>e?i`<span class="gone">${r("(left)")}</span>`:u;function Os(e,t){let o=Ti(e,t),n=e.large?10:t.length,s=n>10?3:n>5?2:1;return i`
    <ul
      class="track columns-${s}"
      aria-label=${r("Racers")}
      .style=${`--lanes: ${n}; --rows: ${Math.ceil(n/s)}`}
    >
      ${t.map(a=>i`
          <li class="lane ${a.player===$.player?"mine":""}" .style=${`--distance: ${o(a)}`}>
            <span class="place">${t.some(({n:c})=>c)?a.rank:""}</span>
            <span class="who">
              ${a.bot||a.program?Ri(a):u}
              ${a.player===$.player?r("You"):j(a.name)} ${Ni(a)}
            </span>
            <span class="rail" aria-hidden="true"><span class="bar"></span></span>
            <span class="points">${Li(a)}</span>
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
    ${b(t)}
  </button>
`;function Mi(){let e=()=>{qr(),T()};return ro(r("Mute"),nt()?"muted":"sound",e,nt())}async function Oi({concessions:e,moveName:t}){let o=()=>i`
    <form method="dialog" class="stack">
      ${e.map(s=>i`<button class="button" value=${s}>${t(s)}</button>`)}
      <button class="button quiet" value="" autofocus>${r("Cancel")}</button>
    </form>
  `,n=await ie(r("End the game?"),o,kt());n&&Fo(n)}async function Ci(e){if(e?.concessions.length)return Oi(e);let t=l.position?.score?r("Your run ends here. Your score so far stands."):r("Your run ends here.");await G(r("Resign?"),t,r("Resign"),kt())&&Lr()}var Pi=(e,t)=>i`
  <div class="countdown">
    <p class="count" role="timer">${Ye(e).countdown||r("Go")}</p>
    <h2>${t.title}</h2>
    <p class="muted">${t.blurb}</p>
  </div>
`;function Bi(e,t){let o=t.filter(({done:a})=>!a).length,n=e.large?r("Finished. Waiting for the others"):E(o,"Finished. Waiting for {{count}} rival","Finished. Waiting for {{count}} rivals"),s=e.phase==="finished"||!e.large&&t.every(({done:a})=>a);return i`
    <span aria-hidden="true">${s?r("The race is over"):e.last_call?Es(e.last_call):n}</span>
    <span class="visually-hidden">${r("Your run is over.")}</span>
  `}function Hi(e,t){let o=t.find(({player:s})=>s===$.player),n=e.field??0;return i`
    <p class="score">
      <span class="eyebrow">${o?.n&&n>1?r("{{place}} of {{total}}",{place:qe(o.rank),total:n}):r("Score")}</span>
      <strong translate="no">${fe(l.position?.score??0)}</strong>
    </p>
  `}function gn(e,{signal:t,setTitle:o,exit:n}){let s=ws(),a=Ls(),c=Rt(),m=Object.assign(document.createElement("div"),{className:"board-root"}),p=()=>e.querySelector("dialog"),d=!1,f,h,y={};no(t);function g(_){if(!f||!l.position||y.position===l.position&&y.pending===l.pending)return;let x=!y.position;y={...l},f.show({...l.position,pending:l.pending}),l.position.n===1&&pn(_),x&&document.hasFocus()&&(H(m,'[tabindex="0"]')??H(m,"button"))?.focus({preventScroll:!0})}async function w(_){try{f=await Gt(m,_,t,Fo)}catch(x){h=x}T()}function N(){p()?.showModal(),T()}function F(_,x){return h?Q(h):f&&l.position?u:_.phase==="countdown"?Pi(_,x):X(r("Fetching the board…"))}return(_,x)=>{d||w(x),d=!0;let M=Ns(_),J=l.position?.done||_.phase==="finished",q=_.field===1,Se=J&&_.show_boards&&_.phase==="racing"&&!q;m.hidden=!(f&&l.position),o(r("{{game}} race",{game:x.title})),s(_);let Us=i`
      <div class="race" data-page="race whole-window" ?data-alone=${q} ?data-scoreless=${!x.scored}>
        <h1 class="visually-hidden">${r("{{game}} race",{game:x.title})}</h1>
        <div class="hud">
          <div class="tools">
            ${J||!l.position?ro(r("Leave room"),"back",n):ro(r("Resign"),"flag",()=>Ci(f))}
            ${Mi()} ${P()?ro(r("Host's controls"),"people",N):u}
          </div>
          ${bs(_)} ${Hi(_,M)}
          <div class="time-bar" .style=${`--spent: ${Ye(_).spent.toFixed(3)}`}></div>
        </div>
        ${q?u:Os(_,M)}
        <div class="play-area" tabindex="-1">${m} ${F(_,x)}</div>
        <p class="finish-note" role="status">${J?Bi(_,M):u}</p>
        ${Se?S(r("Watch the others"),()=>Rr(!0),{picture:"screen",look:"primary watch-others"}):u}
        ${J?u:a(_.last_call)}
        <dialog class="card" aria-label=${r("Host's controls")}>
          <div class="stack">
            <div class="row apart">${S(r("Close"),()=>p()?.close())} ${ms()}</div>
            ${p()?.open?i`${ln(_)} ${c(_)}`:u}
          </div>
        </dialog>
      </div>
    `;v(Us,e),g(x)}}var ji=1e3,so=e=>(t,o)=>{let n;return v(X(r("Loading…")),t),Pt().then(s=>{o.signal.aborted||(n=s[e](t,o),T())},s=>v(Q(s),t)),(s,a)=>n?.(s,a)},Ps=so("results"),Ii=so("watch"),Cs=so("projector"),Bs=so("eventRoom"),Fi=(e,{setTitle:t})=>()=>{t(r("Open in another tab"));let o=i`
      <div class="state">
        ${b("screen")}
        <h1>${r("This tab has stopped")}</h1>
        <p role="alert">${r("Your seat was taken up in another tab or on another device. Your score goes on there.")}</p>
        <button class="button primary" @click=${jr}>${r("Play here instead")}</button>
      </div>
    `;v(o,e)},qi=(e,t)=>i`
  <div class="state">
    ${b("people")}
    <h1>${r("You are out of the room")}</h1>
    <p role="alert">${l.leftReason||r("You have left it.")}</p>
    <div class="row centred">
      <button class="button primary" @click=${e}>${r("Find another race")}</button>
      ${t?i`<a class="button" href="e/${t}">${r("The event's page")}</a>`:i`<button class="button" @click=${()=>location.reload()}>${r("Try to rejoin")}</button>`}
    </div>
  </div>
`;function Di({phase:e,mode:t,schedule:o}){return o&&(e==="lobby"||e==="finished")?Bs:e==="lobby"?t.matchmade?Ts:As:e==="finished"?Ps:U()?.racing&&!l.spectating?gn:Ii}var Yi=({phase:e,mode:t})=>e!=="finished"||t.has_next_round;function Hs(e,t){let o,n=0,s="",a=l.room?.schedule?.event,c=async()=>{await Vt()&&t.exit()};function m(h,y){o?.over.abort(),clearTimeout(n),n=0;let g=document.createElement("div"),w=new AbortController;return v(g,e),scrollTo(0,0),o={scene:h,round:y,over:w,redraw:h(g,{...t,exit:c,signal:w.signal})},o}async function p(h){let y=`${h.game} ${h.version}`;if(s!==y){s=y,v(X(r("Loading…")),e);try{await lr(h),t.games=await te(),d()}catch(g){t.signal.aborted||v(Q(g),e)}}}function d(h=!0){if(t.signal.aborted)return;let{room:y}=l;y&&(a=y.schedule?.event);let g=y&&It(t.games,y);if(nn(!!(y&&k!=="replaced"&&(t.projector||Yi(y)))),!y||!g)return o?.over.abort(),o=void 0,y?p(y):(t.setTitle(r("Out of the room")),v(qi(t.exit,a),e));let w=k==="replaced"?Fi:t.projector?Cs:Di(y),N=`${y.series} ${y.round}`;if((w===Ps||w===Bs)&&o?.scene===gn&&o.round===N&&h)return n||(n=setTimeout(()=>d(!1),ji),Pt().catch(()=>{}),re("finish"),C(r("The race is over.")),Kn()),o.redraw(y,g);let F=o?.scene!==w||o.round!==N&&w!==Cs;(F||!o?m(w,N):o).redraw(y,g),F&&document.hasFocus()&&!e.contains(document.activeElement)&&H(document,"main").focus({preventScroll:!0}),y.phase==="lobby"&&U()&&ot(g).catch(()=>{})}let f=()=>d();Be(f,t.signal),Y(f,t.signal),A("status",f,t.signal),t.signal.addEventListener("abort",()=>{o?.over.abort(),nn(!1)}),d()}function Ui(e){try{return decodeURIComponent(e)}catch{return e}}function Wi(){let{phase:e="",players:t=[]}=l.room??{};return P()&&["lobby","finished"].includes(e)&&t.some(({player:o})=>o===$.player)}async function Vi(e,{id:t,query:o,signal:n,setTitle:s}){let a=o.get("view")==="projector",c=g=>Ht(R(de(g),{view:a?"projector":null})),m=Fe(Ui(t));m&&(m!==history.state?.room&&Ke({room:m,watching:!1}),c({room:m})),s(r("Room")),v(X(r("Finding your place in the room…")),e);let[p]=await Promise.all([te(),l.room||m?null:No(n)]),d=history.state??{},f=m||l.room?.room||(d.watching?d.room:l.otherSeat?.room??d.room);function h(){if(!l.room)return;let{room:g}=l.room,w=!U();(history.state?.room!==g||history.state.watching!==w)&&Ke({room:g,watching:w}),c(l.room)}async function y(g){if(!f)throw new Error(r("You are in no room. Join one by its code, or open your own from the home page."));let w=!g&&await Br(f);l.room||await No(n);let N=w||l.room?.room===f;if((l.room?!N:!g&&l.otherSeat?.room!==Yo(f))&&!await et())return ee("room",{replace:!0});let _=l.room?.phase==="lobby"||l.room?.phase==="finished";(!N||a&&_&&U())&&await pe(f,g||void 0),a&&Wi()&&await O({type:"give_up_seat"}),!n.aborted&&(Be(h,n),h(),n.addEventListener("abort",()=>I()!=="room"&&Ir()),Hs(e,{games:p,projector:a,signal:n,setTitle:s,exit:()=>ee("./")}))}await y(a||d.room===f&&d.watching).catch(g=>{let w=g instanceof K&&["room_full","not_allowed"].includes(g.code),N=i`
      <div class="state">
        ${b("people")}
        <h1>${r("No way into this room")}</h1>
        <p role="alert">${z(g)}</p>
        ${Xt()}
        <div class="row centred">
          ${w?S(r("Watch instead"),()=>y(!0),{look:"primary"}):u}
          ${f?i`<button class="button" @click=${()=>location.reload()}>${r("Try again")}</button>`:u}
          <a class="button" href="./">${r("Home")}</a>
        </div>
      </div>
    `;v(N,e)})}var ao=new WeakMap,bn=new WeakMap,yn=new MutationObserver(js);function js(e){for(let{target:t}of e)ao.get(t)?.remove(),ao.delete(t)}var zi=e=>e?.nodeName==="FONT"&&e.isConnected&&!bn.has(e);function Ki(e,t){js(yn.takeRecords()),bn.set(t,{node:e,text:e.data}),ao.set(e,t),e.data="",yn.takeRecords(),yn.observe(e,{characterData:!0}),t.before(e)}function Gi(e){let t=bn.get(e);t&&!e.isConnected&&!t.node.data&&ao.get(t.node)===e&&(t.node.data=t.text)}function Is(){new MutationObserver(e=>{for(let{removedNodes:t,addedNodes:o,previousSibling:n,nextSibling:s}of e)for(let a of t){let c=[...o,n,s].find(zi);a instanceof Text&&!a.isConnected&&c?Ki(a,c):Gi(a)}}).observe(document.body,{childList:!0,subtree:!0})}function Zi(e){let t=new Intl.DisplayNames(e,{type:"language"}).of(e)??e;return t[0].toLocaleUpperCase(e)+t.slice(1)}var Ji=({target:e})=>Zn(e.value),Fs=()=>ko.length>1?i`<label class="language-switch">
        ${b("globe")}
        <select class="input" translate="no" aria-label=${r("Language")} @change=${Ji}>
          ${ko.map(e=>i`<option value=${e} lang=${e} .selected=${e===Ne}>${Zi(e)}</option>`)}
        </select>
      </label>`:u;var io=e=>I()===e?"page":"false",Xi=()=>i`
  <nav aria-label=${r("Site")}>
    <a class="brand" href="./" aria-current=${io("home")}
      ><img src=${ae("logo.svg")} alt="" width="40" height="40" /><bdi translate="no">${ft.name}</bdi></a
    >
    <a href="daily" aria-current=${io("daily")}>${b("calendar")}<span class="label">${r("Daily")}</span></a>
    <a href="leaderboard" aria-current=${io("leaderboard")}
      >${b("trophy")}<span class="label">${r("Leaderboard")}</span></a
    >
    <a href="me" aria-current=${io("me")}>
      ${b("person")}<span class="label"><span class="visually-hidden">${r("My page:")} </span>${j($.name)}</span>
    </a>
  </nav>
`,Qi=()=>i`
  <a href="privacy">${ft.contact?r("Privacy and contact"):r("Privacy")}</a> ${Fs()}
`;function qs(){return k==="blocked"?r("The site answers, but its WebSocket is blocked, so you cannot race. Try another network, or ask the site's operator to let WebSockets through the proxy."):k==="offline"?l.position?.done===!1?r("Connection lost. Reconnecting… Your moves are kept."):r("Connection lost. Reconnecting…"):l.outage||l.moveError}function ec(){let{room:e,otherSeat:t}=l,o=e??t;if(!o||I()==="room"||I()==="embed")return u;if(e?.phase==="finished"&&!e.mode.has_next_round)return u;let n=e?ve():t?.racing;return i`
    <div class="banner">
      ${n?r("Your race is on."):r("You are still in a room.")}
      <a class="button small" href=${de(o)}>${n?r("Back to your race"):r("Return")}</a>
      ${e&&!n?i`<button class="button small quiet" @click=${Vt}>${r("Leave")}</button>`:u}
    </div>
  `}function tc(){return!l.ownRoom||I()==="embed"||ve()?u:i`
    <div class="banner">
      ${r("Your room is still open.")}
      <a class="button small" href="r/${l.ownRoom}">${r("Back to your room")}</a>
    </div>
  `}var Ue,oc=5*6e4;function wn(e){Ue=e,Ds()}function nc(){l.room?.room===Ue?.room&&(Ue=void 0);let e=ve()||I()==="embed"||I()==="room"&&l.watching;if(!Ue||e)return u;let t=()=>wn();return i`
    <div class="banner">
      ${r("A room is open in {{club}}.",{club:Ue.name})}
      <a class="button small" href="r/${Ue.room}" @click=${()=>setTimeout(t)}>${r("Join")}</a>
      <button class="button small quiet" @click=${t}>${r("Dismiss")}</button>
    </div>
  `}var rc=()=>i`
  <p class="banner">${$.notice} <button class="button small" @click=${xr}>${r("Dismiss")}</button></p>
`,sc=()=>i`
  <div role="status">
    ${qs()?i`<p class="banner warning">${qs()}</p>`:u} ${$.notice?rc():u}
    ${ec()} ${nc()} ${tc()}
  </div>
`,Ds=()=>v(sc(),H(document,".banners"));function Ys(){H(document,".banners").setAttribute("aria-label",r("Notices")),v(Qi(),H(document,".site-footer"));let e=()=>{v(Xi(),H(document,".masthead")),Ds()};A("club_room",t=>{wn(t),setTimeout(()=>Ue===t&&wn(),oc)}),A("status",e),Y(e),Be(e),ar(e)}document.querySelector("base")?.setAttribute("href",document.baseURI);I()==="embed"?document.body.classList.add("embedded"):Oe();Is();Dr();Ys();ir({daily:en,home:tn,room:$n});export{co as a,B as b,r as c,E as d,_e as e,zs as f,ye as g,L as h,W as i,le as j,Rn as k,po as l,Lt as m,k as n,A as o,V as p,O as q,No as r,i as s,lc as t,u,Mt as v,v as w,C as x,H as y,b as z,j as A,qn as B,vc as C,xc as D,Le as E,z as F,X as G,kc as H,Q as I,Dn as J,Bt as K,ft as L,I as M,ee as N,Ht as O,Ge as P,R as Q,oe as R,te as S,cr as T,Xc as U,It as V,lr as W,ie as X,G as Y,wa as Z,Z as _,S as $,Ut as aa,xe as ba,$ as ca,Y as da,Ce as ea,Pe as fa,Xe as ga,kr as ha,ml as ia,ul as ja,pl as ka,l as la,T as ma,Be as na,U as oa,ve as pa,P as qa,kt as ra,Rr as sa,Fo as ta,de as ua,et as va,Ie as wa,tt as xa,Fe as ya,pe as za,fe as Aa,Wo as Ba,qe as Ca,ke as Da,jl as Ea,he as Fa,ge as Ga,_t as Ha,Vo as Ia,Zt as Ja,Jt as Ka,Wr as La,Zo as Ma,Jo as Na,Ra as Oa,hm as Pa,gm as Qa,$m as Ra,ym as Sa,bm as Ta,wm as Ua,vm as Va,xm as Wa,Ea as Xa,zr as Ya,uu as Za,Ia as _a,Fa as $a,Da as ab,Xr as bb,es as cb,ku as db,Su as eb,_u as fb,ts as gb,os as hb,ot as ib,re as jb,Gt as kb,eo as lb,ss as mb,rn as nb,sn as ob,as as pb,cn as qb,ln as rb,di as sb,mn as tb,is as ub,cs as vb,ls as wb,ms as xb,us as yb,ds as zb,Up as Ab,fs as Bb,Ye as Cb,no as Db,bs as Eb,ws as Fb,wi as Gb,Rt as Hb,Si as Ib,_s as Jb,_i as Kb,Ss as Lb,Ns as Mb,Ti as Nb,Li as Ob,Ni as Pb,Mi as Qb,Pi as Rb,Hs as Sb};
/**
 * @license
 * Copyright 2017 Google LLC
 * SPDX-License-Identifier: BSD-3-Clause
 */
