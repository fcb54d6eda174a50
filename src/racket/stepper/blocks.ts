/** A top-level form as a tree of measured text, cut down to what a reader could take in. */
import type { Image } from "../../image/index.ts";
import { Form, Inset, type Notation, type Shown } from "../values/print/form.ts";
import { Opaque, type Value } from "../values/value.ts";
import { type Frame, fill, type Holder, type Place } from "./context.ts";
import { Code } from "./notation.ts";
import { quoted, type Term } from "./terms.ts";

export interface Block {
  /** The whole text of a word; otherwise what comes before the items. */
  readonly open: string;
  readonly items: readonly Block[];
  readonly close: string;
  /** On one line. */
  readonly width: number;
  readonly image?: Image;
  readonly isMarked?: boolean;
}

export const ELLIPSIS = "…";

/** Of the forms around the marked term, only this many of the innermost are shown. */
const MOST_FRAMES = 60;
/** Of the arguments of a call around the marked term, only this many on either side are shown. */
const MOST_NEIGHBORS = 50;
/** How many characters are shown of the marked term, and of each term beside it. */
const MARKED_ROOM = 20_000;
const NEIGHBOR_ROOM = 4000;
/** What is nested deeper is left out, which also bounds the recursion here and in the layout. */
const DEEPEST = 250;

const OMITTED = new Opaque("omitted");

/** The form around `place`, with its term marked. */
export function blockOf(place: Place, notation: Notation): Block {
  // A term may occur twice in a form, so the marked one is told apart by being a copy.
  const marked = { ...place.term };
  const around = new Set<Term>();
  let root: Term = marked;
  let frame = place.context;
  for (; frame && around.size < MOST_FRAMES; frame = frame.outer) {
    root = trimmed(fill(frame, root), frame);
    around.add(root);
  }

  /** With no `room`, the item is part of a form around the marked term, and is always shown. */
  function measure(item: Shown | Value, depth: number, room: number | undefined): Block {
    if (item instanceof Code && room === undefined && !around.has(item.term)) {
      if (item.term !== marked) return measure(item, 0, NEIGHBOR_ROOM);
      return { ...measure(item, 0, MARKED_ROOM), isMarked: true };
    }
    const shown = show(item, notation);
    if (shown instanceof Inset) return { ...word(shown.text), image: shown.picture.image };
    if (!(shown instanceof Form)) return word(shortened(shown));
    const items: Block[] = [];
    let used = 0;
    for (const part of shown.items) {
      const isFull = room !== undefined && (used > room || depth > DEEPEST);
      const block = isFull
        ? word(ELLIPSIS)
        : measure(part, depth + 1, room === undefined ? room : room - used);
      items.push(block);
      used += block.width + 1;
      if (isFull) break;
    }
    return group(shown.open, items, shown.close);
  }

  const block = measure(new Code(root), 0, undefined);
  return frame?.outer ? group("(", [word(ELLIPSIS), block, word(ELLIPSIS)], ")") : block;
}

function show(item: Shown | Value, notation: Notation): Shown {
  if (typeof item === "string" || item instanceof Form || item instanceof Inset) return item;
  const isOmitted =
    item instanceof Code && item.term.kind === "quoted" && item.term.value === OMITTED;
  return isOmitted ? ELLIPSIS : notation(item);
}

function shortened(text: string): string {
  return text.length > MARKED_ROOM ? text.slice(0, MARKED_ROOM) + ELLIPSIS : text;
}

/** `holder` without the parts that are far from the one that `frame` is waiting for. */
function trimmed(holder: Holder, { count }: Frame): Holder {
  const near = <T extends Term>(parts: readonly T[]): T[] => {
    const [from, to] = [Math.max(0, count - MOST_NEIGHBORS), count + MOST_NEIGHBORS];
    const gap = [quoted(OMITTED, holder.span) as Term as T];
    return [...(from > 0 ? gap : []), ...parts.slice(from, to), ...(to < parts.length ? gap : [])];
  };
  if (holder.kind === "call") return { ...holder, args: near(holder.args) };
  const isLogic = holder.kind === "and" || holder.kind === "or";
  return isLogic ? { ...holder, operands: near(holder.operands) } : holder;
}

function word(text: string): Block {
  return { open: text, items: [], close: "", width: text.length };
}

function group(open: string, items: readonly Block[], close: string): Block {
  let width = open.length + close.length + Math.max(0, items.length - 1);
  for (const item of items) width += item.width;
  return { open, items, close, width };
}
