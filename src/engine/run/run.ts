import { givesAny } from '../../inputs/input.ts';
import type { OwnGraph } from '../../inputs/own/own-graph.ts';
import { type Finding, failuresOf } from '../../model/finding.ts';
import type { Report } from '../../model/report.ts';
import type { Property } from '../../property/property.ts';
import type { KnownDefect } from '../../store/known-defects.ts';
import type { StoredReplay } from '../../store/read.ts';
import type { ReplayWriter } from '../../store/write.ts';
import type { Subject } from '../../subjects/common/subject.ts';
import { withAcceptedAsKnown } from '../cause/decided.ts';
import { groupFindings } from '../cause/group.ts';
import { haveOneCause } from '../cause/one-cause.ts';
import { withRecurringAsNew } from '../cause/recurrence.ts';
import { siteKeysOf } from '../cause/site.ts';
import { firstTargetOf } from '../findings.ts';
import { Explainer } from '../own/explainer.ts';
import { conflict, holdsString, keepingCounts } from '../own/held.ts';
import { Screening } from '../own/screening.ts';
import { withSingleUseWorkers } from '../own/single-use.ts';
import { refusalOf } from '../refusal.ts';
import { acceptedElsewhere } from '../replay/accepted.ts';
import { findingsOf, gainedIn, isUnaccounted, type Recheck } from '../replay/recheck.ts';
import { Rechecker } from '../replay/rechecker.ts';
import { buildReport } from '../report/build.ts';
import { findingFor } from '../report/join-verdicts.ts';
import type { Searched } from '../report/record.ts';
import { Scheduler } from '../scheduler.ts';
import { runsFor } from '../search/budget.ts';
import { PropertySearch } from '../search/property-search.ts';
import { ReachSample } from '../search/reach.ts';
import type { SearchSetting } from '../search/setting.ts';
import { within } from '../search/within.ts';
import type { OnFinding, RunSettings, SearchProgress } from '../settings.ts';
import { ShrinkQueue } from '../triage/shrink-queue.ts';
import { byCause, located, unlessAborted } from './causes.ts';
import { Guiding } from './guiding.ts';
import { planOf } from './plan.ts';
import { recheckBeforeSearch } from './rechecks.ts';
import { heldRefusals } from './refusals.ts';

/** What a run starts from, and where its findings go. */
export interface RunFiles {
  readonly defects: readonly KnownDefect[];
  readonly replays: readonly StoredReplay[];
  readonly writer?: ReplayWriter | undefined;
}

type Refusal = (property: Property) => string | undefined;

/** Whether the run is about the user's graphs or string, and so about no other defect. */
export function isOwnCall(settings: RunSettings): boolean {
  return settings.graphs !== undefined || holdsString(settings);
}

/** One run on some subjects: known defects, then stored replays, then new cases. */
export class Run {
  readonly #subjects: readonly Subject[];
  readonly #settings: RunSettings;
  readonly #files: RunFiles;
  readonly #scheduler: Scheduler;
  #started = Date.now();
  readonly #guiding: Guiding;
  readonly #searched: Searched[] = [];
  readonly #replayed = new Map<Subject, { checks: Recheck[]; findings: Finding[] }>();
  /** The accepted findings whose replays fail, also those that this run would not have chosen. */
  readonly #accepted: Finding[] = [];
  readonly #sample: ReachSample;
  readonly #shrinks: ReadonlyMap<Subject, ShrinkQueue>;

  constructor(subjects: readonly Subject[], settings: RunSettings, files: RunFiles) {
    this.#subjects = isOwnCall(settings) ? subjects.map(withSingleUseWorkers) : subjects;
    this.#settings = settings;
    this.#files = files;
    this.#guiding = new Guiding(settings);
    this.#scheduler = new Scheduler(settings.jobs);
    // Under a deadline there is no later time to shrink in, and the findings depend on timing anyway.
    const isEager = settings.seconds !== undefined || settings.failFast === true;
    const newQueue = () => new ShrinkQueue(this.#scheduler, settings.properties.length, isEager);
    this.#shrinks = new Map(this.#subjects.map((subject) => [subject, newQueue()]));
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
    await unlessAborted(this.#settings, this.#searchAll(), undefined);
    const guided = this.#guiding.finish();
    const findings = await this.#finish();
    const report = buildReport({
      settings: this.#settings,
      seconds: (Date.now() - this.#started) / 1000,
      subjects: this.#subjects,
      searches: this.#searched,
      checks: this.#subjects.flatMap((subject) => this.#replayed.get(subject)?.checks ?? []),
      findings,
      reach: this.#sample.reach,
    });
    const { notes, warnings } = guided;
    return { ...report, ...guided, notes: [...notes, ...report.notes], warnings: [...warnings, ...report.warnings] };
  }

  async #searchAll(): Promise<void> {
    await this.#guiding.prepare(this.#subjects);
    // No build counts against --time.
    this.#started = Date.now();
    const refusal = await heldRefusals(this.#subjects, this.#settings);
    const search = async (subject: Subject) => {
      const ofProperty = (property: Property) => refusal(subject, property);
      await (isOwnCall(this.#settings) ? this.#searchOwnCall(subject, ofProperty) : this.#search(subject, ofProperty));
      await this.#shrinks.get(subject)!.drain();
    };
    await Promise.all(this.#subjects.map(search));
  }

  async #search(subject: Subject, refusal: Refusal): Promise<void> {
    const { properties } = this.#settings;
    const isHeld = ({ cases: [{ property, inputs }] }: StoredReplay) =>
      !givesAny(this.#settings) || !conflict(property.program(inputs), this.#settings);
    const rechecker = this.#rechecker(subject);
    const { checks, known } = await recheckBeforeSearch(
      rechecker,
      this.#files.replays.filter(isHeld),
      properties.filter((property) => !refusal(property)),
    );
    const findings = groupFindings(findingsOf(checks));
    this.#replayed.set(subject, { checks, findings });
    const elsewhere = await acceptedElsewhere(rechecker, this.#files.replays, checks);
    this.#accepted.push(...findings.filter(({ accepted, defect }) => accepted && !defect), ...elsewhere);
    for (const finding of findings)
      if (finding.status === 'new') this.#tell(finding, finding.shrunk ? 'shrunk' : 'confirmed');
    const shrunk = findings.filter(({ status, shrunk }) => status === 'new' && shrunk);
    this.#shrinks.get(subject)!.adopt(shrunk.flatMap(failuresOf).flatMap(siteKeysOf));
    const deadline = this.#deadline();
    this.#guiding.start(subject);
    const searchProperty = async (property: Property) => {
      const search = this.#newSearch({ subject, property, known, deadline, refusal: refusal(property) });
      for (const finding of findings) if (finding.status === 'new') await search.adopt(finding, checks);
      await search.search();
      for (const check of checks) if (isUnaccounted(check) && !check.isDirect) await search.examineUnaccounted(check);
      for (const check of checks)
        for (const gained of gainedIn(check)) await search.examineUnaccounted({ ...check, evidence: [gained] });
    };
    await Promise.all(properties.map(searchProperty));
  }

  /** No case of the user's call is avoided. A known defect only comes in when such a case fails. */
  async #searchOwnCall(subject: Subject, refusal: Refusal): Promise<void> {
    const { suite, properties, timeout, graphs = [undefined] } = this.#settings;
    this.#accepted.push(...(await acceptedElsewhere(this.#rechecker(subject), this.#files.replays, [])));
    const deadline = this.#deadline();
    this.#guiding.start(subject);
    const shrinksFirst = holdsString(this.#settings);
    const setting = { suite, subject, timeout, shrinksFirst, defects: this.#files.defects };
    const searchGraph = async (own: OwnGraph | undefined) => {
      const explainer = new Explainer({ ...setting, isOverdue: () => Date.now() > deadline });
      const searchProperty = async (property: Property) => {
        const screen = new Screening(property, explainer);
        const search = this.#newSearch(
          { subject, property, known: screen.known, deadline, refusal: refusal(property) },
          screen,
          own,
        );
        if (!own && !refusal(property)) await screen.avoidUnrelated();
        await search.search();
      };
      await Promise.all(properties.map(searchProperty));
      return explainer.findings();
    };
    this.#replayed.set(subject, { checks: [], findings: (await Promise.all(graphs.map(searchGraph))).flat() });
  }

  #newSearch(
    setting: Pick<SearchSetting, 'subject' | 'property' | 'known' | 'deadline' | 'refusal'>,
    screen?: Screening,
    own?: OwnGraph,
  ): PropertySearch {
    const { suite, timeout, seed: runSeed, exhaustive } = this.#settings;
    const { subject, property } = setting;
    const plan = planOf(property, this.#settings, refusalOf(subject, property) ?? setting.refusal, own);
    const source = plan.refusal ? plan.source : { ...plan.source, ...within(subject, property) };
    const search = new PropertySearch({
      ...{ suite, timeout, runSeed, exhaustive, screen },
      ...setting,
      ...plan,
      source,
      ...(!plan.refusal && this.#guiding.settingFor(subject, property, source)),
      scheduler: this.#scheduler,
      writer: this.#files.writer,
      shrinks: { queue: this.#shrinks.get(subject)!, place: this.#searched.length },
      onFinding: (finding, stage) => {
        if (this.#isAboutCall(finding, screen?.sightings)) this.#tell(finding, stage);
      },
      property: keepingCounts(property, this.#settings),
      sample: subject === this.#subjects[0] ? this.#sample : undefined,
    });
    this.#searched.push({ ...plan, search, sightings: screen?.sightings });
    return search;
  }

  #rechecker(subject: Subject): Rechecker {
    const { suite, timeout } = this.#settings;
    return new Rechecker({ suite, subject, scheduler: this.#scheduler, timeout }, this.#files.defects);
  }

  /** Until it is shrunk, nobody knows whether a failure has a cause that is accepted. */
  #tell(finding: Finding, stage: Parameters<OnFinding>[1]): void {
    const mayBeAccepted = (accepted: Finding) => !finding.shrunk || haveOneCause(accepted, finding);
    if (!finding.accepted && !this.#accepted.some(mayBeAccepted)) this.#settings.onFinding?.(finding, stage);
  }

  #deadline(): number {
    const { replaysAreFree, seconds = Number.POSITIVE_INFINITY } = this.#settings;
    return (replaysAreFree ? Date.now() : this.#started) + 1000 * seconds;
  }

  get #searches(): PropertySearch[] {
    return this.#searched.map(({ search }) => search);
  }

  #findingsOf({ search, sightings }: Searched): Finding[] {
    const findings = search.triage.findings();
    const kept = findings.filter((finding) => this.#isAboutCall(finding, sightings));
    for (const finding of findings) if (!kept.includes(finding)) this.#files.writer?.withdraw(finding.seed);
    return kept;
  }

  /** A shrink of the user's string tries other strings. What only those show is not about the user's call. */
  #isAboutCall(finding: Finding, sightings: Searched['sightings'] = []): boolean {
    const { property } = finding;
    if (!holdsString(this.#settings)) return true;
    return sightings.some(({ failure }) => findingFor({ ...failure, property }, failure.routine, [finding]));
  }

  /** Groups the findings of all searches, in an order that does not depend on timing, and leaves one file for each. */
  async #finish(): Promise<Finding[]> {
    const { writer } = this.#files;
    const seen = this.#subjects.flatMap((subject) => {
      const searched = this.#searched.flatMap((one) => (one.search.subject === subject ? this.#findingsOf(one) : []));
      const stored = this.#replayed.get(subject)?.findings ?? [];
      return [...stored.filter(({ seed }) => !searched.some((finding) => finding.seed === seed)), ...searched];
    });
    const counted = await this.#withIntermittent(seen);
    const setting = { ...this.#settings, subjects: this.#subjects, deadline: this.#deadline() };
    const found = await located(counted, setting);
    const joined = await byCause(found, this.#accepted, { ...setting, isOwnCall: isOwnCall(this.#settings) });
    const findings = withAcceptedAsKnown(joined);
    return writer?.settle(findings, found) ?? findings;
  }

  /** Makes findings of the unconfirmed failures that recur, and measures how often a replay must run each. */
  async #withIntermittent(seen: readonly Finding[]): Promise<Finding[]> {
    const searchOf = (finding: Finding) =>
      this.#searches.find(({ triage }) => triage.evidenceOf(finding)) ??
      this.#searches.find((one) => one.property.id === finding.property && firstTargetOf(finding, one.subject) >= 0)!;
    const findings = withRecurringAsNew(seen, (alike) => executedBy([...new Set(alike.map(searchOf))]));
    for (const [at, finding] of findings.entries()) {
      if (finding === seen[at]) continue;
      const rate = finding.intermittent!;
      const measuring = searchOf(finding).triage.triesToShow(finding, rate.cases / rate.failures);
      const tries = await unlessAborted(this.#settings, measuring, undefined);
      if (tries) findings[at] = { ...finding, intermittent: { ...rate, tries } };
    }
    return findings;
  }
}

function executedBy(searches: readonly PropertySearch[]): number {
  return searches.reduce((total, { executed }) => total + executed, 0);
}
