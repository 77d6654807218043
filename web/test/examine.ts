/** Runs the page's fairness check on the records on standard input, for test_tavern_kits.py. */

import { json } from "node:stream/consumers";
import { runnerImport } from "vite";

type Check = typeof import("../src/rules/fairness/check");
const path = `${import.meta.dirname}/../src/rules/fairness/check.ts`;
const { examine } = (await runnerImport<Check>(path)).module;

const records = (await json(process.stdin)) as Parameters<typeof examine>[1][];
const findings = records.map((record) => {
  const { commitment, salts = [] } = record.fair;
  return examine({ commitment, salts, salt: null, seat: null, rounds: {} }, record);
});
console.log(JSON.stringify(findings));
