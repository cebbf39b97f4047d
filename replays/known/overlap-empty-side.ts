import { overlapAllocations } from '../../properties/allocation/mapping.ts';
import { contextThreads } from '../../properties/context/threads.ts';
import { overlapCorners, overlapPartition } from '../../properties/partition/overlap.ts';
import type { Job } from '../../properties/tasks/task.ts';
import { isHuge, type Signs, showing, total, touch } from '../../src/property/index.ts';
import type { Partitioning } from '../shared/partition.ts';
import { touchAction } from '../shared/sequence-steps.ts';
import { hasUnevenLoads, mayCoarsen, touchInOverlap } from '../shared/strategy-partition.ts';
import { touchTask } from '../shared/tasks.ts';

const signs: Signs = { diesIn: /^wgraphPartRb\w*$/ };

const unevenSplits = showing(signs, [
  ...[overlapPartition, overlapCorners].map((property) => touch(property, mayEmptyLargerSide)),
  touchInOverlap(({ graph, partCount, nodes }) => {
    const comesToThreeParts = (partCount & (partCount - 1)) !== 0 && nodes('overlap r').length > 0;
    const mayBeUneven = hasUnevenLoads(graph) || nodes('overlap m').some((node) => mayCoarsen(graph, node));
    return comesToThreeParts && (mayBeUneven || nodes('separation z', 'separation g', 'separation e').length > 0);
  }),
  ...touchTask(overlapsUnevenly),
  touch(contextThreads, overlapsUnevenly),
  ...touchAction('graphPartOvl', ({ graph, amount }) => mayEmptyLargerSide({ graph, partCount: amount + 1 })),
]);

// A separation that runs out of memory leaves one side empty.
const failedSplits = showing({ ...signs, after: /out of memory/ }, [
  touch(overlapAllocations, ({ partCount }) => partCount === 3),
]);

export default [...unevenSplits, ...failedSplits];

function overlapsUnevenly({ task, graph, amount }: Job & { readonly task: string }): boolean {
  return task === 'graphPartOvl' && mayEmptyLargerSide({ graph, partCount: amount + 1 });
}

/** Unless the part count is a power of two, some subgraph is split into three parts. Which one cannot be foreseen. */
function mayEmptyLargerSide({ graph: { vertexLoads = [] }, partCount }: Partitioning): boolean {
  const misleads = isHuge(total(vertexLoads)) || vertexLoads.some((load) => load !== vertexLoads[0]);
  return misleads && (partCount & (partCount - 1)) !== 0;
}
