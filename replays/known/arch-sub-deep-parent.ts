import { type Signs, showing } from '../../src/property/index.ts';
import { AFFORDABLE_DEPTH, touchMaking, unmatchedCount } from '../shared/architectures.ts';

const signs: Signs = {
  diesIn: /^arch(Deco2|Sub)Match\w+$/,
  loopsIn: /^arch(Deco2|Sub)Match\w+$/,
  strays: 'writes',
  breaks: ['succeeds'],
};

export default showing(
  signs,
  touchMaking(
    ({ kind, graph, subsets }) =>
      kind === 'archBuild2' && subsets !== undefined && unmatchedCount(graph!) > AFFORDABLE_DEPTH,
  ),
);
