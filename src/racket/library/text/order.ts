/** Comparisons of strings, characters, symbols, keywords and byte strings: all by code point. */

import type { Entry } from "../../syntax/entry.ts";
import { decodeLatin1 } from "../../values/bytes.ts";
import { type Contract, converted } from "../../values/contract.ts";
import { compareText } from "../../values/text.ts";
import { char, string, text } from "../contracts.ts";
import { type Export, primitive } from "../declare.ts";
import { EVERYWHERE, FROM_ISL } from "../homes.ts";
import { inChain } from "../numbers/comparison.ts";
import { byteString, charText, symbolName } from "./contracts.ts";
import { foldCharacter, foldText } from "./letter-case.ts";
import { keywordName } from "./symbols.ts";

interface Relation {
  readonly sign: string;
  readonly words: string;
  readonly holds: (a: string, b: string) => boolean;
}

const EQUAL: Relation = { sign: "=", words: "the same", holds: (a, b) => a === b };
const LESS: Relation = {
  sign: "<",
  words: "in strictly rising order",
  holds: (a, b) => compareText(a, b) < 0,
};
const GREATER: Relation = {
  sign: ">",
  words: "in strictly falling order",
  holds: (a, b) => compareText(a, b) > 0,
};
const RELATIONS: readonly Relation[] = [
  EQUAL,
  LESS,
  GREATER,
  { sign: "<=", words: "in rising order, ties allowed", holds: (a, b) => compareText(a, b) <= 0 },
  { sign: ">=", words: "in falling order, ties allowed", holds: (a, b) => compareText(a, b) >= 0 },
];

/** Values that are compared through a text. */
interface Ordered {
  readonly prefix: string;
  readonly plural: string;
  readonly key: Contract<string>;
  /** How to write the value for a letter, in examples. */
  readonly literal: (letter: string) => string;
}

const STRINGS: Ordered = {
  prefix: "string",
  plural: "strings",
  key: text,
  literal: (letter) => `"${letter}"`,
};
const CHARACTERS: Ordered = {
  prefix: "char",
  plural: "characters",
  key: charText,
  literal: (letter) => `#\\${letter}`,
};
const SYMBOLS: Ordered = {
  prefix: "symbol",
  plural: "symbols",
  key: symbolName,
  literal: (letter) => `'${letter}`,
};
const KEYWORDS: Ordered = {
  prefix: "keyword",
  plural: "keywords",
  key: keywordName,
  literal: (letter) => `'#:${letter}`,
};
const BYTE_STRINGS: Ordered = {
  prefix: "bytes",
  plural: "byte strings",
  key: converted(byteString, ({ bytes }) => decodeLatin1(bytes)),
  literal: (letter) => `#"${letter}"`,
};

function ignoringCase(ordered: Ordered, key: Contract<string>): Ordered {
  const plural = `${ordered.plural}, whatever their case,`;
  return { ...ordered, prefix: `${ordered.prefix}-ci`, plural, key };
}

const FOLDED_STRINGS = ignoringCase(
  STRINGS,
  converted(string, (str) => foldText(str.text)),
);
const FOLDED_CHARACTERS = ignoringCase(
  CHARACTERS,
  converted(char, (character) => foldCharacter(character.text)),
);

function describe(
  { prefix, plural, literal }: Ordered,
  { sign, words, holds }: Relation,
  libraries: Export["in"],
): Entry {
  const name = `${prefix}${sign}?`;
  const answer = String(holds("a", "b"));
  return {
    name,
    in: libraries,
    doc: `Are the ${plural} ${words}?`,
    example: [
      `(${name} ${literal("a")} ${literal("b")})`,
      `#${libraries === "racket/base" ? answer[0] : answer}`,
    ],
  };
}

/** The comparison of exactly two values, as the first levels have it. */
function ofTwo(ordered: Ordered, relation: Relation): Export {
  const { key } = ordered;
  return primitive({
    ...describe(ordered, relation, "bsl"),
    params: [key, key],
    run: relation.holds,
  });
}

function ofMany(ordered: Ordered, relation: Relation, libraries: Export["in"]): Export {
  const { holds } = relation;
  return primitive({
    ...describe(ordered, relation, libraries),
    params: [ordered.key],
    rest: ordered.key,
    run: (first, others) => inChain(holds, first, others),
    binary: holds,
  });
}

export const orderPrimitives = (): Export[] => [
  ...RELATIONS.flatMap((relation) => [
    ofTwo(STRINGS, relation),
    ofTwo(FOLDED_STRINGS, relation),
    ofMany(STRINGS, relation, FROM_ISL),
    ofMany(FOLDED_STRINGS, relation, FROM_ISL),
    ofMany(CHARACTERS, relation, EVERYWHERE),
    ofMany(FOLDED_CHARACTERS, relation, EVERYWHERE),
  ]),
  ofMany(SYMBOLS, LESS, "racket/base"),
  ofMany(KEYWORDS, LESS, "racket/base"),
  ...[EQUAL, LESS, GREATER].map((relation) => ofMany(BYTE_STRINGS, relation, "racket/base")),
];
