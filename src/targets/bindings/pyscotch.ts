import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { tryTool } from '../common/run-tool.ts';
import type { Launch, ObtainOptions } from '../common/supply.ts';
import { WHEELS } from '../common/wheels.ts';
import { compileFor } from '../prebuilt/compile.ts';
import { installedPackage, type Python } from '../python/environment.ts';
import { linkedInto, type Supplied, supplyPtScotch } from './parallel-supply.ts';
import { preparePython, pythonLaunch } from './python-launch.ts';

const PYSCOTCH = { name: 'pyscotch', version: WHEELS.pyscotch.version, needs: ['scipy', 'networkx', 'mpi4py'] };
const WIDTHS = ['32', '64'];

type Env = NonNullable<Launch['env']>;

/** pyscotch loads one width for the life of a process. */
export async function installPyscotch(wanted: string | undefined, options: ObtainOptions, parallel: boolean) {
  const python = await preparePython(PYSCOTCH, wanted, options);
  const launch = (env: Env, note?: string): Launch => ({ ...pythonLaunch(python, 'pyscotch_adapter.py', env), note });
  const widths = WIDTHS.map((width) => ({ PYSCOTCH_INT_SIZE: width, PYSCOTCH_PARALLEL: parallel ? '1' : '0' }));
  const found = python.copy ? await loading(python, widths, options) : parallel ? [] : widths;
  if (found.length > 0) return found.map((env) => launch(env));
  const released = installedPackage(python.interpreter, 'pyscotch');
  if (parallel) {
    const supplied = await supplyPtScotch(options);
    const folder = await withCompat(supplied, python.copy ?? released, options);
    const env = { ...supplied.env, ...widths[0], PYSCOTCH_LIB_DIR: folder };
    return [launch(env, `pyscotch has no PT-Scotch of its own here, so it gets that of ${supplied.spec}.`)];
  }
  const note = `The working copy finds no Scotch, so it gets the libraries of pyscotch ${PYSCOTCH.version}.`;
  return widths.map((env) =>
    launch({ ...env, PYSCOTCH_LIB_DIR: join(released, '_libs', `lib${env.PYSCOTCH_INT_SIZE}`) }, note),
  );
}

/** Those of the environments in which the copy finds a library by itself. */
async function loading<One extends Env>(
  python: Python,
  all: readonly One[],
  { signal }: ObtainOptions,
): Promise<One[]> {
  const context = { scratch: tmpdir(), signal: signal ?? new AbortController().signal };
  const outcomes = await Promise.all(
    all.map((one) => {
      const { command, env } = pythonLaunch(python, 'pyscotch_probe.py', one);
      return tryTool(context, command, { env, cwd: process.cwd() });
    }),
  );
  return all.filter((_, at) => outcomes[at]!.kind === 'succeeded');
}

/** pyscotch opens files and gathers Scotch's messages through a small library, whose source is in its package. */
async function withCompat(supplied: Supplied, pyscotch: string, options: ObtainOptions): Promise<string> {
  const source = join(pyscotch, 'native', 'file_compat.c');
  const compat = existsSync(source)
    ? { 'libpyscotch_compat.so': await compileFor('pyscotch', source, [], options) }
    : undefined;
  return linkedInto({ ...supplied.libraries, ...compat }, options);
}
