/** Why a request is not carried out, in words for the person who made it. */
export class Refusal extends Error {
  constructor(
    /** The HTTP status that says so. */
    readonly status: 400 | 401 | 403 | 404 | 409 | 413 | 429,
    message: string,
  ) {
    super(message);
  }
}

/** What a person may not see is refused just as if it were not there. */
export function found<Thing>(thing: Thing | undefined, name: string): Thing {
  if (thing === undefined) throw new Refusal(404, `There is no such ${name}.`);
  return thing;
}
