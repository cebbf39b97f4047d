import type { CaseInputs } from '../../inputs/record.ts';
import { type Failure, signatureOf } from '../../model/failure.ts';
import type { FailureRecord } from '../../model/finding.ts';
import type { Property } from '../../property/property.ts';
import { siteKeyOf } from './site.ts';

/** Describes the cases that probably repeat a finding. It is plain data, since it is sent to workers. */
export interface RepeatPattern {
  readonly signatures: readonly string[];
  /** A failure that has a site repeats it if that is one of these, whatever its case is like. */
  readonly sites?: readonly string[];
  /** The traits that all its cases have. */
  readonly traits: readonly string[];
  /** The traits of all the cases that shrank to it. One with any other trait may have another cause. */
  readonly seenTraits?: readonly string[] | undefined;
  readonly minVertices: number;
  readonly maxVertices: number;
  /** Places in the subject's list of targets. */
  readonly targets: readonly number[];
  /** What its repeats have cost so far: a crash counts 1, and a hang 8. */
  readonly cost: number;
}

/** The cost of repeats that is accepted before the search starts to skip them. */
const FREE_REPEATS = 16;
const HANG_COST = 8;
const COST_PER_HALVING = 8;

export function resembles(pattern: RepeatPattern, property: Property, inputs: CaseInputs, target: number): boolean {
  if (!pattern.targets.includes(target)) return false;
  const { vertices } = property.input.size(inputs);
  if (vertices < pattern.minVertices || vertices > pattern.maxVertices) return false;
  const traits = property.input.traits(inputs);
  return (
    pattern.traits.every((trait) => traits.includes(trait)) &&
    traits.every((trait) => pattern.seenTraits?.includes(trait) ?? true)
  );
}

/** Which pattern the failure repeats, or -1. */
export function findRepeated(
  patterns: readonly RepeatPattern[],
  failure: Failure & Pick<FailureRecord, 'badAccess' | 'change'>,
  property: Property,
  inputs: CaseInputs,
  target: number,
): number {
  const site = siteKeyOf(failure);
  if (site) return patterns.findIndex(({ sites, targets }) => sites?.includes(site) && targets.includes(target));
  const signature = signatureOf(failure);
  return patterns.findIndex(
    (pattern) => pattern.signatures.includes(signature) && resembles(pattern, property, inputs, target),
  );
}

/** The pattern after one more repeat. */
export function withRepeat(
  pattern: RepeatPattern,
  property: Property,
  inputs: CaseInputs,
  isHang: boolean,
): RepeatPattern {
  const traits = property.input.traits(inputs);
  return {
    ...pattern,
    traits: pattern.traits.filter((trait) => traits.includes(trait)),
    minVertices: Math.min(pattern.minVertices, property.input.size(inputs).vertices),
    cost: pattern.cost + (isHang ? HANG_COST : 1),
  };
}

/** Each COST_PER_HALVING halves the share of resembling cases that run, so their cost grows logarithmically. */
export function isThinnedOut({ cost }: RepeatPattern, index: number): boolean {
  return (
    cost > FREE_REPEATS && (index + 1) % 2 ** Math.min(Math.ceil((cost - FREE_REPEATS) / COST_PER_HALVING), 40) !== 0
  );
}
