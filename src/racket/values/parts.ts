/** What is inside a value, for the code that walks values of every kind. */

import { HashSet, HashTable } from "./hashing/table.ts";
import { DottedPair, Pair } from "./list.ts";
import { MutablePair } from "./mutable-pair.ts";
import { isStruct, type Struct, type StructType } from "./struct.ts";
import { Treelist } from "./treelist.ts";
import { Box, type Value, Vector } from "./value.ts";

/** The values directly inside `value` that printing shows, or `undefined` if it is no container. */
export function partsOf(value: Value): readonly Value[] | undefined {
  if (value instanceof Pair) return [value.first, value.rest];
  if (isStruct(value)) {
    if (value.type.isTransparent) return value.fields();
    return shownFields(value)?.filter((field) => typeof field !== "string");
  }
  if (value instanceof Vector) return value.items;
  if (value instanceof DottedPair || value instanceof MutablePair) return [value.car, value.cdr];
  if (value instanceof Box) return [value.content];
  if (value instanceof HashTable) return value.entries().flat();
  if (value instanceof HashSet) return value.table.keys();
  if (value instanceof Treelist) return value.items();
  return undefined;
}

/** The fields of `struct`, with "..." for those of each run of opaque types; `undefined` if all are. */
export function shownFields(struct: Struct): (Value | string)[] | undefined {
  const fields: (Value | string)[] = struct.fields();
  let showsAny = false;
  let isAfterOpaque = false;
  for (let type: StructType | undefined = struct.type; type; type = type.parent) {
    const { transparent, fields: own } = type.shape;
    if (transparent) showsAny = true;
    else fields.splice(type.size - own.length, own.length, ...(isAfterOpaque ? [] : ["..."]));
    isAfterOpaque = !transparent;
  }
  return showsAny ? fields : undefined;
}
