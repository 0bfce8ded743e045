var Gs=Object.defineProperty;var uo=(e,t)=>{for(var o in t)Gs(e,o,{get:t[o],enumerable:!0})};var B="en",me=new Map;function _n(e){B=e}function po(e){for(let[t,o]of Object.entries(e))o&&!me.has(t)&&me.set(t,o)}var fo=()=>me.size>0,Ks=/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;function An(e,t){return typeof e=="number"?e.toLocaleString(B):Ks.test(t+e)?`⁨${e??""}⁩`:String(e??"")}var Et=(e,t)=>e.replace(/\{\{(\w+)(?:, (\w+))?\}\}/g,(o,n,s)=>{let a=t[n];return s==="or"?new Intl.ListFormat(B,{type:"disjunction"}).format(`${a}`.split(", ")):An(s==="quoted"?r("“{{words}}”",{words:`${a}`}):a,e)}),ho=(e,{context:t})=>t?`${e}_${t}`:e,r=(e,t={})=>Et(me.get(ho(e,t))??e,t);function E(e,t,o,n={}){let s=me.get(`${ho(o,n)}_${new Intl.PluralRules(B).select(e)}`);return Et(s??(e===1?t:o),{...n,count:e})}function Tn(e,t){let o=n=>new Intl.PluralRules(n,{type:"ordinal"}).select(e);return Et(me.get(`${t.other}_ordinal_${o(B)}`)??t[o("en")],{count:e})}function Te(e,t={},o=e){let n=typeof t.count=="number"&&new Intl.PluralRules(B).select(t.count),s=me.get(`${e}_${n}`)??me.get(e);return s?Et(s,t):o}function Zs(e,t){let o=n=>n.split(/\{\{(\w+)\}\}/).map((s,a)=>a%2===0?s:typeof t[s]=="object"?t[s]:An(t[s],e));return e.split(/(<\w+>.*?<\/\w+>)/).map(n=>{let[,s,a]=n.match(/^<(\w+)>(.*)<\/\w+>$/)??[],c=t[s];return typeof c=="function"?c(o(a)):o(n)})}var be=(e,t)=>Zs(me.get(ho(e,t))??e,t);var Re=-1/0,it=1/0,Js=5e3,Rn=new EventTarget;function En(e,t=-1/0){let o=e-performance.now(),n=e-t,s=Number.isFinite(Re)&&o-Re>Js,a=o<=it&&n>=Re;Re=a?Math.max(Re,o):o,it=a?Math.min(it,n):n,s&&Rn.dispatchEvent(new Event("jump"))}var Nn=(e,t)=>Rn.addEventListener("jump",e,{signal:t}),ue=()=>performance.now()+(it===1/0?Re:(Re+it)/2),Ln=0;function Mn(e){Ln=e-performance.now()}var go=()=>performance.now()+Ln;function Nt(e,t){if(t.aborted)return;let o=setInterval(e,100);t.addEventListener("abort",()=>clearInterval(o)),document.addEventListener("visibilitychange",e,{signal:t})}var ko=globalThis,On=e=>e,Lt=ko.trustedTypes,Cn=Lt?Lt.createPolicy("lit-html",{createHTML:e=>e}):void 0,Fn="$lit$",we=`lit$${Math.random().toFixed(9).slice(2)}$`,qn="?"+we,Xs=`<${qn}>`,Le=document,lt=()=>Le.createComment(""),mt=e=>e===null||typeof e!="object"&&typeof e!="function",So=Array.isArray,Qs=e=>So(e)||typeof e?.[Symbol.iterator]=="function",$o=`[ 	
\f\r]`,ct=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Pn=/-->/g,Bn=/>/g,Ee=RegExp(`>|${$o}(?:([^\\s"'>=/]+)(${$o}*=${$o}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),In=/'/g,Hn=/"/g,Dn=/^(?:script|style|textarea|title)$/i,_o=e=>(t,...o)=>({_$litType$:e,strings:t,values:o}),i=_o(1),wc=_o(2),vc=_o(3),ut=Symbol.for("lit-noChange"),u=Symbol.for("lit-nothing"),jn=new WeakMap,Ne=Le.createTreeWalker(Le,129);function Yn(e,t){if(!So(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return Cn!==void 0?Cn.createHTML(t):t}var ea=(e,t)=>{let o=e.length-1,n=[],s,a=t===2?"<svg>":t===3?"<math>":"",c=ct;for(let m=0;m<o;m++){let p=e[m],d,$,f=-1,h=0;for(;h<p.length&&(c.lastIndex=h,$=c.exec(p),$!==null);)h=c.lastIndex,c===ct?$[1]==="!--"?c=Pn:$[1]!==void 0?c=Bn:$[2]!==void 0?(Dn.test($[2])&&(s=RegExp("</"+$[2],"g")),c=Ee):$[3]!==void 0&&(c=Ee):c===Ee?$[0]===">"?(c=s??ct,f=-1):$[1]===void 0?f=-2:(f=c.lastIndex-$[2].length,d=$[1],c=$[3]===void 0?Ee:$[3]==='"'?Hn:In):c===Hn||c===In?c=Ee:c===Pn||c===Bn?c=ct:(c=Ee,s=void 0);let g=c===Ee&&e[m+1].startsWith("/>")?" ":"";a+=c===ct?p+Xs:f>=0?(n.push(d),p.slice(0,f)+Fn+p.slice(f)+we+g):p+we+(f===-2?m:g)}return[Yn(e,a+(e[o]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),n]},pt=class e{constructor({strings:t,_$litType$:o},n){let s;this.parts=[];let a=0,c=0,m=t.length-1,p=this.parts,[d,$]=ea(t,o);if(this.el=e.createElement(d,n),Ne.currentNode=this.el.content,o===2||o===3){let f=this.el.content.firstChild;f.replaceWith(...f.childNodes)}for(;(s=Ne.nextNode())!==null&&p.length<m;){if(s.nodeType===1){if(s.hasAttributes())for(let f of s.getAttributeNames())if(f.endsWith(Fn)){let h=$[c++],g=s.getAttribute(f).split(we),w=/([.?@])?(.*)/.exec(h);p.push({type:1,index:a,name:w[2],strings:g,ctor:w[1]==="."?bo:w[1]==="?"?wo:w[1]==="@"?vo:ze}),s.removeAttribute(f)}else f.startsWith(we)&&(p.push({type:6,index:a}),s.removeAttribute(f));if(Dn.test(s.tagName)){let f=s.textContent.split(we),h=f.length-1;if(h>0){s.textContent=Lt?Lt.emptyScript:"";for(let g=0;g<h;g++)s.append(f[g],lt()),Ne.nextNode(),p.push({type:2,index:++a});s.append(f[h],lt())}}}else if(s.nodeType===8)if(s.data===qn)p.push({type:2,index:a});else{let f=-1;for(;(f=s.data.indexOf(we,f+1))!==-1;)p.push({type:7,index:a}),f+=we.length-1}a++}}static createElement(t,o){let n=Le.createElement("template");return n.innerHTML=t,n}};function Ve(e,t,o=e,n){if(t===ut)return t;let s=n!==void 0?o._$Co?.[n]:o._$Cl,a=mt(t)?void 0:t._$litDirective$;return s?.constructor!==a&&(s?._$AO?.(!1),a===void 0?s=void 0:(s=new a(e),s._$AT(e,o,n)),n!==void 0?(o._$Co??=[])[n]=s:o._$Cl=s),s!==void 0&&(t=Ve(e,s._$AS(e,t.values),s,n)),t}var yo=class{constructor(t,o){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=o}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:o},parts:n}=this._$AD,s=(t?.creationScope??Le).importNode(o,!0);Ne.currentNode=s;let a=Ne.nextNode(),c=0,m=0,p=n[0];for(;p!==void 0;){if(c===p.index){let d;p.type===2?d=new dt(a,a.nextSibling,this,t):p.type===1?d=new p.ctor(a,p.name,p.strings,this,t):p.type===6&&(d=new xo(a,this,t)),this._$AV.push(d),p=n[++m]}c!==p?.index&&(a=Ne.nextNode(),c++)}return Ne.currentNode=Le,s}p(t){let o=0;for(let n of this._$AV)n!==void 0&&(n.strings!==void 0?(n._$AI(t,n,o),o+=n.strings.length-2):n._$AI(t[o])),o++}},dt=class e{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,o,n,s){this.type=2,this._$AH=u,this._$AN=void 0,this._$AA=t,this._$AB=o,this._$AM=n,this.options=s,this._$Cv=s?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,o=this._$AM;return o!==void 0&&t?.nodeType===11&&(t=o.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,o=this){t=Ve(this,t,o),mt(t)?t===u||t==null||t===""?(this._$AH!==u&&this._$AR(),this._$AH=u):t!==this._$AH&&t!==ut&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):Qs(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==u&&mt(this._$AH)?this._$AA.nextSibling.data=t:this.T(Le.createTextNode(t)),this._$AH=t}$(t){let{values:o,_$litType$:n}=t,s=typeof n=="number"?this._$AC(t):(n.el===void 0&&(n.el=pt.createElement(Yn(n.h,n.h[0]),this.options)),n);if(this._$AH?._$AD===s)this._$AH.p(o);else{let a=new yo(s,this),c=a.u(this.options);a.p(o),this.T(c),this._$AH=a}}_$AC(t){let o=jn.get(t.strings);return o===void 0&&jn.set(t.strings,o=new pt(t)),o}k(t){So(this._$AH)||(this._$AH=[],this._$AR());let o=this._$AH,n,s=0;for(let a of t)s===o.length?o.push(n=new e(this.O(lt()),this.O(lt()),this,this.options)):n=o[s],n._$AI(a),s++;s<o.length&&(this._$AR(n&&n._$AB.nextSibling,s),o.length=s)}_$AR(t=this._$AA.nextSibling,o){for(this._$AP?.(!1,!0,o);t!==this._$AB;){let n=On(t).nextSibling;On(t).remove(),t=n}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},ze=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,o,n,s,a){this.type=1,this._$AH=u,this._$AN=void 0,this.element=t,this.name=o,this._$AM=s,this.options=a,n.length>2||n[0]!==""||n[1]!==""?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=u}_$AI(t,o=this,n,s){let a=this.strings,c=!1;if(a===void 0)t=Ve(this,t,o,0),c=!mt(t)||t!==this._$AH&&t!==ut,c&&(this._$AH=t);else{let m=t,p,d;for(t=a[0],p=0;p<a.length-1;p++)d=Ve(this,m[n+p],o,p),d===ut&&(d=this._$AH[p]),c||=!mt(d)||d!==this._$AH[p],d===u?t=u:t!==u&&(t+=(d??"")+a[p+1]),this._$AH[p]=d}c&&!s&&this.j(t)}j(t){t===u?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},bo=class extends ze{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===u?void 0:t}},wo=class extends ze{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==u)}},vo=class extends ze{constructor(t,o,n,s,a){super(t,o,n,s,a),this.type=5}_$AI(t,o=this){if((t=Ve(this,t,o,0)??u)===ut)return;let n=this._$AH,s=t===u&&n!==u||t.capture!==n.capture||t.once!==n.once||t.passive!==n.passive,a=t!==u&&(n===u||s);s&&this.element.removeEventListener(this.name,this,n),a&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},xo=class{constructor(t,o,n){this.element=t,this.type=6,this._$AN=void 0,this._$AM=o,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(t){Ve(this,t)}};var ta=ko.litHtmlPolyfillSupport;ta?.(pt,dt),(ko.litHtmlVersions??=[]).push("3.3.3");var Mt=(e,t,o)=>{let n=o?.renderBefore??t,s=n._$litPart$;if(s===void 0){let a=o?.renderBefore??null;n._$litPart$=s=new dt(t.insertBefore(lt(),a),a,void 0,o??{})}return s._$AI(e),s};function oa(){let e=document.querySelector("main [data-page]")?.getAttribute("data-page")??"",{dataset:t}=document.documentElement;t.page!==e&&(t.page=e)}function v(e,t){let o=document.activeElement;if(Mt(e,t),oa(),!o||o.isConnected&&!o.matches(":disabled"))return;let n=t.querySelector("[data-focus]")??t.closest("[tabindex]")??document.querySelector("main");n instanceof HTMLElement&&n.focus({preventScroll:!0})}function P(e){let t=document.getElementById("announcer");t.append(Object.assign(document.createElement("p"),{textContent:e})),t.childElementCount>3&&t.firstElementChild?.remove()}var I=(e,t)=>e.querySelector(t);var na=[300,1e3,3e3],ft=document.documentElement.dataset.version,ie=e=>new URL(`static/${ft}/${e}`,document.baseURI).href,Un=()=>new WebSocket(new URL("ws",document.baseURI).href.replace(/^http/,"ws"));async function Ot(e){for(let t of na)try{return await e()}catch{await new Promise(o=>setTimeout(o,t))}return e()}var ra={alert:"M12 3 2 20h20ZM12 10v4m0 3v.1",back:"M19 12H5m6-6-6 6 6 6",bot:"M5 8h14v11H5Zm7 0V4M9 12v2m6-2v2M2 12v3m20-3v3",calendar:"M4 6h16v14H4Zm0 5h16M8 3v4m8-4v4",check:"m4 13 5 5L20 7",close:"m6 6 12 12M18 6 6 18",copy:"M9 9h11v11H9ZM5 15H4V4h11v1",download:"M12 4v11m-5-5 5 5 5-5M4 20h16",flag:"M5 21V4h14l-3 4.5 3 4.5H5",flame:"M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-2 1-4 3-5 0 2 1 3 2 3-1-4 0-8 2-11Z",ghost:"M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3ZM9.5 10v1m5-1v1",globe:"M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18Zm0 0c-5 5-5 13 0 18 5-5 5-13 0-18Zm-9 9h18",hammer:"m3 21 10-10M9 7l4-4 8 8-4 4Z",hidden:"M3 10c4 6 14 6 18 0M12 15v3m-6-4.5L4 16m14-2.5 2 2.5",link:"m9 15 6-6m-4-3 1-1a5 5 0 0 1 7 7l-1 1m-5 5-1 1a5 5 0 0 1-7-7l1-1",more:"M5 12h.5m6.25 0h.5m6.25 0h.5",muted:"M3 9v6h4l5 4V5L7 9Zm13 0 6 6m0-6-6 6",next:"m9 5 7 7-7 7",pause:"M8 5v14m8-14v14",people:"M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7Zm-7 9c0-7 14-7 14 0m0-15.5c4 1 4 5.5 0 6.5m3 4.5c2 1 3 2.5 3 4.5",person:"M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8Zm-8 9c0-8 16-8 16 0",play:"M7 4v16l13-8Z",previous:"m15 5-7 7 7 7",rematch:"M20 12a8 8 0 1 1-3-6.2L20 8m0-5v5h-5",screen:"M3 4h18v12H3Zm5 17 4-5 4 5",sound:"M3 9v6h4l5 4V5L7 9Zm13 0c1.5 2 1.5 4 0 6m3-9c3 4 3 8 0 12",trophy:"M7 4h10v6a5 5 0 0 1-10 0Zm0 2H3c0 4 2 5 4 5m10-5h4c0 4-2 5-4 5m-5 4v5m-4 0h8"},b=e=>i`<svg class="icon" data-icon=${e} viewBox="0 0 24 24" aria-hidden="true"><path d=${ra[e]} /></svg>`;var H=e=>i`<bdi class="name" translate="no">${e}</bdi>`,Wn=({program:e})=>e?i`<span class="badge">${r("program")}</span>`:u,Mc=e=>i`<strong>${e}</strong>`,Oc=e=>i`<span class="rank rank-${e}">${e}</span>`,Me=({family:e})=>i`<img class="picture" src=${ie(`games/${e}/picture.svg`)} alt="" width="320" height="200" />`,G=e=>e instanceof Error?e.message:String(e),X=e=>i`<div class="state waiting" role="status">
    ${b("hammer")}
    <p>${e}</p>
  </div>`,Cc=(e,t,o=u)=>i`<div class="state">
    ${b(e)}
    <p>${t}</p>
    ${o}
  </div>`,Q=(e,{heading:t,retry:o=()=>location.reload()}={})=>i`
  <div class="state">
    ${b("alert")} ${t?i`<h1>${t}</h1>`:u}
    <p role="alert">${G(e)}</p>
    <div class="row centred">
      ${t?i`<a class="button primary" href="./" data-focus>${r("Home")}</a>`:u}
      <button class="button" @click=${o}>${r("Try again")}</button>
    </div>
  </div>
`,Vn=(e,t)=>i`
  <nav class="tabs" aria-label=${e}>
    ${t.map(({text:o,href:n,current:s})=>i`<a href=${n} aria-current=${s}>${o}</a>`)}
  </nav>
`;var ve=Reflect.get(window,"boot"),zn=document.getElementById("games")?.textContent??"";var Kn="sameboard",Zn="sameboard.players";var Ge=history.state?.kept;function Gn(e){try{return JSON.parse(localStorage.getItem(e)??"null")}catch{return null}}function L(){if(Ge)return Ge;let[e,t]=[Gn(Kn),Gn(Zn)],o=e?.format===1||e?.format===2?e:{},n=Array.isArray(t)?t.filter(m=>typeof m?.token=="string"):[],{token:s,player:a,name:c=""}=o;return s&&!n.some(m=>m.token===s)&&n.push({token:s,player:a,name:c}),{...o,players:n}}var Jn=e=>addEventListener("storage",e);function W(e){let t={...L(),...e,format:2};try{let{players:o=[],...n}=t;localStorage.setItem(Zn,JSON.stringify(o)),localStorage.setItem(Kn,JSON.stringify(n)),Ge=void 0}catch{Ge=t}(Ge||history.state?.kept)&&Ke({kept:Ge})}function Xn(){L().askedToKeep&&!matchMedia("(display-mode: standalone)").matches||(W({askedToKeep:!0}),navigator.storage?.persist().catch(()=>{}))}function Ke(e){history.replaceState({...history.state,...e},"")}var Ao=(document.documentElement.dataset.languages??"en").split(" ");function Ct(e){try{let{language:t,script:o}=new Intl.Locale(e).maximize();return`${t}-${o}`}catch{return e.split("-")[0]}}async function Qn(e,t){return t==="en"?{}:Ot(async()=>{let n=await fetch(ie(`${e}/${t}.json`));return n.status===404?null:n.ok?n.json():Promise.reject(n)}).catch(()=>null)}var sa=["Arab","Hebr","Thaa","Nkoo","Adlm","Syrc"],Oe=ve.language;function er(e){W({language:e}),location.reload()}var Pt=async e=>po(await Qn(e,Oe)??{});po(ve.texts);var aa=sa.includes(Ct(Oe).split("-")[1])?"rtl":"ltr";Object.assign(document.documentElement,{lang:Oe,dir:aa});var ia=navigator.languages.find(e=>Ct(e)===Ct(Oe))??Oe;_n(new Intl.Locale(ia,{numberingSystem:"latn"}).toString());function or(){history.state?.outdated!==ft&&(Ke({outdated:ft}),location.reload())}function nr(e){e!==ft&&or()}async function ca(){(await fetch(ie("app.js"),{method:"HEAD",cache:"no-store"}).catch(()=>null))?.status===404&&or()}var tr=(e,t)=>document.head.appendChild(Object.assign(document.createElement("link"),{rel:e,href:t}));async function la(e,t){let[o,n]=[ie(`${e}.js`),tr("stylesheet",ie(`${e}.css`))];tr("modulepreload",o);let s=new Promise((a,c)=>Object.assign(n,{onload:a,onerror:c}));try{return await Promise.all([Pt(t),s]),await import(o)}catch(a){throw n.remove(),await ca(),a}}var To=new Map,Ro=0;function Eo(e,t){let o=()=>la(e(Ro?`~${Ro}`:""),t).catch(s=>{throw Ro++,s}),n=To.get(e(""))??Ot(o).catch(s=>{throw To.delete(e("")),console.warn(e(""),s),new Error(r("Part of the page did not load. Check your connection, then try again."),{cause:s})});return To.set(e(""),n),n}var Bt=()=>Eo(e=>`more${e}`,"locales/more"),It=async e=>Reflect.get((await Bt()).screens,e);var rr=e=>document.querySelector(`meta[${e}]`)?.getAttribute("content")??"",ht={name:rr("property='og:site_name'"),contact:rr("name=contact")};var sr={"":"home","r/":"room",room:"room",daily:"daily",learn:"learn","challenge/":"challenge",embed:"embed",leaderboard:"leaderboard",scores:"scores","replay/":"replay","series/":"series","e/":"event","new-event":"new-event",me:"me","players/":"player",clubs:"clubs","clubs/":"club","c/":"club-invite","runs/":"club-runs",privacy:"privacy"},ar=document.querySelector("main"),ir=new EventTarget,pe,cr={},Lo=()=>location.pathname.slice(new URL(document.baseURI).pathname.length);function j(){let e=Lo().replace(/\/$/,"").replace(/\/.+/,"/");return Object.hasOwn(sr,e)?sr[e]:void 0}var lr=e=>ir.addEventListener("change",e);function ee(e,{replace:t=!1}={}){let o=new URL(e,document.baseURI);history[t||o.href===location.href?"replaceState":"pushState"](history.state,"",o),No()}function Ht(e){let t=new URL(e,document.baseURI);t.href!==location.href&&(history.replaceState(history.state,"",t),pe&&(pe.path=Lo()))}async function No(){let e=Lo(),t=new URLSearchParams(location.search);if(ir.dispatchEvent(new Event("change")),pe?.path===e&&pe.requery)return pe.requery(t);let o=document.createElement("div");ar.replaceChildren(o),pe&&(pe.leaving.abort(),ar.focus({preventScroll:!0}),scrollTo(0,0)),pe={path:e,leaving:new AbortController};let n=pe,{signal:s}=n.leaving,a=c=>{s.aborted||(document.title=`${c} · ${ht.name}`)};v(X(r("Loading…")),o);try{let c=j();if(!c)throw new Error(r("There is no page at this address. Check the link, or start from the home page."));let m=cr[c]??await It(c);s.aborted||(n.requery=await m.mount(o,{id:e.split("/")[1]??"",query:t,signal:s,setTitle:a}))}catch(c){a(r("This page cannot be shown")),v(Q(c,{heading:r("This page cannot be shown")}),o)}}function ma(e){let t=e.target instanceof Element?e.target.closest("a"):null;if(!(!t||t.target||t.hasAttribute("download")||e.defaultPrevented)&&!(e.button||e.ctrlKey||e.metaKey||e.shiftKey||e.altKey)&&!(!t.href.startsWith(document.baseURI)||t.href.startsWith(`${document.baseURI}api/`))){if(j()==="embed")return t.setAttribute("target","_blank");e.preventDefault(),ee(t.href)}}function mr(e){cr=e,document.addEventListener("click",ma),addEventListener("popstate",No),No()}var ua=2e3;function pa(e){if(e==="Earlier run")return r("Earlier run");let[,t,o]=e.match(/^(\w+) (\w+)$/)??[],n=o==="Bot",s=Te(`${t}_adjective`,{},"");if(!n)return s&&Te(`{{adjective}} ${o}`,{adjective:s},"");let a=Te(`{{adjective}} ${t}`,{adjective:""},"");return a&&r("{{animal}} Bot",{animal:a})}function Ft(e){if(!fo())return e;let t=e.replace(/ \d+$/,""),o=pa(t).replace(/[\u2068\u2069]/g,"").replace(/ +/g," ").trim();return o?o+e.slice(t.length):e}function da(e,t){if(!e||typeof e!="object"||Array.isArray(e))return e;for(let[o,n]of Object.entries(e)){if(typeof n!="string")continue;let s=e[`${o}_key`];s?e[o]=t(s,e[`${o}_params`]??{},n):(o==="message"||o==="error")&&e.reason?e[o]=t(e.reason,e.params,n):(o==="title"||o==="blurb")&&e.family?e[o]=Te(n):o==="name"&&e.player&&(e.name=Ft(n))}return e}var jt=(e,t=Te)=>JSON.parse(e,fo()?(o,n)=>da(n,t):void 0),ur;async function qt(e){let t=!1,o=jt(e,(n,s)=>{let a=Te(n,s,"");return t||=!a,a});return t?(ur??=Promise.race([Pt("locales/server"),new Promise(n=>setTimeout(n,ua))]),await ur,jt(e)):o}var Ze=class extends Error{constructor(t,o,n){super(t),this.status=o,this.body=n}};function T(e,t={}){let o=Object.entries(t).filter(([,s])=>s!=null&&s!==""),n=new URLSearchParams(o.map(([s,a])=>[s,String(a)])).toString();return n?`${e}?${n}`:e}async function oe(e,t,o){let n={...t},s=e.replace(/\{(\w+)\}/g,(p,d)=>{let $=n[d];return delete n[d],String($)}),a=await fetch(T(`api/${s}`,n),{headers:o}).catch(()=>{throw new Ze(r("The server cannot be reached. Check your connection, then try again."),0)}),c=await a.text().then(qt).catch(()=>null);if(a.ok&&c)return c;let m=c?.error??r("The server answered with status {{status}}. Try again in a moment.",{status:a.status});throw new Ze(m,a.status,c)}var gt=jt(zn),{limits:Ce}=gt,te=async()=>gt.games;async function pr(e){let t=await te(),o=e?t.find(n=>n.id===e):t.find(({ranked:n})=>n)??t[0];if(o)return o;throw new Ze(r("This server does not offer the game “{{game}}”. Pick one on the home page.",{game:e?.slice(0,40)}),404)}var ml=(e,t)=>[...e,...gt.withdrawn].some(({id:o})=>o===t)?"":r("This needs the game “{{game}}”, which is not installed.",{game:t});function Dt(e,{game:t,version:o}){let n=[...e,...gt.withdrawn].find(({id:s})=>s===t);return n&&[n,...n.earlier].find(s=>s.version===o)}async function dr(e){Dt(await te(),e)||(gt=await oe("games"));let t=Dt(await te(),e);if(t)return t;let o={game:e.game,version:e.version};throw new Ze(r("This needs version {{version}} of the game “{{game}}”, which is not installed.",o),404)}var fa=4e3,hr=6e3,ha=300,ga=5e3,K=class extends Error{constructor(t,o,n){super(t),this.code=o,this.reason=n}},k="idle",ce=null,gr=0,$t=0,Je=0,$r=0,Oo=0,yt=0,$a=0,yr=new EventTarget;function S(e,t,o){yr.addEventListener(e,n=>t(n.detail),{signal:o})}var Yt=(e,t)=>yr.dispatchEvent(new CustomEvent(e,{detail:t}));function bt(e){k!==e&&(k=e,Yt("status"))}function V(e){let t=e.type==="hello"||e.type==="join"&&e.keep_race;return ce?.readyState!==WebSocket.OPEN||!(k==="online"||t)?!1:(ce.send(JSON.stringify(e)),!0)}function O(e){let t=String(++$a),o=new AbortController;return new Promise((n,s)=>{let a=!1,c=()=>{a||(a=V({...e,id:t}))},m=()=>s(new K(r("There is no connection to the server. Try again in a moment."),"offline")),p=d=>d.type==="error"?s(new K(d.message,d.code,d.reason)):n(d);S("answer",d=>d.id===t&&p(d),o.signal),Pe(),S("status",()=>k==="online"?c():m(),o.signal),S("open",c,o.signal),k==="online"||k==="connecting"?c():m()}).finally(()=>o.abort())}function Co(e){return new Promise(t=>{Pe(),k==="online"?t():S("status",()=>k==="online"&&t(),e)})}function Pe(){(k==="idle"||k==="replaced")&&wt()}function wt(){bt("connecting"),Po()}function Po(){Bo();let e=ve.socket&&ve.socket.readyState<=WebSocket.OPEN?ve.socket:Un();ve.socket=void 0,ce=e;let t=Promise.resolve(),o=(s,a)=>{t=t.then(()=>s).then(c=>ce===e?a(c):void 0).catch(reportError)},n=()=>{$t=0,e.onclose=s=>o(s,Ut),Yt("open")};e.onopen=n,e.onmessage=({data:s})=>o(qt(s),ya),e.onclose=fr,yt=setTimeout(()=>e.readyState===WebSocket.OPEN?Ut():fr(),2*hr),e.readyState===WebSocket.OPEN&&n()}function Bo(){[$r,Oo,yt].forEach(clearTimeout),Je=0,ce&&(ce.onopen=ce.onmessage=ce.onclose=null,ce.close(),ce=null)}function Ut(){Bo();let e=Math.min(ha*2**gr++,ga);$r=setTimeout(Po,e*(.5+Math.random()/2)),bt($t>=2?"blocked":"offline")}async function fr(){Ut();let e=await fetch("healthz",{cache:"no-store"}).catch(()=>null);k!=="online"&&($t=e?.ok?$t+1:0,$t>=2&&bt("blocked"))}function Mo(){k!=="online"||Je||(clearTimeout(Oo),Je=performance.now(),yt=setTimeout(Ut,hr),V({type:"ping"}))}function ya(e){if("now"in e&&En(e.now,e.type==="pong"&&Je?Je:void 0),e.type==="pong"&&(clearTimeout(yt),Je=0,Oo=setTimeout(Mo,fa)),e.type==="error"&&e.code==="replaced")return Bo(),bt("replaced");Yt(e.type,e),"id"in e&&Yt("answer",e),e.type==="welcome"&&k!=="online"&&(clearTimeout(yt),gr=0,bt("online"),Mo())}function br(){document.hidden||(k==="offline"||k==="blocked"?Po():Mo())}document.addEventListener("visibilitychange",br);addEventListener("online",br);var ba=2e3,y={player:L().player??"",name:L().name??"",naming:"chosen",moderator:!1,address:null,notice:""},D=L().token,ne,wr="",vr=0,xr=new EventTarget,jo=()=>{xr.dispatchEvent(new Event("change"))},Y=(e,t)=>xr.addEventListener("change",e,{signal:t});function Wt(e){Object.entries(e).every(([t,o])=>Reflect.get(y,t)===o)||(Object.assign(y,e),jo())}var Xe=()=>L().players??[],Fo=e=>e.token===D||e.player===y.player,kr=()=>Xe().filter(e=>!Fo(e)),Be=()=>Xe().find(Fo)??{};function Ie(e){W({players:Xe().map(t=>Fo(t)?{...t,...e}:t)}),jo()}function vt(e){let t=L().token===e?{token:void 0,player:void 0,name:void 0}:{};W({...t,players:Xe().filter(o=>o.token!==e)})}var Io=!1;function Sr(){vt(D),D=void 0;let e=Io?"":r("Your player has been erased, so you carry on as a new one.");Wt({player:"",name:"",moderator:!1,notice:e})}function Ho(){clearTimeout(vr);let e=L();ne||(D=e.token??D),V({type:"hello",protocol:1,keeps_lists:!0,...ne??{token:D,player:e.player}})}function _r(){let e=L();if(!(!e.token||ne)){if(e.token!==D&&k!=="idle")return wt();e.name&&e.name!==y.name?Wt({name:e.name,naming:"chosen"}):jo()}}S("open",Ho);Jn(_r);S("welcome",({player:e,name:t,naming:o,moderator:n,address:s,client:a,...c})=>{let m=!ne&&![void 0,c.token].includes(L().token);if(D=c.token,ne=void 0,m)return void setTimeout(_r);let p=f=>f.token===D||f.player===e,d={token:D,player:e,name:t},$=Xe().filter(f=>!p(f));W({...d,players:[{...Xe().find(p),...d},...$]}),Wt({player:e,name:t,naming:o,moderator:n,address:s,notice:y.notice===wr?"":y.notice}),nr(a)});S("erased",()=>{Sr(),setTimeout(wt)});S("error",({about:e,code:t,reason:o,message:n})=>{if(e==="hello"){if(ne)t==="bad_token"&&ne.token&&vt(ne.token),ne=void 0;else if(o==="account.erased")Sr();else if(t==="bad_token")vt(D),D=void 0,xt(r("This server no longer knows your old player, so you have a new one. A recovery code brings yours back."));else{wr=n,xt(n),(t==="unavailable"||t==="rate_limited")&&(vr=setTimeout(Ho,ba));return}Ho()}});var Qe=()=>D?{Authorization:`Bearer ${D}`}:{},xt=e=>Wt({notice:e}),Ar=()=>xt(""),Tr=e=>O({type:"rename",name:e}),xl=async()=>(await O({type:"recovery"})).code,kl=e=>Er({recovery:e}),Rr=e=>Er({token:e?.token,player:e?.player});function Er(e){let t=new AbortController;return new Promise((o,n)=>{ne=e,wt(),S("welcome",o,t.signal),S("error",s=>s.about==="hello"&&n(new K(s.message,s.code)),t.signal),S("status",()=>k!=="online"&&n(new K(r("There is no connection to the server."),"offline")),t.signal)}).finally(()=>{ne=void 0,t.abort()})}async function Sl(){Io=!0,await O({type:"erase"}).finally(()=>{Io=!1})}var Do=()=>({room:null,position:null,pending:[],holdMoves:!1,resigning:!1,spectating:!1,moveError:"",progress:new Map,gone:new Map,results:null,openedBy:null,leftReason:"",outage:"",pausedAt:null,otherSeat:null}),l={...Do(),watching:!1,leftSeries:"",ownRoom:""},Lr=new EventTarget,_=()=>{Lr.dispatchEvent(new Event("change"))},He=(e,t)=>Lr.addEventListener("change",e,{signal:t}),U=()=>l.watching?void 0:l.room?.players.find(({player:e})=>e===y.player),xe=()=>["countdown","racing"].includes(l.room?.phase??"")&&!!U()?.racing,C=()=>l.room?.host===y.player,je=()=>C()&&l.room?.owner!==y.player,ke=()=>C()&&!(je()&&l.room?.unlisted),Vt=()=>l.room?.owner===y.player&&l.room.players.some(({player:e,bot:t})=>!t&&e!==y.player);function kt(){let e=l.room?.race,t=new AbortController;return He(()=>{(l.room?.race!==e||l.room?.phase==="finished")&&t.abort()},t.signal),t.signal}function Mr(e){l.spectating=e,_()}function et(e=""){Object.assign(l,Do(),{leftReason:e}),_()}var qo=y.player;Y(()=>{qo&&qo!==y.player&&et(),qo=y.player});S("welcome",({room:e,racing:t,old_codes:o,hosting:n})=>{l.otherSeat=e?{room:e,racing:t,old_codes:o}:null,l.ownRoom=n??"",_()});S("room",e=>{if(e.series===l.leftSeries)return;let t=l.room,o=e.lists_kept&&t?{...e,players:t.players,watchers:t.watchers}:e;t?.series===o.series&&(o.phase==="finished"?t.round===o.round:t.race===o.race)||Object.assign(l,Do()),Object.assign(l,{room:o,leftReason:"",outage:"",pausedAt:null,otherSeat:null}),o.players.some(({player:s})=>s===y.player)||(l.watching=!0),o.room===l.ownRoom&&(l.ownRoom=""),o.phase==="finished"&&Object.assign(l,{pending:[],moveError:""}),_()});function Nr(e,t=[],o=[]){let n=new Map([...e,...t].map(s=>[s.player,s]));for(let s of o)n.delete(s);return[...n.values()]}S("roster",({count:e,players:t,gone:o,watchers:n,watchers_gone:s})=>{let{room:a}=l;a&&(l.room={...a,count:e,players:Nr(a.players,t,o),watchers:Nr(a.watchers,n,s)},_())});S("progress",({rows:e,gone:t={}})=>{l.gone=new Map(Object.entries(t).map(([n,s])=>[n,Ft(s)]));let o=l.progress;l.progress=new Map(e[0]?.length>4?[]:o);for(let[n,s,a,c,m,p]of e){let d=o.get(n)?.name??l.room?.players.find($=>$.player===n)?.name;l.progress.set(n,{score:s,n:a,done:c,rank:m,name:p?Ft(p):d})}_()});S("results",e=>{l.room&&Object.assign(l,{results:e,outage:"",pausedAt:null}),_()});S("left",({message:e})=>et(e));var wa=1500,va=4e3,St=0,Or=0;function Yo(e){!l.position||l.position.done||k==="replaced"||(l.holdMoves||V({type:"move",n:l.position.n+l.pending.length,move:e}),l.pending=[...l.pending,e],_())}function Cr(){l.resigning=!0,l.holdMoves||V({type:"resign"})}function Pr(){let{position:e}=l;if(!(!e||!l.holdMoves||l.outage||St)){l.holdMoves=!1;for(let[t,o]of l.pending.entries())V({type:"move",n:e.n+t,move:o});l.resigning&&!e.done&&V({type:"resign"})}}function xa(){l.position&&(l.holdMoves=!0,St||=setTimeout(()=>{St=0,Pr()},wa))}function ka(e,t){!l.position||l.position.done||l.room?.phase!=="racing"||(l.pending=l.pending.slice(0,Math.max(0,e-l.position.n)),l.moveError=t,_(),clearTimeout(Or),Or=setTimeout(()=>{l.moveError="",_()},va))}S("status",()=>{k!=="online"&&(l.holdMoves=!0,clearTimeout(St),St=0)});S("board",e=>{if(!l.room)return;let t=e.n-(l.position?.n??e.n);l.pending=e.done||t<0?[]:l.pending.slice(t),l.position=e,Pr(),_()});S("error",({id:e,code:t,about:o,message:n,n:s=0})=>{e||(t==="rate_limited"&&[null,"move","resign"].includes(o)?xa():o==="move"&&t!=="out_of_order"&&t!=="unavailable"&&ka(s,n))});function le(e,t,o){let n=Object.assign(document.createElement("dialog"),{className:"card"}),s=document.activeElement;return Mt(i`<div class="stack">
      <h2 id="dialog-title">${e}</h2>
      ${t(a=>n.close(a))}
    </div>`,n),n.setAttribute("aria-labelledby","dialog-title"),I(document,"main").append(n),n.showModal(),o?.addEventListener("abort",()=>n.close("")),new Promise(a=>{n.onclose=()=>{n.remove(),s?.isConnected||I(document,"main").focus(),a(n.returnValue)}})}async function Z(e,t,o,n){return await le(e,()=>i`
    <p>${t}</p>
    <form method="dialog" class="row apart">
      <button class="button" value="">${r("Cancel")}</button>
      <button class="button primary" value="yes">${o}</button>
    </form>
  `,n)==="yes"}function Sa(e){let t=()=>i`<p>${G(e)}</p>
      <form method="dialog"><button class="button">${r("Close")}</button></form>`;le(r("That did not work"),t)}var Uo=new WeakSet,J=e=>async t=>{let o=t.currentTarget;if(t.type==="submit"&&t.preventDefault(),Uo.has(o))return;let n=o.closest("form")?.querySelector(".problem");n&&(n.textContent=""),Uo.add(o);try{await e(t)}catch(s){n?n.textContent=G(s):Sa(s)}finally{Uo.delete(o)}},x=(e,t,{picture:o,look:n="",name:s}={})=>i`
  <button class="button ${n}" aria-label=${s??u} @click=${J(()=>t())}>
    ${o?b(o):u} ${e}
  </button>
`,zt=(e,t)=>x(e,t,{picture:"hammer",look:"primary big"});function Se({label:e,verb:t,value:o=""},n){let s=J(({target:a})=>n(a.text.value));return i`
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
  `}var Ir=1500,Wo,Gt=0,fe=({room:e,mode:t})=>L().streamer||t?.invitable===!1?"room":`r/${e}`;async function tt(){let{room:e,position:t,otherSeat:o}=l;return(e?xe()&&!e.mode.resumable&&!t?.done:o?.racing)?Z(r("Resign your race?"),r("It is still on. Your score so far stands."),r("Resign and go on")):Hr()}var Hr=async()=>!Vt()||Z(r("Leave your room?"),r("A racer stands in as host while you are away. You are the host again when you come back."),r("Leave for now")),Vo=e=>l.otherSeat?.old_codes.includes(e)?l.otherSeat.room:e;async function jr(e){l.leftSeries="";let t=Vt()?l.room:null,o=await O(e).catch(n=>{throw e.type==="join"&&e.room===l.ownRoom&&n.code==="no_such_room"&&Object.assign(l,{ownRoom:""}),n});return t&&t.series!==o.series&&(l.ownRoom=t.room),Wo=(e.type==="join"?e.since:null)??o.now,o}async function Fe(e){let t=location.href;if(!await tt())return!1;let o=await jr(e);return Object.assign(l,{openedBy:e,watching:e.type==="create"&&!!e.watch}),_(),W({game:o.game}),location.href===t&&j()!=="embed"&&ee(fe(o),{replace:j()==="room"}),!0}async function ot({id:e,ranked:t}){t?await Fe({type:"quick",game:e}):await Fe({type:"create",game:e,countdown:1})&&await O({type:"start"})}var Br=["СНЈКМРТХУЗΗΚΜΡΤΧΥ","CHJKMPTXY3HKMPTXY"];function _a(e){let t=0;for(;new RegExp("\\p{Nd}","u").test(String.fromCodePoint((e.codePointAt(0)??0)-t-1));)t++;return String(t%10)}function qe(e){let t=e.normalize("NFKC");return((/\/[rc]\/([a-z0-9-]+)/i.exec(t)??/[.:][^\s/]*\/([a-z0-9]{6})\b/i.exec(t))?.[1]??t).toUpperCase().replace(/[^\p{L}\p{N}]/gu,"").replace(new RegExp("\\p{Nd}","gu"),_a).replace(new RegExp("\\p{L}","gu"),n=>Br[1][Br[0].indexOf(n)]??n)}async function de(e,t,o){await jr({type:"join",room:e,watch:t,...o}),l.watching=!!t||!l.room?.players.some(({player:n})=>n===y.player),_()}async function Fr(e){if(k!=="connecting"||l.room)return!1;try{return await de(e,void 0,{keep_race:!0}),!0}catch(t){if(!(t instanceof K))throw t;if(t.code==="offline"||t.reason?.startsWith("session."))return!1;throw t}}async function Kt(){let e=await(l.room?.phase==="racing"?tt():Hr());return e&&qr(),e}function qr(){Vt()&&(l.ownRoom=l.room?.room??""),V({type:"leave"}),l.leftSeries=l.room?.series??"",et()}function Dr(){Wo=void 0,Pe()}function Yr(){k==="replaced"?(et(),Pe()):l.room?.mode.matchmade&&l.room.phase==="lobby"&&qr()}async function zo(e){clearTimeout(Gt);let t=l.room?.room;if(!(!t||k!=="online"))try{!e||e===Vo(t)?await de(t,l.watching,{since:Wo}):await de(t,!0)}catch(o){if(!(o instanceof K)||o.code==="offline")return;o.code==="unavailable"||o.code==="rate_limited"?Gt=setTimeout(()=>zo(e),Ir):et(o.message)}}S("status",()=>k==="online"&&zo(l.otherSeat?.room));S("error",({code:e,about:t,message:o,paused:n})=>{e!=="unavailable"||!l.room||!n&&![null,"move","resign"].includes(t)||(n&&(l.pausedAt??=ue()),Object.assign(l,{outage:o,holdMoves:!0}),clearTimeout(Gt),Gt=setTimeout(()=>l.outage&&zo(),Ir),_())});var he=e=>e.toLocaleString(B);var Go=e=>new Intl.ListFormat(B).format(e),De=e=>Tn(e,{one:"{{count}}st",two:"{{count}}nd",few:"{{count}}rd",other:"{{count}}th"}),Ur=e=>String(e).padStart(2,"0");function _e(e){let t=Math.max(0,Math.ceil(e/1e3)),o=Math.floor(t/60);return`${o<60?o:`${Math.floor(o/60)}:${Ur(o%60)}`}:${Ur(t%60)}`}function Zl(e,t=1){let n=(Math.floor(e%6e4/10**(3-t))/10**t).toLocaleString(B,{minimumIntegerDigits:2,minimumFractionDigits:t});return _e(e-e%1e3).slice(0,-2)+n}var ge=e=>e%60?E(e,"{{count}} second","{{count}} seconds"):E(e/60,"{{count}} minute","{{count}} minutes"),$e=e=>new Date(e).toLocaleString(B,{dateStyle:"medium",timeStyle:"short"}),_t=e=>new Date(e).toISOString().slice(0,10),Ko=e=>new Date(e).toLocaleDateString(B,{dateStyle:"long",timeZone:"UTC"});var nt=({family:e})=>Eo(t=>`games/${e}${t}/board`,`games/${e}/locales`);var Aa={strike:[[0,880,.16]],combo:[[0,880,.2],[.07,1109,.2],[.14,1319,.45]],miss:[[0,147,.22]],countdown:[[0,440,.2]],start:[[0,880,.7]],finish:[[0,523,.4],[.12,659,.4],[.24,784,.4],[.4,1047,1]]},Ta=[[1,.12],[2.76,.04],[5.4,.015]],ye,rt=()=>L().muted===!0;function Wr(){W({muted:!rt()}),Zo()}function Zo(){rt()||(ye??=new AudioContext,ye.state!=="running"&&ye.resume().catch(()=>{}))}function Vr(){for(let e of["click","touchend","keydown"])addEventListener(e,Zo,{capture:!0})}function re(e){if(!(rt()||!ye)){if(ye.state!=="running")return Zo();for(let[t,o,n]of Aa[e])for(let[s,a]of Ta){let c=ye.currentTime+t,m=new OscillatorNode(ye,{frequency:o*s}),p=new GainNode(ye,{gain:0});p.gain.setValueAtTime(a,c).exponentialRampToValueAtTime(1e-4,c+n),m.connect(p).connect(ye.destination),m.start(c),m.stop(c+n)}}}function zr(e){let t={x:0,y:0,at:Number.NaN,held:!1},o=!1,n=({clientX:c,clientY:m,timeStamp:p})=>{t={x:c,y:m,at:p,held:!1}},s=({target:c})=>{let{x:m,y:p,width:d,height:$}=c.getBoundingClientRect();t={x:m+d/2,y:p+$/2,at:Number.NaN,held:o}},a=c=>{o=c.repeat,s(c)};return e.addEventListener("pointerdown",n,!0),e.addEventListener("pointerup",n,!0),e.addEventListener("keydown",a,!0),e.addEventListener("keyup",a,!0),e.addEventListener("click",c=>c.detail?n(c):s(c),!0),()=>t}function Jo(e,{x:t,y:o}){let n=Object.assign(document.createElement("div"),{className:e});return n.setAttribute("aria-hidden","true"),n.style.setProperty("--x",`${t}px`),n.style.setProperty("--y",`${o}px`),document.body.appendChild(n)}var Xo=e=>Jo("tap-mark",e);function At(e){let t=Jo("tap-mark refused",e);setTimeout(()=>t.remove(),700)}var Zt=()=>document.querySelector(".tap-reason")?.remove();function Gr(e,t){Zt();let{x:o,y:n,width:s}=e.getBoundingClientRect(),a=Jo("tap-reason",{x:o+s/2,y:n});a.textContent=t,a.style.setProperty("--y",`${Math.max(n,a.offsetHeight)}px`),setTimeout(()=>a.remove(),2200)}var Ra=170,Ea=16,Tt=({n:e,pending:t=[]})=>e+t.length,Jt=class{#e={view:null,n:0,score:0,done:!1};#t=[];#o=[];#n=null;#r=null;#s="";#c;#l;#a;#i;constructor(t,o,n){this.#c=t,this.#l=o,this.#a=()=>this.#e.pending?.length?n():"clear",this.#i=zr(t)}tap(t,o=Ra){if(this.#e.done)return;let n={act:t,doubleTapMs:o,press:this.#i()};this.#t.push(n),this.#m(),this.#t.includes(n)&&(n.mark=Xo(n.press))}play(t){if(this.#n){Zt(),this.#r=this.#n.press,this.#s=this.#l(t)??"";return}let o=this.#i();this.tap(()=>{let n=Tt(this.#e);this.play(t),Tt(this.#e)>n&&this.#o.push({n,press:o,mark:Xo(o)})})}shown(t){let o=Tt(t)<Tt(this.#e);this.#e={...t,pending:[...t.pending??[]]},this.#o=this.#o.filter(({n,press:s,mark:a})=>n>=t.n&&n<Tt(t)?!0:(a.remove(),n>=t.n&&At(s),!1)),(o||t.done)&&this.#u(),this.#m()}destroy(){Zt();for(let{mark:t}of[...this.#t.splice(0),...this.#o.splice(0)])t?.remove()}#m(){for(;!this.#n&&this.#a()!=="waiting";){let t=this.#t.shift();if(!t)return;t.mark?.remove(),this.#p(t)?At(t.press):this.#d(t)}}#p({press:t,doubleTapMs:o}){let n=this.#r;if(!n||n===t)return!1;let s=Math.hypot(t.x-n.x,t.y-n.y)<Ea;return t.held||s&&t.at-n.at<o}#d(t){let o;this.#n=t,this.#r=null,this.#s="";try{o=this.#a()==="unseen"?r("Wait for the next position."):t.act()||this.#s}finally{this.#n=null}o&&(At(t.press),Gr(this.#c,o),P(o),re("miss"),this.#u())}#u(){for(let{press:t,mark:o}of this.#t.splice(0))o?.remove(),At(t)}};function Na(e,t,o){let n=new ResizeObserver(([{contentRect:s}])=>{let{width:a,height:c}=s,m=Number.parseFloat(getComputedStyle(document.documentElement).fontSize);for(let[d,$]of Object.entries({bw:a,bh:c,bmin:Math.min(a,c)}))e.style.setProperty(`--${d}`,`${$/100}px`);let p=Object.entries(t??{}).filter(([,d])=>d(a/m,c/m));e.dataset.layout=p.map(([d])=>d).join(" ")});n.observe(e),o.addEventListener("abort",()=>n.disconnect())}async function Xt(e,t,o,n){let s=await nt(t),{mount:a,layouts:c,moveName:m=String}=s,p=s.concessions?.(t)??[];if(o.aborted)return{show(){},moveName:m,concessions:p};Na(e,c,o);let d=n&&new Jt(e,n,()=>$.outlook?.()??"clear"),$=a(e,d?{game:t,play:d.play.bind(d),tap:d.tap.bind(d),announce:P,sound:re}:{game:t,play:null,tap(){},announce(){},sound(){}});return o.addEventListener("abort",()=>{d?.destroy(),$.destroy?.()}),{show(f){$.show(f),d?.shown(f)},moveName:m,concessions:p}}var nn={};uo(nn,{mount:()=>Fa});var Qt=e=>/^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(e).hostname);function eo(e){let t=new URL(e,Qt(document.baseURI)&&y.address||document.baseURI);return t.hostname==="localhost"&&(t.hostname="127.0.0.1"),t.href}async function La(e){try{return await navigator.clipboard.writeText(e),!0}catch{let t=n=>{n.clipboardData?.setData("text/plain",e),n.preventDefault()};getSelection()?.selectAllChildren(document.activeElement??document.body),document.addEventListener("copy",t);let o=document.execCommand("copy");return document.removeEventListener("copy",t),getSelection()?.removeAllRanges(),o}}function Kr(e,t,o=""){async function n({currentTarget:s}){let a=s;await La(t)?(P(r("Copied")),a.toggleAttribute("data-copied",!0),setTimeout(()=>a.removeAttribute("data-copied"),2e3)):le(r("Copy this by hand"),()=>i`
          <textarea class="input" rows="4" readonly aria-label=${e} .value=${t}></textarea>
          <form method="dialog"><button class="button">${r("Close")}</button></form>
        `)}return i`
    <button class="button copy ${o}" @click=${n}>
      <span>${b("copy")} ${e}</span><span aria-hidden="true">${b("check")} ${r("Copied")}</span>
    </button>
  `}var Qo=1440*6e4,en=e=>Date.parse(e)+Qo+Ce.daily_seconds*1e3,Ma=(e,t)=>T(`challenge/${e}`,{player:t}),Tm=(e,t)=>eo(Ma(e,t)),Rm=(e,t,o)=>i`
  <a
    class="button quiet row-link"
    href=${T(`replay/${e}`,{player:t})}
    aria-label=${r("Replay: {{which}}",{which:o})}
    title=${r("Replay")}
  >
    ${b("play")}<span>${r("Replay")}</span>
  </a>
`,Em=({player:e,name:t})=>i`<a class="player-link" href=${`players/${e}`}>${H(t)}</a>`,Nm=i`<span class="badge">${r("provisional")}</span>`,Lm=(e,t,o)=>i`
  <label class="field game-field">
    ${r("Game")}
    <select
      class="input"
      @change=${({target:n})=>ee(o(n.value))}
    >
      ${e.map(({id:n,title:s})=>i`<option value=${n} .selected=${n===t.id}>${s}</option>`)}
    </select>
  </label>
`;function Mm(e){let t=new AbortController;return e.addEventListener("abort",()=>t.abort()),()=>(t.abort(),e.aborted||(t=new AbortController),t.signal)}var Om=(e,{scored:t})=>t&&e<=Ce.challenge_moves,Cm=(e,t,o)=>i`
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
`;function Zr(e,{date:t,played:o}){let n=new Intl.DateTimeFormat(B,{day:"numeric",month:"short",timeZone:"UTC"});function s(a){let c=o.includes(_t(a));return i`
      <li>
        <a class="button ${c?"quiet":""}" href=${T("daily",{game:e,date:_t(a)})}>
          ${b(c?"check":"play")} ${n.format(a)}
          <span class="visually-hidden">${c?r("played"):r("missed")}</span>
        </a>
      </li>
    `}return i`
    <section class="card stack tight earlier-days">
      <h2>${r("Earlier days")}</h2>
      <p class="small muted">${r("Missed one? You can still play it, unranked.")}</p>
      <ul>
        ${Array.from({length:7},(a,c)=>s(Date.parse(t)-(c+1)*Qo))}
      </ul>
    </section>
  `}var Oa=async()=>!(xe()||l.otherSeat?.racing)||Z(r("Leave your race?"),r("Its clock keeps running. Switch back to go on with it."),r("Switch"));async function Ca(e){let t=r("Their results stay on the site, but only their recovery code can bring them back.");await Z(r("Remove {{name}} from this device?",{name:e.name}),t,r("Remove"))&&vt(e.token)}async function Pa(){let e=kr(),t=({name:c},m)=>i`
    <div class="known-player">
      <button class="button" value="play ${m}">${b("person")} ${H(c)}</button>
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
  `,[n,s]=(await le(r("Who is playing?"),o)).split(" "),a=e[Number(s)];if(n==="forget")return Ca(a);!n||!await Oa()||(await Rr(a),P(r("You are now {{name}}.",{name:y.name})))}var Jr=(e="")=>x(r("Switch player"),Pa,{picture:"people",look:e});var on=({date:e,now:t})=>e===_t(t);function tn(e,{date:t},o){return i`<button class="button primary big" @click=${J(()=>Fe({type:"daily",game:e.id,date:t,utc_offset:-new Date().getTimezoneOffset()}))}>${b("hammer")} ${o}</button>`}function Ba(e,t){let[o,n]=[Date.parse(t.date),en(t.date)];return t.now<o?i`<p>${r("This daily begins on {{time}}, your time.",{time:$e(o)})}</p>`:t.closed?i`
      <p>${r("This daily is over. You can still play it, but it counts for no leaderboard, club or streak.")}</p>
      ${tn(e,t,r("Play it unranked"))}
    `:t.now<n?i`<p>${r("This daily is over. From {{time}}, your time, you can play it unranked.",{time:$e(n)})}</p>`:i`<p>${r("Come back in a few minutes, when the last attempt has ended.")}</p>`}function Ia(e,t){return t.attempt==="playing"?i`<p>${r("Your attempt is open, and its clock is running.")}</p>
      ${tn(e,t,r("Resume the daily"))}`:on(t)?t.attempt==="done"?i`
      <p>
        <strong>${r("You have played today's board.")}</strong>
        ${r("The next begins on {{time}}, your time.",{time:$e(t.next_at)})}
      </p>
      <p class="row small">${r("Not {{name}}?",{name:y.name})} ${Jr("small")}</p>
    `:i`
    <p>${r("You have one attempt of {{time}}. The clock starts when you do.",{time:ge(Ce.daily_seconds)})}</p>
    ${tn(e,t,r("Start the daily"))}
  `:Ba(e,t)}function Ha(e,t){let o=t.open_attempt===t.date?null:t.open_attempt;return!o&&on(t)?u:i`
    <section class="card row apart other-daily">
      <p>${o?r("Your attempt of {{date}} is still open.",{date:Ko(o)}):r("This is not today's board.")}</p>
      <a class="button" href=${T("daily",{game:e.id,date:o})}>${o?r("Go to it"):r("Today's daily")}</a>
    </section>
  `}function ja({total:e,closed:t}){return t?E(e,"{{count}} player finished it.","{{count}} players finished it."):e?E(e,"{{count}} player so far.","{{count}} players so far."):r("Nobody has finished it yet.")}async function Fa(e,{query:t,signal:o,setTitle:n}){let s=(await te()).filter(h=>h.ranked),a,c=new AbortController;o.addEventListener("abort",()=>c.abort());async function m(){c.abort(),c=new AbortController;let{signal:h}=c;try{let g=await pr(t.get("game")),w=await oe("daily",{game:g.id,date:t.get("date"),player:y.player}),N=w.attempt==="done"?await It("daily-summary"):null;if(h.aborted)return;Mn(w.now),n(r("{{game}} daily",{game:g.title})),a={game:g,day:w,summary:N&&document.createElement("div")},N?.mount(a.summary,{game:g,date:w.date,signal:h});let q=Math.min(...[w.next_at,en(w.date)].filter(A=>A>w.now));Nt(()=>go()<q?d():p(g,w),h),d()}catch(g){h.aborted||v(Q(g,{heading:r("No daily to show"),retry:m}),e)}}function p(h,{date:g,attempt:w}){w&&(t.set("date",g),Ht(T("daily",{game:h.id,date:g}))),m()}function d(){if(!a)return;let{game:h,day:g,summary:w}=a,N=i`
      <div class="stack daily">
        ${Vn(r("Games"),s.map(({id:q,title:A})=>({text:A,href:T("daily",{game:q,date:t.get("date")}),current:q===h.id})))}
        ${Ha(h,g)}
        <header class="dark-panel daily-header ${w?"played":""}">
          <div class="stack">
            <div>
              <p class="eyebrow">${Ko(g.date)}</p>
              <h1>${r("{{game}} daily",{game:h.title})}</h1>
            </div>
            ${Ia(h,g)}
            <p class="small muted">
              ${ja(g)}
              ${g.streak&&!w?E(g.streak,"Your streak: {{count}} day.","Your streak: {{count}} days."):u}
              <a href=${T("leaderboard",{game:h.id,board:"daily",date:g.date})}>${on(g)?r("Today's leaderboard"):r("Its leaderboard")}</a> ·
              <a href=${T("learn",{game:h.id})}>${r("How to play")}</a>
            </p>
          </div>
          ${Me(h)}
        </header>
        ${w??u}
        <section class="card row apart next-daily">
          <div>
            <h2>${r("Next daily")}</h2>
            <p class="small muted">${r("{{time}}, your time",{time:$e(g.next_at)})}</p>
          </div>
          <p class="number" role="timer">${_e(g.next_at-go())}</p>
        </section>
        ${g.now<Date.parse(g.date)?u:Zr(h.id,g)}
      </div>
    `;v(N,e)}let{player:$}=y;function f(){$!==y.player&&m(),$=y.player}return Nn(m,o),await m(),Y(f,o),o.aborted||f(),h=>{t=h,m()}}var sn={};uo(sn,{mount:()=>ii});var Xr=e=>oe("challenges",{offset:e},Qe());function qa({name:e,beat:t,score:o,sent_score:n}){let s={name:H(e),score:he(o),yours:he(n)};return t&&o===n?be("{{name}} got your {{yours}} in less time",s):t?be("{{name}} beat you, {{score}} to {{yours}}",s):be("{{name}} tried to beat your {{yours}}, and got {{score}}",s)}var Qr=(e,t,o)=>i`
  <a class="received" ?data-beaten=${e.beat} href=${T(`challenge/${e.sent_race}`,{player:y.player})} @click=${o}>
    ${b(e.beat?"flame":"ghost")}
    <span><span>${qa(e)}</span><small class="muted">${t}</small></span>
  </a>
`;function es(e,t,o){let n=Object.assign(document.createElement("section"),{className:e,hidden:!0}),s="";function a(m){let p=t(m,a);n.hidden=p===u,v(p,n)}async function c(){let m=y.player;if(m===s)return;[s,n.hidden]=[m,!0];let p=m&&await Xr(0).catch(()=>null);p&&m===y.player&&a(p)}return Y(c,o),c(),n}function Da(e){let t=e.findIndex(({race:o})=>o===Be().seenAttempt);return e.slice(0,t<0?void 0:t)}var ts=(e,t)=>es("card challenge-notice",(o,n)=>{let s=Da(o.rows),a=s.find(({beat:$})=>$)??s[0];if(!a)return u;let c=()=>Ie({seenAttempt:o.rows[0].race}),m=()=>{c(),n(o)},p=s.length-1,d=o.more&&s.length===o.rows.length?r("and many more attempts"):p&&E(p,"and {{count}} more attempt","and {{count}} more attempts");return i`
        ${Qr(a,[e(a.game),d].filter(Boolean).join(" · "),c)}
        <button class="button quiet square" aria-label=${r("Close")} @click=${m}>${b("close")}</button>
      `},t),ku=(e,t)=>es("card stack tight received-list",({rows:o,more:n},s)=>{if(!o.length)return u;async function a(){let c=await Xr(o.length),m=c.rows.filter(({race:p})=>!o.some(d=>d.race===p));s({rows:[...o,...m],more:c.more})}return i`
        <h2>${r("Your challenges")}</h2>
        <ul>
          ${o.map(c=>i`<li>${Qr(c,`${e(c.game)} · ${$e(c.at)}`)}</li>`)}
        </ul>
        ${n?x(r("Show older attempts"),a):u}
      `},t);var Ya=async(e,t)=>y.player?(await oe("clubs",{game:e,date:t},Qe())).clubs:[],Ua=(e,t)=>E(e,"{{count}} of {{size}} has played","{{count}} of {{size}} have played",{size:t});function Wa({size:e,played:t,rank:o,month_rank:n}){let s=o?r("{{place}} of {{played}} in the daily",{place:De(o),played:t}):Ua(t,e);return n?`${s} · ${r("{{place}} in the month",{place:De(n)})}`:s}var Va=(e,t,o)=>i`
  <ul class="club-list">
    ${e.map(n=>i`
        <li>
          <a href=${T(`clubs/${n.club}`,{game:t,date:o})}>
            ${b("people")}
            <span><bdi class="name">${n.name}</bdi><small>${Wa(n)}</small></span>
            ${b("next")}
          </a>
          ${n.room?i`<a class="button small" href="r/${n.room}">${r("Join the room")}</a>`:u}
        </li>
      `)}
  </ul>
`;function os(e,t,o){async function n(){let{player:s}=y,a=await Ya(t).catch(()=>[]);o.aborted||s!==y.player||(e.hidden=!a.length,v(i`<h2>${r("Your clubs")}</h2>${Va(a,t)}`,e))}Y(n,o),n()}var ns=864e5,rs=e=>new Date(e).toLocaleString(B,{weekday:"long",day:"numeric",month:"long",year:new Date(e).getFullYear()===new Date().getFullYear()?void 0:"numeric",hour:"numeric",minute:"2-digit",timeZoneName:"short"});function Pu(e){let t=Math.floor(e/ns);return t<1?_e(e):`${t.toLocaleString(B,{style:"unit",unit:"day",unitDisplay:"long"})} ${_e(e%ns)}`}var rn=({name:e,program:t})=>t?r("{{name}} (program)",{name:e}):e,Bu=e=>e.filter(({rank:t})=>t===1).map(rn),Iu=(e,t)=>r("Round {{n}} of {{of}}",{n:e,of:t});var za=6e4;function Ga({phase:e,open:t,signed_up:o}){return e==="running"?i`<span class="badge hot">${r("Under way")}</span>`:t?i`<span class="badge hot">${r("Starting soon")}</span>`:o?i`<span class="badge">${r("Signed up")}</span>`:u}var Ka=e=>i`
  <li>
    ${b("calendar")}
    <div>
      <a href="e/${e.event}"><bdi translate="no">${e.title}</bdi></a>
      <p class="small muted">${rs(e.starts_at)}</p>
    </div>
    ${Ga(e)}
  </li>
`,Za=({event:e,title:t,starts_at:o,champions:n,winning_teams:s,rank:a,racers:c})=>i`
  <li>
    ${b("trophy")}
    <div>
      <a href="e/${e}"><bdi translate="no">${t}</bdi></a>
      <p class="small muted">${$e(o)}</p>
      ${n.length?i`<p class="small">${r("Champion: {{name}}",{name:Go(n.map(rn))})}</p>`:u}
      ${s.length?i`<p class="small">${r("Winning team: {{team}}",{team:Go(s)})}</p>`:u}
    </div>
    ${a?i`<span class="badge">${r("{{place}} of {{of}}",{place:De(a),of:c})}</span>`:u}
  </li>
`,ss=e=>i`<a class="button quiet small" href=${T("new-event",{club:e})}>${b("calendar")} ${r("Schedule an event")}</a>`;function as({club:e,player:t,show:o},n){let s=Object.assign(document.createElement("section"),{className:"card event-list",hidden:!0}),a={coming:[],finished:[],more:!1},c="",m=f=>oe("events",{club:e,player:t,offset:f},t?{}:Qe());async function p(){let{finished:f,more:h}=await m(a.finished.length);a={...a,finished:[...a.finished,...f],more:h},d()}function d(){let f=o==="finished";s.hidden=!a[o].length;let h=i`
      <h2>${f?r("Event results"):r("Coming events")}</h2>
      <ul>
        ${f?a.finished.map(Za):a.coming.map(Ka)}
      </ul>
      ${f&&a.more?x(r("Show older events"),p):u}
    `;v(h,s)}async function $(){let f=y.player;if(c=f,!f&&!t)return;let h=await m(0).catch(()=>null);!h||f!==y.player||(a=h,d())}if(o==="coming"){let f=setInterval(()=>document.hidden||$(),za);n.addEventListener("abort",()=>clearInterval(f))}return Y(()=>{c!==y.player&&(a={coming:[],finished:[],more:!1},s.hidden=!0,$())},n),$(),s}var Ja=10,to=()=>Se({label:r("Room code"),verb:r("Join")},async e=>{if(qe(e).length===Ja)return ee(`c/${qe(e)}`);!(qe(e)===(l.room??l.otherSeat)?.room)&&!await tt()||(await de(e),ee(fe({room:qe(e)})))});var oo=class{problem="";moves=[];#e={view:null,n:0,score:0,done:!1};#t;#o;constructor(t,o){this.#t=t,this.#o=o}get position(){return{...this.#e,pending:this.moves.slice(this.#e.n)}}#n(t){let o=t.map(n=>n.replace(/[%,]/g,encodeURIComponent)).join(",");return oe("lesson",{game:this.#t.id,version:this.#t.version,moves:o})}isAt(t){return this.#e.view!==null&&this.#e.n===t.length&&`${t}`==`${this.moves}`}async setUp(t){this.isAt(t)||(this.#e=await this.#n(t)),this.moves=[...t],this.problem=""}async play(t){let o=this.moves,n=o.push(t);this.problem="",this.#o();try{let s=await this.#n(o);o===this.moves&&s.n>this.#e.n&&(this.#e=s)}catch(s){if(o!==this.moves||n<=this.#e.n)return;this.moves=o.slice(0,this.#e.n),this.problem=G(s)}this.#o()}};var Xa=1e3,Qa=350;function ei(e,t){let{from:o,move:n}=e[t-1]??{};return e[t].from??(o&&n?[...o,n]:void 0)}function ti(e,{lesson:t,coach:o}){let n=ge(e.seconds),s=e.scored?r("You are ready. In a race everyone gets the same new deal and {{time}}, and the highest score wins.",{time:n}):r("You are ready. A real game may last {{time}}, and is kept as a replay.",{time:n});return{from:[],say:c=>o&&(c.n||!t)?o(c,e):s}}var is=(e,t)=>typeof e=="function"?e(t):e;function oi(e,t){let o=new Set(t?e.querySelectorAll(t):[]);for(let n of[...e.querySelectorAll("[data-pointed]"),...o])n.toggleAttribute("data-pointed",o.has(n))}function ni(){let e=Number.NEGATIVE_INFINITY;return{handleEvent:o=>{o.detail&&(o.timeStamp-e<Qa?o.stopPropagation():e=o.timeStamp)},capture:!0}}var ri=e=>({text:e.scored?r("Race now"):r("Start a game"),action:()=>ot(e)});async function no(e,t,o,n=ri(t)){let s=Object.assign(document.createElement("div"),{className:"board-root"}),a=new oo(t,A);v(X(r("Laying out a board…")),e);let c=await Promise.all([nt(t),Xt(s,t,o,q),a.setUp([])]).catch(R=>v(Q(R),e));if(!c||o.aborted)return;let[m,p]=c,d={touch:matchMedia("(pointer: coarse)").matches},$=[...m.lesson?.(t,d)??[],ti(t,m)],f=0,h=a.position,g=!1,w=ni();async function N(R,M=1,ae=!1){if(g)return;for(;R>0&&$[R].skip?.(a.position);)R+=M;let z=ei($,R);g=!0;try{ae&&z&&!a.isAt(z)&&await new Promise(Ae=>setTimeout(Ae,Xa)),z&&await a.setUp(z),f=R,h=a.position}catch(Ae){a.problem=G(Ae)}g=!1,F()}function q(R){let M=$[f].move;if(g||M&&a.position.pending?.length)return r("Wait for the next position.");if(M&&R!==M)return r("For now, play the move that is framed.");if(a.moves.length>=Ce.lesson_moves)return r("Practice ends here. A real game goes on.");a.play(R)}function A(){F();let{position:R}=a,{move:M,until:ae}=$[f];R.pending?.length||R.n===h.n||(M||ae?.(R,h))&&N(f+1,1,!0)}function F(){if(o.aborted)return;let{position:R}=a,M=$[f],ae=a.moves.length>h.n,z=f===$.length-1,Ae=i`
      <div class="lesson">
        <p class="coach" aria-live="polite">${a.problem||is(M.say,R)}</p>
        ${s}
        <div class="lesson-bar" @click=${w}>
          <button
            class="button quiet square"
            aria-label=${z&&R.n?r("Start again"):r("Back")}
            ?disabled=${!f&&!(z&&R.n)}
            @click=${()=>N(z&&R.n?f:f-1,-1)}
          >
            ${b(z&&R.n?"rematch":"previous")}
          </button>
          <p class="small muted">
            <span>${r("Step {{n}} of {{of}}",{n:f+1,of:$.length})}</span>
            ${t.scored?i`<span>${r("Practice score")} <strong class="number">${he(R.score)}</strong></span>`:u}
          </p>
          ${z?x(n.text,n.action,{look:"primary"}):i`<button class="button ${M.move||M.until?"quiet":""}" data-focus @click=${J(()=>N(f+1))}>
                  ${M.move||M.until?r("Skip"):r("Next")} ${b("next")}
                </button>`}
        </div>
      </div>
    `;v(Ae,e),p.show({...R,better:ae?void 0:M.better}),oi(s,M.move&&ae?"":is(M.point,R))}await N(0)}var si=e=>i`<button title=${e.blurb} @click=${J(()=>ot(e))}>${e.title}</button>`,ai=([e,...t])=>i`
  <li class="card game-card">
    ${Me(e)}
    <div class="stack tight">
      <h3>${e.title}</h3>
      <p class="small muted">${e.blurb}</p>
    </div>
    <div class="stack tight">
      <div class="row">
        <button class="button" aria-label=${r("Race {{game}}",{game:e.title})} @click=${J(()=>ot(e))}>
          ${b("play")} ${r("Race",{context:"verb"})}
        </button>
        <a class="button quiet small" aria-label=${r("Learn {{game}}",{game:e.title})} href=${T("learn",{game:e.id})}
          >${r("Learn")}</a
        >
      </div>
      <div class="variants ${t.length?"":"none"}">${t.map(si)}</div>
    </div>
  </li>
`;async function ii(e,{signal:t,setTitle:o}){o(r("Race on the same board"));let n=await te(),s=n.find(({id:m,ranked:p})=>p&&m===L().game)??n[0],a=[...new Set(n.map(({family:m})=>m))].map(m=>n.filter(({family:p})=>p===m)),c=i`
    <div class="home">
      <header class="hero dark-panel">
        <div class="stack">
          <h1>${be("Same board. Same clock. <em>Strike best.</em>",{em:m=>i`<em>${m}</em>`})}</h1>
          <p class="muted">
            ${r("Everyone gets the same puzzle, so luck has no favourites. No sign-up: you are racing in seconds.")}
          </p>
          ${zt(r("Play {{game}} now",{game:s.title}),()=>ot(s))}
        </div>
      </header>
      <div class="stack friends">
        <section class="card stack tight own-clubs" hidden></section>
        ${as({show:"coming"},t)}
        ${ts(m=>n.find(p=>p.id===m)?.title??m,t)}
        <section class="card stack">
          <div class="row apart">
            <h2>${r("Friends")}</h2>
            ${x(r("Open a room"),()=>Fe({type:"create",game:s.id}),{picture:"people"})}
          </div>
          ${to()}
          <div class="row">
            ${x(r("Host a class or event"),()=>Fe({type:"create",game:s.id,unlisted:!0,watch:!0,allow_programs:!1}),{picture:"screen",look:"quiet small"})}
            <a class="button quiet small" href="clubs">${b("trophy")} ${r("Start a club")}</a>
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
          ${a.map(ai)}
        </ul>
      </section>
    </div>
  `;v(c,e),s.ranked&&os(I(e,".own-clubs"),s.id,t),no(I(e,".practice"),s,t)}var vn={};uo(vn,{mount:()=>nc});var ro=!1,st;function an(){if(!ro||st||document.hidden)return;let e=navigator.wakeLock?.request("screen").then(o=>(o.addEventListener("release",t),o),()=>{t()});function t(){st===e&&(st=void 0)}st=e}document.addEventListener("visibilitychange",an);document.addEventListener("click",an,{capture:!0});function cn(e){if(e!==ro){if(ro=e,ro)return an();st?.then(t=>t?.release()),st=void 0}}var Ye="";function ci({target:e}){Ye=e.value}async function cs(e){Ye="",await Tr(e),Ie({askedName:!0}),P(r("Your name is now {{name}}.",{name:y.name}))}function ls(e){let{player:t}=y;Ye="",e.addEventListener("abort",()=>{Ye.trim()&&Ye!==y.name&&y.player===t&&cs(Ye).catch(o=>xt(G(o)))})}var ln=(e,t=y.name)=>y.naming==="fixed"?i`<p class="small muted">${r("Your name here is {{name}}. It cannot be changed.",{name:y.name})}</p>`:i`<div @input=${ci}>${Se({label:r("Your name"),verb:e,value:t},cs)}</div>`,mn=()=>y.naming==="generated"&&!Be().askedName;function li(){Ye="",Ie({askedName:!0})}var ms=()=>mn()?i`
        <section class="card stack tight prompt name-prompt">
          <h2>${r("What should we call you?")}</h2>
          ${ln(r("Save"),"")}
          <div>
            <button class="button small quiet" @click=${li}>${r("Stay {{name}}",{name:y.name})}</button>
          </div>
        </section>
      `:u;var un=({unlisted:e})=>i`
  <p class="small privacy-note">
    ${b(e?"hidden":"people")}
    ${e?r("Unlisted: names and results appear on no public page."):r("Public: anyone can see the names and results.")}
  </p>
`,us=e=>i`<a class="button" href=${T(fe(e),{view:"projector"})}>${b("screen")} ${r("Projector")}</a>`,ps=()=>ke()?x(r("New code"),()=>O({type:"new_code"}),{picture:"rematch",look:"quiet small"}):u,ds=e=>zt(e,()=>O({type:"start"}));async function mi(){let e=l.room?.phase==="countdown"?r("It has not begun, so the round is cancelled."):r("Everybody keeps their score, but the race is not ranked.");await Z(r("End the race now?"),e,r("End race"),kt())&&await O({type:"end"})}var fs=()=>x(r("End race"),mi,{picture:"flag",look:"danger"}),hs=({unranked:e,unlisted:t,show_boards:o})=>e&&(o||!t)?r("Not ranked: {{why}}",{why:e}):"";var pn=e=>eo(`r/${e.room}`),ui=e=>i`<img class="qr" src=${T("api/qr",{url:e})} alt=${r("QR code of the invite")} />`;function gs(e){if(e.code_changed)return i`<p class="code-hidden">${b("hidden")} ${r("The host has changed the code")}</p>`;if(L().streamer)return i`<p class="code-hidden">${b("hidden")} ${r("The code is hidden")}</p>`;let t=pn(e);return i`
    <div class="invitation">
      <div>
        <p class="eyebrow">${r("Room code")}</p>
        <p class="code" translate="no">${e.room}</p>
        <p class="invite-link" translate="no">${t}</p>
      </div>
      ${Qt(t)?u:ui(t)}
    </div>
  `}var td=e=>L().streamer||e.code_changed||!e.mode.has_next_round?u:i`<p class="small-code">${r("Room code")} <strong translate="no">${e.room}</strong></p>`,$s=e=>Qt(pn(e))?i`<p class="small reach">
        ${be("This link works only on this computer. To let phones in, start the server with {{option}}.",{option:i`<code>--host 0.0.0.0</code>`})}
      </p>`:u;function ys(e){let{streamer:t}=L(),o=()=>{W({streamer:!t}),_()};return i`
    ${Kr(r("Copy invite"),pn(e))}
    <button class="button quiet small" title=${r("Streamer mode")} @click=${o}>
      ${b("hidden")} ${t?r("Show code"):r("Hide code")}
    </button>
  `}var bs=({id:e})=>Be().games?.includes(e);function dn(e){bs(e)||Ie({games:[...Be().games??[],e.id]})}function ws(e){let t=null;function o(){t?.over.abort(),t=null}e.addEventListener("abort",o);async function n(s){let a=Object.assign(document.createElement("div"),{className:"card lobby-lesson"});t={game:s,root:a,over:new AbortController};let c=()=>{o(),dn(s),_(),scrollTo(0,0)};_(),await no(a,s,t.over.signal,{text:r("Ready to race"),action:c}),a.scrollIntoView({block:"nearest"})}return s=>(t&&t.game.id!==s.id&&o(),t?t.root:!U()||bs(s)?u:i`<section class="card row apart" aria-label=${r("How to play")}>
      <p>${r("New to {{game}}?",{game:s.title})}</p>
      ${x(r("Learn while you wait"),()=>n(s),{picture:"play"})}
    </section>`)}var vs=1e4;function Ue({starts_at:e=0,ends_at:t=0,phase:o}){let n=l.pausedAt??ue(),s=Math.max(0,t-Math.max(n,e));return{countdown:o==="countdown"?Math.max(0,Math.ceil((e-n)/1e3)):0,left:s,spent:1-s/(t-e||1)}}function so(e){let t=NaN;Nt(()=>{let{room:o}=l,s=(o?.phase==="lobby"||o?.phase==="finished"?o.schedule?.next_at:void 0)??o?.gathers_until??o?.ends_at??0,a=Math.ceil((s-ue())/1e3);a!==t&&_(),t=a},e)}function xs(e){let{left:t}=Ue(e);return i`<p class="clock ${t<=vs?"hurry":""}" role="timer" translate="no" aria-label=${r("Time left")}>
    ${_e(t)}
  </p>`}function ks(){let e="";return t=>{let{countdown:o,left:n,spent:s}=Ue(t),a=t.phase==="countdown"?`count ${o}`:n<=vs?"hurry":n<=6e4?"minute":"racing";a===e||t.phase==="finished"||(t.phase==="countdown"?(e||P(E(o,"The race starts in {{count}} second.","The race starts in {{count}} seconds.")),o>=1&&o<=3&&re("countdown")):e.startsWith("count")&&s<1?(P(r("Go!")),re("start")):e&&P(E(Math.ceil(n/1e3),"{{count}} second left.","{{count}} seconds left.")),e=a)}}var pi=async e=>je()||Z(r("Give the room to {{name}}?",{name:e}),r("Only they can give it back."),r("Hand over the room")),di=({player:e,name:t,bot:o,program:n})=>le(H(t),s=>{let a=g=>O(g).then(()=>s()),c=(g,w,N)=>i`
      <div class="choice">${x(g,N)}<span class="small muted">${w}</span></div>
    `,m=()=>a({type:"remove",player:e});async function p(){s(),await pi(t)&&await O({type:"hand_over",player:e})}let d=l.room?.players.some(g=>g.player===e),$=l.room?.unlisted?r("They can come back, unless the room is locked, but not under a name of their own."):r("They can come back, unless the room is locked."),f=i`
      ${Se({label:r("Name in this room"),verb:r("Rename"),value:t},g=>a({type:"relabel",player:e,name:g}))}
      ${d&&!n?c(r("Make host"),r("You give up the host's controls."),p):u}
      ${c(r("Remove"),$,m)}
      ${c(r("Ban"),r("They stay out until you readmit them."),()=>a({type:"ban",player:e}))}
    `,h=c(r("Remove"),r("Frees the bot's seat."),m);return i`${o&&!n?h:f} ${x(r("Close"),s,{look:"quiet"})}`}),fn=(e,t)=>i`
  <li>
    <button class="seat" aria-haspopup="dialog" @click=${()=>di(e)}>${t} ${b("more")}</button>
  </li>
`,fi=({player:e,name:t,banned:o})=>i`
  <li>
    ${H(t)} <span class="badge">${o?r("banned"):r("removed")}</span>
    ${x(r("Readmit"),()=>O({type:"readmit",player:e}),{look:"small",name:r("Readmit {{name}}",{name:t})})}
  </li>
`,_s=e=>i`
  <h3>${r("Removed")}</h3>
  <ul class="removed">
    ${e.put_out.map(fi)}
  </ul>
`;function hi(e){let t=new Map([...e.players,...e.watchers].map(({player:s,name:a})=>[s,a])),o=new Set([y.player,...e.put_out.map(({player:s})=>s)]);return(l.results?.series??[...l.gone].map(([s,a])=>({player:s,name:a}))).filter(({player:s,name:a})=>t.get(s)!==a&&!o.has(s)&&!s.startsWith("bot-"))}var Ss=(e,t)=>t.length?i`
        <h3>${e}</h3>
        <ul class="roster long" aria-label=${e}>
          ${t.map(o=>fn(o,i`${b("person")} ${H(o.name)}`))}
        </ul>
      `:u,As=e=>i`
  ${Ss(E(e.watchers.length,"{{count}} watcher","{{count}} watchers"),e.watchers)}
  ${Ss(r("Other names in the results"),hi(e))}
`;var gn={easy:[r("easy"),r("easy bot"),r("Add easy bot")],medium:[r("medium"),r("medium bot"),r("Add medium bot")],hard:[r("hard"),r("hard bot"),r("Add hard bot")]},gi=({ghost:e,bot:t,strength:o,program:n})=>(e||t)&&!n?i`<span class="badge">${e?r("ghost"):o?gn[o][1]:r("bot")}</span>`:Wn({program:n}),$i=(e,t)=>i`
  ${b(e.bot?"bot":"person")} ${H(e.name)} ${gi(e)}
  ${e.player===y.player?i`<span class="badge hot">${r("you")}</span>`:u}
  ${e.player===t.host?i`<span class="badge">${r("host")}</span>`:u}
  ${e.away?i`<span class="badge">${r("away")}</span>`:u}
`;function yi(e,t){let o=$i(e,t);return e.player!==y.player&&(e.bot&&!e.program?C():ke())?fn(e,o):i`<li><span class="seat">${o}</span></li>`}var hn=e=>x(gn[e][0],()=>O({type:"add_bot",strength:e}),{look:"small",name:gn[e][2]}),bi=()=>i`
  <div class="row add-bot">
    <span class="small muted">${r("Add a bot")}</span>
    <div class="row">${hn("easy")} ${hn("medium")} ${hn("hard")}</div>
  </div>
`;function Rt(){let e="",t=({target:n})=>{e=n.value.trim().toLowerCase(),_()},o=i`
    <label class="field">${r("Find a racer")} <input class="input" type="search" dir="auto" @input=${t} /></label>
  `;return(n,s=!1)=>{let a=C()&&(n.large||e),c=n.players.filter(({name:p})=>!a||p.toLowerCase().includes(e)),m=n.count-n.players.length;return i`
      <div class="row apart">
        <h2>${E(n.count,"{{count}} racer","{{count}} racers")}</h2>
        ${n.locked?i`<span class="badge">${r("locked")}</span>`:u}
      </div>
      ${C()&&s?bi():u} ${a?o:u}
      ${ke()&&n.put_out.length?_s(n):u}
      <ul class="roster ${C()?"long":""}" aria-label=${r("Racers")}>
        ${c.map(p=>yi(p,n))}
      </ul>
      ${m>0&&n.players.length?i`<p class="muted">${E(m,"and {{count}} other","and {{count}} others")}</p>`:u}
      ${n.count===0?i`<p class="muted">${r("Nobody is here yet. Pass on the code or the invite.")}</p>`:u}
      ${e&&!c.length?i`<p class="muted">${r("Nobody here has that name.")}</p>`:u}
      ${ke()?As(n):u}
    `}}var wi=[30,60,120,180,300,600,900,1800,3600],vi=[3,5,10,30],xi=[5,10,30,60,120],se=e=>O({type:"configure",...e});function ao(e,t,o,n){let s=J(({target:a})=>{let c=a;return n(o[c.selectedIndex][0]).catch(m=>{throw c.value=String(t),m})});return i`
    <label class="field">
      ${e}
      <select class="input" @change=${s}>
        ${o.map(([a,c])=>i`<option value=${a} .selected=${a===t}>${c}</option>`)}
      </select>
    </label>
  `}function at(e,t,o){let n=J(({target:s})=>{let a=s;return o(a.checked).catch(c=>{throw a.checked=t,c})});return i`<label class="check"><input type="checkbox" .checked=${t} @change=${n} />${e}</label>`}var $n=(e,t)=>[...new Set(e)].sort((o,n)=>o-n).map(o=>[o,o===t?r("{{time}} (usual)",{time:ge(o)}):ge(o)]),ki=(e,t)=>ao(r("Game"),e.id,t.map(({id:o,title:n})=>[o,n]),o=>se({game:o})),Si=(e,t)=>ao(r("Time"),e.seconds,$n([...wi,t.seconds,e.seconds],t.seconds),o=>se({seconds:o})),_i=({countdown:e})=>ao(r("Countdown"),e,$n([...vi,e]),t=>se({countdown:t})),yn=e=>e.code_changed?u:at(r("Watch without racing"),!U(),t=>de(e.room,t)),bn=e=>ke()?at(r("Lock the room"),e.locked,t=>se({locked:t,allow_watchers:!t})):u,Ai=e=>i`
  ${at(r("Keep results unlisted"),e.unlisted,t=>se({unlisted:t}))}
  ${at(r("Generated names only"),e.generated_names,t=>se({generated_names:t}))}
`,Ti=e=>at(r("Let programs in"),e.allow_programs,t=>se({allow_programs:t})),Ri=e=>[[0,r("No delay")],...$n([...xi,e].filter(Boolean))],Ei=e=>at(r("Show racers' boards live"),e.show_boards,t=>se({show_boards:t}));function Ni({show_boards:e,board_delay:t}){return e?i`
    ${ao(r("Delay"),t,Ri(t),o=>se({board_delay:o}))}
    <p class="small muted">${Li()}</p>
  `:u}var Li=()=>r("Everybody has the same deal, so a racer who can see the projector or a watcher's screen is helped by it. Such races are not ranked."),Ts=(e,t,o)=>i`
  ${e.schedule?u:i`<div class="settings menus">${ki(t,o)} ${Si(e,t)}</div>`}
  <div class="settings">
    ${yn(e)} ${bn(e)} ${je()?u:[Ai(e),Ei(e)]}
  </div>
  ${je()?i`<p class="small muted">${r("You stand in until the host is back.")}</p>`:Ni(e)}
  <details>
    <summary class="small">${r("More settings")}</summary>
    <div class="stack">
      ${Se({label:r("Seed: the same text gives the same deal"),verb:r("Use seed")},n=>se({seed:n}))}
      ${e.seeded?x(r("Draw a random seed instead"),()=>se({seed:null})):u}
      ${_i(e)} ${je()?u:Ti(e)}
    </div>
  </details>
`;var Mi=()=>ln(r("Save")),Es=e=>e.phase==="lobby"&&!e.generated_names&&!!U()&&mn(),Oi=(e,t,o,n)=>i`
  ${Es(e)?u:Mi()} ${C()?Ts(e,t,o):yn(e)}
  <div class="row apart">
    ${C()?us(e):u}${x(r("Leave room"),n,{look:"quiet"})}
  </div>
`,Rs=e=>e.code_changed?u:i`
  <section class="card stack invite" aria-label=${r("Invite")}>
    ${gs(e)} ${$s(e)}
    <div class="row">${ys(e)} ${C()?ps():u}</div>
  </section>
`,Ci=({unlisted:e,count:t})=>C()&&e&&!t,Pi=()=>i`
  <section class="card row apart">
    <p>${r("Is it for another day?")}</p>
    ${ss()}
  </section>
`,Bi=()=>i`
  <p class="awaiting" role="status">${U()?r("You are in. The host starts the race."):r("You are watching. The host starts the race.")}</p>
`;function Ns(e,{games:t,signal:o,setTitle:n,exit:s}){ls(o);let a=ws(o),c=Rt();return(m,p)=>{n(r("{{game}} lobby",{game:p.title}));let d=i`
      <div class="stack">
        <header class="card lobby-header">
          ${Me(p)}
          <div>
            <h1>${p.title}</h1>
            <p class="muted">${p.blurb}</p>
            <p class="small">
              ${E(m.count,"{{count}} racer, {{time}}.","{{count}} racers, {{time}}.",{time:ge(m.seconds)})}
              ${hs(m)}
              <a href=${T("learn",{game:p.id})}>${r("How to play")}</a>
            </p>
            ${un(m)}
          </div>
          ${C()?ds(r("Start race")):Bi()}
        </header>
        <div class="columns">
          <div class="stack">
            ${Ci(m)?Pi():u}
            ${C()?Rs(m):u} ${Es(m)?ms():u} ${a(p)}
            <section class="card stack" aria-label=${r("Settings")}>${Oi(m,p,t,s)}</section>
          </div>
          <div class="stack">
            <section class="card stack">${c(m,p.ranked)}</section>
            ${C()?u:Rs(m)}
          </div>
        </div>
      </div>
    `;v(d,e)}}function Ls(e,{signal:t,setTitle:o,exit:n}){let s=Rt();return so(t),(a,c)=>{let m=Math.max(0,Math.ceil(((a.gathers_until??0)-ue())/1e3));o(r("Finding rivals"));let p=i`
      <div class="card stack matchmaking">
        ${Me(c)}
        <h1>${r("Finding rivals…")}</h1>
        <p><strong>${c.title}.</strong> ${c.blurb}</p>
        <p class="muted number" role="timer">
          ${m?E(m,"Bots take the empty seats in {{count}} second.","Bots take the empty seats in {{count}} seconds."):r("Here we go.")}
        </p>
        ${s(a)} ${un(a)} ${x(r("Cancel"),n,{look:"quiet"})}
      </div>
    `;v(p,e)}}var Ms=e=>Math.max(0,Math.ceil((e-(l.pausedAt??ue()))/1e3)),Os=e=>E(Ms(e),"Waiting {{count}} second for absent racers","Waiting {{count}} seconds for absent racers");function Cs(){let e=0;return t=>{if(!t)return u;let o=E(Ms(t),"The others are done. Are you there? The race ends in {{count}} second.","The others are done. Are you there? The race ends in {{count}} seconds.");return t!==e&&(P(o),re("countdown")),e=t,i`
      <div class="last-call">
        <p>${o}</p>
        <button class="button primary" @click=${()=>V({type:"still_here"})}>${r("I'm here")}</button>
      </div>
    `}}var Ii=e=>!!l.room?.programs?.includes(e);function Ps(e){let{progress:t,gone:o,position:n}=l,s=new Map(e.players.map(m=>[m.player,m])),c=(t.size?[...t.keys()]:e.players.filter(({racing:m})=>m).slice(0,20).map(({player:m})=>m)).map(m=>{let p=s.get(m),{rank:d,name:$,...f}=t.get(m)??{score:0,n:0,done:!1},{score:h,n:g,done:w}=m===y.player&&n||f,N=o.get(m)??p?.name??$??"",q=Ii(m);return{...p,program:q,player:m,name:N,gone:o.has(m),score:h,n:g,done:w,rank:d}});return c.map(m=>({...m,rank:m.rank??1+c.filter(({score:p})=>p>m.score).length}))}var Bs=25;function Hi(e,t){let o=Math.max(1,...t.map(({score:a})=>a)),n=Math.max(0,...t.map(({n:a})=>a)),s=1-(1-Ue(e).spent)*Bs/(Bs+n);return({score:a})=>Number((Math.max(0,a)/o*s).toFixed(2))}var ji=({ghost:e,program:t})=>i`${b(e?"ghost":"bot")}<span class="visually-hidden">${e?r("ghost"):t?r("program"):r("bot")}</span>`,Fi=i`${b("flag")}<span class="visually-hidden">${r("finished with")}</span>`,qi=({done:e,score:t})=>i`${e?Fi:u} ${he(t)}`,Di=({gone:e})=>e?i`<span class="gone">${r("(left)")}</span>`:u;function Is(e,t){let o=Hi(e,t),n=e.large?10:t.length,s=n>10?3:n>5?2:1;return i`
    <ul
      class="track columns-${s}"
      aria-label=${r("Racers")}
      .style=${`--lanes: ${n}; --rows: ${Math.ceil(n/s)}`}
    >
      ${t.map(a=>i`
          <li class="lane ${a.player===y.player?"mine":""}" .style=${`--distance: ${o(a)}`}>
            <span class="place">${t.some(({n:c})=>c)?a.rank:""}</span>
            <span class="who">
              ${a.bot||a.program?ji(a):u}
              ${a.player===y.player?r("You"):H(a.name)} ${Di(a)}
            </span>
            <span class="rail" aria-hidden="true"><span class="bar"></span></span>
            <span class="points">${qi(a)}</span>
          </li>
        `)}
    </ul>
  `}var io=(e,t,o,n)=>i`
  <button
    class="button quiet square"
    aria-label=${e}
    title=${e}
    aria-pressed=${n??u}
    @click=${o}
  >
    ${b(t)}
  </button>
`;function Yi(){let e=()=>{Wr(),_()};return io(r("Mute"),rt()?"muted":"sound",e,rt())}async function Ui({concessions:e,moveName:t}){let o=()=>i`
    <form method="dialog" class="stack">
      ${e.map(s=>i`<button class="button" value=${s}>${t(s)}</button>`)}
      <button class="button quiet" value="" autofocus>${r("Cancel")}</button>
    </form>
  `,n=await le(r("End the game?"),o,kt());n&&Yo(n)}async function Wi(e){if(e?.concessions.length)return Ui(e);let t=l.position?.score?r("Your run ends here. Your score so far stands."):r("Your run ends here.");await Z(r("Resign?"),t,r("Resign"),kt())&&Cr()}var Vi=(e,t)=>i`
  <div class="countdown">
    <p class="count" role="timer">${Ue(e).countdown||r("Go")}</p>
    <h2>${t.title}</h2>
    <p class="muted">${t.blurb}</p>
  </div>
`;function zi(e,t){let o=t.filter(({done:a})=>!a).length,n=e.large?r("Finished. Waiting for the others"):E(o,"Finished. Waiting for {{count}} rival","Finished. Waiting for {{count}} rivals"),s=e.phase==="finished"||!e.large&&t.every(({done:a})=>a);return i`
    <span aria-hidden="true">${s?r("The race is over"):e.last_call?Os(e.last_call):n}</span>
    <span class="visually-hidden">${r("Your run is over.")}</span>
  `}function Gi(e,t){let o=t.find(({player:s})=>s===y.player),n=e.field??0;return i`
    <p class="score">
      <span class="eyebrow">${o?.n&&n>1?r("{{place}} of {{total}}",{place:De(o.rank),total:n}):r("Score")}</span>
      <strong translate="no">${he(l.position?.score??0)}</strong>
    </p>
  `}function wn(e,{signal:t,setTitle:o,exit:n}){let s=ks(),a=Cs(),c=Rt(),m=Object.assign(document.createElement("div"),{className:"board-root"}),p=()=>e.querySelector("dialog"),d=!1,$,f,h={};so(t);function g(A){if(!$||!l.position||h.position===l.position&&h.pending===l.pending)return;let F=!h.position;h={...l},$.show({...l.position,pending:l.pending}),l.position.n===1&&dn(A),F&&document.hasFocus()&&(I(m,'[tabindex="0"]')??I(m,"button"))?.focus({preventScroll:!0})}async function w(A){try{$=await Xt(m,A,t,Yo)}catch(F){f=F}_()}function N(){p()?.showModal(),_()}function q(A,F){return f?Q(f):$&&l.position?u:A.phase==="countdown"?Vi(A,F):X(r("Fetching the board…"))}return(A,F)=>{d||w(F),d=!0;let R=Ps(A),M=l.position?.done||A.phase==="finished",ae=A.field===1,z=M&&A.show_boards&&A.phase==="racing"&&!ae;m.hidden=!($&&l.position),o(r("{{game}} race",{game:F.title})),s(A);let Ae=i`
      <div class="race" data-page="race whole-window" ?data-alone=${ae} ?data-scoreless=${!F.scored}>
        <h1 class="visually-hidden">${r("{{game}} race",{game:F.title})}</h1>
        <div class="hud">
          <div class="tools">
            ${M||!l.position?io(r("Leave room"),"back",n):io(r("Resign"),"flag",()=>Wi($))}
            ${Yi()} ${C()?io(r("Host's controls"),"people",N):u}
          </div>
          ${xs(A)} ${Gi(A,R)}
          <div class="time-bar" .style=${`--spent: ${Ue(A).spent.toFixed(3)}`}></div>
        </div>
        ${ae?u:Is(A,R)}
        <div class="play-area" tabindex="-1">${m} ${q(A,F)}</div>
        <p class="finish-note" role="status">${M?zi(A,R):u}</p>
        ${z?x(r("Watch the others"),()=>Mr(!0),{picture:"screen",look:"primary watch-others"}):u}
        ${M?u:a(A.last_call)}
        <dialog class="card" aria-label=${r("Host's controls")}>
          <div class="stack">
            <div class="row apart">${x(r("Close"),()=>p()?.close())} ${fs()}</div>
            ${p()?.open?i`${bn(A)} ${c(A)}`:u}
          </div>
        </dialog>
      </div>
    `;v(Ae,e),g(F)}}var Ki=1e3,co=e=>(t,o)=>{let n;return v(X(r("Loading…")),t),Bt().then(s=>{o.signal.aborted||(n=s[e](t,o),_())},s=>v(Q(s),t)),(s,a)=>n?.(s,a)},js=co("results"),Zi=co("watch"),Hs=co("projector"),Fs=co("eventRoom"),Ji=(e,{setTitle:t})=>()=>{t(r("Open in another tab"));let o=i`
      <div class="state">
        ${b("screen")}
        <h1>${r("This tab has stopped")}</h1>
        <p role="alert">${r("Your seat was taken up in another tab or on another device. Your score goes on there.")}</p>
        <button class="button primary" @click=${Dr}>${r("Play here instead")}</button>
      </div>
    `;v(o,e)},Xi=(e,t)=>i`
  <div class="state">
    ${b("people")}
    <h1>${r("You are out of the room")}</h1>
    <p role="alert">${l.leftReason||r("You have left it.")}</p>
    <div class="row centred">
      <button class="button primary" @click=${e}>${r("Find another race")}</button>
      ${t?i`<a class="button" href="e/${t}">${r("The event's page")}</a>`:i`<button class="button" @click=${()=>location.reload()}>${r("Try to rejoin")}</button>`}
    </div>
  </div>
`;function Qi({phase:e,mode:t,schedule:o}){return o&&(e==="lobby"||e==="finished")?Fs:e==="lobby"?t.matchmade?Ls:Ns:e==="finished"?js:U()?.racing&&!l.spectating?wn:Zi}var ec=({phase:e,mode:t})=>e!=="finished"||t.has_next_round;function qs(e,t){let o,n=0,s="",a=l.room?.schedule?.event,c=async()=>{await Kt()&&t.exit()};function m(f,h){o?.over.abort(),clearTimeout(n),n=0;let g=document.createElement("div"),w=new AbortController;return v(g,e),scrollTo(0,0),o={scene:f,round:h,over:w,redraw:f(g,{...t,exit:c,signal:w.signal})},o}async function p(f){let h=`${f.game} ${f.version}`;if(s!==h){s=h,v(X(r("Loading…")),e);try{await dr(f),t.games=await te(),d()}catch(g){t.signal.aborted||v(Q(g),e)}}}function d(f=!0){if(t.signal.aborted)return;let{room:h}=l;h&&(a=h.schedule?.event);let g=h&&Dt(t.games,h);if(cn(!!(h&&k!=="replaced"&&(t.projector||ec(h)))),!h||!g)return o?.over.abort(),o=void 0,h?p(h):(t.setTitle(r("Out of the room")),v(Xi(t.exit,a),e));let w=k==="replaced"?Ji:t.projector?Hs:Qi(h),N=`${h.series} ${h.round}`;if((w===js||w===Fs)&&o?.scene===wn&&o.round===N&&f)return n||(n=setTimeout(()=>d(!1),Ki),Bt().catch(()=>{}),re("finish"),P(r("The race is over.")),Xn()),o.redraw(h,g);let q=o?.scene!==w||o.round!==N&&w!==Hs;(q||!o?m(w,N):o).redraw(h,g),q&&document.hasFocus()&&!e.contains(document.activeElement)&&I(document,"main").focus({preventScroll:!0}),h.phase==="lobby"&&U()&&nt(g).catch(()=>{})}let $=()=>d();He($,t.signal),Y($,t.signal),S("status",$,t.signal),t.signal.addEventListener("abort",()=>{o?.over.abort(),cn(!1)}),d()}function tc(e){try{return decodeURIComponent(e)}catch{return e}}function oc(){let{phase:e="",players:t=[]}=l.room??{};return C()&&["lobby","finished"].includes(e)&&t.some(({player:o})=>o===y.player)}async function nc(e,{id:t,query:o,signal:n,setTitle:s}){let a=o.get("view")==="projector",c=g=>Ht(T(fe(g),{view:a?"projector":null})),m=qe(tc(t));m&&(m!==history.state?.room&&Ke({room:m,watching:!1}),c({room:m})),s(r("Room")),v(X(r("Finding your place in the room…")),e);let[p]=await Promise.all([te(),l.room||m?null:Co(n)]),d=history.state??{},$=m||l.room?.room||(d.watching?d.room:l.otherSeat?.room??d.room);function f(){if(!l.room)return;let{room:g}=l.room,w=!U();(history.state?.room!==g||history.state.watching!==w)&&Ke({room:g,watching:w}),c(l.room)}async function h(g){if(!$)throw new Error(r("You are in no room. Join one by its code, or open your own from the home page."));let w=!g&&await Fr($);l.room||await Co(n);let N=w||l.room?.room===$;if((l.room?!N:!g&&l.otherSeat?.room!==Vo($))&&!await tt())return ee("room",{replace:!0});let A=l.room?.phase==="lobby"||l.room?.phase==="finished";(!N||a&&A&&U())&&await de($,g||void 0),a&&oc()&&await O({type:"give_up_seat"}),!n.aborted&&(He(f,n),f(),n.addEventListener("abort",()=>j()!=="room"&&Yr()),qs(e,{games:p,projector:a,signal:n,setTitle:s,exit:()=>ee("./")}))}await h(a||d.room===$&&d.watching).catch(g=>{let w=g instanceof K&&["room_full","not_allowed"].includes(g.code),N=i`
      <div class="state">
        ${b("people")}
        <h1>${r("No way into this room")}</h1>
        <p role="alert">${G(g)}</p>
        ${to()}
        <div class="row centred">
          ${w?x(r("Watch instead"),()=>h(!0),{look:"primary"}):u}
          ${$?i`<button class="button" @click=${()=>location.reload()}>${r("Try again")}</button>`:u}
          <a class="button" href="./">${r("Home")}</a>
        </div>
      </div>
    `;v(N,e)})}var lo=new WeakMap,kn=new WeakMap,xn=new MutationObserver(Ds);function Ds(e){for(let{target:t}of e)lo.get(t)?.remove(),lo.delete(t)}var rc=e=>e?.nodeName==="FONT"&&e.isConnected&&!kn.has(e);function sc(e,t){Ds(xn.takeRecords()),kn.set(t,{node:e,text:e.data}),lo.set(e,t),e.data="",xn.takeRecords(),xn.observe(e,{characterData:!0}),t.before(e)}function ac(e){let t=kn.get(e);t&&!e.isConnected&&!t.node.data&&lo.get(t.node)===e&&(t.node.data=t.text)}function Ys(){new MutationObserver(e=>{for(let{removedNodes:t,addedNodes:o,previousSibling:n,nextSibling:s}of e)for(let a of t){let c=[...o,n,s].find(rc);a instanceof Text&&!a.isConnected&&c?sc(a,c):ac(a)}}).observe(document.body,{childList:!0,subtree:!0})}function ic(e){let t=new Intl.DisplayNames(e,{type:"language"}).of(e)??e;return t[0].toLocaleUpperCase(e)+t.slice(1)}var cc=({target:e})=>er(e.value),Us=()=>Ao.length>1?i`<label class="language-switch">
        ${b("globe")}
        <select class="input" translate="no" aria-label=${r("Language")} @change=${cc}>
          ${Ao.map(e=>i`<option value=${e} lang=${e} .selected=${e===Oe}>${ic(e)}</option>`)}
        </select>
      </label>`:u;var mo=e=>j()===e?"page":"false",lc=()=>i`
  <nav aria-label=${r("Site")}>
    <a class="brand" href="./" aria-current=${mo("home")}
      ><img src=${ie("logo.svg")} alt="" width="40" height="40" /><bdi translate="no">${ht.name}</bdi></a
    >
    <a href="daily" aria-current=${mo("daily")}>${b("calendar")}<span class="label">${r("Daily")}</span></a>
    <a href="leaderboard" aria-current=${mo("leaderboard")}
      >${b("trophy")}<span class="label">${r("Leaderboard")}</span></a
    >
    <a href="me" aria-current=${mo("me")}>
      ${b("person")}<span class="label"><span class="visually-hidden">${r("My page:")} </span>${H(y.name)}</span>
    </a>
  </nav>
`,mc=()=>i`
  <a href="privacy">${ht.contact?r("Privacy and contact"):r("Privacy")}</a> ${Us()}
`;function Ws(){return k==="blocked"?r("The site answers, but its WebSocket is blocked, so you cannot race. Try another network, or ask the site's operator to let WebSockets through the proxy."):k==="offline"?l.position?.done===!1?r("Connection lost. Reconnecting… Your moves are kept."):r("Connection lost. Reconnecting…"):l.outage||l.moveError}function uc(){let{room:e,otherSeat:t}=l,o=e??t;if(!o||j()==="room"||j()==="embed")return u;if(e?.phase==="finished"&&!e.mode.has_next_round)return u;let n=e?xe():t?.racing;return i`
    <div class="banner">
      ${n?r("Your race is on."):r("You are still in a room.")}
      <a class="button small" href=${fe(o)}>${n?r("Back to your race"):r("Return")}</a>
      ${e&&!n?i`<button class="button small quiet" @click=${Kt}>${r("Leave")}</button>`:u}
    </div>
  `}function pc(){return!l.ownRoom||j()==="embed"||xe()?u:i`
    <div class="banner">
      ${r("Your room is still open.")}
      <a class="button small" href="r/${l.ownRoom}">${r("Back to your room")}</a>
    </div>
  `}var We,dc=5*6e4;function Sn(e){We=e,Vs()}function fc(){l.room?.room===We?.room&&(We=void 0);let e=xe()||j()==="embed"||j()==="room"&&l.watching;if(!We||e)return u;let t=()=>Sn();return i`
    <div class="banner">
      ${r("A room is open in {{club}}.",{club:We.name})}
      <a class="button small" href="r/${We.room}" @click=${()=>setTimeout(t)}>${r("Join")}</a>
      <button class="button small quiet" @click=${t}>${r("Dismiss")}</button>
    </div>
  `}var hc=()=>i`
  <p class="banner">${y.notice} <button class="button small" @click=${Ar}>${r("Dismiss")}</button></p>
`,gc=()=>i`
  <div role="status">
    ${Ws()?i`<p class="banner warning">${Ws()}</p>`:u} ${y.notice?hc():u}
    ${uc()} ${fc()} ${pc()}
  </div>
`,Vs=()=>v(gc(),I(document,".banners"));function zs(){I(document,".banners").setAttribute("aria-label",r("Notices")),v(mc(),I(document,".site-footer"));let e=()=>{v(lc(),I(document,".masthead")),Vs()};S("club_room",t=>{Sn(t),setTimeout(()=>We===t&&Sn(),dc)}),S("status",e),Y(e),He(e),lr(e)}document.querySelector("base")?.setAttribute("href",document.baseURI);j()==="embed"?document.body.classList.add("embedded"):Pe();Ys();Vr();zs();mr({daily:nn,home:sn,room:vn});export{uo as a,B as b,r as c,E as d,Te as e,Zs as f,be as g,L as h,W as i,ue as j,Mn as k,go as l,Nt as m,k as n,S as o,V as p,O as q,Co as r,i as s,wc as t,u,Mt as v,v as w,P as x,I as y,b as z,H as A,Wn as B,Mc as C,Oc as D,Me as E,G as F,X as G,Cc as H,Q as I,Vn as J,It as K,ht as L,j as M,ee as N,Ht as O,Ze as P,T as Q,oe as R,te as S,pr as T,ml as U,Dt as V,dr as W,le as X,Z as Y,Sa as Z,J as _,x as $,zt as aa,Se as ba,y as ca,Y as da,Be as ea,Ie as fa,Qe as ga,Tr as ha,xl as ia,kl as ja,Sl as ka,l as la,_ as ma,He as na,U as oa,xe as pa,C as qa,kt as ra,Mr as sa,Yo as ta,fe as ua,tt as va,Fe as wa,ot as xa,qe as ya,de as za,he as Aa,Go as Ba,De as Ca,_e as Da,Zl as Ea,ge as Fa,$e as Ga,_t as Ha,Ko as Ia,Qt as Ja,eo as Ka,Kr as La,Qo as Ma,en as Na,Ma as Oa,Tm as Pa,Rm as Qa,Em as Ra,Nm as Sa,Lm as Ta,Mm as Ua,Om as Va,Cm as Wa,Oa as Xa,Jr as Ya,ku as Za,Ya as _a,Ua as $a,Va as ab,os as bb,rs as cb,Pu as db,rn as eb,Bu as fb,Iu as gb,ss as hb,as as ib,nt as jb,re as kb,Xt as lb,no as mb,ls as nb,ln as ob,mn as pb,ms as qb,un as rb,us as sb,ps as tb,ds as ub,fs as vb,hs as wb,gs as xb,td as yb,$s as zb,Ue as Ab,so as Bb,xs as Cb,ks as Db,gi as Eb,Rt as Fb,yn as Gb,bn as Hb,Ri as Ib,Li as Jb,Mi as Kb,Es as Lb,Oi as Mb,Rs as Nb,Ii as Ob,Ps as Pb,Hi as Qb,qi as Rb,Di as Sb,Yi as Tb,Vi as Ub,qs as Vb};
/**
 * @license
 * Copyright 2017 Google LLC
 * SPDX-License-Identifier: BSD-3-Clause
 */
