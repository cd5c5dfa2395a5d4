package build

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

const (
	mainScript = "js/main.js"
	gateScript = "gate.js" // runs first, in any browser
)

// floor is the oldest browsers that the page runs in; page/checks/floor.js holds the code to the same.
var floor = []api.Engine{{Name: api.EngineIOS, Version: "15.4"}, {Name: api.EngineChrome, Version: "93"}}

func options(source string, entries ...string) api.BuildOptions {
	return api.BuildOptions{
		AbsWorkingDir: source, EntryPoints: entries, Outdir: "out", Bundle: true, Metafile: true,
		Format: api.FormatESModule, Engines: floor, Charset: api.CharsetUTF8,
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
		// Lazy modules import the main one, so a wait there would never end.
		Supported: map[string]bool{"top-level-await": false},
	}
}

func run(options api.BuildOptions) (api.BuildResult, error) {
	result := api.Build(options)
	if problems := append(result.Errors, result.Warnings...); len(problems) > 0 {
		return result, errors.New(strings.Join(api.FormatMessages(problems, api.FormatMessagesOptions{}), ""))
	}
	return result, nil
}

// bundle makes one file of an entry and all that it imports.
func bundle(source, entry string) ([]byte, error) {
	alone := options(source, entry)
	if entry == gateScript {
		alone.Engines, alone.Target, alone.Format = nil, api.ES5, api.FormatIIFE
	}
	result, err := run(alone)
	if err != nil {
		return nil, err
	}
	return result.OutputFiles[0].Contents, nil
}

// addBundles adds the files that share nothing with the main script.
func (f Files) addBundles(source string) (err error) {
	for _, name := range []string{"css/base.css", gateScript, "sw.js"} {
		if f[name], err = bundle(source, name); err != nil {
			return err
		}
	}
	return fs.WalkDir(os.DirFS(source), "js", func(name string, _ fs.DirEntry, err error) error {
		if err == nil && strings.HasSuffix(name, "-worker.js") {
			f["js/"+path.Base(name)], err = bundle(source, name)
		}
		return err
	})
}

// addScripts makes one script of all that the table needs at first, and others for what import() loads.
func (f Files) addScripts(source string, adjust func(*api.BuildOptions)) error {
	split := options(source, mainScript)
	split.Splitting = true
	split.Plugins = []api.Plugin{stylesAsModules(source), lazyModules(source)}
	adjust(&split)
	result, err := run(split)
	if err != nil {
		return err
	}
	var meta struct{ Outputs map[string]chunk }
	if err := json.Unmarshal([]byte(result.Metafile), &meta); err != nil {
		return err
	}
	var renames []string
	for output, chunk := range meta.Outputs {
		renames = append(renames, `"./`+path.Base(output)+`"`, `"./`+chunk.name()+`"`)
	}
	renamer := strings.NewReplacer(renames...)
	for _, file := range result.OutputFiles {
		chunk := meta.Outputs["out/"+filepath.Base(file.Path)]
		if chunk.EntryPoint != mainScript || chunk.holdsMain() { // or else it only imports the chunk that does
			f["js/"+chunk.name()] = []byte(renamer.Replace(string(file.Contents)))
		}
	}
	return nil
}

type chunk struct {
	EntryPoint string
	Inputs     map[string]struct{}
}

func (c chunk) holdsMain() bool {
	_, holds := c.Inputs[mainScript]
	return holds
}

// name is taken from a module in the chunk. The site's folder already stands for
// the content, and names without a hash keep the repository's history small.
func (c chunk) name() string {
	flat := func(module string) string {
		module = strings.TrimPrefix(strings.TrimPrefix(module, lazySpace+":"), "js/")
		return strings.ReplaceAll(strings.TrimSuffix(module, path.Ext(module)), "/", ".")
	}
	switch {
	case c.holdsMain():
		return path.Base(mainScript)
	case c.EntryPoint != "":
		return flat(c.EntryPoint) + ".js"
	case len(c.Inputs) == 0:
		return "helpers.js" // esbuild's own
	}
	return flat(slices.Min(slices.Collect(maps.Keys(c.Inputs)))) + ".shared.js"
}

func script(source, code string) api.OnLoadResult {
	return api.OnLoadResult{Contents: &code, ResolveDir: source, Loader: api.LoaderJS}
}

// dynamicHeight is a unit that esbuild does not lower; base.css defines its stand-in.
var dynamicHeight = regexp.MustCompile(`(-?[\d.]+)dvh\b`)

// stylesAsModules makes an imported style sheet travel inside its importer's script.
func stylesAsModules(source string) api.Plugin {
	return api.Plugin{Name: "styles", Setup: func(build api.PluginBuild) {
		build.OnLoad(api.OnLoadOptions{Filter: `\.css$`}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
			css, err := bundle(source, args.Path)
			css = dynamicHeight.ReplaceAll(css, []byte("calc($1*var(--dvh))"))
			quoted, _ := json.Marshal(strings.TrimSpace(string(css))) // a string always can be
			code := fmt.Sprintf(`import { addStyle } from "./js/lib/assets.js"; addStyle(%s);`, quoted)
			return script(source, code), err
		})
	}}
}

const lazySpace = "lazy"

var (
	lazyImport = regexp.MustCompile(`\bimport\(\s*"[^"]+"\s*\)`)
	jsDoc      = regexp.MustCompile(`(?s)/\*\*.*?\*/`)
)

// lazyModules makes each import() wait for the rest of the catalogue too. It also
// has each lazy module import the main one, since esbuild would otherwise cut the
// first script into a piece for each set of lazy modules that share some of it.
func lazyModules(source string) api.Plugin {
	waitForWords := func(args api.OnLoadArgs) (api.OnLoadResult, error) {
		code, err := os.ReadFile(args.Path)
		if err != nil || !lazyImport.Match(jsDoc.ReplaceAll(code, nil)) {
			return api.OnLoadResult{}, err
		}
		code = fmt.Appendf(lazyImport.ReplaceAll(code, []byte("__withAllWords($0)")),
			"\nimport { withAllWords as __withAllWords } from %q;", filepath.Join(source, "js/lib/i18n.js"))
		return script(filepath.Dir(args.Path), string(code)), nil
	}
	markLazy := func(args api.OnResolveArgs) (api.OnResolveResult, error) {
		if args.Kind != api.ResolveJSDynamicImport {
			return api.OnResolveResult{}, nil
		}
		module, err := filepath.Rel(source, filepath.Join(args.ResolveDir, args.Path))
		return api.OnResolveResult{Path: filepath.ToSlash(module), Namespace: lazySpace}, err
	}
	importMain := func(args api.OnLoadArgs) (api.OnLoadResult, error) { //nolint:unparam // esbuild's signature
		return script(source, fmt.Sprintf(`import "./%s"; export * from "./%s";`, mainScript, args.Path)), nil
	}
	return api.Plugin{Name: "lazy", Setup: func(build api.PluginBuild) {
		build.OnLoad(api.OnLoadOptions{Filter: `\.js$`, Namespace: "file"}, waitForWords)
		build.OnResolve(api.OnResolveOptions{Filter: `^\.`}, markLazy)
		build.OnLoad(api.OnLoadOptions{Filter: ".", Namespace: lazySpace}, importMain)
	}}
}
