import type { Entry } from "../../entry.ts";
import type { Form } from "../../form.ts";
import { basicForms } from "./basics.ts";
import { conditionalForms } from "./conditionals.ts";
import { definitionForms } from "./definitions.ts";
import { functionForms } from "./functions.ts";
import { letForms } from "./let.ts";
import { moduleForms } from "./modules.ts";
import { provideForms } from "./provide.ts";
import { structureForms } from "./structures.ts";

/** The forms of `#lang racket` that others are written in terms of. */
export const racketForms: readonly (Entry & Form)[] = [
  ...basicForms,
  ...definitionForms,
  ...functionForms,
  ...conditionalForms,
  ...letForms,
  ...structureForms,
  ...moduleForms,
  ...provideForms,
];
