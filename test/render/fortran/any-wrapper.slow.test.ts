import { expect, test } from 'vitest';
import { catalogue } from '../../../properties/index.ts';
import { cName } from '../../../src/model/routines/index.ts';
import { wrapperIn } from '../../../src/model/wrapping.ts';
import { caseSeeds, drawCase } from '../../../src/property/cases.ts';
import { judge } from '../../../src/property/judge.ts';
import { waiverFor } from '../../../src/property/suite.ts';
import { guardedProgram } from '../../../src/render/c/program.ts';
import { fortranProgram } from '../../../src/render/fortran/program.ts';
import suite from '../../../src/suite.ts';
import { linkagesOf } from '../../../src/targets/linkage/linkages.ts';
import { runC } from '../../helpers/c-programs.ts';
import { LIBRARY_DEFECTS } from '../../helpers/defects.ts';
import { optionalTool } from '../../helpers/optional-tool.ts';
import { withSession } from '../../helpers/session.ts';

/** Between them, these wrappers take every kind of argument. With SCOTCH_CHECK_ALL_PROGRAMS, all are tried. */
const SAMPLE = `graphPart graphOrder graphData graphStat archName geomData graphLoad graphGeomLoadChac meshGeomSaveScot
  stratGraphOrder randomProc contextThreadSpawn metis5MeshToDual metis5PartGraphKway esmumpsv
  dgraphInit dgraphData dgraphHalo dgraphGather dgraphLoad parmetisPartKway`.split(/\s+/);

/** A program must not depend on this, since results vary with threads. */
const MANY_THREADS = { SCOTCH_PTHREAD_NUMBER: '4' };

const cases = new Map();
for (const property of catalogue.filter(({ inC }) => inC)) {
  const waiver = waiverFor(suite, property, LIBRARY_DEFECTS);
  const seedOf = caseSeeds(property, 1);
  for (let index = 0; index < 4 * property.runs; index++) {
    const inputs = drawCase(property, { caseSeed: seedOf(index), maxVertices: 12 });
    const isWanted = process.env.SCOTCH_CHECK_ALL_PROGRAMS || SAMPLE.includes(inputs.fortran);
    if (!isWanted || !wrapperIn(property.program(inputs))) continue;
    // The ParMETIS wrappers of the distribution's release all crash, so those run on a later one.
    if (property.id.startsWith('parmetis/') ? inputs.targets?.length : waiver.touches(inputs)) continue;
    if ((inputs.graph?.base ?? 0) <= 1)
      cases.set(inputs.fortran, [...(cases.get(inputs.fortran) ?? []), { property, inputs }]);
  }
}

async function expectBothToPass(context, { property, inputs }, spec: string, width: number) {
  optionalTool(context, 'gfortran');
  const routine = cName(wrapperIn(property.program(inputs)));
  const shown = { seed: 'a', routine, clause: 'same-as-library', symptom: 'wrong', outputs: {}, property, inputs };
  const linkage = [...(await linkagesOf(spec)).values()].at(-1);
  if (!linkage.exported.has(`${routine}${linkage.suffix}_`) && !linkage.exported.has(`${routine}_`))
    return context.skip('no such wrapper');
  for (const { source } of [fortranProgram(shown, linkage), guardedProgram(shown, linkage)])
    expect(await runC(context, source, spec, { width, env: MANY_THREADS }), source).toMatchObject({ status: 0 });
}

const wrappers = (isParallel: boolean) =>
  [...cases.keys()].filter((name) => cases.get(name)[0].property.isDistributed === isParallel);

test('each wrapper of the sample has a case', () => expect([...cases.keys()]).toEqual(expect.arrayContaining(SAMPLE)));

withSession(test).for(wrappers(false))(
  'a sound case of the wrapper of %s passes in Fortran and in C',
  async (name, { session, skip }) => {
    for (const one of cases.get(name)) {
      const observation = await session.execute(one.property.program(one.inputs), 1, 5);
      if (
        observation.kind === 'returned' &&
        judge(one.property, one.inputs, observation).every(({ routine }) => !/^scotchf/.test(routine)) &&
        !observation.failed
      )
        return expectBothToPass({ skip }, one, 'default', 64);
    }
    expect(SAMPLE).not.toContain(name);
  },
);

test.for(wrappers(true))('a case of the wrapper of %s passes in Fortran and in C', async (name, context) => {
  const isSound = ({ inputs }) => inputs.distribution?.ranks === 2 && !inputs.from?.startsWith('a copy');
  const one = cases.get(name).find(isSound) ?? cases.get(name)[0];
  await (name.startsWith('parmetis')
    ? expectBothToPass(context, one, 'mpi:conda:7.0.11', 32)
    : expectBothToPass(context, one, 'mpi:debian', 64));
});
