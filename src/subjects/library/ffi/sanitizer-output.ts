import koffi from 'koffi';

/** gcc's two sanitizers each have a runtime of their own, with its own output. */
const UNDEFINED_BEHAVIOUR_RUNTIME = 'libubsan.so.1';

/** Sends the sanitizers' reports to a descriptor in place of the standard error. `runtime` is AddressSanitizer's. */
export function sendSanitizerReports(runtime: string, descriptor: number): void {
  for (const library of [runtime, UNDEFINED_BEHAVIOUR_RUNTIME])
    koffi.load(library).func('void __sanitizer_set_report_fd(intptr_t)')(descriptor);
}
