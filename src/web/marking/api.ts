/** The page's end of the protocol. */
import type { Action, Replies, Request } from "../../marker/hand/protocol.ts";

export class ApiError extends Error {
  constructor(
    message: string,
    /** 0 if nothing answered. */
    readonly status = 0,
  ) {
    super(message);
  }
}

export type Api = <Each extends Action>(
  action: Each,
  request: Request<Each>,
) => Promise<Replies[Each]>;

export function apiAt(base: URL): Api {
  return async (action, request) => {
    const response = await fetch(new URL(action + base.search, base), {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(request),
    }).catch(() => {
      throw new ApiError("posn does not answer.");
    });
    const body = await response.json().catch(() => undefined);
    if (response.ok && body) return body;
    throw new ApiError(body?.error ?? `The server answered ${response.status}.`, response.status);
  };
}

/** The address that the page was given as `name`, unless that is on another site. */
export function givenAddress(name: string): URL | undefined {
  const path = new URLSearchParams(location.search).get(name);
  const address = path ? new URL(path, location.href) : undefined;
  return address?.origin === location.origin ? address : undefined;
}
