/** Dates and times as people and spreadsheets write them. One that could mean two moments is refused. */
import { offsetIn, type Zone } from "./zones.ts";

/** Day first or month first, in a date such as 05/06/2030. */
export type DateOrder = "dmy" | "mdy";

export interface Conventions {
  readonly order?: DateOrder;
  /** Where times with no UTC offset were taken. */
  readonly zone?: Zone;
}

/** Its message goes on from the date in quotes: "has no time of day". */
export class DateError extends Error {}

/** An LMS names months in its site's language. */
const LANGUAGES = ["en", "fr", "de", "es", "pt", "it", "nl", "sv", "nb"];
const MONTHS = new Map<string, readonly string[]>();
const DATE_AND_TIME =
  /^(.+?)(?:t|,? (?:at )?)(\d\d?):(\d\d)(?::(\d\d(?:[.,]\d+)?))? ?(?:([ap])\.?m\.?)? ?(.*)$/;
const EXAMPLE = "write it like 2030-05-16 11:59:00 -04:00";

/** The moment that `written` names, in milliseconds since 1970. Throws a `DateError`. */
export function parseMoment(written: string, { order, zone }: Conventions): number {
  const text = written.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();
  const [, date, hour, minute, second = "0", half, place = ""] = DATE_AND_TIME.exec(text) ?? [];
  if (date === undefined) throw new DateError(`is not a date with a time of day; ${EXAMPLE}`);
  const seconds = Number(second.replace(",", "."));
  const wall = dayOf(date, order) + timeOfDay(Number(hour), Number(minute), seconds, half);
  if (place !== "") return wall - offsetOf(place);
  if (zone === undefined) {
    throw new DateError(
      'has no UTC offset; add one, or set a zone such as "America/Toronto" under [deadlines]',
    );
  }
  const [moment, other] = zone.momentsOf(wall);
  if (moment !== undefined && other === undefined) return moment;
  const how = moment === undefined ? "was skipped" : "came twice";
  throw new DateError(`${how} when the clocks changed in ${zone.name}; add its UTC offset`);
}

function timeOfDay(hour: number, minute: number, second: number, half: string | undefined): number {
  const isHour = half === undefined ? hour < 24 : hour >= 1 && hour <= 12;
  if (!isHour || minute >= 60 || second >= 60) throw new DateError("has no such time of day");
  const hours = half === undefined ? hour : (hour % 12) + (half === "p" ? 12 : 0);
  return ((hours * 60 + minute) * 60 + second) * 1000;
}

function offsetOf(place: string): number {
  const offset = place.replace(/^(z|utc|gmt) ?/, "").replace("−", "-");
  const milliseconds =
    offset === "" ? 0 : /^[+-][\d:]+$/.test(offset) ? offsetIn(offset) : undefined;
  if (milliseconds !== undefined) return milliseconds;
  throw new DateError(`ends in "${place}", which is no UTC offset; ${EXAMPLE}`);
}

/** The start of the day that `date` names, as if in UTC. */
function dayOf(date: string, order: DateOrder | undefined): number {
  const [year, month, day] = partsOf(date, order);
  const start = new Date(Date.UTC(year < 100 ? 2000 + year : year, month - 1, day));
  if (start.getUTCMonth() === month - 1 && start.getUTCDate() === day) return start.getTime();
  throw new DateError(`has no such date${order ? ` when read as ${order}` : ""}`);
}

function partsOf(
  date: string,
  order: DateOrder | undefined,
): [year: number, month: number, day: number] {
  const words = date
    .replace(/(?<=\d)(st|nd|rd|th|er)\b/, "")
    .replace(/^\p{L}+-feira/u, "")
    .split(/[ ,./-]+/)
    .filter((word) => word !== "" && word !== "de");
  // A day of the week, in any language.
  if (words.length === 4 && !/\d/.test(words[0] as string)) words.shift();
  const named = words.findIndex((word) => monthNamed(word) > 0);
  const numbers = words.map(
    (word) => monthNamed(word) || (/^(\d\d?|\d{4})$/.test(word) ? Number(word) : Number.NaN),
  );
  if (numbers.length !== 3 || numbers.some(Number.isNaN))
    throw new DateError(`does not start with a whole date; ${EXAMPLE}`);
  const [first, second, third] = numbers as [number, number, number];
  if (first > 31) return [first, second, third];
  if (named !== -1) return named === 0 ? [third, first, second] : [third, second, first];
  if (order !== undefined) return order === "mdy" ? [third, first, second] : [third, second, first];
  // With dashes or dots, 12-05-16 may also start with its year.
  const mayStartWithYear = third < 32 && !date.includes("/");
  if (!mayStartWithYear && (first > 12 || first === second)) return [third, second, first];
  if (!mayStartWithYear && second > 12) return [third, first, second];
  throw new DateError(
    "is ambiguous: say --dates dmy if its day comes first, or --dates mdy if its month does",
  );
}

/** From 1, or 0 if `word` is no month. */
function monthNamed(word: string): number {
  if (word.length < 3 || /\d/.test(word)) return 0;
  for (const language of LANGUAGES) {
    const found = monthsIn(language).flatMap((name, index) =>
      name.startsWith(word) ? index + 1 : [],
    );
    if (found.length === 1) return found[0] as number;
  }
  return 0;
}

function monthsIn(language: string): readonly string[] {
  let names = MONTHS.get(language);
  if (names === undefined) {
    const format = new Intl.DateTimeFormat(language, { month: "long", timeZone: "UTC" });
    names = Array.from({ length: 12 }, (_, month) =>
      format.format(Date.UTC(2000, month)).toLowerCase(),
    );
    MONTHS.set(language, names);
  }
  return names;
}
