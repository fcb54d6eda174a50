/** Blackboard's download: files named `Title_username_attempt_TIME_original`, and a receipt for each attempt. */
import { groupedBy } from "../grouping.ts";
import type { Handin } from "../intake/entry.ts";
import { entriesOf, type Format, type Piece, piecesOf, textOf } from "./format.ts";

const NAME =
  /^(?<stem>(?<head>[^/]+?)_attempt_(?<day>\d{4}-\d\d-\d\d)-(?<clock>\d\d-\d\d-\d\d))(?:\.txt|_(?<file>.+))$/;

/** A receipt's labels are in the site's language, so it is read by position. */
interface Slip {
  readonly name?: string;
  readonly username?: string;
  /** What follows the colon on each line. */
  readonly values: readonly string[];
}

export const blackboard: Format = {
  pieces: (entries) => piecesOf(entries, NAME),

  async handins(pieces) {
    const attempts = [...groupedBy(pieces, ({ parts }) => [parts.stem]).values()];
    const slips: Slip[] = [];
    for (const own of attempts) slips.push(await slipOf(own));
    const heads = attempts.map((own) => own[0]?.parts.head as string);
    const title = titleOf(heads, slips);
    return attempts.map((own, index) => handinOf(own, slips[index] as Slip, title));
  },
};

async function slipOf(pieces: readonly Piece[]): Promise<Slip> {
  const receipt = pieces.find(({ parts }) => parts.file === undefined);
  const lines = receipt ? (await textOf(receipt.entry)).normalize().split(/\r?\n/) : [];
  const values = lines.map((line) => line.replace(/^[^:：]*[:：]/, "").trim());
  const [, name = values[0], username] = /^(.*?) ?\(([^()]+)\)$/.exec(values[0] ?? "") ?? [];
  return { name, username, values };
}

/**
 * The assignment's title, which comes before the username in each file's name. Both may contain
 * underscores, so the username in a receipt is used to find where the title ends.
 */
function titleOf(heads: readonly string[], slips: readonly Slip[]): string {
  const titles = heads.flatMap((head, index) => {
    const username = slips[index]?.username;
    return username && head.endsWith(`_${username}`) ? head.slice(0, -username.length) : [];
  });
  let title = titles[0] ?? heads[0]?.replace(/[^_]*$/, "") ?? "";
  while (!heads.every((head) => head.startsWith(title))) title = title.replace(/[^_]*_$/, "");
  return title;
}

function handinOf(pieces: readonly Piece[], slip: Slip, title: string): Handin {
  const { stem = "", head = "", day, clock = "" } = (pieces[0] as Piece).parts;
  const username = slip.username ?? head.slice(title.length);
  // Blackboard mangles some names. The receipt has each file's own on the line before.
  const entries = entriesOf(
    pieces.map(({ entry, parts }) => {
      const original = slip.values[slip.values.lastIndexOf(entry.path.normalize()) - 1];
      return { entry, parts: { file: original?.replace(/^.*[/\\]/, "") || parts.file } };
    }),
  );
  const listed = slip.values.filter((value) => value.startsWith(`${stem}_`)).length;
  return {
    name: `${username}_${day}-${clock}`,
    entries,
    stamp: `${day} ${clock.replaceAll("-", ":")}`,
    claim: {
      people: [{ name: slip.name || undefined, ids: { username } }],
      group: username,
      origin: { lms: "Blackboard", prefix: `${stem}_` },
      doubts: doubtsOf(listed, entries.length),
    },
  };
}

function doubtsOf(listed: number, found: number): string[] {
  if (listed > found) return ["its receipt lists a file that the download lacks"];
  return found === 0 ? ["it has no file, but work may have been typed into its receipt"] : [];
}
