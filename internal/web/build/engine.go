package build

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/andybalholm/brotli"
)

const (
	enginePackage = "./internal/web/wasm"
	pageTag       = "-tags=warpage"
	enginePath    = "wasm/engine.wasm"
	packedPath    = enginePath + ".br"
	// sumPath holds a digest of the sources that the committed engine was built from.
	// The engine's own bytes will not do: they change with the version of Go.
	sumPath = "engine.sum"
)

// Engine returns the WebAssembly engine of the current sources: the committed one if that is it.
func Engine(root string) ([]byte, error) {
	_, packed, err := committedEngine(root)
	if err != nil {
		return nil, err
	}
	if packed == nil {
		return compileEngine(root)
	}
	return io.ReadAll(brotli.NewReader(bytes.NewReader(packed)))
}

func (f Files) addPackedEngine(root string) (err error) {
	if f[sumPath], f[packedPath], err = committedEngine(root); err != nil || f[packedPath] != nil {
		return err
	}
	engine, err := compileEngine(root)
	if err != nil {
		return err
	}
	var packed bytes.Buffer
	writer := brotli.NewWriterOptions(&packed, brotli.WriterOptions{Quality: brotli.BestCompression, LGWin: 22})
	_, err = writer.Write(engine)
	err = errors.Join(err, writer.Close())
	f[packedPath] = packed.Bytes()
	return err
}

// committedEngine returns the digest of the engine's sources, and the committed engine unless it is stale.
func committedEngine(root string) (sum, packed []byte, err error) {
	if sum, err = engineSum(root); err != nil {
		return nil, nil, err
	}
	if committed, _ := os.ReadFile(filepath.Join(root, Folder, sumPath)); bytes.Equal(committed, sum) {
		packed, _ = os.ReadFile(filepath.Join(root, Folder, packedPath))
	}
	return sum, packed, nil
}

func engineSum(root string) ([]byte, error) {
	const ownFiles = `{{if not .Standard}}{{range .GoFiles}}{{$.Dir}}/{{.}}{{"\n"}}{{end}}{{range .EmbedFiles}}{{$.Dir}}/{{.}}{{"\n"}}{{end}}{{end}}`
	list, err := goForBrowser(root, "list", pageTag, "-deps", "-f", ownFiles, enginePackage)
	if err != nil {
		return nil, err
	}
	hash := sha256.New()
	for name := range strings.FieldsFuncSeq(string(list), func(r rune) bool { return r == '\n' }) {
		code, err := os.ReadFile(name)
		if err != nil {
			return nil, err
		}
		hash.Write(code)
	}
	return fmt.Appendf(nil, "%x\n", hash.Sum(nil)), nil
}

func compileEngine(root string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "war-engine")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	engine := filepath.Join(dir, "engine.wasm")
	if _, err := goForBrowser(root, "build", pageTag, "-buildmode=c-shared", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", engine, enginePackage); err != nil {
		return nil, err
	}
	return os.ReadFile(engine)
}

func goForBrowser(root string, args ...string) ([]byte, error) {
	var complaints bytes.Buffer
	command := exec.Command("go", args...)
	command.Dir, command.Env, command.Stderr = root, append(os.Environ(), "GOOS=wasip1", "GOARCH=wasm"), &complaints
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s of the engine: %w\n%s", args[0], err, &complaints)
	}
	return output, nil
}
