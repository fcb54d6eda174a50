/**
 * Recognizes one test under different spellings, by value numbering: expressions that are sure to
 * have the same value get the same number. So `'(1 2)` and `(cons 1 (list (+ 1 1)))` share one.
 */
import { calleeOf, type Node } from "../../bugs/operators.ts";
import { partsOf, type Statement, type Target, walk } from "../../racket/engine/tree.ts";
import {
  atomText,
  Char,
  isList,
  isNumber,
  itemsOf,
  Str,
  type Value,
} from "../../racket/engine/values.ts";

const ARITHMETIC = new Map<string, (operands: number[]) => number>([
  ["+", (operands) => operands.reduce((a, b) => a + b, 0)],
  ["*", (operands) => operands.reduce((a, b) => a * b, 1)],
  ["-", ([a = 0, ...rest]) => (rest.length === 0 ? -a : rest.reduce((x, y) => x - y, a))],
  ["/", ([a = 0, ...rest]) => (rest.length === 0 ? 1 / a : rest.reduce((x, y) => x / y, a))],
  ["add1", ([n = 0]) => n + 1],
  ["sub1", ([n = 0]) => n - 1],
]);

const EQUALITY_CHECK = /^check-(expect|within|equal\?|eqv?\?|=)$/;
const TRUTH_CHECK = /^check-(true|false|not-false)$/;
const EQUALITY = /^(equal\?|eqv?\?|=|\w+=\?)$/;

/** Quoted lists that nest deeper than this are not compared, which keeps the recursion shallow. */
const DEEPEST_LIST = 100;

export class Meanings {
  private readonly numbers = new Map<unknown, number>();
  private readonly integers = new Map<number, number>();
  private readonly constants = new Map<Target, number>();

  /** Each constant among `definitions` is taken to mean its expression. */
  constructor(definitions: readonly Statement[]) {
    for (const each of definitions) {
      if (each.kind === "define" && each.value.kind !== "lambda")
        this.constants.set(each.variable, this.ofExpression(each.value));
    }
  }

  /**
   * What a passing `test` shows. A comparison is known by its sides that use the student's code:
   * since it passes, the way that it writes the expected value makes no difference.
   */
  ofTest(test: Node, usesCode: (node: Node) => boolean): string {
    const check = checkIn(test);
    const sides = this.sidesOf(check)?.filter(usesCode);
    if (sides === undefined) return `check ${this.ofExpression(check)}`;
    return `equal ${sides.map((side) => this.ofExpression(side)).sort()}`;
  }

  /** The expressions that `check` requires to be equal, if that is all that it does. */
  private sidesOf(check: Node): readonly Node[] | undefined {
    const { name, operands } = nameAndOperands(check);
    if (!EQUALITY_CHECK.test(name) && !TRUTH_CHECK.test(name)) return undefined;
    const sides = operands.slice(0, TRUTH_CHECK.test(name) ? 1 : 2);
    const [claim, other] = sides.filter((side) => this.ofExpression(side) !== this.ofValue(true));
    const isAffirmed = other === undefined && name !== "check-false";
    const isEquation = claim?.kind === "call" && EQUALITY.test(builtInCalledBy(claim));
    return isAffirmed && isEquation ? claim.args : sides;
  }

  private ofExpression(root: Node): number {
    const nodes: Node[] = [];
    walk(root, (node) => nodes.push(node));
    // In reverse, every node comes after its parts. Recursion could overflow the stack.
    const known = new Map<Node, number>();
    for (const node of nodes.toReversed()) {
      const parts = partsOf(node).map((part) => known.get(part) as number);
      known.set(node, this.ofNode(node, parts));
    }
    return known.get(root) as number;
  }

  private ofNode(node: Node, parts: readonly number[]): number {
    if (node.kind === "quoted") return this.ofValue(node.value);
    if (node.kind === "derived") return parts[0] as number;
    if (node.kind === "reference") return this.ofName(node.target);
    if (node.kind === "set!") return this.numberOf(`set! ${this.ofName(node.variable)} ${parts}`);
    if (node.kind === "test") return this.numberOf(`${node.check.name} ${parts}`);
    if (node.kind === "failure") return this.numberOf(node);
    if (node.kind !== "call") return this.numberOf(`${node.kind} ${parts}`);
    const [name, args] = [builtInCalledBy(node), parts.slice(1)];
    if (name === "list") return this.ofList(args);
    if (name === "cons") return this.numberOf(`cons ${args}`);
    const result = ARITHMETIC.get(name)?.(args.map((arg) => this.integers.get(arg) ?? Number.NaN));
    if (Number.isSafeInteger(result)) return this.ofValue(result as number);
    return this.numberOf(`call ${parts} ${node.keywords}`);
  }

  private ofName(target: Target): number {
    if (target.kind === "constant") return this.ofValue(target.value);
    return this.constants.get(target) ?? this.numberOf(target);
  }

  private ofValue(value: Value, depth = 0): number {
    if (isList(value) && depth < DEEPEST_LIST)
      return this.ofList([...itemsOf(value)].map((item) => this.ofValue(item, depth + 1)));
    const isAtom = value instanceof Str || value instanceof Char || isNumber(value);
    const number = this.numberOf(isAtom ? `atom ${atomText(value, WRITTEN)}` : value);
    if (typeof value === "number") this.integers.set(number, value);
    return number;
  }

  private ofList(items: readonly number[]): number {
    const empty = this.numberOf(null);
    return items.reduceRight((rest, item) => this.numberOf(`cons ${item},${rest}`), empty);
  }

  private numberOf(key: unknown): number {
    if (!this.numbers.has(key)) this.numbers.set(key, this.numbers.size);
    return this.numbers.get(key) as number;
  }
}

const WRITTEN = { bare: false, longBooleans: false };
const WRAPPERS = ["derived", "lambda", "local", "begin", "evaluate"];

/** The check of a test case that has only one, or else all of its body. */
function checkIn(test: Node): Node {
  let node = test;
  for (;;) {
    const parts = partsOf(node).filter((part) => !isVoidCall(part));
    const isCase = /^test-(case|begin)$/.test(builtInCalledBy(node));
    const isWrapper = WRAPPERS.includes(node.kind) && parts.length === 1;
    if (!isCase && !isWrapper) return node;
    node = parts.at(-1) as Node;
  }
}

/** The body of every test case starts with `(void)`, so that it may be empty. */
function isVoidCall(node: Node): boolean {
  return node.kind === "evaluate" && builtInCalledBy(node.expression) === "void";
}

/** A check of rackunit is `(check 'name (lambda () (judge operand ...)))` in the tree. */
function nameAndOperands(check: Node): { name: string; operands: readonly Node[] } {
  if (check.kind === "test") return { name: check.check.name, operands: check.operands };
  const [, quoted, thunk] = builtInCalledBy(check) === "check" ? partsOf(check) : [];
  if (quoted?.kind !== "quoted" || thunk?.kind !== "lambda") return { name: "", operands: [] };
  return { name: atomText(quoted.value, WRITTEN), operands: partsOf(thunk.body).slice(1) };
}

/** The name of the built-in function that `node` calls, or else "". */
function builtInCalledBy(node: Node): string {
  const callee = node.kind === "call" ? node.callee : undefined;
  return callee?.kind === "reference" && callee.target.kind === "primitive" ? calleeOf(node) : "";
}
