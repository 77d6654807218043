/** Follows a record's moves, and makes each move of chance again from the game's key. */

import { Stream } from "../../chance/stream";
import type { Bid, Call, Challenge, Deal, Move, Play, Side, Sip, Spin, Suit } from "../../wire";
import { CHALLENGE } from "../diceTerms";
import type { Ended, Rulebook } from "../rulebook";
import { PENALTY_RULES } from "./penalties";
import { type Hand, ROUND_RULES } from "./rounds";

/** A round as the key gives it. */
export type Redrawn = Ended & { hands: Hand[]; suit?: Suit; votes: Side[]; luck: (Spin | Sip)[] };

export class Redraw {
  readonly rounds: Redrawn[] = [];
  private readonly lives: number[];
  private readonly timesLost: number[];
  private votes: Side[] = [];
  private claim: Bid | Play | undefined;
  /** The losers who wait for chance, in the order in which they pay. */
  private owing: { seat: number; strong: boolean }[] = [];

  constructor(
    private readonly key: Uint8Array,
    private readonly book: Rulebook,
    players: number,
  ) {
    this.lives = Array(players).fill(book.lives);
    this.timesLost = Array(players).fill(0);
  }

  /** Returns the move that chance should have made in this one's place, or a player's as it is. */
  follow(move: Move): Move | undefined {
    switch (move.do) {
      case "deal":
        return this.owing.length ? undefined : this.deal();
      case "spin":
      case "sip":
        return this.tryLuck(move.do);
      case "vote":
        this.votes[move.seat] = move.for;
        return move;
      case "bid":
      case "play":
        this.claim = move;
        return move;
      case "challenge":
      case "call":
        this.judge(move);
        return move;
      case "pass":
        return move;
    }
  }

  private get round(): Redrawn {
    return this.rounds.at(-1) as Redrawn;
  }

  private deal(): Deal {
    const { book, rounds } = this;
    const sizes = this.lives.map(
      (left) => left && (PENALTY_RULES[book.penalty].handSize?.(left) ?? book.handSize),
    );
    const dealt = ROUND_RULES[book.round].deal(
      new Stream(this.key, `deal/${rounds.length + 1}`),
      sizes,
      book,
    );
    rounds.push({ ...dealt, sizes, votes: this.votes, losers: [], luck: [] });
    this.votes = [];
    return { do: "deal", ...dealt };
  }

  private judge(ending: Challenge | Call): void {
    const { book, round, lives } = this;
    const [{ seat }, claim] = [ending, this.claim as Bid | Play];
    const twist = book.twists.find(({ isDue }) => isDue(round.sizes, this.rounds.slice(0, -1)));
    const kind = ending.do === "call" && ending.kind;
    const call = book.dice.calls.find((each) => each.kind === kind) ?? CHALLENGE;
    round.losers = ROUND_RULES[book.round].losers({ claim, caller: seat, call }, round, {
      ...book,
      dice: { ...book.dice, ...twist?.terms },
    });
    if (call.rewards && !round.losers.includes(seat))
      lives[seat] = Math.min(book.lives, (lives[seat] ?? 0) + 1);
    const raised = ending.do === "challenge" && !!ending.strong;
    this.owing = round.losers.map((loser) => ({
      seat: loser,
      strong: raised && (round.losers.length === 1 || loser === seat),
    }));
    while (this.owing.length && !PENALTY_RULES[book.penalty].outcomes) this.pay(null);
  }

  private tryLuck(kind: string): Spin | Sip | undefined {
    const [loser] = this.owing;
    if (!loser) return;
    const { votes, luck } = this.round;
    const outcomes =
      PENALTY_RULES[this.book.penalty].outcomes?.(votes, this.timesLost[loser.seat] ?? 0) ?? [];
    const label = `${kind}/${this.rounds.length}${luck.length ? `/${luck.length + 1}` : ""}`;
    const outcome = outcomes[new Stream(this.key, label).below(outcomes.length)] as Spin | Sip;
    luck.push(outcome);
    this.pay(outcome);
    return outcome;
  }

  private pay(outcome: Spin | Sip | null): void {
    for (const { seat, strong } of this.owing.splice(0, 1)) {
      const cost = PENALTY_RULES[this.book.penalty].cost(outcome, strong);
      this.lives[seat] = Math.max(0, (this.lives[seat] ?? 0) - cost);
      this.timesLost[seat] = (this.timesLost[seat] ?? 0) + 1;
    }
  }
}
