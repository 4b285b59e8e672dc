import { command } from "../../src/app/command.ts";
import { anyCharacter, characterIn, ownCharacter, usualCharacter } from "../../src/app/game-options.ts";
import { gmOnly, required, text } from "../../src/app/options.ts";
import { deed } from "../../src/app/outcome.ts";
import { perform } from "../../src/app/perform.ts";
import { admitGm } from "../../src/app/rights.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import { editCharacter } from "../../src/rules/party/edit.ts";
import { addCharacter, removeCharacter } from "../../src/rules/party/roster.ts";
import { refuse, refused } from "../../src/rules/refusal.ts";
import { setPlayer } from "../../src/store/people.ts";
import { card } from "../../src/views/card.ts";
import { md, mention } from "../../src/views/markdown.ts";
import { say } from "../../src/views/reply.ts";
import { characterSheet } from "../../src/views/sheet.ts";
import { PARTY_BUTTON } from "../../src/views/table.ts";
import { details, state } from "./details.ts";

export const characterAdd = command({
  name: "character add",
  about: "Add a character to the party",
  access: "table",
  options: { name: required(text("Their name", LIMITS.nameLength)), ...details },
  run(seat, { name, player: named, ...given }) {
    const player = named?.id ?? (seat.isGm ? null : seat.origin.user);
    const forAnother = player !== seat.origin.user && admitGm(seat, "add a character for someone else");
    if (forAnother) return forAnother;
    return perform(seat, (play) => addCharacter(play, name, given), {
      alongside: () => setPlayer(seat.db, seat.id, seat.campaign.nextId, player),
      show: () => ({ lines: player === null ? [] : [md`Played by ${mention(player)}.`], buttons: [PARTY_BUTTON] }),
    });
  },
});

export const sheet = command({
  name: "character sheet",
  about: "Show a character as they stand now",
  access: "table",
  options: { who: anyCharacter("Whose (default: your own)") },
  run(seat, args) {
    const who = args.who ?? usualCharacter(seat);
    return refused(who) ? who : say(characterSheet(seat, characterIn(seat, who), seat.players.get(who)));
  },
});

export const characterEdit = command({
  name: "character edit",
  about: "Change a character",
  access: "table",
  options: {
    who: ownCharacter("Whom to change (default: your own)"),
    name: text("A new name", LIMITS.nameLength),
    ...details,
    player: gmOnly(details.player),
    ...state,
  },
  run(seat, { who: named, player, ...edits }) {
    const who = named ?? usualCharacter(seat);
    if (refused(who)) return who;
    const { name } = characterIn(seat, who);
    const assign = (): void => player && setPlayer(seat.db, seat.id, who, player.id);
    const lines = player ? [md`${edits.name ?? name} is now played by ${mention(player.id)}.`] : [];
    if (Object.keys(edits).length > 0) {
      return perform(seat, (play) => editCharacter(play, characterIn(play, who), edits), {
        alongside: assign,
        show: () => ({ lines }),
      });
    }
    if (!player) return refuse(`Give something to change about ${name}, such as level or hp.`);
    return deed(() => {
      assign();
      return () => say(card({ lines }));
    });
  },
});

export const characterRemove = command({
  name: "character remove",
  about: "Take a character out of the party",
  access: "table",
  options: { who: required(ownCharacter("Who leaves")) },
  run: (seat, { who }) => perform(seat, (play) => removeCharacter(play, characterIn(play, who))),
});
