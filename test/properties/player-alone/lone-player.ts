import { schemaOf } from '../../../src/common/shape/index.js';
import { handlersOf } from '../../../src/ledger/commands/handlers.js';
import { openProposals } from '../../../src/ledger/table/proposals.js';
import { scores, seeded, wait } from '../../support/game.js';
import { randomHistory } from '../../support/histories.js';
import { only, withRandomFields } from './random-fields.js';

const NEWCOMERS = ['di', 'eve', 'fay'];
export const PAT = { name: 'Pat', role: 'player', characters: ['ada', ...NEWCOMERS] } as const;
/** Most of these are refused outright, so only a few commands get them. */
const RARE_FIELDS = ['day', 'session', 'override', 'gmNote', 'note'];

/** A player who sends random commands, beside a GM who runs the game and declines every proposal. */
export class LonePlayer {
  readonly game;
  readonly improviser;
  readonly random;
  readonly handlers;
  readonly detour;

  constructor(
    readonly subject,
    seed,
  ) {
    ({ game: this.game, improviser: this.improviser } = randomHistory(subject.system, subject.playtest, seed, 0));
    this.random = this.improviser.random;
    this.handlers = handlersOf(subject.system);
    this.detour = subject.playtest.gains.detour?.('ada') ?? [];
    this.game.record([
      ...this.detour.slice(0, -1),
      { type: 'create-fund', fund: 'purse', name: 'The purse' },
      { type: 'adjust-gold', character: 'purse', amount: 500 },
    ]);
  }

  /** One request. `before` gives the player's game as it was, with the dice that the request got. */
  turn() {
    const { game, random } = this;
    if (random.bool(0.25)) this.runGame();
    const command = this.command();
    const [{ head }, dice] = [game.ledger, random.int32()];
    const playing = (ledger) => Object.assign(game.as(PAT), { ledger, world: { ...game.world, random: seeded(dice) } });
    const after = playing(game.ledger);
    const entries = after.attempt(command, 'submit');
    return { command, entries, after, before: () => playing(game.ledger.until(head)) };
  }

  /** Keeps the player in points, wounds, finished courses and characters to finish. */
  private runGame() {
    const { game, random, improviser } = this;
    const { ledger } = game;
    game.attempt(improviser.play(ledger, 'ada'));
    if (random.bool(0.3)) game.attempt(wait(Math.max(1, ledger.clockOf('ada') - ledger.campaign.today)));
    if (random.bool(0.1)) game.attempt({ type: 'award', gold: 300, ...(ledger.system.purse.xp && { xp: 40 }) });
    if (random.bool(0.1) && !ledger.exists('di')) game.attempt(improviser.play(ledger, 'di').slice(0, -1));
    if (random.bool()) for (const { seq } of openProposals(ledger)) game.record({ type: 'decline', seq });
  }

  private command() {
    const { random } = this;
    const { ledger } = this.game;
    const character = random.bool(0.65) ? 'ada' : random.pick([...NEWCOMERS, 'purse', 'bo']);
    const idea = JSON.parse(JSON.stringify(this.idea(character)));
    const schema = schemaOf(this.handlers.get(idea.type).shape);
    const isRare = random.bool(0.05) || idea.type === 'note';
    const properties = only(schema.properties, (field) => isRare || !RARE_FIELDS.includes(field));
    const given = {
      ...idea,
      ...('character' in properties && { character }),
      ...('seq' in properties && random.bool(0.8) && { seq: ledger.head }),
      ...('commands' in properties && { commands: [this.command()] }),
    };
    const choices = { random, rules: ledger.rules(), holders: ledger.holderIds(), head: ledger.head };
    return withRandomFields(given, { ...schema, properties }, choices);
  }

  /** The start of a command: a sensible one, one that "what next" offers, or just a type. */
  private idea(character) {
    const { random } = this;
    const { system, playtest } = this.subject;
    const { ledger } = this.game;
    const rules = ledger.rules();
    const oneOf = (handlers) => ({ type: random.pick(handlers).type });
    const theirs = (handlers) => handlers.filter(({ role }) => role === 'player');
    const all = [...this.handlers.values()];
    if (NEWCOMERS.includes(character) && !ledger.exists(character)) {
      const [creation] = playtest.newCharacter(character, random, rules);
      const fields = ['type', 'name', 'class', ...(random.bool() ? ['abilities', 'equipment'] : [])];
      return only(creation, (field) => fields.includes(field));
    }
    if (!ledger.exists(character)) return oneOf(random.bool() ? all : all.filter(({ takesFunds }) => takesFunds));
    if (this.detour.length > 0 && random.bool(0.05)) return this.detour.at(-1);
    if (random.bool(0.03)) return { type: random.pick(['undo', 'withdraw']) };
    if (random.bool(0.2)) return oneOf(random.bool(0.2) ? all : theirs(all));
    if (random.bool(0.25)) return oneOf(theirs(system.deciders));

    const sheet = ledger.sheet(character);
    const { status, rolls = [] } = sheet;
    if (rolls.length > 0) {
      const [regular, magical] = rolls.slice(6);
      return { type: 'assign-scores', abilities: scores(...rolls), equipment: regular && { regular, magical } };
    }
    if (status === 'creating') return random.pick(playtest.newCharacter(character, random, rules));
    const offers = random.bool(0.3) ? system.prospects(ledger.character(character), rules) : [];
    return offers.length > 0 ? random.pick(offers).command : playtest.command(sheet, random, rules);
  }
}
