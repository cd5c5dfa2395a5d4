package main

import (
	"slices"

	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// These must agree with package vector, whose board.go explains every field.
const (
	seats     = 2
	rowBytes  = 64
	mostRanks = 14
)

// The rows of a rank's counts.
const (
	firstRow = iota
	notSecondsRow
	firstDrawRow
	secondDrawRow
	rowsOfARank
)

// deckRanks is how many ranks the smaller decks have.
var deckRanks = []int{5, 8, 9, 13}

type bySeat [seats]operand.Op

// at addresses a row of a struct's field, by the name that go_asm.h gives its offset.
func at(base reg.Register, offset string, row int) operand.Mem {
	return operand.Mem{Symbol: operand.Symbol{Name: offset}, Disp: row * rowBytes, Base: base}
}

func (e *emitter) field(name string) operand.Mem        { return e.row(name, 0) }
func (e *emitter) row(name string, row int) operand.Mem { return at(e.lanes, "block_"+name, row) }
func (e *emitter) shared(name string) operand.Mem       { return at(e.board, "board_"+name, 0) }

// advance emits a function that has every running lane lay some cards, one for
// each player at a step, and then reports the lanes that have stopped.
func (e *emitter) advance(name string) {
	e.Function(name)
	e.Attributes(attr.NOSPLIT)
	e.SignatureExpr("func(b *struct{}, ranks, steps int, stopped *struct{})")
	e.board, e.lanes = e.Load(e.Param("b"), e.GP64()), e.GP64()
	ranks, steps := e.Load(e.Param("ranks"), e.GP64()), e.Load(e.Param("steps"), e.GP64())

	// Each part waits on the one before. Doing it in all vectors first gives the
	// processor other work meanwhile.
	e.Label("step")
	e.forEachVector("choose", e.choosePositions)
	e.forEachVector("take", func() { e.takeCards(ranks) })
	e.forEachVector("settle", e.settle)
	e.DECQ(steps)
	e.JNZ(operand.LabelRef("step"))

	stopped := e.Load(e.Param("stopped"), e.GP64())
	e.forEachVector("report", func() {
		e.topUpRounds()
		e.storeBits(e.equal(e.running(), e.shared("zero")), operand.Mem{Base: stopped})
		e.ADDQ(operand.U8(e.width/8), stopped)
	})
	e.VZEROUPPER()
	e.RET()
}

// forEachVector loops over the blocks, and under AVX2 over both halves of each.
func (e *emitter) forEachVector(label string, body func()) {
	end, other := e.GP64(), e.GP64()
	e.LEAQ(e.shared("blocks"), e.lanes)
	e.LEAQ(at(e.board, "board__size", 0), end)
	if e.width == avx2 {
		e.LEAQ(operand.Mem{Base: e.lanes, Disp: avx2}, other)
	}
	e.Label(label)
	body()
	e.LEAQ(at(e.lanes, "block__size", 0), e.lanes)
	if e.width == avx2 {
		e.XCHGQ(e.lanes, other)
	}
	e.CMPQ(e.lanes, end)
	e.JCS(operand.LabelRef(label))
}

// topUpRounds moves a refill from the reserve where there is room for it.
func (e *emitter) topUpRounds() {
	left, reserve := e.load(e.field("roundsLeft")), e.load(e.field("refills"))
	moved := e.flag(e.min(e.less(e.load(e.shared("refill")), left), reserve))
	e.move(e.sub(reserve, moved), e.field("refills"))
	e.move(e.add(left, e.and(e.spread(moved), e.shared("refill"))), e.field("roundsLeft"))
}

// running is a flag for the lanes that have not stopped.
func (e *emitter) running() vector {
	return e.flag(e.min(e.min(e.load(e.field("toLay")), e.field("roundsLeft")), e.field("warsLeft")))
}

// choosePositions picks a place in each draw pile. A lane that has stopped, or
// whose random word was refused, is not active and gets a place beyond every card.
func (e *emitter) choosePositions() {
	e.Comment("Choose a card in each draw pile")
	words := e.randomWords()
	var size, position, doubt bySeat
	var fraction [seats]halves
	for seat := range seats {
		before := e.load(e.row("drawSize", seat))
		e.move(before, e.row("drawSizeBefore", seat))
		size[seat] = e.replace(before, before, e.equal(before, e.shared("zero")), e.row("handSize", seat))
		position[seat], fraction[seat], doubt[seat] = e.scale(halves{words[2*seat], words[2*seat+1]}, size[seat])
	}
	active := e.running()
	e.refuseUnfairWords(active, size, doubt, fraction)
	e.move(active, e.field("active"))
	beyond := e.and(e.sub(active, e.shared("one")), e.shared("mostCards"))
	for seat := range seats {
		e.move(e.or(position[seat], beyond), e.row("position", seat))
		e.move(e.less(size[seat], active), e.row("drawSize", seat))
	}
}

// takeCards passes over the ranks once. It hands over the table if the last step
// decided a round, recycles empty draw piles, and removes the chosen cards.
func (e *emitter) takeCards(ranks reg.Register) {
	e.Comment("Take the cards")
	var takes, filled, position, strength bySeat
	taker := e.load(e.field("taker"))
	for seat := range seats {
		takes[seat] = e.equal(taker, at(e.board, "board_player", seat))
		filled[seat] = e.greater(e.load(e.row("drawSizeBefore", seat)), e.shared("zero"))
		position[seat], strength[seat] = e.load(e.row("position", seat)), e.load(e.shared("mostCards"))
	}
	position[1] = e.xor(position[1], e.shared("mostCards"))
	one, draw := e.load(e.shared("one")), e.newVector()
	for rank := range mostRanks - 1 {
		if slices.Contains(deckRanks, rank+1) {
			e.CMPQ(ranks, operand.U8(rank))
			e.JLE(operand.LabelRef("taken"))
		}
		count := func(row int) operand.Mem { return e.row("upTo", rowsOfARank*rank+row) }
		first, notSeconds := e.load(count(firstRow)), e.load(count(notSecondsRow))
		e.replace(first, first, takes[0], notSeconds)
		e.replace(notSeconds, notSeconds, takes[1], first)

		e.replace(draw, first, filled[0], count(firstDrawRow))
		taken := e.exceeds(draw, position[0], one)
		e.countDown(taken, draw, first, strength[0])
		e.move(draw, count(firstDrawRow))
		e.move(first, count(firstRow))

		e.replace(draw, e.sub(notSeconds, at(e.board, "board_allUpTo", rank)), filled[1], count(secondDrawRow))
		taken = e.exceeds(position[1], draw, one)
		e.countUp(taken, draw, notSeconds)
		e.countDown(taken, strength[1])
		e.move(draw, count(secondDrawRow))
		e.move(notSeconds, count(notSecondsRow))
	}
	e.Label("taken")
	for seat := range seats {
		e.move(strength[seat], e.row("strength", seat))
	}
}

// settle compares the cards of the lanes that have finished a laying.
func (e *emitter) settle() {
	e.Comment("Count the cards laid; a player with none keeps the card that is showing")
	active, zero := e.load(e.field("active")), e.load(e.shared("zero"))
	var held, showing bySeat
	for seat := range seats {
		before := e.load(e.row("handSize", seat))
		held[seat], showing[seat] = e.less(before, active), e.load(e.row("strength", seat))
		e.replace(showing[seat], showing[seat], e.equal(e.min(before, active), zero), e.row("showing", seat))
		e.move(showing[seat], e.row("showing", seat))
	}
	toLay := e.sub(e.load(e.field("toLay")), active)

	e.Comment("Compare")
	faceUp, lead := e.less(active, toLay), e.less(showing[1], showing[0])
	gap := e.or(lead, e.less(showing[0], showing[1]))
	won := e.min(faceUp, gap)
	tie := e.sub(faceUp, won)
	secondTakes := e.and(won, e.xor(e.flag(lead), e.less(gap, e.shared("widestGap"))))
	taker, total := e.add(won, secondTakes), e.load(e.shared("total"))
	for seat := range seats {
		e.replace(held[seat], held[seat], e.equal(taker, at(e.board, "board_player", seat)), e.sub(total, held[1-seat]))
		e.move(held[seat], e.row("handSize", seat))
	}
	e.move(taker, e.field("taker"))
	e.move(e.sub(e.load(e.field("roundsLeft")), won), e.field("roundsLeft"))
	e.move(e.sub(e.load(e.field("warsLeft")), tie), e.field("warsLeft"))

	e.Comment("Size the next laying; none ends the game")
	poorest := e.min(held[0], held[1])
	warSize := e.min(e.max(poorest, e.min(e.max(held[0], held[1]), e.shared("lastCard"))), e.shared("fullWar"))
	fought := e.less(tie, e.less(e.load(e.shared("smallestWar")), poorest))
	e.move(e.or(e.or(toLay, e.min(won, poorest)), e.and(warSize, e.sub(zero, fought))), e.field("toLay"))
}
