/** The version of `Evidence`, apart from the code that finds it, so that a launch can check what it has without that. */

/** Goes up whenever `findEvidence` would say something else of some file. */
export const EVIDENCE_VERSION = 2;
