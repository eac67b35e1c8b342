package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// clockTick is the unit of /proc's times, the same on every Linux.
const clockTick = 10 * time.Millisecond

// A processTree is a process and its descendants, with the processor time that each has used.
// It is read from /proc, so it is empty on other systems than Linux.
type processTree map[int]time.Duration

func ownProcesses() processTree { return processesOf(os.Getpid()) }

func processesOf(ancestor int) processTree {
	children, used := map[int][]int{}, map[int]time.Duration{}
	files, _ := filepath.Glob("/proc/[0-9]*/stat")
	for _, file := range files {
		stat, err := os.ReadFile(file)
		fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
		if err != nil || len(fields) < 13 {
			continue // it has just ended
		}
		pid, parent := number(filepath.Base(filepath.Dir(file))), number(fields[1])
		children[parent] = append(children[parent], pid)
		used[pid] = time.Duration(number(fields[11])+number(fields[12])) * clockTick
	}
	f := processTree{}
	for queue := []int{ancestor}; len(files) > 0 && len(queue) > 0; queue = queue[1:] {
		f[queue[0]] = used[queue[0]]
		queue = append(queue, children[queue[0]]...)
	}
	return f
}

func number(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

// cpuSince is the processor time used since before, by the processes that still run.
func (f processTree) cpuSince(before processTree) (total time.Duration) {
	for pid, used := range f {
		total += used - before[pid]
	}
	return total
}

// memory is the sum of the proportional set sizes in bytes, which counts shared pages once.
func (f processTree) memory() (total float64) {
	for pid := range f {
		rollup, _ := os.ReadFile(fmt.Sprintf("/proc/%d/smaps_rollup", pid))
		if _, rest, ok := strings.Cut(string(rollup), "\nPss:"); ok {
			total += 1024 * float64(number(strings.Fields(rest)[0]))
		}
	}
	return total
}
