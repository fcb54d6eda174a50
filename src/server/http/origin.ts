/** Which requests are answered at all, going by where they come from and how. */
import type { FastifyRequest } from "fastify";
import { Refusal } from "../../course/refusal.ts";
import { type CourseSettings, isLoopback } from "../../course/settings.ts";

/** Any of these shows that a proxy passed the request on, so it may be from anywhere. */
const FORWARDING = ["forwarded", "x-forwarded-for", "x-forwarded-proto", "x-real-ip"];

/**
 * The course's origin as `request` knows it. It is refused if others could have listened in, or if
 * it is for another host name, which some other site may have pointed at this computer.
 */
export function originOf(request: FastifyRequest, { url }: CourseSettings): string {
  const { headers, socket, protocol, host, hostname } = request;
  const isDirect = FORWARDING.every((header) => headers[header] === undefined);
  if (
    isDirect &&
    isLoopback(socket.remoteAddress ?? "") &&
    isLoopback(hostname) &&
    /^[\w.:[\]]+$/.test(host)
  )
    return `http://${host}`;
  if (protocol === "https" && url?.startsWith("https:")) return url;
  throw new Refusal(
    403,
    url?.startsWith("https:")
      ? `This course is served only over HTTPS, at ${url}.`
      : "This course answers other computers only through an HTTPS proxy, with its url in course.toml.",
  );
}

/** A browser sends its cookies with what another site's page asks for, but it says whose page that is. */
export function refuseOtherSites({ method, headers }: FastifyRequest, origin: string): void {
  if (headers.origin === undefined ? isSafe(method) || !headers.cookie : headers.origin === origin)
    return;
  throw new Refusal(403, "This request did not come from the course's own pages.");
}

export function isSafe(method: string): boolean {
  return method === "GET" || method === "HEAD";
}
