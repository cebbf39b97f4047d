import { layOutMesh, type Mesh } from '../../src/property/index.ts';

export function readsMeshFormat(routine: string): boolean {
  return routine === 'meshLoad' || routine === 'meshGeomLoadScot';
}

export function hasLoads({ elementLoads, nodeLoads }: Mesh): boolean {
  return Boolean(elementLoads ?? nodeLoads);
}

export function isLoaded(loads: readonly number[] = []): boolean {
  return loads.some((load) => load > 1);
}

/** The writers take the first labels of the mesh for those of its nodes. */
export function firstLabels(mesh: Mesh): number[] | null {
  return layOutMesh(mesh).labels?.slice(0, mesh.nodeCount) ?? null;
}
