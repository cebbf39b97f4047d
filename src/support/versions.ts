/** Compares the numbers in two versions by value, so that 7.0.10 comes after 7.0.9. */
export function compareVersions(left: string, right: string): number {
  const padded = (version: string) => version.replace(/\d+/g, (digits) => digits.padStart(20, '0'));
  return Number(padded(left) > padded(right)) - Number(padded(left) < padded(right));
}
