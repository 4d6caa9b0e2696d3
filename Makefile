# Everything is built with Go's plain flags: each other set of flags would build Fyne again, which takes minutes.

.PHONY: run test soak bench build dist try-dist lint clean

# Opens the studio, playing an example.
run:
	@scripts/setup run
	@$(MAKE) --no-print-directory build
	@scripts/show-example

test:
	@scripts/setup test
	scripts/with-display go test ./...

# Takes a few minutes. Peers that are not installed are left out: see docs/performance.md.
bench:
	go test ./bench ./runtime/anim -p 1 -run '^$$' -bench . -timeout 1h

# Plays every scene of every example for an hour on ten seeds.
soak:
	go test ./projects/examples -run EveryScene -soak -timeout 0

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
