/**
 * One way to simplify a value. It yields valid candidates, and is told whether each was kept, so that it can go on
 * from there instead of starting again.
 */
export type Pass<T> = (value: T) => Candidates<T>;

export type Candidates<T> = Generator<T, void, boolean | undefined>;

/**
 * Drops runs of items: halves, then quarters, down to single ones. It never jumps straight to a tiny value, which
 * could be the trigger of another defect with the same symptom.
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

/** Lowers a whole number towards `floor`: the floor itself, then by bisection. */
export function* lower<T>(value: number, floor: number, withValue: (value: number) => T): Candidates<T> {
  if (value <= floor || (yield withValue(floor))) return;
  let refused = floor;
  let kept = value;
  for (;;) {
    const middle = Math.floor(refused + (kept - refused) / 2);
    if (middle <= refused || middle >= kept) return;
    if (yield withValue(middle)) kept = middle;
    else refused = middle;
  }
}

/** The candidates of a part, as candidates of the whole. `onKept` hears of each that stays. */
export function* lifted<Part, Whole>(
  candidates: Candidates<Part>,
  whole: (part: Part) => Whole,
  onKept?: (kept: Whole) => void,
): Candidates<Whole> {
  for (let step = candidates.next(); !step.done; ) {
    const candidate = whole(step.value);
    const kept = yield candidate;
    if (kept) onKept?.(candidate);
    step = candidates.next(kept);
  }
}

/** Lowers a list of numbers: runs of them to `floor`, all by half, then one at a time. */
export function* lowerEach(start: readonly number[], floor: number): Candidates<readonly number[]> {
  let current = start;
  const remember = (kept: readonly number[]) => {
    current = kept;
  };
  const raised = (values: readonly number[]) => values.flatMap((value, at) => (value > floor ? [at] : []));
  const floored = (values: readonly number[], from: number, to: number) => {
    const chosen = new Set(raised(values).slice(from, to));
    return values.map((value, at) => (chosen.has(at) ? floor : value));
  };
  yield* lifted(
    dropRuns(start, (values) => raised(values).length, floored),
    (values) => values,
    remember,
  );
  while (raised(current).length > 1) {
    const halved = current.map((value) => (value > floor ? Math.max(floor, Math.floor(value / 2)) : value));
    if (!(yield halved)) break;
    current = halved;
  }
  for (const at of raised(current)) {
    yield* lifted(
      lower(current[at]!, floor, (value) => value),
      (value) => current.with(at, value),
      remember,
    );
  }
}

/** The object without one of its optional fields. */
export function omit<T extends object>(value: T, ...fields: (keyof T)[]): T {
  const rest = { ...value };
  for (const field of fields) delete rest[field];
  return rest;
}
