import { DEFAULT_MAX_VERTICES, givesAny, OUTSIZED } from '../../inputs/input.ts';
import type { CaseInputs } from '../../inputs/record.ts';
import type { Report } from '../../model/report.ts';
import type { Source } from '../../property/cases.ts';
import type { Property } from '../../property/property.ts';
import { corpusFilesIn, PropertyCorpus } from '../../store/corpus.ts';
import type { Subject } from '../../subjects/common/subject.ts';
import { count } from '../../support/words.ts';
import { Guide } from '../guided/guide.ts';
import { Steering } from '../guided/steering.ts';
import type { SearchSetting } from '../search/setting.ts';
import type { RunSettings } from '../settings.ts';

/** A run's use of the corpus, and under `--guided` of the instrumented builds. */
export class Guiding {
  readonly #settings: RunSettings;
  /** A string says why a subject cannot be steered. */
  readonly #steerings = new Map<Subject, Steering | string>();
  readonly #guides: Guide[] = [];
  readonly #corpora: { readonly property: string; readonly corpus: PropertyCorpus }[] = [];
  /** The folder of the corpus, unless the run's cases are not those that others would draw. */
  readonly #store: string | undefined;
  readonly #files: readonly string[];

  constructor(settings: RunSettings) {
    const { store, graphs, exhaustive } = settings;
    this.#settings = settings;
    this.#store = graphs || exhaustive || givesAny(settings) ? undefined : store;
    this.#files = this.#store === undefined ? [] : corpusFilesIn(this.#store);
  }

  /** Makes the instrumented builds. */
  async prepare(subjects: readonly Subject[]): Promise<void> {
    const { guided, baseline } = this.#settings;
    if (guided) for (const subject of subjects) this.#steerings.set(subject, await Steering.of(subject, baseline));
  }

  /** To be called when the search of a subject starts. */
  start(subject: Subject): void {
    this.#steeringOf(subject)?.start();
  }

  /** What the search of a property gets. */
  settingFor(
    subject: Subject,
    property: Property,
    { admits }: Source,
  ): Pick<SearchSetting, 'stored' | 'probed' | 'guide'> {
    // An audit is about the build itself.
    if (property.single) return {};
    const { jobs, seconds, properties, maxVertices, useKnown, guided } = this.#settings;
    if (!useKnown && !guided) return {};
    const corpus = this.#store === undefined ? undefined : new PropertyCorpus(this.#store, property, this.#files);
    if (corpus) this.#corpora.push({ property: property.id, corpus });
    const largest = maxVertices === DEFAULT_MAX_VERTICES ? OUTSIZED.most : maxVertices;
    const fits = (inputs: CaseInputs) => property.input.size(inputs).vertices <= largest && (admits?.(inputs) ?? true);
    const stored = useKnown ? corpus?.cases.filter(fits) : [];
    const probed = this.#steeringOf(subject);
    if (!probed || !property.input.mutate) return { stored, probed };
    // With a count of cases, the waves must not depend on the count of workers.
    const width = seconds === undefined ? 1 : Math.ceil((2 * jobs) / properties.length);
    this.#guides.push(new Guide({ atlas: probed.atlas, corpus, width }));
    return { stored, probed, guide: this.#guides.at(-1) };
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
      notes: [...this.#corpusNotes(), ...steerings.flatMap(({ notes }) => notes)],
      warnings: [...all.filter((one) => typeof one === 'string'), ...problems],
    };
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
    const total = (list: 'cases' | 'latest') => {
      const sizes = new Map<string, number>();
      for (const { property, corpus } of this.#corpora)
        sizes.set(property, Math.max(sizes.get(property) ?? 0, corpus[list].length));
      return [...sizes.values()].reduce((sum, size) => sum + size, 0);
    };
    const [before, after] = [total('cases'), total('latest')];
    // A merge passes a shard's notes on, and these are about its own store.
    if (after === 0 || this.#settings.shard) return [];
    const ran = before > 0 && this.#settings.useKnown ? `The corpus of ${count(before, 'case')} ran first.` : undefined;
    const kept = this.#guides.length > 0 ? `The corpus now has ${count(after, 'case')}.` : undefined;
    return ran || kept ? [[ran, kept].filter(Boolean).join(' ')] : [];
  }
}
