// The skills that rows can name: those of the rules, and those that the import adds to them.
import { quoted, type Spot } from '../errors.js';
import type { Learnable, PricedStep } from '../../ledger/system/importing.js';
import { ask, mappedWord } from '../layout/mapping.js';
import type { Reading } from '../log.js';
import { idFrom, keyOf } from '../names.js';

export interface Skill extends Learnable {
  readonly id: string;
  readonly subject?: string;
}

const WITH_SUBJECT = /^(.+?)(?: ?: ?| ?\(| [-–] |\/)(.+?)\)?$/;

/** Whether two words differ by one letter at most. */
function isNear(a: string, b: string): boolean {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [restOfA, restOfB] = [a.slice(same), b.slice(same)];
  return (
    Math.min(a.length, b.length) > 3 &&
    [restOfA, restOfA.slice(1)].some((rest) => [restOfB, restOfB.slice(1)].includes(rest))
  );
}

export class Skills {
  private readonly lists = new Map<object, Map<string, Skill>>();
  private readonly added = new Map<string, Skill | undefined>();
  private readonly levels = new Map<string, number>();

  constructor(private readonly reading: Reading) {}

  get hasAny(): boolean {
    const { ledger } = this.reading;
    return this.added.size > 0 || ['', ...ledger.characters()].some((character) => this.listFor(character).size > 0);
  }

  named(name: string, character: string): Skill | undefined {
    const list = this.listFor(character);
    const [, base = '', subject] = WITH_SUBJECT.exec(name) ?? [];
    const taught = list.get(keyOf(base));
    return list.get(keyOf(name)) ?? (taught?.hasSubjects ? { ...taught, subject } : this.added.get(keyOf(name)));
  }

  /** Nothing, if the rules cannot take a new skill, or if it may be one of theirs. */
  add(name: string, character: string, pool: string, isFlaw: boolean, spot: Spot): Skill | undefined {
    const { reading } = this;
    const told = mappedWord(reading, spot, name);
    if (told !== undefined && told !== 'new')
      return this.named(told, character) ?? reading.errors.add(spot, `The rules have no skill ${quoted(told)}.`, 'map');
    if (this.added.has(keyOf(name))) return this.added.get(keyOf(name));
    const list = this.listFor(character);
    const near = told ? undefined : [...list].find(([key]) => isNear(key, keyOf(name)))?.[1];
    const id = idFrom(name);
    const skill =
      near || !id || !reading.ledger.system.importing?.skills?.add
        ? undefined
        : { id, name, pools: [pool], depth: 0, isFlaw };
    this.added.set(keyOf(name), skill);
    if (skill) reading.newSkills.set(id, { name, pool, steps: [] });
    if (near)
      ask(reading, spot, `The rules have no skill ${quoted(name)}. Is it ${near.name}?`, `${spot.column}:${name}`, [
        { value: near.id, label: near.name },
        { value: 'new', label: 'A new skill' },
      ]);
    else if (!skill)
      reading.remarks.add(
        `The rules have no skill ${quoted(name)}, and need more than a price for one. Its rows move the pool, with the skill in their notes.`,
      );
    return skill;
  }

  /** Notes what a row paid for a new skill, from which its price is worked out. */
  notePrice(
    id: string,
    character: string,
    { from, to, by = 1 }: { from?: number; to?: number; by?: number },
    paid: number | undefined,
  ): void {
    const steps = this.reading.newSkills.get(id)?.steps as PricedStep[] | undefined;
    const start = from ?? this.levels.get(`${character} ${id}`) ?? 0;
    const end = to ?? start + by;
    this.levels.set(`${character} ${id}`, end);
    if (steps && paid !== undefined && end > start) steps.push({ from: start, to: end, paid });
  }

  private listFor(character: string): ReadonlyMap<string, Skill> {
    const { ledger } = this.reading;
    const rules = ledger.rules(character);
    if (!this.lists.has(rules)) {
      const all = [...(ledger.system.importing?.skills?.list(rules) ?? [])].map(([id, skill]) => ({ ...skill, id }));
      this.lists.set(
        rules,
        new Map(
          (['name', 'id'] as const).flatMap((field) => all.map((skill) => [keyOf(skill[field]), skill] as const)),
        ),
      );
    }
    return this.lists.get(rules)!;
  }
}
