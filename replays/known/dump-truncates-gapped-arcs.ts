import { arraysIn, dumpedGraph } from '../../properties/files/graph/dump.ts';
import { edgeCount, excuse } from '../../src/property/index.ts';

// As many cells are written as there are arcs, wherever the arcs lie.
export default [
  excuse(dumpedGraph, ['same-graph'], ({ graph, prefix, suffix }, outputs) => {
    const arrays = arraysIn(outputs.text('file'));
    const [ends = [], arcs] = ['vendtab', 'edgetab'].map((name) => arrays.get(prefix + name + suffix));
    return arcs?.length === 2 * edgeCount(graph) && ends.some((end) => end - graph.base > arcs.length);
  }),
];
