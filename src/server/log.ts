/** For what should not have happened, and does not stop the server. */
export function logError(trouble: unknown): void {
  console.error(`snake: ${trouble instanceof Error ? trouble.stack : String(trouble)}`);
}
