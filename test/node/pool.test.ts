import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { Pool } from "../../src/node/pool.ts";
import { folderOf, launch } from "../cli/posn.ts";

/** A worker whose jobs are code to run. Without arguments, it gives such a worker an endless job. */
const SCRIPT = `
  import { Pool, serveJobs } from "./src/node/pool.ts";
  if (process.argv[2]) serveJobs(async (job) => (0, eval)(job));
  else new Pool({ args: ["worker"], megabytes: 1 }).run(
    "process.mainModule.require('fs').writeFileSync('pid', String(process.pid)); for (;;);", 600);`;

function builtScript() {
  const folder = folderOf();
  const outfile = join(folder, "worker.cjs");
  buildSync({
    stdin: { contents: SCRIPT, resolveDir: "." },
    bundle: true,
    platform: "node",
    outfile,
  });
  return { folder, script: outfile };
}

function poolOf(size) {
  const pool = new Pool({ script: builtScript().script, args: ["worker"], megabytes: 1, size });
  onTestFinished(pool.close);
  return pool;
}

async function answers(pool, jobs) {
  const all = [];
  for await (const [, answer] of pool.runAll(jobs, 50)) all.push(answer.result ?? answer.kind);
  return all;
}

test("answers come in the order of their jobs, from no more workers than were asked for", async () => {
  const slow = "new Promise((resolve) => setTimeout(() => resolve([0, process.pid]), 300))";
  const all = await answers(poolOf(2), [slow, ...[1, 2, 3].map((n) => `[${n}, process.pid]`)]);
  expect(all.map(([n]) => n)).toEqual([0, 1, 2, 3]);
  expect(new Set(all.map(([, pid]) => pid)).size).toBe(2);
});

test("a job that ends its worker, or is stuck, costs only itself", async () => {
  const pool = poolOf(1);
  const deadly = "process.kill(process.pid, 'SIGKILL')";
  expect(await answers(pool, ["1", deadly, "3"])).toEqual([1, "out-of-memory", 3]);
  expect(await Promise.all([pool.run("for (;;);", 0.2), pool.run("5", 50)])).toEqual([
    { kind: "timeout" },
    { kind: "done", result: 5 },
  ]);
});

test("a job whose worker is killed from outside is done by another", async () => {
  const pool = poolOf(1);
  const { result: pid } = await pool.run("process.pid", 50);
  const answer = pool.run(`while (process.pid === ${pid}); 7`, 50);
  process.kill(pid, "SIGKILL");
  expect(await answer).toEqual({ kind: "done", result: 7 });
});

test.skipIf(process.platform === "win32")(
  "a worker is not charged for waiting its turn",
  async () => {
    const pool = poolOf(1);
    const { result: pid } = await pool.run("process.pid", 50);
    process.kill(pid, "SIGSTOP");
    const answer = pool.run("7", 1);
    await new Promise((resolve) => setTimeout(resolve, 1500));
    process.kill(pid, "SIGCONT");
    expect(await answer).toEqual({ kind: "done", result: 7 });
  },
);

test("a fault in the worker's own code is thrown, not blamed on the job", async () => {
  await expect(answers(poolOf(1), ["1", "null.field"])).rejects.toThrow("field");
});

test.skipIf(process.platform === "win32").each(["SIGINT", "SIGTERM", "SIGKILL"])(
  "%s leaves no busy worker behind",
  async (signal) => {
    const { folder, script } = builtScript();
    const { child, ended } = launch(process.execPath, [script], folder);
    const pid = () => existsSync(join(folder, "pid")) && Number(readFileSync(join(folder, "pid")));
    await expect.poll(pid, { timeout: 30_000 }).toBeTruthy();
    child.kill(signal);
    expect(await ended).toMatchObject({ signal });
    await expect.poll(() => isRunning(pid()), { timeout: 30_000 }).toBe(false);
  },
);

/** In a container, nothing may be there to collect an orphan that has ended: it stays a zombie. */
function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
