import { found } from './support.js';

export const ABILITIES = { str: 10, dex: 10, con: 12, int: 10, wis: 10, cha: 10 };

/** As the form for a new character labels them. */
export const scores = (Strength, Dexterity, Constitution, Intelligence, Wisdom, Charisma) => ({
  Strength,
  Dexterity,
  Constitution,
  Intelligence,
  Wisdom,
  Charisma,
});

export const skills = {
  vigor: { name: 'Vigor', bxp: 100, group: 'hit-dice' },
  brawl: { name: 'Brawl', bxp: 100, group: 'attacks' },
  grit: { name: 'Grit', bxp: 100, group: 'saves' },
  runes: { name: 'Runes', bxp: 400 },
};

const about = (character: string, commands: object[]) => commands.map((command) => ({ ...command, character }));

const made = (character: string, name: string, more: string[] = []) =>
  about(character, [
    { type: 'create-character', name, abilities: ABILITIES, gold: 1000, xp: 1650 },
    ...['vigor', 'brawl', 'grit', ...more].map((skill) => ({ type: 'buy-skill', skill })),
    { type: 'begin-play' },
  ]);

/** On day 10. Ada trained Runes to level 3 on days 0 to 3, and has 500 xp and 920 gp. Bo has 1,500 xp and 1,000 gp. */
export async function adaAndBo(ada = 'Ada', campaignName?: string) {
  const campaign = await found('bxp', { skills }, campaignName);
  await campaign.record([...made('ada', ada, ['runes']), ...made('bo', 'Bo')]);
  await campaign.record({ type: 'allocate-xp', character: 'ada', skill: 'runes', amount: 800 });
  await campaign.record(
    about('ada', [
      { type: 'train', skill: 'runes' },
      { type: 'train', skill: 'runes' },
    ]),
  );
  await campaign.record({ type: 'advance-time', days: 10 });
  return campaign;
}
