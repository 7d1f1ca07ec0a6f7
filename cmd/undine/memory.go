package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// leastHeap is the heap's size before a collection is worth its time. Most runs end below it.
	leastHeap = 32 << 20
	// runtimeLeastHeap is the same in Go's own pacing, which scales it by the percentage.
	runtimeLeastHeap = 4 << 20
)

// collectLess lets a small heap grow to leastHeap between collections, and a large one double as usual.
func collectLess() {
	if os.Getenv("GOGC") == "" {
		pace(0)
	}
}

func pace(live uint64) {
	debug.SetGCPercent(int(max(100, 100*leastHeap/max(live, runtimeLeastHeap))))
	// Nothing refers to this value, so the next collection runs its cleanup.
	runtime.AddCleanup(new(*byte), func(struct{}) {
		sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(sample)
		pace(sample[0].Value.Uint64())
	}, struct{}{})
}
