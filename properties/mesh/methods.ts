import { buildMesh, call, choiceInput, defineProperty, type Mesh, meshInput } from '../../src/property/index.ts';
import { elementsToAncestors } from '../checks/block-tree.ts';
import { meshOrderingClauses } from './ordering.ts';

const LEAVES = {
  simple: 's',
  'Gibbs-Poole-Stockmeyer': 'g{pass=3}',
  'nodal graph': 'v{strat=g{pass=3}}',
  'minimum degree': 'd{cmin=0,cmax=100000,frat=0}',
  'minimum fill': 'f{cmin=0,cmax=100000,frat=0}',
};

const SEPARATORS = {
  none: '',
  greedy: 'h{pass=5}',
  refined: 'h{pass=5}f{bal=0.2}',
  'best-of-two': 'h{pass=1}|h{pass=5}f{bal=0.05}',
  'nodal graph': 'v{strat=h{pass=5}}',
  'refined zero': 'zf{bal=0.2}',
};

const WRAPPERS = {
  none: (inner: string) => inner,
  compression: (inner: string) => `c{rat=0.7,cpr=${inner},unc=${inner}}`,
  blocks: (inner: string) => `b{cmin=2,strat=${inner}}`,
  condition: (inner: string) => `/load<8?g:${inner};`,
};

/** Meshes of more nodes than this are dissected. */
export const UNDISSECTED = 4;

export const meshOrderingMethods = defineProperty({
  id: 'mesh/methods',
  summary: 'Each mesh ordering method gives a well-formed block ordering, alone, under dissection and wrapped.',
  routine: 'meshOrder',
  runs: 700,
  inputs: {
    mesh: meshInput(),
    leaf: choiceInput(namesOf(LEAVES), (name) => `${name} method`),
    separator: choiceInput(['none', ...namesOf(SEPARATORS)], (name) => `${name} dissection`),
    wrapper: choiceInput(['none', 'none', ...namesOf(WRAPPERS)], (name) => name),
  },
  calls({ mesh, leaf, separator, wrapper }) {
    const inner = separator === 'none' ? LEAVES[leaf] : dissection(SEPARATORS[separator], LEAVES[leaf]);
    const text = WRAPPERS[wrapper](inner);
    return [...buildMesh(mesh), call('stratInit'), call('stratMeshOrder', { source: text }), call('meshOrder')];
  },
  clauses: {
    ...meshOrderingClauses,
    // Where a separator is split, the manual makes only its last block the parent of the parts.
    'edges-to-ancestors': {
      ...elementsToAncestors,
      check: (inputs, outputs) => (splitsSeparators(inputs) ? undefined : elementsToAncestors.check(inputs, outputs)),
    },
  },
});

export function dissection(separator = SEPARATORS.greedy, leaf = LEAVES.simple): string {
  return `n{sep=/(vnod>${UNDISSECTED})?(${separator});,ole=${leaf},ose=s}`;
}

function splitsSeparators({ mesh, separator, wrapper }: { mesh: Mesh; separator: string; wrapper: string }): boolean {
  return wrapper === 'blocks' && separator !== 'none' && mesh.nodeCount > UNDISSECTED;
}

function namesOf<Name extends string>(table: Record<Name, unknown>): Name[] {
  return Object.keys(table) as Name[];
}
