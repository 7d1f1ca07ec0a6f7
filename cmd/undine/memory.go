package main

import (
	"os"
	"runtime"
	"runtime/debug"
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
		var stats runtime.MemStats // Package metrics would cost time at every start.
		runtime.ReadMemStats(&stats)
		pace(stats.HeapAlloc)
	}, struct{}{})
}

// growStack enlarges the stack while it is shallow. Growing it under a parser
// would read the tables of every function on it in from the program's file.
//
//go:noinline
func growStack(at int) byte {
	var room [24 << 10]byte
	return room[at]
}
