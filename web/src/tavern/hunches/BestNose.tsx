import "./hunches.css";
import { t } from "../../locales/tavern";
import { Avatar } from "../../ui/Avatar";
import { Name } from "../people/Name";
import { personOf } from "../people/people";
import { useTable } from "../visit/context";

/** Whose hunches have done best tonight. During a reveal, its score would tell the verdict. */
export function BestNose() {
  const { view } = useTable();
  const [nose] = view.noses;
  const person = personOf(view, nose?.person);
  if (!nose?.right || !person || view.phase === "showdown") return null;
  return (
    <p class="best-nose">
      <Avatar character={person.character} mood="sly" />
      <small>{t("bestNose")}</small>
      <Name of={person} />
      <span>{t("noseScore", { count: nose.right, hunches: nose.hunches })}</span>
    </p>
  );
}
