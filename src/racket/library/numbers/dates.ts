/** Racket's `date` structure: a moment, as a calendar and a clock show it. */

import type { Entry } from "../../syntax/entry.ts";
import { blaming, type Contract } from "../../values/contract.ts";
import { floor, multiply, type Real, subtract, toDouble } from "../../values/numbers/index.ts";
import type { Primitive } from "../../values/primitive.ts";
import { failure } from "../../values/problem.ts";
import { type Struct, StructType } from "../../values/struct.ts";
import { Str } from "../../values/text.ts";
import type { Value } from "../../values/value.ts";
import { anything, boolean } from "../contracts.ts";
import { type Export, primitive } from "../declare.ts";
import { BuiltInStructure } from "../structure.ts";
import { exactInteger, integerIn, real } from "./contracts.ts";
import { exactPart } from "./rounding.ts";

/** The numbers in a date. `offset` is the seconds that its zone is ahead of UTC. */
export type Moment = Readonly<
  Record<"second" | "minute" | "hour" | "day" | "month" | "year" | "weekDay" | "offset", number>
>;

export const DATE: StructType = new StructType({
  name: "date",
  fields: [
    "second",
    "minute",
    "hour",
    "day",
    "month",
    "year",
    "week-day",
    "year-day",
    "dst?",
    "time-zone-offset",
  ],
  transparent: true,
});

export const FULL_DATE: StructType = new StructType(
  { name: "date*", fields: ["nanosecond", "time-zone-name"], transparent: true },
  DATE,
);

export const MILLISECONDS_PER_DAY: number = 24 * 60 * 60 * 1000;

/** The date that is `seconds` after the start of 1970, in the computer's time zone or in UTC. */
export function dateAt(seconds: Real, isLocal: boolean): Struct {
  const exact = exactPart(seconds);
  const whole = floor(exact);
  const moment = new Date(toDouble(whole) * 1000);
  if (Number.isNaN(moment.getTime())) {
    throw failure`seconds->date: integer is out-of-range\n  integer: ${seconds}`;
  }
  const offset = isLocal ? offsetAt(moment) : 0;
  const shown = new Date(moment.getTime() + offset * 1000);
  const newYear = new Date(shown).setUTCMonth(0, 1);
  return FULL_DATE.make(
    shown.getUTCSeconds(),
    shown.getUTCMinutes(),
    shown.getUTCHours(),
    shown.getUTCDate(),
    shown.getUTCMonth() + 1,
    shown.getUTCFullYear(),
    shown.getUTCDay(),
    (shown.getTime() - newYear) / MILLISECONDS_PER_DAY,
    isLocal && isSummerTime(moment),
    offset,
    floor(multiply(subtract(exact, whole), 1e9)),
    new Str(isLocal ? zoneNameAt(moment) : "UTC", false),
  );
}

/** The seconds that local time is ahead of UTC. */
function offsetAt(moment: Date): number {
  return 0 - Math.round(moment.getTimezoneOffset() * 60);
}

function isSummerTime(moment: Date): boolean {
  const year = moment.getFullYear();
  return offsetAt(moment) > Math.min(offsetAt(new Date(year, 0)), offsetAt(new Date(year, 6)));
}

function zoneNameAt(moment: Date): string {
  const parts = new Intl.DateTimeFormat("en-US", { timeZoneName: "short" }).formatToParts(moment);
  return parts.find(({ type }) => type === "timeZoneName")?.value as string;
}

/** An error names the structure, by whichever name it was made. */
const FIELDS: readonly Contract<Value>[] = [
  integerIn(0, 60),
  integerIn(0, 59),
  integerIn(0, 23),
  integerIn(1, 31),
  integerIn(1, 12),
  exactInteger,
  integerIn(0, 6),
  integerIn(0, 365),
  boolean,
  exactInteger,
].map((field) => blaming<Value>("date", field));

function maker(name: string): Primitive & Entry {
  return primitive({
    name,
    in: "racket/base",
    doc: `The date with this ${DATE.shape.fields.join(", ")}.`,
    example: [`(date-year (${name} 0 30 9 2 1 2027 6 1 #f 0))`, "2027"],
    params: FIELDS,
    run: (...fields) => DATE.make(...fields),
  });
}

export const SAMPLE_DATE = "(seconds->date 1000000000 #f)";

const date = new BuiltInStructure("racket/base", DATE, {
  expression: SAMPLE_DATE,
  fields: ["40", "46", "1", "9", "9", "2001", "0", "251", "#f", "0"],
});
const fullDate = new BuiltInStructure("racket/base", FULL_DATE, {
  expression: SAMPLE_DATE,
  fields: ["0", '"UTC"'],
});

export const datePrimitives = (): Export[] => [
  primitive({
    name: "seconds->date",
    in: "racket/base",
    doc: "The date this many seconds after the start of 1970: in local time or, given #f, in UTC.",
    example: [`(date-year ${SAMPLE_DATE})`, "2001"],
    params: [real],
    optional: [anything],
    run: (seconds, isLocal) => dateAt(seconds, isLocal !== false),
  }),
  date.name(maker("date"), { constructs: true }),
  maker("make-date"),
  ...date.readers,
  ...fullDate.readers,
];
