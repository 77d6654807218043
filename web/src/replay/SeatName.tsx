import { t } from "../locales/replay";
import { Name } from "../ui/Name";
import type { Story } from "../wire";

export function nameOf({ names }: Story, seat: number): string {
  return names[seat] || t("player", { number: seat + 1 });
}

export function SeatName({ story, seat }: { story: Story; seat: number }) {
  const company = story.names.map((_, each) => nameOf(story, each));
  return <Name name={nameOf(story, seat)} company={company} />;
}
