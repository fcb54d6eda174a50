/** What `course.toml` may say. docs/course.md is its reference. */
import * as v from "valibot";
import { integer, number, readToml, text } from "../marker/toml.ts";

export const COURSE_FILE = "course.toml";
export const ASSIGNMENTS_FOLDER = "assignments";
export const SHORTEST_PASSWORD = 10;
const FORMAT = 1;

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[?::1\]?|::ffff:127(\.\d+){3})$/i;

/** Is this name or address that of the computer itself? */
export function isLoopback(host: string): boolean {
  return LOOPBACK.test(host);
}

/** Passwords and sessions are sent to this address, so it must be safe from eavesdropping. */
const privateUrl = v.pipe(
  text,
  v.check((given) => {
    const url = URL.parse(given);
    return url?.protocol === "https:" || (url?.protocol === "http:" && isLoopback(url.hostname));
  }, "must be an address that starts with https://"),
);

const settings = v.strictObject({
  format: v.literal(FORMAT, `must be ${FORMAT}; a later format needs a later posn`),
  title: text,
  url: v.optional(
    v.pipe(
      privateUrl,
      v.check(
        (given) => (URL.parse(given)?.pathname ?? "/") === "/",
        "must have no path; give the course a host name of its own",
      ),
      v.transform((given) => new URL(given).origin),
    ),
  ),
  proxy: v.optional(v.pipe(text, v.ip("must be an IP address"))),
  limits: v.optional(
    v.strictObject({
      "upload-megabytes": v.optional(number(0.01, 32), 16),
      "draft-megabytes": v.optional(number(0.01, 1000), 20),
      "submissions-per-hour": v.optional(integer(1, 1_000_000), 100),
    }),
    {},
  ),
  openid: v.optional(
    v.strictObject({ issuer: privateUrl, "client-id": text, claim: v.optional(text, "email") }),
  ),
});

export type CourseSettings = v.InferOutput<typeof settings>;

/** Throws a `Mistake` that lists all that is wrong with `toml`. */
export function readCourseSettings(toml: string): CourseSettings {
  return readToml(COURSE_FILE, toml, settings);
}
