/**
 * One way to simplify a value. It yields valid candidates, and is told whether each was kept, so that it can go on
 * from there instead of starting again.
 */
export type Pass<T> = (value: T) => Candidates<T>;

export type Candidates<T> = Generator<T, void, boolean | undefined>;

/**
 * Drops runs of items: halves, then quarters, down to single ones. It does not try a tiny value first, because
 * that could trigger a different defect with the same symptom.
 */
export function* dropRuns<T>(
  start: T,
  count: (value: T) => number,
  without: (value: T, from: number, to: number) => T | undefined,
): Candidates<T> {
  let current = start;
  let run = count(current);
  do {
    run = Math.ceil(Math.min(run, count(current)) / 2);
    for (let to = count(current); to > 0; to = Math.min(to - run, count(current))) {
      const candidate = without(current, Math.max(0, to - run), to);
      if (candidate !== undefined && (yield candidate)) current = candidate;
    }
  } while (run > 1);
}

/** `dropRuns` on a list, down to `fewest` items. */
export function dropItems<Item>(start: readonly Item[], fewest = 0): Candidates<readonly Item[]> {
  const without = (list: readonly Item[], from: number, to: number) =>
    list.length - (to - from) < fewest ? undefined : list.toSpliced(from, to - from);
  return dropRuns(start, ({ length }) => length, without);
}

/** Lowers a whole number towards `floor`: the floor itself, then by bisection. */
export function* lower<T>(value: number, floor: number, withValue: (value: number) => T): Candidates<T> {
  if (value <= floor || (yield withValue(floor))) return;
  let refused = floor;
  let kept = value;
  for (;;) {
    const middle = rounded(Math.floor(refused + (kept - refused) / 2));
    if (middle <= refused || middle >= kept) return;
    if (yield withValue(middle)) kept = middle;
    else refused = middle;
  }
}

/** Keeps 4 significant bits of a huge number. Its exact threshold is of little use, and each try may be a crash. */
function rounded(value: number): number {
  const step = value < 2 ** 20 ? 1 : 2 ** (Math.floor(Math.log2(value)) - 3);
  return Math.floor(value / step) * step;
}

/** The candidates of a part, as candidates of the whole. */
export function* lifted<Part, Whole>(candidates: Candidates<Part>, whole: (part: Part) => Whole): Candidates<Whole> {
  for (let step = candidates.next(); !step.done; ) step = candidates.next(yield whole(step.value));
}

/** Runs the passes in order, each from the last candidate that was kept. */
export function* inSequence<T>(start: T, passes: readonly Pass<T>[]): Candidates<T> {
  let current = start;
  for (const pass of passes) {
    const candidates = pass(current);
    for (let step = candidates.next(); !step.done; ) {
      const kept = yield step.value;
      if (kept) current = step.value;
      step = candidates.next(kept);
    }
  }
}

/** Runs the passes on each item of a list in turn. */
export function eachItem<Item>(start: readonly Item[], passes: readonly Pass<Item>[]): Candidates<readonly Item[]> {
  const onItem = (_: Item, at: number) => (list: readonly Item[]) =>
    lifted(inSequence(list[at]!, passes), (item) => list.with(at, item));
  return inSequence(start, start.map(onItem));
}

/** Tries each edit once, on the last candidate that was kept. An edit that does not apply gives nothing. */
export function* inTurn<T>(start: T, edits: readonly ((value: T) => T | undefined)[]): Candidates<T> {
  let current = start;
  for (const edit of edits) {
    const candidate = edit(current);
    if (candidate && (yield candidate)) current = candidate;
  }
}

/** The object without one of its optional fields. */
export function omit<T extends object>(value: T, ...fields: (keyof T)[]): T {
  const rest = { ...value };
  for (const field of fields) delete rest[field];
  return rest;
}
