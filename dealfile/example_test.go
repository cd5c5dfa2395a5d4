package dealfile_test

import (
	"errors"
	"fmt"
	"log"
	"strings"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/dealfile"
)

func ExampleRead() {
	file := strings.NewReader("Sunday's game\nAnna: A♠ t♥ 7♣\nБорис: К♦, 9♠, 2♣\n")
	deal, err := dealfile.Read(file, war.Classic())
	if err != nil {
		log.Fatal(err)
	}
	game, err := war.NewFromHands(war.Classic(), "0", deal.Hands...)
	if err != nil {
		log.Fatal(err)
	}
	result := game.Finish()
	fmt.Println(deal.Hands)
	fmt.Println(deal.Names[result.Winner-1], "wins in", result.Rounds, "rounds")
	// Output:
	// [[AS 10H 7C] [KD 9S 2C]]
	// Anna wins in 3 rounds
}

func ExampleProblem() {
	_, err := dealfile.Read(strings.NewReader("AS 10H\nKD 1S\n"), war.Classic())
	if problem, ok := errors.AsType[dealfile.Problem](err); ok {
		fmt.Println(problem.Cause)
		fmt.Println(problem)
	}
	// Output:
	// unknown-card
	// line 2: unknown card "1S"
}
