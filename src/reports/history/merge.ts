// The sources of a history as one stream, in the order of replay: by day, then by entry.
import { inReplayOrder } from '../../ledger/entry/entry.js';
import type { SourcedStep } from './row-builder.js';
import type { StepSource } from './step-source.js';
import type { Place } from './steps.js';

/** In rows. More than can stand in one place, so that each stretch gets further. */
const LONGEST_STRETCH = 4_096;

/** Each source is read no further than it must be. A step is good only until the next is asked for. */
export function between(
  sources: readonly StepSource[],
  from: (source: StepSource) => Place,
  to: Place,
): Generator<SourcedStep, void> {
  if (sources.length === 1) return sources[0]!.between(from(sources[0]!), to);
  const half = sources.length >> 1;
  return merged(between(sources.slice(0, half), from, to), between(sources.slice(half), from, to));
}

function* merged(
  left: Generator<SourcedStep, void>,
  right: Generator<SourcedStep, void>,
): Generator<SourcedStep, void> {
  let other = right.next();
  for (const sourced of left) {
    for (; !other.done && inReplayOrder(other.value.step.place, sourced.step.place) < 0; other = right.next())
      yield other.value;
    yield sourced;
  }
  for (; !other.done; other = right.next()) yield other.value;
}

/**
 * A replay only runs forwards, so a history is read backwards in stretches, each ending where the last began.
 * The first has a little over `rows` rows, and the others grow.
 */
export function* stretchesBack(
  sources: readonly StepSource[],
  floor: Place,
  end: Place,
  rows: number,
): Generator<Iterable<SourcedStep>> {
  for (let [to, wanted] = [end, rows + 1]; ; wanted *= 2) {
    const reach = Math.min(wanted, LONGEST_STRETCH) + 1;
    // No source gives more than about twice its share, and a busier one ends the stretch early.
    const share = Math.min(reach, Math.ceil((2 * reach) / sources.length) + 16);
    const starts = sources.map((source) => source.startsBefore(to, share));
    const limits = [starts.flat().sort(inReplayOrder).at(-reach), ...starts.map((own) => own.at(-share))];
    const from = limits.reduce<Place>(
      (latest, limit) => (limit && inReplayOrder(limit, latest) > 0 ? limit : latest),
      floor,
    );
    yield between(sources, () => from, to);
    if (from === floor) return;
    to = { day: from.day, seq: from.seq + 1 };
  }
}
