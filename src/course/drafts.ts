/** A person's workspace files, as the course keeps them. Only that person can read them. */

export const MOST_DRAFTS = 1000;

/** A deleted file can be restored. An erased one leaves a blank, so that other browsers drop it too. */
export const DRAFT_STATES = ["kept", "deleted", "erased"] as const;

export type DraftState = (typeof DRAFT_STATES)[number];

export interface DraftRow {
  readonly id: string;
  /** When it was saved. It grows with each save, even in a course that is restored from a backup. */
  readonly revision: number;
  /** The browser that saved it, and that browser's own count of the file's changes. */
  readonly writer: string;
  readonly edit: number;
  readonly path: string;
  readonly isText: boolean;
  readonly state: DraftState;
}

export interface DraftChange extends Omit<DraftRow, "revision"> {
  /** The last revision that the browser has seen, or 0. */
  readonly base: number;
}

/**
 * Did the browser know of `old` when it made this change? It did if it loaded that revision, or if
 * it wrote `old` itself and the server's reply was lost.
 */
export function hasSeen({ base, writer, edit }: DraftChange, old: DraftRow): boolean {
  return old.revision === base || (old.writer === writer && old.edit <= edit);
}
