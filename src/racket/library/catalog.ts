import type { Export } from "./declare.ts";

/** Every built-in name, in tables by topic. Each entry says which libraries provide it. */
export const TABLES: readonly (readonly Export[])[] = [];
