/** For the command: no run needs the entries' docs and examples, which take room and time to load. */
import { type ESTree, parseSync, Visitor } from "vite";

/** The files that declare entries. */
export const DECLARATIONS = /[\\/]src[\\/]racket[\\/](library|syntax[\\/]forms)[\\/].*\.ts$/;
/** Some entries are made from others, so the parts are left blank rather than left out. */
const BLANKS: ReadonlyMap<string, string> = new Map([
  ["doc", 'doc: ""'],
  ["example", 'example: ""'],
]);

/** An entry is known by its `in`. A `doc` in anything else may be needed for an error message. */
export function withoutDocs(code: string, file: string): string {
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
