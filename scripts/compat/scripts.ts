/** The keys that a suite is played with. A script is a list of stages, and a picture is taken after each. */
import { existsSync } from "node:fs";
import { readInput } from "../../runtime/hosts/headless/load.ts";
import { parseScript, type ScriptStep } from "../../runtime/hosts/headless/script.ts";

export interface Script {
  /** What the table calls it. */
  readonly name: string;
  readonly stages: readonly ScriptStep[][];
}

/** Long enough for most splash screens. */
const START = "wait:4000";
const PAUSE = " wait:1200 ";

/** Ways through a menu. Games differ in the key that selects, and in whether their first item starts a game. */
const OPENINGS: Readonly<Record<string, [string, string]>> = {
  fire: ["fire", "fire fire fire"],
  "left soft key": ["soft1", "fire soft1 fire"],
  "left soft key alone": ["soft1", "soft1 soft1"],
  "fire, left soft key": ["fire", "soft1 fire"],
  "right soft key": ["soft2", "fire fire"],
  "second item": ["fire down", "fire fire"],
  digits: ["5", "1 5 5"],
};

const parse = (stage: string): ScriptStep[] => parseScript(stage);
const hold = (key: string): string => `hold:${key} wait:450 release:${key} wait:100`;
const PLAY = [
  `${hold("right")} fire ${hold("up")} ${hold("6")} 5 wait:300`,
  `${hold("left")} fire ${hold("down")} fire ${hold("4")} 8 5 2 right fire wait:300`,
];

/** The scripts to try on a suite: the one in `NAME.keys` beside `NAME.jar`, with a stage to a line, or the generic ones. */
export function scriptsFor(jar: string): Script[] {
  const path = jar.replace(/\.\w+$/, ".keys");
  if (existsSync(path)) {
    const lines = new TextDecoder().decode(readInput(path)).replace(/#.*/g, "").split("\n");
    return [{ name: "keys file", stages: lines.filter((line) => line.trim()).map(parse) }];
  }
  return Object.entries(OPENINGS).map(([name, opening]) => ({
    name,
    stages: [START, ...opening.map((keys) => keys.split(" ").join(PAUSE) + PAUSE), ...PLAY].map(parse),
  }));
}
