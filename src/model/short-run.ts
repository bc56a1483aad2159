// For the entry points that own their process. The library leaves its host's process alone.
import { setFlagsFromString } from 'node:v8';

/** V8 prints an error for a flag that it has dropped, so newer versions keep their defaults. */
const NEWEST_NODE_TRIED = 26;

const FLAGS = [
  '--no-turbo-inlining',
  '--no-turbo-escape',
  '--no-turbo-load-elimination',
  '--no-turbo-loop-peeling',
  '--invocation-count-for-turbofan=20000',
  '--no-maglev-inlining',
  '--no-maglev-loop-peeling',
  '--no-lazy-feedback-allocation',
  // Put off, and never off: without incremental marking a background compiler waits for a collection, even at exit.
  '--incremental-marking-hard-trigger=99',
  '--no-regexp-tier-up',
  '--baseline-batch-compilation-threshold=512',
];

/** A run is over before V8's costliest optimisations and collections pay off. None of these changes what the code does. */
export function tuneForShortRun(): void {
  if (parseInt(process.versions.node) > NEWEST_NODE_TRIED) return;
  setFlagsFromString(FLAGS.join(' '));
  // After start-up the young generation stops growing, since each new page of it costs a fault.
  setImmediate(setFlagsFromString, '--semi-space-growth-factor=1');
}
