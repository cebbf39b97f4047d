import {
  buildGraph,
  type Call,
  CORNERS,
  call,
  choiceInput,
  defineProperty,
  edgeCount,
  type Graph,
  graphInput,
  layOut,
  manualSection,
  subsetInput,
  vertexCount,
} from '../../src/property/index.ts';
import { checkEqual } from '../checks/arrays.ts';
import { checkGraphArrays } from '../checks/graph-arrays.ts';
import { checkAccepted } from '../checks/returned-graph.ts';
import { allOf } from '../checks/violations.ts';

const ARRAYS = ['starts', 'ends', 'vertexLoads', 'labels', 'arcs', 'arcLoads'] as const;
const FIELDS = ['base', 'vertexCount', 'arcCount', ...ARRAYS] as const;

/** How the manual lets a caller without null pointers say that an array is absent. */
const ALIASES = {
  ends: { aliasOf: 'starts', cell: 1 },
  vertexLoads: { aliasOf: 'starts', cell: 0 },
  labels: { aliasOf: 'starts', cell: 0 },
  arcLoads: { aliasOf: 'arcs', cell: 0 },
};

export const graphAccessors = defineProperty({
  id: 'graph/accessors',
  summary: 'A valid graph passes the check, and gives back the very arrays that it was built from.',
  routine: 'graphData',
  runs: 500,
  inputs: {
    graph: graphInput({ anyBase: true, labels: true, corners: CORNERS }),
    absent: choiceInput(['null', 'aliased'], () => 'aliased arrays'),
    unwanted: subsetInput(FIELDS, (field) => `null ${field}`),
  },
  calls({ graph, absent, unwanted }) {
    const nulls = Object.fromEntries(unwanted.map((field) => [field, null]));
    const lengths = Object.fromEntries(ARRAYS.map((name) => [name, 0]));
    return [
      ...(absent === 'null' ? buildGraph(graph) : buildGraph(graph).map((step) => withAliases(step))),
      call('graphCheck', {}, { result: 'built.check' }),
      call('graphData', {}, { prefix: 'data' }),
      call('graphData', nulls, { prefix: 'partial', lengths }),
      call('graphSize', nulls, { prefix: 'size' }),
    ];
  },
  clauses: {
    accepted: {
      basis: 'documented',
      routine: 'graphCheck',
      promise: 'The check accepts a consistent graph.',
      check: (_, outputs) => checkAccepted(outputs, 'built'),
    },
    size: {
      basis: 'documented',
      routine: 'graphSize',
      promise: 'The size is the number of vertices and the number of arcs.',
      check: ({ graph, unwanted }, outputs) =>
        allOf(
          Object.entries({ vertexCount: vertexCount(graph), arcCount: 2 * edgeCount(graph) })
            .filter(([name]) => !unwanted.some((field) => field === name))
            .map(([name, count]) => checkEqual(name, outputs.number(`size.${name}`), count)),
        ),
    },
    'same-data': {
      basis: 'documented',
      promise: 'The data are those that the graph was built from, and absent arrays stay absent.',
      check: ({ graph }, outputs) => checkGraphArrays(graph, outputs, 'data'),
    },
    'same-arrays': {
      basis: 'documented',
      section: manualSection('8.7.3'),
      promise: "Whichever outputs are asked for, the arrays are the caller's own and not copies.",
      check: ({ graph, unwanted }, outputs) =>
        placesOf(graph)
          .filter(([name]) => !unwanted.includes(name))
          .map(([name, place]) => {
            const key = `partial.${name}.place`;
            return checkEqual(`the address of ${name}`, outputs.has(key) ? outputs.value(key) : null, place);
          })
          .find(Boolean),
    },
  },
});

function withAliases(step: Call): Call {
  const aliases = Object.entries(ALIASES).filter(([name]) => step.args[name] === null);
  return { ...step, args: { ...step.args, ...Object.fromEntries(aliases) } };
}

/** Where each array lies. An empty one is left out, since its address means nothing. */
function placesOf(graph: Graph) {
  const arrays = layOut(graph);
  const placed = ARRAYS.filter((name) => arrays.vertexCount > 0 && arrays[name]?.length !== 0);
  return placed.map((name) => [name, arrays[name] ? name : name === 'ends' ? 'starts+1' : null] as const);
}
