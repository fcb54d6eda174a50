import { cpSync, readdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { folderOf, launch } from "./posn.ts";

/** A copy of the built command, with the folder of its caches. */
function installed() {
  const folder = folderOf({ "a.rkt": "#lang htdp/bsl\n(+ 1 2)" });
  cpSync("dist/cli", join(folder, "cli"), { recursive: true });
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
  const run = (...options) =>
    launch(process.execPath, [...options, "cli/posn.cjs", "run", "a.rkt"], folder).ended;
  return { folder, caches: join(folder, "cli/caches"), run };
}

test("a Node makes its own caches, and leaves another's alone", async () => {
  const { caches, run } = installed();
  const [own] = readdirSync(caches);
  renameSync(join(caches, own), join(caches, "v20.0.0"));
  expect(await run()).toMatchObject({ status: 0, stdout: "3\n" });
  expect(readdirSync(caches)).toEqual(["v20.0.0", own]);
  expect(readdirSync(join(caches, own))).toEqual([
    "engine.cache",
    "everyday.cache",
    "lsp.cache",
    "main.cache",
  ]);
});

test.skipIf(process.platform === "win32" || process.env.XDG_CACHE_HOME)(
  "caches that cannot be kept beside the command go among the user's files",
  async () => {
    const { folder, caches, run } = installed();
    rmSync(caches, { recursive: true });
    writeFileSync(caches, "");
    expect(await run()).toMatchObject({ status: 0, stdout: "3\n" });
    expect(readdirSync(join(folder, ".cache/posn"))).toHaveLength(1);
  },
);

test("a command with a script of its own is found after a --", async () => {
  const { folder } = installed();
  const { ended } = launch(process.execPath, ["cli/posn.cjs", "--", "run", "a.rkt"], folder);
  expect(await ended).toMatchObject({ status: 0, stdout: "3\n" });
});

test("a Node that cannot load posn's libraries is refused at once", async () => {
  expect(await installed().run("--no-experimental-require-module")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^posn needs Node/),
  });
});
