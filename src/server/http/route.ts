/** What a route is, and what its handler is given. */
import type { FastifyReply, FastifyRequest } from "fastify";
import * as v from "valibot";
import { type Need, type Sight, seesAssignment, sightOf } from "../../course/access.ts";
import { found, Refusal } from "../../course/refusal.ts";
import { type Member, memberCalled } from "../../course/roster.ts";
import type { Submitted } from "../../course/submitted.ts";
import type { Course } from "../course.ts";
import type { Live } from "../store/assignments.ts";
import type { Cause } from "../store/log.ts";
import type { Throttle } from "./throttle.ts";

export interface Route {
  readonly method: "GET" | "POST" | "PUT" | "DELETE";
  readonly url: string;
  readonly need: Need;
  /** Whether its body may be as large as an upload. */
  readonly isLarge?: boolean;
  /** What it gives is sent as JSON, unless that is a string or bytes. */
  handle(call: Call): unknown;
}

/** What is known of a request before its body is read. */
export interface Caller {
  readonly origin: string;
  /** The person who is answered. For an instructor who sees the course as a student, it is the student. */
  readonly member?: Member;
  /** Whether they came with a browser's session, rather than a token. */
  readonly hasSession: boolean;
}

/** Text that a person typed. SQLite would end it at a null character. */
export function typed(longest: number): v.GenericSchema<string> {
  return v.pipe(
    v.string("must be text"),
    v.trim(),
    v.nonEmpty("must not be empty"),
    v.maxLength(longest, `must have at most ${longest} characters`),
    v.excludes("\0", "must not hold a null character"),
  );
}

export const reason = typed(1000);

/** A whole number in a query. */
export const count = v.pipe(
  v.string(),
  v.regex(/^\d{1,15}$/, "must be a number"),
  v.transform(Number),
);

/** A moment in ISO 8601 with its offset, as milliseconds since 1970. */
export const moment = v.pipe(
  v.string("must be text"),
  v.isoTimestamp("must be a time such as 2030-05-16T11:59:00-04:00"),
  v.check(
    (text) => Boolean(new Date(text.slice(0, 10)).toJSON()?.startsWith(text.slice(0, 10))),
    "is no date",
  ),
  v.transform(Date.parse),
  v.finite("must be a time such as 2030-05-16T11:59:00-04:00"),
);

export class Call {
  /** When the whole request had arrived. */
  readonly now = Date.now();

  constructor(
    readonly course: Course,
    readonly request: FastifyRequest,
    readonly reply: FastifyReply,
    readonly caller: Caller,
    readonly throttle: Throttle,
  ) {}

  /** The signed-in member. There is one on every route that needs a role. */
  get viewer(): Member {
    return this.caller.member as Member;
  }

  param(name: string): string {
    return (this.request.params as Record<string, string>)[name] as string;
  }

  body<Entries extends v.ObjectEntries>(
    entries: Entries,
  ): v.InferOutput<v.ObjectSchema<Entries, string>> {
    return parsed(entries, this.request.body ?? {});
  }

  query<Entries extends v.ObjectEntries>(
    entries: Entries,
  ): v.InferOutput<v.ObjectSchema<Entries, string>> {
    return parsed(entries, this.request.query);
  }

  file(): Buffer {
    const { body } = this.request;
    if (body instanceof Buffer && body.length > 0) return body;
    throw new Refusal(400, "The request must have a file as its body.");
  }

  because(why: string): Cause {
    return { by: this.viewer.id, why };
  }

  /** The assignment that the path names. */
  assignment(): Live {
    const live = this.course.assignments.get(this.param("name"));
    return found(
      live && seesAssignment(this.viewer, live, this.now) ? live : undefined,
      "assignment",
    );
  }

  /** The submission that the path names. */
  submission(): { submitted: Submitted; live: Live; sight: Sight } {
    const id = this.param("id");
    const submitted = /^\d{1,15}$/.test(id) ? this.course.submissions.get(Number(id)) : undefined;
    const live = submitted && this.course.assignments.get(submitted.assignment);
    const sight = live && sightOf(this.viewer, submitted, live, this.now);
    return found(sight && { submitted, live, sight }, "submission");
  }

  student(id: string): Member {
    const member = memberCalled(this.course.members, id);
    return found(member?.role === "student" ? member : undefined, "student");
  }

  /** Answers with a file for the browser to save. */
  download(name: string, type: string, content: string | Uint8Array): string | Uint8Array {
    const encoded = encodeURIComponent(name).replace(/['()*]/g, "_");
    void this.reply
      .type(type)
      .header("Content-Disposition", `attachment; filename*=UTF-8''${encoded}`);
    return content;
  }
}

function parsed<Entries extends v.ObjectEntries>(
  entries: Entries,
  given: unknown,
): v.InferOutput<v.ObjectSchema<Entries, string>> {
  const result = v.safeParse(v.object(entries, "is missing"), given);
  if (result.success) return result.output;
  const [issue] = result.issues;
  const place = v.getDotPath(issue);
  throw new Refusal(
    400,
    place ? `The ${place} ${issue.message}.` : "The request must be a JSON object.",
  );
}
