import type { Phase } from '../../model/phase.js';
import { resume } from '../../ops/resume/index.js';
import { formatResume } from '../../report/briefing.js';
import { print, printJson } from '../terminal.js';

interface Flags {
  phase?: Phase;
  format?: 'text' | 'json';
}

export async function runResume(directory: string | undefined, { format, phase }: Flags = {}): Promise<void> {
  const result = await resume({ directory, phase });
  if (format === 'json') printJson(result);
  else print(formatResume(result));
  process.exitCode = result.kind === 'suspension' ? 1 : 0;
}
