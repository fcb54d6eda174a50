/** The part of 2htdp/batch-io that reads, checks and writes X-expressions. */
import type { Machine } from "../../runtime/machine.ts";
import { isList, itemsOf, listFrom, Pair } from "../../values/list.ts";
import { isNumber } from "../../values/numbers/index.ts";
import { RacketError, says } from "../../values/problem.ts";
import { nameOf, Str, symbolNamed } from "../../values/text.ts";
import type { Value } from "../../values/value.ts";
import { anything } from "../contracts.ts";
import { type Export, effect, task } from "../declare.ts";
import { emit, prettyText } from "../io/output.ts";
import { teachpackError } from "../teachpack.ts";
import { allocateText } from "../text/building.ts";
import { BATCH_IO } from "./batch-io.ts";
import { type MarkupOptions, readMarkup } from "./markup.ts";
import { source, textAt } from "./sources.ts";

/** HTML's elements that never have content, and so are written as one tag. */
const VOID_ELEMENT = /^(area|base|basefont|br|col|frame|hr|img|input|isindex|link|meta|param)$/i;

const ESCAPES: Readonly<Record<string, string>> = {
  "<": "&lt;",
  ">": "&gt;",
  "&": "&amp;",
  '"': "&quot;",
};

function isAttribute(value: Value): boolean {
  const [name, text, extra] = isList(value) ? itemsOf(value) : [];
  return typeof name === "symbol" && text instanceof Str && extra === undefined;
}

/** The parts of an element, whose list of attributes is optional. */
function partsOf(element: Pair): { attributes: Value[]; children: Value[] } {
  const body = itemsOf(element.rest);
  const [first = false] = body;
  if (!isList(first) || !itemsOf(first).every(isAttribute))
    return { attributes: [], children: body };
  return { attributes: itemsOf(first), children: body.slice(1) };
}

/** Is `whole` an X-expression? If not, this prints the first part at fault, as Racket does. */
function isXexpr(machine: Machine, whole: Value): boolean {
  const pending = [whole];
  for (let part = pending.pop(); part !== undefined; part = pending.pop()) {
    if (part instanceof Pair && typeof part.first === "symbol") {
      for (const child of partsOf(part).children.reverse()) pending.push(child);
    } else if (!(part instanceof Str || typeof part === "symbol" || isNumber(part))) {
      const complaint = listFrom([part, symbolNamed("occurs"), symbolNamed("in"), whole]);
      emit(
        machine,
        "xexpr?",
        `${prettyText(machine, complaint, machine.voice.teaching ? "write" : "print")}\n`,
      );
      return false;
    }
  }
  return true;
}

function escaped(text: string, special: RegExp): string {
  return text.replace(special, (character) => ESCAPES[character] as string);
}

function attributeText(attribute: Value): string {
  const [name, value] = itemsOf(attribute as Pair) as [symbol, Str];
  return ` ${nameOf(name)}="${escaped(value.text, /[<>&"]/g)}"`;
}

/** XML with each tag and each piece of text on a line of its own, indented by its depth. */
function xmlText(machine: Machine, whole: Value): string {
  let text = "";
  /** What is left to write, last first: X-expressions, and closing tags as plain text. */
  const pending: [part: Value | string, depth: number][] = [[whole, 0]];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const [part, depth] = next;
    allocateText(machine, 2 * depth);
    const line = `\n${"  ".repeat(depth)}`;
    if (typeof part === "string") text += line + part;
    else if (part instanceof Str) text += line + escaped(part.text, /[<>&]/g);
    else if (typeof part === "symbol") text += `&${nameOf(part)};`;
    else if (!(part instanceof Pair)) text += `&#${machine.voice.display(part)};`;
    else {
      const name = nameOf(part.first as symbol);
      const { attributes, children } = partsOf(part);
      const isOneTag = children.length === 0 && VOID_ELEMENT.test(name);
      text += `${line}<${name}${attributes.map(attributeText).join("")}${isOneTag ? " />" : ">"}`;
      if (!isOneTag) pending.push([`</${name}>`, depth]);
      for (const child of children.reverse()) pending.push([child, depth + 1]);
    }
  }
  return text.slice(1);
}

function reader(name: string, doc: string, printed: string, keeps: MarkupOptions["keeps"]): Export {
  return task({
    name,
    in: BATCH_IO,
    doc,
    example: [`(${name} (write-file "sample.xml" "<cart> <pear/></cart>"))`, printed],
    params: [source],
    *run(machine, place) {
      const text = yield* textAt(machine, name, place);
      const { elements } = yield* readMarkup(machine, text, { isXml: false, keeps });
      return elements[0] ?? false;
    },
  });
}

export const xexprPrimitives = (): Export[] => [
  reader(
    "read-xexpr",
    "The first element of an XML or HTML file as an X-expression, or #false if it has none.",
    "(list 'cart '() \" \" (list 'pear '()))",
    () => true,
  ),
  reader(
    "read-plain-xexpr",
    "Like read-xexpr, for a file with only white space between its tags, which is left out.",
    "(list 'cart '() (list 'pear '()))",
    (text, within) => {
      if (text.trim() === "") return false;
      const wording = says`eliminate-blanks: Element <${within}> is not allowed to contain text ${new Str(text)}`;
      throw new RacketError(wording, "exn:fail");
    },
  ),
  effect({
    name: "xexpr?",
    in: BATCH_IO,
    doc: "Is the value an X-expression? If not, it also prints the part at fault.",
    example: ['(xexpr? (list \'p "hello"))', "#true"],
    params: [anything],
    run: isXexpr,
  }),
  effect({
    name: "xexpr-as-string",
    in: BATCH_IO,
    doc: "The X-expression as indented XML.",
    example: ['(xexpr-as-string (list \'p "hello"))', '"<p>\\n  hello\\n</p>"'],
    params: [anything],
    run: (machine, xexpr) => {
      if (xexpr instanceof Pair && isXexpr(machine, xexpr)) return new Str(xmlText(machine, xexpr));
      throw teachpackError("xexpr->string", "xexpr", 0, xexpr);
    },
  }),
];
