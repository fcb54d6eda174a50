/** Renaming files, and mending the paths by which programs name them. */
import { joined } from "../../../marker/folder.ts";
import { folderOf, type WorkFile } from "./file.ts";
import { mentionsIn } from "./needs.ts";

/** Each file's new path, by its old one. */
export type Moves = ReadonlyMap<string, string>;

/** What comes of renaming the file or folder `from`, which has no final slash. */
export function movesOf(files: readonly WorkFile[], from: string, to: string): Moves {
  const moved = files.filter(({ path }) => `${path}/`.startsWith(`${from}/`));
  return new Map(moved.map(({ path }) => [path, to + path.slice(from.length)]));
}

/** Those of `files` that `moves` would cut off from a file that they name, with their text mended. */
export function mendedFor<File extends WorkFile>(files: readonly File[], moves: Moves): File[] {
  const destinations = new Map(
    files.map(({ path }) => [path.toLowerCase(), moves.get(path) ?? path]),
  );
  const arrivals = new Set(moves.values());
  return files.flatMap((file) => {
    const folder = folderOf(moves.get(file.path) ?? file.path);
    let content = file.content as string;
    for (const { from, to, path } of mentionsIn(file).reverse()) {
      const target = destinations.get(path);
      const isAffected = target !== undefined && (moves.has(file.path) || arrivals.has(target));
      if (isAffected && joined(folder, content.slice(from, to)) !== target)
        content = content.slice(0, from) + relative(folder, target) + content.slice(to);
    }
    return content === file.content ? [] : { ...file, content };
  });
}

function relative(folder: string, path: string): string {
  if (path.startsWith(folder)) return path.slice(folder.length);
  return `../${relative(folderOf(folder.slice(0, -1)), path)}`;
}
