import { contextThreads } from '../../properties/context/threads.ts';
import { overlapCorners, overlapPartition } from '../../properties/partition/overlap.ts';
import type { Job } from '../../properties/tasks/task.ts';
import { avoid, isHuge, total } from '../../src/property/index.ts';
import type { Partitioning } from '../shared/partition.ts';
import { avoidAction } from '../shared/sequence-steps.ts';
import { avoidInOverlap, hasUnevenLoads, mayCoarsen } from '../shared/strategy-partition.ts';
import { avoidTask } from '../shared/tasks.ts';

export default [
  ...[overlapPartition, overlapCorners].map((property) => avoid(property, mayEmptyLargerSide)),
  avoidInOverlap(({ graph, partCount, nodes }) => {
    const comesToThreeParts = (partCount & (partCount - 1)) !== 0 && nodes('overlap r').length > 0;
    const mayBeUneven = hasUnevenLoads(graph) || nodes('overlap m').some((node) => mayCoarsen(graph, node));
    return comesToThreeParts && (mayBeUneven || nodes('separation z', 'separation g', 'separation e').length > 0);
  }),
  ...avoidTask(overlapsUnevenly),
  avoid(contextThreads, overlapsUnevenly),
  ...avoidAction('graphPartOvl', ({ graph, amount }) => mayEmptyLargerSide({ graph, partCount: amount + 1 })),
];

function overlapsUnevenly({ task, graph, amount }: Job & { readonly task: string }): boolean {
  return task === 'graphPartOvl' && mayEmptyLargerSide({ graph, partCount: amount + 1 });
}

/** Unless the part count is a power of two, some subgraph is split into three parts. Which one cannot be foreseen. */
function mayEmptyLargerSide({ graph: { vertexLoads = [] }, partCount }: Partitioning): boolean {
  const misleads = isHuge(total(vertexLoads)) || vertexLoads.some((load) => load !== vertexLoads[0]);
  return misleads && (partCount & (partCount - 1)) !== 0;
}
