export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] as number;
}

/** `crypto.randomUUID` is missing on plain HTTP. */
export function randomId(): string {
  return `${randomSeed().toString(36)}-${randomSeed().toString(36)}`;
}
