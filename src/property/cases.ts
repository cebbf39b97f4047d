import { arbitraryOf, sampleOne } from '../generate/arbitrary.ts';
import { digest } from '../support/digest.ts';
import type { CaseInputs, Property } from './property.ts';

/** All that is needed to draw a case again. */
export interface Draw {
  readonly caseSeed: number;
  readonly maxVertices: number;
}

export function drawCase(property: Property, { caseSeed, maxVertices }: Draw): CaseInputs {
  return sampleOne(arbitraryOf(property.input, { maxVertices }), caseSeed);
}

/** The seed of each case of a run. It depends on the case's number alone, so any worker can take any range. */
export function caseSeeds(property: Property, runSeed: number): (index: number) => number {
  const start = Number.parseInt(digest([property.id, runSeed], 8), 36);
  return (index) => scramble((start + index) | 0);
}

/** A one-to-one mix of 32 bits, so that the cases of a run have distinct and unrelated seeds. */
function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}
