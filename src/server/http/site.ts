/** Serves the course's pages and the workspace, each with what it may load and run. */
import { existsSync } from "node:fs";
import type { FastifyReply, FastifyRequest } from "fastify";
import sirv from "sirv";
import { SERVED_PAGES } from "../../course/pages.ts";
import { MARKING_POLICY } from "../../marker/hand/protocol.ts";
import { Mistake } from "../../marker/mistake.ts";
import { installed } from "../../node/installation.ts";

const LOCKED = "default-src 'none'; base-uri 'none'; frame-ancestors 'none'";

/** A page runs only the site's own scripts, and so never a student's program. */
function pagePolicy(origin: string): string {
  const own = "worker-src 'self'; connect-src 'self'; manifest-src 'self'; form-action 'self'";
  const looks =
    "style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; font-src 'self' data:";
  return `${LOCKED}; script-src ${origin}/assets/; ${own}; ${looks}`;
}

/**
 * A worker is governed by its script's policy. It runs students' programs, so it may make no
 * requests.
 */
function workerPolicy(origin: string): string {
  return `${LOCKED}; script-src ${origin}/assets/ 'unsafe-eval'; font-src ${origin}/assets/ data:`;
}

/** What the API answers may hold students' text, so nothing in it may run. */
export const ANSWER_POLICY = `${LOCKED}; style-src 'unsafe-inline'; img-src data:; sandbox`;

export type SiteHandler = (request: FastifyRequest, reply: FastifyReply, origin: string) => void;

export function siteHandler(folder = installed("dist", "course")): SiteHandler {
  if (!existsSync(folder))
    throw new Mistake(`the site is not built: run "npm run build" to make ${folder}`);
  const serveFile = sirv(folder, { etag: true, maxAge: 0 });
  return (request, reply, origin) => {
    const isAsset = request.url.startsWith("/assets/");
    const ownPolicy = pageIn(request.url) === "marking" ? MARKING_POLICY : pagePolicy(origin);
    void reply.header("Content-Security-Policy", isAsset ? workerPolicy(origin) : ownPolicy);
    // A marker runs students' programs in a worker with no origin, which must load posn's code.
    if (isAsset) void reply.header("Access-Control-Allow-Origin", "*");
    void reply.removeHeader("Cache-Control").hijack();
    for (const [name, value = ""] of Object.entries(reply.getHeaders()))
      reply.raw.setHeader(name, value);
    // An asset's name holds a digest of it.
    if (isAsset) reply.raw.setHeader("Cache-Control", "public, max-age=31536000, immutable");
    // No file is large enough to need ranges, and sirv throws on one that runs backward.
    request.raw.headers.range = undefined;
    request.raw.url = fileFor(request.url);
    serveFile(
      request.raw,
      reply.raw,
      () =>
        void reply.raw
          .writeHead(404, { "Content-Type": "text/plain", "Cache-Control": "no-store" })
          .end("There is no such page.\n"),
    );
  };
}

function pageIn(url: string): string {
  return url.replace(/^\/|(\.html)?(\?.*)?$/g, "") || "index";
}

function fileFor(url: string): string {
  const page = pageIn(url);
  return Object.hasOwn(SERVED_PAGES, page) ? `/${SERVED_PAGES[page]}` : url;
}
