/** The questions of a template's `cond`. Each is safe to ask of any value that can reach it. */
import {
  type DataType,
  type Literal,
  type Part,
  partsOf,
  titleOf,
  Unreadable,
} from "../data/type.ts";
import { type Case, type Cases, isWrittenOut, predicateOf } from "./cases.ts";

export interface Clause {
  readonly question: string;
  readonly option: DataType;
}

/** A value, and what it may be other than the type that is asked about. */
interface Doubt {
  readonly code: string;
  readonly rivals: readonly Case[];
}

/** A clause for each of `options`, about the value of `code`. Throws if two cannot be told apart. */
export function clausesFor(options: readonly DataType[], code: string, cases: Cases): Clause[] {
  // An interpretation may list the values again.
  const distinct = [
    ...new Map(options.map((each) => [each.kind === "literal" ? each.code : each, each])).values(),
  ];
  const [last, another] = distinct.filter((option, index) =>
    needsElse(option, distinct.slice(index + 1), cases),
  );
  if (last && another) throw indistinct(last, another, cases);
  const clauses = distinct
    .filter((option) => option !== last)
    .map((option) => {
      const rivals = distinct.flatMap((other) => (other === option ? [] : cases.of(other)));
      return { question: ask(option, { code, rivals }, cases, true), option };
    });
  return last ? [...clauses, { question: "else", option: last }] : clauses;
}

/** Must `option` wait until the others have been ruled out? */
function needsElse(option: DataType, later: readonly DataType[], cases: Cases): boolean {
  if (cases.of(option).length === 0 || unknownIn(option, cases)) return true;
  const claimed = later.filter(
    (other) => !unknownIn(other, cases) && cases.claims(option, other, true),
  );
  const alike = claimed.find((other) => cases.claims(other, option, true));
  if (alike) throw indistinct(option, alike, cases);
  return claimed.length > 0;
}

function unknownIn(type: DataType, cases: Cases): string | undefined {
  return cases.of(type).find((each) => each.kind === "named")?.name;
}

function indistinct(a: DataType, b: DataType, cases: Cases): Unreadable {
  const unknown = unknownIn(a, cases) ?? unknownIn(b, cases);
  const hint = unknown
    ? `${unknown} has no definition that posn can read. Define it, or if it is a value, write it as a "string" or a 'symbol.`
    : "Give each option its own structure, value or interval, such as Number[0, 10).";
  return new Unreadable(`no question tells ${titleOf(a)} from ${titleOf(b)}`, hint);
}

/** A question that is true of `type`, and as far as it can be, false of its rivals. */
function ask(type: DataType, doubt: Doubt, cases: Cases, looksInside: boolean): string {
  const { code, rivals } = doubt;
  const own = cases.of(type);
  const taken = new Set(rivals.map(predicateOf));
  const isOfOneKind = new Set([...taken, ...own.map(predicateOf)]).size === 1;
  const questions = new Set(
    own.map((each) => {
      const predicate = predicateOf(each);
      const guard = `(${predicate} ${code})`;
      const isAlone = predicate !== undefined && !taken.has(predicate);
      if (each.kind === "literal") {
        if (isAlone && own.length > 1 && !taken.has(undefined)) return guard;
        const test = equality(each, code);
        return isOfOneKind || acceptsAnything(each) ? test : joined("and", [guard, test]);
      }
      const tests = isAlone
        ? []
        : [...bounds(each, code), ...(looksInside ? askParts(each, doubt, cases) : [])];
      return joined("and", isOfOneKind && tests.length > 0 ? tests : [guard, ...tests]);
    }),
  );
  const isList = questions.has(`(empty? ${code})`) && questions.has(`(cons? ${code})`);
  return isList && questions.size === 2 ? `(list? ${code})` : joined("or", [...questions]);
}

/** Questions about the parts that tell `each` from the rivals that are made in the same way. */
function askParts(each: Case, { code, rivals }: Doubt, cases: Cases): string[] {
  let left = rivals.filter((rival) => predicateOf(rival) === predicateOf(each)).map(partsOf);
  return partsOf(each).flatMap(({ selector, type }, index) => {
    const typeIn = (parts: readonly Part[]): DataType => (parts[index] as Part).type;
    const before = left;
    left = before.filter((parts) => cases.claims(type, typeIn(parts)));
    if (left.length === before.length) return [];
    // The selector in this question must be safe to call on every rival, even those already ruled
    // out.
    const others = new Set(before.flatMap((parts) => cases.of(typeIn(parts))));
    return ask(
      type,
      { code: `(${selector} ${code})`, rivals: [...others] },
      cases,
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

function bounds(each: Case, subject: string): string[] {
  if (each.kind !== "atom" || each.interval === undefined) return [];
  const { low, high, hasLow, hasHigh } = each.interval;
  if (low === 0 && !hasLow && high === Infinity) return [`(positive? ${subject})`];
  return [
    ...(Number.isFinite(low) ? [`(${hasLow ? ">=" : ">"} ${subject} ${low})`] : []),
    ...(Number.isFinite(high) ? [`(${hasHigh ? "<=" : "<"} ${subject} ${high})`] : []),
  ];
}

function joined(keyword: "and" | "or", questions: readonly string[]): string {
  return questions.length === 1 ? (questions[0] as string) : `(${keyword} ${questions.join(" ")})`;
}
