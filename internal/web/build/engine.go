package build

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"go/scanner"
	"go/token"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/andybalholm/brotli"
)

// EnginePath is the engine's place among the Files.
const EnginePath = "wasm/engine.wasm"

const (
	enginePackage = "./internal/web/wasm"
	pageTag       = "-tags=warpage" // see crypto_page.go in the root
	packedPath    = EnginePath + ".br"
	// sumPath holds a digest of the code that the committed engine was built from. The engine's
	// own bytes will not do: they change with the version of Go, and with each line number.
	sumPath = "engine.sum"
)

// Engine returns the WebAssembly engine of the current sources, built with any further tags.
// It compiles only if the committed engine will not do.
func Engine(root string, tags ...string) ([]byte, error) {
	_, packed, err := committedEngine(root)
	if err != nil {
		return nil, err
	}
	if packed == nil || len(tags) > 0 {
		return compileEngine(root, tags...)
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
	const ownFiles = `{{if not .Standard}}{{range .GoFiles}}{{$.Dir}}/{{.}}{{"\n"}}{{end}}{{end}}`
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
		writeTokens(hash, code)
	}
	return fmt.Appendf(nil, "%x\n", hash.Sum(nil)), nil
}

// writeTokens writes Go code without its layout, and without comments other than directives.
func writeTokens(w io.Writer, code []byte) {
	var tokens scanner.Scanner
	tokens.Init(token.NewFileSet().AddFile("", -1, len(code)), code, nil, scanner.ScanComments)
	for {
		switch _, kind, text := tokens.Scan(); {
		case kind == token.EOF:
			return
		case kind != token.COMMENT || strings.HasPrefix(text, "//go:"):
			_, _ = fmt.Fprintln(w, kind, text)
		}
	}
}

func compileEngine(root string, tags ...string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "war-engine")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	engine := filepath.Join(dir, "engine.wasm")
	_, err = goForBrowser(root, "build", strings.Join(append([]string{pageTag}, tags...), ","),
		"-buildmode=c-shared", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", engine, enginePackage)
	if err != nil {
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
