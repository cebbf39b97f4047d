import { total, vertexCount } from '../../src/property/index.ts';
import { OVERFLOW, stoppedAnywhere } from '../shared/sanitized.ts';

/** An area is at most twice the square of the whole load. */
const LIGHTEST = 2 ** 15;

export default stoppedAnywhere(OVERFLOW, /^hallOrderHfR\dHamdf4$/, ({ graph, mesh }) => {
  const ofGraph = graph ? total(graph.vertexLoads) || vertexCount(graph) : 0;
  const ofMesh = mesh ? total(mesh.nodeLoads) || mesh.nodeCount : 0;
  return Math.max(ofGraph, ofMesh) >= LIGHTEST;
});
