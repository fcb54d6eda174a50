/** What the worker tells the page. All of it can be posted from one to the other. */
import type { Explanation, Finding } from "../../../analyst/index.ts";
import type { Status } from "../../../racket/engine/index.ts";
import type { Replacement } from "../../../racket/engine/text.ts";
import type { LinkMessage } from "../../../world/link.ts";
import type { WorkFile } from "../files/file.ts";

/** The file to work on, among all those that it may require or read. */
export interface Project {
  readonly path: string;
  readonly files: readonly WorkFile[];
}

/** A part of a file. Offsets are the editor's: a picture is one character, and a header is none. */
export interface Place {
  readonly path: string;
  readonly start: number;
  readonly end: number;
  readonly line: number;
}

/** An image, drawn in the worker so that no picture is too much work for the page. */
export interface Drawn {
  /** Absent if the image has no area, or could not be drawn. */
  readonly bitmap?: ImageBitmap;
  readonly width: number;
  readonly height: number;
  readonly description: string;
}

/** Something to tell the student: an error, a failed test, a remark. */
export interface Note {
  readonly message: string;
  readonly place?: Place;
  readonly hint?: string;
  readonly details?: readonly string[];
  readonly picture?: Drawn;
  readonly cause?: Note;
}

/** A mistake or a remark, as one types. Its `place` may be in a file that this one requires. */
export interface Underline extends Note {
  readonly severity: Finding["severity"];
  readonly underlined: Place;
  readonly fixes: readonly { readonly title: string; readonly changes: readonly Change[] }[];
}

export interface Change extends Replacement {
  readonly path: string;
}

/** A line of an outline, or a use of a name. */
export interface Landmark {
  readonly text: string;
  readonly place: Place;
  /** How many definitions it is within. */
  readonly depth: number;
}

/** How a run or an interaction ended. */
export interface Verdict {
  readonly status: Status;
  readonly tests: number;
  readonly failed: number;
  /** The first of the failed tests. */
  readonly failures: readonly Note[];
  readonly violations: readonly Note[];
  readonly error?: Note;
  /** After a run that had tests, the code that it never reached. */
  readonly unreached?: readonly Place[];
}

/** Text, or an image among it. */
export type Part = string | Drawn;

export type Output =
  | { readonly kind: "printed" | "warned"; readonly parts: readonly Part[] }
  | {
      readonly kind: "value";
      readonly parts: readonly Part[];
      /** For a list, the number by which to ask for its cons cells. */
      readonly list?: number;
    };

/** What the worker says unasked. */
export type News =
  | { readonly kind: "output"; readonly items: readonly Output[] }
  /** The program waits for a line of input. */
  | { readonly kind: "reading" }
  | { readonly kind: "world"; readonly message: LinkMessage };

export interface Request {
  readonly id: number;
  readonly method: string;
  readonly args: readonly unknown[];
}

export type Reply =
  | { readonly kind: "answer"; readonly id: number; readonly value: unknown }
  | { readonly kind: "fault"; readonly id: number; readonly message: string }
  | News;

/** What a name means, with the place of its definition as the editor shows it. */
export type Explained = Omit<Explanation, "definition"> & { readonly definition?: Place };
