/** Finds the comments that belong to each function. In doubt, a comment is taken to belong. */
import type { RichSource } from "../../racket/engine/text.ts";
import { writingIn } from "../writing.ts";
import { type Comment, commentOf } from "./comment.ts";
import type { DefinedFunction, Outline } from "./outline.ts";
import { LOOKAHEAD, Owners } from "./owners.ts";
import type { Signature } from "./signatures.ts";
import { designStarts, withTags } from "./tagged.ts";

export interface Notes {
  readonly hasSignature: boolean;
  /** The one signature that is surely this function's. */
  readonly signature: Signature | undefined;
  readonly hasPurpose: boolean;
  /** Whether a comment of the file's or a constant's might be meant as its purpose. */
  readonly mayHavePurpose: boolean;
  /** Whether its comments say in words what it takes and gives. */
  readonly tellsTypes: boolean;
  /** Whether its comments call it a template. */
  readonly saysTemplate: boolean;
}

/** The comments around a function, by where they stand. */
interface Surroundings {
  /** Since the function before it, so tests and constants may stand between. */
  readonly above: readonly Comment[];
  /** Those that may be about it: inside it, right below it, or left over by the function before. */
  readonly near: readonly Comment[];
}

/** What the comments that name a function say, wherever they stand. */
interface Named {
  readonly signatures: Signature[];
  hasPurpose: boolean;
}

/** The notes on each function of `outline`. */
export function notesOn(outline: Outline, source: RichSource): Map<DefinedFunction, Notes> {
  const { functions } = outline;
  const writing = writingIn(source);
  const { paragraphs, drafts, tags } = writing;
  const code = new Set(drafts.flatMap(({ lines }) => lines));
  const names = new Set(functions.map(({ name }) => name.name));
  const comments = withTags(
    paragraphs.map((lines) => commentOf(lines, names, code)),
    writing,
    names,
  );
  const starts = designStarts(tags);
  const owners = new Owners(outline, drafts, comments, source.text);
  const named = byName(comments, names);
  let next = 0;
  const takeBefore = (offset: number): Comment[] => {
    const from = next;
    while ((comments[next]?.start ?? offset) < offset) next++;
    return comments.slice(from, next);
  };
  const notes = new Map<DefinedFunction, Notes>();
  let leftOver: readonly Comment[] = [];
  for (const each of functions) {
    const { name, span } = each;
    const since = takeBefore(span.start);
    // Ignore comments above the function's `@htdf` tag: they are the problem's text, or another
    // function's.
    const start = starts.get(name.name) ?? 0;
    const own = start < span.start ? since.filter((comment) => comment.start >= start) : since;
    const above = owners.leftFor(each, own);
    const inside = takeBefore(span.end);
    const below = comments
      .slice(next, next + 1)
      .filter((comment) => hangsFrom(span.end, comment, source.text))
      .map((comment) => owners.withSignaturesFor(each, comment));
    const near = [...inside, ...below, ...leftOver];
    notes.set(each, {
      ...notesFrom({ above, near }, named.get(name.name) as Named),
      mayHavePurpose:
        owners.mayHavePurpose(each, own) ||
        since.some(
          ({ hasProse, end }) =>
            hasProse && end <= start && /^\n[ \t]*$/.test(source.text.slice(end, start)),
        ),
      saysTemplate: owners.saysTemplate(each, since),
    });
    // A helper may come between a function and its comments.
    leftOver =
      signaturesOf(above).filter(({ isOpenEnded }) => !isOpenEnded).length > 1 ? above : [];
  }
  return notes;
}

function byName(comments: readonly Comment[], names: ReadonlySet<string>): Map<string, Named> {
  const named = new Map(
    [...names].map((name): [string, Named] => [name, { signatures: [], hasPurpose: false }]),
  );
  for (const { signatures, subjects, hasProse } of comments) {
    for (const signature of signatures) {
      for (const name of signature.names) named.get(name)?.signatures.push(signature);
    }
    for (const name of subjects) (named.get(name) as Named).hasPurpose ||= hasProse;
  }
  return named;
}

/** Does `comment` follow the code that ends at `offset` more closely than it leads the next? */
function hangsFrom(offset: number, { start, end }: Comment, text: string): boolean {
  const gap = text.slice(offset, start);
  if (/^[ \t]*$/.test(gap)) return true;
  return /^[ \t]*\n[ \t]*$/.test(gap) && /^\s*$|^\n[ \t]*\n/.test(text.slice(end, end + LOOKAHEAD));
}

function notesFrom(
  { above, near }: Surroundings,
  { signatures: named, hasPurpose }: Named,
): Omit<Notes, "mayHavePurpose" | "saysTemplate"> {
  const own = signaturesOf(above).filter(({ isOpenEnded }) => !isOpenEnded);
  const [signature, rival] = named.length > 0 ? named : own;
  const isSure = rival === undefined && (named.length > 0 || signature?.names.length === 0);
  return {
    hasSignature: named.length + signaturesOf([...above, ...near]).length > 0,
    signature: isSure ? signature : undefined,
    hasPurpose: hasPurpose || [...above, ...near].some(({ hasProse }) => hasProse),
    tellsTypes: [...above, ...near].some(({ hasProse, tellsTypes }) => hasProse && tellsTypes),
  };
}

function signaturesOf(comments: readonly Comment[]): Signature[] {
  return comments.flatMap(({ signatures }) => signatures);
}
