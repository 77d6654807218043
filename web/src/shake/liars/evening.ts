/** What outlives a reload: the players, the rule and the tally. Never a die or a seed. */

import { fields, wholeNumber } from "../../phone/reading";

export const FEWEST_PLAYERS = 2;
export const MOST_PLAYERS = 8;
export const LONGEST_NAME = 16;
/** After this long without a round, the next visit is another evening. */
const EVENING_MS = 12 * 60 * 60 * 1000;

export type Player = { name: string; losses: number };

export type Evening = {
  players: Player[];
  wild: boolean;
  playing: boolean;
  /** The number of the first round that has not been settled, and who opens it. */
  round: number;
  opener: number;
  lastPlayed: number;
};

export function readEvening(found: unknown, now: number): Evening {
  const kept = fields(found);
  const listed = Array.isArray(kept.players) ? kept.players.slice(0, MOST_PLAYERS) : [];
  const players = Array.from({ length: Math.max(FEWEST_PLAYERS, listed.length) }, (_, seat) => {
    const { name, losses } = fields(listed[seat]);
    return {
      name: typeof name === "string" ? name.slice(0, LONGEST_NAME) : "",
      losses: wholeNumber(losses, 0) ?? 0,
    };
  });
  const evening = {
    players,
    wild: kept.wild !== false,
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

export function withoutPlayer(evening: Evening, seat: number): Evening {
  const players = evening.players.filter((_, other) => other !== seat);
  const opener = (evening.opener - (evening.opener > seat ? 1 : 0)) % players.length;
  return { ...evening, players, opener };
}

export function withLoss(evening: Evening, loser: number): Evening {
  const players = evening.players.map((player, seat) =>
    seat === loser ? { ...player, losses: player.losses + 1 } : player,
  );
  return { ...evening, players, round: evening.round + 1, opener: loser };
}
