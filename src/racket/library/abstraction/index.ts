import type { Table } from "../declare.ts";
import { comprehensions } from "./loops.ts";
import { patternForms } from "./match.ts";
import { typeForms } from "./types.ts";

/** 2htdp/abstraction. */
export const ABSTRACTION_TABLES: readonly Table[] = [comprehensions, patternForms, typeForms];
