import { UserError } from '../../support/user-error.ts';
import type { Rejection } from './inspect.ts';

type Reason = Rejection | 'accessory' | 'unrelated';

/** Why a file cannot be a target, and what to do about it. */
export function rejectionError(path: string, reason: Reason): UserError {
  const [problem, fix] = EXPLANATIONS[reason];
  return new UserError(`${path} ${problem}.`, fix);
}

const GIVE_LIBSCOTCH = 'Give the path of libscotch.so, or of a folder that holds it.';

const EXPLANATIONS: Record<Reason, readonly [problem: string, fix: string]> = {
  archive: ['is a static library, where a shared one is needed', 'Give it as a --target of its own.'],
  'not-elf': ['is not an ELF shared library', GIVE_LIBSCOTCH],
  'not-shared': ['is a program or an object file, not a shared library', GIVE_LIBSCOTCH],
  foreign: [`was built for another architecture than ${process.arch}`, 'Use a library built for this machine.'],
  damaged: ['is truncated or damaged, or has no section headers', 'Copy or build it again.'],
  unreadable: ['cannot be read', 'Check its permissions and, if it is a link, where it leads.'],
  accessory: ['is a PT-Scotch, METIS, esmumps or error library, not libscotch itself', GIVE_LIBSCOTCH],
  unrelated: ['is not Scotch: it exports no SCOTCH_ routine', GIVE_LIBSCOTCH],
};
