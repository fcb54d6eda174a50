import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** The full path of something in posn's own package, wherever this code runs from. */
export function installed(...path: string[]): string {
  return join(dirname(createRequire(import.meta.url).resolve("posn/package.json")), ...path);
}
