import { type Command, command } from "../src/app/command.ts";
import {
  type CharacterId,
  characterIn,
  characterNames,
  readAnyCharacter,
  readOwnCharacter,
  usualCharacter,
} from "../src/app/game-options.ts";
import { choice, flag, type Option, required, typed } from "../src/app/options.ts";
import { perform } from "../src/app/perform.ts";
import { admitGm, mayActFor } from "../src/app/rights.ts";
import { playedBy, type Seat } from "../src/app/seat.ts";
import { isPresent } from "../src/rules/party/character.ts";
import { meansEveryone } from "../src/rules/party/roster.ts";
import type { Play } from "../src/rules/play.ts";
import { type Refusal, refuse, refused } from "../src/rules/refusal.ts";
import { matching } from "../src/rules/text/names.ts";
import { drink, drinkAll, fill, setRation } from "../src/rules/water/drink.ts";
import { LIQUIDS, type Liquid, PARTY, RATIONS } from "../src/rules/water/stock.ts";
import {
  type Amount,
  addWater,
  giveWater,
  type Holder,
  readAmount,
  readLiquid,
  removeWater,
} from "../src/rules/water/supply.ts";
import type { Trimmings } from "../src/views/action-report.ts";
import { COUNT_SUPPLIES } from "../src/views/food.ts";
import { cautions } from "../src/views/orders.ts";
import { say } from "../src/views/reply.ts";
import { onwardButton } from "../src/views/run-report.ts";
import type { Table } from "../src/views/table.ts";
import { waterOutlook, waterStatus } from "../src/views/water.ts";

const amount = typed("Gallons, or 2 barrels, 4 skins, 1 1/2 quarts, 10 litres", { read: readAmount });
const liquid = typed("What it is, if not water", { read: readLiquid, suggest: (text) => matching(LIQUIDS, text) });

/** A character or the whole party. With `own`, one that the caller may act for. */
function memberOrParty(about: string, whole: "party" | "everyone", own: boolean): Option<CharacterId, Seat> {
  return typed(about, {
    read(text, seat) {
      if (!meansEveryone(text)) return (own ? readOwnCharacter : readAnyCharacter)(text, seat);
      return (own ? admitGm(seat, "act for the whole party") : undefined) ?? PARTY;
    },
    suggest(text, seat) {
      const names = characterNames(seat, (character) => !character.dead && (!own || mayActFor(seat, character)));
      return matching(!own || seat.isGm ? [whole, ...names] : names, text);
    },
  });
}

function holderIn(play: Play, id: CharacterId = PARTY): Holder {
  return id === PARTY ? undefined : characterIn(play, id);
}

function amountIn(args: { amount: Amount; liquid: Liquid | undefined }): Amount {
  return { ounces: args.amount.ounces, liquid: args.liquid ?? args.amount.liquid };
}

function unless({ setting, campaign }: Seat): Refusal | undefined {
  if (setting.water.counted(campaign)) return undefined;
  return refuse(
    "This campaign doesn't count water. A GM can turn it on with /campaign settings supplies:on.",
    COUNT_SUPPLIES,
  );
}

function show(table: Table): Trimmings {
  const thirsty = table.setting.water.needs(table).length > 0;
  return {
    lines: [...(thirsty ? [waterOutlook(table)] : []), ...cautions(table)],
    buttons: thirsty ? [onwardButton(table)] : [],
  };
}

const waterDrink = command({
  name: "water drink",
  about: "Drink the rest of today's ration",
  access: "table",
  unless,
  options: { who: memberOrParty("Who drinks (default: your character)", "everyone", true), amount },
  run(seat, args) {
    const own = playedBy(seat).filter(isPresent);
    const who = args.who ?? (own.length > 0 ? undefined : seat.isGm ? PARTY : usualCharacter(seat));
    if (refused(who)) return who;
    if (who === PARTY) return perform(seat, (play) => drinkAll(play, args.amount?.ounces));
    return perform(seat, (play) => {
      const results = (who ? [who] : own.map(({ id }) => id)).map((id) =>
        drink(play, characterIn(play, id), args.amount?.ounces),
      );
      return results.every(refused) ? results[0] : undefined;
    });
  },
});

const holder = memberOrParty("Whose it is (default: the party's)", "party", true);

const waterAdd = command({
  name: "water add",
  about: "Add water to the party's stock, or to a character's own",
  access: "gm",
  unless,
  options: { amount: required(amount), liquid, holder },
  run: (seat, args) => perform(seat, (play) => addWater(play, holderIn(play, args.holder), amountIn(args)), { show }),
});

const waterRemove = command({
  name: "water remove",
  about: "Take water away: spilt, stolen or sold",
  access: "gm",
  unless,
  options: {
    amount: required(amount),
    liquid,
    holder,
    containers: flag("Its skins or barrels are lost too, so /water fill won't replace it"),
  },
  run: (seat, args) =>
    perform(seat, (play) => removeWater(play, holderIn(play, args.holder), amountIn(args), args.containers), { show }),
});

const waterGive = command({
  name: "water give",
  about: "Hand water to another character, or to the party",
  access: "table",
  unless,
  options: {
    amount: required(amount),
    to: memberOrParty("Who gets it (default: the party)", "party", false),
    from: memberOrParty("Who gives it (default: your character, or for a GM the party)", "party", true),
    liquid,
  },
  run(seat, args) {
    const from = args.from ?? (seat.isGm && args.to ? PARTY : usualCharacter(seat));
    if (refused(from)) return from;
    return perform(seat, (play) => giveWater(play, holderIn(play, from), holderIn(play, args.to), amountIn(args)));
  },
});

const waterFill = command({
  name: "water fill",
  about: "Stop at a well: everyone drinks, and each stock goes back to the most that it has held",
  access: "gm",
  unless,
  run: (seat) => perform(seat, fill, { show }),
});

const waterRation = command({
  name: "water ration",
  about: "Set how much is drunk each day",
  access: "table",
  unless,
  options: {
    level: required(choice("Alternate is all after a short day, and otherwise nothing", RATIONS)),
    who: memberOrParty("Whose (default: your character's, or for a GM everyone's)", "everyone", true),
  },
  run(seat, args) {
    const who = args.who ?? (seat.isGm ? PARTY : usualCharacter(seat));
    if (refused(who)) return who;
    return perform(seat, (play) => setRation(play, args.level, holderIn(play, who)), { show });
  },
});

const status = command({
  name: "water status",
  about: "Who holds what, what each needs and why, and how long it lasts",
  access: "table",
  unless,
  run: (seat) => say(waterStatus(seat)),
});

export const water: Command[] = [waterDrink, waterAdd, waterRemove, waterGive, waterFill, waterRation, status];
