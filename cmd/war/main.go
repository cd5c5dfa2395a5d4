// Command war serves, plays, replays and simulates the card game War.
package main

import (
	"os"

	"cardsofwar.example/war.git/internal/cli"
)

func main() { os.Exit(cli.Main()) }
