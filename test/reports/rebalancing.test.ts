import { previewDocument } from '../../src/reports/changes/preview.js';
import { renderText } from '../../src/reports/formats/text.js';
import { ada, ask, bo, oration, orator, print, reprice, table } from './support.js';

/** Oration at level 3 with 400 xp in it, and 25 xp unspent. */
function speaker() {
  const game = orator();
  game.record([
    ada('allocate-xp', { skill: 'oration', amount: 400 }),
    ada('allocate-xp', { skill: 'priest-attacks', amount: 1000 }),
  ]);
  game.record([ada('train', { skill: 'oration' }), ada('train', { skill: 'oration' })]);
  return game;
}

const alarms = ({ outcomes }) => outcomes.flatMap((outcome) => outcome.alarms.map(({ sentence }) => sentence));

describe('the rebalance report', () => {
  it('shows the harm of each mode, and records nothing', () => {
    const game = speaker();
    const { settings, modes, stamp } = ask(game, 'rebalance', { patch: oration(300) });
    expect(settings).toEqual([{ path: 'skills.oration.bxp', label: 'Oration bxp', before: 200, after: 300 }]);
    expect(modes.map(alarms)).toEqual([
      [],
      ['Ada owes 225 xp.'],
      ["Ada's Oration level falls from 3 to 2.", 'Ada owes 25 xp.'],
    ]);
    expect(modes.map(({ raised }) => raised.length)).toEqual([0, 1, 1]);
    expect(game.ledger.head).toBe(stamp.seq);
  });

  it('makes a lost skill and a death plain', () => {
    const game = table();
    game.record([
      ada('create-character', { character: 'cy', name: 'Cy', abilities: game.sheet('ada').abilities }),
      { type: 'buy-skill', character: 'cy', skill: 'oration' },
      { type: 'allocate-xp', character: 'cy', skill: 'oration', amount: 200 },
      { type: 'begin-play', character: 'cy', override: true, note: 'A bystander' },
      { type: 'drain', character: 'cy' },
    ]);
    expect(alarms(ask(game, 'rebalance', { patch: oration(300) }).modes[2])).toEqual(['Cy dies.', 'Cy loses Oration.']);
  });

  it('raises an alarm for a level that would be held without its prerequisite', () => {
    const game = table();
    const skills = {
      runes: { name: 'Runes', bxp: 100 },
      wards: { name: 'Wards', bxp: 50, requires: [{ skill: 'runes', level: 'same' }] },
    };
    game.record({ type: 'change-rules', mode: 'from-now', patch: { skills } });
    for (const [skill, amount] of [
      ['runes', 200],
      ['wards', 100],
    ])
      game.record([
        ada('buy-skill', { skill }),
        ada('allocate-xp', { skill, amount }),
        ada('train', { skill }),
        ada('train', { skill }),
      ]);
    const { modes } = ask(game, 'rebalance', { patch: { skills: { runes: { bxp: 300 } } } });
    expect(modes.map(alarms)).toEqual([
      [],
      [],
      ["Ada's Runes level falls from 2 to 1.", 'Ada has level 2 of Wards without Runes at level 2.'],
    ]);
  });

  it('says why a patch is refused', async () => {
    const { modes } = ask(table(), 'rebalance', { patch: oration(0) });
    expect(modes[0].refusal).toMatchObject({ code: 'invalid-rules', path: 'skills.oration.bxp' });
    expect(await print(table(), 'rebalance', { patch: oration(0) }, 'text')).toContain('Refused in every mode.');
  });

  it("is the GM's", () => {
    expect(() => ask(table(), 'rebalance', { patch: {} }, 'player')).toThrow('A player cannot read rebalance.');
  });
});

it('hands each player the same page before a change and after it', () => {
  const game = speaker();
  const proposed = ask(game, 'handouts', { patch: oration(300), mode: 'keep-levels' });
  game.record([reprice('keep-levels', 300, { note: 'Too cheap' }), bo('grant-xp', { amount: 1 })]);
  const made = ask(game, 'handouts');
  expect(made).toMatchObject({ note: 'Too cheap', handouts: proposed.handouts });
  expect(made.handouts.map(({ name, alarms }) => [name, alarms.length])).toEqual([
    ['Ada', 1],
    ['Bo', 0],
  ]);
  expect(() => ask(game, 'handouts', { entry: 13 })).toThrow('Entry 13 is no rule change.');
});

it('tells who changed which rule, why, and whom it moved', () => {
  const game = orator();
  game.record(reprice('keep-levels', 300, { note: 'Too cheap' }));
  game.record(reprice('from-now', 100, { character: 'bo' }));
  game.record({ type: 'undo', seq: 22 });
  expect(ask(game, 'rule-changes').changes).toMatchObject([
    { seq: 21, actor: 'GM', note: 'Too cheap', settings: [{ before: 200, after: 300 }], outcomes: [{ name: 'Ada' }] },
    { seq: 22, name: 'Bo', struckBy: { seq: 23 }, settings: [{ before: 300, after: 100 }], outcomes: [] },
  ]);
});

it('previews a request with its harms and findings', () => {
  const game = speaker();
  const text = [...renderText(previewDocument(game.ledger, game.dryRun(reprice('keep-levels', 300)).ledger))].join('');
  expect(text).toContain('! Ada owes 225 xp.');
  expect(text).toMatch(/Unspent xp +25 +-225 ! +-250/);
  expect(text).toMatch(/New findings[^]*insufficient-xp/);
});

describe('findings', () => {
  const causes = (game) =>
    ask(game, 'findings').groups.map(({ cause, findings }) => [cause.seq, cause.kind, findings.length]);

  it('are grouped under their true cause, whatever came after it', () => {
    const game = speaker();
    game.record(reprice('keep-levels', 3000));
    game.record({ type: 'change-rules', mode: 'keep-levels', patch: { skills: { friendliness: { bxp: 210 } } } });
    const [bought] = game.record(bo('buy-skill', { skill: 'friendliness' }));
    game.record(bo('train', { skill: 'friendliness', days: 3 }));
    const [voiding] = game.record({ type: 'void', entries: [bought.seq] });
    game.record(ada('note', { note: 'Backdated, and harmless', day: 1 }));
    expect(causes(game)).toEqual([
      [voiding.seq, 'correction', 3],
      [25, 'rule-change', 2],
    ]);
  });

  it('blame a backdated entry, or the entry itself', () => {
    const game = orator();
    game.record(ada('adjust-gold', { amount: -450, day: 3 }));
    game.record(bo('assert-balance', { path: 'gold', value: 1 }));
    expect(causes(game)).toEqual([
      [22, 'entry', 1],
      [21, 'backdated', 3],
    ]);
  });

  it('are all counted, however few are listed', () => {
    const game = orator();
    game.record(ada('adjust-gold', { amount: -450, day: 3 }));
    const [{ count, findings }] = ask(game, 'findings', { limit: 1 }).groups;
    expect([count, findings.length]).toEqual([3, 1]);

    const modes = (limit?) =>
      ask(speaker(), 'rebalance', { patch: { skills: { oration: { bxp: 3000 } } }, limit }).modes;
    expect(modes(1).map(({ raises }) => raises)).toEqual(modes().map(({ raised }) => raised.length));
    expect(modes(1).map(({ raised }) => raised.length)).toEqual([0, 1, 1]);
  });

  it('come with commands, each of which mends them', () => {
    const game = speaker();
    game.record(reprice('keep-levels', 300));
    const [{ remedies }] = ask(game, 'findings').groups;
    expect(remedies.map(({ command }) => command.type)).toEqual(['amend', 'undo', 'award', 'void', 'waive']);
    expect(remedies.map(({ command }) => game.preview(command).findings)).toEqual([[], [], [], [], []]);
    expect(ask(game, 'findings', {}, 'player').groups[0].remedies).toEqual([]);
  });
});
