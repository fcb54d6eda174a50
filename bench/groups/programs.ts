/** `posn run` against `racket`, on each file in a folder of bench/programs. */
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { type Race, race, type Target, tableOf } from "../race.ts";
import type { Table } from "../table.ts";
import { posn } from "../timing.ts";
import { COURSEWORK, testRacesIn } from "./tests.ts";

function racesIn(kind: string, rounds: number): Race[] {
  const folder = join("bench/programs", kind);
  return readdirSync(folder).map((file) => {
    const path = join(folder, file);
    return race(basename(file, ".rkt"), posn("run", path), ["racket", path], { rounds });
  });
}

const TEACHING: Target = { mean: 7, least: 2 };
const RACKET: Target = { mean: 1.2, least: 0.8 };

export function teaching(): Table[] {
  return [tableOf("Running the teaching languages", racesIn("teaching", 3), TEACHING)];
}

export function racket(): Table[] {
  return [tableOf("Running `#lang racket`", racesIn("racket", 3), RACKET)];
}

/** These programs were written without sight of posn. Whoever tunes posn to them must replace them. */
export function untuned(): Table[] {
  return [
    tableOf("Testing untuned coursework", testRacesIn("bench/programs/untuned/tests"), COURSEWORK),
    tableOf("Running untuned teaching programs", racesIn("untuned/teaching", 3), TEACHING),
    tableOf("Running untuned `#lang racket`", racesIn("untuned/racket", 3), RACKET),
  ];
}

export function scenes(): Table[] {
  return [tableOf("Running programs that draw 50 sprites", racesIn("scenes", 1))];
}
