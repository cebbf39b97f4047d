import { choiceInput, numberInput, subsetInput } from '../../src/property/index.ts';
import { quotientCoarsening } from '../coarsening/quotient.ts';
import { validColoring } from '../coloring/valid.ts';
import { graphFile } from '../files/graph/native.ts';
import { inducedSubgraph } from '../induce/subgraph.ts';
import { dualMeshGraph, nodalMeshGraph } from '../mesh/graphs.ts';
import { withFailingAllocation } from './failing.ts';
import { large, small, sweptGraphInput, sweptMeshInput, tiny } from './inputs.ts';

/** These routines make the same few allocations whatever the size. */
const sweeps = { usual: [small(16)], further: [tiny(16), large(16)] };

/** The graph that the call makes is only read back. */
const use = choiceInput(['kept']);

export const coloringAllocations = withFailingAllocation({
  id: 'allocation/coloring',
  result: 'a coloring',
  basedOn: validColoring,
  inputs: { graph: sweptGraphInput() },
  sweeps,
});

export const coarseningAllocations = withFailingAllocation({
  id: 'allocation/coarsening',
  result: 'the coarse graph',
  basedOn: quotientCoarsening,
  clauses: ['multinodes', 'valid-graph', 'same-graph'],
  inputs: {
    graph: sweptGraphInput(),
    use,
    flag: choiceInput(['none', 'NOMERGE'], (flag) => flag),
    ratio: choiceInput([1]),
    leastShare: choiceInput([0]),
  },
  sweeps,
});

export const induceAllocations = withFailingAllocation({
  id: 'allocation/induce',
  result: 'the subgraph',
  basedOn: inducedSubgraph,
  clauses: ['valid-graph', 'same-graph'],
  inputs: { graph: sweptGraphInput({ marks: ['kept'] }), use, selection: choiceInput(['list', 'part 0']) },
  shown: { selection: null, list: 'list', parts: 'graphInducePart.parts' },
  sweeps,
});

export const loadAllocations = withFailingAllocation({
  id: 'allocation/graph-load',
  result: "the file's graph",
  basedOn: graphFile,
  clauses: ['valid-graph', 'same-graph'],
  inputs: {
    graph: sweptGraphInput({ labels: true }),
    use,
    base: choiceInput([-1, 0, 1]),
    discard: subsetInput(['vertex loads', 'edge loads'], (loads) => `${loads} discarded`),
    variants: subsetInput([], String),
    flagDigit: choiceInput([1]),
  },
  sweeps,
});

export const nodalGraphAllocations = withFailingAllocation({
  id: 'allocation/nodal-graph',
  result: "the mesh's graph",
  basedOn: nodalMeshGraph,
  inputs: { mesh: sweptMeshInput },
  sweeps,
});

export const dualGraphAllocations = withFailingAllocation({
  id: 'allocation/dual-graph',
  result: "the mesh's dual",
  basedOn: dualMeshGraph,
  inputs: { mesh: sweptMeshInput, common: numberInput(1, 3) },
  sweeps,
});
