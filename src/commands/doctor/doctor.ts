import type { Check } from '../../model/diagnosis.ts';
import { shellWord } from '../../render/style.ts';
import { targetText } from '../../render/text/checks.ts';
import { directLibraryOf, type Subject } from '../../subjects/common/subject.ts';
import { chooseStart, START_VARIABLE } from '../../subjects/library/worker/start/choice.ts';
import { withSubjects } from '../../subjects/open.ts';
import { shortageIn } from '../../support/machine-error.ts';
import { UserError } from '../../support/user-error.ts';
import { defaultSpec } from '../../targets/obtain.ts';
import { parseSpec } from '../../targets/spec.ts';
import type { Context } from '../options.ts';
import { headerTrouble } from './headers.ts';
import { diagnose, isObtained } from './machine.ts';
import { selfTest } from './self-test.ts';

const TRY_ANOTHER = `Try ${START_VARIABLE}=spawn, and another --target. If only that target fails, its build is broken.`;

const OWN_HEADERS = 'Install the headers that were built with this library, and give each width a prefix of its own.';

/** Says what this machine has and what really loads and runs. It downloads and builds nothing. */
export async function doctor(
  specs: readonly string[],
  context: Context,
): Promise<{ checks: Check[]; isUsable: boolean }> {
  const machine = await diagnose();
  const workers = checkWorkers();
  const targets: Check[] = [];
  for (const spec of specs.length > 0 ? specs : [defaultSpec()]) targets.push(...(await checkTarget(spec, context)));
  const checks = [...machine, workers, ...targets];
  // Tools for obtaining Scotch do not matter once every target loads.
  const deciding = targets.every(({ status }) => status === 'ok') ? targets : checks;
  return { checks, isUsable: deciding.every(({ status }) => status !== 'problem') };
}

async function checkTarget(name: string, context: Context): Promise<Check[]> {
  try {
    if (!(await isObtained(name))) {
      const fix = `scotch-check install ${shellWord(name)}`;
      return [{ name, status: 'warning', detail: 'not set up yet; the first run does it', fix }];
    }
    return await withSubjects([name], context, async ({ subjects, notes }) => {
      const checks: Check[] = [];
      for (const subject of subjects) checks.push(...(await checkSubject(name, subject, context)));
      return [...checks, ...notes.map((detail): Check => ({ name, status: 'warning', detail }))];
    });
  } catch (error) {
    const foreseen = error instanceof UserError ? error : shortageIn(error);
    if (!foreseen) throw error;
    return [{ name, status: 'problem', detail: foreseen.problem, fix: foreseen.fix }];
  }
}

async function checkSubject(name: string, subject: Subject, { suite }: Context): Promise<Check[]> {
  // Adapters and MPI jobs get no self-test: `conform` tests an adapter, and opening an MPI target starts a job.
  const library = ['binding', 'mpi'].includes(parseSpec(name).kind) ? directLibraryOf(subject) : subject;
  const checks: Check[] = [];
  for (const [at, target] of subject.targets.entries()) {
    const mismatch = subject.binding ? undefined : await headerTrouble(subject, at, suite);
    checks.push(
      mismatch
        ? { name, status: 'problem', detail: `${targetText(target)}: ${mismatch}`, fix: OWN_HEADERS }
        : { name, status: 'ok', detail: targetText(target) },
    );
    if (!library) continue;
    const trouble = await selfTest(library, at);
    checks.push(
      trouble
        ? { name, status: 'problem', detail: `On ${target.id}, ${trouble}`, fix: TRY_ANOTHER }
        : { name, status: 'ok', detail: `On ${target.id}, a sound case passes, and a null pointer is seen to crash` },
    );
  }
  return checks;
}

function checkWorkers(): Check {
  const { way, reason } = chooseStart();
  return { name: 'workers', status: 'ok', detail: `${way === 'fork' ? 'forked' : 'spawned'}, since ${reason}` };
}
