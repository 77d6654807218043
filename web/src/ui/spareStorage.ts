/**
 * Holds what web storage refuses, in the tab's history entry. That outlives a reload, no other site
 * can read it, and it is all that is left where a browser blocks cookies and storage together.
 */

const spares: Record<string, string | undefined> = { ...history.state?.spares };
let carrying = false;

export function spare(key: string): string | undefined {
  return spares[key];
}

export function keepSpare(key: string, json: string | undefined): void {
  if (spares[key] === json) return;
  spares[key] = json;
  carry();
  rewriteEntry();
}

function rewriteEntry(): void {
  try {
    history.replaceState(history.state, "");
  } catch {
    // Safari allows only so many in a row. The next one writes everything.
  }
}

/** From now on, every entry that this page makes or returns to holds the spares. */
function carry(): void {
  if (carrying) return;
  carrying = true;
  for (const method of ["pushState", "replaceState"] as const) {
    const write = history[method].bind(history);
    history[method] = (state, ...rest) => write({ ...state, spares }, ...rest);
  }
  addEventListener("popstate", rewriteEntry);
}

if (Object.keys(spares).length) carry();
