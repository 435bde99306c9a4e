/** The help that the line games share. */
import type { Page } from "../pages.ts";

export const TACTICS_HELP: Page = [
  "TACTICS",
  "Four in a line must be stopped at once.\n\nSo must three with both ends open, or they become a four that " +
    "nothing can stop.\n\nTo win, make two such threats with one stone.",
];

export const KEY_ROWS =
  "Move\tArrows, 2 4 6 8\nDiagonal\t1 3 7 9\nPlace\tFire, 5, tap\nUndo\tC, right soft key\nReview\t*\nPause\tLeft soft key";
