import {
  basesOf,
  buildMesh,
  type Call,
  call,
  choiceInput,
  defineProperty,
  type Mesh,
  markedNodes,
  meshInput,
  type Outputs,
  subsetInput,
} from '../../src/property/index.ts';
import { checkEqual } from '../checks/arrays.ts';
import { dissection } from './methods.ts';
import { nodeOrderingClauses } from './ordering.ts';

const OUTPUTS = ['permutation', 'inverse', 'blockCount', 'ranges', 'tree'] as const;
const VARIANTS = ['meshOrder', 'meshOrderCompute', 'meshOrderList', 'meshOrderComputeList'] as const;

// Not promised: the list routines are not in the manual, and refuse a list of only some of the nodes.
export const meshOrderingVariants = defineProperty({
  id: 'mesh/ordering-forms',
  summary: 'Every way to ask for an ordering gives the same one, whichever outputs are left out.',
  routine: 'meshOrder',
  runs: 400,
  inputs: {
    mesh: meshInput({ marks: true, labels: true }),
    form: choiceInput(VARIANTS),
    omitted: subsetInput(OUTPUTS, (name) => `null ${name}`),
  },
  shown: { list: 'list' },
  calls: ({ mesh, form, omitted }) => [
    ...buildMesh(mesh),
    call('stratInit'),
    call('stratMeshOrder', { source: dissection() }),
    call('meshOrder', {}, { prefix: 'first' }),
    call('randomReset'),
    ...orderBy(form, mesh, Object.fromEntries(omitted.map((name) => [name, null]))),
  ],
  blame: (routine, { form }) => (routine === 'meshOrder' ? form : undefined),
  clauses: {
    'same-ordering': {
      basis: 'implied',
      promise: 'With the same seed, and with no list or a list of all nodes, the result is that of meshOrder.',
      check: ({ mesh, form, omitted }, outputs) =>
        isPartial(mesh, form) || isReferenceBroken(mesh, outputs)
          ? undefined
          : OUTPUTS.filter((name) => !omitted.includes(name))
              .map((name) => checkEqual(name, outputs.value(name), outputs.value(`first.${name}`)))
              .find(Boolean),
    },
    'listed-first': {
      basis: 'implied',
      promise: 'A list of some nodes is refused, or else they take the lowest ranks.',
      check({ mesh, form }, outputs) {
        if (!isPartial(mesh, form) || outputs.number('status') !== 0 || !outputs.has('permutation')) return undefined;
        const listed = markedNodes(mesh);
        const ranks = listed.map((node) => outputs.array('permutation')[node]! - mesh.base);
        return checkEqual(
          'the sorted ranks of the list',
          ranks.sort((left, right) => left - right),
          [...listed.keys()],
        );
      },
    },
    accepted: {
      basis: 'documented',
      routine: 'meshOrderCheck',
      promise: "A computed ordering passes Scotch's own check.",
      check: (_, outputs) =>
        outputs.has('check') ? checkEqual('the status of meshOrderCheck', outputs.number('check'), 0) : undefined,
    },
  },
});

type Variant = (typeof VARIANTS)[number];

/** A malformed ordering cannot serve as the reference for the other variants. `mesh/methods` reports it. */
function isReferenceBroken(mesh: Mesh, outputs: Outputs): boolean {
  return Object.values(nodeOrderingClauses).some(({ check }) => check({ mesh }, outputs.under('first')));
}

function orderBy(variant: Variant, mesh: Mesh, nulls: Record<string, null>): Call[] {
  const { nodeBase } = basesOf(mesh);
  const nodes = markedNodes(mesh).map((node) => node + nodeBase);
  const list: object = variant.endsWith('List') ? { count: nodes.length, list: nodes } : {};
  const options = isPartial(mesh, variant) ? { result: 'status', stopUnless: 0 } : undefined;
  if (variant === 'meshOrder' || variant === 'meshOrderList') return [call(variant, { ...list, ...nulls }, options)];
  return [call('meshOrderInit', nulls), call(variant, list, options), call('meshOrderCheck', {}, { result: 'check' })];
}

function isPartial(mesh: Mesh, variant: Variant): boolean {
  return variant.endsWith('List') && markedNodes(mesh).length % mesh.nodeCount !== 0;
}
