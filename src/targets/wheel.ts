import { existsSync } from 'node:fs';
import { UserError } from '../support/user-error.ts';
import type { LibraryFiles, ObtainOptions } from './common/supply.ts';
import { WHEELS, type Wheel } from './common/wheels.ts';
import { describeLibraries } from './prebuilt/describe.ts';
import { discover } from './prebuilt/discover.ts';
import { installedPackage, installPython } from './python/environment.ts';

/** The Scotch libraries that a wheel from PyPI bundles. No Python runs once it is installed. */
export async function obtainWheel(
  name: Wheel,
  wanted: string | undefined,
  options: ObtainOptions,
): Promise<LibraryFiles[]> {
  const { version, folder } = WHEELS[name];
  const bundled = installedPackage(await installPython({ name, version }, wanted, options), folder);
  if (!existsSync(bundled))
    throw new UserError(
      `${name} ${wanted ?? version} bundles no Scotch in ${folder}/.`,
      `Try pypi:${name}@${version}.`,
    );
  return describeLibraries(discover(bundled).libraries, options);
}
