import type { Plugin } from "vite";

const QUERY = "?chunk";

/**
 * `import address from "./main.ts?chunk"` gives the address of a worker's script. Vite would build
 * a worker apart, with its own copy of every module that the page has too. This one shares them.
 */
export const workerChunk: Plugin = {
  name: "worker-chunk",
  // What Vite wraps around an `import()` must do without the `document` and `window` of a page.
  config: () => ({
    define: { "window.dispatchEvent": "globalThis.dispatchEvent" },
    build: {
      modulePreload: {
        resolveDependencies: (_file, needed, { hostType }) => (hostType === "html" ? needed : []),
      },
    },
  }),
  load(id) {
    if (!id.endsWith(QUERY)) return null;
    const chunk = this.emitFile({ type: "chunk", id: id.slice(0, -QUERY.length), name: "worker" });
    return `export default import.meta.ROLLUP_FILE_URL_${chunk};`;
  },
};
