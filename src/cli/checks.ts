import { conform } from '../commands/conform/conform.ts';
import { doctor } from '../commands/doctor.ts';
import { checksText } from '../render/text/checks.ts';
import { EXIT, type ExitStatus } from './exit.ts';
import { colorsFor, print } from './print.ts';
import { withProgress } from './progress.ts';

export async function doctorCommand(targets: readonly string[], signal: AbortSignal): Promise<ExitStatus> {
  const { checks, isUsable } = await doctor(targets, { signal });
  print(checksText(checks, colorsFor(process.stdout)));
  return isUsable ? EXIT.clean : EXIT.unusable;
}

export async function conformCommand(spec: string, signal: AbortSignal): Promise<ExitStatus> {
  const checks = await withProgress(signal, (context) => conform(spec, context));
  print(checksText(checks, colorsFor(process.stdout)));
  return checks.some(({ status }) => status === 'problem') ? EXIT.found : EXIT.clean;
}
