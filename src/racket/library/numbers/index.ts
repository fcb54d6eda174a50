import type { Table } from "../declare.ts";
import { anglePrimitives } from "./angles.ts";
import { arithmeticPrimitives } from "./arithmetic.ts";
import { bitPrimitives } from "./bits.ts";
import { clockPrimitives } from "./clock.ts";
import { comparisonPrimitives } from "./comparison.ts";
import { datePrimitives } from "./dates.ts";
import { divisionPrimitives } from "./division.ts";
import { fixnumPrimitives } from "./fixnums.ts";
import { flonumPrimitives } from "./flonums.ts";
import { powerPrimitives } from "./powers.ts";
import { predicatePrimitives } from "./predicates.ts";
import { randomPrimitives } from "./random.ts";
import { roundingPrimitives } from "./rounding.ts";
import { numberTextPrimitives } from "./text.ts";

/** Every built-in name that is about numbers. */
export const NUMBER_TABLES: readonly Table[] = [
  arithmeticPrimitives,
  comparisonPrimitives,
  predicatePrimitives,
  divisionPrimitives,
  roundingPrimitives,
  powerPrimitives,
  anglePrimitives,
  numberTextPrimitives,
  randomPrimitives,
  clockPrimitives,
  datePrimitives,
  bitPrimitives,
  flonumPrimitives,
  fixnumPrimitives,
];
