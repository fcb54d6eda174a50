/** Procedures that are made from other procedures. */
import type { Machine, Task } from "../../runtime/machine.ts";
import { argumentError, blaming, positional } from "../../values/contract.ts";
import { ANY_KEYWORDS } from "../../values/primitive.ts";
import {
  ANY_ARITY,
  generalProcedure,
  type KeywordArguments,
  type Procedure,
  type Result,
  type Signature,
  unpack,
} from "../../values/procedure.ts";
import { MultipleValues, type Value, valuesOf } from "../../values/value.ts";
import { anything, procedure, unary } from "../contracts.ts";
import { control, type Export, effect, primitive } from "../declare.ts";
import { FROM_ISL } from "../homes.ts";
import { passedOn } from "./calling.ts";
import { takes } from "./checks.ts";

const ANY_CALL = { arity: ANY_ARITY, keywords: { allowed: "any", required: [] } } as const;

/** A procedure that takes whatever `model` takes. */
export function takingLike(
  model: Procedure,
  name: string | undefined,
  general: NonNullable<Signature["general"]>,
  held: unknown = model,
): Procedure {
  const { arity, keywords } = model.signature;
  return generalProcedure({ name, arity, keywords }, general, held);
}

function composed(
  machine: Machine,
  outer: Procedure,
  inner: Procedure,
  single: boolean,
): Procedure {
  if (single && !takes(outer, 1)) throw argumentError("compose1", unary.name, outer);
  const finish = (value: Value): Result => {
    if (!(value instanceof MultipleValues)) return machine.apply(outer, [value]);
    return machine.apply(outer, single ? unpack(value, 1) : value.results);
  };
  return takingLike(
    inner,
    "composed",
    (args, keywords) => machine.after(machine.apply(inner, args, keywords), finish),
    [outer, inner],
  );
}

function composer(name: string, from: Export["in"], doc: string): Export {
  return effect({
    name,
    in: from,
    doc,
    example: [`(apply (${name} add1 *) (list 2 3))`, "7"],
    params: [],
    rest: positional(procedure),
    run: (machine, steps) =>
      steps.length === 0
        ? generalProcedure({ name: "values", arity: ANY_ARITY, printsName: true }, valuesOf)
        : steps.reduceRight((inner, outer) => composed(machine, outer, inner, name !== "compose")),
  });
}

/** The arguments that a curried procedure has been given so far. */
interface Gathered {
  readonly args: readonly Value[];
  readonly keywords: KeywordArguments;
}

const NOTHING: Gathered = { args: [], keywords: new Map() };

/**
 * `f` with some of its arguments. The first time that it is given any, `f` is called only if it
 * could take no more; from then on, as soon as it has enough.
 */
function curried(
  machine: Machine,
  f: Procedure,
  onRight: boolean,
  have: Gathered,
  isFresh: boolean,
): Procedure {
  const { name, arity, keywords } = f.signature;
  const signature = {
    name: name === undefined ? "curried" : `curried:${name}`,
    arity: { min: 0, max: arity.max - have.args.length },
    keywords: keywords && { allowed: keywords.allowed, required: [] },
  };
  return generalProcedure(
    signature,
    (more, named) => {
      const args = onRight ? [...more, ...have.args] : [...have.args, ...more];
      const all = named ? new Map([...have.keywords, ...named]) : have.keywords;
      const hasEnough = isFresh ? args.length === arity.max : takes(f, args.length);
      if (hasEnough && (!keywords || keywords.required.every((keyword) => all.has(keyword)))) {
        return machine.apply(f, args, all.size > 0 ? all : undefined);
      }
      return curried(machine, f, onRight, { args, keywords: all }, false);
    },
    [f, have.args],
  );
}

function currier(name: string, onRight: boolean, printed: string): Export {
  return control({
    name,
    in: "racket/function",
    doc: `A procedure that takes the function's arguments a few at a time, from the ${onRight ? "right" : "left"}.`,
    example: [`((${name} cons 1) 2)`, printed],
    params: [procedure],
    rest: anything,
    keywords: ANY_KEYWORDS,
    run: (machine, f, args, keywords) => {
      const fresh = curried(machine, f, onRight, NOTHING, true);
      const named = passedOn(keywords);
      return args.length === 0 && !named ? fresh : machine.apply(fresh, args, named);
    },
  });
}

/** `conjoin` if `usual` is true and `disjoin` if it is false. */
function joiner(name: string, usual: boolean, doc: string): Export {
  return effect({
    name,
    in: "racket/function",
    doc,
    example: [`((${name} odd? positive?) 2)`, usual ? "#f" : "#t"],
    params: [],
    rest: blaming("conjoin", procedure),
    run: (machine, tests) => {
      function* ask(args: readonly Value[], keywords?: KeywordArguments): Task {
        let answer: Value = usual;
        for (const test of tests) {
          answer = yield machine.apply(test, args, keywords);
          if (test !== tests.at(-1)) machine.single(answer);
          if ((answer !== false) !== usual) break;
        }
        return answer;
      }
      return generalProcedure(
        { name: `${name}ed`, ...ANY_CALL },
        (args, keywords) => machine.perform(ask(args, keywords)),
        tests,
      );
    },
  });
}

export const combinatorPrimitives = (): Export[] => [
  composer(
    "compose",
    FROM_ISL,
    "The function that calls the last of the functions, and each earlier one on the result so far.",
  ),
  composer("compose1", "racket/base", "Like `compose`, for functions that each give one result."),
  currier("curry", false, "'(1 . 2)"),
  currier("curryr", true, "'(2 . 1)"),
  joiner("conjoin", true, "The test that is passed when all the given tests are."),
  joiner("disjoin", false, "The test that is passed when any of the given tests is."),
  effect({
    name: "negate",
    in: "racket/function",
    doc: "The test that is passed when the given one is failed.",
    example: ["((negate odd?) 2)", "#t"],
    params: [procedure],
    run: (machine, test) =>
      takingLike(test, "negated", (args, keywords) =>
        machine.after(
          machine.apply(test, args, keywords),
          (answer) => machine.single(answer) === false,
        ),
      ),
  }),
  primitive({
    name: "black-box",
    in: "racket/base",
    yields: true,
    doc: "The value itself. Benchmarks use it to keep Racket from optimizing work away.",
    example: ["(black-box 1)", "1"],
    params: [anything],
    run: (value) => value,
  }),
  primitive({
    name: "const",
    in: "racket/function",
    doc: "The function that gives the value, whatever its arguments.",
    example: ["(map (const 0) '(a b))", "'(0 0)"],
    params: [anything],
    run: (value) => generalProcedure({ name: "const", ...ANY_CALL }, () => value, value),
  }),
  primitive({
    name: "const*",
    in: "racket/function",
    yields: true,
    doc: "The function that gives all of the values, whatever its arguments.",
    example: ["(call-with-values (const* 1 2) list)", "'(1 2)"],
    givesMultipleValues: true,
    params: [],
    rest: anything,
    run(results) {
      const all = valuesOf(results);
      return generalProcedure({ name: "const*", ...ANY_CALL }, () => all, all);
    },
  }),
];
