import { packagePath } from '../../support/package-root.ts';
import { SANITIZER_ENVIRONMENT, SCOTCH_ENVIRONMENT } from '../common/environment.ts';
import type { RankConfig } from './protocol.ts';

/** MPI libraries rewrite the C library's memory calls to watch them. Node's other threads may be inside those calls. */
const NO_MEMORY_HOOKS = {
  OMPI_MCA_memory: '^patcher',
  UCX_MEM_EVENTS: 'no',
  UCX_MEM_MMAP_HOOK_MODE: 'none',
  UCX_MEM_MALLOC_HOOKS: 'no',
  FI_MR_CACHE_MONITOR: 'disabled',
};

/** The command that a launcher runs for each rank. A sanitizer's runtime thus stays out of the launcher. */
export function rankCommand(config: RankConfig): string[] {
  const { sanitizer } = config.library;
  return withVariables(sanitizer ? { ...SANITIZER_ENVIRONMENT, LD_PRELOAD: sanitizer } : {}, [
    process.execPath,
    '--single-threaded',
    packagePath('dist', 'worker', 'rank.js'),
    Buffer.from(JSON.stringify(config)).toString('base64url'),
  ]);
}

/** The command with all that a rank needs, since a launcher need not pass variables to another node. */
export function withVariables(
  own: Readonly<Record<string, string | undefined>> | undefined,
  command: readonly string[],
): string[] {
  const { LD_LIBRARY_PATH } = process.env;
  const variables = Object.entries({
    ...SCOTCH_ENVIRONMENT,
    ...NO_MEMORY_HOOKS,
    ...(LD_LIBRARY_PATH && { LD_LIBRARY_PATH }),
    ...own,
  });
  return [
    'env',
    ...variables.flatMap(([name, value]) => (value === undefined ? ['-u', name] : [])),
    ...variables.flatMap(([name, value]) => (value === undefined ? [] : [`${name}=${value}`])),
    ...command,
  ];
}
