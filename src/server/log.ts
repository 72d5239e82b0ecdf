/** For errors that do not stop the server. */
export function logError(error: unknown): void {
  console.error(`snake: ${error instanceof Error ? error.stack : String(error)}`);
}
