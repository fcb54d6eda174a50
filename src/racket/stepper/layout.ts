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

/** A block's text once it has been broken, and the column at which that ends. */
interface Lines {
  readonly text: string;
  readonly endColumn: number;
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

/** Sets forms in lines of at most `columns` characters, where that can be done. */
export class Typesetter {
  /** A cache of each unmarked block's lines, by its position. Most blocks do not move between steps. */
  private readonly settled = new WeakMap<Block, Map<number, Lines>>();
  /** A newline and its indentation, for each column at which a line may start. */
  private readonly lineStarts: readonly string[];
  private pieces: Piece[] = [];
  /** The text of the piece that is being written. */
  private words: string[] = [];
  private isMarked = false;
  private column = 0;

  constructor(readonly columns: number) {
    const length = Math.floor(columns * DEEPEST_INDENT) + 1;
    this.lineStarts = Array.from({ length }, (_, indent) => `\n${" ".repeat(indent)}`);
  }

  /** `forms`, one under another. */
  layOut(forms: readonly Block[]): Piece[] {
    this.pieces = [];
    this.column = 0;
    for (const [index, form] of forms.entries()) {
      if (index > 0) this.startLine(0);
      this.set(form, 0);
    }
    this.endPiece();
    return this.pieces;
  }

  /** `closers` is the width of the closing brackets that will follow `block`. */
  private set(block: Block, closers: number): void {
    if (block.isMarked) this.mark(true);
    if (block.image) this.setImage(block, block.image);
    else if (block.items.length === 0) this.write(block.open + block.close);
    else if (block.line === undefined) this.setParts(block, closers);
    else if (this.fits(block.width + closers)) this.write(block.line);
    else this.setLines(block, closers);
    if (block.isMarked) this.mark(false);
  }

  private setImage({ open: text, width }: Block, image: Image): void {
    this.endPiece();
    this.pieces.push({ text, isMarked: this.isMarked, image });
    this.column += width;
  }

  /** Sets a block that is plain text, but too wide for its line. */
  private setLines(block: Block, closers: number): void {
    const places = this.settled.get(block) ?? new Map<number, Lines>();
    // Nothing fits beyond the last column, so all columns beyond it share one entry of the cache.
    const place = closers * (this.columns + 1) + Math.min(this.column, this.columns);
    let lines = places.get(place);
    if (!lines) {
      const start = this.words.length;
      this.setParts(block, closers);
      lines = { text: this.words.splice(start).join(""), endColumn: this.column };
      this.settled.set(block, places.set(place, lines));
    }
    this.words.push(lines.text);
    this.column = lines.endColumn;
  }

  private setParts(block: Block, closers: number): void {
    if (isLink(block) && !this.fits(block.width + closers)) this.setChain(block, closers);
    else this.setItems(block, closers);
  }

  /** A long run of `cons`es, or of any one call, fills lines rather than slide off to the right. */
  private setChain(first: Block, closers: number): void {
    const indent = this.column;
    let link = first;
    let links = 0;
    do {
      const [head, operand, rest] = link.items as [Block, Block, Block];
      this.write(`(${head.open} `);
      this.set(operand, 0);
      links++;
      link = rest;
      const wanted = isLink(link) ? openingWidth(link) : link.width + links + closers;
      if (this.fits(wanted + 1)) this.write(" ");
      else this.startLine(indent + 2);
    } while (isLink(link) && !link.isMarked);
    this.set(link, links + closers);
    this.write(")".repeat(links));
  }

  private setItems(block: Block, closers: number): void {
    const { open, items, close } = block;
    const fits = this.fits(block.width + closers);
    const shape = fits ? undefined : shapeOf(block, this.column, this.columns);
    const fillsLines = !fits && items.length > 4 && items.every((item) => item.items.length === 0);
    this.write(open);
    for (let index = 0; index < items.length; index++) {
      const item = items[index] as Block;
      const after = index === items.length - 1 ? closers + close.length : 0;
      const staysOnLine = fillsLines && this.fits(1 + item.width + after);
      if (shape && index >= shape.inline && !staysOnLine) this.startLine(shape.indent);
      else if (index > 0) this.write(" ");
      this.set(item, after);
    }
    this.write(close);
  }

  private fits(width: number): boolean {
    return this.column + width <= this.columns;
  }

  private write(text: string): void {
    this.words.push(text);
    this.column += text.length;
  }

  private startLine(indent: number): void {
    this.column = Math.min(indent, this.lineStarts.length - 1);
    this.words.push(this.lineStarts[this.column] as string);
  }

  private mark(isOn: boolean): void {
    this.endPiece();
    this.isMarked = isOn;
  }

  private endPiece(): void {
    const text = this.words.join("");
    if (text !== "") this.pieces.push({ text, isMarked: this.isMarked });
    this.words = [];
  }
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
