import { type MeshFileInputs, meshFiles, meshRead } from '../../properties/mesh/files.ts';
import { basesOf, excuse, layOutMesh, type Outputs, type Signs, showing, touch } from '../../src/property/index.ts';
import { excuseFailedCall } from '../shared/failed-calls.ts';
import { readsMeshFormat } from '../shared/mesh-files.ts';

const REFUSALS = /duplicate vertex label|invalid arc end number/;

// A file that is refused is freed at once, where mesh-load-labels crashes.
const signs: Signs = { diesIn: /^meshFree$/, strays: 'writes' };

export default showing(signs, [
  touch(meshFiles, isRefused),
  excuseFailedCall(meshFiles, 'meshLoad', REFUSALS, isRefused),
  excuseFailedCall(meshFiles, 'meshGeomLoadScot', REFUSALS, isRefused),
  excuse(meshFiles, ['labels'], (inputs, outputs) => isGiven(outputs, 'labels', misread(inputs)?.labels)),
  excuse(meshFiles, ['adjacency', 'accepted'], (inputs, outputs) => {
    const { arcs, rightArcs } = misread(inputs) ?? {};
    return arcs?.join() !== rightArcs?.join() && isGiven(outputs, 'arcs', arcs);
  }),
]);

function isRefused(inputs: MeshFileInputs): boolean {
  const { labels = [], arcs = [] } = misread(inputs) ?? {};
  return new Set(labels).size < labels.length || arcs.includes(undefined);
}

function isGiven(outputs: Outputs, name: string, expected: readonly (number | undefined)[] | undefined): boolean {
  return expected !== undefined && outputs.arrayOrNull(name)?.join() === expected.join();
}

/** The shifted labels, and the vertices at which the arcs then end. */
function misread(inputs: MeshFileInputs) {
  if (!readsMeshFormat(inputs.routine) || !inputs.mesh.labels) return undefined;
  const { gap: _, ...mesh } = meshRead(inputs);
  const { elementBase, nodeBase } = basesOf(mesh);
  const { labels: inFile, arcs: rightArcs } = layOutMesh(mesh);
  const secondBase = Math.max(elementBase, nodeBase);
  const shifted = (vertex: number) => inFile![vertex - mesh.base]! + (vertex < secondBase ? mesh.base : secondBase);
  const labels = inFile!.map((_, at) => shifted(at + mesh.base) + mesh.base - inputs.mesh.base);
  const vertices = new Map(labels.map((label, at) => [label, at + mesh.base]));
  return { labels, rightArcs, arcs: rightArcs.map((end) => vertices.get(shifted(end) - mesh.base)) };
}
