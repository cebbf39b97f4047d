import type { Clause, Graph, Mesh, Outputs, Violation } from '../../src/property/index.ts';
import type { Rows } from './ordering.ts';
import { blocksOfVertices, rowsOfGraph } from './ordering-blocks.ts';
import { unlessStringSplits } from './whole-separators.ts';

/** Blocks are numbered from 0, and one more block stands above all the roots. */
interface BlockTree {
  readonly base: number;
  readonly blockOf: readonly number[];
  readonly parents: readonly number[];
  /** A block counts as above itself. */
  isAbove(upper: number, lower: number): boolean;
}

const ANCESTORS = {
  basis: 'implied',
  promise: 'An edge between two blocks goes to an ancestor, so a solver may work on other blocks at the same time.',
} as const;

/** Name it `edges-to-ancestors`. Not promised where a strategy splits a separator into several blocks. */
export const edgesToAncestors: Clause<{ readonly graph: Graph }> = unlessStringSplits({
  ...ANCESTORS,
  check: ({ graph }, outputs) => checkAncestors(graph, outputs),
});

/** The same for a mesh, in which two nodes are joined if they share an element. */
export const elementsToAncestors: Clause<{ readonly mesh: Mesh }> = {
  ...ANCESTORS,
  check({ mesh }, outputs) {
    const tree = blockTree({ base: mesh.base, size: mesh.nodeCount }, outputs);
    if (!tree) return undefined;
    for (const element of mesh.elements) {
      const nodes = element.toSorted((left, right) => tree.blockOf[left]! - tree.blockOf[right]!);
      const at = nodes.findIndex(
        (node, place) => place > 0 && !tree.isAbove(tree.blockOf[node]!, tree.blockOf[nodes[place - 1]!]!),
      );
      if (at >= 0) return noAncestor(tree, nodes[at - 1]!, nodes[at]!);
    }
    return undefined;
  },
};

/** Only edges between two vertices that `counts` are judged. */
export function checkAncestors(
  graph: Graph,
  outputs: Outputs,
  counts: (vertex: number) => boolean = () => true,
): Violation | undefined {
  const tree = blockTree(rowsOfGraph({ graph }), outputs);
  if (!tree) return undefined;
  const edge = risingEdge(graph, tree, (early, late) => !tree.isAbove(late, early), counts);
  return edge && noAncestor(tree, ...edge);
}

/**
 * Whether no edge bypasses a separator: the parent of an edge's later block is also above its earlier block. That
 * holds even where the pieces of a split leaf are siblings.
 */
export function checkSeparation(graph: Graph, outputs: Outputs): Violation | undefined {
  const tree = blockTree(rowsOfGraph({ graph }), outputs);
  if (!tree) return undefined;
  const { base, blockOf, parents } = tree;
  const edge = risingEdge(graph, tree, (early, late) => !tree.isAbove(parents[late]!, early));
  if (!edge) return undefined;
  const late = blockOf[edge[1]]!;
  return {
    expected: `block ${parents[late]! + base} separates what lies below it from the rest`,
    observed: `an edge joins its child ${late + base} to block ${blockOf[edge[0]]! + base}, which is not below it`,
    facts: { output: 'tree', index: late, observed: parents[late]! + base },
    vertices: edge,
  };
}

/** The first edge from an earlier block to a later one that `isWrong`. */
function risingEdge(
  { neighbours }: Graph,
  { blockOf }: BlockTree,
  isWrong: (early: number, late: number) => boolean,
  counts: (vertex: number) => boolean = () => true,
): [number, number] | undefined {
  for (let from = 0; from < neighbours.length; from++)
    for (const to of neighbours[from]!)
      if (blockOf[from]! < blockOf[to]! && isWrong(blockOf[from]!, blockOf[to]!) && counts(from) && counts(to))
        return [from, to];
  return undefined;
}

function noAncestor({ base, blockOf, parents }: BlockTree, from: number, to: number): Violation {
  const early = blockOf[from]!;
  const late = blockOf[to]! + base;
  const parent = parents[early] === parents.length ? -1 : parents[early]! + base;
  return {
    expected: `block ${late} is an ancestor of block ${early + base}, since an edge joins them`,
    observed: `it is not, and the parent of block ${early + base} is ${parent}`,
    facts: { output: 'tree', index: early, expected: late, observed: parent },
    vertices: [from, to],
  };
}

/** Nothing if the ordering is malformed, which other clauses report. */
function blockTree(rows: Rows, outputs: Outputs): BlockTree | undefined {
  const blockOf = blocksOfVertices(rows, outputs);
  if (!blockOf) return undefined;
  const tree = outputs.array('tree').slice(0, outputs.number('blockCount'));
  const parents = tree.map((parent) => (parent === -1 ? tree.length : parent - rows.base));
  if (parents.some((parent, block) => parent <= block || parent > tree.length)) return undefined;
  return { base: rows.base, blockOf, parents, isAbove: ancestry(parents) };
}

/** Numbers the tree depth first, so that each subtree is an interval. Parents follow their children. */
function ancestry(parents: readonly number[]): BlockTree['isAbove'] {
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
