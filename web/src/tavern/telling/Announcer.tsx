import { signal } from "@preact/signals";

const asked = signal({ text: "", times: 0 });

/** Has a screen reader say something now, even if it has just said the same. */
export function speak(text: string): void {
  const times = asked.peek().times + 1;
  asked.value = { text, times };
  // It may be a hand, which must not linger for a reader to stumble on.
  setTimeout(() => {
    if (asked.peek().times === times) asked.value = { text: "", times };
  }, 5000);
}

export function Announcer({ news }: { news: string }) {
  return (
    <div class="visually-hidden">
      <p role="status" data-news>
        {news}
      </p>
      <p role="status" data-asked>
        <span key={asked.value.times}>{asked.value.text}</span>
      </p>
    </div>
  );
}
