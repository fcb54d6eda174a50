/** What a file's tags say of its functions: `(@htdf f g)` starts their design, and `@signature`s follow in order. */
import type { Tag } from "../tags.ts";
import type { Writing } from "../writing.ts";
import { type Comment, commentOf } from "./comment.ts";

/** `comments`, with one more for each `@signature`, and with those under an `@htdf` tied to its functions. */
export function withTags(
  comments: readonly Comment[],
  { tags, forms }: Writing,
  functions: ReadonlySet<string>,
): Comment[] {
  const signatures = tags
    .filter(({ name }) => name === "signature")
    .map(({ text, span }) => {
      const line = { text: text.replace(/\s+/g, " ").trim(), indent: 0, span };
      return { ...commentOf([line], new Set(), new Set()), hasProse: false };
    });
  const all = [...comments, ...signatures].sort((a, b) => a.start - b.start);
  // A design's heading ends at its first test or definition, or at the next design.
  const borders = forms.filter(
    ({ words, isLive }) => isLive && words[1]?.toLowerCase() !== "@signature",
  );
  let [border, next] = [0, 0];
  for (const tag of tags.filter(({ name }) => name === "htdf")) {
    while ((borders[border]?.start ?? Infinity) <= tag.span.start) border++;
    while ((all[next]?.start ?? Infinity) < tag.span.end) next++;
    const from = next;
    while ((all[next]?.start ?? Infinity) < (borders[border]?.start ?? Infinity)) next++;
    for (const [at, comment] of tiedTo(tag, all.slice(from, next), functions).entries())
      all[from + at] = comment;
  }
  return all;
}

function tiedTo(tag: Tag, heading: readonly Comment[], functions: ReadonlySet<string>): Comment[] {
  const { operands: names, span } = tag;
  const subjects = names.filter((name) => functions.has(name));
  let count = 0;
  return heading.map((comment) => ({
    ...comment,
    // A remark at the end of the tag's line is about the tag.
    hasProse: comment.hasProse && span.source.text.slice(span.end, comment.end).includes("\n"),
    subjects: new Set([...comment.subjects, ...subjects]),
    signatures: comment.signatures.map((signature) => {
      const name = names[Math.min(count++, names.length - 1)];
      const isTied = signature.names.length === 0 && name !== undefined && functions.has(name);
      return isTied ? { ...signature, names: [name] } : signature;
    }),
  }));
}

/** Where the `@htdf` of each function that has one starts. */
export function designStarts(tags: readonly Tag[]): Map<string, number> {
  const designs = tags.filter(({ name }) => name === "htdf");
  return new Map(
    designs.flatMap(({ operands, span }) => operands.map((name) => [name, span.start])),
  );
}
