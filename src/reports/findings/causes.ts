import { LRUCache } from 'lru-cache';
import type { Task } from '../../common/task.js';
import type { Entry } from '../../ledger/entry/entry.js';
import type { Ledger } from '../../ledger/ledger.js';
import type { Finding } from '../../ledger/replay/finding-list.js';
import { replaying } from '../../pacing/replaying.js';
import { suspectsFor, suspectsIn } from './suspects.js';

/** A look at the past may have to replay the record again. This bounds the entries read, and the looks in a short campaign. */
const [MOST_ENTRIES_READ, MOST_LOOKS, FEWEST_LOOKS] = [1_500_000, 300, 4];

export interface Cause {
  /** The entry that brought the finding about: a later one, or the finding's own. */
  readonly entry: Entry;
  /** False if the search was cut short, and this is the latest of the suspects left. */
  readonly certain: boolean;
}

const keyOf = ({ seq, code }: Finding): string => `${seq} ${code}`;

/** Each character's open findings just before an entry. The past never changes, so looks are kept while there is room. */
const looks = new LRUCache<string, ReadonlySet<string>>({ maxSize: 500_000, sizeCalculation: ({ size }) => size + 20 });

function* openBefore(ledger: Ledger, suspect: Entry, character: string): Task<ReadonlySet<string>> {
  const key = `${suspect.hash} ${character}`;
  const seen = looks.get(key);
  if (seen) return seen;
  const past = yield* replaying(ledger.until(suspect.seq - 1), character);
  const open = new Set(past.findings([character]).map(keyOf));
  looks.set(key, open);
  return open;
}

/** Parts a stretch at a power of two, so that the looks stay the same as the campaign grows. */
const partOf = (length: number): number => 2 ** Math.floor(Math.log2(length - 1));

/** Finds, by halving, the entry before which a finding was absent and after which it was there. */
export function causeFinder(ledger: Ledger, findings: readonly Finding[]): (finding: Finding) => Task<Cause> {
  const everyones = findings[0] ? suspectsIn(ledger, findings[0].seq) : [];
  const mostLooks = Math.max(FEWEST_LOOKS, Math.min(MOST_LOOKS, MOST_ENTRIES_READ / ledger.head));
  const suspects = new Map<string, Entry[]>();
  const looked = new Set<Entry>();

  /** Undefined once the looks are spent. */
  function* wasThereBefore(suspect: Entry, finding: Finding): Task<boolean | undefined> {
    if (suspect.seq <= finding.seq) return false;
    if (looked.size < mostLooks) looked.add(suspect);
    if (!looked.has(suspect)) return undefined;
    return (yield* openBefore(ledger, suspect, finding.character)).has(keyOf(finding));
  }

  return function* (finding) {
    const { character } = finding;
    const own = suspects.get(character) ?? suspectsFor(ledger, character, everyones);
    suspects.set(character, own);
    // The finding was absent before `own[low]`, and there before `own[high]`, or now.
    let [low, high] = [-1, own.length];
    while (high - low > 1) {
      // The latest suspect is the usual one, so it is tried first.
      const middle = high === own.length ? high - 1 : low + partOf(high - low);
      const wasThere = yield* wasThereBefore(own[middle]!, finding);
      if (wasThere === undefined) return { entry: own[high - 1]!, certain: false };
      if (wasThere) high = middle;
      else low = middle;
    }
    const suspect = own[low];
    return { entry: suspect && suspect.seq > finding.seq ? suspect : ledger.entry(finding.seq)!, certain: true };
  };
}
