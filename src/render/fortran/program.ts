import { readFileSync } from 'node:fs';
import { callsOfRank, ranksOf } from '../../model/distribution.ts';
import type { Linkage } from '../../model/linkage.ts';
import { UNWRITTEN } from '../../model/observation.ts';
import type { Program } from '../../model/program.ts';
import { wrapperIn } from '../../model/wrapping.ts';
import { packagePath } from '../../support/package-root.ts';
import { commandFor, needsOf } from '../c/command.ts';
import { headline } from '../c/headline.ts';
import type { CProgram } from '../c/program.ts';
import { programOf, type ShownFinding } from '../c/verdict.ts';
import { auditStatements } from './audit.ts';
import { FortranCalls } from './calls.ts';
import { interfaceOf } from './interfaces.ts';
import { fortranComment, indented } from './text.ts';

const HANG_SECONDS = 10;

/** Whether the finding is about a wrapper, the Fortran header or a missing wrapper. */
export function isOfFortran(shown: ShownFinding): boolean {
  return wrapperIn(programOf(shown)) !== undefined || (shown.property.id.startsWith('fortran/') && !shown.property.inC);
}

/** Whether only Fortran can show it, since C cannot include a Fortran header. */
export function needsFortran(shown: ShownFinding): boolean {
  return programOf(shown).some(({ facts }) => facts?.some((fact) => /fortranHeader/i.test(fact)));
}

/** For gfortran. It makes the case's calls in C and then with the wrapper, and compares all outputs. */
export function fortranProgram(shown: ShownFinding, linkage?: Linkage): CProgram {
  const program = programOf(shown);
  const code = (wrapperIn(program) ? comparing(shown, program, linkage) : auditing(shown, linkage)).join('\n');
  const command = commandFor(code, needsOf(program, 'fortran'), linkage);
  return { source: `${fortranComment(headline(shown, command, linkage, 'case.f90'))}\n${code}\n`, command };
}

function auditing(shown: ShownFinding, linkage: Linkage | undefined): string[] {
  const header = `include '${shown.property.isDistributed ? 'ptscotchf.h' : 'scotchf.h'}'`;
  return assembled(['implicit none', header, ...auditStatements(shown, linkage?.suffix ?? '')], []);
}

function comparing({ symptom }: ShownFinding, program: Program, linkage: Linkage | undefined): string[] {
  const ranks = ranksOf(program);
  const nameOf = (rank: number) => (ranks > 0 ? `runRank${rank}` : 'run');
  const runs = Array.from(
    { length: ranks || 1 },
    (_, rank) => new FortranCalls(nameOf(rank), callsOfRank(program, rank), linkage),
  );
  const interfaces = [...new Set(runs.flatMap(({ inC }) => [...inC]))].flatMap((routine) =>
    interfaceOf(routine, linkage),
  );
  const run = (wrapped: string) => [
    "seen = ''",
    ...runs.map((_, rank) => `${ranks > 0 ? `if (rank == ${rank}) ` : ''}call ${nameOf(rank)}(${wrapped})`),
  ];
  const main = [
    'use, intrinsic :: iso_c_binding',
    'implicit none',
    ...(ranks > 0 ? ["include 'mpif.h'"] : []),
    "include 'scotchf.h'",
    `integer, parameter :: num = SCOTCH_NUMSIZE, idx = SCOTCH_IDXSIZE, UNWRITTEN = ${UNWRITTEN}`,
    "character, parameter :: nl = new_line('a')",
    'character(:), allocatable :: seen, seenInC',
    ...(ranks > 0 ? ['integer :: rank, ranks, level, ierr'] : []),
    ...['interface', ...indented(interfaces), 'end interface', ''],
    'call useOneThread()',
    ...(ranks > 0 ? startRanks(ranks) : []),
    ...(symptom === 'hang' ? [`call alarm(${HANG_SECONDS}, 0)`] : []),
    ...[...run('.false.'), 'seenInC = seen', ...run('.true.')],
    "call require(seen == seenInC, 'the wrapper gives' // nl // seen // 'where C gives' // nl // seenInC)",
    ...(ranks > 0 ? ['call MPI_Finalize(ierr)'] : []),
  ];
  return assembled(
    main,
    runs.map(({ lines }) => indented(lines).join('\n')),
  );
}

function startRanks(ranks: number): string[] {
  return [
    'call MPI_Init_thread(MPI_THREAD_MULTIPLE, level, ierr)',
    'call MPI_Comm_rank(MPI_COMM_WORLD, rank, ierr)',
    'call MPI_Comm_size(MPI_COMM_WORLD, ranks, ierr)',
    `if (ranks /= ${ranks}) call exit(77)`,
  ];
}

function assembled(main: readonly string[], subroutines: readonly string[]): string[] {
  const all = [...subroutines, ...helpersFor([...main, ...subroutines].join('\n'))];
  return [
    'program reproducer',
    ...indented(main).map((line) => line.trimEnd()),
    ...(all.length > 0 ? ['contains', all.join('\n\n')] : []),
    'end program',
  ];
}

/** A helper only uses those above it. */
function helpersFor(code: string): string[] {
  const helpers = readFileSync(packagePath('native', 'emit', 'helpers.f90'), 'utf8')
    .trimEnd()
    .split('\n\n')
    .slice(1);
  const needed: string[] = [];
  for (const helper of helpers.toReversed()) {
    const name = /(?:subroutine|function) (\w+)/.exec(helper)![1];
    if ([code, ...needed].some((text) => text.includes(`${name}(`))) needed.unshift(helper);
  }
  return needed;
}
