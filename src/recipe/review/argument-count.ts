/** Counts the arguments that a signature lists. */
import { isArrow, type Phrase, wordIn } from "../phrases.ts";
import { isTypeName, type Signature } from "./signatures.ts";

/**
 * How many arguments `signature` lists, unless it can be read as listing `arity` or is not clear.
 * "Natural Number" may be one type or two, and `[X Y]` may introduce type variables.
 */
export function wrongCount({ inputs }: Signature, arity: number): number | undefined {
  const types = inputs?.filter((each) => !/^[,*×x]$/.test(wordIn(each)));
  if (!types?.every((each) => each.kind === "group" || isTypeName(each.text))) return undefined;
  const [first] = types;
  const listed = types.slice(isVariables(first) ? 1 : 0);
  const fewest = listed.filter((each, index) => !mayNotCount(each, listed[index - 1])).length;
  const most = types.length === 1 ? Math.max(1, typesWithin(first).length) : types.length;
  return fewest <= arity && arity <= most ? undefined : listed.length;
}

function isVariables(phrase: Phrase | undefined): boolean {
  return (
    phrase?.kind === "group" &&
    phrase.items.every((each) => /^(?:\p{Lu}\w?|,)$/u.test(wordIn(each)))
  );
}

/** The types in a group such as `(Number, String)`. One type such as `[List-of X]` has none. */
function typesWithin(phrase: Phrase | undefined): readonly Phrase[] {
  if (phrase?.kind !== "group" || phrase.items.some(isArrow)) return [];
  const isOneType = /^(?:(?:ne-?)?list|anyof|maybe)|of$/i.test(wordIn(phrase.items[0]));
  return isOneType ? [] : phrase.items.filter((each) => wordIn(each) !== ",");
}

/** Might `phrase` be part of the type `before` it, a remark on that, or a way to say "nothing"? */
function mayNotCount(phrase: Phrase, before: Phrase | undefined): boolean {
  const words = `${wordIn(before)} ${wordIn(phrase)}`;
  if (/ (?:void|none|nothing|unit)$|of |^(?:natural|real) num/i.test(words)) return true;
  if (/^(?:maybe|positive|negative|non-?negative|non-?empty) /i.test(words)) return true;
  if (phrase.kind === "word") return false;
  const [head] = typesWithin(phrase);
  return phrase.items.length < 2 || (head !== undefined && !isTypeName(wordIn(head)));
}
