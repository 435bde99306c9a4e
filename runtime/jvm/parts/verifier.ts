/** The part that tells a damaged method from a bug of the runtime. It is needed only after one of them has struck. */
// Importing all of the core keeps it in one script, where the build would otherwise split off what this part uses.
import "./core.ts";
import { findDamage } from "../compile/verify.ts";
import { diagnosis } from "../machine/frames.ts";

diagnosis.explain = findDamage;
