import { colorsFor, inert, padColumns, shellWord } from '../report/style.ts';
import { withSubjects } from '../subject/open.ts';
import type { Target } from '../subject/subject.ts';
import { UserError } from '../support/user-error.ts';
import { type Check, diagnose, isObtained } from '../targets/diagnose.ts';
import { defaultSpec } from '../targets/obtain.ts';
import { EXIT, type ExitStatus } from './exit.ts';

/** Says what this machine has and what really loads. It downloads and builds nothing. */
export async function doctorCommand(
  { target = [] }: { readonly target?: readonly string[] },
  signal: AbortSignal,
): Promise<ExitStatus> {
  const machine = await diagnose();
  const targets: Check[] = [];
  for (const spec of target.length > 0 ? target : [defaultSpec()]) targets.push(...(await checkTarget(spec, signal)));
  const checks = [...machine, ...targets];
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
    process.stdout.write(
      `${paint[status](label)}  ${colors.bold(name)}  ${inert(detail).replaceAll('\n', `\n${indent}`)}\n`,
    );
    if (fix) process.stdout.write(`${indent}${colors.cyan(`fix: ${inert(fix)}`)}\n`);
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
    return await withSubjects([name], { signal }, async ({ subjects, notes }) => [
      ...subjects
        .flatMap(({ targets }) => targets)
        .map((target): Check => ({ name, status: 'ok', detail: describeTarget(target) })),
      ...notes.map((detail): Check => ({ name, status: 'warning', detail })),
    ]);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return [{ name, status: 'problem', detail: error.problem, fix: error.fix }];
  }
}
