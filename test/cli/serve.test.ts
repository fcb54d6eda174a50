import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { serveSite } from "../../src/node/server.ts";

const POSN = "dist/cli/posn.cjs";

test.each([
  [["serve"], "<title>posn"],
  [["play", "invaders"], "Invaders"],
])("posn %j prints the address of its page", async (args, expected) => {
  const child = spawn(process.execPath, [POSN, ...args, "--port", "0", "--no-open"]);
  onTestFinished(() => void child.kill());
  const [address] = String(await once(child.stdout, "data")).match(/http:\/\/127\.0\.0\.1\S+/);
  expect(await (await fetch(address)).text()).toContain(expected);
});

test("a port in use, a bad port and an unknown game each get one line and status 2", async () => {
  const site = await serveSite();
  onTestFinished(() => site.close());
  const { port } = new URL(site.url);
  for (const [args, message] of [
    [["serve", "--port", port], `port ${port} is in use by another program`],
    [["serve", "--port", "http"], '--port takes a number from 0 to 65535, but got "http"'],
    [["play", "chess"], 'there is no game "chess"; try simon or invaders'],
  ]) {
    const result = spawnSync(process.execPath, [POSN, ...args, "--no-open"], { encoding: "utf8" });
    expect(result).toMatchObject({ status: 2, stderr: `posn: ${message}\n` });
  }
});
