import { buildGraph } from '../../model/calls.ts';
import { markedVertices } from '../../model/graph/marks.ts';
import { type Call, call } from '../../model/program.ts';
import {
  type Architecture,
  type ArchitectureKind,
  isTree,
  leafLabels,
  subsetPositions,
  terminalNumbers,
} from './architecture.ts';

const TYPE_NAMES: Record<ArchitectureKind, string> = {
  archCmplt: 'cmplt',
  archCmpltw: 'cmpltw',
  archHcub: 'hcub',
  archMesh2: 'mesh2D',
  archMesh3: 'mesh3D',
  archMeshX: 'meshXD',
  archTorus2: 'torus2D',
  archTorus3: 'torus3D',
  archTorusX: 'torusXD',
  archTleaf: 'tleaf',
  ltleaf: 'ltleaf',
  archBuild0: 'deco',
  archBuild: 'deco',
  archBuild2: 'deco',
};

/** The calls that make an architecture, as the object `arch`. */
export function buildArchitecture(architecture: Architecture): Call[] {
  const lists = subsetLists(architecture);
  const nameAt = (depth: number) => (depth === lists.length ? 'arch' : `parent${depth}`);
  return [
    ...buildWhole(architecture, nameAt(0)),
    ...lists.flatMap((terminals, depth) => [
      call('archInit', { arch: nameAt(depth + 1) }),
      call('archSub', { arch: nameAt(depth + 1), parent: nameAt(depth), count: terminals.length, terminals }),
    ]),
  ];
}

export function typeName({ kind, subsets }: Architecture): string {
  return subsets ? 'sub' : TYPE_NAMES[kind];
}

/** The words of its file, or undefined if it is built from a graph: we cannot predict that file. */
export function architectureWords(architecture: Architecture): (string | number)[] | undefined {
  if (architecture.graph) return undefined;
  const subsets = subsetLists(architecture).reverse();
  return [...subsets.flatMap((list) => ['sub', list.length, ...list]), ...wholeWords(architecture)];
}

function wholeWords(architecture: Architecture): (string | number)[] {
  const { kind, numbers, linkCosts } = architecture;
  const counted = isTree(kind) || kind === 'archCmpltw' || kind.endsWith('X');
  const labels = kind === 'ltleaf' ? leafLabels(architecture) : undefined;
  return [
    TYPE_NAMES[kind],
    ...(counted ? [numbers.length] : []),
    ...numbers.flatMap((number, level) => (linkCosts ? [number, linkCosts[level]!] : [number])),
    ...(labels ? [labels.length, ...labels] : []),
  ];
}

function subsetLists(architecture: Architecture): number[][] {
  const { subsets, ...whole } = architecture;
  if (!subsets) return [];
  const numbers = terminalNumbers(whole);
  return subsetPositions(architecture).map((list, depth) => (depth === 0 ? list.map((at) => numbers[at]!) : list));
}

function buildWhole(architecture: Architecture, arch: string): Call[] {
  const { kind, numbers, linkCosts = [], graph } = architecture;
  const [x = 0, y = 0, z = 0] = numbers;
  const after = (make: Call, ...before: Call[]) => [...before, call('archInit', { arch }), make];
  switch (kind) {
    case 'archCmplt':
      return after(call(kind, { arch, size: x }));
    case 'archCmpltw':
      return after(call(kind, { arch, size: numbers.length, weights: numbers }));
    case 'archHcub':
      return after(call(kind, { arch, dimensions: x }));
    case 'archMesh2':
    case 'archTorus2':
      return after(call(kind, { arch, x, y }));
    case 'archMesh3':
    case 'archTorus3':
      return after(call(kind, { arch, x, y, z }));
    case 'archMeshX':
    case 'archTorusX':
      return after(call(kind, { arch, dimensions: numbers.length, sizes: numbers }));
    case 'archTleaf':
      return after(call(kind, { arch, levels: numbers.length, sizes: numbers, linkCosts }));
    case 'ltleaf':
      return after(call('archLoad', { arch, file: { text: wholeWords(architecture).join(' ') } }));
    default: {
      const list = markedVertices(graph!, 'listed').map((vertex) => vertex + graph!.base);
      const args = { arch, graph: 'target', count: list.length, list: list.length > 0 ? list : null };
      const target = buildGraph(graph!, 'target');
      return kind === 'archBuild2'
        ? after(call(kind, args), ...target)
        : after(call(kind, { ...args, strategy: 'halving' }), ...target, call('stratInit', { strategy: 'halving' }));
    }
  }
}
