import { rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import * as v from 'valibot';
import type { CaseInputs } from '../inputs/record.ts';
import type { Report } from '../model/report.ts';
import type { Property } from '../property/property.ts';
import { findProperty, type Suite } from '../property/suite.ts';
import { digest } from '../support/digest.ts';
import { groupedBy } from '../support/grouped.ts';
import { rethrowShortage } from '../support/machine-error.ts';
import { parsed } from '../support/parse.ts';
import { readJson } from '../support/read-json.ts';
import { messageOf } from '../support/user-error.ts';
import { count } from '../support/words.ts';
import { writeWhole } from '../support/write-file.ts';
import { jsonFilesIn } from './folder.ts';

export const CORPUS_FOLDER = 'corpus';
const CORPUS_FORMAT = 1;
/** For the cases of one property. A file may be a little larger, with its heading. */
export const MOST_CORPUS_BYTES = 1024 ** 2;

const schema = v.object({ format: v.literal(CORPUS_FORMAT), property: v.string(), cases: v.array(v.unknown()) });

/**
 * The kept cases of one property. A file is named by its content and never changed, and is only removed once the one
 * that replaces it is written. So runs that share a store, are killed, or have their folders copied together lose nothing.
 */
export class PropertyCorpus {
  /** Those of all its files, each once. */
  readonly cases: readonly CaseInputs[];
  /** Files that could not be read or written. Such a file is left as it is. */
  readonly problems: string[] = [];
  readonly #folder: string;
  readonly #id: string;
  /** The files that `replace` takes the place of. */
  #files: string[] = [];
  #latest: readonly CaseInputs[];

  constructor(store: string, property: Property) {
    this.#folder = join(store, CORPUS_FOLDER);
    this.#id = property.id;
    const byFile = new Map<string, CaseInputs[]>();
    const unread = () =>
      corpusFilesIn(store).filter((file) => basename(file).startsWith(prefixOf(property.id)) && !byFile.has(file));
    // Another run may replace a file between the listing and the reading.
    for (let files = unread(); files.length > 0; files = unread())
      for (const file of files) byFile.set(file, this.#read(file, property));
    this.cases = distinct([...byFile.values()].flat());
    this.#latest = this.cases;
  }

  /** What is stored now. */
  get latest(): readonly CaseInputs[] {
    return this.#latest;
  }

  /** Past the limit, the cases that come last are left out. */
  replace(cases: readonly CaseInputs[]): void {
    let bytes = 0;
    const fits = (one: CaseInputs) => {
      const size = JSON.stringify(one).length + 2;
      if (bytes + size > MOST_CORPUS_BYTES) return false;
      bytes += size;
      return true;
    };
    const kept = distinct(cases).filter(fits);
    const lines = kept.map((one) => JSON.stringify(one)).sort();
    const file = join(this.#folder, `${prefixOf(this.#id)}${digest(lines.join(), 10)}.json`);
    try {
      writeWhole(file, `{"format":${CORPUS_FORMAT},"property":"${this.#id}","cases":[\n${lines.join(',\n')}\n]}\n`);
      for (const old of this.#files) if (old !== file) rmSync(old, { force: true });
      this.#files = [file];
      this.#latest = kept;
    } catch (error) {
      this.problems.push(
        `The corpus could not be stored in ${this.#folder}: ${(error as NodeJS.ErrnoException).code}.`,
      );
    }
  }

  #read(file: string, { input }: Property): CaseInputs[] {
    try {
      const size = statSync(file, { throwIfNoEntry: false })?.size;
      if (size === undefined) return [];
      if (size > 2 * MOST_CORPUS_BYTES) throw new Error(`it is larger than ${(2 * MOST_CORPUS_BYTES) / 1024 ** 2} MiB`);
      const { cases, property } = parsed(schema, readJson(file, CORPUS_FORMAT), (issue) => new Error(issue));
      if (property !== this.#id) throw new Error('it holds the cases of another property than its name says');
      const invalid = cases.filter((one) => input.problem(one));
      if (invalid.length === 0) this.#files.push(file);
      else this.#complain(file, `${count(invalid.length, 'case')} of it cannot be run (${input.problem(invalid[0])})`);
      return cases.filter((one) => !invalid.includes(one)) as CaseInputs[];
    } catch (error) {
      rethrowShortage(error);
      this.#complain(file, messageOf(error));
      return [];
    }
  }

  #complain(file: string, reason: string): void {
    this.problems.push(`The corpus file ${file} is left as it is: ${reason}. Restore it, or delete it.`);
  }
}

/** Adds what shards found. The next guided run drops the cases that reach nothing of their own. */
export function addToCorpus(
  store: string,
  suite: Suite,
  additions: NonNullable<Report['corpus']>,
): Pick<Report, 'notes' | 'warnings'> {
  const warnings: string[] = [];
  let added = 0;
  for (const alike of groupedBy(additions, ({ property }) => property)) {
    const property = findProperty(suite, alike[0]!.property);
    const all = alike.flatMap(({ cases }) => cases);
    const valid = all.filter((one) => property && !property.input.problem(one)) as CaseInputs[];
    if (valid.length < all.length)
      warnings.push(
        `${count(all.length - valid.length, 'case')} of ${alike[0]!.property} cannot be run here, and did not join the corpus.`,
      );
    if (valid.length === 0) continue;
    const corpus = new PropertyCorpus(store, property!);
    corpus.replace([...corpus.cases, ...valid]);
    added += Math.max(0, corpus.latest.length - corpus.cases.length);
    warnings.push(...corpus.problems);
  }
  return { notes: additions.length > 0 ? [`The shards added ${count(added, 'case')} to the corpus.`] : [], warnings };
}

export function corpusFilesIn(store: string): string[] {
  return jsonFilesIn(join(store, CORPUS_FOLDER));
}

function prefixOf(id: string): string {
  return `${id.replace('/', '.')}.`;
}

function distinct(cases: readonly CaseInputs[]): CaseInputs[] {
  return [...new Map(cases.map((one) => [JSON.stringify(one), one])).values()];
}
