/** Serves the marking page, and answers it, on this computer alone. */
import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { MARKING_POLICY } from "../marker/hand/protocol.ts";
import { isOwnRequest, type Site, serveSite, siteFolder } from "./server.ts";

const MOST_BYTES = 64 * 2 ** 20;

export type Answerer = (action: string, body: unknown) => Promise<{ status: number; body: object }>;

/** The site's `url` is the page's. It holds a secret, which keeps out this computer's other users. */
export async function serveMarkingPage(answer: Answerer): Promise<Site> {
  const base = `/hand/${randomUUID()}/`;
  const site = await serveSite(0, siteFolder(), (request, response) => {
    const { url = "", headers } = request;
    response.setHeader("Content-Security-Policy", MARKING_POLICY);
    response.setHeader("Referrer-Policy", "same-origin");
    // Students' programs run in a worker with no origin, which may load posn's code and nothing else.
    if (/^\/assets\/[\w.-]+$/.test(url) && headers.origin === "null") {
      headers.origin = undefined;
      response.setHeader("Access-Control-Allow-Origin", "*");
    }
    response.setHeader("Vary", "Origin");
    if (request.method !== "POST" || !isOwnRequest(request)) return false;
    if (url.startsWith(base))
      void reply(request, response, (it) => answer(url.slice(base.length), it));
    else send(response, 403, { error: "Open the address that posn printed when it last started." });
    return true;
  });
  return { ...site, url: `${site.url}marking.html?api=${base}` };
}

async function reply(
  request: IncomingMessage,
  response: ServerResponse,
  answer: (body: unknown) => ReturnType<Answerer>,
): Promise<void> {
  if (!(Number(request.headers["content-length"]) <= MOST_BYTES))
    return send(response, 413, { error: "The request is too large." });
  try {
    // What is not JSON is refused for its form.
    const { status, body } = await answer(await json(request).catch(() => undefined));
    send(response, status, body);
  } catch (error) {
    send(response, 500, { error: (error as Error).message });
  }
}

function send(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { "Content-Type": "application/json", "Cache-Control": "no-store" });
  response.end(JSON.stringify(body));
}
