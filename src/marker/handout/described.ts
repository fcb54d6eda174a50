/** The description in a handout, as HTML that needs no other file. */
import { toBase64 } from "../../image/files/bytes.ts";
import { decodeFile } from "../../racket/engine/saved.ts";
import { type Folder, nameOf, TOP } from "../folder.ts";
import { type Attributes, descriptionHtml } from "./description.ts";
import { DESCRIPTION_FILE } from "./names.ts";

/**
 * Its files are in `data:` addresses, which have no reach into the site. `linkFor` may say where
 * else a link to one of them leads.
 */
export function describedIn(
  files: Folder,
  linkFor?: (path: string, fragment: string) => Attributes | undefined,
): string {
  return descriptionHtml(textAt(DESCRIPTION_FILE, files), (reference): Attributes => {
    const { isPicture, fragment } = reference;
    const path = files.resolve(TOP, reference.path);
    if (files.kind(path) !== "file") return {};
    const link = isPicture ? undefined : linkFor?.(path, fragment);
    if (link) return link;
    // A browser tells the other kinds of picture by their bytes.
    const type = isPicture && /\.svg$/i.test(path) ? "image/svg+xml" : "application/octet-stream";
    const address = `data:${type};base64,${toBase64(files.read(path))}`;
    return isPicture ? { src: address } : { href: address, download: nameOf(path) };
  });
}

/** It is empty if there is no such file. */
export function textAt(name: string, files: Folder): string {
  const path = files.resolve(TOP, name);
  return files.kind(path) === "file" ? decodeFile(path, files.read(path)).text : "";
}
