// The release of format 1 wrote the files in format-1/. Never rewrite them: users hold such files.
import { copyFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readState } from '../../src/store/nightly-state.ts';
import { packagePath } from '../../src/support/package-root.ts';
import { PLAYBACK } from '../subjects/binding/fixtures/adapters.ts';
import { cli, cliReport, scratchFolder } from '../helpers/cli.ts';
import { optionalTool } from '../helpers/optional-tool.ts';
import { condaNight } from '../commands/nightly/conda-night.ts';
import { FAULTY, put, replayText } from '../store/replay-files.ts';

const RELEASED = packagePath('test', 'released', 'format-1');
const released = (name) => join(RELEASED, name);
const contentOf = (name) => JSON.parse(readFileSync(released(name), 'utf8'));

test('the reports of two shards merge, and their finding replays', async (context) => {
  optionalTool(context, 'conda client');
  const { exitCode, report, cwd } = await cliReport(['merge', released('report-1.json'), released('report-2.json')]);
  expect(exitCode).toBe(1);
  expect(report.findings).toMatchObject(contentOf('report-1.json').findings);
  expect(report.results.map(({ executed }) => executed)).toEqual([200, 200]);
  expect((await cli(['replay', report.findings[0].seed, '--target', FAULTY], cwd)).exitCode).toBe(1);
});

test('an acceptance and a pin still hold', async (context) => {
  optionalTool(context, 'conda client');
  const store = scratchFolder();
  put(store, 'col-mine.json', replayText({ seed: 'col-mine' }));
  cpSync(released('decisions'), join(store, 'decisions'), { recursive: true });
  const { exitCode, report } = await cliReport(['--only', 'coloring/valid', '--runs', '1', '--target', FAULTY, '--store', store]);
  expect(exitCode).toBe(1);
  expect(report.warnings).toEqual([]);
  expect(report.findings).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ seed: 'col-mine', status: 'known', accepted: { reason: 'Reported upstream' } }),
      expect.objectContaining({ status: 'new', pinned: true, defect: expect.objectContaining({ name: 'color-same-round' }) }),
    ]),
  );
});

/** The findings that `merge` makes of released reports, each with its first finding changed. */
async function mergedWith(...changes) {
  const { shard: _, findings, ...report } = contentOf('report-1.json');
  const files = changes.map((change, at) => {
    const file = join(scratchFolder(), 'report.json');
    const finding = { ...findings[0], seed: `col-${at}`, ...change };
    const results = report.results.map((result) => ({ ...result, property: finding.property }));
    writeFileSync(file, JSON.stringify({ ...report, results, findings: [finding] }));
    return file;
  });
  return (await cliReport(['merge', ...files])).report.findings;
}

test("a sanitizer's line, which these reports give only in words, still decides the cause", async () => {
  const at = (place) => ({ observed: `stopped by a sanitizer (heap-buffer-overflow in graphColor, ${place}) in a call` });
  const { inputs } = contentOf('report-1.json').findings[0].case;
  const alike = { case: { inputs: { ...inputs, seed: inputs.seed + 1 } } };
  expect(await mergedWith({}, alike)).toHaveLength(1);
  expect(await mergedWith(at('a.c:1'), { ...at('b.c:2'), ...alike })).toHaveLength(2);
  expect(await mergedWith(at('a.c:1'), { ...at('a.c:1'), routine: 'SCOTCH_graphOrder' })).toHaveLength(1);
});

test('the order of the reports does not choose the main finding', async () => {
  expect(await mergedWith({ property: 'coloring/corners' }, {})).toMatchObject([{ property: 'coloring/valid' }]);
});

test("today's report of the same search has every field of the released one", async (context) => {
  optionalTool(context, 'conda client');
  const search = ['--only', 'coloring/valid', '--no-known', '--seed', '1', '--runs', '200', '--shard', '1/2'];
  const { report } = await cliReport([...search, '--target', FAULTY]);
  // What the generators reach is keyed by data.
  const { reach, ...fields } = contentOf('report-1.json');
  expect(typesIn(report)).toEqual(expect.arrayContaining(typesIn(fields)));
  expect(Object.keys(report.reach)).toEqual(expect.arrayContaining(Object.keys(reach)));
});

test('a night goes on from the state, and does not report its fix again', async (context) => {
  optionalTool(context, 'conda client');
  const state = join(scratchFolder(), 'state.json');
  copyFileSync(released('nightly-state.json'), state);
  const before = contentOf('nightly-state.json');
  expect(readState(state, 'conda')).toEqual(before);
  expect(await cliReport(await condaNight('--state', state))).toMatchObject({
    exitCode: 0,
    report: { nightly: { releases: [{ name: '7.0.11', status: 'searched further' }], new: [], fixed: [] } },
  });
  expect(readState(state, 'conda')).toMatchObject(before);
});

// The recording has the minimal case only. That the adapter refuses the original one must not undo the verdict.
test('an adapter gets the requests that it got then, and its replies mean the same', async () => {
  const replay = ['replay', released('replay.json'), '--target', PLAYBACK];
  expect(await cliReport(replay, undefined, { RECORDING: RELEASED })).toMatchObject({
    exitCode: 1,
    report: { findings: [{ clause: 'neighbours-differ', outputs: { colors: [0, 0], colorCount: 1 } }] },
  });
});

function typesIn(value, path = '') {
  if (typeof value !== 'object' || value === null) return [`${path}: ${typeof value}`];
  return Object.entries(value).flatMap(([key, item]) => typesIn(item, `${path}.${Array.isArray(value) ? '' : key}`));
}
