import { join } from 'node:path';
import { execa } from 'execa';
import { packagePath } from '../../src/support/package-root.ts';

export const WORKLOAD = packagePath('native', 'mutants');
/** Over 20 times what the longest job takes. */
const HANG_SECONDS = 3;

export type Failure = 'crash' | 'hang' | 'error' | 'invalid';

/** What one run of native/mutants/workload.c gave. A family is partition, mapping or ordering. */
export interface Round {
  readonly end: 'done' | Failure;
  /** That of the last job that began. */
  readonly family: string;
  readonly measures: readonly { readonly family: string; readonly name: string; readonly value: number }[];
}

/** The program takes its Scotch from `LD_LIBRARY_PATH`. */
export async function compileWorkload(root: string, program: string): Promise<void> {
  const libraries = ['-L', join(root, 'lib'), '-Wl,--no-as-needed', '-lscotch', '-lscotcherr', '-lm', '-pthread'];
  const flags = ['-O2', '-I', join(root, 'include')];
  await execa('gcc', [...flags, join(WORKLOAD, 'workload.c'), '-o', program, ...libraries]);
}

/** One thread, so that a round gives the same results every time. */
export async function runRound(program: string, build: string, round: number, env = {}, seconds = HANG_SECONDS) {
  const { stdout, signal, exitCode, shortMessage } = await execa(program, [`${round}`, `${seconds}`], {
    env: { LD_LIBRARY_PATH: join(build, 'lib'), SCOTCH_PTHREAD_NUMBER: '1', ...env },
    stderr: 'ignore',
    reject: false,
  });
  // It did not start, or was ended from outside. Neither is the mutant's doing.
  if (!stdout || ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGKILL'].includes(signal ?? '') || exitCode === 127)
    throw new Error(shortMessage);
  return readRound(stdout);
}

export function readRound(output: string): Round {
  const measures: Round['measures'][number][] = [];
  let family = '';
  let end: Round['end'] = 'crash';
  for (const [word, name = '', value] of output.split('\n').map((line) => line.split(' '))) {
    if (word === 'job') family = name;
    if (word === 'measure') measures.push({ family, name, value: Number(value) });
    if (word === 'end') end = name as Round['end'];
  }
  return { end, family, measures };
}
