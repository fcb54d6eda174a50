/** A run's own state, and how a tool gives a program primitives of its own. */
export { anything, symbol } from "../library/contracts.ts";
export { control, effect, primitive } from "../library/declare.ts";
export { diagram } from "../library/handouts/cells.ts";
export { Game } from "../library/watch/game.ts";
export { hold, Watcher } from "../library/watch/watcher.ts";
export { Cells } from "../runtime/cells.ts";
export { Coverage } from "../runtime/coverage.ts";
export type { Machine } from "../runtime/machine.ts";
export { TestLog } from "../runtime/test-log.ts";
export { Session } from "../runtime/test-session.ts";
