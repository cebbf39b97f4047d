import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { packagePath } from '../src/support/package-root.ts';
import { scratchFolder } from './helpers/cli.ts';

const LAYERS = 'support model inputs property targets subjects store engine render commands cli'.split(' ');

/** Lints a tree in which each file imports another, with the project's settings. Gives the files that are refused. */
async function refusedOf(imports) {
  const root = scratchFolder();
  const { vcs: _, $schema: __, ...settings } = JSON.parse(readFileSync(packagePath('biome.json'), 'utf8'));
  writeFileSync(join(root, 'biome.json'), JSON.stringify(settings));
  for (const [file, imported] of imports) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), `import '${relative(dirname(file), imported).replace(/^\w/, './$&')}';\n`);
  }
  const lint = ['lint', '--reporter=github', '--max-diagnostics=none'];
  const { stdout } = await execa(packagePath('node_modules', '.bin', 'biome'), lint, { cwd: root, reject: false });
  return [...stdout.matchAll(/(?:noRestrictedImports|noImportCycles),file=([^,]+)/g)]
    .map(([, file]) => relative(root, join(root, file.replace(root, ''))))
    .sort();
}

test('every folder of src/ is a layer', () => {
  const folders = readdirSync(packagePath('src'), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(folders.map(({ name }) => name).sort()).toEqual(LAYERS.toSorted());
});

test('no two folders of src/ import each other, at any depth, directly or through others', () => {
  const imported = new Map();
  for (const file of readdirSync(packagePath('src'), { recursive: true }).filter((name) => name.endsWith('.ts'))) {
    const specifiers = readFileSync(packagePath('src', file), 'utf8').matchAll(/(?:from |import\()'(\.[^']*)'/g);
    const folders = [...specifiers].map(([, specifier]) => dirname(join(dirname(file), specifier)));
    imported.set(dirname(file), [
      ...(imported.get(dirname(file)) ?? []),
      ...folders.filter((one) => one !== dirname(file)),
    ]);
  }
  const isInCycle = (folder) => {
    const reached = new Set(imported.get(folder));
    for (const one of reached) for (const next of imported.get(one) ?? []) reached.add(next);
    return reached.has(folder);
  };
  expect(imported.get('commands')).toContain('engine/run');
  expect([...imported.keys()].filter(isInCycle)).toEqual([]);
});

test('the linter refuses an import of a later layer, of the built-in suite, or that closes a cycle', async () => {
  const forbidden = [
    ...LAYERS.flatMap((layer, at) =>
      LAYERS.slice(at + 1).map((later) => [`src/${layer}/${later}.ts`, `src/${later}/any.ts`]),
    ),
    ['src/subjects/deep/judges.ts', 'src/property/judge.ts'],
    ['src/subjects/draws.ts', 'src/inputs/dice.ts'],
    ['src/render/runs.ts', 'src/engine/any.ts'],
    ['src/engine/deep/built-in.ts', 'src/suite.ts'],
    ['src/commands/catalogue.ts', 'properties/index.ts'],
    ['properties/deep.ts', 'src/model/program.ts'],
    ['src/model/one.ts', 'src/model/other.ts'],
    ['src/model/other.ts', 'src/model/one.ts'],
  ];
  const allowed = [
    ['src/engine/fine.ts', 'src/property/suite.ts'],
    ['properties/fine.ts', 'src/property/index.ts'],
  ];
  expect(await refusedOf([...forbidden, ...allowed])).toEqual(forbidden.map(([file]) => file).sort());
});
