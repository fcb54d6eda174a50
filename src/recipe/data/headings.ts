/** Finds the comments that are data definitions. */
import type { CommentLine, Paragraph } from "../comments.ts";
import { phrasesOf, wordIn } from "../phrases.ts";
import type { Heading } from "./type.ts";

/** A comment of the form "A Name is ...". */
export interface Passage {
  readonly heading: Heading;
  /** What follows "is" on the first line. */
  readonly opening: string;
  /** The lines after that, up to the next passage. */
  readonly lines: CommentLine[];
  /** Whether it is meant as a data definition, however it goes on. If not, it may be mere prose. */
  readonly isCertain: boolean;
}

const SENTENCE =
  /^(?:(?:data )?def(?:inition)?s? ?: ?)?(?:(an?|the) )?(\S.{0,80}?) (?:is|can be)(?![\w-]) ?/i;
const PRONOUN = /^(?:this|that|it|there|here|what|which|where|who|each|and|or|but|so|an?)$/i;
const NAME = /^[\p{L}\d][\p{L}\d.*+%/_-]*$/u;

/** Where a definition's options start. */
export const ONE_OF =
  /^(?:an? [^,;]{1,40}?,? (?:and|which|that) (?:is|can be) )?(?:either )?(?:(?:an? |any )?one[- ]?of(?: the following(?: \w+)?| these| the(?= ?:))?|either|composed of(?= ?:))(?![\w-]) ?:?/i;
const STRUCTURED = /^(?:an? )?:? ?(?:struct(?:ure)?\b|[([] ?(?:make-|cons |list|anyof ))/i;

export function passagesIn(paragraphs: readonly Paragraph[]): Passage[] {
  const passages: Passage[] = [];
  for (const paragraph of paragraphs) {
    let current: Passage | undefined;
    for (const line of paragraph) {
      const passage = passageAt(line);
      if (passage) passages.push(passage);
      else current?.lines.push(line);
      current = passage ?? current;
    }
  }
  return passages;
}

/** Does a data definition start on `line`? */
export function startsDefinition(line: CommentLine): boolean {
  return passageAt(line)?.isCertain ?? false;
}

function passageAt({ text, span }: CommentLine): Passage | undefined {
  if (!/\s(?:is|can be)/i.test(text)) return undefined;
  const sentence = text.replace(/\s+/g, " ");
  const [start, article, subject] = SENTENCE.exec(sentence) ?? [];
  const names = subject === undefined ? undefined : namesIn(subject);
  if (start === undefined || names === undefined || PRONOUN.test(names.names[0])) return undefined;
  const opening = sentence.slice(start.length);
  const hasArticle = /^an?$/i.test(article ?? "");
  const isCapitalized = /^[\p{Lu}\d]/u.test(names.names[0]) || names.parameters.length > 0;
  const isFormal = ONE_OF.test(opening) || STRUCTURED.test(opening);
  const isCertain = isFormal
    ? hasArticle || (isCapitalized && article === undefined)
    : hasArticle && isCapitalized && /^(?:an? |:|$)/.test(opening);
  // "x is a Number" describes a field, and "Speed is a Number of pixels" may.
  const isPossible = isFormal
    ? /\(make-|one of ?:?$/.test(opening)
    : hasArticle || (isCapitalized && article === undefined && /^(?:an? )?\S+$/.test(opening));
  if (!isCertain && !isPossible) return undefined;
  return { heading: { ...names, span }, opening, lines: [], isCertain };
}

/** Reads `Bullet`, `[Tree X]` or `ListOfRings (LoR)`, whose brackets may also hold the long name. */
function namesIn(subject: string): Omit<Heading, "span"> | undefined {
  const phrases = phrasesOf(subject);
  const last = phrases.at(-1);
  const aside = phrases.length > 1 && last?.kind === "group" ? last.items.map(wordIn) : undefined;
  const main = aside ? phrases.slice(0, -1) : phrases;
  const abbreviations = aside?.length === 1 ? aside.filter((word) => NAME.test(word)) : [];
  const [first] = main;
  if (main.length > 1) {
    // "A list of bullets (LoB) is"
    const [title] = abbreviations;
    return title === undefined ? undefined : { title, names: [title], parameters: [] };
  }
  const [name, ...parameters] = first?.kind === "group" ? first.items.map(wordIn) : [wordIn(first)];
  if (name === undefined || ![name, ...parameters].every((word) => NAME.test(word)))
    return undefined;
  if (first?.kind === "word") return { title: name, names: [name, ...abbreviations], parameters };
  const title = `[${[name, ...parameters].join(" ")}]`;
  if (!parameters.every((word) => /^\p{Lu}/u.test(word))) return undefined;
  // `[List-of String]` has no parameter: it is one particular type.
  return parameters.every((word) => /^(?:\p{Lu}\d?|\p{Lu}{4,})$/u.test(word))
    ? { title, names: [name, ...abbreviations], parameters }
    : { title, names: [title, ...abbreviations], parameters: [] };
}
