import type { Export } from "../declare.ts";
import { choiceForms } from "./choices.ts";
import { datatypeForms } from "./datatype.ts";
import { effectForms } from "./effects.ts";
import { sharedForms } from "./shared.ts";

/** The forms that only Advanced Student has. */
export const ADVANCED_TABLES: readonly (readonly Export[])[] = [
  effectForms,
  choiceForms,
  sharedForms,
  datatypeForms,
];
