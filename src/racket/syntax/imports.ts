/** What `require` can name, and the sub-forms that choose and rename its imports. */

import { distance } from "fastest-levenshtein";
import { type Problem, SourceError, unsupported } from "../values/problem.ts";
import { textOf } from "../values/span.ts";
import { didYouMean } from "./advice.ts";
import { type Binding, checkImplicit, type Exports, IMPLICIT_FORMS } from "./binding.ts";
import { type Datum, type ListDatum, stringIn } from "./datum.ts";
import { formError, identifierIn, itemsIn, keywordOf, operandsOf } from "./form.ts";
import { isLevel } from "./level.ts";
import type { Module } from "./module.ts";
import { FOR_SYNTAX, type ModuleContext } from "./module-context.ts";
import type { Scope } from "./scope.ts";

export function requireSpec(spec: Datum, scope: Scope): void {
  const exports = importsOf(spec, scope);
  for (const name of IMPLICIT_FORMS) checkImplicit(name, exports.get(name), spec.span);
  if (scope.phase !== 0) scope.context.importAt(scope.phase, exports);
  else if (scope.binderScopes(moduleIn(spec, scope)).equals(scope.scopes)) {
    scope.context.import(exports, textOf(spec.span), spec.span);
    if (scope.context.isInteractive) shadowVariables(exports, scope);
  }
  // A `require` that a macro wrote binds names only for code from the same use of that macro.
  else bindImports(exports, spec, scope);
}

/** At a prompt an import replaces a variable, even one that was used and never defined. */
function shadowVariables(exports: Exports, scope: Scope): void {
  for (const [name, binding] of scope.definitions()) {
    const isPrompts = binding.kind === "variable" && binding.place === "interaction";
    if (isPrompts && exports.has(name)) scope.unbind(name);
  }
}

/** Binds `exports` in `scope`, for the code that was written together with `spec`. */
export function bindImports(exports: Exports, spec: Datum, scope: Scope): void {
  const { span, scopes } = moduleIn(spec, scope);
  for (const [name, binding] of exports)
    scope.bindImport({ kind: "identifier", name, span, scopes }, binding);
}

/** The part of `spec` that names a module, and so gives the imported names their scopes. */
function moduleIn(spec: Datum, scope: Scope): Datum {
  const keyword = spec.kind === "list" ? scope.builtInName(spec.items[0]) : undefined;
  if (spec.kind !== "list" || !SUB_FORMS.has(keyword ?? "")) return spec;
  const inner = spec.items[keyword === "prefix-in" ? 2 : 1];
  return inner ? moduleIn(inner, scope) : spec;
}

/** The names that `spec` would import. The modules that it names are noted as required. */
export function importsOf(spec: Datum, scope: Scope, phase = scope.phase): Exports {
  const adjust = spec.kind === "list" && SUB_FORMS.get(scope.builtInName(spec.items[0]) ?? "");
  if (adjust) {
    scope.use(spec.items[0]);
    return adjust(spec, scope, phase);
  }
  const { exports, forSyntax } = providedBy(spec, scope, phase);
  if (forSyntax?.size) scope.context.importAt(phase + 1, forSyntax);
  scope.context.sources.add(exports);
  return exports;
}

/** All that the library or module `spec` provides, to a program and to the code of its macros. */
export function providedBy(
  spec: Datum,
  scope: Scope,
  phase = scope.phase,
): { readonly exports: Exports; readonly forSyntax: Exports | undefined } {
  const { context } = scope;
  const library = libraryNamedBy(spec);
  if (library !== undefined) {
    const { libraries } = context.surroundings;
    const exports = isLevel(library) ? undefined : libraries.find(library);
    if (!exports) throw unknownLibrary(library, spec);
    return { exports, forSyntax: libraries.find(FOR_SYNTAX + library) };
  }
  const module = moduleNamedBy(spec, context);
  const { exports, exportsForSyntax, requiresForTemplate } = module.scope.context;
  (phase > 0 ? context.requiresForSyntax : context.requires).add(module);
  if (phase < 0) context.requiresForTemplate.add(module);
  if (phase > 0) for (const each of requiresForTemplate) context.requires.add(each);
  return { exports, forSyntax: exportsForSyntax };
}

const TEACHPACKS = ["image", "universe", "batch-io", "abstraction", "itunes", "web-io"];

/** A slip in a teachpack's name is the student's. Any other library may be one that posn lacks. */
function unknownLibrary(library: string, { span }: Datum): Problem {
  const isSlipFor = (name: string): boolean => distance(library, `2htdp/${name}`) <= 2;
  const meant = library.startsWith("htdp/") ? undefined : TEACHPACKS.find(isSlipFor);
  if (!meant) return unsupported(`the library ${library}`, span);
  const message = library.startsWith("2htdp/") ? "cannot open module file" : "collection not found";
  return new SourceError(message, span).withAdvice(didYouMean(`2htdp/${meant}`));
}

/** "2htdp/image" for that name, and for `(lib "image.rkt" "teachpack" "2htdp")` and the like. */
function libraryNamedBy(spec: Datum): string | undefined {
  if (spec.kind === "identifier") {
    if (!/\.[^/]*$/.test(spec.name)) return usualName(spec.name);
    const hint = `A file's name goes in quotes: (require "${spec.name}").`;
    throw new SourceError("#%require: bad require spec", spec.span).withHint(hint);
  }
  if (spec.kind !== "list" || keywordOf(spec) !== "lib") return undefined;
  const [file, ...folders] = operandsOf(spec, 1).map(stringIn);
  return usualName([...folders, file].join("/").replace(/\.(rkt|ss)$/, ""));
}

/** The library that posn has for one with an older name, or for a part of one. */
function usualName(library: string): string {
  return library
    .replace(/^teachpack\//, "")
    .replace(/^scheme\//, "racket/")
    .replace(/^racket\/mpair$/, "compatibility/mlist")
    .replace(/^mzlib\/defmacro$/, "compatibility/defmacro")
    .replace(/^syntax\/parse\/pre$/, "syntax/parse")
    .replace(/^(mzlib\/)?trace$/, "racket/trace")
    .replace(/^racket\/contract\/(base|region)$/, "racket/contract");
}

/** The file or submodule that `spec` names. */
export function moduleNamedBy(spec: Datum, context: ModuleContext): Module {
  const path = stringIn(spec);
  if (path !== undefined) {
    if (/^[-\w+.%]+(\/[-\w+.%]+)*$/.test(path)) return context.surroundings.load(path, spec.span);
    const hint = 'Such a path has only letters, digits and -+_./ in it. (file "...") takes any.';
    throw new SourceError("require: bad module-path string", spec.span).withHint(hint);
  }
  const [first, ...names] = spec.kind === "list" ? operandsOf(spec) : [];
  const keyword = keywordOf(spec);
  const file = stringIn(first);
  if (keyword === "file" && file !== undefined) return context.surroundings.load(file, spec.span);
  if (keyword === "quote" && first) return submoduleAt([first], context, spec);
  if (keyword === "submod" && first) {
    if (file === "." || file === "..") return submoduleAt([first, ...names], context, spec);
    return submoduleAt(names, moduleNamedBy(first, context).scope.context, spec);
  }
  if (/^(for-space|only-\w+-in|planet|relative-in|contract-in)$/.test(keyword))
    throw unsupported(keyword, spec.span);
  if (spec.kind !== "list") throw formError(spec, "bad syntax for require sub-form");
  if (["file", "quote", "submod"].includes(keyword) || context.level)
    throw new SourceError("require: bad require sub-form", spec.span);
  throw formError(spec, "not a require sub-form");
}

function submoduleAt(path: readonly Datum[], start: ModuleContext, spec: Datum): Module {
  let context: ModuleContext | undefined = start;
  for (const step of path) {
    if (step.kind === "identifier") {
      if (context?.lacking.has(step.name)) throw context.lacking.get(step.name);
      const siblings: ModuleContext | undefined = context?.isInteractive
        ? context.enclosing
        : undefined;
      context = (context?.submodules.get(step.name) ?? siblings?.submodules.get(step.name))?.scope
        .context;
    } else if (stringIn(step) === "..") {
      context = context?.enclosing;
    }
  }
  if (!context?.module) throw new SourceError("require: unknown module", spec.span);
  return context.module;
}

type SubForm = (spec: ListDatum, scope: Scope, phase: number) => Exports;

/** Imports what `specs` name `shift` phases later. What is left for the enclosing form is given. */
function shifted(specs: readonly Datum[], scope: Scope, phase: number, shift: number): Exports {
  const all = specs.map((spec) => importsOf(spec, scope, phase + shift));
  if (shift === 0) return new Map(all.flatMap((exports) => [...exports]));
  for (const exports of all) scope.context.importAt(phase + shift, exports);
  return new Map();
}

const SUB_FORMS: ReadonlyMap<string, SubForm> = new Map<string, SubForm>([
  ["only-in", (spec, scope, phase) => new Map(choose(spec, scope, phase).chosen)],
  ["except-in", (spec, scope, phase) => choose(spec, scope, phase).others],
  [
    "rename-in",
    (spec, scope, phase) => {
      const { chosen, others } = choose(spec, scope, phase);
      return new Map([...others, ...chosen]);
    },
  ],
  [
    "prefix-in",
    (spec, scope, phase) => {
      const [prefix, source] = operandsOf(spec, 2, 2);
      return prefixed(identifierIn(spec, prefix).name, importsOf(source as Datum, scope, phase));
    },
  ],
  ["for-label", () => new Map()],
  ["combine-in", (spec, scope, phase) => shifted(operandsOf(spec), scope, phase, 0)],
  ["for-syntax", (spec, scope, phase) => shifted(operandsOf(spec), scope, phase, 1)],
  ["for-template", (spec, scope, phase) => shifted(operandsOf(spec), scope, phase, -1)],
  [
    "for-meta",
    (spec, scope, phase) => {
      const [level, ...specs] = operandsOf(spec, 1);
      const shift = level?.kind === "literal" ? level.value : undefined;
      if (typeof shift === "number") return shifted(specs, scope, phase, shift);
      if (shift === false) return new Map();
      throw formError(spec, "phase level must be #f or an exact integer", level);
    },
  ],
]);

export function prefixed(prefix: string, exports: Exports): Exports {
  return new Map([...exports].map(([name, binding]) => [prefix + name, binding]));
}

/** Splits the imports of `(keyword source name-or-[old new] ...)` into those listed and the rest. */
function choose(
  spec: ListDatum,
  scope: Scope,
  phase: number,
): { chosen: [string, Binding][]; others: Exports } {
  const [source, ...listed] = operandsOf(spec, 1);
  const all = importsOf(source as Datum, scope, phase);
  const others = new Map(all);
  const chosen = listed.map((item): [string, Binding] => {
    const [old, renamed] = item.kind === "identifier" ? [item, item] : itemsIn(spec, item);
    const { name } = identifierIn(spec, old);
    const binding = all.get(name);
    if (!binding)
      throw formError(spec, `identifier \`${name}' not included in nested require spec`, old);
    others.delete(name);
    scope.list(old, binding, "import");
    if (renamed !== old) scope.list(renamed, binding, "alias");
    return [identifierIn(spec, renamed).name, binding];
  });
  return { chosen, others };
}
