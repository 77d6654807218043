/**
 * Dice Shake and the wheels are one page at two addresses. Going between them loads nothing, so
 * it needs no signal, and a round, which lives in the page's memory, is still there afterwards.
 */

import { signal } from "@preact/signals";

/** `bluffhouse export` marks its pages: a static host has no Tavern, and no /shake without .html. */
export const exported = "exported" in document.documentElement.dataset;

const ROOT = document.baseURI;
// A relative base would otherwise be free to drift as the address changes.
document.querySelector("base")?.setAttribute("href", ROOT);

type Place = { page: "shake" | "wheel"; hash: string };

function addressed(): Place {
  const path = location.href.slice(ROOT.length);
  return { page: path.startsWith("wheel") ? "wheel" : "shake", hash: location.hash };
}

export const here = signal(addressed());

addEventListener("popstate", () => {
  here.value = addressed();
});

/** The props of a link. */
export function linkTo(page: Place["page"], hash = "") {
  const href = `${page}${exported ? ".html" : ""}${hash}`;
  const onClick = (click: MouseEvent) => {
    if (click.ctrlKey || click.metaKey || click.shiftKey) return;
    click.preventDefault();
    history.pushState(null, "", href);
    here.value = addressed();
  };
  return { href, onClick };
}
