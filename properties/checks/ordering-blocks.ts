import { edgesOf, type Graph, type Outputs, type Violation, vertexCount } from '../../src/property/index.ts';
import { checkEqual } from './arrays.ts';
import type { Rows } from './ordering.ts';

export const ORDERING_OUTPUTS = ['permutation', 'inverse', 'blockCount', 'ranges', 'tree'] as const;

export type OrderingOutput = (typeof ORDERING_OUTPUTS)[number];

export function rowsOfGraph({ graph }: { readonly graph: Graph }): Rows {
  return { base: graph.base, size: vertexCount(graph) };
}

/** Whether the outputs under `prefix` repeat the plain ones. Cells past the last block do not count. */
export function checkSameOrdering(
  outputs: Outputs,
  prefix: string,
  names: readonly OrderingOutput[] = ORDERING_OUTPUTS,
): Violation | undefined {
  const count = Math.max(0, outputs.number('blockCount'));
  for (const name of names) {
    const cells = name === 'ranges' ? count + 1 : name === 'tree' ? count : undefined;
    const meaningful = (full: string) =>
      cells === undefined ? outputs.value(full) : outputs.array(full).slice(0, cells);
    const violation = checkEqual(`${prefix}.${name}`, meaningful(`${prefix}.${name}`), meaningful(name));
    if (violation) return violation;
  }
  return undefined;
}

/** Each vertex's block, numbered from 0. Nothing if the ordering is malformed, which other clauses report. */
export function blocksOfVertices({ base, size }: Rows, outputs: Outputs): number[] | undefined {
  const count = outputs.number('blockCount');
  const ranges = outputs.array('ranges');
  if (count < 1 || count > size || ranges[0] !== base || ranges[count] !== base + size) return undefined;
  const blockOfRank: number[] = [];
  for (let block = 0; block < count; block++) {
    const end = ranges[block + 1]! - base;
    if (end < blockOfRank.length || end > size) return undefined;
    while (blockOfRank.length < end) blockOfRank.push(block);
  }
  const blocks = outputs.array('permutation').map((rank) => blockOfRank[rank - base] ?? -1);
  return blocks.includes(-1) ? undefined : blocks;
}

/**
 * Whether no edge bypasses a separator. The pieces of a split separator or leaf may be siblings, so all that an
 * edge shows is that the parent of its later block is also above its earlier block.
 */
export function checkSeparation(graph: Graph, outputs: Outputs): Violation | undefined {
  const blocks = blocksOfVertices(rowsOfGraph({ graph }), outputs);
  if (!blocks) return undefined;
  const tree = outputs.array('tree').slice(0, outputs.number('blockCount'));
  const root = tree.length;
  const parents = tree.map((parent) => (parent === -1 ? root : parent - graph.base));
  if (parents.some((parent, block) => parent <= block || parent > root)) return undefined;
  const isAbove = ancestry(parents);
  for (const edge of edgesOf(graph)) {
    const one = blocks[edge[0]]!;
    const other = blocks[edge[1]]!;
    const isAscending = one < other;
    const early = isAscending ? one : other;
    const late = isAscending ? other : one;
    if (isAbove(parents[late]!, early)) continue;
    return {
      expected: `block ${tree[late]} separates what lies below it from the rest`,
      observed: `an edge joins its child ${late + graph.base} to block ${early + graph.base}, which is not below it`,
      facts: { output: 'tree', index: late, observed: tree[late] },
      vertices: edge,
    };
  }
  return undefined;
}

/** Numbers the tree depth first, so that each subtree is an interval. Parents follow their children. */
function ancestry(parents: readonly number[]): (upper: number, lower: number) => boolean {
  const sizes = new Array<number>(parents.length + 1).fill(1);
  for (const [block, parent] of parents.entries()) sizes[parent]! += sizes[block]!;
  const starts = sizes.map(() => 0);
  const used = sizes.map(() => 1);
  for (let block = parents.length - 1; block >= 0; block--) {
    const parent = parents[block]!;
    starts[block] = starts[parent]! + used[parent]!;
    used[parent]! += sizes[block]!;
  }
  return (upper, lower) => starts[lower]! >= starts[upper]! && starts[lower]! < starts[upper]! + sizes[upper]!;
}
