/** Seeds every property test, so that a failure repeats. SEED=n explores other cases. */
import fc from "fast-check";

fc.configureGlobal({ seed: Number(process.env.SEED ?? 2005) });
