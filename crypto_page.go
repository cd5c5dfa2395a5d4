//go:build warpage

package war

import "unsafe"

// The page's engine borrows these two from the page. Go's crypto packages would bring
// os, time and reflect with them, and make the download a sixth heavier.

//go:wasmimport page sha256
//go:noescape
func pageSHA256(text unsafe.Pointer, length int32, digest unsafe.Pointer)

//go:wasmimport wasi_snapshot_preview1 random_get
//go:noescape
func randomGet(buffer unsafe.Pointer, length int32) (errno int32)

func sha256Of(text []byte) (digest [32]byte) {
	pageSHA256(unsafe.Pointer(unsafe.SliceData(text)), int32(len(text)), unsafe.Pointer(&digest))
	return digest
}

func secureBits() (bits [32]byte) {
	if randomGet(unsafe.Pointer(&bits), int32(len(bits))) != 0 {
		panic("the page gave no random bits")
	}
	return bits
}
