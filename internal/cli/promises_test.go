package cli

import (
	"flag"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/testkit"
)

var promise = flag.Bool("promise", false, "add what is new to testdata/promises.txt")

const promisesHeader = `# Everything here has been released, and must keep working. Never remove or edit a line.
# To add what is new: go test ./internal/cli -run TestPromises -promise
`

// TestPromises fails when an exported name, a command, a flag, a rule or a route
// disappears or changes.
func TestPromises(t *testing.T) {
	path := filepath.Join("testdata", "promises.txt")
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	root := newRootCommand()
	root.InitDefaultCompletionCmd()
	root.InitDefaultVersionFlag()
	current := slices.Concat(exportedNames(t), commandsAndFlags(root), presetsAndRules(), httpRoutes(t))

	var promised []string
	for line := range strings.Lines(string(text)) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			promised = append(promised, line)
			if !slices.Contains(current, line) {
				t.Errorf("gone or changed: %s", line)
			}
		}
	}
	if *promise {
		all := slices.Compact(slices.Sorted(slices.Values(append(promised, current...))))
		if err := os.WriteFile(path, []byte(promisesHeader+strings.Join(all, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func exportedNames(t *testing.T) (lines []string) {
	t.Helper()
	const module = "cardsofwar.example/war.git"
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		file, err := exec.CommandContext(t.Context(), "go", "list", "-export", "-f", "{{.Export}}", path).Output()
		if err != nil {
			return nil, err
		}
		return os.Open(strings.TrimSpace(string(file)))
	})
	for _, path := range []string{module, module + "/dealfile", module + "/sim"} {
		pkg, err := compiled.Import(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range pkg.Scope().Names() {
			object := pkg.Scope().Lookup(name)
			if !object.Exported() {
				continue
			}
			switch name = pkg.Name() + "." + name; object := object.(type) {
			case *types.Const:
				lines = append(lines, fmt.Sprintf("const %s %s = %s", name, typeText(object.Type()), object.Val().ExactString()))
			case *types.Func:
				lines = append(lines, "func "+name+strings.TrimPrefix(typeText(object.Type()), "func"))
			case *types.TypeName:
				lines = append(lines, typeAndMembers(name, object.Type())...)
			default:
				lines = append(lines, "var "+name+" "+typeText(object.Type()))
			}
		}
	}
	return lines
}

func typeAndMembers(name string, named types.Type) []string {
	lines := []string{"type " + name + " " + typeText(named.Underlying())}
	if structure, ok := named.Underlying().(*types.Struct); ok {
		lines[0] = "type " + name + " struct"
		for i := range structure.NumFields() {
			if field := structure.Field(i); field.Exported() {
				lines = append(lines, strings.TrimSpace(fmt.Sprintf("field %s.%s %s %s", name, field.Name(), typeText(field.Type()), structure.Tag(i))))
			}
		}
	}
	for method := range types.NewMethodSet(types.NewPointer(named)).Methods() {
		if function := method.Obj().(*types.Func); function.Exported() {
			signature := strings.TrimPrefix(typeText(function.Type()), "func")
			lines = append(lines, fmt.Sprintf("method (%s) %s%s", typeText(function.Signature().Recv().Type()), function.Name(), signature))
		}
	}
	return lines
}

// typeText leaves out the names of parameters, which callers cannot depend on.
func typeText(typ types.Type) string {
	if signature, ok := typ.(*types.Signature); ok {
		unnamed := func(tuple *types.Tuple) *types.Tuple {
			var variables []*types.Var
			for variable := range tuple.Variables() {
				variables = append(variables, types.NewParam(0, nil, "", variable.Type()))
			}
			return types.NewTuple(variables...)
		}
		typ = types.NewSignatureType(nil, nil, nil, unnamed(signature.Params()), unnamed(signature.Results()), signature.Variadic())
	}
	return types.TypeString(typ, (*types.Package).Name)
}

func commandsAndFlags(cmd *cobra.Command) []string {
	lines := []string{"command " + cmd.CommandPath()}
	cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		lines = append(lines, fmt.Sprintf("flag %s --%s %s", cmd.CommandPath(), flag.Name, flag.Value.Type()))
		if flag.Shorthand != "" {
			lines = append(lines, fmt.Sprintf("flag %s -%s = --%s", cmd.CommandPath(), flag.Shorthand, flag.Name))
		}
	})
	for _, child := range cmd.Commands() {
		lines = append(lines, commandsAndFlags(child)...)
	}
	return lines
}

func presetsAndRules() (lines []string) {
	for _, name := range war.Presets() {
		rules, _ := war.Preset(name)
		for _, rule := range rules.AllHouseRules() {
			lines = append(lines, fmt.Sprintf("preset %s %s=%s", name, rule.Key, rule.Value))
			for _, value := range rule.Values {
				lines = append(lines, fmt.Sprintf("rule %s=%s", rule.Key, value))
			}
		}
	}
	return lines
}

// httpRoutes reads the patterns from the server's source, because a ServeMux cannot list its own.
func httpRoutes(t *testing.T) (lines []string) {
	t.Helper()
	pattern := regexp.MustCompile(`(?m)^\s*(?:\w+\.Handle(?:Func)?\()?"((?:[A-Z]+ )?/[^"]*)"[,:]`)
	files, _ := filepath.Glob(filepath.Join(testkit.Root(), "internal", "online", "server", "*.go"))
	for _, file := range slices.DeleteFunc(files, func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, found := range pattern.FindAllSubmatch(source, -1) {
			lines = append(lines, "route "+string(found[1]))
		}
	}
	return lines
}
