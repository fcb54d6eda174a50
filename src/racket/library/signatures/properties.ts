/** `check-property`, which tests a claim on many random values. */
import { Random } from "../../../random/index.ts";
import type { Machine, Task } from "../../runtime/machine.ts";
import type { Reason } from "../../runtime/test-log.ts";
import type { Datum, ListDatum } from "../../syntax/datum.ts";
import { derived } from "../../syntax/expression.ts";
import { form, formError, keywordOf, operandsOf } from "../../syntax/form.ts";
import type { Scope } from "../../syntax/scope.ts";
import { writer } from "../../syntax/writer.ts";
import { type Contract, refusing } from "../../values/contract.ts";
import { compare, type Real } from "../../values/numbers/index.ts";
import { failure, RacketError, says, type Wording } from "../../values/problem.ts";
import { exactly, type Procedure } from "../../values/procedure.ts";
import type { ValueSignature } from "../../values/signature.ts";
import { isEqualWithin, isTeachingEqual } from "../../values/teaching-equality.ts";
import { Opaque, type Value } from "../../values/value.ts";
import { ordinal } from "../../values/wording.ts";
import { check } from "../checks/declare-check.ts";
import { anything, procedure } from "../contracts.ts";
import { type Export, primitive } from "../declare.ts";
import { real } from "../numbers/contracts.ts";
import { writeSignature } from "./notation.ts";
import { Sampler } from "./samples.ts";

/**
 * A claim about any values that fit `variables`. Given such values, `claim` gives the next one.
 * The last gives the verdict, and compares nothing until it is tested.
 */
export class Property extends Opaque {
  constructor(
    readonly variables: readonly (readonly [name: string, signature: ValueSignature])[],
    readonly claim: Procedure | (() => boolean | "irrelevant"),
  ) {
    super(":property");
  }
}

const TRIALS = 100;
/** Values that `===>` turns away do not count as trials, up to this many attempts in all. */
const ATTEMPTS = 1000;

/** Tries `start` once, and adds to `chosen` the values that it drew. */
function* trial(
  machine: Machine,
  start: Value,
  draw: (signature: ValueSignature) => Task,
  chosen: Wording[],
): Task<boolean | "irrelevant"> {
  let property = start;
  while (property instanceof Property) {
    const { variables, claim } = property;
    if (typeof claim === "function") return claim();
    const values: Value[] = [];
    for (const [name, signature] of variables) {
      const value = yield* draw(signature);
      values.push(value);
      chosen.push(says`${name} = ${value}`);
    }
    property = yield machine.apply(claim, values);
  }
  if (typeof property === "boolean") return property;
  throw new RacketError(says`Value must be property or boolean: ${property}`, "exn:fail");
}

function* judgeProperty(tested: Procedure, _: unknown, machine: Machine): Task<Reason | undefined> {
  const property = yield tested.code();
  const sampler = new Sampler(machine, new Random(machine.random.state));
  for (let attempts = 0, passed = 0; attempts < ATTEMPTS && passed < TRIALS; attempts++) {
    const size = 3 + Math.floor(passed / 2);
    const chosen: Wording[] = [];
    const verdict = yield* trial(machine, property, (each) => sampler.sample(each, size), chosen);
    if (verdict === true) passed++;
    if (verdict !== false) continue;
    const wording: Wording = (voice) =>
      `The property is false${chosen.length > 0 ? " for " : ""}${chosen.map((each) => each(voice)).join(", ")}.`;
    return { kind: "other", wording };
  }
  return undefined;
}

function writeForAll(datum: ListDatum, scope: Scope): Datum {
  if (datum.items.length > 3) throw formError(datum, "too many operands");
  const [clauses, body] = operandsOf(datum, 2) as [Datum, Datum];
  if (clauses.kind !== "list") throw formError(datum, "no clauses of them form (id contr)");
  const variables = clauses.items.map((clause) => {
    const [name, signature, extra] = clause.kind === "list" ? clause.items : [];
    if (name?.kind === "identifier" && signature && !extra) return { name, signature };
    throw formError(clause, "incorrect `for-all' clause - should have form (id contr)");
  });
  const names = variables.map(({ name }) => name);
  const make = primitive({
    name: "for-all",
    params: [procedure],
    rest: anything,
    run: (claim, signatures) =>
      new Property(
        names.map((name, at) => [keywordOf(name), signatures[at] as ValueSignature]),
        claim,
      ),
  });
  const signatures = variables.map(({ signature }) => writeSignature(signature, scope));
  return writer(scope, datum)`(${make} (lambda (${names}) ${body}) ${signatures})`;
}

const ORDINALS = ["First", "Second", "Third"];

const realOperand: Contract<Real> = refusing(
  real,
  ({ who, position, given }) =>
    failure`${ORDINALS[position] ?? ordinal(position + 1)} argument ${given} for \`${who}' is not a real number.`,
);

function implication(name: string): Export {
  return form({
    name,
    in: "asl",
    yields: true,
    doc: "A property that is claimed only where a question is true.",
    example: [`(check-property (for-all ([n Integer]) (${name} (> n 0) (> (* 2 n) n))))`, ""],
    rewrite(datum, scope) {
      const write = writer(scope, datum);
      return write`(if ${operandsOf(datum, 2, 2)} ${write.quote(new Property([], () => "irrelevant"))})`;
    },
  });
}

/** What Racket called `===>` before version 8.16. */
export const olderImplication: Export = implication("==>");

export const propertyExports = (): Export[] => [
  check({
    name: "check-property",
    in: "asl",
    doc: "Tests a property on a hundred random choices of values, and shows one that breaks it.",
    example: ["(check-property (for-all ([n Natural]) (>= (sqr n) n)))", ""],
    arity: exactly(1),
    refusals: {
      misplaced: "`check-property' must be at top level",
      count: "`check-property' expects a single operand",
    },
    judge: judgeProperty,
  }),
  form({
    name: "for-all",
    in: "asl",
    doc: "The property that an expression holds for all values that fit each [name signature].",
    example: ["(check-property (for-all ([a Integer] [b Integer]) (= (+ a b) (+ b a))))", ""],
    parse: derived(writeForAll),
  }),
  implication("===>"),
  primitive({
    name: "expect",
    in: "asl",
    doc: "The property that two values are the same.",
    example: ["(check-property (for-all ([n Integer]) (expect (+ n n) (* 2 n))))", ""],
    params: [anything, anything],
    run: (a, b) => new Property([], () => isTeachingEqual(a, b)),
  }),
  primitive({
    name: "expect-within",
    in: "asl",
    doc: "The property that two values are the same, give or take the third.",
    example: ["(check-property (for-all ([n Natural]) (expect-within (sqr (sqrt n)) n 0.01)))", ""],
    params: [anything, anything, realOperand],
    run: (a, b, tolerance) => new Property([], () => isEqualWithin(a, b, tolerance)),
  }),
  primitive({
    name: "expect-range",
    in: "asl",
    doc: "The property that a number lies between two others, or is one of them.",
    example: ["(check-property (for-all ([n Integer]) (expect-range (sgn n) -1 1)))", ""],
    params: [realOperand, realOperand, realOperand],
    run: (n, low, high) => new Property([], () => compare(low, n) <= 0 && compare(n, high) <= 0),
  }),
  primitive({
    name: "expect-member-of",
    in: "asl",
    doc: "The property that the first value is the same as one of the others.",
    example: ["(check-property (for-all ([n Natural]) (expect-member-of (modulo n 2) 0 1)))", ""],
    params: [anything],
    rest: anything,
    run: (value, choices) =>
      new Property([], () => choices.some((each) => isTeachingEqual(value, each))),
  }),
];
