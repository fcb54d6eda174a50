/** The design recipe's tools, on text. */
import { quietHost } from "../../src/node/host.ts";
import { Loader } from "../../src/racket/engine/index.ts";
import { positionOf } from "../../src/racket/values/span.ts";
import { review, templatesFor } from "../../src/recipe/index.ts";
import { libraries } from "../racket/racket.ts";

export function templates(text, options) {
  return templatesFor({ name: "a.rkt", text }, options);
}

export function codeOf(text, options) {
  return templates(text, options)
    .templates.map(({ code }) => `${code}\n`)
    .join("");
}

/** Each line of `text` as a comment. */
export function commented(text) {
  return `${text.replace(/^/gm, ";; ")}\n`;
}

export function reviewed(content, limits = {}) {
  const host = quietHost();
  const loader = new Loader(host.files, { libraries, coverage: true });
  return review({ name: "a.rkt", content, language: "isl+" }, loader, { host, limits });
}

/** Each remark as "line: message". */
export async function remarks(content) {
  const result = await reviewed(content);
  return result.remarks.map(({ span, message }) => `${positionOf(span).line}: ${message}`);
}
