/** The worker names a file by its steps from the top, such as "home/kim/a.rkt" or "c:/kim/a.rkt". */
import { sep } from "node:path";

/** Stands for the two slashes that start a path on a Windows network. */
const NETWORK = "(network)/";

export function workPathOf(file: string): string {
  return file.replaceAll(sep, "/").replace(/^\/\//, NETWORK).replace(/^\//, "");
}

export function fileOf(path: string): string {
  return path.startsWith(NETWORK) ? path.replace(NETWORK, "//") : `/${path}`;
}

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}
