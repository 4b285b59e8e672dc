import type { Scene } from "../rules/play.ts";
import { aside } from "../rules/text/words.ts";
import { fatigueLines } from "../rules/turns.ts";
import { gal } from "../rules/water/measure.ts";
import { totalWater } from "../rules/water/stock.ts";
import { card } from "./card.ts";
import { buttonRows } from "./controls.ts";
import { timersInBrief } from "./delve.ts";
import { eventLines } from "./events.ts";
import { foodOutlook } from "./food.ts";
import { md, type Text } from "./markdown.ts";
import { healthMark, standing, vitals } from "./member.ts";
import { cautions, ordersInBrief } from "./orders.ts";
import type { Message } from "./reply.ts";
import { routeInBrief } from "./route.ts";
import { onwardButton } from "./run-report.ts";
import { advanceButton, DRINK_BUTTON, type Table, timeNow, today } from "./table.ts";
import { waterOutlook } from "./water.ts";

export function partyBoard(table: Table): Message {
  const { campaign, setting } = table;
  const drinks = setting.water.counted(campaign);
  const remedies = setting.unsettled?.(table).flatMap(({ offers = [] }) => offers) ?? [];
  return card({
    title: campaign.name,
    lines: [
      md`**${today(table)}** · ${timeNow(table)}`,
      ...(setting.weather?.now(table).slice(0, 1) ?? []),
      `Orders: ${ordersInBrief(table)}`,
      ...routeInBrief(table),
      ...eventLines(campaign.events.slice(0, 1), table),
      ...timersInBrief(table),
      ...(campaign.delve ? fatigueLines(campaign.delve) : []),
      "",
      ...members(table),
      ...(setting.board?.(table) ?? []),
    ],
    closing: [
      ...(drinks ? [md`**Water: ${gal(totalWater(campaign))}.** ${waterOutlook(table)}`] : []),
      ...(setting.countsFood(campaign) ? foodOutlook(table) : []),
      ...cautions(table),
    ],
    rows: buttonRows(table.id, [
      ...(drinks ? [DRINK_BUTTON] : []),
      onwardButton(table),
      { ...advanceButton(table), style: "plain" },
      ...remedies.map((offer) => ({ ...offer, minute: campaign.minute })),
    ]),
  });
}

function members(scene: Scene): Text[] {
  const { characters } = scene.campaign;
  if (characters.length === 0) return ["Nobody has joined yet. Add a character with /character add or /stats."];
  return characters.map(
    (character) =>
      md`${healthMark(character)} **${character.name}** ${vitals(character, scene)}${aside(standing(character, scene))}`,
  );
}
