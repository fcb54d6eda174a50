import type { Export } from "../declare.ts";
import { escapeEntries } from "./escapes.ts";
import { exnStructures } from "./exn.ts";
import { handlerEntries } from "./handlers.ts";
import { parameterEntries } from "./parameters.ts";
import { promiseEntries } from "./promises.ts";
import { timingEntries } from "./timing.ts";

export const CONTROL_TABLES: readonly (readonly Export[])[] = [
  exnStructures,
  handlerEntries,
  escapeEntries,
  parameterEntries,
  promiseEntries,
  timingEntries,
];
