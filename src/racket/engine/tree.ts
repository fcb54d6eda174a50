/** The syntax tree and its bindings, for tools that inspect a program or make one. */
export type { Binding, Exports, StructName, Target, Variable } from "../syntax/binding.ts";
export { Body } from "../syntax/body.ts";
export type { CompileTime } from "../syntax/compile-time.ts";
export { isMacro, parseExpression } from "../syntax/expression.ts";
export { type Form, keywordOf } from "../syntax/form.ts";
export { signatureNameOf } from "../syntax/forms/teaching/struct-signatures.ts";
export {
  FULL_LANGUAGES,
  type Module,
  parseModule,
  parseProgram,
  scopeWithin,
} from "../syntax/module.ts";
export type { ModuleContext } from "../syntax/module-context.ts";
export { mutableStructuresIn, mutationsIn } from "../syntax/mutation.ts";
export type { Scope } from "../syntax/scope.ts";
export {
  type Call,
  type Definition,
  type Expression,
  expanded,
  partsOf,
  type Quoted,
  type Reference,
  type Statement,
  type StructDefinition,
  variablesOf,
  walk,
} from "../syntax/tree.ts";
export { isBuiltIn, modulesOf, nodesOf, usesIn } from "../syntax/uses.ts";
export { writer } from "../syntax/writer.ts";
export { MacroRunner } from "./compile-time.ts";
export {
  type Graph,
  hasMutation,
  hasTest,
  isComputed,
  mentionsAmong,
  reachable,
} from "./untested.ts";
