/** Compares complexities in dictionary order. The shrinker keeps a candidate only if it comes earlier. */
export function compareComplexity(left: readonly number[], right: readonly number[]): number {
  for (let at = 0; at < left.length && at < right.length; at++) {
    if (left[at] !== right[at]) return left[at]! - right[at]!;
  }
  return left.length - right.length;
}

export function isSimpler(left: readonly number[], right: readonly number[]): boolean {
  return compareComplexity(left, right) < 0;
}
