import { cpus } from 'node:os';
import { execa } from 'execa';
import type { Report } from '../../src/model/report.ts';
import { packagePath } from '../../src/support/package-root.ts';
import { inScratch } from './scratch.ts';

interface Ran {
  readonly status: number | undefined;
  readonly report: Report;
}

/** Runs the real command with an empty store. */
export function scotchCheck(...args: (string | number)[]): Promise<Ran> {
  return inScratch((store) => scotchCheckWith(store, ...args));
}

export async function scotchCheckWith(store: string, ...args: (string | number)[]): Promise<Ran> {
  const command = [packagePath('dist', 'src', 'cli', 'main.js'), ...args.map(String), '--store', store, '--json', '-'];
  const { exitCode, stdout, stderr } = await execa(process.execPath, command, { reject: false });
  if (stdout === '') throw new Error(stderr);
  return { status: exitCode, report: JSON.parse(stdout) };
}

/** Runs the real command in `cwd`, and gives the processor time of all its processes. A busy machine hardly changes that. */
export async function processorSecondsOf(cwd: string, ...args: (string | number)[]): Promise<number> {
  const command = [process.execPath, packagePath('dist', 'src', 'cli', 'main.js'), ...args.map(String)];
  const { stdout } = await execa('sh', ['-c', '"$@" >&2; [ $? -lt 2 ] && times', 'sh', ...command], { cwd });
  return secondsIn(stdout);
}

/** Prints one figure against its goal. A missed goal makes the script exit 1. */
export function verdict(met: boolean, figure: string): void {
  console.log(`${met ? 'met   ' : 'MISSED'}  ${figure}`);
  if (!met) process.exitCode = 1;
}

export function machine(): string {
  return `${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`;
}

export function median(values: readonly number[]): number {
  return values.toSorted((left, right) => left - right)[Math.floor(values.length / 2)]!;
}

export function seeds(amount: number): number[] {
  return Array.from({ length: amount }, (_, at) => at + 1);
}

/** The processor time in what the shell's `times` prints. */
export function secondsIn(times: string): number {
  const parts = [...times.matchAll(/(\d+)m([\d.]+)s/g)];
  return parts.reduce((total, [, minutes, seconds]) => total + 60 * Number(minutes) + Number(seconds), 0);
}

export function casesIn({ results }: Report): number {
  return results.reduce((total, { executed }) => total + executed, 0);
}
