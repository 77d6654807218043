import { signal } from "@preact/signals";
import { exported } from "./site";

export const keptOffline = signal(false);

/** Starts the service worker, which browsers refuse over plain http or an untrusted certificate. */
export async function keepOffline(): Promise<void> {
  try {
    await navigator.serviceWorker.register(exported ? "sw.js?exported" : "sw.js");
    await navigator.serviceWorker.ready;
    keptOffline.value = true;
  } catch {
    // The open page still works; the menu says that the next visit needs the network.
  }
}
