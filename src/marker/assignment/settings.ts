/** What `assignment.toml` may say. docs/assignments.md is its reference. */
import { TomlDate } from "smol-toml";
import * as v from "valibot";
import { LEVELS } from "../../racket/engine/levels.ts";
import { MAX_SEED } from "../../random/index.ts";
import { exampleIn } from "../../recipe/judge/example.ts";
import { isKey } from "../../world/events.ts";
import { rubric } from "../hand/settings.ts";
import { isTimeZone } from "../late/zones.ts";
import { integer, number, readToml, text, yesOrNo } from "../toml.ts";

export const SETTINGS_FILE = "assignment.toml";
const FORMAT = 1;

/** One text stands for a list of one. */
const texts = v.optional(
  v.pipe(
    v.unknown(),
    v.transform((given) => (typeof given === "string" ? [given] : given)),
    v.array(text, "must be a list of texts in quotes"),
  ),
  [],
);

/** A moment, as milliseconds since 1970. */
const moment = v.pipe(
  v.custom<TomlDate>(
    (given) => given instanceof TomlDate && given.isDateTime() && !given.isLocal(),
    "must be a date and time with its UTC offset and no quotes, such as 2030-05-16T11:59:00-04:00",
  ),
  v.transform((date) => date.getTime()),
);

const limits = v.optional(
  v.strictObject({
    steps: v.optional(integer(10_000, 1e12)),
    seconds: v.optional(number(0.1, 3600)),
    megabytes: v.optional(integer(32, 16_384)),
  }),
  {},
);

const common = {
  id: v.pipe(text, v.regex(/^[\w.-]+$/, "must hold only letters, digits, - _ and .")),
  title: v.optional(text),
  file: v.pipe(text, v.regex(/^(?![/.])[^\\]*$/, "must be a path such as bonus/simon.rkt")),
  marks: number(0, 10_000),
  bonus: yesOrNo,
  language: texts,
  forbid: texts,
  "forbid-mutation": yesOrNo,
  review: yesOrNo,
  objectives: v.optional(v.array(integer(1, 1000), "must be a list of numbers"), []),
  "same-file-as": v.optional(text),
  rubric: v.optional(rubric),
  limits,
};

const values = v.pipe(
  texts,
  v.check(
    (codes) => codes.every(exampleIn),
    "must be values made of literals, quotes, cons, list and make-NAME",
  ),
);

/** How a data definition is known. */
const definition = {
  name: v.pipe(texts, v.nonEmpty("is missing")),
  admits: values,
  refuses: values,
};

const RECIPE_PARTS = ["signature", "purpose", "tests", "passing"] as const;

const event = v.union(
  [integer(1, 100_000), v.custom<string>((given) => given === "click" || isKey(given))],
  'must be a number of ticks, a key such as "left" or " ", or "click"',
);

const script = v.strictObject({
  name: text,
  events: v.pipe(v.array(event, "must be a list"), v.nonEmpty("must not be empty")),
  repeat: v.optional(integer(1, 100_000), 1),
  frames: yesOrNo,
});

const problem = v.variant(
  "kind",
  [
    v.strictObject({
      kind: v.optional(v.literal("tests"), "tests"),
      ...common,
      provides: texts,
      "may-provide": texts,
      public: texts,
      release: texts,
      secret: texts,
      weights: v.optional(v.record(v.string(), number(0.01, 1000)), {}),
      drop: texts,
      "or-file": v.optional(common.file),
      find: v.optional(
        v.strictObject({
          "any-file": yesOrNo,
          "any-name": texts,
          signatures: texts,
          examples: texts,
        }),
      ),
    }),
    v.strictObject({ kind: v.literal("loads"), ...common }),
    v.strictObject({
      kind: v.literal("hand"),
      ...common,
      marks: v.optional(v.literal(0, "must go under [problem.rubric]"), 0),
      rubric,
    }),
    v.strictObject({
      kind: v.literal("own-tests"),
      ...common,
      least: v.optional(integer(1, 10_000), 1),
    }),
    v.strictObject({
      kind: v.literal("coverage"),
      ...common,
      target: v.optional(number(0.01, 1), 1),
    }),
    v.strictObject({
      kind: v.literal("bugs"),
      ...common,
      provides: texts,
      right: texts,
      wrong: texts,
      "public-right": texts,
      "public-wrong": texts,
    }),
    v.strictObject({
      kind: v.literal("play"),
      ...common,
      script: v.pipe(
        v.array(script, "must be written [[problem.script]]"),
        v.nonEmpty("must not be empty"),
      ),
    }),
    v.strictObject({
      kind: v.literal("data-definition"),
      ...common,
      ...definition,
      admits: v.pipe(values, v.nonEmpty("is missing")),
    }),
    v.strictObject({ kind: v.literal("template"), ...common, ...definition }),
    v.strictObject({
      kind: v.literal("recipe"),
      ...common,
      least: v.optional(integer(1, 10_000), 1),
      parts: v.optional(
        v.pipe(
          texts,
          v.array(v.picklist(RECIPE_PARTS, `must be one of ${RECIPE_PARTS.join(", ")}`)),
          v.nonEmpty("must not be empty"),
        ),
        RECIPE_PARTS,
      ),
    }),
    v.strictObject({
      kind: v.literal("steps"),
      ...common,
      level: v.optional(v.picklist(LEVELS, `must be one of ${LEVELS.join(", ")}`), "bsl"),
      definitions: v.optional(v.string("must be text in quotes"), ""),
      expression: text,
    }),
    v.strictObject({
      kind: v.literal("transcript"),
      id: common.id,
      title: common.title,
      file: common.file,
      against: texts,
      wrong: texts,
      count: integer(1, 1000),
      rubric: common.rubric,
      limits,
    }),
  ],
  'must be "tests", "loads", "own-tests", "coverage", "bugs", "play", "data-definition", "template", "recipe", "steps", "transcript" or "hand"',
);

const settings = v.strictObject({
  format: v.literal(FORMAT, `must be ${FORMAT}; a later format needs a later posn`),
  title: text,
  objectives: texts,
  seed: v.optional(integer(0, MAX_SEED), 1),
  solution: v.optional(
    v.union([text, v.record(v.string(), text)], "must be a folder's name, or a table of files"),
  ),
  limits,
  deadlines: v.optional(
    v.strictObject({
      due: moment,
      late: v.optional(moment),
      "late-share": v.optional(number(0, 1)),
      "daily-penalty": v.optional(number(0, 1)),
      "lms-closes": yesOrNo,
      zone: v.optional(
        v.pipe(text, v.check(isTimeZone, 'must be a time zone such as "America/Toronto"')),
      ),
    }),
  ),
  course: v.optional(
    v.strictObject({
      opens: v.optional(moment),
      pairs: yesOrNo,
      "release-tokens": v.optional(integer(0, 1000), 3),
      "token-hours": v.optional(number(0, 10_000), 24),
      "release-failures": v.optional(integer(0, 1000), 2),
    }),
    {},
  ),
  extensions: v.optional(
    v.record(v.string(), v.strictObject({ due: moment, late: v.optional(moment) })),
    {},
  ),
  problem: v.pipe(v.array(problem, "must be written [[problem]]"), v.nonEmpty("must not be empty")),
});

const hasItsObjectives = v.check(
  ({ objectives, problem }: v.InferOutput<typeof settings>) =>
    problem.every(
      (each) => !("objectives" in each) || each.objectives.every((at) => at <= objectives.length),
    ),
  "a problem has the number of an objective that is not in the list of objectives",
);

export type Settings = v.InferOutput<typeof settings>;
export type ProblemSettings = Settings["problem"][number];
export type Script = v.InferOutput<typeof script>;

/** The settings that `toml` holds. Throws a `Mistake` that lists all that is wrong with them. */
export function readSettings(toml: string): Settings {
  return readToml(SETTINGS_FILE, toml, v.pipe(settings, hasItsObjectives));
}
