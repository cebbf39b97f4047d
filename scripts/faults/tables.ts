import { type Outcome, scoreOf } from './score.ts';

/** One build's outcomes, seed by seed. */
export interface Row {
  readonly name: string;
  readonly harness: readonly Outcome[];
  readonly baseline: readonly Outcome[];
}

export const BUILDS_HEADING = [
  '| Build | Caught | Cases to first failure | Minimal vertices | Minimal edges | Baseline caught | False alarms |',
  '|---|--:|--:|--:|--:|--:|---|',
].join('\n');

export function buildLine({ name, harness, baseline }: Row): string {
  const hits = harness.flatMap(({ caught }) => caught ?? []);
  const share = (all: readonly Outcome[]) => (all[0]?.fault ? `${scoreOf(all).caught} of ${all.length}` : '');
  return line([
    name,
    share(harness),
    span(hits.map(({ cases }) => cases)),
    span(hits.flatMap(({ size }) => size?.vertices ?? [])),
    span(hits.flatMap(({ size }) => size?.edges ?? [])),
    share(baseline),
    [...new Set(harness.flatMap(({ falseAlarms }) => falseAlarms))].join('; '),
  ]);
}

export function scoresTable(rows: readonly Row[], seeds: readonly number[]): string {
  const lines = (['harness', 'baseline'] as const).flatMap((tester) =>
    seeds.map((seed, at) => {
      const { caught, faults, falseAlarms, precision, recall, f1 } = scoreOf(
        rows.flatMap((row) => row[tester][at] ?? []),
      );
      return line([
        tester,
        seed,
        `${caught} of ${faults}`,
        falseAlarms,
        ...[precision, recall, f1].map((x) => x.toFixed(3)),
      ]);
    }),
  );
  const heading = '| Tester | Seed | Caught | False alarms | Precision | Recall | F1 |\n|---|--:|--:|--:|--:|--:|--:|';
  return [heading, ...lines].join('\n');
}

function span(values: readonly number[]): string {
  return values.length === 0 ? '' : [...new Set([Math.min(...values), Math.max(...values)])].join(' to ');
}

function line(cells: readonly (string | number)[]): string {
  return `| ${cells.join(' | ')} |`;
}
