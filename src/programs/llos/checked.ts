/** The exported functions of `posn/llos`, with their arguments checked. */

import { badArgument, checked } from "../checks.ts";
import type { Llos } from "./lists.ts";
import * as lists from "./lists.ts";

export const countSymbols = checked(lists.countSymbols, checkLlos);

export const countOccurrences = checked(lists.countOccurrences, (llos, symbol) => {
  checkLlos(llos);
  checkSymbol(symbol);
});

export const swapSymbols = checked(lists.swapSymbols, (llos, s1, s2) => {
  checkLlos(llos);
  checkSymbol(s1);
  checkSymbol(s2);
});

function checkLlos(llos: Llos): void {
  if (!Array.isArray(llos)) throw badArgument("an LLoS", "an array of arrays", llos);
  for (const los of llos) {
    if (!Array.isArray(los)) throw badArgument("each list in an LLoS", "an array", los);
    for (const symbol of los) checkSymbol(symbol);
  }
}

function checkSymbol(symbol: string): void {
  if (typeof symbol !== "string") throw badArgument("a symbol", "a string", symbol);
}
