import { expect, test } from 'vitest';
import { cli } from '../../helpers/cli.ts';
import { KOFFI, libraryEnv, UNRULY } from './fixtures/adapters.ts';

test('conform names misspelt words, and says what would unlock more', async () => {
  const { exitCode, stdout } = await cli(['conform', UNRULY], undefined, { MANNER: 'misspelt' });
  expect(exitCode).toBe(1);
  for (const text of ['Did you mean "graphPart"?', 'Did you mean "edge-loads"?', 'graphOrder would unlock ordering/'])
    expect(stdout).toContain(text);
});

test.for([
  ['spelling', 'Did you mean "colors"?'],
  ['base', 'all with the feature base-1'],
] as const)('conform explains the fault "%s"', async ([FAULT, text]) => {
  const result = await cli(['conform', KOFFI], undefined, { ...(await libraryEnv(64)), FAULT });
  expect(result).toMatchObject({ exitCode: 1, stdout: expect.stringContaining(text) });
});
