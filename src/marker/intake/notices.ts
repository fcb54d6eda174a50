/** What staff are told of a class, apart from its marks. */
import type { Assignment } from "../assignment/index.ts";
import { namesOf } from "../late/deadlines.ts";
import { namesDiffer, plainId } from "../people/person.ts";
import type { Class, Handin } from "./entry.ts";
import type { Notice, Receipt } from "./receipt.ts";
import type { Receipts } from "./receipts.ts";

export function noticesOf(
  { handins, loose, asides = [] }: Class,
  { receipts, timed = [], matched = [] }: Receipts,
  { deadlines, extensions }: Assignment,
): Notice[] {
  const those = (holds: (receipt: Receipt) => boolean | undefined): string[] =>
    [...receipts].flatMap(([name, receipt]) => (holds(receipt) ? name : []));
  const hasTimes = those(({ time, isLate }) => (time ?? isLate) !== undefined).length > 0;
  const known = new Set([...receipts].flatMap(([name, receipt]) => namesOf(name, receipt)));
  const all: Record<string, readonly string[]> = {
    "These are in no submission, and were not marked": [...new Set(loose.map(({ path }) => path))],
    "These attempts hold no program, and were not marked": asides,
    "These are nobody's, and were not marked": those(({ students }) => students.length === 0),
    "These have a time, but no submission": timed,
    "These have a match, but no submission": matched,
    "These have an extension, but no submission": Object.keys(extensions).filter(
      (key) => hasTimes && !known.has(plainId(key)),
    ),
    "These are late by the LMS, but the assignment has no deadlines": those(
      ({ isLate }) => isLate && !deadlines,
    ),
    "These may be groups, of which only one member is known": handins
      .filter((handin) => mayBeGroups(handin, receipts.get(handin.name)))
      .map(({ name }) => name),
  };
  return Object.entries(all).flatMap(([message, names]) =>
    names.length > 0 ? { message, names } : [],
  );
}

/** Canvas gives a group's work under the group's name, and the ID of just one member. */
function mayBeGroups({ claim }: Handin, receipt: Receipt | undefined): boolean {
  const [person] = claim?.people ?? [];
  const [student, partner] = receipt?.students ?? [];
  return (
    person?.ids.canvas !== undefined &&
    student !== undefined &&
    !partner &&
    namesDiffer(person, student)
  );
}
