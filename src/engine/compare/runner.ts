import { CORRUPT_MEMORY } from '../../model/failure.ts';
import type { BorrowedSession, Session } from '../../subjects/common/subject.ts';
import type { Evidence } from '../trial.ts';
import type { Side } from './sides.ts';

/** Runs case after case on one build, in a process that is replaced once a case may have corrupted it. */
export class Runner {
  readonly #side: Side;
  #session: BorrowedSession;

  constructor(side: Side) {
    this.#side = side;
    this.#session = side.rechecker.bed.subject.borrow();
  }

  async run<Result extends { readonly evidence: readonly Evidence[] }>(
    attempt: (session: Session, where: { target: number; hangSeconds: number }) => Promise<Result>,
    timeoutShare = 1,
  ): Promise<Result> {
    const { rechecker, at: target } = this.#side;
    const session = { execute: this.#session.execute, close: () => undefined };
    const result = await attempt(session, { target, hangSeconds: rechecker.bed.timeout * timeoutShare });
    if (result.evidence.some(({ failure }) => CORRUPT_MEMORY.includes(failure.symptom))) {
      this.#session.giveBack('failed');
      this.#session = rechecker.bed.subject.borrow();
    }
    return result;
  }

  close(): void {
    this.#session.giveBack('clean');
  }
}
