import { inspect } from "./inspect.ts";

/** The error for a caller of `who` whose `parameter` is not `expected`. */
export function wrongArgument(
  who: string,
  parameter: string,
  expected: string,
  given: unknown,
): TypeError {
  return new TypeError(`${who}: ${parameter} must be ${expected}, but got ${inspect(given)}`);
}
