/** Finds the data definition that a problem asks for, and tries it on the problem's values. */
import type { Diagnostic } from "../../racket/engine/index.ts";
import { keyOf } from "../data/built-in.ts";
import { type Definitions, readDefinitions } from "../data/definitions.ts";
import { type DataType, type Heading, Unreadable } from "../data/type.ts";
import { isArrow, phrasesOf } from "../phrases.ts";
import { Cases } from "../template/cases.ts";
import type { Writing } from "../writing.ts";
import { Admission } from "./admission.ts";
import { type Answer, every, not } from "./answer.ts";
import { type Example, exampleIn, ingredientsOf } from "./example.ts";

export interface Wanted {
  /** What it may be called. One of another name is taken if it is right. */
  readonly name: readonly string[];
  readonly admits: readonly string[];
  readonly refuses: readonly string[];
}

export interface Found {
  readonly kind: "found";
  readonly heading: Heading;
  readonly definitions: Definitions;
  /** Whether it does as it should with each value of `admits`, and of `refuses`. */
  readonly admitted: readonly Answer[];
  readonly refused: readonly Answer[];
}

/** What stands where a definition or a template may be, but cannot be read. */
export interface Unread extends Diagnostic {
  readonly kind: "unread";
}

const FORM_HINT =
  'Write "A Name is one of:", then a line such as "- (cons Number Name)" for each option.';

/** Gives nothing if the file plainly has no such definition. */
export function findDefinition(writing: Writing, wanted: Wanted): Found | Unread | undefined {
  const { definitions, glossary } = readDefinitions(writing);
  const [admits, refuses] = [wanted.admits, wanted.refuses].map((codes) =>
    codes.map((code) => exampleIn(code) as Example),
  ) as [Example[], Example[]];
  const ingredients = [...new Set(admits.flatMap(ingredientsOf))];
  const structures = [...glossary.declarations.structures.keys(), ...ingredients];
  const admission = new Admission(new Cases(definitions), structures);
  const tried = [...definitions.keys()].map((heading): Found => {
    const type: DataType = { kind: "named", name: "", heading };
    const admitted = admits.map((example) => admission.admits(type, example));
    const refused = refuses.map((example) => not(admission.admits(type, example)));
    return { kind: "found", heading, definitions, admitted, refused };
  });
  const keys = wanted.name.map(keyOf);
  const named = tried.filter(({ heading }) =>
    heading.names.some((name) => keys.includes(keyOf(name))),
  );
  const isRight = (found: Found): boolean => verdictOf(found) === true;
  const isOpen = (found: Found): boolean => verdictOf(found) === undefined;
  if (named.length > 0)
    return readable(named.find(isRight) ?? named.find(isOpen) ?? (named.at(-1) as Found));
  const right = admits.length > 0 ? tried.find(isRight) : undefined;
  if (right) return right;
  // Otherwise, a definition under any name that admits most of the values is taken as their attempt.
  const near = tried
    .filter((found) => 2 * found.admitted.filter((answer) => answer).length > admits.length)
    .sort((a, b) => shareOf(b) - shareOf(a));
  const generic = tried.find((found) => isOpen(found) && found.admitted.includes(true));
  return generic ?? attemptIn(writing, definitions, keys, ingredients) ?? near[0];
}

function verdictOf({ admitted, refused }: Found): Answer {
  return every([...admitted, ...refused]);
}

/** It earns nothing to admit every value, or none. An answer in doubt counts for the student. */
export function shareOf({ admitted, refused }: Found): number {
  const share = (answers: readonly Answer[]): number =>
    1 - answers.filter((answer) => answer === false).length / Math.max(1, answers.length);
  return share(admitted) * share(refused);
}

function readable(found: Found): Found | Unread {
  const body = found.definitions.get(found.heading);
  return body instanceof Unreadable ? unread(found.heading, body) : found;
}

function unread({ title, span }: Heading, { message, hint, span: line }: Unreadable): Unread {
  return {
    kind: "unread",
    message: `the definition of ${title} cannot be read: ${message}`,
    hint,
    span: line ?? span,
  };
}

/** A comment that was not read, but starts with one of the names or builds data from the ingredients. */
function attemptIn(
  { paragraphs, drafts }: Writing,
  definitions: Definitions,
  keys: readonly string[],
  ingredients: readonly string[],
): Unread | undefined {
  const bodies = new Map([...definitions].map((entry) => [entry[0].span.start, entry]));
  const code = new Set(drafts.flatMap(({ lines }) => lines));
  for (const paragraph of paragraphs) {
    let isRead = false;
    for (const line of paragraph.filter((each) => !code.has(each))) {
      const [heading, body] = bodies.get(line.span.start) ?? [];
      if (heading) isRead = !(body instanceof Unreadable);
      if (isRead || phrasesOf(line.text).some(isArrow)) continue;
      if (!looksLikeOne(line.text, keys, ingredients, heading !== undefined)) continue;
      if (heading && body instanceof Unreadable) return unread(heading, body);
      const message = "this comment may be the data definition, but cannot be read as one";
      return { kind: "unread", message, hint: FORM_HINT, span: line.span };
    }
  }
  return undefined;
}

function looksLikeOne(
  text: string,
  keys: readonly string[],
  ingredients: readonly string[],
  isHeading: boolean,
): boolean {
  const [, subject = ""] =
    /^(?:(?:an?|the) )?(.+?)\s*(?::|=|\(|\s(?:is|are|can)\b|\s[-–—]+\s)/i.exec(text) ?? [];
  if (keys.includes(keyOf(subject.replaceAll(" ", "")))) return true;
  const builds =
    (isHeading && /list|one of/i.test(text)) || /[([]\s*(?:cons|list-?of) +[^\s'"\d]/i.test(text);
  return builds && ingredients.some((word) => keyOf(text).includes(keyOf(word)));
}
