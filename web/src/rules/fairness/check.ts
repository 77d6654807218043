/** Works a game's moves of chance out again from its seed, and holds them against what was seen. */

import { bytesToHex, concatBytes, hexToBytes, sha256 } from "../../chance/stream";
import type { Move, SeatMove, Side, Sip, Slices, Spin, Suit } from "../../wire";
import { MOVE_FIELDS } from "../../wire";
import { isListed, type Options } from "../games";
import { rulebookOf } from "../house";
import type { Rulebook } from "../rulebook";
import { slicesFrom } from "./penalties";
import type { Redrawn } from "./redraw";
import { Redraw } from "./redraw";
import type { Hand } from "./rounds";

export type GameRecord = {
  format?: number;
  game: string;
  players: number;
  options?: Options;
  moves: Move[];
  fair: { commitment: string; seed: string; salts?: string[] };
};

export type SeenRound = {
  /** By seat: one's own hand, and whatever the round's end showed. */
  hands?: Record<number, Hand>;
  vote?: Side;
  suit?: Suit;
  wheel?: Slices;
  spin?: Side;
  /** Chance's part in each loser's payment, by its place among them. */
  luck?: Record<number, Spin | Sip | null>;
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

export type Fault = { kind: "record" | "seed" | "salt" | ChanceKind; round?: number };
type ChanceKind = Exclude<Move, SeatMove>["do"];

/** The first thing that is wrong; null for a fair game; or that this page is too old to tell. */
export type Finding = Fault | null | "unknown";

const FORMAT = 1;

const same = (a: unknown, b: unknown) => JSON.stringify(a ?? null) === JSON.stringify(b ?? null);
const sameMove = (move: Move, other?: Move) =>
  MOVE_FIELDS[move.do].every((field) =>
    same(Reflect.get(move, field), other && Reflect.get(other, field)),
  );

function isKnown(move: Move, { dice }: Rulebook): boolean {
  if (!Object.hasOwn(MOVE_FIELDS, move.do)) return false;
  if (move.do === "call" && !dice.calls.some(({ kind }) => kind === move.kind)) return false;
  return Object.keys(move).every((field) => MOVE_FIELDS[move.do].includes(field));
}

function holds(hand: Hand, part: Hand): boolean {
  const copies = (within: Hand, piece: unknown) => within.filter((each) => each === piece).length;
  return part.every((piece) => copies(part, piece) <= copies(hand, piece));
}

function compare(seen: Seen, record: GameRecord): Finding {
  if ((record.format ?? FORMAT) > FORMAT) return "unknown";
  const { commitment, seed, salts = [] } = record.fair;
  const opened = bytesToHex(sha256(hexToBytes(seed)));
  if (opened !== seen.commitment || opened !== commitment || seed.length !== 64) {
    return { kind: "seed" };
  }
  if (!same(salts, seen.salts) || (seen.salt && !salts.includes(seen.salt))) {
    return { kind: "salt" };
  }
  const { game, players, options } = record;
  if (!isListed(game, players, options ?? {})) return "unknown";
  const book = rulebookOf(game, options ?? {});
  if (!record.moves.every((move) => isKnown(move, book))) return "unknown";
  const redraw = new Redraw(
    sha256(concatBytes(...[seed, ...salts].map(hexToBytes))),
    book,
    players,
  );
  for (const move of record.moves) {
    if (!sameMove(move, redraw.follow(move)))
      return { kind: move.do as ChanceKind, round: redraw.rounds.length };
  }
  for (const [number, saw] of Object.entries(seen.rounds)) {
    const kind = misremembered(saw, redraw.rounds[Number(number) - 1], seen.seat);
    if (kind) return { kind, round: Number(number) };
  }
  return null;
}

function misremembered(saw: SeenRound, round: Redrawn | undefined, seat: number | null) {
  if (!round) return "deal";
  const hands = Object.entries(saw.hands ?? {});
  if (hands.some(([holder, hand]) => !holds(round.hands[Number(holder)] ?? [], hand))) {
    return "deal";
  }
  if (saw.suit && saw.suit !== round.suit) return "deal";
  if (saw.vote && seat !== null && saw.vote !== round.votes[seat]) return "spin";
  const { bombs, balloons } = slicesFrom(round.votes);
  if (saw.wheel && (saw.wheel.bombs !== bombs || saw.wheel.balloons !== balloons)) return "spin";
  const first: Spin | null = saw.spin ? { do: "spin", lands: saw.spin } : null;
  const luck = { 0: first, ...saw.luck };
  return Object.entries(luck).find(
    ([place, move]) => move && !sameMove(move, round.luck[Number(place)]),
  )?.[1]?.do;
}

export function examine(seen: Seen, record: GameRecord): Finding {
  try {
    return compare(seen, record);
  } catch {
    return { kind: "record" };
  }
}
