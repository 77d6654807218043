/** What outlives a reload: the players, the rules and the tally. Never a die or a seed. */

import { fields, wholeNumber } from "../../phone/reading";
import { type Options, rulesAllowed } from "./houseRules";

export const FEWEST_PLAYERS = 2;
export const MOST_PLAYERS = 8;
export const LONGEST_NAME = 16;
/** After this long without a round, the next visit is another evening. */
const EVENING_MS = 12 * 60 * 60 * 1000;

/** `number` is there once it is no longer that of the seat, because somebody before has left. */
export type Player = { name: string; losses: number; number?: number };

export type Evening = Options & {
  players: Player[];
  playing: boolean;
  /** The number of the first round that has not been settled, and who opens it. */
  round: number;
  opener: number;
  lastPlayed: number;
};

function seated({ name, losses }: Player, number: number, seat: number): Player {
  return number === seat + 1 ? { name, losses } : { name, losses, number };
}

export function numberOf({ players }: Evening, seat: number): number {
  return players[seat]?.number ?? seat + 1;
}

export function readEvening(found: unknown, now: number): Evening {
  const kept = fields(found);
  const listed = Array.isArray(kept.players) ? kept.players.slice(0, MOST_PLAYERS) : [];
  const players = Array.from({ length: Math.max(FEWEST_PLAYERS, listed.length) }, (_, seat) => {
    const { name, losses, number } = fields(listed[seat]);
    const player = {
      name: typeof name === "string" ? name.slice(0, LONGEST_NAME) : "",
      losses: wholeNumber(losses, 0) ?? 0,
    };
    return seated(player, wholeNumber(number, 1) ?? seat + 1, seat);
  });
  const wild = kept.wild !== false;
  const house = Array.isArray(kept.house) ? kept.house : [];
  const evening = {
    players,
    wild,
    house: rulesAllowed(wild).filter((name) => house.includes(name)),
    playing: kept.playing === true,
    round: wholeNumber(kept.round, 1) ?? 1,
    opener: wholeNumber(kept.opener, 0, players.length - 1) ?? 0,
    lastPlayed: wholeNumber(kept.lastPlayed, 0) ?? 0,
  };
  const over = now - evening.lastPlayed > EVENING_MS;
  return over ? { ...withoutTally(evening), playing: false } : evening;
}

export function withoutTally(evening: Evening): Evening {
  const players = evening.players.map(({ name }) => ({ name, losses: 0 }));
  return { ...evening, players, round: 1, opener: 0 };
}

export function withPlayer(evening: Evening): Evening {
  const seat = evening.players.length;
  const player = seated({ name: "", losses: 0 }, numberOf(evening, seat - 1) + 1, seat);
  return { ...evening, players: [...evening.players, player] };
}

/** Everybody else keeps their number, which for some is all the name that they have. */
export function withoutPlayer(evening: Evening, seat: number): Evening {
  const players = evening.players
    .map((player, at) => ({ player, number: numberOf(evening, at) }))
    .filter((_, at) => at !== seat)
    .map(({ player, number }, at) => seated(player, number, at));
  const opener = (evening.opener - (evening.opener > seat ? 1 : 0)) % players.length;
  return { ...evening, players, opener };
}

export function withLosses(evening: Evening, losers: number[], opener: number): Evening {
  const players = evening.players.map((player, seat) =>
    losers.includes(seat) ? { ...player, losses: player.losses + 1 } : player,
  );
  return { ...evening, players, round: evening.round + 1, opener };
}
