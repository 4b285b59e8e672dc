import type { Client } from "discord.js";
import {
  type APIInteraction,
  GatewayDispatchEvents as Dispatch,
  type GatewayGuildCreateDispatchData,
  type GatewayGuildDeleteDispatchData,
  type GatewayReadyDispatchData,
} from "discord-api-types/v10";
import type { Sweeper } from "../app/sweep.ts";

/**
 * Reports all the servers that the bot is in, whenever they change, but never before every shard has listed its own.
 * discord.js's cache won't do: it keeps a server that removed the bot between two sessions.
 */
export function watchMemberships(client: Client, sweeper: Sweeper): void {
  const byShard = new Map<number, Set<string>>();

  function changed(): void {
    if (byShard.size !== client.options.shardCount) return;
    sweeper.memberOf(new Set([...byShard.values()].flatMap((ids) => [...ids])));
  }

  // The list includes servers in an outage.
  client.ws.on(Dispatch.Ready, ({ guilds }: GatewayReadyDispatchData, shard: number) => {
    byShard.set(shard, new Set(guilds.map(({ id }) => id)));
    changed();
  });
  client.ws.on(Dispatch.GuildCreate, ({ id }: GatewayGuildCreateDispatchData, shard: number) => {
    if (byShard.get(shard)?.has(id)) return;
    byShard.get(shard)?.add(id);
    changed();
  });
  client.ws.on(Dispatch.GuildDelete, ({ id, unavailable }: GatewayGuildDeleteDispatchData, shard: number) => {
    if (!unavailable && byShard.get(shard)?.delete(id)) changed();
  });
  client.ws.on(Dispatch.InteractionCreate, ({ guild_id: server }: APIInteraction, shard: number) => {
    if (server && !byShard.get(shard)?.has(server)) sweeper.heardFrom(server);
  });
}
