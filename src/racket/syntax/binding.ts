import type { Primitive } from "../values/primitive.ts";
import { unsupported } from "../values/problem.ts";
import type { Span } from "../values/span.ts";
import type { Value } from "../values/value.ts";
import type { Form } from "./form.ts";
import type { ModuleContext } from "./module-context.ts";

/** What a name means. */
export type Binding = Variable | Primitive | Constant | Form | StructName | Missing;

/** The names that a module or a library provides. */
export interface Exports extends Iterable<[string, Binding]> {
  readonly size: number;
  get(name: string): Binding | undefined;
  has(name: string): boolean;
  keys(): Iterable<string>;
  values(): Iterable<Binding>;
}

/** Racket puts these before each call, literal and undefined name, so binding one changes them all. */
export const IMPLICIT_FORMS: readonly string[] = ["#%app", "#%datum", "#%top"];

/** Throws if binding `name` would give one of those another meaning. */
export function checkImplicit(name: string, binding: Binding | undefined, span: Span): void {
  if (!binding || !IMPLICIT_FORMS.includes(name)) return;
  const isOwn = binding.kind === "variable" || (binding.kind === "form" && binding.isOwn);
  if (isOwn || binding.name !== name) throw unsupported(`a new meaning for ${name}`, span);
}

/** Where a variable is introduced. Only one typed in the interactions can be defined again. */
export type Place = "module" | "interaction" | "local" | "parameter";

export interface Variable {
  readonly kind: "variable";
  readonly name: string;
  readonly span: Span;
  readonly place: Place;
  readonly owner: ModuleContext;
  /** Set on the functions of the Beginning levels, which can only be called, with this many. */
  readonly firstOrderArity: number | undefined;
  /** Whether any `set!` names it. Known once its module has been parsed. */
  assigned: boolean;
  /** Set on a field: the variables that hold its object, and the name of its slot in that. */
  readonly slot?: { readonly object: Variable; readonly key: Variable };
  /** Set on what `contract-out` provides in place of a definition of the same name. */
  original?: Binding;
  /** Set if its definition has a mistake. */
  readonly isDoubtful?: true;
  /** Set on a name that was used at the prompt before any definition: a hint, if none comes. */
  advise?: () => string | undefined;
}

/** Does `variable` keep the value that its definition gives it? */
export function isFixed(variable: Variable): boolean {
  return !variable.assigned && variable.place !== "interaction" && !variable.slot;
}

/** Does `binding` give way to another meaning of its name? See `Entry`. */
export function yields(binding: Binding): boolean {
  return "yields" in binding && binding.yields === true;
}

export interface Constant {
  readonly kind: "constant";
  readonly name: string;
  readonly value: Value;
}

/** A binding that stands for a value. */
export type Target = Variable | Primitive | Constant;

/** The name of a structure type, through which `match` and its like find the type's procedures. */
export interface StructName {
  readonly kind: "struct";
  readonly name: string;
  readonly type: Target;
  readonly parent?: StructName;
  readonly make: Target;
  /** In `#lang racket` the name itself is the constructor; in the teaching languages it is not. */
  readonly constructs: boolean;
  /** What the name of a built-in type that does not construct gives as an expression. */
  readonly alone?: Target;
  readonly test: Target;
  /** Set if data such as `#s(name 1)` are of this type, by its name. */
  readonly prefab?: boolean;
  /** Its own fields. */
  readonly fields: readonly {
    readonly name: string;
    readonly get: Target;
    readonly set?: Target;
  }[];
}

/** A name that real Racket has and posn lacks. A form is refused at once, a value when reached. */
export interface Missing {
  readonly kind: "missing";
  readonly name: string;
  readonly isForm: boolean;
  readonly yields?: true;
}
