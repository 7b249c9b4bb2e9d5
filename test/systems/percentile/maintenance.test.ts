import { about, PLAYER, scores, wait } from '../../support/game.js';
import { ada, change, creating, haggle, haggling, happenings, playing, train } from './table.js';

const practice = (method, days) =>
  haggling('practice', { method, days, ...(method === 'mentored' && { mentorRating: 90 }) });

describe('a check mark', () => {
  it.each([
    ['formal', 1],
    ['mentored', 1],
    ['independent', 2],
    ['on-task', 4],
  ])('comes from %s practice on its day %i', (method, days) => {
    const game = playing();
    for (let day = 0; day < days; day++) {
      expect(haggle(game)).toMatchObject({ marked: false, atRisk: true });
      game.record(practice(method, 1));
    }
    expect(haggle(game)).toMatchObject({ marked: true, atRisk: false });
  });

  it('counts practice and training together, but each method apart', () => {
    const game = playing();
    game.record([practice('independent', 1), practice('on-task', 3)]);
    expect(haggle(game).marked).toBe(false);
    game.record(train('independent', 1));
    expect(haggle(game).marked).toBe(true);
  });

  it('needs its days within one month', () => {
    const game = playing();
    game.record([wait(29), practice('independent', 2)]);
    expect(haggle(game)).toMatchObject({ rating: 58, marked: false });
  });

  it('lasts to the end of the month', () => {
    const game = playing();
    game.record([haggling('mark'), wait(30)]);
    expect(haggle(game, { day: 29 })).toMatchObject({ rating: 59, marked: true });
    expect(haggle(game)).toMatchObject({ rating: 59, marked: false });
  });

  it("is the GM's to give by word", () => {
    expect(playing().as(PLAYER).refusal(haggling('mark')).kind).toBe('forbidden');
  });
});

describe('decay', () => {
  it('takes a point on the first day of each month, and the history shows each', () => {
    const game = playing();
    game.record(wait(100));
    expect([29, 30, 59, 60, 100].map((day) => haggle(game, { day }).rating)).toEqual([59, 58, 58, 57, 56]);
    expect(happenings(game, 100)).toEqual(
      [30, 60, 90].map((day) => [day, 'Lost 1 point of Haggle to a month without use']),
    );
  });

  it('stops at the starting rating, and a later gain counts in full', () => {
    const game = creating();
    game.record([
      haggling('take-proficiency'),
      ada('take-proficiency', { skill: 'glyphs' }),
      ada('begin-play'),
      wait(999_000),
    ]);
    const { glyphs, hunting } = game.sheet('ada').skills;
    expect([haggle(game).rating, glyphs.rating, hunting.rating]).toEqual([9, 0, 11]);
    game.record([train('formal'), haggling('finish-course', { die: 3 })]);
    expect(haggle(game).rating).toBe(12);
  });

  it("follows the character's clock, which training runs ahead", () => {
    const game = playing();
    game.record(ada('train', { skill: 'draconic', method: 'independent', days: 31 }));
    expect(haggle(game).rating).toBe(58);
  });

  it('is undone by a mark that is recorded late', () => {
    const game = playing();
    game.record([wait(90), haggling('mark', { day: 45 })]);
    expect(haggle(game).rating).toBe(57);
  });

  it.each([
    [30, 57],
    [31, 58],
    [59, 58],
  ])('leaves one who was created on day %i with %i on day 90', (day, rating) => {
    const game = playing();
    const bo = about('bo');
    game.record([wait(day), bo('create-character', { name: 'Bo', abilities: scores(10, 10, 10, 10, 11, 8) })]);
    game.record([bo('take-proficiency', { skill: 'haggle' }), bo('begin-play'), wait(90 - day)]);
    expect(game.sheet('bo').skills.haggle.rating).toBe(rating);
  });

  it.each(['away', 'retired', 'dead'])('spares a character who is %s, but marks still lapse', (status) => {
    const game = playing();
    game.record([haggling('mark'), ada('set-status', { status }), wait(90), ada('set-status', { status: 'active' })]);
    expect(haggle(game)).toMatchObject({ rating: 59, marked: false });
    game.record(wait(30));
    expect(haggle(game).rating).toBe(58);
  });

  it('can be turned off from now, or as if it had never been', () => {
    const after = (mode) => {
      const game = playing();
      game.record([wait(70), change(mode, { maintenance: false }), wait(300)]);
      return haggle(game).rating;
    };
    expect([after('from-now'), after('keep-spending')]).toEqual([57, 59]);
  });

  it('follows a new length of month from the day of the change', () => {
    const game = playing();
    game.record([wait(60), change('from-now', { monthDays: 10 }), wait(30)]);
    expect(haggle(game).rating).toBe(54);
  });
});
