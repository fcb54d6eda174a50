/** Test cases, and the forms around them. */

import { Session } from "../../runtime/test-session.ts";
import type { Binding } from "../../syntax/binding.ts";
import type { Body } from "../../syntax/body.ts";
import type { Datum, ListDatum } from "../../syntax/datum.ts";
import {
  type Form,
  form,
  formError,
  identifierIn,
  itemsIn,
  keywordOf,
  operandsOf,
} from "../../syntax/form.ts";
import { topLevel } from "../../syntax/forms/racket/modules.ts";
import { moduleNamedBy } from "../../syntax/imports.ts";
import { type Writer, writer } from "../../syntax/writer.ts";
import { Str } from "../../values/text.ts";
import { procedure, text } from "../contracts.ts";
import { type Export, effect, entriesOf, task } from "../declare.ts";
import { checkEntries } from "./checks.ts";
import { calling, runTest } from "./session.ts";

const callNamed = task({
  name: "test-case",
  params: [text, procedure],
  run: (machine, name, body) => runTest(machine, name, () => calling(machine, body)),
});

const callUnnamed = task({
  name: "test-begin",
  params: [procedure],
  run: (machine, body) =>
    runTest(machine, machine.state(Session).setting.testCase, () => calling(machine, body)),
});

export function writeCase(write: Writer, name: Datum, body: readonly Datum[]): Datum {
  return write`(${callNamed} ${name} (lambda () (void) ${body}))`;
}

/** A form that makes a test case of a name and of what `body` writes for the other operands. */
function shortcut(
  params: readonly string[],
  body: (write: Writer, operands: readonly Datum[]) => Datum,
): NonNullable<Form["rewrite"]> {
  return (datum, scope) => {
    const write = writer(scope, datum);
    const [name, ...operands] = operandsOf(datum);
    if (!name || operands.length !== params.length) {
      const shape = [keywordOf(datum), "test-desc", ...params].join(" ");
      throw formError(datum, `Correct form is (${shape})`);
    }
    return writeCase(write, name, [body(write, operands)]);
  };
}

const SHORTCUTS: readonly (readonly [check: string, params: string])[] = [
  ["check", "operator expr1 expr2"],
  ["check-pred", "pred expr"],
  ["check-equal?", "expr1 expr2"],
  ["check-eq?", "expr1 expr2"],
  ["check-eqv?", "expr1 expr2"],
  ["check-=", "expr1 expr2 epsilon"],
  ["check-within", "expr1 expr2 epsilon"],
  ["check-true", "expr"],
  ["check-false", "expr"],
  ["check-not-false", "expr"],
  ["check-exn", "pred thunk"],
  ["check-not-exn", "thunk"],
];

function shortcutEntry([checkName, params]: (typeof SHORTCUTS)[number]): Export {
  const check = entriesOf(checkEntries).find(({ name }) => name === checkName) as Export;
  const name = `test-${checkName.replace("check-", "")}`;
  return form({
    name,
    in: "rackunit",
    doc: `A test case, with a name, that holds one ${checkName}.`,
    example: [check.example[0].replace(checkName, `${name} "name"`), ""],
    rewrite: shortcut(params.split(" "), (write, operands) => write`(${check} ${operands})`),
  });
}

/** A form whose first operand, last operand or both run around the others, come what may. */
function bracket(name: string, doc: string, hasSetup: boolean, hasTeardown: boolean): Export {
  return form({
    name,
    in: "rackunit",
    doc,
    example: [`(${name} (display 1) (display 2) (display 3))`, "123"],
    rewrite(datum, scope) {
      const body = operandsOf(datum, hasSetup && hasTeardown ? 3 : 2);
      const setup = body.splice(0, hasSetup ? 1 : 0);
      const teardown = hasTeardown ? body.splice(-1) : [];
      return writer(scope, datum)`(dynamic-wind
        (lambda () (void) ${setup}) (lambda () ${body}) (lambda () (void) ${teardown}))`;
    },
  });
}

function expose(datum: ListDatum, { scope }: Body): void {
  const [spec, names] = operandsOf(datum, 2, 2) as [Datum, Datum];
  const module = moduleNamedBy(spec, scope.context);
  scope.context.requires.add(module);
  for (const item of itemsIn(datum, names)) {
    const name = identifierIn(datum, item);
    const binding = module.scope.lookup({ ...name, scopes: undefined });
    if (!binding) throw formError(datum, `the module does not define ${name.name}`, name);
    scope.bind(name, binding);
  }
}

export const caseEntries = (): Export[] => [
  form({
    name: "test-case",
    in: "rackunit",
    doc: "Runs a body as one test with a name. The first check in it to fail ends it.",
    example: ['(test-case "sums" (check-equal? (+ 1 1) 2) (check-equal? (+) 0))', ""],
    rewrite(datum, scope) {
      const [name, ...body] = operandsOf(datum, 1);
      return writeCase(writer(scope, datum), name as Datum, body);
    },
  }),
  form({
    name: "test-begin",
    in: "rackunit",
    doc: "Like test-case, with no name.",
    example: ["(test-begin (define n 2) (check-true (even? n)))", ""],
    rewrite: (datum, scope) =>
      writer(scope, datum)`(${callUnnamed} (lambda () (void) ${operandsOf(datum)}))`,
  }),
  ...SHORTCUTS.map(shortcutEntry),
  form({
    name: "define-shortcut",
    in: "rackunit",
    doc: "Defines a form like test-equal?, which takes a name before the listed parameters.",
    example: ['(define-shortcut (test-odd n) (check-true (odd? n))) (test-odd "one" 1)', ""],
    declare(datum, body) {
      const [header, check] = operandsOf(datum, 2, 2) as [Datum, Datum];
      const [first, ...params] = itemsIn(datum, header);
      const name = identifierIn(datum, first);
      const write = writer(body.scope, datum);
      const work = write.fresh(name.name);
      body.scan(write`(define (${work} ${params}) ${check})`);
      const target = body.scope.lookup(work) as Binding;
      const rewrite = shortcut(params.map(keywordOf), (at, all) => at`(${target} ${all})`);
      body.bind(name, { kind: "form", name: name.name, rewrite });
    },
  }),
  bracket("before", "Runs an expression, and then a body.", true, false),
  bracket("after", "Runs a body, and then the last expression even if that failed.", false, true),
  bracket("around", "Does as both before and after do.", true, true),
  effect({
    name: "current-test-name",
    in: "rackunit",
    doc: "The name of the test case that is running, or #f.",
    example: ['(test-case "this" (current-test-name))', '"this"'],
    params: [],
    run(machine) {
      const { testCase } = machine.state(Session).setting;
      return testCase !== undefined && new Str(testCase, false);
    },
  }),
  form({
    name: "require/expose",
    in: "rackunit",
    doc: "Brings in the listed definitions of a module, whether or not it provides them.",
    example: ["(module m racket (define hidden 1)) (require/expose 'm (hidden)) hidden", "1"],
    ...topLevel("not at module level or top level", expose),
  }),
];
