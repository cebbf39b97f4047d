import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import tmp from 'tmp';
import type { Linkage } from '../model/linkage.ts';
import { memoryFor, programCells } from '../model/program.ts';
import type { Target } from '../model/target.ts';
import { type CProgram, guardedProgram, likeliestProgram, plainProgram } from '../render/c/program.ts';
import type { ShownFinding } from '../render/c/verdict.ts';
import { fortranProgram, isOfFortran, needsFortran } from '../render/fortran/program.ts';
import { UserError } from '../support/user-error.ts';
import { linkagesOf } from '../targets/linkage/linkages.ts';
import type { Context } from './options.ts';

/** How often a plain program must fail, with and without the settings of its command. A hang is costlier. */
const TRIES = { hang: 1, other: 3 };
/** A plain program that spins where it should crash is given up after this. */
const SECONDS = { plain: 12, mpi: 30, other: 90 };

/**
 * The C program of a finding, with the command for one of these targets. It is plain if that form is seen to fail
 * every time, so that a test suite can rely on it.
 */
export async function cProgramOn(shown: ShownFinding, targets: readonly Target[], context: Context): Promise<string> {
  if (needsFortran(shown)) throw new UserError('A C program cannot include the Fortran header.', 'Use --emit fortran.');
  const linkages = await linkagesFor(shown, targets, context);
  if (!shown.loss) {
    for (const write of [plainProgram, guardedProgram]) {
      for (const linkage of linkages) {
        const program = write(shown, linkage);
        if (program && (await fails(program, shown, linkage, context))) return program.source;
      }
    }
  }
  return likeliestProgram(shown, linkages[0]).source;
}

/** The Fortran program of a finding, with the command for the first of these targets. */
export async function fortranProgramOn(
  shown: ShownFinding,
  targets: readonly Target[],
  context: Context,
): Promise<string> {
  if (!isOfFortran(shown))
    throw new UserError(`This finding is about ${shown.routine}, and not about Fortran.`, 'Use --emit c.');
  return fortranProgram(shown, (await linkagesFor(shown, targets, context))[0]).source;
}

async function linkagesFor({ property }: ShownFinding, targets: readonly Target[], context: Context) {
  const linkages: Linkage[] = [];
  for (const target of targets.filter(({ binding }) => !binding)) {
    const linkage = (await linkagesOf(target.spec, context)).get(target.path);
    if (linkage && Boolean(linkage.mpi) === Boolean(property.isDistributed)) linkages.push({ ...linkage, target });
  }
  return linkages;
}

/** Whether it compiles, and then ends each time as the finding's symptom would make it. */
async function fails({ source, command }: CProgram, shown: ShownFinding, linkage: Linkage, { signal }: Context) {
  const folder = tmp.dirSync({ prefix: 'scotch-check-emit', unsafeCleanup: true });
  const shell = (text: string, seconds = SECONDS.other) =>
    execa('bash', ['-c', text], {
      cwd: folder.name,
      stdin: 'ignore',
      stdout: 'ignore',
      reject: false,
      timeout: seconds * 1000,
      ...(signal && { cancelSignal: signal }),
    });
  // A sanitizer and MPI reserve far more than they use.
  const kibibytes = (2 * memoryFor(programCells(shown.property.program(shown.inputs)))) / 1024;
  const limits = `ulimit -c 0; ${linkage.isSanitized || linkage.mpi ? '' : `ulimit -d ${kibibytes};`}`;
  const isPlain = command.settings !== '';
  const seconds = isPlain ? SECONDS[linkage.mpi ? 'mpi' : 'plain'] : SECONDS.other;
  const tries = isPlain
    ? Array(TRIES[shown.symptom === 'hang' ? 'hang' : 'other'])
        .fill(['', command.settings])
        .flat()
    : [''];
  try {
    writeFileSync(join(folder.name, 'case.c'), source);
    if ((await shell(command.build)).failed) return false;
    for (const settings of tries) {
      const { exitCode, stderr, timedOut } = await shell(`${limits} exec env ${settings}${command.run}`, seconds);
      // The plain form has no limit of its own, and would use up the machine's memory.
      if (timedOut || (isPlain && /out of memory/i.test(stderr))) return false;
      if (!fitsSymptom(exitCode, shown.symptom, isPlain)) return false;
    }
    return true;
  } finally {
    folder.removeCallback();
    signal?.throwIfAborted();
  }
}

/** A signal gives no status. 77, 126 and 127 say that the program could not run. */
function fitsSymptom(status: number | undefined, symptom: string, isPlain: boolean): boolean {
  if ([0, 77, 126, 127].includes(status ?? -1)) return false;
  return !isPlain || symptom === 'crash' || (status === 1) === (symptom !== 'hang');
}
