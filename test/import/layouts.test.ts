import { cases } from './support.js';

const [D1, D2, D3, D4] = ['2025-03-08', '2025-03-15', '2025-03-22', '2025-03-29'];

describe('headers', () =>
  cases(
    ['in other words', `When,Hero,What happened,Experience gained,Coin / ${D1},Ivo,The fen,100,5`, 'ivo 100 5'],
    ['in German', `Datum;Held;Erfahrung;Bemerkung / 18.03.2025;Ivo;100;Moor / 19.03.2025;Ivo;20;Turm`, 'ivo 120'],
    ['that say nothing of the names', 'Lucky one,XP / Ivo,10 / Wren,20 / Ivo,5', 'ivo 15, wren 20'],
    ['with a player beside the character', 'Player,Character,XP / Sam,Ivo,10 / Sam,Wren,20', 'ivo 10, wren 20'],
    ['under titles and facts', `The Fen / GM:,Sam / Started:,2024 /  / Date,PC,XP / ${D1},Ivo,10`, 'ivo 10'],
    ['under the rates of the coins', `"10 cp = 1 sp, 10 sp = 1 gp" /  / Date,PC,Gold / ${D1},Ivo,10`, 'ivo 0 10'],
    ['that start in a later column', `,, / ,Date,PC,XP / ,${D1},Ivo,10`, 'ivo 10'],
    ['of hours and a DM number', 'PC,Hours played,DM number,Level,XP / Ivo,4,1234567,3,10', 'ivo 10'],
    ['of several kinds of xp', 'PC,Combat XP,RP XP,Bonus / Ivo,10,10,5 / Ivo,20,7,', 'ivo 52'],
    ['of parts and their sum', 'PC,Fights,Puzzles,XP / Ivo,10,5,15 / Wren,20,7,27', 'ivo 15, wren 27'],
    ['of parts and a total', 'PC,Combat,Roleplay,Total / Ivo,10,5,15 / Ivo,20,7,27', 'ivo 42'],
    ['of two rows, in CSV', `,Ivo,,Wren, / Date,XP,Gold,XP,Gold / ${D1},10,1,20,2`, 'ivo 10 1, wren 20 2'],
    [
      'of two rows, pools above',
      { Log: 'Session,XP,<,Gold,< / ^,Ivo,Wren,Ivo,Wren / 1,10,20,1,2' },
      'ivo 10 1, wren 20 2',
    ],
    [
      'of two rows, with directions',
      { Log: `Date,PC,XP,<,Gold,< / ^,^,Earned,Spent,In,Out / ${D1},Ivo,10,4,9,2` },
      'ivo 6 7',
    ],
    ['under a merged title', { Log: 'Tales of the fen,<,< / Session,Ivo,Wren / 1,10,20' }, 'ivo 10, wren 20'],
    ['with the players under them', 'Session,Ivo,Wren / Player,Sam,Kim / 1,10,20', 'ivo 10, wren 20'],
    ['with a class in brackets', 'Session,Ivo (bard),Wren (monk) / 1,10,20', 'ivo 10, wren 20'],
    [
      'that are names with words of the trade',
      'Session,Max,Count Vane,Silver Fox,Old Tom / 1,1,2,4,8',
      'count-vane 2, max 1, old-tom 8, silver-fox 4',
    ],
    [
      "of one's gains, spends and balance",
      "Session,Ivo earned,Ivo spent,Ivo's balance,Wren / 1,10,4,6,3 / 2,10,,16,3",
      'ivo 16, wren 6',
    ],
    ['of coins', 'PC,PP,GP,SP,CP / Ivo,1,2,3,4', 'ivo 0 12.34'],
    ["of another game's points", 'Runner,Karma,Nuyen / Ivo,5,1200', 'ivo 0 0 5 1200'],
    ['of any pools, in the log of one', `Date,Glimmer,Dread,Hours / ${D1},5,2,4`, 'ivo 0 0 5 2', { character: 'Ivo' }],
    [
      'that nothing explains',
      'PC,XP,Glimmer / Ivo,10,3 / Ivo,5,9',
      /^1 Glimmer: What are the numbers under "Glimmer"\?/,
    ],
    ['that are words and names', 'Session,Dex,Summer,Glory,Hours / 1,1,2,4,3', 'dex 1, glory 4, summer 2'],
    ['over a row of dashes', 'PC,XP,Gold / ,-,- / Ivo,10,2', 'ivo 10 2'],
    ['over a row of signs', 'PC,XP,, / ,+,-, / Ivo,10,2,', 'ivo 8'],
    [
      'of one that has no total',
      'Session,Ivo,Wren,Pizza / 1,10,20,18 / 2,5,7,24 / Total,15,27,',
      /^1 Pizza: Is "Pizza" a character\?/,
    ],
    ['that are no names', 'Session,Ivo,Wren,Goblins slain / 1,10,20,3', /^1 Goblins slain: What are/],
  ));

describe('sessions across the top', () =>
  cases(
    [
      'with a footer that reads like a name and a sign',
      'PC,S1,S2,S3 / Ivo,10,20,5 / Wren,7,9,5 / Doled out,17,29,10',
      'ivo 35, wren 21',
    ],
    [
      'with such a row that is no sum',
      'PC,S1,S2,S3 / Ivo,10,20,5 / Wren,7,9,5 / Doled out,3,4,50',
      /a total, or the amounts/,
    ],
    ['by number', ',1,2,3 / Ivo,10,20,30 / Wren,5,,5', 'ivo 60, wren 10'],
    ['by date', `Name,${D1},${D2},Sum / Ivo,10,20,30 / Wren,5,,5 / Party,15,20,35`, 'ivo 30, wren 5'],
    ['by title', 'PC,The Fen,Old Bell,Total / Ivo,10,20,30 / Wren,5,,5', 'ivo 30, wren 5'],
    [
      'after players and a start',
      'Player,Character,Level,Start,S1,S2,Spent,Left / Sam,Ivo,2,100,10,20,5,125 / Kim,Wren,1,0,5,5,,10',
      'ivo 125, wren 10',
    ],
    ['by month', 'PC,Jan,Feb,Mar / Ivo,10,20,1', 'ivo 31'],
    ['with the total first', 'PC,Total,Week 1,Week 2 / Ivo,30,10,20 / Wren,12,5,7', 'ivo 30, wren 12'],
    ['with dates under them', `Session,1,2 / Date,${D1},${D2} / Ivo,10,20 / Wren,5,7`, 'ivo 30, wren 12'],
    ['with a row for each pool', 'PC,Pool,Session 1,Session 2 / Ivo,XP,10,20 / ,Gold,1,2', 'ivo 30 3'],
    ['with pools under each', { Log: 'PC,Session 1,<,Session 2,< / ^,XP,Gold,XP,Gold / Ivo,10,1,20,2' }, 'ivo 30 3'],
    [
      'with a wrong total',
      'PC,S1,S2,Total / Ivo,10,20,30 / Wren,5,7,13',
      /^3 Total: The file says 13, and its rows come to 12/,
    ],
  ));

describe('signs', () =>
  cases(
    ['from headers', 'PC,XP in,XP out,+GP,-GP / Ivo,10,3,8,1', 'ivo 7 7'],
    [
      'from bare headers',
      `Date,Item,Credit,Debit,Balance / ${D1},Loot,50,,50 / ${D2},Rope,,8,42`,
      'ivo 0 42',
      { character: 'Ivo', pool: 'gold' },
    ],
    ['from words', 'PC,In/Out,Gold / Ivo,in,50 / Ivo,out,8', 'ivo 0 42'],
    ['from signs', 'PC,+/-,XP / Ivo,+,50 / Ivo,-,8', 'ivo 42'],
    ['from words under any header', 'PC,Which way,XP / Ivo,Award,50 / Ivo,Purchase,8', 'ivo 42'],
    [
      'from words that name the pool',
      'PC,Type,Amount / Ivo,XP earned,50 / Ivo,XP spent,8 / Ivo,Gold found,3',
      'ivo 42 3',
    ],
    ['from letters', 'PC,Earned/Spent,XP / Ivo,E,10 / Ivo,S,4', 'ivo 6'],
    ["from a bookkeeper's letters", 'PC,Dr/Cr,Gold / Ivo,CR,10 / Ivo,DR,4', 'ivo 0 6'],
    ['from a tick', 'PC,XP,Spent? / Ivo,10, / Ivo,4,yes', 'ivo 6'],
    ['that only a note suggests', 'PC,Gold,Note / Ivo,10,The fen / Ivo,4,Bought rope', /starts with "bought" spent\?/],
    ['that are written already', 'PC,Type,XP / Ivo,Earned,50 / Ivo,Spent,-8 / Ivo,Curse,-2', 'ivo 40'],
    ['from the balance', 'PC,Type,XP,Balance / Ivo,Boon,50,50 / Ivo,Bane,8,42', 'ivo 42'],
    [
      'of a word that could be either',
      'PC,Type,XP / Ivo,Earned,50 / Ivo,Bane,8',
      /^3 Type: Is "Bane" earned or spent\?/,
    ],
    [
      'of a word that the GM explains',
      'PC,Type,XP / Ivo,Earned,50 / Ivo,Bane,8',
      'ivo 42',
      { map: ['Type:Bane=spent'] },
    ],
    ["from a tab's name", { Awards: `Date,PC,XP / ${D1},Ivo,50`, Purchases: `Date,PC,XP / ${D2},Ivo,8` }, 'ivo 42'],
  ));

describe('cells', () =>
  cases(
    ['of coins', 'PC,Gold / Ivo,2 pp / Ivo,-1 gp 5 sp / Ivo,"3gp, 4cp" / Ivo,7 silver', 'ivo 0 22.24'],
    ['of coins in an opening row', 'PC,Item,GP,SP / Ivo,Starting purse,14,6 / ,Rope,-1,', 'ivo 0 13.6'],
    ['of coins above the log', 'GP:,12,SP:,5 / PC,Item,Gold,Note / Ivo,Loot,12.5,', 'ivo 0 12.5'],
    [
      'of coins in a summary',
      { Log: 'Day,PC,Gold / 1,Ivo,12.5', Summary: 'PC,Current GP,Current SP / Ivo,12,5' },
      'ivo 0 12.5',
    ],
    ['with their pools', 'PC,Reward / Ivo,100 xp / Ivo,"5 gp, 20 xp"', 'ivo 120 5'],
    ['of sums and remarks', 'PC,XP / Ivo,50+25 / Ivo,10 (late) / Ivo,5*', 'ivo 90'],
    ['that stand for nothing', 'Session,Ivo,Wren / 1,10,Away / 2,N/A,— / 3,sick,5', 'ivo 10, wren 5'],
    ['of fractions', { Log: 'PC,XP,Gold / Ivo,33.5,0.125 / Ivo,-2.5,1.004' }, 'ivo 31 1.13'],
    ['merged across characters', { Log: 'Session,Ivo,Wren / 1,10,< / 2,No game today,< / 3,5,7' }, 'ivo 15, wren 17'],
  ));

describe('who a row is for', () =>
  cases(
    ['ticks', 'Date,Adventure,XP,Gold,Ivo,Wren / 3/18/25,Fen,10,2,Y,N / 3/25/25,Bell,5,,yes,✔', 'ivo 15 2, wren 5'],
    ['ones and noughts', 'Session,XP each,Ivo,Wren / 1,10,1,0 / 2,5,1,1 / Total,15,15,5', 'ivo 15, wren 5'],
    ['ticks with a pot', 'Session,Total XP,Players,XP each,Ivo,Wren / 1,20,2,10,x,x / 2,7,1,7,,x', 'ivo 10, wren 17'],
    [
      'ticks with a pot and a rounded share',
      'Session,XP pot,Heads,XP each,Ivo,Wren,Oda / 1,100,3,33,x,x,x / 2,75,2,37,,x,x',
      'ivo 33, oda 70, wren 70',
    ],
    [
      'ticks under a heading of their own',
      { Log: ',,Who was there,< / Session,XP,Ivo,Wren / 1,10,x,x / 2,7,,x' },
      'ivo 10, wren 17',
    ],
    ['ticks with a count', 'Session,Ivo,Wren,XP / 1,x,x,10 / 2,,x,7 / 3,,x,1 / Total,1,3,18', 'ivo 10, wren 18'],
    ['a pot to split', 'Session,XP to split,Ivo,Wren / 1,20,x,x / 2,7,,x', 'ivo 10, wren 17'],
    ['a pot that may be each', 'Session,Party XP,Ivo,Wren / 1,20,x,x', /divided among them/],
    [
      'lists',
      'PC,XP / Ivo,1 / Ivo & Wren,10 / "Wren, Ivo and Moth",100 / Moth/Ivo,1000',
      'ivo 1111, moth 1100, wren 110',
    ],
    [
      'all so far',
      `Date,PC,XP / ${D1},Ivo,1 / ${D2},Everyone,10 / ${D3},Wren,100 / ${D4},Party,1000`,
      'ivo 1011, wren 1100',
    ],
    ['all so far, newest first', `Date,PC,XP / ${D3},Wren,100 / ${D2},All,10 / ${D1},Ivo,1`, 'ivo 11, wren 100'],
    ['all but one', 'PC,XP / Ivo,1 / Wren,2 / All but Ivo,10', 'ivo 1, wren 12'],
    ['one name with a comma', 'PC,XP / Ivo,1 / "Vane, the last of his line",5', 'ivo 1, vane-the-last-of-his-line 5'],
    ['headings', `Date,XP / Ivo / ${D1},10 / ${D2},5 / Total,15 / Wren / ${D1},7 / Total,7`, 'ivo 15, wren 7'],
    ['a table each, one below another', `Ivo / Date,XP / ${D1},10 /  / Wren / Date,XP / ${D1},7`, 'ivo 10, wren 7'],
    ['a table each, side by side', `Ivo,,,Wren, / Date,XP,,Date,XP / ${D1},10,,${D2},7 / ${D3},1,,,`, 'ivo 11, wren 7'],
    ['a label', `Character:,Ivo / Level:,3 / Date,XP / ${D1},10`, 'ivo 10'],
  ));

describe('totals', () =>
  cases(
    ['under a label of its own', 'Session,Ivo,Wren / 1,10,20 / 2,5,7 / Haul,15,27', 'ivo 15, wren 27'],
    ['under it, and wrong', 'Session,Ivo,Wren / 1,10,20 / 2,5,7 / Haul,15,28', /^4 Wren: The file says 28/],
    ['under titles', 'Adventure,Ivo,Wren / Fen,10,20 / Bell,5,7 / Haul,15,27', 'ivo 15, wren 27'],
    ['in the column of names', 'PC,XP / Ivo,10 / Wren,20 / Ivo,5 / Wren,7 / Kitty,42', 'ivo 15, wren 27'],
    [
      'in a note, for each',
      `Date,PC,XP,Note / ${D1},Ivo,10,Fen / ${D1},Wren,20,Fen / ${D2},Ivo,5,Bell / ,Ivo,15,In the bag / ,Wren,20,In the bag`,
      'ivo 15, wren 20',
    ],
    ['with no label', 'Ivo,Wren / 10,20 / 5,7 / 1,2 / 16,29', 'ivo 16, wren 29'],
    ['above the rows', 'Session,Ivo,Wren / So far,15,27 / 1,10,20 / 2,5,7', 'ivo 15, wren 27'],
    ['above the header', 'Total,15,27 / Session,Ivo,Wren / 1,10,20 / 2,5,8', /^1 Wren: The file says 27/],
    [
      'after each part',
      'Session,Ivo,Wren / 1,10,20 / 2,5,7 / Act I,15,27 / 3,1,2 / 4,3,4 / Act II,4,6 / Overall,19,33',
      'ivo 19, wren 33',
    ],
    [
      'with other figures',
      'Session,Ivo,Wren / 1,10,20 / 2,5,7 / Sum,15,27 / Average,7.5,13.5 / Max,10,20 / Level,2,3',
      'ivo 15, wren 27',
    ],
    [
      'with spends that no row has',
      'Session,Ivo,Wren / 1,10,20 / 2,5,7 / Total,15,27 / Spent,3,0 / Unspent,12,27',
      'ivo 12, wren 27',
    ],
    [
      'of what was earned, over the rest',
      'Session,Ivo / 1,100 / 2,50 / 3,-30 / Lifetime XP,150 / Used,-30 / To spend,120',
      'ivo 120',
    ],
    [
      'that may be an award to all',
      'PC,XP / Ivo,10 / Wren,20 / Moth,5 / Everyone,35',
      /^5 XP: Is this row a total or an event\?/,
    ],
    ['of gains and spends', 'PC,Earned,Spent / Ivo,10, / Ivo,5,3 / Totals,15,3 / Balance,12,', 'ivo 12'],
    [
      'in a table at the side',
      `Date,PC,XP,,PC,Total / ${D1},Ivo,10,,Ivo,15 / ${D1},Wren,20,,Wren,20 / ${D2},Ivo,5,,,`,
      'ivo 15, wren 20',
    ],
    [
      'in a table below',
      `Date,PC,XP / ${D1},Ivo,10 / ${D1},Wren,20 / ${D2},Ivo,5 /  / PC,Total XP / Ivo,15 / Wren,21`,
      /^8 Total XP: The file says 21/,
    ],
    [
      'in a table above',
      `PC,XP / Ivo,15 / Wren,20 /  / Date,PC,XP / ${D1},Ivo,10 / ${D1},Wren,20 / ${D2},Ivo,5`,
      'ivo 15, wren 20',
    ],
    [
      'in one cell',
      `Ivo's log / "XP: 15, Gold: 3" / Date,XP,Gold / ${D1},10,3 / ${D2},6,`,
      /^2 A: The file says 15, and its rows come to 16/,
    ],
    ['of the party, under one character', 'Session,Ivo,Wren / 1,10,20 / 2,5,7 / Party total,42,', 'ivo 15, wren 27'],
    ['among titles', 'Adventure,Ivo,Wren / Fen,10,20 / Bell,5,7 / Total,15,27 / Average,7.5,13.5', 'ivo 15, wren 27'],
    [
      'titles are none',
      'Session,Ivo,Wren / Total Eclipse,10,20 / The Start,5,7 / Out of Balance,1,1',
      'ivo 16, wren 28',
    ],
    [
      'a last row with no date is none',
      `Date,PC,XP,Note / ${D1},Ivo,10,Fen / ${D2},Ivo,5,Bell / ,Wren,15,Bell`,
      'ivo 15, wren 15',
    ],
    ['nor is it where dates are written once', `Date,PC,XP,Note / ${D1},Ivo,10,Fen / ,,5,Bell / ,,15,Dragon`, 'ivo 30'],
    ['a bonus is none', 'Session,Ivo,Wren / 1,10,20 / 2,5,7 / Bonus,15,3', 'ivo 30, wren 30'],
    ['a row that happens to be a sum is none', `Date,PC,XP / ${D1},Ivo,10 / ${D2},Ivo,5 / ${D3},Ivo,15`, 'ivo 30'],
    ['nor is a character', 'PC,XP / Ivo,100 / Max,200 / Count Vane,300', 'count-vane 300, ivo 100, max 200'],
    [
      'nor a note about one',
      `Date,PC,XP,Note / ${D1},Ivo,10,Fen / ${D2},Ivo,5,Bell / ${D3},Ivo,15,Balance restored`,
      'ivo 30',
    ],
    [
      'of thirds',
      'PC,Gold / Ivo,33.33 / Wren,33.33 / Moth,33.33 / Total,100.00',
      'ivo 0 33.33, moth 0 33.33, wren 0 33.33',
    ],
    ['of shares in a row', 'Session,Ivo,Wren,Moth,Total / 1,167,167,167,500', 'ivo 167, moth 167, wren 167'],
    ['off by one, with nothing to round', 'PC,XP / Ivo,100 / Wren,100 / Moth,100 / Total,301', /The file says 301/],
    ['of 0, and wrong', 'Session,Ivo,Wren / 1,10,5 / 2,5,-3 / Total,15,0', /^4 Wren: The file says 0/],
    ['that lack the last row', 'Session,Ivo / 1,10 / 2,5 / 3,7 / Total,15', /They part at row 4/],
  ));

describe('running totals', () => {
  const wrong = `Date,PC,XP,Balance / ${D1},Ivo,30,30 / ${D2},Ivo,45,57 / ${D3},Ivo,10,67`;
  cases(
    ['of each character', 'PC,XP,Tally / Ivo,10,10 / Wren,20,20 / Ivo,5,15', 'ivo 15, wren 20'],
    ['of the party', 'PC,XP,Total / Ivo,10,10 / Wren,20,30 / Ivo,5,35', 'ivo 15, wren 20'],
    ['under any header', 'PC,XP,Hoard / Ivo,10,10 / Ivo,20,30 / Ivo,-5,25', 'ivo 25'],
    ['under a header with the pool', 'PC,XP,XP stash / Ivo,10,10 / Ivo,20,30', 'ivo 30'],
    ['beside gains and spends', 'PC,Earned,Spent,Net / Ivo,10,,10 / Ivo,,3,7', 'ivo 7'],
    ['of what there is to spend', 'PC,XP,XP to spend / Ivo,10,10 / Ivo,-3,7', 'ivo 7'],
    ['of two pools', 'PC,XP,Total,Gold,Total / Ivo,10,10,3,3 / Ivo,5,15,-1,2', 'ivo 15 2'],
    ['beside each character', 'Session,Ivo,Total,Wren,Total / 1,10,10,3,3 / 2,5,15,,3', 'ivo 15, wren 3'],
    ['of gains and of what is left', 'PC,Earned,Spent,Total earned,Unspent / Ivo,10,,10,10 / Ivo,5,8,15,7', 'ivo 7'],
    ['from the bottom', `Date,PC,XP,Balance / ${D3},Ivo,1,16 / ${D2},Ivo,5,15 / ${D1},Ivo,10,10`, 'ivo 16'],
    ['after an opening row', `Date,PC,Note,XP,Balance / ,Ivo,Brought forward,,90 / ${D1},Ivo,Fen,10,100`, 'ivo 100'],
    ['after a figure above', `Starting gold:,50 / Date,PC,Gold,Balance / ${D1},Ivo,-10,40`, 'ivo 0 40'],
    ['with no amounts', `Date,PC,Current XP / ${D1},Ivo,10 / ${D2},Ivo,25`, 'ivo 25'],
    [
      'with one wrong',
      wrong,
      /^3 Balance: The file says 57, and its rows come to 75\. They first part at this row\.[^\n]*$/,
    ],
    ['trusting the rows', wrong, 'ivo 85', { trust: 'rows' }],
    ['trusting the totals', `${wrong} / Total,Ivo,85,67`, 'ivo 67', { trust: 'totals' }],
    [
      'with a wrong opening',
      'PC,Before,XP,After / Ivo,90,10,100 / Ivo,110,5,115',
      /^3 Before: The file says 110, and its rows come to 100/,
    ],
    ['trusting that opening', 'PC,Before,XP,After / Ivo,90,10,100 / Ivo,110,5,115', 'ivo 115', { trust: 'totals' }],
  );
});

describe('tabs', () => {
  const log = `Date,PC,XP,Gold / ${D1},Ivo,10,2 / ${D1},Wren,20, / ${D2},Ivo,5,1`;
  const own = (name, xp) =>
    `${name},,, / Race,Elf,Level,3 / Player,Sam,XP,${xp} /  / Date,Adventure,XP,Hours / ${D1},Fen,${xp},4`;
  cases(
    [
      'of characters, with a summary and notes',
      {
        Party: 'Name,Class,Level,XP / Ivo,Bard,3,10 / Wren,Monk,3,20',
        Ivo: own('Ivo Thorn', 10),
        Wren: own('Wren', 20),
        Notes: 'Ask Sam / Buy dice',
      },
      'ivo 10, wren 20',
    ],
    ['of pools', { XP: 'Session,Ivo,Wren / 1,10,20', Gold: 'Session,Ivo,Wren / 1,1,2' }, 'ivo 10 1, wren 20 2'],
    [
      'of sessions that are alike',
      {
        'Session 1': 'PC,XP / Ivo,10 / Wren,10',
        'Session 2': 'PC,XP / Ivo,10 / Wren,10',
        'Session 3': 'PC,XP / Ivo,20 / Wren,20',
      },
      'ivo 40, wren 40',
    ],
    [
      'of adventures, with their sum',
      { Fen: 'PC,XP / Ivo,10 / Wren,7', Bell: 'PC,XP / Ivo,3 / Wren,2', Heroes: 'PC,XP / Ivo,13 / Wren,9' },
      'ivo 13, wren 9',
    ],
    ['with a summary under any name', { Log: log, Heroes: 'PC,XP,Gold / Ivo,15,3 / Wren,20,0' }, 'ivo 15 3, wren 20'],
    [
      'with a wrong summary',
      { Log: log, Heroes: 'PC,XP,Gold / Ivo,15,3 / Wren,21,0' },
      /^Heroes 3 XP: The file says 21/,
    ],
    ['trusting it', { Log: log, Summary: 'PC,XP / Ivo,16 / Wren,21' }, 'ivo 16 3, wren 21', { trust: 'totals' }],
    [
      'with a summary of gains and spends',
      { Log: `${log} / ${D3},Ivo,-4,`, Totals: 'PC,XP earned,XP spent,XP left / Ivo,15,4,11 / Wren,20,0,20' },
      'ivo 11 3, wren 20',
    ],
    ['with a summary across', { Log: log, Overview: ',Ivo,Wren / XP,15,20 / Gold,3,0' }, 'ivo 15 3, wren 20'],
    ['with a summary as a list', { Log: log, Overview: 'Ivo,15 / Wren,21' }, /^Overview 2 B: The file says 21/],
    ["with one character's view of the log", { Log: log, Ivo: `Date,XP / ${D1},10 / ${D2},5` }, 'ivo 15 3, wren 20'],
    ['with opening balances', { Log: log, 'Starting XP': 'PC,XP / Ivo,100 / Wren,50' }, 'ivo 115 3, wren 70'],
    [
      'with a balance carried on',
      { 2026: 'PC,XP,Note / Ivo,15,Carried forward / Ivo,1,Mill', 2025: 'PC,XP,Note / Ivo,10,Fen / Ivo,5,Bell' },
      'ivo 16',
    ],
    [
      'with a running total over both',
      { 2025: 'PC,XP,Balance / Ivo,10,10', 2026: 'PC,XP,Balance / Ivo,5,15 / Ivo,1,16' },
      'ivo 16',
    ],
    [
      'with prices and levels',
      { Log: log, Prices: 'Item,Cost / Rope,1', Advancement: 'Level,XP needed / 2,300 / 3,900' },
      'ivo 15 3, wren 20',
    ],
    [
      'with a tab that may be no log',
      { Log: log, Potions: 'Brew,Gold / Red,1 / Blue,5' },
      /^Potions: Is this tab a log\?/,
    ],
    [
      'without it',
      { Log: log, Potions: 'Brew,Gold / Red,1 / Blue,5' },
      'ivo 15 3, wren 20',
      { map: ['Potions!=ignore'] },
    ],
    ['with an empty form', { Ivo: own('Ivo', 10), Template: 'Name / Date,Adventure,XP,Hours' }, 'ivo 10'],
    [
      'with faults in two',
      { A1: 'PC,XP / Ivo,lots', A2: 'PC,XP / Ivo,5 / Ivo,few' },
      /^A1 2 XP: "lots".*\nA2 3 XP: "few"/,
    ],
  );
});
