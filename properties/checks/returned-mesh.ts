import { adjacencyOf, basesOf, type Mesh, type Outputs, type Violation } from '../../src/property/index.ts';
import { checkEqual } from './arrays.ts';

/** Whether the outputs of `meshData` give this mesh's bases and sizes. */
export function checkMeshHeader(mesh: Mesh, outputs: Outputs): Violation | undefined {
  const arcCount = 2 * mesh.elements.flat().length;
  return checkOutputs(outputs, {
    ...basesOf(mesh),
    elementCount: mesh.elements.length,
    nodeCount: mesh.nodeCount,
    arcCount,
  });
}

/** Whether they give each vertex this mesh's neighbours, in order. */
export function checkMeshAdjacency(mesh: Mesh, outputs: Outputs): Violation | undefined {
  const starts = outputs.arrayOrNull('starts') ?? [];
  const ends = outputs.arrayOrNull('ends') ?? [];
  const arcs = outputs.arrayOrNull('arcs') ?? [];
  for (const [vertex, expected] of adjacencyOf(mesh).entries()) {
    const actual = arcs.slice(starts[vertex]! - mesh.base, ends[vertex]! - mesh.base);
    const violation = checkEqual(`the adjacency of vertex ${vertex + mesh.base}`, actual, expected);
    if (violation) return violation;
  }
  return undefined;
}

/** Whether they give this mesh's loads. Absent loads count as 1. */
export function checkMeshLoads(mesh: Mesh, outputs: Outputs): Violation | undefined {
  const check = (name: 'elementLoads' | 'nodeLoads', length: number) => {
    const ones = new Array<number>(length).fill(1);
    return checkEqual(name, outputs.arrayOrNull(name) ?? ones, mesh[name] ?? ones);
  };
  return check('elementLoads', mesh.elements.length) ?? check('nodeLoads', mesh.nodeCount);
}

/** The first of these outputs that is not exactly as expected. */
export function checkOutputs(
  outputs: Outputs,
  expected: Readonly<Record<string, number | readonly number[] | null>>,
): Violation | undefined {
  for (const [name, value] of Object.entries(expected)) {
    const violation = checkEqual(name, outputs.value(name), value);
    if (violation) return violation;
  }
  return undefined;
}
