/** Moments, in the viewer's own time zone. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Moment } from "../../course/answers.ts";
import { counted } from "../../racket/engine/wording.ts";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** "Thu, May 16, 11:59 AM EDT", with the year if it is another. */
export function timeText(moment: Moment, hasSeconds = false): string {
  const date = new Date(moment);
  return date.toLocaleString(navigator.language.startsWith("en") ? navigator.language : "en", {
    weekday: "short",
    year: date.getFullYear() === new Date().getFullYear() ? undefined : "numeric",
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
    second: hasSeconds ? "2-digit" : undefined,
    timeZoneName: "short",
  });
}

export function Time(props: { readonly at: Moment; readonly hasSeconds?: boolean }): JSX.Element {
  return <time dateTime={props.at}>{timeText(props.at, props.hasSeconds)}</time>;
}

/** "in 3 hours" or "2 days ago". It rounds down, so it never promises more time than there is. */
export function distanceText(moment: Moment, now: number): string {
  const ahead = Date.parse(moment) - now;
  const span = Math.abs(ahead);
  const [size, unit] =
    span >= 2 * DAY ? [DAY, "day"] : span >= 2 * HOUR ? [HOUR, "hour"] : [MINUTE, "minute"];
  const words = span < MINUTE ? "under a minute" : counted(Math.floor(span / size), unit);
  return ahead >= 0 ? `in ${words}` : `${words} ago`;
}

/** The time, which moves on while the page is open. */
export function useNow(): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 5000);
    return () => clearInterval(timer);
  }, []);
  return Date.now();
}
