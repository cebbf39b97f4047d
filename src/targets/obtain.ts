import { UserError } from '../support/user-error.ts';
import type { Obtained, ObtainOptions } from './common/supply.ts';
import { obtainConda } from './packages/conda.ts';
import { obtainDebian } from './packages/debian.ts';
import { obtainSystem } from './packages/system.ts';
import { describePath } from './prebuilt/describe.ts';
import { installWithCmake } from './source/cmake.ts';
import { obtainDefault } from './source/default-pair.ts';
import { obtainSource } from './source/obtain-source.ts';
import { parseSpec } from './spec.ts';
import { obtainWheel } from './wheel.ts';

export const NEEDS_LINUX = 'Run scotch-check on Linux, in a container or under WSL.';

/** The libraries that a target spec stands for, fetched or built first if the cache lacks them. */
export async function obtain(spec: string, options: ObtainOptions = {}): Promise<Obtained> {
  const parsed = parseSpec(spec);
  if (process.platform !== 'linux') throw new UserError(`${process.platform} is not supported.`, NEEDS_LINUX);
  switch (parsed.kind) {
    case 'default':
      // Only the plain default falls back on a prebuilt pair, which has neither sanitizers nor mends.
      return parsed.sanitize || parsed.mended ? obtainSource(parsed, options) : obtainDefault(options);
    case 'source':
      return obtainSource(parsed, options);
    case 'debian':
      return { libraries: await obtainDebian(options), notes: [] };
    case 'system':
      return { libraries: await obtainSystem(options), notes: [] };
    case 'conda':
      return { libraries: await obtainConda(parsed.version, options), notes: [] };
    case 'pypi':
      return { libraries: await obtainWheel(parsed.wheel, parsed.version, options), notes: [] };
    case 'binding':
    case 'mpi':
      throw new UserError(`${spec} is no plain library, and one is needed here.`, 'Give another target.');
    case 'cmake':
      return describePath(await installWithCmake(parsed, options), options);
    case 'path':
      return describePath(parsed.path, options);
  }
}

/** The spec to use when the user names none. */
export function defaultSpec(): string {
  return process.env.SCOTCH_CHECK_TARGET || 'default';
}
