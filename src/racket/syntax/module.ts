import { unsupported } from "../values/problem.ts";
import type { Span } from "../values/span.ts";
import type { Exports } from "./binding.ts";
import { Body } from "./body.ts";
import type { Datum } from "./datum.ts";
import { requireSpec } from "./imports.ts";
import { isLevel, type Language } from "./level.ts";
import { ModuleContext, type Surroundings } from "./module-context.ts";
import { isRunOn } from "./reader/index.ts";
import { complain, recovering } from "./recovery.ts";
import type { SavedProgram } from "./saved/index.ts";
import { Scope } from "./scope.ts";
import type { Statement } from "./tree.ts";

/** A parsed file, submodule or interaction. */
export interface Module {
  readonly statements: readonly Statement[];
  /** Its definitions. The scope's `context` has what it requires and provides. */
  readonly scope: Scope;
}

/** The libraries that can follow `#lang`, beside the teaching levels. */
export const FULL_LANGUAGES = ["racket", "racket/base", "scheme", "scheme/base"];

/** The names that a module in `language` starts with. */
export function languageExports(
  language: Language,
  span: Span,
  { libraries }: Surroundings,
): Exports {
  const exports =
    isLevel(language) || FULL_LANGUAGES.includes(language) ? libraries.find(language) : undefined;
  if (!exports) throw unsupported(`#lang ${language}`, span);
  return exports;
}

export function parseProgram(program: SavedProgram, surroundings: Surroundings): Module {
  const { language, languageSpan, teachpacks, forms } = program;
  const base = languageExports(language, languageSpan, surroundings);
  const scope = Scope.ofModule(new ModuleContext(language, base, surroundings));
  // A string or a comment that never ends may have swallowed any definition.
  if (surroundings.mistakes?.some(isRunOn)) scope.context.doubted.push("");
  for (const teachpack of teachpacks)
    recovering(
      scope,
      () => requireSpec(teachpack, scope),
      () => scope.context.doubted.push(""),
    );
  return parseModule(forms, scope);
}

/** The module that `forms` make up, with its definitions in `scope`. */
export function parseModule(forms: readonly Datum[], scope: Scope): Module {
  const { context } = scope;
  const body = new Body(scope, context.isInteractive ? "interaction" : "module");
  context.beginExpansion(body);
  for (const datum of forms) body.scan(datum);
  const module = { statements: body.finish(), scope };
  for (const error of context.awaited.values()) complain(scope, error);
  context.endExpansion();
  context.module = module;
  for (const finish of context.afterwards.splice(0)) recovering(scope, () => finish(module));
  return module;
}

/** A scope for interactions that see everything defined in `module`. */
export function interactionScope(module: Module): Scope {
  const scope = scopeWithin(module);
  scope.context.isInteractive = true;
  return scope;
}

/** The scope of a new module that sees everything that `module` sees, as `module+` does. */
export function scopeWithin(module: Module): Scope {
  const { context } = module.scope;
  const definitions = module.scope.definitions();
  // A language has thousands of names, so they are looked up where they are rather than copied.
  const visible = {
    get: (name: string) => definitions.get(name) ?? context.imported(name),
    keys: () => new Set([...context.importedNames(), ...definitions.keys()]),
  };
  const inner = new ModuleContext(context.language, visible, context.surroundings, context);
  inner.level = context.level;
  inner.requires.add(module);
  return Scope.ofModule(inner, module.scope);
}
