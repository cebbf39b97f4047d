import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Confinement } from '../../src/cli/mcp/confinement.ts';
import { scratchFolder } from '../helpers/cli.ts';

test('a target that runs code must lie in the folders', () => {
  const root = scratchFolder();
  const [inside, beside] = [join(root, 'work'), join(root, 'work-too')];
  for (const folder of [inside, beside]) mkdirSync(folder);
  symlinkSync(beside, join(inside, 'link'));
  const within = new Confinement([inside, '.']);
  const specsOf = (place) => [
    place,
    ...[
      'source:',
      'mended:source:',
      'sanitize:source:',
      'cmake:source:',
      'mpi:',
      'mpi:source:',
      'binding:pyscotch@',
    ].map((start) => start + place),
    `mpi:binding:${place}/adapter.py`,
    `source:${place}#v1`,
  ];
  const packages = [
    'default',
    'conda:7.0.11',
    'mpi:conda:7.0.11:mpich',
    'binding:pyscotch@7.0.5',
    'cmake[-DINTSIZE=64]:default',
  ];
  for (const spec of [...specsOf(inside), ...packages]) expect(within.target(spec)).toBe(spec);
  for (const spec of [beside, join(inside, 'link'), `${inside}/..`].flatMap(specsOf))
    expect(() => within.target(spec), spec).toThrow('outside the folders');
  expect(() => within.target(`source:file://${inside}#v1`)).toThrow('from elsewhere');
  expect(() => within.target('cmake[-DCMAKE_C_COMPILER=/bin/sh]:default')).toThrow('can name a program');
  expect(() => within.path(join(inside, 'link', 'new', 'file'))).toThrow('outside the folders');
  expect(() => within.seed(join(beside, 'replay.json'))).toThrow('outside the folders');
});
