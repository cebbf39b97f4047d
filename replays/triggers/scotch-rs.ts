import { graphAccessors } from '../../properties/graph/accessors.ts';
import { graphRebasing } from '../../properties/graph/base.ts';
import { type Failure, excuse, type Graph, layOut, type Triggers, vertexCount } from '../../src/property/index.ts';

const CLAUSES = ['accepted', 'size', 'same-data', 'rebased', 'restored', 'same-as-library'];

const inGraphData = (applies: (graph: Graph, failure: Failure) => boolean) => [
  excuse(graphAccessors, CLAUSES, ({ graph }, _, failure) => applies(graph, failure)),
  excuse(graphRebasing, CLAUSES, ({ graph }, _, failure) => applies(graph, failure)),
];

export const scotchRsTriggers: Triggers = {
  'scotch-rs-counts-gaps-as-arcs': inGraphData((graph, { expected }) => {
    const { arcs, arcCount } = layOut(graph);
    return arcs.length !== arcCount && /arcCount|graphCheck|\.check/.test(expected);
  }),
  'scotch-rs-data-edge-loads': inGraphData(
    (graph, { expected }) => layOut(graph).arcs.length !== vertexCount(graph) && expected.includes('arcLoads'),
  ),
  'scotch-rs-data-empty-graph': inGraphData(
    (graph, { expected }) => vertexCount(graph) === 0 && expected.includes('vertexCount'),
  ),
};
