import { appendFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { type NightlyOptions, nightly } from '../commands/nightly/nightly.ts';
import type { NightReport } from '../model/night.ts';
import { nightMarkdown } from '../render/markdown/night.ts';
import { nightText } from '../render/text/night.ts';
import { makeFolder, requireWritable } from '../support/write-file.ts';
import { EXIT, type ExitStatus } from './exit.ts';
import { type Flags, optionsOf } from './options.ts';
import { Presenter } from './present.ts';

export async function nightlyCommand(
  flags: Flags<NightlyOptions> & { readonly summary?: string },
  signal: AbortSignal,
): Promise<ExitStatus> {
  const summary = flags.summary ?? process.env.GITHUB_STEP_SUMMARY;
  if (summary) requireWritable(summary, 'file', '--summary');
  const presenter = new Presenter(flags, (seed) => `scotch-check nightly, seed ${seed}`);
  const deliver = async (report: NightReport) => {
    await presenter.show(report, nightText);
    if (!summary) return;
    makeFolder(dirname(summary));
    appendFileSync(summary, nightMarkdown(report, flags.store));
  };
  const report = await presenter.follow(signal, (context) => nightly(optionsOf(flags), context, deliver));
  if (report.interrupted) return EXIT.interrupted;
  if (report.nightly.new.length + report.nightly.regressed.length > 0) return EXIT.found;
  return report.nightly.complete ? EXIT.clean : EXIT.unusable;
}
