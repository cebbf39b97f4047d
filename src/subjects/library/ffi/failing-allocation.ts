import { writeSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { Observation, Returned, Unsupported } from '../../../model/observation.ts';
import type { Call, Program } from '../../../model/program.ts';
import { CASE_MARK } from '../../common/first-error.ts';
import { counters, redirectAllocations } from './allocator-stubs.ts';
import type { Library } from './library.ts';

const NONE_FAILED: Unsupported = {
  kind: 'unsupported',
  reason: 'the call makes no such allocation that could fail',
  byDesign: true,
};

const OUTPUT = 2;

/** How many allocations the call of `failingAt` made, and whether one failed. */
const latest = { allocations: 0, hasFailed: false };

/** The last program that ended before its allocation, less the number. The rest of its sweep need not run. */
const exhausted = new WeakMap<Library, { readonly calls: Program; readonly allocations: number }>();

/** Runs a program whose call `failing` has an allocation that fails. If none does, there is nothing to judge. */
export function withFailingAllocation(
  program: Program,
  failing: Call,
  library: Library,
  run: () => Returned,
): Observation {
  if (process.arch !== 'x64') return { kind: 'unsupported', reason: 'allocations can only be made to fail on x86-64' };
  if (!redirectAllocations(library.files))
    return { kind: 'unsupported', reason: 'the library does not call malloc, calloc or realloc through the loader' };
  const nth = failing.failingAllocation!;
  const calls = program.map((call) => (call === failing ? { ...call, failingAllocation: 0 } : call));
  const known = exhausted.get(library);
  if (known && nth > known.allocations && isDeepStrictEqual(calls, known.calls)) return NONE_FAILED;
  Object.assign(latest, { allocations: 0, hasFailed: false });
  writeSync(OUTPUT, `${CASE_MARK}\n`);
  const observation = run();
  const { allocations, hasFailed } = latest;
  if (hasFailed || observation.failed || observation.damage.length > 0) return observation;
  if (allocations < nth) exhausted.set(library, { calls, allocations });
  return NONE_FAILED;
}

/** The function, with the nth of Scotch's allocations in it failing. */
export function failingAt<Args extends unknown[], Result>(nth: number, native: (...args: Args) => Result) {
  return (...args: Args): Result => {
    const { cells } = counters();
    cells.set([BigInt(nth), 0n]);
    const result = native(...args);
    Object.assign(latest, { allocations: nth - Number(cells[0]), hasFailed: cells[1] !== 0n });
    cells[0] = 0n;
    return result;
  };
}
