import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  COLORS,
  FullSimon,
  gameOf,
  MAX_SIZE,
  maximumPresses,
  newGame,
  Random,
  SimpleSimon,
  simpleSimon,
  transcript,
} from "../../src/programs/simon/index.ts";

/** A generator that deals the given colors, so that a game can be the handout's own. */
function dealing(...colors) {
  return Object.assign(new Random(0), { pick: () => colors.shift() });
}

const otherThan = (color) => COLORS.find((other) => other !== color);

/** Plays a simple game of size n, with a wrong press after `correct` right ones. */
function play(simon, n, correct) {
  const colors = simon.start(n);
  for (const color of colors.slice(0, correct)) simon.press(color);
  if (correct < n) simon.press(otherThan(colors[correct]));
}

describe("the handout's sample interactions", () => {
  test("problem 1: two right presses of three score 1", () => {
    const simon = new SimpleSimon(dealing("green", "yellow", "red"));
    expect(simon.start(3)).toEqual(["green", "yellow", "red"]);
    expect(simon.press("green")).toBe("ok");
    expect(simon.press("yellow")).toBe("ok");
    expect(simon.press("blue")).toBe("lose");
    expect(simon.score()).toBe(1);
  });

  test("problem 2: a better game raises the best score", () => {
    const simon = new SimpleSimon(dealing("green", "yellow", "red", "red", "blue"));
    expect(simon.start(3)).toEqual(["green", "yellow", "red"]);
    expect(["green", "yellow", "blue"].map((c) => simon.press(c))).toEqual(["ok", "ok", "lose"]);
    expect([simon.score(), simon.bestScore()]).toEqual([1, 1]);
    expect(simon.start(2)).toEqual(["red", "blue"]);
    expect(["red", "blue"].map((c) => simon.press(c))).toEqual(["ok", "win"]);
    expect([simon.score(), simon.bestScore()]).toEqual([2, 2]);
  });

  test("problem 3: a full game of three rounds scores 6", () => {
    const simon = new FullSimon(dealing("red", "red", "green"));
    expect(simon.start(3)).toEqual(["red"]);
    expect(simon.press("red")).toEqual(["red", "red"]);
    expect(simon.press("red")).toBe("ok");
    expect(simon.press("red")).toEqual(["red", "red", "green"]);
    expect(simon.press("red")).toBe("ok");
    expect(simon.press("red")).toBe("ok");
    expect(simon.press("green")).toBe("win");
    expect([simon.score(), simon.bestScore()]).toEqual([6, 6]);
  });
});

describe("scores", () => {
  test("a simple game scores twice its right presses less n, through either interface", () => {
    const games = fc.tuple(fc.integer({ min: 1, max: 30 }), fc.nat(30), fc.nat(1000));
    const law = ([n, wanted, seed]) => {
      const correct = Math.min(wanted, n);
      const simon = new SimpleSimon(seed);
      play(simon, n, correct);
      expect(simon.score()).toBe(2 * correct - n);

      const [colors, first] = simpleSimon(n, seed);
      const last = colors.slice(0, correct).reduce((press, color) => press(color), first);
      const ending = correct === n ? last : last(otherThan(colors[correct]));
      expect(ending).toEqual([correct === n ? "win" : "lose", 2 * correct - n]);
    };
    fc.assert(fc.property(games, law), { seed: 1 });
  });

  test("right presses add up across rounds, against a maximum of n(n+1)/2", () => {
    const simon = new FullSimon(dealing("red", "blue", "green", "red"));
    simon.start(4);
    for (const color of ["red", "red", "blue", "red"]) simon.press(color);
    expect(simon.press("yellow")).toBe("lose");
    expect(simon.score()).toBe(2 * 4 - 10);
    expect(maximumPresses(newGame("full", 31, new Random(1)))).toBe(496);
  });

  test("during a game the score is that of the last completed one, or undefined", () => {
    const simon = new SimpleSimon(1);
    simon.press(simon.start(3)[0]);
    expect([simon.score(), simon.bestScore()]).toEqual([undefined, undefined]);
    play(simon, 4, 4);
    simon.press(simon.start(3)[0]);
    expect(simon.score()).toBe(4);
  });

  test("a negative score can be the best, and a worse game never lowers the best", () => {
    const simon = new SimpleSimon(1);
    play(simon, 5, 0);
    expect(simon.bestScore()).toBe(-5);
    play(simon, 2, 1);
    play(simon, 3, 0);
    expect([simon.score(), simon.bestScore()]).toEqual([-3, 0]);
  });
});

describe.each([SimpleSimon, FullSimon].map((Simon) => [Simon.name, Simon]))("%s", (_, Simon) => {
  test("a new game drops the one that is on, unscored and without a trace", () => {
    const simon = new Simon(3);
    simon.press(simon.start(5)[0]);
    const [color] = simon.start(1);
    expect(simon.score()).toBeUndefined();
    expect(simon.press(color)).toBe("win");
    expect(simon.score()).toBe(1);
  });

  test("a press with no game on is an error that keeps the scores", () => {
    const simon = new Simon(3);
    expect(() => simon.press("red")).toThrow("no game is on");
    simon.press(simon.start(1)[0]);
    expect(() => simon.press("red")).toThrow("no game is on");
    expect([simon.score(), simon.bestScore()]).toEqual([1, 1]);
  });

  test("a value that is no color is an error that names the four, and the game goes on", () => {
    const simon = new Simon(3);
    const [color] = simon.start(1);
    for (const value of ["purple", "Red", 3, undefined, Object.create(null)]) {
      expect(() => simon.press(value)).toThrow("must be red, blue, green or yellow, but got");
    }
    expect(simon.press(color)).toBe("win");
  });

  test("a size that is not a positive integer is an error that changes nothing", () => {
    const [simon, undisturbed] = [new Simon(3), new Simon(3)];
    const [color] = simon.start(1);
    undisturbed.start(1);
    for (const n of [0, -1, 2.5, Number.NaN, Infinity, "3", undefined, MAX_SIZE + 1]) {
      expect(() => simon.start(n)).toThrow("size of a game must be an integer from 1 to 1000000");
    }
    expect(simon.press(color)).toBe("win");
    expect(simon.start(20)).toEqual(undisturbed.start(20));
  });

  test("changing a list that was handed out does not change the game", () => {
    const simon = new Simon(3);
    const colors = simon.start(1);
    const [color] = colors;
    colors[0] = otherThan(color);
    expect(simon.press(color)).toBe("win");
  });

  test("two machines share nothing", () => {
    const [one, other] = [new Simon(), new Simon()];
    one.press(one.start(1)[0]);
    expect([one.score(), other.score()]).toEqual([1, undefined]);
  });
});

describe("colors", () => {
  test("are uniform and independent", () => {
    const colors = new SimpleSimon(7).start(32_001);
    const pairs = new Map();
    for (const [index, color] of colors.slice(1).entries()) {
      const pair = `${colors[index]} ${color}`;
      pairs.set(pair, (pairs.get(pair) ?? 0) + 1);
    }
    expect(pairs.size).toBe(16);
    for (const count of pairs.values()) expect(Math.abs(count - 2000)).toBeLessThan(200);
  });

  test("every round of a full game is a prefix of one sequence", () => {
    const sequence = new SimpleSimon(5).start(12);
    const simon = new FullSimon(5);
    let answer = simon.start(12);
    for (let round = 1; round <= 12; round++) {
      expect(answer).toEqual(sequence.slice(0, round));
      answer = answer.map((color) => simon.press(color)).at(-1);
    }
    expect([answer, simon.score()]).toEqual(["win", 78]);
  });

  test("follow from a seed or a generator, and differ without one", () => {
    expect(new SimpleSimon(new Random(9)).start(30)).toEqual(simpleSimon(30, 9)[0]);
    expect(new SimpleSimon().start(30)).not.toEqual(new SimpleSimon().start(30));
    expect(() => new SimpleSimon(-1)).toThrow("a seed must be an integer");
  });
});

describe("the immutable Simon", () => {
  test("an old press function answers as it did before", () => {
    const [, first] = simpleSimon(2, dealing("red", "blue"));
    const second = first("red");
    expect(second("blue")).toEqual(["win", 2]);
    expect(second("green")).toEqual(["lose", 0]);
    expect(first("blue")).toEqual(["lose", -2]);
    expect(first("red")("blue")).toEqual(["win", 2]);
  });

  test("refuses a bad size and a bad color", () => {
    expect(() => simpleSimon(0)).toThrow("but got 0");
    expect(() => simpleSimon(1)[1]("pink")).toThrow('but got "pink"');
  });

  test("plays a game of 100,000 colors", () => {
    const [colors, first] = simpleSimon(100_000, 1);
    expect(colors.reduce((press, color) => press(color), first)).toEqual(["win", 100_000]);
  });
});

describe("a transcript", () => {
  test("has the handout's form, and ends with the score", () => {
    const game = gameOf("simple", ["green", "yellow", "red"]);
    expect(transcript(game, ["green", "blue", "red"]).split("\n")).toEqual([
      "> (simple-simon 3)",
      "(green yellow red)",
      "> (press 'green)",
      "ok",
      "> (press 'blue)",
      "lose",
      "> (score)",
      "-1",
      "",
    ]);
  });

  test("of a game that is on gives away no later round", () => {
    const game = gameOf("full", ["red", "red", "green"]);
    expect(transcript(game, ["red"])).toBe("> (full-simon 3)\n(red)\n> (press 'red)\n(red red)\n");
  });
});
