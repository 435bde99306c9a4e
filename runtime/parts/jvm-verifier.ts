/** The part that tells a damaged method from a bug of the runtime. It is needed only after one of them has struck. */
import { findDamage } from "../jvm/compile/verify.ts";
import { diagnosis } from "../jvm/machine/frames.ts";

diagnosis.explain = findDamage;
