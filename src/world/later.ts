/** A value, or a promise of it. A Racket handler may suspend; a TypeScript one answers at once. */
export type Later<T> = T | Promise<T>;

/** Like `Promise.then`, but a value that is already there is passed on without waiting. */
export function andThen<A, B>(value: Later<A>, next: (value: A) => Later<B>): Later<B> {
  return value instanceof Promise ? value.then(next) : next(value);
}
