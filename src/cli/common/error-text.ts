import { shortageIn } from '../../support/machine-error.ts';
import { UserError } from '../../support/user-error.ts';

/** The cause and the fix, where those are foreseen. Only a fault of our own comes with its stack. */
export function errorText(error: unknown): string {
  const foreseen = error instanceof UserError ? error : shortageIn(error);
  return foreseen?.message ?? `scotch-check itself failed; please report this.\n${(error as Error).stack}`;
}
