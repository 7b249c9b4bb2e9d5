import { campaign, errorsIn, lines } from './support.js';

describe('a list of commands', () => {
  const COMMANDS = [
    { type: 'create-character', character: 'ivo', name: 'Ivo' },
    { type: 'grant', character: 'ivo', pool: 'xp', amount: 50, gmNote: 'A bribe' },
    { type: 'advance-time', days: 3 },
    { type: 'spend', character: 'ivo', pool: 'xp', amount: 80 },
  ];
  const JSONL = lines(...COMMANDS.map((command) => JSON.stringify(command)));
  const YAML = lines(
    '# The first evening',
    '- { type: create-character, character: ivo, name: Ivo }',
    '- &xp { type: grant, character: ivo, pool: xp, amount: 50, gmNote: A bribe }',
    '- type: advance-time',
    '  days: 3',
    '- { amount: 80, pool: xp, character: ivo, type: spend }',
  );

  test.each([
    ['a.yaml', YAML],
    ['upload', YAML],
    ['a.jsonl', JSONL],
    ['upload', JSONL],
    ['a.json', JSON.stringify(COMMANDS, null, 2)],
  ])('%s does as its commands say, and once', async (file, content) => {
    const fen = await campaign();
    expect((await fen.import(content, { file })).findings).toMatchObject([{ code: 'insufficient-points' }]);
    expect(await fen.sheet('ivo')).toMatchObject({ day: 3, pools: { xp: { balance: -30 } } });
    expect((await fen.preview(JSONL)).counts.entries).toBe(0);
  });

  test('an edited command is amended, whomever it is about', async () => {
    const fen = await campaign();
    await fen.import(YAML);
    await fen.import(YAML.replace('50', '90').replace('days: 3', 'days: 5').replace('name: Ivo', 'name: Ivor'));
    expect(await fen.types(5)).toEqual(['amend', 'amend', 'amend']);
    expect(await fen.sheet('ivo')).toMatchObject({ name: 'Ivor', day: 5, pools: { xp: { balance: 10 } } });
  });

  test('each bad command is a fault of its line', async () => {
    expect(await errorsIn(YAML.replace('50', 'lots').replace('days', 'dayz'), { file: 'a.yml' })).toEqual([
      expect.stringMatching(/^3 amount: grant: amount must be a number/),
      expect.stringMatching(/^4 dayz: .*Did you mean "days"/),
    ]);
  });

  test('half of a surrogate pair is a fault', async () => {
    expect(await errorsIn('{"type":"create-character","character":"a","name":"\\ud800"}')).toEqual([
      expect.stringMatching(/^1 name/),
    ]);
  });

  test('YAML that expands hugely is refused', async () => {
    const nine = (value) => `[${Array(9).fill(value)}]`;
    const laughs = lines(`- &a0 ${nine('x')}`, ...[...Array(11).keys()].map((n) => `- &a${n + 1} ${nine(`*a${n}`)}`));
    expect(await errorsIn(laughs, { file: 'a.yaml' })).toEqual([expect.stringMatching(/aliases cannot be expanded/)]);
    await expect(errorsIn(`- &a ${'x'.repeat(50_000)}\n${'- *a\n'.repeat(500)}`, { file: 'a.yaml' })).rejects.toThrow(
      /aliases expanded/,
    );
    await expect(errorsIn('['.repeat(100_000), { file: 'a.yaml' })).rejects.toThrow(/nested more than 16 deep/);
  });
});

test('a file past the limits is refused', async () => {
  await expect(errorsIn(Buffer.alloc(20 * 2 ** 20 + 1))).rejects.toThrow(
    'log.csv is past the limit of 20 MiB on an import.',
  );
  await expect(errorsIn(`Session,${[...'bcdefghijk']}\n${`1${',1'.repeat(10)}\n`.repeat(10_001)}`)).rejects.toThrow(
    /100,000 entries/,
  );
});
