import { RacketError } from "./problem.ts";
import type { Value } from "./value.ts";
import { enumerate, ordinal, withArticle } from "./wording.ts";

/** An argument that a primitive will not take. */
export interface Refusal {
  readonly who: string;
  readonly given: Value;
  /** Counts from 0. */
  readonly position: number;
  readonly args: readonly Value[];
}

/** What a primitive asks of one argument, and the `T` that its code receives for it. */
export interface Contract<T = unknown> {
  /** For the reference pages and, unless `refuse` has its own words, for errors. */
  readonly name: string;
  readonly accepts: (value: Value) => boolean;
  /** Called only on accepted values. Without it, the value itself is the `T`. */
  readonly convert?: (value: Value) => T;
  readonly refuse: (refusal: Refusal) => RacketError;
  /** Whether even the Beginning levels may name a function here, as they may for `animate`. */
  readonly takesFunction?: boolean;
}

/** A contract with Racket's usual error. `name` is as Racket writes it, such as "number?". */
export function contract<T extends Value>(
  name: string,
  accepts: (value: Value) => value is T,
): Contract<T> {
  return { name, accepts, refuse: ({ who, given }) => argumentError(who, name, given) };
}

/** Like `base`, but the primitive's code receives `convert` of the argument. */
export function converted<T extends Value, U>(
  base: Contract<T>,
  convert: (value: T) => U,
): Contract<U> {
  return { ...base, convert: convert as (value: Value) => U };
}

/** Like `base`, with an error in other words. */
export function refusing<T>(base: Contract<T>, refuse: Contract["refuse"]): Contract<T> {
  return { ...base, refuse };
}

/** Like `base`, with an error that names `who`, to which Racket hands the argument on. */
export function blaming<T>(who: string, base: Contract<T>): Contract<T> {
  return refusing(base, (refusal) => base.refuse({ ...refusal, who }));
}

/** Like `base`, with an error that says which of several arguments was wrong. */
export function positional<T>(base: Contract<T>): Contract<T> {
  return refusing(base, ({ who, given, position, args }) =>
    argumentError(who, base.name, given, args.length > 1 ? position : undefined),
  );
}

export const anything: Contract<Value> = contract("any/c", (_value): _value is Value => true);

/** Racket's `raise-argument-error`, which the teaching languages say in plainer words. */
export function argumentError(
  who: string,
  expected: string,
  given: Value,
  position?: number,
): RacketError {
  const place = position === undefined ? undefined : ordinal(position + 1);
  return new RacketError((voice) => {
    const shown = voice.brief(given);
    if (voice.teaching) {
      const where = place ? ` as ${place} argument` : "";
      return `${who}: expects ${inPlainWords(expected)}${where}, given ${shown}`;
    }
    const where = place ? `\n  argument position: ${place}` : "";
    return `${who}: contract violation\n  expected: ${expected}\n  given: ${shown}${where}`;
  });
}

const NAMED_CONTRACTS: ReadonlyMap<string, string> = new Map([
  ["#f", "false"],
  ["(>/c 0)", "a positive number"],
  ["(</c 0)", "a negative number"],
  ["(>=/c 0)", "a non-negative number"],
]);

/** Words for `part` of a contract. If there are none, the `whole` contract is shown, as in Racket. */
function inPlainWords(part: string, whole: string = part): string {
  if (/^[^\s(]\S*\?$/.test(part)) return withArticle(part.slice(0, -1));
  const [head, ...operands] = part.startsWith("(") ? itemsIn(part) : [];
  const words = operands.map((operand) => inPlainWords(operand, whole));
  if (head === "or/c") return enumerate(words, "or");
  if (head === "and/c") return `a value that is ${enumerate(words, "and")}`;
  if (head === "not/c") return `a value that is not ${words[0]}`;
  return NAMED_CONTRACTS.get(part) ?? whole;
}

/** The items of a list in parentheses, each as text. */
function itemsIn(list: string): string[] {
  const items = [""];
  let depth = 0;
  for (const character of list.slice(1, -1)) {
    if (character === "(") depth++;
    if (character === ")") depth--;
    if (depth === 0 && /\s/.test(character)) items.push("");
    else items[items.length - 1] += character;
  }
  return items.filter((item) => item !== "");
}
