// The reference replay's own reading of the corrections: what is live, and on which day.

export const commandName = (type) => type.replace(/\.v\d+$/, '');

const is = (entry, ...commands) => commands.includes(commandName(entry.type));
const isCorrection = (entry) => is(entry, 'void', 'undo', 'amend', 'waive', 'redact', 'interrupt-training');

function voids(correction, seq) {
  if (is(correction, 'undo')) return correction.data.from <= seq && seq <= correction.data.to;
  return is(correction, 'void', 'interrupt-training') && correction.data.entries.includes(seq);
}

/** A correction names only earlier entries, so the newest is live for sure. */
function voidedIn(entries) {
  const voided = new Set();
  for (const correction of entries.filter(isCorrection).reverse()) {
    if (voided.has(correction.seq)) continue;
    for (const { seq } of entries) if (voids(correction, seq)) voided.add(seq);
  }
  return voided;
}

export function waivedIn(entries) {
  const voided = voidedIn(entries);
  return new Set(entries.flatMap((entry) => (is(entry, 'waive') && !voided.has(entry.seq) ? entry.data.entries : [])));
}

/** Each with the day that it was written with, and the `seq` of the entry that holds it. */
function liveAsWritten(entries) {
  const voided = voidedIn(entries);
  const chainOf = (entry) => (is(entry, 'amend') ? [entry, ...chainOf(entries[entry.data.seq - 1])] : []);
  const live = entries.filter((entry) => isCorrection(entry) && !voided.has(entry.seq));
  const amendments = live.filter((entry) => is(entry, 'amend') && !chainOf(entry).some(({ seq }) => voided.has(seq)));
  const amendmentOf = (seq) => amendments.findLast(({ data }) => data.replaces.includes(seq));
  const parts = live.flatMap(({ data }) => data.parts ?? []);

  return entries.flatMap((entry) => {
    if (isCorrection(entry) || voided.has(entry.seq)) return [];
    const amendment = amendmentOf(entry.seq);
    if (amendment) {
      const gone = parts.flatMap((part) => (part.amendment === amendment.seq ? part.indexes : []));
      return amendment.data.events
        .filter(({ seq }, index) => seq === entry.seq && !gone.includes(index))
        .map((event) => ({ ...event, writtenAt: amendment.seq }));
    }
    const sides = is(entry, 'transfer') ? entries.filter(({ command }) => command === entry.command) : [];
    return sides.some(({ seq }) => voided.has(seq) || amendmentOf(seq)) ? [] : [{ ...entry, writtenAt: entry.seq }];
  });
}

export function todayAfter(events) {
  let today = 0;
  for (const event of events) {
    if (is(event, 'advance-time')) today += event.data.days;
    if (is(event, 'award')) today = Math.max(today, event.data.today ?? 0);
  }
  return today;
}

const lengthAt = (events, seq) =>
  events.find((event) => event.seq === seq && is(event, 'advance-time'))?.data.days ?? 0;

/** A passage that had led to day `b` and now leads to day `c`. */
const moved = (day, b, c) => (day < b ? Math.min(day, c) : day + c - b);

/** Moves an event by all that has become of the passages before it since it was written, the latest passage first. */
function placed(event, changes) {
  const since = changes.filter(({ at, seq }) => at > event.writtenAt && seq < event.seq);
  const passages = [...new Set<number>(since.map(({ seq }) => seq))].sort((a, b) => b - a);
  const total = (some) => some.reduce((days, { by }) => days + by, 0);
  let { day } = event;
  let { today } = event.data;
  for (const passage of passages) {
    const own = since.filter(({ seq }) => seq === passage);
    const b = own[0].end - total(since.filter(({ at, seq }) => at < own[0].at && seq < passage));
    day = moved(day, b, b + total(own));
    today &&= moved(today, b, b + total(own));
  }
  return { ...event, day, data: is(event, 'award') ? { ...event.data, today } : event.data };
}

export function liveEvents(entries) {
  const changes = [];
  for (const { seq: at } of entries.filter(isCorrection)) {
    const before = liveAsWritten(entries.slice(0, at - 1)).map((event) => placed(event, changes));
    const after = liveAsWritten(entries.slice(0, at));
    for (const seq of new Set(
      [...before, ...after].filter((each) => is(each, 'advance-time')).map((each) => each.seq),
    )) {
      const by = lengthAt(after, seq) - lengthAt(before, seq);
      if (by !== 0) changes.push({ at, seq, by, end: todayAfter(before.filter((event) => event.seq <= seq)) });
    }
  }
  return liveAsWritten(entries).map((event) => placed(event, changes));
}
