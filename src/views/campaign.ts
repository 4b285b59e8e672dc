import type { Declaration } from "../rules/declarations.ts";
import type { Scene } from "../rules/play.ts";
import { card } from "./card.ts";
import { buttonRows } from "./controls.ts";
import { code, md, type Text } from "./markdown.ts";
import type { Message } from "./reply.ts";
import { PARTY_BUTTON, type Table, timeNow, today } from "./table.ts";

function switchLines({ campaign, setting }: Scene, shown: (declared: Declaration) => boolean): Text[] {
  return Object.entries(setting.switches)
    .filter(([, declared]) => shown(declared))
    .map(([name, { about }]) => md`${name}: **${campaign.switches[name] ?? ""}** · ${about}`);
}

export function welcome(table: Table): Message {
  const { campaign, setting } = table;
  const steps = [
    md`${code("/character add")} or ${code("/stats")} for each of the party`,
    ...(setting.water.counted(campaign) ? [md`${code("/water add")} to load water, such as 2 barrels`] : []),
    ...(setting.countsFood(campaign) ? [md`${code("/food add")} to pack rations`] : []),
    md`${code("/advance-day")} to play a day. ${code("/undo")} takes it back`,
  ];
  return card({
    title: `A campaign begins: ${campaign.name}`,
    lines: [
      md`**${today(table)}** · ${timeNow(table)}`,
      ...(setting.weather?.now(table).slice(0, 1) ?? []),
      "",
      md`**Next**`,
      ...steps.map((step, index) => md`${index + 1}. ${step}`),
      "",
      md`**Switches**, in ${code("/campaign settings")}`,
      ...switchLines(table, ({ main }) => main === true),
    ],
    rows: buttonRows(table.id, [PARTY_BUTTON, { label: "Help", command: "help" }]),
  });
}

export function settingsCard(scene: Scene): Message {
  return card({ title: `Settings of ${scene.campaign.name}`, lines: switchLines(scene, () => true) });
}
