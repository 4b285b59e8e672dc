import { command } from "../src/app/command.ts";
import { characterIn, declaredOptions, givenValues, ownCharacter, usualCharacter } from "../src/app/game-options.ts";
import { perform } from "../src/app/perform.ts";
import { playedBy } from "../src/app/seat.ts";
import type { Values } from "../src/rules/declarations.ts";
import { orderMember, orderParty } from "../src/rules/orders.ts";
import { refuse, refused } from "../src/rules/refusal.ts";
import type { Trimmings } from "../src/views/action-report.ts";
import { card } from "../src/views/card.ts";
import { cautions, ordersInFull, ownOrders } from "../src/views/orders.ts";
import { say } from "../src/views/reply.ts";
import { onwardButton } from "../src/views/run-report.ts";
import type { Table } from "../src/views/table.ts";
import { waterOutlook } from "../src/views/water.ts";

function consequences(table: Table, given: Values, forParty: boolean): Trimmings {
  const { setting, campaign } = table;
  const offers = setting.weighOrders?.(table, given) ?? [];
  const thirsty = setting.water.counted(campaign) && campaign.characters.length > 0;
  return {
    lines: [...(forParty ? ownOrders(table) : []), ...(thirsty ? [waterOutlook(table)] : []), ...cautions(table)],
    buttons: forParty ? [onwardButton(table), ...(refused(offers) ? [] : offers)] : [],
  };
}

export const orders = command({
  name: "orders",
  about: "Give standing orders to the party or one member. Bare, it shows them",
  access: "table",
  options: {
    ...declaredOptions((setting) => setting.orders),
    who: ownCharacter("One member, in place of the whole party"),
  },
  run(seat, { who, ...args }) {
    const given = givenValues(args);
    if (Object.keys(given).length === 0) return say(card({ title: "Standing orders", lines: ordersInFull(seat) }));
    if (!seat.isGm && !who && playedBy(seat).length === 0) return refuse("Only a GM can give the party its orders.");
    // Whether there is a well or a town here is not a player's to say.
    const findsWater = given.water === "plentiful" || given.activity === "town";
    if (findsWater && !seat.isGm) return refuse("Only a GM can say that there is a well or a town here.");
    const member = who ?? (seat.isGm ? undefined : usualCharacter(seat));
    if (refused(member)) return member;
    return perform(
      seat,
      (play) => (member ? orderMember(play, characterIn(play, member), given) : orderParty(play, given)),
      {
        show: (table) => consequences(table, given, !member),
      },
    );
  },
});
