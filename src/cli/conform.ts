import { catalogue } from '../../properties/index.ts';
import { conform } from '../commands/conform/conform.ts';
import { printChecks } from './doctor.ts';
import { EXIT, type ExitStatus } from './exit.ts';
import { Progress } from './progress.ts';

export async function conformCommand(spec: string, signal: AbortSignal): Promise<ExitStatus> {
  const progress = new Progress();
  const onProgress = (step: string) => progress.setUp(step);
  const checks = await conform(spec, catalogue, { signal, onProgress }).finally(() => progress.stop());
  printChecks(checks);
  return checks.some(({ status }) => status === 'problem') ? EXIT.found : EXIT.clean;
}
