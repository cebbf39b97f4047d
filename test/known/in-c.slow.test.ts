import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { catalogue } from '../../properties/index.ts';
import { POISONED } from '../../scripts/support/run-c.ts';
import { emit } from '../../src/emit/emit.ts';
import { loadKnownDefects } from '../../src/known/defects.ts';
import { withDefaults } from '../../src/run/settings.ts';
import { packagePath } from '../../src/support/package-root.ts';
import { runC, SET_UP_FAILED, specOf } from '../helpers/c-programs.ts';

const ATTEMPTS = 20;

const settings = { ...withDefaults({ properties: catalogue }), store: packagePath('replays') };

const programs = {
  'its reproduction': (name) => readFileSync(packagePath('native', 'reproductions', `${name}.c`), 'utf8'),
  'the emitted program': (name) => emit(name, 'c', settings, {}),
};

const records = loadKnownDefects(catalogue).flatMap(({ record, cases: [{ property }] }) =>
  record.binding ? [] : [{ ...record, layer: property.isDistributed ? 'mpi:' : '' }],
);

describe.for(records)('$name', ({ name, releases, width, build, erratic, layer }) => {
  const [first, mended] = [releases.failing[0], releases.fixedIn];
  test.for(Object.keys(programs))(
    `%s fails on ${first}${mended ? ` and passes on ${mended}` : ''}`,
    async (kind, context) => {
      const source = await programs[kind](name);
      const options = { width, env: kind === 'its reproduction' ? POISONED : {} };
      const runIn = (width) => runC(context, source, layer + specOf(first, build), { ...options, width });
      let failing = await runIn(width);
      // Whether stray memory kills a program depends on addresses, which change from run to run.
      for (let attempt = 1; attempt < ATTEMPTS && failing.status === 0; attempt++)
        failing = await runIn(erratic && attempt % 2 ? 64 : width);
      expect([0, SET_UP_FAILED], failing.stderr).not.toContain(failing.status);
      if (mended)
        expect(await runC(context, source, layer + specOf(mended, build), options)).toMatchObject({ status: 0 });
    },
  );
});
