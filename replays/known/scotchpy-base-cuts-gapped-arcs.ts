import { graphRebasing } from '../../properties/graph/base.ts';
import { excuse, layOut } from '../../src/property/index.ts';

export default [
  excuse(graphRebasing, ['rebased', 'restored'], ({ graph }, _, { facts }) => {
    const { arcs, arcCount } = layOut(graph);
    return facts.output === 'arcs' && facts.expectedLength === arcs.length && facts.length === arcCount;
  }),
];
