import type { Finding } from '../../model/finding.ts';
import type { Thresholds } from '../../model/measure.ts';
import { REPORT_FORMAT, type Report, type ReportResult } from '../../model/report.ts';
import type { KnownDefect } from '../../store/known-defects.ts';
import type { StoredReplay } from '../../store/read.ts';
import type { ReplayWriter } from '../../store/write.ts';
import type { Subject } from '../../subjects/common/subject.ts';
import { withBlame } from '../cause/blame.ts';
import { groupFindings } from '../cause/group.ts';
import { refusalOf } from '../refusal.ts';
import { findingsOf, type Recheck } from '../replay/recheck.ts';
import { Rechecker } from '../replay/rechecker.ts';
import { reportFindings } from '../report/build.ts';
import { reportFixed, reportReplayed, skippedChecks } from '../report/rechecks.ts';
import { singleResult } from '../report/replay-results.ts';
import { Scheduler } from '../scheduler.ts';
import type { RunSettings, SearchProgress } from '../settings.ts';
import type { CaseSource } from './cases.ts';
import { type DefectChanges, defectChanges } from './defects.ts';
import { recheckLoss } from './recheck-loss.ts';
import { type Pair, pairsOf } from './sides.ts';
import { Study } from './study.ts';
import { instancesOf, ratiosOf, resultOf, warningsOf } from './summary.ts';

export interface CompareSettings
  extends CaseSource,
    Pick<RunSettings, 'suite' | 'properties' | 'jobs' | 'timeout' | 'signal'> {
  readonly thresholds: Thresholds;
  /** A stored loss is then a finding even if the baseline has it too. */
  readonly keepsOldLosses?: boolean;
}

export interface CompareFiles {
  readonly defects: readonly KnownDefect[];
  readonly losses: readonly StoredReplay[];
  readonly writer?: ReplayWriter | undefined;
}

/** One comparison of two builds: known defects, stored losses, and a study of each workload. */
export class Comparing {
  readonly #settings: CompareSettings;
  readonly #files: CompareFiles;
  readonly #subjects: readonly Subject[];
  readonly #pairs: readonly Pair[];
  readonly #scheduler: Scheduler;
  readonly #studies: Study[] = [];
  readonly #refused: ReportResult[] = [];
  readonly #started = Date.now();
  #defects: DefectChanges = { fixes: [], bringsIn: [], regressions: [] };
  #checks: Recheck[] = [];

  constructor(
    baseline: readonly Subject[],
    target: readonly Subject[],
    settings: CompareSettings,
    files: CompareFiles,
  ) {
    const { suite, timeout, jobs, properties } = settings;
    const scheduler = new Scheduler(jobs);
    // A case may wait for a known defect to be tried, so those must not queue behind it.
    const bed = { suite, timeout, scheduler: new Scheduler(jobs) };
    const rechecker = (subject: Subject) => new Rechecker({ ...bed, subject }, files.defects);
    this.#scheduler = scheduler;
    this.#settings = settings;
    this.#files = files;
    this.#subjects = target;
    this.#pairs = pairsOf(baseline.map(rechecker), target.map(rechecker));
    // One MPI job fills the machine, and all cases share its ranks.
    const oneAtATime = new Scheduler(1);
    for (const workload of (suite.workloads ?? []).filter(({ property }) => properties.includes(property))) {
      const { property } = workload;
      const [onTarget, onBaseline] = [target, baseline].map(([subject]) => refusalOf(subject!, property));
      const reason = onTarget ?? (onBaseline && `on the baseline, ${onBaseline}`);
      const own = { workload, pairs: this.#pairs, scheduler: property.isDistributed ? oneAtATime : scheduler };
      if (!reason) this.#studies.push(new Study({ ...settings, ...own, writer: files.writer }));
      for (const { id } of reason ? target.flatMap(({ targets }) => targets) : [])
        this.#refused.push({ ...singleResult(property.id, id, 'skipped'), cases: 0, executed: 0, reason });
    }
  }

  progress(): SearchProgress {
    return {
      cases: this.#studies.reduce((sum, { sampler }) => sum + sampler.tried.length, 0),
      found: this.#studies.flatMap((study) => study.findings()).length,
      shrinking: this.#studies.find(({ isShrinking }) => isShrinking)?.workload.property.id,
    };
  }

  /** If the comparison is aborted, the report has what was found until then. */
  async report(): Promise<Report> {
    const { seed, signal, suite, thresholds } = this.#settings;
    await this.#compare().catch((error) => signal?.aborted || Promise.reject(error));
    const findings = await this.#findings();
    const judged = this.#pairs.map(({ target }) => target.target);
    const targets = [...new Set([...judged, ...this.#pairs.map(({ baseline }) => baseline.target)])];
    const { fixes, bringsIn } = this.#defects;
    const comparison = {
      baseline: targets.at(-1)!.spec,
      target: judged[0]!.spec,
      thresholds,
      ratios: this.#studies.flatMap(ratiosOf),
      instances: this.#studies.flatMap(instancesOf),
      fixes,
      bringsIn,
    };
    const mixed = this.#pairs.filter(({ baseline, target }) => baseline.target.width !== target.target.width);
    return {
      format: REPORT_FORMAT,
      seed,
      seconds: (Date.now() - this.#started) / 1000,
      interrupted: signal?.aborted ?? false,
      targets,
      results: [
        ...this.#studies.flatMap((one) => judged.map((each) => resultOf(one, each, findings))),
        ...this.#refused,
      ],
      findings: reportFindings(findings, targets, suite),
      fixed: reportFixed(this.#checks),
      replayed: reportReplayed(this.#checks),
      comparisons: [comparison],
      notes: mixed.map(
        ({ baseline, target }) =>
          `The baseline has no ${target.target.width}-bit build, so ${target.target.id} is compared with ${baseline.target.id}.`,
      ),
      warnings: [...skippedChecks(this.#checks), ...this.#studies.flatMap(warningsOf)],
    };
  }

  async #compare(): Promise<void> {
    const { properties } = this.#settings;
    const losses = this.#files.losses.filter(({ cases }) => properties.includes(cases[0].property));
    const checks = losses.flatMap((replay) => this.#pairs.map((pair) => this.#recheck(replay, pair)));
    this.#checks = (await Promise.all(checks)).flat();
    const stored = findingsOf(this.#checks);
    const studies = this.#studies.map((study) => study.run(stored));
    [this.#defects] = await Promise.all([defectChanges(this.#pairs, properties, this.#scheduler), ...studies]);
  }

  /** A stored loss that the baseline has too was not brought in by this target. */
  async #recheck(replay: StoredReplay, { baseline, target }: Pair): Promise<Recheck[]> {
    if (refusalOf(target.rechecker.bed.subject, replay.cases[0].property)) return [];
    const check = await recheckLoss(replay, target);
    if (check.outcome !== 'fails' || this.#settings.keepsOldLosses) return [check];
    return (await recheckLoss(replay, target, baseline)).outcome === 'fails' ? [check] : [];
  }

  /** Groups the findings, and leaves one file for each. */
  async #findings(): Promise<Finding[]> {
    const { writer } = this.#files;
    const found = [
      ...findingsOf([...this.#defects.regressions, ...this.#checks]),
      ...this.#studies.flatMap((study) => study.findings()),
    ];
    const faults = found.filter(({ loss }) => !loss);
    const blamed = this.#settings.signal?.aborted ? faults : await withBlame(faults, this.#subjects, this.#settings);
    const findings = groupFindings([...blamed, ...found.filter(({ loss }) => loss)]);
    return writer?.settle(findings, found) ?? findings;
  }
}
