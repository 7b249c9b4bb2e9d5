import { wait } from '../support/game.js';
import { ada, bo, grant, price, raise, seqOf, spend, table, xp } from './table.js';

const voiding = (...entries) => ({ type: 'void', entries });
const amending = (seq, command, more?) => ({ type: 'amend', seq, with: command, ...more });

describe('void and undo', () => {
  test('a void can be voided, and that again', () => {
    const game = table();
    let seq = seqOf(game, grant(ada, 50));
    for (const expected of [0, 50, 0, 50]) {
      seq = seqOf(game, voiding(seq));
      expect(xp(game)).toBe(expected);
    }
  });

  test('an entry that was voided twice stays void while one void is live', () => {
    const game = table();
    const granted = seqOf(game, grant(ada, 50));
    const first = seqOf(game, voiding(granted));
    game.record([voiding(granted), voiding(first)]);
    expect(xp(game)).toBe(0);
  });

  test('undo takes back a whole batch from any of its entries, and nothing beside it', () => {
    const game = table();
    game.record(grant(ada, 1));
    const [, second] = game.record([grant(ada, 10), grant(bo, 20), wait(5)]);
    game.record(grant(bo, 2));
    game.record({ type: 'undo', seq: second.seq });
    expect([xp(game), xp(game, 'bo'), game.ledger.campaign.today]).toEqual([1, 2, 0]);
  });

  test.each([
    [voiding(1), 'first-entry'],
    [{ type: 'undo', seq: 1 }, 'first-entry'],
    [amending(1, wait(1)), 'first-entry'],
    [voiding(99), 'unknown-entry'],
    [{ ...voiding(2), character: 'bo' }, 'wrong-character'],
  ])('%j is refused', (command, code) => {
    expect(table().refusal(command).code).toBe(code);
  });

  test("voiding a creation strands the character's entries until one is made again on that day", () => {
    const game = table();
    const granted = seqOf(game, grant(ada, 50));
    const voided = seqOf(game, voiding(2));
    expect(game.ledger.characters()).toEqual(['bo', 'cy']);
    expect(game.findings()).toMatchObject([{ seq: granted, character: 'ada', code: 'unknown-character' }]);
    game.record(voiding(voided));
    expect([xp(game), game.findings()]).toEqual([50, []]);
  });

  test("a correction leaves other characters' replays alone", () => {
    const game = table();
    const granted = seqOf(game, grant(ada, 50));
    const ownPrice = seqOf(game, price(5, 'keep-levels', { character: 'ada' }));
    const replay = game.ledger.timeline('bo');
    game.record(voiding(granted, ownPrice));
    expect(game.ledger.timeline('bo')).toBe(replay);
  });
});

describe('amend', () => {
  test('the latest live amendment wins, and voiding the entry hides them all', () => {
    const game = table();
    const granted = seqOf(game, grant(ada, 50));
    game.record(amending(granted, grant(ada, 60)));
    const second = seqOf(game, amending(granted, grant(ada, 70)));
    expect(xp(game)).toBe(70);
    game.record(voiding(second));
    expect(xp(game)).toBe(60);
    game.record(voiding(granted));
    expect(xp(game)).toBe(0);
    expect(game.refusal(amending(granted, grant(ada, 80))).code).toBe('not-amendable');
  });

  test('an amendment of an amendment goes with it', () => {
    const game = table();
    const first = seqOf(game, amending(seqOf(game, grant(ada, 50)), grant(ada, 60)));
    game.record(amending(first, grant(ada, 70)));
    expect(xp(game)).toBe(70);
    game.record(voiding(first));
    expect(xp(game)).toBe(50);
  });

  test('its day and character default to those of the old entry', () => {
    const game = table();
    game.record(wait(10));
    const granted = seqOf(game, grant(ada, 50));
    game.record([wait(10), amending(granted, { type: 'grant', pool: 'xp', amount: 5 })]);
    expect([xp(game, 'ada', { day: 9 }), xp(game, 'ada', { day: 10 })]).toEqual([0, 5]);
    game.record(amending(granted, grant(bo, 7, { day: 3 })));
    expect([xp(game), xp(game, 'bo', { day: 2 }), xp(game, 'bo', { day: 3 })]).toEqual([0, 0, 7]);
  });

  test('it is checked at its own place, at the prices that applied there', () => {
    const game = table();
    game.record(grant(ada, 20));
    const raised = seqOf(game, raise(ada));
    game.record([grant(ada, 500), price(100, 'from-now')]);
    expect(game.refusal(amending(raised, raise(ada, { ranks: 3 }))).code).toBe('insufficient-points');
    game.record(amending(raised, raise(ada, { ranks: 2 })));
    expect(xp(game)).toBe(500);
  });

  test('what it breaks later on is a finding', () => {
    const game = table();
    const granted = seqOf(game, grant(ada, 50));
    const spent = seqOf(game, spend(ada, 40));
    game.record(amending(granted, grant(ada, 5)));
    expect(game.findings()).toMatchObject([{ seq: spent, code: 'insufficient-points' }]);
  });

  test('it can mend a creation, a span of time and a rule change', () => {
    const game = table();
    game.record([grant(ada, 50), raise(ada)]);
    const [waited, changed] = game.record([wait(300), price(20, 'keep-levels')]);
    game.record([
      amending(2, ada('create-character', { name: 'Adah' })),
      amending(waited.seq, wait(30)),
      amending(changed.seq, price(15, 'keep-levels')),
    ]);
    expect(game.sheet('ada')).toMatchObject({ name: 'Adah', day: 30, pools: { xp: { balance: 35 } } });
  });

  test("the inner command's gmNote is kept with the entry's secrets, not in its data", () => {
    const game = table();
    const [entry] = game.record(amending(seqOf(game, grant(ada, 50)), grant(ada, 5, { gmNote: 'the butler' })));
    expect(entry.withNotes.gmNote).toBe('the butler');
    expect(JSON.stringify(entry.data)).not.toContain('butler');
  });

  test('a correction is neither amended nor an amendment', () => {
    const game = table();
    const granted = seqOf(game, grant(ada, 50));
    expect(game.refusal(amending(granted, voiding(granted))).kind).toBe('malformed');
    expect(game.refusal(amending(seqOf(game, voiding(granted)), grant(ada, 1))).code).toBe('not-amendable');
  });
});

describe('findings', () => {
  const overdrawn = () => {
    const game = table();
    const granted = seqOf(game, grant(ada, 50));
    const spent = seqOf(game, spend(ada, 30));
    game.record(voiding(granted));
    return { game, spent };
  };

  test('an overdraft applies, and is a finding until the pool is back at zero', () => {
    const { game } = overdrawn();
    game.record(grant(ada, 29));
    expect([xp(game), game.findingCodes()]).toEqual([-1, ['insufficient-points']]);
    game.record(grant(ada, 1));
    expect(game.findings()).toEqual([]);
  });

  test('a waiver drops a finding until it is voided', () => {
    const { game, spent } = overdrawn();
    const waived = seqOf(game, { type: 'waive', entries: [spent] });
    expect([xp(game), game.findings()]).toEqual([-30, []]);
    game.record(voiding(waived));
    expect(game.findingCodes()).toEqual(['insufficient-points']);
  });

  test('an override stores the codes that it set aside, needs a note, and cannot do the impossible', () => {
    const game = table();
    expect(game.refusal(spend(ada, 5, { override: true })).kind).toBe('malformed');
    const [entry] = game.record(spend(ada, 5, { override: true, note: 'on credit' }));
    expect(entry).toMatchObject({ overridden: ['insufficient-points'], charged: { xp: '-5' } });
    expect(game.findings()).toEqual([]);
    expect(game.refusal(raise(ada, { trait: 'swrod', override: true, note: 'please' }))).toMatchObject({
      code: 'unknown-trait',
      message: 'There is no trait "swrod". Did you mean "sword"?',
    });
  });

  test('a paper sheet that disagrees is a finding, never a refusal, and goes when the cause is mended', () => {
    const game = table();
    const granted = seqOf(game, grant(ada, 50));
    game.record([ada('assert-balance', { path: 'pools.xp.balance', value: 500 }), grant(ada, 1)]);
    expect(game.findings()).toMatchObject([
      { code: 'balance-mismatch', message: expect.stringMatching(/has 500 .* has 50\./) },
    ]);
    game.record(amending(granted, grant(ada, 500)));
    expect(game.findings()).toEqual([]);
    expect(game.refusal(ada('assert-balance', { path: 'constructor.name', value: 'Object' })).kind).toBe('malformed');
  });
});
