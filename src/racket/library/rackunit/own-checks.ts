/** Defining checks, and adding to what a failed one says. */
import type { Machine, Task } from "../../runtime/machine.ts";
import type { Reason } from "../../runtime/test-log.ts";
import type { Body } from "../../syntax/body.ts";
import type { Datum, ListDatum } from "../../syntax/datum.ts";
import { parseExpression } from "../../syntax/expression.ts";
import { form, identifierIn, itemsIn, operandsOf } from "../../syntax/form.ts";
import { type Writer, writer } from "../../syntax/writer.ts";
import { listFrom } from "../../values/list.ts";
import { says, type Wording } from "../../values/problem.ts";
import { generalProcedure } from "../../values/procedure.ts";
import { instanceOf, type Struct, StructType } from "../../values/struct.ts";
import { nameOf, Str, symbolNamed } from "../../values/text.ts";
import type { Value } from "../../values/value.ts";
import { anything, listOf, procedure, symbol } from "../contracts.ts";
import { type Export, effect, primitive, task } from "../declare.ts";
import { thunk } from "../io/ports.ts";
import { BuiltInStructure } from "../structure.ts";
import { checkForm, judged } from "./check-form.ts";
import { calling, noting } from "./session.ts";

/** What a check makes of its body's value: nothing, or a failure if that is #f. */
type Style = "define-check" | "define-simple-check" | "define-binary-check";

function reasonFor(style: Style, operands: readonly Value[]): Reason {
  const [actual, expected] = operands as [Value, Value];
  const wording =
    style === "define-binary-check"
      ? says`actual:   ${actual}\nexpected: ${expected}`
      : says`It was given ${listFrom(operands)}.`;
  return { kind: "other", wording };
}

function definer(style: Style, doc: string, definition: string): Export {
  const makeWork = effect({
    name: style,
    params: [symbol, procedure],
    run(machine, who, body) {
      const name = nameOf(who);
      const count = body.signature.arity.min;
      function* judge(_machine: Machine, operands: readonly Value[]): Task<Reason | undefined> {
        const answer = yield machine.apply(body, operands);
        return answer === false && style !== "define-check"
          ? reasonFor(style, operands)
          : undefined;
      }
      return generalProcedure({ name, arity: { min: count, max: count + 1 } }, (args) =>
        machine.perform(judged(machine, name, count, judge, args)),
      );
    },
  });
  function declare(datum: ListDatum, body: Body): void {
    const write = writer(body.scope, datum);
    const [header, ...rest] = operandsOf(datum, style === "define-binary-check" ? 1 : 2);
    const [first, ...params] = itemsIn(datum, header);
    const name = identifierIn(datum, first);
    const judge = writeJudge(write, params, rest);
    const variable = body.define(write.fresh(name.name));
    body.bind(name, checkForm(name.name, variable));
    body.add(() => ({
      kind: "define",
      variable,
      value: parseExpression(write`(${makeWork} (quote ${name}) ${judge})`, body.scope),
      hasHeader: false,
      span: datum.span,
    }));
  }
  const example = [`(${style} ${definition}) (check-below 1 2)`, ""] as const;
  return form({ name: style, in: "rackunit", doc, example, declare });
}

/** With no body, a binary check's header names a predicate before its two parameters. */
function writeJudge(write: Writer, params: readonly Datum[], body: readonly Datum[]): Datum {
  if (body.length > 0) return write`(lambda (${params}) ${body})`;
  return write`(lambda (${params.slice(1)}) (${params}))`;
}

const INFO = new StructType({ name: "check-info", fields: ["name", "value"], transparent: true });
const STRING_INFO = new StructType({ name: "string-info", fields: ["value"], transparent: true });

function noteOf(info: Struct): Wording {
  const [name, given] = info.fields() as [Value, Value];
  const value = STRING_INFO.has(given) ? given.field(0) : given;
  const isBare = value instanceof Str && (value !== given || name === symbolNamed("message"));
  return (voice) => `${voice.display(name)}: ${isBare ? value.text : voice.brief(value)}`;
}

function noter(name: string): Export {
  return task({
    name,
    in: "rackunit",
    doc: "Calls a function, with a list of check-infos to be shown if a check in it fails.",
    example: [`(${name} (list (make-check-info 'n 1)) (λ () (check-true #t)))`, ""],
    params: [listOf(instanceOf(INFO)), thunk],
    run: (machine, infos, body) => noting(machine, infos.map(noteOf), calling(machine, body)),
  });
}

function standardInfo(name: string): Export[] {
  const sample = `(make-check-${name} '(1))`;
  return [
    primitive({
      name: `make-check-${name}`,
      in: "rackunit",
      doc: `A check-info that tells a check's ${name}.`,
      example: [`(check-info-name ${sample})`, `'${name}`],
      params: [anything],
      run: (value) => INFO.make(symbolNamed(name), value),
    }),
    primitive({
      name: `check-${name}?`,
      in: "rackunit",
      doc: `Whether a check-info tells a check's ${name}.`,
      example: [`(check-${name}? ${sample})`, "#t"],
      params: [instanceOf(INFO)],
      run: (info) => info.field(0) === symbolNamed(name),
    }),
  ];
}

const callNoting = noter("with-check-info*");
const infoEntries = new BuiltInStructure("rackunit", INFO, {
  expression: "(check-info 'n 1)",
  fields: ["'n", "1"],
}).whole();
const stringInfoEntries = new BuiltInStructure("rackunit", STRING_INFO, {
  expression: '(string-info "text")',
  fields: ['"text"'],
}).whole();

export const ownCheckEntries = (): Export[] => [
  definer(
    "define-check",
    "Defines a check that fails if its body calls fail-check, or a check in it fails.",
    "(check-below a b) (unless (< a b) (fail-check))",
  ),
  definer(
    "define-simple-check",
    "Defines a check that fails if its body gives #f.",
    "(check-below a b) (< a b)",
  ),
  definer(
    "define-binary-check",
    "Defines a check of an actual and an expected value, by a body or by a predicate.",
    "(check-below < actual expected)",
  ),
  form({
    name: "with-check-info",
    in: "rackunit",
    doc: "Runs a body, with each [name value] to be shown if a check in it fails.",
    example: ["(with-check-info (['n 1]) (check-true #t))", ""],
    rewrite(datum, scope) {
      const write = writer(scope, datum);
      const [list, ...body] = operandsOf(datum, 2);
      const infos = itemsIn(datum, list).map(
        (pair) => write`(${infoEntries[0].make} ${itemsIn(datum, pair)})`,
      );
      return write`(${callNoting} (list ${infos}) (lambda () ${body}))`;
    },
  }),
  callNoting,
  noter("with-default-check-info*"),
  ...infoEntries,
  ...stringInfoEntries.filter(({ name }) => name !== "make-string-info"),
  ...["name", "params", "location", "expression", "message", "actual", "expected"].flatMap(
    standardInfo,
  ),
];
