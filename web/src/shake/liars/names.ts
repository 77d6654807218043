import { t } from "../../locales/shake";
import { numberOf } from "./evening";
import { evening } from "./game";

const typedName = (seat: number) => evening.value.players[seat]?.name.trim() ?? "";

export function numberedName(seat: number): string {
  return t("player", { number: numberOf(evening.value, seat) });
}

export function nameOf(seat: number): string {
  return typedName(seat) || numberedName(seat);
}

export function initialOf(seat: number): string {
  const [first] = typedName(seat);
  return first?.toUpperCase() ?? String(numberOf(evening.value, seat));
}
