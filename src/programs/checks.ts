/** The argument checks that the programs share. Each says what it wanted and what it got. */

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
