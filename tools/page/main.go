// Command page builds the page. Run it in the repository's root.
//
//	go run ./tools/page build    rewrites the committed page
//	go run ./tools/page engine   writes the current engine to standard output
package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"cardsofwar.example/war.git/internal/web/build"
)

func main() {
	if err := run(strings.Join(os.Args[1:], " ")); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(command string) error {
	switch command {
	case "build":
		return build.Write(".")
	case "engine":
		engine, err := build.Engine(".")
		if err == nil {
			_, err = os.Stdout.Write(engine)
		}
		return err
	}
	return errors.New("usage: go run ./tools/page build|engine")
}
