// Keeping a page that the browser has translated up to date.
//
// The browser takes each text node off the page and puts a <font> with the translation in its place, so that
// later writes to the node would go unseen. Here the node goes back beside its translation, emptied. The first
// write to it removes the translation, and the browser can then translate the new text.

/** Each emptied node's translation. @type {WeakMap<Node, Element>} */
const translations = new WeakMap();
/** Each translation's node, and what it said. @type {WeakMap<Node, {node: Text, text: string}>} */
const originals = new WeakMap();

const writes = new MutationObserver(dropTranslations);

/** @param {MutationRecord[]} records */
function dropTranslations(records) {
  for (const { target } of records) {
    translations.get(target)?.remove();
    translations.delete(target);
  }
}

/** @param {Node | null} node @returns {node is Element} */
const isNewTranslation = (node) => node?.nodeName === "FONT" && node.isConnected && !originals.has(node);

/** @param {Text} node @param {Element} translation */
function putBack(node, translation) {
  dropTranslations(writes.takeRecords());
  originals.set(translation, { node, text: node.data });
  translations.set(node, translation);
  node.data = "";
  writes.takeRecords(); // Emptying it is not a write.
  writes.observe(node, { characterData: true });
  translation.before(node);
}

/** When the visitor asks for the original page again, the browser removes its translations. @param {Node} removed */
function restore(removed) {
  const original = originals.get(removed);
  if (original && !removed.isConnected && !original.node.data && translations.get(original.node) === removed)
    original.node.data = original.text;
}

export function followBrowserTranslation() {
  new MutationObserver((records) => {
    for (const { removedNodes, addedNodes, previousSibling, nextSibling } of records) {
      for (const removed of removedNodes) {
        const translation = [...addedNodes, previousSibling, nextSibling].find(isNewTranslation);
        if (removed instanceof Text && !removed.isConnected && translation) putBack(removed, translation);
        else restore(removed);
      }
    }
  }).observe(document.body, { childList: true, subtree: true });
}
