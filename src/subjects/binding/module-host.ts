import { writeSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { messageOf } from '../../support/user-error.ts';
import type { Hello, Request, WireCall, WireCase, WireClaim } from './protocol.ts';

// Speaks the adapter protocol for a JavaScript or TypeScript module. A file without `routines` speaks it by itself.

/** `objects` is empty at the start of each case. It gives its outputs by name, or only what C returns. */
// biome-ignore lint/suspicious/noExplicitAny: each routine has arguments and objects of its own.
type Routine = (args: any, objects: any, ways: NonNullable<WireCase['ways']>) => unknown;

/** The default export of a module that is an adapter. */
export interface AdapterModule extends Partial<Omit<Hello, 'protocol' | 'routines'>> {
  readonly routines: Readonly<Record<string, Routine>>;
  /** Frees what a case has left in `objects`. */
  // biome-ignore lint/suspicious/noExplicitAny: as above.
  release?(objects: any): unknown;
  /** `request` also has the case's ways, and what the program should assert. */
  reproduce?(calls: WireCase['calls'], request: WireClaim): string;
}

// The file sees the arguments that it would have had if Node had run it.
process.argv.splice(1, 1);
const path = process.argv[1]!;
const loaded = await load(path).catch((error) => {
  console.error(messageOf(error));
  process.exit(1);
});
const adapter = [loaded.default, loaded].find((exported) => exported?.routines) as AdapterModule | undefined;
if (adapter) await serve(adapter);
else process.on('beforeExit', () => console.error('A module must export an object with `routines` as its default.'));

async function load(file: string): Promise<{ default?: AdapterModule } & Partial<AdapterModule>> {
  if (!/ts$/.test(file)) return import(pathToFileURL(file).href);
  return (await import('jiti')).createJiti(file, { fsCache: false }).import(file);
}

async function serve(module: AdapterModule): Promise<void> {
  const routines = Object.keys(module.routines);
  const features = [...(module.features ?? []), 'references', 'early-stop', 'statuses', 'threads'];
  say({ protocol: 1, ...module, routines, features: [...new Set(features)] });
  for await (const line of createInterface({ input: process.stdin })) {
    const request = JSON.parse(line) as Request;
    if ('cases' in request) for (const one of request.cases) await answer(module, one);
    else
      say({ id: request.reproduce.id, source: module.reproduce?.(request.reproduce.calls, request.reproduce) ?? null });
  }
}

/** Outputs are copied before they are freed, and sent after, so that a crash in freeing counts for this case. */
async function answer(module: AdapterModule, one: WireCase): Promise<void> {
  const objects = {};
  // Scotch reads these at each call that has no context.
  process.env.SCOTCH_PTHREAD_NUMBER = String(one.threads ?? 1);
  if (one.deterministic) process.env.SCOTCH_DETERMINISTIC = '1';
  else delete process.env.SCOTCH_DETERMINISTIC;
  const reply = textOf(await runCase(module, one, objects));
  await module.release?.(objects);
  write(reply);
}

async function runCase({ routines }: AdapterModule, { id, calls, ways = {} }: WireCase, objects: object) {
  const results: Record<string, unknown>[] = [];
  const resolved = (value: unknown) => {
    const { call, output } = (value ?? {}) as { call?: number; output: string };
    return call === undefined ? value : plain(results[call]![output]);
  };
  const perform = async ({ routine, args }: WireCall) => {
    const given = Object.fromEntries(Object.entries(args).map(([name, value]) => [name, resolved(value)]));
    return outputsIn(await routines[routine]!(given, objects, ways));
  };
  for (const call of calls) {
    const isDue = call.ifSucceeded === undefined || statusOf(results[call.ifSucceeded]!) === 0;
    const outputs: Record<string, unknown> = isDue
      ? await perform(call).catch((error) => ({ raised: messageOf(error) }))
      : {};
    if (typeof outputs.unsupported === 'string') return { id, unsupported: outputs.unsupported };
    if (outputs.raised !== undefined && !call.mayFail) return { id, results, error: outputs.raised };
    results.push(outputs);
    if (isDue && call.stopUnless !== undefined && statusOf(outputs) !== call.stopUnless) break;
  }
  return { id, results };
}

function statusOf(outputs: Record<string, unknown>): number {
  return outputs.raised === undefined ? Number(outputs.return ?? 0) : Number.NaN;
}

function outputsIn(result: unknown): Record<string, unknown> {
  if (['number', 'bigint', 'string'].includes(typeof result)) return { return: result };
  return typeof result === 'object' && result !== null ? (result as Record<string, unknown>) : {};
}

function plain(value: unknown): unknown {
  if (typeof value === 'bigint') return Number(value);
  return ArrayBuffer.isView(value) ? Array.from(value as Int32Array, Number) : value;
}

function say(message: object): void {
  write(textOf(message));
}

function textOf(message: object): string {
  return JSON.stringify(message, (_, value) => plain(value));
}

/** Written at once, since the next case may end the process. */
function write(line: string): void {
  const bytes = Buffer.from(`\n${line}\n`);
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(1, bytes, written);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
    }
  }
}
