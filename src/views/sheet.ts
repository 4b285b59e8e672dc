import { ABILITIES, type Character, calling } from "../rules/party/character.ts";
import { rollingOf, rowText } from "../rules/scores/rolling.ts";
import { aside, capitalise } from "../rules/text/words.ts";
import { gal, gallons } from "../rules/water/measure.ts";
import { heldBy } from "../rules/water/stock.ts";
import { drunkBy } from "../rules/water/thirst.ts";
import { card } from "./card.ts";
import { md, mention } from "./markdown.ts";
import { healthMark, standing, vitals } from "./member.ts";
import type { Message } from "./reply.ts";
import type { Table } from "./table.ts";

export function characterSheet(table: Table, character: Character, player: string | undefined): Message {
  const { scores, gear, proficiencies, move, size } = character;
  const others = ABILITIES.filter((ability) => ability !== "con" && scores[ability]);
  const build = [
    calling(character),
    size !== "medium" && size,
    move !== null && `move ${move}`,
    character.metalArmor && "metal armour",
  ];
  const need = table.setting.water.needs(table).find(({ drinker }) => drinker === character);
  const own = heldBy(table.campaign, character.id);
  const lines = [
    capitalise(build.filter(Boolean).join(" · ")),
    player !== undefined && md`Played by ${mention(player)}`,
    md`${healthMark(character)} **${vitals(character, table)}**${aside(standing(character, table))}`,
    others.map((ability) => `${capitalise(ability)} ${scores[ability]}`).join(" · "),
    ...rollingOf(table.setting)
      .rows({ ...scores, con: character.con })
      .map(rowText),
    ...table.setting.people.sheet(character, table),
    need && `💧 Drunk today: ${gallons(drunkBy(need))} of ${gal(need.need)}${aside(need.why)}`,
    own > 0 && `Carries ${gal(own)} of their own`,
    gear.length > 0 && `Gear: ${gear.join(", ")}`,
    proficiencies.length > 0 && `Proficiencies: ${proficiencies.join(", ")}`,
  ];
  return card({ title: character.name, lines: lines.flatMap((line) => line || []) });
}
