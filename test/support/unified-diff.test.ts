import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execaSync } from 'execa';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unifiedDiff } from '../../src/support/unified-diff.ts';
import { scratchFolder } from '../helpers/cli.ts';
import { optionalTool } from '../helpers/optional-tool.ts';

test('git applies the diff of any two texts, with CRLF, Latin-1 or no last newline', (context) => {
  const git = optionalTool(context, 'git');
  const piece = fc.constantFrom('a\n', 'b\n', 'c\r\n', '\n', 'é\n', '-- d');
  const kept = fc.tuple(piece, fc.oneof({ arbitrary: fc.constant(undefined), weight: 8 }, piece, fc.constant('')));
  const pairs = fc.sample(fc.array(kept, { maxLength: 40, size: 'max' }), { seed: 1, numRuns: 200 }).map((lines) => ({
    before: lines.map(([old]) => old).join(''),
    after: lines.map(([old, changed]) => changed ?? old).join(''),
  }));
  const cwd = scratchFolder();
  for (const [at, { before }] of pairs.entries()) writeFileSync(join(cwd, `${at}`), before, 'latin1');
  const diff = pairs.map(({ before, after }, at) => unifiedDiff(`${at}`, before, after)).join('');
  execaSync(git, ['apply'], { cwd, input: Buffer.from(diff, 'latin1') });
  expect(pairs.map((_, at) => readFileSync(join(cwd, `${at}`), 'latin1'))).toEqual(pairs.map(({ after }) => after));
});
