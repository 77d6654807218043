import { mount } from "../ui/mount";
import "./tavern.css";
import { useEffect, useState } from "preact/hooks";
import { loadStrings } from "../locales/language";
import { FairnessAlarm } from "./fairness/Fairness";
import { Home } from "./home/Home";
import { Waiting } from "./parts/Waiting";
import { route } from "./route";
import { TablePage } from "./visit/TablePage";

/** The rules are long, so only their readers download them. */
function Rules() {
  const [page, setPage] = useState(<Waiting />);
  useEffect(() => {
    import("./rules/RulesPage").then(async ({ RulesPage }) => {
      await loadStrings();
      setPage(<RulesPage />);
    });
  }, []);
  return page;
}

function Tavern() {
  const at = route.value;
  return (
    <>
      {at.page === "home" && <Home />}
      {at.page === "rules" && <Rules />}
      {at.page === "table" && <TablePage key={`${at.code}${at.tv}`} code={at.code} tv={at.tv} />}
      <FairnessAlarm />
    </>
  );
}

mount(<Tavern />);
