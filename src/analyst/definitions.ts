/** Where a binding was made. Each analysis has bindings of its own, so places tell which are the same. */
import type { Span } from "../racket/engine/text.ts";
import type { Binding, StructName } from "../racket/engine/tree.ts";

/** `binding`, without any contract that it was provided under. */
export function originalOf(binding: Binding): Binding {
  return binding.kind === "variable" && binding.original ? originalOf(binding.original) : binding;
}

/** The name that makes `binding`, unless it is built in. For a structure's procedures, it is the structure's. */
export function homeOf(binding: Binding): Span | undefined {
  const own = binding.kind === "struct" ? binding.type : originalOf(binding);
  return own.kind === "variable" || own.kind === "form" ? own.span : undefined;
}

/** Like `homeOf`, except that a selector is defined by its field. */
export function definitionOf(binding: Binding): Span | undefined {
  const own = originalOf(binding);
  const listings = own.kind === "variable" ? own.owner.facts.listings : [];
  const field = listings.find((each) => each.role === "field" && each.binding === own);
  return field?.span ?? homeOf(own);
}

/** The program's own structure that `binding` is, or is one of the names of. */
export function structureOf(binding: Binding): StructName | undefined {
  const own = originalOf(binding);
  if (own.kind !== "variable" && own.kind !== "struct") return undefined;
  const variable = own.kind === "struct" ? own.type : own;
  if (variable.kind !== "variable") return undefined;
  return variable.owner.facts.structures.find(
    ({ type, make, test, fields }) =>
      [type, make, test].includes(variable) ||
      fields.some(({ get, set }) => variable === get || variable === set),
  );
}

/**
 * A string that identifies `binding` in every analysis. Given a `name`, it identifies the binding of
 * that name which is made in the same place, as a structure's selector is.
 */
export function keyOf(binding: Binding, name = binding.name): string {
  const home = homeOf(binding);
  return home ? `${name} ${home.start} ${home.source.name}` : name;
}
