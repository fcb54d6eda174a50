import { type Plugin, runnerImport } from "vite";
import { DECLARATIONS, withoutDocs } from "../without-docs.ts";

/** The module that lists every entry's doc and example. */
const DOCS = "/workspace/worker/docs.ts";
/**
 * The entries' docs and examples are an eighth of the language's script. This blanks them in the
 * entries, and puts them in a file that the editor fetches to show one.
 */
export const docsApart: Plugin = {
  name: "docs-apart",
  enforce: "pre",
  async transform(code, id) {
    if (DECLARATIONS.test(id)) return withoutDocs(code, id);
    if (!id.endsWith(DOCS)) return null;
    const file = this.emitFile({ type: "asset", name: "docs.json", source: await docsIn(id) });
    return `export const loadDocs = async () => (await fetch(import.meta.ROLLUP_FILE_URL_${file})).json();`;
  },
};

/** What the module `id` gives when it is run here, on entries that are whole, as JSON. */
async function docsIn(id: string): Promise<string> {
  const environments = { inline: { resolve: { conditions: ["posn-source", "node"] } } };
  const { module } = await runnerImport<{ loadDocs(): Promise<unknown> }>(id, { environments });
  return JSON.stringify(await module.loadDocs());
}
