import { type Action, act, type Played } from "../rules/act.ts";
import { type Fate, keyedFate } from "../rules/dice.ts";
import type { Fact } from "../rules/facts.ts";
import type { Kinds } from "../rules/kinds.ts";
import { type Refusal, refuse, refused } from "../rules/refusal.ts";
import { tell } from "../rules/report.ts";
import { recordChange } from "../store/changes.ts";
import { appendLog } from "../store/log.ts";
import { actionReport, forTheGm, type Trimmings } from "../views/action-report.ts";
import { buttonRows } from "../views/controls.ts";
import { type Reply, say } from "../views/reply.ts";
import { type Table, undoButton } from "../views/table.ts";
import { type Deed, deed } from "./outcome.ts";
import { reseated, type Seat } from "./seat.ts";

export interface Performance<K extends Kinds> {
  /** What to add to the reply, given the table as it then stands. */
  show?(table: Table<K>): Trimmings;
  /** A further write in the same transaction, for what lies outside undo. */
  alongside?(): void;
}

/** The usual way to change the game: play an action on a draft, store it with its undo, and tell its facts. */
export function perform<K extends Kinds>(
  seat: Seat<K>,
  action: Action<K>,
  { show, alongside }: Performance<K> = {},
): Deed | Refusal {
  let { secret } = seat.campaign;
  let rolled = false;
  const fate: Fate = (...key) => {
    rolled = true;
    return keyedFate(secret)(...key);
  };
  const played = act(seat.campaign, seat.setting, fate, (play, turnPage) => {
    // The draft's, since setting the date back changes the seed before it rolls.
    secret = play.campaign.secret;
    return action(play, turnPage);
  });
  if (refused(played)) return played;
  if (played.stretches.length === 0) return refuse("That is how things stand already, so nothing has changed.");

  return deed((author) => {
    const change = recordChange(seat.db, seat.id, seat.campaign, played, {
      ...author,
      rolled: rolled || author.rolled,
    });
    alongside?.();
    const after = reseated(seat, played.campaign);
    return () => report(after, played, change, show?.(after) ?? {});
  });
}

function report(seat: Seat, { stretches, halts }: Played, change: number, trimmings: Trimmings): Reply {
  const told = tell(
    stretches.flatMap(({ facts }) => facts),
    seat,
  );
  const offers = halts.flatMap((halt) => (halt.secret ? [] : (halt.offers ?? [])));
  const buttons = [...(trimmings.buttons ?? []), ...offers, undoButton(change)];
  const open = actionReport(seat, told, { ...trimmings, buttons });
  if (!seat.isGm) return say(open);
  // A change that is wholly secret leaves no trace in the channel.
  const [secret] = told.length === 0 ? forTheGm(seat, stretches, trimmings.lines, buttonRows(seat.id, buttons)) : [];
  return secret ? say(secret) : say(open, ...forTheGm(seat, stretches));
}

/** Writes in the log what is no change to the game, and so can't be undone. Call it inside a deed. */
export function writeInLog({ db, id, origin, campaign }: Seat, facts: Fact[], secrets: Fact[] = []): void {
  appendLog(db, id, origin.user, [{ from: campaign.minute, to: campaign.minute, facts, secrets }]);
}
