/** The questions of a template's `cond`. Each is safe to ask of any value that can reach it. */
import type { Definitions } from "../data/definitions.ts";
import { type DataType, type Interval, type Literal, titleOf, Unreadable } from "../data/type.ts";
import {
  type Case,
  casesOf,
  isWrittenOut,
  overlap,
  type Part,
  partsOf,
  partsOverlap,
  predicateOf,
} from "./cases.ts";

export interface Clause {
  readonly question: string;
  readonly option: DataType;
}

interface Option {
  readonly type: DataType;
  readonly cases: readonly Case[];
}

const TELL_APART =
  "A cond must be able to tell the options apart. Give each its own structure, value or interval, such as Number[0, 10).";

/** A clause for each of `types`, about the value of `subject`. Throws if two cannot be told apart. */
export function clausesFor(
  types: readonly DataType[],
  subject: string,
  definitions: Definitions,
): Clause[] {
  const options = types.map((type) => ({ type, cases: casesOf(type, definitions) }));
  const [last, another] = options.filter((option, index) =>
    needsElse(option, options.slice(index + 1), definitions),
  );
  if (last && another) throw indistinct(last, another);
  const clauses = options
    .filter((option) => option !== last)
    .map((option) => {
      const rivals = options.flatMap((other) => (other === option ? [] : other.cases));
      return {
        question: ask(option.cases, rivals, subject, definitions, true),
        option: option.type,
      };
    });
  return last ? [...clauses, { question: "else", option: last.type }] : clauses;
}

/** Must `option` wait until the others have been ruled out? */
function needsElse(option: Option, later: readonly Option[], definitions: Definitions): boolean {
  if (isUnknown(option)) return true;
  if (isExact(option)) return false;
  const rivals = later.filter(
    (other) =>
      !isUnknown(other) &&
      option.cases.some((a) => other.cases.some((b) => overlap(a, b, definitions))),
  );
  const vague = rivals.find((other) => !isExact(other));
  if (vague) throw indistinct(option, vague);
  return rivals.length > 0;
}

function isUnknown({ cases }: Option): boolean {
  return cases.length === 0 || cases.some(({ kind }) => kind === "named");
}

function isExact({ cases }: Option): boolean {
  return cases.every(({ kind }) => kind === "literal");
}

function indistinct(a: Option, b: Option): Unreadable {
  const unknown = [...a.cases, ...b.cases].find((each) => each.kind === "named");
  const hint = unknown
    ? `${unknown.name} has no definition that posn can read. Define it, or if it is a value, write it as a "string" or a 'symbol.`
    : TELL_APART;
  return new Unreadable(`no question tells ${titleOf(a.type)} from ${titleOf(b.type)}`, hint);
}

/** A question that is true of `cases`, and as far as it can be, false of `rivals`. */
function ask(
  cases: readonly Case[],
  rivals: readonly Case[],
  subject: string,
  definitions: Definitions,
  looksInside: boolean,
): string {
  const taken = new Set(rivals.map(predicateOf));
  const questions = new Set(
    cases.map((each) => {
      const predicate = predicateOf(each);
      const isAlone = predicate !== undefined && !taken.has(predicate);
      const mustBeExact = each.kind === "literal" && (cases.length === 1 || taken.has(undefined));
      if (isAlone && !mustBeExact) return `(${predicate} ${subject})`;
      const tests = narrowing(each, rivals, subject, looksInside ? definitions : undefined);
      const isAnswerable = each.kind === "literal" && acceptsAnything(each);
      const isSure = [...cases, ...rivals].every((other) => predicateOf(other) === predicate);
      const needsGuard = tests.length === 0 || !(isAnswerable || isSure);
      return joined("and", needsGuard ? [`(${predicate} ${subject})`, ...tests] : tests);
    }),
  );
  const isList = questions.has(`(empty? ${subject})`) && questions.has(`(cons? ${subject})`);
  return isList && questions.size === 2 ? `(list? ${subject})` : joined("or", [...questions]);
}

/** What tells `each` from the rivals that have the same predicate. */
function narrowing(
  each: Case,
  rivals: readonly Case[],
  subject: string,
  definitions: Definitions | undefined,
): string[] {
  if (each.kind === "literal") return [equality(each, subject)];
  if (each.kind === "atom") return each.interval ? bounds(each.interval, subject) : [];
  if (definitions === undefined) return [];
  let left = rivals.filter((rival) => predicateOf(rival) === predicateOf(each)).map(partsOf);
  return partsOf(each).flatMap(({ selector, type }, index) => {
    const typeIn = (parts: readonly Part[]): DataType => (parts[index] as Part).type;
    const others = left.flatMap((parts) => casesOf(typeIn(parts), definitions));
    const before = left.length;
    left = left.filter((parts) => partsOverlap(type, typeIn(parts), definitions));
    if (left.length === before) return [];
    return ask(
      casesOf(type, definitions),
      others,
      `(${selector} ${subject})`,
      definitions,
      isWrittenOut(type),
    );
  });
}

function acceptsAnything({ family, code }: Literal): boolean {
  return family === "empty" || family === "constant" || code === "#false";
}

function equality({ family, code }: Literal, subject: string): string {
  if (family === "empty") return `(empty? ${subject})`;
  if (family === "constant") return `(equal? ${subject} ${code})`;
  if (code === "#false") return `(false? ${subject})`;
  if (code === "0") return `(zero? ${subject})`;
  return `(${family === "number" ? "=" : `${family}=?`} ${subject} ${code})`;
}

function bounds({ low, high, hasLow, hasHigh }: Interval, subject: string): string[] {
  if (low === 0 && !hasLow && high === Infinity) return [`(positive? ${subject})`];
  return [
    ...(Number.isFinite(low) ? [`(${hasLow ? ">=" : ">"} ${subject} ${low})`] : []),
    ...(Number.isFinite(high) ? [`(${hasHigh ? "<=" : "<"} ${subject} ${high})`] : []),
  ];
}

function joined(keyword: "and" | "or", questions: readonly string[]): string {
  return questions.length === 1 ? (questions[0] as string) : `(${keyword} ${questions.join(" ")})`;
}
