import { FixableError } from './fixable-error.ts';

/** Bad usage or set-up. */
export class UserError extends FixableError {
  override readonly name = 'UserError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
