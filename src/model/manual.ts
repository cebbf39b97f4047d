import { cName, routineNames, wrappedBy } from './routines/index.ts';
import { PT_SCOTCH_SECTIONS, SCOTCH_SECTIONS } from './routines/sections.ts';

/** Such as `Scotch 7.0 manual, section 6.1`. The numbers are those of release 7.0.3. */
export function manualSection(number: string, manual: 'Scotch' | 'PT-Scotch' = 'Scotch'): string {
  return `${manual} 7.0 manual, section ${number}`;
}

/** The section that describes a routine, given by its C name. Undefined if neither manual has one. */
export function sectionOfRoutine(name: string): string | undefined {
  const found = routineNames.find((one) => cName(one) === name);
  const routine = found && (wrappedBy(found) ?? found);
  const [sequential, parallel] = routine ? [SCOTCH_SECTIONS[routine], PT_SCOTCH_SECTIONS[routine]] : [];
  return sequential ? manualSection(sequential) : parallel && manualSection(parallel, 'PT-Scotch');
}

/** Such as `documented: Scotch 7.0 manual, section 6.1`. */
export function basisText({ basis, section }: { readonly basis: string; readonly section?: string | undefined }) {
  return section ? `${basis}: ${section}` : basis;
}
