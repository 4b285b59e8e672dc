import type { Server } from "node:http";
import { GatewayCloseCodes, GatewayOpcodes as Op } from "discord-api-types/v10";
import { type WebSocket, WebSocketServer } from "ws";
import { APPLICATION, serverPayload, TOKEN, userPayload } from "./payloads.ts";

/** Discord's gateway, for one shard: it greets, loads the servers, and replays what a resumed session missed. */
export class Gateway {
  /** What each Identify said. */
  readonly logins: { intents: number; shard: number[] }[] = [];
  resumes = 0;
  private readonly sockets: WebSocketServer;
  private live: WebSocket | undefined;
  private events: string[] = [];

  constructor(
    http: Server,
    /** Those that the next session will list. */
    public servers: readonly string[],
  ) {
    this.sockets = new WebSocketServer({ server: http });
    this.sockets.on("connection", (socket, request) => {
      socket.on("message", (data) => this.receive(socket, JSON.parse(String(data)), `ws://${request.headers.host}`));
      socket.on("error", () => socket.terminate());
      socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: 41_250 } }));
    });
  }

  dispatch(name: string, data: object): void {
    const event = JSON.stringify({ op: Op.Dispatch, t: name, s: this.events.length + 1, d: data });
    this.events.push(event);
    this.live?.send(event);
  }

  /** Closes the connection with a code, or cuts it without a word. */
  drop(code?: number): void {
    if (code === undefined) this.live?.terminate();
    else this.live?.close(code);
    this.live = undefined;
  }

  close(): void {
    for (const socket of this.sockets.clients) socket.terminate();
    this.sockets.close();
  }

  private receive(socket: WebSocket, { op, d }: Incoming, address: string): void {
    if (op === Op.Heartbeat) {
      socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
    } else if (d.token !== TOKEN) {
      socket.close(GatewayCloseCodes.AuthenticationFailed);
    } else if (op === Op.Identify) {
      this.logins.push(d);
      this.startSession(socket, address);
    } else if (op === Op.Resume) {
      this.resumes++;
      this.live = socket;
      for (const event of this.events.slice(d.seq)) socket.send(event);
      this.dispatch("RESUMED", {});
    }
  }

  private startSession(socket: WebSocket, address: string): void {
    this.live = socket;
    this.events = [];
    this.dispatch("READY", {
      v: 10,
      session_id: `session-${this.logins.length}`,
      resume_gateway_url: address,
      application: { id: APPLICATION, flags: 0 },
      user: { ...userPayload(APPLICATION), username: "Waterskin", bot: true },
      guilds: this.servers.map((id) => ({ id, unavailable: true })),
    });
    for (const id of this.servers) this.dispatch("GUILD_CREATE", serverPayload(id));
  }
}

interface Incoming {
  op: Op;
  d: { token: string; seq: number; intents: number; shard: number[] };
}
