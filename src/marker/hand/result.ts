/** What marking by hand adds to a problem's marks. It is plain data. */

export interface Work {
  /** The problem's file, and then those that it requires. Empty if it is missing. */
  readonly files: readonly string[];
  /** The same for identical answers, and for no others. */
  readonly fingerprint: string;
}

export interface Comment {
  readonly text: string;
  /** What it adds to the marks: -2 takes two off. */
  readonly worth: number;
  readonly file?: string;
  readonly line?: number;
}

export interface GivenItem {
  readonly text: string;
  readonly worth: number;
  readonly cancels: boolean;
  /** How many times it was given, which may be 0. */
  readonly count: number;
}

/** What a person made of one problem. A student may read all of it but `marker`. */
export interface HandResult {
  readonly marker: string;
  /** The whole rubric. */
  readonly items: readonly GivenItem[];
  readonly comments: readonly Comment[];
  readonly override?: { readonly marks: number; readonly reason: string };
  /** What posn itself gave. */
  readonly before: number;
}

export interface ByHand {
  readonly work?: Work;
  /** The marks that a person has still to give. Until then, the problem is out of the rest. */
  readonly awaiting?: number;
  readonly hand?: HandResult;
}

export const NOT_YET = "not yet marked by hand";

/** The marks that a person has still to give for all of `problems`. */
export function awaitingIn({ problems }: { readonly problems: readonly ByHand[] }): number {
  return problems.reduce((sum, { awaiting = 0 }) => sum + awaiting, 0);
}

/** "+2", "-2" or "0". */
export function signed(worth: number): string {
  return worth > 0 ? `+${worth}` : String(worth);
}

/** What the marker said, as lines of plain text. */
export function handLines({ items, comments, override }: Omit<HandResult, "marker">): string[] {
  const line = (worth: number, text: string): string =>
    worth === 0 ? text : `${signed(worth)}  ${text}`;
  return [
    ...items.flatMap(({ text, worth, cancels, count }) => {
      if (count === 0) return [];
      if (cancels) return `No marks: ${text}`;
      return line(worth, count > 1 ? `${text} (${count} times)` : text);
    }),
    ...comments.map(({ text, worth, file, line: at }) =>
      line(worth, file === undefined ? text : `${file}:${at}: ${text}`),
    ),
    ...(override ? [`The marks were set to ${override.marks}: ${override.reason}`] : []),
  ];
}
