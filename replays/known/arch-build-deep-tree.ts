import { isTarget } from '../../properties/tasks/graph.ts';
import { isTabulated, terminalVertices, total } from '../../src/property/index.ts';
import { AFFORDABLE_DEPTH, avoidMaking } from '../shared/architectures.ts';
import { avoidAction } from '../shared/sequence-steps.ts';
import { avoidTask } from '../shared/tasks.ts';

export default [
  ...avoidMaking(
    ({ kind, graph }) =>
      isTabulated(kind) &&
      mayDecomposeDeeply(terminalVertices(graph!).map((vertex) => graph!.vertexLoads?.[vertex] ?? 1)),
  ),
  ...avoidTask((job) => job.task === 'archBuild0' && isTarget(job) && mayDecomposeDeeply(job.graph.vertexLoads)),
  ...avoidAction('archBuild0', (job) => isTarget(job) && mayDecomposeDeeply(job.graph.vertexLoads)),
];

/** Each level halves the load and splits off at least one terminal, and both bound the depth. */
function mayDecomposeDeeply(loads: readonly number[] = []): boolean {
  return Math.min(loads.length - 1, Math.log2(total(loads) / Math.min(...loads))) > AFFORDABLE_DEPTH;
}
