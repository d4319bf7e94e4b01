package sdlio

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"

	"picab/hw/textfile"
)

// MappingsFile is the name of the owner's pad mappings in the data folder.
const MappingsFile = "gamecontrollerdb.txt"

// maxMappingsSize is many times the size of the community's whole list.
const maxMappingsSize = 16 << 20

var (
	padGUID     = regexp.MustCompile(`^(?:[0-9a-f]{32}|xinput|hidapi|default)$`)
	mappingPart = regexp.MustCompile(`^[+-]?\w+:\S*$`)

	sdlPlatforms = map[string]string{"linux": "linux", "darwin": "macosx"}
)

// ReadMappings returns the lines of a gamecontrollerdb.txt that are for an
// operating system, tidied for SDL. A missing file has none. The error names
// the first faulty line, and the good ones are returned with it.
func ReadMappings(path, goos string) ([]string, error) {
	text, err := readMappingsText(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", MappingsFile, err)
	}
	var mappings []string
	for i, line := range strings.Split(text, "\n") {
		if line = strings.TrimSpace(line); line == "" || strings.HasPrefix(line, "#") || strings.HasPrefix(line, "```") {
			continue
		}
		mapping, platform, ok := tidyMapping(line)
		switch {
		case ok && (platform == "" || platform == sdlPlatforms[goos]):
			mappings = append(mappings, mapping)
		case !ok && err == nil:
			err = fmt.Errorf("%s line %d is not a pad mapping", MappingsFile, i+1)
		}
	}
	return mappings, err
}

func readMappingsText(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", errors.Unwrap(err)
	}
	defer file.Close()
	raw, err := io.ReadAll(io.LimitReader(file, maxMappingsSize+1))
	if err != nil {
		return "", errors.Unwrap(err)
	}
	if len(raw) > maxMappingsSize {
		return "", errors.New("the file is over 16 MiB")
	}
	return textfile.Decode(raw)
}

// tidyMapping forgives what SDL would drop in silence: quotes from a shell
// variable, spaces, capitals, and no platform or no last comma.
func tidyMapping(line string) (mapping, platform string, ok bool) {
	parts := strings.Split(strings.Trim(line, `"'“”`), ",")
	if len(parts) < 3 {
		return "", "", false
	}
	guid, name := strings.ToLower(strings.TrimSpace(parts[0])), strings.TrimSpace(parts[1])
	tidy := []string{guid, name}
	for _, part := range parts[2:] {
		part = strings.Join(strings.Fields(part), "")
		// A hint's name is the one part whose case matters.
		if !strings.HasPrefix(part, "hint:") {
			part = strings.ToLower(part)
		}
		if value, isPlatform := strings.CutPrefix(part, "platform:"); isPlatform {
			platform = value
		} else if part != "" {
			tidy = append(tidy, part)
		}
	}
	ok = padGUID.MatchString(guid) && slices.ContainsFunc(tidy[2:], mappingPart.MatchString)
	return strings.Join(tidy, ",") + ",", platform, ok
}
