// Fails if the scripts or styles in a folder use something that a browser in package.json lacks, by MDN's data.
// The usual lint plugins miss container units, nesting, keywords and the methods of an instance.
//
//   node check-compat.mjs bundle

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { parse } from "acorn";
import { full } from "acorn-walk";
import * as csstree from "css-tree";

const require = createRequire(import.meta.url);
const { api, css, javascript } = require("@mdn/browser-compat-data");
const TARGETS = require("./package.json").browserslist.map((target) =>
  target.replace("ios_saf", "safari_ios").split(" >= "),
);

/** What may be used all the same. A property stands for its values too. */
const ALLOWED = new Set([
  // Used only where it exists.
  "navigator.wakeLock",
  // A browser without these ignores them, and the page is only a little plainer.
  ...["-webkit-tap-highlight-color", ":selection", "cursor", "overscroll-behavior", "scrollbar-width", "text-wrap"],
  ...["@media (forced-colors)", "forced-color-adjust", "text-size-adjust", "user-select: all"],
  "grid-template-rows: subgrid",
  // Safari 15.4 lacks these in a flex box, but has them in a grid.
  ...["align-content: start", "place-self: start", "place-self: end"],
  // Fields of our own, which share their names with members of Web APIs.
  ...[".address", ".capture", ".drop", ".hand", ".side"],
]);
const isAllowed = (what) => ALLOWED.has(what) || ALLOWED.has(what.split(": ")[0]);

/** Such as "15.4" or "≤79". A preview has no number. */
const isReleasedBy = (version, target) =>
  /\d/.test(version) && version.replace("≤", "").localeCompare(target, "en", { numeric: true }) <= 0;

/** The targets that lack a feature. `hasPrefix` says whether it is also written with a vendor's prefix. */
function lacking(feature, hasPrefix = () => false) {
  const serves = (version) => (support) =>
    isReleasedBy(support.version_added, version) &&
    (!support.version_removed || !isReleasedBy(support.version_removed, version)) &&
    !(support.flags || support.alternative_name) &&
    (!support.prefix || hasPrefix(support.prefix));
  const support = feature?.__compat?.support;
  const missing = TARGETS.filter(([name, version]) => support && ![support[name] ?? []].flat().some(serves(version)));
  return missing.map((target) => target.join(" "));
}

const children = (feature) => Object.entries(feature).filter(([name]) => name !== "__compat");
const child = (feature, name) => (feature && Object.hasOwn(feature, name) ? feature[name] : undefined);

const UNITS = Object.fromEntries(
  children(css.types.length).flatMap(([, feature]) =>
    [...feature.__compat.description.matchAll(/<code>(\w+)</g)].map(([, unit]) => [unit, feature]),
  ),
);
const FUNCTIONS = [css.types, css.types.color, css.types.gradient, css.types.image, css.types["easing-function"]];

function readStyles(source, use) {
  csstree.walk(csstree.parse(source), function (node) {
    const { type, name, property, unit } = node;
    const owner = this.declaration?.property;
    if (type === "Declaration") {
      const hasPrefix = (prefix) => this.block?.children.some((other) => other.property === prefix + property);
      use(property, child(css.properties, property), hasPrefix);
    }
    if (type === "Identifier" && owner) use(`${owner}: ${name}`, child(child(css.properties, owner), name));
    if (type === "Function") use(`${name}()`, FUNCTIONS.map((group) => child(group, name)).find(Boolean));
    if (type === "Dimension") use(`the unit ${unit}`, child(UNITS, unit));
    if (type.startsWith("Pseudo")) use(`:${name}`, child(css.selectors, name));
    if (type === "Atrule") use(`@${name}`, child(css["at-rules"], name));
    if (type === "Feature") use(`@media (${name})`, child(css["at-rules"].media, name));
    if (type === "FeatureRange") use("a range in a query", css["at-rules"].media.range_syntax);
    if (
      type === "NestingSelector" ||
      (this.rule && !owner && /^(Rule|Atrule)$/.test(type)) ||
      node.value?.includes?.("{")
    )
      use("nesting", css.selectors.nesting);
  });
}

const GLOBALS = { ...api.Window, ...api, ...javascript.builtins };
const INSTANCES = { navigator: api.Navigator, document: api.Document, crypto: api.Crypto, window: api.Window };

/** The members of each name, on every interface that all the targets have. */
const MEMBERS = new Map();
for (const [, owner] of [api, javascript.builtins, javascript.builtins.Intl].flatMap(children)) {
  if (lacking(owner).length) continue;
  for (const [name, member] of children(owner)) MEMBERS.set(name, [...(MEMBERS.get(name) ?? []), member]);
}

function readScript(source, use) {
  // Without types, the object is unknown. A member is a fault if no interface has it in all the targets.
  function useMember(name) {
    const members = MEMBERS.get(name) ?? [];
    if (members.every((member) => lacking(member).length)) use(`.${name}`, members[0]);
  }
  // The bundler lowers newer syntax, but leaves a newer regular expression to fail when it is run.
  function usePattern(pattern, flags) {
    if (/\(\?<[=!]/.test(pattern)) use("lookbehind", javascript.regular_expressions.lookbehind_assertion);
    if (flags?.includes("v")) use("the flag v", javascript.builtins.RegExp.unicodeSets);
  }
  full(parse(source, { ecmaVersion: 2022, sourceType: "module" }), (node) => {
    const { type, name, object, property, callee, regex } = node;
    if (type === "Identifier") use(name, child(GLOBALS, name));
    if (type === "StaticBlock") use("a static block", javascript.classes.static.initialization_blocks);
    if (regex) usePattern(regex.pattern, regex.flags);
    if (callee?.name === "RegExp") usePattern(...node.arguments.map(({ value }) => value));
    if (callee?.object?.name === "Object" && callee.property.name === "assign")
      for (const { key } of node.arguments.flatMap(({ properties = [] }) => properties)) useMember(key?.name);
    if (type === "MemberExpression" && !node.computed && property.type === "Identifier") {
      const owner = child(INSTANCES, object.name) ?? child(GLOBALS, object.name);
      const member = child(owner, `${property.name}_static`) ?? child(owner, property.name);
      if (member) use(`${object.name}.${property.name}`, member);
      else useMember(property.name);
    }
  });
}

const [folder] = process.argv.slice(2);
const faults = new Set();
for (const file of readdirSync(folder, { recursive: true }).filter((name) => /\.(js|css)$/.test(name))) {
  const read = file.endsWith(".css") ? readStyles : readScript;
  read(readFileSync(join(folder, file), "utf8"), (what, feature, hasPrefix) => {
    const browsers = lacking(feature, hasPrefix);
    if (browsers.length && !isAllowed(what)) faults.add(`${file}: ${what} is not in ${browsers.join(", ")}`);
  });
}
if (faults.size) {
  console.error([...faults, "Do without it, or give the reason in ALLOWED of client_web/check-compat.mjs."].join("\n"));
  process.exitCode = 1;
}
