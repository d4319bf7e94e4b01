package nvram

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"
)

const writerFolder = "PICAB_TEST_WRITER_FOLDER"

// counted is a save of several disk blocks that says which one it is.
func counted(n int) string { return strings.Repeat(strconv.Itoa(n)+" ", 4000) }

func countIn(save string) int {
	first, _, _ := strings.Cut(save, " ")
	n, _ := strconv.Atoi(first) // With nothing stored, the count is 0.
	return n
}

// countForEver is the process that gets killed. It prints each count once the store calls it saved.
func countForEver(dir string) {
	s := Open(dir, quiet)
	for n := countIn(load(s)); ; {
		fmt.Println(n)
		n++
		s.Save("a", 1, []byte(counted(n)))
		for s.Status().Saving {
			time.Sleep(20 * time.Microsecond)
		}
	}
}

// killWriter lets a writer run for a while, and returns the last count that it called saved.
func killWriter(t *testing.T, dir string, after time.Duration) int {
	t.Helper()
	writer := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	writer.Env = append(os.Environ(), writerFolder+"="+dir)
	pipe, err := writer.StdoutPipe()
	if err == nil {
		err = writer.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	output := bufio.NewReader(pipe)
	_, _ = output.Peek(1) // It has started once it prints.
	time.Sleep(after)
	_ = writer.Process.Kill()
	printed, _ := io.ReadAll(output)
	_ = writer.Wait() // It reports the kill.
	counts := strings.Fields(string(printed))
	if len(counts) == 0 {
		t.Fatal("the writer printed nothing")
	}
	return countIn(counts[len(counts)-1])
}

func TestAKillAtAnyMomentLeavesTheOldOrTheNew(t *testing.T) {
	if dir := os.Getenv(writerFolder); dir != "" {
		countForEver(dir)
	}
	kills := 25
	if os.Getenv("PICAB_SOAK") != "" {
		kills = 1000
	}
	dir, random := t.TempDir(), rand.New(rand.NewPCG(1, 2))
	newer := 0
	for kill := range kills {
		saved := killWriter(t, dir, time.Duration(random.IntN(20_000))*time.Microsecond)
		s := OpenReadOnly(dir)
		got := load(s)
		switch {
		case len(s.Notices()) > 0:
			t.Fatalf("kill %d: %v", kill, s.Notices())
		case got == counted(saved+1):
			newer++
		case got != counted(saved) && (saved > 0 || got != nothing):
			t.Fatalf("kill %d: save %d was called safe, but the store has %d bytes of %d", kill, saved, len(got), countIn(got))
		}
	}
	t.Logf("%d kills: %d left the old state and %d the new", kills, kills-newer, newer)
	const fileCopyAndTheirTemporaries = 4
	if files, _ := os.ReadDir(dir); len(files) > fileCopyAndTheirTemporaries {
		t.Errorf("the kills left %v", files)
	}
}
