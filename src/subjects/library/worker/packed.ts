import type { Observation } from '../../../model/observation.ts';
import type { Program } from '../../../model/program.ts';

// V8 sends an array cell by cell, which for a large graph takes longer than Scotch's call. A typed array is copied whole.

const LONG = 256;

type Change = (value: unknown) => unknown;

export const packed: Change = (value) => {
  if (!Array.isArray(value) || value.length < LONG) return value;
  const cells = new Int32Array(value.length);
  for (let at = 0; at < cells.length; at++) {
    cells[at] = value[at];
    if (cells[at] !== value[at]) return value;
  }
  return cells;
};

export const unpacked: Change = (value) => {
  if (!(value instanceof Int32Array)) return value;
  const cells: number[] = new Array(value.length);
  for (let at = 0; at < cells.length; at++) cells[at] = value[at]!;
  return cells;
};

export function withArguments(program: Program, change: Change): Program {
  return program.map((call) => ({ ...call, args: changed(call.args, change) }));
}

export function withValues(observation: Observation, change: Change): Observation {
  return observation.kind === 'returned'
    ? { ...observation, values: changed(observation.values, change) }
    : observation;
}

function changed<Fields extends object>(fields: Fields, change: Change): Fields {
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, change(value)])) as Fields;
}
