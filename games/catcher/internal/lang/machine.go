package lang

// Senses is the set of conditions that hold during a beat.
type Senses uint8

// With returns the set with a condition added if it holds.
func (s Senses) With(c Condition, holds bool) Senses {
	if holds {
		s |= 1 << c
	}
	return s
}

func (s Senses) holds(c Condition) bool { return c == True || s&(1<<c) != 0 }

// Step is what a program did with one beat.
type Step struct {
	Action Word
	// Line is the action's line, the End of a loop's pass that did no action, or Finished.
	Line int
}

// Finished is the Line of every beat after the program has ended.
const Finished = -1

// Answer is how a test came out during the latest beat.
type Answer uint8

// The answers.
const (
	NotAsked Answer = iota
	Yes
	No
)

// Machine runs a program. A beat visits each line at most twice, because a
// loop's pass always uses up a beat, and it allocates nothing.
type Machine struct {
	program    Program
	next, beat int
	notes      []note
}

// note is what the machine knows about one line.
type note struct {
	// jump is the BranchEnd of a line that has one, and the Opener of an End.
	jump int
	// pass counts a running loop's passes from 1, and since is the beat on which this one began.
	pass, since int
	answer      Answer
	askedOn     int
}

// NewMachine returns a machine at the start of a valid program.
func NewMachine(program Program) *Machine {
	m := &Machine{program: program, notes: make([]note, len(program))}
	for i, line := range program {
		switch {
		case line.Word == End:
			m.notes[i].jump = program.Opener(i)
		case !line.Word.IsAction():
			m.notes[i].jump = program.BranchEnd(i)
		}
	}
	return m
}

// Step runs the program up to and including its next action.
func (m *Machine) Step(senses Senses) Step {
	m.beat++
	for m.next < len(m.program) {
		at := m.next
		line, note := m.program[at], &m.notes[at]
		m.next++
		switch {
		case line.Word.IsAction():
			return Step{Action: line.Word, Line: at}
		case line.Word.IsLoop():
			m.repeat(at)
		case line.Word == If:
			m.choose(at, senses)
		case line.Word.Divides():
			// The branch above has run, so the others are skipped.
			m.next = m.program.BlockEnd(at)
		case m.program[note.jump].Word == If:
		case m.notes[note.jump].since == m.beat:
			// The next beat meets this End again, and goes on from it.
			m.next = at
			return Step{Action: Stay, Line: at}
		default:
			m.repeat(note.jump)
		}
	}
	return Step{Action: Stay, Line: Finished}
}

// repeat starts a loop's next pass, or leaves the loop.
func (m *Machine) repeat(loop int) {
	line, note := m.program[loop], &m.notes[loop]
	if line.Word == Times && note.pass == line.Count {
		note.pass, m.next = 0, note.jump+1
		return
	}
	note.pass++
	note.since, m.next = m.beat, loop+1
}

// choose enters the first branch of an If whose test holds.
func (m *Machine) choose(branch int, senses Senses) {
	for ; m.program[branch].Word.Tests(); branch = m.notes[branch].jump {
		note := &m.notes[branch]
		note.askedOn, note.answer = m.beat, No
		if senses.holds(m.program[branch].Condition) {
			note.answer = Yes
			break
		}
	}
	m.next = branch + 1
}

// Answer returns how the test on a line came out during the latest beat.
func (m *Machine) Answer(line int) Answer {
	if m.notes[line].askedOn != m.beat {
		return NotAsked
	}
	return m.notes[line].answer
}

// Pass returns which pass the loop on a line is making, from 1, or 0 if it is not running.
func (m *Machine) Pass(line int) int { return m.notes[line].pass }
