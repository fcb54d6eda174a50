/**
 * Cuts a comment into words and bracketed groups. Racket's reader cannot: a comment mixes code with
 * prose, apostrophes, `ListOf<Book>` and intervals such as `[0, 10)`.
 */
export type Phrase = Word | Group;

/** A name, a literal, an interval, an arrow or a punctuation mark. */
export interface Word {
  readonly kind: "word";
  readonly text: string;
}

export interface Group {
  readonly kind: "group";
  readonly items: readonly Phrase[];
  /** Whether the text went on as far as its closing bracket. */
  readonly isClosed: boolean;
}

/** No type is longer than this. It also bounds how deep the readers of phrases recurse. */
export const LONGEST_TYPE = 1000;

const BOUND = String.raw`[^\s,()[\]]+`;
const WORD = new RegExp(
  [
    String.raw`"(?:[^"\\]|\\.)*"`,
    String.raw`#\\(?:\w+|\S)`,
    String.raw`'\(\s*\)`,
    // An interval, perhaps attached to a name as in Integer[0, 9].
    String.raw`[A-Za-z]+[[(]${BOUND}, ?${BOUND}[\])]`,
    String.raw`[A-Za-z]+\[[<>]=? ?-?[\d.]+\]`,
    String.raw`[[(]-?[\d.]+, ?-?[\d.]+[\])]`,
    // A name may hold an arrow, as string->list does, and a full stop, as Tree.v2 does.
    String.raw`(?:[^\s()[\]{},;:."|]|\.(?=[\w]))+`,
    String.raw`\.{2,}`,
    String.raw`\S`,
  ].join("|"),
  "gu",
);

/** The phrases at the start of `text`. */
export function phrasesOf(text: string): Phrase[] {
  const outer: Phrase[][] = [];
  let items: Phrase[] = [];
  const close = (isClosed: boolean): void => {
    const group: Group = { kind: "group", items, isClosed };
    items = outer.pop() ?? [];
    items.push(group);
  };
  for (const word of withSquareBrackets(text.slice(0, LONGEST_TYPE)).match(WORD) ?? []) {
    if (/^[([{]$/.test(word)) {
      outer.push(items);
      items = [];
    } else if (/^[)\]}]$/.test(word) && outer.length > 0) {
      close(true);
    } else {
      items.push({ kind: "word", text: word });
    }
  }
  while (outer.length > 0) close(false);
  return items;
}

/** `text` with each `Name<X>` written as `[Name X]`. */
function withSquareBrackets(text: string): string {
  if (!text.includes("<")) return text;
  const rewritten = text.replace(/(?<![\w-])([A-Za-z][\w-]*)<([\w\s,[\]-]+)>/g, "[$1 $2]");
  return rewritten === text ? text : withSquareBrackets(rewritten);
}

/** The text of `phrase` if it is a word, and otherwise the empty string. */
export function wordIn(phrase: Phrase | undefined): string {
  return phrase?.kind === "word" ? phrase.text : "";
}

/** Does `text` stop inside a bracket? */
export function isOpen(text: string): boolean {
  const last = phrasesOf(text).at(-1);
  return last?.kind === "group" && !last.isClosed;
}

/** Is `phrase` the arrow of a signature? */
export function isArrow(phrase: Phrase): boolean {
  return /^(?:[-–—=]+>|[→⟶⇒])$/.test(wordIn(phrase));
}
