import { appendFileSync, cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { launchesOf } from '../../../src/targets/bindings/launches.ts';
import { cliReport, scratchFolder } from '../../helpers/cli.ts';
import { optionalTool } from '../../helpers/optional-tool.ts';

const PROJECT = `
[project]
name = "pyscotch"
version = "1"
dependencies = ["numpy"]

[tool.setuptools]
packages = ["pyscotch"]
package-data = { pyscotch = ["**"] }
`;

const SWAPS_PERMUTATIONS = `
_order = Graph.order
Graph.order = lambda *arguments: _order(*arguments)[::-1]
`;

test('a Python working copy is tested as it stands, edit by edit', { timeout: 600_000 }, async (context) => {
  optionalTool(context, 'python3');
  const python = (await launchesOf('pyscotch', {}))[0]!.command[0];
  const { stdout: installed } = await execa(python, ['-c', 'import pyscotch; print(pyscotch.__path__[0])']);
  const copy = scratchFolder();
  cpSync(installed, join(copy, 'pyscotch'), { recursive: true });
  writeFileSync(join(copy, 'pyproject.toml'), PROJECT);
  const check = () =>
    cliReport(['--target', `binding:pyscotch@${copy}`, '--only', 'ordering/bijective', '--seed', '1', '--runs', '60']);

  const sound = await check();
  expect(sound.exitCode, sound.stdout).toBe(0);
  appendFileSync(join(copy, 'pyscotch', 'graph.py'), SWAPS_PERMUTATIONS);
  const { report } = await check();
  const blames = report.findings.flatMap(({ status, clause, blame }) => (status === 'new' ? `${clause} ${blame}` : []));
  expect(new Set(blames)).toEqual(new Set(['same-as-library binding']));
  expect(readdirSync(copy).sort()).toEqual(['pyproject.toml', 'pyscotch']);
});
