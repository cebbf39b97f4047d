import { type Partitioning, parmetisPartition, partSharesOf } from '../../properties/parmetis/partition.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';

// The integer weights overflow, turn negative or round to 0, and the architecture is built from those.
const signs: Signs = {
  diesIn: /^(archCmpltw\w*|SCOTCH_archCmpltw|intGcd|SCOTCH_ParMETIS_V3_PartKway)$/,
  loopsIn: /^(archCmpltw\w*|intGcd|SCOTCH_ParMETIS_V3_PartKway)$/,
  strays: 'writes',
  breaks: ['succeeds', 'part-range', 'balance'],
};

export default showing(signs, [touch(parmetisPartition, scaleRunsAway)]);

const EPSILON = Math.fround(1e-6);

/** Above this, a float has no fraction left and the weights of many parts add up to more than 32 bits hold. */
const LARGEST_SCALE = 2 ** 24;

/** A share whose rounding error passes for a fraction multiplies the scale by a million or so. */
function scaleRunsAway(inputs: Partitioning): boolean {
  let scale = 1;
  for (const share of partSharesOf(inputs)) {
    const scaled = Math.fround(share * scale);
    const fraction = Math.fround(scaled - Math.floor(Math.fround(scaled + EPSILON)));
    if (Math.abs(fraction) < EPSILON) continue;
    const factor = Math.fround(scale / fraction);
    if (!(factor > 0 && factor < LARGEST_SCALE)) return true;
    scale = Math.fround(Math.fround(scale * factor) / divisorOf(Math.round(scale), Math.round(factor)));
    if (!(scale > 0 && scale < LARGEST_SCALE)) return true;
  }
  return false;
}

function divisorOf(left: number, right: number): number {
  return right === 0 ? left : divisorOf(right, left % right);
}
