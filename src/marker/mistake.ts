/** Something that staff must put right before anyone is marked. The message names the place. */
export class Mistake extends Error {}

const MOST_LISTED = 20;

/** Throws a `Mistake` that lists the first of `mistakes`, if there are any. */
export function refuse(mistakes: readonly string[]): void {
  if (mistakes.length === 0) return;
  const more = mistakes.length > MOST_LISTED ? [`and ${mistakes.length - MOST_LISTED} more`] : [];
  throw new Mistake([...mistakes.slice(0, MOST_LISTED), ...more].join("\n"));
}
