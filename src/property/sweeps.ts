import { drawOne } from '../inputs/arbitrary.ts';
import type { Limits } from '../inputs/input.ts';
import type { CaseInputs } from '../inputs/record.ts';
import type { Draw } from '../model/seed-token.ts';
import type { Property, Sweeps } from './property.ts';

/** These bits of a case's seed hold the count, and the others draw the rest of the case. */
const COUNT = 0xffff;

/** They hold it above this. Any other seed, as nearly every random one is, draws the counter like any input. */
const FIRST = 0xf000;

/** How to draw the case of this number. `seedOf` gives the seed of each sweep. */
export function sweptDraw({ round }: Sweeps, number: number, seedOf: (sweep: number) => number, limit: number): Draw {
  const perRound = round.reduce((sum, { cases }) => sum + cases, 0);
  let place = number % perRound;
  let at = 0;
  while (place >= round[at]!.cases) place -= round[at++]!.cases;
  const seed = seedOf(Math.floor(number / perRound) * round.length + at);
  return {
    caseSeed: ((seed & ~COUNT) | (FIRST + place + 1)) >>> 0,
    maxVertices: Math.min(limit, round[at]!.maxVertices),
  };
}

/** A draw takes longer than most cases of a sweep, so the latest is kept. */
const latest = new WeakMap<Property, { readonly key: readonly unknown[]; readonly shared: CaseInputs }>();

/** The case of a sweep that a seed names, if it names one. */
export function drawSwept(property: Property, limits: Limits, caseSeed: number): CaseInputs | undefined {
  const count = (caseSeed & COUNT) - FIRST;
  if (count <= 0) return undefined;
  const seed = caseSeed & ~COUNT;
  const key = [seed, ...Object.values(limits)];
  if (!latest.get(property)?.key.every((part, at) => part === key[at]))
    latest.set(property, { key, shared: drawOne(property.input, limits, seed) });
  return { ...latest.get(property)!.shared, [property.sweeps!.counter]: count };
}
