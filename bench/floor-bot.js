// The floor: the least that a discord.js bot can do for a command that must not be lost. It commits one row, as
// durably as Waterskin does, and sends the fixed reply in REPLY.
import Database from "better-sqlite3";
import { Client, Events, GatewayIntentBits } from "discord.js";

const db = new Database("floor.db");
db.pragma("journal_mode = WAL");
db.pragma("synchronous = FULL");
db.exec("CREATE TABLE commands (id TEXT NOT NULL)");
const insert = db.prepare("INSERT INTO commands VALUES (?)");
const reply = JSON.parse(process.env.REPLY);

const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  allowedMentions: { parse: [] },
  rest: { api: process.env.DISCORD_API_URL },
});
client.on(Events.InteractionCreate, async (interaction) => {
  insert.run(interaction.id);
  await interaction.reply(reply);
});
client.once(Events.ClientReady, async ({ application }) => {
  await application.commands.set([{ name: "advance-day", description: "Sends a fixed reply" }]);
  console.log("Ready");
});
await client.login(process.env.DISCORD_TOKEN);
