/** The errors of `posn/image`, as those of the program that led to them. */
import { ImageError, ImageLimitError } from "../../image/check.ts";
import { failure, Halt } from "./problem.ts";

/** Does `work`, making an error of `posn/image` one of the program. Few get past the contracts. */
export function translating<T>(who: string, work: () => T): T {
  try {
    return work();
  } catch (thrown) {
    throw translated(who, thrown);
  }
}

/** What the program is to see of `thrown`, which came up in `who`. */
export function translated(who: string, thrown: unknown): unknown {
  if (thrown instanceof ImageError) return failure`${who}: ${thrown.message.replace(/^\w+: /, "")}`;
  if (thrown instanceof ImageLimitError) return new Halt("out-of-memory", thrown.message);
  return thrown;
}
