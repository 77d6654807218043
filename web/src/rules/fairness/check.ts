/** Works a game's deals and spins out again from its seed, and holds them against what was seen. */

import { bytesToHex, concatBytes, hexToBytes, Stream, sha256 } from "../../chance/stream";
import type { Card, Move, Side, Slices, Suit } from "../../wire";

type Hand = (number | Card)[];

export type GameRecord = {
  game: string;
  players: number;
  moves: Move[];
  fair: { commitment: string; seed: string; salts?: string[] };
};

export type SeenRound = {
  /** By seat: one's own hand, and whatever a challenge showed. */
  hands?: Record<number, Hand>;
  vote?: Side;
  suit?: Suit;
  wheel?: Slices;
  spin?: Side;
};

/** What one browser saw of a game. */
export type Seen = {
  commitment: string;
  salts: string[];
  /** Its own salt, if the table accepted one and the player had a seat. */
  salt: string | null;
  seat: number | null;
  rounds: Record<number, SeenRound>;
};

export type Fault = { kind: "record" | "seed" | "salt" | "deal" | "spin"; round?: number };

type Round = { hands: Hand[]; suit?: Suit; votes: Side[]; wheel: Slices; spin: Side };

const HAND_SIZE = 5;
const SLICES_BEFORE_VOTES = 2;
const SUITS: Suit[] = ["hearts", "spades", "royal"];
const DECK: Card[] = [...SUITS.flatMap((suit) => Array(6).fill(suit)), "big_joker", "small_joker"];

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

function holds(hand: Hand, part: Hand): boolean {
  const copies = (within: Hand, piece: unknown) => within.filter((each) => each === piece).length;
  return part.every((piece) => copies(part, piece) <= copies(hand, piece));
}

/** The round that the key gives, in which the seats that voted are dealt in. */
function draw(key: Uint8Array, number: number, record: GameRecord, votes: Side[]): Round {
  const dealer = new Stream(key, `deal/${number}`);
  const suit = record.game === "cards" ? SUITS[dealer.below(SUITS.length)] : undefined;
  const deck = suit && dealer.shuffled(DECK);
  const hands = Array.from({ length: record.players }, (_, seat) => {
    if (!votes[seat]) return [];
    return deck ? deck.splice(0, HAND_SIZE) : dealer.dice(HAND_SIZE);
  });
  const slices = (side: Side) => SLICES_BEFORE_VOTES + votes.filter((v) => v === side).length;
  const wheel = { balloons: slices("balloon"), bombs: slices("bomb") };
  const landing = new Stream(key, `spin/${number}`).below(wheel.balloons + wheel.bombs);
  return { hands, suit, votes, wheel, spin: landing < wheel.bombs ? "bomb" : "balloon" };
}

function compare(seen: Seen, record: GameRecord): Fault | null {
  const { commitment, seed, salts = [] } = record.fair;
  const opened = bytesToHex(sha256(hexToBytes(seed)));
  if (opened !== seen.commitment || opened !== commitment || seed.length !== 64) {
    return { kind: "seed" };
  }
  if (!same(salts, seen.salts) || (seen.salt && !salts.includes(seen.salt))) {
    return { kind: "salt" };
  }
  const key = sha256(concatBytes(...[seed, ...salts].map(hexToBytes)));
  const rounds: Round[] = [];
  let votes: Side[] = [];
  for (const move of record.moves) {
    if (move.do === "vote") votes[move.seat] = move.for;
    if (move.do === "deal") {
      const round = draw(key, rounds.length + 1, record, votes);
      rounds.push(round);
      votes = [];
      if (!same(move.hands, round.hands) || (move.suit ?? undefined) !== round.suit) {
        return { kind: "deal", round: rounds.length };
      }
    }
    if (move.do === "spin" && move.lands !== rounds.at(-1)?.spin) {
      return { kind: "spin", round: rounds.length };
    }
  }
  for (const [number, saw] of Object.entries(seen.rounds)) {
    const kind = misremembered(saw, rounds[Number(number) - 1], seen.seat);
    if (kind) return { kind, round: Number(number) };
  }
  return null;
}

function misremembered(saw: SeenRound, round: Round | undefined, seat: number | null) {
  if (!round) return "deal";
  const hands = Object.entries(saw.hands ?? {});
  if (hands.some(([holder, hand]) => !holds(round.hands[Number(holder)] ?? [], hand))) {
    return "deal";
  }
  if (saw.suit && saw.suit !== round.suit) return "deal";
  if (saw.vote && seat !== null && saw.vote !== round.votes[seat]) return "spin";
  if (saw.wheel && saw.wheel.bombs !== round.wheel.bombs) return "spin";
  if (saw.wheel && saw.wheel.balloons !== round.wheel.balloons) return "spin";
  return saw.spin && saw.spin !== round.spin ? "spin" : null;
}

/** The first thing that is wrong, or null when the game was fair. */
export function findFault(seen: Seen, record: GameRecord): Fault | null {
  try {
    return compare(seen, record);
  } catch {
    return { kind: "record" };
  }
}
