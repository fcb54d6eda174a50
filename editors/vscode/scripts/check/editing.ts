import type { Scene } from "./window.ts";
export const editingScenes: readonly Scene[] = [];
