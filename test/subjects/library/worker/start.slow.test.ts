import { expect, test } from 'vitest';
import { coloring, notKnown, planted } from '../../../commands/run/fixtures/planted.ts';
import { cliReport } from '../../../helpers/cli.ts';
import { SMALL, THREE_FAULTS } from './fixtures/three-faults.ts';

test('forked and spawned workers give the same findings', async (context) => {
  const args = coloring(await planted(context, THREE_FAULTS), ...SMALL);
  const findingsWith = async (way) => {
    const { report } = await cliReport(args, undefined, { SCOTCH_CHECK_WORKERS: way });
    expect(notKnown(report)).toHaveLength(3);
    return report.findings.map(({ file: _file, ...rest }) => rest);
  };
  expect(await findingsWith('spawn')).toEqual(await findingsWith('fork'));
});
