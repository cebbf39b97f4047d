import { join } from 'node:path';
import { realFor, runWith, scratch } from './bench.ts';
import { CATALOG, type Fault } from './catalog.ts';
import { type Build, compile } from './compile.ts';
import type { Outcome } from './score.ts';

const PROPERTIES = ['coloring', 'partition', 'ordering'];

const programs = new Map<number, string>();

/** The baseline does not know Scotch's own defects, so cases that also fail without the planted fault are ignored. */
export async function baselineOutcome(fault: Fault | undefined, build: Build, seed: number): Promise<Outcome> {
  const program = await programFor(fault?.width ?? 32);
  const firsts = new Map<string, number>();
  // It calls no layer, so a layer's wrapper need not load into it.
  for (const [at, property] of build.wrapper === build.target ? PROPERTIES.entries() : []) {
    const failing = async (on?: Build) => (await runWith(on, program, `${seed}`, `${at}`)).stdout.match(/\d+/g) ?? [];
    const forgiven: string[] = await failing();
    const first = (await failing(build)).find((number) => !forgiven.includes(number));
    if (first) firsts.set(property, Number(first));
  }
  if (!fault) return { falseAlarms: [...firsts.keys()] };
  return { fault, caught: firsts.size > 0 ? { cases: Math.min(...firsts.values()) } : undefined, falseAlarms: [] };
}

async function programFor(width: 32 | 64): Promise<string> {
  const source = join(CATALOG, 'baseline.c');
  const output = join(scratch(), 'baseline');
  if (!programs.has(width)) programs.set(width, await compile([source], await realFor({ width }), '', output));
  return programs.get(width)!;
}
