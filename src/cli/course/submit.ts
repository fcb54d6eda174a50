/** `posn submit`: hands in to a course, and prints the receipt and the public results. */
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { zipSync } from "fflate";
import { hasFailed } from "../../course/answers.ts";
import { CourseClient, CourseError } from "../../course/client.ts";
import { receiptText, resultsText } from "../../course/submission-text.ts";
import { isBackup, isZip } from "../../marker/file-names.ts";
import { folderEntries } from "../../node/entries.ts";
import { readEntries } from "../../node/entry-contents.ts";
import { diskFiles } from "../../node/files.ts";
import { EXIT_FAILED, UsageError } from "../exit.ts";
import { inert, jsonLine } from "../terminal/terminal.ts";

export async function submit(
  url: string,
  assignment: string,
  path: string,
  { json }: { json?: boolean },
): Promise<void> {
  const token = process.env.POSN_TOKEN?.trim();
  if (!token)
    throw new UsageError(
      "set POSN_TOKEN to an access token, which the course's Account page gives",
    );
  const zip = await zipOf(path);
  const { client, receipt } = await orElse("so there is no receipt", async () => {
    const client = new CourseClient(url, token);
    return { client, receipt: await client.handIn(assignment, zip) };
  });
  if (!json) console.log(`${inert(receiptText(receipt))}\n`);
  const answer = await orElse(`but submission ${receipt.id} is safely in`, () =>
    client.whenMarked(receipt),
  );
  process.stdout.write(json ? jsonLine(answer) : `${inert(resultsText(answer))}\n`);
  if (hasFailed(answer)) process.exitCode = EXIT_FAILED;
}

/** If `step` fails, the student is told why, and the `outcome` for their work. */
async function orElse<Result>(outcome: string, step: () => Promise<Result>): Promise<Result> {
  try {
    return await step();
  } catch (error) {
    throw error instanceof CourseError
      ? new UsageError(`${error.message.replace(/\.$/, "")}, ${outcome}`)
      : error;
  }
}

async function zipOf(path: string): Promise<Uint8Array<ArrayBuffer>> {
  const kind = diskFiles.kind(path);
  if (kind === undefined) throw new UsageError(`cannot read ${path}: no such file or directory`);
  if (kind === "file")
    return isZip(path) ? readFileSync(path) : zipSync({ [basename(path)]: readFileSync(path) });
  const { contents, flags } = await readEntries(
    folderEntries(path).filter((each) => !isBackup(each.path)),
  );
  if (flags.length > 0)
    throw new UsageError(`nothing was handed in, since ${flags.join(", and ")}`);
  return zipSync(
    Object.fromEntries([...contents].map(([name, content]) => [name, Buffer.from(content)])),
  );
}
