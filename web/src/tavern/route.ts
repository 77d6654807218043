/** Pages change without a load, which would silence the sound until the next tap. */

import { signal } from "@preact/signals";

type Route = { page: "home" | "rules" } | { page: "table"; code: string; tv: boolean };

const ROOT = document.baseURI;
// A relative base would otherwise be free to drift as the address changes.
document.querySelector("base")?.setAttribute("href", ROOT);

/** The address of one of the server's paths, under whatever sub-path it is served. */
export function address(path: string): URL {
  return new URL(path.replace(/^\//, ""), ROOT);
}

/** The code that somebody meant, whatever the case, width, spaces or dashes. */
export function readCode(typed: string): string {
  return typed
    .normalize("NFKC")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toUpperCase();
}

function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function here(): Route {
  const [first, second = "", last] = location.pathname
    .slice(address("").pathname.length)
    .split("/");
  const code = readCode(unescaped(second)) || history.state?.code;
  if (first === "t" && code) return { page: "table", code, tv: last === "tv" };
  return { page: first === "rules" ? "rules" : "home" };
}

export const route = signal(here());

export function go(path: string): void {
  history.pushState(null, "", address(path));
  route.value = here();
  scrollTo(0, 0);
}

/** Shows or hides a table's code in the address bar. The history keeps it, for a reload. */
export function addressTable(code: string, tv: boolean, hidden: boolean): void {
  const url = address(`t/${hidden ? "-" : code}${tv ? "/tv" : ""}`);
  url.search = location.search;
  history.replaceState({ code }, "", url);
}

addEventListener("popstate", () => {
  route.value = here();
});
