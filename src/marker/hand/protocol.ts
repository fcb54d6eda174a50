/** What the marking page asks, and is answered. Each request is a POST of JSON to BASE + action. */
import * as v from "valibot";
import type { ProblemMarks, SourceFile } from "../marks.ts";
import { type HandMark, judgment, wording } from "./record.ts";
import type { Rubric } from "./rubric.ts";
import type { Automatic } from "./score.ts";

/**
 * The page's content security policy. Students' programs are compiled, and run in a worker with an
 * address of `data:`, whose origin is not the page's.
 */
export const MARKING_POLICY = [
  "default-src 'self'",
  "script-src 'self' 'unsafe-eval'",
  "worker-src 'self' data:",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join("; ");

const problem = v.string();
const submission = v.string();
/**
 * The revisions that the marker's page was showing. If there is a newer one, the request is
 * refused.
 */
const basedOn = v.array(v.string());

export const requests = {
  /** With no `problem`, it is the first that needs a person. */
  pile: v.object({ problem: v.optional(problem) }),
  script: v.object({ problem, submission }),
  files: v.object({ submission }),
  claim: v.object({ problem, submission }),
  /** All of `answers` are saved, or none. */
  save: v.object({
    problem,
    answers: v.array(v.object({ submission, fingerprint: v.string(), basedOn, judgment })),
  }),
  /** With no `id`, it adds an item. */
  item: v.object({ problem, id: v.optional(v.string()), basedOn, ...wording.entries }),
};

export type Action = keyof typeof requests;
export type Request<Each extends Action> = v.InferOutput<(typeof requests)[Each]>;

export interface Replies {
  readonly pile: Pile;
  readonly script: Script;
  /** Each file's path, and its bytes in base 64. */
  readonly files: { readonly files: readonly (readonly [path: string, base64: string])[] };
  readonly claim: { readonly holder?: string };
  readonly save: { readonly answers: readonly Answer[] };
  readonly item: { readonly rubric: Rubric };
}

/** Everyone's answers to one problem. */
export interface Pile {
  readonly title: string;
  readonly marker: string;
  readonly problems: readonly { readonly id: string; readonly title?: string }[];
  readonly problem: string;
  /** The name that the problem's file should have. */
  readonly file: string;
  readonly rubric: Rubric;
  readonly answers: readonly Answer[];
}

export interface Answer extends Automatic {
  readonly submission: string;
  /** Stands for the submission where names are hidden. */
  readonly code: string;
  readonly name: string;
  /** The names and IDs that would give its students away. */
  readonly aliases: readonly string[];
  /** posn's reasons for a person to look. */
  readonly flags: readonly string[];
  /** The hand marks that have not been replaced, newest first. */
  readonly standing: readonly HandMark[];
  /** The marker who has claimed it. */
  readonly holder?: string;
}

/** What a marker reads of one answer. */
export interface Script {
  readonly results: ProblemMarks;
  readonly sources: readonly SourceFile[];
}
