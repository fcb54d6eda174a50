import { posix, win32 } from "node:path";
import { expect, test } from "vitest";
import { fullPath } from "../../src/node/files.ts";

test("on Windows a full path has slashes, at which programs take paths apart", () => {
  expect(fullPath("C:\\Users\\ada", "..\\bo/a.rkt", win32)).toBe("C:/Users/bo/a.rkt");
});

test("elsewhere a backslash is part of a name", () => {
  expect(fullPath("/home", "a\\b.rkt", posix)).toBe("/home/a\\b.rkt");
});
