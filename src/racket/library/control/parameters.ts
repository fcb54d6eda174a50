import type { Machine, Task } from "../../runtime/machine.ts";
import { Setting } from "../../runtime/settings.ts";
import type { Datum } from "../../syntax/datum.ts";
import { form, operandsOf, pairsIn } from "../../syntax/form.ts";
import { writer } from "../../syntax/writer.ts";
import { argumentError, contract } from "../../values/contract.ts";
import type { Parameter } from "../../values/parameter.ts";
import { generalProcedure, Procedure, type Result } from "../../values/procedure.ts";
import { nameOf } from "../../values/text.ts";
import { type Value, VOID } from "../../values/value.ts";
import { anything, procedure, symbol, unary } from "../contracts.ts";
import { control, type Export, effect, primitive } from "../declare.ts";

function parameterIn(value: Value): Parameter | undefined {
  return value instanceof Procedure ? value.signature.parameter : undefined;
}

function* assign(machine: Machine, parameter: Parameter, value: Value): Task {
  parameter.set(parameter.guard ? yield machine.call1(parameter.guard, value) : value);
  return VOID;
}

/** `given` are parameters and their values, in turn. Those from `at` on have yet to join `settings`. */
function callWithSettings(
  machine: Machine,
  body: Procedure,
  given: readonly Value[],
  at: number,
  settings: Setting | undefined,
): Result {
  if (at === given.length) return machine.extents.within({ settings }, () => body.code());
  const [key, value] = [given[at], given[at + 1]] as [Value, Value];
  const parameter = parameterIn(key);
  if (!parameter) throw argumentError("extend-parameterization", "parameter?", key);
  return machine.after(parameter.guard ? machine.call1(parameter.guard, value) : value, (checked) =>
    callWithSettings(machine, body, given, at + 2, new Setting(parameter, checked, settings)),
  );
}

const callParameterized = control({
  name: "parameterize",
  params: [procedure],
  rest: anything,
  run: (machine, body, given) =>
    callWithSettings(machine, body, given, 0, machine.extents.current.settings),
});

const guardOrFalse = contract(
  "(or/c (procedure-arity-includes/c 1) #f)",
  (value): value is Value => value === false || unary.accepts(value),
);

export const parameterEntries = (): Export[] => [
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
