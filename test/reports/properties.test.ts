import { sum } from '../../src/common/amounts.js';
import { valueAt } from '../../src/common/paths.js';
import { ledgerFrom } from '../../src/ledger/commands/create-campaign.js';
import { leavesOf } from '../../src/ledger/rules/wording.js';
import { randomHistory } from '../support/histories.js';
import { playtestsWithFormulas } from '../support/playtests.js';
import { ask, print } from './support.js';

const SEEDS = Array.from({ length: Number(process.env.PROPERTY_RUNS ?? 2) }, (_, seed) => seed + 1);

function paged(game, query) {
  const rows = [];
  for (let cursor; ;) {
    const page = ask(game, 'history', { ...query, limit: 23, cursor });
    rows.push(...page.rows);
    if (!(cursor = page.next)) return rows;
  }
}

describe.each(playtestsWithFormulas)('in any $id history', (subject) => {
  describe.each(SEEDS)('of seed %i', (seed) => {
    let game, improviser;
    beforeAll(() => void ({ game, improviser } = randomHistory(subject.system, subject.playtest, seed, 110)));

    it("each game session's totals are the sums of its rows", () => {
      const { money } = subject.system.purse;
      for (const { number, earned } of ask(game, 'fairness', { pool: money }).sessions.filter(({ number }) => number)) {
        const { rows, outcomes, pools } = ask(game, 'recap', { session: number });
        for (const { id } of game.sheets()) {
          const own = rows.filter(({ character }) => character === id);
          const inPlay = own.filter(({ type }) => type !== 'create-character');
          expect(earned[id] ?? 0).toBe(sum(inPlay.map((row) => row.earned[money] ?? 0)));
          const changes = outcomes.find(({ character }) => character === id)?.changes ?? [];
          const { before, after } = changes.find(({ path }) => path === pools[money].path) ?? {};
          expect([number, id, sum([after ?? 0, -(before ?? 0)])]).toEqual([
            number,
            id,
            sum(own.map(({ moved }) => moved[money] ?? 0)),
          ]);
        }
      }
    });

    it('balances run from row to row, and the last is the sheet', () => {
      for (const sheet of game.sheets()) {
        const { rows, pools } = ask(game, 'history', { character: sheet.id });
        for (const [pool, { path }] of Object.entries<{ path }>(pools)) {
          let balance = 0;
          expect(rows.map(({ moved }) => (balance = sum([balance, moved[pool] ?? 0])))).toEqual(
            rows.map(({ balances }) => balances[pool]),
          );
          expect(balance).toBe(valueAt(sheet, path) ?? 0);
        }
      }
    });

    it('each explanation adds up to the sheet', () => {
      const sheet = improviser.random.pick(game.sheets());
      const numbers = leavesOf(sheet).filter((path) => typeof valueAt(sheet, path) === 'number');
      for (const path of improviser.random.sample(numbers, Math.min(12, numbers.length))) {
        const { terms, parts } = ask(game, 'explain', { character: sheet.id, path });
        const total = (amounts) => amounts.reduce((a, b) => a + b, 0);
        expect([path, total(terms.map(({ change }) => change))]).toEqual([
          path,
          expect.closeTo(valueAt(sheet, path) as number, 3),
        ]);
        if (parts)
          expect([path, total(parts.map(({ value }) => value))]).toEqual([
            path,
            expect.closeTo(valueAt(sheet, path) as number, 3),
          ]);
      }
    });

    it('the rows from a day on are those of the whole history that reach it', () => {
      const { rows } = ask(game, 'history');
      const inTraining = rows.filter(({ day, lastDay }) => lastDay > day);
      for (const { lastDay: from } of [...inTraining.slice(0, 4), ...improviser.random.sample(rows, 3)])
        expect(ask(game, 'history', { from }).rows).toEqual(rows.filter(({ lastDay }) => lastDay >= from));
    });

    it('every entry has a row and a sentence, and pages from either end give the same rows', () => {
      const { rows } = ask(game, 'history');
      expect(new Set(rows.flatMap(({ entries }) => entries)).size).toBe(game.ledger.head);
      expect(rows.filter(({ sentence }) => /undefined|NaN|\[object/.test(sentence))).toEqual([]);
      expect(paged(game, {})).toEqual(rows);
      expect(paged(game, { order: 'newest' }).reverse()).toEqual(rows);
    });

    it('the rows of a session, of a type or since an entry are those that the whole history has', () => {
      const { rows } = ask(game, 'history');
      for (const { session, type } of improviser.random.sample(rows, 6)) {
        expect(ask(game, 'history', { session }).rows).toEqual(rows.filter((row) => row.session === session));
        expect(paged(game, { type, order: 'newest' }).reverse()).toEqual(rows.filter((row) => row.type === type));
      }
      const since = game.ledger.head - 30;
      const later = (all) =>
        all.flatMap(({ entries, amendedBy }) => entries.filter((seq) => (amendedBy ?? seq) > since)).sort();
      expect(later(ask(game, 'history', { since }).rows)).toEqual(later(rows));
    });

    it('a history read after each correction is the one read afresh', () => {
      const { ledger } = game;
      for (const { seq } of ledger.corrections.entries.slice()) ask(game, 'history', { seq, limit: 1 });
      const kept = ask(game, 'history');
      const fresh = ledgerFrom([subject.system], { ...ledger.entry(1) });
      for (const entry of ledger.entries(1)) fresh.append(entry);
      expect(kept).toEqual(ask({ ledger: fresh }, 'history'));
    });

    it('levels run from row to row, and the last are on the sheet', () => {
      for (const sheet of game.sheets()) {
        const { rows } = ask(game, 'history', { character: sheet.id });
        const levels = new Map();
        for (const { path, before, after } of rows.flatMap((row) => row.levels)) {
          // A trait on offer is at 0 before any row names it.
          expect([path, before]).toEqual([path, levels.has(path) ? levels.get(path) : before && null]);
          levels.set(path, after);
        }
        for (const [path, level] of levels) expect([path, level]).toEqual([path, valueAt(sheet, path) ?? null]);
      }
    });

    it('going back to an entry gives what reading up to it does, and harms nothing', () => {
      const view = (ledger) => ({
        sheets: Object.fromEntries(ledger.characterIds().map((id) => [id, ledger.sheet(id)])),
        findings: ledger.findings(),
        campaign: ledger.campaign,
        events: ledger.campaignTimeline.events.slice(),
        sessions: ledger.sessions.started(),
      });
      const now = view(game.ledger);
      for (let seq = game.ledger.head, step = 1; seq > 0; seq -= step++)
        expect(view(game.ledger.until(seq))).toEqual(view(game.replayed(seq).ledger));
      expect(view(game.ledger)).toEqual(now);
    });

    it('each finding is in one group, whose cause brought it about', () => {
      const { groups } = ask(game, 'findings');
      expect(groups.flatMap(({ findings }) => findings).length).toBe(game.findings().length);
      for (const { cause, findings } of groups) {
        const has = (seq) =>
          game.ledger
            .until(seq)
            .findings()
            .some((each) => each.seq === findings[0].seq && each.code === findings[0].code);
        expect([has(cause.seq - 1), has(cause.seq)]).toEqual([false, true]);
      }
    });

    it('what next offers only what is accepted, and the rest is refused', () => {
      const { prospects } = ask(game, 'next', { character: game.ledger.characters()[0] });
      for (const offer of improviser.random.sample(prospects, Math.min(8, prospects.length))) {
        const { asks, missing } = offer;
        const command = { ...offer.command, ...(asks && { [asks]: 'Anything' }) };
        if (missing.length === 0) expect(game.preview(command).entries).not.toEqual([]);
        else expect(game.refusal(command).code).toBe(missing[0].code);
      }
    });

    it('the chronicle has no gap in it', async () => {
      expect(await print(game, 'chronicle', {}, 'html', 'player')).not.toMatch(/undefined|NaN|\[object|A secret/);
    });
  });
});
