/** The part that saves, loads and rewinds a `.jar`. Each API that the game uses adds a part `state-<folder>`. */
export { keepStates } from "../hosts/browser/worker-states.ts";
