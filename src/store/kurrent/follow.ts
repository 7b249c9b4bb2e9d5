import type { ResolvedEvent } from '@kurrent/kurrentdb-client';
import {
  concat,
  defer,
  EMPTY,
  from,
  ignoreElements,
  map,
  repeat,
  switchMap,
  takeUntil,
  tap,
  timer,
  type Observable,
} from 'rxjs';
import type { StoredEvent } from '../event-store.js';
import { outlastOutages } from '../outages.js';
import type { Connection } from './connection.js';
import { eventIn } from './events.js';
import type { Link } from './link.js';

const PAGE_SIZE = 500;
const POLL_MS = 1_000;

/**
 * Follows by subscription, or by polling for as long as the connection has no room for another.
 * @param ownAppends ends the wait between two polls
 */
export function follow<Event extends StoredEvent>(
  link: Link,
  stream: string,
  after: number,
  ownAppends: Observable<unknown>,
): Observable<Event> {
  const pause = timer(POLL_MS).pipe(takeUntil(ownAppends), ignoreElements());
  return defer(() => {
    let last = after;
    const poll = (connection: Connection): Observable<ResolvedEvent> =>
      from(connection.read(stream, last, PAGE_SIZE)).pipe(
        switchMap((page) => concat(page, page.length < PAGE_SIZE ? pause : EMPTY)),
      );
    return defer(() => link.open()).pipe(
      switchMap((connection) => (connection.canSubscribe ? connection.subscribe(stream, last) : poll(connection))),
      map((recorded) => eventIn<Event>(stream, recorded)),
      tap((event) => (last = event.seq)),
      repeat(),
      outlastOutages(),
    );
  });
}
