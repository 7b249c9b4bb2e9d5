import { campaign, cases, table } from './support.js';

const [D1, D2] = ['2025-03-08', '2025-03-15'];
const own = (xp) => `Date,XP / ${D1},${xp}`;
const [ONE, BOTH] = ['1,10,20', 'ivo 10, wren 20'];

describe('a label beside a name', () => {
  describe('in a header', () =>
    cases(
      ['before it', `Session,PC: Ivo,PC: Wren / ${ONE}`, BOTH],
      ['of a class', `Session,Ivo - Bard,Wren - Elf Monk / ${ONE}`, BOTH],
      ['of a level', `Session,Ivo Lv 3,Wren Lv 2 / ${ONE}`, BOTH],
      ['that all have', `Session,Ivo Haul,Wren Haul / ${ONE}`, BOTH],
      ['after a possessive', `Session,Ivo's cut,Wren's cut / ${ONE}`, BOTH],
      ['of a source', 'Session,Ivo base,Ivo bonus,Wren base,Wren bonus / 1,9,1,17,3', BOTH],
      ['of a source, before it', 'Session,Bonus Ivo,Ivo,Wren / 1,1,9,20', BOTH],
      ['of an outlay', 'Session,Ivo,Ivo Purchases,Wren / 1,14,4,20', BOTH],
      ['of unknown meaning', 'Session,Ivo,Ivo Wounds,Wren,Wren Wounds / 1,10,1,20,3', /"Ivo Wounds=xp-of:Ivo"/],
      ['of two unknown kinds', 'Session,Ivo Luck,Ivo Grit,Wren Luck,Wren Grit / 1,9,1,17,3', /"Ivo Luck=xp-of:Ivo"/],
      ['that is a surname', `Session,Jonny Quest,Wren / ${ONE}`, 'jonny-quest 10, wren 20'],
      ['that is a family name', `Session,Ivo Marsh,Wren Marsh / ${ONE}`, 'ivo-marsh 10, wren-marsh 20'],
      ['over ticks', 'Session,XP,Ivo around?,Wren around? / 1,10,x,x / 2,10,,x', BOTH],
      [
        'of a group of one',
        { Log: ',Van guard,<,Back line / Session,Ivo,Wren,Tam / 1,10,20,5' },
        'ivo 10, tam 5, wren 20',
      ],
    ));

  describe('on a tab', () =>
    cases(
      ['before it', { 'PC Ivo': own(10), 'PC Wren': own(20) }, BOTH],
      ['of a number', { '1. Ivo': own(10), '2. Wren': own(20) }, BOTH],
      ['that all have', { 'Ivo Journal': own(10), 'Wren Journal': own(20) }, BOTH],
      ['of a year', { 'Ivo 2024': own(4), 'Ivo 2025': own(6), 'Wren 2025': own(20) }, BOTH],
      ['that goes on', { Ivo: own(4), 'Ivo cont.': own(6), 'Copy of Wren': own(20) }, BOTH],
      ['beside a form with a zero', { Ivo: own(10), Wren: own(20), Template: 'Date,XP / ,0' }, BOTH],
    ));

  describe('in a row', () =>
    cases(
      ['of a source', 'PC,XP / Ivo,5 / Wren,15 / Ivo bonus,5 / Wren - roleplay,5', BOTH],
      [
        'of a subtotal',
        'PC,XP / Ivo,4 / Ivo,6 / Ivo Ergebnis,10 / Wren,20 / Wren Ergebnis,20 / Gesamtergebnis,30',
        BOTH,
      ],
      ['of a source, before it', 'PC,XP / Ivo,5 / Wren,15 / Bonus for Ivo,5 / Bonus: Wren,5', BOTH],
      ['of a total, before it', 'PC,XP / Ivo,4 / Ivo,6 / Wren,5 / Wren,15 / Razem Ivo,10 / Razem Wren,20', BOTH],
      ['of a wrong subtotal', 'PC,XP / Ivo,4 / Ivo,6 / Wren,5 / Wren,15 / Ivo razem,10 / Wren razem,21', /says 21/],
      ['that may be a surname', 'PC,XP / Ivo Marsh,4 / Wren,20 / Ivo,6', /Is "Ivo Marsh" the same character as "Ivo"/],
      ['that is a surname', 'PC,XP / Ivo Marsh,4 / Wren,20 / Ivo,6', BOTH, { map: ['PC:Ivo Marsh=Ivo'] }],
      ["that is another's", 'PC,XP / Ivo Marsh,4 / Ivo,6', 'ivo 6, ivo-marsh 4', { map: ['PC:Ivo Marsh=one'] }],
    ));
});

describe('a label that is no name and no event', () => {
  const log = 'Adventure,Ivo,Wren / Fen,5,9 / Bell,3,7 / Mill,2,4';
  cases(
    ['with a date', `Date,PC,XP / ${D1},Ivo,10 / ${D1},Wren,15 / ${D1},That night,25 / ${D2},Wren,5`, BOTH],
    ['of a record or a goal', `${log} / Total,10,20 / Best night,5,9 / Goal,50,50`, BOTH],
    ['unknown, under the total', `${log} / Total,10,20 / Poziom,2,2`, /^6 Ivo: Is this row a total or an event/],
    ['of a session, above its rows', 'PC,XP / Session 1,22 / Ivo,7 / Wren,15 / Session 2,8 / Ivo,3 / Wren,5', BOTH],
    ['of a session, with no sum', 'PC,XP / Ivo,7 / Session 2,99 / Wren,5', /^3 XP: Is this row a total/],
    ['over the standings', 'PC,XP / Ivo,7 / Wren,15 / Ivo,3 / Wren,5 / Standings, / Ivo,10 / Wren,20', BOTH],
    ['over wrong standings', 'PC,XP / Ivo,7 / Wren,20 / Ivo,3 / Standings, / Ivo,11 / Wren,20', /says 11/],
    ['unknown, over sums', 'PC,XP / Ivo,7 / Wren,15 / Ivo,3 / Wren,5 / Yhteenveto, / Ivo,10 / Wren,20', BOTH],
    ['of a difference', 'Session,Ivo,Wren,Difference / 1,100,60,40 / 2,25,5,20', /Difference: Whose amounts/],
    ['of a second act', `${log} / Act I,10,20 / Tower,2,1 / Moat,1,2 / Act II,3,3`, 'ivo 13, wren 23'],
    ['of an act', `${log} / Act I,10,20 / Tower,2,1 / Moat,1,3 / Keep,4,1 / Gate,1,1 / Well,1,2`, 'ivo 19, wren 28'],
    ['for everyone, in German', 'Wer;EP / Ivo;9 / Wren;19 / Gruppe;1', BOTH],
    ['but an event may follow a subtotal', `${log} / Act 1 total,10,20 / Tower,2,2`, 'ivo 12, wren 22'],
  );
});

describe('a header that needs no question', () =>
  cases(
    ['of names, in German', 'Wer;EP / Ivo;10 / Wren;20', BOTH],
    ['of two kinds of spend', 'PC,XP gained,XP lost,XP used / Ivo,15,, / Ivo,,2, / Ivo,,,3', 'ivo 10'],
    ['of a headcount', 'Session,XP,Ivo,Wren,Present / 1,10,x,x,2 / 2,10,,x,1', BOTH],
    ['of levels', 'PC,XP,Trait,From,To / Ivo,16,,, / Ivo,-6,Sailing,0,2', 'ivo 10'],
  ));

test('a flaw in a column of purchases is taken, and pays its points', async () => {
  const fen = await campaign('custom', { rules: { traits: { lame: { name: 'Lame', cost: { flat: -5 } } } } });
  await fen.import(table('PC,XP,Purchase / Ivo,36, / Ivo,-6,Sailing 2 / Ivo,5,Lame'));
  expect(await fen.sheet('ivo')).toMatchObject({ pools: { xp: { balance: 35 } }, traits: { lame: { rank: 1 } } });
});
