import type { Export } from "../declare.ts";
import { comprehensions } from "./loops.ts";
import { patternForms } from "./match.ts";
import { typeForms } from "./types.ts";

/** 2htdp/abstraction. */
export const ABSTRACTION_TABLES: readonly (readonly Export[])[] = [
  comprehensions,
  patternForms,
  typeForms,
];
