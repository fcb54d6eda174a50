/** A zip for Gradescope that carries an assignment and posn itself. */
import { readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";
import manifest from "../../package.json" with { type: "json" };
import type { Contents } from "../marker/folder.ts";
import { folderEntries } from "./entries.ts";
import { installed } from "./installation.ts";
import { zipEntries } from "./zip-entries.ts";

const MANIFEST_FILE = "posn/package.json";

/** The libraries of the course server and the language server, which marking does without. */
const FOR_SERVERS = /^(fastify|libsql|openid-client|@decimalturn\/|vscode-)/;

const SETUP = `#!/usr/bin/env bash
# Gradescope runs this once, while it builds the image.
set -euo pipefail
cd "$(dirname "$0")"
[ -d posn ] || cd source

if ! node -e 'process.exit(process.features.require_module ? 0 : 1)' 2>/dev/null; then
  command -v curl >/dev/null || { apt-get update && apt-get install -y curl ca-certificates; }
  site=https://nodejs.org/dist/latest-v22.x
  case "$(uname -m)" in aarch64) arch=arm64 ;; *) arch=x64 ;; esac
  curl -fsSL "$site/SHASUMS256.txt" | grep "linux-$arch.tar.gz$" > node.sha256
  archive="$(awk '{ print $2 }' node.sha256)"
  curl -fsSLO "$site/$archive"
  sha256sum --check node.sha256
  mkdir -p node
  tar -xzf "$archive" -C node --strip-components 1
  rm "$archive"
  export PATH="$PWD/node/bin:$PATH"
fi

cd posn
npm install --ignore-scripts --no-audit --no-fund
# The first run makes the caches that let later ones start quickly.
node dist/cli/posn.cjs --version
`;

const RUN = `#!/usr/bin/env bash
# Gradescope runs this in /autograder for each submission.
set -euo pipefail
export PATH="$PWD/source/node/bin:$PATH"
exec node source/posn/dist/cli/posn.cjs mark-upload .
`;

/** The bytes of the zip for the assignment whose files are `assignment`. */
export async function autograderZip(assignment: Contents): Promise<Uint8Array> {
  const zip = new ZipFile();
  const add = (path: string, content: Uint8Array | string, mode = 0o100644): void =>
    zip.addBuffer(Buffer.from(content), path, { mode });
  add("setup.sh", SETUP, 0o100755);
  add("run_autograder", RUN, 0o100755);
  for (const [path, content] of assignment) add(`assignment/${path}`, content);
  for (const { kind, path, read } of folderEntries(installed("dist", "cli"), isCaches)) {
    if (kind === "file") add(`posn/dist/cli/${path}`, await read());
  }
  add("posn/LICENSE", readFileSync(installed("LICENSE")));
  const { name, version } = manifest;
  const dependencies = Object.fromEntries(
    Object.entries(manifest.dependencies).filter(([library]) => !FOR_SERVERS.test(library)),
  );
  const exports = { "./package.json": "./package.json" };
  add(
    MANIFEST_FILE,
    JSON.stringify({ name, version, private: true, exports, dependencies }, null, 2),
  );
  zip.end();
  return buffer(zip.outputStream);
}

function isCaches(path: string): boolean {
  return path === installed("dist", "cli", "caches");
}

/** Is the file at `path` an autograder that posn wrote, and so safe to replace with a newer one? */
export async function isAutograder(path: string): Promise<boolean> {
  const entries = await zipEntries(path, Number.POSITIVE_INFINITY, readFileSync(path));
  return entries.some((entry) => entry.path === MANIFEST_FILE);
}
