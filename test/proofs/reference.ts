// A campaign worked out from its entries the slow and obvious way: no cache, no checkpoint, and no code from
// src/ledger/replay or src/ledger/corrections. It shares only the games' own rules and src/ledger/rules.
import { minus, plus } from '../../src/common/amounts.js';
import { Deciders } from '../../src/ledger/commands/deciders.js';
import { unknownIn } from '../../src/ledger/rules/references.js';
import { reprice } from '../../src/ledger/rules/repricing.js';
import { RuleHistory } from '../../src/ledger/rules/rule-history.js';
import { commandName, liveEvents, todayAfter, waivedIn } from './reference-corrections.js';

const DECISIONS = ['approve', 'decline', 'withdraw'];
/** These may name a character, but are never played on one. */
const UNPLAYED = ['change-rules', 'plan', 'propose', ...DECISIONS];

const creates = ({ type }) => ['create-character', 'create-fund'].includes(commandName(type));

/** One character's or fund's replay. It is also the context that the rules see. */
class SlowReplay {
  character;
  rules;
  findings = [];
  broken = [];

  constructor(
    readonly system,
    readonly history,
    /** For each from-now change, the last day on which the calendar runs under the rules before it. */
    readonly eraEnds,
  ) {}

  reach(day) {
    const { character } = this;
    while (character && character.day < day) {
      const era = this.eraEnds.filter((end) => end <= character.day).length;
      const until = Math.min(day, this.eraEnds[era] ?? day);
      this.rules = this.history.inEra(era);
      if (!character.isFund) this.system.passTime?.(character, until, this);
      character.day = until;
    }
  }

  play(event) {
    this.reach(event.day);
    this.rules = this.history.forEntry(event.seq);
    this.broken = [];
    const evolved = this.evolve(event);
    const impossible = this.broken.find(({ severity }) => severity === 'impossible');
    for (const rule of impossible ? [impossible] : this.broken) {
      if (rule.severity !== 'breach' || !event.overridden?.includes(rule.code)) this.findings.push({ event, rule });
    }
    if (evolved) this.findings = this.findings.filter(({ rule }) => !rule.pool || this.balance(rule.pool) < 0);
    return this.broken;
  }

  evolve({ type, character: id, day, data }) {
    const { decider, references } = Deciders.of(this.system).forType(type);
    const isFirst = creates({ type });
    if (isFirst && this.character) return this.impossible('character-exists');
    if (!isFirst && !this.character) return this.impossible('unknown-character');
    const unknown = unknownIn(this.system, references, data, this.history.latest);
    if (unknown) return this.impossible(unknown.code);
    const blank = { id, name: data.name, status: 'creating', day, abilities: {}, pools: new Map(), earned: new Map() };
    const own = commandName(type) === 'create-fund' ? { isFund: true, status: 'active' } : this.system.blank();
    this.character ??= { ...blank, ...own };
    const statuses = decider.statuses ?? ['creating', 'active', 'away'];
    if (!isFirst && !statuses.includes(this.character.status)) this.breach('wrong-status');
    decider.evolve(this.character, data, this);
    if (!this.character.isFund) this.system.afterEvent?.(this.character, this.rules);
    return true;
  }

  balance = (pool) => this.character.pools.get(pool) ?? 0;
  breach = (code, message?) => void this.broken.push({ severity: 'breach', code, message });
  impossible = (code, message?) => void this.broken.push({ severity: 'impossible', code, message });
  query = (code, message?, lasts?) => void this.broken.push({ severity: 'query', code, message, lasts });
  adjust = (pool, amount) => void this.character.pools.set(pool, plus(this.balance(pool), amount));
  happened() {}

  pay(pool, amount) {
    const code = this.system.pools(this.rules)[pool]?.code ?? 'insufficient-points';
    if (amount > 0 && amount > this.balance(pool)) this.broken.push({ severity: 'breach', code, pool });
    this.character.pools.set(pool, minus(this.balance(pool), amount));
  }

  grant(pool, amount) {
    this.adjust(pool, amount);
    this.character.earned.set(pool, plus(this.character.earned.get(pool) ?? 0, amount));
  }
}

/** Whether the event is a side of a transfer whose other character has not been created by their side's place. */
function lacksOtherSide(event, live) {
  if (commandName(event.type) !== 'transfer') return false;
  const other = live[live.indexOf(event) + (Number(event.data.amount) < 0 ? 1 : -1)];
  const isBefore = ({ day, seq }) => (day - other.day || seq - other.seq) <= 0;
  return !live.some((each) => creates(each) && each.character === other.character && isBefore(each));
}

function replayOf(system, entries, live, id, day) {
  let events = live
    .map((event) => (lacksOtherSide(event, live) ? { ...event, data: { ...event.data, stranded: true } } : event))
    .filter(({ character, type }) => character === id && !UNPLAYED.includes(commandName(type)))
    .sort((a, b) => a.day - b.day || a.seq - b.seq);
  let history = RuleHistory.initial(system, entries[0].data);
  const eraEnds = [];
  for (const change of live) {
    if (commandName(change.type) !== 'change-rules' || (change.character ?? id) !== id) continue;
    history = history.after(change);
    const earlierDays = events.filter(({ seq }) => seq < change.seq).map((event) => event.day);
    if (change.data.mode === 'from-now') eraEnds.push(Math.max(change.day, ...earlierDays, ...eraEnds));
    else events = reprice(system, history, events, (side) => new SlowReplay(system, side, [...eraEnds]));
  }
  const replay = new SlowReplay(system, history, eraEnds);
  for (const event of events) if (event.day <= (day ?? Infinity)) replay.play(event);
  return replay;
}

const ofTypes = (events, ...commands) => events.filter(({ type }) => commands.includes(commandName(type)));

function openProposalsIn(live) {
  const decided = ofTypes(live, ...DECISIONS).map(({ data }) => data.seq);
  return ofTypes(live, 'propose').flatMap(({ seq }) => (decided.includes(seq) ? [] : seq));
}

/** The campaign from nothing but stored entries. Sheets and funds are on each one's clock, or on one day. */
export function referenceReplay(system, entries, day?) {
  const live = liveEvents(entries);
  const today = todayAfter(live);
  const waived = waivedIn(entries);
  const sheets = [];
  const funds = [];
  const findings = [];
  for (const id of [...new Set(live.flatMap(({ character }) => character ?? []))].sort()) {
    const replay = replayOf(system, entries, live, id, day);
    const { character, history } = replay;
    for (const { event, rule } of replay.findings) {
      if (!waived.has(event.seq) && rule.lasts?.(character) !== false) findings.push(`${event.seq} ${id} ${rule.code}`);
    }
    if (!character) continue;
    replay.reach(day ?? today);
    const { name, status } = character;
    if (character.isFund) funds.push({ id, name, balance: replay.balance(system.purse.money) });
    else sheets.push({ id, name, status, day: character.day, ...system.sheet(character, history.latest) });
  }
  const proposals = openProposalsIn(live);
  const downtime = ofTypes(live, 'configure').findLast(({ data }) => 'downtime' in data)?.data.downtime ?? 30;
  return JSON.parse(JSON.stringify({ today, downtime, sheets, funds, proposals, findings: findings.sort() }));
}
