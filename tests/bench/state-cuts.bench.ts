/**
 * `npm run bench -- state-cuts FOLDER [EVERY]` plays each suite twice, once whole and once cut by a save and a load at
 * five seeded moments, and compares every frame, line and saved store, with its time.
 */
import { Run, timeline } from "../state/support.ts";
import { KEYS, realSuites } from "./real-suites.ts";

const CUTS = 5;
let seed = 1;
const random = () => {
  seed = (seed * 48271) % 0x7fffffff;
  return seed / 0x7fffffff;
};

let count = 0;
let exact = 0;
for (const { name, file, setup } of realSuites(Number(process.argv[3] ?? 1))) {
  const cuts = Array.from({ length: CUTS }, () => 1 + random() * timeline(KEYS).end);
  const whole = new Run(file, setup).play(KEYS).trace;
  let problem = "";
  try {
    const cut = new Run(file, setup).play(KEYS, cuts).trace;
    const at = [...whole, null].findIndex((line, i) => line !== (cut[i] ?? null));
    if (at >= 0) problem = `"${whole[at]}" became "${cut[at]}", with cuts at ${cuts.map(Math.round)}`;
  } catch (error) {
    problem = error.message;
  }
  count++;
  if (problem) console.log(`${name}: ${problem}`);
  else exact++;
}
console.log(`${exact} of ${count} suites went on exactly.`);
process.exitCode = exact === count ? 0 : 1;
