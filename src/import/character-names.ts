import { tooLarge } from '../common/errors.js';
import { LIMITS } from '../common/limits.js';
import { figure, listed, suggestion } from '../common/words.js';
import type { Ledger } from '../ledger/ledger.js';
import { quoted, type ImportErrors, type Spot } from './errors.js';
import { idFrom, keyOf, tidied } from './names.js';

/** Who the names in a file are. */
export class CharacterNames {
  /** The names of those whom the campaign lacks, by id. */
  readonly newcomers = new Map<string, string>();
  /** Those whom the campaign lacks, and whom an import cannot create. */
  readonly missing = new Set<string>();
  private readonly names = new Map<string, string>();
  private readonly byKey = new Map<string, string[]>();
  private readonly met = new Map<string, string | undefined>();

  constructor(
    private readonly ledger: Ledger,
    private readonly errors: ImportErrors,
    private readonly remarks: Set<string>,
  ) {
    for (const id of ledger.characters()) this.enter(id, ledger.timeline(id).end().character!.name);
  }

  knows(name: string): boolean {
    return this.candidates(name).length > 0;
  }

  /**
   * The character's id. A name that will not do is an error the first time.
   * @param fullName what a new character is called, if the log knows them by an alias
   */
  idOf(written: string, spot: Spot, fullName = written): string | undefined {
    if (!this.met.has(written)) {
      // Each name is compared with every other, so their number must be bounded too.
      if (this.met.size >= 3 * LIMITS.characters)
        throw tooLarge(`The file names more characters than the ${figure(LIMITS.characters)} that a campaign holds.`);
      this.met.set(written, this.identify(tidied(written), spot, tidied(fullName)));
    }
    return this.met.get(written);
  }

  private enter(id: string, name: string): void {
    this.names.set(id, tidied(name));
    this.byKey.set(keyOf(name), [...(this.byKey.get(keyOf(name)) ?? []), id]);
  }

  private candidates(name: string): string[] {
    const namesakes = this.byKey.get(keyOf(name)) ?? [];
    const exact = namesakes.filter((id) => this.names.get(id)!.toLowerCase() === name.toLowerCase());
    if (exact.length === 1) return exact;
    const id = idFrom(name);
    const holder = this.names.get(id);
    // Two names in another script can have one Latin spelling.
    const isHomophone = holder && idFrom(holder) === id && ![holder, name].some((each) => /[a-z]/.test(keyOf(each)));
    return holder && !isHomophone && (namesakes.length === 0 || name === id) ? [id] : namesakes;
  }

  private identify(name: string, spot: Spot, fullName: string): string | undefined {
    const [known, ...others] = this.candidates(name);
    if (others.length > 0)
      return this.errors.add(spot, `${quoted(name)} could be ${listed([known!, ...others], 'or')}. Write the id.`);
    if (known) {
      const held = this.names.get(known)!;
      if (name !== known && held.toLowerCase() !== fullName.toLowerCase())
        this.remarks.add(`${quoted(name)} is read as ${held}.`);
      return known;
    }
    const base = idFrom(name);
    if (!base || fullName.length > LIMITS.nameLength) return this.errors.add(spot, `${quoted(name)} is no name.`);
    const { system } = this.ledger;
    if (!system.importing?.createsByName) {
      this.missing.add(name);
      const missing = `There is no character ${quoted(name)}.${suggestion(base, this.names.keys())}`;
      return this.errors.add(spot, `${missing} This game needs more than a name, so create the character first.`);
    }
    let id = base;
    for (let count = 2; this.names.has(id); count++) id = `${base}-${count}`;
    this.enter(id, name);
    this.newcomers.set(id, fullName);
    return id;
  }
}
