import { type ESTree, type Plugin, parseSync, runnerImport, Visitor } from "vite";

/** The module that lists every entry's doc and example. */
const DOCS = "/workspace/worker/docs.ts";
const DECLARATIONS = /\/src\/racket\/(library|syntax\/forms)\/.*\.ts$/;
/** Some entries are made from others, so the parts are left blank rather than left out. */
const BLANKS: ReadonlyMap<string, string> = new Map([
  ["doc", 'doc: ""'],
  ["example", 'example: ["", ""]'],
]);

/**
 * The entries' docs and examples are an eighth of the language's script, and no run needs them.
 * This blanks them in the entries, and puts them in a file that the editor fetches to show one.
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

/** An entry is known by its `in`. A `doc` in anything else may be needed for an error message. */
function withoutDocs(code: string, file: string): string {
  const cuts: ESTree.ObjectPropertyKind[] = [];
  new Visitor({
    ObjectExpression({ properties }) {
      const isEntry = properties.some((property) => nameOf(property) === "in");
      if (isEntry) cuts.push(...properties.filter((property) => BLANKS.has(nameOf(property))));
    },
  }).visit(parseSync(file, code).program);
  return cuts
    .toSorted((a, b) => b.start - a.start)
    .reduce(
      (text, cut) => text.slice(0, cut.start) + BLANKS.get(nameOf(cut)) + text.slice(cut.end),
      code,
    );
}

function nameOf(property: ESTree.ObjectPropertyKind): string {
  return property.type === "Property" && property.key.type === "Identifier"
    ? property.key.name
    : "";
}
