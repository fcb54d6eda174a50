/** `npm run reference`: writes docs/reference/ anew. */
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { referencePages } from "./reference-pages.ts";

const FOLDER = "docs/reference";

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER);
for (const [file, text] of referencePages()) writeFileSync(`${FOLDER}/${file}`, text);
