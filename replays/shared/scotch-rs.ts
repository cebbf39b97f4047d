import { graphAccessors } from '../../properties/graph/accessors.ts';
import { graphRebasing } from '../../properties/graph/base.ts';
import { excuse, type Facts, type Graph } from '../../src/property/index.ts';

const CLAUSES = ['accepted', 'size', 'same-data', 'rebased', 'restored', 'same-as-library'];

export const excuseGraphData = (applies: (graph: Graph, facts: Facts) => boolean) => [
  excuse(graphAccessors, CLAUSES, ({ graph }, _, { facts }) => applies(graph, facts)),
  excuse(graphRebasing, CLAUSES, ({ graph }, _, { facts }) => applies(graph, facts)),
];

/** Whether the wrong output is this field, under any prefix. */
export function isAbout({ output = '' }: Facts, field: string): boolean {
  return output.split('.').includes(field);
}
