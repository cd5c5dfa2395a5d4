// Package war plays the card game War («Война», «Пьяница»), exact to the card.
//
// A game is fully given by its [Rules] and its seed: [New] deals it, and
// [Game.Next] or [Game.Finish] plays it. To save a game, keep the rules, the
// seed and the number of rounds played; to resume it, deal it again and
// [Game.Skip] that many.
//
// In Tactics (the rule "hand") the players choose their cards: [Game.View] is what
// one of them sees, and [Game.Play] plays a card. Such a game is saved as its rules,
// its seed and its [Game.Moves].
//
// Players are numbered from 1, and 0 as a winner means a draw. Slices that hold
// a value for each player are indexed by seat, so index 0 is player 1.
//
// The package reads no files, clock or network. Bad rules, seeds, hands and moves
// give errors that wrap [ErrRules], [ErrSeed], [ErrHands] and [ErrMove].
package war
