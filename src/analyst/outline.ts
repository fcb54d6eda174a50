/** A file's definitions, found in its forms so that a mistake hides none. */
import { type Datum, type Span, textOf } from "../racket/engine/text.ts";
import { headOf, itemsOf, type Snapshot } from "./snapshot.ts";

export interface Heading {
  readonly name: string;
  readonly kind: "function" | "constant" | "structure" | "field" | "macro" | "module";
  /** The whole definition. */
  readonly span: Span;
  readonly nameSpan: Span;
  readonly children: readonly Heading[];
}

/** Definitions further in than this are left out. */
const DEEPEST = 20;

export function outlineOf({ program }: Snapshot): Heading[] {
  return headingsIn(program?.forms ?? [], 0);
}

function headingsIn(data: readonly Datum[], depth: number): Heading[] {
  if (depth > DEEPEST) return [];
  return data.flatMap((datum) => {
    const keyword = headOf(datum);
    if (/^(quasi)?(quote|syntax)$/.test(keyword)) return [];
    if (!/^(define|struct$|module[*+]?$)/.test(keyword))
      return headingsIn(itemsOf(datum), depth + 1);
    const [, subject, ...rest] = itemsOf(datum);
    const kind = kindOf(keyword, subject, rest);
    const children =
      kind === "structure"
        ? itemsOf(rest.find((part) => part.kind === "list")).flatMap((field) =>
            heading(field, "field", field, []),
          )
        : headingsIn(kind === "macro" ? [] : rest, depth + 1);
    return keyword.endsWith("-values")
      ? itemsOf(subject).flatMap((name) => heading(name, "constant", datum, []))
      : heading(subject, kind, datum, children);
  });
}

function kindOf(
  keyword: string,
  subject: Datum | undefined,
  rest: readonly Datum[],
): Heading["kind"] {
  if (keyword.startsWith("module")) return "module";
  if (keyword.endsWith("struct")) return "structure";
  if (/syntax(?<!for-syntax)|macro|expander/.test(keyword)) return "macro";
  const isFunction = subject?.kind === "list" || /lambda|λ/.test(headOf(rest.at(-1)));
  return isFunction ? "function" : "constant";
}

/** The heading for the name that `subject` is or starts with, if it has one yet. */
function heading(
  subject: Datum | undefined,
  kind: Heading["kind"],
  { span }: Datum,
  children: Heading[],
): Heading[] {
  let name = subject;
  while (name?.kind === "list") name = name.items[0];
  if (name?.kind !== "identifier") return [];
  return [{ name: textOf(name.span), kind, span, nameSpan: name.span, children }];
}
