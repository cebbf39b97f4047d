import { mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { coverageOf } from '../../src/engine/guided/coverage.ts';
import type { Block } from '../../src/model/blocks.ts';
import type { Report } from '../../src/model/report.ts';
import { SCOTCH_ENVIRONMENT } from '../../src/subjects/common/environment.ts';
import { packagePath } from '../../src/support/package-root.ts';
import { reachedBy } from '../coverage/reached.ts';
import { casesIn } from '../support/measure.ts';
import { inScratch } from '../support/scratch.ts';

const PROPERTIES = ['partition/complete', 'ordering/bijective'];
/** Room for a graph of 399 vertices with 1,500 loaded edges. */
const LONGEST_INPUT = 8192;

export interface Bench {
  /** The planted source, as a target. */
  readonly spec: string;
  /** Its instrumented library, on which the edges of every search are counted. */
  readonly probed: string;
  readonly blocks: readonly Block[];
  readonly fuzzer: string;
  readonly replayer: string;
  readonly seconds: number;
}

export interface Outcome {
  readonly cases: number;
  /** Undefined if they were not counted. */
  readonly edges: number | undefined;
  /** By the number of each fault that was met, the seconds since the first case. */
  readonly met: ReadonlyMap<number, number>;
}

type Search = (bench: Bench, seed: number, folder: string, run: Run) => Promise<Pick<Outcome, 'cases' | 'edges'>>;
type Run = (command: readonly (string | number)[], env?: Record<string, string>) => Promise<string>;

const guided: Search = async (bench, seed, folder, run) => {
  // With itself as the baseline, the search is not told where the faults are.
  const options = ['--target', bench.spec, '--baseline', bench.spec, '--time', bench.seconds];
  const report = await scotchCheck(run, seed, folder, PROPERTIES, options);
  return { cases: casesIn(report), edges: report.coverage![0]!.edges };
};

/** It is timed without probes. The same cases then run again with them, which takes longer, so only for the first seed. */
const blind: Search = async (bench, seed, folder, run) => {
  const report = await scotchCheck(run, seed, folder, PROPERTIES, ['--target', bench.spec, '--time', bench.seconds]);
  if (seed > 1) return { cases: casesIn(report), edges: undefined };
  const edges = await edgesOf(bench, folder, async (env) => {
    for (const { property, cases } of report.results.filter(({ target }) => target.endsWith('/64')))
      await scotchCheck(
        (command) => run(command, env),
        seed,
        folder,
        [property],
        ['--target', bench.probed, '--runs', cases],
      );
  });
  return { cases: casesIn(report), edges };
};

const libFuzzer: Search = async (bench, seed, folder, run) => {
  const corpus = join(folder, 'corpus');
  mkdirSync(corpus);
  const limits = [`-max_total_time=${bench.seconds}`, `-max_len=${LONGEST_INPUT}`, `-artifact_prefix=${folder}/`];
  const log = await run([bench.fuzzer, `-seed=${seed}`, ...limits, corpus]);
  const edges = await edgesOf(bench, folder, (env) => run([bench.replayer, '-runs=0', corpus], env));
  return { cases: Number(/^Done (\d+) runs/m.exec(log)![1]), edges };
};

export const SEARCHES = { guided, blind, libFuzzer };

/** Runs a search with all its processes held to one processor, so that its time is processor time. */
export function searchOn(processor: number, name: keyof typeof SEARCHES, bench: Bench, seed: number): Promise<Outcome> {
  return inScratch(async (folder) => {
    const faults = join(folder, 'faults');
    mkdirSync(faults);
    const run: Run = async (command, env) => {
      const all = { ...SCOTCH_ENVIRONMENT, FAULTS_MET: faults, ...env };
      // Poisoning is a check of ours, which a plain harness would not pay for.
      const own = name === 'libFuzzer' ? { ...all, MALLOC_PERTURB_: undefined, GLIBC_TUNABLES: undefined } : all;
      return (await execa('taskset', ['-c', processor, ...command].map(String), { env: own, all: true })).all;
    };
    const counts = await SEARCHES[name](bench, seed, folder, run);
    const timeOf = (fault: string) => statSync(join(faults, fault)).mtimeMs / 1000;
    const met = readdirSync(faults).map((fault) => [Number(fault), timeOf(fault) - timeOf('0')] as const);
    return { ...counts, met: new Map(met.filter(([fault]) => fault > 0)) };
  });
}

async function scotchCheck(run: Run, seed: number, folder: string, only: string[], options: (string | number)[]) {
  const file = join(folder, 'report.json');
  const common = ['--no-known', '--max-vertices', 399, '--jobs', 1, '--seed', seed, '--store', folder, '--json', file];
  const main = packagePath('dist', 'src', 'cli', 'main.js');
  await run([process.execPath, main, ...common, ...only.flatMap((id) => ['--only', id]), ...options]);
  return JSON.parse(readFileSync(file, 'utf8')) as Report;
}

/** What is met while cases run again is not timed, so it leaves its files in `folder`. */
async function edgesOf({ blocks }: Bench, folder: string, work: (env: Record<string, string>) => Promise<unknown>) {
  const reached = await reachedBy(blocks, (env) => work({ ...env, FAULTS_MET: folder }));
  return coverageOf(blocks, reached).edges;
}
