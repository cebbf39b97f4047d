import {
  anySizeGraphInput,
  buildGraph,
  CORNERS,
  call,
  choiceInput,
  defineProperty,
  type Graph,
  type GraphOptions,
  type Heading,
  keepVertices,
  markedVertices,
} from '../../src/property/index.ts';
import { blameMaker, inspectAndUse, useInput } from '../checks/graph-uses.ts';
import { type GraphAndUse, madeGraphClauses } from '../checks/made-graph.ts';

/** The vertices are given as a list, or are those of one part. */
const SELECTIONS = ['list', 'list', 'list', 'part 0', 'part 1', 'part 2'] as const;

export interface Selection {
  readonly graph: Graph;
  readonly selection: (typeof SELECTIONS)[number];
}

export const inducedSubgraph = induction(
  'a graph',
  { id: 'induce/subgraph', runs: 500, largeRuns: 1 },
  { outsizedOneIn: 70 },
);

export const inducedCorners = induction(
  'an empty or oddly loaded graph',
  { id: 'induce/corners', runs: 300 },
  { corners: CORNERS },
);

/** The vertices to keep, in the order that the subgraph numbers them. */
export function selected({ graph, selection }: Selection): number[] {
  const marked = markedVertices(graph, 'kept');
  return selection === 'list' ? marked : marked.sort((left, right) => left - right);
}

// Not promised: labels, or any link back to the original vertices.
function induction(subject: string, heading: Heading, options: GraphOptions) {
  return defineProperty({
    ...heading,
    summary: `A list or a part of ${subject} induces exactly its subgraph, which serves like any other graph.`,
    routine: 'graphInduceList',
    inputs: {
      graph: anySizeGraphInput({ anyBase: true, ...options, labels: true, marks: ['kept'] }),
      use: useInput(options.corners),
      selection: choiceInput(SELECTIONS),
    },
    shown: { selection: null, list: 'list', parts: 'graphInducePart.parts', part: 'part' },
    calls(inputs) {
      const { graph, use, selection } = inputs;
      const list = selected(inputs).map((vertex) => vertex + graph.base);
      const count = list.length;
      const part = Number(selection.at(-1));
      const partOf = (mark: number, vertex: number) => (mark > 0 ? part : (part + 1 + (vertex % 2)) % 3);
      return [
        ...buildGraph(graph),
        call('graphInit', { graph: 'induced' }),
        selection === 'list'
          ? call('graphInduceList', { count, list })
          : call('graphInducePart', { count, parts: graph.marks!.kept!.map(partOf), part }),
        ...inspectAndUse('induced', use, graph.base, count),
      ];
    },
    blame: (at, { selection }) => blameMaker(selection === 'list' ? 'graphInduceList' : 'graphInducePart')(at),
    clauses: madeGraphClauses<GraphAndUse & Selection>(
      'induced',
      { basis: 'documented', promise: 'The result has the chosen vertices, the edges among them, and their loads.' },
      (inputs) => {
        const { labels: _dropped, ...subgraph } = keepVertices(inputs.graph, selected(inputs));
        return subgraph;
      },
    ),
  });
}
