// A wrapped arbitrary shrinks a value only with the context that came with it. A record therefore keeps the contexts of
// its fields in a property that is not enumerable: it is never stored or digested, and is freed with the record.
import type { Arbitrary, Value } from 'fast-check';
import { messageOf, UserError } from '../support/user-error.ts';
import type { Candidates } from './pass.ts';
import { fromStored, toStored } from './stored-value.ts';

/** Registered, so that every copy of this module uses the same key. */
const ORIGINS = Symbol.for('scotch-check.origins');

/** By field: what the arbitrary gave, and how many times it has been shrunk. */
type Origins = Readonly<Record<string, { readonly drawn: Value<unknown>; readonly shrinks: number }>>;

/** A copy with one field changed. Unlike a spread, it keeps the contexts. */
export function withField<T extends object>(record: T, name: string, part: unknown, origins = originsOf(record)): T {
  const copy = { ...record, [name]: part };
  return origins ? Object.defineProperty(copy, ORIGINS, { value: origins }) : copy;
}

/** A copy that holds the stored form of a wrapped arbitrary's value, and its context. */
export function withDrawn<T extends object>(record: T, name: string, drawn: Value<unknown>, shrinks = 0): T {
  try {
    return withField(record, name, toStored(drawn.value), { ...originsOf(record), [name]: { drawn, shrinks } });
  } catch (error) {
    throw new UserError(
      `The input "${name}" drew a value that cannot be stored in a replay (${messageOf(error)}).`,
      'Draw plain data, and make the function or object from it in `calls` or in the clause.',
    );
  }
}

/** We cannot measure such a value, so each step of its shrinker counts as one step simpler. */
export function wrappedComplexity(record: object, name: string): number {
  return -(originsOf(record)?.[name]?.shrinks ?? 0);
}

/** The arbitrary's own shrinker as a pass: it starts again from each candidate that is kept, as fast-check does. */
export function* shrinkWrapped<T extends object>(
  start: T,
  name: keyof T & string,
  arbitrary: Arbitrary<unknown>,
): Candidates<T> {
  const origin = originsOf(start)?.[name];
  const value = origin ? origin.drawn.value_ : fromStored(start[name]);
  if (!origin && !arbitrary.canShrinkWithoutContext(value)) return;
  let shrinks = origin?.shrinks ?? 0;
  let candidates = arbitrary.shrink(value, origin?.drawn.context);
  for (let step = candidates.next(); !step.done; step = candidates.next()) {
    if (!(yield withDrawn(start, name, step.value, shrinks + 1))) continue;
    shrinks++;
    candidates = arbitrary.shrink(step.value.value_, step.value.context);
  }
}

function originsOf(record: object): Origins | undefined {
  return (record as { [ORIGINS]?: Origins })[ORIGINS];
}
