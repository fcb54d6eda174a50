import type { Plugin } from "vite";

/** Gives the browser's canvas the worker's picture codecs, which load on demand, for its own. */
export const codecsOnDemand: Plugin = {
  name: "codecs-on-demand",
  enforce: "pre",
  resolveId(source, importer) {
    if (source !== "./codecs.ts" || !importer?.endsWith("/src/browser/canvas.ts")) return null;
    return this.resolve("../web/workspace/worker/codecs.ts", importer);
  },
};
