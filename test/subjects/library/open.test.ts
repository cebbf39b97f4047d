import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildGraph } from '../../../src/model/calls.ts';
import { call } from '../../../src/model/program.ts';
import { withSubjects } from '../../../src/subjects/open.ts';
import { obtain } from '../../../src/targets/obtain.ts';
import { scratchFolder } from '../../helpers/cli.ts';
import { optionalTool } from '../../helpers/optional-tool.ts';

const path = { base: 0, neighbours: [[1], [0, 2], [1]] } as const;

test.for(['default', 'debian'])('both widths of %s call their own library in one worker', async (spec, context) => {
  optionalTool(context, 'apt');
  await withSubjects([spec], {}, async ({ subjects }) => {
    expect(subjects.map(({ targets }) => targets.map(({ width }) => width))).toEqual([[32, 64]]);
    const session = subjects[0]!.open();
    // The wrong width would misread the arrays, and write too much or too little of each count.
    for (const target of [0, 1, 0]) {
      const observation = await session.execute(
        [...buildGraph(path), call('graphCheck'), call('graphSize')],
        target,
        5,
      );
      expect(observation).toEqual({ kind: 'returned', values: { vertexCount: 3, arcCount: 4 }, damage: [] });
    }
  });
});

test('width and suffix come from the library, not from its name', async (context) => {
  optionalTool(context, 'apt');
  optionalTool(context, 'cc');
  const misnamed = join(scratchFolder(), 'libscotch_32.so');
  copyFileSync((await obtain('default')).libraries[1]!.path, misnamed);
  const targets = await withSubjects([misnamed], {}, async ({ subjects }) =>
    subjects.flatMap((subject) => subject.targets),
  );
  expect(targets).toMatchObject([{ width: 64, suffix: '_64' }]);
});

test("a program that measures the heap on Scotch's threads is declined, and is no crash", async () => {
  await withSubjects(['default'], {}, async ({ subjects }) => {
    const program = [call('randomReset', {}, { threads: 2 }), call('graphInit', {}, { heap: 'leak' })];
    expect(await subjects[0]!.open().execute(program, 0, 5)).toMatchObject({ kind: 'unsupported', byDesign: true });
  });
});
