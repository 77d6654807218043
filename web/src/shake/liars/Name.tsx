import { Name as NameInCompany } from "../../ui/Name";
import { evening } from "./game";
import { nameOf } from "./names";

export function Name({ seat }: { seat: number }) {
  const company = evening.value.players.map((_, each) => nameOf(each));
  return <NameInCompany name={nameOf(seat)} company={company} />;
}
