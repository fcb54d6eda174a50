/** Code as a value: a datum, with its place and all of its scopes. */
import { BorrowedSpan, type Datum, type Identifier, type ListDatum } from "../../syntax/datum.ts";
import { datumToValue } from "../../syntax/reader/index.ts";
import { styleFor } from "../../syntax/saved/index.ts";
import { bindingOf, NO_SCOPES, type ScopeSet } from "../../syntax/scope-set.ts";
import { Bytes } from "../../values/bytes.ts";
import { type Contract, contract, converted } from "../../values/contract.ts";
import { foldTree } from "../../values/folding.ts";
import { HashTable } from "../../values/hashing/table.ts";
import { car, cdr, consAll, isPair } from "../../values/list.ts";
import { Path } from "../../values/path.ts";
import { abridged, voiceOf } from "../../values/print/index.ts";
import { unsupported } from "../../values/problem.ts";
import { Procedure } from "../../values/procedure.ts";
import { Regexp } from "../../values/regexp.ts";
import { positionOf, type Span } from "../../values/span.ts";
import { Struct } from "../../values/struct.ts";
import { nameOf, Str, symbolNamed } from "../../values/text.ts";
import { Box, EOF, Opaque, type Value, Vector, VOID } from "../../values/value.ts";

export class Syntax extends Opaque {
  constructor(readonly datum: Datum) {
    super("syntax");
  }

  override describe(): string {
    const { span } = this.datum;
    const { line, column } = positionOf(span);
    const place = span instanceof BorrowedSpan ? "" : `:${span.source.name}:${line}:${column}`;
    return `syntax${place} ${abridged(written(this.datum))}`;
  }
}

/** A syntax object, received as its datum. */
export const syntax: Contract<Datum> = converted(
  contract("syntax?", (value) => value instanceof Syntax),
  ({ datum }) => datum,
);

export const identifier: Contract<Identifier> = converted(
  contract("identifier?", isIdentifier),
  ({ datum }) => datum as Identifier,
);

export function isIdentifier(value: Value): value is Syntax {
  return value instanceof Syntax && value.datum.kind === "identifier";
}

export function written(datum: Datum): string {
  return voiceOf(styleFor("racket")).write(datumToValue(datum));
}

/** The data directly inside `datum`, a dotted tail included. */
export function partsOf(datum: Datum): readonly Datum[] {
  if (datum.kind === "identifier") return [];
  return datum.kind === "list" && datum.tail ? [...datum.items, datum.tail] : (datum.items ?? []);
}

/** The list of `items` and then `tail`, with the place and the scopes of `like`. */
export function listLike(like: Datum | Context, items: readonly Datum[], tail?: Datum): Datum {
  if (tail && items.length === 0) return tail;
  const { span, scopes, properties } = like;
  if (tail?.kind !== "list") return { kind: "list", items, tail, span, scopes, properties };
  return {
    kind: "list",
    items: items.concat(tail.items),
    tail: tail.tail,
    span,
    scopes,
    properties,
  };
}

export function vectorLike({ span, scopes }: Datum | Context, items: readonly Datum[]): Datum {
  const value = new Vector(items.map(datumToValue), false);
  return { kind: "literal", value, items, span, scopes };
}

/** What follows the first `count` items of `list`. */
export function restOf(list: ListDatum, count: number): Datum {
  return count === 0 && list.items.length > 0
    ? list
    : listLike(list, list.items.slice(count), list.tail);
}

/** A copy of `datum` in which each part has the scopes and the span that these give for it. */
export function rescoped(
  datum: Datum,
  scopesFor: (part: Datum) => ScopeSet | undefined,
  spanFor = (span: Span): Span => span,
): Datum {
  return foldTree<Datum, Datum>(datum, partsOf, (part, items) => {
    const [scopes, span] = [scopesFor(part), spanFor(part.span)];
    const { properties } = part;
    if (part.kind === "identifier")
      return { kind: "identifier", name: part.name, span, scopes, properties };
    if (part.kind === "literal") {
      const { value } = part;
      return { kind: "literal", value, items: part.items && items, span, scopes, properties };
    }
    const tail = part.tail && items.pop();
    return { kind: "list", items, tail, span, scopes, properties };
  });
}

/** What `datum->syntax` gives to the parts that are not syntax already. */
export type Context = Pick<Datum, "span" | "scopes" | "properties">;

export function toDatum(value: Value, context: Context): Datum {
  if (value instanceof Syntax) return value.datum;
  const { span, scopes = NO_SCOPES } = context;
  const inner = { span, scopes };
  return foldTree<Value, Datum>(value, contentsOf, (part, items) => {
    if (part instanceof Syntax) return part.datum;
    if (typeof part === "symbol") return { kind: "identifier", name: nameOf(part), span, scopes };
    if (part instanceof Vector) return vectorLike(inner, items);
    if (part instanceof Str && part.mutable)
      return { kind: "literal", value: new Str(part.text, false), span, scopes };
    if (part === null) return listLike(inner, []);
    if (!isPair(part)) return { kind: "literal", value: part, span, scopes };
    return listLike(inner, items.slice(0, -1), items.at(-1));
  });
}

/** A vector's items, or a list's and then whatever ends it. */
function contentsOf(value: Value): readonly Value[] {
  if (value instanceof Vector) return value.items;
  const parts: Value[] = [];
  let rest: Value = value;
  for (; isPair(rest); rest = cdr(rest)) parts.push(car(rest));
  return parts.length === 0 ? parts : [...parts, rest];
}

/**
 * Throws unless `value` is plain data. A function that a macro made would run outside the program's
 * limits, and no rule could see what it uses.
 */
export function checkWritable(value: Value): void {
  if (typeof value !== "object" || value instanceof Str) return;
  const parts = new Set([value]) as Set<Value>;
  for (const part of parts) {
    let inside: Iterable<Value> = contentsOf(part);
    if (part instanceof Box) inside = [part.content];
    else if (part instanceof Struct) inside = part.fields();
    else if (part instanceof HashTable) inside = [...part.entries()].flat();
    else if (part instanceof Procedure || (part instanceof Opaque && !isPlainAtom(part)))
      throw unsupported("a function or the like within the code that a macro writes");
    for (const each of inside) parts.add(each);
  }
}

function isPlainAtom(value: Opaque): boolean {
  return (
    value === VOID || value === EOF || [Bytes, Path, Regexp].some((type) => value instanceof type)
  );
}

/** What `syntax-e` gives: the outermost layer of `datum`, with syntax inside it. */
export function unwrapped(datum: Datum): Value {
  if (datum.kind === "identifier") return symbolNamed(datum.name);
  const items = datum.items?.map((item) => new Syntax(item));
  if (datum.kind === "literal") return items ? new Vector(items, false) : datum.value;
  return consAll(items ?? [], datum.tail ? new Syntax(datum.tail) : null);
}

/** Do `a` and `b` mean the same at `phase`, or are they spelled alike and both undefined? */
export function isSameMeaning(a: Identifier, b: Identifier, phase: number): boolean {
  const [one, other] = [a, b].map(({ name, scopes = NO_SCOPES }) => bindingOf(name, scopes, phase));
  if (one?.kind === "missing" && other?.kind === "missing") return one.name === other.name;
  // Racket's `λ` is `lambda` by another name.
  if (one?.kind === "form" && other?.kind === "form" && "in" in one && "in" in other) {
    const [first, second] = [one, other].map(({ name }) => name.replace("λ", "lambda"));
    if (one.name !== other.name && first === second) return true;
  }
  return one === other && (one !== undefined || a.name === b.name);
}
