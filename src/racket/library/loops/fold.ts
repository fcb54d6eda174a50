/** Writes the loops of a `for` form. Every one of them is a fold over nested groups of clauses. */
import type { Datum, ListDatum } from "../../syntax/datum.ts";
import { keywordIn } from "../../syntax/expression.ts";
import { formError, identifierIn, itemsIn } from "../../syntax/form.ts";
import type { Scope } from "../../syntax/scope.ts";
import type { Writer } from "../../syntax/writer.ts";
import type { Primitive } from "../../values/primitive.ts";
import { failure } from "../../values/problem.ts";
import { nameOf } from "../../values/text.ts";
import { anything, symbol } from "../contracts.ts";
import { control, primitive } from "../declare.ts";
import { real } from "../numbers/contracts.ts";
import { type Cursor, cursorOver } from "./sequence.ts";

/** What one kind of `for` makes of its body's values. */
export interface Fold {
  /** Each accumulator's name and first value. */
  readonly accumulators: readonly (readonly [name: Datum, first: Datum])[];
  /** The accumulators' next values, given the body's expression. */
  readonly step: (body: Datum) => Datum;
  /** When this is true of the accumulators, the loops end early. */
  readonly isDone?: Datum;
  /** By default, the accumulators' last values. */
  readonly result?: Datum;
}

/** The parts of a `for` form. */
export interface Loop {
  readonly origin: ListDatum;
  readonly clauses: readonly Datum[];
  readonly body: readonly Datum[];
  /** Whether each clause is inside the one before, as in `for*`. */
  readonly isNested: boolean;
  /** Called with the first variable's name and a sequence, for a `Cursor`. */
  readonly start?: Primitive;
}

/** How one clause goes through its sequence. */
interface Walk {
  /** Bindings made once, before the loop. */
  readonly before: readonly Datum[];
  /** The loop's variable, with its first and next values, if it needs one. */
  readonly counter?: readonly [name: Datum, first: Datum, next: Datum];
  readonly hasMore: Datum;
  readonly element: Datum;
}

const startCursor = primitive({
  name: "for",
  params: [symbol, anything],
  run(variable, sequence) {
    const cursor = cursorOver(sequence);
    if (cursor) return cursor;
    throw failure`for: expected a sequence for ${nameOf(variable)}, got something else: ${sequence}`;
  },
});
const advance = control({
  name: "for",
  params: [anything],
  run: (machine, cursor) => (cursor as Cursor).advance(machine),
});
const current = primitive({
  name: "for",
  params: [anything],
  run: (cursor) => (cursor as Cursor).current,
});
const checkBound = primitive({ name: "in-range", params: [real], run: (bound) => bound });

/** A range that is written in its clause is counted through directly, with no cursor. */
function walkOf(loop: Loop, name: Datum, sequence: Datum, scope: Scope, write: Writer): Walk {
  const [head, ...bounds] = sequence.kind === "list" ? sequence.items : [];
  if (!loop.start && scope.means(head, "in-range") && bounds.length >= 1 && bounds.length <= 3) {
    const written = [bounds.length === 1 ? write`0` : [], bounds, write`1`].flat();
    const [from, to, by, at] = [write.fresh(), write.fresh(), write.fresh(), write.fresh()];
    const before = [from, to, by].map(
      (bound, index) => write`[${bound} (${checkBound} ${written[index] as Datum})]`,
    );
    const hasMore =
      bounds.length < 3
        ? write`(< ${at} ${to})`
        : write`(if (< ${by} 0) (> ${at} ${to}) (< ${at} ${to}))`;
    return { before, counter: [at, from, write`(+ ${at} ${by})`], hasMore, element: at };
  }
  const cursor = write.fresh();
  const before = [write`[${cursor} (${loop.start ?? startCursor} (quote ${name}) ${sequence})]`];
  return { before, hasMore: write`(${advance} ${cursor})`, element: write`(${current} ${cursor})` };
}

export function writeLoop(loop: Loop, fold: Fold, scope: Scope, write: Writer): Datum {
  const { origin, clauses, body } = loop;
  const canBreak = [...clauses, ...body].some((part) =>
    ["break", "final"].includes(keywordIn(part) ?? ""),
  );
  const stopped = write.fresh();
  const own = fold.accumulators.map(([name]) => name);
  const names = canBreak ? [...own, stopped] : own;
  const endings = [fold.isDone ?? [], canBreak ? stopped : []].flat();

  const giving = (values: readonly Datum[]): Datum =>
    values.length === 1 ? (values[0] as Datum) : write`(values ${values})`;
  const binding = (variables: readonly Datum[], value: Datum, then: Datum): Datum => {
    if (variables.length === 0) return write`(begin ${value} ${then})`;
    if (variables.length === 1) return write`(let ([${variables} ${value}]) ${then})`;
    return write`(let-values ([(${variables}) ${value}]) ${then})`;
  };
  const unchanged = names.length === 0 ? write`(void)` : giving(names);

  /** `rest`, as far as the `#:when`, `#:break` or the like at the start of `parts` allows. */
  function guarded([keyword, operand]: readonly Datum[], rest: Datum): Datum {
    if (!operand) throw formError(origin, "missing expression after keyword", keyword);
    switch (keywordIn(keyword)) {
      case "when":
        return write`(if ${operand} ${rest} ${unchanged})`;
      case "unless":
        return write`(if ${operand} ${unchanged} ${rest})`;
      case "do":
        return write`(let () ${itemsIn(origin, operand)} ${rest})`;
      case "break":
        return write`(if ${operand} ${giving([...own, write`#t`])} ${rest})`;
      case "final": {
        const isLast = write.fresh();
        return write`(let ([${isLast} ${operand}]) ${binding(names, rest, giving([...own, write`(or ${isLast} ${stopped})`]))})`;
      }
      default:
        throw formError(origin, "bad sequence binding clause", keyword);
    }
  }

  function writeBody(parts: readonly Datum[]): Datum {
    const at = parts.findIndex((part) => keywordIn(part) !== undefined);
    if (at !== -1)
      return write`(let () ${parts.slice(0, at)} ${guarded(parts.slice(at), writeBody(parts.slice(at + 2)))})`;
    if (parts.length === 0)
      throw formError(origin, "missing body expression after sequence bindings");
    const next = fold.step(write`(let () ${parts})`);
    return canBreak ? binding(own, next, giving(names)) : next;
  }

  function writeClauses(parts: readonly Datum[]): Datum {
    if (parts.length === 0) return writeBody(body);
    if (keywordIn(parts[0]) !== undefined) return guarded(parts, writeClauses(parts.slice(2)));
    const end = loop.isNested ? 1 : parts.findIndex((part) => keywordIn(part) !== undefined);
    const group = end === -1 ? parts : parts.slice(0, end);
    const walks = group.map((clause) => {
      const [target, sequence, extra] = itemsIn(origin, clause, "bad sequence binding clause");
      if (!target || !sequence || extra)
        throw formError(origin, "bad sequence binding clause", clause);
      const variables = (target.kind === "list" ? target.items : [target]).map((name) =>
        identifierIn(origin, name),
      );
      return { variables, ...walkOf(loop, variables[0] ?? target, sequence, scope, write) };
    });
    const counters = walks.flatMap(({ counter }) => (counter ? [counter] : []));
    const inner = walks.reduceRight(
      (rest, { variables, element }) => binding(variables, element, rest),
      writeClauses(parts.slice(group.length)),
    );
    const again = write.fresh();
    const starts = [...counters, ...names.map((name) => [name, name] as const)].map(
      ([name, first]) => write`[${name} ${first}]`,
    );
    return write`(let (${walks.flatMap(({ before }) => before)})
      (let ${again} (${starts})
        (if (and ${endings.map((ending) => write`(not ${ending})`)} ${walks.map(({ hasMore }) => hasMore)})
            ${binding(names, inner, write`(${again} ${counters.map(([, , next]) => next)} ${names})`)}
            ${unchanged})))`;
  }

  const firsts = fold.accumulators.map(([name, first]) => write`[${name} ${first}]`);
  return write`(let (${firsts} ${canBreak ? write`[${stopped} #f]` : []})
    ${binding(names, writeClauses(clauses), fold.result ?? giving(own))})`;
}
