import {
  call,
  choiceInput,
  defineProperty,
  type Graph,
  graphInput,
  layOut,
  numberInput,
  vertexCount,
} from '../../src/property/index.ts';
import { checkEqual } from '../checks/arrays.ts';
import { FLAWS, type FlawName } from './flaws.ts';

// Not promised: that building refuses a broken graph, or that the check looks at labels.
export const brokenGraph = defineProperty({
  id: 'graph/broken',
  summary: 'The check rejects a graph with any one flaw.',
  routine: 'graphCheck',
  exposure: () => 'bad-input',
  runs: 1200,
  inputs: {
    graph: graphInput(),
    flaw: choiceInput(Object.keys(FLAWS) as FlawName[], (flaw) => flaw),
    // -1 is the last vertex.
    place: numberInput(-1, 1000),
  },
  shown: {
    place: null,
    starts: 'graphBuild.starts',
    ends: 'graphBuild.ends',
    arcs: 'graphBuild.arcs',
    arcCount: 'arcCount',
    vertexLoads: 'vertexLoads',
    arcLoads: 'arcLoads',
  },
  calls: (inputs) => [
    call('graphInit'),
    call('graphBuild', { ...(flawedArrays(inputs) ?? layOut(inputs.graph)) }, { result: 'built', stopUnless: 0 }),
    call('graphCheck', {}, { result: 'check' }),
  ],
  clauses: {
    rejected: {
      basis: 'documented',
      promise: 'The check returns 1 for an inconsistent graph, and 0 if the flaw found no place in it.',
      check: (inputs, outputs) =>
        checkEqual(
          'the status',
          outputs.number(outputs.has('check') ? 'check' : 'built'),
          flawedArrays(inputs) ? 1 : 0,
        ),
    },
  },
});

function flawedArrays({ graph, flaw, place }: { graph: Graph; flaw: FlawName; place: number }) {
  return FLAWS[flaw](graph, (place + vertexCount(graph)) % vertexCount(graph));
}
