/** The course's cookies. No script can read one, and each ends when the browser is closed. */
import { parseCookie, stringifySetCookie } from "cookie";
import type { FastifyReply, FastifyRequest } from "fastify";

type Cookie = "session" | "sign-in";

export function cookieOf(
  { headers }: FastifyRequest,
  origin: string,
  cookie: Cookie,
): string | undefined {
  return parseCookie(headers.cookie ?? "")[nameOf(origin, cookie)];
}

/** With no `value`, it removes the cookie. */
export function setCookie(
  reply: FastifyReply,
  origin: string,
  cookie: Cookie,
  value?: string,
): void {
  const header = stringifySetCookie({
    name: nameOf(origin, cookie),
    value: value ?? "",
    path: "/",
    httpOnly: true,
    sameSite: "lax",
    secure: origin.startsWith("https:"),
    maxAge: value === undefined ? 0 : undefined,
  });
  void reply.header("Set-Cookie", header);
}

/**
 * The `__Host-` prefix stops a sibling domain from setting the cookie. Browsers share cookies among
 * ports, so the name includes the port.
 */
function nameOf(origin: string, cookie: Cookie): string {
  const { protocol, port } = new URL(origin);
  return `${protocol === "https:" ? "__Host-" : ""}posn-${cookie}${port}`;
}
