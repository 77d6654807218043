import { guide } from "../locales/shake-guide";
import { TWINS } from "../rules/house";
import { Die } from "../ui/Die";
import { Sheet } from "../ui/Sheet";
import { HOUSE_RULES } from "./liars/houseRules";
import { RelatedGames } from "./RelatedGames";

const STEPS = ["gather", "look", "bid", "challenge"] as const;
const RULES = [
  "ruleBid",
  "ruleRaise",
  "ruleWild",
  "ruleChallenge",
  "ruleDice",
  "ruleQuick",
] as const;
const RULINGS = ["rulingOnes", "rulingOpener", "rulingLook", "rulingTracker"] as const;
const HOUSE_TOPICS = HOUSE_RULES.flatMap((name) => {
  const twin = TWINS[name];
  return [name, ...("topics" in twin ? twin.topics : [])];
});
const VARIANTS = ["fly", "doubleKill"] as const;
const QUESTIONS = ["alcohol", "peek", "fair", "shake", "offline", "reload"] as const;

export function Guide({ onClose }: { onClose: () => void }) {
  return (
    <Sheet title={guide("title")} onClose={onClose}>
      <ol class="steps">
        {STEPS.map((step, index) => (
          <li key={step}>
            <Die face={index + 1} decorative />
            <p>
              <strong>{guide(step)}</strong> {guide(`${step}Text`)}
            </p>
          </li>
        ))}
      </ol>
      <div class="topics">
        <details>
          <summary>{guide("rules")}</summary>
          <ul>
            {RULES.map((rule) => (
              <li key={rule}>{guide(rule)}</li>
            ))}
          </ul>
          <h3>{guide("rulings")}</h3>
          <ul>
            {RULINGS.map((rule) => (
              <li key={rule}>{guide(rule)}</li>
            ))}
          </ul>
        </details>
        <details>
          <summary>{guide("houseRules")}</summary>
          <p>{guide("houseRulesText")}</p>
          <Entries topics={HOUSE_TOPICS} />
        </details>
        <details>
          <summary>{guide("variants")}</summary>
          <p>{guide("agreedAloud")}</p>
          <Entries topics={VARIANTS} />
        </details>
        <details>
          <summary>{guide("questions")}</summary>
          <Entries topics={QUESTIONS} />
        </details>
      </div>
      <RelatedGames />
    </Sheet>
  );
}

type Topic = (typeof HOUSE_TOPICS | typeof VARIANTS | typeof QUESTIONS)[number];

function Entries({ topics }: { topics: readonly Topic[] }) {
  return (
    <dl>
      {topics.map((topic) => (
        <div key={topic}>
          <dt>{guide(topic)}</dt>
          <dd>{guide(`${topic}Text`)}</dd>
        </div>
      ))}
    </dl>
  );
}
