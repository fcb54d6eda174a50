/** What a transformer can ask of the expansion that it is part of, and the kinds of transformer. */
import type { Machine } from "../../runtime/machine.ts";
import type { Identifier } from "../../syntax/datum.ts";
import { bindingOf, NO_SCOPES, type ScopeSet, ScopeToken } from "../../syntax/scope-set.ts";
import { contract } from "../../values/contract.ts";
import { listFrom } from "../../values/list.ts";
import { failure } from "../../values/problem.ts";
import { generalProcedure } from "../../values/procedure.ts";
import { symbolNamed } from "../../values/text.ts";
import type { Value } from "../../values/value.ts";
import { anything, unary } from "../contracts.ts";
import { control, type Export, effect, primitive } from "../declare.ts";
import { Expansion, phaseOf, type Step, stepOf } from "./expansion.ts";
import { StructInfo } from "./struct-info.ts";
import { identifier, rescoped, Syntax, syntax } from "./syntax-object.ts";
import { macroOf, RenameTransformer, SetTransformer } from "./transformers.ts";

/** A program that prints the value of `expression`, which is worked out by a macro. */
export function inMacro(expression: string, before = ""): string {
  return `${before}(define-syntax (m stx) #\`'#,${expression}) (m)`;
}

function contextOf({ body, scope }: Step): Value {
  if (!body) return symbolNamed("expression");
  if (!body.isTopLevel) return listFrom([symbolNamed("definitions")]);
  return symbolNamed(scope.context.isInteractive ? "top-level" : "module");
}

function localValue(machine: Machine, name: Identifier): Value | undefined {
  const { scope } = stepOf(machine, "syntax-local-value");
  const binding = bindingOf(name.name, name.scopes ?? NO_SCOPES, scope.phase);
  if (binding?.kind === "struct") return new StructInfo(binding, name);
  return macroOf(binding)?.valueIn(scope);
}

function changing(value: Value, change: (scopes: ScopeSet) => ScopeSet): Syntax {
  if (!(value instanceof Syntax))
    throw syntax.refuse({ who: "syntax-introducer", given: value, position: 0, args: [value] });
  return new Syntax(rescoped(value.datum, ({ scopes = NO_SCOPES }) => change(scopes)));
}

const setTransformer = contract("set!-transformer?", (v) => v instanceof SetTransformer);
const renameTransformer = contract("rename-transformer?", (v) => v instanceof RenameTransformer);

export const localPrimitives = (): Export[] => [
  control({
    name: "syntax-local-value",
    in: "racket/base",
    doc: "What define-syntax gave to a name. If it gave nothing, a function may say what to give instead.",
    example: [inMacro("(syntax-local-value #'size)", "(define-syntax size 2) "), "2"],
    params: [identifier],
    optional: [anything, anything],
    run(machine, name, otherwise = false) {
      const value = localValue(machine, name);
      if (value !== undefined) return value;
      if (otherwise !== false) return machine.apply(otherwise, []);
      const isBound = bindingOf(name.name, name.scopes ?? NO_SCOPES, phaseOf(machine));
      const why = isBound ? "identifier is not bound to syntax" : "unbound identifier";
      throw failure`syntax-local-value: ${why}: ${new Syntax(name)}`;
    },
  }),
  effect({
    name: "syntax-local-context",
    in: "racket/base",
    doc: "Where the macro is used: 'expression, 'module, 'top-level at the prompt, or a list in a body.",
    example: [inMacro("(syntax-local-context)"), "'module"],
    params: [],
    run: (machine) => contextOf(stepOf(machine, "syntax-local-context")),
  }),
  effect({
    name: "syntax-local-phase-level",
    in: "racket/base",
    doc: "The phase of the code that is being expanded.",
    example: [inMacro("(syntax-local-phase-level)"), "0"],
    params: [],
    run: phaseOf,
  }),
  effect({
    name: "syntax-transforming?",
    in: "racket/base",
    doc: "Is a macro being expanded?",
    example: ["(syntax-transforming?)", "#f"],
    params: [],
    run: (machine) => machine.state(Expansion).step !== undefined,
  }),
  effect({
    name: "syntax-local-introduce",
    in: "racket/base",
    doc: "Makes what the macro wrote count as written at its use, and the other way round.",
    example: ["(define-syntax (m stx) #`(define #,(syntax-local-introduce #'it) 1)) (m) it", "1"],
    params: [syntax],
    run(machine, datum) {
      const { token } = stepOf(machine, "syntax-local-introduce");
      return changing(new Syntax(datum), (scopes) => scopes.flipped(token));
    },
  }),
  primitive({
    name: "make-syntax-introducer",
    in: "racket/base",
    doc: "A function that flips a new scope on syntax, or given 'add or 'remove, does that.",
    example: ["(bound-identifier=? #'a ((make-syntax-introducer) #'a))", "#f"],
    params: [],
    optional: [anything],
    run() {
      const token = new ScopeToken();
      return generalProcedure({ name: undefined, arity: { min: 1, max: 2 } }, ([given, mode]) =>
        changing(given as Value, (scopes) => {
          if (mode === symbolNamed("add")) return scopes.with(token);
          return mode === symbolNamed("remove") ? scopes.without(token) : scopes.flipped(token);
        }),
      );
    },
  }),
  effect({
    name: "syntax-local-name",
    in: "racket/base",
    doc: "The name of the variable that is about to get the macro's value, or #f.",
    example: ["(define-syntax (m stx) #`'#,(syntax-local-name)) (define me (m)) me", "'me"],
    params: [],
    run(machine) {
      const { name } = stepOf(machine, "syntax-local-name");
      return name !== undefined && symbolNamed(name);
    },
  }),
  primitive({
    name: "make-set!-transformer",
    in: "racket/base",
    doc: "A transformer that is also called on a set! of the macro's name.",
    example: ["(define-syntax x (make-set!-transformer (λ (stx) #''set))) (set! x 1)", "'set"],
    params: [unary],
    run: (procedure) => new SetTransformer(procedure),
  }),
  primitive({
    name: "set!-transformer?",
    in: "racket/base",
    doc: "Did make-set!-transformer make the value?",
    example: ["(set!-transformer? values)", "#f"],
    params: [anything],
    run: setTransformer.accepts,
  }),
  primitive({
    name: "set!-transformer-procedure",
    in: "racket/base",
    doc: "The function of a set! transformer.",
    example: ["(set!-transformer-procedure (make-set!-transformer add1))", "#<procedure:add1>"],
    params: [setTransformer],
    run: ({ procedure }) => procedure,
  }),
  primitive({
    name: "make-rename-transformer",
    in: "racket/base",
    doc: "A transformer that makes the macro another name for the given one.",
    example: ["(define-syntax plus (make-rename-transformer #'+)) (plus 1 2)", "3"],
    params: [identifier],
    run: (target) => new RenameTransformer(target),
  }),
  primitive({
    name: "rename-transformer?",
    in: "racket/base",
    doc: "Did make-rename-transformer make the value?",
    example: ["(rename-transformer? values)", "#f"],
    params: [anything],
    run: renameTransformer.accepts,
  }),
  primitive({
    name: "rename-transformer-target",
    in: "racket/base",
    doc: "The name that a rename transformer stands for.",
    example: ["(syntax-e (rename-transformer-target (make-rename-transformer #'a)))", "'a"],
    params: [renameTransformer],
    run: ({ target }) => new Syntax(target),
  }),
];
