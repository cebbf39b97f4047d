import { withoutTwins } from '../model/defect.ts';
import type { Finding } from '../model/finding.ts';

/** The findings by how a report counts them. A twin is left out where its other half is there. */
export function findingsByKind<One extends Finding>(findings: readonly One[]) {
  const having = (status: Finding['status']) => findings.filter((finding) => finding.status === status);
  const recorded = withoutTwins(
    having('known').filter(({ accepted }) => !accepted),
    ({ defect }) => defect,
  );
  return {
    fresh: having('new'),
    flaky: having('flaky'),
    accepted: having('known').filter(({ accepted }) => accepted),
    defects: recorded.filter(({ exposure }) => exposure !== 'manual'),
    errata: recorded.filter(({ exposure }) => exposure === 'manual'),
  };
}
