/** The list of a site's handouts, which the workspace reads at each visit. */
import { Mistake } from "../mistake.ts";

export const LIST_FILE = "handouts.json";
export const HANDOUTS_FOLDER = "handouts";

const VERSION = 1;

export interface Listed {
  /** As seen from the workspace's page. */
  readonly address: string;
  /** Set on one that comes with posn. It gives way to a course's own of the same name. */
  readonly isBuiltIn?: boolean;
  /** The address of a zip of its worked answer. */
  readonly answers?: string;
}

/** A handout, by the names of its files in the site's folder of handouts. */
interface Entry extends Omit<Listed, "address"> {
  readonly file: string;
}

export function listText(entries: readonly Entry[]): string {
  const addressOf = (file: string): string => `${HANDOUTS_FOLDER}/${encodeURIComponent(file)}`;
  const handouts = entries.map(({ file, isBuiltIn, answers }) => ({
    address: addressOf(file),
    isBuiltIn,
    answers: answers && addressOf(answers),
  }));
  return `${JSON.stringify({ version: VERSION, handouts }, undefined, 2)}\n`;
}

export function readList(text: string): Listed[] {
  const { version, handouts } = JSON.parse(text);
  if (version !== VERSION) throw new Mistake(`${LIST_FILE} needs a newer posn`);
  return handouts;
}
