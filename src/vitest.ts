import { beforeAll, describe, expect, test } from 'vitest';
import { type CheckOptions, failureText, runChecked } from './check.ts';
import { failuresOf } from './model/finding.ts';
import { checkedNothing, type Report } from './model/report.ts';
import { selectProperties } from './property/select.ts';
import { withPropertyFiles } from './property-files.ts';
import builtInSuite from './suite.ts';

export interface CatalogueOptions extends CheckOptions {
  /** Globs over property ids. By default, all. */
  readonly only?: readonly string[];
  /** Modules whose properties join the catalogue, as with `--properties`. */
  readonly properties?: readonly string[];
}

/** No timeout of vitest's can tell a hang from a first build, and the search has its own. */
const PATIENT = 2 ** 31 - 1;

/**
 * Registers a vitest test for each property. One search serves all that vitest has selected, so one fault is one finding.
 * A property that the targets cannot run is skipped, with the reason. If that is so of all, they fail.
 */
export function testCatalogue({ only = [], properties: files = [], ...options }: CatalogueOptions = {}): void {
  describe(`scotch-check${options.targets ? ` on ${options.targets.join(', ')}` : ''}`, async () => {
    const suite = files.length > 0 ? await withPropertyFiles(builtInSuite, files) : builtInSuite;
    let report: Report;
    // biome-ignore lint/correctness/noEmptyPattern: vitest reads the fixtures that a hook wants from this pattern.
    beforeAll(async ({}, { tasks }) => {
      const selected = tasks.filter(({ mode }) => mode === 'run').map(({ name }) => name);
      report = await runChecked(suite, selected, options);
      if (checkedNothing(report)) throw new Error(failureText(report, options, suite));
    }, PATIENT);
    for (const { id } of selectProperties(suite.properties, only))
      test(id, ({ skip }) => {
        const results = report.results.filter(({ property }) => property === id);
        const findings = report.findings.filter(
          (finding) => finding.status === 'new' && failuresOf(finding).some(({ property }) => property === id),
        );
        if (findings.length > 0) throw new Error(failureText({ ...report, results, findings }, options, suite));
        if (results.every(({ status }) => status === 'skipped')) skip(results[0]?.reason);
        expect(results.map(({ status }) => status)).not.toContain('failed');
      });
  });
}
