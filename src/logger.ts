import { destination, type Level, type Logger, pino } from "pino";

const STDERR = 2;

/** Logs go to standard error, so that the console's output is the game alone: JSON lines, or prose on a terminal. */
export async function createLogger(level: Level | "silent"): Promise<Logger> {
  const stream = process.stderr.isTTY
    ? (await import("pino-pretty")).build({ destination: STDERR, sync: true })
    : destination({ dest: STDERR, sync: true });
  return pino({ level, base: null, serializers: { err: describeError } }, stream);
}

/** Pino would print every field, and a failed call to Discord carries the interaction's token and the users' text. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, code, status, stack, cause } = error as Error & { code?: unknown; status?: unknown };
  return { type: name, message, code, status, stack, cause: cause === undefined ? undefined : describeError(cause) };
}
