/** Bad usage or set-up. The command prints the cause and the fix, with no stack trace, and exits 2. */
export class UserError extends Error {
  override readonly name = 'UserError';
  readonly problem: string;
  readonly fix: string;

  constructor(problem: string, fix: string) {
    super(`${problem}\n${fix}`);
    this.problem = problem;
    this.fix = fix;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
