/** Two segments that share their middle node. */
export const mesh = {
  base: 1,
  nodeCount: 3,
  elements: [
    [0, 1],
    [1, 2],
  ],
};

/** What `meshData` gives for it. */
export const MESH_DATA = {
  elementBase: 1,
  nodeBase: 3,
  elementCount: 2,
  nodeCount: 3,
  starts: [1, 3, 5, 6, 8],
  ends: [3, 5, 6, 8, 9],
  elementLoads: null,
  nodeLoads: null,
  labels: null,
  arcCount: 8,
  arcs: [3, 4, 4, 5, 1, 1, 2, 2],
  degreeMax: 2,
};
