import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import tmp from 'tmp';
import { bijectiveOrdering } from '../../properties/ordering/bijective.ts';
import { completePartition } from '../../properties/partition/complete.ts';
import type { CaseInputs } from '../../src/inputs/record.ts';
import type { Graph } from '../../src/model/graph/graph.ts';
import { layOut } from '../../src/model/graph/layout.ts';
import type { Report } from '../../src/model/report.ts';
import { flagBits, type Strategy } from '../../src/model/strategy.ts';
import { caseSeeds, drawCase } from '../../src/property/cases.ts';
import type { Property } from '../../src/property/property.ts';
import { waiverFor } from '../../src/property/suite.ts';
import suite from '../../src/suite.ts';
import { packagePath } from '../../src/support/package-root.ts';
import { obtain } from '../../src/targets/obtain.ts';
import { median, verdict } from '../support/measure.ts';
import { ROUNDS, SMALL_ONLY, timedRun } from './pace.ts';

const LOOPS = [
  { property: completePartition, mode: 'part', runs: 40_000 },
  { property: bijectiveOrdering, mode: 'order', runs: 150_000 },
];

/** The harness on one job, against C that makes the same calls. The C program's cases are drawn beforehand. */
export async function againstBareLoop(): Promise<void> {
  const { path, header, preload } = (await obtain('conda:7.0.11')).libraries[0]!;
  const folder = tmp.dirSync({ prefix: 'scotch-check-speed', unsafeCleanup: true });
  const program = join(folder.name, 'bare-loop');
  const file = join(folder.name, 'cases');
  const links = [path, ...preload.filter((name) => name.includes('/'))];
  try {
    await execa('cc', ['-O2', '-I', dirname(header!), packagePath('native', 'bare-loop.c'), '-o', program, ...links]);
    for (const { property, mode, runs } of LOOPS) {
      const ratios: number[] = [];
      const rates: number[] = [];
      for (const seed of ROUNDS) {
        const ours = await timedRun(
          '--only',
          property.id,
          '--target',
          path,
          '--seed',
          seed,
          '--max-vertices',
          SMALL_ONLY,
          '--runs',
          runs,
          '--jobs',
          1,
        );
        const cases = untouchedCases(property, runs, seed, ours.report);
        if (ours.executed < cases.length) throw new Error(`The harness ran ${ours.executed}, of ${cases.length}.`);
        writeFileSync(file, Buffer.concat(cases.map(encode)));
        const { stdout } = await execa(program, [mode, file], {
          env: { SCOTCH_PTHREAD_NUMBER: '1', LD_LIBRARY_PATH: dirname(path) },
        });
        rates.push(ours.executed / ours.seconds);
        ratios.push(rates.at(-1)! / (cases.length / Number(stdout)));
      }
      const figure = `${median(ratios).toFixed(2)} (${median(rates).toFixed(0)} cases a second)`;
      verdict(median(ratios) >= 0.5, `${property.id} / bare C loop: ${figure}`);
    }
  } finally {
    folder.removeCallback();
  }
}

/** The C loop would not survive the cases that a known defect touches. */
function untouchedCases(property: Property, runs: number, seed: number, { findings }: Report): CaseInputs[] {
  const known = findings.flatMap(({ defect }) => defect?.name ?? []);
  const waiver = waiverFor(suite, property, known);
  const seedOf = caseSeeds(property, seed);
  return Array.from({ length: runs }, (_, index) =>
    drawCase(property, { caseSeed: seedOf(index), maxVertices: SMALL_ONLY }),
  ).filter((inputs) => !waiver.touches(inputs));
}

function encode(inputs: CaseInputs): Buffer {
  const strategy = inputs.strategy as Strategy;
  const partCount = inputs.partCount as number | undefined;
  const { base, vertexCount, arcCount, starts, ends, vertexLoads, arcs, arcLoads } = layOut(inputs.graph as Graph);
  const settings =
    strategy.kind !== 'built'
      ? [-1, partCount ?? 0, 0]
      : [flagBits(strategy.flags), partCount ?? strategy.levels ?? 0, Math.round(1e6 * strategy.imbalance)];
  const arrays = [starts, ends, vertexLoads, arcs, arcLoads].flatMap((cells) =>
    cells ? [cells.length, ...cells] : -1,
  );
  return Buffer.from(Int32Array.from([inputs.seed, base, vertexCount, arcCount, ...settings, ...arrays]).buffer);
}
