/** Forms in full, each on one line. */
import { emptyImage } from "../../image/index.ts";
import { Inset, type Notation, prefixed, spell } from "../values/print/form.ts";
import { Page } from "../values/print/page.ts";
import { Picture } from "../values/value.ts";
import { type Frame, fill, type Place } from "./context.ts";
import { Code } from "./notation.ts";
import { Recent } from "./recent.ts";
import { quoted, type Term } from "./terms.ts";

/** The text of a top-level form on either side of a term in it. */
interface Surroundings {
  readonly left: string;
  readonly right: string;
}

/** The text of a longer value is not kept for the next step. */
const LONGEST_KEPT = 20_000;

/** Stands for the term that a frame is waiting for. Being an image, it stays apart from the text. */
const HOLE = new Picture(emptyImage);
const GAP = new Inset(HOLE, "");

export class Speller {
  private readonly values = new Recent<string>();
  private readonly frames = new WeakMap<Frame, Surroundings>();

  constructor(private readonly notation: Notation) {}

  term(term: Term): string {
    return pageOf(term, this.show).text();
  }

  /** The top-level forms around `places`, with a space between each two. */
  forms(places: readonly Place[]): string {
    const texts = places.map(({ term, context }) => {
      const { left, right } = this.around(context);
      return left + this.term(term) + right;
    });
    return texts.join(" ");
  }

  private readonly show: Notation = (item) => {
    if (!(item instanceof Code) || item.term.kind !== "quoted") return this.notation(item);
    const { term } = item;
    if (term.value === HOLE) return GAP;
    if (typeof term.value !== "object") return this.notation(item);
    let text = this.values.get(term);
    if (text === undefined) {
      text = pageOf(term, this.notation).text();
      if (text.length <= LONGEST_KEPT) this.values.set(term, text);
    }
    return text;
  };

  private around(context: Frame | undefined): Surroundings {
    const unspelled: Frame[] = [];
    let frame = context;
    for (; frame && !this.frames.has(frame); frame = frame.outer) unspelled.push(frame);
    let { left, right } = (frame && this.frames.get(frame)) ?? { left: "", right: "" };
    for (const inner of unspelled.reverse()) {
      const pieces = pageOf(fill(inner, quoted(HOLE, inner.holder.span)), this.show).pieces();
      const texts = pieces.map((piece) => (typeof piece === "string" ? piece : piece.text));
      const gap = pieces.indexOf(GAP);
      // JavaScript joins strings without copying them, so the frames share their outer text.
      left += texts.slice(0, gap).join("");
      right = texts.slice(gap).join("") + right;
      this.frames.set(inner, { left, right });
    }
    return { left, right };
  }
}

function pageOf(term: Term, notation: Notation): Page {
  const page = new Page();
  spell(prefixed("", new Code(term), notation), page);
  return page;
}
