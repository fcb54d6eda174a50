/** A top-level form as a tree of measured text, cut down to what a reader could take in. */
import type { Image } from "../../image/index.ts";
import { Form, Inset, type Notation, type Shown } from "../values/print/form.ts";
import { Opaque, type Value } from "../values/value.ts";
import { type Frame, fill, type Holder, type Place } from "./context.ts";
import { Code } from "./notation.ts";
import { Recent } from "./recent.ts";
import { quoted, type Term } from "./terms.ts";

export interface Block {
  /** The whole text of a word; otherwise what comes before the items. */
  readonly open: string;
  readonly items: readonly Block[];
  readonly close: string;
  /** On one line. */
  readonly width: number;
  /** That line, unless an image or the marked term is in it. */
  readonly line: string | undefined;
  /** How deep its items are nested. It is infinite if any code has been left out. */
  readonly depth: number;
  /** Whether any part of it has been left out. */
  readonly isCut: boolean;
  readonly image: Image | undefined;
  readonly isMarked: boolean;
}

const ELLIPSIS = "…";

/** Of the forms around the marked term, only this many of the innermost are shown. */
const MOST_FRAMES = 30;
/** Of the arguments of a call around the marked term, only this many on either side are shown. */
const MOST_NEIGHBORS = 50;
/** How many characters are shown of the marked term, of each term beside it, and of all those. */
const MARKED_ROOM = 10_000;
const NEIGHBOR_ROOM = 2000;
const CONTEXT_ROOM = 1200;
/** A value gets less, unless it is the marked term, so that the code around it stays in view. */
const VALUE_ROOM = 600;
/** What is nested deeper is left out, which also bounds the recursion here and in the layout. */
const DEEPEST = 250;

const HOLE = new Opaque("hole");
const OMITTED = new Opaque("omitted");
const LEFT_OUT: Block = { ...word(ELLIPSIS), isCut: true };
/** Keeps the place of the term that a frame is waiting for. */
const GAP: Block = { ...word(""), line: undefined };

export class Measurer {
  private readonly terms = new Recent<Block>();
  private readonly values = new Recent<Block>();
  private readonly frames = new WeakMap<Frame, Block>();

  constructor(private readonly notation: Notation) {}

  /** The form around `place`, with its term marked. */
  form(place: Place): Block {
    const marked = this.measure(new Code(place.term), 0, MARKED_ROOM);
    let block: Block = { ...marked, line: undefined, isMarked: true };
    let frames = 0;
    for (let frame = place.context; frame; frame = frame.outer) {
      const isFull = frames++ === MOST_FRAMES || block.width - marked.width > CONTEXT_ROOM;
      if (isFull && frame.outer) return group("(", [LEFT_OUT, block, LEFT_OUT], ")");
      block = filled(this.outlineOf(frame), block);
    }
    return block;
  }

  /** The term that `frame` stands for, with a gap in it. Many steps share a frame. */
  private outlineOf(frame: Frame): Block {
    let outline = this.frames.get(frame);
    if (!outline) {
      const holder = trimmed(fill(frame, quoted(HOLE, frame.holder.span)), frame);
      outline = this.around(this.show(new Code(holder)));
      this.frames.set(frame, outline);
    }
    return outline;
  }

  /** A frame's own brackets and keywords, with a gap for its hole and each neighbor in its room. */
  private around(item: Shown | Value): Block {
    if (stands(item, HOLE)) return GAP;
    if (!(item instanceof Form)) return this.within(item, 0, NEIGHBOR_ROOM);
    const items = item.items.map((part) => this.around(part));
    return group(item.open, items, item.close);
  }

  /** Like `measure`, but a term is measured only once, and a value is given little room. */
  private within(item: Shown | Value, depth: number, room: number): Block {
    if (!(item instanceof Code)) return this.measure(item, depth, room);
    if (stands(item, OMITTED)) return LEFT_OUT;
    const { term } = item;
    if (term.kind === "quoted") {
      const block = this.values.get(term) ?? { ...this.measure(item, 0, VALUE_ROOM), depth: 0 };
      return this.values.set(term, block);
    }
    const known = this.terms.get(term);
    if (known && known.width <= room && depth + known.depth <= DEEPEST) return known;
    return this.terms.set(term, this.measure(item, depth, room));
  }

  /** `item`, at `depth`, cut short once it has taken `room` characters. */
  private measure(item: Shown | Value, depth: number, room: number): Block {
    const shown = this.show(item);
    if (!(shown instanceof Form)) return atom(shown);
    const items: Block[] = [];
    let used = 0;
    for (const part of shown.items) {
      if (used > room || depth > DEEPEST) {
        items.push({ ...LEFT_OUT, depth: Number.POSITIVE_INFINITY });
        break;
      }
      const block = this.within(part, depth + 1, room - used);
      items.push(block);
      used += block.width + 1;
    }
    return group(shown.open, items, shown.close);
  }

  private show(item: Shown | Value): Shown {
    if (typeof item === "string" || item instanceof Form || item instanceof Inset) return item;
    return this.notation(item);
  }
}

function filled(outline: Block, inner: Block): Block {
  if (outline === GAP) return inner;
  if (outline.line !== undefined || outline.items.length === 0) return outline;
  const items = outline.items.map((item) => filled(item, inner));
  return group(outline.open, items, outline.close);
}

function stands(item: Shown | Value, marker: Opaque): boolean {
  return item instanceof Code && item.term.kind === "quoted" && item.term.value === marker;
}

function atom(shown: string | Inset): Block {
  if (typeof shown === "string") return shortened(shown);
  return { ...word(shown.text), line: undefined, image: shown.picture.image };
}

function shortened(text: string): Block {
  if (text.length <= MARKED_ROOM) return word(text);
  return { ...word(text.slice(0, MARKED_ROOM) + ELLIPSIS), isCut: true };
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
  return group(text, [], "");
}

function group(open: string, items: readonly Block[], close: string): Block {
  let width = open.length + close.length + Math.max(0, items.length - 1);
  let depth = 0;
  let isCut = false;
  let line: string | undefined = open;
  let space = "";
  for (const item of items) {
    width += item.width;
    depth = Math.max(depth, item.depth + 1);
    isCut ||= item.isCut;
    line = line === undefined || item.line === undefined ? undefined : line + space + item.line;
    space = " ";
  }
  if (line !== undefined) line += close;
  return { open, items, close, width, line, depth, isCut, image: undefined, isMarked: false };
}
