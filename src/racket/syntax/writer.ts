import type { Span } from "../values/span.ts";
import type { Value } from "../values/value.ts";
import type { Binding } from "./binding.ts";
import type { Alias, Datum, Identifier } from "./datum.ts";
import { readAll } from "./reader/index.ts";
import type { Scope } from "./scope.ts";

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
  const aliases = new Map<string, Alias>();
  const named = (name: string, alias: Alias): Identifier => ({
    kind: "identifier",
    name,
    span,
    alias,
  });

  function place(piece: Piece): Datum[] {
    if (!("kind" in piece)) return piece.flatMap(place);
    const isDatum =
      piece.kind === "identifier" || piece.kind === "list" || piece.kind === "literal";
    return [isDatum ? piece : named(piece.name, { binding: piece })];
  }

  function fill(part: Datum, pieces: readonly Piece[]): Datum[] {
    if (part.kind === "literal") return [{ ...part, span }];
    if (part.kind === "list") {
      const items = part.items.flatMap((item) => fill(item, pieces));
      const [tail] = part.tail ? fill(part.tail, pieces) : [];
      if (tail?.kind !== "list") return [{ kind: "list", items, tail, span, isWritten: true }];
      return [
        { kind: "list", items: [...items, ...tail.items], tail: tail.tail, span, isWritten: true },
      ];
    }
    if (part.name.startsWith(HOLE)) return place(pieces[Number(part.name.slice(1))] as Piece);
    if (!aliases.has(part.name)) aliases.set(part.name, { binding: racket?.get(part.name) });
    return [named(part.name, aliases.get(part.name) as Alias)];
  }

  const write = (template: TemplateStringsArray, ...pieces: Piece[]): Datum =>
    fill(read(template), pieces)[0] as Datum;
  return Object.assign(write, {
    fresh: (name = TEMPORARY): Identifier => named(name, {}),
    quote: (value: Value): Datum => write`(quote ${{ kind: "literal", value, span }})`,
  });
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
