import type { Table } from "../declare.ts";
import { caseForms } from "./case-forms.ts";
import { macroDefinitionForms } from "./definitions.ts";
import { extensionEntries } from "./extensions.ts";
import { helperPrimitives } from "./helpers.ts";
import { liftPrimitives } from "./lifts.ts";
import { localPrimitives } from "./local.ts";
import { syntaxObjectPrimitives } from "./objects.ts";
import { classEntries } from "./parse/classes.ts";
import { parseDefinitionForms, parseForms } from "./parse/forms.ts";
import { patternKeywords } from "./parse/keywords.ts";
import { splicingForms } from "./splicing.ts";
import { structInfoPrimitives } from "./struct-info.ts";
import { templateForms } from "./template-forms.ts";
import { testingForms } from "./testing.ts";

/** Macros, and the syntax objects that they work on. docs/architecture.md explains expansion. */
export const MACRO_TABLES: readonly Table[] = [
  macroDefinitionForms,
  caseForms,
  templateForms,
  syntaxObjectPrimitives,
  localPrimitives,
  liftPrimitives,
  extensionEntries,
  helperPrimitives,
  parseForms,
  classEntries,
  patternKeywords,
  parseDefinitionForms,
  testingForms,
  splicingForms,
  structInfoPrimitives,
];
