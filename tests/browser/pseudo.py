"""A pseudo-language: every text in accented letters, and longer. Plain letters were not translated.

It stands in for Hebrew, so the pages also run right to left and dates hold no Latin letters.
"""

import re
import string

from scripts.languages.catalogues import wanted
from server.http import languages, static

TAG = "he"
ACCENTED = str.maketrans(
    string.ascii_letters, "áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ"
)
SLOT = re.compile(r"(\{\{.*?\}\}|</?\w+>)")

FIND_FAULTS = r"""() => {
  const faults = [];
  const plain = (text) => /[A-Za-z]{2}/.test(text.replace(/Sameboard|UTC|\S*(:\/\/|\d)\S*/g, ""));
  const verbatim = (element) => element.closest('[translate="no"], code, kbd, noscript');
  if (plain(document.title)) faults.push(`untranslated title: ${document.title}`);
  for (const element of document.body.querySelectorAll("*")) {
    const names = ["alt", "title", "placeholder", "data-text", "data-figure", "aria-label",
      "aria-description", "aria-valuetext"];
    for (const text of names.map((name) => element.getAttribute(name) ?? ""))
      if (plain(text) && !verbatim(element)) faults.push(`untranslated: ${text}`);
  }
  const isClipped = (node) => {
    const range = new Range();
    range.selectNode(node);
    const text = range.getBoundingClientRect();
    if (!text.width) return false;
    let clipped = false;
    for (let box = node.parentElement; box; box = box.parentElement) {
      const {overflowX} = getComputedStyle(box);
      const edge = box.getBoundingClientRect();
      // What is only spoken, or can be scrolled to, is not lost.
      if (overflowX === "auto" || (overflowX === "hidden" && edge.width <= 1)) return clipped;
      if (box.matches("svg")) continue;
      if (overflowX !== "visible" || box.matches("button, .button, html"))
        clipped ||= text.left < edge.left - 1 || text.right > edge.right + 1;
    }
    return clipped;
  };
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    const parent = node.parentElement;
    if (!node.data.trim() || verbatim(parent)) continue;
    if (plain(node.data)) faults.push(`untranslated: ${node.data}`);
    const spokenOnly = parent.closest(".visually-hidden, .masthead .label");
    if (!spokenOnly && parent.checkVisibility() && isClipped(node))
      faults.push(`clipped: ${node.data}`);
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  return [...new Set(faults)];
}"""


def pseudo(text):
    """About a third longer, as German is."""

    def stretch(word):
        return word[0].translate(ACCENTED) + "o".translate(ACCENTED) * (len(word[0]) // 3)

    parts = SLOT.split(text)
    return "".join(p if i % 2 else re.sub("[A-Za-z]+", stretch, p) for i, p in enumerate(parts))


def offer_pseudo(monkeypatch, *others):
    """Servers that start from now on offer English, the pseudo-language, and it as `others`."""
    read = languages.read

    def translated(folder, language):
        return {key: pseudo(text) for key, text in wanted(read(folder, "en"), language).items()}

    monkeypatch.setattr(languages, "read", translated)
    for module in (languages, static):
        monkeypatch.setattr(module, "offered", lambda _: ["en", TAG, *others])
