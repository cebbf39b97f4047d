import {
  buildGraph,
  call,
  choiceInput,
  defineProperty,
  type Graph,
  graphInput,
  Outputs,
} from '../../../src/property/index.ts';
import { checkEqual } from '../../checks/arrays.ts';
import { numbersIn } from '../../checks/grf-text.ts';
import { checkSameGraph, returnedGraph } from '../../checks/returned-graph.ts';

export const dumpedGraph = defineProperty({
  id: 'files/graph-dump',
  summary: 'The C source that a graph is dumped as builds that graph.',
  routine: 'graphDump',
  runs: 200,
  inputs: {
    graph: graphInput({ labels: true, corners: ['no vertex'] }),
    prefix: choiceInput(['', 'my_']),
    suffix: choiceInput(['', '_2']),
  },
  calls: ({ graph, prefix, suffix }) => [...buildGraph(graph), call('graphDump', { prefix, suffix })],
  clauses: {
    names: {
      basis: 'documented',
      promise: 'The function and the arrays bear the prefix and the suffix.',
      check({ prefix, suffix }, outputs) {
        const source = outputs.text('file');
        const expected = `names of the form ${prefix}…${suffix}`;
        const builder = `${prefix}GraphBuild${suffix}`;
        if (!source.includes(`${builder} (`))
          return { expected, observed: 'no such function', facts: { output: 'file', expected: builder } };
        const stray = [...arraysIn(source).keys()].find((name) => !name.startsWith(prefix) || !name.endsWith(suffix));
        return stray === undefined
          ? undefined
          : { expected, observed: stray, facts: { output: 'file', observed: stray } };
      },
    },
    'same-graph': {
      basis: 'documented',
      promise: 'The dumped call and arrays describe the graph.',
      check({ graph }, outputs) {
        const dumped = graphIn(outputs.text('file'));
        if (!dumped)
          return {
            expected: 'a call of graphBuild, with the sizes of its arrays',
            observed: 'none',
            facts: { output: 'file' },
          };
        return (
          checkEqual('the base', dumped.base, graph.base) ??
          checkSameGraph(graph, dumped) ??
          checkEqual('labels', dumped.labels ?? [], graph.labels ?? [])
        );
      },
    },
  },
});

/** The arrays that a C source defines, by name. */
export function arraysIn(source: string): Map<string, number[]> {
  const definitions = [...source.matchAll(/(\w+)\[\] = \{([^}]*)\}/g)];
  return new Map(definitions.map(([, name, cells]) => [name!, numbersIn(cells!.replaceAll(',', ' '))]));
}

function graphIn(source: string): Graph | undefined {
  const args = /_graphBuild\w* \(([^)]*)\)/.exec(source)?.[1]?.split(/,\s*/);
  if (args?.length !== 10) return undefined;
  const arrays = arraysIn(source);
  const [, , , starts, ends, vertexLoads, labels, , arcs, arcLoads] = args.map((name) => arrays.get(name) ?? null);
  const base = Number(args[1]);
  const size = Number(args[2]);
  const arcCount = Number(args[7]);
  const fields = {
    base,
    starts: starts?.slice(0, size),
    ends: ends ?? starts?.slice(1),
    vertexLoads,
    labels,
    arcs,
    arcLoads,
  };
  const counted = fields.starts?.reduce((sum, start, at) => sum + fields.ends![at]! - start, 0);
  if (fields.starts?.length !== size || counted !== arcCount) return undefined;
  const values = Object.entries(fields).map(([name, value]) => [`dumped.${name}`, value ?? null]);
  return returnedGraph(new Outputs(Object.fromEntries(values)), 'dumped');
}
