/** Shortens the names of `_internal` and `$private` members, which only the runtime's own chunks use. */
import { type ESTree, parseSync, Visitor } from "rolldown/utils";

/** All but the three that the JVM spells in the code that it generates. */
const INTERNAL = /^(?!\$(api|class|monitor)$)[_$][a-z]\w/;

/**
 * Gives a function that rewrites one minified chunk. Every chunk must go through the same one, in a fixed order.
 * The new names are `_0`, `_1` and so on, which a game's own fields are unlikely to meet. A string that spells an
 * internal name would stop matching, so it is refused.
 */
export function internalNames(): (code: string) => string {
  const names = new Map<string, string>();
  return (code) => {
    const found: { name: string; start: number; end: number }[] = [];
    const note = (key: ESTree.Node, computed: boolean): void => {
      if (!computed && key.type === "Identifier" && INTERNAL.test(key.name)) found.push(key);
    };
    const refuse = (text: unknown): void => {
      const name = typeof text === "string" && /(?:^|[.:])([_$][a-z]\w+)/.exec(text)?.[1];
      if (name && names.has(name)) throw new Error(`A string names the internal member ${name}`);
    };
    const strings: unknown[] = [];
    new Visitor({
      MemberExpression: ({ property, computed }) => note(property, computed),
      MethodDefinition: ({ key, computed }) => note(key, computed),
      Property: ({ key, computed }) => note(key, computed),
      Literal: ({ value }) => void strings.push(value),
      TemplateElement: ({ value }) => void strings.push(value.raw),
    }).visit(parseSync("chunk.js", code).program);

    let done = 0;
    let result = "";
    for (const { name, start, end } of found.sort((a, b) => a.start - b.start)) {
      if (!names.has(name)) names.set(name, `_${names.size}`);
      result += code.slice(done, start) + names.get(name);
      done = end;
    }
    strings.forEach(refuse);
    return result + code.slice(done);
  };
}
