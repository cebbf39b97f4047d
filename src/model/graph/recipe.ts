/** The kinds of graph that solvers partition. The first is the simplest. */
export const FAMILIES = ['grid-2d', 'grid-3d', 'mesh-2d', 'mesh-3d', 'stencil', 'power-law'] as const;

export type Family = (typeof FAMILIES)[number];

/** Those that are also meshes of elements: of quadrangles, hexahedra and triangles. */
export const MESH_FAMILIES = ['grid-2d', 'grid-3d', 'mesh-2d'] as const;

export type MeshFamily = (typeof MESH_FAMILIES)[number];

/** `refined`: the first tenth of the graph is heavy, as where a solver refines its mesh. */
export const LOAD_STYLES = ['equal', 'small', 'refined', 'spread'] as const;

export type LoadStyle = (typeof LOAD_STYLES)[number];

/** Which vertices a mark chooses. `ends` and `regions` give neighbours the same mark, as a real partition does. */
export const MARK_STYLES = ['none', 'few', 'ends', 'regions', 'sprinkled', 'half', 'scattered'] as const;

export type MarkStyle = (typeof MARK_STYLES)[number];

/** A graph of any size in a few words. Replays store recipes, so what one expands to must never change. */
export interface Recipe {
  readonly family: Family;
  readonly vertices: number;
  /** It decides all that the other fields leave open, such as a grid's proportions. */
  readonly seed: number;
  readonly base?: number;
  /** Without it, neighbours have close numbers, as from a mesh generator. */
  readonly renumbered?: true;
  readonly vertexLoads?: LoadStyle;
  readonly edgeLoads?: LoadStyle;
  readonly gaps?: true;
  readonly marks?: Readonly<Record<string, MarkStyle>>;
  /** Only for a mesh. */
  readonly nodesFirst?: true;
}

/** Its vertices are the nodes. It has no edge loads and no marks. */
export interface MeshRecipe extends Recipe {
  readonly family: MeshFamily;
}

/** What a case holds in place of a large graph or mesh. */
export interface ByRecipe {
  readonly recipe: Recipe;
}

export function isByRecipe(graph: unknown): graph is ByRecipe {
  return typeof graph === 'object' && graph !== null && 'recipe' in graph;
}
