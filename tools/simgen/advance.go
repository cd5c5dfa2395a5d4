package main

import (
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

// A step lays two cards for each player. The early one is left out unless both draw
// piles have two, so piles run out, and hands and games end, only at the late one.
const (
	early = iota
	late
	stepCards
)

type bySeat [seats]operand.Op

// at addresses a row of a struct's field, by the name that go_asm.h gives its offset.
func at(base reg.Register, offset string, row int) operand.Mem {
	return operand.Mem{Symbol: operand.Symbol{Name: offset}, Disp: row * rowBytes, Base: base}
}

func (e *emitter) field(name string) operand.Mem        { return e.row(name, 0) }
func (e *emitter) row(name string, row int) operand.Mem { return at(e.lanes, "block_"+name, row) }
func (e *emitter) shared(name string) operand.Mem       { return at(e.board, "board_"+name, 0) }

// ofCard addresses a field that has a row for each card of a step and each seat.
func (e *emitter) ofCard(name string, card, seat int) operand.Mem {
	return e.row(name, card*seats+seat)
}

// advance emits a function that has every running lane take some steps, and then
// reports the lanes that have stopped.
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
