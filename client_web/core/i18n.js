// Every word on screen goes through here. The English sentence is the key, so English needs no catalogue.
//
//   t("Round {{n}} of {{of}}", { n, of })              Numbers are formatted; pass a year or a seed as a string.
//   t("Draw", { context: "result" })                   For a short word that has several meanings.
//   plural(n, "{{count}} move", "{{count}} moves")     Further values go fourth.
//   rich("<b>{{name}}</b> won {{place}}", { name, place: html`…`, b: (text) => html`<b>${text}</b>` })
//   markup(plural(n, "<b>{{count}}</b> point", "<b>{{count}}</b> points"), { b: bold })
//
// Write whole sentences, as literals: `make generate` collects them from the source. For a choice, write
// `won ? t("…") : t("…")`. Ordinals, lists, dates and percentages are in ui/format.js. A user's name outside a
// sentence goes in <bdi>. A module runs after its catalogue has come, and may call `t` at its top level.

/** @typedef {Record<string, string | number | null | undefined>} Values */

/** The tag to give `Intl`. */
export let language = "en";

/** Keys and texts, as in i18next's JSON v4. @type {Map<string, string>} */
const texts = new Map();

/** @param {string} tag */
export function setLanguage(tag) {
  language = tag;
}

/** The first text for a key stays, so a board cannot reword the site. @param {Record<string, string>} catalogue */
export function addTexts(catalogue) {
  for (const [key, text] of Object.entries(catalogue)) if (text && !texts.has(key)) texts.set(key, text);
}

export const hasTexts = () => texts.size > 0;

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** A value as it stands in `sentence`. Where directions mix, it is isolated, so that it cannot reorder its neighbours.
 * @param {unknown} value @param {string} sentence */
function show(value, sentence) {
  if (typeof value === "number") return value.toLocaleString(language);
  return RIGHT_TO_LEFT.test(sentence + value) ? `\u2068${value ?? ""}\u2069` : String(value ?? "");
}

/** The server's catalogues also write `{{name, or}}` and `{{name, quoted}}`.
 * @param {string} text @param {Values} values @returns {string} */
const fill = (text, values) =>
  text.replace(/\{\{(\w+)(?:, (\w+))?\}\}/g, (_, name, format) => {
    const value = values[name];
    if (format === "or") return new Intl.ListFormat(language, { type: "disjunction" }).format(`${value}`.split(", "));
    return show(format === "quoted" ? t("“{{words}}”", { words: `${value}` }) : value, text);
  });

/** @param {string} english @param {{context?: unknown}} values */
const keyOf = (english, { context }) => (context ? `${english}_${context}` : english);

/** @param {string} english @param {Values} [values] */
export const t = (english, values = {}) => fill(texts.get(keyOf(english, values)) ?? english, values);

/** @param {number} count @param {string} one @param {string} other @param {Values} [values] */
export function plural(count, one, other, values = {}) {
  const text = texts.get(`${keyOf(other, values)}_${new Intl.PluralRules(language).select(count)}`);
  return fill(text ?? (count === 1 ? one : other), { ...values, count });
}

/** A place, by the language's rules for ordinals. @param {number} count @param {Record<string, string>} english By form. */
export function ordinalOf(count, english) {
  /** @param {string} tag */
  const form = (tag) => new Intl.PluralRules(tag, { type: "ordinal" }).select(count);
  return fill(texts.get(`${english.other}_ordinal_${form(language)}`) ?? english[form("en")], { count });
}

/** Words a key that the server sent. @param {string} key @param {Values} [values] @param {string} [english] If it is not listed. */
export function translated(key, values = {}, english = key) {
  const form = typeof values.count === "number" && new Intl.PluralRules(language).select(values.count);
  const text = texts.get(`${key}_${form}`) ?? texts.get(key);
  return text ? fill(text, values) : english;
}

/**
 * @typedef {(inner: unknown) => unknown} Wrap
 * @typedef {Record<string, Wrap | Values[string] | {strings: unknown}>} RichValues A function for each tag; values may be templates.
 */

/** Turns the tags of a text into parts for a template. Tags do not nest. @param {string} text @param {RichValues} values */
export function markup(text, values) {
  /** @param {string} piece */
  const parts = (piece) =>
    piece.split(/\{\{(\w+)\}\}/).map((part, i) => {
      if (i % 2 === 0) return part;
      return typeof values[part] === "object" ? values[part] : show(values[part], text);
    });
  return text.split(/(<\w+>.*?<\/\w+>)/).map((piece) => {
    const [, tag, inner] = piece.match(/^<(\w+)>(.*)<\/\w+>$/) ?? [];
    const wrap = values[tag];
    return typeof wrap === "function" ? wrap(parts(inner)) : parts(piece);
  });
}

/** @param {string} english @param {RichValues} values */
export const rich = (english, values) => markup(texts.get(keyOf(english, values)) ?? english, values);
