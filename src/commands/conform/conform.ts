import type { Property } from '../../property/property.ts';
import { Adapters } from '../../subjects/binding/adapters.ts';
import { BindingSubject } from '../../subjects/binding/binding-subject.ts';
import { libraryOf, targetOf } from '../../subjects/binding/open.ts';
import type { Launch } from '../../subjects/binding/protocol.ts';
import { UserError } from '../../support/user-error.ts';
import { launchesOf } from '../../targets/bindings/launches.ts';
import type { Check } from '../../targets/diagnose.ts';
import type { ObtainOptions } from '../../targets/supply.ts';
import { checkCoverage } from './coverage.ts';
import { checkBatch, checkException, checkLibrary } from './manners.ts';
import { checkNames } from './names.ts';
import { checkSamples } from './samples.ts';

/** Tells an adapter's author what is wrong with it, and how to mend that. */
export async function conform(spec: string, properties: readonly Property[], options: ObtainOptions): Promise<Check[]> {
  const checks: Check[] = [];
  for (const launch of await launchesOf(spec.replace(/^binding:/, ''), options)) {
    const adapters = new Adapters(launch, spec);
    const close = () => adapters.close();
    options.signal?.addEventListener('abort', close);
    try {
      checks.push(...(await guarded('hello', () => checkAdapter(adapters, { spec, launch, properties, options }))));
    } finally {
      options.signal?.removeEventListener('abort', close);
      await close();
    }
  }
  return checks;
}

interface Task {
  readonly spec: string;
  readonly launch: Launch;
  readonly properties: readonly Property[];
  readonly options: ObtainOptions;
}

async function checkAdapter(adapters: Adapters, { spec, launch, properties, options }: Task): Promise<Check[]> {
  const hello = await adapters.greet();
  const direct = await libraryOf(hello, options);
  const subject = new BindingSubject(targetOf(hello, direct, spec, launch), adapters, direct);
  try {
    const runnable = properties.filter((property) => !subject.refusal(property));
    const detail = `${hello.name} ${hello.version}, ${hello.width}-bit; it flushes its replies`;
    return [
      { name: 'hello', status: 'ok', detail },
      ...checkNames(hello, adapters.said, properties),
      ...(await guarded('library', () => checkLibrary(adapters, direct))),
      ...(await guarded('batches', () => checkBatch(adapters))),
      ...(await guarded('exceptions', () => checkException(adapters))),
      ...(await guarded('replies', () => checkSamples(subject, adapters, runnable))),
      ...checkCoverage(hello, properties, runnable),
    ];
  } finally {
    await subject.close();
  }
}

/** A breach of the protocol is one problem, and the other checks go on. */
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
