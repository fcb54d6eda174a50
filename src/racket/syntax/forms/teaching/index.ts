import type { Entry } from "../../entry.ts";
import type { Form } from "../../form.ts";
import { conditionalForms } from "./conditionals.ts";
import { functionForms } from "./functions.ts";
import { localForms } from "./local.ts";
import { quotationForms } from "./quotation.ts";
import { requireForms } from "./require.ts";
import { structureForms } from "./structures.ts";
import { templateForms } from "./templates.ts";

/** The teaching languages' forms that need no primitive of their own. */
export const teachingForms: readonly (Entry & Form)[] = [
  ...functionForms,
  ...structureForms,
  ...conditionalForms,
  ...localForms,
  ...quotationForms,
  ...requireForms,
  ...templateForms,
];
