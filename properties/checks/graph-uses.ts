import {
  type Call,
  call,
  choiceInput,
  type Graph,
  type Input,
  keepVertices,
  type Outputs,
  type RoutineName,
  type Violation,
} from '../../src/property/index.ts';
import { checkEqual, checkPermutation, checkRange } from './arrays.ts';
import { checkGrfText } from './grf-text.ts';
import { checkCover, pairsOf, quotientGraph } from './quotient.ts';
import { checkAccepted, checkSameGraph, inspectGraph, returnedGraph } from './returned-graph.ts';

/** Something that a caller may go on to do with a graph that Scotch made. */
interface Usage {
  readonly routine?: RoutineName;
  /** The graph object `graph` has this base, and at least `size` vertices. */
  calls(graph: string, base: number, size: number): Call[];
  check(graph: Graph, outputs: Outputs): Violation | undefined;
}

const USAGES = {
  kept: { calls: () => [], check: () => undefined },
  saved: {
    routine: 'graphSave',
    calls: (graph) => [call('graphSave', { graph, file: 'used.file' })],
    check: (graph, outputs) => checkGrfText(graph, outputs.text('used.file')),
  },
  rebased: {
    routine: 'graphBase',
    calls: (graph, base) => [call('graphBase', { graph, base: base ? 0 : 1 }), ...inspectGraph(graph, 'used')],
    check: (graph, outputs) => checkUsed({ ...graph, base: graph.base ? 0 : 1 }, outputs),
  },
  induced: {
    routine: 'graphInduceList',
    calls(graph, base, size) {
      const list = everyOther(size).map((vertex) => vertex + base);
      const induce = call('graphInduceList', { graph, count: list.length, list, induced: 'used' });
      return [call('graphInit', { graph: 'used' }), induce, ...inspectGraph('used')];
    },
    check(graph, outputs) {
      const kept = everyOther(2 * Math.min(outputs.number('used.vertexCount'), graph.neighbours.length));
      return checkUsed(
        keepVertices(
          graph,
          kept.filter((vertex) => vertex < graph.neighbours.length),
        ),
        outputs,
      );
    },
  },
  coarsened: {
    routine: 'graphCoarsen',
    calls: (graph) => [
      call('graphInit', { graph: 'used' }),
      call(
        'graphCoarsen',
        { graph, minimum: 0, ratio: 1, flags: 0, coarse: 'used' },
        { prefix: 'used', result: 'used.status', stopUnless: 0 },
      ),
      ...inspectGraph('used'),
    ],
    check(graph, outputs) {
      const status = outputs.number('used.status');
      if (status !== 0) return checkEqual('the status of graphCoarsen', status, 1);
      const pairs = pairsOf(outputs.array('used.multinodes'), outputs.number('used.vertexCount'), graph.base);
      return checkCover(pairs, graph.neighbours.length) ?? checkUsed(quotientGraph(graph, pairs), outputs);
    },
  },
  colored: {
    routine: 'graphColor',
    calls: (graph) => [call('graphColor', { graph, flags: 0 }, { prefix: 'used' })],
    check: (_, outputs) => checkRange('colors', outputs.array('used.colors'), 0, outputs.number('used.colorCount') - 1),
  },
  partitioned: {
    routine: 'graphPart',
    calls: (graph) => [call('stratInit'), call('graphPart', { graph, partCount: 2 }, { prefix: 'used' })],
    check: (_, outputs) => checkRange('parts', outputs.array('used.parts'), 0, 1),
  },
  ordered: {
    routine: 'graphOrder',
    calls: (graph) => [call('stratInit'), call('graphOrder', { graph }, { prefix: 'used' })],
    check: ({ base }, outputs) =>
      checkPermutation('permutation', outputs.array('used.permutation'), base) ??
      checkPermutation('inverse', outputs.array('used.inverse'), base),
  },
} as const satisfies Record<string, Usage>;

export type Use = keyof typeof USAGES;

/** These only copy a graph, so they suit corner cases too. Each algorithm's own family tests it on those. */
const COPYING_USES: readonly Use[] = ['kept', 'saved', 'rebased', 'induced'];

export function useInput(corners?: unknown): Input<Use> {
  return choiceInput(corners ? COPYING_USES : (Object.keys(USAGES) as Use[]), (use) => `then ${use}`);
}

/** Reads back the graph object `name`, has Scotch check it, and puts it to a use. It has at least `size` vertices. */
export function inspectAndUse(name: string, use: Use, base: number, size: number): Call[] {
  const suits = size > 0 || COPYING_USES.includes(use);
  return [...inspectGraph(name), ...(suits ? USAGES[use].calls(name, base, size) : [])];
}

/** Whether the use gave what it should for the graph that was read back. */
export function checkUse(outputs: Outputs, name: string, use: Use): Violation | undefined {
  if (use === 'kept' || checkAccepted(outputs, name)) return undefined;
  const graph = returnedGraph(outputs, name);
  const { check, routine } = USAGES[use];
  const violation = graph.neighbours.length > 0 || COPYING_USES.includes(use) ? check(graph, outputs) : undefined;
  return violation && { ...violation, routine };
}

/** Blames later calls on the routine that made the graph, since other properties test those calls on a built graph. */
export function blameMaker(maker: RoutineName, ...innocent: RoutineName[]): (at: RoutineName) => RoutineName {
  return (at) => (at === 'graphBuild' || innocent.includes(at) ? at : maker);
}

function checkUsed(expected: Graph, outputs: Outputs): Violation | undefined {
  return (
    checkAccepted(outputs, 'used') ??
    checkEqual('the base', outputs.number('used.base'), expected.base) ??
    checkSameGraph(expected, returnedGraph(outputs, 'used'))
  );
}

function everyOther(size: number): number[] {
  return Array.from({ length: Math.ceil(size / 2) }, (_, at) => 2 * at);
}
