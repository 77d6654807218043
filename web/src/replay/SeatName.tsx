import { Name } from "../ui/Name";
import type { Story } from "../wire";
import { nameOf } from "./words";

export function SeatName({ story, seat }: { story: Story; seat: number }) {
  const company = story.names.map((_, each) => nameOf(story, each));
  return <Name name={nameOf(story, seat)} company={company} />;
}
