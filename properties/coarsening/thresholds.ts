import { type Graph, type Outputs, type Violation, vertexCount } from '../../src/property/index.ts';
import { wrongStatus } from '../checks/violations.ts';

export interface Thresholds {
  readonly graph: Graph;
  readonly ratio: number;
  /** The least number of coarse vertices, as a share of the fine ones. */
  readonly leastShare: number;
}

const DECLINED = 1;

export function minimumOf({ graph, leastShare }: Thresholds): number {
  return Math.floor(leastShare * vertexCount(graph));
}

// Not promised: that the minimum bounds the result, since the manual joins the two thresholds with "or"; nor either
// verdict when the ratio is met exactly.
export function checkRatioMet({ graph, ratio }: Thresholds, coarseCount: number): Violation | undefined {
  const size = vertexCount(graph);
  if (!(coarseCount / size > ratio)) return undefined;
  return wrongStatus(
    { expected: DECLINED, observed: 0 },
    `${coarseCount} vertices out of ${size} exceed the ratio ${ratio}`,
  );
}

/** A call may only decline if the matching that it would have made, the output `free`, misses a threshold. */
export function checkRefusal(thresholds: Thresholds, status: number, outputs: Outputs): Violation | undefined {
  if (status === 0) return undefined;
  if (status !== DECLINED)
    return {
      expected: 'status 0 or 1',
      observed: `status ${status}`,
      facts: { output: 'status', min: 0, max: DECLINED, observed: status },
    };
  if (outputs.number('free.status') !== 0) return undefined;
  const count = outputs.number('free.coarseCount');
  const size = vertexCount(thresholds.graph);
  const minimum = minimumOf(thresholds);
  if (count <= minimum || count / size >= thresholds.ratio) return undefined;
  const reason = `${count} out of ${size} is above the minimum ${minimum} and below the ratio ${thresholds.ratio}`;
  return wrongStatus({ expected: 0, observed: DECLINED }, reason);
}
