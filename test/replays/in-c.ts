import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { NEWEST_TARGET } from '../../scripts/support/releases.ts';
import { reproductionOf } from '../../scripts/support/reproductions.ts';
import { POISONED } from '../../scripts/support/run-c.ts';
import { emit } from '../../src/commands/emit.ts';
import { loadKnownDefects } from '../../src/store/known-defects.ts';
import suite from '../../src/suite.ts';
import { groupedBy } from '../../src/support/grouped.ts';
import { packagePath } from '../../src/support/package-root.ts';
import { runC, SET_UP_FAILED, specAmong } from '../helpers/c-programs.ts';
import { optionalTool } from '../helpers/optional-tool.ts';

const ATTEMPTS = 20;

const programs = {
  'its reproduction': (name) => readFileSync(packagePath('native', 'reproductions', reproductionOf({ name })), 'utf8'),
  // A Fortran program is written for one target.
  'the emitted program': (name, fortranOn) =>
    emit(
      name,
      fortranOn ? 'fortran' : 'c',
      { store: packagePath('replays'), targets: fortranOn && [fortranOn] },
      { suite },
    ),
};

const records = loadKnownDefects(suite).flatMap(({ record, data, cases: [{ property }] }) =>
  record.binding
    ? []
    : [
        {
          ...record,
          clause: data.clause,
          size: JSON.stringify(data.case.inputs).length,
          // Each hang is waited for several times, so one stands for all.
          sort: data.symptom === 'hang' ? 'hang' : [property.id.split('/')[0], data.symptom].join(),
          isFortran: /fortran/.test(property.id),
          layer: property.isDistributed ? 'mpi:' : '',
        },
      ],
);

// To emit a program is to build and run it several times, which for every defect would not fit in CI.
const ordinary = records.filter(({ exposure }) => exposure === 'ordinary');
const sample = groupedBy(ordinary, ({ sort }) => sort).map(
  (alike) => alike.toSorted((one, other) => one.size - other.size)[0],
);

/** Each kind has a file of its own, so that the two run side by side. */
export function testPrograms(kind: keyof typeof programs): void {
  const isAll = kind === 'its reproduction' || process.env.SCOTCH_CHECK_ALL_PROGRAMS;
  describe.for(isAll ? records : sample)(
    '$name',
    ({ name, releases, width, build, erratic, layer, clause, isFortran }) => {
      const mended = releases.fixedIn;
      test(`${kind} fails on a release that has it${mended ? `, and passes from ${mended} on` : ''}`, async (context) => {
        optionalTool(context, 'apt');
        const faulty = await specAmong(releases.failing, build, width);
        if (!faulty) return context.skip(`no build of ${releases.failing.join(' or ')} that has it can be obtained`);
        if (isFortran) optionalTool(context, 'gfortran');
        const source = await programs[kind](name, isFortran ? layer + faulty : undefined);
        // What lacks a name does not build.
        if (isFortran && kind === 'the emitted program' && ['exported', 'complete'].includes(clause))
          return expect(runC(context, source, layer + faulty)).rejects.toThrow(
            /undefined reference to .scotchf|no IMPLICIT type/,
          );
        const options = { width, env: kind === 'its reproduction' ? POISONED : {} };
        const runIn = (width) => runC(context, source, layer + faulty, { ...options, width });
        let failing = await runIn(width);
        // Whether an invalid access kills a program depends on addresses, which change from run to run.
        for (let attempt = 1; attempt < ATTEMPTS && failing.status === 0; attempt++)
          failing = await runIn((erratic || !width) && attempt % 2 ? 64 : width);
        expect([0, SET_UP_FAILED], failing.stderr).not.toContain(failing.status);
        // Without a sanitizer it would pass on any release.
        if (build === 'sanitized') return expect(failing.stderr).toMatch(/AddressSanitizer|runtime error/);
        // An emitted program cannot read a header, so it only repeats what was found in one.
        if (!mended || (clause === 'prototypes' && kind === 'the emitted program')) return;
        // Where the release of the fix does not come prebuilt, the newest has the fewest other defects in the way.
        const sound = (await specAmong([mended], 'conda')) ?? NEWEST_TARGET;
        expect(await runC(context, source, layer + sound, options)).toMatchObject({ status: 0 });
      });
    },
  );
}
