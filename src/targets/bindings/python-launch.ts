import { packagePath } from '../../support/package-root.ts';
import type { Launch, ObtainOptions } from '../common/supply.ts';
import { installPython, isVersion, type Python, type PythonPackage } from '../python/environment.ts';
import { prepareWorkingCopy } from './working-copy.ts';

/** `wanted` is a version, or the folder of a working copy. */
export async function preparePython(
  binding: PythonPackage,
  wanted: string | undefined,
  options: ObtainOptions,
): Promise<Python> {
  if (wanted === undefined || isVersion(wanted)) return { interpreter: await installPython(binding, wanted, options) };
  return prepareWorkingCopy(binding, wanted, options);
}

/** Starts a script of native/adapters/python/, so that it ignores the user's PYTHONPATH and writes no bytecode. */
export function pythonLaunch({ interpreter, copy }: Python, script: string, env: Launch['env'] = {}): Launch {
  const pathOf = (file: string) => packagePath('native', 'adapters', 'python', file);
  return {
    command: [interpreter, '-E', '-B', ...(copy ? [pathOf('working_copy.py'), copy] : []), pathOf(script)],
    // Otherwise importing NumPy starts a thread for each core.
    env: { OPENBLAS_NUM_THREADS: '1', ...env },
  };
}
