import type { Export } from "../declare.ts";
import { classForms } from "./class-forms.ts";
import { clauseForms } from "./clauses.ts";
import { fieldEntries } from "./fields.ts";
import { genericEntries } from "./generics.ts";
import { interfaceEntries } from "./interfaces.ts";
import { keywordForms } from "./keywords.ts";
import { makingEntries } from "./making.ts";
import { reflectionEntries } from "./reflection.ts";
import { sendingEntries } from "./sending.ts";

/** racket/class. docs/architecture.md explains how a class is compiled. */
export function classLibrary(): Export[] {
  return [
    ...classForms(),
    ...clauseForms(),
    ...keywordForms(),
    ...makingEntries(),
    ...sendingEntries(),
    ...genericEntries(),
    ...fieldEntries(),
    ...interfaceEntries(),
    ...reflectionEntries(),
  ];
}
