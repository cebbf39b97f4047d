import { limitsInForce } from '../../support/limits.ts';
import { type MachineError, ranOutOf } from '../../support/machine-error.ts';

/** Scotch says so when the system refuses it a thread, and then fails or deadlocks. */
export function threadRefusedIn(printed: readonly string[]): MachineError | undefined {
  if (!printed.some((line) => /cannot (launch|create) thread/.test(line))) return undefined;
  return ranOutOf('EAGAIN', `the system refused Scotch a thread (${limitsInForce()}).`);
}
