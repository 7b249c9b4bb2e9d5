// The reference replay's own reading of the corrections: what is live, and on which day.

export const commandName = (type) => type.replace(/\.v\d+$/, '');

const is = (entry, ...commands) => commands.includes(commandName(entry.type));
const isCorrection = (entry) => is(entry, 'void', 'undo', 'amend', 'waive', 'interrupt-training');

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

export function liveEvents(entries) {
  const voided = voidedIn(entries);
  const chainOf = (entry) => (is(entry, 'amend') ? [entry, ...chainOf(entries[entry.data.seq - 1])] : [entry]);
  const amendments = entries.filter(
    (entry) => is(entry, 'amend') && !chainOf(entry).some(({ seq }) => voided.has(seq)),
  );
  return entries.flatMap((entry) => {
    if (isCorrection(entry) || voided.has(entry.seq)) return [];
    const amendment = amendments.findLast((each) => chainOf(each).at(-1) === entry);
    return amendment ? amendment.data.facts.map((event) => ({ ...event, seq: entry.seq })) : [entry];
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
