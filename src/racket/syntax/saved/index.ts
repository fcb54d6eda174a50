/** Opens a program as people save it: finds its language and settings, and reads its forms. */

import type { Language } from "../level.ts";
import type { RichSource } from "../reader/index.ts";
import { decodeFile } from "./decode.ts";
import { readProgram, type SavedProgram, type Shared } from "./program.ts";

export { readOptionsFor, styleFor } from "./defaults.ts";
export { decodeFile, type RichSource, readProgram, type SavedProgram };

/** The program in the file called `name`. It is in `fallback` if it names no language itself. */
export function openProgram(
  name: string,
  content: Uint8Array | string,
  fallback?: Language,
  shared?: Shared,
): SavedProgram {
  return readProgram(decodeFile(name, content), fallback, shared);
}
