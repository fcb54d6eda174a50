/** The ways in which `date->string` can write a date. */
import { ordinal } from "../../values/wording.ts";
import { MILLISECONDS_PER_DAY, type Moment } from "./dates.ts";

const DAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday";
const CHINESE_DAYS = "天 一 二 三 四 五 六";
const MONTHS =
  "January February March April May June July August September October November December";
const GERMAN_MONTHS =
  "Januar Februar März April Mai Juni Juli August September Oktober November Dezember";

/** The Julian day number of the first day of 1970. */
const JULIAN_EPOCH = 2440588;

const dayName = ({ weekDay }: Moment, names = DAYS): string => names.split(" ")[weekDay] as string;
const monthName = ({ month }: Moment, names = MONTHS): string =>
  names.split(" ")[month - 1] as string;
const padded = (parts: readonly number[], between: string): string =>
  parts.map((part) => String(part).padStart(2, "0")).join(between);
const clock24 = ({ hour, minute, second }: Moment): string => padded([hour, minute, second], ":");

function clock12({ hour }: Moment, ...finer: number[]): string {
  return `${hour % 12 || 12}:${padded(finer, ":")}${hour < 12 ? "am" : "pm"}`;
}

function zone({ offset }: Moment): string {
  const minutes = Math.floor(Math.abs(offset) / 60);
  return (offset < 0 ? "-" : "+") + padded([Math.floor(minutes / 60), minutes % 60], "");
}

export function julianDay({ year, month, day }: Moment): number {
  return new Date(0).setUTCFullYear(year, month - 1, day) / MILLISECONDS_PER_DAY + JULIAN_EPOCH;
}

export function julianText(day: number | bigint): string {
  return `JD ${String(day).replace(/\B(?=(\d{3})+$)/g, " ")}`;
}

export type DateFormat =
  "american" | "chinese" | "german" | "indian" | "irish" | "julian" | "iso-8601" | "rfc2822";

/** Each gives the day, and what follows that if the time is wanted too. */
export const DATE_FORMATS: Readonly<Record<DateFormat, (at: Moment) => [string, string]>> = {
  american: (at) => [
    `${dayName(at)}, ${monthName(at)} ${ordinal(at.day)}, ${at.year}`,
    ` ${clock12(at, at.minute, at.second)}`,
  ],
  chinese: (at) => [
    `${at.year}/${at.month}/${at.day} 星期${dayName(at, CHINESE_DAYS)}`,
    ` ${clock24(at)}`,
  ],
  german: (at) => [
    `${at.day}. ${monthName(at, GERMAN_MONTHS)} ${at.year}`,
    `, ${padded([at.hour, at.minute], ":")}`,
  ],
  indian: (at) => [`${at.day}-${at.month}-${at.year}`, ` ${clock12(at, at.minute, at.second)}`],
  irish: (at) => [
    `${dayName(at)}, ${ordinal(at.day)} ${monthName(at)} ${at.year}`,
    `, ${clock12(at, at.minute)}`,
  ],
  julian: (at) => [julianText(julianDay(at)), `, ${clock24(at)}`],
  "iso-8601": (at) => [`${at.year}-${padded([at.month, at.day], "-")}`, `T${clock24(at)}`],
  rfc2822: (at) => [
    `${dayName(at).slice(0, 3)}, ${at.day} ${monthName(at).slice(0, 3)} ${at.year}`,
    ` ${clock24(at)} ${zone(at)}`,
  ],
};
