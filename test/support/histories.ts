import type { Random } from 'random-js';
import { MODES } from '../../src/ledger/entry/types.js';
import type { Ledger } from '../../src/ledger/ledger.js';
import { openProposals } from '../../src/ledger/table/proposals.js';
import { Game, seeded } from './game.js';
import type { Playtest } from './playtest.js';

export const PARTY = ['ada', 'bo', 'cy'];
const FUNDS = ['purse', 'chest'];

/** Random requests of every kind for a campaign. Some will be refused. */
export class Improviser {
  constructor(
    readonly playtest: Playtest,
    readonly random: Random,
  ) {}

  /** One of the system's own commands, for someone who exists. */
  play(ledger: Ledger, character = this.someone(ledger)) {
    const sheet = ledger.sheet(character);
    if (!sheet) return this.playtest.newCharacter(character, this.random, ledger.rules());
    return { character, ...this.playtest.command(sheet, this.random, ledger.rules(character)) };
  }

  ruleChange(ledger: Ledger, mode = this.random.pick([...MODES])) {
    const character = this.random.bool(0.25) ? this.someone(ledger) : undefined;
    return { type: 'change-rules', mode, character, patch: this.playtest.patch(this.random, ledger.rules(character)) };
  }

  correction(ledger: Ledger) {
    const { random } = this;
    const seq = random.integer(random.bool(0.7) ? Math.max(2, ledger.head - 15) : 2, Math.max(2, ledger.head));
    const recent = ledger.entries(Math.max(1, ledger.head - 60));
    const oneOf = (type) => random.pick([{ seq }, ...recent.filter((entry) => entry.type.startsWith(type))]).seq;
    const amend = (target, command) => ({ type: 'amend', seq: target, with: command, whole: random.bool() });
    const character = ledger.entry(seq)?.character;
    return random.pick([
      () => ({ type: 'void', entries: [seq] }),
      () => ({ type: 'undo', seq }),
      () => amend(seq, [this.play(ledger, character)].flat()[0]),
      () => amend(seq, this.shared(ledger)),
      () => amend(oneOf('advance-time'), { days: random.integer(1, 40) }),
      () => amend(oneOf('train'), { days: random.integer(1, 9) }),
      () => amend(oneOf('award'), { type: 'award', gold: 60, present: random.sample(PARTY, random.die(3)) }),
      () => ({ type: 'void', entries: [oneOf(random.pick(['advance-time', 'amend', 'void']))] }),
      () => ({ type: 'void', entries: [oneOf('amend')], day: ledger.entry(seq)?.day }),
    ])();
  }

  shared(ledger: Ledger) {
    const { random } = this;
    const character = this.someone(ledger);
    return random.pick([
      { type: 'advance-time', days: random.integer(1, 20) },
      { type: 'advance-time', days: random.integer(1, 3) },
      { type: 'start-session', title: 'A game', present: ledger.characters() },
      {
        type: 'award',
        ...(ledger.system.purse.xp ? { xp: random.integer(1, 900) } : {}),
        gold: random.integer(1, 300),
      },
      { type: 'award', gold: random.integer(1, 99_999) / 100, mode: 'split', remainderTo: character },
      { type: 'adjust-gold', character, amount: random.integer(-5_000, 20_000) / 100 },
      { type: 'transfer', character, to: this.someone(ledger), amount: random.integer(1, 2_000) / 100 },
      { type: 'set-status', character, status: random.pick(['active', 'active', 'active', 'away']) },
      { type: 'note', character, note: 'A quiet day', gmNote: 'A secret' },
      { type: 'interrupt-training', character },
    ]);
  }

  any(ledger: Ledger) {
    const { random } = this;
    const roll = random.die(100);
    if (roll <= 56) return this.play(ledger);
    if (roll <= 60) return [this.play(ledger), this.play(ledger)].flat();
    if (roll <= 76) return this.shared(ledger);
    if (roll <= 84) return this.ruleChange(ledger);
    if (roll <= 93) return this.correction(ledger);
    const character = this.someone(ledger);
    const twist =
      roll <= 98 ? { day: random.integer(0, ledger.clockOf(character)) } : { override: true, note: 'I say so' };
    return [this.play(ledger, character)].flat().map((command) => ({ ...command, ...twist }));
  }

  /** Funds, plans, settings, proposals and decisions. `any` gives none, since it also makes the benchmark's campaigns. */
  table(ledger: Ledger) {
    const { random } = this;
    const [character, fund] = [this.someone(ledger), random.pick(FUNDS)];
    const amount = random.integer(1, 2_000) / 100;
    const drawing = { type: 'transfer', character: fund, to: character, amount };
    const commands = [this.play(ledger, character)].flat();
    const open = openProposals(ledger);
    if (open.length > 0 && random.bool())
      return {
        type: random.pick(['approve', 'approve', 'approve', 'decline', 'withdraw']),
        seq: random.pick(open).seq,
      };
    if (!ledger.isHolder(fund) && random.bool()) return { type: 'create-fund', fund, name: `The ${fund}` };
    const earlier = ledger
      .entries(1)
      .filter(({ type }) => /^(create-fund|propose|approve|decline|withdraw)\./.test(type));
    const { seq } = random.pick([{ seq: ledger.head }, ...earlier]);
    return random.pick([
      { type: 'adjust-gold', character: fund, amount: 10 * Math.ceil(amount) },
      { type: 'transfer', character, to: fund, amount },
      drawing,
      { type: 'award', gold: Math.ceil(amount) + 0.01, mode: 'split', remainderTo: fund },
      { type: 'propose', commands },
      { type: 'propose', commands: [drawing] },
      {
        type: 'propose',
        commands: [
          { type: 'adjust-gold', character, amount },
          { ...drawing, character, to: fund },
        ],
      },
      { type: 'plan', character, commands },
      { type: 'configure', downtime: random.integer(1, 60) },
      random.pick([
        { type: 'void', entries: [seq] },
        { type: 'undo', seq },
      ]),
    ]);
  }

  private someone(ledger: Ledger): string {
    return this.random.pick(ledger.characterIds().length > 0 ? ledger.characterIds() : PARTY);
  }
}

/** A campaign of three characters after some random requests, and the improviser who can go on with it. */
export function randomHistory(system, playtest: Playtest, seed: number, steps = 60) {
  const game = new Game(system, playtest.rules);
  const improviser = new Improviser(playtest, seeded(seed));
  for (const id of PARTY) game.record(playtest.newCharacter(id, improviser.random, game.ledger.rules()));
  for (let step = 0; step < steps; step++) game.attempt(improviser.any(game.ledger));
  return { game, improviser };
}
