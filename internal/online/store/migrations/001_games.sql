-- Migrations are plain SQL that both SQLite and PostgreSQL accept. One that has
-- been released never changes: add the next number instead.

-- +goose Up
CREATE TABLE games (
    id      TEXT PRIMARY KEY,
    code    TEXT NOT NULL UNIQUE,
    version BIGINT NOT NULL,
    round   BIGINT NOT NULL,
    flipped BIGINT NOT NULL, -- a bit for each seat, the lowest for seat 1
    changed BIGINT NOT NULL, -- Unix seconds; not indexed, because every flip writes it
    details TEXT NOT NULL    -- match.Details as JSON
);

-- The health check proves that the database takes writes by writing here.
CREATE TABLE health (checks BIGINT NOT NULL);
INSERT INTO health VALUES (0);
