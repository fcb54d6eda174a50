/** Where an assignment keeps what is only for students. */
import { folded } from "../file-names.ts";

export const DESCRIPTION_FILE = "description.md";
export const STARTER_FOLDER = "starter/";

export function isInStarter(path: string): boolean {
  return folded(path).startsWith(folded(STARTER_FOLDER));
}
