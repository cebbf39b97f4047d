export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** A handler cannot run while `work` blocks, as on a pipe that nobody opens. So meanwhile these signals simply kill. */
export function withDefaultSignals<T>(work: () => T): T {
  const handlers = STOP_SIGNALS.map((signal) => [signal, process.listeners(signal)] as const);
  for (const signal of STOP_SIGNALS) process.removeAllListeners(signal);
  try {
    return work();
  } finally {
    for (const [signal, listeners] of handlers) for (const listener of listeners) process.on(signal, listener);
  }
}
