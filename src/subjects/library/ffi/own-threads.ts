import type { CallOptions } from '../../../model/program.ts';
import { SCOTCH_ENVIRONMENT } from '../../common/environment.ts';
import { libc } from './libc.ts';

const setenv = libc.func('int setenv(const char *, const char *, int)');
const unsetenv = libc.func('int unsetenv(const char *)');

/** Scotch reads these variables at each call that has no context, so one worker can run cases of any thread count. */
export function withOwnThreads<Result>({ threads, deterministic }: CallOptions, work: () => Result): Result {
  setenv('SCOTCH_PTHREAD_NUMBER', String(threads), 1);
  if (deterministic) setenv('SCOTCH_DETERMINISTIC', '1', 1);
  try {
    return work();
  } finally {
    setenv('SCOTCH_PTHREAD_NUMBER', SCOTCH_ENVIRONMENT.SCOTCH_PTHREAD_NUMBER, 1);
    unsetenv('SCOTCH_DETERMINISTIC');
  }
}
