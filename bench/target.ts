/** Prints a figure beside its target. One that is missed makes the benchmark fail. */
export function report(what: string, figure: string, target: string, isMet: boolean): void {
  console.log(`${what.padEnd(40)}${figure.padStart(10)}   ${target}: ${isMet ? "met" : "MISSED"}`);
  if (!isMet) process.exitCode = 1;
}
