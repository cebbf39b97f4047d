import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Check } from '../../model/diagnosis.ts';
import { UserError } from '../../support/user-error.ts';
import { CHOOSE_ANOTHER_CACHE, cacheFolder } from '../../targets/cache/location.ts';
import {
  aptInstallCommand,
  findApt,
  findCompiler,
  findCondaClient,
  findProgram,
  INSTALL_CONDA_CLIENT,
  PARSER_TOOLS,
} from '../../targets/common/programs.ts';
import { NEEDS_LINUX, obtain } from '../../targets/obtain.ts';
import { defaultRoute } from '../../targets/source/default-pair.ts';
import { parseSpec } from '../../targets/spec.ts';

/** What this machine offers for obtaining targets. It is only a `problem` if the default target cannot be had. */
export async function diagnose(): Promise<Check[]> {
  const apt = findApt();
  const lack = defaultRoute().kind === 'none' ? 'problem' : 'warning';
  // Without apt a compiler would not help, and with it a conda client is not needed.
  const buildTool = (name: string, path: string | undefined, packageName: string): Check =>
    program(name, path, {
      status: apt ? lack : 'warning',
      detail: 'not found; the suffixed pair is built with it',
      fix: apt ? aptInstallCommand([packageName]) : `Install ${packageName} with this system's package manager.`,
    });
  return [
    checkPlatform(),
    await checkCache(),
    program('apt', apt, {
      status: 'warning',
      detail: "not found; the default target is conda-forge's unsuffixed pair",
      fix: 'For the suffixed pair, run on Debian or Ubuntu.',
    }),
    buildTool('compiler', findCompiler(), 'gcc'),
    buildTool('make', findProgram('make'), 'make'),
    buildTool('tar', findProgram('tar'), 'tar'),
    buildTool('xz', findProgram('xz'), 'xz-utils'),
    ...PARSER_TOOLS.map((tool) =>
      buildTool(tool, findProgram(tool) ?? (apt && 'not installed; fetched without root when needed'), tool),
    ),
    program('conda client', findCondaClient(), {
      status: apt ? 'warning' : lack,
      detail: 'not found; conda: targets need one',
      fix: INSTALL_CONDA_CLIENT,
    }),
    program('mpirun', findProgram('mpirun', 'mpiexec'), {
      status: 'warning',
      detail: "not found; mpi: targets then take conda-forge's, and no other target needs one",
      fix: apt ? aptInstallCommand(['openmpi-bin']) : 'Install Open MPI or MPICH, or load its module.',
    }),
  ];
}

/** True when `obtain` would download and build nothing. That includes a spec that it refuses at once. */
export async function isObtained(spec: string): Promise<boolean> {
  // The cache consults the signal only on a miss, and before it does any work.
  const signal = AbortSignal.abort();
  try {
    const parsed = parseSpec(spec);
    if (/^(mpi:)?binding:/.test(spec))
      await (await import('../../targets/bindings/launches.ts')).launchesOf(spec, { signal });
    else if (parsed.kind === 'mpi')
      await (await import('../../targets/mpi/obtain.ts')).obtainParallel(parsed.spec, { signal });
    else await obtain(spec, { signal });
    return true;
  } catch (error) {
    if (error === signal.reason) return false;
    if (error instanceof UserError) return true;
    throw error;
  }
}

function program(name: string, path: string | undefined, absent: Omit<Check, 'name'>): Check {
  return path ? { name, status: 'ok', detail: path } : { name, ...absent };
}

function checkPlatform(): Check {
  const detail = `${process.platform} ${process.arch}, Node ${process.versions.node}`;
  if (process.platform === 'linux') return { name: 'platform', status: 'ok', detail };
  return { name: 'platform', status: 'problem', detail, fix: NEEDS_LINUX };
}

async function checkCache(): Promise<Check> {
  const folder = cacheFolder();
  if (canCreateFilesIn(folder)) return { name: 'cache folder', status: 'ok', detail: folder };
  const status = (await isObtained('default')) ? 'warning' : 'problem';
  return { name: 'cache folder', status, detail: `${folder} is not writable`, fix: CHOOSE_ANOTHER_CACHE };
}

function canCreateFilesIn(folder: string): boolean {
  if (!existsSync(folder)) return canCreateFilesIn(dirname(folder));
  try {
    accessSync(folder, constants.W_OK | constants.X_OK);
    return statSync(folder).isDirectory();
  } catch {
    return false;
  }
}
