/** Which names change together: a structure's name and its fields are parts of several others. */
import { type Binding, type StructName, signatureNameOf } from "../racket/engine/tree.ts";
import { keyOf, originalOf, structureOf } from "./definitions.ts";
import { Refusal } from "./edits.ts";

export interface Spelling {
  readonly from: string;
  readonly to: string;
  /** For a selector, the new name of its field. */
  readonly field?: string;
}

/** The new spelling of each binding that changes, by its `keyOf`. */
export type Spellings = ReadonlyMap<string, Spelling>;

/** The names that change if `binding`, or else the field that it selects, comes to be called `to`. */
export function spellingsOf(binding: Binding, to: string, isField: boolean): Spellings {
  const own = originalOf(binding);
  const struct = structureOf(own);
  if (!struct || (own === struct.make && !namesMaker(struct)))
    return new Map([[keyOf(own), { from: own.name, to }]]);
  const fields = struct.fields.map(({ name }) => name);
  const index = struct.fields.findIndex(({ get, set }) => own === get || own === set);
  const renamedAs = (name: string): Spellings => {
    if (!struct.prefab) return ofStructure(struct, name, fields);
    throw new Refusal(`${struct.name} is a prefab structure, whose name is part of its data.`);
  };
  if (own.kind === "struct") return renamedAs(to);
  if (isField) return ofStructure(struct, struct.name, fields.with(index, to));

  // The new name shows which part of `make-pet` or `pet-age` is meant, by keeping the rest.
  const HOLE = " ";
  const nameWith = (name: string, names: string[]): string =>
    ofStructure(struct, name, names).get(keyOf(own))?.to ?? "";
  const forField = index < 0 ? undefined : nameWith(struct.name, fields.with(index, HOLE));
  const forName = nameWith(HOLE, fields);
  const [field, name] = [forField, forName].map((shape) => {
    const [before = "", after = ""] = shape?.split(HOLE) ?? [];
    const fits = shape !== undefined && to.startsWith(before) && to.endsWith(after);
    return fits ? to.slice(before.length, to.length - after.length) : "";
  });
  if (field) return ofStructure(struct, struct.name, fields.with(index, field));
  if (name) return renamedAs(name);
  const shapes = [forName.replace(HOLE, "NAME"), forField?.replace(HOLE, "FIELD") ?? []].flat();
  throw new Refusal(
    `${own.name} comes from the structure ${struct.name}, so its name must be like ${shapes.join(" or ")}.`,
  );
}

/** Is its constructor named after it? `#:constructor-name` gives one a name of its own. */
function namesMaker({ make, type }: StructName): boolean {
  return (
    make.kind === "variable" && type.kind === "variable" && make.span.start === type.span.start
  );
}

function ofStructure(struct: StructName, name: string, fields: readonly string[]): Spellings {
  const spellings = new Map<string, Spelling>();
  const add = (from: string | undefined, to: string, field?: string): void => {
    if (from !== undefined) spellings.set(keyOf(struct, from), { from, to, field });
  };
  const signature = signatureNameOf(struct.name);
  add(signature, signatureNameOf(name));
  add(`${signature}Of`, `${signatureNameOf(name)}Of`);
  add(`make-${struct.name}`, `make-${name}`);
  add(struct.type.name, `struct:${name}`);
  add(struct.test.name, `${name}?`);
  add(struct.name, name);
  for (const [index, { get, set }] of struct.fields.entries()) {
    add(get.name, `${name}-${fields[index]}`, fields[index]);
    add(set?.name, `set-${name}-${fields[index]}!`);
  }
  return spellings;
}
