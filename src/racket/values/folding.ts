/**
 * What `combine` makes of `root`, given what it has made of the node's `partsOf`. It is structural
 * recursion with the stack on the heap, since a program may nest deeper than the native stack.
 */
export function foldTree<Node, Result>(
  root: Node,
  partsOf: (node: Node) => readonly Node[],
  combine: (node: Node, parts: Result[]) => Result,
): Result {
  const waiting: { node: Node; parts: readonly Node[]; results: Result[] }[] = [];
  let current = { node: root, parts: partsOf(root), results: [] as Result[] };
  for (;;) {
    if (current.results.length < current.parts.length) {
      const node = current.parts[current.results.length] as Node;
      waiting.push(current);
      current = { node, parts: partsOf(node), results: [] };
      continue;
    }
    const result = combine(current.node, current.results);
    const outer = waiting.pop();
    if (!outer) return result;
    outer.results.push(result);
    current = outer;
  }
}
