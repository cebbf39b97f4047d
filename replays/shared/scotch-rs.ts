import { graphAccessors } from '../../properties/graph/accessors.ts';
import { graphRebasing } from '../../properties/graph/base.ts';
import { type Call, excuse, type Facts, type Graph } from '../../src/property/index.ts';
import { among, callsOf } from './bindings.ts';

const CLAUSES = ['accepted', 'size', 'same-data', 'rebased', 'restored', 'same-as-library'];

export const excuseGraphData = (applies: (graph: Graph, facts: Facts) => boolean) => [
  excuse(graphAccessors, CLAUSES, ({ graph }, _, { facts }) => applies(graph, facts)),
  excuse(graphRebasing, CLAUSES, ({ graph }, _, { facts }) => applies(graph, facts)),
];

/** Whether the wrong output is this field, under any prefix. */
export function isAbout({ output = '' }: Facts, field: string): boolean {
  return output.split('.').includes(field);
}

/** For the properties that partition a graph or perform any task. `built` are the arguments of one of the case's builds. */
export const excuseUses = (clause: string, applies: (built: Call['args'], facts: Facts) => boolean) =>
  among('partition/', 'mapping/', 'strategy/', 'sequence/').map((property) =>
    excuse(property, [clause], (inputs, _, { facts }) =>
      callsOf(property.program(inputs), 'graphBuild').some(({ args }) => applies(args, facts)),
    ),
  );
