/**
 * Keeps the one-phone pages for use offline. It answers for those pages and their files and for
 * nothing else, so the Tavern and the API always come from the server. A new version takes over
 * without reloading anything: an open page plays on, and the next one to load is the new one.
 */

declare const self: ServiceWorkerGlobalScope;
/** Put in front of this script by the build. */
declare const BUILD: { version: string; files: string[] };

const { scope } = self.registration;
const FAMILY = `bluffhouse ${scope} `;
const CACHE = FAMILY + BUILD.version;
const EXPORTED = self.location.search === "?exported";
const PATIENCE_MS = 2000;

async function download(file: string): Promise<[string, Response]> {
  const response = await fetch(file, { cache: file.startsWith("assets/") ? "default" : "reload" });
  if (!response.ok) throw new Error(`${file} came with status ${response.status}`);
  // A copy, because a response that was redirected (some hosts drop ".html") cannot open a page.
  return [file, new Response(await response.blob(), response)];
}

async function install(): Promise<void> {
  const files = await Promise.all(BUILD.files.map(download));
  // Caches are listed oldest first, and this one must be last even after a return to an old version.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([file, response]) => cache.put(file, response)));
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  // The version before this one stays, as a page that is still open may want another language.
  const ours = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  await Promise.all(ours.slice(0, -2).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function kept(file: string, request: Request, cacheName?: string): Promise<Response> {
  return (await caches.match(file, { cacheName, ignoreVary: true })) ?? fetch(request);
}

/** The host's own answer, unless it is an error or is slow to come. */
async function promptly(request: Request): Promise<Response> {
  const response = await fetch(request, { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (response.type === "opaqueredirect") return response;
  if (!response.ok) throw new Error(`${request.url} came with status ${response.status}`);
  return new Response(await response.blob(), response);
}

function answer(request: Request): Promise<Response> | Response | undefined {
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, "");
  const file = BUILD.files.find((name) => name === path || name === `${path}.html`);
  if (file) return kept(file, request, CACHE);
  // The kept page finds its files only from the address without a last slash.
  if (!EXPORTED && /^(shake|wheel)\/$/.test(path)) return Response.redirect(path.slice(0, -1));
  // An asset's name holds a hash of its content, so no copy of one can be stale.
  if (path.startsWith("assets/")) return kept(path, request);
  if (EXPORTED && (path === "" || path === "index.html")) {
    return promptly(request).catch(() => kept("shake.html", request, CACHE));
  }
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const response = answer(event.request);
  if (response) event.respondWith(response);
});
