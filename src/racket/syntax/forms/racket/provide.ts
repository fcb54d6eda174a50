import { SourceError } from "../../../values/problem.ts";
import { textOf } from "../../../values/span.ts";
import type { Binding, Exports, StructName } from "../../binding.ts";
import { Body } from "../../body.ts";
import type { Datum, ListDatum } from "../../datum.ts";
import type { Entry } from "../../entry.ts";
import { parseExpression } from "../../expression.ts";
import {
  type Form,
  form,
  formError,
  identifierIn,
  itemsIn,
  keywordOf,
  operandsOf,
} from "../../form.ts";
import { prefixed, providedBy } from "../../imports.ts";
import { auxiliary } from "./conditionals.ts";
import { topLevel } from "./modules.ts";

/** The names that `spec`, a part of a `provide`, exports. */
function exportsOf(spec: Datum, body: Body): Exports {
  if (spec.kind === "identifier") return new Map([[spec.name, providedAs(spec, body)]]);
  const keyword = spec.kind === "list" ? keywordAt(spec.items[0], body) : undefined;
  if (keyword?.kind === "missing") parseExpression(spec, body.scope);
  if (spec.kind !== "list") throw formError(spec, "bad syntax for provide sub-form");
  if (keyword?.kind !== "form" || !keyword.provide) throw formError(spec, "not a provide sub-form");
  return keyword.provide(spec, body);
}

/** A sub-form within `for-syntax` is still named as it is in the program itself. */
function keywordAt(head: Datum | undefined, { scope }: Body): Binding | undefined {
  return scope.forSyntax(-scope.phase).use(head);
}

function allOf(specs: readonly Datum[], body: Body): Exports {
  const all = new Map<string, Binding>();
  for (const spec of specs) addExports(all, exportsOf(spec, body), "provide", spec);
  return all;
}

function addExports(all: Map<string, Binding>, more: Exports, who: string, { span }: Datum): void {
  for (const [name, binding] of more) {
    if ((all.get(name) ?? binding) !== binding) {
      const message = `${who}: identifier already provided (as a different binding)`;
      throw new SourceError(message, span).withHint(`${name} is provided twice.`);
    }
    all.set(name, binding);
  }
}

const UNDEFINED = "provide: provided identifier is not defined or required";

function providedAs(name: Datum, { scope }: Body, message = UNDEFINED): Binding {
  const binding = scope.use(name);
  if (binding) return binding;
  const hint = `There is no definition of ${textOf(name.span)}.`;
  throw new SourceError(message, name.span).withHint(hint);
}

/** Exports what `find` gives, once every name of the module is bound. */
export function provideLater(datum: Datum, body: Body, find: () => Exports): void {
  const { context, phase } = body.scope;
  const exports = phase === 0 ? context.exports : context.exportsForSyntax;
  (context.body ?? body).defer(() => addExports(exports, find(), "provide", datum));
}

/** A structure's name and its procedures. */
export function structExports(struct: StructName): Exports {
  const { make, test, fields } = struct;
  const procedures = [
    struct.type,
    make,
    test,
    ...fields.flatMap(({ get, set }) => (set ? [get, set] : get)),
  ];
  return new Map([...procedures, struct].map((binding) => [binding.name, binding]));
}

function allFrom(datum: ListDatum, { scope }: Body): Exports {
  const { context } = scope;
  const language = context.surroundings.libraries.find(context.language);
  const offered = operandsOf(datum).flatMap((spec) => {
    const { exports: source, forSyntax } = providedBy(spec, scope);
    // Imports for syntax are not tracked by name, so all of the source's are re-exported.
    for (const entry of (scope.phase === 0 ? forSyntax : source) ?? [])
      context.exportsForSyntax.set(...entry);
    if (scope.phase > 0) return [];
    if (source === language || context.sources.has(source)) return [...source.values()];
    throw formError(datum, "no corresponding require", spec);
  });
  const own = scope.definitions();
  const wanted = new Set(offered);
  return new Map(
    [...context.visible()].filter(([name, binding]) => wanted.has(binding) && !own.has(name)),
  );
}

function allExcept(datum: ListDatum, body: Body): Exports {
  const [all, ...others] = operandsOf(datum, 1);
  const offered = [...exportsOf(all as Datum, body)];
  const isOffered = (name: Datum): boolean =>
    offered.some(([, binding]) => binding === body.scope.lookup(name));
  const stray = others.find((spec) => spec.kind === "identifier" && !isOffered(spec));
  if (stray) {
    const what = `identifier to remove \`${keywordOf(stray)}'`;
    throw formError(datum, `${what} not included in nested provide spec`, stray);
  }
  const removed = new Set(allOf(others, body).values());
  return new Map(offered.filter(([, binding]) => !removed.has(binding)));
}

function subForm(
  name: string,
  doc: string,
  spec: string,
  use: string,
  provide: NonNullable<Form["provide"]>,
): Entry & Form {
  const definitions = "(require racket/list) (struct box2 (v)) (define (f x) x)";
  return form({
    name,
    in: "racket/base",
    doc: `Within provide: ${doc}.`,
    example: [`(module m racket/base (provide ${spec}) ${definitions}) (require 'm) ${use}`, "1"],
    provide,
    ...auxiliary("illegal use of syntax"),
  });
}

export const provideForms: readonly (Entry & Form)[] = [
  form({
    name: "provide",
    in: "racket/base",
    doc: "Lets other modules require the listed names.",
    example: ["(module m racket (provide x) (define x 1)) (require 'm) x", "1"],
    ...topLevel("not at module level", (datum, body) =>
      provideLater(datum, body, () => allOf(operandsOf(datum), body)),
    ),
  }),
  form({
    name: "for-syntax",
    in: "racket/base",
    doc: "Within require or provide: names for the code of macros, which runs while a program is expanded.",
    example: [
      "(require (for-syntax racket/list)) (define-syntax (m stx) (last (syntax-e stx))) (m 1 2)",
      "2",
    ],
    provide(datum, { scope }) {
      const exports = allOf(operandsOf(datum), new Body(scope.forSyntax(), "interaction"));
      addExports(scope.context.exportsForSyntax, exports, "provide", datum);
      return new Map();
    },
    ...auxiliary("illegal use of syntax"),
  }),
  subForm(
    "all-defined-out",
    "everything that the module defines",
    "(all-defined-out)",
    "(f 1)",
    (datum, { scope }) => scope.definitions(datum),
  ),
  subForm(
    "all-from-out",
    "what the module required from the listed ones",
    "(all-from-out racket/list)",
    "(last '(1))",
    allFrom,
  ),
  subForm(
    "rename-out",
    "each [own exported] under another name",
    "(rename-out [f g])",
    "(g 1)",
    (datum, body) => {
      const pairs = operandsOf(datum).map((pair) => itemsIn(datum, pair));
      return new Map(
        pairs.map(([own, exported]) => {
          const { name } = identifierIn(datum, exported);
          const binding = providedAs(
            identifierIn(datum, own),
            body,
            "rename-out: no binding for identifier",
          );
          body.scope.list(exported, binding, "alias");
          return [name, binding];
        }),
      );
    },
  ),
  subForm(
    "struct-out",
    "a structure type with its procedures",
    "(struct-out box2)",
    "(box2-v (box2 1))",
    (datum, { scope }) => {
      const [name] = operandsOf(datum, 1, 1);
      const struct = scope.use(name);
      if (struct?.kind !== "struct")
        throw formError(datum, "identifier is not bound to struct type information", name);
      return structExports(struct);
    },
  ),
  subForm(
    "except-out",
    "the first part's names, less the others'",
    "(except-out (all-defined-out) box2?)",
    "(f 1)",
    allExcept,
  ),
  subForm("prefix-out", "names with a prefix", "(prefix-out m: f)", "(m:f 1)", (datum, body) => {
    const [prefix, spec] = operandsOf(datum, 2, 2);
    return prefixed(identifierIn(datum, prefix).name, exportsOf(spec as Datum, body));
  }),
  subForm("protect-out", "the same as combine-out", "(protect-out f)", "(f 1)", (datum, body) =>
    allOf(operandsOf(datum), body),
  ),
  subForm(
    "combine-out",
    "the names of several parts",
    "(combine-out f box2)",
    "(f 1)",
    (datum, body) => allOf(operandsOf(datum), body),
  ),
];
