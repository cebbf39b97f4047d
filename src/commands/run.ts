import { catalogue } from '../../properties/index.ts';
import { attributed } from '../engine/attribute.ts';
import { groupFindings } from '../engine/cause/group.ts';
import { findingsOf, isStray, type Recheck } from '../engine/replay/recheck.ts';
import { Rechecker } from '../engine/replay/rechecker.ts';
import { buildReport } from '../engine/report/build.ts';
import { Scheduler } from '../engine/scheduler.ts';
import { runsFor } from '../engine/search/budget.ts';
import { Lane } from '../engine/search/property-search.ts';
import { ReachSample } from '../engine/search/reach.ts';
import { believeRecurring } from '../engine/search/recurring.ts';
import type { RunSettings, Watcher } from '../engine/settings.ts';
import { type Finding, isStorable } from '../model/finding.ts';
import type { Report } from '../model/report.ts';
import { shareOf } from '../property/cases.ts';
import type { Property } from '../property/property.ts';
import { type KnownDefect, loadKnownDefects } from '../store/known-defects.ts';
import { readStore, type Store, type StoredReplay, unreadableText } from '../store/read.ts';
import { ReplayWriter } from '../store/write.ts';
import { withSubjects } from '../subjects/open.ts';
import type { Subject } from '../subjects/subject.ts';
import { requireMemoryForGraph } from '../support/require-memory.ts';

const USUAL_DEGREE = 10;
const EMPTY_STORE: Store = { replays: [], unreadable: [] };

/** A whole search: known defects, then stored replays, then new cases. If it is aborted, it reports what it has. */
export async function run(settings: RunSettings, watcher: Watcher = {}): Promise<Report> {
  const { signal, useKnown } = settings;
  const largest = settings.graph ? 0 : settings.maxVertices;
  requireMemoryForGraph(largest, USUAL_DEGREE * largest, 'The search');
  const everyProperty = [...new Set([...catalogue, ...settings.properties])];
  const defects = useKnown ? loadKnownDefects(catalogue) : [];
  const store = useKnown && settings.store !== undefined ? readStore(settings.store, everyProperty) : EMPTY_STORE;
  const writer =
    settings.store === undefined ? undefined : new ReplayWriter(settings.store, settings.seed, everyProperty);

  return withSubjects(settings.targets, { signal, onProgress: watcher.onSetUp }, async ({ subjects, notes }) => {
    const started = Date.now();
    const search = new Search(settings, writer, started + 1000 * (settings.seconds ?? Number.POSITIVE_INFINITY));
    // Every subject is given the same cases, so those of one are counted.
    const runnable = settings.properties.filter((property) => !subjects[0]!.refusal?.(property));
    const planned = runnable.reduce((sum, property) => sum + runsFor(property, settings), 0);
    const sample = new ReachSample(planned, settings.maxVertices);
    watcher.onStart?.(
      subjects.flatMap(({ targets }) => targets),
      () => search.lanes,
    );
    try {
      await Promise.all(
        subjects.map((subject) =>
          search.searchSubject(subject, defects, store.replays, subject === subjects[0] ? sample : undefined),
        ),
      );
    } catch (error) {
      if (!signal?.aborted) throw error;
    }
    const findings = await search.finish(subjects);
    const unreadable = store.unreadable.map(unreadableText);
    return buildReport({
      settings,
      seconds: (Date.now() - started) / 1000,
      subjects,
      lanes: search.lanes,
      checks: search.checks(subjects),
      findings,
      reach: sample.reach,
      notes: [...notes, ...(settings.notes ?? [])],
      warnings: [...unreadable, ...(writer?.problems ?? [])],
    });
  });
}

class Search {
  readonly lanes: Lane[] = [];
  readonly #checks = new Map<Subject, Recheck[]>();
  readonly #stored = new Map<Subject, Finding[]>();
  readonly #settings: RunSettings;
  readonly #writer: ReplayWriter | undefined;
  readonly #deadline: number;
  readonly #scheduler: Scheduler;

  constructor(settings: RunSettings, writer: ReplayWriter | undefined, deadline: number) {
    this.#settings = settings;
    this.#writer = writer;
    this.#deadline = deadline;
    this.#scheduler = new Scheduler(settings.jobs);
  }

  async searchSubject(
    subject: Subject,
    defects: readonly KnownDefect[],
    replays: readonly StoredReplay[],
    sample: ReachSample | undefined,
  ): Promise<void> {
    const { properties, timeout, seed: runSeed, maxVertices, graph, exhaustive, shard } = this.#settings;
    const bench = { subject, scheduler: this.#scheduler, timeout };
    const isSelected = ({ cases }: StoredReplay) => cases.some(({ property }) => properties.includes(property));
    const selected = replays.filter(isSelected);
    const touched = selected.flatMap(({ cases }) => cases.map(({ property }) => property));
    const rechecker = new Rechecker(bench, defects);
    const knownChecks = await rechecker.checkKnown([...properties, ...touched]);
    const known = await rechecker.knownFor([...properties, ...touched]);
    // A library's defect in a routine that a binding lacks is no news to that binding's author.
    const isOffered = ({ replay: { cases } }: Recheck) =>
      subject.offers?.(cases[0].property.program(cases[0].inputs)) ?? true;
    const storedChecks = await Promise.all(selected.map((replay) => rechecker.check(replay)));
    const checks = [...knownChecks.filter(isOffered), ...storedChecks.flat()];
    const stored = groupFindings(findingsOf(checks));
    this.#checks.set(subject, checks);
    this.#stored.set(subject, stored);

    const { replaysAreFree, seconds } = this.#settings;
    const deadline = replaysAreFree && seconds ? Date.now() + 1000 * seconds : this.#deadline;
    const searchProperty = async (property: Property) => {
      const runs = shareOf(runsFor(property, this.#settings), shard);
      const shared = { ...bench, known, writer: this.#writer, deadline, sample, exhaustive };
      const lane = new Lane({ ...shared, property, runSeed, runs, source: { maxVertices, graph, exhaustive, shard } });
      this.lanes.push(lane);
      for (const finding of stored) if (finding.status === 'new') await lane.adopt(finding);
      await lane.search();
      for (const check of checks) if (isStray(check) && !check.isDirect) await lane.followStray(check);
    };
    await Promise.all(properties.map(searchProperty));
  }

  checks(subjects: readonly Subject[]): Recheck[] {
    return subjects.flatMap((subject) => this.#checks.get(subject) ?? []);
  }

  /** Groups the findings of all lanes, in an order that does not depend on timing, and leaves one file for each. */
  async finish(subjects: readonly Subject[]): Promise<Finding[]> {
    const seen = subjects.flatMap((subject) => {
      const searched = this.lanes.filter((lane) => lane.subject === subject).flatMap(({ triage }) => triage.findings());
      const stored = this.#stored.get(subject) ?? [];
      return [...stored.filter(({ seed }) => !searched.some((finding) => finding.seed === seed)), ...searched];
    });
    const { signal, timeout } = this.#settings;
    const found = await believeRecurring(seen, this.lanes, signal);
    const blamed = await attributed(found, subjects, timeout).catch((error) =>
      signal?.aborted ? found : Promise.reject(error),
    );
    const findings = groupFindings(blamed).map((finding) =>
      isStorable(finding) ? { ...finding, file: this.#writer?.save(finding) } : finding,
    );
    for (const { seed } of found) if (!findings.some((finding) => finding.seed === seed)) this.#writer?.withdraw(seed);
    return findings;
  }
}
