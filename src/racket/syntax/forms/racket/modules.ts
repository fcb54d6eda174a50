/** `require` and submodules. */
import { Halt, SourceError } from "../../../values/problem.ts";
import { textOf } from "../../../values/span.ts";
import type { Body } from "../../body.ts";
import type { Datum, ListDatum } from "../../datum.ts";
import type { Entry } from "../../entry.ts";
import { type Form, form, formError, identifierIn, operandsOf } from "../../form.ts";
import { bindImports, importsOf, requireSpec } from "../../imports.ts";
import { languageExports, type Module, parseModule, scopeWithin } from "../../module.ts";
import { ModuleContext } from "../../module-context.ts";
import { Scope } from "../../scope.ts";
import { auxiliary } from "./conditionals.ts";

/** The behavior of a form that is allowed only at the top level. */
export function topLevel(
  message: string,
  declare: NonNullable<Form["declare"]>,
): Pick<Form, "declare" | "parse"> {
  const refuse = (datum: ListDatum): never => {
    throw formError(datum, message);
  };
  return {
    parse: refuse,
    declare: (datum, body) => (body.isTopLevel ? declare(datum, body) : refuse(datum)),
  };
}

/** Parses `(module name language form ...)`, and adds it to the submodules of `context`. */
function addSubmodule(datum: ListDatum, context: ModuleContext, enclosing?: Module): void {
  const [first, language, ...forms] = operandsOf(datum, 2) as [Datum, Datum, ...Datum[]];
  const { name } = identifierIn(datum, first, "not an identifier");
  if (context.submodules.has(name) && !context.isInteractive) {
    throw new SourceError("module: submodule already declared with the same name", first.span);
  }
  const seesEnclosing = enclosing && language.kind === "literal" && language.value === false;
  let scope: Scope;
  try {
    scope = seesEnclosing ? scopeWithin(enclosing) : scopeIn(language, context);
  } catch (lack) {
    // Report an unsupported submodule only if it is required. `test` and `main` run without that.
    if (!(lack instanceof Halt) || name === "test" || name === "main") throw lack;
    context.lacking.set(name, lack);
    return;
  }
  context.submodules.set(name, parseModule(forms, scope));
}

function scopeIn(written: Datum, enclosing: ModuleContext): Scope {
  const { span } = written;
  const language = written.kind === "identifier" ? written.name : textOf(span);
  const { surroundings } = enclosing;
  return Scope.ofModule(
    new ModuleContext(
      language,
      languageExports(language, span, surroundings),
      surroundings,
      enclosing,
    ),
  );
}

/** Submodules that can use their module are parsed once all of it, `provide` included, is known. */
function afterModule(body: Body, parse: (module: Module) => void): void {
  body.defer(() => body.scope.context.afterwards.push(parse));
}

function addPiece(datum: ListDatum, body: Body): void {
  const { pieces, submodules } = body.scope.context;
  const [first, ...forms] = operandsOf(datum, 1);
  const { name } = identifierIn(
    datum,
    first,
    "expected an identifier for a submodule, found something else",
  );
  const all = pieces.get(name) ?? [];
  if (!pieces.has(name))
    afterModule(body, (module) => submodules.set(name, parseModule(all, scopeWithin(module))));
  pieces.set(name, all);
  all.push(...forms);
}

const SUB_FORMS: readonly (readonly [name: string, doc: string, spec: string, use: string])[] = [
  [
    "only-in",
    "just the listed names, each perhaps as [old new]",
    "(only-in racket/list [last final])",
    "final",
  ],
  ["except-in", "all but the listed names", "(except-in racket/list first)", "last"],
  [
    "rename-in",
    "all names, with each [old new] renamed",
    "(rename-in racket/list [last final])",
    "final",
  ],
  ["prefix-in", "all names, with a prefix", "(prefix-in list: racket/list)", "list:last"],
  ["for-meta", "names for the phase of this number", "(for-meta 0 racket/list)", "last"],
  [
    "for-template",
    "names for the code that a helper of macros writes",
    "(for-template racket/base)",
    "last",
  ],
  ["combine-in", "the names of several modules", "(combine-in racket/list racket/string)", "last"],
];

export const moduleForms: readonly (Entry & Form)[] = [
  form({
    name: "require",
    in: "racket/base",
    doc: "Brings in the names that libraries, files or submodules provide.",
    example: ["(require racket/list) (last '(1 2))", "2"],
    ...topLevel("not at module level or top level", (datum, { scope }) => {
      for (const spec of operandsOf(datum)) requireSpec(spec, scope);
    }),
  }),
  form({
    name: "local-require",
    in: "racket/base",
    doc: "Like require, for one body.",
    example: ["(let () (local-require racket/list) (last '(1 2)))", "2"],
    declare(datum, { scope }) {
      for (const spec of operandsOf(datum)) bindImports(importsOf(spec, scope), spec, scope);
    },
  }),
  ...SUB_FORMS.map(([name, doc, spec, use]) =>
    form({
      name,
      in: "racket/base",
      doc: `Within require: ${doc}.`,
      example: [`(require ${spec}) (${use} '(1 2))`, "2"],
      ...auxiliary("not allowed outside require"),
    }),
  ),
  form({
    name: "module",
    in: "racket/base",
    doc: "A module within a module, in a language of its own.",
    example: ["(module inner racket (provide x) (define x 1)) (require 'inner) x", "1"],
    ...topLevel("allowed only at the top level or in a module top-level", (datum, { scope }) =>
      addSubmodule(datum, scope.context),
    ),
  }),
  form({
    name: "module*",
    in: "racket/base",
    doc: "A submodule that may use the module around it. With #f as its language, it sees all of that.",
    example: ["(define x 1) (module* test #f x)", "1"],
    ...topLevel("illegal use (not in a module top-level)", (datum, body) =>
      afterModule(body, (module) => addSubmodule(datum, body.scope.context, module)),
    ),
  }),
  form({
    name: "module+",
    in: "racket/base",
    doc: "Adds to a submodule that sees all of its module. Running a file also runs its test and main.",
    example: ["(module+ test (* x 2)) (define x 1)", "2"],
    ...topLevel("allowed only in a module body", addPiece),
  }),
];
