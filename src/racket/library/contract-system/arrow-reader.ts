/** Reads the forms that make a contract on a function. */
import type { Datum, ListDatum } from "../../syntax/datum.ts";
import { keywordIn } from "../../syntax/expression.ts";
import { formError, identifierIn, itemsIn, keywordOf, operandsOf } from "../../syntax/form.ts";
import type { Scope } from "../../syntax/scope.ts";
import { unsupported } from "../../values/problem.ts";
import { ordinal } from "../../values/wording.ts";
import type { Slot } from "./arrow.ts";

/** An expression in such a form. */
export interface Part {
  readonly code: Datum;
  /** The arguments and results that it can use. If there is such a list, it runs at each call. */
  readonly uses?: readonly Datum[];
}

export type WrittenSlot = Omit<Slot, "terms"> & Part;

/** An `Arrow`, with code in place of its contracts and conditions. */
export interface WrittenArrow {
  params: WrittenSlot[];
  rest?: WrittenSlot & { readonly isRepeated?: boolean };
  results?: WrittenSlot[];
  before: Part[];
  after: Part[];
}

/** Calls `read` on each of `items` that is no keyword, with the keyword before it. */
function keyworded<T>(
  datum: Datum,
  items: readonly Datum[],
  read: (item: Datum, keyword: string | undefined) => T,
): T[] {
  const last = items.at(-1);
  if (keywordIn(last)) throw formError(datum, "expected a contract to follow the keyword", last);
  return items.flatMap((item, at) => (keywordIn(item) ? [] : read(item, keywordIn(items[at - 1]))));
}

function plainParams(
  datum: Datum,
  required: readonly Datum[],
  optional: readonly Datum[] = [],
): WrittenSlot[] {
  let position = 0;
  const slots = (items: readonly Datum[], isOptional: boolean): WrittenSlot[] =>
    keyworded(datum, items, (code, keyword) => {
      const step = `the ${keyword ? `#:${keyword}` : ordinal(++position)} argument of`;
      return { step, keyword, isOptional, code };
    });
  return [...slots(required, false), ...slots(optional, true)];
}

/** What stands for each result in `range`, unless that is `any`. */
function resultsIn(range: Datum, scope: Scope): readonly Datum[] | undefined {
  if (scope.means(range, "any")) return undefined;
  return range.kind === "list" && scope.means(range.items[0], "values")
    ? operandsOf(range)
    : [range];
}

function plainResults(range: Datum, scope: Scope): WrittenSlot[] | undefined {
  return resultsIn(range, scope)?.map((code) => ({ step: "the range of", code }));
}

const REST = "the rest argument of";

/** `(-> argument ... range)`. The last argument may have `...` or, in `case->`, `#:rest`. */
export function readSimple(datum: ListDatum, scope: Scope): WrittenArrow {
  const domain = operandsOf(datum, 1);
  const results = plainResults(domain.pop() as Datum, scope);
  const arrow = { results, before: [], after: [] };
  if (scope.means(domain.at(-1), "...") && domain.length > 1) {
    const rest = { step: REST, code: domain.splice(-2)[0] as Datum, isRepeated: true };
    return { ...arrow, params: plainParams(datum, domain), rest };
  }
  const ellipsis = domain.find((item) => scope.means(item, "..."));
  if (ellipsis) throw unsupported("... before the last argument of ->", ellipsis.span);
  const code = keywordIn(domain.at(-2)) === "rest" ? domain.splice(-2)[1] : undefined;
  return { ...arrow, params: plainParams(datum, domain), rest: code && { step: REST, code } };
}

/** Hands out the operands of a form such as `->*`, whose sections come in a fixed order. */
class Sections {
  private readonly operands: Datum[];

  constructor(private readonly datum: ListDatum) {
    this.operands = operandsOf(datum, 2);
  }

  next(): Datum {
    const operand = this.operands.shift();
    if (!operand) throw formError(this.datum, "bad syntax");
    const keyword = keywordIn(operand);
    if (keyword) throw unsupported(`#:${keyword} in ${keywordOf(this.datum)}`, operand.span);
    return operand;
  }

  list(): readonly Datum[] {
    return itemsIn(this.datum, this.next());
  }

  /** The list of optional arguments, which is there unless the range or a keyword comes next. */
  optionals(): readonly Datum[] {
    const [first, second] = this.operands;
    const isRange = !second || keywordIn(second)?.startsWith("post");
    return keywordIn(first) || isRange ? [] : this.list();
  }

  /** What `read` makes of each section that starts with one of `keywords`. */
  each<T>(keywords: readonly string[], read: (keyword: string) => T): T[] {
    const found: T[] = [];
    while (keywords.includes(keywordIn(this.operands[0]) ?? "")) {
      found.push(read(keywordIn(this.operands.shift()) as string));
    }
    return found;
  }

  end(): void {
    if (this.operands.length > 0) throw formError(this.datum, "bad syntax", this.next());
  }
}

/** `(->* (required ...) (optional ...) #:rest list #:pre question range #:post question)`. */
export function readStarred(datum: ListDatum, scope: Scope): WrittenArrow {
  const sections = new Sections(datum);
  const condition = (): Part => ({ code: sections.next(), uses: [] });
  const params = plainParams(datum, sections.list(), sections.optionals());
  const [rest] = sections.each(["rest"], () => ({ step: REST, code: sections.next() }));
  const before = sections.each(["pre"], condition);
  const results = plainResults(sections.next(), scope);
  const after = sections.each(["post"], condition);
  sections.end();
  return { params, rest, results, before, after };
}

/** `->i`, whose parts list the names that they use, or `->d`, whose parts may use them all. */
export function readDependent(datum: ListDatum, scope: Scope, listsUses: boolean): WrittenArrow {
  const sections = new Sections(datum);
  const everyName: Datum[] = [];
  const slot = (parts: readonly Datum[], role: string): WrittenSlot => {
    const name = identifierIn(datum, parts[0]);
    const [, listed, code = listed] = parts;
    if (!code || parts.length > 3) throw formError(datum, "bad syntax", name);
    if (name.name !== "_") everyName.push(name);
    const uses = !listsUses ? everyName : parts.length === 3 ? itemsIn(datum, listed) : undefined;
    return { step: `the ${name.name} ${role} of`, name: name.name, code, uses };
  };
  const paramsIn = (items: readonly Datum[], isOptional: boolean): WrittenSlot[] =>
    keyworded(datum, items, (item, keyword) => ({
      ...slot(itemsIn(datum, item), "argument"),
      keyword,
      isOptional,
    }));
  const condition = (keyword: string): Part => {
    const uses = listsUses ? sections.list() : everyName;
    if (keyword.endsWith("/name")) sections.next();
    return { uses, code: sections.next() };
  };
  const params = [...paramsIn(sections.list(), false), ...paramsIn(sections.optionals(), true)];
  const [rest] = sections.each(["rest"], () =>
    slot(listsUses ? sections.list() : [sections.next(), sections.next()], "argument"),
  );
  const before = sections.each(["pre", "pre/name", "pre-cond"], condition);
  const range = resultsIn(sections.next(), scope);
  const results = range?.map((result) => slot(itemsIn(datum, result), "result"));
  const after = sections.each(["post", "post/name", "post-cond"], condition);
  sections.end();
  return { params, rest, results, before, after };
}
