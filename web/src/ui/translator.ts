/**
 * A browser's translator swaps the page's text nodes for <font> elements, and Preact would go on
 * writing to nodes that are no longer shown. So a swapped node goes back in place of its
 * translation just before Preact touches it. The translator then does that one text again.
 */

const translations = new WeakMap<Node, Element>();
/** Neighbouring texts may share one translation. */
const originals = new WeakMap<Node, Text[]>();

function translationOf(text: Node): Element | undefined {
  const font = translations.get(text);
  return font?.parentNode ? font : undefined;
}

/** Returns what stands in the node's place, once any translation has made way. */
function untranslated(node: Node): Node {
  const font = translationOf(node) ?? node;
  const texts = originals.get(font);
  if (!texts) return node;
  (font as Element).replaceWith(...texts);
  return font === node ? (texts[0] as Text) : node;
}

function follow(text: Text, font: Element, parent: Node): void {
  translations.set(text, font);
  originals.set(font, [...(originals.get(font) ?? []), text]);
  const native = (name: string, node: Node = translationOf(text) ?? text) =>
    Reflect.get(Text.prototype, name, node);
  Object.defineProperties(text, {
    parentNode: { configurable: true, get: () => native("parentNode") },
    nextSibling: { configurable: true, get: () => native("nextSibling") },
    remove: { configurable: true, value: () => Text.prototype.remove.call(untranslated(text)) },
    data: {
      configurable: true,
      get: () => native("data", text),
      set: (data) => Reflect.set(Text.prototype, "data", data, untranslated(text)),
    },
  });
  const insertBefore = (node: Node, next: Node | null) =>
    // The translator's own insertions, of a <font>, must leave its other work alone.
    node.nodeName === "FONT"
      ? Node.prototype.insertBefore.call(parent, node, next)
      : Node.prototype.insertBefore.call(parent, untranslated(node), next && untranslated(next));
  Object.assign(parent, { insertBefore, moveBefore: insertBefore });
}

export function bearTranslation(): void {
  new MutationObserver((changes) => {
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
    const fonts = new Set<Node | null>(added.filter((node) => node.nodeName === "FONT"));
    if (!fonts.size) return;
    for (const { target, addedNodes, removedNodes, previousSibling, nextSibling } of changes) {
      const nearby = [...addedNodes, previousSibling, nextSibling].filter((it) => fonts.has(it));
      const font = nearby.find((it) => !originals.has(it as Node)) ?? nearby[0];
      for (const node of removedNodes) {
        if (font && node instanceof Text) follow(node, font as Element, target);
      }
    }
  }).observe(document.body, { subtree: true, childList: true });
}
