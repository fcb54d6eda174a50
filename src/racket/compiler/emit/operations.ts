/** Operations as JavaScript expressions. */

import { byKeyword } from "../../values/flexible.ts";
import { toDouble } from "../../values/numbers/index.ts";
import { maskOf } from "../../values/procedure.ts";
import type { Atom, Closure, Local, Operation, UnknownCall } from "../ir.ts";
import { primitiveCall, primitiveValue } from "./primitives.ts";
import { blaming, type Script } from "./script.ts";
import { Operand } from "./shortcut.ts";

export function codeOf(operation: Operation, script: Script): string {
  switch (operation.kind) {
    case "local":
      return operation.name;
    case "constant":
      return script.constant(operation.value);
    case "primitive":
      return primitiveValue(operation.primitive, script);
    case "global":
      return script.linked(`cells.of(${script.constant(operation.variable)})`);
    case "machine":
      return "m";
    case "primitive-call": {
      const args = operation.args.map((arg) => operandOf(arg, script));
      return primitiveCall(operation, args, script);
    }
    case "closure":
      return closureCode(operation, script);
    case "formula":
      return `new Flonum(${doubleOf(operation, script)})`;
  }
  const args = operation.args.map((arg) => codeOf(arg, script));
  const [first] = args;
  switch (operation.kind) {
    case "content":
      return `${first}.value`;
    case "slot":
      return `${first}[${args[1]}]`;
    case "known-call":
      return `${operation.routine}(${args})`;
    case "closure-call":
      return `${first}.code(${args.slice(1)})`;
    case "unknown-call":
      return blaming(operation.site, unknownCall(operation, args, script));
    case "runtime":
      return blaming(operation.site, `${operation.name}(${args})`);
    case "new-cell":
      return `new Cell(${args})`;
    case "new-pair":
      return `new Pair(${args})`;
    case "is-undefined":
      return `(${first}===undefined)`;
    case "is-boolean":
      return `(typeof ${first}==="boolean")`;
    case "are-flonums":
      // A variable that is not yet defined holds `undefined`.
      return `(${args.map((arg) => `${arg}?.constructor===Flonum`).join("&&")})`;
  }
}

function operandOf(atom: Atom, script: Script): Operand {
  return new Operand(codeOf(atom, script), atom.kind === "constant" ? atom.value : undefined);
}

function unknownCall({ keywords }: UnknownCall, [f, ...args]: string[], script: Script): string {
  if (!keywords)
    return `${f}!==null&&${f}.mask&${maskOf(args.length)}?${f}.code(${args}):m.apply(${f},[${args}])`;
  const { positional, named } = byKeyword(args, keywords);
  const entries = Array.from(named, ([name, value]) => `[${script.constant(name)},${value}]`);
  return `m.apply(${f},[${positional}],new Map([${entries}]))`;
}

function closureCode({ routine, signature, args, isIncomplete }: Closure, script: Script): string {
  const parts = [
    maskOf(signature.arity.min),
    routine,
    script.constant(signature),
    environmentOf(args),
  ];
  const code = `new Procedure(${parts})`;
  // One that captures nothing is the same procedure every time, in Racket too.
  return args.length === 0 && !isIncomplete ? script.linked(code) : code;
}

/** What a closure keeps in its `captured` field. A single variable needs no object around it. */
export function environmentOf(captured: readonly Local[]): string {
  const names = captured.map(({ name }) => name);
  return names.length > 1 ? `{${names}}` : (names[0] ?? "null");
}

/** Statements that take the `captured` field of the closure `self` apart again. */
export function loadEnvironment(captured: readonly Local[]): string {
  return captured
    .map(({ name }) => `${name}=self.captured${captured.length > 1 ? `.${name}` : ""};`)
    .join("");
}

/** Code for a term of a formula, as a JavaScript double. */
function doubleOf(term: Operation, script: Script): string {
  if (term.kind === "constant") {
    const double = toDouble(term.value as never);
    return `(${Object.is(double, -0) ? "-0" : double})`;
  }
  if (term.kind !== "formula") return `${codeOf(term, script)}.value`;
  const args = term.args.map((arg) => doubleOf(arg, script));
  if (term.operator === "sqr") return `((x=${args})*x)`;
  return args.length === 1 ? `(-${args})` : `(${args.join(term.operator)})`;
}
