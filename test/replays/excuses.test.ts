import { test as baseTest, expect } from 'vitest';
import { LARGEST_BASE } from '../../src/model/graph/graph.ts';
import { judge } from '../../src/property/judge.ts';
import { waiverFor } from '../../src/property/suite.ts';
import { loadKnownDefects } from '../../src/store/known-defects.ts';
import suite from '../../src/suite.ts';
import { LIBRARY_DEFECTS } from '../helpers/defects.ts';
import { withSession } from '../helpers/session.ts';

// A real case of each defect is excused. With another wrong value in the same place, it is not.

const test = withSession(baseTest);
const defects = new Map(loadKnownDefects(suite).map((defect) => [defect.record.name, defect]));

const value = (name, change) => (seen) => ({ ...seen, values: { ...seen.values, [name]: change(seen.values[name]) } });
const text = (name, pattern, other) => value(name, (old) => old.replace(pattern, other));
const lastCell = (name, other) => value(name, (cells) => cells.with(-1, other));
const anotherError = (seen) => ({ ...seen, messages: ['ERROR: out of memory', ...(seen.messages ?? [])] });
const noError = (seen) => ({ ...seen, messages: [] });
const anotherStatus = (seen) => ({ ...seen, failed: { ...seen.failed, status: 2 } });
const moreLeaks = (bytes) => (seen) => {
  const leaks = Object.entries(seen.values).filter(([name, lost]) => name.endsWith('.leak') && lost > 0);
  return {
    ...seen,
    values: { ...seen.values, ...Object.fromEntries(leaks.map(([name, lost]) => [name, lost + bytes])) },
  };
};

const path = (size) => Array.from({ length: size }, (_, at) => [at - 1, at + 1].filter((to) => to >= 0 && to < size));
const view = (base, part) => ({
  graph: { base, neighbours: path(4), marks: { part, old: [2, 1, 4, 0] } },
  columns: 4,
  rows: 1,
  migrationRatio: 1,
});

const REFUSALS = [
  'arch-build2-refuses-base',
  'arch-build2-threads-stall',
  'arch-sub-refuses-deco',
  'chaco-saves-labels',
  'geometry-ignores-base',
  'geometry-spare-lines-refused',
  'graph-flag-digit-refused',
  'harwell-boeing-indent-refused',
  'matrix-market-last-line',
  'matrix-market-saves-labels',
  'mesh-geometry-base',
  'mesh-order-lone-load',
  'strategy-lacks-mesh-to-graph',
  'strategy-lacks-thinner',
  'tab-load-no-pair',
];

const REFUSED_STATUSES = [
  'mesh-dual-load-sum',
  'mesh-habo-load-sum',
  'mesh-load-empty-element',
  'order-load-labels',
  'order-load-unsorted',
];

/** The defect, the clause, changes to what was seen, and inputs in place of those of its minimal case. */
const OTHER_FAULTS = [
  ...REFUSALS.map((name) => [name, 'succeeds', [anotherError, noError, anotherStatus]]),
  ...REFUSED_STATUSES.map((name) => [name, defects.get(name)!.data.clause, [anotherError, noError]]),
  ['order-nothing-fails', 'succeeds', [anotherError, anotherStatus]],
  ['chaco-saves-labels', 'succeeds', [text('file', /\n$/, ' 7\n')]],
  ['matrix-market-saves-labels', 'succeeds', [text('file', /\d+\n$/, '77\n')]],
  [
    'remap-view-base',
    'migrations',
    [text('remapReport', /MigrNbr=\d+/, 'MigrNbr=0'), text('costedReport', /MigrCost=.*/, 'MigrCost=1.5')],
    view(1, [0, 1, 2, 3]),
  ],
  ['map-view-renumbers', 'mapping-kept', [lastCell('viewed', 2)], view(0, [0, 3, 0, 3])],
  ['map-view-renumbers', 'dilation', [text('report', /(CommExpan.*)\(\d+/, '$1(4')], view(0, [0, 3, 0, 3])],
  ['map-view-renumbers', 'migrations', [text('remapReport', /MigrNbr=\d+/, 'MigrNbr=4')], view(0, [0, 3, 3, 3])],
  ['mesh-load-base', 'adjacency', [lastCell('arcs', 7)]],
  ['mesh-load-base', 'accepted', [lastCell('arcs', 7), anotherError]],
  ['mesh-check-arc-count', 'refused', [value('check', () => 2)]],
  ['arch-domain-number-not-smallest', 'smallest-terminal', [value('d.number', () => 77)]],
  ['dump-truncates-gapped-arcs', 'same-graph', [text('file', /(verttab\[\] = \{\s*)\d+/, '$17')]],
  ['map-level-unset', 'stops-at-level', [value('parts', (parts) => parts.map(() => Math.max(...parts)))]],
  ['match-ignores-ratio', 'match-ratio-met', [value('match.coarseCount', (count) => count + 1)]],
  ['strategy-largest-degree', 'right-arm', [value('conditional.blockCount', () => 77)]],
  ['map-refiner-leaks-strategy', 'all-freed', [moreLeaks(64), moreLeaks(-192)]],
  ['strategy-syntax-error-leaks', 'all-freed', [moreLeaks(4096)]],
];

test.for(OTHER_FAULTS)('%s excuses no other failure of %s', async ([name, clause, changes, other], { session }) => {
  const [{ property, inputs: minimal }] = defects.get(name)!.cases;
  const inputs = { ...minimal, ...other };
  const seen = await session.execute(property.program(inputs), 0, 5);
  const failures = (observation) => judge(property, inputs, observation).filter((one) => one.clause === clause);
  const unexplained = (observation) =>
    waiverFor(suite, property, [name]).unexplained(inputs, observation, failures(observation));
  expect(failures(seen)).not.toEqual([]);
  expect(unexplained(seen)).toEqual([]);
  for (const change of changes) expect(unexplained(change(seen))).not.toEqual([]);
});

test('remap-view-base excuses the crash of its read from an unmapped page, and none elsewhere', async ({ session }) => {
  const [{ property, inputs: minimal }] = defects.get('remap-view-base')!.cases;
  const inputs = { ...minimal, graph: { ...minimal.graph, base: LARGEST_BASE } };
  const seen = await session.execute(property.program(inputs), 0, 5);
  const unexplained = (observation, known) =>
    waiverFor(suite, property, known).unexplained(inputs, observation, judge(property, inputs, observation));
  expect(unexplained(seen, [])).toMatchObject([{ clause: 'no-crash' }]);
  expect(unexplained(seen, ['remap-view-base'])).toEqual([]);
  const elsewhere = { ...seen, frames: [{ function: 'graphBuild' }] };
  expect(unexplained(elsewhere, ['remap-view-base'])).not.toEqual([]);
});

test('a tolerance that is read as an imbalance excuses twice the load that is allowed, and no more', () => {
  const [{ property, inputs: minimal }] = defects.get('metis-tolerance-as-imbalance')!.cases;
  const graph = { base: 0, neighbours: Array.from({ length: 100 }, () => []) };
  const inputs = { ...minimal, graph, partCount: 5, targets: [], tolerance: 1.03 };
  const overloaded = (...loads) => {
    const parts = loads.flatMap((load, part) => new Array(load).fill(part));
    const seen = { kind: 'returned', values: { parts, objective: 0 }, damage: [] } as const;
    const waiver = waiverFor(suite, property, LIBRARY_DEFECTS);
    return waiver.unexplained(inputs, seen, judge(property, inputs, seen)).map(({ facts }) => facts.index);
  };
  expect(overloaded(40, 40, 20)).toEqual([]);
  expect(overloaded(34, 66)).toEqual([1]);
});
