import { markup } from '../markup.ts';
import type { Report } from '../report.ts';
import { NO_COLORS } from '../style.ts';
import { runText } from '../terminal.ts';

export function htmlOf(report: Report): string {
  const text = runText(report, { colors: NO_COLORS, replay: {} });
  return markup`<!doctype html><meta charset="utf-8"><title>scotch-check</title><pre>${text}</pre>`.source;
}
