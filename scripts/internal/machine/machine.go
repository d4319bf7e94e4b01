// Package machine runs the virtual cabinet: an arm64 guest under QEMU, whose
// only way in or out is SSH on 127.0.0.1.
package machine

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// The display is the size of picab's frame, so a screenshot is the frame itself.
const (
	Width  = 640
	Height = 360
)

// A boot takes under a minute on an idle host, and several on a busy one.
const bootDeadline = 8 * time.Minute

// Machine is a guest whose disk, sockets and logs are in Dir. Another process
// that names the same folder controls the same guest.
type Machine struct{ Dir string }

// Hardware is what the guest has for one boot. The zero value has everything.
type Hardware struct{ NoGPIO bool }

func (m Machine) path(name string) string { return filepath.Join(m.Dir, name) }

// Flash gives the machine a blank disk: an overlay on the built image.
func (m Machine) Flash(image string) error {
	if m.Running() {
		return errors.New("the virtual cabinet is running already; stop it with: scripts/virtual-cabinet.sh down")
	}
	if err := os.RemoveAll(m.Dir); err != nil {
		return err
	}
	if err := os.MkdirAll(m.Dir, 0o700); err != nil {
		return err
	}
	if err := os.Symlink(image, m.path("image")); err != nil {
		return err
	}
	return run("qemu-img", "create", "-q", "-f", "qcow2", "-F", "raw", "-b", filepath.Join(image, "disk.img"), m.path("disk.qcow2"))
}

// Boot powers the machine on and waits until it answers on SSH.
func (m Machine) Boot(hardware Hardware) error {
	port, err := freePort()
	if err != nil {
		return err
	}
	if err := m.writeSSHConfig(port); err != nil {
		return err
	}
	if err := run("qemu-system-aarch64", m.qemuArguments(hardware, port)...); err != nil {
		return err
	}
	return m.awaitBoot("")
}

func (m Machine) qemuArguments(hardware Hardware, port int) []string {
	// The kernel's defences against speculation flush QEMU's address cache at every system call.
	cmdline := "console=ttyAMA0 rw quiet mitigations=off kpti=0 nokaslr init_on_alloc=0"
	if hardware.NoGPIO {
		cmdline += " virtual.nogpio"
	}
	inOption := func(name string) string { return strings.ReplaceAll(m.path(name), ",", ",,") }
	return []string{
		"-M", "virt", "-accel", "tcg,thread=multi", "-cpu", "cortex-a72", "-smp", "2", "-m", "1024",
		"-nodefaults", "-display", "none", "-daemonize", "-pidfile", m.path("pid"),
		"-kernel", m.path("image/vmlinuz"), "-initrd", m.path("image/initrd"), "-append", cmdline,
		"-drive", "if=virtio,format=qcow2,file=" + inOption("disk.qcow2"),
		"-netdev", fmt.Sprintf("user,id=net,restrict=on,hostfwd=tcp:127.0.0.1:%d-:22", port),
		"-device", "virtio-net-pci,netdev=net,romfile=",
		"-device", fmt.Sprintf("virtio-gpu-pci,xres=%d,yres=%d", Width, Height),
		"-device", "virtio-rng-pci",
		"-device", "qemu-xhci", "-device", "usb-kbd",
		"-audiodev", "wav,id=speaker,path=" + inOption("sound.wav"),
		"-device", "intel-hda", "-device", "hda-output,audiodev=speaker",
		"-serial", "file:" + m.path("console.log"),
		"-qmp", "unix:" + inOption("qmp") + ",server=on,wait=off",
	}
}

// Reboot restarts the guest as its owner would, and waits for it.
func (m Machine) Reboot() error {
	before, err := m.bootID()
	if err != nil {
		return err
	}
	// The connection may close before the command returns. awaitBoot tells whether it worked.
	_, _ = m.Run("systemctl --no-block reboot")
	return m.AwaitReboot(before)
}

// AwaitReboot waits for a boot other than the one with the given ID.
func (m Machine) AwaitReboot(bootID string) error {
	m.hangUp()
	return m.awaitBoot(bootID)
}

func (m Machine) bootID() (string, error) { return m.Run("cat /proc/sys/kernel/random/boot_id") }

func (m Machine) awaitBoot(oldID string) error {
	for start := time.Now(); time.Since(start) < bootDeadline && m.Running(); time.Sleep(time.Second) {
		if id, err := m.bootID(); err == nil && id != oldID {
			return nil
		}
		m.hangUp()
	}
	console, _ := os.ReadFile(m.path("console.log")) // Whatever there is may help.
	return fmt.Errorf("the guest did not come up; its console said:\n%s", console)
}

// Running reports whether the machine has power.
func (m Machine) Running() bool { return m.process() != nil }

// process finds this machine's QEMU, and no other process that has since been given its number.
func (m Machine) process() *os.Process {
	text, _ := os.ReadFile(m.path("pid"))
	pid, err := strconv.Atoi(strings.TrimSpace(string(text)))
	if err != nil {
		return nil
	}
	cmdline, _ := os.ReadFile(fmt.Sprintf("/proc/%d/cmdline", pid))
	if !strings.Contains(string(cmdline), m.path("pid")) {
		return nil
	}
	process, _ := os.FindProcess(pid) // It never fails on Unix.
	return process
}

// CutPower pulls the plug: whatever the guest has not flushed is lost.
func (m Machine) CutPower() error {
	process := m.process()
	if process == nil {
		return nil
	}
	if err := process.Kill(); err != nil {
		return err
	}
	m.hangUp()
	// The next QEMU cannot start until this one has let go of the disk.
	const attempts = 100
	var err error
	for range attempts {
		if err = run("qemu-img", "info", m.path("disk.qcow2")); err == nil {
			break
		}
		time.Sleep(100 * time.Millisecond)
	}
	return err
}

// Destroy cuts the power and deletes the disk.
func (m Machine) Destroy() error { return errors.Join(m.CutPower(), os.RemoveAll(m.Dir)) }

func freePort() (int, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return 0, err
	}
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port, nil
}

func run(name string, args ...string) error {
	if output, err := exec.Command(name, args...).CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w: %s", name, err, output)
	}
	return nil
}
