import type { AssignmentFiles } from "./practices.ts";

/** Whatever is listed here is published with the site, so the solution must never be. */
const PUBLISHED = import.meta.glob<string>(
  "../../../assignments/objectives/{*.toml,*.md,{starter,public,support,models}/*}",
  { query: "?raw", import: "default", eager: true },
);

export const FILES: AssignmentFiles = new Map(
  Object.entries(PUBLISHED).map(([path, text]) => [path.split("/objectives/")[1] as string, text]),
);
