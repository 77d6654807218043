/** `bluffhouse export` marks its pages: a static host has no Tavern, and no /shake without .html. */
export const exported = "exported" in document.documentElement.dataset;

export function pageUrl(page: "shake" | "wheel"): string {
  return exported ? `${page}.html` : page;
}
