/** Tells a program's real tests from padding: copies, and tests that call none of its functions. */
import { Script } from "../../bugs/index.ts";
import { calleeOf, type Node } from "../../bugs/operators.ts";
import { isComment, type Span, textOf, tokensOf } from "../../racket/engine/text.ts";
import {
  hasTest,
  partsOf,
  type Statement,
  type Target,
  variablesOf,
  walk,
} from "../../racket/engine/tree.ts";
import type { Subject } from "../subject.ts";
import { Meanings } from "./test-meanings.ts";

/** A test as it is written. */
export interface Written {
  readonly span: Span;
  /** Whether it may make any number of tests, as one in a loop or a call of a helper does. */
  readonly isOpen: boolean;
  readonly padding: "idle" | "copy" | undefined;
}

/** What rackunit's checks and test cases are written in terms of. */
const RUNS_TEST = /^(check|test-case|test-begin)$/;

/** The program's tests, apart from those that `hasFailed`. */
export function passingTests(
  { program, conditions }: Subject,
  hasFailed: (span: Span) => boolean,
): Written[] {
  const script = new Script(program, conditions.files);
  const { scope } = program.module;
  const functions = script.statements.filter(
    (each) => each.kind === "define" && nodesIn(each).some(({ kind }) => kind === "lambda"),
  );
  const checking = new Set(functions.filter((each) => hasTest({ scope, statements: [each] })));
  const leadingTo = (isWanted: (definition: Statement) => boolean): Set<Target> => {
    const wanted = new Set(functions.filter(isWanted));
    const leads = (each: Statement): boolean =>
      variablesOf(each).length > 0 && [...script.needs([each])].some((it) => wanted.has(it));
    return new Set(script.statements.filter(leads).flatMap(variablesOf));
  };
  const helpers = leadingTo((each) => checking.has(each));
  const code = leadingTo((each) => !checking.has(each));
  const usesCode = (node: Node): boolean =>
    nodesIn(node).some((each) => each.kind === "reference" && code.has(each.target));

  // In a program with mutation, a variable need not keep the value that it was defined with.
  const meanings = new Meanings(script.hasState ? [] : script.statements);
  const seen = new Set<string>();
  let previous = "";
  return script.statements.flatMap((statement) => {
    const isSuite = checking.has(statement) && !("hasHeader" in statement && statement.hasHeader);
    if (!isSuite && variablesOf(statement).length > 0) return [];
    const tests = testsIn(statement, helpers);
    if (tests.length === 0) previous = wordsOf(statement.span);
    return tests.flatMap((test): Written | [] => {
      const isVaried = hasOuterVariable(test);
      const isOpen = isVaried || (test.kind === "call" && !RUNS_TEST.test(calleeOf(test)));
      const words = wordsOf(test.span);
      const meaning = isVaried ? words : meanings.ofTest(test, usesCode);
      // A test in a loop may fail once and pass otherwise.
      if (!isOpen && hasFailed(test.span)) {
        previous = words;
        return [];
      }
      const before = previous;
      previous = meaning;
      const spellings = isVaried ? [`${wordsOf(statement.span)} ${words}`] : [words, meaning];
      // With mutation, the same check after a different statement is a different test.
      const keys = spellings.map((each) => (script.hasState ? `${each} after ${before}` : each));
      const isCopy = keys.some((key) => seen.has(key)) || (meaning === before && !isVaried);
      for (const key of keys) seen.add(key);
      const isIdle = !usesCode(isVaried ? statement : test) || comparesWithItself(test);
      return { span: test.span, isOpen, padding: isIdle ? "idle" : isCopy ? "copy" : undefined };
    });
  });
}

/** The outermost checks, test cases and calls of `helpers` in `statement`. */
function testsIn(statement: Statement, helpers: ReadonlySet<Target>): Node[] {
  const tests: Node[] = [];
  const pending: Node[] = [statement];
  for (let node = pending.pop(); node; node = pending.pop()) {
    const callee = node.kind === "call" && node.callee.kind === "reference" && node.callee.target;
    const isCheck = callee && callee.kind === "primitive" && RUNS_TEST.test(callee.name);
    const passesHelper =
      node.kind === "call" &&
      calleeOf(node) !== "run-tests" &&
      [node.callee, ...node.args].some(
        (each) => each.kind === "reference" && helpers.has(each.target),
      );
    if (node.kind === "test" || isCheck || passesHelper) tests.push(node);
    else pending.push(...partsOf(node).toReversed());
  }
  return tests;
}

function nodesIn(node: Node): Node[] {
  const nodes: Node[] = [];
  walk(node, (each) => nodes.push(each));
  return nodes;
}

/** Does it use a local variable from around it, or is it a check that is passed as a value? */
function hasOuterVariable(test: Node): boolean {
  const nodes = nodesIn(test);
  if (calleeOf(test) === "check" && !nodes.some(({ kind }) => kind === "lambda")) return true;
  const own = new Set<Target>(
    nodes.flatMap((node) =>
      node.kind === "lambda" ? node.params : variablesOf(node as Statement),
    ),
  );
  return nodes.some(
    (node) =>
      node.kind === "reference" &&
      node.target.kind === "variable" &&
      node.target.place !== "module" &&
      !own.has(node.target),
  );
}

function comparesWithItself({ span }: Node): boolean {
  return /^\( check-(expect|equal\?) (.+) \2 \)$/.test(wordsOf(span).slice(0, 2000));
}

/** The code of `span`, without its layout, its comments and the name of any test case. */
function wordsOf(span: Span): string {
  const text = textOf(span);
  const words = tokensOf(text)
    .filter((token) => !isComment(token))
    .map(({ kind, start, end }) =>
      kind === "open" ? "(" : kind === "close" ? ")" : text.slice(start, end),
    );
  return words
    .filter((_, index) => !words[index - 1]?.startsWith("test-") || words[index]?.[0] !== '"')
    .join(" ");
}
