import "./board.css";
import { pieces } from "../../locales/pieces";
import { t } from "../../locales/tavern";
import { Card, SuitSign } from "../../ui/Card";
import { SideIcon } from "../../kits/wheel/SurvivalWheel";
import type { Suit, TableView } from "../../wire";
import { useTable } from "../visit/context";
import { diceInPlay } from "../telling/words";
import { Claim } from "./Claim";
import { Seat } from "./Seat";

/** Where the seats lie, clockwise from the player's own, for each size of table. */
const SIDES: Record<number, string[]> = {
  2: ["near", "far"],
  3: ["near", "left", "right"],
  4: ["near", "left", "far", "right"],
};

function sideOf({ seats, you }: TableView, seat: number): string {
  return SIDES[seats.length]?.[(seat - (you ?? 0) + seats.length) % seats.length] ?? "far";
}

export function Board() {
  const { view } = useTable();
  return (
    <div class="board">
      <div class="felt" />
      <div class="centre">
        {view.phase === "vote" ? <Ballot /> : view.suit ? <Pile suit={view.suit} /> : <Bidding />}
      </div>
      <ol class="seats" aria-label={t("seats")}>
        {view.seats.map((_, seat) => (
          <Seat key={seat} seat={seat} side={sideOf(view, seat)} />
        ))}
      </ol>
    </div>
  );
}

function Ballot() {
  const { view } = useTable();
  const voters = view.health?.filter(Boolean).length ?? 0;
  return (
    <>
      <p class="caption">{t("secretVote")}</p>
      <p class="ballot">
        <SideIcon side="balloon" />
        <SideIcon side="bomb" />
      </p>
      <p class="footnote">{t("votesIn", { votes: voters - view.to_move.length, voters })}</p>
    </>
  );
}

function Pile({ suit }: { suit: Suit }) {
  const { view } = useTable();
  const play = view.last_play;
  return (
    <>
      <p class="caption">{t("trueSuit")}</p>
      <p class="true-suit">
        <SuitSign suit={suit} /> {pieces(suit)}
      </p>
      {play ? (
        <p key={view.plays.length} class={`pile from-${sideOf(view, play.seat)}`}>
          {Array.from({ length: play.count }, (_, place) => (
            <span key={place} style={{ "--place": place, "--turn": place - (play.count - 1) / 2 }}>
              <Card />
            </span>
          ))}
        </p>
      ) : (
        <p class="pile footnote">{t("jokersAreTrue")}</p>
      )}
    </>
  );
}

function Bidding() {
  const { view } = useTable();
  return (
    <>
      <p class="caption">{t(view.bid ? "standingBid" : "noBidYet")}</p>
      <p key={view.bids.length} class="standing-bid">
        {view.bid ? <Claim said={view.bid} suit={null} /> : <span aria-hidden="true">?</span>}
      </p>
      <p class="footnote">
        {t("diceInPlay", { count: diceInPlay(view) })}
        <br />
        {t("onesAreWild")}
      </p>
    </>
  );
}
