import type { History } from '../../engine/nightly/history.ts';
import type { RunSettings } from '../../engine/settings.ts';
import { DEFAULT_MAX_VERTICES } from '../../inputs/input.ts';
import { checkedNothing, type Report, type ReportResult } from '../../model/report.ts';
import { isLoss, notSearched, readWholeStore, unreadableText } from '../../store/read.ts';
import { UserError } from '../../support/user-error.ts';
import type { Release } from '../../targets/release.ts';
import { compareWith, type LossOptions, thresholdsOf } from '../compare.ts';
import type { Context } from '../options.ts';

export interface ComparingOptions extends LossOptions {
  /** `false` leaves the comparison out. */
  readonly compare?: boolean;
}

/** The report on a release, with its comparison with the release before. Shards leave that to the night that gathers. */
export async function withComparison(
  searched: Report,
  release: Release,
  history: History,
  settings: RunSettings & ComparingOptions & { readonly store: string },
  context: Context,
): Promise<Report> {
  const { suite, properties, seed, jobs, timeout, signal, store, shard, runs, maxVertices } = settings;
  const [previous] = history.before(release);
  const workloads = suite.workloads?.filter(({ property }) => properties.includes(property)) ?? [];
  if (!previous || workloads.length === 0 || settings.compare === false || shard) return searched;
  if (searched.interrupted || checkedNothing(searched)) return searched;
  context.onProgress?.(`Comparing ${release.name} with ${previous.name}`);
  // A compared case costs a hundred of the search's, so --runs can only make the comparison shorter.
  const isBrief = workloads.every(({ cases }) => (runs ?? Infinity) < cases.small);
  const own = {
    runs: isBrief ? runs : undefined,
    maxVertices: maxVertices === DEFAULT_MAX_VERTICES ? undefined : maxVertices,
    graphs: [],
    thresholds: thresholdsOf(settings),
    keepsOldLosses: true,
  };
  try {
    const shared = { suite, properties, seed, jobs, timeout, signal, store };
    const compared = await compareWith(
      previous.spec,
      release.spec,
      { ...shared, ...own },
      { ...context, onStart: undefined },
    );
    const judged = readWholeStore(store, suite)
      .replays.filter(isLoss)
      .map((loss) => unreadableText(notSearched(loss)));
    return joined({ ...searched, warnings: searched.warnings.filter((one) => !judged.includes(one)) }, compared);
  } catch (error) {
    if (!(error instanceof UserError) || signal?.aborted) throw error;
    const problem = `${release.name} was not compared with ${previous.name}: ${error.message.replace(/\s*\n\s*/g, ' ')}`;
    return { ...searched, warnings: [...searched.warnings, problem] };
  }
}

/** Both reports give the release's targets the same ids. */
function joined(searched: Report, compared: Report): Report {
  const added = compared.findings.filter(({ seed }) => !searched.findings.some((other) => other.seed === seed));
  const hasFailed = ({ property, target }: ReportResult) =>
    compared.results.some((one) => one.property === property && one.target === target && one.status === 'failed');
  return {
    ...searched,
    seconds: searched.seconds + compared.seconds,
    interrupted: compared.interrupted,
    results: searched.results.map((result) => (hasFailed(result) ? { ...result, status: 'failed' } : result)),
    findings: [...searched.findings, ...added],
    fixed: [...searched.fixed, ...compared.fixed],
    replayed: [...(searched.replayed ?? []), ...(compared.replayed ?? [])],
    comparisons: compared.comparisons,
    notes: [...new Set([...searched.notes, ...compared.notes])],
    warnings: [...new Set([...searched.warnings, ...compared.warnings])],
  };
}
