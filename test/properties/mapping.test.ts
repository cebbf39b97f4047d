import { architectureFiles, cutArchitectureFiles } from '../../properties/mapping/architecture-files.ts';
import { clustering } from '../../properties/mapping/clusters.ts';
import { completeMapping, mappingCorners } from '../../properties/mapping/complete.ts';
import { constrainedMapping } from '../../properties/mapping/constrained.ts';
import { architectureDomains } from '../../properties/mapping/domains.ts';
import { mappingFiles } from '../../properties/mapping/mapping-files.ts';
import { architectureTerminals } from '../../properties/mapping/terminals.ts';
import { mappingView } from '../../properties/mapping/view.ts';
import { UNWRITTEN } from '../../src/model/observation.ts';
import { testClauses } from '../helpers/clauses.ts';

const path = { base: 1, neighbours: [[1], [0, 2], [1]] };
const pair = { kind: 'archCmplt', numbers: [2] };
const strategy = { kind: 'default' };
const domain = (name, number, size, weight) => ({
  [`${name}.number`]: number,
  [`${name}.size`]: size,
  [`${name}.weight`]: weight,
});

const scattered = { base: 0, neighbours: Array.from({ length: 8 }, () => []) };
const halves = [0, 0, 0, 0, 1, 1, 1, 1];

testClauses(completeMapping, {
  inputs: { graph: scattered, architecture: pair, strategy, partsArray: 'null' },
  good: {
    parts: halves,
    'computed.parts': halves,
    file: `8\n${halves.map((part, vertex) => `${vertex}\t${part}\n`).join('')}`,
  },
  bad: {
    'on-terminals': [{ parts: halves.with(0, 2) }, { parts: halves.with(0, UNWRITTEN) }],
    'gross-balance': { parts: halves.map(() => 0) },
    'compute-maps': [{ 'computed.parts': halves.with(0, 2) }, { 'computed.parts': halves.map(() => 0) }],
    'saved-alike': [{ 'computed.parts': halves.toReversed() }, { file: '' }],
  },
});

testClauses(
  mappingCorners,
  {
    inputs: {
      graph: path,
      architecture: { kind: 'archBuild0', numbers: [], graph: { ...path, marks: { listed: [1, 0, 1] } } },
      strategy,
    },
    good: { parts: [1, 3, 3] },
    bad: { 'on-terminals': [{ parts: [1, 2, 3] }, { parts: [0, 1, 1] }] },
  },
  {
    inputs: { graph: scattered, architecture: { kind: 'archCmpltw', numbers: [2, 1, 1] }, strategy },
    good: { parts: halves },
    bad: { 'gross-balance': { parts: halves.map(() => 1) } },
  },
);

testClauses(constrainedMapping, {
  inputs: {
    graph: { ...path, marks: { fixed: [2, 0, 0], old: [1, 2, 0], cost: [0, 0, 0] } },
    architecture: pair,
    strategy,
    routine: 'graphRemapFixed',
    newVertices: true,
    migrationRatio: 1,
    migrationCosts: 'null',
  },
  good: { parts: [1, 1, 0], computed: [1, 1, 0], old: [0, 1, -1] },
  bad: {
    'on-terminals': { parts: [1, 1, -1] },
    'fixed-stay': { parts: [0, 1, 0] },
    'compute-agrees': { computed: [1, 0, 0] },
    'old-mapping-kept': { old: [0, 1, 0] },
  },
});

testClauses(clustering, {
  inputs: { graph: path, target: 'archVhcub', builder: 'cluster', strategy, maxLoad: 3, minDensity: 1 },
  good: { variable: 1, name: 'varhcub', parts: [2, 3, 3] },
  bad: {
    description: [{ variable: 0 }, { name: 'varcmplt' }],
    'cluster-numbers': { parts: [0, 1, 1] },
    'leaves-only': { parts: [2, 3, 6] },
    'light-clusters-stay': { parts: [2, 6, 7] },
  },
});

const answers = { variable: 0, stray: 1, ...domain('from', 0, 1, 1), ...domain('to', 1, 1, 1) };

testClauses(
  architectureTerminals,
  {
    inputs: {
      architecture: { kind: 'archTorus2', numbers: [4, 3], subsets: [[0, 7]] },
      from: 0,
      to: 1,
      stray: 'negative',
    },
    good: { ...answers, name: 'sub', size: 2, distance: 2 },
    bad: {
      description: [{ name: null }, { size: 12 }, { variable: 1 }],
      'terminal-domain': [domain('to', 7, 1, 1), domain('from', 0, 2, 1), domain('to', 1, 1, 0)],
      distance: { distance: 4 },
      'no-such-terminal': [{ stray: 0 }, { stray: 2 }],
    },
  },
  {
    inputs: {
      architecture: {
        kind: 'archBuild2',
        numbers: [],
        graph: { base: 0, neighbours: [[], []], marks: { listed: [0, 0] } },
      },
      from: 0,
      to: 1,
      stray: 'negative',
    },
    good: { ...answers, name: 'deco', size: 2, distance: 2 ** 31 - 1 },
    bad: { distance: { distance: 0 } },
  },
);

testClauses(architectureDomains, {
  inputs: { architecture: { kind: 'archCmpltw', numbers: [3, 4] }, turns: 1 },
  good: { ...domain('d', 0, 2, 7), ...domain('d0', 0, 1, 3), ...domain('d1', 1, 1, 4), 'd.status': 0, 'd1.status': 1 },
  bad: {
    'first-domain': [{ 'd.size': 3 }, { 'd.weight': 2 }],
    'splits-until-terminal': [{ 'd.status': 1 }, { 'd1.status': 2 }],
    'halves-add-up': [{ 'd0.size': 0, 'd1.size': 2 }, { 'd0.weight': 4 }, { 'd1.number': 0 }],
    'smallest-terminal': [{ 'd.number': 1 }, { 'd0.number': 2 }],
    'leaf-weight': [{ 'd0.weight': 4, 'd1.weight': 3 }, { 'd1.number': UNWRITTEN }],
  },
});

const report = [
  'Processors 2/3 (0.666667)',
  'Target min=1\tmax=2\tavg=1.5',
  'Neighbors min=1\tmax=1\tsum=2',
  'CommDilat=1.000000\t(2)',
  'CommExpan=1.000000\t(2)',
  'CommCutSz=0.500000\t(1)',
  'MigrNbr=1(33.333333 %)',
  'AvgMigrDist=2.000000',
  'MigrCost=0.500000',
]
  .map((line) => `M\t${line}\n`)
  .join('');
const reporting = (right, wrong) => ({
  report: report.replace(right, wrong),
  remapReport: report.replace(right, wrong),
});

testClauses(mappingView, {
  inputs: { graph: { ...path, marks: { part: [0, 2, 2], old: [1, 1, 0] } }, columns: 3, rows: 1, migrationRatio: 0.5 },
  good: {
    viewed: [0, 2, 2],
    oldMapping: [0, 0, -1],
    report,
    remapReport: report,
    costedReport: 'M\tMigrCost=1.500000\n',
    rawReport: '2\t3\t1\t2\t1.5\n',
  },
  bad: {
    'mapping-kept': { viewed: [0, 1, 1] },
    'old-mapping-kept': { oldMapping: [0, 0, 0] },
    loads: [reporting('2/3', '3/3'), reporting('max=2', 'max=3'), { report: '' }],
    neighbours: reporting('sum=2', 'sum=3'),
    cut: reporting('(1)', '(2)'),
    dilation: [reporting('(2)', '(1)'), reporting('CommExpan=1.000000\t(2)', 'CommExpan=1.000000\t(4)')],
    migrations: [
      reporting('MigrNbr=1', 'MigrNbr=2'),
      reporting('MigrCost=0.5', 'MigrCost=1.0'),
      { costedReport: report },
    ],
    'migration-distance': reporting('Dist=2', 'Dist=0'),
    'raw-report': { rawReport: '2\t2\t1\t2\n' },
  },
});

testClauses(mappingFiles, {
  inputs: { graph: { ...path, labels: [7, 4, 9], marks: { part: [0, 1, 2], listed: [0, 1, 0] } }, through: 'array' },
  good: { file: '3\n4 1\n7 0\n9 2\n', loaded: [0, 1, 2], partial: [-1, 1, -1] },
  bad: {
    'saved-pairs': [{ file: '3\n1 0\n2 1\n3 2\n' }, { file: '2\n4 1\n7 0\n9 2\n' }],
    'loaded-parts': [{ loaded: [-1, 0, 1] }, { partial: [0, 1, 0] }],
  },
});

const ringParts = [0, 0, 0, 1, 1, 1];

testClauses(architectureFiles, {
  inputs: { architecture: pair },
  good: { file: 'cmplt\n2\n', again: 'cmplt\n2\n', parts: ringParts, loadedParts: ringParts },
  bad: {
    'saved-text': { file: 'cmplt\n3\n' },
    'saves-alike': { again: '' },
    'maps-alike': { loadedParts: ringParts.toReversed() },
  },
});

testClauses(cutArchitectureFiles, {
  inputs: { architecture: pair, wordsKept: 1 },
  good: { status: 1 },
  bad: { refused: { status: 0 } },
});
