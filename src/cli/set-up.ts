import { conform } from '../commands/conform/conform.ts';
import { doctor } from '../commands/doctor/doctor.ts';
import { install } from '../commands/install.ts';
import { inert } from '../render/style.ts';
import { checksText, targetText } from '../render/text/checks.ts';
import { EXIT, type ExitStatus } from './exit.ts';
import { colorsFor, print } from './print.ts';
import { withProgress } from './progress.ts';

export async function doctorCommand(targets: readonly string[], signal: AbortSignal): Promise<ExitStatus> {
  const { checks, isUsable } = await withProgress(signal, (context) => doctor(targets, context));
  print(checksText(checks, colorsFor(process.stdout)));
  return isUsable ? EXIT.clean : EXIT.unusable;
}

export async function conformCommand(spec: string, signal: AbortSignal): Promise<ExitStatus> {
  const checks = await withProgress(signal, (context) => conform(spec, context));
  print(checksText(checks, colorsFor(process.stdout)));
  return checks.some(({ status }) => status === 'problem') ? EXIT.found : EXIT.clean;
}

export async function installCommand(specs: readonly string[], signal: AbortSignal): Promise<ExitStatus> {
  const { targets, notes } = await withProgress(signal, (context) => install(specs, context));
  print(`${inert([...targets.map(targetText), ...notes.map((note) => `note: ${note}`)].join('\n'))}\n`);
  return EXIT.clean;
}
