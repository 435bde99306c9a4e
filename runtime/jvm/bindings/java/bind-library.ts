/**
 * Binds the methods of `java.*` that games call in their inner loops. Unlike the binder of the other APIs, it calls the
 * class's own function and not the object's, keeps a `long` exact, and gives a new string. `<init>` is `_init`.
 */
import { joinHalves } from "../../../java/lang/halves.ts";
import { generate } from "../../machine/generate.ts";
import type { Callable, Method } from "../../machine/members.ts";
import { inTurn, isContended } from "../../machine/monitors.ts";
import { toLong } from "../../machine/numbers.ts";
import type { ClassSpec } from "../spec.ts";
import { JavaString, stringLike } from "./string.ts";

type Functions = Record<string, Callable>;

/** `strings` has the methods of String, which take the text as their first argument. */
export function bindLibrary(method: Method, { type, kind }: ClassSpec, strings?: object): Callable {
  const { name, key, isStatic, signature } = method;
  const { prototype } = type as { prototype: Functions };
  const onText = strings && name !== "<init>";
  const code = name === "<init>" ? prototype._init : ((strings ?? (isStatic ? type : prototype)) as Functions)[name];

  if (!code) throw new Error(`${method.label} is described, but its class has no such function`);

  const parameters = signature.parameters.map((kind, i) => (kind === "J" ? `p${i},h${i}` : `p${i}`));
  const args = signature.parameters.map((kind, i) => {
    if (kind === "J") return `join(${parameters[i]})`;
    return kind === "<String>" ? `p${i}&&p${i}.text` : kind === "Z" ? `!!p${i}` : `p${i}`;
  });
  const plain = `code.call(${["this", ...parameters]})`;
  let call = `code.call(${[onText ? "this,this.text" : "this", ...args]})`;
  if (signature.result === "Z") call = `+${call}`;
  else if (signature.result === "J") call = `long(${call})`;
  else if (signature.result === "<String>") call = onText ? `like(${call},this)` : `new Text(${call})`;
  // Games guard a loop over a collection with `synchronized`, and leave it to the methods that change it to wait.
  if (method.suspends) call = `this.$monitor&&contended(this.$monitor)?later(this,method,[${parameters}]):${call}`;

  // A virtual call may pass a spare argument, which the function must not take for an optional one.
  const isDirect = call === plain && code.length === args.length;
  const helpers = { code, method, join: joinHalves, long: toLong, like: stringLike, Text: JavaString };
  const constants = Object.entries({ ...helpers, contended: isContended, later: inTurn });
  const bound = isDirect
    ? code
    : generate<Callable>(
        `function(${parameters}){return ${call}}`,
        new Map(constants.map(([id, value]) => [value, id])),
      );
  // A call through Object finds it sooner on the prototype, where no subclass could inherit it wrongly.
  if (kind === "final" && method.isVirtual) Object.defineProperty(prototype, key, { value: bound });
  return bound;
}
