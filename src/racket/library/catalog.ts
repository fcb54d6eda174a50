import { racketForms } from "../syntax/forms/racket/index.ts";
import { teachingForms } from "../syntax/forms/teaching/index.ts";
import { ABSTRACTION_TABLES } from "./abstraction/index.ts";
import { ADVANCED_TABLES } from "./advanced/index.ts";
import { BASIC_TABLES } from "./basics/index.ts";
import { checkForms } from "./checks/checks.ts";
import { testEngineExports } from "./checks/engine.ts";
import { classLibrary } from "./classes/index.ts";
import { COLLECTION_TABLES } from "./collections/index.ts";
import { CONTRACT_TABLES } from "./contract-system/index.ts";
import { CONTROL_TABLES } from "./control/index.ts";
import { type Export, entriesOf, type Table } from "./declare.ts";
import { FUNCTION_TABLES } from "./functions/index.ts";
import { HANDOUT_TABLES } from "./handouts/index.ts";
import { IMAGE_TABLES } from "./image/index.ts";
import { IO_TABLES } from "./io/index.ts";
import { LIST_TABLES } from "./lists/index.ts";
import { LOOP_TABLES } from "./loops/index.ts";
import { MACRO_TABLES } from "./macros/index.ts";
import { matchForms } from "./match/index.ts";
import { calendarLibrary } from "./numbers/calendar.ts";
import { NUMBER_TABLES } from "./numbers/index.ts";
import { builtInProperties } from "./properties/built-in.ts";
import { genericLibrary } from "./properties/generics.ts";
import { typeEntries } from "./properties/types.ts";
import { RACKUNIT_TABLES } from "./rackunit/index.ts";
import { SIGNATURE_TABLES } from "./signatures/index.ts";
import { STREAM_TABLES } from "./streams/index.ts";
import { FILE_TEACHPACK_TABLES } from "./teachpacks/index.ts";
import { designTags } from "./teachpacks/tags.ts";
import { TEXT_TABLES } from "./text/index.ts";
import { mutableTreelistLibrary, treelistLibrary } from "./treelists/index.ts";
import { UNIVERSE_TABLES } from "./universe/index.ts";
import { WATCH_TABLES } from "./watch/index.ts";

/** The built-in names, in tables by topic. Each entry says which libraries provide it. */
export const TABLES: readonly Table[] = [
  () => teachingForms,
  checkForms,
  testEngineExports,
  ...ADVANCED_TABLES,
  ...SIGNATURE_TABLES,
  ...ABSTRACTION_TABLES,
  () => racketForms,
  matchForms,
  ...MACRO_TABLES,
  ...LOOP_TABLES,
  ...STREAM_TABLES,
  ...CONTROL_TABLES,
  builtInProperties,
  typeEntries,
  ...RACKUNIT_TABLES,
  ...CONTRACT_TABLES,
  ...BASIC_TABLES,
  ...LIST_TABLES,
  ...FUNCTION_TABLES,
  ...COLLECTION_TABLES,
  ...NUMBER_TABLES,
  ...TEXT_TABLES,
  ...IO_TABLES,
  ...FILE_TEACHPACK_TABLES,
  ...IMAGE_TABLES,
  ...UNIVERSE_TABLES,
  ...HANDOUT_TABLES,
  ...WATCH_TABLES,
  treelistLibrary,
  mutableTreelistLibrary,
  classLibrary,
  calendarLibrary,
  genericLibrary,
  designTags,
];

export function allEntries(): Export[] {
  return TABLES.flatMap(entriesOf);
}
