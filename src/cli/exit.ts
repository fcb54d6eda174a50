/** A test failed, or a program had an error. */
export const EXIT_FAILED = 1;

/** The command was used wrongly, or a path could not be read. */
export const EXIT_USAGE = 2;

/** A mistake in how a command was called. It is shown as one line, with no stack trace. */
export class UsageError extends Error {}
