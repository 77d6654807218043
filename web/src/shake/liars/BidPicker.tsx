import { t } from "../../locales/shake";
import { Button } from "../../ui/Button";
import { Die } from "../../ui/Die";
import { Icon, PLUS } from "../../ui/Icon";
import { type Bid, FACES, isLegal, lowestCount } from "./bids";

type Props = { bid: Bid; standing?: Bid | undefined; dice: number; onChange: (bid: Bid) => void };

/** Reaches every bid that beats the standing one, and no other. */
export function BidPicker({ bid, standing, dice, onChange }: Props) {
  // Unlike `disabled`, `aria-disabled` leaves the keyboard's focus where it is.
  const offer = (other: Bid) => {
    const legal = isLegal(other, standing, dice);
    return { "aria-disabled": !legal, onClick: () => legal && onChange(other) };
  };
  return (
    <div class="picker">
      <div class="stepper">
        <Button data-repeats aria-label={t("fewer")} {...offer({ ...bid, count: bid.count - 1 })}>
          <Icon path="M5 12h14" />
        </Button>
        <output aria-label={t("howManyDice")}>{bid.count}</output>
        <Button data-repeats aria-label={t("more")} {...offer({ ...bid, count: bid.count + 1 })}>
          <Icon path={PLUS} />
        </Button>
      </div>
      <div class="faces">
        {FACES.map((face) => (
          <button
            key={face}
            type="button"
            aria-label={t("face", { face })}
            aria-pressed={face === bid.face}
            {...offer({ face, count: Math.max(bid.count, lowestCount(face, standing)) })}
          >
            <Die face={face} state={face === bid.face ? "counted" : "dimmed"} decorative />
          </button>
        ))}
      </div>
    </div>
  );
}
