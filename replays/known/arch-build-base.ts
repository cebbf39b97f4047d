import { isTarget } from '../../properties/tasks/graph.ts';
import { isTabulated, type Signs, showing } from '../../src/property/index.ts';
import { touchMaking } from '../shared/architectures.ts';
import { touchAction } from '../shared/sequence-steps.ts';
import { touchTask } from '../shared/tasks.ts';

const signs: Signs = {
  diesIn: /^(archDeco(ArchBuild2?|Dom\w+)|archVcmpltDomNum)$/,
  strays: 'writes',
  breaks: [
    'succeeds',
    'first-domain',
    'smallest-terminal',
    'description',
    'gross-balance',
    'same-as-plain',
    'halves-add-up',
    'splits-until-terminal',
  ],
};

export default showing(signs, [
  ...touchMaking(({ kind, graph }) => isTabulated(kind) && graph!.base === 1),
  ...touchTask((job) => job.task === 'archBuild0' && isTarget(job) && job.graph.base === 1),
  ...touchAction('archBuild0', (job) => isTarget(job) && job.graph.base === 1),
]);
