/** The values of a running program, how they compare and print, and its errors. */
export { isAlike, isEqual, pairedParts } from "../values/equality.ts";
export { HashTable, ImmutableHash, MutableHash } from "../values/hash.ts";
export {
  car,
  cdr,
  cons,
  DottedPair,
  isList,
  isPair,
  itemsOf,
  lengthOf,
  listFrom,
  Pair,
} from "../values/list.ts";
export { MutablePair } from "../values/mutable-pair.ts";
export { add, divide, isExact, isNumber, type Real } from "../values/numbers/index.ts";
export { arityOf, contractAt, type Primitive } from "../values/primitive.ts";
export { atomText, writeSymbol } from "../values/print/atoms.ts";
export {
  abridged,
  REPL_COLUMNS,
  showResult,
  showResultWithPictures,
  voiceOf,
} from "../values/print/index.ts";
export type { PrintStyle } from "../values/print/style.ts";
export { Halt, Problem, SourceError, type Voice } from "../values/problem.ts";
export {
  arityIncludes,
  exactly,
  generalProcedure,
  Procedure,
  type Result,
} from "../values/procedure.ts";
export { Struct } from "../values/struct.ts";
export { within } from "../values/teaching-equality.ts";
export { Char, charOf, Str, symbolNamed } from "../values/text.ts";
export { Box, Picture, type Value, Vector, VOID } from "../values/value.ts";
