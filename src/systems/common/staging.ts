import type { AnyCommand } from '../../ledger/command.js';
import type { Stage } from '../../ledger/system.js';

/** For a demo's script: the request, unless the rules would refuse it by now. */
export function* ifAllowed<Request extends AnyCommand | AnyCommand[]>(
  stage: Stage,
  request: Request,
): Generator<Request> {
  if (stage.allows(request)) yield request;
}
