/** Calling a procedure, and what a call gives back. */
import type { Machine } from "../../runtime/machine.ts";
import { contract } from "../../values/contract.ts";
import { isList, listFrom, type Pair } from "../../values/list.ts";
import { ANY_KEYWORDS } from "../../values/primitive.ts";
import { failure } from "../../values/problem.ts";
import {
  arityError,
  type KeywordArguments,
  Procedure,
  type Result,
} from "../../values/procedure.ts";
import { Keyword } from "../../values/text.ts";
import { resultsOf, type Value, VOID, valuesOf } from "../../values/value.ts";
import { anything, items, listOf } from "../contracts.ts";
import { control, type Export, primitive } from "../declare.ts";
import { FROM_ASL, FROM_ISL } from "../homes.ts";
import { notAList } from "../lists/contracts.ts";
import { PAIR_BYTES } from "../lists/spine.ts";

/** What a primitive with `ANY_KEYWORDS` received, as a call takes it. */
export function passedOn(received: Partial<Record<string, Value>>): KeywordArguments | undefined {
  let keywords: Map<string, Value> | undefined;
  for (const name in received) keywords = (keywords ?? new Map()).set(name, received[name]);
  return keywords;
}

const keywordList = listOf(contract("keyword?", (value) => value instanceof Keyword));

/** `(apply + numbers)` and its like, which need no array of the arguments. */
function folded(machine: Machine, f: Procedure, numbers: Pair): Value {
  let result = numbers.first;
  for (let at = numbers.rest; at !== null; at = at.rest, machine.fuel--)
    result = f.code(result, at.first) as Value;
  return result;
}

/** Calls `f` on `args`, the last of which is a list of further ones. */
function applySpread(
  machine: Machine,
  f: Value,
  args: Value[],
  keywords: KeywordArguments | undefined,
): Result {
  const last = args.at(-1);
  if (last === undefined) throw arityError({ name: "apply", arity: { min: 2, max: Infinity } }, 1);
  if (!isList(last)) throw notAList("apply", last);
  args.pop();
  if (last?.rest && !keywords && machine.foldingProcedures.has(f))
    return folded(machine, f as Procedure, listFrom(args, last) as Pair);
  for (let at = last; at !== null; at = at.rest) args.push(at.first);
  // Charge for the arguments, since a function with a rest parameter copies them into a new list.
  machine.allocate(args.length * PAIR_BYTES);
  return machine.apply(f, args, keywords);
}

export const callingPrimitives = (): Export[] => [
  control({
    name: "apply",
    in: FROM_ISL,
    doc: "Calls a function, with the items of the last argument as further arguments.",
    example: ["(apply max 1 (list 5 2))", "5"],
    params: [anything],
    rest: anything,
    keywords: ANY_KEYWORDS,
    run: (machine, f, args, keywords) => applySpread(machine, f, args, passedOn(keywords)),
  }),
  control({
    name: "keyword-apply",
    in: "racket/base",
    doc: "Like `apply`, with a list of keywords and a list of their arguments first.",
    example: ["(keyword-apply sort '(#:key) (list -) (list '(1 2) <))", "'(2 1)"],
    params: [anything, keywordList, items, anything],
    rest: anything,
    run: (machine, f, keywords, values, first, others) => {
      if (keywords.length !== values.length) {
        throw failure`keyword-apply: keyword list length does not match value list length`;
      }
      const named = Object.fromEntries(keywords.map(({ name }, i) => [name, values[i]]));
      return applySpread(machine, f, [first, ...others], passedOn(named));
    },
  }),
  primitive({
    name: "values",
    in: "racket/base",
    doc: "Gives all its arguments as results.",
    example: ["(values 1 2)", "1\n2"],
    givesMultipleValues: true,
    params: [],
    rest: anything,
    run: valuesOf,
  }),
  control({
    name: "call-with-values",
    in: "racket/base",
    doc: "Calls the first procedure, and then the second on all its results.",
    example: ["(call-with-values (lambda () (values 1 2)) +)", "3"],
    params: [anything, anything],
    run: (machine, produce, consume) =>
      machine.after(machine.apply(produce, []), (value) =>
        machine.apply(consume, resultsOf(value)),
      ),
  }),
  primitive({
    name: "identity",
    in: ["bsl", "racket/function"],
    doc: "Its argument.",
    example: ["(identity 7)", "7"],
    params: [anything],
    run: (value) => value,
  }),
  primitive({
    name: "void",
    in: FROM_ASL,
    doc: "The value that stands for no useful result, whatever the arguments.",
    example: ["(list (void 1 2))", "(list (void))"],
    params: [],
    rest: anything,
    run: () => VOID,
  }),
  primitive({
    name: "void?",
    in: FROM_ASL,
    doc: "Is the value the one that `void` gives?",
    example: ["(void? (void))", "#true"],
    params: [anything],
    run: (value) => value === VOID,
  }),
  primitive({
    name: "procedure?",
    in: FROM_ISL,
    doc: "Is the value a function?",
    example: ["(procedure? add1)", "#true"],
    params: [anything],
    run: (value) => value instanceof Procedure,
  }),
];
