import { Name as NameAmong } from "../../ui/Name";
import { useTable } from "../visit/context";
import { everyName } from "./people";

export function Name({ of }: { of: { name: string } }) {
  return <NameAmong name={of.name} company={everyName(useTable().view)} />;
}
