import { t } from "../../locales/shake";
import { evening } from "./game";

const typedName = (seat: number) => evening.value.players[seat]?.name.trim() ?? "";

export function nameOf(seat: number): string {
  return typedName(seat) || t("player", { number: seat + 1 });
}

export function initialOf(seat: number): string {
  const [first] = typedName(seat);
  return first?.toUpperCase() ?? String(seat + 1);
}
