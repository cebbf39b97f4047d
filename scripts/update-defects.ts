// Extends the release ranges of the known defects to further releases. See docs/known-defects.md.

import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import tmp from 'tmp';
import { catalogue } from '../properties/index.ts';
import { verdictOf } from '../src/engine/replay/recheck.ts';
import { Rechecker } from '../src/engine/replay/rechecker.ts';
import { Scheduler } from '../src/engine/scheduler.ts';
import { canShowIn } from '../src/model/defect.ts';
import { type KnownDefect, loadKnownDefects } from '../src/store/known-defects.ts';
import { withSubjects } from '../src/subjects/open.ts';
import suite from '../src/suite.ts';
import { readableJson } from '../src/support/json.ts';
import { packagePath } from '../src/support/package-root.ts';
import { compareVersions } from '../src/support/versions.ts';
import { writeWhole } from '../src/support/write-file.ts';
import { NEWEST_MPI_TARGET, NEWEST_TARGET } from './support/releases.ts';
import { reproductionOf } from './support/reproductions.ts';
import { compileAndRun, POISONED } from './support/run-c.ts';

const specs = new Command('update-defects').argument('<targets...>', 'the releases to add').parse().args;
const defects = loadKnownDefects(suite);
tmp.setGracefulCleanup();

const checks = await withSubjects(specs, {}, async ({ subjects }) => {
  const scheduler = new Scheduler(1);
  const all = subjects.map((subject) =>
    new Rechecker({ suite, subject, scheduler, timeout: 1 }, defects).checkKnown(catalogue),
  );
  return (await Promise.all(all)).flat();
});
for (const defect of defects.filter(({ record }) => !record.binding)) await update(defect);

async function update(defect: KnownDefect): Promise<void> {
  const { record, file } = defect;
  const versionsThat = (wanted: string) =>
    checks
      .filter((check) => check.replay.file === file && verdictOf(check) === wanted)
      .filter(({ target }) => canShowIn(record, target))
      .map(({ target }) => target.version)
      .sort(compareVersions);
  const recordedFix = record.releases.fixedIn;
  // A failure after the fix is a regression, which a run reports.
  const failures = versionsThat('fails').filter((version) => !recordedFix || compareVersions(version, recordedFix) < 0);
  const failing = [...new Set([...record.releases.failing, ...failures])].sort(compareVersions);
  let fixedIn = versionsThat('passes').find((version) => compareVersions(version, failing.at(-1)!) > 0);
  if (recordedFix) fixedIn = [recordedFix, fixedIn ?? recordedFix].sort(compareVersions)[0];
  else if (fixedIn && !(await passesInC(defect))) {
    console.log(`${record.name}: its replay passes on ${fixedIn}, but its C program does not show that it is fixed`);
    fixedIn = undefined;
  }
  if (fixedIn !== recordedFix) console.log(`${record.name}: fixed in ${fixedIn}`);
  const stored = JSON.parse(readFileSync(file, 'utf8'));
  writeWhole(
    file,
    readableJson({ ...stored, defect: { ...stored.defect, releases: { ...record.releases, failing, fixedIn } } }),
  );
}

/** A replay that corrupts memory can pass by luck, so a fix must also show in C. */
async function passesInC({ record: { name, width, build }, cases: [{ property }] }: KnownDefect): Promise<boolean> {
  // The newest target comes in the other width only.
  if (width === (property.isDistributed ? 64 : 32) || build) return false;
  const source = readFileSync(packagePath('native', 'reproductions', reproductionOf({ name })), 'utf8');
  const folder = tmp.dirSync({ unsafeCleanup: true }).name;
  const newest = property.isDistributed ? NEWEST_MPI_TARGET : NEWEST_TARGET;
  return (await compileAndRun(source, newest, folder, { env: POISONED })).status === 0;
}
