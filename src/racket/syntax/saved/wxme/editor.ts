/** The layout of an editor file: tables of classes and styles, then the pieces, called snips. */
import { decodeUtf8 } from "../../../values/bytes.ts";
import type { Embedded } from "../../reader/index.ts";
import { type Piece, richTextOf } from "./pieces.ts";
import { bitmapSnip, fractionSnip, shapeSnip } from "./snips.ts";
import { Damage, type Stream } from "./stream.ts";

interface SnipClass {
  readonly name: string;
  readonly version: number;
  /** Whether its snips start with the number of their items, so that a reader can skip them. */
  readonly isSkippable: boolean;
}

const MAX_BOX_NESTING = 100;

/** Reads an editor file's pieces. Its fonts and colors mean nothing to a program. */
export class EditorReader {
  private readonly classes: SnipClass[] = [];
  private readonly dataClasses: string[] = [];
  private readonly styleLists = new Set<number>();
  private depth = 0;

  constructor(private readonly stream: Stream) {}

  /** Adds to `pieces` as it goes, so that they show how far a damaged file was sound. */
  readFile(pieces: Piece[]): void {
    const { stream } = this;
    for (let left = stream.count(); left > 0; left--) {
      const [name, version, isRequired] = [stream.name(), stream.number(), stream.number()];
      this.classes.push({ name, version, isSkippable: isRequired === 0 });
    }
    for (let left = stream.count(); left > 0; left--) this.dataClasses.push(stream.name());
    this.readEditor(pieces);
  }

  private readEditor(pieces: Piece[]): void {
    const { stream } = this;
    this.skipExtensions();
    this.skipStyles();
    for (let left = stream.count(); left > 0; left--) {
      stream.skip(1);
      stream.skip(stream.count());
    }
    for (let left = stream.count(); left > 0; left--) this.readSnip(pieces);
    this.skipExtensions();
  }

  private readSnip(pieces: Piece[]): void {
    const { stream } = this;
    const snipClass = this.classes[stream.count()];
    if (snipClass === undefined) throw new Damage("a piece of it is of no known class");
    const length = snipClass.isSkippable ? stream.count() : undefined;
    const readContent = this.readerOf(snipClass);
    if (readContent !== undefined) {
      const _style = stream.number();
      readContent(pieces);
      this.skipSnipData();
    } else if (length !== undefined) {
      stream.skip(length);
      pieces.push(unsupportedSnip(snipClass.name));
    } else {
      throw new Damage(`it needs the class ${snipClass.name}`);
    }
  }

  /** What reads the content of a snip of this class, if posn knows the class. */
  private readerOf({ name, version }: SnipClass): ((pieces: Piece[]) => void) | undefined {
    const { stream } = this;
    if (name === "wxtext" || name === "wxtab") {
      return (pieces) => {
        const _flags = stream.number();
        pieces.push(decodeUtf8(stream.bytes()));
      };
    }
    if (name === "wximage") return (pieces) => pieces.push(bitmapSnip(stream, version));
    if (name === "wxmedia") return (pieces) => pieces.push(this.plainBox(version));
    if (name.includes('"image-core.ss"')) return (pieces) => pieces.push(shapeSnip(stream));
    if (name.includes('"comment-snip.ss"')) return (pieces) => pieces.push(this.commentBox());
    if (name.includes('"collapsed-snipclass.ss"')) return (pieces) => this.readCollapsed(pieces);
    if (name === "drscheme:number" || name.includes('"number-snip.ss"')) {
      return (pieces) => pieces.push(fractionSnip(stream));
    }
    return undefined;
  }

  private commentBox(): Embedded {
    const pieces: Piece[] = [];
    this.nested(() => this.readEditor(pieces));
    return { kind: "comment", ...richTextOf(pieces) };
  }

  private plainBox(version: number): Embedded {
    // Its kind, border, margins and size limits; each version after the first adds a setting.
    this.stream.skip(14 + Math.min(version, 4) - 1);
    this.nested(() => this.readEditor([]));
    return { kind: "unsupported", feature: "a nested editor" };
  }

  /** An expression that DrRacket shows as `(...)` holds its snips, each after its class's name. */
  private readCollapsed(pieces: Piece[]): void {
    const { stream } = this;
    const _brackets = [stream.bytes(), stream.bytes()];
    for (let left = stream.count(); left > 0; left--) {
      const name = stream.name();
      const snipClass = this.classes.find((each) => each.name === name);
      const readContent = snipClass && this.readerOf(snipClass);
      if (!readContent) throw new Damage(`a collapsed expression needs the class ${name}`);
      this.nested(() => readContent(pieces));
    }
  }

  private nested(read: () => void): void {
    if (++this.depth > MAX_BOX_NESTING) {
      throw new Damage(`its boxes nest more than ${MAX_BOX_NESTING} deep`);
    }
    read();
    this.depth--;
  }

  private skipExtensions(): void {
    for (let left = this.stream.count(); left > 0; left--) this.stream.skip(this.stream.count());
  }

  /** A list of styles is written out only where its number first occurs. */
  private skipStyles(): void {
    const { stream } = this;
    const id = stream.number();
    if (this.styleLists.has(id)) return;
    this.styleLists.add(id);
    // A style that changes another lists its font and colors, which have alphas from version 11.
    const changeItems = stream.version < 11 ? 31 : 35;
    for (let left = stream.count() - 1; left > 0; left--) {
      const [_base, _name, isJoin] = [stream.number(), stream.bytes(), stream.number()];
      stream.skip(isJoin ? 1 : changeItems);
    }
  }

  /** Records about a snip, up to a 0. All but a location start with their number of items. */
  private skipSnipData(): void {
    const { stream } = this;
    for (let index = stream.count(); index !== 0; index = stream.count()) {
      stream.skip(this.dataClasses[index - 1] === "wxloc" ? 2 : stream.count());
    }
  }
}

function unsupportedSnip(className: string): Embedded {
  const name = /"([^"]+)\.(?:ss|rkt)"/.exec(className)?.[1] ?? className;
  return { kind: "unsupported", feature: `DrRacket's ${name} element` };
}
