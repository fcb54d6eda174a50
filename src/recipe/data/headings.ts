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

const SENTENCE = inSequence(
  /^(?:(?:data )?def(?:inition)?s? ?: ?|where )?/, // a label
  /(?:(an?|the) )?(\S.{0,80}?)/, // the article and the subject
  /(?:, [^,]{1,40},)?/, // "A Nat, or natural number, is"
  / (?:which )?(?:is(?: represented (?:as|by)(?= an? (?:struct|[([])| [([]))?|can be|falls into)/,
  /(?![\w-]) ?/,
);
const NEXT_DEFINITION = /[;.,] +(?:(?:and|where) )?(?=[Aa]n? \p{Lu}\S* is )/u;
/** "Row = [List-of Cell]" */
const EQUATION =
  /^(\p{Lu}[\w-]{2,}) (?:::?)?= (?=[([](?:make-|cons |[Ll]ist)|empty\b|'\(\)|one of)/u;
const PRONOUN = /^(?:this|that|it|there|here|what|which|where|who|each|and|or|but|so|an?)$/i;
/** One word, which may be an interval such as `Natural[0, 10]`. */
const ONE_TYPE = /^(?:an? )?(?:\S+|\w+[[(][^\s,]+, \S+[\])].*|\w+\[[<>]=? \S+\].*)$/;
const MOST_WORDS = 5;
const NAME = /^[\p{L}\d][\p{L}\d.*+%/_-]*$/u;

/** Where a definition's options start. */
export const ONE_OF = inSequence(
  /^(?:[^,;]{1,40}?,? (?:and|which|that) (?:is|can be) )?/, // "a String and is one of"
  /(?:(?:an? )?\w+ (?=one of)|\.{3} )?/, // "a String one of", "either one of"
  /(?:one[- ]?of|either|composed of(?= ?:))/,
  /(?: the following(?: \w+)?| these| the(?= ?:))?(?![\w-]) ?:?/,
);
/** A dash that touches a digit is a minus sign. */
export const BULLET = /^(?:[-–—]{2,}|[-+](?!\d)|[–—*•·⋆◦|]|\d+[.)](?=\s))\s*/;
/** The start of a type that has parts. */
export const COMPOUND = /^(?:an? )?[([]\s*(?:make-|cons\s|list|anyof\s|add1\s)/i;

/** The pattern that matches `parts` one after another, in any case. */
function inSequence(...parts: readonly RegExp[]): RegExp {
  return new RegExp(parts.map(({ source }) => source).join(""), "i");
}

/** The passages of `paragraphs`, in order. */
export function passagesIn(paragraphs: readonly Paragraph[]): Passage[] {
  const passages: Passage[] = [];
  let current: Passage | undefined;
  for (const paragraph of paragraphs) {
    if (current && !goesOnWith(current, paragraph)) current = undefined;
    for (const line of paragraph.flatMap(sentencesOf)) {
      const passage = passageAt(line);
      if (passage) passages.push(passage);
      else current?.lines.push(line);
      current = passage ?? current;
    }
  }
  return passages;
}

/** Several definitions may share a line: "A Row is a list of Cells; a Cell is a Number". */
function sentencesOf(line: CommentLine): CommentLine[] {
  const sentences = line.text.split(NEXT_DEFINITION).map((text) => ({ ...line, text }));
  return sentences.length > 1 && sentences.every(startsDefinition) ? sentences : [line];
}

/**
 * Does the paragraph continue this definition? Options may follow a blank line or a
 * `define-struct`, but not prose.
 */
function goesOnWith({ lines }: Passage, [first]: Paragraph): boolean {
  const isOption = (text = ""): boolean =>
    (BULLET.test(text) && /\w|\(/.test(text)) || COMPOUND.test(text);
  const last = lines.at(-1);
  if (last === undefined) return isOption(first?.text);
  const bullet = BULLET.exec(last.text)?.[0];
  return (
    bullet !== undefined && isOption(first?.text) && BULLET.exec(first?.text ?? "")?.[0] === bullet
  );
}

/** Does a data definition start on `line`? */
export function startsDefinition(line: CommentLine): boolean {
  return passageAt(line)?.isCertain ?? false;
}

function passageAt({ text, span }: CommentLine): Passage | undefined {
  if (!/\s(?:is|can be|falls into|:*=)/i.test(text)) return undefined;
  const sentence = text.replace(/\s+/g, " ").replace(EQUATION, "A $1 is ");
  const [start, article = "", subject] = SENTENCE.exec(sentence) ?? [];
  if (start === undefined || subject === undefined) return undefined;
  const opening = sentence.slice(start.length);
  const isFormal = ONE_OF.test(opening) || COMPOUND.test(opening) || /^an? struct/i.test(opening);
  if (!isFormal && / which /.test(start)) return undefined;
  const hasArticle = /^an?$/i.test(article);
  const names = namesIn(subject, isFormal && hasArticle);
  if (names === undefined || PRONOUN.test(names.title)) return undefined;
  const isCapitalized = /^[\p{Lu}\d[]/u.test(names.title) && article.length < "the".length;
  const isTerse = /^(?:an? )?(?:[\p{Lu}\d'`[(.]\S*)?$/u.test(opening);
  const isCertain = isFormal
    ? hasArticle || isCapitalized
    : hasArticle &&
      isCapitalized &&
      (isTerse || /^(?:an?\b|[:'`]|(?:empty|#?false) (?:or|\|) )/.test(opening));
  // "x is a Number" describes a field. "Speed is a Number of pixels" might define a type.
  const isPossible = isFormal
    ? /\(make-|one of ?:?$/.test(opening)
    : hasArticle || (isCapitalized && ONE_TYPE.test(opening));
  if (!isCertain && !isPossible) return undefined;
  return { heading: { ...names, span }, opening, lines: [], isCertain };
}

/** Reads `Bullet`, `[Tree X]` or `ListOfRings (LoR)`, whose brackets may also hold the long name. */
function namesIn(subject: string, mayBeWords: boolean): Omit<Heading, "span"> | undefined {
  const phrases = phrasesOf(subject);
  const last = phrases.at(-1);
  const aside = phrases.length > 1 && last?.kind === "group" ? last.items.map(wordIn) : undefined;
  const main = aside ? phrases.slice(0, -1) : phrases;
  const abbreviations = aside?.length === 1 ? aside.filter((word) => NAME.test(word)) : [];
  const [first] = main;
  const words = (main.length === 1 && first?.kind === "group" ? first.items : main).map(wordIn);
  const [name = "", ...parameters] = words;
  if (words.length === 0 || !words.every((word) => NAME.test(word))) return undefined;
  if (words.length === 1) return { title: name, names: [name, ...abbreviations], parameters };
  if (first?.kind === "group" && parameters.every((word) => /^\p{Lu}/u.test(word))) {
    const title = `[${words.join(" ")}]`;
    // `[List-of String]` has no parameter: it is one particular type.
    return parameters.every((word) => /^(?:\p{Lu}\d?|\p{Lu}{4,})$/u.test(word))
      ? { title, names: [name, ...abbreviations], parameters }
      : { title, names: [title, ...abbreviations], parameters: [] };
  }
  // "A list of bullets (LoB) is"
  const joined = words.join("-");
  const title = abbreviations[0] ?? (mayBeWords && words.length <= MOST_WORDS ? joined : undefined);
  return title === undefined ? undefined : { title, names: [title, joined], parameters: [] };
}
