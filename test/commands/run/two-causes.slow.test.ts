import { expect, test } from 'vitest';
import { failuresOf } from '../../../src/model/finding.ts';
import { cliReport } from '../../helpers/cli.ts';
import { CRASH, faultySource } from './fixtures/faulty-source.ts';

const SEARCH = ['--seed', '1', '--runs', '150', '--only', 'partition/{complete,fixed}', '--only', 'mapping/complete'];
const TIMEOUT = { timeout: 600_000 };

const inGrowing = { file: 'bgraph_bipart_gg.c', function: 'bgraphBipartGg' };
const inRefining = { file: 'bgraph_bipart_fm.c', function: 'bgraphBipartFm' };

/** With so many changes in the tree, none is tried, and only sites can tell its faults apart. */
const HARMLESS = ['Exit', 'Free', 'Load', 'Save', 'Build', 'Size', 'Data', 'Stat'].map((name) => ({
  file: 'library_graph.c',
  function: `SCOTCH_graph${name}`,
  code: ';',
}));

async function newFindings(target: string, ...more: string[]) {
  const { report } = await cliReport(['--target', target, ...SEARCH, ...more]);
  return report.findings.filter(({ status }) => status === 'new');
}

test('two crashes in one routine are two findings, each across properties and widths', TIMEOUT, async (context) => {
  const target = await faultySource(context, [
    ...HARMLESS,
    { ...inGrowing, code: `if (grafptr->s.vertnbr == 5) ${CRASH}` },
    { ...inRefining, code: `if (grafptr->s.vertnbr == 4) ${CRASH}` },
  ]);
  const findings = await newFindings(target);
  expect(findings.map(({ site }) => site.function).sort()).toEqual(['bgraphBipartFm', 'bgraphBipartGg']);
  for (const finding of findings) {
    expect(finding.change).toBeUndefined();
    expect(finding.targets).toHaveLength(2);
    expect(new Set(failuresOf(finding).map(({ property }) => property)).size).toBeGreaterThan(1);
    expect(new Set(failuresOf(finding).map(({ facts }) => facts.frames[0].function)).size).toBe(1);
  }
});

test(
  'two overruns that both end in the allocator are told apart by their first bad write',
  TIMEOUT,
  async (context) => {
    const overrun =
      '{ char * volatile p = malloc (24); char * volatile q = malloc (24); int i; for (i = 0; i < 48; i ++) p[i] = 1; free (q); free (p); }';
    const target = await faultySource(context, [
      ...HARMLESS,
      { ...inGrowing, code: `if (grafptr->s.vertnbr == 5) ${overrun}` },
      { ...inRefining, code: `if (grafptr->s.vertnbr == 4) ${overrun}` },
    ]);
    const findings = await newFindings(target);
    expect(findings.map(({ site, badAccess }) => [site.function, badAccess.sanitizer]).sort()).toEqual([
      ['bgraphBipartFm', 'heap-buffer-overflow'],
      ['bgraphBipartGg', 'heap-buffer-overflow'],
    ]);
  },
);

test("a sanitizer's report that no mend does away with is new", TIMEOUT, async (context) => {
  const overflow = '{ volatile int most = 2147483647; most = most + 1; }';
  const target = await faultySource(context, [{ ...inGrowing, code: `if (grafptr->s.vertnbr == 5) ${overflow}` }]);
  const { report } = await cliReport([
    '--target',
    `sanitize:${target}`,
    '--seed',
    '1',
    '--runs',
    '60',
    '--only',
    'partition/corners',
  ]);
  const found = report.findings.filter(({ status }) => status === 'new');
  expect(found.map(({ site, facts }) => [site.function, facts.sanitizer])).toEqual([
    ['bgraphBipartGg', 'signed integer overflow'],
  ]);
});
