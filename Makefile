# Everything is built with Go's plain flags: each other set of flags would build Fyne again, which takes minutes.

.PHONY: run test soak fuzz bench race pictures build dist try-dist lint clean

# Opens the studio, playing an example.
run:
	@scripts/setup run
	@$(MAKE) --no-print-directory build
	@scripts/show-example

test:
	@scripts/setup test
	scripts/with-display go test -timeout 18m ./...

# Every speed target beside its peer, which it installs. It takes seven minutes, and wants an idle machine.
bench:
	@scripts/setup bench
	scripts/bench

# Every picture in the manual.
pictures:
	@scripts/setup test
	@$(MAKE) --no-print-directory build
	scripts/with-display scripts/pictures

# The tests under the race detector, which makes them ten times as slow. Not optimising the C spares most of a second cold build.
race:
	@scripts/setup test
	CGO_CFLAGS=-O0 scripts/with-display go test -race -timeout 0 ./...

# The long tests: every scene of every example for an hour on ten seeds, a day of the farm, and a thousand plays in the editor.
soak:
	go test ./projects/examples -run 'EveryScene|ADay' -soak -timeout 0
	go test ./editor -run OverAndOver -soak -timeout 0
	@# Fyne's test driver never lets go of a widget, so each ten random users, and each workspace's sweep, have a process of their own.
	for first in 1 11 21 31 41 51 61 71 81 91; do go test ./editor -run RandomUserLoses -seed $$first -seeds 10 -timeout 0 || exit; done
	for workspace in scene skeleton keyframes modes plans; do go test ./editor -run "DoesSomething/$$workspace" -soak -timeout 0 || exit; done
	go test ./internal/safety -soak
	go test ./projects/recovery -run Kills -soak

# Runs every fuzz target for five minutes: over two hours in all.
fuzz:
	scripts/fuzz

build:
	@scripts/setup build
	go build -o bin/ ./cmd/studio
	go build -ldflags="-s -w" -o bin/ ./cmd/player

# Archives for Linux and Windows, and a .deb, in dist/. See docs/installing.md.
dist:
	@scripts/setup dist
	scripts/dist

# Tries those away from the checkout, the Windows one under Wine.
try-dist:
	@scripts/setup try-dist
	scripts/dist-try

lint:
	@scripts/setup build
	scripts/lint

clean:
	rm -rf bin dist
