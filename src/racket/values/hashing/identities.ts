/** JavaScript shows no addresses, so objects are numbered as their hash codes are first asked for. */

/** An object keeps its number in every run that meets it. That two may share one does no harm. */
const numbers = new WeakMap<object, number>();

/** One machine's count, so that the order of its tables does not depend on any other run. */
export class Identities {
  count = 0;

  /** Numbers the objects that are met from now on. A machine calls it whenever it takes its turn. */
  takeOver(): void {
    counting = this;
  }
}

/** Hashing lies beneath every pure primitive, and those are not given the machine. */
let counting = new Identities();

export function identityOf(object: object): number {
  let number = numbers.get(object);
  if (number === undefined) {
    number = ++counting.count;
    numbers.set(object, number);
  }
  return number;
}
