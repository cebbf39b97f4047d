/** The command prints its cause and its fix, with no stack trace, and exits 2. */
export abstract class FixableError extends Error {
  readonly problem: string;
  readonly fix: string;

  constructor(problem: string, fix: string) {
    super(`${problem}\n${fix}`);
    this.problem = problem;
    this.fix = fix;
  }
}
