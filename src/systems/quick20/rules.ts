import { LIMITS } from '../../common/limits.js';
import {
  decimal,
  Field,
  flag,
  id,
  listOf,
  mapOf,
  nested,
  oneOf,
  Optional,
  text,
  whole,
} from '../../common/shape/index.js';
import { ABILITIES, type Ability } from '../common/abilities.js';
import { ScoreDice } from '../common/rolled-scores.js';

export const HUMAN_SCORES = { min: 3, max: 18 } as const;

export const small = whole(0, 1_000);
export const modifier = whole(-1_000, 1_000);
export const dollars = decimal();

class Start {
  @Field(nested(ScoreDice), 'How one ability score is rolled') dice!: ScoreDice;
  @Field(small, 'Skill points') skillPoints!: number;
  @Field(small, 'Free ranks of training for the profession') trainingRanks!: number;
  @Optional(whole(1, 1_000), 'The most ranks that the free ones can bring a class to (default: no limit)')
  freeRanksPerClass?: number;
  @Field(dollars, 'Cash, unless the GM sets it') cash!: number;
  @Field(modifier, 'Each save') save!: number;
  @Field(modifier, 'Attack') attack!: number;
  @Field(modifier, 'Defense') defense!: number;
  @Field(modifier, 'Initiative') initiative!: number;
  @Field(small, 'Movement') movement!: number;
}

export class Growth {
  @Field(small, 'What is added to the ability bonus') base!: number;
  @Field(small, 'The least that a level gives') least!: number;
}

class Levels {
  @Field(small, 'Skill points for each level after the first') skillPoints!: number;
  @Field(nested(Growth), 'HP for each level, with the Constitution bonus') hp!: Growth;
  @Field(nested(Growth), 'Chi for each level, with the Wisdom bonus') chi!: Growth;
  @Field(whole(1, 100), 'An ability may rise at each multiple of this level') abilityEvery!: number;
  @Field(whole(0, 10), 'By how much it rises') abilityGain!: number;
  @Field(whole(1, 100), 'The highest score to which it may rise') abilityMost!: number;
}

class PerPoint {
  @Field(small, 'HP') hp!: number;
  @Field(small, 'Chi') chi!: number;
  @Field(small, 'One save') save!: number;
  @Field(small, 'Attack') attack!: number;
  @Field(small, 'Defense') defense!: number;
  @Field(small, 'Initiative') initiative!: number;
  @Field(small, 'Movement') movement!: number;
  @Field(whole(1, 1_000), 'Ranks of training') training!: number;
  @Field(whole(1, 1_000), 'Levels of a power') power!: number;
  @Field(decimal(0, 1e6), 'Dollars') wealth!: number;
}

class FlawPoints {
  @Field(small, 'Skill points for a minor flaw') minor!: number;
  @Field(small, 'Skill points for a major flaw') major!: number;
}

class Karma {
  @Field(small, 'Skill points for one use') points!: number;
  @Field(whole(1, 20), 'Dice at the start') dice!: number;
  @Field(whole(2, 100), 'The sides of each die') sides!: number;
  @Field(whole(1, 100), 'One more die for each this many full levels') levelsPerDie!: number;
  @Optional(oneOf([0, 1]), 'The level from which those are counted (default 0: a second die at level 5)') fromLevel?:
    0 | 1;
}

class Health {
  @Field(whole(-1_000, -1), 'The HP at which a character is dead') deadAt!: number;
  @Field(whole(1, 24), "The hours of a night's rest") restHours!: number;
  @Field(small, "HP a level from a night's rest") perRest!: number;
  @Field(small, "HP a level from a full day's rest") perDay!: number;
  @Field(small, 'Chi from an hour of meditation') chiPerHour!: number;
}

class Movement {
  @Field(small, 'The highest score that points can buy') most!: number;
  @Field(small, 'Feet in one action for each point of the score') feet!: number;
  @Field(small, 'How many times faster a run is') run!: number;
  @Field(small, 'Move actions in a round') actions!: number;
}

class Combat {
  @Field(whole(1, 100), 'How much lower each further attack is') attackStep!: number;
  @Field(modifier, 'The least bonus that gives a further attack') leastAttack!: number;
  @Field(modifier, 'On attacks with a weapon that the character is not trained in') untrained!: number;
  @Field(modifier, 'On the main hand, with two weapons and no training in that') mainHand!: number;
  @Field(modifier, 'On the other hand, with two weapons and no training in that') offHand!: number;
  @Field(modifier, 'On a ranged weapon fired in melee') firingInMelee!: number;
}

class Method {
  @Field(whole(1, LIMITS.entriesPerRequest), 'Days for one rank or power level') days!: number;
  @Field(dollars, 'Dollars for one rank or power level, paid on the first day') fee!: number;
  @Optional(small, 'If the course ends in a roll: the challenge rating where the subject has none') challenge?: number;
}

class Training {
  @Field(listOf(small, { min: 1, max: 10 }), 'The bonus a rank of a general class, a specialized one and so on')
  tiers!: number[];
  @Field(small, 'The bonus a rank of a combat class') combatBonus!: number;
  @Optional(flag(), "A point buys as many more ranks as the bonus of the class's ability (default: no)")
  abilityAddsRanks?: boolean;
  @Field(nested(Method), 'Practice with a master') master!: Method;
  @Field(nested(Method), 'Study from a book') study!: Method;
  @Field(nested(Method), 'Research alone') research!: Method;
  @Field(whole(2, 100), 'The sides of the die that ends a course') die!: number;
  @Field(oneOf(ABILITIES), 'The ability whose bonus goes on that roll') ability!: Ability;
}

export class Subject {
  @Field(text(), 'Its name') name!: string;
  @Optional(whole(1, 1_000), 'The most ranks or levels (default: no limit)') max?: number;
  @Optional(small, 'The challenge rating to study or research it') challenge?: number;
}

export class TrainingClass extends Subject {
  @Optional(id('classes'), 'The class of which this is a subclass') parent?: string;
  @Optional(oneOf(ABILITIES), "The ability whose bonus goes on its rolls (default: its parent's)") ability?: Ability;
  @Optional(flag(), 'It and its subclasses are combat classes') combat?: boolean;
  @Optional(small, 'More chi from an hour of meditation, for each rank') chiPerHour?: number;
  @Optional(flag(), 'A rank lifts the penalties for fighting with two weapons') twoWeapons?: boolean;
}

export class Power extends Subject {
  @Field(small, 'The chi for one use') chi!: number;
  @Optional(listOf(id('powers'), { max: 20, unique: true }), 'The powers that it builds on') requires?: string[];
  @Optional(flag(), 'It stays in effect until ended, and must be for the powers that build on it') sustained?: boolean;
}

export class Item {
  @Field(text(), 'Its name') name!: string;
  @Field(oneOf(['melee', 'thrown', 'ranged', 'armor', 'tool']), 'What it is') kind!:
    'melee' | 'thrown' | 'ranged' | 'armor' | 'tool';
  @Optional(modifier, 'What a weapon adds to attack, or armor to defense') bonus?: number;
  @Optional(id('classes'), 'The class that trains its use (default: it needs none)') class?: string;
  @Optional(small, 'The most Dexterity bonus that this armor leaves to the untrained') untrainedDodge?: number;
}

export class Rules {
  @Field(nested(Start), 'What a new character has') start!: Start;
  @Field(nested(Levels), 'What a level gives') levels!: Levels;
  @Field(nested(PerPoint), 'What one skill point buys') perPoint!: PerPoint;
  @Field(nested(FlawPoints), 'What a flaw gives') flaws!: FlawPoints;
  @Field(nested(Karma), 'Skill points spent on a roll') karma!: Karma;
  @Field(nested(Health), 'Death and recovery') health!: Health;
  @Field(nested(Movement), 'Movement') movement!: Movement;
  @Field(nested(Combat), 'Attacks and their penalties') combat!: Combat;
  @Field(nested(Training), 'What ranks give, and the courses that teach them') training!: Training;
  @Field(mapOf(nested(TrainingClass)), 'Training classes') classes!: Record<string, TrainingClass>;
  @Field(mapOf(nested(Power)), 'Chi powers') powers!: Record<string, Power>;
  @Field(mapOf(nested(Item)), 'Weapons, armor and tools') equipment!: Record<string, Item>;
}
