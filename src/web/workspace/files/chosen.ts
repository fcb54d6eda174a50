/** Files as they are dropped or chosen. */
import { fileFrom } from "./disk.ts";
import { FileProblem, MAX_OPENED_BYTES, pathProblem, tooLarge, type WorkFile } from "./file.ts";

/** The file that was chosen, or all that are in it if it is a zip file. Throws a `FileProblem`. */
export async function filesIn(chosen: File): Promise<WorkFile[]> {
  const { name, size } = chosen;
  if (size > MAX_OPENED_BYTES) throw tooLarge(name);
  const buffer = await chosen.arrayBuffer().catch(() => {
    throw new FileProblem(`${name} cannot be read. If it is a folder, open the files inside it.`);
  });
  const bytes = new Uint8Array(buffer);
  const entries = /\.zip$/i.test(name)
    ? (await import("./archive.ts")).unzip(name, bytes)
    : { [name]: bytes };
  return Object.entries(entries).map(([written, content]) => {
    const path = written.replace(/^\.\//, "");
    const problem = pathProblem(path);
    if (problem) throw new FileProblem(`${path} was not opened. ${problem}`);
    return fileFrom(path, content);
  });
}
