import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cliReport, scratchFolder } from '../helpers/cli.ts';
import { optionalTool } from '../helpers/optional-tool.ts';
import { FAULTY, MENDED, put, replayText } from './replay-files.ts';

test('a run names the files it cannot use, leaves them, and says what became of the others', async (context) => {
  optionalTool(context, 'conda client');
  const cwd = scratchFolder();
  const store = join(cwd, 'replays');
  const bad = {
    'empty.json': '',
    'newer.json': '{"format": 2}\r\n',
    'edited.json': replayText({ case: { inputs: 1 } }),
  };
  for (const [name, content] of Object.entries(bad)) put(store, name, content);
  put(store, 'sound.json', replayText({ seed: 'sound' }));
  const targets = ['--target', FAULTY, '--target', MENDED];
  const { exitCode, stdout, report } = await cliReport(['--only', 'coloring/valid', '--runs', '1', ...targets], cwd);
  expect(exitCode).toBe(0);
  for (const [name, content] of Object.entries(bad)) {
    expect(stdout).toContain(`${name} was not run`);
    expect(readFileSync(join(store, name), 'utf8')).toBe(content);
  }
  expect(report.fixed.find(({ seed }) => seed === 'sound')?.targets).toEqual(['7.0.11/32', '7.0.11/64']);
  expect(report.notes).toContain(
    'On 7.0.10/32, 7.0.10/64, the stored replay sound fails because of the known defect color-same-round (fixed in 7.0.11).',
  );
});
