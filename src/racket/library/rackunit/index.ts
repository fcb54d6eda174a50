import type { Table } from "../declare.ts";
import { caseEntries } from "./cases.ts";
import { checkEntries } from "./checks.ts";
import { ownCheckEntries } from "./own-checks.ts";
import { runningEntries } from "./running.ts";
import { suiteEntries } from "./suites.ts";

/** rackunit, rackunit/text-ui and rackunit/log. */
export const RACKUNIT_TABLES: readonly Table[] = [
  checkEntries,
  ownCheckEntries,
  caseEntries,
  suiteEntries,
  runningEntries,
];
