import "./rules.css";
import { useEffect } from "preact/hooks";
import { pieces } from "../../locales/pieces";
import { t } from "../../locales/tavern";
import { rules } from "../../locales/tavern-rules";
import { SideIcon } from "../../kits/wheel/SurvivalWheel";
import { GameArt } from "../parts/GameArt";
import { PageTop } from "../parts/PageTop";
import { useTitle } from "../parts/useTitle";

type Line = Parameters<typeof rules>[0];

/** Each chapter's lines in order, F for a fixed rule and H for a House rule. */
const CHAPTERS = {
  game: "FHFFFHF",
  wheel: "FHHFH",
  cards: "FFHFHFFHHFHFH",
  sifter: "FFFFHFFHFH",
  pace: "HHHH",
  chance: "FHHHHHHHH",
};
type Chapter = keyof typeof CHAPTERS;

function title(chapter: Chapter): string {
  const mine = chapter === "game" || chapter === "wheel" || chapter === "chance";
  return mine ? rules(chapter) : t(chapter);
}

export function RulesPage() {
  const chapters = Object.keys(CHAPTERS) as Chapter[];
  useTitle(rules("title"));
  // The chapter that a link names was not yet there when the page loaded.
  useEffect(() => {
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }, []);
  return (
    <main class="rules">
      <PageTop />
      <h1>{rules("title")}</h1>
      <p>{rules("intro")}</p>
      <p class="muted">
        <b class="house">{rules("house")}</b> {rules("houseMeans")}
      </p>
      <nav aria-label={rules("contents")}>
        {chapters.map((chapter) => (
          <a key={chapter} class="button secondary" href={`rules#${chapter}`}>
            {title(chapter)}
          </a>
        ))}
      </nav>
      {chapters.map((chapter) => (
        <section key={chapter} id={chapter}>
          <h2>
            {(chapter === "cards" || chapter === "sifter") && <GameArt game={chapter} />}
            {title(chapter)}
          </h2>
          <ul>
            {[...CHAPTERS[chapter]].map((kind, index) => (
              <li key={index}>
                {kind === "H" && <b class="house">{rules("house")}</b>}{" "}
                {rules(`${chapter}${index + 1}` as Line)}
              </li>
            ))}
          </ul>
          {chapter === "wheel" && <Penalties />}
        </section>
      ))}
      <a class="button secondary" href="shake">
        {rules("shakeRules")}
      </a>
    </main>
  );
}

function Penalties() {
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{rules("healthLost")}</th>
          {(["balloon", "bomb"] as const).map((side) => (
            <th key={side} scope="col">
              <SideIcon side={side} /> {pieces(side)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[rules("normalChallenge"), t("strongChallenge")].map((challenge, extra) => (
          <tr key={challenge}>
            <th scope="row">{challenge}</th>
            <td>{extra}</td>
            <td>{extra + 1}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
