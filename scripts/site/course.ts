import { copyFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin as EsbuildPlugin } from "esbuild";
import type { Plugin } from "vite";
import { finishedIndex, NAME_INDEX_MODULE } from "../name-index.ts";

const HANDOUTS = /[\\/]src[\\/]racket[\\/]library[\\/]handouts[\\/]index\.ts$/;
const KEPT_HANDOUTS =
  'import { cellExports } from "./cells.ts"; export const HANDOUT_TABLES = [cellExports];';
/** The drawing of cons cells and the names of Simon's colors answer no problem. */
const ANSWERS = /^\/(examples|assignments|src\/programs(?!\/llos\/cell-|\/simon\/colors))\//;

const withoutHandouts: EsbuildPlugin = {
  name: "without-handouts",
  setup: (bundler) => bundler.onLoad({ filter: HANDOUTS }, () => ({ contents: KEPT_HANDOUTS })),
};

/** Makes the workspace a course's own site: its front page, and free of worked answers. */
export const courseSite: Plugin = {
  name: "course-site",
  enforce: "pre",
  load(id) {
    if (NAME_INDEX_MODULE.test(id)) return finishedIndex(id, [withoutHandouts]);
    return HANDOUTS.test(id) ? KEPT_HANDOUTS : null;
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
