/** Lists of lists of symbols. A symbol is a string. */

/** A list of symbols (LoS) is empty, or a symbol followed by a LoS. Example: `["a", "b"]`. */
export type Los = readonly string[];

/**
 * A list of lists of symbols (LLoS) is empty, or a LoS followed by an LLoS.
 * Examples: `[]`, `[[]]` and `[["a", "b"], [], ["a"]]`.
 */
export type Llos = readonly Los[];

/** How many symbols there are in all, counting repeats. */
export function countSymbols(llos: Llos): number {
  return sum(llos.map((los) => los.length));
}

/** How many times `symbol` occurs. */
export function countOccurrences(llos: Llos, symbol: string): number {
  return sum(llos.map((los) => los.filter((other) => other === symbol).length));
}

/** The same lists with every `s1` made `s2` and, at the same time, every `s2` made `s1`. */
export function swapSymbols(llos: Llos, s1: string, s2: string): string[][] {
  const swap = (symbol: string): string => {
    if (symbol === s1) return s2;
    return symbol === s2 ? s1 : symbol;
  };
  return llos.map((los) => los.map(swap));
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, n) => total + n, 0);
}
