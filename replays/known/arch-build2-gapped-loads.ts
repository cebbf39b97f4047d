import { type Signs, showing } from '../../src/property/index.ts';
import { hasGappedEdgeLoads, touchMaking } from '../shared/architectures.ts';

const signs: Signs = { diesIn: /^archDeco2(BuildMatch\w+|ArchBuild)$/, strays: 'reads', breaks: ['distance'] };

export default showing(
  signs,
  touchMaking(({ kind, graph }) => kind === 'archBuild2' && graph!.base === 0 && hasGappedEdgeLoads(graph!)),
);
