import type { Routine } from "../ir.ts";
import { withLoops } from "./loops.ts";
import { withoutRepeatedChecks } from "./struct-checks.ts";
import { unrolled } from "./unrolling.ts";

/** The routines to emit for `routine`. */
export function optimize(routine: Routine): Routine[] {
  return unrolled(withoutRepeatedChecks(withLoops(routine)));
}
