import type { Machine, Task } from "../../runtime/machine.ts";
import type { Datum } from "../../syntax/datum.ts";
import { form, operandsOf, pairsIn } from "../../syntax/form.ts";
import { writer } from "../../syntax/writer.ts";
import { argumentError, contract } from "../../values/contract.ts";
import type { Parameter } from "../../values/parameter.ts";
import { generalProcedure, Procedure } from "../../values/procedure.ts";
import { nameOf } from "../../values/text.ts";
import { type Value, VOID } from "../../values/value.ts";
import { anything, procedure, symbol, unary } from "../contracts.ts";
import { type Export, effect, primitive, task } from "../declare.ts";

function parameterIn(value: Value): Parameter | undefined {
  return value instanceof Procedure ? value.signature.parameter : undefined;
}

function* guarded(machine: Machine, { guard }: Parameter, value: Value): Task {
  return guard ? yield machine.call1(guard, value) : value;
}

function* assign(machine: Machine, parameter: Parameter, value: Value): Task {
  parameter.set(yield* guarded(machine, parameter, value));
  return VOID;
}

/** `settings` are parameters and their values, in turn. With no threads, swapping values is enough. */
const callParameterized = task({
  name: "parameterize",
  params: [procedure],
  rest: anything,
  *run(machine, body, settings) {
    const changes: [Parameter, Value][] = [];
    for (let at = 0; at < settings.length; at += 2) {
      const [given, value] = settings.slice(at, at + 2) as [Value, Value];
      const parameter = parameterIn(given);
      if (!parameter) throw argumentError("extend-parameterization", "parameter?", given);
      changes.push([parameter, yield* guarded(machine, parameter, value)]);
    }
    const earlier = changes.map(([parameter]) => [parameter, parameter.get()] as const);
    try {
      for (const [parameter, value] of changes) parameter.set(value);
      return yield body.code();
    } finally {
      for (const [parameter, value] of earlier) parameter.set(value);
    }
  },
});

const guardOrFalse = contract(
  "(or/c (procedure-arity-includes/c 1) #f)",
  (value): value is Value => value === false || unary.accepts(value),
);

export const parameterEntries: readonly Export[] = [
  effect({
    name: "make-parameter",
    in: "racket/base",
    doc: "A setting that parameterize can change for a while. Each new value goes through the guard.",
    example: ["(define depth (make-parameter 0)) (depth 1) (depth)", "1"],
    params: [anything],
    optional: [guardOrFalse, symbol],
    run(machine, first, guard, name) {
      let held = first;
      const set = (value: Value): void => {
        held = value;
      };
      const parameter = {
        get: () => held,
        set,
        guard: guard instanceof Procedure ? guard : undefined,
      };
      return generalProcedure(
        { name: name ? nameOf(name) : "parameter-procedure", arity: { min: 0, max: 1 }, parameter },
        ([value]) =>
          value === undefined ? held : machine.perform(assign(machine, parameter, value)),
      );
    },
  }),
  primitive({
    name: "parameter?",
    in: "racket/base",
    doc: "Whether the value is a parameter.",
    example: ["(parameter? (make-parameter 0))", "#t"],
    params: [anything],
    run: (value) => parameterIn(value) !== undefined,
  }),
  ...["parameterize", "parameterize*"].map((name) =>
    form({
      name,
      in: "racket/base",
      doc: `Runs a body with each [parameter value] in force${name.endsWith("*") ? ", one after another" : ""}.`,
      example: [
        `(define depth (make-parameter 0)) (list (${name} ([depth 1]) (depth)) (depth))`,
        "'(1 0)",
      ],
      rewrite(datum, scope) {
        const write = writer(scope, datum);
        const [list, ...body] = operandsOf(datum, 2);
        const pairs = pairsIn(datum, list);
        const groups: readonly (readonly Datum[])[] = name.endsWith("*") ? pairs : [pairs.flat()];
        return groups.reduceRight(
          (inner, group) => write`(${callParameterized} (lambda () ${inner}) ${group})`,
          write`(let () ${body})`,
        );
      },
    }),
  ),
];
