import { existsSync, readFileSync, statSync } from 'node:fs';
import { Cli, vale } from './support.js';

/** Ada Vane has 25 xp and Bo has none. The party has a purse with 10 gold. The last entry is 6. */
async function crew() {
  const cli = new Cli();
  const rules = cli.file('rules.yaml', 'traits: { wits: { name: Quick Wits, cost: { perRank: 10 } } }');
  await cli.ok(
    `new crew --system custom --rules ${rules}`,
    'do crew create-character ada --name "Ada Vane"',
    'do crew create-character bo --name Bø',
    'do crew grant ada --pool xp --amount 25',
    'do crew create-fund purse --name "The Purse"',
    'do crew adjust-gold purse --amount 10',
  );
  return cli;
}

const drawing = (amount) =>
  `do crew propose --commands '{type: transfer, character: the purse, to: ADA VANE, amount: ${amount}}'`;

/** Entries 7 to 9 wait, and the purse can pay for only one of the last two. */
async function waiting() {
  const cli = await crew();
  const raising = 'do crew propose --commands "type=raise,character=Ada Vane,trait=quick wits" --note Please';
  await cli.ok(raising, drawing(8), drawing(6));
  return cli;
}

const openIn = async (cli) => (await cli.json('proposals crew')).proposals.map(({ seq }) => seq);

describe('proposals', () => {
  it('are listed with their prices, and --all approves those that can be', async () => {
    const cli = await waiting();
    expect(await cli.ok('proposals crew')).toMatch(/ 7 .* Ada Vane +Took Quick Wits, 10 xp: rank 1 +15 xp\n +"Please"/);
    const { out, err, code } = await cli.run('approve crew --all');
    expect([code, out]).toEqual([0, expect.stringContaining('Received 8 gold from The Purse')]);
    expect(err).toMatch(/^Entry 9 stays open. .* 6 gold .* has 2/);
    expect(await cli.ok('proposals crew')).toMatch(/Gave 6 gold .*\n +Claims money from a fund\n +Refused now: /);
    expect(await cli.run('approve crew --all')).toMatchObject({ code: 1, err: expect.stringContaining('none can be') });
    expect(await cli.json('funds crew')).toEqual({ funds: [{ id: 'purse', name: 'The Purse', balance: 2 }] });
    expect(await cli.ok('log crew')).toMatch(/Took Quick Wits .*\n +Approved by /);
  });

  it('that are named are answered all or none', async () => {
    const cli = await waiting();
    expect((await cli.run('approve crew 7-9')).code).toBe(1);
    for (const line of ['approve crew', 'approve crew 7 --all', 'approve crew --all --override', 'decline crew seven'])
      expect([line, (await cli.run(line)).code]).toEqual([line, 2]);
    await cli.ok('approve crew 7 8 --preview');
    expect(await openIn(cli)).toEqual([7, 8, 9]);
    await cli.ok('approve crew 7 9');
    expect(await openIn(cli)).toEqual([8]);
    expect(await cli.ok('decline crew --all --note "It is empty"')).toMatch(/Declined: Move 8 gold.*\n +"It is empty"/);
    expect(await cli.ok('proposals crew')).toBe('No proposal is waiting.\n');
  });

  it('are answered under do, too', async () => {
    const cli = await waiting();
    await cli.ok('do crew approve 7', 'do crew decline 8', 'do crew withdraw 9');
    expect([await openIn(cli), (await cli.json('sheet crew ada')).pools.xp.balance]).toEqual([[], 15]);
  });
});

test('a plan is made with do, and read with plan', async () => {
  const cli = await crew();
  await cli.ok(
    `do crew plan "ada vane" --commands "type=raise,trait=Quick Wits" --commands '{type: raise, trait: wits}'`,
  );
  expect(await cli.ok('plan crew "Ada Vane"')).toContain('In all: 30 xp. Ada Vane is 5 xp short.');
});

test('settings are given to a new campaign, changed and shown, and an archived one is listed apart', async () => {
  const cli = await crew();
  await cli.ok('new larp --system custom --approval all --sheets private', 'do crew configure --approval none');
  expect(await cli.json('configure larp')).toMatchObject({ approval: 'all', sheets: 'private' });
  await cli.ok('configure crew --name "Old Crew" --downtime 7 --archived');
  expect(await cli.json('configure crew')).toEqual({
    name: 'Old Crew',
    archived: true,
    approval: 'none',
    downtime: 7,
    sheets: 'open',
  });
  expect(await cli.ok('list')).toMatch(/\nlarp .*\n\nArchived\n.*\n.*\ncrew +Old Crew/);
  expect(await cli.ok('configure crew --no-archived', 'list')).not.toContain('Archived');
  expect((await cli.run('new other --system custom --approval some')).code).toBe(2);
});

describe('a name', () => {
  it('stands for an id wherever one is taken', async () => {
    const cli = await vale();
    await cli.ok(
      'do vale create-character elo --name "Élodie Vaërin" --abilities str=9,dex=9,con=9,int=12,wis=15,cha=9',
      'do vale buy-skill "elodie vaerin" --skill "eight-sided hit dice"',
      'do vale award --xp 10 --present "ADA,Élodie Vaërin"',
      'amend vale 4 --skill Oration --amount 300',
      `do vale '{type: buy-skill, character: Ada, skill: Eight-Sided Hit Dice}'`,
    );
    for (const [named, plain] of [
      ['sheet vale "ÉLODIE VAËRIN"', 'sheet vale elo'],
      ['history vale Ada --skill "Eight-Sided Hit Dice"', 'history vale ada --skill hit-dice-d8'],
      ['explain vale Ada "skills.Eight-Sided Hit Dice.level"', 'explain vale ada skills.hit-dice-d8.level'],
      ['log vale --character "Élodie Vaërin"', 'log vale --character elo'],
      ['rules vale "eight-sided hit dice" --character Ada', 'rules vale hit-dice-d8 --character ada'],
      ['rules vale "skills.Eight-Sided Hit Dice"', 'rules vale hit-dice-d8'],
    ])
      expect(await cli.json(named)).toEqual(await cli.json(plain));
    expect((await cli.json('invite vale Sam --characters "Élodie Vaërin"')).characters).toEqual(['elo']);
    expect((await cli.json('assign vale Sam Ada')).characters).toEqual(['ada']);
  });

  it('is refused if two have it or none does, and never hides an id', async () => {
    const cli = await crew();
    await cli.ok('do crew create-character twin --name "ada vane"', 'do crew create-character cy --name bo');
    await cli.replay(`
      $ daybook do crew grant "Ada Vane" --pool xp --amount 1
      "Ada Vane" could be ada (Ada Vane) or twin (ada vane). Give the id.
      [exit 2]
      $ daybook history crew "The Purs"
      There is no character "The Purs". Did you mean "The Purse"?
      [exit 1]`);
    expect([(await cli.json('sheet crew bo')).name, await cli.head('crew')]).toEqual(['Bø', 8]);
  });
});

describe('a list of people', () => {
  it('is invited at once, with a page of their QR codes', async () => {
    const cli = await crew();
    const page = cli.path('cards.html');
    const input = 'Sam: Ada Vane, bo\r\n\r\n<b>Pat</b>\tnewcomer\n';
    const { out } = await cli.run(`invite crew Kim --list - --output ${page} --json`, { input });
    const { invitations } = JSON.parse(out);
    expect(invitations.map(({ name, characters }) => [name, characters])).toEqual([
      ['Kim', []],
      ['Sam', ['ada', 'bo']],
      ['<b>Pat</b>', ['newcomer']],
    ]);
    const html = readFileSync(page, 'utf8');
    for (const { url } of invitations) expect(html).toContain(url);
    expect([html.match(/<svg/g).length, html.includes('<b>'), statSync(page).mode & 0o077]).toEqual([3, false, 0]);
  });

  it('invites nobody if one line is wrong, or the page cannot be written', async () => {
    const cli = await crew();
    const page = cli.path('cards.html');
    for (const [flags, input, cause] of [
      [`--output ${page}`, 'Sam\nPat: No Such', 'There is no character "No Such"'],
      [`--output ${page}`, 'Sam\n: ada', 'name must'],
      [`--output ${cli.path('missing/cards.html')}`, 'Sam', 'missing/cards.html'],
      ['--characters ada', 'Sam\nPat', '--characters is for one person'],
      ['', '\n', 'Say whom to invite'],
    ])
      expect((await cli.run(`invite crew --list - ${flags}`, { input })).err).toContain(cause);
    expect([(await cli.json('invitations crew')).invitations, existsSync(page)]).toEqual([[], false]);
  });
});
