/** What the extension and its panel say to each other. */
import type { Cutoff } from "../../../src/web/workspace/activity.ts";
import type { Mark } from "../../../src/web/workspace/editor/marks.ts";
import type { WorkFile } from "../../../src/web/workspace/files/file.ts";
import type { Project } from "../../../src/web/workspace/worker/protocol.ts";
import type { Tested } from "../../../src/web/workspace/worker/testing.ts";
import type { Written } from "../../../src/web/workspace/worker/written.ts";
import type { Stretch } from "./layout.ts";

/** A program with the files around it, since the panel cannot read the disk. */
export interface Snapshot extends Project {
  /** A file that there was no room for, if there is any. */
  readonly leftOut?: string;
}

export function leftOutText(file: string): string {
  return `The program's folder holds too much for it to see everything, such as ${file}. It does see each file of up to 64 MB whose path is written in it as one string.`;
}

/** A student's work on a handout. */
export interface Work {
  readonly handout: Uint8Array;
  readonly title: string;
  /** With a final slash. All of `files` are in it. */
  readonly folder: string;
  readonly files: readonly WorkFile[];
}

export type ToPanel =
  | { readonly kind: "run" | "step"; readonly snapshot: Snapshot }
  | { readonly kind: "test"; readonly snapshot: Snapshot }
  | { readonly kind: "publicTests"; readonly work: Work }
  | { readonly kind: "stop" | "stopTest" }
  | { readonly kind: "edited"; readonly files: readonly WorkFile[] }
  | { readonly kind: "cursor"; readonly path: string; readonly line: number };

export interface ShownMark {
  readonly kind: Mark["kind"];
  readonly path: string;
  readonly stretch: Stretch;
  readonly isRevealed: boolean;
}

export type FromPanel =
  | { readonly kind: "ready" | "focus" }
  | { readonly kind: "busy"; readonly isBusy: boolean }
  /** A button that needs the files afresh. `folder` is that of the last public tests. */
  | {
      readonly kind: "command";
      readonly name: "run" | "step" | "publicTests";
      readonly folder?: string;
    }
  | { readonly kind: "tested"; readonly result: Tested | Cutoff }
  | { readonly kind: "written"; readonly files: readonly Written[] }
  | { readonly kind: "goTo"; readonly path: string; readonly stretch: Stretch }
  | { readonly kind: "mark"; readonly marks: readonly ShownMark[] }
  | { readonly kind: "append"; readonly path: string; readonly code: string };
