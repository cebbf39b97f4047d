import { appendFileSync, copyFileSync, cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { packagePath } from '../../src/support/package-root.ts';
import { launchesOf } from '../../src/targets/bindings/launches.ts';
import { installedPackage } from '../../src/targets/python/environment.ts';

const FAULTS = packagePath('scripts', 'binding-faults');

export const BINDING_FAULTS = readdirSync(FAULTS).map((file) => basename(file, '.py'));

/** Lays the released pyscotch out as its author's working copy is, with libraries of these widths beside the package. */
export async function copyPyscotch(folder: string, widths: readonly (32 | 64)[]): Promise<void> {
  const installed = installedPackage((await launchesOf('pyscotch', {}))[0]!.command[0], 'pyscotch');
  cpSync(installed, join(folder, 'pyscotch'), {
    recursive: true,
    filter: (path) => !/\/(_libs|__pycache__)$/.test(path),
  });
  writeFileSync(join(folder, 'pyproject.toml'), '[project]\nname = "pyscotch"\ndependencies = ["numpy>=1.19"]\n');
  writeFileSync(join(folder, 'pyscotch', 'planted.py'), '');
  appendFileSync(join(folder, 'pyscotch', 'graph.py'), '\nfrom . import planted\n');
  mkdirSync(join(folder, 'scotch-builds'));
  for (const width of widths)
    symlinkSync(join(installed, '_libs', `lib${width}`), join(folder, 'scotch-builds', `lib${width}`));
}

/** It replaces the fault that was planted before. */
export function plantInCopy(folder: string, fault: string): void {
  copyFileSync(join(FAULTS, `${fault}.py`), join(folder, 'pyscotch', 'planted.py'));
}
