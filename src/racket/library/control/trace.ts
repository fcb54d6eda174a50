/** racket/trace, which prints each call of a function and each result. */

import type { Extent } from "../../runtime/extents.ts";
import type { Machine } from "../../runtime/machine.ts";
import { placeIn, Setting } from "../../runtime/settings.ts";
import type { Variable } from "../../syntax/binding.ts";
import type { Datum, Identifier, ListDatum } from "../../syntax/datum.ts";
import { AS_FUNCTION, keywordIn, parseExpression, unbound } from "../../syntax/expression.ts";
import { form, formError, identifierIn, operandsOf, pairsIn } from "../../syntax/form.ts";
import { definedBy } from "../../syntax/forms/racket/definitions.ts";
import type { Scope } from "../../syntax/scope.ts";
import { writer } from "../../syntax/writer.ts";
import { ANY_KEYWORDS, type Primitive } from "../../values/primitive.ts";
import { REPL_COLUMNS } from "../../values/print/index.ts";
import { failure } from "../../values/problem.ts";
import {
  generalProcedure,
  type KeywordArguments,
  Procedure,
  type Result,
} from "../../values/procedure.ts";
import { nameOf } from "../../values/text.ts";
import { resultsOf, type Value } from "../../values/value.ts";
import { anything, procedure, symbol } from "../contracts.ts";
import { control, type Export, effect } from "../declare.ts";
import { say } from "../io/output.ts";

class Tracing {
  /** How many traced calls wait for a result. */
  depth = 0;
  readonly calls = new WeakSet<Extent>();
  readonly originals = new WeakMap<Procedure, Procedure>();
}

/** Beyond this depth a number stands for the indentation. */
const DEEPEST_DRAWN = 9;

function marginOf(mark: ">" | "<", depth: number): string {
  const marks = `${mark} `.repeat(DEEPEST_DRAWN);
  return depth > DEEPEST_DRAWN ? `${marks.slice(0, 7)}[${depth}] ` : marks.slice(0, depth + 1);
}

function printLines(machine: Machine, margin: string, text: () => string): void {
  const indent = `\n${" ".repeat(margin.length)}`;
  say(machine, "trace", () => `${margin}${text().replaceAll("\n", indent)}\n`);
}

function laidOut({ voice }: Machine, value: Value, indent: number): string {
  return voice.pretty(value, "print", REPL_COLUMNS - indent);
}

function printCall(
  machine: Machine,
  depth: number,
  name: string,
  args: readonly Value[],
  keywords: KeywordArguments = new Map(),
): void {
  const margin = marginOf(">", depth);
  const show = (value: Value): string => laidOut(machine, value, margin.length + 1);
  printLines(machine, margin, () => {
    const named = [...keywords.keys()]
      .sort()
      .map((key) => `#:${key} ${show(keywords.get(key) as Value)}`);
    const parts = [name, ...args.map(show), ...named];
    const line = `(${parts.join(" ")})`;
    const fits = margin.length + line.length <= REPL_COLUMNS;
    return fits ? line : `(${parts.join("\n").replaceAll("\n", "\n ")})`;
  });
}

function printResult(machine: Machine, depth: number, result: Value): Value {
  const margin = marginOf("<", depth);
  printLines(machine, margin, () => {
    const shown = resultsOf(result).map((value) => laidOut(machine, value, margin.length));
    return shown.length > 0 ? shown.join("\n") : "*** no values ***";
  });
  return result;
}

/** A call in tail position of a traced one takes its place, and is shown at the same depth. */
function callTraced(
  machine: Machine,
  name: string,
  f: Procedure,
  args: readonly Value[],
  keywords?: KeywordArguments,
): Result {
  const { extents } = machine;
  const tracing = machine.state(Tracing);
  const { calls, depth } = tracing;
  const call = (): Result => machine.apply(f, args, keywords);
  return extents.withCaller((caller) => {
    const isTail = caller !== undefined && calls.has(caller);
    printCall(machine, depth - (isTail ? 1 : 0), name, args, keywords);
    if (isTail) return call();
    const settings = new Setting(placeIn(tracing, "depth"), depth + 1, extents.current.settings);
    const waiting = { settings };
    calls.add(waiting);
    return machine.after(extents.within(waiting, call), (result) =>
      printResult(machine, depth, result),
    );
  });
}

const traced = effect({
  name: "trace",
  params: [symbol, anything],
  run(machine, who, f) {
    if (!(f instanceof Procedure))
      throw failure`trace: the value of ${nameOf(who)} is not a procedure: ${f}`;
    const { originals } = machine.state(Tracing);
    if (originals.has(f)) return f;
    const wrapper = generalProcedure(f.signature, (args, keywords) =>
      callTraced(machine, nameOf(who), f, args, keywords),
    );
    originals.set(wrapper, f);
    return wrapper;
  },
});

const untraced = effect({
  name: "untrace",
  params: [symbol, anything],
  run: (machine, _who, f) => machine.state(Tracing).originals.get(f as Procedure) ?? f,
});

function isImported({ name, owner }: Variable, { context }: Scope): boolean {
  return owner !== context && context.imports.has(name);
}

/** Sets each variable that `datum` lists to what `change` makes of it. */
function rewriteEach(change: Primitive, datum: ListDatum, scope: Scope): Datum {
  const write = writer(scope, datum);
  const assignments = operandsOf(datum).map((operand) => {
    const name = identifierIn(datum, operand, "not an identifier");
    const binding = scope.use(name) ?? unbound(name, scope, "variable");
    if (binding.kind !== "variable" || isImported(binding, scope))
      throw formError(datum, `cannot ${change.name} an imported identifier`, name);
    return write`(set! ${name} (${change} (quote ${name}) (${AS_FUNCTION} ${name})))`;
  });
  return write`(let () ${assignments} (void))`;
}

function writeTraced(datum: ListDatum, scope: Scope, name: Identifier, value: Datum): Datum {
  return writer(scope, datum)`(${traced} (quote ${name}) ${value})`;
}

const COUNTDOWN = ">(f 1)\n>(f 0)\n<'done\n'done";

export const traceEntries = (): Export[] => [
  form({
    name: "trace",
    in: "racket/trace",
    doc: "Makes the named functions print each of their calls and results.",
    example: ["(define (f n) (if (= n 0) 'done (f (- n 1)))) (trace f) (f 1)", COUNTDOWN],
    rewrite: (datum, scope) => rewriteEach(traced, datum, scope),
  }),
  form({
    name: "untrace",
    in: "racket/trace",
    doc: "Undoes trace.",
    example: ["(define (f n) n) (trace f) (untrace f) (f 1)", "1"],
    rewrite: (datum, scope) => rewriteEach(untraced, datum, scope),
  }),
  form({
    name: "trace-define",
    in: "racket/trace",
    doc: "Defines a function, and traces it.",
    example: ["(trace-define (f n) (if (= n 0) 'done (f (- n 1)))) (f 1)", COUNTDOWN],
    declare(datum, body) {
      const { scope } = body;
      const [target, ...rest] = operandsOf(datum);
      const [name, value] = definedBy(datum, target, rest, scope);
      body.scan(writer(scope, datum)`(define ${name} ${writeTraced(datum, scope, name, value)})`);
    },
  }),
  form({
    name: "trace-let",
    in: "racket/trace",
    doc: "A named let that is traced.",
    example: ["(trace-let f ([n 1]) (if (= n 0) 'done (f (- n 1))))", COUNTDOWN],
    rewrite(datum, scope) {
      const write = writer(scope, datum);
      const [first, list, ...body] = operandsOf(datum, 3);
      const name = identifierIn(datum, first);
      const pairs = pairsIn(datum, list);
      const loop = write`(lambda (${pairs.map(([param]) => param)}) ${body})`;
      return write`((letrec ([${name} ${writeTraced(datum, scope, name, loop)}]) ${name})
        ${pairs.map(([, value]) => value)})`;
    },
  }),
  form({
    name: "trace-lambda",
    in: "racket/trace",
    doc: "A function that is traced, perhaps under a given #:name.",
    example: ["((trace-lambda #:name f (n) n) 1)", ">(f 1)\n<1\n1"],
    parse(datum, scope, inferred) {
      const write = writer(scope, datum);
      const operands = operandsOf(datum, 2);
      const given = keywordIn(operands[0]) === "name" ? operands.splice(0, 2)[1] : undefined;
      const name = given ? identifierIn(datum, given) : write.fresh(inferred ?? "lambda");
      return parseExpression(writeTraced(datum, scope, name, write`(lambda ${operands})`), scope);
    },
  }),
  control({
    name: "trace-call",
    in: "racket/trace",
    doc: "Calls a function as if it were traced under the given name.",
    example: ["(trace-call 'sum + 1 2)", ">(sum 1 2)\n<3\n3"],
    params: [symbol, procedure],
    rest: anything,
    keywords: ANY_KEYWORDS,
    run(machine, name, f, args, named) {
      const keywords = new Map(Object.entries(named) as [string, Value][]);
      return callTraced(machine, nameOf(name), f, args, keywords.size > 0 ? keywords : undefined);
    },
  }),
];
