import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { SaxesParser } from 'saxes';
import { describe, expect, test } from 'vitest';
import { matrixOf } from '../../src/render/html/matrix.ts';
import { htmlOf } from '../../src/render/html/page.ts';
import { junitOf } from '../../src/render/junit/junit.ts';
import { bugReportOf } from '../../src/render/markdown/bug-report.ts';
import suite from '../../src/suite.ts';
import { cli, cliReport } from '../helpers/cli.ts';
import { gridFinding, HOSTILE_MARKUP, hostileReport, reportOf } from './samples.ts';

/** Throws unless the text is well-formed XML 1.0. */
function elementsOf(xml: string) {
  const elements: { name: string; attributes: Record<string, string> }[] = [];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => elements.push({ name, attributes }));
  parser.write(xml).close();
  return (name: string) => elements.filter((element) => element.name === name).map(({ attributes }) => attributes);
}

describe('the command', () => {
  test('writes formats that follow from the JSON alone, and a known defect fails no test', async () => {
    const args = ['--only', 'coloring/valid', '--runs', '40', '--jobs', '1', '--html', 'a/r.html', '--junit', '-'];
    const { report, stdout, cwd, exitCode } = await cliReport(args);
    expect(exitCode).toBe(0);
    expect(readFileSync(join(cwd, 'a/r.html'), 'utf8')).toBe(htmlOf(report, suite));
    expect(`${stdout}\n`).toBe(junitOf(report));
    expect(elementsOf(stdout)('testsuites')).toMatchObject([{ tests: '3', failures: '0', errors: '0' }]);
    expect(stdout).toContain('known: color-same-round');
    expect(report.reach?.sampled).toBe(40);
  });

  test.each([
    [['--html', '.'], '--html'],
    [['--junit', 'r', '--html', './r'], 'both go to'],
  ])('refuses %j before any work', async (args, message) => {
    const { exitCode, stdout, stderr, cwd } = await cli(args);
    expect([exitCode, stdout, existsSync(join(cwd, 'r'))]).toEqual([2, '', false]);
    expect(stderr).toContain(message);
  });

  test('prints a bug report with its program', async () => {
    const { exitCode, stdout } = await cli(['replay', 'color-same-round', '--emit', 'md']);
    expect(exitCode).toBe(0);
    expect(stdout).toMatch(/^# `SCOTCH_graphColor` gives a wrong result\n[\s\S]*```c\n[\s\S]*int main/);
  });
});

describe('the table', () => {
  const cellsOf = (...args: Parameters<typeof reportOf>) => matrixOf(reportOf(...args)).map(({ cells }) => cells);

  test('says "passes" only where the case was run', () => {
    expect(cellsOf([gridFinding(2, { holdsOn: ['7.0.3/64'] })])).toEqual([['new', 'passes', 'not run']]);
    const replayed = (['skipped', 'explained', 'passes'] as const).map((outcome, at) => ({
      seed: 'col-2',
      property: 'coloring/valid',
      outcome,
      targets: [reportOf([]).targets[at]!.id],
    }));
    expect(cellsOf([], { replayed })).toEqual([['not run', 'explained', 'passes']]);
  });

  test('keeps a defect that is back in one row, above the known ones', () => {
    const known = [gridFinding(2, { status: 'known' }), gridFinding(3, { status: 'known' })];
    expect(cellsOf([...known, gridFinding(3, { targets: ['7.0.11/32'] })])).toEqual([
      ['known', 'not run', 'new'],
      ['known', 'not run', 'not run'],
    ]);
  });
});

describe('JUnit', () => {
  test('fails on a new finding, even in a property that was not searched', () => {
    const having = elementsOf(junitOf(reportOf([gridFinding(2, { property: 'other/one' })])));
    expect(having('testsuites')[0]).toMatchObject({ failures: '1' });
    expect(having('failure')[0]!.message).toContain('both have color 2');
  });

  test.each([{ interrupted: true }, { results: [] }])('is not green with %j', (changes) => {
    expect(elementsOf(junitOf(reportOf([], changes)))('error')).toHaveLength(1);
  });

  test('keeps hostile text as text', () => {
    const having = elementsOf(junitOf(hostileReport()));
    expect(having('img')).toEqual([]);
    for (const name of ['skipped', 'failure']) expect(having(name)[0]!.message).toContain(HOSTILE_MARKUP);
  });

  test.each([
    ['true', 'true'],
    [']]> <a b="c"/> &amp; \'', ']]> <a b="c"/> &amp; \''],
    ['\0\x1b\r\n', '\\x00\\x1b\\x0d\\x0a'],
    ['\ud800 \uffff \u{1f600}', '\ufffd \ufffd \u{1f600}'],
  ])('writes %j as %j in attributes and in text', (reason, written) => {
    const results = reportOf([]).results.map((result) => ({ ...result, status: 'skipped' as const, reason }));
    const xml = junitOf(reportOf([], { results }));
    const texts: string[] = [];
    const parser = new SaxesParser();
    parser.on('text', (text) => texts.push(text));
    parser.write(xml).close();
    expect(texts).toContain(written);
    expect(elementsOf(xml)('skipped')[0]).toEqual({ message: written });
  });
});

test('Markdown keeps hostile text as text', () => {
  const report = hostileReport();
  for (const finding of report.findings) {
    const markdown = bugReportOf(finding, report, suite);
    const page = new MarkdownIt({ html: true }).render(markdown);
    expect(page).not.toMatch(/<img|<a |<\/script/);
    expect(page.match(/<h\d/g)).toEqual(['<h1', '<h2', '<h2', '<h2']);
    expect(page).toContain('&lt;img src=x');
    expect(markdown).not.toMatch(/[^\P{Cc}\n]|\p{Bidi_Control}/u);
  }
});

test('HTML keeps hostile text as text', () => {
  const page = htmlOf(hostileReport(), suite);
  expect(page).not.toContain('<img');
  expect(page.match(/<\/script>/g)).toHaveLength(1);
});

test('a finding that has no program and no drawing still shows', () => {
  const finding = gridFinding(2, { property: 'my/own', case: { inputs: { graph: 'unheard of' } } });
  for (const text of [htmlOf(reportOf([finding]), suite), bugReportOf(finding, reportOf([finding]), suite)]) {
    expect(text).toContain('both have color 2');
    expect(text).toContain('no property my/own');
  }
});

test('a bug report gives the commit, the flags, both stacks and the patch', () => {
  const site = { function: 'graphColor', file: 'library_graph_color.c', line: 120 };
  const finding = gridFinding(2, {
    site,
    facts: { frames: [{ function: 'memFree' }] },
    badAccess: { sanitizer: 'heap-buffer-overflow', frames: [site] },
  });
  const report = reportOf([finding]);
  const targets = report.targets.map((target) => ({ ...target, build: { flags: ['-O2', '-g'], commit: 'abc123' } }));
  const patch = '--- a/x.c\n+++ b/x.c\n@@ -1,2 +1,2 @@\n-\t```\n+new\n \n';
  const markdown = bugReportOf(finding, { ...report, targets }, suite, { patch });
  expect(markdown).toContain('- Commit: `abc123`\n- Compiler flags: `-O2 -g`');
  expect(markdown).toMatch(/heap-buffer-overflow[^#]*#0 graphColor library_graph_color.c:120[^#]*#0 memFree\n/);
  expect(new MarkdownIt().parse(markdown, {}).find(({ info }) => info === 'diff')?.content).toBe(patch);
});
