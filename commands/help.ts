import { freeCommand } from "../src/app/command.ts";
import { card } from "../src/views/card.ts";
import { code, md } from "../src/views/markdown.ts";
import { say } from "../src/views/reply.ts";

type Entry = readonly [command: string, purpose: string];

const GUIDE: Record<string, readonly Entry[]> = {
  "To begin": [
    ["/campaign start", "in your game's channel. You are its GM"],
    ["/stats", "rolls a character, and /character add takes a ready one"],
    ["/water add", "loads skins and barrels"],
    ["/animal add", "and /vehicle add make up a Dark Sun caravan"],
    ["/route set", "lays out the journey"],
  ],
  "For the GM": [
    ["/advance-day", "plays a day or many, and shows its working"],
    ["/advance-watch", "plays a few hours, and /turn ten minutes"],
    ["/orders", "says what the party does each day"],
    ["/event add", "stops the clock on a date"],
    ["/undo", "takes back any change to the game"],
  ],
  "For everyone": [
    ["/party", "shows how things stand"],
    ["/forecast", "says whether you will make it"],
    ["/water drink", "drinks now. Midnight tops up whoever forgets"],
    ["/date", "gives any date, and /calendar its month"],
    ["/roll", "throws dice, and /rules explains the game"],
    ["/log show", "has every day's working"],
    ["/privacy", "says what is stored"],
  ],
};

export const help = freeCommand({
  name: "help",
  about: "A short guide",
  run({ seat }) {
    const applies = ([name]: Entry): boolean => {
      if (!seat) return true;
      if (name.startsWith("/animal")) return seat.setting.countAnimals !== undefined;
      return !name.startsWith("/water") || seat.setting.water.counted(seat.campaign);
    };
    const sections = Object.entries(GUIDE).flatMap(([heading, entries]) => [
      md`**${heading}**`,
      ...entries.filter(applies).map(([name, purpose]) => md`${code(name)} ${purpose}`),
      "",
    ]);
    const credit = md`-# An unofficial fan tool. The games belong to their publishers.`;
    return say(card({ title: "Waterskin keeps your campaign's clock", lines: [...sections, credit], private: true }));
  },
});
