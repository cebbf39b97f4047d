import { execa } from 'execa';
import tmp from 'tmp';
import { packagePath } from '../../src/support/package-root.ts';
import { WHEELS } from '../../src/targets/common/wheels.ts';
import { installPython } from '../../src/targets/python/environment.ts';

const HYPOTHESIS = { name: 'hypothesis', version: '6.177.3', needs: [`pyscotch==${WHEELS.pyscotch.version}`] };

/** The usual one draws edge by edge. The lean one is the fastest that we could write. Neither draws loads. */
export const GENERATORS = ['usual', 'lean'] as const;

type Generator = (typeof GENERATORS)[number];

/** Colorings checked in a second, and the mean size of their graphs. */
export interface Pace {
  readonly rate: number;
  readonly vertices: number;
  readonly edges: number;
}

/** How fast Hypothesis checks colorings through pyscotch, on one thread. Starting Python is not timed. */
export async function hypothesisPace(
  cases: number,
  maxVertices: number,
  seed: number,
  generator: Generator,
): Promise<Pace> {
  const python = await installPython(HYPOTHESIS, undefined, {});
  const script = packagePath('scripts', 'speed', 'hypothesis_colorings.py');
  const folder = tmp.dirSync({ prefix: 'scotch-check-hypothesis', unsafeCleanup: true });
  const env = {
    PYSCOTCH_INT_SIZE: '64',
    PYSCOTCH_PARALLEL: '0',
    SCOTCH_PTHREAD_NUMBER: '1',
    OPENBLAS_NUM_THREADS: '1',
  };
  try {
    const { stdout } = await execa(python, ['-E', '-B', script, ...[cases, maxVertices, seed, generator].map(String)], {
      cwd: folder.name,
      env,
    });
    return JSON.parse(stdout);
  } finally {
    folder.removeCallback();
  }
}
