import { constants } from 'node:os';
import koffi from 'koffi';
import { HANG_SIGNAL, STACK_DEPTH } from '../../common/stack/printed.ts';
import { isSanitized, libc, mapForCode } from './libc.ts';

/**
 * A signal handler that prints the stack, and then dies of the same signal. No JavaScript may run in
 * a process that has crashed, and a prebuilt target needs no compiler, so it is given here as x86-64 machine code.
 *
 * It has no unwinding table, so it jumps to `backtrace` in place of calling it. A signal that it leaves pending brings
 * it back to print. So does a fault within `backtrace`, as on a smashed stack.
 */
const HANDLER = [
  'b8ba000000 0f05 89c1 31c0', //         ecx = gettid()
  'f00fb10ded000000 754b', //             unless owner is 0 and becomes ecx: go to again
  '893ded000000', //                      signal = the first argument
  '4881baa800000000100000 7319', //       if the fault is a call through a null pointer:
  '488b82a0000000 488b00 488982a8000000', //  the context's rip = its return address
  '488382a000000008', //                      the context's rsp += 8
  '50 bf0e000000 ff15c3000000 58', //     raise(SIGALRM), which is blocked until the handler returns
  '488d3de3000000 be00010000 ff25b8000000', // return backtrace(addresses, 256)
  '50 39c8 7408', //                      again: if the owner is another thread:
  'ff15b5000000 ebf8', //                     pause() for ever
  '488d3dc4000000 31f6 ffc6 837cf70400 75f7', // count the addresses, up to Node's own, which are low and slow to name
  'ba02000000 ff159e000000', //           backtrace_symbols_fd(addresses, count, descriptor)
  '8b3d78000000 31f6 ff1598000000', //    signal(signal, SIG_DFL)
  '8b3d6a000000 58 ff256b000000', //      return raise(signal)
];

/** The handler's data follows its code: `owner`, `signal`, the addresses of these functions, and then `addresses`. */
const FUNCTIONS = ['raise', 'backtrace', 'pause', 'backtrace_symbols_fd', 'signal'];
const FUNCTIONS_AT = 0x110;
const DESCRIPTOR_AT = 0x80;
const CODE_BYTES = FUNCTIONS_AT + 8 * (FUNCTIONS.length + STACK_DEPTH + 1);
/** A stack of its own lets it run after Scotch has overflowed the usual one. */
const STACK_BYTES = 256 * 1024;

const WITH_CONTEXT_ON_OWN_STACK_UNBLOCKED = 0x4 | 0x08000000 | 0x40000000;
/** `struct sigaction`, in words. */
const ACTION = { words: 19, handler: 0, mask: 1, flags: 17 };

/** A sanitizer prints its own report for these. */
const FAULTS = ['SIGSEGV', 'SIGBUS', 'SIGFPE'] as const;

/** From now on this process and its copies print their stack when they crash, or are sent `HANG_SIGNAL`. */
export function printStackAtDeath(descriptor: number): void {
  if (process.arch !== 'x64') return;
  const start = mapForCode(CODE_BYTES + STACK_BYTES, 'the crash handler');
  const memory = Buffer.from(koffi.view(start, CODE_BYTES));
  memory.write(HANDLER.join('').replaceAll(' ', ''), 'hex');
  memory.writeInt32LE(descriptor, DESCRIPTOR_AT);
  for (const [at, name] of FUNCTIONS.entries())
    memory.writeBigUInt64LE(koffi.address(libc.symbol(name)), FUNCTIONS_AT + 8 * at);
  // Its first call loads the unwinder, which needs a sound heap.
  libc.func('int backtrace(void *, int)')(new BigUint64Array(1), 1);
  const ownStack = BigUint64Array.of(start + BigInt(CODE_BYTES), 0n, BigInt(STACK_BYTES));
  if (!isSanitized) libc.func('int sigaltstack(void *, void *)')(ownStack, null);
  const action = new BigUint64Array(ACTION.words);
  action[ACTION.handler] = start;
  action[ACTION.mask] = 1n << BigInt(constants.signals[HANG_SIGNAL] - 1);
  action[ACTION.flags] = BigInt(WITH_CONTEXT_ON_OWN_STACK_UNBLOCKED);
  const sigaction = libc.func('int sigaction(int, void *, void *)');
  for (const signal of [HANG_SIGNAL, 'SIGABRT', 'SIGILL', ...(isSanitized ? [] : FAULTS)] as const)
    sigaction(constants.signals[signal], action, null);
}
