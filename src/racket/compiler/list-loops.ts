/**
 * A copy of `map`, `filter` and their like for each call that has gone through many items. The
 * library's one loop calls all sorts of functions, so V8 can inline none; a copy calls only one.
 */
import { anything, procedure } from "../library/contracts.ts";
import { control } from "../library/declare.ts";
import { homesOf } from "../library/libraries.ts";
import type { Machine } from "../runtime/machine.ts";
import type { Datum } from "../syntax/datum.ts";
import type { Entry } from "../syntax/entry.ts";
import { isLevel } from "../syntax/level.ts";
import type { Scope } from "../syntax/scope.ts";
import { type Writer, writer } from "../syntax/writer.ts";
import { isList, Pair } from "../values/list.ts";
import type { Primitive } from "../values/primitive.ts";
import { Procedure, type Result } from "../values/procedure.ts";
import type { Span } from "../values/span.ts";
import type { Value } from "../values/value.ts";

/** A copy costs about as much to make as this many items do to go through. */
const ITEMS_WORTH_A_COPY = 20_000;

interface Loop {
  /** The number of arguments of the function that it calls. It takes one more than that itself. */
  readonly count: 1 | 2;
  /** The body of `(loop f [sum] l)`. `answer` is what `f` says of the first item. */
  readonly body: (write: Writer, answer: Datum) => Datum;
}

const LOOPS: Readonly<Record<string, Loop>> = {
  map: { count: 1, body: (write) => write`(if (null? l) l (cons (f (car l)) (loop f (cdr l))))` },
  filter: {
    count: 1,
    body: (write, answer) =>
      write`(cond [(null? l) l] [${answer} (cons (car l) (loop f (cdr l)))] [else (loop f (cdr l))])`,
  },
  ormap: {
    count: 1,
    body: (write, answer) => write`(if (null? l) #f (or ${answer} (loop f (cdr l))))`,
  },
  andmap: {
    count: 1,
    body: (write, answer) =>
      write`(or (null? l) (let ([so ${answer}]) (if (null? (cdr l)) so (and so (loop f (cdr l))))))`,
  },
  foldl: { count: 2, body: (write) => write`(if (null? l) sum (loop f (f (car l) sum) (cdr l)))` },
  foldr: { count: 2, body: (write) => write`(if (null? l) sum (f (car l) (loop f sum (cdr l))))` },
};

/** One call of such a primitive, in a program's text. */
export interface LoopSite {
  readonly primitive: Primitive & Entry;
  readonly span: Span;
  readonly scope: Scope;
  /** Compiles and runs an expression that calls nothing. */
  evaluate(expression: Datum, machine: Machine): Value;
}

export function hasLoop(
  primitive: Primitive,
  argumentCount: number,
): primitive is Primitive & Entry {
  return (
    "in" in primitive &&
    Object.hasOwn(LOOPS, primitive.name) &&
    LOOPS[primitive.name]?.count === argumentCount - 1
  );
}

/** The state of a `LoopSite` in one run. */
export class ListLoop {
  private readonly loop: Loop;
  private items = 0;
  private copy: Procedure | undefined;

  constructor(
    private readonly machine: Machine,
    private readonly site: LoopSite,
  ) {
    this.loop = LOOPS[site.primitive.name] as Loop;
  }

  /** The copy to call in place of the primitive, if it is worth having and takes these arguments. */
  copyFor(f: Value, list: Value): Procedure | undefined {
    if (!(f instanceof Procedure) || f.count !== this.loop.count || !isList(list)) return undefined;
    if (this.copy) return this.copy;
    for (let at = list; at !== null && this.items < ITEMS_WORTH_A_COPY; at = at.rest) this.items++;
    if (this.items === ITEMS_WORTH_A_COPY)
      this.copy = this.site.evaluate(this.write(), this.machine) as Procedure;
    return this.copy;
  }

  private write(): Datum {
    const { primitive, scope } = this.site;
    const write = writer(scope, this.site);
    const isStrict = homesOf(primitive).some(isLevel);
    const answer = isStrict
      ? write`(let ([so (f (car l))]) (if (or (eq? so #t) (eq? so #f)) so (${refusal(primitive)} f so)))`
      : write`(f (car l))`;
    const params = this.loop.count === 1 ? write`(f l)` : write`(f sum l)`;
    return write`(letrec ([loop (lambda ${params} ${this.loop.body(write, answer)})]) loop)`;
  }
}

/** Has `primitive` itself refuse an answer that is not a boolean, in its own words. */
function refusal(primitive: Primitive): Primitive {
  return control({
    name: primitive.name,
    params: [procedure, anything],
    run: (machine, { signature }, answer): Result =>
      machine.callPrimitive(primitive, [
        new Procedure(1, () => answer, signature),
        new Pair(answer, null),
      ]),
  });
}
