/** Sorts a graph into its circles, by Tarjan's method. */

/** The groups of nodes that all lead to each other. Each comes after every group that it leads to. */
export function circlesOf<Node>(nodes: Iterable<Node>, next: (node: Node) => Iterable<Node>): Node[][] {
  const circles: Node[][] = [];
  const open: Node[] = [];
  /** The earliest place in `open` that a node leads back to, or Infinity once it is in a circle. */
  const lowest = new Map<Node, number>();
  const path: { node: Node; place: number; rest: Iterator<Node> }[] = [];
  const enter = (node: Node): void => {
    lowest.set(node, open.length);
    path.push({ node, place: open.length, rest: next(node)[Symbol.iterator]() });
    open.push(node);
  };
  const lower = (node: Node, other: Node): unknown =>
    lowest.set(node, Math.min(lowest.get(node) as number, lowest.get(other) as number));

  for (const start of nodes) {
    if (!lowest.has(start)) enter(start);
    while (path.length > 0) {
      const { node, place, rest } = path[path.length - 1];
      const step = rest.next();
      if (!step.done) {
        if (lowest.has(step.value)) lower(node, step.value);
        else enter(step.value);
        continue;
      }
      path.pop();
      if (lowest.get(node) === place) {
        const circle = open.splice(place);
        for (const each of circle) lowest.set(each, Infinity);
        circles.push(circle.reverse());
      }
      if (path.length > 0) lower(path[path.length - 1].node, node);
    }
  }
  return circles;
}
