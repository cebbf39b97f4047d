import { arraysIn, dumpedGraph } from '../../properties/files/graph/dump.ts';
import { excuse, layOut } from '../../src/property/index.ts';
import { holds } from '../shared/predictions.ts';

// As many cells are written as there are arcs, wherever the arcs lie. With the rest added, the source must be right.
export default [
  excuse(dumpedGraph, ['same-graph'], (inputs, outputs) => {
    const { graph, prefix, suffix } = inputs;
    const { arcs, arcLoads, arcCount } = layOut(graph);
    const completed = (source: string, name: string, cells: readonly number[] | null) => {
      if (!cells || arraysIn(source).get(prefix + name + suffix)?.length !== arcCount) return source;
      const definition = new RegExp(`${prefix}${name}${suffix}\\[\\] = \\{[^}]*`);
      return source.replace(definition, (start) => [start, ...cells.slice(arcCount)].join(', '));
    };
    const file = completed(completed(outputs.text('file'), 'edgetab', arcs), 'edlotab', arcLoads);
    return holds(dumpedGraph, 'same-graph', inputs, outputs.with({ file }));
  }),
];
