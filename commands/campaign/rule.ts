import { type Command, command } from "../../src/app/command.ts";
import { gmOnly, text, typed } from "../../src/app/options.ts";
import { perform } from "../../src/app/perform.ts";
import { readDeclared } from "../../src/rules/declarations.ts";
import { houseOf, setHouseRule } from "../../src/rules/house.ts";
import type { Scene } from "../../src/rules/play.ts";
import { refuse, refused } from "../../src/rules/refusal.ts";
import { findValue, fold, matching } from "../../src/rules/text/names.ts";
import { card } from "../../src/views/card.ts";
import { md, type Text } from "../../src/views/markdown.ts";
import { say } from "../../src/views/reply.ts";

const RESETS = ["default", "reset"];

function ruleLines({ campaign, setting }: Scene, only?: string): Text[] {
  return Object.entries(houseOf(setting))
    .filter(([name]) => name === (only ?? name))
    .map(([name, { about, initial }]) => {
      const own = campaign.house[name];
      return md`${name}: **${own ?? initial}**${own === undefined ? "" : ` (by default ${initial})`} · ${about}`;
    });
}

export const houseRules: Command = command({
  name: "campaign rule",
  about: "Show the House numbers, or replace one with your own",
  access: "table",
  options: {
    name: typed("Which number (default: show them all)", {
      read: (name, { setting }: Scene) => findValue(name, "House rule", Object.keys(houseOf(setting))),
      suggest: (name, { setting }) => matching(Object.keys(houseOf(setting)), name),
    }),
    value: gmOnly(text("Your figure, or default to go back")),
  },
  run(seat, { name, value }) {
    if (value === undefined) return say(card({ title: "House rules", lines: ruleLines(seat, name) }));
    const declared = name && houseOf(seat.setting)[name];
    if (!declared) return refuse("Say which rule, with name. /campaign rule lists them.");
    const figure = RESETS.includes(fold(value)) ? undefined : readDeclared(name, declared, value);
    if (refused(figure)) return figure;
    return perform(seat, (play) => setHouseRule(play, name, figure), {
      show: (table) => ({ lines: ruleLines(table, name) }),
    });
  },
});
