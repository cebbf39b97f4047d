import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { failuresOf } from '../../../src/model/finding.ts';
import { cliReport } from '../../helpers/cli.ts';
import { CRASH, faultySource } from './fixtures/faulty-source.ts';

const SEARCH = ['--seed', '1', '--runs', '60', '--only', 'coloring/valid', '--only', 'induce/subgraph'];
const TIMEOUT = { timeout: 600_000 };
const inBuild = { file: 'library_graph.c', function: 'SCOTCH_graphBuild' };

async function newFindings(target: string) {
  const { report, stdout } = await cliReport(['--target', target, ...SEARCH]);
  return { stdout, findings: report.findings.filter(({ status }) => status === 'new') };
}

test('a change that fails in several ways is one finding, and a second change another', TIMEOUT, async (context) => {
  const target = await faultySource(context, [
    { ...inBuild, code: `if (vertnbr == 5) ${CRASH} if (vertnbr == 6) return (1);` },
    {
      file: 'library_graph_color.c',
      function: 'SCOTCH_graphColor',
      code: 'if (((Graph *) libgrafptr)->vertnbr == 4) return (1);',
    },
  ]);
  const { findings, stdout } = await newFindings(target);
  const symptomsOf = (finding) => [...new Set(failuresOf(finding).map(({ symptom }) => symptom))].sort();
  expect(findings.map((finding) => [finding.change.function, symptomsOf(finding)]).sort()).toEqual([
    ['SCOTCH_graphBuild', ['crash', 'error']],
    ['SCOTCH_graphColor', ['error']],
  ]);
  expect(stdout).toMatch(/cause +the case passes without the change at library_graph\.c:\d+/);
});

test("in a checkout, only what changed since HEAD is a finding's change", TIMEOUT, async (context) => {
  const target = await faultySource(context, [{ ...inBuild, code: `if (vertnbr == 5) ${CRASH} /* edit */` }]);
  const cwd = target.slice('source:'.length);
  const git = (...words: string[]) => execa('git', ['-c', 'user.name=t', '-c', 'user.email=t@t', ...words], { cwd });
  for (const words of [['init'], ['add', '.'], ['commit', '-m', 'Crash']]) await git(...words);
  const file = join(cwd, 'src/libscotch', inBuild.file);
  writeFileSync(
    file,
    readFileSync(file, 'latin1').replace('/* edit */', '\n  if (vertnbr == 6) return (1);'),
    'latin1',
  );
  const { findings } = await newFindings(target);
  expect(findings.map(({ symptom, change }) => [symptom, change?.since]).sort()).toEqual([
    ['crash', undefined],
    ['error', 'HEAD'],
  ]);
});

test('a known defect whose own case now crashes first is not reported as new', TIMEOUT, async (context) => {
  const target = await faultySource(context, [{ ...inBuild, code: `if (vertnbr == 2) ${CRASH}` }]);
  const { findings } = await newFindings(target);
  expect(findings.flatMap(failuresOf).filter(({ symptom }) => symptom !== 'crash')).toEqual([]);
  expect(findings).toHaveLength(1);
});
