import type { Table } from "../declare.ts";
import { games } from "./games.ts";
import { things } from "./things.ts";

/** posn/watch: tests that play a world program and look at its frames. See docs/watching.md. */
export const WATCH_TABLES: readonly Table[] = [games, things];
