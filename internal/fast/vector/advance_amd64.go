package vector

import "golang.org/x/sys/cpu"

// Available lists the instructions that this processor has, fastest first.
func Available() (list []Instructions) {
	if cpu.X86.HasAVX512F && cpu.X86.HasAVX512BW {
		list = append(list, Instructions{"avx512", advanceAVX512})
	}
	if cpu.X86.HasAVX2 {
		list = append(list, Instructions{"avx2", advanceAVX2})
	}
	return list
}

// The advance functions have each running lane take that many steps,
// using the first ranks of upTo, and then list the lanes that have stopped.

//go:noescape
func advanceAVX2(b *board, ranks, steps int, stopped *laneSet)

//go:noescape
func advanceAVX512(b *board, ranks, steps int, stopped *laneSet)
