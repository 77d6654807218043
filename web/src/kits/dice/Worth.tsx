import "./worth.css";
import { bonus, type Shown } from "../../rules/verdict";

/** What a hand adds to the count, where a house rule makes that a surprise. */
export function Worth(shown: Shown) {
  return bonus(shown) ? <b class="worth">+{shown.worth}</b> : null;
}
