/** Breaks a long value into lines, as Racket's pretty printer does. */
import { type Form, type Inset, type Listener, spell } from "./form.ts";
import { Page } from "./page.ts";

/** What starts further right than this stays on one line, or the indentation would dwarf it. */
const MAX_INDENT = 500;

/** A form whose items have all been shown. */
class Block {
  readonly items: Item[] = [];
  close = "";
  /** On one line. */
  width: number;

  constructor(readonly open: string) {
    this.width = open.length;
  }
}

type Item = string | Inset | Block;

/**
 * How a form that looks like code is broken: its first `inline` items share a line, the next
 * `aligned` go under the last of them, and the rest are indented by two columns.
 */
interface Shape {
  readonly inline: number;
  readonly aligned: number;
}

const ALL = Number.POSITIVE_INFINITY;
const COLUMN: Shape = { inline: 1, aligned: ALL };
const LET = /^(let\*?|letrec)(-values|-syntax|-syntaxes)?$/;
const WITH_HEADER =
  /^(lambda|λ|define(-macro|-syntax)?|syntax-rules|shared|unless|when|if|set!(-values)?|case|class|make-object)$/;
const WITH_OPERANDS =
  /^(and|or|import|export|require(-for-syntax|-for-template)?|provide|link|public|private|override|rename|inherit|field|init)$/;

function shapeOf({ open, items: [head, second] }: Block): Shape {
  if (open !== "(" || typeof head !== "string") return COLUMN;
  if (LET.test(head)) return { inline: typeof second === "string" ? 3 : 2, aligned: 0 };
  if (WITH_HEADER.test(head)) return { inline: 2, aligned: 0 };
  if (WITH_OPERANDS.test(head)) return { inline: 2, aligned: ALL };
  if (head === "begin" || head === "begin0") return { inline: 1, aligned: 0 };
  if (head === "do") return { inline: 2, aligned: 1 };
  return /^(module|send|syntax-case|instantiate)$/.test(head) ? { inline: 3, aligned: 0 } : COLUMN;
}

function widthOf(item: Item): number {
  if (item instanceof Block) return item.width;
  return (typeof item === "string" ? item : item.text).length;
}

class Measurer implements Listener {
  readonly isDone = false;
  readonly whole = new Block("");
  private readonly outer: Block[] = [];
  private block = this.whole;

  open(text: string): void {
    this.outer.push(this.block);
    this.block = new Block(text);
  }

  word(item: Item): void {
    this.block.items.push(item);
    this.block.width += widthOf(item);
  }

  space(): void {
    this.block.width++;
  }

  close(text: string): void {
    const finished = this.block;
    finished.close = text;
    finished.width += text.length;
    this.block = this.outer.pop() as Block;
    this.word(finished);
  }
}

/** A block that is being set. */
interface Setting {
  readonly block: Block;
  readonly shape: Shape;
  /** The column of its opening bracket. */
  readonly start: number;
  /** The width of the closing brackets that follow its last item. */
  readonly closers: number;
  /** The column of the last item on its first line. */
  anchor: number;
  next: number;
}

/** Sets `root` in lines of at most `columns` characters, where that can be done. */
export function layOut(root: Form, columns: number): Page {
  const measurer = new Measurer();
  spell(root, measurer);
  const page = new Page();
  const open: Setting[] = [];
  let lineStart = 0;

  const begin = (item: Item, closers: number): void => {
    if (!(item instanceof Block)) {
      page.word(item);
      return;
    }
    const start = page.length - lineStart;
    const staysFlat = start + item.width + closers <= columns || start > MAX_INDENT;
    const shape = staysFlat ? { inline: ALL, aligned: 0 } : shapeOf(item);
    page.word(item.open);
    open.push({
      block: item,
      shape,
      start,
      closers: closers + item.close.length,
      anchor: 0,
      next: 0,
    });
  };

  begin(measurer.whole, 0);
  for (let at = open.at(-1); at !== undefined; at = open.at(-1)) {
    const { block, shape } = at;
    const index = at.next++;
    if (index === block.items.length) {
      page.word(block.close);
      open.pop();
      continue;
    }
    if (index < shape.inline) {
      if (index > 0) page.space();
      at.anchor = page.length - lineStart;
    } else {
      page.word("\n");
      lineStart = page.length;
      page.word(" ".repeat(index < shape.inline + shape.aligned ? at.anchor : at.start + 2));
    }
    begin(block.items[index] as Item, index === block.items.length - 1 ? at.closers : 0);
  }
  return page;
}
