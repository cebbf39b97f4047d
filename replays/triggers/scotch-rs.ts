import { graphAccessors } from '../../properties/graph/accessors.ts';
import { graphRebasing } from '../../properties/graph/base.ts';
import { type Failure, excuse, type Graph, layOut, type Triggers, vertexCount, type Facts } from '../../src/property/index.ts';

const CLAUSES = ['accepted', 'size', 'same-data', 'rebased', 'restored', 'same-as-library'];

const inGraphData = (applies: (graph: Graph, facts: Facts) => boolean) => [
  excuse(graphAccessors, CLAUSES, ({ graph }, _, { facts }) => applies(graph, facts)),
  excuse(graphRebasing, CLAUSES, ({ graph }, _, { facts }) => applies(graph, facts)),
];

export const scotchRsTriggers: Triggers = {
  'scotch-rs-counts-gaps-as-arcs': inGraphData((graph, facts) => {
    const { arcs, arcCount } = layOut(graph);
    return arcs.length !== arcCount && (isAbout(facts, 'arcCount') || isAbout(facts, 'check'));
  }),
  'scotch-rs-data-edge-loads': inGraphData(
    (graph, facts) => layOut(graph).arcs.length !== vertexCount(graph) && isAbout(facts, 'arcLoads'),
  ),
  'scotch-rs-data-empty-graph': inGraphData(
    (graph, facts) => vertexCount(graph) === 0 && isAbout(facts, 'vertexCount'),
  ),
};

/** Whether the wrong output is this field, under any prefix. */
function isAbout({ output = '' }: Facts, field: string): boolean {
  return output.split('.').includes(field);
}
