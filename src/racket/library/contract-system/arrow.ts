/** What a contract on a function checks, when it is attached and at each call. */

import type { Machine, Task } from "../../runtime/machine.ts";
import { isList, itemsOf, listFrom } from "../../values/list.ts";
import { says } from "../../values/problem.ts";
import {
  type Arity,
  arityIncludes,
  generalProcedure,
  type KeywordArguments,
  Procedure,
  type Result,
  type Signature,
} from "../../values/procedure.ts";
import { MultipleValues, resultsOf, type Value, valuesOf } from "../../values/value.ts";
import { counted } from "../../values/wording.ts";
import type { Blame } from "./blame.ts";
import { flatTerms, type Terms } from "./terms.ts";

/** The arguments and results of one call, by the names that a dependent contract gives them. */
export type Named = Map<string, Value>;

/** An argument or a result. */
export interface Slot {
  /** For errors, such as "the 1st argument of". */
  readonly step: string;
  readonly name?: string;
  readonly keyword?: string;
  readonly isOptional?: boolean;
  /** A dependent contract is computed at each call. */
  readonly terms: Terms | ((named: Named) => Task<Terms>);
}

/** A `#:pre` or a `#:post`. */
export type Condition = (named: Named) => Result;

export interface Arrow {
  readonly params: readonly Slot[];
  readonly rest?: Slot;
  /** Absent for `any`. */
  readonly results?: readonly Slot[];
  readonly before: readonly Condition[];
  readonly after: readonly Condition[];
}

function arityOf({ params, rest }: Arrow): Arity {
  const positional = params.filter(({ keyword }) => keyword === undefined);
  const min = positional.filter(({ isOptional }) => !isOptional).length;
  return { min, max: rest ? Number.POSITIVE_INFINITY : positional.length };
}

function keywordsOf(slots: readonly Slot[]): string[] {
  return slots.flatMap(({ keyword }) => keyword ?? []);
}

function signatureOf(arrows: readonly Arrow[], name: string | undefined): Signature {
  const cases = arrows.map(arityOf);
  const min = Math.min(...cases.map((arity) => arity.min));
  const max = Math.max(...cases.map((arity) => arity.max));
  const params = arrows.flatMap((arrow) => arrow.params);
  const allowed = keywordsOf(params);
  const required = keywordsOf(params.filter(({ isOptional }) => !isOptional));
  return {
    name,
    arity: cases.length === 1 ? { min, max } : { min, max, cases },
    keywords: allowed.length > 0 ? { allowed, required } : undefined,
  };
}

/** If `value` cannot take every call that `arrow` allows, a description of what was expected. */
function shortfall(arrow: Arrow, value: Value): string | undefined {
  if (!(value instanceof Procedure)) return "a procedure";
  const { arity, keywords: { allowed = [], required = [] } = {} } = value.signature;
  const { min, max } = arityOf(arrow);
  const offered = keywordsOf(arrow.params);
  const refused = offered.find((keyword) => allowed !== "any" && !allowed.includes(keyword));
  if (refused) return `a procedure that accepts the #:${refused} keyword argument`;
  const certain = keywordsOf(arrow.params.filter(({ isOptional }) => !isOptional));
  const needed = required.find((keyword) => !certain.includes(keyword));
  if (needed) return `a procedure that does not require the #:${needed} argument`;
  if (arityIncludes(arity, min) && arityIncludes(arity, max)) return undefined;
  const more = arrow.rest
    ? " and arbitrarily many more"
    : max > min
      ? ` and up to ${max - min} more`
      : "";
  return `a procedure that accepts ${counted(min, "non-keyword argument")}${more}`;
}

/** Enforces each slot on its value. Every value has its name before any contract is computed. */
function* enforceAll(
  slots: readonly Slot[],
  values: readonly Value[],
  named: Named,
  blameAt: (step: string) => Blame,
): Task<Value[]> {
  for (let at = 0; at < values.length; at++) {
    const { name } = slots[at] as Slot;
    if (name) named.set(name, values[at] as Value);
  }
  const checked = values.slice();
  for (let at = 0; at < values.length; at++) {
    const { step, terms } = slots[at] as Slot;
    const known = typeof terms === "function" ? yield* terms(named) : terms;
    checked[at] = yield* known.enforce(values[at] as Value, blameAt(step));
  }
  return checked;
}

function* insist(
  conditions: readonly Condition[],
  when: string,
  named: Named,
  blame: Blame,
): Task<void> {
  for (const holds of conditions) {
    if ((yield holds(named)) === false) throw blame.error(says`\n  #:${when} condition violation`);
  }
}

/** The arguments and keywords that the function is to get. */
function* checkedArguments(
  arrow: Arrow,
  [args, keywords]: Call,
  named: Named,
  blame: Blame,
): Task<Call> {
  const slots = arrow.params.filter(({ keyword }) => keyword === undefined).slice(0, args.length);
  const given = arrow.params.filter(({ keyword }) => keyword && keywords?.has(keyword));
  const values = [
    ...args.slice(0, slots.length),
    ...keywordsOf(given).map((keyword) => keywords?.get(keyword) as Value),
    ...(arrow.rest ? [listFrom(args.slice(slots.length))] : []),
  ];
  const filled = slots.concat(given, arrow.rest ?? []);
  const checked = yield* enforceAll(filled, values, named, (step) => blame.handedIn(step));
  yield* insist(arrow.before, "pre", named, blame.handedIn("the precondition of"));
  const others = arrow.rest ? (checked.pop() as Value) : null;
  const byKeyword = keywordsOf(given).map(
    (key, at) => [key, checked[slots.length + at] as Value] as const,
  );
  return [
    [...checked.slice(0, slots.length), ...(isList(others) ? itemsOf(others) : [])],
    keywords && new Map(byKeyword),
  ];
}

type General = NonNullable<Signature["general"]>;
type Test = NonNullable<Terms["holds"]>;
type Call = readonly [args: readonly Value[], keywords: KeywordArguments | undefined];

/** Does each argument simply go with the slot at its place? */
function isPositional({ params, rest, before }: Arrow): boolean {
  return !rest && before.length === 0 && params.every(({ keyword }) => keyword === undefined);
}

function* checkedCall(machine: Machine, arrow: Arrow, f: Value, call: Call, blame: Blame): Task {
  const named: Named = new Map();
  const [args, keywords] = isPositional(arrow)
    ? [yield* enforceAll(arrow.params, call[0], named, (step) => blame.handedIn(step))]
    : yield* checkedArguments(arrow, call, named, blame);
  return yield* checkedResult(arrow, yield machine.apply(f, args, keywords), named, blame);
}

function* checkedResult(arrow: Arrow, result: Value, named: Named, blame: Blame): Task {
  if (!arrow.results) return result;
  const results = resultsOf(result);
  if (results.length !== arrow.results.length) {
    const counts = `expected ${counted(arrow.results.length, "value")}, returned ${counted(results.length, "value")}`;
    throw blame.within("the range of").error(says`;\n ${counts}`);
  }
  const checked = yield* enforceAll(arrow.results, results, named, (step) => blame.within(step));
  if (arrow.after.length > 0) yield* insist(arrow.after, "post", named, blame);
  return valuesOf(checked);
}

function testOf({ terms }: Slot): Test | undefined {
  return typeof terms === "function" ? undefined : terms.holds;
}

/** Whether `arrow` asks no more than a built-in test of each argument, and of one result. */
function isSimple({ params, rest, results, before, after }: Arrow): boolean {
  if (rest || before.length > 0 || after.length > 0) return false;
  return (!results || results.length === 1) && [...params, ...(results ?? [])].every(testOf);
}

/** Checks the calls of `f`. Most contracts are simple and are met, which takes no task to find out. */
function checker(machine: Machine, arrow: Arrow, f: Value, blame: Blame): General {
  const ofCall = (site: number): Blame => blame.calledIn(machine.sites[site]?.span.source.name);
  const inFull: General = (args, keywords) =>
    machine.perform(checkedCall(machine, arrow, f, [args, keywords], ofCall(machine.site)));
  if (!isSimple(arrow)) return inFull;
  const tests = arrow.params.filter(({ keyword }) => !keyword).map(testOf) as Test[];
  const [resultTest] = arrow.results?.map(testOf) ?? [];
  return (args, keywords) => {
    if (keywords || !args.every((arg, at) => (tests[at] as Test)(arg)))
      return inFull(args, keywords);
    if (!resultTest) return machine.apply(f, args);
    const { site } = machine;
    return machine.after(machine.apply(f, args), (result) => {
      machine.site = site;
      if (!(result instanceof MultipleValues) && resultTest(result)) return result;
      return machine.perform(checkedResult(arrow, result, new Map(), ofCall(site)));
    });
  };
}

/** The terms that each call meets the first of `arrows` to take its number of arguments. */
export function arrowTerms(machine: Machine, name: string, arrows: readonly Arrow[]): Terms {
  const lacking = (value: Value): string | undefined =>
    arrows.map((arrow) => shortfall(arrow, value)).find((lack) => lack !== undefined);
  const arities = arrows.map(arityOf);
  const firstOrder = flatTerms(name, (value) => lacking(value) === undefined);
  return {
    name,
    isFlat: false,
    passes: firstOrder.passes,
    *enforce(f, blame) {
      if (!(yield* firstOrder.passes(f))) throw blame.mismatch(lacking(f) as string, f);
      const signature = signatureOf(arrows, (f as Procedure).signature.name);
      const checkers = arrows.map((arrow) => checker(machine, arrow, f, blame));
      const dispatch: General = (args, keywords) =>
        checkers[arities.findIndex((each) => arityIncludes(each, args.length))]?.(
          args,
          keywords,
        ) as Result;
      const call = checkers.length === 1 ? (checkers[0] as General) : dispatch;
      return generalProcedure(signature, call, f);
    },
  };
}
