package cli

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/words/i18n"
)

// maxRecordFile is a thousand times the size of a record.
const maxRecordFile = 1 << 20

// readRecord reads a record as people save it: in any of Notepad's encodings, and
// with whatever a chat or "curl -i" put around it.
func readRecord(input io.Reader, p *i18n.Printer) (record protocol.Record, err error) {
	data, err := io.ReadAll(io.LimitReader(input, maxRecordFile+1))
	if err != nil {
		return record, err
	}
	if len(data) > maxRecordFile {
		return record, errors.New(p.T("verify.not-a-record"))
	}
	text, _ := encodingOf(data).NewDecoder().Bytes(data) // these decoders replace bad bytes and never fail
	text = bytes.ReplaceAll(text, []byte("\u00a0"), []byte(" "))
	start := bytes.IndexByte(text, '{')
	if start < 0 || !bytes.Contains(text, []byte(protocol.RecordFormat)) {
		return record, errors.New(p.T("verify.not-a-record"))
	}

	// A newer record may have other types under the same names, so its version comes first.
	var header struct{ Version int }
	object := text[start:]
	if end := bytes.LastIndexByte(object, '}'); end >= 0 {
		object = object[:end+1]
	}
	if json.Unmarshal(object, &header) == nil && header.Version > protocol.RecordVersion {
		return record, errors.New(p.T("verify.newer", "version", header.Version))
	}
	err = json.Unmarshal(object, &record)
	if broken, isBroken := errors.AsType[*json.SyntaxError](err); isBroken {
		return record, errors.New(p.T("verify.damaged-line", "line", 1+bytes.Count(text[:start+max(int(broken.Offset)-1, 0)], []byte("\n"))))
	}
	if wrong, isWrong := errors.AsType[*json.UnmarshalTypeError](err); isWrong {
		return record, errors.New(p.T("verify.damaged-field", "field", wrong.Field))
	}
	if err != nil && header.Version > 0 { // only a card has a reader of its own
		return record, errors.New(p.T("verify.damaged-field", "field", "moves"))
	}
	if err != nil || record.Format != protocol.RecordFormat || record.Version < 1 {
		return record, errors.New(p.T("verify.not-a-record"))
	}
	return record, nil
}

// encodingOf tells UTF-16 by where the zero byte of a brace falls.
func encodingOf(data []byte) encoding.Encoding {
	switch brace := bytes.IndexByte(data, '{'); {
	case bytes.IndexByte(data, 0) >= 0 && brace%2 == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.IndexByte(data, 0) >= 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case utf8.Valid(data):
		return unicode.UTF8
	}
	return charmap.Windows1251
}
