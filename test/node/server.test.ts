import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, expect, test } from "vitest";
import { type Site, serveSite } from "../../src/node/server.ts";

let root: string;
let site: Site;

beforeAll(async () => {
  root = mkdtempSync(join(tmpdir(), "posn-server-"));
  mkdirSync(join(root, "site"));
  writeFileSync(join(root, "site", "index.html"), "home");
  writeFileSync(join(root, "site-notes.txt"), "private");
  site = await serveSite(0, join(root, "site"));
});

afterAll(async () => {
  await site.close();
  rmSync(root, { recursive: true });
});

function ask(path, options = {}) {
  return new Promise((resolve, reject) => {
    const answered = async (response) => resolve([response.statusCode, await text(response)]);
    request(site.url, { path, ...options }, answered)
      .on("error", reject)
      .end();
  });
}

test("the site is served on loopback only, under either of its names", async () => {
  expect(site.server.address()).toMatchObject({ address: "127.0.0.1" });
  expect(await ask("/")).toEqual([200, "home"]);
  expect(await ask("/", { headers: { host: "localhost:9000" } })).toEqual([200, "home"]);
});

test.each([
  { host: "example.com" },
  { host: "localhost.example.com" },
  { origin: "http://example.com" },
  { origin: "http://127.0.0.1:1" },
  { origin: "null" },
])("another host or origin is refused: %j", async (headers) => {
  expect((await ask("/", { headers }))[0]).toBe(403);
});

test.each(["/../site-notes.txt", "/%2e%2e/site-notes.txt", "/..\\site-notes.txt", "/%00", "/%"])(
  "nothing outside the site is served: %s",
  async (path) => {
    expect((await ask(path))[0]).toBe(404);
  },
);

test("odd requests leave the server running", async () => {
  expect((await ask("/", { method: "PUT" }))[0]).toBe(405);
  expect(await ask("/", { headers: { range: "bytes=3-1" } })).toEqual([200, "home"]);
});

test("a port in use and a site that is not built are named", async () => {
  const port = Number(new URL(site.url).port);
  await expect(serveSite(port, root)).rejects.toThrow(`port ${port} is in use`);
  await expect(serveSite(0, join(root, "none"))).rejects.toThrow('run "npm run build"');
});
