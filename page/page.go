// Package page embeds the page's files for package web.
package page

import "embed"

// Files holds the page's source.
//
//go:embed index.html sw.js manifest.webmanifest css icons js wasm
var Files embed.FS
