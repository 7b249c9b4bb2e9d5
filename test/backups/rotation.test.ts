import { copyNamed, nameFor } from '../../src/backups/copy.js';
import { surplus } from '../../src/backups/rotation.js';

const copy = (time: string, seq: number) => copyNamed(nameFor('vale', new Date(time), { seq, hash: 'ab'.repeat(32) }));

function keptAfter(times: string[]) {
  let kept = [];
  for (const [index, time] of times.entries()) {
    const fresh = copy(time, index + 1);
    const gone = surplus(fresh, kept);
    kept = [fresh, ...kept.filter((each) => !gone.includes(each))];
  }
  return kept;
}

test("a copy's name says what it holds", () => {
  expect(copy('2026-03-01T20:15:07.900Z', 1234)).toEqual({
    file: 'vale_2026-03-01T20-15-07Z_1234_abababababababab.jsonl',
    campaign: 'vale',
    madeAt: '2026-03-01T20:15:07Z',
    seq: 1234,
    mark: 'abababababababab',
  });
});

test('two years of weekly games leave the last five copies, and the last of seven game days and twelve months', () => {
  const saturdays = Array.from({ length: 104 }, (_, week) => new Date(Date.UTC(2025, 0, 4 + 7 * week)));
  const times = saturdays.flatMap((day) =>
    [18, 19, 20, 21, 22, 23].map((hour) => `${day.toISOString().slice(0, 11)}${hour}:00Z`),
  );

  expect(keptAfter(times).map(({ madeAt }) => madeAt.slice(0, 13))).toEqual([
    ...['23', '22', '21', '20', '19'].map((hour) => `2026-12-26T${hour}`),
    ...['12-19', '12-12', '12-05', '11-28', '11-21', '11-14'].map((day) => `2026-${day}T23`),
    ...['10-31', '09-26', '08-29', '07-25', '06-27', '05-30', '04-25', '03-28', '02-28', '01-31'].map(
      (day) => `2026-${day}T23`,
    ),
  ]);
});

test('a clock that went back does not cost the latest copies', () => {
  const times = [2031, 2030, 1970].flatMap((year) => [1, 2, 3, 4, 5, 6].map((hour) => `${year}-01-01T0${hour}:00Z`));

  expect(keptAfter(times).map(({ seq }) => seq)).toEqual([18, 17, 16, 15, 14, 12, 6]);
});

test('a copy that is longer than the fresh one is never surplus', () => {
  const longer = [10, 11, 12, 13, 14, 15, 16].map((seq) => copy('2026-01-01T10:00Z', seq));

  expect(surplus(copy('2026-01-01T11:00Z', 9), longer)).toEqual([]);
});
