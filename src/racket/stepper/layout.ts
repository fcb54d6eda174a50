/** Breaks code into lines, as a student would be taught to. */
import type { Image } from "../../image/index.ts";
import type { Block } from "./blocks.ts";

/** A run of laid-out text. It is plain data, so it can be sent from a worker. */
export interface Piece {
  /** It may hold newlines. For an image, it is what stands in where none can be shown. */
  readonly text: string;
  /** Whether it is part of the redex, or of the redex's result. */
  readonly isMarked: boolean;
  readonly image?: Image;
}

/** How a form is broken: `inline` items share its first line, and the others start at `indent`. */
interface Shape {
  readonly inline: number;
  readonly indent: number;
}

/** The forms whose bodies are indented by two columns, and how many items come before those. */
const HEADERS: ReadonlyMap<string, number> = new Map([
  ["cond", 1],
  ["recur", 3],
  ...["define", "lambda", "local", "let", "let*", "letrec", "big-bang", "match"].map(
    (keyword) => [keyword, 2] as const,
  ),
]);

/** Lines start no further right than this share of the width, however deep they are. */
const DEEPEST_INDENT = 0.6;

/** Sets `forms` one under another, in lines of at most `columns` characters where that can be done. */
export function layOut(forms: readonly Block[], columns: number): Piece[] {
  const deepest = Math.floor(columns * DEEPEST_INDENT);
  const pieces: Piece[] = [];
  let text = "";
  let isMarked = false;
  let column = 0;

  function endPiece(): void {
    if (text !== "") pieces.push({ text, isMarked });
    text = "";
  }

  function write(more: string): void {
    text += more;
    column += more.length;
  }

  function startLine(indent: number): void {
    column = Math.min(indent, deepest);
    text += `\n${" ".repeat(column)}`;
  }

  function mark(isOn: boolean): void {
    endPiece();
    isMarked = isOn;
  }

  /** `closers` is the width of the closing brackets that will follow `block`. */
  function set(block: Block, closers: number): void {
    if (block.isMarked) mark(true);
    if (block.image) {
      endPiece();
      pieces.push({ text: block.open, isMarked, image: block.image });
      column += block.width;
    } else if (block.items.length === 0) {
      write(block.open + block.close);
    } else if (block.line !== undefined && column + block.width + closers <= columns) {
      write(block.line);
    } else if (isLink(block) && column + block.width + closers > columns) {
      setChain(block, closers);
    } else {
      setItems(block, closers);
    }
    if (block.isMarked) mark(false);
  }

  /** A long run of `cons`es, or of any one call, fills lines rather than slide off to the right. */
  function setChain(first: Block, closers: number): void {
    const indent = column;
    let link = first;
    let links = 0;
    do {
      const [head, operand, rest] = link.items as [Block, Block, Block];
      write(`(${head.open} `);
      set(operand, 0);
      links++;
      link = rest;
      const wanted = isLink(link) ? openingWidth(link) : link.width + links + closers;
      if (column + wanted < columns) write(" ");
      else startLine(indent + 2);
    } while (isLink(link) && !link.isMarked);
    set(link, links + closers);
    write(")".repeat(links));
  }

  function setItems(block: Block, closers: number): void {
    const { open, items, close } = block;
    const fits = column + block.width + closers <= columns;
    const shape = fits ? undefined : shapeOf(block, column, columns);
    const fills = !fits && items.length > 4 && items.every((item) => item.items.length === 0);
    write(open);
    for (let index = 0; index < items.length; index++) {
      const item = items[index] as Block;
      const after = index === items.length - 1 ? closers + close.length : 0;
      const breaks =
        shape && index >= shape.inline && !(fills && column + item.width + after < columns);
      if (breaks) startLine(shape.indent);
      else if (index > 0) write(" ");
      set(item, after);
    }
    write(close);
  }

  for (const [index, form] of forms.entries()) {
    if (index > 0) startLine(0);
    set(form, 0);
  }
  endPiece();
  return pieces;
}

/** Is `block` a call of two arguments, of which the second is a call of the same function? */
function isLink({ open, items }: Block): boolean {
  const [head, , rest] = items;
  if (open !== "(" || items.length !== 3 || head?.items.length !== 0 || HEADERS.has(head.open))
    return false;
  return rest?.open === "(" && rest.items[0]?.open === head.open;
}

/** The width of a link up to its second argument. */
function openingWidth({ width, items }: Block): number {
  return width - (items[2] as Block).width;
}

function shapeOf({ open, items }: Block, start: number, columns: number): Shape {
  const [head, first] = items as [Block, Block?];
  const inside = start + open.length;
  if (open !== "(" || head.items.length > 0 || !first) return { inline: 1, indent: inside };
  const header = HEADERS.get(head.open);
  if (header !== undefined) return { inline: header, indent: start + 2 };
  const aligned = inside + head.width + 1;

  const isCramped = aligned > columns * DEEPEST_INDENT && aligned + first.width > columns;
  return isCramped ? { inline: 1, indent: inside } : { inline: 2, indent: aligned };
}
