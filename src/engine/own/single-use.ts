import type { Subject } from '../../subjects/common/subject.ts';

/**
 * The subject, with a new worker for each batch. A case that a known defect touches may corrupt memory
 * without failing, and that must not be blamed on the next routine. MPI jobs and adapters take too long to start.
 */
export function withSingleUseWorkers(subject: Subject): Subject {
  if (subject.binding) return subject;
  return {
    targets: subject.targets,
    open: () => subject.open(),
    close: () => subject.close(),
    refusal: (property) => subject.refusal?.(property),
    sibling: async (kind, target) => subject.sibling?.(kind, target),
    changes: async () => (await subject.changes?.()) ?? [],
    ...(subject.instrumented && {
      async instrumented() {
        const build = await subject.instrumented!();
        return typeof build === 'string' ? build : { ...build, subject: withSingleUseWorkers(build.subject) };
      },
      changedLines: (baseline) => subject.changedLines!(baseline),
    }),
    borrow(alone) {
      const session = subject.borrow(alone);
      if (!session.runTask) return session;
      return { ...session, giveBack: (state) => session.giveBack(state === 'clean' ? 'tainted' : state) };
    },
  };
}
