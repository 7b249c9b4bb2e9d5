import { about, PLAYER, scores } from '../../support/game.js';
import { ada, change, haggle, haggling, lastTold, playing, session } from './table.js';

const marks = (fields) => {
  const game = playing();
  game.record(ada('check', { skill: 'haggle', ...fields }));
  return game.sheet('ada').skills[fields.skill ?? 'haggle'].marked;
};

describe('a check', () => {
  it.each([
    [{ roll: 1 }, true],
    [{ roll: 59 }, true],
    [{ roll: 60 }, false],
    [{ roll: 63 }, false],
    [{ roll: 99, modifier: 60 }, true],
    [{ roll: 100, modifier: 60 }, false],
    [{ roll: 49, d20Modifier: -2 }, true],
    [{ roll: 50, d20Modifier: -2 }, false],
    [{ roll: 59, attackers: 1 }, true],
    [{ roll: 39, attackers: 3, modifier: 10 }, true],
    [{ roll: 40, attackers: 3, modifier: 10 }, false],
  ])('at 59 with %j marks: %s', (fields, marked) => expect(marks(fields)).toBe(marked));

  it.each([
    [{ roll: 1, modifier: 50 }, false],
    [{ roll: 1, instructed: true }, true],
    [{ roll: 2, instructed: true }, false],
    [{ roll: 11, instructed: true, modifier: 10 }, true],
    [{ roll: 1, instructed: true, modifier: -1 }, false],
  ])('at 0 with %j marks: %s', (fields, marked) => expect(marks({ skill: 'glyphs', ...fields })).toBe(marked));

  it('never clears a mark', () => {
    const game = playing();
    game.record([haggling('check', { roll: 10 }), haggling('check', { roll: 90 })]);
    expect(haggle(game).marked).toBe(true);
    expect(lastTold(game)).toBe('Failed at Haggle with 90 against a chance of 59');
  });

  it.each([0, 101, -3])('cannot show %i, whatever the GM says', (roll) => {
    expect(playing().refusal(haggling('check', { roll, override: true, note: 'I insist' })).code).toBe('bad-roll');
  });

  it('takes no roll as text', () => {
    expect(playing().refusal(haggling('check', { roll: '50' })).kind).toBe('malformed');
  });

  it('stores who rolled', () => {
    const [typed, left] = playing().record([haggling('check', { roll: 7 }), haggling('check')]);
    expect(typed.data.roll).toEqual({ result: 7, by: 'table' });
    expect(left.data.roll.by).toBe('ledger');
  });
});

describe('an opposed check', () => {
  const against = (roll, ...others) => ({
    type: 'opposed-check',
    sides: [{ character: 'ada', skill: 'haggle', roll }, ...others],
  });

  it.each([
    [50, 30, 'Won'],
    [20, 30, 'Lost'],
    [30, 30, 'Tied'],
    [2, 41, 'Won'],
    [60, 1, 'Lost'],
    [60, 70, 'Failed but came closest in'],
    [70, 60, 'Lost'],
  ])('of %i at 59 against %i at 40: %s', (own, roll, outcome) => {
    const game = playing();
    game.record(against(own, { name: 'the miller', rating: 40, roll }));
    expect(lastTold(game)).toBe(
      `${outcome} an opposed check of Haggle with ${own} against a chance of 59; the miller had ${roll} against a chance of 40`,
    );
  });

  it('gives each character an entry on their own clock, and marks each success', () => {
    const game = playing();
    const bo = about('bo');
    game.record(bo('create-character', { name: 'Bo', abilities: scores(10, 10, 10, 10, 12, 10) }));
    game.record(bo('practice', { skill: 'bows', method: 'on-task' }));
    const entries = game.record(against(20, { character: 'bo', skill: 'observation', roll: 12 }));
    expect(entries.map(({ character, day }) => [character, day])).toEqual([
      ['ada', 0],
      ['bo', 3],
    ]);
    expect([haggle(game).marked, game.sheet('bo').skills.observation.marked]).toEqual([true, true]);
    expect(game.refusal(change('from-now', { skills: { observation: null } })).code).toBe('invalid-rules');
  });

  it.each([
    [{ character: 'ada', skill: 'hagle' }, 'unknown-skill'],
    [{ character: 'nobody', skill: 'haggle' }, 'unknown-character'],
    [{ character: 'ada' }, 'malformed'],
    [{ character: 'ada', skill: 'bows', rating: 5 }, 'malformed'],
    [{ rating: 40, roll: 101 }, 'bad-roll'],
  ])('refuses the side %j', (side, code) => expect(playing().refusal(against(5, side)).code).toBe(code));

  it('needs a character', () => {
    expect(playing().refusal({ type: 'opposed-check', sides: [{ rating: 5 }, { rating: 6 }] }).kind).toBe('malformed');
  });
});

describe('insight', () => {
  const exact = (roll = 59) => haggling('check', { stressful: true, roll });

  it.each([
    [{ stressful: true, roll: 59 }, true],
    [{ stressful: true, roll: 49, modifier: -10 }, true],
    [{ stressful: true, roll: 58 }, false],
    [{ stressful: true, roll: 100, modifier: 41 }, false],
    [{ roll: 59 }, false],
  ])('after %j: %s', (fields, insight) => {
    const game = playing();
    game.record(haggling('check', fields));
    expect(haggle(game).insight).toBe(insight);
  });

  it('does not come when the option is off', () => {
    const game = playing({ spontaneous: false });
    game.record(exact());
    expect(haggle(game).insight).toBe(false);
  });

  it.each([
    [59, 59, 59],
    [59, 60, 62],
    [99, 100, 102],
    [100, 99, 100],
    [100, 100, 101],
    [125, 100, 125],
  ])('at %i with a roll of %i and a die of 3 gives %i', (rating, roll, after) => {
    const game = playing({ proficiency: rating - 9 });
    game.record(haggling('check', { stressful: true, roll: 50, modifier: 50 - rating }));
    game.record(haggling('roll-insight', { roll, die: 3 }));
    expect(haggle(game)).toMatchObject({ rating: after, insight: false });
  });

  it('is one at most for a skill', () => {
    const game = playing();
    game.record([exact(), exact(), haggling('roll-insight')]);
    expect(game.refusal(haggling('roll-insight')).code).toBe('no-insight');
  });

  it('waits for the next game session, where those are recorded', () => {
    const game = playing();
    game.record([session, exact()]);
    expect(game.refusal(haggling('roll-insight'))).toMatchObject({
      code: 'no-insight',
      message: "Ada's insight into Haggle must wait for the next game session.",
    });
    game.record([session, exact()]);
    game.as(PLAYER).record(haggling('roll-insight', { roll: 80, die: 2 }));
    expect(haggle(game).rating).toBe(61);
  });

  it('that was rolled stands as a finding when its check is voided', () => {
    const game = playing();
    const [{ seq }] = game.record([exact(), haggling('roll-insight', { roll: 80, die: 2 })]);
    game.record({ type: 'void', entries: [seq] });
    expect([haggle(game).rating, game.findingCodes()]).toEqual([61, ['no-insight']]);
  });
});
