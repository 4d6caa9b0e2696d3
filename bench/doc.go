// Package bench measures the work for which Troupe has a speed target. Run it with make bench.
package bench
