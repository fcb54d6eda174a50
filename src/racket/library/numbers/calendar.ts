/** racket/date: dates as seconds and as text. */
import { contract, converted } from "../../values/contract.ts";
import { add, divide, type Real, toDouble } from "../../values/numbers/index.ts";
import { RacketError, says } from "../../values/problem.ts";
import { instanceOf, type Struct } from "../../values/struct.ts";
import { nameOf, Str, symbolNamed } from "../../values/text.ts";
import type { Value } from "../../values/value.ts";
import { anything } from "../contracts.ts";
import { type Export, effect, primitive } from "../declare.ts";
import { builtInParameter } from "../io/parameters.ts";
import { timeOfDay } from "./clock.ts";
import { exactInteger, integerIn } from "./contracts.ts";
import { DATE_FORMATS, type DateFormat, julianDay, julianText } from "./date-formats.ts";
import { DATE, dateAt, FULL_DATE, type Moment, SAMPLE_DATE } from "./dates.ts";

const HOME = "racket/date";

class Display {
  format: DateFormat = "american";
}

function momentOf(date: Struct): Moment {
  const fields = date.fields();
  const at = (index: number): number => toDouble(fields[index] as Real);
  return {
    second: at(0),
    minute: at(1),
    hour: at(2),
    day: at(3),
    month: at(4),
    year: at(5),
    weekDay: at(6),
    offset: at(9),
  };
}

/** The seconds since 1970 at which a clock shows `parts`: from the second to the year. */
function secondsAt(parts: readonly Value[], isLocal: boolean): number {
  const [second, minute, hour, day, month, year] = parts.map(Number) as [
    number,
    number,
    number,
    number,
    number,
    number,
  ];
  const moment = new Date(0);
  // The constructor would take a year below 100 to be in the twentieth century.
  moment[isLocal ? "setFullYear" : "setUTCFullYear"](year, month - 1, day);
  const seconds = moment[isLocal ? "setHours" : "setUTCHours"](hour, minute, second) / 1000;
  const shown = Number.isNaN(seconds) ? [] : dateAt(seconds, isLocal).fields();
  if (parts.every((part, index) => part === shown[index])) return seconds;
  const wording = says`find-seconds: non-existent date\n  wanted: (${parts.join(" ")})`;
  throw new RacketError(wording, "exn:fail");
}

function secondsOf(date: Struct, isLocal: Value | undefined): number {
  return secondsAt(date.fields().slice(0, 6), isLocal !== false);
}

export function calendarLibrary(): Export[] {
  const date = instanceOf(DATE);
  const format = contract(
    `(or/c ${Object.keys(DATE_FORMATS)
      .map((name) => `'${name}`)
      .join(" ")})`,
    (value): value is symbol =>
      typeof value === "symbol" && Object.hasOwn(DATE_FORMATS, nameOf(value)),
  );
  return [
    effect({
      name: "current-date",
      in: HOME,
      doc: "The date and time now, in local time.",
      example: ["(date? (current-date))", "#t"],
      params: [],
      run: (machine) => dateAt(divide(Math.floor(timeOfDay(machine)), 1000) as Real, true),
    }),
    effect({
      name: "date->string",
      in: HOME,
      doc: "A date in the present date-display-format. Given #t, it has the time too.",
      example: [`(date->string ${SAMPLE_DATE})`, '"Sunday, September 9th, 2001"'],
      params: [date],
      optional: [anything],
      run(machine, given, hasTime = false) {
        const [day, time] = DATE_FORMATS[machine.state(Display).format](momentOf(given));
        return new Str(hasTime === false ? day : day + time);
      },
    }),
    builtInParameter({
      name: "date-display-format",
      in: HOME,
      doc: "The parameter that says how date->string writes a date.",
      example: [`(date-display-format 'iso-8601) (date->string ${SAMPLE_DATE})`, '"2001-09-09"'],
      holds: converted(format, (name) => nameOf(name) as DateFormat),
      get: (machine) => symbolNamed(machine.state(Display).format),
      set(machine, name) {
        machine.state(Display).format = name;
      },
    }),
    primitive({
      name: "date->seconds",
      in: HOME,
      doc: "The seconds from the start of 1970 to a date: in local time or, given #f, in UTC.",
      example: [`(date->seconds ${SAMPLE_DATE} #f)`, "1000000000"],
      params: [date],
      optional: [anything],
      run: secondsOf,
    }),
    primitive({
      name: "date*->seconds",
      in: HOME,
      doc: "Like date->seconds, with the fraction of a second.",
      example: ["(date*->seconds (seconds->date 5/2 #f) #f)", "5/2"],
      params: [date],
      optional: [anything],
      run(given, isLocal) {
        const nanoseconds = FULL_DATE.has(given) ? (given.field(DATE.size) as number) : 0;
        return add(secondsOf(given, isLocal), divide(nanoseconds, 1e9));
      },
    }),
    primitive({
      name: "find-seconds",
      in: HOME,
      doc: "Like date->seconds, for a second, minute, hour, day, month and year.",
      example: ["(find-seconds 0 1 0 1 1 1970 #f)", "60"],
      params: [
        integerIn(0, 61),
        integerIn(0, 59),
        integerIn(0, 23),
        integerIn(1, 31),
        integerIn(1, 12),
        exactInteger,
      ],
      optional: [anything],
      run: (second, minute, hour, day, month, year, isLocal) =>
        secondsAt([second, minute, hour, day, month, year], isLocal !== false),
    }),
    ...["scaliger", "scalinger"].flatMap((spelling) => [
      primitive({
        name: `date->julian/${spelling}`,
        in: HOME,
        doc: "The Julian day number of a date.",
        example: [`(date->julian/${spelling} ${SAMPLE_DATE})`, "2452162"],
        params: [date],
        run: (given) => julianDay(momentOf(given)),
      }),
      primitive({
        name: `julian/${spelling}->string`,
        in: HOME,
        doc: "A Julian day number as text.",
        example: [`(julian/${spelling}->string 2452162)`, '"JD 2 452 162"'],
        params: [exactInteger],
        run: (day) => new Str(julianText(day)),
      }),
    ]),
  ];
}
