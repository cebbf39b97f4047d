import type { Death } from '../../model/death.ts';
import { errorIn } from '../../model/observation.ts';

/** A worker prints this before each case with a failing allocation, since nearly all of them print errors. */
export const CASE_MARK = '-- an allocation of the next case will fail';

/** The first error of the case that a process died in, if that case was marked. */
export function firstErrorOfCase(printed: readonly string[]): Pick<Death, 'firstError'> {
  const start = printed.lastIndexOf(CASE_MARK);
  if (start < 0) return {};
  // A sanitizer's report has that word too.
  const firstError = printed
    .slice(start)
    .map(errorIn)
    .find((error) => error !== undefined && !error.startsWith('AddressSanitizer'));
  return firstError === undefined ? {} : { firstError };
}
