/** What the name of a file that was handed in says about the file that it stands for. */
import { nameOf } from "../folder.ts";

/** "Copy of lists.rkt", and the student, numbers and date that an LMS puts first. */
const BEFORE = String.raw`(?:(?:copy|kopie|copie|c[oó]pia)(?: \(\d+\))? (?:of|von|van|de|di) |.*\d_|.* - )?`;
/** Each thing that a browser, a file manager or an upload site puts after a name. */
const AFTER = [
  String.raw` ?\(\d+\)`,
  String.raw`\[\d+\]`,
  String.raw`[-_ .]\d+`,
  "(?: - |[-_ ])(?:copy|kopie|copie|c[oó]pia|копия|副本)",
  String.raw` \([^()]*copy[^()]*\)`,
  String.raw`-[\da-f]{8}-[-\da-f]{27}`,
  String.raw`\.(?:rkt|ss|scm|txt)`,
].join("|");

/** Matches the paths that `file` stands for, in any case. A `*` is any part of a name. */
export function patternOf(file: string): RegExp {
  return new RegExp(`^${escaped(file).replaceAll("*", "[^/]*")}$`, "i");
}

/** Is `path` named as `file` would be after software copied, downloaded or uploaded it? */
export function isCopyOf(file: string, path: string): boolean {
  if (file.includes("*")) return false;
  const pattern = new RegExp(`^${BEFORE}${escaped(stemOf(file))}(?:${AFTER})*$`, "i");
  return pattern.test(nameOf(path).normalize());
}

/** Does the name of `path` hold that of `file`, as "Ada_Lists FINAL.rkt" holds "lists.rkt"? */
export function isNamedAfter(file: string, path: string): boolean {
  const letters = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const stem = letters(stemOf(file));
  return stem !== "" && letters(nameOf(path).replace(/\.\w+$/, "")).includes(stem);
}

export function isArchive(path: string): boolean {
  return /\.(zip|rar|7z|tar|tgz|gz|bz2|xz)$/i.test(path);
}

/** Is this a document or a shortcut, which a student may have sent in place of the work? */
export function isDocument(path: string): boolean {
  return /\.(pdf|docx?|odt|rtf|pages|html?|lnk|webloc|url)$/i.test(path);
}

function stemOf(file: string): string {
  return nameOf(file)
    .replace(/\.\w+$/, "")
    .normalize();
}

function escaped(text: string): string {
  return text.replace(/[^\w*/]/g, "\\$&");
}
