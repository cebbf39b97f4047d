import { type Finding, failuresOf } from '../../model/finding.ts';
import { type Cause, type GraphReport, VERDICT_STATUSES, type Verdict } from '../../model/verdict.ts';
import { groupedBy } from '../../support/grouped.ts';

/** One verdict for each routine and target: the worst, with all the causes of that status. */
export function joinVerdicts(verdicts: readonly Verdict[]): Verdict[] {
  const causeKey = ({ defect, seed, clause }: Cause) => defect?.name ?? seed ?? clause;
  return groupedBy(verdicts, ({ routine, target }) => `${routine} ${target}`).map((alike) => {
    const status = VERDICT_STATUSES.find((wanted) => alike.some((one) => one.status === wanted));
    const worst = alike.filter((one) => one.status === status);
    const causes = worst.flatMap((one) => one.causes);
    return { ...worst[0]!, causes: groupedBy(causes, causeKey).map(([first]) => first!) };
  });
}

/** The finding that a failure of this routine led to. A hang may have turned out to be a slow crash. */
export function findingFor(
  cause: Pick<Cause, 'property' | 'clause' | 'seed'>,
  routine: string,
  findings: readonly Finding[],
): Finding | undefined {
  const clauses = cause.clause === 'terminates' ? [cause.clause, 'no-crash'] : [cause.clause];
  const shows = (finding: Finding) =>
    failuresOf(finding).some(
      (one) => one.property === cause.property && one.routine === routine && clauses.includes(one.clause),
    );
  const having = (status: Finding['status']) => findings.filter((one) => one.status === status && shows(one));
  const alike = [...having('new'), ...having('known').filter(({ accepted }) => accepted), ...having('flaky')];
  return alike.find(({ seed }) => seed === cause.seed) ?? alike[0];
}

/** The verdicts of several reports, whose findings have been joined into `findings`. */
export function mergeGraphs(graphs: readonly GraphReport[], findings: readonly Finding[]): GraphReport[] {
  const relinked = (verdict: Verdict): Verdict => {
    const linked = verdict.causes.map((cause) =>
      cause.defect ? undefined : findingFor(cause, verdict.routine, findings),
    );
    const causes = verdict.causes.map((cause, at) => (linked[at] ? { ...cause, seed: linked[at].seed } : cause));
    return { ...verdict, causes, status: linked.some((one) => one?.status === 'new') ? 'fails' : verdict.status };
  };
  return groupedBy(graphs, ({ file, summary }) => `${file} ${summary}`).map((alike) => ({
    ...alike[0]!,
    verdicts: joinVerdicts(alike.flatMap(({ verdicts }) => verdicts).map(relinked)),
  }));
}
