import {
  defer,
  distinctUntilChanged,
  EMPTY,
  expand,
  filter,
  interval,
  map,
  merge,
  mergeAll,
  of,
  ReplaySubject,
  retry,
  share,
  Subject,
  switchMap,
  takeUntil,
  tap,
  timer,
  type Observable,
} from 'rxjs';
import type { EventStore, StoredEvent } from '../event-store.js';
import { outlastOutages } from '../outages.js';

const PAGE_SIZE = 500;
const POLL_MS = 50;

/** Turns reading into following: each follower reads on from its own place whenever its stream may have grown. */
export class Followers {
  private readonly ownAppends = new Subject<string>();
  private readonly othersAppends: Observable<unknown>;
  private readonly dismissed = new ReplaySubject<void>(1);

  constructor(
    private readonly store: Pick<EventStore, 'read'>,
    version: () => unknown,
  ) {
    // One poll serves all followers, and runs only while there are any.
    this.othersAppends = interval(POLL_MS).pipe(map(version), retry(), distinctUntilChanged(), share());
  }

  follow<Event extends StoredEvent>(stream: string, after: number): Observable<Event> {
    return defer(() => {
      let last = after;
      const nextPage = defer(() => this.store.read<Event>(stream, last, PAGE_SIZE));
      const backlog = nextPage.pipe(
        // The timer lets other work in between pages.
        expand((page) => (page.length < PAGE_SIZE ? EMPTY : timer(0).pipe(switchMap(() => nextPage)))),
        mergeAll(),
        tap((event) => (last = event.seq)),
      );
      const ownAppends = this.ownAppends.pipe(filter((appended) => appended === stream));
      return merge(ownAppends, this.othersAppends, of('at once')).pipe(
        switchMap(() => backlog),
        outlastOutages(),
      );
    }).pipe(takeUntil(this.dismissed));
  }

  wake(stream: string): void {
    this.ownAppends.next(stream);
  }

  dismiss(): void {
    this.dismissed.next();
  }
}
