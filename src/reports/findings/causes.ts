import { CHANGE_RULES, CORRECTIONS, type RuleChange } from '../../ledger/entry-types.js';
import type { Entry } from '../../ledger/entry.js';
import type { Ledger } from '../../ledger/ledger.js';
import type { Finding } from '../../ledger/replay/finding-list.js';

/** Each look at the past reads the record again. This bounds the entries read, and the looks in a short campaign. */
const [MOST_ENTRIES_READ, MOST_LOOKS, FEWEST_LOOKS] = [1_500_000, 300, 4];

export interface Cause {
  /** The entry that brought the finding about: a later one, or the finding's own. */
  readonly entry: Entry;
  /** False if the search was cut short, and this is the latest of the suspects left. */
  readonly certain: boolean;
}

/** The entries that can give an earlier entry a finding: corrections, retroactive changes and backdated entries. */
function suspectsIn(ledger: Ledger, after: number): Entry[] {
  const clocks = new Map<string | undefined, number>();
  return ledger.entries().filter(({ seq, type, character, day, data }) => {
    if (type === CHANGE_RULES) return seq > after && (data as RuleChange).mode !== 'from-now';
    if (character === undefined || !ledger.repertoire.ruleFor(type)) return seq > after && CORRECTIONS.has(type);
    const clock = clocks.get(character) ?? 0;
    clocks.set(character, Math.max(clock, day));
    return seq > after && day < clock;
  });
}

/** Finds, by halving, the entry before which a finding was absent and after which it was there. */
export function causeFinder(ledger: Ledger, findings: readonly Finding[]): (finding: Finding) => Cause {
  const everyones = suspectsIn(ledger, findings[0]?.seq ?? Infinity);
  const looks = Math.max(FEWEST_LOOKS, Math.min(MOST_LOOKS, MOST_ENTRIES_READ / ledger.head));
  const suspects = new Map<string, Entry[]>();
  const pasts = new Map<Entry, Ledger>();
  const seen = new Map<string, Set<string>>();

  /** Undefined once the looks are spent. */
  function wasThereBefore(suspect: Entry, { seq, character, code }: Finding): boolean | undefined {
    if (suspect.seq <= seq) return false;
    if (!pasts.has(suspect) && pasts.size < looks) pasts.set(suspect, ledger.until(suspect.seq - 1));
    const past = pasts.get(suspect);
    if (!past) return undefined;
    const key = `${suspect.seq} ${character}`;
    if (!seen.has(key)) {
      const open = past
        .timeline(character)
        .end()
        .findings.toArray()
        .filter((each) => !past.standing.waived.has(each.seq));
      seen.set(key, new Set(open.map((each) => `${each.seq} ${each.code}`)));
    }
    return seen.get(key)!.has(`${seq} ${code}`);
  }

  return (finding) => {
    const { character } = finding;
    const own = suspects.get(character) ?? everyones.filter((entry) => (entry.character ?? character) === character);
    suspects.set(character, own);
    // The finding was absent before `own[low]`, and there before `own[high]`, or now.
    let [low, high] = [-1, own.length];
    while (high - low > 1) {
      // The latest suspect is the usual one, so it is tried first.
      const middle = high === own.length ? high - 1 : (low + high) >> 1;
      const wasThere = wasThereBefore(own[middle]!, finding);
      if (wasThere === undefined) return { entry: own[high - 1]!, certain: false };
      if (wasThere) high = middle;
      else low = middle;
    }
    const suspect = own[low];
    return { entry: suspect && suspect.seq > finding.seq ? suspect : ledger.entry(finding.seq)!, certain: true };
  };
}
