/** Reads a file of settings that staff wrote, and words its mistakes for them. */
import { parse, TomlError } from "smol-toml";
import * as v from "valibot";
import { Mistake } from "./mistake.ts";

export const text = v.pipe(v.string("must be text in quotes"), v.nonEmpty("must not be empty"));
export const yesOrNo = v.optional(v.boolean("must be true or false"), false);

export function number(least: number, most: number): v.GenericSchema<number> {
  const message = `must be a number from ${least} to ${most}`;
  return v.pipe(
    v.number(`${message}, with no quotes`),
    v.minValue(least, message),
    v.maxValue(most, message),
  );
}

export function integer(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(number(least, most), v.integer("must be a whole number"));
}

/** The settings in `toml`, the text of `file`. Throws a `Mistake` that lists all that is wrong. */
export function readToml<Settings>(
  file: string,
  toml: string,
  schema: v.GenericSchema<unknown, Settings>,
): Settings {
  const result = v.safeParse(schema, parseToml(file, toml));
  if (result.success) return result.output;
  throw new Mistake(result.issues.map((issue) => `${file}: ${describe(issue)}`).join("\n"));
}

function parseToml(file: string, toml: string): unknown {
  // The library would take 30 February for a day in March.
  for (const [, day = ""] of toml.replace(/#.*/g, "").matchAll(/= *(\d{4}-\d\d-\d\d)/g)) {
    if (!new Date(day).toJSON()?.startsWith(day))
      throw new Mistake(`${file}: there is no such date as ${day}`);
  }
  try {
    return parse(toml);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const reason = error.message.split("\n", 1)[0]?.replace("Invalid TOML document: ", "");
    throw new Mistake(`${file}:${error.line}: ${reason}\n${error.codeblock.trimEnd()}`);
  }
}

function describe({ path, type, expected, received, message }: v.BaseIssue<unknown>): string {
  const steps = (path ?? []).map(({ key, value }) => {
    if (typeof key !== "number") return `.${String(key)}`;
    const { id } = Object(value);
    return `[${typeof id === "string" ? id : key + 1}]`;
  });
  const place = steps.join("").slice(1);
  if (path === undefined) return message;
  if (expected === "never") return `${place} is not a setting that can go there`;
  if (received === "undefined") return `${place} is missing`;
  return `${place} ${type === "strict_object" || type === "record" ? "must be a table" : message}`;
}
