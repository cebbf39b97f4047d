import { DEFAULT_MAX_VERTICES, givesAny, OUTSIZED } from '../../inputs/input.ts';
import type { CaseInputs } from '../../inputs/record.ts';
import type { Report } from '../../model/report.ts';
import type { Source } from '../../property/cases.ts';
import type { Property } from '../../property/property.ts';
import { waiverFor } from '../../property/suite.ts';
import { PropertyCorpus } from '../../store/corpus.ts';
import type { Subject } from '../../subjects/common/subject.ts';
import { count } from '../../support/words.ts';
import { Guide } from '../guided/guide.ts';
import { Steering } from '../guided/steering.ts';
import type { SearchSetting } from '../search/setting.ts';
import type { RunSettings } from '../settings.ts';

interface Opened {
  readonly property: string;
  readonly corpus: PropertyCorpus;
  /** Its cases that suit this search. */
  readonly stored: readonly CaseInputs[];
}

/** A run's use of the corpus, and under `--guided` of the instrumented builds. */
export class Guiding {
  readonly #settings: RunSettings;
  /** A string says why a subject cannot be steered. */
  readonly #steerings = new Map<Subject, Steering | string>();
  readonly #guides: Guide[] = [];
  readonly #corpora: Opened[] = [];

  constructor(settings: RunSettings) {
    this.#settings = settings;
  }

  /** Makes the builds that a guided search needs, so that it does not spend its time waiting for them. */
  async prepare(subjects: readonly Subject[]): Promise<void> {
    const { guided, baseline, useKnown, suite, properties } = this.#settings;
    const mayDoubt = (property: Property) => waiverFor(suite, property, Object.keys(suite.triggers)).mayStray;
    for (const subject of guided ? subjects : []) {
      this.#steerings.set(subject, await Steering.of(subject, baseline));
      if (useKnown && properties.some(mayDoubt)) await subject.sibling?.('mended', 0);
    }
  }

  /** To be called when the search of a subject starts. */
  start(subject: Subject): void {
    this.#steeringOf(subject)?.start();
  }

  /** What the search of a property gets. */
  settingFor(
    subject: Subject,
    property: Property,
    source: Source,
  ): Pick<SearchSetting, 'stored' | 'probing' | 'guide'> {
    // An audit is about the build itself.
    if (property.single) return {};
    const { jobs, seconds, properties } = this.#settings;
    const steering = this.#steeringOf(subject);
    const { corpus, stored } = this.#open(property, source) ?? {};
    const probing = steering?.probingFor(property.id);
    // A sweep already takes each allocation in turn.
    if (!steering || !property.input.mutate || property.sweeps) return { stored, probing };
    // With a count of cases, the waves must not depend on the count of workers.
    const width = seconds === undefined ? 1 : Math.ceil((2 * jobs) / properties.length);
    this.#guides.push(new Guide({ atlas: steering.atlas, corpus, width }));
    return { stored, probing, guide: this.#guides.at(-1) };
  }

  /** Stores the corpus, and gives what a report says of all this. */
  finish(): Pick<Report, 'coverage' | 'corpus' | 'notes' | 'warnings'> {
    for (const guide of this.#guides) guide.save();
    const all = [...this.#steerings.values()];
    const steerings = all.filter((one) => typeof one === 'object');
    const problems = new Set(this.#corpora.flatMap(({ corpus }) => corpus.problems));
    return {
      ...(steerings.length > 0 && { coverage: steerings.map((one) => one.finish()) }),
      ...(this.#settings.shard && this.#guides.length > 0 && { corpus: this.#added() }),
      notes: this.#corpusNotes(),
      warnings: [
        ...all.filter((one) => typeof one === 'string'),
        ...steerings.flatMap(({ warnings }) => warnings),
        ...problems,
      ],
    };
  }

  #open(property: Property, { admits }: Source): Opened | undefined {
    const { store, graphs, exhaustive, maxVertices, useKnown, guided } = this.#settings;
    // Other runs could not use such cases, and nothing says whether an old value still fits a user's arbitrary.
    const isShared = !graphs && !exhaustive && !givesAny(this.#settings) && !property.input.hasWrapped;
    if (store === undefined || !isShared || !(useKnown || guided)) return undefined;
    const corpus = new PropertyCorpus(store, property);
    const largest = maxVertices === DEFAULT_MAX_VERTICES ? OUTSIZED.most : maxVertices;
    const fits = (inputs: CaseInputs) => property.input.size(inputs).vertices <= largest && (admits?.(inputs) ?? true);
    this.#corpora.push({ property: property.id, corpus, stored: useKnown ? corpus.cases.filter(fits) : [] });
    return this.#corpora.at(-1);
  }

  #steeringOf(subject: Subject): Steering | undefined {
    const steering = this.#steerings.get(subject);
    return typeof steering === 'object' ? steering : undefined;
  }

  #added(): Report['corpus'] {
    return this.#corpora.flatMap(({ property, corpus: { cases, latest } }) => {
      const old = new Set(cases.map((one) => JSON.stringify(one)));
      const added = latest.filter((one) => !old.has(JSON.stringify(one)));
      return added.length > 0 ? [{ property, cases: added }] : [];
    });
  }

  #corpusNotes(): string[] {
    // A merge passes a shard's notes on, and these are about its own store.
    if (this.#settings.shard) return [];
    const total = (casesOf: (one: Opened) => readonly CaseInputs[]) =>
      new Set(this.#corpora.flatMap((one) => casesOf(one).map((inputs) => JSON.stringify([one.property, inputs]))))
        .size;
    const first = total(({ stored }) => stored);
    const kept = this.#guides.length > 0 ? total(({ corpus }) => corpus.latest) : 0;
    const sentences = [
      ...(first > 0 ? [`The search began with ${count(first, 'case')} of the corpus.`] : []),
      ...(kept > 0 ? [`The corpus of these properties now has ${count(kept, 'case')}.`] : []),
    ];
    return sentences.length > 0 ? [sentences.join(' ')] : [];
  }
}
