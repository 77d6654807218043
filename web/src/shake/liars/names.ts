import { t } from "../../locales/shake";
import { evening } from "./game";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u202a-\u202e]/;

const typedName = (seat: number) => evening.value.players[seat]?.name.trim() ?? "";

export function nameOf(seat: number): string {
  const name = typedName(seat) || t("player", { number: seat + 1 });
  // Isolated, a name that runs from right to left leaves the sentence round it in order.
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

export function initialOf(seat: number): string {
  const [first] = typedName(seat);
  return first?.toUpperCase() ?? String(seat + 1);
}
