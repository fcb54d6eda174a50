/** Hash tables and sets: `new MutableHash(BY_EQUAL)`, `new ImmutableHash(BY_EQ).with(key, value)`. */
import { isEq, isEqual, isEqv } from "./equality.ts";
import { equalCode, eqvCode } from "./hashing/code.ts";
import type { KeyRule } from "./hashing/table.ts";
import { isNumber } from "./numbers/index.ts";
import { Char, Keyword, Str } from "./text.ts";
import type { Value } from "./value.ts";

export { type HashEntry, HashSet, HashTable, type KeyRule, MutableHash } from "./hashing/table.ts";
export { ImmutableHash } from "./hashing/trie.ts";

/** Keeps a code within the integers that JavaScript stores without boxing. */
const SMALL = 2 ** 30 - 1;

function equalSlot(key: Value): unknown {
  if (typeof key !== "object") return key;
  return key instanceof Str ? key.text : equalCode(key) & SMALL;
}

function eqvSlot(key: Value): unknown {
  if (typeof key !== "object") return key;
  const goesByContent = key instanceof Char || key instanceof Keyword || isNumber(key);
  return goesByContent ? eqvCode(key) & SMALL : key;
}

export const BY_EQUAL: KeyRule = {
  suffix: "",
  same: isEqual,
  codeOf: equalCode,
  slotOf: equalSlot,
};
export const BY_EQV: KeyRule = { suffix: "eqv", same: isEqv, codeOf: eqvCode, slotOf: eqvSlot };
export const BY_EQ: KeyRule = { suffix: "eq", same: isEq, codeOf: eqvCode, slotOf: eqvSlot };
