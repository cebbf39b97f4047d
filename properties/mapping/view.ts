import {
  argumentText,
  buildGraph,
  type Clause,
  call,
  choiceInput,
  defineProperty,
  edgeCount,
  type Graph,
  graphInput,
  markedParts,
  numberInput,
  type Outputs,
  total,
  type Violation,
} from '../../src/property/index.ts';
import { distanceIn } from '../checks/architecture.ts';
import { checkEqual } from '../checks/arrays.ts';
import { checkFigures, mappingStatistics, reportedNumbers } from '../checks/mapping-statistics.ts';

export interface Inputs {
  readonly graph: Graph;
  readonly columns: number;
  readonly rows: number;
  readonly migrationRatio: number;
}

type Statistics = ReturnType<typeof viewStatistics>;

/** The mappings that a case shows on its grid of processors, and their true statistics. */
export function viewStatistics({ graph, columns, rows }: Inputs) {
  const [parts, oldParts] = mappingsOf(graph, columns * rows);
  const distance = distanceIn({ kind: 'archMesh2', numbers: [columns, rows] }) as (from: number, to: number) => number;
  const moved = [...parts.keys()].filter((vertex) => oldParts[vertex] !== -1 && oldParts[vertex] !== parts[vertex]);
  return { parts, oldParts, distance, moved, ...mappingStatistics(graph, parts, distance) };
}

// Not promised: any report on a graph without edges, which Scotch leaves out on purpose.
export const mappingView = defineProperty({
  id: 'mapping/view',
  summary: 'The reports on a mapping and on a remapping give their true statistics, and change neither.',
  routine: 'graphMapView',
  runs: 300,
  inputs: {
    graph: graphInput({ anyBase: true, marks: ['part', 'old'] }),
    columns: numberInput(1, 6),
    rows: numberInput(1, 4),
    migrationRatio: choiceInput([1, 0.5, 10]),
  },
  shown: {
    parts: 'graphMapInit.parts',
    old: ({ graph, columns, rows }) => argumentText(mappingsOf(graph, columns * rows)[1]),
    costs: 'migrationCosts',
  },
  calls({ graph, columns, rows, migrationRatio }) {
    const [parts, oldParts] = mappingsOf(graph, columns * rows);
    const mapping = (name: string, initial: number[]) =>
      call('graphMapInit', { mapping: name, parts: { initial, into: name } });
    const migration = { migrationRatio, migrationCosts: null };
    return [
      ...buildGraph(graph),
      call('archInit'),
      call('archMesh2', { x: columns, y: rows }),
      ...['viewed', 'remapped', 'costed', 'raw'].map((name) => mapping(name, parts)),
      mapping('oldMapping', oldParts),
      call('graphMapView', { mapping: 'viewed', file: 'report' }),
      call('graphRemapView', { mapping: 'remapped', ...migration, file: 'remapReport' }),
      call('graphRemapView', {
        mapping: 'costed',
        migrationRatio,
        migrationCosts: parts.map((_, vertex) => costOf(vertex)),
        file: 'costedReport',
      }),
      call('graphRemapViewRaw', { mapping: 'raw', ...migration, file: 'rawReport' }),
    ];
  },
  clauses: {
    'mapping-kept': onReport('implied', 'A report leaves the mapping as it was.', ({ parts }, outputs) =>
      checkEqual('parts', outputs.array('viewed'), parts),
    ),
    'old-mapping-kept': {
      ...onReport('implied', 'A report leaves the old mapping as it was.', ({ oldParts }, outputs) =>
        checkEqual('the old parts', outputs.array('oldMapping'), oldParts),
      ),
      routine: 'graphRemapView',
    },
    loads: onReport('documented', 'The report gives the processors in use and their loads.', ({ loads }, outputs) => {
      const expected = [Math.min(...loads), Math.max(...loads)];
      return checkLine(outputs, 'Processors', [loads.length]) ?? checkLine(outputs, 'Target', expected);
    }),
    neighbours: onReport(
      'documented',
      'The report counts the neighbours of each domain.',
      ({ neighbourCounts: counts }, outputs) =>
        checkLine(outputs, 'Neighbors', [Math.min(...counts), Math.max(...counts), total(counts)]),
    ),
    cut: onReport('documented', 'The report gives the load of the cut edges.', ({ cut }, outputs) =>
      checkLine(outputs, 'CommCutSz', [undefined, cut]),
    ),
    dilation: onReport(
      'documented',
      'The report gives the dilation and the expansion.',
      ({ dilation, expansion }, outputs) =>
        checkLine(outputs, 'CommDilat', [undefined, dilation]) ??
        checkLine(outputs, 'CommExpan', [undefined, expansion]),
    ),
    migrations: {
      ...onReport(
        'implied',
        'The report counts the vertices that moved, and their cost.',
        ({ moved }, outputs, inputs) => checkMigrations(moved, inputs, outputs),
      ),
      routine: 'graphRemapView',
    },
    'migration-distance': {
      ...onReport(
        'implied',
        'The report gives the mean distance that vertices moved.',
        ({ moved, distance, oldParts, parts }, outputs) => {
          const distances = moved.map((vertex) => distance(oldParts[vertex]!, parts[vertex]!));
          return checkLine(outputs, 'AvgMigrDist', [total(distances) / (distances.length || 1)], 'remapReport');
        },
      ),
      routine: 'graphRemapView',
    },
    'raw-report': {
      ...onReport(
        'implied',
        'The raw report starts with the processors and their loads.',
        ({ loads }, outputs, inputs) => {
          const expected = [loads.length, inputs.columns * inputs.rows, Math.min(...loads), Math.max(...loads)];
          return checkFigures('the raw report', outputs.text('rawReport').split('\t').map(Number), expected);
        },
      ),
      routine: 'graphRemapViewRaw',
    },
  },
});

export function checkMigrations(moved: readonly number[], inputs: Inputs, outputs: Outputs): Violation | undefined {
  return (
    checkLine(outputs, 'MigrNbr', [moved.length], 'remapReport') ??
    checkLine(outputs, 'MigrCost', [moved.length * inputs.migrationRatio], 'remapReport') ??
    checkLine(outputs, 'MigrCost', [total(moved.map(costOf)) * inputs.migrationRatio], 'costedReport')
  );
}

function costOf(vertex: number): number {
  return 2 + (vertex % 5);
}

function mappingsOf(graph: Graph, size: number): [number[], number[]] {
  return [graph.marks!.part!.map((mark) => mark % size), markedParts(graph, 'old', size)];
}

function onReport(
  basis: Clause<Inputs>['basis'],
  promise: string,
  check: (statistics: Statistics, outputs: Outputs, inputs: Inputs) => Violation | undefined,
): Clause<Inputs> {
  return {
    basis,
    promise,
    check: (inputs, outputs) =>
      edgeCount(inputs.graph) > 0 ? check(viewStatistics(inputs), outputs, inputs) : undefined,
  };
}

function checkLine(outputs: Outputs, word: string, expected: (number | undefined)[], report = 'report') {
  return checkFigures(`the line ${word}`, reportedNumbers(outputs.text(report), word), expected);
}
