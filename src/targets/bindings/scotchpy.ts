import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../support/package-root.ts';
import type { Launch, ObtainOptions } from '../common/supply.ts';
import { WHEELS } from '../common/wheels.ts';
import { compileFor } from '../prebuilt/compile.ts';
import { installedPackage } from '../python/environment.ts';
import { linkedInto, supplyPtScotch } from './parallel-supply.ts';
import { preparePython, pythonLaunch } from './python-launch.ts';

const SCOTCHPY = {
  name: 'scotchpy64',
  module: 'scotchpy',
  version: WHEELS.scotchpy64.version,
  needs: ['numpy', 'scipy', 'networkx', 'mpi4py'],
};
const ERRORS = /^scotchpy_err.*\.so$/;

/** ScotchPy looks for its libraries in its own folder, or in those that two variables name. */
export async function installScotchPy(wanted: string | undefined, options: ObtainOptions, parallel: boolean) {
  const python = await preparePython(SCOTCHPY, wanted, options);
  const launch = (env: Launch['env'], note?: string) => [{ ...pythonLaunch(python, 'scotchpy_adapter.py', env), note }];
  const folders = [python.copy ?? [], installedPackage(python.interpreter, 'scotchpy')].flat();
  const holding = (name: RegExp) =>
    folders.find((one) => readdirSync(one).some((file) => name.test(file))) ?? folders[0]!;
  const { SCOTCHPY_SCOTCH = holding(/^libscotch\.so$/), SCOTCHPY_ERR = holding(ERRORS) } = process.env;
  if (!parallel) return launch({ SCOTCHPY_SCOTCH, SCOTCHPY_ERR });
  const asRank = { SCOTCHPY_PARALLEL: '1' };
  if (existsSync(join(SCOTCHPY_SCOTCH, 'libptscotch.so'))) return launch({ ...asRank, SCOTCHPY_SCOTCH, SCOTCHPY_ERR });
  const { libraries, env, spec } = await supplyPtScotch(options);
  const errors = readdirSync(SCOTCHPY_ERR).find((file) => ERRORS.test(file))!;
  const source = packagePath('native', 'adapters', 'scotchpy-mpi.c');
  const helper = await compileFor('scotchpy', source, [libraries['libptscotch.so']!], options);
  const folder = await linkedInto(
    { ...libraries, [errors]: join(SCOTCHPY_ERR, errors), 'libptscotch_mpi4py.so': helper },
    options,
  );
  const note = `scotchpy has no PT-Scotch of its own here, so it gets that of ${spec}.`;
  return launch({ ...env, ...asRank, SCOTCHPY_SCOTCH: folder, SCOTCHPY_ERR: folder }, note);
}
