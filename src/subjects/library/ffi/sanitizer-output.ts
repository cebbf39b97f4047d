import koffi from 'koffi';
import { libc } from './libc.ts';

/** gcc's two sanitizers each have a runtime of their own, with its own output. */
const UNDEFINED_BEHAVIOUR_RUNTIME = 'libubsan.so.1';

/** Sends the sanitizers' reports to a descriptor in place of the standard error. `runtime` is AddressSanitizer's. */
export function sendSanitizerReports(runtime: string, descriptor: number): void {
  // Each gets a copy, since the second runtime starts at its first report and then closes the descriptor of the first.
  const copyOf = libc.func('int dup(int)');
  for (const library of [runtime, UNDEFINED_BEHAVIOUR_RUNTIME])
    koffi.load(library).func('void __sanitizer_set_report_fd(intptr_t)')(copyOf(descriptor));
}
