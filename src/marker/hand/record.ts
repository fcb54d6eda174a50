/** What is stored of marking by hand. A record is never changed: a later one replaces it. */
import * as v from "valibot";
import { Mistake } from "../mistake.ts";

export const VERSION = 1;
export const LONGEST_TEXT = 5000;
export const MOST_WORTH = 10_000;

const name = v.pipe(v.string(), v.nonEmpty());
const words = v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(LONGEST_TEXT));
const worth = v.pipe(v.number(), v.minValue(-MOST_WORTH), v.maxValue(MOST_WORTH));
const positive = v.pipe(v.number(), v.integer(), v.minValue(1));

/** All that a marker says of one answer. */
export const judgment = v.object({
  /** How many times each item of the rubric is given, by its id. */
  items: v.array(v.object({ id: name, count: v.pipe(positive, v.maxValue(1000)) })),
  comments: v.array(
    v.object({
      text: words,
      worth,
      file: v.optional(name),
      line: v.optional(positive),
      /** The marker from whose copy of the source it came. */
      imported: v.optional(name),
    }),
  ),
  /** `before` is what posn itself gave at the time. */
  override: v.optional(
    v.object({ marks: v.pipe(worth, v.minValue(0)), reason: words, before: v.number() }),
  ),
  /** Reasons to look, which the marker has looked into. */
  settled: v.array(v.string()),
  done: v.boolean(),
});

const common = {
  version: v.literal(VERSION),
  revision: name,
  /** The revisions that the marker had in sight. */
  replaces: v.array(name),
  marker: name,
  time: v.pipe(v.string(), v.isoTimestamp()),
  problem: name,
};

const handMark = v.object({
  kind: v.literal("mark"),
  ...common,
  submission: name,
  /** The keys of its students. */
  students: v.array(v.string()),
  work: v.object({ files: v.array(v.string()), fingerprint: v.string() }),
  judgment,
});

export const wording = v.object({ text: words, worth });

/** A change to an item of a rubric, or a new item. */
const itemEdit = v.object({
  kind: v.literal("item"),
  ...common,
  id: name,
  ...wording.entries,
  /** What the assignment said of the item at the time, if it had it. */
  written: v.optional(wording),
});

export const handRecord = v.variant("kind", [handMark, itemEdit]);

export type Judgment = v.InferOutput<typeof judgment>;
export type HandMark = v.InferOutput<typeof handMark>;
export type ItemEdit = v.InferOutput<typeof itemEdit>;
export type HandRecord = HandMark | ItemEdit;

/** Who is marking, and when, in milliseconds since 1970. */
export interface Sitting {
  readonly marker: string;
  readonly now: number;
}

/** What each new record starts with. */
export function stampOf(
  { marker, now }: Sitting,
  problem: string,
  replaced: readonly HandRecord[],
): Pick<HandRecord, keyof typeof common> {
  return {
    version: VERSION,
    revision: crypto.randomUUID(),
    replaces: replaced.map(({ revision }) => revision),
    marker,
    time: new Date(now).toISOString(),
    problem,
  };
}

/** Text that is not even JSON. */
export class Damage extends Mistake {}

/** The record that `json` holds. Throws a `Mistake` if it is damaged, or is of a later version. */
export function readRecord(json: string): HandRecord {
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch {
    throw new Damage("this is not a hand mark, since it is not JSON");
  }
  if (Object(data).version > VERSION) throw new Mistake("this hand mark needs a later posn");
  const { success, output, issues } = v.safeParse(handRecord, data);
  if (success) return output;
  throw new Mistake(`this hand mark has a wrong ${v.getDotPath(issues[0]) ?? "form"}`);
}
