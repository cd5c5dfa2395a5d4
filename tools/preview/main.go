// Command preview serves the page as its source stands, on loopback and with online
// play. Run it in the repository's root: go run ./tools/preview
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"maps"
	"net"
	"net/http"
	"os"
	"os/signal"
	"path/filepath"
	"sync"
	"syscall"

	"cardsofwar.example/war.git/internal/online/server"
	"cardsofwar.example/war.git/internal/online/store"
	"cardsofwar.example/war.git/internal/web"
	"cardsofwar.example/war.git/internal/web/build"
)

func main() {
	if err := serve(); err != nil {
		log.Fatal(err)
	}
}

func serve() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	files, err := build.Current(".")
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "war-page")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	games, err := store.Open(ctx, filepath.Join(dir, "games.db"), store.Options{})
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err == nil {
		fmt.Printf("http://%s/ (process %d)\n", listener.Addr(), os.Getpid())
		web.Preview(files.FS())
		err = server.Serve(ctx, listener, server.Config{Page: rebuilding(files), Store: games, Limits: server.DefaultLimits})
	}
	return errors.Join(err, games.Close())
}

// rebuilding builds the page again at each visit. The engine stays as it was at the start.
func rebuilding(first build.Files) http.Handler {
	var building sync.Mutex
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/" {
			building.Lock()
			defer building.Unlock()
			page, err := build.Page(".")
			if err != nil {
				http.Error(w, err.Error(), http.StatusInternalServerError)
				return
			}
			files := maps.Clone(first)
			maps.Copy(files, page)
			web.Preview(files.FS())
		}
		web.Handler().ServeHTTP(w, r)
	})
}
