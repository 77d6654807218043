import "./rules.css";
import { useEffect } from "preact/hooks";
import { SIDES, SideIcon } from "../../kits/wheel/SurvivalWheel";
import { pieces } from "../../locales/pieces";
import { t } from "../../locales/tavern";
import { rules } from "../../locales/tavern-rules";
import { GameArt } from "../parts/GameArt";
import { PageTop } from "../parts/PageTop";
import { useTitle } from "../parts/useTitle";
import { chapters } from "./chapters";

export function RulesPage() {
  const all = chapters();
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
        <b class="ruling">{rules("ruling")}</b> {rules("rulingMeans")}
      </p>
      <nav aria-label={rules("contents")}>
        {all.map(({ id, title }) => (
          <a key={id} class="button secondary" href={`rules#${id}`}>
            {title}
          </a>
        ))}
      </nav>
      {all.map(({ id, title, game, lines }) => (
        <section key={id} id={id}>
          <h2>
            {game && <GameArt game={game} />}
            {title}
          </h2>
          <ul>
            {lines.map((line) => (
              <li key={line.text}>
                {line.ruling && <b class="ruling">{rules("ruling")}</b>}
                {line.title && <b>{line.title}</b>} {line.text}
              </li>
            ))}
          </ul>
          {id === "wheel" && <SpinCosts />}
        </section>
      ))}
      <a class="button secondary" href="shake">
        {rules("shakeRules")}
      </a>
    </main>
  );
}

function SpinCosts() {
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{rules("healthLost")}</th>
          {SIDES.map((side) => (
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
