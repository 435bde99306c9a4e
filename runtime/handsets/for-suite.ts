/** The handset for a suite that is at hand, by the rule of the command line and `candybar/testing`. */
import type { Suite } from "../formats/suite.ts";
import { DEFAULT_HANDSET } from "../kernel/handset.ts";
import { neededMaker } from "./choose.ts";
import { findEvidence } from "./evidence.ts";
import { type HandsetSetup, handsetSetup, requireHandset, setupOn, type Wishes } from "./setup.ts";

/**
 * `wishes.handset` is an id, or "auto" for the page's choice. Without it, only a suite that cannot run without another
 * maker's API gets the page's choice, and any other the default phone. An unknown id throws FormatError.
 */
export function setupForSuite(suite: Suite, wishes: Wishes = {}): HandsetSetup {
  const isAuto = wishes.handset?.toLowerCase() === "auto";
  const handset = wishes.handset === undefined || isAuto ? DEFAULT_HANDSET : requireHandset(wishes.handset);
  if (suite.kind !== "jar") return setupOn(handset, wishes);
  const evidence = findEvidence(suite);
  const maker = neededMaker(evidence);
  const runsOnDefault = !maker || DEFAULT_HANDSET.makers.includes(maker);
  if (wishes.handset === undefined && runsOnDefault) return setupOn(handset, wishes);
  return handsetSetup(evidence, suite.fileName, wishes);
}
