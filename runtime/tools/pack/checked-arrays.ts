/**
 * Gives a file that opens with "use checked arrays" Java's check of every index: `a[i]` outside the array throws
 * ArrayIndexOutOfBoundsException. Games rely on that, and a call at each index would bury a ported one's code.
 */
import { type Plugin, RolldownMagicString } from "rolldown";
import { type ESTree, parseSync, Visitor } from "rolldown/utils";

const DIRECTIVE = "use checked arrays";
const IMPORT = 'import { checkedIndex as $$index, storeElement as $$store } from "candybar"; var $$array;';

export function checkedArrays(): Plugin {
  return {
    name: "candybar:checked-arrays",
    transform(code, id) {
      const checked = code.includes(DIRECTIVE) && addChecks(id, code);
      return checked ? { code: checked.toString(), map: checked.generateMap({ hires: "boundary" }).toString() } : null;
    },
  };
}

function addChecks(path: string, code: string): RolldownMagicString | null {
  const { program, errors } = parseSync(path, code);
  const directive = program.body.find((node) => "directive" in node && node.directive === DIRECTIVE);
  if (!directive || errors.length > 0) return null;
  const text = new RolldownMagicString(code);
  text.overwrite(directive.start, directive.end, IMPORT);
  const stores = new Set<ESTree.Node>();
  // The arguments that a function gathers with `...` are none of Java's arrays, and are probed for what may be absent.
  const gathered = new Set<string>();
  new Visitor({
    RestElement: ({ argument }) => argument.type === "Identifier" && gathered.add(argument.name),
    AssignmentExpression(node) {
      const { left, right, operator } = node;
      // Java checks the index of a store after it has evaluated the value. That shows only if the value has effects.
      if (operator !== "=" || !isIndexing(left) || !/[(`=]|\+\+|--/.test(code.slice(right.start, right.end))) return;
      stores.add(left);
      text.appendRight(node.start, "$$store(");
      text.overwrite(left.object.end, left.property.start, ", ");
      text.overwrite(left.property.end, right.start, ", ");
      text.prependLeft(node.end, ")");
    },
    MemberExpression(node) {
      if (!isIndexing(node) || stores.has(node)) return;
      const { object, property } = node;
      if (object.type === "Identifier" && gathered.has(object.name)) return;
      const isNamed = object.type === "Identifier" && !/[^=!<>]=(?!=)/.test(code.slice(property.start, property.end));
      if (!isNamed) text.appendRight(object.start, "($$array = ").prependLeft(object.end, ")");
      text.appendRight(property.start, `$$index(${isNamed ? object.name : "$$array"}, `).prependLeft(property.end, ")");
    },
  }).visit(program);
  return text;
}

function isIndexing(node: ESTree.Node): node is ESTree.ComputedMemberExpression {
  if (node.type !== "MemberExpression" || !node.computed || node.optional || node.object.type === "Super") return false;
  return !(node.property.type === "Literal" && typeof node.property.value === "string");
}
