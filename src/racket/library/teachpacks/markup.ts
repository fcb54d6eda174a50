/** Reads XML and HTML into trees shaped as Racket's own readers shape them. */
import type { Machine, Task } from "../../runtime/machine.ts";
import { itemsOf, type List, listFrom, Pair } from "../../values/list.ts";
import { compareText, nameOf, Str, symbolNamed } from "../../values/text.ts";
import { type Value, VOID } from "../../values/value.ts";
import { allocateItems } from "../text/building.ts";

/** An X-expression `(name (attribute ...) child ...)`, as its list. */
type Element = List;

export interface Markup {
  /** The elements at the top, as X-expressions. */
  readonly elements: readonly Element[];
  /** Whether every element was closed by the end of the text. */
  readonly isComplete: boolean;
}

export interface MarkupOptions {
  readonly isXml: boolean;
  /** Whether to keep a piece of text that stands directly inside the element called `within`. */
  readonly keeps: (text: string, within: string) => boolean;
}

interface OpenElement {
  readonly name: string;
  readonly attributes: [name: string, value: string][];
  readonly children: Value[];
}

const BASIC_ENTITIES: ReadonlyMap<string, string> = new Map([
  ["lt", "<"],
  ["gt", ">"],
  ["amp", "&"],
  ["quot", '"'],
  ["apos", "'"],
]);

/** Plain text, an entity, or an ampersand that starts none. Each is a child of its own. */
const PIECE = /[^&]+|&(#x[\da-f]+|#\d+|\w+);|&/gi;

/** A numbered entity stays a number, and a named one a symbol, unless it is one of XML's five. */
function childFor([piece, entity]: RegExpExecArray): Value {
  if (entity === undefined) return new Str(piece);
  if (entity.startsWith("#"))
    return Math.min(Number(entity.replace("#", "0")), Number.MAX_SAFE_INTEGER);
  const character = BASIC_ENTITIES.get(entity);
  return character === undefined ? symbolNamed(entity) : new Str(character);
}

function finish({ name, attributes, children }: OpenElement): Element {
  const pairs = attributes
    .sort(([a], [b]) => compareText(a, b))
    .map(([key, value]) => listFrom([symbolNamed(key), new Str(value)]));
  return listFrom([symbolNamed(name), listFrom(pairs), ...children]);
}

export function* readMarkup(machine: Machine, text: string, options: MarkupOptions): Task<Markup> {
  let markup: Markup | undefined;
  yield machine.wait(async () => {
    markup = await parse(machine, text, options);
    return VOID;
  });
  return markup as Markup;
}

async function parse(
  machine: Machine,
  text: string,
  { isXml, keeps }: MarkupOptions,
): Promise<Markup> {
  const { Parser } = await import("htmlparser2");
  const top: OpenElement = { name: "", attributes: [], children: [] };
  const open = [top];
  const current = (): OpenElement => open.at(-1) as OpenElement;
  const add = (child: Value): void => {
    allocateItems(machine, 1);
    const isLoose = !(child instanceof Pair) && current() === top;
    if (!isLoose && (!(child instanceof Str) || keeps(child.text, current().name))) {
      current().children.push(child);
    }
  };
  let isVerbatim = false;
  const parser = new Parser(
    {
      onopentagname: (name) => open.push({ name, attributes: [], children: [] }),
      // An attribute with no value has no quotes either, and stands for its own name.
      onattribute: (name, value, quote) =>
        current().attributes.push([name, quote === undefined ? name : value]),
      onclosetag: () => {
        if (current() !== top) add(finish(open.pop() as OpenElement));
      },
      oncdatastart: () => {
        isVerbatim = true;
      },
      ontext: (piece) => {
        if (isVerbatim) add(new Str(piece));
        else for (const match of piece.matchAll(PIECE)) add(childFor(match));
        isVerbatim = false;
      },
    },
    { xmlMode: isXml, decodeEntities: false, recognizeSelfClosing: true, recognizeCDATA: true },
  );
  parser.write(text);
  const isComplete = current() === top;
  parser.end();
  return { elements: top.children as Element[], isComplete };
}

/** The name and the children of an element that `readMarkup` made. */
export function openUp(element: Value | undefined): { name?: string; children: Value[] } {
  if (!(element instanceof Pair)) return { children: [] };
  return { name: nameOf(element.first as symbol), children: itemsOf(element).slice(2) };
}
