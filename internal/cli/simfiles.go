package cli

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"cardsofwar.example/war.git/internal/report"
	"cardsofwar.example/war.git/internal/report/chart"
)

// checkFiles checks the files to be written now, rather than after a long run.
func (f *simCommand) checkFiles() error {
	if f.csv == "-" && f.json {
		return f.refuse("sim.two-outputs")
	}
	if _, ok := chart.FormatOf(f.plot); !ok && f.plot != "" {
		return f.refuse("sim.bad-plot", "text", f.plot)
	}
	taken := []string{f.hands}
	for _, path := range []string{f.csv, f.plot} {
		if path == "" || path == "-" {
			continue
		}
		if slices.ContainsFunc(taken, func(other string) bool { return sameFile(path, other) }) {
			return f.refuse("sim.same-file", "file", path)
		}
		if err := checkWritable(path); err != nil {
			return f.explainWrite(path, err)
		}
		taken = append(taken, path)
	}
	return nil
}

func sameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return filepath.Clean(a) == filepath.Clean(b) || firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

// checkWritable leaves the file as it was, or absent.
func checkWritable(path string) error {
	info, err := os.Lstat(path)
	if err == nil && info.Mode()&(fs.ModeNamedPipe|fs.ModeSymlink) != 0 {
		return nil // opening and closing a pipe would tell its reader that it has ended
	}
	if errors.Is(err, fs.ErrNotExist) {
		defer os.Remove(path)
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	return file.Close()
}

// write prints the result, and writes the files that were asked for.
func (f *simCommand) write(result report.Output) (err error) {
	switch {
	case f.json:
		err = result.WriteJSON(f.cmd.OutOrStdout())
	case f.csv == "-":
		err = f.print(string(result.CSV()))
	default:
		err = f.print(result.Text())
	}
	if note := result.PartialNote(); note != "" && (f.json || f.csv == "-") {
		f.say(note)
	}
	if f.csv != "" && f.csv != "-" {
		err = errors.Join(err, f.explainWrite(f.csv, os.WriteFile(f.csv, result.CSV(), 0o666)))
	}
	if format, ok := chart.FormatOf(f.plot); ok {
		image, plotErr := result.Plot(format)
		if plotErr == nil {
			plotErr = os.WriteFile(f.plot, image, 0o666)
		}
		err = errors.Join(err, f.explainWrite(f.plot, plotErr))
	}
	return err
}

func (c command) explainWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	cause := err.Error()
	if errors.Is(err, fs.ErrNotExist) {
		cause = c.T("sim.no-folder")
	}
	return c.refuse("sim.cannot-write", "file", path, "cause", cause)
}
