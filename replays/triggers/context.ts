import { boundGraph } from '../../properties/context/bound-graph.ts';
import { boundMesh } from '../../properties/context/bound-mesh.ts';
import { contextOptions } from '../../properties/context/options.ts';
import { contextThreads } from '../../properties/context/threads.ts';
import { isTarget } from '../../properties/tasks/graph.ts';
import type { Job } from '../../properties/tasks/task.ts';
import { avoid, excuse, type Triggers } from '../../src/property/index.ts';
import { hasGappedEdgeLoads, mayDecomposeDeeply } from './mapping-architectures.ts';
import { mayEmptyLargerSide } from './partition.ts';

export const contextTriggers: Triggers = {
  // The routine chooses its branch by the value, not by the option, so the branch that fixes the seed never runs.
  'option-switches-on-value': [
    excuse(contextOptions, ['deterministic-fixes-seed'], ({ settings }, outputs) =>
      settings.every(
        ({ option }, at) => option !== 0 || outputs.number(`${at + 1}.fixedSeed`) === outputs.number(`${at}.fixedSeed`),
      ),
    ),
  ],
  'arch-build-base': [avoid(boundGraph, (job) => job.task === 'archBuild0' && isTarget(job) && job.graph.base === 1)],
  'arch-build-gapped-loads': [
    avoid(boundGraph, (job) => job.task === 'archBuild0' && isTarget(job) && hasGappedEdgeLoads(job.graph)),
  ],
  'arch-build-deep-tree': [
    avoid(boundGraph, (job) => job.task === 'archBuild0' && isTarget(job) && mayDecomposeDeeply(job.graph.vertexLoads)),
  ],
  'overlap-empty-side': [avoid(boundGraph, overlapsUnevenly), avoid(contextThreads, overlapsUnevenly)],
  'threads-partition-varies': [
    excuse(
      contextThreads,
      ['repeats'],
      ({ task, threads }) => threads > 1 && (task === 'graphPart' || task === 'graphPartFixed'),
    ),
  ],
  'dump-container': [avoid(boundGraph, ({ task }) => task === 'graphDump')],
  // Only the ordering itself looks behind the container; meshOrder and meshOrderInit read it as a mesh first.
  'mesh-container': [avoid(boundMesh, ({ task }) => task !== 'meshOrderCompute')],
  'induce-part-container': [avoid(boundGraph, ({ task }) => task === 'graphInducePart')],
};

function overlapsUnevenly({ task, graph, amount }: Job & { readonly task: string }): boolean {
  return task === 'graphPartOvl' && mayEmptyLargerSide({ graph, partCount: amount + 1 });
}
