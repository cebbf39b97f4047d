import { isTarget } from '../../properties/tasks/graph.ts';
import { isTabulated, type Signs, showing } from '../../src/property/index.ts';
import { hasGappedEdgeLoads, touchMaking } from '../shared/architectures.ts';
import { touchAction } from '../shared/sequence-steps.ts';
import { touchTask } from '../shared/tasks.ts';

const signs: Signs = { diesIn: /^(archDecoArchBuild|graphIelo)$/, strays: 'writes', breaks: ['terminal-domain'] };

export default showing(signs, [
  ...touchMaking(({ kind, graph }) => isTabulated(kind) && hasGappedEdgeLoads(graph!)),
  ...touchTask((job) => job.task === 'archBuild0' && isTarget(job) && hasGappedEdgeLoads(job.graph)),
  ...touchAction('archBuild0', (job) => isTarget(job) && hasGappedEdgeLoads(job.graph)),
]);
