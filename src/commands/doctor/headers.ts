import { DEFAULT_TIMEOUT_SECONDS } from '../../engine/trial.ts';
import { judge } from '../../property/judge.ts';
import { findProperty, type Suite } from '../../property/suite.ts';
import type { Subject } from '../../subjects/common/subject.ts';

const AUDITS = { 'abi/header': 'scotch.h', 'fortran/header': 'scotchf.h' };

/** The first way in which a header beside the library is of another width or release, so that no program could work. */
export async function headerTrouble(subject: Subject, target: number, suite: Suite): Promise<string | undefined> {
  const session = subject.open();
  try {
    for (const [id, header] of Object.entries(AUDITS)) {
      const property = findProperty(suite, id)!;
      const seen = await session.execute(property.program({ seed: 0 }), target, DEFAULT_TIMEOUT_SECONDS);
      const failure = judge(property, { seed: 0 }, seen).find(({ clause }) =>
        /^same-(width|version|sizes)$/.test(clause),
      );
      if (failure) return `${header} belongs to another build: expected ${failure.expected}, but ${failure.observed}`;
    }
    return undefined;
  } finally {
    session.close();
  }
}
