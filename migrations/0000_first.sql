CREATE TABLE `campaigns` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`server` text NOT NULL,
	`name` text NOT NULL,
	`setting` text NOT NULL,
	`minute` integer NOT NULL,
	`game` text NOT NULL,
	`state` text NOT NULL,
	`secret` text NOT NULL,
	`last_change` integer DEFAULT 0 NOT NULL,
	`hidden` integer DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE INDEX `campaigns_by_server` ON `campaigns` (`server`);--> statement-breakpoint
CREATE TABLE `changes` (
	`campaign` integer NOT NULL,
	`id` integer NOT NULL,
	`user` text,
	`command` text NOT NULL,
	`rolled` integer NOT NULL,
	`secret` integer NOT NULL,
	`undone` integer DEFAULT false NOT NULL,
	`first_entry` integer NOT NULL,
	`last_entry` integer NOT NULL,
	`snapshot` text NOT NULL,
	PRIMARY KEY(`campaign`, `id`),
	FOREIGN KEY (`campaign`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `channels` (
	`server` text NOT NULL,
	`channel` text NOT NULL,
	`campaign` integer NOT NULL,
	PRIMARY KEY(`server`, `channel`),
	FOREIGN KEY (`campaign`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `channels_by_campaign` ON `channels` (`campaign`);--> statement-breakpoint
CREATE TABLE `characters` (
	`campaign` integer NOT NULL,
	`id` integer NOT NULL,
	`name` text NOT NULL,
	`race` text,
	`con` integer NOT NULL,
	`away` integer NOT NULL,
	`dead` integer NOT NULL,
	`sheet` text NOT NULL,
	`condition` text NOT NULL,
	PRIMARY KEY(`campaign`, `id`),
	FOREIGN KEY (`campaign`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `drafts` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`server` text NOT NULL,
	`user` text NOT NULL,
	`campaign` integer,
	`draft` text NOT NULL,
	`made_in` integer,
	FOREIGN KEY (`campaign`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `drafts_by_roller` ON `drafts` (`server`,`user`);--> statement-breakpoint
CREATE INDEX `drafts_by_campaign` ON `drafts` (`campaign`);--> statement-breakpoint
CREATE TABLE `gms` (
	`campaign` integer NOT NULL,
	`kind` text NOT NULL,
	`id` text NOT NULL,
	PRIMARY KEY(`campaign`, `kind`, `id`),
	FOREIGN KEY (`campaign`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `interactions` (
	`order` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `interactions_id_unique` ON `interactions` (`id`);--> statement-breakpoint
CREATE TABLE `log` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`campaign` integer NOT NULL,
	`from_minute` integer NOT NULL,
	`to_minute` integer NOT NULL,
	`user` text,
	`facts` text NOT NULL,
	`secrets` text NOT NULL,
	`secret` integer NOT NULL,
	`undone` integer DEFAULT false NOT NULL,
	FOREIGN KEY (`campaign`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `log_by_campaign` ON `log` (`campaign`);--> statement-breakpoint
CREATE INDEX `log_by_minute` ON `log` (`campaign`,`from_minute`);--> statement-breakpoint
CREATE TABLE `memberships` (
	`server` text PRIMARY KEY NOT NULL,
	`ended_at` integer
);
--> statement-breakpoint
CREATE TABLE `players` (
	`campaign` integer NOT NULL,
	`character` integer NOT NULL,
	`user` text NOT NULL,
	PRIMARY KEY(`campaign`, `character`),
	FOREIGN KEY (`campaign`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `stores` (
	`campaign` integer NOT NULL,
	`holder` integer NOT NULL,
	`most` integer NOT NULL,
	`portions` text NOT NULL,
	PRIMARY KEY(`campaign`, `holder`),
	FOREIGN KEY (`campaign`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
