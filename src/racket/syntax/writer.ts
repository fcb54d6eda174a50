import type { Span } from "../values/span.ts";
import type { Value } from "../values/value.ts";
import type { Binding } from "./binding.ts";
import type { Datum, Identifier } from "./datum.ts";
import { readAll } from "./reader/index.ts";
import type { Scope } from "./scope.ts";
import { type Imports, ScopeSet, ScopeToken } from "./scope-set.ts";

/** What may go in a template's hole. An array is spliced in. */
export type Piece = Datum | Binding | readonly Piece[];

/**
 * Writes one form in terms of others: write`(if ${question} (void) ${answer})`. Names in the
 * template mean what they mean in `#lang racket`, whatever the student has defined, and variables
 * that it binds are seen only by the same writer's templates.
 */
export interface Writer {
  (template: TemplateStringsArray, ...pieces: Piece[]): Datum;
  /** A name unlike any other. */
  fresh(name?: string): Identifier;
  /** An expression whose value is `value`. */
  quote(value: Value): Datum;
}

const HOLE = "$";
/** The name of a variable that a form makes for its own use. */
export const TEMPORARY = "temporary";

const readTemplates = new WeakMap<TemplateStringsArray, Datum>();

/** A writer whose forms are blamed on `origin`. */
export function writer(scope: Scope, origin: { readonly span: Span }): Writer {
  const { span } = origin;
  const racket = scope.context.surroundings.libraries.find("racket");
  const own = scopesWith((name) => racket?.get(name));
  const named = (name: string, scopes: ScopeSet): Identifier => ({
    kind: "identifier",
    name,
    span,
    scopes,
    isWritten: true,
  });
  const listOf = (items: Datum[], tail: Datum | undefined): Datum => ({
    kind: "list",
    items,
    tail,
    span,
    scopes: own,
    isWritten: true,
  });

  // These add to a list that they are given, which is much quicker than `flatMap`.
  function place(piece: Piece, into: Datum[]): void {
    if (!("kind" in piece)) for (const each of piece) place(each, into);
    else if (piece.kind === "identifier" || piece.kind === "list" || piece.kind === "literal")
      into.push(piece);
    else
      into.push(
        named(
          piece.name,
          scopesWith(() => piece),
        ),
      );
  }

  function fill(part: Datum, pieces: readonly Piece[], into: Datum[] = []): Datum[] {
    if (part.kind === "literal") into.push({ ...part, span });
    else if (part.kind === "list") {
      const items: Datum[] = [];
      for (const item of part.items) fill(item, pieces, items);
      const tail = part.tail && fill(part.tail, pieces)[0];
      into.push(
        tail?.kind === "list" ? listOf([...items, ...tail.items], tail.tail) : listOf(items, tail),
      );
    } else if (part.name.startsWith(HOLE)) place(pieces[Number(part.name.slice(1))] as Piece, into);
    else into.push(named(part.name, own));
    return into;
  }

  const write = (template: TemplateStringsArray, ...pieces: Piece[]): Datum =>
    fill(read(template), pieces)[0] as Datum;
  return Object.assign(write, {
    fresh: (name = TEMPORARY): Identifier => named(name, scopesWith()),
    quote: (value: Value): Datum => write`(quote ${{ kind: "literal", value, span }})`,
  });
}

/** A scope of its own, as each use of a macro has. Names in it mean what `imports` says. */
function scopesWith(imports?: Imports): ScopeSet {
  return new ScopeSet(new ScopeToken(imports));
}

function read(template: TemplateStringsArray): Datum {
  let datum = readTemplates.get(template);
  if (datum === undefined) {
    const text = template.reduce(
      (before, after, index) => `${before} ${HOLE}${index - 1} ${after}`,
    );
    datum = readAll({ name: "template", text }, { teaching: false })[0] as Datum;
    readTemplates.set(template, datum);
  }
  return datum;
}
