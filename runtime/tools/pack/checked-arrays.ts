/**
 * Gives a file that opens with "use checked arrays" Java's check of every index: `a[i]` outside the array throws
 * ArrayIndexOutOfBoundsException. Games rely on that, and a call at each index would bury a ported one's code.
 */
import { type Plugin, RolldownMagicString } from "rolldown";
import { type ESTree, parseSync, Visitor } from "rolldown/utils";

const DIRECTIVE = "use checked arrays";
const IMPORT = 'import { checkedIndex as $$index, storeElement as $$store } from "candybar"; var $$array;';
/** The calls that a port's arithmetic makes. They change nothing. */
const PURE_CALLEE = /^(Math\.(?!random)\w+|BigInt|Number|byte|short|char|int|long|float)$/;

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
  const source = ({ start, end }: ESTree.Span): string => code.slice(start, end);
  const surround = (node: ESTree.Span, before: string, after: string): unknown =>
    text.appendRight(node.start, before).prependLeft(node.end, after);

  /** Whether it may be evaluated again, to the same value. */
  const isPure = (node: ESTree.Node): boolean => {
    if (node.type === "CallExpression") return PURE_CALLEE.test(source(node.callee)) && node.arguments.every(isPure);
    if (node.type === "MemberExpression") return isPure(node.object) && isPure(node.property);
    if (node.type === "ConditionalExpression") return [node.test, node.consequent, node.alternate].every(isPure);
    if (node.type === "BinaryExpression" || node.type === "LogicalExpression")
      return isPure(node.left) && isPure(node.right);
    if (node.type === "UnaryExpression") return isPure(node.argument);
    if (node.type === "TSNonNullExpression" || node.type === "ParenthesizedExpression") return isPure(node.expression);
    return node.type === "Identifier" || node.type === "Literal" || node.type === "ThisExpression";
  };
  /** Text that gives an index's value again, once it has been evaluated. */
  const again = ({ object, property }: ESTree.ComputedMemberExpression): string | null => {
    if (property.type !== "UpdateExpression") return isPure(property) ? `(${source(property)})` : null;
    const stepped = source(property.argument);
    if (!isPure(property.argument) || source(object).includes("[") || stepped.includes("[")) return null;
    return property.prefix ? stepped : `(${stepped} ${property.operator === "++" ? "-" : "+"} 1)`;
  };

  const stores = new Set<ESTree.Node>();
  // The arguments that a function gathers with `...` are none of Java's arrays, and are probed for what may be absent.
  const gathered = new Set<string>();
  new Visitor({
    RestElement: ({ argument }) => argument.type === "Identifier" && gathered.add(argument.name),
    AssignmentExpression(node) {
      const { left, right, operator } = node;
      // Java checks the index of a store after it has evaluated the value. That shows only if the value has effects.
      if (operator !== "=" || !isIndexing(left) || isPure(right)) return;
      stores.add(left);
      surround(node, "$$store(", ")");
      text.overwrite(left.object.end, left.property.start, ", ", { contentOnly: true });
      text.overwrite(left.property.end, right.start, ", ", { contentOnly: true });
    },
    MemberExpression(node) {
      if (!isIndexing(node) || stores.has(node) || gathered.has(source(node.object))) return;
      const [array, index] = [source(node.object), isPure(node.object) && again(node)];
      if (index) {
        // A test in place sees one class of array, and is several times as fast as a function that sees them all.
        surround(node.property, "(", `) >>> 0 < ${array}.length ? ${index} : $$index(${array}, ${index})`);
      } else {
        surround(node.object, "($$array = ", ")");
        surround(node.property, "$$index($$array, ", ")");
      }
    },
  }).visit(program);
  return text;
}

function isIndexing(node: ESTree.Node): node is ESTree.ComputedMemberExpression {
  if (node.type !== "MemberExpression" || !node.computed || node.optional || node.object.type === "Super") return false;
  return !(node.property.type === "Literal" && typeof node.property.value === "string");
}
