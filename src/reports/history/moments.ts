// The lanes of a history as one stream, in the order of replay: by day, then by entry.
import type { Lane } from './lane.js';
import type { Moment } from './narrator.js';
import { byPlace, type Place } from './steps.js';

/** In rows. More than can stand in one place, so that each stretch gets further. */
const LONGEST_STRETCH = 4_096;

/** Each lane is read no further than it must be. A moment is good only until the next is asked for. */
export function between(lanes: readonly Lane[], from: (lane: Lane) => Place, to: Place): Generator<Moment, void> {
  if (lanes.length === 1) return lanes[0]!.between(from(lanes[0]!), to);
  const half = lanes.length >> 1;
  return merged(between(lanes.slice(0, half), from, to), between(lanes.slice(half), from, to));
}

function* merged(left: Generator<Moment, void>, right: Generator<Moment, void>): Generator<Moment, void> {
  let other = right.next();
  for (const moment of left) {
    for (; !other.done && byPlace(other.value.step.place, moment.step.place) < 0; other = right.next())
      yield other.value;
    yield moment;
  }
  for (; !other.done; other = right.next()) yield other.value;
}

/**
 * A replay only runs forwards, so a history is read backwards in stretches, each ending where the last began.
 * The first has a little over `rows` rows, and the others grow.
 */
export function* stretchesBack(
  lanes: readonly Lane[],
  floor: Place,
  end: Place,
  rows: number,
): Generator<Iterable<Moment>> {
  for (let [to, wanted] = [end, rows + 1]; ; wanted *= 2) {
    const reach = Math.min(wanted, LONGEST_STRETCH) + 1;
    // No lane gives more than about twice its share, and a busier one ends the stretch early.
    const share = Math.min(reach, Math.ceil((2 * reach) / lanes.length) + 16);
    const starts = lanes.map((lane) => lane.startsBefore(to, share));
    const limits = [starts.flat().sort(byPlace).at(-reach), ...starts.map((own) => own.at(-share))];
    const from = limits.reduce<Place>((latest, limit) => (limit && byPlace(limit, latest) > 0 ? limit : latest), floor);
    yield between(lanes, () => from, to);
    if (from === floor) return;
    to = { day: from.day, seq: from.seq + 1 };
  }
}
