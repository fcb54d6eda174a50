/** `posn run` against `racket`, on each file in a folder of bench/programs. */
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { type Race, race, tableOf } from "../race.ts";
import type { Table } from "../table.ts";
import { posn } from "../timing.ts";

function racesIn(kind: string, rounds: number): Race[] {
  const folder = join("bench/programs", kind);
  return readdirSync(folder).map((file) => {
    const path = join(folder, file);
    return race(basename(file, ".rkt"), posn("run", path), ["racket", path], { rounds });
  });
}

export function teaching(): Table[] {
  return [tableOf("Running the teaching languages", racesIn("teaching", 3), { mean: 6, least: 2 })];
}

export function racket(): Table[] {
  return [tableOf("Running `#lang racket`", racesIn("racket", 3), { mean: 1.5, least: 1 })];
}

export function scenes(): Table[] {
  return [tableOf("Running programs that draw 50 sprites", racesIn("scenes", 1))];
}
