import { mergeReports } from '../engine/report/merge.ts';
import { isStorable } from '../model/finding.ts';
import { fromAll, type Report } from '../model/report.ts';
import { addToCorpus } from '../store/corpus.ts';
import { readStore } from '../store/read.ts';
import { readReport } from '../store/read-report.ts';
import { storeIfAbsent } from '../store/write.ts';
import { requireWritable } from '../support/write-file.ts';
import type { Context } from './options.ts';

/** Joins the reports of shards into that of one run, and stores the replays of its new findings and its corpus. */
export function merge(files: readonly string[], { store }: { readonly store: string }, context: Context): Report {
  const reports = files.map((file) => ({ file, report: readReport(file, context.suite) }));
  requireWritable(store, 'folder', '--store');
  const merged = mergeReports(reports, context.suite, readStore(store, context.suite).replays);
  context.onStart?.(merged);
  const runSeed = typeof merged.seed === 'number' ? merged.seed : undefined;
  const findings = merged.findings.map((finding) =>
    isStorable(finding) ? { ...finding, file: storeIfAbsent(finding, store, context.suite, runSeed) } : finding,
  );
  const additions = fromAll(
    reports.map(({ report }) => report),
    'corpus',
  );
  const { notes, warnings } = addToCorpus(store, context.suite, additions);
  return { ...merged, findings, notes: [...merged.notes, ...notes], warnings: [...merged.warnings, ...warnings] };
}
