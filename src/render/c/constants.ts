import { CONSTANTS, type Constants } from '../../model/routines/constants.ts';
import { cNumber } from './text.ts';

/** A value by its names in `scotch.h`. What has no name stays a number. */
export function cConstant(value: number, constants: Constants): string {
  const { areFlags, values } = CONSTANTS[constants];
  const named: [string, number][] = Object.entries(values);
  const exact = named.find(([, bits]) => bits === value);
  if (exact) return `SCOTCH_${exact[0]}`;
  if (!areFlags || value !== (value & 0x7fffffff)) return cNumber(value);
  const terms: string[] = [];
  let rest = value;
  for (const [name, bits] of named) {
    if (bits === 0 || (rest & bits) !== bits) continue;
    terms.push(`SCOTCH_${name}`);
    rest &= ~bits;
  }
  return [...terms, ...(rest === 0 ? [] : [`0x${rest.toString(16)}`])].join(' | ');
}
