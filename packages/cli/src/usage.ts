/** The command was typed wrongly. Shown as a short message with a pointer to `--help`, and exit code 2. */
export class UsageError extends Error {}

/** The command could not do its work, for a reason that the message explains. Exit code 1. */
export class Failure extends Error {}
