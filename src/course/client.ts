/** Hands in to a course, and waits for the results. It needs only `fetch`. */
import type { AssignmentRow, ErrorAnswer, SubmissionAnswer } from "./answers.ts";
import { isLoopback } from "./settings.ts";

/** Why a request came to nothing, in words for a student. */
export class CourseError extends Error {}

/** The token is wrong, or no longer good. */
export class TokenError extends CourseError {}

const LIST = "/api/assignments";
const TRIES = 4;
const PAUSE_MILLISECONDS = 1000;
/** What a proxy answers while the server behind it is restarting. */
const UNAVAILABLE = [502, 503, 504];

/** The server at `address`, if a token can safely be sent there. */
export function originOf(address: string): string {
  const url = URL.parse(address);
  if (url?.protocol !== "https:" && !(url?.protocol === "http:" && isLoopback(url.hostname)))
    throw new CourseError(`a course's address starts with https://, and ${address} does not`);
  return url.origin;
}

export class CourseClient {
  private readonly origin: string;

  constructor(
    address: string,
    private readonly token: string,
  ) {
    this.origin = originOf(address);
    if (!/^\w+$/.test(token)) throw new TokenError("that is not an access token");
  }

  assignments(): Promise<AssignmentRow[]> {
    return this.ask(LIST);
  }

  /** Gives the receipt. The course knows an upload that it already has, so trying again is safe. */
  handIn(assignment: string, zip: Uint8Array<ArrayBuffer>): Promise<SubmissionAnswer> {
    return this.ask(`${LIST}/${encodeURIComponent(assignment)}/submissions`, zip);
  }

  async whenMarked(receipt: SubmissionAnswer): Promise<SubmissionAnswer> {
    let answer = receipt;
    while (answer.state === "queued")
      answer = await this.ask(`/api/submissions/${receipt.id}?wait`);
    return answer;
  }

  private async ask<Answer>(path: string, zip?: Uint8Array<ArrayBuffer>): Promise<Answer> {
    const request: RequestInit = {
      method: zip ? "POST" : "GET",
      headers: {
        Authorization: `Bearer ${this.token}`,
        ...(zip && { "Content-Type": "application/zip" }),
      },
      body: zip,
      redirect: "manual",
    };
    for (let tries = 0; tries < TRIES; tries++) {
      await new Promise((resolve) => setTimeout(resolve, tries * PAUSE_MILLISECONDS));
      const response = await fetch(this.origin + path, request).catch(() => undefined);
      if (response === undefined || UNAVAILABLE.includes(response.status)) continue;
      const answer = await response.json().catch(() => undefined);
      const isExpected = path === LIST ? Array.isArray(answer) : answer?.id !== undefined;
      if (response.ok && isExpected) return answer;
      const {
        error = `${this.origin} is not a posn course, or refused this (${response.status})`,
      } = (answer ?? {}) as Partial<ErrorAnswer>;
      throw response.status === 401 ? new TokenError(error) : new CourseError(error);
    }
    throw new CourseError(`${this.origin} could not be reached`);
  }
}
