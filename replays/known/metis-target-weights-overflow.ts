import { asShares } from '../../properties/metis/calls.ts';
import { metisMeshPartition } from '../../properties/metis/mesh-partition.ts';
import { metisPartition } from '../../properties/metis/partition.ts';
import { INT32_MAX, repeated, type Signs, showing, total, touch, type Weights } from '../../src/property/index.ts';

const NEGLIGIBLE = 1e-6;

const signs: Signs = {
  diesIn: /^(archCmpltwArchBuild\d|intGcd|\w*METIS_\w+|archCmpltwArchBuild)$/,
  loopsIn: /^(archCmpltwArchBuild\d?|\w*METIS_\w+)$/,
  strays: 'writes',
  breaks: ['succeeds'],
};

export default showing(signs, [touch(metisPartition, overflowsTargets), touch(metisMeshPartition, overflowsTargets)]);

/** The layer looks for a factor that makes all shares whole, and roughly squares it for each share that is not yet. */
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
