import {
  anySizeMeshInput,
  buildMesh,
  type Call,
  call,
  choiceInput,
  defineProperty,
  heldStrategyInput,
  type Mesh,
  type MeshOptions,
  type Strategy,
  startStrategy,
} from '../../src/property/index.ts';
import { elementsToAncestors } from '../checks/block-tree.ts';
import { orderingClauses } from '../checks/ordering.ts';
import { unlessStringSplits } from '../checks/whole-separators.ts';

export const nodeOrderingClauses = orderingClauses(({ mesh }: { mesh: Mesh }) => ({
  base: mesh.base,
  size: mesh.nodeCount,
}));

export const meshOrderingClauses = {
  ...nodeOrderingClauses,
  'edges-to-ancestors': unlessStringSplits(elementsToAncestors),
};

export const meshOrdering = ordering(
  'mesh/ordering',
  'The default and built strategies give a well-formed block ordering of the nodes.',
  { large: 15 },
  600,
);

// Not promised: an ordering under huge loads, since minimum degree allocates a cell for each unit of load.
export const meshOrderingCorners = ordering(
  'mesh/corners',
  'So they do with isolated nodes and empty elements.',
  { large: 10, corners: ['isolated nodes', 'empty elements'] },
  300,
);

function ordering(id: string, summary: string, options: MeshOptions, runs: number) {
  return defineProperty<{ mesh: Mesh; imbalance: number | 'default'; strategy?: Strategy | undefined }>({
    id,
    summary,
    routine: 'meshOrder',
    runs,
    largeRuns: options.corners ? 0 : 1,
    inputs: {
      mesh: anySizeMeshInput(options),
      imbalance: choiceInput<number | 'default'>(['default', 'default', 0.05, 0.2, 0.01, 0.5, 0, 1]),
      strategy: heldStrategyInput('mesh ordering'),
    },
    calls: ({ mesh, imbalance, strategy }) => [
      ...buildMesh(mesh),
      ...(strategy ? startStrategy('mesh ordering', strategy) : builtStrategy(imbalance)),
      call('meshOrder'),
    ],
    clauses: meshOrderingClauses,
  });
}

/** The builder ignores its flags. */
function builtStrategy(imbalance: number | 'default'): Call[] {
  return [
    call('stratInit'),
    ...(imbalance === 'default' ? [] : [call('stratMeshOrderBuild', { flags: 0, imbalance })]),
  ];
}
