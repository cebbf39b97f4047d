import { resolve } from 'node:path';
import { merge } from '../engine/report/merge.ts';
import { checkedNothing, hasNewFinding } from '../model/report.ts';
import { runText } from '../render/text/run.ts';
import { keep } from '../store/keep.ts';
import { readReport } from '../store/read-report.ts';
import { count } from '../support/words.ts';
import { requireWritable } from '../support/write-file.ts';
import { EXIT, type ExitStatus } from './exit.ts';
import { type CommonOptions, present } from './session.ts';

export async function mergeCommand(files: readonly string[], options: CommonOptions): Promise<ExitStatus> {
  const distinct = [...new Map(files.map((file) => [resolve(file), file])).values()];
  const merged = merge(distinct.map((file) => ({ file, report: readReport(file) })));
  requireWritable(options.store, 'folder', '--store');
  const report = await present(
    options,
    `scotch-check, seed ${merged.seed}, from ${count(distinct.length, 'report')}`,
    async (watcher) => {
      watcher.onStart?.(merged.targets, () => []);
      return { ...merged, findings: merged.findings.map((finding) => keep(finding, options.store, merged.seed)) };
    },
    runText,
  );
  if (hasNewFinding(report)) return EXIT.found;
  return report.interrupted || checkedNothing(report) ? EXIT.unusable : EXIT.clean;
}
