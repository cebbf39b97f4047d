const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Lets the stop signals kill the process during `work`, because no handler can run while it blocks, as on a pipe. */
export function withDefaultSignals<T>(work: () => T): T {
  const handlers = STOP_SIGNALS.map((signal) => [signal, process.listeners(signal)] as const);
  for (const signal of STOP_SIGNALS) process.removeAllListeners(signal);
  try {
    return work();
  } finally {
    for (const [signal, listeners] of handlers) for (const listener of listeners) process.on(signal, listener);
  }
}

/** Runs `work`, and calls `close` if the signal fires meanwhile. */
export function closingOnAbort<T>(
  signal: AbortSignal | undefined,
  close: () => unknown,
  work: () => Promise<T>,
): Promise<T> {
  signal?.addEventListener('abort', close);
  return work().finally(() => signal?.removeEventListener('abort', close));
}

/** Aborts when this process is told to stop, which then no longer ends it. */
export function onStop(): AbortSignal {
  const interruption = new AbortController();
  for (const signal of STOP_SIGNALS) process.on(signal, () => interruption.abort());
  return interruption.signal;
}
