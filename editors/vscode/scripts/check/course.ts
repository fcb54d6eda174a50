/** Public tests, and handing in to a demo course on this computer. */
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { serving } from "./code-server.ts";
import type { Scene, Window } from "./window.ts";

const POSN = "dist/cli/posn.cjs";
const SOLUTION = readFileSync("examples/racket/lists-and-trees.rkt", "utf8");

function posn(...args: string[]): string {
  return execFileSync(process.execPath, [POSN, ...args], { encoding: "utf8" }).trim();
}

async function handIn(window: Window, course: string, url: string): Promise<void> {
  const token = posn("course", "token", course, "student5");
  await window.trust();
  await window.open("work/trees.rkt");
  await window.type("; unsaved\n");
  await window.command("posn: Hand In");
  await window.answer("address", url);
  await window.answer("access token", "wrong");
  await window.answer("was refused", token);
  await window.sees(".quick-input-list .focused", "Lists, trees and bullets");
  await window.photograph("hand-in-choice");
  await window.press("Enter");
  await window.sees(".monaco-dialog-box", /Hand in 2 files.*notes\.txt\s*trees\.rkt/s);
  await window.photograph("hand-in-question");
  await window.click(/^Hand In$/);
  await window.sees(".notification-toast", /Submission \d+ is in/);
  await window.photograph("hand-in-receipt");
  const get = (path: string): Promise<Response> =>
    fetch(url + path, { headers: { Authorization: `Bearer ${token}` } });
  const { submissions } = await (await get("/api/assignments/trees")).json();
  const zip = await (await get(`/api/submissions/${submissions[0].id}/files.zip`)).arrayBuffer();
  const files = unzipSync(new Uint8Array(zip));
  assert.deepEqual(Object.keys(files).sort(), ["notes.txt", "trees.rkt"]);
  assert.equal(new TextDecoder().decode(files["trees.rkt"]), `; unsaved\n${SOLUTION}`);

  // The second time, neither the address nor the token is asked for.
  await window.page.reload();
  await window.open("work/trees.rkt");
  await window.command("posn: Hand In");
  await window.pick("Lists, trees and bullets");
  await window.click(/^Hand In$/);
  await window.sees(".notification-toast", `Submission ${submissions[0].id} is in`);
  await window.command("posn: Hand In");
  await window.pick("Simon");
  await window.click("Cancel");
  assert.deepEqual((await (await get("/api/assignments/simon")).json()).submissions, []);

  const heard: unknown[] = [];
  const other = createServer(({ headers }, reply) => {
    heard.push(headers.authorization);
    reply.writeHead(401).end();
  }).listen(0, "127.0.0.1");
  await once(other.unref(), "listening");
  const address = `http://127.0.0.1:${(other.address() as AddressInfo).port}`;
  window.write(".vscode/settings.json", JSON.stringify({ "posn.courseServer": address }));
  await window.page.reload();
  await window.open("work/trees.rkt");
  await window.command("posn: Hand In");
  await window.answer(`access token for ${address}`, "another");
  await window.sees(".quick-input-widget", "was refused");
  await window.press("Escape");
  assert.deepEqual(heard, ["Bearer another"]);

  window.write(".vscode/settings.json", "{}");
  await window.page.reload();
  await window.open("work/trees.rkt");
  await window.command("posn: Forget");
  await window.sees(".notification-toast", `no token for ${url}`);
  await window.command("posn: Hand In");
  await window.sees(".quick-input-widget", `access token for ${url}`);
}

export const courseScenes: readonly Scene[] = [
  {
    name: "public-tests",
    files: { "mine/trees.rkt": SOLUTION, "one/two/three/four/trees.rkt": SOLUTION },
    async play(window) {
      posn("mark", "trees", "--handout", join(window.folder, "mine/a1.zip"));
      for (const [path, bytes] of Object.entries(unzipSync(window.read("mine/a1.zip"))))
        window.write(`given/${path}`, bytes);
      await window.trust();
      await window.open("given/starter/trees.rkt");
      await window.command("posn: Public Tests");
      await window.seesInPanel(".summary", "passed for 0 of 8 problems");
      await window.photograph("public-tests-starter");

      await window.open("mine/trees.rkt");
      await window.command("posn: Public Tests");
      await window.seesInPanel(".summary", "passed for 8 of 8 problems");
      await window.photograph("public-tests");
      await window.press("Control+End");
      await window.type("(oops)");
      await window.seesInPanel(".stale");
      await window.clickInPanel("Test again");
      await window.seesInPanel(".note", "oops");
      await window.press("Control+Home");
      const line = SOLUTION.split("\n").length;
      await window.clickInPanel(`trees.rkt:${line}`);
      await window.sees(".statusbar", `Ln ${line}, Col 1`);

      await window.open("one/two/three/four/trees.rkt");
      await window.command("posn: Public Tests");
      await window.sees(".quick-input-widget", "Which handout is four for?");
      await window.pick("Choose the handout");
      await window.sees(".quick-input-list", "..");
      await window.page.locator(".quick-input-box input").fill(join(window.folder, "mine/"));
      await window.pick("a1.zip");
      await window.seesInPanel(".hint", "In three/four");
      await window.seesInPanel(".summary");

      // The choice is remembered.
      await window.page
        .getByRole("treeitem", { name: "given", exact: true })
        .click({ button: "right" });
      await window.page.getByRole("menuitem", { name: "Public Tests" }).hover();
      await window.press("Enter");
      await window.seesInPanel(".hint", "In given/starter");
      await window.open("one/two/three/four/trees.rkt");
      await window.command("posn: Public Tests");
      await window.seesInPanel(".hint", "In three/four");
    },
  },
  {
    name: "hand-in",
    files: {
      "work/trees.rkt": SOLUTION,
      "work/notes.txt": "Hello",
      "work/trees.bak": "",
      "work/.env": "",
    },
    async play(window) {
      const course = `${window.folder}-course`;
      posn("course", "init", course, "--demo");
      posn("mark", "trees", "--handout", join(window.folder, "work/trees.zip"));
      const args = [POSN, "course", "serve", course, "--port=0", "--no-open"];
      const server = await serving(spawn(process.execPath, args, { detached: true }));
      await handIn(window, course, server.url).finally(server.stop);
    },
  },
];
