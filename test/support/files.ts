import { gunzipSync, gzipSync } from "node:zlib";

export function upload(content, name = "upload") {
  const bytes = content.bytes ?? Buffer.from(content);
  return { kind: "upload", name: content.name ?? name, size: bytes.length, read: async () => bytes };
}

export function textIn({ bytes }) {
  return new TextDecoder().decode(bytes);
}

/** An export's heading, and then each entry of its log. */
export function unpack({ bytes }) {
  return gunzipSync(bytes)
    .toString()
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export function pack(lines) {
  return gzipSync(lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
}

/** Every row of every table, to show that nothing has changed. */
export function dump({ $client: client }) {
  const tables = client.prepare("select name from sqlite_master where type = 'table' and name not like 'sqlite%'");
  return Object.fromEntries(
    tables
      .pluck()
      .all()
      .map((name) => [name, client.prepare(`select * from "${name}"`).all()]),
  );
}

/** Sends a request that the test table can't: one with a small upload limit, or whose slow part the test starts. */
export function ask({ shell }, name, options = {}, origin = {}) {
  const usual = {
    server: "1",
    channel: "game",
    user: "gm",
    roles: [],
    managesServer: false,
    uploadLimit: 10 * 2 ** 20,
  };
  return shell.handle({ kind: "command", id: crypto.randomUUID(), name, options, origin: { ...usual, ...origin } });
}
