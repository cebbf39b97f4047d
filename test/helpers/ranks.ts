import { sharesOf } from '../../src/model/distribution.ts';
import { layOut } from '../../src/model/graph/layout.ts';

/** The outputs of a job, from those of each rank in turn. */
export function byRank(...ranks: object[]) {
  return Object.fromEntries(
    ranks.flatMap((own, rank) => Object.entries(own).map(([name, value]) => [`rank${rank}.${name}`, value])),
  );
}

/** What reading back a sound sequential graph `name` gives. */
export function inspected(name: string, graph, more = {}) {
  const { starts, ...arrays } = layOut(graph);
  const fields = { ...arrays, starts: starts.slice(0, -1), ends: starts.slice(1), check: 0, ...more };
  return Object.fromEntries(Object.entries(fields).map(([field, value]) => [`${name}.${field}`, value]));
}

/** The same for each rank's piece of a distributed graph, which the ranks share in these proportions. */
export function pieces(name: string, graph, shares: number[]) {
  const size = graph.neighbours.length;
  return sharesOf({ ranks: shares.length, shares }, size).map(({ from, to }) => {
    const lists = Object.entries(graph).map(([field, all]) => [field, Array.isArray(all) ? all.slice(from, to) : all]);
    const counts = { allVertices: size, allArcs: graph.neighbours.flat().length, vertexMax: to - from, withGhosts: -1 };
    return inspected(name, Object.fromEntries(lists), counts);
  });
}
