import { isTarget } from '../../properties/tasks/graph.ts';
import { isTabulated } from '../../src/property/index.ts';
import { avoidMaking } from '../shared/architectures.ts';
import { avoidAction } from '../shared/sequence-steps.ts';
import { avoidTask } from '../shared/tasks.ts';

export default [
  ...avoidMaking(({ kind, graph }) => isTabulated(kind) && graph!.base === 1),
  ...avoidTask((job) => job.task === 'archBuild0' && isTarget(job) && job.graph.base === 1),
  ...avoidAction('archBuild0', (job) => isTarget(job) && job.graph.base === 1),
];
