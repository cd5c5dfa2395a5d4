// Command speed compares "war sim" and the page with a careful C simulator. Run it
// from the repository's folder, on an idle machine with gcc and Chromium:
//
//	go run ./tools/speed
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/sim"
)

// player plays some games, and returns the CPU time that took.
type player func(games int) (time.Duration, error)

// contender is a program to time.
type contender struct {
	name   string
	play   player
	speeds []float64 // games in a second of CPU time, in each pass
}

func main() {
	passes := flag.Int("passes", 5, "time every program this many times, in turn")
	chromium := flag.String("chromium", os.Getenv("WAR_TEST_CHROMIUM"), "the browser's path, if it is not found")
	flag.Parse()
	testing.Init()
	if err := compare(max(*passes, 1), *chromium); err != nil {
		log.Fatal(err)
	}
}

func compare(passes int, chromium string) error {
	folder, err := os.MkdirTemp("", "war-speed")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	baselineFile, warFile := filepath.Join(folder, "baseline.exe"), filepath.Join(folder, "war.exe")
	for _, build := range [][]string{
		{"gcc", "-O3", "-march=native", "-o", baselineFile, "tools/speed/baseline/baseline.c"},
		{"go", "build", "-o", warFile, "./cmd/war"},
	} {
		if output, err := exec.Command(build[0], build[1:]...).CombinedOutput(); err != nil {
			return fmt.Errorf("%s: %w\n%s", strings.Join(build, " "), err, output)
		}
	}

	page, err := openPage(chromium)
	if err != nil {
		return fmt.Errorf("opening the page in Chromium: %w", err)
	}
	defer page.close()

	baseline := &contender{name: "classic, C baseline", play: program(baselineFile)}
	contenders := []*contender{baseline}
	for _, text := range []string{"classic", "classic players=4", "bataille"} {
		rules, _ := war.ParseRules(text) // they are legal
		for _, path := range (sim.Config{Rules: rules}).Paths() {
			contenders = append(contenders, &contender{name: text + ", " + path, play: program(warFile, "sim",
				"--json", "--seed", "speed", "--compare", text, "--path", path, "--workers", "1", "--games")})
		}
	}
	contenders = append(contenders,
		&contender{name: "classic, Chromium: lab", play: page.player("laboratory", 10_000)},
		&contender{name: "classic, Chromium: live odds", play: page.player("liveOdds", 5000)})

	for pass := range passes {
		fmt.Fprintf(os.Stderr, "pass %d of %d\n", pass+1, passes)
		for _, c := range contenders {
			if err := c.measure(); err != nil {
				return fmt.Errorf("%s: %w", c.name, err)
			}
		}
	}
	fmt.Printf("%-28s %18s   %s\n", "One core", "Games/CPU-second", "Against the baseline: median (range)")
	for _, c := range contenders {
		fmt.Printf("%-28s %18.0f   %s\n", c.name, median(c.speeds), ratio(c.speeds, baseline.speeds))
	}
	return nil
}

// measure adds one pass, of as many games as take about a second.
func (c *contender) measure() (err error) {
	var cpu time.Duration
	games := testing.Benchmark(func(b *testing.B) {
		if cpu, err = c.play(b.N); err != nil {
			b.FailNow()
		}
	}).N
	c.speeds = append(c.speeds, float64(games)/cpu.Seconds())
	return err
}

// program times a whole command, its start included. The number of games becomes its last argument.
func program(name string, args ...string) player {
	return func(games int) (time.Duration, error) {
		command := exec.Command(name, append(slices.Clip(args), strconv.Itoa(games))...)
		if err := command.Run(); err != nil {
			return 0, err
		}
		return command.ProcessState.UserTime() + command.ProcessState.SystemTime(), nil
	}
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// ratio compares pass with pass, which cancels slow changes in the machine's speed.
func ratio(speeds, others []float64) string {
	ratios := make([]float64, len(speeds))
	for pass := range ratios {
		ratios[pass] = speeds[pass] / others[pass]
	}
	return fmt.Sprintf("%.2f× (%.2f–%.2f)", median(ratios), slices.Min(ratios), slices.Max(ratios))
}
