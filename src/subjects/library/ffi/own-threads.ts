import { SCOTCH_ENVIRONMENT } from '../../common/environment.ts';
import { libc } from './libc.ts';

const setenv = libc.func('int setenv(const char *, const char *, int)');

/** Scotch reads this variable at each call that has no context, so one worker can run cases of any thread count. */
export function withOwnThreads<Result>(threads: number, work: () => Result): Result {
  setenv('SCOTCH_PTHREAD_NUMBER', String(threads), 1);
  try {
    return work();
  } finally {
    setenv('SCOTCH_PTHREAD_NUMBER', SCOTCH_ENVIRONMENT.SCOTCH_PTHREAD_NUMBER, 1);
  }
}
