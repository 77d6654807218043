import { signal } from "@preact/signals";
import type { Review, Story } from "../wire";

export type Fetched<Body> = Body | "loading" | "missing" | "failed";

export const gameId = location.pathname.split("/").findLast(Boolean) ?? "";
export const recordUrl = `api/games/${gameId}`;

export const story = signal<Fetched<Story>>("loading");
export const review = signal<Fetched<Review>>("loading");

/** How long to wait each time that the server is busy. Live tables come first there. */
const WAITS_S = [1, 2, 3, 5, 8, 13, 21, 34];

async function get<Body>(part: string): Promise<Fetched<Body>> {
  try {
    for (const wait of WAITS_S) {
      const reply = await fetch(`${recordUrl}/${part}`);
      if (reply.ok) return await reply.json();
      if (reply.status !== 429) return reply.status === 404 ? "missing" : "failed";
      await new Promise((resume) => setTimeout(resume, 1000 * wait));
    }
  } catch {
    // No connection, or a reply that was cut short.
  }
  return "failed";
}

export async function fetchReview(): Promise<void> {
  review.value = "loading";
  review.value = await get<Review>("review");
}

export async function fetchGame(): Promise<void> {
  story.value = "loading";
  story.value = await get<Story>("story");
  if (typeof story.value !== "string") await fetchReview();
}
