import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import * as v from 'valibot';
import { type ShardFinding, shardFinding } from '../../engine/nightly/unstored.ts';
import { type Coverage, coverageSchema } from '../../model/coverage.ts';
import type { Suite } from '../../property/suite.ts';
import { CORPUS_FOLDER } from '../../store/corpus.ts';
import { DECISIONS_FOLDER } from '../../store/decisions.ts';
import { readReplay } from '../../store/read.ts';
import { decodeText } from '../../support/decode.ts';
import { orElse } from '../../support/machine-error.ts';
import { UserError } from '../../support/user-error.ts';
import { count } from '../../support/words.ts';
import { writeWhole } from '../../support/write-file.ts';
import { filesBelow } from '../../targets/cache/entry.ts';

const shardReport = v.object({
  interrupted: v.boolean(),
  results: v.array(v.object({ executed: v.number() })),
  targets: v.array(v.object({ id: v.string(), spec: v.string() })),
  findings: v.array(shardFinding),
  coverage: v.optional(v.array(coverageSchema), []),
  nightly: v.object({
    shard: v.object({ index: v.number(), count: v.number() }),
    releases: v.array(v.object({ name: v.string(), spec: v.string() })),
  }),
});

export interface Gathered {
  readonly findings: readonly ShardFinding[];
  readonly coverage: readonly Coverage[];
  readonly notes: readonly string[];
  /** Each means that part of the night's search is missing. */
  readonly gaps: readonly string[];
}

/** Copies the shards' replays and corpora into the store, where they run like any other, and checks that every shard reported. */
export function gather(folder: string, store: string, suite: Suite): Gathered {
  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw new UserError(`${folder} is not a folder.`, "Give --gather the folder that holds the shards' output.");
  // A shard's store has the decisions that it was given, and those are the concluding night's own.
  const isOutput = (file: string) => file.endsWith('.json') && basename(dirname(file)) !== DECISIONS_FOLDER;
  const files = existsSync(folder) ? filesBelow(folder).filter(isOutput) : [];
  const reports: v.InferOutput<typeof shardReport>[] = [];
  const gaps: string[] = [];
  let copied = 0;
  for (const file of files.sort()) {
    if (basename(dirname(file)) === CORPUS_FOLDER) {
      // A file of a corpus is named by its content, and is checked when it is read.
      const copy = join(store, CORPUS_FOLDER, basename(file));
      if (!existsSync(copy)) writeWhole(copy, readFileSync(file));
      continue;
    }
    const replay = readReplay(file, suite);
    if ('data' in replay) {
      const copy = join(store, `${replay.data.seed}.json`);
      if (existsSync(copy)) continue;
      writeWhole(copy, decodeText(readFileSync(file)));
      copied++;
      continue;
    }
    const json: unknown = orElse(() => JSON.parse(decodeText(readFileSync(file))), undefined);
    const report = v.safeParse(shardReport, json);
    if (report.success) reports.push(report.output);
    else if (!v.is(v.object({ feed: v.string() }), json)) gaps.push(`${file} was not gathered: ${replay.reason}.`);
  }
  const finished = reports.filter(({ interrupted }) => !interrupted).map(({ nightly }) => nightly.shard);
  const expected = Math.max(0, ...reports.map(({ nightly }) => nightly.shard.count));
  const present = new Set(finished.map(({ index }) => index)).size;
  if (expected === 0) gaps.push(`${folder} holds no --json report of a shard.`);
  else if (present < expected) gaps.push(`Only ${present} of ${expected} shards finished and left a report.`);
  const cases = reports.flatMap(({ results }) => results).reduce((total, { executed }) => total + executed, 0);
  const unstored = reports.flatMap(({ findings, nightly }) =>
    findings
      .filter(({ status, file }) => status !== 'known' && !file)
      .map(
        ({ property }) =>
          `Shard ${nightly.shard.index} met a failure of ${property} that has no replay: see its report.`,
      ),
  );
  const work = `${count(reports.length, 'shard')} ran ${count(cases, 'case')}`;
  return {
    notes: [`${work}, and added ${count(copied, 'replay')} to the store.`, ...unstored],
    gaps,
    coverage: reports.flatMap(({ coverage }) => coverage),
    findings: reports.flatMap(findingsIn),
  };
}

function findingsIn({ findings, targets, nightly }: v.InferOutput<typeof shardReport>): ShardFinding[] {
  return findings.flatMap((finding) => {
    const spec = targets.find(({ id }) => finding.targets.includes(id))?.spec;
    const release = nightly.releases.find((one) => one.spec === spec) ?? nightly.releases.at(-1);
    return release ? [{ ...finding, release: release.name, spec: release.spec }] : [];
  });
}
