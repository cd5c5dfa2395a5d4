package load

import (
	"context"
	"crypto/rand"
	"errors"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/client"
	"cardsofwar.example/war.git/internal/online/host"
	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/online/store"
)

// PlantedRounds is how long a planted game lasts at least.
const PlantedRounds = 1200

// longDeals are the secrets of classic games that long. Only one in some hundreds
// is, so playing games until enough get there would take too long.
var longDeals = sync.OnceValue(func() (deals [][]string) {
	for len(deals) < 50 {
		secrets := []string{war.NewSeed(), war.NewSeed(), war.NewSeed()}
		if game, err := war.New(war.Classic(), strings.Join(secrets, ":")); err == nil && game.Finish().Rounds > PlantedRounds {
			deals = append(deals, secrets)
		}
	}
	return deals
})

// Plant writes games that have reached a round straight into a new database, and
// returns the players of some of them, spread evenly among the rest.
func Plant(ctx context.Context, database string, stored, playing, round int) (*Crowd, error) {
	games, err := store.Open(ctx, database, store.Options{})
	if err != nil {
		return nil, err
	}
	all := &Crowd{Tables: make([]Table, stored)}
	for i := range all.Tables {
		id := strings.ToLower(strings.NewReplacer("L", "8", "O", "9").Replace(rand.Text()[:20])) // in the alphabet of IDs
		for seat := range all.Tables[i] {
			all.Tables[i][seat].Seat = client.Seat{Game: id, Token: war.NewSeed()}
		}
	}
	var planted atomic.Int64
	const perCommit = 1000
	err = all.eachTable(ctx, perCommit, func(_ context.Context, table *Table) error {
		return games.Save(&host.State{}, stateOf(table, int(planted.Add(1)), round))
	})
	crowd := &Crowd{}
	for i := range playing {
		crowd.Tables = append(crowd.Tables, all.Tables[i*stored/playing])
	}
	return crowd, errors.Join(err, games.Close())
}

func stateOf(table *Table, number, round int) *host.State {
	secrets := longDeals()[number%len(longDeals())]
	state := &host.State{ID: table[0].Seat.Game, Code: strconv.Itoa(number), Version: 2 + len(table)*round, Round: round, Changed: time.Now()}
	state.Rules, state.Secret = war.Classic().String(), secrets[0]
	for i, player := range table {
		key, _ := host.KeyOf(player.Seat.Token) // a seed has the form of a token
		state.Seats[i] = host.Seat{Key: key, Player: protocol.Player{Name: "Player"}, Pledge: protocol.Pledge(secrets[1+i]), Secret: secrets[1+i]}
	}
	return state
}
