// Package driver calls a Go solution on one input. The protocol is described in DriverRunner.
package driver

import (
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
	"time"
)

const rings = 11

// Serve answers the first input and ends the process, since nothing else renews a package's variables.
func Serve(solution func(n int, info []int) []int) {
	replies, err := os.OpenFile(os.Getenv("ARCHERY_REPLIES"), os.O_WRONLY|os.O_APPEND, 0)
	check(err)
	cases, err := os.Open(os.Getenv("ARCHERY_CASES"))
	check(err)
	first, err := strconv.ParseInt(os.Getenv("ARCHERY_FIRST"), 10, 64)
	check(err)
	hits := make([]byte, rings)
	_, err = cases.ReadAt(hits, first*rings)
	check(err)
	debug.SetMaxStack(128 << 20)
	fmt.Fprintln(replies, "ready")
	fmt.Fprintf(replies, "%s\nbye\n", strings.ReplaceAll(call(solution, hits), "\n", " "))
	os.Exit(0)
}

func call(solution func(int, []int) []int, hits []byte) (reply string) {
	defer func() {
		if failure := recover(); failure != nil {
			reply = fmt.Sprintf("threw %d panic: %.300s", lineInSolution(), fmt.Sprint(failure))
		}
	}()
	n, info := 0, make([]int, rings)
	for ring, count := range hits {
		info[ring] = int(count)
		n += int(count)
	}
	start := time.Now()
	answer := solution(n, info)
	micros := time.Since(start).Microseconds()
	return fmt.Sprintf("list %d %s", micros, strings.ReplaceAll(strings.Trim(fmt.Sprint(answer), "[]"), " ", ","))
}

// While a deferred function runs, the stack still stands as it was at the panic.
func lineInSolution() int {
	for depth := 0; ; depth++ {
		_, file, line, ok := runtime.Caller(depth)
		if !ok || strings.HasSuffix(file, "solution.go") {
			return line
		}
	}
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}
