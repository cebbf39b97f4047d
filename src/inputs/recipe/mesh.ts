import type { Mesh } from '../../model/graph/mesh.ts';
import type { MeshFamily, MeshRecipe } from '../../model/graph/recipe.ts';
import { loadsOf, placesOf } from './expand.ts';
import { boxOf, trianglesOf } from './families.ts';
import { type Below, randomFor } from './random.ts';

/** The elements of a mesh of `size` nodes. They may leave out a few nodes at its ragged end. */
type Cells = (size: number, below: Below) => number[][];

const CELLS: Readonly<Record<MeshFamily, Cells>> = {
  'grid-2d': boxes(2),
  'grid-3d': boxes(3),
  'mesh-2d': (size, below) => {
    const { triangles } = trianglesOf(size, below);
    return Array.from({ length: triangles.length / 3 }, (_, at) => [...triangles.subarray(3 * at, 3 * at + 3)]);
  },
};

/** A valid mesh of quadrangles, hexahedra or triangles, in which every node lies in an element. */
export function expandMesh(recipe: MeshRecipe): Mesh {
  const { family, vertices, seed, base, vertexLoads, gaps, nodesFirst } = recipe;
  const { places, numbers } = placesOf(recipe);
  const cells = CELLS[family](vertices, randomFor(seed, 'shape'));
  const isHeld = new Uint8Array(vertices);
  for (const cell of cells) for (const place of cell) isHeld[place] = 1;
  for (let place = 0; place < vertices; place++) if (!isHeld[place]) cells.push(place > 0 ? [place - 1, place] : [0]);
  const load = vertexLoads && loadsOf(vertexLoads, vertices, randomFor(seed, 'vertex loads'));
  return {
    base: base ? 1 : 0,
    nodeCount: vertices,
    elements: cells.map((cell) => cell.map((place) => numbers[place]!)),
    ...(nodesFirst && { nodesFirst }),
    ...(load && { nodeLoads: places.map((place) => load(place / vertices)) }),
    ...(gaps && { gap: 1 }),
  };
}

function boxes(dimensions: number): Cells {
  return (size, below) => {
    const { row, rows } = boxOf(size, dimensions, below);
    const square = [row + 1, row, 1, 0];
    const back = dimensions === 3 ? [...square.map((step) => step + row * rows), ...square] : square;
    const cells: number[][] = [];
    for (let node = back[0]!; node < size; node++)
      if (node % row > 0 && Math.floor(node / row) % rows > 0) cells.push(back.map((step) => node - step));
    return cells;
  };
}
