import { signal } from "@preact/signals";
import { explain } from "./net/api";

const SHOWN_MS = 5000;

const message = signal("");
let timer: ReturnType<typeof setTimeout> | undefined;

export function toast(text: string): void {
  message.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => {
    message.value = "";
  }, SHOWN_MS);
}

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
