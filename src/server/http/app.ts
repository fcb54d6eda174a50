/** The course's HTTP server. */
import { type FastifyError, type FastifyInstance, type FastifyRequest, fastify } from "fastify";
import { Refusal } from "../../course/refusal.ts";
import { Mistake } from "../../marker/mistake.ts";
import { MEGABYTE } from "../../node/entries.ts";
import type { Course } from "../course.ts";
import { ROUTES } from "../routes/index.ts";
import { isDiskTrouble } from "../store/database.ts";
import { callerOf } from "./caller.ts";
import { isSafe, originOf } from "./origin.ts";
import { Call, type Caller } from "./route.ts";
import { ANSWER_POLICY, siteHandler } from "./site.ts";
import { Throttle } from "./throttle.ts";

const HEADERS = {
  "Cache-Control": "no-store",
  "Content-Security-Policy": ANSWER_POLICY,
  "Referrer-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
};

const FILE_TYPES = [
  "application/zip",
  "application/x-zip-compressed",
  "application/octet-stream",
  "text/csv",
];
const JSON_BYTES = 256 * 1024;
/** Time enough for the largest upload over a poor connection. */
const REQUEST_MILLISECONDS = 5 * 60 * 1000;

export function appOf(course: Course): FastifyInstance {
  const { proxy = "loopback", limits } = course.settings;
  const app = fastify({
    trustProxy: proxy,
    bodyLimit: JSON_BYTES,
    requestTimeout: REQUEST_MILLISECONDS,
    forceCloseConnections: true,
    routerOptions: { maxParamLength: 500 },
  });
  app.addContentTypeParser(FILE_TYPES, { parseAs: "buffer" }, (_, body, done) => done(null, body));
  app.addHook("onRequest", async (_, reply) => void reply.headers(HEADERS));

  const throttle = new Throttle();
  for (const { method, url, need, isLarge, handle } of ROUTES) {
    const identify = (request: FastifyRequest): Caller => callerOf(course, request, need);
    app.route({
      method,
      url,
      bodyLimit: isLarge ? Math.round(limits["upload-megabytes"] * MEGABYTE) : JSON_BYTES,
      // Identify the caller before reading an upload, so that a stranger's is refused unread. The
      // handler does so again, in case they were removed meanwhile.
      onRequest: async (request) => void (isSafe(method) || identify(request)),
      handler: async (request, reply) =>
        (await handle(new Call(course, request, reply, identify(request), throttle))) ?? {},
    });
  }

  const serveSite = siteHandler();
  app.setNotFoundHandler((request, reply) => {
    const origin = originOf(request, course.settings);
    if (!isSafe(request.method) || request.url.startsWith("/api/"))
      throw new Refusal(404, "There is no such request.");
    serveSite(request, reply, origin);
  });

  app.setErrorHandler((error: FastifyError, request, reply) => {
    const [status, message] = explained(error, request, course);
    if (status === 401) void reply.header("WWW-Authenticate", "Bearer");
    void reply
      .removeHeader("Content-Disposition")
      .code(status)
      .type("application/json")
      .send({ error: message });
  });
  return app;
}

/** Only an error that was worded for the caller is passed on, since any other could quote a secret. */
function explained(error: FastifyError, request: FastifyRequest, course: Course): [number, string] {
  if (error instanceof Refusal) return [error.status, error.message];
  if (error instanceof Mistake) return [400, error.message];
  const { statusCode = 500 } = error;
  if (statusCode === 413) {
    const megabytes = Number((request.routeOptions.bodyLimit / MEGABYTE).toFixed(2));
    return [413, `This is over the limit of ${megabytes} MB, so nothing was saved.`];
  }
  if (statusCode === 415)
    return [415, "The body must be application/json, or application/zip for an upload."];
  if (statusCode < 500) return [statusCode, "The request could not be read, so nothing was saved."];
  course.report(error);
  return isDiskTrouble(error)
    ? [507, "The server cannot write to its disk, so nothing was saved. Tell the course's staff."]
    : [500, "The server ran into a fault of its own. Tell the course's staff."];
}
