/** Small records that outlive a visit. Storage may be blocked, full or damaged: none of it throws. */

const FORMAT_VERSION = 1;

/** How to read one field: the value if it is sound, and otherwise a default. */
export type Field<T> = (value: unknown) => T;

/** How to read each field of a `T`. */
export type Fields<T> = { readonly [Key in keyof T]: Field<T[Key]> };

/** A record kept in the browser, or for this page alone if the browser will not keep it. */
export interface Stored<T> {
  read(): T;
  /** Changes some fields, keeping whatever another tab has written to the rest. */
  update(changes: Partial<T>): T;
}

/** A field that is one of `choices`, and the first of them by default. */
export function oneOf<const T>(...choices: readonly [T, ...T[]]): Field<T> {
  return (value) => choices.find((choice) => choice === value) ?? choices[0];
}

/** The record called `name`. A damaged field falls back to its default and spares the others. */
export function stored<T extends object>(name: string, fields: Fields<T>): Stored<T> {
  const key = `posn.${name}`;
  let unsaved: Partial<T> = {};

  function read(): T {
    const values: Record<string, unknown> = { ...load(key), ...unsaved };
    const entries = Object.entries<Field<unknown>>(fields);
    return Object.fromEntries(entries.map(([field, check]) => [field, check(values[field])])) as T;
  }

  function update(changes: Partial<T>): T {
    unsaved = { ...unsaved, ...changes };
    const saved = load(key);
    // A later release may mean something else by a field, so its record is never written over.
    const isNewer = typeof saved.version === "number" && saved.version > FORMAT_VERSION;
    if (!isNewer && save(key, { ...saved, ...unsaved, version: FORMAT_VERSION })) unsaved = {};
    return read();
  }

  return { read, update };
}

/** The fields of `value`, or none if it is not a record. */
export function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === "object" && !Array.isArray(value) ? { ...value } : {};
}

function load(key: string): Record<string, unknown> {
  try {
    return fieldsOf(JSON.parse(localStorage.getItem(key) ?? "{}"));
  } catch {
    return {};
  }
}

function save(key: string, record: object): boolean {
  try {
    localStorage.setItem(key, JSON.stringify(record));
    return true;
  } catch {
    return false;
  }
}
