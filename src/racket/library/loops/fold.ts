/** Writes the loops of a `for` form. Every one of them is a fold over nested groups of clauses. */
import type { Datum, ListDatum } from "../../syntax/datum.ts";
import { keywordIn } from "../../syntax/expression.ts";
import { itemsIn } from "../../syntax/form.ts";
import type { Scope } from "../../syntax/scope.ts";
import type { Writer } from "../../syntax/writer.ts";
import type { Primitive } from "../../values/primitive.ts";
import { bindsName, checkBody, type Guard, guardIn, nextGroup } from "./clauses.ts";
import { walkOf } from "./walk.ts";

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

/** Writes the loops of one `for` form. */
class LoopWriter {
  /** The accumulators that the fold has. One that a clause's variable hides goes by a fresh name. */
  private readonly own: readonly Datum[];
  /** One more, if `#:break` may end the loops, or `#:final` once `is-final` is true. */
  private readonly stopped: Datum | undefined;
  /** All that the loops pass along. */
  private readonly names: readonly Datum[];

  constructor(
    private readonly loop: Loop,
    private readonly fold: Fold,
    private readonly scope: Scope,
    private readonly write: Writer,
  ) {
    const keywords = [...loop.clauses, ...loop.body].map(keywordIn);
    this.stopped =
      keywords.includes("break") || keywords.includes("final") ? write.fresh() : undefined;
    this.own = fold.accumulators.map(([name]) =>
      bindsName(loop.clauses, name) ? write.fresh() : name,
    );
    this.names = this.stopped ? [...this.own, this.stopped] : this.own;
  }

  whole(): Datum {
    const { write, fold, names } = this;
    const firsts = [...fold.accumulators.map(([, first]) => first), write`#f`];
    const starts = names.map(() => write.fresh());
    const result = fold.result ? this.naming([], fold.result) : this.giving(this.own);
    return write`(let (${pairUp(write, starts, firsts)} ${this.stopped ? write`[is-final #f]` : []})
      ${this.binding(names, this.clauses(this.loop.clauses, starts), result)})`;
  }

  /**
   * The loop for the clauses `parts`. The accumulators' first values are in `starts`, under other
   * names, since the outermost sequences are outside the accumulators' scope.
   */
  private clauses(parts: readonly Datum[], starts = this.names): Datum {
    const { write, loop, names } = this;
    const guard = guardIn(loop.origin, parts);
    if (parts.length > 0 && !guard) return this.group(parts, starts);
    const rest = guard ? this.guarded(guard, this.clauses(parts.slice(2))) : this.body(loop.body);
    return starts === names
      ? rest
      : write`(let (${pairUp(write, names, starts)}) ${this.naming([], rest)})`;
  }

  private group(parts: readonly Datum[], starts: readonly Datum[]): Datum {
    const { write, loop, names } = this;
    const group = nextGroup(loop.origin, parts, loop.isNested);
    const walks = group.map((clause) => ({
      ...clause,
      ...walkOf(clause, loop.start, this.scope, write),
    }));
    const counters = walks.flatMap(({ counter }) => (counter ? [counter] : []));
    const inner = walks.reduceRight(
      (rest, { variables, element }) => this.binding(variables, element, rest),
      this.clauses(parts.slice(group.length)),
    );
    const endings = [this.fold.isDone ?? [], this.stopped ?? []].flat();
    const again = write.fresh();
    const next = write`(${again} ${counters.map(([, , step]) => step)} ${names})`;
    const guard = guardIn(loop.origin, parts.slice(group.length));
    const questions = walks.map(({ hasMore }) => hasMore);
    const haveMore =
      guard?.keyword === "on-length-mismatch" ? this.inStep(questions, guard.operand) : questions;
    return write`(let* (${walks.flatMap(({ before }) => before)})
      (let ${again} (${counters.map(([name, first]) => write`[${name} ${first}]`)}
                     ${pairUp(write, names, starts)})
        (if (and ${endings.map((ending) => write`(not ${ending})`)}
                 ${haveMore})
            ${this.binding(names, this.naming(loop.clauses.slice(0, -parts.length), inner), next)}
            ${this.unchanged()})))`;
  }

  /** `code`, seeing by their own names the renamed accumulators that no `outer` clause hides. */
  private naming(outer: readonly Datum[], code: Datum): Datum {
    const { write, own } = this;
    const bindings = this.fold.accumulators.flatMap(([name], at) =>
      name === own[at] || bindsName(outer, name) ? [] : [write`[${name} ${own[at] as Datum}]`],
    );
    return bindings.length === 0 ? code : write`(let (${bindings}) ${code})`;
  }

  /** Asks all of `questions`, and evaluates `mismatch` if only some sequences have ended. */
  private inStep(questions: readonly Datum[], mismatch: Datum): Datum {
    const { write } = this;
    const answers = questions.map(() => write.fresh());
    return write`(let (${pairUp(write, answers, questions)})
      (or (and ${answers}) (and (or ${answers}) (begin ${mismatch} #f))))`;
  }

  private body(parts: readonly Datum[]): Datum {
    const { write } = this;
    const at = parts.findIndex(keywordIn);
    const guard = at === -1 ? undefined : guardIn(this.loop.origin, parts.slice(at));
    if (guard) {
      const rest = this.guarded(guard, this.body(parts.slice(at + 2)));
      return write`(let () ${parts.slice(0, at)} ${rest})`;
    }
    const next = this.fold.step(write`(let () ${parts})`);
    if (!this.stopped) return next;
    return this.binding(this.own, next, this.giving([...this.own, write`is-final`]));
  }

  /** `rest`, as far as a guard allows. */
  private guarded({ keyword, operand }: Guard, rest: Datum): Datum {
    const { write, own } = this;
    switch (keyword) {
      case "when":
        return write`(if ${operand} ${rest} ${this.unchanged()})`;
      case "unless":
        return write`(if ${operand} ${this.unchanged()} ${rest})`;
      case "do":
        return write`(let () ${itemsIn(this.loop.origin, operand)} ${rest})`;
      case "on-length-mismatch":
        return rest;
      case "break":
        return write`(if ${operand} ${this.giving([...own, write`#t`])} ${rest})`;
      case "final": {
        const ended = this.giving([...own, write`(or is-final ${this.stopped as Datum})`]);
        const before = write`(or ${operand} is-final)`;
        return write`(let ([is-final ${before}]) ${this.binding(this.names, rest, ended)})`;
      }
    }
  }

  private unchanged(): Datum {
    return this.names.length === 0 ? this.write`(void)` : this.giving(this.names);
  }

  private giving(values: readonly Datum[]): Datum {
    return values.length === 1 ? (values[0] as Datum) : this.write`(values ${values})`;
  }

  private binding(variables: readonly Datum[], value: Datum, then: Datum): Datum {
    const { write } = this;
    if (variables.length === 0) return write`(begin ${value} ${then})`;
    if (variables.length === 1) return write`(let ([${variables} ${value}]) ${then})`;
    return write`(let-values ([(${variables}) ${value}]) ${then})`;
  }
}

function pairUp(write: Writer, names: readonly Datum[], values: readonly Datum[]): Datum[] {
  return names.map((name, index) => write`[${name} ${values[index] as Datum}]`);
}

export function writeLoop(loop: Loop, fold: Fold, scope: Scope, write: Writer): Datum {
  checkBody(loop.origin, loop.body);
  return new LoopWriter(loop, fold, scope, write).whole();
}
