/** A stretch in which two lists differ: `left[from, to)` stands where `right[rightFrom, rightTo)` does. */
export interface Difference {
  readonly from: number;
  readonly to: number;
  readonly rightFrom: number;
  readonly rightTo: number;
}

type Same<Item> = (left: Item, right: Item) => boolean;

/** The positions of a longest common subsequence, each as early as it can be. */
export function align<Item>(left: readonly Item[], right: readonly Item[], same: Same<Item> = Object.is) {
  const columns = right.length + 1;
  const longest = new Uint32Array((left.length + 1) * columns);
  const from = (i: number, j: number) => longest[i * columns + j]!;
  for (let i = left.length - 1; i >= 0; i--)
    for (let j = right.length - 1; j >= 0; j--)
      longest[i * columns + j] = same(left[i]!, right[j]!)
        ? from(i + 1, j + 1) + 1
        : Math.max(from(i + 1, j), from(i, j + 1));
  const pairs: [number, number][] = [];
  for (let i = 0, j = 0; i < left.length && j < right.length; ) {
    if (same(left[i]!, right[j]!)) pairs.push([i++, j++]);
    else if (from(i + 1, j) >= from(i, j + 1)) i++;
    else j++;
  }
  return pairs;
}

/** What lies between the aligned `pairs` of two lists of those lengths. */
export function gapsBetween(pairs: readonly [number, number][], length: number, rightLength: number): Difference[] {
  return [...pairs, [length, rightLength] as const]
    .map(([to, rightTo], at) => {
      const [last, rightLast] = pairs[at - 1] ?? [-1, -1];
      return { from: last + 1, to, rightFrom: rightLast + 1, rightTo };
    })
    .filter(({ from, to, rightFrom, rightTo }) => from < to || rightFrom < rightTo);
}

export function differences<Item>(left: readonly Item[], right: readonly Item[]): Difference[] {
  return gapsBetween(align(left, right), left.length, right.length);
}
