import { UserError } from '../../support/user-error.ts';
import type { Launch, ObtainOptions } from '../common/supply.ts';
import { installPyscotch } from './pyscotch.ts';
import { preparePython, pythonLaunch } from './python-launch.ts';
import { installScotchRs } from './scotch-rs.ts';
import { installScotchPy } from './scotchpy.ts';

/** Installs a binding, or finds it in the cache. `wanted` is a version, or the folder of a working copy. */
type Installer = (wanted: string | undefined, options: ObtainOptions, parallel: boolean) => Promise<Launch[]>;

const PYMETIS = { name: 'pymetis', version: '2025.2.2', needs: ['numpy'] };

export const INSTALLERS = new Map<string, Installer>([
  ['pyscotch', installPyscotch],
  ['scotchpy', installScotchPy],
  ['scotch-rs', sequential(installScotchRs)],
  [
    'pymetis',
    sequential(async (wanted, options) => [
      pythonLaunch(await preparePython(PYMETIS, wanted, options), 'pymetis_adapter.py'),
    ]),
  ],
]);

function sequential(install: Installer): Installer {
  return (wanted, options, parallel) => {
    if (!parallel) return install(wanted, options, parallel);
    throw new UserError('That binding has no classes for PT-Scotch.', 'Leave mpi: out, or take pyscotch or scotchpy.');
  };
}
