package web

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"net/url"
	"os"
	"path"
	"slices"
	"strings"
)

// inventoryName is the file in which an export lists what it wrote. Only those
// files, and only if unchanged since, may be replaced by the next export.
const (
	inventoryName    = ".war-export.json"
	inventoryVersion = 1
)

type inventory struct {
	Version int                 `json:"version"`
	Files   map[string][]string `json:"files"` // the SHA-256 of each content that an export wrote there
	Address string              `json:"address,omitempty"`
}

// ForeignFilesError names the files that stood in an export's way.
type ForeignFilesError struct{ Names []string }

func (e ForeignFilesError) Error() string {
	return "these files were not written by an export, or were changed since: " + strings.Join(e.Names, ", ")
}

// ErrAddress is returned for a site's address that chat apps could not follow.
var ErrAddress = errors.New("the address must be like https://example.org/war")

// ExportSite writes the game as a static site, and returns how many files it has. If
// a file that is not its own is in the way, it writes nothing.
//
// The address is where the site will be published. Only link previews need it: WhatsApp ignores
// a picture with a relative address. If it is empty, the folder's last export gives it.
func ExportSite(dir, address string) (files int, err error) {
	if address == "" {
		return export(current().built, dir, "")
	}
	site, err := url.Parse(strings.TrimSuffix(strings.TrimSpace(address), "index.html"))
	if err != nil || site.Host == "" || site.Scheme != "https" && site.Scheme != "http" {
		return 0, ErrAddress
	}
	return export(current().built, dir, site.Scheme+"://"+site.Host+strings.TrimRight(site.EscapedPath(), "/"))
}

func export(static fs.FS, dir, address string) (int, error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return 0, err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return 0, err
	}
	defer root.Close()

	// The inventory takes the new contents first, so an interrupted export can be run again.
	known, err := readInventory(root)
	if err != nil {
		return 0, err
	}
	final := inventory{Version: inventoryVersion, Files: map[string][]string{}, Address: cmp.Or(address, known.Address)}
	site, err := buildSite(static, false, final.Address)
	if err != nil {
		return 0, err
	}
	built := site.files
	for name, file := range built {
		final.Files[name] = []string{digestOf(file.plain())}
		known.Files[name] = append(known.Files[name], final.Files[name]...)
	}
	names := slices.Sorted(maps.Keys(built)) // the assets come before the page that needs them
	foreign := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return known.mayReplace(root, name) })
	if len(foreign) > 0 {
		return 0, ForeignFilesError{foreign}
	}
	if err := known.write(root); err != nil {
		return 0, err
	}
	for _, name := range names {
		if err := replaceFile(root, name, built[name].plain()); err != nil {
			return 0, err
		}
	}
	for name := range known.Files {
		if _, current := built[name]; !current && known.mayReplace(root, name) {
			removeWithEmptyFolders(root, name)
		}
	}
	return len(built), final.write(root)
}

func readInventory(root *os.Root) (inventory, error) {
	text, err := root.ReadFile(inventoryName)
	if errors.Is(err, fs.ErrNotExist) {
		return inventory{Version: inventoryVersion, Files: map[string][]string{}}, nil
	}
	var list inventory
	if err == nil && (json.Unmarshal(text, &list) != nil || list.Version != inventoryVersion || list.Files == nil) {
		err = fmt.Errorf("%s is damaged or from a newer version; export to another folder", inventoryName)
	}
	return list, err
}

func (list inventory) mayReplace(root *os.Root, name string) bool {
	info, err := root.Lstat(name)
	if err != nil || !info.Mode().IsRegular() {
		return errors.Is(err, fs.ErrNotExist)
	}
	content, err := root.ReadFile(name)
	return err == nil && slices.Contains(list.Files[name], digestOf(content))
}

func (list inventory) write(root *os.Root) error {
	text, err := json.MarshalIndent(list, "", " ")
	if err != nil {
		return err
	}
	return replaceFile(root, inventoryName, text)
}

// replaceFile never leaves half a file, which a host might serve and the next
// export would take for someone else's.
func replaceFile(root *os.Root, name string, content []byte) error {
	if err := root.MkdirAll(path.Dir(name), 0o755); err != nil {
		return err
	}
	draft := name + "." + digestOf(content)[:16] + ".part"
	if err := root.WriteFile(draft, content, 0o644); err != nil {
		return errors.Join(err, root.Remove(draft))
	}
	return root.Rename(draft, name)
}

func removeWithEmptyFolders(root *os.Root, name string) {
	for name != "." && root.Remove(name) == nil {
		name = path.Dir(name)
	}
}
