// Package bench measures the work for which Troupe has a speed target. Run it with go test -bench . ./bench.
package bench
