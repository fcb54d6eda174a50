import { Halt } from "../problem.ts";
import type { Picture } from "../value.ts";
import type { Inset, Listener } from "./form.ts";

/** One value prints as this many characters at most. Sharing lets a small value exceed any limit. */
const MAX_PRINTED = 50_000_000;
/** Joining now and then keeps a long text from being held as millions of short ones. */
const WORDS_PER_CHUNK = 4096;

/** Collects printed text, with the images in their places. As a listener, it breaks no lines. */
export class Page implements Listener {
  length = 0;
  private words: string[] = [];
  private readonly chunks: (string | Inset)[] = [];

  /** It is done once it holds more than `wanted` characters. */
  constructor(private readonly wanted: number = Number.POSITIVE_INFINITY) {}

  get isDone(): boolean {
    return this.length > this.wanted;
  }

  word(word: string | Inset): void {
    if (typeof word === "string") {
      this.length += word.length;
      if (this.words.push(word) === WORDS_PER_CHUNK) this.endChunk();
    } else {
      this.length += word.text.length;
      this.endChunk();
      this.chunks.push(word);
    }
    if (this.length > MAX_PRINTED && !this.isDone) {
      throw new Halt(
        "out-of-memory",
        `a value is too large to print (over ${MAX_PRINTED} characters)`,
      );
    }
  }

  open(text: string): void {
    this.word(text);
  }

  close(text: string): void {
    this.word(text);
  }

  space(): void {
    this.word(" ");
  }

  pieces(): readonly (string | Inset)[] {
    this.endChunk();
    return this.chunks;
  }

  /** Each image has the text that `name` gives, or else that which its notation gave it. */
  text(name?: (picture: Picture) => string): string {
    return this.pieces()
      .map((piece) => (typeof piece === "string" ? piece : (name?.(piece.picture) ?? piece.text)))
      .join("");
  }

  private endChunk(): void {
    if (this.words.length > 0) this.chunks.push(this.words.join(""));
    this.words = [];
  }
}
