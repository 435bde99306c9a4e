/** Requests for the relay, with tokens named by a word. */
import { digest } from "../../../runtime/link/protocol.ts";

export const idOf = (name) => digest(digest(name));

export const join = (name, changes = {}) => ({
  type: "join",
  protocol: 1,
  game: digest("game"),
  code: "123456",
  mode: "meet",
  token: digest(name),
  bond: null,
  ...changes,
});
