package main

// randomWords takes four outputs of xoshiro256++ in every 64-bit lane. That is a
// 16-bit word for each player in each game.
func (e *emitter) randomWords() (words [2 * seats]vector) {
	var s [4]vector
	for i := range s {
		s[i] = e.load(e.row("random", i))
	}
	for i := range words {
		words[i] = e.apply(e.VPADDQ, e.rotate64(e.apply(e.VPADDQ, s[0], s[3]), 23), s[0])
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

// scale multiplies each size by a 16-bit word. It returns the product's high
// half, which is below the size, and its low half capped at 127.
func (e *emitter) scale(evenWords, oddWords, size vector) (position, fraction vector) {
	even, odd := e.and(size, e.shared("lowSeven")), e.shift(e.VPSRLW, size, 8)
	interleave := func(even, odd vector) vector { return e.or(even, e.shift(e.VPSLLW, odd, 8)) }
	low := func(words, size vector) vector {
		return e.apply(e.VPMINUW, e.apply(e.VPMULLW, words, size), e.shared("lowSeven"))
	}
	position = interleave(e.apply(e.VPMULHUW, evenWords, even), e.apply(e.VPMULHUW, oddWords, odd))
	return position, interleave(low(evenWords, even), low(oddWords, odd))
}

// refuseUnfairWords takes from active the lanes with a fraction below 2¹⁶ mod size, which
// makes the positions exactly uniform. Few steps have a fraction below the size
// itself, and only those look the remainder up.
func (e *emitter) refuseUnfairWords(active vector, size, fraction bySeat) {
	e.jumpIfZero(e.or(e.less(size[0], fraction[0]), e.less(size[1], fraction[1])), "fair")
	for seat := range seats {
		// A shuffle looks up sixteen entries, and gives 0 where the index has its top bit set.
		index, remainder := size[seat], e.load(e.shared("zero"))
		for table := range 8 {
			within := e.apply(e.VPADDUSB, index, e.shared("tableBias"))
			remainder = e.or(remainder, e.apply(e.VPSHUFB, e.load(at(e.board, "board_remainders", table)), within))
			index = e.sub(index, e.shared("tableSize"))
		}
		e.VPSUBUSB(e.less(remainder, fraction[seat]), active, active)
	}
	e.Label("fair")
}
