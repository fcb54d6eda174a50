import type { Export } from "../declare.ts";
import { escapeEntries } from "./escapes.ts";
import { exnStructures } from "./exn.ts";
import { handlerEntries } from "./handlers.ts";
import { parameterEntries } from "./parameters.ts";
import { promiseEntries } from "./promises.ts";
import { runtimeEntries } from "./runtime.ts";
import { shorthandForms } from "./shorthands.ts";
import { timingEntries } from "./timing.ts";
import { traceEntries } from "./trace.ts";

export const CONTROL_TABLES: readonly (readonly Export[])[] = [
  exnStructures,
  handlerEntries,
  escapeEntries,
  parameterEntries,
  promiseEntries,
  runtimeEntries,
  shorthandForms,
  timingEntries,
  traceEntries,
];
