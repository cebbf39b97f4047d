import type { Finding } from '../model/finding.ts';
import type { Subject } from '../subjects/subject.ts';

const ELUSIVE = {
  blame: 'unknown',
  blameReason: 'the case does not fail alone, so a direct call proves nothing',
} as const;

/** Says of each finding on a binding whose fault it is. */
export async function attributed(
  findings: readonly Finding[],
  subjects: readonly Subject[],
  timeout: number,
): Promise<Finding[]> {
  const done: Finding[] = [];
  for (const finding of findings) {
    const subject = subjects.find(({ targets }) => targets.includes(finding.targets[0]!));
    const attribution = finding.attribution ?? (await subject?.attribute?.(finding.main, timeout));
    const isElusive = attribution?.blame === 'binding' && (finding.status === 'flaky' || finding.needsHistory);
    done.push(attribution ? { ...finding, attribution: { ...attribution, ...(isElusive && ELUSIVE) } } : finding);
  }
  return done;
}
