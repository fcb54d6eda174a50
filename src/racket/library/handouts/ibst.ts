/** posn/ibst. */
import {
  emptyIbst,
  type Ibst,
  ibstAdd,
  ibstContains,
  ibstInorder,
  ibstPostorder,
  ibstPreorder,
  ibstRemove,
  ibstSize,
} from "../../../programs/ibst/index.ts";
import { contract, converted } from "../../values/contract.ts";
import { listFrom } from "../../values/list.ts";
import { Flonum } from "../../values/numbers/index.ts";
import { Struct, StructType } from "../../values/struct.ts";
import type { Value } from "../../values/value.ts";
import { anything } from "../contracts.ts";
import { constant, type Export, primitive } from "../declare.ts";
import { integerIn, number } from "../numbers/contracts.ts";

const EMPTY = new StructType({ name: "empty-ibst", fields: [], transparent: true });
const NODE = new StructType({ name: "ibst", fields: ["left", "key", "right"], transparent: true });

/** A tree that prints and compares as nested structures. They are made only when looked at. */
class Tree extends Struct {
  override readonly type: StructType;
  /** Kept once made, since the printer knows a part by its identity. */
  #parts: readonly Value[] | undefined;

  constructor(readonly root: Ibst) {
    super();
    this.type = root === null ? EMPTY : NODE;
  }

  override field(index: number): Value {
    return this.fields()[index] as Value;
  }

  override fields(): Value[] {
    const { root } = this;
    this.#parts ??= root === null ? [] : [new Tree(root.left), root.key, new Tree(root.right)];
    return [...this.#parts];
  }

  /** The value for `root`, which is this very one if nothing changed. */
  with(root: Ibst): Tree {
    return root === this.root ? this : new Tree(root);
  }
}

const tree = contract("ibst?", (value) => value instanceof Tree);
const newKey = integerIn(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

/** Any number may be looked for. A fraction or a huge integer becomes NaN, which is in no tree. */
const soughtKey = converted(number, (n) => {
  if (n instanceof Flonum) return n.value;
  return typeof n === "number" ? n : Number.NaN;
});

const EXAMPLE = "(ibst-add (ibst-add (ibst-add empty-ibst 2) 3) 1)";

function traversal(
  name: string,
  place: string,
  keysOf: (root: Ibst) => number[],
  printed: string,
): Export {
  return primitive({
    name,
    in: "posn/ibst",
    doc: `The list of a tree's keys, each ${place} its two subtrees.`,
    example: [`(${name} ${EXAMPLE})`, printed],
    params: [tree],
    run: ({ root }) => listFrom(keysOf(root)),
  });
}

export const ibstExports = (): Export[] => [
  constant({
    name: "empty-ibst",
    in: "posn/ibst",
    doc: "The tree with no keys.",
    example: ["(ibst-size empty-ibst)", "0"],
    value: new Tree(emptyIbst),
  }),
  primitive({
    name: "is-ibst?",
    in: "posn/ibst",
    doc: "Is the value an integer binary search tree?",
    example: ["(list (is-ibst? empty-ibst) (is-ibst? 7))", "'(#t #f)"],
    params: [anything],
    // Only this module's functions make trees, so each is valid.
    run: tree.accepts,
  }),
  primitive({
    name: "ibst-size",
    in: "posn/ibst",
    doc: "How many nodes a tree has: one for each key.",
    example: [`(ibst-size ${EXAMPLE})`, "3"],
    params: [tree],
    run: ({ root }) => ibstSize(root),
  }),
  primitive({
    name: "ibst-contains?",
    in: "posn/ibst",
    doc: "Is the number a key of the tree?",
    example: [`(ibst-contains? ${EXAMPLE} 3)`, "#t"],
    params: [tree, soughtKey],
    run: ({ root }, key) => ibstContains(root, key),
  }),
  primitive({
    name: "ibst-add",
    in: "posn/ibst",
    doc: "A tree with one more key, unless it has that key already.",
    example: ["(ibst-inorder (ibst-add empty-ibst 5))", "'(5)"],
    params: [tree, newKey],
    run: (given, key) => given.with(ibstAdd(given.root, key)),
  }),
  primitive({
    name: "ibst-remove",
    in: "posn/ibst",
    doc: "A tree without the key.",
    example: [`(ibst-preorder (ibst-remove ${EXAMPLE} 2))`, "'(3 1)"],
    params: [tree, soughtKey],
    run: (given, key) => given.with(ibstRemove(given.root, key)),
  }),
  traversal("ibst-inorder", "between", ibstInorder, "'(1 2 3)"),
  traversal("ibst-preorder", "before", ibstPreorder, "'(2 1 3)"),
  traversal("ibst-postorder", "after", ibstPostorder, "'(1 3 2)"),
];
