/**
 * The programs' own functions trust their arguments. Each folder's `checked.ts` wraps the exported
 * ones in checks, which say what they wanted and what they got. These are the parts that they share.
 */

/** A function like `run`, which first gives its arguments to `check`. */
export function checked<F extends (...args: never[]) => unknown>(
  run: F,
  check: (...args: Parameters<F>) => void,
): F {
  function checkAndRun(...args: Parameters<F>): unknown {
    check(...args);
    return run(...args);
  }
  return Object.defineProperty(checkAndRun, "name", { value: run.name }) as unknown as F;
}

/** An error saying that `subject` must be `wanted`, and is not. */
export function badArgument(subject: string, wanted: string, got: unknown): RangeError {
  return new RangeError(`${subject} must be ${wanted}, but got ${describe(got)}`);
}

/** Throws unless `value` is one of `choices`. */
export function checkChoice(subject: string, choices: readonly string[], value: string): void {
  if (choices.includes(value)) return;
  const wanted = `${choices.slice(0, -1).join(", ")} or ${choices.at(-1)}`;
  throw badArgument(subject, wanted, value);
}

/** Throws unless `value` is an object with all of `fields`. What they hold is not looked at. */
export function checkFields<T extends object>(
  subject: string,
  fields: readonly (keyof T & string)[],
  value: T,
): void {
  const missing = fields.find((field) => value?.[field] === undefined);
  if (missing !== undefined) throw badArgument(subject, `an object with "${missing}"`, value);
}

function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return "an array";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}
