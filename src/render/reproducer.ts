import { cProgramOf } from '../commands/emit.ts';
import type { ReportFinding } from '../model/report.ts';
import { messageOf } from '../support/user-error.ts';

export type Reproducer =
  | { readonly kind: 'program'; readonly language: string; readonly source: string }
  | { readonly kind: 'none'; readonly reason: string };

/** A standalone program for the finding. One that cannot be written must not cost the reader the finding. */
export function reproducerOf(finding: ReportFinding): Reproducer {
  if (finding.intermittent?.tries)
    return { kind: 'none', reason: 'It shows too seldom for that. Its replay repeats the case.' };
  if (finding.needsHistory) return { kind: 'none', reason: 'It depends on earlier calls, which were not kept.' };
  if (finding.reproducer && finding.blame !== 'library') return { kind: 'program', ...finding.reproducer };
  try {
    return { kind: 'program', language: 'C', source: cProgramOf(finding) };
  } catch (error) {
    return { kind: 'none', reason: messageOf(error) };
  }
}
