# Everything is built with Go's plain flags: each other set of flags would build Fyne again, which takes minutes.

.PHONY: run test soak bench build lint clean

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
	go build -o bin/ ./cmd/studio ./cmd/player

lint:
	@scripts/setup build
	scripts/lint

clean:
	rm -rf bin
