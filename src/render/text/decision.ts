import type { Decision } from '../../model/decision.ts';
import { inertLine } from '../style.ts';

export interface DecisionTaken {
  /** A seed, or the name of a known defect. */
  readonly name: string;
  /** What fails, in a few words. */
  readonly failure: string;
  readonly decision: Decision;
  readonly replaced: Decision | undefined;
  /** That of the decision, and then the replay's, unless the package has it. */
  readonly files: readonly [string, ...string[]];
}

/** What `accept` and `pin` print. */
export function decisionText({ name, failure, decision, replaced, files }: DecisionTaken): string {
  const lines = [
    `${decision.accepted ? 'Accepted' : 'Pinned'} ${name}: ${failure}`,
    decision.accepted
      ? 'Its cause is known wherever its replay fails. Any other failure is still new.'
      : 'If its replay fails, so does the run, on any release.',
    ...(replaced
      ? [`This replaces ${replaced.accepted ? `the acceptance "${replaced.accepted.reason}"` : 'its pin'}.`]
      : []),
    `Commit ${files.join(' and ')}.`,
    `To take it back, delete ${files[0]}.`,
  ];
  return `${lines.map(inertLine).join('\n')}\n`;
}
