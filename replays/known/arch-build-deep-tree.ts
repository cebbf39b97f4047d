import { isTarget } from '../../properties/tasks/graph.ts';
import { isTabulated, type Signs, showing, terminalVertices, total } from '../../src/property/index.ts';
import { AFFORDABLE_DEPTH, touchMaking } from '../shared/architectures.ts';
import { touchAction } from '../shared/sequence-steps.ts';
import { touchTask } from '../shared/tasks.ts';

const signs: Signs = {
  diesIn: /^(archDecoArchBuild2?|archDecoDom\w+)$/,
  loopsIn: /^archDecoArchBuild2?$/,
  strays: 'writes',
  breaks: ['succeeds'],
};

export default showing(signs, [
  ...touchMaking(
    ({ kind, graph }) =>
      isTabulated(kind) &&
      mayDecomposeDeeply(terminalVertices(graph!).map((vertex) => graph!.vertexLoads?.[vertex] ?? 1)),
  ),
  ...touchTask((job) => job.task === 'archBuild0' && isTarget(job) && mayDecomposeDeeply(job.graph.vertexLoads)),
  ...touchAction('archBuild0', (job) => isTarget(job) && mayDecomposeDeeply(job.graph.vertexLoads)),
]);

/** Each level halves the load and splits off at least one terminal, and both bound the depth. */
function mayDecomposeDeeply(loads: readonly number[] = []): boolean {
  return Math.min(loads.length - 1, Math.log2(total(loads) / Math.min(...loads))) > AFFORDABLE_DEPTH;
}
