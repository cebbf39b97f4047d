import { graphRebasing } from '../../properties/graph/base.ts';
import { excuse, layOut } from '../../src/property/index.ts';

export default [
  excuse(graphRebasing, ['rebased', 'restored'], ({ graph }, _, { facts }) => {
    const { arcs, arcCount } = layOut(graph);
    const isByArc = facts.output === 'arcs' || facts.output === 'arcLoads';
    return isByArc && facts.expectedLength === arcs.length && facts.length === arcCount;
  }),
];
