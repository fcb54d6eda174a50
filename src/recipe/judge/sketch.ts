/** A template's code as a tree. One in a comment has never met the reader, so this one forgives. */
import type { Draft } from "../drafts.ts";

export type Sketch = string | readonly Sketch[];

export interface Clause {
  readonly question: Sketch;
  readonly answer: readonly Sketch[];
}

/** The selectors that lead from a parameter to one of its parts, innermost first. */
export type Path = readonly string[];

const DEEPEST = 100;
const POSITIONS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

/** The expressions of `draft`'s body, without their dots. */
export function bodyOf({ words }: Draft): Sketch[] {
  const open: Sketch[][] = [[]];
  for (const [index, word] of words.entries()) {
    const items = open.at(-1) as Sketch[];
    const isQuoted = words[index - 1] === "'";
    if (word === "(" && open.length < DEEPEST) {
      const inner: Sketch[] = isQuoted ? ["quote"] : [];
      items.push(inner);
      open.push(inner);
    } else if (word === ")") {
      if (open.length > 1) open.pop();
    } else if (word !== "'") {
      const name = word.replace(/^(?:\.{2,}|…)|(?:\.{2,}|…)$/g, "");
      // Dots that stand for a function are kept, so that its first argument is not taken for it.
      if (name !== "" || items.length === 0) items.push(isQuoted ? `'${name}` : name);
    }
  }
  return (open[0] as [Sketch[]])[0].slice(2);
}

/** The clauses of the outermost `cond` or `if` in `body`, or else one that takes every value. */
export function clausesIn(body: readonly Sketch[]): Clause[] {
  return conditionalIn(body) ?? [{ question: "else", answer: body }];
}

function conditionalIn(sketch: Sketch): Clause[] | undefined {
  if (typeof sketch === "string") return undefined;
  const [head, ...operands] = sketch;
  if (head === "if") {
    const [question = "", yes = "", ...no] = operands;
    return [{ question, answer: [yes] }, ...clausesIn(no)];
  }
  if (head !== "cond") return sketch.map(conditionalIn).find((found) => found !== undefined);
  return operands
    .filter((clause) => typeof clause !== "string")
    .map(([question = "", ...answer]) => ({ question, answer }));
}

/** The path that `sketch` takes from `parameter`, if it is nothing but selectors. */
export function pathOf(
  sketch: Sketch,
  parameter: string,
  selectors: ReadonlySet<string>,
): Path | undefined {
  if (typeof sketch === "string") return sketch === parameter ? [] : undefined;
  const [head, operand, extra] = sketch;
  if (typeof head !== "string" || operand === undefined || extra !== undefined) return undefined;
  const steps = selectors.has(head) ? [head] : listSteps(head);
  const inner = steps && pathOf(operand, parameter, selectors);
  return inner && [...inner, ...(steps as Path)];
}

function listSteps(selector: string): Path | undefined {
  if (selector === "rest") return ["rest"];
  const position = POSITIONS.indexOf(selector);
  if (position !== -1) return [...Array<string>(position).fill("rest"), "first"];
  const [, letters] = /^c([ad]{1,4})r$/.exec(selector) ?? [];
  return letters === undefined
    ? undefined
    : [...letters].reverse().map((letter) => (letter === "a" ? "first" : "rest"));
}

export function codeOf(path: Path, parameter: string): string {
  return path.reduce((code, selector) => `(${selector} ${code})`, parameter);
}
