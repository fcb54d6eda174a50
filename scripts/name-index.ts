/** Works out the index of built-in names while a bundle is built, so that no run of it has to. */
import { build, type Plugin } from "esbuild";
import type { Plugin as VitePlugin } from "vite";

export const NAME_INDEX_MODULE = /[\\/]src[\\/]racket[\\/]library[\\/]name-index\.ts$/;

/** The text of a module that holds the index at `path`. `plugins` must drop the tables that the bundle drops. */
export async function finishedIndex(path: string, plugins: Plugin[] = []): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [path],
    bundle: true,
    write: false,
    platform: "node",
    format: "esm",
    conditions: ["posn-source"],
    plugins,
  });
  const code = Buffer.from(outputFiles.map(({ text }) => text).join("")).toString("base64");
  const { NAME_INDEX } = await import(`data:text/javascript;base64,${code}`);
  return `export const NAME_INDEX = ${JSON.stringify(NAME_INDEX)};`;
}

export const nameIndex: VitePlugin = {
  name: "name-index",
  load: (id) => (NAME_INDEX_MODULE.test(id) ? finishedIndex(id) : null),
};
