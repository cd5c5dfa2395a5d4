package main

// randomWords takes four outputs of xoshiro256+ in every 64-bit lane. That is a
// 16-bit word for each player in each game.
func (e *emitter) randomWords() (words [2 * seats]vector) {
	var s [4]vector
	for i := range s {
		s[i] = e.load(e.row("random", i))
	}
	for i := range words {
		words[i] = e.apply(e.VPADDQ, s[0], s[3])
		shifted := e.shift(e.VPSLLQ, s[1], 17)
		s[2] = e.xor(s[2], s[0])
		s[3] = e.xor(s[3], s[1])
		s[1] = e.xor(s[1], s[2])
		s[0] = e.xor(s[0], s[3])
		s[2] = e.xor(s[2], shifted)
		s[3] = e.rotate64(s[3], 45)
	}
	for i := range s {
		e.move(s[i], e.row("random", i))
	}
	return words
}

// halves holds a 16-bit number for each game: the even lanes, then the odd.
type halves [2]vector

func (e *emitter) split(bytes vector) halves {
	return halves{e.and(bytes, e.shared("lowSeven")), e.shift(e.VPSRLW, bytes, 8)}
}

func (e *emitter) join(h halves) vector { return e.or(h[0], e.shift(e.VPSLLW, h[1], 8)) }

// scale multiplies each size by a word. It returns the product's high half, which
// is below the size, and its low half. Where that is below the size too, doubt is not 0.
func (e *emitter) scale(words halves, size vector) (position vector, fraction halves, doubt vector) {
	var high, lacks halves
	for i, size := range e.split(size) {
		high[i], fraction[i] = e.apply(e.VPMULHUW, words[i], size), e.apply(e.VPMULLW, words[i], size)
		lacks[i] = e.apply(e.VPSUBUSW, size, fraction[i])
	}
	return e.join(high), fraction, e.or(lacks[0], lacks[1])
}

// refuseUnfairWords takes from active the lanes with a fraction below 2¹⁶ mod size, which
// makes the positions exactly uniform. Few steps have a fraction below the size
// itself, and only those look the remainder up.
func (e *emitter) refuseUnfairWords(active vector, size, doubt bySeat, fraction [seats]halves) {
	e.jumpIfZero(e.or(doubt[0], doubt[1]), "fair")
	var capped bySeat
	for seat, low := range fraction {
		capped[seat] = e.join(halves{e.apply(e.VPMINUW, low[0], e.shared("lowSeven")), e.apply(e.VPMINUW, low[1], e.shared("lowSeven"))})
	}
	for seat := range seats {
		// A shuffle looks up sixteen entries, and gives 0 where the index has its top bit set.
		index, remainder := size[seat], e.load(e.shared("zero"))
		for table := range 8 {
			within := e.apply(e.VPADDUSB, index, e.shared("tableBias"))
			remainder = e.or(remainder, e.apply(e.VPSHUFB, e.load(at(e.board, "board_remainders", table)), within))
			index = e.sub(index, e.shared("tableSize"))
		}
		e.VPSUBUSB(e.less(remainder, capped[seat]), active, active)
	}
	e.Label("fair")
}
