import { buildGraph, type Call, call, choiceInput, defineProperty, graphInput } from '../../../src/property/index.ts';
import { checkEqual } from '../../checks/arrays.ts';
import { checkAccepted, checkSameGraph, inspectGraph, returnedGraph } from '../../checks/returned-graph.ts';
import { NO_GEOMETRY } from './loading.ts';

const FORMATS = ['Scot', 'Chac', 'Mmkt'] as const;

type Format = (typeof FORMATS)[number];

export const filesAcrossWidths = defineProperty({
  id: 'files/graph-widths',
  summary: 'Both integer widths write the same file for a graph, and each reads what the other wrote alike.',
  routine: 'graphSave',
  runs: 150,
  inputs: { graph: graphInput(), format: choiceInput(FORMATS, (format) => `format ${format}`) },
  calls: ({ graph, format }) => [
    ...buildGraph(graph, 'here'),
    save(format, 'here'),
    ...inOtherWidth([...buildGraph(graph, 'there'), save(format, 'there'), ...load(format, 'here', 'exported')]),
    ...load(format, 'there', 'imported'),
  ],
  blame: (at, { format }) => (at === 'graphSave' ? save(format, 'here').routine : undefined),
  clauses: {
    'same-file': {
      basis: 'implied',
      promise: 'The file does not depend on the width that wrote it.',
      check: (_, outputs) => checkEqual('the file', outputs.text('here.file'), outputs.text('there.file')),
    },
    'same-reading': {
      basis: 'implied',
      promise: 'Both widths read the file as one valid graph.',
      check: (_, outputs) =>
        checkAccepted(outputs, 'exported') ??
        checkAccepted(outputs, 'imported') ??
        checkSameGraph(returnedGraph(outputs, 'exported'), returnedGraph(outputs, 'imported')),
    },
  },
});

function save(format: Format, graph: string): Call {
  const args = { graph, file: `${graph}.file` };
  return format === 'Scot' ? call('graphSave', args) : call(`graphGeomSave${format}`, { ...args, ...NO_GEOMETRY });
}

function load(format: Format, writer: string, graph: string): Call[] {
  const args = { graph, file: `${writer}.file` };
  return [
    call('graphInit', { graph }),
    format === 'Scot'
      ? call('graphLoad', { ...args, base: -1, flags: 0 })
      : call(`graphGeomLoad${format}`, { ...args, ...NO_GEOMETRY }),
    ...inspectGraph(graph),
  ];
}

function inOtherWidth(calls: readonly Call[]): Call[] {
  return calls.map((each) => ({ ...each, library: 'other' }));
}
