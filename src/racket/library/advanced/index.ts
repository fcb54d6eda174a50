import type { Table } from "../declare.ts";
import { choiceForms } from "./choices.ts";
import { datatypeForms } from "./datatype.ts";
import { effectForms } from "./effects.ts";
import { sharedForms } from "./shared.ts";
import { waitingForms } from "./waiting.ts";

/** The forms that only Advanced Student has, and Intermediate Student's `time`. */
export const ADVANCED_TABLES: readonly Table[] = [
  effectForms,
  choiceForms,
  sharedForms,
  datatypeForms,
  waitingForms,
];
