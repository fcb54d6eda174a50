/** What a file's name says of it, and names that are safe on every system. */

/** Hidden files and what tools leave, at any depth. */
const LITTER = /(^|\/)(\.[^/]*|__MACOSX|compiled|node_modules)(\/|$)/i;
/** What a system or git leaves in a folder. */
const SYSTEM = /(^|\/)(\.DS_Store|\._[^/]*|\.git[^/]*|__MACOSX|Thumbs\.db|desktop\.ini)(\/|$)/i;
/** The backups and autosaves of DrRacket and Emacs. */
const BACKUP = /(^|\/)#[^/]*#$|(~|\.bak)$/i;
/** Windows takes these for devices, whatever follows a dot. */
const DEVICE = /^(?=(?:con|prn|aux|nul|(?:com|lpt)[\d¹²³]) *(?:\.|$))/i;
const LONGEST_NAME = 60;

export function isProgram(path: string): boolean {
  return /\.(rkt|ss|scm)$/i.test(path);
}

export function isZip(path: string): boolean {
  return /\.zip$/i.test(path);
}

/** Is this a zip, or is it packed in some other way? */
export function isArchive(path: string): boolean {
  return /\.(zip|rar|7z|tar|tgz|gz|bz2|xz)$/i.test(path);
}

export function withoutZip(path: string): string {
  return isZip(path) ? path.slice(0, -".zip".length) : path;
}

/** Is this a hidden file, or something else that a tool left and that holds nobody's work? */
export function isLitter(path: string): boolean {
  return LITTER.test(path);
}

/** Is this so surely nobody's work that it is not worth a mention? */
export function isSystemFile(path: string): boolean {
  return SYSTEM.test(path);
}

export function isBackup(path: string): boolean {
  return BACKUP.test(path);
}

/** Is this a hidden file, a backup, or something else that a tool left beside the work? */
export function isClutter(path: string): boolean {
  return isLitter(path) || isBackup(path);
}

/** The same for all the spellings of `path` that macOS or Windows takes for one file. */
export function folded(path: string): string {
  return path.toUpperCase().normalize();
}

/** For each of `names`, one like it that can start a file's name anywhere, and is no other's. */
export function portableNames(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name, index) => {
    const plain = name
      .slice(0, LONGEST_NAME)
      .replace(/[^\p{L}\p{M}\p{N} _.,@()+-]/gu, "_")
      .replace(DEVICE, "_");
    const isTaken = taken.has(folded(plain));
    taken.add(folded(plain));
    return isTaken ? `${plain}~${index + 1}` : plain;
  });
}
