import { freeCommand } from "../../src/app/command.ts";
import { checkRoomFor, found, unusedName } from "../../src/app/founding.ts";
import { choice, text } from "../../src/app/options.ts";
import { deed } from "../../src/app/outcome.ts";
import { minuteOf, readMoment } from "../../src/rules/calendar/read.ts";
import { timeOfDay } from "../../src/rules/clock.ts";
import { keyedFate, rollSeed } from "../../src/rules/dice.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import { sceneOf } from "../../src/rules/play.ts";
import { refused } from "../../src/rules/refusal.ts";
import { findSetting, SETTINGS } from "../../src/rules/settings.ts";
import { blankCampaign, startCampaign } from "../../src/rules/start.ts";
import { insertCampaign } from "../../src/store/campaigns.ts";
import { appendLog } from "../../src/store/log.ts";
import { welcome } from "../../src/views/campaign.ts";
import { say } from "../../src/views/reply.ts";

export const campaignStart = freeCommand({
  name: "campaign start",
  about: "Start a campaign in this channel, with you as its GM",
  options: {
    setting: choice(
      `The world and its rules (default: ${SETTINGS[0].id})`,
      SETTINGS.map(({ id }) => id),
    ),
    name: text("What to call it", LIMITS.nameLength),
    date: text("The date on which it starts, if not the usual one"),
  },
  run(visitor, args) {
    const { db, origin } = visitor;
    const setting = findSetting(args.setting ?? "") ?? SETTINGS[0];
    const name = args.name ?? unusedName(visitor, setting.title);
    const blank = checkRoomFor(visitor, name) ?? blankCampaign(setting, name, rollSeed(visitor.die));
    if (refused(blank)) return blank;
    const date = readMoment(args.date ?? "today", sceneOf(blank, setting));
    if (refused(date)) return date;
    blank.minute = minuteOf(date, timeOfDay(blank.minute));
    const played = startCampaign(blank, setting, keyedFate(blank.secret));
    if (refused(played)) return played;

    return deed(() => {
      const id = insertCampaign(db, origin.server, played.campaign);
      found(visitor, id);
      appendLog(db, id, origin.user, played.stretches);
      return () => say(welcome({ ...sceneOf(played.campaign, setting), id }));
    });
  },
});
