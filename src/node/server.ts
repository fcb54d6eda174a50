/** Serves the built site to this computer's own browser, and to nobody else. */
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";
import { installed } from "./installation.ts";

const LOOPBACK = "127.0.0.1";

/** Why the site cannot be served, in words for a user. */
export class ServerError extends Error {}

export interface Site {
  /** The home page's address, ending in a slash. */
  readonly url: string;
  readonly server: Server;
  close(): Promise<void>;
}

/** Where the built site is, wherever this code runs from. */
export function siteFolder(): string {
  return installed("dist", "site");
}

/** Sees each request first, and gives whether it has taken it. It must check `isOwnRequest` itself. */
export type Interceptor = (request: IncomingMessage, response: ServerResponse) => boolean;

/** Serves `folder` on `port` of the loopback address. Port 0 is any free one. */
export async function serveSite(
  port = 0,
  folder = siteFolder(),
  intercept?: Interceptor,
): Promise<Site> {
  if (!existsSync(folder)) {
    throw new ServerError(`the site is not built: run "npm run build" to make ${folder}`);
  }
  const serveFile = sirv(folder, {
    etag: true,
    // Files are looked up at each request, so that a rebuild does not leave the server stale.
    dev: true,
    setHeaders: (response) => response.setHeader("X-Content-Type-Options", "nosniff"),
  });
  const server = createServer((request, response) => {
    if (intercept?.(request, response)) return;
    // No file is large enough to need ranges, and sirv throws on one that runs backward.
    request.headers.range = undefined;
    const refuse = (status: number, why: string): void => {
      response.writeHead(status, { "Content-Type": "text/plain" }).end(`${why}\n`);
    };
    if (!isOwnRequest(request)) refuse(403, "posn answers only its own pages, on this computer.");
    else if (request.method !== "GET" && request.method !== "HEAD") refuse(405, "Not allowed.");
    else serveFile(request, response, () => refuse(404, "There is no such page."));
  });
  await once(server.listen(port, LOOPBACK), "listening").catch((error: NodeJS.ErrnoException) => {
    throw listeningError(error, port);
  });
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    server,
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}

/**
 * Whether `request` is addressed to this computer, and comes from no other site's page. Such a page
 * could reach loopback by its own name, once that name is pointed at 127.0.0.1.
 */
export function isOwnRequest({ headers: { host = "", origin } }: IncomingMessage): boolean {
  const isOwnHost = /^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(host);
  return isOwnHost && (origin === undefined || origin === `http://${host}`);
}

export function listeningError(
  { code, message }: NodeJS.ErrnoException,
  port: number,
): ServerError {
  if (code === "EADDRINUSE") return new ServerError(`port ${port} is in use by another program`);
  if (code === "EACCES") return new ServerError(`this user may not serve on port ${port}`);
  return new ServerError(`cannot serve on port ${port}: ${message}`);
}

/** Shows `url` in the user's browser, unless BROWSER is "none". Callers print the address too. */
export async function openInBrowser(url: string): Promise<void> {
  if (process.env.BROWSER === "none") return;
  const { default: open } = await import("open");
  // With no browser to open, the printed address is still there to be used.
  await open(url).catch(() => undefined);
}
