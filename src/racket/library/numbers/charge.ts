import type { Machine } from "../../runtime/machine.ts";
import type { Num } from "../../values/numbers/index.ts";
import { roughBytes } from "../../values/numbers/size.ts";

/** `n`, once the run has paid for it. A loop over huge numbers then meets its limits in time. */
export function charged<T extends Num>(machine: Machine, n: T): T {
  const bytes = roughBytes(n);
  if (bytes > 0) machine.allocate(bytes);
  return n;
}
