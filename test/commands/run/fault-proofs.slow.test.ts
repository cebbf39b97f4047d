import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { ROOT, readCatalog } from '../../../scripts/faults/catalog.ts';
import { optionalTool } from '../../helpers/optional-tool.ts';

test('each planted fault breaks its guarantee in plain C, and no decoy does', async (context) => {
  optionalTool(context, 'cc');
  optionalTool(context, 'apt');
  const script = join(ROOT, 'dist/scripts/planted-faults.js');
  const { stdout, exitCode } = await execa(process.execPath, [script, '--check'], { reject: false });
  const { faults, decoys } = readCatalog();
  const lines = stdout.split('\n');
  expect(lines.filter((line) => !/^(proved|Skipped (distributed|parmetis))/.test(line))).toEqual([]);
  expect([lines.length, exitCode]).toEqual([faults.length + decoys.length, 0]);
});
