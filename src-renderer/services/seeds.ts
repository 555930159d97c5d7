export function randomSeed(): string {
  return crypto.randomUUID().slice(0, 8);
}
