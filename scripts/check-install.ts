/**
 * `npm run check-install`: installs posn as its users do, from the packed tarball and from a git
 * URL (so from the last commit), each in an empty folder, and tries its commands and its modules.
 * On Linux it also runs the command under other releases of Node.
 */
import assert from "node:assert/strict";
import { execSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const manifest = JSON.parse(readFileSync("package.json", "utf8"));
const COMMAND = join("node_modules", "posn", manifest.bin.posn);

const OTHER_RELEASES = ["20.19.0", "20.19.5", "20.20.0", "22.12.0", "24.0.0"];
const REFUSED_RELEASES = ["20.18.0", "21.7.3", "22.11.0"];

/** Uses every subpath. The marked line compiles only if the types are missing. */
const PROGRAM = `
import { bulletsDraw } from "posn/bullets";
import { ibstFrom, ibstSize } from "posn/ibst";
import { imageWidth, toPng } from "posn/image";
import { initialWorld, worldDraw } from "posn/invaders";
import { countSymbols } from "posn/llos";
import { SimpleSimon } from "posn/simon";
import { bigBang } from "posn/world";

// @ts-expect-error
export const wrong = (): string => ibstSize(ibstFrom([]));

console.log(
  imageWidth(bulletsDraw([])),
  ibstSize(ibstFrom([1, 2, 3])),
  toPng(worldDraw(initialWorld({ seed: 1 })))[1],
  countSymbols([["a"], ["b"]]),
  new SimpleSimon().start(4).length,
  typeof bigBang,
);
`;

function run(folder: string, command: string): string {
  return execSync(command, { cwd: folder, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

async function checkServe(folder: string): Promise<void> {
  const server = spawn(process.execPath, [COMMAND, "serve", "--port", "0", "--no-open"], {
    cwd: folder,
  });
  const closed = once(server, "close");
  try {
    const [announcement] = await once(server.stdout, "data", {
      signal: AbortSignal.timeout(30_000),
    });
    const [url] =
      /http:\S+/.exec(String(announcement)) ?? assert.fail("posn serve printed no address");
    for (const page of ["", "simon.html", "invaders.html", "workspace.html"]) {
      assert.match(await (await fetch(url + page)).text(), /<script type="module"/);
    }
  } finally {
    // Windows cannot remove a folder while a process is still in it.
    server.kill();
    await closed;
  }
}

function checkCommands(folder: string): void {
  const examples = join(folder, "node_modules/posn/examples/racket");
  cpSync(examples, join(folder, "class/worked"), { recursive: true });
  cpSync(join(examples, "immutable"), join(folder, "class/worked/bonus"), { recursive: true });
  writeFileSync(join(folder, "sum.rkt"), "#lang htdp/bsl\n(+ 1/2 2)\n");

  assert.equal(run(folder, "npx posn run sum.rkt"), "2.5\n");
  assert.match(run(folder, "npx posn test class/worked/invaders.rkt"), /39 tests passed/);
  const { marks, outOf } = JSON.parse(run(folder, "npx posn mark simon class --json --out marks"));
  assert.deepEqual([marks, outOf], [65, 60]);
}

/** Each must make caches of its own, or else refuse to start. */
function checkOtherNodes(folder: string): void {
  const png = '(require 2htdp/image) (image-width (bitmap/file "simon.png"))';
  cpSync("docs/pictures/simon.png", join(folder, "simon.png"));
  writeFileSync(join(folder, "png.rkt"), `#lang htdp/bsl\n${png}`);
  const expected = run(folder, "npx posn run png.rkt");
  const caches = (): number => readdirSync(join(folder, dirname(COMMAND), "caches")).length;
  for (const release of [...OTHER_RELEASES, ...REFUSED_RELEASES]) {
    if (`v${release}` === process.version) continue;
    const before = caches();
    const { status, stdout, stderr } = spawnSync(nodeOf(release), [COMMAND, "run", "png.rkt"], {
      cwd: folder,
      encoding: "utf8",
    });
    if (REFUSED_RELEASES.includes(release)) assert.match(stderr, /^posn needs Node/, release);
    else assert.deepEqual([release, status, stdout, caches()], [release, 0, expected, before + 1]);
  }
}

/** The program of a release of Node, from npm's package for this platform. */
function nodeOf(release: string): string {
  const home = join(scratch, `node-${release}`);
  const name = `node-${process.platform}-${process.arch}`;
  mkdirSync(home, { recursive: true });
  run(home, `npm install --silent --prefix . ${name}@${release}`);
  return join(home, "node_modules", name, "bin", "node");
}

function checkModules(folder: string): void {
  const compilerOptions = { strict: true, module: "nodenext", target: "es2023", types: [] };
  writeFileSync(
    join(folder, "tsconfig.json"),
    JSON.stringify({ compilerOptions, files: ["main.ts"] }),
  );
  writeFileSync(join(folder, "main.ts"), PROGRAM);
  writeFileSync(join(folder, "index.html"), '<script type="module" src="main.ts"></script>');

  run(folder, "npx tsc");
  assert.equal(
    run(folder, "node main.js").replace(/\p{Cc}\[\d+m/gu, ""),
    "800 3 80 2 4 function\n",
  );
  assert.doesNotMatch(run(folder, "npx vite build 2>&1"), /externalized for browser/);
}

async function checkInstall(folder: string, source: string): Promise<void> {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  const tools = ["typescript", "vite"].map((name) => `"${name}@${manifest.devDependencies[name]}"`);
  run(folder, `npm install "${source}" ${tools.join(" ")}`);
  checkCommands(folder);
  if (process.platform === "linux") checkOtherNodes(folder);
  checkModules(folder);
  await checkServe(folder);
  console.log(`posn works when installed from ${source}`);
}

const scratch = mkdtempSync(join(tmpdir(), "posn-install-"));
try {
  run(".", `npm pack --silent --pack-destination "${scratch}"`);
  await checkInstall(join(scratch, "from-tarball"), join(scratch, `posn-${manifest.version}.tgz`));
  await checkInstall(join(scratch, "from-git"), `git+${pathToFileURL(resolve("."))}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
