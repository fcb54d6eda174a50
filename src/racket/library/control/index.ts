import type { Table } from "../declare.ts";
import { escapeEntries } from "./escapes.ts";
import { evaluationEntries } from "./evaluation.ts";
import { exnStructures } from "./exn.ts";
import { generatorEntries } from "./generators.ts";
import { handlerEntries } from "./handlers.ts";
import { markEntries } from "./marks.ts";
import { operatorEntries } from "./operators.ts";
import { parameterEntries } from "./parameters.ts";
import { promiseEntries } from "./promises.ts";
import { promptEntries } from "./prompts.ts";
import { runtimeEntries } from "./runtime.ts";
import { sandboxEntries } from "./sandbox.ts";
import { shorthandForms } from "./shorthands.ts";
import { timingEntries } from "./timing.ts";
import { traceEntries } from "./trace.ts";

export const CONTROL_TABLES: readonly Table[] = [
  exnStructures,
  handlerEntries,
  evaluationEntries,
  escapeEntries,
  promptEntries,
  operatorEntries,
  markEntries,
  generatorEntries,
  parameterEntries,
  promiseEntries,
  runtimeEntries,
  sandboxEntries,
  shorthandForms,
  timingEntries,
  traceEntries,
];
