// Command image packs a Linux build of war as a container image, with no Docker daemon
// and no base image. "docker load" and "podman load" take the file that it writes.
//
//	go -C tools/image run . /PATH/TO/war ARCH VERSION /PATH/TO/image.tar
package main

import (
	"archive/tar"
	"bytes"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"testing/fstest"

	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"golang.org/x/crypto/x509roots/fallback/bundle"
)

// user is the ID that images without a shell customarily run as.
const user = 65532

func main() {
	log.SetFlags(0)
	if len(os.Args) != 5 {
		log.Fatal("usage: image PROGRAM ARCH VERSION OUTPUT")
	}
	if err := write(os.Args[1], os.Args[2], os.Args[3], os.Args[4]); err != nil {
		log.Fatal(err)
	}
}

func write(programPath, arch, version, output string) error {
	tag, err := name.NewTag("cards-of-war:" + version)
	if err != nil {
		return err
	}
	program, err := os.ReadFile(programPath)
	if err != nil {
		return err
	}
	files, err := filesystem(program)
	if err != nil {
		return err
	}
	layer, err := tarball.LayerFromOpener(func() (io.ReadCloser, error) {
		return io.NopCloser(bytes.NewReader(files)), nil
	}, tarball.WithCompressedCaching)
	if err != nil {
		return err
	}
	image, err := mutate.ConfigFile(empty.Image, configuration(arch, version))
	if err == nil {
		image, err = mutate.AppendLayers(image, layer)
	}
	if err != nil {
		return err
	}
	return tarball.WriteToFile(output, tag, image)
}

func configuration(arch, version string) *v1.ConfigFile {
	return &v1.ConfigFile{OS: "linux", Architecture: arch, RootFS: v1.RootFS{Type: "layers"}, Config: v1.Config{
		Entrypoint: []string{"/usr/bin/war"},
		Cmd:        []string{"serve"},
		User:       fmt.Sprintf("%d:%[1]d", user),
		WorkingDir: "/data",
		Env: []string{
			"PATH=/usr/bin",
			"WAR_ADDR=0.0.0.0",      // with no port, so that PORT can choose it
			"WAR_DB=/data/games.db", // named, so that a volume that cannot be written stops the server
			"XDG_DATA_HOME=/data",
		},
		Volumes:      map[string]struct{}{"/data": {}},
		ExposedPorts: map[string]struct{}{"8080/tcp": {}},
		Labels: map[string]string{
			"org.opencontainers.image.title":    "Cards of War",
			"org.opencontainers.image.version":  version,
			"org.opencontainers.image.licenses": "MIT",
		},
	}}
}

// filesystem returns the image's files as a tar archive, which is the same for the same program.
func filesystem(program []byte) ([]byte, error) {
	folder := &fstest.MapFile{Mode: fs.ModeDir | 0o755}
	files := fstest.MapFS{
		"data":          {Mode: fs.ModeDir | 0o700, Sys: &tar.Header{Uid: user, Gid: user}},
		"etc":           folder,
		"etc/passwd":    {Mode: 0o644, Data: fmt.Appendf(nil, "war:x:%d:%[1]d::/data:/sbin/nologin\n", user)},
		"etc/ssl":       folder,
		"etc/ssl/certs": folder,
		"tmp":           {Mode: fs.ModeDir | fs.ModeSticky | 0o777},
		"usr":           folder,
		"usr/bin":       folder,
		"usr/bin/war":   {Mode: 0o755, Data: program},

		"etc/ssl/certs/ca-certificates.crt": {Mode: 0o644, Data: authorities()},
	}
	var out bytes.Buffer
	archive := tar.NewWriter(&out)
	err := errors.Join(archive.AddFS(files), archive.Close())
	return out.Bytes(), err
}

// authorities returns Mozilla's root certificates, which --domain and a remote PostgreSQL need.
// Those that are trusted only in part are left out, since a PEM file cannot say so.
func authorities() (text []byte) {
	for root := range bundle.Roots() {
		if root.Constraint == nil {
			text = append(text, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: root.Certificate})...)
		}
	}
	return text
}
