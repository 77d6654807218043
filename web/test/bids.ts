/** Gives the bid picker's open and likely bids for the views on standard input. */

import { json } from "node:stream/consumers";
import { runnerImport } from "vite";

type Bids = typeof import("../src/kits/dice/bids");
const path = `${import.meta.dirname}/../src/kits/dice/bids.ts`;
const { likelyBids, openBids } = (await runnerImport<Bids>(path)).module;

const brief = (bids: ReturnType<typeof openBids>) =>
  bids.map(({ count, face, zhai }) => [count, face, !!zhai]);
const answers = ((await json(process.stdin)) as Parameters<typeof openBids>[0][]).map((view) => {
  const open = openBids(view);
  const faces = [...new Set(open.map(({ face }) => face))];
  const rows = faces.map((face) => open.filter((bid) => bid.face === face));
  return { open: brief(open), likely: brief(rows.flatMap((row) => likelyBids(view, row))) };
});
console.log(JSON.stringify(answers));
