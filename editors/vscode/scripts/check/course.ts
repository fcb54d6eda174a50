import type { Scene } from "./window.ts";
export const courseScenes: readonly Scene[] = [];
