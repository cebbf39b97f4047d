import type { Finding } from '../../model/finding.ts';
import type { StoredReplay } from '../../store/read.ts';
import { groupFindings } from '../cause/group.ts';
import { refusalOf } from '../refusal.ts';
import { findingsOf, type Recheck } from './recheck.ts';
import type { Rechecker } from './rechecker.ts';

/** The accepted replays that a run has not `checked`, and that fail. Their causes may show in what it does search. */
export async function acceptedElsewhere(
  rechecker: Rechecker,
  replays: readonly StoredReplay[],
  checked: readonly Recheck[],
): Promise<Finding[]> {
  const others = replays.filter(
    (replay) =>
      replay.decision?.accepted &&
      !checked.some((check) => check.replay === replay) &&
      !refusalOf(rechecker.bed.subject, replay.cases[0].property),
  );
  return groupFindings(findingsOf((await Promise.all(others.map((replay) => rechecker.check(replay)))).flat()));
}
