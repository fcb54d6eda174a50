/** The forms that have no steps inside them, such as `big-bang`, are shown from their source. */
import type { Datum } from "../syntax/datum.ts";
import { readOne } from "../syntax/reader/index.ts";
import { walk } from "../syntax/tree.ts";
import { Form, prefixed, type Shown } from "../values/print/form.ts";
import { textOf } from "../values/span.ts";
import type { Value } from "../values/value.ts";
import { mentionsOf, quoted, type Term } from "./terms.ts";

/** `term` as the student wrote it, but with whatever has been substituted for its names. */
export function asWritten(term: Term, code: (part: Term) => Value): Shown {
  const { source, start } = term.span;
  // A substituted value has the span of the name that it replaced, which says where to show it.
  const leaves = new Map<string, Term>();
  const note = (part: Term): void => {
    const isLeaf = part.kind === "quoted" || part.kind === "reference";
    if (isLeaf) leaves.set(`${part.span.start}-${part.span.end}`, part);
    mentionsOf(part).forEach(note);
  };
  walk(term, note);

  function show(datum: Datum): Shown | Value {
    const { span } = datum;
    if (datum.kind === "literal") return code(quoted(datum.value, span));
    if (datum.kind === "identifier") {
      const leaf = leaves.get(`${span.start}-${span.end}`);
      return leaf ? code(leaf) : textOf(span);
    }
    const items = datum.items.map(show);
    const open = source.text[span.start] as string;
    if ("([{".includes(open)) return new Form(open, items, source.text[span.end - 1] as string);
    const operand = datum.items[1] as Datum;
    const prefix = /^(#?['`]|#?,@?)/.exec(textOf(span))?.[0] ?? "";
    return open === "'" ? prefix + textOf(operand.span) : prefixed(prefix, show(operand));
  }

  return prefixed("", show(readOne(source, { teaching: true, start }) as Datum));
}
