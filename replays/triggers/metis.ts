import { asShares } from '../../properties/metis/calls.ts';
import { metisDual } from '../../properties/metis/dual.ts';
import { metisMeshPartition } from '../../properties/metis/mesh-partition.ts';
import { metisPartition } from '../../properties/metis/partition.ts';
import { avoid, excuse, INT32_MAX, repeated, type Triggers, total, type Weights } from '../../src/property/index.ts';

const NEGLIGIBLE = 1e-6;

export const metisTriggers: Triggers = {
  'metis-kway-null-ubvec': [avoid(metisPartition, ({ method, tolerance }) => method === 'Kway' && tolerance === null)],
  'metis-recursive-null-ubvec': [
    avoid(metisPartition, ({ method, tolerance }) => method === 'Recursive' && tolerance === null),
  ],
  'metis-volume-null-vsize': [
    avoid(
      metisMeshPartition,
      ({ mesh, sizes, options }) => mesh.base === 1 && sizes.length === 0 && options === 'volume',
    ),
  ],
  'metis-target-weights-overflow': [
    avoid(metisPartition, overflowsTargets),
    avoid(metisMeshPartition, overflowsTargets),
  ],
  'part-empty-graph': [avoid(metisMeshPartition, ({ mesh, partCount }) => mesh.elements.length === 0 && partCount > 1)],
  // The clause sees no other edges than those of this defect.
  'metis-dual-below-ncommon': [excuse(metisDual, ['only-if-common'], () => true)],
};

/** The layer looks for a factor that makes all shares whole, and about squares it for each share that is not. */
function overflowsTargets({ targets, partCount }: { targets: Weights; partCount: number }): boolean {
  const shares = asShares(repeated(targets, partCount)) ?? [];
  let factor = 1;
  for (const share of shares) {
    const fraction = share * factor - Math.floor(share * factor + NEGLIGIBLE);
    if (Math.abs(fraction) < NEGLIGIBLE) continue;
    const more = factor / fraction;
    if (more > INT32_MAX) return true;
    factor = (factor * more) / greatestCommonDivisor(Math.round(factor), Math.round(more));
  }
  return total(shares.map((share) => Math.round(share * factor))) > INT32_MAX;
}

function greatestCommonDivisor(left: number, right: number): number {
  return right === 0 ? left : greatestCommonDivisor(right, left % right);
}
