/** Moodle's download: `Full Name_NUMBER_assignsubmission_file`, as a folder or as the start of a name. */
import { groupedBy } from "../grouping.ts";
import type { Handin } from "../intake/entry.ts";
import { entriesOf, type Format, type Piece, piecesOf } from "./format.ts";

/** The number is a participant's or a group's. The default group has none. */
const NAME =
  /^(?<owner>(?<name>[^/]*?)(?:_(?<number>\d+))?)_assignsubmission_[a-z\d]+(?:_?\/|_|$)(?<file>.*)$/;

export const moodle: Format = {
  pieces: (entries) => piecesOf(entries, NAME),

  handins(pieces) {
    const owned = [...groupedBy(pieces, ({ parts }) => [parts.owner as string])];
    // With blind marking, everyone has the site's word for "Participant".
    const names = new Set(pieces.map(({ parts }) => parts.name));
    const isBlind = names.size === 1 && (owned.length > 1 || names.has("Participant"));
    return owned.map(([owner, own]): Handin => {
      const { name, number } = (own[0] as Piece).parts;
      return {
        name: owner,
        entries: entriesOf(own),
        claim: {
          people: [{ name: isBlind ? undefined : name, ids: number ? { moodle: number } : {} }],
          group: name,
          origin: { lms: "Moodle", prefix: `${owner}_assignsubmission_file/` },
        },
      };
    });
  },
};
