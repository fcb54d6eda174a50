import { spawnSync } from "node:child_process";
import { PassThrough } from "node:stream";
import { expect, test } from "vitest";
import { playSimonText } from "../../src/cli/play/simon-text.ts";
import { simpleSimon } from "../../src/programs/simon/index.ts";

const [colors] = simpleSimon(3, 1);
const wrong = colors[2] === "red" ? "blue" : "red";

/** What is printed when `lines` are typed. Every game of size 3 asks for `colors`. */
async function session(lines, { simon = (n) => simpleSimon(n, 1), isTTY = false } = {}) {
  const input = Object.assign(new PassThrough(), { isTTY });
  const output = Object.assign(new PassThrough(), { isTTY, columns: 20 });
  let printed = "";
  output.on("data", (text) => {
    printed += text;
  });
  const game = playSimonText(simon, { input, output });
  for (const line of lines) {
    await new Promise(setImmediate);
    input.write(`${line}\n`);
  }
  await new Promise(setImmediate);
  input.end();
  await game;
  return printed;
}

test("a game is won, then lost, and the best score is kept", async () => {
  const printed = await session(["3", ...colors, "3", colors[0], colors[1], wrong, "q"]);
  expect(printed).toContain(`Simon says: ${colors.join(" ")}\n`);
  expect(printed).toContain("You win!\nScore: 3. Best score: 3.\n\nHow many colors? [4]");
  expect(printed).toContain(`Simon said: ${colors.join(" ")}\nScore: 1. Best score: 3.`);
  expect(printed).not.toContain("\x1b");
});

test.each([
  colors.join(" "),
  colors.map((color) => color[0]).join(""),
  ` ${colors.join(", ").toUpperCase()}\r`,
  `'(${colors.join(" ")})`,
])("the colors may be typed as %j", async (line) => {
  expect(await session(["3", line])).toContain("You win!");
});

test("a bad size or a word that is no color is explained, and changes nothing", async () => {
  const printed = await session(["0", "many", "3", `${colors[0]} pink`, ...colors]);
  expect(printed.match(/must be an integer from 1 to/g)).toHaveLength(2);
  expect(printed).toContain("Nothing was pressed.\nColor 1 of 3:");
  expect(printed).toContain("You win!");
});

test("a game is left unscored when the input ends", async () => {
  expect(await session(["3", colors[0]])).toMatch(/unfinished, and has no score.\n$/);
});

test("the game's answers may come as promises", async () => {
  const simon = async () => [["red", "red"], async () => async () => ["win", 99]];
  expect(await session(["2", "rr"], { simon })).toContain("Score: 99.");
});

test("on a terminal every row of the colors is erased before the first press", async () => {
  const printed = await session(["3", "", ...colors], { isTTY: true });
  const [shown, afterwards] = printed.split("\x1b[3A\x1b[0J");
  expect(shown).toMatch(/Simon says: .*Press Enter to hide them/s);
  expect(afterwards).toMatch(/Color 1 of 3.*You win!/s);
});

test("posn play --text plays Simon through a pipe, and refuses any other game", () => {
  const play = (game) =>
    spawnSync(process.execPath, ["dist/cli/posn.cjs", "play", game, "--text"], {
      input: "1\nred\n",
      encoding: "utf8",
    });
  expect(play("simon")).toMatchObject({ status: 0, stdout: expect.stringMatching(/Score: -?1\./) });
  expect(play("invaders")).toMatchObject({
    status: 2,
    stderr: "posn: only simon can be played with --text\n",
  });
});
