import type { Export } from "./declare.ts";
import { HANDOUT_TABLES } from "./handouts/index.ts";
import { imageLibrary } from "./image/index.ts";
import { NUMBER_TABLES } from "./numbers/index.ts";
import { TEXT_TABLES } from "./text/index.ts";

/** Every built-in name, in tables by topic. Each entry says which libraries provide it. */
export const TABLES: readonly (readonly Export[])[] = [
  ...NUMBER_TABLES,
  ...TEXT_TABLES,
  imageLibrary,
  ...HANDOUT_TABLES,
];
