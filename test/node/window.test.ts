import { EventEmitter, on, once } from "node:events";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { bitmapFromBytes, toPng } from "../../src/image/index.ts";
import { WorldWindow } from "../../src/node/window.ts";
import { keyPress } from "../../src/world/index.ts";
import { MOVED, READY } from "../../src/world/link.ts";
import { DOT } from "../world/rig.ts";

const typing = { toDraw: () => DOT, onKey: (s, key) => s + key, stopWhen: (s) => s.endsWith(".") };

async function start(window, handlers, initial = "") {
  const addresses = new EventEmitter();
  const announced = once(addresses, "url");
  const announce = (url) => addresses.emit("url", url);
  const ended = window.play(initial, handlers, { open: false, announce });
  const [url] = await announced;
  return { ended, url, address: socketAddress(url) };
}

const socketAddress = (url) => url.replace("http", "ws").replace("window.html#", "");

/** Stands in for the page. */
function tab(address) {
  const socket = new WebSocket(address);
  const messages = on(socket, "message");
  return {
    socket,
    type: (keys) => [...keys].map((key) => socket.send(JSON.stringify(keyPress(key)))),
    async until(holds) {
      for (;;) {
        const message = JSON.parse((await messages.next()).value[0]);
        if (message.kind === "frame") socket.send(READY);
        if (holds(message)) return message;
      }
    },
  };
}

const isPlaying = ({ frame }) => frame?.status === "playing";

test("worlds in turn share one tab", async () => {
  const window = new WorldWindow();
  const { ended, address, url } = await start(window, typing);
  const page = tab(address);
  await page.until(isPlaying);
  page.type("a.");
  expect(await ended).toBe("a.");
  await page.until(({ kind }) => kind === "end");

  const second = await start(window, typing, "b");
  expect(second.url).toBe(url);
  await page.until(isPlaying);
  page.type(".");
  expect(await second.ended).toBe("b.");
  page.socket.close();
});

test("a damaged picture ends its world with an error, which the tab is told", async () => {
  const cut = bitmapFromBytes(toPng(DOT).subarray(0, 40));
  const { ended, address } = await start(new WorldWindow(), { toDraw: () => cut });
  const page = tab(address);
  await expect(ended).rejects.toThrow("PNG file that cannot be read");
  expect((await page.until(({ kind }) => kind === "end")).error).toContain("cannot be read");
  page.socket.close();
});

test("the clock waits for the tab", async () => {
  const counting = { toDraw: () => DOT, onTick: (n) => n + 1, tickRate: 0.001, tickLimit: 5 };
  const { ended, address } = await start(new WorldWindow(), counting, 0);
  await new Promise((done) => setTimeout(done, 50));
  const page = tab(address);
  expect((await page.until(({ frame }) => frame)).frame.ticks).toBe(0);
  expect(await ended).toBe(5);
  page.socket.close();
});

test("a second tab takes the world over, and closing it ends the world", async () => {
  const { ended, address } = await start(new WorldWindow(), typing);
  const first = tab(address);
  await first.until(isPlaying);
  const closing = once(first.socket, "close");
  const second = tab(address);
  await second.until(isPlaying);
  expect((await closing)[0]).toBe(MOVED);
  for (const junk of ["{", "null", '{"kind":"key","key":5}', '{"kind":"seek"}']) {
    second.socket.send(junk);
  }
  second.type("ab");
  second.socket.close();
  expect(await ended).toBe("ab");
});

test("a socket without the secret, or from another origin, is refused", async () => {
  const { ended, address } = await start(new WorldWindow(), typing);
  await once(new WebSocket(new URL("/guess", address)), "error");
  await once(new WebSocket(address, { origin: "http://example.com" }), "error");
  const page = tab(address);
  await page.until(isPlaying);
  page.type(".");
  expect(await ended).toBe(".");
  page.socket.close();
});

test("an error in a handler reaches both the program and the tab", async () => {
  const onKey = () => Promise.reject(new Error("no such key"));
  const { ended, address } = await start(new WorldWindow(), { ...typing, onKey });
  const page = tab(address);
  await page.until(isPlaying);
  page.type("a");
  await expect(ended).rejects.toThrow("no such key");
  expect(await page.until(({ kind }) => kind === "end")).toMatchObject({ error: "no such key" });
  page.socket.close();
});
