package cli

import (
	"context"
	"errors"
	"path/filepath"
	"strconv"
	"time"

	"github.com/cenkalti/backoff/v5"

	"cardsofwar.example/war.git/internal/online/server"
	"cardsofwar.example/war.git/internal/online/store"
	"cardsofwar.example/war.git/internal/words/story"
)

// databaseAt returns the database that was named, or else the default one.
func databaseAt(named string) (string, error) {
	if named != "" {
		return named, nil
	}
	folder, err := dataFolder()
	return filepath.Join(folder, "games.db"), err
}

// openGames gives a server its database. One that was named must open. Without the
// default one the server warns, goes on, and takes it up as soon as it can.
func (c command) openGames(ctx context.Context, named string, config *server.Config) (closeGames func(), err error) {
	var games *store.Store
	closeGames = func() {
		if games != nil {
			_ = games.Close() // every acknowledged write is on disk already
		}
	}
	warn := func(cause error) {
		c.say(c.T("serve.no-database", "cause", story.Escaped(cause.Error())) + "\n")
	}
	location, err := databaseAt(named)
	if err != nil {
		warn(err)
		return closeGames, nil
	}
	options := store.Options{Lock: true, Log: config.Log, Metrics: config.Metrics}
	open := func() (*store.Store, error) { return store.Open(ctx, location, options) }
	if games, err = open(); err == nil {
		config.Store = games
		return closeGames, nil
	}
	switch file := strconv.Quote(location); {
	case errors.Is(err, store.ErrInUse) && named != "":
		err = c.refuse("serve.one-server", "cause", c.T("serve.database-in-use", "file", file))
	case errors.Is(err, store.ErrInUse):
		err = c.refuse("serve.database-in-use", "file", file)
	case errors.Is(err, store.ErrDamaged):
		err = c.refuse("serve.database-damaged", "file", file)
	}
	if named != "" {
		return nil, err
	}
	warn(err)
	config.AwaitStore = func(ctx context.Context) server.Store {
		delays := backoff.NewExponentialBackOff()
		delays.MaxInterval = 10 * time.Second
		games, _ = backoff.Retry(ctx, open, backoff.WithBackOff(delays), backoff.WithMaxElapsedTime(0))
		if games == nil { // the server is stopping
			return nil
		}
		c.say(c.T("serve.database-back"))
		return games
	}
	return closeGames, nil
}
