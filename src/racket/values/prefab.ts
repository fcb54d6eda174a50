/** Prefab structure types. One is known by its key alone, so a literal can name it. */
import { isEqual } from "./equality.ts";
import { isList, itemsOf, type List, listFrom } from "./list.ts";
import { type Struct, type StructShape, StructType } from "./struct.ts";
import { nameOf, symbolNamed } from "./text.ts";
import { type Value, Vector } from "./value.ts";
import { ordinal } from "./wording.ts";

/** What a key says of one type, apart from its parent. */
interface Level {
  readonly name: string;
  /** Without the automatic fields. Absent if it is whatever is left over. */
  count?: number;
  readonly automatic: number;
  readonly automaticValue: Value;
  readonly mutable: readonly number[];
}

/** By name. Like symbols, they are the same in every run. */
const interned = new Map<string, StructType[]>();

function intern(level: Required<Level>, parent: StructType | undefined): StructType {
  const { name, count, automatic, automaticValue, mutable } = level;
  const fields = Array.from({ length: count + automatic }, (_, at) => `${ordinal(at + 1)} field`);
  const shape = { name, fields, transparent: true, prefab: true, automatic, mutable };
  const type = new StructType(shape, parent, { automaticValue });
  const named = interned.get(name) ?? [];
  const key = listFrom(keyItems(type));
  const earlier = named.find((other) => isEqual(listFrom(keyItems(other)), key));
  if (!earlier) interned.set(name, [...named, type]);
  return earlier ?? type;
}

/** The type that a definition with `shape` means. */
export function prefabType(
  shape: StructShape,
  parent: StructType | undefined,
  automaticValue: Value = false,
): StructType {
  const { name, fields, automatic = 0, mutable = [] } = shape;
  const count = fields.length - automatic;
  return intern(
    { name, count, automatic, automaticValue, mutable: mutable.filter((at) => at < count) },
    parent,
  );
}

function keyItems({ shape, settings, parent }: StructType): Value[] {
  const { name, fields, automatic = 0, mutable = [] } = shape;
  return [
    symbolNamed(name),
    fields.length - automatic,
    ...(automatic > 0 ? [listFrom([automatic, settings.automaticValue ?? false])] : []),
    ...(mutable.length > 0 ? [new Vector([...mutable], false)] : []),
    ...(parent ? keyItems(parent) : []),
  ];
}

/** The shortest key of the prefab `type`, which leaves out the number of its own fields. */
export function prefabKey(type: StructType): Value {
  const items = keyItems(type).toSpliced(1, 1);
  return items.length === 1 ? (items[0] as Value) : listFrom(items);
}

/** The levels of `key`, the type's own first, if it is a key. */
export function levelsIn(key: Value): Level[] | undefined {
  const items = isList(key) ? itemsOf(key) : [key];
  const isCount = (item: Value | undefined): item is number =>
    typeof item === "number" && item >= 0;
  const levels: Level[] = [];
  do {
    const name = items.shift();
    if (typeof name !== "symbol") return undefined;
    const count = isCount(items[0]) ? (items.shift() as number) : undefined;
    const hasAutomatic = items[0] !== undefined && isList(items[0]);
    const [automatic, automaticValue] = hasAutomatic ? itemsOf(items.shift() as List) : [0, false];
    const mutable = items[0] instanceof Vector ? (items.shift() as Vector).items : [];
    if (!isCount(automatic) || automaticValue === undefined || !mutable.every(isCount))
      return undefined;
    if (count === undefined && levels.length > 0) return undefined;
    levels.push({ name: nameOf(name), count, automatic, automaticValue, mutable });
  } while (items.length > 0);
  return levels;
}

/** The instance with `fields` of the type that `levels` describe, unless their number is wrong. */
export function prefabInstance(levels: readonly Level[], fields: Value[]): Struct | undefined {
  const stated = levels.reduce((sum, { count = 0, automatic }) => sum + count + automatic, 0);
  const leftOver = fields.length - stated;
  if (leftOver < 0 || (leftOver > 0 && levels[0]?.count !== undefined)) return undefined;
  let type: StructType | undefined;
  for (const level of levels.toReversed())
    type = intern({ ...level, count: level.count ?? leftOver }, type);
  return type?.make(...fields);
}
