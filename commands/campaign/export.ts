import { command } from "../../src/app/command.ts";
import { choice, flag } from "../../src/app/options.ts";
import { later, resumeAt } from "../../src/app/outcome.ts";
import type { Seat } from "../../src/app/seat.ts";
import { writeArchive } from "../../src/formats/archive.ts";
import { type Export, FILE_LIMITS, fileName } from "../../src/formats/files.ts";
import { journal, logTable, writeLog } from "../../src/formats/log-files.ts";
import { writeParty } from "../../src/formats/party-sheet.ts";
import { writeSimpleCalendar } from "../../src/formats/simple-calendar.ts";
import { refuse } from "../../src/rules/refusal.ts";
import { count } from "../../src/rules/text/words.ts";
import { type History, historyOf } from "../../src/store/history.ts";
import { card } from "../../src/views/card.ts";
import { type Messages, say } from "../../src/views/reply.ts";

interface Source {
  seat: Seat;
  history: History;
  mostBytes: number;
  secret: boolean;
}

interface Format {
  about: string;
  write(source: Source): Export | Promise<Export>;
}

function oneFile({ campaign }: Seat, ending: string, text: string): Export {
  return { files: [{ name: fileName(campaign.name, ending), bytes: Buffer.from(text) }], leftOut: 0 };
}

const FORMATS = {
  waterskin: {
    about:
      "The whole campaign and its log, for /campaign import. It holds the secrets and the dice to come, so keep it from the players.",
    write: ({ seat, history, mostBytes }) => writeArchive(seat.campaign, history, mostBytes),
  },
  journal: {
    about: "The story so far, in Markdown. It has no secrets, so it can be shared.",
    write: ({ seat, history, mostBytes }) => writeLog(seat.campaign.name, journal(seat), history, mostBytes),
  },
  "party-csv": {
    about: "The party, for a spreadsheet. /character import reads it back.",
    write: ({ seat }) => oneFile(seat, "-party.csv", writeParty(seat.campaign.characters)),
  },
  "log-csv": {
    about: "The log, for a spreadsheet. It has secrets only if you ask for them, with secret:true.",
    write: ({ seat, history, mostBytes, secret }) =>
      writeLog(seat.campaign.name, logTable(seat, secret), history, mostBytes),
  },
  "simple-calendar": {
    about:
      "The calendar, today's date and the public events, for Foundry VTT. In Simple Calendar, open Configuration and then Import/Export.",
    write: ({ seat }) => oneFile(seat, "-simple-calendar.json", writeSimpleCalendar(seat)),
  },
} satisfies Record<string, Format>;

type FormatName = keyof typeof FORMATS;

/** A file to a message, since Discord limits a whole request too. */
function exportReply({ campaign }: Seat, format: FormatName, { files, leftOut }: Export): Messages {
  const lines = [
    FORMATS[format].about,
    files.length > 1 &&
      `One file would pass the upload limit, so there are ${files.length}. The oldest log entries are in the last.`,
    files.length > 1 && format === "waterskin" && "Save them all, and attach them together to /campaign import.",
    leftOut > 0 && `⚠️ Even so, there was no room for the oldest ${count(leftOut, "entry", "entries")} of the log.`,
  ].filter((line) => line !== false);
  const others = files
    .slice(1)
    .map((file, index) => ({ lines: [`File ${index + 2} of ${files.length}`], files: [file] }));
  return [
    card({ title: `Export of ${campaign.name}`, lines, files: files.slice(0, 1), private: true }),
    ...others.map((other) => card({ ...other, private: true })),
  ];
}

export const campaignExport = command({
  name: "campaign export",
  about: "Save the campaign as a file, sent to you alone",
  access: "gm",
  options: {
    format: choice("The kind of file (default: waterskin, the whole campaign)", Object.keys(FORMATS) as FormatName[]),
    secret: flag("Put the secrets in a log-csv too"),
  },
  run(seat, { format = "waterskin", secret }) {
    if (secret !== undefined && format !== "log-csv") {
      return refuse("The option secret is for log-csv. A waterskin file always has the secrets, and the others never.");
    }
    const mostBytes = Math.min(seat.origin.uploadLimit, FILE_LIMITS.bytes);
    const source = { seat, history: historyOf(seat.db, seat.id), mostBytes, secret: secret ?? false };
    return later("private", async () => {
      const written = await FORMATS[format].write(source);
      // Had the campaign been deleted meanwhile, its log would be cut short.
      return resumeAt(seat, () => say(...exportReply(seat, format, written)));
    });
  },
});
