/**
 * What a test gets when it requires the student's file: only the names that the assignment lists,
 * each looked up when the test first uses it. So tests are compiled once for a whole class, a
 * missing name fails only the tests that use it, and a student cannot redefine a check.
 */
import type { Run } from "../../racket/engine/index.ts";
import { isLevel } from "../../racket/engine/levels.ts";
import { Cells, control, effect, type Machine, symbol } from "../../racket/engine/machine.ts";
import type { Datum, Span } from "../../racket/engine/text.ts";
import {
  type Binding,
  type Exports,
  type Expression,
  type Form,
  isMacro,
  type Module,
  parseExpression,
  type Scope,
  type Statement,
  type Target,
  writer,
} from "../../racket/engine/tree.ts";
import {
  exactly,
  generalProcedure,
  Problem,
  Procedure,
  type Result,
  SourceError,
  type Value,
} from "../../racket/engine/values.ts";

/** A failure shows this many of the calls that led to it. */
const CALLS_KEPT = 10;

interface Call {
  readonly name: string;
  readonly args: readonly Value[];
  result: Value | undefined;
}

/** What a student has for a name that the tests use. */
export interface Alias {
  /** As the student writes it. */
  readonly label: string;
  readonly target: Target;
  /** Whether the value comes from calling `target` with nothing, as in `(make-leaf)`. */
  readonly isCalled?: boolean;
  /** For each of its parameters, the position of the tests' argument, if that differs. */
  readonly order?: readonly number[];
}

export type Aliases = ReadonlyMap<string, Alias>;

/**
 * What `name` means to the tests. They see every definition of a teaching-language file, but only
 * the exports of any other.
 */
export function offered({ scope }: Module, name: string): Target | undefined {
  const { context } = scope;
  const binding: Binding | undefined = isLevel(context.language)
    ? (scope.definitions().get(name) ?? context.imports.get(name)?.binding)
    : context.exports.get(name);
  return targetOf(binding);
}

/** Like `offered`, but also what a module keeps to itself, and `x` of `(struct x ...)` for `make-x`. */
export function defined(module: Module, name: string): Target | undefined {
  const own = module.scope.definitions();
  const struct = own.get(name.replace(/^make-/, ""));
  return (
    offered(module, name) ??
    targetOf(own.get(name) ?? (struct?.kind === "struct" ? struct : undefined))
  );
}

function targetOf(binding: Binding | undefined): Target | undefined {
  if (binding?.kind === "struct") return binding.constructs ? binding.make : undefined;
  return binding?.kind === "form" || binding?.kind === "missing" ? undefined : binding;
}

/** The sentence for a `name` that `module` does not offer. */
export function lacks({ scope }: Module, name: string): string {
  if (isMacro(scope.definitions().get(name)))
    return `${name} is a macro, where the tests need a function or a constant`;
  const isHidden = scope.definitions().has(name) && !isLevel(scope.context.language);
  return isHidden ? `${name} is defined, but not provided` : `${name} is not defined`;
}

/** The student's side of one run, and the last calls that the test made of it. */
export class Submitted {
  module: Module | undefined;
  aliases: Aliases = new Map();
  private readonly values = new Map<symbol, Value>();
  private readonly calls: Call[] = [];
  private count = 0;

  constructor(private readonly machine: Machine) {}

  valueNamed(name: symbol): Result {
    const known = this.values.get(name);
    if (known !== undefined) return known;
    const value = this.find(name.description as string);
    // Only functions are cached. The student's code may `set!` any other variable between uses.
    if (value instanceof Procedure) this.values.set(name, value);
    return value;
  }

  /** Like `valueNamed`, but gives #f for a name that the student lacks, and records no calls. */
  optionalValueNamed(name: symbol): Value {
    const text = name.description as string;
    const target = this.aliases.get(text)?.target ?? offered(this.module as Module, text);
    return target ? valueAt(target, this.machine) : false;
  }

  /** Those calls, as they would look at a prompt. */
  history(): string[] {
    const first = Math.max(0, this.count - CALLS_KEPT);
    const lines = first > 0 ? [`... after ${first} earlier calls`] : [];
    for (let index = first; index < this.count; index++) {
      const { name, args, result } = this.calls[index % CALLS_KEPT] as Call;
      lines.push(`> (${[name, ...args.map((arg) => this.shown(arg))].join(" ")})`);
      if (result !== undefined) lines.push(this.shown(result));
    }
    return lines;
  }

  /** A structure may print itself by the student's own code, which can go wrong like any other. */
  private shown(value: Value): string {
    try {
      return this.machine.voice.brief(value);
    } catch (thrown) {
      if (thrown instanceof Problem) return "#<unprintable>";
      throw thrown;
    }
  }

  private find(name: string): Result {
    const { machine } = this;
    const module = this.module as Module;
    const alias = this.aliases.get(name);
    const target = alias?.target ?? offered(module, name);
    // Racket code cannot catch this error, so a `check-exn` cannot pass because a function is
    // missing.
    if (!target) throw new SourceError(lacks(module, name), machine.span as Span);
    const value = valueAt(target, machine);
    if (!(value instanceof Procedure)) return value;
    if (alias?.isCalled) return machine.apply(value, []);
    return reordered(this.recording(alias?.label ?? name, value), alias?.order, machine);
  }

  private recording(name: string, f: Procedure): Procedure {
    const { machine } = this;
    const { code, signature } = generalProcedure(f.signature, (args, keywords) => {
      const call: Call = { name, args, result: undefined };
      this.calls[this.count++ % CALLS_KEPT] = call;
      return machine.after(machine.apply(f, args, keywords), (result) => {
        call.result = result;
        return result;
      });
    });
    return new Procedure(f.mask, code, signature);
  }
}

/** Gives the tests' names their meanings at the prompt of `run`, which has loaded the program. */
export async function defineAliases(run: Run, aliases: Aliases): Promise<void> {
  for (const [name, { target, isCalled, order }] of aliases) {
    const found = valueAt(target, run.machine);
    const value = isCalled ? (await run.call(found, [])).value : found;
    if (value === undefined) continue;
    run.define(name, value instanceof Procedure ? reordered(value, order, run.machine) : value);
  }
}

/** `f`, for callers whose arguments it wants in this `order`. */
function reordered(f: Procedure, order: Alias["order"], machine: Machine): Procedure {
  if (order === undefined) return f;
  return generalProcedure({ name: f.signature.name, arity: exactly(order.length) }, (args) =>
    machine.apply(
      f,
      order.map((index) => args[index] as Value),
    ),
  );
}

export function valueAt(target: Target, machine: Machine): Value {
  if (target.kind === "constant") return target.value;
  if (target.kind === "primitive") return machine.procedureOf(target);
  return machine.state(Cells).of(target).value as Value;
}

const LOOK_UP = control({
  name: "submitted",
  params: [symbol],
  run: (machine, name) => machine.state(Submitted).valueNamed(name),
});

const LOOK_UP_OPTIONAL = effect({
  name: "submitted",
  params: [symbol],
  run: (machine, name) => machine.state(Submitted).optionalValueNamed(name),
});

/** The student's name that `node` looks up, if it is such a look-up. */
export function nameLookedUp(node: Expression | Statement): string | undefined {
  if (node.kind !== "call" || node.callee.kind !== "reference") return undefined;
  const [name] = node.args;
  const isLookUp = node.callee.target === LOOK_UP && name?.kind === "quoted";
  return isLookUp ? (name.value as symbol).description : undefined;
}

/** A library in which each of these names means what the submission has by that name. */
export function standInFor(required: readonly string[], optional: readonly string[]): Exports {
  const forms = [
    ...required.map((name) => standIn(name, LOOK_UP)),
    ...optional.map((name) => standIn(name, LOOK_UP_OPTIONAL)),
  ];
  return new Map(forms.map((form) => [form.name, form]));
}

function standIn(name: string, finder: Target): Form {
  const lookUp = (origin: Datum, scope: Scope): Datum =>
    writer(scope, origin)`(${finder} (quote ${{ kind: "identifier", name, span: origin.span }}))`;
  return {
    kind: "form",
    name,
    bare: (identifier, scope) => parseExpression(lookUp(identifier, scope), scope),
    rewrite: (call, scope) => writer(scope, call)`(${lookUp(call, scope)} ${call.items.slice(1)})`,
  };
}
