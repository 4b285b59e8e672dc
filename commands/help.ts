import { freeCommand } from "../src/app/command.ts";
import { card } from "../src/views/card.ts";
import { code, md } from "../src/views/markdown.ts";
import { say } from "../src/views/reply.ts";

const GUIDE: Record<string, readonly (readonly [command: string, purpose: string])[]> = {
  "To begin": [
    ["/campaign start", "in your game's channel. You are its GM"],
    ["/character add", "for each of the party"],
    ["/water add", "to load skins and barrels"],
  ],
  "For the GM": [
    ["/advance-day", "plays a day or many, and shows its working"],
    ["/advance-watch", "plays a few hours"],
    ["/orders", "says what the party does each day"],
    ["/undo", "takes back anything"],
  ],
  "For everyone": [
    ["/party", "shows how things stand"],
    ["/water drink", "drinks now. Midnight tops up whoever forgets"],
    ["/date", "gives any date, with its moons"],
    ["/log show", "has every roll"],
  ],
};

export const help = freeCommand({
  name: "help",
  about: "A short guide",
  run() {
    const sections = Object.entries(GUIDE).flatMap(([heading, entries]) => [
      md`**${heading}**`,
      ...entries.map(([name, purpose]) => md`${code(name)} ${purpose}`),
      "",
    ]);
    const credit = md`-# An unofficial fan tool. The games belong to their publishers.`;
    return say(card({ title: "Waterskin keeps your campaign's clock", lines: [...sections, credit], private: true }));
  },
});
