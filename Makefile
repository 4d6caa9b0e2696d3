# Everything is built with Go's plain flags: each other set of flags would build Fyne again, which takes minutes.

.PHONY: run test build lint clean

# Opens the studio, playing an example.
run:
	@scripts/setup run
	@$(MAKE) --no-print-directory build
	@scripts/show-example

test:
	@scripts/setup test
	scripts/with-display go test ./...

build:
	@scripts/setup build
	go build -o bin/ ./cmd/studio ./cmd/player

lint:
	@scripts/setup build
	scripts/lint

clean:
	rm -rf bin
