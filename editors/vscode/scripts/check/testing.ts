import type { Scene } from "./window.ts";
export const testingScenes: readonly Scene[] = [];
