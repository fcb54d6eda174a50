/**
 * Some courses write `(make-node key left right)`, and give the types afterwards: "where left and
 * right are Trees", or "left : Tree".
 */
import { phrasesOf } from "../phrases.ts";
import type { Passage } from "./headings.ts";
import { type DataType, Unreadable } from "./type.ts";
import type { TypeReader } from "./type-reader.ts";

const PLACEHOLDER = String.raw`\p{Ll}[\p{L}\d?-]{0,40}`;
const AND = /,? and |, /;
/** Names, then the words that lead to their type. */
const DESCRIPTION = new RegExp(
  `(?<!\\S)(${PLACEHOLDER}(?:(?:${AND.source})${PLACEHOLDER}){0,20})(?: ?:| is| are) (?:an? )?`,
  "gu",
);

/** `type`, with each placeholder among its parts replaced by the type that `passage` gives it. */
export function withPlaceholdersFilled(
  type: DataType,
  passage: Passage,
  reader: TypeReader,
): DataType {
  const fill = (part: DataType): DataType => {
    switch (part.kind) {
      case "named":
        return isPlaceholder(part) ? (describedType(part.name, passage, reader) ?? part) : part;
      case "cons":
        return { ...part, first: fill(part.first), rest: fill(part.rest) };
      case "tuple":
        return { ...part, items: part.items.map(fill) };
      case "instance":
        if (!part.fields.some((field) => isPlaceholder(field.type))) return part;
        return { ...part, fields: part.fields.map((each) => ({ ...each, type: fill(each.type) })) };
      default:
        return part;
    }
  };
  return fill(type);
}

/** Is `type` a name in lower case, as a field's is? */
export function isPlaceholder(type: DataType): boolean {
  return type.kind === "named" && /^\p{Ll}/u.test(type.name);
}

function describedType(name: string, passage: Passage, reader: TypeReader): DataType | undefined {
  for (const text of [passage.opening, ...passage.lines.map((line) => line.text)]) {
    const sentence = text.replace(/\s+/g, " ");
    for (const { 0: lead, 1: names = "", index } of sentence.matchAll(DESCRIPTION)) {
      if (!names.split(AND).includes(name)) continue;
      try {
        return reader.known(phrasesOf(sentence.slice(index + lead.length))).type;
      } catch (thrown) {
        // "left is the smaller side" interprets the field, and another line may give its type.
        if (!(thrown instanceof Unreadable)) throw thrown;
      }
    }
  }
  return undefined;
}
