import { writeSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { messageOf } from '../support/user-error.ts';
import type { Hello, Request, WireCase } from './protocol.ts';

// Speaks the adapter protocol for a JavaScript or TypeScript module. A file without `routines` speaks it by itself.

/** The default export of a module that is an adapter. */
export interface AdapterModule extends Partial<Omit<Hello, 'protocol' | 'routines'>> {
  /** `objects` is empty at the start of each case. A routine gives its outputs by name. */
  // biome-ignore lint/suspicious/noExplicitAny: each routine has arguments and objects of its own.
  readonly routines: Readonly<Record<string, (args: any, objects: any) => unknown>>;
  reproduce?(calls: WireCase['calls']): string;
}

const path = process.argv.splice(1, 1) && process.argv[1]!;
const loaded = await load(path).catch((error) => {
  console.error(messageOf(error));
  process.exit(1);
});
const adapter = [loaded.default, loaded].find((exported) => exported?.routines) as AdapterModule | undefined;
if (adapter) await serve(adapter);

async function load(file: string): Promise<{ default?: AdapterModule } & Partial<AdapterModule>> {
  if (!/ts$/.test(file)) return import(pathToFileURL(file).href);
  return (await import('jiti')).createJiti(file, { fsCache: false }).import(file);
}

async function serve(module: AdapterModule): Promise<void> {
  const routines = Object.keys(module.routines);
  const features = [...(module.features ?? []), 'references', 'early-stop'];
  say({ protocol: 1, ...module, routines, features });
  for await (const line of createInterface({ input: process.stdin })) {
    const request = JSON.parse(line) as Request;
    if ('cases' in request) for (const one of request.cases) say(await runCase(module, one));
    else say({ id: request.reproduce.id, source: module.reproduce?.(request.reproduce.calls) });
  }
}

async function runCase({ routines }: AdapterModule, { id, calls }: WireCase): Promise<object> {
  const results: Record<string, unknown>[] = [];
  const objects = {};
  const resolved = (value: unknown) => {
    const { call, output } = (value ?? {}) as { call?: number; output: string };
    return call === undefined ? value : plain(results[call]![output]);
  };
  try {
    for (const { routine, args, stopUnless } of calls) {
      const given = Object.fromEntries(Object.entries(args).map(([name, value]) => [name, resolved(value)]));
      const result = await routines[routine]!(given, objects);
      const outputs = typeof result === 'object' && result !== null ? (result as Record<string, unknown>) : {};
      if (typeof outputs.unsupported === 'string') return { id, unsupported: outputs.unsupported };
      results.push(outputs);
      if (stopUnless !== undefined && Number(outputs.return ?? 0) !== stopUnless) break;
    }
    return { id, results };
  } catch (error) {
    return { id, results, error: messageOf(error) };
  }
}

function plain(value: unknown): unknown {
  if (typeof value === 'bigint') return Number(value);
  return ArrayBuffer.isView(value) ? Array.from(value as Int32Array, Number) : value;
}

/** Written at once, since the next case may end the process. */
function say(message: object): void {
  const bytes = Buffer.from(`\n${JSON.stringify(message, (_, value) => plain(value))}\n`);
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(1, bytes, written);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
    }
  }
}
