// Plants each fault of scripts/binding-faults/ in a copy of pyscotch, and prints what a run of all properties makes of it.
// Arguments name the faults to take.
import tmp from 'tmp';
import { run } from '../src/commands/run.ts';
import suite from '../src/suite.ts';
import { BINDING_FAULTS, copyPyscotch, plantInCopy } from './support/pyscotch-copy.ts';

const RUNS = 60;

tmp.setGracefulCleanup();
const folder = tmp.dirSync({ unsafeCleanup: true }).name;
const spec = `binding:pyscotch@${folder}`;
await copyPyscotch(folder, [64]);
for (const fault of process.argv.length > 2 ? process.argv.slice(2) : BINDING_FAULTS) {
  plantInCopy(folder, fault);
  const options = fault.startsWith('parallel')
    ? { targets: [`mpi:${spec}`], runs: 10, ranks: 2 }
    : { targets: [spec], runs: RUNS };
  const { findings, seconds } = await run({ ...options, seed: 1, timeout: 1 }, { suite });
  const found = findings.filter(({ status }) => status !== 'known');
  console.log(`${fault}: ${found.length} in ${Math.round(seconds)} s`);
  for (const { status, blame, routine, property, clause, traits, related } of found)
    console.log(
      `  ${status}, ${blame}: ${routine} breaks ${property}: ${clause} [${traits?.join(', ')}], ${related.length} related`,
    );
  if (found.length !== 1 || found[0]!.blame !== 'binding') process.exitCode = 1;
}
