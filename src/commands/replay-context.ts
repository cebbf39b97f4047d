import { realpathSync } from 'node:fs';
import { delimiter, join, relative } from 'node:path';
import type { ReplayContext } from '../render/replay-command.ts';
import { packagePath } from '../support/package-root.ts';

const NAME = 'scotch-check';
const BIN = packagePath('dist', 'src', 'cli', 'main.js');

/** What a printed replay command needs to know of this process and its options. */
export function replayContext({
  store,
  timeout,
  properties,
}: Pick<ReplayContext, 'store' | 'timeout' | 'properties'>): ReplayContext {
  return {
    store,
    timeout,
    properties,
    launcher: launcher(),
    overridesDefault: Boolean(process.env.SCOTCH_CHECK_TARGET),
  };
}

/** The shortest way to start this very copy. npx is only offered where it has nothing to download. */
function launcher(): string[] {
  const { npm_package_name: name, npm_command: command, PATH = '' } = process.env;
  if (name === NAME && command !== undefined && command !== 'exec' && process.cwd() === packagePath())
    return ['npm', 'run'];
  // npm adds node_modules folders to the PATH of its scripts. The user's shell does not have them.
  const shellPath = PATH.split(delimiter).filter((folder) => command === undefined || !folder.includes('node_modules'));
  if (shellPath.some((folder) => isThisCopy(join(folder, NAME)))) return [NAME];
  if (isThisCopy(join('node_modules', '.bin', NAME))) return ['npx', NAME];
  const nearby = relative('.', BIN);
  return ['node', nearby.startsWith('..') ? BIN : nearby];
}

function isThisCopy(file: string): boolean {
  try {
    return realpathSync(file) === realpathSync(BIN);
  } catch {
    return false;
  }
}
