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
  if (thrown instanceof ImageError) return failure`${reworded(who, thrown)}`;
  if (thrown instanceof ImageLimitError) return new Halt("out-of-memory", reworded(who, thrown));
  return thrown;
}

/** The message of `error`, with Racket's names in place of TypeScript's. */
function reworded(who: string, { message }: Error): string {
  const complaint = message.replace(/^\w+: /, "");
  const hyphenated = (name: string): string => name.replace(/[A-Z]/g, "-$&").toLowerCase();
  return `${who}: ${complaint.replace(/^[a-z]+[A-Z]\w*/, hyphenated)}`;
}
