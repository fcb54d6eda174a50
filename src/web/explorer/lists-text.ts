/** An LLoS as text: read from any way that a student would write one, and written with a quote. */

import type { Llos, Los } from "../../programs/llos/index.ts";
import { type Datum, readAll, textOf } from "../../racket/engine/text.ts";
import { Halt, SourceError, writeSymbol } from "../../racket/engine/values.ts";

/** What the page has room to draw. */
const MAX_ITEMS = 12;
const MAX_NAME = 16;
const MAX_TEXT = 4000;

const EMPTY_NAMES = ["empty", "null"];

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
    return itemsOf(isExpression(datum) ? constructed(datum) : datum).map(losOf);
  } catch (problem) {
    if (!(problem instanceof SourceError || problem instanceof Halt)) throw problem;
    return problem.message;
  }
}

/** Is `datum` code that builds a list, rather than a list with its quote left off? */
function isExpression(datum: Datum): boolean {
  if (datum.kind !== "list") return EMPTY_NAMES.includes(nameOf(datum) ?? "");
  return ["quote", "list", "cons"].includes(nameOf(datum.items[0]) ?? "");
}

/** What the expression `datum` builds. A literal is itself. */
function constructed(datum: Datum): Datum {
  const { span } = datum;
  if (datum.kind === "identifier") {
    if (EMPTY_NAMES.includes(datum.name)) return { kind: "list", items: [], span };
    throw mistake(datum, `is not defined. A symbol needs a quote: '${textOf(span)}`);
  }
  if (datum.kind !== "list") return datum;
  if (datum.tail || !isExpression(datum)) throw mistake(datum, "needs a quote, or list or cons");
  const [head, ...operands] = datum.items;
  const [first, second] = operands;
  if (nameOf(head) === "list") return { kind: "list", items: operands.map(constructed), span };
  if (nameOf(head) === "quote") {
    if (!first || second) throw mistake(datum, "must quote one thing");
    return first;
  }
  if (!first || !second || operands.length > 2) throw mistake(datum, "must have two arguments");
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
