import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { expect, test } from 'vitest';
import { patch, patchOf } from '../../src/commands/patch.ts';
import suite from '../../src/suite.ts';
import { withMends } from '../../src/targets/mends/apply.ts';
import { readMend } from '../../src/targets/mends/format.ts';
import { outcomesOn } from '../../src/targets/mends/mend-source.ts';
import { readSource } from '../../src/targets/source/read-source.ts';
import { digestOf, keepSnapshot, takeSnapshot } from '../../src/targets/source/snapshot.ts';
import { BIN, cli, scratchFolder } from '../helpers/cli.ts';
import { optionalTool } from '../helpers/optional-tool.ts';

const DEFECT = 'color-same-round';

async function checkout(context) {
  optionalTool(context, 'apt');
  const program = optionalTool(context, 'git');
  const cwd = scratchFolder();
  const { snapshot } = await readSource({ kind: 'default' }, {});
  keepSnapshot(snapshot, cwd);
  const git = (args: string[], input?: Uint8Array) =>
    execaSync(program, ['-c', 'user.name=a', '-c', 'user.email=a@example.org', ...args], { cwd, input }).stdout;
  const mended = digestOf(withMends(snapshot, outcomesOn(snapshot)));
  return { cwd, git, mended, target: `source:${cwd}` };
}

test('git apply takes the patch of all mends, after which there is nothing to patch', async (context) => {
  const { cwd, git, mended, target } = await checkout(context);
  const { stdout } = execaSync(process.execPath, [BIN, 'patch', '--all', '--target', target], {
    encoding: 'buffer',
    stripFinalNewline: false,
  });
  git(['apply'], stdout);
  expect(digestOf(takeSnapshot(cwd))).toBe(mended);
  const again = await cli(['patch', DEFECT, '--target', target]);
  expect(again).toMatchObject({ exitCode: 0, stdout: '', stderr: expect.stringContaining('already') });
});

test('git am takes the series, and each commit has the message of its mend', async (context) => {
  const { cwd, git, mended, target } = await checkout(context);
  for (const command of ['init', 'add .', 'commit -m stock']) git(command.split(' '));
  git(['am'], (await patch([], { all: true, series: true, target }, { suite })).content);
  expect(digestOf(takeSnapshot(cwd))).toBe(mended);
  const { subject, why } = readMend(DEFECT);
  expect(git(['log', '--format=%B']).replace(/\s+/g, ' ')).toContain(`${subject} ${why}`);
  const commit = async () => (await readSource({ kind: 'source', origin: { kind: 'folder', path: cwd } }, {})).commit;
  expect(await commit()).toBe(git(['rev-parse', 'HEAD']));
  writeFileSync(join(cwd, 'src/libscotch/graph.c'), '');
  expect(await commit()).toMatch(/-dirty$/);
});

test('a mend that does not fit is named, and the others are given', async (context) => {
  const { cwd, target } = await checkout(context);
  const file = join(cwd, 'src', readMend(DEFECT).edits[0].file);
  expect(await patchOf(DEFECT, `sanitize:${target}`)).toMatch(/^diff --git a\/src\/libscotch\/library_graph_color/);
  writeFileSync(file, readFileSync(file, 'latin1').replaceAll('SCOTCH_graphColor', 'renamed'));
  const { content, notes } = await patch([], { all: true, target }, { suite });
  expect(notes).toContainEqual(expect.stringContaining(`${DEFECT} is left out`));
  expect(content.toString()).toMatch(/^diff --git/);
  await expect(patch([DEFECT], { target }, { suite })).rejects.toThrow('is left out');
  expect(await patchOf(DEFECT, target)).toBeUndefined();
});

test.for([
  [[], {}, 'No defect is named'],
  [[DEFECT], { all: true }, '--all takes no defects'],
  [['color-same-rund'], {}, 'No known defect is named'],
  [['scotchpy-tab-load-discards'], {}, 'has no mend'],
  [[DEFECT], { target: 'debian' }, 'debian has no source'],
] as const)('patch %j %j is refused: %s', async ([defects, options, message]) => {
  await expect(patch(defects, options, { suite })).rejects.toThrow(message);
});
