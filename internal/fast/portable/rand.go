package portable

// Rand is the SplitMix64 generator. It yields every 64-bit word once in its
// period and needs no 128-bit product, which WebAssembly lacks.
type Rand uint64

const goldenGamma = 0x9e3779b97f4a7c15

// Stream returns the index-th of a seed's generators. They start at unrelated
// places in the period.
func Stream(seed, index uint64) Rand { return Rand(mix(mix(seed) + index*goldenGamma)) }

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Uint64 returns the next word.
func (r *Rand) Uint64() uint64 {
	*r += goldenGamma
	return mix(uint64(*r))
}

// scale maps a word to a number below n. It refuses 2³² mod n of the words,
// which leaves the same number of words for each result (Lemire's method).
func scale(word, n uint32) (number int, fair bool) {
	product := uint64(word) * uint64(n)
	return int(product >> 32), uint32(product) >= n || uint32(product) >= -n%n
}

// Below returns a number from 0 to n-1, each exactly as likely as the others.
func (r *Rand) Below(n int) int {
	for {
		if number, fair := scale(uint32(r.Uint64()), uint32(n)); fair {
			return number
		}
	}
}

// fairPlaces scales each quarter of a word to a place below that quarter of sizes, as scale does,
// and draws again where that would be unfair.
func (r *Rand) fairPlaces(word, sizes uint64) (places uint64) {
	for shift := 0; shift < 64; shift += 16 {
		size := sizes >> shift & 0xffff
		if product := word >> shift & 0xffff * size; size == 0 || product&0xffff >= 1<<16%size {
			places |= product >> 16 << shift
		} else {
			places |= uint64(r.Below(int(size))) << shift
		}
	}
	return places
}

// Shuffle puts the items in a uniformly random order.
func Shuffle[T any](random *Rand, items []T) {
	r := *random // a copy can live in a register
	for n := len(items); n > 1; {
		word := r.Uint64()
		i, fairI := scale(uint32(word), uint32(n))
		j, fairJ := scale(uint32(word>>32), uint32(n-1))
		if fairI && fairJ {
			items[i], items[n-1] = items[n-1], items[i]
			items[j], items[n-2] = items[n-2], items[j]
			n -= 2
		}
	}
	*random = r
}
