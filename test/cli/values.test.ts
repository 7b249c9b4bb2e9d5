import { valueFrom } from '../../src/cli/input/values.js';
import {
  anyObject,
  characterId,
  decimal,
  entrySeq,
  Field,
  gameDay,
  listOf,
  mapOf,
  nested,
  text,
  whole,
} from '../../src/common/shape/index.js';

class Side {
  @Field(text(), '') name;
  @Field(whole(), '') rating;
  @Field(listOf(characterId()), '') allies;
}

const months = [
  { name: 'Frost', days: 30 },
  { name: 'Thaw', days: 31 },
];
const read = (kind, typed) =>
  valueFrom(kind.schema, typed, { label: '--it', calendar: { start: '1372-01-11', months } });

test.each([
  [decimal(), '-12.5', -12.5],
  [whole(), '+7', 7],
  [text(), '007', '007'],
  [text(), '{curly}', '{curly}'],
  [gameDay(), '12', 12],
  [gameDay(), '1372-02-01', 20],
  [gameDay(), '1 thaw 1372', 20],
  [listOf(characterId()), 'ada, bo', ['ada', 'bo']],
  [listOf(characterId()), '', []],
  [listOf(entrySeq()), '3,7-9', [3, 7, 8, 9]],
  [listOf(text()), 'common,orc', ['common', 'orc']],
  [listOf(text()), 'Rope, with 1,000 knots', ['Rope, with 1,000 knots']],
  [mapOf(whole()), 'oration=10, long-sword=5', { oration: 10, 'long-sword': 5 }],
  [nested(Side), 'name=13,rating=13', { name: '13', rating: 13 }],
  [nested(Side), 'name=Bo, the Bold,allies=ada,cy', { name: 'Bo, the Bold', allies: ['ada', 'cy'] }],
  [listOf(nested(Side)), 'name=Bo,rating=4', [{ name: 'Bo', rating: 4 }]],
  [listOf(nested(Side)), '[{name: Bo}, {"rating": 4}]', [{ name: 'Bo' }, { rating: 4 }]],
  [anyObject(), 'a.b=1,a.c=true,d=null,e=x', { a: { b: 1, c: true }, d: null, e: 'x' }],
])('value %#', async (kind, typed, value) => {
  expect(await read(kind, typed)).toEqual(value);
});

test.each(['', ' ', '1,500', '12abc', '1e3', '0x10', 'Infinity', '1.2.3'])('"%s" is no number', async (typed) => {
  await expect(read(whole(), typed)).rejects.toThrow(`--it must be a number in plain digits, not "${typed}".`);
});

test.each([
  [gameDay(), '1372-01-31', `--it must be a day's number or a date such as 1372-01-11, and "1372-01-31" is neither.`],
  [gameDay(), '1372-01-10', "--it: 1372-01-10 is before the campaign's first day, 1372-01-11."],
  [listOf(entrySeq()), '9-7', '--it: 9-7 must run upwards, over at most 10,000 entries.'],
  [listOf(entrySeq()), '1-999999999999', '--it: 1-999999999999 must run upwards, over at most 10,000 entries.'],
  [nested(Side), 'rating=1,rating=2', '--it rating is given twice.'],
  [nested(Side), '14,12', '--it must be pairs such as name=value,name=value, not "14,12".'],
  [nested(Side), '{name: ', '--it cannot be read as YAML'],
])('refusal %#', async (kind, typed, message) => {
  await expect(read(kind, typed)).rejects.toThrow(message);
});

test('a path through __proto__ stays plain data', async () => {
  const value = await read(anyObject(), '__proto__.a=1,__proto__.b=2');
  expect(JSON.stringify(value)).toBe('{"__proto__":{"a":1,"b":2}}');
  expect({}).not.toHaveProperty('a');
});
