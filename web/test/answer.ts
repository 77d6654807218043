/** Plays the cases on standard input, for tests/browser/test_shake_agreement.py to compare. */

import { json } from "node:stream/consumers";
import { runnerImport } from "vite";
import type { Bid } from "../src/rules/bidding";
import type { RuleName } from "../src/shake/liars/houseRules";

type Cases = {
  streams: { key: string; label: string; below: number[] }[];
  rounds: {
    key: string;
    number: number;
    players: number;
    wild: boolean;
    house: RuleName[];
    opener: number;
    call: boolean;
    tries: Bid[];
  }[];
};

const load = async <T>(path: string) =>
  (await runnerImport<T>(`${import.meta.dirname}/../src/${path}.ts`)).module;
const { Stream, hexToBytes } = await load<typeof import("../src/chance/stream")>("chance/stream");
const rules = await load<typeof import("../src/shake/liars/round")>("shake/liars/round");
const { CHALLENGE } = await load<typeof import("../src/rules/diceTerms")>("rules/diceTerms");
const { nextOpener } = await load<typeof import("../src/rules/verdict")>("rules/verdict");

const { rulesAllowed } =
  await load<typeof import("../src/shake/liars/houseRules")>("shake/liars/houseRules");

const cases = (await json(process.stdin)) as Cases;

const streams = cases.streams.map(({ key, label, below }) => {
  const stream = new Stream(hexToBytes(key), label);
  return below.map((n) => stream.below(n));
});

const brief = ({ count, face, zhai }: Bid) => [count, face, Boolean(zhai)];

const rounds = cases.rounds.map(({ key, players, tries, call, ...setup }) => {
  let round = rules.deal({ ...setup, key: hexToBytes(key) }, players);
  for (const _ of round.hands) round = rules.pass(rules.show(rules.confirm(round)));
  for (const bid of tries) round = rules.raise(round, bid);
  const claim = rules.standingClaim(round);
  const ending = call ? round.terms.calls[0] : CHALLENGE;
  const { stage } = claim && ending ? rules.end(round, claim, ending) : round;
  const verdict = stage.at === "reveal" && stage.verdict;
  return {
    hands: round.hands,
    bids: round.bids.map(brief),
    raises: rules.openBids(round, claim?.bid).map(brief),
    verdict: verdict
      ? {
          shown: verdict.shown,
          losers: verdict.losers,
          opener: nextOpener(verdict),
        }
      : null,
  };
});

console.log(JSON.stringify({ streams, rounds, allowed: [true, false].map(rulesAllowed) }));
