import type { WorkFile } from "./files/file.ts";
import welcome from "./starters/welcome.rkt?raw";

/** The file that a first visit starts with. */
export const WELCOME: WorkFile = { path: "welcome.rkt", content: welcome };
