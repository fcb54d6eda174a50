/** People as files describe them, and when two descriptions agree. */

/**
 * The kinds of ID, in the order in which staff would choose one to see. A `student` is whatever staff
 * call someone, so it may be any of the others, or a name. The last four are an LMS's own.
 */
export const ID_KINDS = [
  "student",
  "id",
  "email",
  "username",
  "canvas",
  "moodle",
  "brightspace",
  "anonymous",
] as const;

export type IdKind = (typeof ID_KINDS)[number];

/** Whatever one file says of someone. Two people may share a name, but no ID. */
export interface Person {
  readonly name?: string;
  readonly ids: { readonly [Kind in IdKind]?: string };
}

/** Someone who gets marks. */
export interface Student extends Person {
  /** Stands for them in the results. No other student of the class has it. */
  readonly key: string;
}

/** What people and spreadsheets write where they have no ID. */
const NO_ID =
  /^([^\p{L}\p{N}]*|0+|n[./ ]*a\.?|none|null|nil|nan|unknown|missing|tb[acd]|anonymous|not .*|no .*|x{3,}|#[a-z/0]+[!?]|#n\/a)$/iu;
/** Excel rounds a long number, as to 2.03001E+11, and may then write that out in full. */
const ROUNDED = /^(\d([.,]\d+)?e\+\d+|\d{5,}0{6,}|\d{15}0+)$/i;

/** The person with `name` and those of `ids` that can tell one person from another. */
export function personOf(name: string | undefined, ids: Person["ids"]): Person {
  const real = Object.entries(ids).filter(([, id]) => id && !NO_ID.test(id) && !ROUNDED.test(id));
  return { name: name || undefined, ids: Object.fromEntries(real) };
}

/** The people whom staff call `label`: one, or several with an & between them. */
export function peopleCalled(label: string): Person[] {
  return label.split(" & ").map((student) => ({ ids: { student } }));
}

export function idsOf({ ids }: Person): [kind: IdKind, id: string][] {
  return ID_KINDS.flatMap((kind) => (ids[kind] === undefined ? [] : [[kind, ids[kind]]]));
}

/** Everything by which staff may mean `person`, the likeliest first. */
export function aliasesOf(person: Person): string[] {
  return [...idsOf(person).map(([, id]) => id), ...(person.name ? [person.name] : [])];
}

/** The same for each spelling of an ID, even once a spreadsheet has taken it for a number. */
export function plainId(id: string): string {
  return id
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^0*(\d+)(\.0+)?$/, "$1");
}

/** The words of a name, without the accents and punctuation that an LMS may drop. */
export function wordsOf(name: string): string[] {
  return name
    .normalize("NFD")
    .toLowerCase()
    .replace(/(?<=\p{Script=Latin})\p{M}+/gu, "")
    .split(/[\s,_]+/)
    .map((word) => word.replace(/[^\p{L}\p{M}\p{N}]/gu, ""))
    .filter((word) => word !== "");
}

export function plainName(name: string): string {
  return wordsOf(name).join("");
}

/** The `plainName` of `name` with each of its words first, since a family name may be at either end. */
export function spellingsOf(name: string): string[] {
  const words = wordsOf(name);
  return [...new Set(words.map((_, at) => [...words.slice(at), ...words.slice(0, at)].join("")))];
}

/** Do both have a name, and not the same one? */
export function namesDiffer({ name: a }: Person, { name: b }: Person): boolean {
  if (a === undefined || b === undefined || a === b) return false;
  return !spellingsOf(a).includes(plainName(b)) && !spellingsOf(b).includes(plainName(a));
}

/** The kinds of ID that both have, and in which they differ. */
export function differingIds(a: Person, b: Person): IdKind[] {
  return idsOf(a).flatMap(([kind, id]) => (plainId(b.ids[kind] ?? id) === plainId(id) ? [] : kind));
}

/** All that `a` and `b` say of one person. Where they differ, `a` is believed. */
export function combined(a: Person, b: Person): Person {
  return { name: a.name ?? b.name, ids: { ...b.ids, ...a.ids } };
}

/** The same for two descriptions that say just the same. */
export function signatureOf(person: Person): string {
  const ids = idsOf(person).map(([kind, id]) => [kind, plainId(id)]);
  return JSON.stringify([spellingsOf(person.name ?? "").sort()[0], ids]);
}

/** "Ada Lovelace (ada@example.com)", or as much of that as is known. */
export function described(person: Person): string {
  const id = idsOf(person)[0]?.[1];
  if (id === undefined || id === person.name) return person.name ?? "its student";
  return person.name === undefined ? id : `${person.name} (${id})`;
}
