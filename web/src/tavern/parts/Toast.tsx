import { signal } from "@preact/signals";
import { explain } from "../net/api";
import { route } from "../route";

const SHOWN_MS = 5000;

const message = signal("");
let timer: ReturnType<typeof setTimeout> | undefined;

export function toast(text: string): void {
  message.value = text;
  clearTimeout(timer);
  timer = setTimeout(clearToast, SHOWN_MS);
}

/** What was said of one screen must not be read as said of the next. */
export function clearToast(): void {
  message.value = "";
}

route.subscribe(clearToast);

/** Says why, if the work is refused. Resolves to whether it was done. */
export async function attempt(work: Promise<unknown>): Promise<boolean> {
  try {
    await work;
    return true;
  } catch (error) {
    toast(explain(error));
    return false;
  }
}

/** A sheet covers the page's toast, so one that makes requests holds its own. */
export function Toast() {
  return (
    <p class="toast" role="alert">
      {message.value}
    </p>
  );
}
