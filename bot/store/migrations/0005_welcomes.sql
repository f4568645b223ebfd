-- Whether a server has had its welcome since the bot was last added. Those that have the bot
-- already need none.
ALTER TABLE servers ADD COLUMN welcomed INTEGER NOT NULL DEFAULT 0;
UPDATE servers SET welcomed = has_bot;
