import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { replayContext } from '../../src/commands/replay-context.ts';
import type { Report, ReportFinding } from '../../src/model/report.ts';
import { localReplayCommand } from '../../src/render/replay-command.ts';
import { NO_COLORS, shellWord } from '../../src/render/style.ts';
import { findingText } from '../../src/render/text/finding.ts';
import { BIN, scratchFolder } from '../helpers/cli.ts';

const finding: ReportFinding = {
  seed: 'col-a',
  status: 'new',
  property: 'coloring/valid',
  clause: 'no-hang',
  basis: 'implied',
  routine: 'SCOTCH_graphColor',
  symptom: 'hang',
  promise: 'A call returns.',
  expected: 'it returns',
  observed: 'it does not',
  size: { vertices: 1, edges: 0 },
  targets: ['7.0.3/32'],
  holdsOn: [],
  executions: 1,
  shrunk: true,
  case: { inputs: {} },
  description: [],
  vertices: [],
  outputs: {},
  messages: [],
  related: [],
};
const report = { targets: [{ id: '7.0.3/32', spec: 'default' }] } as unknown as Report;

afterEach(() => vi.unstubAllEnvs());

test('messages and file names can neither drive the terminal nor forge a line', () => {
  const hostile = 'a\x1b[2J\r\x9b\u202e\nNothing new.';
  const text = findingText({ ...finding, messages: [hostile], file: hostile }, 'again', NO_COLORS).join('\n');
  expect(text).not.toMatch(/[^\P{Cc}\n]|\p{Bidi_Control}|^Nothing new/mu);
  expect(text).toContain('a\\x1b[2J\\x0d');
});

test('on a narrow terminal prose breaks between words, and the replay command stays whole', () => {
  const long = 'several words '.repeat(10).trim();
  const lines = findingText({ ...finding, observed: long }, `again ${long}`, NO_COLORS, 80);
  expect(lines.filter(({ length }) => length > 80)).toEqual([`  replay      again ${long}`]);
  expect(lines.join(' ').replace(/ +/g, ' ')).toContain(`observed ${long}`);
});

test('a shell reads back any word as it was', async () => {
  const unit = fc.constantFrom(...' \'"\\$`~*!#;&\n\t\x1b\x9b\u202eéa0-');
  const words = fc.sample(fc.string({ unit }), { seed: 1, numRuns: 300 });
  const { stdout } = await execa('bash', ['-c', `printf '%s\\0' ${words.map(shellWord).join(' ')}`]);
  expect(stdout.split('\0')).toEqual([...words, '']);
});

test('the replay command repeats the timeout of a hang, and overrides a target from the environment', () => {
  vi.stubEnv('SCOTCH_CHECK_TARGET', 'debian');
  expect(localReplayCommand(finding, report, replayContext({ timeout: 0.5 }))).toMatch(
    / --target default --timeout 0\.5s$/,
  );
});

test('the replay command is only called scotch-check where a shell would find it', () => {
  const folder = scratchFolder();
  for (const name of ['npm_command', 'SCOTCH_CHECK_TARGET']) vi.stubEnv(name, undefined);
  vi.stubEnv('PATH', folder);
  expect(localReplayCommand(finding, report, replayContext({}))).toBe('node dist/src/cli/main.js replay col-a');
  symlinkSync(BIN, join(folder, 'scotch-check'));
  expect(localReplayCommand(finding, report, replayContext({}))).toBe('scotch-check replay col-a');
});
