var Hs=Object.defineProperty;var io=(t,e)=>{for(var o in e)Hs(t,o,{get:e[o],enumerable:!0})};var B="en",at=new Map;function bn(t){B=t}function co(t){for(let[e,o]of Object.entries(t))o&&!at.has(e)&&at.set(e,o)}var lo=()=>at.size>0,Is=/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;function wn(t,e){return typeof t=="number"?t.toLocaleString(B):Is.test(e+t)?`⁨${t??""}⁩`:String(t??"")}var Te=(t,e)=>t.replace(/\{\{(\w+)(?:, (\w+))?\}\}/g,(o,n,s)=>{let a=e[n];return s==="or"?new Intl.ListFormat(B,{type:"disjunction"}).format(`${a}`.split(", ")):wn(s==="quoted"?`“${a}”`:a,t)}),mo=(t,{context:e})=>e?`${t}_${e}`:t,r=(t,e={})=>Te(at.get(mo(t,e))??t,e);function R(t,e,o,n={}){let s=at.get(`${mo(o,n)}_${new Intl.PluralRules(B).select(t)}`);return Te(s??(t===1?e:o),{...n,count:t})}function vn(t,e){let o=n=>new Intl.PluralRules(n,{type:"ordinal"}).select(t);return Te(at.get(`${e.other}_ordinal_${o(B)}`)??e[o("en")],{count:t})}function xt(t,e={},o=t){let n=typeof e.count=="number"&&new Intl.PluralRules(B).select(e.count),s=at.get(`${t}_${n}`)??at.get(t);return s?Te(s,e):o}function js(t,e){let o=n=>n.split(/\{\{(\w+)\}\}/).map((s,a)=>a%2===0?s:typeof e[s]=="object"?e[s]:wn(e[s],t));return t.split(/(<\w+>.*?<\/\w+>)/).map(n=>{let[,s,a]=n.match(/^<(\w+)>(.*)<\/\w+>$/)??[],l=e[s];return typeof l=="function"?l(o(a)):o(n)})}var Re=(t,e)=>js(at.get(mo(t,e))??t,e);var kt=-1/0,ee=1/0,Fs=5e3,xn=new EventTarget;function kn(t,e=-1/0){let o=t-performance.now(),n=t-e,s=Number.isFinite(kt)&&o-kt>Fs,a=o<=ee&&n>=kt;kt=a?Math.max(kt,o):o,ee=a?Math.min(ee,n):n,s&&xn.dispatchEvent(new Event("jump"))}var Sn=(t,e)=>xn.addEventListener("jump",t,{signal:e}),it=()=>performance.now()+(ee===1/0?kt:(kt+ee)/2),_n=0;function An(t){_n=t-performance.now()}var po=()=>performance.now()+_n;function Ee(t,e){if(e.aborted)return;let o=setInterval(t,100);e.addEventListener("abort",()=>clearInterval(o)),document.addEventListener("visibilitychange",t,{signal:e})}var bo=globalThis,Tn=t=>t,Le=bo.trustedTypes,Rn=Le?Le.createPolicy("lit-html",{createHTML:t=>t}):void 0,Cn="$lit$",ht=`lit$${Math.random().toFixed(9).slice(2)}$`,Pn="?"+ht,qs=`<${Pn}>`,At=document,ne=()=>At.createComment(""),re=t=>t===null||typeof t!="object"&&typeof t!="function",wo=Array.isArray,Ds=t=>wo(t)||typeof t?.[Symbol.iterator]=="function",uo=`[ 	
\f\r]`,oe=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,En=/-->/g,Ln=/>/g,St=RegExp(`>|${uo}(?:([^\\s"'>=/]+)(${uo}*=${uo}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Nn=/'/g,Mn=/"/g,Bn=/^(?:script|style|textarea|title)$/i,vo=t=>(e,...o)=>({_$litType$:t,strings:e,values:o}),i=vo(1),Zi=vo(2),Ji=vo(3),se=Symbol.for("lit-noChange"),p=Symbol.for("lit-nothing"),On=new WeakMap,_t=At.createTreeWalker(At,129);function Hn(t,e){if(!wo(t)||!t.hasOwnProperty("raw"))throw Error("invalid template strings array");return Rn!==void 0?Rn.createHTML(e):e}var Ys=(t,e)=>{let o=t.length-1,n=[],s,a=e===2?"<svg>":e===3?"<math>":"",l=oe;for(let m=0;m<o;m++){let u=t[m],g,h,d=-1,f=0;for(;f<u.length&&(l.lastIndex=f,h=l.exec(u),h!==null);)f=l.lastIndex,l===oe?h[1]==="!--"?l=En:h[1]!==void 0?l=Ln:h[2]!==void 0?(Bn.test(h[2])&&(s=RegExp("</"+h[2],"g")),l=St):h[3]!==void 0&&(l=St):l===St?h[0]===">"?(l=s??oe,d=-1):h[1]===void 0?d=-2:(d=l.lastIndex-h[2].length,g=h[1],l=h[3]===void 0?St:h[3]==='"'?Mn:Nn):l===Mn||l===Nn?l=St:l===En||l===Ln?l=oe:(l=St,s=void 0);let b=l===St&&t[m+1].startsWith("/>")?" ":"";a+=l===oe?u+qs:d>=0?(n.push(g),u.slice(0,d)+Cn+u.slice(d)+ht+b):u+ht+(d===-2?m:b)}return[Hn(t,a+(t[o]||"<?>")+(e===2?"</svg>":e===3?"</math>":"")),n]},ae=class t{constructor({strings:e,_$litType$:o},n){let s;this.parts=[];let a=0,l=0,m=e.length-1,u=this.parts,[g,h]=Ys(e,o);if(this.el=t.createElement(g,n),_t.currentNode=this.el.content,o===2||o===3){let d=this.el.content.firstChild;d.replaceWith(...d.childNodes)}for(;(s=_t.nextNode())!==null&&u.length<m;){if(s.nodeType===1){if(s.hasAttributes())for(let d of s.getAttributeNames())if(d.endsWith(Cn)){let f=h[l++],b=s.getAttribute(d).split(ht),w=/([.?@])?(.*)/.exec(f);u.push({type:1,index:a,name:w[2],strings:b,ctor:w[1]==="."?ho:w[1]==="?"?go:w[1]==="@"?$o:Dt}),s.removeAttribute(d)}else d.startsWith(ht)&&(u.push({type:6,index:a}),s.removeAttribute(d));if(Bn.test(s.tagName)){let d=s.textContent.split(ht),f=d.length-1;if(f>0){s.textContent=Le?Le.emptyScript:"";for(let b=0;b<f;b++)s.append(d[b],ne()),_t.nextNode(),u.push({type:2,index:++a});s.append(d[f],ne())}}}else if(s.nodeType===8)if(s.data===Pn)u.push({type:2,index:a});else{let d=-1;for(;(d=s.data.indexOf(ht,d+1))!==-1;)u.push({type:7,index:a}),d+=ht.length-1}a++}}static createElement(e,o){let n=At.createElement("template");return n.innerHTML=e,n}};function qt(t,e,o=t,n){if(e===se)return e;let s=n!==void 0?o._$Co?.[n]:o._$Cl,a=re(e)?void 0:e._$litDirective$;return s?.constructor!==a&&(s?._$AO?.(!1),a===void 0?s=void 0:(s=new a(t),s._$AT(t,o,n)),n!==void 0?(o._$Co??=[])[n]=s:o._$Cl=s),s!==void 0&&(e=qt(t,s._$AS(t,e.values),s,n)),e}var fo=class{constructor(e,o){this._$AV=[],this._$AN=void 0,this._$AD=e,this._$AM=o}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(e){let{el:{content:o},parts:n}=this._$AD,s=(e?.creationScope??At).importNode(o,!0);_t.currentNode=s;let a=_t.nextNode(),l=0,m=0,u=n[0];for(;u!==void 0;){if(l===u.index){let g;u.type===2?g=new ie(a,a.nextSibling,this,e):u.type===1?g=new u.ctor(a,u.name,u.strings,this,e):u.type===6&&(g=new yo(a,this,e)),this._$AV.push(g),u=n[++m]}l!==u?.index&&(a=_t.nextNode(),l++)}return _t.currentNode=At,s}p(e){let o=0;for(let n of this._$AV)n!==void 0&&(n.strings!==void 0?(n._$AI(e,n,o),o+=n.strings.length-2):n._$AI(e[o])),o++}},ie=class t{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(e,o,n,s){this.type=2,this._$AH=p,this._$AN=void 0,this._$AA=e,this._$AB=o,this._$AM=n,this.options=s,this._$Cv=s?.isConnected??!0}get parentNode(){let e=this._$AA.parentNode,o=this._$AM;return o!==void 0&&e?.nodeType===11&&(e=o.parentNode),e}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(e,o=this){e=qt(this,e,o),re(e)?e===p||e==null||e===""?(this._$AH!==p&&this._$AR(),this._$AH=p):e!==this._$AH&&e!==se&&this._(e):e._$litType$!==void 0?this.$(e):e.nodeType!==void 0?this.T(e):Ds(e)?this.k(e):this._(e)}O(e){return this._$AA.parentNode.insertBefore(e,this._$AB)}T(e){this._$AH!==e&&(this._$AR(),this._$AH=this.O(e))}_(e){this._$AH!==p&&re(this._$AH)?this._$AA.nextSibling.data=e:this.T(At.createTextNode(e)),this._$AH=e}$(e){let{values:o,_$litType$:n}=e,s=typeof n=="number"?this._$AC(e):(n.el===void 0&&(n.el=ae.createElement(Hn(n.h,n.h[0]),this.options)),n);if(this._$AH?._$AD===s)this._$AH.p(o);else{let a=new fo(s,this),l=a.u(this.options);a.p(o),this.T(l),this._$AH=a}}_$AC(e){let o=On.get(e.strings);return o===void 0&&On.set(e.strings,o=new ae(e)),o}k(e){wo(this._$AH)||(this._$AH=[],this._$AR());let o=this._$AH,n,s=0;for(let a of e)s===o.length?o.push(n=new t(this.O(ne()),this.O(ne()),this,this.options)):n=o[s],n._$AI(a),s++;s<o.length&&(this._$AR(n&&n._$AB.nextSibling,s),o.length=s)}_$AR(e=this._$AA.nextSibling,o){for(this._$AP?.(!1,!0,o);e!==this._$AB;){let n=Tn(e).nextSibling;Tn(e).remove(),e=n}}setConnected(e){this._$AM===void 0&&(this._$Cv=e,this._$AP?.(e))}},Dt=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(e,o,n,s,a){this.type=1,this._$AH=p,this._$AN=void 0,this.element=e,this.name=o,this._$AM=s,this.options=a,n.length>2||n[0]!==""||n[1]!==""?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=p}_$AI(e,o=this,n,s){let a=this.strings,l=!1;if(a===void 0)e=qt(this,e,o,0),l=!re(e)||e!==this._$AH&&e!==se,l&&(this._$AH=e);else{let m=e,u,g;for(e=a[0],u=0;u<a.length-1;u++)g=qt(this,m[n+u],o,u),g===se&&(g=this._$AH[u]),l||=!re(g)||g!==this._$AH[u],g===p?e=p:e!==p&&(e+=(g??"")+a[u+1]),this._$AH[u]=g}l&&!s&&this.j(e)}j(e){e===p?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,e??"")}},ho=class extends Dt{constructor(){super(...arguments),this.type=3}j(e){this.element[this.name]=e===p?void 0:e}},go=class extends Dt{constructor(){super(...arguments),this.type=4}j(e){this.element.toggleAttribute(this.name,!!e&&e!==p)}},$o=class extends Dt{constructor(e,o,n,s,a){super(e,o,n,s,a),this.type=5}_$AI(e,o=this){if((e=qt(this,e,o,0)??p)===se)return;let n=this._$AH,s=e===p&&n!==p||e.capture!==n.capture||e.once!==n.once||e.passive!==n.passive,a=e!==p&&(n===p||s);s&&this.element.removeEventListener(this.name,this,n),a&&this.element.addEventListener(this.name,this,e),this._$AH=e}handleEvent(e){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,e):this._$AH.handleEvent(e)}},yo=class{constructor(e,o,n){this.element=e,this.type=6,this._$AN=void 0,this._$AM=o,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(e){qt(this,e)}};var Us=bo.litHtmlPolyfillSupport;Us?.(ae,ie),(bo.litHtmlVersions??=[]).push("3.3.3");var Ne=(t,e,o)=>{let n=o?.renderBefore??e,s=n._$litPart$;if(s===void 0){let a=o?.renderBefore??null;n._$litPart$=s=new ie(e.insertBefore(ne(),a),a,void 0,o??{})}return s._$AI(t),s};function Ws(){let t=document.querySelector("main [data-page]")?.getAttribute("data-page")??"",{dataset:e}=document.documentElement;e.page!==t&&(e.page=t)}function x(t,e){let o=document.activeElement;if(Ne(t,e),Ws(),!o||o.isConnected&&!o.matches(":disabled"))return;let n=e.querySelector("[data-focus]")??e.closest("[tabindex]")??document.querySelector("main");n instanceof HTMLElement&&n.focus({preventScroll:!0})}function O(t){let e=document.getElementById("announcer");e.append(Object.assign(document.createElement("p"),{textContent:t})),e.childElementCount>3&&e.firstElementChild?.remove()}var H=(t,e)=>t.querySelector(e);var Vs=[300,1e3,3e3],ce=document.documentElement.dataset.version,rt=t=>new URL(`static/${ce}/${t}`,document.baseURI).href,In=()=>new WebSocket(new URL("ws",document.baseURI).href.replace(/^http/,"ws"));async function Me(t){for(let e of Vs)try{return await t()}catch{await new Promise(o=>setTimeout(o,e))}return t()}var zs={alert:"M12 3 2 20h20ZM12 10v4m0 3v.1",back:"M19 12H5m6-6-6 6 6 6",bot:"M5 8h14v11H5Zm7 0V4M9 12v2m6-2v2M2 12v3m20-3v3",calendar:"M4 6h16v14H4Zm0 5h16M8 3v4m8-4v4",check:"m4 13 5 5L20 7",close:"m6 6 12 12M18 6 6 18",copy:"M9 9h11v11H9ZM5 15H4V4h11v1",download:"M12 4v11m-5-5 5 5 5-5M4 20h16",flag:"M5 21V4h14l-3 4.5 3 4.5H5",flame:"M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-2 1-4 3-5 0 2 1 3 2 3-1-4 0-8 2-11Z",ghost:"M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3ZM9.5 10v1m5-1v1",globe:"M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18Zm0 0c-5 5-5 13 0 18 5-5 5-13 0-18Zm-9 9h18",hammer:"m3 21 10-10M9 7l4-4 8 8-4 4Z",hidden:"M3 10c4 6 14 6 18 0M12 15v3m-6-4.5L4 16m14-2.5 2 2.5",link:"m9 15 6-6m-4-3 1-1a5 5 0 0 1 7 7l-1 1m-5 5-1 1a5 5 0 0 1-7-7l1-1",more:"M5 12h.5m6.25 0h.5m6.25 0h.5",muted:"M3 9v6h4l5 4V5L7 9Zm13 0 6 6m0-6-6 6",next:"m9 5 7 7-7 7",pause:"M8 5v14m8-14v14",people:"M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7Zm-7 9c0-7 14-7 14 0m0-15.5c4 1 4 5.5 0 6.5m3 4.5c2 1 3 2.5 3 4.5",person:"M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8Zm-8 9c0-8 16-8 16 0",play:"M7 4v16l13-8Z",previous:"m15 5-7 7 7 7",rematch:"M20 12a8 8 0 1 1-3-6.2L20 8m0-5v5h-5",screen:"M3 4h18v12H3Zm5 17 4-5 4 5",sound:"M3 9v6h4l5 4V5L7 9Zm13 0c1.5 2 1.5 4 0 6m3-9c3 4 3 8 0 12",trophy:"M7 4h10v6a5 5 0 0 1-10 0Zm0 2H3c0 4 2 5 4 5m10-5h4c0 4-2 5-4 5m-5 4v5m-4 0h8"},y=t=>i`<svg class="icon" data-icon=${t} viewBox="0 0 24 24" aria-hidden="true"><path d=${zs[t]} /></svg>`;var F=t=>i`<bdi class="name" translate="no">${t}</bdi>`,jn=({program:t})=>t?i`<span class="badge">${r("program")}</span>`:p,cc=t=>i`<strong>${t}</strong>`,lc=t=>i`<span class="rank rank-${t}">${t}</span>`,Tt=({family:t})=>i`<img class="picture" src=${rt(`games/${t}/picture.svg`)} alt="" width="320" height="200" />`,V=t=>t instanceof Error?t.message:String(t),Z=t=>i`<div class="state waiting" role="status">
    ${y("hammer")}
    <p>${t}</p>
  </div>`,mc=(t,e,o=p)=>i`<div class="state">
    ${y(t)}
    <p>${e}</p>
    ${o}
  </div>`,J=(t,{heading:e,retry:o=()=>location.reload()}={})=>i`
  <div class="state">
    ${y("alert")} ${e?i`<h1>${e}</h1>`:p}
    <p role="alert">${V(t)}</p>
    <div class="row centred">
      ${e?i`<a class="button primary" href="./" data-focus>${r("Home")}</a>`:p}
      <button class="button" @click=${o}>${r("Try again")}</button>
    </div>
  </div>
`,Fn=(t,e)=>i`
  <nav class="tabs" aria-label=${t}>
    ${e.map(({text:o,href:n,current:s})=>i`<a href=${n} aria-current=${s}>${o}</a>`)}
  </nav>
`;var gt=Reflect.get(window,"boot"),qn=document.getElementById("games")?.textContent??"";var Yn="sameboard",Un="sameboard.players";var Yt=history.state?.kept;function Dn(t){try{return JSON.parse(localStorage.getItem(t)??"null")}catch{return null}}function L(){if(Yt)return Yt;let[t,e]=[Dn(Yn),Dn(Un)],o=t?.format===1||t?.format===2?t:{},n=Array.isArray(e)?e.filter(m=>typeof m?.token=="string"):[],{token:s,player:a,name:l=""}=o;return s&&!n.some(m=>m.token===s)&&n.push({token:s,player:a,name:l}),{...o,players:n}}var Wn=t=>addEventListener("storage",t);function U(t){let e={...L(),...t,format:2};try{let{players:o=[],...n}=e;localStorage.setItem(Un,JSON.stringify(o)),localStorage.setItem(Yn,JSON.stringify(n)),Yt=void 0}catch{Yt=e}(Yt||history.state?.kept)&&Ut({kept:Yt})}function Vn(){L().askedToKeep&&!matchMedia("(display-mode: standalone)").matches||(U({askedToKeep:!0}),navigator.storage?.persist().catch(()=>{}))}function Ut(t){history.replaceState({...history.state,...t},"")}var xo=(document.documentElement.dataset.languages??"en").split(" ");function Oe(t){try{let{language:e,script:o}=new Intl.Locale(t).maximize();return`${e}-${o}`}catch{return t.split("-")[0]}}async function zn(t,e){return e==="en"?{}:Me(async()=>{let n=await fetch(rt(`${t}/${e}.json`));return n.status===404?null:n.ok?n.json():Promise.reject(n)}).catch(()=>null)}var Ks=["Arab","Hebr","Thaa","Nkoo","Adlm","Syrc"],Rt=gt.language;function Kn(t){U({language:t}),location.reload()}var Gn=async t=>co(await zn(t,Rt)??{});co(gt.texts);var Gs=Ks.includes(Oe(Rt).split("-")[1])?"rtl":"ltr";Object.assign(document.documentElement,{lang:Rt,dir:Gs});var Zs=navigator.languages.find(t=>Oe(t)===Oe(Rt))??Rt;bn(new Intl.Locale(Zs,{numberingSystem:"latn"}).toString());function Jn(){history.state?.outdated!==ce&&(Ut({outdated:ce}),location.reload())}function Xn(t){t!==ce&&Jn()}async function Js(){(await fetch(rt("app.js"),{method:"HEAD",cache:"no-store"}).catch(()=>null))?.status===404&&Jn()}var Zn=(t,e)=>document.head.appendChild(Object.assign(document.createElement("link"),{rel:t,href:e}));async function Xs(t,e){let[o,n]=[rt(`${t}.js`),Zn("stylesheet",rt(`${t}.css`))];Zn("modulepreload",o);let s=new Promise((a,l)=>Object.assign(n,{onload:a,onerror:l}));try{return await Promise.all([Gn(e),s]),await import(o)}catch(a){throw n.remove(),await Js(),a}}var ko=new Map,So=0;function _o(t,e){let o=()=>Xs(t(So?`~${So}`:""),e).catch(s=>{throw So++,s}),n=ko.get(t(""))??Me(o).catch(s=>{throw ko.delete(t("")),new Error(r("Part of the page did not load. Check your connection, then try again."),{cause:s})});return ko.set(t(""),n),n}var Ce=()=>_o(t=>`more${t}`,"locales/more"),Pe=async t=>Reflect.get((await Ce()).screens,t);var Qn=t=>document.querySelector(`meta[${t}]`)?.getAttribute("content")??"",le={name:Qn("property='og:site_name'"),contact:Qn("name=contact")};var tr={"":"home","r/":"room",room:"room",daily:"daily",learn:"learn","challenge/":"challenge",embed:"embed",leaderboard:"leaderboard",scores:"scores","replay/":"replay","series/":"series","e/":"event","new-event":"new-event",me:"me",clubs:"clubs","clubs/":"club","c/":"club-invite","runs/":"club-runs",privacy:"privacy"},er=document.querySelector("main"),or=new EventTarget,ct,nr={},To=()=>location.pathname.slice(new URL(document.baseURI).pathname.length);function I(){let t=To().replace(/\/$/,"").replace(/\/.+/,"/");return Object.hasOwn(tr,t)?tr[t]:void 0}var rr=t=>or.addEventListener("change",t);function X(t,{replace:e=!1}={}){let o=new URL(t,document.baseURI);history[e||o.href===location.href?"replaceState":"pushState"](history.state,"",o),Ao()}function Be(t){let e=new URL(t,document.baseURI);e.href!==location.href&&(history.replaceState(history.state,"",e),ct&&(ct.path=To()))}async function Ao(){let t=To(),e=new URLSearchParams(location.search);if(or.dispatchEvent(new Event("change")),ct?.path===t&&ct.requery)return ct.requery(e);let o=document.createElement("div");er.replaceChildren(o),ct&&(ct.leaving.abort(),er.focus({preventScroll:!0}),scrollTo(0,0)),ct={path:t,leaving:new AbortController};let n=ct,{signal:s}=n.leaving,a=l=>{s.aborted||(document.title=`${l} · ${le.name}`)};x(Z(r("Loading…")),o);try{let l=I();if(!l)throw new Error(r("There is no page at this address. Check the link, or start from the home page."));let m=nr[l]??await Pe(l);s.aborted||(n.requery=await m.mount(o,{id:t.split("/")[1]??"",query:e,signal:s,setTitle:a}))}catch(l){a(r("This page cannot be shown")),x(J(l,{heading:r("This page cannot be shown")}),o)}}function Qs(t){let e=t.target instanceof Element?t.target.closest("a"):null;if(!(!e||e.target||e.hasAttribute("download")||t.defaultPrevented)&&!(t.button||t.ctrlKey||t.metaKey||t.shiftKey||t.altKey)&&!(!e.href.startsWith(document.baseURI)||e.href.startsWith(`${document.baseURI}api/`))){if(I()==="embed")return e.setAttribute("target","_blank");t.preventDefault(),X(e.href)}}function sr(t){nr=t,document.addEventListener("click",Qs),addEventListener("popstate",Ao),Ao()}function ta(t){if(t==="Earlier run")return r("Earlier run");let[,e,o]=t.match(/^(\w+) (\w+)$/)??[],n=o==="Bot",s=xt(`${e}_adjective`,{},"");if(!n)return s&&xt(`{{adjective}} ${o}`,{adjective:s},"");let a=xt(`{{adjective}} ${e}`,{adjective:""},"");return a&&r("{{animal}} Bot",{animal:a})}function He(t){if(!lo())return t;let e=t.replace(/ \d+$/,""),o=ta(e).replace(/[\u2068\u2069]/g,"").replace(/ +/g," ").trim();return o?o+t.slice(e.length):t}function ea(t,e){if(!e||typeof e!="object"||Array.isArray(e))return e;for(let[o,n]of Object.entries(e)){if(typeof n!="string")continue;let s=e[`${o}_key`];s?e[o]=xt(s,e[`${o}_params`]??{},n):(o==="message"||o==="error")&&e.reason?e[o]=xt(e.reason,e.params,n):(o==="title"||o==="blurb")&&e.family?e[o]=xt(n):o==="name"&&e.player&&(e.name=He(n))}return e}var me=t=>JSON.parse(t,lo()?ea:void 0);var Wt=class extends Error{constructor(e,o,n){super(e),this.status=o,this.body=n}};function T(t,e={}){let o=Object.entries(e).filter(([,s])=>s!=null&&s!==""),n=new URLSearchParams(o.map(([s,a])=>[s,String(a)])).toString();return n?`${t}?${n}`:t}async function lt(t,e,o){let n={...e},s=t.replace(/\{(\w+)\}/g,(u,g)=>{let h=n[g];return delete n[g],String(h)}),a=await fetch(T(`api/${s}`,n),{headers:o}).catch(()=>{throw new Wt(r("The server cannot be reached. Check your connection, then try again."),0)}),l=await a.text().then(me).catch(()=>null);if(a.ok&&l)return l;let m=l?.error??r("The server answered with status {{status}}. Try again in a moment.",{status:a.status});throw new Wt(m,a.status,l)}var pe=me(qn),{limits:Et}=pe,Q=async()=>pe.games;async function ar(t){let e=await Q(),o=t?e.find(n=>n.id===t):e.find(({ranked:n})=>n)??e[0];if(o)return o;throw new Wt(r("This server does not offer the game “{{game}}”. Pick one on the home page.",{game:t?.slice(0,40)}),404)}var jc=(t,e)=>[...t,...pe.withdrawn].some(({id:o})=>o===e)?"":r("This needs the game “{{game}}”, which is not installed.",{game:e});function Ie(t,{game:e,version:o}){let n=[...t,...pe.withdrawn].find(({id:s})=>s===e);return n&&[n,...n.earlier].find(s=>s.version===o)}async function ir(t){Ie(await Q(),t)||(pe=await lt("games"));let e=Ie(await Q(),t);if(e)return e;let o={game:t.game,version:t.version};throw new Wt(r("This needs version {{version}} of the game “{{game}}”, which is not installed.",o),404)}var oa=4e3,lr=6e3,na=300,ra=5e3,tt=class extends Error{constructor(e,o){super(e),this.code=o}},k="idle",mt=null,mr=0,ue=0,Vt=0,pr=0,Eo=0,de=0,sa=0,ur=new EventTarget;function S(t,e,o){ur.addEventListener(t,n=>e(n.detail),{signal:o})}var je=(t,e)=>ur.dispatchEvent(new CustomEvent(t,{detail:e}));function fe(t){k!==t&&(k=t,je("status"))}function W(t){(k==="online"||t.type==="hello")&&mt?.readyState===WebSocket.OPEN&&mt.send(JSON.stringify(t))}function M(t){let e=String(++sa),o=new AbortController;return new Promise((n,s)=>{let a=()=>W({...t,id:e}),l=()=>s(new tt(r("There is no connection to the server. Try again in a moment."),"offline")),m=u=>u.type==="error"?s(new tt(u.message,u.code)):n(u);S("answer",u=>u.id===e&&m(u),o.signal),Lt(),S("status",()=>k==="online"?a():l(),o.signal),k==="online"?a():k!=="connecting"&&l()}).finally(()=>o.abort())}function dr(t){return new Promise(e=>{Lt(),k==="online"?e():S("status",()=>k==="online"&&e(),t)})}function Lt(){(k==="idle"||k==="replaced")&&he()}function he(){fe("connecting"),Lo()}function Lo(){No();let t=gt.socket&&gt.socket.readyState<=WebSocket.OPEN?gt.socket:In();gt.socket=void 0,mt=t;let e=()=>{ue=0,t.onclose=Fe,je("open")};t.onopen=e,t.onmessage=({data:o})=>aa(me(o)),t.onclose=cr,de=setTimeout(()=>t.readyState===WebSocket.OPEN?Fe():cr(),2*lr),t.readyState===WebSocket.OPEN&&e()}function No(){[pr,Eo,de].forEach(clearTimeout),Vt=0,mt&&(mt.onopen=mt.onmessage=mt.onclose=null,mt.close(),mt=null)}function Fe(){No();let t=Math.min(na*2**mr++,ra);pr=setTimeout(Lo,t*(.5+Math.random()/2)),fe(ue>=2?"blocked":"offline")}async function cr(){Fe();let t=await fetch("healthz",{cache:"no-store"}).catch(()=>null);k!=="online"&&(ue=t?.ok?ue+1:0,ue>=2&&fe("blocked"))}function Ro(){k!=="online"||Vt||(clearTimeout(Eo),Vt=performance.now(),de=setTimeout(Fe,lr),W({type:"ping"}))}function aa(t){if("now"in t&&kn(t.now,t.type==="pong"&&Vt?Vt:void 0),t.type==="pong"&&(clearTimeout(de),Vt=0,Eo=setTimeout(Ro,oa)),t.type==="error"&&t.code==="replaced")return No(),fe("replaced");je(t.type,t),"id"in t&&je("answer",t),t.type==="welcome"&&k!=="online"&&(clearTimeout(de),mr=0,fe("online"),Ro())}function fr(){document.hidden||(k==="offline"||k==="blocked"?Lo():Ro())}document.addEventListener("visibilitychange",fr);addEventListener("online",fr);var ia=2e3,$={player:L().player??"",name:L().name??"",naming:"chosen",moderator:!1,address:null,notice:""},q=L().token,et,hr="",gr=0,$r=new EventTarget,Co=()=>{$r.dispatchEvent(new Event("change"))},z=(t,e)=>$r.addEventListener("change",t,{signal:e});function qe(t){Object.entries(t).every(([e,o])=>Reflect.get($,e)===o)||(Object.assign($,t),Co())}var zt=()=>L().players??[],Po=t=>t.token===q||t.player===$.player,yr=()=>zt().filter(t=>!Po(t)),ye=()=>zt().find(Po)??{};function be(t){U({players:zt().map(e=>Po(e)?{...e,...t}:e)}),Co()}function ge(t){let e=L().token===t?{token:void 0,player:void 0,name:void 0}:{};U({...e,players:zt().filter(o=>o.token!==t)})}var Mo=!1;function br(){ge(q),q=void 0;let t=Mo?"":r("Your player has been erased, so you carry on as a new one.");qe({player:"",name:"",moderator:!1,notice:t})}function Oo(){clearTimeout(gr);let t=L();et||(q=t.token??q),W({type:"hello",protocol:1,...et??{token:q,player:t.player}})}function wr(){let t=L();if(!(!t.token||et)){if(t.token!==q&&k!=="idle")return he();t.name&&t.name!==$.name?qe({name:t.name,naming:"chosen"}):Co()}}S("open",Oo);Wn(wr);S("welcome",({player:t,name:e,naming:o,moderator:n,address:s,client:a,...l})=>{let m=!et&&![void 0,l.token].includes(L().token);if(q=l.token,et=void 0,m)return void setTimeout(wr);let u=d=>d.token===q||d.player===t,g={token:q,player:t,name:e},h=zt().filter(d=>!u(d));U({...g,players:[{...zt().find(u),...g},...h]}),qe({player:t,name:e,naming:o,moderator:n,address:s,notice:$.notice===hr?"":$.notice}),Xn(a)});S("erased",()=>{br(),setTimeout(he)});S("error",({about:t,code:e,reason:o,message:n})=>{if(t==="hello"){if(et)e==="bad_token"&&et.token&&ge(et.token),et=void 0;else if(o==="account.erased")br();else if(e==="bad_token")ge(q),q=void 0,$e(r("This server no longer knows your old player, so you have a new one. A recovery code brings yours back."));else{hr=n,$e(n),(e==="unavailable"||e==="rate_limited")&&(gr=setTimeout(Oo,ia));return}Oo()}});var De=()=>q?{Authorization:`Bearer ${q}`}:{},$e=t=>qe({notice:t}),vr=()=>$e(""),xr=t=>M({type:"rename",name:t}),Jc=async()=>(await M({type:"recovery"})).code,Xc=t=>Sr({recovery:t}),kr=t=>Sr({token:t?.token,player:t?.player});function Sr(t){let e=new AbortController;return new Promise((o,n)=>{et=t,he(),S("welcome",o,e.signal),S("error",s=>s.about==="hello"&&n(new tt(s.message,s.code)),e.signal),S("status",()=>k!=="online"&&n(new tt(r("There is no connection to the server."),"offline")),e.signal)}).finally(()=>{et=void 0,e.abort()})}async function Qc(){Mo=!0,await M({type:"erase"}).finally(()=>{Mo=!1})}var Ho=()=>({room:null,position:null,pending:[],holdMoves:!1,resigning:!1,moveError:"",progress:new Map,gone:new Map,results:null,openedBy:null,leftReason:"",outage:"",pausedAt:null,otherSeat:null}),c={...Ho(),watching:!1,leftSeries:"",ownRoom:""},_r=new EventTarget,_=()=>{_r.dispatchEvent(new Event("change"))},Nt=(t,e)=>_r.addEventListener("change",t,{signal:e}),D=()=>c.watching?void 0:c.room?.players.find(({player:t})=>t===$.player),$t=()=>["countdown","racing"].includes(c.room?.phase??"")&&!!D()?.racing,C=()=>c.room?.host===$.player,Mt=()=>C()&&c.room?.owner!==$.player,Ot=()=>C()&&!(Mt()&&c.room?.unlisted),Ye=()=>c.room?.owner===$.player&&c.room.players.some(({player:t,bot:e})=>!e&&t!==$.player);function we(){let t=c.room?.race,e=new AbortController;return Nt(()=>{(c.room?.race!==t||c.room?.phase==="finished")&&e.abort()},e.signal),e.signal}function Kt(t=""){Object.assign(c,Ho(),{leftReason:t}),_()}var Bo=$.player;z(()=>{Bo&&Bo!==$.player&&Kt(),Bo=$.player});S("welcome",({room:t,racing:e,old_codes:o,hosting:n})=>{c.otherSeat=t?{room:t,racing:e,old_codes:o}:null,c.ownRoom=n??"",_()});S("room",t=>{if(t.series===c.leftSeries)return;let e=c.room;e?.series===t.series&&(t.phase==="finished"?e.round===t.round:e.race===t.race)||Object.assign(c,Ho()),Object.assign(c,{room:t,leftReason:"",outage:"",pausedAt:null,otherSeat:null}),t.players.some(({player:n})=>n===$.player)||(c.watching=!0),t.room===c.ownRoom&&(c.ownRoom=""),t.phase==="finished"&&Object.assign(c,{pending:[],moveError:""}),_()});S("roster",({count:t,players:e=[],gone:o=[]})=>{if(!c.room)return;let n=new Map([...c.room.players,...e].map(s=>[s.player,s]));for(let s of o)n.delete(s);c.room={...c.room,count:t,players:[...n.values()]},_()});S("progress",({rows:t,gone:e={}})=>{c.gone=new Map(Object.entries(e).map(([n,s])=>[n,He(s)]));let o=c.progress;c.progress=new Map(t[0]?.length>4?[]:o);for(let[n,s,a,l,m,u]of t){let g=o.get(n)?.name??c.room?.players.find(h=>h.player===n)?.name;c.progress.set(n,{score:s,n:a,done:l,rank:m,name:u?He(u):g})}_()});S("results",t=>{c.room&&Object.assign(c,{results:t,outage:"",pausedAt:null}),_()});S("left",({message:t})=>Kt(t));var ca=1500,la=4e3,ve=0,Ar=0;function Io(t){!c.position||c.position.done||k==="replaced"||(c.holdMoves||W({type:"move",n:c.position.n+c.pending.length,move:t}),c.pending=[...c.pending,t],_())}function Tr(){c.resigning=!0,c.holdMoves||W({type:"resign"})}function Rr(){let{position:t}=c;if(!(!t||!c.holdMoves||c.outage||ve)){c.holdMoves=!1;for(let[e,o]of c.pending.entries())W({type:"move",n:t.n+e,move:o});c.resigning&&!t.done&&W({type:"resign"})}}function ma(){c.position&&(c.holdMoves=!0,ve||=setTimeout(()=>{ve=0,Rr()},ca))}function pa(t,e){!c.position||c.position.done||c.room?.phase!=="racing"||(c.pending=c.pending.slice(0,Math.max(0,t-c.position.n)),c.moveError=e,_(),clearTimeout(Ar),Ar=setTimeout(()=>{c.moveError="",_()},la))}S("status",()=>{k!=="online"&&(c.holdMoves=!0,clearTimeout(ve),ve=0)});S("board",t=>{if(!c.room)return;let e=t.n-(c.position?.n??t.n);c.pending=t.done||e<0?[]:c.pending.slice(e),c.position=t,Rr(),_()});S("error",({id:t,code:e,about:o,message:n,n:s=0})=>{t||(e==="rate_limited"&&[null,"move","resign"].includes(o)?ma():o==="move"&&e!=="out_of_order"&&e!=="unavailable"&&pa(s,n))});function st(t,e,o){let n=Object.assign(document.createElement("dialog"),{className:"card"}),s=document.activeElement;return Ne(i`<div class="stack">
      <h2 id="dialog-title">${t}</h2>
      ${e(a=>n.close(a))}
    </div>`,n),n.setAttribute("aria-labelledby","dialog-title"),H(document,"main").append(n),n.showModal(),o?.addEventListener("abort",()=>n.close("")),new Promise(a=>{n.onclose=()=>{n.remove(),s?.isConnected||H(document,"main").focus(),a(n.returnValue)}})}async function K(t,e,o,n){return await st(t,()=>i`
    <p>${e}</p>
    <form method="dialog" class="row apart">
      <button class="button" value="">${r("Cancel")}</button>
      <button class="button primary" value="yes">${o}</button>
    </form>
  `,n)==="yes"}function ua(t){let e=()=>i`<p>${V(t)}</p>
      <form method="dialog"><button class="button">${r("Close")}</button></form>`;st(r("That did not work"),e)}var jo=new WeakSet,G=t=>async e=>{let o=e.currentTarget;if(e.type==="submit"&&e.preventDefault(),jo.has(o))return;let n=o.closest("form")?.querySelector(".problem");n&&(n.textContent=""),jo.add(o);try{await t(e)}catch(s){n?n.textContent=V(s):ua(s)}finally{jo.delete(o)}},A=(t,e,{picture:o,look:n="",name:s}={})=>i`
  <button class="button ${n}" aria-label=${s??p} @click=${G(()=>e())}>
    ${o?y(o):p} ${t}
  </button>
`,Ue=(t,e)=>A(t,e,{picture:"hammer",look:"primary big"});function yt({label:t,verb:e,value:o=""},n){let s=G(({target:a})=>n(a.text.value));return i`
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
  `}var Lr=1500,Fo,We=0,pt=({room:t,mode:e})=>L().streamer||e?.invitable===!1?"room":`r/${t}`;async function Gt(){let{room:t,position:e,otherSeat:o}=c;return(t?$t()&&!t.mode.resumable&&!e?.done:o?.racing)?K(r("Resign your race?"),r("It is still on. Your score so far stands."),r("Resign and go on")):Nr()}var Nr=async()=>!Ye()||K(r("Leave your room?"),r("A racer stands in as host while you are away. You are the host again when you come back."),r("Leave for now")),qo=t=>c.otherSeat?.old_codes.includes(t)?c.otherSeat.room:t;async function Mr(t){c.leftSeries="";let e=Ye()?c.room:null,o=await M(t).catch(n=>{throw t.type==="join"&&t.room===c.ownRoom&&n.code==="no_such_room"&&Object.assign(c,{ownRoom:""}),n});return e&&e.series!==o.series&&(c.ownRoom=e.room),Fo=(t.type==="join"?t.since:null)??o.now,o}async function Ct(t){let e=location.href;if(!await Gt())return!1;let o=await Mr(t);return Object.assign(c,{openedBy:t,watching:t.type==="create"&&!!t.watch}),_(),U({game:o.game}),location.href===e&&I()!=="embed"&&X(pt(o),{replace:I()==="room"}),!0}async function Zt({id:t,ranked:e}){e?await Ct({type:"quick",game:t}):await Ct({type:"create",game:t,countdown:1})&&await M({type:"start"})}var Er=["СНЈКМРТХУЗΗΚΜΡΤΧΥ","CHJKMPTXY3HKMPTXY"];function da(t){let e=0;for(;new RegExp("\\p{Nd}","u").test(String.fromCodePoint((t.codePointAt(0)??0)-e-1));)e++;return String(e%10)}function Pt(t){let e=t.normalize("NFKC");return((/\/[rc]\/([a-z0-9-]+)/i.exec(e)??/[.:][^\s/]*\/([a-z0-9]{6})\b/i.exec(e))?.[1]??e).toUpperCase().replace(/[^\p{L}\p{N}]/gu,"").replace(new RegExp("\\p{Nd}","gu"),da).replace(new RegExp("\\p{L}","gu"),n=>Er[1][Er[0].indexOf(n)]??n)}async function bt(t,e,o){await Mr({type:"join",room:t,watch:e,since:o}),c.watching=!!e||!c.room?.players.some(({player:n})=>n===$.player),_()}async function Ve(){let t=await(c.room?.phase==="racing"?Gt():Nr());return t&&Or(),t}function Or(){Ye()&&(c.ownRoom=c.room?.room??""),W({type:"leave"}),c.leftSeries=c.room?.series??"",Kt()}function Cr(){Fo=void 0,Lt()}function Pr(){k==="replaced"?(Kt(),Lt()):c.room?.mode.matchmade&&c.room.phase==="lobby"&&Or()}async function Do(t){clearTimeout(We);let e=c.room?.room;if(!(!e||k!=="online"))try{!t||t===qo(e)?await bt(e,c.watching,Fo):await bt(e,!0)}catch(o){if(!(o instanceof tt)||o.code==="offline")return;o.code==="unavailable"||o.code==="rate_limited"?We=setTimeout(()=>Do(t),Lr):Kt(o.message)}}S("status",()=>k==="online"&&Do(c.otherSeat?.room));S("error",({code:t,about:e,message:o,paused:n})=>{t!=="unavailable"||!c.room||!n&&![null,"move","resign"].includes(e)||(n&&(c.pausedAt??=it()),Object.assign(c,{outage:o,holdMoves:!0}),clearTimeout(We),We=setTimeout(()=>c.outage&&Do(),Lr),_())});var Jt=t=>t.toLocaleString(B);var Yo=t=>new Intl.ListFormat(B).format(t),Bt=t=>vn(t,{one:"{{count}}st",two:"{{count}}nd",few:"{{count}}rd",other:"{{count}}th"}),Br=t=>String(t).padStart(2,"0");function wt(t){let e=Math.max(0,Math.ceil(t/1e3)),o=Math.floor(e/60);return`${o<60?o:`${Math.floor(o/60)}:${Br(o%60)}`}:${Br(e%60)}`}var _l=(t,e=1)=>`${wt(t-t%1e3)}.${String(Math.floor(t%1e3)).padStart(3,"0").slice(0,e)}`,ut=t=>t%60?R(t,"{{count}} second","{{count}} seconds"):R(t/60,"{{count}} minute","{{count}} minutes"),Ht=t=>new Date(t).toLocaleString(B,{dateStyle:"medium",timeStyle:"short"}),xe=t=>new Date(t).toISOString().slice(0,10),Uo=t=>new Date(t).toLocaleDateString(B,{dateStyle:"long",timeZone:"UTC"});var Xt=({family:t})=>_o(e=>`games/${t}${e}/board`,`games/${t}/locales`);var fa={strike:[[0,880,.16]],combo:[[0,880,.2],[.07,1109,.2],[.14,1319,.45]],miss:[[0,147,.22]],countdown:[[0,440,.2]],start:[[0,880,.7]],finish:[[0,523,.4],[.12,659,.4],[.24,784,.4],[.4,1047,1]]},ha=[[1,.12],[2.76,.04],[5.4,.015]],dt,Qt=()=>L().muted===!0;function Hr(){U({muted:!Qt()}),Wo()}function Wo(){Qt()||(dt??=new AudioContext,dt.state!=="running"&&dt.resume().catch(()=>{}))}function Ir(){for(let t of["click","touchend","keydown"])addEventListener(t,Wo,{capture:!0})}function ot(t){if(!(Qt()||!dt)){if(dt.state!=="running")return Wo();for(let[e,o,n]of fa[t])for(let[s,a]of ha){let l=dt.currentTime+e,m=new OscillatorNode(dt,{frequency:o*s}),u=new GainNode(dt,{gain:0});u.gain.setValueAtTime(a,l).exponentialRampToValueAtTime(1e-4,l+n),m.connect(u).connect(dt.destination),m.start(l),m.stop(l+n)}}}function jr(t){let e={x:0,y:0,at:Number.NaN,held:!1},o=!1,n=({clientX:l,clientY:m,timeStamp:u})=>{e={x:l,y:m,at:u,held:!1}},s=({target:l})=>{let{x:m,y:u,width:g,height:h}=l.getBoundingClientRect();e={x:m+g/2,y:u+h/2,at:Number.NaN,held:o}},a=l=>{o=l.repeat,s(l)};return t.addEventListener("pointerdown",n,!0),t.addEventListener("pointerup",n,!0),t.addEventListener("keydown",a,!0),t.addEventListener("keyup",a,!0),t.addEventListener("click",l=>l.detail||s(l),!0),()=>e}function Vo(t,{x:e,y:o}){let n=Object.assign(document.createElement("div"),{className:t});return n.setAttribute("aria-hidden","true"),n.style.setProperty("--x",`${e}px`),n.style.setProperty("--y",`${o}px`),document.body.appendChild(n)}var zo=t=>Vo("tap-mark",t);function ke(t){let e=Vo("tap-mark refused",t);setTimeout(()=>e.remove(),700)}var ze=()=>document.querySelector(".tap-reason")?.remove();function Fr(t,e){ze();let{x:o,y:n,width:s}=t.getBoundingClientRect(),a=Vo("tap-reason",{x:o+s/2,y:n});a.textContent=e,a.style.setProperty("--y",`${Math.max(n,a.offsetHeight)}px`),setTimeout(()=>a.remove(),2200)}var ga=170,$a=16,Se=({n:t,pending:e=[]})=>t+e.length,Ke=class{#t={view:null,n:0,score:0,done:!1};#e=[];#o=[];#n=null;#r=null;#s="";#c;#l;#a;#i;constructor(e,o,n){this.#c=e,this.#l=o,this.#a=()=>this.#t.pending?.length?n():"clear",this.#i=jr(e)}tap(e,o=ga){if(this.#t.done)return;let n={act:e,doubleTapMs:o,press:this.#i()};this.#e.push(n),this.#m(),this.#e.includes(n)&&(n.mark=zo(n.press))}play(e){if(this.#n){ze(),this.#r=this.#n.press,this.#s=this.#l(e)??"";return}let o=this.#i();this.tap(()=>{let n=Se(this.#t);this.play(e),Se(this.#t)>n&&this.#o.push({n,press:o,mark:zo(o)})})}shown(e){let o=Se(e)<Se(this.#t);this.#t={...e,pending:[...e.pending??[]]},this.#o=this.#o.filter(({n,press:s,mark:a})=>n>=e.n&&n<Se(e)?!0:(a.remove(),n>=e.n&&ke(s),!1)),(o||e.done)&&this.#p(),this.#m()}destroy(){ze();for(let{mark:e}of[...this.#e.splice(0),...this.#o.splice(0)])e?.remove()}#m(){for(;!this.#n&&this.#a()!=="waiting";){let e=this.#e.shift();if(!e)return;e.mark?.remove(),this.#u(e)?ke(e.press):this.#d(e)}}#u({press:e,doubleTapMs:o}){let n=this.#r;if(!n||n===e)return!1;let s=Math.hypot(e.x-n.x,e.y-n.y)<$a;return e.held||s&&e.at-n.at<o}#d(e){let o;this.#n=e,this.#r=null,this.#s="";try{o=this.#a()==="unseen"?r("Wait for the next position."):e.act()||this.#s}finally{this.#n=null}o&&(ke(e.press),Fr(this.#c,o),O(o),ot("miss"),this.#p())}#p(){for(let{press:e,mark:o}of this.#e.splice(0))o?.remove(),ke(e)}};function ya(t,e,o){let n=new ResizeObserver(([{contentRect:s}])=>{let{width:a,height:l}=s,m=Number.parseFloat(getComputedStyle(document.documentElement).fontSize);for(let[g,h]of Object.entries({bw:a,bh:l,bmin:Math.min(a,l)}))t.style.setProperty(`--${g}`,`${h/100}px`);let u=Object.entries(e??{}).filter(([,g])=>g(a/m,l/m));t.dataset.layout=u.map(([g])=>g).join(" ")});n.observe(t),o.addEventListener("abort",()=>n.disconnect())}async function Ge(t,e,o,n){let s=await Xt(e),{mount:a,layouts:l,moveName:m=String}=s,u=s.concessions?.(e)??[];if(o.aborted)return{show(){},moveName:m,concessions:u};ya(t,l,o);let g=n&&new Ke(t,n,()=>h.outlook?.()??"clear"),h=a(t,g?{game:e,play:g.play.bind(g),tap:g.tap.bind(g),announce:O,sound:ot}:{game:e,play:null,tap(){},announce(){},sound(){}});return o.addEventListener("abort",()=>{g?.destroy(),h.destroy?.()}),{show(d){h.show(d),g?.shown(d)},moveName:m,concessions:u}}var Xo={};io(Xo,{mount:()=>Ra});var Ze=t=>/^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(t).hostname);function Je(t){let e=new URL(t,Ze(document.baseURI)&&$.address||document.baseURI);return e.hostname==="localhost"&&(e.hostname="127.0.0.1"),e.href}async function ba(t){try{return await navigator.clipboard.writeText(t),!0}catch{let e=n=>{n.clipboardData?.setData("text/plain",t),n.preventDefault()};getSelection()?.selectAllChildren(document.activeElement??document.body),document.addEventListener("copy",e);let o=document.execCommand("copy");return document.removeEventListener("copy",e),getSelection()?.removeAllRanges(),o}}function qr(t,e,o=""){async function n({currentTarget:s}){let a=s;await ba(e)?(O(r("Copied")),a.toggleAttribute("data-copied",!0),setTimeout(()=>a.removeAttribute("data-copied"),2e3)):st(r("Copy this by hand"),()=>i`
          <textarea class="input" rows="4" readonly aria-label=${t} .value=${e}></textarea>
          <form method="dialog"><button class="button">${r("Close")}</button></form>
        `)}return i`
    <button class="button copy ${o}" @click=${n}>
      <span>${y("copy")} ${t}</span><span aria-hidden="true">${y("check")} ${r("Copied")}</span>
    </button>
  `}var Ko=1440*6e4,Go=t=>Date.parse(t)+Ko+Et.daily_seconds*1e3,wa=(t,e)=>T(`challenge/${t}`,{player:e}),om=(t,e)=>Je(wa(t,e)),nm=(t,e,o)=>i`
  <a
    class="button quiet row-link"
    href=${T(`replay/${t}`,{player:e})}
    aria-label=${r("Replay: {{which}}",{which:o})}
    title=${r("Replay")}
  >
    ${y("play")}<span>${r("Replay")}</span>
  </a>
`,rm=({player:t,name:e})=>i`<a class="player-link" href=${`players/${t}`}>${F(e)}</a>`,sm=i`<span class="badge">${r("provisional")}</span>`,am=(t,e,o)=>i`
  <label class="field game-field">
    ${r("Game")}
    <select
      class="input"
      @change=${({target:n})=>X(o(n.value))}
    >
      ${t.map(({id:n,title:s})=>i`<option value=${n} .selected=${n===e.id}>${s}</option>`)}
    </select>
  </label>
`;function im(t){let e=new AbortController;return t.addEventListener("abort",()=>e.abort()),()=>(e.abort(),t.aborted||(e=new AbortController),e.signal)}var cm=(t,{scored:e})=>e&&t<=Et.challenge_moves,lm=(t,e,o)=>i`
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
`;function Dr(t,{date:e,played:o}){let n=new Intl.DateTimeFormat(B,{day:"numeric",month:"short",timeZone:"UTC"});function s(a){let l=o.includes(xe(a));return i`
      <li>
        <a class="button ${l?"quiet":""}" href=${T("daily",{game:t,date:xe(a)})}>
          ${y(l?"check":"play")} ${n.format(a)}
          <span class="visually-hidden">${l?r("played"):r("missed")}</span>
        </a>
      </li>
    `}return i`
    <section class="card stack tight earlier-days">
      <h2>${r("Earlier days")}</h2>
      <p class="small muted">${r("Missed one? You can still play it, unranked.")}</p>
      <ul>
        ${Array.from({length:7},(a,l)=>s(Date.parse(e)-(l+1)*Ko))}
      </ul>
    </section>
  `}var va=async()=>!($t()||c.otherSeat?.racing)||K(r("Leave your race?"),r("Its clock keeps running. Switch back to go on with it."),r("Switch"));async function xa(t){let e=r("Their results stay on the site, but only their recovery code can bring them back.");await K(r("Remove {{name}} from this device?",{name:t.name}),e,r("Remove"))&&ge(t.token)}async function ka(){let t=yr(),e=({name:l},m)=>i`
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
  `,[n,s]=(await st(r("Who is playing?"),o)).split(" "),a=t[Number(s)];if(n==="forget")return xa(a);!n||!await va()||(await kr(a),O(r("You are now {{name}}.",{name:$.name})))}var Yr=(t="")=>A(r("Switch player"),ka,{picture:"people",look:t});var Jo=({date:t,now:e})=>t===xe(e);function Zo(t,{date:e},o){return i`<button class="button primary big" @click=${G(()=>Ct({type:"daily",game:t.id,date:e,utc_offset:-new Date().getTimezoneOffset()}))}>${y("hammer")} ${o}</button>`}function Sa(t,e){let[o,n]=[Date.parse(e.date),Go(e.date)];return e.now<o?i`<p>${r("This daily begins on {{time}}, your time.",{time:Ht(o)})}</p>`:e.closed?i`
      <p>${r("This daily is over. You can still play it, but it counts for no leaderboard, club or streak.")}</p>
      ${Zo(t,e,r("Play it unranked"))}
    `:e.now<n?i`<p>${r("This daily is over. From {{time}}, your time, you can play it unranked.",{time:Ht(n)})}</p>`:i`<p>${r("Come back in a few minutes, when the last attempt has ended.")}</p>`}function _a(t,e){return e.attempt==="playing"?i`<p>${r("Your attempt is open, and its clock is running.")}</p>
      ${Zo(t,e,r("Resume the daily"))}`:Jo(e)?e.attempt==="done"?i`
      <p>
        <strong>${r("You have played today's board.")}</strong>
        ${r("The next begins on {{time}}, your time.",{time:Ht(e.next_at)})}
      </p>
      <p class="row small">${r("Not {{name}}?",{name:$.name})} ${Yr("small")}</p>
    `:i`
    <p>${r("You have one attempt of {{time}}. The clock starts when you do.",{time:ut(Et.daily_seconds)})}</p>
    ${Zo(t,e,r("Start the daily"))}
  `:Sa(t,e)}function Aa(t,e){let o=e.open_attempt===e.date?null:e.open_attempt;return!o&&Jo(e)?p:i`
    <section class="card row apart other-daily">
      <p>${o?r("Your attempt of {{date}} is still open.",{date:Uo(o)}):r("This is not today's board.")}</p>
      <a class="button" href=${T("daily",{game:t.id,date:o})}>${o?r("Go to it"):r("Today's daily")}</a>
    </section>
  `}function Ta({total:t,closed:e}){return e?R(t,"{{count}} player finished it.","{{count}} players finished it."):t?R(t,"{{count}} player so far.","{{count}} players so far."):r("Nobody has finished it yet.")}async function Ra(t,{query:e,signal:o,setTitle:n}){let s=(await Q()).filter(d=>d.ranked),a,l=new AbortController;o.addEventListener("abort",()=>l.abort());async function m(){l.abort(),l=new AbortController;let{signal:d}=l;try{let f=await ar(e.get("game")),b=await lt("daily",{game:f.id,date:e.get("date"),player:$.player}),w=b.attempt==="done"?await Pe("daily-summary"):null;if(d.aborted)return;An(b.now),n(r("{{game}} daily",{game:f.title})),a={game:f,day:b,summary:w&&document.createElement("div")},w?.mount(a.summary,{game:f,date:b.date,signal:d});let P=Math.min(...[b.next_at,Go(b.date)].filter(j=>j>b.now));Ee(()=>po()<P?g():u(f,b),d),g()}catch(f){d.aborted||x(J(f,{heading:r("No daily to show"),retry:m}),t)}}function u(d,{date:f,attempt:b}){b&&(e.set("date",f),Be(T("daily",{game:d.id,date:f}))),m()}function g(){if(!a)return;let{game:d,day:f,summary:b}=a,w=i`
      <div class="stack daily">
        ${Fn(r("Games"),s.map(({id:P,title:j})=>({text:j,href:T("daily",{game:P,date:e.get("date")}),current:P===d.id})))}
        ${Aa(d,f)}
        <header class="dark-panel daily-header ${b?"played":""}">
          <div class="stack">
            <div>
              <p class="eyebrow">${Uo(f.date)}</p>
              <h1>${r("{{game}} daily",{game:d.title})}</h1>
            </div>
            ${_a(d,f)}
            <p class="small muted">
              ${Ta(f)}
              ${f.streak&&!b?R(f.streak,"Your streak: {{count}} day.","Your streak: {{count}} days."):p}
              <a href=${T("leaderboard",{game:d.id,board:"daily",date:f.date})}>${Jo(f)?r("Today's leaderboard"):r("Its leaderboard")}</a> ·
              <a href=${T("learn",{game:d.id})}>${r("How to play")}</a>
            </p>
          </div>
          ${Tt(d)}
        </header>
        ${b??p}
        <section class="card row apart next-daily">
          <div>
            <h2>${r("Next daily")}</h2>
            <p class="small muted">${r("{{time}}, your time",{time:Ht(f.next_at)})}</p>
          </div>
          <p class="number" role="timer">${wt(f.next_at-po())}</p>
        </section>
        ${f.now<Date.parse(f.date)?p:Dr(d.id,f)}
      </div>
    `;x(w,t)}let{player:h}=$;return z(()=>{h!==$.player&&m(),h=$.player},o),Sn(m,o),await m(),d=>{e=d,m()}}var Qo={};io(Qo,{mount:()=>Wa});var Ea=async(t,e)=>$.player?(await lt("clubs",{game:t,date:e},De())).clubs:[],La=(t,e)=>R(t,"{{count}} of {{size}} has played","{{count}} of {{size}} have played",{size:e});function Na({size:t,played:e,rank:o,month_rank:n}){let s=o?r("{{place}} of {{played}} in the daily",{place:Bt(o),played:e}):La(e,t);return n?`${s} · ${r("{{place}} in the month",{place:Bt(n)})}`:s}var Ma=(t,e,o)=>i`
  <ul class="club-list">
    ${t.map(n=>i`
        <li>
          <a href=${T(`clubs/${n.club}`,{game:e,date:o})}>
            ${y("people")}
            <span><bdi class="name">${n.name}</bdi><small>${Na(n)}</small></span>
            ${y("next")}
          </a>
          ${n.room?i`<a class="button small" href="r/${n.room}">${r("Join the room")}</a>`:p}
        </li>
      `)}
  </ul>
`;function Ur(t,e,o){async function n(){let{player:s}=$,a=await Ea(e).catch(()=>[]);o.aborted||s!==$.player||(t.hidden=!a.length,x(i`<h2>${r("Your clubs")}</h2>${Ma(a,e)}`,t))}z(n,o),n()}var Wr=864e5,Vr=t=>new Date(t).toLocaleString(B,{weekday:"long",day:"numeric",month:"long",year:new Date(t).getFullYear()===new Date().getFullYear()?void 0:"numeric",hour:"numeric",minute:"2-digit",timeZoneName:"short"});function Qm(t){let e=Math.floor(t/Wr);return e<1?wt(t):`${e.toLocaleString(B,{style:"unit",unit:"day",unitDisplay:"long"})} ${wt(t%Wr)}`}var tp=t=>t.filter(({rank:e})=>e===1).map(({name:e,program:o})=>o?r("{{name}} (program)",{name:e}):e),ep=(t,e)=>r("Round {{n}} of {{of}}",{n:t,of:e});var Oa=6e4;function Ca({phase:t,open:e,signed_up:o}){return t==="running"?i`<span class="badge hot">${r("Under way")}</span>`:e?i`<span class="badge hot">${r("Starting soon")}</span>`:o?i`<span class="badge">${r("Signed up")}</span>`:p}var Pa=t=>i`
  <li>
    ${y("calendar")}
    <div>
      <a href="e/${t.event}"><bdi translate="no">${t.title}</bdi></a>
      <p class="small muted">${Vr(t.starts_at)}</p>
    </div>
    ${Ca(t)}
  </li>
`,Ba=({event:t,title:e,starts_at:o,champions:n,winning_teams:s,rank:a,racers:l})=>i`
  <li>
    ${y("trophy")}
    <div>
      <a href="e/${t}"><bdi translate="no">${e}</bdi></a>
      <p class="small muted">${Ht(o)}</p>
      ${n.length?i`<p class="small">${r("Champion: {{name}}",{name:Yo(n)})}</p>`:p}
      ${s.length?i`<p class="small">${r("Winning team: {{team}}",{team:Yo(s)})}</p>`:p}
    </div>
    ${a?i`<span class="badge">${r("{{place}} of {{of}}",{place:Bt(a),of:l})}</span>`:p}
  </li>
`,zr=t=>i`<a class="button quiet small" href=${T("new-event",{club:t})}>${y("calendar")} ${r("Schedule an event")}</a>`;function Kr({club:t,show:e},o){let n=Object.assign(document.createElement("section"),{className:"card event-list",hidden:!0}),s={coming:[],finished:[],more:!1},a="",l=h=>lt("events",{club:t,offset:h},De());async function m(){let{finished:h,more:d}=await l(s.finished.length);s={...s,finished:[...s.finished,...h],more:d},u()}function u(){let h=e==="finished";n.hidden=!s[e].length;let d=i`
      <h2>${h?r("Event results"):r("Coming events")}</h2>
      <ul>
        ${h?s.finished.map(Ba):s.coming.map(Pa)}
      </ul>
      ${h&&s.more?A(r("Show older events"),m):p}
    `;x(d,n)}async function g(){let h=$.player;if(a=h,!h)return;let d=await l(0).catch(()=>null);!d||h!==$.player||(s=d,u())}if(e==="coming"){let h=setInterval(()=>document.hidden||g(),Oa);o.addEventListener("abort",()=>clearInterval(h))}return z(()=>{a!==$.player&&(s={coming:[],finished:[],more:!1},n.hidden=!0,g())},o),g(),n}var Ha=10,Xe=()=>yt({label:r("Room code"),verb:r("Join")},async t=>{if(Pt(t).length===Ha)return X(`c/${Pt(t)}`);!(Pt(t)===(c.room??c.otherSeat)?.room)&&!await Gt()||(await bt(t),X(pt({room:Pt(t)})))});var Qe=class{problem="";moves=[];#t={view:null,n:0,score:0,done:!1};#e;#o;constructor(e,o){this.#e=e,this.#o=o}get position(){return{...this.#t,pending:this.moves.slice(this.#t.n)}}#n(e){let o=e.map(n=>n.replace(/[%,]/g,encodeURIComponent)).join(",");return lt("lesson",{game:this.#e.id,version:this.#e.version,moves:o})}isAt(e){return this.#t.view!==null&&this.#t.n===e.length&&`${e}`==`${this.moves}`}async setUp(e){this.isAt(e)||(this.#t=await this.#n(e)),this.moves=[...e],this.problem=""}async play(e){let o=this.moves,n=o.push(e);this.problem="",this.#o();try{let s=await this.#n(o);o===this.moves&&s.n>this.#t.n&&(this.#t=s)}catch(s){if(o!==this.moves||n<=this.#t.n)return;this.moves=o.slice(0,this.#t.n),this.problem=V(s)}this.#o()}};var Ia=1e3;function ja(t,e){let{from:o,move:n}=t[e-1]??{};return t[e].from??(o&&n?[...o,n]:void 0)}function Fa(t,{lesson:e,coach:o}){let n=ut(t.seconds),s=t.scored?r("You are ready. In a race everyone gets the same new deal and {{time}}, and the highest score wins.",{time:n}):r("You are ready. A real game may last {{time}}, and is kept as a replay.",{time:n});return{from:[],say:l=>o&&(l.n||!e)?o(l,t):s}}var Gr=(t,e)=>typeof t=="function"?t(e):t;function qa(t,e){let o=new Set(e?t.querySelectorAll(e):[]);for(let n of[...t.querySelectorAll("[data-pointed]"),...o])n.toggleAttribute("data-pointed",o.has(n))}var Da=t=>({text:t.scored?r("Race now"):r("Start a game"),action:()=>Zt(t)});async function to(t,e,o,n=Da(e)){let s=Object.assign(document.createElement("div"),{className:"board-root"}),a=new Qe(e,j);x(Z(r("Laying out a board…")),t);let l=await Promise.all([Xt(e),Ge(s,e,o,P),a.setUp([])]).catch(v=>x(J(v),t));if(!l||o.aborted)return;let[m,u]=l,g={touch:matchMedia("(pointer: coarse)").matches},h=[...m.lesson?.(e,g)??[],Fa(e,m)],d=0,f=a.position,b=!1;async function w(v,N=1,nt=!1){if(b)return;for(;v>0&&h[v].skip?.(a.position);)v+=N;let Y=ja(h,v);b=!0;try{nt&&Y&&!a.isAt(Y)&&await new Promise(vt=>setTimeout(vt,Ia)),Y&&await a.setUp(Y),d=v,f=a.position}catch(vt){a.problem=V(vt)}b=!1,E()}function P(v){let N=h[d].move;if(b||N&&a.position.pending?.length)return r("Wait for the next position.");if(N&&v!==N)return r("For now, play the move that is marked.");if(a.moves.length>=Et.lesson_moves)return r("Practice ends here. A real game goes on.");a.play(v)}function j(){E();let{position:v}=a,{move:N,until:nt}=h[d];v.pending?.length||v.n===f.n||(N||nt?.(v,f))&&w(d+1,1,!0)}function E(){if(o.aborted)return;let{position:v}=a,N=h[d],nt=a.moves.length>f.n,Y=d===h.length-1,vt=i`
      <div class="lesson">
        <p class="coach" aria-live="polite">${a.problem||Gr(N.say,v)}</p>
        ${s}
        <div class="lesson-bar">
          <button
            class="button quiet square"
            aria-label=${Y&&v.n?r("Start again"):r("Back")}
            ?disabled=${!d&&!(Y&&v.n)}
            @click=${()=>w(Y&&v.n?d:d-1,-1)}
          >
            ${y(Y&&v.n?"rematch":"previous")}
          </button>
          <p class="small muted">
            <span>${r("Step {{n}} of {{of}}",{n:d+1,of:h.length})}</span>
            ${e.scored?i`<span>${r("Practice score")} <strong class="number">${Jt(v.score)}</strong></span>`:p}
          </p>
          ${Y?A(n.text,n.action,{look:"primary"}):i`<button class="button ${N.move||N.until?"quiet":""}" data-focus @click=${G(()=>w(d+1))}>
                  ${N.move||N.until?r("Skip"):r("Next")} ${y("next")}
                </button>`}
        </div>
      </div>
    `;x(vt,t),u.show({...v,better:nt?void 0:N.better}),qa(s,N.move&&nt?"":Gr(N.point,v))}await w(0)}var Ya=t=>i`<button title=${t.blurb} @click=${G(()=>Zt(t))}>${t.title}</button>`,Ua=([t,...e])=>i`
  <li class="card game-card">
    ${Tt(t)}
    <div class="stack tight">
      <h3>${t.title}</h3>
      <p class="small muted">${t.blurb}</p>
    </div>
    <div class="stack tight">
      <div class="row">
        <button class="button" aria-label=${r("Race {{game}}",{game:t.title})} @click=${G(()=>Zt(t))}>
          ${y("play")} ${r("Race",{context:"verb"})}
        </button>
        <a class="button quiet small" aria-label=${r("Learn {{game}}",{game:t.title})} href=${T("learn",{game:t.id})}
          >${r("Learn")}</a
        >
      </div>
      <div class="variants ${e.length?"":"none"}">${e.map(Ya)}</div>
    </div>
  </li>
`;async function Wa(t,{signal:e,setTitle:o}){o(r("Race on the same board"));let n=await Q(),s=n.find(({id:m,ranked:u})=>u&&m===L().game)??n[0],a=[...new Set(n.map(({family:m})=>m))].map(m=>n.filter(({family:u})=>u===m)),l=i`
    <div class="home">
      <header class="hero dark-panel">
        <div class="stack">
          <h1>${Re("Same board. Same clock. <em>Strike best.</em>",{em:m=>i`<em>${m}</em>`})}</h1>
          <p class="muted">
            ${r("Everyone gets the same puzzle, so luck has no favourites. No sign-up: you are racing in seconds.")}
          </p>
          ${Ue(r("Play {{game}} now",{game:s.title}),()=>Zt(s))}
        </div>
      </header>
      <div class="stack friends">
        <section class="card stack tight own-clubs" hidden></section>
        ${Kr({show:"coming"},e)}
        <section class="card stack">
          <div class="row apart">
            <h2>${r("Friends")}</h2>
            ${A(r("Open a room"),()=>Ct({type:"create",game:s.id}),{picture:"people"})}
          </div>
          ${Xe()}
          <div class="row">
            ${A(r("Host a class or event"),()=>Ct({type:"create",game:s.id,unlisted:!0,watch:!0,allow_programs:!1}),{picture:"screen",look:"quiet small"})}
            <a class="button quiet small" href="clubs">${y("trophy")} ${r("Start a club")}</a>
            ${zr()}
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
          ${a.map(Ua)}
        </ul>
      </section>
    </div>
  `;x(l,t),s.ranked&&Ur(H(t,".own-clubs"),s.id,e),to(H(t,".practice"),s,e)}var hn={};io(hn,{mount:()=>Oi});var eo=!1,te;function tn(){if(!eo||te||document.hidden)return;let t=navigator.wakeLock?.request("screen").then(o=>(o.addEventListener("release",e),o),()=>{e()});function e(){te===t&&(te=void 0)}te=t}document.addEventListener("visibilitychange",tn);document.addEventListener("click",tn,{capture:!0});function en(t){if(t!==eo){if(eo=t,eo)return tn();te?.then(e=>e?.release()),te=void 0}}var It="";function Va({target:t}){It=t.value}async function Zr(t){It="",await xr(t),be({askedName:!0}),O(r("Your name is now {{name}}.",{name:$.name}))}function Jr(t){let{player:e}=$;It="",t.addEventListener("abort",()=>{It.trim()&&It!==$.name&&$.player===e&&Zr(It).catch(o=>$e(V(o)))})}var on=(t,e=$.name)=>$.naming==="fixed"?i`<p class="small muted">${r("Your name here is {{name}}. It cannot be changed.",{name:$.name})}</p>`:i`<div @input=${Va}>${yt({label:r("Your name"),verb:t,value:e},Zr)}</div>`,nn=()=>$.naming==="generated"&&!ye().askedName;function za(){It="",be({askedName:!0})}var Xr=()=>nn()?i`
        <section class="card stack tight prompt name-prompt">
          <h2>${r("What should we call you?")}</h2>
          ${on(r("Save"),"")}
          <div>
            <button class="button small quiet" @click=${za}>${r("Stay {{name}}",{name:$.name})}</button>
          </div>
        </section>
      `:p;var Ka=[30,60,120,180,300,600,900,1800,3600],Ga=[3,5,10,30],ft=t=>M({type:"configure",...t});function rn(t,e,o,n){let s=G(({target:a})=>{let l=a;return n(o[l.selectedIndex][0]).catch(m=>{throw l.value=String(e),m})});return i`
    <label class="field">
      ${t}
      <select class="input" @change=${s}>
        ${o.map(([a,l])=>i`<option value=${a} .selected=${a===e}>${l}</option>`)}
      </select>
    </label>
  `}function _e(t,e,o){let n=G(({target:s})=>{let a=s;return o(a.checked).catch(l=>{throw a.checked=e,l})});return i`<label class="check"><input type="checkbox" .checked=${e} @change=${n} />${t}</label>`}var Qr=(t,e)=>[...new Set(t)].sort((o,n)=>o-n).map(o=>[o,o===e?r("{{time}} (usual)",{time:ut(o)}):ut(o)]),Za=(t,e)=>rn(r("Game"),t.id,e.map(({id:o,title:n})=>[o,n]),o=>ft({game:o})),Ja=(t,e)=>rn(r("Time"),t.seconds,Qr([...Ka,e.seconds,t.seconds],e.seconds),o=>ft({seconds:o})),Xa=({countdown:t})=>rn(r("Countdown"),t,Qr([...Ga,t]),e=>ft({countdown:e})),sn=t=>t.code_changed?p:_e(r("Watch without racing"),!D(),e=>bt(t.room,e)),an=t=>Ot()?_e(r("Lock the room"),t.locked,e=>ft({locked:e,allow_watchers:!e})):p,Qa=t=>i`
  ${_e(r("Keep results unlisted"),t.unlisted,e=>ft({unlisted:e}))}
  ${_e(r("Generated names only"),t.generated_names,e=>ft({generated_names:e}))}
`,ti=t=>_e(r("Let programs in"),t.allow_programs,e=>ft({allow_programs:e})),cn=({unlisted:t})=>i`
  <p class="small privacy-note">
    ${y(t?"hidden":"people")}
    ${t?r("Unlisted: names and results appear on no public page."):r("Public: anyone can see the names and results.")}
  </p>
`,ts=t=>i`<a class="button" href=${T(pt(t),{view:"projector"})}>${y("screen")} ${r("Projector")}</a>`,es=()=>Ot()?A(r("New code"),()=>M({type:"new_code"}),{picture:"rematch",look:"quiet small"}):p,os=t=>Ue(t,()=>M({type:"start"}));async function ei(){let t=c.room?.phase==="countdown"?r("It has not begun, so the round is cancelled."):r("Everybody keeps their score, but the race is not ranked.");await K(r("End the race now?"),t,r("End race"),we())&&await M({type:"end"})}var ns=()=>A(r("End race"),ei,{picture:"flag",look:"danger"}),rs=({unranked:t,unlisted:e})=>t&&!e?r("Not ranked: {{why}}",{why:t}):"",ss=(t,e,o)=>i`
  ${t.schedule?p:i`<div class="settings menus">${Za(e,o)} ${Ja(t,e)}</div>`}
  <div class="settings">${sn(t)} ${an(t)} ${Mt()?p:Qa(t)}</div>
  ${Mt()?i`<p class="small muted">${r("You stand in until the host is back.")}</p>`:p}
  <details>
    <summary class="small">${r("More settings")}</summary>
    <div class="stack">
      ${yt({label:r("Seed: the same text gives the same deal"),verb:r("Use seed")},n=>ft({seed:n}))}
      ${t.seeded?A(r("Draw a random seed instead"),()=>ft({seed:null})):p}
      ${Xa(t)} ${Mt()?p:ti(t)}
    </div>
  </details>
`;var ln=t=>Je(`r/${t.room}`),oi=t=>i`<img class="qr" src=${T("api/qr",{url:t})} alt=${r("QR code of the invite")} />`;function as(t){if(t.code_changed)return i`<p class="code-hidden">${y("hidden")} ${r("The host has changed the code")}</p>`;if(L().streamer)return i`<p class="code-hidden">${y("hidden")} ${r("The code is hidden")}</p>`;let e=ln(t);return i`
    <div class="invitation">
      <div>
        <p class="eyebrow">${r("Room code")}</p>
        <p class="code" translate="no">${t.room}</p>
        <p class="invite-link" translate="no">${e}</p>
      </div>
      ${Ze(e)?p:oi(e)}
    </div>
  `}var bu=t=>L().streamer||t.code_changed||!t.mode.has_next_round?p:i`<p class="small-code">${r("Room code")} <strong translate="no">${t.room}</strong></p>`,is=t=>Ze(ln(t))?i`<p class="small reach">
        ${Re("This link works only on this computer. To let phones in, start the server with {{option}}.",{option:i`<code>--host 0.0.0.0</code>`})}
      </p>`:p;function cs(t){let{streamer:e}=L(),o=()=>{U({streamer:!e}),_()};return i`
    ${qr(r("Copy invite"),ln(t))}
    <button class="button quiet small" title=${r("Streamer mode")} @click=${o}>
      ${y("hidden")} ${e?r("Show code"):r("Hide code")}
    </button>
  `}var ls=({id:t})=>ye().games?.includes(t);function mn(t){ls(t)||be({games:[...ye().games??[],t.id]})}function ms(t){let e=null;function o(){e?.over.abort(),e=null}t.addEventListener("abort",o);async function n(s){let a=Object.assign(document.createElement("div"),{className:"card lobby-lesson"});e={game:s,root:a,over:new AbortController};let l=()=>{o(),mn(s),_(),scrollTo(0,0)};_(),await to(a,s,e.over.signal,{text:r("Ready to race"),action:l}),a.scrollIntoView({block:"nearest"})}return s=>(e&&e.game.id!==s.id&&o(),e?e.root:!D()||ls(s)?p:i`<section class="card row apart" aria-label=${r("How to play")}>
      <p>${r("New to {{game}}?",{game:s.title})}</p>
      ${A(r("Learn while you wait"),()=>n(s),{picture:"play"})}
    </section>`)}var ps=1e4;function jt({starts_at:t=0,ends_at:e=0,phase:o}){let n=c.pausedAt??it(),s=Math.max(0,e-Math.max(n,t));return{countdown:o==="countdown"?Math.max(0,Math.ceil((t-n)/1e3)):0,left:s,spent:1-s/(e-t||1)}}function oo(t){let e=NaN;Ee(()=>{let{room:o}=c,s=(o?.phase==="lobby"||o?.phase==="finished"?o.schedule?.next_at:void 0)??o?.gathers_until??o?.ends_at??0,a=Math.ceil((s-it())/1e3);a!==e&&_(),e=a},t)}function us(t){let{left:e}=jt(t);return i`<p class="clock ${e<=ps?"hurry":""}" role="timer" translate="no" aria-label=${r("Time left")}>
    ${wt(e)}
  </p>`}function ds(){let t="";return e=>{let{countdown:o,left:n,spent:s}=jt(e),a=e.phase==="countdown"?`count ${o}`:n<=ps?"hurry":n<=6e4?"minute":"racing";a===t||e.phase==="finished"||(e.phase==="countdown"?(t||O(R(o,"The race starts in {{count}} second.","The race starts in {{count}} seconds.")),o>=1&&o<=3&&ot("countdown")):t.startsWith("count")&&s<1?(O(r("Go!")),ot("start")):t&&O(R(Math.ceil(n/1e3),"{{count}} second left.","{{count}} seconds left.")),t=a)}}var ni=async t=>Mt()||K(r("Give the room to {{name}}?",{name:t}),r("Only they can give it back."),r("Hand over the room")),ri=({player:t,name:e,bot:o,program:n})=>st(F(e),s=>{let a=f=>M(f).then(()=>s()),l=(f,b,w)=>i`
      <div class="choice">${A(f,w)}<span class="small muted">${b}</span></div>
    `,m=()=>a({type:"remove",player:t});async function u(){s(),await ni(e)&&await M({type:"hand_over",player:t})}let g=c.room?.players.some(f=>f.player===t),h=i`
      ${yt({label:r("Name in this room"),verb:r("Rename"),value:e},f=>a({type:"relabel",player:t,name:f}))}
      ${g&&!n?l(r("Make host"),r("You give up the host's controls."),u):p}
      ${l(r("Remove"),r("They can come back, unless the room is locked."),m)}
      ${l(r("Ban"),r("They stay out until you readmit them."),()=>a({type:"ban",player:t}))}
    `,d=l(r("Remove"),r("Frees the bot's seat."),m);return i`${o&&!n?d:h} ${A(r("Close"),s,{look:"quiet"})}`}),pn=(t,e)=>i`
  <li>
    <button class="seat" aria-haspopup="dialog" @click=${()=>ri(t)}>${e} ${y("more")}</button>
  </li>
`,si=({player:t,name:e,banned:o})=>i`
  <li>
    ${F(e)} <span class="badge">${o?r("banned"):r("removed")}</span>
    ${A(r("Readmit"),()=>M({type:"readmit",player:t}),{look:"small",name:r("Readmit {{name}}",{name:e})})}
  </li>
`,hs=t=>i`
  <h3>${r("Removed")}</h3>
  <ul class="removed">
    ${t.put_out.map(si)}
  </ul>
`;function ai(t){let e=new Map([...t.players,...t.watchers].map(({player:s,name:a})=>[s,a])),o=new Set([$.player,...t.put_out.map(({player:s})=>s)]);return(c.results?.series??[...c.gone].map(([s,a])=>({player:s,name:a}))).filter(({player:s,name:a})=>e.get(s)!==a&&!o.has(s)&&!s.startsWith("bot-"))}var fs=(t,e)=>e.length?i`
        <h3>${t}</h3>
        <ul class="roster long" aria-label=${t}>
          ${e.map(o=>pn(o,i`${y("person")} ${F(o.name)}`))}
        </ul>
      `:p,gs=t=>i`
  ${fs(R(t.watchers.length,"{{count}} watcher","{{count}} watchers"),t.watchers)}
  ${fs(r("Other names in the results"),ai(t))}
`;var dn={easy:[r("easy"),r("easy bot"),r("Add easy bot")],medium:[r("medium"),r("medium bot"),r("Add medium bot")],hard:[r("hard"),r("hard bot"),r("Add hard bot")]},ii=({ghost:t,bot:e,strength:o,program:n})=>(t||e)&&!n?i`<span class="badge">${t?r("ghost"):o?dn[o][1]:r("bot")}</span>`:jn({program:n}),ci=(t,e)=>i`
  ${y(t.bot?"bot":"person")} ${F(t.name)} ${ii(t)}
  ${t.player===$.player?i`<span class="badge hot">${r("you")}</span>`:p}
  ${t.player===e.host?i`<span class="badge">${r("host")}</span>`:p}
  ${t.away?i`<span class="badge">${r("away")}</span>`:p}
`;function li(t,e){let o=ci(t,e);return t.player!==$.player&&(t.bot&&!t.program?C():Ot())?pn(t,o):i`<li><span class="seat">${o}</span></li>`}var un=t=>A(dn[t][0],()=>M({type:"add_bot",strength:t}),{look:"small",name:dn[t][2]}),mi=()=>i`
  <div class="row"><span class="small muted">${r("Add a bot")}</span> ${un("easy")} ${un("medium")} ${un("hard")}</div>
`;function Ae(){let t="",e=({target:n})=>{t=n.value.trim().toLowerCase(),_()},o=i`
    <label class="field">${r("Find a racer")} <input class="input" type="search" dir="auto" @input=${e} /></label>
  `;return(n,s=!1)=>{let a=C()&&(n.large||t),l=n.players.filter(({name:u})=>!a||u.toLowerCase().includes(t)),m=n.count-n.players.length;return i`
      <div class="row apart">
        <h2>${R(n.count,"{{count}} racer","{{count}} racers")}</h2>
        ${n.locked?i`<span class="badge">${r("locked")}</span>`:p}
      </div>
      ${C()&&s?mi():p} ${a?o:p}
      ${Ot()&&n.put_out.length?hs(n):p}
      <ul class="roster ${C()?"long":""}" aria-label=${r("Racers")}>
        ${l.map(u=>li(u,n))}
      </ul>
      ${m>0&&n.players.length?i`<p class="muted">${R(m,"and {{count}} other","and {{count}} others")}</p>`:p}
      ${n.count===0?i`<p class="muted">${r("Nobody is here yet. Pass on the code or the invite.")}</p>`:p}
      ${t&&!l.length?i`<p class="muted">${r("Nobody here has that name.")}</p>`:p}
      ${Ot()?gs(n):p}
    `}}var pi=()=>on(r("Save")),ys=t=>t.phase==="lobby"&&!t.generated_names&&!!D()&&nn(),ui=(t,e,o,n)=>i`
  ${ys(t)?p:pi()} ${C()?ss(t,e,o):sn(t)}
  <div class="row apart">
    ${C()?ts(t):p}${A(r("Leave room"),n,{look:"quiet"})}
  </div>
`,$s=t=>t.code_changed?p:i`
  <section class="card stack invite" aria-label=${r("Invite")}>
    ${as(t)} ${is(t)}
    <div class="row">${cs(t)} ${C()?es():p}</div>
  </section>
`,di=()=>i`
  <p class="awaiting" role="status">${D()?r("You are in. The host starts the race."):r("You are watching. The host starts the race.")}</p>
`;function bs(t,{games:e,signal:o,setTitle:n,exit:s}){Jr(o);let a=ms(o),l=Ae();return(m,u)=>{n(r("{{game}} lobby",{game:u.title}));let g=i`
      <div class="stack">
        <header class="card lobby-header">
          ${Tt(u)}
          <div>
            <h1>${u.title}</h1>
            <p class="muted">${u.blurb}</p>
            <p class="small">
              ${R(m.count,"{{count}} racer, {{time}}.","{{count}} racers, {{time}}.",{time:ut(m.seconds)})}
              ${rs(m)}
              <a href=${T("learn",{game:u.id})}>${r("How to play")}</a>
            </p>
            ${cn(m)}
          </div>
          ${C()?os(r("Start race")):di()}
        </header>
        <div class="columns">
          <div class="stack">
            ${C()?$s(m):p} ${ys(m)?Xr():p} ${a(u)}
            <section class="card stack" aria-label=${r("Settings")}>${ui(m,u,e,s)}</section>
          </div>
          <div class="stack">
            <section class="card stack">${l(m,u.ranked)}</section>
            ${C()?p:$s(m)}
          </div>
        </div>
      </div>
    `;x(g,t)}}function ws(t,{signal:e,setTitle:o,exit:n}){let s=Ae();return oo(e),(a,l)=>{let m=Math.max(0,Math.ceil(((a.gathers_until??0)-it())/1e3));o(r("Finding rivals"));let u=i`
      <div class="card stack matchmaking">
        ${Tt(l)}
        <h1>${r("Finding rivals…")}</h1>
        <p><strong>${l.title}.</strong> ${l.blurb}</p>
        <p class="muted number" role="timer">
          ${m?R(m,"Bots take the empty seats in {{count}} second.","Bots take the empty seats in {{count}} seconds."):r("Here we go.")}
        </p>
        ${s(a)} ${cn(a)} ${A(r("Cancel"),n,{look:"quiet"})}
      </div>
    `;x(u,t)}}var vs=t=>Math.max(0,Math.ceil((t-(c.pausedAt??it()))/1e3)),xs=t=>R(vs(t),"Waiting {{count}} second for absent racers","Waiting {{count}} seconds for absent racers");function ks(){let t=0;return e=>{if(!e)return p;let o=R(vs(e),"The others are done. Are you there? The race ends in {{count}} second.","The others are done. Are you there? The race ends in {{count}} seconds.");return e!==t&&(O(o),ot("countdown")),t=e,i`
      <div class="last-call">
        <p>${o}</p>
        <button class="button primary" @click=${()=>W({type:"still_here"})}>${r("I'm here")}</button>
      </div>
    `}}function Ss(t){let{progress:e,gone:o,position:n}=c,s=new Map(t.players.map(m=>[m.player,m])),l=(e.size?[...e.keys()]:t.players.filter(({racing:m})=>m).slice(0,20).map(({player:m})=>m)).map(m=>{let u=s.get(m),{rank:g,name:h,...d}=e.get(m)??{score:0,n:0,done:!1},{score:f,n:b,done:w}=m===$.player&&n||d,P=o.get(m)??u?.name??h??"",j=t.programs?.includes(m);return{...u,program:j,player:m,name:P,gone:o.has(m),score:f,n:b,done:w,rank:g}});return l.map(m=>({...m,rank:m.rank??1+l.filter(({score:u})=>u>m.score).length}))}var _s=25;function fi(t,e){let o=Math.max(1,...e.map(({score:a})=>a)),n=Math.max(0,...e.map(({n:a})=>a)),s=1-(1-jt(t).spent)*_s/(_s+n);return({score:a})=>Number((Math.max(0,a)/o*s).toFixed(2))}var hi=({ghost:t,program:e})=>i`${y(t?"ghost":"bot")}<span class="visually-hidden">${t?r("ghost"):e?r("program"):r("bot")}</span>`,gi=i`${y("flag")}<span class="visually-hidden">${r("finished with")}</span>`,$i=({done:t,score:e})=>i`${t?gi:p} ${Jt(e)}`,yi=({gone:t})=>t?i`<span class="gone">${r("(left)")}</span>`:p;function As(t,e){let o=fi(t,e),n=t.large?10:e.length,s=n>10?3:n>5?2:1;return i`
    <ul
      class="track columns-${s}"
      aria-label=${r("Racers")}
      .style=${`--lanes: ${n}; --rows: ${Math.ceil(n/s)}`}
    >
      ${e.map(a=>i`
          <li class="lane ${a.player===$.player?"mine":""}" .style=${`--distance: ${o(a)}`}>
            <span class="place">${e.some(({n:l})=>l)?a.rank:""}</span>
            <span class="who">
              ${a.bot||a.program?hi(a):p}
              ${a.player===$.player?r("You"):F(a.name)} ${yi(a)}
            </span>
            <span class="rail" aria-hidden="true"><span class="bar"></span></span>
            <span class="points">${$i(a)}</span>
          </li>
        `)}
    </ul>
  `}var no=(t,e,o,n)=>i`
  <button
    class="button quiet square"
    aria-label=${t}
    title=${t}
    aria-pressed=${n??p}
    @click=${o}
  >
    ${y(e)}
  </button>
`;function bi(){let t=()=>{Hr(),_()};return no(r("Mute"),Qt()?"muted":"sound",t,Qt())}async function wi({concessions:t,moveName:e}){let o=()=>i`
    <form method="dialog" class="stack">
      ${t.map(s=>i`<button class="button" value=${s}>${e(s)}</button>`)}
      <button class="button quiet" value="" autofocus>${r("Cancel")}</button>
    </form>
  `,n=await st(r("End the game?"),o,we());n&&Io(n)}async function vi(t){if(t?.concessions.length)return wi(t);let e=c.position?.score?r("Your run ends here. Your score so far stands."):r("Your run ends here.");await K(r("Resign?"),e,r("Resign"),we())&&Tr()}var xi=(t,e)=>i`
  <div class="countdown">
    <p class="count" role="timer">${jt(t).countdown||r("Go")}</p>
    <h2>${e.title}</h2>
    <p class="muted">${e.blurb}</p>
  </div>
`;function ki(t,e){let o=e.filter(({done:a})=>!a).length,n=t.large?r("Finished. Waiting for the others"):R(o,"Finished. Waiting for {{count}} rival","Finished. Waiting for {{count}} rivals"),s=t.phase==="finished"||!t.large&&e.every(({done:a})=>a);return i`
    <span aria-hidden="true">${s?r("The race is over"):t.last_call?xs(t.last_call):n}</span>
    <span class="visually-hidden">${r("Your run is over.")}</span>
  `}function Si(t,e){let o=e.find(({player:s})=>s===$.player),n=t.field??0;return i`
    <p class="score">
      <span class="eyebrow">${o?.n&&n>1?r("{{place}} of {{total}}",{place:Bt(o.rank),total:n}):r("Score")}</span>
      <strong translate="no">${Jt(c.position?.score??0)}</strong>
    </p>
  `}function fn(t,{signal:e,setTitle:o,exit:n}){let s=ds(),a=ks(),l=Ae(),m=Object.assign(document.createElement("div"),{className:"board-root"}),u=()=>t.querySelector("dialog"),g=!1,h,d,f={};oo(e);function b(E){if(!h||!c.position||f.position===c.position&&f.pending===c.pending)return;let v=!f.position;f={...c},h.show({...c.position,pending:c.pending}),c.position.n===1&&mn(E),v&&document.hasFocus()&&(H(m,'[tabindex="0"]')??H(m,"button"))?.focus({preventScroll:!0})}async function w(E){try{h=await Ge(m,E,e,Io)}catch(v){d=v}_()}function P(){u()?.showModal(),_()}function j(E,v){return d?J(d):h&&c.position?p:E.phase==="countdown"?xi(E,v):Z(r("Fetching the board…"))}return(E,v)=>{g||w(v),g=!0;let N=Ss(E),nt=c.position?.done||E.phase==="finished",Y=E.field===1;m.hidden=!(h&&c.position),o(r("{{game}} race",{game:v.title})),s(E);let vt=i`
      <div class="race" data-page="race whole-window" ?data-alone=${Y} ?data-scoreless=${!v.scored}>
        <h1 class="visually-hidden">${r("{{game}} race",{game:v.title})}</h1>
        <div class="hud">
          <div class="tools">
            ${nt||!c.position?no(r("Leave room"),"back",n):no(r("Resign"),"flag",()=>vi(h))}
            ${bi()} ${C()?no(r("Host's controls"),"people",P):p}
          </div>
          ${us(E)} ${Si(E,N)}
          <div class="time-bar" .style=${`--spent: ${jt(E).spent.toFixed(3)}`}></div>
        </div>
        ${Y?p:As(E,N)}
        <div class="play-area" tabindex="-1">${m} ${j(E,v)}</div>
        <p class="finish-note" role="status">${nt?ki(E,N):p}</p>
        ${nt?p:a(E.last_call)}
        <dialog class="card" aria-label=${r("Host's controls")}>
          <div class="stack">
            <div class="row apart">${A(r("Close"),()=>u()?.close())} ${ns()}</div>
            ${u()?.open?i`${an(E)} ${l(E)}`:p}
          </div>
        </dialog>
      </div>
    `;x(vt,t),b(v)}}var _i=1e3,ro=t=>(e,o)=>{let n;return x(Z(r("Loading…")),e),Ce().then(s=>{o.signal.aborted||(n=s[t](e,o),_())},s=>x(J(s),e)),(s,a)=>n?.(s,a)},Rs=ro("results"),Ai=ro("watch"),Ts=ro("projector"),Es=ro("eventRoom"),Ti=(t,{setTitle:e})=>()=>{e(r("Open in another tab"));let o=i`
      <div class="state">
        ${y("screen")}
        <h1>${r("This tab has stopped")}</h1>
        <p role="alert">${r("Your seat was taken up in another tab or on another device. Your score goes on there.")}</p>
        <button class="button primary" @click=${Cr}>${r("Play here instead")}</button>
      </div>
    `;x(o,t)},Ri=(t,e)=>i`
  <div class="state">
    ${y("people")}
    <h1>${r("You are out of the room")}</h1>
    <p role="alert">${c.leftReason||r("You have left it.")}</p>
    <div class="row centred">
      <button class="button primary" @click=${t}>${r("Find another race")}</button>
      ${e?i`<a class="button" href="e/${e}">${r("The event's page")}</a>`:i`<button class="button" @click=${()=>location.reload()}>${r("Try to rejoin")}</button>`}
    </div>
  </div>
`;function Ei({phase:t,mode:e,schedule:o}){return o&&(t==="lobby"||t==="finished")?Es:t==="lobby"?e.matchmade?ws:bs:t==="finished"?Rs:D()?.racing?fn:Ai}var Li=({phase:t,mode:e})=>t!=="finished"||e.has_next_round;function Ls(t,e){let o,n=0,s="",a=c.room?.schedule?.event,l=async()=>{await Ve()&&e.exit()};function m(d,f){o?.over.abort(),clearTimeout(n),n=0;let b=document.createElement("div"),w=new AbortController;return x(b,t),scrollTo(0,0),o={scene:d,round:f,over:w,redraw:d(b,{...e,exit:l,signal:w.signal})},o}async function u(d){let f=`${d.game} ${d.version}`;if(s!==f){s=f,x(Z(r("Loading…")),t);try{await ir(d),e.games=await Q(),g()}catch(b){e.signal.aborted||x(J(b),t)}}}function g(d=!0){if(e.signal.aborted)return;let{room:f}=c;f&&(a=f.schedule?.event);let b=f&&Ie(e.games,f);if(en(!!(f&&k!=="replaced"&&(e.projector||Li(f)))),!f||!b)return o?.over.abort(),o=void 0,f?u(f):(e.setTitle(r("Out of the room")),x(Ri(e.exit,a),t));let w=k==="replaced"?Ti:e.projector?Ts:Ei(f),P=`${f.series} ${f.round}`;if((w===Rs||w===Es)&&o?.scene===fn&&o.round===P&&d)return n||(n=setTimeout(()=>g(!1),_i),Ce().catch(()=>{}),ot("finish"),O(r("The race is over.")),Vn()),o.redraw(f,b);let j=o?.scene!==w||o.round!==P&&w!==Ts;(j||!o?m(w,P):o).redraw(f,b),j&&document.hasFocus()&&!t.contains(document.activeElement)&&H(document,"main").focus({preventScroll:!0}),f.phase==="lobby"&&D()&&Xt(b).catch(()=>{})}let h=()=>g();Nt(h,e.signal),z(h,e.signal),S("status",h,e.signal),e.signal.addEventListener("abort",()=>{o?.over.abort(),en(!1)}),g()}function Ni(t){try{return decodeURIComponent(t)}catch{return t}}function Mi(){let{phase:t="",players:e=[]}=c.room??{};return C()&&["lobby","finished"].includes(t)&&e.some(({player:o})=>o===$.player)}async function Oi(t,{id:e,query:o,signal:n,setTitle:s}){let a=o.get("view")==="projector",l=b=>Be(T(pt(b),{view:a?"projector":null})),m=Pt(Ni(e));m&&(m!==history.state?.room&&Ut({room:m,watching:!1}),l({room:m})),s(r("Room")),x(Z(r("Finding your place in the room…")),t);let[u]=await Promise.all([Q(),c.room?null:dr(n)]),g=history.state??{},h=m||c.room?.room||(g.watching?g.room:c.otherSeat?.room??g.room);function d(){if(!c.room)return;let{room:b}=c.room,w=!D();(history.state?.room!==b||history.state.watching!==w)&&Ut({room:b,watching:w}),l(c.room)}async function f(b){if(!h)throw new Error(r("You are in no room. Join one by its code, or open your own from the home page."));let w=c.room?.room===h;if((c.room?!w:!b&&c.otherSeat?.room!==qo(h))&&!await Gt())return X("room",{replace:!0});let j=c.room?.phase==="lobby"||c.room?.phase==="finished";(!w||a&&j&&D())&&await bt(h,b||void 0),a&&Mi()&&await M({type:"give_up_seat"}),!n.aborted&&(Nt(d,n),d(),n.addEventListener("abort",()=>I()!=="room"&&Pr()),Ls(t,{games:u,projector:a,signal:n,setTitle:s,exit:()=>X("./")}))}await f(a||g.room===h&&g.watching).catch(b=>{let w=b instanceof tt&&["room_full","not_allowed"].includes(b.code),P=i`
      <div class="state">
        ${y("people")}
        <h1>${r("No way into this room")}</h1>
        <p role="alert">${V(b)}</p>
        ${Xe()}
        <div class="row centred">
          ${w?A(r("Watch instead"),()=>f(!0),{look:"primary"}):p}
          ${h?i`<button class="button" @click=${()=>location.reload()}>${r("Try again")}</button>`:p}
          <a class="button" href="./">${r("Home")}</a>
        </div>
      </div>
    `;x(P,t)})}var so=new WeakMap,$n=new WeakMap,gn=new MutationObserver(Ns);function Ns(t){for(let{target:e}of t)so.get(e)?.remove(),so.delete(e)}var Ci=t=>t?.nodeName==="FONT"&&t.isConnected&&!$n.has(t);function Pi(t,e){Ns(gn.takeRecords()),$n.set(e,{node:t,text:t.data}),so.set(t,e),t.data="",gn.takeRecords(),gn.observe(t,{characterData:!0}),e.before(t)}function Bi(t){let e=$n.get(t);e&&!t.isConnected&&!e.node.data&&so.get(e.node)===t&&(e.node.data=e.text)}function Ms(){new MutationObserver(t=>{for(let{removedNodes:e,addedNodes:o,previousSibling:n,nextSibling:s}of t)for(let a of e){let l=[...o,n,s].find(Ci);a instanceof Text&&!a.isConnected&&l?Pi(a,l):Bi(a)}}).observe(document.body,{childList:!0,subtree:!0})}function Hi(t){let e=new Intl.DisplayNames(t,{type:"language"}).of(t)??t;return e[0].toLocaleUpperCase(t)+e.slice(1)}var Ii=({target:t})=>Kn(t.value),Os=()=>xo.length>1?i`<label class="language-switch">
        ${y("globe")}
        <select class="input" translate="no" aria-label=${r("Language")} @change=${Ii}>
          ${xo.map(t=>i`<option value=${t} lang=${t} .selected=${t===Rt}>${Hi(t)}</option>`)}
        </select>
      </label>`:p;var ao=t=>I()===t?"page":"false",ji=()=>i`
  <nav aria-label=${r("Site")}>
    <a class="brand" href="./" aria-current=${ao("home")}
      ><img src=${rt("logo.svg")} alt="" width="40" height="40" /><bdi translate="no">${le.name}</bdi></a
    >
    <a href="daily" aria-current=${ao("daily")}>${y("calendar")}<span class="label">${r("Daily")}</span></a>
    <a href="leaderboard" aria-current=${ao("leaderboard")}
      >${y("trophy")}<span class="label">${r("Leaderboard")}</span></a
    >
    <a href="me" aria-current=${ao("me")}>
      ${y("person")}<span class="label"><span class="visually-hidden">${r("My page:")} </span>${F($.name)}</span>
    </a>
  </nav>
`,Fi=()=>i`
  <a href="privacy">${le.contact?r("Privacy and contact"):r("Privacy")}</a> ${Os()}
`;function Cs(){return k==="blocked"?r("The site answers, but its WebSocket is blocked, so you cannot race. Try another network, or ask the site's operator to let WebSockets through the proxy."):k==="offline"?c.position?.done===!1?r("Connection lost. Reconnecting… Your moves are kept."):r("Connection lost. Reconnecting…"):c.outage||c.moveError}function qi(){let{room:t,otherSeat:e}=c,o=t??e;if(!o||I()==="room"||I()==="embed")return p;if(t?.phase==="finished"&&!t.mode.has_next_round)return p;let n=t?$t():e?.racing;return i`
    <div class="banner">
      ${n?r("Your race is on."):r("You are still in a room.")}
      <a class="button small" href=${pt(o)}>${n?r("Back to your race"):r("Return")}</a>
      ${t&&!n?i`<button class="button small quiet" @click=${Ve}>${r("Leave")}</button>`:p}
    </div>
  `}function Di(){return!c.ownRoom||I()==="embed"||$t()?p:i`
    <div class="banner">
      ${r("Your room is still open.")}
      <a class="button small" href="r/${c.ownRoom}">${r("Back to your room")}</a>
    </div>
  `}var Ft,Yi=5*6e4;function yn(t){Ft=t,Ps()}function Ui(){c.room?.room===Ft?.room&&(Ft=void 0);let t=$t()||I()==="embed"||I()==="room"&&c.watching;if(!Ft||t)return p;let e=()=>yn();return i`
    <div class="banner">
      ${r("A room is open in {{club}}.",{club:Ft.name})}
      <a class="button small" href="r/${Ft.room}" @click=${()=>setTimeout(e)}>${r("Join")}</a>
      <button class="button small quiet" @click=${e}>${r("Dismiss")}</button>
    </div>
  `}var Wi=()=>i`
  <p class="banner">${$.notice} <button class="button small" @click=${vr}>${r("Dismiss")}</button></p>
`,Vi=()=>i`
  <div role="status">
    ${Cs()?i`<p class="banner warning">${Cs()}</p>`:p} ${$.notice?Wi():p}
    ${qi()} ${Ui()} ${Di()}
  </div>
`,Ps=()=>x(Vi(),H(document,".banners"));function Bs(){H(document,".banners").setAttribute("aria-label",r("Notices")),x(Fi(),H(document,".site-footer"));let t=()=>{x(ji(),H(document,".masthead")),Ps()};S("club_room",e=>{yn(e),setTimeout(()=>Ft===e&&yn(),Yi)}),S("status",t),z(t),Nt(t),rr(t)}document.querySelector("base")?.setAttribute("href",document.baseURI);I()==="embed"?document.body.classList.add("embedded"):Lt();Ms();Ir();Bs();sr({daily:Xo,home:Qo,room:hn});export{io as a,B as b,r as c,R as d,xt as e,js as f,Re as g,L as h,U as i,it as j,An as k,po as l,Ee as m,k as n,S as o,M as p,dr as q,i as r,Zi as s,p as t,Ne as u,x as v,O as w,H as x,y,F as z,jn as A,cc as B,lc as C,Tt as D,V as E,Z as F,mc as G,J as H,Fn as I,Pe as J,le as K,I as L,X as M,Be as N,Wt as O,T as P,lt as Q,Q as R,ar as S,jc as T,Ie as U,ir as V,st as W,K as X,ua as Y,G as Z,A as _,Ue as $,yt as aa,$ as ba,z as ca,ye as da,be as ea,De as fa,xr as ga,Jc as ha,Xc as ia,Qc as ja,c as ka,_ as la,Nt as ma,D as na,$t as oa,C as pa,Io as qa,pt as ra,Gt as sa,Ct as ta,Zt as ua,Pt as va,bt as wa,Jt as xa,Yo as ya,Bt as za,wt as Aa,_l as Ba,ut as Ca,Ht as Da,xe as Ea,Uo as Fa,Ze as Ga,Je as Ha,qr as Ia,Ko as Ja,Go as Ka,wa as La,om as Ma,nm as Na,rm as Oa,sm as Pa,am as Qa,im as Ra,cm as Sa,lm as Ta,va as Ua,Yr as Va,Ea as Wa,La as Xa,Ma as Ya,Ur as Za,Vr as _a,Qm as $a,tp as ab,ep as bb,zr as cb,Kr as db,Xt as eb,ot as fb,Ge as gb,to as hb,Jr as ib,on as jb,nn as kb,Xr as lb,sn as mb,an as nb,cn as ob,ts as pb,es as qb,os as rb,ns as sb,rs as tb,as as ub,bu as vb,is as wb,jt as xb,oo as yb,us as zb,ds as Ab,ii as Bb,Ae as Cb,pi as Db,ys as Eb,ui as Fb,$s as Gb,Ss as Hb,fi as Ib,$i as Jb,yi as Kb,bi as Lb,xi as Mb,Ls as Nb};
/**
 * @license
 * Copyright 2017 Google LLC
 * SPDX-License-Identifier: BSD-3-Clause
 */
