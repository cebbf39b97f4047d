import { expect, test } from 'vitest';
import { distributedProperties } from '../../../properties/distributed/index.ts';
import { catalogue } from '../../../properties/index.ts';
import { parmetisOrdering } from '../../../properties/parmetis/ordering.ts';
import { parmetisPartition } from '../../../properties/parmetis/partition.ts';
import { caseSeeds, drawCase } from '../../../src/property/cases.ts';
import { judge } from '../../../src/property/judge.ts';
import { waiverFor } from '../../../src/property/suite.ts';
import { guardedProgram, plainProgram } from '../../../src/render/c/program.ts';
import suite from '../../../src/suite.ts';
import { runC } from '../../helpers/c-programs.ts';
import { LIBRARY_DEFECTS } from '../../helpers/defects.ts';
import { withSession } from '../../helpers/session.ts';

function bothForms(property, inputs): string[] {
  const shown = { seed: 'a', routine: 'any', clause: 'no-crash', symptom: 'crash', outputs: {}, property, inputs };
  return [plainProgram(shown), guardedProgram(shown)].flatMap((program) => program?.source ?? []);
}

// abi/dependencies does not run on the default pair, which we link ourselves. abi/signatures needs a binding.
const inPlainC = catalogue.filter(
  ({ id, isDistributed, inC }) => !isDistributed && !inC && !/^abi\/(dependencies|signatures)$/.test(id),
);

withSession(test).for(inPlainC)(
  'a sound case of $id is a C program that passes',
  async (property, { session, skip }) => {
    // The defects of error paths touch every case, and most leave it sound.
    const waiver = waiverFor(suite, property.basedOn ?? property, LIBRARY_DEFECTS);
    const seedOf = caseSeeds(property, 2);
    for (let index = 0; index < 200; index++) {
      const inputs = drawCase(property, { caseSeed: seedOf(index), maxVertices: 12 });
      if (waiver.touches(inputs)) continue;
      const observation = await session.execute(property.program(inputs), 1, 5);
      if (observation.kind !== 'returned' || observation.failed) continue;
      if (judge(property, inputs, observation).some(({ clause }) => new Map(property.clauses).get(clause)?.assertion))
        continue;
      for (const source of bothForms(property, inputs))
        expect(await runC({ skip }, source, 'default', { width: 64 })).toMatchObject({ status: 0 });
      return;
    }
    throw new Error('No case was sound.');
  },
);

test.for([...distributedProperties, parmetisPartition, parmetisOrdering])(
  'a case of $id is an MPI program that passes',
  async (property, context) => {
    const waiver = waiverFor(suite, property, LIBRARY_DEFECTS);
    const seedOf = caseSeeds(property, 2);
    const inputs = Array.from({ length: 200 }, (_, index) =>
      drawCase(property, { caseSeed: seedOf(index), maxVertices: 12 }),
    )
      // The distribution's release may refuse a larger base.
      .filter((one) => (one.graph?.base ?? 0) <= 1)
      .find((one) => one.distribution.ranks === 2 && (one.graph?.neighbours.length ?? 4) > 3 && !waiver.touches(one));
    for (const source of bothForms(property, inputs))
      expect(await runC(context, source, 'mpi:debian', { width: 64 })).toMatchObject({ status: 0 });
  },
);
