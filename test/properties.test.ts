import { beforeAll, expect, test } from 'vitest';
import { catalogue } from '../properties/index.ts';
import { checkProperty, type Report } from '../src/index.ts';
import { NO_COLORS } from '../src/render/style.ts';
import { findingParagraph } from '../src/render/text/parts.ts';
import { packagePath } from '../src/support/package-root.ts';

// The properties themselves, on SCOTCH_CHECK_TARGET or the default pair, in one run that shares its workers.
// A fixed seed keeps a commit's verdict stable.
const seed = Number(process.env.SCOTCH_CHECK_SEED ?? 1);
let report: Report;

beforeAll(async () => {
  report = await checkProperty('*', { seed, store: packagePath('replays') });
  const { findings, fixed, notes, warnings } = report;
  const seen = findings.map(
    ({ status, defect, seed, targets }) => `${status}: ${defect?.name ?? seed} on ${targets.join(', ')}`,
  );
  console.log(
    [...seen, ...fixed.map(({ defect, seed }) => `fixed: ${defect ?? seed}`), ...notes, ...warnings].join('\n'),
  );
});

// Those on MPI and on bindings run with such targets, in test/subjects/.
test.for(catalogue.filter(({ id, isDistributed }) => !isDistributed && id !== 'abi/signatures'))(
  '$id',
  ({ id }, context) => {
    const results = report.results.filter(({ property }) => property === id);
    const failures = report.findings
      .filter(
        ({ status, property, related }) =>
          status === 'new' && [{ property }, ...related].some((one) => one.property === id),
      )
      .map((finding) => findingParagraph(finding, report, { colors: NO_COLORS, replay: undefined }).join('\n'));
    expect(failures.join('\n\n')).toBe('');
    const skipped = results.find(({ status }) => status === 'skipped');
    // Scotch 6 has no contexts, and lacks other routines too. No tool would help there.
    const isTooOld = report.targets[0].version.startsWith('6.') && /does not export|of METIS 5/.test(skipped?.reason);
    // test/targets/installs.slow.test.ts runs this audit on libraries that were linked elsewhere.
    const isOurLink = id === 'abi/dependencies' && report.targets[0].build;
    if (skipped && (isTooOld || isOurLink || !process.env.CI)) context.skip(skipped.reason);
    expect(skipped?.reason).toBeUndefined();
    expect(results).toHaveLength(report.targets.length);
  },
);

const onDefault = test.skipIf(process.env.SCOTCH_CHECK_TARGET);

onDefault('known defects keep under a tenth of the cases of any property from running', () => {
  const worst = report.results.filter(({ avoided, cases }) => avoided > 0 && avoided >= cases / 10);
  // A run has one or two sweeps of such a property, and a defect that ends one case of a sweep ends the rest.
  expect(worst.filter(({ property }) => !property.startsWith('allocation/'))).toEqual([]);
});

onDefault('every clause judges some case, except two that a known defect breaks in all', () => {
  const clauses = report.results.flatMap(({ property, neverJudged = [] }) =>
    neverJudged.map((clause) => `${property} ${clause}`),
  );
  expect(['graph/reuse like-new', 'files/geometry dimensions']).toEqual(expect.arrayContaining(clauses));
});
