import { existsSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import { packagePath } from '../../support/package-root.ts';
import { UserError } from '../../support/user-error.ts';
import { findProgram } from '../common/programs.ts';
import type { Launch, ObtainOptions } from '../common/supply.ts';
import { expandPath } from '../source/origin.ts';
import { INSTALLERS } from './index.ts';

/**
 * How to start each width of `NAME`, `NAME@VERSION`, `NAME@FOLDER` or an adapter's path, which may follow `binding:` or
 * `mpi:binding:`. It installs what is missing.
 */
export async function launchesOf(spec: string, options: ObtainOptions): Promise<Launch[]> {
  const binding = spec.replace(/^(mpi:)?binding:/, '');
  const [, name = '', wanted] = /^([\w-]+)(?:@(.*))?$/s.exec(binding) ?? [];
  const install = INSTALLERS.get(name);
  if (install) return install(wanted, options, spec.startsWith('mpi:binding:'));
  const path = expandPath(binding);
  if (binding !== '' && existsSync(path) && statSync(path).isFile()) return [{ command: commandFor(path) }];
  throw new UserError(
    `Unknown binding "${binding}": there is no such file.`,
    `Write binding:PATH for your own adapter, or binding:NAME with one of ${[...INSTALLERS.keys()].join(', ')}.`,
  );
}

function commandFor(path: string): Launch['command'] {
  if (/^\.[cm]?[jt]s$/.test(extname(path)))
    return [process.execPath, packagePath('dist', 'src', 'subjects', 'binding', 'module-host.js'), path];
  if (findProgram(path)) return [path];
  if (extname(path) === '.py') return ['python3', path];
  throw new UserError(`The adapter ${path} is not executable.`, 'Run chmod +x on it, or name it *.py, *.js or *.ts.');
}
