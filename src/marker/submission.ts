/** What a student handed in, and which of its files are taken for the assignment's. */
import type { Files } from "../racket/engine/host.ts";
import { decodeFile } from "../racket/engine/saved.ts";
import { EMBEDDED_MARK } from "../racket/engine/text.ts";
import { isProgram } from "./file-names.ts";
import { insetsOf } from "./insets.ts";
import type { Finding, SourceFile } from "./marks.ts";
import { Inventory } from "./search/inventory.ts";
import { Places, type Wanted } from "./search/places.ts";

export { patternOf } from "./search/likeness.ts";

/** The report shows this many characters of a submission. */
const MOST_SOURCE = 400_000;

export class Submission {
  /** Reasons to doubt that the right files were found. */
  readonly flags = new Set<string>();
  readonly inventory: Inventory;
  readonly places: Places;
  private readonly taken = new Map<string, string | undefined>();
  /** The files that a person may need to read, though their names are not those of programs. */
  private readonly shown = new Set<string>();

  constructor(
    readonly files: Files,
    wanted: readonly Wanted[],
  ) {
    this.inventory = new Inventory(files);
    this.places = new Places(this.inventory, wanted);
    for (const { file } of wanted) for (const path of this.places.matches(file)) this.show(path);
  }

  /** The path of the file that is being marked as the assignment's `file`, if there is one. */
  find(file: string): string | undefined {
    if (!this.taken.has(file)) this.take(file, this.places.placeOf(file).path);
    return this.taken.get(file);
  }

  /** Makes `find` give `path` for `file`. */
  take(file: string, path: string | undefined): void {
    this.taken.set(file, path);
  }

  show(path: string): void {
    this.shown.add(path);
  }

  /** The names of the programs and texts that were handed in. */
  readable(): string[] {
    return this.inventory.paths.filter((path) => this.shown.has(path) || isProgram(path));
  }

  sources(hasPictures = false): SourceFile[] {
    let room = MOST_SOURCE;
    return this.readable().map((path) => {
      const whole = this.inventory.text(path);
      const text = whole.length > room ? `${whole.slice(0, room)}\n[The rest is left out.]` : whole;
      room = Math.max(0, room - whole.length);
      if (!hasPictures || !text.includes(EMBEDDED_MARK)) return { path, text };
      const { embedded } = decodeFile(path, this.files.read(path));
      return { path, text, insets: insetsOf({ text, embedded }) };
    });
  }

  /** The text of a file as its author saw it, pictures or not, or else why it has none. */
  decode(path: string): string | Finding {
    return this.inventory.decode(path);
  }
}
