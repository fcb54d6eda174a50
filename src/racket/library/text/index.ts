import type { Table } from "../declare.ts";
import { bytesPrimitives } from "./bytes.ts";
import { characterPrimitives } from "./characters.ts";
import { encodingPrimitives } from "./encodings.ts";
import { errorPrimitives } from "./errors.ts";
import { formattingPrimitives } from "./formatting.ts";
import { integerBytesPrimitives } from "./integer-bytes.ts";
import { casePrimitives } from "./letter-case.ts";
import { numeralPrimitives } from "./numerals.ts";
import { orderPrimitives } from "./order.ts";
import { regexpMakers } from "./regexps/making.ts";
import { regexpMatchers } from "./regexps/matching.ts";
import { regexpReplacers } from "./regexps/replacing.ts";
import { splittingPrimitives } from "./splitting.ts";
import { stringMutators } from "./string-mutation.ts";
import { stringPrimitives } from "./strings.ts";
import { symbolPrimitives } from "./symbols.ts";
import { teachingPrimitives } from "./teaching.ts";

/** Strings, characters, symbols, byte strings, regular expressions, `format` and `error`. */
export const TEXT_TABLES: readonly Table[] = [
  stringPrimitives,
  teachingPrimitives,
  stringMutators,
  characterPrimitives,
  casePrimitives,
  orderPrimitives,
  symbolPrimitives,
  formattingPrimitives,
  errorPrimitives,
  bytesPrimitives,
  integerBytesPrimitives,
  encodingPrimitives,
  splittingPrimitives,
  numeralPrimitives,
  regexpMakers,
  regexpMatchers,
  regexpReplacers,
];
