// Command wasm is the engine as the browser runs it: a WASI module that exports
// package bridge. Package build compiles it.
package main

func main() {}
