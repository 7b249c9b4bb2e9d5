/** A game whose rules ship with Daybook, in `templates/<id>.yaml`. */
export interface Template {
  readonly id: string;
  readonly name: string;
  readonly summary: string;
  /** Whose game it is. */
  readonly credit: string;
  readonly system: string;
}

interface Listed extends Omit<Template, 'system'> {
  /** What else people call the game. Its name, and its id without the edition, need no listing. */
  readonly aliases?: readonly string[];
}

/** In the order of the gallery. */
export const CATALOGUE: readonly Listed[] = [
  {
    id: 'dnd-5e',
    name: 'Dungeons & Dragons, fifth edition',
    summary: 'Levels from xp, classes and multiclassing, point-buy scores, gold and downtime',
    credit:
      'Includes material from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0. Daybook is not affiliated with Wizards of the Coast.',
    aliases: ['Dungeons & Dragons', 'Dungeons and Dragons', 'D&D', 'D&D 5e', '5e'],
  },
  {
    id: 'vampire-5e',
    name: 'Vampire: The Masquerade, fifth edition',
    summary: 'Dots bought with xp, with disciplines priced by clan',
    credit: 'Vampire: The Masquerade belongs to Paradox Interactive AB. Daybook is not affiliated with it.',
    aliases: ['Vampire: The Masquerade', 'V5', 'VtM', 'VtM 5e'],
  },
  {
    id: 'savage-worlds',
    name: 'Savage Worlds Adventure Edition',
    summary: 'Dice raised by Advances, with Ranks, Edges, Hindrances and powers',
    credit: 'Savage Worlds belongs to Pinnacle Entertainment Group. Daybook is not affiliated with it.',
    aliases: ['SWADE', 'Savage'],
  },
  {
    id: 'larp',
    name: 'A live-action game',
    summary: 'Build points capped by events attended, with classes and skill trees to make your own',
    credit: 'Made up for Daybook, and free to change.',
    aliases: ['live action', 'LRP'],
  },
  {
    id: 'shadowrun-5e',
    name: 'Shadowrun, fifth edition',
    summary: 'Priorities, then karma, nuyen and days of training',
    credit:
      'Shadowrun belongs to The Topps Company, and is published by Catalyst Game Labs. Daybook is not affiliated with it.',
    aliases: ['SR5', 'SR5e'],
  },
  {
    id: 'gurps-4e',
    name: 'GURPS, fourth edition',
    summary: 'Character points, with skill levels and a limit on disadvantages',
    credit: 'GURPS belongs to Steve Jackson Games. Daybook is not affiliated with it.',
    aliases: ['GURPS Basic Set'],
  },
  {
    id: 'wfrp-4e',
    name: 'Warhammer Fantasy Roleplay, fourth edition',
    summary: 'Advances through 64 careers, at double the price outside your own',
    credit:
      'Warhammer Fantasy Roleplay belongs to Games Workshop, and is published by Cubicle 7. Daybook is not affiliated with it.',
    aliases: ['Warhammer Fantasy Roleplay', 'Warhammer Fantasy', 'Warhammer'],
  },
  {
    id: 'ars-magica-5e',
    name: 'Ars Magica, fifth edition',
    summary: 'Seasons of study, with xp that goes straight into Arts and Abilities',
    credit: 'Ars Magica belongs to Trident, Inc., trading as Atlas Games. Daybook is not affiliated with it.',
    aliases: ['ArM5', 'Ars'],
  },
];
