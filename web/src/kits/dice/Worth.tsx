import "./worth.css";

/** What a hand adds to the count, where a straight or five of a kind makes that a surprise. */
export function Worth({ worth, counted }: { worth: number; counted: boolean[] }) {
  return worth === counted.filter(Boolean).length ? null : <b class="worth">+{worth}</b>;
}
