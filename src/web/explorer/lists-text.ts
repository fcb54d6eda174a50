/** An LLoS as text: read from any way that a student would write one, and written with a quote. */

import type { Llos, Los } from "../../programs/llos/index.ts";
import type { Datum } from "../../racket/syntax/datum.ts";
import { readAll } from "../../racket/syntax/reader/index.ts";
import { writeSymbol } from "../../racket/values/print/atoms.ts";
import { Halt, SourceError } from "../../racket/values/problem.ts";
import { textOf } from "../../racket/values/span.ts";

/** What the page has room to draw. */
const MAX_ITEMS = 12;
const MAX_NAME = 16;
const MAX_TEXT = 4000;

/** `llos` as a Racket expression. */
export function writeLlos(llos: Llos): string {
  return `'(${llos.map((los) => `(${los.map(writeSymbol).join(" ")})`).join(" ")})`;
}

/** The LLoS that `text` spells, or what is wrong with it. */
export function readLlos(text: string): Llos | string {
  if (text.length > MAX_TEXT) return `That is too long: the limit is ${MAX_TEXT} characters.`;
  try {
    // Phones curl the quote as it is typed.
    const source = { name: "", text: text.replace(/[‘’]/g, "'") };
    const [datum, another] = readAll(source, { teaching: false });
    if (datum === undefined || another) return "Type one list of lists, such as '((a b) (c)).";
    return itemsOf(constructed(datum)).map(losOf);
  } catch (problem) {
    if (!(problem instanceof SourceError || problem instanceof Halt)) throw problem;
    return problem.message;
  }
}

/** What `datum` builds with `quote`, `list`, `cons` and `empty`. Anything else is itself. */
function constructed(datum: Datum): Datum {
  const { span } = datum;
  if (nameOf(datum) === "empty") return { kind: "list", items: [], span };
  if (datum.kind !== "list" || datum.tail) return datum;
  const [head, ...operands] = datum.items;
  const [first, second] = operands;
  if (nameOf(head) === "list") return { kind: "list", items: operands.map(constructed), span };
  if (nameOf(head) === "quote" && first && operands.length === 1) return first;
  if (nameOf(head) !== "cons" || !first || !second || operands.length > 2) return datum;
  const rest = constructed(second);
  if (rest.kind !== "list") throw mistake(rest, "is not a list");
  return { ...rest, items: [constructed(first), ...rest.items], span };
}

function nameOf(datum: Datum | undefined): string | undefined {
  return datum?.kind === "identifier" ? datum.name : undefined;
}

function itemsOf(datum: Datum): readonly Datum[] {
  if (datum.kind !== "list" || datum.tail) throw mistake(datum, "is not a list");
  if (datum.items.length <= MAX_ITEMS) return datum.items;
  const limit = `This page draws up to ${MAX_ITEMS} lists of up to ${MAX_ITEMS} symbols.`;
  throw new SourceError(limit, datum.span);
}

function losOf(list: Datum): Los {
  return itemsOf(list).map((item) => {
    const name = nameOf(item);
    if (name === undefined) throw mistake(item, "is not a symbol");
    if (name.length > MAX_NAME) throw mistake(item, `is over this page's ${MAX_NAME} characters`);
    return name;
  });
}

function mistake({ span }: Datum, complaint: string): SourceError {
  return new SourceError(`${textOf(span)} ${complaint}.`, span);
}
