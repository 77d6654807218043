/** Follows a table's views: salts each game before it starts, and notes what it then shows. */

import { roundKit } from "../../kits/table";
import { examine, type GameRecord, type SeenRound } from "../../rules/fairness/check";
import type { TableInfo, TableView } from "../../wire";
import { api } from "../net/api";
import type { Connection } from "../net/connection";
import { randomHex } from "../net/tickets";
import { pledges, type Witnessed, witnessed } from "./ledger";

const SALT_BYTES = 16;
const RECENT_MS = 30 * 60_000;

export function recordId(view: TableView): string | undefined {
  return view.record?.split("/").at(-1);
}

/** Returns the function that stops it. */
export function witness(link: Connection): () => void {
  // What this socket has offered a salt for, and the commitment that it last saw between games.
  let socket = link.tries;
  let offered = "";
  let promised: string | null = null;
  return link.view.subscribe((view) => {
    if (!view) return;
    if (socket !== link.tries) [socket, offered, promised] = [link.tries, "", null];
    if (view.game_id) {
      note(view.game_id, view, promised);
      promised = null;
      return;
    }
    const finished = recordId(view);
    if (finished && witnessed.get(finished)) {
      note(finished, view, null);
      check(finished);
    }
    promised = view.commitment;
    const person = view.people.find(({ id }) => id === view.me)?.id;
    const offer = `${view.commitment} ${person}`;
    if (offer !== offered && person !== undefined) sendSalt(link, view.commitment, person);
    offered = offer;
  });
}

async function sendSalt(link: Connection, commitment: string, person: number): Promise<void> {
  const salt = pledges.get(commitment)?.salt ?? randomHex(SALT_BYTES);
  const pledge = { code: link.code, at: Date.now(), salt };
  if (!pledges.get(commitment)) pledges.put(commitment, { ...pledge, acceptedFor: null });
  try {
    await link.ask({ type: "salt", commitment, salt });
    pledges.put(commitment, { ...pledge, acceptedFor: person });
  } catch {
    // The game goes ahead without it, and its check will say so.
  }
}

function firstSight(view: TableView, promised: string | null): Witnessed {
  // A game that starts under another commitment than the one just shown must fail its check.
  const commitment = promised ?? view.commitment;
  const pledge = pledges.get(commitment);
  const salts = view.salts ?? [];
  const owed = view.you !== null && pledge?.acceptedFor === view.me;
  const salt = pledge && (owed || salts.includes(pledge.salt)) ? pledge.salt : null;
  return { code: view.code, at: 0, commitment, salts, salt, seat: view.you, rounds: {} };
}

/** What was seen first stands, so that a later view cannot rewrite it. */
function note(id: string, view: TableView, promised: string | null): void {
  const known = witnessed.get(id);
  const game = known ?? firstSight(view, promised);
  const rounds = { ...game.rounds };
  const saw = (round: number, more: SeenRound) => {
    const before = rounds[round];
    const hands = { ...more.hands, ...before?.hands };
    const luck = { ...more.luck, ...before?.luck };
    rounds[round] = { ...JSON.parse(JSON.stringify(more)), ...before, hands, luck };
  };
  if (view.phase === "turn" && view.round) {
    saw(view.round, {
      hands: view.you === null ? {} : { [view.you]: view.hand },
      vote: (view.you === game.seat && view.vote) || undefined,
      suit: view.suit ?? undefined,
      wheel: view.wheel ?? undefined,
    });
  }
  if (view.last_round) {
    const { round, wheel, spin, paid } = view.last_round;
    saw(round, {
      hands: roundKit(view).turnedUp(view.last_round),
      luck: { ...paid.map(({ move }) => move) },
      wheel: wheel ?? undefined,
      spin: spin ?? undefined,
    });
  }
  if (!known || JSON.stringify(rounds) !== JSON.stringify(game.rounds)) {
    witnessed.put(id, { ...game, rounds, at: Date.now() });
  }
}

/** Checks a game against its record. Without one yet, it stays to be checked another time. */
export async function check(id: string): Promise<void> {
  if (witnessed.get(id)?.fault !== undefined) return;
  const record = await api<GameRecord>(`games/${id}`).catch(() => undefined);
  const game = witnessed.get(id);
  if (record === undefined || !game) return;
  const finding = examine(game, record);
  witnessed.put(id, {
    ...game,
    ...(finding === "unknown" ? { unknown: true } : { fault: finding }),
  });
}

/** Checks the games that this browser left half-way, but for the one that it is showing. */
export async function checkEarlierGames(showing?: string | null): Promise<void> {
  for (const [id, game] of Object.entries(witnessed.entries.peek())) {
    if (game.fault === undefined && id !== showing && !(await stillRunning(game))) await check(id);
  }
}

async function stillRunning({ code, at }: Witnessed): Promise<boolean> {
  if (Date.now() - at > RECENT_MS) return false;
  const info = await api<TableInfo>(`tables/${code}`).catch(() => null);
  return !!info && info.phase !== "lobby" && info.phase !== "over";
}
