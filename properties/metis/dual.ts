import { call, defineProperty, type Mesh, meshInput, type Outputs, type Violation } from '../../src/property/index.ts';
import { dualGraph } from '../checks/dual.ts';
import { abridged } from '../checks/violations.ts';
import { meshArguments } from './calls.ts';
import { commonInput } from './inputs.ts';

export const metisDual = defineProperty({
  id: 'metis/dual',
  summary: 'MeshToDual joins the elements that share enough nodes, in arrays that the caller can free.',
  routine: 'metis5MeshToDual',
  runs: 300,
  inputs: { mesh: meshInput({ bare: true, corners: ['isolated nodes'] }), common: commonInput },
  calls: ({ mesh, common }) => [
    call(
      'metis5MeshToDual',
      { ...meshArguments(mesh), common: [common], base: [mesh.base] },
      { lengths: { starts: mesh.elements.length + 1 } },
    ),
    call('free', { memory: 'starts' }),
    call('free', { memory: 'arcs' }),
  ],
  blame: (routine) => (routine === 'free' ? 'metis5MeshToDual' : undefined),
  clauses: {
    neighbours: {
      basis: 'documented',
      promise: 'Elements that share ncommon nodes are neighbours, once each way, and unrelated ones are not.',
      check: ({ mesh, common }, outputs) => checkNeighbours(mesh, common, rowsOf(mesh, outputs)),
    },
    // This is separate from the clause above, so that a build which follows METIS here hides no other wrong edge.
    'only-if-common': {
      basis: 'documented',
      promise: 'Elements that share fewer than ncommon nodes are not neighbours, however small they are.',
      check: ({ mesh, common }, outputs) => checkSmallElements(mesh, common, rowsOf(mesh, outputs)),
    },
  },
});

type Rows = readonly (readonly number[])[];

/** Each element's neighbours, from 0; nothing if the arrays describe no graph. */
function rowsOf({ base, elements }: Mesh, outputs: Outputs): Rows | undefined {
  const starts = outputs.arrayOrNull('starts');
  const arcs = outputs.arrayOrNull('arcs') ?? [];
  if (
    starts?.[0] !== base ||
    starts.some((start, at) => start < (starts[at - 1] ?? base) || start > arcs.length + base)
  )
    return undefined;
  return elements.map((_, at) => arcs.slice(starts[at]! - base, starts[at + 1]! - base).map((next) => next - base));
}

function checkNeighbours(mesh: Mesh, common: number, rows: Rows | undefined): Violation | undefined {
  if (!rows)
    return {
      expected: `starts rises from ${mesh.base}`,
      observed: 'it does not',
      facts: { output: 'starts', min: mesh.base },
    };
  for (const [element, allowed] of dualGraph(mesh, common).neighbours.entries()) {
    const listed = new Set(rows[element]);
    const absent = allowed.filter((other) => !listed.has(other));
    const hasExtra = rows[element]!.length > allowed.length - absent.length;
    if (!hasExtra && absent.every((other) => sharedNodes(mesh, element, other) < common)) continue;
    return {
      expected: `element ${element} has the neighbours [${allowed.join(', ')}]`,
      observed: `it has [${rows[element]!.join(', ')}]`,
      facts: { output: 'neighbours', index: element, expected: abridged(allowed), observed: abridged(rows[element]!) },
    };
  }
  return undefined;
}

/** METIS itself lowers ncommon to one less than the smaller element's size. These are the edges that this adds. */
function checkSmallElements(mesh: Mesh, common: number, rows: Rows = []): Violation | undefined {
  for (const [element, row] of rows.entries()) {
    for (const other of row) {
      const smaller = Math.min(mesh.elements[element]!.length, mesh.elements[other]?.length ?? Number.NaN);
      if (!(smaller <= common) || other === element) continue;
      const shared = sharedNodes(mesh, element, other);
      if (shared >= common || shared < Math.max(1, smaller - 1)) continue;
      return {
        expected: `no edge between elements ${element} and ${other}, which share ${shared} of ${common} nodes`,
        observed: 'there is one',
        facts: { output: 'neighbours', index: element, observed: other },
      };
    }
  }
  return undefined;
}

function sharedNodes({ elements }: Mesh, left: number, right: number): number {
  return elements[left]!.filter((node) => elements[right]!.includes(node)).length;
}
