import { type Graph, type Outputs, type Violation, vertexCount } from '../../src/property/index.ts';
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
