/** Limits how often a password may be guessed. */
import { Refusal } from "../../course/refusal.ts";

const MINUTES = 15;

/**
 * The most failures in that time. A campus shares one address, so that limit is high. So is an
 * account's own, or anyone could lock a student out just before a deadline.
 */
const MOST = { accountAtAddress: 10, account: 100, address: 300 };

export class Throttle {
  private readonly failures = new Map<string, number>();
  private start = Date.now();

  /** Gives what `guess` gives, unless there have been too many that failed. */
  async attempt(account: string, address: string, guess: () => Promise<boolean>): Promise<boolean> {
    if (Date.now() - this.start > MINUTES * 60 * 1000) {
      this.failures.clear();
      this.start = Date.now();
    }
    const limits = new Map([
      [JSON.stringify([account, address]), MOST.accountAtAddress],
      [JSON.stringify([account, null]), MOST.account],
      [JSON.stringify([null, address]), MOST.address],
    ]);
    if ([...limits].some(([key, most]) => (this.failures.get(key) ?? 0) >= most))
      throw new Refusal(
        429,
        `There have been too many wrong passwords. Try again in ${MINUTES} minutes.`,
      );
    const count = (step: number): void => {
      for (const key of limits.keys()) this.failures.set(key, (this.failures.get(key) ?? 0) + step);
    };
    // It counts as failed until it succeeds, so that guesses sent all at once are limited too.
    count(1);
    const isRight = await guess();
    if (isRight) count(-1);
    return isRight;
  }
}
