package soundtest

import (
	"bytes"
	"encoding/binary"
	"os"
	"path/filepath"

	"picab/render/sound"
)

func writeWAV(path string, samples []int16) error {
	const (
		sampleBytes = 2
		formatBytes = 16
		headerRest  = 36 // the header's bytes after the first size
		pcm         = 1
	)
	size := uint32(len(samples) * sampleBytes)
	var file bytes.Buffer
	for _, field := range []any{
		[]byte("RIFF"), headerRest + size, []byte("WAVE"),
		[]byte("fmt "), uint32(formatBytes), uint16(pcm), uint16(channels), uint32(sound.SampleRate),
		uint32(second * sampleBytes), uint16(channels * sampleBytes), uint16(8 * sampleBytes),
		[]byte("data"), size, samples,
	} {
		if err := binary.Write(&file, binary.LittleEndian, field); err != nil {
			return err
		}
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, file.Bytes(), 0o644)
}
