import { refusalOf } from '../../engine/refusal.ts';
import type { Check } from '../../model/diagnosis.ts';
import { Adapters } from '../../subjects/binding/adapters.ts';
import { BindingSubject } from '../../subjects/binding/binding-subject.ts';
import { libraryOf, targetOf } from '../../subjects/binding/open.ts';
import { closingOnAbort } from '../../support/signals.ts';
import { UserError } from '../../support/user-error.ts';
import { launchesOf } from '../../targets/bindings/launches.ts';
import type { Launch } from '../../targets/common/supply.ts';
import type { Context } from '../options.ts';
import { checkCoverage } from './coverage.ts';
import { checkNames } from './names.ts';
import { checkBatch, checkException, checkLibrary } from './protocol-checks.ts';
import { checkSamples } from './samples.ts';

/** Tells an adapter's author what is wrong with it, and how to mend that. */
export async function conform(spec: string, options: Context): Promise<Check[]> {
  if (spec.startsWith('mpi:')) throw new UserError('conform checks an adapter in one process.', 'Leave mpi: out.');
  const checks: Check[] = [];
  for (const launch of await launchesOf(spec, options)) {
    const adapters = new Adapters(launch, spec);
    const close = () => adapters.close();
    const check = () => guarded('hello', () => checkAdapter(adapters, spec, launch, options));
    checks.push(...(await closingOnAbort(options.signal, close, check).finally(close)));
  }
  return checks;
}

async function checkAdapter(adapters: Adapters, spec: string, launch: Launch, options: Context): Promise<Check[]> {
  const { properties } = options.suite;
  const hello = await adapters.greet();
  const direct = await libraryOf(hello, options);
  const subject = new BindingSubject(targetOf(hello, direct, spec, launch), adapters, direct);
  try {
    const runnable = properties.filter((property) => !refusalOf(subject, property));
    const detail = `${hello.name} ${hello.version}, ${hello.width}-bit; it flushes its replies`;
    return [
      { name: 'hello', status: 'ok', detail },
      ...checkNames(hello, adapters.rawHello, properties),
      ...(await guarded('library', () => checkLibrary(adapters, direct))),
      ...(await guarded('batches', () => checkBatch(adapters))),
      ...(await guarded('exceptions', () => checkException(adapters))),
      ...(await guarded('replies', () => checkSamples(subject, adapters, runnable, options.suite))),
      ...checkCoverage(hello, properties, runnable),
    ];
  } finally {
    await subject.close();
  }
}

/** Reports a protocol error as one problem, so that the other checks still run. */
async function guarded(name: string, check: () => Promise<Check[]>): Promise<Check[]> {
  try {
    return await check();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return [
      { name, status: 'problem', detail: error.problem, fix: 'Compare with "The protocol" in docs/adapters.md.' },
    ];
  }
}
