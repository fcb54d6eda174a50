/** Installs the built extension in code-server, and tries each feature in Chromium. */
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { launchChromium } from "../../../../test/browser/launch.ts";
import { startCodeServer } from "./code-server.ts";
import { courseScenes } from "./course.ts";
import { editingScenes } from "./editing.ts";
import { runningScenes } from "./running.ts";
import { testingScenes } from "./testing.ts";
import { PATIENCE_MS, Window } from "./window.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { screenshots: { type: "string" }, dark: { type: "boolean" } },
});
const scenes = [...editingScenes, ...runningScenes, ...testingScenes, ...courseScenes].filter(
  ({ name }) => positionals.length === 0 || positionals.includes(name),
);
if (scenes.length === 0) throw new Error(`There is no scene called ${positionals.join(" or ")}.`);

const scratch = mkdtempSync(join(tmpdir(), "posn-vscode-"));
const vsix = join(import.meta.dirname, "../../posn.vsix");
const server = await startCodeServer(join(scratch, "profile"), vsix);
try {
  await playAll();
} finally {
  await server.stop();
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}

async function playAll(): Promise<void> {
  const browser = await launchChromium();
  for (const { name, files, play } of scenes) {
    const page = await browser.newPage({
      viewport: { width: 1400, height: 850 },
      colorScheme: values.dark ? "dark" : "light",
    });
    page.setDefaultTimeout(PATIENCE_MS);
    const window = new Window(page, join(scratch, name), values.screenshots);
    mkdirSync(window.folder);
    for (const [path, content] of Object.entries(files)) window.write(path, content);
    const faults: string[] = [];
    page.on("pageerror", ({ stack = "" }) => stack.includes("panel.js") && faults.push(stack));
    try {
      await page.goto(`${server.url}/?folder=${encodeURIComponent(window.folder)}`);
      await play(window);
      assert.deepEqual(faults, []);
      console.log(`ok      ${name}`);
    } catch (error) {
      console.log(`FAILED  ${name}\n${[...faults, (error as Error).stack].join("\n")}`);
      await window.photograph(`${name}-failed`);
      process.exitCode = 1;
    }
    await page.close();
  }
  await browser.close();
}
