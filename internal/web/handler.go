package web

import (
	"bytes"
	"compress/gzip"
	"io/fs"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"
	"time"
)

// Named here because the system's own table varies, and Windows often calls .js plain text.
var contentTypes = map[string]string{
	".css":         "text/css; charset=utf-8",
	".html":        "text/html; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".json":        "application/json",
	".png":         "image/png",
	".svg":         "image/svg+xml",
	".wasm":        "application/wasm",
	".webmanifest": "application/manifest+json",
}

type servedFile struct {
	content []byte
	tag     string
	gzipped func() []byte
}

type handler map[string]servedFile

// Handler serves the page, compressed and with its cache and security headers.
func Handler() http.Handler { return embeddedHandler() }

var embeddedHandler = sync.OnceValue(func() http.Handler { return HandlerFor(staticFiles()) })

// HandlerFor serves other static files than the embedded ones, such as a later
// version. It panics if they do not make a site.
func HandlerFor(static fs.FS) http.Handler {
	built, err := buildSite(static, true)
	if err != nil {
		panic(err)
	}
	h := handler{}
	for name, content := range built {
		h[name] = servedFile{content, digestOf(content)[:16], sync.OnceValue(func() []byte { return compress(content) })}
	}
	return h
}

func compress(content []byte) []byte {
	var packed bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid
	_, _ = writer.Write(content)                                    // a Buffer takes everything
	_ = writer.Close()
	return packed.Bytes()
}

func (h handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", contentPolicy+"; frame-ancestors 'none'")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "no-referrer")

	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" {
		name = "index.html"
	}
	file, found := h[name]
	if !found {
		http.NotFound(w, r)
		return
	}
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		header.Set("Allow", "GET, HEAD")
		http.Error(w, "the page can only be read", http.StatusMethodNotAllowed)
		return
	}

	header.Set("Content-Type", contentTypes[path.Ext(name)])
	header.Set("Vary", "Accept-Encoding")
	header.Set("Cache-Control", "no-cache")
	if strings.HasPrefix(name, assetRoot) {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	content, tag := file.content, file.tag
	if acceptsGzip(r) && path.Ext(name) != ".png" && r.Header.Get("Range") == "" {
		content, tag = file.gzipped(), tag+"-gzip"
		header.Set("Content-Encoding", "gzip")
		header.Set("Content-Length", strconv.Itoa(len(content)))
	}
	header.Set("ETag", `"`+tag+`"`)
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
}

func acceptsGzip(r *http.Request) bool {
	for offer := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		if coding, weight, weighted := strings.Cut(strings.ReplaceAll(offer, " ", ""), ";q="); coding == "gzip" {
			return !weighted || strings.Trim(weight, "0.") != ""
		}
	}
	return false
}
