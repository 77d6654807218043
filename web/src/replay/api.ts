import { signal } from "@preact/signals";
import { type Fetched, get } from "../coach/fetched";
import type { Review, Story } from "../wire";

export const gameId = location.pathname.split("/").findLast(Boolean) ?? "";
export const recordUrl = `api/games/${gameId}`;

export const story = signal<Fetched<Story>>("loading");
export const review = signal<Fetched<Review>>("loading");

export async function fetchReview(): Promise<void> {
  review.value = "loading";
  review.value = await get<Review>(`${recordUrl}/review`);
}

export async function fetchGame(): Promise<void> {
  story.value = "loading";
  story.value = await get<Story>(`${recordUrl}/story`);
  if (typeof story.value !== "string") await fetchReview();
}
