/** Values that an assignment spells out. They are never run, so the student's program need not run either. */
import { type Datum, readAll, textOf } from "../../racket/engine/text.ts";
import { Problem } from "../../racket/engine/values.ts";
import { literalIn } from "../data/built-in.ts";
import { EMPTY, type Literal } from "../data/type.ts";
import { isDots } from "../drafts.ts";

export type Example =
  | Literal
  | { readonly kind: "cons"; readonly parts: readonly [Example, Example] }
  /** It has no parts if it stands for any instance, as `(make-ball ...)` does. */
  | { readonly kind: "instance"; readonly structure: string; readonly parts: readonly Example[] };

/** The value that `code` makes of literals, quotes, `cons`, `list` and `make-NAME`, if it is one. */
export function exampleIn(code: string): Example | undefined {
  try {
    const [datum, another] = readAll({ name: "", text: code }, { teaching: true });
    return datum && !another ? exampleOf(datum, false) : undefined;
  } catch (thrown) {
    if (thrown instanceof Problem) return undefined;
    throw thrown;
  }
}

function exampleOf(datum: Datum, isQuoted: boolean): Example | undefined {
  if (datum.kind !== "list")
    return literalIn((isQuoted && datum.kind === "identifier" ? "'" : "") + textOf(datum.span));
  if (isQuoted) return listOf(all(datum.items, true));
  const [head, ...operands] = datum.items;
  const name = head?.kind === "identifier" ? head.name : "";
  if (name === "quote") return operands[0] && exampleOf(operands[0], true);
  const isAny = operands.length === 1 && isDots(textOf((operands[0] as Datum).span));
  const parts = isAny && name.startsWith("make-") ? [] : all(operands, false);
  if (name === "list") return listOf(parts);
  if (name === "cons" && parts?.length === 2)
    return { kind: "cons", parts: parts as [Example, Example] };
  const [, structure] = /^make-(.+)/.exec(name) ?? [];
  return parts && structure ? { kind: "instance", structure, parts } : undefined;
}

function all(data: readonly Datum[], isQuoted: boolean): Example[] | undefined {
  const examples = data.map((datum) => exampleOf(datum, isQuoted));
  return examples.every((each) => each !== undefined) ? examples : undefined;
}

function listOf(items: readonly Example[] | undefined): Example | undefined {
  return items?.reduceRight<Example>(
    (rest, first) => ({ kind: "cons", parts: [first, rest] }),
    EMPTY,
  );
}

/** The names of the structures in `example`, and the families of its atoms. */
export function ingredientsOf(example: Example): string[] {
  if (example.kind === "literal") return example.family === "empty" ? [] : [example.family];
  const own = example.kind === "instance" ? [example.structure] : [];
  return [...own, ...example.parts.flatMap(ingredientsOf)];
}
