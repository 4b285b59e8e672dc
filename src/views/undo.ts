import type { OpenStretch } from "../rules/act.ts";
import type { Fact } from "../rules/facts.ts";
import type { Scene } from "../rules/play.ts";
import { tell } from "../rules/report.ts";
import { gal } from "../rules/water/measure.ts";
import { totalWater } from "../rules/water/stock.ts";
import { card, gmCard } from "./card.ts";
import { buttonRows } from "./controls.ts";
import { md, type Text } from "./markdown.ts";
import { healthMark, vitals } from "./member.ts";
import type { Messages } from "./reply.ts";
import { PARTY_BUTTON, type Table, timeNow, today } from "./table.ts";

/** A change that was undone or redone, with its last entry in the log. */
export interface Flip {
  fact: Fact;
  secret: boolean;
  entries: readonly OpenStretch[];
}

function flipLines({ fact, entries }: Flip, table: Table): Text[] {
  // Time that passed needs no quoting: the clock below says it.
  const [gist] = entries.flatMap(({ from, to, facts }) => (from === to ? tell(facts, table) : []));
  return [...tell([fact], table), ...(gist ? [fact.kind === "undone" ? md`~~${gist}~~` : gist] : [])];
}

/** Those whose Con or hit points have changed. */
function restored(before: Scene, after: Scene): string[] {
  return after.campaign.characters.flatMap((character) => {
    const was = before.campaign.characters.find(({ id }) => id === character.id);
    const now = vitals(character, after);
    return was && vitals(was, before) !== now ? `${healthMark(character)} ${character.name}: ${now}` : [];
  });
}

/** The table hears nothing of a secret change. */
export function flipReport(before: Scene, table: Table, flips: readonly Flip[]): Messages {
  const { campaign, setting } = table;
  const linesOf = (secret: boolean): Text[] =>
    flips.filter((flip) => flip.secret === secret).flatMap((flip) => flipLines(flip, table));
  const [open, hidden] = [linesOf(false), linesOf(true)];
  const secretly = gmCard(hidden);
  if (open.length === 0) return [secretly];

  const water = setting.water.counted(campaign) ? [`Water: ${gal(totalWater(campaign))}.`] : [];
  const closing = [`It is ${today(table)} · ${timeNow(table)}.`, ...water];
  const report = card({
    lines: [...open, ...restored(before, table)],
    closing,
    rows: buttonRows(table.id, [PARTY_BUTTON]),
  });
  return hidden.length > 0 ? [report, secretly] : [report];
}
