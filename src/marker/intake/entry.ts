/** What a folder or a zip holds, before any of it is read. */
import type { Claim } from "./receipt.ts";

export interface Entry {
  /** From the top, with slashes. */
  readonly path: string;
  /** A link, a device and a folder that cannot be listed are "other". Litter is "skipped". */
  readonly kind: "file" | "folder" | "other" | "skipped";
  readonly size: number;
  read(): Promise<Uint8Array>;
}

/** What one student or pair handed in at one time. */
export interface Handin {
  readonly name: string;
  /** By their paths within the submission. */
  readonly entries: readonly Entry[];
  /** What its name or its place says of it. */
  readonly claim?: Partial<Claim>;
  /** When it came, as its LMS wrote that. */
  readonly stamp?: string;
  /** Whether it is a file that was in no folder. */
  readonly isBare?: boolean;
}

export interface Class {
  readonly handins: readonly Handin[];
  /** Whatever lies beside the submissions. */
  readonly loose: readonly Entry[];
  /** The names of attempts that hold no work, by students who have others that do. */
  readonly asides?: readonly string[];
}

export function inOrder(handins: readonly Handin[]): Handin[] {
  const order = new Intl.Collator("en", { numeric: true });
  return handins.toSorted((a, b) => order.compare(a.name, b.name));
}
