import { graphAccessors } from '../../properties/graph/accessors.ts';
import { graphRebasing } from '../../properties/graph/base.ts';
import { type Graph, vertexCount } from '../../src/case/graph.ts';
import { layOut } from '../../src/case/layout.ts';
import { excuse, type Triggers } from '../../src/known/trigger.ts';
import type { Failure } from '../../src/property/judge.ts';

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
