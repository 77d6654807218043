/** Plays the cases on standard input, for tests/browser/test_shake_agreement.py to compare. */

import { json } from "node:stream/consumers";
import { runnerImport } from "vite";
import type { Bid } from "../src/shake/liars/bids";

type Cases = {
  streams: { key: string; label: string; below: number[] }[];
  rounds: {
    key: string;
    number: number;
    players: number;
    wild: boolean;
    opener: number;
    tries: Bid[];
  }[];
};

const load = async <T>(path: string) =>
  (await runnerImport<T>(`${import.meta.dirname}/../src/${path}.ts`)).module;
const { Stream, hexToBytes } = await load<typeof import("../src/chance/stream")>("chance/stream");
const rules = await load<typeof import("../src/shake/liars/round")>("shake/liars/round");
const { smallestRaise } = await load<typeof import("../src/shake/liars/bids")>("shake/liars/bids");

const cases = (await json(process.stdin)) as Cases;

const streams = cases.streams.map(({ key, label, below }) => {
  const stream = new Stream(hexToBytes(key), label);
  return below.map((n) => stream.below(n));
});

const rounds = cases.rounds.map(({ key, players, tries, ...terms }) => {
  let round = rules.deal({ ...terms, key: hexToBytes(key) }, players);
  for (const _ of round.hands) round = rules.pass(rules.show(rules.confirm(round)));
  for (const bid of tries) round = rules.raise(round, bid);
  const claim = rules.standingClaim(round);
  const { stage } = claim ? rules.challenge(round, claim) : round;
  return {
    hands: round.hands,
    bids: round.bids,
    smallest: smallestRaise(claim?.bid, rules.diceOnTable(round)) ?? null,
    verdict: stage.at === "reveal" ? [stage.verdict.found, stage.verdict.loser] : null,
  };
});

console.log(JSON.stringify({ streams, rounds }));
