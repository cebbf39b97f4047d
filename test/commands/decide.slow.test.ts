import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { accept, pin } from '../../src/commands/decide.ts';
import { merge } from '../../src/commands/merge.ts';
import { replay } from '../../src/commands/replay.ts';
import { run } from '../../src/commands/run.ts';
import type { Report } from '../../src/model/report.ts';
import { junitOf } from '../../src/render/junit/junit.ts';
import { readDecisions, writeDecision } from '../../src/store/decisions.ts';
import suite from '../../src/suite.ts';
import { cli, cliReport, scratchFolder } from '../helpers/cli.ts';
import { optionalTool } from '../helpers/optional-tool.ts';
import { FAULTY, MENDED, put, replayText } from '../store/replay-files.ts';
import { afterColoring, coloring, notKnown, planted } from './run/fixtures/planted.ts';

// On a graph without a vertex it would have a minimal case of its own.
const SPARE_COLOR = 'if (v.vertexLoads && v.vertices) *colorCount += 1;';
const REASON = 'Reported <upstream> & "seen"';

const acceptedIn = ({ findings }: Report) => findings.filter(({ accepted }) => accepted);

function search(store: string, target: string, seed: number, more = {}) {
  const options = { only: ['coloring/valid'], runs: 200, maxVertices: 12, jobs: 1 };
  return run({ ...options, store, targets: [target], seed, ...more }, { suite });
}

/** A store in which the one finding of a planted fault is accepted. */
async function withAccepted(context, fault = SPARE_COLOR) {
  const store = scratchFolder();
  const target = await planted(context, afterColoring(fault));
  const first = await search(store, target, 1);
  expect(notKnown(first)).toHaveLength(1);
  const [{ seed }] = notKnown(first);
  await accept(seed, { store, reason: REASON }, { suite });
  return { store, target, seed, first };
}

test('an accepted cause is known on later seeds, in other properties, on a graph of the user and in a merge', async (context) => {
  const { store, target, seed, first } = await withAccepted(context);
  const known = [{ seed, status: 'known', accepted: { reason: REASON } }];
  const graph = put(scratchFolder(), 'own.grf', '0\n4 2\n0 001\n3 1 1\n2 1 0\n5 0\n1 0\n');
  for (const more of [{}, { only: ['coloring/corners'] }, { graph, runs: 10 }]) {
    const report = await search(store, target, 2, more);
    expect(notKnown(report)).toEqual([]);
    expect(acceptedIn(report)).toMatchObject(known);
    expect(report.results.map(({ status }) => status)).toEqual(['known']);
    expect(junitOf(report)).not.toContain('<failure');
  }
  expect(readdirSync(store).sort()).toEqual([`${seed}.json`, 'decisions']);
  expect(acceptedIn(await search(store, target, 2, { only: ['diameter/bounds'], runs: 5 }))).toEqual([]);
  expect(acceptedIn(await search(store, target, 2, { known: false, store: undefined }))).toEqual([]);

  const merged = merge([put(scratchFolder(), 'report.json', JSON.stringify(first))], { store }, { suite });
  expect(acceptedIn(merged)).toMatchObject(known);
  expect(merged.results).toMatchObject([{ status: 'known' }]);
});

test.for([
  ['another clause, on other inputs', 'if (v.arcLoads && v.arcCount) colors[0] = -1;', 'range'],
  ['another clause, on the very same case', 'if (v.vertexLoads) colors[0] = -1, *colorCount += 1;', 'range'],
  ['the same clause, on other inputs', 'if (v.base == 1 && !v.vertexLoads) *colorCount += 1;', 'every-color-used'],
  ['a crash, on some of the same inputs', 'if (v.vertexLoads && v.vertices > 4) abort();', 'no-crash'],
])('a second fault of the routine is still new: %s', async ([, second, clause], context) => {
  const { store, seed } = await withAccepted(context);
  const report = await search(store, await planted(context, afterColoring(`${SPARE_COLOR}\n      ${second}`)), 2);
  expect(notKnown(report)).toContainEqual(
    expect.objectContaining({ status: 'new', clause: expect.stringContaining(clause) }),
  );
  expect(notKnown(report).map((finding) => finding.seed)).not.toContain(seed);
  expect(acceptedIn(report)).toMatchObject([{ seed }]);
  expect(report.results).toMatchObject([{ status: 'failed' }]);
});

test('where its replay passes, an acceptance is called fixed and excuses nothing', async (context) => {
  const { store, target, seed } = await withAccepted(context);
  const alike = await planted(context, afterColoring('if (v.vertexLoads && v.vertices > 2) *colorCount += 1;'));
  const report = await search(store, target, 2, { targets: [target, alike] });
  const [has, lacks] = report.targets.map(({ id }) => id);
  expect(report.fixed).toContainEqual(
    expect.objectContaining({ seed, accepted: { reason: REASON }, targets: [lacks] }),
  );
  expect(acceptedIn(report)).toMatchObject([{ seed, targets: [has] }]);
  expect(notKnown(report)).toMatchObject([{ status: 'new', targets: [lacks] }]);
});

test('from the command line: accept a seed that has no file, replay it, pin it, and take it back', async (context) => {
  const target = await planted(context, afterColoring(SPARE_COLOR));
  const [{ seed }] = notKnown(await search(scratchFolder(), target, 1));
  const { cwd, exitCode, stdout } = await cli(['accept', seed, '--reason', REASON, '--target', target]);
  expect({ exitCode, stdout }).toEqual({
    exitCode: 0,
    stdout: expect.stringContaining(`replays/decisions/${seed}.json`),
  });
  const quiet = await cli(coloring(target, '--fail-fast', '--runs', '50'), cwd);
  expect(quiet).toMatchObject({ exitCode: 0, stdout: expect.stringContaining(REASON) });
  expect(quiet.stdout + quiet.stderr).not.toContain('FOUND');
  expect(await cli(['replay', seed, '--target', target], cwd)).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining(REASON),
  });

  const store = join(cwd, 'replays');
  expect(await pin(seed, { store }, { suite })).toMatchObject({ replaced: { accepted: { reason: REASON } } });
  const back = await cliReport(coloring(target, '--runs', '50'), cwd);
  expect(back).toMatchObject({ exitCode: 1, stdout: expect.stringContaining('pinned') });
  expect(notKnown(back.report)).toMatchObject([{ seed, status: 'new', pinned: true }]);

  rmSync(join(store, 'decisions', `${seed}.json`));
  expect((await replay(seed, { store, targets: [target] }, { suite })).findings[0]).not.toHaveProperty('pinned');
});

test('a pinned defect fails the run on a release that is recorded as having it, until it is accepted', async (context) => {
  optionalTool(context, 'conda client');
  const store = scratchFolder();
  await pin('color-same', { store }, { suite });
  expect(notKnown(await search(store, MENDED, 1))).toEqual([]);
  const back = await search(store, FAULTY, 1, { runs: 1 });
  expect(notKnown(back)).toContainEqual(
    expect.objectContaining({
      status: 'new',
      pinned: true,
      defect: expect.objectContaining({ name: 'color-same-round' }),
    }),
  );
  await accept('color-same-round', { store, reason: REASON }, { suite });
  const report = await search(store, FAULTY, 1);
  expect(notKnown(report)).toEqual([]);
  expect(acceptedIn(report)).toMatchObject([{ defect: { name: 'color-same-round' } }]);
});

test('a known defect does not explain a pinned replay away', async (context) => {
  optionalTool(context, 'conda client');
  const store = scratchFolder();
  await pin(put(scratchFolder(), 'sent.json', replayText({ seed: 'col-sent' })), { store }, { suite });
  expect(notKnown(await search(store, FAULTY, 1, { runs: 1 }))).toMatchObject([{ seed: 'col-sent', pinned: true }]);
});

test.for([
  ['is intermittent', { intermittent: { failures: 2, cases: 90, tries: 500 } }, REASON],
  ['is not shrunk', { shrunk: false }, REASON],
  ['reason is empty', {}, ' \n'],
  ['more than 2,000', {}, 'x'.repeat(2001)],
])('accept refuses, and stores nothing: %s', async ([message, changes, reason]) => {
  const store = scratchFolder();
  put(store, 'col-mine.json', replayText({ seed: 'col-mine', ...changes }));
  await expect(accept('col-mine', { store, reason }, { suite })).rejects.toThrow(message);
  expect(existsSync(join(store, 'decisions'))).toBe(false);
});

test.for([
  ['not valid JSON', 'col-mine', '{"format": 1,'],
  ['upgrade', 'col-mine', '{"format": 2}'],
  ['damaged', 'col-mine', '{"format": 1, "seed": "col-mine", "decision": "accepted"}'],
  ['must be named', 'copy', '{"format": 1, "seed": "col-mine", "decision": "pinned"}'],
  ['no replay of col-gone', 'col-gone', '{"format": 1, "seed": "col-gone", "decision": "pinned"}'],
  ['col-torn.json cannot be read', 'col-torn', '{"format": 1, "seed": "col-torn", "decision": "pinned"}'],
  ['no known defect named', 'unheard-of', '{"format": 1, "defect": "unheard-of", "decision": "pinned"}'],
])('a decision that cannot be used stops the run: %s', async ([message, name, text]) => {
  const store = scratchFolder();
  put(store, 'col-mine.json', replayText({ seed: 'col-mine' }));
  put(store, 'col-torn.json', '{');
  put(join(store, 'decisions'), `${name}.json`, text);
  await expect(search(store, 'default', 1)).rejects.toThrow(new RegExp(`decisions/${name}.json.*${message}`));
});

test('any reason is read back, also with a byte order mark and CRLF', () => {
  const store = scratchFolder();
  const reasons = fc.string({ unit: 'binary', minLength: 1 }).map((text) => `a${text}z`);
  fc.assert(
    fc.property(reasons, (reason) => {
      const file = writeDecision(store, { seed: 'col-mine' }, { accepted: { reason } });
      put(join(store, 'decisions'), 'col-mine.json', `\ufeff${readFileSync(file, 'utf8').replaceAll('\n', '\r\n')}`);
      expect(readDecisions(store)).toEqual([{ file, about: { seed: 'col-mine' }, decision: { accepted: { reason } } }]);
    }),
    { seed: 1, numRuns: 20 },
  );
});
