/** What a template's questions answer for one case of a data definition. */
import { literalIn } from "../data/built-in.ts";
import { type DataType, EMPTY, type Literal, partsOf } from "../data/type.ts";
import { type Case, type Cases, predicateOf } from "../template/cases.ts";
import { isSame, numberIn } from "./admission.ts";
import { type Answer, not } from "./answer.ts";
import { type Path, pathOf, type Sketch } from "./sketch.ts";

/** Other names for the predicates that `predicateOf` gives. */
const SYNONYMS: Readonly<Record<string, string>> = {
  "null?": "empty?",
  "pair?": "cons?",
  "integer?": "number?",
  "real?": "number?",
};
const BUILT_IN = /^(?:empty|cons|number|string|symbol|char|boolean|image)\?$/;
const EQUALITY = /^(?:equal\?|eqv?\?|(?:string|symbol|char|boolean|key|mouse)=\?)$/;
const COMPARISONS: Readonly<Record<string, (a: number, b: number) => boolean>> = {
  "=": (a, b) => a === b,
  "<": (a, b) => a < b,
  ">": (a, b) => a > b,
  "<=": (a, b) => a <= b,
  ">=": (a, b) => a >= b,
};
const SHORTHANDS: Readonly<Record<string, readonly [string, string]>> = {
  "zero?": ["=", "0"],
  "positive?": [">", "0"],
  "negative?": ["<", "0"],
  "false?": ["equal?", "#false"],
};

/** What a template is written for. */
export interface Setting {
  readonly cases: Cases;
  readonly structures: ReadonlySet<string>;
  readonly selectors: ReadonlySet<string>;
  /** The text of each constant's value. */
  readonly constants: ReadonlyMap<string, string>;
}

export class Asking {
  constructor(
    private readonly setting: Setting,
    private readonly parameter: string,
    private readonly subject: Case,
  ) {}

  answer(question: Sketch): Answer {
    if (typeof question === "string") return question === "else" || undefined;
    const [head, ...operands] = question;
    if (typeof head !== "string") return undefined;
    if (head === "not") return not(this.answer(operands[0] ?? ""));
    if (head === "and" || head === "or") {
      const passed = head === "and";
      const answers = operands.map((operand) => this.answer(operand));
      return answers.includes(!passed) ? !passed : answers.includes(undefined) ? undefined : passed;
    }
    if (Object.hasOwn(SHORTHANDS, head)) {
      const [name, operand] = SHORTHANDS[head] as [string, string];
      return this.answer([name, ...operands, operand]);
    }
    const each = operands.map((operand) => this.casesOf(operand));
    if (Object.hasOwn(COMPARISONS, head)) return compared(head, each);
    const [first, second] = each;
    if (first === undefined) return undefined;
    if (!EQUALITY.test(head)) return agreed(first.map((one) => this.holds(head, one)));
    return second && agreed(first.flatMap((one) => second.map((other) => equal(one, other))));
  }

  /** The types at the end of `path`: none if its selectors do not fit, and `undefined` if not known. */
  typesAt(path: Path): readonly DataType[] | undefined {
    let types: readonly DataType[] = [this.subject];
    for (const selector of path) {
      const cases = types.flatMap((type) => this.setting.cases.of(type));
      if (cases.some(({ kind }) => kind === "named")) return undefined;
      const parts = cases.flatMap(partsOf).filter((part) => part.selector === selector);
      types = [...new Set(parts.map(({ type }) => type))];
    }
    return types;
  }

  private casesOf(sketch: Sketch): readonly Case[] | undefined {
    const path = pathOf(sketch, this.parameter, this.setting.selectors);
    if (path) {
      const cases = this.typesAt(path)?.flatMap((type) => this.setting.cases.of(type));
      return cases?.map((each) => (each.kind === "literal" ? this.valueOf(each.code) : each));
    }
    if (typeof sketch !== "string") return sketch.join() === "quote" ? [EMPTY] : undefined;
    return [this.valueOf(sketch)];
  }

  private valueOf(code: string): Literal {
    const literal = literalIn(this.setting.constants.get(code) ?? code);
    return literal ?? { kind: "literal", family: "constant", code };
  }

  private holds(predicate: string, each: Case): Answer {
    const own = predicateOf(each);
    if (own === undefined) return undefined;
    if (predicate === "list?") return own === "empty?" || own === "cons?";
    const name = Object.hasOwn(SYNONYMS, predicate) ? (SYNONYMS[predicate] as string) : predicate;
    const isKnown = BUILT_IN.test(name) || this.setting.structures.has(name.slice(0, -1));
    return isKnown ? name === own : undefined;
  }
}

/** The answer that all give. A question about a part that the value lacks is not true of it. */
function agreed(answers: readonly Answer[]): Answer {
  return new Set(answers).size > 1 ? undefined : answers.length > 0 && answers[0];
}

function equal(a: Case, b: Case): Answer {
  if (a.kind === "literal" && b.kind === "literal") {
    // Two constants of different names are taken to differ, as the options of a definition must.
    const isOneConstant = (a.family === "constant") !== (b.family === "constant");
    return isOneConstant ? undefined : isSame(a, b);
  }
  const [one, other] = [predicateOf(a), predicateOf(b)];
  return one && other && one !== other ? false : undefined;
}

function compared(name: string, operands: readonly (readonly Case[] | undefined)[]): Answer {
  const cases = operands.map((each) => (each?.length === 1 ? each[0] : undefined));
  const predicates = cases.map((each) => each && predicateOf(each));
  if (predicates.includes(undefined)) return undefined;
  if (predicates.some((predicate) => predicate !== "number?")) return false;
  const numbers = (cases as Case[]).map(typicalNumber);
  if (numbers.some(Number.isNaN)) return undefined;
  const compare = COMPARISONS[name] as (a: number, b: number) => boolean;
  return numbers.slice(1).every((number, index) => compare(numbers[index] as number, number));
}

/** A number well inside `each`, or NaN if it may be any. */
function typicalNumber(each: Case): number {
  if (each.kind !== "atom") return numberIn(each as Literal);
  const { low = Number.NaN, high = Number.NaN } = each.interval ?? {};
  if (Number.isFinite(low) && Number.isFinite(high)) return (low + high) / 2;
  return Number.isFinite(low) ? low + 1 : high - 1;
}
