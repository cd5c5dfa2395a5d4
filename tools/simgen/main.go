// Command simgen writes the assembly of package vector. Run it with
// "go generate ./internal/fast/vector".
package main

import (
	"log"
	"os"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/pass"
	"github.com/mmcloughlin/avo/printer"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: simgen FILE")
	}
	text, err := generate()
	if err == nil {
		err = os.WriteFile(os.Args[1], text, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func generate() ([]byte, error) {
	context := build.NewContext()
	(&emitter{Context: context, width: avx2}).advance("advanceAVX2")
	(&emitter{Context: context, width: avx512}).advance("advanceAVX512")
	file, err := context.Result()
	if err != nil {
		return nil, err
	}
	file.Includes = append(file.Includes, "go_asm.h") // the offsets of the board's fields
	if err := pass.Compile.Execute(file); err != nil {
		return nil, err
	}
	return printer.NewGoAsm(printer.Config{Name: "tools/simgen"}).Print(file)
}
