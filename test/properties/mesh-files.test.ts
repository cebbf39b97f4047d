import { meshFiles } from '../../properties/mesh/files.ts';
import { meshOrderingFiles } from '../../properties/mesh/ordering-files.ts';
import { testClauses } from '../helpers/clauses.ts';
import { MESH_DATA, mesh } from '../helpers/meshes.ts';

const file = '1  2 3 8  1 3 000  2 1 2  2 2 3  1 1  2 1 2  1 2';

testClauses(
  meshFiles,
  {
    inputs: { mesh, routine: 'meshSave', base: -1, dimensions: 0 },
    good: { file },
    bad: { written: [{ file: file.replace('2 2 3', '2 4 5') }, { file: file.slice(0, -2) }] },
  },
  {
    inputs: { mesh, routine: 'meshGeomLoadScot', base: -1, dimensions: 1 },
    good: { ...MESH_DATA, check: 0, inverse: [3, 1, 2], dimensions: 1, coordinates: [-1, -0.75, -0.5] },
    bad: {
      header: [{ nodeBase: 1 }, { arcCount: 4 }],
      adjacency: { arcs: [3, 4, 4, 5, 1, 1, 2, 1] },
      loads: [{ nodeLoads: [1, 2, 1] }, { elementLoads: [1, 0] }],
      labels: { labels: [5, 6, 7, 8, 9] },
      accepted: { check: 1 },
      usable: { inverse: [0, 1, 2] },
      dimensions: { dimensions: 0 },
      coordinates: { coordinates: [-0.5, -0.75, -1] },
    },
  },
);

testClauses(meshOrderingFiles, {
  inputs: { mesh: { ...mesh, labels: [5, 6, 7, 8, 9] } },
  good: {
    permutation: [1, 3, 2],
    blockCount: 3,
    ranges: [1, 2, 3, 4],
    tree: [3, 3, -1],
    orderingFile: '3  7 1  8 3  9 2',
    mapFile: '3  7 0  8 2  9 1',
    treeFile: '3  7 3  8 -1  9 3',
  },
  bad: {
    names: [{ orderingFile: '3  5 1  6 3  7 2' }, { mapFile: '2  7 0  8 2  9 1' }, { treeFile: '3  1 3  2 -1  3 3' }],
    ranks: { orderingFile: '3  7 1  8 2  9 3' },
    blocks: { mapFile: '3  7 1  8 3  9 2' },
    parents: { treeFile: '3  7 3  8 3  9 -1' },
  },
});
