import { freeCommand } from "../../src/app/command.ts";
import { choice, integer, required, typed } from "../../src/app/options.ts";
import { deed, type Outcome } from "../../src/app/outcome.ts";
import { writeInLog } from "../../src/app/perform.ts";
import { sceneFor, type Visitor } from "../../src/app/seat.ts";
import { ABILITIES } from "../../src/rules/party/character.ts";
import { type Refusal, refuse, refused } from "../../src/rules/refusal.ts";
import { type Draft, place, rollDraft, takeBack } from "../../src/rules/scores/draft.ts";
import { scoresRolled } from "../../src/rules/scores/facts.ts";
import { findMethod, findRace, methodsMatching } from "../../src/rules/scores/find.ts";
import { type Rolling, rollingOf } from "../../src/rules/scores/rolling.ts";
import { matching } from "../../src/rules/text/names.ts";
import { addDraft, type StoredDraft, saveDraft } from "../../src/store/drafts.ts";
import { say, update } from "../../src/views/reply.ts";
import { scoresCard } from "../../src/views/scores.ts";

import { draftAnywhere } from "./draft-option.ts";

function rollingFor(visitor: Visitor): Rolling {
  return rollingOf(sceneFor(visitor).setting);
}

const rollScores = freeCommand({
  name: "stats",
  about: "Roll ability scores, and make a character of them",
  options: {
    method: typed("How to roll: pc (default), npc, or 1 to 5", {
      read: (given, visitor: Visitor) => findMethod(sceneFor(visitor).setting, given),
      suggest: (given, visitor) =>
        methodsMatching(rollingFor(visitor), given).map(({ id, name, summary }) => ({
          name: `${name}: ${summary}`,
          value: id,
        })),
    }),
    race: typed("Roll until the scores qualify for this race, and adjust them", {
      read: (given, visitor: Visitor) => findRace(sceneFor(visitor).setting, given),
      suggest: (given, visitor) =>
        matching(
          rollingFor(visitor).races.map(({ name }) => name),
          given,
        ),
    }),
  },
  run(visitor, args) {
    const { db, origin, seat } = visitor;
    const rolling = rollingFor(visitor);
    const { method = rolling.methods[0], race } = args;
    const draft = rollDraft(method, race, visitor.die);
    if (refused(draft)) return draft;
    const roller = { server: origin.server, user: origin.user, campaign: seat?.id ?? null };
    if (!seat && method.kind === "in-order") return say(scoresCard(rolling, { ...roller, draft }));
    return deed(() => {
      const id = addDraft(db, roller, draft);
      if (seat) writeInLog(seat, [scoresRolled(rolling, draft)]);
      return () => say(scoresCard(rolling, { ...roller, id, draft }));
    });
  },
});

const step = required(integer("How many rolls had been placed", 0, 100));

/** A control acts only on the step that it was made for, so pressing it twice places one roll. */
function rearrange(
  visitor: Visitor,
  stored: StoredDraft,
  seen: number,
  move: (rolling: Rolling) => Draft | Refusal,
): Outcome {
  const { id } = stored;
  if (seen !== stored.draft.placed.length) {
    return refuse("That choice has been made already.", {
      label: "Show my rolls",
      command: "stats-show",
      options: { draft: id },
    });
  }
  const rolling = rollingFor(visitor);
  const draft = move(rolling);
  if (refused(draft)) return draft;
  return deed(() => {
    saveDraft(visitor.db, id, draft);
    return () => update(scoresCard(rolling, { ...stored, draft }));
  });
}

const placeRoll = freeCommand({
  name: "stats-place",
  partOf: "stats",
  about: "Gives the next roll to an ability",
  options: { draft: draftAnywhere, step, choice: required(choice("An ability", ABILITIES)) },
  run: (visitor, { draft: stored, step, choice }) =>
    rearrange(visitor, stored, step, (rolling) => place(rolling, stored.draft, choice)),
});

const back = freeCommand({
  name: "stats-back",
  partOf: "stats",
  about: "Takes back the last choice",
  options: { draft: draftAnywhere, step },
  run: (visitor, { draft: stored, step }) =>
    rearrange(visitor, stored, step, (rolling) => takeBack(rolling, stored.draft) ?? refuse("Nothing is placed yet.")),
});

const show = freeCommand({
  name: "stats-show",
  partOf: "stats",
  about: "Shows the rolls as they stand, for when their message has fallen behind",
  options: { draft: draftAnywhere },
  run: (visitor, { draft }) => say(scoresCard(rollingFor(visitor), draft)),
});

export const scores = [rollScores, placeRoll, back, show];
