// For the entry points that own their process. The library leaves its host's process alone.
import { setFlagsFromString } from 'node:v8';

/** V8 prints an error for a flag that it has dropped, so newer versions keep their defaults. */
const NEWEST_NODE_TRIED = 24;

const FLAGS = [
  '--no-turbo-inlining',
  '--no-turbo-escape',
  '--no-turbo-load-elimination',
  '--no-turbo-loop-peeling',
  '--no-regexp-tier-up',
  '--baseline-batch-compilation-threshold=512',
];

/**
 * Node 20 starts its slow compiler and its first full collection too soon, and its young generation too small.
 * Incremental marking must stay on: without it a background compiler waits for a collection, even at exit.
 */
const NODE_20_FLAGS = [
  '--interrupt-budget=1500000',
  '--incremental-marking-hard-trigger=99',
  '--semi-space-growth-factor=12',
];

const NODE = parseInt(process.versions.node);

/** A run is over before V8's costliest optimisations and collections pay off. None of these changes what the code does. */
export function tuneForShortRun(): void {
  if (NODE > NEWEST_NODE_TRIED) return;
  setFlagsFromString([...FLAGS, ...(NODE === 20 ? NODE_20_FLAGS : [])].join(' '));
  // After start-up the young generation stops growing, since each new page of it costs a fault.
  setImmediate(setFlagsFromString, '--semi-space-growth-factor=1');
}

/** Once the output has drained, freeing the heap would only take time. Call it when the exit status is set. */
export function exitWhenIdle(): void {
  // Later versions may still be compiling then, and an exit can wait for ever on that thread (nodejs/node#54918).
  if (NODE === 20) process.once('beforeExit', () => process.exit());
}
