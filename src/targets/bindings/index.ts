import type { Launch, ObtainOptions } from '../common/supply.ts';
import { WHEELS } from '../common/wheels.ts';
import { installPython, type PythonPackage, pythonLaunch } from './python.ts';
import { installScotchRs } from './scotch-rs.ts';

/** Installs a binding, or finds it in the cache. `wanted` is a version, or the folder of a working copy. */
type Installer = (wanted: string | undefined, options: ObtainOptions) => Promise<Launch[]>;

/** pyscotch loads one width for the life of a process. */
const PYSCOTCH_WIDTHS = ['32', '64'].map((width) => ({ PYSCOTCH_INT_SIZE: width, PYSCOTCH_PARALLEL: '0' }));

export const INSTALLERS = new Map<string, Installer>([
  ['pyscotch', python({ name: 'pyscotch', version: WHEELS.pyscotch.version }, 'pyscotch_adapter.py', PYSCOTCH_WIDTHS)],
  ['scotchpy', python({ name: 'scotchpy64', version: '1.0.2', needs: ['numpy'] }, 'scotchpy_adapter.py')],
  ['scotch-rs', installScotchRs],
  ['pymetis', python({ name: 'pymetis', version: '2025.2.2', needs: ['numpy'] }, 'pymetis_adapter.py')],
]);

/** A binding from PyPI, whose adapter is started once in each of `environments`. */
function python(binding: PythonPackage, adapter: string, environments: Launch['env'][] = [{}]): Installer {
  return async (wanted, options) => {
    const interpreter = await installPython(binding, wanted, options);
    return environments.map((env) => pythonLaunch(interpreter, adapter, env));
  };
}
