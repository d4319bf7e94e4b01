package machine

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"
)

// Host is the guest's name in its SSH configuration, where the user is "builder".
const Host = "virtual-cabinet"

const commandDeadline = 3 * time.Minute

// SSHConfig returns the file with which ssh and deploy.sh reach the guest.
func (m Machine) SSHConfig() string { return m.path("ssh_config") }

func (m Machine) writeSSHConfig(port int) error {
	config := fmt.Sprintf(`Host %s
	HostName 127.0.0.1
	Port %d
	User builder
	IdentityFile "%s"
	IdentitiesOnly yes
	StrictHostKeyChecking no
	UserKnownHostsFile /dev/null
	LogLevel ERROR
`, Host, port, m.path("image/key"))
	return os.WriteFile(m.SSHConfig(), []byte(config), 0o600)
}

func (m Machine) ssh(ctx context.Context, args ...string) *exec.Cmd {
	shared := []string{
		"-F", m.SSHConfig(), "-l", "root", "-o", "BatchMode=yes", "-o", "ConnectTimeout=8",
		"-S", m.path("ssh"), "-o", "ControlMaster=auto", "-o", "ControlPersist=10m",
		"-o", "ServerAliveInterval=5", "-o", "ServerAliveCountMax=12",
	}
	cmd := exec.CommandContext(ctx, "ssh", append(shared, args...)...)
	cmd.WaitDelay = time.Second
	return cmd
}

// Command returns a shell script to be run in the guest as root.
func (m Machine) Command(ctx context.Context, script string) *exec.Cmd {
	return m.ssh(ctx, Host, script)
}

// Run runs a shell script in the guest as root, and returns its trimmed output.
func (m Machine) Run(script string) (string, error) { return m.Feed(script, nil) }

// Feed is Run with standard input.
func (m Machine) Feed(script string, input io.Reader) (string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), commandDeadline)
	defer cancel()
	var stdout, stderr bytes.Buffer
	cmd := m.Command(ctx, script)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = input, &stdout, &stderr
	err := cmd.Run()
	if err != nil {
		err = fmt.Errorf("in the guest, %s: %w: %s%s", script, err, &stdout, &stderr)
	}
	return strings.TrimSpace(stdout.String()), err
}

// hangUp closes the shared connection, if there is one.
func (m Machine) hangUp() { _ = m.ssh(context.Background(), "-O", "exit", Host).Run() }
