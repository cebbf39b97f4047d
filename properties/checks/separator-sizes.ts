import { type Graph, total, type Violation, vertexCount } from '../../src/property/index.ts';
import { checkEqual, checkRange } from './arrays.ts';

/**
 * ParMETIS lists the sizes of the domains, and then those of the separators level by level, the top one last.
 * Its ordering numbers two subtrees and then their separator. `ranks` count from 0.
 */
export function checkSeparatorSizes(
  graph: Graph,
  ranks: readonly number[],
  sizes: readonly number[],
): Violation | undefined {
  const size = vertexCount(graph);
  const wrong = checkRange('sizes', sizes, 0, size) ?? checkEqual('the sum of the sizes', total(sizes), size);
  if (wrong) return { ...wrong, vertices: [] };
  // For each rank of the ordering, the first rank of the subtree whose domain or separator it lies in.
  const firsts: number[] = [];
  const visit = (node: number): void => {
    if (node > sizes.length) return;
    const first = firsts.length;
    visit(2 * node + 1);
    visit(2 * node);
    for (let left = sizes.at(-node)!; left > 0; left--) firsts.push(first);
  };
  visit(1);
  for (const [from, around] of graph.neighbours.entries()) {
    const to = around.find((next) => ranks[next]! < firsts[ranks[from]!]!);
    if (to === undefined) continue;
    return {
      expected: `a separator lies between vertices ${to} and ${from} only if they are no neighbours`,
      observed: `they are, and the sizes ${sizes.join(' ')} put them in separate domains`,
      facts: { output: 'sizes', observed: sizes },
      vertices: [to, from],
    };
  }
  return undefined;
}
