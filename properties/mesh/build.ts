import {
  buildMesh,
  call,
  defineProperty,
  elementsOfNodes,
  incidenceCount,
  layOutMesh,
  MESH_CORNERS,
  type Mesh,
  meshInput,
  type Outputs,
  total,
  type Violation,
} from '../../src/property/index.ts';
import { checkEqual } from '../checks/arrays.ts';
import { checkOutputs } from '../checks/returned-mesh.ts';

export const builtMesh = defineProperty({
  id: 'mesh/build',
  summary: 'A valid mesh passes the check, and its size, data and statistics are those of its arrays.',
  routine: 'meshBuild',
  runs: 300,
  inputs: { mesh: meshInput({ labels: true, corners: MESH_CORNERS }) },
  calls: ({ mesh }) => [
    ...buildMesh(mesh),
    call('meshCheck', {}, { result: 'check' }),
    call('meshSize', {}, { prefix: 'size' }),
    call('meshSize', { elementCount: null, nodeCount: null, arcCount: null }),
    call('meshData'),
    call('meshStat'),
  ],
  clauses: {
    accepted: {
      basis: 'documented',
      routine: 'meshCheck',
      promise: 'The check accepts consistent data.',
      check: (_, outputs) => checkEqual('the status of meshCheck', outputs.number('check'), 0),
    },
    size: {
      basis: 'documented',
      routine: 'meshSize',
      promise: 'The size is the number of elements, of nodes and of arcs.',
      check: ({ mesh }, outputs) =>
        checkOutputs(outputs, {
          'size.elementCount': mesh.elements.length,
          'size.nodeCount': mesh.nodeCount,
          'size.arcCount': 2 * incidenceCount(mesh),
        }),
    },
    data: {
      basis: 'documented',
      routine: 'meshData',
      promise: 'The data are what the mesh was built from, and its largest degree.',
      check({ mesh }, outputs) {
        const arrays = layOutMesh(mesh);
        const starts = arrays.ends ? arrays.starts : arrays.starts.slice(0, -1);
        const { elementDegree, nodeDegree } = samplesOf(mesh);
        const degreeMax = Math.max(largest(elementDegree), largest(nodeDegree));
        return checkOutputs(outputs, { ...arrays, starts, ends: arrays.ends ?? arrays.starts.slice(1), degreeMax });
      },
    },
    statistics: {
      basis: 'documented',
      routine: 'meshStat',
      promise: 'Minima, maxima, means and the load sum are those of the node loads and of the degrees.',
      check: ({ mesh }, outputs) =>
        checkClose(outputs, 'nodeLoadSum', total(samplesOf(mesh).nodeLoad)) ??
        checkStatistic(mesh, outputs, 'Min', (values) => values.reduce((least, value) => Math.min(least, value))) ??
        checkStatistic(mesh, outputs, 'Max', largest) ??
        checkStatistic(mesh, outputs, 'Mean', mean),
    },
    variance: {
      basis: 'documented',
      routine: 'meshStat',
      promise: 'The last statistic of each kind is a variance.',
      check: ({ mesh }, outputs) => checkStatistic(mesh, outputs, 'Spread', (values) => meanDeviation(values, 2)),
    },
  },
});

/** Not promised: any statistic of no values. */
export function checkStatistic(
  mesh: Mesh,
  outputs: Outputs,
  suffix: string,
  statistic: (values: readonly number[]) => number,
): Violation | undefined {
  return Object.entries(samplesOf(mesh))
    .map(([name, values]) => (values.length > 0 ? checkClose(outputs, name + suffix, statistic(values)) : undefined))
    .find(Boolean);
}

export function meanDeviation(values: readonly number[], power: number): number {
  const middle = mean(values);
  return mean(values.map((value) => Math.abs(value - middle) ** power));
}

function samplesOf(mesh: Mesh) {
  return {
    nodeLoad: mesh.nodeLoads ?? new Array<number>(mesh.nodeCount).fill(1),
    elementDegree: mesh.elements.map((nodes) => nodes.length),
    nodeDegree: elementsOfNodes(mesh).map((holders) => holders.length),
  };
}

/** Sums of huge loads are rounded, so the margin grows with the mean load. */
function checkClose(outputs: Outputs, name: string, expected: number): Violation | undefined {
  const scale = Math.max(1, expected, name.startsWith('nodeLoad') ? outputs.number('nodeLoadMean') : 0);
  return Math.abs(outputs.number(name) - expected) <= scale * 1e-12
    ? undefined
    : checkEqual(name, outputs.number(name), expected);
}

function largest(values: readonly number[]): number {
  return values.reduce((most, value) => Math.max(most, value), 0);
}

function mean(values: readonly number[]): number {
  return total(values) / values.length;
}
