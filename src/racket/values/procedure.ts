import { byLanguage, RacketError, says } from "./problem.ts";
import { resultsOf, type Value } from "./value.ts";

class Suspension {
  declare private readonly isSuspension: true;
}

/** Returned instead of a value while the machine moves the call stack to the heap. */
export const SUSPEND: Suspension = new Suspension();

/** What a call into a student's code gives back. */
export type Result = Value | Suspension;

export function isSuspended(result: Result): result is Suspension {
  // Knowing that it has an object, V8 compares addresses instead of calling its general `===`.
  return typeof result === "object" && result === SUSPEND;
}

/** The numbers of arguments that a procedure takes. `max` may be infinite. */
export interface Arity {
  readonly min: number;
  readonly max: number;
  /** For `case-lambda`, whose cases may leave gaps. */
  readonly cases?: readonly Arity[];
}

/** Keyword arguments, by name without the `#:`. */
export type KeywordArguments = ReadonlyMap<string, Value>;

/** What all closures of one `lambda` have in common. */
export interface Signature {
  readonly name: string | undefined;
  readonly arity: Arity;
  readonly keywords?: {
    readonly allowed: readonly string[] | "any";
    readonly required: readonly string[];
  };
  /** Whether it is built in, so that its name tells what it does. */
  readonly printsName?: boolean;
  /** Whether its first argument is an object, which errors do not count. */
  readonly isMethod?: boolean;
  /** Set on a parameter, such as `current-output-port`. */
  readonly parameter?: { get(): Value; set(value: Value): void; readonly guard?: Procedure };
  /** Takes every call that fits the arity and keywords, but is not for `Procedure.code`. */
  readonly general?: (args: readonly Value[], keywords?: KeywordArguments) => Result;
}

export type Code = (this: Procedure, ...args: Value[]) => Result;

/** The bits of an arity mask. V8 stores integers of this size without boxing. */
const MASK_BITS = 30;

/** The arity mask that has just the bit for `count` arguments, or none if that is too many. */
export function maskOf(count: number): number {
  return count < MASK_BITS ? 1 << count : 0;
}

export class Procedure {
  constructor(
    /** Bit n is set if a call with n arguments may go straight to `code`. No other value has this field. */
    readonly mask: number,
    readonly code: Code,
    readonly signature: Signature,
    /** The variables that compiled `code` closes over. */
    public captured: unknown = null,
  ) {}
}

/** A procedure with no name, which takes `count` arguments. */
export function anonymous(count: number, code: Code): Procedure {
  return new Procedure(maskOf(count), code, { name: undefined, arity: exactly(count) });
}

/** A procedure that takes its arguments as an array. `held` tells a census what `general` keeps. */
export function generalProcedure(
  signature: Omit<Signature, "general">,
  general: NonNullable<Signature["general"]>,
  held?: unknown,
): Procedure {
  // A spread would make V8 build a new hidden class for every procedure.
  const { name, arity, keywords, printsName, isMethod, parameter } = signature;
  const whole = { name, arity, keywords, printsName, isMethod, parameter, general };
  return new Procedure(0, (...args) => general(args), whole, held);
}

export const ANY_ARITY: Arity = { min: 0, max: Number.POSITIVE_INFINITY };

export function exactly(count: number): Arity {
  return { min: count, max: count };
}

export function arityIncludes(arity: Arity, count: number): boolean {
  if (arity.cases) return arity.cases.some((each) => arityIncludes(each, count));
  return arity.min <= count && count <= arity.max;
}

export const NO_ARITY: Arity = { min: 0, max: -1, cases: [] };

/** What is left of `arity` once the first argument has been given. */
export function withoutFirst({ min, max, cases }: Arity): Arity {
  if (max === 0) return NO_ARITY;
  return { min: Math.max(0, min - 1), max: max - 1, cases: cases?.map(withoutFirst) };
}

/** `arity` in its shortest form: exact counts in order, then perhaps one case with no bound. */
export function casesOf(arity: Arity): Arity[] {
  const all = new Set<number>();
  let open = Number.POSITIVE_INFINITY;
  for (const { min, max } of arity.cases ?? [arity]) {
    if (max === Number.POSITIVE_INFINITY) open = Math.min(open, min);
    else for (let count = min; count <= max; count++) all.add(count);
  }
  while (all.has(open - 1)) open--;
  const counts = [...all].filter((count) => count < open).sort((a, b) => a - b);
  const cases = counts.map(exactly);
  return Number.isFinite(open) ? [...cases, { min: open, max: Number.POSITIVE_INFINITY }] : cases;
}

/** The teaching languages' "expects only 1 argument, but found 2". */
export function expectsArguments(expected: number, found: number, atLeast = false): string {
  const tooFew = found < expected;
  const amount = expected === 0 ? "no" : `${tooFew ? "" : "only "}${expected}`;
  const noun = expected > 1 ? "arguments" : "argument";
  const actual = found === 0 ? "none" : `${tooFew ? "only " : ""}${found}`;
  return `expects ${atLeast ? "at least " : ""}${amount} ${noun}, but found ${actual}`;
}

export function arityError(signature: Signature, found: number): RacketError {
  const { name, arity, keywords, isMethod } = signature;
  if (isMethod) return arityError({ name, arity: withoutFirst(arity), keywords }, found - 1);
  const who = name === undefined ? "" : `${name}: `;
  const isOpen = arity.max === Number.POSITIVE_INFINITY;
  const isSimple = !arity.cases && (isOpen || arity.min === arity.max);
  const expected = isSimple ? `\n  expected: ${isOpen ? "at least " : ""}${arity.min}` : "";
  const full = says`${who}arity mismatch;\n the expected number of arguments does not match the given number${expected}\n  given: ${found}`;
  const plain = expectsArguments(arity.min, found, isOpen);
  if (name === undefined) {
    const error = new RacketError(full, "exn:fail:contract:arity");
    return error.withHint(isSimple ? `The function ${plain}.` : undefined);
  }
  // The teaching languages do not reword the message of a function that lists keywords.
  const isReworded = isSimple && (keywords === undefined || keywords.allowed === "any");
  return new RacketError(
    isReworded ? byLanguage(says`${who}${plain}`, full) : full,
    "exn:fail:contract:arity",
  );
}

/** The results that `value` stands for, of which there must be `count`. */
export function unpack(value: Value, count: number, prefix = ""): readonly Value[] {
  const results = resultsOf(value);
  if (results.length === count) return results;
  const message = says`${prefix}result arity mismatch;\n expected number of values not received\n  expected: ${count}\n  received: ${results.length}`;
  throw new RacketError(message, "exn:fail:contract:arity");
}

export function notAProcedure(given: Value): RacketError {
  return new RacketError(
    byLanguage(
      says`function call: expected a function after the open parenthesis, but received ${given}`,
      says`application: not a procedure;\n expected a procedure that can be applied to arguments\n  given: ${given}`,
    ),
  );
}
