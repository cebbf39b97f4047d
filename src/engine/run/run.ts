import { type Finding, isStorable } from '../../model/finding.ts';
import type { Report } from '../../model/report.ts';
import type { Property } from '../../property/property.ts';
import type { KnownDefect } from '../../store/known-defects.ts';
import type { StoredReplay } from '../../store/read.ts';
import type { ReplayWriter } from '../../store/write.ts';
import type { Subject } from '../../subjects/common/subject.ts';
import { groupFindings } from '../cause/group.ts';
import { withRecurringAsNew } from '../cause/recurrence.ts';
import { firstTargetOf } from '../findings.ts';
import { refusalOf } from '../refusal.ts';
import { findingsOf, isUnaccounted, type Recheck } from '../replay/recheck.ts';
import { Rechecker } from '../replay/rechecker.ts';
import { buildReport } from '../report/build.ts';
import { Scheduler } from '../scheduler.ts';
import { runsFor } from '../search/budget.ts';
import { PropertySearch } from '../search/property-search.ts';
import { ReachSample } from '../search/reach.ts';
import type { RunSettings, SearchProgress } from '../settings.ts';
import { sourceRefusal } from '../source-refusal.ts';
import { withBlame } from './blame.ts';

/** What a run starts from, and where its findings go. */
export interface RunFiles {
  readonly defects: readonly KnownDefect[];
  readonly replays: readonly StoredReplay[];
  readonly writer?: ReplayWriter | undefined;
}

/** One run on some subjects: known defects, then stored replays, then new cases. */
export class Run {
  readonly #subjects: readonly Subject[];
  readonly #settings: RunSettings;
  readonly #files: RunFiles;
  readonly #scheduler: Scheduler;
  readonly #started = Date.now();
  readonly #searches: PropertySearch[] = [];
  readonly #replayed = new Map<Subject, { checks: Recheck[]; findings: Finding[] }>();
  readonly #sample: ReachSample;

  constructor(subjects: readonly Subject[], settings: RunSettings, files: RunFiles) {
    this.#subjects = subjects;
    this.#settings = settings;
    this.#files = files;
    this.#scheduler = new Scheduler(settings.jobs);
    // Every subject is given the same cases, so only those of the first are sampled.
    const runnable = settings.properties.filter((property) => !refusalOf(subjects[0]!, property));
    const planned = runnable.reduce((sum, property) => sum + runsFor(property, settings), 0);
    this.#sample = new ReachSample(planned, settings.maxVertices);
  }

  /** Undefined until the stored replays have run. */
  progress(): SearchProgress | undefined {
    if (this.#searches.length === 0) return undefined;
    return {
      cases: executedBy(this.#searches),
      found: this.#searches.flatMap(({ triage }) => triage.findings()).length,
      shrinking: this.#searches.find(({ triage }) => triage.isShrinking)?.property.id,
    };
  }

  /** If the run is aborted, the report has what was found until then. */
  async report(): Promise<Report> {
    await this.#unlessAborted(Promise.all(this.#subjects.map((subject) => this.#search(subject))), undefined);
    const findings = await this.#finish();
    return buildReport({
      settings: this.#settings,
      seconds: (Date.now() - this.#started) / 1000,
      subjects: this.#subjects,
      searches: this.#searches,
      checks: this.#subjects.flatMap((subject) => this.#replayed.get(subject)?.checks ?? []),
      findings,
      reach: this.#sample.reach,
    });
  }

  async #search(subject: Subject): Promise<void> {
    const { suite, properties, timeout, seed: runSeed, exhaustive, shard } = this.#settings;
    const bed = { suite, subject, scheduler: this.#scheduler, timeout };
    const { checks, known } = await recheckBeforeSearch(
      new Rechecker(bed, this.#files.defects),
      this.#files.replays,
      properties,
    );
    const findings = groupFindings(findingsOf(checks));
    this.#replayed.set(subject, { checks, findings });

    const { replaysAreFree, seconds = Number.POSITIVE_INFINITY } = this.#settings;
    const deadline = (replaysAreFree ? Date.now() : this.#started) + 1000 * seconds;
    const sample = subject === this.#subjects[0] ? this.#sample : undefined;
    const { maxVertices, graph, mesh, strategy, parts, threads } = this.#settings;
    const source = { maxVertices, graph, mesh, strategy, parts, threads, exhaustive, shard };
    const shared = { ...bed, known, writer: this.#files.writer, deadline, sample, exhaustive, runSeed, source };
    const searchProperty = async (property: Property) => {
      const search = new PropertySearch({
        ...shared,
        property,
        runs: runsFor(property, this.#settings),
        refusal: sourceRefusal(property, source),
      });
      this.#searches.push(search);
      for (const finding of findings) if (finding.status === 'new') await search.adopt(finding, checks);
      await search.search();
      for (const check of checks) if (isUnaccounted(check) && !check.isDirect) await search.examineUnaccounted(check);
    };
    await Promise.all(properties.map(searchProperty));
  }

  /** Groups the findings of all searches, in an order that does not depend on timing, and leaves one file for each. */
  async #finish(): Promise<Finding[]> {
    const { writer } = this.#files;
    const seen = this.#subjects.flatMap((subject) => {
      const searched = this.#searches.flatMap((search) => (search.subject === subject ? search.triage.findings() : []));
      const stored = this.#replayed.get(subject)?.findings ?? [];
      return [...stored.filter(({ seed }) => !searched.some((finding) => finding.seed === seed)), ...searched];
    });
    const found = await this.#withIntermittent(seen);
    const blamed = await this.#unlessAborted(withBlame(found, this.#subjects, this.#settings), found);
    const findings = groupFindings(blamed).map((one) => (isStorable(one) ? { ...one, file: writer?.save(one) } : one));
    for (const { seed } of found) if (!findings.some((finding) => finding.seed === seed)) writer?.withdraw(seed);
    return findings;
  }

  /** Makes findings of the unconfirmed failures that recur, and measures how often a replay must run each. */
  async #withIntermittent(seen: readonly Finding[]): Promise<Finding[]> {
    const searchOf = (finding: Finding) =>
      this.#searches.find((one) => one.property.id === finding.property && firstTargetOf(finding, one.subject) >= 0)!;
    const findings = withRecurringAsNew(seen, (alike) => executedBy([...new Set(alike.map(searchOf))]));
    for (const [at, finding] of findings.entries()) {
      if (finding === seen[at]) continue;
      const rate = finding.intermittent!;
      const measuring = searchOf(finding).triage.triesToShow(finding, rate.cases / rate.failures);
      const tries = await this.#unlessAborted(measuring, undefined);
      if (tries) findings[at] = { ...finding, intermittent: { ...rate, tries } };
    }
    return findings;
  }

  #unlessAborted<T>(work: Promise<T>, otherwise: T): Promise<T> {
    return work.catch((error) => (this.#settings.signal?.aborted ? otherwise : Promise.reject(error)));
  }
}

function executedBy(searches: readonly PropertySearch[]): number {
  return searches.reduce((total, { executed }) => total + executed, 0);
}

/** Runs the known defects and the stored replays that concern these properties. */
async function recheckBeforeSearch(
  rechecker: Rechecker,
  replays: readonly StoredReplay[],
  properties: readonly Property[],
) {
  const selected = replays.filter(({ cases }) => cases.some(({ property }) => properties.includes(property)));
  const touched = [...properties, ...selected.flatMap(({ cases }) => cases.map(({ property }) => property))];
  const knownChecks = await rechecker.checkKnown(touched);
  const known = await rechecker.knownFor(touched);
  // A library's defect in a routine that a binding lacks does not concern that binding's author.
  const isOffered = ({ replay: { cases } }: Recheck) =>
    !rechecker.bed.subject.binding?.lacks(cases[0].property.program(cases[0].inputs));
  const storedChecks = await Promise.all(selected.map((replay) => rechecker.check(replay)));
  return { checks: [...knownChecks.filter(isOffered), ...storedChecks.flat()], known };
}
