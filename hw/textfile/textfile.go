// Package textfile reads text as people's editors really save it.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf16 "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

const (
	byteOrderMark = '\ufeff'
	// endOfFile is Ctrl+Z, which DOS tools leave at the end of a file.
	endOfFile = "\x1a"
)

var errNotText = errors.New("this is not a plain text file; save it as plain text (UTF-8) and try again")

// The UTF-32 marks come first, because one of them starts with UTF-16's.
var marks = []struct {
	prefix   string
	encoding encoding.Encoding
}{
	{"\xff\xfe\x00\x00", utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)},
	{"\x00\x00\xfe\xff", utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)},
	{"\xff\xfe", utf16.UTF16(utf16.LittleEndian, utf16.IgnoreBOM)},
	{"\xfe\xff", utf16.UTF16(utf16.BigEndian, utf16.IgnoreBOM)},
}

// Two carriage returns come from converting a file to CRLF twice.
var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n")

// Decode returns raw as UTF-8 with LF line ends and plain spaces. It takes
// UTF-8, UTF-16 and Windows-1252, with or without a byte-order mark, and
// refuses what is not text. Every line keeps its number.
func Decode(raw []byte) (string, error) {
	text, err := toUTF8(raw)
	if err != nil {
		return "", fmt.Errorf("%w: %w", errNotText, err)
	}
	text = strings.TrimSuffix(text, endOfFile)
	text = strings.Map(plain, lineEnds.Replace(text))
	if strings.HasPrefix(text, `{\rtf`) || strings.ContainsFunc(text, isBinary) {
		return "", errNotText
	}
	return text, nil
}

func toUTF8(raw []byte) (string, error) {
	if wide := wideEncoding(raw); wide != nil {
		return wide.NewDecoder().String(string(raw))
	}
	// Bytes are judged one by one, since a file that two editors have touched
	// can hold both UTF-8 and Windows-1252.
	var text strings.Builder
	for len(raw) > 0 {
		r, size := utf8.DecodeRune(raw)
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(raw[0])
		}
		text.WriteRune(r)
		raw = raw[size:]
	}
	return text.String(), nil
}

// wideEncoding returns nil unless raw is UTF-16 or UTF-32.
func wideEncoding(raw []byte) encoding.Encoding {
	for _, mark := range marks {
		if bytes.HasPrefix(raw, []byte(mark.prefix)) {
			return mark.encoding
		}
	}
	// Without a mark, UTF-16 shows in the zero half of each ASCII character.
	var zeros [2]int
	for i, b := range raw {
		if b == 0 {
			zeros[i%2]++
		}
	}
	quarter := len(raw) / 2 / 4
	switch {
	case len(raw)%2 != 0:
		return nil
	case zeros[1] > max(zeros[0], quarter):
		return utf16.UTF16(utf16.LittleEndian, utf16.IgnoreBOM)
	case zeros[0] > max(zeros[1], quarter):
		return utf16.UTF16(utf16.BigEndian, utf16.IgnoreBOM)
	}
	return nil
}

// plain drops the invisible characters that come with pasted text, and turns
// every kind of space into the ordinary one.
func plain(r rune) rune {
	const zeroWidthSpace, wordJoiner, softHyphen = '\u200b', '\u2060', '\u00ad'
	switch {
	case r == byteOrderMark, r == zeroWidthSpace, r == wordJoiner, r == softHyphen, unicode.Is(unicode.Bidi_Control, r):
		return -1
	case r == '\f', r == '\v', unicode.Is(unicode.Zs, r):
		return ' '
	}
	return r
}

func isBinary(r rune) bool { return r < ' ' && r != '\n' && r != '\t' }
