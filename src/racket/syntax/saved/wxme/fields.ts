import type { Corner } from "../../../../image/geometry/path.ts";
import type { Image, Shape } from "../../../../image/image.ts";
import { type Color, isImageColor } from "../../../../image/style/color.ts";
import { isPen, type Mode, type Pen } from "../../../../image/style/pen.ts";
import { Damage } from "./stream.ts";

/** A part of a stored image, once it has been read. */
export type Part = Structure | Fields | Uint8Array | string | number | boolean;

/** What one of 2htdp/image's structures has become. */
export type Structure =
  | { readonly shape: Shape }
  | { readonly corner: Corner }
  | { readonly paint: Color | Pen }
  | { readonly bitmap: Image };

/** The parts of a stored list or structure. Each method takes the next one, and checks its kind. */
export class Fields {
  private at = 0;

  constructor(private readonly parts: readonly Part[]) {}

  get left(): number {
    return this.parts.length - this.at;
  }

  number(): number {
    const part = this.next();
    return typeof part === "number" && Number.isFinite(part) ? part : missing("a number");
  }

  length(): number {
    const length = this.number();
    return length >= 0 ? length : missing("a length");
  }

  word(): string {
    const part = this.next();
    return typeof part === "string" ? part : missing("a word");
  }

  flag(): boolean {
    return this.next() !== false;
  }

  /** The result of `take`, unless the next part is #false or there is none. */
  optional<T>(take: () => T): T | null {
    if ((this.parts[this.at] ?? false) !== false) return take();
    this.skip();
    return null;
  }

  skip(): void {
    this.at++;
  }

  /** A list, whose parts are taken afresh each time, since it may be shared. */
  group(): Fields {
    const part = this.next();
    return part instanceof Fields ? new Fields(part.parts) : missing("a list");
  }

  shape(): Shape {
    const part = this.structure();
    return "shape" in part ? part.shape : missing("a shape");
  }

  bitmap(): Image {
    const part = this.structure();
    return "bitmap" in part ? part.bitmap : missing("pixels");
  }

  corner(): Corner {
    const part = this.structure();
    return "corner" in part ? part.corner : missing("a point");
  }

  corners(): Corner[] {
    const list = this.group();
    return Array.from({ length: list.left }, () => list.corner());
  }

  /** A color or a pen. An unknown name means black, as it does to 2htdp/image. */
  paint(): Color | Pen {
    if (typeof this.parts[this.at] === "string") return colorNamed(this.word());
    const part = this.structure();
    return "paint" in part ? part.paint : missing("a color");
  }

  color(): Color {
    const paint = this.paint();
    return isPen(paint) ? missing("a color") : paint;
  }

  /** The image library checks the mode itself. */
  mode(): Mode {
    return typeof this.parts[this.at] === "number" ? this.number() : (this.word() as Mode);
  }

  private structure(): Structure {
    const part = this.next();
    const isStructure =
      typeof part === "object" && !(part instanceof Fields || part instanceof Uint8Array);
    return isStructure ? part : missing("a structure");
  }

  private next(): Part | undefined {
    return this.parts[this.at++];
  }
}

function colorNamed(name: string): Color {
  return isImageColor(name) ? name : "black";
}

function missing(what: string): never {
  throw new Damage(`expected ${what} in it`);
}
