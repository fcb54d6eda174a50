/** Requests to the course's server. */
import type { ErrorAnswer } from "../../course/answers.ts";

/** The ID of the student as whom an instructor sees the course, from `/?as=ID`. */
export const seenAs = new URLSearchParams(location.search).get("as") ?? undefined;

const PATIENCE_MS = 60_000;
const UPLOAD_PATIENCE_MS = 5 * 60_000;
/** What a proxy answers while the server behind it is down. */
const UNAVAILABLE = [502, 503, 504];

/** Why a request came to nothing, in words for the viewer. */
export class ApiError extends Error {
  /** With no `status`, the server did not answer. */
  constructor(
    message: string,
    readonly status?: number,
  ) {
    super(message);
  }
}

export type Method = "GET" | "POST" | "PUT" | "DELETE";

/** A path with its values escaped: path`/api/assignments/${name}`. */
export function path(parts: TemplateStringsArray, ...values: (string | number)[]): string {
  return String.raw({ raw: parts }, ...values.map(encodeURIComponent));
}

/** `address` for a link or a GET, as the student whom an instructor is looking as. */
export function viewed(address: string): string {
  if (seenAs === undefined) return address;
  return `${address}${address.includes("?") ? "&" : "?"}as=${encodeURIComponent(seenAs)}`;
}

export class Api {
  /** Whom the page was opened for. The server refuses it once someone else has signed in. */
  person: string | undefined;
  /** Called when the server no longer knows that person. */
  onSessionEnd = (): void => {};

  get<Answer>(address: string): Promise<Answer> {
    return this.send("GET", address);
  }

  /** A `Blob` goes as a file, and any other body as JSON. Throws an `ApiError`. */
  async send<Answer = unknown>(method: Method, address: string, body?: object): Promise<Answer> {
    return (await this.request(method, address, body)).json().catch(unreachable);
  }

  /** Like `send`, for an answer that is a file. */
  async request(method: Method, address: string, body?: object): Promise<Response> {
    if (seenAs !== undefined && method !== "GET")
      throw new ApiError("You are seeing the course as a student, so you can only look.", 403);
    const isFile = body instanceof Blob;
    const response = await fetch(viewed(address), {
      method,
      headers: {
        ...(body && { "Content-Type": isFile ? "application/octet-stream" : "application/json" }),
        ...(this.person && { "Posn-Person": encodeURIComponent(this.person) }),
      },
      body: isFile ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(isFile ? UPLOAD_PATIENCE_MS : PATIENCE_MS),
    }).catch(unreachable);
    if (response.ok) return response;
    const { status } = response;
    if (UNAVAILABLE.includes(status)) unreachable();
    if (status === 401 && this.person) this.onSessionEnd();
    const { error }: Partial<ErrorAnswer> = await response.json().catch(() => ({}));
    throw new ApiError(error ?? `The server refused this (${status}).`, status);
  }
}

export const api = new Api();

function unreachable(): never {
  throw new ApiError("The course’s server could not be reached.");
}
