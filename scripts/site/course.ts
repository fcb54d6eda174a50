import { copyFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

const MODULES = "/src/racket/library/handouts/index.ts";
/** The drawing of cons cells and the names of Simon's colors answer no problem. */
const ANSWERS = /^\/(examples|assignments|src\/programs(?!\/llos\/cell-|\/simon\/colors))\//;

/** Makes the workspace a course's own site: its front page, and free of worked answers. */
export const courseSite: Plugin = {
  name: "course-site",
  enforce: "pre",
  load(id) {
    if (!id.endsWith(MODULES)) return null;
    return 'import { cellExports } from "./cells.ts"; export const HANDOUT_TABLES = [cellExports];';
  },
  generateBundle(_options, bundle) {
    const project = join(import.meta.dirname, "../..").replaceAll("\\", "/");
    const answers = Object.values(bundle)
      .flatMap((file) => (file.type === "chunk" ? Object.entries(file.modules) : []))
      .filter(
        ([id, { renderedLength }]) => renderedLength > 0 && ANSWERS.test(id.replace(project, "")),
      );
    if (answers.length > 0) this.error(`a course's site would hold ${answers.map(([id]) => id)}`);
  },
  writeBundle({ dir = "" }) {
    copyFileSync(join(dir, "workspace.html"), join(dir, "index.html"));
  },
};
