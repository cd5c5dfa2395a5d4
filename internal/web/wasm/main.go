// Command wasm is the engine as the browser runs it: a WASI module that exports
// package bridge. The built module is committed, so that `go run` needs no
// second step; rebuild it with `go generate ./internal/web/wasm`.
package main

//go:generate env GOOS=wasip1 GOARCH=wasm go build -buildmode=c-shared -trimpath -buildvcs=false "-ldflags=-s -w -buildid=" -o ../../../page/wasm/engine.wasm .

func main() {}
