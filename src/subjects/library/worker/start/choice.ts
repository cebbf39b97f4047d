import { UserError } from '../../../../support/user-error.ts';

/** How workers start in this process, and why. */
export interface StartChoice {
  readonly way: 'fork' | 'spawn';
  readonly reason: string;
}

/**
 * V8 does not support a fork, so a version of Node is listed only once start.test.ts has passed on it.
 * Node 26 fails that test: its garbage collections hand work to threads that a copy does not have, and can deadlock.
 */
const FORK_IS_SOUND = { majors: [20, 22, 24], arch: 'x64' };

export const START_VARIABLE = 'SCOTCH_CHECK_WORKERS';

export function chooseStart(
  node = process.versions.node,
  arch: string = process.arch,
  wanted = process.env[START_VARIABLE],
): StartChoice {
  if (wanted === 'spawn') return { way: 'spawn', reason: `${START_VARIABLE} says so` };
  if (wanted && wanted !== 'fork')
    throw new UserError(`${START_VARIABLE} is ${JSON.stringify(wanted)}.`, 'Set it to spawn or fork, or unset it.');
  const major = Number.parseInt(node, 10);
  if (FORK_IS_SOUND.majors.includes(major) && arch === FORK_IS_SOUND.arch)
    return { way: 'fork', reason: `a fork is tested to be sound on Node ${major}` };
  return { way: 'spawn', reason: `a fork is not known to be sound on Node ${major} for ${arch}` };
}
