/** The signals that end a process unless it listens for them: Ctrl-C, `kill` and a closed terminal. */
export const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
