/**
 * A kit is all that the pages know of one kind of round, or of one penalty: how it is drawn, told
 * and heard. Each has a folder, with a side for a live table (phones and the TV) and one for the
 * replay, so that neither page downloads the other's.
 */

import type { ComponentChildren, FunctionComponent as View } from "preact";
import type { Bid } from "../rules/bidding";
import type { NumberOption, OptionName, Options } from "../rules/games";
import type { Beat } from "../tavern/showdown/beat";
import type {
  Action,
  Honour,
  LastRound,
  OpenClaim,
  OpenHand,
  Payment,
  Review,
  SeatMove,
  Story,
  StoryRound,
  StoryStep,
  Suit,
  TableView,
} from "../wire";

/** A bid or a play, as everybody hears it. */
export type Said = Partial<Bid> & { seat: number; count: number; suit?: Suit };

/** The names of the house rules' calls, each of which needs only its string. */
export type CallKind = Exclude<Action, SeatMove["do"] | "strong">;

/** The call that a round ended on. A challenge is none. */
export function callThatEnded({ ending }: LastRound): CallKind | undefined {
  return ending === "challenge" || ending === "strong" ? undefined : (ending as CallKind);
}

/** The house rules that have a line to explain them. */
export type Explained = Exclude<OptionName, NumberOption> | "dudoOnes" | "lastRound";

/** Which rules matter now: to all, to whoever holds this hand, and to a verdict just given. */
export type RulesAtWork = {
  inTurn?(view: TableView): (Explained | false)[];
  inHand(view: TableView): (Explained | false)[];
  revealed(last: LastRound, view: TableView): (Explained | false)[];
};

type Tip = [art: ComponentChildren, words: string];
type Seated = { seat: number };

export type RoundKit = {
  Art: View;
  howTo(view: TableView): Tip[];
  guide(moment: "open" | "wait" | "answer" | "reveal", view: TableView): string;
  rulesAtWork: RulesAtWork;

  /** The round's bids or plays, in order. */
  claims(view: TableView): Said[];
  ClaimSign: View<{ said: Said }>;
  claimInWords(said: Said): string;
  /** The sentence in which `name` makes a claim. */
  says(name: string, claim: string): string;

  /** The middle of the table. */
  Centre: View;
  /** What a seat holds, as the others see it. */
  Stash: View<Seated>;
  /** One's own hand, unless it is part of the controls. */
  OwnHand?: View;
  Controls: View;
  handInWords(view: TableView): string[];
  stashInWords?(view: TableView, seat: number): string;
  /** What holds for the whole round. */
  termsInWords(view: TableView): string;
  /** What a glance at the middle of the table adds to that. */
  centreInWords?(view: TableView): string;
  /** For a player who has no claim to answer, and for one who has. */
  openPrompt(view: TableView): string;
  answerPrompt(): string;
  /** Why the rules make the challenge: as it is about to be made, and afterwards. */
  forcedPrompt(about: About): string;
  forcedInWords(about: About, claim: string, strong: boolean): string;

  /** The claim that the round ended on, and what was turned up, by seat. */
  lastClaim(last: LastRound): Said;
  turnedUp(last: LastRound): Record<number, TableView["hand"]>;
  /** How many things the reveal shows one by one. */
  toShow(last: LastRound): number;
  /** As far as the beat has come, or with none, all of it. */
  Evidence: View<{ last: LastRound; beat?: Beat }>;
  Progress?: View<{ last: LastRound; beat: Beat }>;
  verdictInWords(last: LastRound): string;
  /** The same, for a round that is past. */
  findingInWords(last: LastRound): string;

  honouredClaim(honour: Honour): string;
  honouredBluff(honour: Honour): string;

  sounds: { deal(): void; claim(said: Said): void; show(shown: number): void };
};

/** Whom a sentence is about. `you` ends its key, when it is about its reader. */
export type About = { name: string; you: "You" | "" };

export type Luck = { last: LastRound; payment: Payment; beat: Beat };

export type PenaltyKit = {
  /** Options without which a table cannot play it. */
  needs?: Options;
  howTo(): Tip;
  /** How near a seat is to losing the game. */
  Standing: View<Seated>;
  standingInWords(view: TableView, seat: number): string;
  /** What is at stake in this round. */
  Corner?: View;
  stakesInWords?(view: TableView): string;

  /** What the players choose before a deal. */
  choosing?: {
    Centre: View;
    Stash: View<Seated>;
    Controls: View;
    prompt(view: TableView): string;
    explained(): string;
    guide(view: TableView): string;
    sound(): void;
  };

  /** What a loser is in for, and what it then cost. */
  owes(loser: About): string;
  paidInWords(loser: About, payment: Payment, out: boolean): string;
  guide?(last: LastRound): string;

  /** Chance's part in a payment, which has a pause of its own. */
  luck?: {
    Drama: View<Luck>;
    title(): string;
    /** Whether it shakes the screen. */
    blasts(payment: Payment): boolean;
    sound(payment: Payment, mine: boolean): void;
  };
};

/** What happened in a step, and the truth behind it. */
export type Caption = [event: string, truth: string];
export type Moment = { story: Story; step: StoryStep; round: StoryRound };

export type RoundReplayKit = {
  Terms?: View<Moment>;
  Pieces: View<{ hand: OpenHand; counting: boolean }>;
  StandingClaim: View<{ claim: OpenClaim }>;
  dealt(round: StoryRound): Caption;
  claimed(name: string, claim: OpenClaim): Caption;
  honouredBluff(honour: Honour): string;
  honouredCall(honour: Honour, against: string): string;
};

export type PenaltyReplayKit = {
  Stakes?: View<Moment>;
  Standing: View<Moment & Seated>;
  /** The middle of the table, at a deal and at a payment. */
  Centre?: View<Moment>;
  /** Tells chance's part in a payment. */
  paid?(name: string, payment: Payment, out: boolean): Caption;
  /** The coach on what the players chose before a deal. */
  ChoicesNote?: View<Moment & { review: Review }>;
};
