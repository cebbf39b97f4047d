import { selfTest } from '../commands/self-test.ts';
import { colorsFor, inert, padColumns, shellWord } from '../render/style.ts';
import { LibrarySubject } from '../subjects/library/library-subject.ts';
import { chooseStart, START_VARIABLE } from '../subjects/library/worker/start/choice.ts';
import { withSubjects } from '../subjects/open.ts';
import type { Subject, Target } from '../subjects/subject.ts';
import { shortageIn } from '../support/machine-error.ts';
import { UserError } from '../support/user-error.ts';
import { type Check, diagnose, isObtained } from '../targets/diagnose.ts';
import { defaultSpec } from '../targets/obtain.ts';
import { EXIT, type ExitStatus } from './exit.ts';
import { print } from './print.ts';

const TRY_ANOTHER = `Try ${START_VARIABLE}=spawn, and another --target. If only that target fails, its build is broken.`;

/** Says what this machine has and what really loads and runs. It downloads and builds nothing. */
export async function doctorCommand(
  { target = [] }: { readonly target?: readonly string[] },
  signal: AbortSignal,
): Promise<ExitStatus> {
  const machine = await diagnose();
  const workers = checkWorkers();
  const targets: Check[] = [];
  for (const spec of target.length > 0 ? target : [defaultSpec()]) targets.push(...(await checkTarget(spec, signal)));
  const checks = [...machine, workers, ...targets];
  printChecks(checks);
  // Tools for obtaining Scotch do not matter once every target loads.
  const deciding = targets.every(({ status }) => status === 'ok') ? targets : checks;
  return deciding.some(({ status }) => status === 'problem') ? EXIT.unusable : EXIT.clean;
}

export function printChecks(checks: readonly Check[]): void {
  const colors = colorsFor(process.stdout);
  const paint = { ok: colors.green, warning: colors.yellow, problem: colors.red };
  const rows = padColumns(checks.map(({ status, name }) => [status, inert(name)]));
  for (const [at, { status, detail, fix }] of checks.entries()) {
    const [label, name] = rows[at]!;
    const indent = ' '.repeat(label!.length + name!.length + 4);
    print(`${paint[status](label)}  ${colors.bold(name)}  ${inert(detail).replaceAll('\n', `\n${indent}`)}\n`);
    if (fix) print(`${indent}${colors.cyan(`fix: ${inert(fix)}`)}\n`);
  }
}

export function describeTarget({ version, width, suffix, path, binding }: Target): string {
  if (binding && !binding.hasLibrary) return `${binding.name} ${binding.version}, ${width}-bit, through ${path}`;
  return `${binding ? `${binding.name} ${binding.version} over ` : ''}Scotch ${version}, ${width}-bit, ${suffix ? `suffix ${suffix}` : 'no suffix'}, loaded from ${path}`;
}

async function checkTarget(name: string, signal: AbortSignal): Promise<Check[]> {
  try {
    if (!(await isObtained(name))) {
      return [
        {
          name,
          status: 'warning',
          detail: 'not set up yet; the first run does it',
          fix: `scotch-check install ${shellWord(name)}`,
        },
      ];
    }
    return await withSubjects([name], { signal }, async ({ subjects, notes }) => {
      const checks: Check[] = [];
      for (const subject of subjects) checks.push(...(await checkSubject(name, subject)));
      return [...checks, ...notes.map((detail): Check => ({ name, status: 'warning', detail }))];
    });
  } catch (error) {
    const foreseen = error instanceof UserError ? error : shortageIn(error);
    if (!foreseen) throw error;
    return [{ name, status: 'problem', detail: foreseen.problem, fix: foreseen.fix }];
  }
}

async function checkSubject(name: string, subject: Subject): Promise<Check[]> {
  // An adapter or an MPI job runs in no worker. `conform` tries the one, and opening it has started the other.
  const library = subject instanceof LibrarySubject ? subject : subject.direct;
  const checks: Check[] = [];
  for (const [at, target] of subject.targets.entries()) {
    checks.push({ name, status: 'ok', detail: describeTarget(target) });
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
